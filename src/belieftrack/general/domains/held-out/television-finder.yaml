names: [television finder, tv_search, TVAdvisor]
descriptions: [Help a shopper choose a television, Filter the TV catalogue]
openers: [I need a new telly, Our TV just went bang, "hi, shopping for a television", Could you help me pick a set]
asides:
  - The kids put a Wii remote through the last one
  - We only had 4 channels growing up
  - I'm on episode 55 of that Korean drama
  - My phone's a Samsung and the battery is nearly flat
  - My New Year's resolution was to read more
  - The match kicks off at eight
slots:
  panel:
    names: [panel, display_tech, screenType]
    descriptions: [screen technology, Kind of display panel wanted, panel type filter]
    nouns: [panel type, screen technology]
    asks: ["Which screen technology?", "What type of panel?", "Any preference on the display type?"]
    values:
      OLED: [the kind where each pixel lights itself, the organic one with perfect blacks]
      QLED: [the quantum dot kind, one with those quantum colours]
      mini LED: [the one with thousands of tiny backlights, the sort with miniature dimming diodes]
      basic LCD: [a plain old liquid crystal screen, the most ordinary panel there is]
    phrases: ["with a {} panel", "in {}", "a {} set"]
    sentences: ["I've settled on {}", "the screen should be {}", "{} is what the reviews sold me on", "narrow it to {}"]
    mentions: ["Does {} suffer from burn-in?", "The pub has a {} one", "Can anyone really tell the panel type?"]
  resolution:
    names: [resolution, picture_definition, pixelClass]
    descriptions: [picture resolution, How sharp the display must be, pixel count class]
    nouns: [resolution, definition]
    asks: ["What resolution?", "How sharp does it need to be?", "Which definition do you want?"]
    values:
      HD ready: [720p is enough, the lowest resolution you sell]
      full HD: [1080p will do, 1920 by 1080]
      4K: [ultra HD, 2160p]
      8K: [the most pixels money can buy, the sharpest picture in existence]
    phrases: ["in {}", "with a {} picture", "at {} resolution"]
    sentences: ["it needs to be {}", "{} is plenty", "I want to watch in {}", "go with {}"]
    mentions: ["Is anything broadcast in {}?", "My camera shoots {}", "Does resolution matter from the sofa?"]
  tier:
    names: [tier, price_level, priceBand]
    descriptions: [price bracket, How expensive a set the shopper wants, spending level]
    nouns: [price range, price bracket]
    asks: ["What price bracket?", "How much are you looking to spend?", "Which end of the market?"]
    values:
      budget: [as cheap as they come, I'm skint, money is tight]
      mid range: [neither cheap nor flashy, something moderately priced]
      premium: [top of the line, I want the flagship, I'm splashing out]
    phrases: ["a {} model", "in the {} bracket", "priced at the {} level"]
    sentences: ["I'm shopping {}", "show me the {} sets", "keep it {}", "{} is where I'm at"]
    mentions: ["Do {} sets last?", "My brother only buys {} gear", "Which price range sells most?"]
  brand:
    names: [brand, maker, manufacturerName]
    descriptions: [maker of the TV, Brand the shopper prefers, manufacturer filter]
    nouns: [brand, make]
    asks: ["Which brand?", "Got a favourite maker?", "Who should it be made by?"]
    examples: [Sony, LG, Samsung, Hisense, TCL, Panasonic, Philips, Bang and Olufsen, Vizio, Toshiba, Xiaomi, Sharp, Loewe]
    phrases: ["by {}", "from {}", "a {} one"]
    sentences: ["I'd go for {}", "I'm loyal to {}", "only show {}", "it should be a {}"]
    mentions: ["Where is {} based?", "Our fridge is a {}", "Is one brand more reliable?"]
  min_size:
    names: [min_size, smallest_inches, diagonalFrom]
    descriptions: [smallest screen in inches, Lower bound on the diagonal, minimum screen size]
    nouns: [minimum size, smallest size]
    asks: ["What's the smallest you'd accept?", "At least how many inches?", "Minimum screen size?"]
    type: integer
    range: [24, 55]
    phrases: ["at least {} inches", "{} inches or bigger", "no smaller than {}"]
    sentences: ["anything under {} inches is too small", "start at {} inches", "I need {} inches minimum", "don't go below {}"]
    mentions: ["The old one was {} inches", "Is {} inches small these days?", "What minimum size do people pick?"]
  max_size:
    names: [max_size, largest_inches, diagonalTo]
    descriptions: [largest screen in inches, Upper bound on the diagonal, biggest screen that fits]
    nouns: [maximum size, largest size]
    asks: ["What's the biggest that would fit?", "Up to how many inches?", "Maximum screen size?"]
    type: integer
    range: [43, 98]
    phrases: ["up to {} inches", "{} inches or smaller", "no bigger than {}"]
    sentences: ["the alcove takes {} inches at most", "stop at {} inches", "over {} won't fit", "{} inches is the limit"]
    mentions: ["How heavy is a {} inch set?", "Next door have a {} incher", "Is there a maximum size for delivery?"]
  apps:
    names: [apps, streaming_services, requiredApps]
    descriptions: [apps the TV must run, Streaming services that have to be built in, list of needed apps]
    nouns: [apps, streaming services]
    asks: ["Which apps do you need?", "What do you stream?", "Any services it must support?"]
    multiple: true
    examples: [Netflix, iPlayer, YouTube, Disney Plus, Prime Video, Hulu, Plex, Spotify, Hotstar, Crunchyroll, Apple TV, Twitch]
    phrases: ["with {} built in", "that runs {}", "supporting {}"]
    sentences: ["it has to get {}", "I need the {} app", "{} must work on it", "make sure it does {}"]
    mentions: ["Has {} put its prices up?", "I cancelled {} last year", "Do the apps update themselves?"]
  wall_mount:
    names: [wall_mount, no_stand, isWallMounted]
    descriptions: [whether it will hang on a wall, True if the set is to be mounted and not stood, wall mounting wanted]
    nouns: [wall mounting, wall bracket]
    asks: ["Will it go on the wall?", "Do you want it wall mounted?", "Are you hanging it?"]
    type: boolean
    values:
      "true": [it's going on the wall, I'll hang it over the fireplace, I need it mounted, there's no furniture to stand it on, it'll be on a bracket, I want it up like a painting]
      "false": [it'll sit on a cabinet, no wall mounting, the landlord won't let me drill, I'll use its feet, it's going on the dresser, I'm not hanging it]
    mentions: ["Can plasterboard hold a TV?", "My dad's fell off the wall", "Is wall mounting difficult?"]
requests:
  warranty:
    descriptions: [length of the guarantee, Warranty terms]
    questions: ["How long's the guarantee?", "What if it breaks?", "Does it have a warranty?", "How many years is it covered?"]
  ports:
    descriptions: [sockets on the set, Available inputs]
    questions: ["How many HDMIs has it got?", "What sockets are on the back?", "Is there a USB port?", "What inputs does it have?"]
dialogues: |
  | | LG OLED, 55 to 65 inch | brand=LG; panel=OLED; min_size=55; max_size=65

  | | The gap won't take more than 50 inches but I'd squint at anything below 40 | max_size=50; min_size=40
  Between 40 and 50. | inform min_size=40; inform max_size=50 | Just measured again, 48 is the most | max_size=48

  What price bracket? | request tier | It's for the garage, so the cheapest thing that switches on | tier=budget

  Which brand? | request brand | They're all made in the same factory anyway, any | brand=dontcare

  | | must have netflix and crunchyroll | apps+=netflix; apps+=crunchyroll
  All of these do. | | plex too | apps+=plex
  That removes a few. | | eh i can cast plex, drop it | apps-=plex

  Will it go on the wall? | request wall_mount | We rent, so no holes allowed | wall_mount=false

  | | 8K, oh who am I kidding, 4K | resolution=4K

  I'd suggest Sony, Hisense or Philips. | offer brand=Sony; offer brand=Hisense; offer brand=Philips | Last one you said. How many HDMI does it have? | brand=Philips; ?ports

  | | What's the actual difference between QLED and mini LED? |

  | | Any make bar Toshiba, ours was a nightmare |

  | | Give me the quantum dot kind | panel=QLED
  QLED, to confirm? | confirm panel=QLED | Ah, no. | panel=

  Was that full HD? | confirm resolution=full HD | negative |

  Up to how many inches? | request max_size | Need to find the tape measure first |

  What resolution? | request resolution | It's going above the fireplace on a bracket | wall_mount=true

  | | My nephew interned at Panasonic, lovely boy |

  | | I want one TV for my parents, Hotstar should be there, not too costly not too cheap | apps+=Hotstar; tier=mid range

  | | premum oled pls at leest 77 | tier=premium; panel=OLED; min_size=77

  At least how many inches? | | 43 | min_size=43
  And at most? | | Sky's the limit | max_size=dontcare

  There's a good deal on a TCL. | offer brand=TCL | Sold, provided there's a guarantee. How long is it? | brand=TCL; ?warranty

  Could I tempt you to premium? | offer tier=premium | Nice try pal |

  | | Panel type means nothing to me so whichever, I just want 1080p | panel=dontcare; resolution=full HD

  | | It needs Hulu | apps+=Hulu
  Hulu, got it. | | My bad, we switched. Peacock instead of Hulu | apps-=Hulu; apps+=Peacock

  | | Vizio, max 60 | brand=Vizio; max_size=60
  Three results. | | Clear the brand filter for me | brand=

  A mid range 4K set, then? | confirm tier=mid range; confirm resolution=4K | You got it | tier=mid range; resolution=4K

  | | we've got a 32 now and um I'd want to go up to at least 50 | min_size=50

  | | I said Sharp, not Sony. Is anybody listening? | brand=Sharp

  We have it in HD ready or 4K. | | The sharper of the two | resolution=4K

  | | Please, television normal liquid crystal, for put on table | panel=basic LCD; wall_mount=false

  Which apps do you need? | request apps | If I ever got Disney Plus could I add it later? |

  | | Something cheap | tier=budget
  Here are the budget sets. | | Oh dear, those look grim. Show me the flagships | tier=premium
