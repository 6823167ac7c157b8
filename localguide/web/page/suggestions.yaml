# Questions that suit any city. A name is never inflected. All but the English are model-translated.

en:
  cues: {}
  messages:
    sights: "What are the best places to visit in {city}?"
    about: "Tell me about {place}"
    near: "What is near {place}?"
    food: "What should I eat in {city}?"
    transport: "How do I get around {city}?"
    season: "When is the best time to visit {city}?"

tr:
  cues: {}
  messages:
    sights: "{city} şehrinde gezilecek en iyi yerler nereler?"
    about: "{place} hakkında bilgi verir misin?"
    near: "{place} yakınında ne var?"
    food: "{city} şehrinde ne yemeliyim?"
    transport: "{city} şehrinde ulaşım nasıl sağlanır?"
    season: "{city} şehrini gezmek için en iyi zaman hangisi?"

de:
  cues: {}
  messages:
    sights: "Was sind die besten Sehenswürdigkeiten in {city}?"
    about: "Erzähl mir etwas über {place}"
    near: "Was ist in der Nähe von {place}?"
    food: "Was sollte ich in {city} essen?"
    transport: "Wie komme ich in {city} herum?"
    season: "Wann ist die beste Reisezeit für {city}?"

fr:
  cues: {}
  messages:
    sights: "Que faut-il voir à {city} ?"
    about: "Parlez-moi de {place}"
    near: "Qu'y a-t-il près de {place} ?"
    food: "Que manger à {city} ?"
    transport: "Comment se déplacer à {city} ?"
    season: "Quelle est la meilleure période pour visiter {city} ?"

es:
  cues: {}
  messages:
    sights: "¿Qué hay que ver en {city}?"
    about: "Háblame de {place}"
    near: "¿Qué hay cerca de {place}?"
    food: "¿Qué comer en {city}?"
    transport: "¿Cómo moverse por {city}?"
    season: "¿Cuál es la mejor época para visitar {city}?"

ru:
  cues: {}
  messages:
    sights: "Что посмотреть в городе {city}?"
    about: "Расскажите про {place}"
    near: "Что находится рядом с {place}?"
    food: "Что попробовать из еды в городе {city}?"
    transport: "Как передвигаться по городу {city}?"
    season: "Когда лучше ехать в город {city}?"

ar:
  cues: {}
  messages:
    sights: "ما أفضل الأماكن للزيارة في {city}؟"
    about: "أخبرني عن {place}"
    near: "ماذا يوجد بالقرب من {place}؟"
    food: "ماذا آكل في {city}؟"
    transport: "كيف أتنقل في {city}؟"
    season: "ما أفضل وقت لزيارة {city}؟"

zh:
  cues: {}
  messages:
    sights: "{city}有哪些必去的景点？"
    about: "请介绍一下{place}"
    near: "{place}附近有什么？"
    food: "在{city}应该吃什么？"
    transport: "在{city}怎么出行？"
    season: "什么时候去{city}最好？"

ja:
  cues: {}
  messages:
    sights: "{city}のおすすめの観光地はどこですか？"
    about: "{place}について教えてください"
    near: "{place}の近くに何がありますか？"
    food: "{city}では何を食べるべきですか？"
    transport: "{city}での移動手段は何ですか？"
    season: "{city}を訪れるのに最適な時期はいつですか？"

ko:
  cues: {}
  messages:
    sights: "{city}에서 가 볼 만한 곳은 어디인가요?"
    about: "{place}에 대해 알려 주세요"
    near: "{place} 근처에 뭐가 있나요?"
    food: "{city}에서는 무엇을 먹어야 하나요?"
    transport: "{city}에서는 어떻게 이동하나요?"
    season: "{city} 여행은 언제가 가장 좋나요?"
