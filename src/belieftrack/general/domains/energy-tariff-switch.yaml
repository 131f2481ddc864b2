names: [energy tariff switch, change_supplier, UtilitySwitch]
descriptions: [Move a household to a new energy tariff, Switch gas or electricity plan, Sign a customer up from another supplier]
openers: [My bills have gone through the roof, I'm shopping around for energy, "Hello, my deal's about to end", can u beat what im paying]
asides:
  - I haven't the energy for this today
  - We finally got the gutter fixed
  - It was minus 6 here on Monday
  - My mother still feeds 50p pieces into everything
  - I'm watching the green bin blow down the road
  - A chap called Neil knocked about this in the spring
slots:
  tariff:
    names: [tariff, plan_type, ratePlan]
    descriptions: [tariff to move to, Pricing plan chosen, kind of rate wanted]
    nouns: [tariff, plan, deal]
    asks: ["Which tariff would you like?", "What kind of plan are you after?", "Which deal appeals?"]
    values:
      fixed rate: [lock my price in, I want a unit price that can't move]
      standard variable: [the ordinary default one will do, put me on the one that follows the price cap]
      tracker: [I want to follow wholesale prices daily, peg me to the market]
      off peak: [I want cheap units at night, something like Economy 7]
    phrases: ["the {} tariff", "on {}", "a {} deal"]
    sentences: ["move me to {}", "I've settled on {}", "sign me up for {}", "{} looks right"]
    mentions: ["Is {} risky?", "My brother's on {}", "How many tariffs are there?"]
  fuel:
    names: [fuel, supply_type, commodity]
    descriptions: [which supply is switching, Fuel covered by the switch, "Gas, power or both"]
    nouns: [fuel, supply]
    asks: ["Which supply are you switching?", "What fuel is this for?", "Which utilities should move?"]
    values:
      electricity only: [just the power, only the leccy]
      gas only: [just the gas, only what feeds the boiler and not the power]
      dual fuel: [both gas and electric, bring both supplies over]
    phrases: ["for {}", "{} supply", "a quote on {}"]
    sentences: ["it's {}", "we need {}", "the switch is {}", "do it as {}"]
    mentions: ["Is there a discount for {}?", "Our last flat was {}", "Which fuel is dearer?"]
  payment:
    names: [payment_method, payBy, billing_mode]
    descriptions: [how the bills are paid, Payment arrangement, way of paying]
    nouns: [payment method, way of paying]
    asks: ["How will you pay?", "Which payment method?", "How do you like to settle bills?"]
    values:
      direct debit: [take it from my bank automatically, put me on autopay]
      prepayment: [I'll top up a key, pay as you go]
      quarterly bill: [invoice me every three months, I'll pay four times a year]
    phrases: ["paying by {}", "on {}", "with {}"]
    sentences: ["I'll pay by {}", "set up {}", "{} is how I pay", "stick me on {}"]
    mentions: ["Does {} cost extra?", "Are people moving away from {}?", "Can the payment method change later?"]
  old:
    names: [current_supplier, switchingFrom, losing_provider]
    descriptions: [supplier being left, Who supplies the home now, existing provider]
    nouns: [current supplier, existing provider]
    asks: ["Who supplies you now?", "Who are you leaving?", "Who sends your bills at present?"]
    examples: [British Gas, Octopus, EDF, Scottish Power, Ovo, Utilita, Con Edison, Duke Energy, Tata Power, Origin, Good Energy, Northern Spark]
    phrases: ["away from {}", "to leave {}", "out of my {} contract"]
    sentences: ["I'm with {} now", "{} supplies us", "we're leaving {}", "my bills come from {}"]
    mentions: ["Did {} go bust?", "{} was in the news", "Do I tell my old supplier?"]
  new:
    names: [new_supplier, switchingTo, gaining_provider]
    descriptions: [supplier to move to, Chosen new provider, who will supply the home]
    nouns: [new supplier, new provider]
    asks: ["Who would you like to move to?", "Which supplier have you picked?", "Who should take over?"]
    examples: [Octopus, Ecotricity, EDF, So Energy, Ovo, Utility Warehouse, Reliant, Green Mountain, Adani, AGL, British Gas, Brightwatt]
    phrases: ["over to {}", "to join {}", "{} as my new supplier"]
    sentences: ["switch me to {}", "I want {} to take over", "we're going to {}", "I've chosen {}"]
    mentions: ["Is {} any good?", "{} sponsors our football team", "Are the new suppliers vetted?"]
  reading:
    names: [meter_reading, openingRead, register_value]
    descriptions: [current meter reading, Digits on the meter, opening read for the switch]
    nouns: [meter reading, reading]
    asks: ["What does the meter say?", "Can I have a reading?", "What digits are on the meter?"]
    type: digits
    range: [10000, 99999]
    phrases: ["with a reading of {}", "starting from {} on the meter", "opening read {}"]
    sentences: ["the meter shows {}", "my reading is {}", "the dial's on {}", "I read it as {}"]
    mentions: ["Last year's estimate was {}", "Do I include the red digit?", "Would {} be a plausible reading?"]
  start:
    names: [switch_date, startOn, supply_start]
    descriptions: [day the new tariff begins, Date of the switchover, supply start date]
    nouns: [switch date, start day]
    asks: ["When should it take effect?", "What day shall we switch you?", "From when?"]
    type: date
    phrases: ["effective {}", "from {}", "switching {}"]
    sentences: ["start it {}", "make the change {}", "it should kick in {}", "move us over {}"]
    mentions: ["Are prices rising {}?", "I read an article about it {}", "Will the power go off on switch day?"]
  paperless:
    names: [paperless, no_paper_bills, eBillingOnly]
    descriptions: [true if no paper bills are sent, Online billing only, whether the customer opts out of post]
    nouns: [paperless billing, online billing]
    asks: ["Go paperless?", "Are online-only bills OK?", "Shall we stop paper bills?"]
    type: boolean
    values:
      "true": [go paperless, email my bills, no paper please, don't post me anything, I'll view bills in the app, save the trees]
      "false": [I want paper bills, post them to me, not paperless, I don't do computers so send letters, I need a printed copy each time, keep the bills coming in the mail]
    mentions: ["Is paperless cheaper?", "Can I print online bills?", "What do paper bills cost you?"]
requests:
  exit_fee:
    descriptions: [penalty for leaving early, Exit charge]
    questions: ["Is there an exit fee?", "What if I leave early?", "Any penalty to get out?", "What's the termination charge?"]
  savings:
    descriptions: [expected yearly saving, How much cheaper it is]
    questions: ["What would I save?", "How much better off will I be?", "What's the yearly saving?", "Is it much cheaper than now?"]
dialogues: |
  | | Get me off British Gas and onto Octopus, gas and electric both | old=British Gas; new=Octopus; fuel=dual fuel

  | | Ovo is who I want, EDF is who I'm stuck with | new=Ovo; old=EDF
  Which plan? | request tariff | One where the price can't budge | tariff=fixed rate

  What's on the meter? | request reading | right torch on, two seven four one nine | reading=two seven four one nine

  Can you give me a reading? | | It's behind the freezer, I'll have to get back to you |

  Fixed rate is £148 a month, tracker £121, standard variable £139. | | cheapest | tariff=tracker
  It can spike in winter. | | hmm ok the dearest one then, i hate surprises | tariff=fixed rate

  Any supplier in mind? | request new | They're all crooks, pick one | new=dontcare

  | | I charge the car overnight so give me the night rate, and take payment automatically each month | tariff=off peak; payment=direct debit

  Would you like bills by post? | | Yes please, I like to file them | paperless=false

  Happy with online bills only? | request paperless | sure | paperless=true

  | | Were I to go on prepayment, could I be cut off? |

  | | Start on 1 April, or no, 2 April, I don't trust April Fools | start=2 April

  That's dual fuel? | confirm fuel=dual fuel | We've no gas in the village, just the electric | fuel=electricity only

  Brightwatt comes out best for you. Proceed? | offer new=Brightwatt | Go on then. How much do I save? | new=Brightwatt; ?savings

  I'd suggest direct debit. | offer payment=direct debit | I don't let anyone dip into my account |
  There's a key meter, or a bill every three months. | | The bill | payment=quarterly bill

  | | reading is 60412 | reading=60412
  60412 for the opening read? | confirm reading=60412 | no thats the water meter oops | reading=

  Who are you with now? | request old | I'd like it to start next Monday | start=next Monday

  | | Presently with Tata Power, please shift me to Adani and stop the paper bills | old=Tata Power; new=Adani; paperless=true

  | | My fitness tracker says my heart rate's up, must be the bills |

  Which supplier would you like? | | Anybody but Scottish Power |

  | | standerd varible, gas only | tariff=standard variable; fuel=gas only

  | | Switch us on Friday | start=Friday
  There's a cooling-off period first. | | OK push it to the 30th | start=30th

  You're currently with Reliant? | confirm old=Reliant | Yes ma'am, unfortunately | old=Reliant

  Shall I put you on the tracker? | confirm tariff=tracker | No thank you |

  | | We'll join Ecotricity | new=Ecotricity
  Lovely. | | My partner's shaking her head. Blank that out while we argue | new=

  | | Date is not important for me. I want top up with the key like before | start=dontcare; payment=prepayment

  I can offer So Energy or Good Energy. | offer new=So Energy; offer new=Good Energy | The one you said first. Any exit fees? | new=So Energy; ?exit_fee

  | | Not a tracker, a fixed rate, I was quite clear on the form | tariff=fixed rate

  | | email bills are fine | paperless=true
  They'll go to your inbox. | inform paperless=true | oh wait the council wants originals for my permit, post them | paperless=false

  Who's the present supplier? | | Utilita | old=Utilita
  And the meter says? | | 08831 | reading=08831

  | | Just the power for now | fuel=electricity only
  You'd get £40 off with both. | | Chuck the gas in too then | fuel=dual fuel
