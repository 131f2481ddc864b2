names: [coach ticket, intercity bus, bus_tickets]
descriptions: [Buy long-distance coach tickets, Book seats on an intercity bus]
openers: [I need a coach ticket, Is this where I book the bus, "Hello, I want to travel by coach", Can you sell me a bus ticket]
asides:
  - My back has been playing up all week
  - I still have to do my tax return
  - She's been single since the divorce
  - Our football coach is from Sunderland
  - Someone's at the front door, bear with me
  - I was in the middle of cooking for 6 when you rang
slots:
  from:
    names: [from, origin, from_station]
    descriptions: [boarding town, Where the journey starts, city of departure]
    nouns: [boarding point, departure town]
    asks: ["Where are you getting on?", "Travelling from where?", "Which town do you board in?"]
    pool: city
    phrases: ["from {}", "boarding at {}", "getting on in {}"]
    sentences: ["I get on at {}", "I'm starting out from {}", "I'll catch it in {}", "we board in {}"]
    mentions: ["Has {} got a waiting room?", "The toilets at {} were shut last time", "Is the stop in {} sheltered?"]
  to:
    names: [to, destination, to_station]
    descriptions: [destination town, Where the journey ends, city of arrival]
    nouns: [destination, final stop]
    asks: ["Where are you headed?", "Where do you get off?", "Travelling to where?"]
    pool: city
    phrases: ["to {}", "as far as {}", "through to {}"]
    sentences: ["I'm getting off at {}", "I'm bound for {}", "we're travelling to {}", "my stop is {}"]
    mentions: ["Is {} worth a visit?", "I had a pen friend in {}", "Are there lockers at {}?"]
  date:
    names: [date, travel_date, journey_day]
    descriptions: [date of travel, Day of the journey, when the passenger travels]
    nouns: [travel date, day]
    asks: ["Which day are you travelling?", "For what date?", "When's the journey?"]
    type: date
    phrases: ["for {}", "travelling {}", "going {}"]
    sentences: ["I travel {}", "the journey is {}", "I want to go {}", "date it for {}"]
    mentions: ["Is the motorway shut {}?", "My exam results come {}", "Does the timetable change {}?"]
  time:
    names: [departure_time, time, leaves_at]
    descriptions: [departure time, When the coach leaves, time of the service]
    nouns: [departure time, time]
    asks: ["What time do you want to go?", "Which departure?", "When would you like to set off?"]
    type: time
    phrases: ["at {}", "on the {} coach", "departing {}"]
    sentences: ["I'll catch the {}", "put me on the {}", "I want to go at {}", "the {} service suits me"]
    mentions: ["Is the {} usually packed?", "The {} broke down last month", "Is the kiosk open at {}?"]
  ticket:
    names: [ticket_type, journey_type, ticket]
    descriptions: [type of ticket, Single or return, kind of journey]
    nouns: [ticket type, kind of ticket]
    asks: ["What type of ticket?", "Which ticket do you need?", "What kind of journey is it?"]
    values:
      single: [one way only, I'm not coming back, I've a lift home so just the way there]
      day return: [there and back the same day, I'm coming home that night, it's a day trip]
      open return: [a round trip with no fixed date back, I'll come back whenever I'm ready, leave the way home flexible]
      weekly pass: [I'll be riding it daily for a week, a seven-day ticket, unlimited trips for the week]
    phrases: ["the {}", "the {} fare", "as the {} ticket"]
    sentences: ["I'll buy the {}", "the {} is the one for me", "do me the {}", "I only need the {}"]
    mentions: ["Can the {} be refunded?", "What are the rules on the {}?", "I lost my {} last year"]
  discount:
    names: [concession, discount, passenger_type]
    descriptions: [fare category, Which concession applies, type of passenger]
    nouns: [fare category, concession]
    asks: ["Which fare category?", "Does any concession apply?", "What type of passenger is it for?"]
    values:
      adult: [full fare, I don't get any discount, an ordinary grown-up ticket]
      child: [it's for my ten-year-old, a kid's fare, the passenger is still at primary school]
      student: [I'm at university, I have my college ID, I'm an undergraduate]
      senior: [I'm a pensioner, the over-sixties rate, I'm an OAP]
    phrases: ["at the {} rate", "{} fare", "with {} pricing"]
    sentences: ["it's the {} fare", "charge me the {} rate", "I count as {}", "I qualify for {} prices"]
    mentions: ["What proof is needed for {} fares?", "The {} fare has gone up", "Who counts as {}?"]
  seat:
    names: [seat_area, seat_position, seating]
    descriptions: [where to sit, Part of the coach for the seat, seat position]
    nouns: [seat position, seating area]
    asks: ["Where would you like to sit?", "Which part of the coach?", "Any seating preference?"]
    values:
      front: [right behind the driver, I need to see the road ahead, the very first row]
      middle: [halfway down, in the centre of the coach, midway along]
      back: [at the rear, the last row, as far from the driver as possible]
    phrases: ["a {} seat", "sitting near the {}", "in the {} section"]
    sentences: ["seat me toward the {}", "I like the {} of the coach", "reserve a {} seat", "I'd sit in the {} rows"]
    mentions: ["Is it bumpy at the {}?", "Is the toilet near the {}?", "Someone was snoring in the {} rows"]
  bike:
    names: [bicycle, has_bike, bike_space]
    descriptions: [whether a bicycle is carried, Passenger is bringing a bike, needs a bike space]
    nouns: [bike space, bicycle]
    asks: ["Are you bringing a bike?", "Do you need a bicycle space?", "Is there a bike to go in the hold?"]
    type: boolean
    values:
      "true": [I'm bringing my bike, I need a cycle space, my Brompton is coming too, I can't leave my bicycle behind, I'll be pedalling on from the stop, save room for my mountain bike]
      "false": [no bike, I'm leaving the bicycle at home, I don't cycle, I won't need a bike space, I'm on foot, I sold my bike so that's not needed]
    mentions: ["Do bikes need to be boxed?", "How many bikes fit underneath?", "My flatmate mends bikes"]
  tickets:
    names: [tickets, quantity, num_seats]
    descriptions: [number of tickets, How many seats to book, ticket quantity]
    nouns: [number of tickets, quantity]
    asks: ["How many tickets?", "How many seats?", "How many of you are going?"]
    type: integer
    range: [2, 10]
    phrases: ["{} tickets", "{} seats", "for {} travellers"]
    sentences: ["{} of us are going", "I'm buying {} tickets", "we need {} places", "book {} seats"]
    mentions: ["Does it stop {} times?", "There were {} people ahead of me in the queue", "Is there a group rate at {}?"]
requests:
  arrival:
    descriptions: [arrival time, When the coach gets in]
    questions: ["When does it get in?", "What time do we arrive?", "When will I be there?", "What's the arrival time?"]
  stand:
    descriptions: [departure stand, Which bay the coach leaves from]
    questions: ["Which stand does it go from?", "What bay do I wait at?", "Which gate is it?", "Where in the station do I queue?"]
dialogues: |
  | | A single from Hull to Sheffield for tomorrow | ticket=single; from=Hull; to=Sheffield; date=tomorrow
  What time? | request time | 10:15 | time=10:15

  | | I want to go to Oxford and come home the same day | to=Oxford; ticket=day return

  Does any concession apply? | request discount | I'm in my second year at uni | discount=student

  | | Three seats to Brighton, getting on at Croydon | tickets=Three; to=Brighton; from=Croydon

  | | I'm travelling on Wednesday | date=Wednesday
  Wednesday it is. | inform date=Wednesday | My shift's changed, can I do Thursday | date=Thursday

  | | Put me on the 9:40, I mean the 10:40 | time=10:40

  | | It's the senior fare I want, not adult | discount=senior

  Where would you like to sit? | request seat | Anywhere that isn't the back |

  Any seating preference? | | A seat's a seat to me | seat=dontcare

  | | Sunday to Derby, any time of day | date=Sunday; to=Derby; time=dontcare

  Where are you getting on? | request from | Preston | from=Preston
  Are you bringing a bike? | request bike | Nah | bike=false

  An open return, then? | confirm ticket=open return | That's it | ticket=open return

  | | I need 4 tickets | tickets=4
  4 tickets? | confirm tickets=4 | No, let me count again | tickets=

  Is this a child fare? | | It isn't |

  There's a seat left at the front. | offer seat=front | Grab it for me | seat=front

  The next one leaves at 23:30. | offer time=23:30 | I don't like travelling that late |

  Coaches go at 7:05, 12:20 and 18:45. | offer time=7:05; offer time=12:20; offer time=18:45 | The lunchtime one | time=12:20

  You could get a day return or a weekly pass. | | I'll have the first thing you said | ticket=day return

  | | Does the Leicester coach have a toilet on it? |

  | | I was a student in Aberdeen 20 years ago, freezing place |

  | | 2 tikets to birmingam, studnet | tickets=2; to=birmingam; discount=student

  | | To Swansea with my bicycle | to=Swansea; bike=true
  Bike space reserved. | | It's got a puncture, I'll leave it at home | bike=false

  Which part of the coach? | | I get sick unless I can see the road ahead | seat=front

  | | On the 3rd of June at 2 pm | date=3rd of June; time=2 pm
  3rd of June, 2 pm. | | Hold the day but clear the time | time=

  | | I'm going to Norwich | to=Norwich
  Norwich. From where? | request from | Oh, Norwich is off, she's just texted | to=

  For what date? | request date | I'm still waiting to hear about the interview |

  How many tickets? | request tickets | One way, please | ticket=single

  Do you need a bicycle space? | | Yes, I'm riding the coast path | bike=true

  | | right so er its Luton to to Cambridge on the the half past six | from=Luton; to=Cambridge; time=half past six

  | | Good day, I am pensioner, I like ticket for Bath, only go, no come back | discount=senior; to=Bath; ticket=single

  | | leeds > york fri, 2 tix | from=leeds; to=york; date=fri; tickets=2

  | | My sister's having her hip done and heaven knows how long she'll want me, could be days, could be a month, so I need to be able to come home whenever, and she's in Carlisle so that's where I'm off to | ticket=open return; to=Carlisle

  You're booked on the 8:00. | | Thanks, when does it get in and which bay is it? | ?arrival; ?stand

  | | I live in Stoke but I'll be boarding in Crewe | from=Crewe

  | | We'd like the rear seats, there's five of us | seat=back; tickets=five
  The rear is taken. The middle is free. | offer seat=middle | That'll have to do | seat=middle

  | | I'll be back in a second, the kettle's boiling |

  Which ticket do you need? | request ticket | I'm commuting every day next week so the seven-day one | ticket=weekly pass

  Reading to Bristol, yes? | confirm from=Reading; confirm to=Bristol | Other direction, Bristol to Reading | from=Bristol; to=Reading

  | | If I took the 16:10 when would I arrive? | ?arrival

  What type of passenger is it for? | | My grandson, he's nine | discount=child

  We don't stop in Poole, but we do in Bournemouth. | | close enuf, book it | to=Bournemouth

  | | Full fare, no bike, sitting halfway down | discount=adult; bike=false; seat=middle

  | | A day return please | ticket=day return
  Day return. | inform ticket=day return | I've been offered a lift home, so change it to a single | ticket=single

  Saturday is sold out. Shall I try Monday? | offer date=Monday | I'm at work then. Try Sunday | date=Sunday

  Travelling to where? | | Plymouth, and I don't mind which day | to=Plymouth; date=dontcare
