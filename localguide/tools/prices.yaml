# Model-translated. Cues are searched for in a text's shape: folded, # for a number, ¤ for a currency.
#
# In a question, `asks` adds to the language's own `price` cue, and `not_a_price` overrules both.
# A match of a `currency…`, `people…`, `tickets…` or `singular…` cue gives way to the message of the same
# name, or to nothing; {} there is the cue's first group. `mixed` and `not_per_head` forbid multiplying.
#
# In a guide's sentence, `up_to`, `between`, `and`, `either` and `changed` tell a range from two prices,
# and `shared_price` forbids multiplying.
en:
  messages: {currency_asked: how much, tickets: a ticket, tickets_kind: "one {} ticket", tickets_pass: "one {}pass",
    singular_do: does, singular_are: is}
  cues:
    asks: \bhow many ¤ (is|are|does|do|for)\b
    not_a_price: ^\W*(can|could|may|do|does|is|are|should|will|must) (?!you tell)|\b(where|why|accept\w*|cash|atms?|withdraw\w*|exchang\w*|commission|bring|carry|paid|payable|pay(ing)? (\w+ ){0,3}in ¤|discounts?)\b
    currency: \b(converted )?(in|into) ¤
    currency_asked: \bhow many ¤
    people: '\bfor (the )?# (people|persons|adults|visitors|of us)\b|\bfor #(?=( in ¤)?\W*$)'
    tickets: '# tickets\b'
    tickets_kind: '# (?!(?:day|hour|week|month|ride|trip|journey|zone|way|person|minute)s?\b)([a-z-]+) tickets\b'
    tickets_pass: '# (?!(?:day|hour|week|month|ride|trip|zone)s?\b)((?:[a-z]+ )?)passes\b'
    singular_do: '\bdo(?= #)'
    singular_are: '\bare(?= #)'
    mixed: \b(child\w*|kids?|bab(y|ies)|infants?|students?|seniors?|teen\w*|sons?|daughters?|dogs?|famil(y|ies))\b|\w,? (and|plus|with|or) |[&+]
    not_per_head: '\b(taxis?|cabs?|uber|rooms?|hotels?|suites?|apartments?|flats?|cabins?|(?<!cable )cars?|vans?|rent\w*|hire|private|charter\w*|transfers?|groups?|tables?|dinner|lunch|breakfast|meals?|guide|gondolas?|parking|tips?|nights?|budget|spend)\b|\b(line|tram|bus|terminal|zone|route|number|top|aged?|under|over) #'
    free: \b(free|no (charge|fee))\b
    shared_price: \b(per|an?|each|the whole) (group|family|couple|car|vehicle|room|night|table)\b|\bper (boat|km|kilomet\w+)|\bfor (two|three|four|up to \w+|\d+)(?= (people|persons|adults|costs?|is|are)\b|[,.;]|$)
    up_to: ' (up )?to '
    between: '\bbetween $'
    and: ' and '
    either: ' or '
    changed: \b(rose|risen|raised|increased?|(went|gone) up)\b
tr:
  messages: {currency_asked: kaç para, tickets: bir}
  cues:
    asks: \bkaç ¤|\bne kadar(dır)?\W*$
    not_a_price: \b(m[iu](y[iu][mz]|d[iu]r)?|nere\w+|nakit|komisyon|bozdur\w+|indirim\w*)\b
    currency: ¤ (olarak|cinsinden|bazında)\b
    currency_asked: \bkaç ¤('?d[iu]r)?
    people: '# (kişi|yetişkin)( için)?\b'
    tickets: '#( adet| tane)?(?= (?!gün|saat|hafta|ay|biniş|kişi|yetişkin|numara|no)(\w+ )?bilet)'
    mixed: \b(çocu[kğ]\w*|bebe[kğ]\w*|öğrenci\w*|aile\w*|ve|veya|artı)\b
    not_per_head: \b(taksi|oda|otel|daire|araba|araç|kira|özel|transfer|grup|masa|yeme[kğ]|kahvaltı|rehber|gece|bahşiş)
    free: \b(ücretsiz|bedava)
    shared_price: \b(grup|aile|araç|oda|gece|kilometre) başına|\bgecelik|\b(iki|\d) kişi
    up_to: ' (ila|ile) '
    between: (?!)
    and: (?!)
    either: ' (veya|ya da) '
    changed: \b(yüksel|çıktı|zam)
de:
  messages: {currency_asked: "{}", tickets: "ein {}", tickets_card: "eine {}", singular: kostet}
  cues:
    asks: \bwie ?viele? ¤ (kostet|kosten)\b
    not_a_price: ^\W*(kann|darf|muss|sind|ist|gibt)\b|\b(wo|warum|bar|bargeld|akzeptier\w+|abheben|wechseln|rabatt)\b|¤ (be)?zahlen
    currency: \b(umgerechnet )?in ¤
    currency_asked: \b(wie ?viel)e? ¤
    people: '\bfür # (personen|erwachsene|leute)\b|\bzu #(?=( in ¤)?\W*$)'
    tickets: '# (\w*ticket)s\b'
    tickets_card: '# (\w*karte)n\b'
    singular: '\bkosten(?= #)'
    mixed: \b(kind\w*|baby\w*|student\w*|senior\w*|famili\w+)\b|\w,? (und|plus|mit|oder) |[&+]
    not_per_head: 'taxi|zimmer|hotel|wohnung|\bauto|wagen|miet|privat|transfer|gruppe|\btisch|essen\b|frühstück|nacht|nächte|trinkgeld|\b(linie|tram|bus|zone) #'
    free: \b(kostenlos|gratis|(eintritt (ist )?)frei)
    shared_price: \b(pro|je) (gruppe|familie|fahrzeug|zimmer|nacht|kilometer)|\bfür (zwei|\d) personen
    up_to: ' bis '
    between: '\bzwischen $'
    and: ' und '
    either: ' oder '
    changed: \b(stieg|gestiegen|erhöht)
fr:
  messages: {currency_asked: combien, tickets: "un {}", tickets_entry: "une {}", singular: coûte}
  cues:
    asks: \bcombien (de |d')¤ (coûte|pour)
    not_a_price: ^\W*(peut|puis|est-ce|faut|les prix sont)\b|\b(pourquoi|accept\w+|espèces|retirer|changer|réduction)\b|\bpayer (\S+ ){0,3}en ¤
    currency: \ben ¤
    currency_asked: \bcombien (de |d')¤
    people: '\bpour # (personnes|adultes)\b|\bpour #(?=( en ¤)?\W*$)'
    tickets: '# (billet|ticket)s\b'
    tickets_entry: '# (entrée|place)s\b'
    singular: '\bcoûtent(?= #)'
    mixed: \b(enfants?|bébés?|étudiant\w*|seniors?|familles?)\b|\w,? (et|plus|avec|ou) |[&+]
    not_per_head: '\b(taxis?|chambres?|hôtels?|appartements?|voitures?|location|louer|privée?|transferts?|groupes?|table|dîner|déjeuner|repas|guide|nuits?|pourboire)\b|\b(ligne|tram|bus|zone) #'
    free: \bgratuit
    shared_price: \bpar (groupe|famille|véhicule|chambre|nuit|kilomètre)|\bpour (deux|\d) personnes
    up_to: ' à '
    between: '\bentre $'
    and: ' et '
    either: ' ou '
    changed: \b(passée? de|augment)
es:
  messages: {currency_asked: cuánto, tickets: "un {}", tickets_entry: "una {}", singular: "{}"}
  cues:
    asks: \bcuánt[oa]s ¤ (cuestan?|valen?)\b
    not_a_price: ^\W*(puedo|se puede|hay|los precios (son|están))\b|\b(dónde|por qué|acept\w+|efectivo|sacar|cambiar|descuento)\b|\bpagar (\S+ ){0,3}en ¤
    currency: \ben ¤
    currency_asked: \bcuánt[oa]s ¤
    people: '\bpara # (personas|adultos)\b|\bpara #(?=( en ¤)?\W*$)'
    tickets: '# (billete|boleto|ticket|pasaje)s\b'
    tickets_entry: '# (entrada)s\b'
    singular: '\b(cuesta|vale|sale)n(?= #)'
    mixed: \b(niñ[oa]s?|hij[oa]s?|bebés?|estudiantes?|jubilad\w+|familias?)\b|\w,? (y|más|con|o) |[&+]
    not_per_head: '\b(taxis?|habitaci\w+|hotel\w*|apartamentos?|coches?|alquil\w+|privad[oa]|traslados?|grupos?|mesa|cenar?|comida|comer|almuerzo|guía|noches?|propina)\b|\b(línea|tranvía|autobús|zona) #'
    free: \b(gratis|gratuit)
    shared_price: \bpor (grupo|familia|vehículo|habitación|noche|kilómetro)|\bpara (dos|\d) personas
    up_to: ' (a|hasta) '
    between: '\bentre $'
    and: ' y '
    either: ' o '
    changed: \b(subió|subido|aument)
ru:
  messages: {currency_asked: "{}", tickets: билет, singular: стоит}
  cues:
    asks: \bсколько ¤ сто[ия]т\b
    not_a_price: \b(ли|можно|где|почему|принима\w+|наличн\w+|снять|обмен\w*|скидк\w+)\b|платить (\S+ ){0,3}в ¤
    currency: \bв ¤
    currency_asked: \b(сколько) ¤
    people: '\b(на|для|за) # (человека?|взрослых|персон)\b|\bдля #(?=( в ¤)?\W*$)|(?<!билет )(?<!проезд )\bна #(?=( в ¤)?\W*$)'
    tickets: '# билет(а|ов)\b'
    singular: '\bстоят(?= #)'
    mixed: \b(дет\w+|ребён\w+|студент\w*|пенсионер\w*|сем[ье]\w+)\b|\w,? (и|плюс|или) |[&+]
    not_per_head: \b(такси|номер|комнат|отел|гостиниц|квартир|машин|аренд|прокат|частн|трансфер|групп|столик|ужин|обед|гид|ноч|чаевы)
    free: \bбесплатн
    shared_price: \bза (группу|семью|машину|номер|ночь|километр)|\bна двоих
    up_to: ' до '
    between: (?!)
    and: (?!)
    either: ' или '
    changed: \b(вырос|подорожа)
ar:
  messages: {currency_asked: كم, tickets: تذكرة}
  cues:
    asks: \bكم ¤ ([يت]كلف|سعر)
    not_a_price: \b(هل|أين|لماذا|نقدا|سحب|صرف|الصرف|خصم)\b|الدفع (\S+ ){0,2}بال¤
    currency: \bبال¤
    currency_asked: \bكم ¤
    people: '\bل ?# (أشخاص|أفراد|بالغين)\b|\bل(شخصين|فردين)\b'
    tickets: '# تذاكر\b|\bتذكرت(ين|ان)\b'
    mixed: طفل|أطفال|رضيع|طالب|طلاب|عائل|\s(و|مع|أو)\s|\sوال
    not_per_head: تاكسي|سيارة|غرفة|فندق|شقة|إيجار|استئجار|خاص|مجموعة|طاولة|عشاء|غداء|وجبة|مرشد|ليلة|بقشيش
    free: مجان
    shared_price: لل(مجموعة|عائلة|سيارة|غرفة|يلة)|لشخصين
    up_to: ' إلى '
    between: '\bبين $'
    and: ' و ?'
    either: ' أو '
    changed: ارتفع
zh:
  messages: {currency_asked: 多少钱, tickets: 一张}
  cues:
    asks: (票|[费費]|要|是)多少 ?¤
    not_a_price: '[吗嗎]|可以|能不能|哪[里裡儿]|[为為]什[么麼]|[现現]金|支付|付款|[兑兌][换換]|折扣|[带帶]'
    currency: ([换換]算?成|折合|[用以按])¤([计計]?算)?|(?<=[钱錢]) ?\(?¤\)?
    currency_asked: 多少 ?¤
    people: '#([个個位名]?(成人|大人|人))的?'
    tickets: '#[张張]'
    mixed: 孩|[儿兒]童|[婴嬰]|[学學]生|老人|家庭|和|加|或
    not_per_head: 出租|打[车車]|[计計]程|房|酒店|公寓|租|包[车車船]|私人|接送|[团團]|餐|[饭飯]|[导導]游|晚|小[费費]|人[间間]
    free: 免[费費]
    shared_price: 每([组組团團车車间間晚]|公里)|[两兩双雙]人
    up_to: ' ?[到至] ?'
    between: (?!)
    and: (?!)
    either: ' ?或 ?'
    changed: '[涨漲]'
ja:
  messages: {currency_asked: いくら}
  cues:
    asks: (料|料金|チケット|運賃|枚|分)[はで]何¤
    not_a_price: 払え|使え|できますか|どこ|なぜ|現金|両替|割引
    currency: (?<!何)¤(で(?!す|しょ)は?|だと|に(する|直す|換算する)と)
    currency_asked: 何¤
    people: (大人)?#[人名](分の?|で|だと|の)?
    tickets: '#枚(分の?|で|だと|の)?'
    mixed: 子供|子ども|こども|小人|幼児|学生|シニア|家族|[人名枚]と
    not_per_head: タクシー|部屋|ホテル|アパート|レンタ|貸切|貸し切り|送迎|団体|食|ランチ|ディナー|ガイド|泊|チップ|人乗り
    free: 無料
    shared_price: (グループ|台|室|泊|キロ)(あたり|につき)|[2二]人で
    up_to: から
    between: (?!)
    and: (?!)
    either: または
    changed: 値上
ko:
  messages: {currency_asked: 얼마}
  cues:
    asks: (료|요금|표|티켓|가격)[은는이가]? 몇 ?¤
    not_a_price: 수 있|되나요|어디|왜|현금|환전|결제|할인
    currency: ¤ ?(으로|로)(는| 하면| 환산하면)?
    currency_asked: 몇 ?¤(이(?=[에야]))?
    people: (성인 |어른 )?# ?(명|사람|인)(이면|이서|의|은|이)?(?![가-힣])
    tickets: '# ?장(이면|에|은|의)?(?![가-힣])'
    mixed: 아이|어린이|아기|유아|학생|노인|가족|[명장](과|이랑|하고)
    not_per_head: 택시|객실|\b방|호텔|숙소|렌[트터]|대여|전세|픽업|단체|식사|저녁|점심|가이드|#박|팁
    free: 무료
    shared_price: (그룹|대|객실|박|킬로미터)당|2인 기준
    up_to: '에서 '
    between: (?!)
    and: (?!)
    either: ' 또는 '
    changed: 인상
