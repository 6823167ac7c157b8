# Model-translated. en/cues.yaml says what each part is for.

question:
  price: '\b(kostet|kosten|(eintritts|fahr|ticket|taxi)?preise?|\w*gebühr(en)?|maut|wie (teuer|günstig)|wie ?viel (\w+ ){0,3}(be)?zahl(t|e|en)|wie ?viel (eintritt|euro))\b'
  hours: '\b(wie ?viel uhr|welcher? uhrzeit|wie (spät|früh)|(öffnungs|besuchs|abfahrts|betriebs)zeit(en)?|wann (öffne[tn]|schließ(t|en))|wann (macht|machen) .*\b(auf|zu)(?=\W*$)|(wann|wie lange) (ist|sind|hat|haben) .*\b(geöffnet|offen|auf(?=\W*$))|wann (fährt|fahren)|(erste|letzte)[rn]? (zug|bus|tram|straßenbahn|u-bahn|bahn|metro|fähre|einlass))\b'
  year: '\b(welche[msn] (jahr|jahrhundert)|wann (wurden?|war|waren|entstand|starb|lebte|regierte|begann|endete|fiel)|seit wann|baujahr|aus welcher zeit)\b'
  length: '\bwie (hoch|lang|breit|tief|dick)\b(?! dauert)|\b(kilo)?meter\b|\b(höhe|länge|breite|durchmesser)\b'
  duration: '\bwie lange?\b.*\b(dauert|fährt|braucht|brauche)\b|\bviele (minuten|stunden)\b'
  number: '\b(wie ?viele?n?|wie (lange?|hoch|weit|alt|groß|tief|breit|schwer|oft|schnell|warm|kalt|heiß)|welche (höhe|länge|temperatur)|kapazität|einwohnerzahl|prozent|welchem alter|(telefon|notruf)nummer)\b'
  suggest: '\b(empf(ehl|iehl)\w*|vorschl[aä]g\w*|ideen|liste|sehenswürdigkeiten|highlights|was (kann|soll|sollte|muss|können|sollen|sollten) (man|ich|wir) (\w+ ){0,4}(essen|sehen|ansehen|besichtigen|unternehmen|probieren|gesehen haben)|was kann man (\w+ ){0,4}machen|wo (kann|soll|sollte|können|sollen) (man|ich|wir) (\w+ ){0,3}(essen|übernachten|einkaufen|ausgehen)|was gibt es (\w+ ){0,3}zu sehen|(beste|schönste|gute|wichtigste)n? (orte|museen|restaurants|gerichte|viertel|märkte|aussichtspunkte))\b'
  describe: '\b(erzähl\w*|beschreib\w*|(informationen|infos?) (über|zu[mr]?)|überblick|geschichte (de[rs]|von|hinter)|was weißt du über|lohnt (sich|es sich)|einen besuch wert)\b|\bgeschichte\W*$'
  now: '\b(heute|heutige\w*|(?<!am )(?<!guten )(?<!jeden )(?<!frühen )morgen|übermorgen|jetzt|gerade|aktuell\w*|momentan|derzeit|zurzeit|im moment|diese[sm]? wochenende|dieser? woche|gestern|neuesten?|wettervorhersage)\b'
  refers_back: '\b(dort|dorthin|dahin|davon|dafür|darin|er|ihn|ihm|dessen)\b|\b(kostet|(?<!spät )ist|öffnet|schließt|liegt|dauert) (es|das|sie)\W*$|\bwurde (es|das|sie) \w+\W*$|\bda hin\b'
  read_out: '^\W*(was (steht|bedeutet|heißt|ist)|lies|übersetze?)( (da|das|hier|dort|drauf|darauf|auf|dem|der|schild|karte|foto|vor|bitte))+\W*$'
  what_is_it: '^\W*(was|welches \w+|was für eine? \w+) ist (das|dies)( hier| da| für eine? \w+)?\W*$'

numbers:
  and: 'und'
  "2": 'zweit'
  "3": 'dritt'

currencies:
  ends: '(?=(kurs)?(?![^\W\d]))'
  USD: 'us dollar|amerikanischen? dollar'
  GBP: 'britischen? pfund|pfund sterling'
  TRY: 'türkischen? lira'
  JPY: 'yen'
  THB: 'baht'
  lira: 'lire'
  franc: 'franken'
  yuan: 'yuan'

dates:
  morning: '\b(am|guten) morgen\b|(?<=heute )morgen\b'
  tonight: '\b(heute|diese) nacht\b'
  today: '\bheutige\w?\b'
  tomorrow: '\bmorgige\w?\b'
  weekend: '\bwochenende\b'
  next_week: '\b(nächste|kommende)[nr]? woche\b'
  this_week: '\bdieser woche\b'
  next: '\b(nächste|kommende)[nrs]? @'
  night: '\bnacht\b'
  past: '\b(war|hatten)\b'
  unclear: '\b(winter|frühling|frühjahr|sommer|herbst|weihnachten|ostern|silvester)\b'
  until: '\bbis( zum)?\b'

durations:
  day: 'tagen|tägige\w?'
  month: 'monaten'
  year: 'jahren'
  hour_4: '\b(einen |ein )?halbe[rn] tag\b'
  minute_30: '\b(eine )?halbe stunde\b'

times:
  half_to: 'halb'
  morning: '\b(vormittags?|morgens)\b'

wishes:
  negation: '\b(nicht|nichts|kein\w*|ohne|nie|außer|weder)\b'
  but: '\b(aber|sondern|weil)\b'
  article: '\b(der|die|das|den|dem)\b'
  plural: '(?<!gart)(?<!lad)en$|([^ehk]e|rkte|ks|és|rs)$|schlösser|gärten|bäder'
  filler: '^plane?( mir| uns)?\b(?! mein)|\b(am|(ab|für)( de[mn])?)(?= @)'
  within: '\bin(?= \w+ tagen\b)'
  last: '\bletzte\w?'

countries:
  here: '\b(hier|in der stadt)\b'
  there: '\b(dort|da)\b'
  US: 'USA|Amerika'
  GB: 'England|Großbritannien'
  NL: 'Holland'

sums:
  plus: '\bplus\b'
  minus: '\b(minus|weniger)\b'
  times: '\b(mal|multipliziert mit)\b'
  over: '\b((geteilt|dividiert) )?durch\b'
  power: '\bhoch\b'
  percent: '# ?(%|prozent\b)'
  add: 'addiere|summe'
  subtract: 'subtrahiere|ziehe'
  multiply: 'multipliziere'
  divide: 'teil'
  tip: 'trinkgeld'
  discount: 'rabatt'

prices:
  asks: '\bwie ?viele? ¤ (kostet|kosten)\b'
  not_a_price: '^\W*(kann|darf|muss|sind|ist|gibt)\b|\b(wo|warum|bar|bargeld|akzeptier\w+|abheben|wechseln|rabatt)\b|¤ (be)?zahlen'
  in_currency: '\b(umgerechnet )?in ¤'
  how_many: '\b(wie ?viel)e? ¤'
  how_much: 'wie viel'
  party: '\bfür # (personen|erwachsene|leute)\b|\bzu #(?=( in ¤)?\W*$)|#(?= \w*(tickets|karten)\b)'
  mixed: '\b(kind\w*|baby\w*|student\w*|senior\w*|famili\w+)\b|\w,? (und|plus|mit|oder) |[&+]'
  not_per_head: 'taxi|zimmer|hotel|wohnung|\bauto|wagen|miet|privat|transfer|gruppe|\btisch|essen\b|frühstück|nacht|nächte|trinkgeld|\b(linie|tram|bus|zone) #'
  shared_price: '\b(pro|je) (gruppe|familie|fahrzeug|zimmer|nacht|kilometer)|\bfür (zwei|\d) personen'
  free: '\b(kostenlos|gratis|(eintritt (ist )?)frei)'
  up_to: ' bis '
  between: '\bzwischen $'
  and: ' und '
  either: ' oder '
  changed: '\b(stieg|gestiegen|erhöht)'

places:
  near: '\b(in der (nähe|umgebung)|nahe|neben|rund um)\b'
  nearest: '\b(nächste[nrs]?|nächstgelegene[nrs]?)\b'
  how_far: '\bwie weit\b|\b(entfernung|distanz)\b'
  filler: '\b(was|welche[rs]?|wo|ist|sind|gibt|es|liegt|liegen|befindet|befinden|sich|der|die|das|dem|den|des|eine?n?|vo[nm]|zu[mr]?|bis|beim?|am|an|in|nach|und|zwischen|entfernt|weg|noch|kann|man|ich|bitte|orte)\b'

kinds:
  sight: [sehenswürdigkeit, '\b(sehen|besichtigen)\b']
  station: [-station, -haltestelle, '(?<=[us]-)bahnh[oö]f(en?|s)?\b']
  metro: '\b(u-bahn|metro)'
  tram: '\b(tram|straßenbahn(en)?)'
  train: [-bahnhof]
  bus: '\bbus(?=halte|bahn|stat|\b)'
  pier: ['\b(fähr|schiffs)?(anleger[ns]?|anlegestellen?)\b', '\bfähre\b']
  airport: [-flughafen]
  museum: [-museum, -museen]
  gallery: [-galerie]
  tower: [-turm]
  palace: [-palast, 'schl[oö]ss(es|ern?)?\b']
  castle: ['\bburg(en)?\b', festung]
  ruin: [-ruine]
  mosque: [-moschee]
  church: [-kirche, -kathedrale, kapelle, '\bdom(e?s)?\b']
  monastery: [kloster]
  temple: [-tempel]
  shrine: 'schrein(e[ns]?)?\b'
  synagogue: [-synagoge]
  bridge: [-brücke]
  square: [-platz]
  market: [-markt, -basar]
  park: ['parks?\b', -garten]
  beach: [strand]
  viewpoint: [aussichtspunkt]
  restaurant: [restaurant, '\bessen\b']
  hotel: [hotel]
  cafe: [bäckerei, gasthaus, gaststätte, imbiss]
  bar: [kneipe]
  shop: ['\b(l[aä]den|geschäft(e[ns]?)?)\b', kaufhaus, einkaufszentrum, einkaufszentren]
  bath: ['\bb[aä]d(ern?)?\b', therme]
  zoo: [tierpark]
  stage: '\b(kinos?|opern?)\b'

ways:
  way: '\bwie (komm\w+|gelang\w+|geh\w+|fahr\w+|erreich\w+|lauf\w+|lange)\b|\b(weg|wegbeschreibung|route)\b(?= (zu|nach|vo))'
  at: '\b(ich (bin|stehe|befinde mich)|wir (sind|stehen|befinden uns))( (gerade|jetzt|hier))* (am|an|beim?|im|in|vor|neben|auf)\b'
  here: '\b((von )?hier( aus)?|meine[mr] (standort|position)|meiner nähe)\b'
  on_foot: '\b(zu fuß|fußweg|laufen|läuft|fußläufig)\b'
  not_ours: '\b(wie oft|wann|fahrplan|auto|fahrrad|tickets?|fahrkarten?|sicher|nachts)\b'
  filler: '\b(wie|finde[nt]?|suchen?|brauchen?|braucht|dauert|wir|mir|uns|mit|am (besten|schnellsten)|öffentliche[nrs]?|einem|einer|ins|im|hin|möchten?|will|können|sie|sagen|hallo|entschuldigung|denn|irgendwo|hat|linie|fährt|dringend)\b'

amenities:
  toilets: '\b(toiletten?|klos?)\b'
  pharmacy: '\b(apotheken?)\b'
  atm: '\b((geld|bank)automat(en)?|bankomat(en)?|geld abheben)\b'
  bank: '\b(bank(en)?)\b'
  exchange: '\b(wechselstuben?|geld wechseln)\b'
  taxi: '\b(taxi(st[aä]nde?)?)\b'
  supermarket: '\b(supermarkte?|lebensmittel(geschäft|laden))\b'
  hospital: '\b(krankenhaus(er)?|notaufnahme|spital)\b'
  police: '\b(polizei\w*)\b'
  post: '\b(post(amt|filiale)?)\b'
  drinking_water: '\b(trinkwasser\w*|trinkbrunnen)\b'
  playground: '\b((kinder)?spielplatze?)\b'
  information: '\b(tourist(en)?-?info\w*)\b'
  bakery: '\b(bäcker(ei(en)?)?)\b'
  cafe: '\b(kaffee(haus)?)\b'
  bar: '\b(kneipen?)\b'
  food: '\b(küche)\b'
  vegetarian: '\b(vegetarisch\w*)\b'
  vegan: '\b(vegan\w*)\b'
  kosher: '\b(koscher\w*)\b'
  seafood: '\b(fisch)\b'

themes:
  food: '\b(essen|küche|kulinari\w+)\b'
  nightlife: '\b(nachtleben|ausgehen|feiern)\b'
  shopping: '\b(einkaufen|shoppen)\b'
  art: '\bkunst'
  views: '\b(aussicht|ausblick)\w*'
  nature: '\b(natur|grün\w*)\b'
  history: '\b(geschicht\w+|historisch\w*)\b'
  culture: '\bkultur\b'
  architecture: '\b(architektur|bauwerke|bauten)\b'
  children: '\b(kind\w{0,3}|familie\w*)\b'
  religion: '\b(religi\w+|gotteshäuser)\b'

interests:
  amenity: '\b(botschaft|konsulat|apotheke|krankenhaus|arzt|polizei|toiletten?|geldautomat|post|parkhaus|parkplatz|supermarkt|unterkunft|pension|stadtteil)\b'
  event: '\b(veranstaltung|\w*fest)\b'
  plain: '\b(der|die|das|für|in|gute\w?|schöne\w?|lokale\w?|typische\w?|orte|stätten)\b'

glossary:
  byzantine: '\bbyzantin\w*'
  ottoman: '\bosmani\w*'
  roman: '\brömisch\w*'
  medieval: '\bmittelalter\w*'
  baroque: '\bbarock\w*'
  gothic: '\b(gotik|gotisch)\w*'
  modern: '\b(moderne|zeitgenöss)\w*'
  islamic: '\bislam\w*'
  jewish: '\bjüdisch\w*'
  military: '\bmilitär\w*'
  mosaics: '\bmosaik\w*'
  spices: '\bgewürz\w*'
  carpets: '\bteppich\w*'
  books: '\bbücher\b'
  beer: '\bbier\w?\b'
  wine: '\bweine?\b'

# The English for each pattern in opening hours. The first that fits wins.
hours:
  weekday ending: 's?'
  daily: 'täglich|tgl\.?|jeden tag|kein ruhetag'
  weekdays: 'werktags|wochentags'
  weekends: 'wochenenden?'
  closed: 'geschlossen|ruhetage?'
  open: 'geöffnet|öffnungszeiten'
  except: 'außer'
  last entry: 'letzter einlass'
  holidays: 'feiertag(?:s|en?)?'
  restoration: 'renovierung|sanierung|umbau'
  24 hours: '24 stunden|rund um die uhr'
  h: 'uhr'
  summer: 'sommer'
  winter: 'winter'
  mornings: 'vormittags?'
  afternoons: 'nachmittags?'
  from: 'von|vom|ab'
  until: 'bis'
  and: 'und'
  ignored: '(?<![\d.] )(?<!\d)am|an|im|wegen|ist'

tables:
  first: '\b(erste[nrs]?|(am )?früheste[nrs]?|zuerst)\b'
  last: '\b(letzte[nrs]?|(am )?späteste[nrs]?|zuletzt|am längsten)\b'
  next: '\bnächste[nrs]?\b'
  after: '\b(nach|ab|später als) ⏲'
  before: '\b(vor|bis) ⏲'
  cheapest: '\b(billigst|(preis)?günstigst|preiswertest)\w+|\bkostet am wenigsten\b'
  dearest: '\bteuerst\w+|\bkostet am meisten\b'
  under: '\b(unter|(weniger|billiger|günstiger) als) ¤'
  up_to: '\b(bis( zu)?|höchstens|maximal) ¤'
  over: '\b(über|(mehr|teurer) als) ¤'
  closed: '\b(geschlossen|schließ(t|en|ung)|ruhetage?|schließtage?)\b|\bzu(?=\W*$)'
  open: '\b(geöffnet|offen|öffne[tn]|öffnung)\b|\bauf(?=\W*$)'
  how_many: '\bwie ?viele\b'
  when: '\b(wann|(um )?wie ?viel uhr|(uhr|abfahrts|fahr)?zeit(en)?|fahrplan)\b'
  which: '\b(welche[mnrs]?|was|wo|gibt es|alle|liste)\b'
  where: '\bwo\b'
  anything: '\b(orte|welche (sind|haben)|was (ist|hat))\b'
  between: '\bzwischen\b'
  arrives: '\b(ankunft\w*|kommt|kommen|ankommen)\b'
  departs: '\b(abfahrt(en)?|fahrt(en)?|verbindung(en)?|abf)\b'
  from: '\b(vo[nm]|ab(?= \w| §))\b'
  to: '\b(nach|zu[mr]?|(in )?richtung|bis)\b'
  price: '\b(\w*preise?|koste[nt]|eintritt|tarife?|gebühr(en)?|wie ?viel)\b'
  filler: '\b(legt|fährt|fahren|geht|gehen|hat|haben|bieten?|erlaub(t|en)|mit|für|im|ins|auf|um|ab|zurück|einem|einer|ihre?|hier|stadt|pro (nacht|person)|geeignet|uhr|s)\b'
  origin: '\b(start|abfahrtsort)\b'
  destination: '\b(ziel\w*|richtung)\b'
  route: '\b(strecke|linie|verbindung|richtung)\b'
  out: '\bhin(fahrt)?\b'
  back: '\b(rückfahrt|zurück)\b'
  hours: '\b(öffnungszeit(en)?)\b'
  duration: '\b(dauer|fahrzeit)\b'
  interval: '\b(takt|stündlich|alle \d)'
  note: '\b(hinweise?|\w+merkung(en)?|saison|zeitraum|gültig|\w*tage?|datum)\b'
  "yes": 'ja'
  "no": 'nein|keine?r?'

things:
  ferry: '\b(fähren?|schiff(e|s)?|boote?|fährplan)\b'
  bus: '\b(shuttle-?)?bus(se)?\b'
  train: '\b(zug|züge|bahn)\b'
  tram: '\b(straßenbahn(en)?|tram)\b'
  metro: '\bu-?bahn(en)?\b'
  flight: '\b(flug|flüge)\b'
  lift: '\b(stand)?seilbahn(en)?\b'
  room: '\bzimmern?\b'
  dish: '\b(gerichte?|speisen?|essen|speisekarte)\b'
  drink: '\bgetränke?\b'
  tour: '\b(tour(en)?|führung(en)?|ausflug|ausflüge)\b'
  ticket: '\b(tickets?|(fahr|eintritts)karten?)\b'
  pharmacy: '\bapotheken?\b'
  adult: '\berwachsene[nr]?\b'
  child: '\bkind(ern?)?\b'
  student: '\b(student(en)?|studierende)\b'
  senior: '\b(senior(en)?|rentner)\b'
  reduced: '\bermäßigt\w*'
  summer: '\b(sommer(fahrplan)?|hauptsaison)\b'
  winter: '\b(winter(fahrplan)?|nebensaison)\b'
  wheelchair: '\b(rollstuhl|barrierefrei)\w*'
  pets: '\b(hunde?|haustiere?)\b'
  parking: '\b(parkpl\w+|parken)\b'
  wifi: '\bwlan\b'
  pool: '\b(pool|schwimmbad)\b'
  breakfast: '\bfrühstück\b'
  vegetarian: '\bvegetari\w+'
  vegan: '\bvegan\w*'
  gluten_free: '\bglutenfrei\w*'

papers:
  asks: '\b(forschung\w*|erforscht|studien?|(?<=liche )(arbeit(en)?|artikel)|fach(artikel|literatur)|aufsätze|publikation(en)?|veröffentlichung(en)?|untersuchung(en)?|papers?|arxiv)\b'
  filler: '\b(wissenschaftlich\w*|akademisch\w*|aktuelle|neue(re)?|über|darüber|dazu|thema|such\w*|finde\w*|zeig\w*|mir|auf|im|wurde|schon|hat|jemand|sagt|irgendwelche)\b'

topics:
  dome: '\bkuppeln?\b'
  earthquake: '\berdbeben\w*\b'
  architecture: '\barchitektur\b'
  history: '\bgeschichte\b'
  archaeology: '\barchäologie\b'
  acoustics: '\bakustik\b'
  mosaic: '\bmosaik\w*\b'
  restoration: '\brestaurierung\b'
  tourism: '\btourismus\b'
  traffic: '\bverkehr\b'
  climate: '\bklima(wandel)?\b'
  pollution: '\b(luft)?verschmutzung\b'
