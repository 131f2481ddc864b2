names: [jacket shop, outerwear, find_jacket]
descriptions: [Find a jacket and reserve it, Help a shopper choose a coat or jacket]
openers: [I'm after a new jacket, "Hello, my old coat has finally given up", Could you help me choose a coat, Just starting to look at jackets]
asides:
  - There's a large queue outside your changing rooms
  - Your website was down for two hours on Sunday
  - I've been feeling a bit blue since the clocks changed
  - Hang on, my small one has run off with the remote
  - My friend Carla got hers from you in 2019
  - Sorry, I'm stuck at a red light
slots:
  size:
    names: [size, jacket_size, sizeLabel]
    descriptions: [jacket size, Size to look for, what size the wearer takes]
    nouns: [size, jacket size]
    asks: ["What size do you take?", "Which size shall I look for?", "And the size?"]
    values:
      small: [I take an S, the tiniest one you do, I'm very petite]
      medium: [I take an M, the mid-sized one, I'm an average build]
      large: [I take an L, the label in my old one says L, one size up from an M]
      extra large: [I take an XL, the biggest you make, I need your roomiest size]
    phrases: ["in a {}", "size {}", "a {} one"]
    sentences: ["I wear a {}", "I'm normally a {}", "a {} should fit", "look for a {}"]
    mentions: ["Does the {} come up tight?", "What chest is a {}?", "Are your sizes true to the chart?"]
  material:
    names: [material, fabric, outer_material]
    descriptions: [what the jacket is made of, Fabric, preferred material]
    nouns: [material, fabric]
    asks: ["What should it be made of?", "Which fabric do you like?", "Any material in mind?"]
    values:
      leather: [I want real cowhide, the biker sort in proper hide, something in lambskin]
      denim: [I want a jean jacket, the same stuff as my jeans, that Levi's kind of cloth]
      wool: [something woollen, I love tweed, I'd like merino]
      down: [one stuffed with feathers, a goose-filled puffer, the kind that's like a feather duvet]
      fleece: [something fleecy, that soft fuzzy polyester, a Polartec type of thing]
    phrases: ["in {}", "a {} jacket", "made with {}"]
    sentences: ["it should be {}", "I'm set on {}", "show me the {} ones", "{} is what I'm after"]
    mentions: ["Can {} go in the machine?", "Is {} heavy to wear?", "My last one was {}"]
  colour:
    names: [colour, color, shade]
    descriptions: [jacket colour, Preferred color, the colour wanted]
    nouns: [colour, shade]
    asks: ["What colour would you like?", "Which shade?", "Have you a colour in mind?"]
    values:
      black: [dark as coal, the colour of soot, jet like a raven]
      blue: [I like navy, something in cobalt, a bluish one]
      green: [I like olive, a mossy shade, something in emerald]
      red: [I like scarlet, something crimson, the colour of a postbox]
      brown: [a chocolate shade, something in chestnut, a coffee-coloured one]
    phrases: ["in {}", "a {} one", "coloured {}"]
    sentences: ["{} suits me", "I'll have it in {}", "the colour should be {}", "go with {}"]
    mentions: ["Does {} fade?", "Is {} in fashion this year?", "My sister always wears {}"]
  features:
    names: [features, must_haves, details]
    descriptions: [features the jacket must have, Required extras, list of wanted details]
    nouns: [features, details]
    asks: ["Any features it must have?", "What details matter to you?", "Anything it needs to come with?"]
    multiple: true
    values:
      hood: [it should be hooded, I need to cover my head, something to pull over my hair]
      inside pocket: [somewhere hidden for my wallet, an inner compartment for my phone, a place in the lining for a passport]
      belt: [it should be belted, I want to tie it at the waist, one that buckles round the middle]
      reflective strips: [drivers need to see me at night, it should shine in headlights, it needs hi-vis bits]
    phrases: ["with the {}", "including the {}", "one that has the {}"]
    sentences: ["I need the {}", "it must have the {}", "add the {} to my list", "I can't do without the {}"]
    mentions: ["Can you take the {} off?", "Do many people ask for the {}?", "What features are there?"]
  waterproof:
    names: [waterproof, is_waterproof, rainproof]
    descriptions: [whether it must be waterproof, True if it has to keep rain out, waterproof required]
    nouns: [waterproofing, rain protection]
    asks: ["Does it need to be waterproof?", "Should it keep the rain out?", "Do you want waterproofing?"]
    type: boolean
    values:
      "true": [it has to be waterproof, I'm out in all weathers, I'm sick of getting soaked, it mustn't let water in, it needs to cope with a downpour, I can't have one that leaks]
      "false": [it needn't be waterproof, I'll only wear it on dry days, skip the waterproofing, it'll never see rain, I don't want a rainproof one, it's only for indoors]
    mentions: ["How is the waterproofing tested?", "Do waterproof ones make you sweat?", "What does rainproof really mean?"]
  brand:
    names: [brand, make, label]
    descriptions: [brand name, Preferred maker, which brand to search]
    nouns: [brand, make]
    asks: ["Any brand you like?", "Which make?", "Whose jackets do you prefer?"]
    examples: [Barbour, Patagonia, Berghaus, Columbia, Rab, Superdry, Helly Hansen, Carhartt, Uniqlo, Jack Wolfskin, Regatta]
    phrases: ["by {}", "from {}", "something of the {} range"]
    sentences: ["I trust {}", "make it a {}", "search {} for me", "I only buy {}"]
    mentions: ["Where is {} made?", "Has {} gone downhill?", "I saw an advert for {}"]
  store:
    names: [store, pickup_store, branch]
    descriptions: [store to collect from, Pickup branch, town where it will be held]
    nouns: [store, branch]
    asks: ["Which store will you collect from?", "Where shall we hold it?", "Which branch is handiest?"]
    pool: city
    phrases: ["held in {}", "at the {} store", "for collection in {}"]
    sentences: ["I'll collect in {}", "send it to your {} shop", "{} is my nearest", "keep it for me in {}"]
    mentions: ["Is there parking at the {} shop?", "Did the {} branch move?", "I grew up in {}"]
  least:
    names: [min_price, price_from, minPrice]
    descriptions: [lowest price, Bottom of the price range, minimum to spend]
    nouns: [minimum price, lower limit]
    asks: ["What's the least you'd spend?", "Prices starting from what?", "Any minimum price?"]
    type: integer
    range: [20, 90]
    phrases: ["from {} pounds up", "costing at least {}", "over {} pounds"]
    sentences: ["ignore anything below {}", "start the prices at {}", "my minimum is {}", "I'll spend {} at the least"]
    mentions: ["Are the ones at {} any good?", "My scarf alone cost {}", "Why would I set a minimum?"]
  most:
    names: [max_price, budget, maxPrice]
    descriptions: [highest price, Top of the price range, most the shopper will pay]
    nouns: [budget, upper limit]
    asks: ["What's your budget?", "What's the most you'd pay?", "Up to how much?"]
    type: integer
    range: [95, 450]
    phrases: ["under {} pounds", "for {} at most", "up to {}"]
    sentences: ["I can't go over {}", "my budget is {}", "cap it at {}", "{} is my ceiling"]
    mentions: ["Do people really pay {}?", "Is postage free above {}?", "My brother spent {} on his"]
requests:
  returns:
    descriptions: [returns policy, whether it can be brought back]
    questions: ["Can I bring it back?", "What if it doesn't fit?", "How long do I get to return it?", "Do you give refunds?"]
  price:
    descriptions: [price of the jacket, what it costs]
    questions: ["How much is that one?", "What's on the price tag?", "What does it cost?", "What are you asking for it?"]
dialogues: |
  | | I'm looking for a black leather jacket in a medium | colour=black; material=leather; size=medium
  Any brand you like? | request brand | I don't really follow brands, show me all of them | brand=dontcare

  What's your budget? | request most | Somewhere between 60 and 140 | least=60; most=140

  | | I need something with a hood that will keep me dry on the school run | features+=hood; waterproof=true
  And the size? | | Large | size=large

  | | Do you have a jean jacket in XL? I'd like one | material=denim; size=extra large

  | | A green one please | colour=green
  Here are six green jackets. | inform colour=green | They all look a bit army. Let's try navy | colour=blue

  | | I'm a small, sorry, a medium, I always forget about jumpers underneath | size=medium

  Which fabric do you like? | request material | Anything apart from wool, it makes me itch |

  | | Not brown, red. I want to be noticed | colour=red

  | | Something by Rab, and any colour will do | brand=Rab; colour=dontcare

  Does it need to be waterproof? | request waterproof | It's just for going out to dinner | waterproof=false

  Should it keep the rain out? | | I live in Glasgow, what do you think | waterproof=true

  | | Hold it at the York shop | store=York
  York, is that right? | confirm store=York | No | store=

  So that's a large? | confirm size=large | That's the one | size=large

  Did you say fleece? | confirm material=fleece | No, I didn't |

  There's a nice Berghaus in the sale. | offer brand=Berghaus | My last one of theirs lasted ten years, so go on | brand=Berghaus

  How about a down jacket? | offer material=down | Feathers make me sneeze |

  It comes in red, green or black. | offer colour=red; offer colour=green; offer colour=black | The darkest of those | colour=black

  I can have it sent to Exeter or to Taunton. | | The second is closer to work | store=Taunton

  | | Would leather crack if I left it in the car? |

  | | Let me just sit down, I've carried a large bag up three floors |

  | | blak wool coat medum | colour=black; material=wool; size=medium

  | | It needs a belt and an inside pocket | features+=belt; features+=inside pocket
  Only two have both. | | I can live without the belt | features-=belt

  | | hood pls | features+=hood
  Hooded jackets, got it. | inform features=hood | acc swap that for reflective strips, i wear a helmet anyway | features-=hood; features+=reflective strips

  Any features it must have? | request features | Somewhere hidden to keep my wallet, but no hood | features+=inside pocket

  | | I want a hood, a belt and reflective strips | features+=hood; features+=belt; features+=reflective strips
  Nothing has all three. | | Then just the hood | features-=belt; features-=reflective strips

  | | Keep it under 120 | most=120
  There isn't much under 120. | inform most=120 | Take the budget off and let me see | most=

  | | A Barbour, in brown | brand=Barbour; colour=brown
  Let me look. | | Forget I said Barbour | brand=

  What size does he take? | request size | I'll have to look in his wardrobe tonight |

  Which shade? | request colour | The main thing is that it's no more than 90 pounds | most=90

  | | I search warm jacket with the feather inside, for very big man, most big size | material=down; size=extra large

  | | um so nothing over two hundred but like not the cheap stuff either so eighty and up | most=two hundred; least=eighty

  What's the least you'd spend? | request least | 50 | least=50

  | | What's your returns policy if I buy it as a present? | ?returns

  This one is a blue Columbia. | offer colour=blue; offer brand=Columbia | How much is it? | ?price
  It's 85 pounds. | | Lovely, that's the one for me | colour=blue; brand=Columbia

  | | I walk the dog along an unlit lane so cars have to be able to see me, and it can't let the rain through | features+=reflective strips; waterproof=true

  | | Waterproof, please | waterproof=true
  That rules out the denim ones. | | Oh. Denim matters more, it doesn't have to be waterproof | material=denim; waterproof=false

  Which branch is handiest? | request store | I drive all over, so wherever has it | store=dontcare

  | | I live in Stroud but I'd pick it up in Bristol | store=Bristol

  | | If I went up to 300, would the quality be much better? |

  | | So my daughter borrowed my red one and of course that's the last I saw of it, and I thought fine, I'll treat myself, and this time I'm going for olive | colour=green

  | | patagonia fleece, S, max 100 | brand=patagonia; material=fleece; size=small; most=100

  | | A large, please | size=large
  A large in the Superdry? They run tight. | confirm size=large | In that case go up a size | size=extra large

  Shall I show only waterproof ones? | | No thanks, I've already got a raincoat | waterproof=false

  | | I'd like a tweed one. Can I exchange it if my wife hates it? | material=wool; ?returns

  We have it in small and in large. | offer size=small; offer size=large | Neither is any use, I'm a medium | size=medium
