"""A point in time that work must not pass, which the caller can also bring forward."""

import math
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

from localguide.errors import OutOfTimeError

SERVICE_SECONDS = 5.0
_POLL_SECONDS = 0.05


class Deadline:
    """Ends after some seconds, or when `cancelled` is set."""

    def __init__(self, seconds: float | None, cancelled: threading.Event | None = None) -> None:
        self._ends = math.inf if seconds is None else time.monotonic() + seconds
        self._cancelled = cancelled or threading.Event()
        self.postponed = 0.0

    def remaining(self) -> float:
        """Returns the seconds left: infinite with no deadline, 0 once it has passed or been cancelled."""
        return 0.0 if self._cancelled.is_set() else max(0.0, self._ends - time.monotonic())

    def check(self) -> None:
        if not self.remaining():
            raise OutOfTimeError("The deadline passed.")

    def postpone(self, seconds: float) -> None:
        self._ends += seconds
        self.postponed += seconds

    def pause_until(self, event: threading.Event) -> None:
        """Waits for the event, or to be cancelled, with the clock stopped."""
        while not (event.is_set() or self._cancelled.is_set()):
            started = time.monotonic()
            event.wait(_POLL_SECONDS)
            self.postpone(time.monotonic() - started)

    def cancel(self) -> None:
        self._cancelled.set()

    def within(self, seconds: float) -> "Deadline":
        """Returns a nearer deadline, cancelled together with this one."""
        return Deadline(min(seconds, self.remaining()), self._cancelled)


class ServiceBudget:
    """The time that one question may spend on outside services, however many it calls."""

    def __init__(self, deadline: Deadline) -> None:
        self._deadline, self._left = deadline, SERVICE_SECONDS

    @contextmanager
    def spending(self) -> Iterator[Deadline]:
        """Gives the deadline for one call. The time between calls is not counted: a model may think long."""
        started = time.monotonic()
        try:
            yield self._deadline.within(max(0.0, self._left))
        finally:
            self._left -= time.monotonic() - started
