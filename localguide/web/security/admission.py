"""How many questions one server answers at once. The page and the routes for programs share the places."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

from localguide.errors import BusyError

VISITORS = 10
KIOSK_VISITORS = 5
RETRY_SECONDS = 5


class Admission:
    def __init__(self, places: int = VISITORS) -> None:
        self.places = places
        self._free = threading.Semaphore(places)

    @contextmanager
    def place(self) -> Iterator[None]:
        """Never waits: a visitor in a queue would get the answer after the deadline."""
        if not self._free.acquire(blocking=False):
            raise BusyError(f"The guide is busy: it takes {self.places} at once. Try again in a moment.")
        try:
            yield
        finally:
            self._free.release()
