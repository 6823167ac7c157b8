"""The checkpoints of paused plans, in `plans.sqlite` or only in memory."""

import secrets
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from langgraph.checkpoint.sqlite import SqliteSaver

from localguide.errors import InputError, NotFoundError
from localguide.support.database import Database

VERSION = 1
KEPT_DAYS, MOST_KEPT = 90, 500

# LangGraph adds the tables of its checkpoints.
_TABLES = ("CREATE TABLE plans (id TEXT PRIMARY KEY, city TEXT NOT NULL, used REAL NOT NULL)",)
_EXPIRED = (
    "SELECT id FROM plans WHERE used < ? OR id NOT IN (SELECT id FROM plans ORDER BY used DESC LIMIT ?)"
)


class PlanStore:
    """One city's plans. The file is made when the first one pauses."""

    def __init__(self, path: Path | None, city: str) -> None:
        self._database, self._city = Database(path, VERSION, _TABLES), city
        self._lock = threading.Lock()
        self._saver: SqliteSaver | None = None

    @contextmanager
    def checkpoints(self) -> Iterator[SqliteSaver]:
        """Lends LangGraph's store of checkpoints. A fault of the file becomes a `SetupError`."""
        with self._lock:
            self._saver = saver = self._saver or SqliteSaver(self._database.connect())
        with self._database.explaining_errors():
            yield saver

    def new_id(self) -> str:
        """Registers a plan and returns its id, which cannot be guessed since it gives access to the plan."""
        id = secrets.token_hex(8)
        with self.checkpoints() as saver, saver.cursor() as cursor:
            cursor.execute("INSERT INTO plans VALUES (?, ?, ?)", (id, self._city, time.time()))
        self._forget_expired()
        return id

    def _forget_expired(self) -> None:
        with self.checkpoints() as saver, saver.cursor() as cursor:
            expired = cursor.execute(_EXPIRED, (time.time() - KEPT_DAYS * 86400, MOST_KEPT)).fetchall()
        for (id,) in expired:
            self.forget(id)

    def take_up(self, id: str) -> None:
        """Marks a plan as used now. Raises `InputError` if it is unknown, expired or another city's."""
        self._forget_expired()
        with self.checkpoints() as saver, saver.cursor() as cursor:
            found = id.isalnum() and cursor.execute("SELECT city FROM plans WHERE id = ?", (id,)).fetchone()
            if not found:
                raise no_such_plan()
            if found[0] != self._city:
                raise InputError(f"That plan is for {found[0]}. Resume it with that city's guides.")
            cursor.execute("UPDATE plans SET used = ? WHERE id = ?", (time.time(), id))

    def forget(self, id: str) -> None:
        with self.checkpoints() as saver:
            saver.delete_thread(id)
            with saver.cursor() as cursor:
                cursor.execute("DELETE FROM plans WHERE id = ?", (id,))

    def keep_only_latest(self, id: str) -> None:
        """Deletes a plan's earlier drafts, which would pile up for as long as a client sends changes."""
        with self.checkpoints() as saver, saver.cursor() as cursor:
            latest = "(SELECT max(checkpoint_id) FROM checkpoints WHERE thread_id = :id)"
            for table in ("writes", "checkpoints"):
                cursor.execute(
                    f"DELETE FROM {table} WHERE thread_id = :id AND checkpoint_id < {latest}", {"id": id}
                )

    def close(self) -> None:
        with self._lock:
            if self._saver:
                with self._saver.lock:
                    self._saver.conn.close()
            self._saver = None


def no_such_plan() -> NotFoundError:
    return NotFoundError(
        f"There is no plan with that id. One is kept for {KEPT_DAYS} days after its last use."
    )
