names: [hotel booking, hotels, reserve_room]
descriptions: [Find and reserve a hotel room, Book overnight stays at hotels]
openers: [I'm looking for somewhere to stay, Could I reserve a room, "Good afternoon, I need a hotel", Help me sort out accommodation]
asides:
  - Let me double check my diary
  - My twin sister recommended you
  - I haven't had a single day off since March
  - We play pool at the pub on Thursdays
  - The council has just cut its budget by 4 million
  - My family are all talking at once, sorry
slots:
  city:
    names: [city, location, destination]
    descriptions: [city of the hotel, Where the guest wants to stay, town to search in]
    nouns: [city, location]
    asks: ["Which city?", "Where would you like to stay?", "What town should I search?"]
    pool: city
    phrases: ["in {}", "somewhere in {}", "a hotel in {}"]
    sentences: ["I'm visiting {}", "we'll be staying in {}", "look in {}", "I need a bed in {}"]
    mentions: ["Does {} charge a tourist tax?", "I was born in {}", "Is {} safe at night?"]
  room:
    names: [room_type, room, roomCategory]
    descriptions: [type of room, Kind of room to reserve, room category]
    nouns: [room type, kind of room]
    asks: ["What kind of room?", "Which room type would you like?", "What sort of room do you need?"]
    values:
      single: [one small bed is enough, a room with a bed for one, the smallest room you've got]
      double: [one big bed for us to share, a queen bed please, we'd like to share a bed]
      twin: [we need separate beds, two beds side by side, we're colleagues so a bed each]
      family: [a room where the kids can sleep in with us, one with bunks for the children, parents and kids all in together]
      suite: [I'd like a separate sitting room, your grandest room, the penthouse please]
    phrases: ["a {} room", "a {}", "the {} option"]
    sentences: ["I'll have a {} room", "a {} would be ideal", "make the room a {}", "we need a {} room"]
    mentions: ["How big is a {} room?", "Last time the {} was noisy", "Does the {} room have a bath?"]
  price:
    names: [price_range, budget, pricerange]
    descriptions: [price level, How expensive the hotel should be, price bracket]
    nouns: [price range, price level]
    asks: ["What price range?", "How much are you looking to spend?", "Which price bracket should I search?"]
    values:
      cheap: [money is tight, the least expensive you can find, something inexpensive]
      moderate: [mid-range please, moderately priced, neither bargain nor luxury]
      expensive: [we want to splash out, somewhere really upmarket, the priciest place in town]
    phrases: ["somewhere {}", "in the {} range", "something {}"]
    sentences: ["it should be {}", "show me {} hotels", "I'm after a {} place", "keep to the {} bracket"]
    mentions: ["What counts as {} around there?", "The taxi was fairly {}", "Are the {} ones clean?"]
  amenities:
    names: [amenities, facilities, must_haves]
    descriptions: [facilities wanted, What the hotel must have, required amenities]
    nouns: [facilities, amenities]
    asks: ["Any facilities you need?", "What should the hotel have?", "Which amenities matter to you?"]
    multiple: true
    values:
      pool: [I like a swim, the kids want to go swimming, I do my lengths every day]
      gym: [I need to work out, it should have a fitness room, I want to use a treadmill]
      parking: [I need somewhere to leave the car, it must have a car park, we need a space for the car]
      wifi: [I have to get online, I need internet, I've got video calls to make]
      air conditioning: [the room has to stay cool, I need aircon, I can't sleep in a hot room]
    phrases: ["with {}", "one that has {}", "{} on site"]
    sentences: ["it must have {}", "{} is essential", "I can't do without {}", "filter for {}"]
    mentions: ["Do hotels usually charge for {}?", "The {} was out of action at the last place", "Who looks after the {}?"]
  breakfast:
    names: [breakfast, breakfast_included, with_breakfast]
    descriptions: [whether breakfast is included, Add breakfast to the stay, true if the guest wants breakfast]
    nouns: [breakfast, breakfast option]
    asks: ["Would you like breakfast?", "Shall I include breakfast?", "Will you be eating with us in the morning?"]
    type: boolean
    values:
      "true": [include breakfast, bed and breakfast please, I want the morning buffet, don't leave breakfast off, I can't start the day without a fry-up, we'll eat at the hotel when we get up]
      "false": [no breakfast, room only, I never eat in the morning, we'll find a cafe when we wake up, leave breakfast off, we'll be gone before the buffet opens]
    mentions: ["What time is breakfast served?", "Is the breakfast any good?", "I've only just had breakfast"]
  checkin:
    names: [check_in, arrival_date, checkInDate]
    descriptions: [check-in date, First night of the stay, day of arrival]
    nouns: [check-in date, arrival date]
    asks: ["When do you arrive?", "What's the check-in date?", "Which day does the stay begin?"]
    type: date
    phrases: ["arriving {}", "from {}", "checking in {}"]
    sentences: ["we get there {}", "I check in {}", "the stay starts {}", "my first night is {}"]
    mentions: ["Is there a festival {}?", "I get paid {}", "Is reception open {}?"]
  nights:
    names: [nights, stay_length, num_nights]
    descriptions: [number of nights, Length of stay in nights, how long the guest stays]
    nouns: [number of nights, length of stay]
    asks: ["How many nights?", "How long are you staying?", "For how many nights is that?"]
    type: integer
    range: [2, 14]
    phrases: ["for {} nights", "{} nights", "a stay of {} nights"]
    sentences: ["we're staying {} nights", "I need it for {} nights", "it'll be {} nights", "book {} nights"]
    mentions: ["Is there a deal on {} nights?", "I haven't slept for {} nights", "Do many people stay {} nights?"]
  guests:
    names: [guests, people, num_guests]
    descriptions: [number of guests, How many people are staying, party size]
    nouns: [number of guests, party size]
    asks: ["How many guests?", "For how many people?", "How many will be staying?"]
    type: integer
    range: [2, 8]
    phrases: ["for {} people", "{} guests", "to sleep {}"]
    sentences: ["there'll be {} of us", "we are {} adults", "{} people are staying", "it needs to sleep {}"]
    mentions: ["Does the lift hold {} people?", "I have {} grandchildren", "Would {} guests be a problem in theory?"]
  name:
    names: [guest_name, lead_guest, name]
    descriptions: [name on the reservation, Lead guest, who the room is for]
    nouns: [guest name, name]
    asks: ["What name is it under?", "Who's the lead guest?", "May I have a name for the room?"]
    pool: person
    phrases: ["under {}", "for {}", "in the name {}"]
    sentences: ["my name is {}", "the guest is {}", "reserve it for {}", "put it down as {}"]
    mentions: ["Is {} still the manager?", "{} told me about you", "I spoke to {} on reception once"]
requests:
  rate:
    descriptions: [nightly rate, Price per night]
    questions: ["How much per night?", "What's the rate?", "What does the room cost?", "What do they charge a night?"]
  address:
    descriptions: [hotel address, Where the hotel is]
    questions: ["What's the address?", "Which street is it on?", "Where exactly is the hotel?", "Can you tell me where to find it?"]
dialogues: |
  | | I need a double room in York for three nights | room=double; city=York; nights=three
  How many guests? | request guests | Two | guests=Two

  | | Four people for two nights starting Saturday | guests=Four; nights=two; checkin=Saturday

  | | Somewhere inexpensive in Leeds where I can leave the car | price=cheap; city=Leeds; amenities+=parking

  What kind of room? | request room | It's my mother and me so we'd want separate beds | room=twin

  | | Book 5 nights please | nights=5
  Five nights it is. | | Can you cut that to 4 | nights=4

  | | Arriving on the 17th, no wait, the 18th | checkin=18th

  | | I don't want a suite, a single is plenty | room=single

  What price range? | | Nothing expensive |

  How much are you looking to spend? | request price | Price doesn't matter to me | price=dontcare

  | | A hotel in Seville, whatever room type is free | city=Seville; room=dontcare

  What name is it under? | request name | Helen Okafor | name=Helen Okafor
  Would you like breakfast? | request breakfast | Please | breakfast=true

  That's a family room for 6 nights? | confirm room=family; confirm nights=6 | Exactly right | room=family; nights=6

  | | It's in Cambridge | city=Cambridge
  Cambridge, yes? | confirm city=Cambridge | Nope | city=

  Did you say seven guests? | | No I didn't |

  We do have a suite free that night. | offer room=suite | Oh why not, you only live once | room=suite

  I can offer a twin. | offer room=twin | We're on our honeymoon, that's no good to us |

  There's a single, a double or a suite left. | | The last of those | room=suite

  The twin faces the road and the double faces the garden. | offer room=twin; offer room=double | The one with the garden view | room=double

  | | Would a family room have space for a cot? |

  | | My son Daniel works at a gym in Bath, he's been there 2 years |

  | | dubble room in edinbrugh with brekfast | room=double; city=edinbrugh; breakfast=true

  What should the hotel have? | request amenities | A pool and wifi | amenities+=pool; amenities+=wifi
  I found eleven. | | I'd like to be able to work out too | amenities+=gym
  That leaves two. | | The pool isn't important after all, drop it | amenities-=pool

  | | It needs parking | amenities+=parking
  Parking, noted. | | We're coming by train now, so instead of that look for aircon | amenities-=parking; amenities+=air conditioning

  Any facilities you need? | | Internet, yes. I've no use for a gym | amenities+=wifi

  | | One with a gym and air conditioning | amenities+=gym; amenities+=air conditioning
  Nothing matches both. | | Start the list again with just a pool | amenities-=gym; amenities-=air conditioning; amenities+=pool

  | | Something moderately priced from October 3 | price=moderate; checkin=October 3
  Checking in October 3. | inform checkin=October 3 | Wipe the date, my meeting might move | checkin=

  | | Put it under Raj Patel | name=Raj Patel
  Done. | | Take Raj Patel off, somebody else is going | name=

  How long are you staying? | request nights | Depends on the hospital, I can't say yet |

  When do you arrive? | request checkin | We'll be there for 8 nights | nights=8

  | | Room only, we like to eat out in the mornings | breakfast=false

  Shall I include breakfast? | | I'm leaving at five, I'd miss it | breakfast=false

  | | A single with breakfast | room=single; breakfast=true
  Breakfast is 24 pounds. | | Good grief, I'll go without then | breakfast=false

  | | erm so its its three of us for er two no three nights in Cardiff | guests=three; nights=three; city=Cardiff

  | | Hello, I search hotel most cheap in Munich, for 2 person, I come tomorrow | price=cheap; city=Munich; guests=2; checkin=tomorrow

  | | Twin. Lyon. 2 nts. | room=twin; city=Lyon; nights=2

  | | Last year we went to Blackpool and it was dreadful, damp everywhere, so this time I've told my husband we're splashing out on somewhere really posh, and it's going to be Harrogate | price=expensive; city=Harrogate

  The Regent has space. | | What's the rate, and where exactly is it? | ?rate; ?address

  For how many people? | | 3, and 3 nights as well | guests=3; nights=3

  | | 2 guests, 4 nights | guests=2; nights=4
  So 4 guests for 2 nights. | inform guests=4; inform nights=2 | You've mixed them up, it's 2 guests and 4 nights | guests=2; nights=4

  | | Is it cheap to get a taxi from the station? |

  We're full on Friday but could take you from Sunday. | | sunday works 4 me | checkin=sunday

  | | Hi, I'm Marta Silva and I'd like a room the kids can share with us | name=Marta Silva; room=family

  Which city? | | Anywhere at all, I just want a swim | city=dontcare; amenities+=pool

  | | Just to double check, how much is it a night? | ?rate

  Is that for Tom Reilly? | confirm name=Tom Reilly | It's Tim Reilly, with an i | name=Tim Reilly
