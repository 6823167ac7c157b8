"""Where a guide's date comes from."""

from datetime import datetime

import pytest

from localguide.errors import InputError
from localguide.library.readers import guide_files, read_guide, sidecar_of
from tests.support.saved_files import repack, save, saved, word_file, workbook, write_epub


def test_front_matter_comes_before_the_sidecar_and_that_before_the_text(tmp_path):
    text = "Boats moor here.\n\nLast updated: May 2021"
    path = save(tmp_path / "a.md", text)
    assert read_guide(path).date == "2021-05"
    save(tmp_path / "a.md.yaml", "date: 2022")
    assert read_guide(path).date == "2022"
    save(path, f"---\ndate: 2023-01-02\n---\n{text}")
    assert read_guide(path).date == "2023-01-02"


@pytest.mark.parametrize(
    ("name", "content", "day"),
    [
        ("a.txt.yaml", "Title: Harbour\nDate: 31.05.2024", "2024-05-31"),
        ("a.yml", "title: Harbour\r\ndate: 2024.10\r\n".encode("utf-8-sig"), "2024-10"),
        ("a.yaml", "title: Harbour\ndate: Unknown", None),
        ("a.yaml", "title: Harbour", "2020"),
    ],
)
def test_a_sidecar_gives_title_and_date_and_is_no_guide(tmp_path, name, content, day):
    path, sidecar = (
        save(tmp_path / "a.txt", "Revised 2020\n\nBoats moor here."),
        save(tmp_path / name, content),
    )
    document = read_guide(path)
    assert (document.title, document.date, document.problems) == ("Harbour", day, ())
    assert (sidecar_of(path), guide_files(tmp_path)) == (sidecar, [path])


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("date: soon", "'soon' was not understood"),
        ("date:2024", "gives no title or date"),
        ("title: a: b", "not valid YAML"),
        ("#" * 200_000, "over the limit"),
    ],
    ids=range(4),
)
def test_a_bad_sidecar_is_reported_and_the_guide_kept_without_a_date(tmp_path, content, cause):
    save(tmp_path / "a.yaml", content)
    document = read_guide(save(tmp_path / "a.txt", "Revised 2020\n\nBoats moor here."))
    assert (document.blocks[-1].text, document.date) == ("Boats moor here.", None)
    assert cause in document.problems[0].text


def test_a_sidecar_with_no_guide_is_reported(tmp_path):
    stray = save(tmp_path / "gone.pdf.yaml", "date: 2024")
    assert guide_files(tmp_path) == [stray]
    with pytest.raises(InputError, match="belongs to no guide"):
        read_guide(stray)


def test_places_and_answers_are_guides_only_in_a_subfolder(tmp_path):
    (tmp_path / "more").mkdir()
    *_, guide = [save(tmp_path / name, "") for name in ("Places.csv", "answers.txt", "more/places.csv")]
    assert guide_files(tmp_path) == [guide]


@pytest.mark.parametrize(
    ("name", "content", "day"),
    [
        ("a.html", '<meta property="article:modified_time" content="2024-05-31T10:00Z">Boats', "2024-05-31"),
        ("a.html", '<meta name="date" content="1970-01-01">Boats', None),
        ("a.json", '{"lastUpdated": "2024-05", "fares": [{"fare": 4}]}', "2024-05"),
        ("a.json", '{"event": "Regatta", "date": "2024-05-31"}', None),
        ("a.csv", "Valid from 1 June 2024\nRoute,Fare\nQuay,4", "2024-06-01"),
        ("a.csv", "Route,Fare\nQuay,4", None),
        ("a.txt", "The trams were updated in 2019.", None),
    ],
)
def test_a_text_file_has_only_the_date_that_it_gives_itself(tmp_path, name, content, day):
    assert read_guide(save(tmp_path / name, content)).date == day


def test_a_word_file_and_a_book_give_their_recorded_dates(tmp_path):
    document = word_file("Boats")
    document.core_properties.modified = datetime(2024, 5, 31)
    assert read_guide(saved(tmp_path / "a.docx", document)).date == "2024-05-31"
    assert read_guide(write_epub(tmp_path / "a.epub", ["<p>Boats</p>"], "2019")).date == "2019"


def test_a_workbook_that_records_no_date_is_not_dated_today(tmp_path):
    path = saved(tmp_path / "a.xlsx", workbook([["Route", "Fare"], ["Quay", 4]]))
    assert read_guide(repack(path, {"docProps/core.xml": None})).date is None
