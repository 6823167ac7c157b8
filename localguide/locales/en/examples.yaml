# What a visitor wants is learned from these. The places are from many cities on purpose.
intents:
  greeting:
    - "Hello"
    - "Hi there!"
    - "Hey"
    - "Good morning"
    - "Good evening"
    - "Hi, how are you?"
    - "How is it going?"
    - "Nice to meet you"
    - "What's up?"
    - "Hello, anyone there?"
    - "How are you doing today?"
  thanks:
    - "Thanks!"
    - "Thank you very much"
    - "That was helpful"
    - "Great, thanks a lot"
    - "I appreciate your help"
    - "Cheers"
    - "OK, got it"
    - "Perfect, you've been a great help"
    - "I'm grateful"
  goodbye:
    - "Bye"
    - "Goodbye"
    - "See you later"
    - "Good night"
    - "That's all, I have to go"
    - "It was nice talking to you"
    - "Take care"
  about:
    - "What are you able to do?"
    - "How can you help me?"
    - "Who are you?"
    - "What is your name?"
    - "Are you a robot or a real person?"
    - "Which questions may I ask you?"
    - "Who built you?"
    - "Help"
    - "How does this kiosk work?"
    - "Which languages do you speak?"
    - "How old are you?"
    - "Where do you come from?"
    - "Tell me about yourself"
    - "Do you have any hobbies or pets?"
    - "Tell me a joke"
    - "Who is your boss?"
  live:
    - "Has my flight been delayed?"
    - "What is the status of flight BA245?"
    - "When will my plane land?"
    - "Is the metro running normally at the moment?"
    - "Is there a transport strike today?"
    - "Are the boats sailing today despite the wind?"
    - "How bad is the traffic on the way to the airport?"
    - "Is there a traffic jam on the bridge now?"
    - "How crowded is the Colosseum right now?"
    - "What is the current wait at passport control?"
    - "Which concerts are on tonight?"
    - "Any events this weekend?"
    - "Who won the match last night?"
    - "What is the latest news?"
    - "Are there any protests going on today?"
    - "Was there an earthquake just now?"
    - "Are there tickets left for tomorrow's show?"
    - "What is the price of petrol today?"
    - "Which chemist is open right now?"
    - "How is the air quality today?"
    - "What is today's price of silver?"
    - "Have today's cruises been cancelled?"
    - "Is the cable car closed today because of the storm?"
    - "Is the road to the coast blocked at the moment?"
    - "What is on at the opera tomorrow?"
    - "When is the next home match?"
    - "What is the score in the derby?"
    - "Who is playing at the arena on Saturday?"
    - "Which exhibitions are on this month?"
    - "Is the castle open today?"
    - "How heavy is the traffic downtown?"
    - "Is my flight boarding yet?"
    - "Are the taxi drivers on strike?"
    - "When do they play next?"
    - "how warm is the sea today"
    - "Are there any delays on the blue line?"
    - "Is the museum closed for the holiday tomorrow?"
    - "What time is the evening prayer today?"
    - "Are any rooms free tonight?"
    - "Where is the bus now?"
    - "What time is my train today?"
    - "Remind me at five tomorrow"
    - "How is the stock market doing?"
  guides:
    - "Where is the cathedral?"
    - "How tall is the Eiffel Tower?"
    - "Who designed the Sydney Opera House?"
    - "When was Prague Castle built?"
    - "What does the name Alhambra mean?"
    - "Tell me about the Forbidden City"
    - "Why is the old bridge famous?"
    - "What should I eat in Naples?"
    - "Suggest three museums"
    - "What can we do with children?"
    - "What should I see tomorrow?"
    - "Where should we have dinner tonight?"
    - "What can I do on a rainy day?"
    - "We are going to the jazz club tonight. Is there a dress code?"
    - "We visit the palace tomorrow. How much are the tickets?"
    - "How many of the towers still stand today?"
    - "I arrive tomorrow, how do I get to the centre from the airport?"
    - "How much is a bus ticket?"
    - "How much does a taxi to the airport cost?"
    - "What is the entrance fee in euros?"
    - "airport shuttle price"
    - "Which tram goes to the old town?"
    - "How often do the ferries run?"
    - "How long does the train to the coast take?"
    - "What time does the last metro leave?"
    - "What time does the palace close?"
    - "Is the museum open on Mondays?"
    - "Is the market open every day?"
    - "And the castle?"
    - "What is the weather like in April?"
    - "How cold does it get in winter?"
    - "Does it ever snow here?"
    - "What is the average temperature in July?"
    - "How much rain falls in a year?"
    - "Which is the best season to visit?"
    - "What currency do they use?"
    - "Where can I change money?"
    - "Can I pay in dollars or by card?"
    - "How much should I tip?"
    - "Do I need a visa?"
    - "Which terminal does my airline use?"
    - "Where do I check in for my flight?"
    - "I lost my bag at the airport, what do I do?"
    - "My flight has a long layover, can I leave the airport?"
    - "Is traffic usually bad at rush hour?"
    - "How do I say thank you in Greek?"
    - "What do I say to greet a shopkeeper?"
    - "What is the local word for goodbye?"
    - "Can you help me find a pharmacy?"
    - "Hi, where can I buy a travel card?"
    - "Thanks, and where is the nearest beach?"
    - "Help, my wallet was stolen"
    - "What number do I call for an ambulance?"
    - "Is there a train at night?"
    - "Is the gallery step-free?"
    - "Are the beaches clean?"
    - "Are there mosquitoes?"
    - "When is the consulate open?"
    - "Is the old town noisy?"
    - "Is it expensive?"
    - "Is it suitable for older people?"
    - "Do you have an iron?"
    - "Do you take children?"
    - "Can you recommend a dentist?"
    - "Is there a lift?"
    - "When is supper?"
    - "What time is the tour?"
    - "What time do the gates shut?"
    - "When do I have to vacate the room?"
    - "The shower is cold"
    - "The heating does not work"
    - "Does my phone work here?"
    - "Do shops take pounds?"
    - "Should I pack a raincoat for autumn?"
    - "Are buses reliable?"
    - "Tell me more about the old town"
    - "Who is Serena Williams?"
    - "Is the tap water safe?"
    - "Is it safe to walk at night?"
    - "A stranger invited me to a bar, is that a scam?"
    - "What should I wear in a temple?"
    - "Where can I hear live music?"
    - "Which festivals take place in summer?"
    - "How many people does the stadium hold?"
    - "When was the football club founded?"
    - "How high is the dome today?"
    - "What is the building used for now?"
    - "Which day is the flea market?"
    - "where to buy souvenirs"
    - "wifi"
    - "toilets"
    - "Montmartre?"
    - "Who is Taylor Swift?"
    - "Who was the last emperor?"
    - "Who are the people in costume outside the station?"
    - "Where is the composer who wrote the anthem buried?"
    - "What is the Spanish word for an afternoon nap?"
    - "Which relics are on display in the treasury?"
    - "vienna population"
    - "madrid august temperature"
    - "football match ticket price"
    - "How much does a steak cost per kilo?"
    - "How long is the train journey to the capital?"
    - "Explain photosynthesis"
    - "What is the capital of Peru?"
    - "Write me a Python program"
    - "Is it warm here in spring?"
    - "weather in December"
    - "Is it cold at night?"
    - "Does it rain a lot?"
    - "Is Lisbon hot?"
    - "What is there to do when it rains?"
    - "Do the boats run in bad weather?"
    - "Is it cold inside the caves?"
    - "Where can I buy a raincoat?"
    - "Where is the best place to watch the sunset?"
    - "What time does it start?"
    - "What time is it open until?"
    - "Which day is it closed?"
    - "What is the date of the battle?"
    - "What day is the festival?"
    - "How much time do I need in Florence?"
    - "Where do I get the best exchange rate?"
    - "How much is it in dollars?"
    - "What can I buy for 20 euros?"
    - "Is 30 dollars too much for a taxi?"
    - "Can I exchange pounds for euros at the station?"
    - "What is the dirham?"
    - "Is a 10% tip enough?"
    - "Is it open 24/7?"
    - "Tickets for 2 adults and 2 children"
    - "What about the museums?"
    - "Do I need a jacket for the restaurant?"
    - "What does humidity mean?"
  followup:
    - "When does it open?"
    - "How much is it?"
    - "How do I get there?"
    - "When was it built?"
    - "How tall is it?"
    - "Who built it?"
  more:
    - "Tell me more"
    - "More"
    - "Go on"
    - "What else?"
    - "Anything else about it?"
    - "Can you tell me more about that?"
    - "More details, please"
    - "Continue"
  weather:
    - "What is the weather like?"
    - "How is the weather in Rome?"
    - "What is the weather like in Vienna?"
    - "Is it going to rain tomorrow?"
    - "Do I need an umbrella today?"
    - "How hot is it outside?"
    - "weather forecast for Saturday"
    - "Will it be sunny this afternoon?"
    - "temperature in Madrid right now"
    - "Is it raining?"
    - "Is it cold out?"
    - "weather"
    - "Should I wear a jacket tonight?"
    - "Will it snow this week?"
    - "How windy is it?"
    - "What is the forecast for the next five days?"
    - "What are the chances of a storm on Sunday?"
    - "Tell me today's high and low"
    - "Is it humid outside now?"
    - "Will it be warm enough for shorts tomorrow?"
    - "Do I need sunscreen or a coat this weekend?"
    - "Give me the weather report for Oslo"
    - "How many degrees is it?"
    - "Will it be a nice day tomorrow?"
    - "When will it rain next?"
    - "Is any fog or frost expected in the morning?"
  weather.sun:
    - "When is sunset today?"
    - "What time does the sun rise tomorrow?"
    - "When does it get dark tonight?"
    - "sunrise time in Cairo"
  clock.time:
    - "What time is it?"
    - "What is the time in New York?"
    - "Can you tell me the time, please?"
    - "current time"
    - "local time in Sydney"
    - "What time is it now in Japan?"
    - "Do you have the time?"
    - "Show me the clock for Denver"
    - "Is it noon yet?"
  clock.date:
    - "What is today's date?"
    - "What day will it be in five days?"
    - "Tell me the date"
    - "What day is it?"
    - "Which day of the week is 12 June?"
    - "What is the date next Tuesday?"
    - "Is today Thursday?"
    - "What month and year is it?"
    - "What day was it yesterday?"
    - "Which weekday does the 4th of July fall on?"
  clock.difference:
    - "What is the time difference with Chicago?"
    - "How many hours behind is Lima?"
    - "time difference between Berlin and Seoul"
  exchange:
    - "What is the exchange rate for the dollar?"
    - "Convert 50 pounds to yen"
    - "How much is 200 pesos in euros?"
    - "How many crowns is one dollar worth?"
    - "dollar rate"
    - "usd to baht"
    - "What is the exchange rate?"
    - "How is the pound doing against the euro?"
    - "exchange rate between Canada and Mexico"
    - "What is the euro worth today?"
    - "How many rupees do I get for a pound?"
    - "€20 in francs"
    - "How much is 300 yuan?"
    - "What is the current value of the yen?"
  sum.add:
    - "What is 12 plus 30?"
    - "45 + 17"
    - "Add 14 and 9"
  sum.subtract:
    - "90 minus 35"
    - "Take 8 away from 50"
    - "70 - 12 ="
  sum.multiply:
    - "6 x 120"
    - "What is 7 times 13?"
    - "Multiply 16 by 5"
    - "3 * (4 + 5)"
    - "2^8"
  sum.divide:
    - "600 divided by 8"
    - "Split 90 euros between 3 people"
    - "720/6"
    - "Calculate 81 / 9"
    - "Share a bill of 240 four ways"
  sum.percent:
    - "What is 18% of 250?"
    - "12 percent of 90"
    - "300 + 20%"
  sum.tip:
    - "How much is a 15% tip on 80 dollars?"
    - "10% tip for a bill of 46"
  sum.discount:
    - "30% off 120"
    - "25% discount on 80 euros"
  another:
    - "And tomorrow?"
    - "What about Sunday?"
    - "And in Lisbon?"
    - "How about Prague?"
    - "And here?"
    - "and 150?"
    - "And in dollars?"
    - "what about pounds?"
    - "and 40 euros?"
    - "In Fahrenheit?"

# What visitors ask in every city. The first wording of each is the one that is put to the guides.
# In the last six, "it" is the place that is named. Another language may leave any of them out.
usual_questions:
  tip: ["How much should I tip?", "Is tipping expected?", "Do I leave a gratuity?"]
  taxi_tip: ["Do taxi drivers expect a tip?"]
  water: ["Is the tap water safe to drink?", "Can I drink the water?"]
  to_airport: ["Which metro or bus goes to the airport?", "How do I get to the airport?"]
  from_airport: ["What is the best way from the airport into the city?", "How do I get from the airport to the centre?"]
  airport_taxi_fare: ["How much is a taxi from the airport?"]
  taxi_fare: ["How much is a taxi?"]
  call_taxi: ["How do I call a taxi?", "Is there a taxi app?"]
  fare: ["How much is a ride on public transport?", "How much is a metro ticket?"]
  buy_ticket: ["Where can I buy a ticket for public transport?"]
  metro_hours: ["What hours does the metro run?", "When is the last metro?", "When is the first metro?"]
  night_bus: ["Do buses run at night?"]
  bicycle: ["Can I hire a bicycle?"]
  car: ["Should I hire a car?"]
  parking: ["Where can I park?", "Is there parking?"]
  currency: ["What is the currency?", "What money do they use?"]
  exchange: ["Where can I change money?"]
  cards: ["Are credit cards accepted?", "Can I pay by card?"]
  cash_machine: ["Where is a cash machine?", "Where can I withdraw money?"]
  bargaining: ["Is bargaining normal?", "Should I haggle?"]
  visa: ["Do I need a visa?"]
  night_safety: ["Is it safe at night?"]
  pickpockets: ["Are there pickpockets?"]
  scams: ["What are the common scams?"]
  pharmacy: ["Where is a pharmacy?"]
  hospital: ["Where is a hospital?"]
  tourist_office: ["Where is the tourist information office?"]
  toilets: ["Where are the toilets?"]
  luggage: ["Where can I leave luggage?", "Can you store my bags?"]
  free_wifi: ["Where is there free Wi-Fi?"]
  wifi_password: ["What is the Wi-Fi password?"]
  sim_card: ["Where can I buy a SIM card?"]
  english: ["Do people speak English?"]
  smoking: ["Is smoking allowed?"]
  dogs: ["Are dogs allowed?", "Can I bring my pet?"]
  shop_hours: ["When are the shops open?", "Are shops open on Sunday?"]
  season: ["What is the best time of year to visit?"]
  snow: ["Does it snow in winter?"]
  heat: ["How hot is it in summer?"]
  vegetarian: ["What can vegetarians eat?", "Is there vegan food?"]
  area: ["Which area is best to stay in?"]
  swimming: ["Where can I swim?", "Is there a beach?"]
  view: ["Where is the best view?"]
  check_in: ["What time is check-in?"]
  check_out: ["What time is check-out?", "When must I leave the room?"]
  breakfast: ["What time is breakfast?"]
  dinner: ["What time is dinner?"]
  laundry: ["Can I wash clothes?", "Is there a washing machine?"]
  lift: ["Is there a lift?"]
  supermarket: ["Where is the supermarket?", "Where can I buy groceries?"]
  dress_code: ["What must visitors cover or remove at it?", "What should I wear in it?", "Can I wear shorts in it?", "Is there a dress code at it?"]
  wheelchair: ["Is there disabled access at it?", "Is it wheelchair accessible?"]
  photographs: ["Is photography allowed in it?", "Can I take pictures in it?"]
  age: ["When was it built?", "How old is it?"]
  opening_hours: ["What are the opening hours of it?", "When is it open?"]
  entrance_fee: ["How much is a ticket to it?", "How much is it?", "What is the entrance fee for it?"]
