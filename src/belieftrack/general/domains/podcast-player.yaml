names: [podcast player, play_podcast, PodQueue]
descriptions: [Find and play a podcast, Queues podcast episodes on a device, listen to a show]
openers: [Put a podcast on, I want something to listen to, "It's too quiet in here, play me something", podcasts]
asides:
  - My history teacher had the same voice as you
  - The car's in the garage until the 12th
  - Everyone and his dog has a podcast now
  - I missed the number 38 bus
  - Dana Whitlock from work won't stop going on about hers
  - That's news to me
slots:
  show:
    names: [show, podcast_title, seriesName]
    descriptions: [title of the podcast, The series to play, show name]
    nouns: [show, podcast]
    asks: ["Which podcast?", "What's the show called?", "What series shall I open?"]
    examples: [Radiolab, In Our Time, Planet Money, Desert Island Discs, 99% Invisible, Cold Case Kitchen, Two Dads Talking, Off Menu, Serial, No Such Thing as a Fish, Late Night Linguistics, Hidden Brain]
    phrases: ["some {}", "the podcast {}", "an episode of {}"]
    sentences: ["play {}", "the show's called {}", "open up {}", "I'm catching up on {}"]
    mentions: ["Is {} still running?", "My dentist raves about {}", "How many shows do you carry?"]
  host:
    names: [host, presenter, hostName]
    descriptions: [who presents the show, Name of the podcast's host, presenter]
    nouns: [host, presenter]
    asks: ["Who hosts it?", "Which presenter?", "Whose show is it?"]
    pool: person
    phrases: ["hosted by {}", "presented by {}", "with {} asking the questions"]
    sentences: ["{} hosts it", "the presenter is {}", "it's the one {} fronts", "{} does the interviewing"]
    mentions: ["Did {} quit presenting?", "Where's {} from?", "Can I search by host?"]
  guest:
    names: [guest, interviewee, featuredGuest]
    descriptions: [guest on the episode, Person being interviewed, featured guest]
    nouns: [guest, interviewee]
    asks: ["Who's the guest?", "Who is being interviewed?", "Featuring whom?"]
    pool: person
    phrases: ["featuring {}", "with {} as the guest", "the interview with {}"]
    sentences: ["{} is the guest", "they had {} on", "it's where {} gets interviewed", "I want the one {} appears on"]
    mentions: ["Does {} ever give interviews?", "I once sat next to {}", "Are guests listed?"]
  genres:
    names: [genres, categories, topicTags]
    descriptions: [kinds of podcast wanted, Categories to search in, genre filters]
    nouns: [genres, categories]
    asks: ["What kind of thing?", "Which genres?", "What are you into?"]
    multiple: true
    values:
      true crime: [I like real murder cases, give me unsolved disappearances]
      comedy: [make me laugh, something funny]
      history: [I like the Romans and the Tudors, tell me about the past]
      news: [catch me up on current affairs, give me today's headlines]
      science: [I like physics and biology, something on black holes]
      sport: [I want football chat, something about cricket]
    phrases: ["some {}", "a {} show", "from the {} section"]
    sentences: ["I'm into {}", "look in {}", "{} is my thing", "mix in some {}"]
    mentions: ["Why is {} so popular?", "My ex only listened to {}", "What genres are there?"]
  episode:
    names: [episode, episode_number, epNo]
    descriptions: [episode number, Which numbered episode to play, ep index]
    nouns: [episode, episode number]
    asks: ["Which episode?", "What number?", "Which episode are you up to?"]
    type: integer
    range: [1, 450]
    phrases: ["episode {}", "number {}", "starting at ep {}"]
    sentences: ["go to episode {}", "I'm up to number {}", "jump to ep {}", "episode {} is next for me"]
    mentions: ["Was episode {} the controversial one?", "Have they really made {} of them?", "Are episodes numbered?"]
  speed:
    names: [speed, playback_rate, pace]
    descriptions: [playback speed, How fast the audio plays, rate preset]
    nouns: [speed, pace]
    asks: ["What speed?", "How fast should it play?", "At what pace?"]
    values:
      slow: [they talk too fast so ease it off, play it at half rate]
      normal: [play it at 1x, just as it was recorded]
      double: [play it at 2x, twice as fast]
    phrases: ["at {} speed", "on {} pace", "with the rate on {}"]
    sentences: ["play at {} speed", "I listen on {}", "set the pace to {}", "{} speed for me"]
    mentions: ["Do voices sound odd at {} speed?", "Who listens on {}?", "Can the speed be changed midway?"]
  device:
    names: [device, output, playOn]
    descriptions: [where the audio plays, Output device, playback target]
    nouns: [device, output]
    asks: ["Where should I play it?", "On which device?", "What are you listening on?"]
    values:
      headphones: [use my AirPods, send it to my earbuds]
      car stereo: [play it through the dashboard, use CarPlay]
      kitchen speaker: [use the speaker by the toaster, play it where I'm cooking]
      TV: [put it on the telly, use the big screen]
    phrases: ["on the {}", "through the {}", "cast to the {}"]
    sentences: ["use the {}", "send the sound to the {}", "I'm listening on the {}", "connect to the {}"]
    mentions: ["Is the {} paired?", "I paid a fortune for the {}", "Which devices can you see?"]
  ad_free:
    names: [ad_free, skip_ads, noAdverts]
    descriptions: [whether to play without adverts, True to skip sponsor breaks, ad-free playback]
    nouns: [ad skipping, ad-free option]
    asks: ["Shall I skip the ads?", "Want it ad-free?", "Cut the sponsor breaks?"]
    type: boolean
    values:
      "true": [skip the ads, no commercials, I can't face another mattress advert, ad-free please, cut out the sponsors, I don't want to be sold anything]
      "false": [leave the ads in, don't skip the sponsors, I want the discount codes from the breaks, play the commercials too, let the adverts run, I won't pay for ad-free]
    mentions: ["Is ad-free extra?", "Do hosts lose money if ads are skipped?", "How many ad breaks are there?"]
requests:
  length:
    descriptions: [running time of the episode, duration]
    questions: ["How long is it?", "What's the running time?", "Will it outlast my commute?", "how many mins"]
  released:
    descriptions: [publication date, when the episode came out]
    questions: ["When did it come out?", "Is it recent?", "What's the release date?", "how old is that ep"]
dialogues: |
  | | Freakonomics episode 212 on my earbuds | show=Freakonomics; episode=212; device=headphones

  | | The one where Terry Gross interviews Tom Hanks | host=Terry Gross; guest=Tom Hanks
  Found it. | | How long does it run? | ?length

  What are you into? | request genres | murders and laughs, ideally | genres+=true crime; genres+=comedy
  Here's a mix. | | ok it's dark out and I'm alone, no more murders | genres-=true crime

  Which episode? | | thirty no thirteen | episode=thirteen

  | | Play Maritime Mornings at 2x | show=Maritime Mornings; speed=double
  Playing at double speed. | inform speed=double | They sound like chipmunks, back to regular | speed=normal

  Which genres? | request genres | I'll listen to anything bar sport |

  Shall I skip the ads? | | Obviously | ad_free=true

  I found Deep Field and Small Wonders. | offer show=Deep Field; offer show=Small Wonders | Let's try the latter | show=Small Wonders

  | | Has Louis Theroux ever been on Off Menu? |

  Who hosts it? | request host | Dunno, but Zadie Smith was the guest | guest=Zadie Smith

  | | histroy or sceince, both actually | genres+=history; genres+=science
  History and science. | | switch history for the headlines | genres-=history; genres+=news

  On which device? | | makes no odds | device=dontcare

  | | The TV was blaring sport all weekend, my head's splitting |

  | | Stick it on the telly | device=TV
  On the TV? | confirm device=TV | Actually no | device=

  Carry on with episode 47? | offer episode=47 | Yup. When's that one from? | episode=47; ?released

  | | I am learning the English so please more slowly, show is Six Minute Stories | speed=slow; show=Six Minute Stories

  | | Amara Singh is the guest, not the host. The host's Ben Cole | guest=Amara Singh; host=Ben Cole

  Which episode are you up to? | request episode | Honestly can't remember |

  | | Any episode will do, just put Car Talk on in the kitchen | episode=dontcare; show=Car Talk; device=kitchen speaker

  How about some comedy? | offer genres=comedy | Not in the mood |
  News, then? | | fine | genres+=news

  | | something presented by Ira Glass | host=Ira Glass
  There are several. | | drop the host filter, it's too narrow | host=

  Want it ad-free? | request ad_free | No, that's how they get paid | ad_free=false

  I can see your headphones and the car stereo. | | I'm driving, so which do you think | device=car stereo

  Was that Moth Hour? | confirm show=Moth Hour | no it was not |

  | | no commercials and no messing with the speed, play it as recorded | ad_free=true; speed=normal

  | | ep 9 | episode=9
  Episode 9 starting. | | heard it. 10 | episode=10

  What speed? | request speed | Through CarPlay, please | device=car stereo

  The guest is Lena Fischer, correct? | confirm guest=Lena Fischer | Spot on | guest=Lena Fischer

  | | Comedy, news, sport | genres+=comedy; genres+=news; genres+=sport
  That's a lot of results. | | Sport alone then | genres-=comedy; genres-=news

  What's the show called? | | You're Dead to Me | show=You're Dead to Me
