names: [dry cleaning, garment_care, CleanersOrder]
descriptions: [Book clothes in for dry cleaning, Take an order at a garment cleaner's]
openers: [I've got some things that need cleaning, "Hello, is this the dry cleaner's?", I've had a bit of a laundry disaster, can i drop some clothes off]
asides:
  - Tuesday was a write-off, the boiler burst
  - I'm just finishing my coffee
  - My nan took in ironing for 30 years
  - That would suit my brother, he's so lazy
  - Is that Mrs Kim's radio I can hear
  - I got soaked waiting for the express bus
slots:
  garments:
    names: [garments, items, clothingList]
    descriptions: [items to be cleaned, Garments in the order, what the customer is handing in]
    nouns: [garments, items]
    asks: ["What are we cleaning?", "Which garments have you got?", "What are you bringing in?"]
    multiple: true
    values:
      suit: [my matching jacket and trousers, a three-piece]
      shirts: [my work button-downs, a pile of collared Oxfords]
      overcoat: [my long winter coat, a trench]
      wedding dress: [my bridal gown, the frock I got married in]
      curtains: [the living room drapes, the things off my windows]
      duvet: [my comforter, the quilt off the bed]
    phrases: ["my {} cleaned", "the {} done", "a clean for the {}"]
    sentences: ["I'm bringing the {}", "please do my {}", "there's the {} too", "book in the {}"]
    mentions: ["Could I wash the {} at home?", "Another shop ruined my {}", "Are garments tagged?"]
  speed:
    names: [speed, service_level, turnaround]
    descriptions: [service speed, How quickly the order is processed, turnaround tier]
    nouns: [turnaround, service level]
    asks: ["How fast do you need it?", "Which service level?", "What turnaround?"]
    values:
      economy: [the slowest and cheapest is fine, take as long as you like if it saves money]
      standard: [just the normal turnaround, the regular service]
      express: [as fast as humanly possible, it's an emergency, put a rush on it]
    phrases: ["on {}", "by {} service", "at {} speed"]
    sentences: ["do it {}", "I'll pay for {}", "{} service is fine", "mark the ticket {}"]
    mentions: ["How long is {} exactly?", "Last time {} took ages", "Does turnaround include Sundays?"]
  finish:
    names: [finish, return_packing, packaging]
    descriptions: [how items are returned, Packing of the cleaned clothes, presentation preference]
    nouns: [packing, finish]
    asks: ["How would you like them back?", "How shall we pack them?", "Any packing preference?"]
    values:
      on hangers: [hung up ready for the wardrobe, so I can put them straight on the rail]
      folded: [flat for my suitcase, stacked to go in a drawer]
      boxed: [in a keepsake carton, in a sturdy case with tissue]
    phrases: ["returned {}", "back {}", "all {}"]
    sentences: ["I want them {}", "send everything back {}", "{} is best", "leave them {}"]
    mentions: ["Do they crease if they're {}?", "The hotel gave them back {}", "Is the packing plastic?"]
  stain:
    names: [stain, stain_type, spotCause]
    descriptions: [what caused the stain, Substance to be spot treated, stain note for the cleaner]
    nouns: [stain, mark]
    asks: ["What's the stain?", "What was spilled?", "Do you know what made the mark?"]
    examples: [red wine, coffee, engine oil, lipstick, turmeric, ballpoint ink, grass, candle wax, blood, soy sauce, baby sick, chocolate, fake tan]
    phrases: ["the {} taken out", "treated for {}", "with the {} mark removed"]
    sentences: ["I spilled {} on it", "there's {} down the front", "the stain is {}", "it's covered in {}"]
    mentions: ["Does salt really lift {}?", "I can't stand the smell of {}", "Does an old stain cost more?"]
  drop_off:
    names: [drop_off, hand_in_date, dateIn]
    descriptions: [day the clothes come in, When the customer hands the items over, intake date]
    nouns: [drop-off day, hand-in date]
    asks: ["When will you bring them in?", "Which day are you dropping off?", "When should we expect them?"]
    type: date
    phrases: ["dropping off {}", "handed in {}", "brought in {}"]
    sentences: ["I'll bring them {}", "I can drop them round {}", "you'll have them {}", "I'm leaving them with you {}"]
    mentions: ["Do you shut early {}?", "I'm getting a haircut {}", "Does the drop-off day count as day one?"]
  pick_up:
    names: [pick_up, ready_by, dateOut]
    descriptions: [day the clothes are collected, When the order must be ready, collection date]
    nouns: [collection day, pick-up date]
    asks: ["When will you collect?", "When do you need them back?", "Ready for which day?"]
    type: date
    phrases: ["ready by {}", "to collect {}", "back by {}"]
    sentences: ["I'll fetch them {}", "I need them back {}", "have them done for {}", "I'm picking up {}"]
    mentions: ["Is there a market on {}?", "My sister flies in {}", "What if I miss the collection day?"]
  name:
    names: [name, ticket_name, customerSurname]
    descriptions: [surname for the ticket, Customer's family name, name the order is filed under]
    nouns: [name, surname]
    asks: ["Name for the ticket?", "What's the surname?", "Who do I file it under?"]
    pool: surname
    phrases: ["ticketed to {}", "filed under {}", "for the name {}"]
    sentences: ["name's {}", "it goes under {}", "family name {}", "put {} on the ticket"]
    mentions: ["Did Mr {} sell the shop?", "Dr {} swears by you", "Is the name written on the clothes?"]
  unscented:
    names: [unscented, fragrance_free, noPerfume]
    descriptions: [whether to avoid fragrance, True for perfume-free cleaning, use unscented products]
    nouns: [fragrance-free option, unscented process]
    asks: ["Do you want it fragrance-free?", "Shall we use unscented products?", "Should we leave out the perfume?"]
    type: boolean
    values:
      "true": [no fragrance, unscented please, perfume brings me out in a rash, I don't want it smelling of anything, scents give me migraines, leave out the smelly stuff]
      "false": [scented is what I want, I love that fresh perfume you use, make it smell of lavender, not the unscented one, don't skip the fragrance, give it a good spritz of scent]
    mentions: ["What's in the fragrance?", "Does unscented clean as well?", "My wife sells perfume"]
requests:
  total:
    descriptions: [price of the order, Amount due]
    questions: ["What do I owe?", "What's the total?", "How much for the lot?", "What do you charge for that?"]
  hours:
    descriptions: [opening hours, When the shop is open]
    questions: ["When do you close?", "What are your hours?", "How early do you open?", "Are you open at lunch?"]
dialogues: |
  | | One suit, gravy on the lapel, in Monday and out Wednesday | garments+=suit; stain=gravy; drop_off=Monday; pick_up=Wednesday

  | | I need it back for Saturday so I'll run it over tomorrow | pick_up=Saturday; drop_off=tomorrow
  We'll see you then. | | Make the return Friday to be safe | pick_up=Friday

  How fast do you need it? | request speed | The interview is in four hours, help | speed=express

  How shall we pack them? | request finish | However's easiest for you, love | finish=dontcare

  | | the drapes and a comforter | garments+=curtains; garments+=duvet
  Curtains and a duvet. | inform garments=curtains; inform garments=duvet | can't get the drapes down lol. do my winter coat instead | garments-=curtains; garments+=overcoat

  Shall we use unscented products? | request unscented | Yes, my son has eczema | unscented=true

  What was spilled? | request stain | tea, no I tell a lie, it was hot chocolate | stain=hot chocolate

  We can do economy at 8 or express at 20. | offer speed=economy; offer speed=express | The eight quid one | speed=economy

  | | So long as they're not folded |

  | | Do you even take wedding dresses? Asking for a friend |

  | | It's ketchup | stain=ketchup
  Ketchup, you're sure? | confirm stain=ketchup | No, come to think of it | stain=

  Boxed, as usual? | confirm finish=boxed | Not this time |

  When will you collect? | request pick_up | I'll have to look at my rota |

  Name for the ticket? | request name | Oh and they must be flat, I'm packing them for a trip | finish=folded

  | | It's curtains for United if they lose tonight |

  | | Bhaiya, shirts are having haldi marks, normal service is okay, name Chatterjee | garments+=shirts; stain=haldi; speed=standard; name=Chatterjee

  | | overcaot on hangars pls | garments+=overcoat; finish=on hangers

  It could be ready on the 19th. | offer pick_up=19th | Grand. What time do you shut? | pick_up=19th; ?hours

  Express is only five more. | offer speed=express | I'll pass |

  | | Collection day is up to you, just make it smell gorgeous | pick_up=dontcare; unscented=false

  | | Dropping off Thursday | drop_off=Thursday
  Thursday, lovely. | | Cancel that day, car's in the garage, I'll let you know | drop_off=

  A wedding dress, boxed, for Moreau? | confirm garments=wedding dress; confirm finish=boxed; confirm name=Moreau | Exactly so. And the cost? | garments+=wedding dress; finish=boxed; name=Moreau; ?total

  What's the surname? | | Nakamura | name=Nakamura

  | | so I was drinking beer right but what actually got on it was mustard | stain=mustard

  | | Standard. Not express. You overcharged me last time. | speed=standard

  | | suit and shirts | garments+=suit; garments+=shirts
  Is that everything? | | add the quilt | garments+=duvet
  That's 54 altogether. | | ouch, i'll iron the shirts myself | garments-=shirts

  You could bring it Tuesday or Sunday. | | Whichever's the weekday | drop_off=Tuesday

  | | Excuse me, I bring today the coat long for winter, without perfume please | drop_off=today; garments+=overcoat; unscented=true

  | | Under Walsh | name=Walsh
  I have no Walsh on file. | | Try my married name, Devlin | name=Devlin

  Should we leave out the perfume? | | I've no sense of smell, do as you please | unscented=dontcare
