names: [pharmacy refill, repeat_prescription, RxRefill]
descriptions: [Order a prescription refill, Handles repeat medication requests, Pharmacy line for refilling existing prescriptions]
openers: [I need a refill, "Hello, I'm running low on my medication", Calling about a repeat prescription, can i reorder my meds]
asides:
  - I've been coming to you for 30 years
  - My granddaughter set this up on my tablet
  - The mail's been so slow since Christmas
  - There was a piece about aspirin on the radio
  - Is that nice Mr Shah still behind the counter
  - Let me find my reading glasses
slots:
  medicines:
    names: [medicines, medication_list, drugs]
    descriptions: [medicines to refill, Names of the medications requested, Items on this refill order]
    nouns: [medicines, medications, items]
    asks: ["Which medicines do you need?", "What are we refilling?", "Which items are running low?"]
    multiple: true
    examples: [metformin, lisinopril, atorvastatin, levothyroxine, omeprazole, sertraline, Ventolin, amlodipine, insulin glargine, warfarin, ramipril, folic acid, gabapentin, vitamin D]
    phrases: ["more {}", "a refill of {}", "my {}"]
    sentences: ["I'm nearly out of {}", "refill the {}", "I need my {} again", "put {} on the order"]
    mentions: ["Can you drink on {}?", "My sister takes {}", "Is there a shortage of {}?"]
  patient:
    names: [patient, patient_name, rxHolder]
    descriptions: [who the medicine is for, Patient named on the prescription, Person taking the medication]
    nouns: [patient name, patient]
    asks: ["Who is the prescription for?", "Patient's name?", "Whose medication is it?"]
    pool: person
    phrases: ["for {}", "for patient {}", "on the record of {}"]
    sentences: ["the patient is {}", "it's {} who takes it", "the label says {}", "I'm {} and it's for me"]
    mentions: ["{} told me you deliver", "Is {} on the counter today?", "I bumped into {} in your queue"]
  prescriber:
    names: [prescriber, doctor_name, prescribedBy]
    descriptions: [who wrote the prescription, Prescribing doctor, Clinician who authorised the medication]
    nouns: [prescriber, doctor]
    asks: ["Who prescribed it?", "Which doctor wrote it?", "Who's the prescriber?"]
    examples: [Dr Okafor, Dr Lin, Dr Sarah Bell, Dr Gupta, Nurse Reilly, Dr Novak, Doctor Hughes, Dr Al-Sayed, Dr Martinez, Professor Dunn, Dr Kim, Dr Van Dyke]
    phrases: ["prescribed by {}", "on the script from {}", "as written by {}"]
    sentences: ["{} prescribed it", "my doctor is {}", "it was signed by {}", "the script came from {}"]
    mentions: ["Has {} retired?", "Is {} taking new patients?", "I saw {} on the news"]
  rx:
    names: [rx_number, prescription_id, scriptNo]
    descriptions: [prescription number, Number printed on the label, Rx reference digits]
    nouns: [prescription number, Rx number]
    asks: ["What's the prescription number?", "Can you read me the number on the label?", "Rx number?"]
    type: digits
    examples: ["4471902", "208815", "6630417", "0091273", "7754120", "318846", "5502981", "9917340", "120764", "8843015", "2769408", "604472"]
    phrases: ["prescription {}", "Rx {}", "script number {}"]
    sentences: ["the Rx number is {}", "the bottle says {}", "it's prescription number {}", "the label reads {}"]
    mentions: ["Is {} your fax extension?", "The till receipt says {}", "Would it be something like {}?"]
  supply:
    names: [supply, supply_length, daysSupply]
    descriptions: [how long the refill should last, Length of supply, Period the medication covers]
    nouns: [supply, supply length]
    asks: ["How long a supply?", "How long should it last you?", "What period should we dispense for?"]
    values:
      one week: [seven days' worth, just seven days to tide me over]
      one month: [thirty days' worth, about four weeks of it]
      three months: [a ninety day supply, enough for a quarter]
      six months: [half a year's worth, 180 days of it]
    phrases: ["enough for {}", "a supply of {}", "to last {}"]
    sentences: ["give me {}", "I need {} of it", "dispense {}", "{} will see me through"]
    mentions: ["Does it keep for {}?", "I've been on it for {}", "Would insurance allow {}?"]
  handover:
    names: [handover, fulfilment_method, deliveryOption]
    descriptions: [how the patient gets the medicine, Fulfilment method, Collection or delivery choice]
    nouns: [collection method, delivery option]
    asks: ["How would you like to get it?", "How should we get it to you?", "Which collection method?"]
    values:
      counter pickup: [I'll come into the shop, I'll walk in and get it]
      drive-through: [I'll get it from the car window, I'd like to stay in my vehicle]
      courier: [have your driver bring it round, send it over by bike]
      mail: [pop it in the post, ship it USPS]
      locker: [leave it in the self-service box, I'll use the PIN cabinet outside]
    phrases: ["by {}", "via {}", "with the {} option"]
    sentences: ["I'll use {}", "{} is easiest", "set it to {}", "let's do {} this time"]
    mentions: ["Is {} free?", "How reliable is {}?", "My neighbour swears by {}"]
  brand_only:
    names: [no_substitution, brand_only, dispenseAsWritten]
    descriptions: [whether generics are refused, True if only the branded product will do, Do not substitute a generic]
    nouns: [brand-only option, no-substitution rule]
    asks: ["Does it have to be the brand?", "Should I mark it no substitution?", "Brand only?"]
    type: boolean
    values:
      "true": [brand only please, no generics, don't substitute it, the copies upset my stomach, it must be the original make, dispense exactly as written]
      "false": [generic is fine, substitute away, I don't need the brand, the unbranded one works just as well, give me the cheaper equivalent, any manufacturer's version will do]
    mentions: ["Are generics really the same?", "How much dearer is the brand?", "Who makes the generic?"]
  needed:
    names: [needed_by, ready_date, dueDate]
    descriptions: [when the refill is needed, Date it must be ready, Deadline for the order]
    nouns: [date, ready date]
    asks: ["When do you need it?", "What day should it be ready?", "By when?"]
    type: date
    phrases: ["by {}", "ready for {}", "no later than {}"]
    sentences: ["I need it by {}", "have it ready {}", "it has to be here by {}", "get it to me by {}"]
    mentions: ["Are you shut {}?", "My blood test is {}", "Is the flu clinic on {}?"]
requests:
  copay:
    descriptions: [what the patient pays, Copay or prescription charge]
    questions: ["What's my copay?", "Is there anything to pay?", "What's the charge now?", "How much out of pocket?"]
  remaining:
    descriptions: [refills left, How many repeats remain]
    questions: ["How many refills have I got left?", "Is this my last repeat?", "Any repeats remaining?", "How many more times can I reorder?"]
dialogues: |
  | | Refill on 5583021 please, ninety days, I'll hit the drive-thru | rx=5583021; supply=three months; handover=drive-through

  | | It's my mother's, Edith Crowe, from Dr Bannerjee | patient=Edith Crowe; prescriber=Dr Bannerjee
  Which medicines? | request medicines | Her bisoprolol and the furosemide | medicines+=bisoprolol; medicines+=furosemide

  | | need metformin and simvastatin | medicines+=metformin; medicines+=simvastatin
  Both ordered. | | oh found a box of the simvastatin, cancel that one | medicines-=simvastatin

  Is a generic all right? | | No, it gave me a rash last time | brand_only=true

  Brand only? | request brand_only | Lord no, the knockoff's fine | brand_only=false

  How would you like it? | request handover | Whichever's least bother for you | handover=dontcare

  Rx number? | | 771 no sorry 7719046 | rx=7719046

  We can dispense one month or three months. | offer supply=one month; offer supply=three months | The longer, saves me a trip | supply=three months

  | | Is it safe to take ibuprofen with warfarin? |

  Who prescribed it? | request prescriber | I need it by Thursday, that's the main thing | needed=Thursday

  | | The number's 309918 | rx=309918
  I heard 309918. | confirm rx=309918 | No, that's not it, the label's smudged | rx=

  | | sertraline, one mnth, by corier | medicines+=sertraline; supply=one month; handover=courier

  Which doctor was it? | | Some locum, I'd have to look it up |

  | | Don't mail it, things go missing here |

  I can leave it in the locker for you. | offer handover=locker | That'd be handy, ta | handover=locker

  Your omeprazole is due too. Add it? | offer medicines=omeprazole | I've stopped that one |

  | | I've had this cough three months and my wife says I snore |

  | | No particular date, I've plenty left. Just post it | needed=dontcare; handover=mail

  | | Have it ready for Monday | needed=Monday
  Monday. | inform needed=Monday | My flight changed, I need it tomorrow. And what's the copay? | needed=tomorrow; ?copay

  | | I am going to native place for half a year, kindly give Thyronorm for full duration | medicines+=Thyronorm; supply=six months

  This is for Walter Finch? | confirm patient=Walter Finch | Speaking, yes | patient=Walter Finch

  | | More citalopram please | medicines+=citalopram
  Okay. | | Wait, they switched me. Escitalopram, not that | medicines-=citalopram; medicines+=Escitalopram

  | | It's from Dr Weiss | prescriber=Dr Weiss
  Thanks. | | Take that off, it may have been the hospital, I'm not sure | prescriber=

  | | Dr Amin wrote it for Leila Amin, no relation | prescriber=Dr Amin; patient=Leila Amin

  Counter pickup as usual? | confirm handover=counter pickup | Can't, broke my leg. Get your driver to drop it round | handover=courier

  I see scripts from Dr Cho, your cardiologist, and Dr Ellis, your GP. | | The heart one | prescriber=Dr Cho

  | | If I took six months at once how many repeats would be left? | ?remaining

  Was it one week you wanted? | confirm supply=one week | It wasn't |

  | | uh just seven days of the prednisone and I'll walk in for it generic's okay | supply=one week; medicines+=prednisone; handover=counter pickup; brand_only=false

  What needs refilling? | request medicines | Symbicort | medicines+=Symbicort
  Anything else? | | montelukast as well, and I've plenty of cetirizine so leave that | medicines+=montelukast
