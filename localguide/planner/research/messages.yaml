# What research says. The translations are model-translated.
en:
  cues: {}
  messages:
    step_find_place: "Finding the place"
    step_write_queries: "Deciding what to look for"
    step_search_guides: "Searching the guides"
    step_search_web: "Searching the web"
    step_fill: "Filling in the facts"
    step_reflect: "Checking what is missing"
    unknown_place: "I could not find that place in the guides for {city}."
    ambiguous_place: "More than one place in {city} goes by that name. Give a fuller name."
    out_of_time: "Time ran out, so some facts may be missing."
de:
  cues: {}
  messages:
    step_find_place: "Der Ort wird gesucht"
    step_write_queries: "Die Suche wird vorbereitet"
    step_search_guides: "Die Reiseführer werden durchsucht"
    step_search_web: "Das Web wird durchsucht"
    step_fill: "Die Angaben werden eingetragen"
    step_reflect: "Es wird geprüft, was fehlt"
    unknown_place: "Diesen Ort habe ich in den Reiseführern für {city} nicht gefunden."
    ambiguous_place: "In {city} heißen mehrere Orte so. Bitte nennen Sie den vollständigen Namen."
    out_of_time: "Die Zeit ist abgelaufen, daher können Angaben fehlen."
fr:
  cues: {}
  messages:
    step_find_place: "Recherche du lieu"
    step_write_queries: "Préparation de la recherche"
    step_search_guides: "Recherche dans les guides"
    step_search_web: "Recherche sur le web"
    step_fill: "Remplissage de la fiche"
    step_reflect: "Vérification de ce qui manque"
    unknown_place: "Je n'ai pas trouvé ce lieu dans les guides de {city}."
    ambiguous_place: "Plusieurs lieux portent ce nom à {city}. Donnez un nom plus complet."
    out_of_time: "Le temps est écoulé ; il peut manquer des informations."
es:
  cues: {}
  messages:
    step_find_place: "Buscando el lugar"
    step_write_queries: "Preparando la búsqueda"
    step_search_guides: "Buscando en las guías"
    step_search_web: "Buscando en la web"
    step_fill: "Rellenando la ficha"
    step_reflect: "Comprobando qué falta"
    unknown_place: "No he encontrado ese lugar en las guías de {city}."
    ambiguous_place: "En {city} hay varios lugares con ese nombre. Indique un nombre más completo."
    out_of_time: "Se acabó el tiempo, así que pueden faltar datos."
tr:
  cues: {}
  messages:
    step_find_place: "Yer aranıyor"
    step_write_queries: "Arama hazırlanıyor"
    step_search_guides: "Rehberler taranıyor"
    step_search_web: "Web taranıyor"
    step_fill: "Bilgiler dolduruluyor"
    step_reflect: "Eksikler denetleniyor"
    unknown_place: "Bu yeri {city} rehberlerinde bulamadım."
    ambiguous_place: "{city} içinde bu adı taşıyan birden fazla yer var. Tam adını yazın."
    out_of_time: "Süre doldu, bu yüzden bazı bilgiler eksik olabilir."
ru:
  cues: {}
  messages:
    step_find_place: "Поиск места"
    step_write_queries: "Подготовка запросов"
    step_search_guides: "Поиск в путеводителях"
    step_search_web: "Поиск в интернете"
    step_fill: "Заполнение справки"
    step_reflect: "Проверка пропусков"
    unknown_place: "В путеводителях по городу {city} это место не найдено."
    ambiguous_place: "В городе {city} так называется несколько мест. Укажите полное название."
    out_of_time: "Время вышло, поэтому некоторых сведений может не быть."
ar:
  cues: {}
  messages:
    step_find_place: "جارٍ البحث عن المكان"
    step_write_queries: "جارٍ تحضير البحث"
    step_search_guides: "جارٍ البحث في الأدلة"
    step_search_web: "جارٍ البحث في الويب"
    step_fill: "جارٍ ملء المعلومات"
    step_reflect: "جارٍ التحقق من النواقص"
    unknown_place: "لم أجد هذا المكان في أدلة {city}."
    ambiguous_place: "يحمل أكثر من مكان في {city} هذا الاسم. اذكر الاسم الكامل."
    out_of_time: "انتهى الوقت، لذا قد تنقص بعض المعلومات."
ja:
  cues: {}
  messages:
    step_find_place: "場所を探しています"
    step_write_queries: "検索の準備をしています"
    step_search_guides: "ガイドを検索しています"
    step_search_web: "ウェブを検索しています"
    step_fill: "情報を記入しています"
    step_reflect: "不足を確認しています"
    unknown_place: "{city}のガイドにその場所は見つかりませんでした。"
    ambiguous_place: "{city}には同じ名前の場所が複数あります。正式な名前を入力してください。"
    out_of_time: "時間切れのため、一部の情報が欠けている可能性があります。"
ko:
  cues: {}
  messages:
    step_find_place: "장소를 찾는 중"
    step_write_queries: "검색을 준비하는 중"
    step_search_guides: "가이드를 검색하는 중"
    step_search_web: "웹을 검색하는 중"
    step_fill: "정보를 채우는 중"
    step_reflect: "빠진 내용을 확인하는 중"
    unknown_place: "{city} 가이드에서 그 장소를 찾지 못했습니다."
    ambiguous_place: "{city}에는 같은 이름의 장소가 여러 곳 있습니다. 전체 이름을 입력해 주세요."
    out_of_time: "시간이 다 되어 일부 정보가 빠졌을 수 있습니다."
zh:
  cues: {}
  messages:
    step_find_place: "正在查找地点"
    step_write_queries: "正在准备搜索"
    step_search_guides: "正在搜索指南"
    step_search_web: "正在搜索网络"
    step_fill: "正在填写信息"
    step_reflect: "正在检查缺漏"
    unknown_place: "在{city}的指南中没有找到这个地点。"
    ambiguous_place: "{city}有多个地点叫这个名字。请提供完整的名称。"
    out_of_time: "时间已到，部分信息可能缺失。"
