names: [hotel room service, in_room_dining, RoomServiceOrder]
descriptions: [Order food and drink to a hotel room, In-room dining orders, Takes guests' orders for the hotel kitchen]
openers: ["Hello, is the kitchen still going?", I'd like to order something up, starving and can't face the restaurant, Is this in-room dining]
asides:
  - The people in 412 have had the telly on all night
  - I had a wonderful risotto in town yesterday
  - Your porter Luis was so kind about our bags
  - I spilled coffee down my only shirt at the conference
  - We've been up since 4 am
  - It took me three goes to work the shower
slots:
  dishes:
    names: [dishes, food_items, orderLines]
    descriptions: [food the guest orders, Dishes to send up, Menu items on the ticket]
    nouns: [dishes, food]
    asks: ["What would you like to eat?", "What can the kitchen make you?", "Which dishes shall I send?"]
    multiple: true
    examples: [club sandwich, Caesar salad, cheeseburger, tomato soup, eggs Benedict, margherita pizza, butter chicken, fruit platter, steak frites, pancakes, cheesecake, mushroom risotto, fish and chips]
    phrases: ["the {}", "an order of {}", "the {} sent up"]
    sentences: ["I'll have the {}", "bring me the {}", "I could murder the {}", "we'd like to try the {}"]
    mentions: ["Is the {} a big portion?", "What comes with the {}?", "My colleague had the {} last night"]
  drink:
    names: [drink, beverage, drinkChoice]
    descriptions: [drink to go with the order, Beverage on the tray, What the guest wants to drink]
    nouns: [drink, beverage]
    asks: ["Anything to drink?", "What drink would you like?", "And to wash it down?"]
    values:
      coffee: [I need an americano, a strong espresso for me]
      tea: [a pot of Earl Grey, I'd love a cuppa]
      orange juice: [a glass of OJ, something freshly squeezed from oranges]
      sparkling water: [a Perrier, some fizzy water]
      red wine: [a glass of Merlot, a nice Rioja]
      champagne: [a bottle of bubbly, send up the Moët]
    phrases: ["some {}", "with {} to drink", "{} on the tray"]
    sentences: ["I'll drink {}", "send {} with it", "{} would be lovely", "pour me some {}"]
    mentions: ["Is the {} in the minibar free?", "Where does your {} come from?", "My doctor keeps on at me about {}"]
  room:
    names: [room_number, room, deliverToRoom]
    descriptions: [room the order goes to, Guest's room number, Delivery room]
    nouns: [room number, room]
    asks: ["Which room are you in?", "Your room number, please?", "Where shall we bring it?"]
    type: digits
    examples: ["214", "1108", "507", "32", "918", "1402", "625", "101", "2210", "743", "806", "319"]
    phrases: ["to room {}", "up to {}", "for room {}"]
    sentences: ["I'm in {}", "this is room {}", "bring it to {}", "we're up in room {}"]
    mentions: ["There's an old tray outside {}", "Is {} the one with the terrace?", "We had room {} last year"]
  guest:
    names: [guest_surname, lastName, registered_name]
    descriptions: [surname of the registered guest, Last name on the room, Name to verify the order]
    nouns: [surname, name on the room]
    asks: ["What name is the room under?", "May I have your surname?", "Who am I speaking with?"]
    pool: surname
    phrases: ["for Mr {}", "under the name {}", "for Ms {}"]
    sentences: ["the room's under {}", "it's Mrs {} here", "the name is {}", "I checked in as {}"]
    mentions: ["Is Chef {} on tonight?", "Has a Dr {} left me a message?", "Why do you need my surname?"]
  time:
    names: [delivery_time, serveAt, when]
    descriptions: [when to bring the order, Requested serving time, Time the tray should arrive]
    nouns: [delivery time, serving time]
    asks: ["When would you like it?", "What time shall we bring it?", "For what time?"]
    type: time
    phrases: ["for {}", "served at {}", "brought up at {}"]
    sentences: ["have it here at {}", "we'll eat at {}", "time it for {}", "I'll be back in the room for it at {}"]
    mentions: ["Does the night menu start at {}?", "My taxi's at {}", "Is the pool open at {}?"]
  payment:
    names: [payment, settleBy, billing_method]
    descriptions: [how the guest pays, Method of settling the check, Billing choice]
    nouns: [payment method, way of paying]
    asks: ["How would you like to pay?", "How will you settle it?", "How shall we bill this?"]
    values:
      room account: [put it on my bill, I'll settle at checkout, charge it to the room]
      card: [I'll tap my Visa, bring the machine up]
      cash: [I'll pay with notes, I've got a fifty in my wallet to pay with]
      meal voucher: [I'm using the coupon from the airline, I'll pay with the dinner token from reception]
    phrases: ["paid by {}", "settled by {}", "using my {}"]
    sentences: ["I'll pay by {}", "use my {}", "{} is how I'm paying", "I'm settling by {}"]
    mentions: ["Can I tip by {}?", "Does the bar accept {} payment?", "Is there a surcharge for {}?"]
  nut_free:
    names: [nut_free, noNuts, nut_allergy_prep]
    descriptions: [whether the food must contain no nuts, True if the kitchen must avoid nuts, Nut-free preparation]
    nouns: [nut-free preparation, nut-free option]
    asks: ["Should it be nut-free?", "Does the kitchen need to avoid nuts?", "Any nut allergy?"]
    type: boolean
    values:
      "true": [make it nut-free, no nuts in anything, I'm allergic to peanuts, cashews would put me in hospital, keep almonds well away, I can't have nuts]
      "false": [nuts are fine, no allergies here, it needn't be nut-free, I eat anything, leave the walnuts on, nobody has a problem with nuts]
    mentions: ["Do you fry in peanut oil?", "Are nuts marked on the menu?", "Is there a separate nut-free kitchen?"]
  knock:
    names: [knock, announceArrival, bring_inside]
    descriptions: [whether the waiter should knock, True to knock rather than leave the tray quietly, Announce the delivery at the door]
    nouns: [knock, knock at the door]
    asks: ["Shall we knock?", "Should the waiter knock when it arrives?", "May we ring the bell?"]
    type: boolean
    values:
      "true": [please knock, ring the bell, bang on the door as I may be dozing, don't just leave it without telling me, give the door a tap, knock loudly]
      "false": [don't knock, just leave it outside quietly, the baby's asleep so no noise at the door, no ringing the bell, I'm on a call so set it down silently, I'd rather not be disturbed]
    mentions: ["Was that you knocking earlier?", "Does the doorbell work?", "Do waiters normally knock?"]
requests:
  bill:
    descriptions: [total for the order, Amount of the check]
    questions: ["What's the bill?", "How much is all that?", "What's my check come to?", "What's the total with the tray charge?"]
  specials:
    descriptions: [today's specials, What the chef recommends]
    questions: ["Any specials tonight?", "What does the chef recommend?", "What's the dish of the day?", "Anything off-menu?"]
dialogues: |
  | | Club sandwich and a glass of Malbec to 614, please, and stick it on my bill | dishes+=Club sandwich; drink=red wine; room=614; payment=room account

  Your room number, please? | request room | twelve oh four | room=twelve oh four

  | | pancakes and a fruit platter for 7:15, and I need an americano the size of my head | dishes+=pancakes; dishes+=fruit platter; time=7:15; drink=coffee
  Certainly. | | who am i fooling, bacon roll instead of the fruit | dishes-=fruit platter; dishes+=bacon roll

  Any nut allergy? | request nut_free | My daughter carries an EpiPen for peanuts | nut_free=true

  | | We've just got engaged! Bubbly, immediately, room 901 | drink=champagne; room=901

  | | Is the tomato soup made with cream? |
  No, it's dairy-free. | | I'll have it, then | dishes+=tomato soup

  Shall we knock? | request knock | Please don't, we've only just got him down | knock=false

  | | it's room 318 sorry 381 I'm reading the key upside down or something | room=381

  For dessert there's cheesecake, tiramisu or sorbet. | offer dishes=cheesecake; offer dishes=tiramisu; offer dishes=sorbet | The Italian one with the mascarpone | dishes+=tiramisu

  When would you like it? | | I'm in for the night, so any time | time=dontcare

  | | Bhaiya, one dal makhani and garlic naan, name is Kapoor, I will pay cash | dishes+=dal makhani; dishes+=garlic naan; guest=Kapoor; payment=cash

  Anything to drink? | request drink | Nothing with bubbles. Let me look at the list again |

  | | Tea, please | drink=tea
  A pot of tea. | inform drink=tea | It'll keep me awake. Fizzy water. And what's the total? | drink=sparkling water; ?bill

  Am I speaking with Mr Whitaker? | confirm guest=Whitaker | Speaking | guest=Whitaker

  | | I got a birthday card from the manager, wasn't that sweet |

  How would you like to pay? | request payment | Oh, and bang hard on the door, I'm deaf as a post | knock=true

  | | cheeseburger, ornage juice, payign w the airline coupon | dishes+=cheeseburger; drink=orange juice; payment=meal voucher

  | | Bring it at 8 pm | time=8 pm
  At 8 pm, madam? | confirm time=8 pm | Hmm, no | time=

  May I suggest some red wine with that? | offer drink=red wine | I'm driving at dawn, so I'd better not |

  What would you like to eat? | request dishes | No idea yet. What's the chef pushing tonight? | ?specials

  | | Card, not the room. My company doesn't need to see this. | payment=card

  | | Lasagne, onion rings and a brownie | dishes+=Lasagne; dishes+=onion rings; dishes+=brownie
  Very good. | | Drop the onion rings | dishes-=onion rings
  Anything else? | | Some garlic bread | dishes+=garlic bread

  Does the kitchen need to avoid nuts? | | Not on my account | nut_free=false

  | | Excuse me, I like the grilled salmon at 19:30, without any nuts, and please to ring the bell | dishes+=grilled salmon; time=19:30; nut_free=true; knock=true

  | | And some coffee | drink=coffee
  Coffee, yes. | | Cancel the drink, I've found the machine in the wardrobe | drink=

  Is that room 220? | confirm room=220 | Wrong |
  I'm sorry, which room? | | 202. Third time I've said it this week. | room=202

  | | Bill it however's easiest for you. It's Nakamura, 1510 | payment=dontcare; guest=Nakamura; room=1510

  The kitchen can do 6:30 or 7:45. | | earlier | time=6:30

  | | If I ordered the steak frites at midnight, would anyone be there to cook it? |

  | | Nachos and chicken wings | dishes+=Nachos; dishes+=chicken wings
  Nachos and wings. | inform dishes=Nachos; inform dishes=chicken wings | Scrap the food, the guys want to go out | dishes=
