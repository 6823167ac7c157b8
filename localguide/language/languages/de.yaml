# Model-translated.
messages:
  greeting: Hallo! Fragen Sie mich nach Sehenswürdigkeiten, Essen oder Verkehrsmitteln in {city}.
  thanks: Gern geschehen. Viel Freude in {city}!
  goodbye: Auf Wiedersehen und viel Freude in {city}!
  about: Ich bin ein Reiseführer für {city}. Ich antworte anhand von Reisebüchern, zeige zu jeder Antwort die Fundstelle und sage es, wenn ich etwas nicht weiß. Fragen Sie mich nach Sehenswürdigkeiten, Geschichte, Essen oder Verkehr.
  not_found: Dazu habe ich in den Reiseführern für {city} nichts gefunden, und raten möchte ich nicht.
  unavailable: Dafür sind aktuelle Informationen nötig, die ich gerade nicht abrufen kann.
  blocked: Diese Antwort kann ich nicht geben, da sie die Sicherheitsprüfung nicht bestanden hat.
  emergency: "Rufen Sie im Notfall sofort {number} an."
  emergency_unknown: "Rufen Sie im Notfall sofort den örtlichen Notruf an, oder bitten Sie jemanden in der Nähe darum."
  no_model: Dies ist der Wortlaut der Quelle.
  model_unavailable: Das Sprachmodell ist nicht verfügbar, daher sehen Sie den Wortlaut der Quelle.
  model_busy: Das Sprachmodell ist ausgelastet, daher sehen Sie den Wortlaut der Quelle.
  out_of_time: Die Zeit hat nicht gereicht, daher sehen Sie den Wortlaut der Quelle.
  ungrounded: Die formulierte Antwort hat die Prüfungen nicht bestanden, daher sehen Sie den Wortlaut der Quelle.
  untranslated: Ich konnte dies nicht zuverlässig übersetzen, daher steht es in der Sprache der Quelle.
  dated: 'Preise und Zeiten ändern sich. Stand dieser Quelle: {date}.'
  old_source: 'Stand dieser Quelle: {date}. Preise, Zeiten und Verbindungen haben sich seitdem wahrscheinlich geändert.'
  undated: Preise und Zeiten ändern sich, und das Datum dieser Quelle ist unbekannt.
  conflict: Eine ältere Quelle ({title}, {date}) sagt etwas anderes. Diese Antwort folgt der neueren.
  context_trimmed: Ein Teil der Belege war für das Sprachmodell zu lang und wurde weggelassen.
  from_web: Dies stammt aus einer Websuche, nicht aus den Reiseführern.
  part_not_found: "Zu diesem Teil habe ich in den Reiseführern nichts gefunden: {question}"
  as_of: "Stand: {age}."
  in_general: "Allgemein, nicht für jetzt, steht in den Reiseführern: {text}"

  # The operator's answers, and places.
  operator_answer: "Diese Antwort stammt wörtlich von den Betreibern dieses Reiseführers."
  near_list: "Von den Orten, die ich kenne, liegen diese am nächsten bei {place} (Luftlinie):"
  distance: "{one} und {other} liegen etwa {distance} Luftlinie auseinander."
  metres: "{number} m"
  kilometres: "{number} km"
  decimal_mark: ","

cues:
  price: \b(kostet|kosten|(eintritts|fahr|ticket|taxi)?preise?|\w*gebühr(en)?|maut|wie (teuer|günstig)|wie ?viel (\w+ ){0,3}(be)?zahl(t|e|en)|wie ?viel (eintritt|euro))\b
  hours: \b(wie ?viel uhr|welcher? uhrzeit|wie (spät|früh)|(öffnungs|besuchs|abfahrts|betriebs)zeit(en)?|wann (öffne[tn]|schließ(t|en))|wann (macht|machen) .*\b(auf|zu)(?=\W*$)|(wann|wie lange) (ist|sind|hat|haben) .*\b(geöffnet|offen|auf(?=\W*$))|wann (fährt|fahren)|(erste|letzte)[rn]? (zug|bus|tram|straßenbahn|u-bahn|bahn|metro|fähre|einlass))\b
  year: \b(welche[msn] (jahr|jahrhundert)|wann (wurden?|war|waren|entstand|starb|lebte|regierte|begann|endete|fiel)|seit wann|baujahr|aus welcher zeit)\b
  length: '\bwie (hoch|lang|breit|tief|dick)\b(?! dauert)|\b(kilo)?meter\b|\b(höhe|länge|breite|durchmesser)\b'
  duration: '\bwie lange?\b.*\b(dauert|fährt|braucht|brauche)\b|\bviele (minuten|stunden)\b'
  number: \b(wie ?viele?n?|wie (lange?|hoch|weit|alt|groß|tief|breit|schwer|oft|schnell|warm|kalt|heiß)|welche (höhe|länge|temperatur)|kapazität|einwohnerzahl|prozent|welchem alter|(telefon|notruf)nummer)\b
  suggest: \b(empf(ehl|iehl)\w*|vorschl[aä]g\w*|ideen|liste|sehenswürdigkeiten|highlights|was (kann|soll|sollte|muss|können|sollen|sollten) (man|ich|wir) (\w+ ){0,4}(essen|sehen|ansehen|besichtigen|unternehmen|probieren|gesehen haben)|was kann man (\w+ ){0,4}machen|wo (kann|soll|sollte|können|sollen) (man|ich|wir) (\w+ ){0,3}(essen|übernachten|einkaufen|ausgehen)|was gibt es (\w+ ){0,3}zu sehen|(beste|schönste|gute|wichtigste)n? (orte|museen|restaurants|gerichte|viertel|märkte|aussichtspunkte))\b
  describe: \b(erzähl\w*|beschreib\w*|(informationen|infos?) (über|zu[mr]?)|überblick|geschichte (de[rs]|von|hinter)|was weißt du über|lohnt (sich|es sich)|einen besuch wert)\b|\bgeschichte\W*$
  now: \b(heute|heutige\w*|(?<!am )(?<!guten )(?<!jeden )(?<!frühen )morgen|übermorgen|jetzt|gerade|aktuell\w*|momentan|derzeit|zurzeit|im moment|diese[sm]? wochenende|dieser? woche|gestern|neuesten?|wettervorhersage)\b
  refers_back: \b(dort|dorthin|dahin|davon|dafür|darin|er|ihn|ihm|dessen)\b|\b(kostet|(?<!spät )ist|öffnet|schließt|liegt|dauert) (es|das|sie)\W*$|\bwurde (es|das|sie) \w+\W*$|\bda hin\b

  # Places.
  near: '\b(in der (nähe|umgebung)|nahe|neben|rund um)\b'
  nearest: '\b(nächste[nrs]?|nächstgelegene[nrs]?)\b'
  how_far: '\bwie weit\b|\b(entfernung|distanz)\b'
  filler: '\b(was|welche[rs]?|wo|ist|sind|gibt|es|liegt|liegen|befindet|befinden|sich|der|die|das|dem|den|des|eine?n?|vo[nm]|zu[mr]?|bis|beim?|am|an|in|nach|und|zwischen|entfernt|weg|noch|kann|man|ich|bitte|orte)\b'
  ending: '(?!)'
  kind_sight: '\b(sehenswürdigkeit(en)?|sehen|besichtigen)\b'
  kind_station: '(station(en)?|haltestellen?|(?<=[us]-)bahnh[oö]fe?)\b'
  kind_metro: '\b(u-bahn|metro)'
  kind_tram: '\b(tram|straßenbahn)'
  kind_train: '(?<![us]-)bahnh[oö]fe?s?\b'
  kind_bus: '\bbus(?=halte|bahn|stat|\b)'
  kind_pier: '\b(fähr|schiffs)?(anleger|anlegestellen?)\b|\bfähre\b'
  kind_airport: 'flughafens?\b'
  kind_museum: 'muse(ums?|en)\b'
  kind_tower: 't[uü]rm(e?s|e)?\b'
  kind_palace: '(palast(e?s|e)?|schloss(es)?)\b'
  kind_castle: '\b(burg|festung)(en)?\b'
  kind_mosque: 'moscheen?\b'
  kind_church: '(kirchen?|kathedralen?)\b'
  kind_bridge: 'brücken?\b'
  kind_square: 'platz(es|e)?\b'
  kind_market: '(markt(e?s|e)?|basar[se]?)\b'
  kind_park: '(parks?|gartens?)\b'
  kind_restaurant: '\b(restaurants?|essen)\b'
  kind_hotel: '\bhotels?\b'

counts:
  zwei: 2
  drei: 3
  vier: 4
  fünf: 5
  sechs: 6

examples:
  greeting:
  - Hallo
  - Guten Tag!
  - Guten Morgen
  - Servus, wie geht's?
  thanks:
  - Danke!
  - Vielen Dank für die Hilfe
  - Super, das hat mir geholfen
  goodbye:
  - Tschüss
  - Auf Wiedersehen
  about:
  - Was kannst du alles?
  - Wer sind Sie?
  - Bist du ein Mensch oder ein Computer?
  - Wie funktioniert dieser Assistent?
  live:
  - Wie ist das Wetter in Hamburg?
  - Brauche ich heute einen Regenschirm?
  - Wie steht der Franken zum Euro?
  - Wie spät ist es?
  - Hat mein Flug Verspätung?
  - Wird heute bei der Bahn gestreikt?
  - Ist gerade Stau auf der Autobahn?
  - Welche Veranstaltungen gibt es dieses Wochenende?
  - Wie lang ist die Schlange am Louvre im Moment?
  - Was gibt es Neues in den Nachrichten?
  guides:
  - Wo ist das Rathaus?
  - Wie hoch ist der Kölner Dom?
  - Wann wurde Schloss Schönbrunn gebaut?
  - Wer hat die Sagrada Família entworfen?
  - Erzähl mir etwas über die Akropolis
  - Was sollte man in Krakau essen?
  - Was können wir morgen mit Kindern unternehmen?
  - Was kostet eine Tageskarte?
  - Wie teuer ist ein Taxi zum Flughafen?
  - Öffnungszeiten Rijksmuseum
  - Wann fährt die letzte U-Bahn?
  - Wie warm ist es im Oktober?
  - Wann ist die beste Reisezeit?
  - Wie viel Trinkgeld gibt man?
  - Kann ich mit Karte bezahlen?
  - Danke, und wo finde ich eine Apotheke?
  followup:
  - Wann schließt es?
  - Was kostet das?
  - Wie komme ich dorthin?
  - Wann wurde es gebaut?
  - Wie hoch ist er?
  more:
  - Erzähl mir mehr
  - Mehr dazu, bitte
