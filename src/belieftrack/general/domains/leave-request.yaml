names: [leave request, time_off, AbsenceBooking]
descriptions: [Request time off work, Record an employee's absence with HR, PTO booking assistant]
openers: [I need to put in for some time away, "Hi HR, quick one", How do I get days off in this thing, I want to apply for leave]
asides:
  - I'm sick of this weather
  - The annual report has eaten my whole week
  - Rob came back from Crete orange
  - I'll leave the window open, it's boiling
  - It'll be 6 years here in October
  - The fire drill is on Wednesday apparently
slots:
  kind:
    names: [leave_type, absenceReason, category]
    descriptions: [kind of leave, Which allowance the absence comes from, type of time off]
    nouns: [leave type, kind of leave]
    asks: ["What type of leave?", "What's the absence for?", "Which allowance should I use?"]
    values:
      annual: [I'm going on holiday, it's vacation time]
      sick: [I've got the flu, I'm having an operation]
      parental: [our baby is due, it's paternity]
      bereavement: [my grandmother has died, it's for a funeral]
      unpaid: [dock my wages for it, I'll take it without salary]
      study: [I've got exams to revise for, it's for my dissertation]
    phrases: ["{} leave", "it taken as {}", "some {} days"]
    sentences: ["it's {} leave", "count it as {}", "I'm requesting {} leave", "code it {}"]
    mentions: ["Does {} leave roll over?", "What's the policy on {} leave?", "What leave types are there?"]
  first:
    names: [start_date, firstDayOff, leave_from]
    descriptions: [first day of absence, When the leave begins, from date]
    nouns: [start date, first day off]
    asks: ["When does it begin?", "What's your first day off?", "From which date?"]
    type: date
    phrases: ["from {}", "beginning {}", "off starting {}"]
    sentences: ["I'm away from {}", "my first day off is {}", "it starts {}", "I'll be out as of {}"]
    mentions: ["Is anyone else off {}?", "Is {} a public holiday?", "How much notice before the start?"]
  last:
    names: [end_date, lastDayOff, leave_until]
    descriptions: [last day of absence, When the leave ends, to date]
    nouns: [end date, last day off]
    asks: ["Until when?", "What's your last day off?", "When does the leave end?"]
    type: date
    phrases: ["until {}", "through {}", "ending {}"]
    sentences: ["my last day off is {}", "it runs to {}", "I'm out till {}", "it finishes {}"]
    mentions: ["Is the audit {}?", "The schools go back {}", "Can the end date be extended?"]
  cover:
    names: [cover, delegate, backupPerson]
    descriptions: [colleague covering the work, Who stands in, delegate during the absence]
    nouns: [cover, stand-in]
    asks: ["Who's covering for you?", "Who takes your work?", "Who's your stand-in?"]
    pool: first name
    phrases: ["with {} covering", "{} as my backup", "handing over to {}"]
    sentences: ["{} will cover", "{} is standing in", "my work goes to {}", "{} will hold the fort"]
    mentions: ["Is {} away then too?", "I covered for {} at Easter", "Is cover compulsory?"]
  manager:
    names: [manager, approver, reportsTo]
    descriptions: [manager who approves the leave, Who receives the request, supervisor]
    nouns: [manager, approver]
    asks: ["Who approves your leave?", "Who's your supervisor?", "Who should I route it to?"]
    pool: first name
    phrases: ["sent to {} for approval", "for {} to approve", "with {} as manager"]
    sentences: ["my boss is {}", "{} signs off my leave", "route it to {}", "I work under {}"]
    mentions: ["Did {} get promoted?", "{} never takes a day off", "Can a manager refuse?"]
  reach:
    names: [contactable_by, reachVia, emergency_channels]
    descriptions: [ways the employee can be reached while away, Permitted contact channels, how to get hold of them]
    nouns: [contact channels, ways to reach me]
    asks: ["How can we reach you?", "Which channels will you check?", "How should the team get hold of you?"]
    multiple: true
    values:
      email: [I'll glance at my inbox, I'll be checking Outlook]
      phone call: [they can ring me, I'll pick up if dialled]
      text message: [they can SMS me, they can text]
      team chat: [I'll be on Slack, ping me on Teams]
    phrases: ["reachable by {}", "contact via {}", "{} for emergencies"]
    sentences: ["I'll answer by {}", "they can use {}", "try me by {}", "{} will reach me"]
    mentions: ["Am I obliged to respond to {}?", "Does {} work abroad?", "Who sees my contact channels?"]
  portion:
    names: [day_portion, session, dayPart]
    descriptions: [which part of each day is taken, Whole or half days, portion of the day]
    nouns: [part of the day, day portion]
    asks: ["Which part of the day?", "How much of each day?", "What portion of the day will you miss?"]
    values:
      full day: [I'll be out from open to close, I won't be in at all]
      morning only: [I'll be in after lunch, just the first half]
      afternoon only: [I'll go at lunchtime, just the second half]
    phrases: ["{}", "as {}", "on a {} basis"]
    sentences: ["it's {}", "mark it {}", "I need {}", "I'm taking {}"]
    mentions: ["How many hours is {}?", "Is {} allowed on Fridays?", "When does the half day split?"]
  ooo:
    names: [auto_reply, setOutOfOffice, ooo_enabled]
    descriptions: [whether to switch on an out-of-office reply, True to set an auto-responder, automatic reply wanted]
    nouns: [out-of-office, auto-reply]
    asks: ["Set an out-of-office?", "Want an auto-reply on?", "Shall I turn on your away message?"]
    type: boolean
    values:
      "true": [set my out-of-office, turn on the auto-reply, let senders know I'm away, don't forget the away message, put an OOO up, I want an automatic response going out]
      "false": [no auto-reply, leave the out-of-office off, I don't want senders told I'm away, skip the away message, don't set an OOO, I hate those automatic responses]
    mentions: ["What does the auto-reply say?", "Do clients see the out-of-office?", "Can the away message be edited?"]
requests:
  balance:
    descriptions: [days of leave remaining, PTO balance]
    questions: ["How many days have I got left?", "What's my balance?", "How much PTO remains?", "Have I enough allowance?"]
  decision:
    descriptions: [when the request will be decided, Approval time]
    questions: ["When will I hear back?", "How long does approval take?", "When will I know?", "How soon is it decided?"]
dialogues: |
  | | Off to Portugal on holiday from 4 August to 15 August | kind=annual; first=4 August; last=15 August

  | | throwing up, wont be in today | kind=sick; first=today
  Until when, do you think? | request last | no idea tbh |

  | | Ben's covering and Alison approves | cover=Ben; manager=Alison

  | | I'm out through Friday, starting Tuesday | last=Friday; first=Tuesday
  Tuesday to Friday. | inform first=Tuesday; inform last=Friday | Trim it to end Thursday | last=Thursday

  | | My father has expired, I must travel to native place from tomorrow. Kindly send to Deepa for approval | kind=bereavement; first=tomorrow; manager=Deepa

  Whole day? | | No, I'll be in by one | portion=morning only

  Who's covering? | request cover | Anyone on the team can, take your pick | cover=dontcare

  How can we reach you? | request reach | text or email | reach+=email; reach+=text message
  Both noted. | | on second thought no email, I'll only get sucked in | reach-=email

  Auto-reply on? | request ooo | Oh yes, with bells on | ooo=true

  | | Don't put an away message up, clients panic | ooo=false

  | | If I took unpaid leave, would my pension be affected? |

  | | Starting the 10th, sorry, the 11th, the 10th's a Sunday | first=11th

  Marta and Imran are both free to cover. | offer cover=Marta; offer cover=Imran | Not Marta, she's drowning. The other | cover=Imran

  Is this annual leave? | confirm kind=annual | No, I'm revising for my accountancy finals | kind=study

  You've no holiday left, but it could be unpaid. | offer kind=unpaid | Needs must | kind=unpaid

  Could you start on 6 May instead? | offer first=6 May | Flights are booked, so no |

  | | Send it to Graham | manager=Graham
  Graham is your manager? | confirm manager=Graham | Oh wait, not any more | manager=

  What's the last day? | | How many days do I have left first? | ?balance

  What's the first day off? | request first | It's maternity, by the way | kind=parental

  | | Monday was mental, we had 40 tickets before lunch |

  | | anual leave, afternoon only, when do i hear back | kind=annual; portion=afternoon only; ?decision

  Who should stand in? | | Literally anyone other than Kevin |

  | | They can ring me | reach+=phone call
  Calls it is. | | Roaming's extortionate actually, make that Slack in place of calls | reach-=phone call; reach+=team chat

  So the leave ends on 3 January? | confirm last=3 January | It does | last=3 January

  Is Noor covering? | confirm cover=Noor | She isn't |

  | | Tess will cover me | cover=Tess
  She has leave booked then too. | | Rats. Take her out and I'll ask around | cover=

  | | I need one morning or one afternoon, for me is equal, on 22 June only | portion=dontcare; first=22 June; last=22 June

  I can book a full day or morning only. | offer portion=full day; offer portion=morning only | the longer | portion=full day

  | | Make it vacation | kind=annual
  Any note for your manager? | | Say it's knee surgery. Hmm, that should be sick leave really, switch it | kind=sick

  | | um so baby's coming, I'm off from the first of March, Callum's taking my accounts and yeah put the out of office on | kind=parental; first=first of March; cover=Callum; ooo=true
