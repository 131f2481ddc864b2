names: [bike hire, cycle_rental, RentABike]
descriptions: [Hire a bicycle, Rent bikes from one of our stands and return them to any other, Cycle rental reservations]
openers: [I'd like to rent some wheels, "Hiya, do you hire out bikes?", thinking of going for a ride, Is this the cycle rental place]
asides:
  - I haven't been on a saddle in fifteen years
  - My own one got pinched outside the library on Monday
  - We watched the Tour go through Harrogate once
  - My friend Ingrid rides forty miles before work
  - Sorry, I dropped my shopping basket
  - That mountain looks a lot bigger than on the postcard
slots:
  bike:
    names: [bike_type, model, cycleCategory]
    descriptions: [kind of bicycle, Which style of bike to reserve, Fleet category requested]
    nouns: [type of bike, model]
    asks: ["What sort of bike?", "Which model would you like?", "What do you want to ride?"]
    values:
      city bike: [an upright one for pottering round town, a Dutch-style cruiser]
      mountain bike: [something for muddy trails, I want suspension and knobbly tyres]
      e-bike: [one with a motor, I want a battery to do the hills]
      road bike: [a racer with drop bars, something with skinny tyres for speed]
      tandem: [a bicycle made for two, the kind where we both pedal the same one]
    phrases: ["the {}", "your {} model", "on the {}"]
    sentences: ["I'll ride the {}", "reserve the {}", "the {} is what I'm after", "set me up with the {}"]
    mentions: ["How heavy is the {}?", "Is the {} hard to handle?", "My dad had an old {} in the shed"]
  size:
    names: [frame_size, size, frameFit]
    descriptions: [size of the frame, Frame size to fit the rider, Which frame to pull from the rack]
    nouns: [frame size, size]
    asks: ["What frame size?", "Which size do you ride?", "How big a frame do you need?"]
    values:
      small: [the littlest frame you stock, I take an S]
      medium: [I take an M, a mid-sized frame]
      large: [I take an L, one down from your biggest frame]
      extra large: [the biggest frame going, I need an XL]
    phrases: ["in {}", "size {}", "with the {} frame"]
    sentences: ["I ride size {}", "{} fits me", "make the frame {}", "I usually take {}"]
    mentions: ["What height is {} meant for?", "Does {} come up big?", "Can I swap the size if it's wrong?"]
  start:
    names: [pickup_station, startStand, collect_at]
    descriptions: [where the bike is picked up, Stand at which the hire begins, Collection location]
    nouns: [pickup stand, collection point]
    asks: ["Where will you pick it up?", "Which stand are you starting from?", "Where do you want to collect?"]
    examples: [Central Station, Harbour Gate, Riverside Park, Museum Square, Old Town, Pier 39, University Library, Canal Basin, North Beach, Cubbon Park, Castle Hill, Market Cross]
    phrases: ["from {}", "collecting at {}", "starting at {}"]
    sentences: ["I'll grab it at {}", "we begin at {}", "have it waiting at {}", "I'm picking up from {}"]
    mentions: ["Is the {} stand staffed?", "Are there toilets near {}?", "We had lunch at {} yesterday"]
  end:
    names: [return_station, endStand, drop_at]
    descriptions: [where the bike is returned, Stand at which the hire ends, Drop-off location]
    nouns: [return stand, drop-off point]
    asks: ["Where will you leave it?", "Which stand are you returning to?", "Where does your ride finish?"]
    examples: [Ferry Terminal, Botanic Gardens, South Pier, Town Hall, Lighthouse Point, Union Square, East Lock, Sausalito, Cathedral Green, Bus Depot, Mill Bridge, Central Station]
    phrases: ["returning to {}", "dropping off at {}", "finishing at {}"]
    sentences: ["I'll leave it at {}", "we end up at {}", "it'll come back to {}", "I'm handing it in at {}"]
    mentions: ["What if the rack at {} is full?", "Is it uphill to {}?", "When does {} lock its gates?"]
  accessories:
    names: [accessories, kit, addon_items]
    descriptions: [gear to go with the bike, Accessories added to the rental, Extra kit handed over at pickup]
    nouns: [accessories, kit]
    asks: ["Any accessories?", "What kit do you need with it?", "Want anything to go with the bike?"]
    multiple: true
    values:
      helmet: [I want something to protect my head, I'll need a lid]
      lock: [I need to chain it up outside shops, something to stop it being stolen]
      basket: [somewhere on the front for my shopping, a wicker thing on the handlebars]
      phone mount: [a holder for my mobile, something to clip my iPhone to]
      repair kit: [patches and levers in case of a flat, something for fixing punctures]
    phrases: ["with a {}", "and a {}", "including a {}"]
    sentences: ["I'll need a {}", "lend me a {} too", "chuck in a {}", "it should come with a {}"]
    mentions: ["Is a {} compulsory here?", "What happens if I lose the {}?", "I left my {} on a train once"]
  hours:
    names: [hours, rental_length_h, durationHours]
    descriptions: [length of the hire in hours, How many hours the bike is out, Rental period (hours)]
    nouns: [number of hours, hire length]
    asks: ["For how many hours?", "How many hours will you be out?", "How long do you want it, in hours?"]
    type: integer
    range: [2, 12]
    phrases: ["for {} hours", "a {} hour hire", "{} hours' riding"]
    sentences: ["I'll be out {} hours", "{} hours should do", "we need it for {} hours", "charge me for {} hours"]
    mentions: ["Could I get round the lake in {} hours?", "Would my legs survive {} hours?", "The train here took {} hours"]
  waiver:
    names: [damage_waiver, insured, addCover]
    descriptions: [whether the rider buys damage cover, True if the damage waiver is added, Optional theft and damage protection]
    nouns: [damage waiver, cover]
    asks: ["Would you like the damage waiver?", "Add cover for damage?", "Do you want it insured?"]
    type: boolean
    values:
      "true": [add the waiver, I want it insured, I don't want to be liable if I crash, cover me for damage, I'm not riding without protection against repair bills, I'm clumsy so I'll pay for the cover]
      "false": [skip the waiver, no insurance, I'll take my chances, my own policy covers rentals, I'm not paying for cover, if I break it I'll pay for it]
    mentions: ["Does the waiver include theft?", "What's the excess on the cover?", "Do most people take the insurance?"]
requests:
  deposit:
    descriptions: [deposit held for the bike, Security deposit amount]
    questions: ["How big is the deposit?", "What do you hold on my card?", "Do I leave a deposit?", "How much security do you take?"]
  hourly_rate:
    descriptions: [price per hour, Hourly rental charge]
    questions: ["What's the hourly rate?", "How much an hour?", "What do you charge by the hour?", "What's each hour cost?"]
dialogues: |
  | | e-bike, medium, 3 hours, with a helmet | bike=e-bike; size=medium; hours=3; accessories+=helmet

  | | We'd pick up at Pier 39, ride over the bridge and ditch it in Sausalito | start=Pier 39; end=Sausalito

  What sort of bike? | request bike | My wife and I want to share the one, her steering and me puffing behind | bike=tandem

  What frame size? | request size | no clue tbh, never been measured |
  Most people your height take a large. | offer size=large | ok that | size=large

  | | I'll leave it at Town Hall but I'm collecting from East Lock | end=Town Hall; start=East Lock

  Would you like the damage waiver? | request waiver | I fell off a stationary one at the gym, so yes | waiver=true

  | | for two hours or hang on with lunch make that five hours | hours=five

  | | Is a road bike any good on cobbles? |
  Not really. A city bike is comfier. | | I'll have the comfy one | bike=city bike

  Where will you leave it? | request end | Any stand you need bikes at, I'm not fussy | end=dontcare

  | | Need lock and basket | accessories+=lock; accessories+=basket
  Lock and basket added. | inform accessories=lock; inform accessories=basket | Instead of basket give the mobile holder na | accessories-=basket; accessories+=phone mount

  There are bikes free at Old Town and at North Beach. | offer start=Old Town; offer start=North Beach | The one by the sea | start=North Beach

  | | moutain bike xl pls, hows much per hr | bike=mountain bike; size=extra large; ?hourly_rate

  | | Small frame | size=small
  A small, yes? | confirm size=small | Mm, no, maybe not | size=

  Add cover for damage? | | That stuff's a racket. Pass. | waiver=false

  | | I'm not getting on a tandem with him again, I'll tell you that for nothing |

  For how many hours? | request hours | I start from Museum Square | start=Museum Square
  And for how long? | | 6 | hours=6

  | | Just had a large coffee so I'm raring to go |

  So you'll return it to Canal Basin? | confirm end=Canal Basin | That's the plan | end=Canal Basin

  | | Not electric, a proper racer with drop bars | bike=road bike

  | | We want it four hours | hours=four
  Four hours, fine. | | Hmm, those clouds. Don't put any length down till I've checked the forecast | hours=

  A repair kit is free, would you like one? | | wouldn't know what to do with it, no ta |

  | | Please, I like to have the bicycle with motor, and something for protect the head. How much is deposit? | bike=e-bike; accessories+=helmet; ?deposit

  | | Start and finish both at Harbour Gate | start=Harbour Gate; end=Harbour Gate
  Harbour Gate at both ends. | inform start=Harbour Gate; inform end=Harbour Gate | Change the finish to Lighthouse Point, I shan't make it back | end=Lighthouse Point

  | | The model's all the same to me, but it has to be your biggest frame | bike=dontcare; size=extra large

  Did you say a city bike? | confirm bike=city bike | I didn't, no |

  | | helmet lock and repair kit | accessories+=helmet; accessories+=lock; accessories+=repair kit
  Okay. | | found my own helmet in the car so not that | accessories-=helmet

  We do 2, 4 or 8 hours. | | Longest you've got | hours=8

  | | What would happen if I kept it 10 hours and the shop was shut? |

  | | No insurance for me | waiver=false
  You'd be liable for up to 900 euros. | | Yikes. Okay, put it on | waiver=true

  Any accessories? | request accessories | a basket | accessories+=basket
  Anything else? | | On reflection all I want is a lock, nothing else | accessories-=basket; accessories+=lock
