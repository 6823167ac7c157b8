"""CSV and XLSX files as people save them."""

import csv
import io
from datetime import date, time

import pytest
from hypothesis import given
from hypothesis import strategies as st

from localguide.errors import InputError
from localguide.library.chunking import cut_passages
from localguide.library.readers import read_guide
from localguide.library.readers.sheets.reader import read_table
from tests.support.saved_files import passages, save, saved, workbook

CLEAN = "Route,Fare,Valid until\nSarıköprü,4.50,2026-10-31\nMarsh End,7.25,2026-04-03\n"
NAMES = ["Route", "Fare", "Valid until"]
ROWS = [["Sarıköprü", "4.50", "2026-10-31"], ["Marsh End", "7.25", "2026-04-03"]]


def dated(first, second):
    return CLEAN.replace("2026-10-31", first).replace("2026-04-03", second)


SAVED = {
    "clean": CLEAN,
    "semicolons and decimal commas": CLEAN.replace(",", ";").replace(".", ","),
    "tabs in UTF-16": CLEAN.replace(",", "\t").encode("utf-16"),
    "Windows": CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
    "separator line": "sep=|\n" + CLEAN.replace(",", "|"),
    "spaces": CLEAN.replace(",", ", "),
    "empty rows and columns": "".join(f",{line},\n,,,,\n" for line in CLEAN.splitlines()),
    "title": "Ferries, trams and buses\n\n" + CLEAN,
    "padded title": "Ferry fares,,\n" + CLEAN,
    "export details": "Exported:,2026-01-05\nSource:,Harbour office\n" + CLEAN,
    "repeated header": CLEAN.replace("Marsh", "Route,Fare,Valid until\nMarsh"),
    "day first": dated("31/10/2026", "03/04/2026"),
    "month first": dated("10/31/2026", "4/3/2026"),
    "dots": dated("31.10.2026", "3.4.2026"),
    "month names": dated("31 Oct 2026", '"April 3, 2026"'),
    "day numbers": dated("46326", "46115"),
}


@pytest.mark.parametrize("content", SAVED.values(), ids=SAVED)
def test_a_csv_as_people_save_it_gives_the_clean_table(tmp_path, content):
    path = save(tmp_path / "a.csv", content)
    assert read_table(path) == (NAMES, ROWS)
    assert read_guide(path).problems == ()


def test_a_row_is_a_passage_with_its_column_names_led_by_the_title(tmp_path):
    *_, last = cut_passages(read_guide(save(tmp_path / "a.csv", "Ferry fares\n" + CLEAN)), "a.csv", "a")
    assert last.sentences == ("Route: Marsh End; Fare: 7.25; Valid until: 2026-04-03",)
    assert last.lead == "Ferry fares"


@pytest.mark.parametrize(
    ("content", "last"),
    [
        ("Stop;Lines\nQuay;1,2\nMarsh;14,17\n", "Stop: Marsh; Lines: 14,17"),
        ("Trip;Fare\nQuay;4,50\nIsle;1,500\n", "Trip: Isle; Fare: 1,500"),
        ("Trip;Fare\nIsle;1.250,50 €\n", "Trip: Isle; Fare: 1250.50 €"),
        ("Route,2025,2026\nQuay,4,5\n", "Route: Quay; 2025: 4; 2026: 5"),
        ("Zone,1,2\nAdult,4,5\n", "Zone: Adult; 1: 4; 2: 5"),
        (",Quay,Marsh\nIsle,4,5\n", "Isle; Quay: 4; Marsh: 5"),
        ("Route,Fare,Time\n,(EUR),min\nQuay,4,5\nIsle,6,7\n", "Route: Isle; Fare (EUR): 6; Time min: 7"),
        (
            "Route,Adult,,Child\n,Single,Return,Single\nQuay,4,7,2\n",
            "Route: Quay; Adult Single: 4; Adult Return: 7; Child Single: 2",
        ),
        ("Route,Fare\nQuay,4\n\nMuseums\nMuseum,Entry\nMint,9\n", "Museum: Mint; Entry: 9"),
        ("Route,Adult,Child\nQuay,4,2\n\nPier,Free,Free\nIsle,6,3\n", "Route: Isle; Adult: 6; Child: 3"),
        ('Stop,Note\nMarsh,12" step\nQuay,"Ramp,\nlift"\n', "Stop: Quay; Note: Ramp, lift"),
    ],
)
def test_each_value_keeps_its_meaning(tmp_path, content, last):
    assert passages(save(tmp_path / "a.csv", content))[-1] == (None, last)


@pytest.mark.parametrize(
    ("content", "last", "problem"),
    [
        ("Route,Until\nQuay,03/04/2026\n", "Route: Quay; Until: 03/04/2026", "could be day or month first"),
        ("Quay,4.50\nMarsh,7.25\n", "Marsh; 7.25", "no header"),
        ("Route,Fare,Time\nQuay,#REF!,5\n", "Route: Quay; Time: 5", "in row 2"),
    ],
)
def test_what_is_in_doubt_is_reported_and_the_rest_kept(tmp_path, content, last, problem):
    document = read_guide(save(tmp_path / "a.csv", content))
    assert document.blocks[-1].text == last
    assert problem in document.problems[0].text


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ('Route,Fare\n"Quay,4\nMarsh,7\n', "line 2 has a quote"),
        ('Route,Fare\n"Quay,4\n"Marsh",7\n', "line 2 has a quote"),
        ("Route,Fare\nCafé,£4\n".encode("cp1252"), "CSV UTF-8"),
        ("Route,Fare\nIsle,6\nQuay,4,50\n", "row 3 has more cells"),
        ("Route,Fare\nQuay,4,50\nIsle,6,50\n", "row 2 has more cells"),
    ],
)
def test_a_csv_that_would_be_misread_is_refused_with_the_cause(tmp_path, content, cause):
    with pytest.raises(InputError, match=cause):
        read_guide(save(tmp_path / "a.csv", content))


@given(
    st.lists(st.tuples(st.from_regex(r'[a-zé][a-z,;|" ]{0,8}[a-z]', fullmatch=True), st.integers(0, 999))),
    st.sampled_from(",;\t|"),
)
def test_no_separator_moves_a_value_to_another_column(tmp_path_factory, entries, separator):
    rows = [[name, str(fare)] for name, fare in entries if name.isalpha() or " " not in name]
    written = io.StringIO()
    csv.writer(written, delimiter=separator).writerows([["Route", "Fare"], *rows])
    path = save(tmp_path_factory.getbasetemp() / "any.csv", written.getvalue())
    assert read_table(path) == (["Route", "Fare"], rows)


@pytest.mark.parametrize(
    ("value", "number_format", "shown"),
    [
        (4.5, '#,##0.00\\ "€"', "4.50 €"),
        (4.5, "[$£-809]#,##0.00;[Red]-0.00", "£4.50"),
        (4.5, '_("$"* #,##0.00_)', "$4.50"),
        (2.675, "0.00", "2.68"),
        (0.1 + 0.2, "General", "0.3"),
        (0.5, "0%", "50%"),
        (20, '0" min"', "20 min"),
        (812, "00000", "00812"),
        (time(9, 30), "h:mm", "09:30"),
        (date(2026, 4, 3), "mm/dd/yy", "2026-04-03"),
        (date(2026, 4, 1), "mmm yyyy", "2026-04"),
        (True, "General", "yes"),
    ],
)
def test_a_workbooks_cell_keeps_what_its_format_shows(tmp_path, value, number_format, shown):
    book = workbook([["Route", "Value"], ["Quay", value]])
    book.active["B2"].number_format = number_format
    assert passages(saved(tmp_path / "a.xlsx", book)) == [(None, f"Route: Quay; Value: {shown}")]


def test_merged_cells_count_for_all_that_they_cover(tmp_path):
    rows = [["Summer"], ["Route", "Adult"], [None, "Single", "Return"], ["Quay", 4, 7], [None, 5, 8]]
    book = workbook(rows, "Ferries")
    for merged in ("A1:C1", "A2:A3", "B2:C2", "A4:A5"):
        book.active.merge_cells(merged)
    assert passages(saved(tmp_path / "a.xlsx", book)) == [
        ("Ferries", "Summer"),
        ("Ferries", "Route: Quay; Adult Single: 4; Adult Return: 7"),
        ("Ferries", "Route: Quay; Adult Single: 5; Adult Return: 8"),
    ]


def test_the_main_table_is_found_behind_notes_and_hidden_sheets_are_not_read(tmp_path):
    book = workbook([NAMES, *ROWS])
    book.create_sheet("Read me", 0).append(["Ask at the desk."])
    hidden = book.create_sheet("Old")
    hidden.append(["Last year's fares"])
    hidden.sheet_state = "hidden"
    path = saved(tmp_path / "a.xlsx", book)
    assert read_table(path) == (NAMES, ROWS)
    assert [section for section, _ in passages(path)] == ["Read me", None, None]


def test_errors_and_uncalculated_formulas_are_named(tmp_path):
    book = workbook([["Route", "Single", "Return"], ["Quay", 4, "=B2*2"], ["Isle", "#REF!", 9]])
    document = read_guide(saved(tmp_path / "a.xlsx", book))
    assert [block.text for block in document.blocks] == ["Route: Quay; Single: 4", "Route: Isle; Return: 9"]
    assert "B3, C2" in document.problems[0].text
