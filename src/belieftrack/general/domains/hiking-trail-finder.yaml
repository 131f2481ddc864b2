names: [hiking trail finder, walk_search, TrailPicker]
descriptions: [Find a walking route, Recommend hikes that match a walker's wishes]
openers: [I fancy a walk, "Hey, know any good hikes?", I need to get outdoors, Help me plan a trek]
asides:
  - These boots cost me 140 and they still leak
  - My mate Forest got lost in a car park once
  - It's hard to type with gloves on
  - We did the Inca Trail back in 2015
  - The kettle's boiling, two ticks
  - It was blowing a gale on Sunday
slots:
  difficulty:
    names: [difficulty, trail_grade, effortLevel]
    descriptions: [how hard the route is, Grade of the trail, effort rating wanted]
    nouns: [difficulty, grade]
    asks: ["How tough should it be?", "What grade of walk?", "How much of a challenge do you want?"]
    values:
      easy: [just a gentle stroll, my gran should manage it, as flat as possible]
      moderate: [a bit of a workout but nothing silly, middling effort]
      strenuous: [I want my legs to burn, a really tough slog]
      expert only: [the hardest grade there is, ropes and exposed scrambling]
    phrases: ["something {}", "graded {}", "a route rated {}"]
    sentences: ["keep it {}", "I'm up for {}", "{} is our level", "filter to {} trails"]
    mentions: ["What do you mean by {}?", "The guidebook called the last one {}", "Who sets the grade?"]
  shape:
    names: [shape, route_type, trailLayout]
    descriptions: [layout of the route, "Whether it loops, retraces or ends elsewhere", route form]
    nouns: [route type, layout]
    asks: ["What type of route?", "Any preference for the layout?", "How should the route be shaped?"]
    values:
      loop: [a circular walk, back to the car without retracing our steps]
      out and back: [there and home again on the same path, we'll turn round and retrace our steps]
      point to point: [a one-way linear walk, we'll finish somewhere else and get the bus]
    phrases: ["a {} route", "done as {}", "a {} trail"]
    sentences: ["I prefer {} walks", "it should be {}", "look for {} routes", "{} is simplest for us"]
    mentions: ["Are {} routes signposted?", "My club always does {}", "Is the route type shown on the map?"]
  scenery:
    names: [scenery, sights, trailHighlights]
    descriptions: [things to see on the way, Landscape features the trail must include, wanted highlights]
    nouns: [scenery, sights]
    asks: ["What would you like to see?", "Any particular scenery?", "What should the route take in?"]
    multiple: true
    values:
      waterfalls: [I want to see cascades, somewhere a river tumbles off a ledge]
      forest: [through the woods, lots of trees overhead]
      lakes: [past a tarn or two, along a loch]
      sea views: [along the coast, where I can look at the ocean]
      ruins: [past a crumbling castle, some ancient remains to poke around]
      wildflowers: [meadows in bloom, I want to see bluebells]
    phrases: ["with {}", "taking in {}", "featuring {}"]
    sentences: ["I'd love some {}", "we're going for the {}", "it has to have {}", "I want photos of {}"]
    mentions: ["Do routes with {} get crowded?", "My screensaver is all {}", "Is the scenery better in autumn?"]
  region:
    names: [region, park, hikingArea]
    descriptions: [where to hike, Park or range to search in, area of the walk]
    nouns: [region, area, park]
    asks: ["Where do you want to walk?", "Which area?", "What region are you heading to?"]
    examples: [Snowdonia, Yosemite, Dartmoor, Glen Coe, Banff, Coorg, Big Sur, Connemara, Fiordland, South Tyrol, Zion, Northumberland, Mount Rainier]
    phrases: ["in {}", "around {}", "somewhere near {}"]
    sentences: ["we're heading to {}", "search {}", "I'll be staying in {}", "I want to explore {}"]
    mentions: ["Are there bears in {}?", "I saw a documentary on {}", "Which region is driest?"]
  min_km:
    names: [min_km, shortest_distance, lengthFrom]
    descriptions: [shortest length in km, Lower bound on distance, minimum trail length]
    nouns: [minimum distance, shortest length]
    asks: ["What's the shortest worth doing?", "At least how far?", "Minimum distance?"]
    type: number
    range: [2, 14]
    phrases: ["at least {} km", "{} km or longer", "over {} kilometres"]
    sentences: ["under {} km isn't worth the drive", "I want to cover {} km minimum", "start from {} km", "no shorter than {} km"]
    mentions: ["How long does {} km take?", "I jog {} km on weekdays", "Is a minimum distance required?"]
  max_km:
    names: [max_km, longest_distance, lengthTo]
    descriptions: [longest length in km, Upper bound on distance, maximum trail length]
    nouns: [maximum distance, longest length]
    asks: ["What's the furthest you'd go?", "At most how far?", "Maximum distance?"]
    type: number
    range: [6, 35]
    phrases: ["under {} km", "{} km at the outside", "no longer than {} kilometres"]
    sentences: ["my knees give out after {} km", "{} km is our limit", "cut it off at {} km", "we can't do more than {} km"]
    mentions: ["Is {} km a lot for a beginner?", "My sister ran {} km yesterday", "Does the maximum distance count detours?"]
  day:
    names: [day, hike_date, plannedFor]
    descriptions: [day of the walk, When the hike will happen, date to check closures for]
    nouns: [day, date]
    asks: ["When are you going?", "Which day is the hike?", "What date shall I check?"]
    type: date
    phrases: ["for {}", "to do {}", "that's open {}"]
    sentences: ["we set off {}", "I'm walking {}", "the hike is {}", "plan it for {}"]
    mentions: ["Will it snow {}?", "My new rucksack comes {}", "Does the day affect parking?"]
  dog:
    names: [dog, dog_friendly, bringingDog]
    descriptions: [whether a dog is coming, True if the trail must allow dogs, dog access needed]
    nouns: [dog access, dog-friendly filter]
    asks: ["Is a dog coming?", "Does it need to allow dogs?", "Are you bringing a dog?"]
    type: boolean
    values:
      "true": [the dog's coming, it must allow dogs, I never go without my spaniel, we've a labrador to tire out, I can't leave the pup behind, my collie will be with me]
      "false": [no dog, it's humans only this time, the pup's staying home, I don't need dog access, we haven't got a dog, the terrier will be in kennels]
    mentions: ["Do dogs have to be on leads?", "A dog stole my sandwich up there", "Why is dog access restricted?"]
requests:
  ascent:
    descriptions: [total climb, Elevation gain]
    questions: ["How much climbing is there?", "What's the elevation gain?", "How high does it go?", "How many metres of ascent?"]
  trailhead:
    descriptions: [where the trail starts, Starting point and parking]
    questions: ["Where does it start?", "Where do I leave the car?", "Where's the trailhead?", "Where do we set off from?"]
dialogues: |
  | | Gentle circular in Exmoor on Saturday, beagle in tow | difficulty=easy; shape=loop; region=Exmoor; day=Saturday; dog=true

  How far do you want to go? | | 8 to 12 k | min_km=8; max_km=12
  Five routes fit. | | Raise the lower one to 10 | min_km=10

  | | Twenty km would be the absolute most, and less than seven feels like cheating | max_km=Twenty; min_km=seven

  How tough should it be? | request difficulty | Destroy me. Hardest you have | difficulty=expert only

  What type of route? | request shape | All the same to us | shape=dontcare

  | | woods and a waterfall or two | scenery+=forest; scenery+=waterfalls
  The falls are dry this month. | | shame. a lake in their place then | scenery-=waterfalls; scenery+=lakes

  Is a dog coming? | request dog | He's too old now, bless him | dog=false

  | | we're going Thursday, no, Thursday's the travel day, Friday | day=Friday

  I have an easy one, a moderate one and a strenuous one. | offer difficulty=easy; offer difficulty=moderate; offer difficulty=strenuous | The toughest of those. How much climbing? | difficulty=strenuous; ?ascent

  | | Just not out and back, I get bored |

  | | Is Zion very busy in April? Only daydreaming |

  | | Search Cairngorms | region=Cairngorms
  Cairngorms, yes? | confirm region=Cairngorms | Actually no | region=

  You'd like a loop? | confirm shape=loop | Not particularly |

  Which day is the hike? | request day | Waiting on the forecast |

  At most how far? | request max_km | We'd love to look at the ocean | scenery+=sea views

  | | My marriage is in ruins but at least I have new boots |

  | | We are planning one trek in Munnar on 2nd October, medium level is fine | region=Munnar; day=2nd October; difficulty=moderate

  | | strenous, piont to point | difficulty=strenuous; shape=point to point

  Have you thought of Glacier Park? | offer region=Glacier Park | Heck yeah, let's do it. Where do I leave the truck? | region=Glacier Park; ?trailhead

  I can add ruins to the search. | offer scenery=ruins | Seen enough old stones, ta |

  | | Any region is good, I have car. Maximum 9.5 km because of child | region=dontcare; max_km=9.5

  | | at least 15 km | min_km=15
  Nothing that long nearby. | | remove the minimum | min_km=

  Tomorrow, with the dog? | confirm day=Tomorrow; confirm dog=true | Both right | day=Tomorrow; dog=true

  Minimum distance? | request min_km | four | min_km=four
  Maximum? | request max_km | As long as you like | max_km=dontcare

  | | so um we've got two cars so we can leave one at the far end and just walk one way | shape=point to point

  | | I asked for moderate, not easy, I'm not made of glass | difficulty=moderate

  | | Wildflowers please | scenery+=wildflowers
  Anything more? | | An old abbey or castle would be grand as well | scenery+=ruins
  Both added. | | Just remembered my hay fever, strike the flowers | scenery-=wildflowers

  The path is open on June 4 or June 11. | | The earlier | day=June 4

  | | We did Snowdonia last year so this time it's Skye | region=Skye

  Does it need to allow dogs? | | If I borrowed my sister's whippet would it need a lead? |
