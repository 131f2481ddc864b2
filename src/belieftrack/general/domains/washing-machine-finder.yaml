names: [washing machine finder, washer_search, FindWasher]
descriptions: [Search for a washing machine, Narrow down washing machines by the buyer's needs]
openers: [I'm in the market for a washing machine, "Our washer has died, help", Which washing machine should I get, I'm tired of the launderette]
asides:
  - I'm letting off steam, it's been that sort of day
  - Just a quick word before my bus comes
  - The repair man, Clive, went white when he saw it
  - We had the last one for 14 years
  - My son plays in a silver band on Sundays
  - It's a small world, you sold my sister her fridge
slots:
  fit:
    names: [installation, fit_type, machine_type]
    descriptions: [how the machine is installed, Installation type, style of machine]
    nouns: [installation type, style of machine]
    asks: ["What style of machine?", "How will it be installed?", "Which type do you need?"]
    values:
      freestanding: [it'll just stand on its own, an ordinary standalone one, it won't be built into anything]
      built in: [it goes behind a cupboard door, an integrated one, it has to be hidden in the units]
      top loading: [one with a lid you lift, I want to drop clothes in from above, a top loader]
    phrases: ["a {} machine", "the {} sort", "one that's {}"]
    sentences: ["it needs to be {}", "I'm looking at {} models", "only {} will work", "filter for {}"]
    mentions: ["Are {} ones noisier?", "Is {} harder to plumb in?", "Our landlord's was {}"]
  band:
    names: [price_range, price_band, tier]
    descriptions: [price range, How much they want to pay, price bracket]
    nouns: [price range, price bracket]
    asks: ["What price range?", "How much are you hoping to pay?", "Which end of the market?"]
    values:
      cheap: [money is really tight, the least expensive you have, a bargain one]
      mid-range: [something moderately priced, neither basic nor fancy, a middling price]
      expensive: [top of the range, a premium model, the priciest you stock]
    phrases: ["something {}", "in the {} bracket", "at the {} end"]
    sentences: ["keep it {}", "I'm thinking {}", "list the {} ones", "{} is my bracket"]
    mentions: ["Do the {} ones break sooner?", "What counts as {}?", "Are prices going up?"]
  finish:
    names: [finish, colour, color]
    descriptions: [colour of the machine, Finish, cabinet colour]
    nouns: [finish, colour]
    asks: ["Which finish?", "What colour should it be?", "Any colour to match?"]
    values:
      white: [the usual snowy appliance colour, the palest finish, the colour of milk]
      silver: [a stainless look, something metallic, a chrome sort of finish]
      black: [the darkest finish, jet-coloured, an ebony finish]
      cream: [an ivory finish, a retro buttermilk shade, a vanilla colour]
    phrases: ["in {}", "with a {} finish", "a {} model"]
    sentences: ["I want it {}", "{} would match the fridge", "just the {} ones", "the finish should be {}"]
    mentions: ["Does {} show fingerprints?", "Why does {} cost more?", "The tiles are {}"]
  programs:
    names: [programs, features, cycles]
    descriptions: [programs it must have, Required features, wash cycles needed]
    nouns: [programs, features]
    asks: ["Which programs do you need?", "Any must-have features?", "What should it be able to do?"]
    multiple: true
    values:
      quick wash: [I need a load done in fifteen minutes, a rapid cycle, I'm always washing in a rush]
      steam: [I want creases taken out with vapour, something that cuts down ironing, one that steams shirts]
      wool: [I've a lot of knitwear, it must be kind to cashmere, a cycle for jumpers]
      delay timer: [I want it to start by itself at night, I'd like to set it for later, it should finish as I get home]
      child lock: [my toddler presses every button, the kids mustn't be able to open it, it needs to be safe from little fingers]
    phrases: ["with {}", "with the {} option", "offering {}"]
    sentences: ["it must have {}", "I'd use {} a lot", "{} is essential", "tick {}"]
    mentions: ["What does {} actually do?", "Do they all have {}?", "My old one had {}"]
  dryer:
    names: [with_dryer, washer_dryer, dries]
    descriptions: [whether it also dries, True for a washer-dryer, built-in drying needed]
    nouns: [dryer, drying function]
    asks: ["Should it dry as well?", "Do you want a washer-dryer?", "Do you need a drying function?"]
    type: boolean
    values:
      "true": [it has to dry too, I want a washer-dryer, I've nowhere to hang things, not just a washer, clothes should come out ready to wear, I can't fit a separate dryer so I need both in one]
      "false": [washing only, I already own a tumble dryer, everything goes on the line, no drying function, I don't want a combo, it needn't dry]
    mentions: ["Are washer-dryers reliable?", "How much power does drying use?", "Does the dryer part need a vent?"]
  maker:
    names: [brand, manufacturer, maker]
    descriptions: [appliance brand, Manufacturer to search, brand wanted]
    nouns: [brand, maker]
    asks: ["Is there a maker you'd like?", "Which brand should I search?", "Any manufacturer you favour?"]
    examples: [Bosch, Miele, Hotpoint, Beko, Samsung, LG, AEG, Indesit, Whirlpool, Fisher and Paykel, Zanussi]
    phrases: ["from {}", "a {} machine", "built by {}"]
    sentences: ["I'd like to buy {}", "narrow it to {}", "the new one should be {}", "I'm going with {}"]
    mentions: ["Was there a recall on {}?", "Is {} German?", "My engineer moans about {}"]
  town:
    names: [town, location, city]
    descriptions: [town to search near, Buyer's location, where to check stock]
    nouns: [town, area]
    asks: ["Where are you based?", "Which town should I check?", "What area are you in?"]
    pool: city
    phrases: ["near {}", "available in {}", "stocked around {}"]
    sentences: ["we live in {}", "check shops in {}", "I'm just outside {}", "search the {} area"]
    mentions: ["Is the water hard in {}?", "Is your call centre in {}?", "I'm off to {} for the weekend"]
  load:
    names: [capacity_kg, load_size, drum]
    descriptions: [drum capacity in kg, Load size, how many kilos it washes]
    nouns: [capacity, drum size]
    asks: ["What capacity?", "How many kilos should it take?", "What size drum?"]
    type: integer
    range: [5, 13]
    phrases: ["with a {} kg drum", "that takes {} kilos", "of {} kg capacity"]
    sentences: ["it should hold {} kg", "I need {} kilos", "capacity should be {}", "a {} kg load is right"]
    mentions: ["Would {} kg take a duvet?", "The cat weighs {} kilos", "Is capacity measured dry?"]
  spin:
    names: [spin_speed, rpm, spin]
    descriptions: [spin speed in rpm, Top spin, how fast it spins]
    nouns: [spin speed, spin]
    asks: ["What spin speed?", "How fast should it spin?", "How many rpm?"]
    type: integer
    examples: ["800", "1000", "1100", "1200", "1300", "1400", "1500", "1600", "1800", "1350"]
    phrases: ["with a {} spin", "at {} rpm", "spinning at {}"]
    sentences: ["it should spin at {}", "I want {} rpm", "set the spin to {}", "{} revs is plenty"]
    mentions: ["Is {} rpm hard on clothes?", "Would {} shake the floor?", "Does spin speed matter?"]
requests:
  energy:
    descriptions: [energy rating, running costs]
    questions: ["What's the energy rating?", "Is it cheap to run?", "How much electricity does it use?", "How efficient is it?"]
  dimensions:
    descriptions: [dimensions of the machine, its measurements]
    questions: ["What are the dimensions?", "How deep is it?", "Will it go under a worktop?", "How wide is that one?"]
dialogues: |
  | | I want a white freestanding machine, nothing pricey | finish=white; fit=freestanding; band=cheap
  What capacity? | request load | 8 kilos | load=8

  | | Something with a 9 kg drum and a 1400 spin | load=9; spin=1400

  How will it be installed? | request fit | It sits behind a kitchen door panel | fit=built in

  | | We're in a flat with no garden or airer, so it needs to dry as well | dryer=true

  | | Show me Hotpoint | maker=Hotpoint
  I have eleven from Hotpoint. | inform maker=Hotpoint | The reviews look poor. Try Bosch | maker=Bosch

  | | 1200 spin, or rather 1600, towels take forever otherwise | spin=1600

  Which brand should I search? | | Any except Indesit, never again |

  | | Silver, not black | finish=silver

  Which finish? | request finish | It's going in the garage, who cares | finish=dontcare

  | | Your very best model, price-wise, from any maker | band=expensive; maker=dontcare

  Where are you based? | request town | Carlisle | town=Carlisle

  | | About 7 kg | load=7
  A 7 kg drum? | confirm load=7 | No, scratch that | load=

  Mid-range, is that fair? | confirm band=mid-range | That's about right | band=mid-range

  So you're in Dundee? | confirm town=Dundee | No, we're not |

  Beko do a good one for the money. | offer maker=Beko | That'll do me | maker=Beko

  A top loading one would be narrower. | offer fit=top loading | There's a worktop over it, I'd never get the lid up |

  It's sold as 7, 9 or 11 kg. | offer load=7; offer load=9; offer load=11 | The biggest, we're a family of six | load=11

  The Miele has ten years' warranty, the Samsung five. | | I'll have the one with longer cover | maker=Miele

  | | Does steam really get rid of creases? |

  | | Quick question before the black cab gets here, are you a real person? |

  | | chep bult in washer wiht quik wash | band=cheap; fit=built in; programs+=quick wash

  Any must-have features? | request programs | I've a two-year-old who fiddles with everything, and lots of hand-knitted jumpers | programs+=child lock; programs+=wool

  | | It should have steam and a delay timer | programs+=steam; programs+=delay timer
  That leaves three machines. | | The steam isn't important, untick it | programs-=steam

  | | I need a wool cycle | programs+=wool
  Filtering for wool. | inform programs=wool | Thinking about it, I'd get more use from a quick wash than that, so swap them | programs-=wool; programs+=quick wash

  | | child lock, steam, wool | programs+=child lock; programs+=steam; programs+=wool
  No matches. | | clear the features | programs=

  | | A cream one, near Ipswich | finish=cream; town=Ipswich
  Cream is rare. | | Take cream out of the search | finish=

  How many rpm? | request spin | I don't know what that means, to be honest |

  What price range? | request band | It's got to be an LG, whatever else | maker=LG

  Should it dry as well? | request dryer | We've a tumble dryer already | dryer=false

  Do you want a washer-dryer? | | I do | dryer=true
  They hold less when drying. | | Hmm, then a plain washer | dryer=false

  | | I need machine open from the top, because my back is bad. Not much money. | fit=top loading; band=cheap

  | | erm ten kilo twelve hundred spin and we're in er wrexham | load=ten; spin=twelve hundred; town=wrexham

  | | aeg, blk, no dryer | maker=aeg; finish=black; dryer=false

  | | Is that one cheap to run? | ?energy

  | | I'll go with the Zanussi. How deep is it? | maker=Zanussi; ?dimensions

  | | The old Whirlpool walked across the kitchen on its last spin and flooded the lot, so this time I'd pay a bit more, not silly money, just somewhere in the middle | band=mid-range

  | | Suppose I got a 12 kg one, would it waste water on small loads? |

  What should it be able to do? | | Start on its own overnight when electricity's cheap. Steam I don't need | programs+=delay timer

  | | We're moving from Luton to Norwich, so look there | town=Norwich

  How fast should it spin? | request spin | Any speed's all right | spin=dontcare

  | | I'd like a stainless-looking integrated washer-dryer | finish=silver; fit=built in; dryer=true

  Would 1400 rpm be enough? | offer spin=1400 | Plenty. What's its energy label? | spin=1400; ?energy

  | | I did 9 loads at my mother's last Sunday |

  An 8 kg in white, then? | confirm load=8; confirm finish=white | White yes, but 10 kg | finish=white; load=10

  What size drum? | | 6 | load=6
