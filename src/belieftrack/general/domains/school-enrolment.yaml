names: [school enrolment, pupil_admissions, EnrollStudent]
descriptions: [Enrol a child at a school, Take a family's application for a school place]
openers: [I'd like to enrol my child, We've just moved to the area and need a school, "Hi, is this admissions?", how do i apply for a place]
asides:
  - I went there myself in 1994
  - Mr Patterson terrified me as a boy
  - Put that down, sweetheart, Mummy's on the phone
  - We drove through France in the holidays
  - The uniform list has 23 things on it
  - There's always some drama in the parents' chat
slots:
  child:
    names: [child, pupil_name, studentFullName]
    descriptions: [name of the child, The pupil being enrolled, student's full name]
    nouns: [child's name, pupil's name]
    asks: ["What's your child's name?", "Who is the place for?", "What is the pupil called?"]
    pool: person
    phrases: ["a place for {}", "for my daughter {}", "for my son {}"]
    sentences: ["my child is {}", "I'm enrolling {}", "the pupil's name is {}", "our little one is called {}"]
    mentions: ["Is {} still the head?", "Her best friend is {}", "Must the child's name match the passport?"]
  parent:
    names: [parent, guardian_name, primaryContact]
    descriptions: [name of the parent or guardian, Adult responsible for the pupil, guardian's full name]
    nouns: [parent's name, guardian]
    asks: ["And the parent's name?", "Who is the guardian?", "Which adult is our main contact?"]
    pool: person
    phrases: ["with {} as guardian", "parent {}", "with mum down as {}"]
    sentences: ["I'm the father, {}", "the guardian is {}", "I'm her mother, {}", "my own name is {}"]
    mentions: ["Does {} run the PTA?", "Our childminder {} recommended you", "Can a grandparent be the guardian?"]
  stage:
    names: [stage, school_level, phase]
    descriptions: [stage of schooling, Which section of the school the child joins, education phase]
    nouns: [stage, section]
    asks: ["Which stage are they joining?", "What section of the school?", "Which level of schooling?"]
    values:
      nursery: [it's for preschool, the section for three-year-olds]
      primary: [it's for elementary school, going into second grade]
      middle school: [it's for junior high, going into seventh grade]
      sixth form: [it's for A levels, the last two years before university]
    phrases: ["in {}", "a {} place", "joining {}"]
    sentences: ["she'll be in {}", "he's starting {}", "we're applying for {}", "the stage is {}"]
    mentions: ["How big are {} classes?", "I hated {} myself", "Does each stage have its own building?"]
  language:
    names: [language, foreign_language, languageElective]
    descriptions: [foreign language to study, Language option chosen, second language class]
    nouns: [language, language option]
    asks: ["Which language will they study?", "What language option?", "Which foreign language class?"]
    values:
      French: [whatever they speak in Paris, the language of Victor Hugo]
      Spanish: [so she can chat to people in Madrid, the one they speak in Mexico]
      German: [the language of Berlin, so he can talk to his cousins in Vienna]
      Mandarin: [Chinese lessons, what they speak in Beijing]
      Latin: [the language of the Romans, the dead one]
    phrases: ["with {} lessons", "taking {}", "studying {}"]
    sentences: ["she wants to learn {}", "put him in {}", "we choose {}", "{} for the language"]
    mentions: ["Who teaches {}?", "I failed {} twice", "Is a language compulsory?"]
  clubs:
    names: [clubs, activities, extracurriculars]
    descriptions: [after-school clubs, Activities to sign the child up for, list of clubs]
    nouns: [clubs, activities]
    asks: ["Any clubs?", "Which activities would they like?", "Anything after school?"]
    multiple: true
    values:
      football: [sign him up for soccer, she wants to be a goalkeeper]
      choir: [the singing group, she'd love to sing with the others]
      chess: [the club with knights and bishops, he wants to be a grandmaster]
      drama: [the acting club, she wants to be on stage in plays]
      coding club: [the programming group, he wants to learn to write software]
    phrases: ["with {}", "and {} after school", "plus a spot in {}"]
    sentences: ["sign her up for {}", "he'd like to join {}", "add {}", "they're keen to do {}"]
    mentions: ["What night is {}?", "Her cousin quit {}", "Do clubs cost extra?"]
  start:
    names: [start, first_day, admissionDate]
    descriptions: [first day at the school, When the child starts, date of admission]
    nouns: [start date, first day]
    asks: ["When would they start?", "What's the first day?", "From which date do you need the place?"]
    type: date
    phrases: ["starting {}", "from {}", "to begin {}"]
    sentences: ["she can start {}", "his first day would be {}", "we need the place from {}", "admit them {}"]
    mentions: ["Is the open evening {}?", "The removal van comes {}", "Is the start date negotiable?"]
  street:
    names: [street, home_street, addressLine]
    descriptions: [street the family lives on, Home address for the catchment check, pupil's street]
    nouns: [address, street]
    asks: ["What street do you live on?", "What's the home address?", "Where does the child live?"]
    pool: street
    phrases: ["living on {}", "with our address as {}", "resident at {}"]
    sentences: ["we live on {}", "our address is {}", "we've moved to {}", "home is on {}"]
    mentions: ["Is the back gate on {}?", "There are roadworks on {}", "Do you need proof of address?"]
  bus:
    names: [bus, needs_transport, schoolBus]
    descriptions: [whether the child takes the school bus, True if transport is needed, bus seat required]
    nouns: [school bus, transport]
    asks: ["Will they take the school bus?", "Do you need transport?", "Shall I reserve a bus seat?"]
    type: boolean
    values:
      "true": [she'll take the bus, we need transport, we have no way of getting him there, reserve a seat on the coach, it's too far to walk and I don't drive, I can't do the school run]
      "false": [no bus needed, he'll walk, I'll drop her off myself, we live right opposite, she's going to cycle in, we don't want transport]
    mentions: ["Does the bus have seatbelts?", "I was always sick on the school bus", "Who runs the transport?"]
requests:
  documents:
    descriptions: [paperwork needed, Documents to bring]
    questions: ["What papers do you need?", "Should I bring the birth certificate?", "Which documents are required?", "Any forms to fill in?"]
  uniform:
    descriptions: [uniform details, Dress code]
    questions: ["What's the uniform?", "Is there a dress code?", "Where do I buy the blazer?", "What do they have to wear?"]
dialogues: |
  | | I'm Helen Marsh and I'd like Toby Marsh to start primary on 4 September | parent=Helen Marsh; child=Toby Marsh; stage=primary; start=4 September

  | | Zara Idris is the student, Yusuf Idris is dad | child=Zara Idris; parent=Yusuf Idris
  Thank you. | | Better have her mum as the contact, Amal Idris, I travel a lot | parent=Amal Idris

  Which stage are they joining? | request stage | He's just finished his GCSEs and wants to do A levels | stage=sixth form

  Which language will they study? | request language | Whichever class has room | language=dontcare

  | | soccer and the singing one | clubs+=football; clubs+=choir
  She's on both lists. | | she's yelling that she hates singing now. acting instead | clubs-=choir; clubs+=drama

  Will they take the school bus? | request bus | We can see your gate from our kitchen | bus=false

  | | we're on Elm Road, sorry that's the old house, Birch Avenue | street=Birch Avenue

  There are places in German, Latin and Spanish. | offer language=German; offer language=Latin; offer language=Spanish | He's obsessed with the Romans so that one | language=Latin

  | | Any language but French, she had a horrid teacher |

  | | If he joined chess, would he miss the bus? |

  | | She'll begin on January 8 | start=January 8
  January 8, confirmed? | confirm start=January 8 | No, our visas are delayed | start=

  Is this for nursery? | confirm stage=nursery | No it isn't |

  What's the home address? | request street | We're still house hunting |

  What's your child's name? | request child | We'll definitely need transport, I work shifts | bus=true

  | | Sorry about the noise, my husband's watching the football |

  | | I want admission for my ward Arjun Pillai in seventh standard middle section, residing at Temple Street | child=Arjun Pillai; stage=middle school; street=Temple Street

  | | mandrin and codeing club | language=Mandarin; clubs+=coding club

  He could start as soon as next Monday. | offer start=next Monday | Wonderful! What does he wear? | start=next Monday; ?uniform

  Would she like choir? | offer clubs=choir | You haven't heard her sing. No |

  | | Any start date is fine by us, it's just for preschool | start=dontcare; stage=nursery

  | | Put him in Spanish | language=Spanish
  That's locked for two years. | | Oh, then untick it until I've asked him | language=

  The pupil is Mia Novak, on Canal Street? | confirm child=Mia Novak; confirm street=Canal Street | That's us. What paperwork do I bring? | child=Mia Novak; street=Canal Street; ?documents

  Who is the guardian? | | Gloria Tate | parent=Gloria Tate
  And the pupil? | | Marcus Tate | child=Marcus Tate

  | | um so my eldest Jack Reid is already with you and this is for his sister Ellie Reid | child=Ellie Reid

  | | Middle school, not primary, he's just short for his age | stage=middle school

  | | Chess please | clubs+=chess
  Any others? | | Football too | clubs+=football
  They meet on the same day. | | Keep the sporty one then | clubs-=chess

  Intakes are on 2 February and 13 April. | | The later, after we've settled | start=13 April

  | | At home we speak Spanish so in school is better she learn German | language=German

  | | He'll cycle in | bus=false
  It's six miles along the bypass. | | Good grief. Bus it is | bus=true

  Do you need transport? | request bus | Depends on whether I get this job |
