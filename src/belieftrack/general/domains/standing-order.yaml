names: [standing order, recurring_transfer, ScheduledPayments]
descriptions: [Manage a regular bank payment, "Set up, change or stop a recurring transfer", Standing instruction service]
openers: [It's about a regular payment, "Good morning, a banking matter", help with recurring transfers, I can't work out the payments screen]
asides:
  - I've been standing in this queue since 9
  - My knee joint is playing up
  - The branch in Ludlow is a wine bar now
  - We get the parish magazine monthly
  - Our Colin does all his banking on a watch
  - Daylight savings has thrown me completely
slots:
  action:
    names: [action, intent, operation]
    descriptions: [what to do with the standing order, Requested operation, customer's goal]
    nouns: [action, request]
    asks: ["What would you like to do?", "How can I help with standing orders?", "What needs doing?"]
    values:
      set_up: [I want to start a new regular payment, create a fresh one]
      amend: [I need to alter an existing one, one of mine needs changing]
      pause: [put it on hold for a bit, suspend it temporarily]
      cancel: [stop it for good, get rid of it altogether]
    phrases: ["to {} a standing order", "to {} a regular payment", "help to {} one"]
    sentences: ["I need to {} an order", "please {} it", "I'm looking to {} a transfer", "can you {} one for me"]
    mentions: ["Can people {} these online?", "Is it free to {} one?", "What can be done by phone?"]
  source:
    names: [from_account, debitAccount, source]
    descriptions: [account the money leaves, Which account is debited, funding account]
    nouns: [account, paying account]
    asks: ["From which account?", "Where should the money come from?", "Which account do we debit?"]
    values:
      current account: [take it from checking, use my everyday account]
      savings account: [use the rainy day pot, take it from the one that earns interest]
      joint account: [use the one I share with my wife, take it from our shared one]
      business account: [the company pays it, use the firm's money]
    phrases: ["from my {}", "out of the {}", "debited to my {}"]
    sentences: ["use my {}", "it comes from the {}", "draw on the {}", "the {} should fund it"]
    mentions: ["Does a {} allow these?", "I must tidy up my {} one day", "What if the account is empty?"]
  payee:
    names: [payee, beneficiary, recipientName]
    descriptions: [who receives the money, Beneficiary's name, person paid]
    nouns: [payee, recipient]
    asks: ["Who's being paid?", "Who does it go to?", "Beneficiary name?"]
    pool: person
    phrases: ["to {}", "payable to {}", "in favour of {}"]
    sentences: ["it goes to {}", "I'm paying {}", "{} receives it", "the payee is {}"]
    mentions: ["Does {} bank with you?", "{} owes me a drink", "Is the payee notified?"]
  amount:
    names: [amount, payment_value, instalment]
    descriptions: [sum of each payment, Amount per transfer, how much goes each time]
    nouns: [amount, payment size]
    asks: ["How much each time?", "What's the payment amount?", "What sum should go?"]
    type: number
    range: [5, 2500]
    phrases: ["for {}", "{} each time", "payments of {}"]
    sentences: ["send {}", "each payment is {}", "it should be {} a go", "transfer {}"]
    mentions: ["Would {} trigger a check?", "My overdraft is {}", "Is there a top amount?"]
  frequency:
    names: [frequency, interval, repeatEvery]
    descriptions: [how often it is paid, Payment interval, recurrence]
    nouns: [frequency, interval]
    asks: ["How often should it go?", "At what interval?", "How frequently?"]
    values:
      weekly: [every seven days, once a week]
      fortnightly: [every other week, every two weeks]
      monthly: [each calendar month, once a month]
      annually: [once a year, every twelve months]
    phrases: ["paid {}", "repeating {}", "going out {}"]
    sentences: ["it goes {}", "pay it {}", "run it {}", "they expect it {}"]
    mentions: ["Do most people pay {}?", "I get my hair done {}", "What intervals are possible?"]
  first:
    names: [first_payment, startDate, commences]
    descriptions: [date of the first payment, When payments begin, first due date]
    nouns: [first payment date, start date]
    asks: ["When's the first payment?", "When should payments begin?", "Starting when?"]
    type: date
    phrases: ["starting {}", "first payment {}", "commencing {}"]
    sentences: ["the first one goes {}", "begin {}", "kick it off {}", "payments start {}"]
    mentions: ["Are banks shut {}?", "My wages land {}", "Can the first one be backdated?"]
  final:
    names: [final_payment, endDate, expires]
    descriptions: [date of the last payment, When payments stop, final due date]
    nouns: [final payment date, end date]
    asks: ["When's the last payment?", "When should it finish?", "Ending when?"]
    type: date
    phrases: ["finishing {}", "last payment {}", "up to {}"]
    sentences: ["the last one goes {}", "it ends {}", "wind it up {}", "no payments after {}"]
    mentions: ["My card expires {}", "Is an end date required?", "I get a statement {}"]
  reference:
    names: [reference, memo, paymentRef]
    descriptions: [text shown on the payee's statement, Payment reference, memo line]
    nouns: [reference, memo]
    asks: ["What reference?", "What should show on their statement?", "Any memo?"]
    examples: [rent, Flat 2B, pocket money, piano lessons, INV2291, car share, allotment, loan repay, club subs, for Mum, garage 14, childcare]
    phrases: ["with reference {}", "marked {}", "memo {}"]
    sentences: ["the reference is {}", "label it {}", "write {} on it", "their statement should say {}"]
    mentions: ["Would {} fit in the box?", "How long can a reference be?", "Someone once paid me with the memo {}"]
  notify:
    names: [notify, sendAlerts, payment_alerts]
    descriptions: [whether to alert the customer on each payment, True to send a notification, alerts wanted]
    nouns: [alerts, notifications]
    asks: ["Want an alert each time?", "Shall we notify you when it goes?", "Turn on payment notifications?"]
    type: boolean
    values:
      "true": [alert me each time, text me when it goes, I want notifications, don't let it go out without telling me, ping me on every payment, I like to know when money leaves]
      "false": [no alerts, don't notify me, let it run silently, my phone buzzes enough, I needn't be told each time, notifications off]
    mentions: ["Are alerts free?", "Do notifications come by text?", "What does an alert say?"]
requests:
  clearing:
    descriptions: [when the money reaches the payee, Clearing time]
    questions: ["Does it arrive the same day?", "How long to clear?", "When will they see it?", "Is it instant?"]
  balance:
    descriptions: [account balance, Funds available]
    questions: ["What's in there now?", "Have I enough to cover it?", "What's my balance showing?", "How much is available?"]
dialogues: |
  | | New one please, 650 a month to Harriet Voss, reference rent | action=set_up; amount=650; frequency=monthly; payee=Harriet Voss; reference=rent

  | | First payment 1 September, last one 1 June | first=1 September; final=1 June
  Understood. | | The tenancy's longer than I thought, end on 1 August | final=1 August

  What sum should go? | request amount | one seven five | amount=one seven five

  Which account should it leave? | | The one me and Dave share | source=joint account

  Any reference? | request reference | put whatever | reference=dontcare

  | | Stop paying Gary Tull. Permanently. He knows why. | action=cancel; payee=Gary Tull

  You want to cancel it? | confirm action=cancel | Not cancel, just freeze it while she's travelling | action=pause

  | | Send 45, sorry 55, she's put her prices up | amount=55
  How often? | request frequency | Every second week | frequency=fortnightly

  Alerts on? | request notify | yes pls | notify=true

  Shall it run without notifications? | | Yes, I get too many as it is | notify=false

  | | What would happen if a weekly one fell on Christmas Day? |

  You have orders to Ana Ruiz and to Phil Grant. | offer payee=Ana Ruiz; offer payee=Phil Grant | Phil's, it needs changing | payee=Phil Grant; action=amend

  The earliest start is Wednesday. | offer first=Wednesday | That works. Does it get there same day? | first=Wednesday; ?clearing

  Take it from your savings account? | offer source=savings account | Hands off that one |

  When's the final payment? | request final | He hasn't told me yet |

  How much each time? | request amount | It's going to Bea Lomax | payee=Bea Lomax

  | | recipient is Ray Cole | payee=Ray Cole
  The bank can't match that. Is Ray Cole right? | confirm payee=Ray Cole | no it can't be | payee=

  | | I want to create standing instruction of 2000 from savings, yearly, beneficiary Lata Joshi | action=set_up; amount=2000; source=savings account; frequency=annually; payee=Lata Joshi

  | | Hang on, the window cleaner's here, he comes fortnightly and always when I'm on the phone |

  How often? | | Not weekly, that much I know |

  | | 12.50 weeky from curent acount | amount=12.50; frequency=weekly; source=current account

  So that's monthly? | confirm frequency=monthly | Mm-hm | frequency=monthly

  Is the amount 300? | confirm amount=300 | It's not, no |

  | | Finish it on 31 December | final=31 December
  Ending 31 December. | inform final=31 December | Actually take the end date off | final=

  | | Label it guitar | reference=guitar
  The reference is guitar. | | He'll need the name, change it to Theo guitar | reference=Theo guitar

  It can start on the 1st, 15th or 28th. | | Last of those, after payday | first=28th

  | | Either account, doesn't bother me, and text me whenever it goes out | source=dontcare; notify=true

  | | Up until 5 April, beginning tomorrow, out of the company's money. What's in that account? | final=5 April; first=tomorrow; source=business account; ?balance

  | | it's to Mia Novak | payee=Mia Novak
  The bank has a different surname. | | oh she got married, Mia Fletcher | payee=Mia Fletcher

  | | My existing one for 80 has to go up to 95 | action=amend; amount=95
