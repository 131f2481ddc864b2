names: [tennis court, book_court, CourtReservation]
descriptions: [Reserve a tennis court, Books court time at a racket club, court hire]
openers: [Any chance of a court, I'd like to get a hit in, "Morning, I'm ringing about tennis", court booking pls]
asides:
  - I lost 6-0 last time and I'm still sore about it
  - I really must cut the grass at home
  - Federer made it look so simple
  - My elbow's been playing up since Tuesday
  - My daughter does clay modelling at 4
  - It's hard to hear you, there's a mower going
slots:
  surface:
    names: [surface, court_type, courtSurface]
    descriptions: [playing surface, What the court is made of, surface preference]
    nouns: [surface, court type]
    asks: ["Which surface?", "What do you like to play on?", "What type of court?"]
    values:
      clay: [like Roland Garros, I want the red dirt]
      grass: [like Wimbledon, I want a real lawn]
      hard court: [like the US Open, the acrylic concrete sort]
      artificial turf: [the astro one, I want the synthetic lawn]
    phrases: ["on {}", "a {} surface", "playing on {}"]
    sentences: ["we prefer {}", "put us on {}", "{} suits my game", "book the {}"]
    mentions: ["Is {} slippery when wet?", "Is {} kinder to the knees?", "Which surface is fastest?"]
  day:
    names: [day, weekday, playDay]
    descriptions: [day of the week, Which day they play, booking day]
    nouns: [day, day of play]
    asks: ["Which day?", "What day are you playing?", "When in the week?"]
    values:
      Monday: [the day after Sunday, right after the weekend]
      Wednesday: [bang in midweek, the day after Tuesday]
      Friday: [the day before the weekend, the end of the working week]
      Saturday: [the first day of the weekend, the day after Friday]
      Sunday: [the last day of the weekend, the day before Monday]
    phrases: ["on {}", "for {}", "this {}"]
    sentences: ["we play {}", "{} is our day", "we're both free {}", "get us in on {}"]
    mentions: ["Is there a tournament on {}?", "It poured last {}", "Which day is quietest?"]
  start:
    names: [start, start_time, fromTime]
    descriptions: [when play starts, Beginning of the slot, on-court time]
    nouns: [start time, start]
    asks: ["From what time?", "When do you want to go on?", "Starting at?"]
    type: time
    phrases: ["from {}", "starting {}", "going on at {}"]
    sentences: ["we'll start at {}", "first serve at {}", "we arrive at {}", "begin the slot at {}"]
    mentions: ["Is {} peak rate?", "Is the cafe open at {}?", "Can we start a bit late?"]
  finish:
    names: [finish, end_time, toTime]
    descriptions: [when play ends, End of the slot, off-court time]
    nouns: [finish time, end]
    asks: ["Till when?", "When will you come off?", "Finishing at?"]
    type: time
    phrases: ["till {}", "finishing at {}", "coming off at {}"]
    sentences: ["we'll be done by {}", "we need it until {}", "end the slot at {}", "we'll wrap up at {}"]
    mentions: ["Do the gates lock at {}?", "Our last match dragged on till {}", "What if we overrun?"]
  hire:
    names: [hire, rental_gear, equipment]
    descriptions: [gear to hire, Equipment rented with the court, rentals]
    nouns: [gear, rentals]
    asks: ["Need to hire anything?", "Any equipment?", "What gear should we set out?"]
    multiple: true
    values:
      rackets: [we've nothing to hit with, lend us a couple of racquets]
      tube of balls: [we need something to hit, a fresh can of Wilsons]
      ball machine: [I want the thing that fires shots at me, set up the launcher]
      towels: [we'll need something to dry off with]
    phrases: ["with {}", "{} on hire", "and the {}"]
    sentences: ["we'll rent the {}", "set out the {}", "we need the {}", "lend us the {}"]
    mentions: ["Is there a deposit on the {}?", "Somebody broke the {} last year", "Is your gear decent?"]
  booker:
    names: [booker, booked_by, playerName]
    descriptions: [who makes the booking, Name the court is held under, lead player]
    nouns: [booking name, name]
    asks: ["Name for the sheet?", "Who's booking?", "Who shall I put down?"]
    pool: person
    phrases: ["under {}", "booked by {}", "reserved for {}"]
    sentences: ["it's {} here", "put down {}", "I'm {}", "the booking name is {}"]
    mentions: ["Is {} still club captain?", "{} has a wicked serve", "Must the booker be a member?"]
  opponent:
    names: [opponent, playing_against, secondPlayer]
    descriptions: [who they are playing, Name of the other player, opponent]
    nouns: [opponent, other player]
    asks: ["Who are you playing?", "Who's the opponent?", "And on the other side of the net?"]
    pool: person
    phrases: ["against {}", "versus {}", "to take on {}"]
    sentences: ["I'm playing {}", "{} is my opponent", "I've drawn {}", "I'm up against {}"]
    mentions: ["Is {} left-handed?", "{} won the ladder last year", "Can opponents be guests?"]
  indoor:
    names: [indoor, covered_court, isIndoor]
    descriptions: [whether the court is indoors, True for a covered court, under a roof]
    nouns: [indoor option, roof]
    asks: ["Do you want to be indoors?", "Need a covered court?", "Under the roof?"]
    type: boolean
    values:
      "true": [indoors please, we want a roof, it'll rain so put us under cover, not outside, one in the dome, keep us out of the wind]
      "false": [outdoors please, we want fresh air, not inside, let's play in the sunshine, no roof, the dome's too stuffy for us]
    mentions: ["Are the indoor ones heated?", "How many are covered?", "Does the roof still leak?"]
requests:
  rate:
    descriptions: [court fee, price per hour]
    questions: ["What's the hourly rate?", "How much for the court?", "What do we owe?", "fee?"]
  dress_code:
    descriptions: [what to wear, clothing and shoe rules]
    questions: ["Do we have to wear whites?", "Is there a dress code?", "Are running shoes allowed?", "what should i wear"]
dialogues: |
  | | Saturday 10 till 11:30 on the red dirt | day=Saturday; start=10; finish=11:30; surface=clay

  | | Nina Roth here, I've a ladder match against Paul Dunne | booker=Nina Roth; opponent=Paul Dunne
  Which day? | request day | Weds | day=Wednesday

  | | We must be off by 8pm, so go on at 6:30pm | finish=8pm; start=6:30pm
  Booked. | | He's got a pass from the missus, extend to 9pm | finish=9pm

  Which surface? | request surface | We're rubbish on all of them, so any | surface=dontcare

  | | friday, I mean sunday, sorry, long week | day=Sunday

  Need to hire anything? | | racquets and towels | hire+=rackets; hire+=towels
  Both will be ready. | | found my racket lol. ball machine instead of those | hire-=rackets; hire+=ball machine

  Do you want to be indoors? | request indoor | In this sunshine? Never | indoor=false

  There's grass at 2 pm or clay at 5 pm. | | I've always fancied pretending it's Wimbledon | surface=grass; start=2 pm

  | | Would artificial turf be playable after rain? |

  What day are you playing? | | Can't do Monday |
  Friday is open. | offer day=Friday | Grand | day=Friday

  | | hardcourt indors | surface=hard court; indoor=true

  Who are you playing? | request opponent | The draw's not been made |

  | | I'm taking on Sunil Rao | opponent=Sunil Rao
  Sunil Rao is down as opponent. | inform opponent=Sunil Rao | He's just cried off, rub his name out | opponent=

  Till when? | request finish | noon | finish=noon

  | | Watched Alcaraz on grass on Sunday, unreal. Do you lot insist on whites? | ?dress_code

  Name for the sheet? | | We'll need a tube of balls as well | hire+=tube of balls

  | | Start us at seven | start=seven
  Seven o'clock start? | confirm start=seven | Argh, no | start=

  I've slots at 9 am, 1 pm and 4 pm. | offer start=9 am; offer start=1 pm; offer start=4 pm | Earliest, before it's baking | start=9 am

  Shall I add the ball machine? | offer hire=ball machine | No, I've a human for that |

  | | Day's not important, we're retired. We do want a roof though | day=dontcare; indoor=true

  | | I play versus Marta Gil. Reservation is at my name, Jordi Puig | opponent=Marta Gil; booker=Jordi Puig

  Clay, was it? | confirm surface=clay | It was. What's the hourly rate? | surface=clay; ?rate

  | | Astro, not real grass | surface=artificial turf

  | | towels and a tube of balls | hire+=towels; hire+=tube of balls
  Added. | | skip the towels | hire-=towels

  Need a covered court? | | Yes, forecast is grim | indoor=true
  Covered it is. | inform indoor=true | Oh it's clearing up, outside after all | indoor=false

  Is that for Monday? | confirm day=Monday | Nope |

  | | uh from like three to half four under Becky Lyle | start=three; finish=half four; booker=Becky Lyle

  | | Book it as Tim Oakes | booker=Tim Oakes
  Tim's membership has lapsed. | | Then Sara Oakes | booker=Sara Oakes

  | | What would it cost if we stayed till 10? | ?rate

  Finishing at? | request finish | Whenever you need it back is fine | finish=dontcare
