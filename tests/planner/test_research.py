import threading
from dataclasses import replace

import pytest

from localguide.errors import InputError, OutOfTimeError
from localguide.library.chunking import cut_passages
from localguide.library.documents import Block, Document
from localguide.library.place_table.place import Place
from localguide.places.remarks import RemarkIndex
from localguide.planner.research import check_schema, narrative, research, visitor_facts
from localguide.planner.research.asking import yes_or_no
from localguide.planner.research.filling import RULES, fill
from localguide.planner.research.lines import lines_of
from localguide.planner.research.schema import fields_of
from localguide.planner.research.typed import value_of
from localguide.providers.deadline import Deadline
from tests.support.stage import codes
from tests.support.town import THIS_YEAR, write_guides

TOWER = Place("Marlin Tower", kind="see")


def passages(text, section=None, date=None):
    blocks = [Block(paragraph, section) for paragraph in text.split("\n")]
    return cut_passages(Document(blocks, date=date), f"{date}.md", "Guide")


def found(field, guides, place=TOWER, is_safe=lambda _: True):
    return fill(field, place, lines_of(RemarkIndex(guides).of(place), place), is_safe)


def values(text, section=None):
    return {field: it.text for field in RULES if (it := found(field, passages(text, section)))}


def test_a_place_is_not_what_is_named_after_it_or_stands_near_it():
    guides = passages(
        "Marlin Tower is old. It leans.\nMarlin Tower Hotel is new. It has a pool.\n"
        "The Rope Museum is opposite Marlin Tower."
    ) + passages("Change at the Marlin Tower tram stop.")
    remarks = RemarkIndex(guides)
    assert remarks.about(TOWER) == ["Marlin Tower is old.", "It leans."]
    assert remarks.count(TOWER) == 1


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "Marlin Tower is open Monday–Friday 10:00–18:00, and costs €5.",
            {"hours": "open Monday–Friday 10:00–18:00", "price": "€5"},
        ),
        (
            "Climb Marlin Tower (open daily except Mondays, 9am–5pm; admission 4 euros) for the view.",
            {"hours": "open daily except Mondays, 9am–5pm", "closed_days": "Mondays", "price": "4 euros"},
        ),
        (
            "Marlin Tower closes at 17:00, but the café stays open until 22:00.",
            {"hours": "closes at 17:00"},
        ),
        (
            "Marlin Tower is open 9:00–19:00 in summer. In winter it is open 10:00–16:00.",
            {"hours": "open 9:00–19:00 in summer; In winter it is open 10:00–16:00"},
        ),
        (
            "Marlin Tower, Quay Street 4. Tu-Su 08:15-18:50, M closed. A stone tower. Adult €8, conc €4.",
            {
                "what_it_is": "A stone tower",
                "where": "Quay Street 4",
                "hours": "Tu-Su 08:15-18:50, M closed",
                "closed_days": "M closed",
                "price": "Adult €8, conc €4",
            },
        ),
        (
            "Marlin Tower is a watchtower on Corn Square. It is closed on Mondays and public holidays. "
            "Allow about an hour. To reach Marlin Tower, take tram 3.",
            {
                "what_it_is": "Marlin Tower is a watchtower on Corn Square",
                "where": "on Corn Square",
                "closed_days": "closed on Mondays and public holidays",
                "time_to_allow": "about an hour",
                "how_to_get_there": "take tram 3",
            },
        ),
        (
            "An adult ticket to Marlin Tower costs 1,200 yen.",
            {"price": "An adult ticket to Marlin Tower costs 1,200 yen"},
        ),
        (
            "Torrione di Marlin 5E (Marlin Tower), Quay Street 4. Tower: daily 09:00-17:00. €5.",
            {"where": "Quay Street 4", "hours": "daily 09:00-17:00", "price": "€5"},
        ),
        ("Marlin Tower is free on Sundays only.", {"price": "free on Sundays only"}),
    ],
)
def test_a_value_is_the_clause_that_states_it(text, expected):
    assert values(text) == expected


@pytest.mark.parametrize("section", [None, "Marlin Tower"])
@pytest.mark.parametrize(
    "text",
    [
        "The Rope Museum, next to Marlin Tower, is open 9:00–17:00.",
        "Marlin Tower faces the Rope Museum, which is open 9:00–17:00 and costs €5.",
        "Marlin Tower leans. The Rope Museum is small. It is open 9:00–17:00. Entry is free.",
        "Marlin Tower leans. A café shares the yard. It is open 9:00–17:00.",
        "Marlin Tower has a restaurant. It is closed on Mondays.",
        "The ferry to Marlin Tower costs €3.",
        "Marlin Tower leans. Ferries call hourly. Tickets cost €3.",
        "The Harbour Pass costs €40 and covers Marlin Tower.",
        "A combined ticket to Marlin Tower and the Rope Museum costs €15.",
        "Marlin Tower cost 900 crowns to build. Marlin Tower costs €2 million a year.",
        "Marlin Tower closed in 1923. Marlin Tower was closed on Sundays.",
        "Marlin Tower Hotel is open 24 hours. Hotel Marlin Tower costs €90.",
        "The Marlin Tower tram stop is closed on Sundays.",
        "Marlin Tower is free of scaffolding. Marlin Tower is not closed on Mondays.",
        "Marlin Tower. Leans a lot.\nOld hall and arsenal of Ildere (Zeughaus), Quay 2. M-F 10:00-18:00. €4.",
        "Marlin Museum (Marlin Tower), Quay 2. M-F 10:00-18:00. €4.",
        "Marlin Tower. € adults, €5 concessions.",
        "Allow two hours for the queue at Marlin Tower.",
    ],
)
def test_what_belongs_to_something_else_is_left_out(text, section):
    assert values(text, section) == {}


def test_the_newer_source_wins_and_two_of_one_age_give_nothing():
    old, new = (f"Entry to Marlin Tower costs {price} euros." for price in (3, 9))
    best = found("price", passages(old, date="2009") + passages(new, date="2024"))
    assert (best.text, best.date, best.overruled.date) == ("9 euros", "2024", "2009")
    assert found("price", passages(old, date="2024") + passages(new, date="2024-05")) is None


def test_a_row_has_its_own_source_and_gives_way_only_to_a_newer_guide():
    row = replace(TOWER, price="€5", price_source="The door", price_date="2020", date="2026")
    guide = "Entry to Marlin Tower costs €9."
    best = found("price", passages(guide), row)
    assert (best.text, best.date, best.sources[0].section) == ("€5", "2020", "The door")
    assert found("price", passages(guide, date="2024"), row).text == "€9"


def test_a_listing_is_as_old_as_it_says():
    guides = passages("Marlin Tower. Daily 09:00-17:00. €4. (updated Nov 2018)", date="2026")
    assert found("hours", guides).date == "2018-11"


def test_a_sentence_that_fails_the_safety_check_gives_way_to_the_next():
    guides = passages("Marlin Tower is a vile tower. Marlin Tower is a stone tower.")
    best = found("what_it_is", guides, is_safe=lambda text: "vile" not in text)
    assert best.text == "Marlin Tower is a stone tower"


@pytest.mark.parametrize(
    ("name", "schema", "text", "sentence", "expected"),
    [
        ("height_m", {"type": "number"}, "47 metres", "It is 47 metres tall.", 47),
        ("height_m", {"type": "number"}, "154 feet", "It is 154 feet tall.", None),
        ("height_m", {"type": "integer"}, "4.5 m", "It is 4.5 m tall.", None),
        ("shops", {"type": ["integer", "null"]}, "4,000", "It has 4,000 shops.", 4000),
        ("shops", {"type": "integer"}, "4,000", "It has more than 4,000 shops.", None),
        ("shops", {"type": "integer", "maximum": 10}, "40", "It has 40 shops.", None),
        ("year_built", {"type": "integer"}, "532", "It was built between 532 and 537.", None),
        ("year_built", {"type": "integer"}, "479", "It was built in 479 BC.", None),
        ("year_built", {"type": "integer"}, "6th century", "It is of the 6th century.", None),
        ("ticketPrice", {"type": "number"}, "Free", "", 0),
        ("price_eur", {"type": "number"}, "€25", "", 25),
        ("price_eur", {"type": "number"}, "900 TL", "", None),
        ("price", {"type": "number"}, "€8, conc €4", "", None),
        ("duration_minutes", {"type": "integer"}, "two hours", "Allow two hours.", 120),
        ("style", {"enum": ["Gothic", "Baroque"]}, "late gothic", "", "Gothic"),
        ("style", {"enum": ["Gothic", "Baroque"]}, "Gothic and Baroque", "", None),
        ("closed_days", {"type": "array"}, "closed on Mondays and Fridays", "", ["Mondays", "Fridays"]),
        ("code", {"type": "string", "pattern": "^(a|aa)+$"}, "a" * 80 + "b", "", None),
    ],
)
def test_a_typed_value_is_one_that_the_words_state(name, schema, text, sentence, expected):
    (field,) = fields_of({"properties": {name: schema}})
    assert value_of(field, text, sentence) == expected


def test_a_field_means_a_default_one_by_name_title_or_description():
    properties = {
        "opening_hours": {"$ref": "#/$defs/text"},
        "a": {"title": "Ticket price"},
        "b": {"description": "How to get there"},
        "parking_price": {},
    }
    fields = fields_of({"properties": properties, "$defs": {"text": {"type": "string"}}})
    assert [field.means for field in fields] == ["hours", "price", "how_to_get_there", None]


@pytest.mark.parametrize(
    ("schema", "cause"),
    [
        ([], "JSON object"),
        ({"type": "object"}, "properties"),
        ({"properties": {"a": {"type": "text"}}}, "properties/a/type"),
        ({"properties": {"a": {"$ref": "other.json"}}}, "only point within"),
        ({"properties": {"a": {"$ref": "#/$defs/b"}}}, "does not define"),
        ({"properties": {"a": {"$ref": "#"}}}, "refers to itself"),
        ({"properties": {"a": {"default": {1}}}}, "not JSON"),
        ({"properties": dict.fromkeys(map(str, range(21)), True)}, "at most 20"),
    ],
)
def test_a_bad_schema_is_refused_with_its_cause(schema, cause):
    with pytest.raises(InputError, match=cause):
        check_schema(schema)


def finish(place, run, schema=None, language=None, stop=None):
    nodes, progress = [], research(place, schema, language, run, stop or threading.Event())
    while True:
        try:
            nodes.append(next(progress).node)
        except StopIteration as end:
            return end.value, nodes


def filled(sheet):
    return {name: fact.value for name, fact in sheet.fields.items() if fact.value is not None or fact.sources}


@pytest.fixture
def run(stage):
    return stage.guide(offline=True)._assistant.new_run()


def test_a_sheet_has_every_field_and_searches_again_for_the_missing_ones(run):
    sheet, nodes = finish("the lantren museum", run)
    assert (sheet.place, list(sheet.fields)) == ("Lantern Museum", list(RULES))
    assert filled(sheet) == {
        "what_it_is": "The Lantern Museum shows ships' lamps from four centuries",
        "hours": "closes at 17:30",
        "price": "12 euros",
    }
    source = sheet.fields["price"].sources[0]
    assert (source.location, source.date, codes(sheet)) == ("sights.md", f"{THIS_YEAR}-01-15", ["dated"])
    assert nodes == ["find_place", *["write_queries", "search_guides", "fill", "reflect"] * 2]


def test_an_unknown_place_gets_no_namesakes_facts(run):
    sheet, _ = finish("Lantern Palace", run, language="de")
    assert (filled(sheet), codes(sheet), sheet.language) == ({}, ["unknown_place"], "de")


def test_a_users_own_fields_are_read_from_the_sentences_about_the_place(run):
    properties = {
        "architect": {"type": "string"},
        "height_m": {"type": "number"},
        "arches": {"type": "integer"},
    }
    sheet, _ = finish("Marlin Tower", run, {"properties": properties})
    assert (list(sheet.fields), filled(sheet)) == (
        list(properties),
        {"architect": "Edda Korvin", "height_m": 47},
    )


def test_a_boolean_is_filled_only_where_a_sentence_affirms_or_denies_it(run):
    guides = passages("Marlin Tower has a lift. Marlin Tower is not wheelchair accessible.")
    lines = lines_of(RemarkIndex(guides).of(TOWER), TOWER)
    names = ["has_lift", "wheelchair_accessible", "has_toilets"]
    fields = fields_of({"properties": {name: {"type": "boolean"} for name in names}})
    verdicts = [yes_or_no(field, lines, run) for field in fields]
    assert [verdict and verdict[0] for verdict in verdicts] == [True, False, None]


def from_narrative(text, run):
    lines = lines_of(RemarkIndex(passages(text)).of(TOWER), TOWER)
    return {field: it.text for field in RULES for it in narrative.candidates(field, lines, run, lambda: True)}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Most people climb Marlin Tower, a stone tower.", {"what_it_is": "a stone tower"}),
        (
            "Most sights, including Marlin Tower and the Rope Museum, are around Corn Square.",
            {"where": "around Corn Square"},
        ),
        ("Everyone wants to climb Marlin Tower, and tickets cost €6.", {"price": "€6"}),
        (
            "Tram 3 is slow. It calls at Quay (for ferries) and Corn Square (for Marlin Tower).",
            {"how_to_get_there": "Tram 3 … Corn Square (for Marlin Tower)"},
        ),
        ("We saw Marlin Tower, the Rope Museum and the quay.", {}),
        ("Eel Chapel, in the grounds of Marlin Tower, is on Corn Square.", {}),
        ("You pass Marlin Tower, and the Rope Museum is on Corn Square.", {}),
        ("A ferry serves Marlin Tower, and tickets cost €3.", {}),
        ("The pass covers Marlin Tower, and tickets cost €40.", {}),
        ("Skip Marlin Tower for the Rope Museum, where entry is €5.", {}),
        ("When they opened Marlin Tower, an entry fee of 2 crowns was charged.", {}),
        ("Pay no tout, since Marlin Tower is free to enter.", {"price": "free to enter"}),
        ("The walk to Marlin Tower is free.", {}),
        ("Tram 3 calls at Marlin (not for Marlin Tower).", {}),
    ],
)
def test_narrative_fills_a_field_only_with_what_is_said_of_the_place(run, text, expected):
    assert from_narrative(text, run) == expected


def test_the_second_round_betters_the_citys_name_but_settles_no_dispute(stage, tmp_path):
    files = {
        "city.yaml": "name: Quillhaven\n",
        "a.md": "Eel Gate is a stone arch in Quillhaven. Entry to Eel Gate costs 3 euros.",
        "b.md": "Entry to Eel Gate costs 5 euros. Everyone visits Eel Gate, and tickets cost 5 euros. "
        "Most sights, including Eel Gate, are on Corn Square.",
    }
    run = stage.guide(offline=True, guides=write_guides(tmp_path / "town", files))._assistant.new_run()
    sheet, _ = finish("Eel Gate", run, {"properties": {"where": {}, "price": {}}})
    assert filled(sheet) == {"where": "on Corn Square"}


def test_the_table_knows_other_names_and_branches(stage, tmp_path):
    files = {
        "city.yaml": "name: Quillhaven\n",
        "a.md": "Şehir Gate is a stone arch. Entry to Eel House costs 3 euros.",
        "places.csv": "name,other_names,latitude,longitude,hours\n"
        'Şehir Gate,Stadttor,54.1,8.2,"9:00–17:00, closed Mondays"\n'
        "Eel House,,54.1,8.2,\nEel House,,54.2,8.3,\n",
    }
    run = stage.guide(offline=True, guides=write_guides(tmp_path / "town", files))._assistant.new_run()
    sheet, _ = finish("stadtor", run, {"properties": {"closed": {}}})
    assert (sheet.place, filled(sheet), codes(sheet)) == (
        "Şehir Gate",
        {"closed": "closed Mondays"},
        ["undated"],
    )
    assert codes(finish("Eel House", run)[0]) == ["ambiguous_place"]
    gate, branch, _ = run.library.places
    assert list(visitor_facts(gate, run.places, run.safety)) == ["what_it_is", "hours", "closed_days"]
    assert visitor_facts(branch, run.places, run.safety) == {}


def test_the_web_fills_only_what_the_guides_lack(stage):
    page = "Tide Mill is open daily 10:00–16:00. Entry to Tide Mill costs 99 euros."
    stage.duckduckgo.reply = [("Quillhaven", "https://news.example/mill", page)]
    sheet, nodes = finish("Tide Mill", replace(stage.guide()._assistant.new_run(), web_policy="fallback"))
    assert filled(sheet) == {"hours": "open daily 10:00–16:00", "price": "7 euros"}
    assert sheet.fields["hours"].sources[0].location == "https://news.example/mill"
    assert {"from_web", "undated"} <= set(codes(sheet))
    assert set(nodes[2:4]) == {"search_guides", "search_web"}


def test_a_passed_deadline_keeps_what_was_found_and_a_stop_ends_it(run):
    sheet, _ = finish("Tide Mill", replace(run, deadline=Deadline(0)))
    assert (filled(sheet), codes(sheet)[0]) == ({"price": "7 euros"}, "out_of_time")
    stop = threading.Event()
    stop.set()
    with pytest.raises(OutOfTimeError):
        finish("Tide Mill", run, stop=stop)


@pytest.mark.parametrize("name", [" ?", "x" * 201])
def test_a_name_that_is_none_is_refused(run, name):
    with pytest.raises(InputError, match="place"):
        finish(name, run)
