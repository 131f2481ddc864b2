names: [tenant repair report, maintenance_request, PropertyRepairs]
descriptions: [Report a repair to the landlord, Log a maintenance job for a rented home, Work order intake for tenants]
openers: [Something needs fixing in my flat, "Hi, is this maintenance?", I'm one of your tenants, The landlord said to contact you]
asides:
  - I'm in the kitchen making toast, ignore the noise
  - My uncle was in plumbing for 30 years
  - The rent went out on the 1st as usual
  - Upstairs have taken up the drums
  - I'm back from work at 6 most days, shattered
  - Mrs Kaur next door sends her best
slots:
  trade:
    names: [issue_type, trade, repairCategory]
    descriptions: [kind of repair, Which trade is needed, category of the problem]
    nouns: [repair type, kind of problem]
    asks: ["What sort of repair is it?", "What's gone wrong?", "What needs attention?"]
    values:
      plumbing: [the tap won't stop dripping, the toilet is blocked]
      electrical: [the sockets are dead, the fuse keeps tripping]
      heating: [the radiators are stone cold, the furnace won't light]
      damp and mould: [black spots are spreading on the wall, there's mildew everywhere]
      pests: [we've got mice, there are cockroaches]
      doors and locks: [the key won't turn, the latch has come off]
    phrases: ["someone for {}", "a {} job logged", "help with {}"]
    sentences: ["the issue is {}", "it's to do with {}", "I'm reporting {}", "it falls under {}"]
    mentions: ["Is {} the landlord's responsibility?", "My old place had trouble with {}", "Which repairs do you cover?"]
  rooms:
    names: [rooms, affected_areas, locationsInHome]
    descriptions: [rooms affected, Where in the home the problem is, areas needing work]
    nouns: [rooms, affected areas]
    asks: ["Which rooms?", "Where in the home?", "What areas are affected?"]
    multiple: true
    values:
      kitchen: [it's where we cook, it's by the oven]
      bathroom: [it's by the shower, it's in the loo]
      bedroom: [it's where I sleep, it's right over my bed]
      living room: [it's in the lounge, it's in the front room by the telly]
      hallway: [it's in the corridor, it's just inside the entrance]
    phrases: ["in the {}", "the {} looked at", "work on the {}"]
    sentences: ["the {} is affected", "it's in the {}", "check the {}", "the {} has it"]
    mentions: ["The {} is fine", "May I paint the {}?", "Do they need to see every room?"]
  urgency:
    names: [urgency, priority_band, responseLevel]
    descriptions: [how quickly it must be fixed, Response priority, urgency band]
    nouns: [urgency, priority]
    asks: ["How pressing is it?", "How quickly do you need us?", "What priority is this?"]
    values:
      emergency: [someone must come this minute, it's dangerous right now]
      within a week: [sometime in the next few days, inside seven days please]
      routine: [there's no hurry, it can wait for your normal rounds]
    phrases: ["classed as {}", "priority {}", "down as {}"]
    sentences: ["I'd say {}", "class it as {}", "the urgency is {}", "log it {}"]
    mentions: ["What does {} mean in practice?", "Last time {} took a month", "Who sets the priority?"]
  address:
    names: [address, rental_property, unitAddress]
    descriptions: [address of the rented home, Property needing repair, where the tenant lives]
    nouns: [address, property]
    asks: ["Which property?", "Where do you live?", "What's the tenancy address?"]
    pool: street
    phrases: ["at {}", "for my place at {}", "over at {}"]
    sentences: ["I rent {}", "the flat's at {}", "we're the tenants at {}", "the property is {}"]
    mentions: ["Do you manage {} as well?", "I nearly rented on {}", "Is my address on file?"]
  tenant:
    names: [tenant, leaseholder_name, reportedBy]
    descriptions: [tenant's name, Name on the lease, who is reporting]
    nouns: [tenant name, name on the lease]
    asks: ["Who's the tenant?", "What name is on the lease?", "And you are?"]
    pool: person
    phrases: ["for tenant {}", "reported by {}", "on the lease of {}"]
    sentences: ["the lease is under {}", "it's {} here", "the tenant is {}", "you're talking to {}"]
    mentions: ["I still get post for {}", "Is {} the landlord?", "Do you need every tenant's name?"]
  earliest:
    names: [access_from, windowStart, earliest_time]
    descriptions: [earliest time the contractor can come, Start of the access window, available from]
    nouns: [earliest time, window start]
    asks: ["From what time can we come?", "What's the earliest?", "When does your window open?"]
    type: time
    phrases: ["no earlier than {}", "after {}", "from {}"]
    sentences: ["I'm home from {}", "don't come before {}", "the earliest is {}", "access starts at {}"]
    mentions: ["Does the office open at {}?", "It woke me at {}", "How early do contractors start?"]
  latest:
    names: [access_until, windowEnd, latest_time]
    descriptions: [latest time the contractor can come, End of the access window, available until]
    nouns: [latest time, window end]
    asks: ["Until what time?", "What's the latest we can come?", "When does your window close?"]
    type: time
    phrases: ["no later than {}", "before {}", "by {}"]
    sentences: ["I have to go out at {}", "I'm in until {}", "the latest is {}", "nobody after {}"]
    mentions: ["Is it overtime after {}?", "The last chap stayed till {}", "How late do they work?"]
  entry:
    names: [permission_to_enter, useMasterKey, enter_if_absent]
    descriptions: [whether staff may enter when the tenant is out, Consent to use the office key, entry allowed in absence]
    nouns: [permission to enter, key access]
    asks: ["May we enter if you're out?", "Can we use our key?", "OK to let ourselves in?"]
    type: boolean
    values:
      "true": [let yourselves in, use the office key, I don't need to be there, go in if I'm out, you have permission to enter, no need to wait for me to be home]
      "false": [don't go in without me, I must be present, no using the spare key, I don't consent to entry while I'm out, only when I'm home, nobody enters an empty flat]
    mentions: ["Do you hold a key?", "Are you allowed in without notice?", "Who has the master key?"]
  petfree:
    names: [pet_free, no_animals, petFreeHome]
    descriptions: [true if no pets live there, Home has no animals, whether the property is free of pets]
    nouns: [pet-free status, no-pets note]
    asks: ["Is the home pet free?", "Is it free of animals?", "Can I note that there are no pets?"]
    type: boolean
    values:
      "true": [we have no pets, no animals here, it's a pet-free home, I'm allergic so we keep none, only humans live here, not so much as a goldfish]
      "false": [we have a dog, mind the cat, it's not pet free, there's a parrot, our spaniel may bark, don't let the rabbit out]
    mentions: ["Why do you ask about pets?", "Does the lease allow pets?", "Are your contractors scared of dogs?"]
requests:
  liability:
    descriptions: [who pays for the repair, Whether the tenant is charged]
    questions: ["Who pays for this?", "Will it come out of my deposit?", "Am I going to be billed?", "Is that on the landlord?"]
  contractor:
    descriptions: [who will attend, Contractor's name]
    questions: ["Who are you sending?", "Which firm is coming?", "What's the contractor called?", "Who should I expect?"]
dialogues: |
  | | Water's gushing from under the kitchen sink, get someone here NOW | trade=plumbing; rooms+=kitchen; urgency=emergency

  When can we get in? | | Between 10 am and 2 pm | earliest=10 am; latest=2 pm
  10 to 2. | inform earliest=10 am; inform latest=2 pm | Could stretch to 3 pm actually | latest=3 pm

  | | black fuzz on the walls in the bedroom and the lounge | trade=damp and mould; rooms+=bedroom; rooms+=living room
  Anywhere else? | request rooms | starting by the shower too | rooms+=bathroom

  Any pets? | | One very fat cat | petfree=false

  Do you have animals at home? | | None | petfree=true

  May we use our key? | request entry | I'd really prefer to be there | entry=false

  | | Just let yourselves in, it's 11 Cobden Street, name's Rhys Bevan | entry=true; address=11 Cobden Street; tenant=Rhys Bevan

  What's the earliest we can come? | request earliest | I'm up with the baby anyway, any hour | earliest=dontcare

  | | Hypothetically if we had rats would that be an emergency? |

  | | Not before 8, no, make it 9, school run | earliest=9

  Is it a heating fault? | confirm trade=heating | Heating's fine, it's the lights that keep tripping | trade=electrical

  I can class it as emergency, within a week, or routine. | offer urgency=emergency; offer urgency=within a week; offer urgency=routine | The slowest is fine, it's only a squeak | urgency=routine

  Could they come as early as 7:30? | offer earliest=7:30 | I work nights, have a heart |

  I can get someone there within a week. | offer urgency=within a week | I can live with that. Who pays? | urgency=within a week; ?liability

  Until what time are you in? | request latest | My shifts aren't out yet |

  Which rooms? | request rooms | It's Zofia Kowal, by the way, on the lease | tenant=Zofia Kowal

  | | Ants in the kitchen and hallway | trade=pests; rooms+=kitchen; rooms+=hallway
  Both rooms. | | The ones in the hall were crumbs, on inspection. Leave that off | rooms-=hallway

  | | Sorry, just walking to the bedroom where the signal's better |

  | | radiator is not become hot, we have small dog, please come after 4 pm | trade=heating; petfree=false; earliest=4 pm

  | | Latest is 5 pm | latest=5 pm
  5 pm at the latest? | confirm latest=5 pm | Erm, no, ignore me | latest=

  You're at 2 Priory Court? | confirm address=2 Priory Court | That's us. Who are you sending? | address=2 Priory Court; ?contractor

  Is the tenant Adam Frost? | confirm tenant=Adam Frost | No, he moved out |

  How urgent? | | Well it's not an emergency |

  | | toliet wont flush, bathrom, no rush theres another | trade=plumbing; rooms+=bathroom; urgency=routine

  | | you can go in while I'm at work | entry=true
  Thanks. | | my roommate just said absolutely not, so wait for one of us | entry=false

  | | I leave at half five and I'm only back from the gym at noon | latest=half five; earliest=noon

  | | It's the bedroom | rooms+=bedroom
  The plan shows that as the living room. | | Right, I sleep in it, but put living room instead | rooms-=bedroom; rooms+=living room

  | | Come as late as you like, but my key's snapped in the lock | latest=dontcare; trade=doors and locks

  | | Routine is fine | urgency=routine
  Logged. | | Oh God it's started sparking. Emergency! | urgency=emergency

  | | From 1 pm | earliest=1 pm
  Noted. | | Rub that time out, my dentist might move things | earliest=
