"""The prices in a guide's sentence."""

import re
from dataclasses import dataclass, replace
from decimal import Decimal
from pathlib import Path

from localguide.language.currencies import Currency
from localguide.language.phrasebook import Phrasebook, topic_books
from localguide.language.shapes import Shape, shape_of, turns

WORDS = Path(__file__).parent.parent / "tools" / "prices.yaml"
_LONGEST_QUOTATION = 2000
_LARGEST = 10**12
_DASH = re.compile("[-–—~〜]")
# Each currency goes to the first of these that takes it, so "in 2024 €25" is 25 euros.
_MARKED = [re.compile(pattern) for pattern in ("¤#(?: ?¤)?", "# ?¤", "¤ #")]


@dataclass(frozen=True)
class Price:
    start: int
    end: int
    values: tuple[Decimal, ...]
    """One amount, or the ends of a range."""
    code: str | None
    """None where its name is shared, and which is meant would be a guess."""


def prices_meant(quotation: str, answer: str | None, local: str | None) -> list[Price]:
    """Those that `answer` touches, else all. Empty where the thing asked about is free."""
    if len(quotation) > _LONGEST_QUOTATION:
        return []
    # The guide's language is not known: the one that reads most as prices will do.
    readings = [_read(quotation, book, local) for book in turns(topic_books(WORDS), "en")]
    shape, prices = max(readings, key=lambda reading: sum(_length(reading[0], p) for p in reading[1]))
    span = " ".join((answer or "").split())
    places = re.finditer(rf"(?<!\d){re.escape(span)}(?!\d)", shape.original) if span else ()
    touched = [
        price
        for place in places
        for price in prices
        if shape.origins[price.start] < place.end() and place.start() < shape.origins[price.end]
    ]
    # "Free, but the audio guide is €5" differs from "€5, but free for children".
    lead = shape.original[: shape.origins[prices[0].start]] if prices else ""
    if not touched and any(book.hears("free", f"{span} {lead}") for book in topic_books(WORDS).values()):
        return []
    distinct = {(price.values, price.code): price for price in touched or prices}
    return [price for price in distinct.values() if 0 < price.values[-1] < _LARGEST]


def _length(shape: Shape, price: Price) -> int:
    return shape.origins[price.end] - shape.origins[price.start]


def _read(quotation: str, book: Phrasebook, local: str | None) -> tuple[Shape, list[Price]]:
    shape = shape_of(quotation, book.language)
    prices: list[Price] = []
    for item in _amounts(shape, local):
        if prices and (joined := _join(prices[-1], item, shape, book)):
            prices[-1:] = joined
        else:
            prices.append(item)
    return shape, [price for price in prices if price.code != ""]


def _amounts(shape: Shape, local: str | None) -> list[Price]:
    """Every number, with the code "" where no currency stands beside it."""
    amounts = {at: Price(at, at + 1, (number.value,), "") for at, number in shape.numbers.items()}
    # In "12€50" or "12 euros 50" neither number is the price.
    text = re.sub("#¤#|# ¤ #(?=[.,;]|$)", lambda match: "_" * len(match[0]), shape.text)
    for pattern in _MARKED:
        for match in pattern.finditer(text):
            at, (start, end) = text.index("#", match.start()), match.span()
            marks = [shape.currencies[place] for place in range(start, end) if text[place] == "¤"]
            if start < at and not marks[0].may_lead:
                continue
            if len(marks) == 2 and not _agree(*marks):
                marks, end = marks[:1], at + 1
            # Number words of one language are ordinary words of another: "on", "once".
            if shape.language == "en" or not re.fullmatch("[a-z -]+", shape.numbers[at].written):
                code = marks[-1].code(local)
                amounts[at] = Price(start, end, (shape.amount(at, code),), code)
                text = text[:start] + "_" * (end - start) + text[end:]
    return list(amounts.values())


def _agree(sign: Currency, name: Currency) -> bool:
    return bool(set(sign.codes) & set(name.codes))


def _join(low: Price, high: Price, shape: Shape, book: Phrasebook) -> list[Price] | None:
    """Makes a range of two neighbours, or lends one's currency to the other: "20 or 30 TL"."""
    code = high.code if low.code == "" else low.code
    if code == "" or high.code not in ("", code) or len(low.values) > 1:
        return None
    between, before = shape.text[low.end : high.start], shape.text[: low.start]
    is_marked = low.code == high.code
    shares_mark = shape.text[high.end - 1] == "¤" if low.code == "" else shape.text[low.start] == "¤"
    if low.code == "" and shares_mark and (between == "/" or book.cues["either"].fullmatch(between)):
        return [replace(low, code=code), high]
    (least,), (most,) = low.values, high.values
    if least >= most or not (is_marked or shares_mark) or book.cues["changed"].search(shape.text):
        return None
    in_words = book.cues["up_to"].fullmatch(between) or (
        book.cues["between"].search(before) and book.cues["and"].fullmatch(between)
    )
    # "Zone 1 - 50 TL" and "€5 to 18-year-olds" are no ranges.
    is_loose = in_words or _DASH.fullmatch(between.strip())
    if _DASH.fullmatch(between) or (is_loose and (is_marked or (low.code == "" and most <= least * 10))):
        # In "1-2 million" the scale belongs to both ends; such a price is left alone.
        return [Price(low.start, high.end, (least, most), code if not least or most < least * 1000 else "")]
    return None
