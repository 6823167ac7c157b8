"""Reads the prices in a text: amounts or ranges, each with its currency."""

import re
from dataclasses import dataclass, replace
from decimal import Decimal

from babel.numbers import get_currency_precision

from localguide.language.catalog import Language
from localguide.language.cues import cues, cues_or_english
from localguide.language.currencies import Currency, mark_currencies
from localguide.language.marked_text import MarkedText
from localguide.language.numbers import Number, mark_numbers

LARGEST = 10**12
_LONGEST_QUOTATION = 2000
_DASH = re.compile("[-–—~〜]")
# Each currency goes to the first of these that takes it, so "in 2024 €25" is 25 euros.
_BESIDE = [re.compile(pattern) for pattern in ("¤#(?: ?¤)?", "# ?¤", "¤ #")]


@dataclass(frozen=True)
class Price:
    start: int
    end: int
    """Offsets in the marked text."""
    values: tuple[Decimal, ...]
    """One amount, or the ends of a range."""
    currency: Currency | None
    code: str | None = None
    """None where its name is shared, and which is meant would be a guess."""


def marked_money(written: str, language: Language, local: str | None = None) -> MarkedText:
    """Returns a text with its currencies and numbers marked."""
    text = MarkedText(written)
    mark_currencies(text, language, local)
    mark_numbers(text, language)
    return text


def prices_in(text: MarkedText, language: Language, local: str | None = None) -> list[Price]:
    prices: list[Price] = []
    for amount in _amounts(text, language, local):
        if prices and (together := _join(prices[-1], amount, text.text, language)):
            prices[-1:] = together
        else:
            prices.append(amount)
    return [price for price in prices if price.currency]


def prices_meant(quotation: str, answer: str | None, language: Language, local: str | None) -> list[Price]:
    """Returns the prices that `answer` touches, or else all. None where the thing asked about is free."""
    if len(quotation) > _LONGEST_QUOTATION:
        return []
    text = marked_money(quotation, language)
    spans = {price: text.span(price.start, price.end) for price in prices_in(text, language, local)}
    wanted = " ".join((answer or "").split())
    matches = list(re.finditer(rf"(?<!\d){re.escape(wanted)}(?!\d)", text.original)) if wanted else []
    touched = [
        it for it, (start, end) in spans.items() if any(start < m.end() and m.start() < end for m in matches)
    ]
    # "Free, but the audio guide is €5" differs from "€5, but free for children".
    lead = text.original[: min(spans.values())[0]] if spans else ""
    if not touched and cues_or_english("prices", language.code).hears("free", f"{wanted} {lead}"):
        return []
    distinct = {(price.values, price.code): price for price in touched or spans}
    return [price for price in distinct.values() if 0 < price.values[-1] < LARGEST]


def _amounts(text: MarkedText, language: Language, local: str | None) -> list[Price]:
    """Returns every number, with the currency that stands beside it, if one does."""
    numbers = text.values(Number)
    amounts = {at: Price(at, at + 1, (number.value,), None) for at, number in numbers.items()}
    # In "12€50" or "12 euros 50" neither number is the price.
    rest = re.sub("#¤#|# ¤ #(?=[.,;]|$)", lambda match: "_" * len(match[0]), text.text)
    for pattern in _BESIDE:
        for match in pattern.finditer(rest):
            at, (start, end) = rest.index("#", match.start()), match.span()
            currency, *second = text.values(Currency, start, end).values()
            if start < at and not currency.may_lead:
                continue
            # "$50 CAD" is one price, and "€50 TL" is not.
            if second and set(currency.codes) & set(second[0].codes):
                currency = second[0]
            elif second:
                end = at + 1
            code = currency.code(local)
            has_thousandths = code is not None and get_currency_precision(code) == 3
            value = numbers[at].as_written_in(language) if has_thousandths else numbers[at].value
            amounts[at] = Price(start, end, (value,), currency, code)
            rest = rest[:start] + "_" * (end - start) + rest[end:]
    return list(amounts.values())


def _join(low: Price, high: Price, text: str, language: Language) -> list[Price] | None:
    """Makes a range of two neighbours, or lends one's currency to the other: "20 or 30 TL"."""
    priced, both = low if low.currency else high, bool(low.currency and high.currency)
    if not priced.currency or (both and low.code != high.code) or len(low.values) > 1:
        return None
    own, between = cues("prices", language.code), text[low.end : high.start]
    shares_mark = text[low.start if low.currency else high.end - 1] == "¤"
    if not low.currency and shares_mark and (between == "/" or own["either"].fullmatch(between)):
        return [replace(low, currency=high.currency, code=high.code), high]
    (least,), (most,) = low.values, high.values
    if least >= most or not (both or shares_mark) or own["changed"].search(text):
        return None
    in_words = own["up_to"].fullmatch(between) or (
        own["between"].search(text[: low.start]) and own["and"].fullmatch(between)
    )
    # "Zone 1 - 50 TL" and "€5 to 18-year-olds" are no ranges.
    is_loose = in_words or _DASH.fullmatch(between.strip())
    if not (_DASH.fullmatch(between) or (is_loose and (both or (not low.currency and most <= least * 10)))):
        return None
    # In "1-2 million" the scale belongs to both ends, so no sum may be made of it.
    code = priced.code if not least or most < least * 1000 else None
    return [Price(low.start, high.end, (least, most), priced.currency, code)]
