"""What flows through the graph, and what its steps work with."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import TypedDict

from localguide.language.catalog import Languages
from localguide.library.city import City
from localguide.library.documents import Passage
from localguide.library.search import Library
from localguide.pipeline.answer_index import AnswerIndex
from localguide.pipeline.findings import Excerpt, Finding, Statement, Verdict
from localguide.pipeline.kept_replies import KeptReplies
from localguide.pipeline.model import BudgetedModel
from localguide.pipeline.names import Names
from localguide.pipeline.service_budget import ServiceBudget
from localguide.pipeline.several_steps import Outcome
from localguide.pipeline.understanding.detection import LanguageDetector
from localguide.pipeline.understanding.intents import IntentClassifier
from localguide.pipeline.understanding.query import Query
from localguide.pipeline.understanding.request import Request
from localguide.pipeline.writing.safety import Safety
from localguide.places.city_places import Places
from localguide.providers.deadline import Deadline
from localguide.providers.encoders.local import Encoders
from localguide.providers.protocols import LiveServices, ToolCall
from localguide.reply import Reply, Route
from localguide.settings.options import Judges, WebPolicy
from localguide.settings.profiles import Profile
from localguide.tools.base import ToolContext
from localguide.tools.direct_reply import DirectReply


class State(TypedDict, total=False):
    question: str
    history: list[str]
    language: str | None
    """The visitor's."""
    shown: list[str]
    """The lines of their photograph."""
    request: Request
    route: Route
    found: DirectReply
    passages: dict[Query, list[Passage]]
    """For each part of the question."""
    rewritten: bool
    searched: bool
    searched_at: datetime | None
    """Where the results are old ones from the cache."""
    general: Excerpt
    conversion: DirectReply
    calls: list[ToolCall]
    rounds: int
    working: list[Outcome]
    finding: Finding
    has_read: bool
    draft: list[Statement]
    is_shown: bool
    """Whether the visitor has seen the draft."""
    draft_language: str
    trimmed: bool
    verdict: Verdict
    keep_as: str
    """The key under which the reply may be kept."""
    reply: Reply


def evidence_in(state: State) -> list[Excerpt]:
    return state["finding"].evidence if "finding" in state else []


@dataclass(frozen=True)
class Run:
    """Everything that one question's steps depend on."""

    profile: Profile
    city: City
    languages: Languages
    detector: LanguageDetector
    library: Library
    places: Places
    answers: AnswerIndex
    encoders: Encoders
    intents: IntentClassifier
    safety: Safety
    model: BudgetedModel
    services: LiveServices
    service_budget: ServiceBudget
    web_policy: WebPolicy
    judges: Judges
    deadline: Deadline
    replies: KeptReplies | None = None

    @property
    def names(self) -> Names:
        return Names(self.places)

    def language_of(self, text: str, history: Sequence[str] = ()) -> str:
        return self.detector.detect(text, history, self.library.vocabulary)

    @contextmanager
    def tool_context(self, language: str | None) -> Iterator[ToolContext]:
        with self.service_budget.spending() as deadline:
            yield ToolContext(self.city, self.services, deadline, self.languages[language], datetime.now(UTC))
