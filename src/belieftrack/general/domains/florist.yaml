names: [florist, flower_delivery, SendBouquet]
descriptions: [Send flowers to someone, Takes orders for a flower shop's deliveries, Arrange a bouquet and where it goes]
openers: [I want to send some flowers, "Afternoon, is that the flower shop?", need a bouquet asap, I know nothing about flowers so bear with me]
asides:
  - My cat Daisy is sitting on the keyboard
  - The slugs had all my dahlias this summer
  - I used to walk past you when I lived on Mill Lane
  - We watched Four Weddings and a Funeral last night
  - Parking cost me 12 pounds this morning
  - Her hay fever was dreadful in May
slots:
  occasion:
    names: [occasion, reason, eventType]
    descriptions: [why the flowers are being sent, The event being marked, Occasion category]
    nouns: [occasion, reason]
    asks: ["What's the occasion?", "Are they for anything special?", "What are we marking?"]
    values:
      anniversary: [we've been married ten years, it's a year since our first date]
      sympathy: [their father has passed away, it's to offer condolences]
      new baby: [she's just given birth, they've had twins]
      get well: [he's recovering from surgery, she's been poorly for weeks]
      apology: [I need to say sorry, I'm in the doghouse]
      thank you: [I want to show my gratitude, they did me a huge favour]
    phrases: ["{} flowers", "something from the {} range", "the {} kind"]
    sentences: ["the occasion is {}", "these are {} flowers", "file it under {}", "it's meant as a {} gift"]
    mentions: ["What do people usually send for {}?", "Your {} page wouldn't load", "Does the occasion affect the price?"]
  style:
    names: [arrangement, presentation, style]
    descriptions: [how the flowers are arranged, Form of the arrangement, Presentation style]
    nouns: [arrangement, presentation]
    asks: ["How should they be arranged?", "What sort of arrangement?", "How shall we present them?"]
    values:
      hand-tied bouquet: [just a bunch wrapped in paper, gathered with a bit of twine]
      vase: [standing in glass with water, in a jar so they needn't find one]
      basket: [in something wicker, in one of those woven things with a handle]
      wreath: [made into a ring, the circular sort]
    phrases: ["as a {}", "a {} arrangement", "the {} option"]
    sentences: ["do it as a {}", "a {} would be right", "I'm picturing a {}", "we'll take the {}"]
    mentions: ["How tall is the {}?", "Would a {} last longer?", "What arrangements do you offer?"]
  flowers:
    names: [flowers, stems, flower_varieties]
    descriptions: [flowers to include, Varieties the customer asked for, List of blooms in the arrangement]
    nouns: [flowers, blooms, varieties]
    asks: ["Which flowers would you like?", "Any favourite blooms?", "What should go in it?"]
    multiple: true
    examples: [red roses, tulips, peonies, sunflowers, white lilies, freesias, eucalyptus, sweet peas, baby's breath, orchids, marigolds, ranunculus, blue hydrangeas]
    phrases: ["with {}", "including {}", "with lots of {}"]
    sentences: ["put {} in", "I'd love some {}", "work in a few {}", "it must have {}"]
    mentions: ["Are {} in season?", "Could {} poison a cat?", "Where are your flowers grown?"]
  sender:
    names: [sender, from_name, purchaser]
    descriptions: [who the flowers are from, Name of the person sending, Buyer's name]
    nouns: [sender, sender's name]
    asks: ["Who are they from?", "May I have your name?", "Who's sending them?"]
    pool: person
    phrases: ["from {}", "sent by {}", "on behalf of {}"]
    sentences: ["they're from {}", "I'm {}", "the sender is {}", "{} is sending them"]
    mentions: ["{} did my last order", "Does the sender get a receipt?", "Do you know {} from the market?"]
  to:
    names: [recipient, to_name, deliverTo]
    descriptions: [who receives the flowers, Name of the person they go to, Addressee]
    nouns: [recipient, recipient's name]
    asks: ["Who are they going to?", "Who's the lucky person?", "What's the recipient's name?"]
    pool: person
    phrases: ["to {}", "addressed to {}", "for {}"]
    sentences: ["send them to {}", "they're for {}", "{} should receive them", "the driver should ask for {}"]
    mentions: ["{} never waters anything", "What if the recipient is out?", "I bumped into {} earlier"]
  address:
    names: [address, delivery_address, street]
    descriptions: [where to deliver, Recipient's street address, Drop-off location]
    nouns: [address, delivery address]
    asks: ["Where are they going?", "What's the address?", "Where should the driver take them?"]
    pool: street
    phrases: ["delivered to {}", "going to {}", "dropped at {}"]
    sentences: ["they live at {}", "the address is {}", "take them to {}", "deliver to {}"]
    mentions: ["Is {} in your area?", "There are roadworks near {}", "How far out do you go?"]
  anon:
    names: [anonymous, hide_sender, unsigned]
    descriptions: [whether to keep the sender secret, True if the card carries no name, Withhold sender identity]
    nouns: [anonymous option, secrecy]
    asks: ["Should they be anonymous?", "Do we keep your name off the card?", "Is the sender a secret?"]
    type: boolean
    values:
      "true": [send them anonymously, don't say who they're from, I'm a secret admirer, leave the card unsigned, keep them guessing who sent it, my name mustn't appear]
      "false": [sign my name, it's no secret who sent them, I want the credit, not anonymously, make sure they know it's me, don't leave the card unsigned]
    mentions: ["Do many people send anonymously?", "I once got flowers with no name on", "Is anonymous delivery allowed?"]
  budget:
    names: [budget, max_spend, priceLimit]
    descriptions: [amount to spend, The customer's budget as a number, Spending limit]
    nouns: [budget, spend]
    asks: ["What's your budget?", "How much would you like to spend?", "What figure shall I work to?"]
    type: number
    range: [20, 200]
    phrases: ["for about {} pounds", "up to {} dollars", "on a budget of {}"]
    sentences: ["I can spend {}", "my limit is {}", "keep it to {} quid", "we collected {} dollars for it"]
    mentions: ["What would {} pounds get me?", "The supermarket wanted {} for theirs", "Is there a minimum spend?"]
  date:
    names: [delivery_date, date, sendOn]
    descriptions: [day of delivery, When the flowers should arrive, Delivery date]
    nouns: [delivery day, date]
    asks: ["When should they arrive?", "Which day?", "What date shall we deliver?"]
    type: date
    phrases: ["arriving {}", "for delivery {}", "to get there {}"]
    sentences: ["they need to arrive {}", "send them {}", "the day is {}", "deliver them {}"]
    mentions: ["Is your van out {}?", "I'm at the dentist {}", "Do you deliver on holidays?"]
requests:
  fee:
    descriptions: [delivery charge, Cost of delivering the flowers]
    questions: ["What do you charge to deliver?", "Is delivery on top?", "how much is shipping", "Any fee for the van?"]
  lifespan:
    descriptions: [how long the flowers last, Vase life]
    questions: ["How long will they last?", "Will they still be alive in a week?", "Do they wilt quickly?", "How many days do they stay fresh?"]
dialogues: |
  | | Tulips and freesias to Joan Petrie from Alan Petrie, for Thursday | flowers+=Tulips; flowers+=freesias; to=Joan Petrie; sender=Alan Petrie; date=Thursday

  What's the occasion? | request occasion | I reversed over her bicycle and I'm grovelling | occasion=apology
  And your budget? | request budget | Given the circumstances, 120 | budget=120

  | | They are for my colleague Rose, she had a little girl last night! | to=Rose; occasion=new baby

  Which flowers would you like? | | Nothing with lilies, she has cats |

  | | peonies and eucalyptus please | flowers+=peonies; flowers+=eucalyptus
  Peonies are finished for the year. Garden roses look similar. | offer flowers=Garden roses | okay switch them for those | flowers-=peonies; flowers+=Garden roses

  Should they be anonymous? | request anon | Yes!! He can't ever know | anon=true

  Do we keep your name off the card? | | At these prices? I want full credit | anon=false

  What's the address? | request address | 41 Alder Close, no, 14 Alder Close, I always do that | address=14 Alder Close

  We can do a vase, a basket or a wreath. | offer style=vase; offer style=basket; offer style=wreath | The wicker one sounds homely | style=basket

  | | Our neighbour has expired, we wish to send a wreath of marigolds with our condolences | occasion=sympathy; style=wreath; flowers+=marigolds

  Who are they from? | request sender | Tomasz Bielik | sender=Tomasz Bielik
  And going to? | | Hana Bielik, my wife | to=Hana Bielik

  | | Are sunflowers too jolly for a get well thing, generally speaking? |

  Any favourite blooms? | request flowers | You're the expert, I leave it to you | flowers=dontcare

  | | keep it under 45 bucks, whats delivery cost | budget=45; ?fee
  Delivery is free on orders of 50 or more. | | fine 50 | budget=50

  | | Send them to 9 Quarry Road | address=9 Quarry Road
  9 Quarry Road, is that right? | confirm address=9 Quarry Road | Oh. No. She's moved, hasn't she | address=

  When should they arrive? | | They're for Dr Okonjo | to=Dr Okonjo

  | | My gran was called Violet and she grew sweet peas up the shed, lovely smell |

  | | anniversery boquet, hand tied, red roses | occasion=anniversary; style=hand-tied bouquet; flowers+=red roses
  Anything alongside the roses? | | bit of gypsophila | flowers+=gypsophila

  The soonest we could deliver is Monday. | offer date=Monday | That's useless to me |

  Would Wednesday do? | | Wednesday's grand. Will they see out the week? | date=Wednesday; ?lifespan

  | | Any day is OK, but not a basket, a vase | date=dontcare; style=vase

  Which day? | request date | I'm waiting to hear when she's discharged |

  | | I'd like orchids, ferns and carnations | flowers+=orchids; flowers+=ferns; flowers+=carnations
  Quite a mixture. | | Yeah the carnations look cheap, out they go | flowers-=carnations

  So the sender is Lee Marsh? | confirm sender=Lee Marsh | Other way round, Lee Marsh gets them. I'm Pat Doyle | to=Lee Marsh; sender=Pat Doyle

  | | I can go to 60 | budget=60
  A budget of 60. | inform budget=60 | Forget that figure for now, others may chip in | budget=

  Is it a thank you? | confirm occasion=thank you | It is indeed | occasion=thank you

  | | Daffodils and irises, I think | flowers+=Daffodils; flowers+=irises
  Very spring-like. | | hmm no actually just do the whole thing in white tulips | flowers=white tulips

  Did you want the wreath? | | Heavens, no |

  | | If I didn't sign it, could she ring you and find out? |

  | | yeah hi it's for tomorrow uh going to 220 Lakeview Drive and don't put who it's from | date=tomorrow; address=220 Lakeview Drive; anon=true
