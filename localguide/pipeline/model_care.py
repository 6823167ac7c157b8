"""Looking after a profile's chat model: starting its Ollama, warming it, and bringing it back."""

import logging
import threading
from contextlib import suppress
from dataclasses import replace
from functools import cache
from pathlib import Path
from time import monotonic

from localguide.errors import LocalGuideError, SetupError
from localguide.pipeline.model import SharedModel
from localguide.pipeline.writing import prompts
from localguide.providers.addresses import is_loopback
from localguide.providers.chat import watched_chat
from localguide.providers.chat.health_probe import Beat, ModelState
from localguide.providers.chat.kept_ollama import KeptOllama, hold_ollama
from localguide.providers.chat.models import connect_chat
from localguide.providers.deadline import Deadline
from localguide.settings.profiles import ChatSpec, Price

log = logging.getLogger(__name__)

ROUND_SECONDS = 2.0
CLOUD_ROUND_SECONDS = 15.0
UNHEARD_SECONDS = 5.0
"""Once questions have waited this long for nothing, the model is asked for a single token."""
STUCK_SECONDS = 120.0
"""Our Ollama is replaced when it owes that token for this long. It doubles, in case the machine is slow."""
RETRY_SECONDS = 2.0
_LONGEST_RETRY_SECONDS = 60.0
_WARM_UP_SECONDS = 60
_TOKEN_SECONDS = 900


class ModelCare:
    """Contacts nothing until it is started."""

    def __init__(self, spec: ChatSpec, state: Path) -> None:
        self._spec, self._state = spec, state
        self._chat = watched_chat.WatchedChat(spec, connect_chat(spec))
        self.model = SharedModel(spec, self._chat, _places_at(spec), threading.Event())
        self._ollama: KeptOllama | None = None
        self._closed = threading.Event()
        self._is_watched = False
        self._rounds: threading.Thread | None = None
        self._warming: threading.Thread | None = None
        self._tried_at, self._pause, self._returns = 0.0, 0.0, 0
        self._replacements = 0

    def start(self) -> None:
        """Has Ollama load the model and read the prompt's fixed prefix in the background."""
        if self._rounds:
            return
        if self._spec.provider == "ollama":
            self._ollama = self._ollama or hold_ollama(self._spec, self._state)
            try:
                self._ollama.start()
            except SetupError as error:
                log.warning("%s Until then, answers are quotations.", error)
            else:
                self._look()
        self._rounds = threading.Thread(target=self._make_rounds, name="model-care", daemon=True)
        self._rounds.start()
        threading.Thread(target=self._announce_loaded, name="model-loaded", daemon=True).start()

    def watch(self) -> None:
        """From now on, the server is looked at between questions too. One that we started always is."""
        if not self._is_watched:
            self._is_watched = True
            self._chat.stirred.set()

    def state(self) -> ModelState:
        self.watch()
        return self._chat.state()

    @property
    def digest(self) -> str | None:
        """Tells the model from another that was pulled under the same name."""
        return beat.digest if (beat := self._chat.pulse.latest) else None

    def close(self) -> None:
        self._closed.set()
        self._chat.stirred.set()
        ollama, self._ollama = self._ollama, None
        if ollama:
            ollama.release()

    def _announce_loaded(self) -> None:
        if self._warming:
            self._warming.join(_WARM_UP_SECONDS)
        self.model.has_loaded.set()

    def _make_rounds(self) -> None:
        is_cloud = self._spec.provider == "openai" and not is_loopback(self._chat.pulse.url)
        seconds = CLOUD_ROUND_SECONDS if is_cloud else ROUND_SECONDS
        while not self._closed.is_set():
            is_ours = (ollama := self._ollama) is not None and ollama.has_run
            is_silent = self._chat.pulse.silent_since is not None
            self._chat.stirred.wait(seconds if self._is_watched or is_ours or is_silent else None)
            self._chat.stirred.clear()
            if not self._closed.is_set():
                self._look()

    def _look(self) -> None:
        beat, ollama = self._chat.pulse.take(Deadline(None, self._closed)), self._ollama
        if beat and ollama:
            self._tend(ollama, beat)
            if beat.answers and self._spec.price == Price():
                self._warm_if_due()

    def _tend(self, ollama: KeptOllama, beat: Beat) -> None:
        if beat.is_silent:
            if self._chat.seconds_silent > watched_chat.HUNG_SECONDS:
                ollama.replace(watched_chat.HUNG_SECONDS)
        elif not beat.answers:
            ollama.bring_back()
        else:
            ollama.answered()
            limit = STUCK_SECONDS * 2**self._replacements
            if self._chat.seconds_owing > limit and ollama.replace(limit):
                self._replacements += 1
                self._chat.is_warm = False
                self._chat.forget_silence()

    def _warm_if_due(self) -> None:
        chat = self._chat
        is_unheard = chat.seconds_unheard >= UNHEARD_SECONDS
        if is_unheard and chat.owes_since is None:
            chat.owes_since = monotonic()
        if chat.returns != self._returns:
            self._returns, self._pause = chat.returns, 0.0
        if chat.is_warm and not chat.fault and not is_unheard:
            self._tried_at, self._pause = monotonic(), RETRY_SECONDS
        elif not (self._warming and self._warming.is_alive()) and (
            is_unheard or monotonic() - self._tried_at >= self._pause
        ):
            self._tried_at = monotonic()
            self._pause = min(max(2 * self._pause, RETRY_SECONDS), _LONGEST_RETRY_SECONDS)
            self._warming = threading.Thread(target=self._warm_up, name="warm-up", daemon=True)
            self._warming.start()

    def _warm_up(self) -> None:
        prompt = replace(prompts.answer("", [], 1), max_tokens=1)
        # The chat has noted and logged a fault.
        with suppress(LocalGuideError):
            list(self._chat.request(prompt, Deadline(_TOKEN_SECONDS, self._closed)))


@cache
def _places_at(spec: ChatSpec) -> threading.Semaphore:
    """Guides to several cities share one model."""
    return threading.Semaphore(spec.parallel)
