names: [board game recommender, suggest_game, TabletopFinder]
descriptions: [Suggest a board game, Matches tabletop games to a group's taste, game night picks]
openers: [We need a new board game, recommend me something for game night, "Shelf's looking stale, any ideas?", What should we play]
asides:
  - My uncle flipped the table in 2009 and we still talk about it
  - The light in our dining room is awful
  - I've lost 3 dice down the sofa
  - Work has been a horror this week
  - There's no space left in the cupboard
  - My flatmate hums the Jaws theme when she's winning
slots:
  mechanics:
    names: [mechanics, game_mechanisms, playStyles]
    descriptions: [mechanics they enjoy, Gameplay mechanisms to look for, play style tags]
    nouns: [mechanics, play styles]
    asks: ["Which mechanics do you enjoy?", "What sort of gameplay?", "What do you like doing in a game?"]
    multiple: true
    examples: [deck building, worker placement, bluffing, tile laying, dice rolling, trick taking, auctions, area control, hidden roles, drafting, push your luck, wordplay, negotiation]
    phrases: ["with {}", "lots of {}", "built on {}"]
    sentences: ["we love {}", "it should involve {}", "{} is our jam", "look for {}"]
    mentions: ["What does {} mean?", "Who invented {}?", "Which mechanics are trendy?"]
  liked:
    names: [liked, similar_to, favouriteGame]
    descriptions: [a game they already like, Reference game to match, favourite title]
    nouns: [favourite game, game to match]
    asks: ["What's a game you love?", "Which game should it resemble?", "Got a favourite?"]
    examples: [Catan, Wingspan, Ticket to Ride, Codenames, Azul, Pandemic, Scrabble, Carcassonne, 7 Wonders, Gloomhaven, Dixit, Terraforming Mars]
    phrases: ["something like {}", "in the vein of {}", "similar to {}"]
    sentences: ["we adore {}", "our favourite is {}", "{} was a huge hit", "we can't stop playing {}"]
    mentions: ["Who designed {}?", "Is {} still in print?", "Do I have to name a favourite?"]
  disliked:
    names: [disliked, unlike_game, leastFavourite]
    descriptions: [a game they did not enjoy, Title to steer away from, least favourite game]
    nouns: [least favourite game, game to steer clear of]
    asks: ["Any game you hated?", "What flopped with your group?", "What should it be nothing like?"]
    examples: [Monopoly, Risk, Cluedo, Munchkin, Catan, Trivial Pursuit, Twilight Imperium, Uno, Scythe, Cards Against Humanity, chess, Pandemic]
    phrases: ["nothing like {}", "far from {}", "unlike {}"]
    sentences: ["we hated {}", "{} bored us stiff", "{} was a flop", "never again {}"]
    mentions: ["Why do people moan about {}?", "Is there an app for {}?", "Do dislikes affect the results?"]
  theme:
    names: [theme, setting, gameTheme]
    descriptions: [what the game is about, Thematic setting, theme]
    nouns: [theme, setting]
    asks: ["Any theme in mind?", "What setting appeals?", "What should it be about?"]
    values:
      fantasy: [we want dragons and wizards, something Tolkienish]
      outer space: [rockets and aliens please, something intergalactic]
      horror: [we want to be scared, zombies or Cthulhu]
      nature: [birds and forests please, something about wildlife]
      murder mystery: [a whodunnit, we want to play detectives]
    phrases: ["a {} theme", "set in {}", "about {}"]
    sentences: ["we're into {}", "go with {}", "the theme should be {}", "{} always grabs us"]
    mentions: ["Are there many {} games?", "I'm reading a {} book", "Does theme matter much?"]
  weight:
    names: [weight, complexity, rulesDepth]
    descriptions: [how complex the rules are, Game weight, complexity band]
    nouns: [complexity, weight]
    asks: ["How complex?", "How much rulebook can you stand?", "What weight of game?"]
    values:
      light: [Gran has to pick it up in a minute, the simplest rules possible]
      medium: [some depth but no headache, a step up from gateway games]
      heavy: [we want a brain burner, the crunchiest you've got, the thicker the rulebook the better]
    phrases: ["something {}", "{} on rules", "of {} complexity"]
    sentences: ["keep the rules {}", "we play {} games", "{} weight is right", "aim for {}"]
    mentions: ["Is chess considered {}?", "What does {} mean here?", "How is complexity scored?"]
  players:
    names: [players, player_count, groupSize]
    descriptions: [number of players, How many will be at the table, group size]
    nouns: [player count, group size]
    asks: ["How many players?", "How big is the group?", "How many at the table?"]
    type: integer
    range: [2, 10]
    phrases: ["for {} players", "that seats {}", "for a group of {}"]
    sentences: ["there are {} of us", "we usually get {} people", "it has to play {}", "{} will be playing"]
    mentions: ["Do games drag with {} players?", "We only have {} chairs", "Does player count matter?"]
  min_age:
    names: [min_age, youngest_player_age, ageFloor]
    descriptions: [age of the youngest player, Age it must be suitable from, minimum age]
    nouns: [youngest age, age]
    asks: ["How old is the youngest?", "From what age?", "What age must it suit?"]
    type: integer
    range: [4, 16]
    phrases: ["for ages {} and up", "that a {} year old can play", "suitable from {}"]
    sentences: ["the youngest is {}", "our smallest player is {} years old", "it must suit age {}", "my kid's {} and will join in"]
    mentions: ["I learned draughts at {}", "Can children read by {}?", "Are box ages accurate?"]
  cooperative:
    names: [cooperative, non_competitive, isCoop]
    descriptions: [whether players work together, True if nobody plays against each other, co-op only]
    nouns: [co-op option, team play]
    asks: ["Should it be cooperative?", "All on the same side?", "Do you want a co-op?"]
    type: boolean
    values:
      "true": [make it co-op, we want to work together, nothing competitive, us against the game, we win or lose as one, my son cries if he's beaten so all one team]
      "false": [no co-ops, we want to compete, I need to crush my friends, there has to be one winner, not cooperative, everyone for themselves]
    mentions: ["How do co-ops work?", "Are cooperative games easier?", "My aunt shops at the Co-op"]
requests:
  play_time:
    descriptions: [how long a game takes, session length]
    questions: ["How long's a game?", "Can we finish in an evening?", "What's the play time?", "does it take ages"]
  retail:
    descriptions: [shop price, cost of the game]
    questions: ["What does it retail for?", "Is it pricey?", "How much is a copy?", "msrp?"]
dialogues: |
  | | Loved Splendor, hated Risk, there's 4 of us | liked=Splendor; disliked=Risk; players=4

  | | five players and the littlest is seven | players=five; min_age=seven
  Should it be cooperative? | request cooperative | It had better be, they fight enough | cooperative=true

  What sort of gameplay? | request mechanics | bluffing, auctions, that kinda thing | mechanics+=bluffing; mechanics+=auctions
  Try High Society. | | hmm we're bad at maths, lose auctions | mechanics-=auctions

  Any theme in mind? | | Zombies! Or, no, Kat gets nightmares. Dragons | theme=fantasy

  How complex? | request weight | Melt my brain | weight=heavy

  | | Is Everdell heavy? |

  What setting appeals? | | So long as it isn't horror |
  Nature, or outer space? | offer theme=nature; offer theme=outer space | The one with rockets | theme=outer space

  | | somthing lite with tile laying | weight=light; mechanics+=tile laying

  How big is the group? | request players | Varies wildly, let me see who says yes |

  | | Theme's irrelevant to me, I just want to destroy my brother | theme=dontcare; cooperative=false

  | | We're 6 | players=6
  Here are some for six. | | A couple bailed so 4 now | players=4

  Got a favourite? | | Jaipur | liked=Jaipur
  Match it to Jaipur? | confirm liked=Jaipur | Mm, no, don't | liked=

  What flopped with your group? | request disliked | Diplomacy. Friendships ended | disliked=Diplomacy

  | | It's a murder mystery who ate my crisps. How long does that one take to play? | ?play_time

  How old is the youngest? | request min_age | We all like dice rolling | mechanics+=dice rolling

  Would you enjoy drafting? | offer mechanics=drafting | Yeah, and set collection | mechanics+=drafting; mechanics+=set collection

  | | Not a heavy one, medium | weight=medium

  | | worker placement | mechanics+=worker placement
  Agricola fits. | | Own too many of those really. Deck building instead | mechanics-=worker placement; mechanics+=Deck building

  So, three players? | confirm players=three | Exactly | players=three

  | | Ludo is too boring for us, but Carrom we are enjoying very much | disliked=Ludo; liked=Carrom

  Do you want a co-op? | | ugh no | cooperative=false

  I could go light, medium or heavy. | | First one, we'll be drinking | weight=light

  | | A whodunnit for a 10 year old | theme=murder mystery; min_age=10
  Try Outfoxed. | | She isn't coming, so remove the age thing. What's it cost? | min_age=; ?retail

  How about a horror theme? | offer theme=horror | Hard pass |

  | | What if we were nine, would anything even work? |

  Which mechanics do you enjoy? | request mechanics | We'll try anything once | mechanics=dontcare

  | | so like my wife's obsessed with Cascadia and anything with animals and it's just us two | liked=Cascadia; theme=nature; players=two

  Is the youngest 12? | confirm min_age=12 | no |

  | | trading, racing and memory | mechanics+=trading; mechanics+=racing; mechanics+=memory
  Nothing has all three. | | Racing on its own | mechanics-=trading; mechanics-=memory

  | | We can't stand Yahtzee | disliked=Yahtzee
  Avoiding Yahtzee. | inform disliked=Yahtzee | Sorry, I was thinking of Boggle. That's the awful one | disliked=Boggle
