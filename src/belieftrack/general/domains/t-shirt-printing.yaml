names: [t-shirt printing, custom_tees, PrintJob]
descriptions: [Order custom printed T-shirts, Quote and book a garment printing job, Gathers the details of a batch of printed shirts]
openers: [We need some shirts printed, "yo, do you guys do custom tees", I've been put in charge of the team kit, I'm enquiring about printing]
asides:
  - Our last printer went bust in February
  - My back is killing me today
  - Gran did embroidery until she was 90
  - I collect vinyl, mostly jazz
  - Dev drew the mascot on a napkin
  - The office printer has jammed 3 times this morning
slots:
  garment:
    names: [garment, shirt_style, blankType]
    descriptions: [style of shirt, Which blank garment is printed, Cut of the T-shirt]
    nouns: [shirt style, cut, garment]
    asks: ["Which style of shirt?", "What cut do you want?", "What are we printing on?"]
    values:
      crew neck: [the ordinary round collar tee, your basic round-necked shirt]
      v-neck: [the neckline that comes to a point, the one with the pointed dip at the throat]
      polo: [the sort with a collar and buttons, golf shirts]
      long sleeve: [arms covered down to the wrist, full sleeves]
      tank top: [sleeveless ones, running vests, singlets]
    phrases: ["{} shirts", "in the {} style", "on a {}"]
    sentences: ["we're going with {}", "print on the {}", "the team voted for {}", "use the {} blank"]
    mentions: ["Does the {} shrink?", "I never suited a {}", "Can I see the styles?"]
  method:
    names: [print_method, technique, process]
    descriptions: [how the design is applied, Printing technique, Decoration process]
    nouns: [print method, technique]
    asks: ["Which print method?", "How should we apply the design?", "Do you have a technique in mind?"]
    values:
      screen print: [silkscreen them, ink pushed through a mesh]
      embroidery: [have it stitched on, sew the design in thread]
      heat transfer: [the iron-on kind, press it on with hot vinyl]
      direct to garment: [use DTG, inkjet it straight on the fabric]
    phrases: ["done by {}", "using {}", "with {}"]
    sentences: ["use {}", "we prefer {}", "do the design in {}", "{} is the method we want"]
    mentions: ["Does {} crack in the wash?", "What exactly is {}?", "Which method lasts longest?"]
  sizes:
    names: [sizes, size_range, sizesNeeded]
    descriptions: [sizes included in the batch, Every shirt size required, Size list]
    nouns: [sizes, size range]
    asks: ["Which sizes?", "What sizes should the batch cover?", "What sizes do your people wear?"]
    multiple: true
    values:
      kids: [some for the children, youth sizes too]
      small: [some in S, the littlest adult size]
      medium: [some in M, the middle adult size]
      large: [some in L, a few marked L]
      extra large: [some in XL, the biggest you stock]
    phrases: ["in {}", "with some in {}", "including size {}"]
    sentences: ["we need {} ones", "include size {}", "a few of us wear {}", "cover {} in the run"]
    mentions: ["What chest is {}?", "Does {} come up tight?", "Is there a size chart?"]
  front:
    names: [front_text, chest_print, frontWording]
    descriptions: [words printed on the front, Text across the chest, Front slogan]
    nouns: [front text, wording on the front]
    asks: ["What goes on the front?", "What should the chest say?", "Front wording?"]
    examples: [Team Falcon, Bride Squad, Class of 2026, Run Like Mad, Save the Bees, Otley Rowing Club, Ask Me Anything, Camp Wildwood, Best Dad Ever, Hackathon Survivor, Nope, Patel Family Reunion]
    phrases: ["with {} on the front", "{} across the chest", "the front saying {}"]
    sentences: ["the front should read {}", "print {} on the chest", "front text is {}", "put {} up front"]
    mentions: ["Would {} fit on the front?", "Our old ones said {}", "How big can the front print be?"]
  back:
    names: [back_text, rear_print, backWording]
    descriptions: [words printed on the back, Text across the shoulders, Rear slogan]
    nouns: [back text, wording on the back]
    asks: ["What goes on the back?", "What should the reverse say?", "Back wording?"]
    examples: [Crew, Volunteer, Eat My Dust, Security, Since 1987, Follow Me, Coach, Never Give Up, Event Staff, If Lost Return to Pub, World Tour, See You Next Year]
    phrases: ["with {} on the back", "{} across the shoulders", "the reverse saying {}"]
    sentences: ["the back should read {}", "print {} on the rear", "back text is {}", "from behind it says {}"]
    mentions: ["Is {} too long for the back?", "I saw a shirt with {} on it", "Does a back print cost double?"]
  qty:
    names: [quantity, shirt_count, units]
    descriptions: [number of shirts, Total size of the run, Units to print]
    nouns: [quantity, number of shirts]
    asks: ["How many shirts?", "How big is the run?", "What quantity?"]
    type: integer
    range: [5, 500]
    phrases: ["{} shirts", "a run of {}", "{} pieces"]
    sentences: ["we need {} in total", "print {} of them", "the order is for {} tees", "put us down for {}"]
    mentions: ["Is it cheaper at {} units?", "We had {} left over last year", "What's the minimum order?"]
  proof:
    names: [skip_proof, no_proof, waiveApproval]
    descriptions: [whether to print without a proof, True if the customer waives the mock-up, Skip artwork approval]
    nouns: [proof waiver, option to skip the proof]
    asks: ["Shall we skip the proof?", "Happy for us to print without a mock-up?", "Can we go straight to print?"]
    type: boolean
    values:
      "true": [skip the proof, I don't need a mock-up, go straight to print, no time for approvals, I trust you to run it unseen, don't bother sending a preview]
      "false": [send me a proof, I want to see it first, don't print until I approve, don't skip the mock-up, my boss must sign off the artwork, show me a preview beforehand]
    mentions: ["How long does a proof take?", "Is the mock-up a PDF?", "Do people regret skipping the proof?"]
  due:
    names: [deadline, due_date, inHandsDate]
    descriptions: [when the shirts are needed, Date the job must be finished, In-hands date]
    nouns: [deadline, due date]
    asks: ["When do you need them by?", "What's the deadline?", "When must they be with you?"]
    type: date
    phrases: ["by {}", "finished by {}", "no later than {}"]
    sentences: ["our deadline is {}", "they must be here by {}", "get them to us for {}", "we hand them out {}"]
    mentions: ["Would {} count as a rush job?", "I'm on leave {}", "What's your usual turnaround?"]
requests:
  unit_price:
    descriptions: [price per shirt, Unit cost]
    questions: ["What's that per shirt?", "How much each?", "What is the per piece rate?", "unit cost?"]
  fabric:
    descriptions: [what the shirts are made of, Fabric composition]
    questions: ["Are they pure cotton?", "What's the material?", "Any polyester in them?", "what fabric do u use"]
dialogues: |
  | | 40 polos, Harbour Cafe on the front and Staff on the back | qty=40; garment=polo; front=Harbour Cafe; back=Staff
  How should we apply the design? | request method | Stitched, it looks classier | method=embroidery

  What goes on the back? | request back | Game Over | back=Game Over

  What should the chest say? | | Just the words Send Help | front=Send Help

  | | Put Quiz Kings on the back, no, sorry, that's for the front | front=Quiz Kings

  Which sizes? | request sizes | S, M and L | sizes+=small; sizes+=medium; sizes+=large
  Small, medium, large. | | Big Tony's joined so XL as well | sizes+=extra large

  Shall we skip the proof? | request proof | No way, last lot spelled our name wrong | proof=false

  Can we go straight to print? | | Yep, fire away | proof=true

  | | We are requiring 250 pieces round neck by 12 August, please share per piece rate | qty=250; garment=crew neck; due=12 August; ?unit_price

  | | Say we did 100 instead of a small batch, would screen print make sense? |

  For that run I'd suggest screen print or heat transfer. | offer method=screen print; offer method=heat transfer | The former | method=screen print

  What cut do you want? | | Anything but tank tops, nobody needs to see that |

  | | Front says Lake Days, back says Captain | front=Lake Days; back=Captain
  Lake Days on the front, Captain on the back. | inform front=Lake Days; inform back=Captain | Flip those around | front=Captain; back=Lake Days

  | | 25 shirts pls | qty=25
  25, confirmed? | confirm qty=25 | make it 28, few stragglers | qty=28

  What's the deadline? | request due | There's no rush, whenever you get to it | due=dontcare

  | | long sleve, embroidary, are they cotton | garment=long sleeve; method=embroidery; ?fabric

  | | I want Legend on the back | back=Legend
  A second print position costs two dollars more. | | Then cancel the back text | back=

  How many shirts? | request qty | Sign-ups close Friday so I can't tell you yet |

  | | A large part of my job is chasing people who play water polo |

  We could have them done by next Tuesday. | offer due=next Tuesday | Smashing, book that | due=next Tuesday

  Fancy v-neck for a change? | | Nah, it's not 2009 |

  What quantity? | | The front needs to say Mud Club | front=Mud Club

  | | kids and medium sizes | sizes+=kids; sizes+=medium
  Noted both. | | the children aren't coming now, swap theirs for smalls | sizes-=kids; sizes+=small

  | | I don't care how you print them, just get me sixty sleeveless ones and don't waste time on a mock-up | method=dontcare; qty=sixty; garment=tank top; proof=true

  | | Needed by March 9 | due=March 9
  So March 9 is the deadline? | confirm due=March 9 | Er, no, ignore me, wrong event | due=

  The file name mentions direct to garment. Is that what you want? | confirm method=direct to garment | Correct | method=direct to garment

  Was it 75 units? | confirm qty=75 | Negative |

  | | Not iron-on, it peels. Silkscreen | method=screen print

  | | We need small, large and XL | sizes+=small; sizes+=large; sizes+=extra large
  Three sizes, then. | | Simpler if everyone gets a medium, replace the lot | sizes=medium

  | | behind is written Forza Nonna and before printing I like to see a picture | back=Forza Nonna; proof=false

  Front wording? | request front | We're torn between Dream Team and Meme Team, leave it with me |
