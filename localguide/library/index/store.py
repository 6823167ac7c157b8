"""The stored index: one zip file, so that replacing it is a single atomic rename."""

import json
import zipfile
from collections.abc import Callable, Collection
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Self, TypeVar

from pydantic import BaseModel, TypeAdapter, model_validator

from localguide.errors import SetupError
from localguide.library.documents import Passage
from localguide.library.index.map_records import MapRecord
from localguide.library.index.signatures import Signature
from localguide.library.recordings import SUBTITLE_SUFFIXES, VIDEO_SUFFIXES
from localguide.providers.media import tesseract
from localguide.support.atomic import atomic_write

if TYPE_CHECKING:
    from localguide.providers.protocols import Vectors

Content = TypeVar("Content")

FORMAT = 2
# Raise this when the same file would give other passages, so that stored indexes are read again.
READERS_VERSION = 6
REPLIES_FOLDER = "replies"
"""Beside a city's indexes. It is emptied with every change of the guides."""
_WORDING = "wording.json"
_PASSAGES = TypeAdapter(list[Passage])


class FileRecord(BaseModel):
    """What the index knows of one guide. `stamp` is its signature, and `sidecar` its sidecar's."""

    stamp: Signature | None = None
    sidecar: Signature | None = None
    digest: str | None = None
    """Of the kind and content of a file that gave passages."""
    sidecar_digest: str | None = None
    passages: int = 0
    pages: int = 0
    """Those that gave text."""
    date: str | None = None
    title: str | None = None
    """Its own, to which its path may add."""
    copy_of: str | None = None
    problems: list[str] = []
    """Their texts. The next three fields hold their codes."""
    passing: bool = False
    """Whether one is temporary, and so may go away although the file stays as it is."""
    ocr: str | None = None
    """Where one needs Tesseract: its installation at the time, or "none"."""
    needs_speech: bool = False
    notes: list[str] = []
    """What was left out on purpose, such as struck-out text."""

    @model_validator(mode="after")
    def _upgrade(self) -> Self:
        """Fills in `needs_speech` for a record of release 0.1.0, which said so only in these words."""
        if "needs_speech" not in self.model_fields_set:
            self.needs_speech = any(text.startswith("it was not transcribed.") for text in self.problems)
        return self

    def should_retry(self, speech_model: str) -> bool:
        """Returns whether the unchanged file had a temporary problem, or lacked something that has come."""
        if self.needs_speech:
            from localguide.providers.media.speech import is_ready

            return is_ready(speech_model)
        return self.passing or (self.ocr is not None and tesseract.installation() not in (self.ocr, None))


class OperatorCounts(BaseModel):
    """The places and the operator's answers, which are not guides."""

    places: int = 0
    answers: int = 0
    outranking: list[str] = []
    """The files that come before the other guides."""
    problems: list[str] = []
    notes: list[str] = []


class IndexManifest(BaseModel):
    """What an index holds and was made from."""

    format: int = FORMAT
    readers: int
    """The version of the readers and the chunker that cut the passages."""
    embedder: dict[str, str]
    passages: int
    files: dict[str, FileRecord]
    own: OperatorCounts = OperatorCounts()
    map: MapRecord = MapRecord()
    survey: dict[str, Signature] = {}
    """Every file that was in the folder, guide or not, so that finding no change needs no reader."""

    @model_validator(mode="after")
    def _upgrade(self) -> Self:
        """Marks for another try the videos and subtitles that were refused before they had readers."""
        for location, record in self.files.items():
            if location.lower().endswith((*VIDEO_SUFFIXES, *SUBTITLE_SUFFIXES)):
                record.passing |= any(it.startswith("this kind of file is not") for it in record.problems)
        return self

    @property
    def has_more_than_guides(self) -> bool:
        """Whether places, answers or a map leave something to answer from when there is no passage."""
        return bool(self.own.places or self.own.answers or not self.map.is_empty)


@dataclass(frozen=True)
class StoredIndex:
    """The content of an index's file."""

    manifest: IndexManifest
    passages: list[Passage]
    vectors: "Vectors"
    """Row for row with `passages`."""
    wording: bytes = b""
    """As read, for `wording_of`. Release 0.1.0 stored none."""


def read_manifest(path: Path) -> IndexManifest | None:
    """Returns the manifest, or None where the index is missing or damaged, and so must be built again."""

    def checked(archive: zipfile.ZipFile) -> IndexManifest | None:
        manifest = _manifest(archive, path)
        is_whole = {"passages.json", "vectors.faiss"} <= set(archive.namelist()) and not archive.testzip()
        return manifest if is_whole else None

    return _read_archive(path, checked)


def _read_archive(path: Path, read: Callable[[zipfile.ZipFile], Content | None]) -> Content | None:
    """Returns what `read` makes of the file, or None where it is missing or damaged."""
    try:
        file = path.open("rb")
    except (FileNotFoundError, NotADirectoryError):
        return None
    try:
        with file, zipfile.ZipFile(file) as archive:
            return read(archive)
    except (SetupError, MemoryError):
        raise
    # One wrong bit can become a wrong offset or another way to decompress, each with errors of its own.
    except Exception:
        return None


def read_index(path: Path) -> StoredIndex | None:
    """Returns the stored index, or None where it is missing or damaged."""
    from localguide.library.vectors import deserialize

    def whole(archive: zipfile.ZipFile) -> StoredIndex | None:
        index = StoredIndex(
            _manifest(archive, path),
            _PASSAGES.validate_json(archive.read("passages.json")),
            deserialize(archive.read("vectors.faiss")),
            archive.read(_WORDING) if _WORDING in archive.namelist() else b"",
        )
        return index if index.manifest.passages == len(index.passages) == len(index.vectors) else None

    return _read_archive(path, whole)


def write_index(path: Path, index: StoredIndex) -> None:
    """Replaces the index's file atomically. The caller holds the index's lock."""
    from localguide.library.vectors import serialize
    from localguide.library.vocabulary import wording_of

    with atomic_write(path, path.with_suffix(".partial")) as file, zipfile.ZipFile(file, "w") as archive:
        archive.writestr("manifest.json", index.manifest.model_dump_json(indent=1))
        archive.writestr("passages.json", _PASSAGES.dump_json(index.passages))
        archive.writestr("vectors.faiss", serialize(index.vectors))
        archive.writestr(_WORDING, wording_of(index.passages).model_dump_json())


def _manifest(archive: zipfile.ZipFile, path: Path) -> IndexManifest:
    content = json.loads(archive.read("manifest.json"))
    if content["format"] > FORMAT:
        raise SetupError(f"{path} was made by a newer localguide. Upgrade, or delete it to build it again.")
    return IndexManifest.model_validate(content)


@dataclass(frozen=True)
class IndexReport:
    """What an index holds, and what the last update did to it."""

    manifest: IndexManifest
    folder: Path
    read: Collection[str] = ()
    forgotten: Collection[str] = ()
    embedded: int = 0

    @property
    def files(self) -> int:
        return len(self.manifest.files)

    @property
    def passages(self) -> int:
        return self.manifest.passages

    @property
    def problems(self) -> list[str]:
        files = self.manifest.files.items()
        named = [f"{location}: {problem}" for location, record in files for problem in record.problems]
        return named + self.manifest.own.problems + self.manifest.map.problems

    @property
    def notes(self) -> list[str]:
        files = self.manifest.files.items()
        named = [f"{location}: {note}" for location, record in files for note in record.notes]
        return named + self.manifest.own.notes + self.manifest.map.notes

    @property
    def is_empty(self) -> bool:
        return not (self.passages or self.manifest.has_more_than_guides)

    @property
    def details(self) -> list[str]:
        """A line for each file."""
        own = self.manifest.own
        lines = [f"{location}: {self._outcome(location)}" for location in self.manifest.files]
        lines += (f"{location}: gone from the folder, so forgotten" for location in self.forgotten)
        lines += self.manifest.map.details
        if own.places or own.answers:
            lines.append(f"Places: {own.places}. Your own answers: {own.answers}.")
        if own.outranking:
            lines.append(f"Ahead of the other guides: {', '.join(own.outranking)}")
        return lines

    def _outcome(self, location: str) -> str:
        record = self.manifest.files[location]
        if record.copy_of:
            return f"left out as a copy of {record.copy_of}"
        if not record.passages:
            return "not read"
        state = ("partly read" if record.problems else "read") if location in self.read else "unchanged"
        pages = f" from {_counted(record.pages, 'page')}" if record.pages else ""
        dated = f"dated {record.date}" if record.date else "date unknown"
        return f"{state}, {_counted(record.passages, 'passage')}{pages}, {dated}"


def _counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"
