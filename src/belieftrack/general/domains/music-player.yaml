names: [music_player, play music, SmartSpeaker]
descriptions: [Play songs on speakers around the home, Control music playback]
openers: [Put some music on, "Hey, it's too quiet in here", I want to listen to something, "Wake up, speaker"]
asides:
  - I need to pop to the shops at five
  - The baby only sleeps if you rock her
  - We're getting a quote for a new kitchen
  - It's a lovely country for a holiday
  - Danny's left the garden gate open again
  - I'm on volume 2 of that biography
slots:
  song:
    names: [song, track, song_title]
    descriptions: [song to play, Track title, name of the song]
    nouns: [song, track]
    asks: ["Which song?", "What track shall I play?", "What's the title?"]
    examples: [Yesterday, Dancing Queen, Purple Rain, Hey Jude, Rolling in the Deep, Jolene, Take Five, Bad Guy, Here Comes the Sun, Respect, Let It Go, Hallelujah]
    phrases: ["the song {}", "to hear {}", "starting with {}"]
    sentences: ["play {}", "put on the track {}", "the song I want is {}", "cue up {}"]
    mentions: ["Who wrote {}?", "They played {} at our wedding", "What year was {} released?"]
  artist:
    names: [artist, singer, performer_name]
    descriptions: [artist to play, Singer or band, who performs the music]
    nouns: [artist, singer, band]
    asks: ["By whom?", "Which artist do you want?", "Whose version?"]
    examples: [ABBA, Prince, Dolly Parton, Miles Davis, Billie Eilish, Bob Marley, Fleetwood Mac, Nina Simone, Queen, Kendrick Lamar, Taylor Swift, Jeff Buckley]
    phrases: ["by {}", "something from {}", "sung by {}"]
    sentences: ["I feel like hearing {}", "the artist is {}", "give me the {} version", "let's have some {}"]
    mentions: ["Is {} on tour?", "My mum once met {}", "How many albums did {} make?"]
  genre:
    names: [genre, style, musicType]
    descriptions: [style of music, Genre to play, kind of music]
    nouns: [genre, style]
    asks: ["What style of music?", "Which genre?", "What kind of thing shall I put on?"]
    values:
      rock: [loud guitars and drums, something to headbang to, big riffs]
      pop: [chart hits, catchy top forty stuff, bubblegum tunes]
      jazz: [some bebop, a smoky saxophone, something jazzy]
      classical: [an orchestra, a symphony, a string quartet]
      country: [something from Nashville, banjos and pickup trucks, a bit of honky-tonk]
      hip hop: [some rap, beats and rhymes, something with an MC]
    phrases: ["some {}", "{} music", "a {} mix"]
    sentences: ["stick some {} on", "it's a {} kind of day", "I fancy {}", "find me {}"]
    mentions: ["Where did {} start?", "My neighbour plays {} all night", "How do you decide what's {}?"]
  rooms:
    names: [rooms, speakers, outputZones]
    descriptions: [rooms to play in, Speakers to use, where the music comes out]
    nouns: [rooms, speakers]
    asks: ["In which rooms?", "Which speakers?", "Where should it play?"]
    multiple: true
    values:
      kitchen: [where I'm cooking, on the speaker by the fridge, next to the oven]
      living room: [in the lounge, by the sofa, in the sitting room]
      bedroom: [on the bedside speaker, where I sleep, next to my pillow]
      bathroom: [while I'm in the shower, by the tub, where I'm brushing my teeth]
      garden: [outside, on the patio, out in the back yard]
    phrases: ["in the {}", "on the {} speaker", "through to the {}"]
    sentences: ["send it to the {}", "I want it in the {}", "use the {} speaker", "let the {} have it"]
    mentions: ["Is the {} speaker waterproof?", "I left my glasses in the {}", "How many speakers can be linked?"]
  repeat:
    names: [repeat, repeat_mode, loopMode]
    descriptions: [repeat mode, What to loop, repeat setting]
    nouns: [repeat mode, loop setting]
    asks: ["Which repeat mode?", "What should I loop?", "How should it repeat?"]
    values:
      one song: [loop this track, play that same tune over and over, keep this single track going]
      whole queue: [loop the entire list, start again from the top when it ends, repeat all]
      no repeat: [play it through once, don't loop anything, stop when it gets to the end]
    phrases: ["looping set to {}", "in {} mode", "with the {} setting"]
    sentences: ["set looping to {}", "switch the mode to {}", "use {} mode", "I want the loop on {}"]
    mentions: ["What does {} mode do?", "Which icon means {}?", "Does repeat drain the battery?"]
  volume:
    names: [volume, volume_level, loudness]
    descriptions: [volume level, How loud to play, volume from 1 to 100]
    nouns: [volume, volume level]
    asks: ["How loud?", "What volume?", "Where shall I set the volume?"]
    type: integer
    range: [5, 95]
    phrases: ["at volume {}", "with the sound at {}", "at {} percent"]
    sentences: ["set the volume to {}", "turn it up to {}", "bring the sound down to {}", "volume {}"]
    mentions: ["Would volume {} wake the baby?", "Is {} percent bad for your ears?", "How high does the volume go?"]
  timer:
    names: [sleep_timer, stop_after, timerMinutes]
    descriptions: [minutes until playback stops, Sleep timer, how long to play for]
    nouns: [sleep timer, timer]
    asks: ["How many minutes shall I play for?", "How long for the sleep timer?", "After how many minutes should it stop?"]
    type: integer
    range: [10, 90]
    phrases: ["for {} minutes", "stopping after {} minutes", "on a {} minute timer"]
    sentences: ["switch off in {} minutes", "set the sleep timer to {}", "fade out after {} minutes", "I only want {} minutes of it"]
    mentions: ["Is the album longer than {} minutes?", "Does the timer fade out gently?", "The pasta needs {} minutes"]
  shuffle:
    names: [shuffle, random_order, isShuffled]
    descriptions: [whether to shuffle, Play in random order, true when shuffle is on]
    nouns: [shuffle, shuffle setting]
    asks: ["Shall I shuffle?", "Do you want it in random order?", "Should I mix up the tracks?"]
    type: boolean
    values:
      "true": [shuffle it, mix them up, random order please, not in the usual order, I don't want to know what's next, jumble the tracks]
      "false": [no shuffle, play them in order, don't mix them up, start at track one and go through, keep the album sequence, turn shuffle off]
    mentions: ["Is shuffle truly random?", "Where's the shuffle button?", "Why does shuffle pick the same tunes?"]
requests:
  now_playing:
    descriptions: [what is playing now, current track]
    questions: ["What's this song?", "What's playing?", "What am I listening to?", "What's this one called?"]
  album:
    descriptions: [album the track is from, album name]
    questions: ["Which album is this from?", "What record is it on?", "What's the album called?", "Which LP was that?"]
dialogues: |
  | | Play Jolene by Dolly Parton in the kitchen | song=Jolene; artist=Dolly Parton; rooms+=kitchen

  | | Volume 20, and switch off after 45 minutes | volume=20; timer=45

  What style of music? | request genre | Something with a full orchestra | genre=classical

  | | Put some jazz on | genre=jazz
  Playing jazz. | inform genre=jazz | This is sending me to sleep. Rock instead | genre=rock

  | | Play Prince, I mean Queen | artist=Queen

  | | The Jeff Buckley version, not the Leonard Cohen one | artist=Jeff Buckley

  Which genre? | | Whatever you like as long as it's not country |

  Which song? | request song | Surprise me | song=dontcare

  | | Some Bob Marley, doesn't matter which track | artist=Bob Marley; song=dontcare

  How loud? | request volume | 35 | volume=35

  How long for the sleep timer? | | 30 | timer=30

  Did you mean Purple Rain? | confirm song=Purple Rain | Yeah | song=Purple Rain

  | | Play Respect | song=Respect
  Respect, is that the one? | confirm song=Respect | No | song=

  Did you say Taylor Swift? | | No I did not |

  I could put on some Nina Simone. | offer artist=Nina Simone | Just what I need | artist=Nina Simone

  How about some hip hop? | offer genre=hip hop | My grandmother's in the room |

  I found versions by Adele, Bob Dylan and Billy Joel. | | The first | artist=Adele

  The bedroom and garden speakers are online. | offer rooms=bedroom; offer rooms=garden | Use the outdoor one | rooms+=garden

  | | Who originally sang Hallelujah? |

  | | Would the neighbours hear it at 80? |

  What track shall I play? | | Hold on, I've got to pop out to the garden for 5 minutes |

  | | paly fleetwood mac in teh livng room | artist=fleetwood mac; rooms+=living room

  | | Music in the kitchen and the lounge | rooms+=kitchen; rooms+=living room
  Playing in both. | | Stop it in the kitchen, I'm on a call in there | rooms-=kitchen

  | | Play it in the bathroom | rooms+=bathroom
  Bathroom speaker on. | | I'm out of the shower, move it to the bedroom | rooms-=bathroom; rooms+=bedroom

  | | Every room except the bedroom | rooms+=kitchen; rooms+=living room; rooms+=bathroom; rooms+=garden

  | | Pop in the living room please | genre=pop; rooms+=living room
  It's on. | | Out on the patio as well | rooms+=garden

  | | Stop playing in 20 minutes | timer=20
  Timer set for 20 minutes. | inform timer=20 | Cancel the timer | timer=

  | | Dancing Queen by ABBA | song=Dancing Queen; artist=ABBA
  Coming up. | | Keep ABBA but scrap that song | song=

  Whose version? | request artist | It's on the tip of my tongue |

  Where should it play? | request rooms | Turn it down to 15 first | volume=15

  Shall I shuffle? | request shuffle | Sure | shuffle=true

  Do you want it in random order? | | It's a concept album, that would ruin it | shuffle=false

  | | Miles Davis, and mix the tracks up | artist=Miles Davis; shuffle=true

  | | Play them in order and start again when you reach the end | shuffle=false; repeat=whole queue

  | | Why does shuffle always start with the same thing? |

  | | play um let it go and just just keep looping that one she won't have anything else | song=let it go; repeat=one song

  | | Please make the rap music, loudness on 60 | genre=hip hop; volume=60

  | | country, vol 40, shuffle off | genre=country; volume=40; shuffle=false

  | | I heard Hey Jude in the supermarket yesterday and it got me thinking about that other one of theirs, Here Comes the Sun, that's what I'd like now | song=Here Comes the Sun

  | | Ooh, what's this song? | ?now_playing

  | | Put on Yesterday. Which album is it from? | song=Yesterday; ?album

  Volume 50? | confirm volume=50 | No, 50 minutes on the timer | timer=50

  | | Loop the whole list | repeat=whole queue
  Repeating everything. | | Actually once through is enough | repeat=no repeat

  | | Set it to volume 25 | volume=25
  Volume 25. | | Can't hear it. Try 55 | volume=55

  Which repeat mode? | request repeat | Doesn't bother me | repeat=dontcare
