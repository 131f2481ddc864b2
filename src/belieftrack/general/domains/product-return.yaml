names: [product return, rma_request, ReturnsDesk]
descriptions: [Return something bought from the store, Opens a return and arranges the remedy, Handles refunds and exchanges for online orders]
openers: [I need to send something back, "Hi, there's a problem with my order", how do i do a return, I am not a happy customer]
asides:
  - My dishwasher's broken too but that's not one of yours
  - I've shopped with you for 11 years
  - The courier, Dennis, is always very nice
  - Sorry I'm late replying, I was at the gym
  - I'm still waiting on a tax refund from April
  - The post office cat had kittens on Monday
slots:
  item:
    names: [item, product, productName]
    descriptions: [thing being returned, Product the customer is sending back, Item name in the customer's words]
    nouns: [item, product]
    asks: ["What are you returning?", "Which item is it?", "What's the product?"]
    examples: [kettle, wireless headphones, rain jacket, desk lamp, air fryer, yoga mat, office chair, jeans, electric toothbrush, mixer grinder, duvet cover, baby monitor, cordless drill]
    phrases: ["to return the {}", "to send back the {}", "a return for my {}"]
    sentences: ["it's about the {}", "the {} has to go back", "I'm returning the {}", "take back this {}"]
    mentions: ["Do you still sell the {}?", "I'm delighted with the {} and keeping it", "Which items can't be returned?"]
  reason:
    names: [reason, return_reason, reasonCode]
    descriptions: [why it is coming back, Cause of the return, Return reason category]
    nouns: [reason, reason for the return]
    asks: ["What's wrong with it?", "Why are you returning it?", "May I ask the reason?"]
    values:
      faulty: [it won't switch on, it stopped working after a day]
      damaged in transit: [it arrived smashed, the box was crushed and so was the thing inside]
      wrong size: [it doesn't fit, it's far too tight]
      not as described: [it's nothing like the photo, the listing said steel and it's plastic]
      changed my mind: [I just don't want it any more, it was an impulse buy]
      arrived late: [it came after the party, it turned up three weeks overdue]
    phrases: ["marked as {}", "with the reason {}", "logged as {}"]
    sentences: ["the reason is {}", "put it down as {}", "tick {} on the form", "I'd call it {}"]
    mentions: ["What counts as {}?", "Is postage free if it's {}?", "Do I have to give a reason?"]
  fix:
    names: [resolution, remedy, desiredOutcome]
    descriptions: [what the customer wants in return, Preferred resolution, Outcome requested]
    nouns: [resolution, outcome]
    asks: ["How can we put it right?", "What would you like us to do?", "Which outcome do you prefer?"]
    values:
      refund: [I want my money back, put it back on my card, reverse the charge]
      replacement: [send me another one, swap it for a new one]
      store credit: [a gift voucher will do, keep it on my account to spend later]
      repair: [just get it fixed, have someone mend it]
    phrases: ["a {}", "the {} option", "it settled by {}"]
    sentences: ["I expect a {}", "I'll accept {}", "give me a {}", "{} is what I'm asking for"]
    mentions: ["How does {} work?", "My friend was offered {}", "What are my rights here?"]
  how:
    names: [return_method, channel, sendBackVia]
    descriptions: [how the item gets back to us, Return shipping method, Hand-over channel]
    nouns: [return method, way of sending it]
    asks: ["How will you get it to us?", "Which return method?", "How would you like to send it?"]
    values:
      home pickup: [send someone to fetch it, have a courier come to my door]
      post office: [I'll mail it, I'll take it to the Royal Mail counter]
      in store: [I'll bring it to your shop, I'll hand it over at a branch]
      parcel locker: [I'll use one of those automated boxes, the InPost machine is easiest]
    phrases: ["via {}", "using the {} route", "returned by {}"]
    sentences: ["I'll do {}", "{} is handiest", "arrange {} for it", "I choose the {} method"]
    mentions: ["Is {} tracked?", "I had a bad time with {} before", "Which way is quickest?"]
  sealed:
    names: [unopened, is_sealed, neverOpened]
    descriptions: [whether the packaging is unopened, True if the seal is intact, Item never taken out of its box]
    nouns: [seal, state of the packaging]
    asks: ["Is it unopened?", "Is the seal still intact?", "Is it still sealed in its box?"]
    type: boolean
    values:
      "true": [it's unopened, I never took it out, it's still in the shrink wrap, the seal isn't broken, I haven't touched the tape, it's factory sealed]
      "false": [I've opened it, I used it twice, the box is in the recycling, it's not sealed any more, I tore the wrapper off, we unpacked it straight away]
    mentions: ["Does it have to be unopened?", "Is there a fee for opened goods?", "Why are your seals so tough?"]
  order:
    names: [order_id, order_number, purchaseRef]
    descriptions: [number of the original order, Order ID on the confirmation email, Purchase reference]
    nouns: [order number, order ID]
    asks: ["Do you have the order number?", "What's the ID on your confirmation?", "Which order was it on?"]
    pool: code
    phrases: ["from order {}", "under order ID {}", "on purchase {}"]
    sentences: ["it came in order {}", "the email says order {}", "my order ID is {}", "pull up {}"]
    mentions: ["Is {} the driver's badge number?", "Can you find it without an order number?", "Nothing wrong with my other order, {}"]
  bought:
    names: [purchase_date, ordered_on, dateBought]
    descriptions: [when it was bought, Date the order was placed, Purchase date]
    nouns: [purchase date, order date]
    asks: ["When did you buy it?", "What date was it ordered?", "When was the purchase?"]
    type: date
    phrases: ["bought {}", "ordered {}", "purchased {}"]
    sentences: ["I bought it {}", "the order was placed {}", "I paid for it {}", "the receipt is dated {}"]
    mentions: ["Was your sale still on {}?", "I saw the advert {}", "Does the purchase date matter?"]
  got:
    names: [received_date, delivered_on, dateReceived]
    descriptions: [when it was delivered, Date the customer received it, Delivery date]
    nouns: [delivery date, date it arrived]
    asks: ["When did it arrive?", "What day was it delivered?", "When did you receive it?"]
    type: date
    phrases: ["delivered {}", "received {}", "which arrived {}"]
    sentences: ["it turned up {}", "I got it {}", "the parcel came {}", "I signed for it {}"]
    mentions: ["Were your drivers on strike {}?", "I was out of town {}", "Does the clock start at delivery?"]
requests:
  timing:
    descriptions: [how long processing takes, Time until the return is settled]
    questions: ["How long will this take?", "When will it be processed?", "In how many days will it be settled?", "when do i hear back"]
  label:
    descriptions: [how to get the return label, Shipping label details]
    questions: ["Where do I get the label?", "Do I need a printer?", "Will you email a label?", "What do I stick on the box?"]
dialogues: |
  | | The air fryer you sent won't even turn on and I want my money back | item=air fryer; reason=faulty; fix=refund

  | | Ordered on 2 March, didn't get it till 19 March | bought=2 March; got=19 March
  Is the delay why you're returning it? | confirm reason=arrived late | Obviously | reason=arrived late

  When did it arrive? | request got | yesterday | got=yesterday

  When did you buy it? | | Last Monday. No wait, that's when it came. I bought it on the 4th | got=Last Monday; bought=4th

  Is it unopened? | request sealed | Still in the cellophane | sealed=true

  Have you opened it? | | Yes | sealed=false

  Have you broken the seal? | | Nope | sealed=true

  I can offer a repair or a replacement. | offer fix=repair; offer fix=replacement | A new one, I'm not waiting on a workshop | fix=replacement

  Would store credit be acceptable? | offer fix=store credit | It would not. |

  | | Respected team, mixer grinder of order OD55821 came with jar cracked and carton crushed. Please arrange pickup from my residence | item=mixer grinder; order=OD55821; reason=damaged in transit; how=home pickup

  How would you like to send it? | request how | Whichever's least bother for you | how=dontcare

  | | If I took store credit would I get a bit extra? |
  Ten percent more. | | Deal, do that | fix=store credit

  Do you have the order number? | | It's on my other phone, I'll have to look tonight |

  | | order A-7719 | order=A-7719
  A-7719, a garden hose? | confirm order=A-7719 | no, not that one | order=

  | | retrun jeans, to tight, wheres the lable | item=jeans; reason=wrong size; ?label

  Why are you returning it? | request reason | I'll drop it at your shop, I'm in town anyway | how=in store

  | | My knee replacement is on Thursday so I'm getting all my errands done |

  | | I'll mail it back | how=post office
  Post office, then. | inform how=post office | Ugh, the queues. Use a locker | how=parcel locker

  Which return method? | | Anything where I don't have to wait in for a pickup |

  That order had a desk lamp and a yoga mat. | | The one you plug in | item=desk lamp

  | | It's not faulty, I simply went off it. Never even opened the box | reason=changed my mind; sealed=true

  | | I'd like it mended | fix=repair
  Repairs take six weeks. | | Six! Withdraw that, I need to think what I want | fix=

  We show it delivered on June 8. Correct? | confirm got=June 8 | Sounds right. How long will all this take? | got=June 8; ?timing

  Is this about the kettle? | confirm item=kettle | No, the kettle's fine |

  | | Refund, swap, voucher, I really don't mind, just take this awful rug away | fix=dontcare; item=rug

  | | In photo the coat is wool but I receive polyester. I buy it 30 October | item=coat; reason=not as described; bought=30 October

  | | Does a scuffed box count as damaged in transit, for future reference? |

  | | I'm keeping the tablet, it's the stylus that's going back | item=stylus
  What's the ID on your confirmation? | request order | 99120-C, sorry, 99120-G | order=99120-G

  There's a parcel locker on your street. Use that? | offer how=parcel locker | Is there? Brilliant, yes | how=parcel locker

  | | I bought it on Friday | bought=Friday
  Purchased Friday. | | checked my bank and it was Wednesday actually, and it came Saturday | bought=Wednesday; got=Saturday
