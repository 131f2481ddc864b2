names: [job search, vacancy_finder, JobBoardQuery]
descriptions: [Find job openings that suit a candidate, Search a board of vacancies]
openers: [I'm looking for work, I've had enough of my job, "Good morning, are there any vacancies?", help me get hired]
asides:
  - My manager Steve is hovering so I'll type quietly
  - I've sent 40 applications since March and heard nothing
  - My mum was a nurse in Leeds all her life
  - Looking after this puppy is a full time occupation
  - Where has the TV remote gone
  - The last interview ran to three hours
slots:
  role:
    names: [role, job_title, positionSought]
    descriptions: [the job wanted, Title of the position to search for, keyword for the kind of work]
    nouns: [role, job title, position]
    asks: ["What job are you after?", "Which title shall I search for?", "What would you like to work as?"]
    examples: [data analyst, forklift driver, dental nurse, sous chef, receptionist, Java developer, electrician, teaching assistant, HR business partner, barista, quantity surveyor, night porter, paralegal]
    phrases: ["work as a {}", "{} vacancies", "a {} post"]
    sentences: ["I want to be a {}", "search for {} openings", "I'm applying for {} roles", "my next job should be {}"]
    mentions: ["What does a {} do all day?", "My cousin is a {}", "Does the job title have to be exact?"]
  contract:
    names: [contract, employment_type, jobType]
    descriptions: [type of employment, Basis on which the candidate wants to be hired, contract filter]
    nouns: [contract type, type of employment]
    asks: ["What kind of contract?", "On what basis do you want to work?", "Which employment type?"]
    values:
      full time: [forty hours a week, I want the whole nine to five every weekday]
      part time: [just two or three days a week, only a few hours while the kids are at school]
      freelance: [I want to invoice as my own boss, self-employed gigs]
      internship: [I need a student placement, work experience for my degree]
      seasonal: [just over the Christmas rush, only for the harvest]
    phrases: ["{} work", "on a {} basis", "{} only"]
    sentences: ["I need {} work", "make it {}", "I'm available for {} roles", "{} fits my life best"]
    mentions: ["Do {} staff get holiday pay?", "My flatmate hates {} work", "Can the contract type change later?"]
  level:
    names: [level, seniority, experience_band]
    descriptions: [seniority of the post, Career stage the vacancy is aimed at, how senior a job is wanted]
    nouns: [level, seniority]
    asks: ["At what level?", "How senior a post?", "Which career stage should I filter on?"]
    values:
      entry level: [it'd be my first ever job, the bottom rung is fine, something for a fresher]
      mid level: [past junior but not yet senior, an intermediate grade]
      senior: [something for a seasoned veteran, a lead or principal grade]
      executive: [C-suite only, I want a seat on the board]
    phrases: ["{} positions", "something {}", "graded {}"]
    sentences: ["I'm aiming for {} jobs", "show {} ones", "set seniority to {}", "I'm ready for {} work"]
    mentions: ["What counts as {}?", "They fired all the {} people at my place", "Who decides the level?"]
  home_city:
    names: [home_city, lives_in, candidateLocation]
    descriptions: [where the candidate lives now, Current city of residence, applicant's home town for the profile]
    nouns: [home town, current city]
    asks: ["Where do you live at present?", "Where are you based now?", "What's your home city?"]
    pool: city
    phrases: ["as a resident of {}", "while I'm living in {}", "moving from {}"]
    sentences: ["I live in {}", "home is {}", "I'm currently based in {}", "my address is in {}"]
    mentions: ["My gran lives in {}", "Do employers see my home town?", "It's pouring in {} apparently"]
  work_city:
    names: [work_city, job_location, targetCity]
    descriptions: [where the job should be, City in which to look for vacancies, location of the employer]
    nouns: [job location, work city]
    asks: ["Where do you want to work?", "Which city should the job be in?", "Where shall I look for openings?"]
    pool: city
    phrases: ["jobs in {}", "with an employer in {}", "relocating to {}"]
    sentences: ["I want to work in {}", "I'd commute to {}", "look for openings in {}", "the office should be in {}"]
    mentions: ["Is rent high in {}?", "I had an awful interview in {} once", "Does job location affect pay?"]
  salary:
    names: [salary, min_salary, expectedPay]
    descriptions: [lowest acceptable annual pay, Salary expectation, minimum yearly wage]
    nouns: [salary, pay]
    asks: ["What salary do you need?", "What's the least you'd accept?", "What are your pay expectations?"]
    type: integer
    examples: ["24000", "30000", "42000", "55000", 60k, 85k, forty thousand, thirty grand]
    phrases: ["paying at least {}", "on {} or more", "from {} a year"]
    sentences: ["I won't move for less than {}", "I need {} a year", "I'm asking {}", "pay should start at {}"]
    mentions: ["How much tax is there on {}?", "My brother claims he earns {}", "Why do ads hide the salary?"]
  skills:
    names: [skills, skill_tags, competencies]
    descriptions: [skills to match on, Abilities the candidate lists on their profile, skill keywords]
    nouns: [skills, skill tags]
    asks: ["What skills should I list?", "What are you good at?", "Which skills shall I match on?"]
    multiple: true
    examples: [Excel, Python, welding, first aid, Spanish, bookkeeping, SQL, public speaking, AutoCAD, cold calling, touch typing, project management, sign language]
    phrases: ["using {}", "that calls for {}", "where I can use my {}"]
    sentences: ["I'm good at {}", "list {} as a skill", "I'm trained in {}", "I know {} inside out"]
    mentions: ["Is {} worth learning?", "My son is studying {}", "How many skills do people usually list?"]
  remote:
    names: [remote, no_office, workFromHome]
    descriptions: [whether the job must be remote, True if the candidate does not want to attend a workplace, home working wanted]
    nouns: [remote working, home working]
    asks: ["Should it be remote?", "Do you want to work from home?", "Are you after remote posts?"]
    type: boolean
    values:
      "true": [remote only, I want to work from home, I'm never setting foot in an office again, no commuting at all, I'd do it from my kitchen table, WFH is a must]
      "false": [on site please, nothing remote, I miss having colleagues in the room, I can't work at home, I want a desk to go to, it should be in person]
    mentions: ["Do remote jobs pay less?", "My partner works from home", "Is remote working dying out?"]
requests:
  deadline:
    descriptions: [closing date for applications, Last day to apply]
    questions: ["When do applications close?", "How long have I got to apply?", "What's the deadline?", "Is there a closing date?"]
  benefits:
    descriptions: [perks of the job, Benefits package]
    questions: ["What are the perks?", "Is there a pension?", "Do they offer health cover?", "What benefits come with it?"]
dialogues: |
  | | I live in Stockport and want bookkeeper jobs in Manchester, three days a week | home_city=Stockport; role=bookkeeper; work_city=Manchester; contract=part time

  | | Relocating to Denver from Omaha this fall | work_city=Denver; home_city=Omaha
  Denver openings coming up. | | hold up, wife says it's Boulder now | work_city=Boulder

  What would you like to work as? | request role | I've been a waiter for years but I want to try estate agent | role=estate agent

  | | Sir I am fresher having knowledge of Tally and Excel, any location is okay for job | level=entry level; skills+=Tally; skills+=Excel; work_city=dontcare

  What salary do you need? | request salary | I'm on 31000 now so 35000 minimum | salary=35000

  Should it be remote? | request remote | pls yes | remote=true

  | | skills are python, sql and tableau | skills+=python; skills+=sql; skills+=tableau
  Saved to your profile. | | take tableau off, i only did one course. put statistics | skills-=tableau; skills+=statistics

  What kind of contract? | | Whatever pays the rent | contract=dontcare

  | | Would I earn more if I went freelance, do you reckon? |

  I have openings for a sous chef, a pastry chef and a kitchen porter. | offer role=sous chef; offer role=pastry chef; offer role=kitchen porter | The one with the cakes. When does it close? | role=pastry chef; ?deadline

  | | mid level, well no, twelve years in, let's say senior | level=senior

  | | Anything other than seasonal, I need stability |

  | | I need 50k | salary=50k
  A minimum of 50k? | confirm salary=50k | Hmm, no. Leave that blank for now | salary=

  Is it an internship you want? | confirm contract=internship | It is not |

  Where are you based now? | request home_city | Gdansk | home_city=Gdansk
  And where would you like to work? | request work_city | Same city | work_city=Gdansk

  At what level? | request level | I just can't face another day alone in my spare room, it has to be on site | remote=false

  | | The executive lift at work is broken again, ha, serves them right |

  | | warehose operativ full tiem | role=warehose operativ; contract=full time

  Which city should the job be in? | | Depends where my girlfriend gets into uni, so no idea yet |

  There's plenty in Rotterdam. Shall I look there? | offer work_city=Rotterdam | Go for it. What perks do they give? | work_city=Rotterdam; ?benefits

  Could freelance work for you? | offer contract=freelance | No chance, I've a mortgage. Forty hours, on the payroll | contract=full time

  | | I am welder, I look the same job. Money is not important | role=welder; salary=dontcare

  | | Put down first aid and French | skills+=first aid; skills+=French
  Anything else? | | Oh and payroll | skills+=payroll
  Three skills listed. | | My French is rubbish honestly, delete it | skills-=French

  | | It's not Bristol where I live, it's Bath. Bristol is where I want the job. | home_city=Bath; work_city=Bristol

  So, a paralegal post, working from home? | confirm role=paralegal; confirm remote=true | That's the dream, yes | role=paralegal; remote=true

  | | uh yeah I'm a student and I need like a placement for my course doing uh marketing assistant | contract=internship; role=marketing assistant

  What are you good at? | request skills | Is Photoshop something employers still ask about? |

  | | C-suite roles, 200k plus. Don't waste my time. | level=executive; salary=200k
  Remote or on site? | | Immaterial. | remote=dontcare

  | | librarian | role=librarian
  No librarian posts this week. | | Then forget that title, I'll think of something | role=

  I can show part time or seasonal posts. | | The latter, I'm back at college in January | contract=seasonal
