names: [plumber call-out, plumbing_job, DispatchPlumber]
descriptions: [Send a plumber to a home, Logs plumbing faults and schedules a visit, Dispatch intake for a plumbing firm]
openers: [I need a plumber, "Hello, do you do call-outs?", Something's up with the plumbing, can you send someone round]
asides:
  - My father-in-law Ron reckons he could fix anything
  - We only moved in 8 months ago
  - There was a leak to the press about the water company
  - I'm just in the garden hanging out washing
  - The roadworks on Bridge Street are finally done
  - Your van passed me on Thursday
slots:
  problem:
    names: [problem, fault_type, jobCategory]
    descriptions: [what is wrong, Type of plumbing fault, Category of the job]
    nouns: [problem, fault]
    asks: ["What's the trouble?", "What seems to be wrong?", "What kind of fault is it?"]
    values:
      leak: [something keeps dripping, water's seeping out of a joint]
      blockage: [it won't drain, everything's clogged and backing up]
      no hot water: [it only runs cold, the water never warms up]
      low pressure: [it comes out as a trickle, the flow is really feeble]
      burst pipe: [a pipe has split wide open, the frost cracked a pipe and it's gushing]
    phrases: ["help with the {} problem", "someone for the {} issue", "a {} repair"]
    sentences: ["the problem is {}", "log it as {}", "we've got a {} situation", "I'm reporting {}"]
    mentions: ["Is {} usually covered by insurance?", "Next door had the {} problem last year", "What tends to cause {}?"]
  rooms:
    names: [rooms, affected_areas, faultLocations]
    descriptions: [rooms affected, Where in the house the fault is, Areas the plumber must look at]
    nouns: [rooms, affected areas]
    asks: ["Which rooms are affected?", "Where in the house is it?", "Where should the plumber look?"]
    multiple: true
    values:
      kitchen: [it's where we cook, it's by the dishwasher]
      bathroom: [it's in the room with the tub, it's by the shower]
      utility room: [it's in the laundry, it's where the washer and dryer live]
      basement: [it's down in the cellar, it's on the floor below ground]
      loft: [it's up in the attic, it's right under the roof]
    phrases: ["in the {}", "a look at the {}", "the {} checked"]
    sentences: ["it's in the {}", "the {} is affected", "he needs to see the {}", "we have it in the {}"]
    mentions: ["We just painted the {}", "Do you refit a whole {}?", "The signal's poor in the {}"]
  urgency:
    names: [urgency, priority, responseLevel]
    descriptions: [how soon help is needed, Priority of the call-out, Response tier]
    nouns: [priority, urgency]
    asks: ["How urgent is it?", "How quickly do you need us?", "What priority shall I give it?"]
    values:
      emergency: [get someone here this minute, it cannot wait even an hour]
      same day: [any time before tonight, it needs doing today but not instantly]
      routine: [there's no rush, next week is soon enough]
    phrases: ["as {} priority", "the {} service", "on the {} list"]
    sentences: ["mark it {}", "I need your {} service", "treat it as {}", "{} priority is right"]
    mentions: ["What counts as {}?", "Is the {} rate higher?", "Do you offer {} visits at weekends?"]
  address:
    names: [address, job_address, siteStreet]
    descriptions: [where the plumber should go, Street of the property, Job site address]
    nouns: [address, street]
    asks: ["What's the address?", "Where are we coming to?", "Which street is the property on?"]
    pool: street
    phrases: ["at {}", "sent to {}", "out to {}"]
    sentences: ["we're on {}", "the house is at {}", "come to {}", "I live at {}"]
    mentions: ["We used to live on {}", "Is your depot on {}?", "He may find {} closed"]
  contact:
    names: [contact, on_site_contact, accessPerson]
    descriptions: [who will let the plumber in, Person at the property, On-site contact name]
    nouns: [contact, person on site]
    asks: ["Who'll be there to let us in?", "Who do we ask for at the door?", "Who's the contact on site?"]
    pool: person
    phrases: ["with {} letting you in", "with {} on site", "to be met by {}"]
    sentences: ["{} will answer the door", "ask for {} when you arrive", "{} has the keys", "{} will be home"]
    mentions: ["{} fitted it originally", "Is {} one of your plumbers?", "{} over the road used you"]
  payer:
    names: [payer, bill_to, invoiceName]
    descriptions: [who pays, Name for the invoice, Person to be billed]
    nouns: [name on the invoice, bill payer]
    asks: ["Who's paying?", "Who do we invoice?", "Whose name goes on the bill?"]
    pool: person
    phrases: ["billed to {}", "invoiced to {}", "at the expense of {}"]
    sentences: ["send the bill to {}", "{} is paying", "make the invoice out to {}", "{} will settle up"]
    mentions: ["{} owned the house before", "{} said you were reasonable", "Does {} do your accounts?"]
  water_off:
    names: [water_off, supply_isolated, mainsShutOff]
    descriptions: [whether the mains is turned off, True once the supply has been shut, Water isolated at the stopcock]
    nouns: [stopcock, mains shut-off]
    asks: ["Is the water turned off?", "Have you shut the mains?", "Is the stopcock closed?"]
    type: boolean
    values:
      "true": [I've turned the water off, the stopcock is closed, we shut the main valve, the supply isn't on any more, I killed the mains, we've isolated it]
      "false": [the water's still on, I can't find the stopcock, the valve won't budge, I haven't shut anything off, the mains is live, we've left the supply running]
    mentions: ["Where would a stopcock usually be?", "Should I turn the water off?", "Which way does the valve turn?"]
  time:
    names: [time, arrival_time, visitAt]
    descriptions: [when the plumber should arrive, Preferred arrival time, Time of the visit]
    nouns: [arrival time, time]
    asks: ["What time should he come?", "When will someone be in?", "Which arrival time do you want?"]
    type: time
    phrases: ["arriving at {}", "here for {}", "at about {}"]
    sentences: ["have him come at {}", "knock at {}", "{} is good for the visit", "aim for {}"]
    mentions: ["I first spotted it at {}", "Does the night rate start at {}?", "The heating comes on at {}"]
requests:
  callout_fee:
    descriptions: [call-out charge, Fee for attending]
    questions: ["What's the call-out charge?", "How much just to come out?", "Is there a fee for turning up?", "What's your minimum charge?"]
  guarantee:
    descriptions: [guarantee on the work, Warranty terms]
    questions: ["Is the work guaranteed?", "What if it goes again?", "Do you give a warranty?", "How long is the repair covered?"]
dialogues: |
  | | PIPE HAS BURST IN THE ATTIC GET SOMEONE HERE NOW | problem=burst pipe; rooms+=loft; urgency=emergency
  Is the water off? | request water_off | I CANT FIND THE TAP | water_off=false
  Address? | request address | 14 Larch Close | address=14 Larch Close

  | | My tenant Amy Chu will let you in but bill me, Gordon Platt | contact=Amy Chu; payer=Gordon Platt

  | | Kitchen sink won't drain. No hurry, we're using a bucket | rooms+=kitchen; problem=blockage; urgency=routine

  What's wrong? | | Geyser is giving only cold water since morning | problem=no hot water

  What time? | request time | I work from home, whenever | time=dontcare

  | | we're at 22 sorry 32 Orchard Road | address=32 Orchard Road

  He can be there at 8am or 1pm. | offer time=8am; offer time=1pm | after lunch one | time=1pm

  | | It's the bathroom and the basement | rooms+=bathroom; rooms+=basement
  Two areas, okay. | | Just looked, the cellar's fine, that was the dog's bowl | rooms-=basement

  | | If I called it an emergency what would you charge to come out? | ?callout_fee

  So it's a leak? | confirm problem=leak | Nothing's leaking, it just barely dribbles out the taps | problem=low pressure

  Is the mains still on? | | No, I shut it straight away | water_off=true

  Who's paying? | request payer | Me and the landlord are still arguing about that |

  | | Invoice Sandra Mills | payer=Sandra Mills
  Bill to Sandra Mills? | confirm payer=Sandra Mills | Actually no | payer=

  Who will let us in? | | It's on Tanner Street | address=Tanner Street

  | | leek in the utilty room | problem=leak; rooms+=utility room

  | | Sorry, I'm eating in the kitchen, excuse the crunching |

  I can upgrade you to same day. | offer urgency=same day | Oh please do | urgency=same day

  Would 7:30 be OK? | offer time=7:30 | That's the school run, no good |

  | | Come at 3 | time=3
  3 it is. | | Better say 5, I won't be back. Is your work guaranteed by the way | time=5; ?guarantee

  | | Don't send the bill to Keith Burrows, whatever he told you |

  Who'll be at the property? | request contact | Femi Adeyemi | contact=Femi Adeyemi
  And who do we invoice? | request payer | Him as well | payer=Femi Adeyemi

  | | Check the loft | rooms+=loft
  Will do. | | Tell a lie, it's coming from the bathroom, not up there | rooms-=loft; rooms+=bathroom

  | | Time makes no odds so long as it's today | time=dontcare; urgency=same day

  You're at 5 Quarry Hill? | confirm address=5 Quarry Hill | That's the one | address=5 Quarry Hill

  | | Ask for Lena Voss at the door | contact=Lena Voss
  Okay. | | She's been called away, take her off and I'll find somebody | contact=

  Emergency is £150 and routine is £60. | | I can live with it for the sixty quid one | urgency=routine

  | | yeah so I noticed the dripping about six and I've closed the valve could he come at ten | problem=leak; water_off=true; time=ten

  Is it a burst pipe? | confirm problem=burst pipe | Don't think so, no |

  | | Can wet wipes cause a blockage? Asking for a friend |

  | | Bathroom has a clog | rooms+=bathroom; problem=blockage
  Anywhere else? | | Laundry too, now you mention it | rooms+=utility room
