names: [fitness_class, class booking, StudioTimetable]
descriptions: [Book a place in an exercise class, Sign up for a group workout session]
openers: [I'd like to join a class, "Hi, I need to get moving again", Can I reserve a spot at the studio, Looking at your timetable]
asides:
  - My head's spinning with all these passwords
  - We're away on Boxing Day
  - I left my keys under the mat
  - The dog has eaten one of my trainers
  - I did a marathon back in 2011
  - Carla from work never stops talking about you
slots:
  activity:
    names: [activity, class_type, className]
    descriptions: [type of class, Which class to attend, kind of exercise]
    nouns: [class, class type]
    asks: ["Which class?", "What kind of exercise are you after?", "What would you like to try?"]
    values:
      yoga: [I want to do sun salutations, the one with downward dog, some vinyasa]
      spinning: [indoor cycling, the one on the bikes, I want to pedal to music]
      boxing: [I want to punch something, gloves and pads, a bit of sparring]
      dance: [Zumba or the like, something with choreography, I want to salsa myself fit]
      water aerobics: [the one in the pool, aquafit, exercising in the shallow end]
    phrases: ["a {} class", "a spot in {}", "the {} session"]
    sentences: ["sign me up for {}", "I want to give {} a go", "I'll do {}", "it's {} I'm interested in"]
    mentions: ["Is {} bad for the knees?", "My wife swears by {}", "What should people wear for {}?"]
  intensity:
    names: [intensity, effort_level, pace]
    descriptions: [how hard the class is, Intensity, effort level wanted]
    nouns: [intensity, effort level]
    asks: ["How hard do you want to work?", "What intensity?", "Which effort level suits you?"]
    values:
      gentle: [nothing strenuous, the lightest you do, I'm recovering so I need to take it slowly]
      moderate: [a middling effort, enough to get a bit puffed, somewhere between light and brutal]
      intense: [the hardest one going, I want to be dripping with sweat, push me to my limit]
    phrases: ["something {}", "at the {} level", "the {} version"]
    sentences: ["keep it {}", "I like my workouts {}", "I'm up for something {}", "the {} group is right for me"]
    mentions: ["What counts as {}?", "Who usually goes to the {} one?", "How do you grade the intensity?"]
  kit:
    names: [kit, equipment, borrowItems]
    descriptions: [equipment to borrow, Items the studio should provide, loan kit]
    nouns: [loan kit, equipment]
    asks: ["What do you need to borrow?", "Any equipment?", "What should we put out for you?"]
    multiple: true
    values:
      mat: [something to lie on, padding for the floor]
      towel: [something to dry off with, something to mop my face]
      locker: [somewhere safe for my bag, a place to lock up my valuables, storage for my laptop]
      heart monitor: [something to track my pulse, a chest strap, a gadget that shows my BPM]
    phrases: ["with a {}", "and the loan of a {}", "a {} set aside"]
    sentences: ["I need to borrow a {}", "put a {} out for me", "lend me a {}", "I'll be wanting a {}"]
    mentions: ["Is there a deposit for a {}?", "Do you sell a decent {}?", "How often is the kit washed?"]
  instructor:
    names: [instructor, teacher, coachName]
    descriptions: [preferred instructor, Who teaches the class, coach requested]
    nouns: [instructor, teacher]
    asks: ["Which instructor?", "Whose class would you like?", "Who do you want teaching?"]
    pool: first name
    phrases: ["taught by {}", "with {} instructing", "led by {}"]
    sentences: ["I want {} as my teacher", "put me in the class {} runs", "{} is the coach I like", "I'll train under {}"]
    mentions: ["Is {} back from holiday?", "Where did {} qualify?", "Are the instructors first-aiders?"]
  attendee:
    names: [attendee, member_name, participant]
    descriptions: [who is attending, Name of the participant, name for the register]
    nouns: [name, participant name]
    asks: ["Who's attending?", "What name for the register?", "Who is the place for?"]
    pool: person
    phrases: ["a place for {}", "registered to {}", "with {} on the register"]
    sentences: ["my name is {}", "the place is for {}", "{} will be attending", "put {} on the list"]
    mentions: ["Is {} still the manager?", "Does my name go on a public list?", "I heard about you from {}"]
  day:
    names: [day, class_date, sessionDate]
    descriptions: [day of the class, Date to attend, which day]
    nouns: [day, class date]
    asks: ["What day?", "Which day can you come?", "For what date?"]
    type: date
    phrases: ["for {}", "a session {}", "coming in {}"]
    sentences: ["I can train {}", "{} is my day off", "I'll be in {}", "reserve it for {}"]
    mentions: ["Is the sauna open {}?", "Does the timetable change weekly?", "Will the builders be there {}?"]
  time:
    names: [time, class_time, startsAt]
    descriptions: [class start time, Time of the session, when it begins]
    nouns: [class time, time]
    asks: ["What time?", "Which session time?", "When in the day suits?"]
    type: time
    phrases: ["at {}", "the {} class", "beginning at {}"]
    sentences: ["I'll do the {} one", "{} fits round work", "I can make it for {}", "get me into the session at {}"]
    mentions: ["Is reception staffed at {}?", "Are the showers busy at {}?", "How early should I arrive?"]
  first_time:
    names: [first_time, is_new, firstVisit]
    descriptions: [whether this is their first visit, New to the studio, true for first-timers]
    nouns: [first-visit status, newcomer status]
    asks: ["Is this your first visit?", "Are you new here?", "Will it be your first time with us?"]
    type: boolean
    values:
      "true": [it's my first time, I'm new here, I've never been before, I haven't set foot in the place, I only joined yesterday and haven't been yet, you won't have seen me before]
      "false": [I've been before, I'm a regular, it's not my first time, I come every week, I'm hardly new, I was in last month]
    mentions: ["Do first-timers get a discount?", "Is there an induction for newcomers?", "What happens on a first visit?"]
  weekly:
    names: [weekly, recurring, repeat_booking]
    descriptions: [whether to repeat every week, Recurring booking, true for a standing weekly place]
    nouns: [weekly repeat, recurring booking]
    asks: ["Shall I repeat it every week?", "Do you want a standing place?", "Should this recur?"]
    type: boolean
    values:
      "true": [make it every week, set it to repeat, I want a standing place, I don't want to rebook each time, keep my spot from now on, not just the once but weekly]
      "false": [just this once, it's a one-off, don't repeat it, I can't commit to every week, a single session only, no recurring booking]
    mentions: ["Can weekly bookings be paused?", "Is it cheaper if it repeats?", "How do standing places work?"]
requests:
  spaces:
    descriptions: [places left in the class, remaining capacity]
    questions: ["How many places are left?", "Is it nearly full?", "How many spots remain?", "How full is the class?"]
  studio:
    descriptions: [which room the class is in, studio location]
    questions: ["Which studio is it in?", "What room do I go to?", "Where's the class held?", "Which floor is it on?"]
dialogues: |
  | | I'd like yoga on Wednesday at 6:30 pm | activity=yoga; day=Wednesday; time=6:30 pm

  | | I've had a rotten week and I want to hit a punchbag as hard as you'll let me | activity=boxing; intensity=intense

  | | It's for Joanne Kerr, in Miguel's class | attendee=Joanne Kerr; instructor=Miguel

  | | Book me into spinning | activity=spinning
  Spinning. What day? | request day | Monday, but could I do dance instead? | day=Monday; activity=dance

  What time? | | Seven, I mean eight, I'll never be up for seven | time=eight

  | | Moderate, not intense, I'm not twenty any more | intensity=moderate

  Which instructor? | request instructor | Anyone but Craig |

  Who do you want teaching? | | They're all good, I've no favourite | instructor=dontcare

  | | The class in the pool, any day of the week is fine | activity=water aerobics; day=dontcare

  What intensity? | request intensity | gentle | intensity=gentle

  What name for the register? | | Femi Adeyemi | attendee=Femi Adeyemi
  Is this your first visit? | request first_time | It is | first_time=true

  You asked for Anika's class? | confirm instructor=Anika | I did, yes | instructor=Anika

  | | Thursday would be good | day=Thursday
  Thursday, then? | confirm day=Thursday | Actually no | day=

  Was that boxing? | confirm activity=boxing | No, it wasn't |

  There's room in the 12:15. | offer time=12:15 | That's my lunch break, ideal | time=12:15

  We have one at 6 am. | | I'm still in bed then |

  Rosa teaches in the morning and Declan in the evening. | offer instructor=Rosa; offer instructor=Declan | I'll take the evening teacher | instructor=Declan

  Tonight there's dance, boxing or yoga. | | Number three | activity=yoga

  | | Does spinning burn more than running? |

  | | What if I picked intense and couldn't keep up? |

  Which class? | request activity | Bear with me, the washing machine's spinning and I can't hear a thing |

  | | yoag tomorow 9am | activity=yoga; day=tomorow; time=9am

  What do you need to borrow? | request kit | A mat and a towel | kit+=mat; kit+=towel
  They'll be ready. | | I've found my own mat so I won't need yours | kit-=mat

  | | I'm coming from work so I need somewhere safe for my laptop | kit+=locker
  A locker's reserved. | | Plus one of those pulse trackers | kit+=heart monitor

  | | Could you lend me a heart monitor | kit+=heart monitor
  Certainly. | | Not the monitor, sorry, a towel is what I meant | kit-=heart monitor; kit+=towel

  I can put out a mat, a towel and a locker key. | | Everything bar the towel | kit+=mat; kit+=locker

  | | Dance with Simone | activity=dance; instructor=Simone
  Dance, taught by Simone. | inform activity=dance; inform instructor=Simone | Delete the instructor, I may have the wrong name | instructor=

  | | The 5 pm one please | time=5 pm
  You're down for 5 pm. | | Unbook 5 pm, a meeting's just landed | time=

  Which day can you come? | | My shifts aren't out yet |

  How hard do you want to work? | request intensity | I'd like it to be Saturday | day=Saturday

  | | I've never been to you before, and it's just a one-off for now | first_time=true; weekly=false

  Shall I repeat it every week? | request weekly | Please, or I'll never come | weekly=true

  Are you new here? | | I've been coming for six years! | first_time=false

  Do you want a standing place? | | No | weekly=false

  | | Save me the same spot each week in the bike class | weekly=true; activity=spinning

  | | Do newcomers get shown around? |

  | | hiya erm can i do the the boxing with with tyrone on friday | activity=boxing; instructor=tyrone; day=friday

  | | I have operation before two months so please only very soft exercise | intensity=gentle

  | | spin 7pm wkly pls, need towel | activity=spinning; time=7pm; weekly=true; kit+=towel

  | | My sister Kate does the dance one and keeps nagging me, but I've two left feet, so I thought I'd be safer with yoga, and the name's Paul Whitby | activity=yoga; attendee=Paul Whitby

  | | How full is the class? | ?spaces

  | | I'll take the 10:00. Which room do I go to? | time=10:00; ?studio

  So that's gentle yoga? | confirm intensity=gentle; confirm activity=yoga | Yoga yes, but bump it up to moderate | activity=yoga; intensity=moderate

  | | Make it a weekly booking | weekly=true
  It'll repeat every week. | | Hmm, I'd better see if I like it first. Only the once | weekly=false

  When in the day suits? | request time | I'm retired, so all times are the same to me | time=dontcare
