from datetime import UTC, date, datetime, timedelta
from decimal import Decimal

import pytest

from localguide.errors import ServiceError
from localguide.library.city import City
from localguide.providers.deadline import Deadline
from localguide.providers.protocols import ExchangeRate, Fetched
from localguide.reply import Source
from localguide.tools.base import ToolContext
from localguide.tools.exchange import TOOL, ExchangeRequest
from tests.support.languages import LANGUAGES
from tests.support.tools import Reader, rows

CITY = City(name="Town", currency="TRY")
NOW = datetime(2026, 12, 24, 15, tzinfo=UTC)
PER_EURO = {"EUR": Decimal(1), "TRY": Decimal("49.9"), "USD": Decimal("1.25"), "JPY": Decimal(180)}


class Rates:
    def __init__(self, stale=False, error=None):
        self.stale, self.error, self.asked = stale, error, []

    def rate(self, base, quote, deadline):
        self.asked.append((base, quote))
        if self.error:
            raise self.error
        rate = ExchangeRate(round(PER_EURO[quote] / PER_EURO[base], 6).normalize(), date(2026, 12, 24))
        return Fetched(rate, NOW - timedelta(hours=3), self.stale)


def context(language="en", services=None, city=CITY):
    return ToolContext(city, services or Rates(), Deadline(5), LANGUAGES[language], NOW, lambda _: False)


def request(spelt):
    amount, *codes = spelt.split()
    return ExchangeRequest(
        None if amount == "-" else Decimal(amount), *(None if code == "*" else code for code in codes)
    )


@pytest.fixture
def read(stage):
    return Reader(stage, TOOL, CITY)


ASKED = rows("""
en | what is 50 euros in lira? | 50 EUR TRY
en | €50 to TL | 50 EUR TRY
en | €50 TL | 50 EUR TRY
en | 50 eur to try | 50 EUR TRY
en | convert fifty dollars | 50 USD TRY
en | convert 50 from euros to dollars | 50 EUR USD
en | how many lira do I get for a euro today | - TRY EUR
en | how many lira to the pound? | - TRY GBP
en | how many euros is 900 lira | 900 TRY EUR
en | In lira, how much is a dollar? | - TRY USD
en | dollar rate | 1 USD TRY
en | exchange rate | 1 * TRY
en | What's the exchange rate between euros and dollars? | - EUR USD
en | how much is 100 lira? | 100 TRY *
en | lira per euro rate | - TRY EUR
en | exchange rate between Japan and Canada | - JPY CAD
en | 50 ringgit in won | 50 MYR KRW
de | Wie viel sind 50 kanadische Dollar in japanischen Yen? | 50 CAD JPY
en | EUR/USD | - EUR USD
en | 1.500,50 € in TL | 1500.50 EUR TRY
en | $1,500.50 in lira | 1500.50 USD TRY
en | 1.500 euros in lira | 1500 EUR TRY
en | 1.500 KWD in lira | 1.5 KWD TRY
en | .5 euro in lira | 0.5 EUR TRY
en | 2k lira in pounds | 2000 TRY GBP
en | $50 CAD in euros | 50 CAD EUR
en | 20 Australian dollars to Swiss francs | 20 AUD CHF
tr | 100 dolar kaç lira | 100 USD TRY
tr | kaç lira 100 dolar | 100 USD TRY
tr | Euro kaç TL? | - EUR TRY
tr | iki bin beş yüz lirayı euroya çevir | 2500 TRY EUR
tr | bugün dolar ne kadar | 1 USD TRY
de | Wie viel sind 50 Euro in Lira? | 50 EUR TRY
de | Wie viele Lira bekomme ich für einen Euro? | 1 EUR TRY
de | Eurokurs | 1 EUR TRY
de | Wie ist der Wechselkurs? | 1 * TRY
de | 200 Schweizer Franken in türkische Lira umrechnen | 200 CHF TRY
fr | Combien font 50 euros en livres turques ? | 50 EUR TRY
fr | combien d'euros pour 1 500 lires | 1500 TRY EUR
fr | 50 livres en lires | 50 GBP TRY
fr | Quel est le cours de l'euro aujourd'hui ? | 1 EUR TRY
es | ¿a cuánto está el euro hoy? | 1 EUR TRY
es | ¿Cuántas liras son cien dólares? | 100 USD TRY
es | ¿Cuánto son 500 pesos mexicanos en liras? | 500 MXN TRY
ru | Сколько будет 100 долларов в лирах? | 100 USD TRY
ru | сколько лир в одном евро | 1 EUR TRY
ru | курс рубля к лире | - RUB TRY
ru | 5 тысяч рублей в турецких лирах | 5000 RUB TRY
ar | كم يساوي ٥٠ يورو بالليرة؟ | 50 EUR TRY
ar | كم ليرة في الدولار؟ | - TRY USD
ar | كم ليرة يساوي دولار واحد | - TRY USD
ar | كم سعر الدولار اليوم؟ | 1 USD TRY
ar | حول ١٬٥٠٠٫٥ ريال سعودي إلى الليرة التركية | 1500.5 SAR TRY
zh | 100美元等于多少里拉？ | 100 USD TRY
zh | 多少里拉可以换一欧元 | 1 EUR TRY
zh | 人民币兑里拉的汇率是多少 | - CNY TRY
zh | ¥500是多少里拉 | 500 CNY TRY
ja | 1万円は何リラ | 10000 JPY TRY
ja | １００トルコリラは日本円でいくらですか？ | 100 TRY JPY
ja | 今日のドルのレートは？ | 1 USD TRY
ko | 100달러는 몇 리라예요? | 100 USD TRY
ko | 5만 원은 리라로 얼마예요? | 50000 KRW TRY
ko | 오늘 유로 환율이 얼마예요? | 1 EUR TRY
""")


@pytest.mark.parametrize(("language", "text", "expected"), ASKED)
def test_the_amount_and_the_currencies_are_read(read, language, text, expected):
    assert read(text) == request(expected)


NOT_ASKED = rows("""
en | Where can I change euros?
en | can I pay in dollars?
en | Can I exchange dollars for lira?
en | what is the entrance fee in euros?
en | how much is it in euros?
en | what is the rate in euros?
en | where is the best exchange rate?
en | what was the dollar rate yesterday?
en | what will the euro be worth tomorrow?
en | dollar rate in 2019
en | Euro 2024
en | euro lira 50
en | what is the lira?
en | what can I get for 10 euros?
en | is 50 euros a lot?
en | how much is the crown?
en | how much is all in euros
en | and 200?
en | 50 euros in euros
en | two fifty euros in lira
en | 12.05.2026 euro to lira
en | 99999999999999999999999999999999 euros in lira
en | 10 pounds in kilos
en | # ¤ to ¤
en | ?
tr | Nerede dolar bozdurabilirim?
tr | dün dolar kaç liraydı
tr | giriş kaç lira
tr | kaç euro?
de | Kann ich in Euro zahlen?
de | Was bekomme ich für 10 Euro?
fr | Combien coûte un livre ?
fr | Où changer des euros ?
es | ¿Dónde cambio dólares?
es | ¿Cuánto es en euros?
ru | какой был курс доллара вчера
ru | сколько стоит в евро?
ar | أين أصرف الدولار؟
zh | 可以用美元吗？
zh | 明天的汇率
ja | ユーロでいくらですか
ja | 100メートルはいくら
ko | 사원 얼마예요?
ko | 어제 환율
""")


def test_it_takes_its_questions_and_leaves_near_misses(read):
    read.assert_takes([row[1] for row in ASKED], [text for _, text in NOT_ASKED])


@pytest.mark.parametrize(
    ("language", "text", "expected"),
    rows("""
en | and 200? | 200 EUR TRY
en | and in pounds? | 50 EUR GBP
en | what about dollars? | 50 EUR USD
en | and 300 lira? | 300 TRY EUR
en | and 200 in pounds? | 200 EUR GBP
en | convert 5 dollars | 5 USD TRY
tr | peki 200? | 200 EUR TRY
de | und in Pfund? | 50 EUR GBP
fr | et en dollars ? | 50 EUR USD
es | ¿y 200? | 200 EUR TRY
ru | а в рублях? | 50 EUR RUB
ar | وبالدولار؟ | 50 EUR USD
zh | 那200呢？ | 200 EUR TRY
ja | 円だと？ | 50 EUR JPY
ko | 그럼 달러로는? | 50 EUR USD
"""),
)
def test_a_follow_up_keeps_what_it_does_not_change(read, language, text, expected):
    assert read(text, after="50 euros in lira") == request(expected)


@pytest.mark.parametrize("text", ["and the tower?", "and?", "how much is it?", "and in 2019?", "and line 2?"])
def test_not_everything_after_a_conversion_follows_it_up(read, text):
    assert read(text, after="50 euros in lira") is None


@pytest.mark.parametrize(
    ("local", "text", "expected"),
    rows("""
CAD | 50 euros in dollars | 50 EUR CAD
CAD | 50 dollars in CAD | 50 USD CAD
MXN | 50 dollars in pesos | 50 USD MXN
CZK | 100 crowns in euros | 100 CZK EUR
EGP | 100 pounds in euros | 100 EGP EUR
JPY | ¥500 in euros | 500 JPY EUR
"""),
)
def test_a_shared_name_is_the_citys_own_currency(read, local, text, expected):
    assert read(text, city=City(currency=local)) == request(expected)


@pytest.mark.parametrize(("text", "code"), [("200 pesos in lira", "MXN"), ("¥500 in lira", "CNY")])
def test_a_shared_name_is_not_guessed(read, text, code):
    rates = Rates()
    found = TOOL.answer(read(text), context(services=rates))
    assert (found.status, rates.asked) == ("not_found", [])
    assert code in found.text


def test_a_city_with_no_currency_needs_both_sides(read):
    assert read("convert 50 dollars", city=City()) is None
    assert read("50 dollars in euros", city=City()) == request("50 USD EUR")


def test_a_conversion_gives_its_rate_day_and_source():
    found = TOOL.answer(request("50.5 EUR TRY"), context())
    assert found.text.startswith(
        "50.50 EUR is about 2,519.95 TRY (1 EUR = 49.9 TRY) [1]. Reference rate of 24 Dec"
    )
    assert found.sources == [
        Source(
            title="Frankfurter",
            location="https://frankfurter.dev/",
            date="2026-12-24",
            quote="1 EUR = 49.9 TRY",
        )
    ]
    assert (found.status, found.notices) == ("answered", [])


def test_with_no_amount_the_rate_is_given_both_ways():
    text = TOOL.answer(request("- TRY EUR"), context()).text
    assert text.startswith("1 TRY = 0.02004 EUR [1]; 1 EUR = 49.9 TRY [2].")


def test_with_no_currency_named_the_usual_ones_are_given():
    assert TOOL.answer(request("1 * TRY"), context()).text.startswith(
        "1 EUR = 49.9 TRY [1]; 1 USD = 39.92 TRY [2]."
    )
    assert TOOL.answer(request("1 * EUR"), context()).text.startswith("1 USD = 0.8 EUR [1].")


@pytest.mark.parametrize("language", LANGUAGES.codes)
def test_a_stale_rate_gives_its_age_in_every_language(language):
    fresh = TOOL.answer(request("10 EUR TRY"), context(language))
    stale = TOOL.answer(request("10 EUR TRY"), context(language, Rates(stale=True)))
    assert all(part in fresh.text for part in ("10 EUR", "499 TRY", "[1]", "2026", "Frankfurter"))
    assert "3" in stale.text.removeprefix(fresh.text)
    assert (stale.language, [notice.code for notice in stale.notices]) == (language, ["cached"])


def test_a_failing_service_is_not_papered_over():
    with pytest.raises(ServiceError):
        TOOL.answer(request("50 EUR TRY"), context(services=Rates(error=ServiceError("down"))))
