names: [recipe finder, search_recipes, WhatsCooking]
descriptions: [Find something to cook, Searches recipes by ingredients and diet, meal ideas]
openers: [I've no idea what to cook, find me a recipe, "I'm starving, inspire me", Help me make something edible]
asides:
  - We had a Thai takeaway last night and it was dreadful
  - My oven is 20 years old
  - The cat just knocked the garlic off the counter
  - My Italian teacher is off sick
  - Easy now, I'm typing with floury hands
  - I watched Nigella for three hours on Sunday
slots:
  use:
    names: [use, include_ingredients, haveOnHand]
    descriptions: [ingredients the recipe must use, What the cook wants in the dish, required ingredients]
    nouns: [ingredients to use, main ingredients]
    asks: ["What do you want to use?", "What's in the fridge?", "Which ingredients should go in?"]
    multiple: true
    examples: [chicken thighs, spinach, leftover rice, chickpeas, feta, sweet potato, minced beef, tofu, courgettes, smoked haddock, ripe bananas, eggs, mushrooms]
    phrases: ["using {}", "made with {}", "something with {}"]
    sentences: ["I need to use up {}", "it should have {} in it", "I've got {} to cook", "build it around {}"]
    mentions: ["Can you freeze {}?", "The price of {} is shocking", "How many ingredients can I list?"]
  avoid:
    names: [avoid, excluded_ingredient, mustNotContain]
    descriptions: [ingredient to leave out, Something the recipe must not contain, excluded food]
    nouns: [ingredient to avoid, exclusion]
    asks: ["Anything to leave out?", "Is there a food you avoid?", "What mustn't be in it?"]
    examples: [coriander, peanuts, olives, shellfish, raw onion, blue cheese, mushrooms, eggs, coconut, pork, aubergine, sesame]
    phrases: ["without {}", "minus the {}", "free of {}"]
    sentences: ["leave out {}", "I can't eat {}", "nothing with {} in it", "I loathe {}"]
    mentions: ["Why do some people hate {}?", "Is {} a common allergen?", "Can you filter things out?"]
  cuisine:
    names: [cuisine, food_style, origin]
    descriptions: [style of cooking, Country or region of the dish, cuisine filter]
    nouns: [cuisine, style of food]
    asks: ["Which cuisine?", "What style of food?", "From what part of the world?"]
    values:
      Italian: [something they'd eat in Rome, a dish from Tuscany]
      Thai: [like Bangkok street food, what we ate in Phuket]
      Mexican: [something from Oaxaca, taqueria sort of food]
      Middle Eastern: [something Lebanese, the sort of thing you get in Beirut]
      Indian: [desi food please, something from Kerala]
      Japanese: [what they'd cook in Osaka, izakaya sort of food]
    phrases: ["something {}", "{} food", "done {} style"]
    sentences: ["I fancy {}", "let's do {}", "we're craving {}", "make it {}"]
    mentions: ["Is {} food always spicy?", "My neighbour is {}", "Which cuisines do you cover?"]
  course:
    names: [course, meal_type, dishCategory]
    descriptions: [which course it is, Type of meal, category of dish]
    nouns: [course, meal type]
    asks: ["Which course?", "What kind of meal?", "What part of the meal is it?"]
    values:
      breakfast: [it's for first thing in the morning, something to wake up to]
      starter: [I need an appetiser, it's the first course]
      main course: [it's the centrepiece of dinner, I need the main dish]
      dessert: [I need a pudding, something sweet to finish]
    phrases: ["a {}", "for {}", "as a {}"]
    sentences: ["it's for {}", "I'm making the {}", "I need a {} idea", "the {} is my job"]
    mentions: ["Is soup a {}?", "I skipped {} yesterday", "Do you sort by course?"]
  difficulty:
    names: [difficulty, skill_level, effort]
    descriptions: [how hard the recipe is, Cooking skill needed, difficulty rating]
    nouns: [difficulty, skill level]
    asks: ["How hard can it be?", "What's your skill level?", "How ambitious are you feeling?"]
    values:
      easy: [it has to be foolproof, I can barely boil water, the simplest you have]
      medium: [neither trivial nor fiddly, moderately involved is fine]
      hard: [give me a real challenge, the trickiest you have, restaurant-level technique please]
    phrases: ["rated {}", "{} difficulty", "at the {} level"]
    sentences: ["keep it {}", "I can manage {}", "show me the {} ones", "{} suits my skills"]
    mentions: ["What counts as {}?", "Is risotto rated {}?", "Who decides the difficulty?"]
  minutes:
    names: [minutes, max_cook_time, timeLimitMins]
    descriptions: [most minutes it may take, Upper limit on cooking time in minutes, time available]
    nouns: [cooking time, time limit]
    asks: ["How many minutes have you got?", "How long can it take?", "What's your time limit?"]
    type: integer
    range: [10, 90]
    phrases: ["in under {} minutes", "ready in {} mins", "{} minutes tops"]
    sentences: ["I've got {} minutes", "it can't take over {} minutes", "{} minutes is my limit", "cap it at {} mins"]
    mentions: ["Can rice cook in {} minutes?", "I queued {} minutes at the butcher's", "Does the time include chopping?"]
  servings:
    names: [servings, portions, yield]
    descriptions: [number of portions, How many people it feeds, recipe yield]
    nouns: [number of servings, portion count]
    asks: ["How many are eating?", "How many portions?", "For how many?"]
    type: integer
    range: [1, 12]
    phrases: ["for {} people", "{} portions", "to feed {}"]
    sentences: ["there'll be {} of us", "it should serve {}", "I'm feeding {}", "scale it for {}"]
    mentions: ["Would one chicken feed {}?", "We only own {} plates", "Can servings be scaled?"]
  gluten_free:
    names: [gluten_free, no_gluten, isGF]
    descriptions: [whether it must have no gluten, True for coeliac-safe recipes only, gluten-free filter]
    nouns: [gluten-free filter, gluten restriction]
    asks: ["Does it need to be gluten free?", "Shall I filter out gluten?", "Coeliac-safe only?"]
    type: boolean
    values:
      "true": [it must be gluten free, I'm coeliac, no gluten, gluten makes my son ill, GF only, it has to be safe for a celiac]
      "false": [gluten is fine, it needn't be gluten free, nobody's coeliac, we all eat gluten, turn the GF filter off, bring on the gluten]
    mentions: ["Are oats gluten free?", "What exactly is gluten?", "Gluten-free bread is so dear"]
requests:
  calories:
    descriptions: [calories per serving, nutrition]
    questions: ["How many calories?", "Is it fattening?", "What's the nutrition like?", "kcal per portion?"]
  equipment:
    descriptions: [kit needed, utensils and appliances]
    questions: ["What pans do I need?", "Does it need a blender?", "Any special equipment?", "what tools does it take"]
dialogues: |
  | | Got leeks and bacon, 30 minutes, 4 mouths to feed | use+=leeks; use+=bacon; minutes=30; servings=4

  | | Something with prawns but no chilli | use+=prawns; avoid=chilli
  Which cuisine? | request cuisine | whatever tastes good | cuisine=dontcare

  | | I need a pudding even an idiot couldn't ruin | course=dessert; difficulty=easy

  How many are eating? | | five, oh wait Gemma's bringing her bloke, six | servings=six

  What style of food? | request cuisine | Just not Mexican again |
  There's Japanese or Middle Eastern. | offer cuisine=Japanese; offer cuisine=Middle Eastern | The one with miso and such | cuisine=Japanese

  | | paneer and peas are there at home, suggest something desi | use+=paneer; use+=peas; cuisine=Indian
  Matar paneer would work. | | Peas are finished it seems. Capsicum is there | use-=peas; use+=Capsicum

  Shall I filter out gluten? | request gluten_free | Yes, my mother-in-law swells up like a balloon | gluten_free=true

  | | Could you even make a Thai starter with turnips, hypothetically? |

  | | itallian main corse for 2 | cuisine=Italian; course=main course; servings=2

  How long can it take? | request minutes | 45 | minutes=45
  I've found a tagine. | | Kids are melting down, make it 20 | minutes=20

  Anything to leave out? | | anchovies | avoid=anchovies
  No anchovies, right? | confirm avoid=anchovies | Oh, he's not coming now, so scratch that exclusion | avoid=

  | | It's been a hard day and I burnt breakfast |

  What's in the fridge? | request use | It's for eight people | servings=eight

  Would a medium recipe be all right? | offer difficulty=medium | No, I want to show off. Toughest you've got | difficulty=hard

  | | Time's no object. I just want to finish the ricotta | minutes=dontcare; use+=ricotta
  Lemon ricotta pancakes? | | How fattening are they, and do I need a mixer? | ?calories; ?equipment

  For how many? | | Still waiting on replies |

  | | Use salmon, dill and potatoes | use+=salmon; use+=dill; use+=potatoes
  Three ingredients in. | | the dill's gone slimy, take it off the list | use-=dill

  You wanted breakfast? | confirm course=breakfast | I did indeed | course=breakfast

  | | I cannot eat the walnuts. Gluten is no problem for me | avoid=walnuts; gluten_free=false

  | | Let's go Mexican | cuisine=Mexican
  Mexican, then? | confirm cuisine=Mexican | Y'know what, no | cuisine=

  I have one that takes 15 minutes and one that takes 50. | | quicker | minutes=15

  Which course? | request course | Appetizer, not dessert | course=starter

  | | twelve portions in twenty five minutes is what I need | servings=twelve; minutes=twenty five

  Want to use lentils? | offer use=lentils | Bleh. Pass |

  | | um something with like cauliflower and uh it's gotta be celiac safe | use+=cauliflower; gluten_free=true

  | | I have tuna | use+=tuna
  Tuna bake? | | Forget the tuna, I'd rather cook lamb chops and couscous | use-=tuna; use+=lamb chops; use+=couscous

  How ambitious are you feeling? | | middling | difficulty=medium

  Is that for 3? | confirm servings=3 | no it isn't |

  | | No celery please, he picks it out. Carrots he loves, so put those in | avoid=celery; use+=Carrots

  Coeliac-safe only? | | Does soy sauce have gluten in it? |
  Most does. | | Then yes, filter it | gluten_free=true
