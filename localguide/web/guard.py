"""Which requests reach the page at all, and the headers on every response."""

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from localguide.providers.addresses import is_loopback
from localguide.web.access import Access
from localguide.web.refusals import FOR_PROGRAMS
from localguide.web.uploads import MOST_BYTES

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
_OF_THE_API = ("queue/join", "queue/data", "app_id")
_PATHS = {
    "/",
    "/healthz",
    "/openapi.json",
    "/config",
    "/theme.css",
    *(f"/gradio_api/{route}" for route in _OF_THE_API),
}
_UNCHANGING = ("/assets/", "/static/", "/svelte/")
_FOLDERS = (*_UNCHANGING, *FOR_PROGRAMS, "/page/", "/gradio_api/heartbeat/")
_MOST_EVENT_BYTES = 64_000


class Guard:
    def __init__(
        self, app: ASGIApp, *, uploads: tuple[str, ...], this_machine_only: bool, access: Access = Access()
    ) -> None:
        self._app, self._uploads, self._this_machine_only = app, uploads, this_machine_only

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(_HEADERS)
                if not scope["path"].startswith(_UNCHANGING):
                    # What a visitor said must not reach the browser's disk.
                    headers["Cache-Control"] = (
                        "no-cache" if scope["path"].startswith("/page/") else "no-store"
                    )
            await send(message)

        await (self._refusal(scope) or self._app)(scope, receive, send_with_headers)

    def _refusal(self, scope: Scope) -> PlainTextResponse | None:
        path, headers = scope["path"], Headers(scope=scope)
        if self._this_machine_only and not _is_from_this_machine(headers):
            return PlainTextResponse(
                "This page manages the machine, so it opens only at its own address.", 403
            )
        is_a_link = (scope["method"], path, headers.get("sec-fetch-dest")) == ("GET", "/", "document")
        if headers.get("sec-fetch-site") in {"cross-site", "same-site"} and not is_a_link:
            return PlainTextResponse("Another site may not use this page.", 403)
        if path not in _PATHS and not path.startswith((*_FOLDERS, *self._uploads)):
            return PlainTextResponse("Not Found", 404)
        # The server reads no more than the stated length.
        length = headers.get("content-length", "0")
        if "transfer-encoding" in headers or not length.isdecimal():
            return PlainTextResponse("State the length.", 411)
        most = next((most for start, most in MOST_BYTES.items() if path.startswith(start)), _MOST_EVENT_BYTES)
        if int(length) > most:
            return PlainTextResponse(f"That is over the limit of {most / 1e6:g} MB.", 413)
        return None


def _is_from_this_machine(headers: Headers) -> bool:
    """Another site's name can be made to point here, and a proxy brings other machines with it."""
    own = f"http://{headers.get('host', '')}"
    is_proxied = any(name == "forwarded" or name.startswith("x-forwarded-") for name in headers)
    try:
        return is_loopback(own) and headers.get("origin", own) == own and not is_proxied
    except ValueError:
        return False
