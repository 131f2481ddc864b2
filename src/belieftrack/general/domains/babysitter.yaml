names: [babysitter, childcare_request, SitterBooking]
descriptions: [Book a babysitter, Finds a sitter for a family, Childcare agency booking assistant]
openers: [We need a babysitter, "Help, our childcare fell through", I'd like someone to watch the kids, any sitters available]
asides:
  - We haven't been out since 2022
  - Put that down, Alfie! Sorry
  - I used to babysit for two pounds an hour
  - The baby was up at 4 again
  - My own dinner's gone cold
  - Grandma's in Spain until the 18th
slots:
  child:
    names: [child, child_name, kidName]
    descriptions: [who is being looked after, First name of the child, The child needing care]
    nouns: [child's name, little one's name]
    asks: ["What's your child's name?", "Who will the sitter be minding?", "And the little one is called?"]
    pool: first name
    phrases: ["for our son {}", "to look after {}", "someone to mind {}"]
    sentences: ["my daughter is {}", "{} needs watching", "our little one's called {}", "the child is {}"]
    mentions: ["Her best friend {} moved away", "His teddy is named {}", "{} from nursery has chickenpox"]
  sitter:
    names: [sitter, preferred_sitter, caregiverName]
    descriptions: [who does the babysitting, Sitter the family asks for, Requested caregiver]
    nouns: [sitter, babysitter, carer]
    asks: ["Which sitter would you like?", "Anyone you'd like us to send?", "Who should babysit?"]
    pool: first name
    phrases: ["with {} sitting", "{} as the sitter", "{} to come over"]
    sentences: ["please send {}", "we want {} to babysit", "book {} for us", "{} should be the carer"]
    mentions: ["How old is {}?", "Has {} gone to college?", "The neighbours use {}"]
  age_group:
    names: [age_group, child_age_band, ageRange]
    descriptions: [age group of the child, Child's age band, Developmental stage for matching]
    nouns: [age group, age band]
    asks: ["What age group?", "How old is the child, roughly?", "Which age band applies?"]
    values:
      infant: [she's four months old, he's a tiny baby]
      toddler: [he's in the terrible twos, she's just started walking]
      school age: [she's in Year 3, he's eight]
      teenager: [he's fourteen, she's in her teens]
    phrases: ["for the {} group", "{} care", "in the {} band"]
    sentences: ["the age group is {}", "tick {}", "we're at the {} stage", "she falls under {}"]
    mentions: ["Is the {} rate different?", "Everyone warns me about the {} years", "Do you train for {} care?"]
  duties:
    names: [duties, sitter_tasks, responsibilities]
    descriptions: [what the sitter must do, Tasks during the booking, Duties besides supervision]
    nouns: [duties, tasks]
    asks: ["What should the sitter do?", "Any duties?", "What needs covering while you're out?"]
    multiple: true
    values:
      dinner: [she'll need to cook his tea, give them their evening meal]
      bath time: [he needs a soak in the tub, get her washed]
      bedtime: [tuck him in, put her down for the night]
      homework help: [go through his spellings, supervise her school assignments]
      school pickup: [collect him at the school gates, fetch her when classes end]
    phrases: ["with {} covered", "including {}", "someone to handle {}"]
    sentences: ["she'd need to do {}", "please cover {}", "{} is part of it", "the sitter should handle {}"]
    mentions: ["Do sitters normally do {}?", "{} was a battle yesterday", "Is there a surcharge for {}?"]
  qualification:
    names: [qualification, required_credential, mustHave]
    descriptions: [credential the sitter must have, Required qualification, The one must-have for the sitter]
    nouns: [qualification, credential]
    asks: ["Any qualification you require?", "What must the sitter have?", "Which credential matters to you?"]
    values:
      first aid: [she has to know CPR, someone who can deal with choking]
      driving licence: [she must be able to drive, someone legal behind the wheel]
      special needs training: [she must be trained in autism support, someone qualified for disabled children]
      teaching degree: [a qualified teacher, someone who studied education at university]
    phrases: ["someone with {}", "a sitter who has {}", "{} as a must"]
    sentences: ["they must have {}", "{} is essential", "I insist on {}", "only send someone with {}"]
    mentions: ["How many of them have {}?", "How do you verify {}?", "I keep meaning to get {} myself"]
  date:
    names: [date, sit_date, careDate]
    descriptions: [day the sitter is needed, Date of the booking, When care is required]
    nouns: [date, day]
    asks: ["Which day do you need cover?", "What's the date?", "When are you going out?"]
    type: date
    phrases: ["for {}", "cover {}", "a sitter {}"]
    sentences: ["we're out {}", "we need someone {}", "it's for {}", "can you cover us {}"]
    mentions: ["Term ends {}", "Is {} charged as a holiday?", "Her jabs are {}"]
  home_by:
    names: [home_by, return_time, endsAt]
    descriptions: [when the parents get back, Time the sitter is relieved, End of the booking]
    nouns: [return time, finish time]
    asks: ["When will you be home?", "Until what time?", "When can the sitter leave?"]
    type: time
    phrases: ["until {}", "finishing at {}", "up to {}"]
    sentences: ["we'll be back by {}", "I get home at {}", "she can leave at {}", "expect us in at {}"]
    mentions: ["Does the rate go up after {}?", "He woke at {}", "The film starts at {}"]
  screen_free:
    names: [screen_free, no_screens, screensBanned]
    descriptions: [whether screens are off limits, True if no TV or tablets are allowed, Screen-free care]
    nouns: [screen-free rule, no-screens rule]
    asks: ["Should it be screen-free?", "Are screens off limits?", "Do you want a no-screens rule?"]
    type: boolean
    values:
      "true": [no screens please, keep the telly off, books and toys only, he's banned from the iPad, we're a screen-free house, don't let her watch anything]
      "false": [TV is fine, he can have the tablet, it needn't be screen-free, stick a film on, we're relaxed about screens, she's allowed her cartoons]
    mentions: ["Do most families ban screens?", "How much screen time is normal?", "Our TV is on its last legs"]
requests:
  rate:
    descriptions: [hourly rate, What the sitter costs]
    questions: ["What does she charge an hour?", "What's the going rate?", "How much for the evening?", "What will we owe?"]
  vetting:
    descriptions: [background checks, How sitters are vetted]
    questions: ["Are they police checked?", "How do you vet people?", "Has she got references?", "Do you run background checks?"]
dialogues: |
  | | Could Hannah watch Oliver on Saturday? We'd be back by 11 | sitter=Hannah; child=Oliver; date=Saturday; home_by=11

  | | Mia's five months old and it's our first time leaving her | child=Mia; age_group=infant
  Any credential you require? | request qualification | They have to know CPR | qualification=first aid

  What should the sitter do? | | Feed him his tea and tuck him in | duties+=dinner; duties+=bedtime
  Okay. | | He'll have eaten at Nana's actually, so no meal | duties-=dinner

  Is TV allowed? | | Sure, whatever keeps the peace | screen_free=false

  Screen-free? | request screen_free | Strictly | screen_free=true

  Who shall we send? | request sitter | Any responsible adult with a pulse | sitter=dontcare

  | | home by ten, well, realistically midnight | home_by=midnight

  Chloe is 19 and Margaret is a retired nurse. | offer sitter=Chloe; offer sitter=Margaret | I'd feel safer with the nurse | sitter=Margaret

  | | Do you even take bookings for a teenager? Just curious |

  What date? | request date | He's called Idris | child=Idris

  | | It's for 14 February | date=14 February
  14 February, yes? | confirm date=14 February | No, hang on, the restaurant's full that night | date=

  | | todler, tomorow, needs bath time | age_group=toddler; date=tomorow; duties+=bath time

  When will you be back? | | No clue yet, he hasn't told me where we're going |

  | | Please not Brianna again, she was on her phone all night |

  Josie can do it. | offer sitter=Josie | Oh the kids love her, yes. What's her rate now? | sitter=Josie; ?rate

  Should she do homework help as well? | offer duties=homework help | It's the holidays, let him off |

  | | It's past my own bedtime, forgive the typos |

  | | Qualifications don't bother me, I just need cover on Tuesday until 6:30 | qualification=dontcare; date=Tuesday; home_by=6:30

  | | We're out on the 5th | date=5th
  The 5th. | inform date=5th | Party's been moved to the 6th, sorry | date=6th

  | | Aarav is in 3rd standard, sitter should fetch him from school, so driving is a must | child=Aarav; age_group=school age; duties+=school pickup; qualification=driving licence

  So you need special needs training? | confirm qualification=special needs training | We do, yes | qualification=special needs training

  | | Just bath time | duties+=bath time
  Got it. | | Change of plan, I'll bathe her and the sitter does bedtime | duties-=bath time; duties+=bedtime

  | | She needs a teaching degree | qualification=teaching degree
  That narrows it a lot. | | Take that requirement off while I think about it | qualification=

  | | Grace is the sitter, Faith is my daughter, I know, I know | sitter=Grace; child=Faith

  Is he a toddler? | confirm age_group=toddler | Only in behaviour. He's fifteen | age_group=teenager

  We have cover on Friday or on Sunday. | | First one's our anniversary so that | date=Friday

  | | If we went with Yasmin, has she been background checked? | ?vetting

  Back by 9pm, was it? | confirm home_by=9pm | No, no |

  | | hi yeah it's for tonight and he's lost ipad privileges so nothing with a screen | date=tonight; screen_free=true

  Any duties? | request duties | homework help | duties+=homework help
  Anything else? | | and dinner if she doesn't mind boiling pasta | duties+=dinner
