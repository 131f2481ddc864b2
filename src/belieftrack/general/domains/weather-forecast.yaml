names: [weather forecast, get_weather, Forecast]
descriptions: [Look up the weather, Gives the forecast for a place and day, weather outlook and comparison]
openers: [I'd like a forecast, Can you check the weather for me, "Morning, weather please", I've got a question about the weather]
asides:
  - I've been under the weather since Sunday
  - My brother likes to wind me up
  - We'll have to take a rain check on lunch
  - My daughter has two degrees and no job
  - Gran always trusted her knees over the forecast
  - The hourly rate at that car park is daylight robbery
slots:
  place:
    names: [location, city, place]
    descriptions: [place to forecast, City the user wants the weather for, forecast location]
    nouns: [location, place]
    asks: ["For where?", "Which town or city?", "Where do you want the forecast for?"]
    pool: city
    phrases: ["the weather in {}", "the outlook for {}", "a forecast for {}"]
    sentences: ["I'll be in {}", "check {}", "look up {}", "I'm heading out in {}"]
    mentions: ["My cousin just moved to {}", "Is there a weather station in {}?", "Can you detect my location?"]
  compare:
    names: [compare_with, second_city, comparison_location]
    descriptions: [city to compare against, Second place shown alongside, comparison city]
    nouns: [comparison city, second location]
    asks: ["Where shall I compare it with?", "Which place should go alongside?", "What's the second city?"]
    pool: city
    phrases: ["compared with {}", "versus {}", "side by side with {}"]
    sentences: ["compare it to {}", "put {} next to it", "show how it stacks up against {}", "use {} for comparison"]
    mentions: ["People in {} are always boasting", "I was born in {}", "How does the comparison work?"]
  date:
    names: [date, day, forecast_date]
    descriptions: [day to forecast, Date the user is asking about, forecast day]
    nouns: [day, date]
    asks: ["For which day?", "What date are you interested in?", "Which day shall I check?"]
    type: date
    phrases: ["conditions {}", "the picture {}", "what's coming {}"]
    sentences: ["I need to know about {}", "we're outdoors {}", "tell me how it looks {}", "the day is {}"]
    mentions: ["My library books are due {}", "Is the office shut {}?", "How many days ahead can you see?"]
  time:
    names: [time, hour, time_of_day]
    descriptions: [time of day, Hour to forecast, forecast time]
    nouns: [time, hour]
    asks: ["Around what time?", "For what time of day?", "Which hour matters?"]
    type: time
    phrases: ["as of {}", "at about {}", "for {} exactly"]
    sentences: ["I'm going out at {}", "check it for {}", "the hour that matters is {}", "we'll be outside at {}"]
    mentions: ["Thunder woke me at {}", "Is the bulletin still on at {}?", "Is that local time?"]
  details:
    names: [details, metrics, weather_info]
    descriptions: [what to report, Weather details wanted, measurements to include]
    nouns: [details, measurements]
    asks: ["What would you like to know?", "Which details matter?", "What should I include?"]
    multiple: true
    values:
      temperature: [tell me how warm it'll be, I want the highs and lows, say how cold it gets]
      rain: [tell me if I need an umbrella, I want the chance of showers, say whether it'll be wet]
      wind: [tell me how gusty it is, say if it'll be breezy, I need to know about gales]
      snow: [tell me about blizzards, say if there'll be flurries, I want to know if we can go sledging]
      pollen: [I need it for my hay fever, tell me if I'll be sneezing, give the allergy outlook]
      UV index: [tell me if I'll burn, I need to know about sunscreen, say how strong the sun is]
      humidity: [tell me how muggy it is, say if it'll be sticky, I want the moisture in the air]
    phrases: ["the {} figures", "with {} included", "details on {}"]
    sentences: ["tell me about the {}", "include {}", "I'm interested in the {}", "report the {}"]
    mentions: ["How do they measure {}?", "I did a school project on {}", "Which details are most reliable?"]
  units:
    names: [units, temp_unit, scale]
    descriptions: [temperature unit, Scale for temperatures, units]
    nouns: [units, temperature scale]
    asks: ["Which units?", "What scale do you use?", "How should I show temperatures?"]
    values:
      Celsius: [I think in centigrade, use metric, the one where water freezes at zero]
      Fahrenheit: [use the American scale, go imperial, the one where freezing is 32]
      Kelvin: [use the absolute scale, count from absolute zero, the one physicists use]
    phrases: ["in {}", "shown in {}", "using {}"]
    sentences: ["give it in {}", "I only understand {}", "convert to {}", "set units to {}"]
    mentions: ["Who invented {}?", "My oven is marked in {}", "Are the units saved?"]
  format:
    names: [format, view, report_style]
    descriptions: [how to present the forecast, Report layout, forecast view]
    nouns: [format, view]
    asks: ["How would you like it presented?", "Which view?", "What format suits you?"]
    values:
      short summary: [just the gist, keep it brief, one line will do]
      hourly: [hour by hour, break it down for each hour, a reading every sixty minutes]
      full report: [the most detailed version, the long write-up, spare me nothing]
      map: [show me the radar picture, let me see it on a chart of the region, the satellite view]
    phrases: ["the {} view", "in {} form", "the {} version"]
    sentences: ["give me the {} version", "I prefer the {} layout", "open the {} view", "format it as {}"]
    mentions: ["Does the {} view use much data?", "The {} page crashed yesterday", "Which format is newest?"]
  warnings:
    names: [severe_alerts, send_warnings, alertsOn]
    descriptions: [whether to send severe weather warnings, True to be alerted about storms, weather warnings]
    nouns: [warnings, severe weather alerts]
    asks: ["Do you want severe weather warnings?", "Shall I alert you to storms?", "Should I turn warnings on?"]
    type: boolean
    values:
      "true": [send me warnings, alert me if it turns dangerous, I don't want a storm catching me out, switch the alerts on, ping me about anything severe, keep me posted on red alerts]
      "false": [no warnings, don't send alerts, I get enough notifications already, switch the alerts off, I'll check for storms myself, spare me the scary messages]
    mentions: ["Who issues the warnings?", "What counts as severe?", "The last warning came to nothing"]
requests:
  sunset:
    descriptions: [time of sunset, when it gets dark]
    questions: ["When's sunset?", "What time does it get dark?", "When does the sun go down?", "How late is it light?"]
  confidence:
    descriptions: [how reliable the forecast is, forecast confidence]
    questions: ["How sure are you?", "Can I rely on that?", "How accurate is it?", "Is that likely to change?"]
dialogues: |
  | | Will it rain in Bristol tomorrow? | details+=rain; place=Bristol; date=tomorrow

  | | Give me Lisbon, and compare it with Porto | place=Lisbon; compare=Porto

  | | Do I need an umbrella at 5 pm? | details+=rain; time=5 pm

  What would you like to know? | request details | My hay fever's been terrible, so that | details+=pollen

  | | What's it like in Denver? | place=Denver
  Clear skies in Denver. | inform place=Denver | And what about Boulder? | place=Boulder

  | | Forecast for Tuesday, er, no, the wedding's Wednesday | date=Wednesday

  | | In centigrade please, not Fahrenheit | units=Celsius

  Which view? | | I just don't want the map |

  Which units? | request units | I can read any of them | units=dontcare

  | | Sunday in Whitby, no particular time | date=Sunday; place=Whitby; time=dontcare

  For where? | request place | Nairobi | place=Nairobi
  For which day? | request date | Today | date=Today

  Where shall I compare it with? | | Oslo | compare=Oslo

  Do you want severe weather warnings? | request warnings | We live by a river, so I'd better | warnings=true

  Shall I alert you to storms? | | Nah | warnings=false

  Did you mean Perth? | confirm place=Perth | That's the one | place=Perth

  | | Check 8 am for me | time=8 am
  At 8 am, right? | | No, that's wrong | time=

  You wanted Kelvin? | confirm units=Kelvin | Goodness, no |

  I could break it down hourly. | offer format=hourly | That would really help with planning | format=hourly

  Shall I add the UV index? | offer details=UV index | I'll be indoors the whole time |

  I found Newcastle upon Tyne and Newcastle-under-Lyme. | | The first | place=Newcastle upon Tyne

  Would you like a short summary or the full report? | offer format=short summary; offer format=full report | Whichever is quicker to read | format=short summary

  | | Why do Americans still use Fahrenheit? |

  | | We got soaked in Dublin last year, my shoes never recovered |

  | | wether in chicgo tmrw, temprature pls | place=chicgo; date=tmrw; details+=temperature

  | | I want wind and rain | details+=wind; details+=rain
  Here they are. | | Add how muggy it'll be, and drop the wind | details+=humidity; details-=wind

  | | Show temperature, pollen and humidity | details+=temperature; details+=pollen; details+=humidity
  That's a long list. | | You're right, I only need snow | details=snow

  I can cover temperature, wind and pollen. | | Everything there except pollen | details+=temperature; details+=wind

  | | Madrid against Seville please | place=Madrid; compare=Seville
  Both are showing. | | Remove the comparison | compare=

  | | How's Saturday looking around noon? | date=Saturday; time=noon
  Cloudy at noon. | inform time=noon | Forget noon, I don't know when we're going now | time=

  What date are you interested in? | request date | They haven't fixed the match date yet |

  Which town or city? | | Could I have it in the American scale? | units=Fahrenheit

  | | How much cold it will make in Tbilisi on 4 January? | details+=temperature; place=Tbilisi; date=4 January

  | | yeah hi um I'm sailing out of Falmouth at like six thirty so how gusty is it gonna be | place=Falmouth; time=six thirty; details+=wind

  It should stay dry all day. | | How sure are you about that? | ?confidence

  | | When does it get dark in Inverness? | place=Inverness; ?sunset

  | | Using Leeds as the comparison, what's the weather in Malaga? | compare=Leeds; place=Malaga
  Malaga is much warmer. | | Compare it to Nice instead | compare=Nice

  | | Show me the radar, and stop sending me storm alerts | format=map; warnings=false

  | | If I asked for the full report, would you read it all aloud? |

  | | I'm calling from Hull but it's Scarborough I want the weather for | place=Scarborough

  | | We've got the grandchildren coming, the little one's ever so fair, burns in minutes, so I need to know how strong the sun will be on bank holiday Monday | details+=UV index; date=bank holiday Monday

  | | tokyo. hourly. C | place=tokyo; format=hourly; units=Celsius

  That's Austin on Friday? | confirm place=Austin; confirm date=Friday | Friday yes, but I said Boston | date=Friday; place=Boston

  Should I turn warnings on? | request warnings | What sort of thing would they warn about? |

  I have readings for 9 am, 1 pm and 7 pm. | offer time=9 am; offer time=1 pm; offer time=7 pm | The evening one | time=7 pm

  | | Keep it brief, and let me know if anything dangerous is on the way | format=short summary; warnings=true
