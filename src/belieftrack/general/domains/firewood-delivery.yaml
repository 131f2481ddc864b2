names: [firewood delivery, log_order, OrderLogs]
descriptions: [Order firewood for delivery, Sell logs and bring them to the door]
openers: [I'd like to order some logs, "Hiya, we're nearly out of firewood", Do you deliver wood, It's getting cold and the log store's empty]
asides:
  - We had lunch at the Royal Oak on Sunday
  - My son Ash usually deals with this
  - The car's in the garage having its MOT
  - I've mixed feelings about winter
  - It got down to minus 6 here last night
  - The dog's got loose again, hold on
slots:
  wood:
    names: [wood, wood_type, species]
    descriptions: [type of wood, Tree species, which logs]
    nouns: [wood, type of wood]
    asks: ["Which wood would you like?", "What kind of logs?", "Any particular species?"]
    values:
      oak: [the one from the acorn tree, whichever burns longest, the densest slowest wood]
      ash: []
      birch: [the one with papery white bark, the silver-barked one, the one Scandinavians burn with peeling bark]
      pine: [a softwood, the resinous conifer stuff, the Christmas tree sort]
      mixed: [a bit of everything, an assortment, a mixture of woods]
    phrases: ["{} logs", "some {} firewood", "in {}"]
    sentences: ["we burn {}", "send {} this time", "I'll try the {}", "{} logs are what I want"]
    mentions: ["Does {} spit?", "Is your {} local?", "Next door burns {}"]
  dryness:
    names: [dryness, seasoning, moisture]
    descriptions: [how dry the wood is, Drying method, seasoning level]
    nouns: [dryness, seasoning]
    asks: ["How dry do you want it?", "Which seasoning?", "How should it have been dried?"]
    values:
      kiln dried: [the driest you have, the oven-baked ones, the lowest moisture]
      air dried: [naturally seasoned, left outdoors a couple of years, dried by the wind]
      green: [freshly cut, I'll season it myself, unseasoned is what I want]
    phrases: ["{} wood", "the {} ones", "supplied {}"]
    sentences: ["it should be {}", "I always buy {}", "give me {}", "{} suits our stove"]
    mentions: ["Does {} wood smoke?", "How do I store {} logs?", "How do you test the moisture?"]
  spot:
    names: [drop_spot, leave_where, placement]
    descriptions: [where to leave the logs, Drop spot, place to unload]
    nouns: [drop spot, place to unload]
    asks: ["Where should we leave it?", "Where do we unload?", "Whereabouts on the property?"]
    values:
      driveway: [where the car normally sits out front, just on the drive, on the parking bit by the house]
      garage: [behind the up-and-over door, indoors where we keep the car, in the lock-up]
      back garden: [round the rear on the lawn, in the yard behind the house, out the back]
      porch: [under cover by the front door, on the covered doorstep, on the veranda]
      shed: [in the wooden hut, in with the lawnmower, in the little outhouse]
    phrases: ["left at the {}", "unloaded at the {}", "taken to the {}"]
    sentences: ["the {} is the best spot", "use the {}", "drop it at the {}", "aim for the {}"]
    mentions: ["Would logs get damp in the {}?", "We're repainting the {}", "Can your truck reach the {}?"]
  sundries:
    names: [extras, sundries, other_items]
    descriptions: [other things to deliver, Extras with the logs, additional items]
    nouns: [extras, sundries]
    asks: ["Anything besides the logs?", "Need any sundries?", "What else can we bring?"]
    multiple: true
    values:
      kindling: [some small sticks to start it, thin bits to get it going, a net of little splints]
      firelighters: [those white paraffin cubes, the waxy blocks that catch, some wood wool starters]
      matches: [something to strike a flame, a box of Swan Vestas, those long ones you strike]
      coal: [a sack of the black stuff, some anthracite, a few smokeless ovoids]
    phrases: ["with some {}", "plus {}", "and {} on the side"]
    sentences: ["bring some {}", "we're low on {}", "I need {} as well", "put {} on the truck"]
    mentions: ["Is {} cheaper at the supermarket?", "Grandad never used {}", "What extras do you carry?"]
  stack:
    names: [stacking, stack_logs, needsStacking]
    descriptions: [whether we stack the logs, True if stacking is wanted, stacking service]
    nouns: [stacking, stacking service]
    asks: ["Would you like them stacked?", "Shall the driver stack them?", "Do you want the stacking service?"]
    type: boolean
    values:
      "true": [please stack them, I can't lift them myself, don't leave them in a heap, I'd like them piled neatly, my back isn't up to putting them away, I'll pay for stacking]
      "false": [no stacking, just tip them, I'll stack them myself, the kids can put them away, a heap is fine, I enjoy building the pile]
    mentions: ["How long does stacking take?", "Is stacking charged by the bag?", "What's the best way to stack?"]
  street:
    names: [address, deliver_to, street_address]
    descriptions: [address for the delivery, Customer's street, where the truck goes]
    nouns: [address, street]
    asks: ["What address is it going to?", "Where do you live?", "Where's the driver headed?"]
    pool: street
    phrases: ["out to {}", "dropped at {}", "for the house at {}"]
    sentences: ["I live at {}", "come to {}", "you'll find us at {}", "the house is {}"]
    mentions: ["I saw your lorry on {}", "Is your yard still on {}?", "A tree came down on {}"]
  day:
    names: [delivery_day, date, deliveryDate]
    descriptions: [delivery day, When to bring it, date of delivery]
    nouns: [day, delivery date]
    asks: ["Which day suits?", "When shall we come?", "What day will you be home?"]
    type: date
    phrases: ["for {}", "brought {}", "coming {}"]
    sentences: ["come {}", "I'm home {}", "{} is good for the drop", "book the truck for {}"]
    mentions: ["Is snow forecast {}?", "The sweep's due {}", "Which days do you do our area?"]
  bags:
    names: [bags, quantity, bag_count]
    descriptions: [number of bags, How many bags of logs, amount to deliver]
    nouns: [number of bags, amount]
    asks: ["How many bags?", "How much wood do you want?", "How many shall we load?"]
    type: integer
    range: [2, 24]
    phrases: ["{} bags", "{} sacks of logs", "a load of {} bags"]
    sentences: ["I'll have {} bags", "{} bags should see us through", "load up {} sacks", "we want {} of the bags"]
    mentions: ["Would {} bags last the winter?", "We got through {} last year", "How big is a bag?"]
  length:
    names: [log_length, length_cm, cutLength]
    descriptions: [log length in cm, How long the logs are cut, length]
    nouns: [log length, length]
    asks: ["What length logs?", "How long should we cut them?", "How many centimetres?"]
    type: integer
    range: [15, 50]
    phrases: ["cut to {} cm", "in {} cm lengths", "{} centimetres long"]
    sentences: ["the stove takes {} cm", "cut them at {}", "they need to be {} long", "log length is {}"]
    mentions: ["Is {} cm the usual length?", "We had {} cm of snow", "Do lengths vary much?"]
requests:
  bag_price:
    descriptions: [price per bag, what the logs cost]
    questions: ["How much a bag?", "What are you charging this year?", "What's the price of the logs?", "What'll the load cost?"]
  payment:
    descriptions: [how to pay, accepted payment methods]
    questions: ["How do I pay?", "Does the driver take cards?", "Is cash all right?", "Can I do a bank transfer?"]
dialogues: |
  | | Can I have 6 bags of kiln dried oak on Thursday? | bags=6; dryness=kiln dried; wood=oak; day=Thursday
  Where should we leave it? | request spot | Just on the drive | spot=driveway

  | | Ten bags, cut to 25 centimetres | bags=Ten; length=25

  Which wood would you like? | request wood | A bit of everything | wood=mixed

  | | I'm 84 and can't shift them, so they'd need piling up in the shed for me | stack=true; spot=shed

  | | Come on Monday | day=Monday
  Monday it is. | inform day=Monday | Bother, I'm at the hospital. Could it be Wednesday? | day=Wednesday

  How many bags? | request bags | Four, no, five, it's meant to be a hard winter | bags=five

  What kind of logs? | | Anything but pine, it tars up the flue |

  | | Put it in the garage, not the porch | spot=garage

  Which day suits? | request day | I'm retired, come when you're passing | day=dontcare

  | | Birch please, and the length doesn't matter, it's an open fire | wood=birch; length=dontcare

  What address is it going to? | request street | 3 Ash Grove | street=3 Ash Grove

  | | Cut them to 30 | length=30
  30 centimetres? | confirm length=30 | No, I'd better measure the stove | length=

  Air dried, same as last year? | confirm dryness=air dried | Same again, yes | dryness=air dried

  Is this 19 Ferry Road? | confirm street=19 Ferry Road | No, wrong house |

  The ash is very good just now. | offer wood=ash | I'll take your word for it, send that | wood=ash

  Green logs are half the price. | offer dryness=green | I need to burn them this week though |

  We're in your village on Tuesday and Friday. | offer day=Tuesday; offer day=Friday | The later one's better | day=Friday

  Oak burns slowly, birch is quick and bright. | | I want the slow one | wood=oak

  | | Is kiln dried really worth the extra? |

  | | There's ash all over the carpet, the cat's been in the grate |

  | | 8 bgas of brich, kiln dryed | bags=8; wood=birch; dryness=kiln dried

  Anything besides the logs? | request sundries | Some little sticks for starting it and a box of matches | sundries+=kindling; sundries+=matches

  | | Bring coal and firelighters too | sundries+=coal; sundries+=firelighters
  You're in a smokeless zone, I think. | | So we are. No coal | sundries-=coal

  | | I need firelighters | sundries+=firelighters
  Firelighters added. | inform sundries=firelighters | They stink, come to think of it. Make that kindling | sundries-=firelighters; sundries+=kindling

  We carry kindling, matches and coal. | offer sundries=kindling; offer sundries=matches; offer sundries=coal | The first two | sundries+=kindling; sundries+=matches

  | | Saturday, in the back garden | day=Saturday; spot=back garden
  Booked. | | Rub out the day, I need to check my shifts | day=

  | | I'll have the pine | wood=pine
  It does spit on an open fire. | | Then forget the pine | wood=

  How much wood do you want? | request bags | It's our first winter here, I haven't worked that out |

  What length logs? | request length | Before that, it's 12 bags I want | bags=12

  Would you like them stacked? | request stack | That's what teenagers are for | stack=false

  Shall the driver stack them? | | If he would, that'd be a great help | stack=true

  | | Just tip them in a heap by the front door, under the little roof | stack=false; spot=porch

  | | I want wood fresh cut, I dry it myself for next year. 20 bag. Street is 7 Quarry Hill | dryness=green; bags=20; street=7 Quarry Hill

  | | twenty centimetre ones and uh fifteen of them bags i mean | length=twenty; bags=fifteen

  | | 3 bags ash tmrw pls, will stack myself | bags=3; wood=ash; day=tmrw; stack=false

  | | Can I pay the driver in cash? | ?payment

  | | I'd like the driest you've got. What's it per bag? | dryness=kiln dried; ?bag_price

  | | Last time the chap left it all on the driveway and it poured and I couldn't get the car out for two days, so this time round the back on the lawn if you please | spot=back garden

  | | If I took 20 bags, would delivery be free? |

  | | Stack them for me, please | stack=true
  Stacking is two pounds a bag. | | I'll do it myself for that | stack=false

  | | We've moved from Elm Close, it's 40 Station Terrace now | street=40 Station Terrace

  How dry do you want it? | request dryness | Seasoned outdoors the natural way | dryness=air dried
  And where do we unload? | request spot | Anywhere you can get to | spot=dontcare

  | | We lit the first fire on 2 October, earliest ever |

  Shall I say seven bags, like before? | offer bags=seven | We ran out in February, so nine | bags=nine

  How many centimetres? | | 33 | length=33
