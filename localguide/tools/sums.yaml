# Model-translated. Cues are matched with a question's shape: folded, with # for a number or an amount.
# `opening` and `closing` are cut off. What is left must be a chain of numbers and operators (`plus` to
# `power`), or match one of the forms (`add` to `discount`) from end to end.
# `calculate` makes a sum even of what looks like a date.
en:
  messages:
    tip: "The tip is {part}. In all: {total}."
    discount: "The discount is {part}. Left to pay: {total}."
    by_zero: "{sum} has no answer, because nothing can be divided by zero."
    out_of_range: "I cannot work out {sum}: the result is too large, too small or not defined."
  cues:
    opening: ^((hi|please|(can|could|would) you|tell me|help me|i (need|want) to know|do you know|what('?s| is| are| does)|how (much|many) (is|are)|calculate|compute|work out|solve|find|the (answer|result) (to|of)|a|an|the)\b[ ,:]*)+
    closing: ([ ,]*\b(please|equals?( to)?( what)?|is( what)?|makes?|for me|each|per person))+$
    calculate: \b(calculate|compute|work out|solve)\b
    plus: \b(plus|added to)\b
    minus: \b(minus|take away)\b
    times: \b(times|multiplied by)\b
    over: \b(divided by|over)\b
    power: \b(raised )?to the power of\b
    percent: '# ?(%|per ?cent\b)'
    add: '(add|sum of) # (and|to) #'
    subtract: (?!)
    subtract_from: '(subtract|take) # from #|# subtracted from #'
    multiply: 'multiply # (by|and|with) #|product of # and #'
    divide: '((split|divide|share) (a bill of )?#|# (split|divided|shared)) ((between|among|by) #( people| persons| of us)?|# ways)|divide # into #'
    percent_of: '#% of #'
    tip: '(#% tip|tip of #%) (on|for|of) (an? )?(bill of )?#( bill)?|# (plus|with|\+) (a )?#% tip'
    discount: '#% (off( of)?|discount (on|off|of)) #|# (with|after|minus) (a )?#% (off|discount)'
tr:
  messages:
    tip: "Bahşiş: {part}. Toplam: {total}."
    discount: "İndirim: {part}. Ödenecek tutar: {total}."
    by_zero: "{sum} işleminin sonucu yok, çünkü sıfıra bölme yapılamaz."
    out_of_range: "{sum} işlemini hesaplayamıyorum: sonuç çok büyük, çok küçük ya da tanımsız."
  cues:
    opening: ^((merhaba|lütfen|peki|hesapla)\b[ ,:]*)+
    closing: ([ ,]*\b(kaç(tır)?|ne kadar(dır)?|nedir|eder|yapar|olur|eşittir|hesapla|kişi başı|lütfen))+$
    calculate: \b(hesapla|eşittir)\b
    plus: \bartı\b
    minus: \beksi\b
    times: \b(çarpı|kere)\b
    over: \bbölü\b
    power: \b(üssü|üzeri)\b
    percent: '(%|\byüzde) ?#|# ?%'
    add: "# (ile|ve) #('?\\w{1,3})? topla(mı)?"
    subtract: "#'?[dt][ae]n #('?\\w{1,2})? çıkar(sa|ırsak)?"
    subtract_from: (?!)
    multiply: "#('?\\w{1,2})? (ile #('?\\w{1,3})?|# ile) çarp(ımı)?"
    divide: "#('?y?[iu])? #('?y?[ae]| kişiye) böl(ersek|ünce|üştür)?"
    percent_of: "#'?n?[iu]n #%('?s?[iu])?"
    tip: "#('?\\w{1,3})? (için |hesaba |hesabın )?#%('?\\w{1,3})? (bir )?bahşişi?"
    discount: "#('?\\w{1,3})? (için |üzerinden )?#%('?\\w{1,3})? indirim(i|le|li)?"
de:
  messages:
    tip: "Das Trinkgeld: {part}. Insgesamt: {total}."
    discount: "Der Rabatt: {part}. Zu zahlen: {total}."
    by_zero: "{sum} hat kein Ergebnis, denn durch null lässt sich nicht teilen."
    out_of_range: "{sum} kann ich nicht berechnen: Das Ergebnis ist zu groß, zu klein oder nicht definiert."
  cues:
    opening: ^((hallo|bitte|(was|wie ?viel) (ist|sind|ergibt|macht)|(be)?rechne|ein)\b[ ,:]*)+
    closing: ([ ,]*\b(bitte|ist|gleich|ergibt|pro person))+$
    calculate: \b(be)?rechne\b
    plus: \bplus\b
    minus: \b(minus|weniger)\b
    times: \b(mal|multipliziert mit)\b
    over: \b((geteilt|dividiert) )?durch\b
    power: \bhoch\b
    percent: '# ?(%|prozent\b)'
    add: '(addiere|die summe von) # und #'
    subtract: (?!)
    subtract_from: 'subtrahiere # von #|ziehe # von # ab'
    multiply: 'multipliziere # mit #'
    divide: '(teile #|# (auf)?geteilt|#) (durch|auf|unter) # (personen|leute)( aufteilen| aufgeteilt)?|teile # durch #|# aufgeteilt auf #'
    percent_of: '#% von #'
    tip: '(#% trinkgeld|trinkgeld von #%) (auf|von|bei|für) #|# (plus|mit) #% trinkgeld'
    discount: '#% rabatt (auf|von) #|# (mit|minus) #% rabatt'
fr:
  messages:
    tip: "Le pourboire : {part}. Au total : {total}."
    discount: "La remise : {part}. Reste à payer : {total}."
    by_zero: "{sum} n'a pas de résultat, car on ne peut pas diviser par zéro."
    out_of_range: "Je ne peux pas calculer {sum} : le résultat est trop grand, trop petit ou indéfini."
  cues:
    opening: ^((bonjour|(combien|que) (font|fait|vaut)|(ça fait|c'est) combien|calcule[rz]?|un)\b[ ,:]*)+
    closing: ([ ,]*\b((ça fait|font|c'est) combien|égale?|s'il (vous|te) plaît|par personne))+$
    calculate: \bcalcule
    plus: \bplus\b
    minus: \bmoins\b
    times: \b(fois|multiplié par)\b
    over: \bdivisés? par\b
    power: \bpuissance\b
    percent: '# ?(%|pour ?cent\b)'
    add: '(additionne[rz]?|la somme de) # et #'
    subtract: (?!)
    subtract_from: 'soustrai(s|re) # de #'
    multiply: 'multiplie[rz]? # par #'
    divide: '((divise|partage)[rz]? #|# (partagé|divisé)e?s?) (par|entre|en) #( personnes)?'
    percent_of: '#% de #'
    tip: '(#% de pourboire|pourboire de #%) (sur|pour) #'
    discount: '#% de (remise|réduction) sur #|# avec #% de (remise|réduction)'
es:
  messages:
    tip: "La propina: {part}. En total: {total}."
    discount: "El descuento: {part}. Queda por pagar: {total}."
    by_zero: "{sum} no tiene resultado, porque no se puede dividir entre cero."
    out_of_range: "No puedo calcular {sum}: el resultado es demasiado grande, demasiado pequeño o no está definido."
  cues:
    opening: ^((hola|por favor|cuánto (es|son|da)|cuál es|calcular?|el|una?|la)\b[ ,:¿]*)+
    closing: ([ ,¿]*\b(por favor|cuánto (es|son)|es igual a|por persona))+$
    calculate: \bcalcula
    plus: \bmás\b
    minus: \bmenos\b
    times: \b(multiplicado )?por\b
    over: \b(dividido (por|entre)|dividido|entre)\b
    power: \belevado a\b
    percent: '# ?(%|por cien(to)?\b)'
    add: '(sumar?|suma de) # y #'
    subtract: (?!)
    subtract_from: 'restar? # (de|a) #'
    multiply: 'multiplicar? # por #'
    divide: '(divid(e|ir)|repart(e|ir)) # (entre|por) #( personas)?|# ((dividid|repartid)[oa]s? )?entre # personas'
    percent_of: '#% de #'
    tip: '(#% de propina|propina del? #%) (de|sobre|en|para) #'
    discount: '#% de descuento (de|sobre|en) #|# con (un |el )?#% de descuento'
ru:
  messages:
    tip: "Чаевые: {part}. Итого: {total}."
    discount: "Скидка: {part}. К оплате: {total}."
    by_zero: "У выражения {sum} нет значения: на ноль делить нельзя."
    out_of_range: "Не могу вычислить {sum}: результат слишком велик, слишком мал или не определён."
  cues:
    opening: ^((привет|пожалуйста|сколько( будет| это)?|чему равно|(посчитай|вычисли)(те)?)\b[ ,:]*)+
    closing: ([ ,]*\b(пожалуйста|(это )?сколько( будет)?|равно))+$
    calculate: \b(посчитай|вычисли|сколько будет)
    plus: \b(плюс|прибавить)\b
    minus: \b(минус|отнять)\b
    times: \b(умножить|умноженное) на\b
    over: \b((раз|по)?делить|делённое) на\b
    power: \bв степени\b
    percent: '# ?(%|процент(а|ов)?\b)'
    add: '(сложи(ть)?|сумма) # и #'
    subtract: 'из # вычесть #'
    subtract_from: 'выч(ти|есть) # из #'
    multiply: 'умнож(ь|ить) # на #'
    divide: '((раз|по)дели(ть)? #|# (раз|по)делить) на #( человека?)?|# на # человека?'
    percent_of: '#% от #'
    tip: '(#% чаевых|чаевые #%) (от|с|на) #'
    discount: '(скидка #%|#% скидки) (от|с|на) #|# со скидкой #%'
ar:
  messages:
    tip: "البقشيش: {part}. المجموع: {total}."
    discount: "الخصم: {part}. المبلغ المتبقي: {total}."
    by_zero: "لا ناتج للعملية \u2066{sum}\u2069، إذ لا يمكن القسمة على صفر."
    out_of_range: "لا أستطيع حساب \u2066{sum}\u2069: الناتج كبير جدًا أو صغير جدًا أو غير معرَّف."
  cues:
    opening: ^((كم|ما|هو|[يت]ساوي|ناتج|حاصل|احسب|من فضلك)\b[ ،:]*)+
    closing: ([ ،]*\b(كم|[يت]ساوي|من فضلك))+$
    calculate: \b(احسب|ناتج)\b
    plus: \bزائد\b
    minus: \bناقص\b
    times: \b(ضرب|مضروبا? في|في)\b
    over: \b(مقسوما? على|قسمة|تقسيم|على)\b
    power: \bأس\b
    percent: '# ?(%|(بال|في ال)(مئة|مائة|#))|% ?#'
    add: '(اجمع|جمع|مجموع) # (و|مع) ?#'
    subtract: (?!)
    subtract_from: '(اطرح|طرح) # من #'
    multiply: '(اضرب|ضرب) # في #'
    divide: '((اقسم|قسم|قسمة) #|#( مقسومة?)?) (على|بين) # أشخاص|(اقسم|قسم|قسمة) # على #'
    percent_of: '#% من #'
    tip: '((بقشيش|إكرامية) #%|#% (بقشيش|إكرامية)) (على|من) #'
    discount: 'خصم #% (على|من) #|# (مع|بعد) خصم #%'
zh:
  messages:
    tip: "小费：{part}。合计：{total}。"
    discount: "优惠：{part}。应付：{total}。"
    by_zero: "{sum} 没有结果，因为不能除以零。"
    out_of_range: "无法计算 {sum}：结果太大、太小或没有定义。"
  cues:
    opening: ^([请請][问問]?|[帮幫]我|[计計]?算(一下)?|[ ,:])+
    closing: (等[于於]|是|得|多少[钱錢]?|[几幾]|每人|呢|[ ,])+$
    calculate: 算|等[于於]
    plus: 加上?
    minus: '[减減]去?'
    times: 乘以?
    over: 除以
    power: (?!)
    percent: '# ?%|百分之#'
    add: '#[和与]#的和'
    subtract: (?!)
    subtract_from: (?!)
    multiply: '#的#倍'
    divide: '#[ ,]?(平?分[给給成]#([个個]?人|份)|由?#[个個]?人(平分|平摊|分))'
    percent_of: '# ?的 ?#%'
    tip: '# ?的? ?#% ?的?小[费費]'
    discount: '# ?([优優]惠|便宜) ?#%'
ja:
  messages:
    tip: "チップ：{part}。合計：{total}。"
    discount: "割引額：{part}。支払額：{total}。"
    by_zero: "ゼロで割ることはできないため、{sum} には答えがありません。"
    out_of_range: "{sum} は計算できません。結果が大きすぎるか、小さすぎるか、定義されていません。"
  cues:
    opening: ^計算[ :]*
    closing: (は|って|[1一]人([あ当]たり)?|いくつ|いくら|何|ですか|になりますか|を?計算して(ください)?|[ 、])+$
    calculate: 計算
    plus: 足す|たす|プラス
    minus: 引く|ひく|マイナス
    times: 掛ける|かける
    over: 割る|わる
    power: (?!)
    percent: '# ?(%|パーセント)'
    add: '#[とに]#を足(すと|して)'
    subtract: '#から#を引(くと|いて)'
    subtract_from: (?!)
    multiply: '#[とに]#を[掛か]け(ると|て)|#の#倍'
    divide: '#を#人?で(割(ると|って|り勘(すると)?)|分けると)'
    percent_of: '#の#%'
    tip: '#[のに](#%の?チップ|チップ#%)'
    discount: '#の#%(引き|オフ|割引)'
ko:
  messages:
    tip: "팁: {part}. 합계: {total}."
    discount: "할인액: {part}. 낼 금액: {total}."
    by_zero: "0으로 나눌 수 없으므로 {sum}의 답은 없습니다."
    out_of_range: "{sum}의 값은 너무 크거나 작거나 정의되지 않아 계산할 수 없습니다."
  cues:
    opening: ^계산[ :]*
    closing: ([은는]|얼마|몇|뭐|이?[예에]요|인가요|입니까|이?야|[1일]인당|계산해|줘|주세요| )+$
    calculate: 계산
    plus: 더하기|플러스
    minus: 빼기|마이너스
    times: 곱하기
    over: 나누기
    power: (?!)
    percent: '# ?(%|퍼센트|프로)'
    add: '#[에와과] #[을를] 더하면'
    subtract: '#에서 #[을를] 빼면'
    subtract_from: (?!)
    multiply: '#[에와과] #[을를] 곱하면'
    divide: '#[을를]? # ?(명이서?|명으로|으?로) 나누면'
    percent_of: '#의 ?#%'
    tip: '#[의에]? (#% 팁|팁 #%)'
    discount: '#(의|에서)? #% 할인(하면)?'
