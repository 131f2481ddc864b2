names: [course finder, search_degrees, UniMatch]
descriptions: [Find a university course, Searches degree programmes for an applicant, match students to courses]
openers: [I'm thinking about going to university, Help me find a course, "Hi, I want to go back to studying", What can you tell me about applying]
asides:
  - I can't find my birth certificate anywhere
  - Looking after Mum is a full-time job
  - My teacher Mrs Okoro told me to ring
  - We've had a lovely spring this year
  - I bought these shoes online and they pinch
  - My brother dropped out after 2 terms
slots:
  subject:
    names: [subject, field_of_study, course]
    descriptions: [subject to study, Field the applicant wants a course in, course subject]
    nouns: [subject, field]
    asks: ["What do you want to study?", "Which subject?", "What field interests you?"]
    examples: [marine biology, law, mechanical engineering, nursing, French and Spanish, computer science, fine art, economics, sports therapy, ancient history, architecture, psychology]
    phrases: ["a course in {}", "to study {}", "something in {}"]
    sentences: ["I want to read {}", "I'm applying for {}", "search for {}", "my chosen subject is {}"]
    mentions: ["My cousin hated {}", "Is {} hard to get into?", "Can you switch subject after a year?"]
  level:
    names: [level, degree_level, qualification]
    descriptions: [level of the course, Qualification sought, degree type]
    nouns: [level, qualification]
    asks: ["At what level?", "Which qualification are you aiming for?", "What type of degree?"]
    values:
      foundation year: [I need a preparatory year first, a year zero, an access year before the degree]
      bachelor's: [an undergraduate degree, it'll be my first degree, a BA or BSc]
      master's: [an MSc, a taught postgraduate degree, I'm after an MA]
      doctorate: [a PhD, I want to be called Doctor at the end, the highest research degree]
      certificate: [a short award rather than a degree, a PGCert, just a cert]
    phrases: ["a {}", "at {} level", "leading to a {}"]
    sentences: ["I want to do a {}", "I'm aiming for a {}", "list {} programmes", "the next step for me is a {}"]
    mentions: ["Do employers value a {}?", "My aunt has a {}", "Which level is most popular?"]
  mode:
    names: [study_mode, attendance, mode]
    descriptions: [mode of study, How the student attends, study pattern]
    nouns: [study mode, attendance pattern]
    asks: ["How do you want to study?", "Which study mode?", "What attendance pattern suits you?"]
    values:
      full-time: [I'll be there five days a week, studying will be my only job, I can give it all my time]
      part-time: [just a couple of days a week, at half the pace, a lighter load over more years]
      online: [by distance learning, from my laptop at home, fully remote]
      evening classes: [after work on campus, night school, lectures after six]
    phrases: ["studying {}", "taught as {}", "the {} route"]
    sentences: ["I'd do it {}", "it has to be {}", "{} would fit my life", "only show {}"]
    mentions: ["Is {} looked down on?", "My friend struggled with {}", "Can the study mode be changed midway?"]
  intake:
    names: [intake, start_term, entry]
    descriptions: [term of entry, When the course begins, intake]
    nouns: [intake, start term]
    asks: ["When would you start?", "Which intake?", "Which term do you want to begin in?"]
    values:
      autumn: [I'd start in September, the fall semester, an October start]
      winter: [I'd start in January, right after Christmas, at the new year]
      spring: [I'd start in April, around Easter, a March start]
      summer: [I'd start in July, a June start, beginning in August]
    phrases: ["starting in {}", "for the {} intake", "with {} entry"]
    sentences: ["I'd begin in {}", "put me in the {} intake", "I'm free from {}", "I want a {} start"]
    mentions: ["Is the {} intake smaller?", "The campus must be pretty in {}", "Can I defer my intake?"]
  wants:
    names: [features, course_features, requirements]
    descriptions: [features the course should offer, What the applicant wants included, required extras]
    nouns: [course features, requirements]
    asks: ["What should the course offer?", "Any particular requirements?", "What else matters to you?"]
    multiple: true
    values:
      work placement: [I want a year in industry, it should include an internship, I need real job experience built in]
      year abroad: [I want to spend time overseas, an exchange with a foreign university, two semesters in another country]
      scholarship: [I need a bursary, some funding towards fees, I'm hoping for a grant]
      accommodation: [I need a room in halls, somewhere to live on campus, a place in the dorms]
      childcare: [I need a nursery for my toddler, there must be a creche, someone to mind my baby during lectures]
    phrases: ["with {}", "offering {}", "{} included"]
    sentences: ["it should come with {}", "{} is a priority", "I'm counting on {}", "filter for {}"]
    mentions: ["How competitive is {}?", "The brochure went on about {}", "Which features cost extra?"]
  city:
    names: [study_city, campus_location, city]
    descriptions: [where to study, City of the university, preferred campus city]
    nouns: [study location, campus city]
    asks: ["Where would you like to study?", "Which city should the university be in?", "Where should I look for courses?"]
    pool: city
    phrases: ["at a university in {}", "taught in {}", "on a campus in {}"]
    sentences: ["I want to study in {}", "look at universities in {}", "I'd love to be a student in {}", "I'd move to {} for it"]
    mentions: ["Is rent high in {}?", "I went to a gig in {} once", "Does the campus city matter to employers?"]
  hometown:
    names: [home_city, hometown, lives_in]
    descriptions: [where the applicant lives now, Current home town, city of residence]
    nouns: [home town, home city]
    asks: ["Where do you live at the moment?", "What's your home town?", "Where are you applying from?"]
    pool: city
    phrases: ["as a resident of {}", "applying from {}", "with my home listed as {}"]
    sentences: ["I live in {}", "home is {}", "I'm based in {} right now", "I'm from {}"]
    mentions: ["My pen pal lives in {}", "Do you visit schools in {}?", "Does my home town affect fees?"]
  fees:
    names: [max_fee, tuition_limit, feeBudget]
    descriptions: [highest yearly tuition, Most they can pay a year, fee limit]
    nouns: [fee limit, tuition budget]
    asks: ["What's the most you can pay a year?", "What tuition can you manage?", "Is there a ceiling on fees?"]
    type: number
    range: [2000, 30000]
    phrases: ["with fees under {}", "costing at most {} a year", "for tuition up to {}"]
    sentences: ["I can manage {} a year", "fees can't exceed {}", "my tuition budget is {}", "{} a year is my ceiling"]
    mentions: ["My sister owes {} already", "Is {} typical for fees?", "Do fees rise each year?"]
  visa:
    names: [needs_visa, visa_required, studentVisa]
    descriptions: [whether a student visa is needed, True if they need visa sponsorship, visa needed]
    nouns: [visa requirement, student visa]
    asks: ["Will you need a student visa?", "Do you need visa sponsorship?", "Is a visa required in your case?"]
    type: boolean
    values:
      "true": [I'll need a visa, the university has to sponsor me, I can't enter the country without a study permit, I have no right to study here yet, I must apply for immigration permission, visa required]
      "false": [I don't need a visa, I'm a citizen here, I have permanent residence, no sponsorship necessary, I already have the right to study, I hold a local passport]
    mentions: ["How long do visas take?", "My friend's visa was delayed", "Can students work on a visa?"]
requests:
  grades:
    descriptions: [entry requirements, grades needed]
    questions: ["What grades do I need?", "What are the entry requirements?", "What marks do they ask for?", "Which qualifications get you in?"]
  deadline:
    descriptions: [application deadline, last day to apply]
    questions: ["When's the deadline?", "When do applications close?", "How long have I got to apply?", "What's the last day for applying?"]
dialogues: |
  | | I'm looking for a part-time master's in public health | mode=part-time; level=master's; subject=public health

  | | I'm from Swansea and I'd like to study in Manchester | hometown=Swansea; city=Manchester

  At what level? | request level | I'm just leaving school, so my first degree | level=bachelor's

  How do you want to study? | | I can't travel, it would all have to be from home | mode=online

  | | Find me chemistry courses | subject=chemistry
  There are 212. | | Let's look at pharmacy instead | subject=pharmacy

  | | I'd start in January, sorry, September | intake=autumn

  | | A PhD, not a master's | level=doctorate

  Where would you like to study? | request city | Anywhere other than London |

  Which intake? | request intake | I'm flexible on that | intake=dontcare

  | | Midwifery, and the city makes no difference | subject=Midwifery; city=dontcare

  Which subject? | | Geography | subject=Geography
  What tuition can you manage? | | 9,500 | fees=9,500

  What's your home town? | request hometown | Lagos | hometown=Lagos
  Will you need a student visa? | request visa | I will | visa=true

  Do you need visa sponsorship? | | I was born here and I'm a citizen | visa=false

  You'd be full-time? | confirm mode=full-time | Absolutely | mode=full-time

  | | Try universities in Belfast | city=Belfast
  Belfast, yes? | | Hmm, no | city=

  Was it a certificate you wanted? | confirm level=certificate | No, it wasn't that |

  With those grades I'd suggest a foundation year. | offer level=foundation year | If it gets me in, I'll take it | level=foundation year

  Have you thought about accounting? | offer subject=accounting | I'm hopeless with numbers |

  It's taught in Exeter, Lancaster and Dundee. | offer city=Exeter; offer city=Lancaster; offer city=Dundee | The Scottish one | city=Dundee

  There's a spring intake and a summer one. | | The earlier of the two | intake=spring

  | | Does a year abroad count towards your final mark? |

  | | My dad did physics in 1988 and never stops talking about it |

  | | wanna do psycology undergrad in Nottingam | subject=psycology; level=bachelor's; city=Nottingam

  | | I want a work placement and a year abroad | wants+=work placement; wants+=year abroad
  That makes it five years. | | Too long, drop the overseas bit | wants-=year abroad

  Any particular requirements? | request wants | I've a two-year-old who'd need looking after | wants+=childcare
  Noted. | | And I'd need a bursary | wants+=scholarship

  | | It must have accommodation | wants+=accommodation
  The halls are full there. | | I'll stay with my aunt. Look for an internship in place of that | wants-=accommodation; wants+=work placement

  | | Scholarship, accommodation and a year abroad please | wants+=scholarship; wants+=accommodation; wants+=year abroad
  Nothing has all three. | | Keep only the scholarship | wants-=accommodation; wants-=year abroad

  | | Fees no higher than 12000 | fees=12000
  Under 12000 a year. | inform fees=12000 | Take the fee limit off, my employer may pay | fees=

  | | Evening classes in philosophy | mode=evening classes; subject=philosophy
  I found three. | | Scrub philosophy, I need to think again | subject=

  What do you want to study? | request subject | That's the trouble, I haven't decided |

  What type of degree? | | I can't start before July, so then | intake=summer

  | | Good day, I am living in Hanoi and wish for MSc of data science, I must have study permit | hometown=Hanoi; level=master's; subject=data science; visa=true

  | | um so like graphic design I think and uh after work ideally like night school | subject=graphic design; mode=evening classes

  Here's a good match. | | What grades do they want, and when do applications close? | ?grades; ?deadline

  | | My degree was in English but now I want to do social work | subject=social work

  | | If I went part-time, would I still get a loan? |

  Where should I look for courses? | | Cardiff, it's not far from where I live in Bridgend | city=Cardiff; hometown=Bridgend

  Some offer childcare, accommodation and a work placement. | | I'd want those, except the childcare | wants+=accommodation; wants+=work placement

  | | I've been a chef twenty years, my back's gone, everyone says do business but what I really love is archaeology, a couple of days a week would be about right | subject=archaeology; mode=part-time

  | | law, ft, jan start, max 11k | subject=law; mode=full-time; intake=winter; fees=11k

  A bachelor's in music? | confirm level=bachelor's; confirm subject=music | The level's right, but it's music technology | level=bachelor's; subject=music technology

  Is a visa required in your case? | request visa | I'm waiting to hear from the embassy about that |

  | | I've got settled status so no visa, and I'd need a room in halls | visa=false; wants+=accommodation

  Shall I raise your limit to 15,000? | offer fees=15,000 | I could just about stretch to that | fees=15,000

  | | What are the entry requirements for dentistry? That's what I'm applying for | subject=dentistry; ?grades
