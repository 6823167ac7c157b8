"""Reading a picture of a page with Tesseract."""

import cmath
import csv
import subprocess
import sys
from collections import defaultdict
from statistics import fmean, median

from localguide.errors import InputError
from localguide.library.readers.pdf.letters import mend_word
from localguide.library.readers.pdf.lines import Box, Line, Word, split_at_gaps
from localguide.providers.media.tesseract import find_tesseract, run_tesseract

INSTALL_COMMAND = {
    "darwin": "brew install tesseract",
    "win32": "winget install UB-Mannheim.TesseractOCR",
}.get(sys.platform, "sudo apt-get install tesseract-ocr")
_SECONDS_FOR_A_PAGE = 180
_MOST_LANGUAGES = 4
# Tesseract's confidence, out of 100. Below these a page is blurred, a paragraph is noise, a number a guess.
_SURE_OF_PAGE = 80
_SURE_OF_PARAGRAPH = 55
_SURE_OF_NUMBER = 50
_SURE_OF_BLURRED_NUMBER = 85
# Its page segmentation modes.
_UPRIGHT = 3
_ANY_WAY_UP = 1
_MISREAD_BULLETS = frozenset("©®°«¢=")

_Found = tuple[str, Box, float]
_Paragraph = list[list[_Found]]


def ocr_is_installed() -> bool:
    return find_tesseract() is not None


def recognise(image: bytes, dpi: int) -> tuple[list[Line], bool]:
    """The legible lines, and whether the page was too blurred to trust them."""
    found = _paragraphs(image, dpi, _UPRIGHT)
    if found and _confidence(found) < _SURE_OF_PARAGRAPH:
        # Not tried first, since Tesseract turns blurred pages that were the right way up.
        found = max(found, _paragraphs(image, dpi, _ANY_WAY_UP), key=_confidence)
    legible = [paragraph for paragraph in found if _confidence([paragraph]) >= _SURE_OF_PARAGRAPH]
    is_blurred = sum(len(line) for each in found for line in each) > 50 and _confidence(found) < _SURE_OF_PAGE
    lines = [line for paragraph in legible for line in paragraph]
    return _level(lines, is_blurred), is_blurred


def _paragraphs(image: bytes, dpi: int, mode: int) -> list[_Paragraph]:
    installed = [name for name in _run("--list-langs").splitlines()[1:] if name != "osd"]
    # Each language slows every page, and some systems install a hundred.
    languages = "+".join(installed) if 0 < len(installed) <= _MOST_LANGUAGES else "eng"
    options = f"-l {languages} --dpi {max(dpi, 70)} --psm {mode} -c tessedit_create_tsv=1"
    table = _run("stdin", "stdout", *options.split(), image=image)
    found: dict[tuple[str, str], dict[str, list[_Found]]] = defaultdict(lambda: defaultdict(list))
    for row in csv.DictReader(table.splitlines(), delimiter="\t", quoting=csv.QUOTE_NONE):
        if text := (row["text"] or "").strip(" |"):
            left, top, width, height = (
                int(row[key]) * 72 / dpi for key in ("left", "top", "width", "height")
            )
            word = (text, Box(left, top, left + width, top + height), float(row["conf"]))
            found[row["block_num"], row["par_num"]][row["line_num"]].append(word)
    return [list(lines.values()) for lines in found.values()]


def _confidence(paragraphs: list[_Paragraph]) -> float:
    return fmean([word[2] for paragraph in paragraphs for line in paragraph for word in line] or [0])


def _level(lines: list[list[_Found]], is_blurred: bool) -> list[Line]:
    """The lines as they would lie had the paper gone straight into the scanner."""
    spans = [_centre(line[-1][1]) - _centre(line[0][1]) for line in lines if len(line) > 1]
    heading = sum(span * abs(span) for span in spans) or 1
    is_sideways = abs(heading.imag) > abs(heading.real)
    back = cmath.rect(1, -cmath.phase(heading))
    heights = [
        sorted(box.width if is_sideways else box.height for _, box, _ in line)[len(line) * 3 // 4]
        for line in lines
    ]
    usual = median(height for height, line in zip(heights, lines, strict=True) for _ in line) if lines else 0
    sure_of_number = _SURE_OF_BLURRED_NUMBER if is_blurred else _SURE_OF_NUMBER
    levelled: list[Line] = []
    for line, height in zip(lines, heights, strict=True):
        # Heights vary with the letters in a line, so only a clear difference counts as another size.
        size = round(usual * (1.5 if height > 1.4 * usual and not is_blurred else 1) * 1.15, 1)
        y = median((_centre(box) * back).imag for _, box, _ in line)
        words: list[Word] = []
        for text, box, confidence in line:
            x, half = (_centre(box) * back).real, (box.height if is_sideways else box.width) / 2
            is_guess = confidence < sure_of_number and any(map(str.isdigit, text))
            level = Box(x - half, y - size / 2, x + half, y + size / 2)
            is_bullet = not words and text in _MISREAD_BULLETS and not (line[1:] and line[1][0].isdigit())
            text = "•" if is_bullet else text
            words.append(Word("[?]" if is_guess else mend_word(text), level, box, size))
        levelled += split_at_gaps(words)
    return levelled


def _centre(box: Box) -> complex:
    return complex(box.x, box.y)


def _run(*arguments: str, image: bytes = b"") -> str:
    try:
        return run_tesseract(*arguments, image=image, seconds=_SECONDS_FOR_A_PAGE)
    except subprocess.TimeoutExpired as error:
        raise InputError(f"not read: Tesseract took more than {_SECONDS_FOR_A_PAGE} seconds") from error
    except (OSError, subprocess.CalledProcessError) as error:
        raise InputError("not read: Tesseract failed; check `tesseract --list-langs`") from error
