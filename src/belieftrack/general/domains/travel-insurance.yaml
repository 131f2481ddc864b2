names: [travel insurance, trip_cover_quote, TravelPolicy]
descriptions: [Get a travel insurance quote, Insure a trip abroad, Quote and sell holiday cover]
openers: [I need cover for a trip, "Hello, I'm after holiday insurance", quote for travel ins please, My wife says we can't go away uninsured]
asides:
  - My uncle broke his ankle in Crete and it cost him nine thousand
  - I've been with the same bank for 22 years
  - Your advert with the penguin makes me laugh
  - Our gold fish died on Tuesday, so it's been a week
  - I've got four comparison sites open
  - My neighbour's just back from Peru
slots:
  countries:
    names: [countries, destinations, territoriesCovered]
    descriptions: [countries the policy must cover, Every country on the trip, Destinations to insure]
    nouns: [countries, destinations]
    asks: ["Which countries are you visiting?", "Where does the trip take you?", "What destinations need covering?"]
    multiple: true
    examples: [Spain, Thailand, Morocco, Iceland, Costa Rica, Nepal, Italy, Tanzania, New Zealand, Cambodia, Croatia, Argentina, Sri Lanka, Switzerland]
    phrases: ["cover for {}", "valid in {}", "taking in {}"]
    sentences: ["we're visiting {}", "the trip includes {}", "we'll spend time in {}", "{} is on the itinerary"]
    mentions: ["Is there a travel warning for {}?", "Are hospitals dear in {}?", "We honeymooned in {} years ago"]
  tier:
    names: [cover_level, plan, policyTier]
    descriptions: [level of cover, Which plan the customer picks, Policy tier]
    nouns: [level of cover, plan]
    asks: ["What level of cover?", "Which plan would you like?", "How much protection do you want?"]
    values:
      bronze: [the bare minimum, your cheapest policy, the entry-level one]
      silver: [the middle plan, one step up from the cheapest]
      gold: [the best you sell, top-of-the-range cover, the one with the highest limits]
    phrases: ["the {} plan", "at {} level", "on {}"]
    sentences: ["I'll take {}", "{} looks right for us", "price up {}", "we want the {} policy"]
    mentions: ["Does {} pay for missed connections?", "What's the medical limit on {}?", "My sister had trouble claiming on {}"]
  party:
    names: [insured_party, whoIsCovered, group_type]
    descriptions: [who the policy covers, Make-up of the travelling party, Type of insured group]
    nouns: [party type, insured party]
    asks: ["Who needs covering?", "Who's travelling?", "Who should the policy include?"]
    values:
      individual: [it's only me, I'm going solo]
      couple: [it's me and my husband, just my girlfriend and I]
      family: [it's us and the kids, two parents and our children]
      group: [it's the whole rugby team, it's a bunch of mates on a stag do]
    phrases: ["{} cover", "the {} policy", "at the {} rate"]
    sentences: ["we need {} cover", "set it up as {}", "the {} option fits", "quote it on the {} basis"]
    mentions: ["What's your definition of {}?", "Is {} cover better value?", "Can {} policies be split?"]
  leave:
    names: [trip_start, coverFrom, departure_date]
    descriptions: [first day of the trip, When cover begins, Date of leaving home]
    nouns: [departure date, start date]
    asks: ["When do you leave?", "What's the first day of the trip?", "When should cover begin?"]
    type: date
    phrases: ["from {}", "flying out {}", "with cover starting {}"]
    sentences: ["we head off {}", "the trip begins {}", "I fly out on {}", "we're away as of {}"]
    mentions: ["Is the strike on {} covered?", "I paid the deposit on {}", "Can I buy on the departure date?"]
  back:
    names: [trip_end, coverUntil, return_date]
    descriptions: [last day of the trip, When cover ends, Date of getting home]
    nouns: [return date, end date]
    asks: ["When do you get back?", "What's the last day of the trip?", "When should cover end?"]
    type: date
    phrases: ["until {}", "coming home {}", "through {}"]
    sentences: ["we're back on {}", "the trip ends {}", "I fly home {}", "cover can stop {}"]
    mentions: ["Is this quote good until {}?", "My car insurance runs out {}", "What if a delay pushes the return date?"]
  healthy:
    names: [no_medical_conditions, conditionFree, nothing_to_declare]
    descriptions: [whether travellers are free of existing conditions, True if there is nothing medical to declare, No pre-existing illness]
    nouns: [health declaration, medical declaration]
    asks: ["Is everyone free of medical conditions?", "Can I record that there's nothing medical to declare?", "Are you all in good health, with no ongoing treatment?"]
    type: boolean
    values:
      "true": [nothing medical to declare, we have no conditions, I'm fit as a fiddle, none of us takes any medication, I haven't needed a doctor in years, clean bill of health]
      "false": [I have a condition to declare, I'm diabetic, I take tablets for blood pressure, I'm not in perfect health, I had a stent fitted, one of us has asthma]
    mentions: ["Does hay fever count as a condition?", "How far back does the medical question go?", "Do conditions raise the price much?"]
  age:
    names: [oldest_age, maxTravellerAge, age]
    descriptions: [age of the oldest traveller, Eldest insured person's age in years, Age used for rating]
    nouns: [age, oldest traveller's age]
    asks: ["How old is the oldest traveller?", "What age is the eldest?", "What's the highest age on the policy?"]
    type: integer
    range: [18, 88]
    phrases: ["for someone aged {}", "with the eldest being {}", "for a {} year old"]
    sentences: ["the oldest is {}", "I'm {} and the eldest", "our top age is {}", "the eldest of us just turned {}"]
    mentions: ["Do prices jump at {}?", "My gran went paragliding at {}", "Is there an upper age limit?"]
  excess:
    names: [excess, deductible, excessAmount]
    descriptions: [amount the customer pays towards a claim, Chosen deductible, Voluntary excess per claim]
    nouns: [excess, deductible]
    asks: ["What excess would you like?", "How big a deductible?", "How much of a claim would you pay yourself?"]
    type: number
    examples: ["50", "75", "100", "150", "200", "250", "500", "fifty", "two hundred", "1000", "125", "300"]
    phrases: ["with a {} excess", "a deductible of {}", "paying the first {} myself"]
    sentences: ["set the excess at {}", "I can live with a {} deductible", "I'd cover the first {}", "{} is fine as the excess"]
    mentions: ["Would a {} excess change much?", "My old insurer stung me for {}", "Is the excess per person?"]
requests:
  premium:
    descriptions: [price of the policy, Quoted premium]
    questions: ["What's the premium?", "How much is the policy?", "What's the quote come out at?", "What would cover cost me?"]
  claims:
    descriptions: [how to make a claim, Claims procedure]
    questions: ["How do I claim?", "Who do I ring if something happens?", "What's the claims process?", "How would I get my money back after an accident?"]
dialogues: |
  | | Me and my husband, Spain and Morocco, 3 April to 17 April | party=couple; countries+=Spain; countries+=Morocco; leave=3 April; back=17 April

  What level of cover? | request tier | I only need the certificate for the visa, so rock bottom | tier=bronze

  | | backpacking solo thru Laos Cambodia and Thailand, im 23 | party=individual; countries+=Laos; countries+=Cambodia; countries+=Thailand; age=23
  Three countries, noted. | | skipping Laos now, doing Malaysia | countries-=Laos; countries+=Malaysia

  Is everyone free of medical conditions? | request healthy | Well, Frank has his pacemaker | healthy=false

  When do you get back? | request back | January 6 | back=January 6
  And you leave? | | December 22 | leave=December 22

  | | the eldest is sixty nine no she had her birthday seventy | age=seventy

  The excess can be 50, 150 or 250. | offer excess=50; offer excess=150; offer excess=250 | Highest, I never claim | excess=250

  | | If we nipped into Montenegro for an afternoon, would that need adding? |

  How big a deductible? | | Whatever's usual, I really have no view | excess=dontcare

  | | Family policy is required, for Switzerland. My father is eldest, he is 74 and having sugar problem | party=family; countries+=Switzerland; age=74; healthy=false

  | | Silver | tier=silver
  Silver doesn't include gadgets. Gold does. | offer tier=gold | I'm taking the good camera, so bump me up. What's the premium? | tier=gold; ?premium

  When should cover end? | request back | It's a one-way ticket, I haven't worked that out |

  | | I was just polishing Mum's silver when you rang back |

  So this is for a group? | confirm party=group | Yeah, fourteen of us lads | party=group

  | | We get home 9 July, having left on 25 June | back=9 July; leave=25 June
  25 June to 9 July. | inform leave=25 June; inform back=9 July | The airline's moved the outbound to 24 June | leave=24 June

  | | brnoze plan for Icleand oops Iceland, no health issues | tier=bronze; countries+=Iceland; healthy=true

  | | Anything but bronze, I've read the reviews |

  Who's travelling? | request party | First tell me how I claim if it all goes wrong | ?claims

  | | Make the excess 100 | excess=100
  An excess of 100? | confirm excess=100 | On second thoughts, no | excess=

  Shall I add Portugal, as it's next door? | offer countries=Portugal | We won't be going there |

  | | Cover for Italy and Greece | countries+=Italy; countries+=Greece
  Okay. | | Whole plan's changed, it's only Norway now | countries-=Italy; countries-=Greece; countries+=Norway

  Can I record that there's nothing medical to declare? | | You can | healthy=true

  | | I'm 58, not 85, thank you very much, and I want a 200 deductible | age=58; excess=200

  | | We fly out tomorrow! Any plan, I don't care which, just hurry | leave=tomorrow; tier=dontcare

  What age is the eldest? | request age | 41 | age=41

  | | Coming home 30 September | back=30 September
  Cover to 30 September. | | Rub that out, we may stay on and I don't know how long | back=

  Would that be the gold plan? | confirm tier=gold | Good Lord, no |

  | | I go with wife and our three childrens to Tanzania, we want the most strong cover | party=family; countries+=Tanzania; tier=gold

  Where does the trip take you? | | Chile | countries+=Chile
  Only Chile? | | Oh, and Argentina for the last bit | countries+=Argentina

  | | No conditions here | healthy=true
  That includes any regular prescriptions. | | Ah. I do use an inhaler for asthma | healthy=false
