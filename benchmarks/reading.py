"""Seconds to read a guide in each format, at one size and at ten times that.

Exits non-zero where ten times the size takes more than twice ten times as long.
"""

import gc
import json
import sys
import tempfile
import time
from pathlib import Path

import pymupdf
from corpora import ROOT

from localguide.library.chunking import cut_passages
from localguide.library.readers import read_guide

sys.path.append(str(ROOT))
from tests.support.saved_files import save, saved, word_body, workbook, write_epub
from tests.support.videos import rolling_captions, srt

PLACES = 200
MOST_RATIO = 20
ABOUT = "It stands above the harbour, with a long view of the bay."


def page(places):
    card = (
        '<div class="card"><div class="name">{0}</div><p>{2}</p><div><s>€99</s> €{1}<sup>50</sup></div>'
        '<ul><li><i class="fa fa-check"></i> Lift</li><li><input type="checkbox"/> Dogs</li></ul>'
        '<details><summary>Winter</summary><p>Closed.</p></details><p class="old">€98</p></div>'
    )
    return "".join(card.format(name, price, ABOUT) for name, price in places)


def lines(places):
    return "".join(
        f"- {name}\n  - {ABOUT}\n  - Entry: ~~€99~~ €{price}\n  - [ ] Dogs\n" for name, price in places
    )


def word_file(path, places):
    paragraph = "<w:p><w:r><w:rPr>{}</w:rPr><w:t>{}</w:t></w:r></w:p>".format
    return word_body(
        path,
        "".join(
            paragraph("<w:b/>", name)
            + paragraph("", ABOUT)
            + paragraph("<w:strike/>", "€99")
            + paragraph("", f"€{price}")
            for name, price in places
        ),
    )


def sheet(path, places):
    book = workbook([["Place", "Entry", "About"], *([name, price, ABOUT] for name, price in places)])
    for row in range(2, len(places), 10):
        book.active.row_dimensions[row].hidden = True
    return saved(path, book)


def pdf(path, places):
    with pymupdf.open() as document:
        for start in range(0, len(places), 10):
            leaf = document.new_page()
            for line, (name, price) in enumerate(places[start : start + 10]):
                leaf.insert_text((72, 100 + 60 * line), name, fontsize=14)
                leaf.insert_text((72, 120 + 60 * line), f"{ABOUT} Entry costs {price} euros.")
        document.save(path)
    return path


def subtitles(path, places):
    said = [line for name, price in places for line in (f"<i>{name}</i> [Music]", ABOUT, f"It is €{price}.")]
    return save(path, srt((3 * at, line) for at, line in enumerate(said)))


def captions(path, places):
    said = [f"{name} {ABOUT[:-1]} for {price} euros".lower() for name, price in places]
    return save(path, rolling_captions((6 * at, line) for at, line in enumerate(said)))


WRITERS = {
    "html": lambda path, places: save(path, "<style>.card .old{display:none}</style>" + page(places)),
    "epub": lambda path, places: write_epub(
        path, [page(places[at : at + 20]) for at in range(0, len(places), 20)]
    ),
    "docx": word_file,
    "md": lambda path, places: save(path, lines(places)),
    "txt": lambda path, places: save(path, "".join(f"{name}\n{ABOUT}\n€{price}\n" for name, price in places)),
    "json": lambda path, places: save(
        path, json.dumps([{"name": it, "entry": price} for it, price in places])
    ),
    "csv": lambda path, places: save(
        path, "Place,Entry\n" + "".join(f"{it},{price}\n" for it, price in places)
    ),
    "xlsx": sheet,
    "pdf": pdf,
    "srt": subtitles,
    "vtt": captions,
}


def seconds(folder, kind, count):
    """The least of three readings, each of a file with other names, so that no cache serves it."""
    times = []
    for repeat in range(3):
        places = [(f"Tower {count + repeat}-{number}", number % 90 + 1) for number in range(count)]
        path = WRITERS[kind](folder / f"guide.{kind}", places)
        gc.collect()
        start = time.process_time()
        cut_passages(read_guide(path), path.name, "Guide")
        times.append(time.process_time() - start)
    return min(times)


if __name__ == "__main__":
    ratios = []
    with tempfile.TemporaryDirectory() as folder:
        for kind in sys.argv[1:] or WRITERS:
            small, large = (seconds(Path(folder), kind, count) for count in (PLACES, 10 * PLACES))
            ratios.append(large / small)
            print(f"{kind:5} {small:.3f} s, at ten times the size {large:.2f} s: x{ratios[-1]:.1f}")
    sys.exit(max(ratios) > MOST_RATIO)
