"""Guides that were saved from an address: their names, and the record in each one's sidecar."""

import itertools
import unicodedata
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from hashlib import sha256
from pathlib import Path, PureWindowsPath

import regex
import yaml

from localguide.errors import InputError
from localguide.library.readers import guide_files
from localguide.library.sidecars import address_in, read_sidecar, sidecar_of
from localguide.operations.links.fetched import Fetched
from localguide.support.atomic import atomic_write, copy_atomically

FOLDER = "web"
"""Within the city's. No name has a special meaning there, and none outranks the other guides."""
_VERSION = "1"
_LONGEST_STEM = 50


@dataclass(frozen=True)
class SavedLink:
    """A guide whose sidecar gives an address."""

    path: Path
    location: str
    """Its path within the city's folder."""
    address: str
    details: dict[str, str]

    @property
    def was_fetched(self) -> bool:
        """False where the user wrote the sidecar, to give a guide of their own a link."""
        return "checksum" in self.details

    @property
    def conditions(self) -> dict[str, str]:
        """The headers that ask for the file only if it has changed."""
        headers = {
            "If-None-Match": self.details.get("etag"),
            "If-Modified-Since": self.details.get("modified"),
        }
        return {name: value for name, value in headers.items() if value}

    def has_content_of(self, path: Path) -> bool:
        return self.details.get("checksum") == _checksum(path)

    def check_replaceable(self) -> None:
        if self.details.get("version", _VERSION) != _VERSION:
            raise InputError("it was saved by a newer localguide; upgrade this one")
        if self.path.is_symlink() or not self.has_content_of(self.path):
            raise InputError("the file is yours or was edited; to replace it, remove it and add it again")


def saved_links(city: Path) -> list[SavedLink]:
    links = []
    for path in guide_files(city):
        with suppress(InputError):  # Indexing reports a faulty sidecar.
            if address := address_in(details := read_sidecar(path)):
                links.append(SavedLink(path, path.relative_to(city).as_posix(), address, details))
    return links


def safe_stem(*choices: str) -> str:
    """Returns the first choice that has words, as those words with hyphens between them."""
    for choice in choices:
        words = "-".join(
            regex.findall(r"[\p{L}\p{N}][\p{L}\p{M}\p{N}]*", unicodedata.normalize("NFC", choice))
        )
        stem = words[: _LONGEST_STEM + 1].rsplit("-", 1)[0] if len(words) > _LONGEST_STEM else words
        if stem and not PureWindowsPath(stem).is_reserved():
            return stem.lower()
    return "page"


def free_path(city: Path, fetched: Fetched) -> Path:
    """Returns a path for a new guide. No other file has its stem, so none is taken for its sidecar."""
    stem = safe_stem(fetched.title or "", fetched.path.stem)
    taken = {
        unicodedata.normalize("NFC", it.name).lower().partition(".")[0] for it in city.glob(f"{FOLDER}/*")
    }
    stems = itertools.chain([stem], (f"{stem}-{number}" for number in itertools.count(2)))
    return city / FOLDER / (next(it for it in stems if it not in taken) + fetched.path.suffix)


def save(fetched: Fetched, address: str, path: Path) -> None:
    """Writes the guide and its record. Any other line of its sidecar is the user's, and stays."""
    record = {
        "version": int(_VERSION),
        "address": address,
        "fetched": date.today(),
        "source_title": " ".join((fetched.title or "").split()),
        "source_date": fetched.date,
        "etag": fetched.etag,
        "modified": fetched.modified,
        "source_captions": "automatic" if fetched.is_automatic else None,
        "checksum": _checksum(fetched.path),
    }
    sidecar = sidecar_of(path)
    held = sidecar.read_text("utf-8-sig") if sidecar.exists() else ""
    users = regex.sub(rf"(?mi)^(?:{'|'.join(record)}) *:.*\n?(?:[ \t]+[^#\s].*\n?)*", "", held).rstrip()
    filled = {key: value for key, value in record.items() if value}
    ours = yaml.safe_dump(filled, allow_unicode=True, sort_keys=False, width=float("inf"))
    # A full disk then stops both files or neither.
    with atomic_write(sidecar) as file:
        file.write(f"{users}\n{ours}".lstrip("\n").encode())
        file.flush()
        copy_atomically(fetched.path, path)


def _checksum(path: Path) -> str:
    digest = sha256()
    with path.open("rb") as file:
        # Git may have changed the line ends.
        for piece in iter(lambda: file.read(1 << 20), b""):
            digest.update(piece.replace(b"\r", b""))
    return digest.hexdigest()
