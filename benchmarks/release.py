"""Running this checkout's command line, or that of release 0.1.0, each in a home of its own."""

import os
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

from corpora import ROOT, WORK

COMMIT = "0e0b54b"


@dataclass(frozen=True)
class Finished:
    output: str
    seconds: float
    peak_megabytes: float


@dataclass(frozen=True)
class Build:
    source: Path
    home: Path

    def run(self, *arguments):
        """Offline, on `quote`. Python finds the package in its working folder first."""
        command = [sys.executable, "-m", "localguide", *map(str, arguments), "--profile=quote", "--offline"]
        variables = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
        variables |= {"LOCALGUIDE_HOME": str(self.home), "LOCALGUIDE_KEEP_REPLIES": "0"}
        with tempfile.TemporaryFile("w+") as output, tempfile.TemporaryFile("w+") as messages:
            started = time.perf_counter()
            child = subprocess.Popen(command, cwd=self.source, env=variables, stdout=output, stderr=messages)
            _, status, usage = os.wait4(child.pid, 0)
            seconds = time.perf_counter() - started
            output.seek(0), messages.seek(0)
            if status:
                sys.exit(messages.read())
            peak = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e6
            return Finished(output.read(), seconds, peak)


def this_checkout():
    return Build(ROOT, WORK / "home")


def the_release():
    """From git's history. It runs on the packages that are installed now."""
    source = WORK / f"release-{COMMIT}"
    if not (source / "pyproject.toml").exists():
        source.mkdir(parents=True, exist_ok=True)
        archive = subprocess.run(["git", "archive", COMMIT], cwd=ROOT, capture_output=True, check=True)
        subprocess.run(["tar", "-x"], cwd=source, input=archive.stdout, check=True)
    return Build(source, WORK / f"home-{COMMIT}")
