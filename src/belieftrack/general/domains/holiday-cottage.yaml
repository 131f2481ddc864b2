names: [holiday cottage, vacation_rental, cottage finder]
descriptions: [Find a self-catering cottage, Rent a holiday home for a short break]
openers: [We're looking for a cottage to rent, I'd like to book a self-catering break, "Hello, do you do holiday lets?", We fancy getting away for a bit]
asides:
  - I've got mountains of ironing to get through
  - We had cottage pie for tea
  - I want to lodge a complaint with my bank after this
  - My son drives a Range Rover now, he's 31
  - Mrs Lake from next door gave me your brochure
  - The coast is clear, the children are in bed
slots:
  region:
    names: [region, area, destination]
    descriptions: [holiday region, Part of the country to search, area for the stay]
    nouns: [region, area]
    asks: ["Which part of the country?", "What area are you thinking of?", "Where would you like to holiday?"]
    examples: [Cornwall, Northumberland, Snowdonia, Norfolk, Dorset, Skye, Pembrokeshire, North Yorkshire, County Kerry, Brittany, Tuscany, Vermont]
    phrases: ["in {}", "around {}", "somewhere near {}"]
    sentences: ["we want to visit {}", "search {}", "we've set our hearts on {}", "this year it's {}"]
    mentions: ["Are there midges in {}?", "My gran came from {}", "Is {} a long drive?"]
  setting:
    names: [setting, surroundings, location_type]
    descriptions: [kind of surroundings, What the property is near, type of location]
    nouns: [setting, surroundings]
    asks: ["What sort of setting?", "What would you like around you?", "Which kind of location appeals?"]
    values:
      coast: [by the sea, we want to walk to the beach, somewhere coastal]
      mountains: [up among the peaks, high in the fells, somewhere alpine]
      forest: [deep in the woods, surrounded by trees, a woodland spot]
      village: [in a little hamlet with a pub, near a green and a corner shop, in a small rural community]
      lake: [on the shore of a loch, lakeside please, beside still fresh water]
    phrases: ["by the {}", "a {} setting", "close to the {}"]
    sentences: ["we love the {}", "it should be near the {}", "a {} location is best", "find something by the {}"]
    mentions: ["Is there phone signal near the {}?", "We got lost near the {} once", "Do {} places sell out sooner?"]
  style:
    names: [property_type, style, building]
    descriptions: [type of property, Style of building, kind of holiday home]
    nouns: [property type, style]
    asks: ["What type of property?", "Which style of place?", "What kind of building would you like?"]
    values:
      log cabin: [a wooden chalet, a timber lodge, something built of logs]
      farmhouse: [a house on a working farm, where the farmer used to live, an old farmstead]
      bungalow: [everything on one level, we can't manage stairs, a single-storey place]
      converted barn: [a barn conversion, an old hay store done up, a former cowshed made into a home]
    phrases: ["a {}", "a nice {}", "some sort of {}"]
    sentences: ["we'd love a {}", "look for a {}", "it ought to be a {}", "a {} would be perfect"]
    mentions: ["Is a {} draughty?", "I grew up in a {}", "Have you photos of a {}?"]
  features:
    names: [features, must_haves, amenities]
    descriptions: [features wanted, What the cottage must have, required features]
    nouns: [features, must-haves]
    asks: ["Any must-haves?", "What features do you want?", "What can't you do without?"]
    multiple: true
    values:
      hot tub: [we want a jacuzzi, somewhere to soak under the stars, an outdoor whirlpool]
      fireplace: [we want to sit by the flames, a real hearth, somewhere to burn logs]
      garden: [a lawn for the kids, some green outside space, a back yard with grass]
      dishwasher: [I refuse to wash up on holiday, a machine for the plates, no doing dishes by hand]
      barbecue: [we like to grill outside, a BBQ, somewhere to cook sausages outdoors]
    phrases: ["with a {}", "that has a {}", "including a {}"]
    sentences: ["we need a {}", "a {} is a must", "there should be a {}", "only show ones with a {}"]
    mentions: ["Who cleans the {}?", "We've a {} at home", "Is a {} common in these places?"]
  pets:
    names: [pets, bringing_pets, pet_friendly]
    descriptions: [whether pets are coming, Guests are bringing an animal, needs to allow pets]
    nouns: [pet option, pets]
    asks: ["Are you bringing any pets?", "Does it need to be pet friendly?", "Will an animal be coming?"]
    type: boolean
    values:
      "true": [the dog is coming, it must allow pets, we never travel without our spaniel, we're bringing the cat, we can't leave the puppy behind, it has to be dog friendly]
      "false": [no pets, the dog's going into kennels, we don't have animals, it needn't be pet friendly, my neighbour is minding the cat, only humans this time]
    mentions: ["Is there a charge for dogs?", "Do the owners keep animals?", "Next door's dog barks all day"]
  bedrooms:
    names: [bedrooms, num_bedrooms, beds]
    descriptions: [number of bedrooms, How many bedrooms are needed, bedroom count]
    nouns: [number of bedrooms, bedroom count]
    asks: ["How many bedrooms?", "How many rooms to sleep in?", "What number of bedrooms do you need?"]
    type: integer
    range: [2, 7]
    phrases: ["with {} bedrooms", "a {} bedroom place", "{} bedrooms"]
    sentences: ["we need {} bedrooms", "it should have {} bedrooms", "{} bedrooms will do", "look for {} bedrooms"]
    mentions: ["Our own house has {} bedrooms", "Are places with {} bedrooms rare?", "Do sofa beds count as bedrooms?"]
  bathrooms:
    names: [bathrooms, num_bathrooms, baths]
    descriptions: [number of bathrooms, How many bathrooms are needed, bathroom count]
    nouns: [number of bathrooms, bathroom count]
    asks: ["How many bathrooms?", "What about bathrooms?", "What number of bathrooms would you like?"]
    type: integer
    range: [2, 5]
    phrases: ["with {} bathrooms", "{} baths", "{} bathrooms"]
    sentences: ["we'd want {} bathrooms", "there must be {} bathrooms", "{} bathrooms would stop the arguments", "make sure of {} bathrooms"]
    mentions: ["I clean {} bathrooms a day at work", "Would the boiler cope with {} bathrooms?", "Do the bathrooms have towels?"]
  start:
    names: [start_date, arrival, week_beginning]
    descriptions: [first day of the let, Arrival date, when the holiday starts]
    nouns: [start date, arrival day]
    asks: ["When would you arrive?", "What date does the break start?", "From which day?"]
    type: date
    phrases: ["from {}", "starting {}", "for the week of {}"]
    sentences: ["we'd come {}", "our break begins {}", "we want the keys {}", "we're driving down {}"]
    mentions: ["Do the schools break up {}?", "Is the farm shop open {}?", "The car's being serviced {}"]
  budget:
    names: [max_price, budget, weekly_budget]
    descriptions: [most to spend per week, Weekly budget, price limit]
    nouns: [budget, price limit]
    asks: ["What's your budget?", "What's the most you'd pay for the week?", "Is there a price limit?"]
    type: number
    range: [300, 3000]
    phrases: ["under {} a week", "for up to {} pounds", "at no more than {}"]
    sentences: ["we can spend {}", "our limit is {}", "keep it below {}", "the budget is {} pounds"]
    mentions: ["My sister paid {} last year", "Is {} a typical deposit?", "The new boiler cost us {}"]
requests:
  checkin:
    descriptions: [check-in time, When the cottage is ready]
    questions: ["What time can we get in?", "When is check-in?", "How early can we have the keys?", "From what time is it ready?"]
  shop:
    descriptions: [nearest shop, Distance to the shops]
    questions: ["How far is the nearest shop?", "Where can we buy milk?", "Is there a supermarket close by?", "Where do we get groceries?"]
dialogues: |
  | | We'd like a farmhouse in Devon with four bedrooms | style=farmhouse; region=Devon; bedrooms=four
  How many bathrooms? | request bathrooms | Two | bathrooms=Two

  | | 3 bedrooms and 2 bathrooms, up to 900 pounds | bedrooms=3; bathrooms=2; budget=900

  What sort of setting? | request setting | I want to hear the waves from bed | setting=coast

  | | Mum can't do stairs so it all needs to be on one floor | style=bungalow

  | | Look in Suffolk | region=Suffolk
  I have nine in Suffolk. | | My husband says Kent is nearer, try there | region=Kent

  What's your budget? | request budget | 700, well, say 800 | budget=800

  | | We want forest, not coast | setting=forest

  What type of property? | | Anything other than a log cabin |

  Which style of place? | request style | We're not fussy about that | style=dontcare

  | | The region's up to you, so long as it has a hot tub | region=dontcare; features+=hot tub

  From which day? | | 16 August | start=16 August
  Are you bringing any pets? | | Yes, a beagle | pets=true

  A converted barn, have I understood? | confirm style=converted barn | You have | style=converted barn

  | | We can go to 1200 | budget=1200
  A limit of 1200? | confirm budget=1200 | No, I spoke too soon | budget=

  Were you after five bedrooms? | confirm bedrooms=five | No, we weren't |

  I have a lovely log cabin that week. | offer style=log cabin | The children would adore that, let's do it | style=log cabin

  Would you consider Cumbria? | offer region=Cumbria | It's too far to drive with a baby |

  There's one by a lake, one in a village and one in the mountains. | | The first sounds best | setting=lake

  The bungalow is 650 and the farmhouse is 1100. | offer style=bungalow; offer style=farmhouse | We'll treat ourselves to the dearer one | style=farmhouse

  | | Do the mountain places get snowed in? |

  | | I spent 3 hours weeding the garden today |

  | | bunglow in somerset with a dishwaser | style=bungalow; region=somerset; features+=dishwasher

  Any must-haves? | request features | A fireplace and a garden | features+=fireplace; features+=garden
  I've six like that. | | We'd like to grill outside too | features+=barbecue
  Now three. | | It's July, we won't need the fireplace | features-=fireplace

  | | It must have a jacuzzi | features+=hot tub
  Those cost a lot more. | | Then give me a barbecue in its place | features-=hot tub; features+=barbecue

  What features do you want? | | No hot tub, they're unhygienic, but a lawn for the kids | features+=garden

  | | A dishwasher, a barbecue and a garden | features+=dishwasher; features+=barbecue; features+=garden
  I can't find all of that. | | The dishwasher is the only one I care about, drop the others | features-=barbecue; features-=garden

  | | In Argyll with 2 bathrooms | region=Argyll; bathrooms=2
  Only one result. | | Take out the bathroom requirement | bathrooms=

  | | Somewhere in a village | setting=village
  Village locations. | inform setting=village | Scratch the village idea for the moment | setting=

  When would you arrive? | request start | We need to check the term dates first |

  How many bedrooms? | request bedrooms | I should say we've got a labrador coming | pets=true

  Does it need to be pet friendly? | request pets | The dog's staying with my brother | pets=false

  | | There won't be any animals, and we'd come on September 6 | pets=false; start=September 6

  | | we were thinking um Shropshire and er three bed two bath something like that | region=Shropshire; bedrooms=three; bathrooms=two

  | | We are family from Austria, we wish house of wood between many trees, maximum 1000 | style=log cabin; setting=forest; budget=1000

  | | barn conversion, anglesey, dog ok | style=converted barn; region=anglesey; pets=true

  | | It's Dad's seventieth and everybody's coming, even Auntie Pat who said she wouldn't, so we're up to six bedrooms now, and he's always been happiest up among the peaks | bedrooms=six; setting=mountains

  It's booked. | | Wonderful. When can we get in, and is there a shop nearby? | ?checkin; ?shop

  | | If we did bring the cat, would that limit the choice? |

  What about bathrooms? | | However many, it makes no odds | bathrooms=dontcare

  | | Four bedrooms, three bathrooms | bedrooms=Four; bathrooms=three
  Nothing in budget. | | We could manage with two bathrooms | bathrooms=two

  It's taken that week but free from October 12. | offer start=October 12 | ok thatll do | start=October 12

  | | Last year we paid 1500 and this time we can only stretch to 950 | budget=950

  On the coast in Fife? | confirm setting=coast; confirm region=Fife | Fife, yes, but by a lake | region=Fife; setting=lake

  This one comes with a fireplace, shall I make that a requirement? | | Do, I love a real fire | features+=fireplace

  | | I'm not spending my holiday at the sink, so there had better be a machine for the dishes | features+=dishwasher

  Which part of the country? | request region | Herefordshire. Where would we buy food? | region=Herefordshire; ?shop
