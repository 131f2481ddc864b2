names: [museum_visit, museum admission, TimedEntry]
descriptions: [Plan a visit to the museum, Book timed entry and choose galleries]
openers: [We're thinking of visiting, "Hello, I'd like to come to the museum", Do I need to book to get in, Planning a day out with you]
asides:
  - My laptop is a bit of a dinosaur
  - There's an art to getting a toddler into shoes
  - I'm just letting the cat out of the French windows
  - The trains were dreadful on Monday
  - My friend Olga volunteered with you in 2016
  - I walked 12000 steps yesterday
slots:
  galleries:
    names: [galleries, exhibitions, sections_to_see]
    descriptions: [galleries to visit, Exhibitions included in the ticket, what the visitor wants to see]
    nouns: [galleries, exhibitions]
    asks: ["Which galleries?", "What would you like to look at?", "Which exhibitions shall I include?"]
    multiple: true
    values:
      dinosaurs: [we want to see the T. rex, the big fossil skeletons, the Jurassic stuff]
      ancient Egypt: [we're coming for the mummies, the pharaohs, the hieroglyphs and tombs]
      modern art: [the Picassos, the abstract paintings, the contemporary canvases]
      trains: [the steam locomotives, the railway hall, the old engines and carriages]
      insects: [the creepy-crawlies, the beetles and butterflies, the bug room]
    phrases: ["to see {}", "with entry to {}", "including the {} gallery"]
    sentences: ["we're keen on {}", "put {} on the ticket", "we mustn't miss {}", "I want to go round {}"]
    mentions: ["Which floor is {} on?", "Who curated {}?", "Is photography allowed in {}?"]
  pass:
    names: [pass, ticket_type, admissionType]
    descriptions: [type of admission, Ticket kind, which pass is bought]
    nouns: [pass, type of admission]
    asks: ["What type of admission?", "Which pass would you like?", "What kind of ticket do you need?"]
    values:
      single visit: [we're only coming the once, a one-off entry, just for that one trip]
      weekend: [good for Saturday and Sunday, the two-day one]
      annual: [we want to come back all year, a twelve-month one, the yearly ticket]
      school group: [I'm bringing my class, it's a field trip for pupils, I'm a teacher coming with Year 5]
    phrases: ["the {} pass", "{} admission", "on the {} ticket"]
    sentences: ["I'll buy the {} pass", "we need {} admission", "give me the {} ticket", "the {} option suits us"]
    mentions: ["Is the {} pass transferable?", "What does {} admission cover?", "Which pass sells best?"]
  language:
    names: [language, audio_language, guideLang]
    descriptions: [audio guide language, Language for the commentary, language of the headset]
    nouns: [language, audio guide language]
    asks: ["Which language for the audio guide?", "What language should the commentary be in?", "What shall I set the headsets to?"]
    values:
      English: [the language we're speaking now, the one they speak in London]
      French: [en français, what they speak in Paris]
      Spanish: [en español, the language of Madrid, Castilian]
      German: [auf Deutsch, what they speak in Berlin]
      Japanese: [in Nihongo, the language they use in Tokyo]
    phrases: ["the guide in {}", "with {} commentary", "{} headsets"]
    sentences: ["we'll listen in {}", "set the audio to {}", "we understand {} best", "the commentary should be {}"]
    mentions: ["Who narrates the {} version?", "I failed {} at school", "How many languages do you have?"]
  visitors:
    names: [visitors, visitor_count, numPeople]
    descriptions: [number of visitors, People in the party, how many are coming]
    nouns: [number of visitors, party size]
    asks: ["How many visitors?", "How many people shall I admit?", "How large is the party?"]
    type: integer
    range: [2, 30]
    phrases: ["for {} visitors", "admission for {}", "a party of {}"]
    sentences: ["{} of us are visiting", "we'll be {} altogether", "admit {} people", "I'm bringing a party of {}"]
    mentions: ["Does the lift take {}?", "Is there a group rate from {}?", "Do you cap visitor numbers?"]
  date:
    names: [date, visit_date, entryDate]
    descriptions: [date of the visit, Day of entry, when they are coming]
    nouns: [visit date, day]
    asks: ["What day are you visiting?", "Which date?", "When are you planning to come?"]
    type: date
    phrases: ["for {}", "visiting {}", "valid {}"]
    sentences: ["we're visiting {}", "our trip is {}", "we're in town {}, so then", "make the tickets for {}"]
    mentions: ["Is the shop open {}?", "Which day is quietest?", "Will there be school parties {}?"]
  arrive:
    names: [arrival, entry_time, arriveAt]
    descriptions: [entry time, When the visitors arrive, timed entry slot]
    nouns: [entry time, arrival time]
    asks: ["When will you arrive?", "Which entry slot?", "What time do you want to come in?"]
    type: time
    phrases: ["arriving at {}", "entry at {}", "coming in at {}"]
    sentences: ["we'll arrive at {}", "let us in at {}", "we should reach you by {}", "our visit starts at {}"]
    mentions: ["Is there a queue at {}?", "What if we miss our slot?", "Are the doors open by {}?"]
  leave:
    names: [departure, leave_time, leavingAt]
    descriptions: [time of leaving, When the visit ends, planned departure]
    nouns: [leaving time, departure time]
    asks: ["When will you leave?", "What time do you need to be away?", "Until when are you staying?"]
    type: time
    phrases: ["leaving at {}", "staying until {}", "out by {}"]
    sentences: ["we'll leave at {}", "we have to be gone by {}", "we'll stay till {}", "we head home at {}"]
    mentions: ["Do buses still run at {}?", "Does the cloakroom shut at {}?", "Can we leave and come back?"]
  postcode:
    names: [postcode, zip, home_postcode]
    descriptions: [visitor's postcode, Postal code for the residents' discount, home postcode]
    nouns: [postcode, postal code]
    asks: ["What's your postcode?", "May I have your postal code?", "Which postcode do you live at?"]
    examples: [LS6 2QT, N1 7GU, "75011", CF10 3NP, EH8 9YL, "10115", BS1 4DJ, M20 6RE, "94110", OX4 1HF, G12 8QQ]
    phrases: ["registered to postcode {}", "with postcode {}", "as a resident of {}"]
    sentences: ["my postcode is {}", "we live at {}", "the postal code's {}", "our zip is {}"]
    mentions: ["Is {} the one for the satnav?", "What do you do with postcodes?", "Is your car park at {}?"]
  donate:
    names: [donate, add_donation, voluntaryDonation]
    descriptions: [whether to add a donation, Voluntary donation included, true if the visitor donates]
    nouns: [donation, contribution]
    asks: ["Would you like to add a donation?", "Will you give a little extra to the museum?", "May I include the voluntary contribution?"]
    type: boolean
    values:
      "true": [add a donation, I'm happy to chip in, put something extra towards the roof, I wouldn't dream of not giving, round it up for the museum, I'd like to support your work]
      "false": [no donation, I won't be giving extra, I can only afford the tickets, leave off the contribution, I already give by direct debit so not today, just the admission and nothing on top]
    mentions: ["Where do donations go?", "Is the donation tax deductible?", "How much do people usually give?"]
requests:
  closing:
    descriptions: [closing time, when the museum shuts]
    questions: ["When do you close?", "How late are you open?", "What time does the museum shut?", "When's chucking-out time?"]
  directions:
    descriptions: [how to get there, directions to the museum]
    questions: ["How do we get to you?", "What's the nearest station?", "Where exactly are you?", "Which bus stops outside?"]
dialogues: |
  | | Three of us would like to see the dinosaurs on Sunday | visitors=Three; galleries+=dinosaurs; date=Sunday

  | | We'll get there at 10 and stay until 2 | arrive=10; leave=2

  What would you like to look at? | request galleries | My son's obsessed with mummies and pyramids | galleries+=ancient Egypt
  Ancient Egypt is on the ticket. | | And the steam engines for his grandad | galleries+=trains

  | | A single visit, please | pass=single visit
  For five pounds more you could have the annual pass. | offer pass=annual | In that case it'd be daft not to | pass=annual

  | | Audio guide in German, oh, pardon, Spanish | language=Spanish

  | | We're leaving at four, not arriving at four | leave=four

  Which galleries? | | So long as it isn't insects |

  Which entry slot? | request arrive | Any slot, we're staying round the corner | arrive=dontcare

  | | Two visitors. The day isn't important | visitors=Two; date=dontcare

  What's your postcode? | | LS6 2QT | postcode=LS6 2QT

  When will you leave? | request leave | 4:30 | leave=4:30

  Headsets in Japanese? | confirm language=Japanese | Yes please | language=Japanese

  | | We live at N1 7GU | postcode=N1 7GU
  N1 7GU? | confirm postcode=N1 7GU | No, that's our old one | postcode=

  Are you a school group? | | No no |

  There's an entry slot at 11:15. | offer arrive=11:15 | Our train's in at eleven so that's perfect | arrive=11:15

  Tuesday is our quietest day. Shall I book that? | | We'll have gone home by then |

  I have entry at 9:30, 1:00 or 3:30. | offer arrive=9:30; offer arrive=1:00; offer arrive=3:30 | The earliest | arrive=9:30

  You could have a weekend pass or an annual one. | | The one that lasts longer | pass=annual

  | | Would the dinosaurs frighten a three-year-old? |

  | | Say I bought the annual pass, could my sister borrow it? |

  Which language for the audio guide? | request language | Just a minute, our German shepherd is barking at something |

  | | 4 vistors, modren art, satuday | visitors=4; galleries+=modern art; date=satuday

  | | Insects and modern art for us | galleries+=insects; galleries+=modern art
  Both are included. | | The children are groaning about the art, take it off | galleries-=modern art

  | | We'd like the trains gallery | galleries+=trains
  Half of it is closed for repairs. | | Then we'll do the fossil skeletons in place of that | galleries-=trains; galleries+=dinosaurs

  The highlights route covers dinosaurs, ancient Egypt and insects. | | Good, but skip the insects | galleries+=dinosaurs; galleries+=ancient Egypt

  | | Egypt and the trains please | galleries+=ancient Egypt; galleries+=trains
  That's about three hours. | | We've only time for the trains then | galleries-=ancient Egypt

  | | In at noon, out by 3 pm | arrive=noon; leave=3 pm
  Noon until 3 pm. | inform arrive=noon; inform leave=3 pm | Don't put a leaving time after all | leave=

  | | French commentary please | language=French
  French it is. | | Never mind the French, Mamie isn't coming | language=

  How many visitors? | request visitors | That depends on who's over their cold |

  Which date? | | We'll want the guide in English | language=English

  Would you like to add a donation? | request donate | Happily | donate=true

  May I include the voluntary contribution? | | Money's a bit tight this month | donate=false

  | | Five people, and put a bit extra in for the roof fund | visitors=Five; donate=true

  | | Please remove the donation, I only want to pay for entry | donate=false

  | | What are the donations spent on? |

  | | so i'm bringing my class um twenty eight of us all told on the ninth of october | pass=school group; visitors=twenty eight; date=ninth of october

  | | Excuse, my parents understand only the language of Spain, is for them the headphone | language=Spanish

  | | 2moro 11am til 1pm, 2 ppl | date=2moro; arrive=11am; leave=1pm; visitors=2

  | | I came as a girl with my father and he always made a beeline for the engines, but it was the butterflies and beetles I loved, and that's all I want to see now | galleries+=insects

  | | How late are you open? | ?closing

  | | We'll come on 14 August. What's the nearest station? | date=14 August; ?directions

  You're arriving at five? | confirm arrive=five | That's when we go. We arrive at two | leave=five; arrive=two

  | | Admission for six | visitors=six
  Six visitors. | | Add my neighbour, so seven | visitors=seven

  Which exhibitions shall I include? | request galleries | We'll wander round whatever's on, no preference | galleries=dontcare

  | | A ticket that covers both Saturday and Sunday, and my postcode is BS1 4DJ | pass=weekend; postcode=BS1 4DJ
