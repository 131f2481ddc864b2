names: [visa application, visa_intake, EntryVisaRequest]
descriptions: [Start an application for a travel visa, Collect the details needed for an entry visa, Visa agency intake form]
openers: [I think I need a visa, "Good day, I wish to make an application", can u help with visa paperwork, I've been told to get entry clearance before I fly]
asides:
  - My cousin waited eleven weeks for hers
  - I look like a criminal in every photo booth
  - The embassy line played Vivaldi at me for an hour
  - We had a lodger from Portugal once
  - Sorry, I'm in the study and the signal's poor
  - I renewed my library card on 3 May and that was easier
slots:
  nationality:
    names: [passport_country, citizenship, issuingState]
    descriptions: [country that issued the passport, Applicant's country of citizenship, Where the applicant is a national]
    nouns: [passport country, country of citizenship]
    asks: ["Which country issued your passport?", "What country are you a citizen of?", "Where is your passport from?"]
    examples: [India, Nigeria, Brazil, Philippines, Ireland, South Africa, Ukraine, Pakistan, Mexico, New Zealand, Egypt, Sri Lanka, Colombia]
    phrases: ["as a citizen of {}", "on a passport from {}", "as a national of {}"]
    sentences: ["my passport was issued by {}", "I'm a citizen of {}", "I hold citizenship of {}", "I travel on a passport from {}"]
    mentions: ["Do people from {} get refused a lot?", "My grandmother was born in {}", "Does dual citizenship complicate things?"]
  destination:
    names: [destination_country, visaFor, host_country]
    descriptions: [country the visa is for, Where the applicant wants to go, Country to be entered]
    nouns: [destination, host country]
    asks: ["Which country is the visa for?", "Where are you travelling?", "What country do you want to enter?"]
    examples: [Canada, Japan, Australia, China, Germany, Vietnam, Saudi Arabia, Kenya, South Korea, France, Turkey, Singapore, Ghana]
    phrases: ["for {}", "to enter {}", "for a trip to {}"]
    sentences: ["I'm travelling to {}", "I need to get into {}", "the visa is for {}", "{} is where I'm going"]
    mentions: ["Has {} changed its rules?", "Is the consulate of {} open again?", "My colleague loved {}"]
  purpose:
    names: [purpose, visa_category, reasonForTravel]
    descriptions: [reason for the trip, Visa category, Main purpose of entry]
    nouns: [purpose, visa category]
    asks: ["What's the purpose of your trip?", "Why are you travelling?", "Which category of visa?"]
    values:
      tourism: [it's just a holiday, I'm going sightseeing]
      business: [I have client meetings there, I'm attending a trade fair for my firm]
      study: [I've got a university place, I'm starting a master's]
      family visit: [I'm going to see my daughter, I'll be staying with my parents]
      transit: [I'm only changing planes, it's a layover]
      medical treatment: [I'm having surgery there, I've been referred to a hospital there]
    phrases: ["a {} visa", "under {}", "in the {} category"]
    sentences: ["the purpose is {}", "tick {} as the reason", "it falls under {}", "I'm applying for {}"]
    mentions: ["Can you work on a {} visa?", "What counts as {}?", "My friend was refused for {}"]
  entries:
    names: [entries, entryType, number_of_entries]
    descriptions: [how many times the holder may enter, Entry allowance, Type of entry permitted]
    nouns: [entry type, entry allowance]
    asks: ["How many times will you need to enter?", "Which entry type?", "What entry allowance do you need?"]
    values:
      single entry: [I'm only going in once, one visit and that's it]
      double entry: [I'll leave and come back once, I need to get in twice]
      multiple entry: [I'll be in and out all year, I need to come and go freely]
    phrases: ["with {}", "allowing {}", "on a {} basis"]
    sentences: ["I need {}", "{} should be enough", "request {} for me", "it has to be {}"]
    mentions: ["Is {} harder to get?", "How long is {} valid?", "What does {} mean exactly?"]
  applicant:
    names: [applicant_name, fullName, name_on_passport]
    descriptions: [applicant's full name, Name as printed in the passport, Who the visa is for]
    nouns: [name, applicant's name]
    asks: ["What's the name in the passport?", "Who is the applicant?", "Your full name, please?"]
    pool: person
    phrases: ["for {}", "in the name {}", "on behalf of {}"]
    sentences: ["the applicant is {}", "the passport says {}", "my full name is {}", "I'm filling this in for {}"]
    mentions: ["An agent called {} rang me", "Is {} the consul?", "Do middle names matter?"]
  arrival:
    names: [entry_date, intendedArrival, arrive_on]
    descriptions: [planned date of entry, When the applicant lands, Intended arrival date]
    nouns: [arrival date, entry date]
    asks: ["When do you plan to arrive?", "What's your date of entry?", "Which day do you land?"]
    type: date
    phrases: ["entering on {}", "landing {}", "valid for arrival on {}"]
    sentences: ["I land on {}", "I cross the border {}", "my flight gets in {}", "I intend to arrive {}"]
    mentions: ["Is the embassy closed on {}?", "Do the fees rise on {}?", "Must the arrival date be exact?"]
  papers:
    names: [documents_ready, supportingDocs, attachments]
    descriptions: [supporting documents the applicant has, Papers ready to submit, Evidence to attach]
    nouns: [supporting documents, papers]
    asks: ["Which supporting documents do you have?", "What papers are ready?", "What can you attach today?"]
    multiple: true
    values:
      bank statement: [I have proof of funds, I've printed my account history]
      invitation letter: [my host has written to invite me, I've got a note from my sponsor asking me over]
      return ticket: [my flight home is booked, I can show onward travel]
      hotel booking: [I have proof of accommodation, my room at the Hilton is confirmed]
      photo: [I've had my headshot taken, I've got the passport-size pictures]
    phrases: ["with the {} attached", "supported by my {}", "submitting my {}"]
    sentences: ["I have the {} ready", "my {} is scanned", "I'm including the {}", "add my {} to the file"]
    mentions: ["Does the {} need translating?", "Is the {} mandatory?", "Where would I get the {}?"]
  never_refused:
    names: [no_prior_refusal, cleanRecord, never_refused]
    descriptions: [whether the applicant has never been refused a visa, True if there is no earlier refusal, Clean visa history]
    nouns: [refusal history, visa record]
    asks: ["Is your visa history free of refusals?", "Can you confirm you've never been refused?", "Have all your past applications succeeded?"]
    type: boolean
    values:
      "true": [I've never been refused, my record is clean, no rejections ever, every visa I asked for was granted, nobody has turned me down, this is the first visa I've ever applied for]
      "false": [I was refused once, I've had a rejection, my record isn't clean, they turned me down a few years back, my last application was denied, there's a refusal stamp in my old passport]
    mentions: ["Do embassies share refusals?", "Does a refusal stay on file forever?", "Why do they ask about rejections?"]
requests:
  consular_fee:
    descriptions: [fee for the visa, Consular charge]
    questions: ["What's the visa fee?", "How much does the consulate charge?", "What does applying cost?", "What are the charges for this visa?"]
  wait:
    descriptions: [time until a decision, Expected processing time]
    questions: ["How long for a decision?", "When will I get my passport back?", "How many days does processing take?", "Is it a long wait?"]
dialogues: |
  | | I am citizen of Nigeria and I got admission for masters in Canada | nationality=Nigeria; destination=Canada; purpose=study

  Where is your passport from? | request nationality | Ireland | nationality=Ireland
  And the visa is for? | request destination | Vietnam | destination=Vietnam

  Why are you travelling? | request purpose | Beaches, temples, too much food | purpose=tourism

  | | I'll be flying into China every month to see suppliers, so I need to come and go freely | destination=China; purpose=business; entries=multiple entry

  Can you confirm you've never been refused? | request never_refused | I wish I could. 2018, a paperwork muddle. | never_refused=false

  | | arriving 6 november sorry it's overnight so 7 november | arrival=7 november

  What papers are ready? | | proof of funds and my flight home | papers+=bank statement; papers+=return ticket
  The statement must be under a month old. | | mines from last yr so take it off. i do have the photo | papers-=bank statement; papers+=photo

  | | Would I need transit if I never leave the airport in Turkey? Nothing's booked, I'm comparing routes |

  Single entry is 60 dollars and double entry is 95. | offer entries=single entry; offer entries=double entry | We're popping over the border and back, so the second | entries=double entry

  | | This is for my mother, Kamala Iyer, passport of India, she is going to Australia to see my sister | applicant=Kamala Iyer; nationality=India; destination=Australia; purpose=family visit

  Which entry type? | request entries | Whichever they'll grant, I have no preference | entries=dontcare

  When do you plan to arrive? | | I won't buy flights till I have the visa, so I can't tell you |

  | | It's none of your business why my last agent quit |

  | | Going to Japan | destination=Japan
  Japan, very good. | inform destination=Japan | Sorry, the conference moved. South Korea. How long do they take to decide? | destination=South Korea; ?wait

  The name is Diego Fuentes? | confirm applicant=Diego Fuentes | Sí, yes, exactly | applicant=Diego Fuentes

  | | Not tourism, I'm having a hip replaced there | purpose=medical treatment

  | | singel entry, toursim, never been rejected | entries=single entry; purpose=tourism; never_refused=true

  Who is the applicant? | request applicant | We land on 14 February, I know that much | arrival=14 February

  | | Entry date is 2 August | arrival=2 August
  I'll record 2 August. Correct? | confirm arrival=2 August | No, please don't | arrival=

  | | I live in Germany but my passport's from Egypt, and the visa I want is for Kenya | nationality=Egypt; destination=Kenya

  Shall I list a hotel booking? | offer papers=hotel booking | I haven't got one |

  | | Just not single entry, that caught me out before |

  Have all your past applications succeeded? | | Every one. What's the fee? | never_refused=true; ?consular_fee

  | | I have the invitation letter | papers+=invitation letter
  Good. Anything more? | request papers | Oh I misread it, it's only the hotel confirmation, not an invitation | papers-=invitation letter; papers+=hotel booking

  Is this a business trip? | confirm purpose=business | no |
  What is it for? | | 9 hr layover | purpose=transit

  | | Put the name as Mei Ling Chua | applicant=Mei Ling Chua
  Done. | | Hmm, blank that for now, I must check whether the passport has her married name | applicant=

  I see two passports on file, Brazil and Italy. Which will you use? | | The European one | nationality=Italy

  | | You have it backwards. I'm FROM Mexico, going TO Ghana. | nationality=Mexico; destination=Ghana

  | | Any arrival date will do for me, it's only to see my grandchildren | arrival=dontcare; purpose=family visit

  | | Name's Peter Novak, and I should be upfront that I got denied once | applicant=Peter Novak; never_refused=false
