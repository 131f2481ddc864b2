names: [role-playing character creator, create_character, CharSheet]
descriptions: [Make a character for a role-playing game, Fills in a fantasy RPG character sheet, new PC builder]
openers: [Let's roll up a character, I need a new PC for our campaign, "My last guy got eaten, so here we go again", help me fill in this sheet]
asides:
  - Our DM Trevor is a wizard with spreadsheets
  - I rolled a 1 three times running last session
  - I'm only human, give me a second
  - Pizza's arriving at 8
  - We've got a dwarf hamster called Gimli
  - My real-life charisma is about 4
slots:
  name:
    names: [name, character_name, pcName]
    descriptions: [the character's name, What the hero is called, in-game name]
    nouns: [character name, name]
    asks: ["What's the character called?", "Name your hero?", "What do they go by?"]
    examples: [Thorin Ashbeard, Lyra, Grub, Seraphina Vale, Old Tom, Kazimir the Bold, Pip Underbough, Nyx, Sir Reginald, Zaltha, Mirabel Quickfoot, Bob]
    phrases: ["a hero named {}", "called {}", "going by {}"]
    sentences: ["her name is {}", "he's called {}", "name the character {}", "they're known as {}"]
    mentions: ["Is {} too cheesy a name?", "My last character was {}", "Can you generate names?"]
  nemesis:
    names: [nemesis, rival_name, archEnemy]
    descriptions: [name of the character's enemy, Who the hero is sworn against, rival]
    nouns: [nemesis, enemy]
    asks: ["Who's their nemesis?", "Name their sworn enemy?", "Who do they hate most?"]
    examples: [Lord Vex, Morwenna, Captain Ironjaw, Skarn, Queen Ilsabet, Mad Aldous, Baron Kreel, Zaltha, Father Crow, Ulric the Pale, Nyx, Duchess Thorne]
    phrases: ["sworn against {}", "with {} as nemesis", "hunted by {}"]
    sentences: ["the arch-enemy is {}", "she wants revenge on {}", "his rival is {}", "{} is the villain"]
    mentions: ["Is {} from the rulebook?", "We killed {} last campaign", "Does everyone need a nemesis?"]
  ancestry:
    names: [ancestry, race, speciesId]
    descriptions: [the character's people, Fantasy race, lineage]
    nouns: [ancestry, race]
    asks: ["Which ancestry?", "What race are they?", "What people do they come from?"]
    values:
      human: [just a regular person like us, plain old Homo sapiens]
      elf: [pointy ears and ageless, like Legolas]
      dwarf: [short and bearded mountain folk, like Gimli]
      halfling: [basically a hobbit, like Frodo]
      half-orc: [part greenskin with tusks, one parent was an orc]
    phrases: ["of {} stock", "with {} ancestry", "born {}"]
    sentences: ["the race is {}", "make them {}", "I'll play {}", "ancestry should be {}"]
    mentions: ["Does {} get darkvision?", "Everyone else picked {}", "Does ancestry affect stats?"]
  class:
    names: [class, character_class, vocation]
    descriptions: [adventuring class, The hero's profession, class]
    nouns: [class, calling]
    asks: ["Which class?", "What's their calling?", "What do they do in the party?"]
    values:
      fighter: [a plain sword-and-shield warrior, a soldier who just hits things]
      wizard: [a bookish mage, someone like Gandalf]
      rogue: [a thief, a backstabbing cutpurse]
      cleric: [a holy healer, a priest]
      bard: [a minstrel, someone who fights with a lute]
      ranger: [a woodland hunter with a bow, someone like Strider]
    phrases: ["a {}", "trained as a {}", "of the {} class"]
    sentences: ["I'm playing a {}", "class is {}", "she's a {}", "build him as a {}"]
    mentions: ["Is a {} hard for newcomers?", "The party already has a {}", "Can I multiclass?"]
  skills:
    names: [skills, proficiencies, trainedSkills]
    descriptions: [skills the character is trained in, Chosen proficiencies, skill picks]
    nouns: [skills, proficiencies]
    asks: ["Which skills?", "What are they good at?", "Pick your proficiencies?"]
    multiple: true
    values:
      stealth: [good at sneaking, able to move unseen]
      persuasion: [silver-tongued, able to talk anyone round]
      athletics: [good at climbing and swimming, great at running and jumping]
      animal handling: [has a way with horses, can calm any beast]
      medicine: [knows first aid, can stitch a wound]
    phrases: ["skilled in {}", "with {}", "proficient in {}"]
    sentences: ["give them {}", "take {}", "I pick {}", "they're trained in {}"]
    mentions: ["Does {} come up often?", "What stat is {} based on?", "How many skills do I get?"]
  backstory:
    names: [backstory, background_text, origin]
    descriptions: [the character's past, A line of history in the player's words, background]
    nouns: [backstory, background]
    asks: ["What's their backstory?", "Tell me about their past?", "Where do they come from in life?"]
    examples: [raised by wolves, a disgraced palace guard, sole survivor of a shipwreck, ran away from an arranged marriage, a baker who owes money to a dragon, woke in a crypt with no memory, heir to a ruined kingdom, expelled from the academy for arson, a retired pirate, left on the temple steps as a baby, cursed by a sea witch, grew up in a travelling circus]
    phrases: ["with the backstory {}", "whose history reads {}", "and for background {}"]
    sentences: ["the backstory is {}", "for their past write {}", "background should say {}", "their story goes {}"]
    mentions: ["Is {} a cliche?", "My friend's sheet just says {}", "How long should a backstory be?"]
  level:
    names: [level, starting_level, lvl]
    descriptions: [starting level, Experience level at creation, character level]
    nouns: [level, starting level]
    asks: ["What level?", "Which level do you start at?", "Starting level?"]
    type: integer
    range: [1, 20]
    phrases: ["at level {}", "lvl {}", "starting on level {}"]
    sentences: ["we start at level {}", "the DM said level {}", "make them level {}", "we're all level {}"]
    mentions: ["What unlocks at level {}?", "I once got to level {}", "What's the level cap?"]
  age:
    names: [age, age_years, characterAge]
    descriptions: [the character's age in years, How old the hero is, age]
    nouns: [age, character age]
    asks: ["How old are they?", "What age?", "How many winters have they seen?"]
    type: integer
    range: [16, 300]
    phrases: ["aged {}", "{} years old", "who's {}"]
    sentences: ["she's {} years old", "he just turned {}", "put the age as {}", "they've lived {} years"]
    mentions: ["Is {} old for a gnome?", "The campaign is set {} years after the war", "Does age change anything?"]
  unarmoured:
    names: [unarmoured, no_armor, skipArmour]
    descriptions: [whether they wear no armour, True if the character goes without armor, armourless]
    nouns: [unarmoured option, no-armour build]
    asks: ["Do they go unarmoured?", "Skip the armour?", "Are they fighting without armor?"]
    type: boolean
    values:
      "true": [no armour, just robes, they fight bare-chested, armor would slow her down so none, ordinary clothes only, he refuses to wear mail]
      "false": [give them armour, full plate please, she wears chainmail, don't send him out unprotected, a breastplate at least, not unarmoured]
    mentions: ["How heavy is armour?", "Do unarmoured builds survive?", "Can you cast in plate?"]
requests:
  hit_points:
    descriptions: [starting hit points, health total]
    questions: ["How many hit points is that?", "What's my HP?", "How squishy am I?", "health?"]
  gear:
    descriptions: [starting equipment, what is in the pack]
    questions: ["What gear do I start with?", "What's in my pack?", "Do I get a weapon?", "starting loot?"]
dialogues: |
  | | Level 3 dwarf cleric named Brunhild, 140 years old | level=3; ancestry=dwarf; class=cleric; name=Brunhild; age=140

  | | Corvin wants Lady Ashgrove dead. I'm playing Corvin, obviously | name=Corvin; nemesis=Lady Ashgrove

  | | basically a hobbit who steals stuff for a living | ancestry=halfling; class=rogue
  Which skills? | request skills | sneaking and sweet talk | skills+=stealth; skills+=persuasion
  Stealth and persuasion. | | eh, climbing over sweet talk | skills-=persuasion; skills+=athletics

  Which class? | | wizard, wait no, Priya called that, bard | class=bard

  What's their backstory? | request backstory | Kicked out of wizard school for selling exam answers | backstory=Kicked out of wizard school for selling exam answers

  What race are they? | request ancestry | Anything but elf, I'm sick of elves |
  Half-orc? | offer ancestry=half-orc | Hell yes | ancestry=half-orc

  Skip the armour? | | And die in round one? Full plate | unarmoured=false

  | | Would a ranger with medicine be any use? |

  Starting level? | request level | DM hasn't said |

  | | humen figter lvl 5 | ancestry=human; class=fighter; level=5
  Done. | | how much hp | ?hit_points

  How old are they? | | roll for it, I don't mind | age=dontcare

  Some names for you are Eldric, Fenn and Yara. | offer name=Eldric; offer name=Fenn; offer name=Yara | Third one's pretty | name=Yara

  | | Call him Dave | name=Dave
  Dave, really? | confirm name=Dave | Okay, no | name=

  | | My cat's gone rogue and knocked 20 dice off the table |

  Who's their nemesis? | request nemesis | Oh, she should be 19 by the way | age=19

  | | She's 12th level, so level 12, and 45 | level=12; age=45
  Level 12, aged 45. | inform level=12; inform age=45 | Make her older, 60 | age=60

  The party lacks a cleric. Interested? | offer class=cleric | I am NOT being the healer again |

  | | Race is whatever, I just wanna be Gandalf in robes and no armor | ancestry=dontcare; class=wizard; unarmoured=true

  | | His enemy is Grimbold | nemesis=Grimbold
  Grimbold goes on the sheet. | | Erase that, the GM wants to invent the villain | nemesis=

  | | Not a fighter, a ranger, and good with horses | class=ranger; skills+=animal handling
  Ranger with animal handling. | | What's in the starting pack? | ?gear

  An elf, correct? | confirm ancestry=elf | Aye | ancestry=elf

  | | medicine, stealth, athletics | skills+=medicine; skills+=stealth; skills+=athletics
  You only get two. | | bin the first | skills-=medicine

  Most tables begin at level 1 or level 4. | | The higher, I hate being fragile | level=4

  | | For his past please write a fisherman who lost his village, and name is Taro | backstory=a fisherman who lost his village; name=Taro

  Do they go unarmoured? | request unarmoured | yep | unarmoured=true

  Was the nemesis Malgrim? | confirm nemesis=Malgrim | Never heard of him |

  | | backstory is orphan | backstory=orphan
  A classic. | | too classic. change to has two loving parents who write weekly | backstory=has two loving parents who write weekly

  | | uh the bad guy's Vorn and my girl's Isolde no sorry Isadora | nemesis=Vorn; name=Isadora

  | | If I went half-orc, how squishy would I be? | ?hit_points

  Fancy persuasion as a skill? | offer skills=persuasion | Yeah, plus first aid | skills+=persuasion; skills+=medicine
