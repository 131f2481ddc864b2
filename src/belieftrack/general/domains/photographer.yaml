names: [photographer, photo_shoot_booking, ShootRequest]
descriptions: [Hire a photographer, Takes bookings for photo sessions, Enquiry form for a photography studio]
openers: [I'm after some professional photos, "Hi! Love your work, are you taking bookings?", We need a photographer, can i get some pictures done]
asides:
  - My uncle Frank had a darkroom in his shed
  - I've got 9000 pictures on my phone and never look at them
  - We were at a wedding in June where the cake collapsed
  - I always blink, just warning you
  - That new album by Adele is on repeat here
  - The sunset last night was something else
slots:
  shoot:
    names: [shoot, session_type, shootCategory]
    descriptions: [kind of shoot, What is being photographed, Category of photo session]
    nouns: [type of shoot, session type]
    asks: ["What kind of shoot is it?", "What are we photographing?", "What's the session for?"]
    values:
      wedding: [we're tying the knot, it's for our marriage ceremony]
      newborn: [our baby is just days old, we want pictures of the new arrival]
      headshot: [I need a LinkedIn picture, it's for my acting profile]
      family portrait: [all of us together with the kids and grandparents, one of the whole clan]
      product: [it's for the items in my Etsy shop, I need catalogue images of our stock]
      graduation: [I'm getting my degree, cap and gown pictures]
    phrases: ["a {} shoot", "{} photos", "a {} session"]
    sentences: ["it's a {} job", "we need {} pictures", "I'm booking a {} session", "the shoot is a {} one"]
    mentions: ["Can I see your {} samples?", "How many {} shoots have you done?", "Your {} gallery made me cry"]
  look:
    names: [look, editing_style, finish]
    descriptions: [how the photos are edited, Visual style of the final images, Post-processing look]
    nouns: [look, editing style]
    asks: ["What look do you want?", "How should I edit them?", "Which finish do you like?"]
    values:
      black and white: [monochrome, no colour at all]
      natural: [true to life, as though they weren't edited]
      vintage film: [like old Kodak snaps, grainy and retro]
      dark and moody: [lots of deep shadow, brooding and dramatic]
    phrases: ["in {}", "with a {} look", "edited {}"]
    sentences: ["make them {}", "we want the {} style", "edit everything {}", "{} is our vibe"]
    mentions: ["Does {} date quickly?", "Is {} flattering?", "My parents' pictures are all {}"]
  deliverables:
    names: [deliverables, products_ordered, outputs]
    descriptions: [what the client receives, Formats to deliver, Items included in the package]
    nouns: [deliverables, package items]
    asks: ["How would you like the photos delivered?", "What should the package include?", "What do you want to end up with?"]
    multiple: true
    values:
      digital files: [send me the JPEGs, I want to download them]
      album: [a bound book of them, something to leaf through on the coffee table]
      canvas: [one stretched on a frame for the wall, a big fabric wall piece]
      loose prints: [some six by fours, paper copies to hand round]
    phrases: ["with the {}", "including the {}", "the {} as well"]
    sentences: ["we'll order the {}", "I want the {} in the package", "add on the {}", "please supply the {}"]
    mentions: ["What size do you do the {} in?", "Do people bother with the {}?", "Who makes the {} for you?"]
  location:
    names: [location, shoot_venue, place]
    descriptions: [where the shoot happens, Venue for the session, Place to meet the photographer]
    nouns: [location, venue, spot]
    asks: ["Where shall we shoot?", "Do you have a location?", "Which spot were you thinking of?"]
    examples: [Hyde Park, Brighton beach, Oakley Manor, Central Park, St Anne's Church, Pier 39, Lodhi Garden, Kew Gardens, Riverside Studio, Trinity College, Bluebell Woods, City Hall, Lake Tahoe]
    phrases: ["at {}", "on location at {}", "shot at {}"]
    sentences: ["meet us at {}", "the venue is {}", "we'd like {} as the backdrop", "it's happening at {}"]
    mentions: ["Do you need a permit for {}?", "Was that one taken at {}?", "I used to jog past {}"]
  shoot_date:
    names: [shoot_date, session_day, eventDate]
    descriptions: [day the photos are taken, Date of the session, When the photographer attends]
    nouns: [shoot date, session date]
    asks: ["When is the shoot?", "What date should I come?", "Which day are we taking them?"]
    type: date
    phrases: ["taken {}", "with the shoot {}", "a session {}"]
    sentences: ["let's shoot {}", "we need you there {}", "the event is {}", "come and take them {}"]
    mentions: ["What's the forecast for {}?", "Is {} peak season?", "I'm getting my hair done {}"]
  due:
    names: [due, delivery_deadline, neededBy]
    descriptions: [when the finished photos are needed, Deadline for the edited images, Delivery date]
    nouns: [deadline, delivery date]
    asks: ["When do you need them by?", "Is there a deadline for the edits?", "By what date should I deliver?"]
    type: date
    phrases: ["delivered by {}", "ready by {}", "back no later than {}"]
    sentences: ["I need the edits by {}", "the deadline is {}", "have them finished by {}", "they must reach me by {}"]
    mentions: ["Is the print lab shut {}?", "Would {} count as a rush job?", "My friend's are coming {}"]
  private:
    names: [do_not_publish, keep_private, portfolioOptOut]
    descriptions: [whether the photos must stay unpublished, True if we may not share the images, Client opts out of portfolio use]
    nouns: [privacy option, portfolio opt-out]
    asks: ["Should I keep the photos private?", "Do you want to opt out of my portfolio?", "Shall I leave them off social media?"]
    type: boolean
    values:
      "true": [keep them private, don't post them anywhere, I don't want my face on the internet, they're for our eyes only, leave us out of your portfolio, nothing on Instagram please]
      "false": [share them all you like, feel free to post them, no need to keep them private, tag me when they go up, we'd be flattered to be on your site, use them in your adverts]
    mentions: ["Where do you usually post your work?", "Do many clients opt out?", "Who owns the copyright?"]
requests:
  quote:
    descriptions: [price of the shoot, Quote for the package]
    questions: ["Can you give me a quote?", "What's your day rate?", "What would the bill be?", "Ballpark cost?"]
  count:
    descriptions: [how many images are supplied, Number of edited photos]
    questions: ["How many shots do we get?", "What's the image count?", "How many edited photos come with it?", "Will there be lots to choose from?"]
dialogues: |
  | | We're getting married on 6 September at Hedsor House!! | shoot=wedding; shoot_date=6 September; location=Hedsor House

  | | Shoot on Monday, edits back by Friday. Doable? | shoot_date=Monday; due=Friday
  Yes. What's it for? | request shoot | forty candles I sell on my web store | shoot=product

  Which look? | request look | Monochrome, very classic | look=black and white

  What do you want to receive? | | An album and the downloads | deliverables+=album; deliverables+=digital files
  Lovely. | | Grandma will want a canvas too | deliverables+=canvas
  Added. | | Eek, budget. Album's out | deliverables-=album

  May I post a few on my page? | | I'd really rather you didn't | private=true

  Keep them private? | request private | Nah, make me famous | private=false

  Where shall we shoot? | request location | You're the artist, anywhere you like | location=dontcare

  | | need them by the 9th, hang on, the 7th, the printer wants two days | due=7th

  | | Would vintage film work for a corporate thing, do you think? |

  I like Marine Drive for sea views or Cubbon Park for greenery. | offer location=Marine Drive; offer location=Cubbon Park | Green one is better for us | location=Cubbon Park

  | | hedshot for linkdin, natrual look | shoot=headshot; look=natural

  When's the shoot? | request shoot_date | Well I have to have them in hand by 1 December | due=1 December

  | | Let's do it at Fern Hill | location=Fern Hill
  Fern Hill, yes? | confirm location=Fern Hill | Ah, no. | location=

  What date? | | Baby hasn't decided when to arrive so no idea yet |

  | | Nothing dark and moody, that's all I know |

  I have April 22 open. | offer shoot_date=April 22 | Grab it for us! How many pics would we get? | shoot_date=April 22; ?count

  Want some loose prints with it? | | They'd only end up in a drawer |

  | | There's no deadline, take as long as you like. It's my daughter's convocation | due=dontcare; shoot=graduation

  | | Our cat is black and white and she's sitting on the keyboard |

  | | A session on Saturday, please | shoot_date=Saturday
  Saturday's in. | inform shoot_date=Saturday | Rain's forecast. Sunday? | shoot_date=Sunday

  A newborn session, correct? | confirm shoot=newborn | Not newborn, he's four now. One of all of us together | shoot=family portrait

  | | canvas please | deliverables+=canvas
  One canvas. | | make that loose prints rather than canvas | deliverables-=canvas; deliverables+=loose prints

  | | I need them by May 30 | due=May 30
  Understood. | | Take that deadline off, the launch is postponed and I've no new date | due=

  So grainy vintage film edits? | confirm look=vintage film | Exactly that | look=vintage film

  | | Deliver by 20 August please. The function itself is 11 August. What will be the cost? | due=20 August; shoot_date=11 August; ?quote

  | | so we want like really shadowy dramatic ones down at Whitby Abbey and you can totally put them on your insta | look=dark and moody; location=Whitby Abbey; private=false

  Is it a wedding? | confirm shoot=wedding | Steady on, we only just met |

  I could shoot on 3 October, 10 October or 17 October. | | Middle one | shoot_date=10 October

  | | If we added an album, what would you quote? | ?quote

  | | My baby has six days, I like photos of her, but not for publish | shoot=newborn; private=true
