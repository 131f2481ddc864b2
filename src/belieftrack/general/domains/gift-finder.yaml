names: [gift finder, present_ideas, GiftRecommender]
descriptions: [Suggest a present for someone, Find and send a suitable gift]
openers: [I need to buy a present and I'm stumped, gift ideas please, "Hello, I'm hopeless at shopping for people", Help me find something nice]
asides:
  - Last year I got socks, three pairs
  - My colleague Fran recommended this site
  - Sorry, the baby's just woken up
  - I spent 45 minutes in a shop and came out with nothing
  - My own birthday always gets forgotten
  - Let me wrap up this call and I'm all yours
slots:
  occasion:
    names: [occasion, event_type, giftReason]
    descriptions: [what the gift marks, The occasion being celebrated, reason for giving]
    nouns: [occasion, celebration]
    asks: ["What's the occasion?", "What are you celebrating?", "What is the gift in aid of?"]
    values:
      birthday: [she's turning forty, he's another year older next week]
      anniversary: [it's ten years since we married, it's their golden wedding]
      new baby: [she's just given birth, they've had a little girl]
      housewarming: [they've just moved in, he got the keys to his first flat]
      retirement: [he's finishing work for good, she's about to draw her pension]
      graduation: [she's just got her degree, it's cap and gown day]
    phrases: ["a {} present", "for a {}", "to mark a {}"]
    sentences: ["it's a {} gift", "the occasion is a {}", "we're celebrating a {}", "there's a {} to buy for"]
    mentions: ["What do people normally spend on a {}?", "I missed a {} do last year", "Does the occasion change the card?"]
  style:
    names: [style, gift_tone, vibe]
    descriptions: [character of the gift, The feel the present should have, tone of suggestions]
    nouns: [style, kind of gift]
    asks: ["What style of gift?", "What feel are you going for?", "What kind of present would land well?"]
    values:
      practical: [something that'll actually get used, useful rather than pretty]
      funny: [it should get a laugh, a gag gift]
      sentimental: [I want happy tears, a keepsake from the heart]
      luxurious: [really posh and indulgent, something lavish]
    phrases: ["something {}", "a {} gift", "on the {} side"]
    sentences: ["it should be {}", "I'm thinking {}", "{} is the way to go", "aim for {}"]
    mentions: ["Do {} gifts get returned much?", "My aunt thinks she's {}", "Which style is most popular?"]
  interests:
    names: [interests, hobbies, recipientLikes]
    descriptions: [what the recipient enjoys, Hobbies to base ideas on, list of the recipient's interests]
    nouns: [interests, hobbies]
    asks: ["What are they into?", "Any hobbies?", "How do they spend their spare time?"]
    multiple: true
    examples: [gardening, jazz, fly fishing, baking, Formula One, yoga, board games, crime novels, birdwatching, whisky, knitting, Star Wars, cricket]
    phrases: ["for a fan of {}", "to do with {}", "themed around {}"]
    sentences: ["they love {}", "she's mad about {}", "he's really into {}", "their big thing is {}"]
    mentions: ["Personally I can't stand {}", "Is {} an expensive hobby?", "Do interests have to be specific?"]
  recipient:
    names: [recipient, to_name, gifteeName]
    descriptions: [name of the person receiving it, Who the tag is addressed to, recipient's first name]
    nouns: [recipient's name, recipient]
    asks: ["Who is it for?", "What's the lucky person called?", "Who shall I address it to?"]
    pool: first name
    phrases: ["for {}", "addressed to {}", "going to {}"]
    sentences: ["it's for {}", "I'm buying for {}", "{} is the one getting it", "the tag should say to {}"]
    mentions: ["Will the recipient see the price?", "{} told me about you", "I bumped into {} today"]
  sender:
    names: [sender, from_name, giverName]
    descriptions: [name of the giver, Who the tag is signed by, sender's first name]
    nouns: [sender's name, signature]
    asks: ["Who is it from?", "How shall I sign the tag?", "What's your own name?"]
    pool: first name
    phrases: ["from {}", "signed {}", "with love from {}"]
    sentences: ["it's from {}", "sign it {}", "my name's {}", "{} is the giver"]
    mentions: ["Is the signature handwritten?", "Am I chatting with {}?", "{} never sends anything"]
  budget:
    names: [budget, max_spend, priceCap]
    descriptions: [most to spend, Spending limit for the gift, top price]
    nouns: [budget, spending limit]
    asks: ["How much would you like to spend?", "What's the budget?", "Is there a price limit?"]
    type: integer
    range: [10, 250]
    phrases: ["for about {} pounds", "under {} dollars", "within {}"]
    sentences: ["I can spend {}", "we've collected {}", "keep it below {}", "the limit is {} quid"]
    mentions: ["Is postage free over {}?", "Would {} look stingy?", "Does the budget cover delivery?"]
  needed_by:
    names: [needed_by, delivery_deadline, arriveBy]
    descriptions: [day it must arrive, Latest delivery date, when the gift is needed]
    nouns: [delivery date, deadline]
    asks: ["When do you need it by?", "When must it arrive?", "What's the deadline?"]
    type: date
    phrases: ["by {}", "arriving {}", "in time for {}"]
    sentences: ["it has to be here by {}", "I'm handing it over {}", "get it to me by {}", "the deadline is {}"]
    mentions: ["Does the sale end {}?", "I'm at the dentist {}", "Is the delivery date guaranteed?"]
  wrapped:
    names: [wrapped, gift_wrap, needsWrapping]
    descriptions: [whether to gift wrap it, True if we should wrap the item, wrapping service wanted]
    nouns: [gift wrap, wrapping]
    asks: ["Shall we wrap it?", "Would you like gift wrap?", "Do you want it wrapped?"]
    type: boolean
    values:
      "true": [wrap it please, put a bow on it, I'm useless with sticky tape so you do it, it should come ready to hand over, don't send it unwrapped, do it up in nice paper]
      "false": [no wrapping, I'll wrap it myself, a plain box is fine, I've got my own paper, skip the ribbons, I want to see it before it's wrapped so leave it]
    mentions: ["Is the wrapping recyclable?", "What does gift wrap cost?", "The cat loves wrapping paper"]
requests:
  returns:
    descriptions: [returns policy, Whether the gift can be exchanged]
    questions: ["Can they swap it?", "What if she hates it?", "Is there a gift receipt?", "How do returns work?"]
  postage:
    descriptions: [delivery charge, Cost of shipping]
    questions: ["How much is postage?", "What's shipping?", "Do I pay for delivery?", "What does it cost to send?"]
dialogues: |
  | | My dad's hanging up his tools for good on Friday, need it by then. He likes golf and real ale | occasion=retirement; needed_by=Friday; interests+=golf; interests+=real ale

  | | To Maya, from Callum | recipient=Maya; sender=Callum
  To Maya from Callum. | | Argh, other way round! | recipient=Callum; sender=Maya

  | | It's Bea here, shopping for Otto who's turning nine | sender=Bea; recipient=Otto; occasion=birthday

  What's the budget? | request budget | She's 60, so let's say 80 | budget=80

  What style of gift? | request style | Surprise me | style=dontcare

  Shall we wrap it? | request wrapped | Please, mine always look like the dog did them | wrapped=true

  What are they into? | request interests | I'm the one who likes opera, he's all about snooker | interests+=snooker

  | | she likes pottery, hiking and true crime | interests+=pottery; interests+=hiking; interests+=true crime
  How about walking socks? | | oh she did her knee in, no more hiking. she does sudoku now | interests-=hiking; interests+=sudoku

  | | thirty dollars or no make it forty he did help me move | budget=forty

  I could go funny, practical or sentimental. | offer style=funny; offer style=practical; offer style=sentimental | Whichever of those makes her cry | style=sentimental

  | | Nothing funny, he has no sense of humour |

  | | Is it weird to give something luxurious for a housewarming? Just wondering generally |

  | | Sign it Jo | sender=Jo
  From Jo, is that right? | confirm sender=Jo | No, hang on, others may be chipping in | sender=

  Is this for an anniversary? | confirm occasion=anniversary | nah |

  When must it arrive? | request needed_by | They haven't fixed the party yet |

  Who is it for? | request recipient | Oh before I forget, don't wrap it | wrapped=false

  | | I was at a graduation all weekend and my feet are killing me |

  | | My cousin sister Deepa is blessed with a baby boy, please suggest something useful within 2000 | recipient=Deepa; occasion=new baby; style=practical; budget=2000

  | | aniversary presnt, somthing posh | occasion=anniversary; style=luxurious

  We can get it there by 14 March. | offer needed_by=14 March | That'll do nicely. What's the postage? | needed_by=14 March; ?postage

  Gift wrap is only two pounds. Add it? | offer wrapped=true | I've a drawer full of paper, thanks | wrapped=false

  | | Price is no issue and there's no rush at all, any day | budget=dontcare; needed_by=dontcare

  | | get it here by Monday | needed_by=Monday
  Monday means express shipping. | | Wednesday's ok too actually, go with that | needed_by=Wednesday

  Who is it from? | | Ingrid | sender=Ingrid
  And who's receiving it? | | Paolo | recipient=Paolo

  So a practical gift for Hamish? | confirm style=practical; confirm recipient=Hamish | Aye. Can he exchange it? | style=practical; recipient=Hamish; ?returns

  | | It's not her birthday, she finished her master's | occasion=graduation

  | | Limit is 25 | budget=25
  Here are some mugs. | | Yikes. Scrub that limit while I talk to my brother | budget=

  | | He likes chess and cycling | interests+=chess; interests+=cycling
  A chess clock, maybe? | | Everyone buys him that stuff. Forget both, do astronomy | interests-=chess; interests-=cycling; interests+=astronomy

  | | My friends have new apartment and I want they laugh when open | occasion=housewarming; style=funny

  Delivery could be Tuesday or Saturday. | | The weekend one, I'm at work otherwise | needed_by=Saturday
