"""A script that runs a command until its own standard input closes, and keeps the command's log.

The system closes that pipe however our process ends, even by SIGKILL, whichever thread started it.
It leads a process group of its own, which the command and all that it starts belong to.
"""

import logging
import os
import re
import signal
import subprocess
import sys
import threading
from logging.handlers import RotatingFileHandler
from typing import IO

GRACE_SECONDS = 5
LOG_BYTES = 1_000_000
_LONGEST_LINE = 4000
_DROPPED = re.compile(r"^\[GIN\] .*\| 200 \|.*\| (GET|HEAD) |^time=\S+ level=(DEBUG|TRACE)")
# Any other detail of an entry, an error's text above all, may repeat a prompt or a reply.
_DETAIL = re.compile(r'(\w+)=("(?:[^"\\]|\\.)*"?|\S+)')
_WORDS = {"prompt", "content", "input", "raw", "text", "line", "response"}
_OWN_WORDS = {"msg", "env", "cmd", "description", "total", "available", "size"}


def run(log_path: str, command: list[str]) -> None:
    """Runs the command, copies its output to the log, and ends all that it started when it ends."""
    log = RotatingFileHandler(log_path, maxBytes=LOG_BYTES, backupCount=1, encoding="utf-8")
    if log.stream and log.stream.tell():
        log.doRollover()
    try:
        child = subprocess.Popen(
            command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.STDOUT
        )
    except OSError as error:
        return _write(log, str(error))
    signal.signal(signal.SIGTERM, lambda *_: child.terminate())
    threading.Thread(target=_end_with_input, args=[child], daemon=True).start()
    copying = threading.Thread(target=_copy, args=[child.stdout, log], daemon=True)
    copying.start()
    child.wait()
    copying.join(1)
    if sys.platform != "win32":
        # An Ollama that crashed or was killed leaves its model runners behind, holding gigabytes.
        os.killpg(os.getpid(), signal.SIGKILL)
    return None


def _copy(output: IO[bytes], log: logging.Handler) -> None:
    starts_line = True
    while piece := output.readline(_LONGEST_LINE):
        line = piece.decode(errors="replace").rstrip()
        if starts_line and not _DROPPED.match(line):
            _write(log, _DETAIL.sub(_without_words, line) if line.startswith("time=") else line)
        starts_line = piece.endswith(b"\n")


def _without_words(detail: re.Match[str]) -> str:
    name, value = detail.groups()
    is_safe = name in _OWN_WORDS or not (name in _WORDS or value.startswith('"'))
    return detail[0] if is_safe else f"{name}=..."


def _write(log: logging.Handler, line: str) -> None:
    """Writes a line to the log.

    A handler outlives a full disk, so the command is never left waiting to write.
    """
    log.handle(logging.makeLogRecord({"msg": line}))


def _end_with_input(child: subprocess.Popen[bytes]) -> None:
    os.read(sys.stdin.fileno(), 1)
    if sys.platform == "win32":
        subprocess.run(["taskkill", "/F", "/T", "/PID", str(child.pid)], check=False)
    child.terminate()
    try:
        child.wait(GRACE_SECONDS)
    except subprocess.TimeoutExpired:
        child.kill()


if __name__ == "__main__":
    run(sys.argv[1], sys.argv[2:])
