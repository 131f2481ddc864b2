names: [pet adoption, adoption_enquiry, RescueMatch]
descriptions: [Adopt an animal from a shelter, Matches applicants with rescue pets and books a visit, rehoming application]
openers: [We'd like to give an animal a home, "Hi, I saw your rescue's poster", looking to adopt, The house feels empty without a pet]
asides:
  - It's raining cats and dogs out here
  - We lost our old Monty 2 years ago
  - I went down a rabbit hole on your website
  - I ran a marathon for your charity in April
  - My boss is anything but calm today
  - Sorry, small crisis with the washing machine
slots:
  species:
    names: [species, animal_type, petKind]
    descriptions: [kind of animal wanted, Species to adopt, pet type]
    nouns: [animal, species]
    asks: ["What kind of animal?", "Which species?", "What are you hoping to adopt?"]
    values:
      dog: [we want a pooch, something that barks and fetches]
      cat: [we want a moggy, something that purrs]
      rabbit: [we want a bunny, something with long ears that hops]
      guinea pig: [we want a cavy, one of those squeaky Andean rodents]
      parrot: [we want a bird that talks, something like a macaw]
    phrases: ["a {}", "a rescue {}", "to adopt a {}"]
    sentences: ["we're after a {}", "it has to be a {}", "I've set my heart on a {}", "find us a {}"]
    mentions: ["How long does a {} live?", "I had a {} as a child", "Which animals wait longest?"]
  age:
    names: [age, life_stage, ageGroup]
    descriptions: [age of the animal, Preferred life stage, age bracket]
    nouns: [age, age group]
    asks: ["What age?", "How old should it be?", "Which life stage?"]
    values:
      baby: [as young as possible, only a few weeks old]
      adult: [fully grown but not old, one in its prime]
      senior: [an old-timer, the oldest you have, one in its twilight years]
    phrases: ["a {} one", "in the {} bracket", "of {} age"]
    sentences: ["we'd take a {} animal", "{} is the age for us", "show me the {} ones", "age-wise {}"]
    mentions: ["Are {} animals more work?", "When is one classed as {}?", "How do you tell their age?"]
  traits:
    names: [traits, temperament, personalityTags]
    descriptions: [personality wanted, Temperament traits to match, character tags]
    nouns: [traits, temperament]
    asks: ["What personality?", "What temperament suits you?", "What should it be like?"]
    multiple: true
    values:
      calm: [it should be placid, a mellow couch potato]
      playful: [it should love toys and games, full of mischief]
      good with children: [it must be safe round toddlers, kid-friendly]
      affectionate: [it should love a cuddle, a real snuggler]
      independent: [it must cope on its own, not clingy]
    phrases: ["one that's {}", "something {}", "preferably {}"]
    sentences: ["it should be {}", "we need one that is {}", "{} is a must", "look for {} ones"]
    mentions: ["Are females more {}?", "My husband isn't very {}", "How is temperament assessed?"]
  home:
    names: [home, living_situation, homeDescription]
    descriptions: [where the applicant lives, Their home in their own words, housing]
    nouns: [home, living situation]
    asks: ["What's your home like?", "What sort of place do you live in?", "Describe your housing?"]
    examples: [ground floor flat, farm, terraced house with a small yard, studio apartment, bungalow, houseboat, semi with a fenced garden, condo on the ninth floor, cottage by a busy road, shared student house, ranch, townhouse]
    phrases: ["to live in our {}", "suited to a {}", "for my {}"]
    sentences: ["we live in a {}", "home is a {}", "I rent a {}", "we've got a {}"]
    mentions: ["Would you ever rehome to a {}?", "I grew up in a {}", "Do you inspect homes?"]
  applicant:
    names: [applicant, adopter_name, newOwner]
    descriptions: [who is adopting, Name of the applicant, adopter]
    nouns: [applicant name, name]
    asks: ["Who's applying?", "May I have your name?", "Who will be the owner?"]
    pool: person
    phrases: ["with {} as owner", "registered to {}", "an application for {}"]
    sentences: ["my name is {}", "{} will be the owner", "the applicant is {}", "I'm {}"]
    mentions: ["Does {} still volunteer?", "I was emailing {} on your team", "Can couples apply jointly?"]
  referee:
    names: [referee, character_reference, vouchedBy]
    descriptions: [who vouches for the applicant, Name of a personal reference, referee]
    nouns: [reference, referee]
    asks: ["Who can vouch for you?", "Name of a reference?", "Who may we contact about you?"]
    pool: person
    phrases: ["with {} as reference", "vouched for by {}", "backed by {}"]
    sentences: ["{} will vouch for me", "my reference is {}", "ask {} about me", "put {} as referee"]
    mentions: ["Would {} count, being family?", "{} adopted from you once", "Why do you need a reference?"]
  visit:
    names: [visit, meet_date, appointmentDay]
    descriptions: [day of the shelter visit, When they come to meet the animal, visit date]
    nouns: [visit date, day]
    asks: ["When can you visit?", "What day for a meet and greet?", "When would you like to come in?"]
    type: date
    phrases: ["a visit {}", "to meet them {}", "coming in {}"]
    sentences: ["we can visit {}", "we'll drive over {}", "book the meeting for {}", "I'm free to come {}"]
    mentions: ["Is your open day {}?", "Were there new arrivals {}?", "How long is a visit?"]
  pet_free:
    names: [pet_free, no_other_pets, onlyPet]
    descriptions: [whether the home has no other animals, True if this would be the only pet, no existing pets]
    nouns: [only-pet status, pet-free home]
    asks: ["Would it be your only pet?", "Is the home free of other animals?", "Are you without pets at present?"]
    type: boolean
    values:
      "true": [we have no other pets, it'd be the only animal, there's just us humans, no animals at home now, it won't have to share us, this is our first pet]
      "false": [we already have pets, there's a hamster at home, it won't be the only animal, we keep two ferrets, it'll have furry housemates, our tortoise lives with us]
    mentions: ["Do fish count as other pets?", "Do some need a pet-free home?", "How are introductions done?"]
requests:
  fee:
    descriptions: [adoption fee, donation asked]
    questions: ["What's the adoption fee?", "Is there a charge?", "How big a donation do you ask?", "how much to adopt"]
  vaccinations:
    descriptions: [vaccination status, medical care given]
    questions: ["Have they had their jabs?", "Are the shots up to date?", "Are they vaccinated?", "has a vet seen them"]
dialogues: |
  | | An old dog, something mellow, for a bungalow | age=senior; species=dog; traits+=calm; home=bungalow

  | | I'm Fiona Galt and my vet, Omar Haddad, will vouch for me | applicant=Fiona Galt; referee=Omar Haddad

  | | We want a kitten! | species=cat; age=baby
  They need someone home all day. | | Ah. A grown one then, that can amuse itself | age=adult; traits+=independent

  Would it be your only pet? | request pet_free | No, we have a beagle | pet_free=false

  What kind of animal? | | a bunny, well, no, the kids voted guinea pig | species=guinea pig

  What age? | request age | They all deserve a home, any | age=dontcare

  | | Are parrots noisy? |

  What personality? | | Cuddly, playful, safe with toddlers | traits+=affectionate; traits+=playful; traits+=good with children
  Playful ones can be boisterous. | | Swap that for placid | traits-=playful; traits+=calm

  Which species? | request species | Anything but a cat, I sneeze |

  We've a rabbit and a parrot waiting. | offer species=rabbit; offer species=parrot | The feathered one | species=parrot

  When can you visit? | request visit | Sunday | visit=Sunday
  See you Sunday. | | Forgot about church. The 19th? Put that | visit=19th

  | | adopt a rabit, were in a 2 bed flat w balcony | species=rabbit; home=2 bed flat w balcony

  Who can vouch for you? | | I'd want to ask them before giving a name |

  | | Reference is Kyle Brandt | referee=Kyle Brandt
  Shall we contact Kyle Brandt? | confirm referee=Kyle Brandt | Um, no, better not | referee=

  | | I work like a dog and my baby never sleeps. Anyway what's the fee? | ?fee

  What's your home like? | request home | There's no other animals in it, if that helps | pet_free=true

  Would you consider a senior? | offer age=senior | My heart couldn't take it |
  An adult? | offer age=adult | Yes, that's better | age=adult

  | | Species doesn't matter, I'm lonely and want a snuggler | species=dontcare; traits+=affectionate

  | | Owner will be my mother, Irina Sokol. For reference write me, Pavel Sokol | applicant=Irina Sokol; referee=Pavel Sokol

  You're coming on March 9? | confirm visit=March 9 | We are. Will they have had their shots? | visit=March 9; ?vaccinations

  | | Not a puppy, a fully grown dog | species=dog; age=adult

  | | calm and independent | traits+=calm; traits+=independent
  Few are both. | | independent can go | traits-=independent

  | | We'll pop over tomorrow | visit=tomorrow
  Tomorrow it is. | inform visit=tomorrow | Car won't start. Cancel the day, I'll ring back | visit=

  May I have your name? | | Delphine Moreau | applicant=Delphine Moreau

  | | Supposing we moved to a farm, would that help our chances? |

  Is the home free of other animals? | | It is | pet_free=true

  It was a dog you asked about? | confirm species=dog | Wasn't me |

  Visits are on Tuesday or Saturday. | | weekend one | visit=Saturday

  What sort of place do you live in? | request home | a narrowboat | home=narrowboat
  That could be tight. | | We move next month, so put three bedroom house with a lawn | home=three bedroom house with a lawn

  | | so yeah we've already got a cat and we thought a rabbit might be nice so that's what we're applying for | pet_free=false; species=rabbit
