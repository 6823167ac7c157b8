"""A pack's file: a ZIP with nothing compressed, the manifest first, and a last checksum over every byte."""

import hashlib
import io
import json
import os
import re
import stat
import struct
import unicodedata
import zipfile
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path, PureWindowsPath
from typing import IO

from pydantic import Field, ValidationError

from localguide.errors import InputError, SetupError
from localguide.operations.packs.installer import CHECKSUM_LABEL, CHECKSUM_LENGTH, checksum_of
from localguide.settings.files import Strict, describe
from localguide.settings.profiles import Profile
from localguide.support.atomic import atomic_write

FORMAT = 1
MANIFEST = "manifest.json"
MOST_MANIFEST_BYTES = 16_000_000
_LONGEST_PART_BYTES, _MOST_PARTS = 255, 32
# Control characters, bytes that are not UTF-8, Windows' separator, and a drive.
_UNSAFE = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff\\]|^[A-Za-z]:")
TOO_NEW = "it was made by a newer localguide. Upgrade, or install from a pack made --with-runtime"
Members = Mapping[str, Path | bytes]

_PIECE = 1 << 20
_DAMAGED = "it is cut short, altered or not a pack. Copy it again"
_DAMAGE = (zipfile.BadZipFile, struct.error, EOFError, KeyError, ValueError, RuntimeError, OverflowError)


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


class PackManifest(Strict):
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


def parse_manifest(content: bytes) -> PackManifest:
    try:
        version = json.loads(content)["version"]
        if version > FORMAT:
            raise InputError(TOO_NEW)
        manifest = PackManifest.model_validate_json(content)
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


def size_of(member: Path | bytes) -> int:
    return len(member) if isinstance(member, bytes) else member.stat().st_size


def write_archive(file: IO[bytes], manifest: PackManifest, members: Members) -> None:
    """Writes the manifest with each member's digest, the members, and the checksum of the whole."""
    check_names([MANIFEST, *members])
    entries = {name: _entry(member) for name, member in members.items()}
    described = manifest.model_copy(update={"files": entries}).model_dump_json(indent=1).encode()
    if len(described) > MOST_MANIFEST_BYTES:
        raise InputError("it would hold too many files")
    with zipfile.ZipFile(file, "w") as archive:
        archive.comment = CHECKSUM_LABEL + bytes(CHECKSUM_LENGTH)
        archive.writestr(_header(MANIFEST, len(described)), described)
        for name, member in members.items():
            with _open(member) as source, archive.open(_header(name, entries[name].size), "w") as target:
                if _copy(source, target) != entries[name]:
                    raise SetupError(f"{name} changed while it was being packed. Run the command again.")
    file.write(checksum_of(file))


def is_pack(path: Path) -> bool:
    """Returns whether a file begins as a pack does, so that a cut one counts."""
    with path.open("rb") as file:
        start = file.read(30 + len(MANIFEST))
    return start.startswith(b"PK") and start.endswith(MANIFEST.encode())


class Pack:
    """A pack that is open for reading.

    Checked as a whole when it is opened, and each member again as it is read. Raises `InputError`.
    """

    def __init__(self, file: IO[bytes]) -> None:
        try:
            self._archive = zipfile.ZipFile(file)
            parts = self._archive.infolist()
            header = self._archive.getinfo(MANIFEST)
            if header.file_size > MOST_MANIFEST_BYTES:
                raise InputError("its manifest is too big")
            with self._archive.open(header) as content:
                self.manifest = parse_manifest(content.read(MOST_MANIFEST_BYTES))
        except InputError:
            raise
        # Each of the ways to decompress has errors of its own.
        except Exception as error:
            raise InputError(_DAMAGED) from error
        check_names(part.orig_filename for part in parts)
        for part in parts:
            if stat.S_IFMT(part.external_attr >> 16) not in (0, stat.S_IFREG):
                raise InputError(f"{part.filename!r} is a link or a device, not a file")
        stated = {name: entry.size for name, entry in self.manifest.files.items()}
        if (
            stated != {part.filename: part.file_size for part in parts if part is not header}
            or any(part.compress_type or part.compress_size != part.file_size for part in parts)
            or sum(stated.values()) > file.seek(0, io.SEEK_END)
            or any(part.header_offset < 0 for part in parts)
            or checksum_of(file) != file.read()
        ):
            raise InputError(_DAMAGED)

    def read(self, name: str) -> bytes:
        self._copy_out(name, content := io.BytesIO())
        return content.getvalue()

    def extract(self, name: str, target: Path) -> None:
        with atomic_write(target) as file:
            self._copy_out(name, file)

    def _copy_out(self, name: str, target: IO[bytes]) -> None:
        if name not in self.manifest.files:
            raise InputError(f"it lacks {name}")
        try:
            with self._archive.open(name) as source:
                copied = _copy(source, target)
        except _DAMAGE as error:
            raise InputError(_DAMAGED) from error
        if copied != self.manifest.files[name]:
            raise InputError(f"{name} is altered: it does not match its checksum")


@contextmanager
def open_pack(path: Path) -> Iterator[Pack]:
    if not path.is_file():
        raise InputError("there is no such file")
    with path.open("rb") as file:
        yield Pack(file)


def _header(name: str, size: int) -> zipfile.ZipInfo:
    header = zipfile.ZipInfo(name)
    header.file_size, header.external_attr = size, (stat.S_IFREG | 0o644) << 16
    return header


def _open(member: Path | bytes) -> IO[bytes]:
    return io.BytesIO(member) if isinstance(member, bytes) else member.open("rb")


def _entry(member: Path | bytes) -> Entry:
    with _open(member) as source:
        return _copy(source, None)


def _copy(source: IO[bytes], target: IO[bytes] | None) -> Entry:
    digest, size = hashlib.sha256(), 0
    while piece := source.read(_PIECE):
        digest.update(piece)
        size += len(piece)
        if target is not None:
            target.write(piece)
    return Entry(size=size, sha256=digest.hexdigest())
