names: [breakfast diner, breakfast_plate, DinerOrder]
descriptions: [Order breakfast at a diner, Take a breakfast plate order, Eggs and sides at the counter]
openers: ["Morning, are you still serving breakfast?", I think we're ready to order, I've been driving all night and I'm starving, Can I get a plate going]
asides:
  - My brain is scrambled this morning
  - I have to give a toast at a wedding on Saturday
  - The competitor poached two of our drivers
  - That Kevin Bacon movie was on last night
  - Flo has worked here 22 years, hasn't she
  - The fields were all white with frost coming in
slots:
  eggs:
    names: [eggs, egg_style, eggsCooked]
    descriptions: [how the eggs are cooked, Egg style, way to cook the eggs]
    nouns: [egg style, style of eggs]
    asks: ["How do you want your eggs?", "Eggs how?", "How should the cook do the eggs?"]
    values:
      scrambled: [beat them up in the pan, soft and fluffy curds, scramble them]
      sunny side up: [fried and not flipped, with the yolks looking at me, fried on one side only]
      over easy: [flipped but still runny, turned once real quick, fried on both sides with a loose yolk]
      poached: [like on a Benedict, cracked into simmering water, poach them]
      hard boiled: [cooked solid in the shell, ones I can peel, boiled ten minutes]
    phrases: ["eggs {}", "with the eggs {}", "my eggs done {}"]
    sentences: ["I take my eggs {}", "cook them {}", "{} for the eggs", "I'll have them {}"]
    mentions: ["What exactly is {}?", "I can never get them {} at home", "Does it take longer {}?"]
  toast:
    names: [toast, bread, toast_type]
    descriptions: [kind of toast, Bread choice, which bread to toast]
    nouns: [toast, bread]
    asks: ["What kind of toast?", "Which bread?", "And for your toast?"]
    values:
      white: [plain sandwich bread, Wonder Bread, the soft pale kind]
      wheat: [the brown bread, whole grain, the high-fiber toast]
      rye: [the one with caraway, the deli bread, what you use for a Reuben]
      English muffin: [the one with nooks and crannies, a toasted muffin, the round split one]
    phrases: ["with {} for toast", "{} as my bread", "toasted {}"]
    sentences: ["{} for the toast", "toast me some {}", "my bread is {}", "I'll go {} on the toast"]
    mentions: ["Do you bake the {} here?", "Is there dairy in the {}?", "The store was out of {} yesterday"]
  sides:
    names: [sides, side_orders, plateExtras]
    descriptions: [sides on the plate, Side orders, what comes with the eggs]
    nouns: [sides, side orders]
    asks: ["Which sides?", "What else on the plate?", "What do you want with your eggs?"]
    multiple: true
    values:
      bacon: [a few crispy strips, some rashers, the streaky stuff]
      sausage: [a couple of links, some pork patties, breakfast links]
      hash browns: [shredded potatoes, some fried spuds, the crispy potatoes]
      pancakes: [a short stack, some flapjacks, hotcakes]
      grits: [the Southern corn porridge, some hominy, that creamy cornmeal]
      fruit cup: [some melon and berries, a little fresh fruit, the fruit salad]
    phrases: ["a side of {}", "with {}", "{} on the plate"]
    sentences: ["gimme {} too", "I'll do {} with that", "bring {}", "I've got to have {}"]
    mentions: ["Is that {} I smell?", "How much extra for {}?", "Nobody made {} like my mom"]
  egg_count:
    names: [egg_count, num_eggs, howManyEggs]
    descriptions: [number of eggs, How many eggs, eggs on the plate]
    nouns: [number of eggs, egg count]
    asks: ["How many eggs?", "How many should he crack?", "How many eggs on that plate?"]
    type: integer
    range: [1, 6]
    phrases: ["{} eggs", "a plate with {} eggs", "{} eggs on it"]
    sentences: ["crack {} eggs", "I can eat {} eggs, so do that", "make it {} eggs", "I want {} eggs"]
    mentions: ["Is {} eggs a day bad for you?", "My hens laid {} today", "Does the special come with {} eggs?"]
  slices:
    names: [toast_slices, slices, numSlices]
    descriptions: [slices of toast, How many pieces of toast, toast quantity]
    nouns: [number of slices, slice count]
    asks: ["How many slices?", "How many pieces of toast?", "How much toast?"]
    type: integer
    range: [1, 6]
    phrases: ["{} slices", "{} pieces of toast", "with {} slices of toast"]
    sentences: ["toast {} slices", "I'll eat {} pieces of toast", "{} slices is enough", "bring {} rounds of toast"]
    mentions: ["Is it extra for {} slices?", "My toaster holds {} slices", "How thick are the slices?"]
  to_go:
    names: [to_go, takeout, isToGo]
    descriptions: [whether the order is to go, Takeout order, true if boxed to take away]
    nouns: [takeout, to-go box]
    asks: ["Is that to go?", "Should I box it up?", "Taking it with you?"]
    type: boolean
    values:
      "true": [it's to go, box it up, I'll eat in the truck, I can't stay, I'm not eating here, bag it for the road]
      "false": [it's for here, I'm eating in, not to go, I'll take a stool at the counter, put it on a real plate, I'm going to sit a while]
    mentions: ["Are the to-go boxes foam?", "Do you get much takeout business?", "Is there a fee for takeout?"]
  drink:
    names: [drink, beverage, morning_drink]
    descriptions: [drink with breakfast, Beverage, what to pour]
    nouns: [drink, beverage]
    asks: ["What can I pour you?", "Something to drink, hon?", "What are you drinking?"]
    examples: [black coffee, decaf, hot tea, orange juice, chocolate milk, grapefruit juice, hot cocoa, iced tea, tomato juice, root beer, ice water]
    phrases: ["with {}", "{} to drink", "and some {}"]
    sentences: ["pour me some {}", "I'm drinking {}", "start me off with {}", "I could use some {}"]
    mentions: ["Are refills free on {}?", "I spilled {} in the car", "Is the {} fresh?"]
  name:
    names: [name, ticket_name, guest]
    descriptions: [name on the ticket, Guest's first name, who ordered]
    nouns: [name, ticket name]
    asks: ["What's your name, hon?", "Name on the check?", "Who do I holler for?"]
    pool: first name
    phrases: ["for {}", "on a check for {}", "under {}"]
    sentences: ["holler for {}", "folks call me {}", "I'm {}", "jot down {}"]
    mentions: ["Is {} cooking today?", "{} said this is the best in the county", "Tell {} I said hey"]
requests:
  special:
    descriptions: [today's special, the daily special]
    questions: ["What's the special?", "Anything on special today?", "What's on the board this morning?", "Got a daily deal?"]
  check:
    descriptions: [amount of the check, what the meal costs]
    questions: ["What's the check come to?", "How much will that run me?", "What do I owe you, ma'am?", "What's the tab?"]
dialogues: |
  | | Two eggs over easy with bacon and wheat toast | egg_count=Two; eggs=over easy; sides+=bacon; toast=wheat
  What can I pour you? | request drink | Black coffee, thanks | drink=Black coffee

  | | I'll take three eggs and two slices of toast | egg_count=three; slices=two
  Three and two. | | Better make the toast four | slices=four

  How do you want your eggs? | | Fried, and don't flip them | eggs=sunny side up

  What else on the plate? | request sides | A short stack and a couple of links | sides+=pancakes; sides+=sausage

  | | Scrambled for me | eggs=scrambled
  Scrambled. | inform eggs=scrambled | You know what, I'll be good. Poach them | eggs=poached

  What kind of toast? | request toast | White, uh, no, rye | toast=rye

  | | I need decaf, not regular | drink=decaf

  Eggs how? | | Any way but hard boiled |

  Which bread? | request toast | Whatever's closest to the toaster | toast=dontcare

  | | Four eggs, cooked any old way | egg_count=Four; eggs=dontcare

  How many slices? | request slices | Just one | slices=one

  It's Earl, isn't it? | confirm name=Earl | Sure is | name=Earl

  | | Some tomato juice | drink=tomato juice
  Tomato juice? | confirm drink=tomato juice | No, I don't know why I said that | drink=

  Did you have the English muffin? | confirm toast=English muffin | No, ma'am |

  You ought to try the grits. | offer sides=grits | When in Rome | sides+=grits

  Want some orange juice with that? | offer drink=orange juice | Too much acid for my stomach |
  Hot tea? | offer drink=Hot tea | That'd hit the spot | drink=Hot tea

  We've got white, wheat or rye. | offer toast=white; offer toast=wheat; offer toast=rye | First one's fine | toast=white

  It comes with hash browns or a fruit cup. | | The healthier one | sides+=fruit cup

  | | What's the difference between over easy and sunny side up? |

  | | Would pancakes slow the order down? |

  | | I scrambled out of bed at 4 to drive Wanda to the airport |

  | | 3 egs scrambeld, hashbrowns, to go | egg_count=3; eggs=scrambled; sides+=hash browns; to_go=true

  | | Bacon, sausage and hash browns | sides+=bacon; sides+=sausage; sides+=hash browns
  Hungry today! | | Yeah, my doctor would faint. Hold the sausage | sides-=sausage

  | | I'll have grits on the side | sides+=grits
  Grits. | | Can I sub potatoes for those | sides-=grits; sides+=hash browns

  | | Pancakes and bacon with it | sides+=pancakes; sides+=bacon
  Coming up. | | Wait, I'm on a diet. Forget them and just bring the fruit | sides=fruit cup

  Which sides? | request sides | No meat for me. Hotcakes would be nice | sides+=pancakes

  | | And a hot cocoa | drink=hot cocoa
  The machine takes a while to warm up. | | Skip the drink then | drink=

  | | Rye toast | toast=rye
  It's got seeds in it. | | Oh, take the rye off and let me think | toast=

  What do you want with your eggs? | request sides | Still reading the menu, sorry |

  How many eggs? | request egg_count | Can I get an iced tea first | drink=iced tea

  Is that to go? | request to_go | My bus leaves in five minutes | to_go=true

  For here or to go? | | I'll grab that booth by the window | to_go=false

  | | What's the special today? | ?special
  Poached eggs on an English muffin. | offer eggs=poached; offer toast=English muffin | I'll have that | eggs=poached; toast=English muffin

  | | Box it up for Loretta, and what's the check come to? | to_go=true; name=Loretta; ?check

  | | uh lemme get uh two eggs flipped but runny and like three pieces of the brown bread | egg_count=two; eggs=over easy; slices=three; toast=wheat

  | | I want egg cooked in the shell until solid, 2 of them, I eat here | eggs=hard boiled; egg_count=2; to_go=false

  | | been coming here since I was nine and my dad always got five eggs, can you imagine, but I'm not him so three will do me | egg_count=three

  | | 1 egg 2 toast root beer | egg_count=1; slices=2; drink=root beer

  Two eggs and four slices? | confirm egg_count=Two; confirm slices=four | Backwards. Four eggs, two slices | egg_count=Four; slices=two

  | | It's to go | to_go=true
  Sure thing. | | Look at that rain. I'll eat here after all | to_go=false

  Who do I holler for? | | Clint | name=Clint

  What are you drinking? | request drink | Anything wet | drink=dontcare

  | | She's having hers poached but I want mine scrambled, separate checks | eggs=scrambled

  Taking it with you? | request to_go | nope | to_go=false

  Sunny side up with sausage? | confirm eggs=sunny side up; confirm sides=sausage | Yes, and add some bacon | eggs=sunny side up; sides+=sausage; sides+=bacon
