names: [currency exchange, bureau_de_change, FxOrder]
descriptions: [Order foreign currency, Exchange one currency for another, Travel money desk]
openers: [I need some travel money, Do you change money here, "Hi, off on a trip soon", forex counter please]
asides:
  - I've lost ten pounds on this diet
  - We found a jar of old pesetas in the loft
  - Did you watch the Euros last summer
  - My flight was delayed 5 hours last time
  - Auntie Meena always hides cash in her sock
  - I have a yen for a decent coffee
slots:
  sell:
    names: [from_currency, sellCcy, source_currency]
    descriptions: [currency the customer hands over, Currency being sold, what they pay with]
    nouns: [currency to sell, source currency]
    asks: ["What currency do you have?", "What are you changing from?", "Which currency are you selling?"]
    values:
      US dollars: [I'm holding greenbacks, I've got American money to get rid of]
      euros: [I have money left over from France, I'm paying with what they use in Germany]
      pounds sterling: [I'm handing over British money, I'm selling GBP]
      Japanese yen: [I've got leftovers from Tokyo, I'm selling JPY]
      Indian rupees: [I'm paying in INR, I brought cash back from Mumbai]
    phrases: ["from {}", "to sell {}", "paying with {}"]
    sentences: ["I have {} to change", "I'm selling {}", "take my {}", "I'll hand over {}"]
    mentions: ["Do you accept torn {}?", "Have {} fallen lately?", "Which currencies do you buy back?"]
  buy:
    names: [to_currency, buyCcy, target_currency]
    descriptions: [currency the customer receives, Currency being bought, what they want to end up with]
    nouns: [currency to buy, target currency]
    asks: ["What currency do you need?", "What are you changing into?", "Which currency are you buying?"]
    values:
      US dollars: [I need spending money for New York, I want USD back]
      euros: [I need cash for Italy, I want what they use in Spain]
      pounds sterling: [I need money for London, give me GBP]
      Japanese yen: [I need cash for Kyoto, I'm buying JPY]
      Indian rupees: [I need money for Goa, give me INR]
      Swiss francs: [I need cash for Zurich, I'm buying CHF]
    phrases: ["into {}", "to buy {}", "{} in return"]
    sentences: ["I need {}", "give me {}", "convert it to {}", "I'm buying {}"]
    mentions: ["Do you keep {} in stock?", "Are {} strong at the moment?", "Which currencies sell fastest?"]
  amount:
    names: [amount, exchange_sum, qty]
    descriptions: [how much to exchange, Sum being converted, size of the order]
    nouns: [amount, sum]
    asks: ["How much are you changing?", "What amount?", "How big is the order?"]
    type: number
    range: [40, 5000]
    phrases: ["{} changed", "to exchange {}", "an order of {}"]
    sentences: ["change {}", "the sum is {}", "I've got {} to convert", "do {} for me"]
    mentions: ["Is the rate better above {}?", "The hotel alone cost {}", "Is there a cap on the amount?"]
  form:
    names: [payout_form, denomination, issueAs]
    descriptions: [form in which the money is given, Notes or card, how the currency is issued]
    nouns: [denominations, format]
    asks: ["How would you like it?", "What denominations?", "In what form do you want the money?"]
    values:
      small notes: [fives and tens please, low bills for tipping]
      large notes: [the biggest bills you have, as few notes as possible]
      mixed notes: [a bit of everything, some big and some little]
      travel card: [load it on plastic, I'd rather not carry cash]
    phrases: ["as {}", "the {} option", "issued as {}"]
    sentences: ["make it {}", "I prefer {}", "{} would be handiest", "let me have {}"]
    mentions: ["Do taxis take {}?", "I had bother with {} in the past", "What denominations exist?"]
  branch:
    names: [pickup_branch, collectAt, outlet]
    descriptions: [where the order is collected, Branch for pickup, collection point]
    nouns: [branch, pickup point]
    asks: ["Where will you collect?", "Which branch?", "Which counter is handiest?"]
    examples: [Heathrow Terminal 5, Victoria Station, Market Square, Union Street, Westfield, JFK, Connaught Place, Gatwick North, Central Mall, Harbour Front, Piccadilly, Old Town]
    phrases: ["for pickup at {}", "collecting from {}", "waiting at {}"]
    sentences: ["I'll collect at {}", "send it to the {} branch", "{} is my nearest", "have it ready at {}"]
    mentions: ["Has {} reopened?", "The queue at {} was awful", "How many branches have you got?"]
  day:
    names: [pickup_date, readyBy, collection_day]
    descriptions: [day of collection, When the money is picked up, pickup date]
    nouns: [pickup day, collection date]
    asks: ["When will you pick it up?", "Which day do you want it?", "When should it be ready?"]
    type: date
    phrases: ["ready {}", "to collect {}", "for pickup {}"]
    sentences: ["I'll come in {}", "I'll fetch it {}", "have it waiting {}", "I can drop by {}"]
    mentions: ["Will rates move {}?", "My passport came {}", "Can I collect late?"]
  collector:
    names: [collector, name_on_id, customerName]
    descriptions: [who collects the money, Name as on the photo ID, person picking up]
    nouns: [name, collector's name]
    asks: ["Who's collecting?", "What name is on the ID?", "Name for the order?"]
    pool: person
    phrases: ["held for {}", "to be collected by {}", "reserved for {}"]
    sentences: ["{} will pick it up", "the ID says {}", "hand it to {}", "the order's for {}"]
    mentions: ["{} served me before", "I'm travelling with {}", "Must the name match exactly?"]
  buyback:
    names: [buyback, rate_guarantee, buyBackCover]
    descriptions: [whether to add the buy-back guarantee, True if leftovers can be sold back at the same rate, buy-back cover]
    nouns: [buy-back guarantee, buy-back]
    asks: ["Add the buy-back guarantee?", "Want to return leftovers at today's rate?", "Would you like buy-back cover?"]
    type: boolean
    values:
      "true": [add buy-back, I want the same rate on leftovers, include the guarantee, I won't go without buy-back, cover me for what I bring home, I'll pay for the guarantee]
      "false": [skip the buy-back, no guarantee, I'll spend every cent so don't bother covering it, I don't need leftovers covered, leave the guarantee off, buy-back is wasted on me]
    mentions: ["How does buy-back work?", "Does the guarantee expire?", "Are coins included in buy-back?"]
requests:
  rate:
    descriptions: [exchange rate, Today's rate]
    questions: ["What's the rate today?", "What rate do I get?", "How many to the one?", "What are you quoting?"]
  commission:
    descriptions: [commission charged, Service fee]
    questions: ["Any commission?", "What's your cut?", "Are there hidden fees?", "Do you add a service charge?"]
dialogues: |
  | | 400 quid into euros please | amount=400; sell=pounds sterling; buy=euros

  | | I want yen for my US dollars | buy=Japanese yen; sell=US dollars
  How much? | request amount | twelve hundred | amount=twelve hundred

  | | Back from Lisbon with 85 spare, can I turn it into sterling? | sell=euros; amount=85; buy=pounds sterling

  What do you need? | request buy | Whatever they use in Geneva | buy=Swiss francs

  Denominations? | | as it comes | form=dontcare

  Selling euros, buying US dollars? | confirm sell=euros; confirm buy=US dollars | The reverse | sell=US dollars; buy=euros

  | | Do 600, er, 650, there's the taxi | amount=650

  We have counters at Union Street and Gatwick North. | offer branch=Union Street; offer branch=Gatwick North | airport one | branch=Gatwick North

  For £4 you can add buy-back. | offer buyback=true | There'll be nothing left, trust me | buyback=false

  Want buy-back cover? | | Yeah I always overdo it | buyback=true

  | | Are Swiss francs accepted in Liechtenstein, do you know? |

  | | I am having rupees, need USD, my son Karthik Menon will collect on Saturday | sell=Indian rupees; buy=US dollars; collector=Karthik Menon; day=Saturday

  | | nothing bigger than a ten, it's for tips | form=small notes
  That'll be a thick wad. | | true, throw some big ones in as well | form=mixed notes

  Which day will you collect? | request day | Depends when the visa turns up |

  Which branch? | request branch | First tell me the rate and whether there's commission | ?rate; ?commission

  Who's picking up? | | It'll be Thursday | day=Thursday

  | | Collect from Westfield | branch=Westfield
  Westfield, right? | confirm branch=Westfield | Ah, no | branch=

  We could load it on a travel card. | offer form=travel card | Ooh yes, safer | form=travel card

  Large notes OK? | offer form=large notes | Nobody will break them, so no |

  | | My pottery class is at Market Square, lovely bunch |

  | | need 300 in eruos, pickup tommorow | amount=300; buy=euros; day=tommorow

  How would you like the money? | request form | Anything other than the card |

  | | Order's for Greta Holm | collector=Greta Holm
  She'll need photo ID. | | Hers has expired. Put Jonas Holm | collector=Jonas Holm

  So 2000 altogether? | confirm amount=2000 | Spot on | amount=2000

  | | Not euros, we're going to Edinburgh, I need the British money | buy=pounds sterling

  | | Any branch is OK for me, I have car. I come 17 July | branch=dontcare; day=17 July

  | | Change 900 | amount=900
  The rate's just dipped. | | Wipe the amount, I'll recalculate | amount=

  It could be ready Tuesday or Friday. | | Later's better, I get paid then | day=Friday

  | | Heading to Osaka, need local cash, biggest bills, and no I don't want your guarantee | buy=Japanese yen; form=large notes; buyback=false

  Are you paying in sterling? | confirm sell=pounds sterling | I'm not |
  In what, then? | | Yen | sell=Japanese yen
