names: [boat hire, boat_rental, marina bookings]
descriptions: [Hire a boat for a few hours, Rent boats from the marina]
openers: [We'd like to take a boat out, Do you rent boats, "Ahoy, can I make a booking?", We fancy an afternoon on the water]
asides:
  - I'm a complete beginner at these chat things
  - It's much cooler today than yesterday
  - The kids have been rowing with each other since 7
  - My uncle Bernard was in the navy
  - I think he was just fishing for compliments
  - My wife's an expert on medieval pottery
slots:
  boat:
    names: [boat_type, boat, vessel]
    descriptions: [type of boat, Which craft to hire, kind of vessel]
    nouns: [boat, boat type]
    asks: ["What kind of boat?", "Which craft would you like?", "What do you want to take out?"]
    values:
      rowing boat: [one with oars, we'd like to row, a little skiff to scull about in]
      motorboat: [something with an engine, the fastest thing you've got, one with an outboard]
      sailing boat: [we want to go under wind power, a small yacht, one with a mast]
      canoe: [we'd like to paddle, we want to go canoeing, an open Canadian with paddles]
      pedalo: [the kind you pedal, one you work with your feet, the swan-shaped pedal thing]
    phrases: ["a {}", "to hire a {}", "your {}"]
    sentences: ["we'll take a {}", "get a {} ready", "I want to rent a {}", "a {} sounds right"]
    mentions: ["Does a {} tip easily?", "My grandad built a {}", "How old must you be for a {}?"]
  level:
    names: [experience, skill_level, boating_level]
    descriptions: [boating experience, How experienced the hirer is, skill on the water]
    nouns: [experience level, skill level]
    asks: ["How much experience do you have?", "What's your level on the water?", "How good are you with boats?"]
    values:
      beginner: [I've never been in a boat, it's my first time, I'm a total novice]
      intermediate: [I've been out a fair few times, I'm reasonably competent, I'm about average]
      expert: [I've been boating all my life, I teach it for a living, I'm highly experienced]
    phrases: ["at {} level", "down as {}", "suited to my {} level"]
    sentences: ["I'd call myself {}", "my level is {}", "mark me as {}", "we're {} standard"]
    mentions: ["What do you mean by {}?", "My brother thinks he's {} level", "Do {} hirers get a briefing?"]
  gear:
    names: [equipment, gear, extras]
    descriptions: [equipment to include, Gear to put on board, extra kit]
    nouns: [gear, equipment]
    asks: ["Any gear with it?", "What shall we put on board?", "Do you need any kit?"]
    multiple: true
    values:
      fishing rods: [we hope to catch some trout, we'd like to do some angling, we need tackle]
      cool box: [something to keep the drinks cold, an ice chest, we need a cooler]
      dry bag: [I need to keep my phone from getting wet, a waterproof sack, something to protect the camera from splashes]
      picnic: [pack us some lunch, we'd like a hamper, sandwiches to eat on board]
      map: [we don't know the river, give us a chart, something to find our way with]
    phrases: ["with the {}", "the {} on board", "plus the {}"]
    sentences: ["pop the {} in", "we'll need the {}", "load the {} too", "I'd like the {} included"]
    mentions: ["What if we lose the {}?", "We dropped the {} overboard last year", "Who supplies the {}?"]
  skipper:
    names: [skipper, with_captain, crewed]
    descriptions: [whether a skipper is wanted, Hire comes with a captain, true if staff drive the boat]
    nouns: [skipper, captain]
    asks: ["Do you want a skipper?", "Shall one of our crew take you out?", "Would you like a captain on board?"]
    type: boolean
    values:
      "true": [we'd like a skipper, send a captain with us, I want someone else to steer, none of us dares drive it, we don't want to go out without crew, have one of your people take the helm]
      "false": [no skipper, I'll steer myself, self-drive please, we don't need a captain, we want to be on our own out there, bareboat is fine]
    mentions: ["Do people tip the skipper?", "Are your captains qualified?", "My dad was skipper of the cricket team"]
  start:
    names: [start_time, launch_time, from_time]
    descriptions: [when the hire starts, Launch time, time of going out]
    nouns: [start time, launch time]
    asks: ["What time do you want to go out?", "When shall we launch you?", "From what time?"]
    type: time
    phrases: ["from {}", "launching at {}", "going out at {}"]
    sentences: ["we'll cast off at {}", "have it ready for {}", "we'd start at {}", "we'll be on the jetty at {}"]
    mentions: ["Is high tide at {}?", "Does the cafe open at {}?", "It was foggy at {} yesterday"]
  end:
    names: [end_time, return_time, until]
    descriptions: [when the hire ends, Time the boat comes back, return time]
    nouns: [return time, finish time]
    asks: ["When will you bring it back?", "Until what time?", "What time will you be in?"]
    type: time
    phrases: ["until {}", "back by {}", "finishing at {}"]
    sentences: ["we'll tie up at {}", "we'll have it back at {}", "we want it till {}", "we'd come in at {}"]
    mentions: ["Does the lock close at {}?", "Is it dark by {}?", "Our parking runs out at {}"]
  people:
    names: [people, party_size, on_board]
    descriptions: [number of people on board, Size of the party, how many are going out]
    nouns: [party size, number of people]
    asks: ["How many on board?", "How big is your party?", "How many are going out?"]
    type: integer
    range: [2, 10]
    phrases: ["for {} people", "to carry {}", "with {} aboard"]
    sentences: ["there'll be {} on board", "we number {}", "{} of us are going out", "it has to hold {}"]
    mentions: ["We counted {} swans", "Would {} people sink it?", "Do you own more than {} boats?"]
  jetty:
    names: [jetty, launch_point, start_location]
    descriptions: [where the hire starts, Jetty to leave from, launch point]
    nouns: [jetty, launch point]
    asks: ["Which jetty?", "Where do you want to set off?", "Where shall we have the boat waiting?"]
    examples: [Mill Quay, North Pier, Ferry Steps, Willow Landing, Old Boathouse, Abbey Bridge, Heron Wharf, Town Lock, Sandy Cove, Pontoon C, Bowness]
    phrases: ["from {}", "waiting at {}", "leaving {}"]
    sentences: ["we'll board at {}", "meet us at {}", "we're setting out from {}", "moor it ready at {}"]
    mentions: ["Can you park at {}?", "We fed the ducks at {}", "Is {} slippery?"]
  hirer:
    names: [hirer, surname, customer]
    descriptions: [surname of the hirer, Family name on the booking, who is hiring]
    nouns: [surname, name]
    asks: ["What surname is it?", "Whose name goes on the hire form?", "Your last name, please?"]
    pool: surname
    phrases: ["under {}", "for the {} party", "in the name {}"]
    sentences: ["the surname is {}", "we're the {} family", "my last name's {}", "write {} on the form"]
    mentions: ["Does Mr {} still own the yard?", "A Mrs {} recommended you", "Why do you need a surname?"]
requests:
  rate:
    descriptions: [hourly rate, Cost of the hire]
    questions: ["How much an hour?", "What are your rates?", "What'll the boat cost?", "What do you charge for that?"]
  wind:
    descriptions: [conditions on the water, Wind forecast]
    questions: ["Is it choppy out there?", "What's the wind doing?", "How are conditions?", "Will the water be calm?"]
dialogues: |
  | | A rowing boat for four from 2 till 4 | boat=rowing boat; people=four; start=2; end=4

  What kind of boat? | request boat | Something with an engine, I'm not doing any work | boat=motorboat
  Do you want a skipper? | request skipper | I'll drive it myself | skipper=false

  How much experience do you have? | | I've never set foot in one | level=beginner

  | | We'll bring it back at 5 pm if we can go out at 1 pm | end=5 pm; start=1 pm

  | | We'd like a canoe | boat=canoe
  A canoe. | inform boat=canoe | The children are begging for the pedal one, so change it | boat=pedalo

  How many on board? | request people | Three, oh and the baby, four | people=four

  | | From Mill Quay, not Town Lock | jetty=Mill Quay

  Which craft would you like? | | So long as it isn't a pedalo |

  Which jetty? | request jetty | Either end of the lake is fine by us | jetty=dontcare

  | | Any boat at all for 6 people | boat=dontcare; people=6

  What surname is it? | request hirer | Whitlock | hirer=Whitlock
  Until what time? | request end | Half three | end=Half three

  I'll put you down as intermediate, shall I? | confirm level=intermediate | That's about right | level=intermediate

  | | We'll go out at 11 | start=11
  Launching at 11? | confirm start=11 | Ah, no | start=

  Are you the Dawson party? | confirm hirer=Dawson | We're not |

  There's a sailing boat just come in. | offer boat=sailing boat | With this breeze, perfect | boat=sailing boat

  I could launch you at 8 am. | | We're on holiday, we won't even be up |

  You can leave from Heron Wharf or Abbey Bridge. | offer jetty=Heron Wharf; offer jetty=Abbey Bridge | The bridge one | jetty=Abbey Bridge

  I have a canoe, a pedalo and a motorboat free. | | Number one please | boat=canoe

  | | Would I need a licence to take a motorboat? |

  | | My friend Harris rowed the Atlantic in 49 days, can you imagine |

  | | moterboat for 5 with a skiper | boat=motorboat; people=5; skipper=true

  Any gear with it? | request gear | Fishing rods and something to keep the beer cold | gear+=fishing rods; gear+=cool box
  Right you are. | | A chart as well, we don't know the lake | gear+=map
  Okay. | | Leave the rods, he's brought his own | gear-=fishing rods

  | | We'd like the hamper | gear+=picnic
  One picnic. | | We'll bring our own food, so a cool box instead | gear-=picnic; gear+=cool box

  What shall we put on board? | | A dry bag. We don't need a map | gear+=dry bag

  | | Map, picnic and dry bag | gear+=map; gear+=picnic; gear+=dry bag
  That's a fair load. | | True, just the picnic then | gear-=map; gear-=dry bag

  | | From noon until 3:30 | start=noon; end=3:30
  Noon to 3:30. | | Rub out the return time for now | end=

  | | Meet us at Sandy Cove | jetty=Sandy Cove
  The road to it is flooded. | | Oh, not Sandy Cove then | jetty=

  How big is your party? | request people | I'm still ringing round |

  What time do you want to go out? | request start | We have to be back by six, that's the main thing | end=six

  | | We all want a glass of wine so someone else had better steer | skipper=true

  Would you like a captain on board? | | Yes, I think that's wise | skipper=true

  | | I raced dinghies for thirty years, so no need for crew | level=expert; skipper=false

  | | yeah its er Kowalski and we want the the one with oars at like ten thirty | hirer=Kowalski; boat=rowing boat; start=ten thirty

  | | We are 3 friend, first time on boat, we want small ship with sail | people=3; level=beginner; boat=sailing boat

  | | pedalo, 2 ppl, 4pm to 5pm | boat=pedalo; people=2; start=4pm; end=5pm

  | | I'm going to propose, don't tell her, and I thought out on the lake with just the two of us and no crew listening in, and a nice hamper, that'd be the way to do it | people=two; skipper=false; gear+=picnic

  You're booked in. | | Is it rough out there today? | ?wind

  | | What would a sailing boat be per hour, just so I know? | ?rate

  | | Until 2 pm | end=2 pm
  Back at 2 pm. | inform end=2 pm | Let's stretch it to 4 pm | end=4 pm

  Shall I add a dry bag? | offer gear=dry bag | Everything I've got is waterproof, thanks |

  What's your level on the water? | request level | Not a beginner, not an expert, somewhere in between | level=intermediate

  A canoe for seven? | confirm boat=canoe; confirm people=seven | Seven of us, but in a motorboat | people=seven; boat=motorboat

  When will you bring it back? | | whenever suits u | end=dontcare

  | | It's under Nguyen, leaving from Ferry Steps. What's the rate? | hirer=Nguyen; jetty=Ferry Steps; ?rate

  The skipper is free this afternoon if you'd like him. | offer skipper=true | Half the fun is steering it ourselves | skipper=false
