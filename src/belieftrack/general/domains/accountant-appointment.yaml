names: [accountant appointment, accountancy_booking, tax adviser]
descriptions: [Book a meeting with an accountant, Schedule advice on tax or business accounts]
openers: [I need to see an accountant, "Good afternoon, I'd like to make an appointment", My finances are in a muddle, Could I talk to one of your advisers]
asides:
  - My phone screen is cracked so excuse any typos
  - I ran 10k for charity at the weekend
  - Maths was never my strong point
  - I watched a video about it and got more confused
  - My golf partner Nigel sends his regards
  - The post office queue was 20 deep this morning
slots:
  topics:
    names: [topics, services, agenda]
    descriptions: [what to discuss, Services the client needs, meeting topics]
    nouns: [topics, agenda]
    asks: ["What do you need advice on?", "What's on the agenda?", "Which services are you interested in?"]
    multiple: true
    values:
      tax return: [my self assessment is due, I have to file my taxes, I need to declare last year's income]
      payroll: [I need help paying my staff, the payslips need doing, it's about running wages]
      bookkeeping: [my books are a mess, I've a shoebox of receipts to record, someone has to keep the ledgers]
      VAT: [it's about value added tax, I've crossed the sales tax threshold, I need to charge the twenty percent on invoices]
      inheritance: [my aunt left me her house, I've inherited some money, it's about my late father's estate]
      pensions: [I'm planning for retirement, it's about my retirement pot, I want to save for old age]
    phrases: ["about {}", "to go over {}", "advice on {}"]
    sentences: ["I need help with {}", "let's cover {}", "I want to discuss {}", "put {} on the agenda"]
    mentions: ["Have the rules on {} changed?", "I heard a podcast about {}", "Can I add topics on the day?"]
  entity:
    names: [client_type, business_type, structure]
    descriptions: [type of client, Legal form of the business, business structure]
    nouns: [business type, structure]
    asks: ["How are you set up?", "What type of business is it?", "What kind of client are you?"]
    values:
      individual: [it's personal and there's no business, I'm just an employee, I'm a private person]
      sole trader: [I'm self-employed, I freelance, I work for myself unincorporated]
      partnership: [two of us run it as partners, we're an LLP, my partners and I share the profits]
      limited company: [we're incorporated, we're a Ltd, I'm a director and shareholder]
      charity: [we're a non-profit, we're a charitable trust, we're a good cause run by trustees]
    phrases: ["as a {} client", "on the {} side", "under the {} category"]
    sentences: ["the set-up is {}", "we count as {}", "class me as {}", "the structure is {}"]
    mentions: ["What are the perks of {} status?", "My ex went the {} route", "Does the structure affect your fee?"]
  mode:
    names: [meeting_type, mode, channel]
    descriptions: [how the meeting is held, Meeting format, way of meeting]
    nouns: [meeting type, format]
    asks: ["How would you like to meet?", "What format for the meeting?", "How shall we hold it?"]
    values:
      office: [I'll come to you, I'll drop in at your premises, face to face at your place]
      phone: [just ring me, a voice call is enough, over the telephone]
      video: [let's use Zoom, send a Teams link, online with cameras on]
      home visit: [come to my house, I'd like you to come to me, at my kitchen table]
    phrases: ["the {} option", "as the {} type of meeting", "in the {} format"]
    sentences: ["{} is easiest for me", "I'd choose {}", "make the meeting type {}", "let's go for {}"]
    mentions: ["Is the {} option as thorough?", "My bank stopped offering the {} option", "Can the format be changed later?"]
  existing:
    names: [existing_client, is_client, returning]
    descriptions: [whether they are already a client, True for existing clients, returning client]
    nouns: [client status, existing client box]
    asks: ["Are you already a client?", "Have we acted for you before?", "Do you have an account with us?"]
    type: boolean
    values:
      "true": [I'm an existing client, you did my accounts last year, I'm on your books already, I'm not new to the firm, you've looked after us for ages, I have a client number]
      "false": [I'm not a client yet, I've never used you, I'm switching from another firm, this is my first contact with you, I've never had an accountant, you won't know me]
    mentions: ["Do existing clients get priority?", "How does one become a client?", "How many clients do you have?"]
  business:
    names: [business_name, company, trading_name]
    descriptions: [name of the business, Trading name, client's business]
    nouns: [business name, trading name]
    asks: ["What's the business called?", "What name do you trade under?", "Which business is this for?"]
    pool: company
    phrases: ["for {}", "on behalf of {}", "regarding {}"]
    sentences: ["I run {}", "we trade as {}", "the business is {}", "I'm calling from {}"]
    mentions: ["Do you also act for {}?", "I read that {} went bust", "Must the trading name be registered?"]
  adviser:
    names: [accountant, adviser, staff_member]
    descriptions: [accountant to see, Preferred adviser, who the meeting is with]
    nouns: [accountant, adviser]
    asks: ["Who would you like to meet?", "Which accountant?", "Do you have an adviser in mind?"]
    pool: person
    phrases: ["with {}", "to see {}", "handled by {}"]
    sentences: ["I want to speak to {}", "put me in {}'s diary", "{} should take the meeting", "I'd like {} to advise"]
    mentions: ["Has {} retired?", "Is {} chartered?", "How senior are the advisers?"]
  date:
    names: [meeting_date, date, appointment_day]
    descriptions: [date of the meeting, When to meet, appointment day]
    nouns: [meeting date, appointment day]
    asks: ["When would you like to meet?", "What day is convenient?", "Which date for the meeting?"]
    type: date
    phrases: ["a meeting {}", "meeting on {}", "booked for {}"]
    sentences: ["let's meet {}", "I'm available {}", "schedule it for {}", "my diary's clear {}"]
    mentions: ["I'm tied up {}", "Is the Budget {}?", "Will I get a reminder of the meeting date?"]
  deadline:
    names: [deadline, filing_deadline, due_date]
    descriptions: [filing deadline, When the paperwork is due, due date]
    nouns: [deadline, due date]
    asks: ["When is the filing due?", "What's your deadline?", "By when must it be submitted?"]
    type: date
    phrases: ["for a filing due {}", "with a deadline of {}", "to be submitted by {}"]
    sentences: ["it's due {}", "the deadline is {}", "I have to file by {}", "the tax office wants it by {}"]
    mentions: ["The letter was dated {}", "I got paid {}", "Can a deadline be extended?"]
  staff:
    names: [employees, headcount, num_staff]
    descriptions: [number of employees, Staff headcount, how many people are employed]
    nouns: [headcount, number of employees]
    asks: ["How many employees do you have?", "What's the headcount?", "How many people work for you?"]
    type: integer
    range: [2, 80]
    phrases: ["for {} employees", "with {} staff", "covering a team of {}"]
    sentences: ["we employ {}", "I have {} staff", "there are {} on the team", "headcount is {}"]
    mentions: ["Our rival has {} staff", "Do the rules change at {} employees?", "Does headcount include directors?"]
requests:
  fee:
    descriptions: [consultation fee, what the meeting costs]
    questions: ["What's the consultation fee?", "Is the first meeting free?", "What do you bill for that?", "How much will you invoice me?"]
  documents:
    descriptions: [documents to bring, paperwork needed]
    questions: ["What paperwork do you need?", "Which documents should I have ready?", "Do I need my bank statements?", "What should I prepare?"]
dialogues: |
  | | I'm self-employed and need help with my tax return | entity=sole trader; topics+=tax return
  Have we acted for you before? | request existing | Never | existing=false

  | | It's due on 31 January, so can we meet on 12 January? | deadline=31 January; date=12 January

  How would you like to meet? | | Zoom would save me the drive | mode=video

  | | I run Bramble Bakery, we have 8 staff and the wages are a nightmare | business=Bramble Bakery; staff=8; topics+=payroll

  Which accountant? | request adviser | Whoever can see me | adviser=dontcare

  | | ltd co, VAT + bookkeeping, phone pls | entity=limited company; topics+=VAT; topics+=bookkeeping; mode=phone

  What's the headcount? | | Twelve, no, thirteen with the apprentice | staff=thirteen

  | | Would I pay less as a limited company? |

  | | I'd like to talk about pensions and inheritance | topics+=pensions; topics+=inheritance
  That may need two meetings. | | Then park the pensions | topics-=pensions

  Ruth Adler is a partner and Ben Cho is our junior. | offer adviser=Ruth Adler; offer adviser=Ben Cho | I'd like the more senior one | adviser=Ruth Adler

  | | You did our accounts last year. What paperwork do you need this time? | existing=true; ?documents

  | | Let's meet on Thursday | date=Thursday
  Thursday, to confirm? | confirm date=Thursday | Sorry, no | date=

  We could do a home visit. | offer mode=home visit | That would be a great help with my knee | mode=home visit

  Is the 6th any good? | | I'm at a trade fair |

  | | Bear with me, the office phone's ringing and I'm the only one in |

  When is the filing due? | request deadline | It's on a letter somewhere, I'll dig it out |

  | | We are non-profit, name is Open Door Kitchen, we are not your client before | entity=charity; business=Open Door Kitchen; existing=false

  What's the business called? | | Is the first meeting free? | ?fee

  | | Any day works, but I want to see Martin Shaw | date=dontcare; adviser=Martin Shaw

  | | We're a partnership, not a limited company | entity=partnership

  | | bookeeping and payrol for 5 ppl | topics+=bookkeeping; topics+=payroll; staff=5

  What format for the meeting? | request mode | Anything other than video |

  | | I'll come in to you | mode=office
  The lift is out of order, I should warn you. | | In that case just ring me | mode=phone

  Are you already a client? | | For about ten years | existing=true

  | | can we do uh tuesday because it it has to be in by friday | date=tuesday; deadline=friday

  This is for Harlow Joinery? | confirm business=Harlow Joinery | The very same | business=Harlow Joinery

  | | If I took on 2 people, would I need payroll? |

  | | The deadline is 5 October | deadline=5 October
  Noted. | inform deadline=5 October | Strike the deadline, I was reading last year's letter | deadline=

  Are you a sole trader? | confirm entity=sole trader | I'm not |

  What do you need advice on? | request topics | My uncle died and left me his flat | topics+=inheritance
  I'm sorry. Is a business involved? | | No, it's purely personal | entity=individual

  | | My sister-in-law works in payroll at Tesco and says I'm hopeless |

  I have Monday the 3rd or Wednesday the 19th. | offer date=Monday the 3rd; offer date=Wednesday the 19th | Whichever is sooner | date=Monday the 3rd

  | | It began as a hobby, candles mostly, and now I'm Wick and Willow with three employees and a carrier bag of receipts nobody has ever written down | business=Wick and Willow; staff=three; topics+=bookkeeping

  | | It's about VAT | topics+=VAT
  Anything else? | | My self assessment too | topics+=tax return
  VAT and a tax return. | inform topics=VAT; inform topics=tax return | Replace the VAT with pensions, actually | topics-=VAT; topics+=pensions

  How many people work for you? | request staff | 27 | staff=27

  Shall we look at your pensions too? | offer topics=pensions | I've someone else for that |

  | | existing client. video. tmrw | existing=true; mode=video; date=tmrw

  What day is convenient? | request date | Well, it has to be filed by March 31 | deadline=March 31

  | | Book me with Ines Duarte | adviser=Ines Duarte
  She charges a partner's rate. | | Hmm, take Ines off while I think | adviser=

  | | I left Norton Freight and now I trade as Swift Couriers | business=Swift Couriers

  Colin Webb specialises in that. | | He sounds like my man | adviser=Colin Webb

  How are you set up? | request entity | We incorporated in the spring | entity=limited company

  | | I'm easy about how we meet. What's the fee? | mode=dontcare; ?fee

  | | Meeting on the 8th, filing due the 30th | date=8th; deadline=30th
  Understood. | | Move the meeting to the 15th, the other date stays | date=15th

  Do you have an account with us? | request existing | I think my late wife might have, I'm not certain |
