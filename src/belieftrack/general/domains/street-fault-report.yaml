names: [street fault report, report_street_issue, FixMyRoad]
descriptions: [Report a problem in the street to the council, Logs road and pavement defects, highway fault reporting]
openers: [I want to report something in my street, "Hello, is this the highways department?", Something outside needs fixing, Who do I tell about a problem on the road]
asides:
  - My grandson wrote an essay on graffiti for his art course
  - Council tax went up 5 percent again
  - I voted for Councillor Webb, for what it's worth
  - It's a minor miracle I got through on the phone
  - The children are home with colds today
  - That book was heavy going, middle of the road at best
slots:
  fault:
    names: [fault_type, issue, problem]
    descriptions: [type of fault, What is wrong in the street, problem category]
    nouns: [fault, problem type]
    asks: ["What's the problem?", "What are you reporting?", "What kind of fault is it?"]
    values:
      pothole: [there's a crater in the tarmac, the road surface has caved in, a big hole took out my tyre]
      broken streetlight: [the lamp is out, the lamp post keeps flickering, it's pitch dark because the bulb's gone]
      blocked drain: [the gully's overflowing, rainwater won't go down the grate, the gutter grid is clogged with leaves]
      graffiti: [someone's spray-painted the wall, there are tags everywhere, rude words have been daubed on it]
      dumped rubbish: [there's been fly-tipping, someone's left a mattress, a heap of bin bags has been abandoned]
      fallen tree: [an oak has come down, there's a trunk lying across the way, the storm uprooted a sycamore]
      damaged sign: [the give way plate is bent, the street nameplate is hanging off, a signpost got knocked over]
    phrases: ["to report a {}", "a {} logged", "someone to see to the {}"]
    sentences: ["there's a {}", "it's about the {}", "I've spotted a {}", "the problem is a {}"]
    mentions: ["Who normally deals with a {}?", "Thanks for sorting last year's {}", "Which faults do you cover?"]
  street:
    names: [street, fault_location, road_name]
    descriptions: [street where the fault is, Location of the problem, road name]
    nouns: [fault location, street]
    asks: ["Which street is it on?", "Where is the fault?", "What road is affected?"]
    pool: street
    phrases: ["on {}", "halfway along {}", "located in {}"]
    sentences: ["it's on {}", "you'll find it in {}", "the road affected is {}", "I saw it on {}"]
    mentions: ["They resurfaced {} beautifully", "Is {} a private road?", "How exact must the location be?"]
  home:
    names: [reporter_address, home_address, contact_address]
    descriptions: [where the reporter lives, Caller's own address, home street]
    nouns: [home address, contact address]
    asks: ["Where do you live?", "What's your own address?", "Where should we write to you?"]
    pool: street
    phrases: ["letters sent to {}", "my home noted as {}", "a reply to me at {}"]
    sentences: ["I live on {}", "my own address is {}", "I'm a resident of {}", "my house is in {}"]
    mentions: ["I moved away from {} years ago", "My dentist lives on {}", "Why do you want my home address?"]
  landmark:
    names: [landmark, near, nearby_feature]
    descriptions: [nearby landmark, Something close by to help the crew find it, what it is next to]
    nouns: [landmark, nearby feature]
    asks: ["What's it near?", "Is there a landmark close by?", "What should the crew look for?"]
    examples: [post office, bus shelter, Red Lion, primary school gates, war memorial, zebra crossing, chip shop, Methodist church, railway bridge, petrol station, number 42]
    phrases: ["outside the {}", "opposite the {}", "just past the {}"]
    sentences: ["it's by the {}", "look for the {}", "it's right next to the {}", "the nearest thing is the {}"]
    mentions: ["Is the {} still there?", "I met my wife at the {}", "Would a landmark help?"]
  severity:
    names: [severity, risk_level, how_bad]
    descriptions: [how serious it is, Level of risk, severity]
    nouns: [severity, risk level]
    asks: ["How bad is it?", "How serious would you say it is?", "What's the level of risk?"]
    values:
      minor: [it's only cosmetic, it's nothing much, just a slight eyesore]
      moderate: [it's a fair nuisance but won't hurt anyone, middling I'd say, bad but not hazardous]
      dangerous: [someone's going to get killed, it's a real hazard, it's an accident waiting to happen]
    phrases: ["rated {}", "logged as {}", "classed {}"]
    sentences: ["I'd call it {}", "it looks {}", "put it down as {}", "it's definitely {}"]
    mentions: ["What do you class as {}?", "Do {} ones get a different crew?", "Who decides the severity?"]
  affects:
    names: [affected_users, affects, who_is_affected]
    descriptions: [who is affected, Road users it causes trouble for, affected groups]
    nouns: [affected groups, people affected]
    asks: ["Who does it affect?", "Who is having trouble with it?", "Which road users are hit?"]
    multiple: true
    values:
      pedestrians: [people on foot can't get by, walkers have to go round it, it trips up anyone walking]
      drivers: [cars are swerving, motorists keep hitting it, it's wrecking car suspensions]
      cyclists: [bikes have to dodge it, people pedalling past come off, it's in the way of bicycles]
      wheelchair users: [you can't get a wheelchair past, my neighbour's powerchair gets stuck, people who wheel themselves are blocked]
      buses: [the double-decker can't get through, it holds up the number 9 service, public transport is being diverted]
    phrases: ["affecting {}", "noted as a problem for {}", "with {} affected"]
    sentences: ["it's bad for {}", "{} are struggling", "it gets in the way of {}", "{} can't pass"]
    mentions: ["Is there a council forum for {}?", "The paper had a piece about {}", "Does it matter who's affected?"]
  noticed:
    names: [date_noticed, first_seen, since]
    descriptions: [when it was first seen, Date the fault was noticed, first noticed]
    nouns: [date noticed, date first seen]
    asks: ["When did you first notice it?", "What day did you see it?", "Since when has it been like that?"]
    type: date
    phrases: ["first seen {}", "noticed {}", "dated {}"]
    sentences: ["I noticed it {}", "it appeared {}", "I first saw it {}", "it started {}"]
    mentions: ["Are your crews working {}?", "There's a street party {}", "Does the date have to be exact?"]
  phone:
    names: [phone, contact_number, tel]
    descriptions: [reporter's phone number, Number for follow-up, contact phone]
    nouns: [phone number, contact number]
    asks: ["What number can we reach you on?", "May I have a phone number?", "What's your contact number?"]
    type: digits
    examples: ["07700 900114", "01632 960772", "555 0119", "07700900531", "020 7946 0088", "0113 496 0420", "555-0174", "07700 900 268", "01632960015", "0161 496 0937"]
    phrases: ["a call back on {}", "contact on {}", "with phone {}"]
    sentences: ["ring me on {}", "my number's {}", "you can get me on {}", "my mobile is {}"]
    mentions: ["Is {} your depot's line?", "I tried {} and nobody answered", "Will you share my number?"]
  reported:
    names: [reported_before, is_repeat, previously_reported]
    descriptions: [whether they reported it before, True for a repeat report, already reported]
    nouns: [repeat report flag, earlier report]
    asks: ["Have you reported it before?", "Is this a repeat report?", "Have you already told us about this?"]
    type: boolean
    values:
      "true": [I've reported it already, this is my third call about it, I told you weeks ago, it's not the first time I've raised it, nobody acted on my last report, I'm chasing my earlier complaint]
      "false": [I haven't reported it before, this is the first you'll have heard from me, I've never rung about it, it's a new report, I kept meaning to call and never did, I've said nothing until now]
    mentions: ["Has anyone else reported it?", "Do repeat reports go faster?", "Where are old reports kept?"]
requests:
  repair_time:
    descriptions: [when it will be fixed, expected repair time]
    questions: ["When will it be fixed?", "How soon can someone come?", "How long do repairs take?", "When will a crew be out?"]
  reference:
    descriptions: [report reference, case number]
    questions: ["Do I get a reference?", "What's the case number?", "Is there a number to quote?", "Can I have the report ID?"]
dialogues: |
  | | There's a pothole on Mill Lane outside the library | fault=pothole; street=Mill Lane; landmark=library

  | | I live on Ash Grove but the problem's on Station Road | home=Ash Grove; street=Station Road

  What are you reporting? | request fault | Somebody's left an old sofa and a fridge on the verge | fault=dumped rubbish

  How bad is it? | | A child is going to get seriously hurt | severity=dangerous

  | | It's in Cromwell Street | street=Cromwell Street
  Cromwell Street, thank you. | inform street=Cromwell Street | I've just looked at the map and it's really Fairfax Street | street=Fairfax Street

  | | I spotted it on Monday, or no, it was Sunday | noticed=Sunday

  | | It's not a pothole, the water just won't go down the grate | fault=blocked drain

  How serious would you say it is? | request severity | Well, I wouldn't call it minor |

  What's the level of risk? | | Put whatever you like, I've no view | severity=dontcare

  | | It's a damaged sign, and any severity rating is fine by me | fault=damaged sign; severity=dontcare

  Where do you live? | request home | 9 Tanner's Row | home=9 Tanner's Row

  May I have a phone number? | | 07700 900643 | phone=07700 900643

  Have you reported it before? | request reported | Twice, and nothing's been done | reported=true

  Is this a repeat report? | | No, I only saw it yesterday | reported=false; noticed=yesterday

  So it's graffiti? | confirm fault=graffiti | Yes, all over the underpass | fault=graffiti; landmark=underpass

  | | My number is 01632 960204 | phone=01632 960204
  I have 01632 960204. Correct? | confirm phone=01632 960204 | No, that's my old one | phone=

  Is it on Park Avenue? | confirm street=Park Avenue | It isn't |

  From what you say I'd log it as moderate. | offer severity=moderate | Sounds fair | severity=moderate

  Shall I note that buses are affected? | offer affects=buses | None run down there |

  I have a Church Street and a Church Walk. | | The second of those | street=Church Walk

  Is it nearer the surgery or the playground? | offer landmark=surgery; offer landmark=playground | The one with the swings | landmark=playground

  | | If it were a fallen tree, would that be you or the parks people? |

  | | Sorry about the noise, Derek's drilling in the loft |

  | | streetlite brokn on Hazel Cresent since tusday | fault=broken streetlight; street=Hazel Cresent; noticed=tusday

  | | It's a problem for cyclists and drivers | affects+=cyclists; affects+=drivers
  I've noted both. | | To be fair cars manage fine, take them off | affects-=drivers

  Who does it affect? | request affects | Anyone on foot | affects+=pedestrians
  Anyone else? | | My husband can't get his wheelchair round it | affects+=wheelchair users

  | | It's holding up buses and cars | affects+=buses; affects+=drivers
  Buses and drivers. | | Wait, it's on the cycle path, so really it's only people on bikes | affects=cyclists

  | | It's beside the launderette | landmark=launderette
  Beside the launderette. | | Leave the launderette out, I may be muddling it | landmark=

  | | I'm at 31 Quarry Hill, that's my home | home=31 Quarry Hill
  Thank you. | | I'd rather you deleted my address | home=

  When did you first notice it? | request noticed | I honestly couldn't tell you |

  Which street is it on? | | It's right opposite the fire station | landmark=fire station

  | | Big tree is fall down in Beacon Road, the cars cannot to pass | fault=fallen tree; street=Beacon Road; affects+=drivers

  | | hiya yeah so the um the lamp's gone out again on Weir Close and I did ring about it already | fault=broken streetlight; street=Weir Close; reported=true

  That's been logged. | | Do I get a reference, and when will it be fixed? | ?reference; ?repair_time

  | | Kids have been at the wall with spray cans. It's only an eyesore, nothing serious | fault=graffiti; severity=minor

  Where is the fault? | request street | Dock Road, round the corner from my place on Chandler Way | street=Dock Road; home=Chandler Way

  | | Can I claim for my car if a pothole ever damages it? |

  | | This is my first time reporting it. Call me on 555 0136 if you can't find it | reported=false; phone=555 0136

  | | I've lived on Laurel Drive for forty years and it used to be lovely, they swept it every week, and now there's a hole in the tarmac you could bath a dog in | home=Laurel Drive; street=Laurel Drive; fault=pothole

  | | flytipping, canal st, by the lock | fault=dumped rubbish; street=canal st; landmark=lock

  Is it affecting pedestrians, cyclists or drivers? | | Everyone but the drivers | affects+=pedestrians; affects+=cyclists

  | | I'd say it's moderate | severity=moderate
  Logged as moderate. | inform severity=moderate | A moped's just come off on it. Make that dangerous | severity=dangerous

  A blocked drain, first seen on 2 May? | confirm fault=blocked drain; confirm noticed=2 May | The drain, yes, but it was 12 May | fault=blocked drain; noticed=12 May

  Have you already told us about this? | request reported | My wife may have, I'd have to ask |

  | | A lorry has flattened the no entry sign. How soon can someone come? | fault=damaged sign; ?repair_time
