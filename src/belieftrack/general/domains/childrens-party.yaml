names: [kids_party, children's party planner, PartyPackage]
descriptions: [Arrange a children's birthday party, Book a themed party with entertainment for kids]
openers: [I've got a party to organise, "Hi, do you do kids' birthdays?", I need help with my little one's party, It's birthday season again and I'm lost]
asides:
  - My boss is a complete clown
  - The garden is a jungle at the moment
  - I'm only just home from work
  - It took me 15 minutes to park
  - Her cousin Ellie had chickenpox in April
  - You'd need to be a magician to get him to nap
slots:
  theme:
    names: [theme, party_theme, decorStyle]
    descriptions: [theme of the party, Decoration theme, what the party is styled around]
    nouns: [theme, party theme]
    asks: ["What theme would you like?", "How should we decorate?", "What's the birthday child into?"]
    values:
      princess: [tiaras and ball gowns, all castles and crowns, she wants to be Cinderella]
      superhero: [capes and masks, he's mad about Spider-Man, everything Batman]
      jungle: [lions and monkeys, a rainforest look, tigers and vines everywhere]
      under the sea: [mermaids and fish, an ocean look, sharks and octopuses]
      football: [he lives for soccer, goalposts and team shirts, a World Cup feel]
    phrases: ["with the {} theme", "the {} party", "{} decorations"]
    sentences: ["the theme is {}", "she's asked for {}", "do it all up as {}", "he's chosen {}"]
    mentions: ["Have you photos of the {} set-up?", "His friend had a {} party", "Which theme is most popular?"]
  venue:
    names: [venue, location_type, partyPlace]
    descriptions: [where the party is held, Kind of venue, party location]
    nouns: [venue, location]
    asks: ["Where will it be held?", "What sort of venue?", "Where should our team come?"]
    values:
      home: [at our house, in our living room, we're hosting at ours]
      village hall: [at the community centre, in the parish rooms, we've hired the local hall]
      park: [on the common, out by the swings, on the public playing field]
      soft play: [the place with the ball pit, the indoor play barn, somewhere with padded climbing frames]
    phrases: ["with {} as the venue", "the {} option", "at the {} location"]
    sentences: ["the venue is {}", "we've picked {} for the location", "put {} as the place", "for the venue we want {}"]
    mentions: ["Is {} a good venue in winter?", "Do you charge travel for {} parties?", "Do you inspect the venue first?"]
  entertainment:
    names: [entertainment, activities, acts]
    descriptions: [entertainment to book, Activities at the party, acts and attractions]
    nouns: [entertainment, activities]
    asks: ["What entertainment would you like?", "How shall we keep them busy?", "Which activities?"]
    multiple: true
    values:
      magician: [someone doing tricks, a conjuror, rabbits out of hats]
      clown: [someone with a red nose and big shoes, a circus funny man]
      face painting: [someone to do their faces as tigers, butterflies drawn on their cheeks]
      bouncy castle: [an inflatable to jump on, a bounce house, something blow-up to tire them out]
      disco: [a DJ and flashing lights, music for them to dance to, a dance floor]
    phrases: ["with the {}", "and the {} too", "featuring the {}"]
    sentences: ["book the {}", "they'd love the {}", "we must have the {}", "let's get the {}"]
    mentions: ["How much room does the {} need?", "Is the {} insured?", "How long does each activity run?"]
  child:
    names: [child, child_name, birthdayChild]
    descriptions: [name of the birthday child, Whose birthday it is, name for the banner]
    nouns: [child's name, name on the banner]
    asks: ["Whose birthday is it?", "What's your child called?", "What name goes on the banner?"]
    pool: first name
    phrases: ["for little {}", "with {} on the banner", "for my daughter {}"]
    sentences: ["the birthday girl is {}", "my son's called {}", "the party's for {}", "{} is the one having the birthday"]
    mentions: ["{} next door had one of your parties", "Can the banner fit a long name?", "Her best friend {} has moved away"]
  parent:
    names: [parent, parent_name, guardian]
    descriptions: [parent's name, Adult in charge, parent or guardian booking]
    nouns: [parent's name, adult contact]
    asks: ["And your own name?", "Which parent should we ask for?", "Who's the adult in charge?"]
    pool: person
    phrases: ["with {} as the parent", "booked by mum {}", "with {} in charge"]
    sentences: ["I'm the mum, {}", "ask for {} on the day", "the dad is {}", "{} is the responsible adult"]
    mentions: ["Does {} still run the company?", "Do parents have to stay?", "{} gave me your number"]
  age:
    names: [age, turning_age, childAge]
    descriptions: [age the child is turning, Birthday age, how old the child will be]
    nouns: [age, birthday age]
    asks: ["How old will they be?", "What age are they turning?", "How many candles?"]
    type: integer
    range: [2, 12]
    phrases: ["for a child turning {}", "for a {} year old", "with {} candles"]
    sentences: ["she'll be {}", "he's turning {}", "they're about to be {} years old", "it's for age {}"]
    mentions: ["Is {} too old for that?", "What ages do you cater for?", "Her brother is already {}"]
  guests:
    names: [guests, num_children, guestCount]
    descriptions: [number of children invited, Guest count, how many kids are coming]
    nouns: [number of guests, guest count]
    asks: ["How many children are coming?", "How many guests?", "How many have you invited?"]
    type: integer
    range: [5, 35]
    phrases: ["for {} children", "with {} guests", "{} kids attending"]
    sentences: ["we've invited {}", "{} children are coming", "expect {} kids", "the guest list is {} long"]
    mentions: ["Could one entertainer handle {}?", "Do siblings count as guests?", "There are {} in her class"]
  date:
    names: [date, party_date, eventDay]
    descriptions: [date of the party, Party day, when the party is]
    nouns: [party date, day]
    asks: ["When's the party?", "What date do you want?", "Which day shall I reserve?"]
    type: date
    phrases: ["for {}", "held {}", "taking place {}"]
    sentences: ["the party is {}", "we're celebrating {}", "the invitations say {}", "save {} for us"]
    mentions: ["Is it meant to rain {}?", "Can the date be moved later?", "Is your office open {}?"]
  bags:
    names: [party_bags, goody_bags, includeFavours]
    descriptions: [whether we supply party bags, Goody bags included, true if favours are wanted]
    nouns: [party bags, goody bags]
    asks: ["Would you like party bags?", "Shall we supply goody bags?", "Do you want favours for the guests?"]
    type: boolean
    values:
      "true": [include party bags, we'd like goody bags, give them each something to take home, they can't leave empty-handed, I've no time to make up bags so you do it, supply the favours]
      "false": [no party bags, I'm doing the bags myself, we don't want favours, no plastic tat to take home, I've already bought going-home presents, leave out the goody bags]
    mentions: ["What's in the party bags?", "Are the goody bags nut free?", "Do people still expect favours?"]
requests:
  deposit:
    descriptions: [deposit due, amount to pay up front]
    questions: ["How much is the deposit?", "What do I pay now?", "Do you need anything up front?", "What does it take to secure it?"]
  setup:
    descriptions: [time needed to set up, set-up time]
    questions: ["How long do you need to set up?", "How early will your team come?", "How much time does decorating take?", "When would you start setting up?"]
dialogues: |
  | | Mia's turning six and we've invited fourteen children | child=Mia; age=six; guests=fourteen

  | | I'm Rachel Stone and the party's for Oscar | parent=Rachel Stone; child=Oscar

  What theme would you like? | request theme | She only ever talks about mermaids | theme=under the sea
  And where will it be held? | request venue | At our place | venue=home

  | | We'll have it in the park | venue=park
  In the park. | inform venue=park | I've seen the forecast. Make it the village hall | venue=village hall

  How old will he be? | | Seven. Eight! Goodness, he'll be eight | age=Eight

  | | She doesn't want princess, she wants football | theme=football

  What sort of venue? | | Anywhere except soft play |

  How should we decorate? | request theme | He's two, he won't care and nor do I | theme=dontcare; age=two

  | | A jungle party, on whatever date you have free | theme=jungle; date=dontcare

  How many guests? | request guests | 12 | guests=12

  How many candles? | | 5 | age=5
  What name goes on the banner? | | Zainab | child=Zainab

  The party is on 8 March? | confirm date=8 March | That's it | date=8 March

  | | Put down twenty kids | guests=twenty
  Twenty children, correct? | | No, hold on, that can't be right | guests=

  Superhero theme, wasn't it? | confirm theme=superhero | No |

  Our magician is available. | offer entertainment=magician | Oh, he'd be thrilled | entertainment+=magician

  We could send a clown. | offer entertainment=clown | She's terrified of them |

  I can do the 6th or the 13th. | offer date=6th; offer date=13th | The later date | date=13th

  We could run it in the park or at the village hall. | | The indoor one, to be safe | venue=village hall

  | | Would a bouncy castle fit in a small garden? |

  | | Is the princess theme very pink? |

  Whose birthday is it? | request child | Archie, put that down! Sorry, that's the puppy |

  | | superhro party for leo hes turning 4 | theme=superhero; child=leo; age=4

  Which activities? | | Face painting and a disco | entertainment+=face painting; entertainment+=disco
  Both booked. | | The neighbours will complain, so no disco | entertainment-=disco

  | | We'd like the clown | entertainment+=clown
  The clown is booked. | | Could we trade him for someone who does tricks? | entertainment-=clown; entertainment+=magician

  | | A magician and face painting, please | entertainment+=magician; entertainment+=face painting
  That's 260 pounds. | | Replace both with just the bouncy castle | entertainment-=magician; entertainment-=face painting; entertainment+=bouncy castle

  The deluxe package has a clown, a disco and a bouncy castle. | | We'll take all that, only without the clown | entertainment+=disco; entertainment+=bouncy castle

  | | Jungle theme on Saturday | theme=jungle; date=Saturday
  Jungle on Saturday. | | Rub out the theme, she's changing her mind hourly | theme=

  | | We'll do it at home | venue=home
  A party at home. | | My husband has vetoed home. I'll get back to you | venue=

  How many children are coming? | request guests | Hardly anyone has RSVP'd so I can't say |

  When's the party? | request date | His name's Idris, by the way | child=Idris

  Would you like party bags? | request bags | Yes, one less job for me | bags=true

  Shall we supply goody bags? | | I've already made some up | bags=false

  | | I'd like each of them to have a little something to take home | bags=true

  | | Ten guests, no party bags | guests=Ten; bags=false

  | | Are there sweets in the party bags? |

  | | yeah it's for my um my granddaughter poppy she's gonna be nine and there's nine coming funnily enough | child=poppy; age=nine; guests=nine

  | | My son he love Spider-Man, we make party in the place with ball pit | theme=superhero; venue=soft play

  | | 18 kids, village hall, sun 2 june | guests=18; venue=village hall; date=sun 2 june

  | | Last year we had thirty and I swore never again, there was jelly on the ceiling, so this year it's eight and not one more | guests=eight

  | | What do I need to pay up front? | ?deposit

  | | It'll be at the community hall. How long do you need to set up? | venue=village hall; ?setup

  So the birthday child is Dana? | confirm child=Dana | No, I'm Dana Wells. My boy is Theo | parent=Dana Wells; child=Theo

  Which parent should we ask for? | request parent | Victor Hale | parent=Victor Hale
  Thank you. | | Actually he's away, ask for Lucy Hale | parent=Lucy Hale

  Eleven guests for a child turning seven? | confirm guests=Eleven; confirm age=seven | Both right | guests=Eleven; age=seven

  | | They need something inflatable to jump on, and music to dance to | entertainment+=bouncy castle; entertainment+=disco
