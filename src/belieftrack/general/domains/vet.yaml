names: [vet, vet_appointment, AnimalClinic]
descriptions: [Make an appointment at the veterinary surgery, Books pets in to see a vet, Intake for animal clinic visits]
openers: [I need to bring my pet in, "Hello, is that the vets?", Could someone take a look at our animal, "hi, need an appointment for a pet"]
asides:
  - Sorry about the noise, that's next door's dog
  - My daughter Ellie wants to be a vet one day
  - We've been with this practice for eleven years
  - I had my own flu jab on Monday
  - There was a programme about parrots on last night
  - The number 46 bus stops right outside you, doesn't it
slots:
  species:
    names: [species, animal_type, petKind]
    descriptions: [kind of animal, Species of the patient, What sort of pet is coming in]
    nouns: [animal, species, kind of pet]
    asks: ["What kind of animal is it?", "Which species are we seeing?", "What sort of pet do you have?"]
    values:
      dog: [she's a Labrador, he's a beagle puppy]
      cat: [it's our kitten, she's a tabby, he's a Siamese]
      rabbit: [it's the bunny, he's a lop who lives in a hutch]
      guinea pig: [she's a cavy, it's our little squeaking guinea]
      bird: [it's a budgie, he's an African grey]
      reptile: [it's a corn snake, she's a bearded dragon]
    phrases: ["for my {}", "an appointment for a {}", "to bring in our {}"]
    sentences: ["the patient is a {}", "I've got a {}", "it's about my {}", "our {} needs seeing"]
    mentions: ["Have you ever treated a {}?", "I had a {} as a child", "Will there be a {} in the waiting room?"]
  reason:
    names: [reason, visit_type, apptCategory]
    descriptions: [purpose of the visit, Type of consultation, Category of appointment for the diary]
    nouns: [type of visit, appointment type]
    asks: ["What's the visit for?", "Which type of appointment do you need?", "What are we doing for them?"]
    values:
      vaccination: [the booster is due, he needs his jabs, it's time for her shots]
      neutering: [we want her spayed, he's getting the snip]
      dental cleaning: [the teeth need a scale and polish, we need that tartar removed]
      microchipping: [we want an ID implant in case she's lost, he has to be chipped]
      sick visit: [he's really poorly, she's unwell and needs examining]
    phrases: ["a {} appointment", "a slot for {}", "booked as {}"]
    sentences: ["put it down as {}", "we're coming for the {}", "it's the {} we need", "please schedule the {}"]
    mentions: ["Does insurance cover the {}?", "What does the {} involve?", "Your leaflet mentioned the {}"]
  symptoms:
    names: [symptoms, presenting_signs, complaints]
    descriptions: [signs the owner has noticed, List of symptoms in the owner's words, What seems to be wrong]
    nouns: [symptoms, signs]
    asks: ["What have you noticed?", "Any symptoms?", "What signs are you seeing?"]
    multiple: true
    examples: [vomiting, limping, diarrhoea, hair loss, sneezing, runny eyes, weight loss, bad breath, itchy ears, coughing, swollen paw, lethargy, heavy panting, loss of appetite]
    phrases: ["a check on the {}", "someone to look at the {}", "advice about the {}"]
    sentences: ["we've noticed {}", "there's been some {}", "I'm worried about the {}", "please note down {}"]
    mentions: ["Is {} common in older pets?", "I read an article about {}", "Can a vaccine cause {}?"]
  pet:
    names: [pet, pet_name, patientName]
    descriptions: [the animal's name, Name of the patient, What the pet is called]
    nouns: [pet's name, patient name]
    asks: ["What's your pet called?", "And the patient's name?", "Who will we be examining?"]
    examples: [Biscuit, Luna, Mr Whiskers, Max, Pepper, Nugget, Bella, Ziggy, Oscar, Mochi, Captain Fluff, Daisy, Simba]
    phrases: ["for little {}", "to have {} seen", "a look at {}"]
    sentences: ["my pet is called {}", "she answers to {}", "I'm bringing {} in", "the patient's name is {}"]
    mentions: ["Our old pet {} passed years ago", "Is {} a common pet name?", "The neighbours call theirs {}"]
  owner:
    names: [owner, owner_name, clientName]
    descriptions: [the owner's name, Person responsible for the pet, Human on the account]
    nouns: [owner's name, account name]
    asks: ["And your own name?", "Who's the registered owner?", "Whose account is this under?"]
    pool: person
    phrases: ["on the account of {}", "with {} as owner", "billed to {}"]
    sentences: ["my own name is {}", "the owner is {}", "you're speaking to {}", "we're registered under {}"]
    mentions: ["{} recommended the surgery", "Is {} still your nurse?", "We got him from a breeder called {}"]
  date:
    names: [date, visit_date, apptDate]
    descriptions: [day of the appointment, Date the pet is seen, When to book the consult]
    nouns: [date, day]
    asks: ["When can you bring them in?", "Which date is best?", "What day shall I look at?"]
    type: date
    phrases: ["for {}", "a slot {}", "to come in {}"]
    sentences: ["we can come {}", "{} would be ideal", "fit us in {}", "I'm off work {} so then"]
    mentions: ["Is the surgery open {}?", "Who's on call {}?", "The flea tablets run out {}"]
  uninsured:
    names: [uninsured, no_insurance, selfPay]
    descriptions: [whether the pet has no insurance, True if there is no policy to claim on, Owner pays without insurance]
    nouns: [insurance status, self-pay option]
    asks: ["Is your pet uninsured?", "Will you be paying without insurance?", "Is this self-pay?"]
    type: boolean
    values:
      "true": [she isn't insured, we have no policy, it's all out of my own pocket, the cover lapsed, he's uninsured, we never took out insurance]
      "false": [he's insured, we're with Petplan, I'll be making a claim, she's fully covered, it's not self-pay, I'll bring the policy documents]
    mentions: ["Is pet insurance worth having?", "Which insurers do you deal with?", "My car insurance just doubled"]
requests:
  fee:
    descriptions: [consultation fee, What the visit costs]
    questions: ["What's the consult fee?", "How big a bill am I looking at?", "What will you charge?", "Is it going to cost a lot?"]
  fasting:
    descriptions: [whether to withhold food beforehand, Feeding instructions before the visit]
    questions: ["Can she eat beforehand?", "Should I skip his breakfast?", "Do they need to fast?", "Is feeding OK that morning?"]
dialogues: |
  | | Our spaniel Toffee is due his boosters, could we come on 14 May? | species=dog; pet=Toffee; reason=vaccination; date=14 May

  | | This is Helen Marsh calling about Ruby | owner=Helen Marsh; pet=Ruby
  And what is Ruby? | request species | A tortoise | species=reptile

  What have you noticed? | request symptoms | sneezing and runny eyes mostly | symptoms+=sneezing; symptoms+=runny eyes
  Noted both. | | oh and some drooling | symptoms+=drooling

  | | Please note limping and vomiting | symptoms+=limping; symptoms+=vomiting
  I have those down. | | My husband says the vomiting was the other one, so cross that off | symptoms-=vomiting

  Is this for a rabbit? | confirm species=rabbit | Not a rabbit, a guinea pig | species=guinea pig

  Do you have pet insurance? | | We don't, unfortunately | uninsured=true

  Is he uninsured? | request uninsured | No no, he's got a policy | uninsured=false

  | | Just wondering, if we did go for neutering would she have to go without food? | ?fasting

  There's June 3rd or June 9th. | offer date=June 3rd; offer date=June 9th | The sooner the better | date=June 3rd

  What day can you come? | | Any, I'm retired | date=dontcare

  | | my kiten needs microchiping | species=cat; reason=microchipping

  | | his name's Milo sorry no Milo's his brother it's Otis that's coming | pet=Otis

  | | Book us for tomorrow | date=tomorrow
  Tomorrow, is that correct? | confirm date=tomorrow | No, hang on, that's wrong | date=

  What's the patient called? | request pet | He's a cockatiel | species=bird
  Lovely. And his name? | | Elvis | pet=Elvis

  | | Ugh, a bird just flew into my window. Where were we |

  What kind of appointment? | request reason | I'm honestly not sure what she needs yet |

  | | Myself Anand Iyer, I am wanting teeth scaling for Bruno. What are the charges? | owner=Anand Iyer; reason=dental cleaning; pet=Bruno; ?fee

  We could see her next Monday. | | That'll do nicely | date=next Monday

  Would Friday work? | offer date=Friday | Can't, the car's in the shop |

  | | It's for a vaccination | reason=vaccination
  A vaccination, fine. | inform reason=vaccination | Actually she's looking really ill, switch it to that kind of visit | reason=sick visit

  | | Any date but the 12th |

  | | He has coughing | symptoms+=coughing
  Coughing, okay. | | Well it's more wheezing than coughing, write that instead | symptoms-=coughing; symptoms+=wheezing

  I have the owner as Grace Odum? | confirm owner=Grace Odum | That's me | owner=Grace Odum

  | | Charlie's the bunny, I'm Charlotte Webb, people mix us up constantly | pet=Charlie; species=rabbit; owner=Charlotte Webb

  | | whichever day, just get him snipped, and it's going on the insurance | date=dontcare; reason=neutering; uninsured=false

  | | We'll come on the 20th | date=20th
  The 20th it is. | | Forget the date for now, I need to ask my sister for a lift | date=

  Your account shows Pickle the cat and Rolo the dog. Who's coming? | | The one that barks | pet=Rolo; species=dog

  | | Is hair loss something people normally bring pets in for? |

  Shall I add microchipping as the reason? | offer reason=microchipping | Yes do. Will it be dear? We've no cover | reason=microchipping; uninsured=true; ?fee

  Your name please? | request owner | Ines Carvalho | owner=Ines Carvalho
  Thank you. | | Sorry, the file is in name of my husband, Rui Carvalho, use this | owner=Rui Carvalho
