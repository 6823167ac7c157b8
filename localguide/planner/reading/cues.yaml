# Model-translated. Regular expressions, matched against `Line.text`: no case, accents or hyphens, a comma for
# each break, `#` for what is already read, `§` for a place's name and `!` for what `beyond` matched.
# `<n>` is a number and `<time>` the language's `time`; both are captured. `<clock>` is an hour, with its minutes.
# terms.py and clauses.py give the order of reading. A language may leave a cue out.
#   chat: means nothing for the plan. beyond: no plan can meet it. filler: trimmed from the ends of a wish.
#   A verb governs what follows it, or with `_after` what stands before. `keep` is a wish that holds a negation.
#   the, plural: whether one stop is meant or a whole kind. `ordinals` are stems; any other position is the last.
en:
  messages:
    too_many_days: A plan can have 1 to {most} days.
    too_many_topics: A plan can take {most} interests and as many dislikes.
    no_time: These times leave no room for a visit. Give an earlier start, a later end or another day.
    no_such_day: There is no such date.
    day_ambiguous: That date could have the day or the month first. Write it as YYYY-MM-DD.
    day_unreadable: That is not one day that I can read. Write it as YYYY-MM-DD, "tomorrow", "Sunday" or "3 May".
    not_understood: I did not understand that change.
    not_in_plan: That names nothing in the plan.
    no_such_place: I know no place that fits that.
    no_more: I know no more places of that kind.
    beyond: I cannot make that change.
    which: "Which do you mean: {names}?"
    examples: Try "drop the last stop", "more museums", "start later", "finish by 4" or "less walking".
  counts: {a: 1, an: 1, one: 1, single: 1, two: 2, couple of: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10, eleven: 11, twelve: 12, fourteen: 14, fifteen: 15, twenty: 20, thirty: 30, forty: 40, hundred: 100}
  examples:
    ordinals: [first, second, third, fourth, fifth, sixth]
  cues:
    count: '\b<n>\b'
    time: '(?:half past )?(?!an?\b)<clock>(?: ?o ?clock)?(?: ?[ap] ?m\b| in the (?:morning|afternoon|evening)| at night|h\b|\b)(?! ?(?:hours?|hrs?|min|people|euros?))|noon|midday|midnight|lunch ?time'
    hour: '(?<![a-z])(?!a\b)<clock>'
    am: '(?<![a-z])a ?m\b|morning'
    pm: 'p ?m\b|afternoon|evening|night'
    half_past: 'half past'
    midnight: 'midnight'
    until: '\b(?:to|until|till|through)\b'
    chat: '\b((do not|don ?t) (know|mind( (a lot of |lots of )?walking)?|care(?! (for|about|much)))|not sure|no (idea|preferences?|problem)|never (been|visited)( (here|there))?( before)?(?= ?(,|$))|(have )?never (been to|seen|visited)|why not|(and )?nothing else|(two|three|four|\d)(?= (kids|children))|(two|three|four|\d\d?) (adults|people)|(first|1st) (time|visit|trip)(rs?|ers?)?( visitors?)?|(i m|i am|we re|we are|im) from \w+|(?<=\b[m] )free|(?<=\bam )free|(?<=re )free|(?<!-)free(?= (days?|time|hours?|morning|afternoon|evening|weekend)\b)|good (morning|afternoon|evening)(?= ?,)|(a |with a )?(lunch break|break for lunch)|(?<=hours )(a|per|each) day|(each|every|per) day|^(ok|okay|yes|no)(?=,))\b'
    beyond: '\b(wheel ?chairs?|accessib\w+|disab\w+|step[ -]free|stairs|steps|hills(?<!\w hills)|steep|prams?|strollers?|pushchairs?|budget|cheap\w*|inexpensive|expensive|afford\w*|euros?|dollars?|pounds|crowd\w*|queue\w*|touristy|tourist traps?|off the beaten \w+|hidden gems?|(gluten|alcohol|car|smoke)[ -]free|halal|kosher|allerg\w+|dogs?|pets?|luggage|rain\w*|indoors?|by (car|bike|bicycle|taxi|tram|bus|metro|public transport)|guided|book(ing)? (a|me|us)|lunch at|and a half|(on )?day (\d|one|two|three)|(on )?(the )?(first|second|third|last) day|(end|finish)(ing)? (at|near|in)(?! (\d|noon|midday|midnight|half|one|two|three|four|five|six|seven|eight|nine|ten|the (after|eve|mor)))|(?<=§ )(first|last)|move|reorder)\b'
    little_walking: '\b((less|little|minimal|minimum|limited|no|without( much)?|(not|without|no) (too |so |very )?(much|a lot of|lots of|long)|too much|avoid( long)?|short(er)?|fewer) walk(ing|s)?|(can ?t|cannot|can not|don ?t (want|like) to|do not (want|like) to|unable to) walk( (too |very |so )?(far|much|a lot|long))?|(don ?t like|hate) walking|walk(ing)? less|(bad|sore|tired) (knees?|feet|legs?|hip)|(limited|reduced) mobility|elderly|close together|not too far( apart)?)\b'
    more_walking: '\b((more|lots of|a lot of|plenty of|love|like|enjoy) walking|(happy|fine) to walk( a lot| more| far)?|walk more)\b'
    easy: '\b(slow(er|ly)?( down)?|relax(ed|ing)|leisurely|lazy|gentle|easy( going)?|easier|unhurried|laid back|chill(ed)?|no (rush|hurry)|(not|nothing) (too |so )?(rushed|packed|busy|full|tiring|hectic)|(don ?t|do not) (want to )?rush|too (rushed|packed|busy|full|tiring|many (stops|places))|(fewer|less) (stops|places|sights|rushed|busy|packed))( pace)?\b'
    full: '\b((fast(er)?|brisk|quicker|packed|busy|busier|fuller|intens(e|ive))( pace| schedule)?|full (pace|schedule)|as (much|many \w+) as (possible|(i|we) can)|more (stops|places|sights|things))\b'
    paid: '\b((does ?n ?t|does not|need not|don ?t) (have to |need to )?be free|not (only|just) free|paid (is|are|places are|sights are) (fine|ok)|(happy|willing) to pay)\b'
    free: '\b((?<!-)free( of charge| entry| admission)?|no (money|(entry|entrance|admission) fees?|paid \w+)|without (paying|spending)( anything| money)?|(don ?t|do not) want to (pay|spend)( anything| (any )?money)?(?= ?(,|$))|nothing (paid|that costs( money)?)|costs? nothing)\b'
    day_more: '\b((one|1|a) (more|extra) day|(an extra|another|add a|add one) day|(one|a) day (more|longer))\b'
    day_fewer: '\b((one|1|a) day (less|fewer|shorter)|(one|1) (less|fewer) day|(drop|remove|cut) (a|one) day)\b'
    end_later: '\b((finish|end|stop)(ing)?(?=( \w+){1,3} later)|(finish|end|stop)(ing)? later?|stay out (later?|longer)|longer days?)\b'
    end_earlier: '\b((finish|end|stop)(ing)?(?=( \w+){1,3} (earlier|sooner))|(finish|end|stop|be back|be done)(ing)? (earl(y|ier)|sooner)|earl(y|ier) (finish|end)|shorter days?)\b'
    start_later: '\b((?<!no )(?<!not )later(?! than)|(start|begin)\w* late|late start|sleep in|lie in|(not|no) (too |so )?early( starts?| mornings?)?|too early|(don ?t|do not) (want to )?(start|get up) (too |so )?early)\b'
    start_earlier: '\b((?<!no )(?<!not )(earlier|sooner)(?! than)|(start|begin)\w* early|early start)\b'
    half_day: '\b(a )?half (a |of a )?day\b'
    months: '\b(?<!in )<n> months?\b'
    weeks: '\b(?<!arrive in )(?<!arriving in )<n> (whole |full )?weeks?\b(?! (from (now|today)|ago|end))'
    few_days: '\b((a few|several) days|long(?= weekend))\b'
    days: '(?<!arrive in )(?<!arriving in )\b(\d-|\w+ or )?<n>(?= !+ days?\b)|(?<!arrive in )(?<!arriving in )\b(\d-|\w+ or )?<n> ?(#+ |(full|whole|entire|short|long|more) )?(days?|nights)\b(?! (from now|ago|after))'
    span: '\b(?:(?:from|between) )?<time>(?:-| (?:to|until|till) |(?<=\d) and (?=\d)|(?<=m) and (?=\d))<time>'
    end: '\b(?:(?:finish|end|stop|done|back|over)\w* (?:at|around|about)|by|until|till|til|(?<!not )(?<!nothing )before|no later than|(?:not|nothing) after) (?:about |around )?<time>'
    start: '(?:\b(?:(?:start|begin|set off|setting off|arriv)\w*(?: time)?(?: at| from| around| about| after)?|from|after|(?:not|nothing) before|no earlier than|make it)|(?<![\w§] )\bat) (?:about |around )?<time>|\b<time> (?:start|onwards?)\b|(?<![\w§] )\b(?=[\d:.]+ ?[ap] ?m\b)<time>'
    half_hour: '\bhalf an hour\b'
    few_hours: '\b(a few|several|some) hours\b'
    hours: '\b<n> ?(#+ |spare )?(hours?|hrs?)\b|\b(?=\d)<n>h\b'
    minutes: '\b<n> ?min(ute)?s?\b'
    morning: '\b(?!an? )<n> mornings\b|\b(in the )?mornings?\b'
    afternoon: '\b(?!an? )<n> afternoons\b|\b(in the )?afternoons?\b|\bafter lunch\b'
    evening: '\b(?!an? )<n> evenings\b|\b(in the )?evenings?\b|\b(tonight|at night|after dark|(a|one) night(?! (club|market|life|view|out)))\b|(?<=day )night\b|(?<=tomorrow )night\b|(?<=# )night\b(?! (club|market|life|view))'
    keep: '\b((do not|don ?t|can ?t|cannot|must not|mustn ?t|not to|not) (want to )?(miss|forget)|nothing but|not (only|just)|keep|(put|bring) back|can ?t wait|(would ?n ?t|would not) mind)\b'
    fewer: '\b(fewer|less|(not |no |without )?(too|so) (many|much)|not (many|much))\b'
    swap: '\b(swap( out)?|replace|switch|exchange|instead of|rather than|in place of|change(?= (the )?(§|\w+ (for|to) )))\b'
    swap_for: '\b(for|with|to|by)\b'
    drop: '\b(drop|remove|skip(ping)?|delete|cut( out)?|cancel|scrap|ditch|lose|forget|omit|(leave|take) (out|off)|get rid of|already (seen|been to|visited|did|done|saw)|(ve|have) (seen|been to|done)|visited|saw|went to)\b'
    drop_after: '\b((is|are|sounds?|looks?) (so |too |a bit )?(boring|dull)|bores? (me|us)|can go|out(?= ?(,|$))(?<!day out)(?<!eat out)(?<!eating out)(?<!go out)(?<!going out))\b'
    except: '\b(except|apart from|other than|(anything|everything) but)\b'
    without_after: '\b((is|are|does) not|isn ?t|aren ?t|doesn ?t|(do not|don ?t)(?= (interest|appeal)))\b|-free\b'
    without: '\b(no( more)?|not|non|never|none|nothing|neither|without|minus|avoid(ing)?|exclud(e|ing)|don ?t|(can ?t|cannot)( stand| bear)?|won ?t|wouldn ?t|hates?|dislikes?|detest|loathe|uninterested|(sick|tired|bored|enough) (of|with|by)|(stay|keep) away from|away from|steer clear of|zero)\b'
    origin: '\b((start\w* )?from (my|our|the) (hotel|hostel|apartment|flat) (in|near|at|by)|(start|begin|leav|set)\w* (out |off )?(from|at|in|near)|(stay|sleep|liv)(e|ing)? (at|in|near|by|around|close to|next to)|based (at|in|near)|(my|our) (hotel|hostel|apartment|flat) is( (at|in|near|by|next to|close to))?|(?<!view )(?<!views )from)\b'
    want: '\b(add|includ(e|ing)|put in|throw in|more|with|plus|also|want|wanna|(?<!would )like|loves?|enjoy|prefer|interested in|into(?! the)|keen on|lots of|a lot of|plenty of|must( see)?|mostly|mainly|especially|focus(ed|ing)? on|only|just|(how|what) about|visit(ing)?|see(ing)?|go to)\b'
    but: '\b(but|however|though|although|because|since|so(?= (i|we)\b))\b'
    or: '\b(or|nor)\b'
    and: '\b(and|then|as well as)\b'
    position: '\b(first|second|third|fourth|fifth|sixth|last|final|\d\d?(st|nd|rd|th)|(?<=stop )\d\d?|(?<=number )\d\d?)\b'
    stop: '\b(stop|one|place|sight|visit|number)\b'
    the: '\b(the|that|this) (?!.*s$)'
    plural: '\b(all|both|every|any)\b|[^su]s\b(?<!this)(?: (please|instead|too))?$|\b(shopping|food|art|history|nightlife|religious)\b'
    filler: '\b(i|we|me|us|my|our|you|your|it|its|they|them|he|she|m|s|d|ll|re|ve|im|a|an|the|this|that|these|those|some|any|all|both|every|of|in|on|at|to|for|by|about|around|near|as|up|out|back|over|during|between|until|till|through|is|are|am|be|was|were|been|being|have|has|had|having|got|get|do|does|doing|did|can|could|should|would|will|shall|may|might|must|need|like|let|lets|what|whats|where|how|which|when|who|if|there|here|so|too|very|really|quite|rather|maybe|perhaps|ideally|preferably|possible|actually|still|again|already|instead|please|pls|thanks?|hi|hello|hey|ok|okay|yes|well|plan|plans|planning|itinerary|schedule|program(me)?|route|trip|tour|stay|holiday|vacation|layover|stopover|make|create|build|give|suggest|recommend|show|tell|help|organi[sz]e|put together|change|spend(ing)?|fill|explor(e|ing)|discover|check|look(ing)?|go|going|com(e|ing)|arriv(e|ing)|travell?ing|think(ing)?|hoping|start(ing|s)?|begin(ning)?|finish|end|be back|done|take|day|days|time|pace|way|ideas?|(?<!old )(town|city)|area|things?|stuff|something|anything|everything|places?|spots?|sites?|sights?|sightseeing|attractions?|landmarks?|highlights?|essentials?|classics?|musts|best|top|main|major|famous|popular|important|good|great|nice|fun|perfect|interesting|interests?|appeal|fans?|lovers?|big|bit|little|few|lot|much|many|whole|full|total|wife|husband|partner|(girl|boy)?friends?|parents|mother|father|mum|mom|dad|couple|solo|alone|myself|visitors?|tourists?|on foot|walking|walk|lunch|care|kind|sort|one(?! \w))\b'
tr:
  messages:
    too_many_days: Bir plan 1 ile {most} gün arasında olabilir.
    too_many_topics: Bir planda en çok {most} ilgi alanı ve o kadar da istenmeyen konu olabilir.
    no_time: Bu saatlere bir ziyaret sığmıyor. Daha erken bir başlangıç, daha geç bir bitiş ya da başka bir gün verin.
    no_such_day: Böyle bir tarih yok.
    day_ambiguous: Bu tarihte önce gün de ay da gelebilir. YYYY-AA-GG biçiminde yazın.
    not_understood: Bu değişikliği anlamadım.
    not_in_plan: Planda böyle bir yer yok.
    no_such_place: Buna uyan bir yer bilmiyorum.
    no_more: Bu türden başka bir yer bilmiyorum.
    beyond: Bu değişikliği yapamam.
    which: "Hangisini kastediyorsunuz: {names}?"
    examples: Şunları deneyin "son durağı çıkar", "daha fazla müze", "daha geç başla", "daha az yürüyüş".
  counts: {bir: 1, tek: 1, iki: 2, üç: 3, dört: 4, beş: 5, altı: 6, yedi: 7, sekiz: 8, dokuz: 9, "on": 10, on bir: 11, on iki: 12, on beş: 15}
  examples:
    ordinals: [ilk, ikinci, üçüncü, dördüncü, beşinci, altıncı]
  cues:
    count: '\b<n>\b'
    time: '(?:(?:sabah|akşam|öğleden sonra) )?(?:saat )?<clock>'
    hour: '\b<clock>\b'
    am: 'sabah'
    pm: 'akşam|öğleden sonra'
    until: '\b[dt][ae]n\b'
    chat: '\b(ilk (kez|defa)|fark etmez|bilmiyorum)\b'
    beyond: '\b(tekerlekli sandalye\w*|engelli\w*|merdiven\w*|yokuş\w*|bebek arabas\w+|bütçe\w*|ucuz|pahalı|lira|euro|kalabalık\w*|yağmur\w*|helal|köpe\w+)\b'
    little_walking: '\b((daha )?az yürü\w+|(çok|fazla) yürü(meden|mek istemiyor\w+|yemiyor\w+|yemem|meyelim)|yürüyüş olmasın)\b'
    more_walking: '\b(bol|daha (çok|fazla)) yürü\w+'
    easy: '\b((daha )?(yavaş|sakin|rahat)( tempo\w*)?|acele (etmeden|yok)|daha az durak)\b'
    full: '\b((daha )?(yoğun|hızlı)( tempo\w*)?|dolu dolu|daha (çok|fazla) (durak|yer))\b'
    free: '\b(ücretsiz|bedava)\b'
    day_more: '\bbir gün (daha|ekle)\b'
    day_fewer: '\bbir gün (az|eksik|çıkar)\w*'
    end_later: '\b(daha )?geç bit\w+'
    end_earlier: '\b(daha )?erken bit\w+'
    start_later: '\b(daha geç|geç(?= başla))\b'
    start_earlier: '\b(daha erken|erken(?= başla))\b'
    half_day: '\byarım gün\w*'
    weeks: '\b<n> hafta(lık|da)?\b(?! ?son)'
    few_days: '\bbirkaç gün\w*'
    days: '\b<n> (#+ |tam )?gün\w*\b(?! (sonra|önce))'
    span: '\b<time>(?:-| ?[dt][ae]n | ile )<time>(?: ?y?[ae] kadar| arası\w*)?\b'
    end: '\b<time> ?(?:y?[ae] kadar|[dt][ae] (?:bit|dön)\w+|[dt][ae]n önce)'
    start: '\b<time> ?(?:[dt][ae]n(?: itibaren| sonra)?|[dt][ae])\b'
    half_hour: '\byarım saat\w*'
    few_hours: '\bbirkaç saat\w*'
    hours: '\b<n> saat\w*'
    minutes: '\b<n> dakika\w*'
    morning: '\bsabah\w*'
    afternoon: '\böğleden sonra\w*'
    evening: '\bakşam\w*\b(?! yeme)|(?<=bu )gece\b'
    keep_after: '\b(kaçırmak istemiyor\w+|kalsın|çıkarma(yın)?|atlama(yın)?)\b'
    fewer: '\b(daha )?az\b'
    swap_after: '\byerine\b'
    drop_after: '\b(çıkar(ın|alım|t)?|kaldır(ın)?|sil(in)?|atla(yın|yalım)?|gördü[mk]|gezdi[mk]|iptal)\b'
    without_after: '\b(\w{2,}m[ıu]yor\w*|\w{2,}m[üi]yor\w*|\w{2,}m[ae]s[ıi]n|\w{2,}m[ae]y[ae]l[ıi]m|sevmem|hoşlanmam|istemem|yok|hariç|dışında|değil|olmadan|hayır|nefret \w+)\b|(?<=\w{3})s[ıiu]z\b(?<!misiniz)'
    origin_after: '\b(n?[dt][ae]n( (başla\w+|itibaren|çıkarak))?|n?[dt][ae] (kal[ıa]\w+|konakl\w+)|yakınında kal\w+)\b(?! #)|(?<=[sğn][ıiu])nd[ae]n\b(?! #)'
    want: '\b(daha (çok|fazla)|bol|özellikle|sadece|yalnızca|mutlaka)\b'
    want_after: '\b(ekle\w*|istiyor\w+|isteri[mz]|sev(iyor|er)\w+|olsun|dahil|ilgileniyor\w+)\b'
    but: '\b(ama|fakat|ancak|çünkü)\b'
    or: '\b(veya|ya da)\b'
    and: '\b(ve|ile|sonra)\b'
    position: '\b(ilk|ikinci|üçüncü|dördüncü|beşinci|altıncı|son|sonuncu\w*)\b'
    stop: '\b(dura[kğ]\w*|yer\w*)\b'
    plural: '\wl[ae]r\w{0,3}\b|\b(tüm|bütün)\b'
    filler: '\b([ny]?[aeıiu]|n?[dt][ae]|y?[dt][ae]y[ıi][mz]|n?[ıiu]n|ben|biz|bana|bize|benim|bir|bu|şu|o|için|ne|neler|nere\w+|nasıl|m[ıiu]|m[ıiu]s[ıiu]n\w*|var|lütfen|merhaba|tamam|plan\w*|program\w*|rota\w*|gez\w+|gör\w+|git\w+|gid\w+|yap\w*|hazırla\w*|öner\w*|geçir\w+|başla\w*|ziyaret|etmek|et|yer|yerler\w*|şey\w*|en|iyi|güzel|önemli|ünlü|çok|hiç|biraz|daha|tüm|bütün|gün\w*|şehir\w*|şehr\w+|kadar|otel\w+|eşim\w*)\b'
de:
  messages:
    too_many_days: Ein Plan kann 1 bis {most} Tage haben.
    too_many_topics: Ein Plan fasst {most} Interessen und ebenso viele Abneigungen.
    no_time: In diese Zeiten passt kein Besuch. Nennen Sie einen früheren Beginn, ein späteres Ende oder einen anderen Tag.
    no_such_day: Dieses Datum gibt es nicht.
    day_ambiguous: Bei diesem Datum kann der Tag oder der Monat vorn stehen. Schreiben Sie JJJJ-MM-TT.
    not_understood: Diese Änderung habe ich nicht verstanden.
    not_in_plan: Das steht nicht im Plan.
    no_such_place: Ich kenne keinen Ort, der dazu passt.
    no_more: Ich kenne keine weiteren Orte dieser Art.
    beyond: Diese Änderung kann ich nicht vornehmen.
    which: "Was meinen Sie: {names}?"
    examples: Versuchen Sie "streiche den letzten Stopp", "mehr Museen", "später anfangen" oder "weniger laufen".
  counts: {ein: 1, eine: 1, einen: 1, einem: 1, einer: 1, eins: 1, zwei: 2, drei: 3, vier: 4, fünf: 5, sechs: 6, sieben: 7, acht: 8, neun: 9, zehn: 10, elf: 11, zwölf: 12, vierzehn: 14}
  examples:
    ordinals: [erste, zweite, dritte, vierte, fünfte, sechste]
  cues:
    count: '\b<n>\b'
    time: '(?:halb )?(?!eine)<clock>(?: ?uhr)?(?: (?:morgens|früh|nachmittags|abends))?\b(?! (?:stunde|minute))|mittag\b|mitternacht'
    hour: '\b<clock>'
    am: 'morgens|früh'
    pm: 'nachmittags|abends'
    half_to: 'halb'
    midnight: 'mitternacht'
    until: '\bbis\b'
    chat: '\b(zum ersten mal|weiß nicht|keine ahnung|egal|noch nie( hier| da)?|guten (morgen|tag|abend)(?=,))\b'
    beyond: '\b(rollstuhl\w*|barrierefrei\w*|treppen|stufen|kinderwagen|budget|günstig\w*|billig\w*|teuer|euro|menschenmassen|warteschlangen|regen\w*|hund\w?|gepäck|halal|mit dem (auto|rad|fahrrad|taxi))\b'
    little_walking: '\b((wenig(er)?|nicht (so |zu )?(viel|weit)) (zu )?(laufen|gehen|fuß( gehen)?|fußwege?)|kurze wege|kürzere wege|schlecht zu fuß)\b'
    more_walking: '\b(viel|mehr|gerne?) (laufen|zu fuß)\b'
    easy: '\b(langsam\w*|gemütlich\w*|entspannt\w*|ruhiger|ohne (eile|stress|hektik)|kein stress|weniger (stopps|orte|programm))( tempo)?\b'
    full: '\b(schneller|straff\w*|volles programm|so viel wie möglich|möglichst viel|mehr (stopps|orte|programm))\b'
    free: '\b(kostenlos\w*|kostenfrei\w*|gratis|umsonst|ohne eintritt|freier eintritt)\b'
    day_more: '\b(noch einen tag|einen tag (mehr|länger))\b'
    day_fewer: '\beinen tag (weniger|kürzer)\b'
    end_later: '\bspäter (aufhören|enden|schluss|fertig)\b'
    end_earlier: '\bfrüher (aufhören|enden|schluss|fertig|zurück)\b'
    start_later: '\b(später|spät(?= (anfangen|starten|los))|ausschlafen|nicht (so|zu) früh)\b'
    start_earlier: '\b(früher|früh(?= (anfangen|starten|los)))\b'
    half_day: '\b(eine?n? )?halbe[nr]? tag\b|\bhalbtags\b'
    weeks: '\b(?<!in )<n> wochen?\b'
    few_days: '\b(ein paar|einige|mehrere) tagen?\b'
    days: '\b<n> ?(#+ |(ganze|volle)[nr]? )?(tag(en?)?|tägige\w?)\b'
    span: '\b(?:(?:von|zwischen) )?<time>(?:-| bis |(?<=\d) und (?=\d))<time>'
    end: '\b(?:bis(?: spätestens)?|spätestens(?: um)?|(?<!nicht )vor|(?:ende|schluss|fertig|zurück) um) <time>|\bum <time> (?:aufhören|enden|fertig|zurück|schluss)\b'
    start: '\b(?:ab|um|gegen|nicht vor) <time>'
    half_hour: '\beine halbe stunde\b'
    few_hours: '\b(ein paar|einige) stunden\b'
    hours: '\b<n> (stunden?|std)\b'
    minutes: '\b<n> minuten\b'
    morning: '\b(vormittags?|morgens|am morgen|(?<=heute )morgen|(?<=morgen )früh|(?<=# )früh)\b'
    afternoon: '\bnachmittags?\b'
    evening: '\b(abends?|nachts|(?<=heute )nacht)\b'
    keep: '\b(behalte\w?|nicht nur)\b'
    keep_after: '\b(nicht (verpassen|vergessen|streichen|weglassen)|bleibt)\b'
    fewer: '\b(weniger|(nicht )?(zu|so) viele?)\b'
    swap: '\b(ersetze?n?|tausche?n?|statt|anstatt|anstelle)\b'
    swap_for: '\b(durch|gegen|mit)\b'
    drop: '\b(streiche?|entferne|lösche?|überspringe?)\b'
    drop_after: '\b(streichen|entfernen|weglassen|auslassen|überspringen|weg|raus|schon gesehen|kenne ich schon)\b'
    except: '\b(außer|bis auf)\b'
    without: '\b(kein\w{0,2}|nichts?|ohne|weder|nie|nein|hassen?|vermeiden?|meiden?)\b'
    origin: '\b(ab|vom|von|(start\w*|beginn\w*|wohnen?|übernachten?|hotel (ist|liegt)) (in|am|an|bei|beim|nahe|ab))\b'
    want: '\b(füge?|mehr|mit|auch|unbedingt|möchten?|will|wollen|mag|mögen|lieben?|lieber|viele?|nur|vor allem|besonders|dafür)\b'
    want_after: '\b(hinzufügen|hinzu|dazu|aufnehmen)\b'
    but: '\b(aber|sondern|jedoch|weil)\b'
    or: '\b(oder|noch(?= \w+(,|$)))\b'
    and: '\b(und|sowie|dann)\b'
    position: '\b(erste|zweite|dritte|vierte|fünfte|sechste|letzte)[nrs]?\b'
    stop: '\b(stopp?|halt|station|ort|punkt)\b'
    the: '\b(den|das|dem|diese[ns]?)\b|\bdie \w+e$'
    plural: '\b(alle|beide)\b|(een|chen|märkte|paläste|türme|parks|basare|plätze|brücken|schlösser|gärten|bars)\b'
    filler: '\b(ich|wir|mir|mich|uns|man|du|sie|es|mein\w{0,2}|unser\w{0,2}|der|die|das|den|dem|des|diese\w?|ein\w{0,2}|alle\w?|beide|in|im|am|an|auf|aus|für|zu|zum|zur|nach|bei|bis|um|ist|sind|bin|sein|habe?n?|hätten?|kann\w*|könn\w+|soll\w*|würden?|muss|müssen|was|wie|wo|hier|da|so|sehr|gerne?|bitte|danke|hallo|ok|doch|noch|mal|etwas|lass\w*|plan\w*|tagesplan|reiseplan|programm|route|reise|erstell\w+|mach\w*|tun|unternehmen|\w*sehen|anschauen|besuch\w*|besichtig\w+|verbring\w+|interess\w+|anfangen|beginn\w*|start\w*|los|fertig|gehen|zeit|tag|stadt|orte|sehenswürdigkeiten|highlights?|wichtigste\w?|beste\w?|schöne\w?|stattdessen|frau|mann|daraus)\b'
fr:
  messages:
    too_many_days: Un programme peut compter de 1 à {most} jours.
    too_many_topics: Un programme accepte {most} centres d'intérêt et autant de refus.
    no_time: Ces horaires ne laissent pas le temps d'une visite. Indiquez un début plus tôt, une fin plus tard ou un autre jour.
    no_such_day: Cette date n'existe pas.
    day_ambiguous: Cette date peut commencer par le jour ou par le mois. Écrivez AAAA-MM-JJ.
    not_understood: Je n'ai pas compris ce changement.
    not_in_plan: Cela ne figure pas au programme.
    no_such_place: Je ne connais aucun lieu qui y corresponde.
    no_more: Je ne connais pas d'autre lieu de ce genre.
    beyond: Je ne peux pas faire ce changement.
    which: "Lequel voulez-vous dire : {names} ?"
    examples: Essayez "enlève la dernière étape", "plus de musées", "commencer plus tard" ou "moins de marche".
  counts: {un: 1, une: 1, deux: 2, trois: 3, quatre: 4, cinq: 5, six: 6, sept: 7, huit: 8, neuf: 9, dix: 10, onze: 11, douze: 12, quinze: 15}
  examples:
    ordinals: [premi, deuxième, troisième, quatrième, cinquième, sixième]
  cues:
    count: '\b<n>\b'
    time: '(?:(?=\d)<clock>(?: ?h(?:eures?)?(?: ?\d\d)?)?|<clock> heures?)(?: et demie)?(?: du matin| du soir| de l après midi)?\b|midi\b|minuit'
    hour: '\b<clock>'
    am: 'matin'
    pm: 'soir|après midi'
    half_past: 'demie'
    midnight: 'minuit'
    until: '\b(?:au|à)\b'
    chat: '\b(première (fois|visite)|ne sais pas|peu importe|pourquoi pas)\b'
    beyond: '\b(fauteuil roulant|accessib\w+|escaliers?|poussette|budget|pas chers?|bon marché|euros?|foules?|pluie|pleut|chien|bagages?|halal|en (voiture|vélo|taxi))\b'
    little_walking: '\b((peu|moins|pas trop|pas beaucoup) (de marche|marcher)|sans (trop )?marcher|marcher (moins|peu)|mobilité réduite)\b'
    more_walking: '\b(beaucoup|plus) (de marche|marcher)\b'
    easy: '\b((plus )?(tranquille\w*|lent\w*|doucement|détendue?|calme)|sans (se |nous |me )?presser|moins (d étapes|chargé))\b'
    full: '\b(plus (vite|rapide|d étapes)|intense|soutenu|chargée?|(le|un) maximum)\b'
    free: '\b(gratuit\w*|sans payer)\b'
    day_more: '\b(un jour|une journée) (de plus|supplémentaire)\b'
    day_fewer: '\b(un jour|une journée) (de|en) moins\b'
    end_later: '\b(fini|termin|rentr)\w+ plus tard\b'
    end_earlier: '\b(fini|termin|rentr)\w+ plus tôt\b'
    start_later: '\b(plus tard|pas trop tôt|grasse matinée)\b(?<!au plus tard)'
    start_earlier: '\b(plus tôt|tôt)\b'
    half_day: '\b(une )?demi journée\b'
    weeks: '\b(?<!dans )<n> semaines?\b'
    few_days: '\bquelques jours\b'
    days: '\b(?<!dans )<n> (jours?|journées?)\b'
    span: '\b(?:de|entre) <time> (?:à|et) <time>|\b<time>-<time>'
    end: '\b(?:jusqu à|(?<!pas )avant|(?:fini|termin|rentr|retour|fin)\w* (?:à|vers|pour)) <time>'
    start: '\b(?:à partir de|dès|à|vers|après(?! midi)|pas avant) <time>'
    half_hour: '\bune demi heure\b'
    few_hours: '\bquelques heures\b'
    hours: '\b<n> ?(heures?|h)\b'
    minutes: '\b<n> minutes\b'
    morning: '\bmatin(ée)?\b'
    afternoon: '\baprès midi\b'
    evening: '\bsoir(ée)?\b'
    keep: '\b(pas (manquer|rater|oublier)|sans (manquer|rater|oublier)|garde[rz]?|pas seulement)\b'
    fewer: '\b(moins|(pas )?trop) d[e]?\b'
    swap: '\b(remplace[rz]?|échange[rz]?|au lieu|à la place d[eu]s?|plutôt que)\b'
    swap_for: '\b(par|contre)\b'
    drop: '\b(enl[eè]ve[rz]?|supprime[rz]?|retire[rz]?|saute[rz]?|annule[rz]?|oublie[rz]?|laisse[rz]? tomber|déjà (vu|visité))\b'
    except: '\b(sauf|à part|hormis)\b'
    without: '\b(ne? \w+ plus|pas|sans|aucune?|rien|jamais|non|évite[rz]?|déteste\w*|horreur|marre)\b'
    origin: '\b(depuis|(au départ|à partir|en partant|départ|partir) d[eu]?|(loge\w*|séjourn\w+|dor[smt]\w*|hôtel est) (à|au|près d[eu]?)|commence\w* (à|au))\b'
    want: '\b(r?ajoute[rz]?|plus d[e]?|davantage|avec|aussi|surtout|veux|voudrai[st]|voulons|aim\w+|ador\w+|beaucoup|seulement|uniquement|inclu\w+)\b'
    but: '\b(mais|car|parce que)\b'
    or: '\b(ou|ni)\b'
    and: '\b(et|puis(?! je))\b'
    position: '\b(premi(er|ère)|deuxième|troisième|quatrième|cinquième|sixième|derni(er|ère))\b'
    stop: '\b(étape|arrêt|lieu|visite)\b'
    the: '\b(le|la|l|ce|cette)\b'
    plural: '\b(les|des|tous|toutes)\b'
    filler: '\b(je|j|nous|on|moi|me|m|tu|vous|il|ne|n|mon|ma|mes|notre|nos|le|la|les|l|un|une|de|du|des|d|ce|cet|cette|ça|c|à|au|aux|en|dans|pour|sur|par|pendant|est|suis|sommes|ai|avons|a|y|que|qu|quoi|comment|puis|peux|peut|pouvez|dois|faut|s il (vous|te) plaît|merci|bonjour|ok|très|tout|tous|toutes|peu|plutôt|planifi\w+|organis\w+|prépar\w+|propos\w+|programme|plan|itinéraire|séjour|voyage|fai\w+|voir|visit\w+|découvrir|aller|passer|intéress\w+|commenc\w+|rythme|journée|jour|ville|lieux|endroits|sites|choses?|incontournables|essentiel|principa\w+|meilleure?s?|femme|mari)\b'
es:
  messages:
    too_many_days: Un plan puede tener de 1 a {most} días.
    too_many_topics: Un plan admite {most} intereses y otros tantos rechazos.
    no_time: En ese horario no cabe ninguna visita. Indique un inicio más temprano, un final más tardío u otro día.
    no_such_day: Esa fecha no existe.
    day_ambiguous: Esa fecha puede empezar por el día o por el mes. Escríbala como AAAA-MM-DD.
    not_understood: No he entendido ese cambio.
    not_in_plan: Eso no está en el plan.
    no_such_place: No conozco ningún lugar que encaje con eso.
    no_more: No conozco más lugares de ese tipo.
    beyond: No puedo hacer ese cambio.
    which: "¿A cuál se refiere: {names}?"
    examples: Pruebe "quita la última parada", "más museos", "empezar más tarde" o "caminar menos".
  counts: {un: 1, una: 1, dos: 2, par de: 2, tres: 3, cuatro: 4, cinco: 5, seis: 6, siete: 7, ocho: 8, nueve: 9, diez: 10, once: 11, doce: 12, quince: 15}
  examples:
    ordinals: [primer, segund, tercer, cuart, quint, sext]
  cues:
    count: '\b<n>\b'
    time: '(?:las? <clock>|(?=\d)<clock>)(?: ?h)?(?: y media)?(?: de la (?:mañana|tarde|noche))?\b|(?:el )?mediodía|(?:la )?medianoche'
    hour: '\b<clock>'
    am: 'mañana'
    pm: 'tarde|noche'
    half_past: 'y media'
    midnight: 'medianoche'
    until: '\b(?:al?|hasta)\b'
    chat: '\b(primera (vez|visita)|no sé|no importa|da igual|buen[oa]s (días|tardes|noches))\b'
    beyond: '\b(silla de ruedas|accesib\w+|escaleras|cuestas|carrito|presupuesto|barat\w+|euros?|multitud\w*|colas|lluvia|llueve|perro|equipaje|halal|en (coche|bici\w*|taxi))\b'
    little_walking: '\b((caminar|andar|caminando) (poco|menos)|(poc[oa]|menos) (caminar|caminata|andar)|(sin|no( (puedo|podemos|quiero|queremos))?) (caminar|andar)( mucho| demasiado)?|movilidad reducida)\b'
    more_walking: '\b(caminar|andar) (mucho|más)\b'
    easy: '\b((más )?(tranquil\w+|relajad\w+|lent[oa]|despacio)|sin prisas?|con calma|menos paradas)\b'
    full: '\b(más (rápido|paradas)|intens[oa]|lo máximo( posible)?|todo lo posible)\b'
    free: '\b(gratis|gratuit\w+|sin pagar)\b'
    day_more: '\b(un día más|otro día más)\b'
    day_fewer: '\bun día menos\b'
    end_later: '\b(termin|acab)\w+ más tarde\b'
    end_earlier: '\b(termin|acab)\w+ (antes(?! de)|más temprano|más pronto)\b'
    start_later: '\b(más tarde|sin madrugar)\b'
    start_earlier: '\b((más )?temprano|más pronto|antes(?! de))\b'
    half_day: '\bmedio día\b'
    weeks: '\b(?<!dentro de )<n> semanas?\b'
    few_days: '\b(unos|varios) días\b'
    days: '\b(?<!dentro de )<n> (solo )?días?\b'
    span: '\b(?:de|desde|entre) <time> (?:a|hasta|y) <time>|\b<time>-<time>'
    end: '\b(?:hasta|(?<!no )antes de|(?:termin|acab|volv)\w+ (?:a|para|sobre)) <time>'
    start: '\b(?:a partir de|desde|a|sobre|después de|no antes de) <time>'
    half_hour: '\bmedia hora\b'
    few_hours: '\bunas (pocas )?horas\b'
    hours: '\b<n> horas?\b'
    minutes: '\b<n> minutos\b'
    morning: '\b(por|en) la mañana\b|(?<=esta )mañana\b|\buna mañana\b'
    afternoon: '\btarde\b'
    evening: '\bnoche\b'
    keep: '\b(no (me |nos )?(quiero |queremos )?perder\w*|mant[eé]n\w*|no solo)\b'
    fewer: '\b(menos|(no )?demasiad\w+|no (tant|much)\w+)\b(?<!todo menos)'
    swap: '\b(cambiar?|sustitu\w+|reemplazar?|en (vez|lugar) del?)\b'
    swap_for: '\bpor\b'
    drop: '\b(quit(ar?|e|es)|elimin(ar?|e)|sacar?|borrar?|omit\w+|saltar?|ya (vi|vimos|he visto|hemos visto|conozco))\b'
    except: '\b(excepto|salvo|todo menos)\b'
    without: '\b(no|sin|nada|ning[uú]n\w?|nunca|evit\w+|odi[oa]\w*|detesto)\b'
    origin: '\b(desde|(saliendo|partiendo|salir) del?|(aloj\w+|hosped\w+|hotel está|empez\w+) (en|cerca del?))\b'
    want: '\b(añad\w+|agreg\w+|inclu\w+|pon|más|con|también|sobre todo|quiero|queremos|quisiera|gust\w+|encant\w+|much[oa]s?|solo)\b'
    but: '\b(pero|sino|porque)\b'
    or: '\b(o|ni)\b'
    and: '\b(y|e|luego)\b'
    position: '\b(primer[oa]?|segund[oa]|tercer[oa]?|cuart[oa]|quint[oa]|sext[oa]|últim[oa])\b'
    stop: '\b(parada|lugar|sitio|visita)\b'
    the: '\b(el|la|ese|esa)\b'
    plural: '\b(los|las|tod[oa]s)\b'
    filler: '\b(yo|me|nos|mi|mis|nuestr\w+|se|el|la|los|las|lo|un|una|unos|unas|de|del|al?|en|para|por|durante|est[aeo]\w*|es|son|somos|tengo|tenemos|hay|qué|cómo|pued\w+|podemos|deb\w+|favor|gracias|hola|vale|muy|tod[oa]s?|algo|poco|mejor\w*|plan\w*|organiz\w+|itinerario|ruta|viaje|ha[zcg]\w*|ver|visit\w+|conocer|ir|pasar|recomi\w+|interes\w+|emp(ie|e)[zc]\w+|com(ie|e)nz\w+|ritmo|día|ciudad|lugares|sitios|cosas|imprescindibles?|principal\w*|espos[oa]|pareja|sean?)\b'
ru:
  messages:
    too_many_days: В плане может быть от 1 до {most} дней.
    too_many_topics: В плане может быть до {most} интересов и столько же исключений.
    no_time: В это время не уложится ни одно посещение. Укажите более раннее начало, более поздний конец или другой день.
    no_such_day: Такой даты нет.
    day_ambiguous: В этой дате первым может быть и день, и месяц. Напишите её как ГГГГ-ММ-ДД.
    not_understood: Я не понял, что нужно изменить.
    not_in_plan: Этого нет в плане.
    no_such_place: Я не знаю подходящего места.
    no_more: Других таких мест я не знаю.
    beyond: Такое изменение я сделать не могу.
    which: "Что вы имеете в виду: {names}?"
    examples: Попробуйте "убери последнюю остановку", "больше музеев", "начать позже" или "меньше ходить".
  counts: {один: 1, одну: 1, одного: 1, два: 2, две: 2, двух: 2, пару: 2, три: 3, трёх: 3, четыре: 4, четырёх: 4, пять: 5, пяти: 5, шесть: 6, шести: 6, семь: 7, семи: 7, восемь: 8, восьми: 8, девять: 9, девяти: 9, десять: 10, десяти: 10, одиннадцать: 11, одиннадцати: 11}
  examples:
    ordinals: [перв, втор, трет, четвёрт, пят, шест]
  cues:
    count: '\b<n>\b'
    time: '<clock>(?: час(?:а|ов|ам)?)?(?: (?:утра|дня|вечера))?\b|полудня|полдень|полуночи'
    hour: '\b<clock>\b'
    am: 'утра'
    pm: 'дня|вечера'
    midnight: 'полуночи'
    until: '\b(?:по|до)\b'
    chat: '\b(впервые|(в )?первый раз|не знаю|не ?важно|добр\w+ (утро|день|вечер))\b'
    beyond: '\b(инвалид\w*|коляск\w+|лестниц\w*|бюджет\w*|(не)?дорог(о|их|ие)|деш[её]в\w+|евро|рубл\w+|толп\w*|очеред\w+|дожд\w+|собак\w+|багаж\w*|халял\w+|на (машине|такси|велосипеде))\b'
    little_walking: '\b((по)?(меньше|мало|не ?много|без долг\w+) (ходить|ходьбы|пешком|прогулок)|не (могу|можем|хочу|хотим) (много |долго |далеко )?ходить|ходить (по)?меньше)\b'
    more_walking: '\b(много|больше) (ходить|ходьбы|пешком)\b'
    easy: '\b((по)?медленн\w+|спокойн\w+|не спеша|без спешки|неспешн\w+|расслабленн\w+|меньше (остановок|мест))\b'
    full: '\b((по)?быстрее|насыщенн\w+|как можно больше|по максимуму|больше (остановок|мест))\b'
    free: '\bбесплатн\w+'
    day_more: '\b(ещё (один )?день|на день (больше|дольше))\b'
    day_fewer: '\bна день (меньше|короче)\b'
    end_later: '\bзакончи\w+ (по)?позже\b'
    end_earlier: '\bзакончи\w+ (по)?раньше\b'
    start_later: '\b(?<!не )(по)?позже\b'
    start_earlier: '\b(?<!не )((по)?раньше|рано)\b'
    half_day: '\bпол ?дня\b'
    weeks: '\b(?<!через )<n> недел[юиь]\b|(?<=на )неделю\b'
    few_days: '\bнесколько дней\b'
    days: '\b(?<!через )(?<!до )(?<!\bв )(?<!\bс )<n> (день|дня|дней)\b'
    span: '\bс <time> до <time>|\b<time>-<time>'
    end: '\b(?:до|к|не позже|(?:закончи|верну)\w+ в) <time>'
    start: '\b(?:со?|в|после|не раньше) <time>'
    half_hour: '\bполчаса\b'
    few_hours: '\bнесколько часов\b'
    hours: '\b(?:<n> )?час(а|ов)?\b'
    minutes: '\b<n> минут\b'
    morning: '\bутро?м?\b'
    afternoon: '\b(днём|после обеда)\b'
    evening: '\b(вечер(ом)?|ночью)\b'
    keep: '\b(не (хочу |хотим )?пропус\w+|остав\w+|не только)\b'
    fewer: '\b((по)?меньше|слишком много|не (очень |слишком )?много)\b'
    swap: '\b(замени\w*|поменя\w+|вместо)\b'
    swap_for: '\bна\b'
    drop: '\b(уб[еи]?р\w+|удали\w*|исключи\w*|пропусти\w*|вычеркн\w+|уже (видел|был)\w?)\b'
    except: '\bкроме\b'
    without: '\b(не|нет|без|никак\w+|ничего|ненави\w+|избега\w+|надоел\w*)\b'
    origin: '\b(от|из|(жив[уё]\w*|останови\w+|отель) (в|у|на|около|возле|рядом с)|нач\w+ с)\b'
    want: '\b(добав\w+|включ\w+|(по)?больше|со?|также|обязательно|хо[тч]\w+|люб[ли]\w+|нрав\w+|много|только|особенно)\b'
    but: '\b(но|а|зато|потому что)\b'
    or: '\b(или|ни)\b'
    and: '\b(и|потом|затем)\b'
    position: '\b(перв|втор|трет|четвёрт|пят|шест|последн)(ый|ой|ий|ую|юю|ое|ее|ью|ье)\b'
    stop: '\b(остановк\w|место|пункт)\b'
    plural: '\b(все\w?|музеи|музеев|мечети|мечетей|дворцы|дворцов|рынки|рынков|базары|церкви|церквей|парки|башни|храмы)\b'
    filler: '\b(я|мы|мне|нам|меня|нас|мой|моя|мою|наш\w?|у|во?|на|за|по|для|к|о|до|это\w*|есть|бы|что|чем|как|куда|можно|надо|нужн\w+|стоит|пожалуйста|спасибо|привет|очень|вс[её]\w?|ещё|лучше|давай\w*|\w*планир\w+|план\w?|маршрут\w?|программ\w|состав\w+|сдела\w+|делать|заняться|посмотреть|увидеть|посе[тщ]\w+|сходить|идти|провести|интерес\w+|нач[ан]\w+|темп\w?|день|город\w?|места|достопримечательност\w+|главн\w+|лучши\w+|сам\w\w|жен\w\w|мужем)\b'
ar:
  messages:
    too_many_days: يمكن أن تضم الخطة من 1 إلى {most} أيام.
    too_many_topics: تتسع الخطة لـ {most} اهتمامات ومثلها من الاستثناءات.
    no_time: لا تتسع هذه الأوقات لأي زيارة. اختر بداية أبكر أو نهاية متأخرة أو يومًا آخر.
    no_such_day: لا يوجد تاريخ كهذا.
    day_ambiguous: قد يبدأ هذا التاريخ باليوم أو بالشهر. اكتبه بصيغة YYYY-MM-DD.
    not_understood: لم أفهم هذا التغيير.
    not_in_plan: هذا غير موجود في الخطة.
    no_such_place: لا أعرف مكانًا يناسب ذلك.
    no_more: لا أعرف أماكن أخرى من هذا النوع.
    beyond: لا أستطيع إجراء هذا التغيير.
    which: "أيها تقصد: {names}؟"
    examples: جرّب "احذف المحطة الأخيرة" أو "المزيد من المتاحف" أو "ابدأ لاحقا" أو "مشي أقل".
  counts: {يومين: 2, يومان: 2, ساعتين: 2, ساعتان: 2, أسبوعين: 2, ثلاث: 3, ثلاثة: 3, أربع: 4, أربعة: 4, خمس: 5, خمسة: 5, ست: 6, ستة: 6, سبعة: 7, ثمانية: 8, تسعة: 9, عشرة: 10, الثانية: 2, الثالثة: 3, الرابعة: 4, الخامسة: 5, السادسة: 6, السابعة: 7, الثامنة: 8, التاسعة: 9, العاشرة: 10}
  examples:
    ordinals: [أول, ثاني, ثالث, رابع, خامس, سادس]
  cues:
    count: '<n>\b'
    time: '(?:الساعة )?(?=\d|ال)<clock>(?: (?:صباحا|مساء|عصرا|ظهرا))?\b(?! ساع)|الظهر'
    hour: '\b<clock>\b'
    am: 'صباحا'
    pm: 'مساء|عصرا|ظهرا'
    until: '\b(?:إلى|حتى)\b'
    chat: '\b(ل?أول مرة|لا أعرف|لا يهم|من فضلك|(صباح|مساء) الخير)\b'
    beyond: '\b\w{0,3}(كرسي متحرك|سلالم|ميزاني\w+|رخيص\w*|يورو|دولار|زحام|ازدحام|مطر|حلال|عربة أطفال)\b'
    little_walking: '\b[وب]?((ال)?مشي (أقل|قليل)|(قليل|القليل|أقل) من المشي|(بدون|دون) (مشي( كثير)?|الكثير من المشي)|لا (أستطيع|أريد) المشي( كثيرا)?)\b'
    easy: '\b[وب]?(أبطأ|ببطء|هادئة?|مريحة?|على مهل|(بدون|دون) استعجال)\b'
    full: '\b(أسرع|مكثفة?|أكبر عدد ممكن)\b'
    free: '\b(ال)?مجان\w+'
    day_more: '\b(أضف يوما|يوما? إضافيا?)\b'
    end_later: '\b[أن]?(نه|نته)\w* (لاحقا|متأخرا)\b'
    end_earlier: '\b[أن]?(نه|نته)\w* (أبكر|مبكرا)\b'
    start_later: '\b(لاحقا|متأخرا|في وقت (لاحق|متأخر))\b'
    start_earlier: '\b(أبكر|مبكرا|باكرا)\b'
    half_day: '\bل?نصف يوم\b'
    weeks: '\b(?<!بعد )ل?(?:(?=أسبوعين)<n>|<n> أسابيع|أسبوعا?)\b'
    few_days: '\b(بضعة|عدة) أيام\b'
    days: '\b(?<!بعد )[لب]?(?:(?=يوم)<n>|<n> (أيام|يوما)|يوما? (واحدا?|كاملا?))\b'
    span: '\bمن <time> (?:إلى|حتى) <time>'
    end: '\b(?:حتى|قبل|بحلول|[أن]?نته\w* (?:في|عند)) <time>'
    start: '\b(?:من|في|عند|بعد(?! الظهر)|[ان]بدأ) <time>'
    half_hour: '\bنصف ساعة\b'
    few_hours: '\bبضع ساعات\b'
    hours: '\b[لب]?(?:(?=ساعت)<n>|<n> ساع(ات|ة)|ساعة( واحدة)?)\b'
    morning: '\b(ال)?صباحا?\b'
    afternoon: '\bبعد الظهر\b'
    evening: '\b((ال)?مساء|الليلة)\b'
    keep: '\b(لا (أريد أن )?[أت]فوت|أبق|احتفظ)\b'
    fewer: '\b(عدد أقل من|أقل من|قلل)\b'
    fewer_after: '\bأقل\b'
    swap: '\b(استبدل|بدل|بدلا (من|عن))\b'
    swap_for: '(?<=[\w§] )ب(?=ال|برج|قصر|متحف|مسجد|جامع|سوق| )'
    drop: '\bو?(احذف|أزل|ألغ|تخط|استبعد|زرت)\b'
    except: '\b(ما عدا|عدا|باستثناء|إلا)\b'
    without: '\bو?(لا|بدون|دون|بلا|ليس\w?|لست|لن|غير|أكره|نكره|تجنب)\b'
    origin: '\b((انطلاقا|بدءا|ابتداء) من|([أن]قيم|[أن]سكن|فندقي|فندقنا) (في|قرب|بالقرب من)|(?<!مزيد )(?<!كثير )من)\b'
    want: '\bو?(أضف|(ال)?مزيد من|الكثير من|مع|[أن]ريد|[أن]حب|أود|مهتم|فقط|خاصة)\b'
    want_after: '\bأكثر\b'
    but: '\bو?(لكن\w*|لأن\w*)\b'
    or: '\bأو\b'
    and: '\bثم\b|\bو(?!سط|احد|قت|اجه)'
    position: '\b(ال)?(أول|ثاني|ثالث|رابع|خامس|سادس|أخير|آخر)[ىة]?\b'
    stop: '\b(ال)?(محطة|مكان|توقف)\b'
    plural: '\b(كل|جميع)\b|متاحف|مساجد|قصور|أسواق|كنائس|حدائق|أبراج'
    filler: '\b(أنا|نحن|لي|لنا|لدي\w*|عندي|في|إلى|على|عن|أن|ما|ماذا|الذي|كيف|هل|هذا|هذه|يمكن\w*|يجب|شكرا|مرحبا|كل|جميع|أي|بعض|شيء|خطط|(ال)?خطة|برنامجا?|جدولا?|رحل\w+|نظم|رتب|اقترح|اجعل\w*|[أن]فعل|[أن]زور|زيارة|رؤية|[أن]رى|[أن]قضي|[ان]بدأ|لمدة|خلال|ل?يوم\w?|المدينة|(ال)?أماكن|(ال)?معالم|أهم|أفضل|سياحي\w?|وتيرة|زوجتي|زوجي)\b'
zh:
  messages:
    too_many_days: 行程可以是1到{most}天。
    too_many_topics: 一份行程最多可有{most}项兴趣和同样多的排除项。
    no_time: 这段时间安排不下任何参观。请提早开始、推迟结束或换一天。
    no_such_day: 没有这个日期。
    day_ambiguous: 这个日期分不清日和月。请写成YYYY-MM-DD。
    not_understood: 我没有看懂这项修改。
    not_in_plan: 行程里没有这个地方。
    no_such_place: 我不知道有符合的地方。
    no_more: 我不知道更多这类地方了。
    beyond: 我无法做这项修改。
    which: 您指的是哪一个：{names}？
    examples: 可以试试"去掉最后一站"、"多一些博物馆"、"晚点开始"或"少走路"。
  counts: {一: 1, 两: 2, 兩: 2, 二: 2, 三: 3, 四: 4, 五: 5, 六: 6, 七: 7, 八: 8, 九: 9, 十: 10, 十一: 11, 十二: 12, 十三: 13, 十四: 14, 十五: 15, 二十: 20, 三十: 30}
  examples:
    ordinals: [第一, 第二, 第三, 第四, 第五, 第六]
  cues:
    count: '<n>'
    time: '(?:早上|上午|中午|下午|晚上)? ?(?:(?<![多少早晚慢快])<clock> ?[点點]钟?(?:半|\d\d?分?)?|\d\d?:\d\d)|中午'
    hour: '<clock>'
    am: '早上|上午'
    pm: '下午|晚上'
    half_past: '半'
    until: '到|至'
    chat: '第一次来?|不知道|无所谓|[每]天|不错'
    beyond: '轮椅|輪椅|无障碍|楼梯|台阶|婴儿车|预算|預算|便宜|欧元|美元|人多|排队|下雨|清真(?!寺)|行李|第[一二三]天'
    little_walking: '少走一?[点些]?路?|不想走(太多|太远|很多)?路?|不要走太[多远]路?|走不了太?[远多]路?|少步行|腿脚不便'
    more_walking: '多走一?[点些]?路'
    easy: '(节奏)?(慢一?[点些]|轻松一?[点些]?|輕鬆|悠闲|慢慢|不要太[赶累]|不着急)|慢节奏'
    full: '紧凑一?[点些]?|快一?[点些]|尽量多|尽可能多'
    free: '免[费費]|不花钱|不要门票'
    day_more: '[多加]一天'
    day_fewer: '[少减]一天'
    end_later: '晚一?[点些點]儿?(结束|回)'
    end_earlier: '早一?[点些點]儿?(结束|回)'
    start_later: '晚一?[点些點]儿?|推迟|不要太早'
    start_earlier: '早一?[点些點]儿?|提[早前]'
    half_day: '半[天日]'
    weeks: '(?<![周期拜])<n> ?个?(周|星期|礼拜)(?![末一二三四五六日后])'
    few_days: '[几幾]天'
    days: '(?<![月\d周期])<n> ?(整?天|日[游遊]?)(?![以之]?[后後前])'
    span: '[从從]?<time>(?:-|到|至)<time>'
    end: '<time> ?(?:[以之]?前(?:结束|回来)?|结束|結束|回)|(?:到|至)<time>'
    start: '[从從]?<time>(?:[以之]?后)?(?=开始|開始|出[发發])|[从從]<time>|(?=.{0,3}[\d点點])<time>'
    half_hour: '半个?小[时時]'
    few_hours: '几个小时'
    hours: '<n> ?[个個]?(小[时時]|钟头)'
    minutes: '<n> ?分钟'
    morning: '(一个)?(上午|早上)'
    afternoon: '(一个)?下午'
    evening: '(一个)?(晚上|傍晚)|今晚'
    keep: '不[想能要]错过|保留|不[只仅]'
    fewer: '少一?[点些]|少去|减少|不要太多'
    swap_after: '[换換]成|[换換][为為]|改成|改去'
    drop: '去掉|[删刪][除掉]|取消|跳[过過]|移除|拿掉'
    drop_after: '去[过過]了|看[过過]了'
    except: '除了'
    without_after: '就算了|没兴趣|不感兴趣'
    without: '不[要想去看喜用]?[欢歡]?|[别別没沒]有?|避[开免]|讨厌'
    origin: '[从從]|住在|酒店在'
    origin_after: '出[发發]'
    want: '加[上入]?|添加|增加|多一?[点些]|更多|多去|想要?|喜[欢歡]|一定要|包括|[带帶]着?|只'
    but: '但是?|可是|因为'
    or: '或者?|也(?=#)'
    and: '和|[与與]|以及|还有|然后|跟'
    position: '第[一二三四五六\d]|最[后後]一?'
    stop: '[个個]|站|景[点點]|地方'
    plural: '所有|全部|都|[这那]些'
    filler: '我[们們]?|你|[请請]|[帮幫给給]|[规規][划劃]|安排|[计計][划劃]|制定|推[荐薦]|行程|路[线線]|攻略|旅[游遊行]|游玩|[参參][观觀]|一[下个份些]|应该|可以|能|要|[做玩]|什[么麼]|怎[么麼]|哪[里儿些]?|[开開]始|结束|时间|主要|著名|必去|经典|景[点點]|地方|城市|附近|感兴趣|所有|全部|[这那][个些]?|谢谢|你好|改[为到]?|[的了吧吗呢啊在有是去看逛把对都也再还就很]'
ja:
  messages:
    too_many_days: プランは1日から{most}日までです。
    too_many_topics: 興味と避けたいものは、それぞれ{most}件までです。
    no_time: この時間では見学ができません。開始を早めるか、終了を遅らせるか、別の日にしてください。
    no_such_day: その日付は存在しません。
    day_ambiguous: その日付は日と月の区別がつきません。YYYY-MM-DDの形で書いてください。
    not_understood: その変更は理解できませんでした。
    not_in_plan: それはプランに入っていません。
    no_such_place: それに合う場所は分かりません。
    no_more: その種類の場所はほかに分かりません。
    beyond: その変更はできません。
    which: どれのことですか：{names}
    examples: 例えば"最後の場所を外して"、"博物館を増やして"、"もっと遅く出発"、"あまり歩きたくない"。
  counts: {一: 1, 二: 2, 三: 3, 四: 4, 五: 5, 六: 6, 七: 7, 八: 8, 九: 9, 十: 10, 十一: 11, 十二: 12}
  examples:
    ordinals: [最初, 二番, 三番, 四番, 五番, 六番]
  cues:
    count: '<n>'
    time: '(?:午前|午後|朝|夕方|夜)?(?:<clock>時(?!間)(?:半|\d\d?分)?|\d\d?:\d\d)|正午'
    hour: '<clock>'
    am: '午前|朝'
    pm: '午後|夕方|夜'
    half_past: '半'
    until: 'から'
    chat: '初めて|[分わ]か(らない|りません)|[\d一二三四五六]泊|毎日|(もらえ|いただけ|くれ)ませんか'
    beyond: '車椅子|車いす|バリアフリー|階段|坂道|ベビーカー|予算|安[いく]|\d円|ユーロ|混雑|人混み|行列|雨|ハラール|荷物|[\d一二三]日目'
    little_walking: '(あまり|たくさん|長く)?歩(きたくない|けない|けません|かない)|(歩く|徒歩)(の|距離|量)?[はを]?(少な[めくい]|減らして|短く)|足が悪い'
    more_walking: '(たくさん|もっと)歩\w{0,3}'
    easy: 'ゆっくり|のんびり|ゆったり|急がず|無理なく'
    full: 'できるだけ(多く|たくさん)|盛りだくさん|ぎっしり|効率よく'
    free: '無料|お金をかけずに?'
    day_more: 'もう[1一]日|[1一]日(増やして|追加)'
    day_fewer: '[1一]日減らして'
    end_later: '遅くまで|遅く終わ\w{0,3}'
    end_earlier: '早[くめ]に?(終[わえ]|帰)\w{0,3}'
    start_later: '遅[くめ]|遅らせて'
    start_earlier: '早[くめ]'
    half_day: '半日'
    weeks: '<n>週間(?![後前])'
    few_days: '数日間?'
    days: '(?<![月\d十-])丸?<n>日間?(?![後前])'
    span: '<time>(?:-|から)<time>(?:まで)?'
    end: '<time>(?:までに?(?:終[わえ]\w{0,3})?|に(?:終[わえ了]|帰|戻)\w{0,3})'
    start: '<time>(?:から|以降|に)?'
    few_hours: '数時間'
    hours: '<n>時間'
    minutes: '<n>分'
    morning: '午前中?|朝(?![市食])'
    afternoon: '午後'
    evening: '今[夜晩]|夕方|夜(?![景市])'
    keep_after: '(外|見逃)(せない|さないで|したくない)|残して'
    fewer_after: '減らして|少なめ|少なく'
    swap_after: 'の[代か]わりに|ではなく|じゃなくて'
    drop_after: '外して|はずして|削除|やめて|抜いて|除いて|飛ばして|カット|もう(行った|見た|行きました)'
    without_after: '(行き|見|入り)たく(ない|ありません)|(行か|いら|要ら)ない|興味[がは]?(ない|ありません)|好き(じゃ|では)(ない|ありません)|なし|無し|抜き|以外|不要|嫌い|苦手|避け(たい|て)|除く|ない|ません'
    origin_after: 'から|(の近く)?に(泊まって|宿泊|滞在)|(?<!出)発(?![見達])'
    want: 'もっと|特に|ぜひ'
    want_after: '追加|加えて|入れて|増やして|(行き|見|食べ|回り|訪れ)たい|好き|興味が?あ(る|ります)|中心|[にへ]変えて'
    but: 'けど|でも(?=,)|ので'
    or: 'または'
    and: '(?<![ぁ-ん])[とや](?![ぁ-ん])|そして|それから'
    position: '最初|最後|[二三四五六\d]番目'
    stop: '場所|スポット|ところ'
    plural: '全部|すべて|全て'
    filler: '私|私たち|プラン|計画|旅程|日程|予定|スケジュール|モデルコース|コース|観光(地|スポット)?|旅行|名所|見どころ|定番|おすすめ|有名|場所|スポット|出発|開始|スタート|変更|ペース|全部|全て|時間|お願い|教え|提案|[立作考組始何見行過巡回]\b|[立作考組始何見行過巡回](?=[ぁ-ん])|良い|[ぁ-ん]'
ko:
  messages:
    too_many_days: 일정은 1일부터 {most}일까지 가능합니다.
    too_many_topics: 관심사와 제외할 것은 각각 {most}개까지 가능합니다.
    no_time: 이 시간에는 방문할 여유가 없습니다. 더 일찍 시작하거나 더 늦게 끝내거나 다른 날을 골라 주세요.
    no_such_day: 그런 날짜는 없습니다.
    day_ambiguous: 이 날짜는 일과 월을 구별할 수 없습니다. YYYY-MM-DD로 적어 주세요.
    not_understood: 변경 내용을 이해하지 못했습니다.
    not_in_plan: 일정에 없는 곳입니다.
    no_such_place: 그에 맞는 곳을 알지 못합니다.
    no_more: 그런 종류의 곳은 더 알지 못합니다.
    beyond: 그렇게는 바꿀 수 없습니다.
    which: "어느 곳을 말씀하시나요: {names}?"
    examples: 예를 들어 "마지막 장소 빼 주세요", "박물관 추가", "더 늦게 시작", "적게 걷기".
  counts: {하루: 1, 이틀: 2, 사흘: 3, 나흘: 4, 닷새: 5, 열흘: 10, 한: 1, 두: 2, 세: 3, 네: 4, 다섯: 5, 여섯: 6, 일곱: 7, 여덟: 8, 아홉: 9, 열: 10, 열한: 11, 열두: 12}
  examples:
    ordinals: [첫, 두 번, 세 번, 네 번, 다섯 번, 여섯 번]
  cues:
    count: '\b<n>'
    time: '(?:(?:오전|오후|아침|저녁|밤) ?)?(?:\b<clock> ?시(?![간장작])(?: ?반| ?\d\d?분)?|\d\d?:\d\d)|정오'
    hour: '<clock>'
    am: '오전|아침'
    pm: '오후|저녁|밤'
    half_past: '반'
    until: '부터'
    chat: '처음\w*|모르겠\w+|상관없\w+|\d ?박|매일|안녕\w*'
    beyond: '휠체어|계단|유모차|예산|저렴\w*|유로\b|달러|붐비\w*|할랄|비 오\w*|(첫|둘)째 ?날'
    little_walking: '(적게|덜|조금만) 걷\w*|많이 (걷지 않\w*|안 걷\w*|못 걸\w*|걷기 싫\w*)|걷는 (거|것|건)\w? (적게|줄여\w*)'
    more_walking: '많이 걷\w*'
    easy: '천천히|여유\w*|느긋\w*'
    full: '빡빡\w*|알차\w*|최대한 많이|빠르게'
    free: '무료\w*|공짜\w*'
    day_more: '하루 (더|추가)'
    day_fewer: '하루 줄\w+'
    end_later: '늦게 (끝|마)\w+'
    end_earlier: '일찍 (끝|마)\w+'
    start_later: '늦게|늦춰\w*'
    start_earlier: '일찍'
    half_day: '반나절\w*'
    weeks: '일주일\w*|<n> ?주일?간?\b'
    few_days: '며칠\w*'
    days: '(?<![월\d])(?<!월 )(?:(?=\d)<n> ?일|(?=하루|이틀|사흘|나흘|닷새|열흘)<n>)(?! ?[후뒤전])\w*|당일\w*'
    span: '<time>(?:-|(?:부터|에서) ?)<time>(?:까지)?'
    end: '<time> ?(?:까지\w*|전에|에 (?:끝|마)\w+)'
    start: '<time>(?:부터|에|쯤)?'
    few_hours: '몇 시간\w*'
    hours: '\b<n> ?시간\w*'
    minutes: '\b<n> ?분'
    morning: '(오전|아침)\w*'
    afternoon: '오후\w*'
    evening: '(저녁|\b밤)(에|만)?\b'
    keep_after: '놓치고 싶지 않\w+|빼지 마\w*|유지\w*'
    fewer_after: '줄여\w*|적게'
    swap_after: '대신\w*'
    drop_after: '빼\w*|삭제\w*|취소\w*|건너뛰\w*|이미 (가|봤)\w*'
    without_after: '제외\w*|말고|없이|싫\w+|\b안 \w+|\w*지 (않|마|말)\w*|관심 ?없\w+|필요 ?없\w+|별로\w*|아니\w+'
    origin_after: '에서 (출발|시작|묵|숙박)\w*|에 (묵|머물|숙박)\w*|에서부터|부터|\b출발\w*'
    want: '\b(꼭|특히)\b'
    want_after: '추가\w*|넣어\w*|포함\w*|\w*고 싶(?!지)\w*|좋아\w*|위주\w*|더 많이|바꿔\w*'
    but: '\b(하지만|그런데|그러나)\b'
    or: '\b(또는|혹은)\b|(?<=\w)이나\b'
    and: '\b(그리고|및)\b|(?<=[\w§])(와|과|이랑|랑|하고)\b'
    position: '첫 ?번째|첫|(두|세|네|다섯|여섯) 번째|\d ?번째|마지막'
    stop: '장소|곳|코스'
    plural: '모든|모두|전부|\b다\b|들[은을]?\b'
    filler: '\b(저|저는|나는|우리\w?|제가|좀|더|많이|그|일정\w*|계획\w*|코스\w?|여행\w*|관광\w*|명소\w*|주요|유명한|추천\w*|짜\w*|세워\w*|만들어\w*|해\w{0,3}|하[면고는나]\w*|할\w*|주세요|줘요?|뭐|뭘|무엇을|어디\w*|어떻게|가[고면]\w*|보[고면]\w*|볼|좋[을은]\w*|있\w+|동안\w*|시작\w*|끝\w+|곳\w?|장소\w?|도시|함께|같이|근처|관심|모든|모두|전부|다|요|감사합니다)\b|(?:(?<=\w\w)|(?<=[#§궁탑]))(에서|으로|에는|[은는을를이가에의도만로])\b|\b(에서|으로|[은는을를에로])\b'
