names: [salad bar, build_a_salad, SaladOrder]
descriptions: [Build your own salad, Order a salad to the office, Custom salad ordering]
openers: [I'm trying to eat better this week, I'd like to put a salad together, "Hello, lunch order please", Something green for me today]
asides:
  - My uncle has a ranch in Montana
  - It's not rocket science, I know
  - We've got a large backlog so I'm eating at my desk
  - This place is driving me nuts today
  - Olivia walked 12000 steps yesterday
  - I'm no good at small talk
slots:
  base:
    names: [base, greens, salad_base]
    descriptions: [what the salad is built on, Base leaves or grain, bottom layer]
    nouns: [base, bottom layer]
    asks: ["What base would you like?", "What shall we start with?", "What goes on the bottom?"]
    values:
      spinach: [Popeye's favourite, the baby spinach leaves, the soft iron-rich leaves]
      romaine: [cos lettuce, plain crisp lettuce, the leaves you get in a Caesar]
      kale: [the curly cabbage, cavolo nero, that tough curly superfood]
      rocket: [arugula, the peppery leaves, rucola]
      brown rice: [a grain rather than leaves, wholegrain rice, the rice base]
    phrases: ["on {}", "on a bed of {}", "with a {} base"]
    sentences: ["start with {}", "build it on {}", "{} for the base", "I want {} underneath"]
    mentions: ["Is the {} organic?", "I grow {} on my balcony", "Does {} wilt quickly?"]
  mixins:
    names: [mixins, ingredients, toss_ins]
    descriptions: [ingredients to mix in, Salad toppings, what goes on the base]
    nouns: [mix-ins, ingredients]
    asks: ["What shall I mix in?", "Which ingredients?", "What would you like on top?"]
    multiple: true
    values:
      tomato: [a few cherry toms, some sliced tomatoes, those little red vine ones]
      cucumber: [some cuke, a few cucumbers, some cool cuke slices]
      boiled egg: [an egg, some chopped egg, a hard-boiled one]
      feta: [the Greek cheese, some crumbly cheese, that salty white cheese]
      olives: [some Kalamatas, the odd olive, a few of those pitted Kalamatas]
      nuts: [some walnuts, flaked almonds, a scatter of pecans]
      tuna: [some fish, a bit of albacore, the flaked fish]
    phrases: ["with {}", "{} mixed in", "{} on top"]
    sentences: ["toss in {}", "I'd love {} in it", "scatter {} over it", "it has to have {}"]
    mentions: ["Do you count {} as premium?", "My sister can't stand {}", "How much {} do you get in a scoop?"]
  dressing:
    names: [dressing, sauce, dressingChoice]
    descriptions: [salad dressing, Which dressing to use, sauce for the salad]
    nouns: [dressing, sauce]
    asks: ["Which dressing?", "How should we dress it?", "What sauce would you like?"]
    values:
      ranch: [the buttermilk one, the creamy herb dressing, that American dip-style dressing]
      balsamic: [the dark vinegar, the Modena vinaigrette, the sweet Italian vinegar]
      honey mustard: [the sweet Dijon one, the mustardy one, the one with honey in]
      lemon: [a squeeze of citrus, something lemony, the zesty one]
    phrases: ["with {} dressing", "dressed with {}", "and the {} dressing"]
    sentences: ["{} for the dressing", "I like the {} dressing best, so that", "use {}", "go with the {} dressing"]
    mentions: ["Is there sugar in the {}?", "Do you make the {} yourselves?", "What does the {} taste like?"]
  size:
    names: [size, portion, box_size]
    descriptions: [portion size, Size of the box, how big the salad is]
    nouns: [size, portion]
    asks: ["What size?", "How big a box?", "Which portion would you like?"]
    values:
      small: [I'm barely hungry, your littlest box, only a side portion]
      regular: [the normal size, the in-between box, a standard portion]
      large: [I'm ravenous, the biggest box, a really big one]
    phrases: ["in a {} box", "{} size", "a {} portion"]
    sentences: ["make it a {}", "a {} will do", "I need the {}", "size {} please"]
    mentions: ["How many grams is a {}?", "Could two people share a {}?", "Did the sizes change?"]
  on_side:
    names: [dressing_on_side, onTheSide, separate_dressing]
    descriptions: [dressing packed separately, Whether the dressing goes in its own pot, true for dressing on the side]
    nouns: [separate pot, dressing pot]
    asks: ["Dressing on the side?", "Shall I pack the dressing separately?", "Do you want the dressing in its own pot?"]
    type: boolean
    values:
      "true": [dressing on the side, keep the dressing separate, don't pour it over, I'll dress it myself, put the sauce in a little pot, I don't want it going soggy before I eat]
      "false": [toss the dressing through, pour it straight on, no need for a separate pot, I want it ready dressed, don't put it on the side, coat every leaf for me]
    mentions: ["Do the dressing pots leak?", "Are the little pots recyclable?", "Do most people have it on the side?"]
  company:
    names: [company, office, deliver_to_company]
    descriptions: [office to deliver to, Company name, customer's workplace]
    nouns: [company, office]
    asks: ["Which office is it going to?", "Where do you work?", "What's the company called?"]
    pool: company
    phrases: ["sent to {}", "delivered to {}", "for the {} office"]
    sentences: ["I work at {}", "bring it to {}", "we're {}", "leave it with reception at {}"]
    mentions: ["Do {} staff get a discount?", "I used to temp at {}", "Is {} in your area?"]
  floor:
    names: [floor, floor_number, level]
    descriptions: [floor of the building, Which floor to deliver to, floor number]
    nouns: [floor, level]
    asks: ["Which floor?", "What level are you on?", "What floor should the runner go to?"]
    type: integer
    range: [1, 30]
    phrases: ["up to floor {}", "on level {}", "to floor {}"]
    sentences: ["I'm on floor {}", "take the lift to {}", "we sit on level {}", "my floor is {}"]
    mentions: ["The lift got stuck at {} this morning", "The gym is on level {}", "Will your runner climb {} flights?"]
  boxes:
    names: [boxes, salad_count, qty]
    descriptions: [number of salads, How many boxes, salads ordered]
    nouns: [number of salads, number of boxes]
    asks: ["How many salads?", "How many boxes is that?", "How many do you need?"]
    type: integer
    range: [1, 12]
    phrases: ["{} salads", "{} boxes", "{} of the same"]
    sentences: ["send {} boxes", "we want {} salads", "I'm ordering {}", "it'll be {} salads"]
    mentions: ["Is delivery free over {} boxes?", "I ate {} salads last month", "Can you even carry {}?"]
  allergy:
    names: [allergy, allergen, allergy_note]
    descriptions: [food the customer is allergic to, Allergen to flag, allergy for the kitchen]
    nouns: [allergy, allergen]
    asks: ["What allergy should we flag?", "What are you allergic to?", "Which allergen do we need to avoid?"]
    examples: [sesame, celery, soy, raw onion, gluten, kiwi, sulphites, shellfish, sunflower seeds, lupin, garlic]
    phrases: ["flagged for a {} allergy", "safe for a {} allergy", "with an allergy note for {}"]
    sentences: ["I'm allergic to {}", "I react badly to {}", "{} brings me out in hives", "note my {} allergy"]
    mentions: ["Is {} a common allergy?", "My old boss couldn't eat {}", "Do you have an allergen chart?"]
requests:
  protein_content:
    descriptions: [grams of protein, protein in the salad]
    questions: ["How much protein is in that?", "What's the protein like?", "Can you tell me the grams of protein?", "Is it high in protein?"]
  wait:
    descriptions: [delivery wait, how long until it arrives]
    questions: ["How long will it be?", "When will it get here?", "What's the wait?", "How soon can I eat?"]
dialogues: |
  | | A large spinach salad with feta and olives please | size=large; base=spinach; mixins+=feta; mixins+=olives
  Which dressing? | request dressing | The dark vinegar one | dressing=balsamic
  On the side? | request on_side | Please | on_side=true

  | | We need four salads on floor 9 at Harbour Legal | boxes=four; floor=9; company=Harbour Legal

  What shall we start with? | | Arugula if you have it | base=rocket

  What size? | request size | I skipped breakfast, so as big as they come | size=large

  | | Kale with lemon dressing | base=kale; dressing=lemon
  Kale and lemon. | | On reflection kale is too much chewing. Romaine | base=romaine

  Which floor? | request floor | Six, sorry, we moved, eleven | floor=eleven

  | | I'd like honey mustard rather than ranch | dressing=honey mustard

  What base would you like? | | I just don't want rice |

  Which dressing? | request dressing | They're all good, pick one for me | dressing=dontcare

  | | Any leaves are fine as long as there's tuna in it | base=dontcare; mixins+=tuna

  How many boxes is that? | | three | boxes=three
  And the floor? | | two | floor=two

  You're at Pinewood Media, is that correct? | confirm company=Pinewood Media | That's us | company=Pinewood Media

  | | Bring it up to level 14 | floor=14
  Level 14? | confirm floor=14 | No, that's wrong | floor=

  Did you want a small? | confirm size=small | No I didn't |
  Which size then? | request size | The normal one | size=regular

  A boiled egg would go well with that. | offer mixins=boiled egg | Ooh, good idea | mixins+=boiled egg

  Can I tempt you with the ranch? | | Far too heavy for lunchtime |

  There's rocket, spinach or kale today. | offer base=rocket; offer base=spinach; offer base=kale | The middle one you said | base=spinach

  Ranch or lemon? | | Whichever isn't creamy | dressing=lemon

  | | Would a small be enough for a main meal? |

  | | Suppose I had brown rice, would it come warm? |
  It does. | | Good, I'll have that | base=brown rice

  | | Nina from floor 3 is a regular of yours, she sends her love |

  | | spinnach, tomatoe, cucmber, balsmic | base=spinach; mixins+=tomato; mixins+=cucumber; dressing=balsamic

  | | 2 boxes lvl 7 thx | boxes=2; floor=7

  | | Can I have tomato, egg and walnuts in it | mixins+=tomato; mixins+=boiled egg; mixins+=nuts
  Sure. | | Lose the egg, I had one for breakfast | mixins-=boiled egg

  | | Put some olives in | mixins+=olives
  Olives are in. | inform mixins=olives | Make that cucumber instead, and add the Greek cheese | mixins-=olives; mixins+=cucumber; mixins+=feta

  | | Tuna and tomato on top | mixins+=tuna; mixins+=tomato
  Anything more? | request mixins | Let me start over. Feta and nuts, nothing else | mixins=feta; mixins+=nuts

  What shall I mix in? | request mixins | No olives whatever you do. Cucumber is good | mixins+=cucumber

  | | I'm allergic to sesame | allergy=sesame
  I'll flag sesame. | inform allergy=sesame | Oh, you can remove the allergy note, this one's for a colleague | allergy=

  | | Ranch dressing please | dressing=ranch
  Ranch. | | Hmm, cancel the ranch, I'll have a think | dressing=

  What size? | | Haven't made my mind up |

  Where do you work? | request company | Before I forget, celery makes my throat swell | allergy=celery

  | | Balsamic, and pour it right over | dressing=balsamic; on_side=false

  Shall I pack the dressing separately? | request on_side | I won't eat it for hours and I hate soggy leaves | on_side=true

  Dressing in its own pot? | | Nah, mix it through. How long will it be? | on_side=false; ?wait

  | | How much protein would there be if I added tuna? | ?protein_content

  | | hello yes i want er a regular with the cos lettuce and erm the mustard dressing on the side | size=regular; base=romaine; dressing=honey mustard; on_side=true

  | | I am working in company Delta Freight, floor number 5. I have allergy of soy | company=Delta Freight; floor=5; allergy=soy

  | | so I was at Brightline for years and you always came there but I've changed jobs and now it's Oakmont Partners, nicer view honestly | company=Oakmont Partners

  | | Five salads please | boxes=Five
  Five. Which floor? | request floor | Eight. And it's only four salads now | floor=Eight; boxes=four

  Same as last time, a regular on kale? | offer size=regular; offer base=kale | Keep the kale but I need a bigger box | base=kale; size=large

  | | tiny one, rice, fish | size=small; base=brown rice; mixins+=tuna

  What are you allergic to? | request allergy | raw onion | allergy=raw onion

  | | size doesnt matter, lemony dressing, dont mix it in | size=dontcare; dressing=lemon; on_side=true

  | | Are the tomatoes local? |
  From a farm nearby. | | Nice to know |

  That's 6 boxes to Kestrel Bank? | confirm boxes=6; confirm company=Kestrel Bank | Spot on, and we're on floor 20 | boxes=6; company=Kestrel Bank; floor=20
