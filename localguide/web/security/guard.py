"""Which requests reach the application at all, and the headers on every response."""

import json

from starlette.datastructures import MutableHeaders
from starlette.requests import Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from localguide.web.page.files import MOST_BYTES
from localguide.web.security.access import Access, check_host, check_origin, check_this_machine
from localguide.web.security.limits import RateLimit, check_length, client_of, read_body, replaying
from localguide.web.security.refusals import FOR_PROGRAMS, RefusedError
from localguide.web.security.token_auth import TokenAuth

_HEADERS = {
    # Gradio needs inline scripts and `eval`. What matters here is that no other origin can be reached.
    "Content-Security-Policy": (
        "default-src 'self'; script-src 'self' 'unsafe-inline' 'unsafe-eval'; "
        "style-src 'self' 'unsafe-inline'; img-src 'self' data:; font-src 'self' data:; "
        "object-src 'none'; base-uri 'self'; form-action 'self'; frame-ancestors 'self'"
    ),
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "X-DNS-Prefetch-Control": "off",
}
# Gradio's other routes take uploads, serve files, and offer the handlers as an API.
_GRADIO_ROUTES = {f"/gradio_api/{route}" for route in ("queue/join", "queue/data", "app_id")}
_PATHS = {"/", "/healthz", "/openapi.json", "/config", "/theme.css", "/visit", *_GRADIO_ROUTES}
_UNCHANGING = ("/assets/", "/static/", "/svelte/")
_FOLDERS = (*_UNCHANGING, *FOR_PROGRAMS, "/page/", "/export/", "/map/")
_MOST_EVENT_BYTES = 64_000
# A chat client sends the whole conversation each time.
_MOST_PROGRAM_BYTES = 256_000
# A phone's photograph in base64.
_MOST_CHAT_BYTES = 10_000_000


class Guard:
    def __init__(
        self, app: ASGIApp, *, uploads: tuple[str, ...], this_machine_only: bool, access: Access
    ) -> None:
        self._app, self._uploads, self._this_machine_only = app, uploads, this_machine_only
        self._access, self._rate = access, RateLimit(access.requests_a_minute)
        self._auth = TokenAuth(access.token) if access.token else None

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        request, path = Request(scope, receive), scope["path"]

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(_HEADERS)
                if not path.startswith(_UNCHANGING):
                    # What a visitor said must not reach the browser's disk.
                    headers["Cache-Control"] = "no-cache" if path.startswith("/page/") else "no-store"
            await send(message)

        try:
            check_host(scope, self._access.hosts)
            check_origin(scope)
            if self._this_machine_only:
                check_this_machine(scope)
            response = await self._auth.intercept(request) if self._auth and path != "/healthz" else None
            if response is None:
                receive = await self._admit(request)
        except RefusedError as refused:
            response = refused.response(path)
        await (response or self._app)(scope, receive, send_with_headers)

    async def _admit(self, request: Request) -> Receive:
        """Applies the limits, and returns what the application is to read the body from."""
        path = request.scope["path"]
        if upload := next((start for start in self._uploads if path.startswith(start)), None):
            check_length(request, MOST_BYTES[upload], must_be_stated=True)
            self._count(request)
            return request.receive
        if path not in _PATHS and not path.startswith(_FOLDERS):
            raise RefusedError(404, "not_found", "Not Found")
        is_a_program = path.startswith(FOR_PROGRAMS)
        most = _MOST_PROGRAM_BYTES if is_a_program else _MOST_EVENT_BYTES
        most = _MOST_CHAT_BYTES if path == "/v1/chat/completions" else most
        check_length(request, most, must_be_stated=False)
        body = await read_body(request, most)
        if request.method == "POST" and (is_a_program or _holds_a_question(body)):
            self._count(request)
        return replaying(body, request.receive)

    def _count(self, request: Request) -> None:
        if wait := self._rate.take(client_of(request.scope)):
            limit = self._access.requests_a_minute
            message = f"That is over the limit of {limit} requests a minute. Try again in {wait} s."
            raise RefusedError(429, "rate_limit_exceeded", message, retry_after=wait)


def _holds_a_question(event: bytes) -> bool:
    """Returns whether an event of the page is a question. Only those count, so "stop" always gets through."""
    try:
        return "question" in json.loads(event)["event_data"]
    except (ValueError, LookupError, TypeError, RecursionError):
        return False
