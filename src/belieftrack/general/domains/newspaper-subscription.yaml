names: [newspaper subscription, subscribe, PaperSignup]
descriptions: [Subscribe to the newspaper, Sets up a print or digital subscription, take out a paper subscription]
openers: [I'd like to subscribe, How do I get your paper regularly, "Hello, is that subscriptions?", I keep hitting your paywall]
asides:
  - What my neighbour reads is none of my business
  - I had a paper round when I was 13
  - Your columnist Fiona Marsh made me laugh last week
  - Be a sport and hold on a moment
  - It puzzles me how anyone finds the time
  - We had a lovely weekend in Norfolk
slots:
  format:
    names: [format, edition, product]
    descriptions: [print or digital, Edition the reader wants, subscription format]
    nouns: [format, edition]
    asks: ["Which format?", "How would you like to read it?", "Which edition are you after?"]
    values:
      print: [I like real paper in my hands, just the physical copy, only the one through the letterbox]
      digital: [I'll read it on my tablet, just the website and app, screen only]
      print and digital: [I want the paper and the app, both the hard copy and online, paper at home and phone on the go]
      audio: [I'd rather listen to it, have it read aloud, the spoken version]
    phrases: ["the {} edition", "in {}", "a {} subscription"]
    sentences: ["I'll take {}", "sign me up for {}", "{} is what I want", "make it the {} package"]
    mentions: ["Does {} have the same articles?", "My son gets {}", "Which format do most people take?"]
  days:
    names: [frequency, delivery_days, schedule]
    descriptions: [which days it comes, How often the paper is received, issue schedule]
    nouns: [schedule, delivery days]
    asks: ["Which days do you want it?", "How often should it come?", "What schedule would you like?"]
    values:
      every day: [all seven days, I want it daily, I never want to miss an issue]
      weekdays: [Monday to Friday, only on working days, the five days I commute]
      weekends: [Saturday and Sunday, the two days I'm off work, both ends of the weekend]
      Sunday only: [just the Sunday paper, only the last day of the weekend, nothing but Sundays]
    phrases: ["coming {}", "the {} plan", "issues {}"]
    sentences: ["I want it {}", "send it {}", "I'd read it {}", "the schedule should be {}"]
    mentions: ["What would {} cost?", "Dad used to get it {}", "Can the schedule be paused?"]
  sections:
    names: [supplements, sections, add_ons]
    descriptions: [extra sections, Supplements to include, add-on sections]
    nouns: [supplements, extra sections]
    asks: ["Any supplements?", "Which extra sections would you like?", "What shall I add to the main paper?"]
    multiple: true
    values:
      sport: [I follow the football, I need the match reports, give me the cricket and racing pages]
      business: [I watch the stock market, I want the finance pages, company news matters to me]
      puzzles: [I love a crossword, I want the sudoku, give me the brainteasers]
      food: [I want the recipes, I like restaurant reviews, give me the cookery pages]
      travel: [I want holiday ideas, I like destination guides, give me the getaway pages]
      arts and books: [I want the culture pages, I read the novel and theatre reviews, give me the literary section]
    phrases: ["with the {} supplement", "plus {}", "the {} section too"]
    sentences: ["add the {} section", "I'd read {}", "include the {} pull-out", "I'm keen on {}"]
    mentions: ["Who edits the {} section?", "The {} pages used to be thicker", "Are supplements sold separately?"]
  reader:
    names: [recipient, reader_name, subscriber]
    descriptions: [who receives the paper, Name of the reader, recipient]
    nouns: [recipient, reader's name]
    asks: ["Who will be reading it?", "Who is it for?", "Whom should it be addressed to?"]
    pool: person
    phrases: ["addressed to {}", "for {} to read", "as a present for {}"]
    sentences: ["it's for {}", "{} will be the reader", "send it to {}", "the recipient is {}"]
    mentions: ["Does {} still write for you?", "{} recommended you", "Will the recipient see the price?"]
  payer:
    names: [billing_name, payer, cardholder]
    descriptions: [who pays, Name on the payment card, person billed]
    nouns: [billing name, payer]
    asks: ["Who's being billed?", "What name is on the card?", "Who is paying for it?"]
    pool: person
    phrases: ["invoiced to {}", "on the card of {}", "paid by {}"]
    sentences: ["bill {}", "{} is footing the bill", "the cardholder is {}", "the invoice goes to {}"]
    mentions: ["{} cancelled theirs years ago", "Is {} in your accounts team?", "Can the billing name be a company?"]
  address:
    names: [delivery_address, address, street]
    descriptions: [where to deliver, Address the paper goes to, delivery address]
    nouns: [delivery address, address]
    asks: ["Where should we deliver?", "What's the delivery address?", "Which address is it going to?"]
    pool: street
    phrases: ["delivered to {}", "dropped at {}", "brought to {}"]
    sentences: ["deliver to {}", "the letterbox is at {}", "it should come to {}", "leave it at {}"]
    mentions: ["The newsagent on {} has shut", "Weren't your offices on {}?", "Can the address change for holidays?"]
  months:
    names: [term_months, length, duration]
    descriptions: [length in months, How many months it runs, subscription term]
    nouns: [term, subscription length]
    asks: ["For how many months?", "How long should it run?", "What term would you like?"]
    type: integer
    range: [2, 24]
    phrases: ["for {} months", "a {} month term", "running {} months"]
    sentences: ["I'll commit to {} months", "let's try {} months", "it should last {} months", "do {} months"]
    mentions: ["Is {} months any cheaper?", "I was abroad for {} months", "Is there a minimum term?"]
  start:
    names: [start_date, first_issue, starts]
    descriptions: [date of the first issue, When it begins, start date]
    nouns: [start date, first issue date]
    asks: ["When should it begin?", "What date for the first issue?", "From which day?"]
    type: date
    phrases: ["beginning {}", "with the first issue {}", "to commence {}"]
    sentences: ["start it {}", "the first copy should come {}", "kick it off {}", "I'd like it to begin {}"]
    mentions: ["Is there an issue {}?", "The election is {}", "How soon can the start date be?"]
  renew:
    names: [auto_renew, renews, autoRenewal]
    descriptions: [whether it renews automatically, True to keep it running after the term, auto-renewal]
    nouns: [auto-renewal, renewal]
    asks: ["Should it renew automatically?", "Do you want auto-renewal?", "Shall we keep it going after the term?"]
    type: boolean
    values:
      "true": [renew it automatically, keep it rolling, I don't want it to lapse, carry on until I cancel, auto-renew on, I'd only forget to sign up again]
      "false": [no auto-renewal, let it end when the term's up, don't charge me again without asking, I'll renew by hand if I want to, it shouldn't roll over, it's strictly a fixed term]
    mentions: ["Does the price rise on renewal?", "I got stung by auto-renew at the gym", "Do you warn people before renewing?"]
requests:
  price:
    descriptions: [subscription price, cost per month]
    questions: ["What does it cost?", "How much a month?", "What would I be paying?", "What's the rate?"]
  delivery_time:
    descriptions: [time the paper arrives, delivery hour]
    questions: ["What time does it arrive?", "Will it come before breakfast?", "How early is delivery?", "When in the morning does it turn up?"]
dialogues: |
  | | I'd like the print edition on weekdays for 6 months | format=print; days=weekdays; months=6

  | | It's a present for Edith Shaw, and I'm paying, my name's Carl Shaw | reader=Edith Shaw; payer=Carl Shaw

  How would you like to read it? | request format | My eyes are poor now, so I'd sooner listen | format=audio

  Which days do you want it? | | I only get time on Saturdays and Sundays | days=weekends

  | | Sign me up for twelve months | months=twelve
  Twelve months it is. | inform months=twelve | That's a big commitment. Can we do three? | months=three

  | | Deliver it to 7 Holly Road, I mean 7 Holly Close | address=7 Holly Close

  | | I don't want the paper copy, just the app | format=digital

  What schedule would you like? | request days | Not every day, that's too much |

  When should it begin? | request start | No preference at all | start=dontcare

  | | Sunday only, and either format's fine | days=Sunday only; format=dontcare

  What name is on the card? | request payer | R. Adeyemi | payer=R. Adeyemi

  Who is it for? | | Lucy Tran | reader=Lucy Tran
  For how many months? | | 9 | months=9

  Should it renew automatically? | request renew | I'd rather decide when the time comes, so don't | renew=false

  Do you want auto-renewal? | | Yes, one less thing to remember | renew=true

  That's print and digital? | confirm format=print and digital | Quite right | format=print and digital

  | | Start it on 1 March | start=1 March
  First issue on 1 March? | confirm start=1 March | Ah, no | start=

  Did you want the business section? | | No thank you |

  I can add the puzzles supplement for free. | offer sections=puzzles | I never turn down a freebie | sections+=puzzles

  We have a deal on 24 months. | offer months=24 | I might not be in the country that long |

  Terms are 3, 6 or 18 months. | offer months=3; offer months=6; offer months=18 | The shortest | months=3

  It could begin this Friday or next Monday. | | The latter | start=next Monday

  | | Is the travel section mostly adverts? |

  | | My grandfather was a printer for 40 years, you know |

  | | digtal subscripton plz with sprot | format=digital; sections+=sport

  | | Add food and travel | sections+=food; sections+=travel
  Food and travel added. | | Take travel back off, it only makes me jealous | sections-=travel

  Any supplements? | request sections | I can't start the day without a crossword | sections+=puzzles
  Puzzles, lovely. | | And the football for my wife | sections+=sport

  | | I'll have the business pages | sections+=business
  Added. | | Could I trade that for the culture reviews? | sections-=business; sections+=arts and books

  We do sport, business, food and travel. | | The lot, minus sport | sections+=business; sections+=food; sections+=travel
  That's nine pounds extra. | | Crikey. Make it puzzles and nothing else | sections=puzzles

  | | Send it to 40 Cable Street | address=40 Cable Street
  I have the address. | | Erase the address for now, the sale may fall through | address=

  | | Bill it to Hugh Pryce | payer=Hugh Pryce
  Hugh Pryce will be invoiced. | | Better take Hugh's name off, I haven't asked him | payer=

  How long should it run? | request months | I'll have to talk to my partner |

  Where should we deliver? | | I want it Monday to Friday | days=weekdays

  | | I want abonnement for improve my English, on real paper, all the seven days | format=print; days=every day

  | | yeah it's er for my mum Joan Pickett and um start it on her birthday the ninth of May | reader=Joan Pickett; start=ninth of May

  | | How much is it a month, and how early does it come? | ?price; ?delivery_time

  | | Charge Anil Gupta but put Meera Gupta on the label | payer=Anil Gupta; reader=Meera Gupta
  Done. | | Sorry, the reader should be Kiran Gupta | reader=Kiran Gupta

  | | If I took weekends, would I still get the magazine? |

  | | Four months, and it must stop by itself after that | months=Four; renew=false

  | | I used to buy it at the station but the kiosk's closed and I do miss it, though I like my iPad in bed too, so give me both and keep it rolling | format=print and digital; renew=true

  | | sundays, 12 mths, 3 elm pl | days=Sunday only; months=12; address=3 elm pl

  Digital, every day? | confirm format=digital; confirm days=every day | Digital yes, but only working days | format=digital; days=weekdays

  Who is paying for it? | | Me, Tom Ashby, and I'm the one reading it too | payer=Tom Ashby; reader=Tom Ashby

  Shall we keep it going after the term? | request renew | Would the price stay the same? |

  | | I'd like the recipes section, starting tomorrow. What's the rate? | sections+=food; start=tomorrow; ?price

  Shall I put you down for weekends? | offer days=weekends | That's when I have time to sit down with it, so that suits | days=weekends
