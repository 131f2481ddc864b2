names: [change of address, update_address, AddressChange]
descriptions: [Update a customer's address, Record a house move]
openers: [I need to update my address, "Who do I tell that I've moved?", You've got the wrong address for me, "Hi, address change"]
asides:
  - I've just had a permanent put in my hair
  - The removal van was 3 hours late
  - My friend Jill is renting a gown for the ball
  - We spent our honeymoon in Venice
  - I'm taking an umbrella as insurance
  - The dog's owner next door is ever so nice
slots:
  products:
    names: [products, accounts_to_update, applyTo]
    descriptions: [which products to update, Accounts the change applies to, records to change]
    nouns: [products, accounts]
    asks: ["Which products should I update?", "What does the change apply to?", "Which records need the new address?"]
    multiple: true
    values:
      credit card: [change it on my Visa, update my Mastercard, do the card I borrow on]
      insurance: [update my policy, change it on my cover, tell the people who insure me]
      pension: [update my retirement plan, do my retirement pot, change it on my annuity]
      loan: [update my borrowing, do the money I'm repaying, change it on my car finance]
      savings: [update my ISA, do my deposit account, change it on my rainy day fund]
    phrases: ["on my {}", "for the {}", "applied to my {}"]
    sentences: ["update my {}", "change it on the {}", "my {} needs it too", "do the {}"]
    mentions: ["Will moving affect my {}?", "I closed the {} ages ago", "Are the products updated together?"]
  duration:
    names: [move_type, duration, changeType]
    descriptions: [how long the change lasts, Type of move, whether the move is lasting]
    nouns: [type of move, duration]
    asks: ["What kind of move is it?", "How long is the change for?", "How lasting is the move?"]
    values:
      permanent: [we're there for good, it's our forever home, I'm never going back]
      temporary: [it's only while the builders are in, it's just for a few months, I'll be back before long]
      seasonal: [I go there every winter, it's where we spend each summer, it's the same months each year]
    phrases: ["as a {} change", "marked {}", "on a {} basis"]
    sentences: ["the move is {}", "it's {}", "record it as {}", "this is a {} address"]
    mentions: ["What counts as {}?", "Is a {} change easier?", "Why does the type of move matter?"]
  status:
    names: [residential_status, tenure, livingSituation]
    descriptions: [living situation at the new address, Residential status, own or rent]
    nouns: [residential status, living situation]
    asks: ["What's your status at the new place?", "What's the living arrangement?", "On what basis do you live there?"]
    values:
      owner: [we bought it, it's mine outright, I've got a mortgage on it]
      tenant: [I'm renting, I pay a landlord, I've signed a lease]
      with family: [I'm back at my parents', I'm moving in with my daughter, it's my brother's spare room]
    phrases: ["listed as {}", "with the status {}", "down as {}"]
    sentences: ["my status is {}", "put me as {}", "tick {}", "I come under {}"]
    mentions: ["Does {} look better on file?", "Why ask about my living situation?", "What proof is needed for {}?"]
  new:
    names: [new_address, new_street, moving_to]
    descriptions: [new street address, Where they are moving to, address to use from now on]
    nouns: [new address, new street]
    asks: ["What's the new address?", "Where are you moving to?", "Where should we write from now on?"]
    pool: street
    phrases: ["changed to {}", "with {} as the new address", "switched over to {}"]
    sentences: ["I'm moving to {}", "my new address is {}", "we now live at {}", "write to me at {}"]
    mentions: ["We nearly bought on {}", "Do you verify the new address?", "Is your branch still on {}?"]
  old:
    names: [old_address, previous_street, moving_from]
    descriptions: [previous street address, Where they are moving from, address on file]
    nouns: [old address, previous address]
    asks: ["What's the old address?", "Where are you moving from?", "Which address do we have on file?"]
    pool: street
    phrases: ["away from {}", "replacing {}", "with {} as the old address"]
    sentences: ["I'm leaving {}", "I used to live at {}", "you have me at {}", "my old address is {}"]
    mentions: ["My aunt lives on {}", "How long do you keep the old address?", "They're digging up {} again"]
  town:
    names: [new_city, town, city]
    descriptions: [town of the new address, New city, town moved to]
    nouns: [town, city]
    asks: ["Which town is the new place in?", "And the new city?", "What town are you moving to?"]
    pool: city
    phrases: ["in {}", "over in {}", "with {} as the town"]
    sentences: ["the new place is in {}", "we're relocating to {}", "the town is {}", "I'll be living in {}"]
    mentions: ["Do you have an office in {}?", "I was born in {}", "Do you need the town as well?"]
  date:
    names: [move_date, effective_from, startDate]
    descriptions: [when the change takes effect, Moving date, date of the move]
    nouns: [moving date, effective date]
    asks: ["When do you move?", "From what date?", "When should it take effect?"]
    type: date
    phrases: ["from {}", "as of {}", "taking effect {}"]
    sentences: ["we move {}", "I get the keys {}", "change it from {}", "moving day is {}"]
    mentions: ["The housewarming is {}", "Can the date be backdated?", "Are you open {}?"]
  forward:
    names: [forward_mail, redirect, mailForwarding]
    descriptions: [whether to forward mail, Redirect post from the old address, mail forwarding wanted]
    nouns: [forwarding, redirection]
    asks: ["Do you want mail forwarded?", "Shall we redirect your post?", "Should old letters be sent on?"]
    type: boolean
    values:
      "true": [forward my mail, redirect the post, send on anything that goes to the old place, I don't want to miss any letters, I can't go back for the post, set up redirection]
      "false": [no forwarding, don't redirect anything, I'll pick up the old post myself, the new people will keep my letters for me, skip the redirection, nothing needs sending on]
    mentions: ["How long does forwarding last?", "Are parcels redirected too?", "Is forwarding free?"]
requests:
  proof:
    descriptions: [proof of address needed, documents required]
    questions: ["What proof do you need?", "Do I have to send any documents?", "What evidence should I provide?", "Which papers do you want?"]
  processing:
    descriptions: [how long the update takes, processing time]
    questions: ["How long will it take?", "When will it show up?", "How soon is it updated?", "How quickly does it go through?"]
dialogues: |
  | | I'm moving from 8 Birch Lane to 41 Harbour Road | old=8 Birch Lane; new=41 Harbour Road
  Which town is the new place in? | request town | Whitby | town=Whitby

  | | We've bought a place in Norwich and move in on April 6 | status=owner; town=Norwich; date=April 6

  How long is the change for? | | Only until our roof's been repaired | duration=temporary

  What's the living arrangement? | request status | I've gone back to Mum and Dad's | status=with family

  Where are you moving from? | request old | 17 Castle View | old=17 Castle View

  Where should we write from now on? | | 2 Mill Yard | new=2 Mill Yard

  | | Please change it on my pension and my insurance | products+=pension; products+=insurance
  Both of those. | | Leave the insurance, I'm cancelling it | products-=insurance

  | | Update the loan | products+=loan
  The loan, yes. | inform products=loan | I meant the credit card, not the loan | products-=loan; products+=credit card

  | | The new one is 56 Park Row, no, 65 Park Row | new=65 Park Row

  | | It's not temporary, we're staying for good | duration=permanent

  | | We move on Friday | date=Friday
  From Friday. | | The solicitor's pushed it to the 19th | date=19th

  When should it take effect? | request date | Whenever suits you | date=dontcare

  | | I'm at 9 Quay Street now, start it from any date you want | new=9 Quay Street; date=dontcare

  Do you want mail forwarded? | request forward | My ex would only bin it otherwise | forward=true

  Shall we redirect your post? | | I'm only next door, I can pop round | forward=false

  We have you at 30 Elm Grove at present? | confirm old=30 Elm Grove | That's the old one, yes | old=30 Elm Grove

  | | The town is Newport | town=Newport
  Newport? | confirm town=Newport | No, sorry | town=

  Are you the owner? | confirm status=owner | No |

  I can update your savings while I'm here. | offer products=savings | Good thinking | products+=savings

  I could make it effective today. | offer date=today | I haven't even packed |

  That postcode gives 4 Glebe Close or 4 Glebe Court. | offer new=4 Glebe Close; offer new=4 Glebe Court | The Court | new=4 Glebe Court

  It can be permanent, temporary or seasonal. | | The last, we go every year | duration=seasonal

  | | If I moved to Belfast, would my insurance go up? |

  | | My sister's in Bristol, she's been at 12 Hill Rise for ever |

  | | new adress 77 Kings Ave, rentin it | new=77 Kings Ave; status=tenant

  | | Make it from June 1st | date=June 1st
  Noted. | | Take the date off, the chain has collapsed | date=

  What's the new address? | request new | We haven't been given the house number yet |

  From what date? | request date | I do want my letters sent on | forward=true

  | | I've relocated to Dundee. What proof do you want? | town=Dundee; ?proof

  | | Before I live in 5 Canal Street, now I live in 90 Albert Terrace with my uncle family | old=5 Canal Street; new=90 Albert Terrace; status=with family

  | | it's um twelve Rowan Way now it was uh three Station Road | new=twelve Rowan Way; old=three Station Road

  | | How long before it's changed on your system? | ?processing

  Which products should I update? | request products | My ISA and my retirement plan, but not the card | products+=savings; products+=pension

  | | loan + savings + pension | products+=loan; products+=savings; products+=pension
  Three products. | | just the pension actually | products=pension

  | | After 22 years in Leicester, and I did love it, we've finally gone to Truro to be near the sea and I shan't be moving again | town=Truro; duration=permanent

  | | Redirect everything please | forward=true
  That's 30 pounds. | | In that case don't bother | forward=false

  | | Does a tenant need the landlord's signature? |

  | | I'm leaving 6 Forge Lane | old=6 Forge Lane
  Where are you moving to? | request new | 21 Abbey Walk in Selby | new=21 Abbey Walk; town=Selby
  When do you move? | | Tomorrow | date=Tomorrow

  What kind of move is it? | request duration | Not seasonal, I know that much |

  Should old letters be sent on? | request forward | ya | forward=true

  | | Change it to 14 Vine Street | new=14 Vine Street
  Changed. | | Scrub Vine Street, the let fell through | new=

  On what basis do you live there? | | I've signed a year's lease | status=tenant

  | | There are boxes everywhere, I can't even find the kettle |

  Is the move permanent? | confirm duration=permanent | I certainly hope so, yes | duration=permanent

  | | moved sat, insurance only, no fwding | date=sat; products+=insurance; forward=false
