"""Tells which numbers, prices and times a guide's text holds. It reads English words, and digits in any."""

import re
from functools import lru_cache

from localguide.language.catalog import shipped_languages
from localguide.language.currencies import Currency
from localguide.language.folding import fold
from localguide.language.marked_text import MarkedText
from localguide.language.numbers import Number
from localguide.language.prices import marked_money, prices_in

_DIGITS = re.compile(r"\d{1,3}(?:[,. ]\d{3})+(?!\d)|\d+(?:[.,:]\d+)?")
_CLOCK = re.compile(
    r"\d[:h]\d\d\b|\d ?[ap]\.?m\b|\d\.[03]0 ?[-–] ?\d|\b(?:noon|midnight|dawn|dusk|sunset|sunrise|o'clock)\b|"
    r"\d[时時点시]"
)
_DATE = re.compile(
    r"\b(?:in|since|by|until|between|and|of|ad) (?:1\d|20)\d\d\b|\b\d+(?:st|nd|rd|th)[ -]centur"
)
_COUNT = r"(?:\d|\b(?:one|half|dozens?)\b)"
_FIGURES = {
    "price": r"\bfree\b|\d ?(?:%|per ?cent)|\b(?:fares?|prices?|costs?|fees?)\b[^.]{0,25}\d",
    "hours": r"(?:mon|tues|wednes|thurs|fri|satur|sun|every |all )day|\bdaily\b|"
    r"24 ?(?:h|/7)|the clock|\d\.\d\d",
    "year": r"(?<![\d,.])\d{3,4}(?![\d,]\d)|\bcentur|\b(?:ad|bce?|ce)\b|\b[ab]\.[cd]\.|years ago|[年년]",
    "length": rf"{_COUNT}[ -]?(?:[kc]?m|ft|mi|(?:kilo|centi)?met(?:re|er)s?|f[eo]+t|miles?|inch)\b|"
    r"[米м]|メートル|미터",
    "duration": rf"(?:{_COUNT}|\ban?\b)[^.;]{{0,12}}?(?:min|h\b|hr|hour|day|week|month|year|night)|"
    r"mins?\W+\d|[分时時분]",
    "number": rf"{_COUNT}|\b(?:once|twice|double|triple|hour(?:ly)?|daily|weekly)\b|"
    r"[一二三四五六七八九十百千万]",
}


def numbers(text: str) -> set[str]:
    """Returns each number in one spelling, whatever its script or separators. "9:30" is one number."""
    return {_canonical(found) for found in _DIGITS.findall(_in_digits(text))}


def currencies(text: str) -> set[str]:
    """Returns each currency's code, or for a shared name such as "peso" all of its codes in one string."""
    return {it.code() or " ".join(it.codes) for it in _marked(text).values(Currency).values()}


def has_price(text: str) -> bool:
    marked = _marked(text)
    return bool(marked.values(Currency)) and bool(
        numbers(text) or prices_in(marked, shipped_languages()["en"])
    )


def has_time(text: str) -> bool:
    return _CLOCK.search(fold(text)) is not None


def holds_figure(kind: str, text: str) -> bool:
    """Whether the text holds the kind of thing that `Query.figure` names."""
    folded = _in_digits(text)
    if kind == "price" and has_price(text):
        return True
    if kind == "number":
        folded = _DATE.sub("", folded)
    if kind == "hours" and has_time(text):
        return True
    return re.search(_FIGURES[kind], folded) is not None


@lru_cache(maxsize=2048)
def _marked(text: str) -> MarkedText:
    return marked_money(text, shipped_languages()["en"])


@lru_cache(maxsize=2048)
def _in_digits(text: str) -> str:
    """Returns the folded text with digits for its number words, but for "one", which is mostly a pronoun."""
    marked = _marked(text)
    written = marked.original
    for at, number in reversed(marked.values(Number).items()):
        if number.written != "one" and re.search("[a-z]{2}", number.written):
            start, end = marked.span(at, at + 1)
            written = f"{written[:start]}{number.value.normalize():f}{written[end:]}"
    return fold(written)


def _canonical(number: str) -> str:
    number = re.sub(r"[,. ](?=\d{3}(?!\d))", "", number).replace(",", ".").replace(":", ".")
    return re.sub(r"^0+(?=\d)|\.0+$", "", number)
