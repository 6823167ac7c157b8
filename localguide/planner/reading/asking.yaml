# Model-translated. Regular expressions, matched against `Line.plain`.
# A plan is asked for by `plan`, by `what_to_do` with a `length`, or by a `length` that `brief` follows.
# `other_question` overrules them all.
en:
  messages: {}
  cues:
    plan: '(^|, ?|\b(please|you|me|us|lets|let s) )(plan|organi[sz]e|map out|schedule) (out )?((me|us|for me|for us) )?((my|our|an?|the|this|next) )?((?!to\b|for\b)\w+ ){0,2}(days?|hours|weekend|week|morning|afternoon|evening|night out|today|tomorrow|(mon|tues|wednes|thurs|fri|satur|sun)day|sightseeing|visit|stay|walking tour)\b|\b(make|create|build|give|suggest|draw up|put together|need|want|like|recommend|propose|write)( me| us)? an? (\w+ ){0,3}itinerary\b|^(an? |the )?((?!my\b)\w+ ){0,3}itinerary( please)?,*$|\bitinerary for (\w+ ){0,3}(days?|hours|weekend|week|morning|afternoon|evening|today|tomorrow|\w+day)\b|\b(days?|hours?|weekend|good|best|sightseeing) itinerary\b|\b(make|create|give|suggest|draw up|put together|need|want)( me| us)? an? ((\w+ )?(day|weekend|sightseeing) plan|plan for (\w+ ){0,2}(days?|weekend|today|tomorrow|afternoon|morning|evening|\w+day))\b|^(an? )?((\w+ )?day plan|plan for (\w+ )?(days?|weekend|today|tomorrow|\w+day))\b'
    length: '\b((\d+|an?|one|two|three|four|five|six|seven|a few|a couple of|half a) ((full|whole|free|spare|short|long) )?(days?|hours?|weekend|week|morning|afternoon|evening)|(my|our) (\w+ )?(day|weekend|afternoon)|(the|this) weekend)\b(?! (trips?|pass\w*|tickets?|cards?|tours?|cruises?|ago|off|before|after)\b)'
    what_to_do: '\bwhat (should|can|could|shall|do you (suggest|recommend)|would you (suggest|recommend)) (i|we) (do|see|visit)\b(?! if| about| when)|\bwhat (to|would you) (do|see|visit)\b|\bhow (should|can|could|would|do|to|best to)( i| we| you)? (best )?(spend|fill)\b|\b(best|good) way to spend\b|\bwhere should (i|we) go\b'
    brief: '( in \w+( \w+)?)?,*$|( in \w+( \w+)?)?, ?(?!(is|are|was|how|what|which|where|when|why|who|can|do|does|will|should|i|we)\b)\w'
    other_question: '\b(how (many|much|long|far)|enough|valid|lost|stolen|delayed|cancell?ed|flight s|my itinerary|meal plan|(phone|data|mobile) plan|meeting|appointment|(ferry|bus|cruise|tour|train|flight) s? ?itinerary|day trips?)\b'
    approval: '\b(ok(ay|ey)?|k|y|yes|yeah|yep|yup|sure|fine|good|great|perfect|lovely|excellent|al+ ?right|approved?|accept(ed)?|confirm(ed)?|agreed|done|go ahead|go for it|let ?s go|do it|(i |we )?(like|love|ll take) it|keep it|no changes?|works|will do|lgtm)\b'
    politeness: '\b(please|thanks?|thank you|you|very|all|looks?|sounds|seems|that|this|it|the plan|is|s|i|to me|for me|as it is)\b'
tr:
  messages: {}
  cues:
    plan: '\b(gün\w*|hafta ?sonu\w*|\w+tesi\w*|pazar\w*|cuma\w*|yarın\w*|gezi\w*) (\w+ ){0,3}planla(r m[ıi]s[ıi]n(ız)?|yın|yabilir misin(iz)?)?\b|\b(günlük|saatlik|gezi|hafta ?sonu) (\w+ ){0,2}(plan|rota|program)ı?s?ı?\b'
    length: '\b((\d+|bir|iki|üç|dört|beş|yarım|birkaç) (gün|saat)(de|te|üm|ümüz|im)?|hafta ?sonu(nda)?)\b'
    what_to_do: '\bne(ler)? (yap|gör|gez)(ılır|ülür|ilir|[ae]bilir\w+|m[ae]l[ıi]\w*|[ae]l[ıi]m|[ae]y[ıi]m)\b|\bnere(ler)?[iy]\w* gez\w+|\bnasıl geçir\w+'
    brief: ', ?\w'
    other_question: '\b(kaç|ne kadar|yeter(li)?|geçerli)\b'
    approval: '\b(tamam(dır)?|evet|olur|peki|güzel|harika|iyi|uygun|onayl\w+|kabul|mükemmel)\b'
    politeness: '\b(lütfen|teşekkür\w*|ederim|çok|görünüyor|böyle|sağ ?ol)\b'
de:
  messages: {}
  cues:
    plan: '(^|, ?|\bbitte )plane?(n sie)? ((mir|uns|bitte) )*(\w+ ){0,2}(tage?|stunden|wochenende|\w+tag|mittwoch|abend|morgen)\b|\b(kannst du|können sie|hilf mir) (\w+ ){0,4}(tage?|wochenende|\w+tag) (\w+ ){0,3}planen\b|\b(tagesplan|tagesprogramm|reiseplan|besichtigungsplan)\b|\b(plan|programm|reiseroute|route) für (\w+ ){0,2}(tage?|wochenende)\b'
    length: '\b((\d+|eine[mnr]?|ein|zwei|drei|vier|fünf|paar|halben) (ganzen )?(tag(en?)?|stunden?|wochenende|nachmittag|vormittag|abend))\b'
    what_to_do: '\bwas (soll(te)?n?|kann|können|könnten?|sollen) (ich|man|wir)\b.{0,60}\b(machen|tun|unternehmen|(an)?sehen|besichtigen|anschauen)\b|\bwas (tun|machen|unternehmen)\b|\bwie verbring\w+'
    brief: '( in \w+)?, ?(?!(ist|wie|was|wo|wann|reich\w+)\b)\w'
    other_question: '\b(wie (viele?|lange|weit)|genug|reich(t|en)|gültig|verloren|kostet)\b'
    approval: '\b(ja|gut|passt|prima|super|perfekt|einverstanden|in ordnung|gerne?|alles klar)\b'
    politeness: '\b(bitte|danke|sehr|so|das|ist|sieht|aus|klingt)\b'
fr:
  messages: {}
  cues:
    plan: '(^|, ?|\b(tu|vous|à) )(planifie[rz]?|organise[rz]?|prépare[rz]?) ((moi|nous) )?(\w+ ){0,2}(jours?|journées?|week ?end|séjour|visite|après midi|(lun|mar|mercre|jeu|vendre|same)di|dimanche)\b|\b(itinéraire|programme|plan) (de|d|pour|sur) (\w+ ){1,2}(jours?|journées?|week ?end)\b'
    length: '\b(\d+|une?|deux|trois|quatre|cinq|quelques|demi) (jours?|journées?|heures?|week ?end|après midi|matinée|soirée)\b'
    what_to_do: '\b(que|quoi) ((puis|dois|peut|pouvons|devrais|faut) (je|on|nous|il) )?(faire|voir|visiter)\b|\bqu est ce qu\w? (\w+ ){1,2}(faire|voir|visiter)\b|\bcomment (passer|occuper)\b'
    brief: '( à \w+)?, ?(?!(est|c|combien|ça|où)\b)\w'
    other_question: '\b(combien|suffi\w+|assez|valable|perdu)\b'
    approval: '\b(oui|d accord|parfait|bien|bon|ça (me )?va|ça marche|super|je valide)\b'
    politeness: '\b(merci|très|c est|s il (vous|te) plaît|beaucoup)\b'
es:
  messages: {}
  cues:
    plan: '(^|, ?|\b(puedes?|favor|a) )(planifica|planea|organiza)r?(me|nos)? (\w+ ){0,2}(días?|fin de semana|tarde|visita|lunes|martes|miércoles|jueves|viernes|sábado|domingo)\b|\b(itinerario|plan|ruta) (de|para) (\w+ ){1,2}(días?|fin de semana)\b'
    length: '\b(\d+|una?|dos|tres|cuatro|cinco|unos|unas|medio) (días?|horas?|fin de semana|tarde|mañana)\b'
    what_to_do: '\bqué ((puedo|podemos|debo|debería(mos)?|se puede|me recomiendas) )?(hacer|ver|visitar|hago|hacemos)\b(?! si)|\bcómo (pasar|aprovechar)\b'
    brief: '( en \w+)?, ?(?!(es|son|cuánto|dónde)\b)\w'
    other_question: '\b(cuánt\w+|suficientes?|basta\w*|válid\w|perd\w+)\b'
    approval: '\b(sí|vale|de acuerdo|perfecto|bien|bueno|genial|listo|me gusta|adelante)\b'
    politeness: '\b(gracias|muchas|muy|está|así|me parece|por favor)\b'
ru:
  messages: {}
  cues:
    plan: '\b(с|рас|за)планир(уй(те)?|овать) (\w+ ){0,3}(день|дня|дней|выходные|прогулку|субботу|воскресенье|вечер)\b|\b(маршрут|план|программ[ау]) (\w+ ){0,2}на (\w+ )?(день|дня|дней|выходные|полдня|завтра)\b|\bсостав\w+ (мне |нам )?план\b'
    length: '\b((\d+|один|два|три|четыре|пять|пару|несколько|за) (день|дня|дней|часа|часов)|полдня|выходные)\b'
    what_to_do: '\bчто (\w+ ){0,2}(посмотреть|делать|посетить|успеть|увидеть)\b(?!,? если)|\bчем (\w+ )?заняться\b|\bкак (\w+ )?провести\b|\bкуда сходить\b'
    brief: '( в \w+)?, ?(?!(это|как|где)\b)\w'
    other_question: '\b(сколько|хватит|достаточно|действ\w+|потерял\w*)\b'
    approval: '\b(да|ок|окей|хорошо|отлично|ладно|подходит|годится|согла(сен|сна|сны)|устраивает|супер)\b'
    politeness: '\b(спасибо|очень|вс[её]|меня|пожалуйста|выглядит)\b'
ar:
  messages: {}
  cues:
    plan: '\b(خطط|نظم|رتب) (لي |لنا )?ل?(يوم\w*|رحل\w+|عطل\w+|\w+ أيام)\b|\b(خطة|برنامجا?|جدولا?|مسارا?) (\w+ ){0,2}(ل?يوم(ين)?|ل?\w+ أيام)\b'
    length: '\b([لب]?يومين|يومان|\w+ أيام|يوم واحد|نصف يوم|\w+ ساعات|ساعتين)\b'
    what_to_do: '\b(ماذا|ما الذي) (\w+ ){0,2}([أن]فعل|[أن]زور|[أن]رى|فعله|زيارته)\b|\bكيف [أن]قضي\b'
    brief: '( في \w+)?, ?(?!هل\b)\w'
    other_question: '\b(كم|[يت]كفي\w*|كافي\w*|صالح\w*)\b'
    approval: '\b(نعم|حسنا|موافقة?|تمام|جيد|ممتاز|رائع|طيب|أوكي)\b'
    politeness: '\b(شكرا|جدا|يبدو|هذا|لك)\b'
zh:
  messages: {}
  cues:
    plan: '(帮|幫|给|給|请|請|^)我?们?(规划|規劃|安排|计划|計劃|制定).{0,12}(天|[日][游遊]|周末|行程|[周期][一二三四五六日])|(天|[日][游遊]|周末)的?.{0,6}(行程|攻略|游玩路线)'
    length: '[\d一两兩二三四五半几] ?(天|个?小时|个下午|个周末)|周末'
    what_to_do: '(做|玩|看)些?什[么麼]|怎[么麼](玩|安排|逛)|去哪[里儿些]?玩'
    brief: ', ?\w(?!.*[吗嗎])'
    other_question: '多少|多久|[够夠]|有效|[丢丟]'
    approval: '好的?|可以|行|是的?|没问题|沒問題|同意|确认|不错|就这样'
    politeness: '谢谢|謝謝|很|看起来|[吧了啊]|太'
ja:
  messages: {}
  cues:
    plan: '(日間?|週末|曜日?|観光|時間|明日)の?.{0,8}(プラン|計画|旅程|日程|予定|スケジュール)を?(立て|作|考え|組ん|提案|お願い|教え|,*$)|(日間?|週末|曜日)を計画|モデルコース|旅程を'
    length: '(?<![月\d])[\d一二三四五半](日間?|時間)(?![券乗])|週末'
    what_to_do: '何を(す|し|見)|何ができ|どう過ご|どこ[をにへ](回|行けば|観光)'
    brief: ', ?\w(?!.*か,*$)'
    other_question: '何日|いくら|十分|足り|有効|なくし'
    approval: 'はい|いい|良い|オッケー|大丈夫|了解|完璧|それで|これで'
    politeness: 'です|[ねよ]|お願いします|ありがとう(ございます)?'
ko:
  messages: {}
  cues:
    plan: '(일정|계획|코스)[을를]? ?(좀 )?(짜|세워|만들어|추천)|(하루|이틀|\d ?일|주말|요일)\w* (\w+ )?(계획해|(일정|코스),*$)'
    length: '하루|이틀|사흘|반나절|(?<![월\d])(?<!월 )\d ?(일|시간)(?!권)|주말'
    what_to_do: '(뭐|뭘|무엇을) ?(하|해|할|보|봐|볼)|어떻게 보내|어디를? 가'
    brief: ', ?\w(?!.*[까나]요,*$)'
    other_question: '며칠|얼마|충분|유효|잃어'
    approval: '\b(네|예|응|좋아요?|좋습니다|좋네요|괜찮아요|오케이|확인|완벽해요)\b'
    politeness: '감사합니다|고마워요?|아주|이대로'
