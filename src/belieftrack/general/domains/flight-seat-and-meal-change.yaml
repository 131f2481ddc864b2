names: [seat and meal change, manage_booking, flight preferences]
descriptions: [Change the seat or meal on a booked flight, Update a passenger's in-flight preferences]
openers: [I want to change something on my flight, Can I update my booking, "Hello, it's about my seat and food", I've already got a ticket and need to tweak it]
asides:
  - The window cleaner has just arrived
  - I'm walking my daughter down the aisle on the 20th
  - Sorry, I was in the middle of a sentence
  - Something about that email didn't seem kosher
  - I'm a regular at the airport cafe, ask for Luis
  - There's a blanket of snow outside
slots:
  reference:
    names: [booking_reference, pnr, confirmation_code]
    descriptions: [booking reference, Code of the reservation, record locator]
    nouns: [booking reference, confirmation code]
    asks: ["What's your booking reference?", "Can I have the confirmation code?", "Which booking is it?"]
    examples: [X7KQ2P, HJ4M9T, ABZ123, QW8RLD, 5TTNVE, MKP0Z3, r9d2xc, LL72GH, ZB6YUA, 3FJW8N, CNV41S]
    phrases: ["on booking {}", "for reference {}", "under code {}"]
    sentences: ["my reference is {}", "the booking is {}", "the confirmation says {}", "look up {}"]
    mentions: ["Last year's trip was {}", "Where is the reference printed?", "A spam text quoted {} at me"]
  passenger:
    names: [passenger, passenger_name, traveller]
    descriptions: [passenger to change, Whose seat or meal it is, name of the traveller]
    nouns: [passenger, passenger name]
    asks: ["Which passenger is this for?", "Who is travelling?", "Whose ticket am I changing?"]
    pool: person
    phrases: ["for {}", "on the ticket of {}", "for passenger {}"]
    sentences: ["the passenger is {}", "the change is for {}", "{} is the one flying", "the ticket belongs to {}"]
    mentions: ["Your steward {} was wonderful", "{} is driving me to the airport", "I complained to {} last time"]
  companion:
    names: [sit_next_to, companion, seat_with]
    descriptions: [who to sit beside, Travel companion to be seated with, name of the neighbour wanted]
    nouns: [companion, seat neighbour]
    asks: ["Who would you like to sit with?", "Who should be in the next seat?", "Who's your travelling companion?"]
    pool: person
    phrases: ["next to {}", "beside {}", "seated with {}"]
    sentences: ["I want to sit by {}", "put me alongside {}", "my companion is {}", "{} should be in the next seat"]
    mentions: ["{} is afraid of flying", "I once saw {} in the lounge", "Will my companion be told?"]
  seat:
    names: [seat_type, seat_preference, seat]
    descriptions: [seat preference, Kind of seat wanted, position in the row]
    nouns: [seat, seat type]
    asks: ["What kind of seat would you like?", "Where in the row?", "Which seat do you prefer?"]
    values:
      window: [I want to look out, I like to see the clouds, I need the wall to lean on]
      aisle: [I get up a lot, on the gangway please, I don't want to climb over anyone]
      middle: [the centre seat, between the other two, the one with a neighbour on each side]
      extra legroom: [I'm very tall, my knees need more space, the roomiest seat for my legs]
    phrases: ["the {} seat", "{} seating", "a move to {}"]
    sentences: ["switch me to {}", "I'd rather have the {} seat", "give me {}", "change my seat to {}"]
    mentions: ["Do {} seats recline?", "I had {} on the way out", "Are {} seats colder?"]
  meal:
    names: [meal, meal_preference, special_meal]
    descriptions: [in-flight meal, Which meal to serve, dietary choice]
    nouns: [meal, meal choice]
    asks: ["Which meal would you like?", "What should we serve you?", "Any dietary choice?"]
    values:
      regular: [the normal food is fine, whatever everyone else gets, the standard tray]
      vegetarian: [I don't eat meat but cheese is fine, the veggie option, meat-free please]
      vegan: [no animal products at all, fully plant-based, no meat or dairy or eggs]
      gluten free: [I'm coeliac, I can't have wheat, nothing with gluten in it]
      halal: [I follow Muslim dietary rules, it must be permitted under Islamic law, food suitable for a Muslim]
      kosher: [I keep Jewish dietary law, it needs rabbinical certification, I observe kashrut]
      low salt: [I have to watch my sodium, the doctor says no salty food, a reduced sodium dish]
    phrases: ["the {} meal", "{} food", "a {} tray"]
    sentences: ["order me the {} meal", "I eat {}", "my meal should be {}", "change the food to {}"]
    mentions: ["What's in the {} meal?", "My niece has gone {}", "Is the {} one served first?"]
  comforts:
    names: [comfort_items, amenities, onboard_extras]
    descriptions: [items at the seat, Comfort items to pre-order, on-board extras]
    nouns: [comfort items, on-board extras]
    asks: ["Any comfort items?", "What would you like waiting at your seat?", "Anything extra on board?"]
    multiple: true
    values:
      blanket: [I always freeze on planes, something to keep me warm, a cover for my knees]
      pillow: [something to rest my head on, a cushion for my neck, I need neck support]
      headphones: [I need a headset, something to hear the film with, earphones please]
      eye mask: [something to block the light, a sleep shade, I can only sleep in the dark]
    phrases: ["with the {}", "the {} at my seat", "and the {}"]
    sentences: ["reserve the {}", "I'll want the {}", "leave the {} on my seat", "pre-order the {} for me"]
    mentions: ["Can people keep the {}?", "I left my own {} on a plane", "How clean is the {}?"]
  row:
    names: [row, row_number, seat_row]
    descriptions: [row wanted, Number of the new row, which row to sit in]
    nouns: [row, row number]
    asks: ["Which row?", "What row would you like?", "Do you have a row in mind?"]
    type: integer
    range: [2, 48]
    phrases: ["in row {}", "row {}", "somewhere in row {}"]
    sentences: ["move me to row {}", "I'd like row {}", "row {} is my pick", "seat me in row {}"]
    mentions: ["Is row {} over the wing?", "A baby screamed in row {} last time", "Is row {} near the toilets?"]
  both:
    names: [apply_to_return, both_legs, include_return]
    descriptions: [whether the change also covers the return, Apply to both flights, true if the flight home changes too]
    nouns: [return leg option, both-ways setting]
    asks: ["Shall I do the same on the return?", "Is that for both flights?", "Should this apply on the way home too?"]
    type: boolean
    values:
      "true": [do it both ways, same on the way back, for the return too, don't forget the flight home, apply it to every leg, there and back please]
      "false": [outbound only, leave the return as it is, not on the way back, only for the flight out, don't touch the homeward leg, just the first flight]
    mentions: ["Is the return the same aircraft?", "Would both legs be charged separately?", "The flight home is always worse"]
requests:
  fee:
    descriptions: [change fee, Cost of the change]
    questions: ["Is there a fee?", "What does the change cost?", "Will I be charged?", "How much extra is that?"]
  deadline:
    descriptions: [last time for changes, Cut-off for changing]
    questions: ["How late can I change it?", "When's the cut-off?", "Up to when can I alter this?", "What's the deadline for changes?"]
dialogues: |
  | | I'd like a window seat and a vegetarian meal on booking T5RW9K | seat=window; meal=vegetarian; reference=T5RW9K
  Shall I do the same on the return? | request both | Yes, do | both=true

  What kind of seat would you like? | request seat | I'm up to the loo every half hour and hate disturbing people | seat=aisle

  | | I've just been diagnosed as coeliac so I need different food | meal=gluten free

  | | Please seat Maria Costa next to Paul Costa | passenger=Maria Costa; companion=Paul Costa

  | | Move me to row 12 | row=12
  Row 12 is by the galley. | | Then row 15 instead | row=15

  Which meal would you like? | | Vegetarian, well, vegan actually | meal=vegan

  | | I'm in a middle seat now and I want an aisle | seat=aisle

  Where in the row? | request seat | Anything but the middle |

  Which row? | request row | No preference | row=dontcare

  | | Extra legroom please, and I'll eat whichever meal you have spare | seat=extra legroom; meal=dontcare

  What's your booking reference? | | GH72LM | reference=GH72LM
  Which passenger is this for? | | Yusuf Demir | passenger=Yusuf Demir

  A halal meal, is that right? | confirm meal=halal | It is | meal=halal

  | | The code is PP4X8A | reference=PP4X8A
  PP4X8A? | confirm reference=PP4X8A | No, that's the hotel one | reference=

  Did you ask for kosher? | | No, I never did |

  I can give you row 7. | offer row=7 | Nice and near the door, I'll have it | row=7

  There's a middle seat further forward. | offer seat=middle | I'd be squashed for nine hours |

  Rows 9, 22 and 40 have space. | offer row=9; offer row=22; offer row=40 | The one furthest back | row=40

  I have a window or an aisle. | | The second, please | seat=aisle

  | | Does the vegan meal come with a pudding? |

  | | I watched Tom Hanks in 3 films on my last flight |

  | | windwo seat and glutten free plz | seat=window; meal=gluten free

  Any comfort items? | request comforts | A pillow and a blanket | comforts+=pillow; comforts+=blanket
  Reserved. | | And something to block out the light | comforts+=eye mask
  Done. | | I've a neck cushion of my own, so no pillow after all | comforts-=pillow

  | | Leave some earphones for me | comforts+=headphones
  Headphones ordered. | inform comforts=headphones | I'll be sleeping, make that an eye mask | comforts-=headphones; comforts+=eye mask

  The kit has a blanket, a pillow and headphones. | | I'll take it minus the headphones | comforts+=blanket; comforts+=pillow

  | | Eye mask and pillow please | comforts+=eye mask; comforts+=pillow
  Certainly. | | It's a day flight, isn't it. Headphones in place of both | comforts-=eye mask; comforts-=pillow; comforts+=headphones

  | | An aisle in row 30 | seat=aisle; row=30
  Aisle, row 30. | | Withdraw the row request | row=

  | | Sit me with Greg Palmer | companion=Greg Palmer
  I'll try. | | Never mind Greg Palmer, he's cancelled | companion=

  Can I have the confirmation code? | request reference | I can't find the email just now |

  What should we serve you? | request meal | I'm six foot seven, it's my legs I'm worried about | seat=extra legroom

  Is that for both flights? | | Only going out | both=false

  | | Kosher there and back please | meal=kosher; both=true

  | | Window on the outbound, but leave the flight home alone | seat=window; both=false

  | | hi its for uh Anne Moreau and she wants to be by um Claire Dubois in in row eighteen | passenger=Anne Moreau; companion=Claire Dubois; row=eighteen

  | | My father has the high pressure, doctor say very little salt in the food. His name Li Wei | meal=low salt; passenger=Li Wei

  | | ref K2MM7D. aisle. veggie. | reference=K2MM7D; seat=aisle; meal=vegetarian

  | | I did Veganuary and booked the vegan meal in a fit of enthusiasm, but that lasted about nine days, so just give me what everybody else is having | meal=regular

  That's updated. | | Will it cost me anything? | ?fee

  | | If I wanted halal later on, how late could I ask? | ?deadline

  | | I'm Sam Ortiz, ringing for my mother, Rosa Ortiz, who's the one flying | passenger=Rosa Ortiz

  Who would you like to sit with? | request companion | Anyone, I'm not bothered | companion=dontcare

  Window in row 5? | confirm seat=window; confirm row=5 | Window yes, row 25 | seat=window; row=25

  Would you like a blanket set aside? | | omg yes always freezing | comforts+=blanket

  | | I want to see the Alps as we go over | seat=window
  Those are 14 pounds. The middle is free. | offer seat=middle | I'll go with the free one then | seat=middle

  | | Put me beside Nadia Khan. I'm Omar Khan | companion=Nadia Khan; passenger=Omar Khan

  Should this apply on the way home too? | request both | Let me see how I like it first, I'll tell you later |
