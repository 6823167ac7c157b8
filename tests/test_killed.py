"""SIGKILL at seeded random moments. A forked child does the work, so a round takes milliseconds."""

import os
import random
import select
import shutil
import signal
import time

import pytest

from localguide.library.index.indexing import index_file, update_index
from localguide.library.index.store import read_index
from localguide.operations.records.conversations import Conversations
from localguide.reply import Turn
from localguide.settings.profiles import EmbedderSpec
from tests.library.test_index_changes import WordEmbedder
from tests.support.scripted_guide import REPLY
from tests.support.town import write_guides

pytestmark = pytest.mark.skipif(not hasattr(os, "fork"), reason="This system has no fork.")

SPEC = EmbedderSpec(provider="openai", model="words", base_url="http://127.0.0.1/unused")
LONGEST_DELAY = 0.004


def kill_during(work, marks, chance):
    """`work` calls its argument after each step. It is killed soon after that many. Gives all its marks."""
    reading, writing = os.pipe()
    if not (child := os.fork()):
        try:
            os.write(writing, b"start\n")
            work(lambda mark: os.write(writing, f"{mark}\n".encode()))
            os.write(writing, b"end\n")
            time.sleep(60)
        finally:
            os._exit(1)
    os.close(writing)
    with os.fdopen(reading, "rb", buffering=0) as pipe:
        lines = []
        try:
            while len(lines) <= marks and not {b"", b"end\n"} & set(lines):
                assert select.select([pipe], [], [], 60)[0]
                lines.append(pipe.readline())
            time.sleep(chance.uniform(0, LONGEST_DELAY))
        finally:
            os.kill(child, signal.SIGKILL)
            _, status = os.waitpid(child, 0)
        assert os.waitstatus_to_exitcode(status) == -signal.SIGKILL, "the work failed by itself"
        return [mark for mark in b"".join([*lines, pipe.read()]).decode().split()[1:] if mark != "end"]


def build(guides, root, mark=lambda _: None):
    update_index(guides, root, SPEC, "no/speech", WordEmbedder(), lambda *_: mark("step"), batch_size=2)
    return stored(guides, root)


def stored(guides, root):
    index = read_index(index_file(guides, root, SPEC))
    return index and (index.passages, index.vectors.tolist())


def change_guides(guides, chance):
    names = chance.sample("abcde", 3)
    (guides / f"{names.pop()}.md").unlink(missing_ok=True)
    quays = {name: chance.sample(range(1000), 3) for name in names}
    section = "## Quay {0}\n\nQuay {0} has a crane.\n\n".format
    write_guides(guides, {f"{name}.md": "".join(map(section, numbers)) for name, numbers in quays.items()})


@pytest.mark.parametrize("seed", range(2))
def test_killed_while_indexing_it_keeps_a_whole_index_and_ends_like_a_clean_build(seed, tmp_path):
    chance, guides, root, before = random.Random(seed), tmp_path / "town", tmp_path / "index", None
    for _ in range(4):
        change_guides(guides, chance)
        steps = []
        clean = build(guides, tmp_path / "clean", steps.append)
        shutil.rmtree(tmp_path / "clean")
        kill_during(lambda mark: build(guides, root, mark), chance.randint(0, len(steps)), chance)
        assert stored(guides, root) in (before, clean)
        assert (before := build(guides, root)) == clean
        assert {path.suffix for path in root.rglob("*") if path.is_file()} <= {".zip", ".lock"}


@pytest.mark.parametrize("seed", range(2))
def test_killed_while_storing_conversations_it_keeps_every_turn_that_it_acknowledged(seed, home):
    chance, acknowledged = random.Random(seed), set()

    def talk(mark):
        conversations, current = Conversations(home), None
        for number in range(100):
            question = f"{os.getpid()}-{number}"
            current = conversations.add(
                current if number % 3 else None, "town", "small", Turn(question, REPLY)
            )
            mark(f"{current}:{question}")
            if number % 2:
                conversations.delete(conversations.add(None, "town", "small", Turn("Forget it", REPLY)))

    # The first round's kill comes while the file is being made.
    for marks in [0, *(chance.randint(1, 5) for _ in range(7))]:
        acknowledged |= set(kill_during(talk, marks, chance))
        conversations = Conversations(home)
        turns = {summary.id: conversations.turns(summary.id) for summary in conversations.recent()}
        assert all(turns.values()), "a conversation comes with its first turn or not at all"
        whole = {f"{id}:{turn.question}" for id in turns for turn in turns[id] if turn.reply == REPLY}
        assert acknowledged <= whole
    assert len(acknowledged) >= 7
