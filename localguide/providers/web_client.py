"""The HTTP client of the live services: it obeys the proxy, limits each reply and logs no address."""

import logging
import ssl
from collections.abc import Awaitable, Callable, Mapping
from contextvars import ContextVar
from functools import cache
from typing import Any, TypeVar

import httpx

from localguide.providers import background
from localguide.providers.deadline import Deadline
from localguide.providers.faults import StatusError, TooLargeError

Result = TypeVar("Result")

LARGEST_REPLY = 1_000_000

_is_ours = ContextVar("is_ours", default=False)


class _Client(httpx.AsyncClient):
    async def send(self, request: httpx.Request, **options: Any) -> httpx.Response:
        response = await super().send(request, **{**options, "stream": True})
        body = bytearray()
        try:
            async for piece in response.aiter_bytes():
                body += piece
                if len(body) > LARGEST_REPLY:
                    raise TooLargeError
        finally:
            await response.aclose()
        if response.status_code != httpx.codes.OK:
            raise StatusError(response.status_code, bytes(body))
        return httpx.Response(response.status_code, content=bytes(body), request=request)


def exchange(talk: Callable[[httpx.AsyncClient], Awaitable[Result]], deadline: Deadline) -> Result:
    """Lends `talk` a client, which follows no redirect: a sign-in page must not be sent the key."""
    tls = background.call(_prepare, deadline)

    async def request() -> Result:
        _is_ours.set(True)
        async with _Client(verify=tls, timeout=None, headers={"Accept-Encoding": "gzip"}) as client:
            return await talk(client)

    return background.finish(request, deadline)


def get(
    url: str, parameters: Mapping[str, str], deadline: Deadline, headers: Mapping[str, str] | None = None
) -> bytes:
    """Returns the body of a reply. Raises `StatusError` or `TooLargeError`, besides the client's errors."""
    return exchange(lambda client: client.get(url, params=parameters, headers=headers), deadline).content


@cache
def _prepare() -> ssl.SSLContext:
    # These log each address and redirect, which hold a key or a visitor's words.
    for name in ("httpx", "httpcore.http11", "httpcore.proxy"):
        logging.getLogger(name).addFilter(lambda _: not _is_ours.get())
    return httpx.create_ssl_context()
