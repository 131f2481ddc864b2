names: [cocktail bar, drink_builder, Bartender]
descriptions: [Order a custom cocktail, Have the bartender mix a drink, Table service for cocktails]
openers: [It's been a long week and I need a drink, "Hey, can we order from here?", Mix me something, I don't know much about cocktails]
asides:
  - My grandmother taught me gin rummy
  - That's so sweet of you to remember me
  - I'm still bitter about losing the karaoke
  - This jacket is in mint condition and cost 15 bucks
  - Marco's band plays at 11
  - The meeting turned sour pretty fast
slots:
  spirit:
    names: [spirit, base_spirit, liquor]
    descriptions: [base spirit, Which liquor to use, main alcohol]
    nouns: [spirit, liquor]
    asks: ["Which spirit?", "What's your liquor of choice?", "What should I build it around?"]
    values:
      gin: [something with juniper, a London dry, Tanqueray]
      vodka: [Smirnoff, the neutral Russian spirit, Grey Goose]
      rum: [Bacardi, what pirates drink, the Caribbean sugarcane spirit]
      whiskey: [bourbon, a good Scotch, Jameson]
      tequila: [something from agave, a reposado, Patron]
      brandy: [cognac, Hennessy, Armagnac]
    phrases: ["something with {}", "{} based", "made on {}"]
    sentences: ["I'm drinking {} tonight", "pour {}", "base it on {}", "I'm a {} person"]
    mentions: ["What's your house {}?", "I toured a {} distillery once", "Does {} give worse hangovers?"]
  taste:
    names: [taste, flavor_profile, style]
    descriptions: [flavor profile, How it should taste, style of drink]
    nouns: [flavor, taste]
    asks: ["How should it taste?", "What flavor are you in the mood for?", "Which direction should I take it?"]
    values:
      sweet: [like a dessert, nice and sugary, heavy on the syrup]
      sour: [really tart, sharp enough to make me pucker, tangy]
      bitter: [along the lines of a Negroni, lots of Campari, with an amaro edge]
      smoky: [like a campfire, peaty, with a whiff of smoke]
      spicy: [with a chili kick, with some jalapeno heat, peppery and hot]
    phrases: ["on the {} side", "tasting {}", "good and {}"]
    sentences: ["I like them {}", "make it {}", "I'm in a {} mood", "lean {}"]
    mentions: ["Are most of your drinks {}?", "My ex only drank {} things", "What makes a drink {}?"]
  serve:
    names: [serve, ice, servedHow]
    descriptions: [how the drink is served, Ice preference, serving style]
    nouns: [serve, serving style]
    asks: ["How do you want it served?", "How do you take it?", "What about ice?"]
    values:
      on the rocks: [over ice, with a big cube, with plenty of ice cubes]
      straight up: [chilled and strained, no ice in the glass, strained into a coupe]
      frozen: [blended, like a slushie, whizzed up with ice]
    phrases: ["served {}", "{} please", "done {}"]
    sentences: ["I take it {}", "serve it {}", "I'll have mine {}", "{} is how I like it"]
    mentions: ["What does {} mean?", "Is it weaker {}?", "Do purists drink it {}?"]
  garnish:
    names: [garnish, garnishes, trimmings]
    descriptions: [garnishes, What goes on the glass, decoration for the drink]
    nouns: [garnish, garnishes]
    asks: ["Any garnish?", "How should I dress the glass?", "What do you want to finish it with?"]
    multiple: true
    values:
      lime: [a green citrus wedge, a couple of limes, the wedge you get in a Corona]
      mint: [a sprig of the mojito herb, some spearmint, make it minty on top]
      cherry: [a maraschino, a Luxardo, a couple of cherries]
      olive: [what you'd put in a dirty martini, a few olives, a Castelvetrano]
      orange peel: [an orange twist, some orange zest, a curl of orange rind]
      salt rim: [salt the edge of the glass, a salted rim, rim it like a margarita]
    phrases: ["garnished with {}", "finished with {}", "and {} on it"]
    sentences: ["top it with {}", "I want {} as garnish", "give it {}", "dress it with {}"]
    mentions: ["Is the {} just for show?", "Why do bartenders use {}?", "That one with the {} looks pretty"]
  double:
    names: [double, double_shot, isDouble]
    descriptions: [whether it is a double, Double measure, true for two shots]
    nouns: [double, double measure]
    asks: ["Make it a double?", "Do you want a double measure?", "An extra shot in there?"]
    type: boolean
    values:
      "true": [make it a double, twice the booze, give it an extra shot, a single won't cut it, double it up, pour it heavy]
      "false": [just a single, not a double, I have work early so keep it light, no extra shot, a standard pour, I'm pacing myself]
    mentions: ["How much more is a double?", "How many ounces in a double?", "Are doubles legal in this state?"]
  tab:
    names: [tab, tab_name, chargedTo]
    descriptions: [whose tab it goes on, Name on the tab, who is paying]
    nouns: [tab, tab name]
    asks: ["Whose tab?", "Who's paying?", "What name is the tab under?"]
    pool: first name
    phrases: ["charged to {}", "on the tab for {}", "with {} paying"]
    sentences: ["{} is paying", "the tab's under {}", "bill it to {}", "this one's on {}"]
    mentions: ["Did {} close out already?", "{} never buys a round", "Can a tab be split?"]
  recipient:
    names: [recipient, drink_for, guestName]
    descriptions: [who gets the drink, Person the drink is for, guest to serve]
    nouns: [recipient, guest's name]
    asks: ["Who's it for?", "Who should I bring it to?", "Who's drinking this one?"]
    pool: first name
    phrases: ["for {}", "sent over to {}", "brought to {}"]
    sentences: ["it's for {}", "take it to {}", "{} is drinking it", "surprise {} with it"]
    mentions: ["Has {} arrived yet?", "{} is on the dance floor", "{} used to bartend"]
  table:
    names: [table, table_number, booth]
    descriptions: [table number, Where they are sitting, table to serve]
    nouns: [table, table number]
    asks: ["Which table?", "What's your table number?", "Where are you sitting?"]
    type: integer
    range: [1, 40]
    phrases: ["to table {}", "at booth {}", "for table {}"]
    sentences: ["we're at table {}", "our booth is {}", "the marker says {}", "run it to table {}"]
    mentions: ["Table {} is really loud", "What are they having at table {}?", "Is booth {} reserved?"]
  inspiration:
    names: [inspired_by, similar_to, classic]
    descriptions: [classic cocktail to riff on, Drink it should resemble, reference cocktail]
    nouns: [inspiration, classic]
    asks: ["Which classic should I riff on?", "What should it resemble?", "What's your go-to cocktail?"]
    examples: [daiquiri, Manhattan, old fashioned, Moscow mule, paloma, sidecar, cosmopolitan, mai tai, French 75, Tom Collins, gimlet]
    phrases: ["a twist on the {}", "in the style of the {}", "close to the {}"]
    sentences: ["riff on the {}", "model it on the {}", "my go-to is the {}", "do your take on the {}"]
    mentions: ["Who invented the {}?", "What's in the {}?", "They drink the {} in that TV show"]
requests:
  strength:
    descriptions: [alcohol content, how strong the drink is]
    questions: ["How strong is that?", "What's the ABV?", "How many units is it?", "Will it knock me over?"]
  happy_hour:
    descriptions: [happy hour times, when drinks are discounted]
    questions: ["When's happy hour?", "Is happy hour still on?", "When do prices drop?", "How long do the specials run?"]
dialogues: |
  | | Something sour with gin, on the rocks | taste=sour; spirit=gin; serve=on the rocks
  Any garnish? | request garnish | A bit of mint | garnish+=mint

  | | It's for Renee but put it on Victor's tab, that's Victor with a c | recipient=Renee; tab=Victor

  What's your liquor of choice? | | Bourbon | spirit=whiskey
  Make it a double? | | After today, absolutely | double=true

  How should it taste? | request taste | Like sitting by a campfire | taste=smoky

  | | I'll have vodka | spirit=vodka
  Vodka, sure. | inform spirit=vodka | No, I started on rum, I should stay on it | spirit=rum

  Which table? | request table | 14, oh wait, it's upside down, 41 | table=41

  | | Bitter, please, not sweet | taste=bitter

  Which spirit? | | Anything other than tequila, long story |

  What about ice? | request serve | Bartender's call | serve=dontcare

  | | Do a twist on a sidecar, any garnish you like | inspiration=sidecar; garnish=dontcare

  Who's paying? | request tab | Jules | tab=Jules
  And who's it for? | request recipient | Anika | recipient=Anika

  Table 8, right? | confirm table=8 | Uh-huh | table=8

  | | Charge it to Derek | tab=Derek
  On Derek's tab? | confirm tab=Derek | No, he's shaking his head | tab=

  You said frozen? | confirm serve=frozen | I did not |

  I could do a riff on a paloma. | offer inspiration=paloma | You read my mind | inspiration=paloma

  How about an olive in it? | offer garnish=olive | They make me gag |

  It works with brandy or with rum. | offer spirit=brandy; offer spirit=rum | Let's try the latter | spirit=rum

  Straight up or frozen? | | The slushy one | serve=frozen

  | | What actually goes into a Manhattan? |

  | | If I made it a double, how strong would that be? | ?strength

  | | Aw, that's sweet, Nora just got engaged at table 6 |

  | | tequlia, spicey, salt on the rim, tbl 22 | spirit=tequila; taste=spicy; garnish+=salt rim; table=22

  | | Lime and a cherry on it | garnish+=lime; garnish+=cherry
  You got it. | | Nix the cherry | garnish-=cherry

  | | Finish it with mint | garnish+=mint
  Mint, okay. | | Or better, an orange twist instead | garnish-=mint; garnish+=orange peel

  | | olive, lime, salt rim | garnish+=olive; garnish+=lime; garnish+=salt rim
  All of that? | | lol no. cherry n nothing else | garnish=cherry

  How should I dress the glass? | request garnish | Lime, but no salt | garnish+=lime

  | | Model it on a mai tai | inspiration=mai tai
  A mai tai riff. | inform inspiration=mai tai | Eh, drop the mai tai idea | inspiration=

  | | We're at booth 3 | table=3
  Booth 3. | | Clear the table number, we're moving and I don't know where | table=

  What flavor are you in the mood for? | | Good question, give me a second |

  Where are you sitting? | request table | Just a single, by the way | double=false

  An extra shot in there? | request double | I've got a flight at six | double=false

  | | A double cognac drink over ice | double=true; spirit=brandy; serve=on the rocks

  | | Is happy hour still on? | ?happy_hour
  For ten more minutes. | | Quick then, something sugary with vodka | taste=sweet; spirit=vodka

  | | can you uh can you send like a cosmopolitan type thing over to Bianca shes at table nineteen | inspiration=cosmopolitan; recipient=Bianca; table=nineteen

  | | I would like drink with the Scotch, cold but no ice inside the glass | spirit=whiskey; serve=straight up

  | | okay so Pete was going to pay but he lost his wallet in the cab, typical, so Lena is paying and the drink's for Pete because he needs it | tab=Lena; recipient=Pete

  | | gin. tart. single | spirit=gin; taste=sour; double=false

  | | Take it over to Omar | recipient=Omar
  For Omar. | | He left, give it to Faye | recipient=Faye

  Smoky, with whiskey? | confirm taste=smoky; confirm spirit=whiskey | Smoky yes, but use the agave stuff | taste=smoky; spirit=tequila

  Which spirit? | request spirit | I drink them all, doesn't matter | spirit=dontcare

  What's your go-to cocktail? | | Usually an old fashioned, go off that | inspiration=old fashioned

  | | Double it up | double=true
  That's eight dollars more. | | Ouch, regular pour then | double=false

  | | My date thinks I should get something bitter. Is that a good idea? |

  I'm thinking rum, blended, with lime. | offer spirit=rum; offer serve=frozen; offer garnish=lime | Sounds like a vacation, bring it on | spirit=rum; serve=frozen; garnish+=lime

  Who's drinking this one? | | Hugo is, and Hugo's paying too | recipient=Hugo; tab=Hugo
