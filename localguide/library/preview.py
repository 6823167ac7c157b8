"""A quotation in its setting: the text around it, or its page as a picture."""

from collections.abc import Sequence
from itertools import groupby
from math import ceil, floor
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from localguide.errors import InputError
from localguide.library.limits import check_size
from localguide.library.readers.pdf.boxes import quote_boxes
from localguide.library.readers.pdf.lines import Box
from localguide.library.readers.pdf.pages import open_pdf
from localguide.library.search import Library
from localguide.reply import Source

LONGEST_SIDE_PIXELS = 1600
_HIGHLIGHTER = np.array([1.0, 0.9, 0.35])
_OVERHANG_POINTS = 1.0


def page_picture(guides: Path, source: Source) -> bytes | None:
    """Returns the cited page of a PDF as a PNG, with the quotation highlighted where it can be found."""
    if source.page is None or source.page < 1 or not source.location.lower().endswith(".pdf"):
        return None
    try:
        path = (guides / source.location).resolve()
        if not (path.is_relative_to(guides.resolve()) and path.is_file()):
            return None
        check_size(path)
        return _picture(path, source.page, quote_boxes(path, source.page, source.quote))
    except (InputError, OSError, ValueError, IndexError):
        # The file may have been removed, damaged or shortened since it was cited.
        return None


def _picture(path: Path, page_number: int, boxes: Sequence[Box]) -> bytes:
    import pymupdf

    with open_pdf(path) as pdf:
        page = pdf[page_number - 1]
        zoom = LONGEST_SIDE_PIXELS / max(page.rect.width, page.rect.height)
        picture = page.get_pixmap(matrix=pymupdf.Matrix(zoom, zoom))
        width, height = picture.width, picture.height
        pixels = np.frombuffer(picture.samples, np.uint8).reshape(height, width, 3).copy()
        _highlight(pixels, boxes, zoom)
        return bytes(pymupdf.Pixmap(pymupdf.csRGB, width, height, pixels.tobytes(), False).tobytes("png"))


def _highlight(pixels: NDArray[np.uint8], boxes: Sequence[Box], zoom: float) -> None:
    """Tints as a highlighter does, so that the print stays black."""

    def between(start: float, end: float) -> slice:
        first, last = floor((start - _OVERHANG_POINTS) * zoom), ceil((end + _OVERHANG_POINTS) * zoom)
        return slice(max(first, 0), max(last, 0))

    marked = np.zeros(pixels.shape[:2], bool)
    for box in boxes:
        marked[between(box.top, box.bottom), between(box.left, box.right)] = True
    pixels[marked] = (pixels[marked] * _HIGHLIGHTER).astype(np.uint8)


def passage_around(library: Library, source: Source) -> tuple[str, str, str]:
    """Returns the text before the quotation, the quotation, and the text after it."""
    cited = source.location, source.title, source.section, source.page
    for key, run in groupby(library.passages, lambda it: (it.location, it.title, it.section, it.page)):
        if key != cited or not source.quote:
            continue
        # A quotation may run on into the next passage.
        texts = [passage.text for passage in run]
        whole = " ".join(texts)
        if (start := whole.find(source.quote)) < 0:
            continue
        end = start + len(source.quote)
        edges = np.cumsum([0, *(len(text) + 1 for text in texts)])
        first, last = edges[edges <= start][-1], edges[edges > end][0] - 1
        return whole[first:start], source.quote, whole[end:last]
    return "", source.quote, ""
