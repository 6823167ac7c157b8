"""The encoders and Ollama's chat model, on their way into a pack and out of it. No server need run."""

import re
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from pydantic import BaseModel, Field, ValidationError

from localguide.errors import InputError, SetupError
from localguide.operations.packs.archive import Encoder, Pack, PackManifest
from localguide.providers.chat.ollama_server import models_folder
from localguide.providers.encoders.local import models_of
from localguide.providers.hub import (
    cache_folder,
    fingerprint,
    is_downloaded,
    is_model_file,
    local_model,
    model_files,
    sha256_of,
)
from localguide.providers.runtime.converted import DESCRIPTION, PORTABLE_FILES, read_description
from localguide.settings.options import Settings
from localguide.settings.profiles import Profile

_HUB_NAME = re.compile(r"(?!.*(?:--|\.\.))(?:\w[\w.-]{0,95}/)?\w[\w.-]{0,95}", re.ASCII)
_LISTING = "chat/manifest.json"
_PART = r"\w[\w.-]*"
_OLLAMA_NAME = re.compile(rf"(?:(?:({_PART}(?::\d+)?)/)?({_PART})/)?({_PART})(?::({_PART}))?", re.ASCII)
# Where Ollama's installer for Linux has its service keep them.
_SERVICE_MODELS = Path("/usr/share/ollama/.ollama/models")


@dataclass
class Placement:
    """Where a pack's models go on this machine."""

    files: dict[str, Path] = field(default_factory=dict)
    """The members that it lacks. Nothing uses them until a pointer or the profile names them."""
    pointers: dict[Path, bytes | None] = field(default_factory=dict)
    renamed: dict[str, str] = field(default_factory=dict)
    """A model that is a folder has another path here."""


def describe_encoder(name: str) -> tuple[Encoder, dict[str, Path]]:
    """Returns an encoder's entry in the manifest, and its files by their names in a pack."""
    folder, is_folder = local_model(name), Path(name).expanduser().is_dir()
    files = model_files(folder)
    revision = fingerprint(files) if is_folder else folder.name
    members = {f"encoders/{revision}/{file}": path for file, path in files.items()}
    return Encoder(name=name, is_folder=is_folder, revision=revision), members


def converted_members(profile: Profile) -> dict[str, Path | bytes]:
    """Returns this machine's converted models, without what it found out about its accelerators."""
    members: dict[str, Path | bytes] = {}
    for model in (it for it in models_of(profile) if is_downloaded(it.job.name)):
        folder = model.job.folder()
        if (description := read_description(folder)) and not description.problem:
            portable = description.model_copy(update={"accelerator": None, "accelerators_tried": []})
            members |= {f"converted/{folder.name}/{name}": folder / name for name in PORTABLE_FILES}
            members[f"converted/{folder.name}/{DESCRIPTION}"] = portable.model_dump_json().encode()
    return members


def place_encoders(manifest: PackManifest, settings: Settings) -> Placement:
    """Returns where the pack's encoders go. Raises `InputError` if one is neither packed nor here."""
    profile = manifest.profile
    # The guide works without the judge, which a pack of release 0.1.0 lacks.
    optional = {profile.encoders.judge} - {profile.embedder.model}
    if set(profile.hub_models()) - optional - {encoder.name for encoder in manifest.encoders}:
        raise InputError("it does not name all its profile's encoders")
    placement = Placement()
    for encoder in manifest.encoders:
        files = manifest.under(f"encoders/{encoder.revision}")
        if not all(map(is_model_file, files)):
            raise InputError(f"{encoder.name} holds a file that no model needs")
        if encoder.is_folder:
            folder = _folder_for(encoder, settings, is_packed=bool(files))
            is_original = folder.name != encoder.revision
            placement.renamed[encoder.name] = encoder.name if is_original else str(folder)
        elif not _HUB_NAME.fullmatch(encoder.name):
            raise InputError(f"{encoder.name[:100]!r} is not a model's name")
        else:
            folder = cache_folder(encoder.name) / "snapshots" / encoder.revision
            if files:
                placement.pointers[cache_folder(encoder.name) / "refs" / "main"] = encoder.revision.encode()
        if not files and encoder.name not in optional:
            _check_present(encoder, folder, must_be_same=encoder.name == manifest.profile.embedder.model)
        for name, entry in files.items():
            if not (folder / name).exists():
                placement.files[f"encoders/{encoder.revision}/{name}"] = folder / name
            elif sha256_of(folder / name) != entry.sha256:
                raise InputError(f"{folder / name} differs from the pack's copy. If it is damaged, delete it")
    _place_converted(manifest, placement)
    return placement


def _place_converted(manifest: PackManifest, placement: Placement) -> None:
    """Adds the pack's converted models to the placement.

    Those that the pack lacks, or that another release converted, are converted here on first use.
    """
    revisions = {encoder.name: encoder.revision for encoder in manifest.encoders}
    for model in (it for it in models_of(manifest.profile) if it.job.name in revisions):
        folder = model.job.folder(revisions[model.job.name])
        packed = manifest.under(f"converted/{folder.name}")
        if packed.keys() >= set(PORTABLE_FILES) and read_description(folder) is None:
            placement.files |= {f"converted/{folder.name}/{name}": folder / name for name in PORTABLE_FILES}


def _folder_for(encoder: Encoder, settings: Settings, is_packed: bool) -> Path:
    """Returns where a model that is a folder goes. A machine that uses the very same one goes on using it."""
    copy = settings.folders.state.resolve() / "models" / encoder.revision
    in_use = any(encoder.name in profile.hub_models() for profile in settings.profiles.values())
    if in_use or not (is_packed or copy.is_dir()):
        original = Path(encoder.name).expanduser()
        is_model = (original / "config.json").is_file()
        if is_model and fingerprint(model_files(original)) == encoder.revision:
            return original
    return copy


def _check_present(encoder: Encoder, folder: Path, must_be_same: bool) -> None:
    remedy = "Unpack one that was made without --no-models"
    try:
        found = local_model(str(folder) if encoder.is_folder else encoder.name)
    except SetupError as error:
        raise InputError(f"it holds no models, and this machine lacks {encoder.name}. {remedy}") from error
    if must_be_same and found.resolve() != folder.resolve():
        raise InputError(f"its index was made with another revision of {encoder.name}. {remedy}")


class _Layer(BaseModel):
    digest: str = Field(pattern=r"^sha256:[0-9a-f]{64}$")
    size: int

    @property
    def file(self) -> str:
        return self.digest.replace(":", "-")


class _Listing(BaseModel):
    config: _Layer
    layers: list[_Layer]


def chat_members(model: str) -> dict[str, Path]:
    """Returns the files of an Ollama model, by their names in a pack."""
    if (folder := find_chat_model(model)) is None:
        raise SetupError(
            f"The chat model {model} is not in {models_folder()}. "
            "Run `localguide setup`, set OLLAMA_MODELS to Ollama's folder, or pack with --no-models."
        )
    listing = _listing_file(folder, model)
    blobs = {f"chat/{layer.file}": folder / "blobs" / layer.file for layer in _layers(listing.read_bytes())}
    return {_LISTING: listing, **blobs}


def find_chat_model(model: str) -> Path | None:
    """Returns the folder of Ollama's that holds all of the model, if any does."""
    return next((folder for folder in (models_folder(), _SERVICE_MODELS) if _holds(folder, model)), None)


def place_chat_model(pack: Pack, placement: Placement) -> None:
    """Adds the chat model's missing files to the placement.

    One of the same name stays: Ollama deletes the weights of a model that has been replaced.
    """
    spec, folder = pack.manifest.profile.chat, models_folder()
    if spec is None or _LISTING not in pack.manifest.files or _holds(folder, spec.model):
        return
    try:
        layers = _layers(pack.read(_LISTING))
    except ValidationError as error:
        raise InputError("its chat model is not valid") from error
    for layer in layers:
        entry = pack.manifest.files.get(member := f"chat/{layer.file}")
        if entry is None or (f"sha256:{entry.sha256}", entry.size) != (layer.digest, layer.size):
            raise InputError("a part of its chat model is missing or altered")
        if not _has_blob(folder, layer):
            placement.files[member] = folder / "blobs" / layer.file
    placement.files[_LISTING] = _listing_file(folder, spec.model)


def _listing_file(folder: Path, model: str) -> Path:
    if not (parts := _OLLAMA_NAME.fullmatch(model)):
        raise InputError(f"{model[:100]!r} is not the name of an Ollama model")
    host, owner, name, tag = parts.groups()
    repository = Path(host or "registry.ollama.ai", owner or "library", name)
    return folder / "manifests" / repository / (tag or "latest")


def _layers(listing: bytes) -> list[_Layer]:
    parsed = _Listing.model_validate_json(listing)
    return [parsed.config, *parsed.layers]


def _holds(folder: Path, model: str) -> bool:
    with suppress(OSError, ValidationError):
        return all(_has_blob(folder, layer) for layer in _layers(_listing_file(folder, model).read_bytes()))
    return False


def _has_blob(folder: Path, layer: _Layer) -> bool:
    blob = folder / "blobs" / layer.file
    return blob.is_file() and blob.stat().st_size == layer.size
