names: [curtain order, made_to_measure, CurtainShop]
descriptions: [Order made-to-measure curtains, Take the measurements and choices for a set of curtains]
openers: [I'd like some curtains made, "Hi, we've just moved and the windows are bare", Do you do made-to-measure, I want to replace my curtains]
asides:
  - Let me find a pencil to write this down
  - The plain truth is I've put this off for two years
  - I've got a cake in the kitchen that needs watching
  - We had red velvet cupcakes at Jo's on Saturday
  - I have to drop the kids off at 3
  - I'll just wave the window cleaner through
slots:
  fabric:
    names: [fabric, cloth, material]
    descriptions: [curtain fabric, Cloth to make them from, fabric choice]
    nouns: [fabric, cloth]
    asks: ["Which fabric?", "What cloth shall we use?", "What would you like them made from?"]
    values:
      velvet: [something plush with a deep pile, a velvety cloth, that heavy soft stuff theatres have]
      linen: [the one woven from flax, that crumpled flax look, a natural slubby flax weave]
      cotton: [something like calico, the same cloth as a shirt, a simple poplin]
      silk: [something silky, that shimmering dupion, the one from silkworms]
      voile: [something sheer, a see-through floaty cloth, like net curtains]
    phrases: ["in {}", "made from {}", "{} curtains"]
    sentences: ["use {}", "I've picked the {}", "they should be {}", "the {} sample won"]
    mentions: ["Does {} shrink?", "Will {} fade in the sun?", "Could you post a swatch of {}?"]
  pattern:
    names: [pattern, design, print]
    descriptions: [pattern on the fabric, Design, plain or which print]
    nouns: [pattern, design]
    asks: ["What pattern would you like?", "Which design?", "Any print in mind?"]
    values:
      plain: [just one solid colour, no print on them, completely unpatterned]
      striped: [with lines running down, I like stripes, like a deckchair]
      floral: [something flowery, covered in roses, with little blossoms on]
      checked: [a tartan, I like gingham, a plaid]
      spotted: [polka dots, something dotty, with little spots all over]
    phrases: ["{} ones", "in a {} design", "with a {} look"]
    sentences: ["I want them {}", "go for {}", "{} would look best", "the design should be {}"]
    mentions: ["Is {} old-fashioned?", "Does {} make a room look smaller?", "The last owners had {} ones"]
  heading:
    names: [heading, header_style, top_style]
    descriptions: [heading style, How the top is finished, curtain header]
    nouns: [heading, top style]
    asks: ["Which heading?", "How should the top be finished?", "How will they hang?"]
    values:
      eyelet: [with metal rings punched in the top, the grommet kind, with holes the pole goes through]
      pencil pleat: [with narrow gathers along the top, the kind with tape you pull tight, lots of tiny close folds]
      tab top: [with fabric loops, hanging from cloth straps, with little tabs over the pole]
      wave: [in smooth S-shaped folds, the ripple fold kind, a wavy top]
    phrases: ["with the {} heading", "in {} style", "finished as {}"]
    sentences: ["the heading should be {}", "do the tops as {}", "I like {} best", "I'll have {}"]
    mentions: ["Does {} work on a track?", "What does {} look like?", "Does {} use more cloth?"]
  fittings:
    names: [fittings, hardware, extras]
    descriptions: [fittings to supply, Hardware and trimmings, extras with the curtains]
    nouns: [fittings, hardware]
    asks: ["Do you need any fittings?", "Any hardware with them?", "What else should we supply?"]
    multiple: true
    values:
      pole: [I need a rod to hang them on, there's no bar up yet, a wooden rod too]
      tiebacks: [something to hold them open, cords to loop them aside, sashes to gather them at the sides]
      hooks: [the little plastic bits that go in the tape, those pins to hang them by, the small S-shaped things]
      pelmet: [a valance, something to hide the top, a box across above the window]
    phrases: ["with the {}", "plus the matching {}", "together with the {}"]
    sentences: ["supply the {} too", "I'll want the {}", "send the {} with them", "add on the {}"]
    mentions: ["Do I really need the {}?", "What colours do you do the {} in?", "Are fittings sold separately?"]
  blackout:
    names: [blackout, blackout_lining, blocksLight]
    descriptions: [whether to add blackout lining, True for blackout, light-blocking lining]
    nouns: [blackout lining, blackout]
    asks: ["Do you want blackout lining?", "Should they block all the light?", "Shall we make them blackout?"]
    type: boolean
    values:
      "true": [make them blackout, I need it pitch dark, I sleep in the daytime, no light must get through, the street lamp keeps me awake, I can't stand the sun waking me]
      "false": [no blackout, I like light filtering through, ordinary lining is enough, I don't need it dark, I want to wake with the sun, leave out the blackout layer]
    mentions: ["Is blackout lining stiff?", "How dark does blackout get?", "Can blackout be added later?"]
  room:
    names: [room, location, room_name]
    descriptions: [room they are for, Where they will hang, room label]
    nouns: [room, location]
    asks: ["Which room are they for?", "Where will they go?", "What room is this?"]
    examples: [living room, nursery, main bedroom, kitchen, study, landing, dining room, conservatory, attic, guest room, front hall]
    phrases: ["for the {}", "to go in the {}", "for our {} window"]
    sentences: ["they're for the {}", "we're doing up the {}", "they'll hang in the {}", "label them {}"]
    mentions: ["I'm ringing from the {}", "We did the {} last year", "Why do you ask which room?"]
  shade:
    names: [colour, shade, colourway]
    descriptions: [fabric colour, Colourway, shade wanted]
    nouns: [colour, colourway]
    asks: ["And the colour?", "Which colourway?", "What shade were you thinking?"]
    examples: [duck egg, mustard, oatmeal, dusky pink, charcoal, teal, ivory, sage green, terracotta, midnight blue, plum]
    phrases: ["in {}", "in the {} colourway", "dyed {}"]
    sentences: ["the colour is {}", "I love the {}", "we agreed on {}", "order them in {}"]
    mentions: ["Does {} show dirt?", "The sofa is {}", "Would {} clash with pine?"]
  width:
    names: [width, width_cm, trackWidth]
    descriptions: [width in cm, How wide the window is, measurement across]
    nouns: [width, measurement across]
    asks: ["How wide?", "What's the width?", "What does it measure across?"]
    type: integer
    range: [70, 380]
    phrases: ["{} cm wide", "{} across", "at a width of {}"]
    sentences: ["it's {} wide", "the width is {}", "side to side it's {}", "the track spans {} cm"]
    mentions: ["Is {} too wide for one pair?", "Where do I measure the width?", "Would {} need a seam?"]
  drop:
    names: [drop, length_cm, height]
    descriptions: [drop in cm, How long the curtains are, measurement top to bottom]
    nouns: [drop, length]
    asks: ["What's the drop?", "How long should they be?", "What is it from top to bottom?"]
    type: integer
    range: [90, 300]
    phrases: ["{} cm long", "with a {} drop", "{} top to bottom"]
    sentences: ["the drop is {}", "they need to be {} long", "it's {} down to the floor", "hem them at {} cm"]
    mentions: ["Is {} a standard drop?", "Should the length reach the floor?", "The radiator is {} cm"]
requests:
  quote:
    descriptions: [price for the curtains, a quote]
    questions: ["Can you give me a quote?", "What would they cost?", "How much for the pair?", "What sort of money is that?"]
  care:
    descriptions: [washing instructions, how to clean them]
    questions: ["Can I wash them?", "How do I clean them?", "Are they dry clean only?", "What are the care instructions?"]
dialogues: |
  | | I need velvet curtains for the dining room, in teal | fabric=velvet; room=dining room; shade=teal
  Which heading? | request heading | The sort with the metal rings in | heading=eyelet

  | | The window is 180 wide and 220 long | width=180; drop=220

  What's the drop? | request drop | 137 | drop=137
  And across? | | 168 | width=168

  | | I work nights, so the bedroom has to be completely dark | room=bedroom; blackout=true

  What pattern would you like? | request pattern | Something with flowers, like a cottage | pattern=floral

  | | Make them 200 long | drop=200
  A drop of 200. | inform drop=200 | I forgot the hem clearance, 198 please | drop=198

  | | Cotton, I mean linen, I always mix those up | fabric=linen

  Which design? | | I'll consider anything but checked |

  | | We'd like pencil pleat, not tab top | heading=pencil pleat

  How should the top be finished? | request heading | Nobody looks up there, do what's easiest | heading=dontcare

  | | Mustard ones, whatever cloth you like | shade=Mustard; fabric=dontcare

  | | Width is 240 | width=240
  240 across? | confirm width=240 | No, that can't be right | width=

  These are for the study? | confirm room=study | They are indeed | room=study

  I have silk written here. | confirm fabric=silk | That's not mine |

  Oatmeal goes with most things. | offer shade=Oatmeal | Safe and sensible, I'll have that | shade=Oatmeal

  Would you consider silk? | offer fabric=silk | With three cats it wouldn't last a week |

  That cloth comes striped, spotted or plain. | offer pattern=striped; offer pattern=spotted; offer pattern=plain | The one without anything on it | pattern=plain

  We have it in ivory or plum. | | First one, please | shade=ivory

  | | Would a wave heading work in a bay window? |

  | | I'm sitting in the kitchen with a coffee and I've just spotted a heron |

  | | stripey coton eyelit 150 wide | pattern=striped; fabric=cotton; heading=eyelet; width=150

  Do you need any fittings? | request fittings | A rod, and something to hold them back in the day | fittings+=pole; fittings+=tiebacks

  | | Include hooks and a pole | fittings+=hooks; fittings+=pole
  Will do. | | My husband's found a bag of hooks in the garage, so cross those off | fittings-=hooks

  | | I'd like a pelmet | fittings+=pelmet
  A pelmet, noted. | inform fittings=pelmet | It might look fussy. Tiebacks instead | fittings-=pelmet; fittings+=tiebacks

  We can supply a pole, hooks and a pelmet. | | Everything except the pole | fittings+=hooks; fittings+=pelmet

  | | In sage green, checked | shade=sage green; pattern=checked
  Sage green checks. | | Could you wipe the colour for now? We might repaint | shade=

  | | Voile, please | fabric=voile
  You can see through it at night, mind. | | Oh, not the voile then, I'll have a think | fabric=

  How wide? | request width | I can't find the tape measure |

  Which room are they for? | request room | They need a drop of 229, before I forget | drop=229

  Do you want blackout lining? | request blackout | No, I like the morning sun coming in | blackout=false

  Should they block all the light? | | Please. The baby's up at five otherwise | blackout=true

  | | I need curtain very thin, can see through, colour white, for balcony | fabric=voile; shade=white; room=balcony

  | | right so it's uh one forty across and the drop's two ten no two fifteen | width=one forty; drop=two fifteen

  | | W120 is wrong on the form, its 125 w and 160 drop, no blackout | width=125; drop=160; blackout=false

  | | Can they go in the washing machine? | ?care

  | | Plain linen with fabric loops at the top. What would that cost? | pattern=plain; fabric=linen; heading=tab top; ?quote

  | | We've finally finished the lounge and the hall can wait, it's the attic I'm ordering for, my son's moving back in, and he's asked for tartan of all things | room=attic; pattern=checked

  | | If the drop were 250, would you have to join the fabric? |

  | | It's 210 wide, 130 long | width=210; drop=130
  So 210 wide by 130 long. | confirm width=210; confirm drop=130 | Sorry, I've got them the wrong way round | width=130; drop=210

  | | Blackout ones for the nursery with polka dots | blackout=true; room=nursery; pattern=spotted
  Blackout adds thirty pounds. | | There's a blind already, so skip it | blackout=false

  And the colour? | request shade | The walls are grey, so I thought burnt orange | shade=burnt orange

  | | floral, any colour, + tiebacks | pattern=floral; shade=dontcare; fittings+=tiebacks

  | | My mother made all her own on a 1950s Singer |

  Eyelets would suit that pole. | offer heading=eyelet | Fine by me. Do they need dry cleaning? | heading=eyelet; ?care

  What cloth shall we use? | request fabric | That thick plush one I stroked in the shop | fabric=velvet
