"""The time, the date and the weekday, in the city or elsewhere."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from babel.dates import format_time
from babel.units import format_unit

from localguide.errors import ServiceError
from localguide.language.catalog import Language
from localguide.language.cues import cues
from localguide.language.dates import NOW, TODAY, UNCLEAR, When
from localguide.language.durations import Duration
from localguide.language.formatting import full_date
from localguide.language.numbers import Number
from localguide.reply import Source
from localguide.tools.atlas import (
    Elsewhere,
    atlas_name,
    city_name,
    geocode,
    time_zone,
    with_country,
    zones_of,
)
from localguide.tools.base import ToolContext, ToolQuestion
from localguide.tools.direct_reply import DirectReply


@dataclass(frozen=True)
class ClockRequest:
    wants: str
    """The variant: "time", "date" or "difference"."""
    place: Elsewhere | None = None
    """None is the city."""
    when: When = NOW
    other: Elsewhere | None = None
    """What a difference is counted from."""


class Clock:
    name = "clock"
    description = (
        "Gives the time, the date, or the time difference between two places. Input: a short question."
    )

    def read(self, question: ToolQuestion, previous: ClockRequest | None) -> ClockRequest | None:
        text, when = question.text, question.when or NOW
        # "Is it Monday today?"
        when = TODAY if when == UNCLEAR and {NOW, TODAY} & set(text.values(When).values()) else when
        wants = previous.wants if previous and question.is_follow_up else question.variant or "time"
        places = [it if isinstance(it, Elsewhere) else None for it in question.places]
        if question.is_follow_up and ("sight" in question.places or not (places or question.when)):
            return None
        says_there = cues("countries", question.language.code)["there"].search(text.text)
        if not places and previous and (question.is_follow_up or says_there or wants == "difference"):
            places = [previous.place]
        if wants == "difference" or len(places) == 2:
            place, other, *more = [*sorted(places, key=lambda place: place is None), None, None]
            return ClockRequest("difference", place, other=other) if place and not any(more) else None
        # A number that is no date, as in "in three hours", asks for more than the clock tells.
        has_figure = any(it.count for it in text.values(Duration).values()) or any(
            not it.is_in_words for it in text.values(Number).values()
        )
        is_told = when in (NOW, TODAY) or (wants == "date" and when != UNCLEAR and when.length <= 2)
        if has_figure or not is_told or len(places) > 1 or (says_there and not places):
            return None
        return ClockRequest(wants, next(iter(places), None), when)

    def answer(self, request: ClockRequest, context: ToolContext) -> DirectReply:
        return _tell(request, context)


TOOL = Clock()


def _tell(request: ClockRequest, context: ToolContext) -> DirectReply:
    language = context.language
    clocks = [_clock(request.place, context)]
    name, now = clocks[0]
    if request.wants == "date":
        if not (days := request.when.days(now.date())):
            raise ServiceError("The calendar has no such date.")
        dates = language.say("clock.and").join(full_date(day, language) for day in days)
        today = full_date(now.date(), language)
        said = [] if days == [now.date()] else [language.say("clock.that_day", date=dates)]
        said.append(language.say("clock.today", place=name, date=today))
    elif request.wants == "time":
        said = [_time(name, now, language)]
    else:
        clocks.append(other := _clock(request.other, context))
        gap = _offset(now) - _offset(other[1])
        key = "ahead" if gap > timedelta() else "behind" if gap else "level"
        said = [
            language.say(f"clock.{key}", place=name, other=other[0], gap=_duration(abs(gap), language)),
            _time(name, now, language),
        ]
    sources = [
        Source(
            title=language.say("clock.source"),
            location=str(moment.tzinfo),
            date=moment.date().isoformat(),
            quote=moment.isoformat(" ", "minutes"),
        )
        for _, moment in clocks
    ]
    marks = [f"[{mark}]" for mark in range(1, len(sources) + 1)]
    return DirectReply("answered", " ".join(said + marks), language.code, sources)


def _clock(place: Elsewhere | None, context: ToolContext) -> tuple[str, datetime]:
    """Returns the place's name, and the time there."""
    if place is None and context.city.timezone:
        return city_name(context.city, context.language), context.now.astimezone(
            time_zone(context.city.timezone)
        )
    if place is None or place.country is None:
        found = geocode(place, context.city, context.services, context.deadline)
        if found is None:
            return _clock(None, context)
        return with_country(found.name, found.country), context.now.astimezone(time_zone(found.timezone))
    zones = [place.zone] if place.zone else zones_of(place.country)
    times = [context.now.astimezone(time_zone(zone)) for zone in sorted(zones)]
    if len(set(map(_offset, times))) != 1:
        raise ServiceError("The country has several time zones.")
    return atlas_name(place.zone, place.country, context.language), times[0]


def _offset(moment: datetime) -> timedelta:
    return moment.utcoffset() or timedelta()


def _time(name: str, now: datetime, language: Language) -> str:
    return language.say(
        "clock.time",
        place=name,
        time=format_time(now.time(), "short", locale=language.locale),
        date=full_date(now.date(), language),
        offset=f"UTC{now.isoformat()[-6:]}",
    )


def _duration(gap: timedelta, language: Language) -> str:
    parts = zip(divmod(gap // timedelta(minutes=1), 60), ("duration-hour", "duration-minute"), strict=True)
    return " ".join(format_unit(count, unit, locale=language.locale) for count, unit in parts if count)
