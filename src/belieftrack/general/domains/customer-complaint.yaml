names: [customer complaint, complaints_desk, LogComplaint]
descriptions: [Log a complaint from a customer, Record what went wrong and how to put it right]
openers: [I want to make a complaint, I'm not happy at all, "Who do I speak to about a problem?", Something needs putting right]
asides:
  - My late husband always shopped with you
  - I had a rude awakening from the bin lorry today
  - My daughter is a music major
  - We had a replacement bus on Sunday
  - I've been a customer for 18 years
  - My friend Carol says I should write a book
slots:
  issue:
    names: [issue, complaint_type, category]
    descriptions: [what went wrong, Type of complaint, complaint category]
    nouns: [issue, problem]
    asks: ["What went wrong?", "What's the complaint about?", "What was the trouble?"]
    values:
      rude staff: [the assistant swore at me, I was spoken to like dirt, the cashier was so impolite]
      long wait: [I queued for an hour, it took forever to be served, I stood there for ages]
      overcharging: [I was billed twice, I paid more than the shelf price, the till added too much]
      faulty goods: [it broke the first day, the thing doesn't work, it was defective]
      cleanliness: [the place was filthy, the toilets were disgusting, the floor was covered in dirt]
    phrases: ["about {}", "filed under {}", "regarding {}"]
    sentences: ["the problem is {}", "I'm complaining about {}", "it's a case of {}", "I want to report {}"]
    mentions: ["Do you get many complaints about {}?", "A friend had trouble with {} at another chain", "Can I raise more than one issue?"]
  remedy:
    names: [resolution, remedy, desired_outcome]
    descriptions: [what the customer wants done, Requested resolution, outcomes asked for]
    nouns: [resolution, outcome]
    asks: ["How can we put it right?", "What outcome do you want?", "What would you like us to do?"]
    multiple: true
    values:
      refund: [I want my money back, reimburse me, return what I paid]
      apology: [somebody should say sorry, I want you to apologise, a sorry would go a long way]
      replacement: [send me a new one, exchange it, I want another that works]
      voucher: [give me store credit, a gift card would do, I'd take a coupon]
      explanation: [tell me why it happened, I want to know how this occurred, explain yourselves]
    phrases: ["the {}", "a proper {}", "some kind of {}"]
    sentences: ["I expect a full {}", "I want the {}", "you owe me some {}", "I'm asking for a proper {}"]
    mentions: ["Who authorises the {}?", "Another shop gave me the {} at once", "What outcomes are possible?"]
  severity:
    names: [severity, seriousness, level]
    descriptions: [how serious it is, Severity of the complaint, impact on the customer]
    nouns: [severity, seriousness]
    asks: ["How serious is it?", "How badly did it affect you?", "How would you rate it?"]
    values:
      minor: [it's only a small thing, it's no big deal, it's just a niggle]
      moderate: [it's somewhere in the middle, it's fairly annoying but not dreadful, call it medium]
      major: [it's the worst I've ever known, it's extremely serious, it's as bad as it gets]
    phrases: ["rated {}", "treated as {}", "classed as {}"]
    sentences: ["I'd call it {}", "it's a {} matter", "mark it {}", "to me this is {}"]
    mentions: ["What do you regard as {}?", "Do {} ones get handled faster?", "Who decides the severity?"]
  customer:
    names: [customer_name, complainant, name]
    descriptions: [who is complaining, Customer's name, name of the complainant]
    nouns: [name, customer name]
    asks: ["Could I have your name?", "Who is making the complaint?", "Whose name shall I log it under?"]
    pool: person
    phrases: ["logged under {}", "from {}", "in the name {}"]
    sentences: ["my name is {}", "I am {}", "the complaint is from {}", "you're talking to {}"]
    mentions: ["Is {} still your chief executive?", "Will my name be kept private?", "{} told me to complain"]
  staff:
    names: [staff_member, employee, served_by]
    descriptions: [employee involved, Who served the customer, name of the staff member]
    nouns: [staff member, employee]
    asks: ["Who served you?", "Which employee was involved?", "What name was on their badge?"]
    pool: first name
    phrases: ["against {}", "involving {}", "naming {} as the employee"]
    sentences: ["{} served me", "the badge said {}", "I dealt with {}", "the assistant was called {}"]
    mentions: ["{} is usually lovely but was off that day", "Will the employee be told?", "Are you {}?"]
  branch:
    names: [branch, store, location]
    descriptions: [branch where it happened, Store location, which shop]
    nouns: [branch, store]
    asks: ["Which branch was it?", "Where did this happen?", "Which of our stores?"]
    pool: city
    phrases: ["at the {} branch", "about your {} store", "at your shop in {}"]
    sentences: ["it happened in {}", "I was at the {} store", "it was your {} branch", "I'd gone into the one in {}"]
    mentions: ["Is head office in {}?", "The {} shop is always fine", "Will the branch hear about it?"]
  date:
    names: [incident_date, date, happenedOn]
    descriptions: [when it happened, Date of the incident, day of the visit]
    nouns: [date, day]
    asks: ["When did it happen?", "What day was this?", "When were you in?"]
    type: date
    phrases: ["about my visit {}", "dated {}", "for what happened {}"]
    sentences: ["it happened {}", "I was in {}", "this was {}", "I visited {}"]
    mentions: ["I go on holiday {}", "Does the exact date matter?", "Is the manager in {}?"]
  reported:
    names: [reported_before, repeat_complaint, alreadyRaised]
    descriptions: [whether it was reported before, Already raised with us, true for a repeat complaint]
    nouns: [earlier report, previous complaint]
    asks: ["Have you reported this before?", "Did you raise it with us already?", "Have you contacted us about it previously?"]
    type: boolean
    values:
      "true": [I've reported it already, this is my third time complaining, I wrote and got no reply, I told the manager at the time, this isn't the first you've heard of it, I'm chasing my earlier complaint]
      "false": [I haven't reported it, this is the first you've heard of it, I said nothing at the time, I've not told anyone yet, I've never raised it, I kept quiet until now]
    mentions: ["Do you keep earlier complaints?", "Should people report things in store first?", "Are repeat complaints escalated?"]
requests:
  case:
    descriptions: [complaint reference, case number]
    questions: ["What's my case number?", "Can I have a reference?", "What do I quote if I ring back?", "Is there a complaint number?"]
  reply:
    descriptions: [when they will get a reply, response time]
    questions: ["When will I hear back?", "How long until someone responds?", "When can I expect an answer?", "How soon will it be dealt with?"]
dialogues: |
  | | I was charged twice at your Reading store yesterday and I want my money back | issue=overcharging; branch=Reading; date=yesterday; remedy+=refund

  | | I'm Glenda Marsh, and an assistant called Tyler was very rude to me | customer=Glenda Marsh; staff=Tyler; issue=rude staff

  What went wrong? | request issue | The kettle packed up after two days | issue=faulty goods

  How badly did it affect you? | | It's just a little thing really | severity=minor

  Who served you? | request staff | Denise | staff=Denise

  | | I'd like a refund and an apology | remedy+=refund; remedy+=apology
  I've noted both. | | Don't bother with the apology, it wouldn't be sincere | remedy-=apology

  | | Send me a replacement | remedy+=replacement
  They're out of stock until spring. | | Then I'll have a voucher instead | remedy-=replacement; remedy+=voucher

  | | It was on Monday, no, Sunday | date=Sunday

  | | The staff weren't rude, it's the fifty minutes in the queue I object to | issue=long wait

  What outcome do you want? | request remedy | Anything but a voucher |

  What would you like us to do? | | I don't mind what, just do something | remedy=dontcare

  | | The cafe tables were filthy. Rate it however you want | issue=cleanliness; severity=dontcare

  Have you reported this before? | request reported | Twice, and nobody got back to me | reported=true

  Did you raise it with us already? | | I was too embarrassed to | reported=false

  This was at the Bath branch? | confirm branch=Bath | Yes it was | branch=Bath

  | | The man's name was Owen | staff=Owen
  Owen, you say? | confirm staff=Owen | Well, no, maybe not | staff=

  Is this about overcharging? | confirm issue=overcharging | No |

  I can offer you a voucher. | offer remedy=voucher | I suppose that's something | remedy+=voucher

  We could send a replacement. | | I never want to see one of those things again |

  I can arrange a refund or a replacement. | offer remedy=refund; offer remedy=replacement | The former | remedy+=refund

  I can class it as minor, moderate or major. | | The highest | severity=major

  | | If I asked for a refund, would I need the receipt? |

  | | Excuse me a moment, Arthur wants his tea, he's 87 you know |

  | | falty goods, croyden store, want refnd | issue=faulty goods; branch=croyden; remedy+=refund

  | | Log it under Peter Lund | customer=Peter Lund
  Thank you, Mr Lund. | | On reflection take my name off it | customer=

  What name was on their badge? | request staff | I didn't catch it |

  Which branch was it? | request branch | It was last Saturday | date=last Saturday

  | | Give me a reference and tell me when I'll hear back | ?case; ?reply

  | | In your shop of Coventry the price say 10 but I pay 16, I want know why is this | branch=Coventry; issue=overcharging; remedy+=explanation

  | | so it was uh Kirsty on the desk and my name's um Howard Bright | staff=Kirsty; customer=Howard Bright

  | | It happened in Woking | branch=Woking
  Our Woking store. | inform branch=Woking | Sorry, I'm muddled, it was Guildford | branch=Guildford

  | | refund voucher AND apology | remedy+=refund; remedy+=voucher; remedy+=apology
  We can only do one. | | fine. just the refund | remedy=refund

  | | I normally go to Chester where they're marvellous, but I was visiting my son so I used Wrexham, and honestly there was muck all over the floor | branch=Wrexham; issue=cleanliness

  How serious is it? | request severity | Middling | severity=moderate

  | | Do you take rudeness seriously as a company? |

  | | I've already emailed about this. When will somebody answer? | reported=true; ?reply

  | | I waited ages to be served | issue=long wait
  When did it happen? | request date | On the 8th | date=8th
  How can we put it right? | | Just say sorry | remedy+=apology

  Could I have your name? | | Imogen Sayers | customer=Imogen Sayers

  | | Mark it as major | severity=major
  Marked. | | I've calmed down a bit, moderate is fairer | severity=moderate

  Have you contacted us about it previously? | request reported | no | reported=false

  | | Shona was helpful, it was Craig who shouted at me | staff=Craig; issue=rude staff

  How can we put it right? | request remedy | I don't want money, I want to understand how it happened | remedy+=explanation

  | | It was on May 2 | date=May 2
  May 2, thank you. | | Ignore that date, I'll dig out the receipt | date=

  | | WORST service of my life, extremely serious, first time ive told you | severity=major; reported=false

  Shall I add a written apology? | offer remedy=apology | It's the least you can do. What's my case number? | remedy+=apology; ?case
