names: [tattoo studio, ink_booking, TattooSession]
descriptions: [Book a tattoo session, Takes tattoo enquiries and assigns an artist, Studio intake for new pieces]
openers: [I want to get inked, "Yo, are your books open?", Thinking of getting a tattoo done with you, "Hello, I'd like to book some work"]
asides:
  - My mum Rose is going to kill me
  - I did my back in moving house
  - We had Japanese for dinner and I'm stuffed
  - I've followed your page for 4 years
  - My grandad got an anchor in the navy
  - The shop next to you was shut on Monday
slots:
  design:
    names: [design, subject, motif]
    descriptions: [what the tattoo shows, Subject of the piece, Image the client wants]
    nouns: [design, motif, subject]
    asks: ["What do you want tattooed?", "What's the design?", "What should the piece show?"]
    examples: [koi fish, compass, snake and dagger, swallow, lotus flower, wolf, mountain range, crescent moon, skull, hummingbird, lighthouse, sunflower, phoenix, paw print]
    phrases: ["a {}", "a tattoo of a {}", "a {} design"]
    sentences: ["I'm getting a {}", "draw me a {}", "the piece is a {}", "it should show a {}"]
    mentions: ["What does a {} symbolise?", "My ex has a {}", "Is a {} overdone?"]
  style:
    names: [style, tattoo_style, artStyle]
    descriptions: [artistic style, Tattoo genre, Style in which the piece is drawn]
    nouns: [style, look]
    asks: ["What style?", "How do you want it drawn?", "Which style are you into?"]
    values:
      fine line: [thin and delicate, single needle work]
      old school: [Sailor Jerry type, bold American traditional]
      realism: [it should look like a photograph, as lifelike as possible]
      watercolour: [like splashes of paint, soft washes bleeding out]
      Japanese: [irezumi, like a ukiyo-e woodblock]
      geometric: [all angles and shapes, built from triangles and hexagons]
    phrases: ["in {} style", "done {}", "a {} piece"]
    sentences: ["I want it {}", "keep it {}", "the style is {}", "do it the {} way"]
    mentions: ["Does {} age well?", "Who's known for {}?", "I saw some wild {} stuff online"]
  placement:
    names: [placement, body_part, bodyArea]
    descriptions: [where on the body, Placement of the tattoo, Body area to be tattooed]
    nouns: [placement, spot]
    asks: ["Where's it going?", "Which part of the body?", "What placement?"]
    values:
      forearm: [between wrist and elbow, on my lower arm]
      upper arm: [on my bicep, between shoulder and elbow]
      back: [down my spine, between the shoulder blades]
      ankle: [just above the foot, where a sock would hide it]
      chest: [over my heart, on my pec]
      thigh: [above the knee, on my upper leg]
    phrases: ["on my {}", "for the {}", "placed on the {}"]
    sentences: ["it's going on my {}", "put it on the {}", "my {} is the spot", "I've saved my {} for it"]
    mentions: ["Does the {} hurt much?", "I burnt my {} on holiday", "Does ink fade on the {}?"]
  colours:
    names: [colours, ink_colors, palette]
    descriptions: [ink colours to use, Colors in the piece, List of inks]
    nouns: [colours, inks]
    asks: ["Which colours?", "What inks should we use?", "What's the palette?"]
    multiple: true
    examples: [black, red, teal, grey, deep purple, mustard yellow, white, forest green, pink, navy, burnt orange, sky blue]
    phrases: ["in {}", "with some {}", "with {} ink"]
    sentences: ["use {}", "work in some {}", "I want {} in it", "shade it with {}"]
    mentions: ["Does {} ink fade?", "Are people allergic to {}?", "My hair is {} right now"]
  size:
    names: [size_cm, width_cm, pieceSize]
    descriptions: [size in centimetres, How wide the tattoo is in cm, Longest side of the piece in cm]
    nouns: [size, width]
    asks: ["How many centimetres?", "How big, in cm?", "What size should it be?"]
    type: number
    range: [3, 40]
    phrases: ["about {} cm", "{} centimetres across", "at {} cm"]
    sentences: ["make it {} cm", "it should be {} centimetres", "I measured {} cm for it", "size it at {} cm"]
    mentions: ["Is {} cm too small for detail?", "My friend's is {} cm", "What's {} cm in inches?"]
  artist:
    names: [artist, tattooist, artistName]
    descriptions: [who does the tattoo, Artist requested, Resident or guest artist for the session]
    nouns: [artist, tattooist]
    asks: ["Which artist?", "Who do you want to do it?", "Whose books should I check?"]
    pool: first name
    phrases: ["by {}", "with {}", "inked by {}"]
    sentences: ["I want {} to tattoo it", "book me with {}", "{} is my pick of artist", "have {} do the work"]
    mentions: ["Is {} an apprentice?", "Where's {}'s portfolio?", "{} did my friend's sleeve"]
  client:
    names: [client, client_name, customer]
    descriptions: [who is being tattooed, Client's first name, Name for the consent form]
    nouns: [name, client name]
    asks: ["What do we call you?", "Name for the form?", "Who's getting tattooed?"]
    pool: first name
    phrases: ["under {}", "for {}", "with {} on the form"]
    sentences: ["call me {}", "I'm {} by the way", "the client is {}", "it's {} here"]
    mentions: ["{} dared me to", "{} fainted during hers", "I'm texting {} about it"]
  first:
    names: [first_tattoo, never_tattooed, isFirstTimer]
    descriptions: [whether this is their first tattoo, True if the client has no tattoos, First-time client flag]
    nouns: [first-timer status, first tattoo box]
    asks: ["Is this your first tattoo?", "Are you a first-timer?", "Is it your first time under the needle?"]
    type: boolean
    values:
      "true": [it's my first, I've never been tattooed, I'm a blank canvas, I don't have any yet, I'm totally new to this, no ink on me so far]
      "false": [I've got loads already, it's not my first, I have a full sleeve, this will be my third, I've been tattooed before, I'm running out of bare skin]
    mentions: ["Do first-timers faint?", "What's a good first tattoo?", "Do you get many newbies?"]
requests:
  deposit:
    descriptions: [deposit amount, What must be paid up front]
    questions: ["How much is the deposit?", "What do I pay up front?", "Do you take money down?", "Is there a booking fee?"]
  aftercare:
    descriptions: [aftercare advice, How to look after the tattoo]
    questions: ["How do I look after it?", "What's the aftercare?", "When can I swim again?", "What cream should I use after?"]
dialogues: |
  | | fine line moth on my forearm, like 8 cm, just black | style=fine line; design=moth; placement=forearm; size=8; colours+=black

  | | I'm Tess and I'd love Kai to do it | client=Tess; artist=Kai
  Sweet. Been tattooed before? | | Never, I'm bricking it | first=true

  First tattoo? | request first | lol no, number eleven | first=false

  What style? | request style | I want people to think it's a photo | style=realism

  | | on my ankle no actually the thigh, more room | placement=thigh

  Which inks? | request colours | Red and gold | colours+=Red; colours+=gold
  Nice. | | Change the gold to orange | colours-=gold; colours+=orange

  Any artist in particular? | | They all look great, I'm easy | artist=dontcare

  Yuki's wait is six months, Bram's is two weeks. | offer artist=Yuki; offer artist=Bram | I'm impatient. The quick one | artist=Bram

  | | On a scale of one to ten how bad is the chest? |

  Where's it going? | request placement | Not my back, I want to be able to see it |

  | | A tiger | design=tiger
  A tiger, yeah? | confirm design=tiger | ...no. I've gone off it already | design=

  How big? | request size | It's a peony | design=peony
  And in centimetres? | | 12.5 | size=12.5

  | | geometirc fox on upper arm | style=geometric; design=fox; placement=upper arm

  What's the design? | | Still torn between an owl and a raven |

  That would look great as watercolour. | offer style=watercolour | Ooh, sold | style=watercolour

  We could go up to 20 cm. | offer size=20 | Way too big |

  | | I'll be right back, the kettle's boiling |

  | | Style's up to the artist, I just want a ship over my heart | style=dontcare; design=ship; placement=chest

  | | 10 cm | size=10
  10 cm noted. | inform size=10 | Held a ruler up, go 14. And what's the deposit | size=14; ?deposit

  | | Blue, green and violet please | colours+=Blue; colours+=green; colours+=violet
  Three inks. | | Lose the green | colours-=green

  Old school, with Vince? | confirm style=old school; confirm artist=Vince | Hell yeah | style=old school; artist=Vince

  | | Put me with Sasha | artist=Sasha
  Done. | | Hold off on the artist, I haven't seen everyone's flash | artist=

  | | Is for my wife Ilona, she want dragon in irezumi way, from Marek | client=Ilona; design=dragon; style=Japanese; artist=Marek

  You said the ankle? | confirm placement=ankle | I never said that |

  | | If I got it on my thigh how soon could I go in the sea? | ?aftercare

  It'd fit the forearm or the back. | | The one that shows in a t-shirt | placement=forearm

  | | My brother has a lion but mine's going to be an elephant, and it's my very first | design=elephant; first=true

  Name for the consent form? | request client | Dre | client=Dre
  Thanks. | | oh if it's legal stuff it's Andre | client=Andre

  A touch of white for highlights? | offer colours=white | Yeah, add it, and some grey | colours+=white; colours+=grey

  | | Not realism, more Sailor Jerry | style=old school
