"""An application of its own for programs, so that its errors and its description hold none of the page's."""

from importlib.metadata import version
from typing import Any

from fastapi import FastAPI
from fastapi.exceptions import RequestValidationError
from pydantic.json_schema import models_json_schema
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Receive, Scope, Send

from localguide.errors import LocalGuideError
from localguide.plans import Progress
from localguide.reply import Draft, Evidence
from localguide.web.api import chat, faults, health, native
from localguide.web.security.access import Access
from localguide.web.security.refusals import FOR_PROGRAMS, RefusedError
from localguide.web.site import Site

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
    for router in (native.routes(site), chat.routes(site), health.routes(site.first)):
        api.include_router(router)
    for kind in (RefusedError, LocalGuideError, RequestValidationError, HTTPException):
        api.add_exception_handler(kind, faults.handle)
    return api


class ApiDispatcher:
    """Sends the API's paths to it. Gradio is mounted at the root, and would take any that no route has."""

    def __init__(self, app: ASGIApp, api: ASGIApp) -> None:
        self._page, self._api = app, api

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        path = scope["path"] if scope["type"] == "http" else ""
        is_ours = path.startswith(FOR_PROGRAMS) or path in {"/openapi.json", "/healthz"}
        await (self._api if is_ours else self._page)(scope, receive, send)
