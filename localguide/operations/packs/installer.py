"""Installs localguide, Ollama and a city from a pack that was made --with-runtime.

Runs by itself, on Python's standard library. Other options go to `localguide unpack`.
"""

# An older Python must get far enough to say that it is too old.
from __future__ import annotations

import argparse
import hashlib
import json
import os
import shlex
import shutil
import subprocess
import sys
import sysconfig
import venv
import zipfile
from pathlib import Path
from typing import IO

CHECKSUM_LABEL, CHECKSUM_LENGTH = b"localguide pack, sha256 ", 64
SCRIPT_SUFFIX = ".install.py"
_PIECE = 1 << 20
_FIND_STATE = (
    "import torch, localguide.assistant\n"
    "from localguide.settings.options import Settings\n"
    "print(Settings.load().folders.state)"
)


def this_runtime() -> str:
    """Returns the Python and the system that wheels must have been built for."""
    system = sysconfig.get_platform().split("-")
    return (
        f"{sys.implementation.name} {sys.version_info[0]}.{sys.version_info[1]} on {system[0]} {system[-1]}"
    )


def checksum_of(file: IO[bytes]) -> bytes:
    """Returns the SHA-256 of all but the last bytes, where it belongs, and leaves the file at those."""
    left, digest = file.seek(0, os.SEEK_END) - CHECKSUM_LENGTH, hashlib.sha256()
    file.seek(0)
    while left > 0 and (piece := file.read(min(left, _PIECE))):
        digest.update(piece)
        left -= len(piece)
    return digest.hexdigest().encode()


def install(pack: Path, into: Path, commands: Path, options: list[str]) -> None:
    """Makes an environment from the pack's wheels, unpacks the city, and writes the command."""
    print(f"Checking {pack}.", flush=True)
    with pack.open("rb") as file:
        if (checksum := checksum_of(file)) != file.read():
            sys.exit(f"Error: {pack} is cut short or altered. Copy it again.")
    with zipfile.ZipFile(pack) as archive:
        runtime = json.loads(archive.read("manifest.json")).get("runtime")
        if runtime is None:
            sys.exit("Error: this pack was made without --with-runtime. Use `localguide unpack`.")
        if runtime != this_runtime():
            sys.exit(f"Error: this pack is for {runtime}, and this is {this_runtime()}.")
        folder = into / checksum[:12].decode()
        python = folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
        is_new = not (folder / "complete").exists()
        try:
            if is_new:
                _make_environment(archive, folder, python)
            state = Path(_ask(python, _FIND_STATE))
            (folder / "complete").touch()
            _run([str(python), "-I", "-m", "localguide", "unpack", str(pack), *options])
        except BaseException:
            if is_new:
                shutil.rmtree(folder, ignore_errors=True)
            raise
        _install_ollama(archive, state)
    print(f"Installed. Start it with: {_write_command(python, commands)} serve")


def _make_environment(archive: zipfile.ZipFile, folder: Path, python: Path) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    wheels = [name for name in archive.namelist() if name.endswith(".whl") and name.startswith("wheels/")]
    print(f"Installing {len(wheels)} packages into {folder}.", flush=True)
    venv.create(folder, symlinks=os.name != "nt")
    packages = _ask(python, "import sysconfig; print(sysconfig.get_path('purelib'))")
    # These wheels hold only what goes into site-packages, so a Python without pip can install them.
    for name in wheels:
        copy = Path(archive.extract(name, folder))
        with zipfile.ZipFile(copy) as wheel:
            for part in wheel.infolist():
                path = Path(wheel.extract(part, packages))
                if part.external_attr >> 16 & 0o100:
                    path.chmod(0o755)
        copy.unlink()


def _install_ollama(archive: zipfile.ZipFile, state: Path) -> None:
    names = [name for name in archive.namelist() if name.startswith("ollama/")]
    if not names:
        return
    staging, target = state / ".ollama.partial", state / "ollama"
    shutil.rmtree(staging, ignore_errors=True)
    for name in names:
        Path(archive.extract(name, staging)).chmod(0o755)
    if target.exists():
        target.rename(staging / "before")
    (staging / "ollama").rename(target)
    shutil.rmtree(staging, ignore_errors=True)


def _write_command(python: Path, commands: Path) -> Path:
    commands.mkdir(parents=True, exist_ok=True)
    if os.name == "nt":
        command = commands / "localguide.cmd"
        # cmd reads the file in the console's code page, and the path need not be ASCII.
        text = f'@chcp 65001 >nul\n@"{python}" -I -m localguide %*\n'
    else:
        command = commands / "localguide"
        text = f'#!/bin/sh\nexec {shlex.quote(str(python))} -I -m localguide "$@"\n'
    unfinished = commands / ".localguide.partial"
    unfinished.write_text(text, "utf-8")
    unfinished.chmod(0o755)
    return unfinished.replace(command)


def _ask(python: Path, code: str) -> str:
    return _run([str(python), "-I", "-X", "utf8", "-c", code], subprocess.PIPE).decode().strip()


def _run(command: list[str], output: int | None = None) -> bytes:
    done = subprocess.run(command, stdout=output, check=False)
    if done.returncode:
        sys.exit("Error: nothing was installed. The reason is above.")
    return done.stdout


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, allow_abbrev=False)
    home = Path.home() / ".local"
    parser.add_argument("--into", type=Path, default=home / "lib/localguide", help="where the packages go")
    parser.add_argument("--bin", type=Path, default=home / "bin", help="where the command goes")
    # The copy that lies beside a pack is named after it.
    script = sys.argv[0]
    if script.endswith(SCRIPT_SUFFIX):
        parser.set_defaults(pack=Path(script[: -len(SCRIPT_SUFFIX)]))
    else:
        parser.add_argument("pack", type=Path)
    given, options = parser.parse_known_args()
    try:
        install(given.pack.resolve(), given.into.resolve(), given.bin.resolve(), options)
    except (OSError, zipfile.BadZipFile) as error:
        sys.exit(f"Error: could not install: {error}. Mend that and run this again.")


if __name__ == "__main__":
    main()
