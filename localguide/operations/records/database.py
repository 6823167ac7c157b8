"""A private, versioned SQLite file that threads and processes can share."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from localguide.errors import SetupError

_PRIVATE = 0o600
_DAMAGE = ("SQLITE_CORRUPT", "SQLITE_NOTADB", "SQLITE_ERROR")


class Database:
    """Holds no connection between uses. Every fault is a `SetupError`."""

    def __init__(self, path: Path, version: int, tables: Sequence[str], *, wait_seconds: float) -> None:
        self.path = path
        self._version, self._tables, self._wait_seconds = version, tables, wait_seconds
        self._is_checked = False

    @contextmanager
    def transaction(self) -> Iterator[sqlite3.Connection]:
        with self._connected() as connection, connection:
            connection.execute("BEGIN IMMEDIATE")
            self._prepare(connection)
            yield connection

    def rewrite(self) -> None:
        """Drops stray copies of deleted rows, and the layout that tells which row was written first."""
        with self._connected() as connection:
            connection.execute("VACUUM")

    def damaged(self) -> SetupError:
        return SetupError(
            f"{self.path} is damaged, and was left as it is. Restore it, or move it away to start afresh."
        )

    @contextmanager
    def _connected(self) -> Iterator[sqlite3.Connection]:
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            # Closing a file that is already in use would release SQLite's locks on it.
            with suppress(FileExistsError):
                self.path.touch(_PRIVATE, exist_ok=False)
            with closing(sqlite3.connect(self.path, self._wait_seconds, isolation_level=None)) as connection:
                connection.execute("PRAGMA secure_delete = ON")
                connection.execute("PRAGMA temp_store = MEMORY")
                yield connection
        except (OSError, sqlite3.Error) as error:
            if getattr(error, "sqlite_errorname", "").startswith(_DAMAGE):
                raise self.damaged() from error
            cause = getattr(error, "strerror", None) or error
            raise SetupError(
                f"Cannot use {self.path}: {cause}. Check the disk's free space and the file's owner."
            ) from error

    def _prepare(self, connection: sqlite3.Connection) -> None:
        (version,) = connection.execute("PRAGMA user_version").fetchone()
        if version > self._version:
            raise SetupError(
                f"{self.path} is from a newer localguide, and was left as it is. "
                "Upgrade localguide, or move the file away to start afresh."
            )
        if version < self._version:
            if connection.execute("SELECT 1 FROM sqlite_master").fetchone():
                raise self.damaged()
            for table in self._tables:
                connection.execute(table)
            connection.execute(f"PRAGMA user_version = {self._version}")
        if not self._is_checked:
            if connection.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
                raise self.damaged()
            # A file restored from a backup may have lost its mode. Some disks have no modes.
            with suppress(OSError):
                self.path.chmod(_PRIVATE)
            self._is_checked = True
