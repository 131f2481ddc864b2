names: [conference registration, delegate_signup, RegisterAttendee]
descriptions: [Register a delegate for a conference, Collect an attendee's pass and badge details]
openers: [I'd like to register for the conference, Is sign-up still open, "Dear organisers, I wish to attend", my boss says I have to go to this thing]
asides:
  - Last year's keynote overran by 40 minutes
  - I have a drawer full of old lanyards
  - Professor Ito's book is on my nightstand
  - Sorry, a student just knocked on my door
  - My laptop speaker is crackling
  - I'm in meetings until three
slots:
  pass:
    names: [pass, ticket_type, registrationCategory]
    descriptions: [kind of pass, Registration category, ticket the attendee is buying]
    nouns: [pass, ticket type, category]
    asks: ["Which pass do you need?", "What category are you registering in?", "What type of ticket?"]
    values:
      general admission: [just the ordinary ticket, I'm a regular attendee]
      student: [I'm still doing my degree, I'm an undergrad]
      speaker: [I'm giving a talk, my paper was accepted and I'm presenting]
      exhibitor: [we have a booth, I'll be manning our stand]
      online only: [I'll watch the livestream, I'm joining virtually]
    phrases: ["a {} pass", "at the {} rate", "one {} ticket"]
    sentences: ["register me as {}", "I need the {} ticket", "my category is {}", "{} is the pass for me"]
    mentions: ["Does the {} pass include lunch?", "My colleague got a {} ticket", "Is the pass transferable?"]
  tracks:
    names: [tracks, sessions, selectedStreams]
    descriptions: [tracks to attend, Programme streams chosen, list of session themes]
    nouns: [tracks, streams]
    asks: ["Which tracks will you follow?", "What streams interest you?", "Which parts of the programme shall I book?"]
    multiple: true
    values:
      security: [the sessions on stopping hackers, the cyber defence talks]
      machine learning: [the AI talks, anything on neural networks]
      leadership: [the sessions on managing people, the talks for new bosses]
      design: [the UX stream, the user interface sessions]
      open source: [the free software talks, the sessions for community maintainers]
    phrases: ["with the {} track", "a seat in {}", "attending {}"]
    sentences: ["book me into {}", "I'll follow {}", "I'm coming for the {} talks", "save me a place in {}"]
    mentions: ["Who chairs {}?", "{} was packed last year", "Do the tracks overlap?"]
  meal:
    names: [meal, dietary_choice, lunchOption]
    descriptions: [lunch choice, Dietary option for catering, attendee's meal type]
    nouns: [meal, lunch option]
    asks: ["What would you like for lunch?", "Any dietary requirement?", "Which meal option?"]
    values:
      regular: [I eat everything so the normal lunch, the default menu is fine]
      vegetarian: [no meat or fish but cheese is fine, I'm a veggie]
      vegan: [no animal products whatsoever, strictly plant-based]
      halal: [I follow Muslim dietary rules, the meat must be zabiha]
      gluten free: [I'm coeliac, I can't have wheat or barley]
    phrases: ["a {} lunch", "with {} meals", "and {} catering"]
    sentences: ["my meals should be {}", "I eat {}", "tick {} for food", "order me the {} lunch"]
    mentions: ["Was the {} food any good?", "My partner eats {}", "Is the meal served hot?"]
  attendee:
    names: [attendee, badge_name, delegateName]
    descriptions: [person attending, Name printed on the badge, delegate's full name]
    nouns: [badge name, attendee name]
    asks: ["What name goes on the badge?", "Who is attending?", "The delegate's name?"]
    pool: person
    phrases: ["a badge for {}", "with {} attending", "a place for {}"]
    sentences: ["the delegate is {}", "print {} on the badge", "{} will be attending", "please register {}"]
    mentions: ["Is {} on a panel?", "I met {} there once", "Can the badge name have accents?"]
  approver:
    names: [approver, manager_name, authorisedBy]
    descriptions: [manager who approves the expense, Who signs off the fee, name of the budget holder]
    nouns: [approver, approving manager]
    asks: ["Who approves the cost?", "Which manager is signing this off?", "Who's the budget holder?"]
    pool: person
    phrases: ["approved by {}", "signed off by {}", "on the authority of {}"]
    sentences: ["{} approves the spend", "my manager is {}", "send it to {} for sign-off", "{} holds the budget"]
    mentions: ["{} left the firm ages ago", "Will the approver be emailed?", "Is {} one of the organisers?"]
  organisation:
    names: [organisation, affiliation, employerName]
    descriptions: [attendee's organisation, Affiliation for the badge, employer]
    nouns: [organisation, affiliation]
    asks: ["What's your affiliation?", "Which organisation are you with?", "Where do you work?"]
    pool: company
    phrases: ["representing {}", "affiliated with {}", "on behalf of {}"]
    sentences: ["I'm with {}", "I work at {}", "list my employer as {}", "{} is sending me"]
    mentions: ["Is {} sponsoring?", "I hear {} is hiring", "Is the affiliation made public?"]
  member_number:
    names: [member_number, society_id, membershipNo]
    descriptions: [society membership number, Number that earns the member discount, member ID]
    nouns: [membership number, member ID]
    asks: ["What's your membership number?", "Do you have a member ID?", "Which number is on your society card?"]
    type: digits
    examples: ["48213", "700915", "0031842", "55 20 17", "918273", "60044", "3141 592", "207766"]
    phrases: ["with member number {}", "under membership {}", "using ID {}"]
    sentences: ["my member number is {}", "the card says {}", "I'm member {}", "apply membership {}"]
    mentions: ["Is {} your fax number?", "The website gave me error {}", "Where do I find my membership number?"]
  unlisted:
    names: [unlisted, directory_opt_out, hideProfile]
    descriptions: [whether to stay off the attendee list, True if the delegate opts out of the directory, hide details from other attendees]
    nouns: [directory opt-out, privacy option]
    asks: ["Do you want to stay off the attendee list?", "Shall we hide your details?", "Opt out of the directory?"]
    type: boolean
    values:
      "true": [keep me off the list, don't publish my details, I opt out of the directory, I'd rather go incognito, I don't want recruiters finding me, hide my profile]
      "false": [list me in the directory, I want people to find me, no need to hide me, share my details with other delegates, I'm not opting out, make my profile public]
    mentions: ["Who can see the directory?", "Do many people opt out?", "Was last year's list leaked?"]
requests:
  fee:
    descriptions: [registration fee, Price of the pass]
    questions: ["What's the fee?", "How much is registration?", "What does the ticket cost?", "What will be charged?"]
  venue:
    descriptions: [where it is held, Conference address]
    questions: ["Where is it held?", "What's the venue?", "Which building do I go to?", "Can I have the address?"]
dialogues: |
  | | Ruth Abara from Corvid Labs, I'm presenting on day two | attendee=Ruth Abara; organisation=Corvid Labs; pass=speaker

  | | Mark Dunn has okayed it, and it's Li Wen who's going | approver=Mark Dunn; attendee=Li Wen
  Registered. | | Li's off sick, send Omar Saleh in her place | attendee=Omar Saleh

  Any dietary requirement? | request meal | Coeliac, and I do mean properly | meal=gluten free

  Which meal option? | | Put any sandwich in front of me, no preference | meal=dontcare

  | | the AI stuff and the UX stuff | tracks+=machine learning; tracks+=design
  Those two clash. | | ugh ok trade UX for the hacker one | tracks-=design; tracks+=security

  Do you want to stay off the attendee list? | request unlisted | No way, I'm there to network | unlisted=false

  What's your membership number? | request member_number | 44871, sorry, misread, 44817 | member_number=44817

  There's general admission or online only. | offer pass=general admission; offer pass=online only | I can't travel, so that decides it | pass=online only

  | | I'd sit through anything apart from leadership |

  | | Would a part-time MBA count for the student rate? |

  | | My ID is 90210 | member_number=90210
  Member 90210? | confirm member_number=90210 | no thats a tv show isnt it. wrong number | member_number=

  Are you an exhibitor? | confirm pass=exhibitor | I am not |

  Who approves the cost? | request approver | We're mid-reorg, nobody knows |

  What's your affiliation? | request organisation | Before that, please make sure my details aren't published | unlisted=true

  | | Airport security took my toothpaste on the way to the last one |

  | | Respected sir, I am Kavya Menon, pursuing my B.Tech, veg food please | attendee=Kavya Menon; pass=student; meal=vegetarian

  | | genral admision, vegn | pass=general admission; meal=vegan

  There's one seat left in open source. | offer tracks=open source | I'll have it. Where's all this happening? | tracks+=open source; ?venue

  Shall I put you down for halal? | offer meal=halal | Why would you assume that? The normal lunch. | meal=regular

  | | I've no preference on tracks, I'll be stuck at our booth all day | tracks=dontcare; pass=exhibitor

  | | Affiliation is Northgate Bank | organisation=Northgate Bank
  It will appear on your badge. | | Ooh, they don't know I'm going. Remove it | organisation=

  Badge for Hugo Brandt, approved by Sara Quinn? | confirm attendee=Hugo Brandt; confirm approver=Sara Quinn | Confirmed. Fee? | attendee=Hugo Brandt; approver=Sara Quinn; ?fee

  Which manager is signing this off? | | Yolanda Reyes | approver=Yolanda Reyes

  | | yeah so I was at Oracle but uh I'm at Finch Systems now | organisation=Finch Systems

  | | Vegan, not vegetarian. There is a difference. | meal=vegan

  | | Leadership and security | tracks+=leadership; tracks+=security
  You're in both. | | Actually wipe those, I only want design | tracks-=leadership; tracks-=security; tracks+=design

  I have two records, 11802 and 67530. Which is your membership? | | The one starting with six | member_number=67530

  | | I make inscription for my chief Pierre Vidal, he will look by internet | attendee=Pierre Vidal; pass=online only

  | | student pass | pass=student
  We'll need a valid student card. | | mine expired in june. ordinary ticket i suppose | pass=general admission

  Opt out of the directory? | request unlisted | yes pls | unlisted=true
