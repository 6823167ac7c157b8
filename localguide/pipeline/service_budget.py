"""The time that one question may spend on outside services, however many it calls."""

import time
from collections.abc import Iterator
from contextlib import contextmanager

from localguide.providers.deadline import Deadline

SECONDS = 5.0


class ServiceBudget:
    def __init__(self, deadline: Deadline) -> None:
        self._deadline = deadline
        self._left = SECONDS

    @contextmanager
    def spending(self) -> Iterator[Deadline]:
        """The clock stands still between calls, since a model may think for longer than all of it."""
        started = time.monotonic()
        try:
            yield self._deadline.within(max(0.0, self._left))
        finally:
            self._left -= time.monotonic() - started
