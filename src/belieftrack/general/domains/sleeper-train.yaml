names: [sleeper train, night_train_booking, OvernightRail]
descriptions: [Book a berth on an overnight train, Night train reservations, Sell sleeper tickets between two cities]
openers: [I want to take the night train, "Evening, do you book the sleepers?", need an overnight ticket, I'd rather sleep on a train than fly]
asides:
  - I've read Murder on the Orient Express five times
  - My grandfather drove engines out of Crewe
  - The man in my compartment last April snored like a tractor
  - I'm on the upper deck of a bus so it's a bit noisy
  - I gave up flying two years ago
  - My porridge is boiling over, one tick
slots:
  board:
    names: [from_station, boardingPoint, origin]
    descriptions: [station where the passenger boards, Boarding point, Where the overnight journey starts]
    nouns: [boarding station, departure station]
    asks: ["Where do you board?", "Which station are you leaving from?", "Where does your night begin?"]
    examples: [Euston, Vienna, Paris Austerlitz, Howrah, Chicago, Stockholm, Munich, New Delhi, Paddington, Zurich, Hanoi, Milano Centrale]
    phrases: ["from {}", "getting on at {}", "out of {}"]
    sentences: ["I board at {}", "I'm leaving from {}", "I'll join the train at {}", "the journey starts in {}"]
    mentions: ["Is there a lounge at {}?", "Are there engineering works around {}?", "I got pickpocketed at {} once"]
  alight:
    names: [to_station, alightingPoint, destination]
    descriptions: [station where the passenger gets off, Alighting point, Where the overnight journey ends]
    nouns: [destination, arrival station]
    asks: ["Where do you get off?", "Where would you like to wake up?", "Travelling to which station?"]
    examples: [Inverness, Venice, Nice, Varanasi, New Orleans, Narvik, Budapest, Fort William, Penzance, Hamburg, Da Nang, Palermo]
    phrases: ["to {}", "through to {}", "getting off at {}"]
    sentences: ["I want to wake up in {}", "I'm going as far as {}", "my stop is {}", "I need to be in {} by morning"]
    mentions: ["Are there showers at {}?", "Is the run into {} scenic?", "Can you leave luggage at {}?"]
  night:
    names: [night, travel_night, departureDay]
    descriptions: [night of the week for the journey, Weekday the train leaves, Evening of departure]
    nouns: [night, travel night]
    asks: ["Which night?", "What night do you want to travel?", "Which evening are you leaving?"]
    values:
      Sunday: [the last night of the weekend, overnight into Monday morning]
      Monday: [the first night of the working week]
      Tuesday: [overnight so I arrive Wednesday morning]
      Wednesday: [bang in the middle of the working week]
      Thursday: [overnight so I wake up there on Friday]
      Friday: [the night the working week ends, overnight into Saturday morning]
    phrases: ["on {} night", "leaving {}", "for the {} departure"]
    sentences: ["I travel {} night", "{} is the night", "book the {} train", "I set off {} evening"]
    mentions: ["Is {} usually full?", "Does the buffet run on {}?", "I've a funeral on {}"]
  room:
    names: [accommodation, sleeperClass, compartment_type]
    descriptions: [type of sleeping accommodation, Class of travel, What the passenger sleeps in]
    nouns: [accommodation, class]
    asks: ["What accommodation would you like?", "Which class?", "How comfortable do you want to be?"]
    values:
      reclining seat: [I'll sit up all night, the cheapest ticket there is, I don't need a bed]
      couchette: [a bunk in a shared six-person compartment, I'll bunk in with strangers]
      private cabin: [a basic room to myself, my own compartment with the loo down the corridor]
      deluxe ensuite: [I want my own shower and toilet, the most luxurious one on the train]
    phrases: ["a {}", "in a {}", "with a {} reserved"]
    sentences: ["I'll take a {}", "reserve me a {}", "a {} is what I want", "I'd sleep best in a {}"]
    mentions: ["Is there a socket in a {}?", "Can anyone really sleep in a {}?", "How wide is a {}?"]
  berth:
    names: [berth_position, bunkLevel, berth_pref]
    descriptions: [which bunk the passenger wants, Berth level, Preferred height of bed]
    nouns: [berth position, bunk]
    asks: ["Which berth do you prefer?", "What level of bunk?", "Any preference on berth position?"]
    values:
      lower: [I can't climb ladders, the bottom bunk, nearest the floor]
      middle: [the bunk between the other two, neither top nor bottom]
      upper: [the top bunk, up by the ceiling]
    phrases: ["the {} berth", "on the {} bunk", "at {} level"]
    sentences: ["give me the {} berth", "I sleep best on the {} one", "{} is my preference", "allot the {} bunk"]
    mentions: ["Is the {} berth stuffy?", "How much headroom has the {} bunk got?", "I fell out of the {} one as a child"]
  breakfast:
    names: [breakfast_items, morningTray, breakfast_order]
    descriptions: [what to serve for breakfast, Items on the morning tray, Breakfast choices]
    nouns: [breakfast items, morning tray]
    asks: ["What would you like for breakfast?", "What shall we put on your morning tray?", "Any breakfast items?"]
    multiple: true
    values:
      porridge: [I'd like oatmeal, some hot oats]
      croissant: [a flaky French pastry, one of those buttery crescent things]
      bacon roll: [a bacon butty, rashers in a bap]
      yoghurt: [a pot of curd, one of those Greek-style pots]
      hot chocolate: [a mug of cocoa, drinking chocolate for me]
    phrases: ["with {} in the morning", "{} for breakfast", "and {} on the tray"]
    sentences: ["wake me with the {}", "I'll have the {} at breakfast", "tick {} on my card", "the {} would start the day well"]
    mentions: ["Is the {} made on board?", "Does the {} cost extra?", "They'd run out of {} last time"]
  women_only:
    names: [women_only, ladiesCompartment, no_men]
    descriptions: [whether the compartment must be women-only, True for a ladies' compartment, Female-only accommodation requested]
    nouns: [women-only option, ladies' compartment]
    asks: ["Would you like a women-only compartment?", "Should it be ladies only?", "Do you want female-only accommodation?"]
    type: boolean
    values:
      "true": [women-only please, I want the ladies' compartment, I won't share with men, not a mixed one, only other women in with me, put me in the female section]
      "false": [put me in a mixed one, not women-only, my husband is sharing with me, I'm a bloke so not the ladies' one, we're a mixed group, I don't need the ladies' compartment]
    mentions: ["Do you have women-only compartments?", "Can small boys go in the ladies' section?", "Is women-only the same price?"]
  wake:
    names: [wake_up_call, wakeTime, alarm]
    descriptions: [when the attendant wakes the passenger, Wake-up call time, Time for the morning knock]
    nouns: [wake-up time, wake-up call]
    asks: ["When shall we wake you?", "What time do you want your morning call?", "When should the attendant knock?"]
    type: time
    phrases: ["with a wake-up at {}", "woken at {}", "and a morning call for {}"]
    sentences: ["wake me at {}", "I need to be up by {}", "have the steward knock at {}", "let me sleep until {}"]
    mentions: ["Is it light by {}?", "Do we cross the border at {}?", "The baby had me up at {} today"]
  passenger:
    names: [passenger_name, ticketHolder, traveller]
    descriptions: [name on the ticket, Passenger's full name, Who occupies the berth]
    nouns: [passenger name, name on the ticket]
    asks: ["Whose name goes on the ticket?", "Who's the passenger?", "What name for the berth list?"]
    pool: person
    phrases: ["ticketed to {}", "for passenger {}", "made out to {}"]
    sentences: ["the passenger is {}", "{} will be travelling", "print {} on the ticket", "the berth is for {}"]
    mentions: ["Is {} still a steward on that route?", "I'm reading a thriller by {}", "Can the passenger name be changed?"]
requests:
  arrival_time:
    descriptions: [when the train arrives, Morning arrival time]
    questions: ["What time does it get in?", "When do we arrive?", "How early do we pull in?", "What time will it reach?"]
  supplement:
    descriptions: [price of the sleeper ticket, Fare including the berth]
    questions: ["What's the fare with the berth?", "How much is the sleeper?", "What's a ticket going for?", "How dear is it?"]
dialogues: |
  | | Euston to Fort William on Thursday, and I want my own shower | board=Euston; alight=Fort William; night=Thursday; room=deluxe ensuite

  Which berth do you prefer? | request berth | At my age ladders are out of the question | berth=lower

  | | Need reservation to Varanasi from Howrah for my aunt Sunita Ghosh, ladies compartment only | alight=Varanasi; board=Howrah; passenger=Sunita Ghosh; women_only=true

  Which class? | request room | im a student, ill sit up all night | room=reclining seat

  Where do you board? | | Munich | board=Munich
  And get off? | | Venice. When does it pull in? | alight=Venice; ?arrival_time

  | | wake me at six actually no quarter to seven I'm not showering | wake=quarter to seven

  I have berths on Monday and Wednesday. | offer night=Monday; offer night=Wednesday | The former | night=Monday

  What would you like for breakfast? | request breakfast | Oatmeal and a mug of cocoa | breakfast+=porridge; breakfast+=hot chocolate
  Very good. | | Make the oatmeal a bacon roll, I'm on vacation | breakfast-=porridge; breakfast+=bacon roll

  | | Is a couchette very cramped for someone tall? |

  What level of bunk? | request berth | I sleep like a log anywhere | berth=dontcare

  | | Any night bar Friday, that's when the stag parties go |

  Should it be ladies only? | request women_only | My boyfriend might object, he's in with me | women_only=false

  | | A private cabin, please | room=private cabin
  Sold out, I'm afraid. There's a couchette. | offer room=couchette | If I must. Top bunk, then | room=couchette; berth=upper

  When shall we wake you? | request wake | Depends when my meeting is, and they haven't said |

  | | I'm in the middle of cooking so I may go quiet |

  The ticket's for Anders Holm? | confirm passenger=Anders Holm | Ja, that is me | passenger=Anders Holm

  | | couchete tuseday nite to Budapest how much | room=couchette; night=Tuesday; alight=Budapest; ?supplement

  Which night? | request night | I'll be getting on at Crewe, not London | board=Crewe

  | | Sunday night | night=Sunday
  Leaving Sunday? | confirm night=Sunday | Wait, no | night=

  Would you care for a croissant in the morning? | offer breakfast=croissant | Can't do gluten. Yoghurt, though, yes | breakfast+=yoghurt

  | | Nice to Paris | board=Nice; alight=Paris
  Nice to Paris, one moment. | inform board=Nice; inform alight=Paris | Agh, other direction! | board=Paris; alight=Nice

  Only upper and middle are left. | | whichever's closer to the ground | berth=middle

  | | I travel alone and I don't like to share with the men. Wake-up on 5:30 please. | women_only=true; wake=5:30

  | | Knock at 7 am | wake=7 am
  A call at 7 am. | | Don't bother after all, I'll use my phone | wake=

  Are you going to Aberdeen? | confirm alight=Aberdeen | Nope |
  Where to? | request alight | Dundee | alight=Dundee

  | | The night doesn't matter a bit, I just want to wake up in Narvik | night=dontcare; alight=Narvik

  | | Croissant, yoghurt, hot chocolate | breakfast+=croissant; breakfast+=yoghurt; breakfast+=hot chocolate
  You arrive at five, so it's served very early. | | In that case only the drink | breakfast-=croissant; breakfast-=yoghurt

  | | Supposing I got off at Salzburg, would somebody wake me? I haven't made my mind up |

  Do you want female-only accommodation? | | Either's all right by me | women_only=dontcare

  | | I asked for LOWER and you people gave me upper. Fix it. Name's Denise Carver. | berth=lower; passenger=Denise Carver
