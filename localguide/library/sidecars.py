"""The small YAML file beside a guide that gives its title, date and web address."""

from pathlib import Path

import yaml

from localguide.errors import InputError
from localguide.library.limits import MOST_SIDECAR_BYTES
from localguide.library.recordings import RECORDING_SUFFIXES, SUBTITLE_SUFFIXES, bare_stem
from localguide.providers.addresses import web_address, without_password
from localguide.support.bounded_yaml import load_yaml

SIDECAR_SUFFIXES = (".yaml", ".yml")


def sidecar_of(path: Path) -> Path:
    """Returns `fares.pdf.yaml` or `fares.yaml` for `fares.pdf`. Where neither exists, the first."""
    stems = [path.name, path.stem]
    if path.suffix.lower() in SUBTITLE_SUFFIXES:
        # They are read in place of their recording, so its sidecar serves them too.
        stems += [bare_stem(path) + suffix for suffix in (*RECORDING_SUFFIXES, "")]
    stems[1:] = [stem for stem in stems[1:] if stem.lower() not in {"city", "answers", "places", "kiosk"}]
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
    # `localguide add` writes what the source said under keys of its own, so the user's can overrule it.
    details = {
        key: details[f"source_{key}"] for key in ("title", "date", "captions") if f"source_{key}" in details
    } | details
    if not (details.keys() & {"title", "date", "captions"} or address_in(details)):
        raise InputError(f"{sidecar.name} gives no title or date; write a line such as `date: 2026-05-31`")
    return details


def address_in(details: dict[str, str]) -> str | None:
    """Returns a sidecar's `address` if it is a web address, which is then safe to link to."""
    address = web_address(details["address"]) if "address" in details else None
    return address and without_password(address)
