names: [burger drive-through, drive_thru, LaneOrder]
descriptions: [Take an order at a burger drive-through, Speaker-post voice ordering for fast food, Order a burger meal from the car]
openers: ["Yeah hi, can you hear me?", uh give me a second to look at the menu, "Hello, we'd like to order", Y'all still serving?]
asides:
  - Tyler, put your seatbelt back on
  - There's a large truck right on my bumper
  - I've been driving for 4 hours
  - Don't be such a chicken, you talk to the speaker
  - There are old fries all down the side of this seat
  - Your sign has a letter out
slots:
  burger:
    names: [burger, sandwich, mainItem]
    descriptions: [which burger, The main item of the meal, Burger chosen from the board]
    nouns: [burger, main]
    asks: ["Which burger?", "What can I get you?", "What's your main today?"]
    values:
      cheeseburger: [the single patty with cheese, the basic one with a slice of American]
      double bacon: [two patties with the rashers, the biggest meatiest one]
      crispy chicken: [the fried bird, the poultry one]
      veggie burger: [the meatless one, the plant-based patty]
      fish fillet: [the cod one, the one from the sea]
    phrases: ["the {}", "a {} meal", "the {} combo"]
    sentences: ["gimme the {}", "I'll do the {}", "let me have a {}", "I'm getting the {}"]
    mentions: ["What comes on the {}?", "Did the {} get smaller?", "Any new burgers?"]
  fries:
    names: [fries_size, side_size, chipsPortion]
    descriptions: [size of the fries, Portion of chips, Fries size]
    nouns: [fries size, portion of fries]
    asks: ["What size fries?", "How big on the fries?", "Which portion of fries?"]
    values:
      small: [just a few fries, the littlest bag of chips]
      medium: [regular fries, the middle size of chips]
      large: [the biggest fries you have, supersize the fries]
    phrases: ["{} fries", "with a {} fry", "{} chips"]
    sentences: ["make the fries {}", "I want {} fries", "fries are {}", "go {} on the chips"]
    mentions: ["How many calories in {} fries?", "Could two share the {} fries?", "Are the fries salted?"]
  cup:
    names: [drink_size, cup_size, beverageSize]
    descriptions: [size of the drink, Which cup to use, Beverage size]
    nouns: [drink size, cup size]
    asks: ["What size drink?", "Which cup size?", "How big on the drink?"]
    values:
      small: [the littlest cup, just a tiny drink]
      medium: [a regular cup, the in-between drink size]
      large: [the biggest cup there is, a bucket-sized drink]
    phrases: ["a {} drink", "in a {} cup", "{} for the drink"]
    sentences: ["make the drink {}", "I want a {} cup", "the drink is a {}", "go {} on the beverage"]
    mentions: ["Does the {} cup fit a cup holder?", "How many ounces is a {} drink?", "Are refills free?"]
  drink:
    names: [drink, beverage, soda]
    descriptions: [what to drink, Beverage named by the customer, Drink with the meal]
    nouns: [drink, beverage]
    asks: ["And to drink?", "What drink with that?", "Which beverage?"]
    examples: [Coke, Diet Pepsi, root beer, Sprite, sweet tea, strawberry shake, lemonade, orange juice, Dr Pepper, black coffee, Fanta, water]
    phrases: ["with a {}", "{} to drink", "and a {}"]
    sentences: ["I'll drink {}", "pour me a {}", "for the drink do {}", "I'll wash it down with {}"]
    mentions: ["Is the {} machine fixed?", "I spilled {} on the dash", "What drinks have you got?"]
  hold:
    names: [hold, omit_ingredients, removals]
    descriptions: [ingredients to leave off the burger, What the kitchen must hold, Toppings removed]
    nouns: [things to leave off, omissions]
    asks: ["Anything to leave off?", "Should we hold anything?", "Anything you don't want on it?"]
    multiple: true
    values:
      onions: [lose the stuff that makes you cry, nothing oniony]
      pickles: [no gherkins, skip the dill slices]
      ketchup: [no red sauce, leave off the catsup]
      mayo: [no mayonnaise, none of the white sauce]
      bun: [no bread, I'm keto so serve it breadless]
    phrases: ["with no {}", "minus the {}", "without {}"]
    sentences: ["hold the {}", "leave off the {}", "I don't want {} on it", "86 the {}"]
    mentions: ["Does it normally have {}?", "What brand of {} do you use?", "Is it cheaper with things left off?"]
  receipt:
    names: [receipt, print_receipt, wantsReceipt]
    descriptions: [whether to print a receipt, True if the driver wants the slip, Receipt requested]
    nouns: [receipt, printed slip]
    asks: ["Need a receipt?", "Do you want the slip?", "Shall I print your receipt?"]
    type: boolean
    values:
      "true": [I need a receipt, I'm expensing this, put the slip in the bag, don't forget my receipt, I need proof of purchase, print me the bill]
      "false": [no receipt, keep the slip, I'd only toss the receipt, save the paper, don't print anything, I don't need proof I ate this]
    mentions: ["Is the survey on the receipt?", "My glovebox is full of receipts", "Does the receipt show the tax?"]
  count:
    names: [meals, quantity, comboCount]
    descriptions: [number of meals, How many of the combo, Meal quantity]
    nouns: [number of meals, quantity]
    asks: ["How many meals?", "How many of that?", "How many combos total?"]
    type: integer
    range: [1, 8]
    phrases: ["{} meals", "{} of those", "{} combos"]
    sentences: ["make that {} meals", "we need {} orders of it", "do {} of them", "I'm getting {} combos"]
    mentions: ["Do {} meals fit in one bag?", "There are {} cars ahead of me", "Is there a family deal?"]
  code:
    names: [app_code, rewards_code, dealCode]
    descriptions: [code from the app, Rewards code read out by the driver, Deal code]
    nouns: [app code, rewards code]
    asks: ["Using an app code today?", "What's your rewards code?", "Read me the code on your screen?"]
    pool: code
    phrases: ["with app code {}", "on rewards code {}", "using deal {}"]
    sentences: ["my code's {}", "the app shows {}", "punch in {}", "I've got deal code {}"]
    mentions: ["What's that {} on the billboard?", "Do codes expire?", "{} got rejected yesterday"]
requests:
  total:
    descriptions: [order total, Amount due at the window]
    questions: ["What's my total?", "How much we at?", "What's it come out to?", "How much do I have ready?"]
  window:
    descriptions: [which window to drive to, Where to pay and collect]
    questions: ["Which window?", "Where do I pull up?", "Do I pay at the first one?", "where do i go now"]
dialogues: |
  | | yeah lemme do the double bacon large fries small coke | burger=double bacon; fries=large; cup=small; drink=coke

  What size fries? | request fries | medium | fries=medium
  What size drink? | request cup | large | cup=large

  What size for the fries and drink? | | Large on both | fries=large; cup=large

  | | cheeseburger no pickles no onions | burger=cheeseburger; hold+=pickles; hold+=onions
  No pickles, no onions. | inform hold=pickles; inform hold=onions | wait she says onions are ok now | hold-=onions

  And to drink? | | uhh Sprite no no lemonade | drink=lemonade

  | | We don't take beef or any meat, so three of the veg one please | count=three; burger=veggie burger

  Need a receipt? | request receipt | Nah you're good | receipt=false

  | | Work's paying so I'll want the slip. Which window is it? | receipt=true; ?window

  Want to go large on the fries for fifty cents? | offer fries=large | Twist my arm | fries=large

  Care to try our crispy chicken today? | offer burger=crispy chicken | No thank you |

  Which beverage? | request drink | Whatever's cold, man | drink=dontcare

  | | Is the fish fillet actual fish? |

  | | I'll have a vanilla shake | drink=vanilla shake
  The shake machine's down. We have root beer or sweet tea. | | Course it is. Second one | drink=sweet tea

  Using an app code today? | request code | Hang on it's still loading |
  Take your time. | | ok 4TQ9 | code=4TQ9

  | | Madison stop putting ketchup on your brother |

  Which cup size? | | Oh, and hold the mayo | hold+=mayo

  | | 2 meals | count=2
  That's 2 meals? | confirm count=2 | NO | count=

  | | crispy chiken, smal chips, whats the total | burger=crispy chicken; fries=small; ?total

  Which burger? | request burger | Anything that isn't the fish |

  | | Medium fries and a medium Fanta | fries=medium; cup=medium; drink=Fanta
  Medium fries, medium Fanta. | | Bump just the drink up a size | cup=large

  I heard cheeseburger, is that right? | confirm burger=cheeseburger | Yes ma'am | burger=cheeseburger

  Did you say Dr Pepper? | confirm drink=Dr Pepper | I didn't say anything, that was the radio |

  | | Leave off the ketchup | hold+=ketchup
  No ketchup. | | Sorry, ketchup's fine, it's the gherkins I can't abide | hold-=ketchup; hold+=pickles

  | | code is BX31 | code=BX31
  That one's good for a free sundae. | | Oh never mind then, don't use it | code=

  | | Not the single, the one with two patties and bacon, and I don't care what size fries | burger=double bacon; fries=dontcare

  | | If I got 4 combos would it be cheaper than the family box? |

  Anything to leave off? | request hold | Bun and mayo | hold+=bun; hold+=mayo
  Got it. | | Ah, heck with the diet. Leave it all on | hold=

  How many combos total? | | five | count=five
  Five meals. | inform count=five | Grandma's asleep so four | count=four

  Shall I print your receipt? | | Up to you pal | receipt=dontcare

  | | For me the burger of fish, and orange juice in the most little cup | burger=fish fillet; drink=orange juice; cup=small
