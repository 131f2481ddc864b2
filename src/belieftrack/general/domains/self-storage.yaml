names: [self storage, storage_unit_rental, ReserveUnit]
descriptions: [Rent a storage unit, Reserve space to keep belongings]
openers: [I've got too much stuff, Do you have any units free, "Hi, I need to store some things", enquiring about storage]
asides:
  - We've moved house 5 times in six years
  - My phone keeps saying storage full
  - Gary next door has a large van he never lends out
  - The loft ladder collapsed on Wednesday
  - I watch that show where they auction the lockers
  - Bear with me, I'm surrounded by bubble wrap
slots:
  size:
    names: [size, unit_size, spaceClass]
    descriptions: [size of unit, How much space the customer rents, unit size band]
    nouns: [size, unit size]
    asks: ["What size unit?", "How much room do you need?", "How big a space?"]
    values:
      locker: [it's only a couple of suitcases, the tiniest space you have]
      small room: [about a garden shed's worth, the contents of a studio flat]
      large room: [everything from a three-bed house, about a garage's worth]
      shipping container: [one of those twenty-foot steel boxes, the very biggest thing on site]
    phrases: ["a {}", "one {}", "space in a {}"]
    sentences: ["I'll rent a {}", "a {} should hold it", "reserve a {}", "I reckon I need a {}"]
    mentions: ["Would a sofa go in a {}?", "My aunt rents a {} somewhere", "Can I change size later?"]
  access:
    names: [access, access_plan, entryHours]
    descriptions: [when the unit can be visited, Access hours plan, entry arrangement]
    nouns: [access plan, access hours]
    asks: ["When will you need to get in?", "Which access plan?", "What access hours suit?"]
    values:
      office hours: [nine to five on weekdays is enough, I'd only come during the working day]
      weekends only: [just Saturdays and Sundays, I'd never come on a weekday]
      round the clock: [I need to get in 24/7, I might turn up at three in the morning]
    phrases: ["with {} access", "open {}", "on the {} plan"]
    sentences: ["I need access {}", "{} will do for visits", "give me {} entry", "sign me up for {}"]
    mentions: ["Is {} access dearer?", "My gym is {}", "Do access hours change on holidays?"]
  items:
    names: [items, contents, goodsStored]
    descriptions: [what will be stored, Declared contents of the unit, list of goods]
    nouns: [contents, items]
    asks: ["What will you be storing?", "What's going in?", "Which items should I declare?"]
    multiple: true
    examples: [books, piano, garden furniture, tax records, skis, mattress, vinyl records, power tools, winter clothes, paintings, kayak, shop stock, dining table]
    phrases: ["for my {}", "to hold the {}", "with room for the {}"]
    sentences: ["I'm storing my {}", "the {} will go in", "add the {} to the inventory", "I need a home for the {}"]
    mentions: ["I sold the {} last week", "Do people ever abandon their {}?", "Does anyone inspect the contents?"]
  start:
    names: [start, move_in_date, rentalStart]
    descriptions: [first day of the rental, When goods go in, start of the hire]
    nouns: [start date, move-in day]
    asks: ["When do you want to start?", "When are you bringing it in?", "From what date?"]
    type: date
    phrases: ["from {}", "beginning {}", "ready for {}"]
    sentences: ["I'll bring it all {}", "start the rental {}", "I'm unloading {}", "I need it as of {}"]
    mentions: ["Is reception staffed {}?", "The estate agent's coming {}", "Is the start date when billing begins?"]
  end:
    names: [end, vacate_date, rentalEnd]
    descriptions: [last day of the rental, When goods come out, end of the hire]
    nouns: [end date, vacate date]
    asks: ["When will you clear it?", "Until what date?", "When does the rental finish?"]
    type: date
    phrases: ["until {}", "up to {}", "finishing {}"]
    sentences: ["I'll empty it {}", "it all comes out {}", "I need it through {}", "stop the rental {}"]
    mentions: ["Does the promotion run out {}?", "My passport expires {}", "What if I overrun the end date?"]
  branch:
    names: [branch, site_city, facility]
    descriptions: [which site, Town of the storage facility, branch location]
    nouns: [branch, site]
    asks: ["Which branch?", "Which of our sites is nearest?", "In what town?"]
    pool: city
    phrases: ["at the {} branch", "in {}", "at your {} site"]
    sentences: ["{} is my nearest", "use the {} depot", "I want it stored in {}", "book it at {}"]
    mentions: ["Wasn't there a flood at {}?", "The sofa came from a shop in {}", "Is every branch guarded?"]
  renter:
    names: [renter, account_holder, tenantName]
    descriptions: [name on the agreement, Person renting the unit, account holder's name]
    nouns: [name, account holder]
    asks: ["Whose name is on the agreement?", "Who's renting it?", "Your full name?"]
    pool: person
    phrases: ["rented to {}", "on an account for {}", "signed for by {}"]
    sentences: ["the agreement is for {}", "I'm called {}", "make it out to {}", "{} will be the renter"]
    mentions: ["{} is lending me a trailer", "I spoke to {} at your rival", "Must the account holder show ID?"]
  own_insurance:
    names: [own_insurance, declines_cover, insuranceWaived]
    descriptions: [whether the customer declines our cover, True if the goods are insured elsewhere, customer waives site insurance]
    nouns: [insurance waiver, own cover]
    asks: ["Do you have your own insurance?", "Are the goods covered elsewhere?", "Are you waiving our cover?"]
    type: boolean
    values:
      "true": [I have my own insurance, my home policy covers it, I don't want your cover, it's already insured, I'll sign the waiver, my broker has sorted a policy]
      "false": [I'll take your insurance, I have no cover of my own, none of it is insured, add your protection plan, my policy excludes storage, I'm not waiving the cover]
    mentions: ["What does your insurance cover?", "Insurers never pay out anyway", "Is the waiver a long form?"]
requests:
  weekly_rate:
    descriptions: [rent for the unit, Price per week]
    questions: ["What's it per week?", "How much is the rent?", "What are your rates?", "What will I be paying?"]
  security:
    descriptions: [security at the site, How the units are protected]
    questions: ["Is there CCTV?", "How secure is it?", "Are the units alarmed?", "Is anyone on guard at night?"]
dialogues: |
  | | Small room at Croydon from 3 April till 28 July | size=small room; branch=Croydon; start=3 April; end=28 July

  | | It all comes out on November 1st and goes in this Friday | end=November 1st; start=this Friday
  Booked for those dates. | | Builders are running late, so collection's December 5th | end=December 5th

  How big a space? | request size | Two bags, that's literally it | size=locker

  Which access plan? | request access | I won't be visiting so it makes no difference | access=dontcare

  What's going in? | request items | A drum kit, some rugs and a crib | items+=drum kit; items+=rugs; items+=crib
  Listed. | | The crib's going to my sister after all. Bookcase in its place | items-=crib; items+=Bookcase

  Do you have your own insurance? | request own_insurance | Not a penny of it | own_insurance=false

  | | a large room, or, hmm, no, there's the boat, give me the container | size=shipping container

  There's space in Reno or Sparks. | offer branch=Reno; offer branch=Sparks | Second. They got cameras? | branch=Sparks; ?security

  | | Any branch other than Luton |

  | | Could a motorbike go in a small room, in theory? |

  | | Put it in the name of Carl Mensah | renter=Carl Mensah
  The renter is Carl Mensah? | confirm renter=Carl Mensah | Wait, no, he might not agree | renter=

  Weekends only, wasn't it? | confirm access=weekends only | It wasn't |

  Until what date? | request end | How long is a piece of string? The divorce is ongoing |

  Which branch? | request branch | I'm a baker so I need to get in at 4am or whenever | access=round the clock

  | | Someone nicked my trainers from the gym locker today |

  | | I am shifting abroad, have to keep my fridge and almirah at Noida. Already insured from my side | items+=fridge; items+=almirah; branch=Noida; own_insurance=true

  | | lokcer from tomorrow | size=locker; start=tomorrow

  The first free day is 9 January. | offer start=9 January | It'll have to do. Rate? | start=9 January; ?weekly_rate

  Would you like to upgrade to a large room? | offer size=large room | Stop upselling |

  | | Any site will do, and weekday nine to five is plenty | branch=dontcare; access=office hours

  | | I'll clear it by Easter Monday | end=Easter Monday
  Fixed terms are paid in advance. | | In that case leave the end date out | end=

  A locker for Ana Petrova? | confirm size=locker; confirm renter=Ana Petrova | Yep yep | size=locker; renter=Ana Petrova

  From what date? | | the 15th | start=15th

  | | er it's my late mum's things but I'll be the one signing, Denise Pratt | renter=Denise Pratt

  | | I'm keeping the sofa at home, it's the wardrobe that needs storing | items+=wardrobe
  Just that? | | And the treadmill, who am I fooling | items+=treadmill

  | | Not office hours. Saturdays and Sundays. I have a job. | access=weekends only

  We have a locker, a small room or a container left. | | The in-between one | size=small room

  | | I'll go with your protection plan | own_insurance=false
  That's 12 a month. | | Oh, my wife says the house policy covers it, so no need | own_insurance=true

  | | We have whole house with three bedrooms to put, in Utrecht please | size=large room; branch=Utrecht

  What will you be storing? | | Are you allowed paint in there? |
