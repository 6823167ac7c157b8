"""A private, versioned SQLite file that threads and processes can share."""

import sqlite3
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

from localguide.errors import SetupError

_PRIVATE = 0o600
_DAMAGE = ("SQLITE_CORRUPT", "SQLITE_NOTADB", "SQLITE_ERROR")


class UnreadableError(SetupError):
    """The file is damaged, or of a newer version. It was left as it is."""


class Database:
    """Makes the file and its `tables` on first use, and checks its version. Every fault is a `SetupError`.

    With no `path`, each connection has a database of its own in memory.
    `upgrades` has, for each earlier version, the statements that make it the next.
    """

    def __init__(
        self,
        path: Path | None,
        version: int,
        tables: Sequence[str],
        *,
        upgrades: Mapping[int, Sequence[str]] | None = None,
        wait_seconds: float = 10,
    ) -> None:
        self._path, self._version, self._tables, self._wait_seconds = path, version, tables, wait_seconds
        self._upgrades, self._is_checked = upgrades or {}, False

    def exists(self) -> bool:
        return self._path is not None and self._path.exists()

    @contextmanager
    def transaction(self) -> Iterator[sqlite3.Connection]:
        """Lends a connection for one transaction, which is committed unless the block raises."""
        with self.explaining_errors(), closing(self._open()) as connection, connection:
            self._begin(connection)
            yield connection

    def connect(self) -> sqlite3.Connection:
        """Returns a lasting connection, for the caller to close. Any one thread at a time may use it."""
        with self.explaining_errors(), ExitStack() as on_failure:
            connection = on_failure.enter_context(closing(self._open()))
            with connection:
                self._begin(connection)
            on_failure.pop_all()
        return connection

    def vacuum(self) -> None:
        """Drops stray copies of deleted rows, and the layout that tells which row was written first."""
        with self.explaining_errors(), closing(self._open()) as connection:
            connection.execute("VACUUM")

    @contextmanager
    def explaining_errors(self) -> Iterator[None]:
        """Turns SQLite's errors into ones with a cause and a remedy."""
        try:
            yield
        except sqlite3.Error as error:
            is_damage = getattr(error, "sqlite_errorname", "").startswith(_DAMAGE)
            raise self.damaged() if is_damage else self._inaccessible(error) from error

    def damaged(self) -> UnreadableError:
        """Returns the error to raise for content that makes no sense."""
        return UnreadableError(
            f"{self._path} is damaged, and was left as it is. "
            "Restore it, or move the file away to start afresh."
        )

    def _inaccessible(self, cause: object) -> SetupError:
        return SetupError(
            f"Cannot use {self._path}: {cause}. Check the disk's free space and the file's owner."
        )

    def _open(self) -> sqlite3.Connection:
        if self._path:
            try:
                self._path.parent.mkdir(parents=True, exist_ok=True)
                # Closing a file that is already in use would release SQLite's locks on it.
                with suppress(FileExistsError):
                    self._path.touch(_PRIVATE, exist_ok=False)
            except OSError as error:
                raise self._inaccessible(error.strerror or error) from error
        connection = sqlite3.connect(self._path or ":memory:", self._wait_seconds, check_same_thread=False)
        connection.executescript("PRAGMA secure_delete = ON; PRAGMA temp_store = MEMORY")
        return connection

    def _begin(self, connection: sqlite3.Connection) -> None:
        connection.execute("BEGIN IMMEDIATE")
        (version,) = connection.execute("PRAGMA user_version").fetchone()
        if version > self._version:
            raise UnreadableError(
                f"{self._path} is from a newer localguide, and was left as it is. "
                "Upgrade localguide, or move the file away to start afresh."
            )
        if version < self._version:
            if version in self._upgrades:
                statements = [it for old in range(version, self._version) for it in self._upgrades[old]]
            elif connection.execute("SELECT 1 FROM sqlite_master").fetchone():
                raise self.damaged()
            else:
                statements = list(self._tables)
            for statement in statements:
                connection.execute(statement)
            connection.execute(f"PRAGMA user_version = {self._version}")
        if self._path and not self._is_checked:
            if connection.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
                raise self.damaged()
            # A file restored from a backup may have lost its mode. Some disks have no modes.
            with suppress(OSError):
                self._path.chmod(_PRIVATE)
            self._is_checked = True
