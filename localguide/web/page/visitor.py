"""What any visitor can do. A handler changes the visit; one that yields has it drawn each time."""

from collections.abc import Iterator
from typing import Annotated, Literal

from pydantic import BaseModel, BeforeValidator

from localguide.planner.wishes.changes import Change, DropPlace
from localguide.providers.media.looking import Seen
from localguide.settings.kiosk import Location
from localguide.web.page.conversation import Exchange, Visit
from localguide.web.page.history import keep
from localguide.web.page.markup import Markup
from localguide.web.page.planner_task import PlannerTask
from localguide.web.site import Site

# Half of an emoji can arrive in JSON, but cannot be sent back.
_Text = Annotated[str, BeforeValidator(lambda text: str(text).encode(errors="ignore").decode())]


class Action(BaseModel):
    """What the browser sends with an event. Each handler reads the fields that it needs."""

    language: Annotated[str | None, BeforeValidator(lambda code: code if isinstance(code, str) else None)] = (
        None
    )
    question: _Text = ""
    kind: Literal["question", "plan", "research", "change", "drop", "approve"] = "question"
    shown: _Text = ""
    description: _Text = ""
    turn: str = ""
    number: int = 0
    up: bool = False
    name: _Text = ""
    city: str = ""
    profile: str = ""
    other: str = ""
    here: Location | None = None


def _revision(visit: Visit, action: Action) -> PlannerTask | None:
    """Returns the task that changes or approves a draft, which the browser names by its own exchange."""
    draft = visit.given(action.turn)
    if not (draft and draft.planner_task and draft.planner_task.takes_changes) or draft.outcome == "pending":
        return None
    if action.kind == "drop" and action.name not in draft.planner_task.stop_names:
        return None
    changes: dict[str, str | Change] = {"change": action.question.strip(), "drop": DropPlace(action.name)}
    return draft.planner_task.hand_on(changes.get(action.kind))


def _open_draft(visit: Visit) -> PlannerTask | None:
    """Returns the task of the conversation's latest plan, while that is a draft."""
    tasks = (it.planner_task for it in reversed(visit.exchanges) if it.context.city == visit.context.city)
    latest = next((it for it in tasks if it and it.plan), None)
    return latest if latest and latest.takes_changes else None


class Visitor:
    def __init__(self, site: Site, markup: Markup) -> None:
        self._tools, self._admission, self._markup = site.tools, site.admission, markup

    def ask(self, visit: Visit, action: Action) -> Iterator[None]:
        """Work for the planner comes this way too, so it is limited and stopped as a question is."""
        if not (question := action.question.strip()):
            return
        planner_task = None
        if action.kind in {"plan", "research"}:
            planner_task = PlannerTask(question, is_research=action.kind == "research")
        elif action.kind != "question" and not (planner_task := _revision(visit, action)):
            return
        history, language = visit.history, visit.language
        if action.kind == "research" and (beside := visit.given(action.turn)):
            # A place's name, from a card's button, is in no language.
            language = visit.language_around(beside).code
        given = None if visit.context.page_settings.location else action.here
        here = (given.latitude, given.longitude) if given else None
        shown = Seen(action.shown, action.description) if action.shown or action.description else None
        if not shown and (earlier := visit.given(action.turn)) and earlier.question == question:
            shown = earlier.shown  # It is asked again, now with a position.
        exchange = visit.begin(question, shown, planner_task, here)
        exchange.under = None if planner_task or shown else _open_draft(visit)
        yield
        try:
            if self._tools:
                exchange.context = self._tools.context(exchange.context.city, exchange.context.profile)
                visit.renew(exchange.context)
        except Exception as error:
            exchange.fail(error)
            return
        yield from exchange.answer(self._admission, history, language)
        if self._tools:
            keep(self._tools.conversations, visit, exchange)
        if action.kind != "approve":
            self._record(visit, exchange, language)

    def _record(self, visit: Visit, exchange: Exchange, language: str | None) -> None:
        if (reply := exchange.reply) is None:
            return
        context = exchange.context
        context.usage.record(exchange.question, language, reply)

    def source(self, visit: Visit, action: Action) -> None:
        """The browser names a reply of its own visit and a number, never a file."""
        exchange = visit.given(action.turn)
        if exchange and 1 <= action.number <= len(exchange.sources):
            visit.dialog = self._markup.source(visit, exchange, exchange.sources[action.number - 1])
        else:
            visit.dialog = self._markup.dialog(visit)

    def phone(self, visit: Visit, action: Action) -> None:
        exchange = visit.given(action.turn)
        plan = exchange.planner_task.plan if exchange and exchange.planner_task else None
        found = plan or (exchange.reply if exchange else None)
        if exchange and found:
            visit.dialog = self._markup.qr_code(visit, exchange, found)
        else:
            visit.dialog = self._markup.dialog(visit)

    def vote(self, visit: Visit, action: Action) -> None:
        exchange = visit.given(action.turn)
        if exchange and self._tools and exchange.vote is None:  # Another tab may have it open too.
            exchange.vote = self._tools.conversations.vote(exchange.id, action.up)
        if exchange and exchange.reply and exchange.vote is None:
            exchange.vote = action.up
            exchange.context.usage.vote(exchange.question, visit.language or exchange.language, action.up)
