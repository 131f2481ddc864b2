names: [cattery, cat_boarding, cat hotel]
descriptions: [Book a cattery stay, Board a cat while the owner is away]
openers: [I need somewhere for my cat to stay, "Hello, have you any space?", We're going on holiday and can't take the cat, I'm enquiring about boarding]
asides:
  - It's been so wet here all week
  - Our flight is at 6 in the morning
  - My first cat was called Sooty and lived to 19
  - We're staying in a luxury villa for once
  - The whole family has had colds
  - I've got a dry cough so excuse me
slots:
  cat:
    names: [cat_name, pet_name, guest]
    descriptions: [name of the cat, What the cat is called, pet's name]
    nouns: [cat's name, pet name]
    asks: ["What's your cat called?", "Who will be staying with us?", "And the cat's name?"]
    examples: [Mittens, Oscar, Luna, Biscuit, Mr Whiskers, Cleo, Tigger, Marmalade, Pickle, Nala, George, Miso]
    phrases: ["for {}", "a place for {}", "for my cat {}"]
    sentences: ["the cat is called {}", "her name is {}", "he answers to {}", "{} is the one staying"]
    mentions: ["Next door's cat is called {}", "Is {} a common name for cats?", "Do you put the cat's name on the door?"]
  owner:
    names: [owner, owner_name, customer]
    descriptions: [owner's name, Person making the booking, name of the owner]
    nouns: [owner's name, owner]
    asks: ["And your own name?", "Who's the owner?", "Whose cat is it?"]
    pool: person
    phrases: ["owned by {}", "with {} as the owner", "billed to {}"]
    sentences: ["the owner is {}", "my own name is {}", "the cat belongs to {}", "it's {} calling"]
    mentions: ["Our vet is {}", "Does {} still run the place?", "Must the owner sign anything?"]
  pen:
    names: [pen_type, room, accommodation]
    descriptions: [type of pen, Accommodation for the cat, room type]
    nouns: [pen, accommodation]
    asks: ["Which pen would you like?", "What sort of accommodation?", "Which type of room?"]
    values:
      standard: [the basic pen, your cheapest room, just an ordinary one]
      family: [the one for several cats together, a shared pen for the siblings, the multi-cat room]
      luxury: [your poshest room, the deluxe suite, the very best you have]
      garden view: [a pen overlooking the lawn, one where she can watch the bird table, a room facing the flower beds]
    phrases: ["a {} pen", "in the {} room", "with {} accommodation"]
    sentences: ["we'll take the {} pen", "reserve a {} room", "I'd go for {}", "put her in {}"]
    mentions: ["How big is the {} pen?", "Is the {} room heated?", "Can I see the pens first?"]
  food:
    names: [food, diet, food_type]
    descriptions: [what the cat eats, Type of food, diet during the stay]
    nouns: [food, diet]
    asks: ["What does your cat eat?", "Which food shall we give?", "What's the diet?"]
    values:
      wet: [she eats pouches, he has tins, meat in jelly only]
      dry: [he eats kibble, just the crunchy biscuits, she only has the hard nuggets]
      raw: [he eats uncooked meat, she's on the BARF diet, nothing cooked for him]
      prescription: [she's on the vet's renal food, he has a prescribed diet, only the medical food from the vet]
    phrases: ["on {} food", "with {} meals", "fed a {} diet"]
    sentences: ["she eats {} food", "give him {} food", "the diet is {}", "stick to {} food"]
    mentions: ["Is {} food better for their teeth?", "The shop was out of {} food", "Where do you keep the food?"]
  care:
    names: [extras, extra_care, addOns]
    descriptions: [extra care wanted, Optional services during the stay, add-ons]
    nouns: [extras, extra care]
    asks: ["Any extra care?", "Would you like to add any services?", "Is there anything special we should do?"]
    multiple: true
    values:
      brushing: [comb her coat, he needs grooming or he mats, have her brushed]
      medication: [he needs his tablets, give her the insulin, she has eye drops twice a day]
      playtime: [someone should play with him, wave a feather toy for her, give him a game each day]
      photo updates: [send me pictures, text me a snap now and then, I'd like to see photos while I'm away]
      claw trim: [clip his nails, her claws need cutting, take the points off his claws]
    phrases: ["with {}", "including {}", "and {} on top"]
    sentences: ["she'll need {}", "please add {}", "sign him up for {}", "we'd like {}"]
    mentions: ["Who does the {}?", "The other place made a fuss about {}", "Are extras billed daily?"]
  vaccinated:
    names: [vaccinated, jabs_current, isVaccinated]
    descriptions: [whether vaccinations are up to date, True if the cat is vaccinated, vaccination status]
    nouns: [vaccination status, vaccination record]
    asks: ["Are the vaccinations up to date?", "Has your cat had its boosters?", "Is the cat vaccinated?"]
    type: boolean
    values:
      "true": [she's fully vaccinated, he had his booster last month, her jabs are current, he's never missed an injection, the vet card is all up to date, no shots are outstanding]
      "false": [he isn't vaccinated, her booster is overdue, she's never had jabs, we missed this year's shots, the vaccinations have lapsed, he still needs his injections]
    mentions: ["Which jabs do you require?", "Do indoor cats need vaccinating?", "Do you check the vaccination card?"]
  drop:
    names: [check_in, drop_off_date, arrival]
    descriptions: [drop-off date, First day of the stay, when the cat arrives]
    nouns: [drop-off date, arrival day]
    asks: ["When are you dropping off?", "When does the stay begin?", "What's the arrival day?"]
    type: date
    phrases: ["from {}", "arriving {}", "dropping off {}"]
    sentences: ["I'll bring her in {}", "the stay starts {}", "he'll arrive {}", "drop-off is {}"]
    mentions: ["She saw the vet {}", "Is there a viewing day {}?", "What do I bring on the arrival day?"]
  pick:
    names: [check_out, pick_up_date, departure]
    descriptions: [collection date, Last day of the stay, when the cat goes home]
    nouns: [collection date, pick-up day]
    asks: ["When will you collect?", "When does the stay end?", "What's the going-home day?"]
    type: date
    phrases: ["until {}", "collecting {}", "going home {}"]
    sentences: ["I'll fetch him {}", "the stay ends {}", "keep her till {}", "pick-up is {}"]
    mentions: ["His birthday is {}", "Are you shut {}?", "What if I miss the collection date?"]
requests:
  nightly:
    descriptions: [price per night, boarding cost]
    questions: ["How much a night?", "What's the nightly rate?", "What will the stay cost?", "What are your prices?"]
  hours:
    descriptions: [opening hours, when reception is open]
    questions: ["What are your opening hours?", "When is reception open?", "What time do you close?", "How early do you open?"]
dialogues: |
  | | I'd like to book Luna in from July 3 to July 17 | cat=Luna; drop=July 3; pick=July 17
  Are her vaccinations up to date? | request vaccinated | She had her booster in May | vaccinated=true

  | | I'm Peter Hale and the cat's George | owner=Peter Hale; cat=George

  What does your cat eat? | | Only pouches, he's very fussy | food=wet

  Which pen would you like? | request pen | The cheapest will do | pen=standard

  | | He needs his thyroid tablets and I'd love a picture now and again | care+=medication; care+=photo updates

  | | drop fri collect mon, dry food | drop=fri; pick=mon; food=dry

  Which food shall we give? | request food | She'll eat anything | food=dontcare

  | | What's the difference between the luxury pen and the standard? |

  When will you collect? | | The 9th. No, we land late, the 10th | pick=10th

  | | Please add brushing and a claw trim | care+=brushing; care+=claw trim
  Both added. | | She'll have your hand off, best skip the claws | care-=claw trim

  We've a garden view or a family pen left. | offer pen=garden view; offer pen=family | She does love looking outside, so that one | pen=garden view

  | | I'll bring him on Sunday | drop=Sunday
  Arriving Sunday? | confirm drop=Sunday | Oh, no, that can't be right | drop=

  Has your cat had its boosters? | | They're a bit overdue, I'm ashamed to say | vaccinated=false

  | | We're off to a family wedding and the forecast is wet, typical |

  Would she like daily playtime? | offer care=playtime | She's seventeen, she only sleeps |

  I can upgrade him to luxury. | | He deserves it | pen=luxury

  When does the stay end? | request pick | We haven't booked the flight home yet |

  | | My cat, his name Pasha, he eat only meat not cooked | cat=Pasha; food=raw

  And your own name? | request owner | The cat's Waffles, did I say? | cat=Waffles
  You did now. And yours? | | Oh, Jill Turnbull | owner=Jill Turnbull

  | | Any pen is fine, she arrives on the 5th | pen=dontcare; drop=5th

  | | Not dry food, he's on a prescription diet | food=prescription

  | | Keep her until Tuesday | pick=Tuesday
  Until Tuesday. | inform pick=Tuesday | Could we extend that to Thursday? | pick=Thursday

  | | luxery pen for Smudge, hes vacinated | pen=luxury; cat=Smudge; vaccinated=true

  What's the diet? | | Anything except raw |

  Is the owner Carmen Diaz? | confirm owner=Carmen Diaz | That's me | owner=Carmen Diaz

  | | How much is it per night, and when are you open? | ?nightly; ?hours

  | | so we'd we'd be picking up on the twentieth and um bringing her the twelfth | pick=twentieth; drop=twelfth

  | | If he needed medication one day, could you give it? |

  | | I'd like photo updates | care+=photo updates
  Certainly. | | There's no signal on the boat, actually. Change that to playtime | care-=photo updates; care+=playtime

  Is he on wet food? | confirm food=wet | He isn't, no |

  | | They're brothers and need to share one pen | pen=family

  | | A garden view please | pen=garden view
  That's a bit extra. | | Then leave the pen undecided while I talk to my partner | pen=

  We could take her on 1 August or 4 August. | offer drop=1 August; offer drop=4 August | The second | drop=4 August

  | | My mother's cat Felix stayed with you for 2 weeks and came home fat |

  Is the cat vaccinated? | request vaccinated | yes | vaccinated=true

  | | She's a rescue, we call her Dot, dear little thing, terribly long fur that knots if it isn't combed every day, and I go into hospital tomorrow so she'd come then | cat=Dot; care+=brushing; drop=tomorrow

  Any extra care? | | All of them except medication | care+=brushing; care+=playtime; care+=photo updates; care+=claw trim

  | | He has kibble | food=dry
  Dry food. | inform food=dry | My wife's shouting that he's moved on to tins | food=wet

  Could you collect on Boxing Day? | offer pick=Boxing Day | We'll still be in Scotland |

  | | owner S. Kowalski, cat Bean, no jabs yet | owner=S. Kowalski; cat=Bean; vaccinated=false

  What's your cat called? | | Sir Pounce | cat=Sir Pounce

  | | From Wednesday to Saturday please | drop=Wednesday; pick=Saturday
  Wednesday to Saturday. | | Cross out Saturday, the return's up in the air | pick=

  Shall we trim her claws while she's here? | | My sofa would thank you | care+=claw trim

  When are you dropping off? | request drop | Any day that suits you, but I'll fetch him on March 8 | drop=dontcare; pick=March 8

  | | Just a standard pen. What would that cost? | pen=standard; ?nightly
