"""The switch from one city to the next: under a server, on a full disk, and killed."""

import copy
import errno
import functools
import itertools
import os
import random
import shutil
import signal
import threading
from dataclasses import replace
from types import SimpleNamespace

import pytest
import yaml

from localguide.errors import SetupError
from localguide.library.index import live_index
from localguide.operations.packs import disk, unpacking
from localguide.operations.packs.switching import Switcher
from tests.support.packed import JUNE, MAY, Machine, facts, known

parse_once = functools.cache(yaml.safe_load)
WRITES = ("fsync", "rename", "replace", "mkdir", "unlink", "rmdir")
forks = pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")


@pytest.fixture(scope="module")
def june(tmp_path_factory):
    return Machine(tmp_path_factory.mktemp("office")).set_up(JUNE, thresholds={"english": 0.6}).pack()


@pytest.fixture(autouse=True)
def quick(monkeypatch):
    monkeypatch.setattr(live_index, "PATIENCE_SECONDS", 60)
    # A killed process loses nothing that it wrote, and a busy disk takes long to sync.
    monkeypatch.setattr(os, "fsync", lambda descriptor: None)
    monkeypatch.setattr(yaml, "safe_load", lambda text: copy.deepcopy(parse_once(text)))


def serving_may(root):
    kiosk = Machine(root).set_up(MAY)
    kiosk.serves()
    kiosk.embedder.embedded.clear()
    return kiosk


@pytest.fixture
def kiosk(tmp_path):
    return serving_may(tmp_path / "kiosk")


@pytest.fixture(params=["one step", "two renames"])
def system(request, monkeypatch):
    if request.param == "two renames":
        monkeypatch.setattr(disk, "exchange", lambda *_: False)
    return request.param


def watch_writes(patch, happen):
    """Calls `happen` with the number of each change to the disk, just before it."""
    numbers = itertools.count()

    def watched(call):
        return lambda *arguments, **options: (happen(next(numbers)), call(*arguments, **options))[1]

    for name in WRITES:
        patch.setattr(os, name, watched(getattr(os, name)))
    patch.setattr(disk, "exchange", watched(disk.exchange))


def count_writes(work):
    seen = []
    with pytest.MonkeyPatch.context() as patch:
        watch_writes(patch, seen.append)
        work()
    return len(seen)


def killed_at(moment, work):
    if (child := os.fork()) == 0:
        try:
            watch_writes(
                pytest.MonkeyPatch(), lambda number: number == moment and signal.raise_signal(signal.SIGKILL)
            )
            work()
        finally:
            os._exit(1)
    assert os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) == -signal.SIGKILL


def test_a_busy_server_answers_from_one_whole_city_and_embeds_nothing(kiosk, june, system):
    seen, stop = [], threading.Event()

    def ask():
        while not stop.wait(0.001):
            try:
                seen.append(known(server.library()))
            except Exception as error:
                seen.append(error)

    with kiosk.in_use() as settings:
        server = kiosk.live_index(settings)
        server.library()
        visitors = [threading.Thread(target=ask) for _ in range(2)]
        for visitor in visitors:
            visitor.start()
        try:
            for _ in range(2):
                unpacking.unpack(settings, june, print)
                assert known(server.library()) == facts(JUNE)
                unpacking.undo(settings, print)
                assert known(server.library()) == facts(MAY)
        finally:
            stop.set()
            for visitor in visitors:
                visitor.join()
    assert seen
    assert [city for city in seen if city not in (facts(MAY), facts(JUNE))] == []
    assert kiosk.embedder.embedded == []


@pytest.mark.parametrize("step", ["version_of", "scan_folder", "read_own", "update_index", "read_index"])
def test_a_switch_in_the_middle_of_a_question_mixes_nothing(kiosk, june, monkeypatch, step):
    with kiosk.in_use() as settings:
        server, real = kiosk.live_index(settings), getattr(live_index, step)
        server.library()

        def after_a_switch(*arguments, **options):
            monkeypatch.setattr(live_index, step, real)
            unpacking.unpack(settings, june, print)
            return real(*arguments, **options)

        (kiosk.guides / "ferry.txt").write_text(MAY["ferry.txt"] + "\n")
        monkeypatch.setattr(live_index, step, after_a_switch)
        assert known(server.library()) in (facts(MAY), facts(JUNE))
        assert known(server.library()) == facts(JUNE)
    assert kiosk.embedder.embedded == []


def test_a_server_follows_its_city_from_the_shipped_folder(kiosk, june, tmp_path):
    (shipped := tmp_path / "shipped" / "guides").mkdir(parents=True)
    first = kiosk.guides.rename(shipped / kiosk.guides.name)
    with kiosk.in_use() as settings:
        folders = replace(settings.folders, shipped=shipped.parent)
        server = kiosk.live_index(settings, lambda: folders.own_copy(first))
        assert known(server.library()) == facts(MAY)
        kiosk.embedder.embedded.clear()
        unpacking.unpack(settings, june, print)
        assert known(server.library()) == facts(JUNE)
    assert kiosk.embedder.embedded == []


def test_a_server_keeps_its_city_when_a_pack_brings_other_weights(kiosk, tmp_path, caplog):
    pack = Machine(tmp_path / "office").set_up(JUNE, revision="b" * 40).pack()
    with kiosk.in_use() as settings:
        server = kiosk.live_index(settings)
        server.library()
        unpacking.unpack(settings, pack, print)
        assert known(server.library()) == facts(MAY)
    assert "Start localguide again" in caplog.text
    assert kiosk.serves() == facts(JUNE)
    assert kiosk.embedder.embedded == []


def test_two_unpacks_do_not_meet(kiosk, june):
    with Switcher(kiosk.guides).locked(), pytest.raises(SetupError, match="Another pack"):
        kiosk.unpack(june)


def test_a_disk_without_room_is_refused_beforehand(kiosk, june, monkeypatch):
    before = kiosk.files()
    monkeypatch.setattr(shutil, "disk_usage", lambda path: SimpleNamespace(free=1000))
    with pytest.raises(SetupError, match="too full"):
        kiosk.unpack(june)
    assert kiosk.files() == before


def test_a_disk_that_fills_midway_leaves_all_as_it_was(tmp_path, june, system):
    def without_chat_model(root):
        shutil.rmtree((kiosk := serving_may(root)).root / "ollama")
        return kiosk

    def fill(number):
        if number == moment:
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    trial, refused = without_chat_model(tmp_path / "trial"), 0
    for moment in random.Random(system).sample(range(count_writes(lambda: trial.unpack(june))), 5):
        kiosk = without_chat_model(tmp_path / str(moment))
        before = kiosk.files()
        try:
            with pytest.MonkeyPatch.context() as patch:
                watch_writes(patch, fill)
                kiosk.unpack(june)
        except SetupError as error:
            refused += 1
            assert "No space" in str(error)
            assert kiosk.files() == before
        else:
            assert kiosk.serves() == facts(JUNE)
        assert kiosk.embedder.embedded == []
    assert refused


@forks
@pytest.mark.parametrize("job", ["unpack", "undo"])
def test_killed_at_any_moment_it_starts_again_with_nothing_lost(tmp_path, june, system, job):
    def ready(root):
        kiosk = serving_may(root)
        if job == "undo":
            kiosk.unpack(june)
        return kiosk, kiosk.undo if job == "undo" else lambda: kiosk.unpack(june)

    _, work = ready(tmp_path / "trial")
    writes, chance = count_writes(work), random.Random(system + job)
    own_models = (serving_may(tmp_path / "untouched").state / "models.yaml").read_bytes()
    # The switch itself is among the last changes.
    for moment in (*chance.sample(range(writes - 20), 1), *chance.sample(range(writes - 20, writes), 3)):
        kiosk, work = ready(tmp_path / str(moment))
        killed_at(moment, work)
        if kiosk.guides.exists() or system == "one step":
            assert kiosk.serves() in (facts(MAY), facts(JUNE))
        kiosk.unpack(june)
        assert kiosk.serves() == facts(JUNE)
        kiosk.undo()
        assert kiosk.serves() == facts(MAY)
        assert (kiosk.state / "models.yaml").read_bytes() == own_models
        assert kiosk.embedder.embedded == []
