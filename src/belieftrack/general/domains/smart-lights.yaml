names: [smart lights, set_lighting, LightControl]
descriptions: [Control the lights in the home, "Sets colour, brightness and a schedule for connected bulbs", lighting scene editor]
openers: [Do something about these lights, "Hey, I want to set up the bulbs", can u change the lighting, Let's make a new light scene]
asides:
  - The blue sofa arrives on Friday apparently
  - My phone's down to 12 percent
  - Who left this mess in the kitchen
  - We bought these bulbs back in 2021
  - The dog woke me at 5 am again
  - Movie Night was what Dad called every Saturday when we were small
slots:
  rooms:
    names: [rooms, target_zones, roomList]
    descriptions: [rooms whose lights are affected, Every zone the command applies to, where to change the lights]
    nouns: [rooms, zones]
    asks: ["Which rooms?", "Where should this apply?", "Whereabouts in the house?"]
    multiple: true
    values:
      kitchen: [do the ones where we cook, include the lights over the stove]
      living room: [do the lounge, include the room with the sofa and telly]
      bedroom: [do the room I sleep in, include the lamps by my pillow]
      hallway: [do the corridor, include the passage by the front door]
      bathroom: [do the washroom, include the one above the shower]
      garden: [do the backyard, include the ones out on the lawn]
    phrases: ["in the {}", "the {} lights", "for the {}"]
    sentences: ["apply it to the {}", "the {} needs it", "include the {}", "I mean the ones in the {}"]
    mentions: ["Is the {} bulb even connected?", "I think I left my keys in the {}", "How many rooms can you handle?"]
  colour:
    names: [colour, light_color, hue]
    descriptions: [colour of the light, The hue the bulbs should show, bulb color preset]
    nouns: [colour, shade, hue]
    asks: ["What colour?", "Which shade would you like?", "And the hue?"]
    values:
      warm white: [make it cosy like an old filament bulb, I want that soft yellowish white]
      daylight: [make it look like noon outside, I want it like natural sunshine]
      red: [make it crimson, go scarlet, same as a fire engine]
      blue: [make it sapphire, go navy]
      green: [make it emerald, the colour of grass please]
      purple: [go violet, something like lavender]
    phrases: ["in {}", "a {} glow", "set to {}"]
    sentences: ["turn them {}", "make the colour {}", "let's go {}", "{} would look nice so do that"]
    mentions: ["Can the cheap bulbs do {}?", "Is {} bad for sleep?", "Next door's porch is always {}"]
  brightness:
    names: [brightness, level_pct, dimLevel]
    descriptions: [brightness in percent, How bright the bulbs are from 1 to 100, dimmer level]
    nouns: [brightness, level]
    asks: ["How bright?", "What percentage?", "What level should I dim to?"]
    type: integer
    range: [5, 100]
    phrases: ["at {} percent", "dimmed to {}", "{}% brightness"]
    sentences: ["dim them to {}", "put the brightness at {}", "{} percent is plenty", "bring the level up to {}"]
    mentions: ["Do they flicker at {} percent?", "Could you read a book at {}%?", "Does brightness affect the bill?"]
  on_time:
    names: [on_time, switch_on_at, startTime]
    descriptions: [when the lights come on, Time of day to switch on, schedule start]
    nouns: [switch-on time, start time]
    asks: ["When should they come on?", "What time do I light up?", "Starting when?"]
    type: time
    phrases: ["on at {}", "coming on at {}", "lit from {}"]
    sentences: ["switch them on at {}", "they should light up at {}", "start at {}", "I need light from {}"]
    mentions: ["Is it even dark at {}?", "Why did they come on at {} yesterday?", "Can the start time follow sunset?"]
  off_time:
    names: [off_time, switch_off_at, endTime]
    descriptions: [when the lights go off, Time of day to switch off, schedule end]
    nouns: [switch-off time, end time]
    asks: ["When should they go off?", "Until when?", "What time is lights out?"]
    type: time
    phrases: ["off at {}", "until {}", "going dark at {}"]
    sentences: ["kill them at {}", "lights out at {}", "leave them burning till {}", "they can shut off at {}"]
    mentions: ["The street lamps go off at {}", "What if I'm still up at {}?", "Can I override the end time?"]
  scene:
    names: [scene, scene_name, presetLabel]
    descriptions: [name to save the scene under, The user's own label for these settings, preset title]
    nouns: [scene name, label]
    asks: ["What shall I call this scene?", "Name for the preset?", "What do I save it as?"]
    examples: [Movie Night, wind down, Rise and Shine, disco, homework mode, Date Night, nobody home, 3am feed, Spooky, reading nook, Sunday slow morning, game on]
    phrases: ["saved as {}", "a scene called {}", "labelled {}"]
    sentences: ["call it {}", "save this as {}", "name the preset {}", "the scene name is {}"]
    mentions: ["Did I once have one called {}?", "My brother named his {}", "Can scenes be renamed?"]
  no_fade:
    names: [no_fade, skip_transition, instantSwitch]
    descriptions: [whether to change at once without fading, True to skip the gradual transition, switch instantly]
    nouns: [instant switching, no-fade setting]
    asks: ["Should I skip the fade?", "Do you want them to switch instantly?", "Change all at once?"]
    type: boolean
    values:
      "true": [no fading, snap them straight on, skip the transition, I can't stand the slow ramp, make the change instant, don't ease into it]
      "false": [fade them in, do it gradually, don't just snap them on, a sudden change hurts my eyes, ease into it, I like the slow transition]
    mentions: ["How long does a fade last?", "Does instant switching wear the bulbs out?", "What's a transition?"]
requests:
  energy:
    descriptions: [power the lights use, electricity consumption]
    questions: ["How much power will that draw?", "Is that heavy on electricity?", "How many watts is that?", "what's the energy use"]
  offline:
    descriptions: [which bulbs are unreachable, connection status]
    questions: ["Are any bulbs offline?", "Is everything connected?", "Which ones aren't responding?", "any dead bulbs"]
dialogues: |
  | | kitchen and hallway to forty percent warm white | rooms+=kitchen; rooms+=hallway; brightness=forty; colour=warm white

  | | On at 6pm, off at 11:15pm, just the backyard | on_time=6pm; off_time=11:15pm; rooms+=garden
  Garden lights scheduled. | | Push the switch-off to midnight, we've got guests | off_time=midnight

  How bright? | request brightness | 70 | brightness=70
  And the hue? | | surprise me | colour=dontcare

  | | make the lounge uh green no wait purple | rooms+=living room; colour=purple

  What colour? | request colour | Anything but red, it looks like a darkroom |
  How about blue? | offer colour=blue | Ooh, go on then | colour=blue

  | | Would daylight keep the baby awake? |

  | | Bedroom and bathroom please | rooms+=bedroom; rooms+=bathroom
  Two rooms selected. | | Leave the bathroom out of it, do the corridor instead | rooms-=bathroom; rooms+=hallway

  What do I save it as? | | Lazy Sunday | scene=Lazy Sunday
  Saving as Lazy Sunday, correct? | confirm scene=Lazy Sunday | Nope | scene=

  I could do red, green or purple for the party. | | The middle one | colour=green

  Should I skip the fade? | request no_fade | God no, it's like being interrogated | no_fade=false

  | | they must be off by 10 and dont come on till 7.30 | off_time=10; on_time=7.30

  When should they come on? | request on_time | Dim them to 25 first | brightness=25

  | | I'm feeling a bit blue today, to be honest |
  Sorry to hear it. Shall I try daylight? | | Nah, leave it |

  | | livng room purpel pls | rooms+=living room; colour=purple

  | | Kindly put the brightness at 90 and save the same as Study Time | brightness=90; scene=Study Time
  Saved. | | Is this consuming too much current? | ?energy

  Until when? | | Hmm, depends when Marco gets back. I'll tell you later |

  | | Snap them on at quarter to seven, none of that fading nonsense | on_time=quarter to seven; no_fade=true

  | | Set the hallway to go dark at 1 am | rooms+=hallway; off_time=1 am
  Off at 1 am. | inform off_time=1 am | Actually scrap the end time altogether | off_time=

  Did you say 15 percent? | confirm brightness=15 | Not 15, 50! | brightness=50

  | | Brightness doesn't matter, I only care that it's crimson | brightness=dontcare; colour=red

  | | do the kitchen, garden and bedroom | rooms+=kitchen; rooms+=garden; rooms+=bedroom
  All three, got it. | | changed my mind, only the garden | rooms-=kitchen; rooms-=bedroom

  Most people use 20 or 60 percent in the evening. | offer brightness=20; offer brightness=60 | The dimmer of the two | brightness=20

  | | The bathroom tap's dripping again. Anyway, are any bulbs offline? | ?offline

  So that's the bedroom, yes? | confirm rooms=bedroom | Yep, and ease them up slowly | rooms+=bedroom; no_fade=false

  | | I want light of colour like the grass, please, in room where is cooking | colour=green; rooms+=kitchen

  Shall I make them warm white? | confirm colour=warm white | no |

  | | call this one dinner party | scene=dinner party
  Done. Anything else? | | rename it to fancy dinner and make it 35 | scene=fancy dinner; brightness=35

  | | If I had them on from 4 pm, how many watts would that burn? | ?energy

  Do you want them to switch instantly? | | Yeah | no_fade=true
  What time is lights out? | request off_time | half eleven-ish | off_time=half eleven

  | | Blue, you useless thing. BLUE. | colour=blue
  They're blue now. | inform colour=blue | Finally. Add the washroom too | rooms+=bathroom
