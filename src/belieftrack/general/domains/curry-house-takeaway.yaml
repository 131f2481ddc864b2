names: [curry house, indian_takeaway, CurryOrder]
descriptions: [Order an Indian takeaway, Take a curry order by phone, Curry for delivery or collection]
openers: ["Evening, can I order some food?", We fancy a curry tonight, Nobody here wants to cook, Is that the Indian on the high street]
asides:
  - My nan used to live round the corner from you
  - The baby's finally asleep, quiet as a lamb
  - We flew through Madras years ago
  - There's no hot water here so it's been a day
  - Imran served us on the 14th and he was lovely
  - To be plain with you, I've lost your menu
slots:
  dish:
    names: [dish, curry, main_dish]
    descriptions: [which curry, Curry style ordered, name of the main dish]
    nouns: [curry, dish]
    asks: ["Which curry would you like?", "What dish can I get you?", "What are you having for your main?"]
    examples: [korma, tikka masala, rogan josh, jalfrezi, dhansak, bhuna, madras, vindaloo, pathia, balti, dopiaza, pasanda]
    phrases: ["a {}", "the {}", "your {}"]
    sentences: ["I'll have the {}", "we fancy a {}", "it's a {} tonight", "do me a {}"]
    mentions: ["Has the {} got nuts in?", "What's a {} like?", "My dad always ordered {}"]
  main:
    names: [main_ingredient, meat, cookedWith]
    descriptions: [meat or vegetable in the curry, Main ingredient, what the curry is made with]
    nouns: [meat, main ingredient]
    asks: ["What would you like in it?", "Which meat?", "Made with what?"]
    values:
      chicken: [murgh, the white meat, poultry for me]
      lamb: [mutton, the red meat, gosht]
      king prawn: [the big shrimp, seafood, jhinga]
      paneer: [the Indian cheese, those cheese cubes, the curd cheese one]
      mixed vegetables: [just veg, I'm vegan, sabzi]
    phrases: ["with {}", "made with {}", "the {} one"]
    sentences: ["make it {}", "I want {} in it", "{} for me", "cook it with {}"]
    mentions: ["Is the {} cooked in ghee?", "Is it dearer with {}?", "We had {} for Sunday lunch"]
  spice:
    names: [spice, strength, heat_level]
    descriptions: [how hot the curry is, Spice strength, chilli level]
    nouns: [strength, spice level]
    asks: ["How hot would you like it?", "What strength?", "How much chilli?"]
    values:
      mild: [go easy on the chilli, the children are eating it too, as gentle as possible]
      medium: [a bit of warmth but nothing silly, middling heat, average strength]
      hot: [nice and spicy, a good strong kick, properly spicy but not your top level]
      extra hot: [blow my head off, the hottest the chef can do, maximum chilli]
    phrases: ["done {}", "{} strength", "cooked {}"]
    sentences: ["we like it {}", "ask the chef to do it {}", "I want it {}", "{} is right for us"]
    mentions: ["How fierce is your {}?", "Your {} is different every time", "Could the chef manage {} if someone asked?"]
  sides:
    names: [sides, side_dishes, sundries]
    descriptions: [side orders, Rice and breads and starters, what comes with the curry]
    nouns: [sides, sundries]
    asks: ["Any sides?", "What would you like with it?", "Which sundries?"]
    multiple: true
    values:
      plain rice: [boiled rice, steamed rice, ordinary white rice]
      pilau rice: [the yellow rice, pulao, the coloured spiced rice]
      naan: [the big fluffy bread, some tandoor bread, bread to mop it up]
      poppadoms: [some papads, the big crispy discs, a few pops]
      onion bhaji: [the onion fritters, some bhajis, those fried onion balls]
      raita: [the yoghurt dip, the cucumber and mint sauce, some yoghurt to cool it down]
    phrases: ["with {}", "and {} on the side", "along with {}"]
    sentences: ["stick {} on the order", "we'll need {}", "I'll have {} with that", "send {} too"]
    mentions: ["Do you get {} free over twenty quid?", "Can you reheat {}?", "You forgot the {} last month"]
  delivery:
    names: [delivery, is_delivery, wantsDelivery]
    descriptions: [whether to deliver, True for delivery and false for collection, order is delivered]
    nouns: [delivery, home delivery]
    asks: ["Is it for delivery?", "Would you like it delivered?", "Shall we send the driver?"]
    type: boolean
    values:
      "true": [deliver it please, bring it round, I can't leave the house, I've had a drink so I can't drive over, it's not for collection, send your driver]
      "false": [I'll collect, no need to deliver, I'm walking past anyway, it's for pickup, I'll pop in for it, save your driver the trip]
    mentions: ["How far do you deliver?", "What's the delivery charge?", "Is your driver on a bike?"]
  address:
    names: [address, street, delivery_address]
    descriptions: [customer's address, Street address, where the customer lives]
    nouns: [address, street]
    asks: ["What's the address?", "Whereabouts are you?", "Where do you live?"]
    pool: street
    phrases: ["for {}", "under the address {}", "on the account for {}"]
    sentences: ["we're at {}", "the address is {}", "I live at {}", "our place is {}"]
    mentions: ["There are roadworks on {}", "Didn't you have a branch on {}?", "Is {} too far out?"]
  surname:
    names: [surname, last_name, customerName]
    descriptions: [customer's surname, Name for the order, family name]
    nouns: [surname, name]
    asks: ["What name is it?", "Your surname, please?", "Who shall I put it down for?"]
    pool: surname
    phrases: ["for Mr {}", "under {}", "in the name of {}"]
    sentences: ["the surname's {}", "it's Mrs {}", "put {} on the bag", "our name is {}"]
    mentions: ["Is Mr {} still the owner?", "Dr {} recommended you", "Mrs {} next door orders from you"]
  time:
    names: [time, wanted_at, orderTime]
    descriptions: [when the food is wanted, Time for the order, requested time]
    nouns: [time, order time]
    asks: ["What time do you want it?", "For when?", "When would you like to eat?"]
    type: time
    phrases: ["for {}", "at about {}", "no later than {}"]
    sentences: ["we want to eat at {}", "aim for {}", "{} would be ideal", "time it for {}"]
    mentions: ["The match kicked off at {}", "Are you rushed off your feet at {}?", "Do last orders go in at {}?"]
requests:
  bill:
    descriptions: [amount to pay, the bill]
    questions: ["What's the bill?", "How much is all that?", "What do I owe you?", "How much cash do I need?"]
  halal:
    descriptions: [whether the meat is halal, halal status]
    questions: ["Is your meat halal?", "Are you a halal kitchen?", "Do you have halal certification?", "Is it all halal?"]
dialogues: |
  | | Could I have a lamb bhuna with pilau rice and a naan | main=lamb; dish=bhuna; sides+=pilau rice; sides+=naan
  Is it for delivery? | request delivery | No, I'll walk down | delivery=false
  What name is it? | request surname | Whitaker | surname=Whitaker

  | | Delivery to 27 Mill Lane for half seven please | delivery=true; address=27 Mill Lane; time=half seven

  Which meat? | | The cheese one, I'm veggie | main=paneer

  How hot would you like it? | request spice | Tell the chef to do his absolute worst | spice=extra hot

  | | A chicken korma please | main=chicken; dish=korma
  Chicken korma. | inform main=chicken; inform dish=korma | My husband's pulling a face. Make it a jalfrezi | dish=jalfrezi

  For when? | request time | Eight, or no, 8:30 is safer | time=8:30

  | | I want it medium, not hot like last time | spice=medium

  What dish can I get you? | request dish | Anything but a vindaloo |
  The dopiaza is very popular. | offer dish=dopiaza | We'll give that a go | dish=dopiaza

  What strength? | | However it normally comes, I've no preference | spice=dontcare

  | | King prawn balti, and any time tonight is fine | main=king prawn; dish=balti; time=dontcare

  What's the address? | | 9 Alder Close | address=9 Alder Close

  Is that Mr Okafor? | confirm surname=Okafor | Speaking | surname=Okafor

  | | We live at 40 Station Road | address=40 Station Road
  40 Station Road, yes? | confirm address=40 Station Road | Oh no, that's our old house | address=

  You wanted it extra hot? | confirm spice=extra hot | Goodness, no |

  Some poppadoms while you're at it? | offer sides=poppadoms | It wouldn't be a curry without them | sides+=poppadoms

  The earliest I can do is 9:45. | offer time=9:45 | We'll be in bed by then |

  The chef suggests the pasanda or the pathia. | offer dish=pasanda; offer dish=pathia | I'll try the first | dish=pasanda

  Pilau or plain rice? | | The yellow one | sides+=pilau rice

  | | Is the dhansak the one with lentils? |

  | | Is the lamb halal? | ?halal
  It is. | | Lamb it is, then | main=lamb

  | | Sorry, that's my nan on the other line, she's 92 |

  | | chiken madras, boild rice, colection | main=chicken; dish=madras; sides+=plain rice; delivery=false

  | | We'll have bhajis and raita on the side | sides+=onion bhaji; sides+=raita
  Anything else? | | Knock the raita off, there's yoghurt in the fridge | sides-=raita

  | | And a plain rice | sides+=plain rice
  One plain rice. | | Could I have bread in place of the rice | sides-=plain rice; sides+=naan

  | | naan, pilau, poppadoms | sides+=naan; sides+=pilau rice; sides+=poppadoms
  That's a lot for one. | | ur right. just bhajis n none of that | sides=onion bhaji

  Any sides? | request sides | No rice for us, only a naan | sides+=naan

  | | We'd like it for 7 pm | time=7 pm
  Fine. | | Actually scrub the time, I'll ring when the guests turn up | time=

  | | I'll have the rogan josh | dish=rogan josh
  That has tomatoes in. | | Ah, forget the rogan josh then | dish=

  Which curry would you like? | request dish | We're still arguing about it |

  Whereabouts are you? | request address | Can you keep it gentle, the children are having some | spice=mild

  Collection or delivery? | | The car's in the garage so you'll have to come to us | delivery=true

  | | Please bring it round | delivery=true
  Delivery is ninety minutes tonight. | | In that case I'll fetch it myself | delivery=false

  Shall we send the driver? | request delivery | If you would. What's the bill? | delivery=true; ?bill

  | | yeah hiya its er Patel can i get a veg tikka masala for like quarter to nine | surname=Patel; main=mixed vegetables; dish=tikka masala; time=quarter to nine

  | | Good evening, I like to order the mutton, medium spicy, you bring to my home 15 Canal Street | main=lamb; spice=medium; delivery=true; address=15 Canal Street

  | | right so we had the korma last Friday and it was nice enough but a bit sweet and Dave said try the bhuna so go on we'll have that | dish=bhuna

  | | The match starts at eight so we want the food at 7:40 | time=7:40

  | | It's Mrs Doyle here, Mr Hussain gave me your number | surname=Doyle

  | | vindaloo. prawns. hot | dish=vindaloo; main=king prawn; spice=hot

  Chicken, lamb or paneer? | | Honestly any of them | main=dontcare

  So that's a mild balti? | confirm spice=mild; confirm dish=balti | A balti, yes, but one step hotter than that | dish=balti; spice=medium

  | | If we collected, would it be any quicker? |

  Your surname, please? | request surname | Novak, N O V A K, and add poppadoms | surname=Novak; sides+=poppadoms

  | | dont mind wot curry long as its chicken | dish=dontcare; main=chicken

  I can do 6:15 or 7:50. | offer time=6:15; offer time=7:50 | We're starving, the sooner the better | time=6:15
