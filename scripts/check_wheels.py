"""Checks that the lock resolves to wheels on exactly the systems and Pythons that tasks.py accepts.

It also rewrites the lock's last section, the packages that only some of them need. It needs uv on PATH.
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from importlib import metadata
from pathlib import Path

from lock import LOCK, OTHER_PLATFORMS, ROOT
from tasks import NEWEST_PYTHON, OLDEST_GLIBC, OLDEST_MACOS, OLDEST_PYTHON, dotted

_MANYLINUX = "manylinux_{}_{}".format(*OLDEST_GLIBC)
SYSTEMS = ["aarch64-apple-darwin", "x86_64-pc-windows-msvc", f"x86_64-{_MANYLINUX}", f"aarch64-{_MANYLINUX}"]
PYTHONS = [OLDEST_PYTHON, *((3, minor) for minor in range(OLDEST_PYTHON[1] + 1, NEWEST_PYTHON[1] + 3))]


def resolve(system: str, python: tuple[int, ...], settings: Path) -> subprocess.CompletedProcess[str]:
    """Resolves the project under the lock, with wheels only. The pins are its standard output."""
    command = ["uv", "pip", "compile", "pyproject.toml", "--extra", "dev", "--constraint", str(LOCK)]
    command += ["--only-binary", ":all:", "--python-platform", system, "--python-version", dotted(python)]
    command += ["--quiet", "--no-header", "--no-annotate", "--no-python-downloads"]
    command += ["--config-file", str(settings)] if "linux" in system else []
    variables = os.environ | {"MACOSX_DEPLOYMENT_TARGET": dotted((*OLDEST_MACOS, 0))}
    return subprocess.run(command, cwd=ROOT, env=variables, capture_output=True, encoding="utf-8")


def cpu_torch_settings() -> str:
    """Returns uv's settings that give PyPI's torch the needs of the CPU build, which Linux gets."""
    needs = [need for need in metadata.requires("torch") or [] if ";" not in need]
    return f'[[dependency-metadata]]\nname = "torch"\nrequires-dist = {json.dumps(needs)}\n'


def main() -> None:
    if not shutil.which("uv"):
        sys.exit("This needs uv on PATH: https://docs.astral.sh/uv/")
    needed, failed = set[str](), False
    with tempfile.TemporaryDirectory() as scratch:
        (settings := Path(scratch, "uv.toml")).write_text(cpu_torch_settings(), "utf-8")
        for python in PYTHONS:
            results = {system: resolve(system, python, settings) for system in SYSTEMS}
            for system, done in results.items():
                print(f"{dotted(python)} {system}: {' '.join(done.stderr.split())[:200] or 'wheels'}")
            is_accepted = python[:2] <= NEWEST_PYTHON
            failed |= is_accepted == any(done.returncode for done in results.values())
            if is_accepted:
                needed.update(pin for done in results.values() for pin in done.stdout.split())
    if failed:
        sys.exit("The Pythons that have wheels are not those that tasks.py accepts.")
    common = LOCK.read_text("utf-8").partition(OTHER_PLATFORMS)[0].splitlines()
    others = sorted(needed - set(common))
    LOCK.write_text("\n".join([*common, OTHER_PLATFORMS, *others, ""]), "utf-8", newline="\n")


if __name__ == "__main__":
    main()
