"""A daemon thread that repeats jobs, so that what visitors ask most is fetched before they ask."""

import threading
from collections.abc import Callable
from contextlib import suppress

from localguide.errors import OutOfTimeError, ServiceError
from localguide.providers.deadline import Deadline

ROUND_SECONDS = 60.0


class Refresher:
    """Repeats jobs on a daemon thread until it is closed."""

    def __init__(self) -> None:
        self._jobs: dict[str, Callable[[Deadline], None]] = {}
        self._lock = threading.Lock()
        self._woken = threading.Event()
        self._until_closed = Deadline(None)
        self._thread: threading.Thread | None = None

    def add(self, name: str, job: Callable[[Deadline], None]) -> None:
        """Runs the job now and in every round. A name that is taken keeps its job."""
        with self._lock:
            self._jobs.setdefault(name, job)
            self._woken.set()
            if self._thread is None:
                self._thread = threading.Thread(target=self._run, name="localguide-refresh", daemon=True)
                self._thread.start()

    def close(self) -> None:
        with self._lock:
            self._until_closed.cancel()
            self._woken.set()
            thread = self._thread
        if thread:
            thread.join()

    def _run(self) -> None:
        while True:
            with self._lock:
                if not self._until_closed.remaining():
                    return
                self._woken.clear()
                jobs = list(self._jobs.values())
            for job in jobs:
                # The service's breaker has logged it, and says when to try again.
                with suppress(ServiceError, OutOfTimeError):
                    job(self._until_closed)
            self._woken.wait(ROUND_SECONDS)
