# Model-translated. Cues are searched for in a question's shape: folded, # for a number, ¤ for a currency.
# A question is about exchange only if these cover every word of it.
#   exchange_rate  enough by itself          rate, asks  enough with a currency
#   what_is        enough with an amount     again       marks a follow-up
#   how_many, into hold the currency wanted  amount_of   ends with the amount's currency
#   with_amount    filler only beside a number: "change 50 euros", but not "change euros"
en:
  messages: {}
  cues:
    exchange_rate: \b((currency )?exchange|currency|conversion|fx) rates?\b|\brates? of exchange\b
    rate: \b(rates?|(price|value) of)\b
    asks: \b(how much( money)?( (do|can|will|would) (i|we) get)?|worth|convert(ed)?|conversion|equals?|equivalent)\b
    what_is: \bwhat('?s| is| are)\b
    how_many: \bhow (many|much) ¤( (are there|(do|can|will|would|could) (i|we|you) (get|buy|need|have)|makes?))?|¤(?= per ¤)
    into: \b(in|into|to|as|against|versus|vs\.?) (the )?¤
    amount_of: '# ?(from )?¤'
    again: ^\W*(and|what about|how about)\b
    with_amount: \b((ex)?change|(if )?i have|get me|buy|be|would|will)\b
    filler: \b(is|are|does|the|a|an|of|for|from|per|in|to|between(?= (the )?¤ and)|(?<=¤ )and(?= (the )?¤)|it|that|here|local (money|currency)|today('?s)?|(right )?now|current(ly)?|latest|at the moment|please|(can|could) you|(tell|show|give) me|i (need|want|would like) to know|hi|hello|about|roughly)\b
tr:
  messages: {}
  cues:
    exchange_rate: \bdöviz kur(u|ları)\b|\bkurlar\b
    rate: \b(kuru?|fiyatı|değeri|paritesi)\b
    asks: \b(ne kadar(dır)?|kaç para|kaç(tır)?\b(?! ¤)|çevir(ir misin(iz)?|in)?|karşılığı)\b
    what_is: \b(nedir|ne)\b
    how_many: \bkaç ¤
    into: ¤('?[yn]?[ae]\b| (olarak|cinsinden|bazında))
    amount_of: '# ?¤'
    again: ^\W*(peki|ya)\b
    with_amount: \b(bozdurursam|bozdursam|ile|alırım|alabilirim)\b
    filler: (?<=¤)'?(y?[aeiu]|n?[iu]n|[dt][ae]n|[dt][iu]r)\b|\b(eder|ediyor|yapar|yapıyor|olur|oldu|bugün(kü)?|şu an(da|ki)?|şimdi|güncel|lütfen|acaba|merhaba|yaklaşık)\b
de:
  messages: {}
  cues:
    exchange_rate: \b(wechsel|umrechnungs|devisen)kurse?\b
    rate: \bkurs\b|(?<=¤)-(wechsel)?kurs\b|\bwie (steht|hoch ist)\b
    asks: \b(wie ?viel( bekomme ich)?|wert|umrechnen|umgerechnet|rechne|was kostet(?= (der|das|die)))\b
    what_is: \bwas (ist|sind)\b
    how_many: \bwie ?viele? ¤( (bekomme|kriege|erhalte|bekommt) (ich|man))?
    into: \b(in|zu[mr]?|nach|gegen) ¤
    amount_of: '# ?¤'
    again: ^\W*und\b
    with_amount: \b(entspricht|entsprechen|ergeben|macht|kostet)\b
    filler: \b(ist|sind|wie ist|der|die|das|de[nms]|für|vo[nm]|um|pro|hier|heute|heutige|jetzt|gerade|aktuelle?r?|bitte|hallo|ungefähr)\b
fr:
  messages: {}
  cues:
    exchange_rate: \b(taux de (change|conversion)|cours du change)\b
    rate: \b(taux|cours|valeur)\b
    asks: \b((à )?combien|vaut|valent|converti[rs]|convertissez|conversion)\b
    what_is: \bque (font|représentent)\b
    how_many: \bcombien (de |d')¤
    into: \b(en|vers|contre) ¤
    amount_of: "# ?(de |d')?¤"
    again: ^\W*et\b
    with_amount: \b(font|fait|coûte|changer|j'obtiens|ai-je)\b
    filler: \b(aujourd'hui|quel est|c'est|est|ça|cela|le|la|du|de|pour|dans|ici|actuel(lement)?|jour|maintenant|s'il (vous|te) plaît|svp|bonjour|environ)\b|\b[ld]'
es:
  messages: {}
  cues:
    exchange_rate: \b(tipo|tasa) de cambio\b|\b(a cuánto|cómo) está el cambio\b
    rate: \b(cambio(?= del?\b| ¤)|cotización|precio(?= del?\b)|valor|cómo está)\b
    asks: \b((a )?cuánto|a cómo|valen?|convertir|convierte|conversión|equivalen?)\b
    what_is: (?!)
    how_many: \b(a )?cuánt[oa]s ¤( (me dan|hay|recibo))?
    into: \b(en|a|al|frente al?) (la )?¤
    amount_of: '# ?(de )?¤'
    again: ^\W*y\b
    with_amount: \b(cambiar|pasar?|cuesta|me dan)\b
    filler: \b(cuál|es|son|está|el|la|del?|por|para|en|aquí|hoy|ahora|actual|por favor|hola|dime)\b
ru:
  messages: {}
  cues:
    exchange_rate: \b(курсы? (валюты?|обмена)|обменный курс)\b
    rate: \bкурс\b
    asks: \b(сколько|почём|переве(ди(те)?|сти)|конвертир\w+)\b
    what_is: (?!)
    how_many: \bсколько (будет |это )?¤( (дают|дадут|я получу))?
    into: \b(в|к|на) ¤
    amount_of: '# ?¤'
    again: ^\W*[аи]\b
    with_amount: \b(поменять|обменять|если)\b
    filler: \b(како[йв]|это|будет|сто[ия]т|за|в|на|из|здесь|сегодня(шний)?|сейчас|текущий|пожалуйста|(под)?скажи(те)?|примерно)\b
ar:
  messages: {}
  cues:
    exchange_rate: \b(سعر|أسعار) (الصرف|صرف|العملات)\b
    rate: \b(سعر|قيمة)\b
    asks: \b(ب?كم|ب?كام|حول|تحويل|[يت]ساوي|[يت]عادل)\b
    what_is: (?!)
    how_many: \b(كم|كام) ¤
    into: \bو?(بال|ب|لل|ل|(إلى|مقابل) (ال)?)¤
    amount_of: '# ?¤|(?<=[ء-ي] )¤(?= (ال)?#)|^¤(?= # [ء-ي])'
    again: ^\W*(وماذا عن|و)
    with_amount: \b(أحصل|على)\b|\bب(?=#)
    filler: (بال|ال)(?=¤)|\b(ما|هو|هي|في|من|مقابل|هنا|اليوم|الآن|الحالي|حاليا|من فضلك|لو سمحت|تقريبا)\b
zh:
  messages: {}
  cues:
    exchange_rate: '[汇匯]率'
    rate: '[汇匯]率|牌[价價]'
    asks: 多少[钱錢]?|[换換]算
    what_is: (?!)
    how_many: (多少|[几幾]) ?¤
    into: ([换換]算?成|[兑兌][换換]?成?|[换換对對]|折?合|等[于於]|用) ?¤
    amount_of: '# ?¤'
    again: ^那[么麼]?|呢\W*$
    with_amount: 能|可以|[兑兌]?[换換]|把|值
    filler: '[请請][问問]?|今[天日]|[现現]在|目前|最新|大[概约約]|相[当當][于於]|等[于於]|是|的|合|一下|怎[么麼][样樣]|你好'
ja:
  messages: {}
  cues:
    exchange_rate: 為替(レート|相場)?|両替レート
    rate: レート|相場
    asks: いくら|換算
    what_is: (?!)
    how_many: 何 ?¤
    into: ¤(で(?!す|しょ)は?|に(する|直す)と|に|だと|なら)
    amount_of: '# ?¤'
    again: ^(では|じゃあ|それでは)|(なら|だと|では)\W*$
    with_amount: 両替(すると|したら)
    filler: 今日|現在|今|教えて|ください|になりますか?|ですか?|でしょうか|して|すると|だいたい|[はのをがで]|って|(?<=¤)と(?=¤の)
ko:
  messages: {}
  cues:
    exchange_rate: 환율
    rate: 환율|시세
    asks: 얼마|환산
    what_is: (?!)
    how_many: 몇 ?¤
    into: ¤ ?(으로|로)
    amount_of: '# ?¤'
    again: ^(그럼|그러면)
    with_amount: 환전|바꾸면|바꿔
    filler: 오늘|지금|현재|알려|주세요|줘|어떻게 (돼요|되나요)|어때요|[이]?[예에]요|인가요|입니까|이?야|이?면|하면|해|정도|[은는이가을를의에요]
