"""`/api/research` and `/api/plan`: a fact sheet or a plan, whole or after its progress."""

import threading
from collections.abc import Callable, Generator
from functools import partial
from typing import Annotated, Any, Literal, TypeVar

from fastapi import APIRouter, Query, Request, Response
from pydantic import BaseModel, Field

from localguide.errors import NotFoundError
from localguide.planner.exports.formats import FORMATS
from localguide.plans import FactSheet, Plan, Progress
from localguide.settings.options import LONGEST_NAME
from localguide.web.api.bodies import JsonRoute, Language, Question, Streamable, Text
from localguide.web.api.faults import OF_A_BODY, OF_ANY_ROUTE, Failure, described
from localguide.web.api.relay import Relay, Streamed, Whole, event, whole_or_streamed
from localguide.web.site import Site

Result = TypeVar("Result", FactSheet, Plan)

_EVENT_NAMES = {Progress: "progress", FactSheet: "facts", Plan: "plan"}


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


class Changing(Streamable):
    change: Question | None = Field(None, description="Such as `start later`. With none, it is approved.")


def _named(what: BaseModel) -> str:
    return event(what.model_dump_json(), _EVENT_NAMES[type(what)])


def routes(site: Site) -> APIRouter:
    router = APIRouter(route_class=JsonRoute, responses=described(*OF_ANY_ROUTE))
    refusals = described(422, *OF_A_BODY)
    of_facts = {200: whole_or_streamed(progress=Progress, facts=FactSheet, error=Failure), **refusals}
    of_a_plan = {200: whole_or_streamed(progress=Progress, plan=Plan, error=Failure), **refusals}
    files: dict[int | str, dict[str, Any]] = {
        200: {"content": {kind.media_type: {} for kind in FORMATS.values()}}
    }

    def relay(
        work: Callable[[threading.Event], Generator[Progress, None, Result]], body: Streamable, http: Request
    ) -> Response:
        if body.wants_events(http):
            return Relay(site.admission, work, Streamed(_named, _named, partial(event, name="error")))
        return Relay(site.admission, work, Whole[Result](lambda result: result))

    @router.post("/api/research", response_model=FactSheet, responses=of_facts)
    async def research(body: Researching, http: Request) -> Response:
        """A stream ends with `facts` or `error`. What was not found is null."""

        def work(stop: threading.Event) -> Generator[Progress, None, FactSheet]:
            return site.served_context().guide.research(
                body.place, body.fields, body.language or None, stop=stop
            )

        return relay(work, body, http)

    @router.post("/api/plan", response_model=Plan, responses=of_a_plan)
    async def plan(body: Planning, http: Request) -> Response:
        """A stream ends with `plan` or `error`. Only a plan made with `pause` is stored."""

        def work(stop: threading.Event) -> Generator[Progress, None, Plan]:
            guide = site.served_context().guide
            return guide.plan(
                body.request, body.date, body.language or None, pause=bool(body.pause), stop=stop
            )

        return relay(work, body, http)

    @router.post("/api/plan/{id}", response_model=Plan, responses=of_a_plan | described(404))
    async def change_plan(id: str, body: Changing, http: Request) -> Response:
        """A change gives a new draft. One that cannot be read gets 422, and leaves the plan as it was."""
        return relay(
            lambda stop: site.served_context().guide.resume_plan(id, body.change, stop=stop), body, http
        )

    @router.get("/api/plan/{id}", response_model=Plan, responses={**files, **described(404, 422, 503)})
    def stored_plan(
        id: str,
        format: Annotated[
            Literal["json", "ics", "gpx", "html", "svg", "png"],
            Query(description="`html` is a page to print. `svg` and `png` are a QR code."),
        ] = "json",
    ) -> Response:
        """The plan as it now stands, or a file of it."""
        guide = site.served_context().guide
        plan = guide.stored_plan(id)
        if format == "json":
            return Response(plan.model_dump_json(), media_type="application/json")
        if not plan.days:
            raise NotFoundError("The plan has no stops to export.")
        disposition = f'{"attachment" if format in ("ics", "gpx") else "inline"}; filename="plan.{format}"'
        kind = FORMATS[format]
        return Response(
            kind.content(plan, guide.languages[plan.language]),
            200,
            {"Content-Disposition": disposition},
            kind.media_type,
        )

    return router
