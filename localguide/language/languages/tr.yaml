# Model-translated.
messages:
  greeting: Merhaba! {city} hakkında gezilecek yerleri, yemekleri veya ulaşımı bana sorabilirsiniz.
  thanks: Rica ederim. {city} geziniz keyifli geçsin!
  goodbye: Hoşça kalın, {city} geziniz keyifli geçsin!
  about: '{city} için bir gezi rehberiyim. Rehber kitaplara dayanarak yanıt verir, her yanıtın kaynağını gösterir, bilmediğimde de bunu söylerim. Bana gezilecek yerleri, tarihi, yemekleri veya ulaşımı sorabilirsiniz.'
  not_found: Bunu {city} rehberlerinde bulamadım ve tahmin yürütmek istemem.
  unavailable: Bunun için güncel bilgi gerekiyor, ancak şu anda bu bilgiye ulaşamıyorum.
  blocked: Güvenlik denetiminden geçmediği için bu yanıtı veremiyorum.
  emergency: "Acil bir durumda hemen şu numarayı arayın: {number}."
  emergency_unknown: "Acil bir durumda hemen yerel acil numarasını arayın ya da yakınınızdaki birinden aramasını isteyin."
  no_model: Bunlar kaynağın kendi ifadeleridir.
  model_unavailable: Dil modeli kullanılamadığı için kaynağın kendi ifadelerini aktarıyorum.
  model_busy: Dil modeli meşgul olduğu için kaynağın kendi ifadelerini aktarıyorum.
  out_of_time: Süre dolduğu için kaynağın kendi ifadelerini aktarıyorum.
  ungrounded: Yazılan yanıt denetimlerden geçmediği için kaynağın kendi ifadelerini aktarıyorum.
  untranslated: Bunu güvenilir biçimde çeviremediğim için kaynağın dilinde bıraktım.
  dated: 'Fiyatlar ve saatler değişebilir. Bu kaynağın tarihi: {date}.'
  old_source: Bu kaynak {date} tarihli; fiyatlar, saatler ve güzergâhlar büyük olasılıkla değişmiştir.
  undated: Fiyatlar ve saatler değişebilir; bu kaynağın tarihi bilinmiyor.
  conflict: Daha eski bir kaynak ({title}, {date}) farklı bilgi veriyor. Bu yanıt daha yeni kaynağa dayanıyor.
  context_trimmed: Kaynak metinlerin bir kısmı dil modeli için fazla uzun olduğundan kullanılmadı.
  from_web: Bu bilgi rehberlerden değil, bir internet aramasından alınmıştır.
  part_not_found: "Bu kısmı rehberlerde bulamadım: {question}"
  as_of: "{age} alınan bilgi."
  in_general: "Şu an için değil, genel olarak rehberlerde şöyle deniyor: {text}"

  # The operator's answers, and places.
  operator_answer: "Bu yanıt, bu rehberi işletenlerin kendi sözleridir."
  near_list: "Bildiğim yerler arasında {place} noktasına en yakın olanlar (kuş uçuşu):"
  distance: "{one} ile {other} arası kuş uçuşu yaklaşık {distance}."
  metres: "{number} m"
  kilometres: "{number} km"
  decimal_mark: ","

cues:
  price: \b(fiyat\w*|ücret(i|ler|leri|ini|lerini|leri?dir|idir)?|kaç (para|lira|tl|euro|avro|dolar)\w*|kaça(?! kadar)|ne kadar (tutar|tutuyor|öde\w+|para|pahalı|ucuz)|(bilet|giriş|kart|taksi|tur|gecelik)\w* ne kadar(?=(dır)?\W*$)\w*)\b|^\W*(peki )?ne kadar\W*$
  hours: \b(kaçta(n|dır)?|saat kaç\w*|kaça kadar|hangi saat\w*|(açılış|kapanış|çalışma|ziyaret|sefer|kalkış) saat\w*|saatleri( ne\w*)?(?=\W*$)|ne zaman (açılır|açılıyor|açık|kapanır|kapanıyor|kalkar|kalkıyor)|(ilk|son) (tren|otobüs|tramvay|metro|vapur|feribot|sefer|giriş))\b
  year: \b((hangi|kaç|kaçıncı) (yılında|yüzyıl\w*)|hangi (yıl|sene|tarihte)\w*|ne zamandan (beri|kalma)|ne zaman (\w+ )?\w+([dt][iu]|m[iu]ş(t[iu]r?)?))\b
  length: 'kaç (kilo)?metre|kaç km|yüksekliği|uzunluğu|genişliği|derinliği|çapı|ne kadar (yüksek|derin|geniş)'
  duration: 'kaç (dakika|saat)\b|ne kadar sür'
  number: \b(kaç|kaçtır|ne kadar(dır)?|ne sıklıkla|hangi sıklıkta|yüksekliği|uzunluğu|derinliği|genişliği|kapasitesi|nüfusu|(telefon|acil durum) numarası)\b
  suggest: \b(öner(i|ir|in|iniz|iler\w*|irsin\w*|ebil\w+)?|tavsiye\w*|listele\w*|(gezilecek|görülecek|yapılacak|görülmesi gereken) (yer|şey)\w*|(ne|neler|nereyi|nereleri) (yenir|yemeli|yiyebil|yapılır|gezil|gezmeli|gezebil|görmeli|görebil|içilir)\w*|neler yapabil\w+|nerede (kalınır|kalmalı\w*|yemek ye\w+)|en (iyi|güzel) (\w+ )?(yerler|müzeler|restoranlar|lokantalar|yemekler|mekânlar|manzaralar)\w*)\b
  describe: \b(hakkında (\w+ )?bilgi|bilgi ver\w*|anlat(ır|ın|abilir|sana)?|bahse(t|der|debilir)|tarihçe\w*|(hikâyesi|tarihi|geçmişi)( nedir)?(?=\W*$)|(görmeye|gitmeye|gezmeye) değer)\b
  now: \b(bugün(kü)?|yarın(ki)?|şimdi|şu an(da|ki)?|şu sıralar|güncel|bu (hafta|haftasonu|sabah|akşam|gece|öğleden sonra)|dün(kü)?|son dakika|hava tahmini)\b
  refers_back: \b(ora(sı|ya|da|dan|yı|nın|daki)|onu|onun|ona|ondan|onlar\w*|bunu|bunun)\b|^\W*(peki )?o\b(?! (zaman|halde|kadar)\b)

  # Places.
  near: '\b(yakın(lar)?(ında(ki)?)?|(çevre|civar|etraf|yan)s?ında(ki)?|çevresinde(ki)?)\b'
  nearest: '\ben yakın(daki)?\b'
  how_far: '\b(ne kadar uzak\w*|mesafe\w*|uzaklı[kğ]\w*|kaç (km|kilometre|metre))\b'
  filler: '\b(ne|neler|nedir|nelerdir|nerede|neresi|hangi|hangisi(dir)?|var|m[ıu]|ile|aras[ı](nda(ki)?)?|kadar|bir|başka|yer(ler)?|acaba|lütfen)\b'
  ending: '''\w+'
  kind_sight: '\b(gezilecek|görülecek)\b'
  kind_station: '\b(istasyon\w*|dura[kğ]\w*)\b'
  kind_metro: '\b(metro)\b'
  kind_tram: '\b(tramvay)\b'
  kind_train: '\b(tren|gar(ı|ın[ae])?)\b'
  kind_bus: '\b(otobüs)\b'
  kind_pier: '\b((vapur |feribot )?iskele\w*|vapur|feribot)\b'
  kind_airport: '\b(hava(liman|alan)\w+)\b'
  kind_museum: '\b(müze\w*)\b'
  kind_tower: '\b(kule\w*)\b'
  kind_palace: '\b(saray(ı|lar)?\w{0,4})\b'
  kind_castle: '\b(kale(si\w*|ler)?|hisar\w*)\b'
  kind_mosque: '\b(cami\w*)\b'
  kind_church: '\b(kilise\w*)\b'
  kind_bridge: '\b(köprü\w*)\b'
  kind_square: '\b(meydan\w*)\b'
  kind_market: '\b(çarşı\w*|pazarı\w*)\b'
  kind_park: '\b(park(ı\w*|lar)?)\b'
  kind_restaurant: '\b(restoran\w*|lokanta\w*)\b'
  kind_hotel: '\b(otel\w*)\b'

counts:
  iki: 2
  üç: 3
  dört: 4
  beş: 5
  altı: 6

examples:
  greeting:
  - Merhaba
  - Selam, nasılsın?
  - Günaydın
  - İyi akşamlar
  thanks:
  - Teşekkürler!
  - Çok sağ ol
  - Çok yardımcı oldunuz, teşekkür ederim
  goodbye:
  - Hoşça kal
  - Görüşmek üzere
  about:
  - Sen kimsin?
  - Bana nasıl yardımcı olabilirsin?
  - Robot musun, insan mı?
  - Hangi dilleri biliyorsun?
  live:
  - Hava nasıl?
  - Yarın Ankara'da yağmur yağacak mı?
  - Dolar kuru ne kadar?
  - 100 euro kaç lira ediyor?
  - Şu an saat kaç?
  - Uçağımda rötar var mı?
  - Havalimanı yolunda trafik var mı şu anda?
  - Bugün vapur seferleri iptal mi?
  - Bu akşam hangi konserler var?
  - Dünkü maçı kim kazandı?
  guides:
  - Anıtkabir nerede?
  - Eyfel Kulesi kaç metre?
  - Prag Kalesi ne zaman yapıldı?
  - Selimiye Camii'nin mimarı kim?
  - Efes hakkında bilgi verir misin?
  - Gaziantep'te ne yenir?
  - Üç müze önerir misin?
  - Otobüs bileti ne kadar?
  - Müzeye giriş ücreti kaç lira?
  - Saray saat kaçta kapanıyor?
  - Müze pazartesi açık mı?
  - Nisan ayında hava nasıl olur?
  - Kışın kar yağar mı?
  - Yarın geliyorum, havalimanından merkeze nasıl giderim?
  - Nerede döviz bozdurabilirim?
  - Merhaba, musluk suyu içilir mi?
  followup:
  - Kaçta kapanıyor?
  - Fiyatı ne kadar?
  - Oraya nasıl giderim?
  - Ne zaman yapılmış?
  - Yüksekliği ne kadar?
  more:
  - Daha fazla anlat
  - Devam et
