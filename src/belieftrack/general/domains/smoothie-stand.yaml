names: [smoothie stand, smoothie_order, JuiceKiosk]
descriptions: [Order a smoothie, Blend a fruit drink to order, Smoothie kiosk assistant]
openers: [I could use something cold and fruity, "Hi, is the blender running?", Just got out of the gym and I need a drink, I want to order a smoothie]
asides:
  - The crowd went bananas at the game
  - My kids are at swim class until 4
  - I got water all over my phone earlier
  - Your new peach awning looks great
  - Jordan ran 10 miles this morning
  - That was a giant wasp, did you see it
slots:
  fruits:
    names: [fruits, fruit_mix, blend]
    descriptions: [fruits to blend, Which fruit goes in, fruit in the smoothie]
    nouns: [fruit, fruit mix]
    asks: ["Which fruits?", "What should I blend?", "What fruit are you feeling?"]
    multiple: true
    values:
      banana: [a couple of nanas, the long yellow fruit, the one monkeys love]
      strawberry: [some strawberries, the red berries, a handful of strawbs]
      mango: [some mangoes, a bit of Alphonso, make it mango-flavored]
      pineapple: [the spiky tropical one, the pina colada fruit, some ananas]
      blueberry: [some blueberries, the little blue ones, those dark round berries]
      peach: [make it peachy, the fuzzy stone fruit, a few peaches]
    phrases: ["with {}", "{} blended in", "some {} in it"]
    sentences: ["blend in {}", "I'm feeling {}", "drop some {} in", "I want to taste {}"]
    mentions: ["Is the {} frozen?", "Is {} in season?", "My toddler threw {} at the wall today"]
  liquid:
    names: [liquid, base_liquid, mixer]
    descriptions: [liquid it is blended with, Smoothie base, what thins the drink]
    nouns: [liquid, base]
    asks: ["What should I blend it with?", "Which liquid?", "What base do you want?"]
    values:
      whole milk: [ordinary cow's milk, full-fat dairy, regular milk]
      oat milk: [the oat one, Oatly, your non-dairy milk]
      orange juice: [OJ, squeezed oranges, the citrus juice]
      water: [plain H2O, straight from the tap, the base with zero calories]
      yogurt: [the Greek stuff, yoghurt, the thick cultured base]
    phrases: ["made with {}", "on a {} base", "thinned with {}"]
    sentences: ["use {} as the base", "mix it with {}", "{} for the liquid", "I take mine with {}"]
    mentions: ["Does {} make it runny?", "What brand of {} is it?", "My trainer goes on about {}"]
  cup:
    names: [cup, cup_size, drinkSize]
    descriptions: [cup size, How big the drink is, size of smoothie]
    nouns: [cup size, size]
    asks: ["Which cup size?", "How big?", "What size are we making?"]
    values:
      kids: [it's for my four-year-old, the tiniest cup, a child's size]
      medium: [the mid-size cup, neither big nor little, an average cup]
      giant: [the hugest one, I'm dying of thirst so go big, your largest cup]
    phrases: ["in the {} cup", "{} size", "a {} one"]
    sentences: ["I'll get the {}", "pour it in a {} cup", "{} is the size I want", "give me the {} size"]
    mentions: ["How many ounces is the {}?", "Does the {} fit a cup holder?", "Is the {} cup paper?"]
  boost:
    names: [boost, supplement, booster]
    descriptions: [supplement to add, Booster scoop, health add-on]
    nouns: [boost, booster, supplement]
    asks: ["Which boost would you like?", "What supplement should I scoop in?", "What booster do you want?"]
    examples: [chia seeds, whey protein, spirulina, ginger, flaxseed, collagen, matcha, bee pollen, turmeric, hemp hearts, vitamin C]
    phrases: ["boosted with {}", "with a scoop of {}", "with a {} boost"]
    sentences: ["my boost is {}", "give it a shot of {}", "sprinkle in {}", "I'll take the {} booster"]
    mentions: ["What does {} actually do?", "I read an article on {}", "Can you taste the {}?"]
  sweeten:
    names: [sweeten, add_honey, sweetened]
    descriptions: [whether to add honey, Sweeten the drink, true if honey is wanted]
    nouns: [honey, sweetener]
    asks: ["Want it sweetened?", "Should I add honey?", "A squeeze of honey in there?"]
    type: boolean
    values:
      "true": [add honey, sweeten it up, I have a real sweet tooth, don't skimp on the honey, it's too tart without sweetener, a drizzle of honey please]
      "false": [no honey, unsweetened, I'm off added sugar, the fruit is sweet enough, don't sweeten it, leave out the sweetener]
    mentions: ["Is the honey raw?", "What do you sweeten them with?", "My grandpa sold honey"]
  own_cup:
    names: [own_cup, reusable_cup, broughtCup]
    descriptions: [customer has their own cup, Whether they brought a reusable, bring-your-own cup]
    nouns: [reusable cup, reusable]
    asks: ["Did you bring your own cup?", "Do you have a reusable?", "Using your own tumbler today?"]
    type: boolean
    values:
      "true": [I brought my own cup, use my tumbler, here's my flask, I don't need a disposable, fill this bottle of mine, I've got my reusable]
      "false": [I forgot my cup, I'll need one of your cups, I don't have a reusable, my tumbler's in the dishwasher, a disposable is fine, I came empty-handed]
    mentions: ["Do you sell reusable cups?", "Is there money off for bringing a cup?", "Do you rinse people's tumblers?"]
  name:
    names: [name, name_on_cup, callName]
    descriptions: [name to call out, Name written on the cup, customer name]
    nouns: [name, name on the cup]
    asks: ["What name should I call?", "Name for the cup?", "Who's it for?"]
    pool: first name
    phrases: ["for {}", "marked {}", "with {} on the cup"]
    sentences: ["call out {}", "write {} on it", "I go by {}", "the name's {}"]
    mentions: ["Is that one up there for {}?", "{} made mine yesterday", "I'm meeting {} later"]
  member:
    names: [member_number, loyalty_id, rewardsNumber]
    descriptions: [loyalty card number, Rewards number, member ID]
    nouns: [member number, rewards number]
    asks: ["What's your member number?", "Rewards number?", "Can you read me your card number?"]
    type: digits
    examples: ["40217", "883104", "55902", "0071843", "291176", "64038", "7120594", "30085", "918227", "146650"]
    phrases: ["on card {}", "with points to {}", "under member {}"]
    sentences: ["my rewards number is {}", "the card says {}", "I'm member {}", "put the points on {}"]
    mentions: ["Is {} your zip code?", "My step counter says {}", "How do I get a member number?"]
requests:
  sugar:
    descriptions: [sugar content, grams of sugar in the drink]
    questions: ["How much sugar is in it?", "Is that very sugary?", "What's the sugar content?", "How many grams of sugar?"]
  points:
    descriptions: [loyalty balance, points on the card]
    questions: ["How many points do I have?", "Am I due a free one?", "What's my balance?", "Can you check my points?"]
dialogues: |
  | | A medium strawberry and banana with oat milk | cup=medium; fruits+=strawberry; fruits+=banana; liquid=oat milk
  Want it sweetened? | request sweeten | It's plenty sweet already | sweeten=false

  What should I blend it with? | | OJ | liquid=orange juice

  | | It's for my little boy so the smallest cup, with mango | cup=kids; fruits+=mango
  What name should I call? | request name | Theo, he'll love that | name=Theo

  | | I'd like it made with yogurt | liquid=yogurt
  Yogurt base. | inform liquid=yogurt | Can I change to plain water, I want it lighter | liquid=water

  Which fruits? | request fruits | Peach and blueberry, I mean peach and pineapple | fruits+=peach; fruits+=pineapple

  | | Not the giant, just a medium today | cup=medium

  Which liquid? | | So long as it's not whole milk |

  What booster do you want? | request boost | I really couldn't care less which | boost=dontcare

  | | Blueberry for sure, and any size works | fruits+=blueberry; cup=dontcare

  Rewards number? | request member | 77310 | member=77310
  Thanks. | | Do I have enough for a free one yet? | ?points

  I heard chia seeds, is that right? | confirm boost=chia seeds | You heard right | boost=chia seeds

  | | My card is 482291 | member=482291
  482291? | confirm member=482291 | No, hang on, that's not it | member=

  Is the name Carly? | confirm name=Carly | No |
  Sorry, what is it? | | Harley | name=Harley

  Ginger is great for a cold, want a shot? | offer boost=ginger | I need all the help I can get | boost=ginger

  For fifty cents more you can go giant. | offer cup=giant | I'd never get through it |

  I've got spirulina or whey protein. | | The second | boost=whey protein

  Whole milk or oat milk? | offer liquid=whole milk; offer liquid=oat milk | The one that doesn't come from a cow | liquid=oat milk

  | | Does pineapple curdle with milk? |

  | | What would a giant cost me, just out of interest? |

  | | One sec, my kids are fighting. Maya, put that down! |

  | | stawberry n bananna w yoghurt pls | fruits+=strawberry; fruits+=banana; liquid=yogurt

  | | I brought my own tumbler, and go heavy on the honey | own_cup=true; sweeten=true

  | | Mango and peach please | fruits+=mango; fruits+=peach
  Mango and peach coming up. | | Could you add a banana too | fruits+=banana
  Sure thing. | | And skip the peach after all | fruits-=peach

  | | I'll do pineapple | fruits+=pineapple
  Pineapple's running low. | | Use strawberries in its place then | fruits-=pineapple; fruits+=strawberry

  | | banana mango blueberry | fruits+=banana; fruits+=mango; fruits+=blueberry
  All three? | | nah only the mango | fruits=mango

  What fruit are you feeling? | request fruits | Both kinds of berries, and definitely no banana | fruits+=strawberry; fruits+=blueberry

  | | Can you put a scoop of collagen in | boost=collagen
  That's two dollars more. | | Oh, never mind the boost | boost=

  | | Blend it with orange juice | liquid=orange juice
  Okay. | | Wait, not the juice. Give me a minute to think | liquid=

  How big? | request cup | Let me look at the cups first |

  Name for the cup? | request name | Can you make sure there's no honey in it | sweeten=false

  Did you bring your own cup? | request own_cup | It's sitting on my kitchen counter, sadly | own_cup=false

  Do you have a reusable? | | Right here | own_cup=true
  And honey? | | Yes please | sweeten=true

  | | How much sugar is in a medium? | ?sugar

  | | uh can i get the the biggest one with uh regular milk and flaxseed its for Devon | cup=giant; liquid=whole milk; boost=flaxseed; name=Devon

  | | For me the drink of ananas with only water. Sugar or honey no thank you | fruits+=pineapple; liquid=water; sweeten=false

  | | okay so I normally do the peach thing but my doctor was saying antioxidants antioxidants so I guess today it's blueberry | fruits+=blueberry

  | | Write Sam on it and put the points on 903318 | name=Sam; member=903318

  | | kids. banana. no cup w me | cup=kids; fruits+=banana; own_cup=false

  What base do you want? | request liquid | Whatever's already open | liquid=dontcare

  | | Sweeten it please | sweeten=true
  One squeeze of honey. | inform sweeten=true | Ah, I forgot I'm off sugar this month. Leave it out | sweeten=false

  So a medium with turmeric? | confirm cup=medium; confirm boost=turmeric | Medium yes, but matcha, not turmeric | cup=medium; boost=matcha

  | | My friend Alexis swears by bee pollen but I'll stick with hemp hearts | boost=hemp hearts

  What's your member number? | | its 5 0 2 2 8 i think yeah | member=5 0 2 2 8

  Mango is perfectly ripe today. | offer fruits=mango | Sold | fruits+=mango

  | | Hi, what's popular? |
  Strawberry with yogurt, mostly. | | I'll have exactly that | fruits+=strawberry; liquid=yogurt
