"""The application for programs, with `/healthz`. Its errors and description hold none of the page's."""

import time
from importlib.metadata import version
from typing import Any, Literal

import anyio
from fastapi import APIRouter, FastAPI, Response
from fastapi.exceptions import RequestValidationError
from pydantic import BaseModel
from pydantic.json_schema import models_json_schema
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Receive, Scope, Send

from localguide.errors import LocalGuideError
from localguide.plans import Progress
from localguide.reply import Draft, Evidence
from localguide.web.api import chat, native, responses
from localguide.web.security.access import Access
from localguide.web.security.refusals import FOR_PROGRAMS, RefusedError
from localguide.web.site import CityContext, Site

_ONLY_IN_STREAMS = (Evidence, Draft, Progress, chat.ChatCompletionChunk)


class _Api(FastAPI):
    def openapi(self) -> dict[str, Any]:
        description = super().openapi()
        _, streamed = models_json_schema(
            [(kind, "serialization") for kind in _ONLY_IN_STREAMS],
            ref_template="#/components/schemas/{model}",
        )
        components = description["components"]
        components["schemas"] = streamed["$defs"] | components["schemas"]
        components["securitySchemes"] = {"token": {"type": "http", "scheme": "bearer"}}
        # A server without a token asks for none.
        return description | {"security": [{"token": []}, {}]}


def build_api(site: Site, access: Access) -> FastAPI:
    api = _Api(
        title="localguide",
        version=version("localguide"),
        description=f"Answers from guidebooks, with their sources. This server takes {site.admission.slots} "
        f"questions at once, and {access.requests_a_minute} questions a minute from one client.",
        docs_url=None,
        redoc_url=None,
        redirect_slashes=False,
        generate_unique_id_function=lambda route: route.name,
    )
    for router in (native.routes(site), chat.routes(site), _health_routes(site.first)):
        api.include_router(router)
    for kind in (RefusedError, LocalGuideError, RequestValidationError, HTTPException):
        api.add_exception_handler(kind, responses.handle_error)
    return api


class ApiDispatcher:
    """Sends the API's paths to it. Gradio is mounted at the root, and would take any that no route has."""

    def __init__(self, app: ASGIApp, api: ASGIApp) -> None:
        self._page, self._api = app, api

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        path = scope["path"] if scope["type"] == "http" else ""
        is_ours = path.startswith(FOR_PROGRAMS) or path in {"/openapi.json", "/healthz"}
        await (self._api if is_ours else self._page)(scope, receive, send)


class Health(BaseModel):
    """`degraded`: it can only quote, though its profile has a chat model. `down`: it cannot answer."""

    status: Literal["ok", "degraded", "down"]
    profile: str
    chat_model: Literal["ready", "unreachable", "missing", "stalled", "none"]
    passages: int


def _examined(context: CityContext) -> Health:
    found = context.guide.health()
    return Health(
        status=found.status, profile=context.profile, chat_model=found.chat_model, passages=found.passages
    )


def _health_routes(context: CityContext) -> APIRouter:
    """Returns `GET /healthz`. It takes no slot and no shared thread, so a busy guide answers it too."""
    router, one_at_a_time = APIRouter(), anyio.Lock()
    latest: Health | None = None
    examined_at = 0.0

    @router.get("/healthz", responses={503: {"model": Health, "description": "It cannot answer."}})
    async def health(response: Response) -> Health:
        nonlocal latest, examined_at
        asked_at = time.perf_counter()
        # A look at a hung model server is slow, and every open page asks. Those who waited share the result.
        async with one_at_a_time:
            if latest is None or examined_at <= asked_at:
                latest = await anyio.to_thread.run_sync(_examined, context, limiter=anyio.CapacityLimiter(1))
                examined_at = time.perf_counter()
            response.status_code = 503 if latest.status == "down" else 200
            return latest

    return router
