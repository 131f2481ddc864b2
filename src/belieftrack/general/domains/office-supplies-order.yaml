names: [office supplies, stationery_order, SupplyRequest]
descriptions: [Order supplies for the office, Request stationery for a team]
openers: [I need to order some supplies, The stationery cupboard is bare, "Can I put in an order for the office?", "Hi, we need a restock"]
asides:
  - I read about you in the paper
  - Rice is one of the staples in our house
  - That email came out of the blue
  - I can't express how busy we are
  - The budget was on the news all of Wednesday
  - Gordon from upstairs turns 60 today
slots:
  items:
    names: [items, products, supplies]
    descriptions: [supplies to order, Items in the order, what is needed]
    nouns: [items, supplies]
    asks: ["What do you need?", "Which items shall I add?", "What are you running low on?"]
    multiple: true
    values:
      paper: [we need reams of A4, the printer trays are empty, we've no sheets to print on]
      pens: [we need biros, get some ballpoints, there's nothing to write with]
      staples: [the stapler needs refilling, the stapler is empty, we need stapler refills]
      sticky notes: [we need Post-its, get those little yellow squares, we want the self-adhesive pads]
      envelopes: [we've nothing to post letters in, we need mailers, get something to put the mailshot in]
      toner: [the laser printer is printing faintly, we need a new cartridge, the copier is out of powder]
      folders: [we need something to file things in, get some binders, we need document wallets]
    phrases: ["some {}", "more {}", "{} on the order"]
    sentences: ["we're out of {}", "order {}", "we're low on {}", "put {} on the list"]
    mentions: ["Which brand of {} do you stock?", "We've plenty of {}", "Can items be returned?"]
  range:
    names: [quality, product_range, tier]
    descriptions: [quality level, Which product range, grade of goods]
    nouns: [range, quality]
    asks: ["Which range?", "What quality do you want?", "Which grade of products?"]
    values:
      budget: [get the cheapest, money is tight, own brand will do]
      recycled: [get the greenest option, it should be eco-friendly, choose things made from waste]
      premium: [get the best you have, it has to impress clients, go top of the line]
    phrases: ["from the {} range", "in {} quality", "the {} versions"]
    sentences: ["go for {}", "we use the {} line", "stick to {}", "make it all {}"]
    mentions: ["Is {} much different?", "The other office buys {}", "How many ranges are there?"]
  shipping:
    names: [shipping, delivery_method, fulfilment]
    descriptions: [how the order arrives, Shipping option, delivery method]
    nouns: [shipping, delivery method]
    asks: ["How should we get it to you?", "Which shipping option?", "How do you want it delivered?"]
    values:
      regular: [normal delivery is fine, no need to rush it, put it on the usual van]
      express: [send it the fastest way, rush it over, we need it as quickly as possible]
      pickup: [I'll collect it, someone will fetch it, we'll come and get it]
    phrases: ["by {}", "with {} as the shipping", "on {}"]
    sentences: ["we'll use {}", "choose {} for shipping", "do it as {}", "{} works for us"]
    mentions: ["What does {} cost?", "Is {} reliable?", "Is shipping included?"]
  orderer:
    names: [ordered_by, requester, contact]
    descriptions: [who is ordering, Person placing the order, requester's name]
    nouns: [requester, contact name]
    asks: ["Who's placing the order?", "Who is this order from?", "Your name?"]
    pool: person
    phrases: ["ordered by {}", "on an order from {}", "with {} as contact"]
    sentences: ["this is {}", "the order is from {}", "I'm {}", "{} is requesting it"]
    mentions: ["{} used to do the ordering", "Can anyone be a requester?", "Is {} our rep?"]
  approver:
    names: [approver, authorised_by, signOff]
    descriptions: [who approves the spend, Approving manager, person signing it off]
    nouns: [approver, authoriser]
    asks: ["Who's approving it?", "Who signs this off?", "Which manager should authorise it?"]
    pool: person
    phrases: ["approved by {}", "signed off by {}", "sent to {} for approval"]
    sentences: ["{} will approve it", "send it to {} to sign", "{} holds the purse strings", "the approver is {}"]
    mentions: ["Is {} allowed to approve?", "Do small orders need an approver?", "{} is on leave"]
  place:
    names: [deliver_to, drop_point, location]
    descriptions: [where to leave the order, Delivery point in the building, drop-off location]
    nouns: [drop-off point, location]
    asks: ["Where should it be left?", "Where in the building?", "What's the drop-off point?"]
    examples: [post room, third floor, loading bay, room 210, main lobby, east wing, design studio, back office, annexe, basement store]
    phrases: ["delivered to the {}", "left in the {}", "sent up to the {}"]
    sentences: ["bring it to the {}", "drop it at the {}", "it goes to the {}", "leave it in the {}"]
    mentions: ["The {} is being painted", "Can your driver find the {}?", "Do you need an exact location?"]
  boxes:
    names: [quantity, boxes, qty]
    descriptions: [number of boxes, How many boxes to order, order quantity]
    nouns: [quantity, number of boxes]
    asks: ["How many boxes?", "What quantity?", "How many shall I put?"]
    type: integer
    range: [2, 40]
    phrases: ["{} boxes", "a quantity of {}", "{} boxes of each"]
    sentences: ["send {} boxes", "we need {} boxes", "make the quantity {}", "{} boxes should last us"]
    mentions: ["Is it cheaper for {} boxes?", "There are {} of us in the team", "Is there a minimum quantity?"]
  substitutes:
    names: [allow_substitutes, substitutions_ok, acceptAlternatives]
    descriptions: [whether substitutes are allowed, Accept alternatives if out of stock, substitutions permitted]
    nouns: [substitutes, substitutions]
    asks: ["Are substitutes okay?", "Can we send an alternative if it's out of stock?", "Will you accept a similar product?"]
    type: boolean
    values:
      "true": [substitutes are fine, send something similar if you're out, I don't mind alternatives, an equivalent will do, better a different brand than nothing, swap anything you haven't got]
      "false": [no substitutes, only exactly what I ordered, don't send alternatives, if you're out just skip it, I'll return any replacements, it has to be those very ones]
    mentions: ["How are substitutes picked?", "Do substitutes cost the same?", "How often do you substitute?"]
requests:
  total:
    descriptions: [order total, cost of the order]
    questions: ["What's the total?", "How much is all that?", "What will we be billed?", "What does the order cost?"]
  arrival:
    descriptions: [when it arrives, expected delivery day]
    questions: ["When will it arrive?", "What day do we get it?", "How soon can it be here?", "When should I expect it?"]
dialogues: |
  | | We need paper, pens and envelopes | items+=paper; items+=pens; items+=envelopes
  Added. | | Someone's found the envelopes, cross those off | items-=envelopes

  | | Ten boxes of recycled paper to the mail room, please | boxes=Ten; range=recycled; items+=paper; place=mail room

  | | It's Wendy Ho ordering and Stuart Bell will sign it off | orderer=Wendy Ho; approver=Stuart Bell

  What are you running low on? | request items | Post-its and biros | items+=sticky notes; items+=pens

  What quality do you want? | | The cheapest you've got | range=budget

  How many boxes? | request boxes | 6 | boxes=6

  | | Order some folders | items+=folders
  Folders are in the basket. | inform items=folders | Change those to envelopes | items-=folders; items+=envelopes

  | | toner staples pens | items+=toner; items+=staples; items+=pens
  That's over your limit. | | ok toner only | items=toner

  | | Send 12 boxes, no, 15 to be safe | boxes=15

  | | Regular shipping, not express | shipping=regular

  Which range? | request range | Anything bar the budget stuff |

  Where should it be left? | | Anywhere they like | place=dontcare

  | | Some staples please, any quality | items+=staples; range=dontcare

  Are substitutes okay? | request substitutes | Last time we got pink ones, so never again | substitutes=false

  Will you accept a similar product? | | Happily | substitutes=true

  Going to the fifth floor? | confirm place=fifth floor | That's us | place=fifth floor

  | | Mei Sato is approving | approver=Mei Sato
  I'll send it to Mei Sato, okay? | confirm approver=Mei Sato | No, don't | approver=

  Was that premium? | confirm range=premium | No it wasn't |

  Toner is on offer this week. | offer items=toner | Chuck some in | items+=toner

  I could upgrade you to express. | offer shipping=express | Finance would kill me |

  It comes in lots of 5 or 20 boxes. | | The bigger lot | boxes=20

  We do pickup, regular or express. | offer shipping=pickup; offer shipping=regular; offer shipping=express | First one, we're only round the corner | shipping=pickup

  | | Are the premium ones really any better? |

  | | Sorry, I just got a paper cut |

  | | need envelops n stiky notes asap, fastest shipping | items+=envelopes; items+=sticky notes; shipping=express

  | | Put 8 boxes | boxes=8
  Eight boxes. | | Wipe the quantity, I'll go and count | boxes=

  Who signs this off? | request approver | Good question, I'll have to find out |

  Which shipping option? | request shipping | Oh, and we need folders | items+=folders

  | | How much is it altogether and when does it come? | ?total; ?arrival

  | | Please, the stapler is empty, we need for him 3 boxes | items+=staples; boxes=3

  | | erm bring it to the uh the training room and if you're out of anything just send whatever's closest | place=training room; substitutes=true

  | | We've enough pens, it's toner we're short of | items+=toner

  Who's placing the order? | | Femi Adeyemi | orderer=Femi Adeyemi

  | | Get the eco ones | range=recycled
  Those are a bit dearer. | | Then drop down to budget | range=budget

  | | There's 30 of us now with the new starters and everyone walks off with things, I swear they eat them, so pens, 4 boxes | items+=pens; boxes=4

  | | I'd like folders and sticky notes | items+=folders; items+=sticky notes
  Anything more? | | Empty the basket, I was reading last month's list | items=

  | | If we collected it ourselves, would that save anything? |

  How should we get it to you? | | I'll swing by for it at lunch | shipping=pickup

  | | Could we have some A4? | items+=paper
  What quantity? | request boxes | Two boxes, and add staples | boxes=Two; items+=staples
  Done. | | What's that come to? | ?total

  Which items shall I add? | request items | Your usual bundle of paper and pens but without the pens | items+=paper

  | | Nina Roth has to authorise it. I'm Carl Dunn | approver=Nina Roth; orderer=Carl Dunn

  Can we send an alternative if it's out of stock? | request substitutes | no | substitutes=false

  | | It's for the directors, so the very best, and no swaps | range=premium; substitutes=false

  | | Who decides what gets substituted? |

  Same place as before, the print room? | | We've moved, it's the mezzanine now | place=mezzanine
