names: [shoe shop, footwear_finder, ReserveShoes]
descriptions: [Find and reserve a pair of shoes, Shop assistant for a footwear chain, Search shoe stock and hold a pair at a branch]
openers: [I need new shoes, "Hello, my soles have worn through", looking for something for my feet lol, Could you check some stock for me]
asides:
  - I've done 9000 steps already today
  - The puppy chewed my brother's loafers
  - I have to nip to Boots for a prescription after this
  - We've just bought a leather sofa
  - My cousin in Leeds has forty pairs
  - The high street is dead on a Wednesday
slots:
  kind:
    names: [shoe_type, category, style]
    descriptions: [type of footwear, Which kind of shoe the shopper wants, Product category]
    nouns: [style, type of shoe]
    asks: ["What kind of shoe?", "Which style are you after?", "What will you be wearing them for?"]
    values:
      running shoes: [I'm training for a marathon, something to jog in, sneakers for the treadmill]
      hiking boots: [I'm going up Ben Nevis, something for trekking with ankle support]
      loafers: [smart slip-ons, those penny moccasin things]
      sandals: [open toes for the beach, a pair of chappals]
      high heels: [some stilettos, something to make me four inches taller]
    phrases: ["some {}", "a pair of {}", "new {}"]
    sentences: ["I'm shopping for {}", "show me {}", "I need {}", "it's {} I came for"]
    mentions: ["When do {} go on sale?", "My physio has views on {}", "What styles do you carry?"]
  width:
    names: [width, fit, widthFitting]
    descriptions: [width fitting, How broad the shoe should be, Foot width]
    nouns: [width, fitting]
    asks: ["Which width?", "What fitting do you take?", "How broad are your feet?"]
    values:
      narrow: [my feet are very slim, the slimmest fitting you do]
      standard: [my feet are an average breadth, regular width]
      wide: [my feet are a bit broad, one step roomier than normal]
      extra wide: [the broadest fitting there is, I take a 4E]
    phrases: ["in a {} fit", "{} fitting", "cut {}"]
    sentences: ["I take a {} fit", "the width should be {}", "I was measured as {}", "they have to be {}"]
    mentions: ["How many millimetres is {}?", "My dad wears {}", "Can you measure width in store?"]
  care:
    names: [accessories, add_ons, careItems]
    descriptions: [accessories bought with the shoes, Extra items for the basket, Shoe care add-ons]
    nouns: [accessories, care products]
    asks: ["Any accessories?", "Need anything to go with them?", "Can I add any care products?"]
    multiple: true
    values:
      insoles: [some arch supports, cushioned inserts]
      spare laces: [a second set of shoestrings, extra strings to tie them with]
      protector spray: [a can of stain repellent, that aerosol that guards them]
      socks: [something woolly to wear inside them, a pack of those ankle liners]
    phrases: ["with {}", "and {} too", "along with {}"]
    sentences: ["add {} to the bag", "I could use {}", "I'll grab {} too", "pop in {}"]
    mentions: ["Do I really need {}?", "I've a drawer full of {}", "Are accessories returnable?"]
  noleather:
    names: [leather_free, vegan, noLeather]
    descriptions: [whether the shoes must contain no leather, True for animal-free materials only, Exclude leather products]
    nouns: [leather-free option, vegan range]
    asks: ["Do they need to be leather free?", "Shall I stick to the vegan range?", "Are you avoiding leather?"]
    type: boolean
    values:
      "true": [no leather, I don't wear animal products, synthetic only, they must be vegan, nothing made from a cow, leather is against my beliefs]
      "false": [I want real leather, they needn't be vegan, genuine hide please, I've nothing against leather, none of that synthetic stuff, proper calfskin for me]
    mentions: ["What's vegan leather made of?", "Do the leather-free ones breathe?", "Is suede a kind of leather?"]
  colour:
    names: [colour, color, shade]
    descriptions: [colour of the shoes, Preferred color in the shopper's words, Upper colour]
    nouns: [colour, shade]
    asks: ["What colour?", "Any shade in mind?", "Which color do you like?"]
    examples: [black, tan, navy, oxblood, off-white, olive green, hot pink, dark brown, silver, charcoal grey, nude, neon yellow]
    phrases: ["in {}", "{} ones", "coloured {}"]
    sentences: ["I want them in {}", "{} would go with everything, so that", "the colour should be {}", "find me a {} pair"]
    mentions: ["Does {} scuff easily?", "My coat is {}", "Are the colours true to the photos?"]
  brand:
    names: [brand, maker, label]
    descriptions: [preferred brand, Manufacturer the shopper asked for, Brand filter]
    nouns: [brand, make]
    asks: ["Any particular brand?", "Which make?", "Whose shoes do you like?"]
    examples: [Nike, New Balance, Clarks, Bata, Asics, Merrell, Birkenstock, Steve Madden, Hoka, Salomon, Ecco, Hush Puppies]
    phrases: ["by {}", "made by {}", "from {}"]
    sentences: ["I want {}", "stick to {}", "the brand has to be {}", "show me what {} make"]
    mentions: ["Do {} run small?", "I saw an advert for {}", "How many brands do you stock?"]
  size:
    names: [size, shoe_size, sizeWanted]
    descriptions: [shoe size, Size the shopper wears, Numeric size]
    nouns: [size, shoe size]
    asks: ["What size?", "Which size do you take?", "And your shoe size?"]
    type: number
    range: [3, 14]
    phrases: ["in size {}", "in a {}", "size {}"]
    sentences: ["I'm a size {}", "I wear a {}", "my feet are size {}", "get me a {}"]
    mentions: ["What's a {} in European?", "I was a {} at school", "Do you do half sizes?"]
  branch:
    names: [store, pickup_branch, storeCity]
    descriptions: [town of the branch holding the pair, Store where the customer will try them on, Pickup location]
    nouns: [branch, store]
    asks: ["Which branch?", "Where would you like to try them on?", "Which store should hold them?"]
    pool: city
    phrases: ["at the {} branch", "held in {}", "to try on in {}"]
    sentences: ["hold them at {}", "I'll come to the {} store", "{} is my branch", "send them over to your {} shop"]
    mentions: ["Has the {} shop got parking?", "I grew up in {}", "How many branches are there?"]
requests:
  stock:
    descriptions: [whether the pair is in stock, Availability]
    questions: ["Have you got them in?", "Are they available?", "any left?", "Is that in stock right now?"]
  hold:
    descriptions: [how long a reservation is kept, Hold period]
    questions: ["How long will you keep them for me?", "When does the reservation lapse?", "Till when can you hold them?", "How many days do I get to come in?"]
dialogues: |
  | | Black loafers, size 9, wide. Got any? | colour=Black; kind=loafers; size=9; width=wide; ?stock

  What will you be wearing them for? | request kind | I've stupidly signed up for a 10k | kind=running shoes
  What size? | request size | 7.5 | size=7.5

  | | I'm a six, well, six and a half really since the baby | size=six and a half

  Any particular brand? | | Couldn't give a monkey's | brand=dontcare

  | | not nike, asics | brand=asics

  Are you avoiding leather? | request noleather | I am, yes | noleather=true

  Shall I stick to the vegan range? | | No, give me the real thing, it lasts | noleather=false

  They come in tan, navy and oxblood. | offer colour=tan; offer colour=navy; offer colour=oxblood | The blue pair | colour=navy

  | | Hold them in Derby please | branch=Derby
  Derby has none, but Nottingham does. | offer branch=Nottingham | I can get to Nottingham. How long will they keep them? | branch=Nottingham; ?hold

  | | Would hiking boots be overkill for walking the dog? |

  What colour? | request colour | Just not white, I'm a mucky pup |

  Need anything to go with them? | | Insoles and some socks | care+=insoles; care+=socks
  These have cushioning built in. | | Skip the insoles in that case | care-=insoles

  | | I want Bata chappals, 8 number, colour no issue | brand=Bata; kind=sandals; size=8; colour=dontcare

  Which width? | request width | No clue, never been measured |

  | | size 11 | size=11
  Size 11, have I got that? | confirm size=11 | No you have not | size=

  | | The road's so narrow outside your Bath shop, I clipped a mirror |

  | | hikign boots merrell extra wied | kind=hiking boots; brand=merrell; width=extra wide

  Protector spray for five pounds? | offer care=protector spray | You always try that. No. |

  Which branch? | | Oh, they mustn't have any leather, forgot to say | noleather=true

  | | Stilettos in silver for a wedding | kind=high heels; colour=silver
  Silver high heels. | inform colour=silver; inform kind=high heels | Bride's just texted, it's gold now | colour=gold

  | | Only show me Clarks | brand=Clarks
  That leaves two pairs. | | Oh. Drop the brand filter then | brand=

  Your account says you take a narrow fit. Still so? | confirm width=narrow | Still so | width=narrow

  There's Ecco at 110 or Hush Puppies at 65. | | The cheaper make, obviously | brand=Hush Puppies

  | | Chuck in spare laces | care+=spare laces
  Laces added. | inform care=spare laces | Sorry, meant the spray rather than laces | care-=spare laces; care+=protector spray

  | | In my country I have 42. My foot is quite large in the sides, one more than normal | size=42; width=wide

  Was it the sandals you rang about? | confirm kind=sandals | Wasn't me, no |

  | | My wife is a 5 but these are for me and I'm a 12 | size=12

  | | are hokas good for shin splints |
  Many runners find Hoka helps. Shall I look at those? | | yeah do it | brand=Hoka

  | | I'll have socks, insoles and spray | care+=socks; care+=insoles; care+=protector spray
  That's thirty pounds of extras. | | Thirty! Only the socks | care=socks

  Where would you like to try them on? | request branch | Tucson, and I guess regular width, olive green if y'all have it | branch=Tucson; width=standard; colour=olive green
