"""Watching a chat model, so that no visitor waits for one that has hung, and bringing it back."""

import logging
import math
import threading
from collections.abc import Callable, Generator
from contextlib import closing, suppress
from pathlib import Path
from time import monotonic

from localguide.errors import LocalGuideError, OutOfTimeError, ServiceError, SetupError
from localguide.providers import background
from localguide.providers.chat.backend import Probe
from localguide.providers.chat.client import ChatClient
from localguide.providers.chat.shared_ollama import SharedOllama, hold_ollama
from localguide.providers.chat.states import DOWN, HEALTH, TRANSITIONS, ChatHealth, ChatState, Event
from localguide.providers.deadline import Deadline
from localguide.providers.faults import ModelFault, ModelServerError
from localguide.providers.protocols import Finish, Prompt
from localguide.settings.profiles import ChatSpec, Price
from localguide.support.backoff import Backoff

log = logging.getLogger(__name__)

CHECK_SECONDS, CLOUD_CHECK_SECONDS = 2.0, 15.0
HUNG_SECONDS = 15.0
"""A server that is SILENT for this long has hung."""
WAITED_SECONDS = 5.0
"""Once questions have waited this long in all for no token, TESTING begins."""
OVERDUE_SECONDS = 45.0
"""A model that is TESTING for this long is STUCK."""
REPLACE_SECONDS = 120.0
"""Our Ollama is replaced when the test has lasted this long. It doubles, in case the machine is slow."""
RELOADING_SECONDS = 2.0
"""No question waits for a model that has been loading again for this long."""
RETRY_SECONDS, _LONGEST_RETRY_SECONDS = 2.0, 60.0
_LOADING_SECONDS, _WARM_UP_SECONDS = 60, 900
# `health` waits this long for a probe, reuses one this recent, and trusts none older than this.
_HEALTH_SECONDS, _REUSE_SECONDS, _TRUSTED_SECONDS = 0.7, 1.0, 30.0
_DOUBTED = frozenset({ChatState.FAILING, ChatState.TESTING, ChatState.STUCK})


class Supervisor:
    """A `ChatModel` that tracks its server's `ChatState`. It contacts nothing until it is started.

    `warm_up` asks for one token, which has the server load the model and cache the prompt's prefix.
    """

    def __init__(self, spec: ChatSpec, state_folder: Path, warm_up: Prompt) -> None:
        self._client = ChatClient(spec)
        self._backend, self._folder, self._warm_up = self._client.backend, state_folder, warm_up
        self.has_loaded = threading.Event()
        """Set once the model's first loading has ended, or is not worth waiting for."""
        self._lock, self._health_lock = threading.RLock(), threading.Lock()
        self._state, self._entered_at = ChatState.COLD, monotonic()
        self._last_probe: Probe | None = None
        self._probed_at = self._health_asked_at = self._wrote_at = -math.inf
        self._waited = 0.0
        self._reloading_since = math.inf
        self._logged_fault: str | None = None
        self._wake, self._closed = threading.Event(), threading.Event()
        self._is_watched = False
        self._ollama: SharedOllama | None = None
        self._monitor = threading.Thread(target=self._keep_checking, name="supervisor", daemon=True)
        self._warming = threading.Thread()
        self._warm_up_pause = Backoff(RETRY_SECONDS, _LONGEST_RETRY_SECONDS)
        self._stuck_limit = Backoff(REPLACE_SECONDS)
        self._stuck_limit.start_next()

    def start(self) -> None:
        """Starts a managed server if none answers, and has it load the model in the background."""
        if self._monitor.ident:
            return
        if self._backend.is_managed:
            self._ollama = self._ollama or hold_ollama(self._backend, self._folder)
            try:
                self._ollama.start()
            except SetupError as error:
                log.warning("%s Until then, answers are quotations.", error)
            else:
                self._check()
        self._monitor.start()
        threading.Thread(target=self._await_loading, name="model-loading", daemon=True).start()

    def watch(self) -> None:
        """Has the server checked between questions too. One that we started always is."""
        if not self._is_watched:
            self._is_watched = True
            self._wake.set()

    def close(self) -> None:
        self._closed.set()
        self._wake.set()
        ollama, self._ollama = self._ollama, None
        if ollama:
            ollama.release(self._backend.spec.model)

    @property
    def digest(self) -> str | None:
        """What tells the model from another that was pulled under the same name."""
        return self._last_probe.digest if self._last_probe else None

    def health(self) -> ChatHealth:
        """Returns the state as /healthz shows it, within a second and without having the model write."""
        self.watch()
        with self._health_lock:
            if monotonic() - self._health_asked_at >= _REUSE_SECONDS:
                self._health_asked_at = monotonic()
                self._probe(Deadline(_HEALTH_SECONDS))
        if self._has_given_way():
            return "missing"
        return HEALTH[self._state] if monotonic() - self._probed_at <= _TRUSTED_SECONDS else "stalled"

    def stream(self, prompt: Prompt, deadline: Deadline) -> Generator[str | Finish, None, None]:
        asked_at, probe_seconds = monotonic(), self._backend.probe_seconds

        def gives_up() -> bool:
            is_stuck = self._state is ChatState.STUCK or self._has_hung()
            return self._is_reloading() or (is_stuck and monotonic() - asked_at > probe_seconds)

        # Each question probes afresh, so the first one after the server's return gets through.
        if self._state is ChatState.SILENT:
            self._probe(deadline.within(probe_seconds / 3))
        elif self._waited or self._has_given_way() or self._state in _DOUBTED:
            self._probe(deadline)
        if self._has_given_way():
            raise self._report_giving_way()
        if self._state is ChatState.SILENT:
            raise self._report_outage()
        if self._backend.is_managed:
            self._wake.set()
        try:
            yield from self._request(prompt, _Unless(deadline, gives_up))
        except OutOfTimeError:
            with self._lock:
                self._waited += monotonic() - max(asked_at, self._wrote_at)
            self._wake.set()
            if deadline.remaining() and self._is_reloading():
                # The loading may have hung, so it is timed from here like any other test.
                self._apply(Event.QUESTIONS_TIMED_OUT)
                raise self._report(
                    f"{self._backend.label} is loading its model again. Until it has, answers are quotations."
                ) from None
            if deadline.remaining():
                raise self._report_outage() from None
            raise

    def _apply(self, event: Event) -> None:
        """Makes the event's transition, if it has one from this state. Nothing else changes the state."""
        sources, target = TRANSITIONS[event]
        with self._lock:
            if self._state not in sources:
                return
            if target is not self._state:
                self._state, self._entered_at = target, monotonic()
            self._waited = 0.0
            if target is ChatState.COLD:
                self._warm_up_pause.reset()
                self._report_recovery()

    def _seconds_in(self, state: ChatState) -> float:
        """Returns how long it has been in that state, or minus infinity if it is in another."""
        with self._lock:
            return monotonic() - self._entered_at if self._state is state else -math.inf

    def _has_hung(self) -> bool:
        return self._seconds_in(ChatState.SILENT) + self._backend.probe_seconds > HUNG_SECONDS

    def _is_reloading(self) -> bool:
        return self._state is not ChatState.READY and monotonic() - self._reloading_since > RELOADING_SECONDS

    def _has_given_way(self) -> bool:
        """Returns whether our Ollama was stopped for want of the model, and no other has come with it."""
        is_absent = self._state in (ChatState.UNREACHABLE, ChatState.MISSING)
        return is_absent and (ollama := self._ollama) is not None and ollama.has_given_way

    def _request(self, prompt: Prompt, deadline: Deadline) -> Generator[str | Finish, None, None]:
        """Asks the model whatever its state, and applies the outcome."""
        try:
            with closing(self._client.stream(prompt, deadline)) as pieces:
                for piece in pieces:
                    self._wrote_at = monotonic()
                    self._apply(Event.WROTE)
                    if isinstance(piece, Finish):
                        self._report_recovery()
                    yield piece
        except ServiceError as error:
            deadline.check()  # On closing we stop the server ourselves, which is no fault of its own.
            is_missing = self._last_probe == Probe(Event.NOT_LISTED)
            self._apply(Event.NOT_LISTED if is_missing else Event.FAILED)
            self._report(str(error))
            self._wake.set()
            raise

    def _probe(self, deadline: Deadline) -> None:
        """Probes the server. An outcome that comes after the deadline is still applied."""
        asked_at = monotonic()
        with suppress(OutOfTimeError):
            background.call(lambda: self._apply_probe(self._backend.probe(), asked_at), deadline)

    def _apply_probe(self, probe: Probe, asked_at: float) -> None:
        with self._lock:
            if asked_at < self._probed_at:
                return  # A later probe has overtaken it.
            before, self._last_probe, self._probed_at = self._last_probe, probe, asked_at
            has_changed = before is None or before.event is not probe.event
            # A server may answer for a model that it never lists, so only a change counts against it.
            if has_changed or probe.event is not Event.NOT_LISTED:
                self._apply(probe.event)
            if has_changed:
                self._wake.set()
                if before and self._state in DOWN and not self._logged_fault:
                    self._report_outage()

    def _keep_checking(self) -> None:
        is_cloud = not (self._backend.is_managed or self._backend.is_local)
        while True:
            is_ours = (ollama := self._ollama) is not None and ollama.has_run
            is_timed = self._is_watched or is_ours or self._state in (ChatState.SILENT, ChatState.TESTING)
            self._wake.wait((CLOUD_CHECK_SECONDS if is_cloud else CHECK_SECONDS) if is_timed else None)
            self._wake.clear()
            if self._closed.is_set():
                return
            self._check()

    def _check(self) -> None:
        """Probes the server and, if it is managed, does what its state calls for."""
        self._probe(Deadline(None, self._closed))
        if (ollama := self._ollama) is None:
            return
        state, limit = self._state, self._stuck_limit.seconds
        if state is ChatState.UNREACHABLE:
            ollama.restart()
        elif self._last_probe == Probe(Event.NOT_LISTED) and ollama.give_way():
            self._report_giving_way()
        elif state is ChatState.SILENT:
            if self._has_hung() and ollama.replace(HUNG_SECONDS):
                self._apply(Event.REPLACED)
        elif self._seconds_in(ChatState.STUCK) + OVERDUE_SECONDS > limit and ollama.replace(limit):
            self._stuck_limit.start_next()
            self._apply(Event.REPLACED)
        else:
            ollama.note_answer()
            if self._backend.spec.price == Price():
                self._warm_up_if_due()

    def _warm_up_if_due(self) -> None:
        """Asks for one token, to load the model or to test it."""
        with self._lock:
            if self._waited >= WAITED_SECONDS:
                self._apply(Event.QUESTIONS_TIMED_OUT)
            if self._seconds_in(ChatState.TESTING) > OVERDUE_SECONDS:
                self._apply(Event.TOKEN_OVERDUE)
            is_due = self._state is ChatState.TESTING or self._warm_up_pause.is_over
            if self._state is ChatState.READY:
                # The first retry then comes a short pause after a failure, and not at once.
                self._warm_up_pause.reset()
                self._warm_up_pause.start_next()
            elif is_due and not self._warming.is_alive():
                self._warm_up_pause.start_next()
                # The first loading is waited for, and a model under test may only be slow.
                if self.has_loaded.is_set() and self._state not in (ChatState.TESTING, ChatState.STUCK):
                    self._reloading_since = monotonic()
                self._warming = threading.Thread(target=self._ask_for_token, name="warm-up", daemon=True)
                self._warming.start()

    def _ask_for_token(self) -> None:
        with suppress(LocalGuideError):  # `_request` has applied and logged it.
            list(self._request(self._warm_up, Deadline(_WARM_UP_SECONDS, self._closed)))
        self._reloading_since = math.inf

    def _await_loading(self) -> None:
        if (warming := self._warming).is_alive():
            warming.join(_LOADING_SECONDS)
        self.has_loaded.set()

    def _report_outage(self) -> ServiceError:
        return self._report(f"{self._backend.label} does not answer. Until it does, answers are quotations.")

    def _report_giving_way(self) -> ServiceError:
        cause = f"{self._backend.label} lacks {self._backend.spec.model}."
        remedy = "Start Ollama's service if that has it, or else run `localguide setup`."
        return self._report(f"{cause} {remedy}", "model_unknown")

    def _report(self, message: str, fault: ModelFault = "model_unavailable") -> ServiceError:
        """Logs a fault unless it was the last one logged, and returns it as an error."""
        logged, self._logged_fault = self._logged_fault, message
        if message != logged:
            log.warning("%s", message)
        return ModelServerError(message, fault)

    def _report_recovery(self) -> None:
        logged, self._logged_fault = self._logged_fault, None
        if logged:
            log.warning("%s answers again.", self._backend.label)


class _Unless(Deadline):
    """A deadline that also ends as soon as `gives_up()` holds."""

    def __init__(self, deadline: Deadline, gives_up: Callable[[], bool]) -> None:
        super().__init__(None)
        self._deadline, self._gives_up = deadline, gives_up

    def remaining(self) -> float:
        return 0.0 if self._gives_up() else self._deadline.remaining()
