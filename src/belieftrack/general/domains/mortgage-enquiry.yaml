names: [mortgage enquiry, home_loan, MortgageLead]
descriptions: [Ask about a mortgage, Collect details for a mortgage adviser]
openers: [I'd like to talk about a mortgage, "Can someone help me with a home loan?", I want to see what I could borrow, "Hello, mortgage question"]
asides:
  - I've just had my bike fixed
  - "Sorry, my phone battery is nearly flat"
  - My fitness tracker says I should stand up
  - The weather has been very variable lately
  - My parents paid 9000 for their place in 1974
  - That comedian Dave brought the house down last night
slots:
  goal:
    names: [purpose, mortgage_type, buyerType]
    descriptions: [why they need a mortgage, Type of borrower, purpose of the loan]
    nouns: [purpose, mortgage type]
    asks: ["What's the mortgage for?", "What's your situation?", "What are you hoping to do?"]
    values:
      first home: [I've never owned before, we're first-time buyers, I'm getting on the ladder]
      moving home: [we're selling up and buying bigger, we're downsizing, I'm trading my place for another]
      remortgage: [my deal is ending and I'm staying put, I want to switch lender, I'm refinancing]
      buy to let: [I'm going to rent it out, it's for tenants, I want to become a landlord]
    phrases: ["a {} deal", "a {} quote", "under {}"]
    sentences: ["it's a {} enquiry", "put me down for {}", "I need the {} kind", "I'm applying under {}"]
    mentions: ["Are the rules stricter for {}?", "My colleague asked you about {}", "Does the purpose affect the rate?"]
  rate:
    names: [rate_type, product, interestType]
    descriptions: [kind of interest rate, Preferred rate type, how the rate behaves]
    nouns: [rate type, kind of rate]
    asks: ["What kind of rate would you like?", "How should the interest work?", "Which rate type suits you?"]
    values:
      fixed: [I want the same payment every month, lock the rate in, I can't risk it going up]
      tracker: [have it follow the base rate, peg it to the central bank, it should track the official rate]
      offset: [set my savings against the loan, link it to my savings, let my savings cut the interest]
    phrases: ["on the {} rate", "with the {} deal", "as {}"]
    sentences: ["I prefer {}", "quote me for {}", "we've settled on {}", "let's do the {} one"]
    mentions: ["Is {} risky?", "How does {} work?", "Which rate type is most popular?"]
  property:
    names: [property_type, dwelling, homeType]
    descriptions: [type of property, What is being mortgaged, kind of home]
    nouns: [property type, kind of property]
    asks: ["What sort of property is it?", "What kind of place?", "What type of home are we talking about?"]
    values:
      flat: [it's an apartment, it's on the sixth floor of a block, it's a studio above a shop]
      house: [it's a semi, it's a two-storey terrace, it's a detached place with an upstairs]
      bungalow: [it's a single-storey home, it's a detached place with no stairs, it's a one-level cottage]
    phrases: ["on a {}", "for a {}", "secured on a {}"]
    sentences: ["the property is a {}", "we've found a {}", "it's a two-bed {}", "the loan is for a {}"]
    mentions: ["Is it harder to borrow on a {}?", "I grew up in a {}", "Does the property type matter?"]
  town:
    names: [location, property_city, area]
    descriptions: [where the property is, Town of the property, property location]
    nouns: [location, area]
    asks: ["Where is the property?", "Which town is it in?", "Whereabouts are you looking?"]
    pool: city
    phrases: ["in {}", "for a place in {}", "just outside {}"]
    sentences: ["the property is in {}", "we're buying in {}", "I'm looking around {}", "it's located in {}"]
    mentions: ["Have you got a branch in {}?", "I went to school in {}", "Do you lend in every area?"]
  employer:
    names: [employer, company, works_for]
    descriptions: [applicant's employer, Who they work for, name of employer]
    nouns: [employer, workplace]
    asks: ["Who do you work for?", "Who's your employer?", "Which company pays your salary?"]
    pool: company
    phrases: ["with {} as my employer", "based on my job at {}", "as an employee of {}"]
    sentences: ["I work for {}", "I'm employed by {}", "my salary comes from {}", "I have a job at {}"]
    mentions: ["I left {} years ago", "Will you contact my employer?", "Are you owned by {}?"]
  price:
    names: [property_value, price, purchasePrice]
    descriptions: [value of the property, Purchase price, what the home costs]
    nouns: [price, property value]
    asks: ["What's the property worth?", "What's the asking price?", "How much does the place cost?"]
    type: number
    examples: ["250,000", "180k", "325000", "410,000", "99,950", "275k", "half a million", "145,000", "600k", "two hundred thousand"]
    phrases: ["on a price of {}", "for a place worth {}", "valued at {}"]
    sentences: ["it costs {}", "they're asking {}", "it's worth {}", "our offer of {} was accepted"]
    mentions: ["Next door sold for {}", "Who checks the value?", "Is {} a lot these days?"]
  deposit:
    names: [deposit, down_payment, depositAmount]
    descriptions: [size of the deposit, Down payment, cash the buyer puts in]
    nouns: [deposit, down payment]
    asks: ["How big is your deposit?", "What can you put down?", "How much have you saved towards it?"]
    type: number
    examples: ["20,000", "35k", "15000", "50,000", "12,500", "80k", "forty thousand", "27,000", "9000", "65k"]
    phrases: ["with {} down", "with a deposit of {}", "putting in {} myself"]
    sentences: ["we've saved {}", "I can put down {}", "my deposit is {}", "I have {} in cash for it"]
    mentions: ["Would {} down be enough?", "Can the deposit be a gift?", "My friend needed {} up front"]
  term:
    names: [term_years, term, loanLength]
    descriptions: [length of the mortgage in years, Years to repay, mortgage term]
    nouns: [term, length]
    asks: ["Over how many years?", "What term would you like?", "How long do you want to repay over?"]
    type: integer
    range: [10, 40]
    phrases: ["over {} years", "on a {} year term", "spread across {} years"]
    sentences: ["I'll repay over {} years", "make the term {} years", "I want it paid off in {} years", "{} years suits us"]
    mentions: ["Am I too old for {} years?", "I've rented for {} years", "What's the longest term?"]
  joint:
    names: [joint_application, is_joint, withPartner]
    descriptions: [whether two people are applying, Joint application, true if there is a co-borrower]
    nouns: [joint application, second applicant]
    asks: ["Is it a joint application?", "Are you applying with someone?", "Will there be a second borrower?"]
    type: boolean
    values:
      "true": [it's a joint application, my partner is applying too, both our names will be on it, I'm not doing this alone, my brother is borrowing with me, count both our incomes]
      "false": [it's just me, I'm applying alone, nobody else will be on it, it's not joint, put it in my sole name, my husband is staying off the loan]
    mentions: ["Do joint applications take longer?", "Could I add someone later?", "Can friends apply together?"]
requests:
  monthly:
    descriptions: [monthly repayment, what it costs each month]
    questions: ["What would I pay a month?", "What are the repayments?", "How much monthly?", "What's the monthly figure?"]
  max_loan:
    descriptions: [most that can be borrowed, borrowing limit]
    questions: ["How much could I borrow?", "What's the most you'd lend?", "What's my limit?", "How big a loan can I get?"]
dialogues: |
  | | We're first-time buyers looking at a flat in Leeds | goal=first home; property=flat; town=Leeds

  | | The place is 280,000 and we have 30,000 saved | price=280,000; deposit=30,000
  Over how many years? | request term | Thirty | term=Thirty

  What kind of rate would you like? | | I need to know exactly what's going out each month | rate=fixed

  What's the mortgage for? | request goal | I'm planning to let it to students | goal=buy to let

  | | I'd like it over 25 years | term=25
  That's about 1400 a month. | | Ouch. Stretch it to 35 | term=35

  | | It's a house, well, a bungalow really | property=bungalow

  | | I don't want fixed, I want a tracker | rate=tracker

  Which rate type suits you? | request rate | Anything other than offset |

  What term would you like? | | I've no strong feelings on that | term=dontcare

  | | Looking to remortgage, any rate type will do | goal=remortgage; rate=dontcare

  Is it a joint application? | request joint | No, only me | joint=false

  Will there be a second borrower? | | My fiancee, yes | joint=true

  Who do you work for? | request employer | Northgate Logistics | employer=Northgate Logistics

  And the property is in Derby? | confirm town=Derby | That's the one | town=Derby

  | | I can put down 45k | deposit=45k
  A deposit of 45k? | confirm deposit=45k | No, that's wrong | deposit=

  Was it a buy to let? | confirm goal=buy to let | Nope |

  With your savings, an offset could work well. | offer rate=offset | I like the sound of that | rate=offset

  How about a tracker? | | I'd never sleep, worrying about rates |

  I can quote over 20 or 30 years. | offer term=20; offer term=30 | The shorter one | term=20

  There's a fixed at 4.9 and a tracker at 4.4. | | Give me the cheaper | rate=tracker

  | | Suppose I had 60,000 to put down, would that change much? |

  | | Sorry I'm late ringing, I had a flat tyre outside Swindon |

  | | remorgage on a bungalo worth 310k | goal=remortgage; property=bungalow; price=310k

  | | We're looking in Exeter | town=Exeter
  Exeter it is. | | Take the location out, we're rethinking the whole thing | town=

  What's the asking price? | request price | They haven't listed it yet |

  How big is your deposit? | request deposit | The apartment costs 195,000 | property=flat; price=195,000

  | | I live in Luton but the house I'm buying is in Bedford | property=house; town=Bedford

  | | How much would you lend me? I work for Siemens | employer=Siemens; ?max_loan

  | | My wife and me we apply together, is our first time to buy | joint=true; goal=first home

  | | 40k down on 220k, 30 yrs, monthly? | deposit=40k; price=220k; term=30; ?monthly

  | | so um we've outgrown this place and we're selling it to get a a semi in Stockport | goal=moving home; property=house; town=Stockport

  | | My deal runs out soon and I want to switch lender | goal=remortgage
  What's the property worth? | | About 350,000 | price=350,000
  Are you applying with someone? | request joint | I'm on my own since the divorce | joint=false

  | | Is a fixed rate always dearer? |

  Who's your employer? | | I was at Boots until May, now I'm with Aviva | employer=Aviva

  | | Quote me for an offset | rate=offset
  Offset, noted. | inform rate=offset | Forget offset for now, I need to read up | rate=

  What sort of property is it? | request property | Haven't ruled anything out, we'd take any kind | property=dontcare

  | | Put both of us on it | joint=true
  A joint application then. | | Actually his credit's bad, leave him off | joint=false

  | | What would the repayments come to? | ?monthly

  What can you put down? | | 18,000, sorry, 28,000 with what Mum's giving us | deposit=28,000

  | | I'm 42 and I'd like it paid off in 18 years | term=18

  | | It's 400k with 100k down | price=400k; deposit=100k
  Thanks. | | The seller's just dropped to 385k | price=385k

  | | Does a joint application need two credit checks? |

  Shall I assume 25 years? | offer term=25 | too long, do 15 | term=15

  | | Everyone at work keeps going on about trackers, and my dad too, but honestly I just want it locked in, it's a little place in Hull | rate=fixed; town=Hull

  Whereabouts are you looking? | request town | cardiff | town=cardiff
