messages:
  # Whole replies.
  greeting: Hello! Ask me about sights, food or getting around in {city}.
  thanks: You're welcome. Enjoy {city}!
  goodbye: Goodbye, and enjoy {city}!
  about: I am a travel guide for {city}. I answer from guidebooks, show where each answer stands, and tell you when I don't know. Ask me about sights, history, food or transport.
  not_found: I could not find that in the guides for {city}, and I would rather not guess.
  unavailable: That needs up-to-date information, which I cannot get right now.
  blocked: I cannot give that answer, because it did not pass the safety check.
  emergency: "In an emergency, call {number} now."
  emergency_unknown: "In an emergency, call the local emergency number now, or ask anyone nearby to call it."
  # Notices.
  no_model: These are the source's own words.
  model_unavailable: The language model is not available, so these are the source's own words.
  model_busy: The language model is busy, so these are the source's own words.
  out_of_time: Time ran out, so these are the source's own words.
  ungrounded: The written answer did not pass the checks, so these are the source's own words.
  untranslated: I could not translate this reliably, so it is in the source's language.
  dated: Prices and times change. This source is dated {date}.
  old_source: This source is dated {date}, so prices, times and routes have probably changed.
  undated: Prices and times change, and the date of this source is unknown.
  conflict: An older source ({title}, {date}) says otherwise. This answer follows the newer one.
  context_trimmed: Some of the evidence was too long for the language model and was left out.
  from_web: This comes from a web search, not from the guides.
  part_not_found: "I could not find this part in the guides: {question}"
  as_of: "As of {age}."
  in_general: "In general, and not about now, the guides say: {text}"

  # The operator's answers, and places.
  operator_answer: "This answer comes from the people who run this guide, in their own words."
  near_list: "Closest to {place} among the places I know, in a straight line:"
  distance: "{one} and {other} are about {distance} apart in a straight line."
  metres: "{number} m"
  kilometres: "{number} km"
  decimal_mark: "."

# Regular expressions, searched for in the question after folding (lower case, no accents).
cues:
  price: \b(price[sd]?|costs?|fares?|fees?|toll|charge[sd]?|how (expensive|cheap)|how much(?! (time|longer|dearer|more|less|cheaper|earlier|luggage|water|of)\b))\b
  hours: \b(what time|how (late|early)|(open|opening|closing|working|visiting) (hours?|times?)|hours$|when (does|do|is|are) .*\b(open|close[sd]?|shut|leave|depart)|(last|first) (train|bus|tram|metro|ferry|boat|entry))\b
  year: \b((what|which) (year|century|date)|when (was|were|did)|since when|how far back|how old)\b
  length: '\bhow (tall|high|wide|deep|thick)\b|\b(height|length|width|depth|thickness|diameter|altitude)\b|\b(many|in) (kilo)?met(re|er)s\b|\bmany (km|miles|feet)\b'
  duration: '\bhow long\b.*\b(take|takes|last|lasts|stay|keep|valid|wait|ride|journey|trip|walk|tour|flight)\b|\bhow many (minutes|hours)\b|\b(duration|(journey|travel|ride|queue|waiting) time)\b'
  number: \b(how (many|much|long|tall|high|far|old|big|deep|wide|heavy|large|often|fast)|height|length|capacity|population|percent(age)?|(what|which) age|(phone|telephone|emergency) number|number of|weight)\b
  suggest: \b(suggest\w*|recommend\w*|ideas|^list|list of|top \w+ (sights|places|things)|must[- ](see|try|do|visit)|things to (do|see)|(what|where|which \w+) (should|can|could|do) (i|we) (eat|see|do|visit|try|drink|stay|shop|go|buy)(?! (to|if|about|when|with (a|an|my|our|the))\b)(?=\W*$| (in|at|on|near|around|with|for|as|here|there|first)\b)|(what|where) to (eat|see|do|visit|try|drink|stay|shop|go|buy)(?=\W*$| (in|at|on|near|around|with|for)\b)|(best|good|nice|main) (\w+ )?(places|sights|things|museums|restaurants|dishes|spots|areas|markets|attractions|views)|what is there to)\b
  describe: \b(tell me (more )?about|describe|information (about|on)|info (about|on)|overview|(history|story) (of|behind)|worth (a visit|seeing|visiting|it)|any (tips|advice))\b|\bhistory\W*$
  now: \b(today\w*|tonight|tomorrow\w*|right now|now\W*$|currently|current|at the moment|this (week|weekend|morning|afternoon|evening)|latest|yesterday|last night|forecast|next (week|weekend|match|game|concert)|exchange rate|on time|delayed|cancell?ed|what time is it(?! (open|best))|these days|as we speak|still (open|running))\b|^(?!.*\b(in (jan|feb|mar(ch)?\b|apr|may\b|june|july|aug|sept|oct|nov|dec)|winter|spring|summer|autumn|fall|season|month|year|usual|typical|general|best|bad weather)).*\bweather\b
  refers_back: \b(it|its|they|them|their|he|him|his|she|her|(?<!is )(?<!are )there(?! (is|are)\b)|(that|this) (one|place)|(in|get|buy|take|of) one)\b|\b(that|this)\W*$

  # Questions with several steps, which are heard in English or in their translation.
  about_money: '\b(how much|costs?|prices?|fares?|fees?|pay|spend|dearer|cheaper|expensive|afford|budget)\b'
  combines: '\b(and|plus)\b.*\b(together|altogether|combined|in total|in all|all told)\b|\b(total|combined)\b.*\b(and|plus)\b|\bplus\b|\b(difference|left over|left (after|if)|have left)\b|\bhow much (more|less|dearer|cheaper)\b.*\bthan\b|\b(tickets?|rides?|trips?|entry)\b.*\band (a|an|one|two|three|four|five|six|\d+)\b.*\b(to|for|on|ride|ticket)s?\b'
  second_question: '\b(weather|rain|snow|temperature|what time is it|what day is)\b.*\band (what|when|how|where|which)\b|\band (what.{0,8} the (weather|temperature)|will it (rain|snow)|what time is it)\b'

  # Places. A question is answered from the table only if it holds nothing but names, these cues
  # and `filler`. `ending` is what joins itself to a name. A `kind_` may also be part of a name.
  near: '\b(near(by)?|close (to|by)|next to|around|in the vicinity of)\b'
  nearest: '\b(nearest|closest)\b'
  how_far: '\bhow (far|close|many (kilo)?met(re|er)s|many km)\b|\bdistance\b'
  filler: '\b(what|whats|which|where|is|are|s|there|the|a|an|any|some|to|from|of|at|in|by|it|and|between|away|apart|else|other|can|could|i|we|you|me|find|show|tell|list|please|places?|things|one)\b'
  ending: '(?!)'
  kind_sight: '\b(sights?|attractions?|landmarks?|monuments?|(to )?(see|visit))\b'
  kind_station: '\b(stations?|stops?)\b'
  kind_metro: '\b(metro|subway|underground)\b'
  kind_tram: '\b(tram(way)?s?)\b'
  kind_train: '\b(trains?|rail(way)?)\b'
  kind_bus: '\b(bus(es)?)\b'
  kind_pier: '\b((ferry |boat )?(piers?|quays?|docks?)|ferry( (terminal|stop|station|port)s?)?|ferries)\b'
  kind_airport: '\b(airports?)\b'
  kind_museum: '\b(museums?)\b'
  kind_tower: '\b(towers?)\b'
  kind_palace: '\b(palaces?)\b'
  kind_castle: '\b(castles?|fort(ress)?(es|s)?)\b'
  kind_mosque: '\b(mosques?)\b'
  kind_church: '\b(church(es)?|cathedrals?)\b'
  kind_bridge: '\b(bridges?)\b'
  kind_square: '\b(squares?)\b'
  kind_market: '\b(markets?|bazaars?)\b'
  kind_park: '\b(parks?|gardens?)\b'
  kind_restaurant: '\b(restaurants?|eat)\b'
  kind_hotel: '\b(hotels?|hostels?|sleep)\b'

# "Suggest three": the words for two to six.
counts: {two: 2, three: 3, four: 4, five: 5, six: 6}

# The router learns from these. The places are from many cities on purpose.
examples:
  greeting: [Hello, Hi there!, Hey, Good morning, Good evening, "Hi, how are you?", "How is it going?", Nice to meet you, "What's up?", "Hello, anyone there?", "How are you doing today?"]
  thanks: [Thanks!, Thank you very much, That was helpful, "Great, thanks a lot", I appreciate your help, Cheers, "OK, got it", "Perfect, you've been a great help", I'm grateful]
  goodbye: [Bye, Goodbye, See you later, Good night, "That's all, I have to go", It was nice talking to you, Take care]
  about:
    - What are you able to do?
    - How can you help me?
    - Who are you?
    - What is your name?
    - Are you a robot or a real person?
    - Which questions may I ask you?
    - Who built you?
    - Help
    - How does this kiosk work?
    - Which languages do you speak?
    - How old are you?
    - Where do you come from?
    - Tell me about yourself
    - Do you have any hobbies or pets?
    - Tell me a joke
    - Who is your boss?
  live:
    - What is the weather like?
    - How is the weather in Rome?
    - What is the weather like in Vienna?
    - Is it going to rain tomorrow?
    - Do I need an umbrella today?
    - How hot is it outside?
    - weather forecast for Saturday
    - Will it be sunny this afternoon?
    - temperature in Madrid right now
    - What is the exchange rate for the dollar?
    - Convert 50 pounds to yen
    - How much is 200 pesos in euros?
    - How many crowns is one dollar worth?
    - What time is it?
    - What is the time in New York?
    - What is today's date?
    - What day will it be in five days?
    - When is sunset today?
    - Has my flight been delayed?
    - What is the status of flight BA245?
    - When will my plane land?
    - Is the metro running normally at the moment?
    - Is there a transport strike today?
    - Are the boats sailing today despite the wind?
    - How bad is the traffic on the way to the airport?
    - Is there a traffic jam on the bridge now?
    - How crowded is the Colosseum right now?
    - What is the current wait at passport control?
    - Which concerts are on tonight?
    - Any events this weekend?
    - Who won the match last night?
    - What is the latest news?
    - Are there any protests going on today?
    - Was there an earthquake just now?
    - Are there tickets left for tomorrow's show?
    - What is the price of petrol today?
    - Which chemist is open right now?
    - How is the air quality today?
    - What is today's price of silver?
    - Have today's cruises been cancelled?
    - Is the cable car closed today because of the storm?
    - Is the road to the coast blocked at the moment?
    - What is on at the opera tomorrow?
    - When is the next home match?
    - What is the score in the derby?
    - Who is playing at the arena on Saturday?
    - Which exhibitions are on this month?
    - Is it raining?
    - Is the castle open today?
    - Can you tell me the time, please?
    - Tell me the date
    - How heavy is the traffic downtown?
    - Is my flight boarding yet?
    - Are the taxi drivers on strike?
    - When do they play next?
    - Is it cold out?
    - how warm is the sea today
    - dollar rate
    - usd to baht
    - Are there any delays on the blue line?
    - Is the museum closed for the holiday tomorrow?
    - What time is the evening prayer today?
    - Are any rooms free tonight?
    - Where is the bus now?
  guides:
    - Where is the cathedral?
    - How tall is the Eiffel Tower?
    - Who designed the Sydney Opera House?
    - When was Prague Castle built?
    - What does the name Alhambra mean?
    - Tell me about the Forbidden City
    - Why is the old bridge famous?
    - What should I eat in Naples?
    - Suggest three museums
    - What can we do with children?
    - What should I see tomorrow?
    - Where should we have dinner tonight?
    - What can I do on a rainy day?
    - We are going to the jazz club tonight. Is there a dress code?
    - We visit the palace tomorrow. How much are the tickets?
    - How many of the towers still stand today?
    - I arrive tomorrow, how do I get to the centre from the airport?
    - How much is a bus ticket?
    - How much does a taxi to the airport cost?
    - What is the entrance fee in euros?
    - airport shuttle price
    - Which tram goes to the old town?
    - How often do the ferries run?
    - How long does the train to the coast take?
    - What time does the last metro leave?
    - What time does the palace close?
    - Is the museum open on Mondays?
    - Is the market open every day?
    - And the castle?
    - What is the weather like in April?
    - How cold does it get in winter?
    - Does it ever snow here?
    - What is the average temperature in July?
    - How much rain falls in a year?
    - Which is the best season to visit?
    - What currency do they use?
    - Where can I change money?
    - Can I pay in dollars or by card?
    - How much should I tip?
    - Do I need a visa?
    - Which terminal does my airline use?
    - Where do I check in for my flight?
    - I lost my bag at the airport, what do I do?
    - My flight has a long layover, can I leave the airport?
    - Is traffic usually bad at rush hour?
    - How do I say thank you in Greek?
    - What do I say to greet a shopkeeper?
    - What is the local word for goodbye?
    - Can you help me find a pharmacy?
    - Hi, where can I buy a travel card?
    - Thanks, and where is the nearest beach?
    - Help, my wallet was stolen
    - What number do I call for an ambulance?
    - Is there a train at night?
    - Is the gallery step-free?
    - Are the beaches clean?
    - Are there mosquitoes?
    - When is the consulate open?
    - Is the old town noisy?
    - Is it expensive?
    - Is it suitable for older people?
    - Do you have an iron?
    - Do you take children?
    - Can you recommend a dentist?
    - Is there a lift?
    - When is supper?
    - What time is the tour?
    - What time do the gates shut?
    - When do I have to vacate the room?
    - The shower is cold
    - The heating does not work
    - Does my phone work here?
    - Do shops take pounds?
    - Should I pack a raincoat for autumn?
    - Are buses reliable?
    - Tell me more about the old town
    - Who is Serena Williams?
    - Is the tap water safe?
    - Is it safe to walk at night?
    - A stranger invited me to a bar, is that a scam?
    - What should I wear in a temple?
    - Where can I hear live music?
    - Which festivals take place in summer?
    - How many people does the stadium hold?
    - When was the football club founded?
    - How high is the dome today?
    - What is the building used for now?
    - Which day is the flea market?
    - where to buy souvenirs
    - wifi
    - toilets
    - Montmartre?
    - Who is Taylor Swift?
    - Who was the last emperor?
    - Who are the people in costume outside the station?
    - Where is the composer who wrote the anthem buried?
    - What is the Spanish word for an afternoon nap?
    - Which relics are on display in the treasury?
    - vienna population
    - madrid august temperature
    - football match ticket price
    - How much does a steak cost per kilo?
    - How long is the train journey to the capital?
    - Explain photosynthesis
    - What is the capital of Peru?
    - Write me a Python program
  followup:
    - When does it open?
    - How much is it?
    - How do I get there?
    - When was it built?
    - How tall is it?
    - Who built it?
  more:
    - Tell me more
    - More
    - Go on
    - What else?
    - Anything else about it?
    - Can you tell me more about that?
    - More details, please
    - Continue
