"""Running headers, footers and page numbers."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from localguide.language.folding import CURRENCY_SIGNS
from localguide.library.readers.pdf.layout import gap_between, split_bands
from localguide.library.readers.pdf.lines import Line, around
from localguide.library.readers.pdf.pages import Page

_MARGIN = 0.12


@dataclass(frozen=True)
class Margins:
    running: list[Line]
    label: list[Line]
    """Large words beside the running header, which say what this page is about."""


def find_margins(pages: list[Page], body_size: float) -> list[Margins]:
    outer = [list(_outer_lines(page, body_size)) for page in pages]
    seen = Counter(
        key
        for page, lines in zip(pages, outer, strict=True)
        for key in {key for line in lines for key in _keys(line, page)}
    )
    enough = 2 if len(pages) <= 4 else 3
    margins = []
    for page, lines in zip(pages, outer, strict=True):
        running = [line for line in lines if any(seen[key] >= enough for key in _keys(line, page))]
        running += (line for line in page.lines if _is_page_number(line, page, line in lines))
        header = [line.box for line in running if line.box.y < page.height / 2]
        beside = [line for line in lines if header and line.box.top < around(header).bottom]
        if not any(line.size >= 1.15 * body_size for line in beside if line not in running):
            margins.append(Margins(running, []))
            continue
        # A word that every page's label shares, such as "from", is still part of it.
        box = around(line.box for line in beside if line not in running)
        label = [line for line in beside if line.box.left < box.right and box.left < line.box.right]
        margins.append(Margins([line for line in running if line not in label], label))
    return margins


def _is_page_number(line: Line, page: Page, is_apart: bool) -> bool:
    return line.text == str(page.number) and (is_apart or line.box.y > 0.94 * page.height)


def _outer_lines(page: Page, body_size: float) -> Iterator[Line]:
    """Yields the lines at the top or bottom that white space parts from the rest."""
    bands = split_bands([*page.lines, *page.tables])
    breaks = [at for at in range(1, len(bands)) if gap_between(bands[at - 1], bands[at]) > 1.1 * body_size]
    top = [at for at in breaks if all(p.box.y < _MARGIN * page.height for p in bands[at - 1])]
    foot = [at for at in breaks if all(p.box.y > (1 - _MARGIN) * page.height for p in bands[at])]
    if len(bands) == 1 and bands[0][0].box.y > (1 - _MARGIN) * page.height:
        foot = [0]
    for band in bands[: max(top, default=0)] + bands[min(foot, default=len(bands)) :]:
        # More parts than left, middle and right are a table's header, repeated on each page.
        if len(band) <= 3 or len({round(piece.box.y) for piece in band}) > 1:
            yield from (piece for piece in band if isinstance(piece, Line))


def _keys(line: Line, page: Page) -> Iterator[tuple[bool, str]]:
    """Yields the forms in which a line may repeat. Only a number that rises with the pages may differ."""
    text, is_top = line.text.lower(), line.box.y < page.height / 2
    yield is_top, text
    for number in re.finditer(r"\d{1,4}", text) if not re.search(f"[{CURRENCY_SIGNS}]", text) else ():
        yield is_top, f"{text[: number.start()]}#{int(number[0]) - page.number}#{text[number.end() :]}"
