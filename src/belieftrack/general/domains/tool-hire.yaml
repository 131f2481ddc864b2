names: [tool hire, equipment_rental, HireDesk]
descriptions: [Hire tools and small plant, Reserve rental equipment for a job]
openers: [I need to hire some kit, "Alright mate, is this the hire desk?", Do you rent out tools, I've got a DIY job coming up]
asides:
  - I lent my drill to Pete in 2019 and never saw it again
  - My phone battery's on 3 percent
  - The kitchen's been half finished since Easter
  - You know the drill
  - Petrol's gone up again, have you seen
  - My wife says I should get a professional in
slots:
  tool:
    names: [tool, equipment, hireItem]
    descriptions: [tool to hire, The piece of equipment wanted, item being rented]
    nouns: [tool, machine]
    asks: ["Which tool do you need?", "What are you looking to hire?", "What equipment is it?"]
    examples: [floor sander, cement mixer, hedge trimmer, wacker plate, tile cutter, pressure washer, mini digger, wallpaper steamer, chainsaw, nail gun, rotavator, post hole auger, jackhammer]
    phrases: ["a {}", "the loan of a {}", "to rent a {}"]
    sentences: ["I need a {}", "book me a {}", "the job calls for a {}", "I'm hiring a {}"]
    mentions: ["Is a {} dangerous?", "My neighbour runs his {} at dawn", "Is the tool serviced between hires?"]
  power:
    names: [power, power_source, driveType]
    descriptions: [how the tool is powered, Power source wanted, energy type of the machine]
    nouns: [power source, power type]
    asks: ["How should it be powered?", "Which power source?", "What do you want it to run off?"]
    values:
      mains: [one that plugs into the wall, a corded one]
      battery: [a cordless one, the rechargeable kind]
      petrol: [a gas-engine one, a two-stroke with a pull cord]
      compressed air: [a pneumatic one, I'll run it off my compressor]
    phrases: ["running on {}", "{} powered", "the {} version"]
    sentences: ["it should run on {}", "I want the {} model", "{} is best on this site", "give me {} power"]
    mentions: ["Is the {} one louder?", "My mower is {}", "Does the power source change the rate?"]
  duty:
    names: [duty, grade, dutyRating]
    descriptions: [how robust a model, Duty class of the machine, tool grade]
    nouns: [grade, duty rating]
    asks: ["What grade of machine?", "How hard will it be worked?", "Which duty rating?"]
    values:
      light duty: [the little hobby model, the weakest one will manage]
      trade: [what an everyday builder would use, the mid-weight contractor model]
      industrial: [the biggest beast in the yard, the most powerful you've got]
    phrases: ["{} grade", "in the {} class", "a {} model"]
    sentences: ["go for {}", "I need the {} spec", "{} should cope", "make it the {} one"]
    mentions: ["How heavy is the {} model?", "My brother burnt out a {} one", "What does the grade mean?"]
  safety_gear:
    names: [safety_gear, ppe, protectiveKit]
    descriptions: [protective gear to include, PPE added to the hire, list of safety items]
    nouns: [safety gear, PPE]
    asks: ["Any safety gear?", "Do you need PPE with it?", "What protection shall I add?"]
    multiple: true
    values:
      goggles: [something for my eyes, safety glasses]
      ear defenders: [hearing protection, something to block the noise]
      gloves: [something for my hands, a pair of gauntlets]
      dust mask: [a respirator, something so I don't breathe it in]
      hard hat: [a helmet, head protection]
    phrases: ["with {}", "and {} to go with it", "plus {}"]
    sentences: ["I'd better have {}", "stick {} on the order", "I'll want {} too", "include {}"]
    mentions: ["Do I keep the {} afterwards?", "I've got my own {}", "Is safety gear compulsory?"]
  out_time:
    names: [out_time, pickup_time, hireStart]
    descriptions: [time the tool goes out, When the hire begins, collection time]
    nouns: [pickup time, start time]
    asks: ["What time do you want it from?", "When will you pick it up?", "When does the hire start?"]
    type: time
    phrases: ["from {}", "going out at {}", "picking up at {}"]
    sentences: ["I'll grab it at {}", "I need it from {}", "start the hire at {}", "have it ready at {}"]
    mentions: ["Is there a queue at {}?", "The plasterer turns up at {}", "Is the pickup time strict?"]
  back_time:
    names: [back_time, return_time, hireEnd]
    descriptions: [time the tool comes back, When the hire ends, return time]
    nouns: [return time, finish time]
    asks: ["What time will it be back?", "When will you return it?", "When does the hire end?"]
    type: time
    phrases: ["until {}", "back by {}", "returning at {}"]
    sentences: ["I'll bring it back at {}", "I'll be done by {}", "end the hire at {}", "you'll have it again by {}"]
    mentions: ["Is it dark by {}?", "Can I make noise after {}?", "What if I miss the return time?"]
  site:
    names: [site, job_address, siteStreet]
    descriptions: [street where the tool is used, Address of the job, work site]
    nouns: [site address, job address]
    asks: ["Where's the job?", "What's the site address?", "Which street will it be used on?"]
    pool: street
    phrases: ["for a job on {}", "to use at {}", "for the site on {}"]
    sentences: ["the job's on {}", "I'm working at {}", "the site is {}", "it'll be used on {}"]
    mentions: ["Are you the yard off {}?", "I got a puncture on {}", "Why do you need the site address?"]
  demo:
    names: [demo, needs_briefing, wantsDemonstration]
    descriptions: [whether a demonstration is wanted, True if staff should show how to use it, handover briefing required]
    nouns: [demonstration, briefing]
    asks: ["Would you like a demonstration?", "Shall we show you how it works?", "Do you need a run-through?"]
    type: boolean
    values:
      "true": [show me how it works, I'd like a demo, I've never touched one before, I wouldn't know which end to hold, talk me through it at the counter, don't let me leave without a lesson]
      "false": [no demo, I know what I'm doing, I've used them for years, skip the lecture, I don't need showing, I could run one in my sleep]
    mentions: ["How long is the demonstration?", "Who gives the briefing?", "There's a demo blocking the high street"]
requests:
  day_rate:
    descriptions: [hire charge, Cost per day]
    questions: ["What's the day rate?", "How much to hire?", "What's that going to cost?", "What do you charge a day?"]
  weight:
    descriptions: [weight of the tool, How heavy it is]
    questions: ["What does it weigh?", "Can one person lift it?", "Is it heavy?", "How many kilos is it?"]
dialogues: |
  | | Cordless hedge cutter, 8am till 3pm, job's on Mill Lane | power=battery; tool=hedge cutter; out_time=8am; back_time=3pm; site=Mill Lane

  | | You'll have it back at five if I can get it at half seven | back_time=five; out_time=half seven
  That's fine. | | Say six for the return, I always overrun | back_time=six

  What grade of machine? | request duty | It's a foot of reinforced concrete, so your meanest | duty=industrial

  Which power source? | request power | Don't care so long as it spins | power=dontcare

  | | something for my eyes and ears | safety_gear+=goggles; safety_gear+=ear defenders
  Goggles and ear defenders added. | | found my goggles. need a respirator though | safety_gear-=goggles; safety_gear+=dust mask

  Would you like a demonstration? | request demo | Son, I was using these before you were born | demo=false

  | | I need a belt sander, no, what's it called, an orbital sander | tool=orbital sander

  It comes in petrol or mains. | offer power=petrol; offer power=mains | The plug-in. Can I lift it alone? | power=mains; ?weight

  | | Not petrol, whatever you do, it's indoors |

  | | Would a stump grinder be overkill for one little cherry tree? |

  | | It's for Station Road | site=Station Road
  Station Road, yeah? | confirm site=Station Road | Nah, that's next week's job | site=

  Was it the trade model? | confirm duty=trade | Nope, never said that |

  When will you return it? | request back_time | Depends what I find under the floor |

  Where's the job? | request site | I've honestly never held one, could someone show me? | demo=true

  | | The water mains burst up our road, total chaos |

  | | Boss, one core cutter is required on rent from 10 am, with helmet | tool=core cutter; out_time=10 am; safety_gear+=hard hat

  | | ligth duty, batery | duty=light duty; power=battery

  For that job I'd take a turf cutter. | offer tool=turf cutter | You're the expert, go on. How much a day? | tool=turf cutter; ?day_rate

  Gloves with that? | offer safety_gear=gloves | Got a van full |

  | | Pickup can be any time, but I gotta return it by noon | out_time=dontcare; back_time=noon

  | | Reserve a log splitter | tool=log splitter
  It's 90 a day. | | Yeesh. Unreserve it | tool=

  An industrial dehumidifier from 9:15? | confirm duty=industrial; confirm tool=dehumidifier; confirm out_time=9:15 | Bang on | duty=industrial; tool=dehumidifier; out_time=9:15

  When will you pick it up? | | quarter to eight | out_time=quarter to eight

  | | so I live on Park Crescent but it's for me mam's on Albert Street | site=Albert Street

  | | Pneumatic, not cordless, I've got a compressor sat right here | power=compressed air

  | | Gloves, hard hat, goggles | safety_gear+=gloves; safety_gear+=hard hat; safety_gear+=goggles
  All three. | | It's only a patio, the hat's daft, leave it | safety_gear-=hard hat

  We stock light duty, trade and industrial. | | Smallest | duty=light duty

  | | I have already the ladder, I need only paint sprayer, and please explain me how to use | tool=paint sprayer; demo=true

  | | a scarifier please | tool=scarifier
  They're all out. | | an aerator then | tool=aerator

  Returns are taken at 1 pm or 6 pm. | offer back_time=1 pm; offer back_time=6 pm | Neither works for me |
