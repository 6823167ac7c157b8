# Model-translated. Cues are regular expressions, matched against `Words.text`: no case, accents or hyphens.
# A question is the clock's only if it holds nothing but these cues, a day and a place.
en:
  messages:
    source: This machine's clock
    time: "In {place} it is {time} on {date} ({offset})."
    today: "Today in {place} it is {date}."
    that_day: "That is {date}."
    and: " and "
    ahead: "{place} is {gap} ahead of {other}."
    behind: "{place} is {gap} behind {other}."
    level: "{place} and {other} have the same time."
  cues:
    difference: '\btime ?(zone )?difference\b|\bhow (many hours|far) (is (?=.* (ahead|behind)\b)|(ahead|behind)\b)'
    between: '\b(between|and|with|from|to|ahead|behind|there(?= a #))\b'
    time: '\b(wh?at time (is it|it is)|(what ?s|what is|tell me|give me|do you have|do you know|have you got) the (local |exact |correct )?time(?! ?zone)|local time|time please|time ?zone)\b'
    date: '\b(what (day|date)( of the (week|month))? (is it|it is|are we on)|(what ?s|what is|tell me|give me) the (full )?date)\b(?! (on|of)$)'
    bare_date: '\b(which )?date\b'
    bare_day: '\b(what |which )?(day of the (week|month)|weekday)\b|\b(what|which) day\b'
    bare_time: '\b(?<!what )(?<!it )(?<!a )time\b(?<!days time)(?<!weeks time)(?! for\b)'
    filler: '\b(exactly|exact|does|would|are we|have we got)\b'
tr:
  messages:
    source: Bu makinenin saati
    time: "{place}: saat {time}, {date} ({offset})."
    today: "{place}: bugün {date}."
    that_day: "O gün: {date}."
    and: " ve "
    ahead: "{place}, {other} saatinden {gap} ileride."
    behind: "{place}, {other} saatinden {gap} geride."
    level: "{place} ile {other} arasında saat farkı yok."
  cues:
    difference: '\b(kaç )?saat farkı?\b'
    between: '\b(ile|ve|arasında(ki)?|arası|var|kaç|kadar|saat)\b'
    time: '\b(saat kaç|saatin kaç olduğunu|yerel saat)\b'
    date: '\b(günlerden ne|ayın kaçı)(?=\b|ydi)'
    bare_date: '\btarihi?\b'
    bare_day: '\b(haftanın )?hangi gün(ü|e)?(?=\b|dü)'
    bare_time: '\bsaati?\b'
    filler: '\b(tam|olarak|denk|geliyor|oluyor)\b'
de:
  messages:
    source: Uhr dieses Rechners
    time: "{place}: Es ist {time} Uhr am {date} ({offset})."
    today: "{place}: Heute ist {date}."
    that_day: "Das ist {date}."
    and: " und "
    ahead: "{place} liegt {gap} vor {other}."
    behind: "{place} liegt {gap} hinter {other}."
    level: "{place} und {other} haben dieselbe Uhrzeit."
  cues:
    difference: '\b(wie viele stunden )?zeit(unterschied|verschiebung|differenz)\b'
    between: '\b(zwischen|und|zu|zur|nach|groß|gibt|einen?)\b'
    time: '\b((wie spät|wie ?viel uhr) (ist es|es ist|haben wir)|ortszeit|zeitzone)\b'
    date: '\b(welche[nrs] (tag|wochentag|datum) (ist es|haben wir)|(der wievielte ist|den wievielten haben wir))\b'
    bare_date: '\b(welches )?datum\b'
    bare_day: '\b(auf )?(welche[nr]|was für ein) (wochen)?tag\b'
    bare_time: '\b(uhrzeit|zeit)\b(?! für\b)'
    filler: '\b(genau|wir|haben|fällt|welche)\b'
fr:
  messages:
    source: Horloge de cette machine
    time: "{place} : il est {time}, le {date} ({offset})."
    today: "{place} : nous sommes le {date}."
    that_day: "Cela tombe le {date}."
    and: " et le "
    ahead: "{place} : {gap} d'avance sur {other}."
    behind: "{place} : {gap} de retard sur {other}."
    level: "{place}, {other} : aucun décalage horaire."
  cues:
    difference: '\b(combien d heures de décalage( horaire)?|décalage horaire|différence d heures?)\b'
    between: '\b(entre|et|avec|y a t il)\b'
    time: '\b(?<!^a )(quelle heure (est il|il est)|il est quelle heure|(avez vous|vous avez|as tu) l heure|heure locale|fuseau horaire)\b'
    date: '\b((quel jour|quelle date|le combien) (sommes nous|est on|on est)|(on est|nous sommes) (quel jour|le combien)|quelle est la date)\b'
    bare_date: '\bdate\b'
    bare_day: '\bquel jour( de la semaine)?\b'
    bare_time: '(?<!quelle )\bheure\b'
    filler: '\b(exacte|nous|serons|on|tombe|tombera)\b'
es:
  messages:
    source: Reloj de este equipo
    time: "{place}: {time} del {date} ({offset})."
    today: "{place}: hoy es {date}."
    that_day: "Cae en {date}."
    and: " y "
    ahead: "{place} va {gap} por delante de {other}."
    behind: "{place} va {gap} por detrás de {other}."
    level: "{place} y {other} tienen la misma hora."
  cues:
    difference: '\b(diferencia (horaria|de horas?|de horario)|cuántas horas de diferencia)\b'
    between: '\b(entre|y|con|hay)\b'
    time: '(?<!\ba )\b(qué horas? (es|son)|(tienes?|dime|dices?) la hora|hora local|zona horaria)\b'
    date: '\b((a|en) (qué (día|fecha)|cuántos?) estamos|cuál es la fecha)\b'
    bare_date: '\bfecha\b'
    bare_day: '\b(en )?qué día( de la semana)?\b'
    bare_time: '(?<!qué )\bhora\b'
    filler: '\b(exacta|cae|caerá)\b'
ru:
  messages:
    source: Часы этого компьютера
    time: "{place}: сейчас {time}, {date} ({offset})."
    today: "{place}: сегодня {date}"
    that_day: "Это {date}"
    and: " и "
    ahead: "{other} → {place}: разница во времени — плюс {gap}."
    behind: "{other} → {place}: разница во времени — минус {gap}."
    level: "{place} и {other}: время одинаковое."
  cues:
    difference: '\b(разница во времени|разница в часах|часовая разница)\b'
    between: '\b(между|и|со?|есть)\b'
    time: '\b(который(?=( сейчас)? час\b)|(?<=который )час|(?<=который сейчас )час|^сколько времени$|(?<=сколько сейчас )времени|сколько(?= сейчас времени)|местное время|часовой пояс)\b'
    bare_date: '\b(число|дата)\b'
    bare_day: '\bдень недели\b|(?<!^)(?<!\d )(?<!один )\bдень\b'
    bare_time: '\b(сколько времени(?=.*\bсейчас\b)|(?<=сейчас )сколько времени|время)\b'
    filler: '\b(точное|выпадает|за)\b'
ar:
  messages:
    source: ساعة هذا الجهاز
    time: "الساعة الآن في {place} {time}، {date} ({offset})."
    today: "اليوم في {place} هو {date}."
    that_day: "يوافق ذلك {date}."
    and: " و"
    ahead: "توقيت {place} يسبق توقيت {other}، والفرق {gap}."
    behind: "توقيت {place} يتأخر عن توقيت {other}، والفرق {gap}."
    level: "التوقيت واحد في {place} و{other}."
  cues:
    difference: '\b(فا?رق (التوقيت|الوقت)|الفرق في التوقيت)\b'
    between: '\b(و?بين|مع)\b|(?<!بين )(?<!مع )\bو'
    time: '\b(كم الساعة|الساعة (كم|كام)|التوقيت المحلي|كم الوقت(?= الآن|$))\b'
    bare_date: '\b(ال)?تاريخ\b'
    bare_day: '\b(في )?أي يوم( من (أيام )?الأسبوع)?\b|(?<=ما هو )اليوم(?= (بعد|غدا|قبل))|^ما هو(?= اليوم$)'
    bare_time: '\b(الوقت|الساعة)\b'
    filler: '\b(نحن|يوافق|يصادف|بالضبط)\b'
zh:
  messages:
    source: 本机时钟
    time: "{place}现在是{date} {time}（{offset}）。"
    today: "{place}今天是{date}。"
    that_day: "那天是{date}。"
    and: "和"
    ahead: "{place}比{other}快{gap}。"
    behind: "{place}比{other}慢{gap}。"
    level: "{place}和{other}没有时差。"
  cues:
    difference: '[时時]差'
    between: '[和与跟]|之间|有|几个?小时|多少个?小时'
    time: '[几幾][点點]钟?了|当地时间|时区'
    bare_date: '(几月)?[几幾][号號日]|多少号|日期'
    bare_day: '(星期|礼拜|周)[几幾]|哪一?天'
    bare_time: '[几幾][点點]钟?(?=.*现在)|(?<=[现現]在)是?[几幾][点點]钟?|(?<!什么)(?<!多少)时间|(?<=现在是什么)时间'
    filler: '哪个'
ja:
  messages:
    source: この端末の時計
    time: "{place}は現在、{date} {time}です（{offset}）。"
    today: "{place}は今日、{date}です。"
    that_day: "その日は{date}です。"
    and: "と"
    ahead: "{place}は{other}より{gap}進んでいます。"
    behind: "{place}は{other}より{gap}遅れています。"
    level: "{place}と{other}に時差はありません。"
  cues:
    difference: '時差'
    between: '何時間|どの[くぐ]らい|あります|と'
    time: '現地時[間刻]|タイムゾーン'
    bare_date: '(何月)?何日(?![間後前])|日付'
    bare_day: '何曜日?'
    bare_time: '何時(?!間)|なんじ|時刻|(?<=の)時間'
    filler: 'になります'
ko:
  messages:
    source: 이 기기의 시계
    time: "{place}의 현재 시각은 {date} {time}입니다({offset})."
    today: "{place} 기준 오늘은 {date}입니다."
    that_day: "그날은 {date}입니다."
    and: ", "
    ahead: "{place} 시간은 {other}보다 {gap} 빠릅니다."
    behind: "{place} 시간은 {other}보다 {gap} 느립니다."
    level: "{place}, {other} 사이에는 시차가 없습니다."
  cues:
    difference: '시차'
    between: '(?<=\w)(와의?|과의?|이랑|랑|하고)\b|사이의?|몇 ?시간|얼마나?|되나요|나요|있나요'
    time: '현지 ?시[간각]'
    bare_date: '(몇 ?월 )?(며칠|몇 ?일)(?! ?(간|동안))|날짜'
    bare_day: '무슨 ?요일'
    bare_time: '몇 ?시(?!간)|시각|(?<!몇 )(?<!몇)시간'
    filler: '정확한'
