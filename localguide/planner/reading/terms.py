"""The terms of a plan that a line states: its length, day, times and pace."""

import re
from dataclasses import dataclass, replace

from localguide.planner.reading.book import captured, cue, number
from localguide.planner.reading.dates import PARTS, take_days
from localguide.planner.reading.days import When
from localguide.planner.reading.line import Line

# In the order of reading. Those that hold their own negation, such as "no rush", are among them.
_PHRASES = (
    *("little_walking", "more_walking", "easy", "full", "paid", "free", "day_more", "day_fewer"),
    *("end_later", "end_earlier", "start_later", "start_earlier", "half_day"),
)
_DAYS = {"months": 30, "weeks": 7, "few_days": 3, "days": 1}
_DAY = 24 * 60
_MINUTES = {"half_hour": 30, "few_hours": 180, "hours": 60, "minutes": 1}


@dataclass(frozen=True)
class Term:
    name: str
    start: int
    end: int
    value: int = 0
    is_exact: bool = True
    """False for a time such as "4", which may be of the morning or the afternoon."""
    when: When | None = None


def take_terms(line: Line, language: str) -> list[Term]:
    found = [Term(name, *match.span()) for name in _PHRASES for match in line.take(cue(language, name))]
    found += _amounts("days", _DAYS, line, language)
    for start, end, when in take_days(line, language):
        found.append(Term("day" if when else "unclear", start, end, when=when))
    for name, ends in (("span", ("start", "end")), ("end", ("end",)), ("start", ("start",))):
        for match in line.take(cue(language, name)):
            found += (
                _time(end, text, match, language) for end, text in zip(ends, captured(match), strict=True)
            )
    for term in _amounts("minutes", _MINUTES, line, language):
        # "48 hours" are two days.
        found.append(term if term.value < _DAY else replace(term, name="days", value=term.value // _DAY))
    for part in PARTS:
        for match in line.take(cue(language, part)):
            found.append(Term(part, *match.span()))
            found += (Term("days", *match.span(), number(text, language)) for text in captured(match))
    return found


def _amounts(name: str, units: dict[str, int], line: Line, language: str) -> list[Term]:
    return [
        Term(name, *match.span(), size * number(next(iter(captured(match)), "1"), language))
        for unit, size in units.items()
        for match in line.take(cue(language, unit))
    ]


def _time(name: str, text: str, match: re.Match[str], language: str) -> Term:
    def has(word: str) -> bool:
        return cue(language, word).search(text) is not None

    figure = cue(language, "hour").search(text)
    if has("midnight") or not figure:
        return Term(name, *match.span(), (24 if has("midnight") else 12) * 60)
    written = re.split("[:.]", figure[0])[0]
    hour, past = number(written, language), re.search(r"\d\d?", text[figure.start() + len(written) :])
    minute = int(past[0]) if past else 30 * (has("half_past") - has("half_to"))
    if hour > 24 or minute > 59:
        return Term("unclear", *match.span())
    if has("pm") and hour < 12:
        hour += 12
    elif name == "end" and (hour == 0 or (hour == 12 and has("am"))):
        hour = 24
    is_exact = has("pm") or has("am") or hour > 11 or written.startswith("0")
    return Term(name, *match.span(), hour * 60 + minute, is_exact)
