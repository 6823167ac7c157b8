"""The small YAML file beside a guide that gives its title and date."""

from pathlib import Path

import yaml

from localguide.errors import InputError
from localguide.library.limits import MOST_SIDECAR_BYTES
from localguide.support.bounded_yaml import load_yaml

SIDECAR_SUFFIXES = (".yaml", ".yml")


def sidecar_of(path: Path) -> Path:
    """Returns `fares.pdf.yaml` or `fares.yaml` for `fares.pdf`. Where neither exists, the first."""
    is_taken = path.stem.lower() in {"city", "answers", "places", "kiosk"}
    stems = [path.name] if is_taken else [path.name, path.stem]
    choices = [path.with_name(stem + suffix) for stem in stems for suffix in SIDECAR_SUFFIXES]
    return next((choice for choice in choices if choice != path and choice.is_file()), choices[0])


def read_sidecar(path: Path) -> dict[str, str]:
    """Returns what the sidecar of the guide at `path` says, with keys in lower case."""
    sidecar = sidecar_of(path)
    if not sidecar.is_file():
        return {}
    try:
        if sidecar.stat().st_size > MOST_SIDECAR_BYTES:
            raise InputError(f"{sidecar.name} is over the limit of {MOST_SIDECAR_BYTES // 1000} kB")
        # Values stay as typed: YAML's own reading would turn October, 2026.10, into 2026.1.
        written = load_yaml(sidecar.read_bytes(), yaml.BaseLoader) or {}
    except OSError as error:
        raise InputError(f"{sidecar.name} cannot be read: {error.strerror}") from error
    except yaml.YAMLError as error:
        raise InputError(
            f"{sidecar.name} is not valid YAML; save it as UTF-8, with quotes round the values"
        ) from error
    pairs = written.items() if isinstance(written, dict) else []
    details = {key.strip().lower(): value.strip() for key, value in pairs if isinstance(value, str)}
    if not details.keys() & {"title", "date"}:
        raise InputError(f"{sidecar.name} gives no title or date; write a line such as `date: 2026-05-31`")
    return details
