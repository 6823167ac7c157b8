"""An update of the index that runs beside the questions."""

import atexit
import threading
import time
from collections.abc import Callable

from localguide.library.index.indexing import Progress
from localguide.library.index.rebuilding import EMBEDDING

# A notice or a corrected fare is worth a longer wait on a slow machine.
_FEW_PASSAGES, _TIMES_THE_PATIENCE = 16, 3
_STOPPING_SECONDS = 3.0


class StoppedError(Exception):
    """Raised inside an update that has been told to stop."""


class Update:
    """Work in the background, which is told to stop before the interpreter goes from under it."""

    def __init__(self, work: Callable[[Progress], None], patience: float) -> None:
        self._started, self._patience = time.monotonic(), patience
        self._is_small = False
        self._stopping = threading.Event()
        self._thread = threading.Thread(target=self._run, args=(work,), name="index", daemon=True)
        atexit.register(self.stop)
        self._thread.start()

    def _run(self, work: Callable[[Progress], None]) -> None:
        try:
            work(self._check)
        finally:
            atexit.unregister(self.stop)

    def _check(self, task: str, _done: int, total: int) -> None:
        self._is_small = task == EMBEDDING and total <= _FEW_PASSAGES
        if self._stopping.is_set():
            raise StoppedError

    @property
    def is_running(self) -> bool:
        return self._thread.is_alive()

    def wait(self, asked_at: float) -> bool:
        """Waits for as long as a question should, and returns whether the update finished."""
        since = min(asked_at, self._started)
        while (left := since + self._seconds_awaited() - time.monotonic()) > 0:
            self._thread.join(left)
            if not self.is_running:
                return True
        return False

    def _seconds_awaited(self) -> float:
        return self._patience * (_TIMES_THE_PATIENCE if self._is_small else 1)

    def stop(self) -> None:
        self._stopping.set()
        self._thread.join(_STOPPING_SECONDS)
