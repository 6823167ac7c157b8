"""scripts/tasks.py, on a copy of its own, and the Makefile that calls it. No test installs a package."""

import ast
import os
import platform
import shutil
import subprocess
import sys
import sysconfig
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path

import pytest

from tests.conftest import ROOT

SYSTEMS = {
    "Linux": ("x86_64", "linux-x86_64"),
    "Darwin": ("arm64", "macosx-11.0-arm64"),
    "Windows": ("AMD64", "win-amd64"),
}


@pytest.fixture
def tasks(tmp_path, monkeypatch):
    for name in ("scripts/tasks.py", "pyproject.toml", "requirements.lock"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        shutil.copy(ROOT / name, tmp_path / name)
    spec = spec_from_file_location("tasks", tmp_path / "scripts/tasks.py")
    spec.loader.exec_module(module := module_from_spec(spec))
    monkeypatch.setattr(os, "environ", dict(os.environ))
    return module


@pytest.fixture
def pretend(tasks, monkeypatch):
    def pretend(system, python="3.12.1", machine=None, built_for=None, macos="14.0", glibc="glibc 2.28"):
        monkeypatch.setattr(platform, "system", lambda: system)
        monkeypatch.setattr(platform, "machine", lambda: machine or SYSTEMS[system][0])
        monkeypatch.setattr(platform, "mac_ver", lambda: (macos, (), ""))
        monkeypatch.setattr(platform, "python_version", lambda: python)
        monkeypatch.setattr(sysconfig, "get_platform", lambda: built_for or SYSTEMS[system][1])
        monkeypatch.setattr(tasks, "glibc", lambda: glibc)

    return pretend


@pytest.fixture
def calls(tasks, monkeypatch):
    """Each command that is run, without its program. One that holds a word of `failing` fails."""

    def call(program, *words, **_):
        made.append(" ".join(words))
        made.programs.add(program)
        return int(any(word in made[-1] for word in made.failing))

    class Calls(list):
        pass

    made = Calls()
    made.failing, made.programs = [], set()
    monkeypatch.setattr(tasks, "call", call)
    monkeypatch.setattr(tasks, "hand_over", call)
    monkeypatch.setattr(tasks, "make_venv", lambda: tasks.VENV.mkdir(exist_ok=True))
    return made


def test_the_script_parses_on_python_3_6():
    tree = ast.parse((ROOT / "scripts/tasks.py").read_bytes(), feature_version=(3, 6))
    annotations = [
        getattr(node, "annotation", None) or getattr(node, "returns", None) for node in ast.walk(tree)
    ]
    # Unquoted, `list[str]` and `str | None` fail as the script loads.
    assert not [it for it in annotations if isinstance(it, ast.Subscript | ast.BinOp)]


@pytest.mark.parametrize(
    ("system", "details", "words"),
    [
        ("Darwin", {"machine": "x86_64"}, "Apple silicon"),
        ("Darwin", {"macos": "13.7.2"}, "macOS 14 or newer, and this is 13.7.2"),
        ("Darwin", {"python": "3.9.6"}, "brew install python@3.13"),
        ("Windows", {"built_for": "win32"}, "x86-64"),
        ("Windows", {"built_for": "win-arm64"}, "x86-64"),
        ("Windows", {"python": "3.14.0"}, "py -3.13 scripts/tasks.py run"),
        ("Linux", {"python": "3.10.14"}, "make run PYTHON=python3.13"),
        ("Linux", {"python": "3.15.0rc1"}, "is CPython 3.15.0"),
        ("Linux", {"glibc": "glibc 2.17"}, "glibc 2.28 or newer"),
        ("Linux", {"glibc": ""}, "has none"),
        ("Linux", {"machine": "armv7l"}, "Linux armv7l"),
        ("FreeBSD", {"machine": "amd64"}, "FreeBSD"),
    ],
)
def test_what_has_no_wheels_is_refused_before_anything_is_made(system, details, words, tasks, pretend, calls):
    pretend(system, **details)
    with pytest.raises(SystemExit, match=words):
        tasks.main(["run"])
    assert not calls and not tasks.VENV.exists()


@pytest.mark.parametrize("python", ["3.11.2", "3.13.20"])
@pytest.mark.parametrize("system", SYSTEMS)
def test_it_installs_once_and_again_when_the_lock_changes(system, python, tasks, pretend, calls):
    pretend(system, python, macos="26.1")
    tasks.main(["install"])
    first = list(calls)
    assert [it.split()[-1] for it in first] == ["torch==2.13.0+cpu"] * (system == "Linux") + [".[dev]"]
    assert calls.programs == {
        str(tasks.VENV / ("Scripts/python.exe" if system == "Windows" else "bin/python"))
    }
    tasks.main(["install"])
    assert calls == first
    Path("requirements.lock").write_text("torch==2.13.0\n")
    tasks.main(["install"])
    assert calls == first * 2


def test_a_failed_install_is_tried_again(tasks, calls):
    calls.failing.append("--editable")
    for _ in range(2):
        with pytest.raises(SystemExit, match="pip could not"):
            tasks.main(["run"])


@pytest.mark.parametrize("findable", [True, False])
def test_torchs_own_index_is_tried_only_when_pip_cannot_find_the_cpu_build(findable, tasks, calls):
    calls.failing += [] if findable else ["--no-deps torch"]
    assert tasks.install_cpu_torch()
    assert ["--index-url" in command for command in calls] == ([False] if findable else [False, True])
    assert all(command.endswith("+cpu") for command in calls)


@pytest.mark.parametrize(
    ("words", "is_ready", "expected"),
    [
        ("setup --profile small --from-hub", True, ["setup --from-hub", "index"]),
        ("run", False, ["setup", "serve"]),
        ("run", True, ["serve"]),
        ("test", True, ["setup --profile quote"]),
    ],
)
def test_what_each_task_asks_of_localguide(words, is_ready, expected, tasks, calls):
    calls.failing += [] if is_ready else ["before_serving"]
    tasks.main(words.split())
    assert [it.removeprefix("-m localguide ") for it in calls if "-m localguide" in it] == expected
    assert os.environ.get("LOCALGUIDE_PROFILE") == ("small" if "small" in words else None)
    assert ("pytest" in calls[-1]) == (words == "test")


def test_the_tests_set_up_a_home_of_their_own(tasks, calls, monkeypatch):
    homes = []
    monkeypatch.setattr(tasks, "python", lambda *_: homes.append(os.environ["LOCALGUIDE_HOME"]))
    tasks.main(["test"])
    assert homes == [str(tasks.VENV / "test-home")]


@pytest.mark.parametrize(("made_by", "is_kept"), [("ours", True), ("3.14.0", False), (None, False)])
def test_a_venv_of_another_python_or_a_broken_one_is_made_again(made_by, is_kept, tasks, monkeypatch):
    Path(tasks.program("pip")).parent.mkdir(parents=True)
    for path in (tasks.program("pip"), ".venv/pyvenv.cfg"):
        Path(path).touch()
    made = []
    monkeypatch.setattr(tasks, "identity_of", lambda path: "ours" if path == sys.executable else made_by)
    monkeypatch.setattr(tasks, "call", lambda *command: made.append(command))
    tasks.make_venv()
    assert made == ([] if is_kept else [(sys.executable, "-m", "venv", "--clear", str(tasks.VENV))])


def test_a_folder_that_is_no_venv_is_left_alone(tasks):
    tasks.VENV.mkdir()
    (notes := tasks.VENV / "notes").touch()
    with pytest.raises(SystemExit, match="Move it away"):
        tasks.make_venv()
    assert notes.exists()


@pytest.mark.skipif(os.name != "posix", reason="needs make")
def test_make_calls_the_script_with_the_python_of_the_venv_unless_told_another(tasks, tmp_path):
    def make(words):
        command = ["make", "--file", ROOT / "Makefile", *words.split()]
        return subprocess.check_output(command, env={"PATH": os.environ["PATH"]}, text=True).strip()

    assert make("--dry-run test") == "python3 scripts/tasks.py test"
    Path(".venv/bin").mkdir(parents=True)
    Path(".venv/bin/python").write_text('#!/bin/sh\necho "$LOCALGUIDE_PROFILE: $*"\n')
    Path(".venv/bin/python").chmod(0o755)
    assert make("setup PROFILE=small FROM_HUB=1") == "small: scripts/tasks.py setup --from-hub"
    assert make("run FROM_HUB=0") == ": scripts/tasks.py run"
    assert make("run PYTHON=echo") == "scripts/tasks.py run"
