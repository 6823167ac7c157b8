# Model-translated. What the money tools say. `date_format` is Babel's.
en:
  cues: {}
  messages:
    date_format: d MMM y
    in_order: "{sums}"
    converted: "{amount} is about {result} ({rate})"
    exchange: "{sums}. Reference rate of {day} from {service}; banks and exchange offices give less."
    which_currency: "Several currencies have that name. Please ask again with its code, such as {codes}."
    about: "{amount}, about {result}"
    price: "{sums}."
    price_at_rate: "{sums} (reference rate of {day}, {service})."
    cached: This is a saved exchange rate, because I could not get a fresh one.
    no_rate: I cannot get the exchange rate right now, so the price is not converted.
    not_converted: This price is old, so converting it at today's rate would mislead.
tr:
  cues: {}
  messages:
    date_format: long
    in_order: "{sums}"
    converted: "{amount} yaklaşık {result} eder ({rate})"
    exchange: "{sums}. {day} tarihli referans kuru ({service}); bankalar ve döviz büroları daha az verir."
    which_currency: "Bu adı taşıyan birkaç para birimi var. Lütfen koduyla yeniden sorun, örneğin {codes}."
    about: "{amount}, yaklaşık {result}"
    price: "{sums}."
    price_at_rate: "{sums} ({day} tarihli referans kuru, {service})."
    cached: Güncel kuru alamadığım için kayıtlı bir kur kullandım.
    no_rate: Şu anda döviz kurunu alamıyorum, bu yüzden fiyat çevrilmedi.
    not_converted: Bu fiyat eski; bugünkü kurla çevirmek yanıltıcı olur.
de:
  cues: {}
  messages:
    date_format: long
    in_order: "{sums}"
    converted: "{amount} sind etwa {result} ({rate})"
    exchange: "{sums}. Referenzkurs vom {day} ({service}); Banken und Wechselstuben zahlen weniger."
    which_currency: "Mehrere Währungen heißen so. Bitte fragen Sie noch einmal mit dem Code, etwa {codes}."
    about: "{amount}, etwa {result}"
    price: "{sums}."
    price_at_rate: "{sums} (Referenzkurs vom {day}, {service})."
    cached: Dies ist ein gespeicherter Wechselkurs, weil ich keinen aktuellen abrufen konnte.
    no_rate: Ich kann den Wechselkurs gerade nicht abrufen, daher ist der Preis nicht umgerechnet.
    not_converted: Dieser Preis ist alt; eine Umrechnung zum heutigen Kurs wäre irreführend.
fr:
  cues: {}
  messages:
    date_format: long
    in_order: "{sums}"
    converted: "{amount} font environ {result} ({rate})"
    exchange: "{sums}. Taux de référence du {day} ({service}) ; les banques et les bureaux de change donnent moins."
    which_currency: "Plusieurs monnaies portent ce nom. Reposez la question avec son code, par exemple {codes}."
    about: "{amount}, soit environ {result}"
    price: "{sums}."
    price_at_rate: "{sums} (taux de référence du {day}, {service})."
    cached: Ce taux de change est un taux enregistré, car je n'ai pas pu en obtenir de plus récent.
    no_rate: Je ne peux pas obtenir le taux de change pour le moment ; le prix n'est donc pas converti.
    not_converted: Ce prix est ancien ; le convertir au taux du jour serait trompeur.
es:
  cues: {}
  messages:
    date_format: long
    in_order: "{sums}"
    converted: "{amount} son aproximadamente {result} ({rate})"
    exchange: "{sums}. Tipo de referencia del {day} ({service}); los bancos y las casas de cambio dan menos."
    which_currency: "Varias monedas se llaman así. Vuelva a preguntar con su código, por ejemplo {codes}."
    about: "{amount}, aproximadamente {result}"
    price: "{sums}."
    price_at_rate: "{sums} (tipo de referencia del {day}, {service})."
    cached: Es un tipo de cambio guardado, porque no he podido obtener uno actual.
    no_rate: Ahora no puedo obtener el tipo de cambio, así que el precio no está convertido.
    not_converted: Este precio es antiguo; convertirlo al cambio de hoy sería engañoso.
ru:
  cues: {}
  messages:
    date_format: long
    in_order: "{sums}"
    converted: "{amount} — это примерно {result} ({rate})"
    exchange: "{sums}. Справочный курс на {day} ({service}); банки и обменники дают меньше."
    which_currency: "Так называются несколько валют. Спросите ещё раз, указав код, например {codes}."
    about: "{amount}, примерно {result}"
    price: "{sums}."
    price_at_rate: "{sums} (справочный курс на {day}, {service})."
    cached: Это сохранённый курс, так как свежий получить не удалось.
    no_rate: Сейчас я не могу получить курс валют, поэтому цена не пересчитана.
    not_converted: Эта цена устарела, и пересчёт по сегодняшнему курсу ввёл бы в заблуждение.
ar:
  cues: {}
  # \u2066 and \u2069 keep a sum in its order within right-to-left text.
  messages:
    date_format: long
    in_order: "\u2066{sums}\u2069"
    converted: "\u2066{amount}\u2069 تساوي نحو \u2066{result}\u2069 (\u2066{rate}\u2069)"
    exchange: "{sums}. سعر مرجعي بتاريخ {day} من {service}؛ وتعطي البنوك ومكاتب الصرافة أقل منه."
    which_currency: "تحمل عدة عملات هذا الاسم. يُرجى إعادة السؤال مع رمز العملة، مثل {codes}."
    about: "\u2066{amount}\u2069، أي نحو \u2066{result}\u2069"
    price: "\u2066{sums}\u2069."
    price_at_rate: "{sums} (سعر مرجعي بتاريخ {day}، {service})."
    cached: هذا سعر صرف محفوظ، إذ تعذّر الحصول على سعر أحدث.
    no_rate: لا أستطيع الحصول على سعر الصرف الآن، لذا لم يُحوَّل السعر.
    not_converted: هذا السعر قديم، وتحويله بسعر صرف اليوم سيكون مضلِّلًا.
zh:
  cues: {}
  messages:
    date_format: long
    in_order: "{sums}"
    converted: "{amount} 约合 {result}（{rate}）"
    exchange: "{sums}。这是{day}的参考汇率（{service}），银行和兑换点给的会少一些。"
    which_currency: "有多种货币叫这个名字。请用货币代码再问一次，例如 {codes}。"
    about: "{amount}，约合 {result}"
    price: "{sums}。"
    price_at_rate: "{sums}（{day}参考汇率，{service}）。"
    cached: 暂时无法获取最新汇率，这里用的是已保存的汇率。
    no_rate: 现在无法获取汇率，因此价格未作换算。
    not_converted: 这个价格较旧，按今天的汇率换算会产生误导。
ja:
  cues: {}
  messages:
    date_format: long
    in_order: "{sums}"
    converted: "{amount} は約 {result} です（{rate}）"
    exchange: "{sums}。{day}の参考レート（{service}）です。銀行や両替所での受取額はこれより少なくなります。"
    which_currency: "同じ名前の通貨が複数あります。{codes} などの通貨コードでもう一度お尋ねください。"
    about: "{amount}、約 {result}"
    price: "{sums}。"
    price_at_rate: "{sums}（{day}の参考レート、{service}）。"
    cached: 最新のレートを取得できなかったため、保存済みのレートを使っています。
    no_rate: 現在、為替レートを取得できないため、料金は換算していません。
    not_converted: この料金は古いため、今日のレートで換算すると誤解を招きます。
ko:
  cues: {}
  messages:
    date_format: long
    in_order: "{sums}"
    converted: "{amount}의 환산액은 약 {result}입니다({rate})"
    exchange: "{sums}. {day} 기준 참고 환율({service})이며, 은행과 환전소에서는 이보다 적게 받습니다."
    which_currency: "같은 이름의 통화가 여럿 있습니다. {codes} 같은 통화 코드로 다시 물어봐 주세요."
    about: "{amount}, 약 {result}"
    price: "{sums}."
    price_at_rate: "{sums}({day} 기준 참고 환율, {service})."
    cached: 최신 환율을 가져오지 못해 저장된 환율을 사용했습니다.
    no_rate: 지금은 환율을 가져올 수 없어 가격을 환산하지 않았습니다.
    not_converted: 오래된 가격이어서 오늘 환율로 환산하면 오해를 줄 수 있습니다.
