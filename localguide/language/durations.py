"""Reads lengths of time, by the names that CLDR gives their units."""

import re
from dataclasses import dataclass
from decimal import Decimal
from functools import cache
from typing import Literal

from babel.units import format_unit

from localguide.language.catalog import Language, shipped_languages
from localguide.language.cues import cues
from localguide.language.folding import fold
from localguide.language.marked_text import DURATION, MarkedText, any_of, word_bounds
from localguide.language.numbers import Number, mark_numbers

_UNITS = ("minute", "hour", "day", "week", "month", "year")
# A day of sightseeing has seven hours.
_MINUTES = {"minute": 1, "hour": 60, "day": 420}
_IDIOMS = {
    r"\b(?:a )?quarter(?: of an)? hour": "15 min",
    r"three[- ]quarters of an hour": "45 min",
    r"\b(?:an|one) hour or two": "90 min",
    r"\b(?:an?|one|the)(?: (?:whole|full|entire))? (?:morning|afternoon)": "3 hours",
    r"(?<!and a )half[- ](?:an? |of an? |the )?": "0.5 ",
    r"\b(?:all|(?:(?:an?|one|the) )?(?:whole|full|entire))[- ](?=day)": "1 ",
    r"\ban? (?=(?:good |full )?(?:hour|day))": "1 ",
    r"\ba couple of": "2",
    r"\ba few|\bseveral": "3",
    r"\b(?:good|full) ": "",
    r" ?1⁄2": " and a half",
}


@dataclass(frozen=True)
class Duration:
    unit: str
    count: Decimal | None
    """None where the unit stands alone, as in "the next few days"."""


def mark_durations(text: MarkedText, language: Language) -> None:
    """Marks each unit of time with the number before it. Numbers must be marked first."""
    own = cues("durations", language.code)
    for name in own:
        # A cue such as `day_2` is for a word that holds its own number.
        unit, _, count = name.partition("_")
        if count:
            text.mark_all(own[name], DURATION, lambda _, it=Duration(unit, Decimal(count)): it)  # type: ignore[misc]
    for unit in _UNITS:

        def read(match: re.Match[str], unit: str = unit) -> Duration:
            counts = text.values(Number, *match.span()).values()
            return Duration(unit, next((count.value for count in counts), None))

        text.mark_all(_pattern(unit, language), DURATION, read)


def minutes_to_allow(written: str) -> int | None:
    """Returns the first length of time in an English text, or the middle of a range."""
    written = fold(written.replace("½", " ½"))
    for idiom, plain in _IDIOMS.items():
        written = re.sub(idiom, plain, written)
    written = re.sub(r"(\w+) and a half (hour|day)s?", r"\1 \2 and a half", written)
    text, english = MarkedText(re.sub(r"(?<=\dh)(\d\d)\b", r" \1 min", written)), shipped_languages()["en"]
    mark_numbers(text, english)
    mark_durations(text, english)
    lengths = {at: it for at, it in text.values(Duration).items() if it.count and it.unit in _MINUTES}
    if not lengths:
        return None

    def minutes(at: int) -> Decimal:
        count = (lengths[at].count or 0) + Decimal("0.5") * text.text.startswith(" and a half", at + 1)
        return count * _MINUTES[lengths[at].unit]

    first, *later = lengths
    to = " ?(?:[-–—~]|to|or) ?"
    between = text.text[first + 1 : later[0]] if later else "none"
    if least := re.search(f"#(?:{to}| and )$", text.text[:first]):
        lower = text.values(Number)[least.start()].value * _MINUTES[lengths[first].unit]
        return round((lower + minutes(first)) / 2)
    if re.fullmatch(to, between):
        return round((minutes(first) + minutes(later[0])) / 2)
    adds = between in (" ", " and ") and lengths[later[0]].unit == "minute"
    return round(minutes(first) + (minutes(later[0]) if adds else 0))


@cache
def _pattern(unit: str, language: Language) -> re.Pattern[str]:
    def names(*lengths: Literal["long", "short"]) -> str:
        counts = (1, 2, 3, 5, 11, 100)
        written = (
            format_unit(n, f"duration-{unit}", it, locale=language.locale) for n in counts for it in lengths
        )
        return any_of(re.sub(r"\d", "", fold(text)).strip(" .") for text in written)

    starts, ends = word_bounds("durations", language)
    own = cues("durations", language.code)[unit].pattern
    short = names("short") if unit in ("minute", "hour") else "(?!)"
    counted = f"#[ -]?(?:{own}|{names('long')}|{short}){ends}"
    # Without spaces, the unit alone is part of many another word.
    return re.compile(
        f"{counted}|{starts}(?:{own}|{names('long')}){ends}" if language.traits.spaced else counted
    )
