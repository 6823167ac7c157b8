"""Closures with an end date, wherever they are announced, and the places that only a guide describes."""

from datetime import date

import numpy as np
import pytest

from localguide.language.catalog import shipped_languages
from localguide.language.closures import ClosedDays, closed_days
from localguide.library.answers import OperatorAnswer
from localguide.library.documents import Passage
from localguide.library.place_table.announced import usual_hours
from localguide.library.place_table.loading import read_places
from localguide.library.search import Library
from localguide.places.city_places import Places
from tests.support.sights import PLACES, places_in

TODAY, END = date(2027, 1, 10), date(2027, 3, 31)
MUSEUM = PLACES["Lantern Museum"]


@pytest.mark.parametrize(
    ("text", "language", "days"),
    [
        ("It is closed until 31 March 2027.", "en", (None, END)),
        ("Closed for repairs until Wednesday, March 31st, 2027", "en", (None, END)),
        ("shut till 2027-03-31", "en", (None, END)),
        ("It is closed until the end of March 2027.", "en", (None, END)),
        ("It is closed until 31 March.", "en", (None, END)),
        ("It is closed for restoration until 2028.", "en", (None, date(2028, 12, 31))),
        ("It is closed and reopens on 1 April 2027.", "en", (None, END)),
        ("It will be closed from 1 February to 31 March 2027.", "en", (date(2027, 2, 1), END)),
        ("Closed 8–31 March 2027", "en", (date(2027, 3, 8), END)),
        ("Das Museum ist bis zum 31. März 2027 geschlossen.", "de", (None, END)),
        ("Le musée est fermé jusqu'au 31 mars 2027.", "fr", (None, END)),
        ("El museo está cerrado hasta el 31 de marzo de 2027.", "es", (None, END)),
        ("Müze 31 Mart 2027 tarihine kadar kapalıdır.", "tr", (None, END)),
        ("2027年3月31日まで休館です。", "ja", (None, END)),
        ("It is closed on Mondays until 31 March 2027.", "en", None),
        ("It is closed until 14:00 on 31 March 2027.", "en", None),
        ("It is closed on 25 December.", "en", None),
        ("It is closed from 1 November to 31 March.", "en", None),
        ("It has been closed since March 2024.", "en", None),
        ("It was closed to visitors in 2015.", "en", None),
        ("It is open until 31 March 2027.", "en", None),
        ("It is closed until 03/04/2027.", "en", None),
    ],
)
def test_the_days_of_a_closure(text, language, days):
    assert closed_days(text, shipped_languages()[language], None, TODAY) == (days and ClosedDays(*days))


def closures_of(passages=(), answers=(), places=(MUSEUM,), own=()):
    library = Library(list(passages), np.empty((0, 1)), None, places)
    library.answers, library.own = list(answers), frozenset(own)
    return Places(library, "Quillhaven").closures(TODAY)


@pytest.mark.parametrize(
    ("text", "section", "is_closed"),
    [
        ("The Lantern Museum is closed until 31 March 2027.", None, True),
        ("Please note: the Lantern Museum will be temporarily closed until 31 March 2027.", None, True),
        ("Closed until 31 March 2027.", "Lantern Museum › Visiting", True),
        ("The museum is shut until 31 March 2027.", "Lantern Museum", True),
        ("The café is closed until 31 March 2027.", "Lantern Museum", False),
        ("The top floor of the Lantern Museum is closed until 31 March 2027.", None, False),
        ("The Lantern Museum's garden is closed until 31 March 2027.", None, False),
        ("The Lantern Museum is no longer closed until 31 March 2027.", None, False),
        ("Orlop Mill is closed until 31 March 2027.", "Lantern Museum", False),
        ("The Lantern Museum is closed until 31 March 2026.", None, False),
    ],
)
def test_only_the_whole_place_being_closed_counts(text, section, is_closed):
    closures = closures_of([Passage((text,), "Notices", "notices.md", section)])
    assert [it.days.last for it in closures.of(MUSEUM)] == [END] * is_closed


@pytest.mark.parametrize(
    ("text", "is_closed"),
    [
        ("The Lantern Museum is shut while its roof is mended.", True),
        ("No, it is closed for repairs.", True),
        ("The Lantern Museum is closed on Mondays.", False),
        ("The Lantern Museum is open all week.", False),
    ],
)
def test_an_answer_with_an_end_date_may_be_one(text, is_closed):
    answer = OperatorAnswer(("Is the Lantern Museum open this week?",), text, "answers.txt", END)
    assert [it.days.last for it in closures_of(answers=[answer]).of(MUSEUM)] == [END] * is_closed


@pytest.mark.parametrize(
    "table",
    [
        "name,hours,Closed until\nLantern Museum,Tu-Su 10:00-17:00,31 March 2027\n",
        "name,hours\nLantern Museum,Tu-Su 10:00-17:00; closed until 31 March 2027\n",
        "name,hours\nLantern Museum,Tu-Su 10:00-17:00 (closed until 31.3.2027)\n",
        "name,hours\nLantern Museum,Closed until 31 March 2027. Tu-Su 10:00-17:00\n",
    ],
)
def test_the_table_may_announce_one_beside_the_usual_hours(tmp_path, table):
    (tmp_path / "places.csv").write_text(table, "utf-8")
    [place] = read_places(tmp_path)
    assert usual_hours(place) == "Tu-Su 10:00-17:00"
    assert [it.days.last for it in closures_of(places=[place]).of(place)] == [END]


def test_the_operators_dates_replace_a_guidebooks():
    book = Passage(("The Lantern Museum is closed until 2029.",), "Book", "book.md")
    notice = Passage(("The Lantern Museum is closed until 31 March 2027.",), "Notice", "notice.md")
    assert [it.days.last for it in closures_of([book, notice], own=["notice.md"]).of(MUSEUM)] == [END]


def test_a_section_that_describes_a_place_makes_it_one():
    sections = {
        "Osprey Park": "It has old roses.",
        "Wrack Islands": "Boats go to the Wrack Islands each hour.",
        "Lantern Museum": "It shows photographs.",
        "Getting Around": "Getting around is easy.",
        "Opening Hours": "Most sights open at nine.",
        "Art Museums": "There are several.",
        "Edda Marlin": "Edda Marlin built the tower.",
        "Quillhaven": "Life in Quillhaven is quiet.",
    }
    passages = [Passage((text,), "Sights", "sights.md", name) for name, text in sections.items()]
    names = [place.name for place in places_in([MUSEUM], passages).table]
    assert names == ["Lantern Museum", "Osprey Park", "Wrack Islands"]
