names: [tailor alterations, alterations, clothing_alterations]
descriptions: [Have clothes altered or mended, Book garments in with a tailor]
openers: [I've got something that needs altering, "Hello, do you do alterations?", This doesn't fit me any more, I need a bit of sewing done]
asides:
  - Whatever suits you suits me as my nan used to say
  - The hall needs another coat of paint too
  - I'm just taking a jacket potato out of the oven
  - My mother Vera made all our clothes
  - I've lost 2 stone since Christmas
  - We've been through a rough patch with the car
slots:
  garment:
    names: [garment, item, clothing_type]
    descriptions: [item of clothing, What is being altered, garment type]
    nouns: [garment, item]
    asks: ["What's the garment?", "What are you bringing in?", "Which item needs work?"]
    values:
      trousers: [it's a pair of slacks, they're chinos, it's my work pants]
      dress: [it's a gown, it's a frock, it's what the bride wears]
      jacket: [it's a blazer, it's the top half of a suit, it's a tuxedo top]
      skirt: [it's a kilt, it's a pleated mini, it's a tutu]
      shirt: [it's a blouse, it's a button-down, it's what I wear my tie with under the suit]
      coat: [it's an overcoat, it's a parka, it's my winter mac]
    phrases: ["on my {}", "for the {}", "my {} altered"]
    sentences: ["I'm bringing my {}", "it's my {}", "the item is the {}", "can you work on my {}"]
    mentions: ["Did you make the {} in the window?", "My sister borrowed my other {}", "Are there garments you refuse?"]
  work:
    names: [alterations, work, changes]
    descriptions: [alterations needed, What to do to the garment, work required]
    nouns: [alterations, work]
    asks: ["What needs altering?", "What shall we do to it?", "Which alterations do you want?"]
    multiple: true
    values:
      shorten: [it's too long, take up the hem, it drags on the floor]
      lengthen: [it's too short, let the hem down, it needs to be longer]
      take in: [it's too baggy, make it narrower, it hangs off me]
      let out: [it's too tight, give me more room at the waist, I can't breathe in it]
      new zip: [the zipper is broken, replace the zip, the fly won't close because the teeth have gone]
      patch: [there's a hole in it, it needs patching, cover the worn-through elbow]
    phrases: ["the {} job", "with the {} alteration", "the {} service"]
    sentences: ["put {} on the ticket", "the alteration is {}", "mark it {}", "I want the {} option"]
    mentions: ["Is the {} job done by hand?", "Your board lists {} twice", "Can alterations be undone?"]
  fabric:
    names: [fabric, material, cloth]
    descriptions: [fabric of the garment, What it is made of, material]
    nouns: [fabric, material]
    asks: ["What's it made of?", "Which fabric is it?", "What material does the label say?"]
    values:
      wool: [it's woollen, it's tweed, it's merino]
      cotton: [it's poplin, it's calico, it's T-shirt material]
      silk: [it's pure mulberry thread, it's the stuff silkworms make, it's silken]
      denim: [it's jeans material, it's the same cloth as Levi's, it's blue jean fabric]
      leather: [it's cowhide, it's suede, it's lambskin]
      linen: [it's woven from flax, it's flaxen cloth, it's that creasy flax stuff]
    phrases: ["in {}", "made of {}", "in pure {}"]
    sentences: ["it's {}", "the fabric is {}", "the label says {}", "it's made from {}"]
    mentions: ["Is {} tricky to sew?", "I can never iron {}", "Do you sell fabric?"]
  fitting:
    names: [needs_fitting, fitting, fittingRequired]
    descriptions: [whether a fitting is needed, True if it must be pinned on the customer, fitting wanted]
    nouns: [fitting, fitting appointment]
    asks: ["Do you need a fitting?", "Would you like to try it on for us to pin?", "Shall we measure you in it?"]
    type: boolean
    values:
      "true": [I'd like a fitting, please pin it on me, I need measuring, I can't pin it myself, you'd better see me wearing it, don't cut until I've tried it on for you]
      "false": [no fitting needed, I've pinned it already, just go by my chalk marks, I won't need to try it on, I'll only hand it over and go, skip the fitting]
    mentions: ["How long is a fitting?", "Is there a fitting room?", "Do people wear shoes to a fitting?"]
  customer:
    names: [customer, surname, ticket_name]
    descriptions: [customer's surname, Name on the ticket, last name]
    nouns: [surname, ticket name]
    asks: ["What surname for the ticket?", "Your last name?", "What name goes on the tag?"]
    pool: surname
    phrases: ["under {}", "tagged {}", "in the name {}"]
    sentences: ["the surname's {}", "write {} on the ticket", "my last name is {}", "file it under {}"]
    mentions: ["Is old Mr {} still the owner?", "The shop used to be called {}", "Do you sew the surname in?"]
  occasion:
    names: [occasion, event, needed_for]
    descriptions: [occasion it is for, Event the garment is needed for, what it will be worn to]
    nouns: [occasion, event]
    asks: ["What's the occasion?", "What will you be wearing it to?", "Which event is it for?"]
    examples: [wedding, job interview, graduation, funeral, prom, christening, awards dinner, cruise, office party, court hearing, bar mitzvah]
    phrases: ["for the {}", "in time for my {}", "to wear to the {}"]
    sentences: ["it's for the {}", "I'm wearing it to the {}", "the occasion is our {}", "I need it for my {}"]
    mentions: ["I met your cutter at some {}", "What do people wear to the {} these days?", "Why do you ask about the occasion?"]
  cm:
    names: [amount_cm, adjustment, centimetres]
    descriptions: [adjustment in centimetres, How much to alter it by, change in cm]
    nouns: [amount, measurement]
    asks: ["By how many centimetres?", "How much of an adjustment?", "What's the measurement?"]
    type: number
    range: [2, 15]
    phrases: ["by {} cm", "by about {} centimetres", "with a {} cm adjustment"]
    sentences: ["alter it by {} cm", "it's out by {} centimetres", "{} cm should do", "I measured {} cm"]
    mentions: ["Would {} cm even show?", "My son grew {} cm this year", "Do you take the measurement in inches?"]
  bring:
    names: [drop_off, drop_off_date, bringIn]
    descriptions: [drop-off day, When the garment is brought in, date handed in]
    nouns: [drop-off day, hand-in date]
    asks: ["When will you bring it in?", "What day are you handing it in?", "When can we expect it?"]
    type: date
    phrases: ["dropped off {}", "handing it in {}", "bringing it {}"]
    sentences: ["I'll drop it in {}", "you'll have it {}", "I can bring it {}", "I'll leave it with you {}"]
    mentions: ["I bought it {}", "Is the market on {}?", "Is the drop-off day flexible?"]
  ready:
    names: [ready_by, due_date, collection_date]
    descriptions: [date it must be ready, When the customer collects, completion date]
    nouns: [ready date, collection day]
    asks: ["When do you need it back?", "When should it be ready?", "What day will you pick it up?"]
    type: date
    phrases: ["ready by {}", "back by {}", "to collect {}"]
    sentences: ["I need it back {}", "have it finished by {}", "I'll pick it up {}", "it must be ready {}"]
    mentions: ["The sales start {}", "Are you on holiday {}?", "Will you text before the collection day?"]
requests:
  quote:
    descriptions: [price of the alteration, quote]
    questions: ["Could you give me a quote?", "What would you charge?", "Roughly how much?", "What's the price for that?"]
  opening:
    descriptions: [shop hours, opening times]
    questions: ["What hours are you open?", "When do you shut?", "Are you open at lunchtime?", "What time does the shop open?"]
dialogues: |
  | | Can you shorten these trousers by 3 cm? | work+=shorten; garment=trousers; cm=3
  Do you need a fitting? | request fitting | I've pinned them already | fitting=false

  | | I'll drop it in on Monday and I need it back by Friday | bring=Monday; ready=Friday

  What needs altering? | | It's far too tight round the middle | work+=let out

  | | It's a silk dress for my graduation | fabric=silk; garment=dress; occasion=graduation

  When do you need it back? | request ready | Whenever, it's not needed till winter | ready=dontcare

  | | leather jkt, zip bust, how much | fabric=leather; garment=jacket; work+=new zip; ?quote

  By how many centimetres? | | Four. Hang on, I'm reading the tape wrong, 5.5 | cm=5.5

  | | Is denim harder to alter than cotton? |

  | | Please take it in and shorten it | work+=take in; work+=shorten
  Both, no problem. | | With heels the length is fine, so leave that | work-=shorten

  It could be ready on Wednesday, or Saturday for less. | offer ready=Wednesday; offer ready=Saturday | I'll take the cheaper day | ready=Saturday

  What's it made of? | request fabric | Harris tweed | fabric=wool

  | | The label says linen | fabric=linen
  Linen, you said? | confirm fabric=linen | No, I was looking at the wrong thing | fabric=

  Could you bring it in tomorrow? | offer bring=tomorrow | I'm passing anyway, so that's easy | bring=tomorrow

  We could put in a new zip while we're at it. | | The old one works perfectly well |

  | | Sorry, I'm trying to dress a toddler and find her coat while we talk |

  How much of an adjustment? | request cm | I haven't measured yet |

  | | The skirt is too much long, please you put pins when I am wearing | garment=skirt; work+=shorten; fitting=true

  Your last name? | | What time do you shut? | ?opening

  | | I can drop it off any day, it just has to be done by the 21st | bring=dontcare; ready=21st

  | | It's a coat, not a jacket | garment=coat

  | | trowsers need lenghtening, name Novak | garment=trousers; work+=lengthen; customer=Novak

  When will you bring it in? | | Not Thursday, that's for sure |

  | | Alter it by 2 cm | cm=2
  Two centimetres. | inform cm=2 | Better make it 4, to be safe | cm=4

  Shall we measure you in it? | | Yes, I'd feel happier | fitting=true

  | | i'd want it back for for the tenth and er i'd bring it the second | ready=tenth; bring=second

  Is the ticket under Fraser? | confirm customer=Fraser | It is indeed | customer=Fraser

  | | If you let it out, would the old seam show? |

  | | Have it ready for June 14 | ready=June 14
  June 14. | | The do's been postponed, so remove that date | ready=

  Is it wool? | confirm fabric=wool | Nope |

  | | My blazer has a hole in the elbow | garment=jacket; work+=patch
  We can mend that. | | It's a bit baggy too, can you sort that? | work+=take in

  | | Mrs Patel next door had 3 skirts done by you and was delighted |

  We could take off 2, 4 or 6 cm. | offer cm=2; offer cm=4; offer cm=6 | The middle one | cm=4

  | | I bought it for my cousin's wedding years ago and never wore it again, lovely cotton shirt, and now I've a job interview and it hangs off me like a tent | fabric=cotton; garment=shirt; occasion=job interview; work+=take in

  | | Take it in, please | work+=take in
  Taking it in. | inform work=take in | Oh, I always mix those up. I mean let it out | work-=take in; work+=let out

  What's the occasion? | request occasion | A christening | occasion=christening

  Would next Tuesday do for collection? | offer ready=next Tuesday | I'll have flown by then |

  | | denim. patch. no fitting | fabric=denim; work+=patch; fitting=false

  Which fabric is it? | request fabric | Put it under Lindqvist, before I forget | customer=Lindqvist

  | | It's for a funeral | occasion=funeral
  I'm sorry to hear it. | | Please don't write the funeral on the ticket, take that off | occasion=

  I'd suggest we lengthen it a touch. | | I trust your eye | work+=lengthen

  What are you bringing in? | | My ball gown. What would you charge? | garment=dress; ?quote

  | | I don't need a fitting | fitting=false
  We can't promise the fit without one. | | All right, book me one | fitting=true

  | | It's Whitlock, well, it's Moreno now I'm married | customer=Moreno

  What day are you handing it in? | request bring | Today, and I'll collect on Saturday | bring=Today; ready=Saturday

  | | The sleeves on this coat are too short, by how much is up to you | garment=coat; work+=lengthen; cm=dontcare
