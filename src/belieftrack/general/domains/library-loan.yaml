names: [library loan, reserve_item, HoldRequest]
descriptions: [Borrow a book from the library, Places a hold on a catalogue item for pickup, library reservations]
openers: [I'd like to borrow something, "Hello, is this the library?", need to put a hold on a book, Could you check the catalogue for me]
asides:
  - I once kept a book for 11 years, sorry about that
  - Mrs Abara at the desk is an absolute treasure
  - I went for a riverside walk this morning
  - My book club fell apart in March
  - We named the cat after Jane Austen
  - Let me find my reading glasses
slots:
  title:
    names: [title, book_title, itemName]
    descriptions: [title of the book, The work to be borrowed, catalogue title]
    nouns: [title, book]
    asks: ["Which book?", "What's the title?", "What would you like to borrow?"]
    examples: [Middlemarch, Things Fall Apart, Dune, Where the Crawdads Sing, One Hundred Years of Solitude, Beloved, Wolf Hall, Salt Fat Acid Heat, Never Let Me Go, Matilda, Beekeeping for Beginners, "1984"]
    phrases: ["a copy of {}", "the book {}", "a hold on {}"]
    sentences: ["I'm after {}", "it's called {}", "reserve {}", "I want to read {}"]
    mentions: ["Is {} any good?", "They made a film of {}", "What if I only know half the title?"]
  author:
    names: [author, written_by, creator]
    descriptions: [who wrote it, Name of the book's author, writer]
    nouns: [author, writer]
    asks: ["Who wrote it?", "Who's the author?", "By whom?"]
    pool: person
    phrases: ["by {}", "written by {}", "from the author {}"]
    sentences: ["{} wrote it", "the author is {}", "it's one by {}", "the writer's name is {}"]
    mentions: ["Is {} still writing?", "Didn't {} give a talk here?", "Are the shelves ordered by author?"]
  borrower:
    names: [borrower, patron_name, cardholder]
    descriptions: [who is borrowing it, Name on the library card, patron]
    nouns: [borrower, cardholder name]
    asks: ["Whose card is it going on?", "And your name?", "Who's borrowing?"]
    pool: person
    phrases: ["held for {}", "on the account of {}", "checked out to {}"]
    sentences: ["my name's {}", "the card belongs to {}", "{} is borrowing it", "hold it for {}"]
    mentions: ["Is {} still the head librarian?", "{} told me to ring", "Can two people share a card?"]
  card:
    names: [card, card_number, patronBarcode]
    descriptions: [library card number, Digits under the barcode, member id]
    nouns: [card number, barcode]
    asks: ["What's your card number?", "Can you read me the barcode?", "Membership number, please?"]
    type: digits
    examples: ["20417783", "559021", "88120456", "3001927", "0048213", "71560934", "460288", "91733052", "1209845", "66340017", "274901", "8055163"]
    phrases: ["on card {}", "with barcode {}", "under member number {}"]
    sentences: ["my card is {}", "the barcode reads {}", "I'm member {}", "use card number {}"]
    mentions: ["My expired card was {}", "Is {} your phone extension?", "Where's the number printed?"]
  formats:
    names: [formats, acceptable_formats, mediaTypes]
    descriptions: [formats the borrower will take, Editions to reserve, media types]
    nouns: [formats, editions]
    asks: ["Which formats?", "What editions would do?", "How do you like to read?"]
    multiple: true
    values:
      hardback: [I'll take the hardcover, the one with stiff covers]
      paperback: [I'll take the softcover, a floppy pocket edition]
      large print: [I need big letters, one with bigger type for my eyes]
      audiobook: [I'd like to listen to it, the narrated version]
      ebook: [I'll read it on my Kobo, a copy for my e-reader]
    phrases: ["in {}", "the {} edition", "as {}"]
    sentences: ["{} would do", "I'll take the {}", "get me the {} version", "I prefer {}"]
    mentions: ["Is the queue longer for {}?", "I dropped a {} in the bath once", "What formats do you stock?"]
  branch:
    names: [branch, pickup_branch, collectFrom]
    descriptions: [branch to collect from, Pickup location, library site]
    nouns: [branch, pickup point]
    asks: ["Which branch?", "Where will you collect it?", "Where shall we send it?"]
    values:
      Central: [I'll come to the main one, the big one downtown]
      Riverside: [the one by the water, the branch on the embankment]
      University Campus: [the one at the college, the branch the students use]
      mobile library: [I'll get it from the bookmobile, put it on the van that comes round]
    phrases: ["from {}", "sent to {}", "for pickup at {}"]
    sentences: ["I'll collect from {}", "{} is nearest", "have it waiting at {}", "I use {}"]
    mentions: ["Does {} have step-free access?", "Is {} open late?", "How many branches are there?"]
  pickup:
    names: [pickup, collection_date, pickupDay]
    descriptions: [day it will be collected, Date of pickup, when the patron comes in]
    nouns: [pickup day, collection date]
    asks: ["When will you come for it?", "What day for pickup?", "When can you collect?"]
    type: date
    phrases: ["ready for {}", "to collect {}", "for pickup {}"]
    sentences: ["I'll pop in {}", "I can fetch it {}", "have it ready by {}", "I'm coming by {}"]
    mentions: ["Are you open {}?", "Is there story time {}?", "How long do you keep holds?"]
  auto_renew:
    names: [auto_renew, renew_automatically, autoRenewal]
    descriptions: [whether the loan renews itself, True to extend the loan automatically, auto renewal]
    nouns: [auto-renewal, automatic extension]
    asks: ["Shall it renew automatically?", "Want auto-renewal?", "Should we extend it for you when it's due?"]
    type: boolean
    values:
      "true": [renew it automatically, let it roll over, I always forget to renew so do it for me, keep extending it, turn auto-renew on, don't make me ring up to extend]
      "false": [no auto-renewal, I'll renew it myself, don't extend it, one loan period is enough, I need a hard deadline, don't let it roll over]
    mentions: ["How many renewals are allowed?", "Is auto-renew new?", "Does it renew if someone's waiting?"]
requests:
  loan_period:
    descriptions: [how long it can be kept, length of the loan]
    questions: ["How long can I keep it?", "When would it be due back?", "What's the loan period?", "how many weeks do i get"]
  fines:
    descriptions: [late fees, overdue charges]
    questions: ["What's the fine if I'm late?", "Do you charge for overdue books?", "Are there late fees?", "penalty for late return?"]
dialogues: |
  | | Piranesi by Susanna Clarke, for Owen Pryce | title=Piranesi; author=Susanna Clarke; borrower=Owen Pryce

  | | I'm Grace Adeyemi and I'd love something by Ann Patchett | borrower=Grace Adeyemi; author=Ann Patchett
  Any particular title? | request title | No, any of hers | title=dontcare

  What's your card number? | request card | 4471 no sorry that's my PIN. 30958812 | card=30958812

  | | My eyes aren't what they were, dear, so big letters, or I could listen to it | formats+=large print; formats+=audiobook
  Large print and audiobook. | | On reflection I'd nod off listening. Take that one away | formats-=audiobook

  Where will you collect it? | | the bookmobile | branch=mobile library

  | | Is Rebecca scarier than Dracula? |
  Rebecca is more eerie than scary. | | I'll have that then | title=Rebecca

  Copies are at Central and Riverside. | offer branch=Central; offer branch=Riverside | The one by the water's closer | branch=Riverside

  Want auto-renewal? | request auto_renew | Better had, I'm a slow reader | auto_renew=true

  | | ill grab it saturday from centrl | pickup=saturday; branch=Central
  Saturday at Central. | inform pickup=Saturday; inform branch=Central | oops working saturday. monday | pickup=monday

  Which formats? | | Anything that isn't an ebook |

  Who wrote it? | request author | Can't think of her name, but it's Small Island | title=Small Island

  | | Card 7720315 | card=7720315
  That's 7720315? | confirm card=7720315 | No, I misread it | card=

  | | My daughter's at the University Campus, doing ever so well. Do you still charge late fees? | ?fines

  We have it in hardback. Will that do? | offer formats=hardback | Too heavy for the bus. Softcover | formats+=paperback

  | | Myself Arjun Menon, I want to issue Wings of Fire | borrower=Arjun Menon; title=Wings of Fire
  It's reserved. | | For how many days I can keep? | ?loan_period

  When can you collect? | request pickup | Depends on my shifts, they're not out yet |

  | | Not Emma, Persuasion. Emma I've read | title=Persuasion

  | | Branch is all the same to me, I drive. And don't roll the loan over | branch=dontcare; auto_renew=false

  Is the author Colm Toibin? | confirm author=Colm Toibin | That's him | author=Colm Toibin

  | | paperback please | formats+=paperback
  Paperback has a long queue. | | Then for my Kobo instead | formats-=paperback; formats+=ebook

  | | Put it on Mia Novak's card | borrower=Mia Novak
  That card is full. | | Use her dad's, Peter Novak, number 618840 | borrower=Peter Novak; card=618840

  It could be ready on 4 June or 11 June. | | Sooner the better | pickup=4 June

  | | It's by Mark Haddon I think | author=Mark Haddon
  Nothing matches. | | Leave the author blank, I may be muddling him up | author=

  And your name? | | Lucia Ferrante | borrower=Lucia Ferrante

  Shall I send it to Riverside? | offer branch=Riverside | Lord no, the parking |

  | | If I picked the audiobook, how long would I get it for? | ?loan_period

  | | Ian Rankin wrote it and Tessa Boyd's borrowing it, she'll be in tomorrow | author=Ian Rankin; borrower=Tessa Boyd; pickup=tomorrow

  Shall it renew automatically? | | no need | auto_renew=false

  | | hardcover of Moby Dick | formats+=hardback; title=Moby Dick
  One hardback on hold. | inform formats=hardback | Paperback's OK too if it comes sooner | formats+=paperback

  Was it Friday you were coming in? | confirm pickup=Friday | It wasn't |
