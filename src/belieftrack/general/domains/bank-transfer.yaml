names: [bank transfer, send_money, MakeTransfer]
descriptions: [Send money to someone, Transfer funds from one of the customer's accounts]
openers: [I need to send some money, "Hi, can you do a transfer for me?", I owe somebody and want to settle up, Transfers please]
asides:
  - The savings in the January sales were amazing
  - I've done something to my knee joint so I can't get to the branch
  - It's none of my business but your hold music is awful
  - "Hang on, I'm making an instant coffee"
  - My brother Colin has banked with you for 20 years
  - I got a lovely gift from my colleagues on Friday
slots:
  account:
    names: [from_account, source, accountType]
    descriptions: [account to send from, Where the money comes out of, account to debit]
    nouns: [account, source account]
    asks: ["Which account should it come from?", "Where shall I take the money from?", "Which of your accounts are we using?"]
    values:
      checking: [use my everyday account, take it from my current account, use the one my wages go into]
      savings: [dip into my rainy day fund, take it from what I've saved up, use my nest egg]
      joint: [use the one I share with my wife, take it from our shared account, use the account in both our names]
      business: [it's coming from the company account, my firm is paying, use the shop's money]
    phrases: ["from {}", "out of my {} account", "paid from the {} account"]
    sentences: ["take it out of {}", "use my {} account", "it should come from {}", "debit the {} one"]
    mentions: ["Can people even pay out of a {} account?", "What interest does {} earn?", "Does the account make a difference?"]
  speed:
    names: [speed, transfer_type, delivery]
    descriptions: [how fast the money arrives, Transfer speed, delivery option]
    nouns: [speed, transfer speed]
    asks: ["How fast does it need to arrive?", "Which speed would you like?", "How urgent is it?"]
    values:
      instant: [it has to land immediately, use the fastest you have, they need it this second]
      next day: [overnight will do, it can land the following morning, within a day is fine]
      standard: [there's no hurry, just send it the normal way, the slowest is fine]
    phrases: ["sent {}", "by {} transfer", "at {} speed"]
    sentences: ["make it {}", "send it {}", "I'll go with {}", "{} delivery suits me"]
    mentions: ["Is {} available on weekends?", "What does {} actually mean?", "Are there different speeds?"]
  purpose:
    names: [purpose, reason, payment_category]
    descriptions: [what the payment is for, Reason for the transfer, payment purpose]
    nouns: [purpose, reason]
    asks: ["What's the payment for?", "Can I ask the reason for it?", "How would you describe this payment?"]
    values:
      rent: [it's what I owe the landlord for the month, it pays for my room, it's the monthly payment on the flat I lease]
      gift: [it's a birthday present, it's a little treat for their wedding, it's Christmas money]
      repayment: [I'm paying back what I borrowed, they lent it to me, I'm clearing a debt]
      purchase: [I'm buying their sofa, it's for a bike I bought, I'm paying for something off a marketplace]
    phrases: ["marked as {}", "down as {}", "under {}"]
    sentences: ["the reason is {}", "put it down as {}", "file it under {}", "it counts as {}"]
    mentions: ["Does {} get extra checks?", "Why do you need a reason?", "Would {} show on my statement?"]
  payee:
    names: [recipient, payee, to_name]
    descriptions: [who gets the money, Name of the recipient, person being paid]
    nouns: [recipient, payee]
    asks: ["Who are you paying?", "Who should receive it?", "What's the recipient's name?"]
    pool: person
    phrases: ["to {}", "payable to {}", "going to {}"]
    sentences: ["I'm paying {}", "send it to {}", "{} should get it", "the recipient is {}"]
    mentions: ["Have I ever paid {} before?", "{} told me about your app", "Does the recipient need to bank with you?"]
  sender:
    names: [sender, account_holder, from_name]
    descriptions: [who is sending the money, Name of the account holder, the customer's own name]
    nouns: [sender, sender's name]
    asks: ["Who am I speaking to?", "What's your own name?", "Who is the sender?"]
    pool: person
    phrases: ["sent by {}", "with {} as the sender", "shown as coming from {}"]
    sentences: ["my name is {}", "I'm {}", "the sender is {}", "it's {} here"]
    mentions: ["Is {} still the branch manager?", "Will they see the sender's name?", "I spoke to {} last time"]
  amount:
    names: [amount, sum, transferAmount]
    descriptions: [how much to send, Amount of the transfer, sum of money]
    nouns: [amount, sum]
    asks: ["How much are you sending?", "What's the amount?", "How much should go across?"]
    type: number
    range: [5, 3000]
    phrases: ["{} pounds sent", "for {} dollars", "a transfer of {}"]
    sentences: ["send {} pounds", "the amount is {}", "I owe {} euros", "move {} across"]
    mentions: ["Would {} be over my limit?", "Is there a minimum amount?", "I once lost {} pounds to a scam"]
  reference:
    names: [reference, memo, payment_note]
    descriptions: [text shown to the recipient, Payment reference, note on the transfer]
    nouns: [reference, memo]
    asks: ["What reference shall I put?", "Any note to go with it?", "What should it say on their statement?"]
    examples: [Flat 4B, thanks mate, concert tickets, INV 2291, love from Gran, ski trip, my half, piano lessons, pizza night, March share, well done]
    phrases: ["with the reference {}", "labelled {}", "with a note saying {}"]
    sentences: ["the reference is {}", "write {} in the memo", "have it say {}", "use {} as the note"]
    mentions: ["Would {} fit in the box?", "How long can a reference be?", "Who sees the memo?"]
  save:
    names: [save_payee, remember_recipient, addToContacts]
    descriptions: [whether to save the recipient, Keep the payee for next time, add to saved payees]
    nouns: [saved payee option, payee saving]
    asks: ["Shall I save this payee?", "Keep their details for next time?", "Do you want them added to your list?"]
    type: boolean
    values:
      "true": [save their details, add them to my payees, I don't want to type all this again, remember them for next time, I'll be paying them often so keep them, don't throw their details away]
      "false": [don't save them, no need to keep their details, I'll never pay them again, leave them off my list, forget them afterwards, my payee list is too long to add another]
    mentions: ["How many payees can I save?", "Where are saved payees kept?", "Can a saved payee be deleted?"]
requests:
  fee:
    descriptions: [charge for the transfer, transfer fee]
    questions: ["Is there a fee?", "What do you charge for this?", "Will it cost me anything?", "How much is the fee?"]
  balance:
    descriptions: [account balance, money available]
    questions: ["What's my balance?", "How much have I got in there?", "What will I have left?", "Can you tell me what's available?"]
dialogues: |
  | | I'd like to send 250 pounds to Hannah Brook from my savings | amount=250; payee=Hannah Brook; account=savings

  | | This is Omar Haddad, I need to pay Lucy Finch | sender=Omar Haddad; payee=Lucy Finch
  How much are you sending? | request amount | 80 | amount=80

  Which account should it come from? | | The one my husband and I both use | account=joint

  How urgent is it? | request speed | She's standing at the till waiting for it | speed=instant

  | | Transfer 400 to Pete, sorry, 450 | amount=450; payee=Pete

  | | Pay Ingrid out of checking | payee=Ingrid; account=checking
  Ingrid, from checking. | | Actually there's not enough in there, use savings | account=savings

  | | It's not a gift, it's rent | purpose=rent

  Where shall I take the money from? | request account | Anything except the business one |

  What reference shall I put? | request reference | Put whatever you like | reference=dontcare

  | | Send 60 dollars, I don't mind which account | amount=60; account=dontcare

  Shall I save this payee? | request save | Please do | save=true

  Keep their details for next time? | | I doubt I'll ever deal with him again | save=false

  So that's 900 going out? | confirm amount=900 | That's correct | amount=900

  | | The money is for Dan Okafor | payee=Dan Okafor
  Paying Dan Okafor, right? | confirm payee=Dan Okafor | No | payee=

  Is this coming from the joint account? | confirm account=joint | No |

  I can send it instant if that helps. | offer speed=instant | That would save my bacon | speed=instant

  Next day is available for two pounds. | | I'm not paying two pounds for that |

  You can use checking, joint or savings. | offer account=checking; offer account=joint; offer account=savings | The middle one | account=joint

  Standard is free and instant is five dollars. | | I'll take the free one | speed=standard

  | | If I sent 5000, would it get blocked? |

  | | Sorry, my son Jamie just came in with 3 of his friends |

  | | pls snd 35 to Kofi frm savngs | amount=35; payee=Kofi; account=savings

  | | Use the reference garden fence | reference=garden fence
  Reference added. | | On second thoughts take the reference off | reference=

  How much should go across? | request amount | I'm waiting for her to tell me |

  Who are you paying? | request payee | It has to come out of the company account | account=business

  | | I'm paying back Rosa Lindqvist what she lent me. Is there a fee? | payee=Rosa Lindqvist; purpose=repayment; ?fee

  | | How much is in the account at the moment? | ?balance

  | | um so yeah it's uh one twenty to my niece Freya for her birthday present | amount=one twenty; payee=Freya; purpose=gift

  | | I want make transfer for Mr Zhao, I am buy his car, not urgent | payee=Mr Zhao; purpose=purchase; speed=standard

  Who am I speaking to? | | Beth Carver, and it's going to Neil Carver | sender=Beth Carver; payee=Neil Carver

  | | Send it next day and remember him for next time | speed=next day; save=true
  Next day, payee saved. | inform speed=next day; inform save=true | Hmm, don't save him after all | save=false

  Any note to go with it? | | Just write happy graduation | reference=happy graduation

  | | 75.50. joint. standard. | amount=75.50; account=joint; speed=standard

  | | Make it 300 to Alice Moran | amount=300; payee=Alice Moran
  300 to Alice Moran. | | Forget the 300, I need to work it out again | amount=

  What's the payment for? | request purpose | It's this month's money for my landlord | purpose=rent

  | | What's the difference between instant and next day? |

  Last time you paid Victor Reyes. Same again? | offer payee=Victor Reyes | No, this one's for Mina Shah | payee=Mina Shah

  | | Well I was going to do it at the branch but they shut at 4, so anyway it's 1200 and it had better come out of the rainy day money | amount=1200; account=savings

  Which speed would you like? | | Makes no odds to me. What will you charge? | speed=dontcare; ?fee

  | | Gareth Pryce gets the money, and it should show as from Sian Pryce | payee=Gareth Pryce; sender=Sian Pryce

  Do you want them added to your list? | request save | nah | save=false

  | | I need to move 500 | amount=500
  Your limit today is 200. Send 200 instead? | offer amount=200 | It'll have to do | amount=200
  Anything else? | | Label it first instalment | reference=first instalment

  | | How is business, have you been busy today? |

  Shall I mark it as a purchase? | | Yes, and send it the quickest way | purpose=purchase; speed=instant

  | | ref is taxi share, dont store her details thx | reference=taxi share; save=false
