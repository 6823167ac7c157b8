"""An Ollama model's files, on their way into a pack and out of it. No server need be running."""

import os
import re
from contextlib import suppress
from pathlib import Path

from pydantic import BaseModel, Field, ValidationError

from localguide.errors import InputError, SetupError
from localguide.operations.packs.archive import Pack
from localguide.operations.packs.encoders import Placement

_LISTING = "chat/manifest.json"
_PART = r"\w[\w.-]*"
_NAME = re.compile(rf"(?:(?:({_PART}(?::\d+)?)/)?({_PART})/)?({_PART})(?::({_PART}))?", re.ASCII)
# Where Ollama's installer for Linux has its service keep them.
_SERVICE_MODELS = Path("/usr/share/ollama/.ollama/models")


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
            f"The chat model {model} is not in {_own_folder()}. "
            "Run `localguide setup`, set OLLAMA_MODELS to Ollama's folder, or pack with --no-models."
        )
    listing = _listing_file(folder, model)
    blobs = {f"chat/{layer.file}": folder / "blobs" / layer.file for layer in _layers(listing.read_bytes())}
    return {_LISTING: listing, **blobs}


def find_chat_model(model: str) -> Path | None:
    """Returns the folder of Ollama's that holds all of the model, if any does."""
    return next((folder for folder in (_own_folder(), _SERVICE_MODELS) if _holds(folder, model)), None)


def place_chat_model(pack: Pack, placement: Placement) -> None:
    """Adds the chat model's missing files to the placement.

    One of the same name stays: Ollama deletes the weights of a model that has been replaced.
    """
    spec, folder = pack.manifest.profile.chat, _own_folder()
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


def _own_folder() -> Path:
    # Ollama reads no `.env`.
    return Path(os.environ.get("OLLAMA_MODELS") or "~/.ollama/models").expanduser().absolute()


def _listing_file(folder: Path, model: str) -> Path:
    if not (parts := _NAME.fullmatch(model)):
        raise InputError(f"{model[:100]!r} is not the name of an Ollama model")
    host, owner, name, tag = parts.groups()
    return (
        folder
        / "manifests"
        / (host or "registry.ollama.ai")
        / (owner or "library")
        / name
        / (tag or "latest")
    )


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
