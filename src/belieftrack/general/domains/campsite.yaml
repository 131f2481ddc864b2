names: [campsite, pitch_booking, CampgroundReservation]
descriptions: [Reserve a camping pitch, Book a stay at a campground, Takes pitch bookings for a holiday park]
openers: [We fancy a bit of camping, "Hey, got any sites open?", I'm ringing about staying on your field, want to book a pitch]
asides:
  - Our old tent blew into a hedge in 2019
  - My two nephews still talk about your rope swing
  - The Hendersons recommended you
  - I'm walking the dog so I might cut out
  - We drove past a lovely bit of woodland on Friday
  - Wait, the kettle's going, give me five seconds
slots:
  unit:
    names: [unit_type, accommodation, rigType]
    descriptions: [what the guests will sleep in, Kind of camping unit on the pitch, Type of equipment or lodging]
    nouns: [unit type, accommodation]
    asks: ["What will you be sleeping in?", "What's going on the pitch?", "What kind of setup do you have?"]
    values:
      tent: [we'll be under canvas, it's just poles and pegs for us]
      caravan: [we're towing a travel trailer, we pull our Airstream behind the truck]
      camper van: [we sleep in our VW bus, it's a converted Sprinter]
      glamping pod: [we'd like one of your little wooden huts, we want the luxury option with real beds]
    phrases: ["a spot for a {}", "a {} booking", "staying in a {}"]
    sentences: ["we'll be in a {}", "it's for a {}", "we're sleeping in a {}", "put us down for a {}"]
    mentions: ["Is the ground too soft for a {}?", "My sister swears by her {}", "Does a {} get cold at night?"]
  area:
    names: [area, pitch_zone, siteLocation]
    descriptions: [part of the site for the pitch, Preferred zone of the campground, Where on the grounds to place the guest]
    nouns: [area, part of the site]
    asks: ["Whereabouts on the site would you like to be?", "Which area do you prefer?", "Any favourite corner of the grounds?"]
    values:
      lakeside: [put us right by the water, I want to fish from my chair]
      woodland: [we'd like to be among the trees, somewhere under the pines]
      open meadow: [out on the big grassy field, in the flat grass with no shade]
      hilltop: [the highest spot you have, up at the summit for the view]
    phrases: ["in the {} area", "a {} pitch", "over on the {} side"]
    sentences: ["we like the {} section", "{} is our pick", "pitch us in the {} zone", "we'd be happiest with {}"]
    mentions: ["Are the midges bad in the {} area?", "How far is the {} section from the loos?", "Did the {} part flood last year?"]
  adults:
    names: [adults, num_adults, grownUps]
    descriptions: [number of adult campers, Guests aged 16 or over, How many grown-ups are staying]
    nouns: [number of adults, adult count]
    asks: ["How many adults?", "How many grown-ups are coming?", "Number of over-sixteens?"]
    type: integer
    range: [2, 8]
    phrases: ["for {} adults", "with {} grown-ups", "{} adult places"]
    sentences: ["we're {} adults", "{} of us are over sixteen", "there will be {} grown-ups", "adults come to {}"]
    mentions: ["Would {} adults be too many for one pitch?", "Do you turn away groups of {} adults?", "What age counts as adult?"]
  children:
    names: [children, num_kids, childCount]
    descriptions: [number of child campers, Guests under 16, How many kids are staying]
    nouns: [number of children, child count]
    asks: ["How many children?", "How many kids are you bringing?", "Number of under-sixteens?"]
    type: integer
    range: [2, 6]
    phrases: ["with {} kids", "plus {} children", "and {} little ones"]
    sentences: ["we're bringing {} children", "{} kids are coming along", "there are {} youngsters", "we've {} under-sixteens with us"]
    mentions: ["Could the play barn cope with {} kids?", "Next door have {} children and never go anywhere", "Do children stay free?"]
  arrival:
    names: [arrival_date, checkIn, first_night]
    descriptions: [date the campers arrive, First night of the stay, Check-in day]
    nouns: [arrival date, first night]
    asks: ["When do you arrive?", "What's your first night?", "Which day will you roll in?"]
    type: date
    phrases: ["arriving {}", "starting {}", "checking in on {}"]
    sentences: ["we get there {}", "our first night is {}", "we'll pull in on {}", "expect us {}"]
    mentions: ["Is the pool open by {}?", "Will it be heaving on {}?", "The schools break up on {}"]
  supplies:
    names: [supplies, shop_order, rentals]
    descriptions: [things to have waiting at the pitch, Items ordered from the camp store, Pre-ordered gear and consumables]
    nouns: [supplies, shop items]
    asks: ["Anything from the camp store?", "Shall we leave any supplies at your pitch?", "Need any gear?"]
    multiple: true
    values:
      firewood: [we'll need some logs, leave us something to burn]
      fire pit: [we'd like one of those metal bowls for a campfire, we want a brazier]
      picnic table: [we need a bench to eat at, give us something to sit round for meals]
      gas bottle: [we need propane, the stove needs a new cylinder]
      ice packs: [we need freezer blocks, something to keep the cool box cold]
    phrases: ["with {} waiting", "and {} from the shop", "{} on arrival"]
    sentences: ["put {} on the order", "we could use {}", "have {} ready for us", "add {} from the store"]
    mentions: ["Can we bring our own {}?", "What do you charge for {}?", "We forgot the {} last time"]
  off_grid:
    names: [off_grid, non_electric, noHookup]
    descriptions: [whether the pitch comes without electricity, True if no power hookup is wanted, Guest wants an unpowered site]
    nouns: [off-grid option, non-electric option]
    asks: ["Is a pitch without power all right?", "Do you want to go off grid?", "Shall I make it non-electric?"]
    type: boolean
    values:
      "true": [we want to be off grid, no hookup needed, we don't need electricity, we run on our own solar, an unpowered site please, head torches are all we need]
      "false": [we need a hookup, it must have electric, not an unpowered one, I have to plug in my CPAP, we can't manage without mains, we'll be running a heater off your socket]
    mentions: ["How many amps is the hookup?", "Are the non-electric pitches cheaper?", "Is the power metered?"]
  surname:
    names: [surname, family_name, leadGuest]
    descriptions: [surname on the reservation, Last name of the lead camper, Name for the pitch marker]
    nouns: [surname, last name]
    asks: ["What surname is it?", "What name goes on the pitch marker?", "Your last name, please?"]
    pool: surname
    phrases: ["under {}", "for the {} family", "booked as {}"]
    sentences: ["the surname's {}", "we're the {} party", "write {} on the marker", "my last name is {}"]
    mentions: ["Is Mr {} still the warden?", "Has the {} family been back this year?", "Do you need everyone's surname?"]
  plate:
    names: [vehicle_reg, licensePlate, gate_plate]
    descriptions: [number plate for the entry barrier, Registration of the guest's vehicle, License plate to let through the gate]
    nouns: [number plate, registration]
    asks: ["What's your number plate for the barrier?", "Which registration should the gate expect?", "License plate?"]
    examples: [YK19 TRV, 7ABC221, LM68 ODP, KA05 MN 4410, HJT 4482, SN22 WXE, 191-D-3344, CAMP3R, BX14 FFA, 1QW 5ER, GD70 UUP, NPL 903]
    phrases: ["with plate {}", "for registration {}", "the gate set for {}"]
    sentences: ["our plate is {}", "the reg is {}", "tell the barrier to expect {}", "my tag reads {}"]
    mentions: ["Someone with plate {} left their lights on", "We sold {} in the spring", "Does the camera read foreign plates?"]
requests:
  nightly_rate:
    descriptions: [price per night, What the pitch costs each night]
    questions: ["What's it per night?", "How much are the pitches?", "What's your nightly rate?", "What would each night cost us?"]
  quiet_hours:
    descriptions: [when noise must stop, The site's quiet hours]
    questions: ["When are quiet hours?", "How late can we play music?", "Is there a noise curfew?", "What time do we have to pipe down?"]
dialogues: |
  | | Two adults, three kids, one enormous tent, turning up 22 July | adults=Two; children=three; unit=tent; arrival=22 July

  How many adults? | request adults | 4 | adults=4
  And children? | request children | 2 | children=2

  | | Howdy, we're pulling a fifth wheel trailer and gotta have power for the AC | unit=caravan; off_grid=false

  Which area do you prefer? | request area | Stick us wherever there's a gap | area=dontcare

  I've a hilltop pitch or a lakeside one left. | offer area=hilltop; offer area=lakeside | The toddler can't swim, so the dry one | area=hilltop

  | | so it's three children um no four children because Ella's friend is coming and two grown ups | children=four; adults=two

  | | Leave us some logs and a picnic table | supplies+=firewood; supplies+=picnic table
  Will do. | | Oh and propane. Skip the table, Dad's bringing his | supplies+=gas bottle; supplies-=picnic table

  Your last name, please? | | Okonkwo | surname=Okonkwo
  Okonkwo, is that right? | confirm surname=Okonkwo | Spot on. When does the noise have to stop? | ?quiet_hours

  | | Is the woodland bit very dark at night? |

  Shall I make it non-electric? | request off_grid | Please. The whole idea is to get the teenagers off their phones | off_grid=true

  | | Just not the open meadow, we baked there |
  There's shade in the woodland. | offer area=woodland | That's more like it | area=woodland

  What's your number plate for the barrier? | request plate | It's a hire car, we haven't collected it yet |

  | | reg is WV21 KLO, name Pritchard | plate=WV21 KLO; surname=Pritchard
  Got WV21 KLO. | | oh wipe that plate, we might take the wifes car | plate=

  When do you arrive? | request arrival | We will be in glamping pod, if possible near to the water | unit=glamping pod; area=lakeside

  | | Booking a camper van spot for Friday | unit=camper van; arrival=Friday
  Camper van, arriving Friday. | inform unit=camper van; inform arrival=Friday | The gearbox has just died, so we'll be in a tent, and a day later, Saturday | unit=tent; arrival=Saturday

  | | We had a caravan when I was six and it leaked for two weeks solid |

  Would you like a fire pit? | offer supplies=fire pit | Not with this lot running about, thanks |

  | | carvan pitch, lakesdie, how much a nite | unit=caravan; area=lakeside; ?nightly_rate

  Was that five adults? | confirm adults=five | No, five is the children. Adults are three. | children=five; adults=three

  | | Myself Mr Deshpande, we are 6 adults coming on 2nd October itself | surname=Deshpande; adults=6; arrival=2nd October

  | | Electric or not, I honestly couldn't care less, I only want to be in the trees | off_grid=dontcare; area=woodland

  | | hilltop please | area=hilltop
  You want the hilltop? | confirm area=hilltop | er, no | area=

  We have space from 5 May, 12 May or 26 May. | | Whichever's last | arrival=26 May

  | | Suppose we came with seven kids, would you make us take a second pitch? |

  Need any gear? | | ice packs, firewood | supplies+=ice packs; supplies+=firewood
  Ice packs and firewood. | inform supplies=ice packs; inform supplies=firewood | forget all of it, we'll pass a supermarket | supplies=

  Do you want to go off grid? | | God no, I need my hairdryer | off_grid=false

  | | It's Lindqvist, not Lundqvist. You people get it wrong every summer. | surname=Lindqvist

  Shall I put you in a glamping pod? | confirm unit=glamping pod | nope |

  | | A gas bottle for when we get in, please | supplies+=gas bottle
  Certainly. | | Come to think of it we'll cook over flames, so a fire pit and wood for it in place of the gas | supplies-=gas bottle; supplies+=fire pit; supplies+=firewood

  Do you have the same plate as last year, 8KLM550? | | Same one, yep, and we'll roll in tomorrow | plate=8KLM550; arrival=tomorrow
