"""Bringing a city's stored index up to date with its guides. Finding that it already is imports little."""

import hashlib
from collections.abc import Callable, Collection
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from localguide.errors import SetupError
from localguide.library.index.retrying import should_retry
from localguide.library.index.signatures import scan_folder
from localguide.library.index.store import READERS_VERSION, Manifest, read_manifest
from localguide.providers.chat.backends import backend_for
from localguide.providers.encoders.identity import embedder_identity
from localguide.settings.profiles import EmbedderSpec

if TYPE_CHECKING:
    from localguide.providers.protocols import Embedder

Progress = Callable[[str, int, int], None]
"""Called with a task's label, the work done and its total."""

BATCH_SIZE = 32
# The local models run one at a time, so each step of a visitor's question waits for the batch in hand.
_SMALL_BATCH_SIZE = 4


@dataclass(frozen=True)
class IndexReport:
    """What an index holds, and what the last update did to it."""

    manifest: Manifest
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
        return named + self.manifest.own.problems

    @property
    def is_empty(self) -> bool:
        return not (self.passages or self.manifest.own.places or self.manifest.own.answers)

    @property
    def details(self) -> list[str]:
        """A line for each file."""
        own = self.manifest.own
        return [
            *(f"{location}: {self._outcome(location)}" for location in self.manifest.files),
            *(f"{location}: gone from the folder, so forgotten" for location in self.forgotten),
            *(
                [f"Places: {own.places}. Your own answers: {own.answers}."]
                if own.places or own.answers
                else []
            ),
        ]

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


def batch_size_while_serving(spec: EmbedderSpec) -> int:
    """Returns how many passages to embed at once while visitors are asking."""
    return backend_for(spec).batch_size if spec.is_served else _SMALL_BATCH_SIZE


def index_file(guides: Path, index_root: Path, embedder: EmbedderSpec) -> Path:
    """Returns an index's path. There is one for each folder and embedder, so that vectors never mix."""
    return indexes_of(guides, index_root) / index_name(embedder_identity(embedder))


def indexes_of(guides: Path, index_root: Path) -> Path:
    """Returns the folder that holds a city's indexes."""
    return index_root.resolve() / f"{guides.name}-{_short_hash(guides.resolve())}"


def index_name(identity: dict[str, str]) -> str:
    """Returns the name of the index's file for an embedder's identity."""
    return f"{_short_hash(identity)}.zip"


def unchanged_report(
    guides: Path, index_root: Path, spec: EmbedderSpec, speech_model: str
) -> IndexReport | None:
    """Returns the report of an index that is up to date, or None where `update_index` has work or a fault."""
    path = index_file(guides, index_root, spec)
    manifest = read_manifest(path)
    if manifest is None or (manifest.readers, manifest.embedder) != (
        READERS_VERSION,
        embedder_identity(spec),
    ):
        return None
    report = IndexReport(manifest, path.parent)
    is_current = (
        scan_folder(guides, without=path.parent) == manifest.survey
        and not any(should_retry(record, speech_model) for record in manifest.files.values())
        # An update that was cut short may have left the text of a guide that has since been deleted.
        and not path.with_suffix(".journal").exists()
    )
    return report if is_current and not report.is_empty else None


def update_index(
    guides: Path,
    index_root: Path,
    spec: EmbedderSpec,
    speech_model: str,
    embedder: "Embedder",
    progress: Progress,
    *,
    batch_size: int = BATCH_SIZE,
    may_be_empty: bool = False,
) -> IndexReport:
    """Reads and embeds whatever has changed. Raises `SetupError` if that leaves nothing to answer from."""
    # A drive that is unplugged for a moment must not cost the whole index.
    if not guides.is_dir():
        raise SetupError(f"The folder of guides {guides} is gone. Put it back.")
    if report := unchanged_report(guides, index_root, spec, speech_model):
        return report
    from localguide.library.index.rebuilding import Rebuild

    path = index_file(guides, index_root, spec)
    done = Rebuild(guides, path, embedder_identity(spec), speech_model, embedder, progress, batch_size).run()
    report = IndexReport(done.manifest, path.parent, done.read, done.forgotten, done.embedded)
    if report.is_empty and not may_be_empty:
        raise SetupError(
            " ".join([f"There is no guide to read in {guides}. Put one there.", *report.problems])
        )
    return report


def _counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"


def _short_hash(value: object) -> str:
    return hashlib.sha256(str(value).encode(errors="replace")).hexdigest()[:10]
