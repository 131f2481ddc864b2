names: [house cleaning, maid_service, CleanerBooking]
descriptions: [Book a domestic cleaner, Schedules one-off and recurring home cleans, Quote and booking flow for a cleaning company]
openers: [I'm looking for a cleaner, The house has got on top of me, "Hi, do you clean flats?", need my place cleaned]
asides:
  - I've got a cake in the oven so I'll be quick
  - My mother comes weekly and runs her finger along the shelves
  - We have three boys, enough said
  - Windows is updating, bear with me
  - Our old cleaner Rosa moved back to Porto
  - The bins go out on Wednesday round here
slots:
  service:
    names: [service, clean_type, packageName]
    descriptions: [type of clean, Cleaning package chosen, How thorough a job is needed]
    nouns: [type of clean, package]
    asks: ["What type of clean do you need?", "Which package would you like?", "What sort of job is it?"]
    values:
      standard: [just the usual dust and mop, a basic once-over]
      deep clean: [scrub every nook and cranny, the most thorough one you do]
      end of tenancy: [we're moving out and want the deposit back, it's for the landlord's final inspection]
      after builders: [the renovation left plaster dust everywhere, the contractors have just finished]
    phrases: ["the {} package", "your {} service", "the {} option"]
    sentences: ["it needs the {} service", "I'll go for {}", "book the {} one", "{} is what we need"]
    mentions: ["What's included in {}?", "How many staff come for {}?", "My colleague had the {} package"]
  frequency:
    names: [frequency, recurrence, howOften]
    descriptions: [how often we come, Repeat schedule, Interval between cleans]
    nouns: [frequency, schedule]
    asks: ["How often?", "How regularly should we come?", "What schedule would you like?"]
    values:
      one-off: [just the once, a single visit and that's it]
      weekly: [every seven days, once a week]
      fortnightly: [every other week, every two weeks]
      monthly: [twelve times a year, once a month]
    phrases: ["a {} clean", "on a {} basis", "{} visits"]
    sentences: ["make it {}", "{} would be plenty", "set us up as {}", "we want a {} arrangement"]
    mentions: ["Is {} better value?", "Do most people have it {}?", "Could I pause a {} plan?"]
  tasks:
    names: [tasks, extra_jobs, specialRequests]
    descriptions: [additional chores, Extra jobs on top of the clean, List of optional tasks]
    nouns: [extra jobs, additional tasks]
    asks: ["Any extra jobs?", "Which additional tasks should we do?", "Anything beyond the usual?"]
    multiple: true
    values:
      oven: [degrease the cooker, get the burnt bits off where I roast things]
      fridge: [wipe out the refrigerator, do the shelves where the milk's kept]
      windows: [do the panes, get the glass clear so we can see out]
      ironing: [press my shirts, get the creases out of the laundry]
      carpets: [shampoo the rugs, steam the stains out of the pile]
    phrases: ["with the {} done", "plus the {}", "including {}"]
    sentences: ["please do the {}", "tackle the {} too", "put {} on the list", "I need the {} seen to"]
    mentions: ["Is it extra for the {}?", "I did the {} myself yesterday", "What do you use on the {}?"]
  bedrooms:
    names: [bedrooms, bedroom_count, numBeds]
    descriptions: [number of bedrooms, Bedrooms in the home, How many bedrooms to clean]
    nouns: [number of bedrooms, bedroom count]
    asks: ["How many bedrooms?", "What's the bedroom count?", "How many rooms are slept in?"]
    type: integer
    range: [2, 7]
    phrases: ["for {} bedrooms", "for a {} bed house", "{} bedrooms done"]
    sentences: ["we have {} bedrooms", "it's a {} bed", "there are {} bedrooms", "the place has {} bedrooms"]
    mentions: ["I dream of having {} bedrooms", "What would {} bedrooms cost?", "My sister's has {} bedrooms"]
  bathrooms:
    names: [bathrooms, bathroom_count, numBaths]
    descriptions: [number of bathrooms, Bathrooms in the home, How many bathrooms to clean]
    nouns: [number of bathrooms, bathroom count]
    asks: ["How many bathrooms?", "And the bathroom count?", "How many washrooms are there?"]
    type: integer
    range: [2, 5]
    phrases: ["with {} bathrooms", "{} baths cleaned", "covering {} bathrooms"]
    sentences: ["there are {} bathrooms", "we've got {} baths", "it has {} washrooms", "count {} bathrooms"]
    mentions: ["Who needs {} bathrooms?", "Would {} bathrooms take longer?", "The show home had {} baths"]
  street:
    names: [street, property_address, homeAddress]
    descriptions: [where the home is, Address to be cleaned, Street of the property]
    nouns: [address, street]
    asks: ["Where's the property?", "What address should the cleaner go to?", "Which street are you on?"]
    pool: street
    phrases: ["at {}", "for our place on {}", "over on {}"]
    sentences: ["the flat is on {}", "our address is {}", "you'll find us at {}", "send her to {}"]
    mentions: ["I saw your car on {}", "Do you go as far as {}?", "My office is on {}"]
  key:
    names: [key_location, key_place, accessKey]
    descriptions: [where the key is left, Place the cleaner finds the key, Key hiding spot]
    nouns: [key location, place for the key]
    asks: ["Where will the key be?", "Where do we find the key?", "Where are you leaving the key?"]
    examples: [lockbox, front desk, mailbox, porch, garden shed, concierge office, meter cupboard, blue flowerpot, garage, key safe, corner shop, greenhouse]
    phrases: ["with the key in the {}", "key pickup from the {}", "entry by the key at the {}"]
    sentences: ["the key's in the {}", "I'll leave the key at the {}", "get the key from the {}", "check the {} for the key"]
    mentions: ["Is the {} a safe place for a key?", "A parcel went missing from the {}", "I once lost a key in the {}"]
  bleach_free:
    names: [bleach_free, no_bleach, avoidBleach]
    descriptions: [whether bleach must be avoided, True for bleach-free products only, Do not use bleach]
    nouns: [bleach-free option, no-bleach rule]
    asks: ["Should we go bleach-free?", "Do you want us to avoid bleach?", "Is it a no-bleach home?"]
    type: boolean
    values:
      "true": [no bleach please, keep it bleach-free, chlorine sets off my asthma, leave the Clorox in the van, only gentle plant-based stuff, bleach would wreck our septic tank]
      "false": [bleach is fine, use the strong stuff, it doesn't have to be bleach-free, go wild with the Domestos, I like that chlorine smell, I've nothing against bleach]
    mentions: ["Does bleach-free work as well?", "Which brand of bleach do you buy?", "I ruined a jumper with bleach once"]
requests:
  estimate:
    descriptions: [price of the clean, Estimated charge]
    questions: ["What would you charge for that?", "Can I get an estimate?", "How much each visit?", "What's it going to come to?"]
  hours:
    descriptions: [how long the clean takes, Expected hours on site]
    questions: ["How many hours will she be here?", "When would they be finished?", "Will it take all day?", "How long does a clean last?"]
dialogues: |
  | | 3 bed 2 bath, every other week, just a basic clean | bedrooms=3; bathrooms=2; frequency=fortnightly; service=standard

  | | Handing the keys back Friday and I want my deposit | service=end of tenancy
  Any extra jobs? | request tasks | The cooker's grim, and do the carpets | tasks+=oven; tasks+=carpets

  How many bedrooms? | request bedrooms | four | bedrooms=four
  Bathrooms? | request bathrooms | Same number | bathrooms=four

  Is it okay if we use bleach? | | Please don't, we have a parrot | bleach_free=true

  Bleach-free products? | request bleach_free | Nah, nuke it | bleach_free=false

  | | key will be in the shed, no hold on he's padlocked that, in the mailbox | key=mailbox

  How often? | | Whatever you think a house needs, I've no view | frequency=dontcare

  | | Ironing and windows please | tasks+=ironing; tasks+=windows
  Sure. | | Window man's coming anyway so fridge instead of those | tasks-=windows; tasks+=fridge

  We have weekly or monthly plans. | offer frequency=weekly; offer frequency=monthly | The less frequent one | frequency=monthly

  | | What's the difference between standard and a deep clean? |

  How many bathrooms? | request bathrooms | It's got 5 bedrooms | bedrooms=5

  | | We're at Alder Grove | street=Alder Grove
  Alder Grove? | confirm street=Alder Grove | No, sorry, that's the old house | street=

  | | deep claen pls, just the once | service=deep clean; frequency=one-off

  Where will the key be? | request key | Haven't worked that out yet |

  | | Not weekly, that's too much for me |

  I'd recommend the after builders package. | offer service=after builders | If you say so, go ahead. Will it take long? | service=after builders; ?hours

  Shall we do the oven too? | offer tasks=oven | It's never been used, so no |

  | | The fridge is making a funny noise again, ignore it |

  | | Two bathrooms | bathrooms=Two
  Got it. | | Forgot the en suite. Three | bathrooms=Three

  | | Flat is on Nehru Road, key you can collect from security cabin | street=Nehru Road; key=security cabin

  So that's 2 bedrooms and 1 bathroom? | confirm bedrooms=2; confirm bathrooms=1 | Bedrooms yes, but it's 2 bathrooms | bedrooms=2; bathrooms=2

  | | Any package, honestly, I only care that my shirts get pressed | service=dontcare; tasks+=ironing

  | | The key's in the porch | key=porch
  Noted. | | Scrub that, my husband says it isn't safe. We'll think again | key=

  | | oven, fridge, carpets | tasks+=oven; tasks+=fridge; tasks+=carpets
  That adds £90. | | yikes. only the oven | tasks-=fridge; tasks-=carpets

  | | Say I went fortnightly, how much would each visit be? | ?estimate

  Is this a one-off? | confirm frequency=one-off | No |

  We can use a lockbox, or collect the key from your concierge. | | First option | key=lockbox

  | | um we've just had the extension done and there's plaster dust on everything it's Weaver Street and nothing with chlorine in | service=after builders; street=Weaver Street; bleach_free=true

  | | Come once a month | frequency=monthly
  Monthly. | inform frequency=monthly | Who am I fooling, once a week | frequency=weekly

  Weekly standard clean, all correct? | | All correct, dear | frequency=weekly; service=standard
