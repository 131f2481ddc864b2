names: [bicycle shop, bike_sales, BuyBike]
descriptions: [Help a customer buy a bicycle, Pick a new bike and book a test ride]
openers: [I want to buy a bike, "Morning, I'm thinking of taking up cycling", My bike got stolen so I need another, Can you help me pick a bicycle]
asides:
  - The road outside is closed until the 12th
  - I've a mountain of ironing waiting at home
  - Your name rings a bell, have we spoken before
  - My uncle Pete rode to Paris in 1988
  - The lights keep flickering in this office
  - I had to steel myself to ring you
slots:
  style:
    names: [bike_type, style, category]
    descriptions: [type of bike, Bicycle category, what sort of bike they want]
    nouns: [type of bike, style]
    asks: ["What sort of bike?", "What kind of riding will you do?", "Which type are you after?"]
    values:
      road: [I want a racer, something with drop bars and skinny tyres, I'm going to race on tarmac]
      mountain: [I ride rocky trails, I want an MTB, it's for muddy downhill tracks]
      city: [it's for pottering round town, an upright Dutch sort, just for urban errands]
      folding: [it has to collapse for the train, one that folds up, it must pack away under my desk]
      cargo: [I need to haul two children and the shopping, one with a big box on the front, it's for carrying heavy loads]
    phrases: ["a {} bike", "one of your {} bikes", "the {} type"]
    sentences: ["I'm shopping for a {} bike", "it'll be a {} model", "a {} bike would suit me", "show me {} bikes"]
    mentions: ["Are {} bikes hard to look after?", "What does a {} bike weigh?", "My boss has a {} bike"]
  frame:
    names: [frame, frame_material, frameType]
    descriptions: [frame material, What the frame is made from, material of the bike]
    nouns: [frame material, frame]
    asks: ["Which frame material?", "What should the frame be made from?", "Any thoughts on the frame?"]
    values:
      steel: [I like chromoly, classic Reynolds tubing, the old-fashioned metal any welder can mend]
      aluminium: [an alloy frame, an alu one, the same metal as drinks cans]
      carbon: [the lightest frame there is, a composite frame, the fibre stuff the pros ride]
    phrases: ["in {}", "with a frame in {}", "built from {}"]
    sentences: ["the frame should be {}", "I fancy {}", "I'll stick with {}", "{} for the frame"]
    mentions: ["Does {} crack?", "Is {} a harsh ride?", "Why is {} priced like that?"]
  kit:
    names: [accessories, kit, fitted_extras]
    descriptions: [accessories to include, Extras sold with the bike, list of add-ons]
    nouns: [accessories, kit]
    asks: ["Any accessories?", "What shall we fit to it?", "Need any kit to go with it?"]
    multiple: true
    values:
      lights: [I'll be riding after dark, front and rear lamps, I need to see at night]
      lock: [I don't want it stolen, something to chain it up with, I need to secure it at the station]
      mudguards: [I don't want spray up my back, put fenders on, something to stop the splashes]
      basket: [a wicker thing for my shopping, somewhere on the handlebars for my bag, a holder in front for groceries]
      bell: [something to ring at walkers, I need to warn people I'm coming, a thing that goes ding]
      helmet: [something to protect my head, I need a crash hat, some safety headgear]
    phrases: ["with the {}", "and the {} fitted", "along with the {}"]
    sentences: ["I'll need the {}", "stick the {} on the bill", "I want the {} as well", "don't forget the {}"]
    mentions: ["Does the law require the {}?", "Who fits the {}?", "Are accessories guaranteed?"]
  electric:
    names: [electric, is_ebike, motor_assist]
    descriptions: [whether it is an e-bike, True for electric assist, wants a motor]
    nouns: [electric assist, motor]
    asks: ["Do you want it electric?", "Are you after an e-bike?", "Would you like a motor?"]
    type: boolean
    values:
      "true": [it should be electric, I want an e-bike, I need a push up the hills, I can't manage without a motor, one with a battery, I'd like pedal assist]
      "false": [not electric, no motor for me, I want to do all the work myself, just leg power, I don't want anything to charge, an ordinary unpowered one]
    mentions: ["How far do the electric ones go?", "Do e-bikes need a licence?", "Are the batteries safe?"]
  used:
    names: [second_hand, used, preowned]
    descriptions: [whether to buy second-hand, True for a used bike, pre-owned stock wanted]
    nouns: [second-hand option, used stock]
    asks: ["Do you want a second-hand one?", "Shall I look in the used stock?", "Are you after pre-owned?"]
    type: boolean
    values:
      "true": [I want second-hand, a used one please, I don't want to buy new, something refurbished, one that's had an owner already, look in the trade-ins]
      "false": [it must be brand new, nothing second-hand, I want to be its first owner, straight from the factory, no used ones, I don't want someone's cast-off]
    mentions: ["Where do your used bikes come from?", "Are second-hand ones serviced?", "Do you buy old bikes?"]
  make:
    names: [make, brand, manufacturer]
    descriptions: [bike brand, Manufacturer, preferred make]
    nouns: [make, manufacturer]
    asks: ["Which make do you like?", "Any manufacturer in mind?", "What brand?"]
    examples: [Trek, Giant, Specialized, Brompton, Raleigh, Cannondale, Bianchi, Cube, Santa Cruz, Gazelle, Orbea]
    phrases: ["a {}", "made by {}", "something from {}"]
    sentences: ["I've my heart set on a {}", "it's got to be {}", "find me a {}", "my pick is {}"]
    mentions: ["Is {} an Italian firm?", "Who owns {} now?", "I learned on a {}"]
  rider:
    names: [rider, rider_name, bike_for]
    descriptions: [who will ride it, Name of the rider, person the bike is for]
    nouns: [rider, rider's name]
    asks: ["Who'll be riding it?", "Who is the bike for?", "What's the rider's name?"]
    pool: first name
    phrases: ["for {} to ride", "sized for {}", "as a present for {}"]
    sentences: ["{} will be riding it", "the bike is for {}", "the rider is {}", "fit it to {}"]
    mentions: ["{} fell off a scooter once", "Is {} still your mechanic?", "Does the rider have to come in?"]
  payer:
    names: [buyer, payer, billing_name]
    descriptions: [who is paying, Name for the invoice, the buyer]
    nouns: [buyer, name on the invoice]
    asks: ["Who's paying?", "Whose name goes on the invoice?", "Who do we bill?"]
    pool: person
    phrases: ["billed to {}", "on the account of {}", "paid for by {}"]
    sentences: ["{} is paying", "invoice {}", "the bill goes to {}", "put {} on the receipt"]
    mentions: ["{} recommended you", "Did {} ever ride for your team?", "Can a company be the buyer?"]
  height:
    names: [height_cm, rider_height, height]
    descriptions: [rider height in cm, How tall the rider is, height for frame sizing]
    nouns: [height, rider's height]
    asks: ["How tall is the rider?", "What height, in centimetres?", "Can I have a height for sizing?"]
    type: integer
    range: [135, 202]
    phrases: ["for someone {} cm tall", "to fit a height of {}", "for a {} cm rider"]
    sentences: ["I'm {} cm", "the height is {}", "I stand {} centimetres", "size it for {} cm"]
    mentions: ["Is {} cm tall for a cyclist?", "My shed door is {} cm", "Does height matter much?"]
requests:
  weight:
    descriptions: [weight of the bike, how heavy it is]
    questions: ["What does it weigh?", "Is it heavy?", "How many kilos is it?", "Could I lift it upstairs?"]
  test_ride:
    descriptions: [test ride availability, whether it can be tried]
    questions: ["Can I try it first?", "Do you do test rides?", "Could I take it round the block?", "May I have a go on it?"]
dialogues: |
  | | I'd like an electric city bike with a basket | electric=true; style=city; kit+=basket
  How tall is the rider? | request height | 164 | height=164

  What kind of riding will you do? | request style | Mostly forest trails, lots of roots and jumps | style=mountain

  | | It's for Maisie, and Graham Holt is paying | rider=Maisie; payer=Graham Holt

  | | I need one I can collapse and take on the train | style=folding
  Which make do you like? | | I wouldn't know one from another, you pick | make=dontcare

  | | A carbon road bike | frame=carbon; style=road
  Those start at two thousand. | | Good grief. Aluminium, then | frame=aluminium

  | | I'm 178, no, 187, I said it backwards | height=187

  Which frame material? | request frame | I'd avoid carbon, that's all |

  | | It's a Giant I want, not a Trek | make=Giant

  | | A used cargo bike, frame can be whatever | used=true; style=cargo; frame=dontcare

  Would you like a motor? | request electric | With my knees I'll need one | electric=true

  Are you after an e-bike? | | The whole point is to get fit | electric=false

  Shall I look in the used stock? | request used | No, I've saved up for a new one | used=false

  | | The rider is Anwar | rider=Anwar
  The bike's for Anwar? | confirm rider=Anwar | Sorry, no | rider=

  A steel frame, was it? | confirm frame=steel | It was, yes | frame=steel

  You wanted a road bike? | confirm style=road | Nope |

  We've a Raleigh that would fit. | offer make=Raleigh | Oh, I had one as a boy. Wheel it out, I'll have it | make=Raleigh

  You'll want a helmet too. | offer kit=helmet | Mine's only a month old |

  There's a Cube, an Orbea and a Bianchi in your size. | offer make=Cube; offer make=Orbea; offer make=Bianchi | I'll go for the middle one | make=Orbea

  The steel one is 14 kilos and the aluminium is 11. | | Give me the lighter one | frame=aluminium

  | | Could a folding bike cope with a towpath? |

  | | We live on the main road, right by the lock on the canal |

  | | mountian bike w/ lihgts n mudgaurds | style=mountain; kit+=lights; kit+=mudguards

  Any accessories? | request kit | Something so it doesn't get nicked, and a bell | kit+=lock; kit+=bell
  A lock and a bell. | inform kit=lock; inform kit=bell | And I ride home in the dark, so whatever I need for that | kit+=lights

  | | Fit mudguards and a basket, please | kit+=mudguards; kit+=basket
  The basket won't go on those handlebars. | | Never mind that one then | kit-=basket

  | | I'll take a bell | kit+=bell
  Right you are. | | Actually the money's better spent on a helmet, so that instead | kit-=bell; kit+=helmet

  | | lock, lights, helmet | kit+=lock; kit+=lights; kit+=helmet
  That adds 130 pounds. | | lock only | kit-=lights; kit-=helmet

  | | Look for a Cannondale | make=Cannondale
  I have just one. | | Remove the make from the search, would you | make=

  | | Invoice Sandra Okoye | payer=Sandra Okoye
  I'll bill Sandra Okoye. | inform payer=Sandra Okoye | Hold on, take Sandra off, she hasn't agreed to it yet | payer=

  What height, in centimetres? | request height | She's grown so much, I'd need to measure her |

  Who's paying? | request payer | It's Leo who'll be riding it | rider=Leo

  | | I want bicycle not new, already used, without motor. My tall is 171 | used=true; electric=false; height=171

  | | okay so uh bill it to martin shaw that's me but it's for my niece er chloe | payer=martin shaw; rider=chloe

  | | How heavy is the Brompton? | ?weight

  | | I'd like a Gazelle. Can I ride it before I pay? | make=Gazelle; ?test_ride

  | | We've sold the car, which everyone says is mad, and now I've got to get the twins and a week's groceries up a hill somehow, so one of those with the big box and definitely a battery | style=cargo; electric=true

  | | If I did get an electric one, how often would I charge it? |

  What shall we fit to it? | | Lights, yes. Mudguards, no, they rattle | kit+=lights

  | | I'm after a brand new racer with the lightest frame you've got | used=false; style=road; frame=carbon

  Do you want a second-hand one? | request used | New or old, it's all the same to me | used=dontcare

  | | No motor, thanks | electric=false
  It's quite hilly where you are. | | True. All right, make it electric | electric=true

  Who is the bike for? | request rider | My dad, Walter. He's 72 | rider=Walter

  | | 2nd hand specialized, 180 cm | used=true; make=specialized; height=180

  A city bike might suit your commute. | offer style=city | I've nowhere to store a full-size one, it needs to fold | style=folding

  | | Nina at your other shop said to mention her name |

  Whose name goes on the invoice? | | Mine, Bea Lindqvist. And what does the bike weigh? | payer=Bea Lindqvist; ?weight
