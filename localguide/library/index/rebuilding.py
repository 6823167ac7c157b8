"""Writing a new index from the old one and whatever has changed."""

import logging
import shutil
import sqlite3
from collections.abc import Callable
from contextlib import AbstractContextManager, closing, suppress
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from filelock import FileLock, Timeout

from localguide.errors import SetupError
from localguide.library.documents import Passage
from localguide.library.index import store
from localguide.library.index.changed_files import GuideReader, list_guides
from localguide.library.index.folder_versions import activate_staged_index
from localguide.library.index.journal import UpdateJournal
from localguide.library.index.map_records import MapRecord, PlaceFinder
from localguide.library.index.map_update import remove_stale_maps, update_map, with_placements
from localguide.library.index.signatures import scan_folder
from localguide.library.index.store import READERS_VERSION, IndexManifest, IndexReport, StoredIndex
from localguide.library.own_files import place_passages, read_own
from localguide.providers.protocols import Embedder, Vectors

log = logging.getLogger(__name__)

EMBEDDING = "Embedding passages"


@dataclass(frozen=True)
class Rebuild:
    """One update of one index, under its lock and with a journal."""

    guides: Path
    path: Path
    identity: dict[str, str]
    speech_model: str
    embedder: Embedder
    progress: Callable[[str, int, int], None]
    batch_size: int
    find_places: PlaceFinder | None

    def run(self) -> IndexReport:
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            journal_path = self.path.with_suffix(".journal")
            with self._lock(), closing(UpdateJournal(journal_path, READERS_VERSION)) as journal:
                activate_staged_index(self.path, self.guides)
                rebuilt = self._write(journal)
                # They would never be given again, but may quote a guide that has been deleted.
                shutil.rmtree(self.path.with_name(store.REPLIES_FOLDER), ignore_errors=True)
                remove_stale_maps(self.path.parent, rebuilt.manifest.map.stored)
                self.path.with_suffix(".partial").unlink(missing_ok=True)
                journal.discard()
        except (OSError, sqlite3.Error) as error:
            cause = getattr(error, "strerror", None) or error
            raise SetupError(
                f"Cannot write the index in {self.path.parent}: {cause}. Choose a folder with --index."
            ) from error
        for other in self._other_indexes():
            # One that is busy or unreadable is put right when it is next used.
            with suppress(OSError, SetupError), FileLock(other.with_suffix(".lock"), timeout=0):
                _forget_deleted(other, rebuilt.manifest)
        return rebuilt

    def _lock(self) -> AbstractContextManager[object]:
        lock = FileLock(self.path.with_suffix(".lock"))
        try:
            return lock.acquire(timeout=2)
        except Timeout:
            log.warning("Another process is updating this index. Waiting for it.")
            return lock.acquire()

    def _other_indexes(self) -> list[Path]:
        return [other for other in self.path.parent.glob("*.zip") if other != self.path]

    def _write(self, journal: UpdateJournal) -> IndexReport:
        old = store.read_index(self.path)
        if old and old.manifest.embedder != self.identity:
            old = None
        if old is None and self._other_indexes():
            model = self.identity["model"]
            log.warning("These guides were indexed with another embedder. Building an index for %s.", model)

        # Taken first, so that whatever changes from here on counts as a change next time.
        scanned = scan_folder(self.guides, without=self.path.parent)
        old_map = old.manifest.map if old else MapRecord()
        its_map = update_map(self.guides, self.path.parent, scanned, old_map, self.progress)
        files = list_guides(self.guides, without=self.path.parent)
        reader = GuideReader(old, journal, self.speech_model)
        readings = reader.read_all(files, lambda done: self.progress("Reading guides", done, len(files)))
        own = read_own(self.guides, scanned)
        passages = [passage for reading in readings.values() for passage in reading.passages]
        passages += place_passages(own.places)
        if self.find_places:
            its_map = with_placements(
                its_map, self.guides, self.path.parent, self.find_places, passages, own.places
            )

        known = _vectors_by_text(old) | journal.vectors
        known = {new: known[was] for new, was in reader.retitled.items() if was in known} | known
        embedded = self._embed_missing(passages, known, journal)
        rows = [known[passage.headed_text] for passage in passages]
        vectors = np.stack(rows) if rows else np.empty((0, 1), np.float32)
        manifest = IndexManifest(
            readers=READERS_VERSION,
            embedder=self.identity,
            passages=len(passages),
            files={location: reading.record for location, reading in readings.items()},
            own=store.OperatorCounts(
                places=len(own.places),
                answers=len(own.answers),
                outranking=sorted(own.outranking),
                problems=own.problems,
                notes=own.notes,
            ),
            map=its_map,
            survey=scanned,
        )
        if old is None or embedded or (manifest, passages) != (old.manifest, old.passages):
            store.write_index(self.path, StoredIndex(manifest, passages, vectors))
        forgotten = sorted(old.manifest.files.keys() - readings.keys()) if old else []
        return IndexReport(manifest, self.path.parent, reader.read, forgotten, embedded)

    def _embed_missing(
        self, passages: list[Passage], known: dict[str, Vectors], journal: UpdateJournal
    ) -> int:
        # Texts of like length share a batch, so that little of it is padding.
        texts = {passage.headed_text for passage in passages}
        missing = sorted(texts - known.keys(), key=lambda text: (len(text), text))
        for start in range(0, len(missing), self.batch_size):
            self.progress(EMBEDDING, start, len(missing))
            batch = missing[start : start + self.batch_size]
            vectors = self.embedder.embed_passages(batch)
            if known and len(next(iter(known.values()))) != vectors.shape[1]:
                raise SetupError(
                    f"The embedder no longer matches the index. Delete {self.path.parent} to rebuild it."
                )
            journal.add_vectors(batch, vectors)
            known.update(zip(batch, vectors, strict=True))
        if missing:
            self.progress(EMBEDDING, len(missing), len(missing))
        return len(missing)


def _vectors_by_text(index: StoredIndex | None) -> dict[str, Vectors]:
    if index is None:
        return {}
    return dict(zip((passage.headed_text for passage in index.passages), index.vectors, strict=True))


def _forget_deleted(path: Path, current: IndexManifest) -> None:
    """Removes deleted guides from another embedder's index, which might keep their text for good."""
    if (manifest := store.read_manifest(path)) is None:
        return
    present = {record.digest for record in current.files.values()} - {None}
    absent = manifest.files.keys() - current.files.keys()
    gone = {location for location in absent if manifest.files[location].digest not in present}
    if gone and (index := store.read_index(path)):
        rows = [row for row, passage in enumerate(index.passages) if passage.location not in gone]
        files = {location: record for location, record in manifest.files.items() if location not in gone}
        kept = manifest.model_copy(update={"files": files, "passages": len(rows), "survey": {}})
        passages = [index.passages[row] for row in rows]
        store.write_index(path, StoredIndex(kept, passages, index.vectors[rows]))
