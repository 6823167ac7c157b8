"""The routes under `/api/`: a reply, a fact sheet or a plan, whole or after its events."""

import threading
from collections.abc import Generator, Sequence
from contextlib import closing
from functools import partial
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Query, Request, Response
from pydantic import BaseModel, Field

from localguide.errors import NotFoundError
from localguide.planner.exports.formats import FORMATS
from localguide.plans import FactSheet, Plan, Progress
from localguide.reply import Draft, Evidence, Reply, Step
from localguide.settings.options import LONGEST_NAME, REMEMBERED_TURNS
from localguide.web.api.bodies import Here, Language, Question, Streamable, Text, json_router
from localguide.web.api.responses import OF_A_BODY, Failure, WorkResponse, described, whole_or_streamed
from localguide.web.page.files import plan_file
from localguide.web.site import Site

_FileFormat: Any = Literal[("json", *FORMATS)]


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
    here: Here = None


class Researching(Streamable):
    place: Annotated[Text, Field(min_length=1, max_length=LONGEST_NAME)]
    # The name is taken by a method of pydantic's.
    fields: dict[str, Any] | None = Field(
        None, alias="schema", description="A JSON Schema of the fields. By default, a visitor's fact sheet."
    )
    language: Language | None = Field(None, description="That of the notices, such as `tr`.")


class Planning(Streamable):
    request: Question
    date: Question | None = Field(None, description="The first day, such as `2027-05-04`.")
    language: Language | None = Field(None, description="That of the notices. By default, the request's own.")
    pause: bool | None = Field(None, description="Store the plan as a draft, with an `id` to change it by.")
    here: Here = None


class Changing(Streamable):
    change: Question | None = Field(None, description="Such as `start later`. With none, it is approved.")
    here: Here = None


def answering(
    site: Site,
    question: str,
    history: Sequence[str],
    language: str | None,
    here: Here,
    stop: threading.Event,
    photo: bytes | None = None,
) -> Generator[Step | Evidence | Draft, None, Reply]:
    """Yields a question's events, counts it, and returns its reply."""
    context = site.served_context()
    shown = None if photo is None else context.guide.look(photo, language, stop=stop)
    with closing(
        context.guide.stream(question, history, language, stop=stop, here=here, shown=shown)
    ) as events:
        while not isinstance(latest := next(events), Reply):
            yield latest
        # A stopped question still gets a reply, which nobody reads.
        if not stop.is_set():
            context.usage.record(question, language, latest)
        return latest


def routes(site: Site) -> APIRouter:
    router = json_router()
    refusals = described(422, *OF_A_BODY)
    of_a_reply = {200: whole_or_streamed(Step, Evidence, Draft, Reply, Failure), **refusals}
    of_facts = {200: whole_or_streamed(Progress, FactSheet, Failure), **refusals}
    of_a_plan = {200: whole_or_streamed(Progress, Plan, Failure), **refusals}
    files = {"content": {kind.media_type: dict[str, Any]() for kind in FORMATS.values()}}

    @router.post("/api/ask", response_model=Reply, responses=of_a_reply)
    async def ask(body: Asking, http: Request) -> Response:
        """A stream ends with `reply` or `error`. Only the reply is final: it replaces all before it."""
        history = [turn if isinstance(turn, str) else turn.question for turn in body.history or []]
        work = partial(answering, site, body.question, history, body.language or None, body.here)
        return WorkResponse(site.admission, work, body.event_format(http))

    @router.post("/api/research", response_model=FactSheet, responses=of_facts)
    async def research(body: Researching, http: Request) -> Response:
        """A stream ends with `facts` or `error`. What was not found is null."""

        def work(stop: threading.Event) -> Generator[Progress, None, FactSheet]:
            guide = site.served_context().guide
            return guide.research(body.place, body.fields, body.language or None, stop=stop)

        return WorkResponse(site.admission, work, body.event_format(http))

    @router.post("/api/plan", response_model=Plan, responses=of_a_plan)
    async def plan(body: Planning, http: Request) -> Response:
        """A stream ends with `plan` or `error`. Only a plan made with `pause` is stored."""

        def work(stop: threading.Event) -> Generator[Progress, None, Plan]:
            return site.served_context().guide.plan(
                body.request,
                body.date,
                body.language or None,
                pause=bool(body.pause),
                stop=stop,
                here=body.here,
            )

        return WorkResponse(site.admission, work, body.event_format(http))

    @router.post("/api/plan/{id}", response_model=Plan, responses=of_a_plan | described(404))
    async def change_plan(id: str, body: Changing, http: Request) -> Response:
        """A change gives a new draft. One that cannot be read gets 422, and leaves the plan as it was."""

        def work(stop: threading.Event) -> Generator[Progress, None, Plan]:
            return site.served_context().guide.resume_plan(id, body.change, stop=stop, here=body.here)

        return WorkResponse(site.admission, work, body.event_format(http))

    @router.get("/api/plan/{id}", response_model=Plan, responses={200: files, **described(404, 422, 503)})
    def stored_plan(
        id: str,
        format: Annotated[
            _FileFormat, Query(description="`html` is a page to print. `svg` and `png` are a QR code.")
        ] = "json",
    ) -> Response:
        """The plan as it now stands, or a file of it."""
        guide = site.served_context().guide
        plan = guide.stored_plan(id)
        if format == "json":
            return Response(plan.model_dump_json(), media_type="application/json")
        if not plan.days:
            raise NotFoundError("The plan has no stops to export.")
        return plan_file(plan, guide.languages, format)

    return router
