"""The Ollama that a process's guides share. One that we started is restarted, and another's is left alone."""

import logging
import threading
from collections import Counter
from pathlib import Path

from localguide.errors import SetupError
from localguide.providers.chat.backend import Backend
from localguide.providers.chat.ollama_server import OllamaServer
from localguide.support.backoff import Backoff

log = logging.getLogger(__name__)

FIRST_PAUSE_SECONDS, LONGEST_PAUSE_SECONDS = 1.0, 120.0

_by_url: dict[str, "SharedOllama"] = {}
_holders: Counter[str] = Counter()
_holding = threading.Lock()


def hold_ollama(backend: Backend, state: Path) -> "SharedOllama":
    """Returns the one for the back end's address, and starts nothing. Each hold needs one `release`."""
    server = OllamaServer.for_backend(backend, state)
    with _holding:
        _holders[server.url] += 1
        return _by_url.setdefault(server.url, SharedOllama(server))


class SharedOllama:
    """Starts and restarts an `OllamaServer`, with growing pauses between restarts."""

    def __init__(self, server: OllamaServer) -> None:
        self._server = server
        self.has_run = False
        """Whether we have ever started it."""
        self._failed_to_start = False
        self._lock = threading.Lock()
        self._pause = Backoff(FIRST_PAUSE_SECONDS, LONGEST_PAUSE_SECONDS)

    def release(self) -> None:
        """Ends one hold. The last one stops the server for good."""
        with _holding:
            _holders[self._server.url] -= 1
            if not _holders[self._server.url]:
                del _by_url[self._server.url]
                self._server.retire()

    def start(self) -> None:
        with self._lock:
            self._start()

    def note_answer(self) -> None:
        """Stops trying to start one, since whoever started this one may want its address after an outage."""
        self._failed_to_start = False
        self._server.reap()

    def restart(self) -> None:
        """Starts it again if it is ours to start, and the pause since the last try is over."""
        with self._lock:
            if (self.has_run or self._failed_to_start) and self._pause.is_over:
                self._restart()

    def replace(self, least_age: float) -> bool:
        """Restarts a server of ours that has run for `least_age` seconds. Returns whether it did."""
        with self._lock:
            if not (self._server.is_running and self._pause.is_over and self._pause.elapsed >= least_age):
                return False
            log.warning("Ollama has hung, so it is being stopped.")
            self._server.stop()
            self._restart()
            return True

    def _restart(self) -> None:
        if self._pause.elapsed > 2 * LONGEST_PAUSE_SECONDS:
            self._pause.reset()
        self._pause.start_next()
        is_first_failure = not self._failed_to_start
        try:
            self._start()
        except SetupError as error:
            if is_first_failure:
                log.warning("%s It will be tried again.", error)

    def _start(self) -> None:
        try:
            self._server.start()
        except SetupError:
            self._failed_to_start = self._server.can_be_started
            raise
        finally:
            self._pause.restart()
        self._failed_to_start = False
        self.has_run |= self._server.is_running
