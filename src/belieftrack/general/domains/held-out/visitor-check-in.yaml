names: [visitor check-in, front_desk, SignInVisitor]
descriptions: [Sign a visitor in at reception, Register a guest and tell their host]
openers: ["Hi, I need to sign in", "Is this reception?", I was told to report here, "Good morning, I'm a visitor"]
asides:
  - I heard a great interview on the radio coming in
  - My sister is due for delivery any day
  - Nice meeting your security guard outside
  - My son is on tour with his band
  - The number 14 bus took forever
  - That painting looks like my aunt Edith
slots:
  purpose:
    names: [visit_purpose, reason, visitType]
    descriptions: [reason for the visit, Why the visitor is here, type of visit]
    nouns: [reason, purpose of the visit]
    asks: ["What brings you in?", "What's the purpose of your visit?", "What are you here for?"]
    values:
      meeting: [we're sitting down to discuss the contract, I'm here for the project catch-up, I'm joining the board session]
      interview: [I've applied for a job, I'm a candidate, I'm being seen about the vacancy]
      delivery: [I'm dropping off a parcel, I'm the courier, I've brought the boxes you ordered]
      maintenance: [I've come to fix the lift, I'm servicing the air conditioning, I'm here to do repairs]
      tour: [I'm being shown around, I've come to look round the building, I'm here for the guided walk]
    phrases: ["for the {}", "signed in under {}", "logged as {}"]
    sentences: ["I'm here for the {}", "the reason is {}", "I've come about the {}", "put {} as the purpose"]
    mentions: ["Is there another entrance for {}?", "Last time I came it was for the {}", "Do you record the reason?"]
  needs:
    names: [needs, items_issued, amenities]
    descriptions: [things the visitor needs, What to issue at the desk, visitor amenities]
    nouns: [extras, items]
    asks: ["Do you need anything while you're here?", "What can I get you?", "Anything else from the desk?"]
    multiple: true
    values:
      wifi: [I need to get online, I'll want the wireless password, my laptop needs internet]
      parking pass: [I don't want my car clamped, I need a permit for the windscreen, I need something for the car park]
      locker: [I need somewhere to lock my bag, I want to stow my suitcase, my helmet needs storing safely]
      hard hat: [I'll need head protection, I need a safety helmet, I need something for my head on site]
    phrases: ["with {} please", "plus the {}", "the {} as well"]
    sentences: ["I'll need the {}", "sort me out with the {}", "I could use the {}", "add the {}"]
    mentions: ["Do staff get the {} too?", "Is the {} free?", "What can visitors borrow?"]
  drink:
    names: [drink, refreshment, beverage]
    descriptions: [drink while waiting, Refreshment for the visitor, what they would like to drink]
    nouns: [drink, refreshment]
    asks: ["What would you like to drink?", "What can I bring you while you wait?", "Which refreshment?"]
    values:
      tea: [I'd love a cuppa, an Earl Grey would be nice, I'll have a builder's brew]
      coffee: [I'd kill for an espresso, a latte please, I'll have an americano]
      water: [just something from the tap, a glass of still, some H2O]
      orange juice: [an OJ please, something fruity, the freshly squeezed stuff]
    phrases: ["some {}", "{} while I wait", "a drop of {}"]
    sentences: ["I'll have {}", "{} would be lovely", "bring me some {}", "I fancy {}"]
    mentions: ["Is the {} any good here?", "I spilled {} on the train", "Are drinks allowed upstairs?"]
  visitor:
    names: [visitor_name, guest, name]
    descriptions: [name of the visitor, Who is signing in, name for the badge]
    nouns: [name, badge name]
    asks: ["What's your name?", "What name goes on the badge?", "And you are?"]
    pool: person
    phrases: ["a badge for {}", "signed in as {}", "under the name {}"]
    sentences: ["I'm {}", "the name's {}", "sign me in as {}", "you should have me down as {}"]
    mentions: ["Has {} signed in yet?", "Does the badge show my name?", "I bumped into {} outside"]
  host:
    names: [host, visiting, host_name]
    descriptions: [who they are visiting, Employee hosting the visitor, person to notify]
    nouns: [host, contact]
    asks: ["Who are you here to see?", "Who's expecting you?", "Who shall I ring upstairs?"]
    pool: person
    phrases: ["to see {}", "as a guest of {}", "hosted by {}"]
    sentences: ["I'm visiting {}", "{} is expecting me", "let {} know I'm here", "{} invited me"]
    mentions: ["Didn't {} use to work here?", "Does my host have to come down?", "Is that {} in the photo?"]
  company:
    names: [company, organisation, visitorCompany]
    descriptions: [visitor's company, Organisation they represent, where they work]
    nouns: [company, organisation]
    asks: ["Which company are you from?", "Who do you represent?", "What organisation is it?"]
    pool: company
    phrases: ["on behalf of {}", "listed under {}", "representing {}"]
    sentences: ["I'm from {}", "I work at {}", "{} sent me", "I'm with {}"]
    mentions: ["Is {} in this building too?", "Do you need a company?", "I parked behind a van from {}"]
  appointment:
    names: [appointment_time, expected_at, startTime]
    descriptions: [time of the appointment, When they are expected, scheduled start]
    nouns: [appointment time, start time]
    asks: ["What time is your appointment?", "When are you expected?", "When does it start?"]
    type: time
    phrases: ["for my {} appointment", "starting at {}", "booked for {}"]
    sentences: ["I'm due at {}", "my appointment is at {}", "they expect me at {}", "we begin at {}"]
    mentions: ["I left home at {}", "Is it {} already?", "Does it matter if I'm early?"]
  leaving:
    names: [departure_time, leaving_at, badgeExpiry]
    descriptions: [when they will leave, Expected departure, time the visit ends]
    nouns: [leaving time, departure time]
    asks: ["When will you be leaving?", "Until when are you here?", "What time will you finish?"]
    type: time
    phrases: ["until {}", "leaving at {}", "valid till {}"]
    sentences: ["I'll be gone by {}", "I leave at {}", "we finish at {}", "I'm staying until {}"]
    mentions: ["Is the desk staffed at {}?", "Do I sign out when I leave?", "Does the cafe shut at {}?"]
  first:
    names: [first_visit, is_new_visitor, firstTime]
    descriptions: [whether this is their first visit, New visitor, true if never here before]
    nouns: [first visit box, first-time status]
    asks: ["Is this your first visit?", "Are you new to the building?", "First time with us?"]
    type: boolean
    values:
      "true": [it's my first time, I've never been here, I'm new to this place, I haven't visited before, I've only ever seen it from outside, you won't have me from any earlier visit]
      "false": [I've been before, it's not my first visit, I come every week, I was here last month, I'm a regular, you took my photo last time]
    mentions: ["Do first-timers need a photo?", "Is there a briefing for new visitors?", "How long do you keep past visits?"]
requests:
  floor:
    descriptions: [floor to go to, where in the building]
    questions: ["Which floor is it?", "Where do I go?", "What level are they on?", "Which button in the lift?"]
  toilets:
    descriptions: [where the toilets are, restroom location]
    questions: ["Where are the toilets?", "Is there a restroom nearby?", "Which way is the loo?", "Where's the bathroom?"]
dialogues: |
  | | Hi, I'm Callum Frost, here to see Divya Rao | visitor=Callum Frost; host=Divya Rao

  | | I have an interview at 11 and should be out by 12:30 | purpose=interview; appointment=11; leaving=12:30

  What brings you in? | request purpose | Your boiler's leaking and I've come to mend it | purpose=maintenance

  Who's expecting you? | | Mr Whitlock | host=Mr Whitlock

  And you are? | request visitor | Sofia Marin, from Brightline Design | visitor=Sofia Marin; company=Brightline Design

  | | Could I get the wifi and a locker? | needs+=wifi; needs+=locker
  Of course. | | I'll keep my bag with me actually, so no locker | needs-=locker

  | | I need a hard hat | needs+=hard hat
  Here you are. | inform needs=hard hat | Oh, we're not going on site. Give me a parking pass instead | needs-=hard hat; needs+=parking pass

  | | I'm due at two, I mean half two | appointment=half two

  | | It's not a delivery, despite the box. I've got a meeting | purpose=meeting

  What would you like to drink? | request drink | Anything that isn't coffee |

  What can I bring you while you wait? | | Whatever's going | drink=dontcare

  | | I'm here for the tour and I don't mind who takes me round | purpose=tour; host=dontcare

  Is this your first visit? | request first | I practically live here | first=false

  First time with us? | | It is | first=true

  You're from Halden Group? | confirm company=Halden Group | I am indeed | company=Halden Group

  | | I'm seeing Kate Ellery | host=Kate Ellery
  Shall I ring Kate Ellery? | confirm host=Kate Ellery | No, wait, that's tomorrow's person | host=

  Are you here for an interview? | | Me? No |

  Can I get you a tea? | offer drink=tea | You're a lifesaver | drink=tea

  Would you like a parking pass? | offer needs=parking pass | I came on the train |

  There's coffee or orange juice. | offer drink=coffee; offer drink=orange juice | Something cold, so that one | drink=orange juice

  I have Ben Ash and Leo Grant on my list. Which are you? | | The second | visitor=Leo Grant

  | | Do the lockers take coins? |

  | | Terrible traffic, there was a burst water main by the Tesco |

  | | delivry for Joanne Pike, im from DHL | purpose=delivery; host=Joanne Pike; company=DHL

  | | I'll be here until 4 pm | leaving=4 pm
  Badge valid to 4 pm. | | Could you leave the end time off? It may overrun | leaving=

  When will you be leaving? | request leaving | No idea, it depends how it goes |

  Which company are you from? | request company | My appointment's at 9:15 | appointment=9:15

  | | I'm meeting Fiona Tam to go over the budget. Which floor is she on? | host=Fiona Tam; purpose=meeting; ?floor

  | | Excuse me, I come for job, I am candidate, my name Anh Tran, never I was here | purpose=interview; visitor=Anh Tran; first=true

  | | uh Greg Olsen invited me, I'm er Pia Holm, and could I have a latte | host=Greg Olsen; visitor=Pia Holm; drink=coffee

  | | Before anything else, where's the ladies? | ?toilets

  Do you need anything while you're here? | request needs | I have to get my laptop online | needs+=wifi

  | | Water, please | drink=water
  One water. | | Ooh, is that a teapot? I'll have tea instead | drink=tea

  | | wifi locker parking | needs+=wifi; needs+=locker; needs+=parking pass
  All three? | | just wifi on reflection | needs=wifi

  When are you expected? | | Ten, though I've been up since five | appointment=Ten

  | | If I came back for a tour another day, would I need to book? |

  | | I used to be with Arcadia, lovely people, but they moved north and I wasn't going to, so these days it's Penn Surveying | company=Penn Surveying

  | | Sign me in as Hugo Blanc | visitor=Hugo Blanc
  Are you new to the building? | request first | No, I came in the spring | first=false
  Until when are you here? | request leaving | Noon | leaving=Noon

  Anything else from the desk? | | A hard hat, but I don't need the wifi | needs+=hard hat

  I'll make the badge good until 5. | offer leaving=5 | That's plenty | leaving=5

  | | Put me down under Norvik | company=Norvik
  Norvik, thank you. | | Remove the company, I'm here privately | company=

  | | 1pm till 3pm, maintenance | appointment=1pm; leaving=3pm; purpose=maintenance

  | | Does everybody get their photo taken the first time? |

  What's the purpose of your visit? | request purpose | Just dropping off these flowers | purpose=delivery

  | | I've not been here before, so where do I go? | first=true; ?floor
