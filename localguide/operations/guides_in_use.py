"""The guides that one server has open: an `Assistant` for each city and profile that someone has chosen."""

import threading
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from localguide.assistant import Assistant
from localguide.errors import InputError, SetupError
from localguide.library.index.indexing import Progress, batch_size_while_serving, update_index
from localguide.library.index.store import IndexReport
from localguide.operations.setup.install import missing_encoders
from localguide.places.on_the_map import find_on_map
from localguide.providers.chat.backends import backend_for, backends_of
from localguide.providers.chat.ollama_server import OllamaServer
from localguide.providers.chat.shared_ollama import SharedOllama, hold_ollama
from localguide.settings.options import Settings
from localguide.settings.profiles import Profile


class EmptyCityError(SetupError):
    """A city has nothing to answer from yet."""


@dataclass
class _Opened:
    assistant: Assistant
    folder: Path
    is_prepared: bool = False


@dataclass
class _Slot:
    opened: _Opened | None = None
    lock: threading.Lock = field(default_factory=threading.Lock)


class GuidesInUse:
    """Opens an `Assistant` for each city and profile, with the options of `first`, which it never closes."""

    def __init__(self, first: Assistant) -> None:
        self._first, self._settings = first, first.settings
        folder = first.settings.guides_folder
        self._first_city = folder.name
        known = self._settings.folders.cities()
        self._first_alias = next((name for name in known if known[name].resolve() == folder), None)
        self._slots = {(folder.name, first.profile.name): _Slot(_Opened(first, folder))}
        self._held: dict[tuple[str, str], SharedOllama] = {}
        self._holding = threading.Lock()
        self._is_closed = False

    def cities(self) -> list[str]:
        """Returns the names of the cities' folders."""
        others = (name for name in self._settings.folders.cities() if name != self._first_alias)
        return list(dict.fromkeys([self._first_city, *sorted(others)]))

    def get(self, city: str, profile: str, progress: Progress | None = None) -> Assistant:
        """Returns the prepared assistant.

        Ask for each question: a shipped city moves to the user's folder when its guides are changed.
        """
        settings, slot = self._find(city, profile)
        if (opened := slot.opened) and opened.is_prepared and opened.folder == settings.guides_folder:
            return opened.assistant
        with slot.lock:
            opened = self._open(slot, settings, profile)
            if not opened.is_prepared:
                if opened.assistant is not self._first and self._index(opened, progress).is_empty:
                    raise EmptyCityError(f"{opened.assistant.city_name} has no guide to read yet. Add one.")
                self._prepare(opened, progress)
            return opened.assistant

    def unprepared(self, city: str, profile: str) -> Assistant:
        """Returns the assistant as it is, which for an empty city has its name, languages and settings."""
        settings, slot = self._find(city, profile)
        with slot.lock:
            return self._open(slot, settings, profile).assistant

    def reindex(self, city: str, profile: str, progress: Progress | None) -> IndexReport:
        """Updates a city's index. Meanwhile, a guide that is already in use goes on answering."""
        settings, slot = self._find(city, profile)
        with slot.lock:
            opened = self._open(slot, settings, profile)
            report = self._index(opened, progress)
            if opened.is_prepared:
                opened.assistant.live_index.library()
            elif not report.is_empty:
                self._prepare(opened, progress)
            return report

    def close(self) -> None:
        """Closes all but the first assistant. Indexing that is under way stops after its batch."""
        self._is_closed = True
        for slot in list(self._slots.values()):
            with slot.lock:
                self._empty(slot)
        while self._held:
            (_, model), shared = self._held.popitem()
            shared.release(model)

    def profiles(self) -> dict[str, Profile]:
        """Returns the profiles by name, the server's own first."""
        own = {self._first.profile.name: self._first.profile}
        return own | self._settings.profiles | own

    def _find(self, city: str, profile: str) -> tuple[Settings, _Slot]:
        for kind, name, choices in (("city", city, self.cities()), ("profile", profile, self.profiles())):
            if name not in choices:
                raise InputError(f"There is no such {kind}. Choose one of: {', '.join(choices)}.")
        where = {"city": self._first_alias} if city == self._first_city else {"city": city, "guides": None}
        settings = self._settings.model_copy(update={"profile": profile, **where})
        return settings, self._slots.setdefault((city, profile), _Slot())

    def _open(self, slot: _Slot, settings: Settings, name: str) -> _Opened:
        self._refuse_if_closed()
        folder, profile = settings.guides_folder, self.profiles()[name]
        if slot.opened is None or slot.opened.folder != folder:
            if profile is self._first.profile:
                # The server was started with it, and quotes the guides for as long as its model is away.
                with suppress(SetupError):
                    self._start_ollama(profile)
            else:
                self._check_set_up(profile)
            assistant = Assistant(settings, profile=profile)
            self._empty(slot)
            slot.opened = _Opened(assistant, folder)
        return slot.opened

    def _check_set_up(self, profile: Profile) -> None:
        for backend in backends_of(profile):
            backend.key()
        missing = missing_encoders(profile)
        if not missing and profile.chat and (server := self._start_ollama(profile)):
            missing = [] if server.has_model(profile.chat.model) else [profile.chat.model]
        if missing:
            raise SetupError(
                f"The profile {profile.name} is not set up: it lacks {', '.join(missing)}. "
                f"Run `localguide setup --profile {profile.name}`."
            )

    def _start_ollama(self, profile: Profile) -> OllamaServer | None:
        """Starts the profile's Ollama, if it has one, and holds it while `Assistant`s come and go."""
        if profile.chat is None or not (backend := backend_for(profile.chat)).is_managed:
            return None
        with self._holding:
            if (key := (backend.url, profile.chat.model)) not in self._held:
                self._held[key] = hold_ollama(backend, self._settings.folders.state)
            shared = self._held[key]
        shared.start()
        return OllamaServer.for_backend(backend, self._settings.folders.state)

    def _index(self, opened: _Opened, progress: Progress | None) -> IndexReport:
        def report(label: str, done: int, total: int) -> None:
            self._refuse_if_closed()
            if progress:
                progress(label, done, total)

        spec = opened.assistant.profile.embedder
        return update_index(
            opened.folder,
            self._settings.index_folder,
            spec,
            self._settings.speech_model,
            opened.assistant.embedder,
            report,
            batch_size=batch_size_while_serving(spec),
            may_be_empty=True,
            find_places=find_on_map,
        )

    def _prepare(self, opened: _Opened, progress: Progress | None) -> None:
        report = progress or (lambda *_: None)
        report("Loading models", 0, 1)
        opened.assistant.prepare()
        if opened.assistant is not self._first:
            opened.assistant.keep_fresh()
        opened.is_prepared = True
        report("Loading models", 1, 1)

    def _empty(self, slot: _Slot) -> None:
        opened, slot.opened = slot.opened, None
        if opened and opened.assistant is not self._first:
            opened.assistant.close()

    def _refuse_if_closed(self) -> None:
        if self._is_closed:
            raise SetupError("The guide is shutting down. Start it again.")
