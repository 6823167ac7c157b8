"""Arithmetic that a visitor asks for, in signs or in words."""

import re
from dataclasses import dataclass
from decimal import ROUND_HALF_UP, Decimal

from babel.numbers import format_decimal

from localguide.errors import InputError
from localguide.language.catalog import Language
from localguide.language.cues import cues
from localguide.language.currencies import Currency
from localguide.language.marked_text import MarkedText
from localguide.language.numbers import Number
from localguide.tools.arithmetic import DivisionByZeroError, calculate
from localguide.tools.base import ToolContext, ToolQuestion
from localguide.tools.direct_reply import DirectReply
from localguide.tools.money_format import figure, significant

_OPERATORS = {"power": "^", "over": "/", "times": "*", "plus": "+", "minus": "-"}
_SIGNS = str.maketrans("×·х÷−–٪", "***/--%")
_BY_VERB = {"add": "+", "subtract": "-", "multiply": "*", "divide": "/"}
_CHAIN = re.compile(r"[-(]*#\)*(?:[-+*/^][-(]*#\)*)+")
_SAYINGS = frozenset({"24/7", "24x7", "9-5", "4x4"})
_SHOWN = {"**": "^", "*": "×", "/": "÷", "-": "−"}


@dataclass(frozen=True)
class SumRequest:
    expression: str
    """As `calculate` takes it, but for `%`, which here is per cent."""
    is_money: bool = False
    total: tuple[str, str] | None = None
    """The kind, "tip" or "discount", and what is then to be paid."""


class Sums:
    name = "sum"
    description = "Works out a sum. Input: numbers and + - * / ( ) only, such as 2 * 40 + 15."

    def read(self, question: ToolQuestion, previous: SumRequest | None) -> SumRequest | None:
        text = question.text
        numbers, currencies = list(text.values(Number).values()), set(text.values(Currency).values())
        is_one_currency = len({currency.code() or currency.codes for currency in currencies}) <= 1
        has_zero_first = any(re.match(r"0\d", number.written) for number in numbers)
        if (
            len(numbers) < 2
            or has_zero_first
            or not is_one_currency
            or question.is_follow_up
            or question.when
        ):
            return None
        is_money = bool(currencies)
        values = [it.value if is_money else it.as_written_in(question.language) for it in numbers]
        signs = _in_signs(text, question.language)
        heard = {name for name, cue in cues("sums", question.language.code).items() if cue.search(text.text)}
        if "%" in signs:
            return _percentage(signs, values, is_money, heard)
        if chain := _CHAIN.search(signs):
            is_whole = _is_balanced(signs) and chain[0].count("#") == len(values)
            is_label = not (question.is_certain or "=" in signs) and _is_label(
                text, is_asked=chain[0] != signs.strip("?")
            )
            spaced = re.sub(r"(?<=[#)])([-+*/^])", r" \1 ", chain[0]).replace("^", "**")
            expression = spaced.replace("#", "{:f}").format(*values)
            return SumRequest(expression, is_money) if is_whole and not is_label else None
        if len(values) > 2 or len(verbs := heard & _BY_VERB.keys()) != 1:
            return None
        # "Take 5 from 20", "split 840 between 4": the order differs by language, and the larger is the whole.
        left, right = sorted(values, reverse=True) if verbs & {"subtract", "divide"} else values
        return SumRequest(f"{left:f} {_BY_VERB[verbs.pop()]} {right:f}", is_money)

    def answer(self, request: SumRequest, context: ToolContext) -> DirectReply:
        language = context.language
        try:
            text = _equation(request.expression, request.is_money, language)
            if request.total:
                kind, total = request.total
                text = language.say(
                    f"sum.{kind}", part=text, total=_equation(total, request.is_money, language)
                )
        except InputError as error:
            fault = "sum.by_zero" if isinstance(error, DivisionByZeroError) else "sum.out_of_range"
            return DirectReply(
                "not_found", language.say(fault, sum=_shown(request.expression, language)), language.code
            )
        return DirectReply(
            "answered", text, language.code, result=(round(_value(request.expression), 2), None)
        )


TOOL = Sums()


def _in_signs(text: MarkedText, language: Language) -> str:
    """Returns the marked text with signs for its operators, and with no currencies or spaces."""
    own, signs = cues("sums", language.code), re.sub("# ?¤|¤ ?#", "#", text.text).translate(_SIGNS)
    signs = own["percent"].sub("#%", signs)
    for name, sign in _OPERATORS.items():
        signs = own[name].sub(sign, signs)
    signs = re.sub(r"(?<=#) ?x ?(?=#)", "*", signs).replace(" : ", "/").replace("**", "^")
    return signs.replace(" ", "")


def _is_balanced(chain: str) -> bool:
    depths = [chain.count("(", 0, end) - chain.count(")", 0, end) for end in range(len(chain) + 1)]
    return min(depths) == depths[-1] == 0


def _is_label(text: MarkedText, is_asked: bool) -> bool:
    """Whether it is more likely a date, opening hours, a range, a phone number or a line."""
    numbers = list(text.values(Number).values())
    core = re.sub("# ?¤|¤ ?#", "#", text.text)
    core = core[core.index("#") : core.rindex("#") + 1].replace("–", "-")
    if (
        core.replace("{", "").replace("}", "").replace("#", "{}").format(*(n.written for n in numbers))
        in _SAYINGS
    ):
        return True
    if (
        "=" in text.text
        or not re.fullmatch(r"[-#() ]+|[/#: ]+", core)
        or (is_asked and re.search(" [-/:] ", core))
    ):
        return False
    # "€25 / 2" is shared out, while "25/30 TL" is two prices.
    if "¤" in text.text and " / " in core:
        return False
    if len(numbers) > 2 or any(number.is_year for number in numbers):
        return True
    first, second = (number.value for number in numbers)
    is_phone = "/" not in core and bool(re.fullmatch(r"\d{3,4}", numbers[1].written)) and " " not in core
    return second >= first or (not is_asked and (first <= 31 or is_phone or ("/" in core and second > 31)))


def _percentage(signs: str, values: list[Decimal], is_money: bool, heard: set[str]) -> SumRequest | None:
    marks = re.findall("#%?", signs)
    # An article that is also "one" may stand before either.
    figures = [
        (mark, value) for mark, value in zip(marks, values, strict=True) if value != 1 or len(values) == 2
    ]
    if sorted(mark for mark, _ in figures) != ["#", "#%"]:
        return None
    (_, whole), (_, share) = sorted(figures)
    part = f"{share:f}% * {whole:f}"
    for kind, sign in (("tip", "+"), ("discount", "-")):
        if kind in heard:
            return SumRequest(part, True, (kind, f"{whole:f} {sign} {part}"))
    if added := re.search("#([-+])#%", signs):
        return SumRequest(f"{whole:f} {added[1]} {part}", is_money)
    return SumRequest(part, is_money) if "#%#" not in signs else None


def _value(expression: str) -> Decimal:
    return calculate(expression.replace("%", " / 100"))


def _equation(expression: str, is_money: bool, language: Language) -> str:
    exact = _value(expression)
    rounded = exact.quantize(Decimal("0.01" if is_money else "0.000001"), ROUND_HALF_UP)
    if abs(exact) < Decimal("0.01"):
        rounded = significant(exact, 4)
    has_cents = is_money and rounded % 1 and abs(exact) >= Decimal("0.01")
    result = (
        format_decimal(rounded, "#,##0.00", locale=language.locale)
        if has_cents
        else figure(rounded, language)
    )
    line = f"{_shown(expression, language)} {'=' if rounded == exact else '≈'} {result.replace('-', '−')}"
    return language.say("exchange.in_order", sums=line)


def _shown(expression: str, language: Language) -> str:
    return re.sub(
        r"[\d.]+|\*\*|[-*/]", lambda match: _SHOWN.get(match[0]) or _operand(match[0], language), expression
    )


def _operand(digits: str, language: Language) -> str:
    # Babel cannot write more digits than Decimal's default precision, and no such sum is worked out.
    return figure(Decimal(digits), language) if len(digits) < 25 else digits
