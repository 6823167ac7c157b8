import os
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import UTC, datetime

import pytest

from localguide.errors import SetupError
from localguide.operations.records.conversations import Conversation, Conversations
from localguide.reply import Turn
from tests.support.scripted_guide import MARKUP, REPLY, reply_of

# Every later release must read this. Never edit it.
VERSION_1 = """
PRAGMA user_version = 1;
CREATE TABLE conversations (
    id TEXT PRIMARY KEY, title TEXT NOT NULL, city TEXT NOT NULL, profile TEXT NOT NULL,
    updated TEXT NOT NULL);
CREATE TABLE turns (
    number INTEGER PRIMARY KEY, conversation TEXT NOT NULL, question TEXT NOT NULL, reply TEXT NOT NULL);
CREATE INDEX turns_by_conversation ON turns (conversation);
INSERT INTO conversations VALUES ('c1', 'How many steps?', 'town', 'small', '2026-05-01T09:30:00+00:00');
INSERT INTO turns VALUES (1, 'c1', 'How many steps?', '{"status": "answered", "text": "Ninety. [1]",
    "language": "en", "route": "guides", "profile": "small", "model": "tiny",
    "notices": [{"code": "old_source", "text": "It may be out of date."}],
    "sources": [{"title": "Old Tower", "location": "tower.pdf", "page": 4, "section": null,
        "date": "2026-05", "quote": "It has 90 steps."}],
    "steps": [{"node": "retrieve", "seconds": 0.1}],
    "usage": {"llm_calls": 1, "prompt_tokens": 200, "completion_tokens": 4}, "seconds": 2.1}');
"""


@pytest.fixture
def file(tmp_path):
    return tmp_path / "conversations.sqlite"


def run_sql(file, script):
    with closing(sqlite3.connect(file)) as connection:
        connection.executescript(script)


def test_conversations_outlast_a_restart_with_the_latest_first(home):
    store = Conversations(home)
    turns = [Turn("How many\nsteps?", REPLY), Turn(f"'); -- {MARKUP} 塔\0", reply_of(MARKUP))]
    first = store.add(None, "town", "small", turns[0])
    second = store.add(None, "port", "quote", Turn("Why? " * 50, REPLY))
    assert [summary.id for summary in store.recent()] == [second, first]
    assert store.add(first, "town", "local", turns[1]) == first

    reopened = Conversations(home)
    latest, older = reopened.recent()
    assert latest == Conversation(first, "How many steps?", "town", "local", latest.updated)
    assert older.updated <= latest.updated <= datetime.now(UTC)
    assert (len(older.title), older.title[-1]) == (80, "…")
    assert [Turn(it.question, it.reply) for it in reopened.turns(first)] == turns


def test_half_an_emoji_does_not_lose_the_turn(home):
    store = Conversations(home)
    assert store.turns(store.add(None, "town", "small", Turn("Hi \ud83d", REPLY)))[0].question == "Hi ?"


def test_deleting_leaves_no_trace_and_a_late_reply_starts_afresh(home):
    store = Conversations(home)
    kept = gone = None
    for size in (1, 30, 400, 5, 90):
        gone = store.add(gone, "town", "small", Turn("Zanzibar clinic?", reply_of("Zanzibar " * size)))
        kept = store.add(kept, "town", "small", Turn("How many steps?", REPLY))
    store.delete(gone)
    store.delete(gone)
    assert not any(b"Zanzibar" in path.read_bytes() for path in home.iterdir())
    assert (store.turns(gone), len(store.turns(kept))) == ([], 5)
    fresh = store.add(gone, "town", "small", Turn("And now?", REPLY))
    assert fresh != gone
    assert [summary.title for summary in store.recent()] == ["And now?", "How many steps?"]


def test_writers_that_start_together_lose_nothing(home):
    def converse(name):
        store, conversation = Conversations(home), None
        for number in range(4):
            conversation = store.add(conversation, "town", "small", Turn(f"{name}{number}", REPLY))
        return [turn.question for turn in store.turns(conversation)]

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(converse, "abcd")) == [[f"{name}{n}" for n in range(4)] for name in "abcd"]


def test_a_turn_that_fails_half_way_leaves_nothing(file):
    store = Conversations(file.parent)
    run_sql(file, "CREATE TRIGGER fault BEFORE INSERT ON turns BEGIN SELECT RAISE(FAIL, 'disk full'); END")
    with pytest.raises(SetupError, match="disk full"):
        store.add(None, "town", "small", Turn("How many steps?", REPLY))
    assert store.recent() == []


@pytest.mark.skipif(os.name != "posix", reason="needs POSIX file modes")
def test_only_its_owner_can_read_the_file(file):
    Conversations(file.parent)
    assert file.stat().st_mode & 0o777 == 0o600
    file.chmod(0o644)
    Conversations(file.parent)
    assert file.stat().st_mode & 0o777 == 0o600


def test_version_1_is_read_and_carried_on(file):
    run_sql(file, VERSION_1)
    store = Conversations(file.parent)
    updated = datetime(2026, 5, 1, 9, 30, tzinfo=UTC)
    assert store.recent() == [Conversation("c1", "How many steps?", "town", "small", updated)]
    assert store.add("c1", "town", "small", Turn("Is it open?", REPLY)) == "c1"
    old, new = store.turns("c1")
    assert (old.reply.text, old.reply.sources[0].page, old.reply.usage.llm_calls) == ("Ninety. [1]", 4, 1)
    assert new.reply == REPLY
    assert (old.plan, old.vote, store.turn(old.id)) == (None, None, old)
    assert [store.vote(old.id, up) for up in (False, True)] == [None, False]
    assert Conversations(file.parent).turn(old.id).vote is False


def test_an_upgraded_file_has_the_columns_of_a_new_one(file, home):
    run_sql(file, VERSION_1)
    layouts = []
    for folder in (file.parent, home):
        Conversations(folder)
        with closing(sqlite3.connect(folder / file.name)) as connection:
            layouts.append(
                [
                    connection.execute(f"PRAGMA {it}").fetchall()
                    for it in ("user_version", "table_info(turns)")
                ]
            )
    assert layouts[0] == layouts[1]


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda file: run_sql(file, "PRAGMA user_version = 3"), "newer localguide"),
        (lambda file: run_sql(file, "PRAGMA user_version = 0"), "damaged"),
        (lambda file: file.write_bytes(b"Not a database. " * 99), "damaged"),
        (lambda file: file.write_bytes(file.read_bytes()[:6000]), "damaged"),
        (lambda file: file.write_bytes(file.read_bytes()[:-4096] + b"\xff" * 4096), "damaged"),
    ],
)
def test_a_file_that_cannot_be_used_is_named_and_left_alone(file, spoil, cause):
    run_sql(file, VERSION_1)
    spoil(file)
    before = file.read_bytes()
    with pytest.raises(SetupError, match=rf"conversations\.sqlite is .*{cause}"):
        Conversations(file.parent)
    assert file.read_bytes() == before


def test_an_unreadable_turn_is_an_error_and_can_be_deleted(file):
    run_sql(file, VERSION_1 + "UPDATE turns SET reply = '{';")
    store = Conversations(file.parent)
    with pytest.raises(SetupError, match="damaged"):
        store.turns("c1")
    store.delete("c1")
    assert store.recent() == []
