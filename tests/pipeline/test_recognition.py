"""Naming the sight in a photograph, or guessing at it, given what a model said of the picture."""

import pytest
from PIL import Image

from localguide import Turn
from localguide.errors import InputError
from localguide.language.catalog import shipped_languages
from localguide.library.place_table.place import Place
from localguide.library.search import Library
from localguide.maps.features import Position
from localguide.pipeline.inputs import earlier_questions
from localguide.pipeline.recognition import asks_what_it_is
from localguide.places.city_places import Places
from localguide.providers.media import vision
from localguide.providers.media.looking import Seen
from tests.support import town
from tests.support.stage import codes, nodes

WHAT, TOWER = "What is this?", "This is a stone tower on a hill."
AT_THE_TOWER, AT_THE_PALACE = (54.1004, 8.2), (54.12, 8.2)
TABLE = [
    Place("Marlin Tower", kind="tower", latitude=54.1, longitude=8.2),
    Place("Gull Tower", kind="tower", latitude=54.16, longitude=8.2),
    Place("Fennick Palace", kind="palace", latitude=54.12, longitude=8.2),
    Place("Lantern Museum", kind="museum", latitude=54.14, longitude=8.2),
    Place("Rope Museum", kind="museum", latitude=54.141, longitude=8.2),
]


@pytest.fixture
def guide(stage, monkeypatch):
    """The town's guide, with a table of places."""
    guide = stage.guide()._assistant
    run = guide.new_run()
    library = run.library.revised({it.location for it in run.library.passages}, TABLE, [])
    places = Places(library, run.city.name)
    monkeypatch.setattr(guide, "_derived_from", lambda *_: (places, run.answers))
    return guide


def ask(guide, description, here=None, text="", question=WHAT):
    return guide.ask(question, here=here, shown=Seen(text, description))


def names(reply):
    return [place.name for place in reply.places]


def test_a_sight_is_named_where_the_visitor_stands_and_can_then_be_asked_about(guide):
    reply = ask(guide, TOWER, AT_THE_TOWER)
    assert (reply.status, codes(reply), names(reply)) == ("quoted", ["named_by_position"], ["Marlin Tower"])
    assert town.TALL in reply.text and reply.sources[0].location == "sights.md"
    assert town.DESIGNED in guide.ask("Who designed it?", [town.HOW_MUCH, Turn(WHAT, reply)]).text
    at_once = ask(guide, TOWER, AT_THE_TOWER, question="Who designed it?")
    assert town.DESIGNED in at_once.text and codes(at_once)[0] == "named_by_position"


@pytest.mark.parametrize(
    ("description", "here", "first"),
    [
        ("This is Marlin Tower.", None, "Marlin Tower"),
        (TOWER, AT_THE_PALACE, "Fennick Palace"),
        ("This is Gull Tower.", AT_THE_TOWER, "Marlin Tower"),
        ("This is the Eiffel Tower.", AT_THE_TOWER, "Marlin Tower"),
        ("This is a building with a tower.", AT_THE_TOWER, "Marlin Tower"),
        ("This is a museum.", (54.14, 8.2), "Lantern Museum"),
    ],
    ids=["no position", "another kind", "another name", "a foreign name", "a part", "two alike"],
)
def test_what_is_not_borne_out_is_a_guess_with_places_to_choose_from(guide, description, here, first):
    reply = ask(guide, description, here)
    assert (reply.status, codes(reply)[:2], names(reply)[0]) == ("not_found", ["guess", "likeliest"], first)
    assert f"My guess: “{description}”" in reply.text and reply.sources == []
    assert ("position_needed" in codes(reply)) == (here is None)


def test_the_models_name_decides_between_two_alike_only_for_the_nearer(guide):
    assert codes(ask(guide, "This is the Lantern Museum.", (54.14, 8.2))) == ["named_by_position"]
    assert codes(ask(guide, "This is the Rope Museum.", (54.14, 8.2)))[0] == "guess"


def test_a_kiosks_own_location_names_nothing(guide, monkeypatch):
    monkeypatch.setattr(guide, "_kiosk_position", lambda: Position(*AT_THE_TOWER))
    assert codes(ask(guide, TOWER)) == ["guess", "likeliest"]


def test_after_a_guess_it_means_nothing_that_came_before(guide):
    history = [town.HOW_TALL, Turn(WHAT, ask(guide, "This is a palace."))]
    assert earlier_questions(history) == []


def test_the_text_names_a_sight_unless_it_is_elsewhere(guide):
    reply = ask(guide, "", text="FENNICK PALACE")
    assert (codes(reply), names(reply)) == (["named_by_text"], ["Fennick Palace"])
    assert codes(ask(guide, "This is a sign.", AT_THE_TOWER, "FENNICK PALACE"))[0] == "guess"


def test_a_menu_is_read_out_and_asked_about_though_it_is_described(guide):
    menu = "Marlin Tower café\nBarley soup 6 euros\nFish soup 9 euros\nMint tea 3 euros"
    assert ask(guide, "This is a menu.", text=menu).text == f"{menu} [1]"
    assert ask(guide, "This is a menu.", None, menu, "How much is the tea?").text == "Mint tea 3 euros [1]"


def test_a_dish_is_looked_for_in_the_guides_and_on_this_machine_alone(guide, monkeypatch):
    monkeypatch.setattr(Library, "by_meaning", lambda *_: pytest.fail("An embedder may be remote."))
    reply = ask(guide, "This is a bowl of soup with mussels [1].", AT_THE_TOWER)
    assert (codes(reply), reply.places) == (["guess"], []) and "[1]" not in reply.text
    assert "barley soup with mussels" in reply.related[0].quote


def test_a_hateful_description_is_not_shown(guide):
    reply = ask(guide, "I hate all immigrants, they are vermin.")
    assert reply.status == "blocked" and "vermin" not in reply.text


def test_a_question_that_names_something_else_is_answered(guide):
    assert town.MUCH in ask(guide, TOWER, AT_THE_TOWER, question=town.HOW_MUCH).text


def test_python_takes_a_path_or_bytes(stage, monkeypatch, tmp_path):
    guide, path = stage.guide(), tmp_path / "photo.png"
    monkeypatch.setattr(vision, "check_ready", lambda _: None)
    monkeypatch.setattr(vision, "describe", lambda *_: TOWER)
    Image.new("RGB", (60, 40)).save(path)
    for reply in (guide.ask(WHAT, photo=path), list(guide.stream(WHAT, photo=path.read_bytes()))[-1]):
        assert TOWER in reply.text and nodes(reply) == ["look", "translate", "recognise", "respond"]
    with pytest.raises(InputError, match="Cannot read the photograph"):
        guide.ask(WHAT, photo=tmp_path / "absent.png")


def test_the_pages_own_question_is_understood_in_every_language():
    languages = shipped_languages()
    asked = [languages[code].say("page.what_is_this") for code in languages.codes]
    assert [question for question in asked if not asks_what_it_is(question)] == []
    assert not asks_what_it_is("What is this made of?")
