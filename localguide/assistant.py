"""What the fronts ask for: an answer, a plan or a fact sheet."""

import datetime
import threading
from collections.abc import Generator, Mapping
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from localguide.parts import Parts
from localguide.pipeline.inputs import (
    Here,
    History,
    Picture,
    clean_text,
    content_of,
    earlier_questions,
    language_code,
    photo_of,
)
from localguide.pipeline.model import BudgetedModel
from localguide.pipeline.running import run_question
from localguide.pipeline.state import Run
from localguide.pipeline.understanding.query import Query
from localguide.planner.wishes.approval import is_approval
from localguide.planner.wishes.changes import Change
from localguide.plans import FactSheet, Plan, PlanRequest, Progress
from localguide.providers.chat.backends import backend_for
from localguide.providers.deadline import Deadline
from localguide.providers.media import looking
from localguide.providers.media.looking import Seen
from localguide.providers.runtime.model import Model
from localguide.reply import Event, Reply

# The planner is imported where it is used, so that a question does not wait for it.
if TYPE_CHECKING:
    from localguide.planner.running import Planned
    from localguide.planner.state import Planning


class Assistant(Parts):
    """Checks each request, and runs it on the parts."""

    def ask(
        self,
        question: str,
        history: History = (),
        language: str | None = None,
        *,
        here: Here = None,
        shown: Seen | None = None,
    ) -> Reply:
        events = self.stream(question, history, language, here=here, shown=shown)
        return next(it for it in events if isinstance(it, Reply))

    def look(
        self, photo: Picture, language: str | None = None, *, stop: threading.Event | None = None
    ) -> Seen:
        """Returns a photograph's text and description, for the `shown` of a question about it."""
        content, code, vision = content_of(photo), language_code(language), self.profile.vision
        if vision and vision.served:
            self._prepared()  # Starts Ollama, where that is ours to start.
        script = self.languages[code].traits.ocr if code in self.languages.codes else None
        return looking.look(content, vision, script, Deadline(looking.SECONDS, stop))

    def stream(
        self,
        question: str,
        history: History = (),
        language: str | None = None,
        *,
        stop: threading.Event | None = None,
        shown: Seen | None = None,
        afresh: bool = False,
        here: Here = None,
    ) -> Generator[Event, None, None]:
        """Setting `stop`, from any thread, stops the model at once. Each question needs its own.

        `shown` is what `look` made of the visitor's photograph, which the question is then about.
        `afresh` is for timings: no earlier reply or score is used.
        `here` is where the visitor is. By default it is the `location` in `kiosk.yaml`.
        """
        answer = self.dispatch(question, history, language, stop=stop, shown=shown, afresh=afresh, here=here)
        if not isinstance(answer, PlanRequest):
            return answer
        from localguide.planner.replies import as_events
        from localguide.planner.running import start_plan

        planning = replace(self._planning(stop, here), request=answer.text, language=answer.language)
        return as_events(start_plan(planning, self._plans), planning.run, answer.language)

    def dispatch(
        self,
        question: str,
        history: History = (),
        language: str | None = None,
        *,
        stop: threading.Event | None = None,
        shown: Seen | None = None,
        afresh: bool = False,
        here: Here = None,
    ) -> Generator[Event, None, None] | PlanRequest:
        """Returns the events of an answer, or else the request for a plan that the question is.

        It is `stream` for a front that shows a plan as a draft.
        """
        question, earlier = clean_text(question), earlier_questions(history)
        language = language_code(language)
        photo, run = photo_of(shown, here), self.new_run(stop, here=here)
        if afresh:
            Model.outputs.clear()
        elif self.settings.keep_replies:
            run = replace(run, replies=self._kept_replies(run))
        # Without positions there is no plan, and the guides may still have an itinerary to quote.
        if not photo and any(place.latitude is not None for place in run.places.table):
            typed = Query(question, run.language_of(question, earlier))
            if run.intents.asks_for_plan(typed):
                # The planner tells its own languages apart better than the detector does.
                is_foreign = typed.language not in self.languages.codes
                return PlanRequest(question, language or (typed.language if is_foreign else None))
        return run_question(question, earlier, language, _kept_here(run) if photo else run, photo)

    def research(
        self,
        place: str,
        schema: Mapping[str, Any] | None = None,
        language: str | None = None,
        *,
        stop: threading.Event | None = None,
    ) -> Generator[Progress, None, FactSheet]:
        from localguide.planner.research import check_schema, research

        place, language = clean_text(place, "place's name"), language_code(language)
        stop = stop or threading.Event()
        if schema is not None:
            check_schema(schema)
        return research(place, schema, language, self.new_run(stop), stop)

    def plan(
        self,
        request: str,
        date: datetime.date | str | None = None,
        language: str | None = None,
        *,
        pause: bool = False,
        stop: threading.Event | None = None,
        here: Here = None,
    ) -> "Planned":
        from localguide.planner.running import start_plan
        from localguide.planner.wishes.timing import read_day

        request, language = clean_text(request, "request"), language_code(language)
        written = date.isoformat()[:10] if isinstance(date, datetime.date) else date
        first_day = None if written is None else read_day(written, self.city)
        planning = replace(
            self._planning(stop, here, pause), request=request, first_day=first_day, language=language
        )
        return start_plan(planning, self._plans)

    def resume_plan(
        self,
        id: str,
        change: str | Change | None = None,
        *,
        stop: threading.Event | None = None,
        here: Here = None,
    ) -> "Planned":
        from localguide.planner.running import approve_plan, change_plan

        if change and isinstance(change, str):
            change = clean_text(change, "change")
        self._plans.take_up(id)  # A wrong id is refused before the wait for the models.
        if not change or (isinstance(change, str) and is_approval(change, self.languages)):
            return approve_plan(id, self._plans)
        return change_plan(id, change, self._planning(stop, here, pauses=True), self._plans)

    def is_for_draft(self, message: str, draft: Plan) -> bool:
        """Returns whether a message changes or approves a draft, for a front that also takes questions."""
        from localguide.planner.wishes.addressee import is_for_draft

        return is_for_draft(clean_text(message), draft.language, self.new_run(), self.wish_classifier)

    def stored_plan(self, id: str) -> Plan:
        from localguide.planner.running import stored_plan

        return stored_plan(id, self._plans)

    def forget_plan(self, id: str) -> None:
        self._plans.forget(id)

    def _planning(self, stop: threading.Event | None, here: Here, pauses: bool = False) -> "Planning":
        from localguide.planner.state import Planning

        stop = stop or threading.Event()
        return Planning(self.new_run(stop, here=here), self.wish_classifier, stop, pauses)


def _kept_here(run: Run) -> Run:
    """A photograph's text and description go to no search, and to no model on another machine."""
    spec = run.profile.chat
    if spec and not backend_for(spec).is_local:
        run = replace(run, model=BudgetedModel(None, 0, run.deadline))
    return replace(run, web_policy="off")
