"""The day or days that a question names, kept as asked until the place's own date is known."""

import re
from dataclasses import dataclass, replace
from datetime import date, timedelta
from functools import cache
from pathlib import Path
from typing import Literal

from babel import Locale

from localguide.planner.reading.phrasebook import Phrasebook, topic_books
from localguide.planner.reading.words import Words, plain

_BOOKS = Path(__file__).with_suffix(".yaml")
_SATURDAY = 5
_LEAP_YEARS_APART = 8
# "The day after tomorrow" must be struck out before "tomorrow".
_NAMED = {"day_after": 2, "day_before": -2, "today": 0, "morning": None, "tomorrow": 1, "yesterday": -1}
_COUNTED = {"days_ahead": 1, "weeks_ahead": 7, "days_ago": -1, "weeks_ago": -7}
_WEEKS = {"next_week": 1, "last_week": -1, "this_week": 0}


class UnclearDayError(ValueError):
    """The question speaks of a time, but of none that can be told for certain."""


@dataclass(frozen=True)
class When:
    kind: Literal["now", "days", "weekday", "week", "date"]
    number: int = 0
    """Days from today, a weekday from Monday as 0, or a day of the month."""
    length: int = 1
    week: int | None = None
    """Calendar weeks from this one."""
    direction: int = 0
    """1 for the first such day after today, -1 for the last before it. With 0, today may be it."""
    month: int = 0
    year: int | None = None
    part: Literal["day", "night"] | None = None

    def days(self, today: date) -> list[date]:
        """Empty for a date that no calendar has."""
        if self.kind == "date":
            return self._date(today)
        ahead = self.number
        if self.week is not None:
            ahead += 7 * self.week - today.weekday()
        elif self.kind == "weekday":
            ahead = (self.number - today.weekday()) % 7
            ahead = ahead - 7 if self.direction < 0 else ahead or 7 * self.direction
            if not self.direction and ahead + self.length > 7:
                ahead -= 7  # On a Sunday, the weekend is the one under way.
        return [today + timedelta(days=ahead + n) for n in range(self.length)]

    def _date(self, today: date) -> list[date]:
        step = self.direction or 1
        nearby = range(today.year, today.year + step * (_LEAP_YEARS_APART + 1), step)
        for year in [self.year] if self.year else nearby:
            try:
                day = date(year, self.month, self.number)
            except ValueError:
                continue
            if self.year or (day - today).days * step >= 0:
                return [day]
        return []


NOW = When("now")


def take_when(words: Words, language: str) -> When | None:
    """Strikes out the time that the question names. Raises `UnclearDayError`."""
    book = topic_books(_BOOKS)[language]
    past = bool(words.take(book.cues.get("past")))
    found = _dates(words, language) + _counted(words, book)
    tonight = bool(words.take(book.cues["tonight"]))
    offsets, morning = {0} if tonight else set(), False
    for cue, offset in _NAMED.items():
        if words.take(book.cues.get(cue)):
            offsets |= set() if offset is None else {offset}
            morning |= offset is None
    if offsets:
        if max(offsets) - min(offsets) >= len(offsets):
            raise UnclearDayError
        found.append(When("days", min(offsets), len(offsets)))
    found += _of_the_week(words, book)
    night = bool(words.take(book.cues["night"])) or tonight
    daytime = bool(words.take(book.cues["daytime"])) or morning
    if words.take(book.cues["now"]):
        found = [NOW, *(when for when in found if when != When("days"))]
    words.take(book.cues.get("on"))
    if len(found) > 1 or (not found and (past or night or daytime)):
        raise UnclearDayError
    if not found:
        return None
    when = replace(found[0], part="night" if night else "day" if daytime else None)
    return replace(when, direction=when.direction or -1) if past else when


def names_a_time(name: str, language: str) -> bool:
    """Whether plain words that might be a place hold a month or a weekday."""
    weekdays, months = _calendar(language)
    return any(pattern.search(name) for pattern in (*weekdays, *months))


def _counted(words: Words, book: Phrasebook) -> list[When]:
    found = [When("days", 0, 4) for _ in words.take(book.cues["few_days"])]
    for cue in ("next_days", *_COUNTED):
        for match in book.cues[cue].finditer(words.text):
            said = next(filter(None, match.groups()), "1")
            if count := int(said) if re.fullmatch("[0-9]{1,4}", said) else book.counts.get(said):
                words.strike(match)
                counted = When("days", count * _COUNTED[cue]) if cue in _COUNTED else When("days", 0, count)
                found.append(counted)
    return found


def _of_the_week(words: Words, book: Phrasebook) -> list[When]:
    # The mark @ lets a cue such as "next" insist on a day beside it.
    found = [When("weekday", _SATURDAY, 2) for _ in words.take(book.cues["weekend"], "@")]
    for number, weekday in enumerate(_calendar(book.language)[0]):
        found += [When("weekday", number) for _ in words.take(weekday, "@")]
    weeks = [week for cue, week in _WEEKS.items() if words.take(book.cues[cue])]
    turns = [turn for cue, turn in (("next", 1), ("last", -1)) if words.take(book.cues.get(cue))]
    if len(weeks + turns) > 1 or (turns and not found):
        raise UnclearDayError
    if weeks:
        return [replace(when, week=weeks[0]) for when in found or [When("week", 0, 7)]]
    return [replace(when, direction=sum(turns)) for when in found]


def _dates(words: Words, language: str) -> list[When]:
    if not re.search("[0-9]", words.text):
        return []
    found = [
        When("date", int(match[3]), month=int(match[2]), year=int(match[1]) if match[1] else None)
        for cue in (
            re.compile(r"\b([12]\d{3}) (\d\d) (\d\d)\b"),
            topic_books(_BOOKS)[language].cues.get("date"),
        )
        for match in words.take(cue, "@")
    ]
    for month, written in enumerate(_written_dates(language), 1):
        for match in words.take(written, "@"):
            year = int(match[3]) if match[3] else None
            found.append(When("date", int(match[1] or match[2]), month=month, year=year))
    return found


@cache
def _written_dates(language: str) -> list[re.Pattern[str]]:
    cues = topic_books(_BOOKS)[language].cues
    if "date" in cues:
        return []
    day, of = rf"(\d\d?){cues['ordinal'].pattern}", cues["of"].pattern
    return [
        re.compile(rf"\b(?:{day} {of}{name}|{name} {day})\b(?:[ ,]+{of}([12]\d{{3}})\b)?")
        for name in (month.pattern for month in _calendar(language)[1])
    ]


@cache
def _calendar(language: str) -> tuple[list[re.Pattern[str]], list[re.Pattern[str]]]:
    """A pattern for each weekday and for each month, declined as the language may."""
    book, locale = topic_books(_BOOKS)[language], Locale.parse(language)
    short = book.examples.get("short_weekdays")

    def pattern(*names: str) -> re.Pattern[str]:
        if "declined" not in book.cues:
            return re.compile("|".join(map(plain, names)))
        stems = (re.sub("[аеиья]$", "", plain(name)) for name in names)
        return re.compile(rf"\b(?:{'|'.join(stems)}){book.cues['declined'].pattern}\b")

    weekdays = [
        pattern(locale.days["format"]["wide"][day], *(short[day].split() if short else ()))
        for day in range(7)
    ]
    # With an ending, a month's three letters would be the name of many a town.
    widths = (
        ("wide",) if "declined" in book.cues and book.cues["declined"].pattern else ("wide", "abbreviated")
    )
    months = [pattern(*(locale.months["stand-alone"][w][month] for w in widths)) for month in range(1, 13)]
    return weekdays, months
