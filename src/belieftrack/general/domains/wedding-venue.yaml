names: [wedding venue, venue_enquiry, WeddingVenueSearch]
descriptions: [Find a place to hold a wedding, Take a couple's enquiry about ceremony and reception venues]
openers: [We just got engaged!, I'm looking for somewhere to get married, "Hello, do you handle weddings?", need a venue for the big day]
asides:
  - He proposed on a beach in Portugal
  - My cousin had 300 at hers and spoke to nobody
  - We've been together since 2016
  - My mother Linda has opinions about everything
  - The dress fitting is on Thursday
  - Sorry, were you born in a barn, shut that door, not you
slots:
  setting:
    names: [setting, venue_type, venueStyle]
    descriptions: [kind of venue, The sort of place the couple wants, venue category]
    nouns: [setting, type of venue]
    asks: ["What kind of venue?", "Where do you picture it?", "Which setting appeals?"]
    values:
      barn: [rustic with hay bales and beams, an old farm building]
      castle: [I want turrets, somewhere with battlements and a moat]
      beach: [barefoot on the sand, with the waves lapping behind us]
      city hotel: [a downtown ballroom with rooms upstairs, somewhere like the Ritz]
      vineyard: [among the grapes, at a winery]
      country house: [a stately home, something out of Downton Abbey]
    phrases: ["a {} wedding", "at a {}", "in a {} setting"]
    sentences: ["we've always pictured a {}", "find us a {}", "we agreed on a {}", "it's got to be a {}"]
    mentions: ["Is a {} cold in winter?", "My sister married at a {}", "Which setting photographs best?"]
  dining:
    names: [dining, meal_format, cateringStyle]
    descriptions: [how the meal is served, Catering format for the reception, style of the wedding meal]
    nouns: [meal format, catering style]
    asks: ["How should the meal be served?", "What style of catering?", "How will you feed everyone?"]
    values:
      plated dinner: [three courses brought to the table, a formal sit-down meal]
      buffet: [everyone helps themselves, a self-service spread]
      barbecue: [burgers off the grill, a big cookout]
      canapes only: [just nibbles on trays, finger food and nothing more]
    phrases: ["with {} for the meal", "catered as {}", "and {} for the food"]
    sentences: ["we'll do {}", "the food should be {}", "put {} for catering", "we like the {} option"]
    mentions: ["Is {} cheaper per head?", "The last wedding I went to had {}", "Can we taste before fixing the catering style?"]
  services:
    names: [services, package_items, includedServices]
    descriptions: [services the venue should provide, Items to include in the package, add-on list]
    nouns: [services, package extras]
    asks: ["What should the venue provide?", "Any services in the package?", "What else shall we arrange?"]
    multiple: true
    values:
      photography: [someone to take the pictures, we need a photographer]
      live band: [real musicians for the dancing, a group playing on stage]
      flowers: [a florist, bouquets and centrepieces]
      guest rooms: [beds for people staying over, overnight accommodation]
      fireworks: [rockets at midnight, a pyrotechnic finale]
    phrases: ["with {} included", "plus {}", "and {} arranged"]
    sentences: ["we'll want {}", "include {}", "please quote for {} too", "the package needs {}"]
    mentions: ["Do most couples have {}?", "My friend overspent on {}", "Are the services in-house?"]
  day_guests:
    names: [day_guests, ceremony_headcount, ceremonyGuests]
    descriptions: [guests at the ceremony, Number attending the vows, daytime headcount]
    nouns: [ceremony headcount, number of day guests]
    asks: ["How many at the ceremony?", "How many day guests?", "How many will watch the vows?"]
    type: integer
    range: [10, 140]
    phrases: ["{} at the ceremony", "with {} day guests", "seating {} for the vows"]
    sentences: ["{} are coming to the ceremony", "the daytime list is {}", "we'll have {} for the service", "{} will see us say I do"]
    mentions: ["Would {} look sparse at a ceremony?", "My parents had {} at theirs", "Do babies count in the ceremony headcount?"]
  evening_guests:
    names: [evening_guests, reception_headcount, partyGuests]
    descriptions: [guests at the evening party, Number attending the reception, evening headcount]
    nouns: [evening headcount, number of evening guests]
    asks: ["How many in the evening?", "How many for the reception?", "What's the headcount for the party?"]
    type: integer
    range: [40, 400]
    phrases: ["{} in the evening", "a reception for {}", "with {} at the party"]
    sentences: ["the evening do is {} people", "{} are invited to the reception", "at night we'll be {}", "expect {} for the dancing"]
    mentions: ["Would {} need a second bar?", "I once waitressed a party of {}", "When is the evening headcount due?"]
  date:
    names: [date, wedding_date, bigDay]
    descriptions: [day of the wedding, Date the couple wants to marry, event date]
    nouns: [date, wedding date]
    asks: ["When is the wedding?", "Do you have a date?", "Which day shall I check?"]
    type: date
    phrases: ["for {}", "available {}", "to marry {}"]
    sentences: ["we're marrying {}", "the big day is {}", "hold {} for us", "we've picked {}"]
    mentions: ["The hen do is {}", "Are you doing tours {}?", "Does the date alter the price?"]
  location:
    names: [location, near_town, venueCity]
    descriptions: [town the venue should be near, Where to look for venues, wedding location]
    nouns: [location, town]
    asks: ["Near which town?", "Where in the world?", "What location works for your guests?"]
    pool: city
    phrases: ["near {}", "just outside {}", "within reach of {}"]
    sentences: ["we want to marry in {}", "look close to {}", "the wedding will be in {}", "somewhere by {} is best"]
    mentions: ["We first met in {}", "The honeymoon's in {}", "Does location matter for the licence?"]
  contact:
    names: [contact, enquirer_name, leadName]
    descriptions: [person making the enquiry, Who we should get back to, contact's full name]
    nouns: [contact name, name]
    asks: ["Who should we get back to?", "May I have a contact name?", "Whose name goes on the enquiry?"]
    pool: person
    phrases: ["with {} as contact", "care of {}", "attention {}"]
    sentences: ["my name is {}", "ask for {} when you ring", "the contact is {}", "send the brochure to {}"]
    mentions: ["{} is doing my hair", "Didn't {} get married with you?", "Is one contact name enough?"]
  alcohol_free:
    names: [alcohol_free, dry_wedding, noBar]
    descriptions: [whether no alcohol is served, True for a dry event, the wedding is to be alcohol-free]
    nouns: [dry option, no-alcohol option]
    asks: ["Will it be alcohol-free?", "Is it a dry wedding?", "Should we keep alcohol off the menu?"]
    type: boolean
    values:
      "true": [it's a dry wedding, no alcohol at all, soft drinks only, both families are teetotal so no bar, keep the booze away, we'll toast with juice and nothing stronger]
      "false": [we want an open bar, it's certainly not dry, champagne must flow, there'll be wine on the tables, our lot would riot without beer, alcohol will be served]
    mentions: ["Are dry weddings common?", "Uncle Pat gave up drinking", "Is the dry option any cheaper?"]
requests:
  hire_fee:
    descriptions: [cost of hiring the venue, Venue price]
    questions: ["What's the hire fee?", "How much for the day?", "Dare I ask the price?", "What would it cost us?"]
  curfew:
    descriptions: [when the party must end, Closing time]
    questions: ["How late can we go?", "When does the music stop?", "Is there a curfew?", "What time's kicking out?"]
dialogues: |
  | | A barn near Hereford on 12 June, 60 for the vows and 130 at night | setting=barn; location=Hereford; date=12 June; day_guests=60; evening_guests=130

  | | Reception is 350 but only 80 close family for the pheras | evening_guests=350; day_guests=80
  Understood. | | Mummy has added more, reception is now 420 | evening_guests=420

  Where do you picture it? | request setting | Since I was six I've wanted turrets and a drawbridge | setting=castle

  What style of catering? | request dining | We truly don't mind as long as nobody starves | dining=dontcare

  Is it a dry wedding? | request alcohol_free | Ha! We're Irish | alcohol_free=false

  | | We'd need a photographer and beds for the out-of-towners | services+=photography; services+=guest rooms
  Both can be arranged. | | My brother's offered to do the pictures, so put that money toward a band | services-=photography; services+=live band

  | | October 3rd, sorry, 4th, October 4th | date=October 4th

  Free that weekend are a vineyard, a city hotel and a beach. | offer setting=vineyard; offer setting=city hotel; offer setting=beach | The wine one! How late can we party? | setting=vineyard; ?curfew

  | | We're open to ideas, just please not a buffet |

  | | If we had 200 in the evening would that need security? We haven't done the list |

  | | We'd like May 9 | date=May 9
  Shall I pencil in May 9? | confirm date=May 9 | No, don't, his brother's away | date=

  You mentioned fireworks? | confirm services=fireworks | Not me |

  How many at the ceremony? | request day_guests | That is currently the subject of a family war |

  When is the wedding? | request date | It needs to be close to Savannah | location=Savannah

  | | We had a barbecue on Sunday to tell the parents and they both cried |

  | | This is Noor Haddad. No alcohol to be served, please, and a formal sit-down meal | contact=Noor Haddad; alcohol_free=true; dining=plated dinner

  | | contry house w/ buffay | setting=country house; dining=buffet

  There's been a cancellation for 21 August. | offer date=21 August | Grab it! What's the damage? | date=21 August; ?hire_fee

  Many couples choose canapes only. | offer dining=canapes only | My lot would eat the tablecloths. No |

  | | Date's completely open, we'll fit round the right place, but toes in the sand is non-negotiable | date=dontcare; setting=beach

  | | near York | location=York
  York is booked solid. | | Take York off, we'll have a rethink | location=

  So that's 45 by day and 90 by night? | confirm day_guests=45; confirm evening_guests=90 | 45 is right, evening's 110 | day_guests=45; evening_guests=110

  How many for the reception? | | 75 | evening_guests=75
  And for the ceremony? | | The same lot | day_guests=75

  | | I'm marrying Josh Adler but I'm the one to call, Erin Coyle | contact=Erin Coyle

  | | We live in Lyon but the marriage we want it in Annecy | location=Annecy

  | | flowers fireworks live band the works | services+=flowers; services+=fireworks; services+=live band
  There are horses next door. | | oh no poor things, nothing that goes bang then | services-=fireworks

  The kitchen does a barbecue or a plated dinner. | | The less formal one | dining=barbecue

  | | A hotel in town, not a barn, I have no wish to smell cows | setting=city hotel

  May I have a contact name? | request contact | Tobias Lindqvist | contact=Tobias Lindqvist

  | | Soft drinks only | alcohol_free=true
  A dry reception it is. | inform alcohol_free=true | hmm my fiance is shaking his head, ok we'll have a bar | alcohol_free=false
