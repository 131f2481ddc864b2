names: [suit hire, formalwear_rental, HireSuit]
descriptions: [Hire a suit for an event, Reserve formal wear and set the hire dates]
openers: [I need to hire a suit, "Hello, I've got a do coming up and nothing to wear", Do you rent out formal wear, I've been told I have to dress smartly]
asides:
  - My brother's in the navy until June
  - The chances of me dancing are slim
  - The match ended in a tie, 2 all
  - I'm a regular at the cafe opposite you
  - It's such a grey morning, isn't it
  - Uncle Frank wore the same one for 30 years
slots:
  outfit:
    names: [suit_type, outfit, style]
    descriptions: [type of suit, Outfit to hire, style of formal wear]
    nouns: [type of suit, outfit]
    asks: ["What type of suit?", "What's the dress code?", "Which outfit do you need?"]
    values:
      dinner suit: [the invitation says black tie, I need a tux, the James Bond look]
      morning suit: [the one with tails for daytime, it's for the Royal Enclosure, a cutaway coat with striped trousers]
      lounge suit: [an ordinary business one, a normal two-piece, what you'd wear to an office]
      kilt: [full Highland dress, the Scottish outfit, tartan and a sporran]
    phrases: ["a {}", "the full {}", "a {} on hire"]
    sentences: ["I have to wear a {}", "reserve a {}", "I'm hiring a {}", "it calls for a {}"]
    mentions: ["Would a {} be over the top?", "What goes with a {}?", "My dad got married in a {}"]
  colour:
    names: [colour, suit_color, cloth_colour]
    descriptions: [suit colour, Colour of the cloth, color]
    nouns: [colour, cloth colour]
    asks: ["In what colour?", "Which colour cloth?", "Is there a colour scheme?"]
    values:
      black: [the very darkest, pitch dark cloth, undertaker's colour]
      navy: [dark blue, a midnight blue, a deep inky blue]
      grey: [charcoal, a slate shade, a dove or ash colour]
      burgundy: [wine red, a maroon one, claret]
      beige: [a sandy shade, a pale stone colour, something fawn]
    phrases: ["in {}", "cut from {} cloth", "a {} one"]
    sentences: ["we're all wearing {}", "I look best in {}", "let's say {}", "it's to be {}"]
    mentions: ["Is {} all right for summer?", "Does {} photograph well?", "The bridesmaids are in {}"]
  cut:
    names: [fit, cut, suitFit]
    descriptions: [fit of the suit, Cut, how close it fits]
    nouns: [fit, cut]
    asks: ["Which fit?", "How do you like it cut?", "How close should it sit?"]
    values:
      slim: [nice and narrow, close to the body, the skinniest cut]
      regular: [just the normal cut, the classic fit, neither tight nor baggy]
      loose: [I want room to move, a relaxed baggy cut, the roomiest you do]
    phrases: ["in a {} fit", "with a {} cut", "cut {}"]
    sentences: ["I take a {} fit", "I like them {}", "go {} on the fit", "the {} cut works for me"]
    mentions: ["Can you dance in a {} fit?", "Is {} the fashion now?", "What fits are there?"]
  trimmings:
    names: [accessories, extras, add_items]
    descriptions: [accessories to hire, Items on top of the suit, extras]
    nouns: [accessories, extras]
    asks: ["Any accessories to go with it?", "What else do you need to hire?", "Shall I add any extras?"]
    multiple: true
    values:
      waistcoat: [make it a three-piece, a vest under the jacket, the sleeveless buttoned layer]
      bow tie: [a dicky bow, one of those butterfly things for the collar, a bow for my neck]
      shoes: [I only own trainers, I need footwear, a pair of brogues]
      cufflinks: [something to fasten my cuffs, those little studs for the sleeves, links for a double cuff]
      top hat: [a topper, the tall headgear, something formal for my head]
    phrases: ["with the {}", "and the {} to match", "complete with the {}"]
    sentences: ["I'll hire the {} too", "I'm missing the {}", "chuck in the {}", "sort me out with the {}"]
    mentions: ["Does anyone still wear the {}?", "Could I buy the {} outright?", "Are accessories cleaned?"]
  waiver:
    names: [damage_cover, insurance, waiver]
    descriptions: [whether damage cover is taken, True if insured, accidental damage waiver]
    nouns: [damage cover, insurance]
    asks: ["Would you like damage cover?", "Shall I add the insurance?", "Do you want to be covered for spills?"]
    type: boolean
    values:
      "true": [add the damage cover, I'd better insure it, I'm bound to spill something, I don't want a bill if it rips, I won't risk going uninsured, I'll take the waiver]
      "false": [no insurance, I'll take my chances, skip the cover, I'm very careful so I won't need it insured, I'll pay if I wreck it, I don't want the waiver]
    mentions: ["What does the cover include?", "Is there an excess on the insurance?", "Do many get damaged?"]
  event:
    names: [event, occasion, hire_for]
    descriptions: [the event, What the suit is for, occasion]
    nouns: [event, occasion]
    asks: ["What's the event?", "What are you wearing it to?", "What's it in aid of?"]
    examples: [wedding, school prom, funeral, awards dinner, charity ball, graduation, christening, job interview, race day, film premiere, company gala]
    phrases: ["for the {}", "to wear to the {}", "for my cousin's {}"]
    sentences: ["I'm going to the {}", "it's for the {}", "I've been invited to the {}", "the event is the {}"]
    mentions: ["I missed last year's {}", "Do you get busy around {} season?", "Does the event matter?"]
  hirer:
    names: [name, hirer, customer_name]
    descriptions: [name of the hirer, Who wears the suit, customer]
    nouns: [name, hirer's name]
    asks: ["Whose name is the hire in?", "May I have your name?", "Who's wearing it?"]
    pool: person
    phrases: ["hired to {}", "labelled {}", "in the name {}"]
    sentences: ["the name's {}", "book it to {}", "{} will be wearing it", "I'm called {}"]
    mentions: ["{} measured me last time", "Is {} your tailor?", "Must the hirer show ID?"]
  chest:
    names: [chest, chest_size, jacket_size]
    descriptions: [chest in inches, Jacket size, chest measurement]
    nouns: [chest size, jacket size]
    asks: ["What's your chest size?", "What size jacket?", "How many inches round the chest?"]
    type: integer
    range: [34, 54]
    phrases: ["in a {} chest", "with a size {} jacket", "{} round the chest"]
    sentences: ["my chest is {}", "I take a {} jacket", "I'm {} across the chest", "the jacket needs to be a {}"]
    mentions: ["Do jackets go up to {}?", "I was a {} at twenty", "How do I measure my chest?"]
  waist:
    names: [waist, waist_size, trouser_size]
    descriptions: [waist in inches, Trouser size, waist measurement]
    nouns: [waist size, trouser size]
    asks: ["And your waist?", "What size trousers?", "How many inches round the middle?"]
    type: integer
    range: [28, 46]
    phrases: ["with a {} waist", "with size {} trousers", "{} round the middle"]
    sentences: ["my waist is {}", "I wear {} in trousers", "my jeans are a {}", "the trousers need to be {}"]
    mentions: ["Can a {} waist be let out?", "I dream of being a {} again", "Are the waists adjustable?"]
requests:
  deposit:
    descriptions: [deposit amount, what is paid up front]
    questions: ["Is there a deposit?", "What do I pay up front?", "How much do you hold on my card?", "Do I have to put anything down?"]
  return_by:
    descriptions: [when it must be returned, return deadline]
    questions: ["When does it have to come back?", "How long can I keep it?", "What day do I return it?", "When's it due back?"]
dialogues: |
  | | I need a navy lounge suit for a christening | colour=navy; outfit=lounge suit; event=christening
  Which fit? | request cut | Just the normal one | cut=regular

  | | I'm a 42 chest and a 36 waist | chest=42; waist=36

  What's the dress code? | request outfit | It says black tie on the invite | outfit=dinner suit

  | | I'd like the whole Scottish outfit for a Burns supper | outfit=kilt; event=Burns supper

  | | Slim fit, please | cut=slim
  How does that feel? | | I can't lift my arms. Give me the roomiest you've got | cut=loose

  And your waist? | request waist | 32, oh who am I kidding, 34 | waist=34

  In what colour? | | I'd wear anything other than beige |

  | | Grey rather than black, it's not a funeral | colour=grey

  How do you like it cut? | request cut | I've no opinion on that at all | cut=dontcare

  | | A morning suit in whatever colour's available | outfit=morning suit; colour=dontcare

  May I have your name? | request hirer | Callum Frith | hirer=Callum Frith

  | | The jacket's a 44 | chest=44
  A 44 chest? | confirm chest=44 | No, ignore me, that's an old label | chest=

  It's for a graduation, I gather? | confirm event=graduation | It is | event=graduation

  I've got you down for burgundy. | confirm colour=burgundy | That's not right |

  A waistcoat would finish it off. | offer trimmings=waistcoat | It would hide the belly too. Sold | trimmings+=waistcoat

  Can I tempt you with a top hat? | offer trimmings=top hat | I'm six foot five as it is |

  In your size there's beige, navy or burgundy. | offer colour=beige; offer colour=navy; offer colour=burgundy | The wine-coloured one | colour=burgundy

  I can do the trousers in 38 or 40. | | The bigger pair, there's a five-course meal | waist=40

  | | Can you wear a kilt if you're not Scottish? |

  | | Sorry I'm late, slim pickings for parking and I had to tie the dog up |

  | | dinner siut, balck, with a bowtie | outfit=dinner suit; colour=black; trimmings+=bow tie

  What else do you need to hire? | request trimmings | I've only got trainers, and nothing to do my cuffs up with | trimmings+=shoes; trimmings+=cufflinks

  | | I'll need shoes and a bow tie | trimmings+=shoes; trimmings+=bow tie
  What shoe size? | | Actually Dad says I can borrow his, so no shoes | trimmings-=shoes

  | | Add a top hat | trimmings+=top hat
  One top hat. | inform trimmings=top hat | My fiancée's shaking her head. A waistcoat in its place | trimmings-=top hat; trimmings+=waistcoat

  The package has a waistcoat, cufflinks and shoes. | | I'll have all that minus the cufflinks | trimmings+=waistcoat; trimmings+=shoes

  | | We're thinking charcoal | colour=grey
  Grey, lovely. | | Unset the colour, the bride hasn't signed it off | colour=

  | | Put it under Idris Kamara | hirer=Idris Kamara
  Done. | | Take Idris off it, he may not be coming | hirer=

  What's your chest size? | request chest | I was hoping you'd measure me |

  What size jacket? | request chest | I only know my jeans, they're 33 | waist=33

  Would you like damage cover? | request waiver | There'll be red wine and toddlers, so I'd better | waiver=true

  Shall I add the insurance? | | I'll risk it | waiver=false

  | | I don't want to be charged if it gets torn, so cover me for that | waiver=true

  | | I need tuxedo for conference dinner, narrow style, dark blue. Name is Andrei Popa | outfit=dinner suit; event=conference dinner; cut=slim; colour=navy; hirer=Andrei Popa

  | | trousers thirty and the jacket's er thirty eight i think yeah | waist=thirty; chest=thirty eight

  | | prom, slim, 36 chest, no insurance | event=prom; cut=slim; chest=36; waiver=false

  | | Do you take a deposit? | ?deposit

  | | It's for a wedding. When would I need to bring it back? | event=wedding; ?return_by

  | | I haven't worn one since my own graduation and that was navy and two sizes too big, anyway it's my aunt's funeral so it had better be black | event=funeral; colour=black

  | | Would a loose fit look scruffy in the photos? |

  | | No cover, thanks | waiver=false
  A replacement jacket would be 200 pounds. | | Yikes, put the cover on after all | waiver=true

  So 40 chest, 34 waist? | confirm chest=40; confirm waist=34 | The chest's right but the waist is 35 | chest=40; waist=35

  | | Something ordinary like you'd wear to the office, in a sandy colour | outfit=lounge suit; colour=beige

  | | There'll be 140 guests and I know about three of them |

  A morning suit is usual for ushers. | offer outfit=morning suit | Then I'd best fall in line. What's the deposit? | outfit=morning suit; ?deposit

  What's the event? | | rugby club dinner | event=rugby club dinner
