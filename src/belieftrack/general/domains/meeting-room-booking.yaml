names: [meeting room booking, room_reservation, ConferenceRoomBot]
descriptions: [Reserve a meeting room, Office assistant that books conference space, Finds and holds rooms for internal meetings]
openers: [I need a room, "Hey bot, any meeting space going?", Can you reserve somewhere for us to meet, room booking pls]
asides:
  - This could have been an email
  - Someone left a sandwich on the whiteboard ledge
  - I've had 7 meetings today already
  - We went to the theatre on Friday
  - Greg's on mute again
  - The lift was out until 10 this morning
slots:
  title:
    names: [title, meeting_subject, eventName]
    descriptions: [what the meeting is called, Subject shown on the door panel, Calendar title]
    nouns: [title, subject, meeting name]
    asks: ["What should I call the meeting?", "What's the subject?", "Title for the door display?"]
    examples: [sprint planning, budget review, client pitch, Q3 kickoff, design critique, team retro, all hands, vendor demo, onboarding, safety briefing, board prep, roadmap sync]
    phrases: ["for the {}", "titled {}", "labelled {}"]
    sentences: ["call it {}", "it's for our {}", "the subject is {}", "put {} on the door"]
    mentions: ["Yesterday's {} dragged on", "Who took notes at the {}?", "Was the {} cancelled?"]
  organiser:
    names: [organiser, booked_by, hostName]
    descriptions: [who owns the booking, Meeting organizer, Employee responsible for the room]
    nouns: [organiser, host]
    asks: ["Who's organising?", "Whose name goes on the booking?", "Who is hosting?"]
    pool: person
    phrases: ["hosted by {}", "under {}", "on behalf of {}"]
    sentences: ["{} is the organiser", "I'm booking for {}", "make {} the owner", "{} is chairing"]
    mentions: ["{} always overruns", "Is {} in today?", "{} left a jacket in there"]
  layout:
    names: [layout, seating_style, roomSetup]
    descriptions: [how the seats are arranged, Room layout, Furniture setup]
    nouns: [layout, seating, setup]
    asks: ["Which layout?", "How should the seats be arranged?", "What setup do you need?"]
    values:
      boardroom: [everyone round one long table, a single big table]
      theatre: [rows of chairs with no desks, audience seating facing the front]
      U-shape: [a horseshoe, tables on three sides]
      classroom: [rows of desks, like in school]
      standing only: [take all the chairs out, nobody's sitting down]
    phrases: ["in {} layout", "set up as {}", "arranged {}"]
    sentences: ["lay it out {}", "we need {} style", "the setup should be {}", "go {} for the seating"]
    mentions: ["How many fit in {}?", "Does {} take long to set up?", "Someone left it in {} last time"]
  equipment:
    names: [equipment, av_needs, resources]
    descriptions: [kit needed in the room, AV and other equipment, Resources to attach to the booking]
    nouns: [equipment, kit]
    asks: ["Any equipment?", "What kit do you need?", "What should be in the room?"]
    multiple: true
    values:
      projector: [I've got slides to throw on the wall, we need a beamer]
      whiteboard: [we need a dry-erase surface, something to scribble on and wipe off]
      speakerphone: [people will dial in by voice, we need one of those Polycom things]
      flip chart: [a big paper pad on an easel, those giant tear-off sheets]
      webcam: [remote folks need to see us, we need a camera for the call]
    phrases: ["with a {}", "one that has a {}", "plus a {}"]
    sentences: ["we'll need a {}", "make sure there's a {}", "add a {} to the room", "I can't do without a {}"]
    mentions: ["Was the {} ever fixed?", "Who looks after the {}?", "I have a {} at home"]
  floor:
    names: [floor, building_level, floorPref]
    descriptions: [which floor, Level of the building, Preferred floor for the room]
    nouns: [floor, level]
    asks: ["Which floor?", "Where in the building?", "What level do you prefer?"]
    values:
      basement: [below ground, down underneath reception]
      ground floor: [at street level, same level as the main entrance]
      mezzanine: [on the half level, the balcony level over the lobby]
      top floor: [as high up as possible, right under the roof]
    phrases: ["on the {}", "a {} room", "somewhere on the {}"]
    sentences: ["try the {}", "we want the {}", "the {} is best", "keep us on the {}"]
    mentions: ["Is the wifi OK on the {}?", "My desk used to be on the {}", "Are they painting the {}?"]
  start:
    names: [start, start_time, from]
    descriptions: [when the meeting begins, Start of the reservation, Time the room is needed from]
    nouns: [start time, start]
    asks: ["From when?", "What time does it start?", "When do you kick off?"]
    type: time
    phrases: ["from {}", "starting {}", "beginning at {}"]
    sentences: ["we start at {}", "it kicks off at {}", "I need it from {}", "people arrive at {}"]
    mentions: ["Is reception staffed at {}?", "I got in at {}", "The fire drill is at {}"]
  end:
    names: [end, end_time, until]
    descriptions: [when the meeting finishes, End of the reservation, Time the room is released]
    nouns: [end time, finish time]
    asks: ["Until when?", "What time will you finish?", "When can I release the room?"]
    type: time
    phrases: ["until {}", "ending at {}", "through to {}"]
    sentences: ["we'll wrap at {}", "it ends at {}", "we'll be out by {}", "hold it till {}"]
    mentions: ["Do the cleaners come at {}?", "My train is at {}", "Does the aircon stop at {}?"]
  people:
    names: [people, attendee_count, capacity]
    descriptions: [number attending, Headcount, How many the room must hold]
    nouns: [headcount, number of people]
    asks: ["How many people?", "What's the headcount?", "How many are attending?"]
    type: integer
    range: [2, 60]
    phrases: ["for {} people", "to hold {}", "for {} attendees"]
    sentences: ["{} are attending", "we're a team of {}", "headcount is {}", "expect {} people"]
    mentions: ["Does any room hold {}?", "I have {} unread emails", "Last year {} turned up"]
  hidden:
    names: [unlisted, hide_from_calendar, isPrivate]
    descriptions: [whether the booking is hidden from others, True to keep it off the shared calendar, Private booking flag]
    nouns: [private setting, unlisted option]
    asks: ["Should it be unlisted?", "Hide it from the shared calendar?", "Is this a private booking?"]
    type: boolean
    values:
      "true": [keep it unlisted, don't show it on the calendar, it's confidential, nobody else should see this, mark it private, it's all very hush-hush]
      "false": [list it publicly, no need to hide it, it's no secret, anyone can see it, show it on the shared calendar, I want people to find it and drop in]
    mentions: ["Can admins see private bookings?", "What does unlisted do?", "Half the calendar is marked private"]
requests:
  door_code:
    descriptions: [how to get into the room, Door access code]
    questions: ["What's the door code?", "How do I unlock it?", "Is there a PIN for the room?", "What do I type on the keypad?"]
  wifi:
    descriptions: [guest wifi details, Network password for visitors]
    questions: ["What's the guest wifi?", "How do visitors get online?", "Wifi password?", "Which network should guests join?"]
dialogues: |
  | | room for 8, 2pm to 3:30pm, need a projector | people=8; start=2pm; end=3:30pm; equipment+=projector

  | | Till noon, from ten, for the pricing workshop | end=noon; start=ten; title=pricing workshop
  Ten to noon. | inform start=ten; inform end=noon | We'll overrun, extend to one | end=one

  Layout? | request layout | Horseshoe, so they can all see each other | layout=U-shape

  Should it show on the shared calendar? | | God no, it's about redundancies | hidden=true

  Make it unlisted? | request hidden | nope, all welcome | hidden=false

  Which floor? | | Wherever's free | floor=dontcare

  | | twelve people sorry fourteen I forgot the interns | people=fourteen

  What kit? | request equipment | Whiteboard and speakerphone | equipment+=whiteboard; equipment+=speakerphone
  Added. | | They want to see us, so webcam rather than the speakerphone | equipment-=speakerphone; equipment+=webcam

  There's one in the basement and one on the top floor. | offer floor=basement; offer floor=top floor | The one with a view, obviously | floor=top floor

  | | Would 30 people fit if it was theatre style? |

  From what time? | request start | We need to be done by 4 | end=4

  | | Anywhere except the basement, it smells |

  | | Organiser is Joan Pike | organiser=Joan Pike
  Under Joan Pike? | confirm organiser=Joan Pike | Oh, no, she's handed it over | organiser=

  | | bordroom layout on the mezanine | layout=boardroom; floor=mezzanine

  Headcount? | request people | RSVPs are still trickling in |

  It's free from 11:30. Take it? | offer start=11:30 | Yes. What's the keypad number? | start=11:30; ?door_code

  Want a flip chart too? | offer equipment=flip chart | Is it 1995? No |

  | | I spent 9 to 11 fighting the projector yesterday and lost |

  | | Seating's irrelevant. Street level please, the client's on crutches | layout=dontcare; floor=ground floor

  | | Please block a room for Rohit Saxena, subject is audit closure, total 6 pax | organiser=Rohit Saxena; title=audit closure; people=6

  9:00 to 9:45, correct? | confirm start=9:00; confirm end=9:45 | Start's right, end should be 10:15 | start=9:00; end=10:15

  | | projector, webcam, flip chart | equipment+=projector; equipment+=webcam; equipment+=flip chart
  No room has all three. | | fine, ditch the paper thing | equipment-=flip chart

  | | Title it merger talks | title=merger talks
  Titled. | | Yikes, wipe that title, I'll think of something vaguer | title=

  Classroom layout as before? | confirm layout=classroom | Not this time |

  I can start you at 1pm or 4pm. | | Earlier is better, people fade | start=1pm

  | | get rid of the chairs it's a quick huddle and uh call it daily standup | layout=standing only; title=daily standup

  | | Visitors are coming, what wifi do they use? | ?wifi

  | | Not under my name, put Elise Moreau as host, and keep it confidential | organiser=Elise Moreau; hidden=true

  Until when? | request end | 5.15 | end=5.15
  How many? | | 20 | people=20
  Twenty until 5.15. | | Marketing's out, down to 15 | people=15

  So, 10 people with a whiteboard? | | You got it | people=10; equipment+=whiteboard
