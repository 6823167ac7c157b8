"""What flows through the graph, and what its steps work with."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import TypedDict

from localguide.library.city import City
from localguide.library.documents import Passage
from localguide.library.search import Library
from localguide.pipeline.findings import Excerpt, Finding, Statement, Verdict
from localguide.pipeline.found import Found
from localguide.pipeline.intents import IntentClassifier
from localguide.pipeline.kept_replies import KeptReplies
from localguide.pipeline.model import BudgetedModel
from localguide.pipeline.names import Names
from localguide.pipeline.outside import OutsideTime
from localguide.pipeline.phrasebook import phrasebook
from localguide.pipeline.query import Query
from localguide.pipeline.request import Request
from localguide.pipeline.safety import Safety
from localguide.pipeline.tools.desk import Desk
from localguide.pipeline.working import Outcome
from localguide.providers.deadline import Deadline
from localguide.providers.encoders import Encoders
from localguide.providers.protocols import LiveServices, ToolCall
from localguide.reply import Reply, Route
from localguide.settings.options import Judges, WebPolicy
from localguide.settings.profiles import Profile


class State(TypedDict, total=False):
    question: str
    history: list[str]
    language: str | None
    """The visitor's."""
    shown: list[str]
    """The lines of their photograph."""
    request: Request
    route: Route
    found: Found
    passages: dict[Query, list[Passage]]
    """For each part of the question."""
    rewritten: bool
    searched: bool
    searched_at: datetime | None
    """Where the results are old ones from the cache."""
    general: Excerpt
    conversion: Found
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
    def names(self) -> Names:
        return Names(self.library, self.city.name)

    @contextmanager
    def desk(self, language: str | None) -> Iterator[Desk]:
        with self.outside.spending() as deadline:
            spoken = phrasebook(language or "en").language
            yield Desk(self.city, self.services, deadline, spoken, datetime.now(UTC))
