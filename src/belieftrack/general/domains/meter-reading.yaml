names: [meter reading, submit_reading, MeterRead]
descriptions: [Submit a meter reading, Records a customer's utility meter figures, send in a reading]
openers: [I've got a reading for you, You asked me to read my meter, "Hello, I'm ringing about the meter", I'd like to send in my numbers]
asides:
  - Hang on while I get a glass of water
  - The car's at the garage until Thursday
  - I'm reading a good thriller at the moment
  - Your man Keith was very polite last time
  - It's only 4 degrees outside
  - That film was really moving
slots:
  utility:
    names: [meter_type, utility, supply]
    descriptions: [which meter, Utility the reading is for, type of supply]
    nouns: [meter type, supply]
    asks: ["Which meter is it?", "Which supply is the reading for?", "What type of meter are you reading?"]
    values:
      electricity: [it's the power meter, it's the leccy, the one that feeds the lights and sockets]
      gas: [the one that feeds the hob flames, the one on the yellow pipe, it measures what the boiler burns]
      water: [the one for the taps, the one by the stopcock, it measures what we use for baths]
      solar export: [it's for the panels on the roof, what we sell back to the grid, the feed-in one]
    phrases: ["for the {} meter", "to give a {} reading", "on my {} supply"]
    sentences: ["it's the {} meter", "this one's for {}", "I've read the {}", "log it against {}"]
    mentions: ["Is {} going up again?", "Do you even supply {} in Wales?", "How do I tell the meters apart?"]
  current:
    names: [reading, current_reading, new_read]
    descriptions: [the new reading, Figure on the meter now, current reading]
    nouns: [new reading, current reading]
    asks: ["What does the meter show now?", "What's the new reading?", "What figure is on the display?"]
    type: digits
    range: [1000, 99999]
    phrases: ["to submit {}", "a new reading of {}", "{} entered as the latest"]
    sentences: ["it now says {}", "the display reads {}", "it's up to {}", "the latest figure is {}"]
    mentions: ["Would {} be unusually high?", "My neighbour's says {}", "Do I include the red digits?"]
  previous:
    names: [previous_reading, last_read, prior_reading]
    descriptions: [the previous reading, Figure given last time, last reading]
    nouns: [previous reading, last reading]
    asks: ["What was the last reading?", "What figure is on your previous bill?", "What did it show last time?"]
    type: digits
    range: [1000, 99999]
    phrases: ["up from {}", "with {} as the old figure", "following a previous {}"]
    sentences: ["last time it was {}", "the old bill shows {}", "it used to read {}", "my previous figure was {}"]
    mentions: ["The example in your leaflet says {}", "Is {} a fault code?", "Where do I find the last reading?"]
  date:
    names: [read_date, date_taken, readOn]
    descriptions: [day the meter was read, Date of the reading, when it was taken]
    nouns: [reading date, date]
    asks: ["When did you take it?", "What day was it read?", "What date should go with it?"]
    type: date
    phrases: ["taken {}", "read {}", "recorded {}"]
    sentences: ["I read it {}", "I wrote it down {}", "the photo was taken {}", "I checked the dial {}"]
    mentions: ["My payment goes out {}", "We had a power cut {}", "Can a reading be backdated?"]
  reason:
    names: [reason, reading_reason, purpose]
    descriptions: [reason for the reading, Why it is being sent, purpose]
    nouns: [reason, purpose]
    asks: ["What's the reading for?", "Why are you sending it in?", "What's the reason for this one?"]
    values:
      routine: [it's just my regular one, the usual monthly submission, nothing special as I send one each quarter]
      moving in: [we've just got the keys, I'm the new tenant, it's our opening figure at this house]
      moving out: [we're leaving the property, I hand the keys back soon, the house is sold and we're off]
      wrong bill: [your estimate is way off, I've been overcharged, I'm disputing what you charged]
      changing supplier: [I'm switching to another company, I'm going to a competitor, my new provider asked for it]
    phrases: ["marked as {}", "with the reason {}", "logged under {}"]
    sentences: ["the reason is {}", "note it as {}", "it's a case of {}", "put {} as the purpose"]
    mentions: ["Is there a separate form for {}?", "What would happen under {}?", "Why do you need a reason?"]
  problems:
    names: [meter_issues, problems, faults]
    descriptions: [problems with the meter, Anything wrong with it, meter faults]
    nouns: [meter problems, faults]
    asks: ["Any problems with the meter?", "Is anything wrong with it?", "What faults have you noticed?"]
    multiple: true
    values:
      cracked cover: [the glass is split, the casing's broken, the front panel is smashed]
      faint display: [the digits are very dim, the screen has faded, I can barely make out the numbers]
      noise: [it keeps humming, there's a loud ticking, it buzzes all night]
      rust: [it's corroded, the metal's gone orange and flaky, it's rusty underneath]
      loose bracket: [it wobbles, it's coming off the wall, the mounting isn't tight]
    phrases: ["{} noted", "with a report of {}", "someone to check the {}"]
    sentences: ["I should mention the {}", "there's also {}", "make a note about {}", "I've noticed {}"]
    mentions: ["Is {} common on these?", "Our old meter had {}", "Who repairs meter faults?"]
  holder:
    names: [account_holder, customer_name, name]
    descriptions: [name on the account, Who the bill is addressed to, account holder]
    nouns: [account holder, name on the bill]
    asks: ["Whose name is on the bill?", "Who's the account holder?", "What name is the account in?"]
    pool: person
    phrases: ["on the account of {}", "billed to {}", "for customer {}"]
    sentences: ["the account's in the name of {}", "the bills come to {}", "the holder is {}", "you'll have it under {}"]
    mentions: ["We still get post for {}", "I spoke to {} in your office", "Can there be two account holders?"]
  address:
    names: [supply_address, address, property]
    descriptions: [address of the meter, Property being supplied, supply address]
    nouns: [address, supply address]
    asks: ["What's the address?", "Which property is this for?", "Where is the supply?"]
    pool: street
    phrases: ["at {}", "for the property on {}", "for the supply at {}"]
    sentences: ["the meter's at {}", "the address is {}", "it's for {}", "the house is on {}"]
    mentions: ["Are you digging up {}?", "I saw your van on {}", "Do you need the full address?"]
  photo:
    names: [has_photo, photo_available, photoTaken]
    descriptions: [whether they have a photo of the meter, True if a picture was taken, photo evidence]
    nouns: [photo, picture]
    asks: ["Do you have a photo of it?", "Did you take a picture?", "Can you send a photo of the dial?"]
    type: boolean
    values:
      "true": [I've got a photo, I snapped it on my phone, I can send a picture, it's in my camera roll, I didn't forget the photo, there's an image attached]
      "false": [I have no photo, I didn't take a picture, my phone has no camera, I only jotted it on paper, I forgot to photograph it, the picture got deleted]
    mentions: ["Is a photo compulsory?", "Where would a picture be sent?", "Why do you ask for photos?"]
requests:
  bill:
    descriptions: [amount of the next bill, what is owed]
    questions: ["What will my bill be?", "How much do I owe now?", "What does that work out at?", "What's the damage?"]
  next_due:
    descriptions: [when the next reading is due, next reading date]
    questions: ["When do you need the next one?", "When should I read it again?", "When's the next reading due?", "How soon do I do this again?"]
dialogues: |
  | | My gas reading is 4821, taken today | utility=gas; current=4821; date=today

  | | It was 30217 last time and now it's 30954 | previous=30217; current=30954

  Which meter is it? | request utility | The one for the taps and the shower | utility=water

  Why are you sending it in? | | We picked up the keys to this place an hour ago | reason=moving in

  | | The reading's 77140 | current=77140
  That seems very high. | | I misread it, it's 71740 | current=71740

  | | It says 5 6 2, no, sorry, 5 2 6 9 | current=5 2 6 9

  | | This is electricity, not gas | utility=electricity

  What's the reading for? | request reason | Well, we're not moving out, if that's what you're thinking |

  What date should go with it? | request date | Use any date you like | date=dontcare

  | | It's 8830, and put whichever reason you want | current=8830; reason=dontcare

  What was the last reading? | request previous | 12045 | previous=12045
  What does the meter show now? | request current | 12388 | current=12388

  Whose name is on the bill? | | Moira Kerr | holder=Moira Kerr

  Did you take a picture? | request photo | It's on my phone right here | photo=true

  Do you have a photo of it? | | Didn't think to | photo=false

  I heard 6604. Is that right? | confirm current=6604 | That's it | current=6604

  | | It's for 5 Bramble Court | address=5 Bramble Court
  5 Bramble Court? | confirm address=5 Bramble Court | No, hang on | address=

  Is this the solar export meter? | confirm utility=solar export | No |

  Our records give 19002 as the previous reading. Shall I use that? | offer previous=19002 | That matches my notebook | previous=19002

  I could enter an estimate of 4400 for now. | offer current=4400 | Your estimates are always miles out |

  You have supplies at 2 Ferry Lane and 61 Albion Street. | | The second address | address=61 Albion Street

  Is the account under Paul Reyes or Nina Reyes? | offer holder=Paul Reyes; offer holder=Nina Reyes | Hers | holder=Nina Reyes

  | | Would I need a final reading if I were changing supplier? |

  | | Give me a second, there are about 50 coats in this cupboard |

  | | eletric reeding 45512 yesturday | utility=electricity; current=45512; date=yesturday

  | | The cover's cracked and it hums | problems+=cracked cover; problems+=noise
  I've noted both. | | Ah, the humming's the freezer. Ignore that one | problems-=noise

  Any problems with the meter? | request problems | The numbers are so dim I needed a torch | problems+=faint display
  Anything else? | | It's hanging off the wall a bit | problems+=loose bracket

  | | There's some rust on it | problems+=rust
  Rust, noted. | inform problems=rust | That wiped off, actually. The real trouble is the split glass | problems-=rust; problems+=cracked cover

  | | Previous was 2210, new is 2395 | previous=2210; current=2395
  Thanks. | | Remove the previous reading, I was looking at the wrong bill | previous=

  | | I took it on Friday | date=Friday
  Dated Friday. | | Don't put Friday, I'm not certain now | date=

  What's the new reading? | request current | I haven't been down to look yet |

  What's the address? | | The account's under Idris Bello | holder=Idris Bello

  | | I am leave the flat forever, counter of water is show 00731 | reason=moving out; utility=water; current=00731

  | | right so it's uh nine four one six and that's the the roof panels one | current=nine four one six; utility=solar export

  Your reading's been accepted. | | What will the bill be? | ?bill

  | | Just the usual monthly one, 60218. When's the next due? | reason=routine; current=60218; ?next_due

  | | You've overcharged me. It really says 3302 and I have a photo to prove it | reason=wrong bill; current=3302; photo=true

  | | I'm ringing for my father, Stan Novak, it's his account. I'm Eva | holder=Stan Novak

  Is there any rust, noise or a loose bracket? | | All of those bar the noise | problems+=rust; problems+=loose bracket

  | | I had to shift the ironing board and three boxes of decorations, and I'm 78, but I got there, it's on 15877, which is up from 15320 | current=15877; previous=15320

  | | gas 0923 no pic | utility=gas; current=0923; photo=false

  | | Does the water meter have to be read as often as the gas? |

  So 5120 before and 5480 now? | confirm previous=5120; confirm current=5480 | The old one's right, the new one's 5408 | previous=5120; current=5408

  | | I'm going over to another company, so here's a reading for 88 Heath Road | reason=changing supplier; address=88 Heath Road

  When did you take it? | | On the 1st | date=1st
  Can you send a photo of the dial? | request photo | Yes, no problem | photo=true

  | | It's noisy and the display's faint | problems+=noise; problems+=faint display
  I'll send an engineer. | | Sorry, that's my mum's meter. Mine has only corrosion | problems=rust
