# Model-translated. en/examples.yaml says what each part is for.
intents:
  greeting:
    - "Hoi"
    - "Goedemorgen!"
    - "Goedemiddag"
    - "Goedenavond"
    - "Hallo, hoe gaat het?"
  thanks:
    - "Bedankt!"
    - "Dank je wel"
    - "Hartelijk dank, daar heb ik wat aan"
  goodbye:
    - "Doei"
    - "Tot ziens"
  about:
    - "Wie ben jij?"
    - "Waar kun je me mee helpen?"
    - "Ben je een echt mens?"
    - "Wie heeft jou gemaakt?"
  live:
    - "Heeft mijn vlucht vertraging?"
    - "Rijdt de metro nu weer normaal?"
    - "Wordt er vandaag gestaakt?"
    - "Welke evenementen zijn er dit weekend?"
    - "Wie heeft gisteravond de wedstrijd gewonnen?"
  guides:
    - "Waar is de VVV?"
    - "Hoe hoog is de Domtoren?"
    - "In welk jaar is het Parthenon gebouwd?"
    - "Wie woonde er in het Gravensteen?"
    - "Vertel eens iets over Machu Picchu"
    - "Noem drie typische gerechten uit Napels"
    - "Waar kunnen we vanavond eten?"
    - "Wat kost een kaartje voor de tram?"
    - "toegangsprijs Alhambra"
    - "Hoe laat gaat het British Museum dicht?"
    - "Zijn de winkels op zondag open?"
    - "Is het erg warm in augustus?"
    - "Wanneer is het regenseizoen?"
    - "Met welke munt betaal je hier?"
    - "Is het veilig om 's nachts over straat te lopen?"
    - "Hallo, hoe kom ik van het vliegveld in het centrum?"
    - "Hoe is het weer in de winter?"
    - "Wat voor klimaat heeft de streek?"
    - "Wat kun je doen als het regent?"
    - "Hoe lang duurt het met de bus?"
    - "Hoeveel tijd heb ik nodig voor Sevilla?"
    - "Hoe laat begint de rondleiding?"
    - "Op welke dag is het gesloten?"
    - "Waar kan ik euro's wisselen?"
    - "Wat kost het in euro's?"
    - "Op welke dag is de vlooienmarkt?"
    - "Hoe laat is de mis?"
    - "Tot hoe laat is het open?"
    - "Wanneer valt Pasen?"
    - "gemiddelde temperatuur"
    - "Hoe warm is het zeewater?"
    - "Hoe kom ik weer terug bij het station?"
    - "Hoeveel is dat in dollars?"
    - "Is 40 euro veel?"
    - "Hoe is het klimaat in Peru?"
    - "Zijn drie dagen genoeg voor Praag?"
    - "Is de kaart twee dagen geldig?"
    - "Waar is de universiteitsbibliotheek?"
    - "Wat zeggen historici over het kasteel?"
    - "Waar kan ik papier kopen?"
    - "Is er informatie over de kathedraal?"
  followup:
    - "Hoe laat gaat het dicht?"
    - "Wat kost het?"
    - "Hoe kom ik er?"
    - "Wanneer is het gebouwd?"
    - "Hoe hoog is hij?"
    - "Hoe laat begint het?"
    - "Hoe laat gaat het open?"
  more:
    - "Vertel meer"
    - "Meer details graag"
  weather:
    - "Wat voor weer is het in Utrecht?"
    - "Gaat het vanmiddag regenen?"
    - "het weer"
    - "Is het koud buiten?"
    - "Heb ik vandaag een paraplu nodig?"
    - "Wat is de weersverwachting voor het weekend?"
    - "Hoeveel graden is het nu?"
    - "Moet ik vanavond een jas aan?"
    - "Gaat het deze week sneeuwen in Berlijn?"
    - "Schijnt zaterdag de zon?"
    - "Waait het hard?"
    - "Wat voor weer wordt het morgen?"
    - "Wordt er vandaag onweer verwacht?"
    - "Regent het?"
    - "Regent het in Brussel?"
    - "Regent het nu in Rome?"
    - "Sneeuwt het in Oslo?"
    - "Hoe is het weer in Antwerpen?"
    - "Heb ik een jas nodig?"
    - "Blijft het morgen droog?"
    - "weerbericht voor maandag"
    - "Wat is de temperatuur buiten?"
  weather.sun:
    - "Hoe laat gaat de zon vandaag onder?"
    - "Wanneer komt de zon morgen op?"
  clock.time:
    - "Hoe laat is het?"
    - "Hoe laat is het nu in New York?"
    - "Hoe laat is het in Japan?"
    - "Hoe laat is het in Londen?"
    - "Hoe laat is het in Mexico?"
    - "Wat is de huidige tijd?"
    - "lokale tijd in Sydney"
    - "Weet je hoe laat het is?"
  clock.date:
    - "Wat is de datum vandaag?"
    - "Welke dag is het morgen?"
    - "Op welke dag van de week valt 12 juni?"
    - "De hoeveelste is het aanstaande dinsdag?"
    - "Is het vandaag donderdag?"
  clock.difference:
    - "Wat is het tijdsverschil met Chicago?"
    - "Hoeveel uur verschil zit er tussen Wenen en Seoul?"
  exchange:
    - "Hoe staat de dollar?"
    - "Hoeveel pond is 50 euro?"
    - "wisselkoers"
    - "Wat is de eurokoers?"
    - "Wat is de euro vandaag waard?"
    - "Reken 50 dollar om naar yen"
    - "Wat is de koers van het pond ten opzichte van de euro?"
  sum:
    - "Hoeveel is 12 plus 30?"
    - "Trek 8 van 50 af"
    - "7 keer 13"
    - "Verdeel 90 euro over 3 personen"
    - "600 gedeeld door 8"
    - "18 procent van 250"
    - "15% fooi op 80 euro"
    - "30% korting op 120"
    - "Wat is 90 min 35?"
    - "bereken 5% van 1400"
  papers:
    - "Is er onderzoek naar de toren van Pisa?"
    - "Zoek wetenschappelijke artikelen over Romeins beton"
    - "Welke studies zijn er over de piramides?"
    - "Bestaan er publicaties over toerisme in Venetië?"
    - "Is daar onderzoek naar gedaan?"
    - "Is er onderzoek naar het dak van het paleis?"
    - "Zijn er studies over de tram?"
  another:
    - "En morgen?"
    - "En in Lissabon?"
    - "En in dollars?"
    - "En in ponden dan?"
    - "En 150?"
    - "En op zondag?"
  plan:
    - "Plan mijn dag"
    - "Maak een reisplan voor drie dagen"
    - "Wat kunnen we morgen gaan bekijken?"
    - "We hebben één dag in Gent, wat raad je aan?"
    - "Wat te doen in drie dagen?"
    - "Drie dagen, musea en parken"

ways:
  nearest:
    - "Ik heb een apotheek nodig"
    - "Waar kan ik pinnen?"
    - "Weet u een supermarkt in deze wijk?"
    - "Wat is er om de hoek te zien?"
  way:
    - "Hoe kom ik bij het Louvre?"
    - "Welke tram rijdt van de Dam naar het Vondelpark?"
    - "Breng me naar het Pantheon"
    - "Ik wil graag naar het Prado"
  distance:
    - "Is het Colosseum ver weg?"
  other:
    - "Zijn de toiletten gratis?"
    - "Zijn apotheken op zondag open?"
    - "Hoe lang duurt een bezoek aan het Louvre?"
    - "Hoe kom ik aan een visum?"
    - "Wie bouwde het Pantheon?"
    - "Is de buurt rond Termini gevaarlijk?"

usual_questions:
  tip: ["Hoeveel fooi geef je?", "Moet je fooi geven?"]
  taxi_tip: ["Geef je taxichauffeurs fooi?"]
  water: ["Kun je het kraanwater drinken?", "Is het water drinkbaar?"]
  to_airport: ["Hoe kom ik op het vliegveld?"]
  from_airport: ["Hoe kom ik van de luchthaven naar het centrum?"]
  airport_taxi_fare: ["Wat kost een taxi vanaf het vliegveld?"]
  taxi_fare: ["Wat kost een taxi?"]
  call_taxi: ["Hoe bestel ik een taxi?", "Is er een taxi-app?"]
  fare: ["Wat kost het openbaar vervoer?", "Hoeveel kost een metrokaartje?"]
  buy_ticket: ["Waar koop ik een kaartje voor het openbaar vervoer?"]
  metro_hours: ["Van hoe laat tot hoe laat rijdt de metro?", "Hoe laat gaat de laatste metro?", "Hoe laat gaat de eerste metro?"]
  night_bus: ["Rijden er nachtbussen?"]
  bicycle: ["Kan ik een fiets huren?"]
  car: ["Is het handig om een auto te huren?"]
  parking: ["Waar kan ik parkeren?", "Is er parkeergelegenheid?"]
  currency: ["Met welke munt betaal je hier?"]
  exchange: ["Waar kan ik geld wisselen?"]
  cards: ["Kan ik met mijn pinpas betalen?", "Worden creditcards geaccepteerd?"]
  cash_machine: ["Waar is een geldautomaat?", "Waar kan ik geld opnemen?"]
  bargaining: ["Is afdingen gebruikelijk?"]
  visa: ["Heb ik een visum nodig?"]
  night_safety: ["Is het 's nachts veilig?"]
  pickpockets: ["Zijn er zakkenrollers?"]
  scams: ["Welke oplichtingstrucs komen veel voor?"]
  pharmacy: ["Waar is een apotheek?"]
  hospital: ["Waar is een ziekenhuis?"]
  tourist_office: ["Waar is het toeristenbureau?", "Waar is de VVV?"]
  toilets: ["Waar is het toilet?"]
  luggage: ["Waar kan ik mijn bagage achterlaten?"]
  free_wifi: ["Waar is er gratis wifi?"]
  wifi_password: ["Wat is het wachtwoord van de wifi?"]
  sim_card: ["Waar koop ik een simkaart?"]
  english: ["Spreken de mensen Engels?"]
  smoking: ["Mag je hier roken?"]
  dogs: ["Zijn honden toegestaan?", "Mag mijn huisdier mee?"]
  shop_hours: ["Wanneer zijn de winkels open?", "Zijn de winkels op zondag open?"]
  season: ["Wat is de beste reistijd?"]
  snow: ["Sneeuwt het in de winter?"]
  heat: ["Hoe warm is het in de zomer?"]
  vegetarian: ["Wat kunnen vegetariërs eten?", "Is er veganistisch eten?"]
  area: ["In welke wijk kun je het best overnachten?"]
  swimming: ["Waar kan ik zwemmen?", "Is er een strand?"]
  view: ["Waar heb je het mooiste uitzicht?"]
  check_in: ["Hoe laat kan ik inchecken?"]
  check_out: ["Hoe laat moet ik uitchecken?", "Wanneer moet ik van de kamer af zijn?"]
  breakfast: ["Hoe laat is het ontbijt?"]
  dinner: ["Hoe laat is het avondeten?"]
  laundry: ["Kan ik kleren wassen?", "Is er een wasmachine?"]
  lift: ["Is er een lift?"]
  supermarket: ["Waar is een supermarkt?"]

wishes:
  want:
    - "voeg X toe"
    - "meer X"
    - "graag wat meer X"
    - "we willen X zien"
    - "ik hou van X"
    - "met X"
    - "we zijn geïnteresseerd in X"
    - "een dag vol X"
    - "ik wil ook graag het X bezoeken"
    - "zet de X erbij"
    - "we houden van X"
    - "kun je X toevoegen"
    - "X vinden we leuk"
    - "vooral X"
  want.keep:
    - "X niet schrappen"
    - "we willen X niet missen"
    - "X moet blijven"
  drop:
    - "schrap X"
    - "laat de X stop weg"
    - "haal X weg"
    - "X hebben we al gezien"
    - "verwijder X"
    - "wilt u X weghalen"
    - "sla X over"
    - "kun je X weglaten"
    - "X mag eruit"
  drop.dislike:
    - "geen X"
    - "zonder X"
    - "ik hou niet van X"
    - "ik heb een hekel aan X"
    - "we hebben geen zin in X"
    - "X vind ik saai"
    - "vermijd X"
    - "we willen niet naar X"
    - "liever geen X"
    - "X vinden we niet leuk"
  fewer:
    - "minder X"
    - "te veel X"
    - "niet zo veel X"
  swap:
    - "vervang X door X"
    - "ruil X voor X"
    - "in plaats van X liever X"
  swap.new_first:
    - "X in plaats van X"
    - "liever X dan X"
    - "X zonder X"
  origin:
    - "vanaf X"
    - "we starten bij X"
    - "ons hotel ligt vlak bij X"
    - "vanuit X"
    - "we logeren bij X"
  start:
    - "laten we om 9 uur vertrekken"
    - "om 9 uur vertrekken"
    - "vanaf 9 uur"
    - "om 10:30 beginnen"
    - "niet voor 11 uur"
    - "we starten om 9 uur"
  finish:
    - "tot 18 uur"
    - "om 16 uur klaar"
    - "uiterlijk om 17:00 terug"
    - "stoppen om 5 uur"
  span:
    - "van 10 tot 16 uur"
    - "tussen 9 en 14 uur"
  start_later:
    - "later beginnen"
    - "dat is te vroeg"
    - "we slapen graag uit"
    - "kunnen we wat later starten"
  start_earlier:
    - "eerder beginnen"
    - "we willen vroeg op pad"
  finish_later:
    - "later stoppen"
    - "langer doorgaan"
  finish_earlier:
    - "eerder stoppen"
    - "vroeger klaar zijn"
  less_walking:
    - "minder lopen"
    - "ik kan niet ver lopen"
    - "korte afstanden"
    - "niet zo veel wandelen"
  more_walking:
    - "we wandelen graag"
    - "meer lopen"
  slower:
    - "langzamer"
    - "een rustig tempo"
    - "dat is te druk"
    - "zonder haast"
    - "rustig aan"
  faster:
    - "zo veel mogelijk zien"
    - "meer stops"
    - "een vol programma"
  free:
    - "alleen gratis dingen"
    - "zonder entree te betalen"
    - "het moet gratis zijn"
  paid:
    - "entree betalen is geen probleem"
    - "het mag ook geld kosten"
  more_days:
    - "een dag extra"
    - "nog een dag erbij"
  fewer_days:
    - "een dag minder"
    - "een dag korter"
  want.within:
    - "in X"
    - "X in X"
  origin.near:
    - "in de buurt van X"
    - "rond X"
  indoors:
    - "als het regent"
    - "een regenachtige dag"
    - "het regent"
    - "alleen binnen"
  stay.longer:
    - "meer tijd in X"
    - "meer tijd voor X"
    - "langer bij X blijven"
  stay.shorter:
    - "minder tijd in X"
    - "korter bij X blijven"
  undo:
    - "ongedaan maken"
    - "maak dat ongedaan"
    - "terug naar de vorige versie"
  beyond:
    - "toegankelijk met een rolstoel"
    - "iets goedkoops"
    - "reserveer de kaartjes"
  chatter:
    - "maak een reisplan voor me"
    - "we hebben drie dagen"
    - "wat kan ik in twee dagen doen"
    - "we zijn hier voor het eerst"
    - "alsjeblieft"
    - "liever op vrijdag"
    - "ik wil een planning voor morgen"
  approve:
    - "Zo is het goed"
    - "ja"
    - "is goed"
    - "akkoord"
    - "ziet er goed uit"
    - "prima zo"
