names: [workout planner, build_workout, TrainingPlan]
descriptions: [Plan a workout, Generates an exercise session from the user's kit and goals, training session builder]
openers: [Build me a workout, I need to get moving, "Coach, what am I doing today?", plan my training]
asides:
  - I'll be back in 5, the doorbell went
  - These trainers cost an arm and a leg
  - My pal Dmitri does 100 burpees for fun
  - I had two doughnuts for lunch, don't judge
  - The chest freezer's packed up
  - It's a bit of a stretch to call me an athlete
slots:
  muscles:
    names: [muscles, target_areas, bodyParts]
    descriptions: [body parts to train, Muscle groups the session targets, focus areas]
    nouns: [muscle groups, focus areas]
    asks: ["What do you want to work?", "Which muscle groups?", "Where's the focus?"]
    multiple: true
    values:
      legs: [hit my quads and calves, work my thighs]
      chest: [hit my pecs, build the pectorals]
      back: [work my lats, hit the rhomboids]
      core: [work my abs, I want a six-pack]
      arms: [do biceps and triceps, work the guns]
      shoulders: [hit my delts, work the deltoids]
    phrases: ["targeting {}", "some {} work", "with a focus on {}"]
    sentences: ["let's train {}", "it's {} day", "hit my {}", "I want to work on my {}"]
    mentions: ["How often should people train {}?", "My cousin never trains {}", "Can I pick several areas?"]
  style:
    names: [style, workout_type, modality]
    descriptions: [type of training, Kind of session, training modality]
    nouns: [style, workout type]
    asks: ["What kind of session?", "Which style of training?", "What type of workout?"]
    values:
      strength: [I want to lift heavy, give me resistance work]
      steady cardio: [keep my heart rate even for ages, zone two stuff]
      intervals: [give me HIIT, short bursts with rests, Tabata please]
      mobility: [I need to loosen up, mostly stretching]
    phrases: ["a {} session", "some {}", "based on {}"]
    sentences: ["I'm doing {}", "make it {}", "today is for {}", "program me {}"]
    mentions: ["Does {} burn more fat?", "I read an article on {}", "Which style is best for sleep?"]
  level:
    names: [level, experience, fitnessLevel]
    descriptions: [training experience, How fit the user is, ability level]
    nouns: [level, experience level]
    asks: ["What's your level?", "How experienced are you?", "How much have you trained?"]
    values:
      beginner: [I've never exercised, I'm a total newbie]
      intermediate: [I'm neither new nor elite, I'm middling fit]
      advanced: [I compete nationally, I've trained hard for fifteen years]
    phrases: ["at {} level", "pitched at {}", "the {} version"]
    sentences: ["I'm {}", "class me as {}", "my level is {}", "give me the {} one"]
    mentions: ["When does someone become {}?", "My partner is {}", "How are levels defined?"]
  equipment:
    names: [equipment, available_kit, gear]
    descriptions: [kit the user has, Equipment available for the session, gear list]
    nouns: [equipment, kit]
    asks: ["What kit have you got?", "Any equipment?", "What can you train with?"]
    multiple: true
    examples: [dumbbells, kettlebell, resistance bands, pull-up bar, yoga mat, rowing machine, barbell, jump rope, medicine ball, bench, foam roller, exercise bike]
    phrases: ["using my {}", "with the {}", "that uses the {}"]
    sentences: ["I've got the {}", "I can use my {}", "work in the {}", "there's the {} in the garage"]
    mentions: ["Should I buy the {}?", "I sold my {} years ago", "Is equipment essential?"]
  injury:
    names: [injury, limitations, healthNote]
    descriptions: [injury to work around, Any physical problem in the user's words, medical caution]
    nouns: [injury, limitation]
    asks: ["Any injuries?", "Anything I should work around?", "Is anything hurting?"]
    examples: [dodgy left knee, tennis elbow, slipped disc, sprained wrist, shin splints, stiff neck from desk work, torn rotator cuff, plantar fasciitis, hip that clicks when I squat, pulled hamstring, asthma, broken toe]
    phrases: ["working around my {}", "gentle on my {}", "allowing for my {}"]
    sentences: ["mind my {}", "I'm nursing my {}", "the problem is my {}", "go easy because of my {}"]
    mentions: ["My dad blames golf for his {}", "How do people avoid {}?", "Should injured people train at all?"]
  sets:
    names: [sets, set_count, numSets]
    descriptions: [sets per exercise, How many rounds of each move, set count]
    nouns: [number of sets, set count]
    asks: ["How many sets?", "How many rounds of each?", "Sets per exercise?"]
    type: integer
    range: [2, 8]
    phrases: ["{} sets", "{} rounds each", "in {} sets"]
    sentences: ["I'll do {} sets", "give me {} rounds", "{} sets is my max", "set count {}"]
    mentions: ["Are {} sets overkill?", "Arnold did {} sets", "What is a set exactly?"]
  reps:
    names: [reps, repetitions, repsPerSet]
    descriptions: [repetitions in each set, How many reps, rep target]
    nouns: [number of reps, rep count]
    asks: ["How many reps?", "Repetitions per set?", "What rep target?"]
    type: integer
    range: [3, 25]
    phrases: ["{} reps", "sets of {}", "{} repetitions each"]
    sentences: ["I'll do {} reps", "aim for {} per set", "{} reps feels right", "rep target {}"]
    mentions: ["Do {} reps build size?", "I saw a guy fail at {} reps", "Do reps matter more than weight?"]
  no_jumping:
    names: [no_jumping, low_impact, avoidPlyo]
    descriptions: [whether to leave out jumping, True for low-impact moves only, exclude plyometrics]
    nouns: [no-jumping option, low-impact setting]
    asks: ["Shall I leave out jumping?", "Keep it low impact?", "Should I skip the plyometrics?"]
    type: boolean
    values:
      "true": [no jumping, keep it low impact, the people downstairs complain about thuds, feet stay on the floor, skip the plyo, I can't hop about]
      "false": [jumping's fine, bring on the box jumps, it needn't be low impact, I love plyometrics, I can leap about all I like, keep the jumps in]
    mentions: ["Is jumping bad for joints?", "What counts as low impact?", "What are plyometrics?"]
requests:
  burn:
    descriptions: [calories burned, energy used]
    questions: ["How much will I burn?", "How many calories is that?", "Will that work off a pizza?", "cal estimate"]
  duration:
    descriptions: [length of the session, time needed]
    questions: ["How long will it take?", "Will it fit in my lunch break?", "What's the total time?", "how long am i suffering"]
dialogues: |
  | | pecs and triceps, 4 sets of 8, got dumbbells | muscles+=chest; muscles+=arms; sets=4; reps=8; equipment+=dumbbells

  | | Twelve reps, three rounds | reps=Twelve; sets=three
  Three sets of twelve. | | Feeling brave, five rounds | sets=five

  How experienced are you? | request level | Last time I exercised was school PE | level=beginner

  Any injuries? | | Just a sore lower back | injury=sore lower back
  I'll be careful. What do you want to work? | request muscles | abs | muscles+=core

  | | HIIT, er, no, I'm shattered, just stretching | style=mobility

  Which muscle groups? | request muscles | anything but legs lol |

  What kit have you got? | | A sandbag and a skipping rope | equipment+=sandbag; equipment+=skipping rope
  Both noted. | | Dog's chewed the rope. I've got ankle weights though | equipment-=skipping rope; equipment+=ankle weights

  Keep it low impact? | request no_jumping | Please, it's a third floor flat | no_jumping=true

  | | Would a barbell be worth buying for strength? |

  We could do intervals or steady cardio. | offer style=intervals; offer style=steady cardio | The one with rests in it | style=intervals

  | | sholders, intermediat | muscles+=shoulders; level=intermediate

  How many reps? | | you're the coach, whatever | reps=dontcare

  | | I'm back! Sorry, had my arms full of shopping |

  | | Class me as advanced | level=advanced
  Advanced, you're sure? | confirm level=advanced | ...no | level=

  How many sets? | request sets | I have a trap bar btw | equipment+=trap bar

  Add some core at the end? | offer muscles=core | If I must. How long's all this going to take? | muscles+=core; ?duration

  Anything I should work around? | request injury | Seeing the physio later so I don't know yet |

  | | I have frozen shoulder since two months, so only legs please, no jumping | injury=frozen shoulder; muscles+=legs; no_jumping=true

  | | Work around my twisted ankle | injury=twisted ankle
  I've taken out lunges. | | It's healed really, delete that note | injury=

  | | Not cardio. I want to lift heavy things | style=strength
  Strength it is. | inform style=strength | What'll I burn? | ?burn

  Try 6, 10 or 15 reps. | | Highest | reps=15

  | | back and arms | muscles+=back; muscles+=arms
  Pull day, then. | | make it delts rather than arms | muscles-=arms; muscles+=shoulders

  | | Style doesn't matter so long as there's plenty of jumping | style=dontcare; no_jumping=false

  Do you have a treadmill? | confirm equipment=treadmill | I don't |

  Is 3 sets OK? | offer sets=3 | yeah and 20 reps | sets=3; reps=20

  | | quads, lats, chest | muscles+=legs; muscles+=back; muscles+=chest
  That's a long session. | | fine, chest and nothing else | muscles-=legs; muscles-=back

  Shall I leave out jumping? | | Nope, love it | no_jumping=false

  | | If I did ten sets would I die |

  Repetitions per set? | request reps | 5 | reps=5

  | | i'm a pro rower so uh hardest level and use the erg | level=advanced; equipment+=erg
