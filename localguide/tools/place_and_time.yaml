# Model-translated. Regular expressions, matched against `Words.text`: no case, accents or hyphens.
# `in` stands before a place and `in_ending` after it. `no_place` is never sent to the geocoder.
# `endings` undo a case ending, as ending>base. `countries` are everyday names that Babel lacks.
en:
  messages: {}
  cues:
    follows: '^((ok|okay|thanks|thank you)[ ,]+)?((and )?(what|how) about|and)\b'
    here: '\b((over |around |out )?here|in (the city|town|this city))\b'
    there: '\b(?<!is )(?<!will )(over )?there\b(?! (be|is|s|going)\b)'
    in: '\b(in|for|at)\b'
    filler: '\b(what|whats|wat|how|hows|is|s|it|its|will|ll|be|going to|gonna|the|a|of|this|and|please|pls|plz|hi|hey|hello|ok|thanks|tell|show|give|me|us|(can|could|would) you|(do )?you know|i (want|need|would like|d like) to know|let me know)\b'
    no_place: '\b(winter|spring|summer|autumn|fall|season|holiday|vacation|christmas|xmas|easter|ramadan|eid|halloween|thanksgiving|birthday|year|month|week|fortnight|day|hour|minute|while|bit|noon|midday|midnight|dawn|dusk|lunch|dinner|breakfast|lunchtime|future|past|general|total|advance|detail|kelvin|celsius|centigrade|fahrenheit|utc|gmt|english|words|trip|visit|stay|arrival|home|hotel|room|inside|indoors|sea|water|pool|beach|mountain|island|airport|north|south|east|west|europe|asia|africa|tourist|kid|children|you|my|our|your|their|that|last|next|later|early|late|mid|and|or|not|when|if|with|to|during|on|after|before|until|usually|(swimm|walk|hik|sail|sightsee|fly|travell?|sunbath|cycl)ing)s?\b'
  examples:
    countries: [turkey>TR, uk>GB, britain>GB, great britain>GB, england>GB, scotland>GB, wales>GB, usa>US, america>US, uae>AE, holland>NL, korea>KR, czech republic>CZ]
tr:
  messages: {}
  cues:
    follows: '^(peki( ya)?|ya)\b|\bpeki$'
    here: '\b(bura(da|sı|nın)|şehirde)\b'
    there: '\bora(da|sı|nın)\b'
    in_ending: ' (n?[dt][ae](ki)?|için)\b'
    filler: '\b(n?[dt][ae](ki|n)?|n?[iu]n|y?[aeiu]|için|ne|nedir|nasıl|olacak|olur|m[iu](dur|dir)?|acaba|lütfen|merhaba|bu|ve|söyler misin(iz)?|söyle|bana)\b'
    no_place: '\b(kış|yaz|ilkbahar|sonbahar|bahar|mevsim|bayram|ramazan|yılbaşı|noel|tatil|yıl|ay|hafta|gün|saat|genel|genellikle|ortalama|deniz|su|havuz|otel|oda|ve|kötü|sonra|önce)(ın|[dt][ae]|[iu]n[dt]a|l[ae]r\w*)?\b'
  examples:
    endings: [da>, de>, ta>, te>]
    countries: [ABD>US, Amerika>US, İngiltere>GB]
de:
  messages: {}
  cues:
    follows: '^((und )?(was ist|wie ist es|wie sieht es aus) mit|und)\b'
    here: '\b(hier|in der stadt)\b'
    there: '\b(dort|da)\b'
    in: '\b(in|für)\b'
    filler: '\b(wie|was|ist|es|s|wird|sein|der|die|das|den|denn|und|bitte|hallo|mal|eigentlich|(kannst du|können sie) mir|sagen?|mir|weißt du|wissen sie)\b'
    no_place: '\b(winter|frühling|frühjahr|sommer|herbst|saison|weihnachten|ostern|pfingsten|silvester|ramadan|urlaub|ferien|jahr|monat|woche|tag|stunde|minute|zukunft|kürze|meer|wasser|hotel|zimmer|normalerweise|europa|asien|celsius|im|am|um|bei|und|oder|\w+tags)(en|n|e)?\b'
  examples:
    countries: [USA>US, Amerika>US, England>GB, Großbritannien>GB, Holland>NL]
fr:
  messages: {}
  cues:
    follows: '^(et|qu en est il)\b'
    here: '\b(ici|en ville)\b'
    there: '\b(là bas|y(?= fait))\b'
    in: '\b(à|au|aux|en|pour|sur)\b'
    filler: '\b(quel(le)?s?|comment|est|sera|c|ce|que|qu|il|t|va|la|le|les|l|de|d|du|et|s il (vous|te) plaît|svp|bonjour|salut|(pouvez vous|peux tu) me (dire|donner)|dis moi|dites moi|donne moi)\b'
    no_place: '\b(hiver|printemps|été|automne|saison|noël|pâques|ramadan|vacance|an|année|mois|semaine|jour|heure|minute|midi|minuit|général|moyenne|mer|eau|hôtel|métro|taxi|bus|bateau|pied|voiture|europe|asie|celsius|mon|ma|notre|et|ou|\w+di)s?\b'
  examples:
    countries: [USA>US, Angleterre>GB]
es:
  messages: {}
  cues:
    follows: '^[ ,]*(y( qué tal)?|qué hay de)\b'
    here: '\b(aquí|acá|en la ciudad)\b'
    there: '\b(allí|allá|ahí)\b'
    in: '\b(en|para)\b'
    filler: '\b(qué|cuál|cómo|tal|es|será|está|estará|va a|ser|estar|el|la|los|las|de|del|este|y|por favor|hola|dime|(me )?puedes? (decir|decirme)|me dices?|sabes)\b'
    no_place: '\b(invierno|primavera|verano|otoño|temporada|navidad|pascua|ramadán|vacacion|año|mes|semana|día|hora|minuto|mediodía|general|promedio|total|mar|agua|hotel|metro|taxi|bus|autobús|tranvía|tren|barco|ferry|coche|avión|cola|europa|asia|celsius|mi|y|o)(s|es)?\b'
  examples:
    countries: [EEUU>US, EE UU>US, Inglaterra>GB]
ru:
  messages: {}
  cues:
    follows: '^(а( что| как)?( насчёт)?|(что|как) насчёт)\b'
    here: '\b(здесь|тут|в городе)\b'
    there: '\bтам\b'
    in: '\b(во?|для)\b'
    filler: '\b(как(ая|ой|ое|ие|ова)?|что|будет|ли|на|с|и|у нас|это|пожалуйста|привет|здравствуйте|(под)?скажи(те)?|покажи(те)?|мне|не)\b'
    no_place: '\b(зим|весн|лет|осен|сезон|рождеств|пасх|рамадан|праздник|отпуск|год|месяц|недел|день|дн|час|минут|полдень|средн|цел|общ|обычн|мор|вод|отел|номер|бассейн|европ|ази|и|или)([аеиоуыья]|ой|ом|ем|ью|ах|ов|ей)?\b'
  examples:
    endings: [ье>ья, е>, е>а, ии>ия, и>ь, ой>а, ом>, ем>, ией>ия, ы>а, а>]
    countries: [США>US, Америка>US, Англия>GB]
ar:
  messages: {}
  cues:
    follows: '^و? ?ماذا عن\b|^و(?= |(غد|في|بعد|يوم|ال|ما|هل|كيف|كم))'
    here: '\b(هنا|في المدينة)\b'
    there: '(?<!هل )(?<!سيكون )\bهناك\b'
    in: '\bفي\b'
    filler: '\b(ما|ماهو|ماهي|هو|هي|كيف|هل|كم|س?[يت]كون|سوف|من فضلك|لو سمحت|مرحبا|أخبرني|عن|مدينة|و)\b'
    no_place: '\b(ال)?(شتاء|ربيع|صيف|خريف|فصل|موسم|رمضان|عيد|عطلة|سنة|عام|شهر|أسبوع|يوم|أيام|ساعة|ساعات|صباح|مساء|ليل|ظهر|عادة|بحر|ماء|فندق|غرفة|حمام|أوروبا|آسيا|أو|كانون|شباط|آذار|نيسان|أيار|حزيران|تموز|آب|أيلول|تشرين)\b'
  examples:
    countries: [أمريكا>US, بريطانيا>GB, السعودية>SA, الإمارات>AE]
zh:
  messages: {}
  cues:
    follows: '呢$'
    here: '这里|这儿|这边|本地|当地'
    there: '那里|那儿|那边'
    filler: '请问|请|你好|告诉我|你知道|查一?下|帮我|怎么样|怎麼樣|怎样|如何|是|多少|什么|的|吗|嗎|啊|呀|了|在|那么|^那(?!不)|和(?=#)'
    no_place: '[春夏秋冬][天季]|季节|节$|假期|斋月|[年月周]|[前后每那几数半]天|天[后前]|小时|一般|通常|平时|平均|最|海水|水|酒店|房间|室内|里面|欧洲|亚洲|[坏好这种哪我你]|.和.|恶劣|因为|如果'
  examples:
    countries: [中國>CN]
ja:
  messages: {}
  cues:
    follows: '^(じゃあ|では|それでは)|は$|はどう(ですか)?$'
    here: 'ここ|こちら|現地'
    there: 'そこ|そちら|向こう'
    filler: 'すみません|こんにちは|教えて(ください)?|どう(なりそう|なります|なる)?|いかが|でしょう|です|ですか|ますか|[のはをがでかにとね]|って'
    no_place: '[春夏秋冬年月週]|季節|クリスマス|ラマダン|休み|連休|時期|時間|普段|平均|例年|海|水|ホテル|部屋|室内|ハマム|ヨーロッパ|アジア|悪|[\u3041-\u3096]'
  examples:
    countries: [アメリカ>US, 米国>US, 英国>GB]
ko:
  messages: {}
  cues:
    follows: '^(그럼|그러면|그리고)|[은는]요?$'
    here: '여기|이곳|현지'
    there: '거기|그곳'
    filler: '(에서는|에서|에는|[은는이가의에을를])요?\b|(?<=[#@])(이?에요|예요|인가요|입니까|이?야|이?죠|요)|어때요?|어떤가요|어떻습니까|어떨까요?|어떻게 (되나요|돼요?)|알려 ?(줘요?|주세요)|\b좀\b|혹시|안녕하세요|뭐(예요|야)'
    no_place: '봄|여름|가을|겨울|계절|크리스마스|라마단|연휴|휴가|[년월달]\b|다음|지난|시간|보통|평소|평균|바다|호텔|실내|유럽|아시아|나쁜|좋은|어떤|무슨'
