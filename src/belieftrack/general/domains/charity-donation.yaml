names: [charity donation, give_now, DonorLine]
descriptions: [Take a donation, Set up a single or regular gift to the charity, Supporter care assistant]
openers: [I'd like to give something, "Saw your appeal on the telly, had to ring", how do i donate, I've been meaning to support you]
asides:
  - I shook a tin for you in 1985
  - Let me just get a glass of water
  - The children are off school today so excuse the din
  - My friend Edith knits for your shop
  - Your leaflet came with a free pen
  - I do my weekly shop on Tuesdays
slots:
  fund:
    names: [fund, appeal, designation]
    descriptions: [cause the gift supports, Which appeal receives the money, restricted fund]
    nouns: [appeal, cause, fund]
    asks: ["Which appeal is it for?", "Where would you like it to go?", "Which cause is closest to your heart?"]
    values:
      disaster relief: [it's for the earthquake victims, send it to the people hit by the floods]
      clean water: [use it to dig wells, I want it spent on taps and pumps]
      education: [put it towards schools, buy textbooks with it]
      animal welfare: [it's for the rescued dogs, help the donkeys]
      medical research: [help find a cure, give it to the scientists in the lab]
    phrases: ["towards {}", "for the {} appeal", "to support {}"]
    sentences: ["it's for {}", "earmark it for {}", "I want to back {}", "direct it to {}"]
    mentions: ["What do you actually do in {}?", "My sister works in {}", "How many appeals are running?"]
  amount:
    names: [amount, gift_value, donationSum]
    descriptions: [size of the gift, How much is donated, amount per payment]
    nouns: [amount, gift size]
    asks: ["How much would you like to give?", "What size of gift?", "What can you spare?"]
    type: number
    range: [3, 500]
    phrases: ["to give {}", "a gift of {}", "to pledge {}"]
    sentences: ["I can spare {}", "put me down for {}", "I'll donate {}", "take {}"]
    mentions: ["What would {} buy?", "Our bake sale once raised {}", "Is any amount too small?"]
  frequency:
    names: [frequency, recurrence, givingSchedule]
    descriptions: [how often the gift is made, Single or recurring, donation schedule]
    nouns: [frequency, schedule]
    asks: ["How often?", "Is this to repeat?", "How regularly would you like to give?"]
    values:
      one off: [just this once, don't repeat it]
      monthly: [every month, twelve times a year]
      quarterly: [every three months, four times a year]
      yearly: [every Christmas, once per annum]
    phrases: ["as a {} gift", "on a {} basis", "a {} donation"]
    sentences: ["make it {}", "it'll be {}", "I'd rather do {}", "set it up as {}"]
    mentions: ["Do {} gifts help more?", "Can {} donors stop any time?", "Could I alter the frequency later?"]
  donor:
    names: [donor, giver_name, supporter]
    descriptions: [person giving, Donor's name, who the gift is from]
    nouns: [donor name, giver's name]
    asks: ["Who is the gift from?", "May I have your name?", "Who's donating?"]
    pool: person
    phrases: ["from {}", "given by {}", "with {} as donor"]
    sentences: ["it's from {}", "I'm called {}", "the donor is {}", "{} is giving it"]
    mentions: ["Is {} still your patron?", "{} told me about you", "Do you share donor names?"]
  honoree:
    names: [in_memory_of, tributeName, honoree]
    descriptions: [person the gift is dedicated to, Name for the tribute, who is remembered or honoured]
    nouns: [dedication, tribute name]
    asks: ["Who is it dedicated to?", "In whose honour?", "Whose name goes on the tribute?"]
    pool: person
    phrases: ["in memory of {}", "in honour of {}", "dedicated to {}"]
    sentences: ["it's to remember {}", "dedicate it to {}", "we're honouring {}", "it's a tribute to {}"]
    mentions: ["I saw {} on your memorial wall", "Was the wing named after {}?", "Is a dedication optional?"]
  updates:
    names: [contact_permissions, updatesVia, opt_in_channels]
    descriptions: [ways the donor agrees to hear from us, Marketing opt-ins, channels for news]
    nouns: [updates, contact preferences]
    asks: ["How may we keep in touch?", "How would you like our news?", "Which ways can we contact you?"]
    multiple: true
    values:
      email: [send news to my inbox, the e-newsletter is fine]
      post: [send me letters, I like the printed magazine]
      phone: [you may ring me, a call now and then is fine]
      SMS: [text me, message my mobile]
    phrases: ["updates by {}", "news via {}", "to hear by {}"]
    sentences: ["keep me informed by {}", "I opt in to {}", "{} is fine for news", "tick the {} box"]
    mentions: ["How much do you send by {}?", "Another charity hounded me by {}", "Can I opt out later?"]
  anonymous:
    names: [anonymous, hide_name, doNotPublish]
    descriptions: [true if the donor's name is not shown, Keep the gift anonymous, withhold name from the supporter list]
    nouns: [anonymity, anonymous option]
    asks: ["Would you like to stay anonymous?", "Shall we hide your name?", "Keep you off the supporter list?"]
    type: boolean
    values:
      "true": [keep me anonymous, don't publish my name, nobody need know it was me, leave me off the list of supporters, I want no credit, hide who it's from]
      "false": [you can show my name, it needn't be anonymous, put me on the donor wall, I'm happy to be named, I want people to know it's from me, no need to hide me]
    mentions: ["Where are names published?", "Do many give anonymously?", "Who sees the supporter list?"]
  giftaid:
    names: [gift_aid, taxReclaim, claim_tax_relief]
    descriptions: [whether the charity may reclaim tax, Gift Aid declaration made, tax top-up allowed]
    nouns: [Gift Aid, tax reclaim]
    asks: ["Can we claim Gift Aid?", "May we reclaim the tax?", "Add Gift Aid?"]
    type: boolean
    values:
      "true": [add Gift Aid, claim the tax back, get your extra from the taxman, don't miss the Gift Aid, I'm a taxpayer so do reclaim, tick the tax box]
      "false": [no Gift Aid, I don't pay tax so you can't claim, skip the tax reclaim, I'm not eligible for Gift Aid, leave the taxman out of it, don't claim anything back]
    mentions: ["What is Gift Aid?", "Does Gift Aid cost me?", "How does the tax reclaim work?"]
requests:
  overheads:
    descriptions: [share spent on administration, How much reaches the cause]
    questions: ["How much goes on admin?", "What share actually gets there?", "What are your overheads?", "How much goes to salaries?"]
  receipt:
    descriptions: [donation receipt, Proof of the gift]
    questions: ["Do I get a receipt?", "Can I have something for my accountant?", "Will you confirm in writing?", "Is there a tax certificate?"]
dialogues: |
  | | 20 a month for the wells please | amount=20; frequency=monthly; fund=clean water

  | | This is Joan Pryce, giving in memory of my husband Alun Pryce | donor=Joan Pryce; honoree=Alun Pryce
  I'm so sorry. Which appeal? | request fund | He'd have wanted it to go to finding a cure | fund=medical research

  How much would you like to give? | request amount | fifteen, oh go on, twenty five | amount=twenty five

  Which cause? | | You know best, any of them | fund=dontcare

  May we show your name on our page? | | I'd be mortified | anonymous=true

  Would you like to be anonymous? | request anonymous | Heck no, I want my brother to see it | anonymous=false

  Can we add Gift Aid? | request giftaid | I live in Ohio, so I guess not | giftaid=false

  | | 50 just the once, and do claim the tax back | amount=50; frequency=one off; giftaid=true
  Would you consider making it monthly? | offer frequency=monthly | Please don't push |

  People often give 10, 30 or 75. | offer amount=10; offer amount=30; offer amount=75 | The one in between | amount=30

  | | If I gave 100, how many nets would that be? |

  How may we stay in touch? | request updates | Letters and emails, but never ring me | updates+=post; updates+=email
  Noted. | | Save your stamps actually, forget the letters | updates-=post

  | | I wish to donate 501 for children's schooling in the honour of my teacher Smt Kamala Devi | amount=501; fund=education; honoree=Smt Kamala Devi

  That's for disaster relief? | confirm fund=disaster relief | No dear, the donkeys | fund=animal welfare

  Who's it dedicated to? | request honoree | I need to ask the family how they'd like it put |

  How often? | request frequency | Before that, how much of it goes on admin? | ?overheads

  Your name, please? | | Make it every three months | frequency=quarterly

  | | Put 200 | amount=200
  200 every month? | | Good grief no, once a year | frequency=yearly

  | | Dedicate it to Sam Whitlock | honoree=Sam Whitlock
  We'll send Sam a card. | | Oh, he'd hate that. Remove the dedication | honoree=

  | | Excuse me, the post has just come and the dog's going spare |

  Which appeal? | request fund | Not animals, they get plenty |

  | | 10 quid montly for the earthquake, anon | amount=10; frequency=monthly; fund=disaster relief; anonymous=true

  Am I speaking with Hugo Brandt? | confirm donor=Hugo Brandt | You are. Will I get a receipt? | donor=Hugo Brandt; ?receipt

  | | I'll give 80 | amount=80
  80, is that right? | confirm amount=80 | No, sorry, let me look at my balance | amount=

  Our education fund is being matched this week. | offer fund=education | Then put it there | fund=education

  | | u can text me | updates+=SMS
  We'll text. | inform updates=SMS | changing number soon so email rather than texts | updates-=SMS; updates+=email

  Is this a yearly gift? | confirm frequency=yearly | It is not |

  | | Show my name or don't, it's all one to me. It's Ines Duarte | anonymous=dontcare; donor=Ines Duarte

  | | Gift Aid it | giftaid=true
  You've paid enough tax this year? | | Ah, not since retiring. Better not claim | giftaid=false

  The gift is from Omar Said for Lina Haddad? | | No, Lina Haddad is me, the one giving. Omar Said is who we remember | donor=Lina Haddad; honoree=Omar Said

  | | 40 for clean water | amount=40; fund=clean water
  Thank you! | | I've just seen the news about the cyclone, send it there instead, and up it to 60 | fund=disaster relief; amount=60
