names: [broadband fault, isp_repair, InternetTrouble]
descriptions: [Report a home internet problem, Diagnose a broadband fault and book an engineer, ISP technical support line]
openers: [Is this the faults line, "Right, I've finally got through", I'd like to talk to technical support, hello yes about my internet]
asides:
  - The dog has knocked over my tea, bear with me
  - My sister gets 900 meg in Leeds and won't shut up about it
  - Your hold music is very slow
  - They dug up Mill Lane for the gas last March
  - My grandson is an engineer, but the bridge kind
  - I've got a red light on the oven, that'll be the pie
slots:
  symptom:
    names: [symptom, fault_type, issueCategory]
    descriptions: [what is wrong with the connection, Fault as the customer experiences it, main symptom]
    nouns: [fault, symptom, problem]
    asks: ["What's the connection doing?", "How would you describe the fault?", "What trouble are you having?"]
    values:
      no connection: [it's stone dead, we can't get online at all]
      slow speed: [pages take an age to load, it's like dial-up]
      dropouts: [it comes and goes, it cuts off every few minutes]
      weak wifi: [the signal won't reach upstairs, I only get one bar in the kitchen]
    phrases: ["to report {}", "something done about {}", "a fix for {}"]
    sentences: ["we've got {}", "the fault is {}", "I'm ringing about {}", "log it as {}"]
    mentions: ["Can rain cause {}?", "Do you compensate people for {}?", "My last provider was notorious for {}"]
  light:
    names: [router_light, ledStatus, hub_indicator]
    descriptions: [what the router's light shows, Status LED on the hub, colour of the indicator]
    nouns: [router light, hub light]
    asks: ["What's the light on the router showing?", "What colour is the hub?", "Could you check the LED for me?"]
    values:
      solid green: [it's a steady green, it's green and not blinking]
      flashing amber: [it's blinking orange, there's a yellowish pulse]
      red: [it's gone crimson, it's the colour of a stop sign]
      unlit: [there are no lights at all, the box is completely dark]
    phrases: ["the light noted as {}", "with the hub {}", "with the LED {}"]
    sentences: ["the light is {}", "the router's gone {}", "it's showing {}", "the hub is sitting there {}"]
    mentions: ["What would {} mean?", "The manual has a page on {}", "Which light do you mean?"]
  tried:
    names: [steps_tried, troubleshootingDone, checks]
    descriptions: [fixes the customer has already attempted, Troubleshooting completed so far, self-help steps done]
    nouns: [steps tried, checks]
    asks: ["What have you tried so far?", "Which checks have you done?", "Have you attempted any fixes?"]
    multiple: true
    values:
      reboot: [I turned it off and on, I unplugged it for a minute]
      factory reset: [I stuck a pin in the little hole, I wiped it back to defaults]
      cable swap: [I put a different lead in, I changed the wire]
      speed test: [I ran Ookla, I measured the megabits]
    phrases: ["a {} noted as done", "after a {}", "having done a {}"]
    sentences: ["I've done a {}", "we tried a {}", "a {} made no difference", "I already did the {}"]
    mentions: ["How do I do a {}?", "Would a {} help?", "I haven't dared try a {}"]
  since:
    names: [fault_start, sinceDate, first_noticed]
    descriptions: [day the fault began, When the customer first noticed it, start of the outage]
    nouns: [start date, day it began]
    asks: ["When did it start?", "Since when has it been like this?", "What day did you first notice?"]
    type: date
    phrases: ["it logged from {}", "going back to {}", "ongoing since {}"]
    sentences: ["it began {}", "it's been bad since {}", "I first noticed {}", "the trouble started {}"]
    mentions: ["Were there works on the exchange {}?", "Does the start date affect my refund?", "My bill is dated {}"]
  visit:
    names: [visit_date, engineerDay, appointment]
    descriptions: [day the engineer should come, Date of the repair visit, technician appointment date]
    nouns: [visit date, appointment day]
    asks: ["When can the engineer come?", "Which day will someone be home?", "What day shall I book the visit?"]
    type: date
    phrases: ["an engineer {}", "a visit {}", "someone round {}"]
    sentences: ["send someone {}", "I can let them in {}", "book the technician for {}", "they can come {}"]
    mentions: ["Are engineers even working {}?", "I'm at a funeral {}", "Can a visit be moved?"]
  address:
    names: [address, service_address, premises]
    descriptions: [where the line is installed, Street address of the service, property with the fault]
    nouns: [address, property]
    asks: ["What's the address?", "Where is the line installed?", "Which property is affected?"]
    pool: street
    phrases: ["at {}", "for the line at {}", "a repair at {}"]
    sentences: ["we're at {}", "the line goes to {}", "I live at {}", "the service address is {}"]
    mentions: ["I saw your van on {}", "Is fibre coming to {}?", "Do you need the address?"]
  holder:
    names: [account_holder, subscriberName, bill_payer]
    descriptions: [name on the account, Who holds the broadband contract, subscriber]
    nouns: [account name, account holder]
    asks: ["Whose name is the account in?", "Who pays the bill?", "Account holder's name, please?"]
    pool: person
    phrases: ["on the account of {}", "under {}", "for subscriber {}"]
    sentences: ["the bill comes to {}", "the account's under {}", "{} holds the contract", "I'm the holder, {}"]
    mentions: ["Your engineer was called {}", "{} next door is fine apparently", "Must the holder be present?"]
  nomobile:
    names: [no_mobile_signal, lacksBackup, no_cell_coverage]
    descriptions: [true if the home has no mobile signal to fall back on, Customer lacks cell coverage, whether mobile reception is absent]
    nouns: [lack of mobile signal, mobile blackspot]
    asks: ["Are you without mobile signal there?", "Is the house in a mobile blackspot?", "Do you lack cell coverage at home?"]
    type: boolean
    values:
      "true": [there's no mobile signal here, we're in a blackspot, I have to walk up the hill to text, my cell never works indoors, we can't get 4G, mobiles are useless in this valley]
      "false": [mobile signal is fine, I'm tethering off my phone, we get full 5G, we're not in a blackspot, my cell works great here, no trouble with mobile reception]
    mentions: ["Why ask about mobile signal?", "Do blackspots get a backup dongle?", "Who runs the mobile masts?"]
requests:
  outage:
    descriptions: [known outages in the area, Local network status]
    questions: ["Is it the whole area?", "Any known outage?", "Is it just us?", "Is something down at your end?"]
  callout_fee:
    descriptions: [charge for the engineer, Cost of a visit]
    questions: ["Will I be charged for the visit?", "Is the engineer free of charge?", "What's the callout fee?", "Does a tech visit cost anything?"]
dialogues: |
  | | Nothing since Sunday, not a sausage, and the box is glowing red | symptom=no connection; since=Sunday; light=red

  | | It went funny on the 3rd, keeps cutting in and out, and I can be home on the 9th | since=3rd; symptom=dropouts; visit=9th

  What have you tried? | request tried | YES I have turned it off and on again. And changed the lead. | tried+=reboot; tried+=cable swap
  And a factory reset? | | not done that, no |

  I've an engineer on Tuesday or Saturday. | offer visit=Tuesday; offer visit=Saturday | The weekend one. Is there a charge? | visit=Saturday; ?callout_fee

  Which day suits for a visit? | | I'm retired, love, they're all the same to me | visit=dontcare

  Look at the front of the hub for me. | | it's um green no sorry it's more orange and it's blinking | light=flashing amber

  | | net is very slow since yesterday only, connection is in name of Ramesh Pillai | symptom=slow speed; since=yesterday; holder=Ramesh Pillai

  Are you without mobile coverage too? | request nomobile | Yeah, zero bars, I'm on the neighbour's landline | nomobile=true

  Can you use your mobile meanwhile? | | Sure, hotspot's working fine | nomobile=false

  | | Suppose the light went red, would that be bad? |

  Address? | request address | 18 Larch Close | address=18 Larch Close
  80 Larch Close? | confirm address=80 Larch Close | No no, one eight, as I said |

  | | Get a tech out Thursday | visit=Thursday
  Thursday's booked. | inform visit=Thursday | shoot, I have jury duty. Friday instead | visit=Friday

  When did this begin? | request since | Couldn't tell you, we've been away |

  When did this begin, roughly? | | The account is my wife's, Maureen Doyle | holder=Maureen Doyle

  | | I did a reboot and a factory reset | tried+=reboot; tried+=factory reset
  With the pin, in the hole at the back? | | Oh. No, I never did that one then. I did run a speed test though | tried-=factory reset; tried+=speed test

  So it's slow speed? | confirm symptom=slow speed | Not slow, the signal just doesn't get to the loft | symptom=weak wifi

  Could someone come tomorrow, would that do? | offer visit=tomorrow | No chance, I'm on a double shift |

  The earliest I have is 14 May. | | I'll take it | visit=14 May

  | | is there an outage?? whole street whatsapp is moaning | ?outage

  | | conection keeps droping at 7 Quarry Road | symptom=dropouts; address=7 Quarry Road

  Which day for the engineer? | request visit | Any day bar Wednesday |

  | | Have them come Monday | visit=Monday
  Monday, confirmed? | confirm visit=Monday | Mm, no | visit=

  | | Excuse the noise, we're painting the hall solid green, my husband's idea |

  What does the LED show? | | nothing, is all dark, no light | light=unlit
  Is it plugged in? | | of course. I also try other cable | tried+=cable swap

  I have the account as Peter Lindqvist. | confirm holder=Peter Lindqvist | Speaking | holder=Peter Lindqvist

  | | Started last Friday | since=last Friday
  Our logs show errors before that. | | Come to think of it, it was playing up from 2 June | since=2 June

  | | Whatever day you've got, just send somebody, we've no internet and no phone signal out here either | visit=dontcare; symptom=no connection; nomobile=true

  I see two lines, 4 Dock Street and 91 Elm Avenue. | | second one's the house, that's the broken one | address=91 Elm Avenue

  | | engineer for the 21st please | visit=21st
  Done. | | Actually unbook that, I'll ring when I know my rota | visit=

  | | Steady green light, yet it crawls. I've measured the speed, 0.4 meg | light=solid green; symptom=slow speed; tried+=speed test
