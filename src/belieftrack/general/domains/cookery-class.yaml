names: [cookery_class, cooking school, KitchenWorkshop]
descriptions: [Book a cookery class, Reserve places on a hands-on cooking course]
openers: [I'd like to learn to cook, "Hi there, I saw you run cooking lessons", Can I get onto one of your courses, It's time I stopped living on toast]
asides:
  - It's baking hot in this office
  - My Italian teacher has moved to Leeds
  - I was feeding the fish when you answered
  - They've advanced my meeting to 3 o'clock
  - Good evening, by the way
  - Our oven is 17 years old
slots:
  topic:
    names: [topic, cuisine, course_subject]
    descriptions: [what the class teaches, Cuisine or subject, class topic]
    nouns: [topic, cuisine]
    asks: ["What would you like to learn?", "Which cuisine?", "Which course interests you?"]
    values:
      Italian: [I want to make fresh pasta, risotto and gnocchi, the food of Tuscany]
      Indian: [I want to master biryani, dal and naan, a proper tikka masala]
      Mexican: [tacos and guacamole, I want to press my own tortillas, enchiladas and mole]
      baking: [cakes and pastries, I want to get my sourdough right, bread and buns]
      knife skills: [I want to chop like a chef, slicing and dicing, I keep cutting my fingers and need teaching]
    phrases: ["the {} class", "a lesson in {}", "on the {} course"]
    sentences: ["teach me {}", "I've decided on {}", "enrol me in {}", "the {} workshop is the one"]
    mentions: ["Is the {} class messy?", "Who teaches {}?", "A colleague raved about the {} one"]
  level:
    names: [level, experience, skillLevel]
    descriptions: [cooking experience, Skill level, how experienced the student is]
    nouns: [level, experience level]
    asks: ["What's your level?", "How much cooking have you done?", "How would you rate yourself in the kitchen?"]
    values:
      beginner: [I can't boil an egg, I'm a complete novice, I've never cooked in my life]
      intermediate: [I know the basics, I'm a decent home cook, I'm about average]
      advanced: [I used to be a chef, I'm highly experienced, give me your most demanding group]
    phrases: ["at {} level", "in the {} group", "pitched at {} cooks"]
    sentences: ["I'd call myself {}", "my level is {}", "put me with the {} lot", "I need the {} stream"]
    mentions: ["What does {} assume you know?", "Is the {} group big?", "Can I change level afterwards?"]
  session:
    names: [session, time_of_day, slot]
    descriptions: [part of the day, Session time, when in the day the class runs]
    nouns: [session, time of day]
    asks: ["Which session?", "What part of the day?", "When in the day can you come?"]
    values:
      morning: [before lunch, first thing, straight after breakfast]
      afternoon: [after lunch, between lunch and teatime, once midday is past but before five]
      evening: [after work, at night, once it's dark]
      all day: [from morning till night, the full-length one, the nine-to-five course]
    phrases: ["the {} session", "in the {} slot", "the {} sitting"]
    sentences: ["the {} session suits me", "I'll come to the {} one", "book the {} slot", "I can only do the {} class"]
    mentions: ["Is food provided at the {} session?", "Does the {} one overrun?", "Which session fills first?"]
  avoid:
    names: [avoid, excluded_ingredients, doesNotEat]
    descriptions: [ingredients to avoid, Foods the student does not eat, what to leave out of the recipes]
    nouns: [foods to avoid, excluded ingredients]
    asks: ["Is there anything you don't eat?", "What should we leave out?", "Which ingredients are off the menu for you?"]
    multiple: true
    values:
      pork: [I don't eat bacon or ham, nothing from a pig, no pancetta]
      fish: [I can't bear salmon or cod, no anchovies, nothing with fins]
      alcohol: [I'm teetotal, no wine in the sauces, nothing boozy]
      chilli: [I can't take spicy heat, no hot peppers, jalapeños are too much for me]
      mushrooms: [no fungi, porcini make me gag, keep the shiitake away]
    phrases: ["without {}", "with recipes free of {}", "leaving out {}"]
    sentences: ["I don't eat {}", "I have to avoid {}", "keep {} out of it", "I won't touch {}"]
    mentions: ["Where do you source your {}?", "Do many people avoid {}?", "How do you handle substitutions?"]
  places:
    names: [places, attendees, numStudents]
    descriptions: [number of places, How many people attend, students to enrol]
    nouns: [number of places, headcount]
    asks: ["How many places?", "How many will be cooking?", "How many aprons shall I lay out?"]
    type: integer
    range: [2, 12]
    phrases: ["{} places", "for {} cooks", "spaces for {}"]
    sentences: ["{} of us want to learn", "reserve {} places", "we're {} students", "I'm paying for {} people"]
    mentions: ["Have you got {} hobs?", "How big are the classes?", "Would {} get a private lesson?"]
  date:
    names: [date, class_date, lessonDay]
    descriptions: [date of the class, Lesson day, which day to attend]
    nouns: [date, class day]
    asks: ["Which date would you like?", "What day shall I book?", "On which day can you attend?"]
    type: date
    phrases: ["for {}", "the one running {}", "attending {}"]
    sentences: ["I'd like to come {}", "{} is clear in my diary", "we can attend {}", "sign us up for {}"]
    mentions: ["Is the farmers' market on {}?", "When do new dates go up?", "Is anyone in the office {}?"]
  student:
    names: [student, student_name, attendeeName]
    descriptions: [who takes the class, Student's name, name for the certificate]
    nouns: [student's name, name on the certificate]
    asks: ["Who's taking the class?", "What name for the certificate?", "Who is the student?"]
    pool: person
    phrases: ["for {} to attend", "with {} as the student", "as a present for {}"]
    sentences: ["{} will take the class", "the student is {}", "the certificate should say {}", "{} is the one learning"]
    mentions: ["Did {} train with you?", "Do students get a certificate?", "I've got a cookbook by {}"]
  chef:
    names: [chef, tutor, preferred_chef]
    descriptions: [chef teaching the class, Preferred tutor, who leads the lesson]
    nouns: [chef, tutor]
    asks: ["Which chef would you like?", "Who do you want as tutor?", "Whose lesson shall I book?"]
    pool: person
    phrases: ["with chef {}", "tutored by {}", "run by {}"]
    sentences: ["I want to learn from {}", "{} should be the tutor", "book the one {} teaches", "the chef I'd like is {}"]
    mentions: ["Was {} on television?", "Does {} have a restaurant?", "Are the chefs strict?"]
  take_home:
    names: [take_home, takeaway_box, packLeftovers]
    descriptions: [whether the food is boxed to take home, Take the dishes home, true if leftovers are packed]
    nouns: [take-home box, doggy bag]
    asks: ["Do you want to take your food home?", "Shall we box up what you make?", "Will you want a doggy bag?"]
    type: boolean
    values:
      "true": [box it up for me, I'll take my dishes home, my family will want to taste it later, I'm not leaving without the leftovers, I'd like a doggy bag, that'll be tomorrow's lunch so pack it]
      "false": [no box needed, I'll eat it all there, I can't carry food on my bike, don't pack anything, give the leftovers to the staff, I won't be taking any away]
    mentions: ["Are the boxes recyclable?", "How long do leftovers keep?", "Do most people take it home?"]
requests:
  menu:
    descriptions: [dishes cooked in the class, class menu]
    questions: ["What will we be making?", "Which dishes are covered?", "What's on the menu?", "What recipes do we do?"]
  price:
    descriptions: [price per place, class fee]
    questions: ["How much is a place?", "What's the course fee?", "What does it cost per head?", "How dear is it?"]
dialogues: |
  | | Two places on the Italian class this Thursday, in the evening | places=Two; topic=Italian; date=this Thursday; session=evening

  | | It's for Martin Lowe and he'd like to be taught by Asha Rao | student=Martin Lowe; chef=Asha Rao

  How much cooking have you done? | request level | I once set fire to a pan of water | level=beginner
  And what would you like to learn? | request topic | How to make a decent loaf | topic=baking

  | | I'll do the morning session | session=morning
  Morning it is. | | I've just remembered the boiler man's coming. After lunch instead | session=afternoon

  | | The Indian one, no, what am I saying, Mexican | topic=Mexican

  | | I'm intermediate, I wouldn't say advanced | level=intermediate

  Which session? | | Any apart from the morning |

  Which chef would you like? | request chef | I don't know them, so whoever's teaching | chef=dontcare

  | | Knife skills, and I'm flexible on the date | topic=knife skills; date=dontcare

  How many places? | request places | Three | places=Three

  What name for the certificate? | | Yuki Tanaka | student=Yuki Tanaka

  Who do you want as tutor? | | Pierre Marchand | chef=Pierre Marchand

  You'd like the all day course? | confirm session=all day | I would | session=all day

  | | Book 19 November | date=19 November
  19 November, have I heard right? | | No, sorry, ignore that | date=

  And you're advanced? | confirm level=advanced | Heavens, no |

  A place has come up with Lena Fischer. | offer chef=Lena Fischer | I've got all her books, how wonderful | chef=Lena Fischer

  The Mexican class has space. | offer topic=Mexican | I did that one in the spring |

  It runs on 2 February and 16 February. | offer date=2 February; offer date=16 February | The sooner the better | date=2 February

  This month we have Indian, baking and Italian. | | The middle one sounds good | topic=baking

  | | Do you need your own knives for knife skills? |

  | | If four of us came, would we share a bench? |

  Which cuisine? | request topic | Two seconds, the Indian takeaway's at the door |

  | | begginer itallian for 2 plese | level=beginner; topic=Italian; places=2

  Is there anything you don't eat? | request avoid | Pork, and I don't drink so no wine in things | avoid+=pork; avoid+=alcohol

  | | Leave out fish and mushrooms | avoid+=fish; avoid+=mushrooms
  No fish or mushrooms. | | I can cope with mushrooms really, so they can go back in | avoid-=mushrooms

  | | I can't handle anything spicy hot | avoid+=chilli
  We'll omit the chilli. | inform avoid=chilli | Nor bacon or ham, please | avoid+=pork

  | | She doesn't eat pork | avoid+=pork
  Noted. | | I've got that wrong, pork's fine, it's fish she won't eat | avoid-=pork; avoid+=fish

  What should we leave out? | | I love chilli, it's only mushrooms I can't stand | avoid+=mushrooms

  | | Baking with Tom Ashby | topic=baking; chef=Tom Ashby
  He's fully booked until May. | | Remove the chef from my request for now | chef=

  | | Evening, please | session=evening
  You're in the evening group. | | Undo the evening, I need to check about a sitter | session=

  Which date would you like? | request date | I haven't got my diary on me |

  What's your level? | | There'll be five of us | places=five

  Shall we box up what you make? | request take_home | Oh, do | take_home=true

  Do you want to take your food home? | | I'm going straight on to the theatre, so I can't | take_home=false

  | | I'd like to bring some back for my wife to try | take_home=true

  | | Afternoon session, and don't bother with a doggy bag | session=afternoon; take_home=false

  | | Can the leftovers be frozen? |

  | | erm the one where you do tacos and that on er on saturday if you can | topic=Mexican; date=saturday

  | | In my country I was working ten years as chef, now I want learn the biryani and dal | level=advanced; topic=Indian

  | | baking, 4 of us, after work, no booze | topic=baking; places=4; session=evening; avoid+=alcohol

  | | I'm Carol Dunn but it's not for me, I can cook perfectly well, it's for my son Adam Dunn who's off to university and has never so much as made toast | student=Adam Dunn; level=beginner

  | | What dishes would we be making? | ?menu

  | | Six places. What's that per head? | places=Six; ?price

  So the student is Rosa Marin? | confirm student=Rosa Marin | She's the chef I want. The student is me, Ian Frost | chef=Rosa Marin; student=Ian Frost

  | | I'd like to learn fresh pasta | topic=Italian
  What part of the day? | request session | I work for myself so it's all the same | session=dontcare
