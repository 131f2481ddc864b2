names: [bowling, lane_reservation, TenPinBooking]
descriptions: [Reserve a bowling lane, Book ten-pin bowling with food at the lane]
openers: [We want to go bowling, "Hey, got any lanes?", I'd like to set up a bit of ten-pin, Is this where I book the bowling]
asides:
  - The trains are on strike again on Thursday
  - Someone dented my bumper in the car park
  - That's classic Kevin, always late
  - My best score ever was 147
  - My daughter's got fairy wings on and won't take them off
  - It's a private joke, never mind
slots:
  lane:
    names: [lane, lane_type, laneStyle]
    descriptions: [kind of lane, Lane type, style of bowling]
    nouns: [lane type, kind of lane]
    asks: ["What kind of lane?", "Which style of bowling?", "What sort of lane shall I hold?"]
    values:
      classic: [a regular lane, nothing fancy, the traditional sort]
      glow in the dark: [the one with the UV lights, cosmic bowling, where everything's neon]
      private: [somewhere away from other people, a room of our own, the most secluded one]
      mini: [the short lanes with tiny balls, the scaled-down one, your smallest lane]
    phrases: ["a {} lane", "{} bowling", "on one of the {} lanes"]
    sentences: ["we'd like the {} lane", "let's do {} bowling", "hold a {} lane for us", "it has to be {}"]
    mentions: ["What's a {} lane like?", "Are the {} lanes upstairs?", "Which lanes are newest?"]
  occasion:
    names: [occasion, event_type, reason]
    descriptions: [what the outing is for, Occasion, type of event]
    nouns: [occasion, event type]
    asks: ["What's the occasion?", "What brings you in?", "What sort of outing is it?"]
    values:
      birthday: [my son's turning ten, it's her thirtieth, he's a year older that day]
      work outing: [it's a team-building thing, I'm bringing my colleagues, it's the office social]
      date night: [it's a romantic evening, I'm taking my girlfriend out, we matched online and we're finally meeting]
      league practice: [we're training for the tournament, our team has to warm up for the season, we're practising for a competition]
    phrases: ["for a {}", "as a {}", "booked as a {}"]
    sentences: ["it's a {}", "we're coming for a {}", "the occasion is a {}", "I'm organising a {}"]
    mentions: ["Do you do anything special for a {}?", "My neighbour had a {} at yours", "Why do you ask the occasion?"]
  food:
    names: [food, lane_food, menuItems]
    descriptions: [food served at the lane, Food order, things to eat while playing]
    nouns: [food, food order]
    asks: ["Anything to eat?", "What food shall we bring over?", "What would you like from the diner?"]
    multiple: true
    values:
      pizza: [a margherita, a large pepperoni, a few slices of Hawaiian]
      fries: [a basket of chips, some fried potatoes, a portion of frites]
      wings: [some buffalo chicken, the spicy chicken on the bone]
      onion rings: [those battered onion hoops, the fried onion things]
      milkshakes: [a round of shakes, thick ice cream drinks]
    phrases: ["with {} at the lane", "some {}", "{} to share"]
    sentences: ["bring over {}", "we'll want {}", "order us {}", "get {} in for everyone"]
    mentions: ["Do you still do {}?", "Is there gluten in the {}?", "When does the kitchen close?"]
  players:
    names: [players, num_bowlers, partySize]
    descriptions: [number of players, How many people are bowling, bowlers in the group]
    nouns: [number of players, headcount]
    asks: ["How many are bowling?", "How many players?", "What size is your group?"]
    type: integer
    range: [2, 16]
    phrases: ["for {} bowlers", "{} players", "room for {} people"]
    sentences: ["{} of us are bowling", "we've got {} players", "it's {} people", "I'm coming with a group of {}"]
    mentions: ["Can {} share a lane?", "What's the most players per lane?", "Would {} people be too slow?"]
  games:
    names: [games, game_count, numGames]
    descriptions: [number of games, Games per person, how many games to play]
    nouns: [number of games, game count]
    asks: ["How many games?", "How many games each?", "How many rounds do you want to play?"]
    type: integer
    range: [2, 5]
    phrases: ["{} games", "{} games each", "for {} rounds"]
    sentences: ["we'll play {} games", "put {} games on", "{} games should do it", "we want to bowl {} rounds"]
    mentions: ["How long do {} games take?", "Is it cheaper with {} games?", "Can we add games on the day?"]
  time:
    names: [time, start_time, laneTime]
    descriptions: [start time, When the lane is booked from, time of the first ball]
    nouns: [start time, time]
    asks: ["When do you want to start?", "What time shall I hold it from?", "When will you get here?"]
    type: time
    phrases: ["from {}", "kicking off at {}", "for {}"]
    sentences: ["we'll turn up at {}", "start us at {}", "hold it from {}", "everyone can make {}"]
    mentions: ["Are kids allowed after {}?", "Is it noisy at {}?", "When's your quiet time?"]
  team:
    names: [team, team_name, scoreboardName]
    descriptions: [name on the scoreboard, Team name, what the group is called]
    nouns: [team name, scoreboard name]
    asks: ["What's your team called?", "What name goes on the scoreboard?", "Have you a name for the group?"]
    examples: [Pin Pals, Gutter Gang, Split Happens, Alley Cats, Spare Me, Lucky Strikes, Team Patel, Rolling Scones, Accounts Payable, King Pins, Holy Rollers]
    phrases: ["as team {}", "with {} on the scoreboard", "under the team name {}"]
    sentences: ["we're called {}", "put {} on the screen", "our team is {}", "we bowl as {}"]
    mentions: ["Did {} win the league?", "How long can a team name be?", "We lost to {} last month"]
  bumpers:
    names: [bumpers, gutter_guards, railsUp]
    descriptions: [whether bumpers are up, Gutter guards wanted, true to raise the side rails]
    nouns: [bumpers, side rails]
    asks: ["Do you want the bumpers up?", "Shall I raise the side rails?", "Will you need gutter guards?"]
    type: boolean
    values:
      "true": [put the bumpers up, we need the rails, block off the gutters, the kids can't play without the barriers, stop the balls going down the side, raise the guards]
      "false": [no bumpers, keep the rails down, bumpers are cheating, we don't need the guards, leave the gutters open, we're too good for barriers]
    mentions: ["Are the bumpers automatic?", "Do adults ever use the rails?", "Do bumpers affect the score?"]
  shoes:
    names: [shoes, shoe_hire, rentShoes]
    descriptions: [whether shoes are hired, Shoe rental needed, true if the group needs bowling shoes]
    nouns: [shoe hire, rental shoes]
    asks: ["Do you need to hire shoes?", "Will you be renting shoes?", "Shall I add shoe hire?"]
    type: boolean
    values:
      "true": [we'll hire shoes, add shoe rental, none of us owns bowling shoes, we'll have to borrow footwear, we haven't got the right shoes, have some shoes ready for us]
      "false": [we have our own shoes, no shoe hire, we won't be renting shoes, I'm not wearing borrowed footwear, we all bring our own pairs, leave off the shoe rental]
    mentions: ["What size do the shoes go up to?", "Are the hire shoes cleaned?", "How much is shoe hire?"]
requests:
  cost:
    descriptions: [price of the booking, what the lane costs]
    questions: ["What's that going to cost?", "How much for all that?", "What's the damage?", "What do you charge in total?"]
  lane_number:
    descriptions: [which lane is assigned, lane number]
    questions: ["Which lane are we on?", "What's our lane number?", "Which lane do we go to?", "What number lane did you give us?"]
dialogues: |
  | | A lane for six people at 7 pm, two games each | players=six; time=7 pm; games=two

  | | It's my son's ninth and he wants the one with the UV lights | occasion=birthday; lane=glow in the dark

  How many games? | request games | 3 | games=3

  How many are bowling? | | 3 | players=3
  And when do you want to start? | | Half past two | time=Half past two

  | | We'll come at 6 | time=6
  Lane held from 6. | inform time=6 | Could you push it to 6:45? Traffic's awful | time=6:45

  | | Eight players, well, seven, Nan only watches | players=seven

  | | It isn't a birthday, it's a work outing | occasion=work outing

  What kind of lane? | | Anything other than the mini ones |

  What sort of lane shall I hold? | request lane | Makes no odds to us | lane=dontcare

  | | Four of us, whenever you can squeeze us in | players=Four; time=dontcare

  Your team is Alley Cats? | confirm team=Alley Cats | It is indeed | team=Alley Cats

  | | Put us down for four games | games=four
  Four games each, is that right? | | No, that's wrong | games=

  Is this a date night? | confirm occasion=date night | Ha, no |

  A lane frees up at 8:20. | offer time=8:20 | We'll grab it | time=8:20

  I could give you the private lane. | offer lane=private | That's more than we want to spend |

  I've got 2 pm or 5 pm. | | The earlier, please | time=2 pm

  There's a classic lane, a mini lane or a private lane free. | offer lane=classic; offer lane=mini; offer lane=private | The first one you said | lane=classic

  | | Would three games fit into an hour? |

  | | Is glow in the dark OK for someone with epilepsy? |

  What's your team called? | | One moment, I've got 2 pizzas burning in my own oven |

  | | 5 ppl 2 gmaes clasic lane | players=5; games=2; lane=classic

  Anything to eat? | request food | Pizza, fries and wings | food+=pizza; food+=fries; food+=wings
  All on the order. | | Lose the wings, half of them are veggie | food-=wings

  | | Some onion rings for the table | food+=onion rings
  Onion rings, sure. | | Change those to a basket of chips | food-=onion rings; food+=fries

  | | We'll have wings and fries | food+=wings; food+=fries
  Noted. | | You know what, we'll eat first. Just milkshakes | food-=wings; food-=fries; food+=milkshakes

  The platter is pizza, wings and onion rings. | | We'll have that minus the onion rings | food+=pizza; food+=wings

  | | Call us the Gutter Gang | team=Gutter Gang
  Gutter Gang is on the board. | | Wipe the team name, they all hate it | team=

  | | Book us for 9 pm | time=9 pm
  9 pm is held. | | Let go of the 9 pm, I'll ring back with a time | time=

  How many players? | request players | Still waiting for people to reply |

  When will you get here? | request time | We've all got our own shoes, by the way | shoes=false

  | | Bumpers up please, and we'll need shoes | bumpers=true; shoes=true

  Do you want the bumpers up? | | Certainly not | bumpers=false

  Do you need to hire shoes? | request shoes | Yes, but keep the rails down | shoes=true; bumpers=false

  | | She's only four and she'll cry if it keeps going in the gutter, so can you block the sides | bumpers=true

  | | Do the hire shoes come in a size 13? |

  | | uh yeah ten of us from the office um about five thirty | players=ten; occasion=work outing; time=five thirty

  | | We are four persons, we want play one game only, shoes we don't have | players=four; games=one; shoes=true

  | | team name spare me, no bumpers lol | team=spare me; bumpers=false

  | | So we were going to go to the zoo but it's chucking it down and the tournament's next week anyway, so we're coming in to practise for that, three games I reckon | occasion=league practice; games=three

  | | Two games. What's that going to cost? | games=Two; ?cost

  You're all booked. | | Great, which lane are we on? | ?lane_number

  So that's two players and five games? | confirm players=two; confirm games=five | You've got them backwards | players=five; games=two

  Fancy some milkshakes? | offer food=milkshakes | The kids would never forgive me if I said no | food+=milkshakes

  Will you be renting shoes? | | Nope | shoes=false
  And the side rails? | | I don't mind either way | bumpers=dontcare

  | | I'm taking my boyfriend out and I'd like us to be away from the crowds | occasion=date night; lane=private

  | | We bowl as the King Pins | team=King Pins
  King Pins, got it. | inform team=King Pins | Sorry, it's Holy Rollers this season | team=Holy Rollers
