names: [party catering, catering_order, EventFood]
descriptions: [Order food for a party, Arranges caterers for a private event, catering quote request]
openers: [I'm throwing a party and can't face cooking, "Hiya, do you cater?", need food for an event, We have a crowd to feed]
asides:
  - The last lot turned up 2 hours late with cold quiche
  - My sister-in-law Bev thinks she could do it cheaper
  - I'm eating a sandwich, excuse the chewing
  - We moved here from Elm Road in June
  - I've blown up 60 balloons and feel faint
  - The train's buffet car was shut
slots:
  occasion:
    names: [occasion, event_type, celebration]
    descriptions: [what is being celebrated, The event in the customer's words, occasion]
    nouns: [occasion, event]
    asks: ["What's the occasion?", "What are you celebrating?", "What sort of do is it?"]
    examples: [baby shower, 50th birthday, retirement do, housewarming, golden wedding anniversary, bar mitzvah, Diwali get-together, graduation, engagement party, end of season awards night, christening, office leaving drinks]
    phrases: ["for our {}", "catering for the {}", "food for my {}"]
    sentences: ["it's our {}", "we're hosting the {}", "the occasion is my {}", "I'm organising the {}"]
    mentions: ["Have you ever done a {}?", "I went to a dreadful {} once", "Does the occasion change the price?"]
  service:
    names: [service, service_style, servingFormat]
    descriptions: [how the food is served, Style of service, serving format]
    nouns: [service style, format]
    asks: ["How should it be served?", "What style of service?", "How do you picture people eating?"]
    values:
      buffet: [people can help themselves, lay it all out on a long table]
      sit-down meal: [plated courses at tables, everyone seated and waited on]
      canapes: [little bites passed round, nibbles on trays]
      barbecue: [grill it outside, we want a cookout]
      food truck: [serve it from a van hatch, park a street food wagon outside]
    phrases: ["{} style", "done as {}", "the {} option"]
    sentences: ["we want the {}", "let's have {}", "{} would suit the crowd", "go with the {}"]
    mentions: ["Does {} need much room?", "My cousin had {} at hers", "Which style wastes least?"]
  diets:
    names: [diets, dietary_needs, specialMenus]
    descriptions: [diets to cater for, Special dietary menus required, dietary requirements]
    nouns: [dietary needs, special diets]
    asks: ["Any dietary needs?", "Which diets must we cover?", "Does anyone need a special menu?"]
    multiple: true
    values:
      vegan: [some eat no animal products, we need plant-based dishes]
      halal: [several guests follow Islamic food rules, the meat must be zabiha]
      kosher: [some follow Jewish dietary law, a few keep kashrut]
      nut free: [one child has a peanut allergy, no almonds or cashews anywhere]
      dairy free: [some are lactose intolerant, a few can't have milk or cheese]
    phrases: ["with {} dishes", "a {} menu", "some {} options"]
    sentences: ["we need {} food", "cover {}", "a few guests are {}", "include something {}"]
    mentions: ["Is your kitchen certified {}?", "I tried going {} once", "Do special diets cost more?"]
  budget:
    names: [budget, price_level, packageTier]
    descriptions: [price level, How much they want to spend, package]
    nouns: [budget, price level]
    asks: ["What's the budget like?", "Which price level?", "How grand a package?"]
    values:
      economy: [as cheap as you can, we're skint]
      mid-range: [decent but not flashy, somewhere in the middle on price]
      luxury: [spare no expense, your finest package]
    phrases: ["the {} package", "at {} prices", "something {}"]
    sentences: ["we'll go {}", "our budget is {}", "{} is what we can afford", "quote me {}"]
    mentions: ["What comes with {}?", "Is {} popular?", "Can packages be tweaked?"]
  guests:
    names: [guests, headcount, paxCount]
    descriptions: [number of guests, How many people will eat, headcount]
    nouns: [headcount, number of guests]
    asks: ["How many guests?", "What's the headcount?", "How many are we feeding?"]
    type: integer
    range: [12, 250]
    phrases: ["for {} guests", "to feed {}", "{} covers"]
    sentences: ["we're expecting {}", "{} people are coming", "the headcount is {}", "cater for {}"]
    mentions: ["The hall holds {}", "Have you ever fed {}?", "When do you need final numbers?"]
  staff:
    names: [staff, waiter_count, serversNeeded]
    descriptions: [number of serving staff, How many waiters to send, servers]
    nouns: [number of waiters, staffing]
    asks: ["How many waiters?", "How many staff shall we send?", "How many servers do you need?"]
    type: integer
    range: [2, 12]
    phrases: ["with {} waiters", "{} serving staff", "and {} servers"]
    sentences: ["send {} staff", "we'll need {} waiters", "{} people to serve will do", "book {} servers"]
    mentions: ["Would {} waiters be excessive?", "The hotel had {} servers", "Do we tip the staff?"]
  address:
    names: [address, venue_address, deliverTo]
    descriptions: [where the party is, Street address of the venue, delivery location]
    nouns: [address, venue]
    asks: ["Where's the party?", "What's the address?", "Where do we bring it?"]
    pool: street
    phrases: ["at {}", "brought to {}", "held at {}"]
    sentences: ["we're at {}", "the venue is {}", "come to {}", "it's happening at {}"]
    mentions: ["Is {} in your area?", "Are you the shop on {}?", "How far do you travel?"]
  date:
    names: [date, event_date, partyDay]
    descriptions: [day of the party, Date of the event, when]
    nouns: [date, day]
    asks: ["When is it?", "What's the date?", "Which day's the party?"]
    type: date
    phrases: ["for {}", "happening {}", "booked for {}"]
    sentences: ["the party's {}", "it falls {}", "pencil us in for {}", "the big day is {}"]
    mentions: ["Are you doing tastings {}?", "The invitations went out {}", "How much notice do you need?"]
  alcohol_free:
    names: [alcohol_free, dry_event, noAlcohol]
    descriptions: [whether no alcohol is served, True for a dry event, soft drinks only]
    nouns: [alcohol-free option, dry bar]
    asks: ["Is it alcohol-free?", "Soft drinks only?", "Is it a dry event?"]
    type: boolean
    values:
      "true": [no alcohol, we're all teetotal, soft drinks only, keep it dry, mocktails and nothing stronger, the hall bans booze]
      "false": [we want wine, it's not a dry party, bring the beer, keep the champagne flowing, we'll need a proper bar, people will want something stronger than juice]
    mentions: ["Do you hold a drinks licence?", "Is alcohol-free cheaper?", "What's the corkage?"]
requests:
  per_head:
    descriptions: [price per guest, cost a head]
    questions: ["What's that per head?", "How much a person?", "Can I get a quote?", "per plate cost?"]
  deposit:
    descriptions: [deposit required, upfront payment]
    questions: ["Is there a deposit?", "How much up front?", "What do I pay now?", "any advance needed"]
dialogues: |
  | | Ruby wedding on 8 August, 70 guests, help-yourself style | occasion=Ruby wedding; date=8 August; guests=70; service=buffet

  | | 5 to serve and 90 to eat | staff=5; guests=90
  Ninety guests. | inform guests=90 | More cousins have surfaced. 104 | guests=104

  Any dietary needs? | request diets | Two plant-based and a boy with a peanut allergy | diets+=vegan; diets+=nut free
  Vegan and nut free. | | The vegans have declined, thank God | diets-=vegan

  Where's the party? | | 14 Larch Close, oh no that's the old house, 3 Mill Lane | address=3 Mill Lane

  What's the budget like? | request budget | She only turns 80 once, pull out all the stops | budget=luxury

  | | Would a food truck fit down a narrow drive? |

  Is it a dry event? | request alcohol_free | With my family? Ha! | alcohol_free=false

  How should it be served? | | Just please not a barbecue |
  Canapes or a sit-down meal, then? | offer service=canapes; offer service=sit-down meal | The standing-up one | service=canapes

  | | hallal menu, econmy package | diets+=halal; budget=economy

  What's the headcount? | request guests | Nobody RSVPs any more, I couldn't tell you |

  How many waiters? | | However many you see fit | staff=dontcare

  | | It is for my daughter's naming ceremony, strictly no liquor. What is per plate rate? | occasion=naming ceremony; alcohol_free=true; ?per_head

  | | Pencil in May 2nd | date=May 2nd
  May 2nd, confirmed? | confirm date=May 2nd | No, the hall's just fallen through | date=

  What's the occasion? | request occasion | We're at 220 Bayview Avenue | address=220 Bayview Avenue

  | | A day off is a luxury in this economy, isn't it |

  I'd suggest 4 servers. | offer staff=4 | Sounds sensible. Any deposit? | staff=4; ?deposit

  | | Y'all do a cookout? That's what we want, for a family reunion | service=barbecue; occasion=family reunion

  | | kosher please | diets+=kosher
  Kosher menu noted. | inform diets=kosher | I mixed up my guests, it's halal they need and not that | diets-=kosher; diets+=halal

  Economy is 15 a head, mid-range 28 and luxury 60. | | The 28 | budget=mid-range

  | | Serve it however you like, but it's forty people next Saturday | service=dontcare; guests=forty; date=next Saturday

  Would you like dairy free dishes too? | offer diets=dairy free | No call for them |

  | | Send 3 waiters | staff=3
  Three waiters. | | Take the staff number off, I'll ask if the nephews will help | staff=

  Soft drinks only? | | Yes, they're nine | alcohol_free=true

  That's 9 Orchard Way? | confirm address=9 Orchard Way | The very same | address=9 Orchard Way

  | | Plated, not buffet | service=sit-down meal

  | | If we went up to 150 what would it be a head? | ?per_head

  What are you celebrating? | | my divorce lol | occasion=divorce

  Was it a buffet you wanted? | confirm service=buffet | Nah |

  | | so it's a book launch and uh cheap as poss and some are lactose intolerant | occasion=book launch; budget=economy; diets+=dairy free
  Understood. | | publisher's paying now so bump it to the top package | budget=luxury

  We're free on 6 or 13 December. | offer date=6 December; offer date=13 December | The one nearer Christmas | date=13 December
