import signal
import subprocess
import sys
import threading
from types import SimpleNamespace
from unittest.mock import Mock

import httpx
import psutil
import pytest

from localguide.errors import ServiceError, SetupError
from localguide.providers.chat import ollama_server
from localguide.providers.chat.backends import backend_for
from localguide.providers.chat.ollama_server import OllamaServer, install_command
from localguide.providers.chat.watchdog import LOG_BYTES
from localguide.settings.profiles import ChatSpec
from tests.support.loopback import CAPTIVE_PORTAL, closed_url, error, fake_ollama, serve
from tests.support.platforms import posix_only
from tests.support.real_ollama import TINY_MODEL


@pytest.fixture
def on_path(ollama_program, monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(ollama_program.parent), prepend=":")
    monkeypatch.setenv("OLLAMA_MODELS", str(tmp_path / "models"))


def test_a_running_server_is_used_and_left_running(home, monkeypatch):
    monkeypatch.setenv("PATH", "")
    monkeypatch.setenv("HTTP_PROXY", closed_url())
    with fake_ollama(models=["Tiny:latest", "big:4b"]) as running:
        with OllamaServer(running.url, home) as server:
            held = [server.has_model(name) for name in ("tiny", "big:4b", "big", "big:8b")]
        assert held == [True, True, False, False]
        assert server.answers()


def test_without_ollama_the_error_gives_the_command(home, monkeypatch):
    monkeypatch.setenv("PATH", "")
    with pytest.raises(SetupError) as raised:
        OllamaServer(closed_url(), home).start()
    assert install_command() in str(raised.value)


@pytest.mark.parametrize(
    "url", ["http://models.example:11434", "https://127.0.0.1:1", "http://127.0.0.1:1/llm"]
)
def test_nothing_is_started_for_an_address_that_is_not_ours(url, home, monkeypatch):
    monkeypatch.setattr(OllamaServer, "answers", lambda _: False)
    with pytest.raises(SetupError, match="Start it there") as raised:
        OllamaServer(url.replace("//", "//me:secret@"), home).start()
    assert "secret" not in str(raised.value)
    assert not home.exists()


@pytest.mark.parametrize(("reply", "cause"), [(CAPTIVE_PORTAL, "is not Ollama"), (error(401, "no"), "401")])
def test_another_server_on_the_port_is_named(reply, cause, home):
    with serve({"/api/tags": reply}) as other, pytest.raises(ServiceError, match=cause):
        OllamaServer(other.url, home).has_model("any")


def test_a_profiles_key_is_sent(home, monkeypatch):
    monkeypatch.setenv("BOX_KEY", "abc")
    with fake_ollama() as running:
        spec = ChatSpec(provider="ollama", model="any", base_url=running.url, api_key_env="BOX_KEY")
        OllamaServer.for_backend(backend_for(spec), home).has_model("any")
    assert running.requests[0].headers["authorization"] == "Bearer abc"


@posix_only
def test_a_failed_start_quotes_the_log(home, monkeypatch):
    program = home / "ollama/bin/ollama"
    program.parent.mkdir(parents=True)
    program.write_text("#!/bin/sh\necho 'Error: disk full' >&2\nexit 1\n")
    program.chmod(0o755)
    monkeypatch.setenv("PATH", "")
    with pytest.raises(SetupError, match=r"disk full.*ollama\.log"):
        OllamaServer(closed_url(), home).start()


@posix_only
@pytest.mark.parametrize(("chosen", "used"), [(None, "512"), ("2048", "2048")])
def test_ours_has_a_bounded_prompt_cache(chosen, used, home, monkeypatch):
    program = home / "ollama/bin/ollama"
    program.parent.mkdir(parents=True)
    program.write_text('#!/bin/sh\necho "cache: $LLAMA_ARG_CACHE_RAM"\n')
    program.chmod(0o755)
    monkeypatch.setenv("PATH", "")
    monkeypatch.delenv("LLAMA_ARG_CACHE_RAM", raising=False)
    if chosen:
        monkeypatch.setenv("LLAMA_ARG_CACHE_RAM", chosen)
    with pytest.raises(SetupError, match=f"cache: {used}"):
        OllamaServer(closed_url(), home).start()


def test_on_windows_ours_gets_a_process_group_and_a_console_of_its_own(home, monkeypatch):
    popen = Mock(side_effect=OSError)
    windows = SimpleNamespace(CREATE_NEW_PROCESS_GROUP=0x200, CREATE_NO_WINDOW=0x8000000, PIPE=-1, DEVNULL=-3)
    windows.Popen = popen
    monkeypatch.setattr(ollama_server, "subprocess", windows)
    monkeypatch.setattr(ollama_server, "sys", SimpleNamespace(platform="win32", executable="python"))
    with pytest.raises(SetupError):
        OllamaServer(closed_url(), home)._launch("ollama")
    assert popen.call_args.kwargs["creationflags"] == 0x8000200


@posix_only
def test_the_log_stays_small_while_it_runs_and_keeps_no_visitors_words(home, monkeypatch):
    program = home / "ollama/bin/ollama"
    program.parent.mkdir(parents=True)
    program.write_text(f"""#!{sys.executable} -S
import os
for _ in range(1000):
    print("loading " * 450)
print("time=1 level=WARN msg=long error=\\"" + "Marlin " * 2000)
print('time=1 level=ERROR msg="parsing failed" error="no \\\\"tall\\\\" Marlin" prompt=Marlin limit=4096')
print('time=1 level=DEBUG msg="Marlin"')
print('[GIN] 2026/01/01 | 200 | 1ms | 127.0.0.1 | GET      "/api/tags"')
print("debug:", os.environ["OLLAMA_DEBUG"], os.environ["OLLAMA_DEBUG_LOG_REQUESTS"])
""")
    program.chmod(0o755)
    monkeypatch.setenv("PATH", "")
    monkeypatch.setenv("OLLAMA_DEBUG", "2")
    monkeypatch.setenv("OLLAMA_DEBUG_LOG_REQUESTS", "1")
    with pytest.raises(SetupError, match="debug: 0 0"):
        OllamaServer(closed_url(), home).start()
    logs = [path.read_text() for path in home.glob("ollama.log*")]
    assert len(logs) == 2 and all(len(log) <= LOG_BYTES for log in logs)
    kept = "".join(logs)
    assert 'msg="parsing failed" error=... prompt=... limit=4096' in kept
    assert "Marlin" not in kept and "GIN" not in kept


def test_ours_has_no_cloud_outlives_its_thread_and_stops(on_path, home):
    server = OllamaServer(closed_url(), home)
    starter = threading.Thread(target=server.start)
    starter.start()
    starter.join()
    try:
        with OllamaServer(server.url, home):
            pass
        assert not server.has_model(TINY_MODEL)
        assert "OLLAMA_NO_CLOUD:true" in (home / "ollama.log").read_text()
    finally:
        server.stop()
    assert not server.answers()


@pytest.mark.parametrize("ending", [None, signal.SIGTERM, getattr(signal, "SIGKILL", None)])
@posix_only
def test_ours_ends_with_our_process(ending, on_path, home):
    code = f"""
import pathlib, sys
from localguide.providers.chat.ollama_server import OllamaServer
OllamaServer({closed_url()!r}, pathlib.Path({str(home)!r})).start()
print(flush=True)
sys.stdin.read()
"""
    with subprocess.Popen(
        [sys.executable, "-c", code], stdin=subprocess.PIPE, stdout=subprocess.PIPE
    ) as ours:
        ours.stdout.readline()
        # Not Ollama's own children: those that look for a GPU come and go.
        [watchdog] = psutil.Process(ours.pid).children()
        started = [watchdog, *watchdog.children()]
        assert "ollama" in [process.name() for process in started]
        if ending:
            ours.send_signal(ending)
            ours.wait()
    # Where no init process collects orphans, an ended one lingers as a zombie.
    _, left = psutil.wait_procs(started, timeout=5)
    assert [process for process in left if process.status() != psutil.STATUS_ZOMBIE] == []


def test_an_imported_model_reads_a_whole_conversation_and_stops(ollama_url):
    turns = [("system", "Be brief."), ("user", "Hi"), ("assistant", "Hello."), ("user", "What is 1+1?")]
    body = {
        "model": TINY_MODEL,
        "messages": [{"role": role, "content": text} for role, text in turns],
        "options": {"temperature": 0, "num_predict": 100},
        "stream": False,
    }

    def chat(**more):
        return httpx.post(f"{ollama_url}/api/chat", json=body | more, timeout=120, trust_env=False).json()

    expected = "".join(f"<|im_start|>{role}\n{text}<|im_end|>\n" for role, text in turns)
    rendered = chat(_debug_render_only=True)["_debug_info"]["rendered_template"]
    assert rendered == expected + "<|im_start|>assistant\n"
    reply = chat()
    assert reply["done_reason"] == "stop"
    assert "<|" not in reply["message"]["content"]
