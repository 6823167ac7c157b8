import pytest
from hypothesis import given
from hypothesis import strategies as st

from localguide.library.place_table.place import Place
from localguide.places.gazetteer import one_place
from tests.support.sights import places_in

ROWS = [
    ("Marlin Tower", (), "tower"),
    ("Fennick Palace", (), "palace"),
    ("Fennick Bridge", (), "bridge"),
    ("Covered Market", ("Kapalı Pazarı",), "market"),
    ("Castle Square", (), "square"),
    ("Şehir Gate (north side)", ("Stadttor",), "see"),
    ("Orsolo Hamam", (), "Turkish bath"),
    ("Tolvane Gallery", (), "gallery"),
    ("Vessa Cinema", (), "do"),
    ("Vessa Theatre", (), "do"),
    ("Bus Station", (), "go"),
]
TABLE = [Place(*row, latitude=50 + at / 100, longitude=4) for at, row in enumerate(ROWS)]
GAZETTEER = places_in(TABLE).gazetteer


def found(text, language="en", **options):
    mentions = GAZETTEER.mentions(text, language, **options)
    return [(text[it.start : it.end], it.place and it.place.name) for it in mentions]


@pytest.mark.parametrize(
    ("text", "language", "expected"),
    [
        ("We want to see MARLIN TOWER", "en", [("MARLIN TOWER", "Marlin Tower")]),
        ("Größe des Marlinturms", "de", [("Marlinturms", "Marlin Tower")]),
        ("E\u0301tait-ce la tour de Marlin ?", "fr", [("tour de Marlin", "Marlin Tower")]),
        ("Marlin Kulesi'ne git", "tr", [("Marlin Kulesi", "Marlin Tower")]),
        ("к Марлинской башне", "ru", [("Марлинской башне", "Marlin Tower")]),
        ("마린 타워에서 출발", "ko", [("마린 타워", "Marlin Tower")]),
        ("Dov'è Fenick Palace?", "it", [("Fenick Palace", "Fennick Palace")]),
        ("Fennick Palcae", "en", [("Fennick Palcae", "Fennick Palace")]),
        ("le musée Tolvane", "fr", [("musée Tolvane", "Tolvane Gallery")]),
        ("les bains Orsolo", "fr", [("bains Orsolo", "Orsolo Hamam")]),
        ("meet on Castle Square", "en", [("Castle Square", "Castle Square")]),
        ("the Vessa Theatre", "en", [("Vessa Theatre", "Vessa Theatre")]),
        ("the Marlin Tower café", "en", [("Marlin Tower", "Marlin Tower")]),
        ("Fennick and Tolvane", "en", [("Fennick", None), ("Tolvane", "Tolvane Gallery")]),
        ("Tolvane Bridge", "en", [("Tolvane", None)]),
        ("Tolvane Café", "en", [("Tolvane", None)]),
        ("Who was Orsolo?", "en", []),
        ("Is the bus station covered?", "en", []),
        ("Pazartesi kapalı mı?", "tr", []),
    ],
)
def test_a_visitors_line_gives_spans_of_its_own_text(text, language, expected):
    assert found(text, language) == expected


def test_exact_mentions_are_whole_names_that_are_part_of_no_other():
    text = "Marlin, Fenick Palace, Marlin Tower Hotel, a covered market, and Fennick Bridge."
    assert found(text, strictness="exact") == [("Fennick Bridge", "Fennick Bridge")]


@pytest.mark.parametrize(
    ("name", "exact", "close", "partial"),
    [
        ("the marlin-tower", 1, 1, 1),
        ("Sehir Gate", 1, 1, 1),
        ("Marlin Tower (Tour Marlin)", 1, 1, 1),
        ("Torre Marlin", 0, 1, 1),
        ("Stadtor", 0, 1, 1),
        ("Fennick", 0, 2, 2),
        ("Vessa", 0, 0, 2),
        ("Marlin Tower Hotel", 0, 0, 0),
        ("?", 0, 0, 0),
    ],
)
def test_each_strictness_takes_what_the_one_before_takes(name, exact, close, partial):
    counts = [len(GAZETTEER.resolve(name, strictness=it)) for it in ("exact", "close", "partial")]
    assert counts == [exact, close, partial]


def test_a_main_name_is_no_other_places_second_name():
    gate, tower = Place("Old Gate", ("Marlin Tower", "Stadttor")), TABLE[0]
    gazetteer = places_in([gate, tower]).gazetteer
    assert gazetteer.resolve("Marlin Tower") == [tower]
    assert gazetteer.only(gate).names == ["Old Gate", "Stadttor"]


def test_rows_at_one_spot_are_one_place():
    twin = Place("Marlin Tower", latitude=50.0005, longitude=4)
    assert [one_place(its) for its in ([TABLE[0], twin], TABLE[:2], [])] == [TABLE[0], None, None]


PIECES = st.sampled_from(
    ["Marlin", " Tower", "turm", "Märkten", " de ", "'nin", ",", "ß", "ﬁ", "İ", "에서", "لبرج"]
)


@given(
    st.lists(PIECES | st.text(max_size=3), max_size=12).map("".join),
    st.sampled_from(["en", "de", "tr", "ru", "ar", "ko", "xx"]),
)
def test_spans_of_any_text_are_in_order_and_apart(text, language):
    edges = [edge for it in GAZETTEER.mentions(text, language) for edge in (it.start, it.end)]
    assert [0, *edges, len(text)] == sorted([0, *edges, len(text)])
