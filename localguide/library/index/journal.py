"""The work of an update that has not finished, kept so that the next one carries on from it."""

import atexit
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import numpy as np
from pydantic import BaseModel

from localguide.library.documents import Passage
from localguide.library.index.store import FileRecord
from localguide.providers.protocols import Vectors
from localguide.support.database import Database, UnreadableError

_VERSION = 1
_TABLES = (
    "CREATE TABLE readings (location TEXT PRIMARY KEY, readers INTEGER, reading TEXT)",
    "CREATE TABLE vectors (text TEXT PRIMARY KEY, vector BLOB)",
    "CREATE TABLE begun (file TEXT)",
)


class FileReading(BaseModel):
    """What one file gave."""

    record: FileRecord
    passages: list[Passage] = []


class UpdateJournal:
    """The readings and vectors of an unfinished update. Its user holds the index's lock."""

    def __init__(self, path: Path, readers: int) -> None:
        self._path, self._readers = path, readers
        try:
            self._open()
        except UnreadableError:
            path.unlink(missing_ok=True)
            self._open()

    def _open(self) -> None:
        database = Database(self._path, _VERSION, _TABLES)
        with database.transaction() as connection:
            query = "SELECT location, reading FROM readings WHERE readers = ?"
            readings = connection.execute(query, [self._readers])
            vectors = connection.execute("SELECT text, vector FROM vectors")
            try:
                self.readings = {location: FileReading.model_validate_json(row) for location, row in readings}
                self.vectors: dict[str, Vectors] = {
                    text: np.frombuffer(vector, np.float32) for text, vector in vectors
                }
            except ValueError as error:
                raise database.damaged() from error
        self._connection = database.connect()

    def add_reading(self, location: str, reading: FileReading) -> None:
        row = location, self._readers, reading.model_dump_json()
        with self._connection:
            self._connection.execute("REPLACE INTO readings VALUES (?, ?, ?)", row)

    def add_vectors(self, texts: Sequence[str], vectors: Vectors) -> None:
        rows = zip(texts, (vector.astype(np.float32).tobytes() for vector in vectors), strict=True)
        with self._connection:
            self._connection.executemany("REPLACE INTO vectors VALUES (?, ?)", rows)

    @contextmanager
    def attempt(self, file: str) -> Iterator[int]:
        """Notes that a file is being read, and gives the number of earlier runs that crashed at it."""
        [crashes] = self._connection.execute("SELECT count(*) FROM begun WHERE file = ?", [file]).fetchone()
        with self._connection:
            row = self._connection.execute("INSERT INTO begun VALUES (?)", [file]).lastrowid

        def survived() -> None:
            with self._connection:
                self._connection.execute("DELETE FROM begun WHERE rowid = ?", [row])

        # A server that is stopped leaves its updating thread no time to unwind.
        atexit.register(survived)
        try:
            yield crashes
        finally:
            atexit.unregister(survived)
            survived()

    def close(self) -> None:
        self._connection.close()

    def discard(self) -> None:
        self.close()
        self._path.unlink(missing_ok=True)
