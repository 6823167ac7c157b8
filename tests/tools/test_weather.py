from dataclasses import replace
from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

import pytest

from localguide.errors import ServiceError
from localguide.language.folding import fold
from localguide.library.city import City
from localguide.providers.deadline import Deadline
from localguide.providers.protocols import Conditions, DayForecast, Fetched, Forecast, Locality
from localguide.tools.atlas import Elsewhere
from localguide.tools.base import ToolContext
from localguide.tools.weather import TOOL, WeatherRequest
from tests.support.languages import ENGLISH, LANGUAGES
from tests.support.tools import Reader, rows

NOW = datetime(2026, 3, 4, 16, 30, tzinfo=UTC)  # A Wednesday, and already Thursday in Tokyo.
CITY = City(name="Istanbul", latitude=41.01, longitude=28.98, timezone="Europe/Istanbul")
ROME = ("Rome", "Roma", "Rom", "Рим", "روما", "罗马", "ローマ", "로마")
ANTALYA = ("Antalya", "Анталья", "أنطاليا", "安塔利亚", "アンタルヤ", "안탈리아")
TOWNS = [
    *(Locality(name, 41.9, 12.5, "Europe/Rome", "Italy") for name in ROME),
    *(Locality(name, 36.9, 30.7, "Europe/Istanbul", "Türkiye") for name in ANTALYA),
    Locality("Tokyo", 35.7, 139.7, "Asia/Tokyo", "Japan"),
    Locality("Las Vegas", 36.2, -115.1, "America/Los_Angeles", "United States"),
    Locality("Kassel", 51.3, 9.5, "Europe/Berlin", "Germany"),
]
LATITUDES = {"here": 41.01, "Rome": 41.9, "Antalya": 36.9, "Tokyo": 35.7, "Las Vegas": 36.2}


class Services:
    """A forecast whose high is 100 plus the day of the month, and a geocoder that completes names."""

    def __init__(self, age=timedelta(), stale=False, offline=False):
        self.at, self.stale, self.offline, self.latitude = NOW - age, stale, offline, None

    def locate(self, name, language, deadline):
        if self.offline:
            raise ServiceError("No link.")
        begun = (town for town in TOWNS if fold(town.name).startswith(fold(name)))
        return min(begun, key=lambda town: len(town.name), default=None)

    def forecast(self, latitude, longitude, deadline):
        if self.offline:
            raise ServiceError("No link.")
        self.latitude = latitude
        zone = next((town.timezone for town in TOWNS if town.latitude == latitude), CITY.timezone)
        first = self.at.astimezone(ZoneInfo(zone)).date()
        days = tuple(
            DayForecast(day, 61, -0.4, 100 + day.day, 80, time(7, 33), time(18, 58))
            for day in (first + timedelta(days=n) for n in range(14))
        )
        return Fetched(Forecast(zone, Conditions(55.2, 3, 14.0), days), self.at, self.stale)


def context(language="en", services=None, city=CITY, now=NOW):
    return ToolContext(city, services or Services(), Deadline(5), LANGUAGES[language], now, lambda _: False)


@pytest.fixture
def read(stage):
    return Reader(stage, TOOL, CITY)


def check(request, language, place, days):
    assert request is not None
    services = Services()
    text = TOOL.answer(request, context(language, services)).text
    assert services.latitude == LATITUDES[place]
    assert ("55" in text) == days.startswith("now")
    assert [day for day in range(1, 32) if str(100 + day) in text] == [
        int(d) for d in days.split() if d != "now"
    ]


ASKED = """
en | What's the weather like? | here | now 4
en | weather in a few days | here | 4 5 6
en | weather in two hours | here | 4
en | weather tomorrow at 3pm | here | 5
en | weather for my trip | here | now 4
en | weather on the ninth of March | here | 9
en | weather tmrw | here | 5
en | How cold is it outside right now? | here | now 4
en | Do I need an umbrella today? | here | 4
en | Should I bring a coat tomorrow morning? | here | 5
en | Will it rain tonight? | here | 4 5
en | Will it snow the day after tomorrow? | here | 6
en | Will there be rain on Friday? | here | 6
en | weather next Wednesday | here | 11
en | weather on Friday next week | here | 13
en | What's the forecast for the weekend? | here | 7 8
en | weather this week | here | 4 5 6 7 8
en | weather for the next three days | here | 4 5 6
en | 3-day forecast for Rome | Rome | 4 5 6
en | weather today and tomorrow | here | 4 5
en | temperature in ten days | here | 14
en | weather on March 9th | here | 9
en | weather on the 9th of March 2026 | here | 9
en | weather 2026-03-09 | here | 9
en | Hi, what is the weather here in Istanbul? | here | now 4
en | weather in Instanbul, Turkey | here | now 4
en | Is it raining in Kadıköy? | here | now 4
en | rome weather tomorrow | Rome | 5
en | weather in antalya | Antalya | now 4
en | How hot is it in Las Vegas today? | Las Vegas | 4
en | weather in Tokyo tomorrow | Tokyo | 6
en | Wetter morgen | here | 5
it | weather Rome | Rome | now 4
tr | İstanbul'da hava nasıl? | here | now 4
tr | istanbulda yarın yağmur yağacak mı | here | 5
tr | Antalya'da cumartesi günü hava nasıl olacak? | Antalya | 7
tr | antalya hava durumu | Antalya | now 4
tr | Roma'da hafta sonu hava durumu | Rome | 7 8
tr | 9 Mart'ta hava kaç derece? | here | 9
tr | Bugün şemsiye almalı mıyım? | here | 4
de | Wie ist das Wetter heute Morgen? | here | 4
de | Regnet es morgen früh in Rom? | Rome | 5
de | Wie warm wird es übermorgen? | here | 6
de | Wie wird das Wetter am Wochenende in Antalya? | Antalya | 7 8
de | Brauche ich am 9. März einen Regenschirm? | here | 9
fr | Quel temps fait-il à Istanbul ? | here | now 4
fr | Va-t-il pleuvoir après-demain ? | here | 6
fr | Météo à Rome lundi prochain | Rome | 9
fr | Quel temps fera-t-il dans trois jours à Antalya ? | Antalya | 7
es | ¿Qué tiempo hace en Estambul? | here | now 4
es | ¿Va a llover mañana por la mañana? | here | 5
es | ¿Lloverá esta mañana? | here | 4
es | ¿Qué tiempo hará pasado mañana en Roma? | Rome | 6
es | pronóstico para el 9 de marzo en Antalya | Antalya | 9
ru | Какая погода в Стамбуле? | here | now 4
ru | Будет ли завтра дождь в Риме? | Rome | 5
ru | Погода в Анталье в пятницу | Antalya | 6
ru | Сколько градусов на улице? | here | now 4
ru | Прогноз погоды на 9 марта | here | 9
ar | كيف الطقس في إسطنبول اليوم؟ | here | 4
ar | هل ستمطر غدًا في روما؟ | Rome | 5
ar | ما حالة الطقس يوم الجمعة في أنطاليا؟ | Antalya | 6
ar | كم درجة الحرارة بعد ٣ أيام؟ | here | 7
zh | 伊斯坦布尔今天天气怎么样？ | here | 4
zh | 明天气温多少度？ | here | 5
zh | 罗马下周五会下雨吗？ | Rome | 13
zh | 安塔利亚周末的天气 | Antalya | 7 8
zh | 3月9日天气如何 | here | 9
ja | イスタンブールの天気はどうですか？ | here | now 4
ja | 明日は雨が降りますか？ | here | 5
ja | ローマの来週の金曜日の天気は？ | Rome | 13
ja | アンタルヤの週末の天気を教えてください | Antalya | 7 8
ko | 이스탄불 날씨 어때요? | here | now 4
ko | 내일 비가 오나요? | here | 5
ko | 로마의 이번 주말 날씨 알려줘 | Rome | 7 8
ko | 안탈리아 3일 후 날씨는 어때요? | Antalya | 7
"""

NOT_ASKED = """
en | What is the weather like in April?
en | weather in Rome in winter
en | weather at Christmas
en | weather in a fortnight
en | weather on 3/9
en | weather on Monday or Friday
en | weather next month
en | weather in Rome and Tokyo
en | Is it cold at night?
en | How cold does it get?
en | Does it snow in Istanbul?
en | Is Istanbul hot?
en | average temperature
en | What to do when it rains?
en | What can I do in the rain?
en | Do ferries run in bad weather?
en | temperature in the hamam
en | Is it cold in the Basilica Cistern?
en | Where can I buy an umbrella?
en | sea temperature today
en | best sunset spot
en | sunset at the Grand Bazaar
en | traffic forecast
en | And tomorrow?
en | ?
tr | Nisanda hava nasıl?
tr | Kışın hava nasıl olur?
tr | Hamamda sıcaklık kaç derece?
tr | İstanbul'da kar yağar mı?
tr | Hava limanı nerede?
tr | Hava yolları
de | Wie ist das Wetter im Mai?
de | Wie warm ist das Meer?
de | Was tun bei Regen?
fr | Quel temps fait-il en avril ?
fr | Quel est le temps de trajet ?
fr | Où voir le coucher du soleil ?
es | ¿Qué tiempo hace en verano?
es | ¿Cuánto tiempo en Roma?
es | ¿Cuál es el tiempo en metro?
es | ¿Cómo es el clima en Estambul?
ru | Какая погода в мае?
ru | Температура воды в море
ru | Что делать в дождь?
ar | كيف الطقس في الشتاء؟
ar | كيف الطقس في أبريل؟
ar | درجة حرارة البحر
zh | 四月天气怎么样？
zh | 大后天天气怎么样
zh | 下雨天去哪里玩？
zh | 海水温度是多少？
ja | 4月の天気はどうですか？
ja | 雨の日はどこへ行けばいい？
ja | 再来週の天気は？
ko | 겨울 날씨 어때요?
ko | 4월 날씨 어때요?
ko | 일몰 명소 알려줘
"""


@pytest.mark.parametrize(("language", "text", "place", "days"), rows(ASKED))
def test_the_place_and_days_asked_for_are_told(read, language, text, place, days):
    check(read(text), language, place, days)


def test_it_takes_its_questions_and_leaves_near_misses(read):
    read.assert_takes([row[1] for row in rows(ASKED)], [text for _, text in rows(NOT_ASKED)])


FOLLOW_UPS = """
en | And on Friday? | Rome | 6
en | What about Antalya? | Antalya | 5
en | And here? | here | 5
en | Will it rain? | Rome | 5
en | Is it cold there today? | Rome | 4
en | What's the weather today? | here | 4
tr | Peki ya cuma? | Rome | 6
de | Und in Istanbul? | here | 5
fr | Et après-demain ? | Rome | 6
es | ¿Y el viernes? | Rome | 6
ru | А в Анталье? | Antalya | 5
ar | وبعد غد؟ | Rome | 6
zh | 那后天呢？ | Rome | 6
ja | 明後日は？ | Rome | 6
ko | 그럼 모레는요? | Rome | 6
"""


@pytest.mark.parametrize(("language", "text", "place", "days"), rows(FOLLOW_UPS))
def test_a_follow_up_changes_only_what_it_names(read, language, text, place, days):
    check(read(text, after="weather in Rome tomorrow"), language, place, days)


@pytest.mark.parametrize(
    "text",
    [
        "And in April?",
        "What about the Grand Bazaar?",
        "And museums?",
        "Thanks",
        "Und Museen?",
        "What is Rome?",
    ],
)
def test_a_new_subject_is_no_follow_up(read, text):
    assert read(text, after="weather tomorrow") is None


SUN = """
en | What time does the sun set tomorrow?
tr | Yarın güneş saat kaçta batıyor?
de | Wann geht morgen die Sonne unter?
fr | À quelle heure se couche le soleil demain ?
es | ¿A qué hora se pone el sol mañana?
ru | Во сколько завтра закат?
ar | متى غروب الشمس غدا؟
zh | 明天几点日落？
ja | 明日の日の入りは何時ですか？
ko | 내일 일몰 몇 시예요?
"""


@pytest.mark.parametrize(("language", "text"), rows(SUN))
def test_sunset(read, language, text):
    request = read(text)
    assert request.when.days(date(2026, 3, 4)) == [date(2026, 3, 5)]
    assert ":58" in TOOL.answer(request, context(language)).text


def test_a_reply_names_place_date_source_and_time(read):
    found = TOOL.answer(read("weather in Rome tomorrow"), context())
    assert " ".join(found.text.split()) == (
        "Rome (Italy), Thursday 5 March: light rain, 0°C to 105°C, 80% chance of precipitation. "
        "Source: Open-Meteo, 17:30 local time. [1]"
    )
    (source,) = found.sources
    assert (source.title, source.location, source.date) == (
        "Open-Meteo",
        "https://open-meteo.com/",
        "2026-03-04",
    )
    assert "105°C" in source.quote
    assert not found.notices


def test_a_whole_country_has_no_one_forecast(read):
    found = TOOL.answer(read("weather in Italy"), context())
    assert (found.status, found.text) == ("not_found", ENGLISH.say("weather.which_town"))


def test_a_language_with_no_folder_is_read_from_cldr(read):
    check(read("Jaka będzie pogoda pojutrze?"), "en", "here", "6")


def test_a_doubtful_name_that_no_town_has_means_the_city():
    for word, latitude in (("Kass", LATITUDES["here"]), ("Antalya", LATITUDES["Antalya"])):
        services = Services()
        TOOL.answer(WeatherRequest(Elsewhere((word,), "tr", is_doubtful=True)), context(services=services))
        assert services.latitude == latitude


def test_fahrenheit_on_request(read):
    assert "31°F" in TOOL.answer(read("temperature tomorrow in Fahrenheit"), context()).text


@pytest.mark.parametrize(("hours", "as_now"), [(2, True), (4, False), (30, False)])
def test_old_conditions_are_not_told_as_now(read, hours, as_now):
    found = TOOL.answer(read("weather now"), context(services=Services(timedelta(hours=hours), stale=True)))
    assert ("55°C" in found.text) == as_now
    assert "104°C" in found.text
    assert f"As of {hours} hours ago." in found.text
    assert [notice.code for notice in found.notices] == ["cached"]


def test_a_span_past_the_forecast_says_so(read):
    assert "goes no further" in TOOL.answer(read("weather for the next 20 days"), context()).text


def test_on_sunday_the_weekend_is_the_one_under_way(read):
    text = TOOL.answer(read("weather this weekend"), context(now=NOW + timedelta(days=4))).text
    assert [day for day in range(1, 32) if str(100 + day) in text] == [8]


@pytest.mark.parametrize(
    "text",
    [
        "weather yesterday",
        "What was the weather on Monday?",
        "weather on 3 March",
        "weather on 30 February",
        "weather in 40 days",
        "weather in Xanadu",
        "weather in Kaş",
    ],
)
def test_what_cannot_be_told_is_refused(read, text):
    with pytest.raises(ServiceError):
        TOOL.answer(read(text), context())


def test_a_city_without_coordinates_is_geocoded(read):
    request = read("weather today")
    assert TOOL.answer(request, context(city=City(name="Antalya"))).text.startswith("Antalya (Türkiye)")
    for failing in (context(city=City(name="Guides")), replace(context(), services=Services(offline=True))):
        with pytest.raises(ServiceError):
            TOOL.answer(request, failing)


def test_a_city_with_no_zone_of_its_own_is_known_in_another_script(read):
    city = City(name="Marrakesh")
    assert read("Погода в Марракеше", city=city).place is None
    assert read("Погода в Марселе", city=city).place is not None
