names: [fish and chip shop, chippy_order, FishBar]
descriptions: [Order fish and chips, Ring ahead to the chip shop, Takeaway fish supper orders]
openers: ["Hiya, are you frying yet?", I'm after some tea for the family, Can I ring an order through, It's chippy night at ours]
asides:
  - We went to Cape Cod for our honeymoon
  - My phone battery's on 4 percent
  - The kids are learning to skate at the rink
  - It's a small world, I was at school with your Gary
  - Take the forecast with a pinch of salt
  - I got a right grilling from the boss on Monday
slots:
  fish:
    names: [fish, fish_type, catch]
    descriptions: [kind of fish, Which fish to cook, fish ordered]
    nouns: [fish, type of fish]
    asks: ["Which fish?", "What fish would you like?", "What are we cooking for you?"]
    values:
      cod: [the Atlantic cod fillet, bacalao as my wife calls it, the fish the liver oil comes from]
      haddock: [a bit of haddie, the one they make smokies from, the Scottish favourite]
      plaice: [the flatfish, the flat one with orange spots, that thin flat fillet]
      scampi: [the langoustine tails, the little shellfish bites, the Dublin Bay prawns]
      skate: [the wing, a ray wing, the ray]
    phrases: ["{} and chips", "the {}", "a portion of {}"]
    sentences: ["I'll have {}", "put some {} in for me", "it's {} I'm after", "we're having {}"]
    mentions: ["Where's the {} landed?", "Has the {} got bones in?", "The price of {} these days is shocking"]
  cooking:
    names: [cooking, coating, cook_method]
    descriptions: [how the fish is cooked, Coating or method, preparation]
    nouns: [cooking method, coating]
    asks: ["How do you want it cooked?", "How would you like the fish done?", "Which way shall we cook it?"]
    values:
      battered: [in beer batter, the traditional way, with lots of crispy batter]
      breaded: [in breadcrumbs, crumbed, with the golden crumb coating]
      grilled: [not fried at all, under the grill, the healthiest way]
    phrases: ["done {}", "{} fish", "the fish {}"]
    sentences: ["I like it {}", "can it be {}", "have it {}", "I want mine {}"]
    mentions: ["Does it take longer {}?", "Mum only ever ate it {}", "Is it any good {}?"]
  chip_size:
    names: [chip_size, chips, chipPortion]
    descriptions: [size of the chips portion, Chip portion, how big a bag of chips]
    nouns: [chip size, chip portion]
    asks: ["What size chips?", "How big a bag of chips?", "Which portion of chips?"]
    values:
      small: [only a handful of chips, the littlest bag, a child's helping of chips]
      standard: [normal chips, the usual size of bag, regular chips]
      family: [the biggest bag you do, enough chips for the whole house, a huge sharing bag]
    phrases: ["with {} chips", "and a {} bag of chips", "{} size chips"]
    sentences: ["the chips should be {} size", "do us a {} chips", "a {} bag is right", "we'll go {} on the chips"]
    mentions: ["How many does a {} bag feed?", "Has the {} bag shrunk?", "What's a {} chips cost?"]
  extras:
    names: [extras, side_pots, sides]
    descriptions: [extras with the meal, Side pots and pickles, anything on the side]
    nouns: [extras, sides]
    asks: ["Anything to go with it?", "Any side pots?", "What extras do you want?"]
    multiple: true
    values:
      mushy peas: [a pot of peas, some mushies, the green mush]
      curry sauce: [a tub of curry, the spicy yellow sauce, some chip shop curry]
      gravy: [some Bisto, the meaty brown stuff, a pot of beef gravy]
      pickled egg: [an egg from the jar, one of those vinegary eggs, an egg]
      bread roll: [a barm, a buttered bap, a cob to make a butty]
      tartare sauce: [some tartar, the caper mayo, the white sauce with gherkins in]
    phrases: ["with {}", "and {}", "{} on the side"]
    sentences: ["chuck in {}", "I'll take {} and all", "we want {} too", "pop {} in the bag"]
    mentions: ["Is the {} homemade?", "Southerners don't understand {}", "How much is {} now?"]
  salt_vinegar:
    names: [salt_and_vinegar, seasoned, saltVinegar]
    descriptions: [add salt and vinegar, Whether to season the order, true if salt and vinegar go on]
    nouns: [salt and vinegar, seasoning]
    asks: ["Salt and vinegar?", "Shall I season them?", "Do you want salt and vinegar on?"]
    type: boolean
    values:
      "true": [plenty of salt and vinegar, drown them in vinegar, season the lot, don't be shy with the shaker, they're no good without salt and vinegar, S and V please]
      "false": [no salt or vinegar, leave them plain, we'll season them at home, don't put anything on them, the doctor's banned salt, vinegar makes them soggy so don't]
    mentions: ["Is it real malt vinegar?", "Do you sell the vinegar by the bottle?", "Is that sea salt?"]
  adults:
    names: [adult_meals, adults, fullPortions]
    descriptions: [number of adult meals, Full-size meals, how many adults are eating]
    nouns: [number of adult meals, adult count]
    asks: ["How many adult meals?", "How many grown-ups?", "How many full portions?"]
    type: integer
    range: [1, 9]
    phrases: ["{} adult meals", "for {} adults", "{} full portions"]
    sentences: ["there's {} grown-ups", "we need {} adult ones", "{} adults are eating", "make it {} full-size"]
    mentions: ["Is there an offer on {} adult meals?", "There were {} people in the queue", "Would one fish stretch to {} adults?"]
  children:
    names: [kids_meals, children, childPortions]
    descriptions: [number of children's meals, Kids' boxes, how many children are eating]
    nouns: [number of kids' meals, child count]
    asks: ["How many kids' meals?", "How many children?", "How many little ones are eating?"]
    type: integer
    range: [1, 7]
    phrases: ["{} kids' meals", "for {} children", "{} children's boxes"]
    sentences: ["we've {} little ones to feed", "add {} kids' boxes", "{} children are eating", "do {} for the kids"]
    mentions: ["My youngest has just turned {}", "Do under {}s eat free?", "Is there a toy in the kids' box?"]
  drink:
    names: [drink, can, soft_drink]
    descriptions: [drink with the order, Can of pop, soft drink wanted]
    nouns: [drink, can]
    asks: ["What to drink?", "Which can would you like?", "What pop do you want?"]
    examples: [dandelion and burdock, Irn-Bru, cream soda, Vimto, Diet Coke, lemonade, ginger beer, Tango, cherryade, shandy, still water]
    phrases: ["a can of {}", "with {} to drink", "a bottle of {}"]
    sentences: ["I'll wash it down with {}", "grab me a cold {}", "{} to drink", "my drink's {}"]
    mentions: ["Do they still make {}?", "I've not seen {} in years", "Is the {} in the fridge?"]
  name:
    names: [name, order_for, customer_name]
    descriptions: [name for the order, Who is collecting, customer]
    nouns: [name, order name]
    asks: ["What name, love?", "Who's it for?", "Who's coming in for it?"]
    pool: first name
    phrases: ["for {}", "under {}", "put by for {}"]
    sentences: ["it's {}", "name's {}", "this is {} calling", "write {} on the paper"]
    mentions: ["Is {} frying tonight?", "Has {} retired?", "I bumped into {} outside"]
requests:
  oil:
    descriptions: [what the food is fried in, frying fat]
    questions: ["What do you fry in?", "Is it beef dripping?", "Which oil do you use?", "Is it cooked in vegetable oil?"]
  closing:
    descriptions: [closing time, when the shop shuts]
    questions: ["When do you shut?", "How late are you open?", "What time do you stop frying?", "When's closing?"]
dialogues: |
  | | Haddock and a small chips with mushy peas please | fish=haddock; chip_size=small; extras+=mushy peas
  Salt and vinegar? | request salt_vinegar | Lashings | salt_vinegar=true

  | | It's for two adults and three children | adults=two; children=three
  Two and three. | | Sorry, one's at a sleepover, so two kids | children=two

  How would you like the fish done? | request cooking | In breadcrumbs | cooking=breaded

  What size chips? | | The biggest bag, there's loads of us | chip_size=family

  | | I'll have the plaice | fish=plaice
  That'll be a fifteen minute wait. | | Oh, I'll have cod then | fish=cod

  Which can would you like? | request drink | Tango, er, no, Vimto | drink=Vimto

  | | Can I have it grilled and not battered | cooking=grilled

  Which fish? | request fish | Not skate, that's all I know |

  Cod or haddock? | | I can't tell the difference, either | fish=dontcare

  | | Scampi please, and any pop will do | fish=scampi; drink=dontcare

  How many kids' meals? | request children | 4 | children=4
  And adults? | request adults | 1 | adults=1

  Was it Brenda? | confirm name=Brenda | It was, yes | name=Brenda

  | | A can of cream soda | drink=cream soda
  Cream soda, was that? | confirm drink=cream soda | No, sorry | drink=

  Family chips, did you say? | confirm chip_size=family | No |

  Pot of gravy with that? | offer extras=gravy | You've twisted my arm | extras+=gravy

  We've some lovely skate in. | offer fish=skate | Too fiddly for me |
  Haddock's ready now. | offer fish=haddock | That's more like it | fish=haddock

  I've got Irn-Bru, lemonade or shandy cold. | | Last one | drink=shandy

  Battered, breaded or grilled? | offer cooking=battered; offer cooking=breaded; offer cooking=grilled | Whichever's best for my diet | cooking=grilled

  | | Is your cod from Iceland? |

  | | If I had it battered, what's it fried in? | ?oil

  | | Lovely place you've got, my Alan's been coming for 30 years |

  | | hadock n chips, currey sauce, no salt or viniger | fish=haddock; extras+=curry sauce; salt_vinegar=false

  | | Can I get peas, a barm and a pickled egg | extras+=mushy peas; extras+=bread roll; extras+=pickled egg
  Is that the lot? | | Best leave the egg, the wife'll complain | extras-=pickled egg

  | | Curry sauce with mine | extras+=curry sauce
  One curry sauce. | inform extras=curry sauce | Swap it for gravy would you | extras-=curry sauce; extras+=gravy

  | | Gravy and a bread roll | extras+=gravy; extras+=bread roll
  Righto. | | Ignore both of those, all I want on the side is tartare | extras=tartare sauce

  Any side pots? | request extras | Both sauces, the curry and the tartare, but I can't abide peas | extras+=curry sauce; extras+=tartare sauce

  | | And a ginger beer | drink=ginger beer
  Okay. | | Take the drink off, I've some in the car | drink=

  | | Standard chips please | chip_size=standard
  Standard. | | Hold off on the chip size till I've asked who's hungry | chip_size=

  How many grown-ups? | request adults | Depends if my brother turns up, I'll find out |

  What name, love? | | I'd like it in batter, by the way | cooking=battered

  Shall I season them? | request salt_vinegar | We'll do our own when we get in | salt_vinegar=false

  | | Cod for Trevor, and don't hold back on the vinegar | fish=cod; name=Trevor; salt_vinegar=true

  | | What time do you shut tonight? | ?closing
  Half nine. | | Grand. Three adult meals then, under Moira | adults=Three; name=Moira

  | | erm so its like five grown ups and er one kiddie and we all want the cod | adults=five; children=one; fish=cod

  | | First time I try this. The flat fish please, and few chips only | fish=plaice; chip_size=small

  | | we've just driven four hours from Leeds and the dog was sick twice and all I could think about was your scampi so that's what I'm having | fish=scampi

  | | 2 kids 2 adults family chips ta | children=2; adults=2; chip_size=family

  So three adults and six children? | confirm adults=three; confirm children=six | No, six adults and three children | adults=six; children=three

  | | Salt and vinegar on everything | salt_vinegar=true
  Will do. | | Oh wait, Grandad can't have salt. Leave it all off | salt_vinegar=false

  Which way shall we cook it? | request cooking | I'm not fussed | cooking=dontcare

  What pop do you want? | | dandelion and burdock | drink=dandelion and burdock

  | | My two are aged 6 and 9, would the kids' box fill them? |

  Your usual, breaded haddock? | offer cooking=breaded; offer fish=haddock | You know me too well | cooking=breaded; fish=haddock

  | | its Kev. normal chips + a bap | name=Kev; chip_size=standard; extras+=bread roll

  Salt and vinegar on? | | Is it proper malt vinegar? |
  It is. | | Aye, go ahead | salt_vinegar=true
