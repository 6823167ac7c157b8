import io
import json
import os
import re
import signal
import socket
import subprocess
import sys
from contextlib import nullcontext
from pathlib import Path
from types import SimpleNamespace

import httpx
import pytest
from PIL import Image

from localguide.cli import app, main
from localguide.errors import SetupError
from localguide.reply import Reply, Turn
from tests.conftest import ROOT
from tests.support import scripted_guide
from tests.support.page_events import on_the_page
from tests.support.platforms import posix_only
from tests.support.scripted_guide import MARKUP, REPLY, ScriptedGuide

ESCAPES = "\x1b[2J\x1b]0;title\x07\x9b31m\r\u202e"


@pytest.fixture
def run(monkeypatch, capsys):
    """Runs the command line in this process; `guide` is the stand-in that it opened, if any."""
    opened = []

    def open_scripted(settings, progress):
        opened.append(ScriptedGuide(settings, progress))
        return opened[-1]

    def run(*arguments, stdin=b""):
        monkeypatch.setattr(sys, "argv", ["localguide", *arguments])
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin)))
        with pytest.raises(SystemExit) as ending:
            main()
        out, err = capsys.readouterr()
        return SimpleNamespace(
            code=ending.value.code, out=out, err=err, guide=opened.pop() if opened else None
        )

    monkeypatch.setitem(sys.modules, "localguide.assistant", SimpleNamespace(Assistant=open_scripted))
    return run


@pytest.fixture
def start():
    """Starts the command line as a process of its own."""
    started = []

    def start(*arguments, **options):
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        # A test run in the background would otherwise hand down an ignored SIGINT.
        options["preexec_fn"] = lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)
        command = [sys.executable, scripted_guide.__file__, *arguments]
        started.append(subprocess.Popen(command, encoding="utf-8", **pipes | options))
        return started[-1]

    yield start
    for process in started:
        with process:
            process.kill()


@pytest.mark.parametrize("arguments", [["--help"], ["ask", "--help"], ["--version"]])
def test_help_imports_nothing_heavy(arguments):
    command = [sys.executable, "-X", "importtime", "-m", "localguide", *arguments]
    result = subprocess.run(command, capture_output=True, text=True, check=True)
    imported = set(re.findall(r"\| +(\w+)", result.stderr))
    assert "localguide" in result.stdout
    assert "typer" in imported
    assert not imported & {"yaml", "numpy", "torch", "gradio", "fastapi", "uvicorn", "langgraph", "httpx"}


@pytest.mark.parametrize("command", [command.callback.__name__ for command in app.registered_commands])
def test_every_option_is_in_the_manual(run, command):
    manual = (ROOT / "docs" / "commands.md").read_text("utf-8")
    options = re.findall(r"^  (--[\w-]+)", run(command, "--help").out, re.MULTILINE)
    assert "--offline" in options
    assert f"## {command}" in manual
    assert [option for option in options if option not in manual] == []


def test_ask_shows_text_notices_and_sources(run):
    result = run("ask", "How many steps?")
    assert result.code == 0
    assert result.out.splitlines() == [
        "The tower has ninety steps. [1] It is open. [2]",
        "",
        "Note: The guide may be out of date.",
        "Checked against:",
        "[1] Old Tower, Visiting, page 4, 2026-05 (tower.pdf)",
        "[2] Çarşı news, date unknown (https://news.example/tower)",
    ]


def test_json_is_one_readable_line(run):
    result = run("ask", "Kaç basamak?", "--json", "--language", "tr")
    assert Reply.model_validate_json(result.out) == REPLY
    assert "Çarşı" in result.out
    assert result.guide.asked[0].language == "tr"


def test_markup_stays_text_and_escapes_are_dropped(run):
    out = run("ask", f"echo {MARKUP}{ESCAPES}").out
    assert "Quoted from:" in out
    assert out.count(MARKUP) == 6
    assert out.replace("\n", "").isprintable()


def test_json_keeps_control_characters_but_escaped(run):
    text = f"a{ESCAPES}\u2028\x85b"
    (line,) = run("ask", f"echo {text}", "--json").out.splitlines()
    assert line.isprintable()
    assert json.loads(line)["text"] == text


def test_options_reach_the_settings_and_beat_variables(run, monkeypatch):
    monkeypatch.setenv("LOCALGUIDE_PROFILE", "local")
    monkeypatch.setenv("LOCALGUIDE_OFFLINE", "1")
    options = "--profile quote --city rome --guides g --index i --config c --judges llm --deadline 3"
    settings = run("ask", "Hi", *options.split()).guide.settings
    assert (settings.profile, settings.city, settings.judges, settings.deadline) == (
        "quote",
        "rome",
        "llm",
        3,
    )
    assert (settings.guides, settings.index, settings.config) == (Path("g"), Path("i"), Path("c"))
    assert settings.offline


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["ask"], "a question in quotes"),
        (["ask", "Hi", "--batch", "rows", "--json"], "either"),
        (["ask", "--batch", "rows"], "--json"),
        (["ask", "--batch", "absent", "--json"], "Cannot read absent"),
        (["ask", "Hi", "--deadline", "0"], "deadline"),
        (["ask", "Hi", "--judges", "jury"], "'encoder' or 'llm'"),
        (["ask", "x" * 1001], "too long"),
        (["ask", "fail"], "The model server is down."),
        (["serve", "--port", "70000"], "65535"),
        (["serve", "--host", ""], "--host is empty"),
    ],
)
def test_a_fault_is_named_on_standard_error(run, arguments, cause):
    result = run(*arguments)
    assert result.code != 0
    assert result.out == ""
    assert cause in result.err


def test_here_holds_for_every_row_and_may_be_negative(run):
    Path("rows").write_text('{"question": "a"}\n{"question": "b"}')
    result = run("ask", "--here", "-33.9,-70.6", "--batch", "rows", "--json")
    assert [asked.here for asked in result.guide.asked] == ["-33.9,-70.6"] * 2
    assert "latitude from -90 to 90" in " ".join(run("ask", "a", "--here", "91,0").err.split())


def test_a_photograph_alone_asks_what_it_is(run):
    Image.new("RGB", (8, 8)).save("tower.png")
    result = run("ask", "--photo", "tower.png", "--language", "de")
    assert [(it.question, it.shown.text) for it in result.guide.asked] == [
        ("Was ist das?", "A PNG of <b>soup</b>")
    ]
    assert run("ask", "--photo", "tower.png", "--batch", "rows", "--json").code == 2


def test_batch_takes_a_file_as_windows_saves_it(run):
    rows = '{"question": "echo ı\u2028x", "id": 1}\r\n\r\n {"question": "echo b", "history": ["a"]}\r\n'
    Path("rows").write_bytes((rows + '{"question": "echo c", "history": null}').encode("utf-8-sig"))
    result = run("ask", "--batch", "rows", "--json")
    assert [json.loads(line)["text"] for line in result.out.splitlines()] == ["ı\u2028x", "b", "c"]
    assert [asked.history for asked in result.guide.asked] == [[], ["a"], []]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (b"my secret hotel", "line 3: not valid JSON"),
        (b'["my secret hotel"]', "line 3: top level"),
        (b'{"text": "my secret hotel"}', "line 3: question: this key is required"),
        (b'{"question": " "}', "line 3: question"),
        (b'{"question": "%s"}' % (b"secret" * 200), "at most 1000 characters"),
        (b'{"question": "a", "history": "my secret hotel"}', "line 3: history"),
        (b'{"question": "caf\xe9"}', "Save it as UTF-8"),
    ],
)
def test_a_bad_row_is_named_before_the_guide_opens(run, line, cause):
    Path("rows").write_bytes(b'{"question": "fine"}\n\n' + line)
    result = run("ask", "--batch", "rows", "--json")
    assert (result.code, result.out, result.guide) == (1, "", None)
    assert cause in result.err
    assert "secret" not in result.err


def test_chat_remembers_ten_turns(run):
    result = run("chat", stdin="\r\n".join(f"ş{number}" for number in range(12)).encode("utf-8-sig"))
    assert result.code == 0
    assert result.out.count(REPLY.text) == 12
    assert result.guide.asked[0].question == "ş0"
    assert result.guide.asked[-1].history == [Turn(f"ş{number}", REPLY) for number in range(1, 11)]


def test_chat_outlives_a_bad_question_and_ends_on_quit(run):
    result = run("chat", stdin=b"\n".join([b"x" * 1001, b"fail", b"", b"caf\xe9", b" Quit ", b"never"]))
    assert result.code == 0
    assert "too long" in result.err
    assert "is down" in result.err
    assert [(asked.question, asked.history) for asked in result.guide.asked] == [("fail", []), ("caf�", [])]


def test_index_keeps_progress_and_warnings_out_of_the_result(run):
    result = run("index")
    assert result.out.startswith("Files: 2. Passages: 30. Newly embedded: 7.")
    assert "scan.pdf: no text" in result.out
    quarters = [f"Embedding: {done}/100" for done in range(0, 101, 25)]
    assert result.err.splitlines() == [*quarters, "The embedder changed."]


@pytest.mark.parametrize(
    ("written", "fault"), [("welcom: Hello", "welcom: unknown key"), ("name: [", "not valid YAML")]
)
def test_index_names_the_faults_of_the_kiosk_file_and_succeeds(run, tmp_path, written, fault):
    (tmp_path / "kiosk.yaml").write_text(written)
    result = run("index", "--guides", str(tmp_path))
    assert result.code == 0
    assert "Problems: 2." in result.out
    assert re.search(f"kiosk.yaml.*{fault}", result.out)


def test_setup_says_its_progress_and_prints_its_result(run, monkeypatch):
    def set_up(settings, *, from_hub, say):
        say("Downloading [model]")
        if not from_hub:
            raise SetupError("Try --from-hub.")
        return settings.profile

    monkeypatch.setitem(sys.modules, "localguide.operations.setup.install", SimpleNamespace(set_up=set_up))
    result = run("setup", "--from-hub", "--profile", "small")
    assert (result.code, result.err) == (0, "Downloading [model]\n")
    assert "small" in result.out
    assert run("setup").code == 1


@pytest.mark.parametrize(("state", "code"), [("ok", 0), ("warning", 0), ("problem", 1)])
def test_doctor_fails_only_on_a_problem(run, monkeypatch, state, code):
    findings = [SimpleNamespace(name="Ollama", state=state, detail="not found", remedy="localguide setup")]
    monkeypatch.setitem(
        sys.modules, "localguide.operations.setup.doctor", SimpleNamespace(diagnose=lambda _: findings)
    )
    result = run("doctor")
    assert result.code == code
    assert " ".join(result.out.split()) == f"{state} Ollama: not found Remedy: localguide setup"


def test_a_port_in_use_is_reported_before_the_guide_opens(run):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = run("serve", "--port", str(taken.getsockname()[1]))
    assert (result.code, result.guide) == (1, None)
    assert "is in use" in result.err
    assert "--port" in result.err


def test_serving_other_machines_without_a_token_is_refused_before_the_guide_opens(run, monkeypatch):
    unbound = SimpleNamespace(getsockname=lambda: ("0.0.0.0", 7860))
    monkeypatch.setattr("localguide.web.server.listen", lambda *_: nullcontext(unbound))
    result = run("serve", "--host", "0.0.0.0")
    assert (result.code, result.guide) == (1, None)
    assert "LOCALGUIDE_TOKEN" in result.err
    assert "--public" in result.err


@pytest.mark.parametrize(
    ("options", "seconds"), [([], 45), (["--kiosk"], 20), (["--kiosk", "--deadline", "60"], 60)]
)
def test_a_kiosk_has_a_shorter_deadline_unless_one_is_given(run, monkeypatch, options, seconds):
    served = []
    monkeypatch.setitem(
        sys.modules, "localguide.web.app", SimpleNamespace(build_app=lambda _, kiosk, access: kiosk)
    )
    monkeypatch.setattr("localguide.web.server.run", lambda kiosk, _: served.append(kiosk))
    guide = run("serve", "--port", "0", *options).guide
    assert guide.settings.seconds_per_question == seconds
    assert served == ["--kiosk" in options] == [hasattr(guide, "keeps_plans_in_memory")]


@posix_only
@pytest.mark.parametrize(("name", "code"), [("SIGINT", 130), ("SIGTERM", 143)])
def test_a_stopped_batch_keeps_its_lines_and_closes_the_guide(start, name, code):
    Path("rows").write_text('{"question": "a"}\n{"question": "slow"}')
    process = start("ask", "--batch", "rows", "--json", env=os.environ | {"PYTHONIOENCODING": "ascii"})
    assert Reply.model_validate_json(process.stdout.readline()) == REPLY
    process.send_signal(getattr(signal, name))
    _, err = process.communicate(timeout=60)
    assert process.returncode == code
    assert "Traceback" not in err
    assert ("Interrupted" in err) == (name == "SIGINT")
    assert Path("closed").exists()


@posix_only
def test_a_terminal_sees_evidence_and_drafts_before_the_reply(start):
    ours, theirs = os.openpty()
    start("ask", "slow", stderr=theirs, env=os.environ | {"TERM": "xterm"})
    os.close(theirs)
    seen = b""
    with os.fdopen(ours, "rb", buffering=0) as terminal:
        while b"A first draft." not in seen:
            seen += terminal.read(4096)
    assert b"It has 90 steps." in seen


@posix_only
@pytest.mark.parametrize(("name", "code"), [("SIGINT", 130), ("SIGTERM", 0)])
def test_serve_stops_cleanly_with_a_tab_open(start, name, code):
    process = start("serve", "--port", "0")
    address = next(found[0] for line in process.stderr if (found := re.search(r"http://\S+", line)))
    assert address.startswith("http://127.0.0.1:")
    with httpx.Client(base_url=address, trust_env=False, timeout=60) as client:
        assert client.get("/healthz").status_code == 200
        with on_the_page(client, "a", "stuck") as drawings:
            assert drawings.status_code == 200
            process.send_signal(getattr(signal, name))
            out, err = process.communicate(timeout=60)
    assert (process.returncode, out) == (code, "")
    assert "Traceback" not in err
    assert Path("closed").exists()
