"""Reads a question about exchange. Whatever holds a word that is not understood is not one."""

import re
from dataclasses import dataclass, replace
from decimal import Decimal
from pathlib import Path

from localguide.language.phrasebook import Phrasebook, topic_books
from localguide.language.shapes import LONGEST_QUESTION, PUNCTUATION, Shape, shape_of, turns
from localguide.library.city import City

_WORDS = Path(__file__).with_name("exchange.yaml")
_LARGEST = 10**12
_UNDERSTOOD = ("exchange_rate", "how_many", "asks", "rate", "again", "into", "filler")
_ARROW = re.compile(r"(?<=[¤#]) ?(?:->|=>|[=→>/-]) ?\??¤")
_YEAR = re.compile(r"19\d\d|20(?!00)\d\d")


@dataclass(frozen=True)
class ExchangeRequest:
    amount: Decimal
    base: str | None
    """None stands for the usual foreign currencies, here and in `quote`."""
    quote: str | None
    choices: tuple[str, ...] = ()
    """What a shared name such as "peso" could mean. The visitor must then say which."""


@dataclass(frozen=True)
class _Heard:
    cues: set[str]
    amount: Decimal | None
    base: str | None
    quote: str | None
    choices: tuple[str, ...]


def read_exchange(
    text: str, language: str, city: City, previous: ExchangeRequest | None = None
) -> ExchangeRequest | None:
    """`previous` is the request of the turn just before, if it was one."""
    if len(text) > LONGEST_QUESTION:
        return None
    local = city.currency.upper() if city.currency else None
    for book in turns(topic_books(_WORDS), language):
        heard = _hear(shape_of(text, book.language, local), book, local)
        if heard and (request := _request(heard, local, previous)):
            return request
    return None


def _hear(shape: Shape, book: Phrasebook, local: str | None) -> _Heard | None:
    if len(shape.numbers) > 1 or len(shape.currencies) > 3 or not _is_understood(shape, book):
        return None
    cues = {cue for cue in (*_UNDERSTOOD, "what_is") if book.cues[cue].search(shape.text)}
    numbers = list(shape.numbers.values())
    may_be_year = "rate" in cues or not shape.currencies
    if any(n.value > _LARGEST or (may_be_year and _YEAR.fullmatch(n.written)) for n in numbers):
        return None
    if (sides := _sides(shape, book)) is None:
        return None
    named = [None if side is None else shape.currencies[side] for side in sides]
    base, quote = (currency.code(local) if currency else None for currency in named)
    if base and base == quote:
        # "Dollars to CAD" in Canada: the shared name is then the foreign one.
        base, quote = ((currency.plainly or local) if currency else None for currency in named)
    choices = next((currency.codes for currency in named if currency and not currency.code(local)), ())
    if choices and not (numbers or all(named) or "rate" in cues):
        return None
    amount = next((shape.amount(place, base) for place in shape.numbers), None)
    return _Heard(cues, amount, base, quote, choices)


def _is_understood(shape: Shape, book: Phrasebook) -> bool:
    patterns = [_ARROW, *(book.cues[cue] for cue in (*_UNDERSTOOD, "what_is"))]
    if shape.numbers:
        patterns.append(book.cues["with_amount"])
    known = {
        place for cue in patterns for match in cue.finditer(shape.text) for place in range(*match.span())
    }
    return all(place in known or letter in f"#¤={PUNCTUATION}" for place, letter in enumerate(shape.text))


def _sides(shape: Shape, book: Phrasebook) -> tuple[int | None, int | None] | None:
    """The places of the base and the quote; None where the direction is in doubt."""
    text, places = shape.text, list(shape.currencies)
    asked = book.cues["how_many"].search(text) or book.cues["into"].search(text) or _ARROW.search(text)
    quote = text.index("¤", asked.start()) if asked else None
    base: int | None = None
    if shape.numbers and places:
        after = next((match.end() - 1 for match in book.cues["amount_of"].finditer(text)), None)
        before = next((match.start() for match in re.finditer("¤ ?#", text)), None)
        if before is not None and (before == quote or not shape.currencies[before].may_lead):
            before = None
        base = after if after is not None else before
        if before is not None and after is not None:
            if set(shape.currencies[before].codes) & set(shape.currencies[after].codes):
                places.remove(before)  # "$50 CAD"
            elif text[before + 1] == "#" and len(places) == 2:
                base = before  # "€50 TL"
            else:
                return None
        if base is None:
            # Only "and 200 in pounds?" has an amount of no currency; in "dollar rate 2019" it is no amount.
            return (None, quote) if places == [quote] and text.index("#") < places[0] else None
    elif len(places) == 2 and quote is None and not _is_pair(text, book):
        return None
    if base is None:
        base = next((place for place in places if place != quote), None)
    others = [place for place in places if place != base]
    return (base, next(iter(others), None)) if len(others) < 2 else None


def _is_pair(text: str, book: Phrasebook) -> bool:
    return bool(re.search("¤ ?¤", text) or book.cues["rate"].search(text))


def _request(heard: _Heard, local: str | None, previous: ExchangeRequest | None) -> ExchangeRequest | None:
    amount = Decimal(1) if heard.amount is None else heard.amount
    if heard.choices:
        is_asked = heard.base or heard.quote or heard.cues - {"filler", "again", "into", "how_many"}
        return ExchangeRequest(amount, heard.base, heard.quote, heard.choices) if is_asked else None
    if heard.base and heard.quote:
        return ExchangeRequest(amount, heard.base, heard.quote) if heard.base != heard.quote else None
    named = heard.base or heard.quote
    if "exchange_rate" in heard.cues:
        stands_alone = named is not None or heard.amount is None
    else:
        asking = {"asks", "rate"} if heard.amount is None else {"asks", "rate", "what_is"}
        stands_alone = heard.base is not None and bool(heard.cues & asking)
    if previous and not previous.choices and (not stands_alone or ("again" in heard.cues and named)):
        return _follow_up(heard, previous, local)
    if not stands_alone or local is None:
        return None
    return ExchangeRequest(amount, named, None if named == local else local)


def _follow_up(heard: _Heard, previous: ExchangeRequest, local: str | None) -> ExchangeRequest | None:
    base, quote = previous.base, previous.quote
    if heard.quote:
        quote = heard.quote
    elif heard.base and heard.amount is None and base == local and heard.base != local:
        quote = heard.base
    elif heard.base:
        base, quote = heard.base, base if heard.base == quote else quote or local
        quote = None if base == quote == local else quote
    elif heard.amount is None or heard.cues & {"rate", "exchange_rate"}:
        return None
    amount = previous.amount if heard.amount is None else heard.amount
    return replace(previous, amount=amount, base=base, quote=quote) if base != quote else None
