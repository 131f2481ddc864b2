names: [switchboard, call_routing, RouteCall]
descriptions: [Put a caller through to the right place, Route incoming calls]
openers: ["Hello, is that the main number?", I'm not sure who I need, "Could you put me through to someone?", I was told to ring this line]
asides:
  - I've just got back from the sales
  - This chair has no back support at all
  - By all accounts it's going to snow
  - "Sorry, I'm eating a French stick"
  - Is it legal to park outside your building
  - This is the 3rd time I've dialled since Monday
slots:
  department:
    names: [department, team, destination]
    descriptions: [department to connect to, Which team the caller needs, where to route the call]
    nouns: [department, team]
    asks: ["Which department do you need?", "Where can I direct your call?", "Which team are you after?"]
    values:
      sales: [I want to buy something, I'm after a quote, I'd like to place a new order]
      support: [my unit has stopped working, I need technical help, I keep getting an error]
      accounts: [I have an invoice query, I need the finance people, I've been billed twice]
      human resources: [I need HR, it's about my job application, get me personnel]
      legal: [I need your lawyers, it's about a lawsuit, I want the in-house solicitor]
      press office: [I'm a journalist wanting a comment, it's a media enquiry, I need your PR people]
    phrases: ["{} please", "someone in {}", "to be put through to {}"]
    sentences: ["connect me to {}", "I need {}", "transfer me to {}", "I'm trying to reach {}"]
    mentions: ["Is {} in the same building?", "I used to work in {}", "How many departments are there?"]
  language:
    names: [language, lang, preferredLanguage]
    descriptions: [language for the call, Caller's preferred language, what language to speak]
    nouns: [language, call language]
    asks: ["Which language would you like?", "What language should the call be in?", "What do you prefer to speak?"]
    values:
      English: [the language we're using now is fine, find me an anglophone]
      Spanish: [hablo español, I need someone who speaks Castilian, I speak what they speak in Madrid]
      French: [je parle français, find me a francophone, I speak what they speak in Paris]
      Polish: [po polsku please, I speak what they speak in Warsaw]
    phrases: ["in {}", "with a {} speaker", "handled in {}"]
    sentences: ["I'd rather speak {}", "find someone who speaks {}", "{} is easier for me", "do the call in {}"]
    mentions: ["Is your website in {}?", "My son is learning {}", "What languages do you offer?"]
  fallback:
    names: [if_busy, fallback, noAnswerAction]
    descriptions: [what to do if nobody answers, Action when the line is busy, fallback option]
    nouns: [fallback, backup option]
    asks: ["What if the line is busy?", "What shall I do if there's no answer?", "And if they can't pick up?"]
    values:
      hold: [I'll wait on the line, keep me in the queue, I can hang on]
      voicemail: [I'll leave a message, give me the answering machine, I'll record something]
      callback: [have them ring me, they can phone me when free, ask them to return my call]
    phrases: ["{} if it's busy", "with {} as the fallback", "{} otherwise"]
    sentences: ["if nobody answers I'll take {}", "failing that, {}", "I choose {} if they're out", "{} is fine if it's engaged"]
    mentions: ["Does {} ever work?", "Last time {} got me nowhere", "What happens when it's busy?"]
  person:
    names: [contact, person_wanted, callee]
    descriptions: [who the caller wants, Staff member to reach, name of the person being called]
    nouns: [contact, person]
    asks: ["Who would you like to speak to?", "Who are you calling for?", "Which member of staff?"]
    pool: person
    phrases: ["a word with {}", "to speak to {}", "the line for {}"]
    sentences: ["put me through to {}", "I'm calling for {}", "I need to talk to {}", "get me {}"]
    mentions: ["I heard {} retired", "Do I need to name a person?", "{} gave me this number"]
  caller:
    names: [caller, caller_name, from]
    descriptions: [name of the caller, Who is calling, caller's name]
    nouns: [caller name, name]
    asks: ["Who's calling, please?", "Who shall I say it is?", "May I have your name?"]
    pool: person
    phrases: ["to be announced as {}", "logged as from {}", "with {} as the caller"]
    sentences: ["it's {} calling", "tell them it's {}", "you're speaking to {}", "this is {}"]
    mentions: ["Am I speaking to {}?", "Must I give a name?", "You sound just like {}"]
  topic:
    names: [subject, regarding, call_reason]
    descriptions: [what the call is about, Subject of the call, reason for calling]
    nouns: [subject, topic]
    asks: ["What's it regarding?", "What shall I say it's about?", "What's the subject?"]
    examples: [trade show, lease renewal, missing pallet, Christmas party, tender documents, site visit, charity raffle, annual audit, new brochure, lunch plans]
    phrases: ["about the {}", "regarding the {}", "concerning the {}"]
    sentences: ["it's about the {}", "I'm ringing over the {}", "say it concerns the {}", "the subject is the {}"]
    mentions: ["Did you hear about the {}?", "Do you have to know the subject?", "Never mind the {}, that's sorted"]
  extension:
    names: [extension, ext, extensionNumber]
    descriptions: [extension to dial, Internal extension, extension number]
    nouns: [extension, extension number]
    asks: ["Which extension?", "What extension do you want?", "What's their internal number?"]
    type: digits
    examples: ["204", "3317", "118", "4402", "560", "7125", "two one nine", "901", "6630", "345"]
    phrases: ["extension {}", "on ext {}", "line {}"]
    sentences: ["dial {}", "try extension {}", "their extension is {}", "ring {} for me"]
    mentions: ["Whose extension is {}?", "Is there a list of extensions?", "{} was dead last week"]
  urgent:
    names: [urgent, is_urgent, priority_call]
    descriptions: [whether the call is urgent, Urgent call, true if it cannot wait]
    nouns: [urgency, urgent flag]
    asks: ["Is it urgent?", "Shall I flag it as a priority?", "Does it need attention right now?"]
    type: boolean
    values:
      "true": [it's urgent, this can't wait, it's an emergency, interrupt them if you must, every minute counts, mark it top priority]
      "false": [it's not urgent, there's no rush, it can wait, it's nothing pressing, it's only routine, don't interrupt anyone for it]
    mentions: ["What counts as urgent?", "Do urgent calls jump the queue?", "Who handles priority calls?"]
requests:
  wait:
    descriptions: [waiting time, length of the queue]
    questions: ["How long is the wait?", "How many are ahead of me?", "Will it be long?", "What's the queue like?"]
  direct_line:
    descriptions: [direct phone number, direct dial]
    questions: ["What's their direct number?", "Is there a direct line?", "Can I have the number for next time?", "How do I ring them directly?"]
dialogues: |
  | | Hello, it's Moira Kent, could I speak to Alan Tse in accounts? | caller=Moira Kent; person=Alan Tse; department=accounts

  Where can I direct your call? | request department | The printer you sold us won't switch on | department=support

  | | Extension 412 please | extension=412
  412 is engaged. | | Try 415 then | extension=415

  Who's calling, please? | | Desmond Achebe | caller=Desmond Achebe

  Who are you calling for? | | Nadia Rahman | person=Nadia Rahman

  | | I need sales, sorry, support | department=support

  | | Not legal, I asked for HR | department=human resources

  Which team are you after? | request department | Anyone but sales |

  Which member of staff? | request person | Whoever picks up | person=dontcare

  | | Press office please, any language is fine | department=press office; language=dontcare

  Is it urgent? | request urgent | Our whole factory has stopped | urgent=true

  Shall I flag it as a priority? | | Oh no, nothing like that | urgent=false

  She's on another call. Will you hold? | offer fallback=hold | I've got time | fallback=hold

  I can put you through to voicemail. | offer fallback=voicemail | Nobody ever listens to those |

  You can hold or have a callback. | | The latter | fallback=callback

  We have a Tom Reid in London and a Tom Read in Glasgow. | offer person=Tom Reid; offer person=Tom Read | The Scottish one | person=Tom Read

  Accounts, was it? | confirm department=accounts | Yes, thanks | department=accounts

  | | Get me Paula Stein | person=Paula Stein
  Paula Stein? | confirm person=Paula Stein | No, hang on, wrong name | person=

  Did you want Spanish? | confirm language=Spanish | No thanks |

  | | Does legal work on Saturdays? |

  | | Sorry, I'm trying to polish my shoes and talk at the same time |

  | | need acounts re the overdue statement, urgnet | department=accounts; topic=overdue statement; urgent=true

  | | Say it's about the merger | topic=merger
  I'll tell them. | | Actually don't mention the subject | topic=

  Which extension? | request extension | I had it written down somewhere |

  May I have your name? | request caller | Just tell her it can't wait | urgent=true

  | | Sorry my English not good, is possible somebody speak Polish? | language=Polish

  | | How long will I be waiting? | ?wait

  | | I'd like Grace Liu, and could I have her direct number too? | person=Grace Liu; ?direct_line

  What's it regarding? | | The warehouse inspection | topic=warehouse inspection

  | | hi yeah um Raj Menon asked me to ring him back this is uh Chloe Barr | person=Raj Menon; caller=Chloe Barr

  | | I'm a reporter and I'd like a statement from the company | department=press office

  What shall I do if there's no answer? | request fallback | I'll leave a message | fallback=voicemail

  | | I'll hold | fallback=hold
  It may be twenty minutes. | | Goodness. Get them to phone me instead | fallback=callback

  | | ext 88 | extension=88
  Dialling 88. | inform extension=88 | stop, forget that extension | extension=

  | | I spoke to a Martin last week, very nice, and he passed me to somebody else, and then I got cut off, and all I want is to buy forty chairs | department=sales

  Which language would you like? | request language | French | language=French

  | | If I asked for a callback, would it be today? |

  | | Human resources, please. It isn't urgent | department=human resources; urgent=false
  Who shall I say it is? | request caller | Ivy Nakamura | caller=Ivy Nakamura
  And the subject? | | My pension forms | topic=pension forms

  And if they can't pick up? | | Either way, I'm easy | fallback=dontcare

  | | Buenos días, español por favor | language=Spanish

  He's away, but Helen Voss covers for him. | | She'll do nicely | person=Helen Voss

  | | Put me through to 2290, or no, 2209 | extension=2209

  | | Is that Sandra? You sound like Sandra |

  Does it need attention right now? | request urgent | yes | urgent=true

  | | support, english, whats the queue | department=support; language=English; ?wait
