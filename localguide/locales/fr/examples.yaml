# Model-translated. en/examples.yaml says what each part is for.
intents:
  greeting:
    - "Bonjour"
    - "Salut !"
    - "Bonsoir"
    - "Coucou, ça va ?"
  thanks:
    - "Merci !"
    - "Merci beaucoup pour votre aide"
    - "Parfait, c'est très gentil"
  goodbye:
    - "Au revoir"
    - "À bientôt, bonne journée"
  about:
    - "Qui es-tu ?"
    - "Que savez-vous faire ?"
    - "Comment tu t'appelles ?"
    - "Quelles questions puis-je vous poser ?"
  live:
    - "Mon vol est-il à l'heure ?"
    - "Y a-t-il une grève des transports aujourd'hui ?"
    - "Il y a des bouchons en ce moment ?"
    - "Quels spectacles y a-t-il ce soir ?"
    - "Reste-t-il des places pour le concert de demain ?"
    - "Quelle pharmacie est de garde cette nuit ?"
  guides:
    - "Où se trouve la gare ?"
    - "Quelle est la hauteur de l'Atomium ?"
    - "De quand date le Colisée ?"
    - "Qui a construit le château de Versailles ?"
    - "Parlez-moi de la médina de Fès"
    - "Que manger à Marseille ?"
    - "Combien coûte un ticket de métro ?"
    - "Tarif de la navette pour l'aéroport"
    - "À quelle heure ouvre le Prado ?"
    - "Le marché est-il ouvert aujourd'hui ?"
    - "Quel temps fait-il en mai ?"
    - "Est-ce qu'il fait froid en hiver ?"
    - "Faut-il un visa ?"
    - "Bonjour, comment aller à la vieille ville ?"
    - "On m'a volé mon passeport, que faire ?"
    - "Pleut-il souvent ici ?"
    - "Que faire quand il pleut ?"
    - "Combien de temps dure le trajet ?"
    - "Où admirer le coucher du soleil ?"
    - "À quelle heure commence la visite ?"
    - "Quel jour est-ce fermé ?"
    - "Où changer des dollars ?"
    - "Combien ça coûte en euros ?"
    - "Que peut-on acheter pour 20 euros ?"
    - "Quel jour a lieu la brocante ?"
    - "À quelle heure ferme la boutique ?"
    - "C'est quand, Pâques ?"
    - "température moyenne"
    - "Quelle est la température de l'eau ?"
    - "Ça fait combien en dollars ?"
    - "40 euros, c'est beaucoup ?"
    - "Trois jours suffisent-ils pour Rome ?"
    - "Le pass est-il valable deux jours ?"
    - "Où est la bibliothèque universitaire ?"
    - "Que disent les historiens du château ?"
    - "Où acheter du papier ?"
    - "Je recherche un bon restaurant"
    - "Y a-t-il des travaux sur la ligne de métro ?"
  followup:
    - "Ça ferme à quelle heure ?"
    - "C'est combien ?"
    - "Comment y aller ?"
    - "Quand a-t-il été construit ?"
    - "Elle mesure combien ?"
  more:
    - "Dis-m'en plus"
    - "Plus de détails"
  weather:
    - "Quel temps fait-il ?"
    - "Va-t-il pleuvoir demain à Lyon ?"
    - "météo"
    - "Est-ce qu'il fait froid dehors ?"
    - "Ai-je besoin d'un parapluie aujourd'hui ?"
    - "Quelles sont les prévisions pour ce week-end ?"
    - "Quelle est la température actuelle ?"
    - "Dois-je mettre un manteau ce soir ?"
    - "Va-t-il neiger cette semaine à Berlin ?"
    - "Fera-t-il beau samedi ?"
    - "Y a-t-il du vent ?"
    - "Donne-moi la météo de Madrid"
    - "Un orage est-il prévu aujourd'hui ?"
    - "Est-ce qu'il pleut ?"
    - "Quel temps fait-il à Nantes ?"
    - "Faut-il un manteau ?"
  weather.sun:
    - "À quelle heure est le coucher du soleil aujourd'hui ?"
    - "Quand le soleil se lève-t-il demain ?"
  clock.time:
    - "Quelle heure est-il à Montréal ?"
    - "Il est quelle heure ?"
    - "Donne-moi l'heure actuelle"
    - "heure locale à Sydney"
  clock.date:
    - "Quelle est la date d'aujourd'hui ?"
    - "On est quel jour demain ?"
    - "Quel jour tombe le 12 juin ?"
    - "Quelle sera la date mardi prochain ?"
    - "Sommes-nous jeudi ?"
  clock.difference:
    - "Quel est le décalage horaire avec Chicago ?"
    - "Combien d'heures de différence entre Vienne et Séoul ?"
  exchange:
    - "Quel est le taux de change du dollar ?"
    - "Combien font 200 francs en euros ?"
    - "taux de change"
    - "Combien vaut l'euro aujourd'hui ?"
    - "Convertis 50 dollars en yens"
    - "Quel est le cours de la livre sterling par rapport à l'euro ?"
  sum:
    - "Combien font 12 plus 30 ?"
    - "Soustrais 8 de 50"
    - "7 fois 13"
    - "Partage 90 euros entre 3 personnes"
    - "600 divisé par 8"
    - "18 pour cent de 250"
    - "15 % de pourboire sur 80 euros"
    - "30 % de réduction sur 120"
    - "12 % de pourboire sur 900 couronnes"
    - "5 % de 1400"
  papers:
    - "Y a-t-il des recherches sur la tour de Pise ?"
    - "Trouve des articles scientifiques sur le béton romain"
    - "Quelles études ont été publiées sur les pyramides ?"
    - "Existe-t-il des publications sur Notre-Dame ?"
    - "Y a-t-il des études à ce sujet ?"
    - "Y a-t-il des recherches sur le toit du palais ?"
    - "Y a-t-il des articles scientifiques sur le métro ?"
  another:
    - "Et demain ?"
    - "Et à Lisbonne ?"
    - "Et en yens ?"
    - "Et 150 ?"
    - "Et dimanche ?"
  plan:
    - "Organise ma journée"
    - "Propose-moi un itinéraire de trois jours"
    - "Que visiter demain ?"
    - "Nous avons un jour à Lyon, que faire ?"
    - "Prépare un programme de visite pour samedi"

ways:
  nearest:
    - "J'ai besoin d'une pharmacie"
    - "Où puis-je retirer de l'argent ?"
    - "Connaissez-vous un supermarché dans le quartier ?"
    - "Que voir aux alentours ?"
  way:
    - "Comment se rendre au Louvre ?"
    - "Quel métro mène de Bastille à Concorde ?"
    - "Emmène-moi au Panthéon"
    - "J'aimerais rejoindre le Prado"
  distance:
    - "Le Colisée est-il loin ?"
  other:
    - "Les toilettes sont-elles gratuites ?"
    - "Les pharmacies ouvrent-elles le dimanche ?"
    - "Combien de temps dure la visite du Louvre ?"
    - "Comment obtenir un visa ?"
    - "Qui a construit le Panthéon ?"
    - "Le quartier autour de Termini est-il sûr ?"

usual_questions:
  tip: ["Combien laisser de pourboire ?", "Faut-il laisser un pourboire ?"]
  taxi_tip: ["Faut-il donner un pourboire au chauffeur de taxi ?"]
  water: ["L'eau du robinet est-elle potable ?", "Peut-on boire l'eau ?"]
  to_airport: ["Comment aller à l'aéroport ?"]
  from_airport: ["Comment aller de l'aéroport au centre-ville ?"]
  airport_taxi_fare: ["Combien coûte un taxi depuis l'aéroport ?"]
  taxi_fare: ["Combien coûte un taxi ?"]
  call_taxi: ["Comment appeler un taxi ?", "Y a-t-il une application de taxi ?"]
  fare: ["Combien coûte un trajet en transports en commun ?", "Combien coûte un ticket de métro ?"]
  buy_ticket: ["Où acheter un titre de transport ?", "Où acheter un ticket de métro ?"]
  metro_hours: ["Quels sont les horaires du métro ?", "À quelle heure est le dernier métro ?", "À quelle heure est le premier métro ?"]
  night_bus: ["Y a-t-il des bus de nuit ?"]
  bicycle: ["Peut-on louer un vélo ?"]
  car: ["Faut-il louer une voiture ?"]
  parking: ["Où se garer ?", "Y a-t-il un parking ?"]
  currency: ["Quelle est la monnaie ?"]
  exchange: ["Où changer de l'argent ?"]
  cards: ["Peut-on payer par carte ?", "Les cartes de crédit sont-elles acceptées ?"]
  cash_machine: ["Où est le distributeur de billets ?", "Où retirer de l'argent ?"]
  bargaining: ["Faut-il marchander ?"]
  visa: ["Ai-je besoin d'un visa ?"]
  night_safety: ["Est-ce sûr la nuit ?"]
  pickpockets: ["Y a-t-il des pickpockets ?"]
  scams: ["Quelles sont les arnaques courantes ?"]
  pharmacy: ["Où est la pharmacie ?"]
  hospital: ["Où est l'hôpital ?"]
  tourist_office: ["Où est l'office de tourisme ?"]
  toilets: ["Où sont les toilettes ?"]
  luggage: ["Où laisser mes bagages ?"]
  free_wifi: ["Où trouver du wifi gratuit ?"]
  wifi_password: ["Quel est le mot de passe du wifi ?"]
  sim_card: ["Où acheter une carte SIM ?"]
  english: ["Les gens parlent-ils anglais ?"]
  smoking: ["Peut-on fumer ?"]
  dogs: ["Les chiens sont-ils admis ?", "Puis-je venir avec mon animal ?"]
  shop_hours: ["Quand les magasins sont-ils ouverts ?", "Les magasins sont-ils ouverts le dimanche ?"]
  season: ["Quelle est la meilleure saison pour venir ?"]
  snow: ["Neige-t-il en hiver ?"]
  heat: ["Quelle chaleur fait-il en été ?"]
  vegetarian: ["Que peuvent manger les végétariens ?", "Y a-t-il des plats végans ?"]
  area: ["Dans quel quartier loger ?"]
  swimming: ["Où se baigner ?", "Y a-t-il une plage ?"]
  view: ["Où est la plus belle vue ?"]
  check_in: ["À quelle heure est le check-in ?"]
  check_out: ["À quelle heure est le check-out ?", "À quelle heure faut-il libérer la chambre ?"]
  breakfast: ["À quelle heure est le petit-déjeuner ?"]
  dinner: ["À quelle heure est le dîner ?"]
  laundry: ["Puis-je laver mon linge ?", "Y a-t-il une machine à laver ?"]
  lift: ["Y a-t-il un ascenseur ?"]
  supermarket: ["Où est le supermarché ?"]

wishes:
  want:
    - "ajoute X"
    - "plus de X"
    - "nous voulons voir X"
    - "j'aime X"
    - "avec X"
    - "on s'intéresse aux X"
    - "une journée de X"
    - "je voudrais visiter X"
    - "nous adorons X"
    - "ajoutez X s'il vous plaît"
  want.keep:
    - "ne supprime pas X"
    - "il ne faut pas manquer X"
    - "garde X"
  drop:
    - "enlève X"
    - "supprimez la X étape"
    - "retire X"
    - "on a déjà vu X"
    - "pouvez-vous enlever X"
    - "retirez X s'il vous plaît"
  drop.dislike:
    - "pas de X"
    - "sans X"
    - "je déteste X"
    - "X ne m'intéresse pas"
    - "nous ne voulons pas de X"
    - "évitez X"
    - "X m'ennuie"
  fewer:
    - "moins de X"
    - "trop de X"
    - "pas trop de X"
  swap:
    - "remplacez X par X"
    - "échange X contre X"
    - "au lieu de X mets X"
  swap.new_first:
    - "X au lieu de X"
    - "X plutôt que X"
    - "X à la place de X"
  origin:
    - "depuis X"
    - "en partant de X"
    - "notre hôtel est près de X"
    - "départ à X"
    - "nous logeons à X"
  start:
    - "à partir de 9h"
    - "on commence à 11 heures"
    - "pas avant 10h30"
  finish:
    - "jusqu'à 18h"
    - "finir à 16 heures"
    - "rentrer avant 17h"
  span:
    - "de 9h à 16h"
    - "entre 11 et 15 heures"
  start_later:
    - "commencer plus tard"
    - "c'est trop tôt"
    - "on aime faire la grasse matinée"
  start_earlier:
    - "commencer plus tôt"
    - "partir de bonne heure"
  finish_later:
    - "finir plus tard"
    - "des journées plus longues"
  finish_earlier:
    - "finir plus tôt"
    - "rentrer moins tard"
  less_walking:
    - "moins de marche"
    - "je ne peux pas beaucoup marcher"
    - "des trajets courts à pied"
  more_walking:
    - "nous aimons marcher"
    - "plus de marche"
  slower:
    - "plus lentement"
    - "un rythme tranquille"
    - "c'est trop chargé"
    - "sans se presser"
  faster:
    - "voir le plus de choses possible"
    - "plus d'étapes"
    - "un programme chargé"
  free:
    - "seulement ce qui est gratuit"
    - "sans payer d'entrée"
    - "visites gratuites"
  paid:
    - "on peut payer les entrées"
    - "pas forcément gratuit"
  more_days:
    - "un jour de plus"
    - "ajoute une journée"
  fewer_days:
    - "un jour de moins"
    - "enlève une journée"
  want.within:
    - "à X"
    - "dans le quartier de X"
    - "X à X"
  origin.near:
    - "près de X"
    - "autour de X"
  indoors:
    - "s'il pleut"
    - "un jour de pluie"
    - "il pleut"
    - "à l'intérieur seulement"
  stay.longer:
    - "plus de temps à X"
    - "plus de temps pour X"
    - "rester plus longtemps au X"
  stay.shorter:
    - "moins de temps à X"
    - "une visite plus courte de X"
  undo:
    - "annuler"
    - "annule la dernière modification"
    - "reviens en arrière"
  beyond:
    - "accessible en fauteuil roulant"
    - "pas cher"
    - "réserve les billets"
  chatter:
    - "fais-moi un programme"
    - "nous avons trois jours"
    - "que faire"
    - "c'est notre première visite"
    - "s'il vous plaît"
    - "plutôt vendredi"
    - "nous sommes là samedi"
  approve:
    - "d'accord"
    - "oui"
    - "c'est parfait"
    - "ça me va"
