# Model-translated. Cues are regular expressions, matched against `Words.text`: no case, accents or hyphens.
# A question is the forecast's only if it holds nothing but these cues, a day and a place.
# `timeless` may be about the climate, and counts only with a day. `day_format` is a CLDR pattern.
# `after_name` is a form in which a bare first word is a place.
en:
  messages:
    {now: now, heading: "{place}:", line: "{day}: {figures}.", comma: ", ", day_format: "EEEE d MMMM", range: "{low} to {high}",
     chance: "{chance} chance of precipitation", wind: "wind {speed}", sun: "sunrise at {sunrise}, sunset at {sunset}",
     source: "Source: Open-Meteo, {time} local time.", partial: The forecast goes no further., whole_days: The figures are for the whole day.,
     clear: clear, mostly_clear: mostly clear, partly_cloudy: partly cloudy, overcast: overcast, fog: fog, drizzle: drizzle,
     freezing_rain: freezing rain, light_rain: light rain, rain: rain, heavy_rain: heavy rain, showers: showers, snow: snow,
     heavy_snow: heavy snow, thunder: thunderstorms}
  cues:
    weather: '\b(weather|wether|wheather|weater|weathr|waether|wheater|weahter|fore?cast)( (report|conditions|update))?\b|\b(?<=it )like (outside|out)\b'
    rain: '\b(rain(ing|y)?|snow(ing)?|umbrellas?|raincoat|sunny|cloudy|foggy|(thunder)?storms?)\b'
    warmth: '\b(temperatures?|temp|temprature|tempature|(how many )?degrees|(how )?(hot|cold|warm|chilly|freezing))\b'
    coat: '\b((warm )?(coat|jacket|sweater|jumper))\b'
    sun: '\b(sun ?(rise|set|down)|sun (rises|sets|go down|come up|setting|rising))\b'
    what_time: '\b(when|(at )?what time|times?)( does)?\b'
    fahrenheit: '\b(in )?fahrenheit\b'
    timeless: '\b(does it|can it)\b(?! look)|^(?!.*\b(it|out|outside|temp\w*|degrees|weather|fore?cast)\b).*\b(hot|cold|warm|chilly|freezing|sunny|rainy|cloudy|foggy)\b|\b(is there|any) snow\b|^(?!.*\b(need|bring|take|wear|pack)\b).*\b(umbrellas?|raincoat|coat|jacket|sweater|jumper)\b|\bpack\b'
    filler: '\b(like|looks?|looking|outside|out|(do|will|should|shall) (i|we)( (need( to (bring|take|wear))?|bring|take|wear|pack|expect))|does|do|need|an|any|there|(chances?|risk) of|are|expected|supposed to|likely to|get|check|say|local|(in )?celsius|nice|good|or|if|whether|high|low|doing)\b'
tr:
  messages:
    {now: şu anda, heading: "{place}:", line: "{day}: {figures}.", comma: ", ", day_format: "d MMMM EEEE", range: "{low} ile {high} arası",
     chance: "yağış olasılığı {chance}", wind: "rüzgâr {speed}", sun: "gün doğumu {sunrise}, gün batımı {sunset}",
     source: "Kaynak: Open-Meteo, yerel saatle {time}.", partial: Tahmin daha ilerisini kapsamıyor., whole_days: Değerler günün tamamı içindir.,
     clear: açık, mostly_clear: az bulutlu, partly_cloudy: parçalı bulutlu, overcast: kapalı, fog: sisli, drizzle: çisenti,
     freezing_rain: dondurucu yağmur, light_rain: hafif yağmurlu, rain: yağmurlu, heavy_rain: şiddetli yağmurlu, showers: sağanak yağışlı,
     snow: karlı, heavy_snow: yoğun kar yağışlı, thunder: gök gürültülü fırtına}
  cues:
    weather: '\bhava ?(durumu|tahmini)\b|\bhava(lar)?\b'
    after_name: '^\w+ hava ?durumu\b'
    rain: '\b((yağmur|kar) (yağacak|yağıyor|yağar|var|bekleniyor)|yağmur(lu)?|yağış|şemsiye(ye)?|güneşli)\b'
    warmth: '\b(sıcaklı(k|ğı)|kaç derece|(ne kadar )?(sıcak|soğuk))\b'
    coat: '\b(mont|ceket|palto|kaban)\b'
    sun: '\b(gün ?(batımı|doğumu)|güneş(?=.* (bat|doğ))|(batıyor|batacak|batar|doğuyor|doğacak|doğar)(?=$))\b'
    what_time: '\b((saat )?kaçta|ne zaman|saati)\b'
    fahrenheit: '\bfahrenh(eit|ayt)\b'
    timeless: '\byağar\b|^(?!.*\b(hava|dışarı\w*)\b).*\b(sıcak|soğuk|güneşli)\b|^(?!.*\b(al|giy|gerek|lazım|ihtiya)).*\b(şemsiye|mont|ceket|palto|kaban)|^(?!.*\bgüneş\b).*\b(bat(ıyor|acak|ar)|doğ(uyor|acak|ar))\b'
    filler: '\b(dışarı(da|sı)|kaç|var|(al|giy)(m[ae]l[iı]|[ae]yim|s[ae]m|m[ae]m)|miyim|miyiz|gerek(ir|li|iyor|ecek)?|lazım|ihtiyacım|yanıma|güzel)\b'
de:
  messages:
    {now: jetzt, heading: "{place}:", line: "{day}: {figures}.", comma: ", ", day_format: "EEEE, d. MMMM", range: "{low} bis {high}",
     chance: "Niederschlagsrisiko {chance}", wind: "Wind {speed}", sun: "Sonnenaufgang um {sunrise}, Sonnenuntergang um {sunset}",
     source: "Quelle: Open-Meteo, {time} Ortszeit.", partial: Weiter reicht die Vorhersage nicht., whole_days: Die Werte gelten für den ganzen Tag.,
     clear: klar, mostly_clear: überwiegend klar, partly_cloudy: teils bewölkt, overcast: bedeckt, fog: Nebel, drizzle: Nieselregen,
     freezing_rain: gefrierender Regen, light_rain: leichter Regen, rain: Regen, heavy_rain: starker Regen, showers: Schauer, snow: Schnee,
     heavy_snow: starker Schneefall, thunder: Gewitter}
  cues:
    weather: '\b(wetter(bericht|vorhersage|prognose|aussichten)?|vorhersage)\b'
    rain: '\b(regnet|regnen|regen|schneit|schneien|schnee|(regen)?schirm|sonnig)\b'
    warmth: '\b(temperatur(en)?|(wie ?viele? )grad|warm|kalt|heiß)\b'
    coat: '\b(jacke|mantel)\b'
    sun: '\b(sonnen(auf|unter)gang|die sonne(?=.* (auf|unter)$))\b'
    what_time: '\b(wann|um wie ?viel uhr|geht|(auf|unter)$)\b'
    fahrenheit: '\b(in )?fahrenheit\b'
    timeless: '\b(schneit|schnee)\b|\bwie (warm|kalt|heiß) wird\b|^(?!.*\b(es|s|draußen)\b).*\b(warm|kalt|heiß|sonnig)\b|^(?!.*\b(brauch|soll|muss)).*(schirm|jacke|mantel)\b'
    filler: '\b(draußen|(brauchen?|soll(te)?|muss) (ich|wir|man)|einen?|mitnehmen|anziehen|gibt|geben|haben wir|hat|sind|soll|werden|sieht|aus|schön|gut|lautet)\b'
fr:
  messages:
    {now: en ce moment, heading: "{place} :", line: "{day} : {figures}.", comma: ", ", day_format: "EEEE d MMMM", range: "de {low} à {high}",
     chance: "risque de précipitations de {chance}", wind: "vent à {speed}", sun: "lever du soleil à {sunrise}, coucher à {sunset}",
     source: "Source : Open-Meteo, {time} heure locale.", partial: Les prévisions ne vont pas plus loin., whole_days: Ces valeurs portent sur la journée entière.,
     clear: ciel dégagé, mostly_clear: ciel peu nuageux, partly_cloudy: éclaircies, overcast: ciel couvert, fog: brouillard, drizzle: bruine,
     freezing_rain: pluie verglaçante, light_rain: pluie faible, rain: pluie, heavy_rain: forte pluie, showers: averses, snow: neige,
     heavy_snow: fortes chutes de neige, thunder: orages}
  cues:
    weather: '\b(météo|prévisions?|quel temps|(?<=est le )temps|(?<=sera le )temps|(?<=^le )temps)\b'
    rain: '\b(pleu(t|voir|vra)|pluie|neige(r|ra)?|parapluie|(fait|fera|faire)( t)?( il)? beau)\b'
    warmth: '\b(températures?|combien (de degrés|(?=fait|fera))|chaud|froid)'
    coat: '\b(manteau|veste|pull)\b'
    sun: '\b((lever|coucher) d[ue] soleil|soleil se (lève|couche)|se (lève|couche) le soleil)\b'
    what_time: '\b(quand|(à )?quelle heure|heure)\b'
    fahrenheit: '\b(en )?fahrenheit\b'
    timeless: '\bneige\b|^(?!.*\b(fait|fera|faire)\b).*\b(chaud|froid)\b|^(?!.*\b(besoin|faut|dois|prendre)\b).*\b(parapluie|manteau|veste|pull)\b'
    filler: '\b(fait|fera|faire|dehors|(ai|aurai|dois) je|j ai|besoin|faut|prendre|mettre|une?|y|aura|sont|prévue?s?)\b'
es:
  messages:
    {now: ahora, heading: "{place}:", line: "{day}: {figures}.", comma: ", ", day_format: "EEEE d 'de' MMMM", range: "de {low} a {high}",
     chance: "{chance} de probabilidad de precipitación", wind: "viento de {speed}", sun: "salida del sol: {sunrise}, puesta: {sunset}",
     source: "Fuente: Open-Meteo, {time} hora local.", partial: El pronóstico no llega más allá., whole_days: Las cifras son del día entero.,
     clear: despejado, mostly_clear: poco nuboso, partly_cloudy: parcialmente nublado, overcast: cubierto, fog: niebla, drizzle: llovizna,
     freezing_rain: lluvia helada, light_rain: lluvia débil, rain: lluvia, heavy_rain: lluvia intensa, showers: chubascos, snow: nieve,
     heavy_snow: nevada intensa, thunder: tormentas}
  cues:
    weather: '\b(tiempo|clima|pronóstico|previsión)\b'
    rain: '\b(llueve|llover(á)?|lloviendo|lluvia|nieva|nevar(á)?|nevando|paraguas|(hace|hará|hacer) sol)\b'
    warmth: '\b(temperaturas?|(a )?cuántos grados|calor|frío)\b'
    coat: '\b(abrigo|chaqueta)\b'
    sun: '\b((puesta|salida) del? sol|(se pone|sale) el sol|atardece(r)?|amanece(r)?|anochece)\b'
    what_time: '\b(cuándo|a qué hora|hora)\b'
    fahrenheit: '\b(en )?fahrenheit\b'
    timeless: '\bnieva\b|\bcómo es\b|^(?!.*\b(está|estará|hace|hará|pronóstico)\b).*\bclima\b|^(?!.*\b(qué|el|del)\b).*\btiempo\b|^(?!.*\b(hace|hará|hacer)\b).*\b(calor|frío)\b|^(?!.*\b(necesit|llev|falta)).*\b(paraguas|abrigo|chaqueta)\b'
    filler: '\b(hace|hará|hacer|a?fuera|necesit(o|aré|amos)|debo|tengo que|llev(ar|o)|falta|una?|estamos|habrá|meteorológic[oa])\b'
ru:
  messages:
    {now: сейчас, heading: "{place}:", line: "{day}: {figures}.", comma: ", ", day_format: "EEEE, d MMMM", range: "от {low} до {high}",
     chance: "вероятность осадков {chance}", wind: "ветер {speed}", sun: "восход в {sunrise}, закат в {sunset}",
     source: "Источник: Open-Meteo, {time} по местному времени.", partial: На более поздние дни прогноза нет., whole_days: Данные приведены за сутки.,
     clear: ясно, mostly_clear: малооблачно, partly_cloudy: переменная облачность, overcast: пасмурно, fog: туман, drizzle: морось,
     freezing_rain: ледяной дождь, light_rain: небольшой дождь, rain: дождь, heavy_rain: сильный дождь, showers: ливни, snow: снег,
     heavy_snow: сильный снегопад, thunder: гроза}
  cues:
    weather: '\b(погод(а|ы|у|ой)|пагода(?= (сегодня|завтра))|прогноз)\b'
    rain: '\b(дожд[ьи]|снег|зонт(ик)?|осадки|солнечно)\b'
    warmth: '\b(температура( воздуха)?|градусов|(насколько )?(жарко|холодно|тепло))\b'
    coat: '\b(куртк[ау]|пальто)\b'
    sun: '\b((закат|восход|рассвет|заход)а?( солнца)?|(садится|встаёт|сядет|заходит) солнце)\b'
    what_time: '\b(когда|во сколько|время)\b'
    fahrenheit: '\b(по фаренгейту|в фаренгейтах)\b'
    timeless: '^(?!.*\b(будет|пойдёт)\b).*\bснег\b|^(?!.*\b(улице|будет)\b).*\b(жарко|холодно|тепло|солнечно)\b|^(?!.*\b(нуж|брать|взять|надеть)).*\b(зонт|куртк|пальто)'
    filler: '\b(на улице|сколько|идёт|пойдёт|ожида[ею]тся|нуж(ен|на|но)|брать|взять|надеть|стоит|собой|хорошая)\b'
ar:
  messages:
    {now: الآن, heading: "{place}:", line: "{day}: {figures}.", comma: "، ", day_format: "EEEE d MMMM", range: "من {low} إلى {high}",
     chance: "احتمال الهطول {chance}", wind: "الرياح {speed}", sun: "الشروق {sunrise}، الغروب {sunset}",
     source: "المصدر: Open-Meteo، {time} بالتوقيت المحلي.", partial: لا تتوفر توقعات لما بعد ذلك., whole_days: الأرقام لليوم كاملًا.,
     clear: صحو, mostly_clear: صحو غالبًا, partly_cloudy: غائم جزئيًا, overcast: غائم, fog: ضباب, drizzle: رذاذ,
     freezing_rain: مطر متجمد, light_rain: مطر خفيف, rain: مطر, heavy_rain: مطر غزير, showers: زخات مطر, snow: ثلوج,
     heavy_snow: ثلوج كثيفة, thunder: عواصف رعدية}
  cues:
    weather: '\b((حالة |توقعات |أحوال )?(ال)?طقس|(حالة )?الجو|النشرة الجوية)\b'
    rain: '\b(س?تمطر|(ال)?(مطر|أمطار|ثلج|ثلوج)|س?تثلج|ل?مظلة|مشمس)\b'
    warmth: '\b(درج(ة|ات) (ال)?حرارة|الحرارة|(حار|بارد)ا?)\b'
    coat: '\b(معطفا?|سترة|جاكيت)\b'
    sun: '\b((غروب|شروق|س?تغرب|س?تشرق) الشمس|الغروب|الشروق)\b'
    what_time: '\b(متى|(في )?أي (ساعة|وقت)|وقت|موعد)\b'
    fahrenheit: '\bبالفهرنهايت\b'
    timeless: '\b(تثلج|تتساقط|يتساقط)\b|^(?!.*\b(الجو|الطقس)\b).*\b(حار|بارد)'
    filler: '\b(س?أحتاج|إلى|آخذ|هناك|س?[يت](نزل|سقط|هطل|تساقط)|في الخارج|السماء|المتوقعة?)\b'
zh:
  messages:
    {now: 现在, heading: "{place}：", line: "{day}：{figures}。", comma: "，", day_format: "M月d日EEEE", range: "{low}至{high}",
     chance: "降水概率{chance}", wind: "风速{speed}", sun: "日出{sunrise}，日落{sunset}",
     source: "来源：Open-Meteo，当地时间{time}。", partial: 更晚的日期暂无预报。, whole_days: 以上为全天数据。,
     clear: 晴, mostly_clear: 大致晴朗, partly_cloudy: 多云, overcast: 阴, fog: 雾, drizzle: 毛毛雨,
     freezing_rain: 冻雨, light_rain: 小雨, rain: 中雨, heavy_rain: 大雨, showers: 阵雨, snow: 雪,
     heavy_snow: 大雪, thunder: 雷雨}
  cues:
    weather: '天[气氣](?![温溫候])(预报|預報|情况)?'
    rain: '[下有][雨雪]|带雨?伞|雨伞'
    warmth: '[气氣][温溫]|[温溫]度|多少度|几度|冷不冷|热不热|多?[冷热](?=[吗不]|$)'
    coat: '[穿带]外套'
    sun: '日[出落]|太阳(?=.*(落山|下山|升起))|(落山|下山|升起)$'
    what_time: '几点|什么时候|时间'
    fahrenheit: '华氏度?'
    timeless: '雪|^(?!.*(外面|天气)).*[冷热]|^(?!.*太阳).*(落山|下山|升起)'
    filler: '会不会|会|要不要|需要|要|我|外面|好不好|好|有|(?<=#)不$'
ja:
  messages:
    {now: 現在, heading: "{place}：", line: "{day}：{figures}。", comma: "、", day_format: "M月d日（E）", range: "最低{low}、最高{high}",
     chance: "降水確率{chance}", wind: "風速{speed}", sun: "日の出は{sunrise}、日の入りは{sunset}",
     source: "出典：Open-Meteo（現地時間{time}）。", partial: これより先の予報はありません。, whole_days: 数値は一日全体のものです。,
     clear: 快晴, mostly_clear: 晴れ, partly_cloudy: 晴れ時々曇り, overcast: 曇り, fog: 霧, drizzle: 霧雨,
     freezing_rain: 着氷性の雨, light_rain: 小雨, rain: 雨, heavy_rain: 大雨, showers: にわか雨, snow: 雪,
     heavy_snow: 大雪, thunder: 雷雨}
  cues:
    weather: 'お?天気(予報)?|てんき'
    rain: '(?<![梅大])[雨雪傘](?![季期])|降水確率|晴れ(ます|る)?'
    warmth: '(最高|最低)?気温|何度|[暑寒]い'
    coat: '上着|コート'
    sun: '日の出|日の入り?|日没'
    what_time: '何時(?!間)(ごろ|頃)?|いつ|時間|時刻'
    fahrenheit: '華氏'
    timeless: '雪|^(?!.*外).*[暑寒]い|^(?!.*(必要|いり|要り|いる|持って)).*(傘|上着|コート)|雨.*降ります|^(?!.*気温).*何度'
    filler: '降(ります|りそう|る|って(います|いる|る|ます))|必要|[い要](ります|る)|持って(いく|行く)べき|外|どんな感じ|どのくらい|くらい|いい'
ko:
  messages:
    {now: 현재, heading: "{place}:", line: "{day}: {figures}.", comma: ", ", day_format: "M월 d일 EEEE", range: "최저 {low}, 최고 {high}",
     chance: "강수 확률 {chance}", wind: "풍속 {speed}", sun: "일출 {sunrise}, 일몰 {sunset}",
     source: "출처: Open-Meteo, 현지 시각 {time}.", partial: 그 이후의 예보는 없습니다., whole_days: 하루 전체 기준 수치입니다.,
     clear: 맑음, mostly_clear: 대체로 맑음, partly_cloudy: 구름 조금, overcast: 흐림, fog: 안개, drizzle: 이슬비,
     freezing_rain: 어는 비, light_rain: 약한 비, rain: 비, heavy_rain: 강한 비, showers: 소나기, snow: 눈,
     heavy_snow: 폭설, thunder: 뇌우}
  cues:
    weather: '날씨( ?예보)?|일기 ?예보'
    rain: '\b[비눈][가이]? ?(와요?|오나요|올까요?|오니|옵니까|내리나요|내릴까요|오고 있나요)|우산'
    warmth: '기온|온도|몇 ?도|추워요?|춥나요|추울까요|추운가요|더워요?|덥나요|더울까요|더운가요'
    coat: '외투|겉옷|코트'
    sun: '일출|일몰|\b해[가는]?(?= .*(지나요|져요|뜨나요|떠요)$)|\b(지나요|져요|뜨나요|떠요)$'
    what_time: '몇 ?시(?!간)|언제|시간|시각'
    fahrenheit: '화씨로?'
    timeless: '\b눈|^(?!.*(밖|날씨)).*(추[워운]|춥|더[워운]|덥)|^(?!.*(필요|챙|가져)).*(우산|외투|겉옷|코트)|^(?!.*\b해).*(지나요|져요|뜨나요|떠요)$'
    filler: '필요(해요?|한가요|할까요)|(챙겨|가져가)야 (해요?|하나요|할까요)|밖에?|얼마나|좋(아요|나요|을까요)'
