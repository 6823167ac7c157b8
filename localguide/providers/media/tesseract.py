"""The Tesseract program, for photographs and for scanned pages."""

import csv
import os
import shutil
import subprocess
import sys
from collections import defaultdict
from dataclasses import dataclass

from localguide.errors import InputError, SetupError

_INSTALL_COMMANDS = {"darwin": "brew install tesseract", "win32": "winget install UB-Mannheim.TesseractOCR"}
INSTALL_COMMAND = _INSTALL_COMMANDS.get(sys.platform, "sudo apt-get install tesseract-ocr")
_SECONDS, _SECONDS_FOR_A_PAGE = 20, 180
_MOST_LANGUAGES = 4
# Its page segmentation modes.
_ANY_WAY_UP, _UPRIGHT, _ONE_BLOCK = 1, 3, 6


@dataclass(frozen=True)
class Word:
    """A word that Tesseract has read."""

    text: str
    confidence: float
    """Out of 100."""
    box: tuple[int, ...] = ()
    """Left, top, width and height, in pixels."""


class TesseractError(Exception):
    """It could not read a page. The message is a clause that says why."""


def find_tesseract() -> str | None:
    # The Windows installer leaves PATH alone.
    return shutil.which("tesseract") or shutil.which("tesseract", path=r"C:\Program Files\Tesseract-OCR")


def languages_for(visitors: str | None) -> list[str]:
    """Returns all that are installed, or of many only English and `visitors`: each slows the reading."""
    installed = _languages_in(_run("--list-langs"))
    if len(installed) <= _MOST_LANGUAGES:
        return installed
    wanted = [name for name in installed if name in {"eng", visitors}]
    return wanted or installed[:_MOST_LANGUAGES]


def lines_in(image: bytes, languages: list[str]) -> list[list[Word]]:
    """Returns the lines of a photograph."""
    # Left to find columns, Tesseract would read a menu's dishes first and its prices after.
    table = _run(*_arguments(languages, 300, _ONE_BLOCK), image=image)
    return [line for paragraph in _paragraphs(table) for line in paragraph]


def paragraphs_on_page(image: bytes, dpi: int, any_way_up: bool) -> list[list[list[Word]]]:
    """Returns the paragraphs of a scanned page, each as its lines. Raises `TesseractError`."""
    try:
        installed = _languages_in(_execute("--list-langs", seconds=_SECONDS_FOR_A_PAGE))
        # Each language slows every page, and some systems install a hundred.
        languages = installed if 0 < len(installed) <= _MOST_LANGUAGES else ["eng"]
        arguments = _arguments(languages, max(dpi, 70), _ANY_WAY_UP if any_way_up else _UPRIGHT)
        # A table's rules are read as bars.
        return _paragraphs(_execute(*arguments, image=image, seconds=_SECONDS_FOR_A_PAGE), padding=" |")
    except subprocess.TimeoutExpired as error:
        raise TesseractError(f"Tesseract took more than {_SECONDS_FOR_A_PAGE} seconds") from error
    except (OSError, subprocess.CalledProcessError) as error:
        raise TesseractError("Tesseract failed; check `tesseract --list-langs`") from error


def installation() -> str | None:
    """Returns a text that changes when Tesseract or one of its languages is installed. None without it."""
    try:
        return find_tesseract() and " ".join(_execute("--list-langs", seconds=10).split())
    except (OSError, subprocess.SubprocessError):
        return "broken"


def _languages_in(listing: str) -> list[str]:
    return [name for name in listing.splitlines()[1:] if name != "osd"]


def _arguments(languages: list[str], dpi: int, mode: int) -> list[str]:
    options = ["-l", "+".join(languages), "--dpi", str(dpi), "--psm", str(mode)]
    return ["stdin", "stdout", *options, "-c", "tessedit_create_tsv=1"]


def _paragraphs(table: str, padding: str | None = None) -> list[list[list[Word]]]:
    found: dict[tuple[str, str], dict[str, list[Word]]] = defaultdict(lambda: defaultdict(list))
    for row in csv.DictReader(table.splitlines(), delimiter="\t", quoting=csv.QUOTE_NONE):
        if text := (row["text"] or "").strip(padding):
            box = tuple(int(row[side]) for side in ("left", "top", "width", "height"))
            lines = found[row["block_num"], row["par_num"]]
            lines[row["line_num"]].append(Word(text, float(row["conf"]), box))
    return [list(lines.values()) for lines in found.values()]


def _execute(*arguments: str, image: bytes = b"", seconds: float) -> str:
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
    """Runs it for a photograph, with errors worded for the visitor."""
    try:
        return _execute(*arguments, image=image, seconds=_SECONDS)
    except subprocess.TimeoutExpired as error:
        raise InputError("The photograph took too long to read. Please go closer to the text.") from error
    except (OSError, subprocess.CalledProcessError) as error:
        raise SetupError("Tesseract failed. Check `tesseract --list-langs`.") from error
