"""What a pack says of itself, and which names it may hold."""

import json
import os
import re
import unicodedata
from collections.abc import Iterable
from pathlib import PureWindowsPath

from pydantic import Field, ValidationError

from localguide.errors import InputError
from localguide.settings.files import Strict, describe
from localguide.settings.profiles import Profile

FORMAT = 1
MANIFEST = "manifest.json"
MOST_MANIFEST_BYTES = 16_000_000
_LONGEST_PART_BYTES, _MOST_PARTS = 255, 32
# Control characters, bytes that are not UTF-8, Windows' separator, and a drive.
_UNSAFE = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff\\]|^[A-Za-z]:")
TOO_NEW = "it was made by a newer localguide. Upgrade, or install from a pack made --with-runtime"


class Entry(Strict):
    """A member's size and digest."""

    size: int = Field(ge=0)
    sha256: str = Field(pattern=r"^[0-9a-f]{64}$")


class Encoder(Strict):
    """A local model that the pack's profile needs."""

    name: str
    """As the profile has it: a name on Hugging Face, or a folder on the machine that packed it."""
    is_folder: bool
    revision: str = Field(pattern=r"^[0-9a-f]{16,64}$")
    """Hugging Face's commit, or a digest of the folder's files. They lie under `encoders/REVISION/`."""


class Manifest(Strict):
    """What a pack holds."""

    version: int = FORMAT
    made: str
    city: str
    profile: Profile
    encoders: list[Encoder] = Field(default_factory=list)
    runtime: str | None = None
    """The Python and the system that the wheels are for."""
    files: dict[str, Entry] = Field(default_factory=dict)

    def under(self, folder: str) -> dict[str, Entry]:
        """Returns the members in a folder, by their names within it."""
        prefix = f"{folder}/"
        return {name[len(prefix) :]: entry for name, entry in self.files.items() if name.startswith(prefix)}


def parse_manifest(content: bytes) -> Manifest:
    try:
        version = json.loads(content)["version"]
        if version > FORMAT:
            raise InputError(TOO_NEW)
        manifest = Manifest.model_validate_json(content)
    except ValidationError as error:
        raise InputError(f"its manifest is not valid ({describe(error)[:300]})") from error
    except (ValueError, TypeError, KeyError, RecursionError) as error:
        raise InputError("its manifest is not valid") from error
    if version != FORMAT:
        raise InputError("its manifest is not valid (version)")
    check_city_name(manifest.city)
    return manifest


def check_city_name(name: str) -> None:
    """Raises `InputError` unless the name is that of a plain, visible folder."""
    if "/" in name or name.startswith(".") or not _is_safe(name):
        raise InputError(f"the city's name {name[:100]!r} is not the name of a folder")


def check_names(names: Iterable[str]) -> None:
    """Raises `InputError` if a name leaves its folder, or two are one file on a disk that ignores case."""
    files: set[str] = set()
    spellings: dict[str, str] = {}
    folders: set[str] = set()
    for name in names:
        parts = name.split("/")
        if len(parts) > _MOST_PARTS or not all(map(_is_safe, parts)):
            raise InputError(f"the path {name[:200]!r} leaves its folder, or is not a plain name")
        for depth in range(1, len(parts) + 1):
            path = "/".join(parts[:depth])
            key = unicodedata.normalize("NFC", path).casefold()
            is_file = depth == len(parts)
            if key in files or (is_file and key in folders) or spellings.setdefault(key, path) != path:
                raise InputError(
                    f"the name {path[:200]!r} is there twice, or differs from another only in case"
                )
            (files if is_file else folders).add(key)


def _is_safe(part: str) -> bool:
    if os.name == "nt" and (":" in part or part.endswith((".", " ")) or PureWindowsPath(part).is_reserved()):
        return False
    return bool(part.strip(". ")) and not _UNSAFE.search(part) and len(part.encode()) <= _LONGEST_PART_BYTES
