"""Puts the parts together: the only place that chooses implementations."""

import logging
import threading
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, lru_cache, partial
from pathlib import Path
from typing import Literal, Self

from localguide.errors import SetupError
from localguide.language.catalog import Languages
from localguide.library.city import City, CityFile
from localguide.library.index import indexing
from localguide.library.index.indexing import PassageCounter, embedder_identity
from localguide.library.index.live_index import LiveIndex
from localguide.library.index.signatures import signature_of
from localguide.library.index.store import REPLIES_FOLDER, IndexReport
from localguide.library.place_table.place import Place
from localguide.library.search import Library
from localguide.maps.features import Position
from localguide.pipeline.answer_index import AnswerIndex
from localguide.pipeline.inputs import (
    Here,
    position_of,
)
from localguide.pipeline.kept_replies import KeptReplies, ReplyStore
from localguide.pipeline.model import BudgetedModel, SharedModel, warm_up_prompt
from localguide.pipeline.state import Run
from localguide.pipeline.understanding.detection import LanguageDetector
from localguide.pipeline.understanding.intents import IntentClassifier
from localguide.pipeline.writing.safety import Safety
from localguide.places.city_places import Places
from localguide.places.closures import Closures
from localguide.places.on_the_map import find_on_map
from localguide.planner.store import PlanStore
from localguide.planner.wishes.classifier import WishClassifier
from localguide.providers.chat.backends import backend_for
from localguide.providers.chat.supervisor import Supervisor
from localguide.providers.deadline import Deadline, ServiceBudget
from localguide.providers.encoders.embedders import connect_embedder
from localguide.providers.encoders.local import Encoders
from localguide.providers.live.services import Live
from localguide.providers.privacy import keep_local
from localguide.settings.kiosk import KIOSK_FILE, read_kiosk
from localguide.settings.options import MODEL_CALLS, Settings
from localguide.settings.profiles import Profile

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Health:
    status: Literal["ok", "degraded", "down"]
    """Degraded: it can only quote, though the profile has a chat model. Down: it cannot answer."""
    chat_model: Literal["ready", "unreachable", "missing", "stalled", "none"]
    passages: int


class Parts:
    """One city's index, models and services. Making one reads the settings; `prepare` does the slow work."""

    def __init__(
        self, settings: Settings, progress: indexing.Progress | None = None, profile: Profile | None = None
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
        folder = settings.guides_folder
        guides: Callable[[], Path] = (
            (lambda: folder) if settings.guides else partial(settings.folders.own_copy, folder)
        )
        self._guides, self._city_file = guides, CityFile(guides)
        self.languages = Languages(guides())
        self._passage_counter = PassageCounter(guides, settings.index_folder, self.profile.embedder)
        self.embedder = connect_embedder(self.profile.embedder)
        self.live_index = LiveIndex(
            guides,
            settings.index_folder,
            self.profile.embedder,
            settings.speech_model,
            self.embedder,
            self._progress,
            find_on_map,
        )
        self.encoders = Encoders(self.profile.encoders, settings.second_judge)
        self.wish_classifier = WishClassifier(self.languages, self.encoders, settings.folders.state / "cache")
        self.live = Live(settings)
        self._plans = PlanStore(settings.folders.state / "plans.sqlite", folder.name)
        self._replies = ReplyStore(indexing.indexes_of(folder, settings.index_folder) / REPLIES_FOLDER)
        self._lock = threading.Lock()
        self._kept_fresh: City | None = None
        self._supervisor: Supervisor | None = None
        self._model: SharedModel | None = None
        self._intents: IntentClassifier | None = None
        self._derived: tuple[Places, AnswerIndex] | None = None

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

    @cached_property
    def _detector(self) -> LanguageDetector:
        return LanguageDetector(self.languages)

    def close(self) -> None:
        self.live_index.close()
        self.live.close()
        self._plans.close()
        with self._lock:
            supervisor, self._supervisor, self._intents, self._kept_fresh = self._supervisor, None, None, None
            if supervisor:
                supervisor.close()

    def update_index(self) -> IndexReport:
        return self.live_index.update()

    def prepare(self) -> None:
        """For a front that takes many questions. Without it, each model loads when it is first needed."""
        self.wait_for_chat_model()
        self.encoders.load()
        if (library := self.live_index.library()).map_files.extract:
            library.map.prepare()

    def wait_for_chat_model(self) -> None:
        self._prepared()
        if self._model:
            self._model.has_loaded.wait()

    def health(self) -> Health:
        """Takes under a second, and neither indexes nor has the model write."""
        supervisor, passages = self._supervisor, self._passage_counter.passages()
        chat = supervisor.health() if supervisor else "unreachable" if self.profile.chat else "none"
        if self._intents is None or passages is None:
            return Health("down", chat, passages or 0)
        return Health("ok" if chat in ("ready", "none") else "degraded", chat, passages)

    def keep_fresh(self) -> None:
        """For a server: watches the model, and has the weather and rates at hand when the link next fails."""
        if self._supervisor:
            self._supervisor.watch()
        if self.settings.refresh:
            self._kept_fresh = city = self.city
            self.live.keep_fresh(city.latitude, city.longitude, city.currency)

    def keep_in_memory(self) -> None:
        """Plans and replies, for a kiosk, whose disk holds nothing of a visitor's."""
        self._replies = ReplyStore(None)
        self._plans = PlanStore(None, self.settings.guides_folder.name)

    def new_run(self, stop: threading.Event | None = None, *, here: Here = None) -> Run:
        """The parts, with one question's budget. The deadline starts once the models are loaded."""
        position = position_of(here) or self._kiosk_position()
        intents, library = self._prepared(), self.live_index.library()
        if self._kept_fresh not in (None, self.city):
            self.keep_fresh()
        places, answers = self._derived_from(library, self.city.name)
        deadline = Deadline(self.settings.seconds_per_question, stop)
        return Run(
            profile=self.profile,
            city=self.city,
            languages=self.languages,
            detector=self._detector,
            library=library,
            places=places,
            answers=answers,
            encoders=self.encoders,
            intents=intents,
            safety=Safety(self.encoders),
            model=BudgetedModel(self._model, MODEL_CALLS[self.settings.judges], deadline),
            services=self.live,
            service_budget=ServiceBudget(deadline),
            web_policy=self.settings.web_policy,
            judges=self.settings.judges,
            deadline=deadline,
            here=position,
        )

    def places_today(self) -> tuple[list[Place], Closures]:
        """Returns the city's places and their closures, for a front that shows a place's card."""
        places, _ = self._derived_from(self.live_index.library(), self.city.name)
        return places.table, places.closures(self.city.today())

    def _kiosk_position(self) -> Position | None:
        guides = self._guides()
        return _location_in(guides, tuple(self.languages.codes), signature_of(guides / KIOSK_FILE))

    def _derived_from(self, library: Library, city: str) -> tuple[Places, AnswerIndex]:
        """Returns what is worked out from a library, which is kept until it or the city's name changes."""
        kept = self._derived
        if kept is None or kept[0].library is not library or kept[0].city != city:
            kept = Places(library, city), AnswerIndex(library, city, self.encoders, self._detector)
            self._derived = kept
        return kept

    def _kept_replies(self, run: Run) -> KeptReplies:
        """With the day, because an operator's answer may end and a guide grow old."""
        encoders = [model.identity for model in self.encoders.models]
        chat, digest = self.profile.chat, self._supervisor and self._supervisor.digest
        models = encoders, embedder_identity(self.profile.embedder), digest
        server = chat and backend_for(chat).url
        settings = self.profile, server, run.judges, run.web_policy, self.settings.deadline
        return KeptReplies(
            self._replies,
            (run.library.digest, self.languages.digest, run.city, run.city.today(), models, settings),
        )

    def _prepared(self) -> IntentClassifier:
        with self._lock:
            if self._intents is None:
                if (chat := self.profile.chat) and self._supervisor is None:
                    self._supervisor = Supervisor(chat, self.settings.folders.state, warm_up_prompt())
                    self._model = SharedModel(chat, self._supervisor, self._supervisor.has_loaded)
                self.live_index.library()
                self._passage_counter.passages()
                if self._supervisor:
                    self._supervisor.start()
                self.encoders.convert(self._progress)
                self._progress("Loading models", 0, 1)
                self._intents = IntentClassifier(
                    self.languages, self.encoders, self.settings.folders.state / "cache"
                )
                self._progress("Loading models", 1, 1)
            return self._intents


@lru_cache(8)
def _location_in(guides: Path, languages: tuple[str, ...], _signature: object) -> Position | None:
    """Returns the kiosk's location. The file is read again once its signature changes."""
    try:
        location = read_kiosk(guides, languages).location
    except SetupError as error:
        log.warning("Questions cannot use the kiosk's location. %s", error)
        return None
    return Position(location.latitude, location.longitude) if location else None
