names: [lost bank card, card_replacement, BlockCard]
descriptions: [Report a missing or unusable card and order another, Card loss hotline, Block and reissue a payment card]
openers: [I'm in a bit of a panic, "Hello, is that card services?", need help with one of my cards, "Please, it is about my bank card"]
asides:
  - I lost my umbrella the same week, would you believe
  - To your credit you answered fast
  - My brother in Denver banks with you too
  - I've got 4 percent battery so be quick
  - Sorry, I'm on the express train and there are tunnels
  - I still need to post a birthday card on Friday
slots:
  reason:
    names: [reason, incident_type, whatHappened]
    descriptions: [what happened to the card, Why the card must be replaced, block reason code]
    nouns: [reason, cause]
    asks: ["What happened to the card?", "Why does it need replacing?", "What shall I record as the reason?"]
    values:
      lost: [I can't find it anywhere, I must have dropped it]
      stolen: [I was pickpocketed, somebody nicked it]
      damaged: [it snapped in half, the chip has melted]
      retained by ATM: [the cash machine swallowed it, the hole in the wall never gave it back]
    phrases: ["it reported as {}", "to block a card that was {}", "it marked {}"]
    sentences: ["my card was {}", "it got {}", "record it as {}", "I'm afraid it's been {}"]
    mentions: ["Do I need the police if it's {}?", "Is the fee different when it's {}?", "Does the reason go on my file?"]
  card:
    names: [card_type, product, cardKind]
    descriptions: [which kind of card, Card product affected, type of the missing card]
    nouns: [card type, kind of card]
    asks: ["Which card is it?", "What type of card?", "Which of your cards are we talking about?"]
    values:
      debit: [it's the one for my current account, it's my checking account card]
      credit: [it's the one I pay off monthly, it's the one with the borrowing limit]
      prepaid travel: [it's the one I load with holiday money, it's the top-up one for abroad]
      business: [it's the company one, it's my firm's card]
    phrases: ["for my {} card", "the {} card stopped", "a new {} card"]
    sentences: ["it's the {} one", "this is my {} card", "the card is {}", "I mean the {} card"]
    mentions: ["Will my {} card still work?", "Do you offer {} cards to students?", "How many cards do I have with you?"]
  delivery:
    names: [delivery, shipping_method, dispatchOption]
    descriptions: [how the new card gets to the customer, Delivery method for the replacement, fulfilment channel]
    nouns: [delivery method, delivery]
    asks: ["How should we get the new one to you?", "Which delivery option?", "How would you like to receive it?"]
    values:
      standard post: [ordinary mail is fine, just pop it in the normal post]
      express courier: [send it the fastest way, FedEx it overnight]
      branch pickup: [I'll fetch it from the bank, I'll collect it at the counter]
    phrases: ["by {}", "via {}", "{} for the new one"]
    sentences: ["use {}", "I'll go with {}", "{} suits me", "arrange {}"]
    mentions: ["Is {} tracked?", "How reliable is {}?", "{} let me down once"]
  last4:
    names: [last_four, cardEnding, pan_suffix]
    descriptions: [last four digits of the card, Card number ending, final digits of the PAN]
    nouns: [card ending, last four digits]
    asks: ["What does the card number end in?", "Last four digits?", "Do you know the card's ending?"]
    type: digits
    range: [1000, 9999]
    phrases: ["ending {}", "for the card ending in {}", "with last four {}"]
    sentences: ["it ends in {}", "the last four are {}", "the number finishes {}", "my app shows it ending {}"]
    mentions: ["Will the digits change?", "My expired one ended {}", "Are the last four on a statement?"]
  lostin:
    names: [incident_city, lostIn, last_seen_location]
    descriptions: [city where the incident happened, Where the card was last seen, town of the loss]
    nouns: [place it happened, incident city]
    asks: ["Where did it happen?", "In which city did you last have it?", "Where were you at the time?"]
    pool: city
    phrases: ["an incident in {} logged", "last seen in {}", "gone missing in {}"]
    sentences: ["it happened in {}", "I last had it in {}", "I was in {} at the time", "it went astray in {}"]
    mentions: ["Is {} bad for pickpockets?", "I've always fancied {}", "Does it matter where it happened?"]
  sendto:
    names: [delivery_city, shipTo, destination_town]
    descriptions: [city the replacement goes to, Where to send the new card, shipping destination]
    nouns: [delivery city, destination]
    asks: ["Which city should the new card go to?", "Where will you be to receive it?", "Where do we send it?"]
    pool: city
    phrases: ["sent to {}", "delivered in {}", "the replacement shipped to {}"]
    sentences: ["send it to {}", "I'll receive it in {}", "the new one should go to {}", "get it to me in {}"]
    mentions: ["Can you even deliver to {}?", "Are cards printed in {}?", "Can the destination be abroad?"]
  fraud:
    names: [suspicious_activity, hasFraud, unrecognised_payments]
    descriptions: [whether there are payments the customer did not make, True if fraud is seen, unauthorised use noticed]
    nouns: [suspicious activity, unrecognised payments]
    asks: ["Any payments you don't recognise?", "Has anyone else used it?", "Do you see suspicious activity?"]
    type: boolean
    values:
      "true": [there are charges I didn't make, someone's been spending on it, I see dodgy payments, those purchases weren't me, it's been used fraudulently, a stranger has had a spree]
      "false": [all the payments are mine, nobody has used it, nothing odd on the statement, no fraud so far, the balance is untouched, I recognise every transaction]
    mentions: ["What if someone uses it?", "Do you refund fraud?", "How would I spot suspicious activity?"]
  newpin:
    names: [new_pin, reissuePin, pin_reset]
    descriptions: [whether to issue a new PIN, True to send a fresh PIN, PIN change wanted]
    nouns: [new PIN, PIN change]
    asks: ["Do you want a new PIN?", "Shall I change the PIN too?", "Should a fresh PIN be issued?"]
    type: boolean
    values:
      "true": [send a new PIN, change the PIN too, I don't want the old PIN, give me a different code, my PIN needs replacing, I'd feel safer with a fresh PIN]
      "false": [keep my PIN, no new PIN, leave the code alone, I'd never remember another PIN, the old PIN can stay, don't touch the PIN]
    mentions: ["Does a PIN come separately?", "Can PINs be viewed in the app?", "Do most people change the PIN?"]
requests:
  arrival:
    descriptions: [when the new card arrives, Delivery estimate]
    questions: ["When will it get here?", "How many days without a card?", "How soon will I have it?", "What's the ETA on the new one?"]
  fee:
    descriptions: [replacement charge, Cost of a new card]
    questions: ["Do I pay for the replacement?", "Is there a reissue fee?", "What do you charge for a new one?", "Is a new card free?"]
dialogues: |
  | | Some little toerag lifted my purse in Barcelona, debit card was in it | reason=stolen; lostin=Barcelona; card=debit

  | | Mislaid it in Lyon but I'll be in Geneva from tomorrow so send the new one there | reason=lost; lostin=Lyon; sendto=Geneva

  Last four digits? | request last4 | six oh double two | last4=six oh double two

  Do you recall how the number ends? | | It's written on the card, which I don't have, so no |

  You have cards ending 4410 and 9273. | offer last4=4410; offer last4=9273 | the latter | last4=9273
  Blocked. Anything you don't recognise? | | yeah 300 bucks at a vape shop, not me | fraud=true

  | | ATM has eaten my card sir. No wrong transactions are there, I have checked | reason=retained by ATM; fraud=false

  Post takes five days, a courier one, or you can collect in three. | | Quickest, obviously | delivery=express courier
  The courier is £12. | inform delivery=express courier | Twelve quid! Stick it in the normal mail then | delivery=standard post

  How do you want it sent? | request delivery | Makes no odds | delivery=dontcare

  | | If it was stolen rather than lost, would that change anything? |

  | | its my credit card, hang on no thats here, its the debit | card=debit

  Keep the same PIN? | | Please, I've had it twenty years | newpin=false

  Would you like a new PIN? | request newpin | Better had, he was looking over my shoulder | newpin=true

  So the card was stolen? | confirm reason=stolen | Not stolen, no, the puppy chewed it | reason=damaged

  | | card ending 5178 | last4=5178
  5178, shall I block that one? | confirm last4=5178 | NO wait wrong card | last4=

  Could you collect from a branch? | offer delivery=branch pickup | I'm housebound, dear |

  I can have it couriered. | offer delivery=express courier | Do that. When does it land? | delivery=express courier; ?arrival

  Where did you last have it? | request lostin | It's the company card, I should say | card=business

  | | Mail the replacement to Tucson | sendto=Tucson
  Tucson, got it. | | Y'know what, I'll be at my mom's, make it Boise | sendto=Boise

  | | my card is stollen in Napoli, please new pin also | reason=stolen; lostin=Napoli; newpin=true

  | | Sorry, I lost my train of thought, business is mad this month |

  Which delivery option? | | Just not the post, things vanish round here |

  That's the prepaid travel card? | confirm card=prepaid travel | Uh-huh | card=prepaid travel

  Is it your credit card? | confirm card=credit | No it isn't |

  | | Nothing dodgy on the account | fraud=false
  Glad to hear it. | | Oh hell, an alert's just popped up, someone's bought trainers with it | fraud=true

  | | snapped card, ends 8834, will pick up at the bank, any fee? | reason=damaged; last4=8834; delivery=branch pickup; ?fee

  Which town did it go missing in? | | Perth | lostin=Perth
  And the new one goes where? | | Same place | sendto=Perth

  | | Have it sent to Cork | sendto=Cork
  To Cork. | inform sendto=Cork | Scrub the destination for now, my plans are up in the air | sendto=

  | | Can't find my checking account card. Ship it however, I truly don't mind | reason=lost; card=debit; delivery=dontcare

  Any strange payments? | request fraud | Haven't been able to log in and look yet |

  You lost it in Delhi and want it sent to Pune? | | Other way round, madam | lostin=Pune; sendto=Delhi; reason=lost
