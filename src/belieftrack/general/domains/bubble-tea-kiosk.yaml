names: [bubble tea kiosk, boba_order, TeaBar]
descriptions: [Order a bubble tea, Voice kiosk that customises boba drinks, "Choose a tea, its sweetness, ice and toppings"]
openers: [hey can i get a boba, I've never had bubble tea before, "Hello, is this thing listening?", Time for my daily fix]
asides:
  - My nan left me her pearls
  - There's ice all over the car park
  - That's a large dog somebody has tied up outside
  - Mei says the branch by the station closed
  - I've got 20 minutes until my lecture
  - I painted my room a sort of matcha green
slots:
  tea:
    names: [tea, drink_base, flavor]
    descriptions: [the drink itself, Base tea selected from the menu, Which flavour of bubble tea]
    nouns: [tea, flavour, base]
    asks: ["Which tea would you like?", "What flavour?", "What are we drinking today?"]
    values:
      classic milk tea: [the original black tea with milk, just the traditional milky one]
      taro: [the purple one, the one made from a root vegetable]
      matcha latte: [the Japanese powdered green tea, the bright green milky drink]
      passion fruit: [the tropical fruity one, the maracuja drink]
      roasted oolong: [the toasty half-fermented tea, the wulong]
    phrases: ["the {}", "{} as the base", "{} flavour"]
    sentences: ["I'm feeling {} today", "hit me with the {}", "my drink is {}", "I'll try the {}"]
    mentions: ["What does {} taste like?", "I saw the {} on TikTok", "Any seasonal flavours coming?"]
  sweet:
    names: [sweetness, sugar_level, syrupAmount]
    descriptions: [how much sugar goes in, Sugar level of the drink, Amount of syrup]
    nouns: [sugar level, sweetness]
    asks: ["How sweet?", "What sugar level?", "How much syrup shall we use?"]
    values:
      zero: [leave it unsweetened, no sugar at all]
      light: [only a hint of sugar, go easy on the syrup]
      regular: [the normal amount of sugar, standard sweetness]
      extra: [as sweet as you can make it, double the syrup]
    phrases: ["with {} sugar", "{} sweetness", "{} on the syrup"]
    sentences: ["set the sugar to {}", "I take {} sugar", "sweetness should be {}", "go {} with the syrup"]
    mentions: ["How many grams is {} sugar?", "Would {} sweetness ruin it?", "Is it cane sugar you use?"]
  ice:
    names: [ice, ice_level, iceAmount]
    descriptions: [how much ice goes in, Ice level of the drink, Quantity of ice in the cup]
    nouns: [ice level, amount of ice]
    asks: ["How much ice?", "And the ice?", "What ice level do you want?"]
    values:
      zero: [hold the ice, not a single cube]
      light: [just a couple of cubes, go easy on the ice]
      regular: [the usual scoop of ice, normal ice]
      extra: [pack it full of ice, as many cubes as will fit]
    phrases: ["with {} ice", "{} on the ice", "ice level {}"]
    sentences: ["put {} ice in", "I want {} ice", "the ice should be {}", "make it {} ice"]
    mentions: ["Do I get less tea with {} ice?", "My sister does {} ice", "Is the ice crushed?"]
  tops:
    names: [toppings, sinkers, mix_ins]
    descriptions: [toppings added to the cup, Chewy bits and foams, All add-ins chosen]
    nouns: [toppings, add-ins]
    asks: ["Any toppings?", "What do you want in the bottom?", "Which add-ins?"]
    multiple: true
    values:
      tapioca pearls: [the chewy black balls, the classic cassava bubbles]
      grass jelly: [the dark herbal cubes, some xiancao]
      cheese foam: [that salty cream cap, the cream cheese froth]
      red bean: [some adzuki, a spoon of sweet beans]
      popping boba: [the ones that burst in your mouth, the juice-filled bubbles]
    phrases: ["with {}", "plus a scoop of {}", "{} added"]
    sentences: ["drop some {} in", "I gotta have {}", "load it with {}", "add {} to the cup"]
    mentions: ["Is {} vegan?", "Can kids have {}?", "How many toppings fit?"]
  nodairy:
    names: [dairy_free, no_dairy, withoutMilk]
    descriptions: [whether the drink must contain no dairy, True when cow's milk is to be left out, Dairy-free preparation]
    nouns: [dairy-free option, non-dairy version]
    asks: ["Should it be dairy free?", "Do you need us to avoid dairy?", "Want the non-dairy version?"]
    type: boolean
    values:
      "true": [make it dairy free, I'm lactose intolerant, no cow's milk, I'm vegan, use a plant milk, dairy makes me ill]
      "false": [normal milk is fine, it needn't be dairy free, I want real cow's milk, I have no trouble with lactose, none of that oat stuff, full dairy please]
    mentions: ["Does dairy free cost more?", "Which plant milks do you stock?", "My roommate went vegan for a week"]
  name:
    names: [cup_name, name, callOut]
    descriptions: [name printed on the cup, What we call out when it's ready, Customer's first name]
    nouns: [name, name on the cup]
    asks: ["Name for the cup?", "What should we call out?", "Who's this for?"]
    pool: first name
    phrases: ["for {}", "labelled {}", "with {} on the sticker"]
    sentences: ["call out {}", "the name is {}", "print {} on the cup", "I go by {}"]
    mentions: ["Was that {} they just called?", "{} owes me a drink", "Do you shout the name out?"]
  promo:
    names: [promo_code, voucher, couponId]
    descriptions: [discount code to apply, Code from a voucher or the app, Promotion code]
    nouns: [promo code, voucher]
    asks: ["Got a promo code?", "What's the code on your voucher?", "Any coupon to enter?"]
    pool: code
    phrases: ["with code {}", "using voucher {}", "coupon {} applied"]
    sentences: ["my promo is {}", "apply {}", "the app gave me code {}", "try voucher {}"]
    mentions: ["Why did {} fail last week?", "Where do people get codes?", "My friend already used up {}"]
  cups:
    names: [cups, quantity, numDrinks]
    descriptions: [number of drinks, How many cups to make, Drink count]
    nouns: [number of cups, quantity]
    asks: ["How many cups?", "How many of those?", "How many shall I make?"]
    type: integer
    range: [1, 12]
    phrases: ["{} cups", "{} of them", "times {}"]
    sentences: ["make {} of those", "we need {} drinks", "ring up {}", "I'm buying {} cups"]
    mentions: ["Would {} cups fit in a carrier?", "I have {} stamps on my card", "Is there a limit per person?"]
requests:
  caffeine:
    descriptions: [caffeine content, How much caffeine the drink has]
    questions: ["Will it keep me awake?", "How much caffeine's in it?", "is it caffeinated", "Is it as strong as coffee?"]
  wait:
    descriptions: [wait until the drink is ready, Preparation time]
    questions: ["How long's the wait?", "Will it be quick?", "eta?", "When will mine be up?"]
dialogues: |
  | | taro, light ice, extra sugar, pearls | tea=taro; ice=light; sweet=extra; tops+=tapioca pearls

  How sweet? | request sweet | Regular | sweet=regular
  And the ice? | request ice | Same for that | ice=regular

  How much ice? | | light | ice=light

  What sugar level? | | None, and none for ice too | sweet=zero; ice=zero

  | | omg ok so two matchas, no three, Jas wants one | cups=three; tea=matcha latte

  | | Passion fruit with the ones that burst | tea=passion fruit; tops+=popping boba
  Anything more in it? | | grass jelly too | tops+=grass jelly
  Popping boba and grass jelly. | inform tops=popping boba; inform tops=grass jelly | eh that's too much, kill the first one | tops-=popping boba

  Want the non-dairy version? | request nodairy | Yes please | nodairy=true

  Do you need us to avoid dairy? | | nah I'd drink a whole cow | nodairy=false

  | | Is taro the purple one? |
  That's right. | | Cute. Still deciding though |

  Today's specials are roasted oolong and passion fruit. | offer tea=roasted oolong; offer tea=passion fruit | Whichever one isn't fruity | tea=roasted oolong

  Cheese foam is half price, add it? | offer tops=cheese foam | Cheese? On tea? Absolutely not |

  Got a promo code? | request promo | SIP20 | promo=SIP20
  SIP20 is on the order. | | wait take it off, im saving it for a bigger one | promo=

  | | Bhaiya one classic milk tea, sugar very less, ice is your wish | cups=one; tea=classic milk tea; sweet=light; ice=dontcare

  Name for the cup? | request name | Can I do extra ice btw | ice=extra
  Sure. And the name? | | Xiomara | name=Xiomara

  | | I slipped on the ice outside and dropped my red bean bun |

  | | mathca late no diary pls | tea=matcha latte; nodairy=true

  So that's zero sugar? | confirm sweet=zero | No no, zero ICE. Sugar normal | ice=zero; sweet=regular

  | | 4 cups please | cups=4
  4 cups, correct? | confirm cups=4 | Nope | cups=

  What flavour? | request tea | Surprise me! | tea=dontcare

  Any toppings? | | I just know I don't want red bean |

  | | oolong w pearls | tea=roasted oolong; tops+=tapioca pearls
  The pearls need ten more minutes to cook. | | ugh do adzuki instead. how long then | tops-=tapioca pearls; tops+=red bean; ?wait

  Most people have that with light sugar. Shall I? | | Sure, I trust them | sweet=light

  | | I am Henrik. I take the passion fruit. Can I sleep after, is there caffeine? | name=Henrik; tea=passion fruit; ?caffeine

  How many cups? | request cups | hold on the group chat hasn't answered |

  | | Extra sweet for me | sweet=extra
  Extra sugar it is. | inform sweet=extra | My dentist would cry. Bring it down to light | sweet=light

  You wanted grass jelly in that, right? | confirm tops=grass jelly | mhm | tops+=grass jelly

  | | Suppose I got 6, would there be a deal? |

  | | cheese foam and red bean on it | tops+=cheese foam; tops+=red bean
  Both added. | | Wipe the toppings, I want to start those over | tops=

  Is this one for Kai? | confirm name=Kai | No |

  | | uh the code's B0BA77 and put Lulu on the cup and I can't have lactose | promo=B0BA77; name=Lulu; nodairy=true
