names: [flight booking, flights, book_flight]
descriptions: [Search for and book flights, Sell plane tickets between two cities]
openers: [I need to book a flight, "Hello, I'm after some plane tickets", Can you look up flights for me, I've got to fly somewhere soon]
asides:
  - It's none of my business but your hold music is awful
  - The economy being what it is I haven't been abroad in years
  - My daughter just got a first in her degree
  - I saw a fox in the garden this morning
  - Our neighbour Jorge was a pilot for 22 years
  - Sorry, the evening news is on, let me turn it down
slots:
  origin:
    names: [origin, from_city, departure]
    descriptions: [departure city, Where the flight leaves from, city the user flies out of]
    nouns: [departure city, starting point]
    asks: ["Where are you flying from?", "Which city will you leave from?", "Where does the trip begin?"]
    pool: city
    phrases: ["from {}", "out of {}", "departing {}"]
    sentences: ["I'm flying from {}", "we set off from {}", "the trip starts in {}", "I'd be taking off from {}"]
    mentions: ["Is there a lounge in {}?", "My cousin once got stranded in {}", "Does the departure city affect the tax?"]
  destination:
    names: [destination, to_city, arrival]
    descriptions: [arrival city, Where the flight goes, city the user wants to fly to]
    nouns: [destination, arrival city]
    asks: ["Where to?", "Which city are you flying to?", "Where would you like to land?"]
    pool: city
    phrases: ["to {}", "into {}", "landing in {}"]
    sentences: ["I need to get to {}", "we're heading for {}", "my destination is {}", "fly me to {}"]
    mentions: ["Would I need a visa for {}?", "I hear it's been raining in {}", "Can the destination be changed later?"]
  depart:
    names: [depart_date, outbound_date, leaving]
    descriptions: [date of the outbound flight, Day of departure, when the user flies out]
    nouns: [departure date, outbound date]
    asks: ["When do you want to leave?", "What day are you flying out?", "Which date for the outbound leg?"]
    type: date
    phrases: ["leaving {}", "flying out {}", "outbound {}"]
    sentences: ["I fly out {}", "we want to leave {}", "the way there should be {}", "my departure date is {}"]
    mentions: ["Is there a strike {}?", "My passport should arrive {}", "Does the departure date matter much?"]
  back:
    names: [return_date, inbound_date, returning]
    descriptions: [date of the return flight, Day the user comes back, when the flight home is]
    nouns: [return date, date home]
    asks: ["When are you coming back?", "What day is the return?", "And the flight home?"]
    type: date
    phrases: ["back {}", "returning {}", "coming home {}"]
    sentences: ["I come back {}", "we need to fly home {}", "the return should be {}", "bring me back {}"]
    mentions: ["Are the airports crowded {}?", "My boss retires {}", "Can the return date be moved for free?"]
  cabin:
    names: [cabin, travel_class, seating_class]
    descriptions: [cabin class, Class of travel, which fare class to book]
    nouns: [cabin, class]
    asks: ["Which class?", "What cabin would you like?", "Which class do you want to travel in?"]
    values:
      economy: [the cheapest seats will do, coach is fine, put me in cattle class]
      premium economy: [one step up from the basic seats, I'd like economy plus, the cabin between coach and business]
      business: [I'd like club class, the one just below first, put me in the executive cabin]
      first: [the very best cabin you have, I want the most luxurious seat on board, top class whatever it costs]
    phrases: ["in {}", "{} class", "a seat in {}"]
    sentences: ["I always fly {}", "book it in {}", "we'll travel {} class", "make the tickets {}"]
    mentions: ["Do you get a meal in {}?", "My boss only flies {}", "What's the legroom like in {}?"]
  part:
    names: [time_of_day, departure_window, preferred_time]
    descriptions: [part of the day to fly, Preferred time of day, rough departure time]
    nouns: [time of day, departure window]
    asks: ["What time of day suits?", "When in the day would you like to fly?", "Any preferred part of the day?"]
    values:
      morning: [before noon please, as early in the day as possible, around breakfast time]
      afternoon: [just after lunch, a couple of hours past midday, between lunch and teatime]
      evening: [after I finish work, around dinner time, about when the sun goes down]
      overnight: [I'll take the red-eye, I want to sleep on board and land at dawn, through the night]
    phrases: ["the {} flight", "the {} departure", "on the {} service"]
    sentences: ["{} suits me best", "I prefer {} flights", "look at {} departures", "it has to be the {} one"]
    mentions: ["Are {} flights often delayed?", "I missed the {} flight last year", "Is the {} one usually full?"]
  bags:
    names: [baggage, luggage_items, bags]
    descriptions: [luggage to add, Items of baggage on the booking, what the passenger is bringing]
    nouns: [baggage, luggage]
    asks: ["What luggage are you taking?", "Any baggage to add?", "What will you be bringing?"]
    multiple: true
    values:
      cabin bag: [I have a carry-on, there's some hand luggage, I'm bringing a wheelie for the overhead locker]
      suitcase: [I'm checking a bag, one big case for the hold, I need hold luggage]
      sports gear: [I'm taking my skis, the golf clubs are coming, I've got a surfboard]
      pushchair: [we have a buggy, the stroller is coming along, we need to take the pram]
    phrases: ["with my {}", "plus {}", "{} included"]
    sentences: ["I'm bringing my {}", "add my {}", "put the {} on the booking", "I'll have my {} with me"]
    mentions: ["Is there a weight limit on {}?", "You lost my {} once", "Where would one hand in the {}?"]
  direct:
    names: [direct_only, nonstop, no_stops]
    descriptions: [direct flights only, Whether the flight must be nonstop, true if the user refuses layovers]
    nouns: [nonstop filter, direct-only option]
    asks: ["Direct flights only?", "Does it have to be nonstop?", "Shall I leave out flights with a layover?"]
    type: boolean
    values:
      "true": [it must be direct, nonstop only, no layovers, I don't want to change planes, I can't face a connection, straight there please]
      "false": [a stopover is fine, it needn't be direct, I'm happy to change planes, include connecting flights, I quite like breaking the journey, it doesn't have to be nonstop]
    mentions: ["Does direct mean the same as nonstop?", "How long is a typical layover?", "My sister only ever flies direct"]
  passengers:
    names: [passengers, num_travellers, pax]
    descriptions: [number of passengers, How many people are flying, ticket count]
    nouns: [number of passengers, headcount]
    asks: ["How many passengers?", "How many are travelling?", "How many tickets do you need?"]
    type: integer
    range: [2, 9]
    phrases: ["for {} passengers", "{} tickets", "seats for {}"]
    sentences: ["{} of us are flying", "we're a party of {}", "I need {} seats", "it's for {} adults"]
    mentions: ["Do {} people count as a group?", "I've flown {} times this year", "Can {} people sit in one row?"]
requests:
  fare:
    descriptions: [ticket price, What the flight costs]
    questions: ["What's the fare?", "How much are the tickets?", "What would I be paying?", "Can you give me a price?"]
  duration:
    descriptions: [flight time, How long the flight takes]
    questions: ["How long is the flight?", "How many hours in the air?", "What's the flying time?", "When all's said and done how long does it take?"]
dialogues: |
  | | I'd like to fly from Manchester to Lisbon on the 4th of May | origin=Manchester; destination=Lisbon; depart=4th of May
  When are you coming back? | request back | The 11th | back=11th

  | | Two tickets to Rome please, in economy | passengers=Two; destination=Rome; cabin=economy
  And where from? | | Bristol | origin=Bristol

  Which class would you like? | request cabin | Just the cheapest seats | cabin=economy

  | | I need to be in Chicago and I'm currently in Denver | destination=Chicago; origin=Denver

  | | Out on Friday and home on Monday | depart=Friday; back=Monday
  Friday to Monday, got it. | | Could we come home on Tuesday instead? | back=Tuesday

  | | A flight to Oslo, sorry, I mean Bergen | destination=Bergen

  Business class, is that right? | confirm cabin=business | Not business, premium economy | cabin=premium economy

  What time of day do you want to go? | | Anything but overnight |

  Any preferred part of the day? | request part | I really don't mind | part=dontcare

  | | To Madrid, any class will do, as long as it's nonstop | destination=Madrid; cabin=dontcare; direct=true

  How many are travelling? | request passengers | 5 | passengers=5
  Does it need to be direct? | request direct | No | direct=false

  You're leaving from Glasgow? | confirm origin=Glasgow | That's correct | origin=Glasgow

  | | I'm flying out June 9 | depart=June 9
  So that's June 9? | confirm depart=June 9 | No | depart=

  Was it first class you wanted? | confirm cabin=first | No it wasn't |

  There's room on the evening flight. | offer part=evening | Lovely, that gets me there after work | part=evening

  I could put you on the morning departure. | | I'd never get to the airport that early |

  I have seats on March 2, March 5 or March 8 going out. | offer depart=March 2; offer depart=March 5; offer depart=March 8 | The middle one | depart=March 5

  Economy is 210 pounds and business is 890. | | I'll go with the cheaper one | cabin=economy

  | | If I went business, what would the fare be? | ?fare

  | | My brother moved to Toronto 3 years ago and he never rings |

  | | flihgt to amsterdm from leeds, 3 ppl | destination=amsterdm; origin=leeds; passengers=3

  | | I'm taking a suitcase and a cabin bag | bags+=suitcase; bags+=cabin bag
  Both added. | | Oh, and my skis | bags+=sports gear
  Done. | | Take the cabin bag off, I won't need it | bags-=cabin bag

  | | We'll have the buggy with us | bags+=pushchair
  One pushchair noted. | inform bags=pushchair | Actually we'll borrow one there, swap it for a checked bag | bags-=pushchair; bags+=suitcase

  What luggage are you taking? | request bags | A carry-on but no suitcase | bags+=cabin bag

  | | Add a suitcase and golf clubs | bags+=suitcase; bags+=sports gear
  Anything else? | | Scrap those, I'm going with only a cabin bag | bags-=suitcase; bags-=sports gear; bags+=cabin bag

  | | To Athens, returning August 20 | destination=Athens; back=August 20
  Athens, back August 20. | | Remove the return date for now | back=

  | | I'm thinking Vienna, book me there for the afternoon | destination=Vienna; part=afternoon
  Searching Vienna. | inform destination=Vienna | Forget Vienna, I need to talk to my wife | destination=

  When's the return? | request back | I haven't worked that out yet |

  Where are you flying from? | request origin | It's for four of us by the way | passengers=four

  | | I get so stressed changing planes, please get me straight there | direct=true

  Shall I show only nonstop flights? | | Yes please, and how long does it take? | direct=true; ?duration

  | | I don't mind a layover if it saves money | direct=false

  | | uh yeah so from um Dublin going to to Boston on the twelfth and back the the nineteenth | origin=Dublin; destination=Boston; depart=twelfth; back=nineteenth

  | | Please I want go Warsaw, I am live in Porto, with night plane for sleeping | destination=Warsaw; origin=Porto; part=overnight

  | | Berlin-Paris. Tomorrow. Business. | origin=Berlin; destination=Paris; depart=Tomorrow; cabin=business

  | | Well it's our fortieth anniversary and we've never treated ourselves, not once, so I said to Jean let's have the very best cabin there is, and she's always wanted to see Tokyo so that's where we're going | cabin=first; destination=Tokyo

  | | From Milan to Prague | origin=Milan; destination=Prague
  Milan to Prague. | inform origin=Milan; inform destination=Prague | Sorry, it's the other way round | origin=Prague; destination=Milan

  | | Six seats please | passengers=Six
  Six passengers. | | One has dropped out so we're five | passengers=five

  Where would you like to go? | | Is Marrakesh very hot in July? |

  | | First of all, I'm travelling for business but the firm only pays for economy | cabin=economy

  I can fly you into Nice instead. | offer destination=Nice | go on then thx | destination=Nice

  What day are you flying out? | | next weds, b4 noon if poss | depart=next weds; part=morning

  | | Leaving from Newcastle, not Edinburgh, and I'm easy about the departure date | origin=Newcastle; depart=dontcare

  You could come home on the 3rd or the 6th. | | The later date gives us more time, we'll have that. How much is it? | back=6th; ?fare

  Three passengers in economy? | confirm passengers=Three; confirm cabin=economy | Economy yes, but there are only two of us | cabin=economy; passengers=two
