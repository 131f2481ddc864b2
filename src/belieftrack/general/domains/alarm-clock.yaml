names: [alarm clock, set_alarm, WakeUp]
descriptions: [Set a wake-up alarm, Configures the bedside alarm and bedtime, alarm settings]
openers: [I need an alarm, "I keep oversleeping, help", Set up a new alarm for me, Let's sort out my mornings]
asides:
  - It's very quiet here since the kids left
  - My son has his piano exam soon
  - I only got five hours last night
  - I heard on the radio that naps are good for you
  - Dev next door slams his gate at 5 every morning
  - That shirt of his is a bit loud
slots:
  wake:
    names: [alarm_time, wake_time, time]
    descriptions: [when the alarm rings, Time to wake the user, wake-up time]
    nouns: [alarm time, wake-up time]
    asks: ["When should it ring?", "What time do you need to be up?", "When shall I wake you?"]
    type: time
    phrases: ["an alarm for {}", "waking at {}", "ringing at {}"]
    sentences: ["wake me at {}", "I have to be up at {}", "get me out of bed at {}", "it should ring at {}"]
    mentions: ["Is it light by {}?", "The bin lorry comes at {}", "Does the alarm time follow the clock change?"]
  bedtime:
    names: [bedtime, sleep_time, lightsOut]
    descriptions: [when the user goes to bed, Time to start sleep mode, bedtime]
    nouns: [bedtime, sleep time]
    asks: ["When do you go to bed?", "What's your bedtime?", "When should sleep mode begin?"]
    type: time
    phrases: ["bedtime at {}", "lights out at {}", "sleep mode from {}"]
    sentences: ["I turn in at {}", "I'll go to sleep at {}", "send me to bed at {}", "I hit the pillow at {}"]
    mentions: ["Is {} too late for a child?", "The film didn't end until {}", "What does the bedtime setting do?"]
  days:
    names: [days, repeat_days, activeDays]
    descriptions: [days the alarm repeats, Days of the week it rings, repeat days]
    nouns: [days, repeat days]
    asks: ["On which days?", "Which mornings do you need it?", "What days should it repeat?"]
    multiple: true
    values:
      Monday: [ring on Mondays, on the first day of the working week, do Mon]
      Tuesday: [ring on Tuesdays, do Tues]
      Wednesday: [ring on Wednesdays, do Weds]
      Thursday: [ring on Thursdays, do Thurs]
      Friday: [ring on Fridays, on the last day of the working week, do Fri]
      Saturday: [ring on Saturdays, on the first day of the weekend]
      Sunday: [ring on Sundays, on the second day of the weekend]
    phrases: ["every {}", "on {}", "each {} morning"]
    sentences: ["repeat it on {}", "I need it {}", "tick {}", "have it ring on {}"]
    mentions: ["Did it go off last {}?", "Is {} a holiday?", "Can different days have different tones?"]
  sound:
    names: [sound, alarm_tone, ringtone]
    descriptions: [alarm sound, What plays when it rings, tone]
    nouns: [sound, tone]
    asks: ["Which sound?", "What do you want to wake up to?", "What should it play?"]
    values:
      birdsong: [I want chirping, give me the dawn chorus, blackbirds and robins]
      bells: [something that chimes, like a church tower, a good ding-dong]
      radio: [put my FM station on, I like waking to the breakfast show, play a live broadcast]
      ocean waves: [the sound of the sea, surf on a beach, like the tide coming in]
      piano: [some Chopin, a tune on the keys, tinkling ivories]
      buzzer: [plain beeping, a harsh electronic noise, the old beep beep beep]
    phrases: ["with the {} sound", "playing {}", "{} as the tone"]
    sentences: ["wake me with {}", "use the {} tone", "I'll have {}", "the sound should be {}"]
    mentions: ["What does {} sound like?", "My wife's phone uses {}", "Can I upload a sound?"]
  volume:
    names: [volume, loudness, alarm_volume]
    descriptions: [how loud it is, Alarm volume, sound level]
    nouns: [volume, sound level]
    asks: ["How loud?", "What volume would you like?", "At what level should it play?"]
    values:
      quiet: [keep it soft, it mustn't wake the baby, the lowest level]
      medium: [a middling level, about halfway up, neither soft nor blaring]
      loud: [full blast, I sleep like a log so crank it up, the loudest you've got]
      gradually rising: [let it fade in, start soft and build, have it get louder bit by bit]
    phrases: ["at {} volume", "on the {} setting", "with the level {}"]
    sentences: ["make it {}", "set the volume to {}", "I want it {}", "the level should be {}"]
    mentions: ["Would {} disturb the neighbours?", "My old clock only did {}", "Is the volume separate from music?"]
  label:
    names: [label, alarm_name, title]
    descriptions: [name of the alarm, Text shown when it rings, alarm label]
    nouns: [label, alarm name]
    asks: ["What shall I call it?", "What label do you want?", "What should the screen say?"]
    examples: [early shift, school run, gym, airport, feed the lambs, Get Up Lazybones, morning prayers, exam day, paper round, swim squad, first train]
    phrases: ["labelled {}", "named {}", "with {} on the screen"]
    sentences: ["label it {}", "its name is {}", "save it as {}", "the display should read {}"]
    mentions: ["Do I already have one called {}?", "Who made the one named {}?", "Is the label read aloud?"]
  device:
    names: [device, speaker, play_on]
    descriptions: [device that rings, Which speaker plays the alarm, target device]
    nouns: [device, speaker]
    asks: ["Which device should ring?", "Which speaker do I use?", "Where should it play?"]
    examples: [bedroom speaker, phone, watch, tablet, nightstand display, guest room clock, Echo Dot, landing speaker, attic hub, old iPad]
    phrases: ["on the {}", "through my {}", "coming from the {}"]
    sentences: ["play it on the {}", "use my {}", "the {} should ring", "send it to the {}"]
    mentions: ["Is the {} charged?", "I dropped my {} yesterday", "Does the device need wifi?"]
  snooze:
    names: [snooze_minutes, snooze_length, snooze]
    descriptions: [snooze length in minutes, Minutes before it rings again, snooze interval]
    nouns: [snooze length, snooze time]
    asks: ["How long a snooze?", "How many minutes should snooze give you?", "What snooze interval?"]
    type: integer
    range: [2, 30]
    phrases: ["a {} minute snooze", "snoozing for {} minutes", "with snooze at {}"]
    sentences: ["let me snooze {} minutes", "snooze should be {}", "give me {} more minutes when I hit it", "ring again after {} minutes"]
    mentions: ["Why is {} minutes the default?", "I hit snooze {} times today", "Is snoozing bad for you?"]
  vibrate:
    names: [vibrate, vibration_on, haptics]
    descriptions: [whether it vibrates, True to vibrate as well, vibration]
    nouns: [vibration, vibrate setting]
    asks: ["Should it vibrate?", "Do you want vibration?", "Shall I make it shake as well?"]
    type: boolean
    values:
      "true": [make it vibrate, turn vibration on, I need to feel it, I want it to shake, don't switch the vibration off, haptics on please]
      "false": [no vibration, it mustn't vibrate, sound only, I hate it rattling on the table, keep it still, haptics off]
    mentions: ["Does vibration drain the battery?", "My last one vibrated off the shelf", "How strong is the vibration?"]
requests:
  sleep_left:
    descriptions: [time left until the alarm, hours of sleep available]
    questions: ["How much sleep will I get?", "How long until it rings?", "How many hours is that?", "How long have I got in bed?"]
  existing:
    descriptions: [alarms already set, list of alarms]
    questions: ["What alarms do I have?", "Which ones are already on?", "Can you list my alarms?", "Is anything else set?"]
dialogues: |
  | | Wake me at 6:45 on Monday and Wednesday | wake=6:45; days+=Monday; days+=Wednesday

  | | I go to bed at eleven and get up at seven | bedtime=eleven; wake=seven
  All set. | | How much sleep does that give me? | ?sleep_left

  Which sound? | request sound | Something like being by the seaside | sound=ocean waves

  How loud? | | I've slept through a fire drill, so as high as it goes | volume=loud

  | | Alarm for 5:30 please | wake=5:30
  Set for 5:30. | inform wake=5:30 | That's brutal, give me till 6 | wake=6

  | | Use the bells, hmm, no, the piano | sound=piano

  | | Play it on my watch, not the phone | device=watch

  What should it play? | | Anything but that awful buzzer |

  What do you want to wake up to? | request sound | It's all the same to me | sound=dontcare

  | | Ten minute snooze, and any volume will do | snooze=Ten; volume=dontcare

  How long a snooze? | request snooze | 7 | snooze=7

  What's your bedtime? | | 10:30 pm | bedtime=10:30 pm

  Should it vibrate? | request vibrate | I take my hearing aids out at night, so it had better | vibrate=true

  Do you want vibration? | | No thanks | vibrate=false

  That's 8 am for the alarm? | confirm wake=8 am | Spot on | wake=8 am

  | | Set it to the radio | sound=radio
  The radio, yes? | confirm sound=radio | Actually no | sound=

  Did you say quiet? | confirm volume=quiet | I didn't |

  I could have the volume gradually rising. | offer volume=gradually rising | That sounds much kinder | volume=gradually rising

  Would you like birdsong? | | The cat would attack the speaker |

  I can use the kitchen display or the bedside clock. | offer device=kitchen display; offer device=bedside clock | The one next to where I sleep, obviously | device=bedside clock

  Snooze can be 5, 9 or 15 minutes. | | The longest | snooze=15

  | | Would the radio still work if the internet went down? |

  | | I had the oddest dream on Tuesday about my uncle Ray |

  | | alrm 615 thurday, vibrte on | wake=615; days+=Thursday; vibrate=true

  | | I need it on weekdays | days+=Monday; days+=Tuesday; days+=Wednesday; days+=Thursday; days+=Friday
  Monday to Friday. | | Take Friday out, I've dropped to four days | days-=Friday

  | | Repeat it on Saturday | days+=Saturday
  Saturday is on. | inform days=Saturday | Sunday too | days+=Sunday
  Both weekend days, then. | | My rota just changed, make it Tuesday only | days=Tuesday

  | | Mondays and Thursdays | days+=Monday; days+=Thursday
  Got those. | | Change the Thursday to Wednesday | days-=Thursday; days+=Wednesday

  Which mornings do you need it? | request days | Every weekday except Wednesday | days+=Monday; days+=Tuesday; days+=Thursday; days+=Friday

  | | Name it bakery shift, ringing at 3:50 am | label=bakery shift; wake=3:50 am
  Saved. | | Get rid of the label | label=

  | | Lights out at midnight | bedtime=midnight
  Sleep mode begins at midnight. | | Scratch midnight, I'll think about it | bedtime=

  When shall I wake you? | request wake | Not sure, I need to check the train times |

  When should it ring? | | Keep it soft whatever you do, my partner works nights | volume=quiet

  | | I must to stand up at 5 o'clock, please with singing of birds | wake=5 o'clock; sound=birdsong

  | | hey um alarm for like quarter past eight on the the hall speaker and no vibrating | wake=quarter past eight; device=hall speaker; vibrate=false

  What shall I call it? | request label | Dog walk | label=Dog walk

  | | What alarms have I got on at the moment? | ?existing

  | | Up at 7:10, asleep by 22:45 | wake=7:10; bedtime=22:45
  Done. | | Move bedtime to 23:15 but leave the morning alone | bedtime=23:15

  | | My flight's at 9:20 so I have to be awake by 5:45 | wake=5:45

  | | Turn the vibration on | vibrate=true
  It'll vibrate. | inform vibrate=true | Hmm, it'll rattle off the shelf. Turn it back off | vibrate=false

  For eight hours' sleep I suggest bed at 10 pm. | offer bedtime=10 pm | I'll give it a try | bedtime=10 pm

  | | Honestly I've tried everything, my sister swears by ocean waves but they make me need the loo, so just give me plain beeping, about halfway up | sound=buzzer; volume=medium

  | | wknds 9am chimes thx | days+=Saturday; days+=Sunday; wake=9am; sound=bells

  Loud, with a 5 minute snooze? | confirm volume=loud; confirm snooze=5 | Loud is right, but I said 3 minutes | volume=loud; snooze=3

  | | Suppose I went to bed at 9, would sleep mode block my calls? |

  Which device should ring? | | Whichever is nearest, I'm not bothered. Have it start gently and build up | device=dontcare; volume=gradually rising
