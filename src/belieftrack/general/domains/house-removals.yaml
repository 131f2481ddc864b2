names: [house removals, moving_quote, HomeMove]
descriptions: [Arrange a house move, Book movers to take a household from one address to another, Removals firm intake]
openers: [We're moving house and need a hand, "Hi there, are you the movers?", after a removals quote, I've got a whole home to shift]
asides:
  - We've been in this place nineteen years
  - Our solicitor, Mr Gould, never answers the phone
  - I found my old piano certificates in the attic
  - The buyers came round again on Wednesday with a tape measure
  - My brother helped last time and dropped the telly
  - I grew up on Cedar Avenue, funnily enough
slots:
  old_home:
    names: [from_address, currentAddress, load_at]
    descriptions: [address being moved out of, Where the crew loads the van, Customer's present home]
    nouns: [current address, loading address]
    asks: ["Where are you moving from?", "What's your current address?", "Where do we load up?"]
    pool: street
    phrases: ["out of {}", "from {}", "loading at {}"]
    sentences: ["we're leaving {}", "at the moment we live at {}", "everything's at {} now", "we've sold {}"]
    mentions: ["Could a truck turn round near {}?", "Didn't you move a family out of {} recently?", "Do you survey the current address first?"]
  new_home:
    names: [to_address, newAddress, unload_at]
    descriptions: [address being moved into, Where the crew unloads, Customer's future home]
    nouns: [new address, delivery address]
    asks: ["Where are you moving to?", "What's the new address?", "Where do we unload?"]
    pool: street
    phrases: ["into {}", "over to {}", "unloading at {}"]
    sentences: ["we've bought {}", "the new place is {}", "it all goes to {}", "we'll be living at {}"]
    mentions: ["We viewed a dump at {}", "Is there a low bridge near {}?", "Can the new address change later?"]
  property:
    names: [property_type, homeKind, dwelling]
    descriptions: [kind of home being emptied, Type of the current property, What the customer lives in now]
    nouns: [property type, kind of home]
    asks: ["What kind of property are you leaving?", "What sort of home is it?", "What type of place are we emptying?"]
    values:
      studio: [it's a bedsit, I live and sleep in one room]
      flat: [it's a two-bed apartment, we're in a condo]
      terraced house: [it's a row house, we're joined to the neighbours on both sides]
      detached house: [it's a two-storey home that stands on its own, it's a freestanding family home with an upstairs]
      bungalow: [it's a single-storey house, it's a ranch home with no stairs]
    phrases: ["a {} cleared", "to empty a {}", "a move out of a {}"]
    sentences: ["we live in a {}", "the place we're leaving is a {}", "it's a {} at the moment", "you'd be emptying a {}"]
    mentions: ["How long does a {} usually take?", "My mother wants a {}", "Would a {} fit in one van?"]
  bulky:
    names: [large_items, heavyPieces, special_items]
    descriptions: [big or awkward things to be moved, Items that need extra hands, List of oversize pieces]
    nouns: [large items, heavy pieces]
    asks: ["Any large or awkward items?", "What are the heaviest things?", "Which pieces need special care?"]
    multiple: true
    examples: [piano, pool table, American fridge, gun safe, corner sofa, treadmill, grandfather clock, fish tank, hot tub, Welsh dresser, king-size bed, marble table, chest freezer]
    phrases: ["including the {}", "with our {}", "and the {} moved"]
    sentences: ["there's the {} to shift", "the {} is coming with us", "you'll have to carry the {}", "list the {} as well"]
    mentions: ["Have your lads ever moved a {}?", "We gave the {} away last year", "The neighbours' {} had to go by crane"]
  packing:
    names: [packing_service, packLevel, who_packs]
    descriptions: [how much packing the crew does, Level of packing service, Who boxes things up]
    nouns: [packing service, packing level]
    asks: ["How much packing should we do?", "Who's doing the packing?", "Which packing option?"]
    values:
      self pack: [we'll box everything ourselves, it'll all be taped up before you come]
      breakables only: [just wrap the china and glass, you do the delicate things and we'll do the rest]
      full pack: [you box up everything, I don't want to lift a finger]
    phrases: ["with {}", "on the {} option", "as a {} job"]
    sentences: ["we'll go for {}", "quote me for {}", "{} is what we need", "make the packing {}"]
    mentions: ["Are boxes included in {}?", "How many days does {} take?", "Is {} insured?"]
  date:
    names: [move_date, movingDay, job_date]
    descriptions: [day of the move, When the crew is needed, Scheduled moving date]
    nouns: [moving date, moving day]
    asks: ["When's the move?", "What day do you need us?", "Have you got a moving date?"]
    type: date
    phrases: ["on {}", "moving {}", "with the van booked for {}"]
    sentences: ["we move on {}", "the big day is {}", "we need the crew {}", "we have to shift everything {}"]
    mentions: ["Do you charge more on {}?", "The survey was done on {}", "Are you run off your feet around {}?"]
  storage:
    names: [needs_storage, storeGoods, warehouse]
    descriptions: [whether goods go into storage in between, True if temporary storage is needed, Warehouse stop required]
    nouns: [storage, storage option]
    asks: ["Will you need storage?", "Should we store anything in between?", "Do your things need warehousing for a while?"]
    type: boolean
    values:
      "true": [we need storage, hold our things for a few weeks, it can't go straight in, the new place won't be ready so you'll have to keep it all, put it in your warehouse, there's a gap and we've nowhere to put anything]
      "false": [no storage, it goes straight there, we don't need anything kept, it's door to door in one day, we've got our own lock-up, nothing's going in a warehouse]
    mentions: ["Is your storage heated?", "How is storage billed?", "Where's your warehouse?"]
  boxes:
    names: [box_count, cartons, numBoxes]
    descriptions: [roughly how many boxes, Estimated carton count, Number of packed boxes to carry]
    nouns: [number of boxes, box count]
    asks: ["About how many boxes?", "How many cartons do you reckon?", "What's your box count?"]
    type: integer
    range: [8, 120]
    phrases: ["with about {} boxes", "{} cartons moved", "for {} boxes"]
    sentences: ["there are around {} boxes", "I make it {} cartons", "we'll have {} boxes", "reckon on {} boxes"]
    mentions: ["Would {} boxes fit in a Luton?", "My friend had {} boxes of books alone", "Do you buy boxes back?"]
requests:
  estimate:
    descriptions: [estimated cost of the move, Removal quote]
    questions: ["Can you give me an estimate?", "What's a move like that cost?", "Ballpark figure?", "What sort of money are we talking?"]
  crew:
    descriptions: [how many movers will come, Size of the crew]
    questions: ["How many movers will you send?", "How big's the crew?", "How many guys show up?", "How many pairs of hands do we get?"]
dialogues: |
  | | We're going from 5 Larch Way to 61 Station Road on 18 October | old_home=5 Larch Way; new_home=61 Station Road; date=18 October

  Any large or awkward items? | request bulky | An upright piano and a chest freezer | bulky+=upright piano; bulky+=chest freezer
  Got those. | | The buyers want the freezer, so that's staying | bulky-=chest freezer

  | | tiny bedsit, maybe 15 boxes, ill tape it all up myself | property=studio; boxes=15; packing=self pack

  Will you need storage? | request storage | The builders are six weeks behind, so I'm afraid so | storage=true

  | | New place is 900 Lakeshore Drive, we're at 23 Elm Street till then | new_home=900 Lakeshore Drive; old_home=23 Elm Street

  Who's doing the packing? | | You are. All of it. I've got twins. | packing=full pack

  When's the move? | request date | We haven't exchanged contracts, so goodness knows |

  | | about forty boxes oh and the garage um call it sixty | boxes=sixty

  I have a crew free on 3 June or 10 June. | offer date=3 June; offer date=10 June | Sooner the better | date=3 June

  | | Do you lot even do hot tubs? Just curious, next door has one |

  | | We are shifting from a 2BHK apartment, main items are almirah and washing machine | property=flat; bulky+=almirah; bulky+=washing machine

  What day do you need us? | | We have both sets of keys all month, so take your pick | date=dontcare

  Where do we load up? | request old_home | 8 Forge Row | old_home=8 Forge Row
  And unload? | request new_home | 2 Heron Court | new_home=2 Heron Court
  Thank you. | | What's that likely to run to? | ?estimate

  | | It's not a flat, it's a bungalow | property=bungalow

  | | We're moving into 17 Vicarage Lane | new_home=17 Vicarage Lane
  Lovely. | | Just had a text, we've been gazumped. Take that address off. | new_home=

  Many people choose breakables only. | offer packing=breakables only | Yes, that sounds sensible | packing=breakables only

  | | My car battery's flat on top of everything else, what a week |

  | | terrace hosue, no storgae, theres a treadmill | property=terraced house; storage=false; bulky+=treadmill

  What sort of home is it? | request property | Whatever it is, it has to be done on Friday | date=Friday

  | | Gotta move a gun safe | bulky+=gun safe
  One gun safe. | inform bulky=gun safe | My brother's taking that after all, but add the pool table. How many guys you sending? | bulky-=gun safe; bulky+=pool table; ?crew

  Shall I put 50 boxes? | confirm boxes=50 | Near enough, yes | boxes=50

  | | Book us for 29 March | date=29 March
  That's 29 March? | confirm date=29 March | Ooh, no | date=

  | | Anything other than full pack, I don't want strangers in my drawers |

  Should we store anything in between? | | nope straight in | storage=false
  Understood. | | ugh landlord says the carpets arent down. we will need you to hold it | storage=true

  | | 44 Orchard Street is where we're LEAVING. We're going to 9 Bell Yard. Write it down. | old_home=44 Orchard Street; new_home=9 Bell Yard

  It's 200 for breakables only or 550 for a full pack. | | The 550 one, my back's gone | packing=full pack

  | | You pack or we pack, for me is same. We have big aquarium. | packing=dontcare; bulky+=aquarium

  Would you like a month's storage at half price? | offer storage=true | We've no use for it | storage=false

  What are the heaviest things? | | wardrobe, sofa bed, range cooker | bulky+=wardrobe; bulky+=sofa bed; bulky+=range cooker
  Three heavy pieces. | | Actually we're selling all three, so there's nothing big | bulky=

  Is it a detached house? | confirm property=detached house | Ha, I wish |
