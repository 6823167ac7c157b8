"""The day on which a plan begins."""

import re
from dataclasses import replace
from datetime import date, datetime, timedelta
from zoneinfo import ZoneInfo

from localguide.library.city import City
from localguide.planner.reading.book import books, cue, refusal
from localguide.planner.reading.days import UnclearDayError, When, take_when
from localguide.planner.reading.line import STRUCK, Line
from localguide.planner.reading.words import Words

PARTS = ("morning", "afternoon", "evening")

_IN_FIGURES = re.compile(
    r"(?<![\d.])(?:(\d{4})[-/.](\d\d?)[-/.](\d\d?)|(\d\d?)([-/.])(\d\d?)\5(\d{4}))(?!\d)"
)
_YEARS = range(1900, 3000)
_LONGEST_DAY = 60

Named = tuple[int, int, When | None]
"""A stretch of a line and its day, which is None where that is unclear."""


def local_now(city: City) -> datetime:
    return datetime.now(ZoneInfo(city.timezone) if city.timezone else None)


def read_day(text: str, city: City) -> date:
    for language in books() if len(text) <= _LONGEST_DAY else ():
        line = Line(text)
        whens = [when for _, _, when in take_days(line, language)]
        line.take(cue(language, "filler"))
        if whens and None not in whens and not any(map(str.isalnum, line.text)):
            days = days_named([when for when in whens if when], local_now(city).date(), "en")
            if days and (len(days) == 1 or len(whens) == 1):
                return days[0]
    raise refusal("en", "day_unreadable")


def take_days(line: Line, language: str) -> list[Named]:
    """Strikes out the days that the line names, but leaves the times of day beside them."""
    found: list[Named] = [(*it.span(), _in_figures(it, language)) for it in line.take(_IN_FIGURES)]
    before = line.text
    scratch = _words(before.replace(STRUCK, ","))
    _when(scratch, language)
    for group in re.finditer(r"[#@]+(?: [#@]+)*", scratch.text):
        if when := _when(_words(before[slice(*group.span())]), language):
            found += _with_range(*group.span(), when, line, language)
            continue
        for run in re.compile("[#@]+").finditer(scratch.text, *group.span()):
            if when := _when(_words(before[slice(*run.span())]), language):
                found += _with_range(*run.span(), when, line, language)
            elif "@" in run[0]:
                found.append((*run.span(), None))
    # "We went yesterday" is not the day of the plan.
    found = [(start, end, None if when and when.number < 0 else when) for start, end, when in found]
    for start, end, _ in found:
        line.mark(start, end)
    for part in (match for name in PARTS for match in cue(language, name).finditer(before)):
        line.text = line.text[: part.start()] + part[0] + line.text[part.end() :]
    return sorted(found, key=lambda named: named[0])


def days_named(whens: list[When], today: date, language: str, *, is_range: bool = False) -> list[date]:
    """One day or several running. Empty where they do not follow each other."""
    dated = [_days(when, today, language)[0] for when in whens if when.kind in {"date", "days"}]
    days: list[date] = []
    for when in whens:
        # In "Saturday 3 May" the weekday only repeats the date.
        if when.kind != "weekday" or when.number not in {day.weekday() for day in dated}:
            days += _days(when, days[-1] if days and when.kind == "weekday" else today, language)
    first, last = min(days), max(days)
    is_running = is_range or (last - first).days < len(set(days))
    return [first + timedelta(later) for later in range((last - first).days + 1)] if is_running else []


def _days(when: When, today: date, language: str) -> list[date]:
    # "I was thinking of Sunday" is not about last Sunday.
    days = replace(when, direction=max(when.direction, 0)).days(today)
    if not days or days[0].year not in _YEARS:
        raise refusal(language, "no_such_day")
    if when.kind == "week":
        return [max(days[0], today)]
    if when.kind == "weekday" and days[0] < today:
        return [day + timedelta(7) for day in days]
    return days


def _in_figures(match: re.Match[str], language: str) -> When:
    if match[1]:
        year, month, day = map(int, match.group(1, 2, 3))
    else:
        day, month, year = map(int, match.group(4, 6, 7))
        # Only with stops is the day always written first.
        if match[5] != "." and month > 12:
            day, month = month, day
        elif match[5] != "." and day <= 12 and day != month:
            raise refusal(language, "day_ambiguous")
    if year not in _YEARS:
        raise refusal(language, "no_such_day")
    return When("date", day, month=month, year=year)


def _with_range(start: int, end: int, when: When, line: Line, language: str) -> list[Named]:
    """The other end of "3 to 5 May" has no month of its own."""
    found: list[Named] = [(start, end, when)]
    until = f"(?:-|{cue(language, 'until').pattern})"
    earlier = re.search(rf"(?<![\d:.])(\d\d?)(?:st|nd|rd|th)?(?= ?{until} ?$)", line.text[:start])
    later = re.compile(r"-(\d\d?)(?![\d:.])(?:st|nd|rd|th)?").match(line.text, end)
    if when.kind == "date" and earlier and line.text[start].isdecimal():
        found.append((*earlier.span(), replace(when, number=int(earlier[1]))))
    elif when.kind == "date" and later:
        found.append((later.start(1), later.end(), replace(when, number=int(later[1]))))
    return found


def _words(text: str) -> Words:
    words = Words("")
    words.text = text
    return words


def _when(words: Words, language: str) -> When | None:
    try:
        return take_when(words, language)
    except UnclearDayError:
        return None
