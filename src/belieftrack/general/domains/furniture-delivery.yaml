names: [furniture delivery, home_delivery_booking, TwoManDelivery]
descriptions: [Schedule delivery of furniture already bought, Books a van and crew for a furniture order, Arrange when and how large items are brought to the home]
openers: [I got a text saying my order's ready, I need to sort out a delivery, "Hello, I bought some furniture from you", when's my stuff coming]
asides:
  - We've been eating off a cardboard box for 3 weeks
  - Good morning to you too
  - The cat has claimed the old sofa
  - My brother-in-law Keith put his back out on Sunday
  - The showroom on Canal Street was lovely
  - I'm in the kitchen so it may echo
slots:
  items:
    names: [items, pieces, goods]
    descriptions: [furniture to be delivered, Which pieces go on the van, Items in this delivery]
    nouns: [items, pieces of furniture]
    asks: ["What are we delivering?", "Which pieces should go on the van?", "What items is this for?"]
    multiple: true
    values:
      sofa: [bring the couch, the three-seater settee]
      wardrobe: [the armoire, the almirah, the tall thing for hanging clothes]
      dining table: [the thing we'll eat dinner at, the six-seater table]
      bed frame: [the bedstead, the base the mattress goes on]
      bookcase: [the shelving unit, the shelves for my novels]
    phrases: ["the {} delivered", "the {} brought", "with the {} on the van"]
    sentences: ["bring the {}", "I'm waiting on the {}", "load the {}", "this is for the {}"]
    mentions: ["How heavy is the {}?", "My neighbour admired the {} in your catalogue", "Do the items come boxed?"]
  window:
    names: [time_window, slot, deliveryWindow]
    descriptions: [part of the day for delivery, Arrival window, When in the day the crew comes]
    nouns: [time window, part of the day]
    asks: ["What part of the day?", "Which window suits?", "When in the day will someone be home?"]
    values:
      early morning: [first thing, make me the first drop, at the crack of dawn]
      late morning: [shortly before lunch, around elevenish]
      afternoon: [after lunch, between two and five]
      evening: [after I finish work, the last slot of the day]
    phrases: ["in the {}", "during the {}", "the {} slot"]
    sentences: ["come in the {}", "{} is best", "I'm home in the {}", "book the {} window"]
    mentions: ["What hours count as {}?", "Traffic's awful in the {}", "How wide are the windows for arrival?"]
  service:
    names: [service_level, drop_type, serviceTier]
    descriptions: [how much the crew does, Level of delivery service, Service tier]
    nouns: [service level, level of service]
    asks: ["Which level of service?", "How much would you like the crew to do?", "What sort of drop-off do you need?"]
    values:
      doorstep: [just leave it at the front door, curbside is enough]
      room of choice: [carry it to the right room but leave it boxed, bring it upstairs and I'll build it]
      full assembly: [put it together for me, the white glove treatment, I'm hopeless with an Allen key so build it]
    phrases: ["with {}", "the {} service", "{} delivery"]
    sentences: ["I'll pay for {}", "we need {}", "book it as {}", "{} will do"]
    mentions: ["What does {} involve?", "Another shop did {} for free", "What service levels are there?"]
  nolift:
    names: [no_lift, stairs_only, walkUp]
    descriptions: [whether the building lacks a lift, True if the crew must use the stairs, No elevator available]
    nouns: [stairs-only access, lift situation]
    asks: ["Is it stairs only?", "Is the building a walk-up?", "Will the crew have to manage without a lift?"]
    type: boolean
    values:
      "true": [there's no lift, it's a walk-up, stairs only I'm afraid, the elevator is out of order, they'll have to climb, we don't have an elevator]
      "false": [there's a lift, they can use the freight elevator, no stairs needed thanks to the lift, it isn't a walk-up, the elevator works, I've reserved the goods lift]
    mentions: ["Do you charge for stairs?", "Would it fit in a typical lift?", "I got stuck in an elevator once"]
  to:
    names: [delivery_address, ship_to, destination]
    descriptions: [where the furniture goes, Street address for the drop, Shipping address]
    nouns: [delivery address, drop-off address]
    asks: ["Where are we delivering?", "What address should the van go to?", "Where's it headed?"]
    pool: street
    phrases: ["delivered to {}", "brought to {}", "shipped to {}"]
    sentences: ["the van should go to {}", "bring it to {}", "it's going to {}", "unload at {}"]
    mentions: ["Can a lorry get down {}?", "We nearly bought a flat on {}", "Can the delivery address be changed later?"]
  bill:
    names: [billing_address, bill_to, invoiceAddress]
    descriptions: [where the invoice goes, Address the card is registered at, Billing street address]
    nouns: [billing address, invoice address]
    asks: ["What's the billing address?", "Where is the card registered?", "Where do we send the invoice?"]
    pool: street
    phrases: ["billed to {}", "invoiced to {}", "with the receipt posted to {}"]
    sentences: ["my card is registered at {}", "send the invoice to {}", "billing is {}", "the paperwork goes to {}"]
    mentions: ["Is your head office at {}?", "Why do you need a billing address?", "My bank closed its branch on {}"]
  order:
    names: [order_ref, order_number, salesOrderId]
    descriptions: [reference of the purchase, Order number from the receipt, Sales order ID]
    nouns: [order number, reference]
    asks: ["What's the order number?", "Can you read me the reference?", "Which order is it?"]
    pool: code
    phrases: ["for order {}", "on reference {}", "against {}"]
    sentences: ["the order is {}", "my receipt says {}", "reference {} is mine", "it's order number {}"]
    mentions: ["Is {} a product code or something?", "Where's the order number printed?", "That other order, {}, came fine"]
  date:
    names: [delivery_date, day, scheduledDate]
    descriptions: [day of the delivery, When the van comes, Scheduled delivery date]
    nouns: [delivery day, date]
    asks: ["Which day works?", "What date shall I book?", "What day will you be in?"]
    type: date
    phrases: ["for {}", "coming {}", "scheduled for {}"]
    sentences: ["I'm off work {} so come then", "book the van for {}", "{} works for us", "bring it {}"]
    mentions: ["Are the crews working {}?", "The carpet fitter comes {}", "How far ahead can I book?"]
  floor:
    names: [floor, floor_number, storey]
    descriptions: [floor the home is on, Which storey to deliver to, Floor number]
    nouns: [floor, storey]
    asks: ["Which floor?", "What floor are you on?", "How many floors up?"]
    type: integer
    range: [1, 25]
    phrases: ["to floor {}", "up on level {}", "{} floors up"]
    sentences: ["we're on floor {}", "the flat is on level {}", "I live {} floors up", "it goes to storey {}"]
    mentions: ["Would they go as high as floor {}?", "The gym is on level {}", "Does the floor matter?"]
requests:
  charge:
    descriptions: [delivery fee, What the delivery costs]
    questions: ["What's the delivery charge?", "Do I pay for this?", "How much for the van?", "is there a fee"]
  tracking:
    descriptions: [how to track the van, Tracking link]
    questions: ["Can I track the driver?", "How will I know they're near?", "Is there a tracking link?", "Where do I follow the van?"]
dialogues: |
  | | Order FD-20931, the settee and the bookcase, Saturday after lunch if poss | order=FD-20931; items+=sofa; items+=bookcase; date=Saturday; window=afternoon

  | | Card's registered at 5 Heron Way but it's going to my mum's, 88 Station Road | bill=5 Heron Way; to=88 Station Road

  Where are we delivering? | request to | 310 West Elm Street | to=310 West Elm Street
  And the billing address? | request bill | Same place | bill=310 West Elm Street

  What floor are you on? | | 4, and sorry in advance, no elevator | floor=4; nolift=true

  Is it stairs only? | request nolift | No | nolift=false

  Is there a lift? | | No | nolift=true

  | | Come on the 9th. No, the 10th, I've the dentist | date=10th

  I have early morning or evening on that day. | offer window=early morning; offer window=evening | I'm no early bird, so the other | window=evening

  Which window suits? | | I work from home, makes no odds | window=dontcare

  | | Almirah and dining table both are pending, and your people should do the fitting also | items+=wardrobe; items+=dining table; service=full assembly
  Wardrobe and dining table, with assembly. | | Hold back the table for now, painting is going on | items-=dining table

  Which day works? | request date | Any day other than Wednesday |

  | | Would doorstep mean they leave it in the rain? |

  We could come on 2 May. | offer date=2 May | We're in Portugal then |
  How about 9 May? | offer date=9 May | Yes, we're back. Can I follow the van somehow? | date=9 May; ?tracking

  Can you read me the reference? | | The receipt's somewhere in these boxes, I'll have to dig |

  | | ref is 77K204 | order=77K204
  77K204? | confirm order=77K204 | no thats the sku, my bad | order=

  | | I spent the whole evening on the neighbour's sofa because I locked myself out |

  What date shall I book? | request date | It's level 12, by the way, there's a goods lift | floor=12; nolift=false

  | | just the bed frmae, leave at front door, is there a fee | items+=bed frame; service=doorstep; ?charge
  Doorstep is free. It does weigh 70 kilos. | | oof ok carry it to the bedroom but ill build it | service=room of choice

  Shall we send it to 17 Brook Lane, as last time? | confirm to=17 Brook Lane | Please do | to=17 Brook Lane

  Is the invoice going to 2 Castle Row? | confirm bill=2 Castle Row | Never heard of it |

  | | It's the wardrobe I'm booking in | items+=wardrobe
  One wardrobe. | inform items=wardrobe | What am I saying, bookcase, not wardrobe | items-=wardrobe; items+=bookcase

  | | Put me down for next Friday | date=next Friday
  You're in for next Friday. | | The sale's just been delayed, we won't have keys. Take the date out | date=

  | | Day doesn't matter but it must be first thing, I've waited six bloody weeks | date=dontcare; window=early morning

  For thirty more the crew can do full assembly. | | Worth it to save my marriage | service=full assembly

  | | Not afternoon, late morning. The baby naps at two | window=late morning

  Where do we send the invoice? | | To my firm, 60 Dock Street | bill=60 Dock Street

  | | We are living in floor 3, ah no, here you count different, floor 2 | floor=2

  | | Sofa, table and bed frame | items+=sofa; items+=dining table; items+=bed frame
  Only the sofa has reached the depot. | | Then do that on its own | items=sofa

  Thursday, Friday or Monday? | | Last of those | date=Monday

  | | Do your lads mind stairs, as a rule? |
