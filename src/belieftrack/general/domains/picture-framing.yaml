names: [picture framing, frame_order, Framer]
descriptions: [Have a picture framed, Take an order for a custom frame]
openers: [I've got something I'd like framed, "Good afternoon, do you do custom frames?", This has been rolled in a tube for years, I want to get something up on the wall]
asides:
  - Just to be clear, I'm not in any rush to hang up
  - That parking space is like gold dust
  - My cousin Matt did art college for 3 years
  - I'm on thin ice with my wife over the decorating
  - We climbed Mount Snowdon last August
  - I've had a glass of wine, so bear with me
slots:
  item:
    names: [item, artwork, what_to_frame]
    descriptions: [what is being framed, The artwork, item to frame]
    nouns: [item, artwork]
    asks: ["What are we framing?", "What have you brought in?", "What's the piece?"]
    examples: [wedding photo, watercolour, degree certificate, football shirt, old map, concert poster, cross stitch, oil painting, child's drawing, lino print, war medal]
    phrases: ["my {} framed", "a frame for the {}", "for our {}"]
    sentences: ["I've brought my {}", "it's my {}", "the {} needs a frame", "please frame this {}"]
    mentions: ["You did my sister's {}", "Is that {} in the window for sale?", "Is there anything you won't frame?"]
  moulding:
    names: [frame_finish, moulding, frame]
    descriptions: [finish of the frame, Moulding, frame colour or material]
    nouns: [frame finish, moulding]
    asks: ["Which finish for the frame?", "What moulding do you like?", "How should the frame look?"]
    values:
      black: [an ebony frame, the darkest frame, a jet-coloured surround]
      white: [a snowy frame, a chalky painted frame, the palest painted finish]
      gold: [a gilt frame, something gilded, a golden surround]
      silver: [a chrome frame, a pewter look, a silvery surround]
      natural wood: [bare oak, an unpainted frame, I want to see the grain]
    phrases: ["in a {} frame", "with {} moulding", "framed in {}"]
    sentences: ["the frame should be {}", "I like the {} corner sample", "do the frame in {}", "{} sets it off best"]
    mentions: ["Does {} chip?", "Would {} look dated?", "Our other frames are {}"]
  glass:
    names: [glass, glazing, glass_type]
    descriptions: [type of glass, Glazing, what covers the picture]
    nouns: [glass, glazing]
    asks: ["Which glass?", "What glazing would you like?", "What shall we put in front of it?"]
    values:
      plain: [ordinary glass, the basic kind, the cheapest glazing]
      anti-glare: [I don't want reflections, non-reflective please, I don't want to see the lamp in it]
      UV protective: [it mustn't fade, it needs shielding from sunlight, something that blocks ultraviolet]
      acrylic: [something that can't shatter, perspex, plastic instead of glass]
    phrases: ["with {} glazing", "behind {} glazing", "with the {} front"]
    sentences: ["use the {} glazing", "glaze it with {}", "I'll go {} for the glazing", "the front should be {}"]
    mentions: ["How do I clean {} glazing?", "Is {} glazing heavy?", "Can you tell the glasses apart?"]
  profile:
    names: [frame_width, profile, thickness]
    descriptions: [thickness of the frame, Profile, how chunky the moulding is]
    nouns: [thickness, profile]
    asks: ["How thick a frame?", "Which profile?", "How chunky should it be?"]
    values:
      thin: [the slimmest edge, a barely-there frame, something narrow and delicate]
      medium: [an in-between thickness, an average sort of edge, neither skinny nor chunky]
      thick: [a really chunky one, a broad bold edge, the heftiest moulding]
    phrases: ["with a {} edge", "in a {} profile", "a {} frame"]
    sentences: ["keep the frame {}", "I'd like the edge {}", "a {} profile looks right", "choose a {} moulding"]
    mentions: ["Would a {} frame hold the weight?", "Is {} more modern?", "What profiles do you stock?"]
  hardware:
    names: [hanging_kit, hardware, fixings]
    descriptions: [fixings to include, Hanging hardware, things for displaying it]
    nouns: [fixings, hardware]
    asks: ["Any fixings?", "What do you need for displaying it?", "Which hardware shall I include?"]
    multiple: true
    values:
      wire: [a cable across the back, something strung behind to hang it by, a metal cord]
      wall hooks: [something to nail into the plaster, those brass hangers with pins, pegs for the wall]
      stand: [it should prop up on a desk, an easel back, a strut so it sits on the shelf]
      name plate: [a little engraved plaque, a brass label with the title, a caption on the front]
    phrases: ["with the {}", "with the {} included", "and the {} with it"]
    sentences: ["fit the {}", "I could do with the {}", "supply the {}", "it'll need the {}"]
    mentions: ["How strong do you make the {}?", "Could I add the {} later?", "Are fixings free?"]
  mount:
    names: [mount, with_mat, matted]
    descriptions: [whether it has a card mount, True if matted, mat border wanted]
    nouns: [mount, mat]
    asks: ["Would you like a mount?", "Shall we put a card border round it?", "Do you want it matted?"]
    type: boolean
    values:
      "true": [I'd like a mount, put a card border round it, it needs breathing space inside the frame, I don't want it right up to the edge, mat it please, it'd look bare without a mount]
      "false": [no mount, take the picture right to the frame, I don't like card borders, leave it unmatted, it should fill the whole frame, skip the mat]
    mentions: ["What's a mount for?", "Are your mounts acid-free?", "Does a mat add much size?"]
  client:
    names: [client, customer_name, job_name]
    descriptions: [customer's surname, Name on the job, who the order is for]
    nouns: [surname, name on the job]
    asks: ["What surname shall I write on it?", "Whose job is this?", "Can I have a last name?"]
    pool: surname
    phrases: ["marked {}", "under the surname {}", "on a ticket for {}"]
    sentences: ["the surname is {}", "mark it {}", "my last name's {}", "it's for the {} family"]
    mentions: ["The artist is someone called {}", "Did Mr {} sell the business?", "Do you label every job?"]
  across:
    names: [width, width_cm, artWidth]
    descriptions: [picture width in cm, Width of the artwork, horizontal size]
    nouns: [width, horizontal size]
    asks: ["How wide is the picture?", "What's it measure left to right?", "Width in centimetres?"]
    type: integer
    range: [10, 120]
    phrases: ["{} cm across", "{} wide", "measuring {} left to right"]
    sentences: ["it's {} cm wide", "across it comes to {}", "the picture's width is {}", "the top edge is {} cm"]
    mentions: ["The alcove is {} cm", "Would {} wide count as oversize?", "Do I include the border in the width?"]
  tall:
    names: [height, height_cm, artHeight]
    descriptions: [picture height in cm, Height of the artwork, vertical size]
    nouns: [height, vertical size]
    asks: ["How tall is it?", "What's it measure up and down?", "Height in centimetres?"]
    type: integer
    range: [10, 140]
    phrases: ["{} cm high", "{} tall", "measuring {} up the side"]
    sentences: ["it's {} cm tall", "its height is {}", "it stands {} high", "the side edge is {} cm"]
    mentions: ["Should it hang {} cm off the floor?", "Would {} tall fit in a car?", "Is there a maximum height?"]
requests:
  ready:
    descriptions: [when the frame is ready, completion date]
    questions: ["When can I pick it up?", "How long will you need it?", "When will it be done?", "What's your turnaround at the moment?"]
  charge:
    descriptions: [charge for the framing, price of the job]
    questions: ["What will the framing cost?", "Roughly how much?", "Can you price that up?", "What's the bill going to be?"]
dialogues: |
  | | I'd like this watercolour in a thin black frame | item=watercolour; profile=thin; moulding=black
  Would you like a mount? | request mount | Yes, I think it needs one | mount=true

  | | It's 40 wide and 50 high | across=40; tall=50

  Which glass? | request glass | It'll be in full sun and I'd hate the colours to fade | glass=UV protective

  | | Something chunky and gilded for my oil painting | profile=thick; moulding=gold; item=oil painting

  | | A white frame, please | moulding=white
  Here it is against the white. | inform moulding=white | That washes it out. Let's have the bare oak | moulding=natural wood

  How tall is it? | request tall | 60, sorry, I'm reading the wrong end, 42 | tall=42

  What moulding do you like? | | Definitely not gold |

  | | Acrylic rather than plain glass, it's going over a cot | glass=acrylic

  Which profile? | request profile | I'll leave that to your eye | profile=dontcare

  | | A silver frame, and any glass is fine | moulding=silver; glass=dontcare

  What surname shall I write on it? | request client | Abernethy | client=Abernethy

  | | It's 35 across | across=35
  35 wide? | confirm across=35 | Wait, no, that was inches or something | across=

  Anti-glare glass, we said? | confirm glass=anti-glare | We did | glass=anti-glare

  Is the name Patel? | confirm client=Patel | No, that must be another customer |

  A medium profile would balance it. | offer profile=medium | Oh, that does look good | profile=medium

  I can put a stand on the back. | offer hardware=stand | It's going on the wall, so there'd be no point |

  These corners are silver, black and white. | offer moulding=silver; offer moulding=black; offer moulding=white | The shiny metal one | moulding=silver

  Plain is 12 pounds, anti-glare is 30. | | I'll stay with the twelve pound one | glass=plain

  | | Does acrylic go yellow over time? |

  | | I can't stand the traffic in this town, it was thick fog too |

  | | poster, thin wite frame, antiglair | item=poster; profile=thin; moulding=white; glass=anti-glare

  Any fixings? | request hardware | Wire on the back and something to knock into the wall | hardware+=wire; hardware+=wall hooks

  | | I'd like a name plate and wall hooks | hardware+=name plate; hardware+=wall hooks
  The plate takes an extra week. | | Leave the plate off, then | hardware-=name plate

  | | Put a wire on it | hardware+=wire
  Wire, yes. | inform hardware=wire | Our landlord bans nails, I've just remembered. Make it so it props on a shelf instead | hardware-=wire; hardware+=stand

  | | wire + hooks | hardware+=wire; hardware+=wall hooks
  That's six pounds more. | | nah cancel the fixings got my own | hardware=

  | | Thick, in gold | profile=thick; moulding=gold
  How's this? | | I've gone off the gold. I don't know what instead | moulding=

  How wide is the picture? | request across | It's at home, I'll have to ring you with that |

  Width in centimetres? | request across | It's 70 tall, I know that one | tall=70

  Shall we put a card border round it? | request mount | I'd like the image to go right to the edge | mount=false

  | | It looks cramped, so give it a border of card inside the frame | mount=true

  Do you want it matted? | | Not this one | mount=false

  | | I have diploma, want frame of wood colour, no paint. Family name Haddad | item=diploma; moulding=natural wood; client=Haddad

  | | so it's thirty high by um twenty four across and no mount | tall=thirty; across=twenty four; mount=false

  | | rugby shirt, blk, perspex | item=rugby shirt; moulding=black; glass=acrylic

  | | How soon could you have it finished? | ?ready

  | | It's a square, 45 each way. What would you charge? | across=45; tall=45; ?charge

  | | We were clearing Dad's loft and under all the magazines was this sea chart he'd had in the navy, and I want it opposite the window but without seeing the window in it, if you follow | item=sea chart; glass=anti-glare

  | | If I had a mount, would I need a thicker frame? |

  | | With a mount, please | mount=true
  That makes it ten centimetres bigger all round. | | It'd never fit the gap. Without, then | mount=false

  So 50 wide and 80 high. | confirm across=50; confirm tall=80 | Other way about, it's landscape | across=80; tall=50

  | | It's a black and white photo and I'd like it in silver | item=black and white photo; moulding=silver

  What are we framing? | request item | My daughter's first painting | item=daughter's first painting
  And whose job is this? | | Kowalczyk. When will it be ready? | client=Kowalczyk; ?ready

  | | It was painted in 1962 by a man called Hargreaves |

  How chunky should it be? | request profile | As slim as you can go | profile=thin

  | | Ordinary glass is fine, and an average sort of thickness | glass=plain; profile=medium
