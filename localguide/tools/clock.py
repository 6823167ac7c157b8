"""The time, the date and the weekday, in the city or elsewhere."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from pathlib import Path
from typing import Literal

from babel.dates import format_date, format_time
from babel.units import format_unit

from localguide.errors import ServiceError
from localguide.language.dates import NOW, When
from localguide.language.marked_text import LONGEST_QUESTION, Words, in_turn
from localguide.language.phrasebook import Phrasebook, topic_books
from localguide.library.city import City
from localguide.providers.protocols import Locality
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
from localguide.tools.context import ToolContext
from localguide.tools.direct_reply import DirectReply
from localguide.tools.place_and_time import WITHOUT_PREPOSITIONS, Setting, may_follow, read_setting

_BOOKS = Path(__file__).with_suffix(".yaml")
# A "bare" cue, such as "time" or "which day", is the clock's only beside a place or a day.
_CUES = ("difference", "time", "date", "bare_date", "bare_day", "bare_time")


@dataclass(frozen=True)
class ClockRequest:
    wants: Literal["time", "date", "difference"]
    place: Elsewhere | None = None
    """None is the city."""
    when: When = NOW
    other: Elsewhere | None = None
    """What a difference is counted from."""


def read_clock(
    text: str,
    language: str,
    city: City,
    is_local: Callable[[str], bool],
    previous: ClockRequest | None = None,
) -> ClockRequest | None:
    if len(text) > LONGEST_QUESTION:
        return None
    books = topic_books(_BOOKS)
    for code in in_turn(books, language):
        words = Words(text)
        heard = [cue for cue in _CUES if words.take(books[code].cues.get(cue))]
        if not heard and not (previous and may_follow(words, code, language)):
            continue
        if "difference" in heard:
            words.take(books[code].cues["between"])
        setting = read_setting(words, books[code], city, is_local)
        if setting is None or (setting.there and not previous and not setting.mentions):
            continue
        if "difference" in heard:
            request = _difference(setting, previous)
        elif heard:
            request = _asked(heard, setting, code, previous)
        else:
            request = _in_setting(previous, setting) if previous and setting.is_follow_up else None
        if request:
            return request
    return None


def _difference(setting: Setting, previous: ClockRequest | None) -> ClockRequest | None:
    places = [mention.place for mention in setting.mentions] or [previous.place if previous else None]
    if setting.when not in (None, NOW) or len(places) > 2 or not any(places):
        return None
    if any(
        mention.kind == "unknown" and not (mention.proper or mention.placed) for mention in setting.mentions
    ):
        return None
    place, other, *_ = [*sorted(places, key=lambda place: place is None), None]
    return ClockRequest("difference", place, other=other)


def _asked(
    heard: list[str], setting: Setting, language: str, previous: ClockRequest | None
) -> ClockRequest | None:
    when, bare = setting.when, heard[0].startswith("bare")
    wants_time = "time" in heard or "bare_time" in heard
    placed = any(mention.is_certain for mention in setting.mentions)
    if bare and not when and not (wants_time and placed):
        return None
    # "Which day is Sunday?" is no question, but in Turkish the same words ask for market day.
    if heard == ["bare_day"] and when and when == When("weekday", when.number):
        return None
    for mention in setting.mentions:
        needs_now = bare or language in WITHOUT_PREPOSITIONS
        if not mention.is_certain and (not mention.placed or (needs_now and when != NOW)):
            return None
    place = previous.place if previous and (setting.follows or setting.there) else None
    return _in_setting(ClockRequest("time" if wants_time else "date", place), setting)


def _in_setting(request: ClockRequest, setting: Setting) -> ClockRequest | None:
    when = setting.when or request.when
    if len(setting.mentions) > 1 or when.part or when.length > 2 or (request.wants != "date" and when != NOW):
        return None
    return replace(request, when=when, place=setting.mentions[0].place if setting.mentions else request.place)


def tell_clock(request: ClockRequest, context: ToolContext) -> DirectReply:
    book = topic_books(_BOOKS)[context.language]
    clocks = [_clock(request.place, context)]
    name, now = clocks[0]
    if request.wants == "date":
        if not (days := request.when.days(now.date())):
            raise ServiceError("The calendar has no such date.")
        dates = book.say("and").join(format_date(day, "full", locale=context.language) for day in days)
        today = format_date(now.date(), "full", locale=context.language)
        said = [] if days == [now.date()] else [book.say("that_day", date=dates)]
        said.append(book.say("today", place=name, date=today))
    elif request.wants == "time":
        said = [_time(name, now, book)]
    else:
        clocks.append(other := _clock(request.other, context))
        gap = _offset(now) - _offset(other[1])
        key = "ahead" if gap > timedelta() else "behind" if gap else "level"
        said = [
            book.say(key, place=name, other=other[0], gap=_duration(abs(gap), book)),
            _time(name, now, book),
        ]
    sources = [
        Source(
            title=book.say("source"),
            location=str(moment.tzinfo),
            date=moment.date().isoformat(),
            quote=moment.isoformat(" ", "minutes"),
        )
        for _, moment in clocks
    ]
    marks = [f"[{mark}]" for mark in range(1, len(sources) + 1)]
    return DirectReply("answered", " ".join(said + marks), context.language, sources)


def _clock(place: Elsewhere | None, context: ToolContext) -> tuple[str, datetime]:
    """The place's name, and the time there."""
    if place is None and context.city.timezone:
        return city_name(context.city, context.language), context.now.astimezone(
            time_zone(context.city.timezone)
        )
    if place is None or place.country is None:
        found: Locality = geocode(place, context)
        return with_country(found.name, found.country), context.now.astimezone(time_zone(found.timezone))
    zones = [place.zone] if place.zone else zones_of(place.country)
    times = [context.now.astimezone(time_zone(zone)) for zone in sorted(zones)]
    if len(set(map(_offset, times))) != 1:
        raise ServiceError("The country has several time zones.")
    return atlas_name(place.zone, place.country, context.language), times[0]


def _offset(moment: datetime) -> timedelta:
    return moment.utcoffset() or timedelta()


def _time(name: str, now: datetime, book: Phrasebook) -> str:
    return book.say(
        "time",
        place=name,
        time=format_time(now.time(), "short", locale=book.language),
        date=format_date(now.date(), "full", locale=book.language),
        offset=f"UTC{now.isoformat()[-6:]}",
    )


def _duration(gap: timedelta, book: Phrasebook) -> str:
    parts = zip(divmod(gap // timedelta(minutes=1), 60), ("duration-hour", "duration-minute"), strict=True)
    return " ".join(format_unit(count, unit, locale=book.language) for count, unit in parts if count)
