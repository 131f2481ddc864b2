names: [thermostat, climate_schedule, HvacSettings]
descriptions: [Set the heating and cooling, Programs a smart thermostat, change home temperature settings]
openers: [I want to reprogram the thermostat, "Right, let's sort this climate thing out", thermostat settings please, Can we go over the temperature schedule]
asides:
  - It hit 31 degrees in Madrid, my sister says
  - The boiler man came on Wednesday and drank all my tea
  - My son's a big fan of yours
  - That's cool, I didn't know you could talk
  - I've just run upstairs for my glasses
  - The last bill was 240 quid
slots:
  mode:
    names: [mode, hvac_mode, operatingMode]
    descriptions: [what the system should do, Operating mode of the unit, hvac function]
    nouns: [mode, function]
    asks: ["Which mode?", "What should the system be doing?", "How should I run it?"]
    values:
      heat: [fire up the furnace, warm the place up, get the radiators going]
      cool: [put the AC on, chill the place down, I need air conditioning]
      fan only: [just move the air around, run nothing but the blower]
      dehumidify: [get the damp out of the air, deal with the humidity]
    phrases: ["{} mode", "it set to {}", "running on {}"]
    sentences: ["switch to {}", "put it on {}", "the mode should be {}", "flip it over to {}"]
    mentions: ["Is {} mode noisy?", "What does {} actually do?", "The old unit had no {} setting"]
  day_temp:
    names: [day_temp, daytime_setpoint, wakeTemperature]
    descriptions: [temperature during the day, Setpoint for waking hours, daytime target in degrees]
    nouns: [daytime temperature, day setting]
    asks: ["What temperature in the daytime?", "How many degrees while you're up?", "Day setpoint?"]
    type: number
    examples: ["19", "20", "20.5", "21", "21.5", "22", "23", "68", "70", "72", "74", twenty one]
    phrases: ["{} degrees by day", "{} in the daytime", "{} while we're awake"]
    sentences: ["keep days at {}", "during the day I want {}", "make it {} in waking hours", "daytime should be {} degrees"]
    mentions: ["Is {} too much for daytime?", "The office is {} all day", "What do most people have by day?"]
  night_temp:
    names: [night_temp, sleep_setpoint, overnightTemperature]
    descriptions: [temperature overnight, Setpoint while the household sleeps, night target in degrees]
    nouns: [night temperature, overnight setting]
    asks: ["And overnight?", "What temperature do you sleep at?", "Night setpoint?"]
    type: number
    examples: ["15", "16", "16.5", "17", "17.5", "18", "60", "62", "64", "66", sixteen, sixty five]
    phrases: ["{} at night", "{} degrees overnight", "{} while we sleep"]
    sentences: ["drop to {} at bedtime", "nights should be {}", "I sleep best at {}", "hold {} through the night"]
    mentions: ["Is {} safe for a baby at night?", "It fell to {} last night", "Does the night setting save much?"]
  zone:
    names: [zone, hvac_zone, area]
    descriptions: [part of the house, Which zone the setting is for, area controlled]
    nouns: [zone, part of the house]
    asks: ["Which zone?", "What part of the house?", "Where is this for?"]
    values:
      upstairs: [it's for the top floor, do the upper level]
      downstairs: [it's for the ground floor, do the street level]
      basement: [it's for the cellar, do the bit below ground]
      whole house: [do it everywhere, I mean every single room]
    phrases: ["for the {} zone", "on the {} circuit", "with the zone as {}"]
    sentences: ["the zone is {}", "this is for {}", "{} is what I'm setting", "apply that to {}"]
    mentions: ["Is there a sensor for {}?", "Is {} dearer to run?", "How many zones have I got?"]
  days:
    names: [days, active_days, repeatOn]
    descriptions: [days the program runs, Weekdays on which the schedule is active, repeat days]
    nouns: [days, days of the week]
    asks: ["On which days?", "What days should it run?", "Which days does this cover?"]
    multiple: true
    values:
      Monday: [run it on the first working day of the week]
      Tuesday: [run it Tues]
      Wednesday: [run it on hump day]
      Thursday: [run it Thurs]
      Friday: [run it on the last working day of the week]
      Saturday: [run it on the first day of the weekend]
      Sunday: [run it on the second day of the weekend]
    phrases: ["on {}", "every {}", "each {}"]
    sentences: ["run it on {}", "cover {}", "we're home on {} so include that", "it should repeat every {}"]
    mentions: ["Is {} going to be frosty?", "The bins go out on {}", "Can different days differ?"]
  program:
    names: [program, schedule_name, profileTitle]
    descriptions: [name of the program, What the user calls this schedule, profile label]
    nouns: [program name, title]
    asks: ["What should the program be called?", "Give this schedule a name?", "Title for the profile?"]
    examples: [Winter, work from home, Grandma visiting, heatwave, School Run, cheapskate, toasty, Away Skiing, new baby, night shift week, Spring Default, guests]
    phrases: ["a program named {}", "stored as {}", "titled {}"]
    sentences: ["store it as {}", "the schedule's called {}", "title it {}", "I'll name this profile {}"]
    mentions: ["Who made the one called {}?", "Is {} too silly a name?", "How long can the title be?"]
  until:
    names: [until, hold_until, expiryDate]
    descriptions: [date the program ends, Last day the setting holds, expiry]
    nouns: [end date, expiry]
    asks: ["Until what date?", "When should it expire?", "How long shall I hold this?"]
    type: date
    phrases: ["until {}", "through {}", "expiring {}"]
    sentences: ["hold it until {}", "it can lapse {}", "keep this going till {}", "the last day is {}"]
    mentions: ["Will the cold snap last until {}?", "My tariff runs out {}", "What happens after the end date?"]
  locked:
    names: [locked, disable_manual_changes, keypadLock]
    descriptions: [whether the wall panel is locked, True if nobody may adjust it by hand, child lock]
    nouns: [keypad lock, child lock]
    asks: ["Shall I lock the panel?", "Want the child lock?", "Should manual changes be blocked?"]
    type: boolean
    values:
      "true": [lock the panel, don't let anyone fiddle with it, put the child lock on, stop the kids changing it, disable the buttons, nobody touches that dial but me]
      "false": [leave it unlocked, no child lock, anyone can adjust it, guests should be able to change it, don't block the buttons, I still want to use the dial]
    mentions: ["How does the lock work?", "Does locking need a PIN?", "My landlord used to lock ours"]
requests:
  current:
    descriptions: [present indoor temperature, what the sensor reads]
    questions: ["What's it reading now?", "How warm is it in here?", "What's the indoor temp?", "how many degrees are we at"]
  cost:
    descriptions: [estimated running cost, effect on the bill]
    questions: ["What will that do to my bill?", "How much a month is that?", "Is that expensive to run?", "cost estimate?"]
dialogues: |
  | | 21 in the day and 17 at night, every room | day_temp=21; night_temp=17; zone=whole house

  | | Crank up the AC on the top floor, I'm melting | mode=cool; zone=upstairs
  Cooling upstairs. Day setpoint? | request day_temp | 72, and 66 once we're in bed | day_temp=72; night_temp=66

  And overnight? | | sixteen | night_temp=sixteen
  Sixteen overnight. | inform night_temp=sixteen | Wife says that's barbaric. Eighteen | night_temp=Eighteen

  | | weekends only thanks | days+=Saturday; days+=Sunday

  | | Run it Monday, Tuesday, sorry not Tuesday, Thursday | days+=Monday; days+=Thursday

  Which mode? | request mode | What's the difference between dehumidify and cool? |
  One dries the air and the other chills it. | | Drying is what we need, the walls are sweating | mode=dehumidify

  Shall I lock the panel? | | Please do, my teenager thinks we live in the tropics | locked=true

  | | Cool, thanks. It was 19 in here yesterday, what is it now? | ?current

  I'd suggest 18 or 20.5 for daytime. | offer day_temp=18; offer day_temp=20.5 | The warmer | day_temp=20.5

  | | hold this till March 3rd and call it Half Term | until=March 3rd; program=Half Term
  Ending March 3rd? | confirm until=March 3rd | No, that's wrong | until=

  What part of the house? | request zone | Not the basement, downstairs | zone=downstairs

  | | Mondays Wednesdays and Fridays | days+=Monday; days+=Wednesday; days+=Friday
  Three days set. | | I'm in the office Fridays now so swap that for Tuesday | days-=Friday; days+=Tuesday

  What should the program be called? | | couldn't care less mate | program=dontcare

  | | dehumidfy the basment | mode=dehumidify; zone=basement

  | | Suppose I went to 24 all day, what would the bill look like? | ?cost

  When should it expire? | request until | We haven't booked the flights home so I can't say |

  Want me to switch to fan only? | offer mode=fan only | That does nothing. Get the radiators going | mode=heat

  | | um so nights sixty two and uh days I guess sixty nine | night_temp=sixty two; day_temp=sixty nine

  What temperature do you sleep at? | request night_temp | Oh, before I forget, leave the buttons working for the cleaner | locked=false

  | | Set the cellar to heat | zone=basement; mode=heat
  Heating the basement. | | Forget which zone I said, I need to look at the wiring | zone=

  Is 22 right for the daytime? | confirm day_temp=22 | That's the one | day_temp=22

  | | Any days are fine by me so long as it stops on 15 October | days=dontcare; until=15 October

  Which zone? | | Everything other than upstairs is a mess of old pipes, let me think |

  | | Please do one thing, keep night temperature 25 only, and lock it | night_temp=25; locked=true
  Panel locked. | inform locked=true | Ah no, mother will want to change. Unlock | locked=false

  I can set up downstairs, upstairs or the basement first. | | last one | zone=basement

  | | Store it as frugal january | program=frugal january
  Stored. | | Make that frugal winter, and run it Sundays | program=frugal winter; days+=Sunday

  Should this run on Saturday? | confirm days=Saturday | No thanks |

  | | Just Thursday | days+=Thursday
  Thursday it is. | inform days=Thursday | and the day after too | days+=Friday

  Shall I hold it until next Sunday? | offer until=next Sunday | Perfect | until=next Sunday

  | | I don't want cold air, only blow it round a bit | mode=fan only
