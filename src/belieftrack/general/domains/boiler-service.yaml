names: [boiler service, heating_engineer, boiler booking]
descriptions: [Book a heating engineer, Arrange a boiler service or repair]
openers: [I'm calling about my boiler, "Can I get an engineer out?", It's about the heating system, "Hello, I had a letter from you"]
asides:
  - I've just put some oil in the frying pan so be quick
  - The atmosphere at the match on Saturday was electric
  - My loft insulation was done by a man called Clive
  - Sorry about the noise from the telly
  - We've lived here 18 years
  - I couldn't see the wood for the trees on your website
slots:
  visit:
    names: [visit_type, job, service]
    descriptions: [type of visit, What the engineer is coming for, job type]
    nouns: [visit type, type of job]
    asks: ["What's the visit for?", "What type of job is it?", "What do you need the engineer to do?"]
    values:
      annual service: [it's due its yearly once-over, it needs servicing, time for the routine maintenance]
      repair: [it needs fixing, it's broken down, I want it mended]
      safety check: [I need a landlord's certificate, I want to be sure it's safe, it needs a CP12]
      replacement: [I want a new boiler, it's time to swap it for a new one, rip it out and fit another]
    phrases: ["the {}", "a visit for the {}", "an engineer for the {}"]
    sentences: ["book the {}", "I'm ringing to arrange the {}", "the job is the {}", "it's for the {}"]
    mentions: ["What does the {} involve?", "My neighbour was pleased with her {}", "What visit types are there?"]
  fuel:
    names: [fuel, fuel_type, energySource]
    descriptions: [boiler fuel, What the boiler runs on, fuel type]
    nouns: [fuel, fuel type]
    asks: ["What does it run on?", "Which fuel is it?", "What powers the boiler?"]
    values:
      gas: [it burns methane from the mains, it's gas-fired, it's on the same piped supply as the hob flame]
      oil: [it burns kerosene, it's oil-fired, a tanker delivers the kerosene]
      electric: [it runs on electricity, it's wired in and burns nothing, it works off the power supply alone]
      wood: [it burns logs, it takes pellets, it's a biomass one]
    phrases: ["for my {} boiler", "on our {} system", "for the {} boiler"]
    sentences: ["the fuel is {}", "ours is the {} kind", "we're on {}", "it's {}"]
    mentions: ["Is {} being phased out?", "My parents' one was {}", "Which fuel is cheapest these days?"]
  symptoms:
    names: [symptoms, faults, problems]
    descriptions: [faults reported, What the boiler is doing wrong, symptoms]
    nouns: [symptoms, faults]
    asks: ["What's it doing wrong?", "Have you noticed any faults?", "What are the symptoms?"]
    multiple: true
    values:
      no heating: [the radiators are stone cold, the house won't warm up, the rads never come on]
      no hot water: [the shower runs freezing, the taps only run cold, I'm boiling kettles for a bath]
      leak: [it's dripping, there's a puddle under it, water is seeping out]
      noise: [it keeps banging, it whistles and gurgles, it's terribly noisy]
      low pressure: [the gauge is near zero, the pressure keeps dropping, the needle is under one bar]
    phrases: ["because of the {} problem", "for the {} fault", "with {} noted"]
    sentences: ["the trouble is {}", "note down {}", "we've got the {} problem", "one symptom is {}"]
    mentions: ["What usually causes {}?", "The manual has a page on {}", "Should I keep a diary of the faults?"]
  plan:
    names: [has_cover, on_plan, coverPlan]
    descriptions: [whether they have a cover plan, True if on a care plan, plan member]
    nouns: [cover plan, care plan]
    asks: ["Are you on our cover plan?", "Do you have boiler cover?", "Are you a plan member?"]
    type: boolean
    values:
      "true": [I'm on the care plan, I pay you monthly for cover, it's included in my plan, I'm a member, my cover hasn't lapsed, I renewed the policy last week]
      "false": [I don't have cover, I'm not on any plan, I cancelled the plan, my cover ran out, I'll be paying as I go, I never signed up]
    mentions: ["What does the plan include?", "Is cover worth having?", "How do people join the plan?"]
  make:
    names: [brand, make, manufacturer]
    descriptions: [boiler brand, Who made the boiler, make of boiler]
    nouns: [make, brand]
    asks: ["What make is it?", "Which brand is on the front?", "Who's the manufacturer?"]
    examples: [Worcester Bosch, Vaillant, Baxi, Ideal, Glow-worm, Potterton, Viessmann, Grant, Alpha, Ferroli, Navien]
    phrases: ["for my {}", "on our old {}", "for one made by {}"]
    sentences: ["the make is {}", "it says {} on it", "it's made by {}", "the badge reads {}"]
    mentions: ["Is {} a reliable brand?", "My son fits kitchens near the {} factory", "Where is the make printed?"]
  code:
    names: [error_code, fault_code, displayCode]
    descriptions: [error code shown, Code on the display, fault code]
    nouns: [error code, code]
    asks: ["What code is on the display?", "Is it showing an error code?", "Can you read me the fault code?"]
    examples: [F22, E119, EA, F75, L2, E133, A01, F28, C6, E168, F1]
    phrases: ["with error {}", "showing {}", "for fault code {}"]
    sentences: ["the screen says {}", "it's flashing {}", "I'm getting error {}", "the code is {}"]
    mentions: ["A forum said {} is the bad one", "Does every model have a code {}?", "Where would the code appear?"]
  earliest:
    names: [earliest_time, from_time, window_start]
    descriptions: [earliest arrival time, Start of the arrival window, available from]
    nouns: [earliest time, window start]
    asks: ["From what time are you in?", "What's the earliest we can come?", "When does your window begin?"]
    type: time
    phrases: ["after {}", "no earlier than {}", "from {} onwards"]
    sentences: ["I'm home from {}", "don't come before {}", "I get back at {}", "the earliest is {}"]
    mentions: ["The timer clicks on at {}", "Do your phones open at {}?", "Will he stick to the earliest time?"]
  latest:
    names: [latest_time, until_time, window_end]
    descriptions: [latest arrival time, End of the arrival window, available until]
    nouns: [latest time, window end]
    asks: ["Until when are you in?", "What's the latest we can come?", "When does your window close?"]
    type: time
    phrases: ["before {}", "no later than {}", "up until {}"]
    sentences: ["I go out at {}", "he has to come by {}", "I'm only in till {}", "the latest is {}"]
    mentions: ["It's dark by {} now", "Is it overtime after {}?", "What if he misses the latest time?"]
requests:
  charge:
    descriptions: [charge for the visit, cost]
    questions: ["What's the charge?", "How much will I pay?", "What does the visit cost?", "What's it going to come to?"]
  engineer:
    descriptions: [engineer's name, who is coming]
    questions: ["Who will you be sending?", "What's the engineer called?", "Which engineer is it?", "Who should I expect?"]
dialogues: |
  | | My gas boiler is due its annual service | fuel=gas; visit=annual service
  What make is it? | request make | A Vaillant | make=Vaillant

  | | I'm in between 10 and 2 | earliest=10; latest=2

  What's it doing wrong? | | The radiators are cold and so is the shower | symptoms+=no heating; symptoms+=no hot water

  Are you on our cover plan? | request plan | I let it lapse | plan=false

  | | baxi flashing E119 needs fixing | make=baxi; code=E119; visit=repair

  What's the earliest we can come? | | As early as you like | earliest=dontcare

  | | Is an electric boiler cheaper to run than oil? |

  Can you read me the fault code? | request code | F27, no, that's a 2, F22 | code=F22

  | | I'd like a repair | visit=repair
  Parts for that model are hard to get. | | Then let's have a new one put in | visit=replacement

  | | It's dripping and making a banging sound | symptoms+=leak; symptoms+=noise
  A leak and a noise. | inform symptoms=leak; inform symptoms=noise | The banging turns out to be next door's builders, so ignore that | symptoms-=noise

  Which fuel is it? | | We have kerosene delivered | fuel=oil

  | | I'm a landlord and need the certificate for my tenants | visit=safety check

  Could he come as early as 7:30? | offer earliest=7:30 | I'm up with the baby anyway, so fine | earliest=7:30

  Have you thought about a replacement? | offer visit=replacement | There's years left in this one |

  | | It's a Potterton | make=Potterton
  Potterton, did you say? | confirm make=Potterton | No, sorry, that was the old house | make=

  Which brand is on the front? | | I'd have to get the ladder out, I'll tell you later |

  | | Sorry, there's a lot of noise here, I'm getting the oil changed on the car |

  | | Boiler is not giving the warm water and pressure arrow is very down | symptoms+=no hot water; symptoms+=low pressure

  Until when are you in? | request latest | 5 pm | latest=5 pm
  Thank you. | | Who'll be coming? | ?engineer

  Is it showing an error code? | request code | I'm on the care plan, if that helps | plan=true

  | | It's not gas, it runs on wood pellets | fuel=wood

  We can do a safety check or the full annual service. | offer visit=safety check; offer visit=annual service | The fuller one. What's the charge? | visit=annual service; ?charge

  | | anual servise for an elecrtic boiler | visit=annual service; fuel=electric

  | | He can come as late as he wants, just not before noon | latest=dontcare; earliest=noon

  Do you have boiler cover? | | I do | plan=true

  So it's leaking? | confirm symptoms=leak | No, it's bone dry |

  | | i go out at uh four and i won't be back from the gym till half nine in the morning so between those | latest=four; earliest=half nine

  | | The display says L2 | code=L2
  L2, thanks. | | It's gone blank now, so wipe that code off the job | code=

  | | What would I do if it ever sprang a leak? |

  It's an oil boiler, according to our records. | confirm fuel=oil | That's still the case | fuel=oil

  | | Any time up to 3 | latest=3
  Up to 3. | inform latest=3 | I can stretch that to 4:30 | latest=4:30

  What are the symptoms? | request symptoms | It whistles like a kettle | symptoms+=noise
  Anything else? | | Now you mention it, there's a puddle underneath | symptoms+=leak

  | | My brother Alan has a Viessmann and never stops going on about it |

  | | We came back from my daughter's and the house was like a fridge, not one radiator warm, and I've paid into your plan since 2011 so I'd like it mended | symptoms+=no heating; plan=true; visit=repair

  The window can open at 8 or at 1. | | The afternoon one | earliest=1

  | | Ideal would be after 11. The boiler's a Glow-worm | earliest=11; make=Glow-worm

  What type of job is it? | | Definitely not a replacement |

  | | no cover, how much? | plan=false; ?charge

  | | We've no heating | symptoms+=no heating
  No heating, noted. | | I got that backwards. The heating's fine, it's the hot water that's gone | symptoms-=no heating; symptoms+=no hot water

  Shall I book it as a repair? | | If you would | visit=repair

  What powers the boiler? | request fuel | gas | fuel=gas

  | | Not before 9 please | earliest=9
  From 9. | | Remove the 9, I need to check with my wife | earliest=

  Might he come as late as 8 pm? | offer latest=8 pm | That's the children's bedtime |

  | | It's a Worcester Bosch showing EA and the pressure keeps falling | make=Worcester Bosch; code=EA; symptoms+=low pressure

  Are you a plan member? | | I'm not sure, my husband deals with all that |
