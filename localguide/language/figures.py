"""The numbers, prices and times in a text."""

import re

from localguide.language.folding import fold

_NUMBER_WORDS = (
    "two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen "
    "eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety hundred thousand million"
)
# "One" is left out: it is far more often a pronoun.
_VALUES = [*range(2, 20), *range(20, 101, 10), 1000, 1_000_000]
_SPELT = dict(zip(_NUMBER_WORDS.split(), map(str, _VALUES), strict=True))
_NUMBER = re.compile(rf"\d{{1,3}}(?:[,. ]\d{{3}})+(?!\d)|\d+(?:[.,:]\d+)?|\b(?:{'|'.join(_SPELT)})\b")
_CURRENCIES = {
    "eur": r"€|(?<![a-z])eur(?:os?)?\b",
    "usd": r"\$|\bdollars?\b|\busd\b",
    "gbp": r"£|\bpounds?\b|\bgbp\b",
    "try": r"₺|\bliras?\b|(?<![a-z])y?tl\b",
    "inr": r"₹|\brupees?\b|\brs\b|\binr\b",
    "jpy": r"¥|円|(?<![a-z])yen\b",
    "crown": r"(?<![a-z])(?:crowns?|kron\w+|korun\w+|kr|kc)\b",
    **{
        name: rf"\b{name}s?\b"
        for name in ("cent", "franc", "peso", "yuan", "baht", "dirham", "forint", "zloty")
    },
    **{sign: sign for sign in "₩₽฿₫₪₴元"},
}
_CURRENCY_CODE = re.compile(r"\d ?(?!BCE)[A-Z]{3}\b|\b[A-Z]{3} \d")
_CLOCK = re.compile(
    r"\d[:h]\d\d\b|\d ?[ap]\.?m\b|\d\.[03]0 ?[-–] ?\d|\b(?:noon|midnight|dawn|dusk|sunset|sunrise|o'clock)\b|"
    r"\d[时時点시]"
)
_DATE = re.compile(
    r"\b(?:in|since|by|until|between|and|of|ad) (?:1\d|20)\d\d\b|\b\d+(?:st|nd|rd|th)[ -]centur"
)
_COUNT = rf"(?:\d|\b(?:one|half|dozens?|{'|'.join(_SPELT)})\b)"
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
    """Each number in one spelling, whatever its script or separators."""
    return {_canonical(found) for found in _NUMBER.findall(fold(text))}


def _canonical(number: str) -> str:
    if number in _SPELT:
        return _SPELT[number]
    number = re.sub(r"[,. \u202f](?=\d{3}(?!\d))", "", number).replace(",", ".").replace(":", ".")
    return re.sub(r"^0+(?=\d)|\.0+$", "", number)


def currencies(text: str) -> set[str]:
    folded = fold(text)
    return {name for name, pattern in _CURRENCIES.items() if re.search(pattern, folded)}


def has_price(text: str) -> bool:
    return bool(numbers(text)) and bool(currencies(text) or _CURRENCY_CODE.search(text))


def has_time(text: str) -> bool:
    return _CLOCK.search(fold(text)) is not None


def holds_figure(kind: str, text: str) -> bool:
    """Whether the text holds the kind of thing that `Query.figure` names."""
    folded = fold(text)
    if kind == "price" and has_price(text):
        return True
    if kind == "number":
        folded = _DATE.sub("", folded)
    if kind == "hours" and has_time(text):
        return True
    return re.search(_FIGURES[kind], folded) is not None
