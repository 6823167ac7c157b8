# Model-translated. en/examples.yaml says what each part is for.
intents:
  greeting:
    - "Hola"
    - "¡Buenos días!"
    - "Buenas tardes"
    - "Hola, ¿qué tal?"
  thanks:
    - "¡Gracias!"
    - "Muchas gracias, muy amable"
    - "Vale, me has ayudado mucho"
  goodbye:
    - "Adiós"
    - "Hasta luego"
  about:
    - "¿Quién eres?"
    - "¿En qué me puedes ayudar?"
    - "¿Eres una persona real?"
    - "¿Quién te creó?"
  live:
    - "¿Han cancelado mi vuelo?"
    - "¿Funciona el metro con normalidad ahora?"
    - "¿Hay alguna manifestación hoy?"
    - "¿Qué eventos hay este fin de semana?"
    - "¿Quién ganó el partido de anoche?"
  guides:
    - "¿Dónde está la oficina de turismo?"
    - "¿Cuánto mide la Giralda?"
    - "¿En qué año se construyó el Partenón?"
    - "¿Quién vivió en el castillo de Chapultepec?"
    - "Háblame de Machu Picchu"
    - "Recomiéndame tres platos típicos de Lima"
    - "¿Dónde podemos cenar esta noche?"
    - "¿Cuánto cuesta el billete de tranvía?"
    - "Precio de la entrada a la Alhambra"
    - "¿A qué hora cierra el Museo Británico?"
    - "¿Abren las tiendas los domingos?"
    - "¿Hace mucho calor en agosto?"
    - "¿Cuál es la temporada de lluvias?"
    - "¿Qué moneda se usa?"
    - "¿Es seguro caminar de noche?"
    - "Hola, ¿cómo llego del aeropuerto al centro?"
    - "¿Qué tiempo hace en invierno?"
    - "¿Cómo es el clima de la región?"
    - "¿Qué hacer si llueve?"
    - "¿Cuánto tiempo se tarda en autobús?"
    - "¿Cuánto tiempo necesito en Florencia?"
    - "¿A qué hora empieza la visita?"
    - "¿Qué día cierra?"
    - "¿Dónde puedo cambiar euros?"
    - "¿Cuánto cuesta en euros?"
    - "¿Qué día es el rastro?"
    - "¿A qué hora es la misa?"
    - "¿A qué hora abre?"
    - "¿Cuándo es Semana Santa?"
    - "temperatura media"
    - "¿Cuál es la temperatura del agua?"
    - "¿Cuál es el tiempo de viaje en tren?"
    - "¿Cuánto sería en dólares?"
    - "¿40 euros es mucho?"
    - "¿Cómo es el clima en Perú?"
    - "¿Bastan tres días para Roma?"
    - "¿El abono vale para dos días?"
    - "¿Dónde está la biblioteca de la universidad?"
    - "¿Qué dicen los historiadores del castillo?"
    - "¿Dónde puedo comprar papel?"
    - "¿Hay información sobre la catedral?"
    - "¿Se pueden visitar los estudios de cine?"
  followup:
    - "¿A qué hora cierra?"
    - "¿Cuánto cuesta?"
    - "¿Cómo llego hasta allí?"
    - "¿Cuándo se construyó?"
    - "¿Qué altura tiene?"
    - "¿A qué hora es?"
  more:
    - "Cuéntame más"
    - "Más detalles"
  weather:
    - "¿Qué tiempo hace en Sevilla?"
    - "¿Va a llover esta tarde?"
    - "el tiempo"
    - "¿Hace frío fuera?"
    - "¿Necesito paraguas hoy?"
    - "¿Cuál es el pronóstico para el fin de semana?"
    - "¿Qué temperatura hace ahora?"
    - "¿Debo llevar abrigo esta noche?"
    - "¿Nevará esta semana en Berlín?"
    - "¿Hará sol el sábado?"
    - "¿Hay viento?"
    - "¿Cómo estará el clima mañana?"
    - "¿Se esperan tormentas hoy?"
    - "¿Está lloviendo?"
    - "¿Cómo está el tiempo en Bilbao?"
    - "¿Necesito abrigo?"
    - "¿Lloverá hoy?"
    - "¿Lloverá el lunes?"
  weather.sun:
    - "¿A qué hora anochece hoy?"
    - "¿Cuándo sale el sol mañana?"
  clock.time:
    - "¿Qué hora es?"
    - "¿Qué hora es en Nueva York?"
    - "Dime la hora actual"
    - "hora local en Sídney"
  clock.date:
    - "¿Cuál es la fecha de hoy?"
    - "¿Qué día es mañana?"
    - "¿En qué día de la semana cae el 12 de junio?"
    - "¿Qué fecha es el próximo martes?"
    - "¿Hoy es jueves?"
  clock.difference:
    - "¿Qué diferencia horaria hay con Chicago?"
    - "¿Cuántas horas de diferencia hay entre Viena y Seúl?"
  exchange:
    - "¿A cuánto está el dólar?"
    - "¿Cuántos pesos son 50 euros?"
    - "tipo de cambio"
    - "¿Cuánto vale el euro hoy?"
    - "Convierte 50 dólares a yenes"
    - "¿Cuál es la tasa de cambio entre la libra y el euro?"
  sum:
    - "¿Cuánto es 12 más 30?"
    - "Resta 8 de 50"
    - "7 por 13"
    - "Divide 90 euros entre 3 personas"
    - "600 dividido por 8"
    - "el 18 por ciento de 250"
    - "propina del 15 % sobre 80 euros"
    - "30 % de descuento en 120"
    - "propina del 12 % sobre 900 pesos"
    - "el 5 % de 1400"
  papers:
    - "¿Hay estudios sobre la Alhambra?"
    - "Busca artículos científicos sobre el hormigón romano"
    - "¿Qué investigaciones existen sobre las pirámides?"
    - "¿Existen publicaciones académicas acerca del turismo en Venecia?"
    - "¿Hay alguna investigación sobre eso?"
    - "¿Hay investigaciones sobre el techo del palacio?"
    - "¿Hay artículos científicos sobre el metro?"
  another:
    - "¿Y mañana?"
    - "¿Y en Lisboa?"
    - "¿Y en dólares?"
    - "¿Y 150?"
    - "¿Y el domingo?"
  plan:
    - "Planifica mi día"
    - "Hazme un itinerario de tres días"
    - "¿Qué podemos ver mañana?"
    - "Tenemos un día en Sevilla, ¿qué hacemos?"
    - "¿Qué hacer en tres días?"

ways:
  nearest:
    - "Necesito una farmacia"
    - "¿Dónde puedo sacar dinero?"
    - "¿Conoce algún supermercado por esta zona?"
    - "¿Qué se puede ver por aquí?"
  way:
    - "¿Cómo voy al Louvre?"
    - "¿Qué metro me lleva de Sol a Atocha?"
    - "Llévame al Panteón"
    - "Quisiera llegar al Prado"
  distance:
    - "¿Queda lejos el Coliseo?"
  other:
    - "¿Los baños son gratis?"
    - "¿Abren las farmacias los domingos?"
    - "¿Cuánto dura la visita al Louvre?"
    - "¿Cómo consigo un visado?"
    - "¿Quién construyó el Panteón?"
    - "¿Es peligrosa la zona cerca de Termini?"

usual_questions:
  tip: ["¿Cuánta propina se deja?", "¿Hay que dejar propina?"]
  taxi_tip: ["¿Se da propina a los taxistas?"]
  water: ["¿Se puede beber el agua del grifo?", "¿El agua es potable?"]
  to_airport: ["¿Cómo llego al aeropuerto?"]
  from_airport: ["¿Cómo voy del aeropuerto al centro?"]
  airport_taxi_fare: ["¿Cuánto cuesta un taxi desde el aeropuerto?"]
  taxi_fare: ["¿Cuánto cuesta un taxi?"]
  call_taxi: ["¿Cómo pido un taxi?", "¿Hay una aplicación de taxis?"]
  fare: ["¿Cuánto cuesta el transporte público?", "¿Cuánto cuesta un billete de metro?"]
  buy_ticket: ["¿Dónde compro billetes para el transporte público?"]
  metro_hours: ["¿Qué horario tiene el metro?", "¿A qué hora pasa el último metro?", "¿A qué hora pasa el primer metro?"]
  night_bus: ["¿Hay autobuses nocturnos?"]
  bicycle: ["¿Puedo alquilar una bicicleta?"]
  car: ["¿Conviene alquilar un coche?"]
  parking: ["¿Dónde puedo aparcar?", "¿Hay estacionamiento?"]
  currency: ["¿Qué moneda se usa?"]
  exchange: ["¿Dónde puedo cambiar dinero?"]
  cards: ["¿Puedo pagar con tarjeta?", "¿Aceptan tarjetas de crédito?"]
  cash_machine: ["¿Dónde hay un cajero automático?", "¿Dónde puedo sacar dinero?"]
  bargaining: ["¿Es normal regatear?"]
  visa: ["¿Necesito visado?"]
  night_safety: ["¿Es seguro de noche?"]
  pickpockets: ["¿Hay carteristas?"]
  scams: ["¿Cuáles son las estafas habituales?"]
  pharmacy: ["¿Dónde hay una farmacia?"]
  hospital: ["¿Dónde hay un hospital?"]
  tourist_office: ["¿Dónde está la oficina de turismo?"]
  toilets: ["¿Dónde están los baños?"]
  luggage: ["¿Dónde puedo dejar el equipaje?"]
  free_wifi: ["¿Dónde hay wifi gratis?"]
  wifi_password: ["¿Cuál es la contraseña del wifi?"]
  sim_card: ["¿Dónde compro una tarjeta SIM?"]
  english: ["¿La gente habla inglés?"]
  smoking: ["¿Se puede fumar?"]
  dogs: ["¿Se admiten perros?", "¿Puedo traer a mi mascota?"]
  shop_hours: ["¿Qué horario tienen las tiendas?", "¿Abren las tiendas los domingos?"]
  season: ["¿Cuál es la mejor época para viajar?"]
  snow: ["¿Nieva en invierno?"]
  heat: ["¿Cuánto calor hace en verano?"]
  vegetarian: ["¿Qué pueden comer los vegetarianos?", "¿Hay comida vegana?"]
  area: ["¿En qué zona es mejor alojarse?"]
  swimming: ["¿Dónde puedo bañarme?", "¿Hay playa?"]
  view: ["¿Dónde están las mejores vistas?"]
  check_in: ["¿A qué hora es el check-in?"]
  check_out: ["¿A qué hora es el check-out?", "¿A qué hora hay que dejar la habitación?"]
  breakfast: ["¿A qué hora es el desayuno?"]
  dinner: ["¿A qué hora es la cena?"]
  laundry: ["¿Puedo lavar ropa?", "¿Hay lavadora?"]
  lift: ["¿Hay ascensor?"]
  supermarket: ["¿Dónde hay un supermercado?"]

wishes:
  want:
    - "agrega X"
    - "más X"
    - "queremos ver X"
    - "me gustan X"
    - "con X"
    - "nos interesa X"
    - "un día de X"
    - "quisiera visitar X también"
    - "incluye X"
    - "nos encantan X"
    - "puedes añadir X"
  want.keep:
    - "no quites X"
    - "no queremos perdernos X"
    - "mantén X"
  drop:
    - "quita X"
    - "elimina la X parada"
    - "saca X"
    - "ya hemos visto X"
    - "borra X"
    - "puedes quitar X"
  drop.dislike:
    - "sin X"
    - "no me gustan X"
    - "odio X"
    - "no nos interesa X"
    - "no quiero X"
    - "evita X"
    - "nada de X"
    - "X me aburre"
    - "no queremos visitar X"
  fewer:
    - "menos X"
    - "demasiados X"
    - "no tantos X"
  swap:
    - "cambia X por X"
    - "sustituye X por X"
    - "en vez de X pon X"
  swap.new_first:
    - "X en lugar de X"
    - "X en vez de X"
    - "mejor X que X"
  origin:
    - "desde X"
    - "saliendo de X"
    - "nuestro hotel está cerca de X"
    - "empezamos en X"
  start:
    - "desde las 9"
    - "comenzar a las 10:30"
    - "no antes de las 11"
  finish:
    - "hasta las 6"
    - "terminar a las 17:00"
    - "volver antes de las 4"
  span:
    - "de 10 a 4"
    - "entre las 9 y las 14"
  start_later:
    - "empezar más tarde"
    - "es demasiado temprano"
    - "no queremos madrugar"
  start_earlier:
    - "empezar más temprano"
    - "salir antes"
  finish_later:
    - "terminar más tarde"
    - "días más largos"
  finish_earlier:
    - "terminar antes"
    - "volver más temprano"
  less_walking:
    - "caminar menos"
    - "no puedo andar mucho"
    - "distancias cortas"
  more_walking:
    - "nos gusta caminar"
    - "andar más"
  slower:
    - "más despacio"
    - "un ritmo tranquilo"
    - "es demasiado"
    - "sin prisas"
  faster:
    - "ver todo lo posible"
    - "más paradas"
    - "un ritmo intenso"
  free:
    - "solo lugares gratuitos"
    - "sin pagar entrada"
    - "que sea gratis"
  paid:
    - "podemos pagar entradas"
    - "no tiene que ser gratis"
  more_days:
    - "un día más"
    - "añade otro día"
  fewer_days:
    - "un día menos"
    - "quita un día"
  want.within:
    - "en X"
    - "X en X"
  origin.near:
    - "cerca de X"
    - "alrededor de X"
    - "por la zona de X"
  indoors:
    - "si llueve"
    - "un día de lluvia"
    - "está lloviendo"
    - "solo sitios cubiertos"
  stay.longer:
    - "más tiempo en X"
    - "más tiempo para X"
    - "quedarnos más rato en X"
  stay.shorter:
    - "menos tiempo en X"
    - "una visita más corta a X"
  undo:
    - "deshacer"
    - "deshaz eso"
    - "vuelve a la versión anterior"
  beyond:
    - "accesible en silla de ruedas"
    - "algo barato"
    - "reserva las entradas"
  chatter:
    - "hazme un itinerario"
    - "tenemos tres días"
    - "qué puedo hacer"
    - "es nuestra primera vez"
    - "por favor"
    - "mejor el viernes"
    - "quiero un plan para mañana"
  approve:
    - "sí"
    - "vale"
    - "de acuerdo"
    - "me parece bien"
