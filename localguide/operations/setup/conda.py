"""Installing conda-forge's Ollama into the state folder, which needs no administrator."""

import os
import shutil
import subprocess
from collections.abc import Callable
from pathlib import Path

from localguide.operations.setup.machine import Gpu
from localguide.providers.chat.ollama_server import find_program, install_folder

_STANDARD_ERROR = 2


def install_ollama(state: Path, gpu: Gpu | None, say: Callable[[str], None]) -> None:
    """Installs Ollama, unless there is no micromamba or conda. A failure leaves nothing behind."""
    # Both are often shell functions, whose programs only these variables name.
    names = ["micromamba", os.environ.get("MAMBA_EXE", "mamba"), os.environ.get("CONDA_EXE", "conda")]
    installer = next(filter(None, map(shutil.which, names)), None)
    if installer is None:
        return
    folder = install_folder(state).resolve()
    # On Apple silicon, the build named cpu uses the GPU.
    for build in ["cuda", "cpu"] if gpu == "NVIDIA" else ["cpu"]:
        say(f"Installing Ollama ({build} build) from conda-forge into {folder}.")
        shutil.rmtree(folder, ignore_errors=True)
        command = [installer, "create", "--yes", "--prefix", str(folder), "--override-channels"]
        finished = subprocess.run(
            [*command, "--channel", "conda-forge", f"ollama=*={build}*"],
            stdin=subprocess.DEVNULL,
            stdout=_STANDARD_ERROR,
            check=False,
        )
        if finished.returncode == 0 and find_program(state):
            return
        say("That failed.")
    shutil.rmtree(folder, ignore_errors=True)
