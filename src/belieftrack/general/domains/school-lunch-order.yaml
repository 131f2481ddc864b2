names: [school lunch order, school_dinners, CanteenBooking]
descriptions: [Order a child's school lunch, Book school meals for a pupil, Parents choose canteen meals]
openers: [I need to sort out school dinners, "Hello, I'm a parent at the school", I forgot to book lunch again, Is this where I pick my child's meal]
asides:
  - He's lost his jacket again, third one this term
  - The pasta necklace she made is on our fridge
  - Parents' evening is on the 17th, isn't it
  - His goldfish died so he's a bit down
  - Mr Evans does a wonderful job with the choir
  - My laptop is nearly out of juice
slots:
  pupil:
    names: [pupil, child_name, student]
    descriptions: [child the lunch is for, Pupil's name, name of the student]
    nouns: [child's name, pupil]
    asks: ["Which child is it for?", "What's the pupil's name?", "Who will be eating?"]
    pool: first name
    phrases: ["for my son {}", "for my daughter {}", "for little {}"]
    sentences: ["my child is {}", "{} needs a lunch", "the pupil is {}", "I'm ordering for {}"]
    mentions: ["She sits next to {}", "It's {} who has the party this week", "His friend {} brings sandwiches"]
  parent:
    names: [parent, guardian_name, orderedBy]
    descriptions: [parent placing the order, Guardian's name, adult who is ordering]
    nouns: [parent's name, guardian]
    asks: ["And your own name?", "Which parent am I speaking to?", "Who is placing the order?"]
    pool: person
    phrases: ["ordered by {}", "on the account of {}", "with {} as the parent"]
    sentences: ["I'm {}, the mum", "this is his dad, {}", "my own name is {}", "the guardian is {}"]
    mentions: ["Is {} still the head teacher?", "{} from the PTA gave me the link", "I share the school run with {}"]
  main:
    names: [main, meal_choice, mainCourse]
    descriptions: [main course, Which meal the child gets, lunch choice]
    nouns: [main, meal]
    asks: ["Which main?", "What would they like to eat?", "Which meal shall I put down?"]
    values:
      pasta: [the spaghetti, the macaroni, the penne in tomato sauce]
      jacket potato: [the baked potato, a baked spud, the potato in its skin]
      fish fingers: [the fish sticks, the breaded cod, the fishy option]
      roast dinner: [the roast, meat with Yorkshire pudding and gravy, the Sunday-style lunch]
      sandwich: [a sarnie, the cold option, a butty]
      pizza: [a slice of margherita, the cheesy Italian slice, the pepperoni slice]
    phrases: ["the {}", "{} for the main", "the {} option"]
    sentences: ["she wants the {}", "he'll eat the {}", "tick the {}", "they've picked {}"]
    mentions: ["Is there egg in the {}?", "We had {} for tea last night", "Do the children like the {}?"]
  sides:
    names: [sides, vegetables, side_items]
    descriptions: [sides on the tray, Vegetables and extras, side dishes]
    nouns: [sides, side dishes]
    asks: ["Which sides?", "What should go with it?", "What else on the tray?"]
    multiple: true
    values:
      peas: [the little round green ones, some petits pois, garden peas]
      carrots: [the orange veg, carrot sticks, what rabbits eat]
      baked beans: [beans in tomato sauce, some Heinz, a spoon of beans]
      broccoli: [the little trees as he calls them, green florets, calabrese]
      salad: [lettuce and cucumber, some raw leaves, something from the salad cart]
    phrases: ["with {}", "and {} beside it", "{} as a side"]
    sentences: ["give her {}", "he likes {} with it", "put {} on the tray", "{} would be good too"]
    mentions: ["They're growing {} in the school garden", "Do you make them finish the {}?", "I hated {} at that age"]
  drink:
    names: [drink, beverage, drink_choice]
    descriptions: [drink with lunch, What the child drinks, lunchtime drink]
    nouns: [drink, lunch drink]
    asks: ["And to drink?", "Which drink?", "What should they have in their cup?"]
    values:
      milk: [the semi-skimmed, something with calcium, the dairy drink]
      water: [just from the tap, the plain jug, plain old H2O]
      juice: [the apple drink, a carton of orange, something fruity to drink]
    phrases: ["{} to drink", "with a cup of {}", "and {}"]
    sentences: ["she drinks {}", "he'd like {}", "pour them {}", "the drink is {}"]
    mentions: ["Is the {} chilled?", "He spilled {} on his reading book", "Do they get {} at break too?"]
  pudding:
    names: [pudding, wants_dessert, dessert]
    descriptions: [whether the child has pudding, Include dessert, true if dessert is allowed]
    nouns: [pudding, dessert]
    asks: ["Would they like pudding?", "Shall I include dessert?", "Is pudding allowed?"]
    type: boolean
    values:
      "true": [with pudding, she'd never forgive me if I skipped dessert, he can have afters, include the sweet, don't leave off the pudding, they've earned a treat after]
      "false": [no pudding, skip dessert, the dentist says no sweet things, he doesn't need afters, savoury only, she's not allowed dessert]
    mentions: ["What is the pudding that day?", "Do you still do pink custard?", "Is dessert included in the price?"]
  date:
    names: [date, lunch_date, mealDay]
    descriptions: [day of the lunch, Which school day, date the meal is for]
    nouns: [day, date]
    asks: ["Which day is this for?", "For what date?", "When do they need the lunch?"]
    type: date
    phrases: ["for {}", "for lunch {}", "booked for {}"]
    sentences: ["it's for {}", "she needs a dinner {}", "book it for {}", "the day is {}"]
    mentions: ["Is the school trip {}?", "He has PE {}", "Does term end {}?"]
  class:
    names: [class, class_name, form]
    descriptions: [the child's class, Class name, which class to deliver to]
    nouns: [class, form]
    asks: ["Which class are they in?", "What's the class called?", "Which form?"]
    examples: [Oak, Willow, 3B, Robins, Badgers, 5K, Reception, Kingfishers, Maple, 6W, Ladybirds]
    phrases: ["in {}", "for {} class", "sent to {}"]
    sentences: ["she's in {}", "his class is {}", "they've moved up to {}", "the form is {}"]
    mentions: ["Who teaches {}?", "Does {} eat first?", "I helped on the {} trip"]
requests:
  balance:
    descriptions: [dinner money balance, credit on the account]
    questions: ["How much dinner money is left?", "Am I in credit?", "Do I need to top up?", "What's on the account?"]
  sitting:
    descriptions: [time lunch is served, lunch sitting]
    questions: ["What time do they eat?", "When is lunch served?", "Which sitting is it?", "When's their lunch break?"]
dialogues: |
  | | Can I book fish fingers and peas for Amelia on Friday | main=fish fingers; sides+=peas; pupil=Amelia; date=Friday
  Which class is she in? | request class | Willow | class=Willow
  Pudding? | request pudding | She'd riot otherwise | pudding=true

  | | This is Karen Osei, I'm ordering for Kofi | parent=Karen Osei; pupil=Kofi

  Which main? | | He'd like the baked spud | main=jacket potato

  And to drink? | request drink | The carton of apple | drink=juice

  | | Pizza for tomorrow please | main=pizza; date=tomorrow
  Pizza tomorrow. | inform main=pizza; inform date=tomorrow | She's just told me she wants spaghetti now | main=pasta

  Which class are they in? | | Robins, sorry, that was last year, Badgers | class=Badgers

  | | Water please, not juice | drink=water

  What would they like to eat? | request main | He'll have anything apart from the roast |

  Which drink? | request drink | She's happy with any of them | drink=dontcare

  | | A sandwich, with whatever sides you've got | main=sandwich; sides=dontcare

  Which child is it for? | request pupil | Noah | pupil=Noah
  And your own name? | request parent | Beth Sinclair | parent=Beth Sinclair

  Is this for Isla in 3B? | confirm pupil=Isla; confirm class=3B | Yes, that's her | pupil=Isla; class=3B

  | | It's for Wednesday | date=Wednesday
  Wednesday's lunch? | confirm date=Wednesday | Oh no, it isn't | date=

  Does he want milk? | confirm drink=milk | No |

  Shall I add some broccoli? | offer sides=broccoli | It's worth a try | sides+=broccoli

  There's a roast dinner that day. | offer main=roast dinner | She cries if gravy touches anything |
  Pasta, then? | offer main=pasta | That always goes down well | main=pasta

  It's roast dinner or a sandwich. | | The hot one, it's freezing out | main=roast dinner

  I have spaces on the 6th and the 13th. | offer date=6th; offer date=13th | The second of those | date=13th

  | | Is the pizza made with wholemeal flour? |

  | | If he had the jacket potato would it come with butter? |

  | | Has anyone handed in a blue jacket? It went missing on Monday |

  | | fish fingrs n beens for Zac thurs | main=fish fingers; sides+=baked beans; pupil=Zac; date=thurs

  | | Carrots and peas with it | sides+=carrots; sides+=peas
  Carrots and peas. | | Apparently peas are disgusting now, so take those off | sides-=peas

  | | Give him salad | sides+=salad
  Salad added. | inform sides=salad | Could he have beans rather than that | sides-=salad; sides+=baked beans

  | | Broccoli and salad please | sides+=broccoli; sides+=salad
  Okay. | | Who am I kidding. Just carrots | sides=carrots

  Which sides? | request sides | Peas and broccoli, never beans | sides+=peas; sides+=broccoli

  | | She'll have juice | drink=juice
  Juice. | | You can take the drink off, she has her own bottle | drink=

  | | Put him down for pasta | main=pasta
  Done. | | Untick the pasta, I'll ask him tonight | main=

  Which meal shall I put down? | request main | She's in the bath, I can't ask her yet |

  For what date? | request date | He's in Kingfishers | class=Kingfishers

  | | Roast dinner but no afters | main=roast dinner; pudding=false

  Shall I include dessert? | | He's just had two fillings, so best not | pudding=false

  | | What time do they eat? And how much dinner money have we got left? | ?sitting; ?balance

  | | hiya its um Tom Reilly im ringing for Orla shes in Maple she wants the pizza | parent=Tom Reilly; pupil=Orla; class=Maple; main=pizza

  | | My son name is Yusuf. He take the macaroni and milk. Sweet after is ok | pupil=Yusuf; main=pasta; drink=milk; pudding=true

  | | normally I do a packed lunch but I'm on nights and the bread's gone mouldy and honestly it's chaos so can Poppy have a dinner on the 21st | pupil=Poppy; date=21st

  | | Arjun 5K sarnie water | pupil=Arjun; class=5K; main=sandwich; drink=water

  | | Lunch for Ella please | pupil=Ella
  For Ella. | | Sorry, wrong twin. It's Grace | pupil=Grace

  | | Her friend Mia is having pizza but Lucy wants fish fingers | pupil=Lucy; main=fish fingers

  Who is placing the order? | | I'm his grandmother, Doris Kemp, and he's Alfie | parent=Doris Kemp; pupil=Alfie

  | | No dessert for her | pudding=false
  It's apple crumble that day. | | Oh, that's her favourite. Let her have it | pudding=true

  Jacket potato with milk? | confirm main=jacket potato; confirm drink=milk | The potato's right but he drinks water | main=jacket potato; drink=water

  Which main? | request main | hes not picky u choose | main=dontcare

  | | The trip is on Tuesday so she only needs a dinner on Thursday | date=Thursday

  Same as last week, sandwich and carrots? | offer main=sandwich; offer sides=carrots | If it isn't broken, don't fix it | main=sandwich; sides+=carrots
