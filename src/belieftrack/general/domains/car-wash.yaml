names: [car wash, valeting, carwash_booking]
descriptions: [Book a car wash, Arrange to have a vehicle cleaned inside or out]
openers: [I need to get my car cleaned, "Hi, the car's filthy, can you help?", Can I book a wash]
asides:
  - My neighbour Tom says you did a lovely job
  - I've been on hold for ten minutes
  - Sorry, there's a van blocking my drive, one second
  - It rained all of last Tuesday, hence the mud
slots:
  vehicle:
    names: [vehicle, vehicle_type, carClass]
    descriptions: [kind of vehicle to be washed, "What the customer drives, which sets the price"]
    nouns: [vehicle, vehicle type]
    asks: ["What do you drive?", "What sort of vehicle is it?"]
    values:
      hatchback: [it's a little three-door]
      van: [it's a Transit, it's the thing I carry my tools around in]
      motorbike: [it's a Harley, it only has two wheels]
    phrases: ["a wash for my {}", "for a {}"]
    sentences: ["I drive a {}", "it's a {}", "the {} needs a clean"]
    mentions: ["Do you charge more for a {}?", "Would a {} even fit in there?"]
  extras:
    names: [extras, add_ons]
    descriptions: [extra treatments, Optional services on top of the wash]
    nouns: [extras, add-ons]
    asks: ["Any extras?", "Would you like anything on top of the wash?"]
    multiple: true
    values:
      wax: [give it a protective shine]
      vacuum: [hoover the inside, get the crumbs out of the carpets]
      tyre shine: []
      air freshener: [make it smell nice]
    phrases: ["with {}", "{} as well"]
    sentences: ["it could do with {}", "throw in {}"]
    mentions: ["How long does {} take?", "Is {} worth it?"]
  collect:
    names: [collect, needs_pickup]
    descriptions: [whether we fetch the car from the customer, True if the car must be collected]
    nouns: [collection, pickup]
    asks: ["Shall we collect the car?", "Do you need it picked up?"]
    type: boolean
    values:
      "true": [please come and fetch it, I need it collected, I can't bring it in myself]
      "false": [I'll drive it over, no need to collect it]
    mentions: ["Is collection free?"]
  owner:
    names: [owner, customer_name]
    descriptions: [name on the booking, Who the car belongs to]
    nouns: [name]
    asks: ["Can I take your name?", "Who is the booking for?"]
    pool: person
    phrases: ["under {}", "in the name of {}"]
    sentences: ["this is {}", "I'm {}", "{} speaking"]
    mentions: ["Does {} still work there?"]
  time:
    names: [time, drop_off_time]
    descriptions: [when the wash starts]
    nouns: [time, slot]
    asks: ["What time suits you?"]
    type: time
    phrases: ["at {}", "for around {}"]
    sentences: ["I can be there at {}"]
    mentions: ["Are you still open at {}?"]
  cars:
    names: [cars, vehicle_count]
    descriptions: [how many vehicles]
    nouns: [number of cars]
    asks: ["How many vehicles?"]
    type: integer
    range: [2, 9]
    phrases: ["{} cars washed", "for {} vehicles"]
    sentences: ["there are {} of them"]
    mentions: ["Is there a discount for {} cars?"]
requests:
  price:
    descriptions: [cost of the wash]
    questions: ["What'll that set me back?", "How much is it?"]
dialogues: |
  | | Could you do my van at half ten, and wax it while you're there | vehicle=van; time=half ten; extras+=wax
  A van at half ten, with wax. | inform vehicle=van; inform time=half ten; inform extras=wax | Hmm, lose the wax and hoover it instead. What does that come to? | extras-=wax; extras+=vacuum; ?price

  I can fit you in at 9 am or 3 pm. | offer time=9 am; offer time=3 pm | Mornings are hopeless, so the other one | time=3 pm

  | | It's under Priya Nair | owner=Priya Nair
  Priya Nair, have I got that right? | confirm owner=Priya Nair | Oh, no, that's not it, let me check | owner=

  What time suits you? | request time | I'm about all day, you choose | time=dontcare
