names: [wine merchant, cellar_order, WineAdvisor]
descriptions: [Choose and order wine, A wine shop's ordering assistant, Recommend bottles and arrange a case]
openers: [I need to stock up on wine, "Good evening, I could use some advice", cellar's looking bare, I don't know much about wine]
asides:
  - I went bright red when the waiter corrected me
  - We drove through Burgundy in 2011 and it poured
  - My father-in-law Giles thinks he's a sommelier
  - It's been a very dry summer here
  - I broke 2 glasses in the dishwasher
  - That's sweet of you to say
slots:
  style:
    names: [wine_type, style, colour]
    descriptions: [style of wine, Broad category of wine wanted, Wine type filter]
    nouns: [style, type of wine]
    asks: ["What style of wine?", "What sort do you enjoy?", "Which type shall we look at?"]
    values:
      red: [a claret, something like a Malbec, a big tannic Cabernet]
      white: [a Chardonnay, something like Sauvignon Blanc]
      rose: [the pink stuff, a blush wine]
      sparkling: [something with bubbles, a bit of fizz, a cork that pops for the toast]
      fortified: [a port, a nice sherry]
    phrases: ["some {}", "a {} wine", "something {}"]
    sentences: ["we drink {}", "I'm looking for {}", "let's do {}", "it should be {}"]
    mentions: ["How long does {} keep once open?", "Should {} be chilled?", "Which style is fashionable now?"]
  sweet:
    names: [sweetness, dryness, residualSugar]
    descriptions: [how dry or sweet, Sweetness level of the wine, Palate preference]
    nouns: [sweetness, dryness]
    asks: ["How sweet do you like it?", "Where on the sweetness scale?", "What level of dryness?"]
    values:
      bone dry: [not a trace of sugar, the driest you have]
      off-dry: [just a whisper of sweetness, very nearly dry]
      medium sweet: [fairly sweet but not syrupy, moderately sugary]
      lusciously sweet: [like liquid honey, the sweetest in the shop]
    phrases: ["something {}", "on the {} side", "{} in taste"]
    sentences: ["I like it {}", "my palate says {}", "find one that's {}", "{} is our taste"]
    mentions: ["What does {} mean on a label?", "My aunt only drinks {}", "How is sweetness measured?"]
  food:
    names: [pairings, served_with, foodMatch]
    descriptions: [foods the wine must go with, Dishes on the menu, Food pairing list]
    nouns: [food pairing, menu]
    asks: ["What are you serving?", "What should it go with?", "What's on the menu?"]
    multiple: true
    values:
      beef: [we're grilling ribeyes, there's a Wellington for the main]
      seafood: [we're starting with oysters, I'm doing prawns and scallops]
      cheese: [there'll be Stilton and Brie, we're having fondue]
      spicy food: [I'm cooking a vindaloo, it's a fiery Thai dinner]
      dessert: [it has to suit the pudding, there's a tarte Tatin to finish]
    phrases: ["to go with {}", "for {}", "that suits {}"]
    sentences: ["we're serving {}", "match it to {}", "there will be {}", "it needs to stand up to {}"]
    mentions: ["Is {} hard to pair?", "Do you sell {} as well?", "Does pairing really matter?"]
  region:
    names: [region, origin, appellation]
    descriptions: [where the wine comes from, Wine region or country, Origin requested]
    nouns: [region, origin]
    asks: ["Any region in mind?", "Where should it come from?", "Which part of the world?"]
    examples: [Rioja, Napa Valley, Bordeaux, Marlborough, Tuscany, Mosel, Barossa, Mendoza, Nashik, Stellenbosch, Douro, Loire, Portugal]
    phrases: ["from {}", "made in {}", "out of {}"]
    sentences: ["I'd like it from {}", "let's explore {}", "the region should be {}", "stick with {}"]
    mentions: ["Was it a good harvest in {}?", "We honeymooned in {}", "Which regions are good value?"]
  nosulph:
    names: [no_added_sulphites, sulfite_free, sansSoufre]
    descriptions: [whether it must have no added sulphites, True to exclude sulfited wines, Sulphite-free only]
    nouns: [sulphite-free option, no-sulphite range]
    asks: ["Must it be free of added sulphites?", "Are you avoiding sulfites?", "Shall I keep to the sulphite-free shelf?"]
    type: boolean
    values:
      "true": [no added sulphites, sulfites give me a rash, only preservative-free wine, it must be sulphite free, I can't have sulphur in it, nothing with SO2 added]
      "false": [sulphites are fine, it needn't be sulfite free, I've no problem with preservatives, conventional wine with sulphur please, keep me off the sulphite-free shelf, sulfites don't affect me]
    mentions: ["Do sulphites cause hangovers?", "Does sulfite-free wine age?", "What are sulphites for?"]
  bottles:
    names: [bottles, quantity, bottleCount]
    descriptions: [number of bottles, How many bottles to order, Bottle count]
    nouns: [number of bottles, quantity]
    asks: ["How many bottles?", "How many shall I set aside?", "What quantity were you thinking?"]
    type: integer
    range: [2, 60]
    phrases: ["{} bottles", "a case of {}", "{} of them"]
    sentences: ["I'll take {} bottles", "box up {}", "we'll get through {} bottles", "set aside {} for me"]
    mentions: ["Is there a discount on {} bottles?", "My rack holds {}", "How many glasses to a bottle?"]
  max:
    names: [max_price, price_per_bottle, ceiling]
    descriptions: [most to spend per bottle, Upper price limit for one bottle, Per-bottle budget]
    nouns: [price limit, budget per bottle]
    asks: ["What's your limit per bottle?", "How much a bottle, at most?", "What price should I stay under?"]
    type: number
    range: [8, 120]
    phrases: ["under {} a bottle", "at no more than {} each", "up to {} pounds apiece"]
    sentences: ["I won't go above {} a bottle", "cap it at {} each", "{} dollars a bottle is my ceiling", "stay below {} per bottle"]
    mentions: ["Can you taste the difference at {} a bottle?", "The restaurant charged {} for it", "Have prices gone up?"]
  card:
    names: [gift_recipient, gift_for, giftTagName]
    descriptions: [who the wine is a gift for, Name on the gift tag, Person receiving the present]
    nouns: [name on the gift tag, gift recipient]
    asks: ["Who is the gift for?", "What name goes on the tag?", "Who'll be receiving it?"]
    pool: person
    phrases: ["as a gift for {}", "tagged for {}", "as a present to {}"]
    sentences: ["it's a present for {}", "put {} on the tag", "I'm giving it to {}", "{} is the one getting it"]
    mentions: ["{} ran your last tasting", "{} has given up drinking", "Are the tags handwritten?"]
requests:
  abv:
    descriptions: [alcohol content, Strength by volume]
    questions: ["How strong is it?", "What's the ABV?", "What percent alcohol?", "Will it knock us out?"]
  serving:
    descriptions: [serving advice, Temperature and decanting]
    questions: ["How should I serve it?", "Does it need to breathe?", "What temperature is best?", "do i decant it"]
dialogues: |
  | | 12 bottles of red from Rioja, nothing over 20 each | bottles=12; style=red; region=Rioja; max=20

  What are you serving? | request food | Oysters, then a rib of beef | food+=seafood; food+=beef
  A challenge for one wine. | | Ignore the oysters, then | food-=seafood

  How many bottles? | request bottles | 18 | bottles=18
  And at most per bottle? | request max | 15 | max=15

  | | We got engaged!! Need bubbles, driest you've got | style=sparkling; sweet=bone dry

  Any region in mind? | | I'm no snob, anywhere | region=dontcare

  | | Six bottles, or rather eight, the Hendersons are coming | bottles=eight

  Are you avoiding sulfites? | request nosulph | Have to, they set off my asthma | nosulph=true

  Shall I keep to the sulphite-free shelf? | | Lord no, it all tastes of cider | nosulph=false

  I have one from Mosel and one from Marlborough. | offer region=Mosel; offer region=Marlborough | The New Zealand one. How strong is it? | region=Marlborough; ?abv

  What style of wine? | request style | I'll drink all but rose |

  | | Would a white from the Loire work with cheese, just out of interest? |

  | | It's a retirement gift for Harold Finch, he loves port | card=Harold Finch; style=fortified
  Something from the Douro, then? | offer region=Douro | Naturally | region=Douro

  May I tempt you with something lusciously sweet? | | You may not, it makes my teeth itch |

  | | keep it under 30 a bottle | max=30
  There's a superb one at 34. | | oh go on, raise my limit to 35 | max=35

  | | We had a white Christmas in Tuscany once, would you believe |

  What price should I stay under? | request max | It's to go with biryani, very hot one | food+=spicy food

  | | sparkeling, off dry, 24 botles | style=sparkling; sweet=off-dry; bottles=24

  | | Tag it for Lucia Ferro | card=Lucia Ferro
  For Lucia Ferro? | confirm card=Lucia Ferro | No, better not | card=

  How sweet do you like it? | | I'd have to ask my wife, she's the one with the palate |

  | | Price is no object. Bordeaux. Should I decant it? | max=dontcare; region=Bordeaux; ?serving

  Your usual is white. The same again? | confirm style=white | As ever | style=white

  Was it 36 bottles you mentioned? | confirm bottles=36 | Goodness, no |

  | | It's to have with cheese | food+=cheese
  A cheese match, then. | inform food=cheese | Change of plan, we're doing pudding in its place | food-=cheese; food+=dessert

  | | Not from France, from Chile. And I search the pink wine | region=Chile; style=rose

  | | Let's try Barossa | region=Barossa
  I've only one of those left. | | Leave the region blank for the moment | region=

  They run bone dry, off-dry and medium sweet. | | The one in between | sweet=off-dry

  | | we're having steak | food+=beef
  Anything else on the table? | | uh yeah lobster it's like a surf and turf thing | food+=seafood

  | | Is it true the no-sulphite ones spoil quicker? |

  Who is the gift for? | request card | My landlord, Mr Adeyemi. Two bottles, 12.50 each tops | card=Mr Adeyemi; bottles=Two; max=12.50

  | | Match it to fish and cheese | food+=seafood; food+=cheese
  Right you are. | | Sorry, that's next week's menu. Tonight's only the hot curry | food=spicy food
