names: [phone contract, mobile_plan_signup, PostpaidSales]
descriptions: [Sign up for a mobile phone contract, Sales agent for pay-monthly plans, Choose a handset and tariff]
openers: [I'm after a new phone deal, "Hi, my contract's nearly up", I want to take a postpaid connection, what plans u got]
asides:
  - I was on hold for 25 minutes before you picked up
  - My daughter Isla dropped her iPhone in a lake
  - We've been in this house 12 months now
  - The car insurance is due on Friday too
  - There's never any signal at my mum's
  - I still have a Nokia in a drawer somewhere
slots:
  term:
    names: [contract_length, term, commitment]
    descriptions: [length of the contract, Minimum term, How long the customer is tied in]
    nouns: [contract length, term]
    asks: ["How long a contract?", "What term would you like?", "How long are you happy to commit for?"]
    values:
      rolling monthly: [I don't want to be tied in, month to month, let me cancel whenever I like]
      12 months: [a one-year deal, tie me in for a year]
      24 months: [a two-year deal, a couple of years is fine]
      36 months: [three years, the longest term you do]
    phrases: ["on {}", "a term of {}", "the {} contract"]
    sentences: ["sign me up for {}", "I'll commit to {}", "make the term {}", "{} suits me"]
    mentions: ["Is {} any cheaper?", "My last deal was {}", "Can I leave early?"]
  data:
    names: [data_allowance, data, dataTier]
    descriptions: [monthly data allowance, How much mobile data the plan has, Data tier]
    nouns: [data allowance, data plan]
    asks: ["How much data?", "Which data allowance?", "What data do you need each month?"]
    values:
      5 GB: [the smallest data bundle, five gigs]
      30 GB: [thirty gigs, about a gig a day]
      100 GB: [a hundred gigs, the largest capped bundle]
      unlimited: [I never want to run out of data, no data cap, all-you-can-eat internet]
    phrases: ["{} data", "with {} a month", "the {} plan"]
    sentences: ["I need {} data", "put me on {}", "{} will cover me", "I'll take the {} allowance"]
    mentions: ["Is {} throttled?", "My husband's on {}", "Does unused data roll over?"]
  bolt:
    names: [bolt_ons, add_ons, extras]
    descriptions: [optional monthly extras, Add-on services for the plan, Bolt-ons selected]
    nouns: [add-ons, bolt-ons]
    asks: ["Any add-ons?", "Would you like any bolt-ons?", "What extras should go on the plan?"]
    multiple: true
    values:
      insurance: [cover it in case I smash it, protect me against theft]
      roaming: [I need to use it abroad, it has to work on holiday in Spain]
      international calls: [I ring family overseas from home, an ISD pack]
      music streaming: [throw in Spotify, the songs subscription]
      hotspot: [I want to tether my laptop, let me share the connection]
    phrases: ["with {}", "{} included", "plus the {} add-on"]
    sentences: ["bolt on {}", "I'll want {}", "activate {}", "tick the {} box"]
    mentions: ["What does {} include?", "I got stung for {} once", "Can add-ons be cancelled?"]
  phone:
    names: [handset, device, phoneModel]
    descriptions: [new phone the customer wants, Handset supplied with the contract, Device model to ship]
    nouns: [new handset, new phone]
    asks: ["Which phone would you like?", "What handset are you after?", "Which model shall we send?"]
    examples: [iPhone 16, Pixel 9, Galaxy S25, OnePlus 13, Fairphone 5, iPhone 15 Pro Max, Moto G85, Galaxy Z Flip, Redmi Note 14, Xperia 10, Nothing Phone 2, Pixel 8a]
    phrases: ["the new {}", "with a brand new {}", "an upgrade to the {}"]
    sentences: ["I want to get the {}", "send me the {}", "I'm upgrading to the {}", "my heart's set on the {}"]
    mentions: ["Is the camera good on the {}?", "My boss has the {}", "When do new models come out?"]
  old:
    names: [trade_in, old_device, tradeInModel]
    descriptions: [phone being traded in, Old handset the customer gives us, Part-exchange device]
    nouns: [trade-in, trade-in phone]
    asks: ["What are you trading in?", "Which phone are you handing back?", "What's the model for part exchange?"]
    examples: [iPhone 11, Galaxy S20, Pixel 6, Huawei P30, iPhone XR, OnePlus 8T, Galaxy A52, Moto G7, iPhone SE, Redmi 9, Nokia G21, Oppo Reno 4]
    phrases: ["to trade in my {}", "with my {} in part exchange", "credit for my old {}"]
    sentences: ["I'm trading in a {}", "you can have my {}", "I'll hand over my old {}", "the trade-in is a {}"]
    mentions: ["Does anyone still buy the {}?", "I lost a {} in a taxi", "Do trade-ins get wiped?"]
  paperless:
    names: [paperless, no_paper_bills, eBilling]
    descriptions: [whether bills are online only, True if no bill is posted, Paperless billing]
    nouns: [paperless billing, e-billing]
    asks: ["Happy to go paperless?", "Are online-only bills all right?", "Shall I turn off paper bills?"]
    type: boolean
    values:
      "true": [go paperless, email my bills, don't post me anything, I'll read statements in the app, save the trees and skip the letters, no paper bills]
      "false": [post me the bill, I want hard copies, not paperless, I don't do online statements, I like a bill through the letterbox, my accountant needs printed bills]
    mentions: ["Is there a discount for paperless?", "What does a paper bill cost?", "My bank keeps nagging about paperless"]
  number:
    names: [number_to_port, existing_number, msisdn]
    descriptions: [mobile number to transfer, The number the customer is keeping, Port-in number]
    nouns: [number to transfer, current number]
    asks: ["Which number are you bringing over?", "What's the number you want to keep?", "What number do we port?"]
    type: digits
    examples: ["07700 900412", "07700900871", "415 555 0134", "202-555-0178", "98450 12345", "0491 570 156", "07700 900 263", "3125550190"]
    phrases: ["keeping {}", "with {} ported over", "on my number {}"]
    sentences: ["I want to keep {}", "port {} across", "my current number is {}", "transfer {} to you"]
    mentions: ["I keep getting calls from {}", "Is {} your helpline?", "How long does porting take?"]
  start:
    names: [start_date, activation_date, goLive]
    descriptions: [when the contract begins, Activation day, First day of service]
    nouns: [start date, activation date]
    asks: ["When should it start?", "What day do we activate it?", "When do you want to switch?"]
    type: date
    phrases: ["starting {}", "from {}", "activated {}"]
    sentences: ["start it {}", "switch me over {}", "it should go live {}", "begin the contract {}"]
    mentions: ["Does the offer end {}?", "I get paid {}", "Can the start be backdated?"]
requests:
  monthly:
    descriptions: [monthly cost, Recurring charge]
    questions: ["What's that a month?", "How much will my bill be?", "What is the monthly rental?", "monthly price?"]
  coverage:
    descriptions: [network coverage, Signal strength in the customer's area]
    questions: ["What's the signal like round here?", "Will I get 5G at home?", "Is your coverage any good?", "do u have reception in my area"]
dialogues: |
  | | I want to swap my iPhone 12 for a Pixel 9 on a two year deal | old=iPhone 12; phone=Pixel 9; term=24 months

  What are you trading in? | request old | Galaxy S21 | old=Galaxy S21
  And which model shall we send? | request phone | Galaxy S25 | phone=Galaxy S25

  How much data? | | I stream all day, I can't be doing with a cap. What's it come to monthly? | data=unlimited; ?monthly

  | | it's 07700 900318 I'm keeping, sorry, 07700 900381 | number=07700 900381

  Happy to go paperless? | request paperless | I am eighty-two and I should like a proper letter | paperless=false

  Shall I turn off paper bills? | | ya | paperless=true

  | | Insurance and roaming on it please | bolt+=insurance; bolt+=roaming
  Both are on. | | Turns out my bank covers the phone, so take the cover off | bolt-=insurance

  I can do 30 GB at 15 pounds or 100 GB at 19. | offer data=30 GB; offer data=100 GB | The nineteen quid one | data=100 GB

  What term would you like? | request term | Definitely not 36 months |

  | | If I went rolling monthly, could I still get the iPhone 16? |

  What handset are you after? | | They're all the same to me, any that rings | phone=dontcare

  | | Please port 98860 54321 from 1st July and activate ISD pack also | number=98860 54321; start=1st July; bolt+=international calls

  | | Start it Monday | start=Monday
  Starting Monday. | inform start=Monday | Wait, I'd be paying two bills. Push it to the 28th | start=28th

  Music streaming is free for three months, interested? | offer bolt=music streaming | And then you bill me forever. Pass |

  | | You can take my Pixel 6 as a trade | old=Pixel 6
  We'd give you forty for it. | | Forty?! I'll keep it, scratch the trade-in | old=

  When should it start? | request start | Need to check when my old one runs out |

  | | My son has unlimited energy and he's been roaming round the house since five |

  | | unlimted data 12 mnths, hows the signal here | data=unlimited; term=12 months; ?coverage

  What number do we port? | request number | Before I forget, I need tethering | bolt+=hotspot

  You're calling from 415 555 0162. Is that the number to transfer? | confirm number=415 555 0162 | Sure is | number=415 555 0162

  | | 5 gigs is plenty | data=5 GB
  5 GB a month? | confirm data=5 GB | Mm, no | data=

  The Moto G85 has no upfront cost. Would that do? | | Sold | phone=Moto G85

  | | Length of contract is not important for me. I want Fairphone 5 and bills by email | term=dontcare; phone=Fairphone 5; paperless=true

  | | Add roaming | bolt+=roaming
  That's for using the phone while you're abroad. | | Oh, I meant ringing Lagos from here. The other one instead | bolt-=roaming; bolt+=international calls

  I see a note about 24 months, was that agreed? | confirm term=24 months | It most certainly was not |

  | | Not the iPhone 16, the iPhone 16 Pro | phone=iPhone 16 Pro

  Terms are 12 months, 24 months or 36 months. | | shortest | term=12 months

  | | hotspot, music and insurance | bolt+=hotspot; bolt+=music streaming; bolt+=insurance
  That's 22 dollars extra. | | ok just the insurance then | bolt=insurance

  | | Is paperless compulsory with you lot? |

  | | so um the one I'm getting is the OnePlus 13 and the one you're getting is a cracked Redmi 9 and today if you can | phone=OnePlus 13; old=Redmi 9; start=today
