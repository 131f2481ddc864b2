names: [bottled water delivery, water_service, WaterRoute]
descriptions: [Order bottled water, Schedule water deliveries to a home or office, Water cooler refills and returns]
openers: [We're about to run dry, I'd like to get water delivered, "Hi, the cooler's empty again", Our tap water tastes terrible]
asides:
  - We moved here last spring
  - Are you still there, the line went quiet
  - I can't stand hold music
  - Our weekly meeting ran 40 minutes over
  - Your driver Luis is always so cheerful
  - The kitchen is sparkling since the cleaner came
slots:
  water:
    names: [water_type, water, product]
    descriptions: [kind of water, Which water to deliver, water product]
    nouns: [water type, kind of water]
    asks: ["Which water would you like?", "What type of water?", "Which kind do you drink?"]
    values:
      spring: [the one from the mountain source, natural water from the source, the kind bottled where it comes out of the ground]
      purified: [the filtered kind, reverse osmosis, the purest filtered drinking water]
      sparkling: [the fizzy one, with bubbles, carbonated]
      distilled: [it's for my CPAP machine, the kind for steam irons, the boiled and condensed kind]
      alkaline: [the high pH one, pH nine water, the least acidic]
    phrases: ["{} water", "the {} kind", "filled with {} water"]
    sentences: ["we drink {}", "send the {} water", "I prefer {}", "it should be {} water"]
    mentions: ["Does {} water have fluoride?", "Is {} really better for you?", "My gym stocks {} water"]
  frequency:
    names: [frequency, schedule, deliveryInterval]
    descriptions: [how often to deliver, Delivery schedule, interval between deliveries]
    nouns: [schedule, frequency]
    asks: ["How often should we come?", "What schedule do you want?", "How frequently do you need it?"]
    values:
      one time: [only this once, a single drop, no repeat deliveries]
      weekly: [every seven days, once a week, each week]
      every two weeks: [fortnightly, every other week, on alternate weeks]
      monthly: [once a month, twelve times a year, each month]
    phrases: ["delivered {}", "dropped off {}", "brought {}"]
    sentences: ["come {}", "we need it {}", "set the schedule to {}", "{} would suit us"]
    mentions: ["Is it cheaper {}?", "Our old supplier came {}", "Do most offices get it {}?"]
  supplies:
    names: [supplies, accessories, add_ons]
    descriptions: [accessories to bring, Extra supplies, items besides water]
    nouns: [supplies, accessories]
    asks: ["Any supplies with that?", "Which accessories do you need?", "What else should go on the truck?"]
    multiple: true
    values:
      paper cups: [something disposable to drink from, those little cones, a sleeve of cups]
      hand pump: [the thing you press to get water out, a manual pump, a plunger for the bottle top]
      storage rack: [somewhere to stack the spares, a bottle shelf, a stand for the extra jugs]
      cleaning kit: [something to sanitize the cooler, the descaling stuff, sanitizer for the taps]
      drip tray: [something to catch the spills, the little catcher under the tap, a spill tray]
    phrases: ["with the {}", "plus the {}", "along with the {}"]
    sentences: ["bring the {}", "we also need the {}", "load the {} too", "add the {}"]
    mentions: ["What's the price of the {}?", "Can I see a picture of the {}?", "Who makes the {}?"]
  full:
    names: [bottles, full_bottles, quantity]
    descriptions: [full bottles to deliver, How many new bottles, number of bottles ordered]
    nouns: [number of full bottles, order quantity]
    asks: ["How many full bottles?", "How many should we bring?", "How many new jugs do you need?"]
    type: integer
    range: [1, 24]
    phrases: ["{} full bottles", "{} new jugs", "{} bottles dropped off"]
    sentences: ["bring {} bottles", "we need {} full ones", "drop off {}", "send {} fresh jugs"]
    mentions: ["How long would {} bottles last?", "Is the minimum {}?", "We have {} people on staff"]
  empties:
    names: [empties, empty_returns, bottlesToCollect]
    descriptions: [empty bottles to collect, Number of returns, how many empties go back]
    nouns: [number of empties, returns]
    asks: ["How many empties?", "How many are going back?", "How many should the driver pick up?"]
    type: integer
    range: [1, 24]
    phrases: ["{} empties collected", "with {} going back", "{} used jugs picked up"]
    sentences: ["I have {} empties", "take away {}", "there are {} to return", "we've drained {} for you to collect"]
    mentions: ["What's the refund on {} empties?", "Do you reuse each bottle {} times?", "What happens to the empties?"]
  cooler:
    names: [rent_cooler, needs_dispenser, coolerRental]
    descriptions: [whether to rent a cooler, Needs a dispenser, true if a cooler is rented]
    nouns: [cooler rental, dispenser]
    asks: ["Do you need to rent a cooler?", "Should we bring a dispenser?", "Would you like a cooler with that?"]
    type: boolean
    values:
      "true": [we need a cooler, I'd like to rent a dispenser, we have nothing to put the bottles on, bring a machine too, we don't own a dispenser so add one, include the cooler rental]
      "false": [we own a cooler already, no dispenser needed, I don't want to rent anything, we bought our own machine, skip the cooler, there's no room for a dispenser]
    mentions: ["Does the cooler do hot water?", "How loud is the dispenser?", "What's the rent on a cooler?"]
  address:
    names: [address, delivery_address, shipTo]
    descriptions: [where the water goes, Delivery address, drop-off address]
    nouns: [delivery address, drop-off address]
    asks: ["Where should we deliver?", "What's the delivery address?", "Where does the water go?"]
    pool: street
    phrases: ["delivered to {}", "dropped at {}", "brought to {}"]
    sentences: ["deliver to {}", "the water goes to {}", "the driver should come to {}", "unload it at {}"]
    mentions: ["Is your depot on {}?", "I saw your truck on {}", "Is {} on your route?"]
  billing:
    names: [billing_address, invoice_address, billTo]
    descriptions: [where invoices go, Billing address, address for the bill]
    nouns: [billing address, invoice address]
    asks: ["Where do we send the invoice?", "What's the billing address?", "Where should the bill go?"]
    pool: street
    phrases: ["billed to {}", "with invoices to {}", "invoiced at {}"]
    sentences: ["mail the bill to {}", "our billing address is {}", "invoices go to {}", "accounts payable is at {}"]
    mentions: ["Do I mail checks to you at {}?", "The post office on {} closed", "Can the billing address be out of state?"]
  date:
    names: [date, delivery_date, nextDelivery]
    descriptions: [delivery date, Day of the next drop, when to deliver]
    nouns: [delivery date, delivery day]
    asks: ["What day should we come?", "When do you need it by?", "Which date works for the drop?"]
    type: date
    phrases: ["arriving {}", "for {}", "here by {}"]
    sentences: ["come by {}", "we need it {}", "schedule the drop for {}", "someone will be in {}"]
    mentions: ["Is {} a holiday for you?", "The heat wave starts {}", "I paid the last bill {}"]
requests:
  deposit:
    descriptions: [bottle deposit, deposit per bottle]
    questions: ["Is there a bottle deposit?", "What's the deposit per jug?", "How much do you hold for each bottle?", "Do I pay for the bottles themselves?"]
  window:
    descriptions: [delivery time window, when in the day the driver comes]
    questions: ["What time will the driver come?", "What's the delivery window?", "Morning or afternoon?", "When in the day should I expect it?"]
dialogues: |
  | | Please bring six bottles of spring water and pick up four empties | full=six; water=spring; empties=four
  What day should we come? | request date | Thursday is good | date=Thursday

  | | Deliver to 18 Foundry Road and send the bill to 200 Park Avenue | address=18 Foundry Road; billing=200 Park Avenue

  What type of water? | | The fizzy kind | water=sparkling

  How often should we come? | request frequency | Every other week | frequency=every two weeks

  | | Set us up monthly | frequency=monthly
  Monthly. | inform frequency=monthly | Thinking about it, we'd run out. Once a week | frequency=weekly

  How many empties? | request empties | Five, no, there's one under the desk, six | empties=six

  | | I need distilled, not purified | water=distilled

  Which date works for the drop? | | Just not Friday |

  Which water would you like? | request water | Water is water to me | water=dontcare

  | | Ten bottles, and any day is okay | full=Ten; date=dontcare

  How many should we bring? | request full | 8 | full=8
  And going back? | request empties | 7 | empties=7

  Are we still delivering to 5 Birch Court? | confirm address=5 Birch Court | You are | address=5 Birch Court

  | | Invoices go to 77 King Street | billing=77 King Street
  Billing at 77 King Street? | confirm billing=77 King Street | No, sorry, accounts moved out of there | billing=

  You take the alkaline, correct? | confirm water=alkaline | Incorrect |

  I can add a storage rack. | offer supplies=storage rack | That would get them off the floor, great | supplies+=storage rack

  The truck is in your area Monday. | offer date=Monday | The office is closed that day |
  Wednesday, then? | offer date=Wednesday | We'll be here | date=Wednesday

  We can come weekly or monthly. | offer frequency=weekly; offer frequency=monthly | The less frequent one | frequency=monthly

  We carry purified, alkaline and spring. | | I'll go for the second one | water=alkaline

  | | Is distilled water safe to drink? |

  | | If I ordered twelve, is there a deposit on each bottle? | ?deposit

  | | Sorry, I'm still here, Janet was asking about the spring picnic |

  | | 4 botles purifyed, weekley | full=4; water=purified; frequency=weekly

  | | We need paper cups and a drip tray | supplies+=paper cups; supplies+=drip tray
  Anything else? | | Something to sanitize the cooler | supplies+=cleaning kit
  Added. | | We found the old tray, so remove that | supplies-=drip tray

  | | Add a hand pump | supplies+=hand pump
  One pump. | inform supplies=hand pump | Replace it with a sleeve of cups, please | supplies-=hand pump; supplies+=paper cups

  | | rack + cleaning kit | supplies+=storage rack; supplies+=cleaning kit
  Both are on the order. | | boss said no. pump only | supplies=hand pump

  Any supplies with that? | request supplies | A rack, yes. We don't use paper cups | supplies+=storage rack

  | | Come on the 15th | date=15th
  The 15th is set. | | Erase the date please, we might be closed for painting | date=

  | | There are nine empties | empties=nine
  Nine to collect. | | Disregard the nine, I need to recount | empties=

  How many are going back? | | I'd have to go down to the basement and look |

  Where should the bill go? | request billing | It's only this once, I should say | frequency=one time

  | | We're new customers and we have nothing to put the bottles on, so we'll need a machine | cooler=true

  Do you need to rent a cooler? | request cooler | The last tenant left us theirs | cooler=false

  Should we bring a dispenser? | | Please do. What time will the driver come? | cooler=true; ?window

  | | hi yeah um we got three to go back and we need uh five new ones tomorrow | empties=three; full=five; date=tomorrow

  | | I need the water for breathing machine, with no minerals, one time in each month, to 62 Orchard Way | water=distilled; frequency=monthly; address=62 Orchard Way

  | | so we were at 3 Dock Street but the lease ended and it's been a whole saga and now the water needs to go to 90 Elm Drive | address=90 Elm Drive

  | | 12 in 10 out no cooler | full=12; empties=10; cooler=false

  | | Bring seven and take back seven | full=seven; empties=seven
  Seven each way. | | It's going to be hot, so bring nine | full=nine

  What's the delivery address? | request address | 41 Hill Road, and bill the same place | address=41 Hill Road; billing=41 Hill Road

  So 2 full and 6 empties? | confirm full=2; confirm empties=6 | The empties are right but I want 5 full | empties=6; full=5

  For an office your size I'd suggest 8 bottles. | offer full=8 | You're the expert | full=8

  What schedule do you want? | | Whatever fits your route | frequency=dontcare

  | | Include the cooler rental | cooler=true
  It's fifteen dollars a month. | | I'll buy my own, take it off | cooler=false

  | | We've got 30 staff and they all want bubbles | water=sparkling

  Where do we send the invoice? | request billing | 8 Queens Square | billing=8 Queens Square
