names: [ice cream parlour, gelato_order, ScoopShop]
descriptions: [Order ice cream, Take an order at a gelato counter]
openers: [Ooh I could murder an ice cream, "Hi, can I order?", It's boiling out there, we need something cold]
asides:
  - It's 34 degrees in the car
  - A seagull stole my last one
  - My dog's called Fudge
  - These roadworks are driving me nuts
  - We used to come here with Grandpa Joe every August
  - Somebody's put a traffic cone on the statue again
slots:
  flavours:
    names: [flavours, flavor_list, scoopFlavors]
    descriptions: [flavours of ice cream, Which flavors go in the serving, chosen gelato varieties]
    nouns: [flavours, flavour]
    asks: ["Which flavours?", "What flavours take your fancy?", "What shall I scoop?"]
    multiple: true
    values:
      vanilla: [the plain white classic, the Madagascan bean one]
      dark chocolate: [the bitter cocoa one, the seventy percent cacao]
      strawberry: [the pink berry one, the one with the Wimbledon fruit]
      pistachio: [the green nut one, the Sicilian nut flavour]
      salted caramel: [the salty toffee one, the burnt sugar with sea salt]
      mango: [the Alphonso one, the orange tropical fruit one]
      mint chip: [the one that tastes like toothpaste, the peppermint with flecks in]
    phrases: ["some {}", "{} ice cream", "with {} in it"]
    sentences: ["I'll have {}", "{} is calling my name", "give me the {}", "I can't resist {}"]
    mentions: ["Is the {} made here?", "My dad only ever ate {}", "Do the flavours change weekly?"]
  vessel:
    names: [vessel, served_in, containerType]
    descriptions: [what it is served in, Cone or container, serving format]
    nouns: [container, serving style]
    asks: ["What would you like it in?", "How shall I serve it?", "What's it going in?"]
    values:
      waffle cone: [in a cornet, in the crunchy thing you can eat]
      paper cup: [in a little pot with a spoon, in a disposable tub]
      sundae glass: [in one of those tall glasses, knickerbocker glory style]
      take-home box: [packed up for my freezer, in a carton with a lid for later]
    phrases: ["in a {}", "served in a {}", "as a {}"]
    sentences: ["put it in a {}", "a {} for me", "I'd prefer a {}", "use a {}"]
    mentions: ["Does the {} leak?", "That kid just dropped his {}", "Is the container extra?"]
  sauce:
    names: [sauce, drizzle, syrupChoice]
    descriptions: [sauce on top, Which syrup to pour over, topping sauce]
    nouns: [sauce, drizzle]
    asks: ["Which sauce?", "What shall I drizzle on top?", "Fancy a sauce?"]
    values:
      hot fudge: [the warm gooey brown stuff on top, pour the melted chocolate over]
      raspberry: [the red syrup, the berry coulis]
      honey: [a drizzle of what the bees make, the stuff from the hive on top]
      espresso: [make it an affogato, drown it in coffee]
    phrases: ["with {} sauce", "drizzled with {}", "topped with {}"]
    sentences: ["pour {} over it", "{} on top please", "I want the {} sauce", "smother it in {}"]
    mentions: ["Is the {} very sweet?", "I got {} all down my shirt once", "Is the sauce free?"]
  scoops:
    names: [scoops, scoops_each, scoopCount]
    descriptions: [scoops in each serving, How many scoops per portion, scoop count]
    nouns: [number of scoops, scoop count]
    asks: ["How many scoops?", "How many scoops in each?", "How many balls of ice cream per serving?"]
    type: integer
    range: [2, 5]
    phrases: ["{} scoops", "with {} scoops each", "piled {} scoops high"]
    sentences: ["make it {} scoops", "I can manage {} scoops", "put {} scoops in each", "{} scoops will do"]
    mentions: ["Has anyone finished {} scoops?", "Would {} scoops topple?", "Is there a limit on the number of scoops?"]
  servings:
    names: [servings, portions, orderQty]
    descriptions: [number of ice creams, How many separate servings, portions ordered]
    nouns: [number of servings, number of portions]
    asks: ["How many ice creams?", "How many servings?", "How many of those am I making?"]
    type: integer
    range: [2, 14]
    phrases: ["{} servings", "{} ice creams", "for {} people"]
    sentences: ["we need {} portions", "make {} of them", "{} of us are having one", "that's {} ice creams altogether"]
    mentions: ["Could I carry {} at once?", "There are {} people in the queue", "Does the number of servings earn stamps?"]
  name:
    names: [name, call_name, orderName]
    descriptions: [name to call out, First name for the order, who to shout for]
    nouns: [name, order name]
    asks: ["What name shall I call?", "Name for the order?", "Who do I shout for?"]
    pool: first name
    phrases: ["for {}", "called out as {}", "with {} on the slip"]
    sentences: ["shout for {}", "the name is {}", "call out {}", "just write {}"]
    mentions: ["Is {} on shift today?", "{} would be so jealous", "Do you really need a name?"]
  allergy:
    names: [allergy, allergen_note, avoidIngredient]
    descriptions: [ingredient the customer is allergic to, Allergen to keep away from the order, allergy warning]
    nouns: [allergy, allergen]
    asks: ["Any allergy we should know of?", "Is there an allergen to avoid?", "Are you allergic to anything?"]
    examples: [peanuts, egg, soy, sesame, gluten, kiwi, hazelnuts, red food dye, coconut, sulphites, almonds, gelatine]
    phrases: ["safe for an allergy to {}", "kept well away from {}", "with an allergy note for {}"]
    sentences: ["I'm allergic to {}", "I react badly to {}", "flag an allergy to {}", "I swell up if I touch {}"]
    mentions: ["Where do you buy your {}?", "I could eat {} all day", "Is there an allergen chart?"]
  sugar_free:
    names: [sugar_free, no_added_sugar, isSugarless]
    descriptions: [whether to use the sugar-free range, True for no added sugar, sugarless version wanted]
    nouns: [sugar-free range, no-sugar option]
    asks: ["Would you like it sugar-free?", "From the no added sugar range?", "Should it be without sugar?"]
    type: boolean
    values:
      "true": [sugar-free please, no sugar in mine, I need the diabetic version, the one made with stevia, I've given up sugar, my doctor has banned the sweet stuff]
      "false": [full sugar, not the diet kind, I can't stand sweeteners, the proper sugary version, I don't want sugar-free, give me the real thing with all the sugar]
    mentions: ["Does sugar-free taste the same?", "Which sweetener do you use?", "The kids are on a sugar high"]
requests:
  calories:
    descriptions: [calorie count, Energy per serving]
    questions: ["How many calories is that?", "Is it very fattening?", "What's the calorie count?", "How many kcal in a scoop?"]
  bill:
    descriptions: [amount to pay, Order total]
    questions: ["How much do you want for that?", "What's it add up to?", "What's the bill?", "Will a tenner cover it?"]
dialogues: |
  | | Three waffle cones, two scoops apiece, pistachio and mango | servings=Three; vessel=waffle cone; scoops=two; flavours+=pistachio; flavours+=mango

  | | 3 scoops in each and there's 5 of us | scoops=3; servings=5
  Five triples coming up. | | oh nan wants one, 6 | servings=6

  How shall I serve it? | request vessel | It's got to survive the drive and go in my freezer | vessel=take-home box

  Which sauce? | request sauce | Dealer's choice | sauce=dontcare

  | | strawberry and vanilla please | flavours+=strawberry; flavours+=vanilla
  Lovely. | | wait wait change the vanilla to the toothpaste one | flavours-=vanilla; flavours+=mint chip

  Would you like it sugar-free? | request sugar_free | What would be the point of that | sugar_free=false

  | | four scoops, oof, no, two, I've got dinner later | scoops=two

  There's honey, raspberry or espresso to go on top. | offer sauce=honey; offer sauce=raspberry; offer sauce=espresso | I need the caffeine | sauce=espresso

  | | I like everything except mango |

  | | Is the salted caramel very salty? |
  Only slightly. | | Go on then, some of that | flavours+=salted caramel

  | | With hot fudge | sauce=hot fudge
  Hot fudge on top? | confirm sauce=hot fudge | Mm, no | sauce=

  In a paper cup, did you say? | confirm vessel=paper cup | I did not |

  Which flavours? | request flavours | Hang on, I'm still looking, there's so many |

  Name for the order? | request name | You should know my daughter's allergic to cashews | allergy=cashews

  | | Honey, hold Mommy's purse a second |

  | | One dark chocolate in cup for my father, he is diabetic so without sugar | servings=One; flavours+=dark chocolate; vessel=paper cup; sugar_free=true

  | | pistacio in a sunday glass | flavours+=pistachio; vessel=sundae glass

  The mango's fresh this morning. Try it? | offer flavours=mango | Twist my arm. Calories? | flavours+=mango; ?calories

  Make it three scoops for 50p more? | offer scoops=three | Get behind me, Satan. No. |

  | | Cone or cup, I'm easy, name's Dee | vessel=dontcare; name=Dee

  | | Note an allergy to egg | allergy=egg
  Noted. | | Oh, he's not having one now, you can take that note off | allergy=

  Four servings with raspberry, for Luca? | confirm servings=Four; confirm sauce=raspberry; confirm name=Luca | Sì, perfect. How much? | servings=Four; sauce=raspberry; name=Luca; ?bill

  How many scoops? | | 2 | scoops=2

  | | can I get uh an ice cream with like the pink berry one | flavours+=strawberry

  | | A cup! Not a cone! He'll only drop it | vessel=paper cup

  | | mint chip, mango, vanilla | flavours+=mint chip; flavours+=mango; flavours+=vanilla
  Bold mix. | | yeah that's gross isn't it. just dark chocolate | flavours-=mint chip; flavours-=mango; flavours-=vanilla; flavours+=dark chocolate

  We've vanilla, salted caramel and strawberry left. | | First and last | flavours+=vanilla; flavours+=strawberry

  Are you allergic to anything? | request allergy | Almonds are fine, it's walnuts that get me | allergy=walnuts

  Who do I shout for? | | Siobhan, er, put Sam, it's easier | name=Sam

  | | If I came back with the whole team could you do fifteen at once? |
