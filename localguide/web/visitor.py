"""What any visitor can do. A handler changes the visit; one that yields has it drawn each time."""

from collections.abc import Iterator
from typing import Annotated

from pydantic import BaseModel, BeforeValidator

from localguide.reply import Turn
from localguide.settings.kiosk import LANGUAGES
from localguide.web.conversation import Exchange, Visit, explained
from localguide.web.markup import Markup
from localguide.web.site import Site

# Half of an emoji can arrive in JSON, but cannot be sent back.
_Text = Annotated[str, BeforeValidator(lambda text: str(text).encode(errors="ignore").decode())]


class Action(BaseModel):
    """What the browser sends with an event. Each handler reads the fields that it needs."""

    language: Annotated[str | None, BeforeValidator(lambda code: code if code in LANGUAGES else None)] = None
    question: _Text = ""
    shown: _Text = ""
    turn: str = ""
    number: int = 0
    up: bool = False
    name: str = ""
    city: str = ""
    profile: str = ""
    other: str = ""


class Visitor:
    def __init__(self, site: Site, markup: Markup) -> None:
        self._tools, self._admission, self._markup = site.tools, site.admission, markup

    def ask(self, visit: Visit, action: Action) -> Iterator[None]:
        if not action.question.strip():
            return
        history, language = visit.history, visit.language
        exchange = visit.begin(action.question.strip(), action.shown)
        yield
        try:
            if self._tools:
                visit.desk = exchange.desk = self._tools.desk(visit.desk.city, visit.desk.profile)
        except Exception as error:
            exchange.fail(error)
            return
        yield from exchange.answer(self._admission, history, language)
        self._record(visit, exchange, language)

    def _record(self, visit: Visit, exchange: Exchange, language: str | None) -> None:
        if (reply := exchange.reply) is None:
            return
        desk = exchange.desk
        desk.usage.record(exchange.question, language, reply)
        if self._tools and visit.given(exchange.id):
            try:
                turn = Turn(exchange.question, reply)
                visit.stored_as = self._tools.conversations.add(
                    visit.stored_as, desk.city, desk.profile, turn
                )
            except Exception as error:
                visit.choosing.problems = [f"This conversation is not being kept. {explained(error)}"]

    def source(self, visit: Visit, action: Action) -> None:
        """The browser names a reply of its own visit and a number, never a file."""
        exchange = visit.given(action.turn)
        if exchange and exchange.reply and 1 <= action.number <= len(exchange.reply.sources):
            visit.sheet = self._markup.source(visit, exchange.desk, exchange.reply.sources[action.number - 1])
        else:
            visit.sheet = self._markup.sheet(visit)

    def phone(self, visit: Visit, action: Action) -> None:
        exchange = visit.given(action.turn)
        reply = exchange.reply if exchange else None
        visit.sheet = self._markup.code(visit, reply) if reply else self._markup.sheet(visit)

    def vote(self, visit: Visit, action: Action) -> None:
        exchange = visit.given(action.turn)
        if exchange and exchange.reply and exchange.vote is None:
            exchange.vote = action.up
            exchange.desk.usage.vote(visit.language or exchange.reply.language, action.up)
