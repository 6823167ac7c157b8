"""The work of an update that has not finished, kept so that the next one carries on from it."""

import atexit
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import numpy as np
from pydantic import BaseModel

from localguide.library.documents import Passage
from localguide.library.index.store import FileRecord
from localguide.providers.protocols import Vectors

_VERSION = 1
_TABLES = f"""
    PRAGMA user_version = {_VERSION};
    CREATE TABLE IF NOT EXISTS readings (location TEXT PRIMARY KEY, readers INTEGER, reading TEXT);
    CREATE TABLE IF NOT EXISTS vectors (text TEXT PRIMARY KEY, vector BLOB);
    CREATE TABLE IF NOT EXISTS begun (file TEXT);
"""


class Reading(BaseModel):
    record: FileRecord
    passages: list[Passage] = []


class Journal:
    """Its user holds the index's lock."""

    def __init__(self, path: Path, readers: int) -> None:
        self._path, self._readers = path, readers
        try:
            self._open()
        except sqlite3.OperationalError:
            raise
        except (sqlite3.DatabaseError, ValueError):
            self.discard()
            self._open()

    def _open(self) -> None:
        self._database = sqlite3.connect(self._path, check_same_thread=False)
        if self._database.execute("PRAGMA user_version").fetchone()[0] not in (0, _VERSION):
            raise ValueError("Another version's journal.")
        self._database.executescript(_TABLES)
        found = self._database.execute(
            "SELECT location, reading FROM readings WHERE readers = ?", [self._readers]
        )
        self.readings = {location: Reading.model_validate_json(reading) for location, reading in found}
        found = self._database.execute("SELECT text, vector FROM vectors")
        self.vectors: dict[str, Vectors] = {text: np.frombuffer(vector, np.float32) for text, vector in found}

    def add_reading(self, location: str, reading: Reading) -> None:
        row = location, self._readers, reading.model_dump_json()
        with self._database:
            self._database.execute("REPLACE INTO readings VALUES (?, ?, ?)", row)

    def add_vectors(self, texts: Sequence[str], vectors: Vectors) -> None:
        rows = zip(texts, (vector.astype(np.float32).tobytes() for vector in vectors), strict=True)
        with self._database:
            self._database.executemany("REPLACE INTO vectors VALUES (?, ?)", rows)

    @contextmanager
    def attempt(self, file: str) -> Iterator[int]:
        """Gives the number of runs that died outright, as in a fault of native code, at this file."""
        [deaths] = self._database.execute("SELECT count(*) FROM begun WHERE file = ?", [file]).fetchone()
        with self._database:
            row = self._database.execute("INSERT INTO begun VALUES (?)", [file]).lastrowid

        def survived() -> None:
            with self._database:
                self._database.execute("DELETE FROM begun WHERE rowid = ?", [row])

        # A server that is stopped leaves its updating thread no time to unwind.
        atexit.register(survived)
        try:
            yield deaths
        finally:
            atexit.unregister(survived)
            survived()

    def close(self) -> None:
        self._database.close()

    def discard(self) -> None:
        self.close()
        self._path.unlink(missing_ok=True)
