names: [van hire, van_rental, self-drive vans]
descriptions: [Hire a self-drive van, Rent a van for moving or deliveries]
openers: [I need to hire a van, Have you got any vans available, "Alright, I've some stuff to shift", I'm enquiring about van rental]
asides:
  - It's a small world, I went to school with your manager
  - By and large I'm a careful person
  - My mate Dave is off his trolley
  - The electric bill came to 240 this month
  - That was a very moving film last night
  - Don't talk rubbish, Kevin, I'm on the phone
slots:
  size:
    names: [van_size, size, van_type]
    descriptions: [size of van, Which van to hire, van category]
    nouns: [van size, size]
    asks: ["What size van?", "How big a van do you need?", "Which van would you like?"]
    values:
      small: [the littlest one, something car-sized, a tiny one will do]
      medium: [a mid-sized one, the in-between size, neither big nor little]
      large: [a big one, a long wheelbase, a roomy one but not your biggest]
      extra large: [the biggest you've got, an XL, the hugest thing I can drive on my licence]
    phrases: ["the {} van", "the {} size", "one in {}"]
    sentences: ["I'll hire the {} one", "{} should do it", "I reckon I need {}", "book the {} van"]
    mentions: ["Would a sofa go in the {} one?", "How tall is the {} van?", "I dented a {} van years ago"]
  purpose:
    names: [purpose, use, hire_reason]
    descriptions: [what the van is for, Reason for the hire, intended use]
    nouns: [purpose, intended use]
    asks: ["What's the van for?", "What will you be using it for?", "What's the job?"]
    values:
      moving house: [we're relocating, I'm taking everything to my new flat, we get the keys to our new home]
      deliveries: [I'm dropping parcels to customers, it's for courier work, I've orders to take round]
      rubbish: [I'm doing a tip run, there's junk to take to the dump, I'm getting rid of old waste]
      building work: [I'm carrying bricks and timber to a site, it's for a renovation, I'm on a construction job]
      event: [it's for a festival, we're taking kit to a gig, I'm setting up a wedding]
    phrases: ["for {}", "to use for {}", "for {} purposes"]
    sentences: ["it's for {}", "the job is {}", "put the use down as {}", "I need it for {}"]
    mentions: ["Does the insurance exclude {}?", "Do many people hire for {}?", "My brother used you for {}"]
  fuel:
    names: [fuel, fuel_type, engine]
    descriptions: [fuel type, What the van runs on, kind of engine]
    nouns: [fuel type, engine]
    asks: ["Which fuel type?", "What should it run on?", "Any engine preference?"]
    values:
      diesel: [one that takes derv, the black pump kind, a TDI]
      petrol: [one that takes unleaded, a gasoline engine, the green pump kind]
      electric: [a battery one, no exhaust fumes at all, one I can charge up]
    phrases: ["running on {}", "the {} model", "in {}"]
    sentences: ["I want {}", "it should be {}", "a van that's {} would be best", "give me the {} version"]
    mentions: ["What's the range on {}?", "My own car is {}", "Is {} allowed in the clean air zone?"]
  kit:
    names: [accessories, moving_kit, extras]
    descriptions: [accessories to include, Loading equipment hired with the van, extra kit]
    nouns: [accessories, kit]
    asks: ["Any accessories?", "Need any loading kit?", "What shall I put in the back?"]
    multiple: true
    values:
      trolley: [something to wheel the fridge on, a sack truck, I need a dolly]
      straps: [something to tie the load down, ratchet ties, I need to stop things sliding]
      blankets: [padding so nothing gets scratched, covers for the furniture, something soft to wrap the table in]
      boxes: [cartons to pack into, some cardboard for packing, I've nothing to pack the books in]
      ramp: [a slope to roll things up, a loading board, a way to wheel the mower aboard]
    phrases: ["with the {}", "the {} in the back", "along with the {}"]
    sentences: ["chuck in the {}", "I could do with the {}", "I'll hire the {} too", "make sure it has the {}"]
    mentions: ["What if I damage the {}?", "My neighbour never returned my {}", "Where do you keep the {}?"]
  lift:
    names: [tail_lift, needs_lift, liftgate]
    descriptions: [whether a tail lift is needed, Van must have a tail lift, true for a powered lift]
    nouns: [tail lift, liftgate]
    asks: ["Do you need a tail lift?", "Should it have a powered lift at the back?", "Would you like one with a liftgate?"]
    type: boolean
    values:
      "true": [I need a tail lift, one with the powered platform, we can't raise the piano by hand, it must have a liftgate, I won't manage without the lift, I want it to hoist things for me]
      "false": [no tail lift, we'll load by hand, it's all light stuff so no lift, I don't need the platform, I've strong lads to do the lifting, without the liftgate]
    mentions: ["How much can a tail lift take?", "Is the lift hard to work?", "The lift in our block is broken"]
  depot:
    names: [depot, branch, pickup_branch]
    descriptions: [depot to collect from, Branch where the van is picked up, hire location]
    nouns: [depot, branch]
    asks: ["Which depot?", "Where will you pick it up?", "Which branch is handiest?"]
    examples: [Croydon, Salford Quays, Eastside, Kings Road, Dock Street, Airport Way, Wembley, Leith, Northfield, Canal Wharf, Bedminster]
    phrases: ["from {}", "at the {} depot", "out of your {} branch"]
    sentences: ["I'll collect at {}", "I'll come to {}", "{} is my branch", "have it at the {} yard"]
    mentions: ["Can I leave my car at {}?", "Has the {} depot moved?", "I used to live near {}"]
  driver:
    names: [driver, driver_name, main_driver]
    descriptions: [who will drive, Name of the driver, person driving the van]
    nouns: [driver, driver's name]
    asks: ["Who's driving?", "What's the driver's name?", "Whose licence will we see?"]
    pool: person
    phrases: ["with {} driving", "driven by {}", "with {} at the wheel"]
    sentences: ["{} will drive", "the driver is {}", "insure {} to drive it", "it's {} behind the wheel"]
    mentions: ["{} has just failed the driving test", "Is {} on the desk today?", "Does the driver need two forms of ID?"]
  payer:
    names: [payer, billing_name, cardholder]
    descriptions: [who pays, Name on the invoice, person being billed]
    nouns: [billing name, payer]
    asks: ["Who's paying?", "Whose name goes on the invoice?", "Who is the cardholder?"]
    pool: person
    phrases: ["billed to {}", "paid for by {}", "on the card of {}"]
    sentences: ["{} is paying", "invoice {}", "charge it to {}", "{} is footing the bill"]
    mentions: ["{} still owes me money", "Does the payer have to be present?", "{} said you were cheapest"]
  date:
    names: [hire_date, date, pickup_day]
    descriptions: [day of the hire, When the van is needed, collection date]
    nouns: [hire date, day]
    asks: ["When do you need the van?", "What day is it for?", "Which date shall I book?"]
    type: date
    phrases: ["for {}", "to collect {}", "available {}"]
    sentences: ["I need the van {}", "I'll come for it {}", "the hire is {}", "we're loading up {}"]
    mentions: ["Do you shut early {}?", "The bins go out {}", "Is it meant to rain {}?"]
requests:
  deposit:
    descriptions: [deposit amount, Money held as security]
    questions: ["How much is the deposit?", "What do you hold on the card?", "Is there a bond to pay?", "What do I have to put down?"]
  payload:
    descriptions: [maximum load, Weight the van can carry]
    questions: ["How much weight can it take?", "What's the payload?", "How heavy a load is allowed?", "How many kilos will it carry?"]
dialogues: |
  | | I need a large van on Saturday for moving house | size=large; date=Saturday; purpose=moving house
  Which depot? | request depot | Croydon | depot=Croydon

  What size van? | request size | The biggest one going | size=extra large

  What's the van for? | | Taking an old shed and a mattress to the dump | purpose=rubbish

  | | Karen Boyd is driving and Neil Boyd is paying | driver=Karen Boyd; payer=Neil Boyd

  | | A small one please | size=small
  Small van booked. | inform size=small | I've measured the wardrobe, I'd better go up to medium | size=medium

  When do you need the van? | request date | The 23rd, no, hold on, the 24th | date=24th

  | | Petrol rather than diesel | fuel=petrol

  Which fuel type? | request fuel | I just don't want electric |

  What should it run on? | | Makes no difference to me | fuel=dontcare

  | | A medium van from whichever branch has one | size=medium; depot=dontcare

  Who's driving? | request driver | Tariq Hussain | driver=Tariq Hussain
  And who's paying? | request payer | He is as well | payer=Tariq Hussain

  It's for deliveries, correct? | confirm purpose=deliveries | That's right, yeah | purpose=deliveries

  | | I'll get it from Wembley | depot=Wembley
  The Wembley depot? | confirm depot=Wembley | No, wrong one | depot=

  Is the driver Alan Price? | confirm driver=Alan Price | No, never heard of him |

  I've an electric one charged and ready. | offer fuel=electric | Always wanted to try one, go ahead | fuel=electric

  I only have a small that day. | | The bed would never go in |

  There's one at Leith and one at Dock Street. | offer depot=Leith; offer depot=Dock Street | I'll take the first | depot=Leith

  Medium is 55 a day, large is 70, extra large is 95. | | The cheapest of those | size=medium

  | | Could I drive the extra large on an ordinary licence? |

  | | My cousin Pete Lawson has a small flat and 4 bikes, it's madness |

  | | meduim van, deisel, tomorow | size=medium; fuel=diesel; date=tomorow

  Any accessories? | request kit | A trolley and some straps | kit+=trolley; kit+=straps
  No bother. | | And padding, so the dresser doesn't get scratched | kit+=blankets
  Added. | | I can borrow a trolley, so take yours off | kit-=trolley

  | | I'll need a ramp | kit+=ramp
  One ramp. | inform kit=ramp | Thinking about it, a sack truck would be better than the ramp | kit-=ramp; kit+=trolley

  Need any loading kit? | | Boxes, but not blankets, I've loads | kit+=boxes

  | | Straps, boxes and a ramp | kit+=straps; kit+=boxes; kit+=ramp
  That's 38 pounds of extras. | | Bin all that and just give me blankets | kit-=straps; kit-=boxes; kit-=ramp; kit+=blankets

  | | Invoice Joan Mercer, it's for Friday | payer=Joan Mercer; date=Friday
  Billing Joan Mercer. | | Clear the billing name, I need to ask her first | payer=

  | | Lee Chan will drive | driver=Lee Chan
  Does he have a clean licence? | | Ah. Take Lee Chan off it | driver=

  What day is it for? | request date | The solicitor still hasn't given us a date |

  How big a van do you need? | request size | I'd be collecting at Northfield | depot=Northfield

  Do you need a tail lift? | request lift | It's only cushions and curtains | lift=false

  | | There's a safe that we'll never get up by hand so I need the powered platform | lift=true

  Would you like one with a liftgate? | | Definitely. How much weight can the van take? | lift=true; ?payload

  | | erm a big one for for Monday its for like taking bricks to the site | size=large; date=Monday; purpose=building work

  | | I change my apartment, need van very little, driver is me, Pavel Novak | purpose=moving house; size=small; driver=Pavel Novak

  | | XL, no lift, weds, eastside | size=extra large; lift=false; date=weds; depot=eastside

  | | Our band's finally got a slot at a festival and the drummer's car has died, typical, so we need a van for that, and since I've no licence it'll be Josh Reed driving | purpose=event; driver=Josh Reed

  That's all confirmed. | | What deposit do you take? | ?deposit

  | | If I went for the large, what would the payload be? | ?payload

  | | Charge it to Amy Stone, with Ben Ford at the wheel | payer=Amy Stone; driver=Ben Ford
  Amy pays, Ben drives. | | Swap them over, sorry | payer=Ben Ford; driver=Amy Stone

  Sunday's gone, but I have Tuesday. | offer date=Tuesday | ill book the day off, do it | date=Tuesday

  | | One small question, do you take unleaded vans back without a full tank? |

  A large diesel? | confirm size=large; confirm fuel=diesel | Large, yes, but one that runs on batteries | size=large; fuel=electric

  Want some straps with it? | | Probably wise, stick them in | kit+=straps

  | | I've got parcels to take round to my customers on the 2nd and I don't need a tail lift | purpose=deliveries; date=2nd; lift=false

  Whose name goes on the invoice? | request payer | I'm Ruth Adler and I'll be driving, but bill Colin Marsh | driver=Ruth Adler; payer=Colin Marsh
