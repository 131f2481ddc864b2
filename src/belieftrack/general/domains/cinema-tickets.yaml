names: [cinema, movie_tickets, BoxOffice]
descriptions: [Buy cinema tickets, Reserve seats for a film and order snacks]
openers: [We fancy going to the pictures, "Hello, is this the cinema?", I'm after some movie tickets, Can you sort out a film for us]
asides:
  - My brother is just back from Portugal
  - Hang on, someone's at the front door
  - Sorry, I'm in the middle of feeding the cat
  - The standard of trailers has really dropped
  - My car insurance premium went up by 90 pounds
  - I need to water the tomatoes before Friday
slots:
  film:
    names: [film, movie_title, movieName]
    descriptions: [film to see, Title of the movie, which film the tickets are for]
    nouns: [film, movie]
    asks: ["Which film?", "What would you like to see?", "What's the movie called?"]
    examples: [Paddington, Dune, Wicked, Inside Out 2, Top Gun, Gladiator, Past Lives, Jurassic Park, Little Women, Casablanca, No Time to Die, Moana]
    phrases: ["seats for {}", "to see {}", "for the screening of {}"]
    sentences: ["we want to watch {}", "the film is {}", "we've settled on {}", "book me in for {}"]
    mentions: ["Is {} any good?", "Who directed {}?", "My sister walked out of {}"]
  format:
    names: [format, screen_type, showType]
    descriptions: [type of screening, Screen format, how the film is shown]
    nouns: [format, screen type]
    asks: ["Which format?", "What kind of screening would you like?", "How do you want to see it?"]
    values:
      standard: [just the ordinary screening, a normal screen will do, plain old 2D]
      3D: [the one where you wear the glasses, I want things flying out at me, the three-dimensional version]
      IMAX: [on the biggest screen you have, the giant screen, I want that enormous picture]
      open air: [the outdoor showing, we want to watch under the stars, outside on the lawn]
    phrases: ["in {}", "the {} showing", "a screening in {}"]
    sentences: ["we'll see it in {}", "make it the {} version", "{} is the format I want", "go for the {} screening"]
    mentions: ["Is {} dearer?", "Do many people go for {}?", "What formats are there?"]
  seats:
    names: [seats, seating_area, seatPosition]
    descriptions: [where to sit, Preferred part of the auditorium, seat location]
    nouns: [seating area, seat position]
    asks: ["Where would you like to sit?", "Which part of the auditorium?", "Whereabouts shall I put you?"]
    values:
      front: [as close to the screen as possible, the very first row, I'm short-sighted so put me near the screen]
      middle: [somewhere central, halfway up, dead centre]
      back: [the last row, as far from the screen as we can get, right at the rear]
      balcony: [upstairs please, up on the top level, in the circle looking down]
    phrases: ["in the {}", "{} seats", "seated in the {}"]
    sentences: ["we like the {}", "put us in the {}", "I always sit in the {}", "the {} is where we want to be"]
    mentions: ["Is it loud in the {}?", "How many steps are there to the {}?", "Can seats be swapped later?"]
  snacks:
    names: [snacks, concessions, food_order]
    descriptions: [snacks to pre-order, Food and drink items, what to have waiting at the kiosk]
    nouns: [snacks, refreshments]
    asks: ["Any snacks?", "Anything from the kiosk?", "What would you like to eat or drink?"]
    multiple: true
    values:
      popcorn: [a bucket of popped corn, a tub of the buttery popped stuff]
      nachos: [tortilla chips with cheese, those corn chips with salsa]
      hot dog: [a sausage in a bun, a frankfurter, one of those wieners with mustard]
      ice cream: [a scoop of vanilla, some gelato, a choc ice]
      water: [a bottle of Evian, some H2O]
    phrases: ["with {}", "plus {}", "{} from the kiosk"]
    sentences: ["add {} to that", "we'll have {}", "have {} waiting for us", "I can't watch a film without {}"]
    mentions: ["What does the {} cost?", "Can I bring my own {}?", "When does the kiosk shut?"]
  adults:
    names: [adults, adult_tickets, numAdults]
    descriptions: [number of adult tickets, How many adults, full-price ticket count]
    nouns: [number of adults, adult count]
    asks: ["How many adults?", "How many full-price tickets?", "And the number of grown-ups?"]
    type: integer
    range: [2, 8]
    phrases: ["{} adult tickets", "for {} adults", "{} at full price"]
    sentences: ["we're {} adults", "{} grown-ups are going", "I need {} adult seats", "the adults come to {}"]
    mentions: ["What would {} adults cost?", "Does sixteen count as adult?", "Is there a deal for {} adults?"]
  children:
    names: [children, child_tickets, numKids]
    descriptions: [number of child tickets, How many children, tickets for under 15s]
    nouns: [number of children, child count]
    asks: ["How many children?", "How many child tickets?", "How many under fifteen?"]
    type: integer
    range: [2, 7]
    phrases: ["{} child tickets", "for {} kids", "with {} children"]
    sentences: ["I'm bringing {} kids", "{} children are coming", "we have {} little ones", "put down {} child seats"]
    mentions: ["Would {} kids get a discount?", "Do babies need a ticket?", "Have you booster seats for {} children?"]
  showtime:
    names: [showtime, show_time, start]
    descriptions: [time of the showing, When the film starts, screening time]
    nouns: [showtime, start time]
    asks: ["Which showing?", "What time do you want to go?", "When should it start?"]
    type: time
    phrases: ["at {}", "the {} performance", "starting at {}"]
    sentences: ["we'll come to the {} showing", "{} is the one we can make", "I want it to start at {}", "book the one at {}"]
    mentions: ["Does it get crowded at {}?", "Is the car park free after {}?", "How long are the adverts?"]
  subtitles:
    names: [subtitles, captioned, needs_captions]
    descriptions: [whether a subtitled showing is wanted, Captions on screen, true for a captioned screening]
    nouns: [subtitles, captions]
    asks: ["Do you want subtitles?", "Should it be a captioned showing?", "Would you like the words on screen?"]
    type: boolean
    values:
      "true": [with subtitles please, we need captions, I'm hard of hearing and have to read the dialogue, I can't follow without subtitles, put the words on screen, it must be subtitled]
      "false": [no subtitles, we don't need captions, text on the screen distracts me, not the captioned one, I hate having to read a film, without subs]
    mentions: ["Are the subtitles yellow or white?", "How often do you run captioned shows?", "Who writes the captions?"]
requests:
  total:
    descriptions: [total price, cost of the tickets]
    questions: ["What's the total?", "How much do I owe?", "What do the tickets come to?", "And the price?"]
  runtime:
    descriptions: [length of the film, running time]
    questions: ["How long is the film?", "What's the running time?", "How many minutes does it last?", "Is it a long one?"]
dialogues: |
  | | Two adults and three kids for Paddington, please | adults=Two; children=three; film=Paddington

  | | I'd like to see Dune on the biggest screen you've got | film=Dune; format=IMAX
  Dune in IMAX. Where would you like to sit? | request seats | Well away from the screen, last row if you can | seats=back

  Which film? | | Wicked | film=Wicked
  And which showing? | | The 7:45 | showtime=7:45

  | | Book the 6 pm, sorry, I mean the 8 pm | showtime=8 pm

  | | Not 3D, it gives me a headache. Standard please | format=standard

  Where shall I seat you? | request seats | Anywhere but the front |

  Where do you want to sit? | | We're really not fussy | seats=dontcare

  | | Gladiator, and any showing will do | film=Gladiator; showtime=dontcare

  How many adults? | request adults | 4 | adults=4
  And children? | request children | 2 | children=2

  Was that the balcony you wanted? | confirm seats=balcony | That's the one | seats=balcony

  | | We'll go at 5:30 | showtime=5:30
  So the 5:30 showing? | confirm showtime=5:30 | No | showtime=

  Did you say IMAX? | confirm format=IMAX | No, I didn't |

  There's a showing at 9:15 pm. | offer showtime=9:15 pm | Lovely, the kids will be asleep by then so we can slip out | showtime=9:15 pm

  I have seats left at the front. | | I'd get a stiff neck |

  It's on at 1 pm, 4 pm and 7 pm. | offer showtime=1 pm; offer showtime=4 pm; offer showtime=7 pm | The middle one | showtime=4 pm

  We're showing Moana and Casablanca this afternoon. | | The cartoon, please | film=Moana

  | | Is Top Gun suitable for a nine year old? |

  | | If I went for IMAX, would it be a lot louder? |

  What would you like to see? | | Hold on, my husband's just come back and he's locked out the front |

  | | 2 adlts for jurassic park, midle seats | adults=2; film=jurassic park; seats=middle

  | | Can we get popcorn and nachos | snacks+=popcorn; snacks+=nachos
  Popcorn and nachos added. | | Swap the nachos for a hot dog | snacks-=nachos; snacks+=hot dog

  Anything from the kiosk? | request snacks | Ice cream and a bottle of water | snacks+=ice cream; snacks+=water
  Anything else? | | Take the ice cream off, it'll only melt | snacks-=ice cream

  | | I'll have nachos and a hot dog | snacks+=nachos; snacks+=hot dog
  Both are on the order. | | Scrap those, only popcorn | snacks-=nachos; snacks-=hot dog; snacks+=popcorn

  Our snack deal has popcorn, nachos and ice cream. | | All of it apart from the nachos | snacks+=popcorn; snacks+=ice cream

  | | Tickets for Little Women in the balcony | film=Little Women; seats=balcony
  Balcony seats for Little Women. | inform seats=balcony; inform film=Little Women | Forget the balcony for now, I need to ask Mum about stairs | seats=

  | | Past Lives at quarter to eight | film=Past Lives; showtime=quarter to eight
  Got it. | | Could you take the showtime off? I'll tell you later | showtime=

  How many child tickets? | request children | I don't know yet who's allowed to come |

  Which format would you like? | request format | There'll be five adults | adults=five

  | | My dad's deaf, so he'll need to read what they say | subtitles=true

  Do you want subtitles? | request subtitles | No thanks | subtitles=false

  Would a captioned showing help? | | It would, very much | subtitles=true

  | | Barbie at 3 pm, and not the subtitled one | film=Barbie; showtime=3 pm; subtitles=false

  | | Three adults for Oppenheimer | adults=Three; film=Oppenheimer
  Three adults. | inform adults=Three | My friend's coming too, so make it four. How long is the film? | adults=four; ?runtime

  | | um so it's uh one adult and and two children for the the outdoor one | adults=one; children=two; format=open air

  | | Please, I want ticket for Coco with the glasses for see in three dimension | film=Coco; format=3D

  | | imax 10pm back row thx | format=IMAX; showtime=10pm; seats=back

  | | We saw Elf last week and it was fine but my daughter's been on and on about Frozen, so I suppose it's Frozen | film=Frozen

  | | What do I owe you altogether? | ?total

  Would you like popcorn with that? | offer snacks=popcorn | Go on, twist my arm | snacks+=popcorn

  Can I tempt you to a hot dog? | | We'll have just eaten |

  Is that two children? | confirm children=two | No, two adults. It's three children | adults=two; children=three

  | | Put us in the middle, I don't mind what sort of screen | seats=middle; format=dontcare

  | | We'd like the one with captions | subtitles=true
  The captioned showing is sold out. | | We'll manage without them then | subtitles=false

  | | Skyfall, please | film=Skyfall
  Skyfall it is. | | Actually can we switch to Arrival? And what's the total? | film=Arrival; ?total

  I can do the front or the balcony. | offer seats=front; offer seats=balcony | Whichever is upstairs | seats=balcony
