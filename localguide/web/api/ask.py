"""`POST /api/ask`: a question in, the `Reply` out, whole or after its events."""

import threading
from collections.abc import Generator, Sequence
from contextlib import closing
from functools import partial

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, Field

from localguide.reply import Draft, Event, Evidence, Reply, Step
from localguide.settings.options import REMEMBERED_TURNS
from localguide.web.api.bodies import JsonRoute, Language, Question, Streamable, Text
from localguide.web.api.faults import OF_A_BODY, OF_ANY_ROUTE, Failure, described
from localguide.web.api.relay import Relay, Streamed, Whole, event, whole_or_streamed
from localguide.web.site import Site


class Earlier(BaseModel):
    """An earlier turn. Other fields, such as `reply`, are ignored."""

    question: Text


class Asking(Streamable):
    question: Question
    history: list[Text | Earlier] | None = Field(
        None, description=f"The earlier questions, oldest first. The last {REMEMBERED_TURNS} count."
    )
    language: Language | None = Field(
        None, description="The reply's language, such as `tr` or `en-GB`. By default, the question's own."
    )


def answering(
    site: Site, question: str, history: Sequence[str], language: str | None, stop: threading.Event
) -> Generator[Step | Evidence | Draft, None, Reply]:
    context = site.served_context()
    with closing(context.guide.stream(question, history, language, stop=stop)) as events:
        while not isinstance(latest := next(events), Reply):
            yield latest
        # A stopped question still gets a reply, which nobody reads.
        if not stop.is_set():
            context.usage.record(question, language, latest)
        return latest


def _named(what: Event) -> str:
    return event(what.model_dump_json(), type(what).__name__.lower())


def routes(site: Site) -> APIRouter:
    router = APIRouter(route_class=JsonRoute, responses=described(*OF_ANY_ROUTE))
    events = whole_or_streamed(step=Step, evidence=Evidence, draft=Draft, reply=Reply, error=Failure)

    @router.post("/api/ask", response_model=Reply, responses={200: events, **described(422, *OF_A_BODY)})
    async def ask(asking: Asking, request: Request) -> Response:
        """A stream ends with `reply` or `error`. Only the reply is final: it replaces all before it."""
        history = [turn if isinstance(turn, str) else turn.question for turn in asking.history or []]
        work = partial(answering, site, asking.question, history, asking.language or None)
        if asking.wants_events(request):
            return Relay(site.admission, work, Streamed(_named, _named, partial(event, name="error")))
        return Relay(site.admission, work, Whole[Reply](lambda reply: reply))

    return router
