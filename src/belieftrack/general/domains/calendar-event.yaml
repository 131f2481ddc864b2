names: [calendar event, create_event, Diary]
descriptions: [Add an event to the calendar, Creates a diary entry and invites a guest, schedule an appointment]
openers: [Put something in my diary, I need to add an event, "Open the calendar, please", Can you block out some time for me]
asides:
  - This printer never wants to work
  - Nothing personal, but I preferred the paper diary
  - I read it in the Daily Mail
  - Rosa's inbox has 900 unread emails
  - Last Monday was a complete write-off
  - The whole family has had that cough
slots:
  title:
    names: [title, event_name, summary]
    descriptions: [name of the event, Title shown in the calendar, what the event is]
    nouns: [title, event name]
    asks: ["What's the event called?", "What title shall I give it?", "What's the occasion?"]
    examples: [budget review, parents' evening, yoga, lunch with the auditors, Sprint Planning, piano lesson, eye test, book club, Gran's 90th, quarterly sales kickoff, five-a-side, boiler service]
    phrases: ["an event called {}", "an entry titled {}", "a slot for {}"]
    sentences: ["call it {}", "the title is {}", "pencil in {}", "name the event {}"]
    mentions: ["Did I miss {} last time?", "Who organised {} last year?", "How long can the title be?"]
  date:
    names: [date, event_date, day]
    descriptions: [day of the event, Date it takes place, event date]
    nouns: [date, day]
    asks: ["Which day is it?", "What date shall I put it on?", "What day does it happen?"]
    type: date
    phrases: ["an entry {}", "happening {}", "scheduled {}"]
    sentences: ["it takes place {}", "we're meeting {}", "it's happening {}", "put it in {}"]
    mentions: ["Am I free {}?", "What else have I got {}?", "Can the date be moved afterwards?"]
  start:
    names: [start_time, starts_at, begin]
    descriptions: [when it starts, Start time of the event, beginning time]
    nouns: [start time, start]
    asks: ["When does it start?", "What time does it begin?", "From what time?"]
    type: time
    phrases: ["starting at {}", "from {}", "kicking off at {}"]
    sentences: ["it starts at {}", "we begin at {}", "it gets going at {}", "set the start to {}"]
    mentions: ["Would {} clash with anything?", "I was up at {} with the baby", "Is the start time in my time zone?"]
  end:
    names: [end_time, ends_at, finish]
    descriptions: [when it ends, End time of the event, finishing time]
    nouns: [end time, finish time]
    asks: ["When does it finish?", "Until what time?", "What time will it be over?"]
    type: time
    phrases: ["until {}", "ending at {}", "wrapping up by {}"]
    sentences: ["it finishes at {}", "we'll be done by {}", "it runs till {}", "set the end to {}"]
    mentions: ["The last one dragged on till {}", "Is the building locked at {}?", "Do I need an end time?"]
  guest:
    names: [guest, invitee, attendee]
    descriptions: [person to invite, Who gets the invitation, other attendee]
    nouns: [guest, invitee]
    asks: ["Who should I invite?", "Who's joining you?", "Who gets the invitation?"]
    pool: person
    phrases: ["with {} invited", "an invite for {}", "together with {}"]
    sentences: ["invite {}", "{} is coming", "send it to {}", "{} should be there"]
    mentions: ["Is {} back from leave?", "{} never reads invitations", "Can a guest edit it?"]
  calendar:
    names: [calendar, calendar_name, category]
    descriptions: [which calendar to use, Calendar the event is saved to, event category]
    nouns: [calendar, category]
    asks: ["Which calendar?", "Where shall I file it?", "Which calendar does it belong in?"]
    values:
      work: [use the office one, it goes in my business diary, file it with the job stuff]
      personal: [use my own one, it goes in the one that's just for me, file it under my own life]
      family: [use the one I share with my wife and kids, it goes in the household diary, the one everyone at home sees]
      sports club: [use the squad's diary, it goes with the match fixtures, file it with the training sessions]
    phrases: ["in the {} calendar", "filed under {}", "on my {} diary"]
    sentences: ["save it to {}", "it belongs in {}", "use the {} calendar", "file it under {}"]
    mentions: ["Who can see the {} calendar?", "My {} calendar is a mess", "How many calendars have I got?"]
  repeat:
    names: [repeat, recurrence, frequency]
    descriptions: [how often it repeats, Recurrence of the event, repeat rule]
    nouns: [recurrence, repeat setting]
    asks: ["How often does it happen?", "How should it repeat?", "What's the recurrence?"]
    values:
      once: [it's a one-off, it doesn't recur, just this one time]
      daily: [it's every day, seven days a week, it happens each day]
      weekly: [it's every week, same day each week, every seven days]
      every two weeks: [it's fortnightly, every other week, alternate weeks]
      monthly: [it's every month, twelve times a year, same date each month]
      yearly: [it's annual, it comes round every year, every twelve months]
    phrases: ["occurring {}", "set to happen {}", "held {}"]
    sentences: ["it happens {}", "schedule it {}", "we do it {}", "have it come up {}"]
    mentions: ["The old team met {}", "What if it ran {}?", "Can I skip one repeat?"]
  alerts:
    names: [alerts, notify_by, notifications]
    descriptions: [ways to be notified, How the user is alerted beforehand, notification channels]
    nouns: [alerts, notifications]
    asks: ["How do you want to be alerted?", "Which notifications would you like?", "How shall I warn you beforehand?"]
    multiple: true
    values:
      email: [send something to my inbox, mail me beforehand, drop a note to my Gmail]
      text message: [SMS me, text me first, send me a txt]
      pop-up: [flash it on my screen, show a banner, give me an on-screen notice]
      phone call: [ring me beforehand, give me a bell, have it call my mobile]
    phrases: ["with an alert by {}", "a heads-up by {}", "notice via {}"]
    sentences: ["warn me by {}", "add an alert by {}", "notify me via {}", "let me know by {}"]
    mentions: ["How early does the {} come?", "I missed the last {}", "Do guests get the alerts?"]
  private:
    names: [private, is_private, hide_details]
    descriptions: [whether the event is private, True to hide the details from others, private event]
    nouns: [privacy setting, private flag]
    asks: ["Should it be private?", "Shall I hide the details?", "Do you want it kept from other people?"]
    type: boolean
    values:
      "true": [mark it private, nobody else should see it, keep it confidential, it's a surprise so hide it, don't let colleagues read it, it's for my eyes only]
      "false": [it isn't private, anyone can see it, make it public, there's nothing secret about it, no need to hide it, let people read the details]
    mentions: ["Can my boss see private events?", "What does private actually hide?", "Half of Jo's diary is private"]
requests:
  clashes:
    descriptions: [conflicting events, whether the time is already taken]
    questions: ["Does that clash with anything?", "Am I double-booked?", "Any conflicts?", "Is something already in that slot?"]
  link:
    descriptions: [link to the event, shareable URL]
    questions: ["What's the link?", "Can I have a URL for it?", "Is there a link I can share?", "Where's the event link?"]
dialogues: |
  | | Add dentist check-up on Thursday from 2 pm to 3 pm | title=dentist check-up; date=Thursday; start=2 pm; end=3 pm

  | | Put choir practice in, it's every other week | title=choir practice; repeat=every two weeks
  When does it start? | request start | 7:30 | start=7:30
  Until what time? | request end | 9 | end=9

  | | It finishes at noon and starts at 10:15 | end=noon; start=10:15

  Which calendar? | | The one my husband and the kids can see | calendar=family

  | | Schedule design review with Hana Sato for tomorrow | title=design review; guest=Hana Sato; date=tomorrow
  That's in for tomorrow. | inform date=tomorrow | Push it to Friday, she's away | date=Friday

  | | Start it at four, no wait, half four | start=half four

  | | It's monthly, not weekly | repeat=monthly

  Where shall I file it? | request calendar | Just not in work |

  How do you want to be alerted? | request alerts | Whichever way you like | alerts=dontcare

  | | Make it June 9th, any start time is fine | date=June 9th; start=dontcare

  What's the event called? | | Allotment committee | title=Allotment committee

  Should it be private? | request private | God yes, it's a job interview | private=true

  Shall I hide the details? | | No, the team needs to know where I am | private=false

  You want this to repeat yearly? | confirm repeat=yearly | Correct | repeat=yearly

  | | Invite Colm Byrne | guest=Colm Byrne
  Sending it to Colm Byrne, OK? | confirm guest=Colm Byrne | No, don't | guest=

  Is this one for the sports club calendar? | | Nope |

  You're free from 11 am, shall I start it then? | offer start=11 am | That gives me time for the gym first, perfect | start=11 am

  How about Wednesday? | offer date=Wednesday | I'm in Glasgow all that day |

  Monday, Tuesday and Saturday are all clear. | offer date=Monday; offer date=Tuesday; offer date=Saturday | The weekend one | date=Saturday

  It could end at 5 pm or 6:30 pm. | | The later one, we always overrun | end=6:30 pm

  | | If I made it daily, would it show on bank holidays too? |

  | | Ugh, Martin just sent me 14 emails about the car park |

  | | ad swiming gala tomorow to famly calender | title=swiming gala; date=tomorow; calendar=family

  | | Alert me by email and with a pop-up | alerts+=email; alerts+=pop-up
  Both are set. | | Lose the email, I never read them | alerts-=email

  | | Text me before it | alerts+=text message
  I'll send a text. | inform alerts=text message | Ring me as well, to be safe | alerts+=phone call
  Done. | | On second thought, only a pop-up and nothing else | alerts=pop-up

  | | I'd like a phone call as the alert | alerts+=phone call
  Calls cost extra. | | Then an SMS in its place | alerts-=phone call; alerts+=text message

  | | Block out 1 pm till 4 pm | start=1 pm; end=4 pm
  Blocked. | | Remove the end time, I've no idea how long it'll take | end=

  | | Create tax chat and invite Bea Lindqvist | title=tax chat; guest=Bea Lindqvist
  Created. | | Take Bea off it | guest=

  Who should I invite? | request guest | I haven't worked that out yet |

  What time does it begin? | request start | It's on the 23rd | date=23rd

  | | Please to make event Name Day of Mother, it is each year in 15 August | title=Name Day of Mother; repeat=yearly; date=15 August

  | | uh yeah stick standup in the office calendar nine fifteen to nine thirty every day | title=standup; calendar=work; start=nine fifteen; end=nine thirty; repeat=daily

  | | Add surprise party, and make sure no one else can see it | title=surprise party; private=true

  How often does it happen? | | It's just the one time | repeat=once

  | | Put it at 3:45 on Tuesday. Does that clash with anything? | start=3:45; date=Tuesday; ?clashes

  The event is saved. | | Great, what's the link for it? | ?link

  | | Call it team lunch | title=team lunch
  Team lunch it is. | | Rename it to Farewell for Ade | title=Farewell for Ade

  | | Nadia can't come, so send the invitation to Peter Voss | guest=Peter Voss

  | | It's from 6 to 8 | start=6; end=8
  From 6 to 8? | confirm start=6; confirm end=8 | The start's right but it goes on until 10 | end=10

  I can notify you by email, text message, pop-up or phone call. | | The first two | alerts+=email; alerts+=text message

  | | physio fri 8am, personal cal | title=physio; date=fri; start=8am; calendar=personal

  | | Right, so it used to be on Mondays when Carol ran it, but she's retired, bless her, so now quilting circle is next Sunday and anybody may see that | title=quilting circle; date=next Sunday; private=false

  You usually invite Omar Haddad to these. Add him? | offer guest=Omar Haddad | He'd sulk if I didn't | guest=Omar Haddad

  | | What's the difference between the personal calendar and a private event? |

  Which day is it? | request date | March 3rd, and I don't mind which calendar it goes in | date=March 3rd; calendar=dontcare
