names: [guided tour, city_tours, TourReservation]
descriptions: [Book a guided tour of the city, Reserve places with a local guide, Sightseeing tour bookings]
openers: [We'd love someone to show us around, "Hi! First time in town, what do you do?", any tours going, I picked up your leaflet at the station]
asides:
  - I failed French at school twice
  - Our guide in Prague was called Milos and wore a cape
  - We walked 24,000 steps yesterday
  - The food on the plane was shocking
  - My daughter is doing architecture at college
  - The Marriott across the road has its flags at half mast
slots:
  theme:
    names: [theme, tour_topic, experienceType]
    descriptions: [subject of the tour, Which themed tour to join, What the guide focuses on]
    nouns: [theme, topic]
    asks: ["Which tour interests you?", "What would you like the tour to be about?", "What theme shall I book?"]
    values:
      history: [I want the kings and battles, tell us about the city's past]
      food: [we want to eat our way round, the one with all the tastings]
      street art: [show us the murals, I'm into graffiti and Banksy]
      ghosts: [we want the spooky one, take us to the haunted places]
      architecture: [I'm here for the buildings, I love facades and flying buttresses]
    phrases: ["the {} tour", "something on {}", "a tour about {}"]
    sentences: ["we're keen on {}", "sign us up for the {} one", "{} is our thing", "let's go with {}"]
    mentions: ["Is the {} tour suitable for children?", "Who leads the {} one?", "We did a {} tour in Lisbon"]
  language:
    names: [language, guide_language, commentaryLang]
    descriptions: [language the guide speaks, Language of the commentary, Which language the tour is given in]
    nouns: [language, tour language]
    asks: ["Which language would you like?", "What should the guide speak?", "In what language?"]
    examples: [English, Spanish, Mandarin, German, French, Hindi, Japanese, Italian, Brazilian Portuguese, Korean, Arabic, Polish, British Sign Language]
    phrases: ["in {}", "with {} commentary", "led in {}"]
    sentences: ["the guide should speak {}", "we follow best in {}", "we need it in {}", "{} would be easiest for us"]
    mentions: ["Are the museum signs in {}?", "I'm trying to learn {} on an app", "Do the locals speak much {}?"]
  transport:
    names: [mode, getting_around, tourFormat]
    descriptions: [how the group gets around, Means of transport on the tour, Tour format]
    nouns: [way of getting around, format]
    asks: ["How would you like to get around?", "Which format do you prefer?", "How do you want to travel between the sights?"]
    values:
      walking: [we'll go on foot, we fancy a stroll]
      open-top bus: [we want to sit upstairs on the double-decker, the coach with no roof]
      boat: [we'd like to see it from the river, take us along the canals]
      segway: [on those stand-up self-balancing things, the two-wheeled gadgets you lean on]
    phrases: ["the {} version", "as a {} tour", "in the {} format"]
    sentences: ["we'd prefer the {} option", "make it the {} one", "the {} format suits us", "we'll do the {} route"]
    mentions: ["Does the {} tour run in the rain?", "Is the {} one tiring?", "I saw your {} group go past"]
  hotel:
    names: [pickup_hotel, meetAt, lodging]
    descriptions: [hotel where the guide meets the guests, Meeting hotel, Where the party is staying]
    nouns: [hotel, meeting hotel]
    asks: ["Which hotel are you at?", "Where should the guide meet you?", "Where are you staying?"]
    examples: [Grand Central, Ibis Riverside, Hotel Astoria, Holiday Inn, Taj Palace, Casa Bonita, Premier Inn, Four Seasons, Generator Hostel, Park Hyatt, Old Bell Inn, Novotel]
    phrases: ["meeting at the {}", "with pickup from the {}", "setting off from the {}"]
    sentences: ["we're staying at the {}", "meet us in the lobby of the {}", "our hotel is the {}", "the guide can find us at the {}"]
    mentions: ["Is the bar at the {} any good?", "Did someone famous die at the {}?", "We nearly booked the {}"]
  time:
    names: [start_time, departure, slotTime]
    descriptions: [when the tour starts, Departure time of the tour, Chosen time slot]
    nouns: [start time, time slot]
    asks: ["What time would you like to start?", "Which departure?", "When shall the guide come?"]
    type: time
    phrases: ["starting at {}", "on the {} departure", "kicking off at {}"]
    sentences: ["we'd like to begin at {}", "{} works for a start", "put us on the {} slot", "we can be ready for {}"]
    mentions: ["Is it dark by {}?", "We have dinner booked for {}", "Does the cathedral shut at {}?"]
  guests:
    names: [guests, groupSize, places]
    descriptions: [number of people on the tour, Places to reserve, Size of the party]
    nouns: [group size, number of places]
    asks: ["How many of you are there?", "How many places?", "How big is your group?"]
    type: integer
    range: [2, 20]
    phrases: ["{} places", "for a group of {}", "{} spots"]
    sentences: ["we number {}", "save {} places", "{} of us want to come", "our group is {} strong"]
    mentions: ["Could {} people all hear the guide?", "There were {} on the last tour we did", "Is there a maximum group size?"]
  stops:
    names: [must_see, includedSights, stops]
    descriptions: [sights the route must include, Landmarks the guests ask for, Requested stops]
    nouns: [stops, sights]
    asks: ["Any sights you must see?", "Which stops should we include?", "What's on your list?"]
    multiple: true
    values:
      cathedral: [take us to the big church, we must see the duomo]
      castle: [include the fortress, we want to go up on the battlements]
      covered market: [we want the indoor stalls, take us through the bazaar]
      harbour: [go down to the docks, we want to see where the ships tie up]
      royal gardens: [include the palace grounds, we want to see the king's flower beds]
    phrases: ["stopping at the {}", "via the {}", "taking in the {}"]
    sentences: ["we must see the {}", "work the {} into the route", "don't miss out the {}", "we'd like a stop at the {}"]
    mentions: ["Is there an entry fee for the {}?", "How old is the {}?", "We can see the {} from our window"]
  step_free:
    names: [step_free, noStairs, accessible_route]
    descriptions: [whether the route must avoid steps, True for a wheelchair-friendly route, Step-free route required]
    nouns: [step-free route, accessible route]
    asks: ["Do you need a step-free route?", "Should we avoid stairs?", "Does the route have to be wheelchair-friendly?"]
    type: boolean
    values:
      "true": [it must be step-free, no stairs please, my father uses a wheelchair, I can't manage steps, we need ramps all the way, I'm on a mobility scooter]
      "false": [stairs are fine, we don't need step-free, we're all able to climb, no access needs, bring on the tower steps, the ordinary route with steps is okay]
    mentions: ["How many steps are there?", "Is the step-free route longer?", "Is the old town accessible in general?"]
requests:
  length:
    descriptions: [how long the tour lasts, Tour duration]
    questions: ["How long does the tour last?", "When would we be finished?", "How much time should we allow?", "Is it a long tour?"]
  ticket_price:
    descriptions: [price per person, Cost of a place]
    questions: ["How much per person?", "What's a place cost?", "What are tickets?", "What do you charge a head?"]
dialogues: |
  | | Four for the spooky one at 9 pm, on foot | guests=Four; theme=ghosts; time=9 pm; transport=walking

  Which language would you like? | request language | My parents only have Cantonese, so that | language=Cantonese

  | | We basically came here to eat. Staying at the Novotel. | theme=food; hotel=Novotel

  Should we avoid stairs? | request step_free | Please, I'm six weeks out from a knee replacement | step_free=true

  There are departures at 10:00, 13:30 and 16:00. | offer time=10:00; offer time=13:30; offer time=16:00 | The one straight after lunch | time=13:30

  | | we're seven no eight I always forget to count myself | guests=eight

  | | Does the boat go anywhere near the castle? |
  It passes right below. | | Nice. Still deciding |

  What's on your list? | request stops | the big church and the docks | stops+=cathedral; stops+=harbour
  Cathedral and harbour. | | we're a bit churched out tbh, do the indoor market in its place | stops-=cathedral; stops+=covered market

  How would you like to get around? | | You're the experts, we'll go along with anything | transport=dontcare

  | | Bitte, is possible tour in German about the buildings? We would like this. | language=German; theme=architecture

  | | Anything but segway. I value my teeth. |

  Where are you staying? | request hotel | We're switching hotels tonight and I forget the name of the next one |

  | | History tour, 11 am | theme=history; time=11 am
  History at 11 am. | inform theme=history; inform time=11 am | The teenagers have mutinied. Murals instead, and not till 2 pm | theme=street art; time=2 pm

  Six places, is that right? | confirm guests=Six | That's us. How much a head? | guests=Six; ?ticket_price

  | | You look like you've seen ghosts, my wife just said to me. It's the jet lag |

  | | opentop buss in spansh, i mean Spanish, 3 ppl | transport=open-top bus; language=Spanish; guests=3

  What time would you like to start? | request time | We are 12 members, all senior citizens, so no stairs please | guests=12; step_free=true

  I could add the royal gardens. | offer stops=royal gardens | Ooh, yes, do | stops+=royal gardens

  | | Meet us at the Park Hyatt | hotel=Park Hyatt
  The Park Hyatt? | confirm hotel=Park Hyatt | Oh wait, no | hotel=

  | | English, not French. I don't know why your site keeps assuming. | language=English

  We have a boat tour and a walking tour this afternoon. | | Whichever lets me sit down | transport=boat

  Does the route have to be wheelchair-friendly? | | Nah, we're all mountain goats | step_free=false

  | | Start time's totally up to you, we just gotta see the fortress. How long does it run? | time=dontcare; stops+=castle; ?length

  May I suggest the food tour? | offer theme=food | We've only just had lunch, so no |

  | | Castle, cathedral, royal gardens | stops+=castle; stops+=cathedral; stops+=royal gardens
  That's a long route. | | Just the castle then | stops-=cathedral; stops-=royal gardens

  | | Hold ten spots | guests=ten
  Ten held. | inform guests=ten | Forget the number till I've asked round at breakfast | guests=

  Which hotel are you at? | | casa bonita | hotel=casa bonita

  | | Were we to start at 8 am, would we beat the crowds? |

  Would that be in Italian? | confirm language=Italian | No no |
  Which, then? | request language | Romanian, if you have | language=Romanian

  | | I'd adore to see it all from the river and hear about the old kings and sieges, say half past three? | transport=boat; theme=history; time=half past three
