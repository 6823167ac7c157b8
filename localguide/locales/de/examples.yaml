# Model-translated. en/examples.yaml says what each part is for.
intents:
  greeting:
    - "Hallo"
    - "Guten Tag!"
    - "Guten Morgen"
    - "Servus, wie geht's?"
  thanks:
    - "Danke!"
    - "Vielen Dank für die Hilfe"
    - "Super, das hat mir geholfen"
  goodbye:
    - "Tschüss"
    - "Auf Wiedersehen"
  about:
    - "Was kannst du alles?"
    - "Wer sind Sie?"
    - "Bist du ein Mensch oder ein Computer?"
    - "Wie funktioniert dieser Assistent?"
  live:
    - "Hat mein Flug Verspätung?"
    - "Wird heute bei der Bahn gestreikt?"
    - "Ist gerade Stau auf der Autobahn?"
    - "Welche Veranstaltungen gibt es dieses Wochenende?"
    - "Wie lang ist die Schlange am Louvre im Moment?"
    - "Was gibt es Neues in den Nachrichten?"
  guides:
    - "Wo ist das Rathaus?"
    - "Wie hoch ist der Kölner Dom?"
    - "Wann wurde Schloss Schönbrunn gebaut?"
    - "Wer hat die Sagrada Família entworfen?"
    - "Erzähl mir etwas über die Akropolis"
    - "Was sollte man in Krakau essen?"
    - "Was können wir morgen mit Kindern unternehmen?"
    - "Was kostet eine Tageskarte?"
    - "Wie teuer ist ein Taxi zum Flughafen?"
    - "Öffnungszeiten Rijksmuseum"
    - "Wann fährt die letzte U-Bahn?"
    - "Wie warm ist es im Oktober?"
    - "Wann ist die beste Reisezeit?"
    - "Wie viel Trinkgeld gibt man?"
    - "Kann ich mit Karte bezahlen?"
    - "Danke, und wo finde ich eine Apotheke?"
    - "Wie ist das Wetter im Winter?"
    - "Regnet es hier oft?"
    - "Was kann man bei Regen machen?"
    - "Wie warm ist das Wasser?"
    - "Um wie viel Uhr beginnt die Führung?"
    - "An welchem Tag ist geschlossen?"
    - "Wo kann ich Dollar wechseln?"
    - "Was kostet das in Euro?"
    - "Was bekommt man für 20 Euro?"
    - "Um wie viel Uhr schließt der Laden?"
    - "An welchem Tag ist Flohmarkt?"
    - "Wann ist Ostern?"
    - "Durchschnittstemperatur"
    - "Ist es in der Höhle kalt?"
    - "Wie viel ist das in Dollar?"
    - "Sind 40 Euro viel?"
  followup:
    - "Wann schließt es?"
    - "Was kostet das?"
    - "Wie komme ich dorthin?"
    - "Wann wurde es gebaut?"
    - "Wie hoch ist er?"
  more:
    - "Erzähl mir mehr"
    - "Mehr dazu, bitte"
  weather:
    - "Wie ist das Wetter in Hamburg?"
    - "Brauche ich heute einen Regenschirm?"
    - "Wetter"
    - "Wird es morgen regnen?"
    - "Wie kalt ist es draußen?"
    - "Wettervorhersage für das Wochenende"
    - "Wie viel Grad sind es gerade?"
    - "Soll ich heute Abend eine Jacke anziehen?"
    - "Schneit es diese Woche in Wien?"
    - "Wird es am Samstag sonnig?"
    - "Ist es windig?"
    - "Wie hoch ist die Temperatur in Paris?"
    - "Gibt es heute Gewitter oder Sturm?"
    - "Regnet es?"
    - "Wie ist das Wetter in Kiel?"
    - "Brauche ich einen Mantel?"
  weather.sun:
    - "Wann geht heute die Sonne unter?"
    - "Um wie viel Uhr ist morgen Sonnenaufgang?"
  clock.time:
    - "Wie spät ist es?"
    - "Wie viel Uhr ist es in New York?"
    - "Sag mir die aktuelle Uhrzeit"
    - "Ortszeit in Sydney"
    - "Wie ist die Uhrzeit in Leipzig?"
  clock.date:
    - "Welches Datum haben wir heute?"
    - "Welcher Tag ist morgen?"
    - "Auf welchen Wochentag fällt der 12. Juni?"
    - "Der Wievielte ist nächsten Dienstag?"
    - "Ist heute Donnerstag?"
    - "Welcher Wochentag ist der neunte Mai?"
  clock.difference:
    - "Wie groß ist die Zeitverschiebung zu Chicago?"
    - "Zeitunterschied zwischen Wien und Seoul"
  exchange:
    - "Wie steht der Franken zum Euro?"
    - "Wie viel sind 200 Pfund in Dollar?"
    - "Wechselkurs"
    - "Was ist der Dollar heute wert?"
    - "Rechne 50 Euro in Yen um"
    - "Wie ist der Umrechnungskurs zwischen Kanada und Mexiko?"
  sum:
    - "Was ist 12 plus 30?"
    - "Ziehe 8 von 50 ab"
    - "Wie viel ist 7 mal 13?"
    - "Teile 90 Euro durch 3 Personen"
    - "600 geteilt durch 8"
    - "Wie viel sind 18 Prozent von 250?"
    - "15 % Trinkgeld auf 80 Euro"
    - "30 % Rabatt auf 120"
    - "12 % Trinkgeld bei 900 Kronen"
    - "5 % von 1400"
    - "Wie viel sind 8 Prozent Trinkgeld auf 64 Franken?"
  another:
    - "Und morgen?"
    - "Und in Lissabon?"
    - "Und in Dollar?"
    - "Und 150?"
    - "Und am Sonntag?"

usual_questions:
  tip: ["Wie viel Trinkgeld gibt man?", "Ist Trinkgeld üblich?"]
  taxi_tip: ["Gibt man Taxifahrern Trinkgeld?"]
  water: ["Kann man das Leitungswasser trinken?"]
  to_airport: ["Wie komme ich zum Flughafen?"]
  from_airport: ["Wie komme ich vom Flughafen in die Stadt?"]
  airport_taxi_fare: ["Was kostet ein Taxi vom Flughafen?"]
  taxi_fare: ["Was kostet ein Taxi?"]
  call_taxi: ["Wie bestelle ich ein Taxi?", "Gibt es eine Taxi-App?"]
  fare: ["Was kostet eine Fahrt mit Bus und Bahn?", "Was kostet ein U-Bahn-Ticket?"]
  buy_ticket: ["Wo kann ich Fahrkarten kaufen?"]
  metro_hours: ["Von wann bis wann fährt die U-Bahn?", "Wann fährt die letzte U-Bahn?", "Wann fährt die erste U-Bahn?"]
  night_bus: ["Fahren nachts Busse?"]
  bicycle: ["Kann ich ein Fahrrad leihen?"]
  car: ["Lohnt sich ein Mietwagen?"]
  parking: ["Wo kann ich parken?", "Gibt es Parkplätze?"]
  currency: ["Welche Währung gilt hier?"]
  exchange: ["Wo kann ich Geld wechseln?"]
  cards: ["Kann ich mit Karte zahlen?", "Werden Kreditkarten akzeptiert?"]
  cash_machine: ["Wo ist ein Geldautomat?", "Wo kann ich Geld abheben?"]
  bargaining: ["Ist Feilschen üblich?", "Soll man handeln?"]
  visa: ["Brauche ich ein Visum?"]
  night_safety: ["Ist es nachts sicher?"]
  pickpockets: ["Gibt es Taschendiebe?"]
  scams: ["Welche Betrugsmaschen gibt es?"]
  pharmacy: ["Wo ist eine Apotheke?"]
  hospital: ["Wo ist ein Krankenhaus?"]
  tourist_office: ["Wo ist die Touristeninformation?"]
  toilets: ["Wo sind die Toiletten?"]
  luggage: ["Wo kann ich mein Gepäck aufbewahren?"]
  free_wifi: ["Wo gibt es kostenloses WLAN?"]
  wifi_password: ["Wie lautet das WLAN-Passwort?"]
  sim_card: ["Wo kann ich eine SIM-Karte kaufen?"]
  english: ["Sprechen die Leute Englisch?"]
  smoking: ["Darf man rauchen?"]
  dogs: ["Sind Hunde erlaubt?", "Darf ich mein Haustier mitbringen?"]
  shop_hours: ["Wann haben die Geschäfte geöffnet?", "Sind die Läden sonntags offen?"]
  season: ["Wann ist die beste Reisezeit?"]
  snow: ["Schneit es im Winter?"]
  heat: ["Wie heiß ist es im Sommer?"]
  vegetarian: ["Was können Vegetarier essen?", "Gibt es veganes Essen?"]
  area: ["In welchem Viertel übernachtet man am besten?"]
  swimming: ["Wo kann ich baden?", "Gibt es einen Strand?"]
  view: ["Wo hat man die beste Aussicht?"]
  check_in: ["Wann ist der Check-in?"]
  check_out: ["Wann ist der Check-out?", "Wann muss ich das Zimmer räumen?"]
  breakfast: ["Wann gibt es Frühstück?"]
  dinner: ["Wann gibt es Abendessen?"]
  laundry: ["Kann ich Wäsche waschen?", "Gibt es eine Waschmaschine?"]
  lift: ["Gibt es einen Aufzug?"]
  supermarket: ["Wo ist ein Supermarkt?"]
