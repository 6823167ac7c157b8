"""The file itself: a ZIP with nothing compressed, the manifest first, and a last checksum over every byte."""

import hashlib
import io
import stat
import struct
import zipfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import IO

from localguide.errors import InputError, SetupError
from localguide.operations.packs.installer import CHECKSUM_LABEL, CHECKSUM_LENGTH, checksum_of
from localguide.operations.packs.manifest import (
    MANIFEST,
    MOST_MANIFEST_BYTES,
    Entry,
    Manifest,
    check_names,
    parse_manifest,
)
from localguide.support.atomic import atomic_write

Members = Mapping[str, Path | bytes]

_PIECE = 1 << 20
_DAMAGED = "it is cut short, altered or not a pack. Copy it again"
_DAMAGE = (zipfile.BadZipFile, struct.error, EOFError, KeyError, ValueError, RuntimeError, OverflowError)


def size_of(member: Path | bytes) -> int:
    return len(member) if isinstance(member, bytes) else member.stat().st_size


def write_archive(file: IO[bytes], manifest: Manifest, members: Members) -> None:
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
        return (start := file.read(30 + len(MANIFEST))).startswith(b"PK") and start.endswith(
            MANIFEST.encode()
        )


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
