names: [parking permit, permit_application, StreetParkingPermit]
descriptions: [Apply for an on-street parking permit, Council service that issues parking permits, Register a vehicle to park in a controlled zone]
openers: [I keep getting tickets and I need a permit, "Hello, is this parking services?", how do i apply to park on the street, I'm after one of those windscreen permits]
asides:
  - The warden on our road is called Derek and he's merciless
  - I circled the block for twenty-five minutes on Saturday
  - Number 12 have got a skip outside again
  - Petrol's gone up again, have you seen
  - We have a visitor at the door, one moment
  - I've had three fines since February
slots:
  kind:
    names: [permit_type, category, permitClass]
    descriptions: [kind of permit, Category the applicant falls under, Which permit product is being requested]
    nouns: [permit type, category]
    asks: ["Which kind of permit?", "What's the permit for?", "Which category are you applying under?"]
    values:
      resident: [I live on the street, it's for parking outside my own home]
      visitor: [it's for guests who come to stay, it's for when my in-laws come over]
      business: [I run a shop there, it's for our firm's premises]
      carer: [I look after an elderly man there, I do home care visits]
      trade: [I'm a plumber on a job there, we're builders working on a house]
    phrases: ["a {} permit", "the {} kind", "under the {} scheme"]
    sentences: ["I'm applying for a {} permit", "it's the {} one I need", "class it as {}", "I come under {}"]
    mentions: ["Who qualifies for a {} permit?", "Is there a waiting list for {} ones?", "Next door abuse their {} permit"]
  term:
    names: [duration, validity, permitTerm]
    descriptions: [how long the permit lasts, Validity period, Length of the permit]
    nouns: [duration, permit length]
    asks: ["How long should it last?", "What length of permit?", "For what period?"]
    values:
      one week: [seven days is enough, the shortest you issue]
      one month: [about thirty days, four weeks or so]
      six months: [half a year, twenty-six weeks]
      one year: [make it annual, the full twelve months, the longest you issue]
    phrases: ["for {}", "lasting {}", "valid {}"]
    sentences: ["I need it for {}", "{} will cover it", "let it run {}", "issue it for {}"]
    mentions: ["Is {} refundable if I move?", "Does {} work out cheaper?", "I waited {} for a reply last time"]
  street:
    names: [street, parking_address, zoneStreet]
    descriptions: [street where the vehicle will park, Address the permit is tied to, Location within the controlled zone]
    nouns: [street, address]
    asks: ["Which street is it for?", "Where will you be parking?", "What address should the permit cover?"]
    pool: street
    phrases: ["for {}", "to park at {}", "covering {}"]
    sentences: ["I need to park at {}", "the address is {}", "the car will sit outside {}", "tie it to {}"]
    mentions: ["Is {} in the controlled zone?", "They've painted double yellows by {}", "Why is {} always full?"]
  new_plate:
    names: [registration, plate, vrm]
    descriptions: [plate of the vehicle to be covered, Registration to put on the permit, Current vehicle's licence plate]
    nouns: [registration, plate]
    asks: ["What's the registration to go on the permit?", "Which plate should it cover?", "Your current vehicle's plate?"]
    examples: [AB21 CDE, RJ70 HHN, 6TRJ244, MH12 DE 1433, PE18 ZZK, GKL 8820, LR23 VBN, K9 TOM, 221-C-908, FZP 3317, WN69 AOE, 4HXL019]
    phrases: ["for plate {}", "on registration {}", "showing {}"]
    sentences: ["my reg is {}", "the new car is {}", "I now drive {}", "put {} on the permit"]
    mentions: ["Whose is {}, it's been there for weeks", "Can I report {} for blocking me in?", "Are private plates a problem?"]
  old_plate:
    names: [previous_registration, oldPlate, replaces_vrm]
    descriptions: [plate of the vehicle being replaced, Registration to take off the record, Former vehicle's licence plate]
    nouns: [old registration, previous plate]
    asks: ["What was the old registration?", "Which plate is coming off?", "What did you have on the permit before?"]
    examples: [YD09 KLM, S442 JRT, 5BNM870, DL3C AY 2210, HV57 PPO, TXR 1140, EA12 UJS, X71 GBF, 08-G-4471, CMB 662, NU61 RRD, 3KPA558]
    phrases: ["replacing {}", "in place of my old {}", "transferred from {}"]
    sentences: ["my old car was {}", "I've sold {}", "the previous plate was {}", "it used to be on {}"]
    mentions: ["Does an old-style plate like {} confuse your cameras?", "My dad's first car was {}", "Why do you need the old plate?"]
  fuel:
    names: [fuel_type, powertrain, engine]
    descriptions: [what the vehicle runs on, Fuel type used to set the emissions band, Engine kind]
    nouns: [fuel type, engine type]
    asks: ["What does it run on?", "Which fuel type?", "What kind of engine has it got?"]
    values:
      petrol: [it takes unleaded, it runs on regular gasoline]
      diesel: [it's a TDI, I fill it with derv]
      hybrid: [it's a Prius, it has both a battery and an engine]
      fully electric: [it's a Tesla, it has no exhaust at all, it's an EV]
    phrases: ["for a {} vehicle", "in the {} band", "at the {} rate"]
    sentences: ["the car is {}", "it's a {} model", "mine's {}", "the logbook says {}"]
    mentions: ["Is there a surcharge on {} cars?", "I might go {} in a few years", "Why do {} drivers pay that rate?"]
  proofs:
    names: [documents, evidence, proofsSupplied]
    descriptions: [documents the applicant will provide, Supporting evidence, Proofs attached to the application]
    nouns: [documents, proofs]
    asks: ["Which documents can you provide?", "What evidence will you send?", "What proof have you got?"]
    multiple: true
    values:
      utility bill: [I'll send my gas statement, I can show what the water company charged me]
      tenancy agreement: [I'll send my lease, I have the contract from my landlord]
      driving licence: [I can show my DVLA photocard, I'll scan my driver's ID]
      logbook: [I'll send the V5C, I have the vehicle title]
      employer letter: [my boss will write a note, HR is putting it in writing]
    phrases: ["with my {} as proof", "backed by the {}", "enclosing my {}"]
    sentences: ["I can upload my {}", "I'll attach the {}", "you can have a copy of my {}", "my {} is ready to send"]
    mentions: ["Would a photo of the {} do?", "How recent must the {} be?", "Do you return the original {}?"]
  paperless:
    names: [paperless, digitalOnly, no_paper_disc]
    descriptions: [whether the permit is digital only, True if no paper permit is posted, Virtual permit flag]
    nouns: [paperless option, digital permit]
    asks: ["Are you happy to go paperless?", "Is a digital-only permit okay?", "Can we skip posting a paper one?"]
    type: boolean
    values:
      "true": [go paperless, digital is fine, don't post me anything, I don't need a disc, keep it all in the app, save the trees]
      "false": [I want a paper one, post it to me, not digital, I need something to put in the windscreen, I don't trust virtual permits, send a hard copy]
    mentions: ["How do wardens check a digital permit?", "Does paper cost more?", "When did you bring in paperless?"]
  start:
    names: [start_date, effectiveFrom, begins]
    descriptions: [date the permit takes effect, First valid day, When cover should begin]
    nouns: [start date, first valid day]
    asks: ["When should it start?", "From what date do you need it?", "What day should it take effect?"]
    type: date
    phrases: ["effective {}", "running from {}", "to begin {}"]
    sentences: ["it should kick in {}", "I need it live by {}", "date it from {}", "I'll be parking there from {}"]
    mentions: ["Are restrictions lifted on {}?", "I was ticketed on {}", "Can a start date be backdated?"]
requests:
  fee:
    descriptions: [fee for the permit, What the council charges]
    questions: ["What's the fee?", "How much does the permit cost?", "What's the council charging now?", "What will I be billed?"]
  processing:
    descriptions: [how long approval takes, Processing time]
    questions: ["How soon will it be approved?", "How long does it take to come through?", "When will I hear back?", "What's your turnaround?"]
dialogues: |
  | | Just moved into 7 Tennyson Road and need to park outside my own house, annual please | street=7 Tennyson Road; kind=resident; term=one year

  | | Sold HV57 PPO, bought LR23 VBN | old_plate=HV57 PPO; new_plate=LR23 VBN

  What does it run on? | request fuel | Nissan Leaf | fuel=fully electric

  | | im a sparky rewiring a place on Albion Street, only there seven days | kind=trade; street=Albion Street; term=one week

  Which plate is coming off? | request old_plate | TXR 1140 | old_plate=TXR 1140
  And the one going on? | | GKL 8820 | new_plate=GKL 8820

  Are you happy to go paperless? | request paperless | I'm 84 and I haven't got a smartphone. Post it. | paperless=false

  What proof have you got? | | My lease and last month's electric bill | proofs+=tenancy agreement; proofs+=utility bill
  The bill must be in your name. | | It's in my flatmate's, so forget that one. I'll send the V5C | proofs-=utility bill; proofs+=logbook

  | | it's petrol er no what am I saying that was the last one it's diesel | fuel=diesel

  | | Would a visitor permit cover a cleaner who comes on Tuesdays? |

  You can have one month or six months. | offer term=one month; offer term=six months | The longer, I can't face this form again | term=six months

  When should it start? | request start | Whenever you get round to it, makes no difference | start=dontcare

  | | Start it on 1 April | start=1 April
  From 1 April. | inform start=1 April | Completion's slipped, make it 15 April. And what's the fee? | start=15 April; ?fee

  Is this a business permit? | confirm kind=business | No, I go in twice a day to wash and feed Mrs Ali | kind=carer

  | | You idiots have put my OLD car on it. PE18 ZZK is the current one, EA12 UJS went for scrap. | new_plate=PE18 ZZK; old_plate=EA12 UJS

  Your current vehicle's plate? | request new_plate | Dealer hasn't told me yet |

  | | residant permit, hybird, digital is fine | kind=resident; fuel=hybrid; paperless=true

  | | Some diesel van has been idling outside for one week straight, I swear |

  I have the address as 40 Kiln Lane. | confirm street=40 Kiln Lane | That's the one | street=40 Kiln Lane

  | | The plate is WN69 AOE | new_plate=WN69 AOE
  WN69 AOE? | confirm new_plate=WN69 AOE | No, that doesn't sound right | new_plate=

  Which kind of permit? | request kind | I can send my driving licence, is that enough? | proofs+=driving licence

  | | Respected sir, I am having a grocery shop at 112 Ealing Road and require permit for the same from Monday | kind=business; street=112 Ealing Road; start=Monday

  | | Any length except one year, we're selling up |

  Shall I make it one year? It's better value. | offer term=one year | I'd rather not commit to that |

  | | Paper or digital, either's grand. How long till it's approved? | paperless=dontcare; ?processing

  We accept an employer letter or a utility bill. | | I can get the first of those | proofs+=employer letter

  | | It's for my daughter when she comes to stay, from 20 December | kind=visitor; start=20 December
  Noted. | | Her flights aren't booked, actually, so delete the date | start=

  Can we skip posting a paper one? | | sure | paperless=true

  | | I send logbook and letter from my boss | proofs+=logbook; proofs+=employer letter
  Thank you. | | And the driving licence too, I forget to say | proofs+=driving licence

  Our records say it's a diesel. Is that so? | confirm fuel=diesel | Nope |
  What is it? | request fuel | takes unleaded | fuel=petrol

  | | Half a year, not a whole one, for Granby Terrace | term=six months; street=Granby Terrace
