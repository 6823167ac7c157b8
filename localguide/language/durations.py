"""Lengths of time, as in "allow an hour and a half"."""

import re

from localguide.language.folding import fold

_WORDS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_COUNTS = {word: float(count) for count, word in enumerate(_WORDS, 1)} | {
    "a couple of": 2,
    "a few": 3,
    "several": 3,
    "fifteen": 15,
    "twenty": 20,
    "thirty": 30,
    "forty-five": 45,
    "forty": 40,
    "ninety": 90,
    "an": 1,
    "a": 1,
}
_COUNT = rf"\d{{1,3}}(?:[.,]\d\d?)?|{'|'.join(_COUNTS)}"
# A day of sightseeing has seven hours.
_UNITS = {"m": 1, "h": 60, "d": 420}
_PHRASES = {
    r"(?<!and a )half[- ](?:an? |of an? |the )?(hour|day)": r"0.5 \1",
    r"three[- ]quarters of an hour": "45 min",
    r"(?:a )?quarter(?: of an)? hour": "15 min",
    r"(?:an|one) hour or two": "90 min",
    r"\b(?:an?|one|the)(?: (?:whole|full|entire))? (?:morning|afternoon)": "3 hours",
    r"\b(?:all|(?:the )?(?:whole|full|entire))[- ]day": "1 day",
    r"\b(a|one) 1 day": "1 day",
}
DURATION = (
    rf"(?<![\w:.,])(?:(?P<least>{_COUNT})\s*(?:[-–—~]|to|or|and)\s*)??(?P<count>{_COUNT})"
    r"(?P<half> and a half|\s*1⁄2)?(?:[- ](?:good|full))?[- ]?"
    r"(?P<unit>hours?|hrs?|(?<=[\d ])h|minutes?|mins?|days?)(?![a-z])"
    r"(?:(?P<late_half> and a half)| ?(?:and )?(?P<more>[0-5]\d)(?: ?min(?:ute)?s?\b|(?<=h\d\d)))?"
)
_DURATION = re.compile(DURATION)


def minutes_to_allow(text: str) -> int | None:
    """The first length of time in English text, or the middle of a range."""
    text = fold(text.replace("½", " ½"))
    for phrase, plain in _PHRASES.items():
        text = re.sub(phrase, plain, text)
    if not (first := _DURATION.search(text)):
        return None
    second = _DURATION.search(text, first.end())
    if second and text[first.end() : second.start()].strip() in {"to", "or", "-", "–"}:
        return (_minutes(first) + _minutes(second)) // 2 or None
    return _minutes(first) or None


def _minutes(found: re.Match[str]) -> int:
    counts = [_COUNTS.get(n) or float(n.replace(",", ".")) for n in found.group("least", "count") if n]
    counts[-1] += 0.5 * bool(found["half"] or found["late_half"])
    return round(sum(counts) / len(counts) * _UNITS[found["unit"][0]]) + int(found["more"] or 0)
