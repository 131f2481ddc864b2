names: [taxi, cab_booking, ride]
descriptions: [Order a taxi, Send a cab to take the customer somewhere]
openers: [Can I get a cab, I'd like to order a taxi, "Hiya, is that the taxi firm?", I need a lift somewhere]
asides:
  - My brother's an estate agent
  - I must remember to post that birthday card
  - The electric has just gone off in the kitchen
  - Your driver Ahmed was very kind last week
  - The number 14 bus never turned up
  - The standard of driving round here is shocking
slots:
  pickup:
    names: [pickup, departure, from_address]
    descriptions: [pickup location, Where the taxi collects the rider, start of the ride]
    nouns: [pickup point, pickup address]
    asks: ["Where shall we pick you up?", "Where from?", "Where should the driver come to?"]
    examples: [Central Station, 14 Mill Lane, Queen's Hospital, Tesco on Bridge Road, Terminal 2, Grand Hotel, 8 Orchard Close, St Mary's School, Victoria Square, Odeon cinema, Harbour View flats]
    phrases: ["from {}", "a pickup at {}", "starting at {}"]
    sentences: ["collect me from {}", "I'm waiting outside {}", "send the car to {}", "we're at {} now"]
    mentions: ["Is there a rank near {}?", "I left my umbrella at {} once", "Are there roadworks by {}?"]
  dropoff:
    names: [destination, dropoff, to_address]
    descriptions: [drop-off location, Where the rider is going, end of the ride]
    nouns: [destination, drop-off]
    asks: ["Where are you going?", "Where shall we drop you?", "What's the destination?"]
    examples: [City Airport, 52 Elm Grove, Royal Infirmary, Corn Exchange, Northgate Shopping Centre, Red Lion, 3 Canal Street, Town Hall, Riverside Stadium, Parkway station, Luigi's restaurant]
    phrases: ["to {}", "going to {}", "a drop-off at {}"]
    sentences: ["take me to {}", "I'm off to {}", "drop us at {}", "we need to reach {}"]
    mentions: ["Is {} inside the ring road?", "My aunt worked at {}", "Do drivers know {}?"]
  leave:
    names: [leave_at, pickup_time, leaveAt]
    descriptions: [pickup time, When the taxi should come, time of leaving]
    nouns: [pickup time, leaving time]
    asks: ["When do you want picking up?", "What time would you like to leave?", "When should the car come?"]
    type: time
    phrases: ["leaving at {}", "picking up at {}", "setting off at {}"]
    sentences: ["come for me at {}", "I'll be ready at {}", "I want to leave at {}", "have the car outside at {}"]
    mentions: ["Does the night rate start at {}?", "I woke up at {}", "Is traffic bad at {}?"]
  arrive:
    names: [arrive_by, arrival_time, arriveBy]
    descriptions: [latest arrival time, When the rider must be there, time to arrive by]
    nouns: [arrival time, deadline]
    asks: ["When do you need to be there?", "What time must you arrive?", "By when should we get you there?"]
    type: time
    phrases: ["arriving by {}", "to be there for {}", "getting in by {}"]
    sentences: ["I have to be there by {}", "get me there before {}", "we must arrive by {}", "I'm due there at {}"]
    mentions: ["Does your office shut at {}?", "Yesterday's match finished at {}", "Is the arrival time guaranteed?"]
  car:
    names: [car_type, vehicle, ride_type]
    descriptions: [type of car, Which vehicle to send, class of taxi]
    nouns: [car type, vehicle]
    asks: ["What sort of car?", "Which vehicle would you like?", "What type of taxi shall I send?"]
    values:
      standard: [just an ordinary cab, a normal car is fine, the regular kind]
      estate: [a station wagon please, one with a long boot, a car with extra boot space]
      minibus: [the biggest vehicle you have, something that seats a whole team, one of your eight-seaters]
      executive: [something smart to impress a client, your poshest car, a luxury one]
      electric: [a zero-emission car, one that runs on batteries, send an EV]
    phrases: ["the {} option", "your {} taxi", "the {} one"]
    sentences: ["send the {} one", "I'd prefer {}", "{} will do nicely", "book me the {} cab"]
    mentions: ["How many seats has the {} one got?", "The {} one was late last time", "Is {} dearer?"]
  payment:
    names: [payment, payment_method, pay_by]
    descriptions: [payment method, How the fare is paid, way of paying]
    nouns: [payment method, way of paying]
    asks: ["How will you pay?", "Which payment method?", "How would you like to settle the fare?"]
    values:
      cash: [I've got notes on me, I'll hand the driver a twenty, I'm paying in coins]
      card: [I'll use my Visa, contactless please, I'll pay by debit]
      account: [bill my company, put it on our tab, add it to the monthly invoice]
      voucher: [I have a coupon to use, the airline gave me a chit for it, I'm using a gift certificate]
    phrases: ["paying by {}", "on {}", "with payment by {}"]
    sentences: ["I'll pay by {}", "it's going on {}", "payment will be {}", "mark it as {}"]
    mentions: ["Do all your drivers take {}?", "Is there a fee for {}?", "My dad always paid by {}"]
  needs:
    names: [special_requests, requirements, needs]
    descriptions: [special requirements, Extra things the rider needs, requests for the driver]
    nouns: [special requests, requirements]
    asks: ["Any special requirements?", "Anything the driver should provide?", "Do you need anything extra?"]
    multiple: true
    values:
      child seat: [my toddler needs strapping in, we need a booster, I need a seat for the baby]
      wheelchair ramp: [I have to roll my chair on board, my dad stays in his wheelchair, it must be wheelchair accessible]
      help with bags: [I can't lift my cases, someone needs to carry the shopping, I need a hand with the luggage]
      receipt: [I need proof of payment, I'll need paperwork for my expenses, I want the fare in writing afterwards]
    phrases: ["with {}", "{} too", "and also {}"]
    sentences: ["I'll be needing {}", "note down {}", "tell the driver I want {}", "please arrange {}"]
    mentions: ["Is {} charged for?", "Do people often ask for {}?", "The other firm forgot the {}"]
  shared:
    names: [shared_ride, pool, is_shared]
    descriptions: [whether the ride is shared, Rider will share with strangers, true for a pooled ride]
    nouns: [ride sharing, shared ride]
    asks: ["Would you like a shared ride?", "Are you happy to share?", "Can the driver pick up others on the way?"]
    type: boolean
    values:
      "true": [make it a shared ride, I'm happy to share, I'll split it with other riders, it needn't be private, pick up others if you like, pool me with someone]
      "false": [I want it to myself, no sharing, a private ride please, I don't want strangers in the car, don't pick anyone else up, I've a confidential call to make so only me]
    mentions: ["How does sharing work?", "Are shared rides slower?", "My flatmate always shares"]
requests:
  fare:
    descriptions: [estimated fare, Cost of the ride]
    questions: ["Roughly what will it cost?", "What's the fare going to be?", "How much for that trip?", "What do I owe the driver?"]
  plate:
    descriptions: [number plate of the taxi, Registration of the car]
    questions: ["What's the number plate?", "Can I have the reg?", "Which registration should I look for?", "What's the licence plate?"]
dialogues: |
  | | Taxi from 22 Park Road to the General Hospital please | pickup=22 Park Road; dropoff=General Hospital
  When should the car come? | request leave | Quarter past nine | leave=Quarter past nine

  | | Pick me up at 6:30, I have to be there by 7:15 | leave=6:30; arrive=7:15

  | | I'm going to the Apollo Theatre and I'm at the Ibis right now | dropoff=Apollo Theatre; pickup=Ibis

  How will you pay? | request payment | I'll tap my Mastercard | payment=card

  | | A cab at 8 pm | leave=8 pm
  Booked for 8 pm. | inform leave=8 pm | Dinner's running late, push it to 8:45 pm | leave=8:45 pm

  | | Drop me at Church Street, er, Chapel Street rather | dropoff=Chapel Street

  | | Not cash this time, it's on account | payment=account

  What sort of car? | request car | Any of them except the minibus |

  Which vehicle would you like? | | Whatever's nearest | car=dontcare

  | | I need to reach King's Cross by noon and I don't care when we leave | dropoff=King's Cross; arrive=noon; leave=dontcare

  Where from? | | Asda | pickup=Asda
  And going to? | | 9 Fern Way | dropoff=9 Fern Way

  Paying cash? | confirm payment=cash | Yep | payment=cash

  | | Collect me from the Crown | pickup=Crown
  The Crown, is it? | confirm pickup=Crown | No, hang on, that's wrong | pickup=

  Did you order the executive car? | | Not me |

  I have an estate two minutes away. | offer car=estate | Send it over | car=estate

  The earliest I can send one is 10:20. | offer leave=10:20 | My train will have gone by then |

  I can pick you up at 5:10 or 5:40. | | The sooner the better | leave=5:10

  There's a standard, an electric or an executive available. | offer car=standard; offer car=electric; offer car=executive | Second one please | car=electric

  | | Supposing I wanted a minibus one day, how much notice would you need? |

  | | I was at the Odeon till 11 last night, terrible film |

  | | taxy to the airprot, payin by crad | dropoff=airprot; payment=card

  | | I need a child seat and a receipt | needs+=child seat; needs+=receipt
  No problem. | | The little one is staying with gran now, so cancel the seat | needs-=child seat

  Any special requirements? | request needs | I've a bad back and can't lift my cases | needs+=help with bags
  The driver will help. | | And my husband will need to roll his chair in | needs+=wheelchair ramp

  | | Ask for a wheelchair ramp | needs+=wheelchair ramp
  Ramp requested. | inform needs=wheelchair ramp | She's walking today, so change that to help with bags | needs-=wheelchair ramp; needs+=help with bags

  Anything the driver should provide? | | No child seat, only a receipt | needs+=receipt

  | | I want a booster, a hand with the luggage and a receipt | needs+=child seat; needs+=help with bags; needs+=receipt
  All three noted. | | Keep just the receipt | needs-=child seat; needs-=help with bags

  | | To the Guildhall, there by 2 pm | dropoff=Guildhall; arrive=2 pm
  Arriving by 2 pm. | | You can delete the arrival time | arrive=

  | | I'll use a voucher | payment=voucher
  Fine. | | Oh it's expired, forget the voucher | payment=

  When do you want picking up? | request leave | Not sure when the party ends, I'll ring back |

  What time would you like to leave? | request leave | Well I need to be there for 9:30 | arrive=9:30

  Are you happy to share? | request shared | Sure, if it's cheaper | shared=true

  | | I'd rather not have strangers in with me | shared=false

  Would you like a shared ride? | | No thanks. What'll the fare be? | shared=false; ?fare

  | | yeah hi can you uh come to Baker Street at like ten to four going to um Euston | pickup=Baker Street; leave=ten to four; dropoff=Euston

  | | Sorry my English. I stay in Hotel Bristol, must go Language School, I pay with money paper | pickup=Hotel Bristol; dropoff=Language School; payment=cash

  | | cab 2 waterloo 11pm pls, shared ok | dropoff=waterloo; leave=11pm; shared=true

  | | We've got a chap over from head office, very particular, complained about the biscuits, so it had better be your smartest car, and bill it to the company as usual | car=executive; payment=account

  Your driver's on his way. | | What reg am I looking for? | ?plate

  | | Just a normal car, from the library | car=standard; pickup=library
  From the library. | | I've walked on to the post office, get me there instead of at the library | pickup=post office

  | | Do your drivers carry much cash? I worry about them |

  Where are you going? | request dropoff | The Oakfield estate, in a standard cab | dropoff=Oakfield estate; car=standard

  Leaving at 7 for the marina? | confirm leave=7; confirm dropoff=marina | The marina yes, but leave at 7:30 | dropoff=marina; leave=7:30

  | | Biggest thing you've got. Rugby club to Nando's. | car=minibus; pickup=Rugby club; dropoff=Nando's

  I could pool you with another rider and knock off a third. | | That'd help, I'm skint | shared=true

  When do you need to be there? | | No rush at all, whenever | arrive=dontcare
