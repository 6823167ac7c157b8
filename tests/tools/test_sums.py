from decimal import Decimal

import pytest

from localguide.errors import InputError
from localguide.tools.arithmetic import calculate
from localguide.tools.sums import TOOL
from tests.support.languages import LANGUAGES
from tests.support.tools import Reader, rows
from tests.tools.test_exchange import CITY, context

TIP = "The tip is 10% × 1,250 = 125. In all: 1,250 + 10% × 1,250 = 1,375."


@pytest.fixture
def read(stage):
    return Reader(stage, TOOL, CITY)


ASKED = rows(f"""
en | what is 17 * 23 | 17 × 23 = 391
en | 3 x 450 | 3 × 450 = 1,350
en | 3x450 TL | 3 × 450 = 1,350
en | 15% of 840 | 15% × 840 = 126
en | 840 + 15% | 840 + 15% × 840 = 966
en | 840 split between 4 | 840 ÷ 4 = 210
en | split €100 three ways | 100 ÷ 3 ≈ 33.33
en | €25 / 2 | 25 ÷ 2 = 12.50
en | 840/4 | 840 ÷ 4 = 210
en | what is 10-3? | 10 − 3 = 7
en | 24/7 = | 24 ÷ 7 ≈ 3.428571
en | twelve times eight | 12 × 8 = 96
en | subtract 5 from 20 | 20 − 5 = 15
en | (2 + 3) * -4 = | (2 + 3) × −4 = −20
en | 2^10 | 2 ^ 10 = 1,024
en | 3.141 * 2 | 3.141 × 2 = 6.282
en | what's a 10% tip on 1,250 lira | {TIP}
en | 20% off 500 | The discount is 20% × 500 = 100. Left to pay: 500 − 20% × 500 = 400.
tr | on iki çarpı sekiz kaç eder? | 12 × 8 = 96
tr | 840'ın yüzde 15'i ne kadar | 15% × 840 = 126
tr | 840 lirayı 4 kişiye böl | 840 ÷ 4 = 210
tr | 1.250 TL için %10 bahşiş | {TIP}
de | Was ist 1.250 geteilt durch 2,5? | 1,250 ÷ 2.5 = 500
de | zwölf mal acht | 12 × 8 = 96
de | Wie viel sind 10 Prozent Trinkgeld auf 1.250 Lira? | {TIP}
fr | Combien font 17 fois 23 ? | 17 × 23 = 391
fr | quinze pour cent de 840 | 15% × 840 = 126
fr | un pourboire de 10 % sur 1 250 lires | {TIP}
es | ¿Cuánto es 840 dividido por 4? | 840 ÷ 4 = 210
es | doce por ocho más uno | 12 × 8 + 1 = 97
es | el 15 por ciento de 840 | 15% × 840 = 126
ru | Сколько будет 17 умножить на 23? | 17 × 23 = 391
ru | раздели 840 на четверых | 840 ÷ 4 = 210
ru | 10% чаевых от 1250 лир | {TIP}
ar | كم يساوي ١٧ ضرب ٢٣؟ | 17 × 23 = 391
ar | ١٥٪ من ٨٤٠ | 15% × 840 = 126
ar | 15 بالمئة من 840 | 15% × 840 = 126
zh | 十二乘以八等于多少？ | 12 × 8 = 96
zh | 840的百分之十五是多少 | 15% × 840 = 126
zh | 840里拉4个人平分 | 840 ÷ 4 = 210
ja | 17かける23はいくつ？ | 17 × 23 = 391
ja | 840を4人で割ると一人いくら？ | 840 ÷ 4 = 210
ja | 1250リラの10%のチップは？ | {TIP}
ko | 17 곱하기 23은 얼마예요? | 17 × 23 = 391
ko | 840을 4로 나누면? | 840 ÷ 4 = 210
ko | 840의 15%는? | 15% × 840 = 126
""")


@pytest.mark.parametrize(("language", "text", "reply"), ASKED)
def test_a_sum_is_repeated_as_understood(read, language, text, reply):
    found = TOOL.answer(read(text), context())
    assert (found.status, found.text) == ("answered", reply)


NOT_ASKED = [
    *("24/7", "what is 24/7?", "7/24", "9-5", "9 - 5", "9/11", "50/50", "4x4", "112", "-5"),
    *("24/12/2026", "24.12.2026", "25/12", "12/2026", "1453-1922", "2025/26", "10:30", "9:00-17:00"),
    *(
        "+90 212 555 1234",
        "0212-555-1234",
        "555-1234",
        "(212) 555-123",
        "+1-800-555",
        "T1/T5",
        "M2 + M11",
    ),
    *("bus 28/30", "open 9 to 5?", "is it 3 times a day or 4?", "2 adults + 1 child", "100-150 lira"),
    *(
        "5 euros + 3 dollars",
        "3 x 450 lira in euros",
        "840 is 15% of what",
        "is a 10% tip on 500 enough?",
    ),
    *("5² + 1", "(1 + 2", "1) + (2", "17 % 5", "1 + 1 " * 50, "de 9 à 17", "с 9 до 18", "9時から5時"),
]


def test_it_takes_its_questions_and_leaves_near_misses(read):
    read.assert_takes([row[1] for row in ASKED], NOT_ASKED)


@pytest.mark.parametrize("language", LANGUAGES.codes)
def test_replies_in_every_language(read, language):
    def told(text):
        return TOOL.answer(read(text), context(language))

    assert "110" in told("10% tip on 100").text
    assert "90" in told("10% off 100").text
    by_zero, too_large = told("5 divided by 0"), told("9^9^9")
    assert (by_zero.status, too_large.status) == ("not_found", "not_found")
    assert "5 ÷ 0" in by_zero.text
    assert "9 ^ 9 ^ 9" in too_large.text


def test_numbers_are_written_as_the_visitor_writes_them(read):
    assert TOOL.answer(read("2,5 mal 1000"), context("de")).text == "2,5 × 1.000 = 2.500"


def test_an_enormous_operand_gets_a_sentence(read):
    assert TOOL.answer(read(f"{'9' * 60} * 2"), context()).status == "not_found"


@pytest.mark.parametrize(
    ("expression", "result"),
    rows("""
0.1+0.2 | 0.3
1/3*3 | 1
3 * (900 + 100) | 3000
-2**2 | -4
2**-2 | 0.25
17 % 5 | 2
0 * -1 | 0
0.10000000000000000001 * 10 | 1.0000000000000000001
"""),
)
def test_calculate_is_exact(expression, result):
    assert calculate(expression) == Decimal(result)
    assert str(calculate(expression)) == result


@pytest.mark.parametrize(
    "expression",
    [
        *("9**9**9", "0.1**999999", "9" * 40, "1/0", "0/0", "1%0", "0**-1", "(-8)**0.5", "1+" * 200 + "1"),
        *(
            "",
            " ",
            "x",
            "abs(1)",
            "(1).real",
            "'a'*3",
            "1e5",
            "1;2",
            "1,2",
            "1<<9",
            "1//2",
            "(1)(2)",
            "()",
            "...",
        ),
        *("1 +", "1\n2", "*1", "[1]", "٣+٤", "True"),
    ],
)
def test_calculate_refuses_all_else(expression):
    with pytest.raises(InputError):
        calculate(expression)
