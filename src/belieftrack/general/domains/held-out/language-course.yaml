names: [language course, enrol_student, LanguageSchool]
descriptions: [Enrol in a language class, Registers a learner for foreign language lessons, language tuition signup]
openers: [I want to learn a language, "Hello, I'm enquiring about classes", do u do lessons, It's time I stopped being monolingual]
asides:
  - We've just had French windows put in
  - I had a 400 day streak on an app and can't say a thing
  - My German shepherd is barking, sorry
  - Mr Dubois threw chalk at us in school
  - I did all my shopping online on Monday
  - My grammar's bad enough in English
slots:
  target:
    names: [target, language_to_learn, courseLanguage]
    descriptions: [language to be learned, What the course teaches, target language]
    nouns: [language to learn, course language]
    asks: ["Which language do you want to learn?", "What would you like to study?", "Lessons in what?"]
    values:
      Spanish: [I want to learn what they speak in Madrid, teach me Castilian]
      French: [I need to get by in Paris, teach me what they speak in Lyon]
      German: [I need the local language for Berlin, teach me Deutsch]
      Mandarin: [I need to talk to people in Beijing, teach me standard Chinese]
      Brazilian Portuguese: [I want to chat with locals in Rio, teach me what they speak in Sao Paulo]
      Arabic: [I need the language for Cairo, teach me what they speak in Jordan]
    phrases: ["{} lessons", "to learn {}", "a course in {}"]
    sentences: ["I want to study {}", "teach me {}", "I'm taking up {}", "sign me up for {}"]
    mentions: ["Is {} hard?", "My niece is studying {}", "Which languages do you teach?"]
  native:
    names: [native, first_language, motherTongue]
    descriptions: [learner's first language, Language they grew up speaking, L1]
    nouns: [first language, mother tongue]
    asks: ["What's your first language?", "What did you grow up speaking?", "Your mother tongue?"]
    examples: [English, Polish, Tamil, Spanish, Yoruba, Turkish, Cantonese, French, Ukrainian, Tagalog, Swiss German, Urdu]
    phrases: ["as a native {} speaker", "coming from {}", "for someone raised speaking {}"]
    sentences: ["my first language is {}", "I grew up speaking {}", "{} is my mother tongue", "I'm a native speaker of {}"]
    mentions: ["Do any staff speak {}?", "The waiter only spoke {}", "Why do you ask my first language?"]
  level:
    names: [level, proficiency, cefrBand]
    descriptions: [current ability, How well they speak it now, class level]
    nouns: [level, standard]
    asks: ["What level are you?", "How much do you know already?", "Where would you place yourself?"]
    values:
      complete beginner: [I don't know a word, I'm starting from scratch]
      elementary: [I know a few basic phrases, I'm about A2]
      intermediate: [I can hold a conversation with mistakes, I'm about B1]
      advanced: [I'm nearly fluent, I'm about C1]
    phrases: ["at {} level", "the {} class", "in the {} group"]
    sentences: ["I'm {}", "place me in {}", "I tested as {}", "{} is about right"]
    mentions: ["How long to reach {}?", "Is the {} class full?", "Is there a placement test?"]
  format:
    names: [format, delivery_mode, classType]
    descriptions: [how lessons are given, Teaching format, mode of study]
    nouns: [format, class type]
    asks: ["How do you want to study?", "Which format?", "What kind of lessons?"]
    values:
      classroom group: [I want to sit in a room with other learners, in person with classmates]
      private tutor: [I want one-to-one, just me and a teacher]
      self-paced: [I'll work through it alone when I can, recorded lessons in my own time]
    phrases: ["the {} option", "in {} format", "as a {} course"]
    sentences: ["I'd go for {}", "{} is how I learn", "choose {}", "I want the {} route"]
    mentions: ["Is {} more effective?", "My colleague gave up on {}", "Can formats be mixed?"]
  skills:
    names: [skills, focus_skills, priorities]
    descriptions: [skills to concentrate on, What the learner wants to improve, focus]
    nouns: [skills, priorities]
    asks: ["Which skills matter most?", "What should we focus on?", "What do you want to improve?"]
    multiple: true
    values:
      speaking: [I want to talk more, conversation practice]
      listening: [I need to understand what I hear, train my ear]
      reading: [I want to get through novels, I need to follow newspapers]
      writing: [I must compose emails, help me with essays]
      grammar: [drill me on tenses, sort out my verb endings]
    phrases: ["focused on {}", "plenty of {}", "with extra {}"]
    sentences: ["I need work on {}", "concentrate on {}", "{} is a priority", "help my {}"]
    mentions: ["Is {} examined?", "Why is {} so tough for adults?", "Which skill comes first?"]
  reason:
    names: [reason, motivation, purpose]
    descriptions: [why they are learning, Motivation in the learner's words, purpose of study]
    nouns: [reason, motivation]
    asks: ["Why are you learning?", "What's it for?", "What's your motivation?"]
    examples: [talk to my in-laws, get a promotion, pass the citizenship test, travel, keep my brain active, watch films without subtitles, study abroad, help my kids with homework, deal with overseas suppliers, retire somewhere sunny, sing opera properly, impress my girlfriend]
    phrases: ["so I can {}", "in order to {}", "because I want to {}"]
    sentences: ["I'm doing it to {}", "my reason is to {}", "I hope to {}", "the whole point is to {}"]
    mentions: ["Do many students come to {}?", "My boss learned it to {}", "Does my reason matter?"]
  hours:
    names: [hours, weekly_hours, hoursPerWeek]
    descriptions: [hours of study a week, Weekly time commitment, hrs per week]
    nouns: [weekly hours, number of hours]
    asks: ["How many hours a week?", "How much time can you give it weekly?", "Weekly hours?"]
    type: integer
    range: [1, 20]
    phrases: ["{} hours a week", "for {} hrs weekly", "at {} hours per week"]
    sentences: ["I can spare {} hours", "{} hours a week is doable", "schedule {} hours", "I'll commit {} hours weekly"]
    mentions: ["Is {} hours enough?", "I commute {} hours a week", "Does homework count in the hours?"]
  exam:
    names: [exam, wants_certificate, sitExam]
    descriptions: [whether they sit the certificate exam, True if a qualification is wanted, exam entry]
    nouns: [exam, certificate]
    asks: ["Will you sit the exam?", "Do you want a certificate?", "Shall I enter you for the qualification?"]
    type: boolean
    values:
      "true": [enter me for the exam, I need a certificate, my employer wants proof, I want a qualification for my CV, I'll sit the final test, I can't leave without a diploma]
      "false": [no exam, I don't need a certificate, I'm done with tests for life, skip the qualification, no paperwork at the end thanks, I'd rather not be assessed]
    mentions: ["Is the certificate recognised?", "When are exams held?", "What's the pass rate?"]
requests:
  tuition:
    descriptions: [course fees, price per term]
    questions: ["What are the fees?", "How much per term?", "What's tuition?", "is it costly"]
  materials:
    descriptions: [books needed, course materials]
    questions: ["Which textbook is it?", "Do I need to buy books?", "Are materials included?", "what do i need to bring"]
dialogues: |
  | | My mother tongue is Spanish and I want learn German | native=Spanish; target=German

  | | French from scratch, one to one, 3 hours a week | target=French; level=complete beginner; format=private tutor; hours=3
  That's 150 a week. | | Yikes. In a room with other people then | format=classroom group

  Why are you learning? | request reason | To argue with my landlord in Shanghai | reason=argue with my landlord in Shanghai
  So Mandarin? | confirm target=Mandarin | That's right | target=Mandarin

  What should we focus on? | | Conversation, and my tenses are a disaster | skills+=speaking; skills+=grammar
  Speaking and grammar. | inform skills=speaking; inform skills=grammar | Oh and understanding what I hear | skills+=listening

  Weekly hours? | request hours | six, no let's be realistic, two | hours=two

  | | Is Arabic harder than Mandarin? |

  Do you want a certificate? | | I'm 74, love, what would I do with it | exam=false

  Which format? | request format | Anything except self-paced, I've no discipline |

  We have elementary and intermediate places. | offer level=elementary; offer level=intermediate | The lower one | level=elementary

  | | brazillian portugese, advnced | target=Brazilian Portuguese; level=advanced

  What level are you? | | No clue till I've done your test |

  | | Pardon my French, but your website's bloody awful. What are the fees? | ?tuition

  Your mother tongue? | request native | Malayalam | native=Malayalam
  Will you sit the exam? | request exam | Yes yes, it is compulsory for visa | exam=true

  | | reading and writing | skills+=reading; skills+=writing
  Noted. | | replace writing with speaking | skills-=writing; skills+=speaking

  | | Put me in advanced | level=advanced
  Advanced, correct? | confirm level=advanced | Maybe that was cocky. No | level=

  Lessons in what? | request target | I can do about 5 hours | hours=5

  | | Not Spanish, what they speak in Rio | target=Brazilian Portuguese

  How do you want to study? | | I'm flexible on that | format=dontcare

  How about a private tutor? | offer format=private tutor | Too intense for me |

  | | Any language, honestly, I only want to meet new people | target=dontcare; reason=meet new people

  | | 10 hours weekly | hours=10
  Ten it is. | | My rota's changing, so unset the hours till I know | hours=

  | | teach me Arabic, I was raised in French | target=Arabic; native=French
  Lovely. | | any books to buy? | ?materials

  Is English your first language? | confirm native=English | No, Welsh | native=Welsh

  Spanish, German and French start next week. | | I'll have the second | target=German

  | | um I'm like B1 and I wanna do recorded stuff in my own time no tests | level=intermediate; format=self-paced; exam=false

  | | If I sat the exam, would it be oral? |

  Shall we add writing? | offer skills=writing | Good idea | skills+=writing

  | | Grammar, listening and reading | skills+=grammar; skills+=listening; skills+=reading
  That's ambitious. | | Ditch grammar, life's too short | skills-=grammar

  Did you say 8 hours? | confirm hours=8 | I did not |

  | | I'm taking up German | target=German
  German is booked. | inform target=German | Transfer's changed to Madrid, so I need their language now | target=Spanish
