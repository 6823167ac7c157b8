# Opening hours are read in English. Each key is the English for a pattern; the first pattern that fits wins.
# Names of weekdays and months come from Babel, and `endings` may follow a weekday's. Patterns are folded.
tr:
  endings: "(?:l[ae]r[ıi]?|[dt][ae]n|y?[ae])?"
  words:
    daily: her ?gün|haftanın her günü
    weekdays: hafta ?içi
    weekends: hafta ?son(?:u|ları)
    closed: kapalı(?:dır)?
    open: açık(?:tır)?
    excepted: hariç|dışında
    last entry: 'son giriş|gişe kapanış(?: saati)?'
    holidays: (?:resmi |dini )?(?:tatil|bayram)\w*|namaz\w*
    restoration: restorasyon\w*|tadilat\w*
    24 hours: 24 saat
    summer: yaz(?:ın)?
    winter: kış(?:ın)?
    and: ve
    "": gün(?:ü|leri)|saat(?:leri)?|arası(?:nda)?|ziyarete|dönemi|nedeniyle
de:
  endings: s?
  words:
    daily: täglich|tgl\.?|jeden tag|kein ruhetag
    weekdays: werktags|wochentags
    weekends: wochenenden?
    closed: geschlossen|ruhetage?
    open: geöffnet|öffnungszeiten
    except: außer
    last entry: letzter einlass
    holidays: feiertag(?:s|en?)?
    restoration: renovierung|sanierung|umbau
    24 hours: 24 stunden|rund um die uhr
    h: uhr
    summer: sommer
    winter: winter
    mornings: vormittags?
    afternoons: nachmittags?
    from: von|vom|ab
    until: bis
    and: und
    "": (?<![\d.] )(?<!\d)am|an|im|wegen|ist
fr:
  endings: s?
  words:
    daily: tous les jours|tlj|7j/7
    weekdays: en semaine
    weekends: week-ends?
    closed: fermée?s?|fermeture
    open: ouverte?s?|horaires
    except: sauf
    last entry: dernière (?:entrée|admission)|dernier accès
    holidays: (?:jours? )?fériés?
    restoration: travaux|rénovation
    24 hours: 24 ?h ?(?:/|sur) ?24
    summer: été
    winter: hiver
    mornings: matins?
    afternoons: après-midis?
    noon: midi
    midnight: minuit
    from: à partir de|de|du
    until: jusqu'à|à|au
    and: et
    "": les?|l'|en|pour|est|(?<=\d)er
es:
  endings: s?
  words:
    daily: todos los días|(?:a )?diario|diariamente
    weekdays: (?:días )?laborables|entre semana
    weekends: fin(?:es)? de semana
    closed: cerrad[oa]s?|cierra
    open: abiert[oa]s?|abre|horarios?
    except: excepto|salvo|menos
    last entry: última entrada|último acceso
    holidays: (?:días )?(?:festivos?|feriados?)
    restoration: obras|reformas?|restauración
    24 hours: 24 horas
    h: horas
    summer: verano
    winter: invierno
    mornings: mañanas?
    afternoons: tardes?
    midnight: medianoche
    from: desde
    until: hasta|al?
    and: "y"
    "": del?|el|l[oa]s?|en|por|está
ru:
  endings: "[а-я]{0,3}"
  words:
    daily: ежедневно|каждый день|без выходных
    weekdays: 'будн\w+(?: дни)?'
    weekends: по выходным|в выходные
    closed: 'закрыт[аоы]?|выходн(?:ой|ые)(?: день| дни)?|не работает|перерыв'
    open: открыт[аоы]?|работает|(?:часы|режим) работы
    except: кроме
    last entry: последний вход|вход до|кассы? до
    holidays: 'праздни\w+(?: дни)?'
    restoration: реставраци\w+|ремонт\w*|реконструкци\w+
    24 hours: круглосуточно
    summer: летом?
    winter: зим(?:а|ой)
    from: со?
    until: до|по
    and: и
    "": во?|на
ar:
  words:
    daily: يوميا|كل يوم
    closed: مغلقة?|يغلق
    open: مفتوحة?|يفتح
    except: ما ?عدا|عدا|باستثناء
    last entry: آخر دخول
    holidays: 'العطل(?:ات)?(?: الرسمية)?|الأعياد|(?:أوقات )?الصلاة'
    restoration: للترميم
    24 hours: 24 ساعة|على مدار الساعة
    am: صباحا|ص
    pm: مساء|م
    summer: الصيف
    winter: الشتاء
    from: من
    until: إلى|حتى
    and: و|و(?=ال)
    "": يوم|أيام|الساعة|في
zh:
  words:
    daily: 每天|每日|全年无休
    weekdays: 工作日|平日
    weekends: 周末
    sunday: 星期天|周天
    closed: 闭馆|闭园|休馆|关闭|休息|不开放|暂停开放
    last entry: 最后入[场馆园](?:时间)?
    is last entry: 停止(?:入[场馆园]|售票)
    24 hours: 24 ?小时|全天
    open: 开放(?:时间)?|营业(?:时间)?
    excepted: 除外
    holidays: (?:法定)?节假日
    restoration: 维修|修缮
    h 30: 点半
    h: "[点时]"
    am>: 上午|早上
    pm>: 下午|晚上
    summer: 夏季|旺季
    winter: 冬季|淡季
    until: "[至到]"
    and: "[和及]"
    "": (?<=\d)[日号分]|每
ja:
  words:
    daily: 毎日|(?:年中)?無休
    weekdays: 平日
    weekends: 週末
    closed: (?:定休|休[館業園み])日?|休(?!日)
    last entry: 最終入[館場園]|入[館場園]は|ラストオーダー
    24 hours: 24時間
    open: (?:営業|開[館園])(?:時間)?
    excepted: を?除く|以外
    holidays: 祝祭?日?|休日|年末年始
    restoration: 改修|工事
    h 30: 時半
    h: 時
    am>: 午前
    pm>: 午後
    summer: 夏[季期]
    winter: 冬[季期]
    until: から
    and: "[・と]"
    "": (?<=\d)[日分]|曜日?|毎週|まで|は|翌
ko:
  words:
    daily: 매일|연중무휴
    weekdays: 평일
    weekends: 주말
    closed: (?:정기 ?)?휴[관무궁업]일?
    last entry: 입장 ?마감|마지막 입장
    24 hours: 24시간
    open: (?:운영|영업|관람) ?시간
    excepted: 제외
    holidays: 공휴일|설날|추석
    restoration: 공사
    h: 시
    am>: 오전
    pm>: 오후
    summer: 하절기|여름
    winter: 동절기|겨울
    until: 부터
    and: 및
    "": (?<=\d)[일분]|매주|까지
