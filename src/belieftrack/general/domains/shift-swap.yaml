names: [shift swap, rota_change, SwapShift]
descriptions: [Swap a work shift with a colleague, Request a change to the rota]
openers: [I need to swap a shift, "Can I change my rota?", Something's come up and I can't work, "Hey, schedule problem"]
asides:
  - Good morning to you too
  - We're having our kitchen redone
  - That film last night was sick
  - Sorry for the late reply
  - I've worked here 6 years come October
  - Maureen brought in a family size tin of biscuits
slots:
  shift:
    names: [shift, shift_type, shiftToSwap]
    descriptions: [shift being given up, Which shift they cannot work, shift to swap]
    nouns: [shift, shift type]
    asks: ["Which shift is it?", "What shift are you down for?", "Which one can't you do?"]
    values:
      morning: [it's my early, I'm down to open up, it's the breakfast one]
      afternoon: [it's the one after lunch, it's my midday to five, it's the one up to teatime]
      evening: [it's the dinner one, I'm down to close, it's my six till ten]
      night: [it's the graveyard one, it's my overnight, it's the one that ends at dawn]
    phrases: ["my {} shift swapped", "cover for the {}", "off the {} shift"]
    sentences: ["it's the {} shift", "I can't do my {}", "I'm rostered for the {}", "swap my {} shift"]
    mentions: ["Does the {} shift pay extra?", "Who runs the {} shift?", "Can any shift be swapped?"]
  area:
    names: [area, station, department]
    descriptions: [where the shift is worked, Work area, section of the store]
    nouns: [area, section]
    asks: ["Which area do you work in?", "What section is the shift in?", "Where are you stationed?"]
    values:
      checkout: [I'm on the tills, I'm a cashier, I work the register]
      kitchen: [I'm one of the cooks, I'm on food prep, I'm on the grill]
      warehouse: [I'm in the stockroom, I drive the forklift, I unload the lorries]
      front desk: [I'm on reception, I greet the guests, I'm the receptionist]
    phrases: ["in the {}", "for the {} team", "on the {} rota"]
    sentences: ["I work the {}", "my section is the {}", "it's a {} shift", "I'm based at the {}"]
    mentions: ["Is the {} short of people?", "I started out in the {}", "Can swaps cross sections?"]
  reason:
    names: [reason, swap_reason, cause]
    descriptions: [why they need the swap, Reason for the request, reason category]
    nouns: [reason, explanation]
    asks: ["What's the reason?", "Why do you need to swap?", "What should I tell your manager?"]
    values:
      medical: [I've got a hospital appointment, I'm seeing the doctor, I'm having a tooth out]
      childcare: [the babysitter cancelled, there's nobody to mind the kids, the nursery is shut]
      study: [I have an exam, it clashes with a lecture, I need to revise]
      transport: [my car's off the road, the trains are on strike, there's no bus at that hour]
      holiday: [I'm going on vacation, we've booked a few days away, I'm flying off to the beach]
    phrases: ["for {} reasons", "on {} grounds", "recorded as {}"]
    sentences: ["it's a {} thing", "the reason is {}", "log it as {}", "I have a {} clash"]
    mentions: ["Does {} need proof?", "Who sees the reason?", "Is {} normally accepted?"]
  employee:
    names: [employee, requester, staff_name]
    descriptions: [who is asking for the swap, Employee name, person giving up the shift]
    nouns: [name, requester]
    asks: ["Who's asking?", "Whose shift is it?", "What's your name on the rota?"]
    pool: first name
    phrases: ["requested by {}", "on behalf of {}", "taken off {}"]
    sentences: ["it's {} here", "I'm {}", "the shift belongs to {}", "{} is the one who can't work"]
    mentions: ["Is {} still doing the rota?", "Will my name be shown?", "It's {} who trained me"]
  cover:
    names: [swap_with, colleague, coveredBy]
    descriptions: [colleague taking the shift, Who they swap with, person covering]
    nouns: [colleague, swap partner]
    asks: ["Who are you swapping with?", "Who will cover it?", "Which colleague is taking it?"]
    pool: first name
    phrases: ["with {}", "covered by {}", "handed to {}"]
    sentences: ["{} will cover", "I'm trading with {}", "give it to {}", "{} said they'd take it"]
    mentions: ["Is {} back from leave?", "Must I find a colleague myself?", "{} never swaps with anybody"]
  day_off:
    names: [original_date, day_off, fromDate]
    descriptions: [date of the shift given up, Day they cannot work, original shift date]
    nouns: [day off, original date]
    asks: ["Which day can't you work?", "When is the shift you're giving up?", "What day do you need off?"]
    type: date
    phrases: ["{} off", "cover for {}", "out of my shift {}"]
    sentences: ["I can't work {}", "I need {} off", "I'm unavailable {}", "take me off {}"]
    mentions: ["Who's managing {}?", "Is payday {}?", "How much notice for a day off?"]
  instead:
    names: [new_date, work_instead, toDate]
    descriptions: [date worked in exchange, Day they will work instead, replacement date]
    nouns: [replacement day, new date]
    asks: ["Which day will you work instead?", "When can you make it up?", "What day are you taking in return?"]
    type: date
    phrases: ["working {} instead", "made up {}", "in exchange for working {}"]
    sentences: ["I'll work {} instead", "I can make it up {}", "put me on {}", "in return I'll do {}"]
    mentions: ["Will it be busy {}?", "Must the new date be the same week?", "Is the staff party {}?"]
  approved:
    names: [manager_approved, approved, hasApproval]
    descriptions: [whether the manager has agreed, Manager approval given, true if already approved]
    nouns: [approval, manager's sign-off]
    asks: ["Has your manager agreed?", "Is it approved already?", "Did you get sign-off?"]
    type: boolean
    values:
      "true": [my manager said yes, it's been approved, the boss is fine with it, I got the thumbs up, my supervisor had no objection, it's signed off]
      "false": [I haven't asked my manager, it isn't approved yet, the boss doesn't know, I still need sign-off, nobody has okayed it, my supervisor hasn't replied]
    mentions: ["Who gives approval?", "Do all swaps need sign-off?", "How long does approval take?"]
requests:
  hours:
    descriptions: [total hours that week, weekly hours after the swap]
    questions: ["How many hours will I be on?", "What's my total for the week?", "What does that make my hours?", "How many hours have I got?"]
  available:
    descriptions: [colleagues who are free, who could cover]
    questions: ["Who's free?", "Who could take it?", "Is anyone available?", "Which people are off that day?"]
dialogues: |
  | | I can't do Saturday but I can work Monday instead | day_off=Saturday; instead=Monday

  | | It's Noor, and Jake has said he'll take my night shift | employee=Noor; cover=Jake; shift=night

  Why do you need to swap? | request reason | My childminder's let me down | reason=childcare

  Where are you stationed? | | On the tills | area=checkout

  Who will cover it? | request cover | Bianca | cover=Bianca

  | | I'm swapping with Theo | cover=Theo
  Theo is already working then. | | Okay, Marcus then | cover=Marcus

  | | I need the 14th off, hang on, the 15th | day_off=15th

  | | It's the evening I can't do, the afternoon is fine | shift=evening

  Which day will you work instead? | request instead | Any day except Sunday |

  Who are you swapping with? | | Anybody who'll have it | cover=dontcare

  | | Get me out of Thursday and I'll make it up whenever you like | day_off=Thursday; instead=dontcare

  Has your manager agreed? | request approved | She okayed it this morning | approved=true

  Did you get sign-off? | | Not yet | approved=false

  This is the warehouse rota, yes? | confirm area=warehouse | Yep | area=warehouse

  | | I'll work Tuesday in return | instead=Tuesday
  So you're on Tuesday? | confirm instead=Tuesday | Ah, no | instead=

  Is it for a holiday? | confirm reason=holiday | I wish. No |

  Lena is free that day. | offer cover=Lena | Brilliant, she owes me one | cover=Lena

  You could make it up on Friday. | offer instead=Friday | I'm at a funeral that day |

  Sam, Ruth or Idris could take it. | offer cover=Sam; offer cover=Ruth; offer cover=Idris | Ask the third | cover=Idris

  There are gaps on June 4 and June 9. | | I'll work the earlier one | instead=June 4

  | | If I swapped with Carl, would I lose my overtime? |

  | | Did you hear Donna's had twins? Born on the 2nd |

  | | cant do tmrw mornin, got an exam | day_off=tmrw; shift=morning; reason=study

  | | Log the reason as medical | reason=medical
  Logged. | inform reason=medical | Can you delete the reason? It's private | reason=

  Which colleague is taking it? | request cover | Still asking around |

  Which shift is it? | | It's because of the rail strike | reason=transport

  | | I need Wednesday off. Who's around to cover? | day_off=Wednesday; ?available

  | | I am Oksana, I am cook, I want change my Sunday because I go to doctor | employee=Oksana; area=kitchen; day_off=Sunday; reason=medical

  | | so like Priya does my Friday and I do her um her Saturday | cover=Priya; day_off=Friday; instead=Saturday

  | | What will my hours add up to after this? | ?hours

  | | The boss doesn't know yet, but I want to drop my overnight | approved=false; shift=night
  I'll hold it for now. | | He's just texted to say go ahead | approved=true

  Whose shift is it? | request employee | Mine, Declan | employee=Declan

  | | We booked this cottage ages ago, before I even started, and I totally forgot, and now I see I'm on for August 8 | reason=holiday; day_off=August 8

  | | Do nights pay more than evenings? |

  | | Give it to Wes | cover=Wes
  Wes is pencilled in. | | Take Wes off, he's backed out | cover=

  What shift are you down for? | request shift | The early one | shift=morning

  | | front desk, afternoon, approved | area=front desk; shift=afternoon; approved=true

  | | I work in the stockroom and need a swap | area=warehouse
  What day do you need off? | request day_off | Next Monday | day_off=Next Monday
  When can you make it up? | | This Sunday would work | instead=This Sunday

  Is it approved already? | request approved | yeah | approved=true

  | | Hattie's covering for Josh | cover=Hattie; employee=Josh

  Which day can't you work? | | Good evening, by the way. It's the 22nd | day_off=22nd

  | | I'm off Tuesday, working Thursday | day_off=Tuesday; instead=Thursday
  Off Tuesday, on Thursday. | | I said that backwards, flip them | day_off=Thursday; instead=Tuesday

  Shall I put it down as transport? | offer reason=transport | No, it's college, I've a lecture | reason=study

  | | Is the kitchen still short-staffed? |

  | | swap w Aled pls, any reason u want | cover=Aled; reason=dontcare
