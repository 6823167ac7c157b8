"""The lines of text in a photograph of a sign or a menu."""

import re
import time
from importlib.util import find_spec
from statistics import fmean

from localguide.errors import InputError, SetupError
from localguide.providers.media.tesseract import Word, find_tesseract, languages_for, lines_in

INSTALL_COMMAND = "pip install pillow"

_UNREAD = "[?]"
# Tesseract's confidence, out of 100. A doubtful figure does more harm than a doubtful word.
_SURE, _SURE_OF_LINE, _SURE_OF_NUMBER, _SURE_OF_WORD = 80, 55, 60, 25
_LEAST_SURE_LETTERS = 4
_SECONDS_FOR_MORE_TRIES = 12
_ORNAMENT = re.compile(r"[.·…_]{2,}|^[|_~=*‘'\"`.,:;\\]+$")


def has_pillow() -> bool:
    """Returns whether the photo extra is installed."""
    return find_spec("PIL") is not None


def what_is_missing() -> str | None:
    """Returns what must be installed before photographs can be read, or None."""
    if not has_pillow():
        return f"Photographs need the photo extra, which is optional: {INSTALL_COMMAND}"
    return None if find_tesseract() else "Reading signs needs the Tesseract program, which is optional."


def read_lines(
    content: bytes, visitors_language: str | None, seconds_for_more_tries: float = _SECONDS_FOR_MORE_TRIES
) -> list[str]:
    """Returns the legible lines of a photograph. Raises `InputError` where there are none."""
    if missing := what_is_missing():
        raise SetupError(missing)
    from localguide.providers.media.pictures import scans_of

    languages = languages_for(visitors_language)
    best: list[list[Word]] = []
    give_up_at = time.monotonic() + seconds_for_more_tries
    for scan in scans_of(content):
        lines = [words for line in lines_in(scan, languages) if (words := _without_ornaments(line))]
        best = max(best, lines, key=_sure_letters)
        letters = sum(len(word.text) for line in best for word in line)
        if _sure_letters(best) >= max(_LEAST_SURE_LETTERS, letters * 0.6) or time.monotonic() > give_up_at:
            break
    legible = [_written(line) for line in best if _is_legible(line)]
    if not legible or _sure_letters(best) < _LEAST_SURE_LETTERS:
        raise InputError("No text was found in the photograph. Please go closer, and hold the camera level.")
    return legible


def _without_ornaments(line: list[Word]) -> list[Word]:
    """Drops marks such as a frame's edge, and the dots that lead from a dish to its price."""
    return [Word(text, word.confidence) for word in line if (text := _ORNAMENT.sub(" ", word.text).strip())]


def _sure_letters(lines: list[list[Word]]) -> int:
    """Counts the letters of confidently read words. Single letters are often leaves or bricks."""
    words = (word for line in lines for word in line if word.confidence >= _SURE)
    counts = (sum(map(str.isalnum, word.text)) * (1 if word.text.isascii() else 2) for word in words)
    return sum(count for count in counts if count > 2)


def _is_legible(line: list[Word]) -> bool:
    confidence = fmean([word.confidence for word in line], [len(word.text) for word in line])
    letters = sum(letter.isalnum() for word in line for letter in word.text)
    sure = [word for word in line if word.confidence >= _SURE and len(word.text) > 1]
    least = _SURE_OF_LINE if letters > 4 else _SURE
    return _sure_letters([line]) > 0 or len(sure) > 1 or (letters > 1 and confidence >= least)


def _written(line: list[Word]) -> str:
    """Returns the line as text. A gap is marked, because the word left out might have been "not"."""
    is_cluttered = any(map(_is_doubtful, line))
    words: list[str] = []
    for word in line:
        # Leaves and bricks beside a sign read as stray letters and digits.
        is_stray = is_cluttered and len(word.text) <= 2 and word.confidence < _SURE
        if not (is_stray or _is_doubtful(word)):
            words.append(word.text)
        elif words[-1:] != [_UNREAD]:
            words.append(_UNREAD)
    return " ".join(words)


def _is_doubtful(word: Word) -> bool:
    return word.confidence < (_SURE_OF_NUMBER if any(map(str.isdigit, word.text)) else _SURE_OF_WORD)
