names: [summer_camp, holiday camp signup, CampRegistration]
descriptions: [Register a child for summer camp, Sign up for a school holiday camp]
openers: [I need something for the school holidays, "Hello, are you still taking campers?", I'd like to sign my child up, Six weeks off school and I'm desperate]
asides:
  - There's been so much drama at work
  - Prices keep climbing, don't they
  - Parenting isn't an exact science
  - I went to camp myself in 1995
  - My sister's driving me nuts today
  - Mrs Bell at school handed out your leaflet
slots:
  camper:
    names: [camper, camper_name, childName]
    descriptions: [name of the child attending, Camper's name, who is going to camp]
    nouns: [camper's name, child's name]
    asks: ["Who's coming to camp?", "What's the camper's name?", "Which child are you registering?"]
    pool: person
    phrases: ["a place for {}", "for my son {}", "to enrol {}"]
    sentences: ["the camper is {}", "I'm registering {}", "my daughter is {}", "{} is the one going"]
    mentions: ["Is {} a counsellor this year?", "Should names be sewn into clothes?", "His classmate {} went last year"]
  emergency:
    names: [emergency_contact, contact_name, nextOfKin]
    descriptions: [emergency contact, Who to call if something happens, adult to phone in an emergency]
    nouns: [emergency contact, next of kin]
    asks: ["Who's the emergency contact?", "Who do we ring if there's a problem?", "Which adult should we call first?"]
    pool: person
    phrases: ["with {} as emergency contact", "with {} to be called if needed", "listing {} as next of kin"]
    sentences: ["in an emergency ring {}", "call {} if anything happens", "the emergency contact is {}", "{} can always be reached"]
    mentions: ["Is {} your nurse?", "Must the emergency contact live nearby?", "I had a letter signed by {}"]
  track:
    names: [track, camp_type, programme]
    descriptions: [camp programme, Main focus of the camp, which camp to join]
    nouns: [programme, type of camp]
    asks: ["Which programme?", "What kind of camp?", "What should the week focus on?"]
    values:
      sports: [she wants to play ball games all day, something athletic, lots of tennis and cricket]
      drama: [he loves acting, she wants to be on stage, the theatre one]
      science: [she's always doing experiments, test tubes and microscopes, he's a budding chemist]
      sailing: [out on the dinghies, he wants to learn to handle a boat, the one on the water]
      horse riding: [she's pony mad, the equestrian one, he wants to be in the saddle]
    phrases: ["the {} camp", "on the {} programme", "a week of {}"]
    sentences: ["she's picked {}", "put him in {}", "{} is the camp we want", "enrol them for {}"]
    mentions: ["Who leads {}?", "What kit does {} need?", "His sister did {} once"]
  stay:
    names: [stay, accommodation, lodging]
    descriptions: [where the camper sleeps, Accommodation type, sleeping arrangement]
    nouns: [accommodation, sleeping arrangement]
    asks: ["Where will they sleep?", "Which accommodation?", "What about nights?"]
    values:
      tent: [under canvas, proper camping in the field, she wants to sleep outdoors]
      cabin: [in one of the log huts, a wooden chalet, the little lodges]
      dormitory: [in the big shared bunk room, in the dorm, the long room with twenty beds]
      day only: [he'll come home each evening, no overnights, she'll sleep in her own bed]
    phrases: ["the {} option", "a {} place", "on a {} basis"]
    sentences: ["we'll take the {} place", "go for {} accommodation", "tick {} for nights", "he'd like the {} option"]
    mentions: ["Is a {} place cheaper?", "Do many choose {}?", "Who supervises at night?"]
  allergies:
    names: [allergies, food_allergies, allergens]
    descriptions: [camper's allergies, Foods the child must avoid, known allergens]
    nouns: [allergies, allergens]
    asks: ["Any allergies?", "What must the kitchen avoid?", "What is your child allergic to?"]
    multiple: true
    values:
      nuts: [she reacts to cashews, almonds make him swell up, walnuts are dangerous for her]
      dairy: [milk upsets him, she can't have cheese or butter, he's lactose intolerant]
      gluten: [she's coeliac, wheat makes him ill, ordinary bread is off limits]
      eggs: [omelettes bring her out in a rash, he reacts to yolk]
      shellfish: [prawns make her sick, he can't touch crab, she's allergic to shrimp]
    phrases: ["{} noted as an allergy", "with meals free of {}", "an allergy to {} recorded"]
    sentences: ["he's allergic to {}", "she can't eat {}", "keep him away from {}", "she reacts badly to {}"]
    mentions: ["Does your kitchen use {}?", "I'm allergic to {} myself, but that's by the by", "Are staff trained for allergies?"]
  start:
    names: [start, start_date, firstDay]
    descriptions: [first day of camp, Start date, when the camper arrives]
    nouns: [start date, first day]
    asks: ["When will they start?", "What's the first day?", "When are you dropping them off?"]
    type: date
    phrases: ["starting {}", "from {}", "with drop-off {}"]
    sentences: ["she starts {}", "we'll bring him {}", "the first day should be {}", "he can begin {}"]
    mentions: ["Is there an open day {}?", "Does school break up {}?", "Can they start midweek?"]
  end:
    names: [end, end_date, lastDay]
    descriptions: [last day of camp, End date, when the camper goes home]
    nouns: [end date, last day]
    asks: ["When will they finish?", "What's the last day?", "When are you taking them home?"]
    type: date
    phrases: ["until {}", "finishing {}", "with pick-up {}"]
    sentences: ["she finishes {}", "we'll fetch him {}", "the last day will be {}", "he stays through {}"]
    mentions: ["Is the final show {}?", "Can a stay be extended?", "Is the balance due {}?"]
  age:
    names: [age, camper_age, ageYears]
    descriptions: [age of the camper, Child's age in years, how old the child is]
    nouns: [age, camper's age]
    asks: ["How old is your child?", "What age is the camper?", "And their age?"]
    type: integer
    range: [6, 16]
    phrases: ["for a {} year old", "for a child of {}", "for someone aged {}"]
    sentences: ["she's {}", "he is {} years old", "he just turned {}", "her age is {}"]
    mentions: ["Are there many aged {}?", "How are the age groups split?", "Can helpers be as young as {}?"]
  swims:
    names: [can_swim, swimmer, isSwimmer]
    descriptions: [whether the child can swim, Able to swim, true for a confident swimmer]
    nouns: [swimming ability, swimmer status]
    asks: ["Can your child swim?", "Are they a swimmer?", "Can they manage a length unaided?"]
    type: boolean
    values:
      "true": [she can swim, he's a strong swimmer, she has her 100 metre badge, he's like a fish in water, she doesn't need armbands any more, he swims for a club]
      "false": [he can't swim, she's a non-swimmer, he still needs armbands, she never learned to swim, he sinks like a stone, she's not safe out of her depth]
    mentions: ["Is there a swimming test?", "Do you teach swimming?", "What do non-swimmers do?"]
requests:
  packing:
    descriptions: [what to pack, kit list]
    questions: ["What should we pack?", "Is there a kit list?", "What does she need to bring?", "What goes in his bag?"]
  fees:
    descriptions: [camp fees, cost of the stay]
    questions: ["What are the fees?", "How much is the camp?", "What will the stay cost us?", "What's the price for those dates?"]
dialogues: |
  | | I'd like to enrol Hannah Reid, she's ten, for the sailing camp | camper=Hannah Reid; age=ten; track=sailing

  | | From 21 July until 1 August | start=21 July; end=1 August

  | | It's for Jacob Mensah, and if anything happens ring Abena Mensah | camper=Jacob Mensah; emergency=Abena Mensah

  Which programme? | request track | She'd live in a stable if we let her | track=horse riding

  | | He'd like a tent | stay=tent
  A tent place. | | He's just heard about the spiders. Can he have a cabin? | stay=cabin

  | | She finishes on the 9th, no, sorry, the 10th | end=10th

  | | Science please, not sports like last year | track=science

  Where will they sleep? | request stay | Anything but the dormitory |

  Which accommodation? | | She'll sleep anywhere, honestly | stay=dontcare

  | | He needs to start on Monday and I don't mind which programme | start=Monday; track=dontcare

  How old is your child? | request age | 11 | age=11

  What's the last day? | | August 15th | end=August 15th

  Who do we ring if there's a problem? | | Maureen Doyle | emergency=Maureen Doyle

  That's the drama camp? | confirm track=drama | Mm-hm | track=drama

  | | Starting 4 August | start=4 August
  First day 4 August? | confirm start=4 August | Wait, no | start=

  I have her as twelve, is that right? | confirm age=twelve | No, she isn't |

  There's one bed left in the dormitory. | offer stay=dormitory | We'd better snap it up | stay=dormitory

  Sailing still has places. | offer track=sailing | He gets seasick in the bath |

  Sessions begin on 7 July, 14 July and 28 July. | | The second of those | start=14 July

  There's room in sports or drama. | offer track=sports; offer track=drama | The one with less running about | track=drama

  | | Do the tents leak when it rains? |

  | | If she did horse riding, would she need her own hat? |

  What kind of camp? | | Sorry, bit of drama here, the bath's overflowing |

  | | sceince camp, hes 9, alergic to eggs | track=science; age=9; allergies+=eggs

  Any allergies? | request allergies | She's coeliac and can't have milk | allergies+=gluten; allergies+=dairy
  Gluten and dairy noted. | | And prawns, I nearly forgot | allergies+=shellfish

  | | He's allergic to nuts and eggs | allergies+=nuts; allergies+=eggs
  I've recorded both. | | The doctor says he's grown out of the egg one, so remove that | allergies-=eggs

  | | Put down a dairy allergy | allergies+=dairy
  Dairy. | inform allergies=dairy | I'm mixing up my children. This one's gluten, not dairy | allergies-=dairy; allergies+=gluten

  What must the kitchen avoid? | | Eggs are fine, it's only nuts | allergies+=nuts

  | | 3 August to 17 August | start=3 August; end=17 August
  That's two weeks. | | Clear the end date until we've booked our flights | end=

  | | Emergency contact is Peter Voss | emergency=Peter Voss
  Peter Voss. | | Take Peter off, he'll be abroad | emergency=

  When will they start? | request start | I have to check with his dad |

  What's the camper's name? | request camper | She'll be coming home every night | stay=day only

  Can your child swim? | request swims | Like an otter | swims=true

  Is he a swimmer? | | Not yet | swims=false

  | | You should know she still wears armbands | swims=false

  | | He's thirteen, swims well and wants to learn to handle a boat | age=thirteen; swims=true; track=sailing

  | | Is there a lifeguard when they swim? |

  | | we'll uh drop her off saturday and then get her on the um on the twentieth | start=saturday; end=twentieth

  | | My daughter has eight years, name is Sofia Petrova, she like very much to act in theatre | age=eight; camper=Sofia Petrova; track=drama

  | | sports, cabin, cant swim | track=sports; stay=cabin; swims=false

  | | You could try me but I'm in surgery most days with my phone in a locker, and his father's hopeless, so the person to call is his gran, Edith Clarke | emergency=Edith Clarke

  | | What does she need to bring? | ?packing

  | | He'll stay until Friday. How much will that be? | end=Friday; ?fees

  So she starts on 25 July? | confirm start=25 July | That's when she finishes. She starts on 18 July | end=25 July; start=18 July

  | | Book him from 10 August to 14 August | start=10 August; end=14 August
  10 to 14 August. | | Could he stay on to 21 August? | end=21 August
