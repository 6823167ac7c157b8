"""Puts the parts together: the only place that chooses implementations."""

import logging
import re
import threading
from collections.abc import Generator, Iterable
from dataclasses import dataclass, replace
from functools import partial
from os import PathLike
from typing import Literal, Self

from localguide.errors import InputError, SetupError
from localguide.library.census import Census
from localguide.library.city import City
from localguide.library.city_file import CityFile
from localguide.library.indexing import IndexReport, Progress
from localguide.library.sentences import tidy
from localguide.library.shelf import Shelf
from localguide.pipeline.intents import IntentClassifier
from localguide.pipeline.model import BudgetedModel, SharedModel
from localguide.pipeline.model_care import ModelCare
from localguide.pipeline.outside import OutsideTime
from localguide.pipeline.own_answers import phrasings
from localguide.pipeline.running import run_question
from localguide.pipeline.safety import Safety
from localguide.pipeline.state import Run
from localguide.pipeline.tools.requests import read_request
from localguide.providers.addresses import is_loopback, ollama_url, openai_url
from localguide.providers.deadline import Deadline
from localguide.providers.embedders import connect_embedder
from localguide.providers.encoders import Encoders
from localguide.providers.live import connect_live
from localguide.providers.privacy import keep_local
from localguide.reply import Event, Reply, Turn
from localguide.settings.options import (
    LONGEST_QUESTION,
    LONGEST_SHOWN,
    MODEL_CALLS,
    MOST_SHOWN_LINES,
    REMEMBERED_TURNS,
    Settings,
)
from localguide.settings.profiles import Profile

log = logging.getLogger(__name__)

History = Iterable[str | Turn]


@dataclass(frozen=True)
class Health:
    status: Literal["ok", "degraded", "down"]
    """Degraded: it can only quote, though the profile has a chat model. Down: it cannot answer."""
    chat_model: Literal["ready", "unreachable", "missing", "stalled", "none"]
    passages: int


class Assistant:
    """What the fronts talk to. Making one reads the settings; `prepare` does the slow work."""

    def __init__(
        self, settings: Settings, progress: Progress | None = None, profile: Profile | None = None
    ) -> None:
        keep_local()
        self.settings = settings
        self._progress = progress or (lambda *_: None)
        self.profile = profile or settings.chosen_profile()
        if settings.judges == "llm" and self.profile.chat is None:
            raise SetupError(
                f"The profile {self.profile.name} has no chat model to judge with. Drop --judges."
            )
        if warning := settings.calibration_warning(self.profile):
            log.warning("%s", warning)
        # A pack for a shipped city arrives in the user's own folder.
        guides = partial(settings.folders.own_copy, settings.guides_folder)
        self._city_file = CityFile(guides)
        self._census = Census(guides, settings.index_folder, self.profile.embedder)
        self.embedder = connect_embedder(self.profile.embedder)
        self.shelf = Shelf(
            guides, settings.index_folder, self.profile.embedder, self.embedder, self._progress
        )
        self.encoders = Encoders(self.profile.encoders)
        self.live = connect_live(settings)
        self._lock = threading.Lock()
        self._kept_fresh: City | None = None
        self._care: ModelCare | None = None
        self._model: SharedModel | None = None
        self._intents: IntentClassifier | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @property
    def city(self) -> City:
        return self._city_file.city()

    @property
    def city_name(self) -> str:
        return self.city.name

    def close(self) -> None:
        self.shelf.close()
        self.live.close()
        with self._lock:
            care, self._care, self._intents, self._kept_fresh = self._care, None, None, None
            if care:
                care.close()

    def update_index(self) -> IndexReport:
        return self.shelf.update()

    def prepare(self) -> None:
        self._prepared()

    def health(self) -> Health:
        """Takes under a second, and neither indexes nor has the model write."""
        care, passages = self._care, self._census.passages()
        chat = care.state() if care else "unreachable" if self.profile.chat else "none"
        if self._intents is None or passages is None:
            return Health("down", chat, passages or 0)
        return Health("ok" if chat in ("ready", "none") else "degraded", chat, passages)

    def keep_fresh(self) -> None:
        """For a server: watches the model, and has the weather and rates at hand when the link next fails."""
        if self._care:
            self._care.watch()
        if self.settings.refresh:
            self._kept_fresh = city = self.city
            self.live.keep_fresh(city.latitude, city.longitude, city.currency)

    def ask(self, question: str, history: History = (), language: str | None = None) -> Reply:
        return next(event for event in self.stream(question, history, language) if isinstance(event, Reply))

    def stream(
        self,
        question: str,
        history: History = (),
        language: str | None = None,
        *,
        stop: threading.Event | None = None,
        shown: str | None = None,
    ) -> Generator[Event, None, None]:
        """Setting `stop`, from any thread, stops the model at once. Each question needs its own.

        `shown` is the text of the visitor's photograph, which the question is then about.
        """
        question, earlier, language = _clean_question(question), _earlier(history), _language_code(language)
        lines, run = _shown_lines(shown or ""), self.new_run(stop)
        return run_question(question, earlier, language, _kept_here(run) if lines else run, lines)

    def new_run(self, stop: threading.Event | None = None) -> Run:
        """The parts, with one question's budget. The deadline starts once the models are loaded."""
        intents, library = self._prepared(), self.shelf.library()
        if library.answers:
            phrasings(library, self.encoders)
        if self._kept_fresh not in (None, self.city):
            self.keep_fresh()
        deadline = Deadline(self.settings.seconds_per_question, stop)
        return Run(
            profile=self.profile,
            city=self.city,
            library=library,
            encoders=self.encoders,
            intents=intents,
            safety=Safety(self.encoders),
            model=BudgetedModel(self._model, MODEL_CALLS[self.settings.judges], deadline),
            services=self.live,
            outside=OutsideTime(deadline),
            web_policy=self.settings.web_policy,
            judges=self.settings.judges,
            deadline=deadline,
        )

    def _prepared(self) -> IntentClassifier:
        with self._lock:
            if self._intents is None:
                if self.profile.chat and self._care is None:
                    self._care = ModelCare(self.profile.chat, self.settings.folders.state)
                    self._model = self._care.model
                self.shelf.library()
                self._census.passages()
                if self._care:
                    self._care.start()
                self._progress("Loading models", 0, 1)
                self.encoders.load()
                # The tools compile their patterns on first use, which takes a second.
                read_request(["How much is it?"], self.city, self.shelf.library())
                self._intents = IntentClassifier(self.encoders, self.settings.folders.state / "cache")
                if self._care:
                    self._care.wait_until_warm()
                self._progress("Loading models", 1, 1)
            return self._intents


def _kept_here(run: Run) -> Run:
    """A photograph's text goes to no search, and to no model on another machine."""
    spec = run.profile.chat
    if spec and not is_loopback(ollama_url(spec) if spec.provider == "ollama" else openai_url(spec)):
        run = replace(run, model=BudgetedModel(None, 0, run.deadline))
    return replace(run, web_policy="off")


def _shown_lines(shown: str) -> list[str]:
    if len(shown) > LONGEST_SHOWN or len(shown.splitlines()) > MOST_SHOWN_LINES:
        raise InputError(
            f"The photograph holds over {LONGEST_SHOWN:,} characters or {MOST_SHOWN_LINES} lines. "
            "Please photograph a part of the text."
        )
    lines = map(tidy, shown.encode(errors="ignore").decode().splitlines())
    return [line for line in lines if any(map(str.isalnum, line))]


def _clean_question(question: str) -> str:
    if len(question) > LONGEST_QUESTION:
        raise InputError(f"The question is over {LONGEST_QUESTION} characters long. Please shorten it.")
    if not (cleaned := tidy(question.encode(errors="ignore").decode())):
        raise InputError("The question is empty.")
    return cleaned


def _earlier(history: History) -> list[str]:
    turns = [history] if isinstance(history, str) else list(history)
    questions = (turn.question if isinstance(turn, Turn) else turn for turn in turns[-REMEMBERED_TURNS:])
    return [_clean_question(question[:LONGEST_QUESTION]) for question in questions if tidy(question)]


def _language_code(language: str | None) -> str | None:
    if not language:
        return None
    if not (code := re.fullmatch(r"([a-z]{2})(?:[-_]\w+)*", language.lower())):
        raise InputError("The language must be a two-letter code, such as en or tr.")
    return code[1]


class LocalGuide:
    """A guide to one city. It keeps no conversation, so many threads can share it."""

    def __init__(
        self,
        *,
        profile: str | None = None,
        city: str | None = None,
        guides: str | PathLike[str] | None = None,
        index: str | PathLike[str] | None = None,
        config: str | PathLike[str] | None = None,
        offline: bool = False,
        judges: Literal["encoder", "llm"] | None = None,
        deadline: float | None = None,
    ) -> None:
        settings = Settings.load(
            profile=profile,
            city=city,
            guides=guides,
            index=index,
            config=config,
            offline=offline,
            judges=judges,
            deadline=deadline,
        )
        self._assistant = Assistant(settings)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        """Stops Ollama, if this guide started it."""
        self._assistant.close()

    def ask(self, question: str, history: History = (), language: str | None = None) -> Reply:
        """`history` holds the earlier questions, or `Turn`s. `language` overrides the question's own."""
        return self._assistant.ask(question, history, language)

    def stream(
        self, question: str, history: History = (), language: str | None = None
    ) -> Generator[Event, None, None]:
        """`Step`, `Evidence` and `Draft` events, and last the `Reply`. Closing it stops the model."""
        return self._assistant.stream(question, history, language)
