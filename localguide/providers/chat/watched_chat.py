"""A chat model that knows how its server is doing, so that visitors do not wait for one that has hung."""

import logging
import threading
from collections.abc import Callable, Generator
from contextlib import closing
from time import monotonic

from localguide.errors import OutOfTimeError, ServiceError
from localguide.providers.addresses import shown
from localguide.providers.chat.health_probe import Beat, ModelState, Pulse
from localguide.providers.deadline import Deadline
from localguide.providers.protocols import ChatModel, Finish, Prompt
from localguide.settings.profiles import ChatSpec

log = logging.getLogger(__name__)

HUNG_SECONDS = 15.0
"""A server that sends nothing at all for this long, not even its list of models, has hung."""
MUTE_SECONDS = 45.0
"""A model that owes a single token for this long has stalled, though its server answers."""
_STATE_SECONDS = 0.7
_REUSE_SECONDS = 1.0
_CURRENT_SECONDS = 30.0


class _Until(Deadline):
    """A deadline that also ends once there is no point in waiting."""

    def __init__(self, deadline: Deadline, is_hopeless: Callable[[], bool]) -> None:
        super().__init__(None)
        self._deadline, self._is_hopeless = deadline, is_hopeless

    def remaining(self) -> float:
        return 0.0 if self._is_hopeless() else self._deadline.remaining()


class WatchedChat:
    def __init__(self, spec: ChatSpec, client: ChatModel) -> None:
        self._client = client
        self._is_ollama = spec.provider == "ollama"
        self.pulse = Pulse(spec, self._changed)
        self._name = f"{'Ollama' if self._is_ollama else 'The model server'} at {shown(self.pulse.url)}"
        self.stirred = threading.Event()
        """Set when there is cause to look at the server."""
        self.fault: str | None = None
        self.is_warm = False
        self.returns = 0
        """How often the server has come back."""
        self.seconds_unheard = 0.0
        """How long questions have waited in vain since the model last wrote."""
        self.owes_since: float | None = None
        """When the model was asked for a single token, to tell a slow one from one that is stuck."""
        self._heard_at = 0.0
        self._is_suspect = False
        self._answers_unlisted = False

    def stream(self, prompt: Prompt, deadline: Deadline) -> Generator[str | Finish, None, None]:
        asked_at = monotonic()

        def is_hopeless() -> bool:
            waited = monotonic() - asked_at
            return waited > self.pulse.patience and (self.is_mute or self.seconds_silent > HUNG_SECONDS)

        self._refuse_if_silent(deadline)
        if self._is_ollama:
            self.stirred.set()
        try:
            yield from self.request(prompt, _Until(deadline, is_hopeless))
        except OutOfTimeError:
            self._is_suspect = True
            self.seconds_unheard += monotonic() - max(asked_at, self._heard_at)
            self.stirred.set()
            if deadline.remaining():
                raise self._failed(self._silence) from None
            raise

    def request(self, prompt: Prompt, deadline: Deadline) -> Generator[str | Finish, None, None]:
        """Asks whatever is known of the server, and learns from the outcome."""
        try:
            with closing(self._client.stream(prompt, deadline)) as pieces:
                for piece in pieces:
                    self._heard(is_whole=isinstance(piece, Finish))
                    yield piece
        except ServiceError as error:
            deadline.check()  # On closing we stop the server ourselves, which is no fault of its own.
            self._answers_unlisted, self._is_suspect = False, True
            self.forget_silence()
            self._failed(str(error))
            self.stirred.set()
            raise

    def state(self) -> ModelState:
        """Takes under a second, and has the model write nothing."""
        beat = self.pulse.take(Deadline(_STATE_SECONDS), _REUSE_SECONDS) or self.pulse.latest
        if beat is None or monotonic() - beat.asked_at > _CURRENT_SECONDS:
            return "stalled"
        if not beat.answers or (beat.state == "missing" and not self._answers_unlisted):
            return beat.state
        return "stalled" if self.is_mute else "unreachable" if self.fault else "ready"

    @property
    def seconds_silent(self) -> float:
        since = self.pulse.silent_since
        return 0.0 if since is None else monotonic() - max(since, self._heard_at)

    @property
    def seconds_owing(self) -> float:
        since = self.owes_since
        return 0.0 if since is None else monotonic() - since

    @property
    def is_mute(self) -> bool:
        return self.seconds_owing > MUTE_SECONDS

    def forget_silence(self) -> None:
        self.seconds_unheard, self.owes_since = 0.0, None

    @property
    def _silence(self) -> str:
        return f"{self._name} does not answer. Until it does, answers are quotations."

    def _refuse_if_silent(self, deadline: Deadline) -> None:
        """Each question asks afresh, so the first one after the server's return gets through."""
        was_silent = self.pulse.silent_since is not None
        if not (was_silent or self._is_suspect):
            return
        beat = self.pulse.take(deadline.within(self.pulse.patience / 3) if was_silent else deadline)
        if beat and not beat.is_silent:
            self._is_suspect = False
        elif self.pulse.silent_since is not None:
            raise self._failed(self._silence)

    def _heard(self, is_whole: bool) -> None:
        self._heard_at, self.is_warm = monotonic(), True
        self._answers_unlisted = self.pulse.latest is not None and self.pulse.latest.state == "missing"
        self.forget_silence()
        if is_whole:
            self._recovered()

    def _changed(self, before: Beat | None, now: Beat) -> None:
        if not now.answers:
            if before and self.fault is None:
                self._failed(self._silence)
        elif before and (not before.answers or now.state == "ready"):
            self.is_warm = False
            self.returns += 1
            self.forget_silence()
            self._recovered()
        self.stirred.set()

    def _failed(self, fault: str) -> ServiceError:
        known, self.fault = self.fault, fault
        if fault != known:
            log.warning("%s", fault)
        return ServiceError(fault)

    def _recovered(self) -> None:
        known, self.fault = self.fault, None
        if known:
            log.warning("%s answers again.", self._name)
