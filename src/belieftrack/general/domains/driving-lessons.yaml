names: [driving lessons, driving_school, LessonBooking]
descriptions: [Book lessons with a driving instructor, Driving school scheduler, Arranges in-car tuition for learners]
openers: [I want to learn to drive, "Hiya, are you taking new learners?", It's time I got my licence, looking for driving lessons]
asides:
  - My dad passed first time in 1987 and won't let us forget it
  - I've lost the manual for my washing machine
  - The bus was 25 minutes late again
  - They're digging up Station Road at the moment
  - My cousin Leo just bought a Fiesta
  - Our office has automatic doors that never open
slots:
  gearbox:
    names: [gearbox, transmission, carType]
    descriptions: [type of car to learn in, Transmission of the tuition vehicle, Which kind of car the lessons use]
    nouns: [transmission, type of car]
    asks: ["What kind of car do you want to learn in?", "Which transmission?", "What gearbox would you like?"]
    values:
      manual: [I want to learn stick, I want to change gear myself, the kind with a clutch]
      automatic: [let the car change gear for me, a petrol car with no clutch]
      electric: [I'd like to learn in an EV, one that you plug in]
    phrases: ["{} lessons", "in the {} car", "to learn in the {}"]
    sentences: ["I'm going with {}", "teach me in the {}", "it has to be {}", "I've chosen {}"]
    mentions: ["Is {} harder?", "My mum's car is {}", "Do {} lessons cost more?"]
  level:
    names: [level, experience, learnerStage]
    descriptions: [how much the learner has driven, Current driving experience, Stage the pupil is at]
    nouns: [level, experience level]
    asks: ["How much driving have you done?", "What stage are you at?", "What's your experience?"]
    values:
      complete beginner: [I've never sat behind a wheel, I don't know which pedal is which]
      partly trained: [I've had a handful of lessons, I got halfway with another school]
      test ready: [I only need polishing before the exam, my last instructor said I could pass now]
      refresher: [I passed years ago and haven't driven since, I have a licence but I'm rusty]
    phrases: ["at {} level", "the {} course", "as {}"]
    sentences: ["class me as {}", "my level is {}", "I'd say {}", "I belong in the {} group"]
    mentions: ["What counts as {}?", "How long is the {} course?", "My friend did your {} package"]
  skills:
    names: [skills, focus_areas, topicsToPractise]
    descriptions: [things to practise, Skills the lessons should cover, Manoeuvres and situations to work on]
    nouns: [skills, focus areas]
    asks: ["What do you want to work on?", "Any skills to focus on?", "Which things need practice?"]
    multiple: true
    values:
      parallel parking: [I need to learn reversing into a kerbside gap, teach me to slot in between two parked cars]
      roundabouts: [I need help with traffic circles, let's practise rotaries]
      hill starts: [I keep rolling back on slopes, teach me to pull away uphill]
      motorway driving: [get me onto the freeway, I want to try the M6]
      night driving: [I want practice in the dark, take me out with the headlights on after sunset]
    phrases: ["practice at {}", "covering {}", "with a focus on {}"]
    sentences: ["I need work on {}", "let's cover {}", "I want to crack {}", "include some {}"]
    mentions: ["Do they test you on {}?", "My sister moans about {}", "Do most people struggle with {}?"]
  pickup:
    names: [pickup, pickup_address, startPoint]
    descriptions: [where the lesson starts, Street where the learner is collected, Pick-up location]
    nouns: [pickup point, starting address]
    asks: ["Where should we collect you?", "Where does the lesson start?", "What's the pickup street?"]
    pool: street
    phrases: ["from {}", "starting at {}", "with pickup on {}"]
    sentences: ["collect me from {}", "I'll be waiting on {}", "start at {}", "fetch me at {}"]
    mentions: ["Is {} on the test route?", "There's a speed camera on {}", "Is your office still on {}?"]
  dropoff:
    names: [dropoff, drop_off_address, endPoint]
    descriptions: [where the lesson ends, Street where the learner is left afterwards, Drop-off location]
    nouns: [drop-off point, finishing address]
    asks: ["Where should we leave you?", "Where does the lesson finish?", "And the drop-off street?"]
    pool: street
    phrases: ["ending at {}", "finishing on {}", "with drop-off at {}"]
    sentences: ["drop me at {}", "I need to end up on {}", "leave me at {} afterwards", "we can finish at {}"]
    mentions: ["Is {} one-way now?", "I once got lost near {}", "How bad is the traffic on {}?"]
  lessons:
    names: [lessons, lesson_count, blockSize]
    descriptions: [number of lessons, How many lessons to buy, Size of the lesson block]
    nouns: [number of lessons, block size]
    asks: ["How many lessons?", "What size of block do you want?", "How many shall I book?"]
    type: integer
    range: [2, 40]
    phrases: ["{} lessons", "a block of {}", "{} sessions"]
    sentences: ["I'll take {} lessons", "book {} to begin with", "sign me up for {} sessions", "{} lessons should do it"]
    mentions: ["Would {} lessons be enough?", "My brother needed {}", "Is a block of {} discounted?"]
  theory:
    names: [theory_passed, has_theory, theoryDone]
    descriptions: [whether the theory test is passed, True if the learner holds a theory certificate, Written test already passed]
    nouns: [theory test, theory pass]
    asks: ["Have you passed your theory?", "Is the written test done?", "Do you hold a theory certificate?"]
    type: boolean
    values:
      "true": [I've passed my theory, the written test is behind me, I've got the theory certificate, I aced the hazard perception and the questions, theory's all done, I don't need to sit the theory again as I passed]
      "false": [I haven't done my theory, I failed the written test, my theory is next month, I'm still revising the Highway Code for it, no theory pass yet, my theory certificate expired]
    mentions: ["How hard is the theory?", "Where's the theory centre?", "Do you sell theory books?"]
requests:
  rate:
    descriptions: [price per lesson, Hourly tuition rate]
    questions: ["What's your hourly rate?", "How much per lesson?", "What do lessons go for?", "What are the fees like?"]
  pass_rate:
    descriptions: [the school's pass rate, Share of pupils who pass]
    questions: ["What's your pass rate?", "Do most of your pupils pass?", "How many get through first go?", "How good are your results?"]
dialogues: |
  | | never driven in my life, want 10 lessons in an automatic | level=complete beginner; lessons=10; gearbox=automatic

  | | Get me from Albion Street and leave me at College Road after | pickup=Albion Street; dropoff=College Road
  From Albion Street to College Road. | inform pickup=Albion Street; inform dropoff=College Road | Argh, other way round | pickup=College Road; dropoff=Albion Street

  Which transmission? | request gearbox | Stick shift, my truck's got one | gearbox=manual

  What needs practice? | | Roundabouts terrify me, and I always roll backwards on slopes | skills+=roundabouts; skills+=hill starts
  We'll cover both. | | Put parallel parking in there as well | skills+=parallel parking

  Theory passed? | request theory | Missed it by one mark | theory=false

  | | Got my theory last week!! so now I need actual lessons | theory=true

  | | let's do twelve no make it fifteen lessons | lessons=fifteen

  Where should we drop you? | request dropoff | Wherever we happen to be, I'll walk | dropoff=dontcare

  Blocks come in 5, 10 or 20. | offer lessons=5; offer lessons=10; offer lessons=20 | Biggest one | lessons=20

  | | If I pass in an electric can I still drive a manual? |

  | | I have licence from Brazil since 2009 but many years I don't drive, I need remember | level=refresher

  | | Pickup is Mill Lane | pickup=Mill Lane
  And the drop-off? | | Same place | dropoff=Mill Lane

  | | manuel car, 8 lesons | gearbox=manual; lessons=8
  Eight lessons, right? | confirm lessons=8 | no | lessons=

  How many lessons? | request lessons | Depends what my nan gives me for my birthday |

  What level are you at? | | What's your pass rate first? | ?pass_rate

  Where do we collect you? | request pickup | I need finishing at Harbour Way, that's where I work | dropoff=Harbour Way

  | | I want night driving and motorway driving | skills+=night driving; skills+=motorway driving
  No problem. | | Mum says not the motorway yet | skills-=motorway driving

  Our electric car has spaces this month. Interested? | offer gearbox=electric | Yeah why not | gearbox=electric

  How about a block of 30? | | Thirty? I'm not made of money |

  | | There was a crash on Queens Avenue, took me 40 minutes to get home |

  | | Any gearbox will do, I'm test ready and just need 3 sessions | gearbox=dontcare; level=test ready; lessons=3

  Shall I put you as a complete beginner? | confirm level=complete beginner | No, I did six or so hours with another school before they folded | level=partly trained

  | | Don't pick me up on Park Crescent, there's nowhere to stop |

  | | Work on hill starts please | skills+=hill starts
  Hill starts, got it. | | Y'know what, do roundabouts in place of that | skills-=hill starts; skills+=roundabouts

  | | End the lesson at Vine Street | dropoff=Vine Street
  Okay. | | Remove that drop-off, my shifts might be moving | dropoff=

  You've got your theory certificate, correct? | confirm theory=true | Yes sir, cleared it already | theory=true

  | | Not automatic, manual. And how much an hour? | gearbox=manual; ?rate

  The instructor can meet you on Canal Row or outside the library on King Street. | | By the library's easier | pickup=King Street

  | | Automatic please | gearbox=automatic
  How many lessons? | request lessons | six | lessons=six
  Six in the automatic. | | Thinking about it I'd sooner have the plug-in one | gearbox=electric

  Are you test ready? | confirm level=test ready | Ha, hardly |
