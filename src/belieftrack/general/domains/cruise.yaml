names: [cruise, cruise_enquiry, VoyageBooking]
descriptions: [Find and book a cruise holiday, Reserve a stateroom on an ocean voyage, Cruise line sales assistant]
openers: [We're thinking about a holiday at sea, "Good afternoon, I've had your brochure", wanna go on a cruise, I'd like to talk about one of your voyages]
asides:
  - We'll have been married forty years in October
  - My friend Maureen has done twelve of these
  - I'm out on the balcony watering the tomatoes
  - There was a documentary about Alaska on last night
  - Our wifi at home is dreadful, sorry if I drop
  - My father sailed from Southampton with the navy
slots:
  region:
    names: [region, itinerary, cruiseArea]
    descriptions: [part of the world to cruise, Itinerary region, Where the voyage goes]
    nouns: [region, itinerary]
    asks: ["Where in the world would you like to sail?", "Which region appeals?", "What itinerary did you have in mind?"]
    values:
      Caribbean: [we want Barbados and St Lucia, take us round the West Indies]
      Mediterranean: [we'd love Santorini and the Amalfi coast, somewhere calling at Barcelona and Naples]
      Norwegian fjords: [I want to see Geiranger, up the coast past Bergen]
      Alaska: [we want Glacier Bay, the one that stops in Juneau]
      South Pacific: [I dream of Tahiti, Fiji and Bora Bora for us]
    phrases: ["the {} itinerary", "a {} sailing", "on the {} route"]
    sentences: ["we've settled on the {} trip", "book the {} voyage", "our hearts are set on the {} one", "let's do the {} cruise"]
    mentions: ["Is the {} route choppy?", "When's the {} season?", "Our neighbours did the {} trip"]
  stateroom:
    names: [stateroom, cabin_grade, roomCategory]
    descriptions: [grade of cabin, Stateroom category, Type of room on the ship]
    nouns: [stateroom, cabin grade]
    asks: ["What kind of stateroom?", "Which cabin grade?", "What sort of room would you like on board?"]
    values:
      inside: [the cheapest cabin there is, we don't need a window]
      ocean view: [a porthole is enough, a window but no outdoor space]
      balcony: [we want our own veranda, I'd like to sit outside our room]
      suite: [the grandest room on the ship, the one with a butler and a living room]
    phrases: ["the {} grade", "in the {} category", "with {} accommodation"]
    sentences: ["we'll have the {} option", "{} is our cabin choice", "put us in the {} class", "I'd go for {}"]
    mentions: ["How big is the {} type?", "Do people regret booking {}?", "Is there a bath in the {} grade?"]
  port:
    names: [home_port, embarkationPort, sail_from]
    descriptions: [port where the guest joins the ship, Embarkation city, Where the cruise departs]
    nouns: [home port, embarkation port]
    asks: ["Where would you like to join the ship?", "Which port do you want to embark at?", "Departing from where?"]
    examples: [Southampton, Miami, Fort Lauderdale, Civitavecchia, Vancouver, Sydney, Galveston, Copenhagen, Seattle, Mumbai, Port Canaveral, San Juan]
    phrases: ["out of {}", "embarking in {}", "departing {}"]
    sentences: ["we'd join the ship in {}", "{} is our port", "we want to embark at {}", "it has to leave from {}"]
    mentions: ["Are there hotels by the pier in {}?", "My son studies in {}", "Do you run coaches to {}?"]
  earliest:
    names: [earliest_date, windowStart, depart_after]
    descriptions: [first date the guest could sail, Start of the travel window, Earliest acceptable departure]
    nouns: [earliest date, start of the window]
    asks: ["What's the soonest you could go?", "From what date are you free?", "Earliest departure?"]
    type: date
    phrases: ["no sooner than {}", "any time from {}", "leaving {} at the earliest"]
    sentences: ["we're free from {}", "we can't go before {}", "our leave begins {}", "the soonest we could sail is {}"]
    mentions: ["Does the sale start on {}?", "The new ship launches {}", "Does an earlier date cost less?"]
  latest:
    names: [back_by, windowEnd, latest_return]
    descriptions: [date the guest must be home, End of the travel window, Latest acceptable return]
    nouns: [latest return date, end of the window]
    asks: ["When must you be back?", "What's the latest you can return?", "Home by what date?"]
    type: date
    phrases: ["back by {}", "home no later than {}", "ending before {}"]
    sentences: ["we must be home by {}", "I have to be ashore again by {}", "it can't run past {}", "our time off ends {}"]
    mentions: ["Is hurricane season over by {}?", "Does your offer expire {}?", "Do ships often get back late?"]
  packages:
    names: [packages, prepaid_bundles, onboardPlans]
    descriptions: [packages paid for in advance, On-board bundles added to the fare, Prepaid plans]
    nouns: [packages, bundles]
    asks: ["Any packages?", "Would you like to prepay for anything?", "Which bundles shall I add?"]
    multiple: true
    values:
      drinks: [we want unlimited cocktails, prepay the bar]
      wifi: [I have to stay online, we need internet]
      shore excursions: [we want the trips in port, include the outings on land]
      specialty dining: [we want the steakhouse and the sushi place, include the fancy restaurants]
      gratuities: [prepay the tips, settle the crew's service charge up front]
    phrases: ["with the {} package", "{} prepaid", "and the {} bundle"]
    sentences: ["we'll prepay {}", "sign us up for {}", "roll {} into the fare", "we'd use the {} plan"]
    mentions: ["Must everyone in the cabin buy {}?", "What's in the {} package?", "I've read mixed things about the {} plan"]
  adults_only:
    names: [adults_only, childFree, no_kids_ship]
    descriptions: [whether the ship must be child-free, True for an adults-only vessel, Exclude family ships]
    nouns: [adults-only option, child-free option]
    asks: ["Would you like an adults-only ship?", "Should it be child-free?", "Shall I rule out ships with children?"]
    type: boolean
    values:
      "true": [adults only please, no children on board, I don't want kids in the pool, a ship for over-eighteens, I teach all year and need a break from children, nothing family-oriented]
      "false": [we need a family ship, not adults-only, the grandchildren are coming, it has to have a kids' club, we're bringing our six-year-old, children must be allowed]
    mentions: ["Which ships are adults-only?", "Are child-free sailings dearer?", "Are there many children in term time?"]
  budget:
    names: [budget, maxFarePerPerson, price_cap]
    descriptions: [most the guest will pay per person, Fare ceiling for each traveller, Per-head budget]
    nouns: [budget, price limit]
    asks: ["What's your budget per person?", "How much would you spend each?", "Is there a ceiling on the fare?"]
    type: number
    range: [500, 6000]
    phrases: ["under {} each", "for up to {} a head", "at no more than {} per person"]
    sentences: ["we can stretch to {} each", "our ceiling is {}", "keep it below {} a head", "I've set aside {} per person"]
    mentions: ["My sister paid {} and hated it", "Was the advert really {} all in?", "Does the budget need to include flights?"]
  member:
    names: [loyalty_number, pastGuestId, club_no]
    descriptions: [loyalty club number, Past guest identifier, Membership reference for rewards]
    nouns: [loyalty number, membership number]
    asks: ["What's your loyalty number?", "Can I have your past guest ID?", "What's on your club card?"]
    pool: code
    phrases: ["on membership {}", "with loyalty number {}", "credited to {}"]
    sentences: ["my club number is {}", "I'm member {}", "my past guest ID is {}", "put the points on {}"]
    mentions: ["The brochure has {} printed on the back for some reason", "Is {} a promo code?", "Where do I find my loyalty number?"]
requests:
  dress_code:
    descriptions: [what to wear on board, The ship's dress code]
    questions: ["Is there a dress code?", "Do I need a dinner jacket?", "Are there formal nights?", "Can I wear shorts to dinner?"]
  ship:
    descriptions: [name of the ship, Which vessel sails the itinerary]
    questions: ["Which ship is it?", "What's the vessel called?", "What boat would we be on?", "Can you tell me the ship's name?"]
dialogues: |
  | | We're free from 4 May and have to be back by 20 May, and I've always wanted to see Santorini and Dubrovnik | earliest=4 May; latest=20 May; region=Mediterranean

  What kind of stateroom? | request stateroom | We only sleep in it, windowless is fine | stateroom=inside

  | | caribbean outta Galveston, 900 a head tops | region=Caribbean; port=Galveston; budget=900

  Should it be child-free? | request adults_only | Thirty-one years as a headmistress. What do you think? Of course it should. | adults_only=true

  When must you be back? | request latest | 12 September | latest=12 September
  And the soonest you could go? | | 28 August | earliest=28 August

  | | Would a suite get us off the ship any quicker? |

  | | Prepay the tips and the bar | packages+=gratuities; packages+=drinks
  Gratuities and drinks are on. | inform packages=gratuities; inform packages=drinks | Doctor's just told Harold no alcohol, so off with the drinks. We'll do the trips ashore with the money | packages-=drinks; packages+=shore excursions

  There's an Alaska sailing and a South Pacific one that week. | offer region=Alaska; offer region=South Pacific | I want to be warm | region=South Pacific

  Where would you like to join the ship? | | We're flying in regardless, so any port | port=dontcare

  | | budget is 2000 each well no say 2500 it's a big birthday | budget=2500

  What's your loyalty number? | request member | It's on a card somewhere in the loft |
  No rush. | | Oh, here it is in an email. CC48817 | member=CC48817

  | | Been to the Caribbean three times, so anywhere else |

  | | We are travelling with our two small grandsons, so family ship is a must. Boarding from Mumbai. | adults_only=false; port=Mumbai

  | | A balcony, please | stateroom=balcony
  Those have gone, but I have ocean view. | offer stateroom=ocean view | Oh, bother. All right, we'll take it. Will I need a ballgown? | stateroom=ocean view; ?dress_code

  You'd embark at Seattle? | confirm port=Seattle | Correct | port=Seattle

  | | norweigan fjords w wifi, which ship is that | region=Norwegian fjords; packages+=wifi; ?ship

  What's your budget per person? | request budget | I'll tell you what matters more, we can't leave before 1 March | earliest=1 March

  | | Cap it at 1500 | budget=1500
  1500 per person? | confirm budget=1500 | No, hold on | budget=

  | | Pardon me, I was fetching drinks for the builders |

  May I add specialty dining? | offer packages=specialty dining | The buffet's plenty for us |

  | | Home by June 30, and not before June 10 for the departure | latest=June 30; earliest=June 10
  June 10 to June 30. | | My boss gave me more time, I can be back as late as July 7 | latest=July 7

  | | Money's no object and I want the grandest room afloat | budget=dontcare; stateroom=suite

  You could board in Miami, Tampa or San Juan. | | The Puerto Rico one | port=San Juan

  | | It's Vancouver we want to leave from, not Seattle, and we must see Glacier Bay | port=Vancouver; region=Alaska

  Which region appeals? | request region | My husband and me, we did not decide still |

  | | Use member number PG-20931 | member=PG-20931
  Thank you, that's applied. | | Remove it, would you, that's my late mother's | member=

  Shall I rule out ships with children? | | Kids or no kids, doesn't bother us | adults_only=dontcare

  | | We'll have internet and the fancy restaurants | packages+=wifi; packages+=specialty dining
  Added. | | Replace the lot with just the drinks package | packages-=wifi; packages-=specialty dining; packages+=drinks

  An inside cabin, I believe? | confirm stateroom=inside | Certainly not |

  | | If we could get away on 2 February, would it be much cheaper? I'm only wondering |
