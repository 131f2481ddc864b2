names: [package holiday, travel agent, vacation_packages]
descriptions: [Book a package holiday, Find flights and a resort sold together]
openers: [We want to book a holiday, I need some sunshine, "Hi, what deals have you got?", Can you help us plan our summer trip]
asides:
  - The culture at my office is dreadful
  - I'm on the board of the parent association
  - I have to transfer some money to my son later
  - Getting the kids to school is an adventure in itself
  - We had turkey for 12 at Christmas
  - My hairdresser Donna has just got back from Cuba
slots:
  destination:
    names: [destination, resort, country]
    descriptions: [holiday destination, Where the customer wants to go, place to visit]
    nouns: [destination, resort]
    asks: ["Where would you like to go?", "Which destination?", "Where are you dreaming of?"]
    examples: [Tenerife, Crete, Mexico, Costa Brava, Majorca, Thailand, Cyprus, Lake Garda, Barbados, Sharm el Sheikh, Madeira, Lapland]
    phrases: ["to {}", "a holiday in {}", "a package to {}"]
    sentences: ["we want to go to {}", "we've picked {}", "send us to {}", "I'd love to see {}"]
    mentions: ["Do I need jabs for {}?", "My parents honeymooned in {}", "What currency do they use in {}?"]
  airport:
    names: [departure_airport, flying_from, airport]
    descriptions: [departure airport, Airport the customer flies from, home airport]
    nouns: [departure airport, airport]
    asks: ["Which airport will you fly from?", "Where do you want to depart?", "What's your nearest airport?"]
    examples: [Gatwick, Manchester, East Midlands, Stansted, Glasgow, Leeds Bradford, Belfast, Cardiff, Luton, Newcastle, Dublin]
    phrases: ["from {}", "flying out of {}", "with flights from {}"]
    sentences: ["we'd fly from {}", "{} is our airport", "we want to depart from {}", "use {} for the flights out"]
    mentions: ["Are the queues bad at {}?", "My nephew works at {}", "Is there a hotel at {}?"]
  kind:
    names: [holiday_type, theme, trip_style]
    descriptions: [type of holiday, What sort of trip, holiday theme]
    nouns: [holiday type, sort of trip]
    asks: ["What type of holiday?", "What sort of trip do you have in mind?", "What do you like doing when you're away?"]
    values:
      beach: [we want to lie on the sand, sun and sea please, a seaside holiday]
      city break: [a few days in a big capital, an urban getaway, a weekend of shops and streets]
      skiing: [we want to hit the slopes, snow and chairlifts, a week on the pistes]
      adventure: [something adventurous, rafting and zip lines, we want an adrenaline rush]
      culture: [ruins and museums, something cultural, we like history and art]
    phrases: ["a {} package", "the {} kind of trip", "one of your {} deals"]
    sentences: ["we're after {}", "{} is our thing", "show me {} packages", "make it the {} sort"]
    mentions: ["Are {} deals popular?", "My ex only liked {} trips", "Is there a brochure for {}?"]
  board:
    names: [board, meal_plan, board_basis]
    descriptions: [meal plan, Which meals are included, board basis]
    nouns: [meal plan, board basis]
    asks: ["Which meal plan?", "What board basis would you like?", "What do you want to do about meals?"]
    values:
      self catering: [we'll cook for ourselves, we just need a kitchen, we'll make our own meals]
      bed and breakfast: [only the morning meal, B and B, feed us first thing and we'll eat out after]
      half board: [breakfast and dinner, two meals a day, everything except lunch]
      full board: [three meals a day but we'll buy our drinks, breakfast lunch and dinner, all meals without the bar]
      all inclusive: [all food and drink paid for, I don't want to touch my wallet, the wristband deal with free drinks]
    phrases: ["{}", "on {}", "with {} terms"]
    sentences: ["we'll go {}", "we prefer {}", "price it as {}", "it needs to be {}"]
    mentions: ["What does {} cover?", "I put on a stone doing {}", "Is {} good value?"]
  addons:
    names: [add_ons, extras, options]
    descriptions: [holiday extras, Add-ons to the package, optional extras]
    nouns: [add-ons, extras]
    asks: ["Any add-ons?", "Would you like any extras with the package?", "What else shall I bundle in?"]
    multiple: true
    values:
      transfers: [we need a ride from the plane to the hotel, get us to the resort when we land, include the shuttle]
      kids club: [something to keep the children busy, supervised activities for the little ones, daytime childcare]
      excursions: [we'd like some day trips, book us some outings, a few guided tours]
      sea view: [a room looking out on the ocean, I want to see the water from the balcony, a room facing the waves]
      late checkout: [we want the room until the evening on the last day, don't turf us out at ten, let us keep the room longer on the final day]
    phrases: ["with {}", "{} thrown in", "including {}"]
    sentences: ["we'd like {}", "bundle in {}", "don't forget {}", "we'll pay for {}"]
    mentions: ["Can {} be bought once there?", "We never used the {} last time", "Do most people get {}?"]
  adults:
    names: [adults, num_adults, adult_count]
    descriptions: [number of adults, How many adults travel, adults in the party]
    nouns: [number of adults, adult count]
    asks: ["How many adults?", "How many grown-ups are going?", "How many over eighteen?"]
    type: integer
    range: [2, 8]
    phrases: ["for {} adults", "{} grown-ups", "{} adult places"]
    sentences: ["there are {} adults", "{} adults are going", "we're {} grown-ups", "count {} adults"]
    mentions: ["Can {} adults share an apartment?", "I teach a class of {} adults", "What age counts as adult?"]
  children:
    names: [children, num_children, kids]
    descriptions: [number of children, How many children travel, kids in the party]
    nouns: [number of children, child count]
    asks: ["How many children?", "How many kids are coming?", "How many under eighteen?"]
    type: integer
    range: [2, 5]
    phrases: ["with {} children", "{} kids", "{} child places"]
    sentences: ["we're taking {} children", "{} kids are coming", "there'll be {} little ones", "count {} children"]
    mentions: ["My sister has {} children", "Would {} kids need their own room?", "Do children get free places?"]
  date:
    names: [departure_date, date, travel_date]
    descriptions: [departure date, When the holiday begins, date of travel]
    nouns: [departure date, date]
    asks: ["When do you want to go?", "What date would you depart?", "When does the holiday start?"]
    type: date
    phrases: ["departing {}", "going {}", "setting off {}"]
    sentences: ["we'd go {}", "we can get away {}", "we want to jet off {}", "start the holiday {}"]
    mentions: ["Does your sale end {}?", "The dentist is seeing me {}", "Is your shop open {}?"]
  instalments:
    names: [pay_monthly, instalments, payment_plan]
    descriptions: [whether to pay in instalments, Spread the cost monthly, true for a payment plan]
    nouns: [payment plan, instalment option]
    asks: ["Would you like to pay monthly?", "Do you want to spread the cost?", "Shall I set up instalments?"]
    type: boolean
    values:
      "true": [we'll pay monthly, I'd like to spread the cost, I can't pay it all at once, set up instalments, a bit each payday suits us, put us on the payment plan]
      "false": [I'll pay in full, no instalments, we've saved up the whole amount, I hate owing money, one payment and done, I don't need a payment plan]
    mentions: ["Is there interest on instalments?", "How does the payment plan work?", "We're still paying off the sofa"]
requests:
  price:
    descriptions: [price per person, Cost of the package]
    questions: ["How much is that each?", "What's the price per person?", "What does the package cost?", "What are we looking at money-wise?"]
  weather:
    descriptions: [expected weather, Typical temperature at the resort]
    questions: ["How hot will it be?", "What's the weather like then?", "Will it rain?", "What temperature should we expect?"]
dialogues: |
  | | Two adults and three children to Lanzarote, all inclusive | adults=Two; children=three; destination=Lanzarote; board=all inclusive
  Which airport will you fly from? | request airport | Birmingham | airport=Birmingham

  What type of holiday? | request kind | I just want to lie on warm sand and read | kind=beach

  | | Corfu from Stansted on 22 July | destination=Corfu; airport=Stansted; date=22 July

  What do you want to do about meals? | | Breakfast and evening meal, we're out at lunchtime | board=half board

  | | We want Ibiza | destination=Ibiza
  Ibiza is lively that month. | | Oh, then let's do Menorca instead | destination=Menorca

  | | It's 4 adults, sorry, 5, I forgot Grandad | adults=5

  | | Self catering please, definitely not full board | board=self catering

  Where would you like to go? | request destination | Anywhere but Benidorm |

  Which meal plan? | request board | Any of them would be fine | board=dontcare

  | | We want to go skiing and we'll fly from any airport | kind=skiing; airport=dontcare

  How many adults? | | 2 | adults=2
  And children? | | 1 | children=1

  So that's bed and breakfast? | confirm board=bed and breakfast | Correct | board=bed and breakfast

  | | We'd go from Bristol | airport=Bristol
  From Bristol? | confirm airport=Bristol | Actually no | airport=

  Is it a city break you're after? | | Not really |

  I've a great deal on Rhodes. | offer destination=Rhodes | Ooh, we've always wanted to go, put us down | destination=Rhodes

  There's a flight on June 1. | offer date=June 1 | The kids are still in school then |

  I can do Malta, Sicily or Croatia. | offer destination=Malta; offer destination=Sicily; offer destination=Croatia | The third one appeals most, book that | destination=Croatia

  Half board is 540 each and all inclusive is 610. | | For that difference we'll have the pricier one | board=all inclusive

  | | How hot would Egypt be in August? | ?weather

  | | My 2 nieces went skiing in Austria and one broke her wrist |

  | | all inclusve to tenrife for 2 adlts | board=all inclusive; destination=tenrife; adults=2

  Any add-ons? | request addons | Transfers and a sea view | addons+=transfers; addons+=sea view
  Added. | | Something to occupy the children in the day too | addons+=kids club
  Of course. | | We'll hire a car, so remove the transfers | addons-=transfers

  | | Include some day trips | addons+=excursions
  Excursions added. | inform addons=excursions | We'd get more use out of late checkout, switch them | addons-=excursions; addons+=late checkout

  What else shall I bundle in? | | Skip the kids club, but we do want excursions | addons+=excursions

  | | Sea view and late checkout | addons+=sea view; addons+=late checkout
  That's 180 more. | | Too much. Make it transfers and nothing else | addons-=sea view; addons-=late checkout; addons+=transfers

  | | Half board, going on May 18 | board=half board; date=May 18
  Noted. | | Can you unset the meal plan until I've asked him | board=

  | | Let's book Morocco | destination=Morocco
  Morocco, lovely. | | No, cross Morocco off, she's pulling a face | destination=

  When do you want to go? | request date | My leave hasn't been approved yet |

  How many children? | request children | We'd want to fly from Liverpool | airport=Liverpool

  Would you like to pay monthly? | request instalments | That would be a big help | instalments=true

  | | I'll settle the whole thing today | instalments=false

  Do you want to spread the cost? | | No need. What is it per head? | instalments=false; ?price

  | | I can't find all that in one go, so it'll have to be bit by bit | instalments=true

  | | its uh three kids and and two grown ups and we'll um do our own cooking | children=three; adults=two; board=self catering

  | | We like very much old temple and museum, please holiday in Jordan | kind=culture; destination=Jordan

  | | zante. gatwick. 6 adults. b&b | destination=zante; airport=gatwick; adults=6; board=bed and breakfast

  | | Every year it's the beach and every year I'm bored by Tuesday, so I've put my foot down and we're doing rafting and climbing and all that, and it's going to be Slovenia | kind=adventure; destination=Slovenia

  | | Suppose we went full board, would drinks be extra? |

  | | 2 adults, 2 kids | adults=2; children=2
  Two and two. | | My daughter's bringing a friend, so 3 kids | children=3

  Shall I add the airport transfers? | offer addons=transfers | we'd b stuck without em | addons+=transfers

  Which destination? | | Surprise us, but we're leaving on the 10th | destination=dontcare; date=10th

  Portugal from Luton, is that right? | confirm destination=Portugal; confirm airport=Luton | Portugal's right, the airport should be Heathrow | destination=Portugal; airport=Heathrow

  Flights go from Aberdeen or Edinburgh. | | The latter's closer to us, so that | airport=Edinburgh

  | | Just a quick urban getaway to Budapest | kind=city break; destination=Budapest

  A week in Kos for four adults, then. | inform destination=Kos; inform adults=four | Yes, book that, and we'll pay a little each month | destination=Kos; adults=four; instalments=true
