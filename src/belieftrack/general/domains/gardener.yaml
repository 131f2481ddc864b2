names: [gardener, garden_maintenance, gardening service]
descriptions: [Hire a gardener, Arrange one-off or regular garden work]
openers: [The garden's got away from me, "Morning, I'm after a gardener", Do you do garden work, I could use a hand outside]
asides:
  - I saw your advert in the weekly paper
  - My late husband Ron did it all for 30 years
  - They're planting a new idea in my head every time I watch that programme
  - I've just had a large gin so forgive me
  - We get a hedgehog most evenings around nine
  - I spent Sunday weeding out old emails
slots:
  tasks:
    names: [tasks, jobs, work_needed]
    descriptions: [garden jobs to do, What the gardener should do, list of tasks]
    nouns: [jobs, tasks]
    asks: ["What would you like done?", "Which jobs are on the list?", "What does the garden need?"]
    multiple: true
    values:
      mowing: [cut the grass, the lawn is knee high, mow the lawn]
      weeding: [the beds are full of dandelions, pull up the weeds, the nettles are taking over]
      hedge trimming: [the privet needs clipping, cut the hedge back, the hedge is blocking the pavement]
      pruning: [the roses need cutting back, prune the apple tree, take the dead branches off]
      planting: [put some bulbs in, I've shrubs waiting to go in the ground, fill the borders with new flowers]
      leaf clearing: [rake up the leaves, the path is buried in fallen leaves, bring a leaf blower]
    phrases: ["some {}", "a bit of {}", "with {} too"]
    sentences: ["it needs {}", "I want help with {}", "please do the {}", "the {} is overdue"]
    mentions: ["When's the best season for {}?", "I used to enjoy {}", "Are there jobs you won't do?"]
  frequency:
    names: [frequency, schedule, how_often]
    descriptions: [how often the gardener comes, Visit frequency, repeat schedule]
    nouns: [frequency, schedule]
    asks: ["How often should we come?", "How regular do you want it?", "What schedule suits you?"]
    values:
      one-off: [just the once, a single visit, I won't need you back]
      weekly: [every week, once every seven days, come each week]
      fortnightly: [every other week, every two weeks, once a fortnight]
      monthly: [once a month, twelve times a year, every four weeks or so]
    phrases: ["on a {} basis", "as a {} booking", "a {} visit"]
    sentences: ["make it {}", "I was thinking {}", "{} would be about right", "set it up as {}"]
    mentions: ["Do most people go {}?", "My window cleaner is {}", "Can the schedule change in winter?"]
  size:
    names: [garden_size, size, plot]
    descriptions: [size of the garden, How big the plot is, garden size]
    nouns: [garden size, size]
    asks: ["How big is the garden?", "What size is the plot?", "How much ground is there?"]
    values:
      small: [it's a postage stamp, it's a tiny courtyard, you can cross it in three steps]
      average: [it's an ordinary size, it's a typical suburban plot, it's medium-sized]
      large: [it's over an acre, it's enormous, it's the biggest in the village]
    phrases: ["for my {} garden", "on our {} plot", "for a fairly {} garden"]
    sentences: ["the garden is {}", "it's quite {}", "our plot is {}", "I'd say {} for size"]
    mentions: ["What do you class as {}?", "My sister's garden is {}", "How do I measure the size?"]
  waste:
    names: [remove_waste, waste_removal, takeCuttings]
    descriptions: [whether to take the waste away, True if cuttings are removed, green waste removal]
    nouns: [waste removal, rubbish removal]
    asks: ["Shall we take the cuttings away?", "Do you want the waste removed?", "Should we cart the green waste off?"]
    type: boolean
    values:
      "true": [take the cuttings away, I've nowhere to put the clippings, don't leave any waste behind, please remove the rubbish, I can't get to the tip myself, it all needs hauling off]
      "false": [leave the cuttings, I'll compost it all, no need to take the waste, it can go in my green bin, I'll do the tip run, don't remove the clippings]
    mentions: ["Where does the waste end up?", "Is waste removal charged by the bag?", "Do you have a waste licence?"]
  road:
    names: [address, street, location]
    descriptions: [address of the garden, Where the work is, customer's street]
    nouns: [address, road]
    asks: ["Whereabouts are you?", "Where's the garden?", "Could I have the address?"]
    pool: street
    phrases: ["at {}", "down {}", "round at {}"]
    sentences: ["the garden's at {}", "we live on {}", "I'm along {}", "our address is {}"]
    mentions: ["I admired a garden on {}", "Are the allotments on {} yours?", "Do you need the address yet?"]
  protect:
    names: [do_not_touch, protected_plant, leave_alone]
    descriptions: [plant to leave alone, What must not be touched, plant to protect]
    nouns: [plant to protect, protected plant]
    asks: ["Is there a plant we should leave alone?", "What mustn't we touch?", "Which plant should we steer clear of?"]
    examples: [wisteria, rhubarb, Japanese maple, lavender, sweet peas, magnolia, wildflower patch, clematis, strawberry bed, olive tree, peonies]
    phrases: ["without touching the {}", "sparing the {}", "keeping clear of the {}"]
    sentences: ["leave the {} alone", "don't touch the {}", "be careful of the {}", "hands off the {}"]
    mentions: ["How often should I water the {}?", "Kew has the loveliest {}", "Should I label the protected plant?"]
  hours:
    names: [hours, duration_hours, visitLength]
    descriptions: [hours per visit, Length of each visit, hours booked]
    nouns: [hours, visit length]
    asks: ["How many hours?", "How long should each visit be?", "How many hours shall I book?"]
    type: integer
    range: [2, 8]
    phrases: ["for {} hours", "{} hours of work", "lasting {} hours"]
    sentences: ["{} hours should do it", "book {} hours", "allow {} hours", "I can pay for {} hours"]
    mentions: ["It took me {} hours last time", "What gets done in {} hours?", "Do the hours include travel?"]
  crew:
    names: [gardeners, crew_size, workers]
    descriptions: [number of gardeners, How many people to send, crew size]
    nouns: [number of gardeners, crew size]
    asks: ["How many gardeners?", "How many people should we send?", "What size of crew?"]
    type: integer
    range: [2, 5]
    phrases: ["{} gardeners", "with a crew of {}", "with {} people on it"]
    sentences: ["send {} gardeners", "it'll take {} of you", "I want {} workers", "bring a team of {}"]
    mentions: ["The manor employs {} gardeners", "Would {} people be quicker?", "Who decides the crew size?"]
  start:
    names: [start_date, first_visit, date]
    descriptions: [date of the first visit, When work starts, start date]
    nouns: [start date, first visit]
    asks: ["When would you like us to start?", "What day for the first visit?", "Which date shall we begin?"]
    type: date
    phrases: ["starting {}", "from {}", "beginning {}"]
    sentences: ["start {}", "the first visit can be {}", "come round {}", "I'd like to kick off {}"]
    mentions: ["Frost is forecast for {}", "The flower show is {}", "What if it rains on the first visit?"]
requests:
  rate:
    descriptions: [hourly rate, price of the work]
    questions: ["What's your rate?", "How much an hour?", "What would that work out at?", "What sort of money are we talking?"]
  tools:
    descriptions: [which equipment is brought, tools supplied]
    questions: ["Do you bring your own tools?", "Will you need my mower?", "What equipment do you come with?", "Must I supply anything?"]
dialogues: |
  | | I need the grass cut every other week | tasks+=mowing; frequency=fortnightly
  How big is the garden? | request size | Tiny, really | size=small

  | | Could you send two gardeners for three hours? | crew=two; hours=three

  Shall we take the cuttings away? | | I've got a compost heap, thanks | waste=false

  | | Weeding and pruning, but please don't touch the wisteria | tasks+=weeding; tasks+=pruning; protect=wisteria

  When would you like us to start? | request start | Whenever you're passing | start=dontcare

  | | hedge trim, one off, 22 Larch Ave | tasks+=hedge trimming; frequency=one-off; road=22 Larch Ave

  How often should we come? | | Weekly, well, no, monthly is all I can afford | frequency=monthly

  | | Is it too late in the year for planting? |

  | | I'd like mowing and leaf clearing | tasks+=mowing; tasks+=leaf clearing
  Right you are. | | My grandson's offered to rake, so knock the leaves off | tasks-=leaf clearing

  We could come weekly or monthly. | offer frequency=weekly; offer frequency=monthly | The more frequent one | frequency=weekly

  I'd suggest 4 hours. | offer hours=4 | If that's what it takes | hours=4

  | | Start on April 2 please | start=April 2
  April 2 for the first visit? | confirm start=April 2 | Ah. No. | start=

  What mustn't we touch? | request protect | The rhubarb | protect=rhubarb

  | | I read about you in the monthly parish newsletter, page 4 |

  How many hours? | | No idea, I've never had a gardener |

  | | Garden is very big, two acres, and you must take all rubbish with you please | size=large; waste=true

  Would you like some planting too? | offer tasks=planting | The borders are full already |

  Whereabouts are you? | request road | Do you bring your own mower? | ?tools

  | | I don't mind how many of you come so long as it's next Thursday | crew=dontcare; start=next Thursday

  | | weedign n mowin pls | tasks+=weeding; tasks+=mowing

  What schedule suits you? | | Not every week, that's all I know |

  | | Book five hours | hours=five
  Five hours with one gardener? | | Make it two people and cut the hours to three | crew=two; hours=three

  Do you want the waste removed? | request waste | Yes please, every scrap | waste=true

  | | The roses need cutting back | tasks+=pruning
  Anything else? | | And the privet's sticking out over the path. What do you charge? | tasks+=hedge trimming; ?rate

  | | it's erm it's an ordinary sort of size and we're on uh Vicarage Road | size=average; road=Vicarage Road

  So a large garden? | confirm size=large | Heavens, no |

  | | If I went weekly, would there be a discount? |

  | | Mind the fig tree | protect=fig tree
  We'll leave the fig tree. | inform protect=fig tree | Come to think of it it's dead, so forget I said that | protect=

  I've got Monday or Saturday free. | | The weekend is better | start=Saturday

  | | It isn't mowing I need, it's weeding | tasks+=weeding

  | | Since my hip I can't kneel, and the bulbs have sat in the shed since autumn and somebody ought to get them in the ground, just the one visit would do | tasks+=planting; frequency=one-off

  That's a crew of 3, correct? | confirm crew=3 | Spot on | crew=3

  | | My neighbour Iris has two men in for her hedge trimming |

  | | Hedge trimming please | tasks+=hedge trimming
  We can't in nesting season. | | Then do the lawn in its place | tasks-=hedge trimming; tasks+=mowing

  What size is the plot? | request size | average | size=average
  And the address? | request road | 3 The Paddocks | road=3 The Paddocks

  | | Once a month, starting the first of March | frequency=monthly; start=first of March

  How many people should we send? | | I'd like 6 hours, I know that much | hours=6

  | | leave clippings. avoid the hostas. 2 hrs | waste=false; protect=hostas; hours=2

  We can begin on the 17th. | offer start=the 17th | We're in Spain that week |

  | | Put me down as fortnightly | frequency=fortnightly
  Fortnightly it is. | | Leave the schedule blank until I've seen the first bill | frequency=

  Which jobs are on the list? | request tasks | Do whatever you think, I've no preference | tasks=dontcare

  | | Leave the waste here | waste=false
  It'll be about ten bags. | | Ten! You'd better take it then | waste=true

  Leaf clearing is half price this month. | | I can't resist a bargain, add it | tasks+=leaf clearing

  | | You can hack at the ivy all you like but keep away from the camellia | protect=camellia

  | | How much an hour, and do I need to provide tools? | ?rate; ?tools
