names: [used car search, second_hand_cars, findUsedVehicle]
descriptions: [Search dealers' stock for a second-hand car, Helps a buyer narrow down pre-owned vehicles]
openers: [I'm in the market for a used car, My old banger has finally died, "hey, need some wheels", Can you show me what's on the forecourt]
asides:
  - My dad drove a Volvo for 22 years and never washed it
  - The bus fare went up again on Monday
  - Hang on, there's a diesel lorry idling outside and I can't hear you
  - I passed my test in 2009, third attempt
  - Your colleague Darren was very patient last time
  - I can never find the manual for this phone
slots:
  body:
    names: [body, body_style, vehicleShape]
    descriptions: [body style of the car, What shape of vehicle the buyer is after, "Chassis category, used as a search filter"]
    nouns: [body style, shape, type of car]
    asks: ["What shape of car are you after?", "Which body style?", "What sort of vehicle should I look for?"]
    values:
      hatchback: [a little city runabout would do, something along the lines of a Golf or a Fiesta]
      estate: [I'm after a station wagon, a long low car with a huge boot for the dogs]
      SUV: [I want a proper four-by-four, I like sitting up high like in a Range Rover]
      convertible: [the roof has to come down, I've always wanted a soft top]
      people carrier: [we need a minivan, something with sliding doors and seven seats]
      pickup truck: [I need an open bed for hauling lumber, something like a Hilux]
    phrases: ["a used {}", "a tidy {}", "in {} form"]
    sentences: ["I'm hunting for a {}", "a {} would suit us", "show me your {} stock", "my heart is set on a {}"]
    mentions: ["Is a {} dear to insure?", "My boss turns up in a {}", "Which body style holds its value?"]
  fuel:
    names: [fuel, fuel_type, powertrain]
    descriptions: [what the car runs on, Preferred fuel or energy source, engine type filter]
    nouns: [fuel, fuel type, engine type]
    asks: ["What should it run on?", "Any preference on fuel?", "Which kind of engine?"]
    values:
      petrol: [a regular gasoline engine, it should take unleaded]
      diesel: [I want a TDI, it should run on the same stuff as lorries]
      hybrid: [part battery and part engine, something that works like a Prius]
      fully electric: [I never want to visit a pump again, it has to be an EV, battery only]
    phrases: ["something {}", "a {} model", "with a {} drivetrain"]
    sentences: ["it has to be {}", "I'm going {} this time", "filter for {}", "{} makes sense for my commute"]
    mentions: ["Are {} cars taxed more?", "The one I wrote off was {}", "Does the fuel type affect the warranty?"]
  make:
    names: [make, manufacturer, carBrand]
    descriptions: [maker of the car, The marque that the buyer wants, Brand to search for]
    nouns: [make, brand, manufacturer]
    asks: ["Which make?", "Is there a brand you favour?", "Whose badge do you want on it?"]
    examples: [Toyota, Ford, Land Rover, Skoda, Alfa Romeo, Hyundai, BMW, Maruti Suzuki, Mercedes-Benz, Kia, Subaru, Chevrolet, Renault, VW]
    phrases: ["made by {}", "something from {}", "with a {} badge"]
    sentences: ["I only trust {}", "let's look at {}", "the make should be {}", "I fancy a {}"]
    mentions: ["Are {} parts hard to get?", "My uncle worked at the {} plant", "Which make breaks down least?"]
  min_price:
    names: [min_price, price_from, lowerPriceBound]
    descriptions: [lowest price to show, Cars cheaper than this are hidden, bottom of the price range]
    nouns: [minimum price, lower limit]
    asks: ["What's the lowest price I should include?", "Where should prices start?", "Any minimum on price?"]
    type: integer
    examples: ["1500", "2000", "3500", "4000", "5000", three thousand, six grand, 7k]
    phrases: ["priced from {}", "costing at least {}", "nothing cheaper than {}"]
    sentences: ["start the prices at {}", "anything below {} will be junk", "hide the ones under {}", "my floor is {}"]
    mentions: ["Are the ones under {} usually rusty?", "Do I have to give a minimum price?", "I got {} for my last car"]
  max_price:
    names: [max_price, budget, upperPriceBound]
    descriptions: [most the buyer will pay, Top of the price range, budget ceiling for the vehicle]
    nouns: [budget, maximum price, upper limit]
    asks: ["What's the most you'd spend?", "What is your budget?", "How high can you go?"]
    type: integer
    examples: ["8000", "9500", "12000", "15000", "22000", ten thousand, twelve grand, 18k]
    phrases: ["for under {}", "up to {}", "at {} tops"]
    sentences: ["I can't go past {}", "I've saved {} to spend", "cap it at {}", "{} is my ceiling"]
    mentions: ["What would repayments be on {}?", "My sister paid {} and regrets it", "Does the budget include tax?"]
  features:
    names: [features, must_haves, equipmentList]
    descriptions: [equipment the car must have, Required options and extras, list of wanted features]
    nouns: [features, equipment]
    asks: ["Any must-have equipment?", "What should it come with?", "Which features matter to you?"]
    multiple: true
    values:
      sat nav: [it needs built-in GPS, it should be able to give me directions]
      heated seats: [I want a warm backside in winter, seat warmers are a must]
      tow bar: [it has to pull my caravan, I need a trailer hitch]
      reversing camera: [I need a backup cam, I want to see behind me on a screen]
      cruise control: [it should hold its own speed on the motorway, I want to rest my foot on the highway]
    phrases: ["with {}", "fitted with {}", "including {}"]
    sentences: ["I can't live without {}", "it must have {}", "tick {} for me", "{} is essential"]
    mentions: ["Can {} be fitted afterwards?", "The rental had {} and it broke", "Do features push the price up much?"]
  automatic:
    names: [automatic, clutch_free, isAutomatic]
    descriptions: [whether the gearbox should be automatic, "True for automatic, false for manual", The buyer wants a car without a clutch pedal]
    nouns: [automatic gearbox, automatic transmission]
    asks: ["Should it be an automatic?", "Do you want it to change gear for you?", "Are you after automatic transmission?"]
    type: boolean
    values:
      "true": [it must be an automatic, no stick shift, I never learned to use a clutch, my licence is auto only, I don't want to change gear myself, two pedals are plenty]
      "false": [manual gearbox please, I hate automatics, I want a stick shift, I enjoy changing gear, give me three pedals, not an auto]
    mentions: ["Are automatics thirstier?", "My wife learned in a manual", "How long does an automatic gearbox last?"]
  town:
    names: [town, search_location, nearCity]
    descriptions: [where to search for dealers, Town near which the car should be, centre of the search area]
    nouns: [location, search area]
    asks: ["Where shall I search?", "Which town is handy for viewings?", "Near where?"]
    pool: city
    phrases: ["near {}", "from a dealer in {}", "around {}"]
    sentences: ["look around {}", "I can view cars in {}", "I'm buying in {}", "keep it close to {}"]
    mentions: ["Did your {} branch shut?", "I once broke down outside {}", "Do prices vary by location?"]
requests:
  mileage:
    descriptions: [distance the car has covered, Odometer reading]
    questions: ["How many miles has it done?", "What's on the clock?", "Is it high mileage?", "What does the odometer say?"]
  history:
    descriptions: [service and ownership history, The car's past records]
    questions: ["Has it been serviced regularly?", "How many owners has it had?", "Ever been in a crash?", "Is there a logbook?"]
dialogues: |
  | | after a diesel Skoda estate, 9000 max, anywhere round Preston | fuel=diesel; make=Skoda; body=estate; max_price=9000; town=Preston

  What were you hoping to spend? | | Somewhere between 4000 and 7500 | min_price=4000; max_price=7500
  Only two cars match. | | Ugh. Stretch the top end to 9000 then | max_price=9000

  | | No more than 14000, but skip the junk below 6000 | max_price=14000; min_price=6000

  Which make? | request make | Couldn't care less about the badge so long as it pulls a horsebox | make=dontcare; features+=tow bar

  | | I want a Honda, er, a Hyundai I mean, I always mix those up | make=Hyundai

  What should it run on? | request fuel | anything but diesel |
  Petrol, perhaps? | offer fuel=petrol | yeah that works | fuel=petrol

  I have a petrol Mazda, a hybrid Lexus and a diesel Audi. Which make shall I search for? | | The Japanese luxury one, and hybrid is right too | make=Lexus; fuel=hybrid

  | | Kindly show Maruti cars in Pune, I am not knowing how to operate clutch | make=Maruti; town=Pune; automatic=true

  | | Supposing I went fully electric, would the insurance be worse? |

  | | needs heeted seats and cruise contol | features+=heated seats; features+=cruise control
  Both ticked. | | acutally swap the cruise for a backup cam | features-=cruise control; features+=reversing camera

  Do you want an automatic? | request automatic | God no, I like to actually drive | automatic=false

  | | Look for a Subaru | make=Subaru
  That's Subaru, correct? | confirm make=Subaru | no | make=

  A convertible, was it? | confirm body=convertible | Nope |

  What's your budget? | request max_price | I won't know till the bank rings back |

  Where shall I search? | request town | It's gotta have an open bed, I haul gravel | body=pickup truck

  | | We've got twins on the way so the coupe is going and we want a minivan | body=people carrier
  There's one at 11000. | | What's on the clock, and who had it before? | ?mileage; ?history

  | | My neighbour's Tesla alarm went off all night, I'm shattered |

  Where should prices start? | request min_price | 2500 | min_price=2500
  And the ceiling? | request max_price | eight thousand | max_price=eight thousand

  | | a hatchback from 3000 upwards | body=hatchback; min_price=3000
  Forty found. | | Take the minimum off again, I'm curious | min_price=

  I could search Tulsa or Wichita. | offer town=Tulsa; offer town=Wichita | First one's closer, do that | town=Tulsa

  | | Fuel doesn't bother me either way, I just want the roof off in summer | fuel=dontcare; body=convertible

  | | Not an estate, an SUV. Read what I type. | body=SUV

  Would you consider a Dacia? | offer make=Dacia | I'd sooner walk |

  | | sat nav, tow bar, heated seats | features+=sat nav; features+=tow bar; features+=heated seats
  Nothing has all three. | | Fine, only the tow bar really matters, bin the others | features-=sat nav; features-=heated seats

  So that's a hybrid under 16000? | confirm fuel=hybrid; confirm max_price=16000 | Spot on | fuel=hybrid; max_price=16000

  | | um so I sold mine for 3000 and uh with savings I can go to 10000 | max_price=10000

  | | I search car with benzine motor, gear by hand | fuel=petrol; automatic=false

  Manual or automatic? | | I can drive both, show me the lot | automatic=dontcare

  | | Got a Ford in Cardiff? That is what I am after | make=Ford; town=Cardiff
  None today. | | Try Swansea | town=Swansea

  Any must-have equipment? | | Is cruise control hard to get used to? |
  Not at all. | | Put it on the list then | features+=cruise control
