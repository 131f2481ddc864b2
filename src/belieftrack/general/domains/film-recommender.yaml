names: [film_recommender, what to watch, MovieFinder]
descriptions: [Suggest a film to watch, Find a movie that matches the viewer's taste]
openers: [I can't decide what to watch, "Hey, recommend me something", We need a film for tonight, I've been scrolling for ages and found nothing]
asides:
  - My commute was a horror today
  - The council never takes any action about the bins
  - We live on the western side of town
  - The kids next door have a new trampoline
  - I bought this sofa in 2018
  - My friend Chris has a light that changes colour with the telly
slots:
  genres:
    names: [genres, genre_list, categories]
    descriptions: [genres wanted, Kinds of film to include, film categories]
    nouns: [genres, kinds of film]
    asks: ["What kind of film?", "Which genres do you like?", "What sort of thing are you in the mood for?"]
    multiple: true
    values:
      comedy: [I need a laugh, something funny, the sillier the better]
      horror: [I want to be terrified, something scary, zombies and jump scares]
      romance: [a love story, something romantic, two people falling for each other]
      action: [car chases and explosions, lots of fights and stunts, a shoot-em-up]
      documentary: [something factual, real footage and interviews, non-fiction]
      western: [cowboys, gunslingers and saloons, something set in the Wild West]
    phrases: ["some {}", "a bit of {}", "in the {} genre"]
    sentences: ["I'm in the mood for {}", "look under {}", "include {}", "I could go for {}"]
    mentions: ["Why is {} so popular?", "My dad only ever watched {}", "Do critics look down on {}?"]
  era:
    names: [era, period, releaseEra]
    descriptions: [how old the film is, Release period, age of the movie]
    nouns: [era, release period]
    asks: ["From what era?", "How old a film?", "When should it have been made?"]
    values:
      brand new: [just released, the very latest, something that came out this year]
      recent: [from the last ten years, fairly modern, a few years old at most]
      nineties: [from the 90s, from around 1995, made between 1990 and 1999]
      golden oldie: [something in black and white, from old Hollywood, the oldest you can find]
    phrases: ["a {} film", "from the {} shelf", "a {} title"]
    sentences: ["make it a {} one", "I want a {} movie", "stick to {} releases", "a {} picture would be nice"]
    mentions: ["What counts as {}?", "Have you many {} titles?", "Which era had the best films?"]
  audience:
    names: [audience, watching_with, company]
    descriptions: [who is watching, Viewing company, who the film must suit]
    nouns: [audience, company]
    asks: ["Who's watching?", "Who does it need to suit?", "Who will you be with?"]
    values:
      just me: [I'm on my own, watching solo, I've got the house to myself]
      partner: [it's me and my wife, my boyfriend's watching too, a night in with my other half]
      kids: [the children are watching, it's for my six-year-old, the little ones are staying up]
      friends: [my mates are coming round, I've got pals over, it's with the gang from uni]
    phrases: ["for {}", "to suit {}", "with the audience set to {}"]
    sentences: ["the audience is {}", "it's for {} tonight", "pick one that works for {}", "under who's watching put {}"]
    mentions: ["What do people usually pick for {}?", "Why does it matter who's watching?", "Is there a list for {}?"]
  actor:
    names: [actor, starring, cast_member]
    descriptions: [actor in the film, Star wanted, someone in the cast]
    nouns: [actor, star]
    asks: ["Who should be in it?", "Any particular actor?", "Which star would you like?"]
    examples: [Tom Hanks, Meryl Streep, Denzel Washington, Michelle Yeoh, Bill Murray, Viola Davis, Keanu Reeves, Audrey Hepburn, Dev Patel, Olivia Colman, Clint Eastwood]
    phrases: ["starring {}", "with {} in it", "featuring {}"]
    sentences: ["I want {} in the cast", "it should star {}", "find one {} acts in", "{} has to be the lead"]
    mentions: ["How old is {} now?", "Did {} ever win an Oscar?", "People say I look like {}"]
  director:
    names: [director, directed_by, filmmaker]
    descriptions: [director of the film, Who made it, preferred filmmaker]
    nouns: [director, filmmaker]
    asks: ["Any director in mind?", "Who should have made it?", "Whose filmmaking do you like?"]
    examples: [Spielberg, Greta Gerwig, Hitchcock, Spike Lee, Bong Joon-ho, Sofia Coppola, Christopher Nolan, Wes Anderson, Jane Campion, Kurosawa, Clint Eastwood]
    phrases: ["directed by {}", "made by {}", "with {} behind the camera"]
    sentences: ["I want one {} directed", "the director should be {}", "show me films by {}", "it has to be a {} picture"]
    mentions: ["Has {} retired?", "Where is {} from?", "What does a director actually do?"]
  similar:
    names: [similar_to, like_film, referenceTitle]
    descriptions: [a film it should resemble, Reference movie, title to base suggestions on]
    nouns: [reference film, example film]
    asks: ["What film should it be like?", "Name a favourite I can go on?", "Which title shall I use as a guide?"]
    examples: [Groundhog Day, Alien, Amelie, Die Hard, Notting Hill, Parasite, Toy Story, Jaws, Knives Out, Mamma Mia, Back to the Future]
    phrases: ["something like {}", "along the lines of {}", "similar to {}"]
    sentences: ["I want more like {}", "base it on {}", "it should feel like {}", "give me another {}"]
    mentions: ["Where was {} filmed?", "Is there a sequel to {}?", "I've got a {} poster in the hall"]
  minutes:
    names: [max_minutes, max_runtime, lengthLimit]
    descriptions: [longest runtime in minutes, Maximum length, runtime limit]
    nouns: [length limit, maximum runtime]
    asks: ["How many minutes at most?", "What's the longest you'll sit through?", "Any limit on length?"]
    type: integer
    range: [75, 180]
    phrases: ["under {} minutes", "no longer than {} minutes", "{} minutes tops"]
    sentences: ["I've only got {} minutes", "keep it below {} minutes", "{} minutes is my limit", "it must be over within {} minutes"]
    mentions: ["Is {} minutes long for a film?", "Does the runtime include credits?", "I waited {} minutes for my takeaway"]
  free:
    names: [free_only, included_only, noRentals]
    descriptions: [whether to show only free films, Only titles included in the subscription, true to hide paid rentals]
    nouns: [free-only filter, free filter]
    asks: ["Only free films?", "Shall I stick to what's included in your plan?", "Should I hide paid rentals?"]
    type: boolean
    values:
      "true": [only free ones, I'm not paying extra, it must be in my subscription, no rentals, I'm skint until payday, hide anything with a price on it]
      "false": [I'm happy to rent, it doesn't have to be free, show paid ones too, I'll pay for a good one, a few quid is no problem, turn off the free filter]
    mentions: ["Why aren't they all free?", "How long does a rental last?", "Do the free ones have adverts?"]
requests:
  plot:
    descriptions: [plot summary, what the film is about]
    questions: ["What's it about?", "Can you give me the gist?", "What's the story?", "What happens in it?"]
  score:
    descriptions: [review score, how well it is rated]
    questions: ["How's it rated?", "What did the critics give it?", "Are the reviews good?", "How many stars did it get?"]
dialogues: |
  | | A nineties comedy with Bill Murray in it | era=nineties; genres+=comedy; actor=Bill Murray

  | | Something Spielberg directed that stars Tom Hanks | director=Spielberg; actor=Tom Hanks

  What kind of film? | request genres | I want to be too frightened to go upstairs | genres+=horror
  And who's watching? | request audience | Nobody else is in tonight | audience=just me

  | | Keep it under 120 minutes | minutes=120
  Up to 120 minutes. | | I'm yawning already, say 90 | minutes=90

  | | One with Viola Davis, or rather, Olivia Colman | actor=Olivia Colman

  | | I don't want a golden oldie, I want something brand new | era=brand new

  Which genres do you like? | | Anything but horror |

  Any director in mind? | request director | I never notice who directs things, so anyone | director=dontcare

  | | A love story, any length | genres+=romance; minutes=dontcare

  Who should be in it? | | Michelle Yeoh | actor=Michelle Yeoh

  Who should have made it? | | Jane Campion | director=Jane Campion

  You want something like Jaws? | confirm similar=Jaws | Exactly | similar=Jaws

  | | Films by Hitchcock | director=Hitchcock
  Directed by Hitchcock, yes? | confirm director=Hitchcock | No, I'm thinking of someone else | director=

  Is this for the kids? | confirm audience=kids | Nope |

  How about a documentary? | offer genres=documentary | I could do with learning something, go on | genres+=documentary

  I could look for films starring Keanu Reeves. | offer actor=Keanu Reeves | I've seen every one of them twice |

  Should I search for films by Kurosawa or Wes Anderson? | | The Japanese one | director=Kurosawa

  I can base it on Alien, Amelie or Die Hard from your history. | offer similar=Alien; offer similar=Amelie; offer similar=Die Hard | Use the last one | similar=Die Hard

  | | Is Denzel Washington still making films? |

  | | Would you even have anything if I said western? |

  What are you in the mood for? | | Hang on, it's a comedy of errors here, I've sat on the remote |

  | | somthing like knives out, recnt | similar=knives out; era=recent

  | | Action and comedy | genres+=action; genres+=comedy
  Here are some action comedies. | | Too noisy. Drop the action | genres-=action

  | | Show me westerns | genres+=western
  I found 40. | | Put romance in too | genres+=romance
  Now there are 95. | | And trade the westerns for documentaries | genres-=western; genres+=documentary

  | | Horror or action is fine | genres+=horror; genres+=action
  Searching both. | | Start over, I just want to laugh | genres-=horror; genres-=action; genres+=comedy

  You usually watch comedy, romance and horror. Use those? | | Those, leaving out horror | genres+=comedy; genres+=romance

  | | A recent one with Dev Patel | era=recent; actor=Dev Patel
  Only two match. | | Get rid of the actor filter | actor=

  | | More like Toy Story | similar=Toy Story
  Looking for films like Toy Story. | inform similar=Toy Story | Forget I said Toy Story | similar=

  From what era? | request era | Hmm, let me think about that |

  How many minutes at most? | request minutes | It's me and my husband watching | audience=partner

  Only free films? | request free | Yes, obviously | free=true

  Shall I stick to what's included in your plan? | | I can stretch to a rental | free=false

  | | Something for the children that I don't have to pay for | audience=kids; free=true

  | | Show me the paid ones as well | free=false

  | | Do the free films get interrupted by ads? |

  | | uh one that clint eastwood directed but um with meryl streep | director=clint eastwood; actor=meryl streep

  | | I search old film, black and white, where plays Audrey Hepburn | era=golden oldie; actor=Audrey Hepburn

  | | mates r over, need explosions, 100 min max | audience=friends; genres+=action; minutes=100

  | | Everyone told me I'd love Parasite and I just didn't get on with it, whereas Notting Hill I could watch every week, so find me one like that | similar=Notting Hill

  The top result is Local Hero. | | What's it about? | ?plot

  My pick would be Fargo. | | How's it rated? And I've only got 105 minutes | ?score; minutes=105

  Starring Spike Lee? | confirm actor=Spike Lee | Directed by him, I meant | director=Spike Lee

  | | Something with cowboys from the 90s | genres+=western; era=nineties
  Nothing's available from then. | | Any era will do | era=dontcare

  | | It's for me and my girlfriend | audience=partner
  A film for two. | | She's just cancelled, so I'm on my own | audience=just me

  What's the longest you'll sit through? | | 150 | minutes=150
