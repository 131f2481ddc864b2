names: [pub table booking, pub_reservation, BookTheLocal]
descriptions: [Book a table at the pub, Reserve pub seating, Table reservations for a village inn]
openers: [Have you got any tables going, I'd like to book us in, "Hello, is that the Red Lion?", Do we need to reserve or can we just turn up]
asides:
  - I've been digging the garden all afternoon
  - There's only one bar of signal here
  - Don't quiz me on the details, my wife organises everything
  - Big Steve says he owes you a fiver
  - We moved to the village in 2011
  - I'm on my lunch break so I'll be quick
slots:
  area:
    names: [area, seating_area, section]
    descriptions: [where in the pub to sit, Seating area, part of the pub]
    nouns: [area, seating area]
    asks: ["Where would you like to sit?", "Which part of the pub?", "Whereabouts shall I put you?"]
    values:
      garden: [outside, out on the lawn, in the fresh air]
      bar: [near the pumps, where the regulars stand, close to where drinks are served]
      dining room: [the restaurant side, the formal bit with tablecloths, your smartest room]
      snug: [the little room with the fire, the cosiest corner, that tiny tucked-away room]
      conservatory: [the glass room, the sun room, the glazed extension]
    phrases: ["in the {}", "a table in the {}", "seated in the {}"]
    sentences: ["we like the {}", "put us in the {}", "the {} would be lovely", "we'd sit in the {}"]
    mentions: ["Is the {} heated?", "Have you redone the {}?", "Does the {} get noisy?"]
  purpose:
    names: [purpose, booking_type, visitFor]
    descriptions: [what they are coming for, Type of booking, reason for the visit]
    nouns: [booking type, type of visit]
    asks: ["What are you coming in for?", "What sort of booking is it?", "What's the table for?"]
    values:
      drinks: [just a few pints, we won't be eating, only a bottle of wine between us]
      lunch: [a midday meal, a bite around noon, luncheon]
      dinner: [an evening meal, supper, we're eating in the evening]
      quiz: [we're entering a team, trivia night, we want to test our general knowledge]
      live music: [we're coming to see the band, for the gig, to hear the folk singer]
    phrases: ["for {}", "a {} booking", "a {} table"]
    sentences: ["we're coming for {}", "it's for {}", "book it as {}", "we're after a {} table"]
    mentions: ["Is it packed for {}?", "We came for {} years ago", "Do people dress up for {}?"]
  needs:
    names: [needs, special_requests, requirements]
    descriptions: [things to have ready, Special requirements, extras for the table]
    nouns: [requirements, special requests]
    asks: ["Anything we should have ready?", "Any special requirements?", "What will you need at the table?"]
    multiple: true
    values:
      high chair: [a seat for the baby, somewhere to strap the toddler in, a baby seat]
      wheelchair access: [a step-free way in, Dad can't manage steps in his chair, we need the ramp]
      parking space: [somewhere to leave the car, a spot in the car park, we need to park]
      birthday cake: [something with candles on, a cake for her fortieth, a sponge to sing over]
      blankets: [something to put over our knees, some throws, rugs in case it's chilly]
    phrases: ["with {} arranged", "plus {}", "and {} if possible"]
    sentences: ["please arrange {}", "note down {}", "put {} on the booking", "we'll be wanting {}"]
    mentions: ["Do you charge for {}?", "The last pub had no {}", "Do many people ask for {}?"]
  dog:
    names: [dog, bringing_dog, hasDog]
    descriptions: [whether a dog is coming, Party includes a dog, true if they bring a dog]
    nouns: [dog, dog situation]
    asks: ["Are you bringing a dog?", "Will there be a dog with you?", "Any four-legged guests?"]
    type: boolean
    values:
      "true": [we're bringing the dog, our spaniel's coming, we can't leave the puppy at home, there'll be a labrador under the table, the pooch comes too, we'll have the whippet with us]
      "false": [no dogs, the dog's staying home, humans only, we don't have a pet, he'll be in kennels, we aren't bringing the terrier]
    mentions: ["Does the landlord still have that dog?", "What's your policy on dogs?", "Do you sell dog biscuits?"]
  party:
    names: [party_size, covers, guests]
    descriptions: [number of people, Party size, how many seats]
    nouns: [party size, numbers]
    asks: ["How many of you?", "Table for how many?", "How many seats?"]
    type: integer
    range: [2, 18]
    phrases: ["for {} people", "a table of {}", "{} seats"]
    sentences: ["we'll be {}", "there's {} of us", "it's a party of {}", "lay it for {}"]
    mentions: ["Is there a service charge for {}?", "We sat at table {} last time", "Could you ever fit {}?"]
  date:
    names: [date, booking_date, day]
    descriptions: [date of the booking, Which day, day of the visit]
    nouns: [date, day]
    asks: ["Which day?", "What date were you thinking?", "When's it for?"]
    type: date
    phrases: ["for {}", "a table {}", "booked {}"]
    sentences: ["we're coming {}", "the date is {}", "pencil in {}", "we were thinking {}"]
    mentions: ["Is the football on {}?", "I drove past {}", "Is the kitchen shut {}?"]
  arrive:
    names: [arrival_time, from, startTime]
    descriptions: [when they arrive, Start of the booking, arrival time]
    nouns: [arrival time, start time]
    asks: ["What time will you arrive?", "From when?", "When shall we expect you?"]
    type: time
    phrases: ["from {}", "arriving at {}", "starting at {}"]
    sentences: ["we'll get there at {}", "expect us at {}", "we'll roll in about {}", "we want to sit down at {}"]
    mentions: ["Do you open at {}?", "Is it quiet at {}?", "The church bells go at {}"]
  leave:
    names: [end_time, until, leaveBy]
    descriptions: [when they leave, End of the booking, time the table is free again]
    nouns: [finishing time, end time]
    asks: ["Until when?", "What time will you be leaving?", "When can we have the table back?"]
    type: time
    phrases: ["until {}", "finishing at {}", "through to {}"]
    sentences: ["we'll be gone by {}", "we'd stay till {}", "we have to leave at {}", "you can have it back at {}"]
    mentions: ["Is last orders at {}?", "Is there a bus at {}?", "Do you lock the car park at {}?"]
  name:
    names: [name, booking_name, leadGuest]
    descriptions: [name for the reservation, Who booked, lead guest]
    nouns: [name, booking name]
    asks: ["What name shall I put?", "Who's booking?", "Name for the diary?"]
    pool: person
    phrases: ["under {}", "reserved for {}", "in the name {}"]
    sentences: ["I'm {}", "chalk it up as {}", "the booking's for {}", "it's {} here"]
    mentions: ["Is {} still the landlord?", "{} had a wedding do with you", "Has {} been in?"]
requests:
  ales:
    descriptions: [beers on tap, which ales are on]
    questions: ["What's on tap?", "Which ales have you got?", "Any guest beers?", "What are you pouring at the moment?"]
  directions:
    descriptions: [how to find the pub, directions]
    questions: ["How do we find you?", "Where exactly are you?", "Which turning is it?", "What's the best way to get there?"]
dialogues: |
  | | Have you a table for six on Sunday for lunch | party=six; date=Sunday; purpose=lunch
  Where would you like to sit? | request area | Outside if we can | area=garden

  | | We'd like it from 7 until 10 | arrive=7; leave=10
  Seven till ten. | | Could we stay on till 11 | leave=11

  What are you coming in for? | | Only a couple of pints | purpose=drinks

  Which part of the pub? | request area | That cosy little room with the fire | area=snug

  | | Book us in for Friday | date=Friday
  Friday. | inform date=Friday | Sorry, the others are saying Saturday | date=Saturday

  How many of you? | request party | Seven, hang about, Phil's dropped out, six | party=six

  | | The conservatory please, rather than the dining room | area=conservatory

  Whereabouts shall I put you? | | Anywhere but the bar |

  Until when? | request leave | We're easy, whenever you need it back | leave=dontcare

  | | Four of us for the quiz, don't mind where we sit | party=Four; purpose=quiz; area=dontcare

  When shall we expect you? | request arrive | Half six | arrive=Half six
  And leaving? | request leave | Nine | leave=Nine

  That's under Colin Webb? | confirm name=Colin Webb | The very same | name=Colin Webb

  | | There'll be 12 of us | party=12
  12 people? | confirm party=12 | No, that can't be right | party=

  Is it for dinner? | confirm purpose=dinner | No |
  What's it for, then? | | We want to see the band | purpose=live music

  I can save you a parking space. | offer needs=parking space | That'd be a big help | needs+=parking space

  There's room in the garden. | offer area=garden | With my hay fever? I'd be sneezing all night |

  I could do 6 pm or 8:45 pm. | offer arrive=6 pm; offer arrive=8:45 pm | We've got children, so the early one | arrive=6 pm

  It's the garden or the bar that night. | | We'd better be indoors | area=bar

  | | Is the quiz very hard? |

  | | If we came on a Monday would the kitchen be open? |

  | | Sorry about the racket, Geoff's strimming the garden |

  | | tabel for 5 tonite, conservatry | party=5; date=tonite; area=conservatory

  | | We'll need a high chair and a ramp for Mum's wheelchair | needs+=high chair; needs+=wheelchair access
  Both noted. | | The baby's staying with her gran now, so no high chair | needs-=high chair

  | | Could you do a birthday cake | needs+=birthday cake
  Of course. | | And some throws for our knees too | needs+=blankets

  | | Put down a parking space and blankets | needs+=parking space; needs+=blankets
  Will do. | | Cancel those, the one thing we need is a baby seat | needs=high chair

  Any special requirements? | request needs | Somewhere to park. And no cake, he hates a fuss | needs+=parking space

  | | We'll be gone by half nine | leave=half nine
  Half nine finish. | | Take the finishing time off, I'll check the trains | leave=

  | | We'd like the snug | area=snug
  It only seats four. | | Ah, never mind the snug then | area=

  Table for how many? | | I'm waiting to hear from the group chat |

  Which day? | request date | We'll have our collie with us, just so you know | dog=true

  Are you bringing a dog? | request dog | He's at my sister's that weekend | dog=false

  Any four-legged guests? | | One very old beagle. What's on tap at the moment? | dog=true; ?ales

  | | An evening meal on the 19th, name of Sunita Rao. How do we find you? | purpose=dinner; date=19th; name=Sunita Rao; ?directions

  | | yeah so erm wed get there about one and wed need to be off by three thirty | arrive=one; leave=three thirty

  | | Hello, we are 3 tourists, we like to only drink the English beer, tomorrow | party=3; purpose=drinks; date=tomorrow

  | | we're doing the ridge walk which is eleven miles and last time it took us ages so let's say we'll get to you at 2 pm, muddy, with the dog | arrive=2 pm; dog=true

  | | sat 8pm-11pm 9 ppl no dogs | date=sat; arrive=8pm; leave=11pm; party=9; dog=false

  | | Eight of us at seven | party=Eight; arrive=seven

  So you're arriving at 5? | confirm arrive=5 | No, we're leaving at 5. We arrive at 3 | leave=5; arrive=3

  I'd need the table back by 8:30. | offer leave=8:30 | That's plenty of time | leave=8:30

  Who's booking? | request name | It's for Maureen Hart's retirement but put my name, Ian Foley | name=Ian Foley

  What date were you thinking? | | Any day's fine, we're all off that week | date=dontcare

  | | need blankets pls | needs+=blankets
  They're in a basket outside. | | actually swap that for step free access, we'll go in the restaurant bit | needs-=blankets; needs+=wheelchair access; area=dining room

  | | Are dogs allowed in the dining room? |

  Thursday at 7:15 for the quiz? | confirm date=Thursday; confirm arrive=7:15; confirm purpose=quiz | That's the one | date=Thursday; arrive=7:15; purpose=quiz
