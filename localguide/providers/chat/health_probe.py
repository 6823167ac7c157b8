"""Whether a model server answers, found by asking for its list of models, which costs nothing."""

import json
import threading
from collections.abc import Callable
from concurrent.futures import Future, wait
from dataclasses import dataclass
from time import monotonic
from typing import Literal

import httpx

from localguide.errors import OutOfTimeError
from localguide.providers.addresses import api_key, is_loopback, ollama_url, openai_url
from localguide.providers.chat.ollama_server import listed_model
from localguide.providers.deadline import Deadline
from localguide.providers.faults import StatusError, TooLargeError
from localguide.providers.web_client import exchange
from localguide.settings.profiles import ChatSpec

ModelState = Literal["ready", "unreachable", "missing", "stalled"]

NEAR_SECONDS = 3.0
FAR_SECONDS = 9.0
_POLL_SECONDS = 0.03


@dataclass(frozen=True)
class Beat:
    state: ModelState
    asked_at: float
    is_silent: bool = False
    """Nothing came back, not even a refusal, so a question would wait too."""
    digest: str | None = None
    """Of the model's weights, where Ollama lists it."""

    @property
    def answers(self) -> bool:
        return self.state in ("ready", "missing")


class Pulse:
    def __init__(self, spec: ChatSpec, on_change: Callable[[Beat | None, Beat], None]) -> None:
        self._spec, self._on_change = spec, on_change
        self._is_ollama = spec.provider == "ollama"
        self.url = ollama_url(spec) if self._is_ollama else openai_url(spec)
        self.patience = NEAR_SECONDS if is_loopback(self.url) else FAR_SECONDS
        self._headers = {"Authorization": f"Bearer {api_key(spec)}"}
        self._lock = threading.Lock()
        self._newest: tuple[float, Future[Beat]] | None = None
        self.latest: Beat | None = None
        self.silent_since: float | None = None

    def take(self, deadline: Deadline, reuse_seconds: float = 0) -> Beat | None:
        """None where the deadline comes first. The outcome then reaches `latest` later."""
        with self._lock:
            if self._newest is None or monotonic() - self._newest[0] >= reuse_seconds:
                self._newest = monotonic(), Future()
                threading.Thread(target=self._note, args=self._newest, name="pulse", daemon=True).start()
            outcome = self._newest[1]
        while not wait([outcome], min(_POLL_SECONDS, deadline.remaining())).done:
            if not deadline.remaining():
                return None
        return outcome.result()

    def _note(self, asked_at: float, outcome: Future[Beat]) -> None:
        beat = self._ask(asked_at)
        with self._lock:
            before = self.latest
            if before and before.asked_at > asked_at:
                # It was overtaken while it waited.
                beat = before
            self.latest = beat
            # Not `asked_at`: this process may itself have been suspended meanwhile.
            since = self.silent_since or monotonic() - self.patience
            self.silent_since = since if beat.is_silent else None
            if before is None or before.state != beat.state:
                self._on_change(before, beat)
        outcome.set_result(beat)

    def _ask(self, asked_at: float) -> Beat:
        address = self.url + ("/api/tags" if self._is_ollama else "/models")
        timeout = httpx.Timeout(None, connect=0.9 * self.patience)
        try:
            listed = exchange(
                lambda client: client.get(address, headers=self._headers, timeout=timeout),
                Deadline(self.patience),
            )
            # Other servers may keep no list, or answer to any name.
            if not self._is_ollama:
                return Beat("ready", asked_at)
            entry = listed_model(json.loads(listed.content), self._spec.model)
            return Beat("ready", asked_at, digest=entry.get("digest")) if entry else Beat("missing", asked_at)
        except OutOfTimeError:
            return Beat("stalled", asked_at, is_silent=True)
        except TooLargeError:
            return Beat("ready", asked_at)
        except StatusError as error:
            if self._is_ollama:
                return Beat("missing" if error.status == 404 else "unreachable", asked_at)
            keeps_no_list = error.status in (400, 403, 404, 405, 429, 501)
            return Beat("ready" if keeps_no_list else "unreachable", asked_at)
        except Exception as error:
            return Beat("unreachable", asked_at, is_silent=isinstance(error, httpx.ConnectTimeout))
