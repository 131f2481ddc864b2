names: [job interview scheduling, interview_scheduler, RecruitingCoordinator]
descriptions: [Schedule a job interview, Coordinates candidates with interviewers, Recruiting assistant that sets up interview slots]
openers: [I need to set up an interview, I got an email asking me to pick a slot, "Hi, it's about an interview booking", can we get an interview on the calendar]
asides:
  - We had 240 applications, can you believe it
  - My phone keeps autocorrecting everything
  - I watched the cup final on Sunday
  - Dana from payroll brought in doughnuts
  - I started out as a waiter myself
  - The projector on floor 3 is broken again
slots:
  candidate:
    names: [candidate, applicant_name, interviewee]
    descriptions: [who is being interviewed, Applicant's full name, The person applying for the job]
    nouns: [candidate, applicant]
    asks: ["Who's the candidate?", "What's the applicant's name?", "Who is being interviewed?"]
    pool: person
    phrases: ["for candidate {}", "to interview {}", "for applicant {}"]
    sentences: ["the candidate is {}", "we're bringing in {}", "I'm the applicant, {}", "{} is the one who applied"]
    mentions: ["{} withdrew last month", "Did {} ever reply?", "{} wrote the reference"]
  interviewer:
    names: [interviewer, conducted_by, hostName]
    descriptions: [who runs the interview, Employee conducting the interview, Name of the interviewer]
    nouns: [interviewer, host]
    asks: ["Who's conducting it?", "Which interviewer?", "Who will ask the questions?"]
    pool: person
    phrases: ["led by {}", "with {} interviewing", "hosted by {}"]
    sentences: ["{} will run it", "the interviewer is {}", "have {} conduct it", "{} is asking the questions"]
    mentions: ["Is {} on leave?", "{} wrote the job ad", "What team is {} in?"]
  role:
    names: [role, job_title, position]
    descriptions: [job applied for, Title of the vacancy, Position being filled]
    nouns: [role, position, job]
    asks: ["Which role is it for?", "What's the position?", "Which vacancy?"]
    examples: [data analyst, warehouse supervisor, staff nurse, product manager, backend engineer, receptionist, sales associate, head chef, UX designer, accountant, forklift driver, HR advisor, lab technician]
    phrases: ["for the {} role", "for the {} opening", "about the {} job"]
    sentences: ["the position is {}", "it's the {} vacancy", "we're hiring a {}", "the application was for {}"]
    mentions: ["What does a {} earn here?", "My dad was a {}", "Was the {} post filled?"]
  round:
    names: [round, interview_stage, pipelineStep]
    descriptions: [stage of the process, Which interview round, Step in the hiring pipeline]
    nouns: [round, stage]
    asks: ["Which round is this?", "What stage are we at?", "Which step of the process?"]
    values:
      initial screen: [it's the very first chat, just the opening recruiter conversation]
      technical: [it's the coding exercise, the hands-on skills test]
      culture fit: [it's the values conversation, to see if they gel with the team]
      final: [it's the last hurdle, the one right before the offer]
    phrases: ["the {} round", "at the {} stage", "as the {} interview"]
    sentences: ["it's the {} round", "we're up to the {} stage", "label it {}", "next comes the {} interview"]
    mentions: ["How tough is the {} round?", "How many get past the {} stage?", "Who designed the {} round?"]
  mode:
    names: [mode, interview_format, meetingType]
    descriptions: [how the interview is held, Interview medium, Remote or in the building]
    nouns: [format, medium]
    asks: ["How will it be held?", "What format?", "How should they meet?"]
    values:
      on site: [at the office, face to face at headquarters]
      video: [on Google Meet, over Teams with cameras on]
      phone: [a plain voice call, just dial the mobile]
    phrases: ["held as {}", "the {} format", "as a {} interview"]
    sentences: ["do it as {}", "{} is preferred", "set the format to {}", "it'll be {}"]
    mentions: ["Are {} interviews recorded?", "My last {} interview was a disaster", "Is {} the norm here?"]
  days:
    names: [available_days, availability, possibleDays]
    descriptions: [days that would work, Weekdays the candidate is available, All days open for the interview]
    nouns: [available days, days]
    asks: ["Which days could work?", "What days are free?", "What's the availability?"]
    multiple: true
    values:
      Monday: [the first day of the work week is open, the day after Sunday works]
      Tuesday: [Tues is free, the day after Monday works]
      Wednesday: [the middle of the week is open, Weds works]
      Thursday: [Thurs is open, the day before Friday works]
      Friday: [the last working day is free, the day before the weekend works]
    phrases: ["on {}", "with {} as an option", "possibly using {}"]
    sentences: ["{} is free", "{} would work", "I can do {}", "mark {} as available"]
    mentions: ["I sent the CV on {}", "Is {} a bank holiday?", "Is the office quiet on {}?"]
  minutes:
    names: [minutes, duration_min, slotLength]
    descriptions: [length in minutes, How many minutes to block, Interview duration]
    nouns: [length, duration]
    asks: ["How many minutes?", "How long should I block?", "What length of slot?"]
    type: integer
    range: [15, 120]
    phrases: ["for {} minutes", "a {} minute slot", "lasting {} mins"]
    sentences: ["block {} minutes", "it should run {} mins", "allow {} minutes", "we need {} minutes"]
    mentions: ["The commute is {} minutes", "Is {} minutes typical?", "The last one was {} minutes late"]
  adjustments:
    names: [needs_adjustments, accommodations, accessibilityRequired]
    descriptions: [whether accessibility adjustments are needed, True if the candidate needs accommodations, Disability support requested]
    nouns: [adjustments, accommodations]
    asks: ["Are any adjustments needed?", "Any accommodations to arrange?", "Is accessibility support required?"]
    type: boolean
    values:
      "true": [adjustments will be needed, I use a wheelchair, she'll need live captions, I need extra time for dyslexia, he can't manage stairs, please arrange accommodations]
      "false": [no adjustments needed, the usual setup is fine, there are no access needs, I don't require accommodations, nothing special to arrange, she said she needs no support]
    mentions: ["What adjustments can you offer?", "Who sees the accommodations form?", "Is the accessibility policy online?"]
requests:
  dress:
    descriptions: [dress code, What to wear]
    questions: ["What's the dress code?", "Is a suit expected?", "Are jeans OK?", "How formally should one dress?"]
  prep:
    descriptions: [what to prepare, Preparation for the interview]
    questions: ["Anything to prepare?", "Is there a presentation to do?", "What should I read up on?", "Any homework beforehand?"]
dialogues: |
  | | Set up Lucy Tran to interview Mark Osei, 45 mins, over Meet | interviewer=Lucy Tran; candidate=Mark Osei; minutes=45; mode=video

  | | Good morning, this is Deepa Menon, I was shortlisted for the QA lead post | candidate=Deepa Menon; role=QA lead
  Congratulations. Which days are you free? | request days | Tuesday and Thursday both are convenient | days+=Tuesday; days+=Thursday

  | | mon, wed or fri all work | days+=Monday; days+=Wednesday; days+=Friday
  Thanks. | | ugh dentist wed, pull that one | days-=Wednesday

  Which round? | request round | Last one before we make the offer | round=final

  Any accommodations? | | I'm deaf, so captions please | adjustments=true

  Are adjustments required? | request adjustments | None | adjustments=false

  Who should conduct it? | request interviewer | Anybody senior, doesn't matter who | interviewer=dontcare

  | | block thirty, hmm, no, sixty minutes, he's a talker | minutes=sixty

  Ian Brody from sales or Wei Zhang from engineering could take it. | offer interviewer=Ian Brody; offer interviewer=Wei Zhang | The engineer | interviewer=Wei Zhang

  | | If it ends up being on site, do I need a suit? | ?dress

  What days suit? | | Definitely not Monday |

  | | techincal round for the devops enginer role | round=technical; role=devops enginer

  How long should it be? | request minutes | Make it a phone call | mode=phone

  | | Candidate's Nina Falk | candidate=Nina Falk
  Nina Falk, correct? | confirm candidate=Nina Falk | No, wrong CV, one sec | candidate=

  When are you available? | request days | I have to sneak it past my current boss, let me get back to you |

  We have Thursday open. | offer days=Thursday | Works for me. Should I prepare anything? | days+=Thursday; ?prep

  Would you like to come on site? | offer mode=on site | It's a four hour drive, I'd rather not |

  | | Sorry, technical difficulties, my cat pulled out the router |

  | | I'm between jobs so all days are equal. Face to face if possible | days=dontcare; mode=on site

  | | Have Carla Ruiz run it | interviewer=Carla Ruiz
  Carla Ruiz is assigned. | inform interviewer=Carla Ruiz | She's his cousin, apparently. Give it to Ben Adler | interviewer=Ben Adler

  A 20 minute initial screen, then? | confirm minutes=20; confirm round=initial screen | Spot on | minutes=20; round=initial screen

  | | Friday is open | days+=Friday
  Friday noted. | | Trade that for Tuesday please | days-=Friday; days+=Tuesday

  | | It's for the office manager job | role=office manager
  Okay. | | Blank the title for now, HR is renaming it | role=

  | | Hugo Blanc is being interviewed by Aisha Bello, it's the values chat | candidate=Hugo Blanc; interviewer=Aisha Bello; round=culture fit

  Is this the final round? | confirm round=final | Not yet it isn't |

  Slots are 30, 60 or 90 minutes. | | Shortest you've got | minutes=30

  | | I work now as cashier but I applied for store manager | role=store manager

  | | Is Peter Lund a tough interviewer? |

  | | so uh video not phone and I don't need any special arrangements | mode=video; adjustments=false

  Role? | request role | paralegal | role=paralegal
  And days? | | Wednesday through Friday | days+=Wednesday; days+=Thursday; days+=Friday
