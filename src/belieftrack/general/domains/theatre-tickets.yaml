names: [theatre tickets, box_office, BuyShowTickets]
descriptions: [Buy tickets for a stage show, Sells seats for theatre performances, theater box office]
openers: [I'd love to see a show, "Is that the box office?", tix please, We're after a night at the theatre]
asides:
  - I played a tree in Macbeth when I was 9
  - We've been married 25 years, would you believe
  - The market stalls outside were lovely
  - I've still got the programme from 1998
  - Our balcony's covered in pigeons
  - Judi Dench once held a door for me
slots:
  show:
    names: [show, production, eventTitle]
    descriptions: [the play or musical, Title of the production, event name]
    nouns: [show, production]
    asks: ["Which show?", "What would you like to see?", "For which production?"]
    examples: [Hamlet, Wicked, Les Miserables, Waiting for Godot, Cabaret, Death of a Salesman, Noises Off, Hadestown, Much Ado About Nothing, Mamma Mia, War Horse, Cat on a Hot Tin Roof]
    phrases: ["seats for {}", "to see {}", "tickets to {}"]
    sentences: ["we want to catch {}", "it's for {}", "book {}", "we've settled on {}"]
    mentions: ["Is {} suitable for kids?", "The critics savaged {}", "What's on this season?"]
  date:
    names: [date, performance_date, showDate]
    descriptions: [day of the performance, Date they attend, show date]
    nouns: [date, performance date]
    asks: ["For what date?", "Which night?", "When would you like to come?"]
    type: date
    phrases: ["for {}", "the performance {}", "dated {}"]
    sentences: ["we're coming {}", "we have a sitter {}", "{} is when we can go", "look at {}"]
    mentions: ["Is the understudy on {}?", "Are trains running {}?", "When does the run end?"]
  section:
    names: [section, seating_area, priceZone]
    descriptions: [where they sit, Part of the auditorium, seat zone]
    nouns: [section, seating area]
    asks: ["Where would you like to sit?", "Which part of the house?", "What section?"]
    values:
      stalls: [down on the ground floor, orchestra seats, level with the stage]
      dress circle: [the first tier up, in the mezzanine]
      balcony: [up in the gods, the highest seats, the nosebleeds]
      private box: [our own little compartment, one of those booths on the side]
    phrases: ["in the {}", "{} seats", "sitting in the {}"]
    sentences: ["put us in the {}", "we like the {}", "the {} will do", "we'll sit in the {}"]
    mentions: ["Can you see much from the {}?", "Is there a lift to the {}?", "Which section has legroom?"]
  performance:
    names: [performance, session, showing]
    descriptions: [which performance of the day, Time-of-day showing, session]
    nouns: [showing, performance]
    asks: ["Which showing?", "What part of the day?", "Which performance suits?"]
    values:
      matinee: [the afternoon one, the one just after lunch]
      evening: [the one around dinner time, the usual after-work curtain]
      late night: [the midnight one, the very last of the day]
    phrases: ["the {} showing", "for the {}", "a {} performance"]
    sentences: ["we'll do the {}", "the {} is easier", "make it the {}", "we can only manage the {}"]
    mentions: ["Is the {} cheaper?", "I dozed through a {} once", "How many showings a day?"]
  adults:
    names: [adults, adult_tickets, fullPriceQty]
    descriptions: [number of adult tickets, How many grown-ups, full-price seats]
    nouns: [number of adults, adult count]
    asks: ["How many adults?", "How many at full price?", "How many grown-ups are coming?"]
    type: integer
    range: [1, 10]
    phrases: ["{} adults", "{} full price", "for {} grown-ups"]
    sentences: ["we're {} adults", "I need {} adult seats", "{} of us are over eighteen", "put {} at full fare"]
    mentions: ["Do {} adults count as a group?", "Would {} adults fit in a row?", "What age is adult?"]
  children:
    names: [children, child_tickets, juniorQty]
    descriptions: [number of child tickets, How many under-16s, junior seats]
    nouns: [number of children, child count]
    asks: ["How many children?", "Any under-16s, and how many?", "How many junior seats?"]
    type: integer
    range: [1, 8]
    phrases: ["{} children", "{} kids", "{} junior tickets"]
    sentences: ["we're bringing {} kids", "there are {} little ones", "add {} child seats", "{} are under sixteen"]
    mentions: ["Have you boosters for {} kids?", "My sister has {} children", "Do babies need a ticket?"]
  extras:
    names: [extras, pre_orders, upsells]
    descriptions: [things ordered with the seats, Pre-ordered extras, add-on items]
    nouns: [extras, pre-orders]
    asks: ["Anything to pre-order?", "Any extras with the seats?", "Can I add anything for the night?"]
    multiple: true
    values:
      programme: [we want the booklet with the cast, get us a playbill]
      interval drinks: [have wine waiting at half time, cocktails at intermission]
      ice cream: [those little tubs of vanilla, some gelato]
      cloakroom: [we'll need to check our coats, somewhere to leave our bags]
    phrases: ["with {}", "{} pre-ordered", "and the {}"]
    sentences: ["pre-order the {}", "we'll have the {}", "pop {} on the order", "don't forget the {}"]
    mentions: ["Can I pay for {} on the night?", "The {} cost a bomb last time", "Are extras refundable?"]
  surname:
    names: [surname, collection_name, willCallName]
    descriptions: [surname for collection, Last name the tickets are left under, will-call name]
    nouns: [surname, last name]
    asks: ["What surname?", "Last name for collection?", "Who'll pick them up?"]
    pool: surname
    phrases: ["under {}", "left for {}", "at will call as {}"]
    sentences: ["the surname's {}", "leave them under {}", "last name {}", "we're the {} party"]
    mentions: ["Is {} directing?", "Was the lead called {}?", "Do I need ID to collect?"]
  step_free:
    names: [step_free, no_stairs, accessibleSeating]
    descriptions: [whether seats must be reachable without steps, True if stairs must be avoided, accessible seats]
    nouns: [step-free access, accessible seating]
    asks: ["Do you need step-free access?", "Should I avoid stairs?", "Accessible seating needed?"]
    type: boolean
    values:
      "true": [we need step-free, no stairs please, Dad's in a wheelchair, I can't manage steps, it has to be level access, I'm on crutches so nothing to climb]
      "false": [stairs are fine, we don't need step-free, we're all sprightly, no access needs, we can climb, steps don't trouble us]
    mentions: ["How many stairs are there?", "Is the lift mended?", "Which door is step-free?"]
requests:
  running_time:
    descriptions: [length of the show, when it ends]
    questions: ["How long does it go on?", "What time's it finish?", "Will we make the last train?", "runtime?"]
  total:
    descriptions: [price of the order, amount due]
    questions: ["What's the total?", "How much are those?", "What am I paying altogether?", "how much w fees"]
dialogues: |
  | | Two adults and three kids for Annie, afternoon show | adults=Two; children=three; show=Annie; performance=matinee

  | | King Lear on 12 November, up in the gods | show=King Lear; date=12 November; section=balcony
  The balcony is 84 steps up. | | Crikey. Ground floor then | section=stalls

  How many adults? | request adults | 4. No, 5, I forgot myself | adults=5
  And children? | | 1 | children=1

  Where would you like to sit? | | Wherever we can be together | section=dontcare

  | | Is Sweeney Todd very gory? |
  Rather. Oliver is gentler. | offer show=Oliver | We'll take the gentle one | show=Oliver

  Anything to pre-order? | request extras | A playbill and cocktails at intermission | extras+=programme; extras+=interval drinks
  Done. | | I'm driving, duh. Trade the drinks for ice cream | extras-=interval drinks; extras+=ice cream

  Should I avoid stairs? | request step_free | Yes, Nan has a frame | step_free=true

  I have the dress circle at 70 or the balcony at 30. | offer section=dress circle; offer section=balcony | Cheaper ones | section=balcony

  | | evning show tomorow, dress cirle | performance=evening; date=tomorow; section=dress circle

  Which showing? | | Anything but the late night |

  What surname? | request surname | Okonkwo | surname=Okonkwo
  Thank you. | | Hold on, my partner's collecting, so Lindqvist | surname=Lindqvist

  For what date? | request date | I must consult my wife first |

  | | Good evening! I was in Cabaret at school, you know |

  | | 2 children | children=2
  Two child seats? | confirm children=2 | No, wait, that isn't right | children=

  Which show? | | It's for this Saturday | date=this Saturday

  Would you like a private box? | offer section=private box | On my salary? |

  | | We are six elders and four children, all can climb stairs, no issue | adults=six; children=four; step_free=false
  Very good. | | Total how much it is coming? | ?total

  | | Any date at all, I just have to see Hamilton | date=dontcare; show=Hamilton

  That's the matinee, yes? | confirm performance=matinee | Yes. How long does it last? | performance=matinee; ?running_time

  | | We'll check our coats, and ice cream please | extras+=cloakroom; extras+=ice cream
  Cloakroom and ice cream. | inform extras=cloakroom; inform extras=ice cream | It'll be warm, no coats after all | extras-=cloakroom

  There are seats on 3 April and 17 April. | | The later date | date=17 April

  | | Mezzanine, not orchestra | section=dress circle

  | | Put down Friday | date=Friday
  Friday. | inform date=Friday | Sitter just cancelled. Wipe the date for now | date=

  | | Just wondering, if eight adults came is there a discount? |

  | | kids are 3, grownups 2, name's Baptiste | children=3; adults=2; surname=Baptiste
  Five seats in all. | | one more grownup so 3 | adults=3

  Accessible seating needed? | | No thank you | step_free=false

  Was it Othello you wanted? | confirm show=Othello | Heavens, no |

  Shall I add a programme? | offer extras=programme | Oh, twist my arm | extras+=programme

  | | yeah hi um Rocky Horror the midnight one | show=Rocky Horror; performance=late night

  | | Tickets for the ballet thing, Swan Lake | show=Swan Lake
  It's sold out, I'm afraid. | | Typical. Giselle, then | show=Giselle
