"""What a visitor wants. A question is one of these, and its type decides its way through the graph."""

from dataclasses import dataclass, field
from typing import Any, ClassVar

from localguide.pipeline.understanding.query import Query
from localguide.reply import Route
from localguide.tools.base import Tool
from localguide.tools.price_wishes import PriceWish


@dataclass(frozen=True)
class Request:
    """A visitor's message as it was understood. Each kind is a subclass."""

    query: Query
    wish: PriceWish | None = field(default=None, kw_only=True)
    """The currency or the size of party that a price is wanted for."""
    route: ClassVar[Route] = "guides"


@dataclass(frozen=True)
class SmallTalk(Request):
    route = "chat"
    intent: str


class LiveQuestion(Request):
    """A question about today, which is for the web."""

    route = "web"


@dataclass(frozen=True)
class ToolRequest(Request):
    route = "tool"
    tool: Tool[Any]
    values: object
    """What the tool read from the question."""


@dataclass(frozen=True)
class GuideQuestion(Request):
    otherwise: LiveQuestion | SmallTalk | None = None
    """What the router took it for. That stands if the guides have no answer of this confidence."""
    least_confidence: float = 0.0


@dataclass(frozen=True)
class PhotoQuestion(Request):
    lines: list[str]


@dataclass(frozen=True)
class SeveralQuestions(Request):
    """Two questions in one, or one about two places. Each part is looked up alone."""

    parts: tuple[Query, ...]


@dataclass(frozen=True)
class SeveralSteps(Request):
    """A question for the loop in which the model chooses look-ups and sums."""

    otherwise: Request
    """What it is taken for if the loop does not answer it."""


@dataclass(frozen=True)
class Continuation(Request):
    """A message such as "Tell me more". `query` is the question before it."""

    times: int
    """How often in a row it has been asked."""


class Emergency(Request):
    """A call for help. It gets the emergency number first, and waits for no chat model."""
