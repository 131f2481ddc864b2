names: [noodle bar takeaway, wok_order, NoodleBoxToGo]
descriptions: [Order stir-fried noodles to take away, Build-your-own noodle box ordering, Phone orders for a wok bar]
openers: ["Hiya, can I order for collection?", too tired to cook tonight, "Hello, is it the noodle place?", I'd like to get some takeout]
asides:
  - It's very mild out for November
  - I lived on instant ramen for 3 years at uni
  - Mind your head, duck, sorry, I'm talking to my son
  - Our dog is called Tofu
  - Jin says your chef used to work in Osaka
  - The match kicks off at 8
slots:
  noodle:
    names: [noodles, noodle_type, base]
    descriptions: [kind of noodle, Noodle used as the base of the box, Base selection]
    nouns: [noodles, base, noodle type]
    asks: ["Which noodles?", "What base would you like?", "Pick your noodle?"]
    values:
      udon: [the thick chewy Japanese ones, the fattest noodles you do]
      egg noodles: [the yellow chow mein sort, the lo mein kind]
      rice vermicelli: [the very thin white ones, bee hoon]
      soba: [the buckwheat ones, the brown nutty Japanese ones]
      flat rice noodles: [ho fun, the wide ribbons like in pad see ew]
    phrases: ["{}", "a box of {}", "on a base of {}"]
    sentences: ["start with {}", "I'm craving {}", "fry up some {}", "{} for the base"]
    mentions: ["Is there wheat in the {}?", "I can never pick up {} with chopsticks", "Are the noodles made fresh?"]
  protein:
    names: [protein, topping, mainIngredient]
    descriptions: [protein in the box, Meat or alternative, Main ingredient stir-fried with the noodles]
    nouns: [protein, meat]
    asks: ["Which protein?", "What meat or alternative?", "What shall we fry with them?"]
    values:
      chicken: [the thigh pieces off the hen, some murgh]
      beef: [strips of steak, the sliced sirloin]
      king prawn: [shrimp for me, the shellfish]
      tofu: [bean curd, the soy cubes]
      roast duck: [the Peking-style bird, the one that quacks]
    phrases: ["with {}", "topped with {}", "{} in it"]
    sentences: ["toss in {}", "I'll go for {}", "the protein is {}", "do it with {}"]
    mentions: ["Where's your {} from?", "I had {} at lunch", "Is the meat halal?"]
  heat:
    names: [spice_level, heat, chilliRating]
    descriptions: [how spicy, Chilli level of the dish, Heat setting]
    nouns: [spice level, heat]
    asks: ["How spicy?", "What heat level?", "How much chilli can you take?"]
    values:
      mild: [I'm a wimp with chilli, as gentle as you can, it's for a small child]
      medium: [a bit of a kick, middling spice]
      hot: [properly spicy but not your top level, make me sweat a little]
      extra hot: [blow my head off, the spiciest you're allowed to serve]
    phrases: ["{} spice", "cooked {}", "{} on the chilli"]
    sentences: ["make it {}", "I can handle {}", "spice level {}", "keep the heat at {}"]
    mentions: ["How bad is {} really?", "My brother cried eating the {}", "Which chillies do you use?"]
  sauce:
    names: [sauce, wok_sauce, flavour]
    descriptions: [sauce for the stir-fry, Sauce as named by the caller, Wok sauce]
    nouns: [sauce, wok sauce]
    asks: ["Which sauce?", "What sauce in the wok?", "And what flavour sauce?"]
    examples: [teriyaki, black bean, satay, sweet and sour, hoisin, oyster, Szechuan, ginger and spring onion, yakisoba, garlic soy, green curry, Manchurian]
    phrases: ["in {} sauce", "tossed in {}", "coated in {}"]
    sentences: ["cook it in {}", "{} for the sauce", "I want the {} sauce", "smother it in {}"]
    mentions: ["Has the {} got peanuts?", "Do you sell the {} by the bottle?", "Which sauce is least salty?"]
  sides:
    names: [sides, starters, side_dishes]
    descriptions: [side dishes, Small plates added to the order, List of sides]
    nouns: [sides, starters]
    asks: ["Any sides?", "Anything to start?", "Something on the side?"]
    multiple: true
    values:
      spring rolls: [those crispy fried cigars, some lumpia]
      gyoza: [some dumplings, a portion of potstickers]
      edamame: [the salted green pods, soybeans in the shell]
      miso soup: [a cup of that cloudy broth, some soup]
      kimchi: [the Korean fermented cabbage, that spicy pickled cabbage]
    phrases: ["a side of {}", "{} to start", "with {} alongside"]
    sentences: ["tack on {}", "we'll share some {}", "I can't resist {}", "bag up {} too"]
    mentions: ["How big is the portion of {}?", "I tried making {} at home", "Do sides come free over twenty?"]
  nomsg:
    names: [no_msg, msg_free, omitMSG]
    descriptions: [whether to cook without MSG, True if MSG is left out, MSG-free preparation]
    nouns: [MSG-free option, no-MSG version]
    asks: ["Shall we leave out the MSG?", "Do you want it MSG free?", "Cooked without MSG?"]
    type: boolean
    values:
      "true": [no MSG, leave out the ajinomoto, I avoid monosodium glutamate, skip the flavour enhancer, make it MSG free, MSG doesn't agree with me]
      "false": [MSG is fine, keep the MSG in, don't skip the ajinomoto, I love MSG, it needn't be MSG free, season it as usual with the enhancer]
    mentions: ["Do you use MSG?", "I read the MSG scare was a myth", "Does MSG free taste blander?"]
  name:
    names: [surname, ticket_name, lastName]
    descriptions: [surname on the ticket, Family name for collection, Caller's last name]
    nouns: [surname, name on the ticket]
    asks: ["Surname for the ticket?", "What name's it going under?", "Last name, please?"]
    pool: surname
    phrases: ["under the name {}", "ticketed as {}", "for {}"]
    sentences: ["surname's {}", "stick it under {}", "the last name is {}", "I'll ask for the {} order"]
    mentions: ["Does Mrs {} still own the place?", "You gave me the {} order by mistake once", "Is a surname enough?"]
  phone:
    names: [phone, callback_number, mobile]
    descriptions: [number to text when it's ready, Caller's contact number, Mobile number]
    nouns: [phone number, mobile]
    asks: ["What number can we text?", "Contact number?", "Got a mobile for the order?"]
    type: digits
    examples: ["07700 900655", "07700900129", "646 555 0113", "503-555-0147", "99001 23456", "0491 570 110", "020 7946 0321", "7735550168"]
    phrases: ["with a text to {}", "on mobile {}", "contact {}"]
    sentences: ["text me on {}", "my cell is {}", "ring {} when it's done", "you can get me at {}"]
    mentions: ["Is {} your other line?", "Your old menu says {}", "Will you keep my number?"]
  time:
    names: [collect_at, pickup, readyTime]
    descriptions: [when the food is collected, Takeaway pickup time, Time to have it boxed]
    nouns: [collection time, pickup time]
    asks: ["What time for collection?", "When are you picking up?", "When shall we fire the wok for?"]
    type: time
    phrases: ["for collection at {}", "boxed by {}", "to grab at {}"]
    sentences: ["I'll be down at {}", "I'm passing at {} and I'll grab it", "aim for {}", "we'll pick up at {}"]
    mentions: ["Is the kitchen still going at {}?", "I haven't eaten since {}", "When are last orders?"]
requests:
  bill:
    descriptions: [cost of the order, Amount to pay on collection]
    questions: ["What's the bill?", "How much cash should I bring?", "What does it all add up to?", "cost?"]
  allergens:
    descriptions: [allergens in the dish, Allergy information]
    questions: ["What allergens are in that?", "Is it safe with a nut allergy?", "Any sesame in mine?", "Can you read me the allergy info?"]
dialogues: |
  | | Beef udon in black bean, medium, and some dumplings | protein=beef; noodle=udon; sauce=black bean; heat=medium; sides+=gyoza

  How spicy? | request heat | I grew up in Chengdu, do your worst | heat=extra hot

  | | shrimp with the buckwheat ones uh actually not shrimp tofu | noodle=soba; protein=tofu

  Surname for the ticket? | request name | Okafor | name=Okafor
  Contact number? | request phone | 07700 900774 | phone=07700 900774

  Shall we leave out the MSG? | request nomsg | Don't you dare | nomsg=false

  | | One parcel chicken egg noodles, Manchurian gravy, and don't put ajinomoto | protein=chicken; noodle=egg noodles; sauce=Manchurian; nomsg=true

  Any sides? | | Edamame, kimchi, spring rolls | sides+=edamame; sides+=kimchi; sides+=spring rolls
  Three sides. | | The cabbage will stink out the car, knock that off | sides-=kimchi

  Which noodles? | request noodle | A noodle's a noodle, chef's choice | noodle=dontcare

  Which protein? | | None of the seafood, that's all I know |

  Tonight's specials are roast duck and king prawn. | offer protein=roast duck; offer protein=king prawn | I'll have the bird | protein=roast duck

  | | Is the hot like British hot or Thai hot? |
  Thai hot. | | Right. Mild, then | heat=mild

  It can be ready for 7:40. | offer time=7:40 | Spot on. How much cash do I need? | time=7:40; ?bill

  Miso soup for a pound? | | I'd only spill it |

  | | Satay sauce | sauce=Satay
  Satay has peanuts, is that OK? | confirm sauce=Satay | Oh god, no | sauce=

  When are you picking up? | request time | Depends on the trains, no idea yet |

  | | I've got no beef with you lot, but the car park is a disgrace |

  What sauce in the wok? | request sauce | It's under Lindqvist, before I forget | name=Lindqvist

  | | vermiceli w chiken n teriyaki, any allergens? | noodle=rice vermicelli; protein=chicken; sauce=teriyaki; ?allergens

  | | I'll be there quarter past six | time=quarter past six
  Quarter past six. | inform time=quarter past six | Bus just sailed by. Seven | time=Seven

  Shall we text the number you're ringing from, 646 555 0185? | confirm phone=646 555 0185 | That works | phone=646 555 0185

  Is that Mr Baxter again? | confirm name=Baxter | No, first time calling |

  | | Side of gyoza | sides+=gyoza
  We've sold out, sorry. Spring rolls instead? | offer sides=spring rolls | Yeah, sub those in | sides-=gyoza; sides+=spring rolls

  | | Any sauce, I'm not fussy, but ho fun rather than udon | sauce=dontcare; noodle=flat rice noodles

  | | Text 503-555-0122 when it's up | phone=503-555-0122
  Will do. | | Actually delete that number, it's my work phone | phone=

  | | Say I ordered at 10 pm, would there be any duck left? |

  We have soba, udon or egg noodles left. | | the fat ones | noodle=udon

  Do you want it MSG free? | | Please, yes, for my wife is better | nomsg=true

  | | soup and edamame to start | sides+=miso soup; sides+=edamame
  Anything else? | | hm scrap both, kimchi on its own | sides=kimchi

  | | name's Dunne, D U N N E, pick up half eight, and give it a bit of a kick | name=Dunne; time=half eight; heat=medium

  | | Tofu, hoisin | protein=tofu; sauce=hoisin
  Tofu in hoisin, yes? | confirm protein=tofu; confirm sauce=hoisin | Tofu yes, but make the sauce oyster | sauce=oyster
