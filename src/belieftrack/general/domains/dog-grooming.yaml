names: [dog grooming, pet_salon, GroomBooking]
descriptions: [Book a dog in for grooming, Appointment taker for a dog salon, Schedules baths and clips for dogs]
openers: [My dog needs a groom, "Hi, he's rolled in something awful", Do you have space for a scruffy pup, looking for a groomer]
asides:
  - I need a haircut more than he does
  - We walked five miles on Sunday
  - My sister's poodle won a rosette once
  - Get down! Sorry, not you
  - It's a small world, Jo from puppy class knows you
  - I've just had my own nails done
slots:
  dog:
    names: [dog, dog_name, petName]
    descriptions: [the dog's name, Name of the dog being groomed, What the dog is called]
    nouns: [dog's name, pup's name]
    asks: ["What's your dog called?", "Who's getting pampered?", "Dog's name?"]
    examples: [Teddy, Willow, Bear, Poppy, Rufus, Coco, Sir Barksalot, Maple, Hugo, Peanut, Lola, Winston, Nala]
    phrases: ["for {}", "{} groomed", "to book {} in"]
    sentences: ["the dog's name is {}", "he's called {}", "{} needs a tidy", "she goes by {}"]
    mentions: ["His park friend {} comes to you", "We nearly named him {}", "Is that {} in your window photo?"]
  groomer:
    names: [groomer, preferred_groomer, stylistName]
    descriptions: [who grooms the dog, Staff member requested, First name of the groomer]
    nouns: [groomer, stylist]
    asks: ["Which groomer would you like?", "Who should do the groom?", "Any staff member you prefer?"]
    pool: first name
    phrases: ["with {}", "done by {}", "on {}'s table"]
    sentences: ["we'd like {} to do it", "book him with {}", "{} should be the groomer", "let {} handle her"]
    mentions: ["Is {} back from holiday?", "Does {} have dogs?", "Say hi to {} for me"]
  breed:
    names: [breed, dog_breed, breedName]
    descriptions: [breed of the dog, Breed or mix, What kind of dog it is]
    nouns: [breed, kind of dog]
    asks: ["What breed?", "What kind of dog is it?", "Do you know the breed?"]
    examples: [cockapoo, golden retriever, shih tzu, border collie, husky, miniature schnauzer, pug, German shepherd, Westie, labradoodle, Pomeranian, springer spaniel, Newfoundland]
    phrases: ["for a {}", "for our {}", "a groom for my {}"]
    sentences: ["she's a {}", "the breed is {}", "we have a {}", "he's a pedigree {}"]
    mentions: ["Does a {} shed much?", "I grew up with a {}", "A {} barked at us earlier"]
  size:
    names: [size, size_band, weightClass]
    descriptions: [how big the dog is, Size band for pricing, Weight class of the dog]
    nouns: [size, size band]
    asks: ["How big is your dog?", "Which size band?", "What size are we dealing with?"]
    values:
      small: [she fits in my handbag, he's a tiny thing]
      medium: [he's mid-sized, she's neither big nor little]
      large: [he's a big lad, she's on the big side]
      extra large: [he's the size of a pony, she's an absolute giant]
    phrases: ["in the {} band", "at the {} rate", "for size {}"]
    sentences: ["he's {}", "she counts as {}", "size is {}", "I'd call him {}"]
    mentions: ["Where does {} start?", "Do {} dogs take longer?", "Do you sell {} collars?"]
  services:
    names: [services, groom_items, treatmentList]
    descriptions: [what is to be done, Grooming services chosen, Treatments for this visit]
    nouns: [services, treatments]
    asks: ["What would you like done?", "Which services?", "What does the pup need?"]
    multiple: true
    values:
      bath: [give him a good wash, she needs shampooing]
      full clip: [take the whole coat short, he needs a haircut all over]
      nail trim: [cut her claws, his toes click on the floor so shorten those]
      ear cleaning: [get the wax out of his lugs, swab her ears]
      de-shedding: [strip out the loose undercoat, do something about the moulting]
      teeth brushing: [freshen up his gnashers, use the doggy toothpaste]
    phrases: ["the {}", "with the {}", "{} included"]
    sentences: ["he needs the {}", "give her the {}", "we'll have the {}", "tick {} for us"]
    mentions: ["Do dogs mind the {}?", "How often is the {} needed?", "I tried the {} at home once"]
  day:
    names: [day, groom_day, dayOfWeek]
    descriptions: [day of the groom, Weekday for the appointment, Which day the dog comes]
    nouns: [day, appointment day]
    asks: ["What day shall we say?", "Which day can you bring the dog?", "Got a day in mind?"]
    values:
      Monday: [the first working day of the week, straight after the weekend]
      Wednesday: [midweek, the day after Tuesday]
      Friday: [the day after Thursday, end of the work week]
      Sunday: [the last day of the weekend, the day after Saturday]
    phrases: ["on {}", "next {}", "for {}"]
    sentences: ["we can do {}", "I'll bring him {}", "{} is handiest", "pencil in {}"]
    mentions: ["Is {} noisy in there?", "He found a swamp last {}", "Who works on {}?"]
  age:
    names: [age, dog_age, ageYears]
    descriptions: [the dog's age in years, How old the dog is, Age of the pet]
    nouns: [age, dog's age]
    asks: ["How old is the dog?", "What age?", "How many years old?"]
    type: integer
    range: [2, 16]
    phrases: ["for a {} year old", "for a dog aged {}", "for my pup of {} years"]
    sentences: ["he's {} years old", "she just turned {}", "the dog is aged {}", "he had his birthday and is now {}"]
    mentions: ["Is {} old for a dog?", "Our last one lived to {}", "My son is {}"]
  cage_free:
    names: [cage_free, no_crate, crateFree]
    descriptions: [whether the dog must not be crated, True for a cage-free visit, Keep the dog out of kennels]
    nouns: [cage-free option, no-crate option]
    asks: ["Do you want cage-free?", "Should we keep him out of the crates?", "Is it a no-crate visit?"]
    type: boolean
    values:
      "true": [cage-free please, don't crate her, he panics behind bars, let her wait loose, no kennels for him, she can't be shut in]
      "false": [a crate is fine, he's crate trained, no need for cage-free, she naps happily in a kennel, pop him in a cage by all means, he's calmer shut in]
    mentions: ["How big are your crates?", "Does cage-free cost more?", "What does cage-free mean?"]
requests:
  price:
    descriptions: [grooming price, Charge for the groom]
    questions: ["What's a groom cost these days?", "How much for all of it?", "What do you charge for him?", "Is it pricey?"]
  shots:
    descriptions: [vaccination requirements, Which vaccine records are needed]
    questions: ["Do you need his vaccine card?", "Which shots are required?", "Must she be vaccinated?", "Should I bring rabies papers?"]
dialogues: |
  | | Waffles is a three year old cavapoo and he needs a wash and his claws cut | dog=Waffles; age=three; breed=cavapoo; services+=bath; services+=nail trim

  | | Can Megan do Molly on Friday? | groomer=Megan; dog=Molly; day=Friday

  How big is he? | request size | Think small horse | size=extra large
  Goodness. Breed? | | Great Dane | breed=Great Dane

  Is she okay waiting in a crate? | | She'd scream the place down | cage_free=true

  Want the cage-free option? | request cage_free | Not necessary, he loves his crate at home | cage_free=false

  Which groomer? | request groomer | He adores everybody so it's all the same | groomer=dontcare

  | | she's 8, no 9, birthday was last week | age=9

  | | full clip + ear cleaning | services+=full clip; services+=ear cleaning
  Will do. | | its getting cold, de-shedding instead of the clip | services-=full clip; services+=de-shedding

  There's room on Monday or Sunday. | offer day=Monday; offer day=Sunday | Weekend's better | day=Sunday

  | | Would you shave a husky if someone asked? |

  What breed is she? | request breed | Rescue, we're waiting on the DNA test |

  What's the dog's name? | | He's a medium | size=medium
  And he's called? | request dog | Oh! Baxter | dog=Baxter

  | | Wednesday for us | day=Wednesday
  Wednesday, correct? | confirm day=Wednesday | Wait, no | day=

  | | teeth brushng and a bth on mondy | services+=teeth brushing; services+=bath; day=Monday

  | | Anyone but Craig, he nicked her ear |

  Tasha has a gap, shall I use it? | offer groomer=Tasha | Ooh yes she's fab | groomer=Tasha

  Add a nail trim for $10? | offer services=nail trim | The vet just did them |

  | | I was in the bath when you rang, sorry |

  | | Day doesn't matter. Tiny little Yorkie. What's it cost? | day=dontcare; size=small; breed=Yorkie; ?price

  | | Put her down as medium | size=medium
  Medium is up to 20 kilos. | | Ah. Large, then. She likes cheese | size=large

  This is for Archie, the beagle? | confirm dog=Archie; confirm breed=beagle | The very same | dog=Archie; breed=beagle

  | | bath, nails, ears | services+=bath; services+=nail trim; services+=ear cleaning
  All booked. | | skip the ears they're sore | services-=ear cleaning

  | | We'd like Dominic | groomer=Dominic
  Okay. | | Unpick that, I want to ask my partner who did it last time | groomer=

  | | Sam is the dog. Alex is the groomer I want. Not the other way round like last time | dog=Sam; groomer=Alex

  Priti is gentle with nervous dogs and Carl is our fastest. | | Mine shakes like a leaf, so you know which | groomer=Priti

  Is she a small dog? | confirm size=small | Hah, I wish |

  | | My dog have 12 years, he lose much hair, please remove the dead fur. You need vaccine paper? | age=12; services+=de-shedding; ?shots

  | | He's not a Lab, he's a flat-coated retriever | breed=flat-coated retriever

  Which day? | request day | fri | day=Friday
  Friday's done. | | hm could we move to the monday after all | day=Monday

  | | If I got the full clip as well would that be much more? | ?price
