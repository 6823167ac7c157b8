# What a plan says. The translations are model-translated.
en:
  cues: {}
  messages:
    step_choose: Choosing places
    step_research: Looking up {place}
    step_arrange: Putting the days in order
    step_critic: Checking the plan
    step_revise: Revising the plan
    day_assumed: No day was given, so the plan begins on {day}. Opening hours differ by the day.
    estimates: Walks are estimates from the straight line, which knows nothing of water or hills. The length of a visit is an estimate too, and public holidays are not allowed for.
    origin_far: "{place} is too far from some of the stops to walk. Add the journey before the first one."
    wish_unread: "I could not act on this: {wish}"
    wish_unmatched: "No place that I know fits this wish: {wish}"
    position_unknown: "{wish} is left out, because I do not know exactly where it is."
    shut: "Closed on the days of this plan, and so left out: {wish}"
    left_out: "This did not fit the times and distances, and is left out: {wish}"
    thin_day: I found too few places for {day} that fit and are open.
    nothing_fits: I found no places that fit these wishes and are open at these times.
    no_places: I cannot plan a day in {city}, because the guides give no positions for its places.
    offshore: It lies across water. Check how to get there, and allow more time than the walk shown.
    hours_unknown: The guides give no opening hours. Check before you go.
    hours_unreadable: I could not read all of the opening hours. Check before you go.
    old_source: Its hours or price are from {date}, and have probably changed.
    undated: The date of its hours or price is unknown.

tr:
  cues: {}
  messages:
    step_choose: "Yerler seçiliyor"
    step_research: "{place} araştırılıyor"
    step_arrange: "Günler sıraya konuyor"
    step_critic: "Plan denetleniyor"
    step_revise: "Plan gözden geçiriliyor"
    day_assumed: "Gün belirtilmediği için plan {day} günü başlıyor. Açılış saatleri güne göre değişir."
    estimates: "Yürüyüşler kuş uçuşu uzaklıktan tahmin edilmiştir; su ve yokuşlar hesaba katılmaz. Ziyaret süreleri de tahminidir ve resmî tatiller dikkate alınmamıştır."
    origin_far: "{place}, bazı duraklara yürünemeyecek kadar uzak. İlk duraktan önce yol süresini ekleyin."
    wish_unread: "Bunu uygulayamadım: {wish}"
    wish_unmatched: "Bildiğim hiçbir yer bu isteğe uymuyor: {wish}"
    position_unknown: "Tam yerini bilmediğim için {wish} plana alınmadı."
    shut: "Planın günlerinde kapalı olduğu için alınmadı: {wish}"
    left_out: "Saatlere ve uzaklıklara sığmadığı için alınmadı: {wish}"
    thin_day: "{day} için uygun ve açık olan yeterince yer bulamadım."
    nothing_fits: "Bu isteklere uyan ve bu saatlerde açık olan bir yer bulamadım."
    no_places: "Rehberlerde yerlerin konumu olmadığından {city} için gün planlayamıyorum."
    offshore: Suyun ötesinde yer alıyor. Nasıl gidileceğini öğrenin ve gösterilen yürüyüşten daha fazla zaman ayırın.
    hours_unknown: "Rehberlerde açılış saatleri yok. Gitmeden önce kontrol edin."
    hours_unreadable: "Açılış saatlerinin tamamını okuyamadım. Gitmeden önce kontrol edin."
    old_source: "Saatleri veya ücreti {date} tarihli; büyük olasılıkla değişmiştir."
    undated: "Saatlerinin veya ücretinin tarihi bilinmiyor."

de:
  cues: {}
  messages:
    step_choose: "Orte werden ausgewählt"
    step_research: "{place} wird nachgeschlagen"
    step_arrange: "Die Tage werden geordnet"
    step_critic: "Der Plan wird geprüft"
    step_revise: "Der Plan wird überarbeitet"
    day_assumed: "Es wurde kein Tag genannt, daher beginnt der Plan am {day}. Öffnungszeiten unterscheiden sich je nach Tag."
    estimates: "Fußwege sind aus der Luftlinie geschätzt, ohne Rücksicht auf Wasser oder Hügel. Auch die Besuchsdauer ist geschätzt, und Feiertage sind nicht berücksichtigt."
    origin_far: "{place} ist von einigen Stationen zu weit entfernt, um zu Fuß zu gehen. Rechnen Sie die Anfahrt zur ersten hinzu."
    wish_unread: "Das konnte ich nicht umsetzen: {wish}"
    wish_unmatched: "Kein Ort, den ich kenne, passt zu diesem Wunsch: {wish}"
    position_unknown: "{wish} fehlt, weil ich die genaue Lage nicht kenne."
    shut: "An den Tagen dieses Plans geschlossen und daher weggelassen: {wish}"
    left_out: "Das passte nicht zu den Zeiten und Entfernungen und fehlt daher: {wish}"
    thin_day: "Für {day} habe ich zu wenige Orte gefunden, die passen und geöffnet sind."
    nothing_fits: "Ich habe keine Orte gefunden, die zu diesen Wünschen passen und zu diesen Zeiten geöffnet sind."
    no_places: "Ich kann keinen Tag in {city} planen, weil die Reiseführer keine Koordinaten der Orte nennen."
    offshore: Der Ort liegt jenseits des Wassers. Prüfen Sie die Anreise und planen Sie mehr Zeit ein als für den angegebenen Fußweg.
    hours_unknown: "Die Reiseführer nennen keine Öffnungszeiten. Bitte vorher prüfen."
    hours_unreadable: "Ich konnte die Öffnungszeiten nicht vollständig lesen. Bitte vorher prüfen."
    old_source: "Zeiten oder Preis haben den Stand {date} und haben sich wahrscheinlich geändert."
    undated: "Der Stand der Zeiten oder des Preises ist unbekannt."

fr:
  cues: {}
  messages:
    step_choose: "Choix des lieux"
    step_research: "Recherche : {place}"
    step_arrange: "Organisation des journées"
    step_critic: "Vérification du programme"
    step_revise: "Révision du programme"
    day_assumed: "Aucun jour n'a été indiqué : le programme commence donc le {day}. Les horaires varient selon le jour."
    estimates: "Les trajets à pied sont estimés à vol d'oiseau, sans tenir compte de l'eau ni des collines. La durée des visites est aussi une estimation, et les jours fériés ne sont pas pris en compte."
    origin_far: "{place} est trop loin de certaines étapes pour y aller à pied. Ajoutez le trajet avant la première."
    wish_unread: "Je n'ai pas pu tenir compte de ceci : {wish}"
    wish_unmatched: "Aucun lieu que je connais ne correspond à ce souhait : {wish}"
    position_unknown: "{wish} ne figure pas au programme, car j'ignore son emplacement exact."
    shut: "Fermé les jours de ce programme, et donc écarté : {wish}"
    left_out: "Écarté à cause des horaires et des distances : {wish}"
    thin_day: "J'ai trouvé trop peu de lieux adaptés et ouverts le {day}."
    nothing_fits: "Je n'ai trouvé aucun lieu qui corresponde à ces souhaits et soit ouvert à ces heures."
    no_places: "Je ne peux pas préparer de journée à {city}, car les guides ne donnent pas la position des lieux."
    offshore: Ce lieu se trouve au-delà de l’eau. Vérifiez comment vous y rendre et prévoyez plus de temps que la marche indiquée.
    hours_unknown: "Les guides ne donnent pas d'horaires. Vérifiez avant d'y aller."
    hours_unreadable: "Je n'ai pas pu lire tous les horaires. Vérifiez avant d'y aller."
    old_source: "Ses horaires ou son prix datent de {date} et ont probablement changé."
    undated: "La date de ses horaires ou de son prix est inconnue."

es:
  cues: {}
  messages:
    step_choose: "Eligiendo lugares"
    step_research: "Consultando {place}"
    step_arrange: "Ordenando los días"
    step_critic: "Comprobando el plan"
    step_revise: "Revisando el plan"
    day_assumed: "No se indicó ningún día, así que el plan empieza el {day}. Los horarios varían según el día."
    estimates: "Los trayectos a pie se estiman en línea recta, sin tener en cuenta el agua ni las cuestas. La duración de las visitas también es una estimación, y no se consideran los festivos."
    origin_far: "{place} queda demasiado lejos de algunas paradas para ir a pie. Añada el trayecto antes de la primera."
    wish_unread: "No he podido tener en cuenta esto: {wish}"
    wish_unmatched: "Ningún lugar que conozco responde a este deseo: {wish}"
    position_unknown: "{wish} queda fuera porque no sé exactamente dónde está."
    shut: "Cerrado los días de este plan, y por eso queda fuera: {wish}"
    left_out: "Esto no encajaba en los horarios y las distancias, y queda fuera: {wish}"
    thin_day: "He encontrado muy pocos lugares adecuados y abiertos para el {day}."
    nothing_fits: "No he encontrado lugares que respondan a estos deseos y abran a estas horas."
    no_places: "No puedo planear un día en {city} porque las guías no dan la posición de sus lugares."
    offshore: Está al otro lado del agua. Compruebe cómo llegar y calcule más tiempo que el del paseo indicado.
    hours_unknown: "Las guías no dan el horario. Compruébelo antes de ir."
    hours_unreadable: "No he podido leer todo el horario. Compruébelo antes de ir."
    old_source: "Su horario o su precio son de {date} y probablemente han cambiado."
    undated: "Se desconoce la fecha de su horario o su precio."

ru:
  cues: {}
  messages:
    step_choose: "Выбираю места"
    step_research: "Ищу сведения: {place}"
    step_arrange: "Составляю порядок дней"
    step_critic: "Проверяю план"
    step_revise: "Исправляю план"
    day_assumed: "День не указан, поэтому начало плана — {day} (часы работы зависят от дня)."
    estimates: "Пешие переходы оценены по прямой, без учёта воды и холмов. Длительность посещений тоже приблизительна, праздничные дни не учтены."
    origin_far: "{place}: до некоторых остановок слишком далеко идти пешком. Добавьте время на дорогу до первой из них."
    wish_unread: "Не удалось учесть: {wish}"
    wish_unmatched: "Ни одно известное мне место не подходит под это пожелание: {wish}"
    position_unknown: "{wish}: не включено, так как точное расположение мне неизвестно."
    shut: "Закрыто в дни этого плана и поэтому не включено: {wish}"
    left_out: "Не уложилось во время и расстояния и поэтому не включено: {wish}"
    thin_day: "{day}: нашлось слишком мало подходящих и открытых мест."
    nothing_fits: "Не нашлось мест, которые подходят под эти пожелания и открыты в это время."
    no_places: "{city}: не могу составить план, так как в путеводителях нет координат мест."
    offshore: Это место отделено водой. Уточните, как туда добраться, и заложите больше времени, чем указано для пути пешком.
    hours_unknown: "В путеводителях нет часов работы. Уточните заранее."
    hours_unreadable: "Не удалось полностью разобрать часы работы. Уточните заранее."
    old_source: "Часы работы или цена указаны по состоянию на {date} и, вероятно, изменились."
    undated: "Неизвестно, на какую дату указаны часы работы или цена."

ar:
  cues: {}
  messages:
    step_choose: "جارٍ اختيار الأماكن"
    step_research: "جارٍ البحث عن {place}"
    step_arrange: "جارٍ ترتيب الأيام"
    step_critic: "جارٍ فحص الخطة"
    step_revise: "جارٍ تعديل الخطة"
    day_assumed: "لم يُحدَّد يوم، لذا تبدأ الخطة يوم {day}. تختلف المواعيد من يوم إلى آخر."
    estimates: "مسافات السير مقدَّرة بخط مستقيم لا يراعي المياه ولا التلال. مدة الزيارة تقديرية أيضًا، ولم تُراعَ العطلات الرسمية."
    origin_far: "المسافة بين {place} وبعض المحطات أبعد من أن تُقطع سيرًا. أضف وقت الانتقال قبل المحطة الأولى."
    wish_unread: "لم أتمكن من تنفيذ هذا: {wish}"
    wish_unmatched: "لا أعرف مكانًا يناسب هذه الرغبة: {wish}"
    position_unknown: "لم أُدرج {wish} لأنني لا أعرف موقعه بدقة."
    shut: "مغلق في أيام هذه الخطة، لذا لم يُدرج: {wish}"
    left_out: "لم يتسع له الوقت والمسافات، لذا لم يُدرج: {wish}"
    thin_day: "لم أجد ما يكفي من الأماكن المناسبة والمفتوحة ليوم {day}."
    nothing_fits: "لم أجد أماكن تناسب هذه الرغبات وتكون مفتوحة في هذه الأوقات."
    no_places: "لا أستطيع تخطيط يوم في {city} لأن الأدلة لا تذكر إحداثيات أماكنها."
    offshore: يقع هذا المكان عبر الماء. تحقق من طريقة الوصول وخصص وقتًا أطول من وقت المشي المذكور.
    hours_unknown: "لا تذكر الأدلة مواعيد العمل. تحقق قبل الذهاب."
    hours_unreadable: "لم أتمكن من قراءة المواعيد كاملة. تحقق قبل الذهاب."
    old_source: "المواعيد أو السعر من {date}، والأرجح أنها تغيّرت."
    undated: "تاريخ المواعيد أو السعر غير معروف."

zh:
  cues: {}
  messages:
    step_choose: "正在挑选地点"
    step_research: "正在查询{place}"
    step_arrange: "正在安排每天的顺序"
    step_critic: "正在检查行程"
    step_revise: "正在修改行程"
    day_assumed: "未指定日期，因此行程从{day}开始。开放时间因日期而异。"
    estimates: "步行时间按直线距离估算，未考虑水域和山坡。游览时长同样是估计值，且未考虑公共假日。"
    origin_far: "{place}离部分地点太远，不宜步行。请在第一站之前加上路程时间。"
    wish_unread: "这一点我无法处理：{wish}"
    wish_unmatched: "我知道的地点中没有符合这一要求的：{wish}"
    position_unknown: "我不知道{wish}的确切位置，因此未列入。"
    shut: "在行程的这几天不开放，因此未列入：{wish}"
    left_out: "因时间和距离不合适而未列入：{wish}"
    thin_day: "{day}合适且开放的地点太少。"
    nothing_fits: "没有找到符合这些要求且在这些时间开放的地点。"
    no_places: "指南没有提供各地点的坐标，因此无法规划{city}的行程。"
    offshore: 此地隔着水域。请确认如何前往，并预留比所示步行更长的时间。
    hours_unknown: "指南没有提供开放时间，请在出发前确认。"
    hours_unreadable: "我未能完全读懂开放时间，请在出发前确认。"
    old_source: "其开放时间或价格是{date}的信息，很可能已有变动。"
    undated: "其开放时间或价格的日期不详。"

ja:
  cues: {}
  messages:
    step_choose: "場所を選んでいます"
    step_research: "{place}を調べています"
    step_arrange: "回る順番を決めています"
    step_critic: "プランを確認しています"
    step_revise: "プランを見直しています"
    day_assumed: "日付の指定がないため、プランは{day}から始まります。営業時間は日によって異なります。"
    estimates: "徒歩の時間は直線距離からの推定で、水域や坂は考慮していません。見学時間も推定で、祝日は考慮していません。"
    origin_far: "{place}は一部の場所から遠く、歩くのは困難です。最初の場所までの移動時間を加えてください。"
    wish_unread: "次の内容は反映できませんでした：{wish}"
    wish_unmatched: "このご希望に合う場所は見つかりませんでした：{wish}"
    position_unknown: "{wish}は正確な位置が分からないため、含めていません。"
    shut: "このプランの日は休みのため、含めていません：{wish}"
    left_out: "時間と距離が合わないため、含めていません：{wish}"
    thin_day: "{day}は、条件に合い開いている場所が十分に見つかりませんでした。"
    nothing_fits: "ご希望に合い、この時間に開いている場所は見つかりませんでした。"
    no_places: "ガイドに場所の座標がないため、{city}のプランは作れません。"
    offshore: 水を隔てた場所にあります。行き方を確認し、表示の徒歩時間より余裕をみてください。
    hours_unknown: "ガイドに営業時間の記載がありません。事前にご確認ください。"
    hours_unreadable: "営業時間の一部を読み取れませんでした。事前にご確認ください。"
    old_source: "営業時間または料金は{date}時点のもので、おそらく変わっています。"
    undated: "営業時間または料金がいつの情報かは不明です。"

ko:
  cues: {}
  messages:
    step_choose: "장소를 고르는 중"
    step_research: "{place} 정보를 찾는 중"
    step_arrange: "일정 순서를 정하는 중"
    step_critic: "일정을 점검하는 중"
    step_revise: "일정을 고치는 중"
    day_assumed: "날짜가 지정되지 않아 일정은 {day}에 시작합니다. 운영 시간은 요일마다 다릅니다."
    estimates: "도보 시간은 직선거리로 추정한 것이며 물길이나 언덕은 고려하지 않았습니다. 관람 시간도 추정치이고 공휴일은 반영하지 않았습니다."
    origin_far: "{place}에서 일부 장소까지는 걷기에 너무 멉니다. 첫 장소까지의 이동 시간을 더하세요."
    wish_unread: "다음 내용은 반영하지 못했습니다: {wish}"
    wish_unmatched: "제가 아는 장소 중에는 이 요청에 맞는 곳이 없습니다: {wish}"
    position_unknown: "정확한 위치를 몰라 제외했습니다: {wish}"
    shut: "이 일정의 날짜에는 문을 닫아 제외했습니다: {wish}"
    left_out: "시간과 거리가 맞지 않아 제외했습니다: {wish}"
    thin_day: "{day}에는 조건에 맞고 문을 여는 장소를 충분히 찾지 못했습니다."
    nothing_fits: "요청에 맞고 이 시간에 문을 여는 장소를 찾지 못했습니다."
    no_places: "가이드에 장소의 좌표가 없어 {city} 일정을 짤 수 없습니다."
    offshore: 물 건너에 있는 곳입니다. 가는 방법을 확인하고 표시된 도보 시간보다 여유를 두세요.
    hours_unknown: "가이드에 운영 시간이 없습니다. 가기 전에 확인하세요."
    hours_unreadable: "운영 시간을 전부 읽지는 못했습니다. 가기 전에 확인하세요."
    old_source: "운영 시간 또는 요금은 {date} 기준이며 바뀌었을 가능성이 높습니다."
    undated: "운영 시간 또는 요금의 기준 날짜를 알 수 없습니다."
