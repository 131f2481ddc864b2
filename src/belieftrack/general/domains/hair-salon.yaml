names: [hair salon, hairdresser, salon_booking]
descriptions: [Book a hair appointment, "Arrange a cut, colour or styling with a stylist"]
openers: [I'd like to get my hair done, "Hello, is that the salon?", My hair's a disaster and I need help, Have you got any appointments going]
asides:
  - I went bright red when I saw the photos
  - Long story but my sister is getting married
  - We had a power cut on Monday and I lost your number
  - I'm just making a black coffee so bear with me
  - Your receptionist Donna is always so cheerful
  - It's only a short walk from the number 12 bus
slots:
  services:
    names: [services, treatments, service_list]
    descriptions: [services wanted, What the client is having done, hair services to book]
    nouns: [services, treatments]
    asks: ["What are you having done?", "Which services shall I book?", "What can we do for your hair?"]
    multiple: true
    values:
      cut: [I need a trim, take the split ends off, chop a few inches off]
      colour: [I want it dyed, cover up my greys, my roots need tinting]
      highlights: [put some foils in, I want lighter streaks, weave a few brighter strands through]
      blow dry: [I'd like a blowout, finish it with the dryer and round brush, have it blow-dried]
      perm: [I want permanent curls, get it permed, make it curly for months]
    phrases: ["with {}", "{} included", "plus {}"]
    sentences: ["I'm after {}", "book me in for {}", "I think it's time for {}", "put {} on the appointment"]
    mentions: ["Does {} damage the hair?", "My friend had {} with you once", "Is there a list of services online?"]
  length:
    names: [hair_length, length, currentLength]
    descriptions: [current hair length, How long the client's hair is now, length of hair]
    nouns: [hair length, length]
    asks: ["How long is your hair at the moment?", "What length is it now?", "Where does your hair come down to?"]
    values:
      short: [I've got a pixie crop, it's above my ears, it's barely an inch all over]
      medium: [it just touches my shoulders, it's mid-length, it sits at my collarbone]
      long: [it's down to my waist, I can nearly sit on it, it's halfway down my back]
    phrases: ["for {} hair", "on {} hair", "priced for {} hair"]
    sentences: ["my hair is {}", "I've got {} hair", "it's {} at the moment", "I'd call it {} in length"]
    mentions: ["Is it dearer for {} hair?", "My mum always had {} hair", "Why do you need the length?"]
  shade:
    names: [shade, target_colour, dyeShade]
    descriptions: [shade the client wants, Desired hair shade, dye shade]
    nouns: [shade, tone]
    asks: ["Which shade are you going for?", "What tone do you have in mind?", "What shade should we mix?"]
    values:
      blonde: [I fancy platinum, make it golden like Marilyn's, the fairest shade you do]
      brown: [I want to be a brunette, a chestnut tone, something chocolatey]
      red: [I want to be ginger, a fiery copper tone, turn me into a redhead]
      black: [the darkest shade there is, I want raven hair, as dark as coal]
      silver: [a metallic grey tone, I want it silvery, a steel grey look]
    phrases: ["in {}", "in a {} shade", "with a {} tone"]
    sentences: ["I want to go {}", "make it {}", "the shade I like is {}", "I've settled on {}"]
    mentions: ["Would {} wash me out?", "I was {} as a teenager", "Do you have a shade chart?"]
  first_visit:
    names: [new_client, first_visit, isNew]
    descriptions: [whether the client is new, True if this is their first visit, new to the salon]
    nouns: [new client status, first visit box]
    asks: ["Is this your first visit?", "Are you new to us?", "Will this be your first time at the salon?"]
    type: boolean
    values:
      "true": [I'm a new client, I've never been to you before, it's my first time with you, you won't have me on file, I've always gone to another salon, I haven't tried you yet]
      "false": [I'm a regular, I'm not new, I was in last month, you've got my record card, I've been coming for years, it isn't my first visit]
    mentions: ["Do new clients get money off?", "What happens at a first visit?", "Are you taking on new people?"]
  client:
    names: [client_name, name, customer]
    descriptions: [client's name, Who the appointment is for, name for the diary]
    nouns: [client name, booking name]
    asks: ["What name shall I put?", "Who's the appointment for?", "And you are?"]
    pool: person
    phrases: ["for {}", "under the name {}", "booked to {}"]
    sentences: ["my name's {}", "it's {} here", "the client is {}", "put it down for {}"]
    mentions: ["{} told me about you", "Did {} leave a scarf there?", "Do you need my full name?"]
  stylist:
    names: [stylist, hairdresser, preferred_stylist]
    descriptions: [stylist requested, Who will do the hair, preferred staff member]
    nouns: [stylist, hairdresser]
    asks: ["Which stylist would you like?", "Who do you want to see?", "Who should do your hair?"]
    pool: first name
    phrases: ["with {}", "done by {}", "in {}'s chair"]
    sentences: ["I'd like to see {}", "I want {} to do it", "book me with {}", "{} is the stylist I want"]
    mentions: ["Has {} had her baby yet?", "Is {} any good with curls?", "How many stylists do you have?"]
  day:
    names: [date, appointment_date, day]
    descriptions: [appointment date, Day of the visit, when to come in]
    nouns: [day, date]
    asks: ["Which day were you thinking?", "What date would suit?", "What day can you come in?"]
    type: date
    phrases: ["on {}", "for {}", "sometime {}"]
    sentences: ["I'm off work {}", "I can come {}", "let's say {}", "{} is the day I want"]
    mentions: ["Is it busy {}?", "I can't do {}", "Which days are quietest?"]
  time:
    names: [time, start_time, slot]
    descriptions: [appointment time, Time the appointment begins, start time]
    nouns: [time, start time]
    asks: ["What time of day?", "When shall we start?", "What time can you get here?"]
    type: time
    phrases: ["at {}", "starting at {}", "for about {}"]
    sentences: ["I could get there for {}", "{} suits me", "pencil in {}", "I'd like to start at {}"]
    mentions: ["Is parking free after {}?", "I was up at {} today", "What's your latest time?"]
requests:
  price:
    descriptions: [cost of the appointment, price]
    questions: ["What will it cost?", "How much am I looking at?", "What do you charge for all that?", "Can you give me a price?"]
  duration:
    descriptions: [how long it takes, appointment length]
    questions: ["How long will I be there?", "Will it take hours?", "How much time should I allow?", "When would I be finished?"]
dialogues: |
  | | I'd like a cut and blow dry on Friday, please | services+=cut; services+=blow dry; day=Friday
  What time can you get here? | | About 4 would be good | time=4

  | | Hi, it's Laura Benn, can I get in with Marco? | client=Laura Benn; stylist=Marco

  What are you having done? | request services | Just a trim | services+=cut
  And how long is it now? | request length | Down to my waist | length=long

  | | I want to dye my hair red | services+=colour; shade=red
  Red it is. | inform shade=red | Actually I'm losing my nerve. Make it brown | shade=brown

  Who do you want to see? | | Whoever's free | stylist=dontcare

  I have Jade at 10 or Kemal at 2. | offer stylist=Jade; offer time=10; offer stylist=Kemal; offer time=2 | The later one please | stylist=Kemal; time=2

  | | Would blonde suit someone with olive skin? |

  Is this your first visit? | request first_visit | No, I come every six weeks | first_visit=false

  | | highlights sat 11am pls | services+=highlights; day=sat; time=11am

  Which day were you thinking? | | Tuesday, no sorry, Wednesday | day=Wednesday

  | | Can I book a perm and a cut | services+=perm; services+=cut
  Of course. Anything else? | | Leave the perm, thinking about it | services-=perm

  Which shade are you going for? | request shade | Anything but black |

  | | I've never been to you before and I'd like some foils put in | first_visit=true; services+=highlights
  Lovely. Your name? | | Anita Rao. How long will that take? | client=Anita Rao; ?duration

  Could you do 9:15? | offer time=9:15 | I'm on the school run then |

  Sasha has a gap on Thursday. | | Oh lovely, I'll have that | stylist=Sasha; day=Thursday

  | | Put me with Bev please | stylist=Bev
  That's with Bev, yes? | confirm stylist=Bev | No | stylist=

  So that's the 14th? | confirm day=the 14th | Yes, that's right | day=14th

  | | Sorry, we've just had a power cut and the dog's going mad |

  What name shall I put? | request client | Can I check the price first? | ?price

  | | My hair is short and I am wanting make colour, the silver | length=short; services+=colour; shade=silver

  | | Any stylist is fine but it has to be tomorrow | stylist=dontcare; day=tomorrow

  What tone do you have in mind? | | I haven't made my mind up yet |

  | | I'd like highlights with Noor | services+=highlights; stylist=Noor
  Highlights with Noor. | | Could I swap those for an all-over colour? | services-=highlights; services+=colour

  | | um so it's it's for my mum Edith Crane and she'd like uh Paula to do it | client=Edith Crane; stylist=Paula

  What time of day? | request time | Not sure, but the day would be Monday | day=Monday

  | | Not blonde, I want to go black | shade=black

  Shall I add a blow dry? | offer services=blow dry | Go on, treat myself | services+=blow dry

  Would you like highlights as well? | | They're a bit beyond my budget this month |

  | | Book me for 3 pm on June 6 | time=3 pm; day=June 6
  Done. | | Take the time off for now, I need to see my rota | time=

  What length is it now? | | medium | length=medium

  | | My friend Chloe has gorgeous long hair and swears by you |

  | | I was in at Easter and I need my greys covering again | first_visit=false; services+=colour

  We could go blonde, red or brown. | offer shade=blonde; offer shade=red; offer shade=brown | The darkest of those | shade=brown

  | | need a hiarcut tomorow | services+=cut; day=tomorow

  Are you new to us? | | I am, yes | first_visit=true
  Welcome! When would you like to come? | request day | Any day at all, as long as it's at noon | day=dontcare; time=noon

  | | If I had a perm, could I still swim? |

  | | Cut, colour and a blow dry please | services+=cut; services+=colour; services+=blow dry
  That's about three hours. | | Goodness. Only the cut then | services-=colour; services-=blow dry

  Was it Ricardo you wanted? | confirm stylist=Ricardo | Nope |

  | | Well I've a wedding coming and my sister says I look like a haystack, it's only shoulder length mind, so I thought a blow dry on the 22nd | length=medium; services+=blow dry; day=22nd

  | | I'd like to be a brunette | shade=brown
  Any particular day? | | Hold on, forget brown, I'll decide when I see the chart | shade=

  Is the name Helen Moss? | confirm client=Helen Moss | It's Helen Ross, with an R | client=Helen Ross

  | | What does a cut cost? | ?price

  I can do 8:30, 12:45 or 5:30. | | The lunchtime one would be ideal | time=12:45

  | | Can I see Femi at half past one | stylist=Femi; time=half past one
  Femi's away, but Lucia is free then. | offer stylist=Lucia | She'll do nicely | stylist=Lucia

  | | new client. long hair. perm. | first_visit=true; length=long; services+=perm
