"""A visit: its conversation, and the work that it is waiting for. All of it is in memory."""

import logging
import secrets
import threading
from collections.abc import Generator, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, field
from typing import Literal

from localguide.errors import BusyError, InputError, LocalGuideError
from localguide.language.catalog import Language
from localguide.pipeline.inputs import GUESSED
from localguide.plans import PlanRequest, Progress
from localguide.providers.media.looking import Seen
from localguide.reply import Draft, Event, Evidence, Reply, Source, Turn
from localguide.settings.options import REMEMBERED_TURNS
from localguide.web.page.planner_task import PlannerTask
from localguide.web.security.limits import Admission
from localguide.web.site import CityContext

logger = logging.getLogger(__name__)

MOST_SHOWN = 100
"""Of a conversation that is not stored, since anyone may be filling the memory with it."""
_PROGRESS_LINES = 5


def explained(error: Exception) -> str:
    """Logs an error, and returns the text that may be shown of it. The log never gets a visitor's words."""
    if isinstance(error, LocalGuideError):
        if not isinstance(error, InputError):
            logger.warning("A request failed: %s", error)
        return str(error)
    # A dependency's message may repeat them.
    logger.error("A request failed with %s. `localguide ask` shows the details.", type(error).__name__)
    return ""


@dataclass
class Exchange:
    """A question, and its answer as far as it has come."""

    question: str
    context: CityContext
    shown: Seen | None = None
    """The text and description of the visitor's photograph."""
    here: tuple[float, float] | None = None
    """The browser's position, where the visitor gave it and the kiosk has no location."""
    reply: Reply | None = None
    evidence: list[Evidence] = field(default_factory=list)
    draft: str = ""
    ending: Literal["stopped", "failed", "busy"] | None = None
    fault: str = ""
    is_refused: bool = False
    """Whether the fault is in the visitor's words, so even a kiosk may show it."""
    planner_task: PlannerTask | None = None
    under: PlannerTask | None = None
    """The task with the draft that the question was typed under, which it may be a change to."""
    vote: bool | None = None
    is_timed: bool = False
    """Whether it is for a comparison of profiles, which an earlier reply would falsify."""
    cards: dict[tuple[str, int], str] = field(default_factory=dict)
    """The HTML of its card or its days' maps, by the language and a hash of what is shown."""
    id: str = field(default_factory=lambda: secrets.token_hex(8))
    _stop: threading.Event = field(default_factory=threading.Event)

    @property
    def outcome(self) -> str:
        if self.reply is None:
            return self.ending or "pending"
        return "tool" if (self.reply.route, self.reply.status) == ("tool", "answered") else self.reply.status

    @property
    def is_guess(self) -> bool:
        """Whether its reply only guesses at a photograph, and its places are there to choose from."""
        return self.reply is not None and any(it.code == GUESSED for it in self.reply.notices)

    @property
    def sources(self) -> list[Source]:
        return self.planner_task.sources if self.planner_task else self.reply.sources if self.reply else []

    @property
    def language(self) -> str | None:
        """The language that the visitor was answered in, once that is known."""
        if shown := self.planner_task and (self.planner_task.plan or self.planner_task.sheet):
            return shown.language
        return (self.reply.visitor_language or self.reply.language) if self.reply else None

    def stop(self) -> None:
        if self.outcome == "pending":
            self.ending = "stopped"
        self._stop.set()

    def fail(self, error: Exception) -> None:
        if not self.ending:
            self.ending, self.fault = "failed", explained(error)
            self.is_refused = isinstance(error, InputError)

    def forget(self) -> None:
        try:
            if self.planner_task:
                self.planner_task.forget(self.context.guide)
        except Exception as error:  # The rest of the visit must still be cleared.
            explained(error)

    def answer(self, admission: Admission, history: Sequence[Turn], language: str | None) -> Iterator[None]:
        """Answers the question, and yields whenever there is more to show."""
        try:
            with admission.slot(), closing(self._events(history, language)) as events:
                for event in events:
                    # A stopped question still gets a reply, which would say that time ran out.
                    if self.ending:
                        return
                    if isinstance(event, Reply):
                        self.reply = event
                    elif isinstance(event, Evidence):
                        self.evidence.append(event)
                        yield
                    elif isinstance(event, Draft):
                        self.draft = f"{self.draft} {event.text}".lstrip()
                        yield
                    elif isinstance(event, Progress) and (task := self.planner_task):
                        task.progress = [*task.progress, event.text][-_PROGRESS_LINES:]
                        yield
        except BusyError:
            self.ending = self.ending or "busy"
        except Exception as error:
            self.fail(error)

    def _events(
        self, history: Sequence[Turn], language: str | None
    ) -> Generator[Event | Progress, None, None]:
        guide = self.context.guide
        if self.under and self.under.is_meant_by(self.question, guide) and not self.ending:
            self.planner_task = self.under.hand_on(self.question)
        if not self.planner_task:
            # A comparison of profiles shows a plan as text, and keeps no draft.
            ask = guide.stream if self.is_timed else guide.dispatch
            answer = ask(
                self.question,
                history,
                language,
                stop=self._stop,
                shown=self.shown,
                afresh=self.is_timed,
                here=self.here,
            )
            if not isinstance(answer, PlanRequest):
                return answer
            self.planner_task, language = PlannerTask(answer.text), answer.language
        return self.planner_task.run(guide, language, self._stop, self.here)


@dataclass
class Work:
    """A slow task of the laptop's tools: how far it is, and how it ended."""

    task: str = ""
    done: int = 0
    total: int = 0
    result: str = ""
    problems: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    """What is worth knowing, and no fault."""
    outcomes: list[str] = field(default_factory=list)
    """What it has done so far."""


@dataclass
class Visit:
    """What one visitor has on the page."""

    key: str
    context: CityContext
    language: str | None = None
    """None until the visitor picks one."""
    exchanges: list[Exchange] = field(default_factory=list)
    dialog: str = ""
    """The markup of the source or the code that was last opened."""
    stored_as: str | None = None
    unsent: str = ""
    """What a kiosk's visitor has typed, as the script encodes it."""
    has_lost_turns: bool = False
    """Whether the page had a conversation that could not be brought back."""
    compared: list[Exchange] = field(default_factory=list)
    pair: tuple[str, str] | None = None
    """The profiles that were last chosen for a comparison."""
    choosing: Work = field(default_factory=Work)
    comparing: Work = field(default_factory=Work)

    @property
    def page_language(self) -> Language:
        return self.context.guide.languages[self.language or self.context.page_settings.language]

    def language_around(self, exchange: Exchange) -> Language:
        """Returns the language of an exchange's labels: the one that was picked, or else its own."""
        languages = self.context.guide.languages
        is_own = not self.language and exchange.language in languages.codes
        return languages[exchange.language] if is_own and exchange.language else self.page_language

    @property
    def history(self) -> list[Turn]:
        return [Turn(it.question, it.reply) for it in self.exchanges if it.reply][-REMEMBERED_TURNS:]

    def begin(
        self,
        question: str,
        shown: Seen | None,
        planner_task: PlannerTask | None = None,
        here: tuple[float, float] | None = None,
    ) -> Exchange:
        self.stop()
        exchange = Exchange(question, self.context, shown, here, planner_task=planner_task)
        dropped = [] if self.stored_as else self.exchanges[: 1 - MOST_SHOWN]
        for oldest in dropped:
            oldest.forget()
        self.exchanges = [*self.exchanges[len(dropped) :], exchange]
        return exchange

    def move_to(self, context: CityContext) -> None:
        """Takes another city or profile. Nothing of another city stays."""
        if context.city != self.context.city:
            self.clear()
            self._clear_comparison()
        self.context = context

    def renew(self, context: CityContext) -> None:
        """Takes a newer guide to the same city, unless the visitor has moved on while it was opened."""
        if (context.city, context.profile) == (self.context.city, self.context.profile):
            self.context = context

    def given(self, id: str) -> Exchange | None:
        return next((it for it in (*self.exchanges, *self.compared) if it.id == id), None)

    def stop(self) -> None:
        for exchange in self.exchanges:
            exchange.stop()

    def stop_comparing(self) -> None:
        for exchange in self.compared:
            exchange.stop()

    def clear(self) -> None:
        """Takes the conversation off the page. The plans of a stored one last until it is deleted."""
        self.stop()
        for exchange in [] if self.stored_as else self.exchanges:
            exchange.forget()
        self.exchanges, self.dialog, self.stored_as, self.has_lost_turns = [], "", None, False

    def end(self) -> None:
        self.clear()
        self._clear_comparison()
        self.language, self.unsent = None, ""

    def _clear_comparison(self) -> None:
        self.stop_comparing()
        self.compared, self.comparing = [], Work()
