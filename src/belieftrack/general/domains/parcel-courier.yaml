names: [parcel courier, send_package, ShipmentOrder]
descriptions: [Send a parcel by courier, Book the collection and delivery of a package, Create a door-to-door shipment]
openers: [I've got a box that needs sending, "Hi, can you ship something for me?", need a courier, I want to get a package to someone]
asides:
  - I've used two whole rolls of tape on this thing
  - Your driver Kwame always waves at my son
  - My last one ended up in Aberdeen, with a different firm
  - The post office queue was thirty deep this morning
  - The economy's in a state, isn't it
  - Hold on, the cat's climbed into the box
slots:
  sender:
    names: [sender, shipperName, from_name]
    descriptions: [person sending the parcel, Shipper's full name, Name in the From box of the label]
    nouns: [sender, sender's name]
    asks: ["Who's sending it?", "What name goes down as the sender?", "Who is it from?"]
    pool: person
    phrases: ["from {}", "sent by {}", "with {} as sender"]
    sentences: ["the sender is {}", "it's coming from {}", "{} is shipping it", "returns should go back to {}"]
    mentions: ["Is {} still on your front desk?", "{} told me you were reliable", "Does the sender need ID?"]
  recipient:
    names: [recipient, consigneeName, to_name]
    descriptions: [person receiving the parcel, Consignee's full name, Name in the To box of the label]
    nouns: [recipient, addressee]
    asks: ["Who's it going to?", "Who should we deliver to?", "What's the recipient's name?"]
    pool: person
    phrases: ["addressed to {}", "for the attention of {}", "going to {}"]
    sentences: ["it's for {}", "{} will receive it", "hand it to {}", "the addressee is {}"]
    mentions: ["Was the driver called {}?", "{} helped me wrap it", "Will the recipient see the price?"]
  city:
    names: [destination_city, shipToCity, town]
    descriptions: [city the parcel goes to, Delivery town, Destination of the shipment]
    nouns: [destination, delivery city]
    asks: ["Which city is it going to?", "Where's it headed?", "What's the delivery town?"]
    pool: city
    phrases: ["to {}", "delivered in {}", "bound for {}"]
    sentences: ["it needs to reach {}", "ship it to {}", "they live in {}", "the delivery address is in {}"]
    mentions: ["Have you got a depot in {}?", "Is the snow holding things up in {}?", "I bought it on holiday in {}"]
  speed:
    names: [service, deliverySpeed, shipping_tier]
    descriptions: [how fast it must travel, Delivery service level, Shipping speed]
    nouns: [service, delivery speed]
    asks: ["How fast does it need to go?", "Which service do you want?", "How urgent is it?"]
    values:
      same day: [it has to be there today, the fastest you can possibly do]
      next day: [send it overnight, it must land tomorrow]
      standard: [regular shipping is fine, the normal service]
      economy: [the cheapest way, the slowest is fine as there's no rush]
    phrases: ["by {} delivery", "on the {} service", "sent {}"]
    sentences: ["send it {}", "{} is quick enough", "I'll pay for {}", "use your {} service"]
    mentions: ["What's the cutoff for {}?", "Is {} guaranteed?", "Does {} run at weekends?"]
  window:
    names: [collection_window, pickupPeriod, collect_when]
    descriptions: [part of the day for collection, When the driver calls for the parcel, Pickup window]
    nouns: [collection window, pickup slot]
    asks: ["When should the driver call?", "What part of the day suits for collection?", "When will someone be in to hand it over?"]
    values:
      morning: [collect it before noon, come first thing]
      lunchtime: [come around midday, pick it up on my lunch break]
      afternoon: [come after lunch, collect between two and five]
      evening: [come after I finish work, collect once it's past six]
    phrases: ["with {} collection", "picked up in the {} slot", "for the {} round"]
    sentences: ["{} is best for the pickup", "I'm home for the {} round", "book the {} collection", "send the van on the {} run"]
    mentions: ["How wide is the {} slot?", "Are drivers often late on the {} round?", "Does {} collection cost extra?"]
  weight:
    names: [weight_kg, parcelWeight, kilos]
    descriptions: [weight in kilograms, How heavy the parcel is (kg), Gross weight]
    nouns: [weight, parcel weight]
    asks: ["What does it weigh?", "How many kilos?", "How heavy is it?"]
    type: number
    examples: ["2.5", "12", "0.8", "7", "three", "18.4", "1.2", "twenty", "4.75", "30", "nine", "6.3"]
    phrases: ["weighing {} kilos", "for a {} kg box", "at {} kilograms"]
    sentences: ["it weighs {} kg", "the scales say {} kilos", "it's about {} kilos", "it comes in at {} kg"]
    mentions: ["Is {} kg over your limit?", "I've lost {} kilos since Christmas", "Do you round the weight up?"]
  labels:
    names: [handling, warningLabels, special_handling]
    descriptions: [handling labels for the box, Special handling instructions, Warning stickers to apply]
    nouns: [handling labels, stickers]
    asks: ["Any special handling?", "Which stickers should go on it?", "Does the driver need any warnings?"]
    multiple: true
    values:
      fragile: [it's full of glassware, it'll smash if it's dropped]
      this way up: [it mustn't be tipped over, keep it upright]
      keep dry: [it can't get wet, don't leave it in the rain]
      perishable: [it's fresh food, it'll go off if it sits around]
      do not bend: [it has to stay flat, it mustn't be folded]
    phrases: ["marked {}", "with a {} sticker", "labelled {}"]
    sentences: ["mark it {}", "it needs a {} label", "write {} on the side", "flag it as {}"]
    mentions: ["Does anyone read the {} sticker?", "Is there a fee for {} labels?", "The last box said {} and look what happened"]
  no_signature:
    names: [signature_waived, leaveUnattended, no_signature]
    descriptions: [whether it can be left without a signature, True if nobody has to sign, Authority to leave]
    nouns: [signature waiver, authority to leave]
    asks: ["Can we leave it without a signature?", "May the driver leave it if nobody's in?", "Do you want to waive the signature?"]
    type: boolean
    values:
      "true": [no signature needed, just leave it on the porch, nobody has to sign, waive the signature, it can go behind the bins if they're out, drop it and go]
      "false": [it must be signed for, don't leave it unattended, get a signature, it has to go into someone's hands, things get stolen off that step so no leaving it, I want their name on your scanner]
    mentions: ["Can a neighbour sign?", "Is signed-for dearer?", "What happens if nobody's there to sign?"]
requests:
  postage:
    descriptions: [cost of shipping, Price of the delivery]
    questions: ["What's the postage?", "How much to ship it?", "What are the courier charges?", "What'll delivery cost?"]
  tracking:
    descriptions: [tracking number, Reference for following the parcel]
    questions: ["What's the tracking number?", "How do I follow it?", "Can I have the consignment number?", "Is there a code to track it with?"]
dialogues: |
  | | From Hannah Boyle to Yusuf Demir in Leicester, 3 kg, overnight | sender=Hannah Boyle; recipient=Yusuf Demir; city=Leicester; weight=3; speed=next day

  Any special handling? | request labels | It's my nan's china teapot, it'll shatter if you look at it | labels+=fragile

  Who's it going to? | request recipient | Carla Mendes | recipient=Carla Mendes
  And who is it from? | | Me, Owen Pugh | sender=Owen Pugh

  | | its like 5 kilos wait thats with me holding the cat. 1.5 | weight=1.5

  Can we leave it without a signature? | request no_signature | In that neighborhood? Absolutely not | no_signature=false

  | | These contracts have to be in Boston today or I'm fired | city=Boston; speed=same day

  The van's in your area in the morning and again in the evening. | offer window=morning; offer window=evening | Later one, I work days | window=evening

  | | How much slower is economy than standard? |
  About three days. | | She can wait. The slow one. | speed=economy

  When should the driver call? | request window | I work from home, he can knock whenever | window=dontcare

  | | One courier to Pune, it is homemade sweets which will spoil, and box should not get wet in the rains | city=Pune; labels+=perishable; labels+=keep dry

  What does it weigh? | request weight | I'd have to dig the scales out, bear with me |

  | | Ravi Menon is receiving it and Lucy Tran is sending | recipient=Ravi Menon; sender=Lucy Tran
  From Lucy Tran to Ravi Menon. | inform sender=Lucy Tran; inform recipient=Ravi Menon | Sorry, I've got them back to front | sender=Ravi Menon; recipient=Lucy Tran

  | | Mark it fragile and this way up | labels+=fragile; labels+=this way up
  Two stickers, okay. | | It can go upside down really, lose that one | labels-=this way up

  | | I'm feeling a bit fragile this morning, it was my leaving do |

  Is that Portland? | confirm city=Portland | yup. whats the tracking # | city=Portland; ?tracking

  | | standrad delivry, aftrnoon pickup, just leave it on the porch | speed=standard; window=afternoon; no_signature=true

  | | Don't come at lunchtime, any other time I'd have to check |

  How fast does it need to go? | request speed | It's 11 kilos, by the way | weight=11

  | | Address it to Greta Olsen | recipient=Greta Olsen
  Greta Olsen, correct? | confirm recipient=Greta Olsen | No, wait | recipient=

  I can upgrade you to next day for four pounds. | offer speed=next day | Not worth it for a jumper |

  | | Newport, not Newquay! And how much is this going to be? | city=Newport; ?postage

  | | Is a diploma inside, must stay flat, and the person must to sign | labels+=do not bend; no_signature=false

  | | Come first thing | window=morning
  Morning collection booked. | inform window=morning | Bother, I've a scan then. After lunch instead | window=afternoon

  | | Speed's not something I care about, pick any. It's going to Omar Haddad | speed=dontcare; recipient=Omar Haddad

  | | The box is 8.2 kg | weight=8.2
  8.2, thanks. | | I'm going to repack it, so scrub the weight | weight=

  Shall I add a keep dry label? | | May as well | labels+=keep dry
  Done. | | Hmm, it's all in plastic. Swap it for a perishable one | labels-=keep dry; labels+=perishable

  Your address book has Tom Reilly, Anya Petrova and Joe Banks. Who's receiving it? | | second | recipient=Anya Petrova

  | | What if it turned out to be 32 kilos, would you refuse it? |

  Do you want to waive the signature? | | Yeah she's never in | no_signature=true

  Did you ask for same day? | confirm speed=same day | I did not |
