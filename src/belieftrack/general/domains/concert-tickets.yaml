names: [concert_tickets, gig booking, LiveMusic]
descriptions: [Get tickets for a live concert, Find a gig and buy entry]
openers: [I want to go to a gig, "Hi, I'm ringing about concert tickets", Are you the people who sell the tour tickets, Help me get into a show]
asides:
  - I've been standing at this bus stop for 20 minutes
  - I saw your post on Facebook
  - My old records are all in a box in the loft
  - Jess says the support act was better last year
  - There's a meeting I have to get to by four
  - Our television programme has just started, bear with me
slots:
  artist:
    names: [artist, performer, band_name]
    descriptions: [who is playing, Artist or band, the act the customer wants to see]
    nouns: [artist, band, act]
    asks: ["Who do you want to see?", "Which artist?", "Whose concert is it?"]
    examples: [Coldplay, Adele, Arctic Monkeys, Burna Boy, Dua Lipa, Iron Maiden, Norah Jones, Sam Fender, Florence and the Machine, Stormzy, Blackpink, Elbow]
    phrases: ["to hear {}", "for the {} tour", "entry to see {}"]
    sentences: ["I'm dying to see {}", "the act is {}", "get me in to {}", "it's the {} concert I'm after"]
    mentions: ["Have {} got a new album out?", "Who's supporting {}?", "My ex used to love {}"]
  city:
    names: [city, concert_city, eventLocation]
    descriptions: [city of the concert, Where the show is, which stop on the tour]
    nouns: [concert city, location]
    asks: ["Which city do you want to see it in?", "Where do you want to catch the tour?", "Which stop on the tour?"]
    pool: city
    phrases: ["in {}", "the {} show", "when they play {}"]
    sentences: ["we'll see them in {}", "the gig is in {}", "I'll go to the {} concert", "book the night in {}"]
    mentions: ["Is the {} arena the new one?", "Why do they always skip {}?", "How many cities are on the tour?"]
  home:
    names: [home_city, billing_city, buyerTown]
    descriptions: [town the buyer lives in, City of the billing address, customer's home town]
    nouns: [home town, billing city]
    asks: ["Which town do you live in?", "What's the city on your billing address?", "Where are you based?"]
    pool: city
    phrases: ["billed to my address in {}", "as a resident of {}", "with {} as my home town"]
    sentences: ["I live in {}", "home is {}", "my card is registered in {}", "I'm based in {}"]
    mentions: ["Do you have an office in {}?", "Why do you need my home town?", "My aunt retired to {}"]
  area:
    names: [area, ticket_type, section]
    descriptions: [type of ticket, Part of the venue, where in the arena]
    nouns: [ticket type, section]
    asks: ["What type of ticket?", "Which part of the venue?", "Where do you want to be for the show?"]
    values:
      standing: [I want to be in the mosh pit, we'll be on our feet on the floor, down in the crowd where we can dance]
      seated: [I need to sit down, my knees won't last without a chair, somewhere with a proper seat]
      private box: [a suite to ourselves, our own enclosed booth, one of those hospitality suites]
      lawn: [out on the grass, where we can spread a picnic blanket, the grassy bank]
    phrases: ["{} tickets", "in the {} section", "the {} option"]
    sentences: ["we'd like {} tickets", "go with {}", "make them {}", "{} is the ticket type for us"]
    mentions: ["Do {} tickets sell out fast?", "What's the view like with {} tickets?", "Is there a plan of the sections?"]
  delivery:
    names: [delivery, delivery_method, fulfilment]
    descriptions: [how tickets are delivered, Delivery option, way of receiving the tickets]
    nouns: [delivery method, delivery option]
    asks: ["How do you want to get the tickets?", "Which delivery option?", "How should they reach you?"]
    values:
      post: [mail them to my house, stick them in an envelope to me, I want them through my letterbox]
      email: [send them to my inbox, a PDF I can print, send them to my Gmail]
      mobile app: [I'll have them in the app, load them on my phone, I'll scan my phone at the gate]
      collection: [I'll pick them up at the venue, hold them at will call, I'll fetch them on the night]
    phrases: ["by {}", "via {}", "with delivery by {}"]
    sentences: ["I'll get them by {}", "use {} for the tickets", "{} is easiest for me", "set delivery to {}"]
    mentions: ["Is there a fee for {}?", "How reliable is {}?", "When do the tickets go out?"]
  extras:
    names: [extras, upgrades, addOns]
    descriptions: [add-ons to the order, Optional upgrades, things bought along with the tickets]
    nouns: [upgrades, add-ons]
    asks: ["Any upgrades?", "Do you want to add anything to the order?", "Which add-ons shall I include?"]
    multiple: true
    values:
      parking: [a space for the car, we're driving and need somewhere to leave it, a spot in the car park]
      early entry: [let us in before everyone else, I want to get in ahead of the crowd, priority admission]
      meet and greet: [I want to say hello to the band, a photo with the singer, a chance to shake their hands]
      programme: [the souvenir booklet, the glossy tour book, that brochure about the show]
      poster: [a print for my wall, the big picture to hang up]
    phrases: ["with {} added", "including {}", "and {} too"]
    sentences: ["put {} on the order", "I'll pay extra for {}", "we also want {}", "include {}"]
    mentions: ["What's included in {}?", "Can {} be bought on the night?", "Are upgrades refundable?"]
  quantity:
    names: [quantity, num_tickets, ticketCount]
    descriptions: [number of tickets, How many tickets to buy, ticket quantity]
    nouns: [number of tickets, quantity]
    asks: ["How many tickets?", "How many of you are going?", "For how many people?"]
    type: integer
    range: [2, 10]
    phrases: ["{} tickets", "for {} fans", "entry for {}"]
    sentences: ["{} of us are going", "I'm buying {} tickets", "we need {} in all", "grab me {} tickets"]
    mentions: ["Is the limit still {} per person?", "Could {} people sit together?", "Is there a cap on numbers?"]
  date:
    names: [date, show_date, eventDate]
    descriptions: [date of the concert, Which night, day of the show]
    nouns: [date, night]
    asks: ["Which night?", "What date is the show?", "When do you want to go?"]
    type: date
    phrases: ["for {}", "the show {}", "going {}"]
    sentences: ["we can go {}", "{} is our night", "the date I want is {}", "I'm free for it {}"]
    mentions: ["Are trains running {}?", "Will they add more dates?", "Is there a support act {}?"]
  insured:
    names: [insured, ticket_protection, refundCover]
    descriptions: [whether to add ticket insurance, Refund protection wanted, true if the order is insured]
    nouns: [ticket insurance, refund cover]
    asks: ["Do you want ticket insurance?", "Shall I add refund cover?", "Would you like the order protected?"]
    type: boolean
    values:
      "true": [insure the tickets, add the refund cover, I want my money back if I'm ill, I wouldn't buy them uninsured, protect the order, cover me in case we can't go]
      "false": [skip the insurance, I don't want refund cover, I'll take the risk, leave them uninsured, protection is a waste of money, if I miss it I'll swallow the loss]
    mentions: ["What does the insurance cover?", "Who underwrites the protection?", "Has anyone ever claimed on that cover?"]
requests:
  doors:
    descriptions: [time the doors open, door time]
    questions: ["When do doors open?", "What time can we get in?", "From when are they letting people in?", "What time's doors?"]
  fee:
    descriptions: [booking fee, service charge on the order]
    questions: ["What's the booking fee?", "How much is the service charge?", "Are there fees on top?", "What do you add for handling?"]
dialogues: |
  | | I need four tickets for Coldplay in Cardiff | quantity=four; artist=Coldplay; city=Cardiff

  | | I live in Derby but I want the Sheffield show | home=Derby; city=Sheffield

  Who do you want to see? | request artist | Norah Jones | artist=Norah Jones
  What type of ticket? | request area | I've just had my hip done so I'll need a chair | area=seated

  | | Get me Stormzy on 12 June | artist=Stormzy; date=12 June
  Stormzy on 12 June. | | Ah, I'm at a wedding. Move it to 13 June | date=13 June

  | | Three tickets, no hang on, five, I forgot the twins | quantity=five

  | | Don't post them, email them | delivery=email

  How do you want to get the tickets? | | Any way except the app |

  Which night? | request date | Whichever has tickets left | date=dontcare

  | | I just want to see Adele, I'll travel to any city | artist=Adele; city=dontcare

  Which town do you live in? | | Norwich | home=Norwich

  Where do you want to catch the tour? | | Glasgow | city=Glasgow

  So I'm booking standing tickets? | confirm area=standing | Yep | area=standing

  | | The Dublin gig please | city=Dublin
  That's Dublin, correct? | confirm city=Dublin | Nope, my mistake | city=

  Was it six tickets? | | No |

  I can get you a private box. | offer area=private box | It's her fortieth, so why not | area=private box

  There are still tickets for Monday. | offer date=Monday | I work nights at the start of the week |

  They play Leeds, Bristol and Brighton. | | The last of those | city=Brighton

  Standing is 45 pounds and seated is 70. | offer area=standing; offer area=seated | I'll have the cheaper ones | area=standing

  | | Are Arctic Monkeys as good live as people say? |

  | | Suppose I chose collection, what ID would you need? |

  How many tickets? | request quantity | Sorry, the post has just come and my two dogs are going mad |

  | | 2 tikets for dua lipa, standng | quantity=2; artist=dua lipa; area=standing

  Any upgrades? | request extras | Parking and early entry | extras+=parking; extras+=early entry
  Both added. | | We've decided to get the train, so no parking | extras-=parking

  | | Add a poster to my order | extras+=poster
  One poster. | | I'd sooner have the programme than the poster | extras-=poster; extras+=programme

  | | I'll take the meet and greet and a programme | extras+=meet and greet; extras+=programme
  That adds 210 pounds. | | Ouch. Remove all the upgrades | extras=

  You can add parking, a poster or early entry. | | The first two, but not early entry | extras+=parking; extras+=poster

  | | Elbow this Saturday | artist=Elbow; date=this Saturday
  Elbow, this Saturday. | inform artist=Elbow; inform date=this Saturday | Leave the date blank until I've seen my rota | date=

  | | Send them by post | delivery=post
  By post. | | Hmm, cancel post, I might be moving house | delivery=

  What type of ticket? | | I'll have to see what the others think |

  How many of you are going? | request quantity | It's the Manchester one we want | city=Manchester

  | | Can you cover them in case the baby comes early and we can't go? | insured=true

  Shall I add refund cover? | request insured | I'll chance it | insured=false

  Do you want ticket insurance? | | Yes, better had | insured=true

  | | Six on the lawn and no insurance | quantity=Six; area=lawn; insured=false

  | | What does the insurance actually pay for? |

  | | yeah hi er iron maiden please the birmingham one and i'll i'll pick them up on the door | artist=iron maiden; city=birmingham; delivery=collection

  | | I am living in Porto and I like go concert in Madrid, two person | home=Porto; city=Madrid; quantity=two

  | | blackpink 3 tix tmrw | artist=blackpink; quantity=3; date=tmrw

  | | Last time the tickets got lost in the post and I spent the whole evening arguing with a steward, so this time just put them in the app on my phone | delivery=mobile app

  | | Sam Fender in Newcastle. When do doors open? | artist=Sam Fender; city=Newcastle; ?doors

  Your total is 132 pounds. | | How much of that is the booking fee? | ?fee

  You live in York and the show's in Hull? | confirm home=York; confirm city=Hull | Other way round | home=Hull; city=York

  | | My daughter would love to actually say hello to the band | extras+=meet and greet

  Shall I email them? | offer delivery=email | That'd be handy | delivery=email
  And where do you want to be for the show? | request area | As long as we're in the building I'm happy | area=dontcare

  | | Seated for Burna Boy | area=seated; artist=Burna Boy
  Seated tickets for Burna Boy. | | On second thoughts we want to be on the floor dancing | area=standing
