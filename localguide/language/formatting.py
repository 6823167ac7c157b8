"""Writes dates, ages and distances as a language does, from CLDR's data."""

from datetime import date, datetime, timedelta

from babel.dates import format_date, format_timedelta
from babel.units import format_unit

from localguide.language.catalog import Language


def full_date(day: date, language: Language) -> str:
    return format_date(day, "full", locale=language.locale)


def distance(metres: float, language: Language) -> str:
    """Returns such as "450 m" or "1.2 km"."""
    if (rounded := max(10, round(metres / 10) * 10)) < 1000:
        return format_unit(rounded, "length-meter", "short", locale=language.locale)
    return format_unit(round(metres / 1000, 1), "length-kilometer", "short", locale=language.locale)


def as_of(fetched: datetime, now: datetime, language: Language) -> str:
    """Returns such as "As of 3 hours ago."."""
    age = max(now - fetched, timedelta(minutes=1))
    ago = format_timedelta(-age, threshold=1.5, add_direction=True, locale=language.locale)
    return language.say("reply.as_of", age=ago)
