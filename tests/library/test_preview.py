"""A citation's page as a picture, and the text around its quotation."""

import shutil
from types import SimpleNamespace

import numpy as np
import pymupdf
import pytest

from localguide.library.documents import Passage
from localguide.library.preview import LONGEST_SIDE_PIXELS, page_picture, passage_around
from localguide.reply import Source
from tests.support.platforms import posix_only

QUOTE = "The ferry to Tolvane leaves at noon."
BEFORE, AFTER = "Marlin Tower is open on every weekday.", "The market closes early in the winter."


def write(path, *, rotation=0, crop=False, scan=False, size=(420, 300), lines=(BEFORE, QUOTE, AFTER)):
    """Only the quotation is dark red, which shows where it is in the picture."""
    pdf = pymupdf.open()
    page = pdf.new_page(width=size[0], height=size[1])
    for row, line in enumerate(lines):
        page.insert_text((70, 90 + 30 * row), line, fontsize=14, color=(0.4 * (line == QUOTE), 0, 0))
    if scan:
        picture = page.get_pixmap(dpi=150)
        pdf = pymupdf.open()
        page = pdf.new_page(width=size[0], height=size[1])
        page.insert_image(page.rect, pixmap=picture)
    if crop:
        page.set_cropbox(pymupdf.Rect(50, 30, 400, 220))
    page.set_rotation(rotation)
    path.parent.mkdir(exist_ok=True)
    pdf.save(path)


def cite(location="town.pdf", page=1, quote=QUOTE):
    return Source(title="Town", location=location, page=page, quote=quote)


def colours(png):
    picture = pymupdf.Pixmap(png)
    return np.frombuffer(picture.samples, np.uint8).reshape(picture.height, picture.width, 3).T


def highlight(png):
    red, green, blue = colours(png)
    return (red > 240) & (green > 210) & (blue < 110)


def extent(marked):
    xs, ys = np.nonzero(marked)
    return np.array([xs.min(), ys.min(), -xs.max(), -ys.max()])


def assert_on_the_quotation(png):
    red, green, _ = colours(png)
    quotation = (red > 80) & (red < 130) & (green < 25)
    overhang = extent(quotation) - extent(highlight(png))
    assert overhang.min() >= 0 and overhang.max() < 35


@pytest.mark.parametrize(("rotation", "crop"), [(0, True), (90, False), (90, True), (180, True), (270, True)])
def test_the_highlight_lies_on_the_sentence(tmp_path, rotation, crop):
    write(tmp_path / "town.pdf", rotation=rotation, crop=crop)
    assert_on_the_quotation(page_picture(tmp_path, cite()))


@pytest.mark.skipif(not shutil.which("tesseract"), reason="needs Tesseract")
def test_the_highlight_lies_on_the_sentence_of_a_scan(tmp_path):
    write(tmp_path / "town.pdf", scan=True)
    assert_on_the_quotation(page_picture(tmp_path, cite()))


def test_a_poster_makes_no_larger_a_picture(tmp_path):
    write(tmp_path / "town.pdf", size=(14_000, 3_000))
    assert max(colours(page_picture(tmp_path, cite())).shape) <= LONGEST_SIDE_PIXELS + 1


def test_a_changed_file_is_shown_as_it_is_now(tmp_path):
    write(tmp_path / "town.pdf")
    assert highlight(page_picture(tmp_path, cite())).any()
    write(tmp_path / "town.pdf", lines=[BEFORE, AFTER])
    assert not highlight(page_picture(tmp_path, cite())).any()


@posix_only
def test_there_is_no_picture_of_what_is_not_a_page_in_the_folder(tmp_path):
    guides = tmp_path / "guides"
    write(guides / "town.pdf")
    write(tmp_path / "private.pdf")
    (guides / "town.md").write_text(QUOTE)
    (guides / "broken.pdf").write_text(QUOTE)
    (guides / "link.pdf").symlink_to(tmp_path / "private.pdf")
    outside = ["../private.pdf", str(tmp_path / "private.pdf"), "link.pdf", "https://example.org/town.pdf"]
    for location in ["town.md", "gone.pdf", "broken.pdf", "\0.pdf", *outside]:
        assert page_picture(guides, cite(location)) is None, location
    for page in [None, 0, -1, 2]:
        assert page_picture(guides, cite(page=page)) is None, page


def test_a_quotation_comes_with_the_rest_of_its_own_passage():
    passages = [
        Passage(("Elsewhere.", QUOTE), "Town", "town.md", "Winter"),
        Passage((BEFORE, QUOTE, AFTER), "Town", "town.md", "Summer"),
        Passage(("Bring a hat.", "Bring water."), "Town", "town.md", "Summer"),
    ]
    library, cited = SimpleNamespace(passages=passages), passages[1].cite
    assert passage_around(library, cited(QUOTE)) == (f"{BEFORE} ", QUOTE, f" {AFTER}")
    assert passage_around(library, cited("Bring water.")) == ("Bring a hat. ", "Bring water.", "")
    running_on = f"{AFTER} Bring a hat."
    assert passage_around(library, cited(running_on)) == (f"{BEFORE} {QUOTE} ", running_on, " Bring water.")
    assert passage_around(library, cited("Not there.")) == ("", "Not there.", "")
    assert passage_around(library, cite("https://example.org")) == ("", QUOTE, "")
