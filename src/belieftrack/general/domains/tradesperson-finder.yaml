names: [tradesperson finder, find_a_trade, local trades]
descriptions: [Find a local tradesperson, Match a household job with someone who can do it]
openers: [I need someone for a job at home, "Can you recommend anybody reliable?", I'm looking to get some work done, Help me find a tradesman]
asides:
  - My grandad was a carpenter in Hull for forty years
  - The last lot left a terrible mess
  - I've got a medium pizza arriving any minute
  - My favourite painter is Turner as it happens
  - We've got a small dog who barks at everyone
  - I paid 60 for the doorbell and it still doesn't work
slots:
  trade:
    names: [trade, profession, category]
    descriptions: [type of tradesperson, Which trade is needed, trade category]
    nouns: [trade, type of tradesperson]
    asks: ["Which trade do you need?", "What kind of tradesperson are you after?", "What line of work should they be in?"]
    values:
      electrician: [the fuses keep blowing, I need a sparky, the house wants rewiring]
      plumber: [a pipe has burst, the toilet won't flush, it's a plumbing job]
      carpenter: [I need a joiner, it's woodwork, I want wooden shelves built in]
      roofer: [slates came off in the storm, the roof is leaking, it's a roofing job]
      painter: [I need a decorator, the walls want a fresh coat, it's a painting job]
      plasterer: [the ceiling needs skimming, it's plastering work, the bare brick wall needs a smooth coat]
    phrases: ["a good {}", "a local {}", "a reliable {}"]
    sentences: ["find me a decent {}", "I need a proper {}", "I'm hunting for a good {}", "it's a job for a trained {}"]
    mentions: ["What does a typical {} earn?", "My cousin is training as a junior {}", "Which trades do you list?"]
  size:
    names: [job_size, scale, size]
    descriptions: [size of the job, How big the work is, job scale]
    nouns: [job size, scale]
    asks: ["How big a job is it?", "What's the scale of the work?", "How much work is involved?"]
    values:
      small: [it's only an hour's work, it's a tiny job, it's just a quick fix]
      medium: [it's a couple of days' work, it's a middling job, it's neither tiny nor huge]
      large: [it'll take weeks, it's a huge project, it's a major renovation]
    phrases: ["for a {} job", "for a {} project", "for a {} piece of work"]
    sentences: ["it's a {} job", "the project is {}", "I'd class the work as {}", "size-wise it's {}"]
    mentions: ["What counts as a {} job?", "Do people turn down {} jobs?", "Does the job size affect the fee?"]
  credentials:
    names: [must_have, credentials, filters]
    descriptions: [required credentials, What the tradesperson must have, search filters]
    nouns: [requirements, credentials]
    asks: ["What must they have?", "Any credentials you insist on?", "Which filters should I apply?"]
    multiple: true
    values:
      insurance: [they must be insured, they need public liability cover, I want to be covered if they break something]
      references: [I want to speak to past customers, somebody has to vouch for them, they should provide referees]
      guarantee: [the work must be guaranteed, I want a warranty, they should promise to fix any faults free]
      background check: [they must be police vetted, they need a clean DBS, their criminal record has to be checked]
    phrases: ["with {}", "with proof of {}", "who can show {}"]
    sentences: ["{} is a must", "I insist on {}", "filter for {}", "only people with {}"]
    mentions: ["How do you verify {}?", "Do most of them have {}?", "Who checks the credentials?"]
  urgent:
    names: [urgent, is_emergency, asap]
    descriptions: [whether the job is urgent, True if it cannot wait, emergency job]
    nouns: [urgency, urgent flag]
    asks: ["Is it urgent?", "Do you need someone straight away?", "Is this an emergency?"]
    type: boolean
    values:
      "true": [it's urgent, this can't wait, I need somebody right now, it's an emergency, every hour makes it worse, get someone here as fast as you can]
      "false": [there's no hurry, it isn't urgent, it can wait a few months, I'm only planning ahead, it's no emergency, they can take their time]
    mentions: ["Do urgent jobs cost double?", "What do you count as an emergency?", "Is there an urgent line?"]
  town:
    names: [town, location, area]
    descriptions: [town where the job is, Job location, area to search]
    nouns: [town, area]
    asks: ["Where is the job?", "Which town?", "What area should I search?"]
    pool: city
    phrases: ["in {}", "around {}", "covering {}"]
    sentences: ["the house is in {}", "I'm based in {}", "search {}", "the work's over in {}"]
    mentions: ["I grew up in {}", "Is your head office in {}?", "Do rates vary by area?"]
  job:
    names: [job, task, job_description]
    descriptions: [what needs doing, Short description of the work, job title]
    nouns: [job description, task]
    asks: ["What needs doing?", "How would you describe the job?", "What shall I call the job?"]
    examples: [loft conversion, new sockets, bathroom refit, gutter repair, fitted wardrobes, damp patch, kitchen extension, staircase repair, outside tap, wallpaper stripping, chimney repointing]
    phrases: ["for the {}", "to handle the {}", "to quote on the {}"]
    sentences: ["the job is the {}", "it's about the {}", "list it as {}", "I need the {} sorted"]
    mentions: ["Next door are still waiting on their {}", "Would I need permission for the {}?", "How detailed should the description be?"]
  quotes:
    names: [num_quotes, quotes, quoteCount]
    descriptions: [number of quotes wanted, How many estimates to collect, quotes to request]
    nouns: [number of quotes, quote count]
    asks: ["How many quotes do you want?", "How many estimates shall I gather?", "How many firms should price it?"]
    type: integer
    range: [2, 8]
    phrases: ["{} quotes", "with {} estimates", "priced by {} firms"]
    sentences: ["get me {} quotes", "I want to compare {} prices", "{} estimates will do", "ask {} people to quote"]
    mentions: ["My brother got {} quotes for his", "Is it rude to ask for {} quotes?", "Are the quotes binding?"]
  radius:
    names: [radius_miles, max_distance, radius]
    descriptions: [search radius in miles, Furthest distance away, maximum miles]
    nouns: [radius, distance]
    asks: ["How many miles out should I look?", "What search radius?", "How far away can they be?"]
    type: integer
    range: [2, 40]
    phrases: ["within {} miles", "no more than {} miles off", "inside a {} mile radius"]
    sentences: ["look up to {} miles out", "{} miles is my limit", "set the radius to {}", "keep it under {} miles"]
    mentions: ["I commute {} miles a day", "Would anyone travel {} miles?", "Is the distance by road?"]
requests:
  rate:
    descriptions: [hourly rate, what they charge]
    questions: ["What's their hourly rate?", "What do they charge?", "How expensive are they?", "What's the day rate?"]
  phone:
    descriptions: [tradesperson's phone number, contact number]
    questions: ["Can I have their number?", "How do I ring them?", "What's the contact number?", "Have you got a mobile for them?"]
dialogues: |
  | | I need an electrician in Leicester | trade=electrician; town=Leicester
  Is it urgent? | request urgent | Not at all | urgent=false

  | | Get me 3 quotes from people within 10 miles | quotes=3; radius=10

  Which trade do you need? | | Well, half the slates blew off last night | trade=roofer

  | | They have to be insured and I want a warranty on the work | credentials+=insurance; credentials+=guarantee

  How far away can they be? | request radius | Distance doesn't bother me | radius=dontcare

  | | plumber asap stockport | trade=plumber; urgent=true; town=stockport

  How big a job is it? | | Twenty minutes for someone who knows what they're doing | size=small

  | | Would a plasterer also do tiling, in general? |

  How many quotes do you want? | request quotes | Two, or no, make it four | quotes=four

  | | I'm after a painter | trade=painter
  Searching for painters. | inform trade=painter | Sorry, I need the plasterer first, don't I. Look for that instead | trade=plasterer

  What shall I call the job? | request job | Garage conversion | job=Garage conversion
  And where is it? | | Just outside Perth | town=Perth

  I could widen the search to 25 miles. | offer radius=25 | Please do | radius=25

  Shall I try Swindon? | | That's much too far from me |

  | | My dad was a roofer and he always said never pay up front |

  | | Only people with references and a background check | credentials+=references; credentials+=background check
  That leaves nobody, I'm afraid. | | Drop the background check then | credentials-=background check

  What area should I search? | | I want five quotes, by the way | quotes=five

  | | I am needing carpenter for kitchen cupboards, is not hurry | trade=carpenter; job=kitchen cupboards; urgent=false

  The job is in Derby? | confirm town=Derby | Correct | town=Derby

  | | Keep it within 5 miles | radius=5
  Five miles, yes? | confirm radius=5 | no | radius=

  What's the scale of the work? | request size | I honestly couldn't tell you until someone looks |

  | | It's not a small job, it's a large one | size=large

  That could be a job for a carpenter or a roofer. | offer trade=carpenter; offer trade=roofer | Let's try the woodwork one | trade=carpenter

  | | Any number of quotes is fine, but they must be in Exeter | quotes=dontcare; town=Exeter

  I've found a firm with five stars. | | Good. What do they charge, and can I have their number? | ?rate; ?phone

  | | elecrtician for new sockets pls | trade=electrician; job=new sockets

  Do you need someone straight away? | | There's water coming through the ceiling, so what do you think | urgent=true

  | | I live in York but the house that needs the work is in Selby | town=Selby

  | | Insurance is essential | credentials+=insurance
  Noted. Anything more? | | Add references to that | credentials+=references
  Okay. | | And swap the insurance for a guarantee | credentials-=insurance; credentials+=guarantee

  Which town? | request town | Anywhere but Luton |

  | | uh within like fifteen miles and um two estimates is is plenty | radius=fifteen; quotes=two

  | | If I said it was urgent, would the price go up? |

  Is this a medium job? | confirm size=medium | No |

  | | Please list it as decking repair | job=decking repair
  Listed. | | Delete the description, I'll write a better one later | job=

  Most people ask for 3 quotes. Shall I? | offer quotes=3 | Sounds sensible | quotes=3

  | | I want a decorator for a couple of days' work | trade=painter; size=medium

  Any credentials you insist on? | | My mother lives alone so they must be police vetted | credentials+=background check

  | | Hang on, my large parcel's just come, that's 2 today |

  I can search Bath, Frome or Wells. | | The last of those | town=Wells

  | | We bought the place in spring and it's been one thing after another, anyway it's a whole-house rewire, months of work I should think, and we're in Carlisle | trade=electrician; job=whole-house rewire; size=large; town=Carlisle

  | | It's an emergency | urgent=true
  I'll mark it urgent. | inform urgent=true | Oh, my husband's stopped the leak. It can wait now | urgent=false

  Should I only show firms with a guarantee? | offer credentials=guarantee | That would narrow it too much |

  What search radius? | | 12 | radius=12

  | | 6 quotes, 20 miles | quotes=6; radius=20
  Got it. | | Bring the miles down to 8 | radius=8

  | | Look for a joiner in Dundee | trade=carpenter; town=Dundee
  There are nine in Dundee. | inform town=Dundee | Forget Dundee for now, I need to check the address | town=

  What must they have? | request credentials | I'm not fussy about any of that | credentials=dontcare
