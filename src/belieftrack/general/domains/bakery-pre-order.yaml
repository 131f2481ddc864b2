names: [bakery pre-order, bread_reservation, BakeryOrders]
descriptions: [Reserve bread and pastries, Pre-order from the bakery, Put baked goods aside for collection]
openers: [You always sell out before I get there, I'd like to reserve some things, "Morning, do you take orders in advance?", Could you put something by for me]
asides:
  - We spent the weekend in Rye
  - Mrs White from number 8 sends her regards
  - My sister-in-law is Danish
  - The fog's really thick this morning
  - I tried baking in 2020 like everybody else
  - I've done nothing but loaf about since Tuesday
slots:
  bread:
    names: [bread, loaf_type, breadKind]
    descriptions: [type of bread, Which loaf to reserve, kind of loaf]
    nouns: [bread, loaf]
    asks: ["Which bread would you like?", "What kind of loaf?", "Which loaf shall I put aside?"]
    values:
      sourdough: [the tangy one made with a starter, the wild yeast loaf, your levain]
      white: [a plain tin loaf, the soft pale one, ordinary farmhouse bread]
      wholemeal: [brown bread, whole wheat, the one with the most bran]
      rye: [the dark German style, pumpernickel, that dense Nordic loaf]
      seeded: [the one covered in seeds, the sunflower and poppy loaf, the multiseed]
      baguette: [a French stick, the long thin one, the long crusty French bread]
    phrases: ["the {}", "your {}", "some {}"]
    sentences: ["save me the {}", "I always buy the {}, so that again", "the bread should be {}", "I'm after {}"]
    mentions: ["Does the {} freeze well?", "What flour is in the {}?", "The supermarket's {} is awful"]
  pastries:
    names: [pastries, sweet_items, treats]
    descriptions: [pastries to include, Sweet things on the order, list of pastries]
    nouns: [pastries, treats]
    asks: ["Any pastries?", "Which sweet things would you like?", "What treats shall I box up?"]
    multiple: true
    values:
      croissants: [the buttery crescents, the flaky French breakfast ones, those crescent rolls]
      cinnamon buns: [the cinnamon swirls, some kanelbullar, the sticky spiced rolls]
      doughnuts: [some donuts, the fried jammy ones, the sugary rings]
      scones: [something for a cream tea, the things you have with clotted cream, a scone or so]
      danish: [the fruit and custard pastry, some danishes, the Copenhagen pastry]
    phrases: ["some {}", "with {}", "a box of {}"]
    sentences: ["box up some {}", "include {}", "I can't resist the {}, add those", "we'd like {} as well"]
    mentions: ["Are the {} made with butter?", "I could smell the {} from the street", "Do the {} keep overnight?"]
  slicing:
    names: [slicing, cut, slice_thickness]
    descriptions: [how the loaf is cut, Slice thickness, slicing preference]
    nouns: [slicing, cut]
    asks: ["How should we cut it?", "How would you like it sliced?", "What about the slicing?"]
    values:
      thin: [slice it finely, dainty slices, as many slices as you can get]
      thick: [proper doorsteps, chunky slices, fat slices for toast]
      uncut: [leave it whole, I'll slice it myself, don't put it through the slicer]
    phrases: ["the loaf {}", "{} please", "with the bread {}"]
    sentences: ["I like my bread {}", "we prefer it {}", "for slicing put {}", "let me have it {}"]
    mentions: ["Does it go stale faster {}?", "Is slicing free?", "My gran liked hers {}"]
  loaves:
    names: [loaves, loaf_count, quantity]
    descriptions: [number of loaves, How many loaves, bread quantity]
    nouns: [number of loaves, quantity]
    asks: ["How many loaves?", "How many shall I keep back?", "How many do you want baked?"]
    type: integer
    range: [1, 15]
    phrases: ["{} loaves", "{} of the loaves", "a batch of {}"]
    sentences: ["keep back {} loaves", "I need {}", "we get through {} loaves, so that many", "bake {} for me"]
    mentions: ["Is {} over the limit?", "The man before me bought {}", "Do you only bake {} a day?"]
  collect_day:
    names: [collection_date, pickup_day, collectOn]
    descriptions: [day of collection, When the order is picked up, pickup date]
    nouns: [collection day, pickup date]
    asks: ["Which day will you collect?", "When will you come in for it?", "What's the pickup date?"]
    type: date
    phrases: ["to collect {}", "ready for {}", "for pickup {}"]
    sentences: ["I'll come in {}", "I'm collecting {}", "have it waiting {}", "pickup is {}"]
    mentions: ["Are you open {}?", "Will it be busy {}?", "I've got the dentist {}"]
  pay_day:
    names: [payment_date, charge_on, payDate]
    descriptions: [day the card is charged, When payment is taken, date of payment]
    nouns: [payment date, billing day]
    asks: ["When should we take payment?", "Which day can we charge your card?", "When will you pay?"]
    type: date
    phrases: ["charged {}", "with payment taken {}", "billed {}"]
    sentences: ["charge my card {}", "I'll pay {}", "take the money {}", "bill me {}"]
    mentions: ["My new card came {}", "Is the bank shut {}?", "Can people choose the payment date?"]
  weekly:
    names: [weekly, repeat_order, isRecurring]
    descriptions: [repeat every week, Whether it is a standing order, true for a weekly order]
    nouns: [weekly repeat, standing order]
    asks: ["Shall we repeat it every week?", "Is this a standing order?", "Would you like this weekly?"]
    type: boolean
    values:
      "true": [make it every week, same again each week, I don't want to ring up each time, set up a standing order, keep it going until I say stop, it's not just a one-off]
      "false": [just this once, it's a one-off, don't repeat it, I'm only here on holiday, no standing order, it's only for a special occasion]
    mentions: ["Can standing orders be paused?", "Do weekly customers pay less?", "My neighbour has a weekly order"]
  customer:
    names: [customer, name, reserved_for]
    descriptions: [name on the bag, Who the order is for, customer's full name]
    nouns: [name, customer name]
    asks: ["Whose name goes on the bag?", "May I have your name?", "Who am I reserving it for?"]
    pool: person
    phrases: ["reserved for {}", "labelled {}", "under {}"]
    sentences: ["my name is {}", "label the bag {}", "you're speaking to {}", "reserve it for {}"]
    mentions: ["Is {} your head baker?", "{} reviewed you in the paper", "I saw {} in the queue"]
  branch:
    names: [branch, shop, pickup_location]
    descriptions: [which shop to collect from, Branch, pickup shop]
    nouns: [branch, shop]
    asks: ["Which branch?", "Which of our shops suits you?", "Where will you collect?"]
    examples: [Market Square, Old Town, Riverside, Church Street, Northgate, Harbour Road, Corn Exchange, Westfield, Abbey Green, Kings Parade]
    phrases: ["from the {} shop", "at {}", "at your {} branch"]
    sentences: ["I'll go to {}", "send it to the {} branch", "{} is my nearest, use that", "hold it at {}"]
    mentions: ["Is there parking at {}?", "Has {} been refitted?", "I heard {} is closing"]
requests:
  deadline:
    descriptions: [cut-off for changes, last moment to amend the order]
    questions: ["How late can I change it?", "When's the cut-off?", "Until when can I cancel?", "What's the deadline for changes?"]
  cost:
    descriptions: [price of the order, total cost]
    questions: ["What will that cost?", "How much altogether?", "What does it add up to?", "Can you give me a price?"]
dialogues: |
  | | Could you keep two sourdough loaves for me for Saturday | loaves=two; bread=sourdough; collect_day=Saturday
  How should we cut them? | request slicing | Leave them whole, thanks | slicing=uncut

  | | I'll collect on Friday but please charge my card on Wednesday | collect_day=Friday; pay_day=Wednesday

  What kind of loaf? | | Just a brown one | bread=wholemeal
  Sliced how? | | Big doorsteps | slicing=thick

  | | I'd like a French stick and some croissants from the Old Town shop | bread=baguette; pastries+=croissants; branch=Old Town

  | | I'll be in tomorrow for it | collect_day=tomorrow
  See you tomorrow. | inform collect_day=tomorrow | Oh, I'm away. Can we say Thursday | collect_day=Thursday

  How many loaves? | request loaves | Three. No, better make it five | loaves=five

  | | Rye this time, not the seeded | bread=rye

  Which day will you collect? | request collect_day | I can't do Monday |

  Which branch? | request branch | I drive past all of them, so it makes no odds | branch=dontcare

  | | A white loaf, cut however you like | bread=white; slicing=dontcare

  May I have your name? | | Helen Marsh | customer=Helen Marsh

  You're collecting from Riverside? | confirm branch=Riverside | I am | branch=Riverside

  | | Take the money on the 28th | pay_day=28th
  Payment on the 28th? | confirm pay_day=28th | No, that won't work | pay_day=

  Thin sliced, wasn't it? | confirm slicing=thin | It wasn't |

  The cinnamon buns are new. Shall I add some? | offer pastries=cinnamon buns | They sound heavenly, do | pastries+=cinnamon buns

  I could have it for you on Sunday. | offer collect_day=Sunday | My guests will have left by then |

  We have it at Northgate and at Market Square. | offer branch=Northgate; offer branch=Market Square | The former is closer, so there | branch=Northgate

  There's white or rye left for that day. | | The darker of the two | bread=rye

  | | Is the sourdough suitable for vegans? |

  | | What would it cost if I took ten loaves? | ?cost

  | | My Danish lodger Mette moves out on the 3rd, we'll miss her |

  | | wholemeel x 4 thin slised | bread=wholemeal; loaves=4; slicing=thin

  | | Some scones and doughnuts, please | pastries+=scones; pastries+=doughnuts
  Lovely. | | And croissants on top of that | pastries+=croissants
  Added. | | I'd better not have the doughnuts | pastries-=doughnuts

  | | A box of danish | pastries+=danish
  Certainly. | | Would you change those to cinnamon swirls | pastries-=danish; pastries+=cinnamon buns

  | | croissants + danish | pastries+=croissants; pastries+=danish
  Noted. | | change of plan its a cream tea so scones only | pastries=scones

  Any pastries? | request pastries | Donuts for the boys. No scones, they went uneaten last time | pastries+=doughnuts

  | | Hold it at Church Street | branch=Church Street
  Church Street. | inform branch=Church Street | Leave the branch blank actually, I need to see where I'm working | branch=

  | | The seeded loaf please | bread=seeded
  It has sesame on it. | | Oh dear, cross the seeded off | bread=

  When will you pay? | request pay_day | I'd have to check when my wages go in |

  How many do you want baked? | request loaves | It's for Oliver Tran, by the way | customer=Oliver Tran

  | | I'd like a baguette every week from now on | bread=baguette; weekly=true

  Is this a standing order? | request weekly | We're only in town for the wedding | weekly=false

  Would you like this weekly? | | That would save me ringing, yes. How late can I change it? | weekly=true; ?deadline

  | | hi um its Ruth Adeyemi i need uh six loaves for the twelfth of May just the once | customer=Ruth Adeyemi; loaves=six; collect_day=twelfth of May; weekly=false

  | | I want the bread with many seeds, I cut myself at home, I come next Tuesday | bread=seeded; slicing=uncut; collect_day=next Tuesday

  | | now the fete is on the 9th but I want to make the sandwiches the night before so I'd fetch it on the 8th and they'd need to be nice fine slices | collect_day=8th; slicing=thin

  | | pay today, pickup Sat | pay_day=today; collect_day=Sat

  | | Bill me Monday and I'll come in Thursday | pay_day=Monday; collect_day=Thursday
  All booked. | | Can you push the payment to Tuesday | pay_day=Tuesday

  Which day can we charge your card? | | Any day you please | pay_day=dontcare

  | | Set it up as a standing order | weekly=true
  That commits you for a month. | | Ah, then just the one time | weekly=false

  Eight loaves of white? | confirm loaves=Eight; confirm bread=white | Eight is right, but sourdough | loaves=Eight; bread=sourdough

  | | Do you bake rye on Sundays? |

  When will you come in for it? | request collect_day | June 2nd, at Abbey Green | collect_day=June 2nd; branch=Abbey Green

  We can stretch to 12 loaves at most. | offer loaves=12 | That'll have to do | loaves=12

  | | name Paul Ferris not Harris, u had it wrong last time | customer=Paul Ferris
