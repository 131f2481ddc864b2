names: [roadside assistance, breakdown_callout, RescueDispatch]
descriptions: [Send help to a broken-down vehicle, Log a breakdown and dispatch a patrol, Emergency roadside service for members]
openers: [I've broken down, "Hi, I need someone to come out to my car", stuck at the side of the road help, Is this the recovery line]
asides:
  - It only passed its inspection on the 4th of March
  - My brother-in-law Gary says he could fix it, but he can't
  - About fifty cars have gone by and not one stopped
  - A Porsche just soaked me going through a puddle
  - I was meant to be in Bristol for lunch
  - My phone's on twelve percent
slots:
  fault:
    names: [problem, fault_type, incidentCode]
    descriptions: [what is wrong with the vehicle, Nature of the breakdown, Reason for the callout]
    nouns: [problem, fault]
    asks: ["What's happened?", "What's wrong with the vehicle?", "What seems to be the trouble?"]
    values:
      flat tyre: [I've got a puncture, I had a blowout, I drove over a nail and I'm on the rim]
      dead battery: [I left the lights on all night, it needs a jump start]
      locked out: [my keys are shut inside, I can see the keys on the seat and can't get in]
      out of fuel: [the tank's empty, I ran out of gas]
      overheating: [steam's pouring from the bonnet, the temperature needle is in the red]
      wrong fuel: [I put petrol in a diesel, I used the wrong pump]
    phrases: ["help with {}", "a callout for {}", "it logged as {}"]
    sentences: ["the problem is {}", "it's a case of {}", "put it down as {}", "I'm calling about {}"]
    mentions: ["Does my plan include {}?", "Last winter it was {}", "Do you get many calls for {}?"]
  location:
    names: [breakdown_location, whereStranded, current_position]
    descriptions: [where the vehicle is now, Place the patrol should go to, Breakdown location]
    nouns: [location, breakdown spot]
    asks: ["Where are you?", "Where's the vehicle now?", "Where should the patrol come?"]
    examples: [M6 junction 14, Route 9, Tesco car park, I-95 exit 22, Hosur Road, Snake Pass, Walmart parking lot, A303, Harbour Bridge, Watford Gap services, Ring Road, Maple Drive]
    phrases: ["a patrol out to {}", "help at {}", "someone sent to {}"]
    sentences: ["I'm stranded at {}", "it died on me at {}", "we've pulled over by {}", "you'll find me at {}"]
    mentions: ["Is your van coming by way of {}?", "The radio says there's a jam at {}", "Can you get my location from the phone?"]
  tow_to:
    names: [tow_destination, recoverTo, drop_location]
    descriptions: [where to tow the vehicle, Recovery destination if it cannot be fixed, Place the vehicle should be taken]
    nouns: [tow destination, drop-off place]
    asks: ["Where should we tow it?", "If it can't be fixed, where shall we take it?", "Where do you want it recovered to?"]
    examples: [Kwik Fit, Miller's Garage, Honda dealership, Pep Boys, Oakfield Motors, Birch Close, Halfords, Sharma Auto Works, Joe's Auto, Firestone, Castle Street, Ford service centre]
    phrases: ["a tow to {}", "recovery to {}", "it hauled to {}"]
    sentences: ["tow it to {}", "take the car to {}", "it can be dropped at {}", "{} is where it should end up"]
    mentions: ["Is {} open at this hour?", "{} overcharged my mum", "How far will you tow for free?"]
  car:
    names: [vehicle_model, makeModel, car]
    descriptions: [make or model of the vehicle, What the member is driving, Vehicle the patrol should look for]
    nouns: [make and model, vehicle]
    asks: ["What are you driving?", "Make and model?", "What vehicle should the patrol look for?"]
    examples: [Ford Focus, Toyota Camry, Maruti Swift, Vauxhall Corsa, Jeep Wrangler, Honda Civic, Golf, Subaru Outback, Mini Cooper, Kia Sportage, F-150, Skoda Octavia]
    phrases: ["for my {}", "help with a {}", "someone to look at our {}"]
    sentences: ["I'm in a {}", "the car's a {}", "look for a {}", "it's my {} that's stopped"]
    mentions: ["I should have kept the {}", "A {} just honked at me", "Do you carry parts for a {}?"]
  membership:
    names: [member_number, policyId, membership_no]
    descriptions: [membership number, Breakdown policy identifier, Number on the member's card]
    nouns: [membership number, policy number]
    asks: ["What's your membership number?", "Can you read me the number on your card?", "Policy number?"]
    type: digits
    examples: ["4471 0928", "62001845", "901 224 576", "33871", "7720 4415 09", "58830216", "120 448", "8845120", "4290 7713", "605512", "99013 442", "27745861"]
    phrases: ["on membership {}", "under policy {}", "against member number {}"]
    sentences: ["my card says {}", "I'm member number {}", "the policy is {}", "my membership's {}"]
    mentions: ["The marker post here says {}", "The odometer's on {}", "Can you find me without the membership number?"]
  onward:
    names: [onward_help, extraAssistance, support_needed]
    descriptions: [further help the member wants, Onward travel and support services, Extra assistance beyond the repair]
    nouns: [onward help, extra assistance]
    asks: ["Do you need any other help?", "What else can we arrange?", "Any onward arrangements?"]
    multiple: true
    values:
      taxi: [call me a cab, get me an Uber]
      hire car: [I'll need a rental, get me a loaner to drive]
      hotel room: [we need a bed for the night, find us a motel]
      text updates: [keep me posted by SMS, message me as the van gets closer]
    phrases: ["with the {} arranged", "plus the {}", "and the {} too"]
    sentences: ["sort out the {} for me", "I'll be needing the {}", "please set up the {}", "I'd like to use the {} benefit"]
    mentions: ["Who pays for the {}?", "Am I entitled to the {}?", "Last time the {} never came"]
  unsafe:
    names: [unsafe_position, inDanger, not_safe]
    descriptions: [whether the caller is in a dangerous spot, True if the position is unsafe, Priority flag for people at risk]
    nouns: [danger flag, safety status]
    asks: ["Are you in a dangerous spot?", "Do you feel at risk where you are?", "Is the vehicle somewhere unsafe?"]
    type: boolean
    values:
      "true": [it's dangerous here, I don't feel safe, I'm stuck in a live lane, trucks are missing us by inches, we're on a blind bend, there's no shoulder and no lighting]
      "false": [we're perfectly safe, I'm in no danger, it's on my own driveway, we're well off the road, it's not a risky spot, I'm waiting in a warm café]
    mentions: ["What counts as an unsafe spot?", "Do people in danger get seen first?", "Should people stay in the car, as a rule?"]
  people:
    names: [occupants, peopleCount, persons_on_scene]
    descriptions: [number of people with the vehicle, Occupants including the driver, How many need transporting]
    nouns: [number of people, occupant count]
    asks: ["How many people are with the vehicle?", "How many of you, counting yourself?", "How many occupants?"]
    type: integer
    range: [2, 8]
    phrases: ["for {} people", "with seats for {}", "with {} of us to carry"]
    sentences: ["there's {} of us stuck here", "we're {} including me", "{} people are in the car", "you'd be carrying {}"]
    mentions: ["Can the truck seat {}?", "{} people have stopped to stare", "Does the dog count as an occupant?"]
requests:
  eta:
    descriptions: [when the patrol will arrive, Estimated time of arrival]
    questions: ["How long till someone gets here?", "What's the ETA?", "When's the van coming?", "How far off is the patrol?"]
  callout_charge:
    descriptions: [any charge for the callout, What the member must pay]
    questions: ["Is there a callout charge?", "Will this cost me anything?", "Do I pay the mechanic?", "What's the bill for coming out?"]
dialogues: |
  | | Blowout on the A34, I'm in a Corsa and lorries are flying past inches away | fault=flat tyre; location=A34; car=Corsa; unsafe=true

  What's happened? | request fault | The kids left the dome light on and now it just clicks | fault=dead battery

  | | I'm at Watford Gap services and want it taken to Oakfield Motors | location=Watford Gap services; tow_to=Oakfield Motors

  Are you in a dangerous spot? | request unsafe | Only from boredom, it's sat on my drive | unsafe=false

  Policy number? | | five five two eight one no sorry five five two eight seven | membership=five five two eight seven

  | | so um this is embarrassing but the keys are on the seat and the doors are shut and how long would you be | fault=locked out; ?eta

  How many occupants? | request people | 3 | people=3
  Three, thanks. | | 4, forgot the baby, dont tell my wife | people=4

  We can tow to Firestone, two miles away, or Pep Boys, nine miles. | offer tow_to=Firestone; offer tow_to=Pep Boys | Closer one | tow_to=Firestone

  | | Sir my Maruti Swift is giving full steam from the bonnet near Silk Board, we are five persons | car=Maruti Swift; fault=overheating; location=Silk Board; people=five

  Where should we tow it? | request tow_to | Any garage with a pulse, I don't know the area | tow_to=dontcare

  What else can we arrange? | request onward | A cab, and keep me posted by SMS | onward+=taxi; onward+=text updates
  Both arranged. | | Thinking about it I need wheels all week, so a rental rather than the cab | onward-=taxi; onward+=hire car

  | | If it were a dead battery, would the radio still work? |

  Can you read me the number on your card? | request membership | It's in the glovebox and I can't get at it |

  | | Well it isn't out of fuel, I filled up an hour ago |

  Is it still the Honda Jazz? | confirm car=Honda Jazz | Same old girl, yes | car=Honda Jazz

  | | flat tire, walmart parkin lot on Route 9 is where im at. not in any danger | fault=flat tyre; location=walmart parkin lot on Route 9; unsafe=false

  Make and model? | request car | Just get someone to Snake Pass, it's freezing! | location=Snake Pass

  | | Take it to Kwik Fit | tow_to=Kwik Fit
  Kwik Fit, yes? | confirm tow_to=Kwik Fit | Er, no, actually | tow_to=

  You're entitled to a hotel room. Shall I book one? | offer onward=hotel room | Yes please, we're hours from home. Will I be charged for the callout? | onward+=hotel room; ?callout_charge

  | | A taxi's just gone by with a Christmas tree on the roof, ha |

  | | I make mistake at the station, I put the benzine but car is diesel. Is a Skoda Octavia. | fault=wrong fuel; car=Skoda Octavia

  | | Miller's Garage is where it's GOING. Where I AM is Ferry Lane. Keep up. | tow_to=Miller's Garage; location=Ferry Lane

  Would a hire car help? | | No need, I can walk to work |

  | | We're safe enough where we are | unsafe=false
  Good. | | Scratch that, the fog's come down and someone nearly hit us | unsafe=true

  | | Member 7731 2204 | membership=7731 2204
  That doesn't match anything. | | Oh that's my gym card. Delete it, I'll keep looking | membership=

  Is it a flat tyre? | confirm fault=flat tyre | No |
  What's the trouble? | | Gambled on the next gas station and lost | fault=out of fuel

  | | Get us a motel and a taxi there | onward+=hotel room; onward+=taxi
  I'll ring round. | | My sister's offered her sofa so forget the motel | onward-=hotel room

  | | It's the Kia Sportage today, not the Golf you've got on file | car=Kia Sportage

  Your phone puts you at either Mill Road or Canal Street. | | The second, I can see the sign | location=Canal Street

  | | Tow it wherever you like, I'm past caring. There's two of us needing a lift in the truck | tow_to=dontcare; people=two
