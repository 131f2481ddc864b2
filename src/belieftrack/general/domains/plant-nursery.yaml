names: [plant nursery, garden_centre_orders, PlantShop]
descriptions: [Order plants from a nursery, Reserve garden plants and supplies]
openers: [I'd like to order some plants, My garden's looking very bare, "Afternoon, is that the nursery?", need some greenery]
asides:
  - The slugs had 12 of my lettuces last year
  - My daughter's called Rose, funnily enough
  - I've been sat in the sun all morning
  - We had a frost as late as the 9th of May
  - Monty Don makes it look so easy
  - Just let me get my gloves off
slots:
  plant:
    names: [plant, species, plantName]
    descriptions: [plant being ordered, Common name of the plant wanted, which variety to reserve]
    nouns: [plant, variety]
    asks: ["Which plant would you like?", "What are you hoping to grow?", "What variety shall I look up?"]
    examples: [lavender, Japanese maple, hosta, box hedging, climbing rose, rosemary, hydrangea, bird of paradise, tulsi, foxglove, dwarf apple, clematis, black bamboo]
    phrases: ["some {}", "a healthy {}", "your best {}"]
    sentences: ["I want to plant {}", "set aside some {}", "I've come for {}", "I'm ordering {}"]
    mentions: ["Is {} hard to prune?", "Next door's {} is taking over", "Which plant do bees like best?"]
  light:
    names: [light, sun_exposure, siteLight]
    descriptions: [light at the planting spot, How much sun the site gets, exposure of the bed]
    nouns: [light level, exposure]
    asks: ["How much light does the spot get?", "What's the exposure like?", "How bright is it where they're going?"]
    values:
      full sun: [the bed bakes from dawn to dusk, there's not a scrap of shadow there]
      partial shade: [it gets sun for half the day, the light there is dappled]
      deep shade: [the sun never reaches that corner, it's gloomy there all day long]
    phrases: ["for {}", "to go in {}", "suited to {}"]
    sentences: ["the spot is in {}", "they'll be in {}", "my border gets {}", "it's {} out there"]
    mentions: ["What counts as {}?", "My old garden was all {}", "How do I measure the light level?"]
  pot:
    names: [pot, container_size, potSize]
    descriptions: [size the plant is sold in, Container format, pot size to supply]
    nouns: [pot size, size]
    asks: ["What size would you like them?", "Which pot size?", "How should they be supplied?"]
    values:
      plug: [the tiniest starters you do, little seedlings in a tray]
      small pot: [a nine centimetre pot, the little one-litre containers]
      large pot: [the biggest container you have, a big established specimen in a tub]
      bare root: [dug up dormant with no soil, no container and just the roots]
    phrases: ["in {} size", "supplied as {}", "the {} version"]
    sentences: ["I'll take the {} size", "{} is fine for me", "send them as {}", "I prefer buying {}"]
    mentions: ["Do {} ones establish faster?", "I killed a {} one last spring", "Is the pot size on the label?"]
  supplies:
    names: [supplies, sundries, addOnItems]
    descriptions: [garden supplies to add, Sundries bought with the plants, extra items in the order]
    nouns: [supplies, sundries]
    asks: ["Any supplies with that?", "Need anything to plant them with?", "Shall I add any sundries?"]
    multiple: true
    values:
      compost: [a bag of potting soil, some growing mix to plant into]
      plant food: [some fertiliser, something to feed them]
      bark mulch: [wood chips to keep the weeds down, chippings to cover the soil]
      canes: [sticks to hold them up, some stakes for support]
      frost fleece: [a cover for cold nights, something to wrap them in over winter]
    phrases: ["with some {}", "along with {}", "and {} too"]
    sentences: ["I'm out of {}", "pop in some {}", "I'll be needing {}", "add {} to the order"]
    mentions: ["Is your {} organic?", "The shed's already full of {}", "Where do your supplies come from?"]
  quantity:
    names: [quantity, plant_count, qty]
    descriptions: [number of plants, How many to reserve, units ordered]
    nouns: [quantity, number of plants]
    asks: ["How many?", "How many plants do you need?", "What quantity?"]
    type: integer
    range: [2, 60]
    phrases: ["{} plants", "{} of them", "a batch of {}"]
    sentences: ["I need {} plants", "put me down for {}", "{} should fill the bed", "I'll have {} of those"]
    mentions: ["Would {} fit in a car?", "I lost {} to the drought", "Is there a minimum quantity?"]
  max_height:
    names: [max_height, mature_height_cm, heightLimit]
    descriptions: [tallest it may grow in centimetres, Upper limit on mature height, height cap in cm]
    nouns: [height limit, final height]
    asks: ["How tall can it get?", "Is there a height limit?", "What's the most it should grow to, in centimetres?"]
    type: integer
    range: [30, 300]
    phrases: ["staying under {} cm", "no taller than {} centimetres", "topping out at {} cm"]
    sentences: ["it mustn't pass {} cm", "{} cm is as tall as I can allow", "keep the height to {}", "I've {} cm of headroom"]
    mentions: ["My sunflower hit {} cm once", "Is {} cm tall for a shrub?", "How soon does it reach its final height?"]
  customer:
    names: [customer, reserved_for, surname]
    descriptions: [surname on the order, Name for the reservation label, who will collect]
    nouns: [name, surname]
    asks: ["What surname for the label?", "Who shall I reserve them for?", "And the name?"]
    pool: surname
    phrases: ["labelled {}", "held for {}", "under the name {}"]
    sentences: ["the surname is {}", "write {} on the tag", "hold them for {}", "my last name's {}"]
    mentions: ["Is old Mr {} still the owner?", "Mrs {} from the allotments sent me", "Do you need a name for that?"]
  non_toxic:
    names: [non_toxic, pet_safe, poisonFree]
    descriptions: [whether plants must be harmless if eaten, True to exclude poisonous plants, non-toxic varieties only]
    nouns: [non-toxic filter, pet safety]
    asks: ["Must they be non-toxic?", "Do they need to be safe for pets?", "Shall I leave out poisonous varieties?"]
    type: boolean
    values:
      "true": [nothing poisonous, it has to be pet safe, my puppy chews everything, the toddler puts leaves in her mouth, non-toxic only, it mustn't harm the cat]
      "false": [it needn't be pet safe, toxic ones are fine, there are no pets or kids to worry about, nobody here is going to eat it, don't filter out the poisonous ones, I don't need non-toxic]
    mentions: ["Are lilies poisonous?", "Who tests for pet safety?", "I read a thriller about toxic plants"]
requests:
  watering:
    descriptions: [how often to water, Watering advice]
    questions: ["How often do I water it?", "Is it thirsty?", "Does it need much water?", "Can it cope with a dry week?"]
  flowering:
    descriptions: [when it flowers, Blooming season]
    questions: ["When does it flower?", "What month will it bloom?", "Will I get blossom this year?", "How long is it in bloom?"]
dialogues: |
  | | Eighteen lavender as plugs, for a bank that roasts all day | quantity=Eighteen; plant=lavender; pot=plug; light=full sun

  | | 6 hydrangeas that won't get over 120 cm | quantity=6; plant=hydrangeas; max_height=120
  I have a compact sort. | | Lovely, let's have 8 in that case | quantity=8

  | | I'd like a fig tree | plant=fig tree
  Which pot size? | request pot | Biggest you've got, I'm 81 and can't wait around | pot=large pot

  How much light does the spot get? | request light | Sun till lunchtime and then the garage blocks it | light=partial shade

  Which plant would you like? | request plant | Anything green, I trust you | plant=dontcare

  Do they need to be safe for pets? | request non_toxic | We have a house rabbit who eats the skirting boards, so | non_toxic=true

  | | chuck in compost n some stakes | supplies+=compost; supplies+=canes
  Added. | | found some sticks in the shed so not them. fertiliser tho | supplies-=canes; supplies+=plant food

  | | some camellia, sorry, not camellia, the other one, magnolia | plant=magnolia

  They come bare root or in a small pot. | offer pot=bare root; offer pot=small pot | The ones without soil, they're lighter | pot=bare root

  | | Anything except ivy, I've spent a decade pulling it out |

  | | Would a peony survive in deep shade, hypothetically? |

  | | Hold them for Whitlock | customer=Whitlock
  Whitlock? | confirm customer=Whitlock | No, that's wrong | customer=

  Did you say twenty? | confirm quantity=twenty | I didn't, no |

  How many? | request quantity | I'll have to pace out the border and ring you back |

  What surname for the label? | | Oh, and wood chips, I need those for the weeds | supplies+=bark mulch

  | | My husband fell in the compost on Sunday, I haven't stopped laughing |

  | | Need two curry leaf plants only, name is Raghavan | quantity=two; plant=curry leaf; customer=Raghavan

  | | smal pot, ful sun | pot=small pot; light=full sun

  Hellebore would do well there. | offer plant=Hellebore | Ooh yes. When does that bloom? | plant=Hellebore; ?flowering

  Frost fleece with those? | offer supplies=frost fleece | We're in Florida, hon |

  | | Height doesn't matter and there are no animals here so poisonous is fine | max_height=dontcare; non_toxic=false

  | | Keep it under 90 cm | max_height=90
  That rules out most shrubs. | | Oh. Forget I gave a height | max_height=

  Ten ferns, for Okafor? | confirm quantity=Ten; confirm plant=ferns; confirm customer=Okafor | All correct. Are they thirsty? | quantity=Ten; plant=ferns; customer=Okafor; ?watering

  Is there a height limit? | request max_height | 150 | max_height=150

  | | uh it's under a big yew so it's dark like all the time there | light=deep shade

  | | The fence is 180 cm and I want them to stay below it at 160, I'll take 5 | max_height=160; quantity=5

  | | Mulch, feed and fleece please | supplies+=bark mulch; supplies+=plant food; supplies+=frost fleece
  That's forty pounds extra. | | Daylight robbery! Just the fleece. | supplies-=bark mulch; supplies-=plant food

  | | I want not the seedlings but big pot, is for my balcony | pot=large pot

  In stock today are thyme, salvia and heather. | | I'll go for the second | plant=salvia

  | | Put aside some wisteria | plant=wisteria
  It needs a strong wall. | | Mine's crumbling. Jasmine instead | plant=Jasmine
  Any size in mind? | request pot | Whichever's in stock | pot=dontcare
