"""`localguide.support`. The folder tests/support holds the tests' own helpers."""

import os
import sqlite3
import stat
from contextlib import closing

import pytest

from localguide.support.atomic import atomic_write, write_atomically
from localguide.support.backoff import Backoff
from localguide.support.database import Database, UnreadableError
from localguide.support.generators import Drain
from tests.support.platforms import posix_only
from tests.support.waiting import skipping_clock

TABLES = ["CREATE TABLE notes (text TEXT)"]


def test_a_pause_doubles_to_its_limit_until_it_is_reset(monkeypatch):
    skip, pause = skipping_clock(monkeypatch), Backoff(100, 500)
    assert pause.is_over
    for seconds in (100, 200, 400, 500, 500):
        pause.start_next()
        skip(seconds - 50)
        assert (pause.seconds, pause.is_over) == (seconds, False)
        skip(50)
        assert pause.is_over
    pause.restart()
    assert (pause.seconds, pause.is_over) == (500, False)
    pause.reset()
    assert pause.is_over
    pause.start_next()
    assert pause.seconds == 100


def test_a_failed_write_leaves_the_old_file_and_nothing_else(tmp_path):
    path = tmp_path / "new" / "notes"
    write_atomically(path, b"old")
    with pytest.raises(KeyboardInterrupt), atomic_write(path) as file:
        file.write(b"half")
        raise KeyboardInterrupt
    assert [(file, file.read_bytes()) for file in path.parent.iterdir()] == [(path, b"old")]


def test_on_windows_a_write_waits_for_a_reader_to_close_the_file(tmp_path, monkeypatch):
    def replace(*paths, real=os.replace):
        if readers:
            raise PermissionError(13, "Access is denied")
        real(*paths)

    readers = ["a server", "a virus scanner"]
    monkeypatch.setattr("platform.system", lambda: "Windows")
    monkeypatch.setattr("time.sleep", lambda _: readers.pop())
    monkeypatch.setattr(os, "replace", replace)
    write_atomically(path := tmp_path / "notes", b"new")
    assert path.read_bytes() == b"new"


@posix_only
def test_a_replaced_file_keeps_its_mode(tmp_path):
    with atomic_write(path := tmp_path / "notes", mode=0o600) as file:
        file.write(b"old")
    write_atomically(path, b"new")
    assert (path.read_bytes(), stat.S_IMODE(path.stat().st_mode)) == (b"new", 0o600)


@posix_only
def test_a_link_in_place_of_the_temporary_file_is_not_written_through(tmp_path):
    (other := tmp_path / "other").write_text("mine")
    (temporary := tmp_path / "left").symlink_to(other)
    with atomic_write(tmp_path / "notes", temporary) as file:
        file.write(b"new")
    assert (other.read_text(), (tmp_path / "notes").read_text()) == ("mine", "new")


def test_a_lasting_connection_and_a_transaction_share_one_versioned_file(tmp_path):
    path = tmp_path / "notes.sqlite"
    with closing(Database(path, 2, TABLES).connect()) as connection, connection:
        connection.execute("INSERT INTO notes VALUES ('stored')")
    with Database(path, 2, TABLES).transaction() as connection:
        assert connection.execute("SELECT text FROM notes").fetchall() == [("stored",)]
    with pytest.raises(sqlite3.ProgrammingError, match="closed"):
        connection.execute("SELECT 1")
    with pytest.raises(UnreadableError, match="newer localguide"):
        Database(path, 1, TABLES).connect()


def test_draining_gives_the_items_then_the_result_and_leaving_early_closes():
    ended = []

    def work():
        try:
            yield from "ab"
            return "done"
        finally:
            ended.append(True)

    with Drain(work()) as whole:
        assert list(whole) == ["a", "b"]
    with Drain(work()) as part:
        items = iter(part)
        assert next(items) == "a"
    assert (whole.result, ended) == ("done", [True, True])
