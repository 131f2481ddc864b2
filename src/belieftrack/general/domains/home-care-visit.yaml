names: [home care visit, domiciliary_care, carer booking]
descriptions: [Arrange a carer to visit at home, Set up home care visits for a relative]
openers: [I need to arrange some care at home, "Hello, I was given your number by the hospital", We're looking into getting a carer, Can someone talk me through home visits]
asides:
  - I'm out shopping so the line may drop
  - She was a nurse herself for 35 years
  - My company is making me travel a lot
  - I'll stick you on speaker for a second
  - My brother Keith lives in Canada and is no help
  - There's a photo of them in a silver frame on the piano
slots:
  client:
    names: [client_name, service_user, patient]
    descriptions: [person receiving care, Who the visits are for, client's name]
    nouns: [client's name, client]
    asks: ["Who needs the care?", "Who will we be visiting?", "What's the client's name?"]
    pool: person
    phrases: ["for {}", "to look after {}", "visits for {}"]
    sentences: ["the care is for {}", "{} needs the help", "you'd be visiting {}", "the client is {}"]
    mentions: ["You looked after our neighbour {}", "Her doctor is {}", "Does the client have to sign?"]
  kin:
    names: [next_of_kin, family_contact, relative]
    descriptions: [next of kin, Family member to contact, main contact]
    nouns: [next of kin, family contact]
    asks: ["Who is the next of kin?", "Which relative should we keep informed?", "Who's our family contact?"]
    pool: person
    phrases: ["with {} as next of kin", "with updates going to {}", "reporting to {}"]
    sentences: ["next of kin is {}", "ring {} if anything happens", "keep {} informed", "the family contact is {}"]
    mentions: ["The social worker was {}", "{} from church pops in sometimes", "Can there be more than one next of kin?"]
  help:
    names: [care_tasks, support, help_needed]
    descriptions: [help required, What the carer should do, care tasks]
    nouns: [help, care tasks]
    asks: ["What help is needed?", "What should the carer do?", "Which tasks are a struggle?"]
    multiple: true
    values:
      washing: [she can't shower by herself, he needs a hand in the bath, help keeping himself clean]
      dressing: [he can't do his buttons, she needs help getting her clothes on, he struggles with socks and shirts]
      meals: [someone has to cook for her, he needs his food prepared, she can't use the oven safely]
      medication: [he forgets his pills, she needs her tablets given, someone must check the dosette box]
      shopping: [she needs groceries fetched, he can't get to the supermarket, someone to pick up bread and milk]
      company: [she's lonely, he'd like someone to chat to, a bit of companionship]
    phrases: ["help with {}", "support for {}", "covering {}"]
    sentences: ["she needs {} support", "put {} in the care plan", "the carer should see to {}", "{} is one thing we need"]
    mentions: ["Does the council fund {}?", "The leaflet had a section on {}", "Are the care tasks reviewed?"]
  mobility:
    names: [mobility, mobility_aid, movement]
    descriptions: [how the client gets about, Mobility level, walking aid used]
    nouns: [mobility, mobility level]
    asks: ["How do they get about?", "What's their mobility like?", "How well can they move around?"]
    values:
      independent: [she walks fine on her own, he needs no aids, she gets about unaided]
      walking stick: [he uses a cane, she leans on a stick, he never goes out without his cane]
      frame: [she has a Zimmer, he uses a walker, she pushes a rollator]
      wheelchair: [he has to be wheeled, she uses a powerchair, he's pushed everywhere in his chair]
      bedbound: [she can't leave her bed, he's bedridden, she's in bed all day and night]
    phrases: ["with mobility noted as {}", "for a {} client", "marked {} for mobility"]
    sentences: ["for mobility put {}", "mobility is {}", "tick {} for getting about", "the assessment says {}"]
    mentions: ["What does {} mean on your form?", "Do you have other {} clients?", "Who assesses mobility?"]
  carer:
    names: [carer_gender, carer_preference, gender]
    descriptions: [preferred carer gender, Whether a man or a woman should visit, gender of the carer]
    nouns: [carer gender, gender preference]
    asks: ["Is there a preference on the carer's gender?", "Which gender of carer?", "What gender should the carer be?"]
    values:
      female: [please send a woman, she'd want a lady, it should be a girl who comes]
      male: [please send a man, he'd want a bloke, a gentleman would suit him better]
    phrases: ["a {} carer", "with someone {}", "from {} staff"]
    sentences: ["the carer should be {}", "we'd prefer someone {}", "only {} carers please", "send a {} member of staff"]
    mentions: ["How many {} carers do you employ?", "The ward nurse was {}", "Do people often state a gender preference?"]
  alone:
    names: [lives_alone, alone, livesAlone]
    descriptions: [whether the client lives alone, True if nobody else lives there, living alone]
    nouns: [living situation, living arrangement]
    asks: ["Do they live alone?", "Are they on their own in the house?", "Is the client the only one living there?"]
    type: boolean
    values:
      "true": [she lives alone, he's on his own, nobody else lives there, she's had the house to herself since Dad died, he doesn't live with anyone, it's just her and the budgie]
      "false": [she lives with us, he's not on his own, his wife is there too, she shares with her sister, there's a live-in lodger, I've moved in with him]
    mentions: ["Is it risky for old people to live alone?", "Does the living situation affect funding?", "Do many clients live by themselves?"]
  condition:
    names: [condition, diagnosis, medical_condition]
    descriptions: [main health condition, Client's diagnosis, medical condition]
    nouns: [condition, diagnosis]
    asks: ["What's the main health condition?", "Is there a diagnosis?", "What condition should the carer know about?"]
    examples: [dementia, arthritis, Parkinson's, diabetes, heart failure, COPD, macular degeneration, multiple sclerosis, osteoporosis, kidney disease, Alzheimer's]
    phrases: ["for someone with {}", "because of {}", "on account of {}"]
    sentences: ["she has {}", "he was diagnosed with {}", "the condition is {}", "she's living with {}"]
    mentions: ["I ran a marathon for a {} charity", "Is {} hereditary?", "Is the diagnosis kept confidential?"]
  visits:
    names: [visits_per_week, weekly_visits, frequency]
    descriptions: [visits each week, Number of weekly calls, how many visits a week]
    nouns: [number of visits, visits per week]
    asks: ["How many visits a week?", "How many calls each week?", "How many times a week should we come?"]
    type: integer
    range: [2, 14]
    phrases: ["{} visits a week", "{} times weekly", "with {} calls per week"]
    sentences: ["come {} times a week", "we need {} visits weekly", "{} calls a week would do", "start with {} a week"]
    mentions: ["I phone her {} times a week", "Would {} visits be typical?", "Can the number of visits go up?"]
  time:
    names: [visit_time, call_time, time]
    descriptions: [time of the visit, When the carer arrives, preferred call time]
    nouns: [visit time, call time]
    asks: ["What time should the carer call?", "When in the day is best?", "At what time?"]
    type: time
    phrases: ["at {}", "calling at {}", "round about {}"]
    sentences: ["have them call at {}", "{} would fit her routine", "the carer should arrive at {}", "make the visits {}"]
    mentions: ["Her quiz programme is on at {}", "Is the office staffed at {}?", "Is the visit time guaranteed?"]
requests:
  rates:
    descriptions: [cost of care, hourly charge]
    questions: ["What are your rates?", "How much is each visit?", "What would that cost a week?", "What will we have to pay?"]
  start:
    descriptions: [how soon care can begin, earliest start]
    questions: ["How soon could you begin?", "When can care start?", "Is there a wait?", "How quickly can it be set up?"]
dialogues: |
  | | My mother needs help with washing and dressing | help+=washing; help+=dressing
  Does she live alone? | request alone | Yes, since last year | alone=true

  | | It's for my dad, Harold Finch, and I'm his next of kin, Susan Finch | client=Harold Finch; kin=Susan Finch

  How do they get about? | | With a Zimmer, slowly | mobility=frame

  | | Could someone come five times a week at 8 am? | visits=five; time=8 am

  Which gender of carer? | request carer | He really doesn't mind | carer=dontcare

  | | nan has dementia, keeps forgetting her pills | condition=dementia; help+=medication

  How many visits a week? | | Three, or actually four with the Sunday | visits=four

  | | Would the council pay towards meals? |

  | | We need shopping and meals | help+=shopping; help+=meals
  I've noted both. | | I can do her shopping online, so take that out | help-=shopping

  We have calls at 7:30 or 10:30. | offer time=7:30; offer time=10:30 | She's not an early riser | time=10:30

  | | She'd only be comfortable with a woman | carer=female

  | | Next of kin is Paul Devlin | kin=Paul Devlin
  Paul Devlin, is that correct? | confirm kin=Paul Devlin | No, on second thoughts | kin=

  I'd recommend 7 visits a week. | offer visits=7 | That would put my mind at rest | visits=7

  Should we help with medication too? | | He's sharp as a tack about his tablets |

  | | Sorry, I'm just hanging the washing out, and the gas company's at the door |

  Is there a diagnosis? | request condition | We're still waiting on the tests |

  | | My grandmother cannot go out from the bed, she is living with us | mobility=bedbound; alone=false

  Who needs the care? | request client | Before that, how soon could you start? | ?start

  | | Any time is fine as long as it's a male carer | time=dontcare; carer=male

  | | He's not in a wheelchair, he uses a stick | mobility=walking stick

  | | mum has arthritus n cant do her buttons | condition=arthritus; help+=dressing

  At what time? | | Just not during her nap |

  | | Two visits a week please | visits=Two
  Two a week. | inform visits=Two | My sister thinks we should make it six. What would that cost? | visits=six; ?rates

  Are they on their own in the house? | | No, Mum's there with him | alone=false

  | | er ring me, Bola Ade, if anything happens, but it's it's my aunt you'd be seeing, Grace Ade | kin=Bola Ade; client=Grace Ade

  And she has diabetes? | confirm condition=diabetes | She does | condition=diabetes

  | | If he ends up in a wheelchair, could you still come? |

  | | Have them call at noon | time=noon
  Noon, then. | | Leave the time open for now, the day centre may clash | time=

  Does he use a frame? | confirm mobility=frame | No |

  What help is needed? | request help | Mostly she's just lonely | help+=company
  Of course. | | And a hot lunch cooked would be good | help+=meals

  | | My friend's father had Parkinson's and spoke highly of you |

  We could send a male carer or a female one. | offer carer=male; offer carer=female | The latter | carer=female

  | | He'll tell you he's fine, he tells everyone that, and to be fair he walks to the pub unaided, but he's by himself in that big house and there's never any food in because he won't go to the supermarket | mobility=independent; alone=true; help+=shopping

  | | Help with dressing, please | help+=dressing
  Dressing. | inform help=dressing | I meant bathing, sorry, she dresses herself | help-=dressing; help+=washing

  What's the client's name? | | Winifred Oakes | client=Winifred Oakes

  Would 6 pm work? | offer time=6 pm | That's when he has his tea, he'd hate it |

  | | wheelchair user, MS, 10 calls/wk | mobility=wheelchair; condition=MS; visits=10

  Who is the next of kin? | request kin | He has heart failure, you should know that | condition=heart failure

  | | We asked for a lady carer | carer=female
  Yes, I have that. | | Mum now says either is fine | carer=dontcare

  | | I've got asthma myself, but Dad's problem is emphysema | condition=emphysema

  Shall I add shopping to the plan? | offer help=shopping | That'd be a weight off | help+=shopping

  How many calls each week? | request visits | As many or few as you think | visits=dontcare

  | | Put down that she has osteoporosis | condition=osteoporosis
  I have. | | She'd rather that wasn't recorded, please delete it | condition=

  What's their mobility like? | request mobility | independent | mobility=independent

  | | Ivan Petrov needs his tablets given at 9 | client=Ivan Petrov; help+=medication; time=9
