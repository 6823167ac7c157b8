"""The words that the exports share. Whatever comes from a guide leaves here as one plain line."""

import json

from localguide.language.catalog import Language
from localguide.language.formatting import distance, full_date, plain_line, source_line
from localguide.plans import Day, Fact, Lunch, Stop, Walk

_FIELDS = ("what_it_is", "where", "hours", "closed_days", "price", "how_to_get_there", "time_to_allow")


def field_name(name: str, language: Language) -> str:
    """Returns a field's label. A field of the user's own schema keeps its name."""
    return language.say(f"fact.{name}") if name in _FIELDS else plain_line(name)


def value_of(fact: Fact) -> str:
    values = fact.value if isinstance(fact.value, list) else [fact.value]
    return plain_line(
        "; ".join(it if isinstance(it, str) else json.dumps(it, ensure_ascii=False) for it in values)
    )


def day_heading(number: int, day: Day, language: Language) -> str:
    return language.say("export.day", number=number, date=full_date(day.date, language))


def walk_text(walk: Walk, language: Language) -> str:
    """Describes a walk as an estimate, and warns of a far one."""
    estimate = language.say(
        "export.walk_estimate", minutes=walk.minutes, distance=distance(walk.metres, language)
    )
    return f"{estimate} — {language.say('export.walk_far')}" if walk.far else estimate


def description(stop: Stop, language: Language) -> str:
    """Describes a stop with its own notices and sources, since a calendar or a map shows it alone."""
    lines = [f"{field_name(name, language)}: {value_of(fact)}" for name, fact in stop.facts.items()]
    lines += [walk_text(stop.walk, language)] if stop.walk else []
    lines += [plain_line(notice.text) for notice in stop.notices]
    sources = dict.fromkeys(source_line(source, language) for source in stop.sources)
    return "\n".join(
        [*lines, language.say("export.check_hours"), f"{language.say('source.heading')}:", *sources]
    )


def in_order(day: Day) -> list[Stop | Lunch]:
    """Returns a day's stops and its lunch, by their times."""
    entries: list[Stop | Lunch] = [*day.stops, *([day.lunch] if day.lunch else [])]
    return sorted(entries, key=lambda entry: entry.start)
