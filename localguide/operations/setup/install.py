"""`localguide setup`: choose a profile, get its models, and remember it."""

import os
from dataclasses import dataclass, field
from datetime import date
from pathlib import Path

from localguide.errors import LocalGuideError, ServiceError, SetupError
from localguide.language.catalog import shipped_languages
from localguide.operations import Say
from localguide.operations.setup import chat_models
from localguide.operations.setup.machine import Machine
from localguide.providers.chat.backends import backend_for, backends_of
from localguide.providers.chat.ollama_server import OllamaServer, find_program
from localguide.providers.hub import download_model, is_downloaded, local_model
from localguide.providers.media.photos import has_pillow
from localguide.providers.media.sound import can_decode
from localguide.providers.media.speech import is_ready
from localguide.settings.files import as_yaml
from localguide.settings.options import Settings, SetupChoice
from localguide.settings.profiles import ChatSpec, Profile
from localguide.support.atomic import atomic_write

_LARGEST_FIRST = ["local", "medium", "small", "quote"]
# Converting it takes 5.3 GB. A machine sold with 8 reports a little less.
_SECOND_JUDGE_GIB = 7


class _TooSlowError(SetupError):
    """The chat model is there, but this machine is too slow for it."""


def set_up(settings: Settings, *, from_hub: bool, say: Say) -> str:
    """Gets a profile's models, remembers it, and returns its name. Progress bars go to standard error."""
    installer = _Installer(settings, Machine.measure(), from_hub, say)
    if _was_named(settings):
        profile = settings.chosen_profile()
        for backend in backends_of(profile):
            backend.key()  # Raises where a key is not set.
        installer.get_encoders(profile)
        installer.get_chat_model(profile)
        choice = SetupChoice(profile=profile.name)
    else:
        choice = _choose(installer)
    _remember(settings, choice)
    installer.get_second_judge()
    installer.get_speech_model()
    installer.get_vision_model(settings.profiles[choice.profile])
    say(f"The profile {choice.profile} is ready. {choice.reason}".strip())
    return choice.profile


def is_set_up(settings: Settings) -> bool:
    """Returns whether set-up has finished for the profile. It asks no server, so `make run` is quick."""
    try:
        remembered, profile = settings.remembered(), settings.chosen_profile()
    except SetupError:
        return False
    return bool(remembered and remembered.profile == profile.name) and not missing_encoders(profile)


def retry_wanted_profile(settings: Settings, *, from_hub: bool, say: Say) -> None:
    """Tries again for the profile that set-up stepped down from, if that can now work, and once a day.

    Only a better profile replaces the remembered one.
    """
    old, today = settings.remembered(), date.today()
    if settings.profile or old is None or old.wanted is None or old.retried == today:
        return
    if not {old.profile, old.wanted} <= set(_LARGEST_FIRST):
        return
    try:
        if not _is_within_reach(settings, settings.profiles[old.wanted], from_hub):
            return
        _remember(settings, old.model_copy(update={"retried": today}))
        say(f"Trying again for the profile {old.wanted}.")
        new = _choose(_Installer(settings, Machine.measure(), from_hub, say), worst=old.profile)
        _remember(settings, new.model_copy(update={"retried": today if new.wanted else None}))
        say(f"The profile {new.profile} is ready.")
    except LocalGuideError as error:
        say(f"Warning: the profile stays {old.profile}. {error}")


def _is_within_reach(settings: Settings, profile: Profile, from_hub: bool) -> bool:
    """Returns whether Ollama is there, and either has the profile's chat model or could get it."""
    if profile.chat is None or not (backend := backend_for(profile.chat)).is_managed:
        return True
    server = OllamaServer.for_backend(backend, settings.folders.state)
    if server.answers():
        if server.has_model(profile.chat.model):
            return True
    elif not (server.can_be_started and find_program(server.state)):
        return False
    return not settings.offline and (from_hub or chat_models.registry_answers())


def missing_encoders(profile: Profile) -> list[str]:
    """Returns the profile's Hugging Face models that are not on this machine."""
    return [name for name in profile.hub_models() if not is_downloaded(name)]


def tune_encoders(profile: Profile, state: Path, say: Say) -> None:
    """Converts the encoders and fits the classifiers, so that no question or plan waits for that."""
    from localguide.pipeline.understanding.intents import IntentClassifier
    from localguide.planner.wishes.classifier import WishClassifier
    from localguide.providers.encoders.local import Encoders, models_of
    from localguide.providers.runtime import conversion

    jobs = [model.job for model in models_of(profile) if is_downloaded(model.job.name)]
    waiting = conversion.worth_converting(jobs)

    def report(_: str, done: int, total: int) -> None:
        if done < total:
            say(f"Converting {waiting[done].name} to run faster.")

    conversion.convert(waiting, report)
    for problem in filter(None, map(conversion.problem_of, jobs)):
        say(f"Warning: {problem}")
    encoders = Encoders(profile.encoders)
    IntentClassifier(shipped_languages(), encoders, state / "cache")
    WishClassifier(shipped_languages(), encoders, state / "cache").fitted()


def _was_named(settings: Settings) -> bool:
    """Returns whether the user chose the profile, now or earlier. Only our own choice has a reason."""
    if settings.profile:
        return True
    remembered = settings.remembered()
    return remembered is not None and not remembered.reason


def _choose(installer: "_Installer", worst: str = _LARGEST_FIRST[-1]) -> SetupChoice:
    """Sets up the best profile that works, stepping down no further than `worst`."""
    profiles, machine = installer.settings.profiles, installer.machine
    largest = profiles[_LARGEST_FIRST[0]]
    if largest.chat and (backend := backend_for(largest.chat)).is_managed and not backend.is_local:
        best, reason = largest.name, "Ollama runs on another machine."
    else:
        best, reason = machine.best_profile(), f"This machine has {machine}."
    best = min(best, worst, key=_LARGEST_FIRST.index)
    installer.say(f"{reason} Setting up the profile {best}.")
    failures: dict[str, str] = {}
    wanted = None
    for name in _LARGEST_FIRST[_LARGEST_FIRST.index(best) :]:
        # No profile does without encoders, so there is no stepping down from their failure.
        installer.get_encoders(profiles[name])
        try:
            installer.get_chat_model(profiles[name], must_keep_up=name == "medium")
        except LocalGuideError as error:
            if name == worst:
                raise
            if not isinstance(error, _TooSlowError):
                wanted = wanted or name
            failures.setdefault(str(error), f"{name} could not be set up: {error}")
            installer.say(f"Stepping down from {name}. {error}")
        else:
            break
    return SetupChoice(profile=name, reason=" ".join([reason, *failures.values()]), wanted=wanted)


def _remember(settings: Settings, choice: SetupChoice) -> None:
    path = settings.remembered_file
    try:
        with atomic_write(path, path.with_suffix(f".{os.getpid()}.tmp")) as file:
            file.write(as_yaml(choice.model_dump(mode="json")))
    except OSError as error:
        raise SetupError(
            f"Cannot write {path}: {error.strerror}. Set LOCALGUIDE_HOME to a folder that you can write to."
        ) from error


@dataclass
class _Installer:
    settings: Settings
    machine: Machine
    from_hub: bool
    say: Say
    _tried_conda: bool = field(default=False, init=False)

    def get_encoders(self, profile: Profile) -> None:
        for name in missing_encoders(profile):
            if self.settings.offline and name == profile.encoders.judge != profile.embedder.model:
                self.say(f"Warning: without {name}, fewer questions are answered. Set up once online.")
                continue
            self._download(name)
        tune_encoders(profile, self.settings.folders.state, self.say)

    def get_second_judge(self) -> None:
        """Downloads and converts the second judge. It is optional, so a failure is only a warning."""
        from localguide.providers.encoders.local import SECOND_JUDGE, TextToText
        from localguide.providers.runtime import conversion

        if not self.settings.second_judge or self.machine.memory_gib < _SECOND_JUDGE_GIB:
            return
        try:
            if not is_downloaded(SECOND_JUDGE):
                self._download(SECOND_JUDGE, " (3 GB). LOCALGUIDE_SECOND_JUDGE=0 does without it")
        except LocalGuideError as error:
            self.say(f"Warning: without the second judge, fewer questions are answered. {error}")
            return
        job = TextToText(SECOND_JUDGE).model.job
        if waiting := conversion.worth_converting([job]):
            self.say(f"Converting {SECOND_JUDGE} to run faster. This takes a few minutes.")
            conversion.convert(waiting, lambda *_: None)
        if conversion.problem_of(job):
            self.say(f"Warning: {SECOND_JUDGE} could not be converted, so fewer questions are answered.")

    def get_speech_model(self) -> None:
        name = self.settings.speech_model
        if not can_decode() or is_ready(name):
            return
        try:
            self._download(name)
        except LocalGuideError as error:
            self.say(f"Warning: voice and audio guides stay off. {error}")

    def get_vision_model(self, profile: Profile) -> None:
        if (spec := profile.vision) is None or not has_pillow():
            return
        try:
            if spec.served:
                self.get_chat_model(profile.model_copy(update={"chat": spec.served}))
            elif not is_downloaded(spec.model):
                self._download(spec.model)
        except LocalGuideError as error:
            self.say(f"Warning: photographs will not be described. {error}")

    def get_chat_model(self, profile: Profile, must_keep_up: bool = False) -> None:
        spec = profile.chat
        if spec is None or not (backend := backend_for(spec)).is_managed:
            return
        server = OllamaServer.for_backend(backend, self.settings.folders.state)
        is_absent = server.can_be_started and not (server.answers() or find_program(server.state))
        if is_absent and not (self.settings.offline or self._tried_conda):
            self._tried_conda = True
            chat_models.install_ollama(self.settings.folders.state, self.machine.gpu, self.say)
        with server:
            if not server.has_model(spec.model):
                (self._import if self.from_hub else self._pull)(server, spec)
            if must_keep_up:
                self._time(server, spec)

    def _time(self, server: OllamaServer, spec: ChatSpec) -> None:
        """Raises `_TooSlowError` if the model takes over half the deadline.

        The rest is left for a translation each way, and for a longer passage.
        """
        self.say(f"Timing {spec.model}.")
        seconds, deadline = chat_models.seconds_to_read(server, spec), self.settings.seconds_per_question
        if deadline and seconds > deadline / 2:
            raise _TooSlowError(
                f"It takes {seconds:.0f} s over an answer here, too long for a deadline of {deadline:.0f} s."
            )

    def _pull(self, server: OllamaServer, spec: ChatSpec) -> None:
        self._need_network(spec.model)
        self.say(f"Pulling {spec.model}.")
        try:
            chat_models.pull(server, spec)
        except ServiceError as error:
            other_way = ", with --from-hub (FROM_HUB=1 for make) if Ollama's registry is out of reach"
            raise ServiceError(
                f"{error} Run `localguide setup` again{other_way if spec.hub else ''}."
            ) from error

    def _import(self, server: OllamaServer, spec: ChatSpec) -> None:
        if spec.hub is None:
            raise SetupError(
                f"models.yaml names no Hugging Face source (chat.hub) for {spec.model}. "
                "Leave out --from-hub, or use --profile medium or small."
            )
        self.say(f"Importing {spec.hub.repository} into Ollama as {spec.model}. This takes a few minutes.")
        folder = (local_model if self.settings.offline else download_model)(spec.hub.repository)
        chat_models.import_weights(server, spec, folder, spec.hub.quantize)

    def _download(self, model: str, remark: str = "") -> None:
        self._need_network(model)
        self.say(f"Downloading {model}{remark}.")
        download_model(model)

    def _need_network(self, model: str) -> None:
        if self.settings.offline:
            raise SetupError(f"{model} is not on this machine. Run `localguide setup` without --offline.")
