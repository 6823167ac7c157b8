"""What flows through the graph, and what its steps work with."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Literal, TypedDict

from localguide.library.city import City
from localguide.library.documents import Passage
from localguide.library.search import Library
from localguide.pipeline.found import Found
from localguide.pipeline.intents import IntentClassifier
from localguide.pipeline.kept_replies import KeptReplies
from localguide.pipeline.model import BudgetedModel
from localguide.pipeline.outside import OutsideTime
from localguide.pipeline.phrasebook import phrasebook
from localguide.pipeline.query import Query
from localguide.pipeline.safety import Safety
from localguide.pipeline.tools.desk import Desk
from localguide.pipeline.tools.prices import PriceWish
from localguide.pipeline.tools.requests import Request
from localguide.pipeline.working import Outcome
from localguide.providers.deadline import Deadline
from localguide.providers.encoders import Encoders
from localguide.providers.protocols import LiveServices, ToolCall
from localguide.reply import Reply, Route
from localguide.settings.options import Judges, WebPolicy
from localguide.settings.profiles import Profile

Verdict = Literal["passed", "ungrounded", "hateful"]


@dataclass(frozen=True)
class Excerpt:
    """Sentences of one passage that bear on the question."""

    passage: Passage
    text: str
    confidence: float
    answer: str | None = None
    """The very words that answer, where the reader found them."""

    @property
    def headed_text(self) -> str:
        return self.passage.under_heading(self.text)


@dataclass(frozen=True)
class Statement:
    """A sentence of the draft, and the excerpt that supports it."""

    text: str
    support: Excerpt


class State(TypedDict, total=False):
    question: str
    history: list[str]
    language: str | None
    """The visitor's."""
    shown: list[str]
    """The lines of their photograph."""
    query: Query
    whole_query: Query
    """Of a question with several steps."""
    wish: PriceWish
    request: Request
    intent: str
    route: Route
    found: Found
    passages: list[Passage]
    rewritten: bool
    searched: bool
    searched_at: datetime | None
    """Where the results are old ones from the cache."""
    general: Excerpt
    conversion: Found
    calls: list[ToolCall]
    rounds: int
    working: list[Outcome]
    evidence: list[Excerpt]
    overruled: Passage | None
    """An older passage that gives another answer."""
    draft: list[Statement]
    draft_language: str
    trimmed: bool
    verdict: Verdict
    keep_as: str
    """The key under which the reply may be kept."""
    reply: Reply


def is_on_photograph(state: State) -> bool:
    """The photograph comes first. The guides get their turn in place of a rewritten question."""
    return "shown" in state and not state.get("rewritten")


@dataclass(frozen=True)
class Run:
    """Everything that one question's steps depend on."""

    profile: Profile
    city: City
    library: Library
    encoders: Encoders
    intents: IntentClassifier
    safety: Safety
    model: BudgetedModel
    services: LiveServices
    outside: OutsideTime
    web_policy: WebPolicy
    judges: Judges
    deadline: Deadline
    replies: KeptReplies | None = None

    @property
    def model_judges(self) -> bool:
        """Where the chat model is away, the encoders judge in its place."""
        return self.judges == "llm" and self.model.absence is None

    @contextmanager
    def desk(self, language: str | None) -> Iterator[Desk]:
        with self.outside.spending() as deadline:
            spoken = phrasebook(language or "en").language
            yield Desk(self.city, self.services, deadline, spoken, datetime.now(UTC))
