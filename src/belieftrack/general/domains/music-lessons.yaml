names: [music lessons, music_school, instrument tuition]
descriptions: [Sign up for music lessons, Find a teacher for an instrument or voice]
openers: [I'm interested in music lessons, "Hi, are you taking new pupils?", I've always wanted to learn an instrument, Could you tell me about tuition]
asides:
  - I'll pop the kettle on while we talk
  - My folk are all tone deaf
  - The birds were singing at 5 this morning
  - We went to see Elton John in June
  - In theory I should be working right now
  - The washing machine drums away all day so excuse the racket
slots:
  instrument:
    names: [instrument, subject, instrument_type]
    descriptions: [instrument to learn, What the lessons are in, chosen instrument]
    nouns: [instrument, subject]
    asks: ["Which instrument?", "What would you like to learn?", "What are the lessons for?"]
    values:
      piano: [I want to be a pianist, the one with eighty-eight keys, I want to learn on our old upright]
      guitar: [I want to be a guitarist, I'd like to strum chords on six strings, I want to learn my Stratocaster]
      violin: [I want to learn the fiddle, I'd love to be a violinist, the little bowed one under the chin]
      drums: [I want to be a drummer, I'd like to learn the kit, I'm keen on drumming]
      singing: [I want vocal coaching, it's my voice I want to train, I'd like to learn to sing]
      flute: [I want to be a flautist, the silver one you blow across, the woodwind you hold sideways]
    phrases: ["{} lessons", "tuition in {}", "a teacher for {}"]
    sentences: ["I want to learn {}", "it's for {}", "I'm taking up {}", "sign me up for {}"]
    mentions: ["Is {} hard to pick up?", "My uncle taught {} in the army", "Which instrument is easiest?"]
  level:
    names: [level, ability, skill_level]
    descriptions: [student's level, How experienced the student is, current ability]
    nouns: [level, standard]
    asks: ["What level are you?", "How much experience is there?", "What standard is the student?"]
    values:
      beginner: [I've never played a note, I'm starting from scratch, I'm a total novice]
      intermediate: [I'm about grade four, I'm past the basics but no expert, I'm middling]
      advanced: [I've passed grade eight, I play professionally, I'm working on a diploma]
    phrases: ["at {} level", "pitched at {} standard", "for someone {}"]
    sentences: ["my level is {}", "I'd say {}", "put me in as {}", "the student is at {} standard"]
    mentions: ["What does {} mean exactly?", "Are the {} classes full?", "Is there a test for the level?"]
  styles:
    names: [styles, genres, music_styles]
    descriptions: [styles of music, Genres the student wants to play, preferred genres]
    nouns: [styles, genres]
    asks: ["What kind of music do you want to play?", "Which styles interest you?", "Any genres to focus on?"]
    multiple: true
    values:
      classical: [I want to play Mozart, Bach and Beethoven are my goal, orchestral repertoire]
      jazz: [I want to play bebop, swing standards are my thing, I'd like to improvise like Miles Davis]
      rock: [I want to play Led Zeppelin, loud heavy riffs, AC/DC sort of stuff]
      pop: [I want to play chart hits, Taylor Swift songs, whatever's in the top forty]
      folk: [traditional tunes, jigs and reels, old ballads and sea shanties]
    phrases: ["focusing on {}", "with some {}", "in a {} style"]
    sentences: ["I'd like to play {}", "teach me {}", "{} is what I want to work on", "include {}"]
    mentions: ["Do you need theory for {}?", "My neighbours blast {} all night", "Do teachers specialise in styles?"]
  rental:
    names: [needs_rental, rent_instrument, hire]
    descriptions: [whether an instrument is rented, True if the student needs to hire one, instrument hire]
    nouns: [instrument hire, rental]
    asks: ["Do you need to hire an instrument?", "Would you like to rent one from us?", "Shall we lend you an instrument?"]
    type: boolean
    values:
      "true": [I need to rent one, I don't own an instrument, I'll have to borrow one of yours, I've nothing to practise on, add the hire, I can't buy one yet so I'll hire]
      "false": [I have my own, no rental needed, I've just bought one, I won't be hiring, there's one at home I can use, I'll bring mine]
    mentions: ["How does hire work?", "Are the rentals insured?", "Is it better to rent or buy?"]
  student:
    names: [student, pupil_name, learner]
    descriptions: [student's name, Who is taking the lessons, name of the pupil]
    nouns: [student's name, pupil]
    asks: ["Who are the lessons for?", "What's the student's name?", "Who'll be learning?"]
    pool: first name
    phrases: ["for {}", "for my child {}", "with {} as the pupil"]
    sentences: ["the student is {}", "{} will be learning", "enrol {}", "they're for {}"]
    mentions: ["My niece {} gave up after a term", "{} next door practises constantly", "Does the pupil get a certificate?"]
  teacher:
    names: [teacher, tutor, instructor]
    descriptions: [preferred teacher, Who gives the lessons, tutor's name]
    nouns: [teacher, tutor]
    asks: ["Which teacher would you like?", "Is there a tutor you have in mind?", "Who should teach?"]
    pool: person
    phrases: ["taught by {}", "with {}", "in {}'s class"]
    sentences: ["I'd like {} as the teacher", "we want to study with {}", "{} should teach", "please assign {}"]
    mentions: ["Where did {} train?", "I heard {} in concert once", "Are the teachers vetted?"]
  minutes:
    names: [lesson_minutes, duration, length]
    descriptions: [lesson length in minutes, How long each lesson lasts, minutes per lesson]
    nouns: [lesson length, duration]
    asks: ["How many minutes per lesson?", "How long should each one be?", "What lesson length?"]
    type: integer
    range: [20, 90]
    phrases: ["{} minutes each", "in {} minute sessions", "lasting {} minutes"]
    sentences: ["make them {} minutes", "{} minutes is enough", "each should run {} minutes", "I can spare {} minutes a time"]
    mentions: ["It's a {} minute drive to you", "Can a child concentrate for {} minutes?", "Does the lesson length include tuning?"]
  count:
    names: [num_lessons, lessons, block_size]
    descriptions: [number of lessons, How many lessons to book, lessons in the block]
    nouns: [number of lessons, block size]
    asks: ["How many lessons?", "How big a block do you want?", "How many sessions shall I book?"]
    type: integer
    range: [2, 24]
    phrases: ["{} lessons", "a block of {}", "for {} sessions"]
    sentences: ["book {} lessons", "I'll start with {} sessions", "we'll pay for {} up front", "{} lessons to begin with"]
    mentions: ["Could I play a tune after {} lessons?", "My friend quit after {} lessons", "Is there a minimum number of lessons?"]
requests:
  fees:
    descriptions: [lesson fees, price of tuition]
    questions: ["What are the fees?", "How much per lesson?", "What would I be paying?", "What does tuition cost?"]
  venue:
    descriptions: [where lessons are held, studio location]
    questions: ["Where are lessons held?", "Where's the studio?", "Where would we go?", "Which building is it in?"]
dialogues: |
  | | I'd like piano lessons for my daughter Amara, she's never played | instrument=piano; student=Amara; level=beginner

  | | Can I book ten lessons of 45 minutes? | count=ten; minutes=45

  What would you like to learn? | request instrument | I've always fancied being a drummer | instrument=drums
  Do you need to hire a kit? | request rental | I'll have to, yes | rental=true

  Which styles interest you? | | Jazz mainly, and a bit of folk | styles+=jazz; styles+=folk

  Which teacher would you like? | request teacher | We don't know any of them, so anyone | teacher=dontcare

  | | guitar, rock, got my own | instrument=guitar; styles+=rock; rental=false

  | | Is violin harder than flute for a small child? |

  How many lessons? | | Six, or rather eight, to cover the term | count=eight

  | | Leo would like to study with Mrs Abbott | student=Leo; teacher=Mrs Abbott

  | | I want to work on classical and pop | styles+=classical; styles+=pop
  Lovely mix. | | On reflection, rock rather than pop | styles-=pop; styles+=rock

  Lessons run 30, 45 or 60 minutes. | offer minutes=30; offer minutes=45; offer minutes=60 | The shortest, he's only six | minutes=30

  What level are you? | | I got my grade eight at school and still play daily | level=advanced

  | | Flute, please | instrument=flute
  Flute lessons, yes? | confirm instrument=flute | No, she's just changed her mind again | instrument=

  Daniel Osei has space. | offer teacher=Daniel Osei | I've heard great things, we'll go with him | teacher=Daniel Osei

  Would you like a block of 20? | | That's too much of a commitment |

  | | Sorry, I just had to pop out and rock the baby |

  What standard is the student? | request level | Hard to say, could you assess her? |

  | | I like to make better my voice, for sing the Mozart | instrument=singing; styles+=classical

  What's the student's name? | | Where are the lessons held? | ?venue

  | | Any length is fine but we only want 4 lessons | minutes=dontcare; count=4

  | | I'm not a beginner, more intermediate | level=intermediate

  | | voilin lesons for Tariq | instrument=violin; student=Tariq

  Any genres to focus on? | request styles | Anything but jazz |

  | | We'd like guitar | instrument=guitar
  Our guitar list is full until spring. | | Piano then. What are the fees? | instrument=piano; ?fees

  Shall we lend you an instrument? | | We've inherited Grandma's, thanks | rental=false

  | | uh sixty minutes and like twelve of them i guess | minutes=sixty; count=twelve

  So the pupil is Niamh? | confirm student=Niamh | She is | student=Niamh

  | | Supposing I chose drums, would I need soundproofing? |

  | | Please put us with Yuki Mori | teacher=Yuki Mori
  Done. | inform teacher=Yuki Mori | Take the teacher off again, I'd like to meet a few first | teacher=

  Are you advanced? | confirm level=advanced | Ha, no |

  | | I played violin as a boy but now it's the piano I want to learn | instrument=piano

  | | I retired in the autumn and my wife says I need a hobby, and I did love the jigs and reels in the pub in Galway, so the fiddle it is, though I haven't got one and would need yours | styles+=folk; instrument=violin; rental=true

  There's Ana Silva on Mondays or Tom Reid on Fridays. | offer teacher=Ana Silva; offer teacher=Tom Reid | The Friday teacher | teacher=Tom Reid

  | | I'd like to play jazz | styles+=jazz
  Okay. | | Plus some chart hits for parties | styles+=pop
  Jazz and pop. | inform styles=jazz; inform styles=pop | Let's lose the jazz for the first term | styles-=jazz

  How long should each one be? | request minutes | 40 | minutes=40

  | | My friend Sophie had 3 lessons and now she's in a band |

  | | Book 5 lessons | count=5
  There's a discount on 10. | offer count=10 | Can't argue with that, go ahead | count=10

  Who'll be learning? | request student | Me, I'm Hugo, and I'm starting from zero | student=Hugo; level=beginner

  | | singing 30 mins x 6 | instrument=singing; minutes=30; count=6

  | | I'll need to rent one | rental=true
  That's twelve pounds a month. | | Oh, my cousin says I can have hers, so no rental | rental=false

  You might enjoy some classical pieces. | | They put me to sleep |

  Which instrument? | | He's intermediate, I should mention | level=intermediate

  | | Fifty minutes each time | minutes=Fifty
  Fifty minutes. | | Forget the fifty, I have to check the bus times | minutes=

  | | It's for Maya, not her brother Sam, and she's happy with any style | student=Maya; styles=dontcare

  Shall I put you in at beginner level? | offer level=beginner | Probably wise | level=beginner
