"""A text's shape: folded, with # for each number and ¤ for each currency, so that cues stay short."""

import re
import unicodedata
from dataclasses import dataclass
from decimal import Decimal
from functools import lru_cache

from babel.numbers import get_currency_precision

from localguide.language.currencies import Currency, currencies_in
from localguide.language.folding import fold
from localguide.language.numbers import Number, numbers_in
from localguide.language.phrasebook import Phrasebook

LONGEST_QUESTION = 160
PUNCTUATION = " ?!.,:;¿¡'\"、。؟،"
_CAPITALS = re.compile("(?<![A-Za-z])[A-Z]{3}(?![A-Za-z])")
_UNKNOWN = "\ufffd"


@dataclass(frozen=True)
class Shape:
    language: str
    original: str
    text: str
    numbers: dict[int, Number]
    """By their place in `text`, as are `currencies`."""
    currencies: dict[int, Currency]
    origins: list[int]
    """For each place in `text`, and for its end, the place in `original`."""

    def amount(self, place: int, code: str | None) -> Decimal:
        number = self.numbers[place]
        has_thousandths = code is not None and get_currency_precision(code) == 3
        return number.as_written_in(self.language) if has_thousandths else number.value


def turns(books: dict[str, Phrasebook], language: str) -> list[Phrasebook]:
    """A short question is easily taken for another language, so each gets a turn."""
    return sorted(books.values(), key=lambda book: book.language != language)


def shape_of(text: str, language: str, local: str | None = None) -> Shape:
    """`local` is a code that counts even in small letters."""
    original, folded, origins = _folded(text)
    sure_codes = {*_CAPITALS.findall(original), local or ""}
    currencies = currencies_in(folded, language, sure_codes)
    masked = folded
    for currency in currencies:
        masked = masked[: currency.start] + "¤" * (currency.end - currency.start) + masked[currency.end :]
    numbers = numbers_in(masked, language)
    marks = {item.start: "#" for item in numbers} | {item.start: "¤" for item in currencies}
    spans = [(item.start, item.end) for item in numbers] + [(item.start, item.end) for item in currencies]
    covered = {place for start, end in spans for place in range(start + 1, end)}
    kept = [place for place in range(len(folded)) if place not in covered]
    return Shape(
        language,
        original,
        "".join(marks.get(place, folded[place]) for place in kept),
        {kept.index(number.start): number for number in numbers},
        {kept.index(currency.start): currency for currency in currencies},
        [*(origins[place] for place in kept), len(original)],
    )


def _folded(text: str) -> tuple[str, str, list[int]]:
    original = " ".join(unicodedata.normalize("NFC", text).split())
    pieces = [_fold_letter(letter) for letter in original]
    return original, "".join(pieces), [place for place, piece in enumerate(pieces) for _ in piece]


@lru_cache(maxsize=4096)
def _fold_letter(letter: str) -> str:
    kind, folded = unicodedata.category(letter), fold(letter)
    # Folding would make 52 of 5², and our own marks must not be typed in.
    if kind == "No" or folded in ("#", "¤"):
        return _UNKNOWN
    return "" if kind == "Cf" or letter == "ـ" else folded
