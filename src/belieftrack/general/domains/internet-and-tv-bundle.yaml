names: [internet and TV bundle, order_bundle, HomeConnect]
descriptions: [Order broadband with television, Builds a home internet and TV package, sign up for a bundle]
openers: [I'm after broadband and telly together, What bundles do you do, "Hi, I need to get the house connected", I'd like a new package]
asides:
  - The doctor says I need more fibre in my diet
  - Sorry, the kids are screaming
  - That's good news about your new shop
  - My mate Raj waited 3 weeks for his sofa
  - I've only got basic French, I'm afraid
  - I tripped over the hoover cable this morning
slots:
  speed:
    names: [speed, speed_tier, broadband_plan]
    descriptions: [internet speed, Broadband tier, how fast the connection is]
    nouns: [speed, broadband tier]
    asks: ["What speed do you need?", "Which broadband tier?", "How quick should the internet be?"]
    values:
      basic: [I only check email, the slowest is fine, your entry-level speed]
      standard: [an average speed, the normal tier, just ordinary everyday broadband]
      superfast: [one down from the top speed, the second quickest, well above average but not the very top]
      gigabit: [the fastest you do, a thousand megs, the top speed available]
    phrases: ["{} broadband", "the {} tier", "at {} speed"]
    sentences: ["I'll go with {}", "we need {} internet", "put us on {}", "{} should cover us"]
    mentions: ["Is {} enough for gaming?", "Next door have {}", "Is the speed guaranteed?"]
  channels:
    names: [channel_packs, tv_packages, channels]
    descriptions: [TV packs, Channel packages to include, television add-ons]
    nouns: [channel packs, TV packs]
    asks: ["Which channel packs?", "What do you like to watch?", "What should be on the TV side?"]
    multiple: true
    values:
      sports: [I want the live football, we watch all the rugby, I can't miss the Grand Prix]
      movies: [we love films, I want the cinema channels, give me the latest blockbusters]
      kids: [the little ones need cartoons, something for the children, shows for my toddler]
      news: [I follow current affairs, I want rolling headlines, give me CNN and the like]
      documentaries: [I love nature programmes, factual history shows, anything with Attenborough]
      music: [I want MTV, concerts and pop videos, the chart channels]
    phrases: ["with the {} pack", "{} channels", "plus {} on the TV"]
    sentences: ["add {}", "we watch a lot of {}", "I want the {} pack", "tick the {} channels"]
    mentions: ["What's in the {} pack?", "My dad only ever watched {}", "Can packs be changed monthly?"]
  contract:
    names: [contract, contract_length, term]
    descriptions: [contract length, How long the customer commits, minimum term]
    nouns: [contract, contract length]
    asks: ["How long a contract?", "What term suits you?", "How long would you like to sign for?"]
    values:
      rolling monthly: [I don't want to be tied in, month to month, let me leave whenever I like]
      one year: [twelve months, an annual deal, a 12 month term]
      eighteen months: [a year and a half, the 18 month deal, six quarters]
      two years: [24 months, the longest term you have, lock it in for a couple of years]
    phrases: ["on a {} contract", "with a term of {}", "the {} deal"]
    sentences: ["I'll sign for {}", "the term should be {}", "{} works for us", "make the contract {}"]
    mentions: ["What's the exit fee on {}?", "My phone contract is {}", "Does the contract freeze the price?"]
  provider:
    names: [current_provider, switching_from, old_isp]
    descriptions: [present provider, Company the customer is leaving, who supplies them now]
    nouns: [current provider, old supplier]
    asks: ["Who are you with now?", "Who's your current provider?", "Which company are you leaving?"]
    examples: [BT, Virgin Media, Sky, Comcast, TalkTalk, Plusnet, Vodafone, Spectrum, Northlink Telecom, Zen, Hyperoptic]
    phrases: ["to switch from {}", "a move away from {}", "to replace my {} service"]
    sentences: ["I'm with {} at the moment", "we're leaving {}", "{} supplies us now", "my present contract is with {}"]
    mentions: ["Are you owned by {}?", "I saw an advert for {}", "Do you tell my old provider for me?"]
  address:
    names: [install_address, address, service_address]
    descriptions: [where to install, Address to be connected, service address]
    nouns: [address, installation address]
    asks: ["Where is it being installed?", "Which address are we connecting?", "What's the service address?"]
    pool: street
    phrases: ["installed at {}", "for our place on {}", "connected at {}"]
    sentences: ["we're at {}", "the line goes to {}", "connect {}", "the engineer should come to {}"]
    mentions: ["The green cabinet on {} is always open", "My sister on {} had an outage", "Can I take it to a new address?"]
  boxes:
    names: [tv_boxes, set_top_boxes, numBoxes]
    descriptions: [number of TV boxes, How many televisions need a box, set-top boxes]
    nouns: [number of TV boxes, box count]
    asks: ["How many TV boxes?", "How many televisions need connecting?", "How many set-top boxes shall I send?"]
    type: integer
    range: [1, 5]
    phrases: ["{} TV boxes", "for {} televisions", "with {} set-top boxes"]
    sentences: ["we have {} tellies to connect", "send {} boxes", "I need it on {} TVs", "{} receivers will do"]
    mentions: ["Do {} boxes slow the internet?", "We've broken {} remotes this year", "Does the box record?"]
  boosters:
    names: [wifi_boosters, extenders, meshPoints]
    descriptions: [number of wifi boosters, How many range extenders, mesh units]
    nouns: [number of boosters, extender count]
    asks: ["How many wifi boosters?", "How many extenders do you need?", "How many mesh points shall I add?"]
    type: integer
    range: [1, 5]
    phrases: ["{} wifi boosters", "with {} extenders", "{} mesh points"]
    sentences: ["we'll need {} boosters", "throw in {} extenders", "add {} wifi discs", "the signal needs {} repeaters"]
    mentions: ["Would {} boosters be overkill?", "The office has {} extenders", "What does a booster do?"]
  install:
    names: [install_date, activation_date, goLive]
    descriptions: [installation day, Date the service is set up, activation date]
    nouns: [installation date, set-up day]
    asks: ["Which day for installation?", "When shall we set it up?", "What date do you want it live?"]
    type: date
    phrases: ["fitted {}", "going live {}", "set up {}"]
    sentences: ["install it {}", "I'm home for the engineer {}", "switch it on {}", "you can come {}"]
    mentions: ["The cup final is {}", "Is your helpline open {}?", "Can the installation date slip?"]
  landline:
    names: [landline, include_phone_line, homePhone]
    descriptions: [whether to include a home phone, True if a landline is wanted, landline included]
    nouns: [landline, home phone]
    asks: ["Do you want a landline?", "Shall I include a home phone?", "Will you need a phone line?"]
    type: boolean
    values:
      "true": [include a landline, I want a home phone, Mum only ever rings the house phone, I can't do without a fixed line, we need to keep our home number, add the phone line]
      "false": [no landline, we only use mobiles, skip the home phone, I don't need a phone line, I haven't owned a house phone in years, leave the telephone out]
    mentions: ["Does the landline work in a power cut?", "Are landline calls free?", "My gran loved her landline"]
requests:
  monthly_cost:
    descriptions: [monthly price, cost of the bundle]
    questions: ["What's that per month?", "How much is the bundle?", "What would my monthly bill be?", "What does it all add up to?"]
  setup_fee:
    descriptions: [one-off set-up charge, installation fee]
    questions: ["Is there a set-up fee?", "What do I pay up front?", "Is installation free?", "Any one-off charges?"]
dialogues: |
  | | I'd like superfast with sports and movies on a one year contract | speed=superfast; channels+=sports; channels+=movies; contract=one year

  | | We need two TV boxes and three boosters | boxes=two; boosters=three

  What speed do you need? | request speed | I only do emails and a bit of banking | speed=basic

  How long a contract? | | We're renting and could leave any time, so no tie-in | contract=rolling monthly

  | | Put us on standard | speed=standard
  Standard broadband. | inform speed=standard | My son's pulling a face. Give us the fastest one | speed=gigabit

  | | Install it on the 14th, oh wait, I'm away, the 21st | install=21st

  | | A year and a half, not two years | contract=eighteen months

  Which broadband tier? | | Anything but basic |

  Which day for installation? | request install | I work from home, so any | install=dontcare

  | | I want gigabit and I'm not bothered about contract length | speed=gigabit; contract=dontcare

  How many wifi boosters? | request boosters | One | boosters=One
  How many TV boxes? | request boxes | Four | boxes=Four

  Who are you with now? | | TalkTalk, unfortunately | provider=TalkTalk

  Do you want a landline? | request landline | Only scammers ever ring it | landline=false

  Shall I include a home phone? | | Yes, the mobile signal's dreadful here | landline=true

  So you're signing for two years? | confirm contract=two years | I am | contract=two years

  | | It's going in at 16 Rowan Terrace | address=16 Rowan Terrace
  16 Rowan Terrace, have I got it? | confirm address=16 Rowan Terrace | No, that's not right | address=

  You're with Sky at present? | confirm provider=Sky | Nope |

  For a house that size I'd recommend 2 boosters. | offer boosters=2 | Stick them on the order | boosters=2

  Can I tempt you with the kids pack? | offer channels=kids | Mine are in their thirties |

  The engineer's free on Tuesday, Thursday or Saturday. | offer install=Tuesday; offer install=Thursday; offer install=Saturday | The one in the middle | install=Thursday

  Standard is 28 a month and superfast is 39. | | I'll have the dearer one | speed=superfast

  | | Does the movies pack have adverts? |

  | | Did you see the news last night? Terrible floods in Valencia |

  | | gigbit brodband + documentries, leavin Plusnet | speed=gigabit; channels+=documentaries; provider=Plusnet

  | | We want news, music and kids | channels+=news; channels+=music; channels+=kids
  Three packs added. | | We'd never use the music one, remove it | channels-=music

  What do you like to watch? | request channels | Football, mainly | channels+=sports
  Sports added. | inform channels=sports | And cartoons for the twins | channels+=kids

  | | Give me the film channels | channels+=movies
  Movies is twelve pounds extra. | | Switch it for the nature programmes | channels-=movies; channels+=documentaries

  | | I'll have every pack except sports and kids | channels+=movies; channels+=news; channels+=documentaries; channels+=music
  That's 74 a month. | | Far too much. News alone, then | channels-=movies; channels-=documentaries; channels-=music

  | | Book the fitting for next Friday | install=next Friday
  Booked. | | Unset the installation date, the builders are running late | install=

  | | Superfast, for one year | speed=superfast; contract=one year
  Got that. | | Hold off on superfast, I want to compare first | speed=

  How many televisions need connecting? | | I'm not sure until we've unpacked |

  What term suits you? | request contract | We're at 93 Windmill Road, by the way | address=93 Windmill Road

  | | I have now Vodafone but is bad. I want internet most fast and also telephone of house | provider=Vodafone; speed=gigabit; landline=true

  | | erm so three tellies and uh just the one extender for the attic and no home phone | boxes=three; boosters=one; landline=false

  That's your bundle built. | | What's it per month, and is there anything up front? | ?monthly_cost; ?setup_fee

  | | 2 boxes and 2 boosters please | boxes=2; boosters=2
  Two of each. | | Up the boosters to 4, the walls are stone | boosters=4

  | | Supposing I signed for two years, would the router be free? |

  | | We used to be with BT but these days it's Zen | provider=Zen

  | | My husband's just retired and he's under my feet all day, so for pity's sake get him the golf and the racing, and have it working by Monday | channels+=sports; install=Monday

  | | 12 mth, normal speed, 1 box | contract=one year; speed=standard; boxes=1

  Basic with a landline? | confirm speed=basic; confirm landline=true | Basic is right, but drop the phone | speed=basic; landline=false

  Will you need a phone line? | request landline | Don't mind either way | landline=dontcare

  | | Can you connect 2 Kiln Yard on 5 October? Is installation free? | address=2 Kiln Yard; install=5 October; ?setup_fee

  | | I want the music pack | channels+=music
  Music it is. | | Scrap that list, make it just sports and news | channels-=music; channels+=sports; channels+=news

  Where is it being installed? | request address | 27 Foundry Street, and we're coming over from Virgin Media | address=27 Foundry Street; provider=Virgin Media
