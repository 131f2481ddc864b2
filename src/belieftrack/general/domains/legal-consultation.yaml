names: [legal consultation, law_firm_intake, SolicitorAppointment]
descriptions: [Set up a first meeting with a lawyer, Client intake for a law firm, Books legal advice sessions and records the parties]
openers: [I think I need a lawyer, I'd like some legal advice, "Hello, can I speak to a solicitor?", "got a legal problem, not sure where to start"]
asides:
  - The price of parking round here is criminal
  - I've watched all nine seasons of Suits
  - My phone is about to die, just so you know
  - My niece Clara is studying law in Leeds
  - I did jury service back in October
  - Sorry, I've barely slept for three nights
slots:
  area:
    names: [area, practice_area, matterType]
    descriptions: [area of law, Practice group that handles the matter, Kind of legal issue]
    nouns: [area of law, practice area]
    asks: ["What is the matter about?", "Which area of law is it?", "What sort of issue do you have?"]
    values:
      family: [I'm getting divorced, it's a custody fight]
      employment: [I was unfairly sacked, my boss is withholding my wages]
      immigration: [my visa was refused, I'm applying for citizenship]
      wills and probate: [I'm sorting out my late father's estate, it's about an inheritance]
      personal injury: [I broke my hip on a wet shop floor, I got whiplash in a crash]
      criminal defence: [I've been charged with theft, the police arrested me]
      property: [it's a boundary dispute, my landlord is evicting me]
    phrases: ["advice on {}", "someone in {}", "your {} team"]
    sentences: ["it falls under {}", "I need the {} department", "my issue is {} law", "file it under {}"]
    mentions: ["How big is your {} team?", "Is {} work expensive?", "My cousin practises {} law abroad"]
  format:
    names: [format, meeting_mode, consultChannel]
    descriptions: [how the consultation is held, Meeting format, Channel for the first conversation]
    nouns: [format, type of meeting]
    asks: ["How would you like to meet?", "Which format suits?", "How should the consultation be held?"]
    values:
      in person: [I'll come to your offices, face to face across a desk]
      phone: [just ring me, a voice call will do]
      video call: [send me a Zoom link, let's do it on camera]
    phrases: ["the {} option", "a consultation, {}", "the {} format"]
    sentences: ["I'd prefer {}", "{} is easier for me", "make the meeting {}", "we'll go with {}"]
    mentions: ["Is the {} option confidential?", "Do most clients choose {}?", "Does {} cost the same?"]
  client:
    names: [client, client_name, instructingParty]
    descriptions: [who wants the advice, Full name of our client, Person we would act for]
    nouns: [client name, name]
    asks: ["May I have your full name?", "Who would we be acting for?", "Who is the client?"]
    pool: person
    phrases: ["on behalf of {}", "for {}", "with {} as client"]
    sentences: ["my name is {}", "you'd be representing {}", "the client is {}", "this is {} calling"]
    mentions: ["{} gave me your number", "Is {} a partner there?", "{} witnessed the signature"]
  opponent:
    names: [opponent, other_party, adverseParty]
    descriptions: [the other side, Opposing party for the conflict check, Who the dispute is with]
    nouns: [other party, opposing party]
    asks: ["Who is on the other side?", "Who is the dispute with?", "For our conflict check, who's the other party?"]
    pool: person
    phrases: ["against {}", "about a claim against {}", "over a dispute with {}"]
    sentences: ["the other side is {}", "I'm suing {}", "{} is taking me to court", "I'm up against {}"]
    mentions: ["I read about {} in the paper", "Is {} a judge?", "My friend {} went through something similar"]
  documents:
    names: [documents, papers_provided, evidenceList]
    descriptions: [papers the client will supply, Documents to review at the meeting, List of paperwork being brought]
    nouns: [documents, paperwork]
    asks: ["Which documents can you supply?", "What paperwork will you bring?", "Any papers for us to review?"]
    multiple: true
    examples: [contract, payslips, court summons, tenancy agreement, passport, medical report, bank statements, marriage certificate, title deeds, dismissal letter, emails, police report, witness statement]
    phrases: ["a review of the {}", "to show you the {}", "to go over the {}"]
    sentences: ["I'll bring the {}", "I can send over the {}", "list the {} among my papers", "you'll get the {} from me"]
    mentions: ["Would the {} count as evidence?", "I can't find the {} anywhere", "How long should people keep the {}?"]
  date:
    names: [date, consultation_date, meetingDay]
    descriptions: [date of the consultation, When the client meets the lawyer, Day of the first meeting]
    nouns: [date, consultation date]
    asks: ["When would you like the consultation?", "Which date can you do?", "What day should I reserve?"]
    type: date
    phrases: ["a meeting {}", "for {}", "to be seen {}"]
    sentences: ["I'm available {}", "let's meet {}", "schedule me for {}", "{} is clear in my diary"]
    mentions: ["The letter is dated {}", "Are the courts sitting {}?", "Their deadline is {}"]
  interpreter:
    names: [interpreter, needs_interpreter, languageSupport]
    descriptions: [whether an interpreter is needed, True if the client requires translation, Arrange an interpreter]
    nouns: [interpreter, translation service]
    asks: ["Will you need an interpreter?", "Should we arrange translation?", "Do you require language support?"]
    type: boolean
    values:
      "true": [I need an interpreter, please have someone translate, my English is not enough for law words, she only speaks Farsi, I can't follow without a translator, we'll need a sign language person]
      "false": [no interpreter needed, English is my first language, I'll understand fine, don't book a translator, I'm fluent, we can manage without translation]
    mentions: ["Are your interpreters certified?", "Who pays for an interpreter?", "My aunt works as a translator"]
requests:
  fees:
    descriptions: [consultation fee, What the firm charges]
    questions: ["Is the first meeting free?", "What do you bill?", "What are your fees?", "How much will the advice cost me?"]
  address:
    descriptions: [office address, Where the firm is]
    questions: ["Where are your offices?", "What's the firm's address?", "Where do I go?", "Whereabouts are you based?"]
dialogues: |
  | | My name is Denise Holt and I want to divorce Alan Holt | client=Denise Holt; area=family; opponent=Alan Holt

  | | They fired me for being pregnant. I can come by your office March 4 | area=employment; format=in person; date=March 4
  I'm sorry. What papers do you have? | request documents | The termination letter and my pay stubs | documents+=termination letter; documents+=pay stubs

  | | Sorry, my English small. Visa problem. Please somebody translate | area=immigration; interpreter=true

  Do you need an interpreter? | request interpreter | I was born in Croydon, love | interpreter=false

  How shall we meet? | | Whichever gets me seen | format=dontcare

  | | The accident was on 2 February, and I'd like the meeting on 19 February | date=19 February

  I can offer 8 July or 15 July. | offer date=8 July; offer date=15 July | The latter, please | date=15 July

  | | I'll bring the lease and the photographs | documents+=lease; documents+=photographs
  Thank you. | | Strike the lease, the agent never gave me a copy | documents-=lease

  | | Hypothetically, if it turned into a criminal defence thing, what would you charge? | ?fees

  Who's the other party? | request opponent | Victor Lam. No, sorry, he's only the agent. It's Judith Crane | opponent=Judith Crane

  | | Let's do phone | format=phone
  A phone consultation? | confirm format=phone | Hmm, no | format=

  Is this a property matter? | confirm area=property | No, it's Mum's estate, she died in spring | area=wills and probate

  Your full name? | | Tobias Wren | client=Tobias Wren

  Which date? | request date | Can it be over Zoom? I'd want that | format=video call

  | | personel injury claim agaisnt Rick Dawson | area=personal injury; opponent=Rick Dawson

  | | The whole family's coming for lunch so I may have to dash |

  When are you free? | | I can't say until the hospital rings back |

  Ms Patel could see you Thursday. | offer date=Thursday | That would be a great relief | date=Thursday
  Booked. | | And where do I find you? | ?address

  Would a video call do? | offer format=video call | I don't trust those things |

  | | Book 10 June | date=10 June
  Done. | | They've moved my shift. 12 June instead | date=12 June

  | | Paul Ferris is suing my mother. You'd be acting for her, Irene Kowal | opponent=Paul Ferris; client=Irene Kowal

  | | Date's not important. I got nicked for drink driving and need a brief | date=dontcare; area=criminal defence

  | | Any way but by phone, I'm hard of hearing |

  What will you send us? | | bank statements | documents+=bank statements
  Noted. | inform documents=bank statements | tax returns would be more use than those, send them instead shall I. yes do that | documents-=bank statements; documents+=tax returns

  | | It's against Monica Reyes | opponent=Monica Reyes
  I've recorded that. | | Please delete her name, I'm not ready to say who | opponent=

  We'll arrange an interpreter, correct? | confirm interpreter=true | Yes, Tamil | interpreter=true

  We can do it in person downtown, or by phone. | | The one where I don't have to leave the house | format=phone

  | | uh my neighbour's built his fence two feet onto my land and I've got the deeds to show you | area=property; documents+=deeds

  Am I speaking with Owen Pryce? | confirm client=Owen Pryce | You are not |

  | | Does your firm take immigration cases at all, or mostly employment? |
