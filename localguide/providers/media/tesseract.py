"""The Tesseract program, reading a picture as one block of lines."""

import csv
import os
import shutil
import subprocess
from collections import defaultdict
from dataclasses import dataclass

from localguide.errors import InputError, SetupError

_SECONDS = 20
_MOST_LANGUAGES = 4


@dataclass(frozen=True)
class Word:
    text: str
    confidence: float
    """Out of 100."""


def find_tesseract() -> str | None:
    # The Windows installer leaves PATH alone.
    return shutil.which("tesseract") or shutil.which("tesseract", path=r"C:\Program Files\Tesseract-OCR")


def languages_for(visitors: str | None) -> list[str]:
    """Returns all that are installed, or of many only English and `visitors`: each slows the reading."""
    installed = [name for name in _run("--list-langs").splitlines()[1:] if name != "osd"]
    if len(installed) <= _MOST_LANGUAGES:
        return installed
    wanted = [name for name in installed if name in {"eng", visitors}]
    return wanted or installed[:_MOST_LANGUAGES]


def lines_in(image: bytes, languages: list[str]) -> list[list[Word]]:
    # Left to find columns, Tesseract would read a menu's dishes first and its prices after.
    options = ["-l", "+".join(languages), "--dpi", "300", "--psm", "6", "-c", "tessedit_create_tsv=1"]
    table = _run("stdin", "stdout", *options, image=image)
    lines = defaultdict(list)
    for row in csv.DictReader(table.splitlines(), delimiter="\t", quoting=csv.QUOTE_NONE):
        if text := (row["text"] or "").strip():
            lines[row["block_num"], row["par_num"], row["line_num"]].append(Word(text, float(row["conf"])))
    return list(lines.values())


def run_tesseract(*arguments: str, image: bytes, seconds: float) -> str:
    """Raises `subprocess`'s errors, which each caller words for its own reader."""
    return subprocess.run(
        [find_tesseract() or "tesseract", *arguments],
        input=image,
        capture_output=True,
        check=True,
        timeout=seconds,
        # Its threads only get in each other's way on a small machine.
        env=os.environ | {"OMP_THREAD_LIMIT": "1"},
    ).stdout.decode(errors="replace")


def _run(*arguments: str, image: bytes = b"") -> str:
    try:
        return run_tesseract(*arguments, image=image, seconds=_SECONDS)
    except subprocess.TimeoutExpired as error:
        raise InputError("The photograph took too long to read. Please go closer to the text.") from error
    except (OSError, subprocess.CalledProcessError) as error:
        raise SetupError("Tesseract failed. Check `tesseract --list-langs`.") from error
