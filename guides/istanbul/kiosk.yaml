# All but the English questions are model-translated.
version: 1
questions:
  en:
    - How much is a ticket to Hagia Sophia?
    - Who built Galata Tower?
    - Where can I buy an Istanbulkart?
  tr:
    - Ayasofya bileti ne kadar?
    - Galata Kulesi'ni kim inşa etti?
    - Istanbulkart nereden satın alınır?
  de:
    - Was kostet ein Ticket für die Hagia Sophia?
    - Wer hat den Galataturm gebaut?
    - Wo kann ich eine Istanbulkart kaufen?
  fr:
    - Quel est le prix du billet pour Hagia Sophia ?
    - Qui a construit la tour de Galata ?
    - Où acheter une Istanbulkart ?
  es:
    - ¿Cuánto cuesta la entrada a Santa Sofía?
    - ¿Quién construyó la Torre de Gálata?
    - ¿Dónde puedo comprar una Istanbulkart?
  ru:
    - Сколько стоит билет в Айя-Софию?
    - Кто построил Галатскую башню?
    - Где купить карту Istanbulkart?
  ar:
    - كم سعر تذكرة آيا صوفيا؟
    - من بنى برج غالاتا؟
    - أين أشتري بطاقة Istanbulkart؟
  zh:
    - 圣索菲亚大教堂的门票多少钱？
    - 加拉塔塔是谁建造的？
    - 在哪里可以买到Istanbulkart？
  ja:
    - アヤソフィアの入場料はいくらですか？
    - ガラタ塔は誰が建てましたか？
    - Istanbulkartはどこで買えますか？
  ko:
    - Hagia Sophia 입장료는 얼마인가요?
    - 갈라타 탑은 누가 지었나요?
    - Istanbulkart는 어디에서 살 수 있나요?
  it:
    - Quanto costa il biglietto per Santa Sofia?
    - Chi ha costruito la Torre di Galata?
    - Dove posso comprare una Istanbulkart?
  pt:
    - Quanto custa a entrada na Hagia Sophia?
    - Quem construiu a Torre de Gálata?
    - Onde posso comprar um Istanbulkart?
  nl:
    - Wat kost een kaartje voor de Hagia Sophia?
    - Wie heeft de Galatatoren gebouwd?
    - Waar kan ik een Istanbulkart kopen?
