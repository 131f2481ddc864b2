names: [locksmith, lock_service, locksmith callout]
descriptions: [Call out a locksmith, Get help with locks and keys]
openers: [I need a locksmith, "Hello, do you come out to houses?", I've got a bit of a situation here, Is this the lock people]
asides:
  - At least the kids are safe at my mum's
  - I've been window shopping while I waited
  - My phone's on 8 percent
  - We had a brass band go past a minute ago
  - Gary next door says he used you in March
  - The car's been at the garage all week too
slots:
  problem:
    names: [problem, issue, job_type]
    descriptions: [what is wrong, Reason for the callout, type of lock problem]
    nouns: [problem, issue]
    asks: ["What's happened?", "What's the trouble?", "What do you need us for?"]
    values:
      locked out: [I can't get in, my keys are inside and I'm outside, it slammed shut behind me]
      broken key: [the key snapped, half the key is still in there, my key sheared off]
      jammed lock: [the lock has seized, the mechanism is stuck solid, the key goes in but won't turn]
      lock change: [I want new locks, the old keys mustn't work any more, the lock needs replacing]
      break-in: [we've been burgled, somebody forced their way in, thieves smashed the lock]
    phrases: ["for a {} job", "logged as {}", "a {} callout"]
    sentences: ["the problem is {}", "it's a case of {}", "put it down as {}", "I'm ringing about a {} situation"]
    mentions: ["Do you get many {} calls?", "Does insurance cover {} jobs?", "Does the type of problem change who comes?"]
  where:
    names: [lock_location, door, opening]
    descriptions: [which lock, Where the lock is fitted, door or item affected]
    nouns: [lock location, door]
    asks: ["Which lock is it?", "Where's the lock?", "What is the lock on?"]
    multiple: true
    values:
      front door: [it's the main entrance, the door onto the street, the one with the letterbox]
      back door: [it's the rear entrance, the door out to the garden, the one round the back]
      garage: [it's where we keep the car, the up-and-over door, the lock-up for the car]
      window: [it's on the sash, the casement upstairs, the skylight catch]
      safe: [it's the strongbox, the steel box for our valuables, our little vault]
    phrases: ["on the {}", "for the {}", "at the {}"]
    sentences: ["it's the {}", "the {} needs attention", "have a look at the {}", "I need the {} done"]
    mentions: ["Can anyone really pick a {} lock?", "We painted the {} last year", "Does the lock location matter?"]
  metal:
    names: [finish, hardware_finish, metal]
    descriptions: [finish of the new hardware, Colour of the fittings, lock finish]
    nouns: [finish, metal]
    asks: ["What finish for the fittings?", "Which metal would you like?", "How should the new hardware look?"]
    values:
      brass: [the gold-coloured fittings, a brassy look, the yellow metal]
      chrome: [shiny silver fittings, the mirror-like metal, the silvery one]
      black: [the darkest fittings, like dark wrought iron, a charcoal look]
    phrases: ["in {}", "with {} fittings", "with a {} finish"]
    sentences: ["I'd prefer {}", "bring {} ones", "make the hardware {}", "{} would match best"]
    mentions: ["Does {} tarnish?", "Our kettle is {}", "Are the finishes equally tough?"]
  has_id:
    names: [has_id, proof_of_address, idAvailable]
    descriptions: [whether the caller can show ID, True if they have proof they live there, ID available]
    nouns: [ID, proof of address]
    asks: ["Can you show some ID?", "Do you have proof you live there?", "Have you got identification on you?"]
    type: boolean
    values:
      "true": [I have ID on me, I can show my driving licence, my passport's in my bag, proving who I am is no problem, I've a bill with my name on here, I never go out without my ID card]
      "false": [I haven't got any ID, my wallet's out of reach, I can't prove I live here, I've no documents with me, all my papers were taken, I came out with nothing to identify me]
    mentions: ["Why do you ask for ID?", "What counts as proof of address?", "Does the locksmith carry ID?"]
  address:
    names: [address, street, job_address]
    descriptions: [address of the job, Where to send the locksmith, street address]
    nouns: [address, street]
    asks: ["Where are we coming to?", "What's the address?", "Which street is the property on?"]
    pool: street
    phrases: ["at {}", "out to {}", "over on {}"]
    sentences: ["come to {}", "the property is at {}", "I live at {}", "send someone to {}"]
    mentions: ["Is your shop still on {}?", "There are roadworks on {}", "Do you keep my address on file?"]
  caller:
    names: [caller_name, name, contact]
    descriptions: [caller's name, Who to ask for, contact person]
    nouns: [name, contact name]
    asks: ["Who am I speaking to?", "Who should the locksmith ask for?", "Your name, please?"]
    pool: person
    phrases: ["for {}", "asking for {}", "under {}"]
    sentences: ["ask for {}", "you're speaking to {}", "the name is {}", "I'm called {}"]
    mentions: ["The previous owner was {}", "I got your card from {}", "Does the name have to match the deeds?"]
  locks:
    names: [num_locks, lock_count, locks]
    descriptions: [number of locks, How many locks need work, lock count]
    nouns: [number of locks, lock count]
    asks: ["How many locks?", "How many locks are involved?", "What number of locks are we talking about?"]
    type: integer
    range: [2, 9]
    phrases: ["for {} locks", "{} locks done", "covering {} locks"]
    sentences: ["there are {} locks", "{} locks need work", "it's {} cylinders in all", "I count {} locks"]
    mentions: ["Is it cheaper for {} locks?", "My old flat had {} locks", "Is the number of locks limited?"]
  keys:
    names: [spare_keys, key_count, copies]
    descriptions: [number of spare keys, How many keys to cut, key copies]
    nouns: [number of keys, spares]
    asks: ["How many spare keys?", "How many copies shall we cut?", "How many keys will you want?"]
    type: integer
    range: [2, 12]
    phrases: ["with {} keys", "plus {} spares", "and {} copies cut"]
    sentences: ["cut me {} keys", "we'll need {} spares", "I want {} copies", "{} keys should be enough"]
    mentions: ["I've lost {} keys in my life", "Could you cut {} keys in the van?", "Do spares come with a tag?"]
requests:
  eta:
    descriptions: [arrival time of the locksmith, how soon someone comes]
    questions: ["How soon can you get here?", "When will he turn up?", "How long's the wait?", "What's the ETA?"]
  fee:
    descriptions: [callout fee, cost of the visit]
    questions: ["What's the callout charge?", "How much is this going to be?", "What's your fee?", "Is it going to cost a lot?"]
dialogues: |
  | | I'm locked out of my house at 14 Birch Lane | problem=locked out; address=14 Birch Lane
  Can you show some ID? | request has_id | It's all inside, I'm afraid | has_id=false

  | | My key has snapped in the back door | problem=broken key; where+=back door

  | | We need 3 locks changed and 6 keys | locks=3; problem=lock change; keys=6

  What finish for the fittings? | request metal | Whatever's on the van | metal=dontcare

  Who am I speaking to? | | Owen Pritchard | caller=Owen Pritchard
  Thanks, Owen. | | How soon can someone get here? | ?eta

  | | been burgled, front door + window, pls hurry | problem=break-in; where+=front door; where+=window

  How many spare keys? | | Three. Oh, and one for the cleaner, so four | keys=four

  | | Does brass wear better than chrome? |

  | | Can you look at the garage and the safe | where+=garage; where+=safe
  Both, certainly. | | Never mind the safe, I've remembered the code | where-=safe

  We carry black or brass. | offer metal=black; offer metal=brass | The gold-looking one | metal=brass

  That's 9 Quay Street? | confirm address=9 Quay Street | No, 19 Quay Street | address=19 Quay Street

  | | Don't worry, I'm safe, I'm sitting in a cafe by the window |

  What's the trouble? | request problem | The key goes in but it won't budge either way | problem=jammed lock

  | | I've got my driving licence with me, the name's Farah Aziz | has_id=true; caller=Farah Aziz

  How many locks? | request locks | I'd have to go round and count |

  | | Hello, I am new in this flat, I want that old keys not work more. Two locks | problem=lock change; locks=Two

  Shall we cut you 2 spares? | offer keys=2 | Good idea, so this never happens again | keys=2

  We could do the back door at the same time. | | That one's practically new |

  | | I'd like chrome fittings | metal=chrome
  Chrome, is that right? | confirm metal=chrome | No, hang on | metal=

  Which lock is it? | | It's not the front door, it's the garage | where+=garage

  What's the address? | request address | First tell me what the callout costs | ?fee

  | | lockd out, frnt door | problem=locked out; where+=front door

  | | I'm waiting at a friend's on Park Road but the job is at 5 Albion Terrace | address=5 Albion Terrace

  Have you got identification on you? | | Yep | has_id=true

  | | Five keys please | keys=Five
  Five keys. | inform keys=Five | Scrap the spares for now, I'll ask the tenants | keys=

  Which metal would you like? | | Just not black |

  | | Any finish will do, but I need seven copies | metal=dontcare; keys=seven

  | | so er it's it's two locks and we want eight no six keys | locks=two; keys=six

  Is it a break-in? | confirm problem=break-in | Oh no, nothing like that |

  | | What if the key snaps one day, would you come at night? |

  | | It's the back door | where+=back door
  Right. | | The side window as well, come to think of it | where+=window

  Where are we coming to? | | Ask for Mrs Okoro when you get here | caller=Mrs Okoro

  | | I only popped out with the bins, in my slippers would you believe, and the wind took the front door and now here I am on the step with no way in | where+=front door; problem=locked out

  So that's 4 locks? | confirm locks=4 | Four, yes | locks=4

  | | The lock has seized up | problem=jammed lock
  We can try to free it. | | No, just replace it, I've had enough of the thing | problem=lock change

  Keys come in packs of 3, 5 or 10. | offer keys=3; offer keys=5; offer keys=10 | The biggest pack | keys=10

  | | My neighbour Len had a break-in 2 years ago and you were very good to him |

  | | Please do the front door and the back door | where+=front door; where+=back door
  Front and back. | inform where=front door; inform where=back door | Sorry, garage rather than the back one | where-=back door; where+=garage

  Do you have proof you live there? | request has_id | Would a library card count? |

  | | Dev Malhotra, 82 Station Approach, black fittings | caller=Dev Malhotra; address=82 Station Approach; metal=black

  | | I don't have ID with me | has_id=false
  That may be a problem. | | Oh wait, my passport's in my coat | has_id=true

  Chrome would match your handle. | offer metal=chrome | Fine by me. What's the fee, and how long will you be? | metal=chrome; ?fee; ?eta

  How many locks are involved? | | just the 1 | locks=1

  | | Come to Foundry Close | address=Foundry Close
  On our way to Foundry Close. | | Wait, ignore Foundry Close, that's the wrong property. I'll look it up | address=

  | | I need new locks, and how many keys you leave is up to you | problem=lock change; keys=dontcare
