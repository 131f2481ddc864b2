names: [bookshop order, order_book, BookOrders]
descriptions: [Order a book from the bookshop, Take a customer's special order for a book]
openers: [I'd like to order a book, "Hi, I couldn't find what I wanted on the shelves", Can you get a book in for me, I'm ringing about ordering something to read]
asides:
  - Excuse my French, I've just stubbed my toe
  - I signed for a parcel at 8 this morning
  - My book club meets at Helen's on Thursdays
  - Our German shepherd ate the last one
  - I sent you a text about the poetry evening
  - I've about 200 unread at home already
slots:
  title:
    names: [title, book_title, book]
    descriptions: [title of the book, Book to order, what the book is called]
    nouns: [title, book]
    asks: ["What's the title?", "Which book is it?", "What's it called?"]
    examples: [Middlemarch, Piranesi, Wolf Hall, Beloved, Small Island, Dune, Things Fall Apart, Rebecca, Normal People, Life of Pi, Cloud Atlas, War and Peace]
    phrases: ["{}", "the book {}", "the novel called {}"]
    sentences: ["I want to order {}", "it's called {}", "get me {}", "the title is {}"]
    mentions: ["Have you read {}?", "I've just finished {}", "Did they film {}?"]
  author:
    names: [author, writer, author_name]
    descriptions: [author, Who wrote it, name of the writer]
    nouns: [author, writer]
    asks: ["Who's it by?", "Do you know the author?", "Who wrote it?"]
    pool: person
    phrases: ["by {}", "the one {} wrote", "written by {}"]
    sentences: ["the author is {}", "{} wrote it", "it's by {}", "look under the writer {}"]
    mentions: ["Is {} still writing?", "I heard {} on the radio", "Do authors ever visit?"]
  customer:
    names: [customer_name, ordered_by, customer]
    descriptions: [name for the order, Customer's name, who is ordering]
    nouns: [name for the order, customer name]
    asks: ["What name shall I put it under?", "And you are?", "Who's ordering?"]
    pool: person
    phrases: ["put by for {}", "reserved for {}", "on order for {}"]
    sentences: ["my name is {}", "hold it for {}", "the order's for {}", "it's {} here"]
    mentions: ["Does {} still own the shop?", "{} sends regards", "Why do you need my name?"]
  format:
    names: [format, binding, edition_type]
    descriptions: [book format, Binding, which format to order]
    nouns: [format, binding]
    asks: ["Which format?", "What binding would you like?", "In what form do you want it?"]
    values:
      paperback: [the softcover, the floppy one, the pocket edition with the bendy cover]
      hardback: [the hardcover, the clothbound one, the one with stiff boards and a jacket]
      large print: [my eyes can't manage small type, the one with big letters, I need bigger text]
      audiobook: [I'd rather listen to it, the one on CD, I want it read aloud in the car]
    phrases: ["in {}", "the {} edition", "the {} version"]
    sentences: ["I'd prefer the {}", "order it in {}", "{} is best for me", "make sure it's {}"]
    mentions: ["When is the {} out?", "Is the {} abridged?", "The library only had it in {}"]
  language:
    names: [language, lang, edition_language]
    descriptions: [language of the edition, Which language, language to read it in]
    nouns: [language, edition language]
    asks: ["In which language?", "What language should the edition be?", "Which language do you read it in?"]
    values:
      English: [the language we're speaking now, as published in London, the British edition]
      French: [en français, as they'd read it in Paris, the edition for France]
      Spanish: [en español, in Castilian, as they'd read it in Madrid]
      German: [auf Deutsch, as they'd read it in Berlin, the edition for Germany]
      Polish: [po polsku, as they'd read it in Warsaw, the edition for Poland]
    phrases: ["in {}", "the {} translation", "with the text in {}"]
    sentences: ["I need it in {}", "I'll read it in {}", "get the {} one", "the language should be {}"]
    mentions: ["Is the {} translation good?", "I failed {} at school", "Was it first written in {}?"]
  notify:
    names: [notify_by, contact_methods, alerts]
    descriptions: [how to say it has arrived, Notification channels, ways to contact the customer]
    nouns: [notifications, contact methods]
    asks: ["How shall we tell you it's in?", "How would you like to hear from us?", "What's the best way to reach you?"]
    multiple: true
    values:
      text: [send an SMS, message my mobile, ping my phone with a few words]
      email: [write to my inbox, use my Gmail, e-mail me]
      phone call: [give me a ring, telephone me, I'd like to hear a voice]
      postcard: [drop a card in the mail, something through my letterbox, write to my home]
    phrases: ["with word by {}", "an alert by {}", "notice by {}"]
    sentences: ["let me know by {}", "contact me by {}", "{} reaches me", "tell me by {} when it's in"]
    mentions: ["I never got your last {}", "Who sends the {}?", "Do you always notify people?"]
  signed:
    names: [signed, signed_copy, autographed]
    descriptions: [whether a signed copy is wanted, True for autographed, signed edition]
    nouns: [signature, signed copy]
    asks: ["Would you like it signed?", "Do you want an autographed copy?", "Shall I ask for a signed one?"]
    type: boolean
    values:
      "true": [I'd like it signed, get an autographed one, I collect signatures, not an unsigned one, I want the author's name in ink, it's no good to me without the autograph]
      "false": [unsigned is fine, no signature, I don't want it written in, autographs mean nothing to me, just an ordinary unmarked copy, don't wait for a signed one]
    mentions: ["Are signed copies dearer?", "Is the signature real?", "When's the next signing?"]
  copies:
    names: [copies, quantity, num_copies]
    descriptions: [number of copies, How many to order, copies wanted]
    nouns: [number of copies, quantity]
    asks: ["How many copies?", "How many shall I order?", "What number do you need?"]
    type: integer
    range: [2, 32]
    phrases: ["{} copies", "{} of it", "a set of {}"]
    sentences: ["order {} copies", "we need {}", "put me down for {}", "I'll take {} copies"]
    mentions: ["Would {} copies count as bulk?", "I'm on chapter {}", "It's been reprinted {} times"]
requests:
  arrival:
    descriptions: [when the book arrives, expected arrival date]
    questions: ["When will it come in?", "How long will it take to get?", "Will it be here soon?", "When can I expect it?"]
  cover_price:
    descriptions: [price of the book, cover price]
    questions: ["What's the cover price?", "How much will it be?", "What does it sell for?", "What will I owe you?"]
dialogues: |
  | | Could you order Persuasion by Jane Austen in paperback? | title=Persuasion; author=Jane Austen; format=paperback
  What name shall I put it under? | request customer | Lydia Marsh | customer=Lydia Marsh

  | | It's Keith Barlow here, I'm after the new one by Ann Patchett | customer=Keith Barlow; author=Ann Patchett

  Which format? | request format | It's for my father, who struggles with small type | format=large print

  | | I need 8 copies of Hamnet for my reading group | copies=8; title=Hamnet
  Eight copies. | | Someone's just joined, so 9 | copies=9

  | | I'd like 1984, two copies | title=1984; copies=two

  | | The hardback, sorry, I mean the paperback, it's for the beach | format=paperback

  What binding would you like? | | Not the audiobook, whatever you do |

  | | I want it in Spanish, not English, I'm trying to learn | language=Spanish

  In what form do you want it? | request format | Whichever you can get | format=dontcare

  | | Kindred, please, and signed or unsigned makes no difference | title=Kindred; signed=dontcare

  Who's it by? | request author | Ishiguro | author=Ishiguro

  | | I think it's by Sarah Winman | author=Sarah Winman
  Sarah Winman? | confirm author=Sarah Winman | No, now you say it, that's somebody else | author=

  The book is Circe, yes? | confirm title=Circe | That's it exactly | title=Circe

  Did you want the German edition? | confirm language=German | I didn't, no |

  There's a lovely hardback of it. | offer format=hardback | Well, it is a keeper. Go ahead | format=hardback

  We could email you. | offer notify=email | I never look at it |

  She wrote Gilead, Home and Lila. | offer title=Gilead; offer title=Home; offer title=Lila | I'll start with the first | title=Gilead

  I can get it in French this week or in English next month. | | The one that comes sooner | language=French

  | | Is Ulysses as hard as people say? |

  | | My French teacher, Mr Girard, used to shop with you |

  | | hardbak pls, 3 copys, in polsih | format=hardback; copies=3; language=Polish

  How shall we tell you it's in? | request notify | Text me, and ring too in case I miss it | notify+=text; notify+=phone call

  | | Let me know by email and text | notify+=email; notify+=text
  Email and text. | inform notify=email; inform notify=text | No need for both really, lose the text | notify-=text

  | | Give me a ring when it arrives | notify+=phone call
  We usually call in the morning. | | I'm teaching then. Send an SMS instead | notify-=phone call; notify+=text

  We can text, email or send a postcard. | | Any and all of those except the email | notify+=text; notify+=postcard

  | | Order Stoner for me | title=Stoner
  Stoner, certainly. | inform title=Stoner | Oh, I've just seen it on my own shelf. Take that title off | title=

  | | I'll want 25 | copies=25
  Is that the whole class? | | Leave the number empty until term starts | copies=

  What's it called? | request title | It's gone right out of my head. The cover's yellow |

  How many copies? | request copies | It needs to be the one you listen to | format=audiobook

  Would you like it signed? | request signed | Oh, she'd be thrilled | signed=true

  Shall I ask for a signed one? | | I'm only going to read it in the bath | signed=false

  | | I'd like an autographed copy of Orbital | signed=true; title=Orbital

  | | Please, I want book Solaris in language of Poland. I am Marek Zielinski | title=Solaris; language=Polish; customer=Marek Zielinski

  | | it's by um colm toibin and it's to go under er fiona doyle | author=colm toibin; customer=fiona doyle

  | | dune pb x 2, txt me | title=dune; format=paperback; copies=2; notify+=text

  | | How long do orders usually take to arrive? | ?arrival

  | | I'll have Atonement in hardcover. What's the price? | title=Atonement; format=hardback; ?cover_price

  | | I lent my Rebecca to someone and never got it back, but never mind that, everybody at work keeps going on about Yellowface so I suppose I'd better order it | title=Yellowface

  | | If I wanted it in large print, would it be two volumes? |

  | | Get me a signed one | signed=true
  Signed ones won't come until spring. | | I can't wait that long, unsigned then | signed=false

  | | I'm after English Pastoral | title=English Pastoral
  In which language? | request language | In German, it's for a farmer friend in Bavaria | language=German

  Is the order for Ian Rankin? | confirm customer=Ian Rankin | No, he's the author! I'm Paul Desai | author=Ian Rankin; customer=Paul Desai

  What's the best way to reach you? | request notify | However you normally do it is fine | notify=dontcare

  | | I got through 52 books last year, one a week |

  How many shall I order? | | just the one | copies=one
