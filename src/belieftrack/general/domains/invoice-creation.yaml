names: [create invoice, invoicing, NewInvoice]
descriptions: [Create an invoice for a client, Draft and send a sales invoice]
openers: [I need to raise an invoice, "Can you bill a client for me?", Time to get paid for that job, "New invoice, please"]
asides:
  - I've put on a few pounds over Christmas
  - I saw your post on LinkedIn
  - Did you watch the Euros
  - I'll just check the oven
  - My accountant Phil is away until the 9th
  - I bought a greetings card for 4 quid this morning
slots:
  currency:
    names: [currency, ccy, billingCurrency]
    descriptions: [invoice currency, Currency to bill in, what money the amount is in]
    nouns: [currency, billing currency]
    asks: ["Which currency?", "What currency do they pay in?", "What should I bill it in?"]
    values:
      pounds: [bill in sterling, use GBP, they pay in British money]
      dollars: [use USD, bill in American money, they pay in bucks]
      euros: [use EUR, bill in the single currency, use what they spend in Germany]
      yen: [use JPY, bill in Japanese money, use the currency of Tokyo]
    phrases: ["in {}", "priced in {}", "payable in {}"]
    sentences: ["bill it in {}", "they pay in {}", "the currency is {}", "show it in {}"]
    mentions: ["What's the rate for {} today?", "Do you support {}?", "Can the currency be changed afterwards?"]
  methods:
    names: [payment_options, accepted_methods, payBy]
    descriptions: [ways the client may pay, Accepted payment methods, payment options shown]
    nouns: [payment options, payment methods]
    asks: ["How can they pay you?", "Which payment options should I show?", "What do you accept?"]
    multiple: true
    values:
      card: [let them use Visa, accept Mastercard, they can pay with plastic]
      wire transfer: [show my bank details, put my IBAN on, they can pay straight into my account]
      cheque: [they can mail a check, let them write one from their chequebook, paper checks are accepted]
      cash: [they can hand me notes, I'll take banknotes, they can pay me in readies]
    phrases: ["payable by {}", "with {} accepted", "with a {} option"]
    sentences: ["they can pay by {}", "I accept {}", "allow {}", "list {} as an option"]
    mentions: ["Is {} slow to clear?", "Hardly anyone uses {} now", "Where do payment options appear?"]
  send:
    names: [send_via, delivery, sendMethod]
    descriptions: [how to send the invoice, Delivery channel, how the client gets it]
    nouns: [sending method, delivery]
    asks: ["How should it be sent?", "How do they want to receive it?", "How shall I get it to them?"]
    values:
      email: [send it to their inbox, attach it to a message, e-mail it over]
      post: [put it in an envelope, they want a paper copy mailed, use snail mail]
      download: [just give me the PDF, I'll save the file myself, export it to my computer]
    phrases: ["by {}", "sent via {}", "delivered by {}"]
    sentences: ["send it by {}", "use {} for delivery", "they like it by {}", "{} is the way to send it"]
    mentions: ["Can {} be tracked?", "The last one by {} went missing", "What sending methods are there?"]
  client:
    names: [client, bill_to, customer]
    descriptions: [who is being billed, Client name, company to invoice]
    nouns: [client, customer]
    asks: ["Who's it for?", "Which client are we billing?", "Who should it be addressed to?"]
    pool: company
    phrases: ["made out to {}", "billed to {}", "addressed to {}"]
    sentences: ["invoice {}", "the client is {}", "{} owes me", "charge it to {}"]
    mentions: ["Did {} ever pay the last one?", "Can I add a new client?", "I'd love to work for {} one day"]
  work:
    names: [description, line_item, service]
    descriptions: [work being billed, Line item text, what was supplied]
    nouns: [description, line item]
    asks: ["What's it for?", "What work did you do?", "What should the line say?"]
    examples: [logo design, hedge trimming, website hosting, translation, bookkeeping, roof repairs, copy editing, staff training, product photos, window cleaning, consultancy]
    phrases: ["for {}", "covering {}", "with a line for {}"]
    sentences: ["the job was {}", "I'm charging for {}", "describe it as {}", "I did some {}"]
    mentions: ["Is {} taxable?", "I gave up {} years ago", "How long can the description be?"]
  amount:
    names: [amount, total, fee]
    descriptions: [amount to charge, Invoice amount, sum billed]
    nouns: [amount, fee]
    asks: ["How much are you charging?", "What's the fee?", "What amount goes on it?"]
    type: number
    range: [40, 9000]
    phrases: ["for a total of {}", "totalling {}", "at a fee of {}"]
    sentences: ["charge {}", "it comes to {}", "we agreed on {}", "the fee is {}"]
    mentions: ["Is {} too much to ask?", "A rival quoted {}", "Is the amount rounded?"]
  issued:
    names: [issue_date, invoice_date, dated]
    descriptions: [date on the invoice, Issue date, when it is raised]
    nouns: [invoice date, issue date]
    asks: ["What date should it carry?", "When is it issued?", "How shall I date it?"]
    type: date
    phrases: ["dated {}", "issued {}", "with an invoice date of {}"]
    sentences: ["date it {}", "issue it {}", "the invoice date is {}", "raise it as of {}"]
    mentions: ["Could I legally date it {}?", "Does the issue date affect my tax?", "I met them {}"]
  due:
    names: [due_date, pay_by, paymentDue]
    descriptions: [when payment is due, Due date, deadline for the client]
    nouns: [due date, payment deadline]
    asks: ["When is payment due?", "By when must they pay?", "What deadline shall I give?"]
    type: date
    phrases: ["due {}", "payable by {}", "to be settled by {}"]
    sentences: ["they must pay by {}", "give them until {}", "it's due {}", "I want the money by {}"]
    mentions: ["Is {} a bank holiday?", "What's a normal due date?", "Would {} seem pushy?"]
  vat:
    names: [add_vat, taxable, includeTax]
    descriptions: [whether to add VAT, Charge sales tax, true if tax applies]
    nouns: [VAT, tax]
    asks: ["Shall I add VAT?", "Is it taxable?", "Do you charge tax on this?"]
    type: boolean
    values:
      "true": [add VAT, put tax on top, I'm VAT registered, don't forget the tax, it's not exempt, the taxman needs his share added]
      "false": [no VAT, leave the tax off, I'm not registered for VAT, it's tax exempt, I'm under the VAT threshold, don't charge them tax]
    mentions: ["What's the VAT threshold?", "Is tax shown separately?", "When is my VAT return?"]
requests:
  number:
    descriptions: [invoice number, number given to the invoice]
    questions: ["What's the invoice number?", "Which number did it get?", "What number are we up to?", "Can you tell me its number?"]
  preview:
    descriptions: [preview of the invoice, link to the draft]
    questions: ["Can I see it first?", "Show me a preview?", "What does it look like?", "Where's the draft?"]
dialogues: |
  | | Invoice Maple Dental 600 pounds for logo design | client=Maple Dental; amount=600; currency=pounds; work=logo design

  | | Date it March 1 and make it due March 31 | issued=March 1; due=March 31

  What currency do they pay in? | request currency | They're American, so theirs | currency=dollars

  How should it be sent? | | Just give me a PDF and I'll deal with it | send=download

  What work did you do? | request work | Gutter clearing | work=Gutter clearing

  | | Charge them 1,250 | amount=1,250
  1,250 it is. | inform amount=1,250 | I promised a discount, make it 1,100 | amount=1,100

  | | Bill Orchard Foods, sorry, Orchard Farms | client=Orchard Farms

  | | Euros rather than pounds | currency=euros

  | | They can pay by card or cheque | methods+=card; methods+=cheque
  Both are listed. | | Lose the cheque, I never get to the bank | methods-=cheque

  | | Show cash as the way to pay | methods+=cash
  Cash is shown. | | Put my bank details in place of that | methods-=cash; methods+=wire transfer

  What do you accept? | request methods | Card and wire, definitely no cash | methods+=card; methods+=wire transfer

  How do they want to receive it? | request send | Not by post |

  What deadline shall I give? | | I'm not fussed when | due=dontcare

  | | It's for proofreading, and send it any way you like | work=proofreading; send=dontcare

  Shall I add VAT? | request vat | I don't earn enough to be registered | vat=false

  Is it taxable? | | Unfortunately so | vat=true

  Made out to Quill Press? | confirm client=Quill Press | Exactly | client=Quill Press

  | | Make it due Friday | due=Friday
  Due Friday, then? | confirm due=Friday | No, that's not going to work | due=

  Is this one in yen? | | No |

  I can date it today. | offer issued=today | Fine by me | issued=today

  Want me to enable card payments? | offer methods=card | The fees are too steep |

  Your recent clients are Alder Homes and Vexo. | offer client=Alder Homes; offer client=Vexo | The first of those | client=Alder Homes

  It could be due on May 7 or May 28. | | Give them longer | due=May 28

  | | Would I lose much if I billed in dollars? |

  | | The post has just come and the dog's going mad |

  | | invioce Brandt GmbH 980 eur plus vat | client=Brandt GmbH; amount=980; currency=euros; vat=true

  | | Describe it as site survey | work=site survey
  Done. | | Blank the description, I'll word it properly later | work=

  What's the fee? | request amount | I need to add up my hours first |

  Which client are we billing? | request client | Make sure it goes by email | send=email

  | | Can I have a look before it goes? | ?preview

  | | I did for them the interpreting, price is 45000 in money of Japan | work=interpreting; amount=45000; currency=yen

  | | okay so um due the thirtieth and dated uh yesterday | due=thirtieth; issued=yesterday

  | | Put it in the mail, and tell me what number it gets | send=post; ?number

  | | Add tax | vat=true
  Tax added. | | Oops, they're a charity and it's exempt | vat=false

  | | I quoted 500 originally but then they wanted the shed doing too and it took all weekend, so we shook on 720 | amount=720

  | | card cash cheque | methods+=card; methods+=cash; methods+=cheque
  Three options shown. | | nah make it wire only | methods=wire transfer

  When is it issued? | request issued | Monday | issued=Monday

  | | Do I have to charge VAT to overseas customers? |

  | | I need to bill Lumen Studios | client=Lumen Studios
  What's it for? | | Three days of video editing | work=video editing
  How much are you charging? | request amount | 1500 sterling | amount=1500; currency=pounds

  Last time you charged 340. Use that? | offer amount=340 | Prices have gone up, it's 375 | amount=375

  | | Put it in euros | currency=euros
  Euros. | | Forget euros until I've asked them | currency=

  Which payment options should I show? | | I don't care how they pay as long as they do | methods=dontcare

  Do you charge tax on this? | request vat | nope | vat=false

  | | Kestrel Ltd paid up at last, so this one's for Dune Media | client=Dune Media

  | | I want paying by the 10th, straight into my account | due=10th; methods+=wire transfer
