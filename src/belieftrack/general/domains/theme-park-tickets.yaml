names: [theme park tickets, amusement_park, park admission]
descriptions: [Buy tickets for a theme park, Sell admission and add-ons for an amusement park]
openers: [I'd like to buy park tickets, We're planning a day at the park, "Hi, can I book entry online?", The kids want to go on your rides]
asides:
  - This week has been an emotional roller coaster
  - My annual review at work is on the 9th
  - I'll post the pictures on Facebook afterwards
  - Our garden is a jungle at the moment
  - My son Oliver is 120 centimetres now
  - I've run out of space on my phone
slots:
  pass:
    names: [ticket_type, pass, admission]
    descriptions: [type of ticket, Which pass to buy, kind of admission]
    nouns: [ticket type, pass]
    asks: ["Which ticket would you like?", "What kind of pass?", "What type of admission?"]
    values:
      one day: [just a single visit, we're only there for the day, a day ticket]
      two day: [we'll come back the next morning too, a ticket for a couple of days, both days of the weekend]
      evening: [we'll only come after dark, the twilight ticket, entry from teatime on]
      annual: [we want to come all year round, a season ticket, the twelve-month one]
    phrases: ["the {} pass", "{} tickets", "{} admission"]
    sentences: ["we'll get the {} pass", "make them {} tickets", "I'm buying {} entry", "the {} ticket is right for us"]
    mentions: ["Can the {} pass be upgraded?", "My sister has the {} pass", "Are there blackout dates on {} tickets?"]
  zone:
    names: [first_zone, start_area, zone]
    descriptions: [area to start in, Zone for timed entry, which land is visited first]
    nouns: [starting zone, first area]
    asks: ["Which zone will you start in?", "Where would you like to begin?", "Which land shall I book your entry for?"]
    values:
      pirate: [the buccaneer bit, where the galleon and the treasure are, the skull and crossbones area]
      space: [the rockets and planets, the astronaut area, where the aliens are]
      jungle: [the rainforest part, where the monkeys and vines are, the tropical explorer area]
      fairy tale: [the princess castle, the storybook land, where Cinderella is]
      wild west: [the cowboy town, the bit with the saloon and sheriff, the frontier area]
    phrases: ["starting in the {} zone", "{} land first", "entry at the {} gate"]
    sentences: ["we'll begin in the {} area", "start us at {} land", "the {} zone comes first", "we're heading to the {} part first"]
    mentions: ["Is the {} zone scary?", "Has the {} area been repainted?", "We lost Grandma in the {} zone once"]
  addons:
    names: [add_ons, upgrades, extras]
    descriptions: [ticket add-ons, Upgrades bought with entry, extras in the order]
    nouns: [add-ons, upgrades]
    asks: ["Any upgrades?", "Would you like to add anything to the tickets?", "Which extras do you want?"]
    multiple: true
    values:
      fast track: [we want to skip the queues, I can't stand waiting in line, priority boarding on the rides]
      meal deal: [include lunch, we'd like food paid for in advance, add the dining plan]
      ride photos: [we want the pictures of us screaming, the snaps from the coasters, I'd like the souvenir pictures]
      parking: [we need a space for the car, we'll need the car park, somewhere to leave the motor]
      locker: [somewhere to stash our bags, I don't want to carry the coats all day, a secure place for our things]
    phrases: ["with {}", "{} on top", "and the {} add-on"]
    sentences: ["add {} to the order", "we want {}", "tick {} for us", "I'll buy {} too"]
    mentions: ["Does {} sell out?", "Is {} sold at the gate?", "My friend said {} was a rip-off"]
  delivery:
    names: [delivery, ticket_delivery, fulfilment]
    descriptions: [how tickets are delivered, Way of getting the tickets, delivery method]
    nouns: [delivery method, ticket delivery]
    asks: ["How do you want to get the tickets?", "Which delivery method?", "How shall we get them to you?"]
    values:
      email: [send them to my inbox, a PDF is fine, mail them electronically]
      post: [send them to my house, I want them through the letterbox, snail mail please]
      collection: [we'll pick them up at the gate, hold them at the box office, I'll fetch them when we arrive]
      app: [load them in your phone application, put them in my mobile wallet, I'll use them in-app]
    phrases: ["by {}", "delivered via {}", "with {} delivery"]
    sentences: ["I'll get them by {}", "{} is easiest", "use {} for the tickets", "I choose {} delivery"]
    mentions: ["Is {} reliable?", "How long does {} take?", "Last time the {} option went wrong"]
  adults:
    names: [adult_tickets, adults, numAdults]
    descriptions: [number of adult tickets, Adults entering the park, how many adults]
    nouns: [number of adults, adult tickets]
    asks: ["How many adult tickets?", "How many adults are coming?", "And the number of grown-ups?"]
    type: integer
    range: [2, 10]
    phrases: ["{} adult tickets", "entry for {} adults", "{} full price"]
    sentences: ["we need {} adult tickets", "{} adults will be there", "the grown-ups come to {}", "put {} adults"]
    mentions: ["Does the log flume take {} adults?", "It took {} adults to get him off the slide", "Are teenagers adults?"]
  kids:
    names: [child_tickets, children, numChildren]
    descriptions: [number of child tickets, Children entering the park, how many kids]
    nouns: [number of children, child tickets]
    asks: ["How many child tickets?", "How many youngsters?", "And the number of kids?"]
    type: integer
    range: [2, 12]
    phrases: ["{} child tickets", "entry for {} kids", "{} juniors"]
    sentences: ["I'm bringing {} kids", "we need {} child tickets", "the children come to {}", "put {} children"]
    mentions: ["There are {} kids on our street", "Could one adult supervise {} children?", "Are toddlers free?"]
  date:
    names: [visit_date, date, day]
    descriptions: [date of the visit, Day the tickets are valid, when the guests come]
    nouns: [visit date, day]
    asks: ["When are you visiting?", "Which day are the tickets for?", "What date will you come?"]
    type: date
    phrases: ["for {}", "valid {}", "visiting {}"]
    sentences: ["we're coming {}", "our visit is {}", "the big day is {}", "we plan to be there {}"]
    mentions: ["Are there fireworks {}?", "Is it heaving {}?", "The new ride opens {} apparently"]
  promo:
    names: [promo_code, voucher, discount_code]
    descriptions: [promotional code, Discount code to apply, voucher code]
    nouns: [promo code, discount code]
    asks: ["Do you have a promo code?", "What's the voucher code?", "Any discount code to enter?"]
    examples: [SUMMER25, KIDSGOFREE, THRILL10, FUN4ALL, CEREAL2FOR1, SPLASH, NHS20, BDAY15, halfterm, RIDE-88, WELCOME5]
    phrases: ["with code {}", "using {}", "with voucher {}"]
    sentences: ["my code is {}", "apply {}", "the coupon says {}", "enter {} for the discount"]
    mentions: ["Last year's code was {}", "Why did {} get withdrawn?", "Where do people find promo codes?"]
  gift:
    names: [is_gift, gift, present]
    descriptions: [whether the tickets are a gift, Bought as a present, true for gift orders]
    nouns: [gift option, gift setting]
    asks: ["Are these a gift?", "Is this a present for someone?", "Shall I mark it as a gift?"]
    type: boolean
    values:
      "true": [they're a present, it's a gift, it's a birthday surprise for my niece, they're not for me but to give away, I'm putting them under the tree, mark it as a gift]
      "false": [it's not a gift, they're for ourselves, I'm using them myself, no gift wrapping needed as they're ours, this isn't a present, we're the ones going]
    mentions: ["Do gift tickets show the price?", "Is there a gift shop?", "I was given tickets as a present once"]
requests:
  hours:
    descriptions: [opening hours, When the park opens and closes]
    questions: ["When do the gates open?", "What time do you close?", "What are the park hours?", "How late do the rides run?"]
  total:
    descriptions: [order total, Price of the tickets]
    questions: ["What does it all come to?", "How much is the order?", "What's my total?", "How much do I pay?"]
dialogues: |
  | | Two adults and two kids for Saturday, one day tickets | adults=Two; kids=two; date=Saturday; pass=one day

  Which ticket would you like? | request pass | We live nearby and want to come all year | pass=annual
  How do you want to get the tickets? | request delivery | Post | delivery=post

  Which zone will you start in? | | He's mad about rockets, so there | zone=space

  | | 5 child tickets and 3 adult | kids=5; adults=3

  | | We're coming on August 3 | date=August 3
  August 3. | inform date=August 3 | It's going to pour, move it to August 5 | date=August 5

  What's the voucher code? | request promo | THRILL20, sorry, THRILL10 | promo=THRILL10

  | | Email them, don't post them | delivery=email

  Where would you like to begin? | request zone | Anywhere except the pirate bit, it frightens her |

  Which delivery method? | | Whatever's simplest for you | delivery=dontcare

  | | Evening tickets, and any date works | pass=evening; date=dontcare

  How many adult tickets? | request adults | Four | adults=Four
  Are these a gift? | request gift | They are | gift=true

  The two day pass, is that correct? | confirm pass=two day | Spot on | pass=two day

  | | Use code SPLASH | promo=SPLASH
  Was that SPLASH? | confirm promo=SPLASH | No, I misread it | promo=

  Did you want them on the app? | confirm delivery=app | I didn't |

  The jungle zone has the shortest lines at opening. Start there? | offer zone=jungle | Makes sense | zone=jungle

  For twenty more you could have the annual pass. | offer pass=annual | We're emigrating next month, it'd be wasted |

  There's availability on the 14th, the 21st and the 28th. | offer date=14th; offer date=21st; offer date=28th | The last one | date=28th

  Post takes five days, email is instant. | | The quick one | delivery=email

  | | Does fast track work on the water rides? |

  | | When I was 8 I wanted to be a pirate |

  | | anual pass for 2 adluts pls | pass=annual; adults=2

  Any upgrades? | request addons | Parking, and we want to skip the queues | addons+=parking; addons+=fast track
  Added. | | Lunch too | addons+=meal deal
  Sure. | | We'll get the bus, so knock off the parking | addons-=parking

  | | I'd like the ride photos | addons+=ride photos
  Photos are in. | | Hmm, exchange those for a locker | addons-=ride photos; addons+=locker

  You can add a meal deal, ride photos or a locker. | | All bar the photos | addons+=meal deal; addons+=locker

  | | Fast track and a locker | addons+=fast track; addons+=locker
  That's 96 extra. | | Ouch. Cancel both and give me only parking | addons-=fast track; addons-=locker; addons+=parking

  | | Three adults, code FUN4ALL | adults=Three; promo=FUN4ALL
  The code's applied. | | Remove the promo code, I'll save it for next time | promo=

  | | Start us in the cowboy town | zone=wild west
  Wild west it is. | inform zone=wild west | Forget wild west, they're arguing about it | zone=

  How many youngsters? | request kids | I'm waiting on the party replies |

  When are you visiting? | request date | We'll pick the tickets up at the gate | delivery=collection

  Is this a present for someone? | | No, it's us that's going | gift=false

  | | It's a surprise for my godson's birthday, so send them to my house and I'll wrap them | gift=true; delivery=post

  | | so thats um one adult and uh six six kids for for Sunday | adults=one; kids=six; date=Sunday

  | | My daughter love princess castle, we go there first. Ticket is for only one day | zone=fairy tale; pass=one day

  | | twilight tix, fri, in app | pass=evening; date=fri; delivery=app

  | | Last time we tried to cram it all into a day and everybody cried, me included, so we're spreading it over two this time, and I am not lugging four coats about so I want somewhere to put them | pass=two day; addons+=locker

  Your order's ready. | | What's the total, and when do the gates open? | ?total; ?hours

  | | If we came on Monday, what time would you close? | ?hours

  | | 4 children | kids=4
  Four child tickets. | | The eldest is too old for that, so 3 children and 1 adult | kids=3; adults=1

  Would you like fast track? | offer addons=fast track | Life's too short to queue | addons+=fast track

  Do you have a promo code? | | I'll have a hunt for the cereal box |

  2 adults on the 7th? | confirm adults=2; confirm date=7th | 2 adults yes, but the 17th | adults=2; date=17th

  | | The kids are 6 and 9, so two child tickets | kids=two

  Which land shall I book your entry for? | request zone | dont mind tbh, theyre not a gift btw | zone=dontcare; gift=false

  | | We'd like to start by the galleon and use voucher RIDE-88 | zone=pirate; promo=RIDE-88

  Shall I hold them at the box office? | offer delivery=collection | I'd rather they came to my inbox | delivery=email
