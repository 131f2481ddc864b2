names: [greeting card order, send_card, CardShop]
descriptions: [Order a personalised greeting card, Print a card with a message and post it]
openers: [I'd like to send a card, "Hi, can you print and post a card for me?", I need a card for someone, I've nearly forgotten to send a card again]
asides:
  - It's funny, I was only in your shop on Monday
  - I've no sympathy for the postal service lately
  - We flew first class once, in 2008
  - The chocolate Labrador next door is howling
  - My handwriting has been awful since I was 10
  - Geoff says stamps have gone up again
slots:
  occasion:
    names: [occasion, card_type, event]
    descriptions: [the occasion, What the card is for, type of card]
    nouns: [occasion, type of card]
    asks: ["What's the occasion?", "What is the card for?", "What kind of card do you need?"]
    values:
      birthday: [she's turning forty, he's a year older this week, it's to say many happy returns]
      wedding: [they're getting married, they're tying the knot, it's for the bride and groom]
      new baby: [she's just given birth, they've had a little girl, they've just become parents]
      get well: [he's in hospital, she's recovering from an operation, he's been poorly]
      sympathy: [her father has died, it's to send condolences, they've had a bereavement]
      thank you: [I want to show I'm grateful, it's in appreciation of their help, I owe them my gratitude]
    phrases: ["a {} card", "one from the {} section", "a {} design"]
    sentences: ["it's a {} card I need", "show me {} cards", "I'm sending a {} card", "file it under {}"]
    mentions: ["What do people write in a {} card?", "I got a lovely {} card once", "Do {} cards sell well?"]
  tone:
    names: [style, tone, design_style]
    descriptions: [style of the card, Tone, look and feel]
    nouns: [style, tone]
    asks: ["What style?", "What tone are you going for?", "How should it feel?"]
    values:
      funny: [something to make them laugh, one with a joke, the silliest you have]
      cute: [something adorable, one with kittens and bunnies, the sweetest one]
      elegant: [something classy, tasteful and refined, a sophisticated one]
      traditional: [an old-fashioned one, the classic sort with a verse, like my gran would send]
    phrases: ["something {}", "in the {} style", "with a look that's {}"]
    sentences: ["make it {}", "it should be {}", "{} is right for them", "pick something {}"]
    mentions: ["Would {} be inappropriate?", "Who draws the {} ones?", "Last year's was {}"]
  postage:
    names: [postage, shipping, mail_class]
    descriptions: [postage class, How it is posted, delivery service]
    nouns: [postage, postal service]
    asks: ["How shall we post it?", "Which postage?", "What delivery would you like?"]
    values:
      second class: [the cheapest stamp, the slow post is fine, 2nd class]
      first class: [1st class, the quicker ordinary stamp, the faster of the two stamps]
      tracked: [I want to follow where it is, I need proof it arrived, with a tracking number]
      airmail: [it's going overseas, send it by plane, it has to go abroad]
    phrases: ["sent {}", "with {} postage", "posted {}"]
    sentences: ["send it {}", "I'll pay for {}", "it can go {}", "use {} post"]
    mentions: ["How reliable is {}?", "Does {} go out on Saturdays?", "Is postage included?"]
  gifts:
    names: [gifts, inserts, add_ons]
    descriptions: [small gifts to enclose, Items sent with the card, add-ons]
    nouns: [gifts, enclosures]
    asks: ["Anything to go in with it?", "Would you like to add a gift?", "What shall we enclose?"]
    multiple: true
    values:
      chocolate: [a bar of something sweet, a few truffles, a cocoa treat]
      confetti: [little paper bits that fall out, some sprinkles of coloured paper, that stuff you throw at the bride]
      balloon: [something to blow up, a helium thing, an inflatable on a string]
      voucher: [a gift token, some credit to spend, a gift certificate]
      seeds: [something to plant, a packet of wildflowers to sow, something they can grow]
    phrases: ["with the {}", "with the {} enclosed", "and the {} inside"]
    sentences: ["pop the {} in", "enclose the {}", "they'd like the {}", "slip in the {}"]
    mentions: ["Will the {} fit through a letterbox?", "Where do you get the {}?", "Do gifts change the postage?"]
  photo:
    names: [photo, with_photo, customPhoto]
    descriptions: [whether a photo is printed on it, True for a photo card, uses customer's picture]
    nouns: [photo, own picture]
    asks: ["Do you want to add a photo?", "Shall we use a picture of your own?", "Will you upload a photo?"]
    type: boolean
    values:
      "true": [I want my own photo on it, I've a snap to upload, put our faces on the front, it wouldn't be the same without a photo, use a picture from my phone, make it a photo card]
      "false": [no photo, just your artwork, I haven't got a picture to use, she hates seeing herself, I won't upload anything, leave the photo out]
    mentions: ["What size should a photo be?", "Do photos print well?", "Do you keep people's pictures?"]
  recipient:
    names: [to, recipient, to_name]
    descriptions: [who the card is to, Recipient's name, person receiving it]
    nouns: [recipient, addressee]
    asks: ["Who's it to?", "Who is getting the card?", "Who shall I address it to?"]
    pool: first name
    phrases: ["to {}", "addressed to {}", "made out to {}"]
    sentences: ["it's going to {}", "the card is for {}", "start it Dear {}", "{} is getting it"]
    mentions: ["{} never sends me one", "How do you spell {}?", "Will the recipient see the price?"]
  sender:
    names: [from, sender, signed_by]
    descriptions: [who the card is from, Sender's name, name to sign]
    nouns: [sender, signature]
    asks: ["Who's it from?", "How shall we sign it?", "Whose name goes at the bottom?"]
    pool: first name
    phrases: ["from {}", "signed {}", "with love from {}"]
    sentences: ["it's from {}", "sign it {}", "{} is sending it", "put {} at the bottom"]
    mentions: ["{} uses you all the time", "Can the sender be secret?", "Was it {} I spoke to?"]
  message:
    names: [message, inside_text, greeting]
    descriptions: [message inside, Text to print, what the card says]
    nouns: [message, wording]
    asks: ["What should it say inside?", "What's your message?", "Which words shall we print?"]
    examples: [Thinking of you, Have a wonderful day, So proud of you, Miss you loads, You're a star, Here's to many more, Lots of love, See you very soon, Chin up, Couldn't be happier, Big hugs]
    phrases: ["saying {}", "with the message {}", "that reads {}"]
    sentences: ["write {}", "inside put {}", "the message is {}", "it should say {}"]
    mentions: ["Does {} sound cold?", "Everyone writes {}", "How long can the message be?"]
  arrive:
    names: [arrival_date, deliver_on, date]
    descriptions: [day it should arrive, Delivery date, when they get it]
    nouns: [arrival date, delivery day]
    asks: ["When should it arrive?", "What day should they get it?", "Which date are we aiming for?"]
    type: date
    phrases: ["to arrive {}", "delivered {}", "landing on the mat {}"]
    sentences: ["it needs to get there {}", "aim for {}", "they should have it {}", "time it for {}"]
    mentions: ["Is there a postal strike {}?", "I'm at the dentist {}", "Can you promise a date?"]
requests:
  preview:
    descriptions: [a preview of the card, proof before printing]
    questions: ["Can I see it first?", "Is there a preview?", "What will it look like?", "Could you show me a proof?"]
  cost:
    descriptions: [cost with postage, total for the card]
    questions: ["What's that with the stamp?", "How much is the card?", "What am I spending?", "What does it all add up to?"]
dialogues: |
  | | I'd like a funny birthday card for my brother Neil | tone=funny; occasion=birthday; recipient=Neil
  Who's it from? | request sender | Kath | sender=Kath

  | | It's to Grace from Tom | recipient=Grace; sender=Tom

  What's the occasion? | request occasion | My colleague's mother passed away last week | occasion=sympathy

  | | My friends are tying the knot and I want something really classy | occasion=wedding; tone=elegant

  | | Second class is fine | postage=second class
  That could take four days. | inform postage=second class | Oh, too slow. First class | postage=first class

  | | Sign it Becky, no, Rebecca, it's for my boss | sender=Rebecca

  What style? | | Nothing cute, he'd hate that |

  | | It's a thank you card, not a get well one, she's fine now | occasion=thank you

  When should it arrive? | request arrive | It's late already so any day will do | arrive=dontcare

  | | A new baby card, whichever style you like | occasion=new baby; tone=dontcare

  What should it say inside? | request message | Don't count the candles | message=Don't count the candles

  | | It should get there on the 16th | arrive=16th
  The 16th? | confirm arrive=16th | No, I've muddled the dates | arrive=

  Addressed to Sunita? | confirm recipient=Sunita | Yes please | recipient=Sunita

  Is it a wedding card? | confirm occasion=wedding | Goodness, no |

  We could tuck in some chocolate. | offer gifts=chocolate | She'd never say no to that | gifts+=chocolate

  How about confetti inside? | offer gifts=confetti | He'd be hoovering for a week and blaming me |

  I have a cute one, a traditional one and a funny one. | offer tone=cute; offer tone=traditional; offer tone=funny | Number two | tone=traditional

  Tracked is 3 pounds, second class is 85p. | | The one I can follow online | postage=tracked

  | | Is it bad manners to send a funny card to someone in hospital? |

  | | Thank you for waiting, my grandson Eli had hidden my glasses |

  | | brithday crad for jess, frist class | occasion=birthday; recipient=jess; postage=first class

  Anything to go in with it? | request gifts | A gift token and something she can plant | gifts+=voucher; gifts+=seeds

  | | Add a balloon and chocolate | gifts+=balloon; gifts+=chocolate
  Both are in. | | I forgot he's diabetic, take out the chocolate | gifts-=chocolate

  | | With the seeds, please | gifts+=seeds
  Seeds can't be sent abroad. | | Replace them with a voucher | gifts-=seeds; gifts+=voucher

  | | confetti, balloon and voucher | gifts+=confetti; gifts+=balloon; gifts+=voucher
  That makes it a parcel. | | ugh ok only the voucher | gifts-=confetti; gifts-=balloon

  | | Write Onwards and upwards | message=Onwards and upwards
  Here's how it reads. | | Delete the message, I'll come up with something better | message=

  | | It's from Dan | sender=Dan
  Signed Dan. | inform sender=Dan | Actually remove Dan, I want her to guess | sender=

  What's your message? | request message | Give me a minute, I'm no good with words |

  Who's it to? | request recipient | It's from Mira, that's me | sender=Mira

  Do you want to add a photo? | request photo | I've got a brilliant one of him asleep | photo=true

  Shall we use a picture of your own? | | Your drawings are nicer | photo=false

  | | I want our family snap on the front, and it's going to Australia | photo=true; postage=airmail

  | | My teacher Olga is very sick, I want card for she become healthy. From Chen | recipient=Olga; occasion=get well; sender=Chen

  | | um from pat to lesley and just put er keep smiling | sender=pat; recipient=lesley; message=keep smiling

  | | cute, no pic, arrive fri | tone=cute; photo=false; arrive=fri

  | | Can I have a look before you print it? | ?preview

  | | Send it tracked to arrive on 3 October. What's the total? | postage=tracked; arrive=3 October; ?cost

  | | We were away for a fortnight and Maureen fed the cat and watered everything and wouldn't take a penny, so I really must send her something to say how grateful we are | recipient=Maureen; occasion=thank you

  | | If it went airmail, would I need a customs form? |

  | | To Alex from Sam | recipient=Alex; sender=Sam
  To Alex, from Sam. | confirm recipient=Alex; confirm sender=Sam | Oops, reverse those | recipient=Sam; sender=Alex

  | | A photo card please | photo=true
  That picture is too blurry to print. | | Go without one then | photo=false

  A popular line is Warmest wishes. | offer message=Warmest wishes | That says it nicely | message=Warmest wishes

  | | Grandad's turning 90 and he likes the old-fashioned kind with a verse | occasion=birthday; tone=traditional

  | | My own birthday was on Tuesday and I got exactly two cards |

  Which postage? | request postage | cheapest | postage=second class
