names: [gym membership, join_gym, MemberSignup]
descriptions: [Join a gym, Signs up a new member and picks their plan, fitness club enrolment]
openers: [I'm thinking it's time I joined a gym, how do i sign up, "New year, new me. Let's do this", I want to become a member]
asides:
  - My last gym charged me for 14 months after I left
  - Carla next door has lost two stone
  - I've got a pool table in the garage I never use
  - My insurance premium just went up
  - I pulled a muscle on Thursday tying my shoe
  - The music in your lobby is very loud
slots:
  tier:
    names: [tier, plan_level, membershipType]
    descriptions: [price level of the membership, Which plan the member buys, plan tier]
    nouns: [plan, tier]
    asks: ["Which plan?", "What level of membership?", "Which tier suits you?"]
    values:
      basic: [the cheapest you do, bare bones is fine, I'm on a shoestring]
      standard: [the middle one, neither the cheapest nor the dearest]
      premium: [the top package, your most expensive one, money's no object so give me the best]
    phrases: ["the {} plan", "{} membership", "on {}"]
    sentences: ["sign me up for {}", "I'll go {}", "{} is enough for me", "put me on the {} tier"]
    mentions: ["What's included in {}?", "My mate's on {}", "Can I change plan later?"]
  addons:
    names: [addons, extra_facilities, boltOns]
    descriptions: [extras added to the membership, Optional facilities, bolt-ons]
    nouns: [add-ons, extras]
    asks: ["Any add-ons?", "Which facilities do you want on top?", "Want to bolt anything on?"]
    multiple: true
    values:
      pool: [I want to swim, I'd like to do some laps]
      sauna: [I want the hot wooden room, I like a Finnish sweat afterwards]
      personal training: [I need one-to-one coaching, get me a PT]
      locker: [I need somewhere to lock my stuff, I want to leave my kit there]
      childcare: [someone has to mind my toddler, I'll need the creche]
    phrases: ["with {}", "{} included", "plus {}"]
    sentences: ["add {}", "I'd use the {} option", "bolt on {}", "I want {} with it"]
    mentions: ["How much is {} on top?", "Does the {} get busy?", "Which extras are popular?"]
  billing:
    names: [billing, payment_cycle, billingPeriod]
    descriptions: [how often they pay, Billing interval, payment schedule]
    nouns: [billing cycle, payment schedule]
    asks: ["How often would you like to pay?", "Which billing cycle?", "How shall we space the payments?"]
    values:
      monthly: [I'll pay every month, twelve payments a year]
      quarterly: [bill me every three months, four payments a year]
      annually: [I'll pay the year up front, one payment a year]
    phrases: ["paid {}", "billed {}", "charged {}"]
    sentences: ["I'll pay {}", "bill me {}", "take the money {}", "{} suits my budget"]
    mentions: ["Is it cheaper {}?", "I get paid {}", "When do payments come out?"]
  member:
    names: [member, full_name, applicantName]
    descriptions: [name of the new member, Who is joining, applicant]
    nouns: [member name, name]
    asks: ["Who's joining?", "Your full name?", "What name goes on the pass?"]
    pool: person
    phrases: ["a pass for {}", "registered to {}", "with {} as the member"]
    sentences: ["I'm {}", "{} is joining", "the pass should say {}", "enrol {}"]
    mentions: ["Does {} still teach spin?", "I spoke to {} at reception", "Can I use a nickname?"]
  referrer:
    names: [referrer, referred_by, friendName]
    descriptions: [member who referred them, Who gets the referral credit, recommending friend]
    nouns: [referrer, referral]
    asks: ["Who referred you?", "Did a member recommend us?", "Who gets the referral credit?"]
    pool: person
    phrases: ["referred by {}", "on the recommendation of {}", "with credit to {}"]
    sentences: ["{} referred me", "{} talked me into it", "give the referral bonus to {}", "I was sent by {}"]
    mentions: ["Is {} a member?", "Would {} get a free month if they'd referred me?", "How do referrals work?"]
  goal:
    names: [goal, reason_for_joining, fitnessAim]
    descriptions: [what they hope to achieve, The member's aim in their own words, fitness goal]
    nouns: [goal, aim]
    asks: ["What's your goal?", "What do you hope to achieve?", "Why are you joining?"]
    examples: [lose weight, get fit for my wedding, run a half marathon, build muscle, keep up with my grandkids, sort out my bad back, sleep better, deadlift twice my bodyweight, lower my blood pressure, get out of the house more, tone up, recover from knee surgery]
    phrases: ["so I can {}", "in order to {}", "with the aim to {}"]
    sentences: ["I want to {}", "my goal is to {}", "I'm hoping to {}", "the idea is to {}"]
    mentions: ["Do most people join to {}?", "My brother managed to {}", "Do I need a goal?"]
  start:
    names: [start, start_date, activeFrom]
    descriptions: [first day of membership, When the pass becomes active, start date]
    nouns: [start date, first day]
    asks: ["When do you want to start?", "From what date?", "When's day one?"]
    type: date
    phrases: ["starting {}", "from {}", "active as of {}"]
    sentences: ["I'll begin {}", "start me {}", "activate it {}", "my first visit will be {}"]
    mentions: ["Is it packed {}?", "Does the offer end {}?", "Can the start be deferred?"]
  no_contract:
    names: [no_contract, cancel_anytime, commitmentFree]
    descriptions: [whether there is no minimum term, True for a membership that can be cancelled at any time, contract-free]
    nouns: [no-contract option, cancel-anytime option]
    asks: ["Do you want it contract-free?", "Need to be able to cancel any time?", "Shall I go for no minimum term?"]
    type: boolean
    values:
      "true": [no contract, I won't be tied in, I need to quit whenever I like, no minimum term, I might move away so keep it cancellable, don't lock me in]
      "false": [I'll sign a contract, lock me in, I'm happy to commit, give me the fixed term, I don't need to cancel early, tie me in so I actually go]
    mentions: ["Is no-contract dearer?", "How long is the minimum term?", "I hate reading contracts"]
requests:
  fee:
    descriptions: [membership price, total cost]
    questions: ["What's the damage?", "How much will I pay?", "What does that total?", "price?"]
  hours:
    descriptions: [opening hours, when the gym is open]
    questions: ["When are you open?", "Is it 24 hours?", "How early can I come?", "what time do you shut"]
dialogues: |
  | | Cheapest plan, paid every month, no tie-in | tier=basic; billing=monthly; no_contract=true

  | | Josh Kim sent me. I'm Andre Wallace | referrer=Josh Kim; member=Andre Wallace
  Welcome! What's your goal? | request goal | to climb stairs without wheezing | goal=climb stairs without wheezing

  Any add-ons? | request addons | Swimming, and the creche for my twins | addons+=pool; addons+=childcare
  Pool and childcare added. | | My mum's offered to have them, so cancel the second | addons-=childcare

  Which plan? | | premium, hmm, no, standard, who am I kidding | tier=standard

  | | Does premium come with the sauna? |
  It does. | | Sold. Premium | tier=premium

  When's day one? | request start | 1st of September | start=1st of September
  Starting then. | | Bring it forward to next Monday before I chicken out | start=next Monday

  You can pay monthly, quarterly or annually. | offer billing=monthly; offer billing=quarterly; offer billing=annually | Whichever means fewest payments | billing=annually

  Do you want it contract-free? | | No, lock me in or I'll never show up | no_contract=false

  | | standrd with a loker | tier=standard; addons+=locker

  Who referred you? | request referrer | I'd have to ask his surname, I only know him from the pub |

  How often would you like to pay? | | Either way, doesn't bother me | billing=dontcare

  Could I tempt you with personal training? | offer addons=personal training | Stop upselling me |

  | | Credit goes to Hannah Voss | referrer=Hannah Voss
  Hannah Voss referred you? | confirm referrer=Hannah Voss | Well, no, not really | referrer=

  | | I've only a basic idea of what a kettlebell is. What time do you open? | ?hours

  Your full name? | request member | Can I start tomorrow? I'd like that | start=tomorrow

  | | bro I just wanna get jacked, gimme the top package and a PT | goal=get jacked; tier=premium; addons+=personal training
  Great choice. | | whats it run me | ?fee

  Which billing cycle? | request billing | Definitely not annually |

  | | sauna pls | addons+=sauna
  Sauna is on. | inform addons=sauna | doctor says no heat, give me the pool in its place | addons-=sauna; addons+=pool

  Is the pass for Ewa Kowalska? | confirm member=Ewa Kowalska | Yes, is me | member=Ewa Kowalska

  | | I'm easy on the start date. The point is to lose my beer belly | start=dontcare; goal=lose my beer belly

  | | It's a present for my husband, Colin Marsh. His friend Dev Shah is the member who recommended you | member=Colin Marsh; referrer=Dev Shah

  We could start you today. | offer start=today | Let's do it | start=today

  | | Put me on premium | tier=premium
  That's 89 a month. | | Ouch. Undo that, I need to do some sums | tier=

  | | not monthly, every three months | billing=quarterly

  Shall I go for no minimum term? | request no_contract | ya | no_contract=true

  You said basic? | confirm tier=basic | I never |

  | | Pool, sauna, locker | addons+=pool; addons+=sauna; addons+=locker
  That adds 40. | | Keep only the locker | addons-=pool; addons-=sauna

  Why are you joining? | | To bulk up | goal=bulk up
  Noted. | | Actually put improve my posture, that's the real reason | goal=improve my posture

  | | Say I paid quarterly, what would it come to? | ?fee

  There's standard at 45 and basic at 25. | | the 45 one | tier=standard
