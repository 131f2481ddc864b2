names: [escape_room, puzzle room booking, EscapeGame]
descriptions: [Book an escape room, Reserve a live puzzle game for a group]
openers: [We'd like to try an escape room, "Hi, can you lock us up for an hour?", I'm looking to book one of your games, Some friends and I want to do a puzzle room]
asides:
  - It's hard to hear you on this line
  - There's no space left on my phone
  - My uncle worked in a prison for 25 years
  - Take it easy, Sam, I'm on the phone
  - I found you through a photo on Instagram
  - We moved here last March
slots:
  theme:
    names: [theme, room, scenario]
    descriptions: [which room to play, Theme of the game, story of the room]
    nouns: [theme, room]
    asks: ["Which room would you like?", "What theme appeals?", "Which story do you want to play?"]
    values:
      haunted house: [the one with the ghosts, the scariest you've got, something spooky]
      bank robbery: [the heist, we want to crack a vault, the one where you steal the money]
      prison: [the jailbreak, where we start in a cell, the one behind bars]
      space: [the astronaut one, something sci-fi, where you fix the rocket]
      pirate ship: [the buccaneer one, hunting treasure on the high seas, the one with the Jolly Roger]
    phrases: ["the {} room", "the {} game", "with the {} theme"]
    sentences: ["we want to play {}", "lock us in the {} one", "we've voted for {}", "let's try the {} room"]
    mentions: ["Is the {} room cramped?", "What's the record for {}?", "My cousin did the {} one"]
  difficulty:
    names: [difficulty, level, puzzleLevel]
    descriptions: [difficulty level, How tough the puzzles are, challenge setting]
    nouns: [difficulty, level]
    asks: ["What difficulty?", "How tough should we make it?", "Which level do you want?"]
    values:
      easy: [go gentle on us, the simplest puzzles, we're total beginners]
      medium: [somewhere in between, a moderate challenge, not too simple and not too tough]
      hard: [the toughest setting, make it fiendish, we want our brains to hurt]
    phrases: ["on {}", "set to {}", "with {} puzzles"]
    sentences: ["make it {}", "we'll play on {}", "set the puzzles to {}", "{} is about our level"]
    mentions: ["How many get out on {}?", "Is {} the usual setting?", "Can the level change mid-game?"]
  extras:
    names: [extras, add_ons, packageItems]
    descriptions: [optional extras, Add-ons for the game, extra items booked]
    nouns: [extras, add-ons]
    asks: ["Would you like any add-ons?", "Anything extra with the game?", "What else can I include?"]
    multiple: true
    values:
      team photo: [take a picture of us afterwards, a group snap, a shot of us all at the end]
      costumes: [we want to dress up, outfits to wear, fancy dress for everyone]
      drinks: [a glass of something after, some beers for when we're out, a round of prosecco]
      video: [film us playing, a recording of the game, the camera footage to keep]
    phrases: ["with the {}", "and the {} thrown in", "along with the {}"]
    sentences: ["we'd love the {}", "tack on the {}", "book the {} as well", "count us in for the {}"]
    mentions: ["Do most groups get the {}?", "What do you charge for the {}?", "Can extras be paid for later?"]
  group:
    names: [group_size, players, teamSize]
    descriptions: [number of players, People in the team, size of the group]
    nouns: [group size, number of players]
    asks: ["How many are playing?", "How big is your team?", "How many are we locking in?"]
    type: integer
    range: [2, 10]
    phrases: ["for a team of {}", "for {} players", "with {} people"]
    sentences: ["we're a team of {}", "{} of us will play", "I've rounded up {} people", "it'll be {} players"]
    mentions: ["Is {} too many for one room?", "What's the minimum team?", "Can {} people really solve it?"]
  hints:
    names: [hints, hint_limit, maxClues]
    descriptions: [number of hints allowed, Clue allowance, how many hints the team gets]
    nouns: [number of hints, clue allowance]
    asks: ["How many hints do you want?", "How many clues may we give you?", "What hint limit shall I set?"]
    type: integer
    range: [2, 8]
    phrases: ["with {} hints", "{} clues allowed", "up to {} nudges"]
    sentences: ["give us {} hints", "cap it at {} clues", "{} hints will be enough", "we'll allow ourselves {} clues"]
    mentions: ["Do {} hints keep us off the leaderboard?", "How are the hints given?", "My friends needed {} clues"]
  date:
    names: [date, game_date, day]
    descriptions: [day of the game, Booking date, when the group plays]
    nouns: [day, date]
    asks: ["Which day?", "What date are you thinking of?", "When would you like to play?"]
    type: date
    phrases: ["for {}", "a game {}", "playing {}"]
    sentences: ["we're all free {}", "we'd come {}", "{} works for the team", "pencil us in for {}"]
    mentions: ["Is it busy {}?", "How far ahead can I book?", "Is your cafe open {}?"]
  organiser:
    names: [organiser, lead_booker, contactName]
    descriptions: [person making the booking, Lead contact, who is organising]
    nouns: [organiser, contact name]
    asks: ["Who's organising?", "What's your name?", "Who is our main contact?"]
    pool: first name
    phrases: ["booked by {}", "with {} as contact", "organised by {}"]
    sentences: ["my name's {}", "{} is the organiser", "you're talking to {}", "any problems, contact {}"]
    mentions: ["Is {} our game master?", "Does the organiser have to play?", "{} recommended you"]
  celebrant:
    names: [celebrant, guest_of_honour, surpriseFor]
    descriptions: [who the game is a treat for, Guest of honour, name hidden in the last puzzle]
    nouns: [guest of honour, name in the puzzle]
    asks: ["Who's the treat for?", "Who is the guest of honour?", "Whose name shall we hide in the last puzzle?"]
    pool: first name
    phrases: ["as a surprise for {}", "in honour of {}", "to celebrate {}"]
    sentences: ["it's a treat for {}", "we're celebrating {}", "{} is the guest of honour", "hide the name {} in the puzzle"]
    mentions: ["Does the guest of honour play free?", "{} is giving us a lift", "Was it {} I spoke to before?"]
  actor:
    names: [actor, live_actor, withActor]
    descriptions: [whether a live actor joins, Actor in the room, true for the live performer version]
    nouns: [live actor, performer]
    asks: ["Do you want a live actor?", "Should a performer join you in the room?", "Would you like the version with an actor?"]
    type: boolean
    values:
      "true": [we want the actor, send a performer in, have someone in character with us, it wouldn't be the same without the actor, we'd love a real person jumping out, do the acted version]
      "false": [no actor, we don't want a performer, nobody jumping out at us, just us alone in the room, actors make me cringe, keep your staff outside]
    mentions: ["Does the actor touch you?", "Are the performers professionals?", "What does the actor do?"]
requests:
  duration:
    descriptions: [how long the game lasts, time limit]
    questions: ["How long do we get?", "What's the time limit?", "How long should we allow?", "How many minutes is a game?"]
  min_age:
    descriptions: [minimum age, age limit for players]
    questions: ["What's the minimum age?", "How old do you have to be?", "Is there an age limit?", "From what age can they play?"]
dialogues: |
  | | Can five of us do the bank robbery on Saturday? | group=five; theme=bank robbery; date=Saturday

  | | I'm Leila and it's a surprise for Marcus | organiser=Leila; celebrant=Marcus

  Which room would you like? | request theme | Whichever one has ghosts in it | theme=haunted house
  And the difficulty? | request difficulty | We've never done one, so be kind | difficulty=easy

  | | Space room on medium | theme=space; difficulty=medium
  Space on medium. | | My brother says that's for babies. Put it up to hard | difficulty=hard

  | | We'd like the prison, or no, the pirate ship | theme=pirate ship

  | | Sunday rather than Saturday | date=Sunday

  What theme appeals? | | Anything that isn't the haunted house |

  How tough should we make it? | request difficulty | We'll leave that up to you | difficulty=dontcare

  | | Next Friday, and we're happy with any of the rooms | date=Next Friday; theme=dontcare

  How many hints do you want? | request hints | Two | hints=Two

  Who's the treat for? | | Bea | celebrant=Bea
  And your own name? | | Colin | organiser=Colin

  That's a team of six? | confirm group=six | Spot on | group=six

  | | We'll come on 3 May | date=3 May
  3 May, yes? | confirm date=3 May | Erm, no | date=

  Did you want it on hard? | | No |

  The pirate ship is free that evening. | offer theme=pirate ship | Arr, sign us up | theme=pirate ship

  How about the prison room? | offer theme=prison | We did that one last year |

  I can offer Tuesday, Thursday or Sunday. | offer date=Tuesday; offer date=Thursday; offer date=Sunday | The weekend one | date=Sunday

  We have the space room and the bank robbery open. | | We'll go with the latter | theme=bank robbery

  | | How scary is the haunted house, honestly? |

  | | If there were nine of us would you split us up? |

  What difficulty? | request difficulty | Sorry, it's hard to concentrate with Ben drumming next door |

  | | pirat ship, 4 playrs, eazy | theme=pirate ship; group=4; difficulty=easy

  | | There are four of us and we'd like three clues | group=four; hints=three

  Anything extra with the game? | | A picture of us at the end, and we want to dress up | extras+=team photo; extras+=costumes
  Photo and costumes. | | Dad refuses to wear a costume so cancel those | extras-=costumes

  | | Add the team photo | extras+=team photo
  Done. | | Can we have the video instead of that? | extras-=team photo; extras+=video

  We do a team photo, costumes, drinks and a video. | | The lot except drinks | extras+=team photo; extras+=costumes; extras+=video

  | | We'd like drinks afterwards | extras+=drinks
  Drinks are booked. | inform extras=drinks | Keep those and film us too | extras+=video

  | | Limit us to 2 hints | hints=2
  Only 2 hints. | | Actually remove the hint limit from the form, we'll discuss it | hints=

  | | It's in honour of Freya | celebrant=Freya
  We'll hide Freya in the last puzzle. | | Better take her name out, she hates a fuss | celebrant=

  When would you like to play? | request date | I need to put it to the group chat first |

  How big is your team? | | We definitely want the jailbreak one | theme=prison

  Do you want a live actor? | request actor | Ooh, yes | actor=true

  Should a performer join you in the room? | | My mum would have a heart attack | actor=false

  | | Haunted house, with somebody real jumping out at us | theme=haunted house; actor=true

  | | We'd prefer to be left alone in there, no actors | actor=false

  | | Is the actor allowed to grab people? |

  | | okay so it's for um for tomorrow and my name is dev that's d e v | date=tomorrow; organiser=dev

  | | We want most difficult level, we are three, very clever peoples | difficulty=hard; group=three

  | | heist rm, 6 of us, no actor pls | theme=bank robbery; group=6; actor=false

  | | Originally Tom was sorting this out but he's useless, bless him, so it's me now, Nadia, and the whole thing's for Grace because she's leaving | organiser=Nadia; celebrant=Grace

  | | How old do you have to be? My niece is 8 | ?min_age

  | | Medium please. How long do we get? | difficulty=medium; ?duration

  So Jon is the guest of honour? | confirm celebrant=Jon | No, Jon's organising. It's for Amy | organiser=Jon; celebrant=Amy

  Most teams take five hints. Shall I set that? | offer hints=five | We'll need every one of them | hints=five

  | | Seven players | group=Seven
  How many clues may we give you? | request hints | However many you like. Oh, and we're eight now | hints=dontcare; group=eight
