"""`localguide doctor`: what works, what does not, and how to mend it.

It sends a few fixed words to a model on a server that we do not manage, and a fixed query to each live
service unless the web is off.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

from localguide.errors import LocalGuideError, OutOfTimeError, SetupError
from localguide.library.city import read_city
from localguide.library.index.indexing import unchanged_report
from localguide.library.map_files import map_files_in
from localguide.library.readers import guide_files
from localguide.operations.setup.install import missing_encoders
from localguide.providers.addresses import shown
from localguide.providers.chat.backend import Backend
from localguide.providers.chat.backends import backend_for, backends_of
from localguide.providers.chat.client import ChatClient
from localguide.providers.chat.ollama_server import OllamaServer
from localguide.providers.chat.states import Event
from localguide.providers.deadline import Deadline
from localguide.providers.encoders.embedders import connect_embedder
from localguide.providers.encoders.local import SECOND_JUDGE, Encoders, models_of
from localguide.providers.live.probes import SEARCHES, probe_services, probed_apis
from localguide.providers.media import looking, photos, sound, speech, tesseract, vision
from localguide.providers.protocols import Prompt
from localguide.providers.runtime.conversion import device_of, problem_of
from localguide.settings.options import Settings
from localguide.settings.profiles import ChatSpec, EmbedderSpec, Profile, VisionSpec
from localguide.tools.registry import tool_apis

State = Literal["ok", "warning", "problem"]

_ANSWER_SECONDS = 30
_TRIAL = Prompt("Reply with one word.", "Say OK.", max_tokens=20)


@dataclass(frozen=True)
class Check:
    """The outcome of one check."""

    name: str
    state: State
    detail: str
    remedy: str | None = None


def diagnose(settings: Settings) -> list[Check]:
    """Runs every check."""
    try:
        profile = settings.chosen_profile()
    except SetupError as error:
        return [_fault("config", error), *_guides(settings, None), *_live_services(settings)]
    findings = [_config(settings, profile), _encoders(profile)]
    if settings.second_judge and not missing_encoders(profile):
        findings.append(_second_judge(profile))
    if warning := settings.calibration_warning(profile):
        findings.append(_fault("thresholds", warning, "warning"))
    findings += [*_keys(profile), *_chat(settings, profile)]
    if profile.embedder.is_served:
        findings.append(_served_model("embedder", profile.embedder))
    return [
        *findings,
        *_guides(settings, profile),
        *_media(settings.speech_model),
        _vision(profile.vision),
        *_live_services(settings),
    ]


def _second_judge(profile: Profile) -> Check:
    detail = "is optional, and answers more questions. Set-up gets it where there are 8 GB."
    if Encoders(profile.encoders, wants_second_judge=True).second_judge is not None:
        detail = "is asked where the first is unsure."
    return Check("second judge", "ok", f"{SECOND_JUDGE} {detail}")


def _media(model: str) -> Iterator[Check]:
    """Checks the optional readers of scans, speech and photographs. `model` is the speech model."""
    if tesseract.find_tesseract():
        yield Check("ocr", "ok", "Tesseract is installed, so scanned pages are read.")
    else:
        detail = f"Scanned pages need Tesseract, which is optional: {tesseract.INSTALL_COMMAND}"
        yield Check("ocr", "ok", detail)
    if not sound.can_decode():
        detail = f"Speech and audio guides need the voice extra, which is optional: {speech.INSTALL_COMMAND}"
        yield Check("voice", "ok", detail)
    elif speech.is_ready(model):
        yield Check("voice", "ok", f"{model} transcribes speech and audio guides.")
    else:
        yield Check("voice", "warning", f"The model {model} is missing.", "localguide setup")
    yield Check("photos", "ok", photos.what_is_missing() or "Photographs of signs and menus are read.")


def _vision(spec: VisionSpec | None) -> Check:
    """Checks the optional model that describes photographs. It is sent no picture."""
    if spec is None:
        return Check("vision", "ok", "The profile has no vision model, so photographs are not described.")
    if not photos.has_pillow():
        detail = f"Describing photographs needs the photo extra, which is optional: {photos.INSTALL_COMMAND}"
        return Check("vision", "ok", detail)
    if reason := looking.why_not_described(spec):
        return _fault("vision", reason, "warning")
    if spec.served is None:
        return Check("vision", "ok", f"{spec.model} describes photographs, on this machine.")
    backend = backend_for(spec.served)
    if not backend.is_managed:
        if (tried := _served_model("vision", spec.served)).state != "ok":
            return replace(tried, state="warning")
    elif (event := backend.probe().event) is not Event.LISTED:
        remedy = backend.remedy_if_missing if event is Event.NOT_LISTED else backend.remedy_if_down
        return Check("vision", "warning", f"{backend.label} does not offer {spec.model} now.", f"{remedy}.")
    where = "They leave this machine." if vision.leaves_the_machine(spec) else "They stay on this machine."
    return Check("vision", "ok", f"{spec.model} at {shown(backend.url)} describes photographs. {where}")


def _fault(name: str, message: object, state: State = "problem") -> Check:
    """Returns an error as a finding. Ours give the cause in their first sentence and the remedy after it."""
    cause, stop, remedy = str(message).partition(". ")
    return Check(name, state, cause + stop.strip(), remedy or None)


def _setup_command(profile: Profile) -> str:
    return f"localguide setup --profile {profile.name}"


def _config(settings: Settings, profile: Profile) -> Check:
    if settings.profile:
        return Check("config", "ok", f"The profile is {profile.name}, as named.")
    if remembered := settings.remembered():
        detail = f"The profile is {profile.name}, from set-up. {remembered.reason}"
        return Check("config", "ok", detail.strip())
    detail = f"Set-up has not chosen a profile for this machine, so it is {profile.name}."
    return Check("config", "warning", detail, "localguide setup")


def _encoders(profile: Profile) -> Check:
    if missing := missing_encoders(profile):
        return Check("encoders", "problem", f"Missing: {', '.join(missing)}.", _setup_command(profile))
    jobs = [model.job for model in models_of(profile)]
    if slow := [job.name for job in jobs if problem_of(job)]:
        detail = f"Not converted, so slower: {', '.join(dict.fromkeys(slow))}."
        return Check("encoders", "warning", detail, _setup_command(profile))
    devices = sorted({device_of(job) for job in jobs})
    return Check("encoders", "ok", f"All are on this machine, and run on {' and '.join(devices)}.")


def _keys(profile: Profile) -> Iterator[Check]:
    keyed = {backend.key_variable: backend for backend in backends_of(profile) if backend.key_variable}
    if not keyed:
        yield Check("keys", "ok", "This profile needs none.")
    for name, backend in keyed.items():
        try:
            backend.key()
        except SetupError as error:
            yield _fault("keys", error)
        else:
            yield Check("keys", "ok", f"{name} is set.")


def _chat(settings: Settings, profile: Profile) -> Iterator[Check]:
    if profile.chat is None:
        yield Check("chat model", "ok", "None in this profile: replies quote the guides.")
    elif (backend := backend_for(profile.chat)).is_managed:
        yield from _ollama(settings, profile, backend)
    else:
        yield _served_model("chat model", profile.chat)


def _ollama(settings: Settings, profile: Profile, backend: Backend) -> list[Check]:
    spec = backend.spec
    try:
        server = OllamaServer.for_backend(backend, settings.folders.state)
        how = "It answers" if server.answers() else "It is started when needed,"
        with server:
            present = server.has_model(spec.model)
    except LocalGuideError as error:
        unchecked = f"{spec.model} cannot be checked without Ollama."
        return [_fault("Ollama", error), Check("chat model", "warning", unchecked)]
    running = Check("Ollama", "ok", f"{how} at {shown(server.url)}.")
    if present:
        return [running, Check("chat model", "ok", f"Ollama has {spec.model}.")]
    return [running, Check("chat model", "problem", f"Ollama lacks {spec.model}.", _setup_command(profile))]


def _served_model(name: str, spec: ChatSpec | EmbedderSpec) -> Check:
    """Tries a model on a server that we do not manage.

    Its list of models would not do: it may refuse a good key, or name a model that is retired.
    """
    backend = backend_for(spec)
    try:
        backend.key()
    except SetupError:
        return Check(name, "warning", f"{spec.model} cannot be checked without its key.")
    try:
        if isinstance(spec, ChatSpec):
            client = ChatClient(spec)
            list(client.stream(_TRIAL, Deadline(_ANSWER_SECONDS)))
            if client.reasoning_warning:
                return _fault(name, client.reasoning_warning)
        else:
            connect_embedder(spec).embed_queries([_TRIAL.user])
    except OutOfTimeError as error:
        return _fault(name, backend.explain(error))
    except LocalGuideError as error:
        return _fault(name, error)
    return Check(name, "ok", f"{spec.model} replies at {shown(backend.url)}.")


def _guides(settings: Settings, profile: Profile | None) -> Iterator[Check]:
    try:
        folder = settings.guides_folder
    except SetupError as error:
        yield _fault("guides", error)
        return
    yield _city(folder)
    count = len(guide_files(folder)) + len(map_files_in(folder))
    if not count:
        yield Check("guides", "problem", f"{folder} is empty.", "Put PDF, Markdown or text files in it.")
        return
    yield Check("guides", "ok", f"{count} {'file' if count == 1 else 'files'} in {folder}.")
    if profile:
        yield _index(folder, settings, profile.embedder)


def _index(guides: Path, settings: Settings, embedder: EmbedderSpec) -> Check:
    try:
        if unchanged_report(guides, settings.index_folder, embedder, settings.speech_model):
            return Check("index", "ok", f"Up to date, in {settings.index_folder}.")
    except SetupError:
        return Check("index", "warning", "It cannot be checked without its embedder.")
    detail = "Missing or behind the guides, so the next question will wait for it."
    return Check("index", "warning", detail, "localguide index")


def _city(guides: Path) -> Check:
    try:
        city = read_city(guides)
    except SetupError as error:
        return Check("city", "problem", str(error))
    needs = "latitude", "longitude", "timezone", "currency"
    if missing := [key for key in needs if getattr(city, key) is None]:
        detail = f"city.yaml lacks {', '.join(missing)}, which weather, time and currency answers need."
        return Check("city", "warning", detail, f"Add what is missing to {guides / 'city.yaml'}.")
    return Check("city", "ok", f"{city.name} has its coordinates, time zone and currency.")


def _live_services(settings: Settings) -> Iterator[Check]:
    """Probes the live services. A fault is only a warning, because the guides answer without the network."""
    apis = probed_apis(tool_apis())
    names = *apis, *SEARCHES
    if settings.web_policy == "off":
        yield from (Check(name, "ok", "Off.") for name in names)
        return
    faults = probe_services(settings, apis.values())
    for name in names:
        if name not in faults:
            yield Check(name, "ok", "Not used, as TAVILY_API_KEY is not set.")
        elif fault := faults[name]:
            yield _fault(name, fault, "warning")
        else:
            yield Check(name, "ok", "It answers.")
