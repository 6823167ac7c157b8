"""The Ollama that a process's guides share. One that we started is restarted, and another's is left alone."""

import logging
import threading
from contextlib import suppress
from pathlib import Path

from localguide.errors import ServiceError, SetupError
from localguide.providers.chat.backend import Backend
from localguide.providers.chat.ollama_server import OllamaServer, models_folder
from localguide.support.backoff import Backoff

log = logging.getLogger(__name__)

FIRST_PAUSE_SECONDS, LONGEST_PAUSE_SECONDS = 1.0, 120.0

_by_url: dict[str, "SharedOllama"] = {}
_holding = threading.Lock()


def hold_ollama(backend: Backend, state: Path) -> "SharedOllama":
    """Returns the one for the back end's address, and starts nothing. Each hold needs one `release`."""
    server = OllamaServer.for_backend(backend, state)
    with _holding:
        shared = _by_url.setdefault(server.url, SharedOllama(server))
        shared.models.append(backend.spec.model)
        return shared


class SharedOllama:
    """Starts and restarts an `OllamaServer`, with growing pauses between restarts."""

    def __init__(self, server: OllamaServer) -> None:
        self._server = server
        self.models: list[str] = []
        """The model of each hold."""
        self.has_run = False
        """Whether we have ever started it."""
        self.has_given_way = False
        """Whether ours was stopped for want of a model, and no server has had one since."""
        self._useless_manifests: set[Path] | None = None
        self._failed_to_start = False
        self._lock = threading.Lock()
        self._pause = Backoff(FIRST_PAUSE_SECONDS, LONGEST_PAUSE_SECONDS)

    def release(self, model: str) -> None:
        """Ends one hold. The last one stops the server for good."""
        with _holding:
            self.models.remove(model)
            if not self.models:
                del _by_url[self._server.url]
                self._server.retire()

    def start(self) -> None:
        with self._lock:
            self._start()

    def note_answer(self) -> None:
        """Stops trying to start one, since whoever started this one may want its address after an outage."""
        self._failed_to_start = self.has_given_way = False
        self._server.reap()

    def give_way(self) -> bool:
        """Stops a server of ours that has none of the models, until one is stored. Returns `has_given_way`.

        The system's Ollama service keeps its models elsewhere, and cannot start while ours has the address.
        """
        with self._lock, suppress(ServiceError):
            stored = _manifests()
            if self._server.is_running and not any(map(self._server.has_model, tuple(self.models))):
                self.has_given_way, self._useless_manifests = True, stored
                self._server.stop()
        return self.has_given_way

    def restart(self) -> None:
        """Starts it again if it is ours to start, and the pause since the last try is over."""
        with self._lock:
            is_due = (self.has_run or self._failed_to_start) and self._pause.is_over
            if is_due and _manifests() != self._useless_manifests:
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
        if self._server.is_running:
            self.has_run, self.has_given_way, self._useless_manifests = True, False, None


def _manifests() -> set[Path]:
    """Returns a file for each model that a server of ours would have."""
    with suppress(OSError):
        return set(models_folder().glob("manifests/*/*/*/*"))
    return set()
