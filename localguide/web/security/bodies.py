"""A request's body, within limits of size and time."""

import anyio
from starlette.requests import ClientDisconnect, Request
from starlette.types import Message, Receive

from localguide.web.security.refusals import RefusedError

_BODY_SECONDS = 30


def check_length(request: Request, most: int, *, must_be_stated: bool) -> None:
    """The server reads no more than the stated length."""
    length = request.headers.get("content-length", "0")
    if not length.isdecimal() or (must_be_stated and "transfer-encoding" in request.headers):
        raise RefusedError(411, "State the length.", code="length_required")
    if int(length) > most:
        raise _too_large(most)


async def read_body(request: Request, most: int) -> bytes:
    body = bytearray()
    try:
        with anyio.fail_after(_BODY_SECONDS):
            async for chunk in request.stream():
                body += chunk
                if len(body) > most:
                    raise _too_large(most)
    except (ClientDisconnect, TimeoutError):
        raise RefusedError(408, "The request did not finish.", code="request_unfinished") from None
    return bytes(body)


def replaying(body: bytes, receive: Receive) -> Receive:
    """Gives the body again, and after it the news that the client has left."""
    unread: list[Message] = [{"type": "http.request", "body": body, "more_body": False}]

    async def again() -> Message:
        return unread.pop() if unread else await receive()

    return again


def _too_large(most: int) -> RefusedError:
    limit = f"{most / 1e6:g} MB" if most >= 1e6 else f"{most / 1e3:g} kB"
    return RefusedError(413, f"That is over the limit of {limit}.", code="request_too_large")
