names: [meal kit delivery, recipe_box, MealKitPlan]
descriptions: [Set up a meal kit plan, Weekly recipe boxes with ingredients, Sign up for cook-at-home kits]
openers: [I'm tired of deciding what's for dinner, I'd like to try your recipe boxes, "Hi, how do I sign up?", We order too much takeout and need to change]
asides:
  - My Italian class starts at 7
  - That's a classic mistake, I typed the wrong password
  - My sister Becca has been with you for 2 years
  - Sorry, the neighbor is mowing right outside
  - It's easy to lose track of the days lately
  - We just had French doors put in
slots:
  plan:
    names: [plan, menu_type, dietPlan]
    descriptions: [which menu plan, Diet plan, type of meals]
    nouns: [plan, menu]
    asks: ["Which plan would you like?", "What kind of menu suits you?", "How does your household eat?"]
    values:
      classic: [we eat everything, the standard meat and veg menu, we're omnivores]
      vegetarian: [we don't eat meat or fish but dairy is fine, the veggie menu, meat-free with eggs and cheese]
      vegan: [no animal products at all, fully plant-based, we gave up meat and dairy and eggs]
      low carb: [I'm doing keto, I'm cutting out bread and pasta, as few carbs as possible]
      pescatarian: [fish but no meat, seafood is the only meat we eat, veggies plus fish]
    phrases: ["the {} plan", "on the {} menu", "{} meals"]
    sentences: ["sign us up for {}", "we want the {} box", "put me on {}", "{} fits us best"]
    mentions: ["What's on the {} menu this week?", "My coworker is on {}", "Does the {} plan get repetitive?"]
  cuisines:
    names: [cuisines, favorite_cuisines, flavors]
    descriptions: [preferred cuisines, Styles of food to send, cuisines they like]
    nouns: [cuisines, food styles]
    asks: ["Which cuisines do you enjoy?", "What styles of food should we send?", "Any favorite cuisines?"]
    multiple: true
    values:
      Italian: [dishes from Italy, we love risotto and lasagna, Tuscan cooking]
      Mexican: [tacos and enchiladas, food from Mexico, fajita nights]
      Thai: [pad thai and tom yum, Bangkok street food, dishes from Thailand]
      Indian: [dal and biryani, Punjabi cooking, recipes from India]
      French: [bistro cooking, things like ratatouille, recipes from France]
      Japanese: [teriyaki and ramen, food from Japan, katsu and miso]
    phrases: ["with {} recipes", "plenty of {} food", "some {} dishes"]
    sentences: ["we love {} food", "send {} recipes", "include {}", "I want to cook more {}"]
    mentions: ["Are the {} recipes authentic?", "There's a {} place down the block", "Who writes your {} recipes?"]
  difficulty:
    names: [difficulty, skill_level, recipeLevel]
    descriptions: [how hard the recipes are, Cooking skill level, recipe difficulty]
    nouns: [difficulty, skill level]
    asks: ["How hard should the recipes be?", "What's your cooking level?", "How confident are you in the kitchen?"]
    values:
      easy: [I can barely boil an egg, the simplest ones, I'm a total beginner]
      moderate: [I'm a decent home cook, a middling challenge, intermediate recipes]
      advanced: [I trained as a chef, the hardest you have, I want a real challenge]
    phrases: ["{} recipes", "at the {} level", "with {} instructions"]
    sentences: ["keep them {}", "I can handle {} ones", "set the level to {}", "{} is my speed"]
    mentions: ["What counts as {}?", "Do {} recipes need special tools?", "How long do the {} ones take?"]
  people:
    names: [people, servings, household_size]
    descriptions: [servings per meal, How many people eat, household size]
    nouns: [number of people, household size]
    asks: ["How many people are eating?", "How many servings per meal?", "How big is your household?"]
    type: integer
    range: [1, 8]
    phrases: ["for {} people", "{} servings each", "for a household of {}"]
    sentences: ["there are {} of us", "I feed {}", "we're a family of {}", "each meal should serve {}"]
    mentions: ["Are portions really enough for {}?", "I grew up in a family of {}", "Is it cheaper per head for {}?"]
  meals:
    names: [meals_per_week, recipes, dinnerCount]
    descriptions: [meals each week, Recipes per box, number of dinners]
    nouns: [number of meals, number of recipes]
    asks: ["How many meals a week?", "How many recipes per box?", "How many nights will you cook?"]
    type: integer
    range: [2, 7]
    phrases: ["{} meals a week", "{} recipes per box", "covering {} nights"]
    sentences: ["we'd cook {} nights", "send {} dinners", "{} recipes is plenty", "I want {} meals weekly"]
    mentions: ["Is {} meals the minimum?", "We ate out {} times last week", "Would {} recipes stay fresh?"]
  start:
    names: [start_date, first_delivery, startsOn]
    descriptions: [first delivery date, When the boxes start, start of the plan]
    nouns: [start date, first delivery]
    asks: ["When should the first box come?", "When do you want to start?", "What start date works?"]
    type: date
    phrases: ["starting {}", "with the first box {}", "from {}"]
    sentences: ["start us {}", "the first one should arrive {}", "let's begin {}", "kick it off {}"]
    mentions: ["Does the sale end {}?", "I saw your ad {}", "Does the menu change {}?"]
  leave_outside:
    names: [leave_if_out, unattended_delivery, leaveAtDoor]
    descriptions: [may the box be left unattended, Leave it if nobody is home, okay to leave at the door]
    nouns: [doorstep drop, unattended delivery]
    asks: ["Can we leave it if you're out?", "Is a doorstep drop okay?", "May the driver leave it unattended?"]
    type: boolean
    values:
      "true": [leave it on the porch, no need to wait for me to answer, drop it at the door, it's safe on our step, I don't need to sign for it, just set it down outside]
      "false": [don't leave it outside, hand it to me in person, packages get stolen here, the raccoons would get it on the porch, someone has to sign for it, never leave it unattended]
    mentions: ["How long does it stay cold outside?", "Does the driver take a photo?", "What do people do when they're out?"]
  email:
    names: [email, account_email, emailAddress]
    descriptions: [account email, Where to send the menu, customer's email address]
    nouns: [email, email address]
    asks: ["What's your email?", "Which email should the account use?", "Where should we send the weekly menu?"]
    pool: email
    phrases: ["registered to {}", "with menus sent to {}", "under {}"]
    sentences: ["my email is {}", "reach me at {}", "use {} for the login", "write to {}"]
    mentions: ["Is {} your support address?", "I got spam from {}", "Will you share my email?"]
  promo:
    names: [promo_code, voucher, discountCode]
    descriptions: [discount code, Promo code to apply, voucher]
    nouns: [promo code, voucher]
    asks: ["What's your promo code?", "Which voucher are you using?", "Can you read me the code?"]
    pool: code
    phrases: ["with code {}", "using voucher {}", "with {} applied"]
    sentences: ["my code is {}", "apply {}", "the flyer says {}", "I have the voucher {}"]
    mentions: ["Has {} expired?", "Where would I find a promo code?", "My friend's code {} never worked"]
requests:
  weekly_price:
    descriptions: [price per week, weekly cost of the box]
    questions: ["What's that per week?", "How much will each box be?", "What's the weekly charge?", "What would I be paying?"]
  cancellation:
    descriptions: [how to cancel, cancellation terms]
    questions: ["Can I cancel anytime?", "Am I locked in?", "How do I stop it later?", "What's the cancellation policy?"]
dialogues: |
  | | I'd like three meals a week for two people, vegetarian | meals=three; people=two; plan=vegetarian
  When do you want to start? | request start | Next Monday would be great | start=Next Monday

  How does your household eat? | | We eat fish but no other meat | plan=pescatarian

  What's your cooking level? | request difficulty | I once burned pasta | difficulty=easy

  | | We're a family of five and we love Thai and Mexican | people=five; cuisines+=Thai; cuisines+=Mexican

  | | Put me on the classic plan | plan=classic
  Classic it is. | inform plan=classic | Actually I'm starting keto, so switch that | plan=low carb

  How many nights will you cook? | | Five, well, realistically four | meals=four

  | | We're vegan, not vegetarian | plan=vegan

  How hard should the recipes be? | request difficulty | Just not the advanced ones |

  When should the first box come? | request start | Makes no difference to me | start=dontcare

  | | Any cuisine is fine but keep the recipes simple | cuisines=dontcare; difficulty=easy

  How many servings per meal? | request people | 4 | people=4
  And recipes per box? | request meals | Also 4 | meals=4

  I have your email as jo.park@example.com. Still good? | confirm email=jo.park@example.com | Still good | email=jo.park@example.com

  | | I have a code, FRESH40 | promo=FRESH40
  Is that FRESH40? | confirm promo=FRESH40 | No, I misread it | promo=

  Was it six people? | confirm people=six | No it wasn't |

  I can apply WELCOME25 for you. | offer promo=WELCOME25 | I never turn down a discount | promo=WELCOME25

  Would you like to try Japanese recipes? | offer cuisines=Japanese | My kids wouldn't touch them |

  We deliver in your area on March 4 or March 11. | offer start=March 4; offer start=March 11 | The earlier date | start=March 4

  There's easy, moderate and advanced. | | Give me the toughest | difficulty=advanced

  | | Does the vegan plan have enough protein? |

  | | If we went up to five meals, what would it be per week? | ?weekly_price

  | | Hold on, my French bulldog Louie is barking at something |

  | | vegeterian, 2 ppl, 5 dinners, start tues | plan=vegetarian; people=2; meals=5; start=tues

  | | Italian and Indian are our favorites | cuisines+=Italian; cuisines+=Indian
  Great choices. | | Add French as well | cuisines+=French
  Done. | | My husband says no Indian after all | cuisines-=Indian

  | | Send lots of Mexican | cuisines+=Mexican
  Okay. | | Let's do ramen and teriyaki stuff instead of that | cuisines-=Mexican; cuisines+=Japanese

  | | thai, french | cuisines+=Thai; cuisines+=French
  Anything else? | request cuisines | wipe those, italian only | cuisines=Italian

  Any favorite cuisines? | | Indian definitely. Thai not so much | cuisines+=Indian

  | | Use the voucher KX93B | promo=KX93B
  That one is for a single use. | | Then remove the code, I'll save it | promo=

  | | Start us on April 8th | start=April 8th
  April 8th is booked. | inform start=April 8th | Scratch April 8th, our trip dates are up in the air | start=

  Which plan would you like? | request plan | I need to talk to my partner first |

  What's your email? | request email | Oh, and the driver can just leave it on the porch | leave_outside=true

  Can we leave it if you're out? | request leave_outside | We've had three packages stolen this year | leave_outside=false

  Is a doorstep drop okay? | | Totally. Can I cancel anytime? | leave_outside=true; ?cancellation

  | | My email is dmitri88@example.org and the code is BOX7Q | email=dmitri88@example.org; promo=BOX7Q

  | | so uh theres three of us and wed want like four dinners and uh were okay cooks not amazing not terrible | people=three; meals=four; difficulty=moderate

  | | We are eating all things, no special diet. Please give box only in my hands | plan=classic; leave_outside=false

  | | there used to be five of us but the twins left for college and the house is so quiet now, so it's three servings I suppose | people=three

  | | low carb. hard recipes. porch ok | plan=low carb; difficulty=advanced; leave_outside=true

  | | Two people, three recipes | people=Two; meals=three
  Got it. | | Bump the recipes to five and leave the rest | meals=five

  So 3 meals for 4 people? | confirm meals=3; confirm people=4 | You flipped them, 4 meals for 3 people | meals=4; people=3

  Most couples take 3 meals a week. | offer meals=3 | Sounds about right for us | meals=3

  | | My sister's on the pescatarian one and she likes it |
  Would you like the same? | offer plan=pescatarian | Yeah, why not | plan=pescatarian

  Where should we send the weekly menu? | | a.nwosu@example.net | email=a.nwosu@example.net

  What kind of menu suits you? | request plan | idc any of them, just need it by friday | plan=dontcare; start=friday

  | | Drop it at the door if we're not home | leave_outside=true
  Will do. | | Wait, it's a hundred degrees here, please don't leave it out | leave_outside=false

  How big is your household? | request people | My mother may be moving in, so I can't say yet |
