names: [volunteer sign-up, volunteer_intake, JoinAsVolunteer]
descriptions: [Sign someone up to volunteer, Match a new volunteer with a cause and shifts]
openers: [I'd like to give something back, Do you need any helpers, "Hello, I saw your poster about volunteering", how can i get involved]
asides:
  - My friend Maureen has done it for 15 years
  - The weekend just flew by
  - Sorry, the cat's walking on the keyboard
  - I ran a half marathon for charity in April
  - This weather is driving me up the wall
  - I got a Blue Peter badge when I was nine
slots:
  cause:
    names: [cause, programme, projectArea]
    descriptions: [cause to help, Programme the volunteer joins, area of charity work]
    nouns: [cause, programme, project]
    asks: ["Which cause would you like to help?", "What programme interests you?", "Where would you like to pitch in?"]
    values:
      food bank: [I want to help feed hungry families, packing grocery parcels for people in need]
      animal shelter: [I want to look after strays, helping with rescue dogs and cats]
      elderly befriending: [keeping lonely pensioners company, visiting seniors for a chat]
      youth mentoring: [guiding teenagers, being a role model for kids]
      park cleanup: [picking litter in green spaces, clearing trash off the common]
    phrases: ["to help with the {}", "a role in {}", "on the {} team"]
    sentences: ["sign me up for {}", "I'd be best at the {}", "the {} project is the one", "I want to join {}"]
    mentions: ["Who funds the {}?", "I read about the {} in the paper", "Which cause is shortest of people?"]
  shifts:
    names: [shifts, availability, freeSlots]
    descriptions: [when the volunteer is free, Shifts they can cover, list of available periods]
    nouns: [shifts, availability]
    asks: ["When are you free?", "Which shifts could you cover?", "What's your availability?"]
    multiple: true
    values:
      mornings: [I'm free before lunch, I can do the early part of the day]
      afternoons: [I'm free between lunch and teatime, two till five works]
      evenings: [I can come after work, I'm free from six till nine]
      weekends: [I can do Saturdays and Sundays, Sat and Sun are open]
      overnight: [I'll do the graveyard shift, I can cover midnight to dawn]
    phrases: ["working {}", "helping out {}", "on the rota for {}"]
    sentences: ["I can do {}", "I'm available {}", "count me in for {}", "{} would work for me"]
    mentions: ["Is it hectic {}?", "My husband works {}", "How long are the shifts?"]
  tshirt:
    names: [tshirt, shirt_size, uniformSize]
    descriptions: [T-shirt size, Size of the volunteer top, uniform size]
    nouns: [T-shirt size, size]
    asks: ["What size T-shirt?", "Which size top do you take?", "What size shall I order you?"]
    values:
      small: [I take an S, the littlest shirt you have]
      medium: [I take an M, one up from the smallest shirt]
      large: [I take an L, one down from your biggest shirt]
      extra large: [I'm an XL, the roomiest shirt you've got]
    phrases: ["a {} T-shirt", "with the top in {}", "in size {}"]
    sentences: ["I wear a {}", "{} fits me", "order me a {}", "my shirt size is {}"]
    mentions: ["Does the {} shrink?", "My son's already in a {}", "Are the sizes unisex?"]
  volunteer:
    names: [volunteer, full_name, applicantName]
    descriptions: [name of the volunteer, Person signing up, applicant's full name]
    nouns: [name, volunteer's name]
    asks: ["What's your name?", "Who is signing up?", "What name for the rota?"]
    pool: person
    phrases: ["signed up as {}", "with {} on the rota", "registered as {}"]
    sentences: ["I'm {}", "the volunteer is {}", "you can put me down as {}", "my full name is {}"]
    mentions: ["Does {} still coordinate?", "I saw {} on your leaflet", "Will my name be on a badge?"]
  referee:
    names: [referee, reference_name, characterReference]
    descriptions: [person giving a reference, Who can vouch for the applicant, referee's full name]
    nouns: [referee, reference]
    asks: ["Who can give you a reference?", "Who'll vouch for you?", "Your referee's name?"]
    pool: person
    phrases: ["with {} as referee", "vouched for by {}", "with a reference from {}"]
    sentences: ["{} will vouch for me", "my referee is {}", "ask {} about my character", "{} can write the reference"]
    mentions: ["Can the referee be family?", "I once wrote a reference for {}", "Is {} your patron?"]
  min_hours:
    names: [min_hours, hours_at_least, weeklyMinimum]
    descriptions: [fewest hours wanted a week, Lower bound on weekly hours, minimum weekly commitment]
    nouns: [minimum hours, weekly minimum]
    asks: ["What's the fewest hours you'd want?", "At least how many hours a week?", "What minimum can you commit to?"]
    type: integer
    range: [2, 8]
    phrases: ["at least {} hours a week", "{} hours or more", "no fewer than {} hours"]
    sentences: ["I want {} hours minimum", "under {} hours isn't worth the trip", "I need at least {} hours", "I can promise {} hours at the least"]
    mentions: ["Is {} hours typical?", "I slept {} hours last night", "Do you enforce minimum hours?"]
  max_hours:
    names: [max_hours, hours_at_most, weeklyCap]
    descriptions: [most hours possible a week, Upper bound on weekly hours, weekly limit]
    nouns: [maximum hours, weekly limit]
    asks: ["What's the most you could do a week?", "Up to how many hours?", "Where should we cap your hours?"]
    type: integer
    range: [4, 25]
    phrases: ["up to {} hours a week", "{} hours at most", "capped at {} hours"]
    sentences: ["I can't spare more than {} hours", "{} hours is my limit", "don't give me over {} hours", "stop at {} hours a week"]
    mentions: ["Does anybody do {} hours?", "My paid job is {} hours", "Does travel count towards the weekly limit?"]
  town:
    names: [town, local_branch, volunteerCity]
    descriptions: [town to volunteer in, Local branch to join, where they will help]
    nouns: [town, branch]
    asks: ["Which town would you help in?", "Which branch is local to you?", "Where can you get to?"]
    pool: city
    phrases: ["in {}", "with the {} group", "local to {}"]
    sentences: ["I can help in {}", "{} is my local branch", "place me in {}", "I can get to {} easily"]
    mentions: ["Is head office in {}?", "I grew up in {}", "Does every branch do training?"]
  no_lifting:
    names: [no_lifting, light_duties_only, avoidHeavyWork]
    descriptions: [whether heavy lifting must be avoided, True if only light duties are possible, volunteer cannot carry loads]
    nouns: [lifting restriction, light duties option]
    asks: ["Should we keep you off heavy lifting?", "Do you need light duties?", "Is lifting a problem?"]
    type: boolean
    values:
      "true": [no heavy lifting, light duties only, I've got a bad back, I can't carry crates, I'm recovering from a hernia, keep me on sitting-down jobs]
      "false": [lifting is no problem, I don't need light duties, I'm strong as an ox, give me the heavy boxes, I'm happy hauling things, my back's perfectly fine]
    mentions: ["How heavy are the crates?", "What counts as light duties?", "My brother does weightlifting"]
requests:
  training:
    descriptions: [training given, Induction details]
    questions: ["Will I be trained?", "Is there an induction?", "Does someone show me the ropes?", "What training is there?"]
  expenses:
    descriptions: [expenses policy, What costs are reimbursed]
    questions: ["Do you cover bus fares?", "Can I claim expenses?", "Is mileage paid?", "Will I be out of pocket?"]
dialogues: |
  | | Joan Pickering, food bank in Hull, mornings, and nothing heavy with my hip | volunteer=Joan Pickering; cause=food bank; town=Hull; shifts+=mornings; no_lifting=true

  How much time could you give? | | Anywhere from 3 to 8 hours a week | min_hours=3; max_hours=8
  Thank you. | | With exams coming, better cap it at 5 | max_hours=5

  | | Alan Frost will speak for me. I'm Nina Kaur | referee=Alan Frost; volunteer=Nina Kaur

  Which cause would you like to help? | request cause | I get on better with dogs than people | cause=animal shelter

  What programme interests you? | | Wherever I'm most needed | cause=dontcare

  | | after work and sat/sun | shifts+=evenings; shifts+=weekends
  Evenings and weekends. | inform shifts=evenings; inform shifts=weekends | hm i'd never see my kids. swap weekends for the graveyard shift | shifts-=weekends; shifts+=overnight

  Is lifting a problem? | request no_lifting | I was a removals man, bring it on | no_lifting=false

  What size T-shirt? | request tshirt | medium, well, after Christmas, large | tshirt=large

  We need people for park cleanup and elderly befriending. | offer cause=park cleanup; offer cause=elderly befriending | The outdoor one. Is there an induction? | cause=park cleanup; ?training

  When are you free? | request shifts | Definitely not mornings |

  | | Would youth mentoring need a police check, if I went that way? |

  | | My referee's Colin Webb | referee=Colin Webb
  We'll contact Colin Webb, all right? | confirm referee=Colin Webb | Eek, no, I haven't asked him | referee=

  You're a small? | confirm tshirt=small | Flattering, but no |

  Up to how many hours? | request max_hours | I get my timetable next week, can't say before |

  Who'll vouch for you? | request referee | It'd have to be in Dundee, I've no car | town=Dundee

  | | Aren't the evenings drawing in, it's dark by five |

  | | I am retired headmaster, Suresh Iyer, wishing to guide the youngsters in Mysuru | volunteer=Suresh Iyer; cause=youth mentoring; town=Mysuru

  | | afternons, xl shirt | shifts+=afternoons; tshirt=extra large

  Our Tacoma group has openings. | offer town=Tacoma | Works for me. Do y'all reimburse gas? | town=Tacoma; ?expenses

  Could you cover overnight? | offer shifts=overnight | Not at my age, dear |

  | | Any branch, any shirt size, I just need at least 6 hours for my award | town=dontcare; tshirt=dontcare; min_hours=6

  | | ten hours max | max_hours=ten
  Capped at ten. | | actually don't record a cap yet | max_hours=

  Elderly befriending in Cork, then? | confirm cause=elderly befriending; confirm town=Cork | That's it exactly | cause=elderly befriending; town=Cork

  At least how many hours a week? | request min_hours | two | min_hours=two
  And at the very most? | request max_hours | seven | max_hours=seven

  | | so I work 40 hours already so like 4 is the most I could give you | max_hours=4

  | | The food bank, not the shelter, I'm allergic to fur | cause=food bank

  | | I can do mornings | shifts+=mornings
  Any other times? | | After lunch as well now I think of it | shifts+=afternoons
  Both noted. | | Oh bother, I have aqua aerobics first thing. Only the later one | shifts-=mornings

  We've medium and extra large left. | | The baggier one | tshirt=extra large

  | | Twelve hours is maximum for my visa but less than five I don't want | max_hours=Twelve; min_hours=five

  Who is signing up? | | I'm Paula Grant but it's my son who'll be volunteering, Leo Grant | volunteer=Leo Grant
