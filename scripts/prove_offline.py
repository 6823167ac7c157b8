"""Packs the starter city in full, installs it with no network and an empty home folder, and asks a question.

Needs Linux, `unshare`, `ip`, the `small` profile set up, and about 12 GB in the temporary folder.
"""

import argparse
import json
import os
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from pathlib import Path

SYSTEM_PATH = "/usr/sbin:/usr/bin:/sbin:/bin"
PULL_OUT_SCRIPT = "import sys, zipfile; exec(zipfile.ZipFile(sys.argv[1]).read('install.py'))"
TRIES = 3


def timed(label: str, *command: str | Path) -> str:
    started = time.monotonic()
    done = subprocess.run(command, stdout=subprocess.PIPE, text=True, check=False)
    if done.returncode:
        sys.exit(f"{done.stdout}{label} failed.")
    print(f"{label}: {time.monotonic() - started:.0f} s", flush=True)
    return done.stdout


def pack_and_isolate(question: str, python: str, deadline: str) -> int:
    with tempfile.TemporaryDirectory(prefix="localguide-proof-") as scratch:
        pack, home = Path(scratch, "city.pack"), Path(scratch, "home")
        options = "--with-runtime", "--profile", "small"
        timed("Packing", sys.executable, "-m", "localguide", "pack", pack, *options)
        print(f"The pack: {pack.stat().st_size / 1e9:.2f} GB", flush=True)
        home.mkdir()
        namespace = ["unshare", "--net", *(["--map-root-user"] if os.geteuid() else [])]
        bare = ["env", "-i", f"HOME={home}", f"PATH={SYSTEM_PATH}", "LANG=C.UTF-8"]
        again = [python, "-I", str(Path(__file__).resolve()), question, "--deadline", deadline]
        return subprocess.run([*namespace, *bare, *again, "--inside", str(pack)], cwd=home).returncode


def install_and_ask(pack: Path, question: str, deadline: str) -> int:
    subprocess.run(["ip", "link", "set", "lo", "up"], check=True)
    interfaces, home = [name for _, name in socket.if_nameindex()], Path.home()
    if interfaces != ["lo"] or any(home.iterdir()):
        sys.exit(f"This is not isolated: it has {interfaces}, or {home} is not empty.")
    timed("Installing", sys.executable, "-I", "-c", PULL_OUT_SCRIPT, pack)
    pack.unlink()
    size = sum(path.lstat().st_size for path in home.rglob("*"))
    print(f"Installed: {size / 1e9:.2f} GB", flush=True)
    command = home / ".local/bin/localguide"
    if "Newly embedded: 0." not in (report := timed("Checking the index", command, "index")):
        sys.exit(f"{report}The guides were embedded again.")
    # A slow machine may miss the deadline while it first reads the model from its disk.
    for _ in range(TRIES):
        reply = json.loads(timed("Asking", command, "ask", question, "--json", "--deadline", deadline))
        print(f"{reply['status']}: {reply['text']}", flush=True)
        if reply["status"] == "answered":
            return 0
    sys.exit(f"No reply in {TRIES} was `answered`.")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("question")
    parser.add_argument("--deadline", default="120", help="seconds for the question")
    parser.add_argument(
        "--python",
        default=shutil.which("python3", path=SYSTEM_PATH) or "python3",
        help="the Python to install with, of the same version as this one",
    )
    parser.add_argument("--inside", type=Path, help=argparse.SUPPRESS)
    given = parser.parse_args()
    if given.inside:
        return install_and_ask(given.inside, given.question, given.deadline)
    return pack_and_isolate(given.question, given.python, given.deadline)


if __name__ == "__main__":
    sys.exit(main())
