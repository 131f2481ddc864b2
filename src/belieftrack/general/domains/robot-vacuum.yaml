names: [robot vacuum, start_cleaning, FloorBot]
descriptions: [Send the robot vacuum out to clean, Schedules a floor cleaning run, control the robot cleaner]
openers: [The floors need doing, Wake the robot up, "Can you get the cleaner going?", I'd like to schedule a run]
asides:
  - My brother's hair is a complete mop these days
  - We're getting a quote for a new kitchen next year
  - The cat rode on it for ten minutes yesterday
  - Max from upstairs has the same model
  - It's been a quiet week at the office
  - Our team made a clean sweep at the quiz on Friday
slots:
  rooms:
    names: [rooms, areas, rooms_to_clean]
    descriptions: [rooms to clean, Which parts of the home to cover, cleaning areas]
    nouns: [rooms, areas]
    asks: ["Which rooms?", "Where should it clean?", "What areas need doing?"]
    multiple: true
    values:
      kitchen: [do where we cook, there's flour all round the oven, clean in front of the fridge]
      living room: [do the lounge, clean in front of the telly, the sitting room needs it]
      bedroom: [do where I sleep, get the fluff under the bed, clean round the wardrobe]
      bathroom: [do the loo, clean by the shower, there's hair all round the tub]
      hallway: [do the corridor, there's mud inside the front door, clean the entrance passage]
      dining room: [do the room we eat in, clean under the dinner table, get the crumbs where we had supper]
    phrases: ["the {} done", "a run through the {}", "including the {}"]
    sentences: ["clean the {}", "send it to the {}", "the {} is filthy", "go over the {}"]
    mentions: ["When was the {} last done?", "Is the {} on the map?", "Can it find the rooms in the dark?"]
  mode:
    names: [mode, cleaning_mode, job_type]
    descriptions: [cleaning mode, Whether to vacuum or mop, kind of clean]
    nouns: [mode, cleaning mode]
    asks: ["Which mode?", "What kind of clean?", "How should it clean?"]
    values:
      vacuum: [just hoover, a dry clean only, only suck up the dust]
      mop: [just wash the floor, only a wet wipe, it's sticky so water is all it needs]
      vacuum and mop: [hoover and then wash, do both dry and wet, suck up the dirt and wipe afterwards]
      edge clean: [follow the skirting boards, just go along the walls, only the perimeter]
    phrases: ["in {} mode", "the {} programme", "set to {}"]
    sentences: ["use {} mode", "put it on {}", "run the {} cycle", "switch it to {}"]
    mentions: ["Is {} safe on wood?", "How long does {} mode take?", "Which mode did it use last?"]
  power:
    names: [suction, power_level, fanSpeed]
    descriptions: [suction power, How hard the fan runs, power setting]
    nouns: [suction, power level]
    asks: ["How much suction?", "What power level?", "How hard should it work?"]
    values:
      quiet: [as silent as possible, the gentlest setting, keep the noise down for the baby]
      standard: [normal suction, the regular strength, the ordinary power]
      strong: [a notch above normal, more powerful but not the top, second highest suction]
      maximum: [full power, the strongest it has, give it everything]
    phrases: ["on {} suction", "at {} power", "with the fan on {}"]
    sentences: ["set suction to {}", "run it on {}", "I want {} power", "the fan should be {}"]
    mentions: ["Does {} flatten the battery?", "It was on {} when it broke", "What suction suits pet hair?"]
  avoid:
    names: [avoid, no_go_zone, keep_away_from]
    descriptions: [thing to stay away from, Object the robot must not touch, no-go area]
    nouns: [no-go zone, thing to avoid]
    asks: ["What should it stay away from?", "Anything to steer round?", "What's off limits?"]
    examples: [dog bowls, Christmas tree, Persian rug, Lego castle, cables behind the desk, litter tray, floor lamp, drying rack, wet paint, play mat, long curtains]
    phrases: ["avoiding the {}", "steering clear of the {}", "a wide berth round the {}"]
    sentences: ["keep it off the {}", "don't let it near the {}", "it mustn't touch the {}", "go round the {}"]
    mentions: ["Can its camera see the {}?", "We finally threw out the {}", "How big is a no-go zone?"]
  robot:
    names: [robot, robot_name, device]
    descriptions: [which robot to use, Nickname of the vacuum, device name]
    nouns: [robot, machine]
    asks: ["Which robot?", "Which of your machines should go?", "What's the robot called?"]
    examples: [Dusty, Sir Sweeps, Rosie, Wall-E, Unit 2, Crumb Hunter, Alfred, Meryl Sweep, Bob, Little Helper]
    phrases: ["using {}", "done by {}", "with {} on the job"]
    sentences: ["send {}", "let {} do it", "start up {}", "{} can take this one"]
    mentions: ["Is {} still under warranty?", "The kids drew a face on {}", "Can I rename a robot?"]
  start:
    names: [start_time, begin_at, scheduled_time]
    descriptions: [when cleaning starts, Time it leaves the dock, start time]
    nouns: [start time, start]
    asks: ["When should it set off?", "What time should it start?", "When do you want it to begin?"]
    type: time
    phrases: ["setting off at {}", "a start at {}", "beginning {}"]
    sentences: ["start cleaning at {}", "send it out at {}", "it can leave the dock at {}", "get going at {}"]
    mentions: ["Why did it wake up at {}?", "Is power cheaper at {}?", "Can the start be delayed remotely?"]
  stop:
    names: [finish_by, stop_time, dock_by]
    descriptions: [when it must stop, Time to be back on the dock, latest finish]
    nouns: [stop time, cut-off]
    asks: ["When must it be finished?", "By what time should it dock?", "When should it stop?"]
    type: time
    phrases: ["finished by {}", "docked by {}", "stopping at {}"]
    sentences: ["it has to be done by {}", "call it home at {}", "no cleaning after {}", "have it parked by {}"]
    mentions: ["It was still going at {} last time", "Would it be charged again by {}?", "What happens at the stop time?"]
  passes:
    names: [passes, repeat_count, numPasses]
    descriptions: [number of passes, Times to go over each floor, how many laps]
    nouns: [number of passes, pass count]
    asks: ["How many passes?", "How many times should it go over?", "How many laps of each room?"]
    type: integer
    range: [2, 5]
    phrases: ["{} passes", "going over it {} times", "with {} laps"]
    sentences: ["do {} passes", "go round {} times", "it needs {} goes", "repeat each floor {} times"]
    mentions: ["Would {} passes wear the carpet?", "It got stuck {} times", "Do extra passes help?"]
  empty:
    names: [auto_empty, empty_bin, selfEmpty]
    descriptions: [whether to empty the bin afterwards, True if the dock should empty the dustbin, auto-empty]
    nouns: [auto-empty, bin emptying]
    asks: ["Should it empty itself afterwards?", "Do you want auto-empty?", "Shall the dock empty the bin?"]
    type: boolean
    values:
      "true": [empty the bin afterwards, auto-empty on, I don't want to touch the dust myself, let the dock suck it out, have it dump the dirt at the end, don't leave the bin full]
      "false": [don't empty the bin, I'll tip it out myself, skip the self-emptying, leave the dust in it so I can look for my earring, auto-empty off, the dock's out of bags so leave it full]
    mentions: ["How noisy is auto-empty?", "Did it empty itself yesterday?", "Does emptying need special bags?"]
requests:
  battery:
    descriptions: [battery level, charge remaining]
    questions: ["How's the battery?", "Is it charged?", "What percentage is it on?", "Has it got enough juice?"]
  duration:
    descriptions: [how long the run takes, estimated cleaning time]
    questions: ["How long will it take?", "Is it a long job?", "How many minutes will that be?", "What's the estimated run time?"]
dialogues: |
  | | Mop the kitchen and the bathroom at 9 am | mode=mop; rooms+=kitchen; rooms+=bathroom; start=9 am

  | | Have it out at 1 and back on the dock by 2:30 | start=1; stop=2:30

  Where should it clean? | request rooms | The kids had popcorn in front of the TV, so there | rooms+=living room

  What power level? | | The dog's moulting, give it all it's got | power=maximum

  | | Send Dusty to the hallway | robot=Dusty; rooms+=hallway
  Dusty is only at 12 percent. | | Use Rosie then | robot=Rosie

  | | Go over it three times, actually two is enough | passes=two

  | | Don't mop, only hoover | mode=vacuum

  How much suction? | request power | Any level apart from maximum |

  Which robot? | request robot | Either of them | robot=dontcare

  | | Start whenever you like as long as it's done by 5 pm | start=dontcare; stop=5 pm

  How many passes? | | 3 | passes=3

  What should it stay away from? | request avoid | The jigsaw | avoid=jigsaw

  Should it empty itself afterwards? | request empty | Please, dust sets off my asthma | empty=true

  Do you want auto-empty? | | I'll do that by hand | empty=false

  Edge clean, is that what you meant? | confirm mode=edge clean | Yep | mode=edge clean

  | | Put it on strong | power=strong
  Strong suction, correct? | confirm power=strong | No, sorry | power=

  Starting at 4 pm? | confirm start=4 pm | No |

  The bedroom hasn't been done for a week. Add it? | offer rooms=bedroom | Might as well | rooms+=bedroom

  I could start at 7 am. | offer start=7 am | We'll all still be asleep |

  I can run on quiet, standard or strong. | | The least noisy of those | power=quiet

  Alfred and Unit 2 are both charged. | offer robot=Alfred; offer robot=Unit 2 | The second | robot=Unit 2

  | | Can it get over the step into the dining room? |

  | | Hang on, Julie's at the door with two parcels |

  | | vacum the bedrom plz, 2 pases | mode=vacuum; rooms+=bedroom; passes=2

  | | Do the lounge, the hall and the kitchen | rooms+=living room; rooms+=hallway; rooms+=kitchen
  Three rooms queued. | | Skip the kitchen, I'm about to cook | rooms-=kitchen

  | | The bathroom needs a clean | rooms+=bathroom
  Bathroom queued. | inform rooms=bathroom | Someone's in there, do the dining room instead | rooms-=bathroom; rooms+=dining room

  | | Clean everywhere but the bedroom and the bathroom | rooms+=kitchen; rooms+=living room; rooms+=hallway; rooms+=dining room
  That will take ninety minutes. | | Too long. Just the hallway | rooms=hallway

  | | It has to stop at 6 pm | stop=6 pm
  I'll dock it at 6 pm. | | Cancel the stop time, the guests have cried off | stop=

  | | Keep it away from the clothes horse | avoid=clothes horse
  I've marked that. | | Never mind the clothes horse, I've folded it up | avoid=

  When should it set off? | | Let me find out when we're leaving first |

  Which mode? | request mode | Mind the cat's water dish | avoid=cat's water dish

  | | Please robot is washing floor only, in room for sleeping, at 11 | mode=mop; rooms+=bedroom; start=11

  | | okay so uh hoover it and then wash it and um empty the bin when it's finished | mode=vacuum and mop; empty=true

  | | Is it charged, and how long would a run take? | ?battery; ?duration

  | | I need it parked by noon, so send it off at 10:40 | stop=noon; start=10:40
  Scheduled. | | Could it leave at 10 instead? | start=10

  What kind of clean? | | The dust is all along the skirting boards, so just there | mode=edge clean

  | | If I chose maximum, would the flat below hear it? |

  | | Normal suction, and leave the bin alone, I think it swallowed a ring | power=standard; empty=false

  By what time should it dock? | request stop | quarter to four | stop=quarter to four

  | | So my mother-in-law arrives Saturday and she inspects everything, last time it was the bathroom, this time I want the dining room spotless, four passes | rooms+=dining room; passes=four

  I recommend 2 passes for carpet. | offer passes=2 | You know best | passes=2

  | | kitchen. full power. avoid highchair | rooms+=kitchen; power=maximum; avoid=highchair

  Mopping the hallway, right? | confirm mode=mop; confirm rooms=hallway | The hallway yes, but dry only | rooms+=hallway; mode=vacuum

  Shall the dock empty the bin? | | Up to you | empty=dontcare

  | | Get Crumb Hunter going at 2 pm | robot=Crumb Hunter; start=2 pm
  Which rooms? | request rooms | Where we cook. How's its battery? | rooms+=kitchen; ?battery
