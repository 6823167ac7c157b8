"""What flows through the graph, and what its steps work with."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import TypedDict

from langgraph.config import get_stream_writer

from localguide.language.catalog import Languages
from localguide.library.city import City
from localguide.library.documents import Passage
from localguide.library.search import Library
from localguide.maps.features import Position
from localguide.pipeline.answer_index import AnswerIndex
from localguide.pipeline.findings import Excerpt, Finding, Outcome, Statement, Verdict
from localguide.pipeline.inputs import Photo
from localguide.pipeline.kept_replies import KeptReplies
from localguide.pipeline.model import BudgetedModel
from localguide.pipeline.names import NameFinder
from localguide.pipeline.understanding.detection import LanguageDetector
from localguide.pipeline.understanding.intents import IntentClassifier
from localguide.pipeline.understanding.query import Query
from localguide.pipeline.understanding.request import Request
from localguide.pipeline.ways.question import MapQuestion
from localguide.pipeline.writing.safety import Safety
from localguide.places.city_places import Places
from localguide.places.closures import Closures
from localguide.providers.deadline import Deadline, ServiceBudget
from localguide.providers.encoders.local import Encoders
from localguide.providers.protocols import LiveServices, ToolCall
from localguide.reply import Event, NamedPlace, Notice, Reply, Route
from localguide.settings.options import Judges, WebPolicy
from localguide.settings.profiles import Profile
from localguide.tools.base import ToolContext
from localguide.tools.direct_reply import DirectReply


class State(TypedDict, total=False):
    question: str
    history: list[str]
    language: str
    """The visitor's. It may be empty until `translate` has run."""
    photo: Photo
    photo_lines: list[str]
    """The photograph's text, while the question is taken to be about that."""
    recognition: tuple[NamedPlace, Notice]
    """The sight in the photograph that the question goes on to ask about, and the notice that says so."""
    request: Request
    route: Route
    direct_reply: DirectReply
    """A whole reply, from a tool, the operator's answers the table of places or the map."""
    map_question: MapQuestion
    map_reply: DirectReply
    """What the map says if the guides have no answer."""
    passages: dict[Query, list[Passage]]
    """For each part of the question."""
    rewritten: bool
    searched: bool
    searched_at: datetime | None
    """Where the results are old ones from the cache."""
    general_advice: Excerpt
    conversion: DirectReply
    calls: list[ToolCall]
    rounds: int
    outcomes: list[Outcome]
    """Of the steps that the several-steps loop has taken."""
    finding: Finding
    has_read: bool
    draft: list[Statement]
    is_shown: bool
    """Whether the visitor has seen the draft."""
    draft_language: str
    trimmed: bool
    verdict: Verdict
    cache_key: str
    """The key under which the reply may be kept."""
    reply: Reply


def evidence_in(state: State) -> list[Excerpt]:
    return state["finding"].evidence if "finding" in state else []


def emit(*events: Event) -> None:
    """Sends events from a step to whoever is streaming the reply."""
    for event in events:
        get_stream_writer()(event)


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
    here: Position | None = None
    """Where the visitor is, if that is known. It is never stored."""
    rewordings: dict[Query, Query | None] = field(default_factory=dict, init=False)
    """The results of `second_wording`, which several steps ask for."""

    @property
    def names(self) -> NameFinder:
        return NameFinder(self.places)

    @property
    def closures(self) -> Closures:
        return self.places.closures(self.city.today())

    def language_of(self, text: str, history: Sequence[str] = ()) -> str:
        return self.detector.detect(text, history, self.library.vocabulary)

    @contextmanager
    def tool_context(self, language: str | None) -> Iterator[ToolContext]:
        with self.service_budget.spending() as deadline:
            spoken, now = self.languages[language], datetime.now(UTC)
            yield ToolContext(self.city, self.services, deadline, spoken, now, self.safety.is_hateful)
