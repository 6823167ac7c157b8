"""The Ollama that a process's guides share: ours is restarted when it fails, and another's is left alone."""

import logging
import threading
from pathlib import Path
from time import monotonic

from localguide.errors import SetupError
from localguide.providers.chat.ollama_server import OllamaServer
from localguide.settings.profiles import ChatSpec

log = logging.getLogger(__name__)

FIRST_PAUSE_SECONDS = 1.0
LONGEST_PAUSE_SECONDS = 120.0
_STEADY_SECONDS = 2 * LONGEST_PAUSE_SECONDS

_kept: dict[str, "KeptOllama"] = {}
_holding = threading.Lock()


def hold_ollama(spec: ChatSpec, state: Path) -> "KeptOllama":
    """Starts nothing yet. Each hold needs one `release`."""
    server = OllamaServer.for_spec(spec, state)
    with _holding:
        kept = _kept.setdefault(server.url, KeptOllama(server))
        kept.holders += 1
    return kept


class KeptOllama:
    def __init__(self, server: OllamaServer) -> None:
        self.holders = 0
        self.has_run = False
        """Whether we have ever started it."""
        self._server = server
        self._lock = threading.Lock()
        self._failed_to_start = False
        self._tried_at = 0.0
        self._pause = 0.0

    def release(self) -> None:
        """The last holder to let go stops it for good."""
        with _holding:
            self.holders -= 1
            if not self.holders:
                del _kept[self._server.url]
                self._server.retire()

    def start(self) -> None:
        with self._lock:
            self._start()

    def answered(self) -> None:
        """Whoever else has started a server at the address may want the address back after an outage."""
        self._failed_to_start = False
        self._server.sweep()

    def bring_back(self) -> None:
        """For a server that refuses connections."""
        with self._lock:
            if (self.has_run or self._failed_to_start) and self._is_due(0):
                self._restart()

    def replace(self, hung_seconds: float) -> bool:
        """For a server that has been silent for that long. True where it was ours, and was ended."""
        with self._lock:
            if not (self._server.is_running and self._is_due(hung_seconds)):
                return False
            log.warning("Ollama has hung, so it is being stopped.")
            self._server.stop()
            self._restart()
            return True

    def _is_due(self, least_seconds: float) -> bool:
        return self.holders > 0 and monotonic() - self._tried_at >= max(self._pause, least_seconds)

    def _restart(self) -> None:
        was_steady = monotonic() - self._tried_at > _STEADY_SECONDS
        doubled = min(max(2 * self._pause, FIRST_PAUSE_SECONDS), LONGEST_PAUSE_SECONDS)
        self._pause = FIRST_PAUSE_SECONDS if was_steady else doubled
        is_news = not self._failed_to_start
        try:
            self._start()
        except SetupError as error:
            if is_news and self.holders:
                log.warning("%s It will be tried again.", error)

    def _start(self) -> None:
        try:
            self._server.start()
        except SetupError:
            self._failed_to_start = self._server.can_be_started
            raise
        finally:
            self._tried_at = monotonic()
        self._failed_to_start = False
        self.has_run |= self._server.is_running
