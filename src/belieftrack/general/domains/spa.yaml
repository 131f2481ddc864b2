names: [spa, day_spa_booking, WellnessReservation]
descriptions: [Reserve a spa treatment, Books massages and facials at a day spa, Handles wellness centre reservations]
openers: [I could do with some pampering, I'd like to arrange a spa visit, "Hello, do you have any availability?", treating myself for once]
asides:
  - My gran's garden was full of lavender
  - I've had three coffees already this morning
  - Nadia from work won't stop talking about you
  - We had a sauna at the flat in Helsinki
  - The traffic last evening was unbelievable
  - I turned forty in January, can you believe it
slots:
  treatment:
    names: [treatment, service_name, therapyType]
    descriptions: [the main treatment, Which therapy the guest books, Service from the spa menu]
    nouns: [treatment, therapy]
    asks: ["Which treatment would you like?", "What can we do for you from our menu?", "Which therapy appeals?"]
    values:
      deep tissue massage: [really dig into the knots, I want the firmest rub you do]
      hot stone massage: [the one with warm rocks, put those heated pebbles on my back]
      facial: [my complexion needs work, something to clear the pores on my face]
      reflexology: [the pressure points on the feet one, that therapy where they work on your soles]
      mud wrap: [cover me in clay and bundle me up, the one where you're cocooned in mud]
    phrases: ["a {}", "the {} treatment", "a session of {}"]
    sentences: ["I'll have the {}", "the {} is calling my name", "reserve the {}", "I've settled on the {}"]
    mentions: ["Is the {} safe in pregnancy?", "My sister fell asleep in her {}", "What's the {} like?"]
  facilities:
    names: [facilities, amenity_access, areas]
    descriptions: [facilities to use during the visit, Areas included in the pass, Amenities the guest wants access to]
    nouns: [facilities, amenities]
    asks: ["Which facilities will you use?", "What should your pass include?", "Any amenities to add?"]
    multiple: true
    values:
      sauna: [I want the dry Finnish heat, let me bake in the wooden cabin]
      steam room: [I'd like the hammam, I want the hot misty room]
      hot tub: [I want the jacuzzi, let me soak in the bubbles]
      pool: [I'd like a swim, I want to do a few lengths]
      ice bath: [I want the cold plunge, I fancy a freezing dip]
    phrases: ["with {} access", "use of the {}", "time in the {}"]
    sentences: ["include the {}", "I'll be using the {}", "put the {} on my pass", "we want the {} too"]
    mentions: ["Is the {} mixed?", "How warm is the {}?", "My gym's {} is always broken"]
  period:
    names: [period, part_of_day, sessionWindow]
    descriptions: [part of the day, Session in which the guest visits, Rough time of the visit]
    nouns: [time of day, session]
    asks: ["What part of the day?", "Which session suits you?", "When in the day would you like to come?"]
    values:
      morning: [before lunch, as soon as you open]
      afternoon: [after lunch, around two or three pm]
      evening: [after dinner, once the sun's gone down]
    phrases: ["in the {}", "for the {} session", "during the {}"]
    sentences: ["{} is best", "I'd come in the {}", "make it the {}", "I prefer the {}"]
    mentions: ["Is it crowded in the {}?", "I rang yesterday {}", "Does the cafe serve in the {}?"]
  guests:
    names: [guests, party_size, numGuests]
    descriptions: [how many people, Number of guests attending, Headcount for the visit]
    nouns: [number of guests, party size]
    asks: ["For how many?", "How many guests are coming?", "What size is your party?"]
    type: integer
    range: [2, 12]
    phrases: ["for {} guests", "places for {}", "for a group of {}"]
    sentences: ["we're {} in all", "there'll be {} of us", "{} people are coming", "count {} guests"]
    mentions: ["Would {} people get a group rate?", "I've been {} times before", "Does the lounge seat {}?"]
  scent:
    names: [scent, aroma_oil, oilBlend]
    descriptions: [scent of the oil, Aromatherapy oil the guest picks, Fragrance used in the treatment]
    nouns: [scent, oil, aroma]
    asks: ["Which scent would you like?", "What oil shall we use?", "Do you have a favourite aroma?"]
    examples: [lavender, eucalyptus, sweet orange, ylang ylang, sandalwood, rose, lemongrass, peppermint, bergamot, jasmine, tea tree, frankincense, coconut]
    phrases: ["with {} oil", "scented with {}", "using {}"]
    sentences: ["use the {} oil", "I'd love it to smell of {}", "{} for the scent", "go with {} for the aroma"]
    mentions: ["Does {} help you sleep?", "My soap at home is {}", "Is your {} organic?"]
  voucher:
    names: [voucher, gift_code, voucherRef]
    descriptions: [gift voucher code, Code on the gift card being redeemed, Voucher reference to apply]
    nouns: [voucher code, gift code]
    asks: ["What's the code on your voucher?", "Do you have a gift code to read me?", "Which voucher should I apply?"]
    pool: code
    phrases: ["using voucher {}", "with gift code {}", "paid by voucher {}"]
    sentences: ["my voucher says {}", "the gift code is {}", "redeem {}", "please apply {}"]
    mentions: ["Would a code look like {}?", "I already spent {} last year", "My locker tag said {}"]
  nut_free:
    names: [nut_free, no_nut_oils, nutFreeProducts]
    descriptions: [whether products must be free of nuts, True if nut oils are to be avoided, Use only nut-free products]
    nouns: [nut-free range, nut-free option]
    asks: ["Do you need nut-free products?", "Should we avoid nut oils?", "Any nut allergy we should work around?"]
    type: boolean
    values:
      "true": [nut-free products please, nothing with nuts in it, almonds bring me out in hives, I carry an EpiPen for nuts, don't use any nut oils, I have a tree nut allergy]
      "false": [nut oils are fine, I've no allergies, it needn't be nut-free, almond oil never bothers me, your regular products are OK, I eat cashews by the handful so no worries]
    mentions: ["Which of your creams contain nuts?", "Is the nut-free range dearer?", "My nephew's school is nut-free"]
requests:
  cost:
    descriptions: [total for the visit, Price of the package]
    questions: ["What's the total?", "How pricey is all that?", "What does the package cost?", "And the rate is?"]
  bring:
    descriptions: [what to bring along, Items the guest should pack]
    questions: ["Do I bring my own robe?", "What should I pack?", "Are towels provided?", "Need I bring anything?"]
dialogues: |
  | | Hot stone massage for two in the afternoon, with sandalwood oil if poss | treatment=hot stone massage; guests=two; period=afternoon; scent=sandalwood

  | | My shoulders are like concrete, I need someone to go in really hard on the muscles | treatment=deep tissue massage
  We can do that. Which oil? | request scent | Surprise me | scent=dontcare

  What shall I put on the pass? | request facilities | Jacuzzi and sauna | facilities+=hot tub; facilities+=sauna
  Lovely. | | Swap the sauna for the steam room, dry heat gets to me | facilities-=sauna; facilities+=steam room

  How many are coming? | | 6 | guests=6
  Six guests. | inform guests=6 | omg Becca just bailed so 5 | guests=5

  | | rose, er, no, jasmine oil, rose reminds me of my ex | scent=jasmine

  Are nut oils all right for you? | | Absolutely not, my throat closes up | nut_free=true

  Should we use the nut-free range? | request nut_free | No need | nut_free=false

  | | I got a gift card for Christmas, it reads SPA-77KD | voucher=SPA-77KD
  SPA-77KD? | confirm voucher=SPA-77KD | No. I can't read it without my glasses | voucher=

  We've a morning or an evening opening. | offer period=morning; offer period=evening | I'm no early bird, so the second | period=evening

  | | Does a mud wrap stain your swimsuit? |

  Which treatment? | request treatment | So long as it isn't reflexology. Ticklish. |

  | | a facal in the mornin please | treatment=facial; period=morning

  May I suggest our bergamot blend? | offer scent=bergamot | Mmm, yes, that sounds heavenly | scent=bergamot

  Care to try the ice bath? | offer facilities=ice bath | You must be joking |

  Which session would you like? | | We are four persons | guests=four

  | | I spent the whole evening playing pool and now I ache all over |

  | | Time of day is irrelevant, I simply want to swim and have my face done | period=dontcare; facilities+=pool; treatment=facial

  How many guests? | request guests | Still waiting on the group chat, I'll let you know |

  | | pool, sauna, cold plunge | facilities+=pool; facilities+=sauna; facilities+=ice bath
  All three are on. | | take off the plunge lol who am I kidding | facilities-=ice bath
  Removed. | | do i need flip flops and stuff | ?bring

  So reflexology for three? | confirm treatment=reflexology; confirm guests=three | Precisely | treatment=reflexology; guests=three

  | | Not lavender this time, lemongrass | scent=lemongrass

  | | Apply code GV2091 | voucher=GV2091
  Applied. | | On second thoughts I'll save that for Mum's visit. What's it come to without? | voucher=; ?cost

  The facial is £45 and the mud wrap is £80. | | I'll go for the cheaper | treatment=facial

  | | Supposing there were ten of us, what would it cost? | ?cost

  Was that an evening visit? | confirm period=evening | It was not |

  | | yeah hi um we'd like the warm rocks thing sometime before lunch and nothing with nuts in cause of my wife | treatment=hot stone massage; period=morning; nut_free=true

  | | One mud wrap booking please, evening time only | treatment=mud wrap; period=evening
  Mud wrap in the evening. | | Can we prepone it to afternoon? | period=afternoon

  | | Put me down for the steam room | facilities+=steam room
  Of course. | | No wait. Hot tub and nothing else. | facilities-=steam room; facilities+=hot tub

  Any scent you'd like? | | peppermint | scent=peppermint
  Peppermint oil, then? | confirm scent=peppermint | Yep, and regular products are fine, no allergies here | nut_free=false

  | | My sister had the facial and raved, but I'm having reflexology | treatment=reflexology
