# Model-translated.
messages:
  greeting: 'Bonjour ! Posez-moi vos questions sur {city} : visites, cuisine ou transports.'
  thanks: Je vous en prie. Profitez bien de votre séjour, {city} vous attend !
  goodbye: Au revoir et bon séjour, {city} vous attend !
  about: Je suis un guide de voyage pour découvrir {city}. Je réponds à partir de guides touristiques, j'indique la source de chaque réponse et je vous dis quand je ne sais pas. Interrogez-moi sur les visites, l'histoire, la cuisine ou les transports.
  not_found: Je n'ai pas trouvé cela dans les guides sur {city}, et je préfère ne pas deviner.
  unavailable: Il faudrait des informations à jour, que je ne peux pas obtenir pour le moment.
  blocked: Je ne peux pas donner cette réponse, car elle n'a pas passé le contrôle de sécurité.
  emergency: "En cas d'urgence, appelez tout de suite le {number}."
  emergency_unknown: "En cas d'urgence, appelez tout de suite le numéro d'urgence local, ou demandez à quelqu'un de le faire."
  no_model: Voici le texte même de la source.
  model_unavailable: Le modèle de langage n'est pas disponible ; voici donc le texte même de la source.
  model_busy: Le modèle de langage est occupé ; voici donc le texte même de la source.
  out_of_time: Le temps a manqué ; voici donc le texte même de la source.
  ungrounded: La réponse rédigée n'a pas passé les vérifications ; voici donc le texte même de la source.
  untranslated: Je n'ai pas pu traduire ce passage de façon fiable ; il est donc dans la langue de la source.
  dated: 'Les prix et les horaires changent. Date de cette source : {date}.'
  old_source: 'Cette source est ancienne ({date}) : les prix, les horaires et les itinéraires ont probablement changé.'
  undated: Les prix et les horaires changent, et la date de cette source est inconnue.
  conflict: Une source plus ancienne ({title}, {date}) dit autre chose. Cette réponse suit la plus récente.
  context_trimmed: Une partie des extraits était trop longue pour le modèle de langage et a été écartée.
  from_web: Cette information vient d'une recherche sur le web, et non des guides.
  part_not_found: "Je n'ai pas trouvé cette partie dans les guides : {question}"
  as_of: "Données obtenues {age}."
  in_general: "En général, et non pour le moment présent, les guides indiquent : {text}"

  # The operator's answers, and places.
  operator_answer: "Cette réponse vient des responsables de ce guide, dans leurs propres mots."
  near_list: "Parmi les lieux que je connais, les plus proches de {place}, à vol d'oiseau :"
  distance: "Il y a environ {distance} à vol d'oiseau entre {one} et {other}."
  metres: "{number} m"
  kilometres: "{number} km"
  decimal_mark: ","

cues:
  price: \b((?<!grand )prix|tarifs?|coût(e|ent|s)?|péage|c'est combien|combien (\S+ ){0,2}payer|combien (vaut|pour))\b
  hours: \b(quelles? heures?|horaires?|heures? (d'ouverture|de fermeture|de visite)|quand (est-ce que )?(ça )?(ouvre|ferme|part)(nt|ent)?|quand .*\b(ouvre|ferme)-t-(il|elle)|(ouvre|ferme) quand|(premier|dernier) (train|bus|tram|tramway|métro|ferry|bateau)|dernière entrée)\b
  year: \b(quelle (année|époque)|quel siècle|de quand date\w*|depuis quand|date de (construction|fondation)|(quand|quelle date) .*\b(fut|furent|(a|ont|a-t-il|a-t-elle|ont-ils|ont-elles) (été|eu lieu))|(construit|bâti|fondé|inauguré)e?s? quand)\b
  length: '\b(hauteur|longueur|largeur|profondeur|diamètre|mesure|(kilo)?mètres)\b'
  duration: 'combien de (temps|minutes)|combien d.heures|\bdurée\b'
  number: \b(combien|(quelle est (la|sa) |quelle )(hauteur|longueur|largeur|profondeur|taille|distance|durée|superficie|température|fréquence|capacité|population)|quel âge|pourcentage|numéro (de téléphone|d'urgence))\b|^\W*(hauteur|longueur|durée|distance)\b
  suggest: \b(recommand(e|es|ez|er|ations?)|sugg[eé]r\w*|suggestions?|conseill(es|ez|er)|idées|liste|incontournables?|(que|quoi) (voir|visiter|manger|goûter|boire|rapporter)|(?<!, )(que|quoi) faire(?! (si|en cas)\b)|où (manger|dormir|dîner|sortir|loger)|que (peut-on|faut-il|dois-je) (voir|visiter|manger|goûter)|choses à (faire|voir)|(meilleure?s|bons|bonnes|principaux|plus beaux) (endroits|musées|restaurants|plats|quartiers|marchés|sites|adresses|monuments))\b
  describe: \b((parle|parlez|raconte|racontez)[- ]moi|décri(s|vez|re)|(informations?|infos?|renseignements) sur|en savoir plus|aperçu|histoire (de|du|des|d)|vaut(-il|-elle)? (le détour|le coup|la peine))\b|\bhistoire\W*$
  now: \b(aujourd'?hui|demain|maintenant|actuellement|actuel(le)?s?|en ce moment|ce (soir|matin|week-?end)|cet après-midi|cette (semaine|nuit)|hier|dernières nouvelles|prévisions)\b
  refers_back: \b(là-bas|cet endroit|ce lieu|(celui|celle)-(ci|là)|(?<!pour )y (aller|arriver|accéder|entrer|monter)|[sm]'y rendre|ça (coûte|ferme|ouvre|dure|se trouve))\b|^\W*(et )?(il|elle) (ferme|ouvre|mesure|coûte|date|est où)\b|^\W*(quand|où|combien|qui) (a-t|est|était|ferme-t|ouvre-t|mesure-t|coûte-t|se trouve-t)-(il|elle)\b|\b(ça|cela)\W*$

  # Places.
  near: '\b(près|proches?|à proximité|autour|à côté)\b'
  nearest: '\bplus (proches?|près)\b'
  how_far: '\b(distance|loin)\b'
  filler: '\b(que?|quoi|quel(le)?s?|où|est|sont|ce|qui|il|y|a|t|se|trouve(nt)?|le|la|les|l|une?|de|du|des|d|au|et|entre|depuis|peut|on|lieux|endroits)\b'
  ending: '(?!)'
  kind_sight: '\b(monuments?|sites?|voir|visiter)\b'
  kind_station: '\b(stations?|arrêts?)\b'
  kind_metro: '\b(métro)\b'
  kind_tram: '\b(tram(way)?s?)\b'
  kind_train: '\b(gares?|trains?)\b'
  kind_bus: '\b(bus)\b'
  kind_pier: '\b(embarcadères?|quais?|ferry)\b'
  kind_airport: '\b(aéroports?)\b'
  kind_museum: '\b(musées?)\b'
  kind_tower: '\b(tours?)\b'
  kind_palace: '\b(palais)\b'
  kind_castle: '\b(châteaux?|forteresses?)\b'
  kind_mosque: '\b(mosquées?)\b'
  kind_church: '\b(églises?|cathédrales?)\b'
  kind_bridge: '\b(ponts?)\b'
  kind_square: '\b(places?)\b'
  kind_market: '\b(marchés?|bazars?)\b'
  kind_park: '\b(parcs?|jardins?)\b'
  kind_restaurant: '\b(restaurants?|manger)\b'
  kind_hotel: '\b(hôtels?)\b'

counts:
  deux: 2
  trois: 3
  quatre: 4
  cinq: 5
  six: 6

examples:
  greeting:
  - Bonjour
  - Salut !
  - Bonsoir
  - Coucou, ça va ?
  thanks:
  - Merci !
  - Merci beaucoup pour votre aide
  - Parfait, c'est très gentil
  goodbye:
  - Au revoir
  - À bientôt, bonne journée
  about:
  - Qui es-tu ?
  - Que savez-vous faire ?
  - Comment tu t'appelles ?
  - Quelles questions puis-je vous poser ?
  live:
  - Quel temps fait-il ?
  - Va-t-il pleuvoir demain à Lyon ?
  - Quel est le taux de change du dollar ?
  - Quelle heure est-il à Montréal ?
  - Mon vol est-il à l'heure ?
  - Y a-t-il une grève des transports aujourd'hui ?
  - Il y a des bouchons en ce moment ?
  - Quels spectacles y a-t-il ce soir ?
  - Reste-t-il des places pour le concert de demain ?
  - Quelle pharmacie est de garde cette nuit ?
  guides:
  - Où se trouve la gare ?
  - Quelle est la hauteur de l'Atomium ?
  - De quand date le Colisée ?
  - Qui a construit le château de Versailles ?
  - Parlez-moi de la médina de Fès
  - Que manger à Marseille ?
  - Que faire quand il pleut ?
  - Combien coûte un ticket de métro ?
  - Tarif de la navette pour l'aéroport
  - À quelle heure ouvre le Prado ?
  - Le marché est-il ouvert aujourd'hui ?
  - Quel temps fait-il en mai ?
  - Est-ce qu'il fait froid en hiver ?
  - Faut-il un visa ?
  - Bonjour, comment aller à la vieille ville ?
  - On m'a volé mon passeport, que faire ?
  followup:
  - Ça ferme à quelle heure ?
  - C'est combien ?
  - Comment y aller ?
  - Quand a-t-il été construit ?
  - Elle mesure combien ?
  more:
  - Dis-m'en plus
  - Plus de détails
