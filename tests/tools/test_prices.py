import pytest

from localguide.errors import OutOfTimeError, ServiceError
from localguide.library.city import City
from localguide.tools.price_wishes import PriceWish, read_price_wish
from localguide.tools.prices import price_in
from tests.support.languages import ENGLISH, LANGUAGES
from tests.support.tools import rows
from tests.tools.test_exchange import CITY, Rates, context

TICKET = "A ticket costs 900 TL (May 2026)."
THREE_IN_EUROS = PriceWish("", 3, "EUR")
WRITTEN_IN = {"Gir": "tr", "Der": "de", "入場料": "ja"}
AT_RATE = " (reference rate of 24 Dec 2026, Frankfurter)."


@pytest.mark.parametrize(
    ("language", "text", "question", "count", "currency"),
    rows("""
en | What do three tickets to the cistern cost in euros? | What do tickets to the cistern cost? | 3 | EUR
en | How much is the tower for 2 people in dollars? | How much is the tower? | 2 | USD
en | How much are two adult tickets? | How much are adult tickets? | 2 | -
en | How much is the cable car for four? | How much is the cable car? | 4 | -
en | In pounds, what is the entrance fee? | What is the entrance fee? | 1 | GBP
en | How many euros is the Süleymaniye tour? | How much is the Süleymaniye tour? | 1 | EUR
en | How much is a taxi for 4 people in euros? | How much is a taxi for 4 people? | 1 | EUR
en | How much is a 3-day pass in euros? | How much is a 3-day pass? | 1 | EUR
en | Price for 2 adults and a child in USD | Price for 2 adults and a child | 1 | USD
tr | Sarnıç için üç bilet kaç euro? | Sarnıç için bilet kaç para? | 3 | EUR
tr | Kule 2 kişi için dolar olarak ne kadar? | Kule ne kadar? | 2 | USD
de | Was kosten drei Tickets fürs große Bad in Euro? | Was kosten Tickets fürs große Bad? | 3 | EUR
de | Wie viel Euro kostet der Turm für 2 Personen? | Wie viel kostet der Turm? | 2 | EUR
fr | Combien coûtent trois entrées à la citerne en euros ? | Combien coûtent entrées à la citerne? | 3 | EUR
fr | Combien coûte un billet pour deux personnes ? | Combien coûte un billet? | 2 | -
es | ¿Cuánto cuestan tres entradas a la torre en dólares? | ¿Cuánto cuestan entradas a la torre? | 3 | USD
ru | Сколько стоят три билета в цистерну в рублях? | Сколько стоят билета в цистерну? | 3 | RUB
ru | Сколько стоит вход на двоих? | Сколько стоит вход? | 2 | -
ar | كم سعر ٣ تذاكر للبرج باليورو؟ | كم سعر تذاكر للبرج؟ | 3 | EUR
ar | كم سعر دخول البرج لشخصين؟ | كم سعر دخول البرج؟ | 2 | -
zh | 三张水宫门票多少欧元？ | 水宫门票多少钱？ | 3 | EUR
zh | 两个人的门票换成人民币多少钱？ | 门票多少钱？ | 2 | CNY
ja | 塔のチケットは3枚で何円ですか？ | 塔のチケットはいくらですか？ | 3 | JPY
ja | 塔の入場料は2人でユーロだといくらですか？ | 塔の入場料はいくらですか？ | 2 | EUR
ko | 탑 입장료는 두 명이면 원화로 얼마예요? | 탑 입장료는 얼마예요? | 2 | KRW
"""),
)
def test_the_wish_is_taken_out_of_the_question(language, text, question, count, currency):
    expected = PriceWish(question, int(count), None if currency == "-" else currency)
    assert read_price_wish(text, LANGUAGES[language], CITY) == expected


@pytest.mark.parametrize(
    ("language", "text"),
    rows("""
en | How much is the tower?
en | Can I pay the entrance fee in euros?
en | Are prices in euros or lira?
en | How much cash should I bring in euros?
en | How much is 50 euros in lira?
en | How much is the tower in pesos?
en | Where can I buy three tickets?
en | How much is a room for 2 people?
en | How much is the tower for 2 adults and a child?
en | How much are the tower and the palace for 2 people?
en | How much are 3 day tickets?
en | How much are two 3-day passes?
en | How much are tram 15 tickets?
en | How much is the tower for one person?
en | How much is a pass for 3 days?
en | How much time do 2 people need?
tr | 4 kişi için taksi ne kadar?
tr | 3 günlük bilet ne kadar?
de | Was kostet ein Doppelzimmer für 2 Personen?
fr | Combien coûte la tour pour 2 adultes et un enfant ?
es | ¿Puedo pagar la tarifa en euros?
ru | Сколько стоит такси на четверых?
ar | كم سعر غرفة لشخصين؟
zh | 两个大人一个小孩多少钱？
ja | タクシーは4人でいくらですか？
ko | 택시는 네 명이면 얼마예요?
"""),
)
def test_other_questions_hold_no_wish(language, text):
    assert read_price_wish(text, LANGUAGES[language], CITY) is None


@pytest.mark.parametrize(
    ("quotation", "answer", "line"),
    rows(f"""
{TICKET} | - | 3 × 900 TRY = 2,700 TRY, about 54.11 EUR
Adults pay ₺1,000 and children ₺500. | 1,000 | 3 × 1,000 TRY = 3,000 TRY, about 60.12 EUR
Adults pay ₺1,000 and children ₺500. | - | 1,000 TRY, about 20.04 EUR; 500 TRY, about 10.02 EUR
It is 100–150 TL. | 150 TL | 3 × 100–150 TRY = 300–450 TRY, about 6.01–9.02 EUR
It is from 100 TL to 150 TL. | - | 3 × 100–150 TRY = 300–450 TRY, about 6.01–9.02 EUR
It is between 100 and 150 lira. | - | 3 × 100–150 TRY = 300–450 TRY, about 6.01–9.02 EUR
It is $10-15. | - | 3 × 10–15 USD = 30–45 USD, about 24–36 EUR
It rose from 100 TL to 150 TL. | 150 TL | 3 × 150 TRY = 450 TRY, about 9.02 EUR
It is 100 or 150 TL. | - | 100 TRY, about 2 EUR; 150 TRY, about 3.01 EUR
Zone 1 - 100 TL | - | 3 × 100 TRY = 300 TRY, about 6.01 EUR
In 2024 $25 on weekdays, and free for children. | - | 3 × 25 USD = 75 USD, about 60 EUR
A boat is 1,000 TL per group. | - | 1,000 TRY, about 20.04 EUR
Giriş 2 bin 500 TL. | - | 3 × 2,500 TRY = 7,500 TRY, about 150.30 EUR
Der Eintritt kostet 1.000,50 Lira. | - | 3 × 1,000.50 TRY = 3,001.50 TRY, about 60.15 EUR
入場料は1万8000円です。 | - | 3 × 18,000 JPY = 54,000 JPY, about 300.02 EUR
$5, $10, $15 and $20 | - | 5 USD, about 4 EUR; 10 USD, about 8 EUR; 15 USD, about 12 EUR
"""),
)
def test_the_price_meant_is_worked_out(quotation, answer, line):
    found = price_in(
        THREE_IN_EUROS,
        quotation,
        None if answer == "-" else answer,
        LANGUAGES[WRITTEN_IN.get(quotation[:3], "en")],
        context(),
    )
    assert (found.text, found.notices) == (line + AT_RATE, [])
    assert [source.title for source in found.sources] == ["Frankfurter"]


@pytest.mark.parametrize(
    ("quotation", "answer"),
    [
        ("It opened in 1985 and has 336 columns.", "336"),
        ("Entry is free.", "free"),
        ("Entry is free, and the audio guide costs 200 TL.", None),
        ("The audio guide costs 200 TL, and entry is free.", "free"),
        ("Try 3 kinds of baklava.", None),
        ("It costs 50 kr.", None),
        ("It costs 12€50.", None),
        ("It costs 1 euro 50.", None),
        ("It cost 1-2 million TL.", None),
        ("Adults pay €20 and children €10.", None),
    ],
)
def test_nothing_is_added_without_one_plain_price(quotation, answer):
    assert price_in(THREE_IN_EUROS, quotation, answer, ENGLISH, context()) is None


def test_a_price_already_in_the_currency_needs_no_rate():
    rates = Rates()
    assert price_in(PriceWish("", 1, "EUR"), "It costs €25.", None, ENGLISH, context(services=rates)) is None
    found = price_in(THREE_IN_EUROS, "It costs €25.", None, ENGLISH, context(services=rates))
    assert (found.text, found.sources, rates.asked) == ("3 × 25 EUR = 75 EUR.", [], [])


def test_a_shared_mark_is_the_citys_own_currency():
    found = price_in(PriceWish("", 2), "It costs 50 kr.", None, ENGLISH, context(city=City(currency="NOK")))
    assert found.text == "2 × 50 NOK = 100 NOK."


@pytest.mark.parametrize(
    ("error", "convert", "code"),
    [(ServiceError(), True, "no_rate"), (OutOfTimeError(), True, "no_rate"), (None, False, "not_converted")],
)
@pytest.mark.parametrize(("count", "text"), [(3, "3 × 900 TRY = 2,700 TRY."), (1, "")])
def test_without_a_rate_the_multiplication_stands(error, convert, code, count, text):
    rates = Rates(error=error)
    found = price_in(
        PriceWish("", count, "EUR"), TICKET, None, ENGLISH, context(services=rates), convert=convert
    )
    assert (found.text, found.sources, [notice.code for notice in found.notices]) == (text, [], [code])
    assert bool(rates.asked) == convert


@pytest.mark.parametrize("language", LANGUAGES.codes)
def test_the_line_in_every_language(language):
    found = price_in(THREE_IN_EUROS, TICKET, "900 TL", ENGLISH, context(language, Rates(stale=True)))
    assert all(part in found.text for part in ("3 × 900 TRY", "11 EUR", "2026", "Frankfurter"))
    assert "[" not in found.text
    assert [notice.code for notice in found.notices] == ["cached"]
    for convert in (True, False):
        failing = context(language, Rates(error=ServiceError()))
        assert price_in(THREE_IN_EUROS, TICKET, None, ENGLISH, failing, convert=convert).notices[0].text
