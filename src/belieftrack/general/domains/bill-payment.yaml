names: [bill payment, pay_bill, BillPay]
descriptions: [Pay a household bill, Take a payment towards a bill]
openers: [I've got a bill to pay, "Can I make a payment?", I had a reminder through the door, "Hello, I'd like to settle up"]
asides:
  - Let me just get a glass of water
  - My uncle Bill is coming on Sunday
  - I read on the internet that you've been taken over
  - "Full credit to you, that was quick"
  - There was so much electricity in the air at the match
  - I've been in the queue for 25 minutes
slots:
  bill:
    names: [bill_type, utility, category]
    descriptions: [which bill is being paid, Kind of bill, service the bill is for]
    nouns: [bill, bill type]
    asks: ["Which bill is it?", "What's the bill for?", "What are you paying today?"]
    values:
      electricity: [it's the power bill, it's to keep the lights on, I owe for the electric]
      gas: [it's for what the boiler burns, it's the fuel for the hob flame, it's for the piped heating fuel]
      water: [it's for what comes out of the taps, it's the one with sewerage on it, it's for the mains and drains]
      internet: [it's my broadband, it's for the wifi, it's the fibre bill]
      phone: [it's my mobile bill, it's for my calls and texts, it's the landline]
      council tax: [it's the local authority one, it's my rates, it's the one from the town hall]
    phrases: ["the {} bill paid", "for {}", "towards my {}"]
    sentences: ["I'm paying the {}", "it's my {} bill", "I owe for {}", "the {} is due"]
    mentions: ["Why has {} gone up so much?", "Can people pay {} here?", "Which bills do you handle?"]
  method:
    names: [payment_method, pay_with, method]
    descriptions: [how the customer pays, Payment method, way of paying]
    nouns: [payment method, way of paying]
    asks: ["How would you like to pay?", "What are you paying with?", "Which payment method?"]
    values:
      debit card: [use my bank card, use the card for my current account, put it on my Visa Debit]
      credit card: [put it on my Amex, use the card I pay off monthly, I'll put it on credit]
      bank transfer: [I'll wire it, I'll send it from online banking, I'll do it by BACS]
      cash: [I'll bring notes, I'll hand the money over the counter, I've got it in coins and tenners]
    phrases: ["by {}", "paid with {}", "via {}"]
    sentences: ["I'll pay by {}", "I'm using {}", "take it by {}", "{} is easiest for me"]
    mentions: ["Is there a surcharge for {}?", "My mother always paid by {}", "What payment methods are there?"]
  receipt:
    names: [receipt_via, confirmation, receiptChannel]
    descriptions: [how to send the receipt, Receipt delivery, where the confirmation goes]
    nouns: [receipt, confirmation]
    asks: ["How do you want your receipt?", "Where shall I send confirmation?", "How should we confirm the payment?"]
    values:
      email: [send the receipt to my inbox, use my Gmail for the receipt, e-mail me proof]
      text: [SMS me the receipt, message my mobile when it's through, I'd like it texted]
      letter: [post me the receipt, I want proof on paper, send confirmation to my house]
    phrases: ["a receipt by {}", "confirmed by {}", "with proof by {}"]
    sentences: ["send the receipt by {}", "confirm it by {}", "I want proof by {}", "let me know by {}"]
    mentions: ["Does a receipt by {} take long?", "Your last {} confused me", "Do I need to keep the receipt?"]
  biller:
    names: [biller, provider, company]
    descriptions: [company being paid, Who issued the bill, name of the provider]
    nouns: [provider, company]
    asks: ["Who is the bill from?", "Which company are you paying?", "Who's your provider?"]
    examples: [Octopus, Severn Trent, Vodafone, EDF, Comcast, Sky, Con Edison, Ovo, Verizon, Plusnet, Camden Council]
    phrases: ["to {}", "paid to {}", "for my account with {}"]
    sentences: ["the bill is from {}", "I'm with {}", "it goes to {}", "my provider is {}"]
    mentions: ["I left {} last year", "Is {} any good?", "Will the provider be told?"]
  number:
    names: [account_number, customer_ref, accountNo]
    descriptions: [account number on the bill, Customer reference, number of the billing account]
    nouns: [account number, customer number]
    asks: ["What's the account number?", "Can you read me the number on the bill?", "Your customer number, please?"]
    type: digits
    examples: ["48820117", "9035521", "771 204 66", "1002938", "55610 443", "20487713", "663091", "84002157", "3190 7742", "5128806"]
    phrases: ["on account {}", "against number {}", "under customer number {}"]
    sentences: ["the account number is {}", "it says {} at the top", "my customer number is {}", "credit account {}"]
    mentions: ["Where do I find the account number?", "My old account was {}", "Is {} your helpline?"]
  amount:
    names: [amount, payment_amount, total]
    descriptions: [how much to pay, Payment amount, sum paid now]
    nouns: [amount, payment]
    asks: ["How much are you paying?", "What amount?", "How much shall I take?"]
    type: number
    range: [10, 600]
    phrases: ["{} pounds paid", "for {} dollars", "a payment of {}"]
    sentences: ["I'll pay {}", "take {} pounds", "I can manage {}", "put {} towards it"]
    mentions: ["Last quarter it was {}", "Would {} stop the reminders?", "Is there a smallest amount?"]
  pay_on:
    names: [payment_date, pay_on, scheduledFor]
    descriptions: [when to take the payment, Date to pay, day the money leaves]
    nouns: [payment date, day of payment]
    asks: ["When shall I take it?", "Which day do you want to pay?", "When should the money go out?"]
    type: date
    phrases: ["paid {}", "going out {}", "scheduled for {}"]
    sentences: ["take it {}", "I'll pay {}", "schedule it for {}", "the money can leave {}"]
    mentions: ["Would paying {} be too late?", "Can I move the payment date?", "I'm at the dentist {}"]
  due:
    names: [due_date, deadline, dueBy]
    descriptions: [when the bill is due, Due date on the bill, last day to pay]
    nouns: [due date, deadline]
    asks: ["When is it due?", "What's the deadline on the bill?", "What due date does it show?"]
    type: date
    phrases: ["due {}", "with a deadline of {}", "falling due {}"]
    sentences: ["it's due {}", "the deadline is {}", "the bill says pay by {}", "it falls due {}"]
    mentions: ["What happens after the due date?", "The bill was printed {}", "Are deadlines ever extended?"]
  autopay:
    names: [autopay, recurring, setUpAutopay]
    descriptions: [whether to pay automatically in future, Turn on autopay, repeat every month]
    nouns: [autopay, automatic payment]
    asks: ["Shall I set up autopay?", "Pay it automatically from now on?", "Should this repeat each month?"]
    type: boolean
    values:
      "true": [turn on autopay, take it automatically in future, make it recurring, I don't want to ring every month, I keep forgetting so let it pay itself, do the same for every bill]
      "false": [just this once, no autopay, don't take anything automatically, I like to check each bill first, it's a one-off, I'll do future ones myself]
    mentions: ["How does autopay work?", "Is there a discount for autopay?", "Can autopay be stopped?"]
requests:
  owed:
    descriptions: [outstanding balance, amount still owed]
    questions: ["What do I owe?", "How much is outstanding?", "What's left to pay?", "What's the balance on it?"]
  late_fee:
    descriptions: [late payment charge, penalty for being late]
    questions: ["What's the late fee?", "How much is the penalty?", "What do you charge if it's overdue?", "Is there a fine for paying late?"]
dialogues: |
  | | I want to pay 85 on my gas bill with a debit card | amount=85; bill=gas; method=debit card

  | | It's due on the 20th but I'd like to pay on the 18th | due=20th; pay_on=18th

  What's the bill for? | request bill | The broadband | bill=internet

  How would you like to pay? | | Stick it on my Amex | method=credit card

  What's the account number? | request number | 6604 1893 | number=6604 1893

  | | Take 120 today | amount=120; pay_on=today
  120, going out today. | inform amount=120; inform pay_on=today | Could you hold off until Friday? That's payday | pay_on=Friday

  | | It's the water, I mean the electric, I've picked up the wrong envelope | bill=electricity

  | | Receipt by text, not email | receipt=text

  Which payment method? | request method | Not cash, anyway |

  How do you want your receipt? | | However's easiest for you | receipt=dontcare

  | | Pay Vodafone 32.99, doesn't matter which day | biller=Vodafone; amount=32.99; pay_on=dontcare

  Shall I set up autopay? | request autopay | I'd rather stay in control of it | autopay=false

  Should this repeat each month? | | It may as well | autopay=true

  You're paying Anglian, is that so? | confirm biller=Anglian | Quite right | biller=Anglian

  | | The number is 7731902 | number=7731902
  I have 7731902. | confirm number=7731902 | No, that isn't it | number=

  Is this the phone bill? | | It isn't |

  The balance is 64.20. Pay that? | offer amount=64.20 | Let's get it out of the way | amount=64.20

  I could take it tomorrow. | offer pay_on=tomorrow | There'll be nothing in the bank tomorrow |

  I can confirm by email, text or letter. | offer receipt=email; offer receipt=text; offer receipt=letter | The last one | receipt=letter

  You can pay the minimum of 40 or the full 210. | | The whole lot | amount=210

  | | Do you add anything on for a credit card? |

  | | Hold on, the water's boiling over on the stove |

  | | councl tax 148 by bank tranfer | bill=council tax; amount=148; method=bank transfer

  | | I'll pay by cash | method=cash
  Cash it is. | | Clear the payment method, I'll decide in a minute | method=

  When is it due? | request due | I can't find it on here |

  Who is the bill from? | request biller | I can only afford 50 | amount=50

  | | How much do I still owe on the electricity? That's the one I'm paying | bill=electricity; ?owed

  | | Hello I must to pay mobile bill of Lebara, deadline is 5 May | bill=phone; biller=Lebara; due=5 May

  | | yeah so account four four nine two one and um just text me when it's done | number=four four nine two one; receipt=text

  | | It was due yesterday. What's the penalty? | due=yesterday; ?late_fee

  | | Set it to pay itself every month, I always forget | autopay=true
  Autopay is on. | | My husband says no, switch it off | autopay=false

  | | I'm paying my water bill | bill=water
  Which company are you paying? | | Thames | biller=Thames
  How much shall I take? | request amount | forty two | amount=forty two

  | | Last month I paid 70 but this time it's 95 | amount=95

  | | If I left it till Thursday would that count as late? |

  Where shall I send confirmation? | request receipt | To my inbox | receipt=email

  | | Schedule it for next Tuesday | pay_on=next Tuesday
  Booked in. | | Cancel next Tuesday, I'll tell you a day later | pay_on=

  Paying by debit card as usual? | confirm method=debit card | Not this time, I'll wire it | method=bank transfer

  | | one off, 60, sky | autopay=false; amount=60; biller=sky

  | | I don't know where the money goes, the gas is paid thank goodness, but now there's this thing from the town hall for the rates and I suppose I'd better do it | bill=council tax

  When shall I take it? | | Wednesday, since the deadline's Saturday | pay_on=Wednesday; due=Saturday

  | | Is autopay safe? |

  Pay it automatically from now on? | request autopay | y | autopay=true

  | | Can you tell me what's outstanding? | ?owed

  What due date does it show? | | March 12 | due=March 12

  | | Use my bank card and post me the receipt | method=debit card; receipt=letter
