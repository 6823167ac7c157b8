# Model-translated. Everyday names of currencies; Babel supplies the full names, the codes and most signs.
# A key is an ISO code, or a shared name from currencies.py. `starts` and `ends` bound a name.
any:
  messages: {}
  cues:
    EUR: euros?
    USD: us ?\$|\$ ?us
    CAD: c\$
    AUD: au\$
    SGD: s\$
    TRY: ₺|y?tl
    RUB: ₽
    UAH: ₴
    THB: ฿
    GEL: ₾
    AZN: ₼
    KZT: ₸
    CZK: kč
    PLN: zł
    CNY: rmb
    JOD: jd
    EGP: e£
    dollar: dollars?
    dollar_sign: \$
    pound: £
    lira: liras?
    yen_sign: ¥
    rupee: rs\.?
    crown: kr\.?
    peso: pesos?
en:
  messages: {}
  cues:
    <<: &spaced {starts: '(?<![^\W\d])', ends: '(?![^\W\d])'}
    USD: (u\.?s\.?|american|united states) dollars?
    GBP: (pounds? )?sterling|quid|(uk|english) pounds?
    TRY: turkish liras?
    JPY: yen
    KRW: (korean )?won
    THB: baht
    PLN: zlot(ys?|ies)
    HUF: forints?
    ILS: shekels?
    UAH: hryvnias?
    ZAR: rands?
    BRL: reais
    IDR: rupiahs?
    MYR: ringgits?
    VND: dong
    AED: (emirati|dubai) dirhams?
    CZK: korunas?|czech crowns?
    SEK: swedish crowns?
    NOK: norwegian crowns?
    DKK: danish crowns?
    RUB: russian roubles?
    CNY: renminbi
    dollar: bucks
    pound: pounds?
    lira: lire
    franc: francs?
    rupee: rupees?
    rouble: ro?ubles?
    yuan: yuan
    crown: crowns?|kron(a|e|or|er|ur)
    dirham: dirhams?
    riyal: riy?als?
    dinar: dinars?
tr:
  messages: {}
  cues:
    starts: '(?<![^\W\d])'
    ends: (?=(y?[aeiu]|n?[iu]n|[dt][ae]n?|[dt][iu]r|n[ae]|y?l[ae])?(?![^\W\d]))
    EUR: avro|yuro
    USD: amerikan doları
    GBP: sterlin
    JPY: yen(?!i)
    KRW: won
    dollar: dolar
    pound: pound|paund
    franc: frank
    rupee: rupi
    rouble: ruble
    yuan: yuan
    crown: kron
    dirham: dirhem
    riyal: riyal
    dinar: dinar
de:
  messages: {}
  cues:
    <<: *spaced
    ends: (?=(kurs)?(?![^\W\d]))
    USD: us dollar|amerikanischen? dollar
    GBP: britischen? pfund|pfund sterling
    TRY: türkischen? lira
    JPY: yen
    KRW: won
    PLN: zloty
    HUF: forint
    THB: baht
    pound: pfund
    lira: lire
    franc: franken
    rupee: rupien?
    rouble: rubel
    yuan: yuan
    crown: kronen?
    dirham: dirham
    dinar: dinar
fr:
  messages: {}
  cues:
    <<: *spaced
    USD: dollars? (américains?|us)
    TRY: lires? turques?
    JPY: yens?
    KRW: wons?
    THB: bahts?
    # In the masculine it is a book.
    livre: (?<!\bun )(?<!\b[lc]e )(?<!\bdu )(?<!\b[ld]es )livres?
    lira: lires?
    franc: francs?
    rupee: roupies?
    rouble: roubles?
    yuan: yuans?
    crown: couronnes?
    dirham: dirhams?
    dinar: dinars?
es:
  messages: {}
  cues:
    <<: *spaced
    USD: dólar(es)? americanos?
    JPY: yen(es)?
    KRW: won(es)?
    BRL: reales
    PEN: soles
    dollar: dólar(es)?
    pound: libras?
    franc: francos?
    rupee: rupias?
    rouble: rublos?
    yuan: yuan(es)?
    crown: coronas?
    dirham: dírhams?
    dinar: dinar(es)?
ru:
  messages: {}
  cues:
    <<: *spaced
    USD: доллар\w{0,3} сша|американск\w+ доллар\w{0,3}
    GBP: фунт\w{0,3} стерлингов
    TRY: турецк\w+ лир\w{0,3}
    RUB: российск\w+ рубл\w{1,3}
    BYN: белорусск\w+ рубл\w{1,3}
    JPY: иен([аыуе]|ах|ам)?
    KRW: вон([аыуе]|ах)
    UAH: грив(ен|н\w{1,2})|грн
    KZT: тенге
    GEL: лари
    THB: бат(а|ов|ы|ах)?
    dollar: доллар\w{0,3}|бакс\w{0,2}
    pound: фунт(а|ов|ы|ах|е|у)?
    lira: лир([аыуе]|ах|ам)?
    franc: франк(а|ов|и|ах|е|у)?
    rupee: рупи[яийю]х?
    rouble: рубл\w{1,3}|руб\.?
    yuan: юан\w{1,3}
    peso: песо
    crown: крон([аыуе]|ах)?
    dirham: дирхам\w{0,2}
    dinar: динар\w{0,2}
ar:
  messages: {}
  cues:
    starts: '(?:(?<![^\W\d])|(?<=\bال)|(?<=\b[بو]ال)|(?<=\bوبال)|(?<=\bلل)|(?<=\b[بلو]))'
    ends: '(?![^\W\d])'
    USD: دولار(ات|ا)? (ال)?أمريكي[ةا]?
    GBP: (جنيه(ات|ا)? (ال)?)?إسترليني[ةا]?|باوند
    TRY: لير(ة|ه|ات) (ال)?تركي[ةه]
    EGP: جنيه(ات|ا)? (ال)?مصري[ةا]?
    SAR: ريال(ات|ا)? (ال)?سعودي[ةا]?
    QAR: ريال(ات|ا)? (ال)?قطري[ةا]?
    AED: (درهما?|دراهم) (ال)?إماراتي[ةا]?
    MAD: (درهما?|دراهم) (ال)?مغربي[ةا]?
    KWD: (دينارا?|دنانير) (ال)?كويتي[ةا]?
    JOD: (دينارا?|دنانير) (ال)?أردني[ةا]?
    IQD: (دينارا?|دنانير) (ال)?عراقي[ةا]?
    JPY: (?<!\b[بلو])ين
    dollar: دولار(ات|ا)?
    pound: جنيه(ات|ا)?
    lira: لير(ة|ه|ات)
    franc: فرنك
    rupee: روبية
    rouble: روبل
    yuan: يوان
    dirham: درهما?|دراهم
    riyal: ريال(ات|ا)?
    dinar: دينارا?|دنانير
zh:
  messages: {}
  cues:
    starts: '(?<![a-z])'
    ends: '(?![a-z])'
    EUR: 歐元|(?<=\d)[欧歐](?!洲)
    USD: 美金|美刀
    GBP: 英鎊
    CNY: (元|[块塊][钱錢]?)?人民[币幣]
    JPY: 日[币幣圆圓]
    KRW: '[韩韓][元币幣]'
    HKD: 港[币幣]
    TWD: 新?[台臺][币幣]
    AUD: 澳[元币幣]
    CAD: 加[元币幣]
    lira: 里拉
    rouble: '[卢盧]布'
    rupee: '[卢盧]比'
    peso: 比索
    crown: 克朗
    yuan: ((?<=[\d一二两三四五六七八九十百千万少])|(?<=\d ))(元|[块塊][钱錢]?)
    yen_sign_zh: ¥
ja:
  messages: {}
  cues:
    starts: '(?:(?<![a-zァ-ヶー])|(?![a-zァ-ヶ]))'
    ends: '(?:(?![a-zァ-ヶー])|(?<![a-zァ-ヶー])|(?=レート))'
    USD: アメリカドル|usドル
    TRY: トルコ・?リラ
    JPY: 円
    KRW: ウォン
    CNY: 人民元
    THB: バーツ
    dollar: ドル
    pound: ポンド
    lira: リラ
    franc: フラン
    rupee: ルピー
    rouble: ルーブル
    peso: ペソ
    crown: クローネ|クローナ
    yen_sign_ja: ¥
ko:
  messages: {}
  cues:
    starts: '(?:(?<![^\W\d])|(?<=[십백천만억몇]))'
    ends: '(?:(?![^\W\d])|(?=[은는이가을를에의면로예인입야랑]|으로|환율))'
    EUR: 유로화
    KRW: (한국 ?)?원화?|한국 ?돈|한화
    TRY: (터키|튀르키예) ?리라화?
    JPY: 엔화?
    THB: 바트
    dollar: 달러화?|불
    pound: 파운드
    lira: 리라화?
    franc: 프랑
    rupee: 루피
    rouble: 루블
    yuan: 위안화?
    peso: 페소
