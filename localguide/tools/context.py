"""What a tool works with, and what every tool says alike."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from babel.dates import format_timedelta

from localguide.language.catalog import shipped_languages
from localguide.library.city import City
from localguide.providers.deadline import Deadline
from localguide.providers.protocols import LiveServices

_MINUTE = timedelta(minutes=1)


@dataclass(frozen=True)
class ToolContext:
    city: City
    services: LiveServices
    deadline: Deadline
    """Shared by all of the question's outside calls."""
    language: str
    """Of the reply: always one that has a phrasebook."""
    now: datetime
    """In UTC."""


def as_of(fetched: datetime, now: datetime, language: str) -> str:
    """Such as "As of 3 hours ago."."""
    age = format_timedelta(-max(now - fetched, _MINUTE), threshold=1.5, add_direction=True, locale=language)
    return shipped_languages()[language].say("reply.as_of", age=age)
