names: [car insurance quote, motor_quote, AutoInsurance]
descriptions: [Get a quote for car insurance, Price a motor policy]
openers: [I need to insure my car, "Could I get a quote?", My renewal has gone through the roof, "Hi, shopping around for motor cover"]
asides:
  - I went to a comprehensive school
  - There's a street party outside so it's a bit noisy
  - I'm not on social media much
  - My son listens to garage music all day
  - My mate Steve pays 300 a year somehow
  - I need a basic lesson in how this phone works
slots:
  cover:
    names: [cover_level, coverage, policyType]
    descriptions: [level of cover, How much the policy covers, type of policy]
    nouns: [cover, level of cover]
    asks: ["What level of cover do you want?", "How much protection do you need?", "Which policy type?"]
    values:
      third party: [just the legal minimum, the most basic you do, only cover damage to other people]
      fire and theft: [cover me if it's stolen or burns, the middle tier will do, I want it covered for being nicked or set alight]
      comprehensive: [I want fully comp, give me the fullest cover, my own damage must be covered too]
    phrases: ["{} cover", "a {} policy", "insured {}"]
    sentences: ["price it as {}", "I want {}", "I'll have {} cover", "go with {}"]
    mentions: ["What's left out of {}?", "I had {} years ago", "Can I raise the cover later?"]
  parking:
    names: [overnight_parking, parked_at, keptAt]
    descriptions: [where the car is kept at night, Overnight location, parking place]
    nouns: [parking, overnight location]
    asks: ["Where is it kept overnight?", "Where do you park at night?", "Where does the car live?"]
    values:
      garage: [it's locked indoors at night, it goes in the lock-up, I keep it garaged]
      driveway: [it sits on my drive, it's off road in front of the house, it's on our paved front garden]
      street: [I leave it on the road, it's at the kerb, I park roadside]
      car park: [it's in the residents' lot, I use the multi-storey, I have a bay in the parking lot]
    phrases: ["with {} parking", "kept at night in the {}", "based on the {}"]
    sentences: ["overnight I use the {}", "for parking put {}", "its usual spot is the {}", "I always park using the {}"]
    mentions: ["Is the {} seen as safer?", "My neighbour blocks the {}", "Does parking change the price?"]
  extras:
    names: [add_ons, optional_cover, extras]
    descriptions: [optional extras, Add-ons to the policy, extra cover wanted]
    nouns: [add-ons, extras]
    asks: ["Any add-ons?", "Which optional cover would you like?", "Anything on top of the policy?"]
    multiple: true
    values:
      breakdown: [I want roadside rescue, tow me if it conks out, I don't want to be stranded]
      courtesy car: [I'd need a loaner during repairs, give me a replacement vehicle, I can't be without wheels while it's fixed]
      windscreen: [cover the glass, I keep getting stone chips, include windshield repair]
      legal expenses: [cover a solicitor's fees, pay for a lawyer if I need one, I want court costs covered]
      lost keys: [I'm always mislaying my fob, cover a locksmith, pay for a replacement key]
    phrases: ["with {} cover", "plus {}", "with {} added"]
    sentences: ["add {}", "I'd want {} included", "tack on {}", "I need the {} option"]
    mentions: ["Do people really use {}?", "My bank mentioned {} cover", "Can add-ons be cancelled?"]
  car:
    names: [car, make_model, vehicle]
    descriptions: [make and model, The car to insure, vehicle model]
    nouns: [car, model]
    asks: ["What car is it?", "What's the make and model?", "Which vehicle are we insuring?"]
    examples: [Ford Fiesta, Golf, Toyota Yaris, Kia Sportage, Mini Cooper, Nissan Leaf, Skoda Octavia, Honda Jazz, Tesla Model 3, Corsa, Volvo V60]
    phrases: ["for a {}", "on my {}", "covering the {}"]
    sentences: ["I've got a {}", "the car is a {}", "I just bought a {}", "insure my {}"]
    mentions: ["I learned to drive in a {}", "Would a {} be cheaper?", "Do you cover every model?"]
  main:
    names: [main_driver, policyholder, driverName]
    descriptions: [main driver, Who drives the car most, name of the policyholder]
    nouns: [main driver, policyholder]
    asks: ["Who's the main driver?", "Who drives it most?", "Whose name is the policy in?"]
    pool: person
    phrases: ["with {} as main driver", "in the name of {}", "mostly driven by {}"]
    sentences: ["{} drives it most", "the policyholder is {}", "{} is the main driver", "it's {} behind the wheel every day"]
    mentions: ["{} said you were cheap", "What counts as a main driver?", "Is {} in the office?"]
  second:
    names: [named_driver, additional_driver, secondDriver]
    descriptions: [additional driver, Other person on the policy, occasional driver]
    nouns: [named driver, second driver]
    asks: ["Who else will drive it?", "Who's the named driver?", "Who shall I add as second driver?"]
    pool: person
    phrases: ["with {} as a named driver", "with {} added on", "shared now and then with {}"]
    sentences: ["{} borrows it sometimes", "add {} as second driver", "{} will drive it occasionally", "put {} on as well"]
    mentions: ["Would adding {} push it up?", "Does a named driver earn a discount?", "{} failed the test again"]
  mileage:
    names: [annual_mileage, miles, mileagePerYear]
    descriptions: [miles driven a year, Annual mileage, yearly distance]
    nouns: [mileage, yearly distance]
    asks: ["How many miles a year?", "What's your annual mileage?", "How far do you drive in a year?"]
    type: integer
    examples: ["3000", "5,000", "6500", "8000", "10,000", "12000", "15,000", "seven thousand", "20000", "4500"]
    phrases: ["for {} miles a year", "based on {} miles", "at {} miles annually"]
    sentences: ["I do {} miles a year", "my mileage is {}", "I drive about {} a year", "say {} miles"]
    mentions: ["What if I go over {}?", "It has {} on the clock", "How do you check mileage?"]
  start:
    names: [start_date, cover_from, inception]
    descriptions: [when cover starts, Policy start date, first day of cover]
    nouns: [start date, first day]
    asks: ["When should cover begin?", "What start date?", "From when do you need it?"]
    type: date
    phrases: ["starting {}", "from {}", "effective {}"]
    sentences: ["start it {}", "I need cover from {}", "the policy should begin {}", "kick it off {}"]
    mentions: ["The service is booked for {}", "Can the start date be moved?", "Are your lines open {}?"]
  claims:
    names: [has_claims, recent_claims, priorClaims]
    descriptions: [whether they claimed recently, Any claims in the last five years, true if there are past claims]
    nouns: [claims history, claims]
    asks: ["Have you made any claims?", "Any claims in the last five years?", "Have you claimed before?"]
    type: boolean
    values:
      "true": [I claimed last year, I have one claim, my insurer paid out after a crash, my record isn't spotless, they had to write off my last car, I can't say I've never claimed]
      "false": [I've never claimed, no claims at all, my record is clean, I've not cost an insurer a penny, I haven't had so much as a scratch, there's nothing to declare on claims]
    mentions: ["How far back do claims count?", "Does a chip count as a claim?", "Why do you ask about claims?"]
requests:
  premium:
    descriptions: [price of the policy, annual premium]
    questions: ["What's the premium?", "How much for the year?", "What does that work out at?", "So what's the damage?"]
  excess:
    descriptions: [excess on a claim, deductible]
    questions: ["What's the excess?", "How big is the deductible?", "What do I pay if I claim?", "How much excess is there?"]
dialogues: |
  | | I'd like fully comp on a Honda Civic starting Monday | cover=comprehensive; car=Honda Civic; start=Monday

  | | Janet Cole drives it every day and Rob Cole only at weekends | main=Janet Cole; second=Rob Cole

  Where is it kept overnight? | request parking | Out on the road, I'm afraid | parking=street

  How much protection do you need? | | The least I can legally get away with | cover=third party

  How many miles a year? | request mileage | Roughly 9000 | mileage=9000

  | | Add breakdown and windscreen | extras+=breakdown; extras+=windscreen
  Both are on. | | I get breakdown through my bank, so take that off | extras-=breakdown

  | | Include legal expenses | extras+=legal expenses
  Included. | inform extras=legal expenses | Make it a courtesy car instead | extras-=legal expenses; extras+=courtesy car

  | | breakdown, keys, windscreen | extras+=breakdown; extras+=lost keys; extras+=windscreen
  That adds ninety pounds. | | yikes no addons then | extras=

  | | It's a Polo, no sorry, that was the old one, it's a Passat | car=Passat

  | | It's not in the garage, that's full of junk. It sits on the drive | parking=driveway

  Which policy type? | request cover | Anything but third party |

  When should cover begin? | | Any day is fine by me | start=dontcare

  | | Quote for a Fiat Panda, I don't care what level of cover | car=Fiat Panda; cover=dontcare

  Have you made any claims? | request claims | Never in my life | claims=false

  Any claims in the last five years? | | Someone reversed into me in 2022 and my insurer paid | claims=true

  Cover from June 3rd, correct? | confirm start=June 3rd | Correct | start=June 3rd

  | | Put Kyle Benn on as a second driver | second=Kyle Benn
  Kyle Benn as named driver? | confirm second=Kyle Benn | Hmm, no | second=

  Is it kept in a garage? | confirm parking=garage | No |

  Many people add lost keys cover. | offer extras=lost keys | Knowing me, I'd better | extras+=lost keys

  Would you like a courtesy car? | | We've got another car we can use |

  Fire and theft is 410, comprehensive is 520. | offer cover=fire and theft; offer cover=comprehensive | I'll pay for the dearer one | cover=comprehensive

  I can start it today or on Saturday. | | The later of the two | start=Saturday

  | | Would it be cheaper if I parked in a garage? |

  | | My uncle Frank had a Jaguar, lovely thing |

  | | comprehensve for my Audi A3, 7000 miles a yr | cover=comprehensive; car=Audi A3; mileage=7000

  | | I do 12,000 a year | mileage=12,000
  Noted. | | Wait, I work from home now, so more like 4,000 | mileage=4,000

  What car is it? | request car | I'm still choosing between a couple |

  Who's the main driver? | request main | I should mention I had a claim last winter | claims=true

  | | How much is it for the year, and what's the excess? | ?premium; ?excess

  | | My car is Dacia Duster, in night he stay in the parking lot of building | car=Dacia Duster; parking=car park

  | | uh it's got sixty thousand on the clock and I do like five thousand a year | mileage=five thousand

  Anything on top of the policy? | | I want someone to come out if it won't start | extras+=breakdown

  Who else will drive it? | request second | My daughter, Amara Obi | second=Amara Obi

  | | Start it tomorrow | start=tomorrow
  From tomorrow. | | Scrap the start date, the sale's been delayed | start=

  | | Does comprehensive let me drive other cars? |

  | | I'm Luis Prado, the main driver, and I've a clean record | main=Luis Prado; claims=false
  What's the make and model? | request car | Seat Ibiza | car=Seat Ibiza
  Thank you. | | What will that cost me? | ?premium

  Any add-ons? | request extras | Windscreen yes, legal expenses no | extras+=windscreen

  | | It's an old banger worth about 600 quid, I don't care about dents, but there've been break-ins round here so cover it for being stolen or torched | cover=fire and theft

  Have you claimed before? | | yep | claims=true

  | | I want windscreen and lost keys | extras+=windscreen; extras+=lost keys
  Anything else? | | Replace all that with just breakdown | extras=breakdown

  | | Main driver is Ed Shaw, named driver Pam Shaw | main=Ed Shaw; second=Pam Shaw
  Ed first, then Pam. | | Other way round, sorry | main=Pam Shaw; second=Ed Shaw

  Shall I put 8000 miles, the average? | offer mileage=8000 | Sounds about right | mileage=8000

  | | What do I have to pay myself if I crash it? | ?excess

  Where do you park at night? | | driveway | parking=driveway

  | | 3rd party from fri no claims | cover=third party; start=fri; claims=false
