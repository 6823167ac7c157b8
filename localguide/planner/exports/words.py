"""The words that the exports share. Whatever comes from a guide leaves here as one plain line."""

import json
from datetime import date, timedelta
from typing import Literal

from localguide.language.catalog import Language
from localguide.language.closures import says_closed
from localguide.language.folding import fold
from localguide.language.formatting import distance, full_date, plain_line, source_line
from localguide.language.hours.opening import opening_on
from localguide.maps.legs import sentences_of
from localguide.plans import Day, Fact, Lunch, Meal, Plan, Stop, Walk, Withdrawn

_FIELDS = ("what_it_is", "where", "hours", "closed_days", "price", "how_to_get_there", "time_to_allow")
_A_YEAR = [date(2027, 1, 1) + timedelta(days) for days in range(0, 365, 13)]
"""Days of every weekday and month."""


def field_name(name: str, language: Language) -> str:
    """Returns a field's label. A field of the user's own schema keeps its name."""
    return language.say(f"fact.{name}") if name in _FIELDS else plain_line(name)


def value_of(fact: Fact) -> str:
    values = fact.value if isinstance(fact.value, list) else [fact.value]
    return plain_line(
        "; ".join(it if isinstance(it, str) else json.dumps(it, ensure_ascii=False) for it in values)
    )


def distinct_facts(stop: Stop) -> dict[str, Fact]:
    """Returns a stop's facts, without its closed days where its hours already give them."""
    if not {"hours", "closed_days"} <= stop.facts.keys():
        return stop.facts
    hours, closed = (value_of(stop.facts[name]) for name in ("hours", "closed_days"))
    is_repeated = fold(closed) in fold(hours) or (
        says_closed(hours)
        and all(opening_on(it, hours, None) == opening_on(it, hours, closed) for it in _A_YEAR)
    )
    return {name: fact for name, fact in stop.facts.items() if name != "closed_days" or not is_repeated}


def day_heading(number: int, day: Day, language: Language) -> str:
    return language.say("export.day", number=number, date=full_date(day.date, language))


def start_line(origin: str, language: Language) -> str:
    """Says where a day begins. The visitor's position is no name, and keeps no capital."""
    if origin == language.say("way.here"):
        return language.say("export.from_here")
    return language.say("export.from", place=plain_line(origin))


def walk_text(walk: Walk, language: Language) -> str:
    """Describes a walk as an estimate, and warns of a far one."""
    estimate = language.say(
        "export.walk_estimate", minutes=walk.minutes, distance=distance(walk.metres, language)
    )
    return f"{estimate} — {language.say('export.walk_far')}" if walk.far else estimate


def way_lines(stop: Stop, language: Language) -> list[str]:
    """Describes the way to a stop, a line for each leg."""
    if any(leg.mode != "walk" or not leg.is_estimate for leg in stop.legs):
        return list(map(plain_line, sentences_of(stop.legs, language)))
    return [walk_text(stop.walk, language)] if stop.walk else []


def meal_text(meal: Meal, language: Language) -> str:
    """Returns such as "Lunch: The Anchor", or "Dinner: around Old Port"."""
    name = language.say("export.lunch" if isinstance(meal, Lunch) else "export.dinner")
    if meal.place is None:
        return name
    place = plain_line(meal.place)
    return f"{name}: {language.say('export.around', place=place) if meal.latitude is None else place}"


def credits(plan: Plan) -> list[str]:
    """Returns the credit for the map, if the plan uses one. Its licence asks for that in every copy."""
    return [plain_line(notice.text) for notice in plan.notices if notice.code == "map_credit"]


def description(stop: Stop, language: Language) -> str:
    """Describes a stop with its own notices and sources, since a calendar or a map shows it alone."""
    lines = [f"{field_name(name, language)}: {value_of(fact)}" for name, fact in distinct_facts(stop).items()]
    lines += way_lines(stop, language)
    lines += [plain_line(notice.text) for notice in stop.notices]
    sources = dict.fromkeys(source_line(source, language) for source in stop.sources)
    return "\n".join(
        [*lines, language.say("export.check_hours"), f"{language.say('source.heading')}:", *sources]
    )


def in_order(day: Day) -> list[Stop | Meal]:
    """Returns a day's stops and its meals, by their times."""
    entries: list[Stop | Meal] = [*day.stops, *filter(None, [day.lunch, day.dinner])]
    return sorted(entries, key=lambda entry: entry.start)


def slot_of(entry: Stop | Meal, day: date) -> Withdrawn:
    """Returns what a calendar needs to find an entry's event again."""
    if isinstance(entry, Stop):
        return Withdrawn(date=day, kind="stop", name=entry.name, start=entry.start, end=entry.end)
    kind: Literal["lunch", "dinner"] = "lunch" if isinstance(entry, Lunch) else "dinner"
    return Withdrawn(date=day, kind=kind, start=entry.start, end=entry.end)
