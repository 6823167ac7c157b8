"""What `eval --calibrate` fitted, kept apart from the files that people write."""

import hashlib
import json
from pathlib import Path
from typing import Literal

from localguide.settings.files import Strict, as_yaml, read_yaml
from localguide.settings.profiles import Profile, Reading, Thresholds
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
    reading = stored.reading
    if chat and reading and (reading.model, reading.written) == (chat.model, chat.reading):
        chat = chat.model_copy(update={"reading": reading.fitted})
    return written.model_copy(update={"thresholds": stored.thresholds, "chat": chat})


def write_calibration(state: Path, written: Profile, fitted: Profile) -> Path:
    """Stores the fitted values for the profile as written, and returns the file's path."""
    path, chat, reading = _path(state, written), written.chat, None
    if chat and fitted.chat:
        reading = _FittedReading(model=chat.model, written=chat.reading, fitted=fitted.chat.reading)
    content = _Calibration(profile=written.name, thresholds=fitted.thresholds, reading=reading)
    write_atomically(path, as_yaml(content.model_dump(exclude_none=True)))
    return path


def _path(state: Path, profile: Profile) -> Path:
    """Returns the profile's file. Other models, or other thresholds in the YAML, lead to another."""
    embedder = {"provider", "model", "query_prefix", "passage_prefix"}
    basis = profile.model_dump(include={"name": True, "embedder": embedder, "thresholds": True})
    # The usual judge is left out, so that the files of release 0.1.0 keep their names.
    basis["encoders"] = profile.encoders.model_dump(exclude_defaults=True)
    key = hashlib.sha256(json.dumps(basis, sort_keys=True).encode()).hexdigest()[:16]
    return state / "calibrations" / f"{key}.yaml"
