names: [pest control, exterminator, pest_visit]
descriptions: [Book a pest control visit, Report an infestation and arrange treatment]
openers: [We've got unwanted visitors, "Hi, is this pest control?", I think we have an infestation, Something is living in my house and it isn't us]
asides:
  - My son is watching a cartoon about ants
  - I'm ringing from the office so I'll keep my voice down
  - We only moved here 3 years ago
  - The roadworks and speed traps made me late
  - I've got hair spray all over the phone
  - My sister Maureen would faint if she knew
slots:
  pest:
    names: [pest, pest_type, species]
    descriptions: [type of pest, What the infestation is, pest to treat]
    nouns: [pest, pest type]
    asks: ["What pest is it?", "What have you been seeing?", "What are we dealing with?"]
    values:
      mice: [a mouse ran past me, tiny squeaking rodents are about, the mouse droppings are everywhere]
      rats: [I saw a rat, huge rodents are coming up from the sewer, there's a rat hole]
      wasps: [yellow and black things keep stinging us, there's a wasp nest, yellowjackets are swarming]
      ants: [a line of tiny insects is marching to the sugar, there's an anthill, an ant colony has moved in]
      bed bugs: [we wake up bitten and the mattress has spots, there are bedbugs, insects are living in the mattress seams]
      moths: [something's eating holes in my jumpers, my woollens are moth-eaten, little fluttering things are ruining the clothes]
    phrases: ["for {}", "to get rid of {}", "to deal with {}"]
    sentences: ["we've got {}", "it's {}", "we're overrun with {}", "I keep finding {}"]
    mentions: ["Do {} carry disease?", "My old school had {}", "Which pests are commonest round here?"]
  rooms:
    names: [rooms, affected_areas, locations]
    descriptions: [rooms affected, Where the pests were seen, areas to treat]
    nouns: [rooms, areas]
    asks: ["Where have you seen them?", "Which rooms are affected?", "What areas need treating?"]
    multiple: true
    values:
      kitchen: [they're behind the cooker, they get in where we prepare food, they're under the fridge]
      bedroom: [they're where we sleep, they're in the room with our bed, they're round the bedside table]
      loft: [they're in the attic, they're up in the roof space, they're among the rafters]
      basement: [they're in the cellar, they're on the floor below ground, they're down with the wine racks underground]
      garden: [they're in the back yard, they're on the lawn, they're out in the flower beds]
    phrases: ["in the {}", "around the {}", "including the {}"]
    sentences: ["treat the {}", "they're in the {}", "the {} is affected", "I've seen signs in the {}"]
    mentions: ["Would I need to empty the {}?", "We only just finished doing up the {}", "Do you charge by the room?"]
  method:
    names: [method, treatment, approach]
    descriptions: [treatment method, How the pests should be dealt with, preferred approach]
    nouns: [method, treatment]
    asks: ["Which method do you prefer?", "How should we tackle them?", "What treatment would you like?"]
    values:
      traps: [I want them trapped, use the snapping things, catch them in cages]
      poison: [put toxic bait down, use rodenticide, I want them poisoned]
      spray: [have the place sprayed, mist it with insecticide, use the aerosol stuff]
      heat: [cook them out, use the thermal treatment, raise the temperature until they die]
    phrases: ["using {}", "with {}", "by means of {}"]
    sentences: ["use {}", "I'd rather you went with {}", "let's try {}", "my choice is {}"]
    mentions: ["How well would {} work?", "My father never trusted {}", "Are your methods licensed?"]
  pets:
    names: [has_pets, pets, petsOnSite]
    descriptions: [whether there are pets, True if animals are kept at the property, pets in the home]
    nouns: [pets question, pet details]
    asks: ["Do you have any pets?", "Are animals kept at the property?", "Is there a pet we should know about?"]
    type: boolean
    values:
      "true": [we have pets, there's a dog in the house, mind our two cats, my rabbit runs loose, we're not a pet-free home, the parrot will have to be moved]
      "false": [we have no pets, we don't keep animals, it's a pet-free home, only humans live here, the landlord bans pets so there are none, not so much as a goldfish]
    mentions: ["Is it harmful to pets?", "Would getting a cat help?", "Why do you ask about animals?"]
  street:
    names: [address, property, site_address]
    descriptions: [property address, Where the technician should go, address to visit]
    nouns: [address, property]
    asks: ["Where's the property?", "What address is it?", "Where should the technician go?"]
    pool: street
    phrases: ["at {}", "to {}", "for the place on {}"]
    sentences: ["we're at {}", "the address is {}", "it's the house on {}", "you'll find us at {}"]
    mentions: ["I saw your van on {}", "The bins on {} are a disgrace", "Will the neighbours see you at the property?"]
  evidence:
    names: [evidence, signs, symptom]
    descriptions: [signs noticed, What the customer has found, evidence of pests]
    nouns: [evidence, signs]
    asks: ["What signs have you noticed?", "What evidence is there?", "What tipped you off?"]
    examples: [droppings, scratching noises, chewed cables, a musty smell, bite marks, buzzing, shredded paper, tiny eggs, greasy smears, gnawed packets, footprints]
    phrases: ["because of {}", "after noticing {}", "to look into {}"]
    sentences: ["we've noticed {}", "the giveaway was {}", "the main sign is {}", "I came across {}"]
    mentions: ["Should I be looking out for {}?", "The leaflet mentions {}", "Should I photograph the evidence?"]
  seen:
    names: [first_seen, noticed_on, sinceDate]
    descriptions: [date first noticed, When the problem began, first sighting]
    nouns: [first sighting, date first seen]
    asks: ["When did you first notice them?", "When did it start?", "When was the first sighting?"]
    type: date
    phrases: ["first seen {}", "going on since {}", "noticed {}"]
    sentences: ["it started {}", "I first spotted them {}", "they've been here since {}", "the first one appeared {}"]
    mentions: ["We had guests {}", "It poured with rain {}", "Does the first sighting matter?"]
  visit:
    names: [visit_date, appointment, treatment_date]
    descriptions: [date of the visit, When the technician comes, treatment day]
    nouns: [visit date, appointment]
    asks: ["When should we come?", "Which day for the visit?", "What day will someone be in?"]
    type: date
    phrases: ["a visit {}", "with someone coming {}", "treated {}"]
    sentences: ["please come {}", "I'll be in for you {}", "book the visit for {}", "send the technician {}"]
    mentions: ["We're away {}", "Do you even work {}?", "Can the appointment be moved later on?"]
requests:
  cost:
    descriptions: [treatment cost, price of the visit]
    questions: ["What's the cost?", "How much do you charge for that?", "What will the bill be?", "Is it pricey?"]
  reentry:
    descriptions: [how long to stay out, when it is safe to return]
    questions: ["How long must we stay out?", "When can we go back in?", "When is it safe to return?", "How many hours do we need to be away?"]
dialogues: |
  | | We've got mice in the kitchen | pest=mice; rooms+=kitchen
  Do you have any pets? | request pets | A spaniel | pets=true

  | | I first saw them on Sunday, could you come on Wednesday? | seen=Sunday; visit=Wednesday

  What are we dealing with? | | Stripy things that sting, hundreds of them, up in the attic | pest=wasps; rooms+=loft

  How should we tackle them? | request method | You're the expert, whatever works | method=dontcare

  | | rats. cellar. 7 Canal Walk | pest=rats; rooms+=basement; street=7 Canal Walk

  | | I don't want poison, please use traps | method=traps

  What signs have you noticed? | request evidence | Mostly scratching at night | evidence=scratching at night

  | | Can bed bugs travel in a suitcase? |

  When should we come? | | Monday. Sorry, I'm at the dentist, Tuesday | visit=Tuesday

  | | They're in the bedroom and the loft | rooms+=bedroom; rooms+=loft
  I'll note both. | | My wife says the loft is clear, so take that off | rooms-=loft

  We can use spray or heat. | offer method=spray; offer method=heat | The one without chemicals | method=heat
  Good choice. | | When can we go back in afterwards? | ?reentry

  Are animals kept at the property? | | None | pets=false

  | | It's ants, I think | pest=ants
  Ants, then? | confirm pest=ants | No, now I'm doubting myself | pest=

  There's a slot tomorrow. | offer visit=tomorrow | The sooner the better, book it | visit=tomorrow

  We'd normally put poison down. | offer method=poison | Not with our cat around | pets=true

  | | My daughter's playing one of the mice in the school panto on Friday |

  When did it start? | request seen | I really can't remember |

  | | In my wardrobe all wool has holes, small butterfly is flying there | pest=moths; evidence=holes

  Where's the property? | | They're in the garden too, I should say | rooms+=garden

  | | Any day suits, we're at 40 Heath Drive | visit=dontcare; street=40 Heath Drive

  | | wsaps in the gardn, can u come thurs | pest=wasps; rooms+=garden; visit=thurs

  You first noticed them on 3 May? | confirm seen=3 May | Around then, yes | seen=3 May

  Which method do you prefer? | | Anything that isn't spray |

  | | I think we have mice | pest=mice
  How big are they? | | As long as my forearm. So they're rats, aren't they. Put rats | pest=rats

  | | come on the the ninth if you can uh it's been going on since last weekend | visit=ninth; seen=last weekend

  | | Please come on Saturday | visit=Saturday
  Saturday is booked. | inform visit=Saturday | Can you unbook the date? I'll ring back with another | visit=

  Is it in the basement? | confirm rooms=basement | We haven't even got one |

  | | We found chewed wires, and we've no pets so it's not them | evidence=chewed wires; pets=false

  | | If you used heat, would my candles melt? |

  I have the 11th or the 18th. | | The earlier date | visit=11th

  What areas need treating? | request rooms | Everywhere on your list apart from the garden | rooms+=kitchen; rooms+=bedroom; rooms+=loft; rooms+=basement

  | | How much is it to get rid of ants? We've got them all over the kitchen | pest=ants; rooms+=kitchen; ?cost

  What address is it? | request street | 2 Orchard Mews | street=2 Orchard Mews

  | | I haven't slept properly since we got back from that hostel, I'm itching all over, and now I've lifted the mattress and there they are, crawling, it's been like this since August 20 | pest=bed bugs; seen=August 20

  Shall we check the loft while we're there? | | Might as well | rooms+=loft

  | | Treat the kitchen please | rooms+=kitchen
  Only the kitchen? | | I've mixed it up. Not the kitchen at all, just the basement | rooms-=kitchen; rooms+=basement

  | | The people at number 6 had rats last winter |

  Could we come Friday? | offer visit=Friday | Nobody will be home |
  How about the Monday after? | | That one works | visit=Monday after

  | | Get it all sprayed | method=spray
  Spray, understood. | inform method=spray | Actually take the spray off until I've asked my doctor | method=

  Is there a pet we should know about? | request pets | Does it matter for the price? What is the price, anyway? | ?cost

  | | droppings evrywhere since tues | evidence=droppings; seen=tues

  | | We keep guinea pigs, so I'd like them caught in cages rather than anything toxic | pets=true; method=traps

  When was the first sighting? | | Yesterday, and I'd like you here today | seen=Yesterday; visit=today

  | | It's 31 Mill Street | street=31 Mill Street
  31 Mill Street. | | Sorry, that's my old house. It's 8 Fern Grove | street=8 Fern Grove

  What pest is it? | request pest | moths | pest=moths
