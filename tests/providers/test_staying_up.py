"""Ollama dying, hanging and returning, and what `health` says of it. The encoders are stand-ins."""

import logging
import os
import signal
import subprocess
import sys
from contextlib import ExitStack, suppress
from itertools import pairwise
from types import SimpleNamespace

import psutil
import pytest

from localguide.assistant import Assistant
from localguide.cli import terminal
from localguide.parts import Health
from localguide.pipeline.model import BudgetedModel
from localguide.providers.chat import backend, shared_ollama, supervisor
from localguide.providers.chat.states import HEALTH, TRANSITIONS, ChatState, Event
from localguide.providers.deadline import Deadline
from localguide.providers.protocols import Prompt
from localguide.settings.folders import Folders
from localguide.settings.options import Settings
from localguide.settings.profiles import ChatSpec, EmbedderSpec
from localguide.support import backoff
from tests.conftest import ROOT
from tests.library.test_index_changes import WordEmbedder
from tests.operations.test_guide_files import NO_ENCODERS
from tests.support.loopback import STALL, Chat, closed_url, error, fake_ollama, fake_openai
from tests.support.platforms import posix_only
from tests.support.town import write_guides
from tests.support.waiting import eventually

GUIDES = {"soup.md": "Barley soup is served with mussels.", "city.yaml": "name: Quillhaven"}


def ask(guide, seconds=None):
    """Why the model gave nothing, or "answered". Without `seconds`, nothing but a fault ends the wait."""
    model = BudgetedModel(guide._model, 1, Deadline(seconds))
    return "answered" if model.complete(Prompt("Be brief.", "Is Marlin tall?", 9)) else model.absence


def says(guide, status, chat_model):
    return lambda: guide.health() == Health(status, chat_model, 1)


def has_ended(pid):
    try:
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@pytest.fixture
def folder(tmp_path):
    return write_guides(tmp_path / "town", GUIDES)


@pytest.fixture
def open_guide(folder, monkeypatch):
    monkeypatch.setattr("localguide.parts.connect_embedder", lambda _: WordEmbedder())
    monkeypatch.setattr("localguide.parts.Encoders", lambda *_: NO_ENCODERS)
    monkeypatch.setattr("localguide.parts.IntentClassifier", lambda *_: object())
    monkeypatch.setattr(supervisor, "CHECK_SECONDS", 0.05)
    monkeypatch.setattr(supervisor, "RETRY_SECONDS", 0.05)
    monkeypatch.setattr(supervisor, "_REUSE_SECONDS", 0)
    monkeypatch.setattr(shared_ollama, "FIRST_PAUSE_SECONDS", 0.05)
    monkeypatch.setenv("PATH", "")
    with ExitStack() as stack:

        def open_guide(url=None, provider="ollama", prepared=True, guides=folder, model="tiny"):
            settings = Settings.load(profile="quote", guides=guides, offline=True)
            chat = url and ChatSpec(provider=provider, model=model, base_url=url)
            embedder = EmbedderSpec(provider="openai", model="words", base_url="http://127.0.0.1/unused")
            profile = settings.chosen_profile().model_copy(update={"chat": chat, "embedder": embedder})
            guide = stack.enter_context(Assistant(settings, profile=profile))
            if prepared:
                guide.prepare()
            return guide

        yield open_guide


class Program:
    def __init__(self, home):
        self.url, self.folder, self.path = closed_url(), home, home / "ollama/bin/ollama"
        self.path.parent.mkdir(parents=True)
        self.command = [sys.executable, "-S", str(ROOT / "tests/support/stand_in_ollama.py")]
        self.others = []

    def install(self, script=None):
        script = script or "exec " + " ".join(f"'{part}'" for part in self.command)
        self.path.write_text(f"#!/bin/sh\n{script}\n")
        self.path.chmod(0o755)

    def start_as_another(self):
        known, environment = len(self.notes("started")), os.environ | {"OLLAMA_HOST": self.url}
        self.others.append(subprocess.Popen(self.command, env=environment, start_new_session=True))
        eventually(lambda: len(self.notes("started")) > known)
        return self.others[-1]

    def notes(self, name):
        lines = (self.folder / name).read_text().splitlines() if (self.folder / name).exists() else []
        return [tuple(map(int, line.split())) for line in lines]

    def is_replaced_and_warm(self):
        started = self.notes("started")
        return len(started) > 1 and (started[-1][0], 1) in self.notes("chats")


@pytest.fixture
def program(home, monkeypatch):
    if os.name != "posix":
        pytest.skip("needs POSIX signals and scripts")
    monkeypatch.setenv("STAND_IN", str(home))
    monkeypatch.setenv("OLLAMA_MODELS", str(home / "models"))
    program = Program(home)
    yield program
    for other in program.others:
        with suppress(ProcessLookupError):
            os.killpg(other.pid, signal.SIGKILL)
        other.wait()


def test_every_event_has_a_transition_and_every_state_is_reached_and_has_a_health():
    assert set(TRANSITIONS) == set(Event)
    assert {target for _, target in TRANSITIONS.values()} == set(HEALTH) == set(ChatState)


@pytest.mark.parametrize("victim", ["server", "watchdog"])
def test_ours_is_restarted_and_warmed_unasked_and_leaves_no_runner(open_guide, program, victim):
    program.install()
    guide = open_guide(program.url)
    [(server, runner)] = program.notes("started")
    os.kill(server if victim == "server" else psutil.Process(server).ppid(), signal.SIGKILL)
    eventually(program.is_replaced_and_warm)
    assert ask(guide) == "answered"
    guide.close()
    eventually(lambda: all(has_ended(pid) for pids in program.notes("started") for pid in pids))
    assert has_ended(runner)


def test_ours_is_replaced_when_it_stays_hung(open_guide, program, monkeypatch):
    monkeypatch.setattr(backend, "LOCAL_PROBE_SECONDS", 0.6)
    program.install()
    guide = open_guide(program.url)
    [(server, runner)] = program.notes("started")
    os.killpg(os.getpgid(server), signal.SIGSTOP)
    with monkeypatch.context() as patch:
        patch.setattr(supervisor, "HUNG_SECONDS", 0.5)
        eventually(lambda: has_ended(server))
    eventually(lambda: program.is_replaced_and_warm() and has_ended(runner))
    eventually(says(guide, "ok", "ready"))


def test_ours_is_replaced_when_its_model_is_stuck(open_guide, program, monkeypatch):
    monkeypatch.setattr(supervisor, "WAITED_SECONDS", 0.1)
    monkeypatch.setattr(supervisor, "OVERDUE_SECONDS", 0.1)
    program.install()
    guide = open_guide(program.url)
    (program.folder / "mute").write_text(str(program.notes("started")[0][0]))
    assert ask(guide, 0.6) == "out_of_time"
    eventually(says(guide, "degraded", "stalled"))
    guide._supervisor._stuck_limit.seconds = 0.1
    eventually(program.is_replaced_and_warm)
    eventually(says(guide, "ok", "ready"))


def test_no_question_waits_while_a_restarted_one_loads_its_model(open_guide, program, monkeypatch):
    program.install()
    guide = open_guide(program.url)
    (program.folder / "loading").touch()
    os.kill(program.notes("started")[0][0], signal.SIGKILL)
    eventually(program.is_replaced_and_warm)
    monkeypatch.setattr(supervisor, "RELOADING_SECONDS", 0)
    chats = program.notes("chats")
    assert [ask(guide, 5), ask(guide, 5)] == ["model_unavailable"] * 2
    assert program.notes("chats") == chats
    (program.folder / "loading").unlink()
    eventually(lambda: ask(guide) == "answered")


@pytest.fixture
def guide_without_model(open_guide, program):
    program.install()
    (program.folder / "lacking").touch()
    guide = open_guide(program.url)
    (program.folder / "lacking").unlink()
    assert has_ended(program.notes("started")[0][0])
    return guide


def test_ours_without_the_model_leaves_the_address_to_ollamas_service(guide_without_model, program, caplog):
    guide = guide_without_model
    model = BudgetedModel(guide._model, 1, Deadline(None))
    assert (model.complete(Prompt("s", "u", 9)), model.fault) == (None, "model_unknown")
    assert guide.health() == Health("degraded", "missing", 1)
    [warning] = [it for it in caplog.get_records("setup") + caplog.records if it.levelno >= logging.WARNING]
    assert "service" in warning.message and "localguide setup" in warning.message

    service = program.start_as_another()
    eventually(lambda: (service.pid, 1) in program.notes("chats"))
    assert ask(guide) == "answered"
    service.kill()
    service.wait()
    eventually(says(guide, "degraded", "unreachable"))
    guide._supervisor._check()
    assert len(program.notes("started")) == 2, "the service's address stays free for it"


def test_ours_without_the_model_returns_once_a_model_is_stored(guide_without_model, program):
    write_guides(program.folder / "models/manifests/registry.ollama.ai/library/tiny", {"latest": "{}"})
    eventually(says(guide_without_model, "ok", "ready"))
    assert ask(guide_without_model) == "answered"


def test_ours_stays_for_another_guides_model(open_guide, program):
    program.install()
    served, lacking = open_guide(program.url), open_guide(program.url, model="absent")
    assert lacking.health() == Health("degraded", "missing", 1)
    assert (ask(served), len(program.notes("started"))) == ("answered", 1)


def test_ours_runs_until_its_last_guide_closes_and_then_stays_down(open_guide, program):
    program.install()
    first, second = open_guide(program.url), open_guide(program.url)
    monitor = second._supervisor._monitor
    first.close()
    assert ask(second) == "answered"
    second.close()
    monitor.join(60)
    [(server, _)] = program.notes("started")
    assert has_ended(server) and not monitor.is_alive()
    assert second.health().status == "down"


@posix_only
def test_one_that_cannot_start_is_tried_less_and_less_often_and_logged_once(home, monkeypatch, caplog):
    now, tries = [1000.0], []

    def fail():
        tries.append(now[0])
        raise shared_ollama.SetupError("Ollama did not start.")

    monkeypatch.setattr(backoff, "monotonic", lambda: now[0])
    shared = shared_ollama.SharedOllama(SimpleNamespace(start=fail, can_be_started=True))
    shared.has_run = True
    for _ in range(400):
        shared.restart()
        now[0] += 1
    assert [later - sooner for sooner, later in pairwise(tries)] == [1, 2, 4, 8, 16, 32, 64, 120, 120]
    assert len(caplog.records) == 1


def test_anothers_is_never_touched_and_is_used_as_soon_as_it_returns(
    open_guide, program, monkeypatch, caplog
):
    monkeypatch.setattr(backend, "LOCAL_PROBE_SECONDS", 1.5)
    program.install()
    other = program.start_as_another()
    guide = open_guide(program.url)
    eventually(says(guide, "ok", "ready"))

    other.send_signal(signal.SIGSTOP)
    with monkeypatch.context() as patch:
        patch.setattr(supervisor, "HUNG_SECONDS", 0.1)
        assert ask(guide) == "model_unavailable"
    assert guide.health() == Health("degraded", "stalled", 1)
    assert ask(guide) == "model_unavailable"
    monkeypatch.setattr(backend, "LOCAL_PROBE_SECONDS", 60)
    other.send_signal(signal.SIGCONT)
    assert ask(guide) == "answered"

    other.kill()
    other.wait()
    eventually(says(guide, "degraded", "unreachable"))
    assert {ask(guide) for _ in range(5)} == {"model_unavailable"}
    assert caplog.text.count("cannot be reached") == 1 and "Marlin" not in caplog.text
    other = program.start_as_another()
    assert ask(guide) == "answered"
    guide.close()
    assert other.poll() is None and not (program.folder / "ollama.log").exists()


@pytest.mark.parametrize("arrival", [Program.install, Program.start_as_another])
def test_one_that_was_absent_at_first_is_used_when_it_comes(open_guide, program, arrival):
    guide = open_guide(program.url)
    assert (ask(guide), guide.health()) == ("model_unavailable", Health("degraded", "unreachable", 1))
    arrival(program)
    eventually(says(guide, "ok", "ready"))
    assert ask(guide) == "answered"


def test_a_slow_model_and_a_short_deadline_are_no_hang(open_guide, monkeypatch):
    monkeypatch.setattr(supervisor, "WAITED_SECONDS", 0)
    with fake_ollama(Chat("OK.", delay=0.3)) as server:
        guide = open_guide(server.url)
        assert [ask(guide, 0.4) for _ in range(3)] == ["out_of_time"] * 3
        eventually(says(guide, "ok", "ready"))
        assert ask(guide) == "answered"


def test_health_follows_the_model_without_a_question(open_guide):
    models, replies = ["tiny"], ["OK."]
    with fake_ollama(lambda _: replies[-1], models=models) as server:
        guide = open_guide(server.url)
        eventually(says(guide, "ok", "ready"))
        assert len(server.bodies("/api/chat")) == 1, "only the warm-up"
        models.clear()
        eventually(says(guide, "degraded", "missing"))
        models.append("tiny")
        eventually(says(guide, "ok", "ready"))
        replies.append(error(500, "out of memory for: Is Marlin tall?"))
        assert ask(guide) == "model_unavailable"
        eventually(says(guide, "degraded", "unreachable"))
        replies.append("OK.")
        eventually(says(guide, "ok", "ready"))


def test_health_spends_nothing_on_a_paid_model(open_guide, monkeypatch):
    monkeypatch.setattr(backend, "LOCAL_PROBE_SECONDS", 0.6)
    with fake_openai() as server:
        guide = open_guide(server.url, "openai")
        eventually(says(guide, "ok", "ready"))
        for reply, state in ((STALL, "stalled"), (error(401, "no"), "unreachable")):
            server.routes["/v1/models"] = reply
            eventually(says(guide, "degraded", state))
        del server.routes["/v1/models"]
        eventually(says(guide, "ok", "ready"))
    assert {request.method for request in server.requests} == {"GET"}


def test_health_follows_the_guides_without_indexing(open_guide, folder):
    guide = open_guide(prepared=False)
    assert guide.health() == Health("down", "none", 0)
    guide.prepare()
    write_guides(folder, {"ferry.md": "The ferry costs 20 euros."})
    assert guide.health() == Health("ok", "none", 1)
    guide.update_index()
    assert guide.health() == Health("ok", "none", 2)
    away = folder.rename(folder.with_name("away"))
    assert (guide.health(), guide.city_name) == (Health("down", "none", 0), "Quillhaven")
    away.rename(folder)
    (folder / "soup.md").unlink()
    assert guide.health() == Health("ok", "none", 1)
    (folder / "ferry.md").unlink()
    assert guide.health() == Health("down", "none", 0)


@pytest.mark.parametrize("broken", ["name: [", "latitude: 200", "name: 2026-13-45"])
def test_the_city_follows_its_file_and_outlasts_a_broken_one(open_guide, folder, broken, caplog):
    guide = open_guide(prepared=False)
    write_guides(folder, {"city.yaml": "name: Marshby\ncurrency: dkk"})
    assert (guide.city_name, guide.city.currency) == ("Marshby", "DKK")
    write_guides(folder, {"city.yaml": broken})
    assert (guide.city_name, guide.city.currency, len(caplog.records)) == ("Marshby", "DKK", 1)
    write_guides(folder, {"city.yaml": "name: Eelmouth"})
    assert guide.city_name == "Eelmouth"


def test_a_shipped_city_is_followed_to_the_users_own_folder(open_guide, folder, monkeypatch):
    own = folder.with_name("own")
    monkeypatch.setattr(Folders, "own_copy", lambda _, city: own if own.exists() else city)
    monkeypatch.setattr(Folders, "cities", lambda _: {folder.name: folder})
    guide, named = open_guide(guides=None), open_guide()
    write_guides(own, {"city.yaml": "name: Marshby", "a.md": "Eels are smoked.", "b.md": "Boats moor here."})
    guide.update_index()
    assert (guide.city_name, guide.health()) == ("Marshby", Health("ok", "none", 2))
    assert named.city_name == "Quillhaven"


def test_warnings_are_bounded_and_a_librarys_words_are_dropped(monkeypatch):
    now, said = [0.0], []
    monkeypatch.setattr(terminal, "monotonic", lambda: now[0])
    monkeypatch.setattr(terminal, "say", lambda text, _: said.append(text))
    ours, library = logging.getLogger("localguide.any"), logging.Logger("library")
    with terminal.showing_warnings():
        library.error("Cannot parse %s", "Marlin", exc_info=ValueError("Marlin"))
        for _ in range(50):
            ours.warning("Ollama is away.")
        assert said[0].startswith("library reported ValueError") and said[1:] == ["Ollama is away."]
        for number in range(1000):
            ours.warning("Fault %d.", number)
        assert len(said) == terminal.MOST_WARNINGS
        now[0] += terminal.QUIET_SECONDS
        ours.warning("Ollama is away.")
    assert said[-2].endswith(f" {1051 - terminal.MOST_WARNINGS}.") and said[-1] == "Ollama is away."
    assert "Marlin" not in "".join(said)
