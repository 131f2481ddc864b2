names: [paint mixing, tint_counter, CustomPaintOrder]
descriptions: [Have paint mixed to a chosen colour, Order desk for a DIY store's tinting machine, "Specify colour, finish and amount of paint"]
openers: [I need some paint mixed up, "Morning, is this the paint desk?", we're redecorating god help us, Can you tint a tin for me]
asides:
  - My mate Matt said he'd help and hasn't shown up
  - I've been walking on eggshells since I picked the wallpaper
  - The last owners did everything in magnolia
  - It took 3 weekends just to strip the hall
  - My van is the white one blocking your gate
  - Prices of wood have gone mad since January
slots:
  finish:
    names: [finish, sheen, glossLevel]
    descriptions: [how shiny the paint dries, Sheen level, Paint finish]
    nouns: [finish, sheen]
    asks: ["Which finish?", "How much sheen?", "How shiny do you want it?"]
    values:
      matt: [no shine at all, dead flat, a chalky look]
      eggshell: [one step up from flat, only the faintest lustre]
      satin: [a silky mid sheen, halfway between flat and shiny]
      high gloss: [as shiny as possible, I want to see my face in it]
    phrases: ["in {}", "with a {} finish", "{} sheen"]
    sentences: ["mix it in {}", "the finish should be {}", "I'm using {}", "make it a {} one"]
    mentions: ["Can you wipe {} clean?", "Does {} show brush marks?", "What finishes can you tint?"]
  surface:
    names: [surface, substrate, applicationArea]
    descriptions: [what is being painted, Surface the paint goes on, Substrate type]
    nouns: [surface, material]
    asks: ["What are you painting?", "What's it going on?", "Which surface is it for?"]
    values:
      interior plaster: [it's for the bedroom walls, I'm doing the lounge drywall]
      exterior masonry: [it's for the outside brickwork, I'm doing the stucco on the front of the house]
      wood: [it's for a pine dresser, I'm doing oak panelling]
      metal: [it's for iron railings, I'm painting a radiator]
      concrete floor: [it's for the garage slab, the cement we park on]
    phrases: ["for {}", "suitable for {}", "to go on {}"]
    sentences: ["I'm painting {}", "it's going on {}", "the surface is {}", "I have {} to cover"]
    mentions: ["Does {} need sanding first?", "I hate painting {}", "Does the surface change the formula?"]
  main:
    names: [main_colour, base_color, primaryShade]
    descriptions: [colour for most of the area, The dominant colour to mix, Main shade]
    nouns: [main colour, main shade]
    asks: ["What's the main colour?", "Which shade for the bulk of it?", "What color is most of it going to be?"]
    examples: [sage green, duck egg blue, warm white, dove grey, terracotta, RAL 7016, pale pink, oatmeal, Hague Blue, buttermilk, greige, lavender]
    phrases: ["{} as the main colour", "mostly {}", "{} for the bulk"]
    sentences: ["the main shade is {}", "most of it will be {}", "mix {} for the big area", "I want {} all over"]
    mentions: ["Does {} look cold in a north room?", "My school was painted {}", "Can you match a main colour from a photo?"]
  accent:
    names: [accent_colour, trim_color, secondaryShade]
    descriptions: [colour for trim and details, The contrasting second colour, Accent shade]
    nouns: [accent colour, trim colour]
    asks: ["And the accent colour?", "What shade for the trim?", "Which colour for the details?"]
    examples: [mustard, charcoal, brilliant white, teal, burnt orange, ivory, forest green, RAL 3020, plum, jet black, coral, midnight blue]
    phrases: ["{} for the trim", "with {} accents", "edged in {}"]
    sentences: ["the accent is {}", "pick out the details in {}", "trim will be {}", "use {} as the contrast"]
    mentions: ["Would {} trim date quickly?", "Next door have {} accents", "Do I even need an accent colour?"]
  litres:
    names: [litres, volume, amountLiters]
    descriptions: [litres of paint to mix, Volume needed, Amount in liters]
    nouns: [amount, volume]
    asks: ["How many litres?", "How much shall I mix?", "What volume do you need?"]
    type: number
    examples: ["1", "2.5", "5", "7.5", "10", "0.75", "15", "20", "four", "twelve"]
    phrases: ["{} litres", "a {} litre tin", "{} liters of it"]
    sentences: ["mix up {} litres", "I reckon on {} litres", "the job takes {} liters", "do me {} litres"]
    mentions: ["How far do {} litres go?", "I wasted {} litres last time", "What tin sizes are there?"]
  novoc:
    names: [voc_free, zero_voc, odourless]
    descriptions: [whether the paint must have no VOCs, True for the fume-free base, Zero-VOC formula]
    nouns: [VOC-free base, fume-free formula]
    asks: ["Do you want the VOC-free base?", "Does it need to be fume free?", "Shall I use the odourless formula?"]
    type: boolean
    values:
      "true": [make it zero VOC, I can't have fumes, use the odourless base, no solvents please, paint smell gives me migraines, it mustn't give off anything with a baby in the house]
      "false": [the regular base is fine, fumes don't bother me, it needn't be VOC free, give me the solvent-based stuff, I'm not paying extra for odourless, the smelly traditional kind please]
    mentions: ["What does VOC stand for?", "Is the odourless one as tough?", "Who makes your zero-VOC base?"]
  kit:
    names: [sundries, supplies, tools]
    descriptions: [decorating supplies to add, Tools bought with the paint, Sundry items]
    nouns: [supplies, sundries]
    asks: ["Need any supplies?", "Anything to put it on with?", "Any sundries with that?"]
    multiple: true
    values:
      roller: [one of those fluffy cylinders on a handle, something to roll it on with]
      brushes: [something with bristles, a couple of two-inchers for cutting in]
      masking tape: [the blue sticky stuff for edges, some FrogTape]
      dust sheets: [drop cloths, something to cover the carpet]
      primer: [an undercoat, a sealer to go on first]
    phrases: ["with {}", "and {} besides", "together with {}"]
    sentences: ["I'm out of {} so add that", "put {} on the bill", "I'd better take {}", "sell me {} too"]
    mentions: ["Which aisle has {}?", "I can borrow {} from my dad", "Are supplies on offer?"]
  when:
    names: [collection_time, ready_by, pickupAt]
    descriptions: [when the tins are collected, Time the paint must be ready, Pickup time]
    nouns: [collection time, pickup]
    asks: ["When will you collect?", "What time do you want it for?", "When are you coming by?"]
    type: time
    phrases: ["ready by {}", "to collect at {}", "mixed for {}"]
    sentences: ["I'll swing by at {}", "have the tins out for {}", "my lad will fetch it at {}", "I'm collecting at {}"]
    mentions: ["Is the desk staffed at {}?", "The plasterer left at {}", "How long does mixing take?"]
requests:
  drying:
    descriptions: [drying time, Time before a second coat]
    questions: ["How long does it take to dry?", "When can I recoat?", "Will it be dry by bedtime?", "dry time?"]
  coverage:
    descriptions: [area the paint covers, Spread rate]
    questions: ["How many square metres will that do?", "What's the coverage?", "Will it stretch to two coats?", "How much area does it cover?"]
dialogues: |
  | | 5 litres of sage green for the bedroom walls, dead flat | litres=5; main=sage green; surface=interior plaster; finish=matt

  | | Cream for the trim and slate blue everywhere else | accent=Cream; main=slate blue

  And the accent colour? | request accent | ochre | accent=ochre

  What's the main colour? | | RAL 6005, no, tell a lie, RAL 6009 | main=RAL 6009

  What are you painting? | request surface | An old wrought iron gate | surface=metal
  How shiny do you want it? | request finish | Like a mirror. When can I recoat? | finish=high gloss; ?drying

  Do you want the VOC-free base? | request novoc | It's a nursery so yes | novoc=true

  Does it need to be fume free? | | It's outdoors, so no | novoc=false

  | | I'll need a roller, tape and dust sheets | kit+=roller; kit+=masking tape; kit+=dust sheets
  All in the basket. | | Got old bedsheets come to think of it, put those last ones back | kit-=dust sheets

  For that I'd use eggshell or satin. | offer finish=eggshell; offer finish=satin | Whichever of them is less shiny | finish=eggshell

  Which finish? | | Long as it's not gloss |

  | | Would teal accents fight with a terracotta floor? |

  How many litres? | request litres | Haven't measured up yet |

  | | Outside wall painting is there, brick, 20 litres needed. How much area it will cover? | surface=exterior masonry; litres=20; ?coverage

  When are you coming by? | request when | I'm only over the road, whenever it's done | when=dontcare

  I can have it shaken by 11:30. | offer when=11:30 | Champion | when=11:30

  Want some primer with that? | | It's already primed, cheers |

  | | Do 2.5 litres | litres=2.5
  2.5 litres. | inform litres=2.5 | better safe than sorry, 4 | litres=4

  | | Accent in coral | accent=coral
  Coral, you're sure? Mixed paint can't be returned. | confirm accent=coral | ...no | accent=

  | | My wife wore ivory satin at our wedding, thirty years ago today |

  What shade for the trim? | request accent | I'll be in at 4 pm for it | when=4 pm

  | | eggshel, for wood, dove grey as the main | finish=eggshell; surface=wood; main=dove grey

  | | Main colour navy, details in white | main=navy; accent=white
  That will be quite dark. | | True. Reverse them | main=white; accent=navy

  Your last order was buttermilk. Same main colour again? | confirm main=buttermilk | Exactly that | main=buttermilk

  This is for a concrete floor? | confirm surface=concrete floor | Nope, wrong customer |

  | | add brushes | kit+=brushes
  Brushes added. | | its a big wall tho, roller instead | kit-=brushes; kit+=roller

  | | It's a rental so sheen is whatever, just no solvents, tenant's asthmatic | finish=dontcare; novoc=true

  | | I come at 9 for take it | when=9
  See you at 9. | | Sorry, my boss change the shift. Cancel the hour, I call you | when=

  The scanner's closest matches for your main colour are pebble, oatmeal and putty. | | Number two | main=oatmeal

  | | Not matt, satin, the kids touch everything | finish=satin

  Need any supplies? | | Undercoat and brushes | kit+=primer; kit+=brushes
  Anything more? | | Oh, some of that blue stuff for the edges | kit+=masking tape
