"""The words of wishes and changes in each language, from `cues.yaml`."""

import re
from functools import cache
from itertools import count
from pathlib import Path

from localguide.errors import InputError
from localguide.planner.reading.phrasebook import Phrasebook, topic_books

_CUES = Path(__file__).with_name("cues.yaml")
_DIGITS = r"(?<![\d:./])\d{1,9}(?![:./]?\d)"
_CLOCK = r"(?<![\d:./])\d\d?(?:[:.]\d\d)?(?![:./]?\d)"


def books() -> dict[str, Phrasebook]:
    return topic_books(_CUES)


@cache
def cue(language: str, name: str) -> re.Pattern[str]:
    """Each `<n>` and `<time>` becomes a named group. A cue that the language lacks matches nothing."""
    book = books()[language]
    if name not in book.cues:
        return re.compile("(?!)")
    spelt = "|".join(sorted(book.counts, key=len, reverse=True))
    macros = {"n": f"{_DIGITS}|{spelt}", "time": book.cues["time"].pattern}
    macros["time"] = macros["time"].replace("<clock>", f"(?:{_CLOCK}|{spelt})")
    serial = count()
    pattern = book.cues[name].pattern.replace("<clock>", f"(?:{_CLOCK}|{spelt})")
    return re.compile(re.sub("<(n|time)>", lambda it: f"(?P<g{next(serial)}>{macros[it[1]]})", pattern))


def captured(match: re.Match[str]) -> list[str]:
    return [text for text in match.groupdict().values() if text]


def number(text: str, language: str) -> int:
    return int(text) if text.isdecimal() else books()[language].counts[text]


def refusal(language: str, *messages: str, **values: object) -> InputError:
    book = books().get(language) or books()["en"]
    return InputError(" ".join(book.say(message, **values) for message in messages))
