"""The words that the exports share. Whatever comes from a guide leaves here as one plain line."""

import json
import re

from localguide.language.catalog import Language
from localguide.language.formatting import distance, full_date
from localguide.plans import Day, Fact, Stop, Walk
from localguide.reply import Source

_FIELDS = ("what_it_is", "where", "hours", "closed_days", "price", "how_to_get_there", "time_to_allow")
# What XML forbids, what a terminal obeys, and the marks that reorder the text after them.
_UNSAFE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff\u202a-\u202e\u2066-\u2069]")


def plain(text: str) -> str:
    return _UNSAFE.sub("", " ".join(text.split()))


def field_name(name: str, language: Language) -> str:
    """A field of the user's own schema keeps its name."""
    return language.say(f"fact.{name}") if name in _FIELDS else plain(name)


def value_of(fact: Fact) -> str:
    values = fact.value if isinstance(fact.value, list) else [fact.value]
    return plain(
        "; ".join(it if isinstance(it, str) else json.dumps(it, ensure_ascii=False) for it in values)
    )


def day_heading(number: int, day: Day, language: Language) -> str:
    date = full_date(day.date, language)
    return language.say("export.day", number=number, date=date)


def walk_text(walk: Walk, language: Language) -> str:
    """Says that it is an estimate, and warns of a far one."""
    estimate = language.say(
        "export.walk_estimate", minutes=walk.minutes, distance=distance(walk.metres, language)
    )
    return f"{estimate} — {language.say('export.walk_far')}" if walk.far else estimate


def source_text(source: Source, language: Language) -> str:
    section = source.section if source.section != source.title else None
    page = None if source.page is None else language.say("source.page", number=source.page)
    parts = [source.title, section, page, source.date or language.say("source.undated")]
    return plain(f"{', '.join(filter(None, parts))} ({source.location})")


def description(stop: Stop, language: Language) -> str:
    """For a calendar or a map, where each stop is read alone and so brings its own doubts and sources."""
    lines = [f"{field_name(name, language)}: {value_of(fact)}" for name, fact in stop.facts.items()]
    lines += [walk_text(stop.walk, language)] if stop.walk else []
    lines += [plain(notice.text) for notice in stop.notices]
    sources = dict.fromkeys(source_text(source, language) for source in stop.sources)
    return "\n".join(
        [*lines, language.say("export.check_hours"), f"{language.say('source.heading')}:", *sources]
    )
