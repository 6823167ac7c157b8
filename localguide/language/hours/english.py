"""English weekdays and months, and opening hours in another language put word for word into English."""

import re
from collections.abc import Iterator
from functools import cache

from babel import Locale

from localguide.language.catalog import shipped_languages
from localguide.language.cues import cues, cues_in_turn
from localguide.language.folding import fold

WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
WEEKDAY = r"(?:(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:days?)?|m|tu|w|th|f|sa|su)\b"
"""A pattern for a weekday as guides write and shorten it."""
MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
MONTH = (
    r"(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|"
    r"oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)"
)
"""A pattern for a month's name, in full or shortened."""
_LETTER = r"[^\W\d_]"


def readings(folded: str) -> Iterator[str]:
    """Yields the text as it is, and then as if it were in each other language: "mar" is a month or a day."""
    yield folded
    for its in cues_in_turn("hours"):
        yield _translated(folded, its.language)


def _translated(folded: str, language: str) -> str:
    pattern, meanings = _dictionary(language)
    return re.sub(" +", " ", pattern.sub(lambda found: f" {meanings[(found.lastindex or 1) - 1]} ", folded))


@cache
def _dictionary(language: str) -> tuple[re.Pattern[str], list[str]]:
    patterns = {meaning: pattern.pattern for meaning, pattern in cues("hours", language).items()}
    ending = patterns.pop("weekday ending", "")
    words = [(pattern, "" if meaning == "ignored" else meaning) for meaning, pattern in patterns.items()]
    words += _names(language, ending)
    either = "|".join(f"({pattern})" for pattern, _ in words)
    if shipped_languages()[language].traits.spaced:
        # Arabic joins "and" to the next word.
        either = rf"(?:(?<!{_LETTER})|(?<=\bو))(?:{either})(?:(?!{_LETTER})|(?<=')|(?<=\bو))"
    return re.compile(either), [meaning for _, meaning in words]


def _names(language: str, endings: str) -> list[tuple[str, str]]:
    locale, names = Locale(language), {}
    for context in ("format", "stand-alone"):
        for width in ("abbreviated", "wide"):
            dot = r"\.?" if width == "abbreviated" else ""
            for number, name in locale.months[context][width].items():
                names[fold(name).rstrip(".")] = (dot, MONTHS[number - 1])
            for number, name in locale.days[context][width].items():
                # A Russian weekday loses its last vowel to the ending.
                stem = fold(name).rstrip("." if dot else "ае")
                names[stem] = (dot or endings, WEEKDAYS[number])
    longest_first = sorted(names.items(), key=lambda entry: -len(entry[0]))
    return [(re.escape(name) + ending, meaning) for name, (ending, meaning) in longest_first]
