# The visitor's labels. English is the original; the other nine are model-translated.
own_name:
  en: English
  tr: Türkçe
  de: Deutsch
  fr: Français
  es: Español
  ru: Русский
  ar: العربية
  zh: 中文
  ja: 日本語
  ko: 한국어
tagline:
  en: Local guide
  tr: Yerel rehber
  de: Reiseführer vor Ort
  fr: Guide local
  es: Guía local
  ru: Местный гид
  ar: دليل محلي
  zh: 本地向导
  ja: ローカルガイド
  ko: 현지 가이드
headline:
  en: What would you like to know?
  tr: Ne öğrenmek istersiniz?
  de: Was möchten Sie wissen?
  fr: Que souhaitez-vous savoir ?
  es: ¿Qué le gustaría saber?
  ru: Что вы хотите узнать?
  ar: ماذا تودّ أن تعرف؟
  zh: 您想了解什么？
  ja: 何を知りたいですか？
  ko: 무엇이 궁금하세요?
welcome:
  en: Ask about sights, food or getting around. Every answer shows where it comes from.
  tr: Gezilecek yerleri, yemekleri veya ulaşımı sorun. Her yanıt kaynağını gösterir.
  de: Fragen Sie nach Sehenswürdigkeiten, Essen oder Wegen. Jede Antwort nennt ihre Quelle.
  fr: "Visites, cuisine, transports : posez votre question. Chaque réponse indique sa source."
  es: Pregunte por lugares, comida o transporte. Cada respuesta indica su fuente.
  ru: Спросите о достопримечательностях, еде или транспорте. У каждого ответа указан источник.
  ar: اسأل عن المعالم أو الطعام أو التنقّل. كل إجابة تذكر مصدرها.
  zh: 景点、美食、交通都可以问。每个回答都会注明出处。
  ja: 見どころ、食事、交通についてお尋ねください。回答には出典が付きます。
  ko: 명소, 음식, 교통에 대해 물어보세요. 모든 답변에 출처가 표시됩니다.
suggestions:
  en: Try asking
  tr: Şunları sorabilirsiniz
  de: Fragen Sie zum Beispiel
  fr: Quelques idées
  es: Pruebe a preguntar
  ru: Попробуйте спросить
  ar: جرّب أن تسأل
  zh: 试着问问
  ja: 質問の例
  ko: 이렇게 물어보세요
language:
  en: Language
  tr: Dil
  de: Sprache
  fr: Langue
  es: Idioma
  ru: Язык
  ar: اللغة
  zh: 语言
  ja: 言語
  ko: 언어
start_over:
  en: Start over
  tr: Baştan başla
  de: Neu beginnen
  fr: Recommencer
  es: Empezar de nuevo
  ru: Начать заново
  ar: ابدأ من جديد
  zh: 重新开始
  ja: 最初から
  ko: 처음으로
conversation:
  en: Conversation
  tr: Sohbet
  de: Gespräch
  fr: Conversation
  es: Conversación
  ru: Разговор
  ar: المحادثة
  zh: 对话
  ja: 会話
  ko: 대화
question:
  en: Your question
  tr: Sorunuz
  de: Ihre Frage
  fr: Votre question
  es: Su pregunta
  ru: Ваш вопрос
  ar: سؤالك
  zh: 您的问题
  ja: ご質問
  ko: 질문을 입력하세요
ask:
  en: Ask
  tr: Sor
  de: Fragen
  fr: Demander
  es: Preguntar
  ru: Спросить
  ar: اسأل
  zh: 提问
  ja: 質問する
  ko: 질문하기
stop:
  en: Stop
  tr: Durdur
  de: Anhalten
  fr: Arrêter
  es: Detener
  ru: Остановить
  ar: إيقاف
  zh: 停止
  ja: 停止
  ko: 중지
close:
  en: Close
  tr: Kapat
  de: Schließen
  fr: Fermer
  es: Cerrar
  ru: Закрыть
  ar: إغلاق
  zh: 关闭
  ja: 閉じる
  ko: 닫기
looking:
  en: Looking it up…
  tr: Aranıyor…
  de: Ich schlage nach…
  fr: Recherche en cours…
  es: Buscando…
  ru: Ищу ответ…
  ar: جارٍ البحث…
  zh: 正在查找…
  ja: 調べています…
  ko: 찾는 중…
writing:
  en: Found in the sources. Preparing the answer…
  tr: Kaynaklarda bulundu. Yanıt hazırlanıyor…
  de: In den Quellen gefunden. Die Antwort folgt…
  fr: Trouvé dans les sources. La réponse arrive…
  es: Encontrado en las fuentes. Preparando la respuesta…
  ru: Найдено в источниках. Готовлю ответ…
  ar: وُجد في المصادر. جارٍ إعداد الإجابة…
  zh: 已在资料中找到，正在整理回答…
  ja: 資料に見つかりました。回答を準備しています…
  ko: 자료에서 찾았습니다. 답변을 준비하는 중…
answered:
  en: Checked against the sources
  tr: Kaynaklarla doğrulandı
  de: Mit den Quellen abgeglichen
  fr: Vérifié dans les sources
  es: Comprobado con las fuentes
  ru: Сверено с источниками
  ar: تم التحقق من المصادر
  zh: 已对照资料核实
  ja: 出典と照合済み
  ko: 출처와 대조 완료
quoted:
  en: Quoted word for word
  tr: Aynen alıntılandı
  de: Wörtlich zitiert
  fr: Cité mot pour mot
  es: Cita textual
  ru: Дословная цитата
  ar: اقتباس حرفي
  zh: 原文引用
  ja: 原文のまま引用
  ko: 원문 그대로 인용
tool:
  en: Looked up or calculated
  tr: Sorgulandı veya hesaplandı
  de: Abgerufen oder berechnet
  fr: Consulté ou calculé
  es: Consultado o calculado
  ru: Получено по запросу или рассчитано
  ar: نتيجة استعلام أو حساب
  zh: 查询或计算所得
  ja: 照会または計算の結果
  ko: 조회 또는 계산 결과
not_found:
  en: Not found
  tr: Bulunamadı
  de: Nicht gefunden
  fr: Introuvable
  es: No encontrado
  ru: Не найдено
  ar: لم يُعثر على إجابة
  zh: 未找到
  ja: 見つかりません
  ko: 찾지 못함
unavailable:
  en: Not available right now
  tr: Şu anda alınamıyor
  de: Zurzeit nicht verfügbar
  fr: Indisponible pour le moment
  es: No disponible ahora
  ru: Сейчас недоступно
  ar: غير متاح الآن
  zh: 暂时无法获取
  ja: 現在利用できません
  ko: 지금은 이용할 수 없음
blocked:
  en: Withheld
  tr: Gösterilmedi
  de: Zurückgehalten
  fr: Réponse non affichée
  es: Respuesta retenida
  ru: Ответ скрыт
  ar: حُجبت الإجابة
  zh: 不予显示
  ja: 表示できません
  ko: 표시할 수 없음
stopped:
  en: Stopped
  tr: Durduruldu
  de: Angehalten
  fr: Arrêté
  es: Detenido
  ru: Остановлено
  ar: تم الإيقاف
  zh: 已停止
  ja: 停止しました
  ko: 중지됨
failed:
  en: Something went wrong. Please ask again.
  tr: Bir sorun oluştu. Lütfen yeniden sorun.
  de: Etwas ist schiefgegangen. Bitte fragen Sie noch einmal.
  fr: Un problème est survenu. Veuillez réessayer.
  es: Algo ha fallado. Vuelva a preguntar.
  ru: Что-то пошло не так. Спросите ещё раз.
  ar: حدث خطأ. يُرجى السؤال مرة أخرى.
  zh: 出了点问题，请再问一次。
  ja: 問題が発生しました。もう一度お尋ねください。
  ko: 문제가 생겼습니다. 다시 질문해 주세요.
busy:
  en: The guide is busy with other visitors. Please try again in a moment.
  tr: Rehber şu anda diğer ziyaretçilerle ilgileniyor. Lütfen birazdan yeniden deneyin.
  de: Der Reiseführer hilft gerade anderen Gästen. Bitte versuchen Sie es gleich noch einmal.
  fr: Le guide répond à d’autres visiteurs. Veuillez réessayer dans un instant.
  es: La guía está atendiendo a otros visitantes. Inténtelo de nuevo en un momento.
  ru: Гид сейчас отвечает другим посетителям. Пожалуйста, повторите попытку чуть позже.
  ar: الدليل مشغول بزوّار آخرين. يُرجى المحاولة مجددًا بعد قليل.
  zh: 向导正在为其他游客解答，请稍后再试。
  ja: ただいま混み合っています。しばらくしてからお試しください。
  ko: 가이드가 다른 방문객을 안내하고 있습니다. 잠시 후 다시 시도해 주세요.
no_contact:
  en: The guide is not responding. Please try again in a moment.
  tr: Rehber yanıt vermiyor. Lütfen birazdan yeniden deneyin.
  de: Der Reiseführer antwortet nicht. Bitte versuchen Sie es gleich noch einmal.
  fr: Le guide ne répond pas. Veuillez réessayer dans un instant.
  es: La guía no responde. Inténtelo de nuevo en un momento.
  ru: Гид не отвечает. Повторите попытку чуть позже.
  ar: الدليل لا يستجيب. حاول مجددًا بعد قليل.
  zh: 向导没有响应，请稍后再试。
  ja: ガイドが応答しません。しばらくしてからお試しください。
  ko: 가이드가 응답하지 않습니다. 잠시 후 다시 시도해 주세요.
source:
  en: Source {number}
  tr: Kaynak {number}
  de: Quelle {number}
  fr: Source {number}
  es: Fuente {number}
  ru: Источник {number}
  ar: المصدر {number}
  zh: 来源 {number}
  ja: 出典 {number}
  ko: 출처 {number}
sources:
  en: Sources
  tr: Kaynaklar
  de: Quellen
  fr: Sources
  es: Fuentes
  ru: Источники
  ar: المصادر
  zh: 来源
  ja: 出典
  ko: 출처
related:
  en: Related reading, which may not answer your question
  tr: İlgili bölümler (sorunuzu yanıtlamayabilir)
  de: Zum Weiterlesen, beantwortet Ihre Frage aber vielleicht nicht
  fr: À lire aussi, sans forcément répondre à votre question
  es: Lectura relacionada, que quizá no responda a su pregunta
  ru: По теме, хотя ответа здесь может не быть
  ar: قراءة ذات صلة، وقد لا تجيب عن سؤالك
  zh: 相关内容（不一定能回答您的问题）
  ja: 関連する記述（答えではないかもしれません）
  ko: 관련 내용 (질문의 답이 아닐 수 있습니다)
page:
  en: page {number}
  tr: sayfa {number}
  de: Seite {number}
  fr: page {number}
  es: página {number}
  ru: стр. {number}
  ar: صفحة {number}
  zh: 第 {number} 页
  ja: "{number} ページ"
  ko: "{number}쪽"
undated:
  en: date unknown
  tr: tarihi bilinmiyor
  de: Datum unbekannt
  fr: date inconnue
  es: fecha desconocida
  ru: дата неизвестна
  ar: التاريخ غير معروف
  zh: 日期不详
  ja: 日付不明
  ko: 날짜 미상
page_picture:
  en: The page, with the quotation highlighted
  tr: Alıntının vurgulandığı sayfa
  de: Die Seite mit dem markierten Zitat
  fr: La page, avec la citation surlignée
  es: La página, con la cita resaltada
  ru: Страница с выделенной цитатой
  ar: الصفحة مع تظليل الاقتباس
  zh: 已标出引文的页面
  ja: 引用箇所を強調したページ
  ko: 인용문이 표시된 페이지
gone:
  en: This conversation has ended. Please ask again.
  tr: Bu sohbet sona erdi. Lütfen yeniden sorun.
  de: Dieses Gespräch ist beendet. Bitte fragen Sie noch einmal.
  fr: Cette conversation est terminée. Veuillez reposer la question.
  es: Esta conversación ha terminado. Vuelva a preguntar.
  ru: Этот разговор завершён. Спросите ещё раз.
  ar: انتهت هذه المحادثة. يُرجى السؤال مرة أخرى.
  zh: 本次对话已结束，请重新提问。
  ja: この会話は終了しました。もう一度お尋ねください。
  ko: 대화가 종료되었습니다. 다시 질문해 주세요.
steps:
  en: Steps taken
  tr: İzlenen adımlar
  de: Arbeitsschritte
  fr: Étapes suivies
  es: Pasos seguidos
  ru: Выполненные шаги
  ar: الخطوات المتّبعة
  zh: 处理步骤
  ja: 処理の手順
  ko: 처리 단계
step_understand:
  en: Understanding the question
  tr: Soruyu anlama
  de: Frage verstehen
  fr: Comprendre la question
  es: Entender la pregunta
  ru: Разбор вопроса
  ar: فهم السؤال
  zh: 理解问题
  ja: 質問の理解
  ko: 질문 이해
step_search:
  en: Searching
  tr: Arama
  de: Suchen
  fr: Rechercher
  es: Buscar
  ru: Поиск
  ar: البحث
  zh: 检索
  ja: 検索
  ko: 검색
step_weigh:
  en: Weighing the evidence
  tr: Bulguları değerlendirme
  de: Belege abwägen
  fr: Évaluer les extraits
  es: Valorar lo encontrado
  ru: Оценка найденного
  ar: تقييم الأدلة
  zh: 评估依据
  ja: 根拠の評価
  ko: 근거 평가
step_tool:
  en: Looking up or calculating
  tr: Sorgulama veya hesaplama
  de: Abrufen oder berechnen
  fr: Consulter ou calculer
  es: Consultar o calcular
  ru: Запрос или расчёт
  ar: الاستعلام أو الحساب
  zh: 查询或计算
  ja: 照会または計算
  ko: 조회 또는 계산
step_write:
  en: Putting the answer together
  tr: Yanıtı oluşturma
  de: Antwort zusammenstellen
  fr: Composer la réponse
  es: Componer la respuesta
  ru: Составление ответа
  ar: إعداد الإجابة
  zh: 组织回答
  ja: 回答の作成
  ko: 답변 작성
step_check:
  en: Checking
  tr: Doğrulama
  de: Prüfen
  fr: Vérifier
  es: Comprobar
  ru: Проверка
  ar: التحقق
  zh: 核对
  ja: 確認
  ko: 확인
helpful:
  en: Helpful
  tr: Faydalı
  de: Hilfreich
  fr: Utile
  es: Útil
  ru: Полезно
  ar: مفيد
  zh: 有帮助
  ja: 役に立った
  ko: 도움이 됨
unhelpful:
  en: Not helpful
  tr: Faydalı değil
  de: Nicht hilfreich
  fr: Pas utile
  es: Poco útil
  ru: Не помогло
  ar: غير مفيد
  zh: 没有帮助
  ja: 役に立たなかった
  ko: 도움이 안 됨
thanks:
  en: Thank you
  tr: Teşekkürler
  de: Danke
  fr: Merci
  es: Gracias
  ru: Спасибо
  ar: شكرًا
  zh: 谢谢
  ja: ありがとうございます
  ko: 감사합니다
to_phone:
  en: Send to phone
  tr: Telefona al
  de: Aufs Handy
  fr: Sur mon téléphone
  es: Llevar al móvil
  ru: На телефон
  ar: إلى هاتفي
  zh: 存到手机
  ja: スマホに送る
  ko: 휴대폰으로 받기
speak:
  en: Ask by voice
  tr: Sesle sor
  de: Per Sprache fragen
  fr: Demander à voix haute
  es: Preguntar con la voz
  ru: Спросить голосом
  ar: اسأل بصوتك
  zh: 语音提问
  ja: 音声で質問
  ko: 음성으로 질문
listening:
  en: Listening… Tap the microphone when you have finished.
  tr: Dinliyorum… Bitirince mikrofona dokunun.
  de: Ich höre zu… Tippen Sie danach auf das Mikrofon.
  fr: J’écoute… Touchez le micro quand vous avez fini.
  es: Escuchando… Toque el micrófono al terminar.
  ru: Слушаю… Когда закончите, нажмите на микрофон.
  ar: أستمع… اضغط على الميكروفون عند الانتهاء.
  zh: 正在聆听…说完后请点按麦克风。
  ja: 聞いています…話し終えたらマイクをタップしてください。
  ko: 듣는 중… 말을 마치면 마이크를 누르세요.
reading:
  en: One moment…
  tr: Bir dakika…
  de: Einen Moment…
  fr: Un instant…
  es: Un momento…
  ru: Минутку…
  ar: لحظة من فضلك…
  zh: 请稍候…
  ja: 少々お待ちください…
  ko: 잠시만 기다려 주세요…
heard:
  en: Correct it if need be, then ask.
  tr: Gerekirse düzeltin, sonra sorun.
  de: Bei Bedarf korrigieren, dann fragen.
  fr: Corrigez si besoin, puis envoyez.
  es: Corríjalo si hace falta y pregunte.
  ru: Если нужно, исправьте и отправьте.
  ar: صحّح النص إن لزم ثم اسأل.
  zh: 如有需要请先修改，再提问。
  ja: 必要なら修正してから質問してください。
  ko: 필요하면 고친 뒤 질문하세요.
not_heard:
  en: I could not make that out. Try again, or type your question.
  tr: Anlayamadım. Yeniden deneyin veya sorunuzu yazın.
  de: Das habe ich nicht verstanden. Versuchen Sie es erneut oder tippen Sie.
  fr: Je n’ai pas compris. Réessayez ou écrivez votre question.
  es: No lo he entendido. Repítalo o escriba su pregunta.
  ru: Не удалось разобрать. Повторите или введите вопрос.
  ar: لم أفهم ذلك. حاول مجددًا أو اكتب سؤالك.
  zh: 没有听清。请再试一次或输入问题。
  ja: 聞き取れませんでした。もう一度話すか、入力してください。
  ko: 알아듣지 못했습니다. 다시 말하거나 입력해 주세요.
no_device:
  en: The microphone or camera cannot be used.
  tr: Mikrofon veya kamera kullanılamıyor.
  de: Mikrofon oder Kamera sind nicht verfügbar.
  fr: Le micro ou la caméra est inaccessible.
  es: No se puede usar el micrófono o la cámara.
  ru: Микрофон или камера недоступны.
  ar: تعذّر استخدام الميكروفون أو الكاميرا.
  zh: 无法使用麦克风或相机。
  ja: マイクまたはカメラを使用できません。
  ko: 마이크나 카메라를 사용할 수 없습니다.
photograph:
  en: Photograph a sign or a menu
  tr: Tabela veya menü fotoğrafı çek
  de: Schild oder Speisekarte fotografieren
  fr: Photographier un panneau ou un menu
  es: Fotografiar un cartel o un menú
  ru: Сфотографировать вывеску или меню
  ar: صوّر لافتة أو قائمة طعام
  zh: 拍摄标牌或菜单
  ja: 看板やメニューを撮影
  ko: 표지판이나 메뉴 촬영
take_photo:
  en: Take the photo
  tr: Fotoğrafı çek
  de: Foto aufnehmen
  fr: Prendre la photo
  es: Hacer la foto
  ru: Сделать снимок
  ar: التقط الصورة
  zh: 拍照
  ja: 撮影する
  ko: 사진 찍기
photo_text:
  en: Text in your photo
  tr: Fotoğrafınızdaki metin
  de: Text auf Ihrem Foto
  fr: Texte de votre photo
  es: Texto de su foto
  ru: Текст на вашем снимке
  ar: النص في صورتك
  zh: 照片中的文字
  ja: 写真の文字
  ko: 사진 속 글자
photo_read:
  en: Now ask about this text.
  tr: Şimdi bu metinle ilgili sorun.
  de: Fragen Sie jetzt zu diesem Text.
  fr: Posez maintenant une question sur ce texte.
  es: Ahora pregunte sobre este texto.
  ru: Теперь задайте вопрос об этом тексте.
  ar: اسأل الآن عن هذا النص.
  zh: 现在可以就这段文字提问。
  ja: この文字について質問してください。
  ko: 이제 이 내용에 대해 물어보세요.
not_read:
  en: I could not read any text. Try again from closer.
  tr: Metin okuyamadım. Daha yakından yeniden deneyin.
  de: Ich konnte keinen Text lesen. Versuchen Sie es aus der Nähe.
  fr: Je n’ai pu lire aucun texte. Réessayez de plus près.
  es: No he podido leer ningún texto. Pruebe desde más cerca.
  ru: Не удалось прочитать текст. Снимите поближе.
  ar: لم أتمكن من قراءة أي نص. حاول من مسافة أقرب.
  zh: 未能识别文字，请靠近些再试。
  ja: 文字を読み取れませんでした。近づいてもう一度お試しください。
  ko: 글자를 읽지 못했습니다. 더 가까이에서 다시 찍어 주세요.
too_large:
  en: That file is too large.
  tr: Bu dosya çok büyük.
  de: Diese Datei ist zu groß.
  fr: Ce fichier est trop volumineux.
  es: Ese archivo es demasiado grande.
  ru: Файл слишком большой.
  ar: هذا الملف كبير جدًا.
  zh: 文件太大。
  ja: ファイルが大きすぎます。
  ko: 파일이 너무 큽니다.
remove:
  en: Remove
  tr: Kaldır
  de: Entfernen
  fr: Retirer
  es: Quitar
  ru: Убрать
  ar: إزالة
  zh: 移除
  ja: 削除
  ko: 삭제
still_there:
  en: Are you still there?
  tr: Hâlâ orada mısınız?
  de: Sind Sie noch da?
  fr: Êtes-vous toujours là ?
  es: ¿Sigue ahí?
  ru: Вы ещё здесь?
  ar: هل ما زلت هنا؟
  zh: 您还在吗？
  ja: まだご利用中ですか？
  ko: 아직 이용 중이신가요?
will_clear:
  en: For your privacy, this conversation is about to be cleared.
  tr: Gizliliğiniz için bu sohbet birazdan silinecek.
  de: Zu Ihrem Schutz wird dieses Gespräch gleich gelöscht.
  fr: Pour votre confidentialité, cette conversation va être effacée.
  es: Por su privacidad, esta conversación se borrará en breve.
  ru: Ради вашей конфиденциальности этот разговор скоро будет удалён.
  ar: حفاظًا على خصوصيتك، ستُمسح هذه المحادثة بعد قليل.
  zh: 为保护您的隐私，本次对话即将清除。
  ja: プライバシー保護のため、この会話はまもなく消去されます。
  ko: 개인정보 보호를 위해 이 대화는 곧 삭제됩니다.
keep_going:
  en: I am still here
  tr: Buradayım
  de: Ich bin noch da
  fr: Je suis toujours là
  es: Sigo aquí
  ru: Я ещё здесь
  ar: ما زلت هنا
  zh: 我还在
  ja: 続ける
  ko: 계속하기
questions_kept:
  en: Questions that get no answer are kept, without your name, to improve this guide.
  tr: Yanıtsız kalan sorular, rehberi geliştirmek için adınız olmadan saklanır.
  de: Unbeantwortete Fragen werden ohne Namen gespeichert, um den Reiseführer zu verbessern.
  fr: Les questions sans réponse sont conservées, sans votre nom, pour améliorer ce guide.
  es: Las preguntas sin respuesta se guardan, sin su nombre, para mejorar esta guía.
  ru: Вопросы без ответа сохраняются без вашего имени, чтобы улучшить гид.
  ar: تُحفظ الأسئلة التي بلا إجابة، دون اسمك، لتحسين هذا الدليل.
  zh: 未能回答的问题会被匿名保存，用于改进本向导。
  ja: 回答できなかった質問は、ガイド改善のため匿名で保存されます。
  ko: 답변하지 못한 질문은 가이드 개선을 위해 익명으로 보관됩니다.
too_long:
  en: This answer is too long for a QR code. You can photograph the screen.
  tr: Bu yanıt QR kod için çok uzun. Ekranın fotoğrafını çekebilirsiniz.
  de: Diese Antwort ist zu lang für einen QR-Code. Sie können den Bildschirm fotografieren.
  fr: Cette réponse est trop longue pour un code QR. Vous pouvez photographier l’écran.
  es: Esta respuesta es demasiado larga para un código QR. Puede fotografiar la pantalla.
  ru: Ответ слишком длинный для QR-кода. Можно сфотографировать экран.
  ar: هذه الإجابة أطول من أن يسعها رمز QR. يمكنك تصوير الشاشة.
  zh: 回答太长，无法生成二维码。您可以拍下屏幕。
  ja: この回答はQRコードには長すぎます。画面を撮影してください。
  ko: 답변이 너무 길어 QR 코드로 만들 수 없습니다. 화면을 촬영해 주세요.
plan_a_day:
  en: Plan a day
  tr: Gün planla
  de: Tag planen
  fr: Planifier un jour
  es: Planear un día
  ru: План на день
  ar: خطّط ليوم
  zh: 规划一天
  ja: 1日を計画
  ko: 하루 계획
fact_sheet:
  en: Fact sheet
  tr: Bilgi kartı
  de: Steckbrief
  fr: Fiche pratique
  es: Ficha práctica
  ru: Справка
  ar: بطاقة معلومات
  zh: 景点资料
  ja: 基本情報
  ko: 기본 정보
plan_prompt:
  en: Days, interests, starting point
  tr: Gün sayısı, ilgi, başlangıç yeri
  de: Tage, Interessen, Startpunkt
  fr: Jours, envies, point de départ
  es: Días, intereses, punto de salida
  ru: Дни, интересы, место старта
  ar: الأيام والاهتمامات ونقطة البداية
  zh: 天数、兴趣、出发地
  ja: 日数、興味、出発地
  ko: 일수, 관심사, 출발지
research_prompt:
  en: Which place?
  tr: Hangi yer?
  de: Welcher Ort?
  fr: Quel lieu ?
  es: ¿Qué lugar?
  ru: Какое место?
  ar: أي مكان؟
  zh: 哪个地点？
  ja: どの場所ですか？
  ko: 어느 장소인가요?
plan_draft:
  en: Draft plan
  tr: Taslak plan
  de: Planentwurf
  fr: Projet de programme
  es: Borrador del plan
  ru: Черновик плана
  ar: مسودة الخطة
  zh: 行程草案
  ja: プランの下書き
  ko: 일정 초안
plan_final:
  en: Your plan
  tr: Planınız
  de: Ihr Plan
  fr: Votre programme
  es: Su plan
  ru: Ваш план
  ar: خطتك
  zh: 您的行程
  ja: あなたのプラン
  ko: 나의 일정
plan_below:
  en: This plan continues below
  tr: Bu plan aşağıda devam ediyor
  de: Dieser Plan geht unten weiter
  fr: Ce programme se poursuit plus bas
  es: Este plan continúa más abajo
  ru: Этот план продолжается ниже
  ar: تتابع هذه الخطة في الأسفل
  zh: 此行程已移至下方
  ja: このプランは下に続きます
  ko: 이 일정은 아래에 이어집니다
plan_kept:
  en: The plan is unchanged.
  tr: Plan değişmedi.
  de: Der Plan bleibt unverändert.
  fr: Le programme reste inchangé.
  es: El plan no ha cambiado.
  ru: План не изменился.
  ar: لم تتغيّر الخطة.
  zh: 行程未作更改。
  ja: プランは変更されていません。
  ko: 일정은 바뀌지 않았습니다.
change_prompt:
  en: A change, such as “start later”
  tr: Değişiklik, örneğin “daha geç başla”
  de: Eine Änderung, etwa „später beginnen“
  fr: 'Un changement : « commencer plus tard »'
  es: Un cambio, como «empezar más tarde»
  ru: Изменение, например «начать позже»
  ar: تعديل، مثل «ابدأ لاحقًا»
  zh: 修改，例如“晚点开始”
  ja: 変更（例：「遅く始める」）
  ko: '변경 사항(예: “늦게 시작”)'
change:
  en: Change
  tr: Değiştir
  de: Ändern
  fr: Modifier
  es: Cambiar
  ru: Изменить
  ar: عدّل
  zh: 修改
  ja: 変更
  ko: 변경
drop_stop:
  en: Remove {place}
  tr: 'Çıkar: {place}'
  de: '{place} entfernen'
  fr: Retirer {place}
  es: Quitar {place}
  ru: 'Убрать: {place}'
  ar: احذف {place}
  zh: 移除{place}
  ja: '{place}を外す'
  ko: '{place} 빼기'
approve:
  en: Looks good
  tr: Uygun
  de: Passt so
  fr: Ça me va
  es: Me parece bien
  ru: Подходит
  ar: تبدو جيدة
  zh: 就这样
  ja: これでOK
  ko: 좋아요
as_calendar:
  en: Calendar (ICS)
  tr: Takvim (ICS)
  de: Kalender (ICS)
  fr: Agenda (ICS)
  es: Calendario (ICS)
  ru: Календарь (ICS)
  ar: التقويم (ICS)
  zh: 日历（ICS）
  ja: カレンダー（ICS）
  ko: 캘린더(ICS)
as_map:
  en: Map (GPX)
  tr: Harita (GPX)
  de: Karte (GPX)
  fr: Carte (GPX)
  es: Mapa (GPX)
  ru: Карта (GPX)
  ar: الخريطة (GPX)
  zh: 地图（GPX）
  ja: 地図（GPX）
  ko: 지도(GPX)
as_page:
  en: Page to print
  tr: Yazdırılacak sayfa
  de: Druckansicht
  fr: Page à imprimer
  es: Página para imprimir
  ru: Версия для печати
  ar: صفحة للطباعة
  zh: 打印页
  ja: 印刷用ページ
  ko: 인쇄용 페이지
