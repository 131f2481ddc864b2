names: [mattress shop, bed_store, MattressOrder]
descriptions: [Choose and order a mattress, Sell mattresses and arrange their delivery]
openers: [We need a new mattress, "Hi, I haven't slept properly in months", I'd like some advice about mattresses, Our bed has a dip in it]
asides:
  - My firm is moving offices next month
  - I've been single for about three years now
  - Let me double check I turned the oven off
  - We got back from Oslo on the 4th and I'm still tired
  - My husband Ray is a soft touch with salesmen
  - I used to work behind King Street
slots:
  size:
    names: [size, mattress_size, bedSize]
    descriptions: [mattress size, Size of the bed, which size to order]
    nouns: [size, bed size]
    asks: ["What size is the bed?", "Which size do you need?", "How big should it be?"]
    values:
      single: [it's for a one-person bed, it's going on a bunk, the narrowest you sell]
      double: [it's a four foot six bed, the frame is 135 wide, the ordinary two-person size]
      king: [it's a five foot bed, the frame is 150 wide, it's a kingsize frame]
      super king: [the widest you sell, it's a six foot wide bed, the very biggest one]
    phrases: ["a {}", "in {} size", "for a {} bed"]
    sentences: ["the bed is a {}", "we need a {}", "it has to fit a {} frame", "order the {}"]
    mentions: ["How wide is a {}?", "Would a {} get up a narrow staircase?", "The hotel had a {}"]
  firmness:
    names: [firmness, feel, comfort_level]
    descriptions: [how firm the mattress is, Comfort grade, preferred feel]
    nouns: [firmness, feel]
    asks: ["How firm do you like it?", "What sort of feel?", "Which comfort grade?"]
    values:
      soft: [I like to sink in, the squashiest you have, it should feel like a cloud]
      medium: [somewhere in the middle for feel, neither hard nor squashy, a bit of give but not much]
      firm: [I like a hard bed, the firmest you have, I don't want any give]
    phrases: ["a {} one", "with a {} feel", "in the {} grade"]
    sentences: ["I sleep best on {}", "make it {}", "{} felt right", "we both prefer {}"]
    mentions: ["Is {} better for backs?", "Does {} wear out sooner?", "How do you measure firmness?"]
  filling:
    names: [filling, mattress_type, construction]
    descriptions: [type of mattress, What is inside it, mattress construction]
    nouns: [filling, mattress type]
    asks: ["Which type of mattress?", "What would you like inside it?", "Any preference on construction?"]
    values:
      memory foam: [the kind that moulds to your body, one that keeps your handprint, that Tempur sort of stuff]
      pocket sprung: [one with individual springs, the traditional kind with coils, I want proper springs]
      latex: [the natural rubber kind, the one made from tree sap, a rubber one]
      hybrid: [a mix of springs and foam, coils with foam on top, the kind that combines both]
    phrases: ["a {} mattress", "in {}", "the {} kind"]
    sentences: ["I've decided on {}", "let's try {}", "it ought to be {}", "I'll buy {}"]
    mentions: ["Does {} get hot?", "How long does {} last?", "My mother swears by {}"]
  bedding:
    names: [bedding, accessories, add_ons]
    descriptions: [bedding to add, Accessories ordered with it, extra items]
    nouns: [bedding, accessories]
    asks: ["Any bedding with that?", "Do you need any accessories?", "What else shall I add?"]
    multiple: true
    values:
      pillows: [we need something to rest our heads on, a pillow each, something to support my neck]
      protector: [a cover against spills, something to keep stains off it, a waterproof cover]
      topper: [an extra padded layer to lie on, a cushioned pad for the top, one of those thin overlays]
      duvet: [a new quilt, a comforter too, something thick to sleep under]
      fitted sheet: [the linen with elastic corners, a bottom sheet, an elasticated sheet]
    phrases: ["with the {}", "plus the {}", "and the {} too"]
    sentences: ["put the {} on the order", "I'll take the {}", "we could use the {}", "include the {}"]
    mentions: ["Can you wash the {}?", "Who makes the {}?", "Is bedding in the sale?"]
  removal:
    names: [remove_old, take_away, recycling]
    descriptions: [whether we take the old mattress, True if the old one is to be removed, old mattress disposal]
    nouns: [removal, disposal]
    asks: ["Shall we take the old one away?", "Do you need the old mattress removed?", "Would you like disposal?"]
    type: boolean
    values:
      "true": [please take the old one away, I need the old mattress gone, I can't get the old one to the tip, don't leave me with two, recycle the old one for me, I've nowhere to put the old one]
      "false": [no removal needed, we're keeping the old one, the old one is going in the spare room, I'll dump the old one myself, there isn't an old one, don't take anything away]
    mentions: ["What happens to old mattresses?", "Is there a fee for removal?", "Does the council take them?"]
  model:
    names: [model, range, product_name]
    descriptions: [model name, Which range, name of the mattress]
    nouns: [model, range]
    asks: ["Which model did you like?", "Do you know the range?", "What's the mattress called?"]
    examples: [Cloud Nine, Ortho Plus, Windermere, Dreamline 2000, Sovereign, Nimbus, Deep Rest, Hebridean, Posture Pro, Aurora, Night Owl]
    phrases: ["the {}", "the {} model", "one from the {} range"]
    sentences: ["I'm going for the {}", "the {} is the one", "sell me the {}", "we chose the {}"]
    mentions: ["Is the {} new?", "Are the reviews of the {} real?", "Our neighbours own the {}"]
  address:
    names: [address, delivery_address, street]
    descriptions: [delivery address, Where it is going, street to deliver to]
    nouns: [address, delivery address]
    asks: ["Where are we delivering?", "What's the address?", "Where should it go?"]
    pool: street
    phrases: ["delivered to {}", "sent to {}", "brought to {}"]
    sentences: ["we're at {}", "it's going to {}", "the address is {}", "bring it to {}"]
    mentions: ["Can a lorry turn in {}?", "We used to rent on {}", "They're digging up {}"]
  earliest:
    names: [earliest_date, deliver_from, not_before]
    descriptions: [earliest delivery date, First day it can arrive, start of the delivery window]
    nouns: [earliest date, first possible day]
    asks: ["What's the earliest we can come?", "From what day can you take it?", "When does your window start?"]
    type: date
    phrases: ["no sooner than {}", "from {} onwards", "not before {}"]
    sentences: ["I can take it from {}", "the earliest is {}", "don't come before {}", "hold it back until {}"]
    mentions: ["Does the sale begin {}?", "Is the showroom open {}?", "Why do you need an earliest date?"]
  latest:
    names: [latest_date, deliver_by, deadline]
    descriptions: [latest delivery date, Last day it can arrive, end of the delivery window]
    nouns: [deadline, latest date]
    asks: ["When do you need it by?", "What's the latest it can arrive?", "Is there a deadline?"]
    type: date
    phrases: ["by {}", "no later than {}", "here by {} at the latest"]
    sentences: ["it must arrive by {}", "the deadline is {}", "I can't wait past {}", "{} is the last possible day"]
    mentions: ["Does the offer end {}?", "My physio is away {}", "Do you ever miss a deadline?"]
requests:
  trial:
    descriptions: [length of the sleep trial, home trial terms]
    questions: ["How long can I try it for?", "Is there a home trial?", "What if I can't sleep on it?", "How many nights do I get to decide?"]
  total:
    descriptions: [order total, the full price]
    questions: ["What's the total?", "How much altogether?", "What will I be paying?", "What's the damage?"]
dialogues: |
  | | We'd like a firm king size mattress, pocket sprung | firmness=firm; size=king; filling=pocket sprung
  Shall we take the old one away? | request removal | Yes please, it weighs a ton | removal=true

  How firm do you like it? | request firmness | I love sinking right into a bed | firmness=soft

  | | It can come any time from Monday, but I need it by the 20th | earliest=Monday; latest=20th

  | | It's for my son's bunk bed, and he'll need a cover in case of accidents | size=single; bedding+=protector

  | | A double, please | size=double
  A double it is. | inform size=double | My wife's just measured and it's really a king | size=king

  | | I want latex, no wait, the other one, memory foam | filling=memory foam

  Which type of mattress? | | So long as it isn't memory foam |

  | | Medium rather than firm, my hips can't take it | firmness=medium

  Which model did you like? | request model | They all felt alike, any of them | model=dontcare

  | | The widest one you make, and I'm not bothered what's inside it | size=super king; filling=dontcare

  What's the address? | request address | 27 Orchard Rise | address=27 Orchard Rise
  27 Orchard Rise? | confirm address=27 Orchard Rise | Spot on |

  | | I need it by Friday | latest=Friday
  By Friday, correct? | confirm latest=Friday | Hmm, no, that's wrong | latest=

  Was it the Nimbus you tried? | confirm model=Nimbus | No, that doesn't ring a bell |

  I'd suggest a hybrid for you. | offer filling=hybrid | You're the expert, let's do that | filling=hybrid

  Pillows are half price today. | offer bedding=pillows | We've a cupboard full of them |

  There's the Aurora at 399 or the Sovereign at 749. | offer model=Aurora; offer model=Sovereign | The cheaper one will do us | model=Aurora

  It's made in soft, medium and firm. | | The last of those | firmness=firm

  | | Is a super king much longer than a king? |

  | | Sorry about the noise, my firm has put me on calls all day |

  | | dubble matress memry foam sofft | size=double; filling=memory foam; firmness=soft

  Any bedding with that? | request bedding | A duvet and a fitted sheet | bedding+=duvet; bedding+=fitted sheet
  Both added. | | Could I have a topper in place of the duvet? | bedding-=duvet; bedding+=topper

  | | Add pillows and a protector | bedding+=pillows; bedding+=protector
  Done. | | What's that come to now? | ?total
  It's 612 pounds. | | Ouch. Take the pillows back off | bedding-=pillows

  We do pillows, duvets and toppers. | offer bedding=pillows; offer bedding=duvet; offer bedding=topper | All of those bar the topper | bedding+=pillows; bedding+=duvet

  | | I'll have the topper and the duvet with it | bedding+=topper; bedding+=duvet
  Anything more? | | On reflection, cancel all the bedding | bedding=

  | | The Windermere, in soft | model=Windermere; firmness=soft
  The Windermere in soft. | inform model=Windermere; inform firmness=soft | Leave the firmness blank until my husband has had a lie on it | firmness=

  What size is the bed? | request size | We haven't bought the frame yet so I couldn't tell you |

  When do you need it by? | request latest | Well, not before 3 June, that's when we get the keys | earliest=3 June

  Do you need the old mattress removed? | | My nephew's having it for his flat | removal=false

  | | I've no car, so your men will have to cart the old one off | removal=true

  | | Doctor say I must sleep on hard bed. For one person only. | firmness=firm; size=single

  | | yeah erm the deep rest one in a king and it's going to er fourteen mill lane | model=deep rest; size=king; address=fourteen mill lane

  | | by sat latest, not b4 weds, keepin old one | latest=sat; earliest=weds; removal=false

  | | How many nights can we test it before we're stuck with it? | ?trial

  | | Supposing I chose firm and hated it, could I send it back during the trial? | ?trial

  What's the earliest we can come? | request earliest | Tomorrow | earliest=Tomorrow
  And the latest? | request latest | There's no hurry, whenever you like | latest=dontcare

  | | We stayed at this little place in Wales, king bed, sea view, best sleep of my life, and the owner said it was the natural rubber kind so that's what I want, only in a double as our room's tiny | filling=latex; size=double

  | | Send it to 8 Kiln Road | address=8 Kiln Road
  Will someone be in? | | Good point. Use my mum's, 52 Abbey Walk | address=52 Abbey Walk

  You'd like the old one collected, yes? | confirm removal=true | I would | removal=true

  | | Please take my old mattress when you come | removal=true
  That's an extra forty pounds. | | Forty! I'll drag it to the tip myself | removal=false

  | | I'd like the sort with springs underneath and foam on top, not too hard and not too soft | filling=hybrid; firmness=medium

  What sort of feel? | request firmness | It's a guest bed, so it makes no odds | firmness=dontcare

  | | Our old one was a soft double and we had it fifteen years |

  We could have it with you by Thursday. | offer latest=Thursday | That's perfect, the in-laws arrive on Saturday | latest=Thursday

  | | ortho plus. king. no topper, just pillows | model=ortho plus; size=king; bedding+=pillows

  | | Deliver between 2 May and 9 May | earliest=2 May; latest=9 May
  That week is busy for us. | | I could stretch the end to 14 May | latest=14 May
