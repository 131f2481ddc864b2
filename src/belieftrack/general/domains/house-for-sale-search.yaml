names: [house search, property_for_sale, HomeFinder]
descriptions: [Find a home to buy, Search an estate agent's sale listings, match buyers with properties]
openers: [We're thinking of buying, Can you show me what's on the market, "Hello, I'm house hunting", Time to stop renting I think]
asides:
  - My phone battery is nearly flat
  - I'm trying to stay detached about the whole business
  - We had cottage pie for tea and I can barely move
  - Our last agent, Mr Doyle, never once rang back
  - My mother spent all Sunday at the garden centre
  - We've been married 12 years and agreed on nothing
slots:
  kind:
    names: [property_type, home_type, kind]
    descriptions: [type of property, What sort of home the buyer wants, style of house]
    nouns: [property type, kind of home]
    asks: ["What sort of home are you after?", "Which property type?", "What kind of place do you picture?"]
    values:
      flat: [we're after an apartment, something upstairs in a block, a penthouse is the dream]
      bungalow: [a single-storey house, Dad needs a house with no stairs, a house that's all on one level]
      terraced house: [one in a row of houses, a mid-terrace would do, a house joined on both sides]
      semi-detached: [a semi would suit us, one of a pair of houses, a house joined on just one side]
      detached house: [no shared walls, a house that stands on its own, a freestanding family home]
      cottage: [something little and thatched, a tiny old country place with beams, a chocolate-box place with roses round the door]
    phrases: ["a {}", "a decent {}", "some sort of {}"]
    sentences: ["we want to buy a {}", "I'm hunting for a {}", "it has to be a {}", "our hearts are set on a {}"]
    mentions: ["Does a {} hold its value?", "I grew up in a {}", "Which property type sells fastest?"]
  condition:
    names: [condition, state_of_repair, propertyCondition]
    descriptions: [condition of the property, How much work the buyer will take on, state of the home]
    nouns: [condition, state of repair]
    asks: ["What condition should it be in?", "How much work would you take on?", "What state of repair are you expecting?"]
    values:
      new build: [we want to be the first to live there, straight from the developer, only just constructed]
      renovated: [an older place that's been done up, something fully refurbished, recently modernised]
      needs work: [a fixer-upper, we'd love a project, something run-down that we can gut]
    phrases: ["one listed as {}", "in the {} category", "something marked {}"]
    sentences: ["for condition put {}", "only show those marked {}", "filter on {}", "we're going for {}"]
    mentions: ["What do agents mean by {}?", "My brother's was advertised as {}", "Who checks the condition?"]
  features:
    names: [features, must_haves, amenities]
    descriptions: [features the home must have, Buyer's essentials, required extras]
    nouns: [must-haves, features]
    asks: ["Any must-haves?", "What does it need to come with?", "Which features matter to you?"]
    multiple: true
    values:
      garden: [the kids need a lawn, I want to grow vegetables, a back yard is vital]
      garage: [the car has to be locked up indoors, a lock-up for the motorbike, somewhere to park under a roof]
      fireplace: [I want to burn logs in winter, a proper hearth, an open fire in the lounge]
      home office: [I need a study, a room to work from, somewhere to shut the door for work calls]
      sea view: [I want to look out on the waves, it should overlook the ocean, windows facing the bay]
      basement: [a cellar for the wine, a room below ground, underground storage space]
    phrases: ["with a {}", "including a {}", "a {} too"]
    sentences: ["it must have a {}", "we can't do without a {}", "a {} is essential", "put a {} on the wish list"]
    mentions: ["How much does a {} add to the price?", "Our friends never use their {}", "Which features are rare round here?"]
  area:
    names: [area, search_location, town]
    descriptions: [where to buy, Town the buyer wants to move to, search area]
    nouns: [search area, location]
    asks: ["Where would you like to live?", "Which town shall I search?", "Where are you hoping to buy?"]
    pool: city
    phrases: ["in {}", "somewhere around {}", "on the edge of {}"]
    sentences: ["we're moving to {}", "search {}", "we'd like to settle in {}", "I want to buy in {}"]
    mentions: ["Are the schools good in {}?", "We honeymooned in {}", "Is {} getting pricey?"]
  work:
    names: [commute_to, work_location, workplace_town]
    descriptions: [where the buyer works, Town they commute to, commute destination]
    nouns: [commute destination, work location]
    asks: ["Where do you work?", "Where would you commute to?", "Which town is your job in?"]
    pool: city
    phrases: ["commutable to {}", "handy for my job in {}", "with an easy run to work in {}"]
    sentences: ["I work in {}", "my employer is in {}", "I commute to {}", "my new job's based in {}"]
    mentions: ["My ex used to work in {}", "Is there a strike on the {} line?", "Why do you need my work location?"]
  bedrooms:
    names: [bedrooms, beds, num_bedrooms]
    descriptions: [number of bedrooms, Bedrooms needed, how many beds]
    nouns: [bedroom count, number of bedrooms]
    asks: ["How many bedrooms?", "How many bedrooms would you need?", "What number of beds shall I filter on?"]
    type: integer
    range: [1, 6]
    phrases: ["{} bedrooms", "with {} beds", "a {} bed place"]
    sentences: ["we need {} bedrooms", "{} bedrooms would do", "set beds to {}", "it should have {} rooms to sleep in"]
    mentions: ["My parents rattle around in {} bedrooms", "Is tax higher on {} bedrooms?", "Does a loft count as a bedroom?"]
  bathrooms:
    names: [bathrooms, baths, num_bathrooms]
    descriptions: [number of bathrooms, Bathrooms needed, how many baths]
    nouns: [bathroom count, number of bathrooms]
    asks: ["How many bathrooms?", "And the number of bathrooms?", "How many bathrooms do you want?"]
    type: integer
    range: [1, 4]
    phrases: ["{} bathrooms", "with {} baths", "a {} bath home"]
    sentences: ["we'd want {} bathrooms", "{} bathrooms is plenty", "set baths to {}", "there have to be {} bathrooms"]
    mentions: ["Who wants to clean {} bathrooms?", "The show home had {} bathrooms", "Does an en suite count as a bathroom?"]
  budget:
    names: [max_price, budget, priceLimit]
    descriptions: [highest price, Most the buyer can pay, purchase budget]
    nouns: [budget, price limit]
    asks: ["What's your budget?", "How high can you go?", "What's your top price?"]
    type: number
    range: [90000, 900000]
    phrases: ["below {}", "for {} at most", "priced up to {}"]
    sentences: ["we can afford {}", "our limit is {}", "nothing over {}", "I've got {} to spend"]
    mentions: ["Next door went for {}", "What's the stamp duty on {}?", "Should the budget include fees?"]
  first_time:
    names: [first_time_buyer, is_first_home, firstPurchase]
    descriptions: [whether this is their first purchase, True if they have never owned a home, first-time buyer]
    nouns: [first-time buyer status, first-time buyer flag]
    asks: ["Are you a first-time buyer?", "Is this your first purchase?", "Would this be the first home you've owned?"]
    type: boolean
    values:
      "true": [we're first-time buyers, I've never owned a home, it's our first step on the ladder, I've only ever rented, this is my first purchase, we haven't bought before]
      "false": [I'm not a first-time buyer, we've bought before, we have a house to sell, I already own a place, this will be our third purchase, we've just paid off our old mortgage]
    mentions: ["Do first-time buyers pay less tax?", "My niece is a first-time buyer", "Who counts as a first-time buyer?"]
requests:
  viewing:
    descriptions: [when a viewing is possible, viewing times]
    questions: ["When could we see it?", "Are there any viewing slots?", "When can I look round?", "Is there an open day?"]
  asking_price:
    descriptions: [asking price of a listing, what the seller wants]
    questions: ["What are they asking?", "What's it on the market for?", "How much is that one?", "What's the list price?"]
dialogues: |
  | | We're looking for a three bedroom semi in Stockport | bedrooms=three; kind=semi-detached; area=Stockport
  What's your top price? | request budget | About 320,000 | budget=320,000

  | | I work in Leeds but I'd rather live in Otley | work=Leeds; area=Otley

  What sort of home are you after? | | My wife can't manage stairs now, so a house on one floor | kind=bungalow

  | | 4 bed 2 bath, garage, max 500k | bedrooms=4; bathrooms=2; features+=garage; budget=500k

  Are you a first-time buyer? | request first_time | We've been renting since university, never owned anything | first_time=true

  Is this your first purchase? | | No, we sold ours in the spring | first_time=false

  | | Show me flats in Norwich | kind=flat; area=Norwich
  There are forty in Norwich. | | Could you try Ipswich instead? | area=Ipswich

  | | We need two, sorry, three bathrooms, I forgot about the teenagers | bathrooms=three

  | | Not a new build, we want something we can do up ourselves | condition=needs work

  What kind of place do you picture? | request kind | Anything except a flat, really |

  How many bathrooms? | request bathrooms | That's not important to us | bathrooms=dontcare

  | | It has to be in Hexham, but I'm open to any type of property | area=Hexham; kind=dontcare

  How many bedrooms? | | Five | bedrooms=Five
  And the number of bathrooms? | | Two | bathrooms=Two

  So you're after a cottage? | confirm kind=cottage | That's the dream, yes | kind=cottage

  | | Search around Truro please | area=Truro
  Truro, is that right? | confirm area=Truro | No | area=

  Was it a terraced house you wanted? | confirm kind=terraced house | No it wasn't |

  Nothing in town, but I could look in Frome. | offer area=Frome | Oh, my sister's there, that would be lovely | area=Frome

  Would you consider a flat? | | With two Labradors? They'd go mad |

  I have a bungalow, a cottage and a detached house. | offer kind=bungalow; offer kind=cottage; offer kind=detached house | The middle one sounds like us. When can we look round? | kind=cottage; ?viewing

  I can cap the search at 250,000 or 290,000. | | Go with the lower figure | budget=250,000

  | | Would a basement make the insurance dearer? |

  | | Sorry, I was late ringing, I had a flat tyre outside Derby |

  | | lookin for a bunglow wiht a gardn | kind=bungalow; features+=garden

  | | It needs a garden and a fireplace | features+=garden; features+=fireplace
  Noted. Anything more? | | A study too, and we can live without the fireplace | features+=home office; features-=fireplace

  | | A garage is a must | features+=garage
  Few of them have a garage. | | Swap that for a cellar then | features-=garage; features+=basement

  | | Put down garden, garage and basement | features+=garden; features+=garage; features+=basement
  That leaves no results. | | Scrap all those, the only thing I care about is a sea view | features=sea view

  | | We could go to 410,000 | budget=410,000
  Searching up to 410,000. | inform budget=410,000 | Take the budget off until we've seen the bank | budget=

  | | Let's look at renovated places with 2 bedrooms | condition=renovated; bedrooms=2
  I found six. | | Forget I said renovated | condition=

  What's your budget? | request budget | We won't know until the broker calls back |

  Where would you like to live? | request area | Well, it has to have four bedrooms | bedrooms=four

  | | Hello, I am wanting buy apartment, is my first time to buy, my job is in Reading | kind=flat; first_time=true; work=Reading

  | | so um we've got our own place to sell in Luton and uh we'd be looking at like Hitchin probably yeah Hitchin | first_time=false; area=Hitchin

  Where do you work? | request work | Cardiff | work=Cardiff

  Where are you hoping to buy? | | Penarth, as I commute to Newport | area=Penarth; work=Newport

  Here's one on Alder Close with 3 bedrooms. | inform bedrooms=3 | What are they asking for it? | ?asking_price

  | | I'm sick of hearing the neighbours, so a house with no shared walls this time | kind=detached house

  What condition should it be in? | | Brand new, I never want to see a paintbrush again | condition=new build

  | | If we stretched to 600,000, would there be much more choice? |

  | | Three beds and one bath will do | bedrooms=Three; bathrooms=one
  Three bedrooms, one bathroom. | confirm bedrooms=Three; confirm bathrooms=one | Make the bathrooms two | bathrooms=two

  Shall I add a garden to your must-haves? | offer features=garden | Go on, the dog would thank you | features+=garden

  Many buyers want a fireplace, a garage or a home office. | | All of those but the garage | features+=fireplace; features+=home office

  | | My father always said buy the worst house on the best street, he had a cottage himself, anyway we have no patience so it must be already done up, and under 275,000 | condition=renovated; budget=275,000

  I have you down as a first-time buyer. | confirm first_time=true | I'm not, I owned a flat years ago | first_time=false

  | | terrace pls, anywhere, dont care where | kind=terraced house; area=dontcare

  Would this be the first home you've owned? | request first_time | It would | first_time=true
  Any must-haves? | request features | I'd love to wake up looking at the ocean, so put that in | features+=sea view
