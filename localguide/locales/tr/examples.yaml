# Model-translated. en/examples.yaml says what each part is for.
intents:
  greeting:
    - "Merhaba"
    - "Selam, nasılsın?"
    - "Günaydın"
    - "İyi akşamlar"
  thanks:
    - "Teşekkürler!"
    - "Çok sağ ol"
    - "Çok yardımcı oldunuz, teşekkür ederim"
  goodbye:
    - "Hoşça kal"
    - "Görüşmek üzere"
  about:
    - "Sen kimsin?"
    - "Bana nasıl yardımcı olabilirsin?"
    - "Robot musun, insan mı?"
    - "Hangi dilleri biliyorsun?"
  live:
    - "Uçağımda rötar var mı?"
    - "Havalimanı yolunda trafik var mı şu anda?"
    - "Bugün vapur seferleri iptal mi?"
    - "Bu akşam hangi konserler var?"
    - "Dünkü maçı kim kazandı?"
  guides:
    - "Anıtkabir nerede?"
    - "Eyfel Kulesi kaç metre?"
    - "Prag Kalesi ne zaman yapıldı?"
    - "Selimiye Camii'nin mimarı kim?"
    - "Efes hakkında bilgi verir misin?"
    - "Gaziantep'te ne yenir?"
    - "Üç müze önerir misin?"
    - "Otobüs bileti ne kadar?"
    - "Müzeye giriş ücreti kaç lira?"
    - "Saray saat kaçta kapanıyor?"
    - "Müze pazartesi açık mı?"
    - "Nisan ayında hava nasıl olur?"
    - "Kışın kar yağar mı?"
    - "Yarın geliyorum, havalimanından merkeze nasıl giderim?"
    - "Merhaba, musluk suyu içilir mi?"
    - "Yazın hava sıcak olur mu?"
    - "Burada çok yağmur yağar mı?"
    - "Yağmurlu havada ne yapılır?"
    - "Havalimanına nasıl gidilir?"
    - "Tur saat kaçta başlıyor?"
    - "Hangi gün kapalı?"
    - "Nerede döviz bozdurabilirim?"
    - "Bilet kaç euro?"
    - "Şehrin tarihi"
    - "Mağaranın içi soğuk mu?"
    - "Semt pazarı hangi gün kuruluyor?"
    - "Dükkan saat kaçta kapanıyor?"
    - "Bayram ne zaman?"
    - "ortalama sıcaklık"
    - "Deniz suyu kaç derece?"
    - "Bu kaç dolar?"
    - "40 euro çok mu?"
    - "Roma için üç gün yeter mi?"
    - "Kart iki gün geçerli mi?"
    - "Üniversite kütüphanesi nerede?"
    - "Tarihçiler kale hakkında ne diyor?"
    - "Nereden kâğıt alabilirim?"
    - "Katedral hakkında bilgi verir misin?"
    - "Müzenin çalışma saatleri nedir?"
  followup:
    - "Kaçta kapanıyor?"
    - "Fiyatı ne kadar?"
    - "Oraya nasıl giderim?"
    - "Ne zaman yapılmış?"
    - "Yüksekliği ne kadar?"
  more:
    - "Daha fazla anlat"
    - "Devam et"
  weather:
    - "Hava nasıl?"
    - "Yarın Ankara'da yağmur yağacak mı?"
    - "hava durumu"
    - "Dışarısı soğuk mu?"
    - "Bugün şemsiyeye ihtiyacım var mı?"
    - "Hafta sonu hava tahmini ne?"
    - "Şu an sıcaklık kaç derece?"
    - "Bu akşam mont giymeli miyim?"
    - "Bu hafta Berlin'de kar yağacak mı?"
    - "Cumartesi güneşli olacak mı?"
    - "Rüzgar var mı?"
    - "Paris'te hava nasıl olacak?"
    - "Bugün fırtına bekleniyor mu?"
    - "Yağmur yağıyor mu?"
    - "İzmir'de hava nasıl?"
    - "Bursa hava durumu"
  weather.sun:
    - "Bugün güneş ne zaman batıyor?"
    - "Yarın gün doğumu saat kaçta?"
  clock.time:
    - "Şu an saat kaç?"
    - "New York'ta saat kaç?"
    - "Bana saati söyler misin?"
    - "Sidney'de yerel saat"
    - "Berlin'de saat kaç?"
  clock.date:
    - "Bugünün tarihi ne?"
    - "Yarın günlerden ne?"
    - "12 Haziran hangi güne denk geliyor?"
    - "Gelecek salı ayın kaçı?"
    - "Bugün perşembe mi?"
  clock.difference:
    - "Chicago ile saat farkı ne kadar?"
    - "Viyana ile Seul arasında kaç saat var?"
  exchange:
    - "Dolar kuru ne kadar?"
    - "100 euro kaç lira ediyor?"
    - "Döviz kuru nedir?"
    - "Sterlin bugün kaç para?"
    - "50 doları yene çevir"
    - "Euro dolar paritesi ne durumda?"
  sum:
    - "12 artı 30 kaç?"
    - "50'den 8 çıkar"
    - "7 kere 13 kaç eder?"
    - "90 euroyu 3 kişiye böl"
    - "600 bölü 8"
    - "250'nin yüzde 18'i kaç?"
    - "80 dolara yüzde 15 bahşiş"
    - "120 liraya yüzde 30 indirim"
    - "900 liranın yüzde 12 bahşişi"
    - "1400'ün %5'i ne kadar?"
  papers:
    - "Pisa Kulesi üzerine araştırma var mı?"
    - "Roma betonu hakkında bilimsel makale bul"
    - "Piramitlerle ilgili hangi akademik çalışmalar var?"
    - "Venedik'teki turizm hakkında yayın var mı?"
    - "Bu konuda araştırma yapılmış mı?"
    - "Sarayın çatısı hakkında araştırma var mı?"
    - "Metro ile ilgili bilimsel makale var mı?"
  another:
    - "Peki yarın?"
    - "Ya Lizbon'da?"
    - "Peki dolar olarak?"
    - "Peki 150?"
    - "Peki pazartesi?"
  plan:
    - "Günümü planla"
    - "Üç günlük gezi programı hazırla"
    - "Yarın nereleri gezebilirim?"
    - "İzmir'de bir günümüz var, ne yapalım?"
    - "Üç günde nereler gezilir?"

ways:
  nearest:
    - "Bana bir eczane lazım"
    - "Nereden para çekebilirim?"
    - "Bu civarda bildiğiniz bir market var mı?"
    - "Etrafta görülecek ne var?"
  way:
    - "Louvre'a nasıl giderim?"
    - "Kızılay'dan Ulus'a hangi metro gidiyor?"
    - "Beni Anıtkabir'e götür"
    - "Prado'ya ulaşmak istiyorum"
  distance:
    - "Kolezyum uzak mı?"
  other:
    - "Tuvaletler ücretsiz mi?"
    - "Eczaneler pazar günü açık mı?"
    - "Louvre gezisi ne kadar sürer?"
    - "Nasıl vize alırım?"
    - "Panteon'u kim yaptı?"
    - "Termini'nin çevresi tehlikeli mi?"

usual_questions:
  tip: ["Ne kadar bahşiş verilir?", "Bahşiş bırakmak gerekir mi?"]
  taxi_tip: ["Taksiciye bahşiş verilir mi?"]
  water: ["Musluk suyu içilebilir mi?"]
  to_airport: ["Havalimanına nasıl giderim?", "Havaalanına nasıl gidilir?"]
  from_airport: ["Havalimanından şehir merkezine nasıl giderim?"]
  airport_taxi_fare: ["Havalimanından taksi ne kadar?"]
  taxi_fare: ["Taksi ücreti ne kadar?"]
  call_taxi: ["Nasıl taksi çağırırım?", "Taksi uygulaması var mı?"]
  fare: ["Toplu taşıma ücreti ne kadar?", "Metro bileti ne kadar?"]
  buy_ticket: ["Toplu taşıma bileti nereden alınır?"]
  metro_hours: ["Metro hangi saatlerde çalışıyor?", "Son metro saat kaçta?", "İlk metro saat kaçta?"]
  night_bus: ["Gece otobüs var mı?"]
  bicycle: ["Bisiklet kiralayabilir miyim?"]
  car: ["Araba kiralamalı mıyım?"]
  parking: ["Nereye park edebilirim?", "Otopark var mı?"]
  currency: ["Para birimi nedir?"]
  exchange: ["Nerede döviz bozdurabilirim?"]
  cards: ["Kartla ödeyebilir miyim?", "Kredi kartı geçiyor mu?"]
  cash_machine: ["Bankamatik nerede?", "Nereden para çekebilirim?"]
  bargaining: ["Pazarlık yapılır mı?"]
  visa: ["Vize gerekiyor mu?"]
  night_safety: ["Geceleri güvenli mi?"]
  pickpockets: ["Yankesici var mı?"]
  scams: ["Yaygın dolandırıcılıklar neler?"]
  pharmacy: ["Eczane nerede?"]
  hospital: ["Hastane nerede?"]
  tourist_office: ["Turizm danışma bürosu nerede?"]
  toilets: ["Tuvalet nerede?"]
  luggage: ["Bavulumu nereye bırakabilirim?"]
  free_wifi: ["Nerede ücretsiz Wi-Fi var?"]
  wifi_password: ["Wi-Fi şifresi nedir?"]
  sim_card: ["SIM kart nereden alınır?"]
  english: ["İnsanlar İngilizce konuşuyor mu?"]
  smoking: ["Sigara içmek serbest mi?", "Sigara içilebilir mi?"]
  dogs: ["Köpek kabul ediliyor mu?", "Evcil hayvanımı getirebilir miyim?"]
  shop_hours: ["Mağazalar ne zaman açık?", "Dükkânlar pazar günü açık mı?"]
  season: ["Gezmek için en iyi mevsim hangisi?"]
  snow: ["Kışın kar yağar mı?"]
  heat: ["Yazın hava ne kadar sıcak olur?"]
  vegetarian: ["Vejetaryenler ne yiyebilir?", "Vegan yemek var mı?"]
  area: ["Hangi semtte kalmalıyım?"]
  swimming: ["Nerede yüzebilirim?", "Plaj var mı?"]
  view: ["En güzel manzara nerede?"]
  check_in: ["Giriş saati kaçta?"]
  check_out: ["Çıkış saati kaçta?", "Odayı kaçta boşaltmalıyım?"]
  breakfast: ["Kahvaltı saat kaçta?"]
  dinner: ["Akşam yemeği saat kaçta?"]
  laundry: ["Çamaşır yıkayabilir miyim?", "Çamaşır makinesi var mı?"]
  lift: ["Asansör var mı?"]
  supermarket: ["Market nerede?"]

wishes:
  want:
    - "X ekle"
    - "daha fazla X"
    - "X görmek istiyoruz"
    - "X severim"
    - "X ile"
    - "X ilgimi çekiyor"
    - "X de olsun"
    - "X'ı da gezelim"
    - "X'ı ekleyebilir misin"
  want.keep:
    - "X'ı çıkarma"
    - "X'ı kaçırmak istemiyoruz"
    - "X kalsın"
    - "X'ı silme"
  drop:
    - "X çıkar"
    - "X durağı kaldır"
    - "X'ı sil"
    - "X'ı zaten gördük"
    - "X'ı atla"
    - "X'ı çıkarır mısın"
  drop.dislike:
    - "X istemiyorum"
    - "X olmasın"
    - "X sevmiyoruz"
    - "X hariç"
    - "X'a gitmeyelim"
    - "X sıkıcı"
    - "X'a gerek yok"
    - "X'dan nefret ederim"
  fewer:
    - "daha az X"
    - "çok fazla X var"
    - "X azalt"
  swap:
    - "X yerine X"
    - "X'ı X ile değiştir"
    - "X yerine X koy"
  origin:
    - "X'dan başla"
    - "otelimiz X yakınında"
    - "X'da kalıyoruz"
    - "X'dan"
  start:
    - "saat 9'da başla"
    - "11'den itibaren"
    - "10'dan önce olmasın"
  finish:
    - "saat 17'ye kadar"
    - "16:00'da bitsin"
    - "en geç 18'de dönelim"
  span:
    - "10'dan 16'ya kadar"
    - "9 ile 15 arası"
  start_later:
    - "daha geç başla"
    - "çok erken"
    - "erken kalkmak istemiyoruz"
  start_earlier:
    - "daha erken başla"
    - "erkenden çıkalım"
  finish_later:
    - "daha geç bitsin"
    - "gün daha uzun olsun"
  finish_earlier:
    - "daha erken bitsin"
    - "erken dönelim"
  less_walking:
    - "daha az yürüyüş"
    - "çok yürüyemem"
    - "mesafeler kısa olsun"
    - "fazla yürümeyelim"
  more_walking:
    - "yürümeyi severiz"
    - "daha çok yürüyebiliriz"
  slower:
    - "daha yavaş"
    - "rahat bir tempo"
    - "çok yoğun"
    - "acelemiz yok"
  faster:
    - "olabildiğince çok yer görelim"
    - "daha fazla durak"
    - "dolu dolu olsun"
  free:
    - "sadece ücretsiz yerler"
    - "giriş ücreti olmasın"
    - "bedava olsun"
  paid:
    - "ücretli yerler de olur"
    - "ücretsiz olması şart değil"
  more_days:
    - "bir gün daha"
    - "bir gün ekle"
  fewer_days:
    - "bir gün eksilt"
    - "bir gün daha az"
  want.within:
    - "X'da"
    - "X'de"
    - "X'ta"
    - "X'te"
    - "X'da X"
  origin.near:
    - "X yakınında"
    - "X civarında"
    - "X çevresinde"
  indoors:
    - "yağmur yağarsa"
    - "yağmurlu bir gün"
    - "yağmur yağıyor"
    - "sadece kapalı mekanlar"
  stay.longer:
    - "X'da daha fazla zaman"
    - "X için daha fazla zaman"
    - "X'de daha uzun kalalım"
  stay.shorter:
    - "X'da daha az zaman"
    - "X'de daha kısa kalalım"
  undo:
    - "geri al"
    - "son değişikliği geri al"
    - "eski haline getir"
  beyond:
    - "tekerlekli sandalyeye uygun"
    - "ucuz olsun"
    - "biletleri al"
  chatter:
    - "bana bir plan yap"
    - "iki günümüz var"
    - "ne yapabilirim"
    - "ilk kez geliyoruz"
    - "lütfen"
    - "cuma olsun"
    - "üç günlük gezi programı"
  approve:
    - "tamam"
    - "evet"
    - "uygun"
    - "güzel olmuş"
