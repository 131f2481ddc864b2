names: [car rental, rent_a_car, car hire]
descriptions: [Rent a car, Reserve a hire car for a trip]
openers: [I want to rent a car, Do you have any cars for hire, "Morning, I need some wheels for a trip", I'm calling about a rental]
asides:
  - I've lost the manual for my washing machine
  - Your automatic doors nearly took my arm off
  - Our flat is compact to say the least
  - A lie-in would be a luxury with twins
  - I passed my test in Swindon in 1998
  - My colleague Fiona is on the other line, one moment
slots:
  size:
    names: [car_class, category, car_type]
    descriptions: [class of car, Size or style of rental car, vehicle category]
    nouns: [car class, category]
    asks: ["What class of car?", "What kind of car are you after?", "Which category would you like?"]
    values:
      compact: [the smallest you have, a little runabout, something tiny that's easy to park]
      saloon: [a sedan, an ordinary four-door with a boot, something like a Passat]
      SUV: [a four by four, something that can go off-road, a Jeep sort of thing]
      people carrier: [a minivan, we need seven seats, an MPV]
      convertible: [I want the roof down, a soft-top, a cabriolet]
      luxury: [your fanciest model, something really high-end, a Bentley or the like]
    phrases: ["a {} model", "the {}", "something in the {} class"]
    sentences: ["I'll rent the {}", "give me the {} class", "the {} is what I need", "reserve a {} model"]
    mentions: ["Is the {} thirsty on fuel?", "My uncle crashed a {} model", "How big is the boot on the {}?"]
  gearbox:
    names: [transmission, gearbox, gear_type]
    descriptions: [transmission type, Manual or automatic, kind of gearbox]
    nouns: [transmission, gearbox]
    asks: ["Which transmission?", "What gearbox do you want?", "Any preference on the gears?"]
    values:
      manual: [a stick shift, I like changing gear myself, one with a clutch pedal]
      automatic: [I can't use a clutch, it should change gear by itself, I only have an auto licence]
    phrases: ["with {} gears", "{} transmission", "in {}"]
    sentences: ["it has to be {}", "I drive {}", "I'm used to {}", "the gearbox should be {}"]
    mentions: ["Are most of them {}?", "My wife learned on {}", "Is {} harder on hills?"]
  extras:
    names: [extras, equipment, add_ons]
    descriptions: [optional equipment, Extras added to the rental, add-ons for the car]
    nouns: [extras, equipment]
    asks: ["Any extras with the car?", "Do you need any equipment?", "What add-ons shall I include?"]
    multiple: true
    values:
      sat nav: [I'll get lost without directions, put a GPS in, I need a navigation system]
      baby seat: [our newborn needs somewhere safe to sit, we need an infant carrier, something to strap the baby into]
      snow chains: [I need grip for icy mountain passes, something for the tyres in snow, chains for the wheels]
      roof rack: [we need to carry things on top, I want roof bars, somewhere to tie the kayak]
      second driver: [my wife will drive too, we'll take turns at the wheel, add another named driver]
    phrases: ["with {}", "plus {}", "{} added"]
    sentences: ["include {}", "we'll want {}", "put me down for {}", "I'd better have {}"]
    mentions: ["Is {} charged by the day?", "I never used the {} last time", "Do you ever run out of {}?"]
  cover:
    names: [full_insurance, damage_waiver, insured]
    descriptions: [whether full insurance is taken, Customer wants the damage waiver, add full cover]
    nouns: [full insurance, damage waiver]
    asks: ["Would you like full insurance?", "Shall I add the damage waiver?", "Do you want to be fully covered?"]
    type: boolean
    values:
      "true": [I'll take the full cover, add the waiver, I don't want to pay for any scratches, insure it to the hilt, I want zero excess, I won't drive it without full insurance]
      "false": [no extra insurance, I'll decline the waiver, my credit card already covers me, I'll take the risk, I have my own excess policy, skip the cover]
    mentions: ["What does the waiver cover?", "Are tyres included in full insurance?", "Insurance is such a confusing subject"]
  pickup:
    names: [pickup_location, pickup_city, collect_from]
    descriptions: [where the car is collected, Pickup branch, city where the rental starts]
    nouns: [pickup location, collection branch]
    asks: ["Where will you collect it?", "Which branch are you picking up from?", "Where does the rental start?"]
    pool: city
    phrases: ["collecting in {}", "from {}", "picked up in {}"]
    sentences: ["I'll fetch it in {}", "we start in {}", "have it ready in {}", "I'm picking up at {}"]
    mentions: ["Is the {} branch open Sundays?", "I got a ticket in {} once", "Is parking hard in {}?"]
  dropoff:
    names: [return_location, dropoff_city, return_to]
    descriptions: [where the car is returned, Drop-off branch, city where the rental ends]
    nouns: [return location, drop-off branch]
    asks: ["Where will you return it?", "Which branch will you leave it at?", "Where does the rental end?"]
    pool: city
    phrases: ["returning it in {}", "dropped off in {}", "ending in {}"]
    sentences: ["I'll hand it back in {}", "we finish in {}", "I want to leave it in {}", "it goes back to {}"]
    mentions: ["Is there a key box at {}?", "My niece studies in {}", "Are there tolls near {}?"]
  start:
    names: [pickup_date, start_date, from_date]
    descriptions: [first day of the rental, Date of collection, when the hire begins]
    nouns: [pickup date, start date]
    asks: ["What day do you need it?", "When does the hire start?", "Which date will you collect?"]
    type: date
    phrases: ["starting {}", "beginning {}", "ready for {}"]
    sentences: ["I need it from {}", "I'll collect {}", "the hire starts {}", "day one is {}"]
    mentions: ["Are you short of cars {}?", "My licence renewal is due {}", "Is it a bank holiday {}?"]
  days:
    names: [days, rental_days, duration]
    descriptions: [number of rental days, How many days the car is kept, length of hire]
    nouns: [number of days, rental length]
    asks: ["For how many days?", "How long do you need it?", "How many days will you keep it?"]
    type: integer
    range: [2, 21]
    phrases: ["for {} days", "a {} day hire", "over {} days"]
    sentences: ["I'll keep it {} days", "we need {} days", "the trip lasts {} days", "make the hire {} days"]
    mentions: ["Does the deposit take {} days to come back?", "It's rained for {} days", "Is {} days an unusual length?"]
  age:
    names: [driver_age, age, driverAge]
    descriptions: [age of the main driver, Driver's age in years, how old the driver is]
    nouns: [driver's age, age]
    asks: ["How old is the driver?", "What's your age?", "May I ask the main driver's age?"]
    type: integer
    range: [21, 78]
    phrases: ["for a driver aged {}", "for a {} year old", "driver age {}"]
    sentences: ["I'm {} years old", "the driver is {}", "I've just turned {}", "my age is {}"]
    mentions: ["Is there a surcharge under {}?", "My neighbour is {} and still can't park", "Why do you need the age?"]
requests:
  total:
    descriptions: [total rental price, Cost of the hire]
    questions: ["What's the total?", "How much will the hire be?", "What does that add up to?", "Could I have a quote?"]
  mileage:
    descriptions: [mileage allowance, How far the car may be driven]
    questions: ["Is there a mileage limit?", "How far can I drive it?", "How many miles are included?", "Is it unlimited mileage?"]
dialogues: |
  | | I'd like an automatic SUV for five days | gearbox=automatic; size=SUV; days=five
  Where will you collect it? | request pickup | Inverness | pickup=Inverness

  | | Picking up in Malaga and leaving it in Granada | pickup=Malaga; dropoff=Granada

  What kind of car are you after? | request size | The littlest one, the streets are so narrow there | size=compact

  | | I'm 24 and I need a car for 10 days | age=24; days=10

  | | A saloon please | size=saloon
  One saloon. | | The in-laws are coming now, better make it a people carrier | size=people carrier

  For how many days? | request days | Six, or no, seven counting the Sunday | days=seven

  | | Manual, not automatic | gearbox=manual

  Which category would you like? | | Just don't give me a convertible |

  Which transmission? | request gearbox | I can drive either | gearbox=dontcare

  | | Any class of car is okay, I just need it from Thursday | size=dontcare; start=Thursday

  How old is the driver? | | 41 | age=41
  Would you like full insurance? | | I would | cover=true

  Returning it in Porto? | confirm dropoff=Porto | Yes, that's the plan | dropoff=Porto

  | | Start it on April 14 | start=April 14
  April 14, correct? | confirm start=April 14 | No, sorry | start=

  You asked for a manual, didn't you? | confirm gearbox=manual | No |

  I can upgrade you to a convertible for free. | offer size=convertible | Well I'm not going to turn that down | size=convertible

  How about the luxury model? | | That's way beyond what I can spend |

  You can collect in Pisa or in Florence. | offer pickup=Pisa; offer pickup=Florence | The former | pickup=Pisa

  The compact has four seats and the people carrier has seven. | | We'll need the bigger one | size=people carrier

  | | Would an SUV fit in a multi-storey? |

  | | My dad did manual work in Detroit for 30 years |

  | | need an automtic convertable in miami | gearbox=automatic; size=convertible; pickup=miami

  Any extras with the car? | request extras | A GPS and a baby seat | extras+=sat nav; extras+=baby seat
  Added. | | My husband wants to share the driving as well | extras+=second driver
  Okay. | | And lose the GPS, we've got phones | extras-=sat nav

  | | Put snow chains in | extras+=snow chains
  Chains added. | inform extras=snow chains | I'd rather have a roof rack than the chains | extras-=snow chains; extras+=roof rack

  We have sat nav, roof racks and snow chains. | | All of those apart from the chains | extras+=sat nav; extras+=roof rack

  | | Roof bars and a second driver | extras+=roof rack; extras+=second driver
  Got those. | | Replace the lot with a baby seat | extras-=roof rack; extras-=second driver; extras+=baby seat

  | | I'll return it in Leeds after 3 days | dropoff=Leeds; days=3
  Returning to Leeds. | | Leave the return location blank, plans are up in the air | dropoff=

  | | Reserve a luxury car | size=luxury
  Certainly. | | On reflection scrub the luxury one, I'll think again | size=

  How long do you need it? | request days | The garage hasn't told me how long the repair will take |

  When does the hire start? | request start | It must be one without a clutch, my left knee is bad | gearbox=automatic

  Shall I add the damage waiver? | request cover | My bank account comes with that already | cover=false

  | | I don't want to be liable for a single scratch, cover me for everything | cover=true

  | | With full insurance please | cover=true
  That adds 19 a day. | | Take it off then. What's the total without? | cover=false; ?total

  | | so um a stick shift from from Denver for like four days starting uh Monday | gearbox=manual; pickup=Denver; days=four; start=Monday

  | | I have 29 years, I want take car in Lyon and give back in Nice | age=29; pickup=Lyon; dropoff=Nice

  | | 4x4, 2 days, no waiver | size=SUV; days=2; cover=false

  | | We did Cornwall in a compact last time and never again, knees round my ears the whole way, so let's have a proper sedan, and we'd get it in Exeter because that's where the train comes in | size=saloon; pickup=Exeter

  That's reserved for you. | | How many miles do I get? | ?mileage

  | | Collect and return in Bordeaux | pickup=Bordeaux; dropoff=Bordeaux

  What's your age? | request age | My son is 22 but I'm the one driving and I'm 55 | age=55

  Nothing's free on the 8th. Could you start on the 9th? | offer start=9th | ya thats fine | start=9th

  | | How much extra would it be if I added a second driver? | ?total

  Where will you return it? | | Whichever branch suits you | dropoff=dontcare

  So 12 days from Dublin? | confirm days=12; confirm pickup=Dublin | 12 days is right but it's Cork I'm collecting in | days=12; pickup=Cork

  | | I fancy driving along the coast with the top down this Saturday | size=convertible; start=this Saturday

  | | From Geneva to Zurich | pickup=Geneva; dropoff=Zurich
  One way to Zurich. | inform dropoff=Zurich | Make the drop-off Basel and keep the rest | dropoff=Basel
