names: [bug report, issue_tracker, FileDefect]
descriptions: [File a software bug, Collect the details of a defect for triage, Issue intake bot]
openers: [I think I found a bug, "hey, something's off in the app", Where do I report defects, Your software is misbehaving]
asides:
  - I need to open the windows, it's stuffy in here
  - We saw lions on safari last year
  - Standup's in 10 minutes
  - My cat just walked over the keyboard
  - Ola brought doughnuts, which is a major event
  - I've been using your product since 2016
slots:
  severity:
    names: [severity, impact_level, sev]
    descriptions: [how bad the bug is, Severity for triage, impact rating]
    nouns: [severity, impact]
    asks: ["How severe is it?", "What's the impact?", "What severity should it get?"]
    values:
      cosmetic: [it only looks ugly, it's purely visual]
      minor: [it's a small nuisance, it's a slight annoyance with an easy workaround]
      major: [it's serious though we can still ship, it's one step below the worst]
      blocker: [it's a showstopper, we can't release with this, give it the highest severity]
    phrases: ["severity {}", "filed as {}", "rated {}"]
    sentences: ["I'd call it {}", "triage it as {}", "severity is {}", "this one's {}"]
    mentions: ["What qualifies as {}?", "How many {} bugs are open?", "Who reviews severity?"]
  os:
    names: [os, platform, operatingSystem]
    descriptions: [operating system it occurs on, Reporter's platform, OS in use]
    nouns: [operating system, platform]
    asks: ["Which OS?", "What platform are you on?", "What system does it happen on?"]
    values:
      Windows: [I'm on Win 11, it's Microsoft's OS]
      macOS: [I'm on a MacBook, I run Sonoma]
      Linux: [I run Ubuntu, it's a Fedora box]
      Android: [it's on my Pixel, I use a Samsung Galaxy]
      iOS: [it's on my iPhone, it's Apple's phone system]
    phrases: ["on {}", "against {}", "for the {} build"]
    sentences: ["I'm running {}", "it happens on {}", "the platform is {}", "my machine has {}"]
    mentions: ["Do you still support {}?", "I haven't tried {}", "Which OS do your testers use?"]
  browsers:
    names: [browsers, affected_browsers, userAgents]
    descriptions: [browsers showing the bug, Where it reproduces, affected web browsers]
    nouns: [browsers, affected browsers]
    asks: ["Which browsers show it?", "What browser are you in?", "In which browsers can you reproduce it?"]
    multiple: true
    values:
      Chrome: [it shows in Google's browser]
      Firefox: [it breaks in Mozilla's one, it happens in FF]
      Safari: [it fails in Apple's browser]
      Edge: [it happens in Microsoft's browser]
    phrases: ["in {}", "{} listed as affected", "seen in {}"]
    sentences: ["it breaks in {}", "{} is affected", "I reproduced it in {}", "{} does it"]
    mentions: ["{} seems fine", "Should I test {}?", "Which browsers are supported?"]
  component:
    names: [component, feature_area, module]
    descriptions: [part of the product affected, Feature where the bug appears, module name]
    nouns: [component, feature]
    asks: ["Which part of the product?", "Where does it occur?", "What feature is affected?"]
    examples: [login page, checkout, search bar, CSV export, dashboard, notifications, date picker, billing API, file upload, settings menu, dark mode, PDF viewer]
    phrases: ["in the {}", "against the {}", "a bug on the {}"]
    sentences: ["the {} is broken", "it's in the {}", "the {} misbehaves", "the component is {}"]
    mentions: ["Who owns the {}?", "I love the new {}", "Is there a list of components?"]
  bad:
    names: [affected_build, brokenIn, failing_build]
    descriptions: [build number with the bug, Build where it fails, broken build]
    nouns: [affected build, failing build]
    asks: ["Which build has the bug?", "What build are you seeing it on?", "Which build fails?"]
    type: integer
    range: [100, 9000]
    phrases: ["broken in build {}", "failing on {}", "against build {}"]
    sentences: ["build {} has it", "it fails on {}", "I see it in build {}", "{} is the bad build"]
    mentions: ["When does build {} ship?", "Where's the build number shown?", "Was {} a beta?"]
  good:
    names: [last_good_build, workedIn, known_good]
    descriptions: [last build that worked, Most recent build without the bug, known good build number]
    nouns: [last good build, working build]
    asks: ["Which build last worked?", "What's the last good build?", "When was it still fine?"]
    type: integer
    range: [100, 9000]
    phrases: ["working in build {}", "last good on {}", "a regression from {}"]
    sentences: ["it worked in {}", "build {} was fine", "{} didn't have it", "the last clean build is {}"]
    mentions: ["Can I still download {}?", "I skipped build {}", "Do you need a working build?"]
  assignee:
    names: [assignee, owner, assignedTo]
    descriptions: [developer who gets the bug, Who should fix it, ticket owner]
    nouns: [assignee, owner]
    asks: ["Who should take it?", "Assign to whom?", "Who's fixing this?"]
    pool: first name
    phrases: ["assigned to {}", "for {} to fix", "in the queue of {}"]
    sentences: ["give it to {}", "{} should own it", "assign {}", "{} will pick it up"]
    mentions: ["Is {} on call?", "{} wrote the docs", "Does the assignee get notified?"]
  flaky:
    names: [intermittent, not_reproducible, isFlaky]
    descriptions: [true if it does not happen every time, Bug cannot be reproduced reliably, whether it is intermittent]
    nouns: [intermittent flag, flakiness]
    asks: ["Is it intermittent?", "Does it only happen sometimes?", "Is it hard to reproduce?"]
    type: boolean
    values:
      "true": [it only happens sometimes, I can't reproduce it reliably, it's flaky, maybe one try in five, it strikes at random, it doesn't happen every time]
      "false": [it happens every time, it's fully reproducible, it isn't intermittent, ten out of ten tries, I can trigger it on demand, it never fails to break]
    mentions: ["Do flaky bugs get fixed?", "How many tries count as reproducible?", "What does intermittent mean here?"]
requests:
  workaround:
    descriptions: [temporary way around the bug, Known workaround]
    questions: ["Is there a workaround?", "What can I do meanwhile?", "Any way round it?", "Got a stopgap?"]
  duplicate:
    descriptions: [whether it was already reported, Existing reports]
    questions: ["Is this a known issue?", "Has anyone else reported it?", "Is it a dupe?", "Do you know about this already?"]
dialogues: |
  | | checkout 500s in chrome and firefox, every single time, total showstopper | component=checkout; browsers+=Chrome; browsers+=Firefox; flaky=false; severity=blocker

  | | Fine in 812, busted in 815 | good=812; bad=815

  | | Build 2207 crashes whereas 2190 never did | bad=2207; good=2190
  Regression from 2190. | inform good=2190 | Just bisected, 2204 is still OK | good=2204

  OS? | request os | arch btw | os=Linux

  Can you reproduce it every time? | | No, that's the maddening bit | flaky=true

  Is it intermittent? | request flaky | Nope, like clockwork | flaky=false

  Who should get it? | request assignee | whoever has bandwidth | assignee=dontcare

  | | Would a typo count as minor or cosmetic? |

  | | It's on Android, I mean iOS, I've got both phones on the desk | os=iOS

  Which browsers? | | Safari and Edge | browsers+=Safari; browsers+=Edge
  Did you clear the cache? | | Huh, that cured Edge. Still broken in the other | browsers-=Edge

  Either Sven or Lakshmi could take it. | offer assignee=Sven; offer assignee=Lakshmi | Lakshmi knows that code | assignee=Lakshmi

  I'd rate this major. OK? | offer severity=major | Nah that's overblown |
  Minor or cosmetic, then? | | the lower of those | severity=cosmetic

  | | The date picker is off by one on my MacBook Air. Known issue? | component=date picker; os=macOS; ?duplicate

  Last good build? | request good | Haven't bisected yet |

  Which build fails? | request bad | It's the file upload that's doing it | component=file upload

  | | assign to Marco | assignee=Marco
  Marco, confirm? | confirm assignee=Marco | no | assignee=

  | | Sorry, I'm on edge today, too much coffee |

  | | Respected team, PDF viewer is hanging sometimes on Windows, please do the needful | component=PDF viewer; flaky=true; os=Windows

  It's in the dashboard? | confirm component=dashboard | Not the dashboard, the report builder | component=report builder

  | | mark it minor | severity=minor
  Filed. | | hold up it's corrupting data, raise to blocker | severity=blocker

  Who do I assign? | | anyone but me lol |

  | | serach bar brokn in firefx | component=serach bar; browsers+=Firefox

  Your logs say build 4471. Is that the failing one? | confirm bad=4471 | Yep. Any workaround? | bad=4471; ?workaround

  Are you on Linux? | confirm os=Linux | lol no |

  | | It worked in 300 | good=300
  That feature didn't exist in 300. | | Then I'm misremembering, delete that | good=

  Build number? | | it says one four two six | bad=one four two six

  | | I see it in Chrome | browsers+=Chrome
  Your screenshot shows Edge. | | You're right, it's Edge rather than Chrome, they look identical | browsers-=Chrome; browsers+=Edge

  | | Don't care what severity you slap on it, just get Wen to look | severity=dontcare; assignee=Wen

  Shall I hand it to Petra? | | Perfect | assignee=Petra

  Broken in 77, working in 79? | | Flip those | bad=79; good=77
