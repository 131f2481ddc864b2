names: [council waste collection, refuse_services, BinsAndBulky]
descriptions: [Contact the council about bins and rubbish, Report a missed bin or book a bulky pickup, Municipal sanitation requests]
openers: [Is this the bins department, "I'm ringing about the rubbish", sanitation question, I pay my council tax and I want a word]
asides:
  - The foxes round here are fearless
  - I was on the sofa all Sunday with a cold
  - Councillor Hughes never answers letters
  - Number 42 has had a skip for months
  - The garden's looking lovely this year
  - What a waste of a sunny morning
slots:
  intent:
    names: [intent, service_request, enquiryType]
    descriptions: [what the resident wants, Type of waste request, service needed]
    nouns: [request, service]
    asks: ["How can the waste team help?", "What do you need from us?", "Which service are you after?"]
    values:
      report_missed_bin: [the lorry went straight past us, nobody emptied ours]
      order_new_bin: [my wheelie bin has split and I need another, we need a replacement cart]
      book_bulky_pickup: [I've some big things that need taking away, can you haul off some furniture]
      report_fly_tipping: [someone has dumped a load in the lane, there's illegal dumping here]
    phrases: ["to {}", "the form to {}", "help to {}"]
    sentences: ["I rang to {}", "I want to {}", "I'm here to {}", "let me {}"]
    mentions: ["Can businesses {} too?", "Is there an app to {}?", "What services do you run?"]
  bin:
    names: [bin_type, wasteStream, container]
    descriptions: [which bin is concerned, Waste stream, kind of container]
    nouns: [bin, bin type]
    asks: ["Which bin?", "What goes in that bin?", "Which container is it?"]
    values:
      general waste: [it's the ordinary trash, it's the landfill one]
      recycling: [it's the one for cans and cardboard, it's where the plastics go]
      garden waste: [it's the one for grass cuttings, it's the yard trimmings cart]
      food caddy: [it's the little one for peelings, it's the kitchen scraps tub]
    phrases: ["for the {}", "about my {}", "the {} dealt with"]
    sentences: ["it's the {}", "I mean the {}", "this concerns {}", "the bin in question is {}"]
    mentions: ["Can pizza boxes go in {}?", "Where does the {} end up?", "Why are there so many bins?"]
  size:
    names: [bin_size, capacity, cartSize]
    descriptions: [size of the bin, Container capacity, how big a bin]
    nouns: [size, bin size]
    asks: ["What size?", "How big a bin?", "Which capacity?"]
    values:
      slimline: [the narrowest you do, the smallest size]
      standard: [the regular size, same size as everybody else's]
      family size: [the biggest you've got, the extra large one]
    phrases: ["in {}", "a {} one", "the {} model"]
    sentences: ["we need {}", "{} will do", "the size is {}", "send a {} bin"]
    mentions: ["How wide is the {} one?", "Who qualifies for {}?", "What sizes are there?"]
  items:
    names: [bulky_items, itemsToCollect, large_objects]
    descriptions: [large things to be taken away, Items for bulky pickup, what the crew must remove]
    nouns: [items, bulky items]
    asks: ["What needs taking?", "Which items are there?", "What will the crew be lifting?"]
    multiple: true
    examples: [mattress, sofa, washing machine, chest of drawers, treadmill, fridge, bed frame, rolled carpet, cooker, armchair, filing cabinet, trampoline]
    phrases: ["a {} taken", "rid of the {}", "the {} collected"]
    sentences: ["there's a {}", "take the {}", "the {} has to go", "I'm chucking out a {}"]
    mentions: ["Would a charity want a {}?", "I'm keeping the {}", "How many items are allowed?"]
  address:
    names: [address, property, streetAddress]
    descriptions: [where the crew should go, Address for the request, location]
    nouns: [address, location]
    asks: ["What address?", "Where should the crew go?", "Whereabouts is this?"]
    pool: street
    phrases: ["at {}", "outside {}", "for {}"]
    sentences: ["the house is {}", "come to {}", "it's at {}", "my address is {}"]
    mentions: ["Is {} in your borough?", "They always do {} first", "Do you need the full address?"]
  missed:
    names: [missed_date, dueOn, scheduled_day]
    descriptions: [day the collection was missed, When the bin should have been emptied, date of the failed pickup]
    nouns: [missed day, day it was due]
    asks: ["Which day was missed?", "When was it due?", "When should they have come?"]
    type: date
    phrases: ["a miss logged for {}", "due {}", "skipped {}"]
    sentences: ["they didn't come {}", "it was due {}", "we were missed {}", "it should have gone {}"]
    mentions: ["Was there a strike {}?", "It snowed {}", "How soon must a miss be reported?"]
  pickup:
    names: [crew_date, returnOn, requested_day]
    descriptions: [day the crew should come, Requested date for the visit, new pickup or delivery date]
    nouns: [pickup day, visit date]
    asks: ["When should the crew come?", "What day would you like us?", "Which date shall I book?"]
    type: date
    phrases: ["a crew {}", "a pickup {}", "the truck round {}"]
    sentences: ["come {}", "I'll have it out {}", "book the crew for {}", "send the lorry {}"]
    mentions: ["Is the tip open {}?", "There's a street party {}", "Do crews work holidays?"]
  assisted:
    names: [assisted, needs_carry_out, assistedCollection]
    descriptions: [whether the crew must carry things out, Resident cannot reach the kerb, assisted service needed]
    nouns: [assisted collection, carry-out help]
    asks: ["Do you need help getting it to the kerb?", "Should the crew carry it out?", "Do you need the assisted service?"]
    type: boolean
    values:
      "true": [I can't get it to the kerb, the crew will have to carry it, I need the assisted service, I use a wheelchair and can't shift it, please fetch it from the back door, my back won't let me move it]
      "false": [I'll put it out myself, no help needed, my son will drag it to the road, I don't need assistance, it'll be on the curb already, we can manage the lifting]
    mentions: ["Who qualifies for assistance?", "Do crews come indoors?", "Is assisted collection means tested?"]
requests:
  charge:
    descriptions: [fee for the service, What the council charges]
    questions: ["Do I have to pay?", "What does the council charge?", "Is it free for residents?", "How much per item?"]
  put_out_time:
    descriptions: [when to put things out, Time the crew arrives]
    questions: ["What time must it be out?", "How early do they come?", "Should it go out the night before?", "What hour is the truck?"]
dialogues: |
  | | Your lot drove straight past my recycling on Tuesday. Again. 6 Albion Terrace | intent=report_missed_bin; bin=recycling; missed=Tuesday; address=6 Albion Terrace

  | | They skipped us Monday, can they come back Thursday | intent=report_missed_bin; missed=Monday; pickup=Thursday

  | | need a mattress and a fridge taken away | intent=book_bulky_pickup; items+=mattress; items+=fridge
  Two items. | | mate wants the fridge now. theres a futon tho | items-=fridge; items+=futon

  Which bin? | request bin | The one I put the hedge clippings in | bin=garden waste

  We do slimline, standard and family size. | offer size=slimline; offer size=standard; offer size=family size | With triplets? Biggest | size=family size

  What day shall we come? | request pickup | It's been there a year, any day you like | pickup=dontcare

  Can you get it to the kerb? | | I'm ninety-one, pet, I can barely get myself there | assisted=true

  Will you need the crew to carry it out? | request assisted | We're good, thanks | assisted=false

  | | Just wondering, would a piano be too heavy for you? |

  | | Somebody's dumped a heap of rubble outside 3 Weir Road, no, 5 Weir Road | intent=report_fly_tipping; address=5 Weir Road

  So you're reporting a missed bin? | confirm intent=report_missed_bin | It wasn't missed, it was crushed. I need a new one | intent=order_new_bin

  The next slot is 19 November. | offer pickup=19 November | That'll do nicely. What time should it be out? | pickup=19 November; ?put_out_time

  I've a slimline in stock. | offer size=slimline | That'd be full in a day, no |

  When was it due? | request missed | We've only just moved in, I don't know the days |

  What's the address? | request address | It's the little scraps one | bin=food caddy

  | | Come on Saturday | pickup=Saturday
  Saturday, then? | confirm pickup=Saturday | Ooh, no, we're at a christening | pickup=

  | | I keep recycling the same joke, my wife says |

  | | hello, my bin for normal rubbish is stolen, I need other one, regular size. Must I pay? | intent=order_new_bin; bin=general waste; size=standard; ?charge

  Which day for the crew? | | Not a Friday, whatever you do |

  | | recylcing not emptied yesterday | intent=report_missed_bin; bin=recycling; missed=yesterday

  Is that 27 Fern Grove? | confirm address=27 Fern Grove | Aye | address=27 Fern Grove

  Was it the garden waste? | confirm bin=garden waste | No, no |

  What's going? | request items | a recliner | items+=recliner
  You can have up to three. | | Oh then the busted dryer and a crib too | items+=dryer; items+=crib

  We've Wednesday this week or the 28th. | | The nearer one, it's starting to smell | pickup=Wednesday

  | | I'd like the slimline | size=slimline
  It holds two bags. | | Is that all? Standard then | size=standard

  | | The address is 90 Canal Street | address=90 Canal Street
  That's listed as a business. | | Hm, cross it out, I'll find the flat's proper one | address=

  | | Any size, I'm past caring, just send me a new garden waste bin | size=dontcare; intent=order_new_bin; bin=garden waste

  | | I'll lug it out myself | assisted=false
  It must be at the boundary. | | Down all them steps? No, your lads had better carry it | assisted=true

  What day did we miss you? | | the 7th | missed=7th
  And when should we return? | | the 10th | pickup=10th

  | | Kindly arrange to take away one almirah from 14 Station Parade on next Friday | intent=book_bulky_pickup; items+=almirah; address=14 Station Parade; pickup=next Friday
