names: [hostel, backpackers, bed_booking]
descriptions: [Book beds in a hostel, Reserve a bunk or room at a backpackers' hostel]
openers: ["Hey, got any beds free?", I'm backpacking and need a place to crash, I'd like to stay at your hostel, Is this the youth hostel]
asides:
  - I've had mixed feelings about this whole trip
  - My passport's at the bottom of my rucksack
  - I need to top up my phone
  - I nearly threw in the towel on day 3 of the hike
  - I met a guy called Sven who's been travelling for 14 months
  - My Instagram is private, sorry
slots:
  room:
    names: [room_type, dorm, accommodation]
    descriptions: [type of room, Dorm or private room, where the guest sleeps]
    nouns: [room type, sleeping arrangement]
    asks: ["What kind of room do you want?", "Which room type?", "What sort of sleeping arrangement?"]
    values:
      mixed dorm: [a co-ed dorm, I'll share with guys and girls, the dormitory that's open to everyone]
      female dorm: [a women-only room, I only want to share with other girls, the ladies' dormitory]
      male dorm: [a men-only room, put me in with the lads, the guys' dormitory]
      private room: [I don't want to share with strangers, a room to myself, somewhere with my own door]
    phrases: ["the {}", "in a {}", "space in the {}"]
    sentences: ["put me in the {}", "I'll sleep in a {}", "a {} is what I'm after", "I'm going for the {}"]
    mentions: ["Is the {} noisy?", "Which floor is the {} on?", "My friend hated the {}"]
  bunk:
    names: [bunk, bed_position, bunk_preference]
    descriptions: [which bunk, Upper or lower bed, bunk level]
    nouns: [bunk, bunk level]
    asks: ["Which bunk would you like?", "Any bunk preference?", "What level do you want to sleep on?"]
    values:
      top: [the upper one, the highest bed, I don't want anybody above me]
      middle: [the one in between, the second of the three tiers, the centre berth]
      bottom: [the lower one, I can't climb ladders, the bed nearest the floor]
    phrases: ["a {} bunk", "the {} bed", "on the {} tier"]
    sentences: ["I like the {} bunk", "save me a {} bed", "I sleep best in the {} one", "{} bunk for me"]
    mentions: ["Does the {} bunk have a socket?", "I fell out of a {} bunk once", "Do the {} beds have curtains?"]
  rentals:
    names: [rentals, extras, hire_items]
    descriptions: [items to rent, Things hired from reception, extras for the stay]
    nouns: [rentals, hire items]
    asks: ["Need to rent anything?", "Anything from reception?", "What would you like to hire?"]
    multiple: true
    values:
      towel: [I need something to dry off with, I've nothing to dry myself on, I'll hire a bath sheet]
      padlock: [I need to secure my locker, I'll want a lock, something to lock my stuff up with]
      blanket: [I get cold at night, I'd like an extra cover, something warm for the bed]
      adapter: [my plugs don't fit here, I need a plug converter, my charger has the wrong pins]
      hairdryer: [I need to blow-dry, something to dry my hair, I'd like a blow dryer]
    phrases: ["with {} hire", "the {} too", "plus the {}"]
    sentences: ["I'll rent the {}", "set aside the {} for me", "add {} rental", "I need to borrow your {}"]
    mentions: ["Is there a deposit on the {}?", "Somebody nicked my {} once", "Where do people return the {}?"]
  member:
    names: [member, is_member, has_membership]
    descriptions: [whether the guest is a member, Holds a hostel association card, true for members]
    nouns: [membership, member status]
    asks: ["Are you a member?", "Do you have a membership card?", "Do you belong to the hostel association?"]
    type: boolean
    values:
      "true": [I'm a member, I've got the association card, I joined last spring, I just renewed my membership, my membership hasn't run out yet, I get the members' rate]
      "false": [I'm not a member, I never joined, my membership lapsed, I don't have your card, charge me the non-member rate, I cancelled my membership]
    mentions: ["What do members get?", "How does one join?", "My cousin is a member"]
  arrive:
    names: [arrival, check_in, first_night]
    descriptions: [arrival date, Day the guest checks in, start of the stay]
    nouns: [arrival date, check-in day]
    asks: ["When do you get here?", "Which day are you checking in?", "What's your first night?"]
    type: date
    phrases: ["from {}", "getting in {}", "checking in {}"]
    sentences: ["I turn up {}", "we roll in {}", "I'm arriving {}", "my stay begins {}"]
    mentions: ["Is there a pub crawl {}?", "It's my birthday {}", "Will it be rowdy {}?"]
  leave:
    names: [departure, check_out, last_day]
    descriptions: [departure date, Day the guest checks out, end of the stay]
    nouns: [departure date, check-out day]
    asks: ["When are you leaving?", "Which day do you check out?", "Until when?"]
    type: date
    phrases: ["until {}", "checking out {}", "through to {}"]
    sentences: ["I move on {}", "we head off {}", "I'm staying till {}", "I'll be gone {}"]
    mentions: ["Do the buses run {}?", "My rail pass expires {}", "Is the laundry open {}?"]
  beds:
    names: [beds, num_beds, bed_count]
    descriptions: [number of beds, How many beds to hold, beds needed]
    nouns: [number of beds, bed count]
    asks: ["How many beds?", "How many of you are there?", "How many am I booking for?"]
    type: integer
    range: [2, 12]
    phrases: ["{} beds", "room for {}", "{} bunks"]
    sentences: ["we need {} beds", "our group is {} people", "hold {} beds", "there's {} of us staying"]
    mentions: ["Are there really {} showers?", "I've done {} countries so far", "Does the kitchen seat {}?"]
  nationality:
    names: [nationality, citizenship, guest_nationality]
    descriptions: [guest's nationality, Nationality for the register, citizenship of the guest]
    nouns: [nationality, citizenship]
    asks: ["What's your nationality?", "Which passport do you hold?", "What nationality shall I put in the register?"]
    examples: [Australian, German, Brazilian, South Korean, Irish, Canadian, Dutch, Argentinian, Polish, South African, Japanese, Kenyan]
    phrases: ["registered as {}", "on my {} passport", "listed as {}"]
    sentences: ["I'm {}", "my passport is {}", "I'm a {} citizen", "my nationality is {}"]
    mentions: ["Do you get many {} guests?", "Is there any {} food nearby?", "My last roommate was {}"]
  name:
    names: [name, first_name, guest]
    descriptions: [guest's first name, Name for the bed, who is booking]
    nouns: [name, first name]
    asks: ["What's your name?", "Who shall I put down?", "What do we call you?"]
    pool: first name
    phrases: ["under {}", "booked for {}", "with the name {}"]
    sentences: ["I'm called {}", "the name's {}", "it's {} here", "write down {}"]
    mentions: ["Has {} checked out yet?", "Does {} still run the bar?", "{} said you have a roof terrace"]
requests:
  price:
    descriptions: [price per bed, Cost of a night]
    questions: ["How much is a bed?", "What do you charge?", "What's it per night?", "What's the damage?"]
  curfew:
    descriptions: [curfew time, When the doors are locked]
    questions: ["Is there a curfew?", "When do you lock up?", "How late can I come in?", "What time does the door shut?"]
dialogues: |
  | | Two beds in the mixed dorm from Friday to Sunday please | beds=Two; room=mixed dorm; arrive=Friday; leave=Sunday

  What kind of room do you want? | request room | I'd feel safer with only women | room=female dorm
  Any bunk preference? | request bunk | Bottom | bunk=bottom

  | | I'm Lucia, I'm Spanish and I'm a member | name=Lucia; nationality=Spanish; member=true

  | | I check out on the 9th and get there on the 6th | leave=9th; arrive=6th

  | | I'm staying until Monday | leave=Monday
  Out on Monday. | | I'm loving it here, extend me to Wednesday | leave=Wednesday

  How many beds? | request beds | Five. Hang on, Kai isn't coming, four | beds=four

  | | A private room rather than the male dorm | room=private room

  Which bunk would you like? | | Not the top, whatever you do |

  What level do you want to sleep on? | request bunk | I can sleep anywhere | bunk=dontcare

  | | Any room is cool, we just need 3 beds | room=dontcare; beds=3

  What's your nationality? | | Chilean | nationality=Chilean
  And your name? | | Mateo | name=Mateo

  You're arriving tomorrow? | confirm arrive=tomorrow | I am | arrive=tomorrow

  | | I'll take the top bunk | bunk=top
  Top bunk, you're sure? | confirm bunk=top | Hmm, no | bunk=

  Was it the male dorm? | confirm room=male dorm | Nope |

  All I've got is a private room. | offer room=private room | I could use a decent sleep, I'll have it | room=private room

  There's a middle bunk free. | | Those make me claustrophobic |

  The mixed dorm is 18 a night and the female dorm is 23. | offer room=mixed dorm; offer room=female dorm | Whichever costs less | room=mixed dorm

  We have space from July 2 or from July 7. | | The second date | arrive=July 7

  | | Does the female dorm have its own bathroom? |

  | | I shared with 2 Italian guys in Prague and they cooked for everyone |

  | | privte room pls, im arrivng tuesday | room=private room; arrive=tuesday

  Need to rent anything? | request rentals | A towel and a padlock | rentals+=towel; rentals+=padlock
  Sure. | | Oh, my charger doesn't fit your sockets either | rentals+=adapter
  Got it. | | Found my own lock, so take that off | rentals-=padlock

  | | Can I hire a hairdryer | rentals+=hairdryer
  It's yours. | | Could I trade that for a blanket | rentals-=hairdryer; rentals+=blanket

  We hire out towels, padlocks and blankets. | | Everything but the blanket | rentals+=towel; rentals+=padlock

  | | I'll want a blanket and an adapter | rentals+=blanket; rentals+=adapter
  That's 6 euros. | | Neither of them then, a towel's all I really need | rentals-=blanket; rentals-=adapter; rentals+=towel

  | | From May 1 till May 4 | arrive=May 1; leave=May 4
  Leaving May 4. | inform leave=May 4 | Could you erase the check-out day | leave=

  | | Stick me in the men's dorm | room=male dorm
  Male dorm. | | Wait, undo the male dorm, I'll ask my girlfriend first | room=

  When are you leaving? | request leave | No idea yet, depends on the surf |

  Which day are you checking in? | request arrive | I've hurt my ankle so I can't do ladders | bunk=bottom

  Are you a member? | request member | I used to be but it ran out | member=false

  Do you have a membership card? | | Right here in my wallet | member=true

  | | I haven't joined or anything, can I still get 2 beds? | member=false; beds=2

  | | hi um its Noor and we're like six people coming uh Saturday | name=Noor; beds=six; arrive=Saturday

  | | I am Vietnamese, I want sleep in up bed, room of only boys | nationality=Vietnamese; bunk=top; room=male dorm

  | | coed, 1 bed, tonite | room=mixed dorm; beds=1; arrive=tonite

  | | So I've done nine nights in dorms and there was this snorer in the last one, honestly like a tractor, and I just want a door I can close and nobody else behind it until Thursday when I fly home | room=private room; leave=Thursday

  You're all set. | | Sweet. How late can I get back in? | ?curfew

  | | What would a private room cost, out of curiosity? | ?price

  Which passport do you hold? | request nationality | I live in Berlin but I'm Turkish | nationality=Turkish

  Is that Anna? | confirm name=Anna | Hanna, actually | name=Hanna

  | | Your place is top of all the review sites |

  Shall I put a towel aside for you? | offer rentals=towel | Good idea, mine's soaked | rentals+=towel

  | | 7 bunks please | beds=7
  7 beds. | inform beds=7 | Two more have tagged along, so 9 | beds=9

  When do you get here? | | Whenever you have space, I'm flexible | arrive=dontcare

  | | My friend Jonas told me to call. I'm Elif and I'd like the upper bunk | name=Elif; bunk=top
