"""What a tool is, and what it is given."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from typing import Protocol, TypeVar

from localguide.language.catalog import Language
from localguide.language.currencies import mark_currencies
from localguide.language.dates import When, mark_days, when_in
from localguide.language.durations import mark_durations
from localguide.language.marked_text import MarkedText
from localguide.library.city import City
from localguide.places.city_places import Places
from localguide.providers.deadline import Deadline
from localguide.providers.protocols import LiveServices
from localguide.tools.direct_reply import DirectReply
from localguide.tools.place_finder import PlaceFinder, PlaceName

Request = TypeVar("Request")


def marked(written: str, language: Language, local_currency: str | None = None) -> MarkedText:
    """Returns a question with its currencies, days, numbers and durations marked."""
    text = MarkedText(written)
    mark_currencies(text, language, local_currency)
    mark_days(text, language)
    mark_durations(text, language)
    return text


@dataclass(frozen=True)
class ToolQuestion:
    """A question that looks like a tool's examples. The tool reads its values from here."""

    text: MarkedText
    language: Language
    city: City
    finder: PlaceFinder
    local: Places
    """The city's own places."""
    variant: str = ""
    """Which kind of the tool's examples it is most like: "sun" for those under `weather.sun`."""
    is_follow_up: bool = False
    """It gives only a new value for the request before it, as "And tomorrow?" does."""
    is_certain: bool = False
    """The chat model chose the tool, so the text cannot be meant as anything else."""
    earlier_subject: Callable[[], str] = str
    """Returns what the conversation was about, for an "it" in the question, or ""."""

    @cached_property
    def when(self) -> When | None:
        return when_in(self.text, self.language)

    @cached_property
    def places(self) -> list[PlaceName]:
        return self.finder.find(self.text, self.language)


@dataclass(frozen=True)
class ToolContext:
    """What a tool answers with."""

    city: City
    services: LiveServices
    deadline: Deadline
    """Shared by all of the question's outside calls."""
    language: Language
    """Of the reply."""
    now: datetime
    """In UTC."""
    is_hateful: Callable[[str], bool]
    """The safety check, which a stranger's words must pass before they are shown."""


class Tool(Protocol[Request]):
    """A module of this package is a tool if it has one of these as `TOOL`."""

    name: str
    """Also the name of its examples in `examples.yaml`."""
    description: str
    """For the chat model, when it chooses the steps towards an answer. With "" it is not offered."""

    def read(self, question: ToolQuestion, previous: Request | None) -> Request | None:
        """Returns what is asked, or None to leave the question to the guides and the web.

        `previous` is the request of the turn before, where that was for this tool.
        """

    def answer(self, request: Request, context: ToolContext) -> DirectReply:
        """Returns the reply. Raises `ServiceError` where there is no true one to give."""
