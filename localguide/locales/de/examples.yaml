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
    - "Reichen drei Tage für Prag?"
    - "Gilt die Karte zwei Tage?"
    - "Wo ist die Universitätsbibliothek?"
    - "Was sagen Historiker über die Burg?"
    - "Wo kann ich Papier kaufen?"
    - "Gibt es Informationen zum Rathaus?"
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
  papers:
    - "Gibt es Forschung zum Kölner Dom?"
    - "Gibt es Studien über das Hochwasser in Venedig?"
    - "Suche wissenschaftliche Artikel über römischen Beton"
    - "Welche Publikationen gibt es zu den Pyramiden?"
    - "Gibt es dazu Forschung?"
    - "Gibt es Forschung über das Dach des Rathauses?"
    - "Gibt es Fachartikel zur Straßenbahn?"
  another:
    - "Und morgen?"
    - "Und in Lissabon?"
    - "Und in Dollar?"
    - "Und 150?"
    - "Und am Sonntag?"
  plan:
    - "Plane meinen Tag"
    - "Erstell mir einen Reiseplan für drei Tage"
    - "Was können wir morgen mit Kindern unternehmen?"
    - "Wir haben zwei Tage in Wien, was sollen wir ansehen?"
    - "Was kann man an einem Tag unternehmen?"
    - "Drei Tage, Museen und Parks"

ways:
  nearest:
    - "Ich brauche dringend eine Toilette"
    - "Wo kann ich Geld abheben?"
    - "Kennen Sie einen Supermarkt hier in der Gegend?"
    - "Was gibt es um die Ecke zu sehen?"
  way:
    - "Wie komme ich zum Louvre?"
    - "Welche Bahn fährt vom Alexanderplatz zum Tiergarten?"
    - "Ich möchte zum Pantheon"
    - "Zeig mir, wo es zum Prado geht"
  distance:
    - "Ist das Kolosseum weit weg?"
  other:
    - "Sind die Toiletten kostenlos?"
    - "Haben Apotheken sonntags geöffnet?"
    - "Wie lange dauert ein Besuch im Louvre?"
    - "Wie komme ich an eine Eintrittskarte?"
    - "Wer hat das Pantheon gebaut?"
    - "Ist die Gegend rund um Termini gefährlich?"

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

wishes:
  want:
    - "füge X hinzu"
    - "mehr X"
    - "wir möchten X sehen"
    - "ich mag X"
    - "mit X"
    - "wir interessieren uns für X"
    - "X wäre schön"
    - "wir wollen auch noch X besuchen"
    - "wir lieben X"
    - "ich liebe X"
    - "X sind toll"
    - "nimm X dazu"
  want.keep:
    - "X nicht streichen"
    - "X darf nicht fehlen"
    - "behalte X"
  drop:
    - "streiche X"
    - "entferne den X Stopp"
    - "lass X weg"
    - "X kennen wir schon"
    - "X bitte rausnehmen"
    - "nimm X heraus"
  drop.dislike:
    - "keine X"
    - "ohne X"
    - "X mag ich nicht"
    - "wir haben keine Lust auf X"
    - "X finde ich langweilig"
    - "wir wollen nicht zu X"
    - "ich hasse X"
  fewer:
    - "weniger X"
    - "nicht so viele X"
    - "zu viele X"
  swap:
    - "ersetze X durch X"
    - "tausche X gegen X"
    - "statt X lieber X"
  swap.new_first:
    - "X statt X"
    - "lieber X als X"
    - "X ohne X"
  origin:
    - "ab X"
    - "wir starten am X"
    - "unser Hotel ist beim X"
    - "von X aus"
    - "wir wohnen nahe X"
  start:
    - "ab 9 Uhr"
    - "wir fangen um 11 an"
    - "nicht vor 10 Uhr"
    - "um 9 los"
  finish:
    - "bis 17 Uhr"
    - "spätestens um 5 zurück"
    - "um 18 Uhr aufhören"
  span:
    - "von 10 bis 16 Uhr"
    - "zwischen 9 und 14 Uhr"
  start_later:
    - "später beginnen"
    - "später anfangen"
    - "das ist zu früh"
    - "wir schlafen gern aus"
    - "können wir später losfahren"
  start_earlier:
    - "früher anfangen"
    - "wir wollen früh los"
  finish_later:
    - "später aufhören"
    - "länger unterwegs sein"
    - "abends später zurückkommen"
  finish_earlier:
    - "früher aufhören"
    - "eher fertig sein"
  less_walking:
    - "weniger laufen"
    - "nicht so viel zu Fuß"
    - "kurze Wege"
  more_walking:
    - "wir laufen gern"
    - "mehr zu Fuß gehen"
  slower:
    - "langsamer"
    - "ganz entspannt"
    - "das ist zu viel"
    - "gemütlich und ohne Stress"
    - "ein gemütliches Programm"
  faster:
    - "so viel wie möglich sehen"
    - "mehr Stopps"
    - "volles Programm"
  free:
    - "nur Kostenloses"
    - "ohne Eintritt"
    - "nur was gratis ist"
  paid:
    - "es darf Eintritt kosten"
    - "es muss nicht kostenlos sein"
  more_days:
    - "einen Tag mehr"
    - "noch ein Tag dazu"
  fewer_days:
    - "einen Tag weniger"
    - "einen Tag kürzer"
  want.within:
    - "in X"
    - "X in X"
    - "nur in X"
  origin.near:
    - "in der Nähe von X"
    - "rund um X"
    - "nahe X"
  indoors:
    - "bei Regen"
    - "ein Regentag"
    - "es regnet"
    - "nur drinnen"
    - "bei schlechtem Wetter"
  stay.longer:
    - "mehr Zeit im X"
    - "mehr Zeit für X"
    - "länger in X bleiben"
  stay.shorter:
    - "weniger Zeit im X"
    - "weniger Zeit für X"
    - "kürzer in X bleiben"
  undo:
    - "rückgängig"
    - "mach das rückgängig"
    - "zurück zur vorigen Version"
  beyond:
    - "barrierefrei mit Rollstuhl"
    - "möglichst günstig"
    - "buche die Karten"
  chatter:
    - "plane meine Reise"
    - "wir haben zwei Tage Zeit"
    - "was kann ich machen"
    - "wir sind zum ersten Mal hier"
    - "bitte"
    - "lieber am Freitag"
    - "ein Tag in der Stadt"
  approve:
    - "Passt so"
    - "passt"
    - "ja"
    - "sieht gut aus"
    - "einverstanden"
    - "ja bitte"
