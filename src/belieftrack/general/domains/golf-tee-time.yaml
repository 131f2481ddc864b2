names: [tee_time, golf booking, ProShop]
descriptions: [Book a tee time, Reserve a round of golf and hire equipment]
openers: [I'd like to get a round in, "Good morning, is that the pro shop?", Can I book some golf, Hoping to get out on the course]
asides:
  - None of the links in your newsletter work
  - I've left my trolley in the supermarket queue
  - We had a buggy version of your app for months
  - My brother-in-law Neil got a hole in one in 2019
  - I've got a full inbox to get through
  - The kettle's boiling, give me two ticks
slots:
  course:
    names: [course, course_name, layout]
    descriptions: [which course to play, Golf course, course chosen]
    nouns: [course, layout]
    asks: ["Which course?", "Which of our layouts would you like?", "Where do you want to play?"]
    values:
      links: [the one by the sea, out among the dunes, the coastal course]
      woodland: [the one through the trees, the forest course, in among the pines]
      lakeside: [the one round the lake, the course along the lake shore]
      par three: [the pitch and putt, your shortest course, the one with only short holes]
    phrases: ["on the {} course", "a round on the {}", "over the {} layout"]
    sentences: ["we'll play the {}", "put us on the {} course", "the {} is my pick", "I fancy tackling the {}"]
    mentions: ["Is the {} course draining well?", "Who designed the {}?", "I lost six balls on the {} once"]
  round:
    names: [round, round_length, roundType]
    descriptions: [length of the round, How much golf is played, type of round]
    nouns: [round length, type of round]
    asks: ["How long a round?", "How many holes will you play?", "What type of round?"]
    values:
      half round: [just nine holes, the front nine only, we'll stop at the turn]
      full round: [all eighteen, eighteen holes, the whole way round]
      day ticket: [unlimited golf, as many holes as we can fit in, we'll play from dawn till dusk]
    phrases: ["a {}", "for a {}", "on a {} basis"]
    sentences: ["we want a {}", "make it a {}", "I'll pay for a {}", "a {} is what we had in mind"]
    mentions: ["What's a {} these days?", "Can a {} be upgraded?", "How slow is a round at weekends?"]
  hire:
    names: [hire, rentals, equipment_hire]
    descriptions: [equipment to hire, Rental items, what to have ready at the shop]
    nouns: [hire items, rentals]
    asks: ["Anything to hire?", "What equipment will you need?", "Any rentals?"]
    multiple: true
    values:
      buggy: [a cart to ride in, I can't walk that far so I need wheels, something to drive round in]
      clubs: [a set of irons and woods, I've nothing to hit the ball with, a rental set of sticks]
      trolley: [a push cart, something to wheel my bag on, a pull-along for the bag]
      umbrella: [a brolly, something to hold over me in the rain]
      range balls: [a bucket to warm up with, some practice balls]
    phrases: ["with {} hire", "and the {}", "with the {} reserved"]
    sentences: ["I'll rent the {}", "have the {} ready", "we need {} hire", "set aside the {}"]
    mentions: ["What's the rate for the {}?", "Where do I return the {}?", "Is the hire kit new?"]
  golfers:
    names: [golfers, num_players, groupSize]
    descriptions: [number of golfers, Players in the group, how many are playing]
    nouns: [number of golfers, group size]
    asks: ["How many golfers?", "How many in your group?", "How many will be teeing off?"]
    type: integer
    range: [2, 8]
    phrases: ["for {} golfers", "a group of {}", "{} playing"]
    sentences: ["there are {} golfers", "{} of us are teeing off", "we number {}", "book {} players in"]
    mentions: ["Do you allow groups of {}?", "Would you pair us with strangers?", "Is {} enough for a society rate?"]
  handicap:
    names: [handicap, handicap_index, hcp]
    descriptions: [player's handicap, Handicap index, handicap of the lead golfer]
    nouns: [handicap, handicap index]
    asks: ["What's your handicap?", "What do you play off?", "Can I have your handicap index?"]
    type: number
    examples: ["4", "12.4", "18", "27", "9.6", "36", "21.3", "7", "15", "2.8", "24"]
    phrases: ["playing off {}", "with a handicap of {}", "off an index of {}"]
    sentences: ["I play off {}", "my handicap is {}", "I'm a {} handicapper", "my index stands at {}"]
    mentions: ["Is the handicap limit {}?", "Do you check certificates?", "Your pro must be better than {}"]
  tee_off:
    names: [tee_off, tee_time, startTime]
    descriptions: [tee-off time, When the round starts, time on the first tee]
    nouns: [tee time, start]
    asks: ["When do you want to tee off?", "What tee time?", "When would you like to go out?"]
    type: time
    phrases: ["teeing off at {}", "a {} tee time", "going out at {}"]
    sentences: ["we'll tee off at {}", "get us on the first at {}", "start the round at {}", "we'd like to be out by {}"]
    mentions: ["Will the frost have lifted by {}?", "Is it light at {}?", "How far apart are the tee times?"]
  meal:
    names: [meal_time, table_time, clubhouseTable]
    descriptions: [time of the clubhouse table, When the group will eat, restaurant booking time]
    nouns: [table time, meal time]
    asks: ["When would you like to eat?", "What time for the clubhouse table?", "When shall the kitchen expect you?"]
    type: time
    phrases: ["with a table at {}", "eating at {}", "and a meal at {}"]
    sentences: ["we'll eat at {}", "book the restaurant for {}", "have our table ready at {}", "we'll sit down to food at {}"]
    mentions: ["Is the chef still in at {}?", "Is the bar packed at {}?", "Is there a dress code for the meal?"]
  booker:
    names: [booker, lead_player, surname]
    descriptions: [surname for the tee sheet, Lead player's last name, name the booking is held in]
    nouns: [surname, name]
    asks: ["What surname?", "Which name goes on the tee sheet?", "Who's the lead player?"]
    pool: surname
    phrases: ["under {}", "for the {} party", "with {} on the tee sheet"]
    sentences: ["the surname's {}", "it's Mr {}", "write {} on the sheet", "this is Mrs {}"]
    mentions: ["Is {} still club captain?", "Old {} taught me to putt", "Do you need everyone's names?"]
  member:
    names: [member, is_member, clubMember]
    descriptions: [whether the player is a member, Club membership, true for members]
    nouns: [membership, member status]
    asks: ["Are you a member?", "Do you belong to the club?", "Do you hold a membership here?"]
    type: boolean
    values:
      "true": [I'm a member, I belong to the club, I pay my subs here, I'm not a visitor, I joined you in the spring, this is my home club]
      "false": [I'm a visitor, I'm not a member, I never joined, my membership lapsed, I'm just passing through on holiday, we'll be paying guest green fees]
    mentions: ["What does membership cost?", "Do members get priority?", "Is there a waiting list to join?"]
requests:
  green_fee:
    descriptions: [green fee, price of the round]
    questions: ["What's the green fee?", "How much per player?", "What will the round cost?", "What are you charging for that?"]
  conditions:
    descriptions: [course conditions, state of the greens]
    questions: ["How's the course playing?", "What are the greens like?", "Is it wet underfoot?", "What condition is it in?"]
dialogues: |
  | | Four of us on the links at 8:10, please | golfers=Four; course=links; tee_off=8:10

  | | We'll go out at nine and eat at half one | tee_off=nine; meal=half one

  How many holes will you play? | request round | Only nine, I've got to be back for the school run | round=half round

  | | All eighteen on the one through the trees | round=full round; course=woodland
  A full round on the woodland. | | Switch us to the lakeside, would you | course=lakeside

  What do you play off? | | Fourteen. No, I tell a lie, twelve now | handicap=twelve

  | | The table's for 2 pm, not 1 pm | meal=2 pm

  Which course? | request course | Any of them bar the par three |

  When do you want to tee off? | | Whenever there's a gap | tee_off=dontcare

  | | Three golfers, and it's all one to us which course | golfers=Three; course=dontcare

  What surname? | request booker | Macalister | booker=Macalister
  And your handicap? | request handicap | 9.6 | handicap=9.6

  When would you like to eat? | | 12:30 | meal=12:30

  A day ticket, was it? | confirm round=day ticket | Quite right | round=day ticket

  | | Tee us off at 7:40 | tee_off=7:40
  I have 7:40 on the first tee, yes? | confirm tee_off=7:40 | No, sorry | tee_off=

  Is the name Harding? | confirm booker=Harding | It is not |

  I can get you out at 11:20. | offer tee_off=11:20 | Gives me a lie-in, splendid | tee_off=11:20

  The links is quiet today. | offer course=links | In this wind? I'd lose every ball |

  Tee times left are 7:30, 10:50 and 3:10. | | The latest one | tee_off=3:10

  The restaurant has tables at noon or 2:15. | offer meal=noon; offer meal=2:15 | First of those | meal=noon

  | | Is the woodland course very hilly? |

  | | If we started at 4 pm, would we finish before dark? |

  How many golfers? | | Excuse me a moment, there are three sheep on my lawn |

  | | ful round for 2, lakside | round=full round; golfers=2; course=lakeside

  Anything to hire? | request hire | A buggy and a set of clubs | hire+=buggy; hire+=clubs
  Both reserved. | | The airline's found my bag, so cancel the clubs | hire-=clubs

  | | Reserve me a trolley | hire+=trolley
  One trolley. | | My back's playing up, better make that a cart I can ride in | hire-=trolley; hire+=buggy

  | | I'll want a brolly and a bucket of balls to warm up | hire+=umbrella; hire+=range balls
  They'll be at the shop. | | Forget all the rentals, my partner has everything | hire=

  The visitor bundle is clubs, a trolley and range balls. | | I'll have it without the trolley | hire+=clubs; hire+=range balls

  | | Out at 10, lunch at 3 | tee_off=10; meal=3
  Tee at 10 and a table at 3. | inform tee_off=10; inform meal=3 | Cancel the table, we'll go to the pub | meal=

  | | We'd like the lakeside | course=lakeside
  It has two temporary greens. | | Oh. Cross off the lakeside and let me think | course=

  Can I have your handicap index? | request handicap | I'd have to look it up |

  Which name goes on the tee sheet? | request booker | We'll be doing eighteen holes | round=full round

  Are you a member? | request member | For twenty years | member=true

  Do you belong to the club? | | No, I don't | member=false

  | | We're only here on holiday, so it'll be visitors' rates | member=false

  | | I'm a member, name of Okoye, playing off 7 | member=true; booker=Okoye; handicap=7

  | | Can members bring a dog? |

  | | er two players and er my handicap's eighteen | golfers=two; handicap=eighteen

  | | I am not member. I wish to play the course near to the sea, and I must rent the clubs | member=false; course=links; hire+=clubs

  | | 3 of us, 6.50am, buggy | golfers=3; tee_off=6.50am; hire+=buggy

  | | We usually go off about eight but Derek's got the dentist, and then he has to drop his wife somewhere, so it'll have to be 10:30 this week | tee_off=10:30

  | | What's the green fee, and how's the course playing? | ?green_fee; ?conditions

  | | The pitch and putt for me and my grandson. How much will it be? | course=par three; ?green_fee

  So you're teeing off at one? | confirm tee_off=one | No, we're eating at one. Tee off is 8:30 | meal=one; tee_off=8:30

  Rain's forecast. Want an umbrella? | | Wouldn't hurt | hire+=umbrella

  | | Put it under Lindqvist, four players | booker=Lindqvist; golfers=four
  Four under Lindqvist. | | We're down to three, I'm afraid | golfers=three

  What type of round? | | We want to keep playing until it's dark, as many holes as we like | round=day ticket
