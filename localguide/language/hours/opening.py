"""When a place can be visited on a given day. A wrong "open" is the worst, so doubt narrows the hours."""

import datetime
import re
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from opening_hours import OpeningHours, State, validate

from localguide.language.hours.rules import ALL_DAY, Minutes, Rule, Selector, Timetable

_LONGEST_TEXT = 600
_SUN = {"sunrise": "09:00", "dawn": "09:00", "sunset": "16:00", "dusk": "16:00"}


@dataclass(frozen=True)
class Opening:
    spans: tuple[tuple[int, int], ...]
    """Minutes after midnight; none where it is shut. A night that passes midnight is cut there."""
    certainty: Literal["known", "unknown", "unreadable"]
    """`unknown` where no times are given, `unreadable` where words that could matter were not understood."""


@lru_cache(maxsize=20_000)
def opening_on(day: datetime.date, hours: str | None, closed: str | None) -> Opening:
    """Returns a place's hours on a day, without holidays and prayer times: no text says when they fall."""
    if max(len(hours or ""), len(closed or "")) > _LONGEST_TEXT:
        return Opening((), "unreadable")
    table, native = _timetable(hours or "", closed or "")
    rules = [*table.opens, *table.limits, *table.closures, *map(Rule, table.only)]
    # Nobody says when summer ends, so only what holds in every season counts.
    named = {season for rule in rules for season in rule.when.seasons}
    by_season = (_open_minutes(table, day, season) for season in {"summer", "winter", *named})
    minutes = ALL_DAY.intersection(*by_season)
    is_understood = (
        table.is_understood and bool(minutes or not named) and bool(table.opens or not table.limits)
    )
    if native:
        stated, is_sure = _evaluate(native, day)
        minutes, is_understood = minutes & stated, is_understood and is_sure
    starts = sorted(minute for minute in minutes if minute - 1 not in minutes)
    ends = sorted(minute + 1 for minute in minutes if minute + 1 not in minutes)
    spans = tuple(zip(starts, ends, strict=True))
    if not is_understood:
        return Opening(spans, "unreadable")
    return Opening(spans, "known" if table.opens or re.search(r"\d:\d|24/7", native) else "unknown")


@lru_cache(maxsize=256)
def _timetable(hours: str, closed: str) -> tuple[Timetable, str]:
    """Returns the timetable, with the hours themselves where only OpenStreetMap's grammar explains them.

    That grammar comes second, since it takes "9:00-5:00" for twenty hours.
    """
    table, native = Timetable(), ""
    table.read(hours)
    if (not table.is_understood or "||" in hours) and validate(hours):
        table, native = Timetable(), re.sub("|".join(_SUN), lambda event: _SUN[event[0]], hours)
        if not validate(native):
            table.closures, table.is_understood, native = [Rule(Selector())], False, ""
    if closed != hours:
        table.read(closed, is_closure=True)
    return table, native


def _evaluate(expression: str, day: datetime.date) -> tuple[Minutes, bool]:
    midnight, minute = datetime.datetime.combine(day, datetime.time()), datetime.timedelta(minutes=1)
    minutes: set[int] = set()
    is_sure = not re.search(r"\d\+", expression)
    for start, end, state, comment in OpeningHours(expression).intervals(midnight, midnight + 1440 * minute):
        is_sure &= state != State.UNKNOWN and not comment
        if state != State.CLOSED:
            minutes.update(range((start - midnight) // minute, (end - midnight) // minute))
    return frozenset(minutes), is_sure


@lru_cache(maxsize=4096)
def _falls_on(selector: str, day: datetime.date) -> bool:
    # The library takes a missing 29 February for the day after.
    if selector == "Feb 29":
        return (day.month, day.day) == (2, 29)
    return OpeningHours(selector).is_open(datetime.datetime.combine(day, datetime.time(12)))


def _holds(when: Selector, day: datetime.date, season: str) -> bool:
    return (not when.seasons or season in when.seasons) and all(
        not selectors or any(_falls_on(selector, day) for selector in selectors)
        for selectors in (when.days, when.dates)
    )


def _open_minutes(table: Timetable, day: datetime.date, season: str) -> Minutes:
    stated = [rule.when for rule in table.opens or table.limits]
    # In "Apr-Oct 9-19, Su 10-14", the Sundays are those of April to October.
    dated = (
        [Selector(dates=when.dates) for when in stated if when.dates] if stated and stated[0].dates else []
    )
    for needed in (stated, dated, table.only):
        if needed and not any(_holds(when, day, season) for when in needed):
            return frozenset()
    by_days: dict[Selector, Minutes] = {}
    for rule in table.opens:
        if _holds(rule.when, day, season):
            earlier = by_days.get(rule.when, frozenset())
            # Hours that overlap disagree; those that do not are a morning and an evening.
            by_days[rule.when] = earlier & rule.minutes or earlier | rule.minutes
    kept = [its for when, its in by_days.items() if not any(_is_narrower(other, when) for other in by_days)]
    kept += (rule.minutes for rule in table.limits if _holds(rule.when, day, season))
    shut = (rule.minutes for rule in table.closures if _holds(rule.when, day, season))
    return ALL_DAY.intersection(*kept).difference(*shut)


def _is_narrower(one: Selector, other: Selector) -> bool:
    """Returns whether the first is an exception to the second, as "Friday" is to "daily"."""

    def is_within(inner: Selector, outer: Selector) -> bool:
        weekdays = {day if day in outer.days else day[:2] for day in inner.days}
        return (
            (len(outer.days) in {0, 7} or (bool(weekdays) and weekdays <= outer.days))
            and outer.dates in (frozenset(), inner.dates)
            and outer.seasons in (frozenset(), inner.seasons)
        )

    return is_within(one, other) and not is_within(other, one)
