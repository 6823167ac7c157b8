from datetime import UTC, datetime

import pytest
from babel.dates import format_date

from localguide.errors import ServiceError
from localguide.library.city import City
from localguide.tools.clock import TOOL
from tests.support.languages import LANGUAGES
from tests.support.tools import Reader, rows
from tests.tools.test_weather import CITY, NOW, Services, context


@pytest.fixture
def read(stage):
    return Reader(stage, TOOL, CITY)


@pytest.fixture
def tell(read):
    def tell(text, language="en", after=None, **setting):
        request = read(text, after=after)
        assert request is not None
        return TOOL.answer(request, context(language, **{"services": Services(offline=True), **setting}))

    return tell


TIMES = """
en | What time is it? | Europe/Istanbul
en | what's the time in kadikoy | Europe/Istanbul
en | What time is it in Tokyo right now? | Asia/Tokyo
en | current time in new york | America/New_York
en | time in Los Angeles | America/Los_Angeles
en | Can you tell me the time in Germany, please? | Europe/Berlin
en | What time is it in the UK? | Europe/London
en | Wie spät ist es? | Europe/Istanbul
tr | Saat kaç? | Europe/Istanbul
tr | Londra'da şu an saat kaç? | Europe/London
de | Wie viel Uhr ist es in Tokio? | Asia/Tokyo
fr | Quelle heure est-il au Japon ? | Asia/Tokyo
es | ¿Qué hora es en Los Ángeles? | America/Los_Angeles
ru | Который час? | Europe/Istanbul
ru | Сколько сейчас времени в Москве? | Europe/Moscow
ar | كم الساعة الآن في طوكيو؟ | Asia/Tokyo
zh | 现在几点了？ | Europe/Istanbul
zh | 东京现在几点？ | Asia/Tokyo
ja | 今何時ですか？ | Europe/Istanbul
ja | 今日本は何時ですか | Asia/Tokyo
ko | 지금 몇 시예요? | Europe/Istanbul
ko | 두바이는 지금 몇 시야? | Asia/Dubai
"""


@pytest.mark.parametrize(("language", "text", "zone"), rows(TIMES))
def test_the_time_needs_no_network(tell, language, text, zone):
    found = tell(text, language)
    assert [source.location for source in found.sources] == [zone]
    assert ":30" in found.text


DATES = """
en | What day is it? | 2026-03-04
en | What's today's date? | 2026-03-04
en | What is the date in Tokyo? | 2026-03-05
en | what's tomorrow's date | 2026-03-05
en | What day is it in ten days? | 2026-03-14
en | What will the date be two weeks from now? | 2026-03-18
en | what was the date three days ago | 2026-03-01
en | What day of the week is 1 March? | 2027-03-01
en | What day was 1 March? | 2026-03-01
en | What day is 29 February? | 2028-02-29
en | What day of the week was July 20, 1969? | 1969-07-20
en | What date is next Friday? | 2026-03-06
en | What was the date last Wednesday? | 2026-02-25
tr | Bugün günlerden ne? | 2026-03-04
tr | On beş gün sonra ayın kaçı? | 2026-03-19
tr | Dün hangi gündü? | 2026-03-03
de | Welches Datum ist heute? | 2026-03-04
de | Welcher Tag war vor drei Tagen? | 2026-03-01
fr | Quel jour sommes-nous ? | 2026-03-04
fr | Quel jour de la semaine tombe le 1er mai ? | 2026-05-01
es | ¿Qué día es hoy? | 2026-03-04
es | ¿Qué fecha será dentro de diez días? | 2026-03-14
ru | Какое сегодня число? | 2026-03-04
ru | Какой день недели будет через неделю? | 2026-03-11
ar | ما هو تاريخ اليوم؟ | 2026-03-04
ar | ما هو اليوم؟ | 2026-03-04
ar | ما التاريخ بعد يومين؟ | 2026-03-06
zh | 今天星期几？ | 2026-03-04
zh | 十天后是几号？ | 2026-03-14
ja | 今日は何曜日ですか？ | 2026-03-04
ja | 3日前は何日でしたか？ | 2026-03-01
ko | 오늘 며칠이에요? | 2026-03-04
ko | 5월 1일은 무슨 요일이에요? | 2026-05-01
"""


@pytest.mark.parametrize(("language", "text", "day"), rows(DATES))
def test_dates(tell, language, text, day):
    assert (
        format_date(datetime.fromisoformat(day), "full", locale=LANGUAGES[language].locale)
        in tell(text, language).text
    )


DIFFERENCES = """
en | What is the time difference between Tokyo and London? | 9
en | time difference with Tokyo | 6
en | How many hours ahead is Tokyo? | 6
tr | İstanbul ile Tokyo arasında kaç saat fark var? | 6
de | Wie groß ist der Zeitunterschied zwischen Berlin und Tokio? | 8
fr | Quel est le décalage horaire entre Paris et Tokyo ? | 8
es | ¿Cuál es la diferencia horaria con Tokio? | 6
ru | Какая разница во времени между Москвой и Токио? | 6
ar | ما فرق التوقيت بين لندن وطوكيو؟ | 9
zh | 伊斯坦布尔和东京的时差是多少？ | 6
ja | 日本との時差は何時間ですか？ | 6
ko | 서울과 이스탄불의 시차는 몇 시간이에요? | 6
"""


@pytest.mark.parametrize(("language", "text", "hours"), rows(DIFFERENCES))
def test_differences(tell, language, text, hours):
    found = tell(text, language)
    one, other = (datetime.fromisoformat(source.quote).utcoffset() for source in found.sources)
    assert abs(one - other).total_seconds() == int(hours) * 3600


def test_a_difference_has_its_direction_minutes_and_summer_time(tell):
    assert tell("time difference to India").text.startswith("India is 2 hours 30 minutes ahead of Istanbul.")
    assert "3 hours behind" in tell("time difference with London").text
    assert "2 hours behind" in tell("time difference with London", now=datetime(2026, 7, 1, tzinfo=UTC)).text
    assert "the same time" in tell("time difference with Moscow").text


NOT_ASKED = """
en | What time does it open?
en | What time is it open until?
en | What time is it on?
en | What time is the last ferry?
en | What time is the Grand Bazaar?
en | What time is sunset?
en | What time tomorrow?
en | What time?
en | What day is the market?
en | What day is it closed?
en | What day is it on?
en | What is the date of the conquest?
en | best time in Istanbul
en | How much time in Rome?
en | time in the Grand Bazaar
en | What time is it there?
en | What time will it be in three hours?
en | What time is it in Tokyo when it is 9 here?
en | What day is it in three months?
en | What day is Christmas?
en | What is the time difference?
en | a day in Istanbul
en | time for Istanbul
tr | Ayasofya saat kaçta açılıyor?
tr | Pazar hangi gün?
tr | İstanbul tarihi
tr | Saat kulesi nerede?
de | Um wie viel Uhr öffnet es?
de | An welchem Tag ist Markt?
fr | À quelle heure est-il ouvert ?
fr | Quel jour est le marché ?
es | ¿A qué hora es?
es | ¿Qué día es el mercado?
ru | Сколько времени ехать в аэропорт?
ru | Один день в Стамбуле
ar | ما تاريخ إسطنبول؟
ar | في أي ساعة يفتح المتحف؟
zh | 博物馆几点开门？
zh | 明天几点？
zh | 伊斯坦布尔多少时间
zh | 集市是星期几？
ja | 何時まで開いていますか？
ja | グランドバザールは何時ですか？
ja | イスタンブールは何日必要ですか？
ko | 박물관은 몇 시에 열어요?
ko | 시장은 무슨 요일이에요?
"""


def test_it_takes_its_questions_and_leaves_near_misses(read):
    read.assert_takes(
        [row[1] for table in (TIMES, DATES, DIFFERENCES) for row in rows(table)],
        [text for _, text in rows(NOT_ASKED)],
    )


def test_follow_ups(read, tell):
    tokyo = "What time is it in Tokyo?"
    assert tell("And in Paris?", after=tokyo).sources[0].location == "Europe/Paris"
    assert tell("What day is it there?", after=tokyo).sources[0].date == "2026-03-05"
    assert "6 hours ahead" in tell("What's the time difference?", after=tokyo).text
    assert "5 March" in tell("And tomorrow?", after="What day is it?").text
    assert read("And tomorrow?", after=tokyo) is None


def test_other_places_are_geocoded(tell):
    found = tell("What time is it in Las Vegas?", services=Services())
    assert " ".join(found.text.split()) == (
        "In Las Vegas (United States) it is 08:30 on Wednesday, 4 March 2026 (UTC-08:00). [1]"
    )
    assert datetime.fromisoformat(found.sources[0].quote) == NOW


@pytest.mark.parametrize(
    ("text", "city"),
    [
        ("What time is it in Australia?", CITY),
        ("What time is it in the USA?", CITY),
        ("What is the time in Xanadu now?", CITY),
        ("What day is 31 April?", CITY),
        ("What time is it?", City(name="Guides")),
    ],
)
def test_nothing_is_guessed(tell, text, city):
    with pytest.raises(ServiceError):
        tell(text, services=Services(), city=city)


def test_an_ordinary_word_is_no_place_in_a_language_without_examples(read):
    assert read("Która jest godzina?").place is None
    assert read("Która jest godzina w Radomiu?").place.spellings[0] == "Radomiu"
