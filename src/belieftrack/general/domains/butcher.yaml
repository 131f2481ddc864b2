names: [butcher, meat_order, ButchersCounter]
descriptions: [Order meat from the butcher, Reserve a cut of meat, Butcher's shop orders]
openers: [I'm after something for the weekend, I need to order some meat, "Hello, is that the butcher's?", We've people coming and I need advice]
asides:
  - We're off to Turkey in 3 weeks
  - I've no beef with the supermarket really
  - You have to duck under your awning, it's so low
  - I'm bone tired today
  - Old Mr Pritchard had this shop in 1985
  - My son has finally tied the knot
slots:
  meat:
    names: [meat, animal, meat_type]
    descriptions: [kind of meat, Which animal, type of meat wanted]
    nouns: [meat, kind of meat]
    asks: ["Which meat?", "What meat are you after?", "What sort of meat did you have in mind?"]
    values:
      beef: [some Aberdeen Angus, something from the cow, the Hereford]
      pork: [something with crackling, from the pig, the Old Spot]
      lamb: [something to go with mint sauce, from the sheep, a bit of hogget]
      turkey: [the big Christmas bird, the Thanksgiving bird, a Norfolk Bronze]
      duck: [a Gressingham, mallard, the bird you do a l'orange]
      venison: [deer, something from a stag, a bit of roe deer]
    phrases: ["some {}", "a nice bit of {}", "your best {}"]
    sentences: ["I'm cooking {}", "we've settled on {}", "it's {} I need", "sort me out with {}"]
    mentions: ["Is the {} local?", "How long do you roast {}?", "I overcooked the {} last year"]
  cut:
    names: [cut, joint, cut_name]
    descriptions: [cut of meat, Which part, joint or cut]
    nouns: [cut, joint]
    asks: ["Which cut?", "What joint would you like?", "Which part do you want?"]
    examples: [shoulder, leg, brisket, belly, loin, fillet, topside, breast, shank, rump, neck, fore rib]
    phrases: ["the {}", "a piece of {}", "cut from the {}"]
    sentences: ["the recipe calls for {}", "I'll take the {}", "cut me some {}", "{} is the cut I want"]
    mentions: ["Is {} tough?", "What do you do with {}?", "A chef on telly was using {}"]
  prep:
    names: [preparation, prep, butchery]
    descriptions: [how to prepare the meat, Work the butcher should do, preparation steps]
    nouns: [preparation, prep]
    asks: ["How would you like it prepared?", "What shall I do to it?", "Any prep?"]
    multiple: true
    values:
      boned: [take the bone out, I want it boneless, debone it]
      trimmed: [cut the fat off, tidy off the sinew, make it as lean as you can]
      tied: [put string round it, truss it, bind it with twine]
      diced: [cut it into cubes, in chunks for a stew, chop it into pieces]
      minced: [put it through the grinder, I want it ground, grind it for burgers]
      marinated: [put your marinade on it, soak it in something tasty, marinate it overnight]
    phrases: ["all {}", "{} for me", "ready {}"]
    sentences: ["I need it {}", "could it be {}", "have it {} please", "I'd prefer it {}"]
    mentions: ["Does it cook faster {}?", "Do you charge to have it {}?", "The supermarket only sells it {}"]
  grade:
    names: [grade, range, quality]
    descriptions: [quality range, How the animal was reared, product tier]
    nouns: [range, grade]
    asks: ["Which range?", "What grade would you like?", "Which quality are we looking at?"]
    values:
      everyday: [the cheapest you have, I'm on a budget, your basic range]
      free range: [outdoor reared, from animals that roamed about, pasture raised]
      organic: [Soil Association certified, organically farmed, reared without chemicals]
    phrases: ["from the {} line", "the {} sort", "{} quality"]
    sentences: ["it should be {}", "I only buy {}", "go for {}", "{} is what I want"]
    mentions: ["Can you taste the difference with {}?", "Which farm does the {} come from?", "How much is the {} per kilo?"]
  weight:
    names: [weight_kg, kilos, weight]
    descriptions: [weight in kilos, How many kilograms, amount of meat in kg]
    nouns: [weight, amount]
    asks: ["How many kilos?", "What weight?", "How heavy a piece?"]
    type: number
    range: [1, 9]
    phrases: ["{} kilos", "about {} kg", "weighing {} kilos"]
    sentences: ["I need {} kilos", "weigh out {} kg", "{} kilos should do", "make it around {} kilograms"]
    mentions: ["Would {} kilos fit my oven?", "I've lost {} kilos since spring", "What's {} kg in pounds?"]
  diners:
    names: [diners, serves, people_to_feed]
    descriptions: [how many people it must feed, Number of servings, people eating]
    nouns: [number of people, headcount]
    asks: ["How many are you feeding?", "How many at the table?", "For how many people?"]
    type: integer
    range: [2, 20]
    phrases: ["to feed {}", "for {} people", "enough for {}"]
    sentences: ["there'll be {} of us", "I'm cooking for {}", "it has to serve {}", "we're {} at the table"]
    mentions: ["Last Easter we were {}", "I only own {} chairs", "Do you ever cater for {}?"]
  vacuum:
    names: [vacuum_pack, vacPacked, sealed]
    descriptions: [whether to vacuum pack, Seal the meat airtight, true if vacuum packed]
    nouns: [vacuum packing, sealing]
    asks: ["Shall I vacuum pack it?", "Do you want it sealed?", "Would you like it vac packed?"]
    type: boolean
    values:
      "true": [vacuum pack it, seal it airtight, pack it for the freezer, I don't want it leaking on the train, suck the air out of the bag, vac pack please]
      "false": [just wrap it in paper, no plastic please, don't bother sealing it, no vacuum bag, greaseproof is fine, it's going straight in the oven so no need to seal]
    mentions: ["How long does it keep vacuum packed?", "Is the sealing machine fixed?", "Do the vacuum bags cost extra?"]
  day:
    names: [day, collection_day, readyDate]
    descriptions: [collection date, When the meat is picked up, day it is needed]
    nouns: [day, collection day]
    asks: ["When do you need it?", "What day are you calling in?", "Which day shall I have it ready?"]
    type: date
    phrases: ["for {}", "ready by {}", "to fetch {}"]
    sentences: ["I'll call in {}", "I need it {}", "I can fetch it {}", "get it ready for {}"]
    mentions: ["Do you close early {}?", "Is the market on {}?", "My oven's being repaired {}"]
  surname:
    names: [surname, customer, order_name]
    descriptions: [name in the order book, Customer surname, who ordered]
    nouns: [name, surname]
    asks: ["What name for the book?", "And you are?", "Could I have a surname?"]
    pool: surname
    phrases: ["for Mrs {}", "booked under {}", "name of {}"]
    sentences: ["it's Mr {}", "write down {}", "the name is {}", "I'm Ms {}"]
    mentions: ["Do you still buy from Farmer {}?", "Mrs {} swears by your sausages", "Was this once the {} family's shop?"]
requests:
  cooking_time:
    descriptions: [how long to cook it, roasting time]
    questions: ["How long does it need in the oven?", "What's the cooking time?", "How long should I give it?", "When would I need to put it in?"]
  deposit:
    descriptions: [deposit required, amount to pay up front]
    questions: ["Do you need a deposit?", "How much up front?", "What's the deposit?", "Must I pay anything now?"]
dialogues: |
  | | I'd like a shoulder of lamb, boned and tied, for Saturday | cut=shoulder; meat=lamb; prep+=boned; prep+=tied; day=Saturday
  What name for the book? | request surname | Gallagher | surname=Gallagher

  | | About 3 kilos of beef to feed 8 | weight=3; meat=beef; diners=8

  Which meat? | | Something that gives good crackling | meat=pork
  Belly or loin? | | Belly | cut=Belly

  Which range? | request grade | Money's tight, so your cheapest | grade=everyday

  | | We'll have a turkey this year | meat=turkey
  Turkey, very good. | inform meat=turkey | Do you know what, nobody really likes it. Duck instead | meat=duck

  How many at the table? | request diners | Nine, oh and Auntie Jean, ten | diners=ten

  | | I want the brisket, not the topside | cut=brisket

  What meat are you after? | request meat | We don't eat pork, otherwise I'm not sure |

  What grade would you like? | | I don't have a view on that, any | grade=dontcare

  | | Venison, whichever cut you think | meat=venison; cut=dontcare

  How many kilos? | request weight | 2.5 | weight=2.5

  That's for Mrs Lindqvist? | confirm surname=Lindqvist | Correct | surname=Lindqvist

  | | I'll call in on Tuesday | day=Tuesday
  Tuesday, then? | confirm day=Tuesday | No, I've got that muddled | day=

  You wanted organic? | confirm grade=organic | No, I never said that |

  I can take the bone out for you. | offer prep=boned | That would make carving easier, thanks | prep+=boned

  The fillet is beautiful this week. | offer cut=fillet | Out of my price range, I'm afraid |
  Rump is half the price. | offer cut=rump | Now you're talking | cut=rump

  I've one at 4 kilos and one at 6. | offer weight=4; offer weight=6 | The heavier one | weight=6

  For a casserole I'd say neck or shank. | | Let's go with your first suggestion | cut=neck

  | | Is venison very gamey? |

  | | Say I bought a leg, how long would it need in the oven? | ?cooking_time

  | | We're just back from Turkey, 38 degrees it was |

  | | 2 kg beaf mince for fri | weight=2; meat=beef; prep+=minced; day=fri

  | | Could you cut the fat off and cube it | prep+=trimmed; prep+=diced
  Trimmed and diced. | inform prep=trimmed; inform prep=diced | On second thoughts leave the fat on | prep-=trimmed

  | | I need it diced | prep+=diced
  For a stew? | | It was, but I'll do burgers. Grind it rather than dice it | prep-=diced; prep+=minced

  | | Boned and marinated please | prep+=boned; prep+=marinated
  No problem. | | Actually do neither, only put string round it | prep=tied

  Any prep? | request prep | Marinate it, but don't take the bone out | prep+=marinated

  | | Make it five kilos | weight=five
  Five kilos. | | Rub out the weight, I need to measure my roasting tin | weight=

  | | Free range, please | grade=free range
  That's a bit dearer. | | Hmm, forget I said free range for the moment | grade=

  For how many people? | request diners | They haven't all replied yet |

  Which cut? | request cut | It's for twelve people if that helps | diners=twelve

  | | Duck breast, and seal it up for the freezer | meat=duck; cut=breast; vacuum=true

  Shall I vacuum pack it? | request vacuum | I'm avoiding plastic | vacuum=false

  Do you want it sealed? | | Yes, it's a long drive. Do you need a deposit? | vacuum=true; ?deposit

  | | its er Mr Bose um i want outdoor reared pork about four kilos for the twenty third | surname=Bose; grade=free range; meat=pork; weight=four; day=twenty third

  | | Please, meat of the deer, without bone, we are 6 persons | meat=venison; prep+=boned; diners=6

  | | my mother always did beef and her mother before her but I've married a Welshman and so naturally it has to be lamb and it has to be a leg | meat=lamb; cut=leg

  | | 7 ppl 3 kg paper wrap | diners=7; weight=3; vacuum=false

  | | Two kilos for four people | weight=Two; diners=four
  That's generous. | | Good, because it's gone up to six people | diners=six

  When do you need it? | | Christmas Eve | day=Christmas Eve

  Which day shall I have it ready? | request day | I'm retired, they're all the same to me | day=dontcare

  Organic turkey, is that it? | confirm grade=organic; confirm meat=turkey | Turkey yes, but the basic range is fine | meat=turkey; grade=everyday

  | | Mrs Cole sent me. My own name's Baptiste | surname=Baptiste

  | | Would 2 kilos be enough for five, do you reckon? |

  | | vac pack it pls | vacuum=true
  It's a pound extra. | | oh dont bother then | vacuum=false

  I could have it in by Thursday. | offer day=Thursday | Suits me down to the ground | day=Thursday
