names: [spectacles, glasses_order, EyewearDispensing]
descriptions: [Order a pair of prescription glasses, An optician's assistant for choosing frames and lenses, Dispense spectacles]
openers: [I need new glasses, "Hello, I sat on my specs", got my prescription and want to order, I've been squinting for months]
asides:
  - I'm reading a very good thriller at the moment
  - We live just off the market square
  - My sister Noor had laser surgery in April
  - I've worn glasses since I was 7
  - The cat's eye is weepy so it's the vet next
  - It's quite a distance from the bus stop to your door
slots:
  lens:
    names: [lens_type, vision_type, lensDesign]
    descriptions: [what the lenses are for, Type of prescription lens, Lens design]
    nouns: [lens type, kind of lens]
    asks: ["What type of lenses?", "What will you use them for?", "Which kind of lens did the optician advise?"]
    values:
      distance: [they're for driving, I can't see things far away, I'm short-sighted]
      reading: [they're for books and small print, just for close work]
      bifocal: [the two-part ones with a visible line, the kind Benjamin Franklin invented]
      varifocal: [progressives please, near and far blended with no line]
    phrases: ["{} lenses", "{} glasses", "glazed as {}"]
    sentences: ["I need {} lenses", "make them {}", "I'm ordering a {} pair", "fit {} lenses"]
    mentions: ["Do {} lenses take getting used to?", "My mother wears {} glasses", "What lens types exist?"]
  shape:
    names: [frame_shape, shape, frameStyle]
    descriptions: [shape of the frame, Outline of the rims, Frame silhouette]
    nouns: [frame shape, shape]
    asks: ["Which frame shape?", "What shape do you like?", "What sort of look are you going for?"]
    values:
      round: [like John Lennon's, Harry Potter style, perfect circles]
      rectangular: [oblong ones, the boxy sort with corners]
      cat eye: [swept up at the outer corners, that winged fifties look]
      aviator: [like a pilot wears, the Top Gun teardrop shape]
    phrases: ["{} frames", "in the {} shape", "with {} rims"]
    sentences: ["I'll have the {} frames", "{} suits my face, so those", "go for {}", "I've picked the {} pair"]
    mentions: ["Would {} suit a long face?", "I wore {} frames at college", "Which shapes are in?"]
  coat:
    names: [coatings, lens_treatments, lensExtras]
    descriptions: [treatments applied to the lenses, Optional lens coatings, List of lens upgrades]
    nouns: [coatings, lens treatments]
    asks: ["Any coatings?", "Which treatments would you like?", "Anything extra on the lenses?"]
    multiple: true
    values:
      anti-glare: [stop the reflections, something for headlight dazzle]
      scratch resistant: [a hard coat, toughen them so keys won't mark them]
      blue light filter: [the screen protection one, something for staring at monitors]
      photochromic: [the kind that darken in the sun, Transitions lenses]
      anti-fog: [stop them steaming up, I don't want them misting over]
    phrases: ["with {}", "with the {} treatment", "{} on the lenses"]
    sentences: ["add the {} coating", "I want {} on them", "treat them with {}", "include {}"]
    mentions: ["Does {} wear off?", "Is {} a gimmick?", "Can coatings be added afterwards?"]
  left:
    names: [left_sphere, os_power, sphLeft]
    descriptions: [lens power for the left eye, Left eye sphere in dioptres, OS sphere value]
    nouns: [left eye power, left lens strength]
    asks: ["What's the left eye?", "What power for the left lens?", "What does it say for the left?"]
    type: number
    examples: ["-1.25", "-2.50", "+1.75", "-0.75", "+2.00", "-4.25", "1.5", "-3.00", "+0.50", "2.25"]
    phrases: ["{} in the left eye", "left lens {}", "with {} on the left"]
    sentences: ["my left eye is {}", "the left reads {}", "OS is {}", "it's {} for the left"]
    mentions: ["Is {} bad for a left eye?", "Years ago my left was {}", "Which column is the left eye?"]
  right:
    names: [right_sphere, od_power, sphRight]
    descriptions: [lens power for the right eye, Right eye sphere in dioptres, OD sphere value]
    nouns: [right eye power, right lens strength]
    asks: ["What's the right eye?", "What power for the right lens?", "What does it say for the right?"]
    type: number
    examples: ["-1.50", "-2.25", "+1.25", "-0.50", "+2.75", "-5.00", "1.75", "-3.50", "+1.00", "2.5"]
    phrases: ["{} in the right eye", "right lens {}", "with {} on the right"]
    sentences: ["my right eye is {}", "the right reads {}", "OD is {}", "it's {} for the right"]
    mentions: ["Would {} make the right lens thick?", "My twin's right eye is {}", "Why is the right eye listed first?"]
  colour:
    names: [frame_colour, finish, frameColor]
    descriptions: [colour of the frame, Frame finish as the customer describes it, Frame color]
    nouns: [frame colour, finish]
    asks: ["What colour frame?", "Which finish?", "Any colour preference for the frames?"]
    examples: [tortoiseshell, matte black, rose gold, gunmetal, clear, burgundy, brushed silver, bottle green, honey, navy blue, leopard print, cherry red]
    phrases: ["in {}", "with a {} finish", "a {} frame"]
    sentences: ["I'd like the frame in {}", "do them in {}", "{} is the finish for me", "the rims should be {}"]
    mentions: ["Does {} go with grey hair?", "My watch is {}", "Does the finish chip?"]
  patient:
    names: [patient, wearer, patientName]
    descriptions: [who will wear the glasses, Name on the prescription, Patient's full name]
    nouns: [patient name, name on the prescription]
    asks: ["Who are the glasses for?", "What name is on the prescription?", "Patient's name?"]
    pool: person
    phrases: ["for {}", "on the record of {}", "made up for {}"]
    sentences: ["the wearer is {}", "the prescription is in the name {}", "they're for {}", "look up {}"]
    mentions: ["{} did the eye test", "Is {} in on Saturdays?", "Do you keep patient names on file?"]
  thin:
    names: [thinned, high_index, thinLenses]
    descriptions: [whether to thin the lenses, True for high-index material, Lens thinning upgrade]
    nouns: [thinning, high-index option]
    asks: ["Would you like the lenses thinned?", "Shall we use high-index?", "Do you want the slimmer lenses?"]
    type: boolean
    values:
      "true": [thin them down, I want high-index, I don't want bottle bottoms, as slim as the lenses can go, no chunky lenses, shave the thickness off]
      "false": [standard thickness is fine, no thinning, I won't pay for high-index, thick lenses don't bother me, leave them unthinned, ordinary lens material will do]
    mentions: ["How much thinner is high-index?", "Is thinning worthwhile?", "Do thin lenses break more?"]
requests:
  ready:
    descriptions: [when the glasses will be ready, Turnaround time]
    questions: ["When can I pick them up?", "How long do they take to make?", "Will they be done this week?", "By when will I get them?"]
  warranty:
    descriptions: [guarantee on the glasses, Warranty terms]
    questions: ["Are they guaranteed?", "What if they snap?", "Is there a warranty?", "how long am i covered"]
dialogues: |
  | | Right eye -2.25, left eye -1.75, they're for driving | right=-2.25; left=-1.75; lens=distance

  What's the left eye? | request left | +1.50 | left=+1.50
  And the right? | request right | Identical | right=+1.50

  What does it say for the right? | | minus three | right=minus three

  | | Left is 2.75, hang on, I'm on the wrong line, that's the right one | right=2.75

  | | I want to look like John Lennon, in gold | shape=round; colour=gold
  Any coatings? | request coat | The ones that go dark outside | coat+=photochromic

  Would you like the lenses thinned? | request thin | With my prescription, definitely | thin=true

  Shall we use high-index? | | Stop upselling me | thin=false

  | | Specs are for my father, Mohan Iyer, doctor has told progressives. By when will we get? | patient=Mohan Iyer; lens=varifocal; ?ready

  Which frame shape? | request shape | Not aviator, I'd look like a seventies detective |

  That frame comes in tortoiseshell or matte black. | offer colour=tortoiseshell; offer colour=matte black | The mottled brown one | colour=tortoiseshell

  | | anti glare and blue light pls | coat+=anti-glare; coat+=blue light filter
  The blue light filter adds a slight yellow cast. | | im a designer so thats out | coat-=blue light filter

  | | If I went bifocal would people see the line? |

  What colour frame? | | I can't see them when they're on, so any | colour=dontcare

  May I recommend scratch resistant? | offer coat=scratch resistant | With my toddler, yes. Are they guaranteed? | coat+=scratch resistant; ?warranty

  How about cat eye? | | Bit Dame Edna for me |

  | | Right, well, I left my umbrella round at your other branch |

  What power for the left lens? | request left | The paper's at home, I'll ring back with it |

  | | The left is -4.00 | left=-4.00
  Left eye -4.00? | confirm left=-4.00 | No, that's last year's sheet | left=

  Patient's name? | request patient | They're only for small print, nothing fancy | lens=reading

  | | rectanglar frames gunmetal varifocle | shape=rectangular; colour=gunmetal; lens=varifocal

  | | I'll take them in burgundy | colour=burgundy
  Burgundy it is. | inform colour=burgundy | My daughter's pulling a face. Clear instead | colour=Clear

  Is this for Edith Crane? | confirm patient=Edith Crane | Speaking, yes | patient=Edith Crane

  And you're after bifocal? | confirm lens=bifocal | I don't believe so |

  | | Put anti-glare on | coat+=anti-glare
  Certainly. | | Thinking about it the problem is steam, I'm a chef. Do that one and not the glare | coat-=anti-glare; coat+=anti-fog

  | | Shape is all the same to me, only please not thick like bottle | shape=dontcare; thin=true

  | | Cat eye, I think | shape=cat eye
  Shall I reserve a pair? | | Un-pick that, I want to try some on before I choose | shape=

  In your size there's aviator, round and rectangular. | | the last pair | shape=rectangular

  | | Not reading, distance. I can read perfectly well | lens=distance

  | | Give me photochromic, anti-fog and the hard coat | coat+=photochromic; coat+=anti-fog; coat+=scratch resistant
  Your insurer pays for one treatment. | | Just the darkening one, then | coat=photochromic

  | | OD -0.75 OS -1.00 name is Jun Park | right=-0.75; left=-1.00; patient=Jun Park
  Right -0.75, left -1.00. | | typo, left should be -1.25 | left=-1.25
