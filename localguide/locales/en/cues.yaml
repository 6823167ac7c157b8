# Regular expressions, searched for in folded text: lower case, with no accents.

# The kind of answer that a question wants. `about_money` to `second_question` find several steps,
# `read_out` asks for the whole text of a photograph, and `what_is_it` for what it shows.
# `a_building` is heard in a vision model's description, which is always English.
question:
  price: '\b(price[sd]?|costs?|fares?|fees?|toll|charge[sd]?|how (expensive|cheap)|how much(?! (time|longer|dearer|more|less|cheaper|earlier|luggage|water|of)\b))\b'
  hours: '\b(what time|how (late|early)|(open|opening|closing|working|visiting) (hours?|times?)|hours$|when (does|do|is|are) .*\b(open|close[sd]?|shut|leave|depart)|(last|first) (train|bus|tram|metro|ferry|boat|entry))\b'
  year: '\b((what|which) (year|century|date)|when (was|were|did)|since when|how far back|how old)\b'
  length: '\bhow (tall|high|wide|deep|thick)\b|\b(height|length|width|depth|thickness|diameter|altitude)\b|\b(many|in) (kilo)?met(re|er)s\b|\bmany (km|miles|feet)\b'
  duration: '\bhow long\b.*\b(take|takes|last|lasts|stay|keep|valid|wait|ride|journey|trip|walk|tour|flight)\b|\bhow many (minutes|hours)\b|\b(duration|(journey|travel|ride|queue|waiting) time)\b'
  number: '\b(how (many|much|long|tall|high|far|old|big|deep|wide|heavy|large|often|fast)|height|length|capacity|population|percent(age)?|(what|which) age|(phone|telephone|emergency) number|number of|weight)\b'
  suggest: '\b(suggest\w*|recommend\w*|ideas|^list|list of|top \w+ (sights|places|things)|must[- ](see|try|do|visit)|things to (do|see)|(what|where|which \w+) (should|can|could|do) (i|we) (eat|see|do|visit|try|drink|stay|shop|go|buy)(?! (to|if|about|when|with (a|an|my|our|the))\b)(?=\W*$| (in|at|on|near|around|with|for|as|here|there|first)\b)|(what|where) to (eat|see|do|visit|try|drink|stay|shop|go|buy)(?=\W*$| (in|at|on|near|around|with|for)\b)|(best|good|nice|main) (\w+ )?(places|sights|things|museums|restaurants|dishes|spots|areas|markets|attractions|views)|what is there to)\b'
  describe: '\b(tell me (more )?about|describe|information (about|on)|info (about|on)|overview|(history|story) (of|behind)|worth (a visit|seeing|visiting|it)|any (tips|advice))\b|\bhistory\W*$'
  now: '\b(today\w*|tonight|tomorrow\w*|right now|now\W*$|currently|current|at the moment|this (week|weekend|morning|afternoon|evening)|latest|yesterday|last night|forecast|next (week|weekend|match|game|concert)|exchange rate|on time|delayed|cancell?ed|what time is it(?! (open|best))|these days|as we speak|still (open|running))\b|^(?!.*\b(in (jan|feb|mar(ch)?\b|apr|may\b|june|july|aug|sept|oct|nov|dec)|winter|spring|summer|autumn|fall|season|month|year|usual|typical|general|best|bad weather)).*\bweather\b'
  refers_back: '\b(it|its|they|them|their|he|him|his|she|her|(?<!is )(?<!are )there(?! (is|are)\b)|(that|this) (one|place)|(in|get|buy|take|of) one)\b|\b(that|this)\W*$'
  about_money: '\b(how much|costs?|prices?|fares?|fees?|pay|spend|dearer|cheaper|expensive|afford|budget)\b'
  combines: '\b(and|plus)\b.*\b(together|altogether|combined|in total|in all|all told)\b|\b(total|combined)\b.*\b(and|plus)\b|\bplus\b|\b(difference|left over|left (after|if)|have left)\b|\bhow much (more|less|dearer|cheaper)\b.*\bthan\b|\b(tickets?|rides?|trips?|entry)\b.*\band (a|an|one|two|three|four|five|six|\d+)\b.*\b(to|for|on|ride|ticket)s?\b'
  second_question: '\b(weather|rain|snow|temperature|what time is it|what day is)\b.*\band (what|when|how|where|which)\b|\band (what.{0,8} the (weather|temperature)|will it (rain|snow)|what time is it)\b'
  read_out: '^\W*(please |(can|could) you (please )?)?(what(.?s| is| does| do)( (it|this|that|they|the))?( (sign|menu|text|notice|photo|photograph|picture))?( (say|says|mean|read))?|what(.?s| is) (written|on)( (here|there|on|it|this|the|sign|menu))*|(read|translate)( (it|this|that|the|sign|menu|text|out|aloud|for|to|me|into|english))*)\W*(please\W*)?$'
  what_is_it: '^\W*(please |(can|could) you (please )?tell me |do you know )?((what|which)( \w+)?(.?s| is| are) (this|that|it|these|those)( (thing|building|place|dish|food|object|one))?( called)?|what (this|that|it) is|what(.?s| is) in (this|the|my) (photo|photograph|picture|image)|what am i looking at|(identify|describe|tell me about) (this|that|it)( \w+)?)\W*(please\W*)?$'
  a_building: '\b(buildings?|structures?|domes?|columns?|pillars?|arch(es)?|statues?|monuments?|ruins?|gates?|walls|fountains?|courtyards?|streets?|city)\b'

# CLDR spells the numbers. A key such as "2" adds words. `and` may join two parts, and `ignored` is no number.
# Here and below, `starts` and `ends` say where a word may begin and stop.
numbers:
  and: ' and '

# Names that CLDR lacks, under ISO codes or English names.
currencies:
  USD: '(u\.?s\.?|american|united states) dollars?'
  GBP: '(pounds? )?sterling|quid|(uk|english) pounds?'
  TRY: 'turkish liras?'
  JPY: 'yen'
  THB: 'baht'
  PLN: 'zlot(ys?|ies)'
  BRL: 'reais'
  AED: '(emirati|dubai) dirhams?'
  CZK: 'korunas?|czech crowns?'
  SEK: 'swedish crowns?'
  NOK: 'norwegian crowns?'
  DKK: 'danish crowns?'
  CNY: 'renminbi'
  dollar: 'bucks'
  lira: 'lire'
  rouble: 'ro?ubles?'
  yuan: 'yuan'
  krona krone koruna: 'crowns?|kron(a|e|or|er|ur)'
  riyal rial: 'riy?als?'
  fraction: 'cents?(?<!per cent)'

# These hold in every language. A fraction has no code.
currency_signs:
  EUR: 'euros?'
  USD: 'us ?\$|\$ ?us'
  CAD: 'c\$'
  AUD: 'au\$'
  SGD: 's\$'
  TRY: '₺|y?tl'
  RUB: '₽'
  UAH: '₴'
  THB: '฿'
  GEL: '₾'
  AZN: '₼'
  KZT: '₸'
  CZK: 'kč'
  PLN: 'zł'
  CNY: 'rmb|元'
  JOD: 'jd'
  EGP: 'e£'
  dollar: 'dollars?'
  dollar peso: '\$'
  pound: '£'
  lira: 'liras?'
  JPY CNY: '¥'
  rupee: 'rs\.?'
  krona krone koruna: 'kr\.?'
  peso: 'pesos?'
  JPY: '円'

# Wordings that CLDR lacks. `#` is a number and `@` a day. `mon` to `sun` add names, and `morning` is no day.
dates:
  day_after: '\bday after tom+or+ow\b'
  day_before: '\bday before yesterday\b'
  tonight: '\b(tonights?|tonite)\b'
  today: '\b(todays|this (morning|afternoon|evening))\b'
  tomorrow: '\b(tom+or+ows?|tmrw?)\b'
  weekend: '\bweek[ -]?ends?\b'
  next_week: '\b(up)?coming week\b'
  unclear: '\bfortnight\b|\b(winter|spring|summer|autumn|christmas|easter|ramadan)\b(?! (coat|boots|jacket|storm))|\bin (the )?fall\b'
  days_ahead: '(in )?# days? from (now|@)|\bafter # days?\b'
  weeks_ahead: '(in )?(#|\ba) weeks? from (now|@)|\bin a week\b'
  now: '\b(currently|at the moment)\b'
  next: '\b(next|coming) @'
  night: '\bnight\b'
  past: '\b(was|did)\b'
  until: '\b(to|until|till|through)\b'

# Units that CLDR lacks. A key such as `day_2` is for a wording that holds its own number.
durations:
  minute: 'mins?'
  hour: 'hrs?|h'
  day_2: '\ba couple of days\b'
  day_3: '\b(a few|several) days\b|\blong(?= @)'
  hour_4: '\b(a )?half[ -](a |of a )?day\b'
  hour_3: '\ba few hours\b'
  minute_30: '\bhalf an hour\b'
  day: '(full|whole|entire) days?'

# Clock times. A part of the day, such as `morning`, and `unit`, the word after an hour, replace CLDR's.
times:
  unit: 'o''? ?clock'
  half_past: 'half past'
  quarter_past: 'quarter past'
  quarter_to: 'quarter to'
  noon: '\b(noon|midday|lunch ?time)\b'

# Requests for a plan; the examples decide the rest. `and` and `or` add to CLDR's words, and `but` ends a clause.
# `plural` tells a whole kind from one stop. `within` is the "in" of "in two days". `last` and `position` point at a stop.
# `length_end` parts "two days" from "from Friday". `filler` is the "plan" that opens a request, and the "on" before a day.
wishes:
  negation: '\b(no|not|never|none|nothing|neither|nor|without|except|cannot|dont|cant|wont)\b|n''t\b|(?<=x )-free\b|(?<=thing )but\b'
  but: '(?<!thing )\b(but|because|although|however)\b|\bso(?= (i|we|please|only)\b)'
  and: '\b(then|as well as)\b'
  or: '\bnor\b'
  article: '\b(the|an?|some)\b'
  plural: '[^su]s$'
  within: '(?<!arrive )(?<!arriving )\bin(?= \w+ days\b)'
  length_end: '(?:(?<=day)|(?<=days)|(?<=week)) (?=from (?!now))'
  filler: '^(please )?plan( me| us)?\b(?! my)|\b(on|from|for|starting)(?= @)'
  last: '\b(last|final)\b'
  position: '#(st|nd|rd|th)\b|\b(stop|number) #'

# Names that CLDR lacks, and the words for here and there.
countries:
  here: '\b((over |around |out )?here|in (the city|town|this city))\b'
  there: '\b(?<!is )(?<!will )(over )?there\b(?! (be|is|s|going)\b)'
  TR: 'turkey'
  GB: 'uk|britain|great britain|england|scotland|wales'
  US: 'usa|america'
  AE: 'uae'
  NL: 'holland'
  KR: 'korea'
  CZ: 'czech republic'

# Operators in words: `plus` to `percent` stand between the numbers, and the others anywhere.
sums:
  plus: '\b(plus|added to)\b'
  minus: '\b(minus|take away)\b'
  times: '\b(times|multiplied by)\b'
  over: '\b(divided by|over)\b'
  power: '\b(raised )?to the power of\b'
  percent: '# ?(%|per ?cent\b)'
  add: '\b(add|sum of)\b'
  subtract: '\b(subtract|take)\b'
  multiply: '\b(multiply|product)\b'
  divide: '\b(split|divide|share)'
  tip: '\btip\b'
  discount: '\b(off|discount)\b'

# `¤` is a currency. In a question, `in_currency` and `party` are taken out, and `how_many` gives way to
# `how_much`. `mixed`, `not_per_head` and, in a guide, `shared_price` forbid multiplying.
# `up_to` to `changed` tell a range from two prices.
prices:
  asks: '\bhow many ¤ (is|are|does|do|for)\b'
  not_a_price: '^\W*(can|could|may|do|does|is|are|should|will|must) (?!you tell)|\b(where|why|accept\w*|cash|atms?|withdraw\w*|exchang\w*|commission|bring|carry|paid|payable|pay(ing)? (\w+ ){0,3}in ¤|discounts?)\b'
  in_currency: '\b(converted )?(in|into) ¤'
  how_many: '\bhow many ¤'
  how_much: 'how much'
  party: '\bfor (the )?# (people|persons|adults|visitors|of us)\b|\bfor #(?=( in ¤)?\W*$)|#(?= ((?!(day|hour|week|month|ride|trip|journey|zone|way|person|minute)s?\b)[a-z-]+ )?(tickets|passes)\b)'
  mixed: '\b(child\w*|kids?|bab(y|ies)|infants?|students?|seniors?|teen\w*|sons?|daughters?|dogs?|famil(y|ies))\b|\w,? (and|plus|with|or) |[&+]'
  not_per_head: '\b(taxis?|cabs?|uber|rooms?|hotels?|suites?|apartments?|flats?|cabins?|(?<!cable )cars?|vans?|rent\w*|hire|private|charter\w*|transfers?|groups?|tables?|dinner|lunch|breakfast|meals?|guide|gondolas?|parking|tips?|nights?|budget|spend)\b|\b(line|tram|bus|terminal|zone|route|number|top|aged?|under|over) #'
  shared_price: '\b(per|an?|each|the whole) (group|family|couple|car|vehicle|room|night|table)\b|\bper (boat|km|kilomet\w+)|\bfor (two|three|four|up to \w+|\d+)(?= (people|persons|adults|costs?|is|are)\b|[,.;]|$)'
  free: '\b(free|no (charge|fee))\b'
  up_to: ' (up )?to '
  between: '\bbetween $'
  and: ' and '
  either: ' or '
  changed: '\b(rose|risen|raised|increased?|(went|gone) up)\b'

# A question is answered from the table only if it holds nothing but names, kinds, these cues and `filler`.
# `ending` is a case ending or particle that joins itself to a name. `adjective` ends one made from a name.
places:
  near: '\b(near(by)?|close (to|by)|next to|around|in the vicinity of)\b'
  nearest: '\b(nearest|closest)\b'
  how_far: '\bhow (far|close|many (kilo)?met(re|er)s|many km)\b|\bdistance\b'
  filler: '\b(what|whats|which|where|is|are|s|there|the|a|an|any|some|to|from|of|at|in|by|it|and|between|away|apart|else|other|can|could|i|we|you|me|find|show|tell|list|please|places?|things|one)\b'
  ending: '(?!)'
  adjective: '(?!)'

# Kinds of place, as questions, wishes, names and the table word them. A value is a pattern, or a list of
# patterns and plain words. A plain word matches its inflected forms through the language's Snowball stemmer,
# and with a leading hyphen it also matches the end of a compound: de/cues.yaml has examples. Write a pattern
# where the stemmer would join the word to another, as it joins "park" to "parking".
kinds:
  sight: '\b(sights?|attractions?|landmarks?|monuments?|(to )?(see|visit))\b'
  station: '\b(stations?|stops?)\b'
  metro: '\b(metro|subway|underground)\b'
  tram: '\b(tram(way)?s?)\b'
  train: '\b(trains?|rail(way)?)\b'
  bus: '\b(bus(es)?)\b'
  pier: '\b((ferry |boat )?(piers?|quays?|docks?)|ferry( (terminal|stop|station|port)s?)?|ferries)\b'
  airport: '\b(airports?)\b'
  museum: '\b(museums?)\b'
  gallery: '\b(galler(y|ies))\b'
  tower: '\b(towers?)\b'
  palace: '\b(palaces?)\b'
  castle: '\b(castles?|fort(ress)?(es|s)?)\b'
  ruin: '\b(ruins?)\b'
  mosque: '\b(mosques?)\b'
  church: '\b(church(es)?|cathedrals?|chapels?|basilicas?)\b'
  monastery: '\b(monaster(y|ies)|abbeys?|convents?)\b'
  temple: '\b(temples?|pagodas?)\b'
  shrine: '\b(shrines?)\b'
  synagogue: '\bsynagogues?\b'
  bridge: '\b(bridges?)\b'
  square: '\b(squares?)\b'
  market: '\b(markets?|bazaars?)\b'
  park: '\b(parks?|gardens?)\b'
  beach: '\bbeach(es)?\b'
  viewpoint: '\b(view ?points?|lookouts?|observation decks?|observator(y|ies))\b'
  restaurant: '\b(restaurants?|eat)\b'
  hotel: '\b(hotels?|hostels?|sleep)\b'
  cafe: '\b(caf[eé]s?|coffee ?(shop|house)s?|tea ?(house|room)s?|baker(y|ies)|bistros?|diners?|eater(y|ies))\b'
  bar: '\b(bars?|pubs?|(night ?)?clubs?|taverns?|discos?)\b'
  shop: '\b((book|toy)?(shops?|stores?)|malls?|boutiques?)\b'
  bath: '\b(baths?|bath ?houses?|hamm?ams?|spas?|saunas?|onsen)\b'
  zoo: '\b(zoos?|aquariums?)\b'
  funfair: '\b((amusement|theme|water) parks?|playgrounds?)\b'
  stage: '\b(theat(re|er)s?|opera|concerts?|cinemas?|movies?|films?)\b'

# Questions for the map, with `places` above and `from` and `to` under `tables`. `way` asks for directions, `at` says
# where the visitor is, and `not_ours` marks a journey that the map cannot tell of. With `near_follows`, "near" comes
# after its place. `suffix` is a case ending that is written onto a name. `is_near` is for reading a house manual.
ways:
  way: '\bhow (\w+ ){0,3}(get|go|reach|travel|walk|come)\b|\b(directions?|route|way|navigate|getting|take (me|us)|(want|need|like|have) to (go|get|walk))\b|\b(can|could) (i|we|you) (walk|get)(?= (from|to|there)\b)|\bhow long\b|^\W*(walk|go)\b'
  at: '\b(i''?m|i am|we''?re|we are|staying|standing)( (now|currently|just|right|staying|standing))* (at|in|on|by|near|outside|next to|in front of|close to)\b'
  here: '\b((from |around |round |over )?here|(my|our) (current )?(location|position)|where (i am|we are)|am i|are we)\b|(?<=near )(me|us)\b|(?<=around )(me|us)\b|(?<=st to )(me|us)\b|(?<=close to )(me|us)\b'
  on_foot: '\b((within )?walking( distance)?|walk(able)?|(on|by) foot)\b'
  not_ours: '\b(how often|frequen\w+|when|timetables?|schedules?|cars?|driv\w+|road|bi(ke|cycle)s?|cycl\w+|uber|fly|flights?|tickets?|safe|cheap\w*|luggage|night|back)\b'
  filler: '\b(do|does|would|should|will|take|takes|get|go|goes|need|needs|want|looking|look|for|have|my|us|m|am|be|how|best way|quickest|fastest|easiest|shortest|public( transport(ation)?| transit)?|hi|hello|excuse|sorry|thanks|ok|okay|so|then|about|know|give|on|with|that|located|somewhere|anywhere|anything|something|lines?|spots?|right|still|urgent(ly)?|long|minutes|time|much|many|use|using|via|far|interesting|worth|seeing|area|neighbou?rhood|this)\b'
  is_near: '\b(nearby|close by|corner|opposite|next door|across the (street|road)|downstairs|(min(ute)?s?''?|met(re|er)s|\d ?m) (walk|away|on foot|from (here|us|the (house|flat|apartment|hotel|hostel|door))|down|up)|doors? (down|away)|blocks? (away|down|from))\b|(^|\n)[\w ]{3,25}: '
  near_follows: ''
  suffix: '(?!)'

# What a visitor looks for on the map, besides `kinds`. The English words count in every language.
amenities:
  toilets: '\b(toilets?|wc|restrooms?|bathrooms?|washrooms?|lavator(y|ies)|loos?)\b'
  pharmacy: '\b(pharmac(y|ies)|chemist(''?s)?|drug ?stores?|buy (some )?(medicines?|medication))\b'
  atm: '\b(atms?|cash ?(machine|point|dispenser)s?|(withdraw|take out|get) (some )?(cash|money))\b'
  bank: '\b(banks?)\b'
  exchange: '\b(((currency|money) )?exchange( (office|bureau)s?)?(?! rate)|bureaux? de change|money changers?|(ex)?change (some )?money)\b'
  taxi: '\b((taxi|cab)s?( (rank|stand|stop|station)s?)?)\b'
  supermarket: '\b(supermarkets?|grocer(y|ies)( (store|shop)s?)?|convenience stores?)\b'
  hospital: '\b(hospitals?|emergency rooms?)\b'
  police: '\b(police( stations?)?)\b'
  post: '\b(post offices?)\b'
  drinking_water: '\b((drinking|water) (water( fountains?)?|fountains?|taps?)|(re)?fill (up )?(my|a|our) (water )?bottles?)\b'
  playground: '\b(play ?(ground|area)s?)\b'
  information: '\b(tourist (information|info|office)( (office|cent(re|er)|point))?)\b'
  bakery: '\b(baker(y|ies))\b'
  cafe: '\b(cafes?|coffee( ?(shop|house)s?)?)\b'
  bar: '\b(bars?|pubs?)\b'
  food: '\b(food|cuisine|lunch|dinner)\b'
  vegetarian: '\b(vegetarian|veggie)\b'
  vegan: '\b(vegan)\b'
  halal: '\b(halal)\b'
  kosher: '\b(kosher)\b'
  sushi: '\b(sushi)\b'
  pizza: '\b(pizzas?|pizzerias?)\b'
  kebab: '\b(kebabs?|doner)\b'
  burger: '\b((ham)?burgers?)\b'
  seafood: '\b(seafood|fish)\b'

# Broad interests.
themes:
  food: '\b(food|foodies?|eat|eating( out)?|dining|dinner|cuisine|gastronom\w+|culinary|meals?|dishes)\b'
  nightlife: '\b(night ?life|drinks?|drinking|party(ing)?|clubbing|(going|night) out)\b'
  shopping: '\b(shopping|buy(ing)?|gifts?|souvenirs?)\b'
  art: '\b(arts?|artworks?|paintings?)\b'
  views: '\b(views?|panoram\w+|vistas?|scenery|scenic|sunsets?|photos?|photography|skyline)\b'
  nature: '\b(nature|green(ery| spaces?)?|outdoors?|fresh air)\b'
  history: '\b(history|historic(al)?|heritage|ancient|old)\b'
  culture: '\b(cultur(e|al))\b'
  architecture: '\b(architect\w+|buildings?)\b'
  children: '\b(kids?|child(ren)?|famil(y|ies)|toddlers?|sons?|daughters?)\b'
  religion: '\b(religio\w+|sacred|worship|spiritual|holy)\b'
  rest: '\b(wellness|relaxation|massages?|pampering)\b'

# An `amenity` or `event` is never a stop. `dish` is a food or drink by name. `plain` narrows no interest.
# Only English has the rest. `described_` is what a guide says of a place that has the theme,
# `definition_end` ends what it says a place is, and `whole_site` after a kind in a name leaves it that kind.
interests:
  amenity: '\b(embass\w+|consulates?|pharmac\w+|chemists?|hospitals?|clinics?|doctors?|dentists?|police|toilets?|wc|restrooms?|atms?|banks?|exchange|post office|offices?|information|parking|car (park|hire|rental)|petrol|laundr\w+|lockers?|luggage|supermarkets?|grocer\w*|schools?|gyms?|taxis?|terminals?|guest ?houses?|apartments?|camp ?sites?|accommodation|districts?|neighbou?rhoods?|services?)\b'
  event: '\b(events?|festivals?|parades?|carnivals?|marathons?|biennial|biennale|fairs?|annual|night$)\b'
  dish: '\b(sushi|ramen|noodles?|curry|pizza|pasta|kebabs?|seafood|fish|steaks?|burgers?|tapas|desserts?|sweets|cakes?|ice cream|vegetarian|vegan|breakfast|brunch|coffee|tea|beers?|wines?|cocktails?|sake|danc(e|ing)|music|jazz)\b'
  plain: '\b(the|an?|of|in|at|on|for|to|with|and|or|my|our|s|local|traditional|typical|authentic|good|great|best|nice|beautiful|famous|grand|big|little|small|city|friendly|era|period|empire|style|stuff|things?|places?|spots?|sites?|monuments?|lovers?|try(ing)?|take|taking)\b'
  described_art: '\b(art|artworks?|paintings?|mosaics?|frescoe?s?|sculptures?|calligraphy|tiles)\b'
  described_views: '\b(views?|panoram\w+|observation|overlook\w*)\b'
  described_nature: '\b(ponds?|woods|forest|lawns?)\b'
  described_history: '\b(centur(y|ies)|ancient|medieval|histor\w+|archaeolog\w+|emperors?|in (ad )?(1[0-8]\d\d|[1-9]\d\d)\b(?! [a-z]+s\b))\b'
  described_architecture: '\b(architect\w*|domes?|facades?|columns|baroque|gothic)\b'
  described_children: '\b(kids|children(?! under| aged| go| are| pay| enter)|families|playground)\b'
  described_food: '\b(spices|food|sweets|cheese|produce|snacks)\b'
  described_amenity: '\b(supermarket|grocer\w*|imported foods)\b'
  rain: '\b(rain(s|y|ing)?|wet (weather|days?))\b'
  advised_against: '\b(poor|bad choice|avoid|skip|not|never|closed?|closes|slippery)\b'
  works: '(\w+ ){0,2}(for|during|due to) (\w+ ){0,2}(rebuilding|reconstruction|renovations?|restoration|refurbishment|repairs?|works)\b|(until further notice|indefinitely|permanently|for good)\b'
  reopened: '\bre-?opened\b'
  district: '(districts?|quarters?|neighbou?rhoods?|downtown|villages?|suburbs?)\b'
  definition_end: '\b(in|near|next to|of|from|by|on|at|with|behind|opposite|beside|across|between|which|that|where|to|has|for|after|before)\b'
  whole_site: '\b(complex|building|hall|grounds|site)\b'

# The language's words for an English word of the guides, which the encoders do not find from them.
glossary:
  modern: '\bcontemporary\b'
  islamic: '\bislam\b'
  carpets: '\brugs?\b'
  byzantine: '\bbyzant\w+'
  ottoman: '\bott?omans?\b'
  mosaics: '\bmosaic\b'

# A question is worked out from a table only if it holds nothing but these cues, `filler` here and under `places`,
# and the table's own words. `⏲` is a time, `¤` a price and `§` a stop or a thing. With `postpositions`, `from` and
# `to` follow their stop. `anything` lets a question leave out what the rows are, and `where` asks for no times.
# From `origin` on, they are only for reading a table: its column names, and `yes` and `no`.
tables:
  first: '\b(first|earliest|how early)\b'
  last: '\b(last|latest|final|how late)\b'
  next: '\bnext\b(?! to\b)'
  after: '\b(after|later than|past) ⏲|\bfrom ⏲( onwards?)?'
  before: '\b(before|earlier than|by) ⏲'
  cheapest: '\b(cheapest|(least|less) (expensive|costly)|lowest(?=[ -](\w+ )?(price|cost|fare|fee|rate|admission|entr))|most affordable|costs? (the )?least)\b'
  dearest: '\b(dearest|priciest|costliest|most (expensive|costly)|highest(?=[ -](\w+ )?(price|cost|fare|fee|rate|admission|entr))|costs? (the )?most)\b'
  under: '\b(under|below|(less|cheaper) than) ¤'
  up_to: '\b(up to|at most|no more than|max(imum)?) ¤|¤ or (less|under|cheaper)\b'
  over: '\b(over|above|(more|dearer|more expensive) than) ¤'
  closed: '\b(clos(ed|es?|ing)|shuts?)\b'
  open: '\b((stays?|remains?) )?open(s|ing)?\b|\b(?<=can [iw] )visit\b|\b(?<=can we )visit\b'
  how_many: '\b(how many|number of)\b'
  when: '\b((at )?what times?|when|(?<!on )times?|timetables?|schedules?)\b'
  which: '\b(which|what|where|any|list|all|(is|are) there|show|can (i|we))\b'
  where: '\bwhere\b'
  anything: '\b(places|things|ones|anything|which (is|are|has|have)|what( is|''?s) (open|closed|free))\b'
  between: '\bbetween\b'
  arrives: '\b(arriv\w+|arr|gets? in)\b'
  departs: '\b(depart\w*|dep|leav(es?|ing)|sailings?|crossings?|services?|connections?)\b'
  from: '\bfrom\b'
  to: '\b(to|towards?|(bound )?for)\b'
  price: '\b(prices?|priced|costs?|costing|fares?|fees?|rates?|admission|entry|entrance|how much|(of )?charge)\b'
  filler: '\b(do|does|has|have|got|offers?|allow(s|ed)?|accepts?|friendly|available|with|on|that|be|will|go|goes|going|runs?|running|sails?|get|take|catch|back|still|very|ones|you|your|our|us|of the day|here|town|city|(get in|enter|visit|buy|order)|options?|items?|suitable|per (night|person)|a night|(a|per|each) day|thing|hi|hello|thanks|know|want|need|would like|i d)\b'
  origin: '\b(origin|start)\b'
  destination: '\b(destination|direction)\b'
  route: '\b(route|line|journey|trip|direction)s?\b'
  out: '\b(outbound|outward|out)\b'
  back: '\b(return|inbound|back)\b'
  hours: '\b(hours|(opening|visiting) times?)\b'
  duration: '\b(duration|(journey|travel) time|takes)\b'
  interval: '\b(frequency|every (\d|half|hour)|hourly|interval)'
  note: '\b(notes?|remarks?|season|period|valid\w*|days?|runs|operates|status|dates?)\b'
  "yes": 'yes|y|true|[✓✔☑✅]'
  "no": 'no|n|false|none|[✗✘☐❌]'

# What a table may be about, whom a price is for, and what a column of yes and no may say. A visitor's word for one
# of these, or for one of `kinds`, matches a table in any language.
things:
  ferry: '\b(ferry|ferries|boats?|ships?|catamarans?)\b'
  bus: '\b(bus(es|ses)?|coach(es)?|shuttles?( bus(es)?)?)\b'
  train: '\b(trains?|rail(way)?)\b'
  tram: '\btram(way)?s?\b'
  metro: '\b(metro|subway|underground)\b'
  flight: '\b(flights?|planes?)\b'
  lift: '\b(cable ?cars?|funiculars?)\b'
  room: '\brooms?\b'
  dish: '\b(dish(es)?|meals?|food|menu)\b'
  drink: '\b(drinks?|beverages?)\b'
  tour: '\b(tours?|excursions?)\b'
  ticket: '\b(tickets?|pass(es)?)\b'
  pharmacy: '\b(pharmac(y|ies)|chemists?)\b'
  adult: '\b(adults?|full price|standard)\b'
  child: '\b(child(ren)?|kids?)\b'
  student: '\bstudents?\b'
  senior: '\b(seniors?|pensioners?)\b'
  reduced: '\b(reduced|concessions?|discounted)\b'
  summer: '\b(summer|high season)\b'
  winter: '\b(winter|low season)\b'
  wheelchair: '\b(wheelchairs?([ -]access\w*)?|accessib\w+|step[ -]free( access)?|disabled( access)?)\b'
  pets: '\b(pets?|dogs?)\b'
  parking: '\b(parking|car park)\b'
  wifi: '\b(wi-?fi|internet)\b'
  pool: '\b(swimming )?pools?\b'
  breakfast: '\bbreakfast\b'
  vegetarian: '\b(vegetarians?|veggie)\b'
  vegan: '\bvegans?\b'
  gluten_free: '\bgluten[ -]free\b'

# A question for arXiv must have a word of `asks`. Without those and `filler`, here and under `places`, its topic is left.
# Other languages also have `topics`: their words for some common ones, under the English word that is searched for.
papers:
  asks: '\b(research(ed)?|papers|(?<=\ba )paper|paper(?= (on|about))|stud(y|ies|ied)|articles?|publications?|published|pre-?prints?|literature(?= (on|about))|scholarship(?= (on|about))|arxiv)\b'
  filler: '\b(any(one|body|thing)|some(one|body)|scien(tific|tists?)|academics?|scholar(s|ly)|researchers?|peer[ -]reviewed|journal|recent(ly)?|latest|good|done|written|writing|exists?|available|search|look(ing)?( up| for)|know|says?|give|get|want|need|like|read|recommend|suggest|regarding|concerning|related|topic|subject|thesis|affects?|ever|hello|hi|thanks)\b'
