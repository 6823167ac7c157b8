"""What a question gives back: the reply, and the events on the way to it."""

from dataclasses import dataclass
from typing import Literal

from pydantic import BaseModel, ConfigDict

Status = Literal["answered", "quoted", "not_found", "unavailable", "chat", "blocked"]
Route = Literal["guides", "web", "tool", "chat"]


class Frozen(BaseModel):
    model_config = ConfigDict(frozen=True)


class Source(Frozen):
    """Where a statement stands. The mark `[1]` in a text means the first source."""

    title: str
    location: str
    """A file's path within the city's folder, or a web address."""
    page: int | None = None
    section: str | None = None
    date: str | None = None
    """`YYYY`, `YYYY-MM` or `YYYY-MM-DD`; None when unknown."""
    quote: str
    answer: str | None = None
    """The words of `quote` that answer the question, for marking. None where it is all of a piece."""
    address: str | None = None
    """For a file that was saved from the web, the http or https address that it came from.

    That of a video on YouTube plays it from the quotation.
    """


class Notice(Frozen):
    """Something the visitor should know about a reply. Programs read `code`, people `text`."""

    code: str
    text: str


class NamedPlace(Frozen):
    """A place of the city's table or guides. Its position is in degrees, and None where it is unknown."""

    name: str
    latitude: float | None = None
    longitude: float | None = None


class Leg(Frozen):
    """A walk, or a ride on one line."""

    mode: str
    """`walk`, `tram`, `metro`, `train`, `funicular`, `cable_car`, `ferry` or `bus`."""
    start: NamedPlace
    end: NamedPlace
    minutes: int
    metres: int
    line: str | None = None
    towards: str | None = None
    """The last stop of the line in this direction, or on a loop the next one."""
    colour: str | None = None
    streets: list[str] = []
    """The names of those that a walk follows, in order."""
    is_estimate: bool = False
    """True for a walk that follows no streets, and for every ride, since there are no timetables."""
    is_infrequent: bool = False
    """Whether its line runs hourly or less, so that the wait may be far longer than `minutes` allows."""
    path: list[tuple[float, float]] = []
    """Latitudes and longitudes. For a ride they are its stops."""


class Step(Frozen):
    """A node of the graph has finished."""

    node: str
    seconds: float


class Evidence(Frozen):
    """A sentence of a source that bears on the question, after the safety check."""

    text: str
    source: Source


class Draft(Frozen):
    """A sentence that the chat model wrote, after the safety and grounding checks."""

    text: str


class Usage(Frozen):
    """What the chat model was asked to do for one reply."""

    llm_calls: int = 0
    prompt_tokens: int = 0
    completion_tokens: int = 0


class Reply(Frozen):
    """The final word on a question. It replaces every `Evidence` and `Draft` before it."""

    status: Status
    text: str
    language: str
    """The language of `text`, which for a quotation is the source's."""
    visitor_language: str | None = None
    """The language that the visitor chose, or else the one that they wrote in."""
    route: Route
    profile: str
    model: str | None
    notices: list[Notice] = []
    sources: list[Source] = []
    related: list[Source] = []
    """Where no answer was found, the nearest words of the guides. They are not claimed to answer."""
    places: list[NamedPlace] = []
    """The one place that the reply is plainly about, then any that it lists as near it. Else empty."""
    legs: list[Leg] = []
    """The way that the reply describes, or the walk to the nearest place. It may begin at the visitor."""
    steps: list[Step] = []
    usage: Usage = Usage()
    seconds: float = 0.0


@dataclass(frozen=True)
class Turn:
    """An earlier question of the conversation, with its reply."""

    question: str
    reply: Reply


Event = Step | Evidence | Draft | Reply
