names: [IT helpdesk, service_desk, techSupportTicket]
descriptions: [Raise a ticket with internal IT, Log an employee's computer problem or access request, First-line tech support]
openers: [Is this IT, "Hiya, got a techie question for you", I was told to raise a ticket, "Morning, sorry to be a pain again"]
asides:
  - My printer at home never gives me this grief
  - Gareth from your team was brilliant last year
  - Hang on, someone's at my desk with a birthday card
  - I've worked here 11 years and never seen the server room
  - My son wants a laptop for Christmas, heaven help me
  - The coffee machine on floor 3 is more reliable than any of it
slots:
  intent:
    names: [intent, ticket_type, requestKind]
    descriptions: [what the employee needs from IT, Category of the ticket, "Type of request, used for routing"]
    nouns: [ticket type, kind of request]
    asks: ["What can IT do for you?", "What sort of ticket is this?", "What brings you to the service desk?"]
    values:
      report_fault: [something has stopped working, my kit is broken]
      reset_password: [I've forgotten my login, I need new sign-in details as mine expired]
      install_software: [I need a program putting on, could you load an app for me]
      return_equipment: [I'm handing my kit back, I'm leaving and you should have this stuff]
    phrases: ["to {}", "a ticket to {}", "help to {}"]
    sentences: ["I'm calling to {}", "I need to {}", "this ticket is to {}", "all I want is to {}"]
    mentions: ["Can contractors {} here too?", "Is there a portal where people {}?", "How many ticket types are there?"]
  device:
    names: [device, hardware_type, affectedAsset]
    descriptions: [the equipment concerned, Which piece of hardware the ticket is about, device class]
    nouns: [device, equipment, hardware]
    asks: ["Which device is this about?", "What equipment are you using?", "What kind of hardware is it?"]
    values:
      laptop: [it's my ThinkPad, it's the MacBook]
      desktop: [it's the tower under my desk, it's the iMac]
      mobile phone: [it's my work iPhone, it's the company cell]
      printer: [it's the LaserJet, it's the thing that takes toner]
      monitor: [it's the external screen, it's my second display]
    phrases: ["for my {}", "on the {}", "help with a {}"]
    sentences: ["it concerns my {}", "the device is a {}", "this is about the {}", "I'm on a {}"]
    mentions: ["How often is a {} replaced?", "Do interns get a {}?", "Who owns the hardware, technically?"]
  priority:
    names: [priority, urgency, ticketPrio]
    descriptions: [how urgent the ticket is, Priority in the support queue, "Urgency, as stated by the caller"]
    nouns: [priority, urgency]
    asks: ["How urgent is it?", "What priority shall I give it?", "Where should this sit in the queue?"]
    values:
      low: [put it at the bottom of the pile, it's the least urgent thing you'll get today]
      normal: [the standard queue will do, middling urgency]
      critical: [it's a drop-everything emergency, give it the top priority you have]
    phrases: ["{} priority", "marked {}", "with urgency {}"]
    sentences: ["flag it as {}", "I'd rate it {}", "the priority is {}", "treat this as {}"]
    mentions: ["What counts as {}?", "How fast do {} tickets get picked up?", "Who decides the priority?"]
  apps:
    names: [apps, software_list, applications]
    descriptions: [programs the ticket concerns, Software to be installed or fixed, "Application names, one or more"]
    nouns: [software, applications]
    asks: ["Which programs?", "What software is involved?", "Which applications shall I list?"]
    multiple: true
    examples: [Outlook, Excel, Photoshop, Zoom, Visual Studio Code, SAP, AutoCAD, Slack, Power BI, Acrobat Pro, Tableau, Firefox]
    phrases: ["{} on the ticket", "help with {}", "{} set up"]
    sentences: ["I need {}", "list {} on there", "the software is {}", "it involves {}"]
    mentions: ["Do we have a site licence for {}?", "My old firm swore by {}", "Who approves software?"]
  employee:
    names: [employee, affected_user, requestedFor]
    descriptions: [person who needs the help, Employee the ticket is raised for, end user's name]
    nouns: [user's name, employee name]
    asks: ["Who is the ticket for?", "Whose name goes on it?", "Which employee needs help?"]
    pool: person
    phrases: ["on behalf of {}", "a ticket for {}", "help for {}"]
    sentences: ["the user is {}", "it's {} who needs help", "raise it for {}", "my name's {}"]
    mentions: ["Is {} on the desk today?", "{} had cake in the kitchen earlier", "Can the name be changed later?"]
  approver:
    names: [approver, manager_name, signOffBy]
    descriptions: [manager who approves the ticket, Who signs off the request, approving line manager]
    nouns: [approver, approving manager]
    asks: ["Who will approve this?", "Who's the line manager?", "Who should get the sign-off email?"]
    pool: person
    phrases: ["approved by {}", "with sign-off from {}", "{} as approver"]
    sentences: ["I report to {}", "{} will authorise it", "send the approval to {}", "the manager is {}"]
    mentions: ["Is {} allowed to approve things?", "Has {} left the company?", "Why does it need an approver?"]
  asset:
    names: [asset_tag, assetNo, inventory_id]
    descriptions: [number on the asset sticker, Inventory number of the device, "Asset tag, digits only"]
    nouns: [asset tag, sticker number]
    asks: ["What's the asset tag?", "Can you read me the number on the sticker?", "Which inventory number is it?"]
    type: digits
    range: [10000, 99999]
    phrases: ["for asset {}", "on tag {}", "under inventory number {}"]
    sentences: ["the sticker says {}", "it's tagged {}", "the asset number is {}", "the label reads {}"]
    mentions: ["Where would I find the tag?", "Would a tag look something like {}?", "The sticker is peeling a bit"]
  remote:
    names: [remote_access_ok, allowRemote, screen_share_consent]
    descriptions: [whether IT may connect to the device remotely, True if the user consents to remote control, remote session allowed]
    nouns: [remote access, remote session]
    asks: ["May we connect remotely?", "Are you OK with us taking over your screen?", "Can a technician dial in?"]
    type: boolean
    values:
      "true": [feel free to remote in, you can take over my screen, I don't object to a remote session, just dial into it, remote access is fine, drive it from your end]
      "false": [don't remote in, I don't want anyone controlling my screen, it has to be done in person, no remote sessions please, I refuse remote access, someone will have to walk over instead of dialling in]
    mentions: ["Can you see my files in a remote session?", "What tool do you use to remote in?", "Is remote access logged?"]
requests:
  wait:
    descriptions: [time until a technician responds, Expected wait]
    questions: ["When will someone look at it?", "How long is the queue?", "What's the turnaround?", "Will I be waiting long?"]
  ticket_number:
    descriptions: [reference of the ticket, Ticket ID]
    questions: ["What's my ticket number?", "Do I get a reference?", "Which ID do I quote?", "Can you give me the incident number?"]
dialogues: |
  | | My ThinkPad won't turn on and I present to the board in an hour, top priority please | intent=report_fault; device=laptop; priority=critical

  | | forgot my password again lol | intent=reset_password
  Who am I speaking to? | | dev malhotra | employee=dev malhotra

  | | Kindly install Tableau and Power BI for Anjali Rao, Mr. Suresh Iyer has approved the same | intent=install_software; apps+=Tableau; apps+=Power BI; employee=Anjali Rao; approver=Suresh Iyer

  What's on the sticker underneath? | request asset | uh four four nine one seven | asset=four four nine one seven
  44917, correct? | confirm asset=44917 | No. Hold on, I need my glasses | asset=

  Which programs do you need? | request apps | Slack, Zoom, Figma | apps+=Slack; apps+=Zoom; apps+=Figma
  All three are listed. | | Swap Zoom for Webex, the client insists | apps-=Zoom; apps+=Webex

  How urgent would you say? | | honestly rank it however you like | priority=dontcare

  Can I hop onto your machine from here? | request remote | Go for it, nothing embarrassing open | remote=true

  A technician could take control of your screen. | | Absolutely not, I've got payroll data up | remote=false

  | | If I marked something critical would my boss get pinged? |

  Is it the desktop? | confirm device=desktop | nope |
  What is it then? | | the moniter | device=monitor

  | | It's the printer, sorry no, the desktop next to the printer, that's what's died | device=desktop; intent=report_fault

  Who signs this off? | request approver | Not sure, we're mid-reorg |

  Who signs this off for you? | | Well the tag is 30852 if that's any use | asset=30852

  I can log it as low, normal or critical. | offer priority=low; offer priority=normal; offer priority=critical | Middle one. How long till somebody gets to it? | priority=normal; ?wait

  | | Friday is my last day, need to give back the company iPhone | intent=return_equipment; device=mobile phone

  | | Helen Marsh is approving, and the user is Tom Okafor | approver=Helen Marsh; employee=Tom Okafor
  Noted both. | | Ugh, I said those the wrong way round | approver=Tom Okafor; employee=Helen Marsh

  Your directory entry shows Carl Weiss as manager. Send it to him? | offer approver=Carl Weiss | yep he's the one | approver=Carl Weiss

  Shall I escalate this to critical? | offer priority=critical | God no, don't wake anyone up |

  | | Sorry, was on mute, my daughter needed help with her laptop homework |

  What priority? | request priority | Anything but low, those never get done |

  | | pls put Notepad++ and Git on my mac book | intent=install_software; apps+=Notepad++; apps+=Git; device=laptop
  Git comes preinstalled. | | oh then scrap git | apps-=Git

  | | Mark it low | priority=low
  Low it is. | inform priority=low | Actually my boss just walked past and says bump it to critical | priority=critical

  Tag number? | | 71206, no wait that's an 8, 71208 | asset=71208

  | | I am not able to enter, computer say password is expire. I want new one. You can connect from distance, no problem | intent=reset_password; remote=true

  | | Put Nadia Farouk as approver | approver=Nadia Farouk
  Anything else? | | Take her name off for now, she's on sabbatical. And what reference do I quote? | approver=; ?ticket_number

  So you want something installed? | | Not an install, a fault. Excel crashes every five minutes | intent=report_fault; apps+=Excel

  That's for a laptop, yes? | confirm device=laptop | That's right, asset 58813 | device=laptop; asset=58813

  | | I need Sketch and Miro installing | intent=install_software; apps+=Sketch; apps+=Miro
  Those need paid licences. | | Forget both then, just give me Inkscape | apps-=Sketch; apps-=Miro; apps+=Inkscape

  | | Any manager can sign it, I'm not fussed who, just fix the damn printer | approver=dontcare; device=printer; intent=report_fault

  | | you guys can remote in whenever | remote=true
  Great, connecting now. | | wait no, I'm on a customer call all day, stay off my screen | remote=false
