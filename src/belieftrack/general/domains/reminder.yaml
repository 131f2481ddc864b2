names: [reminder, create_reminder, Nudge]
descriptions: [Set a reminder, Creates a to-do that alerts the user later, remind someone to do something]
openers: [I need a reminder, "Memory like a sieve, help me out", new reminder, Can you nudge me about something]
asides:
  - I forgot Anna's birthday last year and never heard the end of it
  - It's already 3 o'clock, where has the day gone
  - I get about forty emails an hour
  - My daily walk got rained off
  - Hold on, the kettle's boiling
  - Nothing's ever urgent until Greg gets involved
slots:
  task:
    names: [task, reminder_text, todo]
    descriptions: [what to be reminded of, The thing that must be done, free text of the reminder]
    nouns: [task, reminder text]
    asks: ["What's the reminder?", "What needs doing?", "What should it say?"]
    examples: [call the dentist, take the chicken out of the freezer, pay rent, renew the car insurance before it lapses, water the ferns, send Olu the signed lease, buy stamps, move the car for street cleaning, take antibiotics, cancel the free trial, ask the school about the trip money, put the bins out, back up the laptop]
    phrases: ["a reminder to {}", "a nudge to {}", "a prompt to {}"]
    sentences: ["the task is to {}", "it should say {}", "I mustn't forget to {}", "set one to {}"]
    mentions: ["Did I ever {}?", "Last week I actually remembered to {}", "Can the text be edited later?"]
  date:
    names: [date, remind_on, alertDate]
    descriptions: [day the reminder fires, Date on which to alert, when to remind]
    nouns: [reminder date, alert day]
    asks: ["What day should I remind you?", "On which date do I alert you?", "Which day should it pop up?"]
    type: date
    phrases: ["an alert {}", "popping up {}", "with the nudge {}"]
    sentences: ["remind me {}", "ping me {}", "it should go off {}", "the alert date is {}"]
    mentions: ["Have I got other alerts {}?", "It's meant to snow {}", "Can I move the alert day later?"]
  deadline:
    names: [deadline, due_date, dueBy]
    descriptions: [day the task is due, Last date by which it must be finished, due date]
    nouns: [deadline, due date]
    asks: ["When is it due?", "Is there a deadline?", "By when must it be done?"]
    type: date
    phrases: ["due {}", "with a deadline of {}", "to be done by {}"]
    sentences: ["it's due {}", "the cutoff is {}", "it has to be finished by {}", "the deadline's {}"]
    mentions: ["Was anything else due {}?", "My old passport expired {}", "What happens if I miss a deadline?"]
  time:
    names: [time, alert_time, fireAt]
    descriptions: [time of the alert, Time of day to notify, clock time]
    nouns: [time, alert time]
    asks: ["At what time?", "When in the day?", "What time should it ring?"]
    type: time
    phrases: ["at {}", "for {}", "ringing at {}"]
    sentences: ["buzz me at {}", "{} is a good moment", "make it go at {}", "the time is to be {}"]
    mentions: ["Is my phone on silent at {}?", "I only woke at {} today", "Does it follow my time zone?"]
  repeat:
    names: [repeat, recurrence, frequency]
    descriptions: [how often it repeats, Recurrence rule, repeat interval]
    nouns: [repeat, frequency]
    asks: ["Should it repeat?", "How often?", "How regularly do you want it?"]
    values:
      once: [it's a one-off, don't repeat it, just the one time]
      daily: [do it every day, repeat each morning, seven days a week]
      weekly: [do it every week, repeat every seven days]
      monthly: [do it every month, twelve times a year]
      yearly: [do it annually, repeat every twelve months]
    phrases: ["firing {}", "set to {}", "going off {}"]
    sentences: ["make it {}", "I need it {}", "the frequency is {}", "have it sound {}"]
    mentions: ["Would {} get annoying?", "Can a {} one be paused?", "What repeats do you support?"]
  channels:
    names: [channels, notify_via, deliveryMethods]
    descriptions: [ways to deliver the alert, How the user is notified, notification channels]
    nouns: [channels, alert methods]
    asks: ["How should I alert you?", "Where should it show up?", "Which notifications do you want?"]
    multiple: true
    values:
      text message: [SMS me, shoot me a text]
      email: [put it in my inbox, send it to my Gmail]
      smart speaker: [have Alexa announce it, say it aloud on the Echo]
      watch: [buzz my wrist, send it to my Fitbit]
    phrases: ["by {}", "via {}", "through my {}"]
    sentences: ["use {}", "alert me by {}", "{} works for reaching me", "deliver it by {}"]
    mentions: ["Does {} work abroad?", "Is {} reliable?", "My cousin ignores every {}"]
  assignee:
    names: [assignee, remind_who, forPerson]
    descriptions: [name of the person to remind, Household member who gets the reminder, who it is assigned to]
    nouns: [person, assignee]
    asks: ["Who should get it?", "Who's it for?", "Whom do I assign it to?"]
    pool: first name
    phrases: ["for {}", "assigned to {}", "sent to {}"]
    sentences: ["{} is the one to remind", "assign it to {}", "it's {} who needs telling", "put it on the list for {}"]
    mentions: ["Does {} have the app?", "{} never forgets anything", "Can I remind other people?"]
  silent:
    names: [silent, no_sound, muteAlert]
    descriptions: [whether the alert makes no sound, True for a muted notification, suppress the chime]
    nouns: [silent mode, muting]
    asks: ["Should it be silent?", "Shall I mute it?", "Do you want it without sound?"]
    type: boolean
    values:
      "true": [keep it silent, no sound, vibrate only, it mustn't wake the baby, mute the chime, I'll be in a meeting so no noise]
      "false": [make it loud, don't mute it, I need to hear it, play a chime, I'd miss a silent one, let it ring out]
    mentions: ["Do silent ones still show up?", "Can I choose the sound?", "Is muting the default?"]
requests:
  existing:
    descriptions: [reminders already set, upcoming reminders]
    questions: ["What else have I got set?", "Read me my reminders", "Anything already on the list?", "what's coming up"]
  snooze:
    descriptions: [how snoozing works, snooze length]
    questions: ["Can I snooze it?", "How long is the snooze?", "What if I want to put it off?", "is there a snooze button"]
dialogues: |
  | | remind me to descale the kettle tomorrow at 8 | task=descale the kettle; date=tomorrow; time=8

  | | The tax return's due January 31 so ping me January 20 | deadline=January 31; date=January 20
  What should it say? | request task | stop procrastinating and find the receipts | task=stop procrastinating and find the receipts

  | | Get Theo to feed the gecko, every day | assignee=Theo; task=feed the gecko; repeat=daily
  I'll remind Theo. | | Oh hang on, it's Maisie's turn | assignee=Maisie

  At what time? | request time | 9, no, 9:45, I've got standup at 9 | time=9:45

  How should I alert you? | | Any way except email |
  A text message, perhaps? | offer channels=text message | That'll do nicely | channels+=text message

  Should it repeat? | request repeat | No | repeat=once

  | | Inbox and wrist both, I'm hopeless | channels+=email; channels+=watch
  Email and watch. | inform channels=email; inform channels=watch | Battery's flat on the watch actually, drop that | channels-=watch

  | | Would a weekly one still fire on holidays? |

  Shall I mute it? | | Absolutely not, I sleep like a log | silent=false

  | | Set one to email the landlord about the mould | task=email the landlord about the mould

  When is it due? | request deadline | They haven't told us yet |
  No problem. Which day should it pop up? | request date | this Friday | date=this Friday

  | | remnd me mothly to check the smoke alarm | repeat=monthly; task=check the smoke alarm

  I could ring at 7 am or at noon. | | Later one, I'm no lark | time=noon

  | | Time of day is irrelevant, just make sure it pops up on the 14th | time=dontcare; date=14th

  | | It's for Ravi | assignee=Ravi
  For Robbie? | confirm assignee=Robbie | No no. Ravi. R A V I |

  | | Deadline is next Tuesday | deadline=next Tuesday
  Due next Tuesday. | | They've waived it, so take the due date off | deadline=

  Who should get it? | request assignee | vibrate only btw | silent=true

  | | Sandra went on about her yearly cruise for two hours. What have I got set already? | ?existing

  So that's a monthly repeat? | confirm repeat=monthly | Correct. And can it be snoozed? | repeat=monthly; ?snooze

  | | Please remember me to collect the visa, alarm on 6 May, last possible day is 9 May | task=collect the visa; date=6 May; deadline=9 May

  | | SMS me at 5pm | channels+=text message; time=5pm
  Texting at 5pm. | | Have Alexa say it rather than texting | channels-=text message; channels+=smart speaker

  How often? | | annually | repeat=yearly

  | | I need a nudge to buy milk | task=buy milk
  Buy milk, noted. | inform task=buy milk | ugh we have milk. change it to buy eggs and flour | task=buy eggs and flour

  Want it on your watch as well? | offer channels=watch | Don't bother |

  | | Have it go at 6:30 | time=6:30
  6:30, is that right? | confirm time=6:30 | hm no | time=

  Where should it show up? | request channels | Wherever's easiest for you | channels=dontcare

  | | Not weekly, just the one time, and with the volume up | repeat=once; silent=false

  Should I alert you on Monday or Wednesday? | offer date=Monday; offer date=Wednesday | first | date=Monday

  | | okay so uh tell Imogen to ring grandad at like four today | assignee=Imogen; task=ring grandad; time=four; date=today

  Do you want it without sound? | request silent | yes pls, ill be at a funeral | silent=true
