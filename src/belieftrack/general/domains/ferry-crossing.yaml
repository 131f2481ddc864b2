names: [ferry crossing, ferry_booking, SailingReservation]
descriptions: [Book a place on a ferry, Reserve a sea crossing for passengers and their vehicle, Ticket sales for scheduled sailings]
openers: [I need to get across on the boat, "Morning, is this the ferry line?", looking to book a crossing, Can you sort me out with a sailing]
asides:
  - My grandad worked the docks at Hull for thirty years
  - We saw four dolphins off the stern last August
  - Hang on, a motorhome has just pulled up outside the neighbour's
  - I was sick as a dog on the Dover boat as a kid
  - Your website logged me out three times on Sunday
  - Sorry about the noise, I'm having breakfast
slots:
  origin:
    names: [from_port, departurePort, embark]
    descriptions: [port the passenger sails from, Where the crossing begins, Port of embarkation]
    nouns: [departure port, starting port]
    asks: ["Which port are you leaving from?", "Where will you board?", "Sailing out of where?"]
    examples: [Dover, Holyhead, Oban, Piraeus, Port Angeles, Cairnryan, Hook of Holland, Woods Hole, Picton, St Malo, Tallinn, North Sydney]
    phrases: ["from {}", "sailing out of {}", "boarding at {}"]
    sentences: ["we set off from {}", "I'll be getting on at {}", "{} is where we start", "we're driving down to catch the boat at {}"]
    mentions: ["Is there long-stay parking at {}?", "Are the {} crews still on strike?", "How early does the departure port open?"]
  destination:
    names: [to_port, arrivalPort, disembark]
    descriptions: [port the passenger sails to, Where the crossing ends, Port of arrival]
    nouns: [destination, arrival port]
    asks: ["Where are you crossing to?", "Which port do you want to land at?", "And sailing to?"]
    examples: [Calais, Dublin, Stornoway, Naxos, Victoria, Belfast, Harwich, Nantucket, Wellington, St Peter Port, Helsinki, Santander]
    phrases: ["to {}", "over to {}", "landing at {}"]
    sentences: ["we're bound for {}", "I have to get across to {}", "we want to get off at {}", "{} is where we're headed"]
    mentions: ["Are there taxis on the quay at {}?", "Is the water usually rough near {}?", "My aunt used to live in {}"]
  day:
    names: [sailing_date, travelDate, date]
    descriptions: [date of the crossing, The day the customer sails, Outbound sailing date]
    nouns: [sailing date, date]
    asks: ["What day do you want to sail?", "When are you crossing?", "Which date shall I search?"]
    type: date
    phrases: ["on {}", "sailing {}", "a crossing for {}"]
    sentences: ["we travel on {}", "I need to be on a boat {}", "{} is our day for crossing", "book the sailing for {}"]
    mentions: ["Is there a gale forecast for {}?", "Does the winter timetable start {}?", "Can the date be moved later on?"]
  vehicle:
    names: [vehicle, vehicleCategory, travelling_with]
    descriptions: [what is going on the vehicle deck, "Vehicle class, or foot passenger if there is none", How the party boards]
    nouns: [vehicle, vehicle category]
    asks: ["Are you bringing a vehicle, and what sort?", "What will you be boarding with?", "What goes on the vehicle deck?"]
    values:
      foot passenger: [we're just walking on, I've no vehicle at all, it's only us and our rucksacks]
      car: [we're taking the Corolla, it's an ordinary family saloon]
      motorhome: [we're in the RV, it's a Winnebago, we sleep in the thing we drive]
      motorcycle: [I'm riding my Ducati, I'll be on the Vespa]
      lorry: [it's an eighteen-wheeler, I drive an HGV]
    phrases: ["a {} ticket", "at the {} fare", "one {} space"]
    sentences: ["put it down as {}", "the category is {}", "I need a {} booking", "it'll be a {} fare"]
    mentions: ["What would a {} ticket cost, out of interest?", "Which lane is {} check-in?", "Do you measure the vehicle at the gate?"]
  extras:
    names: [onboard_extras, addOns, upgrades]
    descriptions: [extras bought for the crossing, Optional on-board services, Everything added to the basic fare]
    nouns: [extras, upgrades]
    asks: ["Anything extra for the crossing?", "Can I add any upgrades?", "What would you like on board?"]
    multiple: true
    values:
      priority boarding: [we want to be first on, let us jump the queue at the ramp]
      club lounge: [I'd like to sit in the posh quiet area, get us into the VIP room]
      cabin: [we need a room with bunks, I want a bed and a door that locks]
      breakfast: [add the morning fry-up, we'll want our morning meal on board]
      kennel: [the dog needs a pen, our spaniel will need somewhere to stay]
    phrases: ["with {}", "plus {}", "{} included"]
    sentences: ["add {} to the ticket", "we'll pay for {}", "stick {} on there", "I'd like to prebook {}"]
    mentions: ["Can {} be bought once we're aboard?", "Does {} sell out?", "Are the extras refundable?"]
  one_way:
    names: [one_way, isSingle, no_return]
    descriptions: [whether the ticket is one way only, True when no return crossing is wanted, Single journey flag]
    nouns: [one-way option, single ticket option]
    asks: ["Is this one way?", "Just a single?", "Is it the outward crossing only?"]
    type: boolean
    values:
      "true": [it's one way, just a single, I don't need a return, we're flying home afterwards, we're moving there for good, outbound only]
      "false": [make it a return, it's a round trip, not a single, we'll be sailing back too, I need both directions, you'll have to bring us home again]
    mentions: ["Is a single half the price of a return?", "Do many people go one way?", "How long does a return stay valid?"]
  passengers:
    names: [passengers, pax, partySize]
    descriptions: [number of people sailing, Head count including the driver, How many travellers are on the ticket]
    nouns: [number of passengers, head count]
    asks: ["How many are sailing?", "How many people, driver included?", "What's the size of your party?"]
    type: integer
    range: [2, 12]
    phrases: ["for {} passengers", "for {} of us", "with {} people aboard"]
    sentences: ["{} of us are crossing", "we're a party of {}", "there'll be {} travelling", "count {} heads"]
    mentions: ["Would {} people count as a group?", "Last year {} of us got seasick", "Do babies count as passengers?"]
requests:
  fare:
    descriptions: [price of the crossing, Total fare]
    questions: ["What's the fare?", "How much for the crossing?", "What do I owe you?", "What does the ticket come to?"]
  duration:
    descriptions: [how long the crossing takes, Time at sea]
    questions: ["How long are we at sea?", "What's the crossing time?", "Is it a long sail?", "How many hours does the boat take?"]
dialogues: |
  | | Holyhead to Dublin on 9 June, four of us in the Volvo estate | origin=Holyhead; destination=Dublin; day=9 June; passengers=four; vehicle=car

  | | need to reach Stornoway, im in Ullapool now n boarding here | destination=Stornoway; origin=Ullapool
  Will you have a vehicle? | request vehicle | nah just my own two legs | vehicle=foot passenger

  Where will you board? | request origin | Newhaven | origin=Newhaven
  And sailing to? | request destination | Dieppe | destination=Dieppe
  Just a single? | | No | one_way=false

  | | uh we're going from calais no sorry TO calais from dover | destination=calais; origin=dover

  There are sailings on Thursday and on Saturday. | offer day=Thursday; offer day=Saturday | The weekend one suits us better | day=Saturday

  | | If I brought the motorhome, would it fit under the deck? |
  Up to four metres, yes. | | Lovely, we'll bring it then | vehicle=motorhome

  | | Kindly book one cabin and breakfast also | extras+=cabin; extras+=breakfast
  Both are added. | | Breakfast you please remove, we are carrying food from home | extras-=breakfast

  Which date shall I search? | request day | We're retired, love, one day's as good as the next | day=dontcare

  How many are sailing? | | It's a Triumph Bonneville I'm taking over | vehicle=motorcycle

  | | Six passengers to Nantucket | passengers=Six; destination=Nantucket
  Six for Nantucket. | inform passengers=Six; inform destination=Nantucket | Ugh, my brother just bailed. Five. How long's the ride? | passengers=Five; ?duration

  Shall I put you on from Portsmouth? | confirm origin=Portsmouth | Yes, do | origin=Portsmouth

  Is that a lorry? | confirm vehicle=lorry | No |
  Sorry, what is it? | | a campervan, big one with a loo | vehicle=motorhome

  | | Put me on the 3 August boat | day=3 August
  So, 3 August? | confirm day=3 August | Hm, no. | day=

  | | Anywhere but Cherbourg, I had my wallet nicked there |

  Priority boarding is only nine pounds more. | offer extras=priority boarding | Go on, I hate that queue | extras+=priority boarding

  Could I tempt you with the club lounge? | | For ninety minutes? Don't be daft |

  | | singel ticket to Belfsat... Belfast i mean | one_way=true; destination=Belfast

  | | My son's got a toy lorry he won't let go of, sorry about the screaming |

  | | I don't mind which port we leave from so long as we end up in Santander | origin=dontcare; destination=Santander

  What day do you want to sail? | request day | Can't say until my leave is approved |

  | | We want the club lounge and a pen for the labrador | extras+=club lounge; extras+=kennel
  Lounge and kennel, done. | | Trade the lounge for a cabin, we'd rather lie down | extras-=club lounge; extras+=cabin

  You can land at Naxos, Paros or Ios. | | middle one | destination=Paros

  | | Not Harwich, Hull. That's where we get on. | origin=Hull

  | | I am go Helsinki tomorrow and come back also with ship. What is price? | destination=Helsinki; day=tomorrow; one_way=false; ?fare

  | | We're 8 altogether | passengers=8
  Eight passengers, noted. | inform passengers=8 | Take the number off for the moment, half of them haven't paid me | passengers=

  Is it the outward crossing only? | request one_way | Yep, we're cycling home through Belgium and taking the tunnel | one_way=true

  | | priority bording, brekfast and a cabin pls | extras+=priority boarding; extras+=breakfast; extras+=cabin
  That's three extras. | | too dear. keep only the cabin | extras-=priority boarding; extras-=breakfast

  | | Does the Oban boat have a café? |
  It does. | | Good to know. I'll have a think |

  | | Out of Picton, into Wellington, hauling a forty-foot semi | origin=Picton; destination=Wellington; vehicle=lorry
  Which date? | | next Monday mate | day=next Monday

  | | I'd like to sail to Roscoff | destination=Roscoff
  Roscoff is full, but there's room to St Malo. | offer destination=St Malo | For heaven's sake. Fine, that'll have to do. What's it cost? | destination=St Malo; ?fare
