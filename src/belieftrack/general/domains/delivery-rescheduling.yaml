names: [reschedule delivery, redelivery, ChangeDelivery]
descriptions: [Move a delivery to another day, Rearrange a parcel delivery]
openers: [I need to rearrange a delivery, I got one of your missed you cards, "Can I change when my parcel comes?", "Hello, it's about my package"]
asides:
  - Good afternoon to you
  - We've just had the porch painted
  - My cat has shed fur all over the sofa
  - It was a close call but we won 3 nil
  - Your driver Mick is always cheerful
  - I ordered it on a whim one evening
slots:
  window:
    names: [time_window, slot, partOfDay]
    descriptions: [part of the day to deliver, Delivery window, preferred time of day]
    nouns: [time window, time of day]
    asks: ["What time of day suits?", "Which window would you like?", "When in the day are you home?"]
    values:
      morning: [come first thing, before noon is best, give me the earliest window]
      lunchtime: [come around midday, I'm home on my lunch break, about noon is good]
      afternoon: [come after lunch, between two and five is good, come before the school day ends but after one]
      evening: [come after work, I'm not home until six, give me the latest window]
    phrases: ["the {} window", "with {} delivery", "in the {} slot"]
    sentences: ["{} is best", "make it {}", "book the {} slot", "I'm in during the {}"]
    mentions: ["Is the {} slot popular?", "What hours does {} cover?", "How wide is each window?"]
  safe:
    names: [safe_place, leave_at, ifNotHome]
    descriptions: [where to leave it if nobody is in, Safe place, drop spot when out]
    nouns: [safe place, drop spot]
    asks: ["Where can we leave it?", "What's your safe place?", "Where should it go if you're out?"]
    values:
      porch: [leave it under the cover by the front door, put it on the veranda, tuck it in the entrance way]
      shed: [put it in the hut in the garden, leave it in with the lawnmower, use the wooden outbuilding]
      neighbour: [leave it next door, the lady opposite will take it, try the people across the hall]
      parcel box: [use the lockable bin by the gate, drop it in the delivery chest, there's a metal container for packages]
    phrases: ["with the {} as safe place", "left at the {}", "using the {} if I'm out"]
    sentences: ["my safe place is the {}", "use the {}", "if I'm out try the {}", "the {} is fine for leaving it"]
    mentions: ["Am I covered if it's taken from the {}?", "Last time the {} was a disaster", "What counts as a safe place?"]
  alerts:
    names: [notifications, notify_by, alerts]
    descriptions: [how to send updates, Notification channels, ways to alert the customer]
    nouns: [alerts, notifications]
    asks: ["How shall we keep you updated?", "Which alerts do you want?", "How should we tell you it's near?"]
    multiple: true
    values:
      text: [SMS me, message my mobile, I like being texted]
      email: [write to my inbox, use my Hotmail, e-mail me updates]
      phone call: [ring me, have the driver call ahead, give me a bell]
      app: [send a push notification, ping me in your application, use push alerts]
    phrases: ["updates by {}", "with {} alerts", "a heads-up by {}"]
    sentences: ["notify me by {}", "turn on {} alerts", "warn me by {}", "keep me posted by {}"]
    mentions: ["Are {} alerts free?", "I never got the last {} alert", "When do alerts go out?"]
  tracking:
    names: [tracking_number, parcel_id, consignment]
    descriptions: [tracking number, Parcel reference, ID of the shipment]
    nouns: [tracking number, parcel number]
    asks: ["What's the tracking number?", "Can you read me the parcel number?", "What's the code on the card?"]
    pool: code
    phrases: ["for parcel {}", "on tracking number {}", "for shipment {}"]
    sentences: ["the tracking number is {}", "the card says {}", "it's parcel {}", "my reference is {}"]
    mentions: ["Where's the tracking number printed?", "{} arrived fine last week", "Is {} a discount code?"]
  note:
    names: [driver_note, instructions, note]
    descriptions: [note for the driver, Delivery instructions, message to the courier]
    nouns: [note, instructions]
    asks: ["Any note for the driver?", "What should the driver know?", "What instructions shall I add?"]
    examples: [knock loudly, beware of the dog, use the side gate, bell is broken, baby sleeping, buzz flat 6, mind the step, green door, wait a minute, park on the left]
    phrases: ["with the note {}", "with instructions saying {}", "marked {}"]
    sentences: ["tell the driver {}", "the note should say {}", "write {} for the courier", "add the instruction {}"]
    mentions: ["Do drivers read the notes?", "Would they understand {}?", "My neighbour's sign says {}"]
  original:
    names: [original_date, current_date, scheduledFor]
    descriptions: [date it is booked for now, Original delivery date, old date]
    nouns: [original date, current booking]
    asks: ["When is it due at the moment?", "What was the original date?", "Which day is it booked for now?"]
    type: date
    phrases: ["moved from {}", "originally due {}", "instead of {}"]
    sentences: ["it's currently due {}", "it was meant to come {}", "you have it down for {}", "the old date is {}"]
    mentions: ["I placed the order {}", "Who chose the original date?", "It poured with rain {}"]
  new:
    names: [new_date, redelivery_date, deliverOn]
    descriptions: [date to deliver instead, New delivery date, day wanted]
    nouns: [new date, new day]
    asks: ["Which day would be better?", "When shall we come instead?", "What new date would you like?"]
    type: date
    phrases: ["moved to {}", "redelivered {}", "coming {} instead"]
    sentences: ["bring it {}", "push it to {}", "I'll be in {}", "rebook it for {}"]
    mentions: ["Do your vans run {}?", "How far ahead can the new date be?", "Would {} cost more?"]
  signature:
    names: [signature_required, needs_signature, signFor]
    descriptions: [whether someone must sign, Signature required, true if it must be signed for]
    nouns: [signature, signature requirement]
    asks: ["Should it be signed for?", "Do you want us to get a signature?", "Must someone sign?"]
    type: boolean
    values:
      "true": [get a signature, I want to sign for it, don't hand it over unsigned, it's valuable so someone must sign, I want signed proof, make it signed-for]
      "false": [no signature needed, nobody has to sign, waive the signature, just drop it and go, don't wait for anyone to sign, I can't be bothered signing]
    mentions: ["Can a child sign?", "Who decides about signatures?", "Is a signature done on a screen?"]
requests:
  whereabouts:
    descriptions: [where the parcel is now, current parcel location]
    questions: ["Where is it now?", "Where's my parcel got to?", "Which depot has it?", "Where is it being held?"]
  charge:
    descriptions: [fee for rescheduling, redelivery cost]
    questions: ["Do I pay to change it?", "What's redelivery cost?", "Is rescheduling free?", "Any charge for moving it?"]
dialogues: |
  | | My parcel's due Tuesday, can you move it to Thursday? | original=Tuesday; new=Thursday

  | | Could it come Saturday morning? The number is JD48821 | new=Saturday; window=morning; tracking=JD48821

  When in the day are you home? | request window | Not until I'm back from work, about seven | window=evening

  Where should it go if you're out? | | Next door will take it in | safe=neighbour

  What's the code on the card? | request tracking | RX9 204 | tracking=RX9 204

  | | Bring it on the 12th | new=12th
  Rebooked for the 12th. | inform new=12th | Oh, I'm away then. The 16th | new=16th

  | | Leave it in the shed, no, the porch, the shed's locked | safe=porch

  | | Afternoon, not morning | window=afternoon

  Which day would be better? | request new | Any day but Monday |

  Which window would you like? | | I'm in from dawn to dusk, so any | window=dontcare

  | | Friday please, I don't mind what time | new=Friday; window=dontcare

  Should it be signed for? | request signature | It's a laptop, so definitely | signature=true

  Must someone sign? | | It's only cat litter | signature=false

  | | Keep me updated by text and email | alerts+=text; alerts+=email
  Both set. | | Turn the emails off, I get too many | alerts-=email

  | | Notify me in the app | alerts+=app
  App alerts are on. | | Have the driver ring me instead | alerts-=app; alerts+=phone call

  | | txt email n app | alerts+=text; alerts+=email; alerts+=app
  All on. | | ugh no alerts at all actually | alerts=

  It's currently booked for Wednesday, is that right? | confirm original=Wednesday | It is | original=Wednesday

  | | It's parcel 55KT10 | tracking=55KT10
  55KT10? | confirm tracking=55KT10 | No, I misread it | tracking=

  Is the parcel box your safe place? | confirm safe=parcel box | No |

  We could try again tomorrow. | offer new=tomorrow | I'll make sure I'm in | new=tomorrow

  There's a lunchtime slot. | offer window=lunchtime | I'll be at the gym |

  I have Monday or Wednesday next. | offer new=Monday; offer new=Wednesday | The sooner the better | new=Monday

  Morning, afternoon and evening are all open. | | Second one | window=afternoon

  | | Do you deliver on Sundays? |

  | | Sorry, my neighbour's drilling, he's been at it all morning |

  | | cn u do thurs evning insted of weds | new=thurs; window=evening; original=weds

  | | Tell the driver ring twice | note=ring twice
  I've added that. | | Get rid of the note, it's not needed | note=

  When shall we come instead? | request new | I need to look at my shifts first |

  What's the tracking number? | | Just put it in with the lawnmower if I'm out | safe=shed

  | | It was supposed to come yesterday. Where is it? | original=yesterday; ?whereabouts

  | | I am not in the home 3 July, your date. Please you come 7 July | original=3 July; new=7 July

  | | er yeah round about midday and uh nobody needs to sign | window=lunchtime; signature=false

  | | Will you charge me for changing it? | ?charge

  Any note for the driver? | request note | Yes, gate sticks | note=gate sticks

  How shall we keep you updated? | request alerts | Text is good, but please don't phone | alerts+=text

  | | I waited in all day and nipped out for five minutes for milk and of course that's when he came, so let's try Friday, first thing | new=Friday; window=morning

  | | If it's left in the porch and gets stolen, who pays? |

  | | I want to sign for it | signature=true
  Then someone must be home. | | Oh, skip the signature then, and use the parcel box | signature=false; safe=parcel box

  | | It's about shipment BN7730 | tracking=BN7730
  Which day is it booked for now? | request original | October 2 | original=October 2
  And what would suit? | | October 5 | new=October 5

  What's your safe place? | request safe | Wherever the driver thinks best | safe=dontcare

  | | Use the porch | safe=porch
  Porch noted. | | Not the porch after all, it's flooding | safe=

  Shall I send a text when we're close? | offer alerts=text | That'd be handy | alerts+=text

  | | Evening! Hope you're well |

  Do you want us to get a signature? | request signature | pls | signature=true

  | | Next Monday, and put top bell in the instructions. Is it free? | new=Next Monday; note=top bell; ?charge
