names: [private tutor, tutoring_request, TutorMatch]
descriptions: [Arrange private tuition, Matches a pupil with a tutor, Collects what a tutoring agency needs to set up sessions]
openers: [We're looking for a tutor, My child needs some extra help, "Good evening, I'm enquiring about tuition", do u do tutoring]
asides:
  - I was hopeless at chemistry myself
  - Parents' evening ran 50 minutes over
  - I've just been doing the shopping online
  - Mrs Doyle next door was a headmistress
  - We were at the library on Sunday for a puppet show
  - Hold on, Zara's dropped her juice
slots:
  subjects:
    names: [subjects, subject_list, topics]
    descriptions: [subjects to be taught, What the pupil needs tutoring in, One or more school subjects]
    nouns: [subjects, topics]
    asks: ["Which subjects?", "What does the pupil need help with?", "What should the tutor teach?"]
    multiple: true
    examples: [maths, chemistry, French, English literature, algebra, physics, essay writing, Spanish, biology, computer science, history, Latin, statistics, music theory]
    phrases: ["help with {}", "tuition in {}", "some {} lessons"]
    sentences: ["she needs help in {}", "he's behind in {}", "the tutor should cover {}", "we want {} taught"]
    mentions: ["Is {} popular with your pupils?", "I dropped {} at fourteen", "Are {} tutors hard to find?"]
  stage:
    names: [stage, education_level, gradeBand]
    descriptions: [stage of education, Level the pupil studies at, School band of the learner]
    nouns: [level, stage]
    asks: ["What level is this for?", "Which stage of education?", "Where is the pupil in their schooling?"]
    values:
      primary school: [she's in second grade, he's at elementary, she's only seven]
      middle school: [he's in seventh grade, she's at junior high]
      high school: [he's a sixth former, she's in eleventh grade]
      university: [it's for my degree, she's an undergraduate]
      adult learner: [I'm retired and studying for fun, I left education decades ago]
    phrases: ["at {} level", "pitched for {}", "{} standard"]
    sentences: ["the level is {}", "it's {} work", "we need {} material", "put {} as the stage"]
    mentions: ["Is {} level dearer?", "Do you have many {} tutors?", "Where does {} level begin?"]
  venue:
    names: [venue, lesson_location, deliveryMode]
    descriptions: [where sessions happen, Setting for the lessons, How tuition is delivered]
    nouns: [venue, location, setting]
    asks: ["Where should lessons take place?", "Which setting do you prefer?", "How would you like sessions held?"]
    values:
      online: [over Zoom, by video call, remotely is easiest]
      home visit: [the tutor should come to us, at our kitchen table]
      tuition centre: [we'll come to your premises, in one of your classrooms]
      public library: [at the town reading room, where we borrow our books]
    phrases: ["the {} option", "{} sessions", "as {} lessons"]
    sentences: ["we'd pick {}", "{} works best for us", "set the venue to {}", "let's try the {} option"]
    mentions: ["Does the {} option work for fidgety kids?", "Are {} sessions shorter?", "A friend uses the {} option"]
  pupil:
    names: [pupil, student_name, learner]
    descriptions: [who is being taught, Name of the student, The person receiving tuition]
    nouns: [pupil's name, student]
    asks: ["Who's the pupil?", "What's the student's name?", "Who will be having the lessons?"]
    pool: first name
    phrases: ["for {}", "for my daughter {}", "to help {}"]
    sentences: ["the pupil is {}", "{} is the one who needs help", "my son's name is {}", "{} will be the student"]
    mentions: ["Her friend {} gets top marks", "{} sits next to him in class", "Did you ever teach a {}?"]
  tutor:
    names: [tutor, teacher_name, preferredTutor]
    descriptions: [who teaches, Tutor requested by name, The teacher the family wants]
    nouns: [tutor, teacher]
    asks: ["Which tutor would you like?", "Is there a teacher you have in mind?", "Who should teach?"]
    pool: first name
    phrases: ["taught by {}", "with {} teaching", "with {} as tutor"]
    sentences: ["we'd like {} to teach", "assign {} as the tutor", "{} should take the lessons", "our choice of teacher is {}"]
    mentions: ["What degree does {} have?", "Is {} strict?", "I saw {} on your website"]
  budget:
    names: [budget, max_hourly_rate, rateCap]
    descriptions: [most to pay per hour, Hourly budget, Upper limit on the tutor's hourly fee]
    nouns: [budget, hourly limit]
    asks: ["What's your hourly budget?", "How much can you spend an hour?", "What's the most you'd pay?"]
    type: number
    range: [15, 120]
    phrases: ["for up to {} an hour", "at {} per hour tops", "within {} hourly"]
    sentences: ["we can stretch to {} an hour", "my limit is {}", "cap it at {}", "the budget is {} per hour"]
    mentions: ["Is {} an hour typical?", "Another agency quoted {}", "The textbook alone was {}"]
  no_homework:
    names: [no_homework, homework_free, skipAssignments]
    descriptions: [whether the tutor should set no homework, True when no work is set between sessions, Homework-free tuition]
    nouns: [no-homework option, homework policy]
    asks: ["Should it be homework-free?", "Shall the tutor hold off on homework?", "Do you want no work set between lessons?"]
    type: boolean
    values:
      "true": [no homework please, school piles on enough already, don't set anything between sessions, keep all the work inside the lesson, she has no time for extra assignments, make it homework-free]
      "false": [do set homework, give him plenty to do between lessons, weekly worksheets would be good, I don't want it homework-free, she needs exercises to take away, assignments are welcome]
    mentions: ["Do tutors usually set homework?", "Who marks the homework?", "I never did my own homework"]
requests:
  credentials:
    descriptions: [the tutor's qualifications, Training and background of the tutor]
    questions: ["What are their qualifications?", "Is the tutor a trained teacher?", "What's their background?", "Do they have a degree?"]
  cancellation:
    descriptions: [cancellation terms, Policy on missed lessons]
    questions: ["What if we miss a week?", "How much notice to cancel?", "Do we pay for skipped lessons?", "What's the cancellation policy?"]
dialogues: |
  | | Ananya is in class 11 and needs physics and chemistry, online mode preferred | pupil=Ananya; stage=high school; subjects+=physics; subjects+=chemistry; venue=online

  | | Could Martin teach Joel? | tutor=Martin; pupil=Joel
  He has space. Where? | request venue | Round ours, ideally | venue=home visit

  What's your ceiling per hour? | | 45 | budget=45
  45 an hour. | inform budget=45 | We could go to 55 for someone really good | budget=55

  | | german and geography pls | subjects+=german; subjects+=geography
  Added. | | he says geography is fine now, its history thats the problem | subjects-=geography; subjects+=history

  Would you like homework set? | | Heavens no, she's drowning in it | no_homework=true

  Homework-free, then? | confirm no_homework=true | No, work him hard between lessons | no_homework=false

  Any tutor in mind? | request tutor | We don't know any of them, so anyone | tutor=dontcare

  Fiona is a retired teacher and Raj is a PhD student. | offer tutor=Fiona; offer tutor=Raj | I think the younger one doing the doctorate would click with him | tutor=Raj

  | | it's for Ella, sorry, Evie, I do that all the time | pupil=Evie

  | | Would Latin help with getting into law? |

  Where would you like lessons? | | Not online. He just plays Minecraft in another tab |

  | | need statstics help for my undergrad disertation | subjects+=statstics; stage=university

  Which level? | request stage | Her name's Noor | pupil=Noor
  And Noor's level? | request stage | Third grade | stage=primary school

  | | We'd like Simon as tutor | tutor=Simon
  Simon, is that right? | confirm tutor=Simon | No, I've muddled the name | tutor=

  What can you spend? | request budget | I'd have to talk to her father about that |

  We have a desk at our tuition centre on offer. | offer venue=tuition centre | Fine, we'll take it. What happens if she's ill one week? | venue=tuition centre; ?cancellation

  Beatrice could start right away. | | No thank you, we tried her before |

  | | Money's no object. He just has to pass calculus | budget=dontcare; subjects+=calculus

  | | I met my wife at university, in a French class as it happens |

  | | I'm 68, long out of school, and I've a mind to learn Italian at last | stage=adult learner; subjects+=Italian

  | | Biology, maths and English | subjects+=Biology; subjects+=maths; subjects+=English
  That's three subjects. | | Too many, isn't it. Just keep the maths | subjects-=Biology; subjects-=English

  So this is middle school level? | confirm stage=middle school | Uh-huh | stage=middle school

  | | The student is Kenji and the teacher we heard about is Laura. Is she properly qualified? | pupil=Kenji; tutor=Laura; ?credentials

  | | Max 30 an hour | budget=30
  Okay. | | Ignore that figure, I need to redo my sums | budget=

  | | At the public library rather than at home, our house is chaos | venue=public library

  Is the pupil Adam? | confirm pupil=Adam | Nope |

  | | okay so video calls forty bucks an hour max and please nothing for him to do in between | venue=online; budget=forty; no_homework=true

  Should we add essay writing? | offer subjects=essay writing | Good idea | subjects+=essay writing
  Anything more? | | And spelling | subjects+=spelling

  | | Is Olga good with shy kids? |
  She's very patient. | | Then we choose her | tutor=Olga

  | | Home visit for Theo | venue=home visit; pupil=Theo
  A home visit adds a travel fee. | | Oh. Do it on Teams then | venue=online
