names: [navigation, plan_route, SatNav]
descriptions: [Plan a driving route, Sets the car's destination and route options, in-car directions]
openers: [I need directions, Start the sat nav, "Hey car, plan a route", Help me find my way]
asides:
  - This job is taking its toll on me
  - I spend my life as a taxi, ferrying kids about
  - That idiot in the blue van just cut me up
  - Alan did this trip in 3 hours once, or so he says
  - She was always the shortest in her class
  - I've spilled coffee on the seat again
slots:
  destination:
    names: [destination, dest, going_to]
    descriptions: [where to drive to, End point of the route, destination]
    nouns: [destination, end point]
    asks: ["Where to?", "Where are you heading?", "What's your destination?"]
    examples: [Heathrow Terminal 5, 14 Orchard Lane, Royal Infirmary, Brighton, IKEA Croydon, Lake Windermere, Central Station, Maple Street School, Edinburgh Zoo, Dover, Riverside Retail Park, 220 King Street]
    phrases: ["directions to {}", "a route to {}", "ending at {}"]
    sentences: ["take me to {}", "navigate to {}", "we're bound for {}", "I need to get to {}"]
    mentions: ["Have we ever driven to {}?", "I hear {} has changed a lot", "Can I save a destination?"]
  via:
    names: [via, waypoint, pass_through]
    descriptions: [place to pass on the way, Intermediate point on the route, waypoint]
    nouns: [waypoint, via point]
    asks: ["Anywhere to pass through on the way?", "Which way do you want to go via?", "What's the waypoint?"]
    pool: city
    phrases: ["via {}", "by way of {}", "passing through {}"]
    sentences: ["go through {}", "swing by {} first", "we have to call in at {} en route", "route me past {}"]
    mentions: ["We broke down in {} once", "Has {} got a bypass now?", "How many waypoints can it take?"]
  route:
    names: [route_type, route_preference, routing]
    descriptions: [kind of route, What to optimise the route for, route preference]
    nouns: [route type, kind of route]
    asks: ["What kind of route?", "Which route type do you prefer?", "What should I plan the route for?"]
    values:
      fastest: [the quickest way, I'm running late, whatever takes least time]
      shortest: [the fewest miles, keep the mileage down, the least distance]
      scenic: [the prettiest way, I want nice views, let's see some countryside]
      fuel saving: [the most economical way, use as little petrol as possible, the eco option]
    phrases: ["the {} route", "by the {} way", "on {} routing"]
    sentences: ["take the {} route", "I'd prefer the {} one", "pick the {} option", "plan it as {}"]
    mentions: ["How different is the {} route?", "Dad always took the {} way", "Which route type is the default?"]
  avoid:
    names: [avoid, avoidances, exclude_roads]
    descriptions: [things to avoid, Road types to keep off, route exclusions]
    nouns: [avoidances, things to avoid]
    asks: ["Anything to avoid?", "What should I keep you away from?", "Which kinds of road shall I leave out?"]
    multiple: true
    values:
      tolls: [I'm not paying to use a road, free roads only, no turnpikes]
      motorways: [keep off the highway, I'm scared of the freeway, no M roads]
      ferries: [no boats, I get seasick so stay on land, I won't put the car on a ship]
      narrow lanes: [no single-track roads, the caravan needs wide roads, nothing where two cars can't pass]
      city centres: [stay out of downtown, skirt round the middle of towns, keep to the ring roads]
      tunnels: [nothing underground, I panic driving under rivers, keep me above ground]
    phrases: ["avoiding {}", "without {}", "clear of {}"]
    sentences: ["avoid {}", "stay off {}", "I can't face {}", "route around {}"]
    mentions: ["Are there many {} in Wales?", "My instructor loved {}", "Does avoiding things add much time?"]
  voice:
    names: [voice_guidance, guidance, voiceMode]
    descriptions: [how much the voice says, Spoken guidance level, voice setting]
    nouns: [voice guidance, voice setting]
    asks: ["How much should I say?", "What level of voice guidance?", "How do you want the spoken directions?"]
    values:
      every turn: [talk me through all of it, call out each junction, give me complete spoken directions]
      alerts only: [only speak up for hazards, just warn me about cameras and jams, speak only if there's trouble]
      muted: [don't talk at all, total silence please, I'll just watch the screen]
    phrases: ["with the voice on {}", "guidance set to {}", "speech on {}"]
    sentences: ["set the voice to {}", "guidance should be {}", "I like it on {}", "put speech on {}"]
    mentions: ["Why was it on {} yesterday?", "What do I hear on {}?", "Can the voice have another accent?"]
  depart:
    names: [depart_at, leave_time, departure]
    descriptions: [when the drive starts, Time of leaving, departure time]
    nouns: [departure time, leaving time]
    asks: ["When are you leaving?", "What time will you set out?", "When do you hit the road?"]
    type: time
    phrases: ["leaving at {}", "setting out at {}", "with a {} departure"]
    sentences: ["we leave at {}", "I'm pulling out at {}", "we'll be on the road at {}", "I can get away at {}"]
    mentions: ["Is {} still rush hour?", "Yesterday I didn't get away until {}", "Does the departure time affect the route?"]
  arrive:
    names: [arrive_by, arrival_time, deadline]
    descriptions: [when to arrive, Time the driver must be there, target arrival]
    nouns: [arrival time, arrival deadline]
    asks: ["When do you need to be there?", "By what time must you arrive?", "What arrival time are you aiming for?"]
    type: time
    phrases: ["arriving by {}", "to be there at {}", "getting in before {}"]
    sentences: ["I must be there by {}", "they expect us at {}", "get me there for {}", "we're due at {}"]
    mentions: ["Last time we rolled up at {}", "Is parking free after {}?", "Can I share my arrival time?"]
  trailer:
    names: [towing, has_trailer, trailerAttached]
    descriptions: [whether the car is towing, True if a trailer is attached, towing mode]
    nouns: [towing mode, trailer setting]
    asks: ["Are you towing?", "Is a trailer attached?", "Have you got anything hitched on?"]
    type: boolean
    values:
      "true": [I'm towing, the caravan's on the back, we've got the horsebox hitched, I'm pulling a boat, turn trailer mode on, I haven't unhooked the trailer]
      "false": [I'm not towing, it's just the car, we left the caravan at home, nothing's hitched, no trailer today, the tow bar's empty]
    mentions: ["What's the limit when towing?", "We're thinking of buying a caravan", "What does trailer mode change?"]
requests:
  distance:
    descriptions: [length of the route, miles to go]
    questions: ["How far is it?", "How many miles is that?", "What's the distance?", "Is it a long way?"]
  traffic:
    descriptions: [traffic on the route, current delays]
    questions: ["How's the traffic?", "Any hold-ups?", "Are the roads clear?", "Is there a jam ahead?"]
dialogues: |
  | | Take me to Gatwick the quickest way | destination=Gatwick; route=fastest

  | | We're going to Penzance through Exeter | destination=Penzance; via=Exeter

  | | I'm leaving at 7 and have to be there by 9:30 | depart=7; arrive=9:30

  Anything to avoid? | request avoid | I've no cash or card on me, so nothing I'd have to pay to drive on | avoid+=tolls

  | | Directions to the town hall | destination=town hall
  Route ready. | | Change of plan, go to St Luke's Hospital | destination=St Luke's Hospital

  | | Go to 18, no, 80 Victoria Road | destination=80 Victoria Road

  | | I don't want the fastest, give me the one with the views | route=scenic

  What kind of route? | | Not the scenic one, that's all I ask |

  Which route type do you prefer? | request route | You pick | route=dontcare

  | | Get me to Ludlow, it doesn't matter when I arrive | destination=Ludlow; arrive=dontcare

  Where to? | request destination | Costco | destination=Costco

  When do you need to be there? | | Ten past three | arrive=Ten past three

  Are you towing? | request trailer | Got the caravan behind us | trailer=true

  Is a trailer attached? | | Not today | trailer=false

  Going via Carlisle, correct? | confirm via=Carlisle | Aye | via=Carlisle

  | | Head for Bath Road | destination=Bath Road
  Bath Road, is that it? | confirm destination=Bath Road | No | destination=

  Did you ask for the voice muted? | | No I did not |

  I can take you through Stamford to miss the queue. | offer via=Stamford | Anything beats sitting here, do it | via=Stamford

  You could leave at 5 am to beat the rush. | offer depart=5 am | I'm not getting up in the dark |

  I found Asda Eastgate, 2 miles away, and Asda Longwell, 6 miles away. | offer destination=Asda Eastgate; offer destination=Asda Longwell | The nearer one | destination=Asda Eastgate

  There's a fastest, a shortest and a fuel saving route. | | Number three | route=fuel saving

  | | Do the tunnels have phone signal? |

  | | Kids, stop it! We are not going to Disneyland |

  | | navigte to Sheffeild avoid moterways | destination=Sheffeild; avoid+=motorways

  | | No tolls and no ferries | avoid+=tolls; avoid+=ferries
  That adds four hours. | | Ouch. Tolls are OK then | avoid-=tolls

  | | Keep me off the motorway | avoid+=motorways
  Avoiding motorways. | inform avoid=motorways | And out of town centres | avoid+=city centres
  Recalculating. | | Actually clear those, the only thing to avoid is tunnels | avoid=tunnels

  | | Avoid tunnels | avoid+=tunnels
  There aren't any on this route. | | Then avoid single-track roads instead | avoid-=tunnels; avoid+=narrow lanes

  | | To Aberdeen by way of Dundee | destination=Aberdeen; via=Dundee
  Route set. | | We don't need to stop in Dundee any more | via=

  | | I have to arrive by 6 pm | arrive=6 pm
  That'll be tight. | | Delete the arrival time, they'll wait | arrive=

  When are you leaving? | request depart | No clue yet, she's still packing |

  Where are you heading? | | First, can you stop talking? The baby's just dropped off | voice=muted

  | | Please bring me to Polish embassy, with most few kilometres | destination=Polish embassy; route=shortest

  | | uh navigate to the the cricket ground and um only tell me about cameras and stuff | destination=cricket ground; voice=alerts only

  | | How far is it, and are there any hold-ups? | ?distance; ?traffic

  How much should I say? | request voice | I don't know the area, so tell me each junction | voice=every turn

  | | Stop off in Oxford, but we're ending up in Swindon | via=Oxford; destination=Swindon
  Done. | | Make the stop Abingdon | via=Abingdon

  | | Would we get there sooner if we left at 4? |

  | | I've got the horsebox on, so stick to wide roads | trailer=true; avoid+=narrow lanes

  | | They want us there at 1 pm, and we can't get away before 11:15, so leave then | arrive=1 pm; depart=11:15

  | | We did Tenby last year and it poured, and Maureen fancies a change, so it's Barmouth this time, and use as little diesel as you can | destination=Barmouth; route=fuel saving

  | | o2 arena by 7pm no trailer | destination=o2 arena; arrive=7pm; trailer=false

  This route has tolls, ferries and tunnels. Avoid any of them? | | All but the tunnels | avoid+=tolls; avoid+=ferries

  Towing mode is still on from last time. Keep it? | confirm trailer=true | I dropped the trailer off yesterday | trailer=false

  Leaving at 8:15 for Chester? | confirm depart=8:15; confirm destination=Chester | Exactly. What's the traffic like? | depart=8:15; destination=Chester; ?traffic

  What time will you set out? | | Half two | depart=Half two
  What level of voice guidance? | request voice | Not fussed | voice=dontcare
