names: [shopping list, add_to_list, GroceryList]
descriptions: [Make a shopping list, Keeps track of what to buy and who is going, plan a trip to the shops]
openers: [Let's do the shopping list, The cupboards are bare, "Start a new list, please", I need to jot a few things down]
asides:
  - The housing market has gone mad
  - Don't milk it, I said I was sorry
  - I queued for twenty minutes last Saturday
  - Tina's daughter has a job at the bakery now
  - My knees are playing up, it's an urgent case for a sit down
  - I found a list from 2019 in this coat
slots:
  items:
    names: [items, products, to_buy]
    descriptions: [things to buy, Items on the list, products needed]
    nouns: [items, things to buy]
    asks: ["What do you need?", "What shall I put on the list?", "What are you out of?"]
    multiple: true
    examples: [milk, eggs, washing-up liquid, sourdough bread, bin bags, tinned tomatoes, bananas, cat litter, AA batteries, olive oil, frozen peas, toothpaste, crunchy peanut butter, basmati rice, cheddar]
    phrases: ["{} on the list", "some {}", "{} added"]
    sentences: ["add {}", "we're out of {}", "we need {}", "don't let me forget {}"]
    mentions: ["Did I buy {} last time?", "The price of {} is shocking", "Can I reorder the items?"]
  shop:
    names: [store_type, shop, where_to_buy]
    descriptions: [kind of shop, Where the shopping will be done, store type]
    nouns: [shop, store]
    asks: ["Where will you shop?", "Which kind of shop is this for?", "Where are these coming from?"]
    values:
      supermarket: [it's for the big Tesco, the huge place with trolleys, the superstore on the ring road]
      corner shop: [the little convenience store, the newsagent down the road, the mini-mart at the end of our street]
      market: [the outdoor stalls, the traders in the square, the farmers' stands]
      pharmacy: [it's for the chemist, the drugstore, where I get my prescriptions]
      online: [I'll order it on the web, it's for a home delivery, I'm buying through the app]
    phrases: ["for the {} shop", "a {} list", "tagged {}"]
    sentences: ["this is the {} list", "it's a {} run", "set the store to {}", "we'll use the {} option"]
    mentions: ["Is {} shopping dearer?", "Where's my old {} list?", "Which shop is nearest?"]
  sort:
    names: [sort_by, order, sortOrder]
    descriptions: [how the list is sorted, Order the items appear in, sort order]
    nouns: [sort order, ordering]
    asks: ["How should I sort it?", "What order do you want it in?", "How shall I arrange the items?"]
    values:
      aisle: [in the order I walk round, group things by section, match the shop's layout]
      alphabetical: [A to Z, by first letter, like a dictionary]
      price: [cheapest first, order them by cost, go by what each costs]
      newest first: [latest additions on top, most recent at the start, whatever I added last goes first]
    phrases: ["sorted by {}", "in {} order", "arranged by {}"]
    sentences: ["sort it by {}", "use {} order", "the ordering should be {}", "arrange them by {}"]
    mentions: ["What does {} order look like?", "My flatmate sorts hers by {}", "Is the sort order remembered?"]
  priority:
    names: [priority, urgency, importance]
    descriptions: [how urgent the list is, Priority of the trip, urgency level]
    nouns: [priority, urgency]
    asks: ["How urgent is it?", "What priority shall I give it?", "How pressing is this trip?"]
    values:
      low: [there's no rush, it can wait, it's the least of my worries]
      normal: [ordinary importance, it's just routine, no more pressing than usual]
      urgent: [we need it right away, it's an emergency, it can't wait]
    phrases: ["marked {}", "at {} priority", "flagged as {}"]
    sentences: ["the priority is {}", "flag it {}", "mark the list {}", "treat it as {}"]
    mentions: ["What does {} priority do?", "The last one was flagged {}", "Who sees the priority?"]
  shopper:
    names: [shopper, assigned_to, buyer]
    descriptions: [who does the shopping, Person going to the shop, assignee]
    nouns: [shopper, person going]
    asks: ["Who's doing the shopping?", "Who shall I assign it to?", "Who is going?"]
    pool: first name
    phrases: ["assigned to {}", "with {} going", "for {} to fetch"]
    sentences: ["{} is going to the shops", "{} will pick it all up", "give the job to {}", "it's {} who's shopping"]
    mentions: ["{} always forgets the bags", "Has {} got the app?", "Does the shopper get a notification?"]
  payer:
    names: [paid_by, payer, who_pays]
    descriptions: [who pays, Person covering the bill, payer]
    nouns: [payer, person paying]
    asks: ["Who's paying?", "Whose money is it coming out of?", "Who covers the bill?"]
    pool: first name
    phrases: ["paid for by {}", "charged to {}", "with {} paying"]
    sentences: ["{} is paying", "the bill goes to {}", "{} will cover it", "it's on {} this time"]
    mentions: ["{} still owes me a tenner", "Did {} pay last month?", "Can the payer see the receipt?"]
  day:
    names: [shopping_day, date, trip_date]
    descriptions: [day of the shopping trip, When the shopping happens, trip date]
    nouns: [shopping day, date]
    asks: ["Which day is the trip?", "When is the shopping happening?", "What day is this for?"]
    type: date
    phrases: ["a trip {}", "to shop {}", "bought {}"]
    sentences: ["we're shopping {}", "the trip is {}", "it'll get bought {}", "plan it {}"]
    mentions: ["Are the shops open {}?", "The yoghurt goes off {}", "Which day is least busy?"]
  limit:
    names: [budget, spend_limit, maxSpend]
    descriptions: [spending limit, Most to spend on the trip, budget]
    nouns: [budget, spending limit]
    asks: ["What's the spending limit?", "How much can be spent?", "What budget shall I note?"]
    type: number
    range: [10, 250]
    phrases: ["capped at {}", "within {} pounds", "on a budget of {}"]
    sentences: ["spend no more than {}", "there's {} in the kitty", "the cap is {}", "stay under {}"]
    mentions: ["Last week's came to {}", "Could a family eat on {}?", "Will it warn me near the limit?"]
  substitutes:
    names: [allow_substitutes, substitutions_ok, swapsAllowed]
    descriptions: [whether substitutes are allowed, True if a similar product will do, substitutions]
    nouns: [substitutions, substitute setting]
    asks: ["Are substitutes OK?", "Will something similar do if they're out?", "Do you allow replacements?"]
    type: boolean
    values:
      "true": [substitutes are fine, get the nearest thing if it's sold out, another brand will do, I don't object to replacements, better something similar than nothing, allow swaps]
      "false": [no substitutes, exact items only, if it's sold out leave it, don't bring anything different, I won't accept replacements, it's what's written or nothing]
    mentions: ["Who picks the substitutes?", "I once got leeks as a substitute for lilies", "Do replacements cost more?"]
requests:
  total:
    descriptions: [estimated total, likely cost of the list]
    questions: ["What will it all come to?", "What's the total so far?", "Roughly how much is that lot?", "Can you estimate the bill?"]
  read_back:
    descriptions: [contents of the list, read the list aloud]
    questions: ["What's on it so far?", "Can you read it back?", "What have I put down?", "What does the list say?"]
dialogues: |
  | | Add butter, onions and kitchen roll | items+=butter; items+=onions; items+=kitchen roll
  Added. | | Take the onions off, I've found some | items-=onions

  | | Sam's going and Leila's paying | shopper=Sam; payer=Leila

  | | I need plasters and cough syrup from the chemist | items+=plasters; items+=cough syrup; shop=pharmacy

  How should I sort it? | request sort | So I don't have to double back round the shop | sort=aisle

  | | We'll shop on Friday | day=Friday
  Friday it is. | inform day=Friday | Saturday's better, thinking about it | day=Saturday

  | | Put down lemons, sorry, I mean limes | items+=limes

  | | Oat milk, not the dairy stuff | items+=Oat milk

  Where will you shop? | | Anywhere but the corner shop |

  What order do you want it in? | request sort | Makes no odds | sort=dontcare

  | | Keep it under 60, and I don't mind who goes | limit=60; shopper=dontcare

  Who's paying? | request payer | Gareth | payer=Gareth

  Who is going? | | Mina | shopper=Mina
  What's the spending limit? | | 35 quid | limit=35

  Are substitutes OK? | request substitutes | Not with Ollie's allergies | substitutes=false

  Will something similar do if they're out? | | Sure | substitutes=true

  Was that coriander you wanted? | confirm items=coriander | It was | items+=coriander

  | | Assign it to Josh | shopper=Josh
  Josh is doing the shopping? | confirm shopper=Josh | Oh, no he isn't | shopper=

  Is this for the market? | confirm shop=market | No, no |

  You usually buy coffee around now. | offer items=coffee | Good catch, we're on the last scoop | items+=coffee

  Do you want pasta on there too? | | We've got six bags in the cupboard |

  Did you mean brown sugar, icing sugar or caster sugar? | offer items=brown sugar; offer items=icing sugar; offer items=caster sugar | The last one | items+=caster sugar

  Either Ana or Theo could go. | | Send the first one, she's got the car | shopper=Ana

  | | Are strawberries in season yet? |

  | | I bumped into Carla at the supermarket last week, she's had twins |

  | | ad tomatos n bred | items+=tomatos; items+=bred

  | | We need chicken thighs and noodles | items+=chicken thighs; items+=noodles
  Both are on. | | Swap the chicken for tofu | items-=chicken thighs; items+=tofu

  | | Crisps, dips and lemonade for the party | items+=Crisps; items+=dips; items+=lemonade
  Three items. | | The party's off. Wipe those and just put soup | items=soup

  Last week you had apples, yoghurt and ham. Same again? | | Yes, all but the ham | items+=apples; items+=yoghurt

  | | Set a limit of 80 | limit=80
  The limit is 80. | inform limit=80 | Delete the limit, would you | limit=

  | | Charge it to Imran, low priority | payer=Imran; priority=low
  Noted. | | Leave Imran out of it | payer=

  Which day is the trip? | request day | Depends on my shifts, I'll tell you later |

  Who covers the bill? | | Oh, and light bulbs | items+=light bulbs

  | | In house is finished the flour, I need it very very fast please | items+=flour; priority=urgent

  | | erm nappies and uh what's it called baby wipes and I'll order it on the website tomorrow | items+=nappies; items+=baby wipes; shop=online; day=tomorrow

  | | Read me what's on there | ?read_back

  | | Add salmon. What's the total now? | items+=salmon; ?total

  How urgent is it? | request priority | Oh, it can wait | priority=low

  | | It's on Yusuf this week, but Kate will fetch it | payer=Yusuf; shopper=Kate
  Yusuf shops and Kate pays? | confirm shopper=Yusuf; confirm payer=Kate | Other way round |

  | | Would it be cheaper if we did it online? |

  | | List it A to Z, and if something's sold out just get the closest thing | sort=alphabetical; substitutes=true

  | | We've plenty of rice but no soy sauce left | items+=soy sauce

  | | I was going to make a crumble, my nan's recipe, she used rhubarb but none of us like it, so put cooking apples down and I'll get them from the stalls in the square | items+=cooking apples; shop=market

  | | big tesco sun, 120 max, no subs | shop=supermarket; day=sun; limit=120; substitutes=false

  Shall I mark it urgent? | offer priority=urgent | It's only the usual routine shop | priority=normal

  What are you out of? | request items | Shampoo | items+=Shampoo
  Anything else? | | Conditioner as well, then that's everything | items+=Conditioner

  I can sort by price or put the newest first. | | Go by what things cost | sort=price
