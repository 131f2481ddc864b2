names: [sandwich shop, deli_order, SubCounter]
descriptions: [Order a made-to-order sandwich, Takes lunch orders for a deli counter, Build a sandwich and arrange to collect it]
openers: [I'd like to order some lunch, "Hiya, is this the deli?", can u make me a sandwich, "Right, I'm starving, let's do this"]
asides:
  - My sourdough starter died over the holidays
  - We had turkey for nine days running after Christmas
  - Hang on, Gareth from accounts is waving at me
  - I've been in meetings since 8:30
  - My allotment is all tomatoes this year
  - There were six people queuing outside when I walked past
slots:
  bread:
    names: [bread, bread_type, loafChoice]
    descriptions: [bread the sandwich is made on, Which loaf or roll the customer picked, "Bread option, one per sandwich"]
    nouns: [bread, kind of bread, loaf]
    asks: ["Which bread?", "What shall I put that on?", "And what sort of bread would you like?"]
    values:
      white bloomer: [plain white is fine, thick slices of ordinary white]
      wholemeal: [make it on brown, whole wheat for me, the loaf with the most fibre]
      sourdough: [the tangy crusty loaf, the bread you make from a starter]
      baguette: [put it in a French stick, the long thin French loaf]
      tortilla wrap: [roll it up like a burrito, make it a wrap]
    phrases: ["on {}", "made with {}", "{} for the bread"]
    sentences: ["put it on {}", "I'll have {}", "{} is the bread I want", "use {} for it"]
    mentions: ["Do you bake the {} yourselves?", "Has the {} got sesame in it?", "What breads are left?"]
  filling:
    names: [filling, main_filling, protein]
    descriptions: [main filling, What goes in the middle of the sandwich, "The meat, fish or vegetarian centrepiece"]
    nouns: [filling, main filling]
    asks: ["What's going in it?", "Which filling do you fancy?", "What would you like inside?"]
    values:
      roast turkey: [the Thanksgiving bird, some of that carved turkey]
      tuna mayo: [the fishy one, tuna fish salad for me]
      ham: [the sliced pork, the one that comes from a pig]
      falafel: [the chickpea balls, those Middle Eastern fritters]
      egg and cress: [egg salad for me, the eggy one]
    phrases: ["{} inside", "filled with {}", "the {} sandwich"]
    sentences: ["I fancy {}", "fill it with {}", "I'm in the mood for {}", "let me get the {}"]
    mentions: ["How many calories are in the {}?", "My boss always gets {}", "Which filling sells best?"]
  salad:
    names: [salad, toppings, veggie_add_ons]
    descriptions: [salad items to put in, Vegetables added on top of the filling, List of garnishes requested]
    nouns: [salad, toppings, veggies]
    asks: ["Any salad?", "What veggies do you want on there?", "Which toppings shall I add?"]
    multiple: true
    values:
      lettuce: [a bit of iceberg, some shredded romaine]
      tomato: [a few slices of beefsteak tom, stick some toms in]
      red onion: [those raw purple rings, some sliced onion]
      pickles: [some gherkins, a few cornichons]
      jalapenos: [some of those hot green chillies, the spicy Mexican peppers]
    phrases: ["with {}", "plus some {}", "topped with {}"]
    sentences: ["stick some {} in", "it needs {}", "pile on the {}", "I'd like {} in there"]
    mentions: ["Do you charge for {}?", "Where do you buy your {}?", "Is the salad washed?"]
  toasted:
    names: [toasted, is_toasted, heatUp]
    descriptions: [whether to toast the sandwich, True if it goes in the press, Serve hot from the grill]
    nouns: [toasting, grilling]
    asks: ["Toasted?", "Do you want it heated up?", "Shall I put it in the press?"]
    type: boolean
    values:
      "true": [toast it, I want it hot, pop it under the grill, don't give it to me cold, make it a toastie, I like it warm and crunchy]
      "false": [don't toast it, cold is how I like it, keep it away from the grill, no need to heat it, untoasted please, serve it straight from the board unheated]
    mentions: ["Does toasting take long?", "Is your press working again?", "Do most people have it toasted?"]
  sauce:
    names: [sauce, condiment, dressing]
    descriptions: [sauce to spread on the bread, Condiment in the customer's words, Free-text dressing choice]
    nouns: [sauce, dressing]
    asks: ["What sauce?", "Which dressing would you like?", "Anything spread on the bread?"]
    examples: [honey mustard, ranch, chipotle mayo, pesto, sweet chilli, horseradish, tahini, brown sauce, mango chutney, oil and vinegar, sriracha, thousand island]
    phrases: ["dressed with {}", "with a squirt of {}", "{} as the sauce"]
    sentences: ["spread some {} on it", "for sauce I'll take {}", "drizzle {} over it", "finish it with {}"]
    mentions: ["Is the {} homemade?", "I got {} down my tie last time", "How many sauces have you got?"]
  name:
    names: [name, order_name, customerName]
    descriptions: [name to write on the bag, Who placed the order, Customer first name]
    nouns: [name, name on the bag]
    asks: ["Name for the bag?", "Who's ordering?", "What name shall I put it under?"]
    pool: first name
    phrases: ["under {}", "with {} on the bag", "in the name of {}"]
    sentences: ["my name's {}", "it's {} ordering", "write {} on the bag", "this is {}"]
    mentions: ["Is {} on the counter today?", "{} told me about you", "Why do you need a name?"]
  collector:
    names: [collector, picked_up_by, pickupPerson]
    descriptions: [who will fetch the order, Person sent to collect on the customer's behalf, First name of the runner]
    nouns: [collector, pickup person]
    asks: ["Who's collecting?", "Who should we hand it to?", "Who are you sending round for it?"]
    pool: first name
    phrases: ["for {} to collect", "picked up by {}", "handed to {}"]
    sentences: ["{} will fetch it", "I'm sending {} over", "give it to {} when they come in", "{} is doing the lunch run"]
    mentions: ["{} is off sick today", "Can somebody else collect?", "Did {} leave an umbrella with you?"]
  time:
    names: [time, pickup_time, readyAt]
    descriptions: [when it should be ready, Collection time, Time the order is picked up]
    nouns: [pickup time, time]
    asks: ["When do you want it?", "What time shall we have it ready?", "Collecting at what time?"]
    type: time
    phrases: ["ready at {}", "for {}", "by {}"]
    sentences: ["have it ready for {}", "pickup is at {}", "I need it at {}", "let's say {} to collect"]
    mentions: ["Is it busy at {}?", "I had breakfast at {}", "When's the rush?"]
requests:
  price:
    descriptions: [price of the sandwich, Order total]
    questions: ["What do I owe you?", "How much does that make?", "what's the damage", "Total please?"]
  calories:
    descriptions: [calorie count, Energy content of the sandwich]
    questions: ["How many calories is that?", "Is it very fattening?", "kcal?", "What's the calorie count on mine?"]
dialogues: |
  | | Ham on brown with lettuce and tomato, ta | filling=ham; bread=wholemeal; salad+=lettuce; salad+=tomato
  Toasted? | request toasted | God no | toasted=false

  | | lemme get a tuna on sourdough uh no wait on a baguette | filling=tuna mayo; bread=baguette

  Who's ordering? | | It's Maureen, but Declan will be the one popping in for it | name=Maureen; collector=Declan

  Which bread? | request bread | Whatever's freshest, honestly | bread=dontcare
  And inside? | | falafal with tahini | filling=falafel; sauce=tahini

  | | Turkey, pickles, red onion | filling=roast turkey; salad+=pickles; salad+=red onion
  Anything else on it? | | Actually I've got an interview later so ditch the onion | salad-=red onion

  What's going in it? | request filling | Anything bar the egg, it stinks out the office |

  We've a baguette or a tortilla wrap left. | offer bread=baguette; offer bread=tortilla wrap | The French one then | bread=baguette

  | | Kindly keep it ready by 1:15 pm, myself Suresh | time=1:15 pm; name=Suresh
  Ready at 1:15 pm? | confirm time=1:15 pm | Sorry, call got extended, make it 1:45 pm | time=1:45 pm

  | | If I had the ham, would it be nicer toasted? |

  Pesto goes well with that. Want some? | | Ooh go on | sauce=pesto

  Shall I add jalapenos? | offer salad=jalapenos | Not with my stomach |

  What sauce? | request sauce | ranch | sauce=ranch
  Ranch, yes? | confirm sauce=ranch | no | sauce=

  | | I quit cold turkey in January and I've been hungry ever since |

  What time shall we have it ready? | request time | Oh and I want it hot, put it in the press | toasted=true

  | | egg n cress on white, dont care what sauce. how much | filling=egg and cress; bread=white bloomer; sauce=dontcare; ?price

  Any salad? | | Lettuce and jalapenos | salad+=lettuce; salad+=jalapenos
  Got it. | | Trade the chillies for gherkins would you | salad-=jalapenos; salad+=pickles

  Who are you sending round for it? | request collector | Depends who loses the coin toss, I'll text you |

  | | Not the wrap, it falls apart. Sourdough. | bread=sourdough

  Was that wholemeal you said? | confirm bread=wholemeal | It was, yep | bread=wholemeal

  The line's bad. Did you ask for ham? | | Nope |

  | | Our intern Yuki is collecting at noon | collector=Yuki; time=noon
  Yuki at noon. | inform collector=Yuki; inform time=noon | Ah, she's been pulled into something. Take her off it, I'll find someone | collector=

  | | Tomato, onion and lettuce on mine | salad+=tomato; salad+=red onion; salad+=lettuce
  All three? | | You know what, scrap those, pickles and nothing else | salad=pickles

  I could do 12:20, 12:40 or 1:10. | | Middle one works | time=12:40

  | | Please, I like sandwich with the fish, not hot. It has how many calories? | filling=tuna mayo; toasted=false; ?calories

  Name for the bag? | request name | Bex | name=Bex

  Who should we hand it to? | | Anton. Tall lad, beard | collector=Anton

  | | Does the mango chutney have nuts? |
  It doesn't. | | Then I'll have that on it | sauce=mango chutney

  Do you want it heated up? | request toasted | Hot, cold, I'll eat it either way | toasted=dontcare

  | | I'll take the falafel wrap | filling=falafel; bread=tortilla wrap
  The falafel's just run out, but there's roast turkey. | offer filling=roast turkey | Ugh, fine, that. And grill it | filling=roast turkey; toasted=true

  | | so rosa's picking up and the order's under tim that's me and um honey mustard on it | collector=rosa; name=tim; sauce=honey mustard
