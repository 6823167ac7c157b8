"""Wishes with the terms of a line put in: the same for a first request and for a change."""

from datetime import date, timedelta
from typing import Any

from localguide.library.city import City
from localguide.planner.reading import dates
from localguide.planner.reading.book import refusal
from localguide.planner.reading.hearing import Heard
from localguide.planner.reading.terms import Term
from localguide.planner.wishes import MOST_DAYS, Wishes

_HOUR, _NOON, _MIDNIGHT = 60, 12 * 60, 24 * 60
_PARTS = {"morning": (9 * 60, 13 * 60), "afternoon": (13 * 60, 18 * 60), "evening": (18 * 60, 23 * 60 + 30)}
_USUAL_END, _HALF_DAY = 18 * 60, 4 * 60
_EARLIEST_MEANT = 7 * 60
_SHORTEST = 30
_SHIFTS = ("start_later", "start_earlier", "end_later", "end_earlier")
_PACES = ("easy", "usual", "full")


def framed(wishes: Wishes, heard: Heard, city: City, given_day: date | None = None) -> Wishes:
    now = dates.local_now(city)
    whens = [term.when for term in heard.terms if term.when]
    named = dates.days_named(whens, now.date(), wishes.language, is_range=heard.is_range) if whens else []
    if whens and not named:
        heard.unclear.append(heard.day_quote)
    start, end = _times(wishes, heard, 0)
    days, not_before = _length(wishes, heard, len(named)), 0 if named else wishes.not_before
    if named and (given_day or named[0]) == named[0] == now.date():
        present = -(-(now.hour * 60 + now.minute) // 15) * 15
        if not given_day and whens[0].kind == "weekday" and present > (end or _USUAL_END) - 2 * _HOUR:
            named = [day + timedelta(7) for day in named]
        elif days > 1:
            not_before = present
        else:
            start, end = _times(wishes, heard, present)
    if (end or _MIDNIGHT) - start < _SHORTEST or start < 0:
        raise refusal(wishes.language, "no_time")
    changed: dict[str, Any] = {"days": days, "start": start, "not_before": not_before, "end": end}
    if day := given_day or next(iter(named), None):
        changed |= {"first_day": day, "is_day_assumed": False}
    if heard.origin:
        changed["origin"] = heard.origin.name
    for field, on, off in (
        ("little_walking", "little_walking", "more_walking"),
        ("free_only", "free", "paid"),
    ):
        if heard.term(on) or heard.term(off):
            changed[field] = not heard.term(off)
    pace = _PACES.index(wishes.pace) + bool(heard.term("full")) - bool(heard.term("easy"))
    return wishes.model_copy(update=changed | {"pace": _PACES[min(max(pace, 0), 2)]})


def _length(wishes: Wishes, heard: Heard, days_named: int) -> int:
    stated = heard.term("days")
    days = stated.value if stated else days_named if days_named > 1 else wishes.days
    days += bool(heard.term("day_more")) - bool(heard.term("day_fewer"))
    if not 1 <= days <= MOST_DAYS:
        raise refusal(wishes.language, "too_many_days", most=MOST_DAYS)
    return days


def _times(wishes: Wishes, heard: Heard, not_before: int) -> tuple[int, int | None]:
    start, end = wishes.start, wishes.end
    if parts := [times for part, times in _PARTS.items() if heard.term(part)]:
        start, end = parts[0][0], parts[-1][1]
    stated_start, stated_end, minutes = heard.term("start"), heard.term("end"), heard.term("minutes")
    length = minutes.value if minutes else _HALF_DAY if heard.term("half_day") else None
    before = start
    if stated_start:
        start = _meant(stated_start, _NOON if start >= _PARTS["evening"][0] else _EARLIEST_MEANT)
    if stated_end:
        end = _meant(stated_end, start + (_SHORTEST if stated_start else 2 * _HOUR))
        # "Until 1 am" is as late as a plan goes.
        end = _MIDNIGHT if end < _EARLIEST_MEANT - _HOUR else end
    later, earlier, longer, shorter = (bool(heard.term(shift)) for shift in _SHIFTS)
    if later or earlier or longer or shorter:
        # In "finish an hour later", the last word stands apart from its verb.
        if minutes and any(term.end < minutes.start for term in heard.terms if term.name in _SHIFTS[2:]):
            later = earlier = False
        step, length = length or _HOUR, None
        start += 0 if stated_start else step * (later - earlier)
        if (longer or shorter) and not stated_end:
            end = (end or max(_USUAL_END, start + _HALF_DAY)) + step * (longer - shorter)
    if length and stated_end and not stated_start and end:
        start = max(end - length, 0)
    start = max(start, not_before)
    if length and not stated_end:
        end = start + length
    elif end and not (stated_end or shorter or not_before) and end - start < _HOUR:
        end += start - before
    return start, end and min(end, _MIDNIGHT)


def _meant(time: Term, earliest: int) -> int:
    return time.value + _NOON if not time.is_exact and time.value < earliest else time.value
