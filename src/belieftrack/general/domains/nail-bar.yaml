names: [nail bar, nail_salon, manicure booking]
descriptions: [Book a nail appointment, Reserve a manicure or pedicure and choose the look]
openers: [I want to get my nails done, "Hey, do you take bookings?", My nails are in a sorry state, Could you squeeze me in]
asides:
  - I'm just crossing the market square
  - My flatmate Bianca came round last night raving about you
  - Sorry I'm eating an almond croissant
  - I've run out of shower gel as well
  - I broke two of them opening a tin on Sunday
  - There are stickers all over my son's bedroom door
slots:
  treatment:
    names: [treatment, service, service_type]
    descriptions: [which treatment, "Hands, feet or both", nail service booked]
    nouns: [treatment, service]
    asks: ["Which treatment is it for?", "What are we doing for you?", "What service do you need?"]
    values:
      manicure: [just my hands, it's my fingernails that need doing, only a mani]
      pedicure: [just my feet, my toes need doing for sandals, only a pedi]
      hands and feet: [a mani-pedi, do my fingers and my toes, all twenty nails]
    phrases: ["the {} treatment", "the {} service", "the {} option"]
    sentences: ["I'm coming for the {} treatment", "make it {}", "{} is what I need", "I'll go with {}"]
    mentions: ["What's included in the {} package?", "I gave my aunt a {} voucher", "Which treatment is most popular?"]
  finish:
    names: [finish, product, nail_system]
    descriptions: [type of nail product, What goes on the nails, nail finish]
    nouns: [finish, product]
    asks: ["Which finish do you want?", "What product should we use?", "What are we putting on them?"]
    values:
      regular polish: [ordinary varnish will do, just normal lacquer, the kind I can wipe off at home]
      gel: [I'd like shellac, the sort you cure under the lamp, the UV one]
      acrylic: [a full set of acrylics, the hard sculpted false ones, the liquid and powder extensions]
      dip powder: [I want them dipped, do SNS, the one where you dunk each nail in the pot]
    phrases: ["in {}", "using {}", "with a {} finish"]
    sentences: ["I usually have {} so that again", "use {}", "I want to try {}", "let's do {}"]
    mentions: ["How many weeks does {} last?", "Is {} safe in pregnancy?", "What finishes do you stock?"]
  shape:
    names: [shape, nail_shape, tipShape]
    descriptions: [nail shape, How the nails are filed, shape of the tips]
    nouns: [shape, nail shape]
    asks: ["What shape do you like?", "How should we file them?", "Which shape for the tips?"]
    values:
      square: [file them straight across, I like them squared off, flat tips with corners]
      round: [I like them rounded, a soft curve with no corners, like little semicircles]
      almond: [tapered like the nut, almondy tips, slim sides with a soft peak]
      pointed: [stiletto style, sharp like claws, as pointy as possible]
    phrases: ["filed {}", "in the {} shape", "with {} tips"]
    sentences: ["I like them {}", "shape them {}", "{} suits my fingers", "keep them {}"]
    mentions: ["Do {} nails snap easily?", "My boss wears hers {}", "Can I see pictures of the shapes?"]
  art:
    names: [nail_art, decorations, extras]
    descriptions: [nail art add-ons, Decorations wanted, extra designs]
    nouns: [nail art, decorations]
    asks: ["Any nail art?", "Do you want them decorated with anything?", "Which decorations shall I add?"]
    multiple: true
    values:
      glitter: [make them glittery, dust some sparkle over them, I want a sparkly top coat]
      gems: [stick on some rhinestones, add little crystals, a few diamantes]
      French tips: [do the white edges, the classic white smile line, French style ends]
      stickers: [add some decals, use the little transfers, the peel-on pictures]
      chrome: [a mirror effect, make them look like polished metal, get them chromed]
    phrases: ["with {}", "topped with {}", "and some {}"]
    sentences: ["add {}", "I'd love {} on them", "decorate them with {}", "I fancy {} too"]
    mentions: ["Would {} catch on my tights?", "I saw {} on Instagram", "Who does the nail art?"]
  colour:
    names: [colour, polish_color, shade]
    descriptions: [polish colour, Colour for the nails, chosen shade]
    nouns: [colour, shade]
    asks: ["What colour?", "Have you picked a shade?", "Which colour are you having?"]
    examples: [coral, baby pink, navy, cherry red, nude, lilac, mint green, burgundy, milky white, burnt orange, teal, plum]
    phrases: ["in {}", "painted {}", "in a nice {}"]
    sentences: ["paint them {}", "the colour I want is {}", "I'm feeling {} this time", "I've picked {}"]
    mentions: ["Does {} stain the nail?", "My new sofa is {}", "How many colours are there?"]
  removal:
    names: [removal, soak_off, needsRemoval]
    descriptions: [whether an old set must come off, True if a soak-off is needed, existing product to remove]
    nouns: [soak-off, removal]
    asks: ["Do you need an old set taken off?", "Is there anything on them to remove?", "Shall I allow time for a soak-off?"]
    type: boolean
    values:
      "true": [I need a soak-off, the old set has to come off, I've still got last month's on, they aren't bare yet, please remove what's on there, I can't get the old stuff off myself]
      "false": [my nails are bare, no removal needed, I took the old set off myself, there's nothing on them, skip the soak-off, they're completely natural right now]
    mentions: ["Does the soak-off hurt?", "Is removal extra?", "What do you use to take them off?"]
  technician:
    names: [technician, tech, artist]
    descriptions: [nail technician, Preferred technician, who does the nails]
    nouns: [technician, nail tech]
    asks: ["Which technician?", "Who would you like?", "Is there a tech you'd like to ask for?"]
    pool: first name
    phrases: ["with {}", "by {}", "at {}'s table"]
    sentences: ["I'd like {} to do them", "give me {}", "my tech is {}", "ask {} to take me"]
    mentions: ["Say hi to {} for me", "Did {} move away?", "Are all the technicians qualified?"]
  arrive:
    names: [start_time, arrival, time]
    descriptions: [arrival time, When the appointment starts, time to begin]
    nouns: [start time, arrival time]
    asks: ["When can you come in?", "What time will you arrive?", "When do you want to start?"]
    type: time
    phrases: ["starting {}", "at {}", "from {}"]
    sentences: ["I'll arrive at {}", "I can pop in at {}", "start me at {}", "expect me at {}"]
    mentions: ["Is there a queue at {}?", "My alarm went off at {}", "Does the arrival time need to be exact?"]
  leave:
    names: [finish_by, leave_time, doneBy]
    descriptions: [time the client must leave, Latest finishing time, must be done by]
    nouns: [leaving time, deadline]
    asks: ["When do you need to be out?", "What time must we finish?", "By when do you have to leave?"]
    type: time
    phrases: ["done by {}", "finishing before {}", "out by {}"]
    sentences: ["I have to leave at {}", "I need to be gone by {}", "they must be dry by {}", "I've only got until {}"]
    mentions: ["Do you shut at {}?", "The cafe next door closes at {}", "What if we run past my leaving time?"]
requests:
  total:
    descriptions: [total price, what it costs]
    questions: ["What's the total?", "How much will that be?", "What's the damage?", "What do I owe for that?"]
  address:
    descriptions: [where the nail bar is, shop address]
    questions: ["Where are you?", "What's the address?", "Which street are you on?", "How do I find you?"]
dialogues: |
  | | I'd like a gel manicure in coral | finish=gel; treatment=manicure; colour=coral
  And the shape? | request shape | Rounded, please | shape=round

  | | I can come at 12 but I have to be out by 1 | arrive=12; leave=1

  Which treatment is it for? | | My toes, I'm off to the beach next week | treatment=pedicure

  Is there anything on them to remove? | request removal | Yes, some very old acrylic | removal=true

  | | acrylics, pointy, loads of gems xx | finish=acrylic; shape=pointed; art+=gems

  What colour? | request colour | Surprise me | colour=dontcare

  | | How many weeks would dip powder last on me? |

  | | Can I have glitter and French tips | art+=glitter; art+=French tips
  Sure. | | Actually chrome instead of the glitter | art-=glitter; art+=chrome

  Mai or Thuy could take you. | offer technician=Mai; offer technician=Thuy | The first one you said | technician=Mai

  How should we file them? | | Square. No wait, almond | shape=almond

  | | I'm in the town square with an almond latte, can you hear me okay? |

  | | I'd like them lilac | colour=lilac
  Lilac, correct? | confirm colour=lilac | No, sorry | colour=

  We have a chair at 5:45. | offer arrive=5:45 | Perfect, that's straight after work | arrive=5:45

  How about some gems? | | They'd only fall off, I'm a nurse |

  | | Mani-pedi please, and I don't mind who does it | treatment=hands and feet; technician=dontcare
  Great. Which finish? | request finish | Just normal varnish. How much is that? | finish=regular polish; ?total

  When do you need to be out? | request leave | half three | leave=half three

  | | My nails are bare so there's nothing to take off | removal=false

  Which finish do you want? | | Not acrylic, it wrecked my nails. Gel | finish=gel

  Have you picked a shade? | | I'll need to look at my dress first |

  | | Please I want pedicure, colour is dark green, with Linh | treatment=pedicure; colour=dark green; technician=Linh

  Any nail art? | request art | Hmm, not sure. I do need a soak-off though | removal=true

  | | Put me down for 2 pm | arrive=2 pm
  You're in at 2 pm. | inform arrive=2 pm | Could we push that to 2:30? | arrive=2:30

  So it's a manicure? | confirm treatment=manicure | That's it | treatment=manicure
  Anything else? | | Where exactly are you? | ?address

  | | I want all the decorations except stickers | art+=glitter; art+=gems; art+=French tips; art+=chrome

  What shape do you like? | | Anything other than pointed |

  | | yeah hi erm i need to be done by like six so could i start at at quarter to five | leave=six; arrive=quarter to five

  | | Could Rosa do them in navy? | technician=Rosa; colour=navy
  She can. | | Take Rosa off for the moment, I may want someone else | technician=

  Shall I allow time for a soak-off? | | No need | removal=false

  | | My daughter had chrome for her prom and it looked amazing |

  I've got plum, peach or mustard left. | offer colour=plum; offer colour=peach; offer colour=mustard | The purple one | colour=plum

  | | manicrue w glittr | treatment=manicure; art+=glitter

  Was that with dip powder? | confirm finish=dip powder | No it wasn't |

  | | I'd like shellac on my fingernails, filed straight across | finish=gel; treatment=manicure; shape=square

  By when do you have to leave? | | I'm in no rush, any time | leave=dontcare

  | | Stickers and gems please | art+=stickers; art+=gems
  Stickers and gems. | inform art=stickers; inform art=gems | Oh, work won't allow it. Cancel the nail art altogether | art=

  | | Suppose I came at 9, would it be quiet? |

  Almond would look lovely on you. | | You've talked me into it | shape=almond

  | | So I did them myself off a video, huge mistake, it's all lumpy and needs to come off, and then just something calm like nude | removal=true; colour=nude

  When can you come in? | request arrive | 10:15, and I've a train so I must go by 11 | arrive=10:15; leave=11

  | | I'll have French tips | art+=French tips
  Okay. | | And a few rhinestones on the ring fingers | art+=gems

  Kim is free now if you like. | offer technician=Kim | I'd rather wait for Hana | technician=Hana

  | | Shape doesn't matter, I only want them bright yellow | shape=dontcare; colour=bright yellow

  | | I need a pedicure | treatment=pedicure
  Just the feet? | | Oh, do my hands too while I'm there | treatment=hands and feet

  Which technician? | | What's the total so far? | ?total

  | | dip. round. 4pm start | finish=dip powder; shape=round; arrive=4pm
