"""Guides as users save them, and their dates."""

from datetime import date

import pymupdf
import pytest
from hypothesis import given
from hypothesis import strategies as st

from localguide.errors import InputError
from localguide.library.chunking import cut_passages
from localguide.library.guide_dates import parse_date
from localguide.library.readers import guide_files, read_guide
from tests.support.town import write_guides, write_pdf

GUIDE = """---
title: Harbour
date: 2024-05-31
---

## Ferries

Ferries to İldere leave **hourly** from the [north quay](https://quay.example/).
They carry bicycles.

### Fares

| Route | Fare |
|---|---|
| İldere | 4 € |
| Sarıköprü | 7 € |

## Food

- Eel pie is sold at the café.
- ![A bowl](soup.png) Barley soup <!-- check this --> is not.
"""


@pytest.fixture
def read(tmp_path):
    def passages(name, content):
        path = tmp_path / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return cut_passages(read_guide(path), "guide", "Untitled")

    return passages


def test_markdown_gives_plain_passages_with_title_section_and_date(read):
    passages = read("harbour.md", GUIDE)
    assert [(passage.section, passage.text) for passage in passages] == [
        ("Ferries", "Ferries to İldere leave hourly from the north quay. They carry bicycles."),
        ("Ferries › Fares", "Route: İldere; Fare: 4 €"),
        ("Ferries › Fares", "Route: Sarıköprü; Fare: 7 €"),
        ("Food", "Eel pie is sold at the café. Barley soup is not."),
    ]
    assert {(passage.title, passage.date, passage.page) for passage in passages} == {
        ("Harbour", "2024-05-31", None)
    }


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.md", GUIDE.replace("\n", "\r\n").encode("utf-8-sig")),
        ("a.md", GUIDE.encode("utf-16")),
        ("A.MD", GUIDE.replace("title:", "Title:").replace("date: 2024-05-31", "Date: 31 May 2024")),
        ("a.markdown", "\n\n" + GUIDE.replace("\n\n", "\n\n\n")),
    ],
    ids=["windows", "utf-16", "capitals", "blank lines"],
)
def test_markdown_as_users_save_it_reads_like_a_clean_file(read, name, content):
    assert read(name, content) == read("clean.md", GUIDE)


@pytest.mark.parametrize(
    ("text", "title"), [("# Harbour\n\nBoats moor here.", "Harbour"), ("Boats moor here.", "Untitled")]
)
def test_without_front_matter_the_title_is_the_top_heading_and_the_date_unknown(read, text, title):
    [passage] = read("a.md", text)
    assert (passage.title, passage.section, passage.date, passage.text) == (
        title,
        None,
        None,
        "Boats moor here.",
    )


def test_a_wiki_table_keeps_each_fare_with_its_route(read):
    table = '{| class="wikitable"\n! Route !! Fare\n|-\n| Quay || 4 €\n|-\n| Marsh\n| 7 €\n|}\n'
    assert [passage.text for passage in read("a.md", table)] == [
        "Route: Quay; Fare: 4 €",
        "Route: Marsh; Fare: 7 €",
    ]


def test_a_date_that_is_not_understood_is_reported_and_the_text_kept(tmp_path):
    write_guides(tmp_path, {"a.md": "---\ndate: last spring\n---\nBoats moor here."})
    document = read_guide(tmp_path / "a.md")
    assert ([block.text for block in document.blocks], document.date) == (["Boats moor here."], None)
    assert "'last spring' was not understood" in document.problems[0].text


def test_wrapped_text_is_joined_under_its_headings(read):
    text = (
        "Getting Around\n\nThe green tram runs along the shore from the fish market to\n"
        "Corn Square, where it turns.\n\nLocal Dishes\nEel pie is sold everywhere.\n"
    )
    assert [(passage.section, passage.sentences) for passage in read("a.txt", text)] == [
        (
            "Getting Around",
            ("The green tram runs along the shore from the fish market to Corn Square, where it turns.",),
        ),
        ("Local Dishes", ("Eel pie is sold everywhere.",)),
    ]


def test_a_pdf_passage_knows_its_page_and_a_blank_page_is_no_problem(tmp_path):
    long = "The green tram runs along the shore from the fish market to Corn Square, where it turns round."
    document = read_guide(write_pdf(tmp_path / "a.pdf", ["Boats moor here.", "", long]))
    assert [(passage.page, passage.text) for passage in cut_passages(document, "a.pdf", "a")] == [
        (1, "Boats moor here."),
        (3, long),
    ]
    assert document.problems == ()


def test_a_locked_pdf_says_so(tmp_path):
    path = write_pdf(
        tmp_path / "a.pdf", ["Secret."], encryption=pymupdf.PDF_ENCRYPT_AES_256, user_pw="made-up"
    )
    with pytest.raises(InputError, match="locked"):
        read_guide(path)


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.pdf", b"", "not a PDF"),
        ("a.pdf", b"%PDF-1.7\nand then nothing", "damaged"),
        ("a.pdf", b"<html><body>Not found</body></html>", "not a PDF"),
        ("a.txt", bytes(range(256)) * 8, "not text"),
        ("a.md", b"---\ntitle: Harbour: a guide\n---\nBoats.", "front matter"),
        ("a.xyz", b"Boats.", "save it as one of"),
    ],
    ids=["empty", "cut short", "a web page", "binary", "front matter", "unknown kind"],
)
def test_a_file_that_cannot_be_read_gives_its_cause(read, name, content, cause):
    with pytest.raises(InputError, match=cause):
        read(name, content)


def test_hidden_files_and_the_citys_details_are_not_guides(tmp_path):
    write_guides(tmp_path, dict.fromkeys(["a.md", "city.yaml", ".DS_Store", "~$a.md", "Thumbs.db"], ""))
    write_guides(tmp_path / "more", {"b.txt": ""})
    write_guides(tmp_path / ".git", {"c.md": ""})
    assert guide_files(tmp_path) == [tmp_path / "a.md", tmp_path / "more" / "b.txt"]


@pytest.mark.parametrize(
    ("written", "parsed"),
    [
        (2024, "2024"),
        ("2024-05", "2024-05"),
        ("May 2024", "2024-05"),
        ("05/2024", "2024-05"),
        ("2024-01", "2024-01"),
        ("March 2024", "2024-03"),
        ("31.05.2024", "2024-05-31"),
        ("5/31/2024", "2024-05-31"),
        ("2024/03/04", "2024-03-04"),
        ("2024-05-31T23:30:00+03:00", "2024-05-31"),
        ("03/04/2024", "2024"),
        (" ", None),
        (None, None),
    ],
)
def test_a_date_is_as_exact_as_it_was_written(written, parsed):
    assert parse_date(written) == parsed


@pytest.mark.parametrize("written", ["soon", "31 May", "2024-13-45", "9" * 30])
def test_what_is_no_date_is_refused(written):
    with pytest.raises(InputError, match="write it as"):
        parse_date(written)


@given(st.dates(date(1900, 1, 1), date(2100, 1, 1)), st.sampled_from(["%Y-%m-%d", "%d %B %Y", "%b %d, %Y"]))
def test_an_unambiguous_date_survives_any_spelling(day, spelling):
    assert parse_date(day.strftime(spelling)) == parse_date(day) == day.isoformat()


@given(st.dates(date(1900, 1, 1), date(2100, 1, 1)), st.sampled_from(["%d/%m/%Y", "%m/%d/%Y", "%d.%m.%Y"]))
def test_an_ambiguous_date_may_be_vague_but_is_never_wrong(day, spelling):
    assert day.isoformat().startswith(parse_date(day.strftime(spelling)))
