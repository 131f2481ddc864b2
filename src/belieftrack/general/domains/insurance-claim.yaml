names: [insurance claim, first_notice_of_loss, HomeClaims]
descriptions: [Start a claim on a home policy, Take first notice of a loss, Report damage or theft to the insurer]
openers: [I think I need to make a claim, "Something's happened at the house, I'm insured with you", claims department please, I've never done one of these before]
asides:
  - We watched a film about a flood only the other night
  - I've paid premiums since 1998 without a peep
  - My boss will fire me if I'm on here much longer
  - Sandra at the broker's sends her regards
  - Let me turn the television down
  - It's our anniversary on the 12th, some present
slots:
  cause:
    names: [cause, peril, lossType]
    descriptions: [what caused the loss, Insured peril, kind of incident]
    nouns: [cause, type of incident]
    asks: ["What caused the loss?", "What kind of incident was it?", "Tell me what happened."]
    values:
      fire: [the chip pan went up in flames, a candle set the curtains alight]
      theft: [we were burgled, somebody broke in and took things]
      water leak: [a pipe burst, the boiler emptied itself through the ceiling]
      storm: [the gale took the tiles off, the hurricane hit us]
      accidental damage: [I dropped it, my toddler knocked it over]
    phrases: ["to claim for {}", "a {} claim", "it logged under {}"]
    sentences: ["the cause was {}", "it's a case of {}", "I'm claiming for {}", "it's down to {}"]
    mentions: ["Does the policy cover {} in general?", "Next door claimed for {} once", "Who determines the cause?"]
  items:
    names: [items, claimed_property, lossItems]
    descriptions: [things damaged or taken, Belongings being claimed for, list of affected items]
    nouns: [items, belongings]
    asks: ["What are you claiming for?", "Which items were affected?", "What should go on the list?"]
    multiple: true
    examples: [sofa, television, engagement ring, hall carpet, mountain bike, fridge freezer, camera, garden shed, violin, dining table, games console, wardrobe]
    phrases: ["to claim for the {}", "including my {}", "the {} replaced"]
    sentences: ["we lost the {}", "put down the {}", "the {} is a write-off", "I'm claiming the {}"]
    mentions: ["The {} is fine, thankfully", "Would a {} be covered in theory?", "Is there a limit per item?"]
  happened:
    names: [incident_date, dateOfLoss, occurred_on]
    descriptions: [day the loss occurred, Date of the incident, when it happened]
    nouns: [incident date, date of loss]
    asks: ["When did it happen?", "What was the date of loss?", "Which day was the incident?"]
    type: date
    phrases: ["for an incident {}", "dated {}", "a loss from {} recorded"]
    sentences: ["it happened {}", "the incident was {}", "the damage was done {}", "it all took place {}"]
    mentions: ["Was my cover active {}?", "We had guests {}", "Does the date need to be exact?"]
  inspection:
    names: [inspection_date, adjusterVisit, survey_day]
    descriptions: [day the assessor visits, Date for the loss adjuster's inspection, survey appointment]
    nouns: [inspection date, assessor's visit]
    asks: ["When can our assessor call?", "Which day for the inspection?", "When could the adjuster see it?"]
    type: date
    phrases: ["an inspection {}", "the assessor round {}", "it surveyed {}"]
    sentences: ["the adjuster can come {}", "have it inspected {}", "I can show them round {}", "schedule the survey for {}"]
    mentions: ["Is your office shut {}?", "How long is an inspection?", "The plumber's due {}"]
  policy:
    names: [policy_number, policyRef, contract_id]
    descriptions: [policy reference, Number on the insurance schedule, ID of the policy]
    nouns: [policy number, policy reference]
    asks: ["What's your policy number?", "Can you quote the policy reference?", "Which policy is this on?"]
    pool: code
    phrases: ["on policy {}", "against {}", "under reference {}"]
    sentences: ["my policy is {}", "the schedule says {}", "the policy number's {}", "I'm covered under {}"]
    mentions: ["My lapsed one was {}", "Where's the policy number printed?", "Is {} your office code?"]
  value:
    names: [estimated_value, claimAmount, loss_estimate]
    descriptions: [estimated worth of the loss, Amount claimed, rough total cost]
    nouns: [estimate, claim value]
    asks: ["What's it all worth, roughly?", "How much are you claiming?", "Do you have an estimate?"]
    type: number
    range: [150, 25000]
    phrases: ["worth {}", "to claim {}", "valued at {}"]
    sentences: ["I reckon it's {} all told", "the quote came to {}", "the loss is about {}", "it'll cost {} to put right"]
    mentions: ["Do claims over {} take longer?", "My premium is {}", "What if my estimate is off?"]
  settlement:
    names: [settlement, payout_preference, resolutionType]
    descriptions: [how the customer wants the claim settled, Preferred form of settlement, payout method]
    nouns: [settlement, form of payout]
    asks: ["How would you like it settled?", "What outcome do you prefer?", "Which settlement suits you?"]
    values:
      cash: [just pay me the money, wire the funds to my account]
      repair: [get it mended, send someone to fix it]
      replacement: [I want new for old, send me a new one]
      store vouchers: [gift cards will do, I'll take shop credit]
    phrases: ["settled by {}", "{} as the outcome", "the {} option"]
    sentences: ["I'd prefer {}", "settle with {}", "I'll accept {}", "I'm opting for {}"]
    mentions: ["Is {} quicker?", "Do many people choose {}?", "Who decides the settlement?"]
  uninhabitable:
    names: [uninhabitable, cannot_stay, homeUnlivable]
    descriptions: [true if the home cannot be lived in, Whether the property is unfit to stay in, household displaced]
    nouns: [uninhabitable status, unfit-to-live-in flag]
    asks: ["Is the home unfit to live in?", "Have you had to move out?", "Is the property uninhabitable?"]
    type: boolean
    values:
      "true": [we can't live there, the house is uninhabitable, we've had to move to a motel, it isn't safe to sleep in, we've been told not to go back in, the place is unlivable]
      "false": [we can still live here, it's perfectly habitable, we haven't had to move out, we're staying put, the house is safe to sleep in, it's messy but livable]
    mentions: ["What counts as uninhabitable?", "Do you pay for hotels if people move out?", "Who declares a house unfit?"]
requests:
  excess:
    descriptions: [policy excess, Deductible payable]
    questions: ["What's my excess?", "How much is the deductible?", "What part do I pay myself?", "Is there an excess on this?"]
  premium:
    descriptions: [effect on the premium, Change in renewal price]
    questions: ["Will my premium go up?", "Do I lose my no claims?", "What'll this do to my rates?", "Does it affect renewal?"]
dialogues: |
  | | We were broken into on Saturday, they took the telly and my saxophone | cause=theft; happened=Saturday; items+=telly; items+=saxophone
  I'm sorry. Anything else? | | My wife says the iPad as well | items+=iPad

  | | Pipe burst on 8 January, and your assessor can come on 15 January | cause=water leak; happened=8 January; inspection=15 January

  Policy number, please. | request policy | HP-448201 | policy=HP-448201
  HP-448201? | confirm policy=HP-448201 | Hmm no, that's off the pet insurance letter | policy=

  Can you still live there? | | Half the roof's in the garden, so no | uninhabitable=true

  Have you had to leave the property? | request uninhabitable | no no we're ok, just smells | uninhabitable=false

  We can repair it, replace it or pay cash. | offer settlement=repair; offer settlement=replacement; offer settlement=cash | The first, it has sentimental value | settlement=repair

  How shall we settle? | | Any way you like as long as it's this year | settlement=dontcare

  | | If a storm did bring my fence down one day, could I claim? |

  Rough value? | request value | 2400, sorry, 4200, I'm all over the place | value=4200

  What do you put the loss at? | | The builder hasn't quoted yet |

  | | claiming for rug and armchair | items+=rug; items+=armchair
  Both ruined? | | armchair dried out ok actually, take it off | items-=armchair

  So it was storm damage? | confirm cause=storm | It wasn't the weather, the washing machine hose leaked | cause=water leak

  Would store vouchers be acceptable? | offer settlement=store vouchers | You must be joking |
  What would you prefer? | | Money. In my bank. | settlement=cash

  The adjuster's free on Wednesday. | offer inspection=Wednesday | Wednesday's grand. What's the excess again? | inspection=Wednesday; ?excess

  When did it happen? | request happened | It's about 900 dollars' worth | value=900

  | | my son is kick ball to television by accident, yesterday, I want new one | cause=accidental damage; items+=television; happened=yesterday; settlement=replacement

  | | Hold on, the kids are kicking up a storm in the bath |

  | | It happened on the 4th | happened=4th
  The 4th. | inform happened=4th | Well, after midnight, so strictly the 5th | happened=5th

  Inspection day? | request inspection | Not Monday is all I know |

  | | kitchen caught fier, cant stay there, policy ZK77310 | cause=fire; uninhabitable=true; policy=ZK77310

  Was it a theft? | confirm cause=theft | I'm afraid it was | cause=theft

  | | Put down the necklace | items+=necklace
  One necklace. | inform items=necklace | I mean bracelet, not necklace, I'm wearing the necklace | items-=necklace; items+=bracelet

  | | Surveyor can visit whichever day, I am at home only. Loss is approx 18000 | inspection=dontcare; value=18000

  | | I'd estimate 3000 | value=3000
  We'll hold you to that figure. | | In that case strike it till I've had quotes | value=

  I have 2 March or 9 March for the survey. | | Sooner the better | inspection=2 March

  | | Tornado flattened our carport last Tuesday. Are my rates gonna jump? | cause=storm; items+=carport; happened=last Tuesday; ?premium

  Is the claim for 750? | confirm value=750 | No, where did you get that? |

  | | Just mend the worktop | settlement=repair; items+=worktop
  Repairs have a six week wait. | | Blow that, pay me out and I'll sort it myself | settlement=cash

  Read me the reference when you're ready. | | it's B as in bravo, so B nine nine two one | policy=B nine nine two one

  | | We're managing to live upstairs | uninhabitable=false
  And the electrics? | | The sparky's just condemned the lot and says we have to get out tonight | uninhabitable=true
