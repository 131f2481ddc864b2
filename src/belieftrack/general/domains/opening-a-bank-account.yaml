names: [open account, account_opening, NewBankAccount]
descriptions: [Open a new bank account, Take an application from a new customer]
openers: [I'd like to open an account, "How do I become a customer?", I'm thinking of switching to you, "Morning, I want to start banking here"]
asides:
  - My neighbour is a student and plays drums all night
  - The current weather is dreadful
  - We retired to the lounge after dinner
  - My cat has her own passport would you believe
  - I was with my old bank for 14 years
  - Your advert with that man Barry made me laugh
slots:
  kind:
    names: [account_type, product, accountKind]
    descriptions: [type of account, Which account to open, account product]
    nouns: [account type, kind of account]
    asks: ["What kind of account are you after?", "Which account shall we open?", "What will you use the account for?"]
    values:
      current: [it's for day to day spending, I need somewhere for my salary to go, I want a checking account]
      savings: [I want to put money aside, I'd like to earn some interest, I'm building a nest egg]
      student: [I want the one for undergraduates, I need the university account, give me the one for people at college]
      business: [it's for my company, my customers need somewhere to pay, it's for the shop's takings]
    phrases: ["a {} account", "the {} option", "your {} product"]
    sentences: ["open a {} account", "I'm after the {} one", "sign me up for {}", "it should be a {} account"]
    mentions: ["Who qualifies for a {} account?", "My sister likes her {} account", "How many account types are there?"]
  id:
    names: [id_document, proof_of_id, idType]
    descriptions: [ID the customer will show, Identity document, proof of identity]
    nouns: [ID, identity document]
    asks: ["What ID can you show?", "How will you prove who you are?", "Which document will you bring?"]
    values:
      passport: [I'll bring the booklet I travel with, I'll show what I use at border control, I have my travel document]
      driving licence: [I'll use my driver's license, I have the card from the DVLA, I'll show the one that lets me drive]
      residence permit: [I'll bring my green card, I have the card that says I can live here, I'll show my residency card]
    phrases: ["using my {}", "with a {} as ID", "verified by {}"]
    sentences: ["I'll bring my {}", "I can show a {}", "my ID is a {}", "use my {}"]
    mentions: ["Do you accept an expired {}?", "How long does it take to get a {}?", "Why do you need ID?"]
  features:
    names: [features, add_ons, services]
    descriptions: [features to include, Extra services on the account, account add-ons]
    nouns: [features, extras]
    asks: ["Which features do you want?", "Anything to add to the account?", "What should it come with?"]
    multiple: true
    values:
      debit card: [I need plastic for the shops, I want to use cash machines, I like to tap and pay]
      overdraft: [let me go below zero, I sometimes dip into the red, I need a buffer before payday]
      cheque book: [I still write cheques, I need a checkbook, I pay the milkman by cheque]
      mobile app: [I want to bank on my phone, set it up on my iPhone, I manage everything from my smartphone]
      text alerts: [SMS me when money goes out, text me if the balance is low, I want a message for every payment]
    phrases: ["with the {}", "including the {}", "plus the {}"]
    sentences: ["add the {}", "I'll need the {}", "include the {}", "set up the {} too"]
    mentions: ["Do most people take the {}?", "My last bank charged for the {}", "Can features be added later?"]
  applicant:
    names: [applicant, full_name, primaryHolder]
    descriptions: [name of the applicant, Main account holder, customer name]
    nouns: [name, main holder]
    asks: ["What's your full name?", "Who is applying?", "Who will be the main holder?"]
    pool: person
    phrases: ["in the name of {}", "for {}", "with {} as main holder"]
    sentences: ["I'm called {}", "the applicant is {}", "my name's {}", "{} will be the main holder"]
    mentions: ["Is {} one of your advisers?", "Do you need middle names?", "I saw {} in your advert"]
  referrer:
    names: [referred_by, referrer, friend_name]
    descriptions: [who recommended us, Existing customer who referred them, name of the referrer]
    nouns: [referrer, referral]
    asks: ["Who recommended us?", "Who referred you?", "Who should get the referral bonus?"]
    pool: person
    phrases: ["referred by {}", "on the recommendation of {}", "with the referral going to {}"]
    sentences: ["{} recommended you", "I was referred by {}", "{} sent me", "give the referral bonus to {}"]
    mentions: ["Would {} get a bonus if I named them?", "How do referrals work?", "{} banks somewhere else"]
  job:
    names: [occupation, job, job_title]
    descriptions: [applicant's occupation, What they do for a living, job title]
    nouns: [occupation, job]
    asks: ["What do you do for work?", "What's your occupation?", "And your job title?"]
    examples: [nurse, bus driver, plasterer, web developer, chef, dental hygienist, teacher, warehouse picker, florist, civil servant, barista]
    phrases: ["with {} as my occupation", "listed as {}", "with the job title {}"]
    sentences: ["I work as a {}", "I'm a {}", "my job is {}", "I earn my living as a {}"]
    mentions: ["My dad was a {}", "Does my job matter?", "Would a {} get a better deal?"]
  deposit:
    names: [opening_deposit, initial_amount, deposit]
    descriptions: [first amount paid in, Opening deposit, starting balance]
    nouns: [deposit, opening amount]
    asks: ["How much will you pay in to start?", "What's your opening deposit?", "What are you putting in today?"]
    type: number
    range: [10, 5000]
    phrases: ["starting with {} pounds", "with {} paid in", "with a deposit of {}"]
    sentences: ["I'll put in {}", "I have {} to start it off", "open it with {} dollars", "my first deposit is {}"]
    mentions: ["Would {} be enough?", "Is a deposit required?", "My old bank wanted {} up front"]
  paperless:
    names: [paperless, e_statements, goPaperless]
    descriptions: [whether statements are online only, Paperless statements, true if no paper is sent]
    nouns: [paperless option, paperless setting]
    asks: ["Would you like to go paperless?", "Are online statements enough?", "Shall we keep statements digital?"]
    type: boolean
    values:
      "true": [go paperless, email my statements, don't post me anything, I hate piles of paper, I'll read statements online, no printed statements please]
      "false": [post my statements, I don't want to go paperless, I like a printed copy, I keep every statement in a binder, statements on a screen are no good to me, send them on paper]
    mentions: ["What does paperless involve?", "Can I change how statements come later?", "Are most people paperless?"]
requests:
  interest:
    descriptions: [interest rate, rate paid on the account]
    questions: ["What's the interest rate?", "How much interest does it pay?", "What rate would I get?", "What's the AER?"]
  sort_code:
    descriptions: [sort code of the new account, branch code]
    questions: ["What's the sort code?", "Can you give me the sort code?", "Which sort code will I have?", "What's the branch code?"]
dialogues: |
  | | I want to open a current account with a debit card and an overdraft | kind=current; features+=debit card; features+=overdraft
  Card and overdraft noted. | | Drop the overdraft, I'd only be tempted | features-=overdraft

  | | My name's Tessa Wong and my friend Abdul Karim recommended you | applicant=Tessa Wong; referrer=Abdul Karim

  What will you use the account for? | request kind | Putting a bit away each month for the future | kind=savings

  What ID can you show? | | My driver's license | id=driving licence

  What do you do for work? | request job | I'm a paramedic, have been for 9 years | job=paramedic

  | | I'll start it with 100, no wait, 150 | deposit=150

  | | I'll bring my passport | id=passport
  Your passport, lovely. | inform id=passport | Oh, it's expired. Use my residence permit | id=residence permit

  | | Not the student one, I've graduated. Just a current account | kind=current

  Which document will you bring? | request id | I have all of them, whichever you prefer | id=dontcare

  | | A business account please, and I'm not bothered about the features | kind=business; features=dontcare

  Would you like to go paperless? | request paperless | Yes please | paperless=true

  Are online statements enough? | | I don't own a computer, dear | paperless=false

  | | Give me the cheque book and text alerts | features+=cheque book; features+=text alerts
  Done. | | Could I swap the alerts for the mobile app? | features-=text alerts; features+=mobile app

  | | overdraft + app + card pls | features+=overdraft; features+=mobile app; features+=debit card
  All three added. | | actually just the card nothing else | features=debit card

  Which features do you want? | request features | Everything but the cheque book, so card, overdraft, app and alerts | features+=debit card; features+=overdraft; features+=mobile app; features+=text alerts

  I'd suggest text alerts. | offer features=text alerts | My phone buzzes enough already |

  I could add a debit card. | | I'd be lost without one | features+=debit card

  We have a student account or a savings account for your age. | offer kind=student; offer kind=savings | The first sounds right | kind=student

  | | Would a business account let me take card payments? |

  | | My wife is a pharmacist, she's just left for work |

  | | savigns acount, 500 to start | kind=savings; deposit=500

  | | I was referred by Jo Mercer | referrer=Jo Mercer
  Thanks, I've noted that. | | Better remove the referral, she asked me not to name her | referrer=

  What's your opening deposit? | request deposit | Depends what's left after the rent, I can't say yet |

  What's your full name? | | Before that, I want my statements in the post | paperless=false

  Is that Marek Novak? | confirm applicant=Marek Novak | It is, yes | applicant=Marek Novak

  | | I'm a welder | job=welder
  Occupation welder? | confirm job=welder | No, scratch that | job=

  You wanted a savings account? | | No I didn't |

  | | I am new in this country, I work as cleaner, I have residence permit for show you | job=cleaner; id=residence permit

  | | What rate do you pay on it? | ?interest

  | | I need an account for my bakery. What will the sort code be? | kind=business; ?sort_code

  Who referred you? | request referrer | Carla Diaz | referrer=Carla Diaz

  | | er it's Liam Doyle that sent me and I'm uh Sean Doyle his cousin | referrer=Liam Doyle; applicant=Sean Doyle

  Anything to add to the account? | | I'd like to be able to check it on my phone | features+=mobile app

  | | I don't need an overdraft |

  | | I'm a librarian and I've got 2000 to pay in. No paper, thanks | job=librarian; deposit=2000; paperless=true

  The minimum is 25. Start with that? | offer deposit=25 | Go on then | deposit=25

  | | So my gran left me a little money, bless her, she was 93, and I want it somewhere it'll grow, it's 4000 in all | kind=savings; deposit=4000

  How will you prove who you are? | | Anything but my passport, it's at the embassy |

  | | Open it for Yasmin Ali | applicant=Yasmin Ali
  Which account shall we open? | request kind | One for my wages and bills | kind=current
  Shall we keep statements digital? | request paperless | Sure | paperless=true

  You can show a passport or a driving licence. | | The second one, it's in my wallet | id=driving licence

  | | Put 300 in it | deposit=300
  300 to open. | inform deposit=300 | Leave the deposit blank for now | deposit=

  | | Is paperless better for the environment? |

  And your job title? | request job | vet nurse | job=vet nurse

  | | Email the statements | paperless=true
  Statements by email. | | Sorry, my accountant wants them printed after all | paperless=false

  | | student acct w overdraft, whats the interest | kind=student; features+=overdraft; ?interest
