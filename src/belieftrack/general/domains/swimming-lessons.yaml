names: [swimming lessons, swim_school, learn to swim]
descriptions: [Enrol in swimming lessons, Book a swim class at a local pool]
openers: [I'm ringing about swimming lessons, "Hi, is this the swim school?", How do I get a place in a class, We'd like to join up]
asides:
  - The traffic was down to a crawl on the ring road
  - There's a butterfly on my windowsill
  - I saw it in a private message from Karen
  - We were in Crete for 10 days last summer
  - I'm in a group chat with the other mums
  - My evening class in pottery was cancelled
slots:
  swimmer:
    names: [swimmer, swimmer_name, participant]
    descriptions: [name of the swimmer, Who is having lessons, participant's name]
    nouns: [swimmer's name, swimmer]
    asks: ["Who's going to be swimming?", "What's the swimmer called?", "Which name goes on the register?"]
    pool: first name
    phrases: ["for {}", "a place for {}", "with {} on the register"]
    sentences: ["{} is the swimmer", "I'm signing up {}", "my little one is called {}", "{} needs the lessons"]
    mentions: ["Her friend {} swims like a fish", "Is {} still a lifeguard there?", "Should I label things with the swimmer's name?"]
  guardian:
    names: [guardian, parent_name, emergency_contact]
    descriptions: [parent or guardian, Adult responsible for the swimmer, name of the parent]
    nouns: [guardian, parent's name]
    asks: ["Who's the parent or guardian?", "Which adult is responsible?", "Who do we contact in an emergency?"]
    pool: person
    phrases: ["with {} as guardian", "accompanied by {}", "with {} as the contact"]
    sentences: ["the parent is {}", "I'm the mum, {}", "{} is the guardian", "in an emergency ring {}"]
    mentions: ["{} from school suggested you", "I once met {} at a gala", "Must the guardian stay poolside?"]
  format:
    names: [class_type, format, lessonType]
    descriptions: [type of class, Lesson format, how the lessons are taught]
    nouns: [class type, format]
    asks: ["What type of class?", "Which format would suit?", "How would you like the lessons taught?"]
    values:
      group: [in with other children, a class with several others, learning alongside other people]
      private: [one-to-one, with the teacher all to herself, individual tuition]
      parent and baby: [the one where I get in with my infant, the mums and tots session, the class for newborns with a grown-up]
      crash course: [an intensive week, every day for a week, the fast-track option]
    phrases: ["the {} option", "in the {} format", "{} lessons"]
    sentences: ["we'd prefer {}", "go with the {} option", "{} sounds right for us", "enrol us in {}"]
    mentions: ["Is there a waiting list for {}?", "His cousin did the {} one", "Which format gets results?"]
  strokes:
    names: [strokes, skills, focus]
    descriptions: [strokes to work on, Skills to learn, lesson focus]
    nouns: [strokes, skills]
    asks: ["Which strokes should we work on?", "What skills are the goal?", "What should the lessons cover?"]
    multiple: true
    values:
      front crawl: [I want to learn freestyle, the fast overarm one, the face-down stroke with side breathing]
      backstroke: [swimming on her back, back crawl, the one facing the ceiling]
      breaststroke: [the one with frog legs, the froggy stroke, breast stroke]
      butterfly: [he wants to learn fly, the one with the dolphin kick, both arms over at once]
      diving: [going in head first, learning to dive, racing dives off the blocks]
    phrases: ["covering {}", "to work on {}", "with some {}"]
    sentences: ["teach {}", "the goal is {}", "{} needs practice", "concentrate on {}"]
    mentions: ["At what age do they start {}?", "I watched the {} at the Olympics", "Are there badges for strokes?"]
  session:
    names: [time_of_day, session, period]
    descriptions: [time of day, Part of the day for lessons, preferred session]
    nouns: [time of day, session]
    asks: ["What part of the day?", "Which session suits?", "When in the day can you come?"]
    values:
      morning: [before lunch, first thing, straight after breakfast]
      afternoon: [just after lunch, between two and four, when school lets out at three]
      evening: [after dinner, at seven or eight at night, the latest session of the day]
    phrases: ["in the {}", "for the {} session", "during the {}"]
    sentences: ["the {} is best", "we're free in the {}", "pick the {} slot", "it has to be the {}"]
    mentions: ["Is the water colder in the {}?", "I walk the dog in the {}", "Which session is quietest?"]
  nervous:
    names: [nervous, afraid_of_water, isAnxious]
    descriptions: [whether the swimmer fears water, True if nervous in the pool, anxious swimmer]
    nouns: [nervousness note, fear of water]
    asks: ["Is the swimmer nervous of water?", "Any fear of the pool?", "Does the water make them anxious?"]
    type: boolean
    values:
      "true": [she's scared of water, he's very nervous, she clings to the side and cries, he isn't confident at all, deep water makes me panic, she's terrified of going under]
      "false": [he's fearless in water, she isn't nervous, he jumps straight in, she loves being in the pool, water doesn't worry me, he's perfectly confident]
    mentions: ["How do you handle nervous children?", "Is fear of water common?", "Are teachers trained for anxious swimmers?"]
  pool:
    names: [pool, venue, centre]
    descriptions: [which pool, Leisure centre for the lessons, venue name]
    nouns: [pool, venue]
    asks: ["Which pool?", "Where would you like to swim?", "Which centre is handiest?"]
    examples: [Riverside, Victoria Baths, Northgate Leisure Centre, Parkside, Oasis, Kings Lido, Westfield Academy, Aqua Vale, Hillcrest, Marina Centre, Tudor Grange]
    phrases: ["at {}", "over at {}", "held at {}"]
    sentences: ["we'd go to {}", "{} is our pool", "book it at {}", "our choice of venue is {}"]
    mentions: ["Does {} have a slide?", "I had my tenth birthday at {}", "How warm is the pool?"]
  age:
    names: [age, swimmer_age, ageYears]
    descriptions: [swimmer's age, Age in years, how old the swimmer is]
    nouns: [age, swimmer's age]
    asks: ["How old is the swimmer?", "What age are they?", "And the age?"]
    type: integer
    range: [2, 16]
    phrases: ["for a child of {}", "aged {}", "for my {} year old"]
    sentences: ["she's {}", "he's just turned {}", "the swimmer is {} years old", "age is {}"]
    mentions: ["I didn't learn until I was {}", "Is {} too late to start?", "Are classes split by age?"]
  metres:
    names: [distance_m, can_swim_metres, currentDistance]
    descriptions: [metres they can swim now, Current unaided distance, distance in metres]
    nouns: [distance, current distance]
    asks: ["How many metres can they swim?", "How far can they go unaided?", "What distance can they manage?"]
    type: integer
    range: [5, 100]
    phrases: ["for someone who swims {} metres", "starting from {} metres", "with a {} metre badge"]
    sentences: ["she can manage {} metres", "he swims {} metres", "the furthest so far is {} metres", "I can do {} metres"]
    mentions: ["Is the pool {} metres long?", "We parked {} metres away", "How do you test the distance?"]
requests:
  term_fee:
    descriptions: [fee per term, cost of lessons]
    questions: ["How much is a term?", "What do lessons cost?", "What's the fee for that?", "How dear is it?"]
  kit:
    descriptions: [what to bring, kit needed]
    questions: ["What should we bring?", "Does she need goggles?", "Is a hat required?", "What kit do we need?"]
dialogues: |
  | | My son Alfie is 6 and I'd like him in a group class | swimmer=Alfie; age=6; format=group
  Is he nervous of water? | request nervous | Quite the opposite, we can't get him out | nervous=false

  | | She's nine and can swim 25 metres | age=nine; metres=25

  Which format would suit? | | One-to-one, I think | format=private

  | | I'm Joanne Pike and it's for my daughter Esme | guardian=Joanne Pike; swimmer=Esme

  Which pool? | request pool | We drive, so it makes no odds | pool=dontcare

  | | backstroke + diving, evenings, Parkside | strokes+=backstroke; strokes+=diving; session=evening; pool=Parkside

  How old is the swimmer? | | Seven. What am I saying, she was eight last week | age=eight

  | | Is butterfly bad for the shoulders? |

  | | He should work on front crawl and breaststroke | strokes+=front crawl; strokes+=breaststroke
  Noted. | | He says his breaststroke's fine, so only the crawl | strokes-=breaststroke

  There are places in the morning and the evening. | offer session=morning; offer session=evening | The early one | session=morning

  | | She screams if her face gets wet, so she'll need someone patient | nervous=true

  | | We'll go to Victoria Baths | pool=Victoria Baths
  Victoria Baths, have I got that? | confirm pool=Victoria Baths | No | pool=

  We run a crash course at half term. | offer format=crash course | That would be just the thing before our holiday | format=crash course

  Could you come in the afternoon? | | She still naps then |

  | | Good morning! Sorry, my toddler's just learned to crawl and he's off |

  How far can they go unaided? | request metres | I'd need to ask his dad |

  | | I am adult, 34 years, I have big fear from the water | age=34; nervous=true

  Who's the parent or guardian? | | What does he need to bring? | ?kit

  | | Any time of day, but it must be at Oasis | session=dontcare; pool=Oasis

  | | Not a group, she gets distracted. Private please | format=private

  | | brestroke lessons for Kai hes 11 | strokes+=breaststroke; swimmer=Kai; age=11

  Which session suits? | request session | Anything but mornings |

  | | Afternoons please | session=afternoon
  Afternoon it is. | inform session=afternoon | Oh, she's got Brownies. Switch to the evening | session=evening

  Any fear of the pool? | | A fair bit, yes | nervous=true

  | | he does about um ten metres and he's he's five | metres=ten; age=five

  The swimmer is Zara? | confirm swimmer=Zara | Yes, and I'm her dad, Imran Shah | swimmer=Zara; guardian=Imran Shah

  | | If we went private, could I watch? |

  | | Put Gran as the guardian, Olive Marsh | guardian=Olive Marsh
  Olive Marsh. | | Better remove her name until I've asked her | guardian=

  Is she 4? | confirm age=4 | No, she's not |

  | | I want the class where I get in the water with my baby. How much is it? | format=parent and baby; ?term_fee

  What should the lessons cover? | request strokes | Everything apart from butterfly | strokes+=front crawl; strokes+=backstroke; strokes+=breaststroke; strokes+=diving

  | | His sister Ruby did 50 metres when she was 7 |

  Riverside is indoors and Kings Lido is open air. | offer pool=Riverside; offer pool=Kings Lido | Indoors, definitely | pool=Riverside

  | | So I've gone and entered a triathlon, my own fault, and I can just about do 40 metres before I'm gasping, and apparently I need freestyle | metres=40; strokes+=front crawl

  | | She wants to learn diving | strokes+=diving
  The diving pit is shut this term. | | Butterfly instead, then | strokes-=diving; strokes+=butterfly

  What distance can they manage? | | 15 | metres=15

  Shall we add backstroke? | offer strokes=backstroke | Why not | strokes+=backstroke

  | | noah, 3, not scared | swimmer=noah; age=3; nervous=false

  What's the swimmer called? | request swimmer | We can only do after dinner, by the way | session=evening

  | | The crash course, please | format=crash course
  Booked. | | Undo the crash course, I'm not sure we're here that week | format=

  Who do we contact in an emergency? | request guardian | Marcus Bell | guardian=Marcus Bell

  Would private lessons interest you? | offer format=private | He'd be lonely without other kids, so the group one | format=group

  | | We used to go to Hillcrest but we'd like Aqua Vale now | pool=Aqua Vale

  Which strokes should we work on? | | I'll leave that to the teacher | strokes=dontcare

  | | He can do 20 metres | metres=20
  Great. | | He's telling me it's 30 now. And he's twelve | metres=30; age=twelve
