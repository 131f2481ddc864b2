names: [lost property, report_lost_item, LostAndFound]
descriptions: [Report something lost on public transport, Searches the lost and found office for an item, lost item enquiry]
openers: [I've lost something, "Is this lost property?", I wonder if anything's been handed in, I think I left something behind]
asides:
  - I've been feeling blue all week
  - I'm trying to train the puppy while we talk
  - My sister Jean says I'd lose my head if it were loose
  - I've made 4 calls about other things this morning
  - The post is always late round here
  - My account's in the red as it is
slots:
  item:
    names: [item, lost_item, object]
    descriptions: [what was lost, The missing object, item description]
    nouns: [item, lost item]
    asks: ["What have you lost?", "What's gone missing?", "What is the item?"]
    examples: [umbrella, wallet, rucksack, reading glasses, violin case, teddy bear, laptop bag, wool scarf, walking stick, headphones, lunch box, raincoat, camera]
    phrases: ["help finding my {}", "a search for my {}", "to trace a lost {}"]
    sentences: ["I've lost my {}", "I left my {} behind", "my {} has gone missing", "I mislaid my {}"]
    mentions: ["My friend got her {} back from you", "How long would you keep a {}?", "Do some items get thrown away?"]
  colour:
    names: [colour, item_color, color]
    descriptions: [colour of the item, Main colour, item colour]
    nouns: [colour, shade]
    asks: ["What colour is it?", "What's its main colour?", "Can you tell me the colour?"]
    values:
      black: [it's jet coloured, it's the colour of coal, it's ebony]
      blue: [it's navy, it's the colour of the sky, it's a sort of cobalt]
      red: [it's scarlet, it's crimson, it's the colour of a postbox]
      green: [it's olive, it's emerald, it's the colour of grass]
      brown: [it's tan, it's chocolate coloured, it's chestnut]
      grey: [it's charcoal, it's slate coloured, it's a greyish shade]
    phrases: ["in {}", "coloured {}", "a {} one traced"]
    sentences: ["it's {}", "the colour is {}", "it's mostly {}", "look for a {} one"]
    mentions: ["I bet you get lots of {} ones", "I nearly bought it in {}", "Do you file things by colour?"]
  where:
    names: [lost_on, place_lost, transport_mode]
    descriptions: [where it was left, Vehicle or place it was lost, place of loss]
    nouns: [place it was lost, place]
    asks: ["Where did you leave it?", "Where do you think you lost it?", "Where did you last have it?"]
    values:
      bus: [I was on the double-decker, it was on the top deck, I left it on the coach]
      train: [it was in the rail carriage, I was on the intercity, it was on the sleeper service]
      tram: [I was on the streetcar, it was on the light rail, I was riding the trolley]
      taxi: [I left it in a cab, it was in the minicab, the cabbie drove off with it]
      waiting room: [it was in the passenger lounge, where you sit indoors before departure, in that heated room with the benches]
    phrases: ["left in the {}", "lost in a {}", "last seen in the {}"]
    sentences: ["it was in the {}", "I must have dropped it in the {}", "I last had it in the {}", "check the {}"]
    mentions: ["How often is the {} cleaned?", "Does every {} have cameras?", "Which place do most things turn up?"]
  contents:
    names: [contents, items_inside, valuables]
    descriptions: [what was inside, Valuables it contained, contents]
    nouns: [contents, things inside]
    asks: ["What was inside?", "Was there anything in it?", "What did it contain?"]
    multiple: true
    values:
      cash: [there was money in it, it had some banknotes inside, it's got coins in it]
      keys: [I can't unlock my door without what's inside, my car fob's in it, my keyring was in there]
      bank cards: [my Visa was in it, it has my debit and credit plastic, my Mastercard's inside]
      medicine: [my tablets are in it, it has my inhaler, my insulin's inside]
      passport: [my travel document's in it, the ID booklet I need to fly is inside]
      phone: [my mobile's in it, my iPhone was inside, it had my cell in the pocket]
    phrases: ["with my {} inside", "containing {}", "holding my {}"]
    sentences: ["it had my {} in it", "inside you'll find {}", "my {} went with it", "I'd tucked my {} in there"]
    mentions: ["What do you do with found {}?", "Luckily I had my {} in my hand", "Do staff list the contents?"]
  boarded:
    names: [boarded_at, from_stop, journey_start]
    descriptions: [where they got on, Stop where the journey began, boarding stop]
    nouns: [boarding stop, starting point]
    asks: ["Where did you get on?", "Where did your journey begin?", "Which stop did you board at?"]
    pool: city
    phrases: ["on the service from {}", "after boarding at {}", "coming from {}"]
    sentences: ["I got on at {}", "I set off from {}", "I boarded in {}", "my trip began at {}"]
    mentions: ["Is there an office at {}?", "I used to commute from {}", "Does the boarding stop matter?"]
  alighted:
    names: [got_off_at, to_stop, journey_end]
    descriptions: [where they got off, Stop where the journey ended, alighting stop]
    nouns: [final stop, stop I got off at]
    asks: ["Where did you get off?", "Where did your journey end?", "Which stop did you leave at?"]
    pool: city
    phrases: ["on my way to {}", "before getting off at {}", "travelling to {}"]
    sentences: ["I got off at {}", "I stepped off in {}", "I was going as far as {}", "my trip ended at {}"]
    mentions: ["Is {} staffed at weekends?", "They've rebuilt the station at {}", "What if I forget my stop?"]
  date:
    names: [date_lost, lost_date, when]
    descriptions: [day it was lost, Date of the loss, when it went missing]
    nouns: [date, day it was lost]
    asks: ["What day was this?", "When did you lose it?", "On what date did it go missing?"]
    type: date
    phrases: ["lost {}", "missing as of {}", "left behind {}"]
    sentences: ["it happened {}", "I lost it {}", "I was travelling {}", "it vanished {}"]
    mentions: ["Is your counter open {}?", "I'm off on holiday {}", "How far back do your records go?"]
  return_by:
    names: [return_method, delivery, how_to_return]
    descriptions: [how to return it, Way the owner gets it back, return method]
    nouns: [return method, way of getting it back]
    asks: ["How would you like it returned?", "How do you want to get it back?", "What should we do if it turns up?"]
    values:
      collect in person: [I'll come and fetch it, I can call at your office, hold it at the desk for me]
      post: [mail it to me, stick a stamp on it, send it by Royal Mail]
      courier: [send it by DHL, have a dispatch rider bring it, use a same-day delivery firm]
    phrases: ["the {} option", "return set to {}", "{} for getting it back"]
    sentences: ["I'll go for {}", "put {} as the return method", "{} suits me best", "choose {} for the return"]
    mentions: ["Is the {} option insured?", "Do many people choose {}?", "Can I decide the return method later?"]
  named:
    names: [has_name_label, is_labelled, name_on_item]
    descriptions: [whether the owner's name is on it, True if it carries a name tag, labelled with a name]
    nouns: [name label, name tag]
    asks: ["Is your name on it?", "Does it have a name tag?", "Is it labelled?"]
    type: boolean
    values:
      "true": [my name's on it, there's a name tape sewn in, it has an address tag, it's engraved with my surname, you can't miss my name in marker pen, it's labelled]
      "false": [there's no name on it, it isn't labelled, I never got round to tagging it, nothing shows it's mine, the name tag fell off long ago, it's completely unmarked]
    mentions: ["Do labelled things come back more often?", "Where can I buy name tags?", "My mother labelled everything"]
requests:
  fee:
    descriptions: [fee to reclaim an item, handling charge]
    questions: ["Is there a fee?", "Do I have to pay to get it back?", "What's the handling charge?", "Will it cost me anything?"]
  hours:
    descriptions: [office opening hours, when the counter is open]
    questions: ["When are you open?", "What are the office hours?", "What time do you shut?", "When is the counter staffed?"]
dialogues: |
  | | I left a black umbrella on the bus yesterday | colour=black; item=umbrella; where=bus; date=yesterday

  | | I was on the train from York to Durham | where=train; boarded=York; alighted=Durham

  What colour is it? | request colour | Navy | colour=blue

  Where did you leave it? | | On the back seat of a cab | where=taxi

  | | It went missing on Thursday | date=Thursday
  Nothing was logged on Thursday. | | My ticket says Wednesday, so it was then | date=Wednesday

  | | It's a green, well, more of a grey cardigan | colour=grey; item=cardigan

  | | It was the tram, not the bus | where=tram

  How would you like it returned? | request return_by | Any way except the post |

  How do you want to get it back? | | However's easiest for you | return_by=dontcare

  | | It's my sketchbook, and I don't care how you get it to me | item=sketchbook; return_by=dontcare

  Where did you get off? | request alighted | Preston | alighted=Preston

  Where did you get on? | | Crewe | boarded=Crewe
  What have you lost? | | A flute | item=flute

  Is your name on it? | request named | It's stitched inside the collar | named=true

  Is it labelled? | | Sadly not | named=false

  And it's brown? | confirm colour=brown | It is, yes | colour=brown

  | | I think it was in the waiting room | where=waiting room
  The waiting room, you're sure? | confirm where=waiting room | No, come to think of it | where=

  Was this on Saturday? | confirm date=Saturday | No |

  We could send it by courier. | offer return_by=courier | That would save me a journey, thank you | return_by=courier

  You could collect in person. | | I live three hundred miles away |

  We have a red one and a green one on the shelf. | offer colour=red; offer colour=green | Mine's the first | colour=red

  It can go by post for 4 pounds or courier for 15. | | The cheaper way | return_by=post

  | | What would happen if someone handed in a passport? |

  | | My nephew Ben drives a taxi in Leicester, he finds all sorts |

  | | lost my walet on teh trian | item=walet; where=train

  | | My handbag had cash and keys in it | item=handbag; contents+=cash; contents+=keys
  Cash and keys. | inform contents=cash; inform contents=keys | Oh, the keys are here in my coat. But my tablets were in it | contents-=keys; contents+=medicine

  What was inside? | request contents | My mobile | contents+=phone
  Anything more? | | My debit and credit cards too | contents+=bank cards

  | | There was a passport and a phone inside | contents+=passport; contents+=phone
  I'll flag it as valuable. | | My wife says she took those out. It was only money | contents=cash

  | | I boarded at Bolton | boarded=Bolton
  From Bolton. | | Cross out Bolton, I'm mixing up two trips | boarded=

  | | Please mail it back | return_by=post
  We'll post it. | | Leave the return method blank for now, I might be moving | return_by=

  What day was this? | request date | I'd need to look at my diary |

  What's its main colour? | | It's got my surname written on the strap | named=true

  | | I forget my jacket in autobus, is colour like chocolate | item=jacket; where=bus; colour=brown

  | | so um I got off at Woking and uh I'd got on at Basingstoke and my my briefcase is still up on the rack | alighted=Woking; boarded=Basingstoke; item=briefcase

  Good news, it's here. | | Wonderful, I'll come and fetch it. When are you open? | return_by=collect in person; ?hours

  | | Do I have to pay to get things back? | ?fee

  | | My daughter's lost her toy rabbit, there's no tag on it or anything | item=toy rabbit; named=false

  Were there keys, cash or bank cards in it? | | All of that apart from keys | contents+=cash; contents+=bank cards

  | | I've still got my suitcase, it's the camera that's missing | item=camera

  | | We'd been to see my aunt, she's ninety-one, and what with the flowers and the rain I put my hat down somewhere between Ely and getting off at Cambridge | item=hat; boarded=Ely; alighted=Cambridge

  | | airpods. tram. 3 june | item=airpods; where=tram; date=3 june

  From Derby to Stoke? | confirm boarded=Derby; confirm alighted=Stoke | From Derby, but I stayed on to Stafford | boarded=Derby; alighted=Stafford

  | | Would a courier deliver on a Sunday? |

  | | I've lost a scarlet purse | colour=red; item=purse
  Does it have a name tag? | request named | Yes | named=true

  Was there anything in it? | request contents | No cash, thank goodness, only my inhaler | contents+=medicine

  | | I've mislaid my gloves | item=gloves
  No gloves have come in. | | Try mittens, that's what they are really | item=mittens
