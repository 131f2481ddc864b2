names: [airport shuttle, airport_transfer, ShuttleRide]
descriptions: [Book a ride to the airport, Schedule a door-to-terminal transfer, Shuttle reservations for departing flyers]
openers: [I've got a flight to catch and no way of getting there, "Hello, do you do airport runs?", need a transfer, Can I reserve a seat on your shuttle]
asides:
  - Last time I missed my plane by eleven minutes
  - My cousin flies cargo out of Memphis
  - They've been digging up Mill Lane since March
  - I still have two loads of washing to do before I pack
  - Your driver Sanjay was a real gent at Christmas
  - Somebody's minibus alarm has been going since 6 am
slots:
  address:
    names: [pickup_address, collectFrom, origin]
    descriptions: [where the driver collects the rider, Street address for the pickup, Start of the ride]
    nouns: [pickup address, pickup point]
    asks: ["Where should the driver collect you?", "What's the pickup address?", "Which street are we coming to?"]
    pool: street
    phrases: ["from {}", "a pickup at {}", "collecting at {}"]
    sentences: ["I'm staying at {}", "send the driver to {}", "I'll be waiting outside {}", "fetch me from {}"]
    mentions: ["Is {} inside your zone?", "Traffic's always awful around {}", "Can the driver find a rural address?"]
  airport:
    names: [airport, dropoffAirport, dest_airport]
    descriptions: [airport the rider is going to, Which airport to drop off at, Airport name or code]
    nouns: [airport, drop-off airport]
    asks: ["Which airport?", "Where are you flying out of?", "What airport are we taking you to?"]
    examples: [Heathrow, JFK, Gatwick, O'Hare, LAX, Schiphol, Newark, London City, Dulles, Kempegowda, Toronto Pearson, Stansted, Sea-Tac]
    phrases: ["to {}", "a ride out to {}", "dropping at {}"]
    sentences: ["I fly out of {}", "get me to {}", "my plane leaves from {}", "it's {} I need"]
    mentions: ["Is security slow at {}?", "Does {} charge a drop-off fee?", "I once slept on the floor at {}"]
  pickup_time:
    names: [pickup_time, collectAt, ready_time]
    descriptions: [when the shuttle should come, Time the rider is collected, Requested time at the door]
    nouns: [pickup time, collection time]
    asks: ["When should we collect you?", "What time do you want the driver?", "When will you be ready to leave?"]
    type: time
    phrases: ["a pickup at {}", "leaving the house at {}", "with the driver here by {}"]
    sentences: ["come for me at {}", "I'll be on the kerb at {}", "we want to set off at {}", "have the driver knock at {}"]
    mentions: ["Are drivers even out at {}?", "Is there a surcharge for pickups before {}?", "How exact is the pickup time?"]
  flight_time:
    names: [flight_time, departsAt, takeoff]
    descriptions: [when the flight leaves, Scheduled departure time of the plane, Take-off time on the ticket]
    nouns: [flight time, take-off time]
    asks: ["What time is your flight?", "When does the plane leave?", "What's the departure time on your ticket?"]
    type: time
    phrases: ["for a {} flight", "to catch a plane at {}", "in time for take-off at {}"]
    sentences: ["my flight's at {}", "we take off at {}", "the plane departs at {}", "wheels up is {}"]
    mentions: ["Do planes still leave after {}?", "My colleague's flight was at {} and she missed it", "Do you track changes to the flight time?"]
  service:
    names: [service_level, rideType, vehicle]
    descriptions: [kind of ride, Class of transfer booked, Which vehicle product the rider wants]
    nouns: [ride type, service]
    asks: ["What kind of ride would you like?", "Which service shall I book?", "What sort of vehicle do you want?"]
    values:
      shared van: [I'm happy to ride with strangers, the cheapest way you have, I'll pool with other passengers]
      private sedan: [an ordinary car all to myself, just a normal saloon with nobody else in it]
      minibus: [we need a sixteen-seater, the biggest vehicle you've got]
      limousine: [send the stretch, the fanciest thing in your fleet]
    phrases: ["a {}", "by {}", "in a {}"]
    sentences: ["book the {}", "we'll go by {}", "send a {}", "a {} will do nicely"]
    mentions: ["How many stops does the {} make?", "Has the {} got wifi?", "My boss always takes a {}"]
  cargo:
    names: [oversize_items, specialLuggage, bulky]
    descriptions: [bulky things the rider is bringing, Oversize luggage needing extra room, Non-standard items to load]
    nouns: [oversize items, bulky luggage]
    asks: ["Any oversize items?", "Bringing anything bulky?", "What do we need to leave room for?"]
    multiple: true
    values:
      golf clubs: [I'm bringing my irons and putter, my golf bag's coming]
      skis: [I've got my Rossignols and poles, there's a long bag for the slopes]
      stroller: [we have a pushchair, the baby's buggy is coming]
      wheelchair: [Mum's folding mobility chair has to fit]
      surfboard: [I'm taking my longboard for the waves, my board's coming to Bali]
    phrases: ["with room for the {}", "along with my {}", "space for our {}"]
    sentences: ["I'm bringing the {}", "you'll need to load my {}", "the {} must fit too", "we're travelling with our {}"]
    mentions: ["Do airlines charge for the {}?", "I sold my {} last year", "Would the {} go on the roof?"]
  child_seat:
    names: [child_seat, needsCarSeat, infant_restraint]
    descriptions: [whether a child seat must be fitted, True if the driver should bring a car seat, Child restraint requested]
    nouns: [child seat, car seat]
    asks: ["Do you need a child seat?", "Should the driver fit a car seat?", "Will you want a baby seat from us?"]
    type: boolean
    values:
      "true": [we need a car seat, please fit a booster, our toddler can't ride without one of your seats, bring a baby seat, we haven't got a child seat so supply one, the two-year-old needs something to be strapped into]
      "false": [no child seat, we're all adults, we'll bring our own booster, the kids have outgrown car seats, don't bother with a baby seat, nobody little is coming]
    mentions: ["Are your child seats rear-facing?", "Is a car seat required by law?", "What do you charge for a booster?"]
  phone:
    names: [mobile, contact_number, smsNumber]
    descriptions: [number the driver can ring, Rider's mobile phone, Where to text arrival alerts]
    nouns: [mobile number, contact number]
    asks: ["What number can the driver ring?", "Your mobile, please?", "Where do we text when we're outside?"]
    type: digits
    examples: ["07700 900412", "555 0143", "202 555 0188", "07700900876", "415-555-0129", "98450 11223", "0491 570 156", "312 555 0170", "5550162", "07700 900035", "646-555-0111", "020 7946 0321"]
    phrases: ["with texts to {}", "and a call on {}", "contact number {}"]
    sentences: ["my cell is {}", "the driver can ring {}", "text {} when you're close", "I'm reachable on {}"]
    mentions: ["Was that you calling from {}?", "Is {} your dispatch line?", "Will the driver see my number?"]
requests:
  quote:
    descriptions: [price of the transfer, Quoted fare for the ride]
    questions: ["Can I get a quote?", "What's the ride going to run me?", "How much is the transfer?", "What will the driver charge?"]
  travel_time:
    descriptions: [how long the drive takes, Estimated journey time]
    questions: ["How long's the drive?", "How many minutes to the terminal?", "What's the journey time?", "How long will we be on the road?"]
dialogues: |
  | | Flight's at 9:40 so grab me at 6:15, going to Newark | flight_time=9:40; pickup_time=6:15; airport=Newark

  What's the pickup address? | request address | 14 Alder Close | address=14 Alder Close
  Which airport? | request airport | Luton, worse luck | airport=Luton

  When should we collect you? | request pickup_time | Well the plane goes at noon, if that helps | flight_time=noon
  Then I'd suggest 8:30 am. | offer pickup_time=8:30 am | Sold | pickup_time=8:30 am

  | | cheapest ride u got to LAX | service=shared van; airport=LAX

  | | It's our honeymoon so we want the stretch, and my husband insists on bringing his irons | service=limousine; cargo+=golf clubs

  Do you need a child seat? | request child_seat | He's nineteen and six foot two | child_seat=false

  | | yeah my number's 555 0147 sorry 0174 555 0174 | phone=555 0174

  The van passes your door at 4 am, 5 am and 7 am. | offer pickup_time=4 am; offer pickup_time=5 am; offer pickup_time=7 am | Earliest, I'm a nervous flyer | pickup_time=4 am

  | | Take me to Gatwick | airport=Gatwick
  Gatwick it is. | | Oh hell, I've just looked at the boarding pass. Heathrow! How long will that take? | airport=Heathrow; ?travel_time

  | | Would a minibus be overkill for us? |

  What kind of ride would you like? | | If it has wheels I'm happy | service=dontcare

  | | We have pushchair and also skis, and for the baby we need the seat | cargo+=stroller; cargo+=skis; child_seat=true
  All noted. | | Skis no more, we rent them there | cargo-=skis

  Am I right that you fly at 3 pm? | confirm flight_time=3 pm | You are | flight_time=3 pm

  | | Anything except the shared van. Never again. |
  A private sedan, then? | offer service=private sedan | Depends. What's it cost? | ?quote

  | | Pickup from 88 Residency Road, drop at Kempegowda, please do the needful | address=88 Residency Road; airport=Kempegowda

  Your mobile, please? | request phone | I'm getting a new SIM tonight so I don't know it yet |

  | | come at 10 | pickup_time=10
  Pickup at 10, correct? | confirm pickup_time=10 | no wait | pickup_time=

  | | I'm watching a guy carry a surfboard down Fifth Avenue in the snow right now lol |

  | | privat sedna to Dulles, no car seat | service=private sedan; airport=Dulles; child_seat=false

  | | Collect us at 7:00 | pickup_time=7:00
  And your flight? | request flight_time | 11:20. Which makes the pickup silly early, so push it to 8:00 | flight_time=11:20; pickup_time=8:00

  Is this for O'Hare? | confirm airport=O'Hare | It is not |
  Which airport, then? | | Midway | airport=Midway

  Bringing anything bulky? | request cargo | My surfboard | cargo+=surfboard
  Surfboard, okay. | | Scratch that, forecast is flat. Golf clubs instead | cargo-=surfboard; cargo+=golf clubs

  | | I'll be at 3 Quarry Road | address=3 Quarry Road
  Thanks. | | Actually leave the address blank, I may be stopping at my daughter's the night before | address=

  I can send a limousine at 140 dollars or a private sedan at 65. | | I'm not made of money, the cheaper of the two | service=private sedan

  | | 5:45 is the FLIGHT. The pickup is 2:30. Are you even listening | flight_time=5:45; pickup_time=2:30

  | | Come whenever suits your route, I've all day to get to Stansted | pickup_time=dontcare; airport=Stansted

  Should the driver fit a car seat? | | yes pls, and leave space for nan's wheelchair | child_seat=true; cargo+=wheelchair

  Shall I text the number from your last booking, 07700 900221? | offer phone=07700 900221 | That's my ex's. Use 07700 900654 | phone=07700 900654

  | | We'll want a booster for our girl | child_seat=true
  That's eight dollars more. | | Eh, we'll use our own then | child_seat=false

  | | If the flight slipped to 10 pm, could I rebook for free? |
