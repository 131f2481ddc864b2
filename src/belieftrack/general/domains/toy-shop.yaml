names: [toy shop, toy_finder, ToyStore]
descriptions: [Find a toy for a child, Suggest and order children's toys]
openers: [I need to buy a toy, "Hello, I've a child's party coming up", I'm hopeless at presents for kids, Could you suggest something from the toy department]
asides:
  - It's a puzzle to me where the year has gone
  - There was no space in the car park
  - My train was 25 minutes late
  - I'll pay by plastic when I come in
  - Mrs Dunn next door is an absolute doll
  - I worked in a shop like yours in 1994
slots:
  toy:
    names: [toy_type, category, kind]
    descriptions: [kind of toy, Toy category, what sort of toy to find]
    nouns: [kind of toy, category]
    asks: ["What kind of toy?", "What do they like playing with?", "Which aisle shall we start in?"]
    values:
      puzzle: [a jigsaw, a picture to piece together, some sort of brain teaser]
      doll: [a pretend baby to dress, something like a Barbie, a dolly]
      building set: [something like Lego, bricks to construct things with, a construction kit]
      soft toy: [a teddy, something cuddly for bedtime, a plushie]
      train: [a little railway, an engine with tracks, a choo-choo]
      craft kit: [something with glue and glitter, an arty box for making things, beads and paints and so on]
    phrases: ["a {}", "some sort of {}", "a nice {}"]
    sentences: ["I'll get a {}", "they've asked for a {}", "find me a {}", "a {} is the plan"]
    mentions: ["Is a {} educational?", "They got a {} last year", "Does a {} have small parts?"]
  themes:
    names: [themes, interests, likes]
    descriptions: [themes the child likes, Child's interests, topics to match]
    nouns: [themes, interests]
    asks: ["What are they into?", "Any favourite themes?", "What interests should I match?"]
    multiple: true
    values:
      dinosaurs: [he's mad about the T. rex, anything prehistoric, she knows every kind of stegosaurus]
      space: [she wants to be an astronaut, rockets and planets, he loves the moon and stars]
      farm animals: [cows and sheep, he loves pigs and hens, she moos at everything in the barn]
      pirates: [treasure maps and eye patches, he shouts ahoy all day, skull and crossbones stuff]
      fairy tales: [princesses and dragons, she loves Cinderella, once upon a time stuff]
    phrases: ["about {}", "with {} on it", "themed on {}"]
    sentences: ["they're keen on {}", "the current craze is {}", "look for {}", "{} would go down well"]
    mentions: ["Why do children like {} so much?", "I was into {} myself once", "Which themes sell best?"]
  made:
    names: [material, made_of, toyMaterial]
    descriptions: [toy material, What it is made of, material preference]
    nouns: [material, finish]
    asks: ["What should it be made of?", "Does the material matter?", "Which material do you prefer?"]
    values:
      wood: [a wooden one, carved from beech, something in timber]
      plastic: [a moulded wipe-clean one, ordinary ABS is good, a PVC one]
      fabric: [a cloth one, something sewn, a felt one]
      metal: [a die-cast one, an old-style tin one, something in steel]
    phrases: ["made of {}", "in {}", "a {} version"]
    sentences: ["it should be {}", "I'd sooner have {}", "keep to {}", "her parents want {}"]
    mentions: ["Is {} safe to chew?", "Does {} last?", "Mine were all {} back then"]
  noisy:
    names: [makes_sound, sounds, withSound]
    descriptions: [whether the toy makes sounds, True for a toy with sound, sound effects wanted]
    nouns: [sound, sound effects]
    asks: ["Do you want one that makes sounds?", "Should it have sound effects?", "Would you like a noisy one?"]
    type: boolean
    values:
      "true": [it should make sounds, the louder the better, one that talks or sings, not a silent one, I want it to beep and roar, it has to play tunes]
      "false": [no sounds, it must be silent, the parents would never forgive a noisy one, nothing that beeps, I value my peace and quiet, loud things frighten her]
    mentions: ["Do the noisy ones have a volume switch?", "How loud do they get?", "Do sounds drain the batteries?"]
  child:
    names: [child_name, child, for_whom]
    descriptions: [child's name, Who the toy is for, name of the child]
    nouns: [child's name, name]
    asks: ["What's the child called?", "Who's getting the toy?", "Which name goes on the tag?"]
    pool: first name
    phrases: ["for little {}", "for my godchild {}", "tagged for {}"]
    sentences: ["the child is called {}", "it's for young {}", "{} is getting it", "it's {} whose birthday it is"]
    mentions: ["{} on your till was so helpful", "My dentist is called {}", "Can you print a name on it?"]
  character:
    names: [character, franchise, licence]
    descriptions: [favourite character, TV or book character, franchise to look for]
    nouns: [character, franchise]
    asks: ["Any favourite character?", "Is there a show they love?", "Which character should it be?"]
    examples: [Bluey, Paddington, Peppa Pig, Spider-Man, Miffy, Pikachu, Elsa, Peter Rabbit, Moomin, Sonic, Hello Kitty]
    phrases: ["featuring {}", "with {} on the box", "from the {} range"]
    sentences: ["it has to be {}", "the favourite is {}", "get one with {}", "they worship {}"]
    mentions: ["Is {} still on telly?", "Who is {} anyway?", "I'm sick of hearing about {}"]
  age:
    names: [age, child_age, ageYears]
    descriptions: [child's age, Age in years, how old the child is]
    nouns: [age, age group]
    asks: ["How old is the child?", "What age is it for?", "And their age?"]
    type: integer
    range: [2, 12]
    phrases: ["for a {} year old", "for age {}", "to suit a child of {}"]
    sentences: ["she's {}", "he's just turned {}", "the child is {} years old", "they'll be {}"]
    mentions: ["Is {} too old for toys?", "I had one when I was {}", "Are the age labels strict?"]
  copies:
    names: [quantity, qty, how_many]
    descriptions: [number of toys, How many to buy, quantity]
    nouns: [quantity, number of toys]
    asks: ["How many do you want?", "What quantity?", "How many shall I put by?"]
    type: integer
    range: [2, 15]
    phrases: ["{} of them", "{} the same", "a quantity of {}"]
    sentences: ["I'll buy {}", "put {} aside", "I need {} of those", "make it {} toys"]
    mentions: ["Would {} fit in one bag?", "She already owns {} of them", "Is there a limit per customer?"]
requests:
  stock:
    descriptions: [whether it is in stock, availability]
    questions: ["Have you got it in?", "Is it in stock?", "Are there any left?", "Is it on the shelf now?"]
  safety:
    descriptions: [safety information, safety warnings for the toy]
    questions: ["Is it safe?", "Any choking hazard?", "Has it been safety tested?", "Are there warnings on the box?"]
dialogues: |
  | | I'm looking for a wooden train for a 3 year old | made=wood; toy=train; age=3
  Should it have sound effects? | request noisy | Heavens, no | noisy=false

  | | I need 2 jigsaws, they're for twins who are 6 | copies=2; toy=puzzle; age=6

  What are they into? | request themes | Rockets, planets, all that | themes+=space

  | | Something cuddly for my granddaughter Isla to take to bed | toy=soft toy; child=Isla

  | | A doll, I think | toy=doll
  The dolls are over here. | inform toy=doll | Her mum's just texted, she wants a craft kit now | toy=craft kit

  How old is the child? | request age | Seven. No, eight, he had a birthday | age=eight

  Which material do you prefer? | | Anything that isn't plastic |

  | | It's Bluey she likes, not Peppa Pig | character=Bluey

  Any favourite character? | request character | He'll be happy with any of them | character=dontcare

  | | Something with pirates, I don't mind what sort of toy | themes+=pirates; toy=dontcare

  How many do you want? | request copies | Four | copies=Four

  | | It's for Mateo | child=Mateo
  Mateo on the tag? | confirm child=Mateo | No, wait, don't | child=

  For a five year old, you said? | confirm age=five | Yes, that's her | age=five

  Was it metal you wanted? | confirm made=metal | No |

  A building set is always popular. | offer toy=building set | That'd keep him busy for hours, good idea | toy=building set

  We've lots with dinosaurs. | offer themes=dinosaurs | He's grown out of those |

  I have Miffy, Moomin or Paddington. | offer character=Miffy; offer character=Moomin; offer character=Paddington | The bear, please | character=Paddington

  There's a plastic version and a fabric one. | | The softer one | made=fabric

  | | Would a puzzle be too hard for a 2 year old? |

  | | We've no space left in the flat, I keep treading on things |

  | | dinasour bilding set age 9 | themes+=dinosaurs; toy=building set; age=9

  | | She likes fairy tales and farm animals | themes+=fairy tales; themes+=farm animals
  Anything else? | | Oh, and lately anything with a triceratops | themes+=dinosaurs

  | | Try pirates or space, he loves both | themes+=pirates; themes+=space
  Here's a galleon with a skeleton crew. | | That would give him nightmares. Leave pirates out | themes-=pirates

  | | Farm animals, please | themes+=farm animals
  Farm animals it is. | inform themes=farm animals | I'm told that was last month. Switch it to princesses and castles | themes-=farm animals; themes+=fairy tales

  | | It must have Sonic on it | character=Sonic
  Those are all sold out. | | Drop the character then | character=

  | | Put 12 by for the party bags | copies=12
  That's 12. | | Erase the 12, I haven't had all the replies | copies=

  What do they like playing with? | request toy | I hardly know the boy, I'd have to ask |

  What's the child called? | request child | She's nearly ten, well, she's nine | age=nine

  Would you like a noisy one? | request noisy | Absolutely, it's revenge on my brother | noisy=true

  | | They live in a tiny flat with a newborn, so it mustn't make a peep | noisy=false

  | | I want one that sings when you squeeze it | noisy=true

  | | For my nephew Yusuf, he have 4 years, he like very much the cow and the sheep | child=Yusuf; age=4; themes+=farm animals

  | | uh three of the the tin trains and they're for five year olds | copies=three; made=metal; toy=train; age=five

  | | pikachu plushie x 2 in stock? want them | character=pikachu; toy=soft toy; copies=2; ?stock

  | | Are there any bits a toddler could swallow? | ?safety

  | | I went to three shops yesterday and got nowhere, and Poppy's sister got a doll so it can't be that or there'll be war, so for Poppy I thought one of those boxes with glitter and glue | child=Poppy; toy=craft kit

  | | If I bought 10, would you knock something off? |

  Do you want one that makes sounds? | | Either way is fine | noisy=dontcare

  | | I'd like a Peter Rabbit puzzle. Have you any in? | character=Peter Rabbit; toy=puzzle; ?stock

  | | Two, please | copies=Two
  Two, then. | inform copies=Two | Better make it three or the youngest will cry | copies=three

  What should it be made of? | request made | Her parents only allow wooden things | made=wood

  | | lego type thing, 11 yo, space not pirates | toy=building set; age=11; themes+=space

  | | I remember getting a train for Christmas in 1971 |

  This one roars when you press it. Shall I go with sound? | offer noisy=true | She'd be terrified | noisy=false

  Who's getting the toy? | | Archie. It's from his uncle Ben | child=Archie
