names: [ski pass, lift_ticket, LiftPassOrder]
descriptions: [Buy lift passes for a ski resort, Sell lift tickets ahead of a trip, Order passes for the slopes]
openers: [I need to sort out lift tickets, "Hey, we're heading up the mountain soon", Can I buy passes here, hoping to get some skiing in]
asides:
  - I did my knee in at Verbier seven years ago
  - They had two metres of snow in January, apparently
  - Our instructor last time was called Matteo
  - I can only find one of my gloves
  - I was up all night with the baby, forgive me
  - My locker at work is jammed again
slots:
  resort:
    names: [resort, skiArea, mountain]
    descriptions: [resort the pass is for, Name of the ski area, Which mountain the guest will ride]
    nouns: [resort, ski area]
    asks: ["Which resort?", "Where are you skiing?", "What mountain is the pass for?"]
    examples: [Val Thorens, Whistler, Zermatt, Park City, St Anton, Niseko, Gulmarg, Breckenridge, Les Arcs, Cairngorm, Jackson Hole, Cortina, Thredbo]
    phrases: ["for {}", "valid at {}", "to ski {}"]
    sentences: ["we're off to {}", "we'll be riding {}", "our chalet's in {}", "the trip is to {}"]
    mentions: ["How's the snow at {}?", "Is {} good for families?", "I learned to snowplough in {}"]
  coverage:
    names: [pass_type, liftAccess, tier]
    descriptions: [which lifts the pass opens, Level of access, Pass product]
    nouns: [pass type, access level]
    asks: ["Which pass would you like?", "How much of the mountain do you need?", "What level of access?"]
    values:
      beginner slopes: [we'll stay on the bunny hill, only the nursery runs, the magic carpet is all we need]
      local area: [just the home mountain, only the resort's own lifts]
      full region: [we want every linked valley, the widest access you sell]
      sightseeing: [we're only riding up for the view, we won't be skiing and just want the gondola]
    phrases: ["the {} pass", "{} access", "on the {} tier"]
    sentences: ["we'll take {}", "{} is the right pass for us", "make them {} tickets", "go with {}"]
    mentions: ["Which lifts are in {}?", "Can you upgrade from {} midweek?", "Is {} good value?"]
  first_day:
    names: [start_day, validFrom, first_day]
    descriptions: [weekday the pass starts, First day on the lifts, Day of the week the pass is activated]
    nouns: [start day, first day]
    asks: ["Which day do you start?", "When's your first day on snow?", "What day should the pass begin?"]
    values:
      Thursday: [we start the day after Wednesday]
      Friday: [we start on the last day of the working week, the day before Saturday is our first]
      Saturday: [we start on the first day of the weekend]
      Sunday: [we begin on the second day of the weekend]
      Monday: [we start right after the weekend, we begin on the first working day of the week]
    phrases: ["from {}", "beginning {}", "active on {}"]
    sentences: ["we hit the slopes {}", "{} is day one", "start it on {}", "our first run is {}"]
    mentions: ["Are the queues bad on {}?", "Is it meant to snow {}?", "I've got the dentist on {}"]
  adult_passes:
    names: [adult_passes, adultQty, full_price_count]
    descriptions: [number of adult passes, Quantity of full-price tickets, Passes for skiers aged 18 and up]
    nouns: [number of adult passes, adult quantity]
    asks: ["How many adult passes?", "How many at full price?", "How many skiers are over eighteen?"]
    type: integer
    range: [2, 10]
    phrases: ["{} adult passes", "{} full-price tickets", "for {} grown-up skiers"]
    sentences: ["we need {} for adults", "{} of us pay full price", "adult tickets should be {}", "there are {} over eighteen"]
    mentions: ["Do {} adults get a group rate?", "Does the gondola hold {} adults?", "Are adult passes dearer at New Year?"]
  junior_passes:
    names: [junior_passes, youthQty, child_ticket_count]
    descriptions: [number of junior passes, Quantity of youth tickets, Passes for skiers under 18]
    nouns: [number of junior passes, youth quantity]
    asks: ["How many junior passes?", "How many youth tickets?", "How many skiers are under eighteen?"]
    type: integer
    range: [2, 7]
    phrases: ["{} junior passes", "{} youth tickets", "for {} young skiers"]
    sentences: ["we need {} for the kids", "{} are juniors", "child tickets should be {}", "there are {} under eighteen"]
    mentions: ["Can one instructor take {} juniors?", "I once chaperoned {} teenagers", "Do juniors need ID?"]
  addons:
    names: [add_ons, bundleItems, extras]
    descriptions: [extras loaded onto the pass, Optional products bundled with the ticket, Additional services]
    nouns: [add-ons, bundle extras]
    asks: ["Any add-ons?", "Shall I load anything else onto the pass?", "Want to bundle anything?"]
    multiple: true
    values:
      night skiing: [we want the floodlit sessions, we'd like to carry on after dark]
      rescue cover: [I don't want a bill for the helicopter, insure us for being stretchered off]
      locker: [we need somewhere to leave our boots, give us a place to stash gear]
      fast track: [we want to skip the lift lines, put us in the express lane]
      spa entry: [we'll want the sauna afterwards, include the thermal baths]
    phrases: ["with {} loaded", "bundled with {}", "and {} on top"]
    sentences: ["load {} onto it", "we want {} in the bundle", "tack on {}", "include {} for us"]
    mentions: ["Can I buy {} on the day?", "Is {} per person?", "A friend said {} was a waste"]
  has_card:
    names: [has_keycard, reloadExisting, own_card]
    descriptions: [whether the skier already owns a keycard, True to reload an existing card, Customer has a reusable lift card]
    nouns: [keycard status, card reload]
    asks: ["Do you already have a keycard?", "Are we reloading an old card?", "Have you kept a card from before?"]
    type: boolean
    values:
      "true": [I've got a keycard already, just top up my old one, I don't need a new card, last season's is still in my jacket, reload the card I have, we kept our cards]
      "false": [I don't have a keycard, we need new cards, I lost the old one, I've never owned one of your cards, mine went through the wash and died, you'll have to issue fresh plastic]
    mentions: ["Do keycards expire?", "Which pocket does the card go in?", "Is there a deposit on the card?"]
  email:
    names: [email, voucherEmail, send_to]
    descriptions: [where the voucher is emailed, Buyer's email address, Address for the pickup QR code]
    nouns: [email, email address]
    asks: ["Where shall I email the voucher?", "What's your email?", "Which address gets the QR code?"]
    pool: email
    phrases: ["sent to {}", "with the voucher going to {}", "emailed to {}"]
    sentences: ["mail the code to {}", "my email's {}", "the voucher can go to {}", "use {} for the receipt"]
    mentions: ["Is {} really one of your addresses?", "I got spam from {}", "Will you email me adverts?"]
requests:
  total:
    descriptions: [total cost of the passes, Order total]
    questions: ["What's the total for the passes?", "How much are the tickets altogether?", "What's the damage?", "What am I paying?"]
  lift_hours:
    descriptions: [when the lifts run, Opening hours of the lifts]
    questions: ["When's first chair?", "What time do the lifts shut?", "What hours do the lifts run?", "When's the last gondola down?"]
dialogues: |
  | | 2 adult 3 junior for Les Arcs starting Sunday | adult_passes=2; junior_passes=3; resort=Les Arcs; first_day=Sunday

  Which pass would you like? | request coverage | None of us has ever stood on skis, we won't leave the bunny hill | coverage=beginner slopes

  | | dude we're doing Jackson Hole and I am NOT standing in lift lines, gimme the express thing | resort=Jackson Hole; addons+=fast track

  Do you already have a keycard? | request has_card | Found it in my salopettes this morning | has_card=true

  How many junior passes? | | four | junior_passes=four
  And adults? | | two, heaven help us | adult_passes=two

  | | Start Friday. Sorry, Friday's the drive up. Saturday. | first_day=Saturday

  There's local area at 52 a day or full region at 71. | offer coverage=local area; offer coverage=full region | We only come once a year, give us the dearer one | coverage=full region

  | | Is Zermatt open on Monday if the wind keeps up? |

  | | A locker and the floodlit sessions, please | addons+=locker; addons+=night skiing
  Both loaded. | inform addons=locker; inform addons=night skiing | Who am I kidding, I'll be wrecked by four. Sauna in place of the evening skiing | addons-=night skiing; addons+=spa entry

  What day should the pass begin? | request first_day | We live ten minutes away so it makes no odds | first_day=dontcare

  What's your email? | request email | t.bergstrom@example.com | email=t.bergstrom@example.com
  t.bergstrom@example.com? | confirm email=t.bergstrom@example.com | Ah no, that one's been shut down | email=

  | | My parents are only wanting to go up in the Gulmarg gondola and see the snow, no skiing. Two adult tickets. | resort=Gulmarg; coverage=sightseeing; adult_passes=Two

  | | Any day but Saturday, it's a zoo |

  Most guests add rescue cover. Shall I? | offer addons=rescue cover | With my record, you'd better | addons+=rescue cover

  | | five adults and two juniors | adult_passes=five; junior_passes=two
  Five and two. | | oh wait jake turned eighteen so six adults and one junior | adult_passes=six; junior_passes=one

  Where are you skiing? | request resort | The group chat is still fighting about it |

  | | ful regoin pass from thursady, whats the total | coverage=full region; first_day=Thursday; ?total

  Are we reloading an old card? | | The dog ate it. Genuinely. | has_card=false

  | | Sorry, I was miles away, there's a programme on about Whistler |

  How many adult passes? | request adult_passes | Before I forget, send everything to nina.k@example.org | email=nina.k@example.org

  Is this for Park City again? | confirm resort=Park City | Sure is. When's first chair? | resort=Park City; ?lift_hours

  | | I said local area, not the whole region. Stop upselling me. | coverage=local area

  | | Passes for Cortina please | resort=Cortina
  Cortina, lovely. | inform resort=Cortina | The hotel has just cancelled on us, so take the resort off until we find another | resort=

  Can I interest you in spa entry? | | Our chalet has a hot tub, thanks |

  We still have Niseko, Hakuba and Furano at the early price. | | First one you said | resort=Niseko

  | | We are first time here so we have no cards, and we begin at Monday | has_card=false; first_day=Monday

  | | fast track, locker, rescue cover | addons+=fast track; addons+=locker; addons+=rescue cover
  That adds 96 euros. | | lol no. strip out every extra | addons=

  Starting Thursday, was it? | confirm first_day=Thursday | Nuh-uh |

  | | Pick whichever resort has snow, I'm easy. It's 3 youth tickets. | resort=dontcare; junior_passes=3

  | | Say I bought the sightseeing one and then fancied a run, could I pay the difference? |
