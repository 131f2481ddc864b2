names: [burrito bar, burrito_order, MexicanCounter]
descriptions: [Order a burrito, Build a burrito or bowl for pickup, Take orders at a Mexican food counter]
openers: [I'm craving a bit of Mexican, "Hey, are you taking orders?", I want to order ahead for lunch, Can I get some food started]
asides:
  - My brother's too chicken to try this place
  - It's so hot in this office today
  - We had such a mild winter
  - Hang on, I just dropped the dog's bowl
  - Carlos from accounts ate here 3 times last week
  - I have to wrap up a meeting first
slots:
  protein:
    names: [protein, filling, meat_choice]
    descriptions: [main filling, Which protein goes in, the meat or meat substitute]
    nouns: [filling, protein]
    asks: ["Which filling?", "What protein are we doing?", "What do you want as the main thing inside?"]
    values:
      chicken: [the pollo, I only eat poultry, the grilled bird]
      steak: [the carne asada, beef for me, the sliced sirloin]
      pulled pork: [the carnitas, the slow-cooked pig, that shredded pork shoulder]
      shrimp: [the prawns, I'm in a seafood mood, the camarones]
      tofu: [the bean curd, your soy filling, whichever filling is vegan]
    phrases: ["with {}", "filled with {}", "{} inside"]
    sentences: ["I'll go with {}", "load it with {}", "{} is my filling", "let's do the {}"]
    mentions: ["Is the {} marinated?", "My roommate always gets {}", "Where does your {} come from?"]
  heat:
    names: [heat, salsa_strength, spiceLevel]
    descriptions: [how spicy the salsa is, Salsa heat, spice level]
    nouns: [salsa, heat level]
    asks: ["How spicy do you want it?", "Which salsa?", "How much heat can you take?"]
    values:
      mild: [I can't handle spice, your gentlest salsa, chili gives me heartburn]
      medium: [the middle salsa, a moderate kick, halfway up the heat scale]
      hot: [the spiciest you have, make me sweat, I want it fiery]
    phrases: ["with {} salsa", "{} on the spice", "made {}"]
    sentences: ["I take it {}", "use the {} salsa", "{} salsa works", "keep the heat {}"]
    mentions: ["What peppers are in the {} one?", "Could a kid eat the {} salsa?", "Do you sell the salsa in jars?"]
  form:
    names: [form, style, served_as]
    descriptions: [how it is served, Wrap or other format, meal format]
    nouns: [style, format]
    asks: ["How do you want it served?", "Which style?", "What should we build it as?"]
    values:
      wrap: [roll it up in a big tortilla, wrapped, the classic rolled one]
      bowl: [skip the tortilla, I'd like to eat it with a fork, serve it naked in a dish]
      tacos: [in three little shells, in the small folded tortillas, in crunchy corn shells]
    phrases: ["{} style", "served {} style", "the {} version"]
    sentences: ["I'll have the {}", "do the {} for me", "I'm going for the {}", "put me down for the {}"]
    mentions: ["How filling would you call the {}?", "I had the {} at your other branch once", "Do people like the {}?"]
  toppings:
    names: [toppings, add_ins, fixings]
    descriptions: [toppings to add, What else goes in, list of extras]
    nouns: [toppings, fixings]
    asks: ["Any toppings?", "What else goes in there?", "Which fixings would you like?"]
    multiple: true
    values:
      guacamole: [some guac, the mashed avocado, that green avocado dip]
      sour cream: [a dollop of crema, the cool white sauce, some soured cream]
      cheese: [make it cheesy, some grated cheddar, a handful of Monterey Jack]
      black beans: [some frijoles negros, the dark beans, a scoop of beans]
      corn: [some sweetcorn, the yellow kernels, a spoon of maize]
      lettuce: [some shredded romaine, a bit of iceberg, something leafy]
    phrases: ["topped with {}", "plus {}", "and some {}"]
    sentences: ["pile on the {}", "it needs {}", "add {}", "don't forget the {}"]
    mentions: ["Does {} cost extra?", "Is the {} fresh today?", "You ran out of {} last time"]
  chips:
    names: [chips, with_chips, sideOfChips]
    descriptions: [add a side of tortilla chips, Whether chips are included, true if they want chips]
    nouns: [chips, side of chips]
    asks: ["Chips on the side?", "Want a bag of tortilla chips?", "Should I add chips?"]
    type: boolean
    values:
      "true": [chips on the side please, add a bag of chips, I can't leave without your chips, I need something crunchy to dip, don't forget my chips, I wouldn't say no to chips]
      "false": [no chips, leave the chips off, I don't need a side, I'd never finish the chips, hold the chips, I have chips at home already]
    mentions: ["Are the chips fried here?", "How big is the bag of chips?", "Are the chips salted?"]
  name:
    names: [name, order_name, customer]
    descriptions: [who placed the order, Name on the ticket, customer's first name]
    nouns: [name, order name]
    asks: ["Name for the order?", "Who's ordering?", "What name goes on the ticket?"]
    pool: first name
    phrases: ["under {}", "with {} on the ticket", "in the name {}"]
    sentences: ["my name's {}", "it's {} ordering", "put it under {}", "I'm {}"]
    mentions: ["Is {} on the grill today?", "{} told me about you", "Say hi to {} for me"]
  collector:
    names: [collector, picked_up_by, pickupPerson]
    descriptions: [who picks the food up, Person collecting, name of the pickup person]
    nouns: [pickup person, collector]
    asks: ["Who's picking it up?", "Who should we hand it to?", "Who will come by for it?"]
    pool: first name
    phrases: ["picked up by {}", "for {} to grab", "with {} collecting"]
    sentences: ["{} will pick it up", "hand it to {}", "I'm sending {} over", "{} is swinging by for it"]
    mentions: ["{} is out sick today", "Would the pickup person need ID?", "{} hates standing in line"]
  count:
    names: [count, quantity, num_items]
    descriptions: [how many to make, Number of meals, quantity ordered]
    nouns: [quantity, count]
    asks: ["How many?", "How many should we make?", "What quantity?"]
    type: integer
    range: [1, 14]
    phrases: ["{} of them", "{} portions", "times {}"]
    sentences: ["I need {} of those", "make {} the same", "we'll take {}", "the count is {}"]
    mentions: ["Would {} fit in one bag?", "I have {} stamps on my card", "Is there a deal on {}?"]
  pickup:
    names: [pickup, pickup_time, readyAt]
    descriptions: [pickup time, When it should be ready, time of collection]
    nouns: [pickup time, time]
    asks: ["When do you want it ready?", "Pickup time?", "When should we expect someone?"]
    type: time
    phrases: ["ready at {}", "for {}", "by {}"]
    sentences: ["have it ready at {}", "pickup will be {}", "let's say {}", "it has to be done by {}"]
    mentions: ["Is the line long at {}?", "My call ended at {}", "Does the grill shut at {}?"]
requests:
  total:
    descriptions: [order total, what the order costs]
    questions: ["What's my total?", "How much do I owe?", "What does that ring up as?", "What's the damage?"]
  calories:
    descriptions: [calorie count, energy in the meal]
    questions: ["How many calories is that?", "What's the calorie count?", "How fattening is it?", "Do you know the kcal?"]
dialogues: |
  | | Can I get a chicken bowl with guacamole and corn | protein=chicken; form=bowl; toppings+=guacamole; toppings+=corn
  How spicy do you want it? | request heat | Not spicy at all, I'm a wimp | heat=mild

  | | Two steak wraps for 12:30, the name is Dana | count=Two; protein=steak; form=wrap; pickup=12:30; name=Dana

  What's going inside? | | Carnitas | protein=pulled pork
  Chips with that? | | Go on then | chips=true

  | | I'm Miguel but Tess is the one coming to get it | name=Miguel; collector=Tess

  | | I'd like tacos with shrimp | form=tacos; protein=shrimp
  Shrimp tacos, got it. | inform protein=shrimp; inform form=tacos | Actually could you switch that to beef | protein=steak

  Which salsa? | request heat | Hot, no wait, medium, I have a date later | heat=medium

  | | Not a wrap, I want it in a bowl | form=bowl

  Which filling? | request protein | Anything except tofu |
  How about the chicken? | offer protein=chicken | That'll do nicely | protein=chicken

  Mild, medium or hot? | | Surprise me | heat=dontcare

  | | Pulled pork please, and I don't mind how it's served | protein=pulled pork; form=dontcare

  How many? | request count | 5 | count=5
  And who's collecting? | request collector | Abdul | collector=Abdul

  So you said 1:15 for pickup? | confirm pickup=1:15 | Yep | pickup=1:15

  | | Put it under Joanne | name=Joanne
  That's Joanne? | confirm name=Joanne | No | name=

  Was that with steak? | confirm protein=steak | Nope |

  Want some guac on there? | | I can never resist it | toppings+=guacamole

  The shrimp is on special today. | offer protein=shrimp | I'm allergic to shellfish |
  Then maybe tofu? | offer protein=tofu | Sure, I'll try it | protein=tofu

  I can have it done at 11:45 or 12:20. | offer pickup=11:45; offer pickup=12:20 | The later one | pickup=12:20

  We have steak, tofu and chicken left. | | I'll take the one that isn't meat | protein=tofu

  | | If I got the hot salsa would I regret it? |

  | | Is sour cream extra? |
  No, it's free. | | Then put some on | toppings+=sour cream

  | | Sorry, Ben was yelling about the Super Bowl, where were we |

  | | chiken wrap w chese n letuce | protein=chicken; form=wrap; toppings+=cheese; toppings+=lettuce

  | | Black beans, corn and cheese on it please | toppings+=black beans; toppings+=corn; toppings+=cheese
  Anything else? | | Take the corn back off | toppings-=corn
  Done. | | And what's my total? | ?total

  | | I'll have sour cream on mine | toppings+=sour cream
  Sour cream added. | inform toppings=sour cream | Could I trade that for avocado | toppings-=sour cream; toppings+=guacamole

  | | lettuce, cheese, beans | toppings+=lettuce; toppings+=cheese; toppings+=black beans
  Is that all the toppings? | | scrap all that. only corn | toppings=corn

  Any toppings? | request toppings | Cheese and guac but keep the lettuce away from it | toppings+=cheese; toppings+=guacamole

  | | Have it ready for noon | pickup=noon
  Noon it is. | | Forget the pickup time for now, my meeting moved | pickup=

  | | Leo will come for it | collector=Leo
  I'll tell the counter. | | Oh, take Leo off, he just went home | collector=

  How many should we make? | request count | I'm still asking around the office |

  What name goes on the ticket? | request name | Oh and make it the spiciest salsa you've got | heat=hot

  | | Just the tacos, no chips | form=tacos; chips=false

  Should I add chips? | request chips | I'm trying to cut down on snacks | chips=false

  | | A steak bowl and throw in a bag of chips | protein=steak; form=bowl; chips=true
  Steak bowl with chips. | | How many calories am I looking at? | ?calories
  About 1300. | | Yikes, drop the chips | chips=false

  | | um yeah so like three of the uh the prawn ones for quarter past six | count=three; protein=shrimp; pickup=quarter past six

  | | Please I want with the pork, no tortilla, in the dish. Very little spicy | protein=pulled pork; form=bowl; heat=mild

  | | so we had eight people in the training but half of them left and one brought a sandwich, long story, anyway I need 3 wraps | count=3; form=wrap

  Who's ordering? | request name | This is Keisha, and give the bag to Ron when he shows up | name=Keisha; collector=Ron
  Ron ordering, Keisha collecting? | confirm name=Ron; confirm collector=Keisha | Other way around |

  When do you want it ready? | | Whenever, I'm just next door | pickup=dontcare

  | | 4 bowls. tofu. medium. 7pm | count=4; form=bowl; protein=tofu; heat=medium; pickup=7pm

  | | My wife usually gets chicken, but this is for me and I want steak | protein=steak

  Would you like it as a wrap? | offer form=wrap | Those always fall apart on me. Tacos instead | form=tacos

  | | We need six of them | count=six
  Six, okay. | inform count=six | Someone else just walked in so make it seven | count=seven

  | | hi do u guys still do the taco tuesday thing |

  Medium salsa and chips, right? | confirm heat=medium; confirm chips=true | Right on the salsa, but I didn't want chips | heat=medium; chips=false

  | | any meat idc, just roll it up n have it done by 5 | protein=dontcare; form=wrap; pickup=5
