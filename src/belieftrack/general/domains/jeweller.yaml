names: [jeweller, jewelry_order, JewelleryShop]
descriptions: [Order a piece of jewellery, Choose jewellery and have it engraved]
openers: [I'd like to buy some jewellery, "Hello, I'm after something special", I need help choosing a piece, I've never been in a jeweller's before]
asides:
  - I'll give you a ring back if we get cut off
  - Our dog Ruby is barking at the postman
  - I parked the silver Fiesta outside, is that all right
  - My daughter won gold at the under 12s gala
  - Aunt Pearl turned ninety in March
  - Your window display is lovely this year
slots:
  piece:
    names: [item, piece, jewelry_type]
    descriptions: [kind of jewellery, The piece being bought, item type]
    nouns: [piece, type of jewellery]
    asks: ["What kind of piece?", "What are you looking for today?", "Which sort of jewellery?"]
    values:
      ring: [something for her finger, I'm going to propose, a wedding band]
      necklace: [something to wear round the neck, a pendant on a chain, a choker]
      bracelet: [something for the wrist, a bangle, one to hang charms from on her arm]
      earrings: [a pair of studs, something for her newly pierced ears, some little hoops]
      brooch: [something to pin on a coat, a lapel pin, a decorative pin]
    phrases: ["the {}", "your classic {}", "the handmade {}"]
    sentences: ["I'm buying the {}", "I've settled on the {}", "let it be the {}", "I came in for the {}"]
    mentions: ["Do you make the {} here?", "How would I clean the {}?", "She once lost her {} at the beach"]
  metal:
    names: [metal, material, metal_type]
    descriptions: [the metal, Precious metal to use, what it is made in]
    nouns: [metal, setting metal]
    asks: ["Which metal?", "What should it be made in?", "What metal do they usually wear?"]
    values:
      gold: [something golden, the classic yellow metal, eighteen carat yellow]
      silver: [sterling, the 925 kind, the cheapest metal you do]
      rose gold: [the pinkish metal, that coppery blush colour, the rosy one]
      platinum: [the dearest metal you do, the hardest-wearing white metal, the one stamped Pt]
    phrases: ["in {}", "made of {}", "set in {}"]
    sentences: ["she only wears {}", "do it in {}", "I prefer {}", "the metal should be {}"]
    mentions: ["Does {} tarnish?", "Has {} gone up lately?", "Can {} cause a rash?"]
  stones:
    names: [stones, gems, gemstones]
    descriptions: [gemstones to set, Stones in the piece, which gems]
    nouns: [stones, gems]
    asks: ["Which stones would you like?", "Any gems in it?", "What shall we set in it?"]
    multiple: true
    values:
      diamond: [the clear sparkly stone, the hardest gem there is, April's birthstone]
      ruby: [a red stone, a few rubies, July's birthstone]
      sapphire: [a deep blue stone, the blue gem, September's birthstone]
      emerald: [a green stone, the green gem, May's birthstone]
      pearl: [the kind from an oyster, those round creamy beads from the sea, something pearly]
    phrases: ["with {}", "set with {}", "with a touch of {}"]
    sentences: ["put {} in it", "I'd love {} in there", "it should have {}", "use {}"]
    mentions: ["Where do you source {}?", "Does {} scratch?", "Is {} unlucky?"]
  boxed:
    names: [gift_box, boxed, presentationBox]
    descriptions: [whether to supply a gift box, True if it comes boxed, gift box wanted]
    nouns: [gift box, presentation box]
    asks: ["Would you like a gift box?", "Shall I box it for you?", "Do you want it in a presentation case?"]
    type: boolean
    values:
      "true": [put it in a gift box, I'd like it boxed, I want a nice case to open, don't just put it in a bag, I can't hand it over loose, one of those velvet cases please]
      "false": [no box, I'll wear it out of the shop, a paper bag will do, I have a case of my own, don't bother boxing it, I don't want any packaging]
    mentions: ["What do the boxes look like?", "Is the box extra?", "Does the box have your logo?"]
  engraving:
    names: [engraving, inscription, engraved_text]
    descriptions: [text to engrave, The inscription, words on the piece]
    nouns: [engraving, inscription]
    asks: ["What should we engrave?", "What's the inscription?", "Which words would you like on it?"]
    examples: [Always, Forever yours, My north star, Love you more, Be brave, Still the one, Semper, Ever thine, Mum, Hold fast, You and me]
    phrases: ["engraved {}", "inscribed with {}", "with the words {}"]
    sentences: ["engrave {} on it", "it should read {}", "the inscription is {}", "have it say {}"]
    mentions: ["Would {} be too corny?", "My gran's said {}", "Does engraving wear off?"]
  wearer:
    names: [recipient, wearer, gift_for]
    descriptions: [who it is for, Name of the recipient, person who will wear it]
    nouns: [recipient, wearer]
    asks: ["Who is it for?", "Who's the lucky person?", "Who will wear it?"]
    pool: first name
    phrases: ["for {}", "as a gift to {}", "for {} to wear"]
    sentences: ["it's for {}", "I'm giving it to {}", "{} will wear it", "it's a surprise for {}"]
    mentions: ["{} told me about you", "Is {} the goldsmith?", "Will you contact the recipient?"]
  collector:
    names: [collected_by, collector, pickup_name]
    descriptions: [who collects it, Person picking up the order, name for collection]
    nouns: [collector, collection name]
    asks: ["Who will collect it?", "Who should we release it to?", "Who's picking it up?"]
    pool: person
    phrases: ["collected by {}", "released to {}", "for {} to pick up"]
    sentences: ["{} will collect it", "hand it to {}", "{} is picking it up", "I'm sending {} to fetch it"]
    mentions: ["{} valued my watch once", "Does the collector need ID?", "Has {} retired?"]
  spend:
    names: [budget, max_spend, priceLimit]
    descriptions: [budget, Most they want to spend, price limit in pounds]
    nouns: [budget, price limit]
    asks: ["What would you like to spend?", "Do you have a figure in mind?", "What's the limit?"]
    type: integer
    range: [40, 4000]
    phrases: ["for about {} pounds", "within {} pounds", "at no more than {}"]
    sentences: ["I've put aside {}", "I can run to {}", "my limit is {}", "I have {} to spend"]
    mentions: ["Is {} a normal amount?", "Her last one was insured for {}", "Do you do finance over {}?"]
requests:
  lead_time:
    descriptions: [how long it takes to make, when it will be ready]
    questions: ["When will it be ready?", "How long does it take to make?", "How soon can I have it?", "What's the wait?"]
  certificate:
    descriptions: [certificate of authenticity, paperwork for the piece]
    questions: ["Does it come with a certificate?", "Do I get any paperwork?", "Is there proof it's genuine?", "Will I have something to show my insurer?"]
dialogues: |
  | | I'd like a silver necklace for my sister Amy | metal=silver; piece=necklace; wearer=Amy
  Would you like a gift box? | request boxed | That would be nice | boxed=true

  | | I'm asking my girlfriend to marry me and I've saved 1800 | piece=ring; spend=1800

  Which metal? | request metal | The pinky one | metal=rose gold

  | | It's for Hannah, but Owen Price will pick it up | wearer=Hannah; collector=Owen Price

  | | Could I have a bangle with a green stone? | piece=bracelet; stones+=emerald

  | | Make it in platinum | metal=platinum
  Platinum doubles the price. | inform metal=platinum | Then gold will have to do | metal=gold

  | | A brooch, or no, she never wears a coat, earrings | piece=earrings

  What should it be made in? | | Nothing in silver, it turns her skin black |

  | | I said sapphire, not ruby | stones+=sapphire

  What would you like to spend? | request spend | Money's no object | spend=dontcare

  | | Pearl studs, and I'm easy about the metal | stones+=pearl; piece=earrings; metal=dontcare

  What should we engrave? | request engraving | Till the wheels fall off | engraving=Till the wheels fall off

  | | Have it say Good as gold | engraving=Good as gold
  Good as gold, exactly so? | confirm engraving=Good as gold | Exactly so |

  | | I can go to 500 | spend=500
  A limit of 500? | confirm spend=500 | Um, no, I spoke too soon | spend=

  Is this one for Julia? | confirm wearer=Julia | No, it isn't |

  A small diamond would lift it. | offer stones=diamond | Ooh, she'd adore that | stones+=diamond

  Have you thought of a brooch? | offer piece=brooch | She's twenty-two, she'd laugh at me |

  I have it in gold at 420 or silver at 95. | offer metal=gold; offer metal=silver | I'll push the boat out and get the expensive one | metal=gold

  We could set a ruby, an emerald or a sapphire. | | The red and the blue | stones+=ruby; stones+=sapphire

  | | Is rose gold real gold? |

  | | Sorry, that was my phone. Ruby from work always has to ring at lunchtime |

  | | neckless in platnum with a dimond | piece=necklace; metal=platinum; stones+=diamond

  | | I want diamond and emerald in it | stones+=diamond; stones+=emerald
  Emeralds chip rather easily. | | She's a gardener, so change that one to sapphire | stones-=emerald; stones+=sapphire

  Any gems in it? | request stones | Pearl and ruby | stones+=pearl; stones+=ruby
  Here's a sketch. | | It looks too busy. Drop the pearl | stones-=pearl

  | | Set it with a sapphire | stones+=sapphire
  One sapphire. | inform stones=sapphire | No, do you know what, no stones at all, keep it plain | stones=

  | | Engrave Yours truly inside | engraving=Yours truly
  Engraved pieces can't be returned. | | Ah. Scrap the inscription | engraving=

  Who will collect it? | request collector | That depends who's off work, I'll let you know |

  What kind of piece? | request piece | It has to be gold, I know that much | metal=gold

  Shall I box it for you? | | It's going straight on my wrist | boxed=false

  | | I want to open a little velvet case when I kneel down | boxed=true

  | | Is present for my wife Dilnoza, thing for the neck, I have 350 pound | wearer=Dilnoza; piece=necklace; spend=350

  | | er it's for tess and um my brother sam keane is collecting no box he's got one | wearer=tess; collector=sam keane; boxed=false

  | | silver hoops under 60 boxed thx | metal=silver; piece=earrings; spend=60; boxed=true

  | | How long would it take you to make? | ?lead_time

  | | I'll take the diamond ring. Do I get a certificate with it? | stones+=diamond; piece=ring; ?certificate

  | | Mum had this pin shaped like a swallow that she wore on her jacket for forty years and it went missing in the move, so I'd like to get her another, sterling if you can | piece=brooch; metal=silver

  | | What if I had Forever put on it, would that fit? |

  Who's picking it up? | | Me, Farida Aziz | collector=Farida Aziz
  Thank you, it'll be ready on Tuesday. | | I'm away then. Release it to Colin Webb instead | collector=Colin Webb

  No box, then? | confirm boxed=false | Oh, I do want one | boxed=true

  Who is it for? | request wearer | Noor | wearer=Noor
  And the limit? | request spend | Two hundred or so | spend=Two hundred

  | | She already has plenty of necklaces, so a bracelet this time | piece=bracelet

  Which stones would you like? | | Whichever you think look best | stones=dontcare

  | | We met on the 14th of February, would you believe, in a lift |

  Many people choose the word Always. | offer engraving=Always | A bit Harry Potter. Put My anchor | engraving=My anchor

  | | ring. rose gold. when ready? | piece=ring; metal=rose gold; ?lead_time
