names: [grocery subscription box, veg_box, FarmShareSignup]
descriptions: [Set up a recurring grocery box, Manage a subscription for fresh food deliveries, Sign up for a regular farm produce box]
openers: [I'd like to start getting a box, "Hi, your leaflet came through the door", how does the subscription work, We're trying to eat better this year]
asides:
  - My grandad grew prize leeks
  - The supermarket was out of eggs again on Thursday
  - I get a monthly magazine I never read
  - The kids have turned the last box into a spaceship
  - Freya next door has 5 chickens
  - I just burnt the toast, ignore the alarm
slots:
  box:
    names: [box_type, plan, product]
    descriptions: [kind of box, Which box the subscriber receives, Subscription product]
    nouns: [box, type of box]
    asks: ["Which box would you like?", "What kind of box?", "Which of our boxes appeals?"]
    values:
      vegetables: [just the greens and roots, only sabzi]
      fruit: [apples and oranges and that sort of thing, the one for smoothies and lunchboxes]
      meat and fish: [the butcher's selection, the carnivore one]
      recipe kit: [the one with measured ingredients and instructions, the cook-by-numbers dinners]
      pantry staples: [rice and tins and pasta, the dry goods one]
    phrases: ["the {} box", "a {} subscription", "the {} plan"]
    sentences: ["sign us up for {}", "we'd use the {} box", "send the {} one", "I'm choosing {}"]
    mentions: ["What was in last week's {} box?", "A friend gets the {} one", "How many boxes are there to pick from?"]
  freq:
    names: [frequency, cadence, deliveryInterval]
    descriptions: [how often the box comes, Delivery frequency, Interval between boxes]
    nouns: [frequency, schedule]
    asks: ["How often?", "How regularly should it come?", "What schedule would suit?"]
    values:
      twice a week: [every three or four days, as often as you possibly can]
      weekly: [every seven days, once each week]
      fortnightly: [every other week, every two weeks, alternate weeks]
      monthly: [every four weeks, as seldom as you allow]
    phrases: ["delivered {}", "coming {}", "sent {}"]
    sentences: ["send it {}", "{} is about right", "we'd want it {}", "set it to {}"]
    mentions: ["Is {} cheaper per box?", "The bins go {}", "Can the frequency be changed?"]
  never:
    names: [dislikes, excluded_items, neverSend]
    descriptions: [foods never to put in the box, Items the subscriber wants left out, Exclusion list]
    nouns: [exclusions, dislikes]
    asks: ["Anything we should never send?", "Any dislikes?", "What should we leave out?"]
    multiple: true
    examples: [beetroot, celery, Brussels sprouts, mushrooms, cilantro, grapefruit, okra, fennel, pork, turnips, bitter gourd, kiwi, shellfish]
    phrases: ["without {}", "with {} left out", "minus the {}"]
    sentences: ["never send {}", "we can't stand {}", "block {}", "keep {} out of it"]
    mentions: ["How do you cook {}?", "Is {} grown locally?", "How many exclusions am I allowed?"]
  always:
    names: [regular_extras, always_include, standingItems]
    descriptions: [items added to every box, Standing extras the subscriber wants, Always-include list]
    nouns: [regular extras, standing items]
    asks: ["Anything to add every time?", "Any regular extras?", "What should always be in there?"]
    multiple: true
    examples: [eggs, oat milk, bananas, sourdough, salted butter, avocados, paneer, ground coffee, garlic, Greek yoghurt, lemons, spinach, honey]
    phrases: ["with {} every time", "plus {} in each box", "always including {}"]
    sentences: ["always put in {}", "add {} as a regular", "we need {} in every delivery", "make {} a standing item"]
    mentions: ["Who supplies your {}?", "The price of {} is shocking lately", "Are extras billed separately?"]
  plastic:
    names: [plastic_free, no_plastic, zeroWastePack]
    descriptions: [whether to pack without plastic, True for paper-only packaging, Plastic-free packing]
    nouns: [plastic-free packing, zero-waste option]
    asks: ["Do you want it plastic free?", "Shall we pack without plastic?", "Would you like the zero-waste packing?"]
    type: boolean
    values:
      "true": [no plastic please, paper bags only, pack it plastic free, we're a zero-waste household, I don't want any cling film, send everything loose]
      "false": [plastic is fine, standard packaging will do, don't bother with plastic free, I prefer things sealed in film, wrap it in poly bags, skip the eco packing]
    mentions: ["Does plastic free go off faster?", "Is the liner recyclable?", "I watched a programme about ocean plastic"]
  spot:
    names: [safe_place, drop_spot, leaveAt]
    descriptions: [where to leave the box, Safe place if nobody is in, Drop-off spot at the property]
    nouns: [safe place, drop spot]
    asks: ["Where should we leave it?", "Is there a safe place?", "Where does it go if you're out?"]
    examples: [porch, garden shed, side gate, front desk, garage, back door, mail room, bike store, greenhouse, security cabin, carport, top step]
    phrases: ["left at the {}", "dropped by the {}", "with the {} as the safe place"]
    sentences: ["leave it at the {}", "the {} is safest", "use the {} if we're out", "the driver can put it by the {}"]
    mentions: ["Would foxes get at it by the {}?", "We're repainting the {}", "What if it's stolen?"]
  people:
    names: [household_size, people, eaters]
    descriptions: [how many people it feeds, Size of the household, Number of eaters]
    nouns: [household size, number of people]
    asks: ["How many are you feeding?", "How big is the household?", "For how many people?"]
    type: integer
    range: [1, 9]
    phrases: ["for {} people", "sized for {}", "to feed {}"]
    sentences: ["we're a household of {}", "there are {} mouths to feed", "I cook for {}", "{} of us live here"]
    mentions: ["How heavy is a box for {}?", "I grew up one of {}", "Do toddlers count as people?"]
  start:
    names: [first_delivery, start_date, beginOn]
    descriptions: [date of the first box, When the subscription starts, First delivery date]
    nouns: [start date, first delivery]
    asks: ["When should the first one come?", "When would you like to begin?", "Starting when?"]
    type: date
    phrases: ["beginning {}", "with the first one {}", "as of {}"]
    sentences: ["kick off {}", "the first box should come {}", "we can begin {}", "start us {}"]
    mentions: ["Is the farm open {}?", "We've got visitors {}", "How soon could it start?"]
requests:
  cost:
    descriptions: [price per box, Cost of each delivery]
    questions: ["How much is each box?", "What will I be charged?", "price per delivery?", "Is it dear?"]
  cancel:
    descriptions: [how to pause or cancel, Cancellation terms]
    questions: ["Can I pause for holidays?", "How do I get out of it?", "Am I locked in?", "what's the cancellation policy"]
dialogues: |
  | | Veg box every other week for 3 of us, no beetroot ever | box=vegetables; freq=fortnightly; people=3; never+=beetroot

  | | Always bananas, never kiwi | always+=bananas; never+=kiwi

  Any dislikes? | request never | celery and fennel | never+=celery; never+=fennel
  Both blocked. | | My partner says she likes fennel, so unblock that | never-=fennel

  Any regular extras? | request always | Eggs | always+=Eggs
  Eggs in every box. | inform always=Eggs | And honey while you're at it | always+=honey

  How often? | | Weekly. Hmm, we'd never get through it. Monthly | freq=monthly

  Shall we pack without plastic? | request plastic | That's the whole reason I'm here | plastic=true

  Do you want it plastic free? | | No, paper goes soggy on our step | plastic=false

  Where should we leave it? | request spot | Wherever the driver likes, it's a quiet lane | spot=dontcare

  | | We are six members in family, please add paneer each time and give it at the security cabin | people=six; always+=paneer; spot=security cabin

  Which box would you like? | | Well not the meat one |

  New members usually pick fruit or the recipe kit. | offer box=fruit; offer box=recipe kit | The one that tells me what to cook. Am I locked in? | box=recipe kit; ?cancel

  | | Do mushrooms turn up a lot in the veg box? |
  Most weeks in autumn. | | Then put them on my never list | never+=mushrooms

  Our van's in your area on Tuesday. Start then? | offer start=Tuesday | Lovely | start=Tuesday

  Would you like sourdough added each time? | offer always=sourdough | I bake my own |

  | | oat milk as a regular pls | always+=oat milk
  Added. | | sry change that to soy milk | always-=oat milk; always+=soy milk

  | | Leave it in the garage | spot=garage
  In the garage? | confirm spot=garage | Ah no, it'll be locked | spot=

  How many are you feeding? | request people | Depends whether my son moves back, we'll know soon |

  | | My hard work at the gym is finally bearing fruit, I go twice a week |

  Starting when? | request start | Can you do the porch for drop-off? Let's use that | spot=porch

  | | pantry stapels, wekly, how much | box=pantry staples; freq=weekly; ?cost

  | | First box on 3 November | start=3 November
  3 November it is. | | Sorry, half term. 10 November | start=10 November

  So a household of 2? | confirm people=2 | Just us two, yes | people=2

  Did you say fortnightly? | confirm freq=fortnightly | I didn't, no |

  | | Block okra, turnips and kale | never+=okra; never+=turnips; never+=kale
  That's three exclusions. | | You know what, we should be braver. Clear that list | never=

  | | Start whenever you like, but I want the butcher's selection and no cling film | start=dontcare; box=meat and fish; plastic=true

  Anything we should never send? | | Grapefruit, it clashes with my tablets. Lemons I'd like in every box though | never+=Grapefruit; always+=Lemons

  | | If it came twice a week would the boxes be smaller? |

  | | Put spinach and garlic in every time | always+=spinach; always+=garlic
  Will do. | | Actually the only regular I need is coffee, wipe the others | always=coffee

  | | I am living alone so for one person. Not in shed, at back door please | people=one; spot=back door

  We can come weekly, fortnightly or monthly. | | the most frequent of those | freq=weekly
