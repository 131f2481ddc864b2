names: [birthday cake order, cake_request, CelebrationCakes]
descriptions: [Order a custom birthday cake, Collects the details a bakery needs for a celebration cake, Design a cake and choose a collection day]
openers: [I need a birthday cake, "Hello, do you do cakes to order?", We've got a party coming up, "help, i forgot a birthday"]
asides:
  - The dog ate half a chocolate cake last year and we ended up at the vet
  - My own birthday was back in March
  - Aunt Philippa usually bakes but her oven's packed up
  - I've blown up 40 balloons today
  - We have a lemon tree that has never fruited
  - The magician cancelled on Monday, it's been that sort of week
slots:
  sponge:
    names: [sponge, cake_flavor, flavour]
    descriptions: [flavour of the sponge, What the cake itself tastes of, Cake base flavor]
    nouns: [flavour, sponge]
    asks: ["What flavour sponge?", "Which kind of cake shall we bake?", "What should it taste of?"]
    values:
      chocolate: [the cocoa one, it's for a total chocoholic, something like devil's food]
      vanilla: [a plain Victoria sponge, the plainest flavour you do]
      red velvet: [the crimson one, that scarlet Southern cake]
      lemon drizzle: [the citrus one, something sharp and zesty]
      carrot: [the one with the vegetable in it, the spiced one a rabbit would pick]
    phrases: ["a {} cake", "{} sponge", "in {} flavour"]
    sentences: ["bake it in {}", "we've settled on {}", "the sponge should be {}", "it has to be {}"]
    mentions: ["Does the {} keep well?", "We had {} at our wedding", "Can I taste the flavours first?"]
  decor:
    names: [decorations, finishing_touches, decor]
    descriptions: [what goes on top, Decorations to add to the cake, List of finishing items]
    nouns: [decorations, finishing touches]
    asks: ["How shall we decorate it?", "Anything on top?", "Which finishing touches would you like?"]
    multiple: true
    values:
      sprinkles: [hundreds and thousands all over, cover it in jimmies]
      fresh berries: [some strawberries and raspberries, real fruit on top]
      candles: [something to blow out, little flames to make a wish on]
      gold leaf: [a bit of edible gilding, those shiny 24 carat flakes]
      sugar flowers: [some fondant roses, little edible blossoms made of icing]
    phrases: ["decorated with {}", "with {} on top", "finished with {}"]
    sentences: ["put {} on it", "we'd love {}", "top it off with {}", "don't forget the {}"]
    mentions: ["Would {} survive the car ride?", "I saw {} on the one in your window", "Are decorations priced separately?"]
  eggless:
    names: [eggless, egg_free, noEggs]
    descriptions: [whether to bake without eggs, True if the recipe must have no egg, Egg-free recipe flag]
    nouns: [eggless option, egg-free recipe]
    asks: ["Should it be eggless?", "Do you need the egg-free recipe?", "Shall we leave out the eggs?"]
    type: boolean
    values:
      "true": [make it eggless, there's an egg allergy, no eggs please, we don't eat egg at home, it must be vegan, use an egg substitute]
      "false": [eggs are fine, it doesn't have to be eggless, bake it with eggs as normal, nobody is allergic to egg, we all eat eggs, not the egg-free recipe]
    mentions: ["Does eggless taste any different?", "Are your eggs free range?", "How do you get it to rise without egg?"]
  star:
    names: [celebrant, birthday_person, nameOnCake]
    descriptions: [whose birthday it is, First name of the person celebrating, Name piped on the cake]
    nouns: [name on the cake, birthday person]
    asks: ["Whose birthday is it?", "Who's the cake for?", "What name do we pipe on it?"]
    pool: first name
    phrases: ["for {}'s birthday", "with {} piped on it", "to celebrate {}"]
    sentences: ["it's {} who has the birthday", "the cake is for {}", "write {} in icing", "we're surprising {}"]
    mentions: ["{} can't make the party", "Would a name as long as {} fit?", "Is the name piped by hand?"]
  buyer:
    names: [ordered_by, customer, contactName]
    descriptions: [who is placing the order, Name of the paying customer, Contact person for the bakery]
    nouns: [contact name, name for the order]
    asks: ["And your own name?", "Who's placing the order?", "Who do we contact about it?"]
    pool: person
    phrases: ["ordered by {}", "booked under {}", "billed to {}"]
    sentences: ["my name is {}", "you're speaking to {}", "log the order under {}", "I'm {} and I'm paying"]
    mentions: ["Is {} still your head baker?", "{} recommended this bakery", "Does the order need a surname?"]
  theme:
    names: [theme, design, cakeTheme]
    descriptions: [design theme, What the cake should look like, Motif in the customer's own words]
    nouns: [theme, design]
    asks: ["Is there a theme?", "What design did you have in mind?", "What should it look like?"]
    examples: [dinosaurs, outer space, unicorn, football, under the sea, pirates, jungle animals, golf, fairy garden, monster trucks, disco, steam trains, cricket]
    phrases: ["with a {} theme", "themed around {}", "in a {} design"]
    sentences: ["the theme is {}", "go with {} for the design", "the party's all about {}", "style it around {}"]
    mentions: ["Have you got photos of a {} one?", "Last year's theme was {}", "Which themes are popular?"]
  age:
    names: [age, turning_age, ageNumber]
    descriptions: [age being celebrated, How old the person is turning, Number shown on the cake]
    nouns: [age, number on the cake]
    asks: ["How old are they turning?", "Which birthday is it?", "What age goes on it?"]
    type: integer
    range: [1, 95]
    phrases: ["for someone turning {}", "with age {} on it", "for a {} year old"]
    sentences: ["she'll be {}", "he's turning {}", "the age is {}", "they hit {} this year"]
    mentions: ["I remember being {}", "Their cousin is {} already", "Is it rude to show the age?"]
  serves:
    names: [servings, portions, guest_count]
    descriptions: [how many people it must feed, Number of slices needed, Portion count]
    nouns: [number of portions, headcount]
    asks: ["How many should it feed?", "How many guests?", "How many slices do you need?"]
    type: integer
    range: [6, 80]
    phrases: ["to feed {}", "for {} guests", "in {} portions"]
    sentences: ["we're expecting {} people", "it has to serve {}", "I need {} slices", "there'll be {} of us"]
    mentions: ["How wide is a cake for {}?", "Only {} turned up last time", "How big is a portion?"]
  date:
    names: [date, collection_date, neededOn]
    descriptions: [day the cake is collected, When the cake must be ready, Pickup date]
    nouns: [collection day, date]
    asks: ["When do you need it?", "Which day will you collect?", "What date is it for?"]
    type: date
    phrases: ["ready for {}", "to collect {}", "in time for {}"]
    sentences: ["I'll fetch it {}", "we need it by {}", "collection would be {}", "have it done for {}"]
    mentions: ["Are you shut {}?", "The invitations go out {}", "How much notice do you need?"]
requests:
  deposit:
    descriptions: [deposit due, Amount to pay up front]
    questions: ["How much do I put down now?", "Is there a deposit?", "What advance do you take?", "do i pay anything today"]
  storage:
    descriptions: [how to store the cake, Keeping instructions]
    questions: ["Does it go in the fridge?", "How should I keep it overnight?", "Can it sit out?", "Where's best to store it?"]
dialogues: |
  | | My son Arlo is turning 6 and wants dinosaurs, there'll be 18 kids to feed | star=Arlo; age=6; theme=dinosaurs; serves=18

  | | Good morning, this is Nandini Rao, I want to order for my husband Vikram. Strictly eggless | buyer=Nandini Rao; star=Vikram; eggless=true
  Which flavour? | request sponge | Red velvet only | sponge=red velvet

  How many guests? | request serves | 30 | serves=30
  How old are they turning? | request age | Also 30, funnily enough | age=30

  Which birthday is it? | | eighty | age=eighty

  | | I'd collect on Friday, sorry, Saturday, the party moved | date=Saturday

  What should it taste of? | | She hates carrot so not that |
  We could do lemon drizzle. | offer sponge=lemon drizzle | Oh she'd adore that | sponge=lemon drizzle

  | | choclate with sprinkels and candels | sponge=chocolate; decor+=sprinkles; decor+=candles
  Sprinkles and candles, lovely. | | venue says no naked flames so remove those | decor-=candles

  Is there a theme? | request theme | He's two, he won't notice, do whatever you like | theme=dontcare; age=two

  | | Would a pirates design be much harder than outer space? |

  That's Katie on the cake? | confirm star=Katie | Not Katie, Keighley | star=Keighley

  | | Let's have a unicorn theme | theme=unicorn
  Unicorn, noted. | inform theme=unicorn | She's just shouted that unicorns are for babies. Rub that out while I negotiate | theme=

  Shall we leave out the eggs? | request eggless | No, no need | eggless=false

  We have room on June 3rd or June 5th. | offer date=June 3rd; offer date=June 5th | The later date, so it's fresh. Does it need refrigerating? | date=June 5th; ?storage

  | | My sister Carol made a vanilla one for 50 once and it collapsed, poor thing |

  How many should it feed? | | RSVPs are still trickling in, can't say |

  Anything on top? | request decor | Gold leaf and fondant roses | decor+=gold leaf; decor+=sugar flowers
  That adds twenty pounds. | | Yikes. Berries in place of the gold, then | decor-=gold leaf; decor+=fresh berries

  And your own name? | request buyer | The cake should say Opal | star=Opal
  And yours? | | Dwayne Fuller | buyer=Dwayne Fuller

  | | any flavor is fine as long as its got no egg, need it tomorrow | sponge=dontcare; eggless=true; date=tomorrow

  | | Enough for 12 please | serves=12
  Serving 12. | | The in-laws have invited themselves, bump it to 16 | serves=16

  Your enquiry form says golf, is that the design? | confirm theme=golf | That's the one | theme=golf

  | | Pickup on the 14th | date=14th
  The 14th, yes? | confirm date=14th | No, hang on, that's wrong | date=

  May I suggest gold leaf? | | Bit flashy for Grandad |

  | | is for my mother Ilinca she make 65 years, cake with the lemon. I must pay advance? | star=Ilinca; age=65; sponge=lemon drizzle; ?deposit

  Our best sellers are carrot, chocolate and vanilla. | | First one you said | sponge=carrot

  Was it for 25 people? | confirm serves=25 | No it wasn't |

  | | Berries and sprinkles on top | decor+=fresh berries; decor+=sprinkles
  Very colourful. | | On reflection keep it dignified, candles alone | decor=candles

  | | What's the difference with the eggless one, is it denser? |

  | | We'll go for chocolate | sponge=chocolate
  Chocolate sponge? | confirm sponge=chocolate | Yes, and stick hundreds and thousands on | decor+=sprinkles

  Who's the cake for? | | um so it's for Bea from work and I'm Colm Hart I'm just the one who got stuck organising | star=Bea; buyer=Colm Hart

  Do you need the egg-free recipe? | | I'd have to ask the other parents. Make it a plain Victoria sponge anyhow | sponge=vanilla
