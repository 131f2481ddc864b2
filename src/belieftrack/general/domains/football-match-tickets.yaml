names: [match_tickets, football ticket office, MatchdayBooking]
descriptions: [Buy tickets for a football match, Club ticket office for home games]
openers: [I'd like to come to a game, "Morning, is that the ticket office?", Trying to get to the football, Have you got anything left for the match]
asides:
  - I can't stand this hold music
  - My grandad moved down south in 1974
  - I've just spilled a cup of tea
  - We've got family staying until Sunday
  - The bloke on your gate was very friendly
  - Your goalkeeper Evans went to my school
slots:
  opponent:
    names: [opponent, away_team, fixture]
    descriptions: [the visiting team, Who the match is against, opposing side]
    nouns: [opponent, fixture]
    asks: ["Which match?", "Who's the game against?", "Which visitors do you want to see?"]
    examples: [Everton, Aston Villa, Celtic, Wolves, Crystal Palace, Leeds United, Ajax, Port Vale, Nottingham Forest, Wrexham, Fulham, Real Betis]
    phrases: ["against {}", "for the {} game", "when {} visit"]
    sentences: ["it's the {} match I want", "we want to watch you play {}", "the opponents are {}", "sort me out for the game with {}"]
    mentions: ["Who manages {} now?", "Didn't {} beat us last year?", "Will the {} game be on TV?"]
  stand:
    names: [stand, seating_block, stadiumArea]
    descriptions: [which stand, Part of the ground, stadium section for the seats]
    nouns: [stand, part of the ground]
    asks: ["Which stand?", "Where in the ground?", "Which section do you want to be in?"]
    values:
      north: [the northern end, the northernmost block]
      south: [the southern end, the southernmost block]
      family area: [the child-friendly bit, where the parents and kids sit, somewhere the little ones won't hear swearing]
      away end: [in with the visiting fans, I support the other lot so put me with them, the travelling supporters' section]
    phrases: ["seats in the {} section", "over in the {} block", "in the {} part of the ground"]
    sentences: ["we'll go in the {} section", "put me in the {} block", "I'd pick the {} seats", "the {} section is our spot"]
    mentions: ["Is the {} section under cover?", "Which turnstile is for the {} block?", "Which stand gets the sun?"]
  category:
    names: [category, price_band, ticketClass]
    descriptions: [ticket price category, Rate the buyer qualifies for, concession type]
    nouns: [price category, rate]
    asks: ["Which price category?", "What rate are the tickets at?", "Which kind of ticket do you qualify for?"]
    values:
      adult: [full price, no concessions for us, ordinary grown-up tickets]
      junior: [they're for under-sixteens, the kids' rate, it's for schoolchildren]
      student: [we're at university, I've got my college ID, we're undergraduates]
      senior: [we're pensioners, I'm over sixty-five, the OAP rate]
    phrases: ["at the {} rate", "{} tickets", "on the {} price"]
    sentences: ["they're {} tickets", "charge the {} rate", "we qualify as {}", "I need the {} price"]
    mentions: ["What proof do you need for {} tickets?", "Has the {} price gone up?", "Who decides the price bands?"]
  addons:
    names: [addons, matchday_extras, extraItems]
    descriptions: [matchday extras, Items added to the tickets, vouchers and souvenirs]
    nouns: [matchday extras, vouchers]
    asks: ["Any matchday extras?", "Want anything with the tickets?", "What shall I add for the day?"]
    multiple: true
    values:
      pie: [something hot in pastry, a steak and kidney at half time]
      scarf: [something in club colours for my neck, a woolly thing to wrap round my neck]
      stadium tour: [a look round the dressing rooms, show us behind the scenes, a guided walk round the ground]
      shuttle bus: [a ride from the station, the coach to the ground, transport from town]
    phrases: ["with a {}", "and a {} on top", "plus the {}"]
    sentences: ["stick a {} on", "I'll have the {} too", "add on the {}", "we fancy the {}"]
    mentions: ["How much is the {}?", "Is the {} any better this season?", "Where do I redeem the vouchers?"]
  tickets:
    names: [tickets, seat_count, qty]
    descriptions: [how many tickets, Number of seats, seats needed]
    nouns: [number of seats, ticket count]
    asks: ["How many seats?", "How many are coming to the match?", "How many tickets do you need?"]
    type: integer
    range: [2, 12]
    phrases: ["{} seats", "{} together", "for {} supporters"]
    sentences: ["there'll be {} of us at the game", "I'm after {} seats", "do me {} tickets", "our group is {} strong"]
    mentions: ["Does {} count as a group booking?", "Can a member buy {} at once?", "How many does the ground hold?"]
  buyer:
    names: [buyer, purchaser_name, cardholder]
    descriptions: [person paying, Name of the buyer, who the order is charged to]
    nouns: [buyer's name, cardholder]
    asks: ["Who's paying?", "What's the name on the card?", "Whose name is the order in?"]
    pool: person
    phrases: ["paid for by {}", "charged to {}", "on the card of {}"]
    sentences: ["{} is paying", "the cardholder is {}", "bill {}", "I'm the buyer, {}"]
    mentions: ["Is {} still the chairman?", "Does the buyer have to attend?", "{} told me to ring you"]
  collector:
    names: [collector, pickup_name, collectedBy]
    descriptions: [who collects the tickets, Person picking up at the window, name for collection]
    nouns: [collector, pickup name]
    asks: ["Who will collect them?", "Who's coming to the ticket window?", "What name shall I leave them under for pickup?"]
    pool: person
    phrases: ["collected by {}", "left at the window for {}", "for {} to pick up"]
    sentences: ["{} will collect them", "hand them to {}", "{} is fetching the tickets", "leave the envelope for {}"]
    mentions: ["Does {} work on the window?", "Does the collector need ID?", "I bumped into {} at the last game"]
  wheelchair:
    names: [wheelchair, accessible_seating, needsWheelchairBay]
    descriptions: [whether a wheelchair space is needed, Accessible bay required, wheelchair user in the party]
    nouns: [wheelchair space, accessible bay]
    asks: ["Do you need a wheelchair space?", "Is anyone a wheelchair user?", "Shall I reserve an accessible bay?"]
    type: boolean
    values:
      "true": [we need a wheelchair bay, my son uses a powerchair, I can't get out of my wheelchair, reserve an accessible space, we can't use ordinary seats because of the chair, Dad's on his mobility scooter]
      "false": [no wheelchair space needed, none of us uses a wheelchair, we can all manage steps, give the accessible bay to someone else, I'm out of the wheelchair now, we're all able-bodied]
    mentions: ["How many wheelchair bays are there?", "Are the accessible spaces pitchside?", "Was the wheelchair platform rebuilt?"]
  fan_id:
    names: [fan_id, supporter_number, membershipNo]
    descriptions: [supporter number, Club membership number, digits on the fan card]
    nouns: [supporter number, fan ID]
    asks: ["What's your supporter number?", "Can you read me your fan ID?", "Which number is on your club card?"]
    type: digits
    examples: ["408812", "1170345", "55209", "903377", "2264180", "710045", "38816", "6600921", "149273", "820054"]
    phrases: ["on supporter number {}", "using fan ID {}", "under membership {}"]
    sentences: ["my supporter number is {}", "the club card says {}", "I'm member {}", "my fan ID's {}"]
    mentions: ["Where do I find my supporter number?", "Do fan IDs expire?", "I got a missed call from {}"]
requests:
  kickoff:
    descriptions: [kick-off time, when the match starts]
    questions: ["When's kick-off?", "What time does the game start?", "Is it an early kick-off?", "When do they get under way?"]
  gate:
    descriptions: [which gate to use, entrance for the seats]
    questions: ["Which gate do we use?", "Where do we go in?", "What turnstile is that?", "Which entrance is ours?"]
dialogues: |
  | | Three seats in the north stand for the Everton game | tickets=Three; stand=north; opponent=Everton

  | | I'm paying, Gareth Pugh, but Sian Morris will pick them up | buyer=Gareth Pugh; collector=Sian Morris

  Which price category? | request category | We're both retired and in our seventies | category=senior

  | | I want the Wolves match | opponent=Wolves
  Wolves. How many seats? | request tickets | Two. Actually make it the Fulham game instead | tickets=Two; opponent=Fulham

  What's your supporter number? | | 408812, sorry no, 408821 | fan_id=408821

  | | South stand, not north, the sun's in your eyes there | stand=south

  Which stand? | request stand | Just not the away end |

  Who's the game against? | | Any game at all, he's never been before | opponent=dontcare

  | | Five for Celtic, wherever in the ground you like | tickets=Five; opponent=Celtic; stand=dontcare

  Who will collect them? | request collector | Tariq Aziz | collector=Tariq Aziz

  Who's paying? | | Helen Boyd | buyer=Helen Boyd
  And your fan ID? | | 55209 | fan_id=55209

  These are student tickets, right? | confirm category=student | Correct | category=student

  | | Leave them for Danny Cole | collector=Danny Cole
  Danny Cole is collecting? | confirm collector=Danny Cole | Oh wait, no, he's not | collector=

  You wanted the south stand? | confirm stand=south | No I never |

  I've got a row free in the family area. | offer stand=family area | That'll suit the boys nicely | stand=family area

  There's plenty left for Port Vale. | | That'll be a dreadful game |

  The next home games are Wrexham and Aston Villa. | offer opponent=Wrexham; offer opponent=Aston Villa | The Welsh lot | opponent=Wrexham

  North or south, I've seats in both. | | The second | stand=south

  | | Do Crystal Palace bring many fans? |

  | | Would the junior rate still apply if he turned sixteen that week? |

  Which stand would you like? | | Give me a sec, my boss Alan has just driven up from the south |

  | | 4 studnet tickets vs ajax | tickets=4; category=student; opponent=ajax

  | | Throw in a pie and a scarf | addons+=pie; addons+=scarf
  A pie and a scarf. | inform addons=pie; inform addons=scarf | Turns out he's got a scarf already, so drop that | addons-=scarf

  Any matchday extras? | request addons | We'd love a look round the dressing rooms | addons+=stadium tour
  The tour's on there. | | And the bus from the station as well | addons+=shuttle bus

  | | I'll have the stadium tour | addons+=stadium tour
  That starts three hours before the game. | | Too early. Give me a scarf in its place | addons-=stadium tour; addons+=scarf

  Want anything with the tickets? | | Definitely not a pie after last time |

  | | My supporter number is 903377 | fan_id=903377
  That account has lapsed. | | Take the number off the order then | fan_id=

  | | Two at the senior rate | tickets=Two; category=senior
  You'll need proof of age. | | Scratch senior, I'm not sure we're old enough | category=

  Who's coming to the ticket window? | request collector | We haven't worked that out |

  What's the name on the card? | request buyer | Before I forget, we need a wheelchair bay | wheelchair=true

  Is anyone a wheelchair user? | | No, nobody | wheelchair=false

  Do you need an accessible space? | request wheelchair | We do, for my wife | wheelchair=true

  | | Dad's walking again so we won't need the wheelchair spot | wheelchair=false

  | | I'm a Fulham fan coming for the Fulham game, so put me with our own supporters | opponent=Fulham; stand=away end

  | | right so erm its its six of us and the card is in the name of owen price | tickets=six; buyer=owen price

  | | My friend Marco Bellini he take the tickets from window, I am pay, my name Ana Duarte | collector=Marco Bellini; buyer=Ana Duarte

  | | 2 adult, north, id 710045 | tickets=2; category=adult; stand=north; fan_id=710045

  | | I've sat in the south for thirty years, through two relegations, but the drummer has finally done for me and I'm going in the north this time | stand=north

  | | What time's kick-off? | ?kickoff

  | | Family area please, and which gate is that? | stand=family area; ?gate

  I have eight seats down for you. | confirm tickets=eight | It's seven now, one's dropped out | tickets=seven

  Do you want the shuttle bus? | offer addons=shuttle bus | Saves me walking up that hill | addons+=shuttle bus

  | | Charge it to Ruth Okafor | buyer=Ruth Okafor
  And who's collecting? | request collector | She is | collector=Ruth Okafor

  | | Are the wheelchair bays under the roof? |

  | | They're for my grandsons, who are nine and eleven | category=junior
  And who should I hand them to? | | Whoever of us turns up, it doesn't matter | collector=dontcare
