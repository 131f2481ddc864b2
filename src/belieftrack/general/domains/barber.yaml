names: [barber, barbershop_booking, BookHaircut]
descriptions: [Book a chair at the barbershop, Schedules men's haircuts and shaves, Appointment bot for a high street barber]
openers: [I'm overdue a haircut, "Hey, you guys got a chair free?", My hair is out of control, need to see a barber]
asides:
  - My brother had a mullet all through college
  - Hang on, Danny's at the door
  - I parked in bay 12, hope that's allowed
  - The match on Saturday was dreadful
  - My grandad used to pay two shillings for this
  - I've been cutting it myself since March and it shows
slots:
  cut:
    names: [cut, haircut_style, styleType]
    descriptions: [the haircut wanted, Style the client is booking, "Which cut to do, sets the chair time"]
    nouns: [cut, style, haircut]
    asks: ["What are we doing with the hair?", "Which style are you after?", "How do you want it cut?"]
    values:
      skin fade: [blend it down to nothing at the sides, taper it to bald round the ears]
      buzz cut: [clipper it all one length, make me look like an army recruit]
      scissor cut: [keep the clippers away from it, do it all with comb and shears]
      mullet: [business in front and party at the back, short on top and long down the neck]
      head shave: [I want to be completely bald, razor my scalp smooth]
    phrases: ["a {}", "a proper {}", "a slot for a {}"]
    sentences: ["give me a {}", "I'm going for a {}", "a {} is what I'm after", "book it as a {}"]
    mentions: ["Would a {} suit a round face?", "My mate regrets his {}", "How fast does a {} grow out?"]
  extras:
    names: [extras, add_on_services, addons]
    descriptions: [services besides the haircut, Add-ons for this visit, List of extra treatments in the chair]
    nouns: [extras, add-ons]
    asks: ["Anything besides the cut?", "Want any add-ons?", "What else while you're in the chair?"]
    multiple: true
    values:
      beard trim: [tidy up my facial hair, my whiskers need shaping]
      hot towel: [wrap my face in one of those steaming cloths, do the warm flannel thing]
      nose wax: [sort out my nostrils, pull those nasal hairs out]
      hair wash: [shampoo it first, give it a lather and rinse]
      eyebrow tidy: [deal with my monobrow, neaten the brows]
    phrases: ["with a {}", "plus a {}", "a {} on top"]
    sentences: ["add a {}", "I could use a {}", "chuck in a {}", "I'll have a {} too"]
    mentions: ["Is a {} expensive?", "What happens in a {}?", "I had a {} once in Istanbul"]
  day:
    names: [day, weekday, appt_day]
    descriptions: [day of the visit, Weekday the client comes in, Which day to hold the chair]
    nouns: [day, weekday]
    asks: ["Which day?", "What day can you get in?", "When in the week suits?"]
    values:
      Tuesday: [the day after Monday, make it Tues]
      Wednesday: [bang in the middle of the working week, hump day]
      Thursday: [the day before Friday, Thurs is good]
      Friday: [last day of the working week, just before the weekend starts]
      Saturday: [the first day of the weekend, the day before Sunday]
    phrases: ["on {}", "for {}", "this {}"]
    sentences: ["I can get in on {}", "{} is my day off so then", "let's say {}", "put me down for {}"]
    mentions: ["Is it rammed on a {}?", "Do you shut early on {}?", "I walked past last {}"]
  time:
    names: [time, chair_time, startTime]
    descriptions: [time of the haircut, When the appointment begins, Start of the booked slot]
    nouns: [time, slot]
    asks: ["What time?", "When can you be here?", "Got a time in mind?"]
    type: time
    phrases: ["at {}", "round about {}", "for {}"]
    sentences: ["I'll swing by at {}", "{} suits me", "hold the chair for {}", "I can make {}"]
    mentions: ["Is there a queue at {}?", "I was up at {} today", "Is the parking free after {}?"]
  barber:
    names: [barber, preferred_barber, staffName]
    descriptions: [who does the cutting, Barber the client asks for, First name of the requested staff member]
    nouns: [barber, stylist]
    asks: ["Who do you want cutting it?", "Got a favourite barber?", "Whose chair would you like?"]
    pool: first name
    phrases: ["with {}", "in {}'s chair", "done by {}"]
    sentences: ["I want {} to cut it", "put me with {}", "{} should do it", "I'll see {}"]
    mentions: ["Is {} any good?", "Did {} leave?", "How long has {} been cutting?"]
  client:
    names: [client, customer_name, bookedFor]
    descriptions: [who is getting the haircut, Name of the customer, First name to write in the diary]
    nouns: [name, customer name]
    asks: ["What's your name, boss?", "Who's the haircut for?", "Name for the diary?"]
    pool: first name
    phrases: ["under {}", "for my son {}", "in the name {}"]
    sentences: ["I'm {}", "name's {}", "the haircut is for {}", "write {} in the diary"]
    mentions: ["{} told me about your place", "Has {} been in lately?", "{} says hello"]
  quiet:
    names: [no_small_talk, silent_cut, quietChair]
    descriptions: [whether the client wants no conversation, True for a silent appointment, Barber should not chat]
    nouns: [silent cut, quiet option]
    asks: ["Would you like a silent cut?", "Shall we skip the small talk?", "Do you want the quiet chair?"]
    type: boolean
    values:
      "true": [no small talk please, I'd like a silent cut, I don't want to chat, I'll just sit with my eyes shut in peace, spare me the holiday questions, I'm not up for conversation]
      "false": [I love a natter, no need for silence, chatting is fine, I don't want the silent thing, the banter is half the reason I come, he can talk my ear off]
    mentions: ["What's a silent cut?", "Do many people pick the quiet chair?", "My dentist never stops talking"]
requests:
  price:
    descriptions: [cost of the cut, What the visit comes to]
    questions: ["What's the damage?", "How much do you charge?", "What do I owe for that?", "Price?"]
  duration:
    descriptions: [time in the chair, How long the appointment takes]
    questions: ["How long will I be in the chair?", "Is it a quick job?", "How many minutes does it take?", "How long should I allow?"]
dialogues: |
  | | alright mate, skin fade friday half four with Kev if he's about | cut=skin fade; day=Friday; time=half four; barber=Kev

  | | It's Omar, I'd like Luca to cut my hair | client=Omar; barber=Luca
  Sure. Which style? | request cut | Just run the clippers over the lot, one length | cut=buzz cut

  Anything on top of the haircut? | | beard trim and a hot towel | extras+=beard trim; extras+=hot towel
  Both added. | | actually the towel makes me sweat, drop that | extras-=hot towel

  | | can i come thursday no wait wednesday i've got five a side thursday | day=Wednesday

  Who do you want cutting it? | request barber | whoever's holding scissors | barber=dontcare

  Marco has 10:15 or 4:45. | offer barber=Marco; offer time=10:15; offer time=4:45 | Marco's good, I'll take the later one | barber=Marco; time=4:45

  | | If I got a mullet, how long would I be in the chair? | ?duration

  What style? | | Anything except a buzz cut, my head's a weird shape |

  | | Saturday pls | day=Saturday
  Saturday, yeah? | confirm day=Saturday | ah no | day=

  So that's a head shave? | confirm cut=head shave | God no |

  What time works? | request time | Put it under Gareth | client=Gareth
  Done, Gareth. And the time? | request time | 11 | time=11

  | | I've got a migraine coming so no chit-chat during the cut please | quiet=true

  Would you like the silent option? | | Nah, I come for the gossip | quiet=false

  | | scisor cut on tusday | cut=scissor cut; day=Tuesday

  | | Kindly book one hair wash and eyebrow tidy for my father, his name is Suresh | extras+=hair wash; extras+=eyebrow tidy; client=Suresh
  Certainly. | | Instead of eyebrows please do the nose wax | extras-=eyebrow tidy; extras+=nose wax

  Which day suits? | request day | Dunno till my rota's out |

  | | My boss turned up with a skin fade on Tuesday and nobody recognised him |

  I could do Thursday at noon. | offer day=Thursday; offer time=noon | Go on then | day=Thursday; time=noon

  Tyrone's free, want him? | offer barber=Tyrone | Not after what he did to my hairline. Give me Dez | barber=Dez

  | | Book me with Sal | barber=Sal
  You're with Sal. | | Hmm, take his name off for now, I want to look at your Instagram first | barber=

  | | Don't care what day, long as it's at 6pm | day=dontcare; time=6pm

  | | I want hair only with scissor, no machine. How much is cost? | cut=scissor cut; ?price

  | | 2:30 with Andre | time=2:30; barber=Andre
  Andre at 2:30. | inform barber=Andre; inform time=2:30 | Shoot, I have a call. Push it to 3:15 | time=3:15

  Nico does the fades and Stan does the classic cuts. | | The fade guy, then | barber=Nico

  Shall I tell him to keep quiet while he works? | confirm quiet=true | Yes, bless you | quiet=true

  | | Not Jamie cutting, Jamie's my lad who needs the haircut. The barber we like is Hassan | client=Jamie; barber=Hassan

  | | nose wax, hot towel | extras+=nose wax; extras+=hot towel
  Anything more? | request extras | scrap both of those, only a beard trim | extras-=nose wax; extras-=hot towel; extras+=beard trim

  Fancy a hair wash with that? | | No ta, I'll have just showered |

  | | so it's all falling out anyway and the wife says embrace it so yeah take the razor to it and make me bald | cut=head shave
  Brave man. Head shave it is. | | and what's that run me | ?price

  | | Does Paolo work Wednesdays? |
  He does. | | Sweet, him that day then | barber=Paolo; day=Wednesday
