"""What `eval --calibrate` fitted, kept apart from the files that people write."""

import hashlib
import json
from pathlib import Path
from typing import Literal

import yaml

from localguide.settings.files import Strict, read_yaml
from localguide.settings.profiles import ChatSpec, Profile, Reading, Thresholds
from localguide.support.atomic import write_atomically


class _FittedReading(Strict):
    model: str
    written: Reading
    """With another model, or other values in the YAML, `fitted` no longer holds."""
    fitted: Reading


class _Calibration(Strict):
    version: Literal[1, 2] = 2
    profile: str
    thresholds: Thresholds
    reading: _FittedReading | None = None
    """From version 2 on."""


def calibrated(state: Path, written: Profile) -> Profile | None:
    """Returns the profile with its fitted values, where it has any."""
    path, chat = _path(state, written), written.chat
    if not path.exists():
        return None
    stored = read_yaml(path, _Calibration)
    if (
        chat
        and stored.reading
        and (stored.reading.model, stored.reading.written) == (chat.model, chat.reading)
    ):
        chat = chat.model_copy(update={"reading": stored.reading.fitted})
    return written.model_copy(update={"thresholds": stored.thresholds, "chat": chat})


def write_calibration(state: Path, written: Profile, fitted: Profile) -> Path:
    """Stores the fitted values for the profile as written, and returns the file's path."""
    path = _path(state, written)
    reading = _fitted_reading(written.chat, fitted.chat) if written.chat and fitted.chat else None
    content = _Calibration(profile=written.name, thresholds=fitted.thresholds, reading=reading)
    write_atomically(path, yaml.safe_dump(content.model_dump(exclude_none=True), sort_keys=False).encode())
    return path


def _fitted_reading(written: ChatSpec, fitted: ChatSpec) -> _FittedReading:
    return _FittedReading(model=written.model, written=written.reading, fitted=fitted.reading)


def _path(state: Path, profile: Profile) -> Path:
    """Returns the profile's file. Other models, or other thresholds in the YAML, lead to another."""
    embedder = {"provider", "model", "query_prefix", "passage_prefix"}
    basis = profile.model_dump(include={"name": True, "embedder": embedder, "thresholds": True})
    # The usual judge is left out, so that the files of release 0.1.0 keep their names.
    basis["encoders"] = profile.encoders.model_dump(exclude_defaults=True)
    key = hashlib.sha256(json.dumps(basis, sort_keys=True).encode()).hexdigest()[:16]
    return state / "calibrations" / f"{key}.yaml"
