"""Spaces the requests to a service whose terms ask for that."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

from localguide.errors import ServiceError
from localguide.providers.deadline import Deadline
from localguide.providers.live.breaker import FAIR_SECONDS

_POLL_SECONDS = 0.03


class RateLimit:
    """Lets one request through at a time, and the next only some seconds after that has ended."""

    def __init__(self, name: str, seconds: float) -> None:
        self._name, self._seconds = name, seconds
        self._lock = threading.Lock()
        self._is_taken, self._free_at = False, time.monotonic()

    @contextmanager
    def turn(self, deadline: Deadline) -> Iterator[None]:
        """Waits for a turn. Raises `ServiceError` as soon as that would leave no time for the request."""
        while wait := self._take():
            if deadline.remaining() < wait + FAIR_SECONDS:
                raise ServiceError(f"{self._name} takes one request every {self._seconds:g} s. Try again.")
            time.sleep(min(wait, _POLL_SECONDS))
        try:
            yield
        finally:
            with self._lock:
                self._is_taken, self._free_at = False, time.monotonic() + self._seconds

    def _take(self) -> float:
        """Takes the turn and returns 0, or returns the fewest seconds until there can be one."""
        with self._lock:
            wait = self._seconds if self._is_taken else max(0.0, self._free_at - time.monotonic())
            self._is_taken |= not wait
            return wait


_by_address: dict[str, RateLimit] = {}


def rate_limit_at(address: str, name: str, seconds: float) -> RateLimit:
    """Returns the limit that every thread and every city of this process shares."""
    return _by_address.setdefault(address, RateLimit(name, seconds))
