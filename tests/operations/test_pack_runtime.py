"""Packs that carry the program. `make offline-install` does the same with the real packages and models."""

import os
import subprocess
import sys
import zipfile
from importlib import metadata

import pytest

from localguide.operations.packs import installer, packing, runtime
from localguide.operations.packs.keys import KeyFinder
from localguide.settings.options import Settings
from tests.support import town
from tests.support.packed import MAY, Machine, members_of, remade
from tests.support.platforms import posix_only

STAND_IN = {
    "torch.py": "",
    "localguide/assistant.py": "",
    "localguide/settings/options.py": (
        "import pathlib, types\n"
        "class Settings:\n"
        "    folders = types.SimpleNamespace(state=pathlib.Path.home() / 'state')\n"
        "    load = classmethod(lambda cls: cls)\n"
    ),
    "localguide/__main__.py": "import sys\nprint('ran', *sys.argv[1:])\nsys.exit('--fail' in sys.argv)\n",
}


@pytest.fixture
def pack(tmp_path, monkeypatch):
    office = Machine(tmp_path / "office").set_up(MAY)
    prefix = office.state / "ollama"
    (town.write_guides(prefix / "bin", {"ollama": "#!/bin/sh\n"}) / "ollama").chmod(0o755)
    town.write_guides(prefix / "conda-meta", {"history": "by me"})
    town.write_guides(prefix / "lib/ollama", {"libggml.so": "ggml"})
    town.write_guides(prefix / "lib", {"libgomp.so.1.0": "gomp"})
    for link in ("libgomp.so.1", "libgomp.so"):
        (prefix / "lib" / link).symlink_to("libgomp.so.1.0")
    monkeypatch.setenv("PATH", str(prefix / "bin"))
    monkeypatch.setattr(runtime, "installed_packages", lambda shipped: [metadata.distribution("segno")])
    return office.pack(with_runtime=True)


def test_the_packages_are_those_that_localguide_runs_on():
    names = {package.name.lower() for package in runtime.installed_packages(Settings.load().folders.shipped)}
    assert {"localguide", "torch", "sympy", "av"} <= names
    assert not {"pytest", "mypy", "playwright"} & names


def test_localguides_wheel_has_its_code_and_models_but_no_guide_login_or_path(tmp_path):
    models = "profiles:\n  far: {chat: {base_url: 'http://me:hunter2@far.example'}}\n"
    shipped = town.write_guides(tmp_path / "checkout", {"models.yaml": models})
    keys = KeyFinder(Settings.load().chosen_profile())
    members = members_of(runtime.write_wheel(metadata.distribution("localguide"), tmp_path, shipped, keys))
    assert {"localguide/cli/operating.py", "localguide/pipeline/weights.json"} <= members.keys()
    assert b"base_url: http://far.example" in members["localguide/shipped/models.yaml"]
    assert not [name for name in members if name.endswith((".pth", ".pyc", "direct_url.json"))]


@posix_only
def test_the_macos_app_is_packed_with_the_runner_and_libraries_beside_it(tmp_path, monkeypatch):
    needed = {"ollama", "llama-server", "libllama.0.dylib", "libggml-cpu-x64.so", "mlx_metal_v3/mlx.metallib"}
    resources = tmp_path / "Ollama.app/Contents/Resources"
    for name in (*needed, "icon.icns"):
        (resources / name).parent.mkdir(parents=True, exist_ok=True)
        (resources / name).touch(0o755)
    (tmp_path / "ollama").symlink_to(resources / "ollama")
    monkeypatch.setenv("PATH", str(tmp_path))
    assert set(runtime.ollama_members(tmp_path / "state")) == {f"ollama/bin/{name}" for name in needed}


@posix_only
def test_the_script_installs_with_python_alone(pack, tmp_path):
    with zipfile.ZipFile(wheel := tmp_path / "stand-in.whl", "w") as archive:
        for name, code in STAND_IN.items():
            archive.writestr(name, code)
    pack.write_bytes(remade(pack, {"wheels/stand-in.whl": wheel.read_bytes()}))
    home = tmp_path / "empty"

    def run(*command):
        return subprocess.run(command, env={"HOME": str(home)}, capture_output=True, text=True)

    script = sys.executable, "-I", "-S", packing.script_beside(pack)
    assert run(*script, "--fail").returncode == 1
    assert not [path for path in home.rglob("*") if path.is_file()]
    assert f"ran unpack {pack} --city pier" in run(*script, "--city", "pier").stdout
    assert run(home / ".local/bin/localguide", "ask", "a b").stdout == "ran ask a b\n"
    assert list(home.rglob("site-packages/segno/__init__.py"))
    ollama = home / "state/ollama"
    assert os.access(ollama / "bin/ollama", os.X_OK)
    assert {path.name for path in ollama.rglob("lib*.so*")} == {
        "libggml.so",
        "libgomp.so.1",
        "libgomp.so.1.0",
    }


@posix_only
def test_the_script_refuses_a_cut_pack_and_another_python(pack, tmp_path):
    other = remade(pack, edit=lambda manifest: manifest.update(runtime="cpython 3.99 on linux riscv64"))
    for content, cause in ((pack.read_bytes()[:-9], "cut short"), (other, "is for cpython 3.99")):
        pack.write_bytes(content)
        with pytest.raises(SystemExit, match=cause):
            installer.install(pack, tmp_path / "into", tmp_path / "bin", [])
    assert not (tmp_path / "into").exists()
