# Model-translated.
messages:
  greeting: ¡Hola! Pregúnteme qué ver, qué comer o cómo moverse en {city}.
  thanks: De nada. ¡Disfrute de su visita a {city}!
  goodbye: ¡Hasta pronto, y disfrute de su visita a {city}!
  about: Soy un guía de viaje de {city}. Respondo a partir de guías turísticas, muestro de dónde sale cada respuesta y le aviso cuando no sé algo. Pregúnteme por lugares de interés, historia, comida o transporte.
  not_found: No he encontrado eso en las guías de {city} y prefiero no hacer suposiciones.
  unavailable: Para eso hace falta información actualizada, que ahora mismo no puedo obtener.
  blocked: No puedo dar esa respuesta porque no ha superado el control de seguridad.
  emergency: "En caso de emergencia, llame ahora al {number}."
  emergency_unknown: "En caso de emergencia, llame ahora al número de emergencias local o pida a alguien cercano que lo haga."
  no_model: Estas son las palabras textuales de la fuente.
  model_unavailable: El modelo de lenguaje no está disponible, así que estas son las palabras textuales de la fuente.
  model_busy: El modelo de lenguaje está ocupado, así que estas son las palabras textuales de la fuente.
  out_of_time: Se agotó el tiempo, así que estas son las palabras textuales de la fuente.
  ungrounded: La respuesta redactada no superó las comprobaciones, así que estas son las palabras textuales de la fuente.
  untranslated: No he podido traducirlo de forma fiable, así que está en el idioma de la fuente.
  dated: 'Los precios y los horarios cambian. Fecha de esta fuente: {date}.'
  old_source: Esta fuente es antigua ({date}), así que es probable que los precios, los horarios y las rutas hayan cambiado.
  undated: Los precios y los horarios cambian, y se desconoce la fecha de esta fuente.
  conflict: Una fuente más antigua ({title}, {date}) dice otra cosa. Esta respuesta sigue la más reciente.
  context_trimmed: Parte de los textos era demasiado larga para el modelo de lenguaje y se omitió.
  from_web: Esto procede de una búsqueda en internet, no de las guías.
  part_not_found: "No he encontrado esta parte en las guías: {question}"
  as_of: "Datos de {age}."
  in_general: "En general, y no sobre este momento, las guías dicen: {text}"

  # The operator's answers, and places.
  operator_answer: "Esta respuesta es de los responsables de esta guía, con sus propias palabras."
  near_list: "De los lugares que conozco, los más cercanos a {place}, en línea recta:"
  distance: "Entre {one} y {other} hay aproximadamente {distance} en línea recta."
  metres: "{number} m"
  kilometres: "{number} km"
  decimal_mark: ","

cues:
  price: \b(precios?|tarifas?|coste|costo|peaje|(cuánto|qué) (me |nos )?(cuestan?|costaría|valen?|cobran?)|cuánto (es|salen?|se paga|hay que pagar))\b
  hours: \b(qué horas?|horarios?|horas? de (apertura|cierre|visita)|cuándo (abren?|cierran?|salen?)|(primer|último) (tren|autobús|bus|tranvía|metro|ferry|barco)|última entrada)\b
  year: \b(qué (año|siglo)|de (cuándo|qué época) (es|data)|desde cuándo|(cuándo|qué fecha) (fue|fueron|nació|murió|vivió|cayó|ocurrió|se (construy|fund|inaugur|termin|abri|edific|convirti|hiz|hic)\w+))\b
  length: '\b(altura|longitud|anchura|profundidad|diámetro|mide|(kiló)?metros)\b'
  duration: 'cuánto (tiempo|tarda|dura|se tarda)|cuánt[oa]s (minutos|horas)|\bduración\b'
  number: \b(cuánt[oa]s?|qué tan (alt[oa]|lejos|grande|larg[oa]|profund[oa]|antigu[oa])|(qué|cuál es (la|su)) (altura|longitud|distancia|profundidad|edad|temperatura|frecuencia|capacidad|población|duración)|qué tamaño|aforo|porcentaje|número de (teléfono|emergencias?))\b|^\W*(altura|longitud|duración|distancia)\b
  suggest: \b(recomi[eé]nd\w*|recomendar\w*|recomendaci\w+|sugi[eé]r\w*|sugerir\w*|sugerencias?|ideas|lista de|imprescindibles?|qué (puedo |podemos |debo |debería |hay que |se puede |hay para )?(ver|visitar|comer|probar|beber|hacer(?! (si|en caso|para)\b))|dónde (puedo |podemos )?(comer|cenar|dormir|alojar\w+)|cosas (que|para) (ver|hacer)|(mejores|buenos|principales) (lugares|sitios|museos|restaurantes|platos|barrios|mercados|miradores|atracciones))\b
  describe: \b(háblame|hábleme|cuéntame|cuénteme|describe\w*|describa\w*|información (sobre|de|del|acerca)|qué sabes (de|del|sobre)|resumen|historia del?|(vale|merece) la pena)\b|\bhistoria\W*$
  now: \b(hoy|(?<!la )mañana|ahora|ahorita|actual|actualmente|en este momento|esta (semana|tarde|noche)|este fin de semana|ayer|anoche|últimas noticias|pronóstico)\b
  refers_back: \b(allí|allá|ahí|eso|ella|ellos|ellas|ese (lugar|sitio)|(visitar|comprar|ver|usar|reservar)l[oa]s?)\b

  # Places.
  near: '\b(cerca|cercan[oa]s?|alrededor|junto|al lado)\b'
  nearest: '\bmás (cerca|cercan[oa]s?|próxim[oa]s?)\b'
  how_far: '\b(distancia|(qué tan|cómo de) lejos)\b'
  filler: '\b(qué|cuál|cuáles|cuánta|dónde|hay|es|son|están?|quedan?|se|encuentra|el|la|los|las|una?|algún|alguna|al?|del?|desde|hasta|entre|y|en|puedo|puede|por|favor|lugares|sitios)\b'
  ending: '(?!)'
  kind_sight: '\b(monumentos?|atracci(ón|ones)|ver|visitar)\b'
  kind_station: '\b(estaci(ón|ones)|paradas?)\b'
  kind_metro: '\b(metro)\b'
  kind_tram: '\b(tranvías?)\b'
  kind_train: '\b(tren(es)?)\b'
  kind_bus: '\b((auto)?bus(es)?)\b'
  kind_pier: '\b(muelles?|embarcaderos?|ferry)\b'
  kind_airport: '\b(aeropuertos?)\b'
  kind_museum: '\b(museos?)\b'
  kind_tower: '\b(torres?)\b'
  kind_palace: '\b(palacios?)\b'
  kind_castle: '\b(castillos?|fortalezas?)\b'
  kind_mosque: '\b(mezquitas?)\b'
  kind_church: '\b(iglesias?|catedral(es)?)\b'
  kind_bridge: '\b(puentes?)\b'
  kind_square: '\b(plazas?)\b'
  kind_market: '\b(mercados?|bazar(es)?)\b'
  kind_park: '\b(parques?|jardín(es)?)\b'
  kind_restaurant: '\b(restaurantes?|comer)\b'
  kind_hotel: '\b(hotel(es)?)\b'

counts:
  dos: 2
  tres: 3
  cuatro: 4
  cinco: 5
  seis: 6

examples:
  greeting:
  - Hola
  - ¡Buenos días!
  - Buenas tardes
  - Hola, ¿qué tal?
  thanks:
  - ¡Gracias!
  - Muchas gracias, muy amable
  - Vale, me has ayudado mucho
  goodbye:
  - Adiós
  - Hasta luego
  about:
  - ¿Quién eres?
  - ¿En qué me puedes ayudar?
  - ¿Eres una persona real?
  - ¿Quién te creó?
  live:
  - ¿Qué tiempo hace en Sevilla?
  - ¿Va a llover esta tarde?
  - ¿A cuánto está el dólar?
  - ¿Cuántos pesos son 50 euros?
  - ¿Qué hora es?
  - ¿Han cancelado mi vuelo?
  - ¿Funciona el metro con normalidad ahora?
  - ¿Hay alguna manifestación hoy?
  - ¿Qué eventos hay este fin de semana?
  - ¿Quién ganó el partido de anoche?
  guides:
  - ¿Dónde está la oficina de turismo?
  - ¿Cuánto mide la Giralda?
  - ¿En qué año se construyó el Partenón?
  - ¿Quién vivió en el castillo de Chapultepec?
  - Háblame de Machu Picchu
  - Recomiéndame tres platos típicos de Lima
  - ¿Dónde podemos cenar esta noche?
  - ¿Cuánto cuesta el billete de tranvía?
  - Precio de la entrada a la Alhambra
  - ¿A qué hora cierra el Museo Británico?
  - ¿Abren las tiendas los domingos?
  - ¿Hace mucho calor en agosto?
  - ¿Cuál es la temporada de lluvias?
  - ¿Qué moneda se usa?
  - ¿Es seguro caminar de noche?
  - Hola, ¿cómo llego del aeropuerto al centro?
  followup:
  - ¿A qué hora cierra?
  - ¿Cuánto cuesta?
  - ¿Cómo llego hasta allí?
  - ¿Cuándo se construyó?
  - ¿Qué altura tiene?
  more:
  - Cuéntame más
  - Más detalles
