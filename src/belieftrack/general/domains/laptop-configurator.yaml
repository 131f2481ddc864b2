names: [laptop configurator, build_to_order, NotebookConfig]
descriptions: [Configure a custom laptop, Helps a buyer choose the specification of a notebook, Build-to-order computer sales]
openers: [I'm in the market for a laptop, my old machine finally died, "Hello, I want to spec up a computer", Can you walk me through the options]
asides:
  - The window cleaner's here, give me a sec
  - My first computer had 4 megabytes
  - My nephew Ravi says I should build a desktop
  - I spilled coffee on the last one in October
  - My memory's terrible these days
  - We had a German exchange student who fixed our wifi
slots:
  os:
    names: [os, operating_system, platform]
    descriptions: [operating system to install, Which OS ships on the machine, Preloaded system image]
    nouns: [operating system, OS]
    asks: ["Which operating system?", "What should it boot into?", "Which OS do you want on it?"]
    values:
      Windows Home: [Microsoft's consumer edition, the basic Windows]
      Windows Pro: [Microsoft's business edition, the Windows that can join a domain]
      Ubuntu: [put Linux on it, the Canonical distro]
      ChromeOS: [Google's system, make it a Chromebook]
    phrases: ["running {}", "with {} on it", "booting {}"]
    sentences: ["load it with {}", "I want {} as the system", "ship it with {}", "I work in {}"]
    mentions: ["Does {} get updates for long?", "My school used {}", "Can I change the OS later?"]
  screen:
    names: [screen_size, display, panelSize]
    descriptions: [size of the display, Screen diagonal, Which chassis size]
    nouns: [screen size, display]
    asks: ["What size screen?", "How big a display?", "Which panel size suits you?"]
    values:
      13 inch: [the smallest screen, the most portable size]
      14 inch: [one up from the smallest screen, the fourteen]
      16 inch: [the second biggest display, the sixteen]
      17 inch: [the biggest screen you sell, the huge desktop replacement size]
    phrases: ["a {} screen", "the {} model", "in {}"]
    sentences: ["I'll go {}", "the display should be {}", "give me the {}", "{} is my size"]
    mentions: ["Would the {} fit in a rucksack?", "My work one is {}", "Are the screens matte?"]
  layout:
    names: [keyboard_layout, keyboard, kbLocale]
    descriptions: [keyboard layout, Regional arrangement of the keys, Keyboard language]
    nouns: [keyboard layout, keyboard]
    asks: ["Which keyboard layout?", "What keyboard do you type on?", "Which region's keys?"]
    values:
      US English: [American keys, the ANSI layout]
      UK English: [British keys, with a pound sterling sign over the 3]
      German: [QWERTZ please, I need umlaut keys]
      French: [AZERTY please, the keys they use in Paris]
    phrases: ["with a {} keyboard", "{} layout", "keys in {}"]
    sentences: ["I type on {}", "fit the {} keyboard", "the layout must be {}", "I'm used to {} keys so fit those"]
    mentions: ["Does the {} keyboard delay shipping?", "Where's the at sign on {}?", "Are the keys backlit?"]
  ram:
    names: [ram_gb, memory, ramSize]
    descriptions: [memory in gigabytes, Amount of RAM, Working memory (GB)]
    nouns: [memory, RAM]
    asks: ["How much memory?", "How much RAM do you need?", "How many gigs of RAM?"]
    type: integer
    examples: ["8", "12", "16", "24", "32", "48", "64", "96", "128"]
    phrases: ["{} GB of RAM", "with {} gigs of memory", "RAM at {}"]
    sentences: ["I need {} gigs of RAM", "memory should be {}", "fit {} GB of DDR5", "set the RAM to {}"]
    mentions: ["Is {} GB of RAM overkill?", "My phone has {} gigs of memory", "Is the memory soldered?"]
  disk:
    names: [storage_gb, ssd, diskSize]
    descriptions: [storage in gigabytes, Capacity of the SSD, Disk space (GB)]
    nouns: [storage, drive size]
    asks: ["How much storage?", "What size drive?", "How much disk space?"]
    type: integer
    examples: ["128", "250", "256", "500", "512", "1000", "1024", "2000", "4000"]
    phrases: ["a {} GB SSD", "with {} gigs of storage", "a {} gig drive"]
    sentences: ["storage should be {}", "I need {} GB for my files", "fit a {} gig disk", "set the SSD to {}"]
    mentions: ["How many photos fit in {} GB?", "I filled {} gigs in a year", "Is there a second drive bay?"]
  apps:
    names: [software, preinstalled_apps, programs]
    descriptions: [programs to preinstall, Applications loaded before shipping, Software bundle list]
    nouns: [software, apps, programs]
    asks: ["Any software to preinstall?", "Which programs do you want loaded?", "What apps should be on it?"]
    multiple: true
    examples: [Photoshop, Microsoft Office, Blender, Zoom, Steam, AutoCAD, Firefox, VS Code, QuickBooks, DaVinci Resolve, Tally, Ableton Live, Norton]
    phrases: ["with {} installed", "{} preloaded", "bundled with {}"]
    sentences: ["install {}", "put {} on it", "I'll need {} set up", "preload {} for me"]
    mentions: ["Is {} a subscription?", "{} kept crashing on my old one", "Does it come with bloatware?"]
  touch:
    names: [touchscreen, has_touch, touchEnabled]
    descriptions: [whether the screen is touch sensitive, True for a touch panel, Touch display option]
    nouns: [touchscreen, touch option]
    asks: ["Do you want a touchscreen?", "Should the display be touch?", "Add the touch panel?"]
    type: boolean
    values:
      "true": [I want a touchscreen, I like to tap and swipe the display, I'll be drawing on it with a stylus, make it touch, I can't do without touch, it should work like a tablet]
      "false": [no touchscreen, I never poke the screen, non-touch panel please, touch is wasted on me, a plain display without touch, I hate fingerprints so leave touch off]
    mentions: ["Does touch drain the battery?", "My toddler thinks every screen is a touchscreen", "Is the touch panel glossy?"]
  email:
    names: [email, quote_email, contactEmail]
    descriptions: [where to send the quote, Buyer's email address, Address for the saved configuration]
    nouns: [email, email address]
    asks: ["Where shall I send the quote?", "What's your email?", "Which address should get the spec sheet?"]
    pool: email
    phrases: ["with the quote sent to {}", "emailed to {}", "saved under {}"]
    sentences: ["mail the spec to {}", "my email is {}", "send the quote to {}", "reach me on {}"]
    mentions: ["I got a strange message from {}", "Will you spam my inbox?", "Is {} your support address?"]
requests:
  weight:
    descriptions: [weight of the laptop, How heavy the build is]
    questions: ["What does it weigh?", "Is it heavy?", "how many kilos", "Will it break my shoulder on the commute?"]
  battery:
    descriptions: [battery life, Hours per charge]
    questions: ["How long does the battery go?", "Will it last a flight?", "What is the battery backup?", "hours per charge?"]
dialogues: |
  | | 14 inch, 32 ram, 512 ssd, linux | screen=14 inch; ram=32; disk=512; os=Ubuntu

  How much memory? | request ram | 16 | ram=16
  What size screen? | request screen | 16 | screen=16 inch

  What size drive? | | 256 ought to do | disk=256
  256 GB of storage. | inform disk=256 | Hm, I do shoot a lot of video. Go to 2000 | disk=2000

  | | My eyes aren't what they were, dear, so the very biggest screen, and British keys | screen=17 inch; layout=UK English

  | | 128 gigs of storage, I mean memory, 128 of memory | ram=128

  Any software to preinstall? | request apps | Blender, Steam and Norton | apps+=Blender; apps+=Steam; apps+=Norton
  All three are in. | | reddit says norton is junk, pull it | apps-=Norton

  Add the touch panel? | request touch | Pointless | touch=false

  | | I sketch directly on the display so that has to work. How heavy is it? | touch=true; ?weight

  Which operating system? | | As long as it's not ChromeOS |

  | | Could Ubuntu run Photoshop, in theory? |

  You can have Windows Home included or Windows Pro for 60 more. | offer os=Windows Home; offer os=Windows Pro | The one that doesn't cost extra | os=Windows Home

  Which keyboard layout? | request layout | I touch type and remap it all, so any | layout=dontcare

  | | I need please the QWERTZ, and the offer to j.brandt@example.de | layout=German; email=j.brandt@example.de

  What's your email? | | kim88@example.com | email=kim88@example.com
  kim88@example.com? | confirm email=kim88@example.com | oh no thats my dead account | email=

  I'd recommend 64 GB of memory for that work. | offer ram=64 | If you say so, OK | ram=64

  Shall I bundle Microsoft Office? | offer apps=Microsoft Office | I get it free from uni thanks |

  How much storage? | request disk | Make sure it has Tally loaded, and what is battery backup? | apps+=Tally; ?battery

  | | We've had French windows put in so excuse the drilling |

  | | windos pro, us keybaord, no tuchscreen | os=Windows Pro; layout=US English; touch=false

  | | Put Chrome and Zoom on | apps+=Chrome; apps+=Zoom
  Done. | | Work's moved to Teams, so that rather than Zoom | apps-=Zoom; apps+=Teams

  How many gigs of RAM? | | I'll have to ask IT what we're allowed |

  | | Storage is irrelevant, everything's in the cloud. Smallest screen though | disk=dontcare; screen=13 inch

  Your saved build had a touchscreen. Keep it? | confirm touch=true | Please | touch=true

  | | Let's say 24 gigs of RAM | ram=24
  That pushes delivery back a month. | | Unset the memory, I'll come back to it | ram=

  Was it the 17 inch you were looking at? | confirm screen=17 inch | Not that one |

  | | Not AZERTY, even though I'm ordering from Lyon. American layout | layout=US English

  There are three drives, 500, 1000 and 4000 GB. | | Biggest | disk=4000

  | | I want AutoCAD and Revit | apps+=AutoCAD; apps+=Revit
  The licences come to four thousand. | | Good grief. Forget both, only FreeCAD | apps=FreeCAD

  | | A Chromebook for my kid | os=ChromeOS
  ChromeOS, right? | confirm os=ChromeOS | yup and like 8 gigs memory 128 for the drive | ram=8; disk=128

  | | What's the real difference between 16 and 32 gigs? |
