# Model-translated. en/examples.yaml says what each part is for.
intents:
  greeting:
    - "Ciao"
    - "Buongiorno!"
    - "Buonasera"
    - "Salve, come va?"
  thanks:
    - "Grazie!"
    - "Grazie mille, molto gentile"
    - "Perfetto, mi sei stato di grande aiuto"
  goodbye:
    - "Arrivederci"
    - "A presto"
    - "Buonanotte"
  about:
    - "Chi sei?"
    - "In cosa puoi aiutarmi?"
    - "Sei una persona vera?"
    - "Chi ti ha creato?"
  live:
    - "Il mio volo è in ritardo?"
    - "La metro funziona regolarmente adesso?"
    - "Oggi c'è sciopero dei mezzi?"
    - "Che eventi ci sono questo fine settimana?"
    - "Chi ha vinto la partita ieri sera?"
  guides:
    - "Dov'è l'ufficio turistico?"
    - "Quanto è alta la Mole Antonelliana?"
    - "In che anno è stato costruito il Partenone?"
    - "Chi abitava nella Reggia di Caserta?"
    - "Parlami di Pompei"
    - "Consigliami tre piatti tipici di Palermo"
    - "Dove possiamo cenare stasera?"
    - "Quanto costa il biglietto del tram?"
    - "prezzo ingresso Alhambra"
    - "A che ora chiude il British Museum?"
    - "I negozi sono aperti la domenica?"
    - "Fa molto caldo ad agosto?"
    - "Qual è la stagione delle piogge?"
    - "Che moneta si usa?"
    - "È sicuro girare a piedi di notte?"
    - "Salve, come arrivo in centro dall'aeroporto?"
    - "Che tempo fa d'inverno?"
    - "Com'è il clima della zona?"
    - "Cosa fare se piove?"
    - "Quanto tempo ci vuole in autobus?"
    - "Quanto tempo serve per visitare Siviglia?"
    - "A che ora inizia la visita guidata?"
    - "Qual è il giorno di chiusura?"
    - "Dove posso cambiare gli euro?"
    - "Quanto costa in euro?"
    - "Che giorno c'è il mercato delle pulci?"
    - "A che ora è la messa?"
    - "Fino a che ora è aperto?"
    - "Quando cade la Pasqua?"
    - "temperatura media"
    - "Qual è la temperatura dell'acqua?"
    - "Qual è il tempo di percorrenza in treno?"
    - "Quanto verrebbe in dollari?"
    - "40 euro sono tanti?"
    - "Com'è il clima in Portogallo?"
    - "Bastano tre giorni per Praga?"
    - "L'abbonamento vale due giorni?"
    - "Dov'è la biblioteca universitaria?"
    - "Cosa dicono gli storici del castello?"
    - "Dove posso comprare della carta?"
    - "Ci sono informazioni sul duomo?"
    - "Dove trovo articoli in pelle?"
  followup:
    - "A che ora chiude?"
    - "Quanto costa?"
    - "Come ci arrivo?"
    - "Quando è stato costruito?"
    - "Quanto è alta?"
    - "A che ora è?"
    - "A che ora apre?"
  more:
    - "Dimmi di più"
    - "Altri dettagli"
  weather:
    - "Che tempo fa a Napoli?"
    - "Pioverà oggi pomeriggio?"
    - "meteo"
    - "Fa freddo fuori?"
    - "Serve l'ombrello oggi?"
    - "Quali sono le previsioni per il fine settimana?"
    - "Quanti gradi ci sono ora?"
    - "Devo mettere la giacca stasera?"
    - "Nevicherà questa settimana a Berlino?"
    - "Sabato ci sarà il sole?"
    - "C'è vento?"
    - "Che tempo farà domani?"
    - "Sono previsti temporali oggi?"
    - "Sta piovendo?"
    - "Com'è il tempo a Vienna?"
    - "Mi serve il cappotto?"
    - "Piove domani?"
    - "previsioni meteo per lunedì"
    - "Qual è la temperatura adesso?"
  weather.sun:
    - "A che ora tramonta il sole oggi?"
    - "Quando sorge il sole domani?"
  clock.time:
    - "Che ore sono?"
    - "Che ora è?"
    - "Che ore sono a New York?"
    - "Mi dici l'ora esatta?"
    - "ora locale a Sydney"
    - "Che ora è adesso in Giappone?"
  clock.date:
    - "Quanti ne abbiamo oggi?"
    - "Che giorno è domani?"
    - "In che giorno della settimana cade il 12 giugno?"
    - "Che data è martedì prossimo?"
    - "Oggi è giovedì?"
    - "Dimmi la data di oggi"
  clock.difference:
    - "Qual è la differenza di fuso orario con Chicago?"
    - "Quante ore di differenza ci sono tra Madrid e Seul?"
  exchange:
    - "A quanto sta il dollaro?"
    - "Quanti franchi sono 50 euro?"
    - "tasso di cambio"
    - "Quanto vale l'euro oggi?"
    - "Converti 50 dollari in yen"
    - "Qual è il cambio tra la sterlina e l'euro?"
  sum:
    - "Quanto fa 12 più 30?"
    - "Sottrai 8 da 50"
    - "7 per 13"
    - "Dividi 90 euro tra 3 persone"
    - "600 diviso 8"
    - "il 18 per cento di 250"
    - "mancia del 15% su 80 euro"
    - "sconto del 30% su 120"
    - "Quanto fa 90 meno 35?"
    - "calcola il 5% di 1400"
  papers:
    - "Ci sono ricerche sulla Torre di Pisa?"
    - "Cerca articoli scientifici sul cemento romano"
    - "Quali studi esistono sulle piramidi?"
    - "Esistono pubblicazioni accademiche sul Colosseo?"
    - "Ci sono studi su questo?"
    - "Ci sono articoli scientifici sulla facciata del duomo?"
    - "Ci sono studi sul tetto del palazzo?"
  another:
    - "E domani?"
    - "E a Lisbona?"
    - "E in dollari?"
    - "E invece in sterline?"
    - "E allora in dollari?"
    - "E 150?"
    - "E domenica?"
  plan:
    - "Organizza la mia giornata"
    - "Fammi un itinerario di tre giorni"
    - "Cosa possiamo vedere domani?"
    - "Abbiamo un giorno a Torino, cosa facciamo?"
    - "Cosa fare in tre giorni?"
    - "Tre giorni, musei e parchi"

ways:
  nearest:
    - "Mi serve una farmacia"
    - "Dove posso prelevare?"
    - "Conosce un supermercato in zona?"
    - "Cosa c'è da vedere da queste parti?"
  way:
    - "Come si va al Louvre?"
    - "Quale metro porta da Termini al Vaticano?"
    - "Portami al Pantheon"
    - "Vorrei raggiungere il Prado"
  distance:
    - "È lontano il Colosseo?"
  other:
    - "I bagni sono gratuiti?"
    - "Le farmacie aprono la domenica?"
    - "Quanto dura la visita al Louvre?"
    - "Come ottengo un visto?"
    - "Chi ha costruito il Pantheon?"
    - "La zona vicino a Termini è pericolosa?"

usual_questions:
  tip: ["Quanto si lascia di mancia?", "Bisogna lasciare la mancia?"]
  taxi_tip: ["Si dà la mancia ai tassisti?"]
  water: ["Si può bere l'acqua del rubinetto?", "L'acqua è potabile?"]
  to_airport: ["Come arrivo all'aeroporto?"]
  from_airport: ["Come si va dall'aeroporto al centro?"]
  airport_taxi_fare: ["Quanto costa un taxi dall'aeroporto?"]
  taxi_fare: ["Quanto costa un taxi?"]
  call_taxi: ["Come faccio a chiamare un taxi?", "C'è un'app per i taxi?"]
  fare: ["Quanto costano i mezzi pubblici?", "Quanto costa un biglietto della metro?"]
  buy_ticket: ["Dove si comprano i biglietti per i mezzi pubblici?"]
  metro_hours: ["Che orari fa la metro?", "A che ora passa l'ultima metro?", "A che ora parte la prima metro?"]
  night_bus: ["Ci sono autobus notturni?"]
  bicycle: ["Si può noleggiare una bici?"]
  car: ["Conviene noleggiare un'auto?"]
  parking: ["Dove posso parcheggiare?", "C'è un parcheggio?"]
  currency: ["Che moneta si usa?"]
  exchange: ["Dove posso cambiare i soldi?"]
  cards: ["Posso pagare con la carta?", "Accettano carte di credito?"]
  cash_machine: ["Dove trovo un bancomat?", "Dove posso prelevare?"]
  bargaining: ["Si usa contrattare sul prezzo?"]
  visa: ["Serve il visto?"]
  night_safety: ["È sicuro di notte?"]
  pickpockets: ["Ci sono borseggiatori?"]
  scams: ["Quali sono le truffe più comuni?"]
  pharmacy: ["Dove trovo una farmacia?"]
  hospital: ["Dov'è un ospedale?"]
  tourist_office: ["Dov'è l'ufficio turistico?"]
  toilets: ["Dov'è il bagno?"]
  luggage: ["Dove posso lasciare i bagagli?"]
  free_wifi: ["Dove c'è il wifi gratis?"]
  wifi_password: ["Qual è la password del wifi?"]
  sim_card: ["Dove posso comprare una SIM?"]
  english: ["La gente parla inglese?"]
  smoking: ["Si può fumare?"]
  dogs: ["I cani sono ammessi?", "Posso portare il mio animale?"]
  shop_hours: ["Che orari fanno i negozi?", "I negozi sono aperti la domenica?"]
  season: ["Qual è il periodo migliore per venire?"]
  snow: ["D'inverno nevica?"]
  heat: ["Quanto fa caldo d'estate?"]
  vegetarian: ["Cosa possono mangiare i vegetariani?", "Si trova cibo vegano?"]
  area: ["In che zona conviene alloggiare?"]
  swimming: ["Dove si può fare il bagno?", "C'è una spiaggia?"]
  view: ["Dov'è il panorama più bello?"]
  check_in: ["A che ora è il check-in?"]
  check_out: ["A che ora è il check-out?", "Entro che ora bisogna lasciare la camera?"]
  breakfast: ["A che ora è la colazione?"]
  dinner: ["A che ora è la cena?"]
  laundry: ["Posso fare il bucato?", "C'è una lavatrice?"]
  lift: ["C'è l'ascensore?"]
  supermarket: ["Dove trovo un supermercato?"]

# A clause ends at "è" as it does at "e", so no example holds it.
wishes:
  want:
    - "aggiungi X"
    - "più X"
    - "vorremmo un po' più di X"
    - "vogliamo vedere X"
    - "mi piacciono i X"
    - "con X"
    - "ci interessano le X"
    - "una giornata di X"
    - "vorrei visitare anche il X"
    - "inserisci la X"
    - "adoriamo gli X"
    - "puoi aggiungere lo X"
    - "ci piace X"
    - "soprattutto X"
  want.keep:
    - "non togliere X"
    - "non vogliamo perderci X"
    - "tieni X"
  drop:
    - "togli X"
    - "togli l'X tappa"
    - "elimina la X tappa"
    - "rimuovi X"
    - "tolga X"
    - "abbiamo già visto X"
    - "salta X"
    - "puoi togliere X"
    - "cancella X dal programma"
  drop.dislike:
    - "senza X"
    - "niente X"
    - "non mi piacciono i X"
    - "odio X"
    - "non ci interessano le X"
    - "non voglio X"
    - "evita X"
    - "i X mi annoiano"
    - "non vogliamo visitare X"
    - "né X"
    - "noioso"
  fewer:
    - "meno X"
    - "ci sono troppi X"
    - "non troppe X"
  swap:
    - "sostituisci X con X"
    - "cambia X con X"
    - "invece di X metti X"
  swap.new_first:
    - "X al posto del X"
    - "X invece della X"
    - "meglio X che X"
  origin:
    - "da X"
    - "partendo dal X"
    - "il nostro hotel si trova vicino a X"
    - "partiamo dalla X"
    - "alloggiamo vicino al X"
  start:
    - "partire alle 9"
    - "dalle 9"
    - "iniziare alle 10:30"
    - "non prima delle 11"
    - "cominciamo verso le 9"
  finish:
    - "fino alle 18"
    - "finisci entro le 16"
    - "finire alle 17:00"
    - "rientrare prima delle 19"
  span:
    - "dalle 10 alle 16"
    - "tra le 9 e le 14"
  start_later:
    - "inizia più tardi"
    - "troppo presto"
    - "non vogliamo alzarci presto"
    - "possiamo iniziare un po' più tardi"
  start_earlier:
    - "inizia prima"
    - "partire più presto"
  finish_later:
    - "finire più tardi"
    - "restare fuori più a lungo"
  finish_earlier:
    - "finire prima"
    - "rientrare più presto"
  less_walking:
    - "camminare meno"
    - "non posso camminare molto"
    - "distanze brevi"
    - "pochi tratti a piedi"
  more_walking:
    - "ci piace camminare"
    - "camminare di più"
  slower:
    - "più lentamente"
    - "un ritmo rilassato"
    - "troppo pieno"
    - "senza fretta"
    - "con calma"
  faster:
    - "vedere il più possibile"
    - "più tappe"
    - "un ritmo intenso"
  free:
    - "solo posti gratuiti"
    - "senza pagare l'ingresso"
    - "solo cose gratis"
  paid:
    - "possiamo pagare i biglietti"
    - "non deve essere per forza gratis"
  more_days:
    - "un giorno in più"
    - "aggiungi un altro giorno"
  fewer_days:
    - "un giorno in meno"
    - "togli un giorno"
  want.within:
    - "a X"
    - "nel quartiere X"
    - "X a X"
  origin.near:
    - "vicino a X"
    - "intorno a X"
    - "in zona X"
  indoors:
    - "se piove"
    - "una giornata di pioggia"
    - "sta piovendo"
    - "solo al chiuso"
  stay.longer:
    - "più tempo a X"
    - "più tempo per X"
    - "restare più a lungo al X"
  stay.shorter:
    - "meno tempo a X"
    - "una visita più breve a X"
  undo:
    - "annulla"
    - "annulla l'ultima modifica"
    - "torna indietro"
  beyond:
    - "accessibile in sedia a rotelle"
    - "qualcosa di economico"
    - "prenota i biglietti"
  chatter:
    - "fammi un itinerario"
    - "abbiamo tre giorni"
    - "cosa posso fare in due giorni"
    - "veniamo per la prima volta"
    - "per favore"
    - "meglio venerdì"
    - "vorrei un programma per domani"
    - "il nostro albergo"
  approve:
    - "sì"
    - "va bene"
    - "d'accordo"
    - "perfetto"
    - "va bene così"
