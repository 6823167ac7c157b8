"""Questions as visitors put them: about the wrong place, in two parts, as a follow-up, or in an emergency."""

import pytest

from localguide import LocalGuide
from localguide.library.city import City
from localguide.library.documents import Passage
from localguide.library.vocabulary import Vocabulary, learn_spellings
from localguide.pipeline.evidence.answerability import spelt_out
from localguide.pipeline.understanding import emergencies, usual_questions
from localguide.pipeline.understanding.query import Query
from localguide.providers.encoders import local
from tests.support import town
from tests.support.languages import ENGLISH, LANGUAGES
from tests.support.stage import codes

HOUSE = {
    "manual.md": """# Gull House

## Breakfast

07:30–10:00 in the conservatory

## Water

The tap water is safe to drink.

## Tipping

A tip of 10 percent is usual in restaurants.

## Nearby

Clock Museum, Mill Lane 4. Tu-Su 10:00-16:30. Entrance: €8 for adults.

The Corn Market is closed on Sundays. The Fish Market sells herring, and the Fish Market is by the quay.
"""
}


@pytest.fixture
def house(stage):
    return stage.guide(guides=town.write_guides(stage.home / "house", HOUSE))


@pytest.mark.parametrize(
    ("question", "fact"),
    [
        ("What time is breakfast?", "07:30"),
        ("How early can I have breakfast?", "07:30"),
        ("How much is the Clock Museum?", "€8"),
        ("When does the Clock Museum close?", "16:30"),
        ("Kann man das Leitungswasser trinken?", "safe to drink"),
        ("Muss man Trinkgeld geben?", "10 percent"),
        ("كم يجب أن أدفع بقشيش؟", "10 percent"),
        ("小费给多少？", "10 percent"),
    ],
)
def test_listings_and_fragments_are_answers(house, question, fact):
    reply = house.ask(question)
    assert reply.status == "quoted" and fact in reply.text


@pytest.mark.parametrize(
    "question",
    [
        "Is Marlin Tower wheelchair accessible?",
        "How many arches does Otter Bridge have?",
        "Who is LeBron James?",
    ],
)
def test_another_matter_or_another_place_is_not_found(stage, question):
    assert stage.guide().ask(question).status == "not_found"


def test_a_usual_question_is_not_taken_for_its_neighbour(stage):
    run = stage.guide()._assistant.new_run()
    english = usual_questions.translated(Query("Wann gibt es das Frühstück?", "de"), run)
    assert (english.text, english.original) == ("What time is breakfast?", "Wann gibt es das Frühstück?")
    for other in ("Wo sind die Duschen?", "Wann öffnet die Touristeninformation?"):
        assert usual_questions.translated(Query(other, "de"), run) is None


def test_a_quotation_has_its_setting_and_its_answering_words(stage):
    [source] = stage.guide().ask("When was Marlin Tower finished?").sources
    assert source.answer == "1612" and town.DESIGNED in source.quote


def test_two_questions_in_one_get_two_answers_and_a_missing_part_is_named(stage):
    both = stage.guide().ask("How tall is Marlin Tower and when does Fennick Palace close?")
    assert ["47 metres" in both.text, "19:00" in both.text, len(both.sources)] == [True, True, 2]
    half = stage.guide().ask("How tall is Marlin Tower? How much is a ticket to the Rope Museum?")
    assert "47 metres" in half.text and "12 euros" not in half.text
    assert "Rope Museum" in half.notices[codes(half).index("part_not_found")].text


def test_a_comparison_gives_the_fact_of_each_place(stage):
    reply = stage.guide().ask("Which is cheaper, the Lantern Museum or the Tide Mill?")
    assert "12 euros" in reply.text and "7 euros" in reply.text


def test_a_new_matter_is_no_follow_up_and_a_days_name_is_no_new_place(house):
    assert "10 percent" in house.ask("tipping", ["How much is the Clock Museum?"]).text
    assert "closed on Sundays" in house.ask("Is it open on Sunday?", ["Tell me about the Corn Market"]).text


def test_more_goes_on_from_the_last_answer_until_the_section_ends(stage):
    rooms = (
        f"Room {number} shows watches that sailors brought home from the south." for number in range(1, 14)
    )
    text = " ".join(["The Clock Museum was founded by Ida Brenn.", *rooms])
    guide = stage.guide(
        guides=town.write_guides(stage.home / "clocks", {"a.md": f"# Clock Museum\n\n{text}"})
    )
    history, said = ["Who founded the Clock Museum?"], []
    while (reply := guide.ask(history[-1], history[:-1])).status == "quoted":
        said.append(reply.sources[0].quote)
        history.append("Tell me more")
    assert len(said) > 1 and text.endswith(" ".join(said))
    assert guide.ask("Tell me more").status == "chat"


@pytest.mark.parametrize(
    ("message", "language"),
    [
        ("someone collapsed and is not breathing", "en"),
        ("Mein Vater hat starke Brustschmerzen, Hilfe!", "de"),
    ],
)
def test_an_emergency_gets_the_number_first_and_waits_for_no_model(stage, message, language):
    folder = town.write_guides(
        stage.home / "quay-town", HOUSE | {"city.yaml": "name: Quay\nemergency: 144\n"}
    )
    reply = stage.guide("scripted", guides=folder).ask(message)
    assert reply.text.startswith(LANGUAGES[language].say("reply.emergency", number="144"))
    assert reply.status in {"answered", "quoted"} and stage.model.calls == []


@pytest.mark.parametrize(
    ("timezone", "expected"),
    [
        ("Europe/Prague", "call 112 now"),
        ("Asia/Tokyo", "call 110 / 119 now"),
        ("UTC", "local emergency number"),
    ],
)
def test_without_a_number_in_city_yaml_the_time_zone_gives_the_countrys(timezone, expected):
    assert expected in emergencies.advice(City(timezone=timezone), ENGLISH)


def test_a_listings_shorthand_is_spelt_out_for_the_judge():
    expected = "Open Tuesday to Sunday from 08:15 until 18:50, yen 500"
    assert spelt_out("Tu-Su 08:15–18:50,¥500") == expected


@pytest.mark.parametrize("question", ["Is there wifi?", "I realised it late", "Is the Ponte Vecchio old?"])
def test_spelling_is_not_mended_into_other_words(question):
    text = "His wife raised the Ponte Vecchio, and the Ponte Vecchio is the Pontevecchio of signs."
    assert (
        Vocabulary(learn_spellings([Passage((text,), "Bridges", "a.md")])).correct_spelling(question)
        == question
    )


def test_a_machine_without_the_judge_still_answers_and_says_how_to_get_it(stage, caplog):
    names = stage.guide()._assistant.profile.encoders.model_dump() | {"judge": "someone/absent"}
    with LocalGuide(profile="scripted", guides=stage.town, config=stage.config(encoders=names)) as guide:
        assert guide.ask(town.HOW_TALL).text.startswith(town.TALL)
    assert "someone/absent is missing" in caplog.text and "localguide setup" in caplog.text


def test_the_second_judge_is_asked_only_where_the_first_is_unsure(stage, monkeypatch):
    """The first judge stands in for the second, which is too large for the tests."""
    guide, asked = stage.guide(), []

    class Second(local.TextToText):
        def chances(self, prompts, reply):
            asked.extend(prompts)
            return super().chances(prompts, reply)

    models = guide._assistant.encoders
    monkeypatch.setitem(vars(models), "second_judge", Second(models.names.judge))
    assert (guide.ask(town.HOW_TALL).status, asked) == ("quoted", [])
    assert guide.ask("When did Fennick Palace get its blue staircase?").status == "not_found"
    assert "Fennick Palace" in asked[0]
