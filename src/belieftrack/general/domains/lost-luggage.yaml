names: [lost luggage, baggage_claim_report, MissingBag]
descriptions: [Report a bag that did not arrive, File a missing baggage report with the airline, Trace delayed checked luggage]
openers: [My bag never came out, "The carousel's stopped and I'm still standing here", you lot have lost my luggage, I need to report missing baggage]
asides:
  - I've been awake for thirty-one hours
  - The man next to me got his red one straight away
  - This happened to my sister in Denver as well
  - A lady called Joanne sent me to this desk
  - I'm absolutely black and blue from that seat
  - Thank goodness I kept my laptop with me
slots:
  bag:
    names: [bag_type, luggageStyle, item_kind]
    descriptions: [kind of bag that is missing, Style of the luggage, IATA-style bag category]
    nouns: [type of bag, bag style]
    asks: ["What kind of bag is it?", "What style of luggage?", "What sort of item are we looking for?"]
    values:
      hard suitcase: [it's a rigid shell on wheels, it's one of those aluminium spinners]
      soft suitcase: [it's a fabric roller, it's a cloth case with wheels]
      backpack: [it's a rucksack, it's the kind you hike with on your shoulders]
      duffel bag: [it's a holdall, it's a big gym-style kit bag]
      cardboard box: [it's a taped-up carton, it's a balikbayan box]
    phrases: ["to report a {}", "a trace on my {}", "help finding a {}"]
    sentences: ["it's a {}", "I checked in a {}", "my {} is missing", "you're looking for a {}"]
    mentions: ["There's an unclaimed {} going round", "Does a {} come out on a different belt?", "Next time I'll buy a {}"]
  colour:
    names: [colour, bagColor, main_colour]
    descriptions: [main colour of the bag, Exterior color, What colour to search for]
    nouns: [colour, shade]
    asks: ["What colour is it?", "What's the main colour?", "Can you tell me the bag's color?"]
    values:
      black: [it's the colour of coal, it's jet like everyone else's]
      blue: [it's navy, it's a sort of cobalt]
      red: [it's scarlet, it's the colour of a fire engine]
      green: [it's olive, it's a lime shade]
      grey: [it's charcoal, it's a slate shade]
      pink: [it's fuchsia, it's Barbie-coloured]
    phrases: ["in {}", "a {} one found", "listed as {}"]
    sentences: ["the bag is {}", "it's mostly {}", "it's {} all over", "the outside is {}"]
    mentions: ["Do {} bags get mixed up more?", "Someone walked off with a {} one earlier", "Is the {} channel the way out?"]
  origin:
    names: [checked_in_at, originCity, flew_from]
    descriptions: [city where the bag was checked in, Start of the passenger's journey, Where the bag was handed over]
    nouns: [departure city, check-in city]
    asks: ["Where did you check the bag in?", "Where did your journey start?", "Which city did you first fly from?"]
    pool: city
    phrases: ["checked in at {}", "off a trip starting in {}", "handed over in {}"]
    sentences: ["I started in {}", "I dropped it at the desk in {}", "we set out from {}", "it was tagged in {}"]
    mentions: ["Is the system down in {}?", "I heard handlers in {} are striking", "Does the departure city matter?"]
  via:
    names: [connection, transferCity, via]
    descriptions: [city where the passenger changed planes, Connecting point, Layover location]
    nouns: [connection city, layover]
    asks: ["Where did you change planes?", "Which city did you connect through?", "Where was your layover?"]
    examples: [Frankfurt, Dubai, Atlanta, Doha, Amsterdam, Istanbul, Chicago, Addis Ababa, Hong Kong, Madrid, Dallas, Abu Dhabi]
    phrases: ["via {}", "connecting in {}", "with a change at {}"]
    sentences: ["I changed planes in {}", "we had a layover in {}", "I transited through {}", "the stopover was {}"]
    mentions: ["Is {} known for losing bags?", "Is your tracing centre in {}?", "Are short connections usually to blame?"]
  contents:
    names: [contents, itemsInside, identifying_items]
    descriptions: [distinctive things inside the bag, Contents that help identify it, Items packed]
    nouns: [contents, items inside]
    asks: ["What's inside that would identify it?", "Can you name some contents?", "What did you pack in it?"]
    multiple: true
    examples: [wedding dress, hiking boots, camera, teddy bear, insulin, silk sari, wetsuit, hair straighteners, chess set, bottle of whisky, leather jacket, textbooks, electric razor]
    phrases: ["with my {} inside", "containing the {}", "holding my {}"]
    sentences: ["I packed my {} in it", "you'll find the {} on top", "it has my {} in", "list my {} among the contents"]
    mentions: ["Luckily I left the {} at home", "Would you pay out for something like the {}?", "I've got the {} here in my carry-on"]
  tag:
    names: [tag_number, bagTag, claim_check]
    descriptions: [number on the baggage receipt, Bag tag reference, Code on the claim stub]
    nouns: [tag number, claim number]
    asks: ["What's the tag number?", "Can you read me the sticker on your boarding pass?", "What's on your claim stub?"]
    examples: [BA482913, LH220761, EK903344, "0016778210", AI554092, UA118273, QR660145, KL739920, DL045518, "0125 334871", TK871206, AF302958]
    phrases: ["under tag {}", "with receipt {}", "tagged {}"]
    sentences: ["the tag says {}", "my stub reads {}", "the sticker has {} on it", "the bag number is {}"]
    mentions: ["There's a stray bag here tagged {}", "Is {} the kind of format you mean?", "Where would the tag number be?"]
  unlocked:
    names: [unlocked, noLock, can_be_opened]
    descriptions: [whether the bag is unlocked, True if it has no lock on, Bag can be opened without a key or code]
    nouns: [lock status, lock]
    asks: ["Is the bag unlocked?", "Can it be opened without a key?", "Did you leave it without a lock?"]
    type: boolean
    values:
      "true": [it's unlocked, there's no lock on it, I never lock it, it's only zipped, anyone could open it, I forgot the padlock]
      "false": [it's locked, there's a padlock on it, it won't open without the code, I've got the key here, it has a TSA combination set, it isn't unlocked]
    mentions: ["Will customs cut a lock off?", "Does a lock affect compensation?", "Should people lock their bags?"]
  reunite:
    names: [return_method, deliveryOption, reunite_by]
    descriptions: [how the bag gets back to its owner, Return method once found, Delivery preference]
    nouns: [return method, delivery option]
    asks: ["How would you like it back?", "What should we do when it turns up?", "Where should it go once found?"]
    values:
      home delivery: [bring it to my house, courier it to where I live]
      hotel delivery: [send it to where I'm staying on holiday, leave it with my concierge]
      airport pickup: [I'll come back here for it, hold it at the terminal]
    phrases: ["with {}", "returned by {}", "{} once it's found"]
    sentences: ["I'd prefer {}", "arrange {}", "{} is easiest", "mark it for {}"]
    mentions: ["Is {} free?", "How late does {} run?", "Do I need ID for {}?"]
requests:
  compensation:
    descriptions: [what the airline will reimburse, Compensation allowance]
    questions: ["What compensation do I get?", "Will you pay for clothes?", "How much can I claim?", "Who's paying for my toothbrush?"]
  whereabouts:
    descriptions: [last known location of the bag, Current tracing status]
    questions: ["Where is it now?", "Where was it last scanned?", "Can you see it on the system?", "Any sign of it?"]
dialogues: |
  | | Navy rucksack, checked in at Lagos, changed in Doha, never showed up | colour=blue; bag=backpack; origin=Lagos; via=Doha

  What's the tag number? | request tag | LH 440918 | tag=LH 440918

  | | My WEDDING DRESS is in that bag. Where is it?! | contents+=WEDDING DRESS; ?whereabouts

  Is the bag unlocked? | request unlocked | No, there's a little brass padlock | unlocked=false

  What colour is it? | | black well no it's more of a charcoal grey really | colour=grey

  Where did you change planes? | request via | Atlanta | via=Atlanta
  And you started from? | | Tulsa | origin=Tulsa

  What did you pack in it? | request contents | A wetsuit, my camera and some flippers | contents+=wetsuit; contents+=camera; contents+=flippers
  I've listed all three. | | Oh, the camera's round my neck. Ignore that one | contents-=camera

  We can do home delivery or airport pickup. | offer reunite=home delivery; offer reunite=airport pickup | I am never setting foot in this building again | reunite=home delivery

  | | There's a green duffel bag still going round but it isn't mine |

  Can you read me the sticker on your boarding pass? | request tag | My husband has it and he's gone to find a loo |

  | | I came via Dubai from Kochi only. One carton is missing, it is having pickles and a pressure cooker | via=Dubai; origin=Kochi; bag=cardboard box; contents+=pickles; contents+=pressure cooker

  How would you like it back? | request reunite | By carrier pigeon for all I care, any way at all | reunite=dontcare

  | | hard suitcse, pnik, not locked | bag=hard suitcase; colour=pink; unlocked=true

  | | Tag is QR551207 | tag=QR551207
  QR551207? | confirm tag=QR551207 | No, hang on, that's from the trip out | tag=

  | | Madrid was only the stopover. I started in Lima. | via=Madrid; origin=Lima

  What kind of bag is it? | request bag | Bright scarlet, you can't miss it | colour=red
  And the style? | | cloth, on wheels | bag=soft suitcase

  | | If I chose hotel delivery and then checked out, what would happen? |

  The system shows a connection in Istanbul. | confirm via=Istanbul | That's right, forty minutes, we ran | via=Istanbul

  | | Send it to my hotel | reunite=hotel delivery
  Hotel delivery, noted. | inform reunite=hotel delivery | Actually we're moving about, so hold it here and I'll fetch it. Do I get anything for clothes? | reunite=airport pickup; ?compensation

  | | It's not black, I can tell you that much. I borrowed it and barely looked |

  We've found a blue one. Is yours blue? | confirm colour=blue | No |

  | | Inside is my leather jacket | contents+=leather jacket
  Leather jacket. | inform contents=leather jacket | Sorry, that I left at home. It is the raincoat I packed | contents-=leather jacket; contents+=raincoat

  Can it be opened without a key? | | yeah its just a zip | unlocked=true

  | | I'm seeing red, honestly, and I've a meeting in Leeds at nine |

  On this chart, is it more like the backpack, the duffel bag or the soft suitcase? | | Like the second picture | bag=duffel bag

  | | uh the stub says D L zero four five five one eight and it's an olive holdall | tag=D L zero four five five one eight; colour=green; bag=duffel bag

  | | We connected in Zurich | via=Zurich
  Zurich, thanks. | | Or was it Geneva? Leave that empty, I slept through it | via=

  Shall I arrange home delivery? | offer reunite=home delivery | That's no use, I won't be there for a month |

  | | It's unlocked | unlocked=true
  Okay. | | My wife says she set the combination, so it is locked | unlocked=false

  | | Don't mind how it comes back to me as long as it does, my son's teddy bear is in there | reunite=dontcare; contents+=teddy bear
  We'll do our best. Anything else inside? | request contents | His inhaler | contents+=inhaler
