"""Numbers, money, days and lengths of time, each read by one piece of code in any language."""

from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st
from unicode_rbnf import RbnfEngine

from localguide.language import figures
from localguide.language.cues import cues, cues_in_turn
from localguide.language.currencies import _codes_for
from localguide.language.dates import UNCLEAR, when_in
from localguide.language.durations import Duration, minutes_to_allow
from localguide.language.marked_text import MarkedText
from localguide.language.numbers import Number, mark_numbers
from localguide.language.prices import marked_money, prices_in
from localguide.tools.base import marked
from tests.support.languages import ENGLISH, LANGUAGES
from tests.support.tools import rows

WEDNESDAY = date(2026, 3, 4)


def numbers_in(written, code):
    mark_numbers(text := MarkedText(written), LANGUAGES.of_text(code))
    return [number.value for number in text.values(Number).values()]


@pytest.mark.parametrize(
    ("language", "text", "values"),
    rows("""
en | two thousand five hundred and twenty-one | 2521
en | twenty-five | 25
en | two fifty | 2 50
en | 1.5 million | 1500000
en | 1,00,000 | 100000
tr | 2 bin 500 | 2500
de | dreihundertfünfundzwanzig | 325
fr | quatre-vingt-dix-sept | 97
fr | deux cent soixante et onze | 271
es | dos mil trescientos veinticinco | 2325
ru | две тысячи пятьсот сорок | 2540
ar | مئة وخمسة وعشرون | 125
zh | 两千五 | 2500
zh | 一百零五 | 105
zh | 三万五千六百二十 | 35620
ja | 1万5000 | 15000
ko | 이만 오천 | 25000
pl | dwa tysiące trzysta czterdzieści pięć | 2345
"""),
)
def test_numbers_in_words(language, text, values):
    assert numbers_in(text, language) == [int(value) for value in values.split()]


@given(st.sampled_from(["en", "de", "fr", "es", "tr", "ru", "ja", "zh"]), st.integers(2, 99_999))
def test_a_number_that_cldr_spells_is_read_back(code, number):
    assert numbers_in(RbnfEngine.for_language(code).format_number(number).text, code) == [number]


@pytest.mark.parametrize(
    ("language", "text", "value", "code"),
    rows("""
en | Entry is 50 ringgit. | 50 | MYR
en | A ticket is 300 roubles. | 300 | RUB
en | Adults pay 5000 won. | 5000 | KRW
en | It is twenty-five lari a head. | 25 | GEL
en | Line 2 costs 27 TL | 27 | TRY
en | The bus is 3 soles. | 3 | PEN
pl | Bilet kosztuje 20 euro. | 20 | EUR
sv | Det kostar femtio norska kronor. | 50 | NOK
"""),
)
def test_a_price_in_any_currency(language, text, value, code):
    spoken = LANGUAGES.of_text(language)
    [price] = prices_in(marked_money(text, spoken), spoken)
    assert (price.values, price.code) == ((int(value),), code)
    assert language != "en" or figures.holds_figure("price", text)


@pytest.mark.parametrize("text", ["They won 3 medals.", "Try the top 10.", "It is a real gem with 40 rooms."])
def test_a_word_that_is_also_a_currency_makes_no_price(text):
    assert not figures.has_price(text)


def test_every_cue_for_a_currency_names_one():
    keys = {key for own in [*cues_in_turn("currencies"), cues("currency_signs", "en")] for key in own}
    assert [key for key in keys - {"starts", "ends", "fraction"} if not _codes_for(key)] == []


def test_a_guides_numbers_have_one_spelling():
    assert figures.numbers("twenty-five, two hundred, 1.5 million, tram T1 at 9:30, this one") == {
        *("25", "200", "1500000", "1", "9.30")
    }


@pytest.mark.parametrize(
    ("text", "minutes"), [("allow twenty-five minutes", 25), ("allow fifty minutes", 50)]
)
def test_a_time_to_allow_in_words(text, minutes):
    assert minutes_to_allow(text) == minutes


@pytest.mark.parametrize(
    ("language", "text", "day"),
    rows("""
en | on the twenty-first of March | 2026-03-21
en | 4 July next year | 2027-07-04
en | 13/5/2026 | 2026-05-13
de | am 9. März einen Schirm | 2026-03-09
ja | 三月二十日 | 2026-03-20
pl | w przyszły piątek | 2026-03-06
sv | om tre dagar | 2026-03-07
uk | післязавтра | 2026-03-06
"""),
)
def test_a_day(language, text, day):
    spoken = LANGUAGES.of_text(language)
    assert when_in(marked(text, spoken), spoken).days(WEDNESDAY) == [date.fromisoformat(day)]


@pytest.mark.parametrize("text", ["in April", "next month", "3/4/2026", "Monday or Friday", "in winter"])
def test_a_time_that_is_no_one_day(text):
    assert when_in(marked(text, ENGLISH), ENGLISH) == UNCLEAR


@pytest.mark.parametrize(
    ("language", "text"),
    [("en", "a three-day trip"), ("ru", "на три дня"), ("zh", "三天"), ("pl", "trzy dni")],
)
def test_a_duration(language, text):
    assert list(marked(text, LANGUAGES.of_text(language)).values(Duration).values()) == [Duration("day", 3)]


@given(st.sampled_from(LANGUAGES.codes), st.text("0123456789 .,:/-#¤@€$marchdy月日", max_size=40))
def test_marks_keep_the_words_that_they_replace(code, written):
    text = marked(written, LANGUAGES[code])
    when_in(text, LANGUAGES[code])
    prices_in(text, LANGUAGES[code])
    assert "".join(text.written(at, at + 1) for at in range(len(text.text))) == text.original
