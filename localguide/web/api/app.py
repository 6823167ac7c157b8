"""An application of its own for programs, so that its errors and its description hold none of the page's."""

from fastapi import FastAPI
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Receive, Scope, Send

from localguide.web.api import ask, faults
from localguide.web.refusals import FOR_PROGRAMS
from localguide.web.site import Site


def build_api(site: Site) -> FastAPI:
    api = FastAPI(title="localguide", version="1", docs_url=None, redoc_url=None, redirect_slashes=False)
    api.include_router(ask.routes(site))
    for kind in (faults.RefusedError, RequestValidationError, HTTPException):
        api.add_exception_handler(kind, faults.handle)
    return api


class ForPrograms:
    """Gradio is mounted at the root, where it would take every path and method that no route has."""

    def __init__(self, app: ASGIApp, api: ASGIApp) -> None:
        self._page, self._api = app, api

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        path = scope["path"] if scope["type"] == "http" else ""
        is_ours = path.startswith(FOR_PROGRAMS) or path in {"/openapi.json"}
        await (self._api if is_ours else self._page)(scope, receive, send)
