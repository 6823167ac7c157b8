"""Writes dates, ages, distances and sources as a language does."""

import re
from datetime import date, datetime, timedelta

from babel.dates import format_date, format_timedelta
from babel.units import format_unit

from localguide.language.catalog import Language
from localguide.reply import Source

# What XML forbids, what a terminal obeys, and the marks that reorder the text after them.
_UNSAFE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff\u202a-\u202e\u2066-\u2069]")


def full_date(day: date, language: Language) -> str:
    return format_date(day, "full", locale=language.locale)


def long_date(day: date, language: Language) -> str:
    return format_date(day, "long", locale=language.locale)


def distance(metres: float, language: Language) -> str:
    """Returns such as "450 m" or "1.2 km"."""
    if (rounded := max(10, round(metres / 10) * 10)) < 1000:
        return format_unit(rounded, "length-meter", "short", locale=language.locale)
    return format_unit(round(metres / 1000, 1), "length-kilometer", "short", locale=language.locale)


def duration(minutes: int, language: Language) -> str:
    """Returns such as "6 min" or "1 hr 20 min"."""
    parts = zip(divmod(max(minutes, 1), 60), ("duration-hour", "duration-minute"), strict=True)
    return " ".join(format_unit(it, unit, "short", locale=language.locale) for it, unit in parts if it)


def as_of(fetched: datetime, now: datetime, language: Language) -> str:
    """Returns such as "As of 3 hours ago."."""
    age = max(now - fetched, timedelta(minutes=1))
    ago = format_timedelta(-age, threshold=1.5, add_direction=True, locale=language.locale)
    return language.say("reply.as_of", age=ago)


def with_one_stop(sentence: str) -> str:
    """Returns a sentence without the second full stop that follows an abbreviation such as "Min."."""
    return sentence[:-1] if sentence.endswith("..") else sentence


def plain_line(text: str) -> str:
    """Returns the text on one line, without control characters."""
    return _UNSAFE.sub("", " ".join(text.split()))


def page_and_date(source: Source, language: Language) -> str:
    """Returns such as "page 4, 2026-05"."""
    date = source.date or language.say("source.undated")
    return date if source.page is None else f"{language.say('source.page', number=source.page)}, {date}"


def source_line(source: Source, language: Language, with_file: bool = False) -> str:
    """Returns such as "Old Tower, Visiting, page 4, 2026-05", and its web address or file in brackets."""
    names = filter(None, dict.fromkeys([source.title, source.section]))
    line = ", ".join([*names, page_and_date(source, language)])
    where = link_of(source) or (source.location if with_file else None)
    return plain_line(f"{line} ({where})" if where else line)


def link_of(source: Source) -> str | None:
    """Returns the web address at which a source can be read, if it has one."""
    address = source.address or source.location
    return address if address.startswith(("http://", "https://")) else None
