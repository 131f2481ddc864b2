names: [garage repair, auto_shop_booking, WorkshopJob]
descriptions: [Book a car into the garage, Creates repair orders for an auto shop, Workshop booking for servicing and repairs]
openers: [My car needs looking at, "Morning, is this the workshop?", I need a mechanic, can i book the motor in]
asides:
  - My first car was a Ford Escort, loved that thing
  - My phone battery is on 4 percent
  - Diesel's gone up again at the station on the corner
  - We drove 600 miles to Cornwall last August
  - Is that Terry I can hear in the background
  - I'm exhausted, it's been one of those weeks
slots:
  work:
    names: [work, repair_items, jobLines]
    descriptions: [jobs to be done, Repairs requested, Line items on the work order]
    nouns: [work, repairs, jobs]
    asks: ["What needs doing?", "Which jobs shall I put on the sheet?", "What work are you after?"]
    multiple: true
    values:
      brakes: [the pads and discs are worn, it squeals when I stop]
      oil change: [drain the sump and refill it, it's due a lube and filter]
      new tyres: [the tread's nearly gone, it needs fresh rubber all round]
      battery: [it needs a jump start every morning, it won't hold a charge]
      exhaust: [the muffler's hanging off, the tailpipe has rusted through]
      air conditioning: [the AC blows warm, the cooling needs a regas]
    phrases: ["the {} done", "the {} sorted", "booked in for the {}"]
    sentences: ["do the {}", "put {} on the job sheet", "I need you to see to the {}", "it's coming in for the {}"]
    mentions: ["How often do you recommend doing the {}?", "The dealer did the {} last year", "Is the {} a big job?"]
  car:
    names: [car, make_model, vehicleName]
    descriptions: [make and model, Vehicle being repaired, What the customer drives]
    nouns: [car, make and model]
    asks: ["What's the car?", "Make and model?", "Which vehicle is coming in?"]
    examples: [Honda Civic, VW Golf, Ford F-150, Toyota Corolla, Nissan Qashqai, Maruti Swift, Mini Cooper, Subaru Outback, Kia Sportage, Skoda Octavia, Vauxhall Corsa, BMW 320d, Jeep Wrangler]
    phrases: ["for my {}", "on the {}", "work on a {}"]
    sentences: ["the car's a {}", "I'm bringing a {}", "I own a {}", "it's my wife's {} that's coming in"]
    mentions: ["Is a {} reliable?", "I nearly bought a {}", "Who owns the {} on your forecourt?"]
  plate:
    names: [plate, registration, licensePlate]
    descriptions: [number plate, Vehicle registration mark, Licence plate for the job card]
    nouns: [registration, plate]
    asks: ["What's the reg?", "Can I have the plate?", "Registration number?"]
    examples: [AB12 CDE, 7XKR219, YK68 PLM, MH12 DE 1433, LR21 ZTV, GHT 4402, N44 BOB, 191-D-2280, SV09 WWA, 8ABC123, KA05 MN 771, DE70 HJU]
    phrases: ["for reg {}", "under plate {}", "registration {}"]
    sentences: ["the reg is {}", "my plate reads {}", "it's registered as {}", "the tag is {}"]
    mentions: ["Someone with plate {} is blocking your gate", "My old car was {}", "Is {} a valid format?"]
  parts:
    names: [parts, parts_grade, partSource]
    descriptions: [grade of parts to fit, Where replacement parts come from, Customer's parts preference]
    nouns: [parts, type of parts]
    asks: ["What sort of parts should we fit?", "Which grade of parts?", "Any preference on parts?"]
    values:
      genuine: [OEM only, the manufacturer's own]
      aftermarket: [third-party ones are fine, new but not branded by the maker]
      reconditioned: [rebuilt ones will do, use refurbished stuff]
      customer supplied: [I've bought the bits myself, I'll bring my own parts]
    phrases: ["with {} parts", "using {} bits", "{} parts fitted"]
    sentences: ["fit {} parts", "go {}", "I want {} components", "order it as {}"]
    mentions: ["Do {} parts last?", "Would {} parts void my warranty?", "A forum warned me about {} parts"]
  fuel:
    names: [fuel, fuel_type, powertrain]
    descriptions: [what the car runs on, Fuel type, Engine type of the vehicle]
    nouns: [fuel type, engine type]
    asks: ["What does it run on?", "Which fuel?", "What kind of engine has it got?"]
    values:
      petrol: [it takes unleaded, it runs on gasoline]
      diesel: [it's a TDI, it's the kind that needs AdBlue]
      hybrid: [it has both an engine and a motor, it's half electric]
      fully electric: [it's an EV, it has no engine and just plugs in]
    phrases: ["for a {} model", "on the {} version", "for a {} car"]
    sentences: ["it's {}", "mine's the {} one", "the car is {}", "put {} for the fuel"]
    mentions: ["Is {} cheaper to maintain?", "My next car might be {}", "Do you see many {} cars?"]
  drop:
    names: [drop_off, drop_time, checkInTime]
    descriptions: [when the car is left with us, Drop-off time, Time the vehicle arrives]
    nouns: [drop-off time, arrival time]
    asks: ["When will you drop it off?", "What time can you bring it in?", "When should we expect the car?"]
    type: time
    phrases: ["dropping off at {}", "in at {}", "to leave it at {}"]
    sentences: ["I'll bring it in at {}", "I can drop it at {}", "it'll be with you at {}", "expect me with it at {}"]
    mentions: ["Are the gates open at {}?", "It broke down at {}", "Is anyone on the desk at {}?"]
  collect:
    names: [collect_time, pickup_time, readyBy]
    descriptions: [when the car is collected, Time the customer picks it up, When the vehicle must be ready]
    nouns: [collection time, pickup time]
    asks: ["When do you want it back?", "What time will you collect?", "When must it be ready?"]
    type: time
    phrases: ["ready by {}", "back at {}", "collecting at {}"]
    sentences: ["I'll pick it up at {}", "I need it back by {}", "have it done for {}", "I'll fetch it at {}"]
    mentions: ["Do you lock up at {}?", "The last bus is at {}", "Do the lads break at {}?"]
  loaner:
    names: [courtesy_car, needs_loaner, loanVehicle]
    descriptions: [whether a courtesy car is wanted, True if the customer borrows a vehicle, Loaner required]
    nouns: [courtesy car, loaner]
    asks: ["Do you need a courtesy car?", "Want a loaner?", "Will you need something to drive meanwhile?"]
    type: boolean
    values:
      "true": [I'll need a courtesy car, lend me something to drive, I can't be without wheels, a loaner would be great, I've no other way to get to work, reserve a replacement car]
      "false": [no loaner needed, I'll take the bus, my wife will run me home, I'll wait in reception, skip the courtesy car, we have a second car]
    mentions: ["Is the courtesy car insured?", "What kind of loaners do you have?", "The dealer's loaner stank of smoke"]
requests:
  estimate:
    descriptions: [repair estimate, Cost of parts and labour]
    questions: ["What am I looking at, money-wise?", "How much with labour?", "Can you price that up?", "What's the estimate?"]
  payment:
    descriptions: [ways to pay, Accepted payment methods]
    questions: ["Do you take cards?", "Can I pay in instalments?", "Is it cash only?", "How do I pay?"]
dialogues: |
  | | Honda Jazz, needs an oil change and the brakes doing, I'll drop it at 8 and collect at 5 | car=Honda Jazz; work+=oil change; work+=brakes; drop=8; collect=5

  What's the reg? | request plate | WN17 KPO | plate=WN17 KPO
  WN17 KPO? | confirm plate=WN17 KPO | No, that's the van's. I'll go and look | plate=

  | | AC's blowing hot air on my Silverado and it's 100 degrees out | work+=air conditioning; car=Silverado
  Fuel type? | request fuel | Regular gas | fuel=petrol

  Need a courtesy car? | | I've got my bike in the boot, I'm fine | loaner=false

  | | I do the school run so you'll have to lend me something | loaner=true

  Which parts? | request parts | Whatever fits, mate | parts=dontcare

  | | i'll bring it at nine no half nine traffic's murder | drop=half nine

  | | Exhaust and battery | work+=exhaust; work+=battery
  Both on the sheet. | | Leave the battery, my son's swapped it already | work-=battery

  Genuine is £240, aftermarket £150, reconditioned £90. | offer parts=genuine; offer parts=aftermarket; offer parts=reconditioned | Cheapest | parts=reconditioned

  | | Do diesel cars need an oil change more often? |

  When will you drop it off? | request drop | I have to have it back by 4pm | collect=4pm

  It's a hybrid, isn't it? | confirm fuel=hybrid | No, pure EV | fuel=fully electric

  | | new tyers for a ford focus, how much | work+=new tyres; car=ford focus; ?estimate

  When are you collecting? | | Depends when my meeting ends, can't tell you yet |

  | | No aftermarket rubbish. |

  We could take it in at 7:45. | offer drop=7:45 | Early, but all right | drop=7:45

  Shall we do the brakes while it's up on the ramp? | | Nice try. No. |

  | | Some clown in an Audi A4 cut me up at 8 this morning |

  | | Collect at 3:30 | collect=3:30
  Ready for 3:30. | inform collect=3:30 | Make it 6, and do you take Amex? | collect=6; ?payment

  | | Vehicle is Hyundai Creta diesel, number TN09 BX 4521, company original spares only please | car=Hyundai Creta; fuel=diesel; plate=TN09 BX 4521; parts=genuine

  | | Book an oil change | work+=oil change
  Okay. | | Wrong job, it's the muffler I meant, not that | work-=oil change; work+=exhaust

  | | I can drop it any time at all, but it must be ready for noon | drop=dontcare; collect=noon

  I'll reserve you a loaner, yes? | confirm loaner=true | Yes please, automatic if you have one | loaner=true

  | | I'll leave it with you at 10am | drop=10am
  Fine. | | Cancel the time, the tow truck won't commit | drop=

  We have your Fiat 500 and your Volvo XC60 on file. | | The big one | car=Volvo XC60

  | | I already bought the pads and discs on eBay, only need you to fit them | work+=brakes; parts=customer supplied

  Is it the Mazda 3 again? | confirm car=Mazda 3 | Sold it. |
  What have you got now? | | A Dacia Duster | car=Dacia Duster

  | | Suppose I used reconditioned parts, what would the estimate be? | ?estimate

  | | Is not petrol, is diesel | fuel=diesel

  | | Tread is bald so it needs four replacements | work+=new tyres
  Anything else? | request work | Regas the aircon as well while you've got it | work+=air conditioning
