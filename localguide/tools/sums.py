"""Arithmetic that a visitor asks for, in signs or in words."""

import re
from dataclasses import dataclass
from decimal import ROUND_HALF_UP, Decimal
from pathlib import Path
from typing import Literal

from babel.numbers import format_decimal

from localguide.errors import InputError
from localguide.language.phrasebook import Phrasebook, topic_books
from localguide.language.shapes import LONGEST_QUESTION, PUNCTUATION, Shape, shape_of, turns
from localguide.tools.calculator import DivisionByZeroError, calculate
from localguide.tools.context import ToolContext
from localguide.tools.direct_reply import DirectReply
from localguide.tools.money_format import figure, money_book, significant

__all__ = ["SumRequest", "calculate", "read_sum", "tell_sum"]

_WORDS = Path(__file__).with_suffix(".yaml")
_OPERATORS = {"power": "^", "over": "/", "times": "*", "plus": "+", "minus": "-"}
_SIGNS = str.maketrans("×x·х÷−–٪", "****/--%")
_FORMS = {"add": "+", "subtract": "-", "subtract_from": "-", "multiply": "*", "divide": "/"}
_CHAIN = re.compile(r"[-(]*#\)*(?:[-+*/^][-(]*#\)*)+")
_SAYINGS = frozenset({"24/7", "24x7", "9-5", "4x4"})
_YEAR = re.compile(r"19\d\d|20(?!00)\d\d")
_SHOWN = {"**": "^", "*": "×", "/": "÷", "-": "−"}


@dataclass(frozen=True)
class SumRequest:
    expression: str
    """As `calculate` takes it, but for `%`, which here is per cent."""
    is_money: bool = False
    total: tuple[Literal["tip", "discount"], str] | None = None
    """What is then to be paid, as a second expression."""


def read_sum(text: str, language: str) -> SumRequest | None:
    if len(text) > LONGEST_QUESTION:
        return None
    for book in turns(topic_books(_WORDS), language):
        if request := _read(shape_of(text, book.language), book):
            return request
    return None


def tell_sum(request: SumRequest, context: ToolContext) -> DirectReply:
    book = topic_books(_WORDS)[context.language]
    try:
        text = _equation(request.expression, request.is_money, context.language)
        if request.total:
            kind, total = request.total
            text = book.say(kind, part=text, total=_equation(total, request.is_money, context.language))
    except InputError as error:
        fault = "by_zero" if isinstance(error, DivisionByZeroError) else "out_of_range"
        text = book.say(fault, sum=_shown(request.expression, context.language))
        return DirectReply("not_found", text, context.language)
    return DirectReply("answered", text, context.language)


def _read(shape: Shape, book: Phrasebook) -> SumRequest | None:
    numbers = list(shape.numbers.values())
    if len(numbers) < 2 or any(re.match(r"0\d", number.written) for number in numbers):
        return None
    if len({currency.plainly or currency.codes for currency in shape.currencies.values()}) > 1:
        return None
    is_money = bool(shape.currencies)
    values = [f"{n.value if is_money else n.as_written_in(book.language):f}" for n in numbers]
    whole = re.sub("# ?¤|¤ ?#", "#", shape.text).strip(PUNCTUATION)
    core = book.cues["closing"].sub("", book.cues["opening"].sub("", whole)).strip(f"={PUNCTUATION}")
    core = book.cues["percent"].sub("#%", core.replace("٪", "%"))
    if "%" in core:
        return _percentage(core, values, is_money, book)
    if form := next((form for form in _FORMS if book.cues[form].fullmatch(core)), None):
        left, right = values[::-1] if form == "subtract_from" else values
        return SumRequest(f"{left} {_FORMS[form]} {right}", is_money)
    chain = _in_signs(core, book)
    if not _CHAIN.fullmatch(chain) or not _is_balanced(chain) or chain.count("#") != len(values):
        return None
    is_ordered = "=" in whole or book.cues["calculate"].search(whole)
    if not is_ordered and _is_label(core, shape, is_asked=core != whole):
        return None
    spaced = re.sub(r"(?<=[#)])([-+*/^])", r" \1 ", chain).replace("^", "**")
    return SumRequest(spaced.replace("#", "{}").format(*values), is_money)


def _in_signs(core: str, book: Phrasebook) -> str:
    for cue, sign in _OPERATORS.items():
        core = book.cues[cue].sub(sign, core)
    return core.replace(" : ", "/").replace("**", "^").translate(_SIGNS).replace(" ", "")


def _is_balanced(chain: str) -> bool:
    depths = [chain.count("(", 0, end) - chain.count(")", 0, end) for end in range(len(chain) + 1)]
    return min(depths) == depths[-1] == 0


def _is_label(core: str, shape: Shape, is_asked: bool) -> bool:
    """Whether it is more likely a date, opening hours, a range, a phone number or a line."""
    numbers = list(shape.numbers.values())
    if core.replace("–", "-").replace("#", "{}").format(*(n.written for n in numbers)) in _SAYINGS:
        return True
    if not re.fullmatch(r"[-–#() ]+|[/#: ]+", core) or (is_asked and re.search(" [-–/:] ", core)):
        return False
    # "€25 / 2" is shared out, while "25/30 TL" is two prices.
    if shape.currencies and " / " in core:
        return False
    if len(numbers) > 2 or any(_YEAR.fullmatch(number.written) for number in numbers):
        return True
    first, second = (number.value for number in numbers)
    is_phone = "/" not in core and bool(re.fullmatch(r"\d{3,4}", numbers[1].written)) and " " not in core
    return second >= first or (not is_asked and (first <= 31 or is_phone or ("/" in core and second > 31)))


def _percentage(core: str, values: list[str], is_money: bool, book: Phrasebook) -> SumRequest | None:
    if len(values) != 2 or core.count("%") != 1 or core.count("#") != 2 or "#%" not in core:
        return None
    share, whole = values if core.index("#") == core.index("#%") else values[::-1]
    part = f"{share}% * {whole}"
    chain = _in_signs(core, book)
    if chain in ("#+#%", "#-#%"):
        return SumRequest(f"{whole} {chain[1]} {part}", is_money)
    if chain in ("#*#%", "#%*#") or book.cues["percent_of"].fullmatch(core):
        return SumRequest(part, is_money)
    if book.cues["tip"].fullmatch(core):
        return SumRequest(part, True, ("tip", f"{whole} + {part}"))
    if book.cues["discount"].fullmatch(core):
        return SumRequest(part, True, ("discount", f"{whole} - {part}"))
    return None


def _equation(expression: str, is_money: bool, language: str) -> str:
    exact = calculate(expression.replace("%", " / 100"))
    rounded = exact.quantize(Decimal("0.01" if is_money else "0.000001"), ROUND_HALF_UP)
    if abs(exact) < Decimal("0.01"):
        rounded = significant(exact, 4)
    has_cents = is_money and rounded % 1 and abs(exact) >= Decimal("0.01")
    result = format_decimal(rounded, "#,##0.00", locale=language) if has_cents else figure(rounded, language)
    line = f"{_shown(expression, language)} {'=' if rounded == exact else '≈'} {result.replace('-', '−')}"
    return money_book(language).say("in_order", sums=line)


def _shown(expression: str, language: str) -> str:
    return re.sub(
        r"[\d.]+|\*\*|[-*/]", lambda match: _SHOWN.get(match[0]) or _operand(match[0], language), expression
    )


def _operand(digits: str, language: str) -> str:
    # Babel cannot write more digits than Decimal's default precision, and no such sum is worked out.
    return figure(Decimal(digits), language) if len(digits) < 25 else digits
