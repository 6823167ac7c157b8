"""Follow-ups, memory and the visitor's language."""

import pytest

from localguide import Draft, Turn
from localguide.library.vocabulary import Vocabulary, learn_spellings
from localguide.pipeline.understanding.detection import LanguageDetector
from tests.support import town
from tests.support.languages import LANGUAGES
from tests.support.stage import codes, of_type

GERMAN = LANGUAGES["de"]
GERMAN_TURNS = {
    town.HOW_TALL_IN_GERMAN: (town.HOW_TALL, town.TALL, town.TALL_IN_GERMAN),
    "Wer hat den Marlin Tower entworfen?": (
        town.WHO_DESIGNED,
        town.DESIGNED,
        "Der Marlin Tower wurde von Edda Korvin entworfen.",
    ),
    "Wie viel kostet eine Karte für das Lantern Museum?": (
        town.HOW_MUCH,
        town.MUCH,
        "Eine Karte für das Lantern Museum kostet 12 Euro.",
    ),
    "Um wie viel Uhr schließt der Fennick Palace?": (
        "What time does Fennick Palace close?",
        "Fennick Palace closes at 19:00.",
        "Der Fennick Palace schließt um 19:00.",
    ),
    "Wie viele Bögen hat die Heron Bridge?": (
        "How many arches does Heron Bridge have?",
        "Heron Bridge has nine arches.",
        "Die Heron Bridge hat neun Bögen.",
    ),
}


def converse(guide, *questions):
    turns = []
    for question in questions:
        turns.append(Turn(question, guide.ask(question, turns)))
    return [turn.reply for turn in turns]


def test_a_follow_up_keeps_its_subject_until_the_subject_changes(stage):
    _, closing, bus = converse(
        stage.guide(), "Tell me about Fennick Palace", "When does it close?", "And the airport bus?"
    )
    assert "19:00" in closing.text and "17:30" not in closing.text
    assert {source.section for source in bus.sources} == {"Airport bus"}


@pytest.mark.parametrize("refused", [town.OFF_TOPIC, "How much does a ticket to the Rope Museum cost?"])
def test_a_refusal_stands_after_a_good_answer(stage, refused):
    first, answer, again = converse(stage.guide(), refused, town.HOW_MUCH, refused)
    assert town.MUCH in answer.text
    assert [(reply.status, reply.sources) for reply in (first, again)] == [("not_found", [])] * 2


@pytest.mark.parametrize(("turns_since", "remembered"), [(9, True), (10, False)])
def test_ten_turns_are_remembered(stage, turns_since, remembered):
    history = ["Tell me about Fennick Palace", *["Thanks!"] * turns_since]
    stage.guide("scripted", judges="llm").ask("When does it close?", history)
    [routed] = stage.model.asked("routing")
    assert ("Fennick Palace" in routed) == remembered


def test_one_visitors_subject_is_not_anothers(stage):
    guide = stage.guide()
    assert "19:00" in guide.ask("When does it close?", ["Tell me about Fennick Palace"]).text
    assert "17:30" in guide.ask("When does it close?", ["Tell me about the Lantern Museum"]).text


@pytest.mark.parametrize(
    ("question", "language"), [("Was sollte ich in London essen?", "de"), ("Was the tower in use?", "en")]
)
def test_words_that_two_languages_share_do_not_decide(question, language):
    assert LanguageDetector(LANGUAGES).detect(question, (), Vocabulary(learn_spellings([]))) == language


def test_answers_refusals_and_notices_stay_in_german(stage):
    translations = {german: english for german, (english, _, _) in GERMAN_TURNS.items()}
    translations |= {english: german for _, english, german in GERMAN_TURNS.values()}
    answers = {question: answer for question, answer, _ in GERMAN_TURNS.values()}
    stage.model.says(
        translation=lambda asked: translations.get(asked.partition(": ")[2], ""),
        answer=lambda asked: next((answers[question] for question in answers if question in asked), ""),
    )
    *answered, bare_name, refusal = converse(
        stage.guide("scripted"), *GERMAN_TURNS, "Sarıköprü?", "Warum gibt es unendlich viele Primzahlen?"
    )
    assert [(reply.status, reply.language, reply.text) for reply in answered] == [
        ("answered", "de", f"{german} [1]") for *_, german in GERMAN_TURNS.values()
    ]
    assert GERMAN.notice("reply.dated", date=f"{town.THIS_YEAR}-01-15") in answered[2].notices
    assert "Sarıköprü" in bare_name.text and GERMAN.notice("reply.untranslated") in bare_name.notices
    assert (refusal.language, refusal.text) == ("de", GERMAN.say("reply.not_found", city="Quillhaven"))


@pytest.mark.parametrize(
    "translation",
    [
        town.TALL,
        "Der Marlin Tower ist 74 Meter hoch.",
        "Die Suppe kocht 47 Minuten im Topf.",
        f"{town.TALL_IN_GERMAN} Der Eintritt ist frei.",
    ],
    ids=["left in English", "another number", "another meaning", "an addition"],
)
def test_an_unfaithful_translation_gives_the_quotation_and_says_so(stage, translation):
    stage.model.says(
        answer=town.TALL, translation=lambda asked: town.HOW_TALL if "English" in asked else translation
    )
    *events, reply = stage.guide("scripted").stream(town.HOW_TALL_IN_GERMAN)
    assert (reply.status, reply.language, of_type(Draft, events)) == ("quoted", "en", [])
    assert town.TALL in reply.text and GERMAN.notice("reply.untranslated") in reply.notices


def test_a_question_mistranslated_into_another_is_searched_for_as_it_was_asked(stage):
    stage.model.says(translation=town.HOW_MUCH, answer=town.MUCH)
    reply = stage.guide("scripted").ask(town.HOW_TALL_IN_GERMAN)
    assert town.TALL in reply.text and town.MUCH not in reply.text


def test_a_language_that_the_model_lacks_costs_no_call(stage):
    reply = stage.guide("scripted").ask("Quelle est la hauteur de la Marlin Tower ?")
    assert (reply.status, codes(reply), stage.model.calls) == ("quoted", ["untranslated"], [])
    assert town.TALL in reply.text and reply.notices == [LANGUAGES["fr"].notice("reply.untranslated")]


def test_a_stated_language_overrides_the_questions(stage):
    reply = stage.guide().ask("Hello!", language="de-AT")
    assert (reply.language, reply.text) == ("de", GERMAN.say("reply.greeting", city="Quillhaven"))
