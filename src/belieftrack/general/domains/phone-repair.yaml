names: [phone repair, mobile_repair, RepairBooking]
descriptions: [Book a mobile phone in for repair, Log what is wrong with a phone and when it comes in]
openers: [My phone needs fixing, "Hi, do you repair mobiles?", I've had a bit of an accident with my phone, Can I book a repair]
asides:
  - The speaker at our conference ran 40 minutes over
  - I'm borrowing my flatmate Dev's to call you
  - I can't express how annoying this week has been
  - There's a speed camera right outside your shop
  - I saw your post about the new premises
  - I was up until 2 am with the baby
slots:
  faults:
    names: [faults, parts_to_fix, issues]
    descriptions: [what needs repairing, Faulty parts, list of problems]
    nouns: [faults, problems]
    asks: ["What's wrong with it?", "What needs fixing?", "Which parts are playing up?"]
    multiple: true
    values:
      screen: [the glass on the front is shattered, the display has gone black, there are green lines across the display]
      battery: [it's flat by lunchtime, it won't hold a charge, it dies at forty percent]
      charging port: [the cable won't stay in, I have to wiggle the lead, the socket is loose]
      camera: [all my photos are blurry, the lens is cracked, it won't take pictures]
      speaker: [no sound comes out, music is all crackly, I can't hear it ring]
      power button: [the on switch is stuck, the side key won't click, I can't press it to turn it off]
    phrases: ["the {} fixed", "a new {}", "the {} looked at"]
    sentences: ["the {} is broken", "the {} has packed up", "please replace the {}", "something's wrong with the {}"]
    mentions: ["Is the {} a common failure?", "The {} is fine, thankfully", "Do you test the {} afterwards?"]
  speed:
    names: [service_level, speed, turnaround]
    descriptions: [how fast the repair is, Service level, turnaround option]
    nouns: [service level, turnaround]
    asks: ["How quickly do you need it?", "Which service level?", "What turnaround would you like?"]
    values:
      economy: [the slowest is fine, I can wait weeks if it's cheaper, the cheapest service]
      standard: [the normal turnaround, your regular service, the usual few days]
      express: [as fast as you possibly can, it's urgent, the quickest service]
    phrases: ["the {} service", "on {}", "with {} turnaround"]
    sentences: ["book it as {}", "{} will do", "I'll pay for {}", "put it through {}"]
    mentions: ["How fast is {}?", "Does {} run at weekends?", "Last time I used {}"]
  parts:
    names: [part_quality, parts, partGrade]
    descriptions: [grade of replacement parts, Which parts to use, part quality]
    nouns: [part quality, grade of parts]
    asks: ["What grade of parts?", "Which parts should we use?", "Any preference on part quality?"]
    values:
      original: [only genuine parts, the manufacturer's own, OEM please]
      third party: [copies are fine, use aftermarket ones, unbranded parts will do]
      recycled: [use salvaged ones, take them from an old phone, reclaimed parts please]
    phrases: ["with {} parts", "using {} spares", "{} components"]
    sentences: ["fit {} parts", "I'm happy with {} parts", "the spares should be {}", "I insist on {} parts"]
    mentions: ["Are {} parts reliable?", "Where do you get {} parts?", "Would {} parts affect my insurance?"]
  loan:
    names: [loan_phone, needs_loaner, courtesyPhone]
    descriptions: [whether a loan phone is needed, True if we lend a handset, courtesy phone]
    nouns: [loan phone, courtesy phone]
    asks: ["Do you need a loan phone?", "Shall we lend you a handset?", "Would you like a spare in the meantime?"]
    type: boolean
    values:
      "true": [I'll need a loan phone, lend me one meanwhile, I can't be without a phone, I've got no spare, I have to stay reachable while you have it, I'd like to borrow a handset]
      "false": [no loan phone, I've an old one I can use, I'll enjoy being unreachable, don't lend me anything, my work mobile will cover me, I can manage without]
    mentions: ["What are the loan phones like?", "Is there a deposit on a loaner?", "Do people ever keep the loan phone?"]
  handset:
    names: [model, device, phone_model]
    descriptions: [phone model, Device to repair, make and model]
    nouns: [model, handset]
    asks: ["What phone is it?", "Which model?", "What's the make and model?"]
    examples: [iPhone 13, Galaxy S22, Pixel 7a, Fairphone 4, Moto G54, iPhone SE, OnePlus Nord, Xperia 10, Redmi Note 12, Nokia G42, Galaxy Z Flip]
    phrases: ["for my {}", "on the {}", "a repair to my {}"]
    sentences: ["I've got the {}", "it's my {}", "the phone is the {}", "I'm bringing in my {}"]
    mentions: ["Is the {} worth upgrading to?", "My wife loves her {}", "Where do I find the model?"]
  customer:
    names: [name, customer, ticket_name]
    descriptions: [customer name, Name on the ticket, who owns the phone]
    nouns: [name, name on the ticket]
    asks: ["What name for the ticket?", "Who am I booking in?", "Your name, please?"]
    pool: person
    phrases: ["ticketed as {}", "under the name {}", "booked in for {}"]
    sentences: ["my name's {}", "the owner is {}", "you're talking to {}", "write {} on the ticket"]
    mentions: ["{} fixed it last time", "Is {} in today?", "Do you need my full name?"]
  bring:
    names: [drop_off_time, dropoff, time_in]
    descriptions: [when the phone is brought in, Drop-off time, arrival time]
    nouns: [drop-off time, drop-off]
    asks: ["When will you bring it in?", "What time can you drop it off?", "When shall we expect you?"]
    type: time
    phrases: ["dropped off at {}", "handed in at {}", "to bring it at {}"]
    sentences: ["I'll bring it in at {}", "I can leave it with you at {}", "expect the phone at {}", "drop-off is {}"]
    mentions: ["Is it busy at {}?", "It died at {}", "Can someone else do the drop-off?"]
  fetch:
    names: [pickup_time, collection, time_out]
    descriptions: [when the phone is collected, Pickup time, time to get it back]
    nouns: [pickup time, collection time]
    asks: ["When will you collect it?", "What time do you want it back?", "When's pickup?"]
    type: time
    phrases: ["back at {}", "ready to collect at {}", "picked up at {}"]
    sentences: ["I'll come back for it at {}", "I'll fetch it at {}", "have it ready for {}", "pickup is {}"]
    mentions: ["Do you shut at {}?", "My alarm goes off at {}", "What do I bring at pickup?"]
requests:
  estimate:
    descriptions: [repair estimate, cost of the repair]
    questions: ["How much to fix it?", "Can I get an estimate?", "What do you charge for that?", "Is it going to be expensive?"]
  guarantee:
    descriptions: [guarantee on the repair, warranty period]
    questions: ["Is the work guaranteed?", "What if it breaks again?", "How long is your warranty?", "Am I covered afterwards?"]
dialogues: |
  | | I dropped my iPhone 12 and the glass is smashed | handset=iPhone 12; faults+=screen
  How quickly do you need it? | request speed | As soon as humanly possible | speed=express

  | | I can leave it at 9 and come back for it at 5:30 | bring=9; fetch=5:30

  What's wrong with it? | request faults | It goes from full to empty in two hours and the photos come out foggy | faults+=battery; faults+=camera

  | | It's a Pixel 6, and I only want genuine parts in it | handset=Pixel 6; parts=original

  | | I'll pop in with it at 11 | bring=11
  See you at 11. | inform bring=11 | My meeting's moved, can we say 1 pm | bring=1 pm

  | | It's the Galaxy S21, no hang on, it says Galaxy S23 on the back | handset=Galaxy S23

  What grade of parts? | | Just don't use recycled ones |

  | | It's not the battery, it's the charging port | faults+=charging port

  Which parts should we use? | request parts | If it works, I don't care where they came from | parts=dontcare

  | | Standard service, and I can collect at any time | speed=standard; fetch=dontcare

  What name for the ticket? | request customer | Imogen Tate | customer=Imogen Tate

  | | I'll get it at 4 | fetch=4
  Collecting at 4? | confirm fetch=4 | Oh, no, I can't | fetch=

  That's the economy service? | confirm speed=economy | Correct | speed=economy

  Is the camera affected too? | confirm faults=camera | No, that works |

  A third party screen is forty pounds less. | offer parts=third party | I'll take the saving | parts=third party

  I could put it through as express. | offer speed=express | It's only my spare, there's no point paying more |

  You can bring it at 10:15 or 2:45. | offer bring=10:15; offer bring=2:45 | The earlier slot | bring=10:15

  Economy is 30, standard 45 and express 70. | | The forty-five pound one | speed=standard

  | | Would a new battery wipe my photos? |

  | | Sorry, I've got you on speaker while I do the washing up |

  | | craked scren on moto g8 | faults+=screen; handset=moto g8

  | | The screen and the speaker both need doing | faults+=screen; faults+=speaker
  Have you checked it isn't on silent? | | Oh. It was. Just the screen then | faults-=speaker

  | | The battery's gone | faults+=battery
  A new battery. | inform faults=battery | And while it's open, the button on the side is jammed | faults+=power button

  | | I think I need a charging port | faults+=charging port
  The port tests fine. It's the battery that has swollen. | offer faults=battery | Do that instead of the port, then | faults-=charging port; faults+=battery

  | | Use recycled parts | parts=recycled
  We may not have any in. | | Take that preference off for now | parts=

  | | I'd like express | speed=express
  There's a surcharge. | | Cancel the express, I need to check my balance first | speed=

  Which model? | request handset | No idea, my grandson set it up |

  When will you bring it in? | request bring | I need it back at 6 pm, that's the important bit | fetch=6 pm

  Do you need a loan phone? | request loan | I'm on call all week, so I must | loan=true

  Shall we lend you a handset? | | There's an old Nokia in my drawer that'll do | loan=false

  | | Have you something I could borrow while it's in? I'd need one | loan=true

  | | My telephone no make sound. Is Redmi 9. Name Tuan Pham | faults+=speaker; handset=Redmi 9; customer=Tuan Pham

  | | so i'd pick it up at like half four having dropped it at um ten | fetch=half four; bring=ten

  | | iphone xr batt, cheapest service, no loaner | handset=iphone xr; faults+=battery; speed=economy; loan=false

  | | If it goes wrong again next month, am I covered? | ?guarantee

  | | The lead keeps falling out of the socket. How much is that to put right? | faults+=charging port; ?estimate

  | | So I was at my cousin Rita's wedding, got pushed in the conga, phone goes flying, amazingly the screen's perfect but the lens is in bits | faults+=camera

  | | Say I went for original parts, would it take longer? |

  Would you like a spare in the meantime? | request loan | Yes | loan=true
  There's a fifty pound deposit. | | I'll do without, in that case | loan=false

  | | This is Marcus Bell, booking in my Fairphone 5 at the normal speed | customer=Marcus Bell; handset=Fairphone 5; speed=standard

  I have you as Joan Reid. | confirm customer=Joan Reid | It's Jean Reid | customer=Jean Reid

  What time do you want it back? | | noon | fetch=noon

  | | My last phone lasted 7 years, they don't make them like that now |

  It'll be ready at 3, if that suits. | offer fetch=3 | That fits nicely with the school pickup | fetch=3

  | | everything works apart from the power button. aftermarket ok | faults+=power button; parts=third party
