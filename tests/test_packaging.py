import os
import re
import runpy
import subprocess
import sys
import sysconfig

from localguide.settings.folders import Folders
from tests.conftest import ROOT
from tests.support.routers import with_fitted_routers


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def test_the_wheel_holds_the_shipped_files_and_runs_outside_the_checkout(tmp_path, home):
    with_fitted_routers(home)
    # With no option, `build` makes the wheel from the source archive, which checks that too.
    run(sys.executable, "-m", "build", "--no-isolation", "--outdir", tmp_path, ROOT)
    site = tmp_path / "site"
    pip = [sys.executable, "-m", "pip", "install", "--no-deps", "--no-index", "--no-compile"]
    run(*pip, "--target", site, *tmp_path.glob("*.whl"))

    shipped = site / "localguide/shipped"
    names = ("default.txt", "istanbul/lines.csv", "istanbul/shoreline.geojson")
    for path in [
        ROOT / "models.yaml",
        *(ROOT / "guides").rglob("*.md"),
        *(ROOT / "guides" / it for it in names),
    ]:
        assert (shipped / path.relative_to(ROOT)).read_bytes() == path.read_bytes()
    for path in (ROOT / "localguide").rglob("*.*"):
        assert path.suffix == ".pyc" or (site / path.relative_to(ROOT)).exists()
    assert sorted(path.name for path in site.iterdir() if path.suffix != ".dist-info") == [
        "bin",
        "localguide",
    ]

    # -S leaves out the editable install, and with it the checkout.
    variables = os.environ | {"PYTHONPATH": os.pathsep.join([str(site), sysconfig.get_path("purelib")])}
    command = [sys.executable, "-S", site / "bin" / ("localguide.exe" if os.name == "nt" else "localguide")]
    assert run(*command, "setup", "--profile", "quote", "--offline", env=variables).strip() == "quote"
    report = run(*command, "doctor", env=variables)
    assert str(shipped / "guides") in report
    assert str(ROOT) not in report


def test_the_editable_install_is_a_checkout():
    assert Folders.find(None).state == ROOT / ".localguide"


def test_the_lock_is_only_names_and_versions_and_has_no_cuda():
    lines = (ROOT / "requirements.lock").read_text().splitlines()
    lines = [line for line in lines if not line.startswith("#")]
    assert [line for line in lines if not re.fullmatch(r"[a-z0-9-]+==[\w.]+", line)] == []
    assert [line for line in lines if line.startswith(("nvidia", "cuda", "triton"))] == []


def test_the_lock_holds_every_installed_dependency():
    unlocked = set(runpy.run_path(str(ROOT / "scripts/lock.py"))["pins"]())
    unlocked -= set((ROOT / "requirements.lock").read_text().splitlines())
    assert not unlocked, "Run `make lock`."
