names: [airport parking, park_and_fly, parking_reservation]
descriptions: [Reserve a parking space at the airport, Book parking for the length of a trip]
openers: [I need to leave my car at the airport, Can I pre-book parking, "Hi, I'm flying soon and need a space", I'm ringing about your car parks]
asides:
  - We're from the north originally
  - My mother had a long stay in hospital last winter
  - It all went south when the boiler broke
  - I've got to hang the wash out after this
  - My friend Carol got a 60 pound fine in town
  - We saw the international on telly last Saturday
slots:
  product:
    names: [parking_type, car_park, product]
    descriptions: [type of parking, Which car park to use, parking product]
    nouns: [car park, parking type]
    asks: ["Which car park?", "What type of parking would you like?", "How would you like to park?"]
    values:
      short stay: [the car park right next to the doors, the closest one I can park in myself, the short-term one]
      long stay: [the long-term car park, the on-airport one for lengthy trips, the extended parking]
      valet: [I want someone to park it for me, meet and greet please, I'll hand my keys over at the kerb]
      park and ride: [I'll park off site and take the bus, the one with the shuttle, I'm fine being bussed in]
    phrases: ["{}", "the {} option", "{} parking"]
    sentences: ["I'll use {}", "book me into {}", "{} suits us", "we usually go for {} and will again"]
    mentions: ["Is {} patrolled?", "My car got scratched in {} once", "How is {} signposted?"]
  terminal:
    names: [terminal, departure_terminal, terminalName]
    descriptions: [departure terminal, Terminal the customer flies from, which terminal]
    nouns: [terminal, departure terminal]
    asks: ["Which terminal?", "What terminal do you fly from?", "Which building does your flight leave from?"]
    values:
      north: [the northern building, the northernmost terminal, the one on the northern side]
      south: [the southern building, the southernmost terminal, the one on the southern side]
      domestic: [the terminal for internal flights, where the flights within the country go from, the one for home routes]
      international: [the terminal for flights abroad, the overseas terminal, where the foreign flights leave]
    phrases: ["at the {} terminal", "near {} departures", "for the {} terminal"]
    sentences: ["we fly from the {} terminal", "my ticket says {}", "check-in is in {}", "it's the {} terminal"]
    mentions: ["Is there a cafe in the {} terminal?", "Are they still rebuilding the {} terminal?", "I once slept in the {} terminal"]
  services:
    names: [services, extras, while_away]
    descriptions: [extra services, Things done to the car while parked, add-on services]
    nouns: [services, extras]
    asks: ["Any services while you're away?", "Anything we can do for the car?", "Would you like any extras with the space?"]
    multiple: true
    values:
      wash: [I'd like to come back to a clean car, give it a scrub, get the mud off it]
      charging: [plug it in for me, top up the battery, it'll need juice to get home]
      tyre check: [look at the pressures, see if the tyres need air, check the tread]
      de-icing: [scrape the frost off before I land, I don't want a frozen windscreen, thaw it out for me]
    phrases: ["with {}", "the {} service", "and {} too"]
    sentences: ["add the {}", "it could use the {}", "I'll have the {} done", "book the {} as well"]
    mentions: ["Who does the {}?", "How long does the {} take?", "Is the {} new?"]
  covered:
    names: [covered, under_cover, indoor]
    descriptions: [whether the space is under cover, Wants indoor parking, true for a covered space]
    nouns: [covered space, indoor parking]
    asks: ["Do you want a covered space?", "Should it be parked indoors?", "Do you need a roof over it?"]
    type: boolean
    values:
      "true": [I want it under cover, indoors please, don't leave it out in the rain, it needs a roof over it, keep it away from hail and seagulls, it can't sit outside]
      "false": [outdoors is fine, it doesn't need a roof, an open-air space please, it lives on the street anyway, I won't pay for covered, a bit of rain won't hurt it]
    mentions: ["What's the height limit indoors?", "How many covered spaces are there?", "Our garage roof leaks"]
  entry:
    names: [entry_date, drop_off_date, from_date]
    descriptions: [date the car arrives, First day of parking, entry date]
    nouns: [entry date, drop-off day]
    asks: ["When are you dropping the car off?", "What day does parking start?", "Which date do you come in?"]
    type: date
    phrases: ["from {}", "dropping off {}", "in {}"]
    sentences: ["I'll leave the car {}", "we drive in {}", "parking starts {}", "I'm bringing it {}"]
    mentions: ["Is the slip road closed {}?", "Online check-in opens {}", "Is snow forecast {}?"]
  exit:
    names: [exit_date, collection_date, to_date]
    descriptions: [date the car is collected, Last day of parking, exit date]
    nouns: [exit date, collection day]
    asks: ["When will you collect it?", "What day do you get back?", "Which date do you drive out?"]
    type: date
    phrases: ["until {}", "collecting {}", "out {}"]
    sentences: ["I'll pick it up {}", "we land back {}", "parking ends {}", "I want it back {}"]
    mentions: ["Is the office staffed {}?", "My MOT runs out {}", "Do prices go up {}?"]
  time:
    names: [entry_time, arrival_time, time_in]
    descriptions: [time of arrival at the car park, When the car comes in, entry time]
    nouns: [entry time, arrival time]
    asks: ["What time will you arrive?", "When should we expect you at the barrier?", "At what time are you driving in?"]
    type: time
    phrases: ["arriving at {}", "with entry at {}", "getting there at {}"]
    sentences: ["we'll pull in at {}", "expect me at {}", "I'll reach the barrier at {}", "I'm dropping it at {}"]
    mentions: ["Are the buses running at {}?", "Does security open at {}?", "The neighbours woke us at {}"]
  plate:
    names: [registration, number_plate, license_plate]
    descriptions: [vehicle registration, Number plate of the car, licence plate]
    nouns: [registration, number plate]
    asks: ["What's the registration?", "Can I have the number plate?", "Which plate should the camera look for?"]
    examples: [AB12 CDE, YK68 ZTP, LM21 XRV, 7ABC123, WN15 HJO, 191-D-4420, P44 UL, GF70 NNB, KXT 4821, SD09 EWA, bv23kkl]
    phrases: ["for plate {}", "registration {}", "under reg {}"]
    sentences: ["the reg is {}", "my plate reads {}", "it's registered as {}", "the number plate is {}"]
    mentions: ["My old car was {}", "Someone with plate {} blocked me in", "What if the camera misreads the plate?"]
  make:
    names: [car_model, vehicle, make]
    descriptions: [make or model of the car, What car is being parked, vehicle make]
    nouns: [make, car model]
    asks: ["What car is it?", "Which make and model?", "What will you be driving?"]
    examples: [Ford Focus, Skoda Octavia, Tesla, Honda Jazz, Mini, Volvo XC60, Kia Sportage, Toyota Yaris, Nissan Leaf, Golf, BMW 3 Series]
    phrases: ["for my {}", "a space for the {}", "to park a {}"]
    sentences: ["the car is a {}", "I'll be in a {}", "we're bringing the {}", "I own a {}"]
    mentions: ["My boss has a {}", "Is the {} often stolen?", "I learned to drive in a {}"]
requests:
  cost:
    descriptions: [parking charge, Price of the stay]
    questions: ["What's the charge?", "How much is the parking?", "What will the stay cost?", "What's the price for those dates?"]
  postcode:
    descriptions: [postcode of the car park, Address for the sat nav]
    questions: ["What's the postcode?", "What do I put in the sat nav?", "Where is the entrance?", "What address do I drive to?"]
dialogues: |
  | | Long stay from the 5th to the 19th please | product=long stay; entry=5th; exit=19th
  Which terminal? | request terminal | South | terminal=south

  What type of parking would you like? | request product | I'd like to hand the keys to someone and walk straight in | product=valet

  | | It's a Ford Kuga, reg HT19 WQA | make=Ford Kuga; plate=HT19 WQA

  | | I'll collect on Sunday, having dropped it off on Tuesday at 5 am | exit=Sunday; entry=Tuesday; time=5 am

  | | We're back on March 12 | exit=March 12
  Collection March 12. | inform exit=March 12 | The airline's moved us to March 13 | exit=March 13

  What's the registration? | request plate | DE66 RFT, no sorry, DE66 RTF | plate=DE66 RTF

  | | It's the north terminal, not south | terminal=north

  Which car park? | | I'll have anything except valet, nobody drives my car |

  How would you like to park? | request product | Whichever has room | product=dontcare

  | | From Friday, and indoors or out is all the same to me | entry=Friday; covered=dontcare

  What time will you arrive? | | 04:30 | time=04:30
  What car is it? | | Corsa | make=Corsa

  Park and ride, yes? | confirm product=park and ride | Yes indeed | product=park and ride

  | | My plate is RJ20 MLS | plate=RJ20 MLS
  I have RJ20 MLS. Correct? | confirm plate=RJ20 MLS | No, I'd better go and look | plate=

  Are you leaving from domestic? | confirm terminal=domestic | No |

  Short stay is on offer for only ten pounds more. | offer product=short stay | That's worth it with the cases | product=short stay

  I could do park and ride. | offer product=park and ride | I can't get the twins on and off a bus |

  Entry slots are 6:00, 6:30 and 7:00. | | The earliest | time=6:00

  Valet is 140 and long stay is 75. | offer product=valet; offer product=long stay | The seventy-five pound one | product=long stay

  | | With valet, where do they actually keep the car? |

  | | My neighbour's Audi was towed on Monday, he was livid |

  | | long stya, nroth terminal, from satruday | product=long stay; terminal=north; entry=satruday

  Any services while you're away? | request services | A wash, and plug it in please | services+=wash; services+=charging
  Will do. | | See if the tyres need air too | services+=tyre check
  Okay. | | Don't bother with the wash | services-=wash

  | | I'd like de-icing | services+=de-icing
  It's forecast to be mild. | | Then do a tyre check in place of it | services-=de-icing; services+=tyre check

  We do a wash, charging and de-icing. | | It's a diesel so no charging, but the other two yes | services+=wash; services+=de-icing

  | | Book the tyre check and the wash | services+=tyre check; services+=wash
  Both booked. | | Change all that to charging alone | services-=tyre check; services-=wash; services+=charging

  | | In on June 8 at noon | entry=June 8; time=noon
  June 8 at noon. | | Blank out the time, I have to check the flight | time=

  | | I'm bringing the Volvo | make=Volvo
  A Volvo. | inform make=Volvo | Don't put the Volvo, we may take another car | make=

  What day do you get back? | request exit | The return isn't booked yet |

  Can I have the number plate? | request plate | We go from the overseas terminal, if that matters | terminal=international

  Do you want a covered space? | request covered | It's twelve years old, it can sit in the rain | covered=false

  | | It's just been resprayed so I don't want it left outside | covered=true

  Should it be parked indoors? | | Yes. What's the charge for that? | covered=true; ?cost

  | | er dropping off the the second picking up the ninth and its a um Peugeot | entry=second; exit=ninth; make=Peugeot

  | | I leave car tomorrow, I take again Thursday, please place with roof | entry=tomorrow; exit=Thursday; covered=true

  | | meet n greet, reg MV17 OOP | product=valet; plate=MV17 OOP

  | | The flight isn't till eleven but you know what the motorway's like, and my wife gets anxious, so we'll be at your barrier by 7:15, and we're happy on the shuttle bus | time=7:15; product=park and ride

  Your space is reserved. | | What do I type into the sat nav? | ?postcode

  | | We're driving down from the north and flying from the south terminal | terminal=south

  | | Would it cost much more if I stayed till the 30th? | ?cost

  We're full on the 21st. Could you come in on the 20th? | offer entry=20th | we can stay over, so ya | entry=20th

  | | It's for a Honda Civic | make=Honda Civic
  Honda Civic. | | That's in the garage, it'll be a Fiat Panda now | make=Fiat Panda

  In on Monday and out on Friday? | confirm entry=Monday; confirm exit=Friday | Monday's right. Out on Saturday | entry=Monday; exit=Saturday

  Would you like it washed before you return? | | Oh go on, it's disgusting | services+=wash

  When should we expect you at the barrier? | request time | Put any time you like | time=dontcare

  | | I want the terminal for internal flights, and an open-air space is fine | terminal=domestic; covered=false
