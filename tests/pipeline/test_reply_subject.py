"""Which place of the table a reply is about."""

import pytest

from localguide.library.documents import Passage
from localguide.library.place_table.place import Place
from localguide.pipeline.reply_subject import subject_of
from localguide.reply import NamedPlace, Reply
from tests.support.replies import reply
from tests.support.sights import places_in
from tests.support.town import HOW_TALL, TALL, write_guides

KINDS = {
    "Marlin Tower": "tower",
    "Lantern Museum": "museum",
    "Tolvane Pier": "pier",
    "Fennick Palace": "palace",
    "Fennick Bridge": "bridge",
}
PLACES = places_in(
    [Place(name, (), kind, 50 + row / 100, 4) for row, (name, kind) in enumerate(KINDS.items())],
    [Passage(("The builder was Orsolo.", "People honour Orsolo."), "Town", "town.md")],
)


@pytest.mark.parametrize(
    ("question", "language", "answer", "name"),
    [
        ("How old is Marlin Tower?", "en", reply("Marlin Tower is old."), "Marlin Tower"),
        ("Wie alt ist der Marlinturm?", "de", reply("Marlin Tower is old."), "Marlin Tower"),
        ("How old is it?", "en", reply("It is old.", "Sights › Marlin Tower › History"), "Marlin Tower"),
        ("马林塔有多高？", "zh", reply("It is tall.", "The Marlin Tower (Tour Marlin)"), "Marlin Tower"),
        ("Is Marlin Tower older than Lantern Museum?", "en", reply("Yes.", "Marlin Tower"), None),
        ("Where is Fennick?", "en", reply("It is north.", "Fennick Palace"), None),
        ("What is Tolvane like?", "en", reply("Tolvane is a quiet district.", "Tolvane"), None),
        ("Which museum faces Marlin Tower?", "en", reply("It faces Marlin Tower.", "Lantern Museum"), None),
        ("Is there a café near Marlin Tower?", "en", reply("Eel Café is by Marlin Tower.", "Food"), None),
        ("How old is the Red Fountain?", "en", reply("The Red Fountain is new.", "Marlin Tower"), None),
        ("Who was Orsolo?", "en", reply("Orsolo was a mason.", "Marlin Tower"), None),
        ("How much is it?", "en", reply("It is €90.", "Marlin Tower › Harbour Hotel"), None),
        ("How much is it?", "en", reply("It is €2.", "Buses to Marlin Tower"), None),
        ("How old is Marlin Tower?", "en", reply("Marlin Tower Hotel is new."), None),
        ("Quanti anni ha Marlin Tower?", "it", reply("Marlin Tower is old."), "Marlin Tower"),
        ("Suggest two sights", "en", reply("Both are fine.", "Marlin Tower", "Lantern Museum"), None),
        ("How old is Marlin Tower?", "en", reply("Marlin Tower?", status="not_found"), None),
    ],
)
def test_a_reply_is_about_the_one_place_that_its_question_and_sources_agree_on(
    question, language, answer, name
):
    place = subject_of(question, answer.model_copy(update={"visitor_language": language}), PLACES)
    assert (place and place.name) == name


def test_the_pipeline_says_which_places_a_reply_is_about(stage, tmp_path):
    table = "name,kind,latitude,longitude\nMarlin Tower,tower,54.1,8.2\nNorth Quay,pier,54.101,8.2\n"
    folder = write_guides(tmp_path / "town", {"sights.md": f"## Marlin Tower\n\n{TALL}", "places.csv": table})
    guide = stage.guide(guides=folder, offline=True)
    tower = NamedPlace(name="Marlin Tower", latitude=54.1, longitude=8.2)
    assert guide.ask(HOW_TALL).places == [tower]
    assert [it.name for it in guide.ask("What is near Marlin Tower?").places] == [
        "Marlin Tower",
        "North Quay",
    ]
    assert guide.ask("How far is North Quay from Marlin Tower?").places == []

    assistant = guide._assistant
    assert assistant.new_run().places is assistant.new_run().places
    (folder / "places.csv").write_text(table.replace("54.1,", "54.1005,"), "utf-8")
    assert guide.ask(HOW_TALL).places[0].latitude == 54.1005


def test_a_stored_reply_needs_no_places():
    assert Reply.model_validate_json(reply().model_dump_json(exclude={"places"})).places == []
