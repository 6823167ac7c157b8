"""The days as a `Plan`, with what is uncertain about them."""

import datetime
from collections.abc import Iterator, Sequence
from pathlib import Path

from babel.dates import format_date

from localguide.language.phrasebook import Phrasebook, topic_books
from localguide.library.place_table.place import Place, distance_metres
from localguide.pipeline.freshness import is_old
from localguide.pipeline.nearby import cite_position
from localguide.pipeline.state import Run
from localguide.planner.scheduling.critic import Objection
from localguide.planner.scheduling.options import Option
from localguide.planner.scheduling.ordering import LUNCH_MINUTES, Tour, Visit
from localguide.planner.scheduling.walking import FURTHEST_METRES, walk_between
from localguide.planner.wishes import Wishes
from localguide.plans import Day, Lunch, Plan, Stop
from localguide.reply import Notice


def plan_book(language: str) -> Phrasebook:
    books = topic_books(Path(__file__).with_name("messages.yaml"))
    return books.get(language) or books["en"]


def day_name(day: datetime.date, language: str) -> str:
    return format_date(day, "full", locale="en_GB" if language == "en" else language)


def present(
    tours: Sequence[Tour],
    objections: Sequence[Objection],
    options: Sequence[Option],
    wishes: Wishes,
    run: Run,
) -> Plan:
    """`options` are all that were researched, so that it can tell why one is missing."""
    book = plan_book(wishes.language)
    days = [_day(tour, book) for tour in tours if tour.visits]
    notices = [_explained(objection, options, tours, wishes, book) for objection in objections]
    notices += [book.notice("wish_unread", wish=wish) for wish in wishes.unread]
    if days:
        notices = [*_assumptions(days, wishes, book), *notices]
    elif any(place.latitude is not None for place in run.library.places):
        notices = [book.notice("nothing_fits"), *(it for it in notices if it.code != "thin_day")]
    else:
        notices = [book.notice("no_places", city=run.city.name)]
    return Plan(
        status="final" if days else "not_found",
        city=run.city.name,
        timezone=run.city.timezone,
        days=days,
        language=book.language,
        notices=list(dict.fromkeys(notices)),
    )


def _assumptions(days: list[Day], wishes: Wishes, book: Phrasebook) -> Iterator[Notice]:
    if wishes.is_day_assumed:
        yield book.notice("day_assumed", day=day_name(wishes.first_day, book.language))
    yield book.notice("estimates")
    if wishes.origin and any(day.origin is None for day in days):
        yield book.notice("origin_far", place=wishes.origin)


def _explained(
    objection: Objection, options: Sequence[Option], tours: Sequence[Tour], wishes: Wishes, book: Phrasebook
) -> Notice:
    subject = objection.subject
    if objection.code == "thin_day":
        return book.notice("thin_day", day=day_name(datetime.date.fromisoformat(subject), book.language))
    meant = [option for option in options if subject in (option.place.name, *option.fits)]
    if not meant:
        return book.notice("position_unknown" if subject in wishes.wanted else "wish_unmatched", wish=subject)
    openings = [option.opening(tour.frame.day) for option in meant for tour in tours]
    if not any(opening.spans or opening.certainty == "unreadable" for opening in openings):
        return book.notice("shut", wish=", ".join(option.place.name for option in meant))
    return book.notice("left_out", wish=subject)


def _day(tour: Tour, book: Phrasebook) -> Day:
    origin, places = tour.frame.origin, [option.place for option in tour.options]
    if origin and distance_metres(origin, places[0]) > FURTHEST_METRES:
        origin = None
    before = [origin if origin != places[0] else None, *places]
    # A day whose first stop is in the afternoon needs no break.
    lunch = tour.lunch if tour.lunch is not None and tour.visits[0].start < 14 * 60 else None
    return Day(
        date=tour.frame.day,
        origin=origin.name if origin else None,
        stops=[
            _stop(visit, previous, tour.frame.day, book)
            for visit, previous in zip(tour.visits, before, strict=False)
        ],
        lunch=None if lunch is None else Lunch(start=_clock(lunch), end=_clock(lunch + LUNCH_MINUTES)),
    )


def _stop(visit: Visit, previous: Place | None, day: datetime.date, book: Phrasebook) -> Stop:
    option, place = visit.option, visit.option.place
    of_facts = (source for fact in option.facts.values() for source in fact.sources)
    return Stop(
        name=place.name,
        start=_clock(visit.start),
        end=_clock(visit.end),
        latitude=place.latitude or 0.0,
        longitude=place.longitude or 0.0,
        walk=previous and walk_between(previous, place),
        facts=option.facts,
        notices=list(_doubts(option, day, book)),
        sources=list(dict.fromkeys([cite_position(place), *of_facts])),
    )


def _doubts(option: Option, day: datetime.date, book: Phrasebook) -> Iterator[Notice]:
    if option.needs_boat:
        yield book.notice("offshore")
    certainty = option.opening(day).certainty
    if certainty == "unreadable":
        yield book.notice("hours_unreadable")
    elif certainty == "unknown" and not option.is_open_air:
        yield book.notice("hours_unknown")
    changeable = (option.facts[name] for name in ("hours", "closed_days", "price") if name in option.facts)
    dates = [source.date for fact in changeable for source in fact.sources]
    if old := [date for date in dates if date and is_old(date)]:
        yield book.notice("old_source", date=min(old))
    elif None in dates:
        yield book.notice("undated")


def _clock(minutes: int) -> str:
    return f"{minutes // 60:02}:{minutes % 60:02}"
