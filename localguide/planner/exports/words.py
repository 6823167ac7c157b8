"""The words that the exports share. Whatever comes from a guide leaves here as one plain line."""

import json
import re
from pathlib import Path

from babel.dates import format_date
from babel.units import format_unit

from localguide.language.phrasebook import Phrasebook, topic_books
from localguide.plans import Day, Fact, Stop, Walk
from localguide.reply import Source

_FIELDS = ("what_it_is", "where", "hours", "closed_days", "price", "how_to_get_there", "time_to_allow")
# What XML forbids, what a terminal obeys, and the marks that reorder the text after them.
_UNSAFE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff\u202a-\u202e\u2066-\u2069]")


def label(key: str, language: str, **values: object) -> str:
    """English stands in for a language that has no words."""
    return book(language).say(key, **values)


def book(language: str) -> Phrasebook:
    books = topic_books(Path(__file__).with_name("words.yaml"))
    return books.get(language) or books["en"]


def plain(text: str) -> str:
    return _UNSAFE.sub("", " ".join(text.split()))


def field_name(name: str, language: str) -> str:
    """A field of the user's own schema keeps its name."""
    return label(name, language) if name in _FIELDS else plain(name)


def value_of(fact: Fact) -> str:
    values = fact.value if isinstance(fact.value, list) else [fact.value]
    return plain(
        "; ".join(it if isinstance(it, str) else json.dumps(it, ensure_ascii=False) for it in values)
    )


def day_heading(number: int, day: Day, language: str) -> str:
    date = format_date(day.date, "full", locale=_locale(language))
    return label("day", language, number=number, date=date)


def walk_text(walk: Walk, language: str) -> str:
    """Says that it is an estimate, and warns of a far one."""
    length, unit = (
        (walk.metres, "meter") if walk.metres < 1000 else (round(walk.metres / 1000, 1), "kilometer")
    )
    distance = format_unit(length, f"length-{unit}", "short", locale=_locale(language))
    estimate = label("walk_estimate", language, minutes=walk.minutes, distance=distance)
    return f"{estimate} — {label('walk_far', language)}" if walk.far else estimate


def source_text(source: Source, language: str) -> str:
    section = source.section if source.section != source.title else None
    page = None if source.page is None else label("page", language, number=source.page)
    parts = [source.title, section, page, source.date or label("undated", language)]
    return plain(f"{', '.join(filter(None, parts))} ({source.location})")


def description(stop: Stop, language: str) -> str:
    """For a calendar or a map, where each stop is read alone and so brings its own doubts and sources."""
    lines = [f"{field_name(name, language)}: {value_of(fact)}" for name, fact in stop.facts.items()]
    lines += [walk_text(stop.walk, language)] if stop.walk else []
    lines += [plain(notice.text) for notice in stop.notices]
    sources = dict.fromkeys(source_text(source, language) for source in stop.sources)
    return "\n".join([*lines, label("check_hours", language), f"{label('sources', language)}:", *sources])


def _locale(language: str) -> str:
    known = book(language).language
    return "en_GB" if known == "en" else known
