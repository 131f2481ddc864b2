names: [expense report, reimbursement_claim, SubmitExpense]
descriptions: [File a work expense, Get an employee reimbursed for a purchase, Expense entry for the finance team]
openers: [The company owes me some money, time to do my expenses, "Hi, I've been putting this off all month", Can I file something for reimbursement]
asides:
  - I'm eating lunch at my desk as we speak
  - The old system took 45 minutes per line
  - Dana in accounts is running a marathon
  - My own holiday hotel was far nicer
  - Payday can't come soon enough
  - I'm training for a half marathon on the 20th
slots:
  category:
    names: [category, expense_type, glCategory]
    descriptions: [kind of expense, Spend category for the ledger, what the money went on]
    nouns: [category, expense type]
    asks: ["What kind of expense?", "Which category does it fall in?", "What was it for?"]
    values:
      meals: [it was dinner on the road, I bought lunch]
      lodging: [it was two nights in a hotel, it's for where I slept]
      airfare: [it was a plane ticket, it's for my flight]
      ground transport: [it was a cab, it's a train fare]
      office supplies: [I bought pens and paper, it was toner and staples]
      training: [it was a course fee, I paid for a workshop]
    phrases: ["under {}", "to expense {}", "coded as {}"]
    sentences: ["it's for {}", "book it to {}", "the category is {}", "I spent it on {}"]
    mentions: ["What's the cap on {}?", "Does parking count as {}?", "Who made up these categories?"]
  total:
    names: [total, gross_amount, amt]
    descriptions: [full amount paid, Total on the receipt, amount to reimburse]
    nouns: [total, amount]
    asks: ["What was the total?", "How much did you pay?", "What's the full amount?"]
    type: number
    range: [20, 1800]
    phrases: ["{} back", "totalling {}", "a claim of {}"]
    sentences: ["I paid {}", "it came to {}", "the total's {}", "I'm out {}"]
    mentions: ["Does anything over {} get audited?", "A colleague once claimed {}", "Should the total include the tip?"]
  tax:
    names: [tax, vat_amount, salesTax]
    descriptions: [tax included in the total, VAT portion, sales tax on the receipt]
    nouns: [tax, VAT]
    asks: ["How much of that was tax?", "What's the VAT?", "Is a tax figure shown?"]
    type: number
    range: [2, 150]
    phrases: ["including {} tax", "with VAT of {}", "{} of it as tax"]
    sentences: ["the tax was {}", "VAT comes to {}", "{} of that is tax", "the GST line says {}"]
    mentions: ["Is the VAT rate still {} percent?", "Why split out the tax?", "Can foreign tax be reclaimed?"]
  merchant:
    names: [merchant, vendor, paidTo]
    descriptions: [business that was paid, Vendor's name, where the purchase was made]
    nouns: [merchant, vendor]
    asks: ["Who did you pay?", "Which vendor?", "What's the business called?"]
    examples: [Hilton, Pret, Delta, Uber, Staples, Premier Inn, Luigi's Trattoria, Amtrak, IndiGo, Coursera, Blue Line Cabs, Office Depot]
    phrases: ["paid to {}", "from {}", "for a purchase at {}"]
    sentences: ["the vendor was {}", "I bought it from {}", "the charge is from {}", "the money went to {}"]
    mentions: ["Is {} a preferred vendor?", "Do we get a discount at {}?", "Does the merchant matter?"]
  date:
    names: [expense_date, txnDate, purchased_on]
    descriptions: [day of the purchase, Transaction date, when the money was spent]
    nouns: [purchase date, transaction date]
    asks: ["When was the purchase?", "What date was it?", "Which day did you pay?"]
    type: date
    phrases: ["dated {}", "spent {}", "charged {}"]
    sentences: ["I paid {}", "the purchase was {}", "it went through {}", "the transaction's from {}"]
    mentions: ["Is the cutoff {}?", "Is finance in {}?", "How old can an expense be?"]
  attendees:
    names: [attendees, guests, peoplePresent]
    descriptions: [other people the expense covered, Names of guests, who else was there]
    nouns: [attendees, guests]
    asks: ["Who else did it cover?", "Who was with you?", "Any attendees to list?"]
    multiple: true
    examples: [Priya, Jon Baker, Mei Lin, Oscar, Dr Patel, Hannah Cole, Luis, Fatima Noor, Big Steve, Yuki Sato, Aoife, Kwame]
    phrases: ["with {} as a guest", "covering {}", "{} listed as attending"]
    sentences: ["{} was there", "I also paid for {}", "list {}", "{} joined me"]
    mentions: ["{} couldn't make it", "Does {} file expenses here too?", "Do guests need surnames?"]
  paid:
    names: [paid_with, paymentSource, tender]
    descriptions: [how it was paid for, Payment instrument used, source of funds]
    nouns: [payment method, means of payment]
    asks: ["How did you pay?", "What did you pay with?", "Which payment method was used?"]
    values:
      personal card: [I used my own Visa, it went on my own plastic]
      corporate card: [it's on the company Amex, I used the work card]
      cash: [I paid in notes, I used bills from my wallet]
    phrases: ["paid by {}", "settled with {}", "marked as {}"]
    sentences: ["I used {}", "it was {}", "payment was by {}", "select {}"]
    mentions: ["Are we allowed to use {}?", "Is {} slower to process?", "Does the payment method matter?"]
  noreceipt:
    names: [receipt_missing, noReceipt, lost_receipt]
    descriptions: [true if there is no receipt, Receipt cannot be provided, whether proof of purchase is missing]
    nouns: [missing receipt flag, lost receipt declaration]
    asks: ["Is the receipt missing?", "Are you filing without a receipt?", "Do you need a lost receipt form?"]
    type: boolean
    values:
      "true": [I lost the receipt, they never gave me a receipt, the slip went through the wash, I have no proof of purchase, I binned the bill, the receipt is missing]
      "false": [I have the receipt, receipt attached, I took a photo of the bill, the receipt isn't missing, the invoice is in my inbox, I kept the slip]
    mentions: ["What happens without a receipt?", "Do photos of receipts count?", "How long should I keep receipts?"]
requests:
  payout:
    descriptions: [when the employee is repaid, Reimbursement date]
    questions: ["When do I get the money?", "Will it be in this month's pay?", "How long does reimbursement take?", "When's the next payment run?"]
  approver:
    descriptions: [who reviews the report, Approver]
    questions: ["Who approves this?", "Whose desk does it land on?", "Who do I chase?", "Who's reviewing it?"]
dialogues: |
  | | Uber from the airport yesterday, 38.50, my own card | merchant=Uber; category=ground transport; date=yesterday; total=38.50; paid=personal card

  | | Hotel was 240 of which 40 is VAT | category=lodging; total=240; tax=40

  | | Took Priya and Jon Baker to dinner | category=meals; attendees+=Priya; attendees+=Jon Baker
  Two guests. | | Oh and Oscar turned up for pudding | attendees+=Oscar
  Three, then. | | Jon paid for himself, come to think, remove him | attendees-=Jon Baker

  Do you have the receipt? | | It's somewhere in a bin in Frankfurt | noreceipt=true

  Is the receipt missing? | request noreceipt | nope got it right here | noreceipt=false

  Total? | request total | 67, no 76, can't read my own writing | total=76

  And the tax? | request tax | nine sixty, I mean 9.60 | tax=9.60

  | | Could a massage ever go under training? Asking for a friend |

  I see card charges from Delta and Hilton. Which is this? | offer merchant=Delta; offer merchant=Hilton | The airline, it's my flight | merchant=Delta; category=airfare

  Which category should I use? | | Whichever finance will moan about least | category=dontcare

  | | GST is 180, bill total 1180, paid in cash itself at Sharma Stationers | tax=180; total=1180; paid=cash; merchant=Sharma Stationers

  On the corporate card? | confirm paid=corporate card | Not the corporate one, mine, it got declined | paid=personal card

  | | it was 12 March | date=12 March
  12 March, yes? | confirm date=12 March | hm no that cant be, i was off sick | date=

  What date was that? | request date | I'd have to trawl my statement |

  Who was the vendor? | request merchant | It was a hundred and ten all in | total=a hundred and ten

  This looks like office supplies. Code it so? | offer category=office supplies | Fine by me. When do I get paid back? | category=office supplies; ?payout

  Shall I file it as meals? | offer category=meals | Don't, I'm over my limit there |

  | | Sorry, Luis is waving at me about cake |

  | | lodgeing, premier inn, reciept attached | category=lodging; merchant=premier inn; noreceipt=false

  | | Claim 300 for the Python workshop | total=300; category=training
  300 entered. | inform total=300 | Whoops, I had the early bird, it was 255 | total=255

  Who attended? | request attendees | Mei Lin | attendees+=Mei Lin
  Just her? | | Wrong lunch, sorry. It was Fatima Noor, not Mei Lin | attendees-=Mei Lin; attendees+=Fatima Noor

  How was it paid? | | Well it definitely wasn't cash |

  The scan reads 54.20 with 4.20 tax. | confirm total=54.20; confirm tax=4.20 | Both right | total=54.20; tax=4.20

  Was the merchant Staples? | confirm merchant=Staples | Negative |

  | | Tax was 15 | tax=15
  The receipt shows no tax line. | | Then empty that box | tax=

  | | I buy ticket of train on Monday with card of company. Who must approve? | category=ground transport; date=Monday; paid=corporate card; ?approver

  | | no receipt for this one | noreceipt=true
  You'll need a declaration. | | hang about, found it in my coat | noreceipt=false

  There are two Pret charges, 8.15 and 23.40. | | The bigger one is the work one | total=23.40; merchant=Pret

  | | Date it whenever you like, I just want my 19 bucks | date=dontcare; total=19

  | | Guests were Aoife and Kwame | attendees+=Aoife; attendees+=Kwame
  Recorded. | | No, that was a different night. Only Yuki Sato came to this one | attendees-=Aoife; attendees-=Kwame; attendees+=Yuki Sato
