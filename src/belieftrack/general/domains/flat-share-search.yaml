names: [flat share search, roommate_finder, spareRoomSearch]
descriptions: [Find a room in a shared home, Match a renter with house shares]
openers: [I need somewhere to live, "Hiya, got any rooms going?", My lease is nearly up, looking for roommates]
asides:
  - My last housemate Kev ate my cheese for two years
  - I've viewed 11 places and they all smelled of damp
  - Let me double check something
  - My parents retired up north in June
  - The landlord's name was Mr Garden, believe it or not
  - I'm on a train so I might cut out
slots:
  area:
    names: [area, part_of_town, cityZone]
    descriptions: [part of the city to live in, Zone in which to look for rooms, preferred district]
    nouns: [area, part of town, side of the city]
    asks: ["Which part of town?", "Whereabouts would you like to live?", "What area shall I search?"]
    values:
      city centre: [right downtown, in the thick of it all]
      north side: [the northern districts, up at the top of the map]
      south side: [the southern end of town, down at the bottom of the map]
      university quarter: [next to campus, where I can roll out of bed into lectures]
      suburbs: [out on the leafy edge of town, somewhere on the outskirts]
    phrases: ["in the {}", "around the {}", "somewhere in the {}"]
    sentences: ["I want to live in the {}", "try the {}", "the {} would be ideal", "stick to the {}"]
    mentions: ["How safe is the {} at night?", "My ex lives in the {}", "Which area has the best buses?"]
  room:
    names: [room, room_type, bedroomKind]
    descriptions: [kind of bedroom, Type of room to rent, bedroom category]
    nouns: [room type, kind of room]
    asks: ["What kind of room?", "Which room type do you need?", "What sort of bedroom are you picturing?"]
    values:
      single: [a box room will do, one narrow bed is all I need]
      double: [it has to fit a queen bed, with a bed big enough for two]
      en suite: [I must have my own bathroom, I refuse to queue for the shower]
      shared room: [I'll bunk in with someone, I'm happy to split a bedroom]
    phrases: ["a {}", "a nice {}", "one {}"]
    sentences: ["I'm after a {}", "find me a {}", "I'd rent a {}", "the {} option is for me"]
    mentions: ["How big is a typical {}?", "I had a {} in halls", "Does room type change the deposit?"]
  amenities:
    names: [amenities, house_features, requiredFacilities]
    descriptions: [what the house must have, Facilities required in the property, list of amenity filters]
    nouns: [amenities, facilities]
    asks: ["What must the house have?", "Any facilities you need?", "Which amenities are essential?"]
    multiple: true
    values:
      garden: [I need a backyard, somewhere to grow tomatoes]
      parking: [I need a spot for my car, there has to be a driveway]
      dishwasher: [I refuse to do plates by hand, a machine for the washing-up]
      bike storage: [somewhere to lock my bicycle, a cycle shed]
      fast broadband: [the wifi has to be quick, fibre internet]
    phrases: ["with {}", "that has {}", "plus {}"]
    sentences: ["{} is a deal-breaker if it's missing", "I'll need {}", "filter on {}", "the house should have {}"]
    mentions: ["Do many places have {}?", "We fought over the {} at my old place", "Are the amenities checked by anyone?"]
  rent:
    names: [rent, max_rent, monthlyBudget]
    descriptions: [highest monthly rent, Most the renter can pay each month, rent cap]
    nouns: [rent, budget]
    asks: ["What can you pay a month?", "What's your top rent?", "How much can you afford?"]
    type: integer
    range: [350, 1400]
    phrases: ["under {} a month", "for {} pcm at most", "up to {}"]
    sentences: ["I can manage {} a month", "my limit is {}", "rent can't top {}", "I've budgeted {}"]
    mentions: ["Is {} normal round here?", "My friend pays {} for a cupboard", "Does the rent go up yearly?"]
  move_in:
    names: [move_in, start_date, availableFrom]
    descriptions: [day the tenancy starts, When the renter wants to move in, first day in the room]
    nouns: [move-in date, start date]
    asks: ["When do you want to move in?", "From when?", "When should the tenancy begin?"]
    type: date
    phrases: ["from {}", "moving in {}", "starting {}"]
    sentences: ["I'd move in {}", "I need the keys {}", "I arrive with my boxes {}", "the tenancy should begin {}"]
    mentions: ["Is your office open {}?", "I get paid {}", "Can the move-in date slip?"]
  move_out:
    names: [move_out, end_date, stayUntil]
    descriptions: [day the tenancy ends, When the renter will leave the new room, last day in the room]
    nouns: [move-out date, end date]
    asks: ["Until when?", "When would you move out again?", "When should the tenancy end?"]
    type: date
    phrases: ["until {}", "through to {}", "ending {}"]
    sentences: ["I'd stay till {}", "I'd hand the keys back {}", "my last night would be {}", "end the let {}"]
    mentions: ["My sister's lease ends {}", "Is the end date binding?", "There's a rail strike {}"]
  occupation:
    names: [occupation, tenant_job, profession]
    descriptions: [what the renter does for a living, Occupation shown to future housemates, applicant's job]
    nouns: [occupation, job]
    asks: ["What do you do?", "What's your line of work?", "What occupation shall I put on your profile?"]
    examples: [junior doctor, PhD student, bus driver, chef, graphic designer, midwife, software tester, bartender, trainee solicitor, musician, postman, lab technician]
    phrases: ["suitable for a {} like me", "with my job down as {}", "as a working {}"]
    sentences: ["I'm a {}", "I work as a {}", "put {} for my job", "I earn my living as a {}"]
    mentions: ["I once lived with a {}", "Is the landlord really a {}?", "Why do you ask for occupation?"]
  smoke_free:
    names: [smoke_free, non_smoking, noSmokers]
    descriptions: [whether the house must be non-smoking, True when smoking must be banned in the home, smoke-free household wanted]
    nouns: [no-smoking rule, smoking ban]
    asks: ["Must it be non-smoking?", "Do you want a smoke-free house?", "Should I rule out smokers?"]
    type: boolean
    values:
      "true": [non-smokers only, no cigarettes in the house, smoke sets off my asthma, I can't live with smokers, it must be smoke-free, I just quit and can't be around it]
      "false": [smoking has to be allowed, I smoke indoors, not one of those smoke-free houses, I need to be able to light up, I'm on twenty a day and won't stand outside, a smoker-friendly place]
    mentions: ["Does vaping count as smoking?", "My grandad smoked a pipe", "Who enforces the smoking ban?"]
requests:
  deposit:
    descriptions: [size of the deposit, Money due up front]
    questions: ["How much is the deposit?", "What do I pay up front?", "Is there a bond?", "What security do they want?"]
  housemates:
    descriptions: [who already lives there, Details of current tenants]
    questions: ["Who else lives there?", "What are the housemates like?", "How many would I share with?", "Who would my roomies be?"]
dialogues: |
  | | Double on the south side, 700 tops, from 1 September to 30 June | room=double; area=south side; rent=700; move_in=1 September; move_out=30 June

  | | I'd be leaving on May 20th, and arriving February 3rd | move_out=May 20th; move_in=February 3rd
  Noted both dates. | | Push the arrival to February 10th would you | move_in=February 10th

  What kind of room? | request room | I am thirty-four years old and I will not share a toilet again | room=en suite

  Which part of town? | request area | not fussed, I cycle everywhere. need somewhere to lock it up tho | area=dontcare; amenities+=bike storage

  What do you do? | request occupation | paramedic | occupation=paramedic

  | | My boyfriend's a plumber and I'm a florist, but the room's only for me | occupation=florist

  | | garden and a dishwasher pls | amenities+=garden; amenities+=dishwasher
  That leaves one house. | | ok i can wash up by hand i guess | amenities-=dishwasher
  Now there are nine. | | who lives in the top one | ?housemates

  Must it be non-smoking? | | Quite the opposite, I like a cigarette with my telly | smoke_free=false

  | | 650, no wait, I forgot my student loan, 580 a month | rent=580

  There's a room in the suburbs and one in the city centre. | offer area=suburbs; offer area=city centre | Downtown, obviously | area=city centre

  | | Just keep me out of the university quarter, too noisy |

  | | Out of interest, what do en suites go for compared with singles? |

  | | I can pay 900 | rent=900
  Up to 900 monthly, yes? | confirm rent=900 | No, sorry, I need to redo my sums | rent=

  You wanted parking? | confirm amenities=parking | Never said that |

  Until when? | request move_out | No clue, my contract might get extended |

  When do you want to move in? | request move_in | Cheap is the main thing, below 500 | rent=500

  | | I got a parking ticket outside the last viewing, what a day |

  | | Myself Anand, working as systems engineer, need PG type bed sharing with one more person in room, no smokers | occupation=systems engineer; room=shared room; smoke_free=true

  | | singel room noth side | room=single; area=north side

  It's free from next Saturday. Would that do? | offer move_in=next Saturday | Perfect. What's the bond? | move_in=next Saturday; ?deposit

  How about a shared room to save money? | offer room=shared room | Absolutely not |

  | | Move-in date is totally flexible, but I have to be out by August 31 | move_in=dontcare; move_out=August 31

  | | Somewhere with parking | amenities+=parking
  Parking noted. | | Sold the car this morning, so replace that with decent fibre | amenities-=parking; amenities+=fast broadband

  So the suburbs, in a smoke-free house? | confirm area=suburbs; confirm smoke_free=true | Yes to smoke-free, but make it near campus | smoke_free=true; area=university quarter

  | | I come for Erasmus and need room since 15 January | move_in=15 January
  And your last day? | request move_out | 12 July | move_out=12 July

  Should I rule out smokers? | request smoke_free | Makes no odds to me | smoke_free=dontcare

  | | I'll stay until Christmas Eve | move_out=Christmas Eve
  Short lets are scarce. | | Rub out the end date then, I'll decide later | move_out=

  | | erm not a single a double cos my partner visits at weekends | room=double

  Rooms come at 520, 610 and 745. Which shall I take as your limit? | | The middle figure | rent=610

  Any facilities you need? | | If I got a dog I'd want a garden, but that's years off |
