"""What a visitor wants. A question is one of these, and its type decides its way through the graph."""

from dataclasses import dataclass
from typing import Any

from localguide.pipeline.understanding.query import Query
from localguide.reply import Route
from localguide.tools.base import Tool
from localguide.tools.price_wishes import PriceWish


@dataclass(frozen=True)
class SmallTalk:
    query: Query
    intent: str


@dataclass(frozen=True)
class LiveQuestion:
    """About today, so for the web."""

    query: Query
    wish: PriceWish | None = None


@dataclass(frozen=True)
class ToolRequest:
    query: Query
    tool: Tool[Any]
    values: object
    """What the tool read from the question."""


@dataclass(frozen=True)
class GuideQuestion:
    query: Query
    wish: PriceWish | None = None
    otherwise: LiveQuestion | SmallTalk | None = None
    """What the router took it for. That stands if the guides have no answer of this confidence."""
    least_confidence: float = 0.0


@dataclass(frozen=True)
class PhotoQuestion:
    query: Query
    lines: list[str]
    wish: PriceWish | None = None


@dataclass(frozen=True)
class SeveralQuestions:
    """Two questions in one, or one about two places. Each part is looked up alone."""

    query: Query
    parts: tuple[Query, ...]


@dataclass(frozen=True)
class SeveralSteps:
    """For the loop in which the model chooses look-ups and sums."""

    query: Query
    otherwise: GuideQuestion | LiveQuestion | SeveralQuestions


@dataclass(frozen=True)
class Continuation:
    """ "Tell me more": `query` is the question before it."""

    query: Query
    times: int
    """How often in a row it has been asked."""


@dataclass(frozen=True)
class Emergency:
    """It gets the emergency number first, and waits for no chat model."""

    query: Query


Request = (
    SmallTalk
    | LiveQuestion
    | ToolRequest
    | GuideQuestion
    | PhotoQuestion
    | SeveralQuestions
    | SeveralSteps
    | Continuation
    | Emergency
)


def wish_of(request: Request) -> PriceWish | None:
    return request.wish if isinstance(request, GuideQuestion | LiveQuestion | PhotoQuestion) else None


def route_of(request: Request) -> Route:
    routes: dict[type, Route] = {SmallTalk: "chat", LiveQuestion: "web", ToolRequest: "tool"}
    return routes.get(type(request), "guides")
