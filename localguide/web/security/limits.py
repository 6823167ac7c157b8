"""Limits on requests: how many are answered at once, how often a client asks, and how much it sends."""

import math
import threading
import time
from collections import OrderedDict, deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import anyio
from starlette.requests import ClientDisconnect, Request
from starlette.types import Message, Receive, Scope

from localguide.errors import BusyError
from localguide.web.security.refusals import RefusedError

VISITORS = 10
KIOSK_VISITORS = 5
RETRY_SECONDS = 5
_MINUTE = 60
_MOST_CLIENTS = 10_000
_BODY_SECONDS = 30


class Admission:
    """The slots for questions, which the page and the routes for programs share."""

    def __init__(self, slots: int = VISITORS) -> None:
        self.slots = slots
        self._free = threading.Semaphore(slots)

    @contextmanager
    def slot(self) -> Iterator[None]:
        """Holds a slot, or raises `BusyError`. A visitor in a queue would be answered too late."""
        if not self._free.acquire(blocking=False):
            raise BusyError(f"The guide is busy: it takes {self.slots} at once. Try again in a moment.")
        try:
            yield
        finally:
            self._free.release()


def client_of(scope: Scope) -> str:
    """Returns the address at the other end of the connection. A header that names one could be forged."""
    return str(scope["client"][0]) if scope.get("client") else ""


class RateLimit:
    """Allows each client so many requests in any minute. It is for one event loop, so it has no lock."""

    def __init__(self, a_minute: int, clock: Callable[[], float] = time.monotonic) -> None:
        self._a_minute, self._clock = a_minute, clock
        self._turns: OrderedDict[str, deque[float]] = OrderedDict()

    def __len__(self) -> int:
        return len(self._turns)

    def take(self, client: str) -> int:
        """Counts a request and returns 0, or else returns the seconds until the client may ask."""
        now = self._clock()
        turns = self._turns.setdefault(client, deque())
        while turns and turns[0] <= now - _MINUTE:
            turns.popleft()
        if len(turns) >= self._a_minute:
            return max(1, math.ceil(turns[0] + _MINUTE - now))
        turns.append(now)
        self._turns.move_to_end(client)
        while len(self) > _MOST_CLIENTS or next(iter(self._turns.values()))[-1] <= now - _MINUTE:
            self._turns.popitem(last=False)
        return 0


def check_length(request: Request, most: int, *, must_be_stated: bool) -> None:
    """Refuses a body whose stated length is over `most`. The server reads no more than is stated."""
    length = request.headers.get("content-length", "0")
    if not length.isdecimal() or (must_be_stated and "transfer-encoding" in request.headers):
        raise RefusedError(411, "length_required", "State the length.")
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
        raise RefusedError(408, "request_unfinished", "The request did not finish.") from None
    return bytes(body)


def replaying(body: bytes, receive: Receive) -> Receive:
    """Returns a `receive` that gives the body again, and then the news that the client has left."""
    unread: list[Message] = [{"type": "http.request", "body": body, "more_body": False}]

    async def again() -> Message:
        return unread.pop() if unread else await receive()

    return again


def _too_large(most: int) -> RefusedError:
    limit = f"{most / 1e6:g} MB" if most >= 1e6 else f"{most / 1e3:g} kB"
    return RefusedError(413, "request_too_large", f"That is over the limit of {limit}.")
