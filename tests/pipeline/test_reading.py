"""The chat model's reading where the encoders are unsure, and the checks on what it writes."""

import pytest

from localguide import Draft, Evidence
from localguide.pipeline.writing import prompts
from localguide.pipeline.writing.grounding import keeps_qualifiers
from localguide.providers.chat.client import ChatClient
from localguide.providers.deadline import Deadline
from localguide.settings.profiles import ChatSpec
from tests.support import town
from tests.support.loopback import Chat, error, fake_ollama, fake_openai, openai_error
from tests.support.stage import READS_ALL, codes, nodes, of_type

# So strict that no evidence stands without the model.
UNSURE = {"thresholds": {"english": 1.0}}
FIELDS = {
    "airports.md": """# Airports

## Getting into town from Northmoor Airport

From Northmoor Airport, take metro M4 to Corn Square.

## Taxis

A taxi costs 6 euros to start plus 2 euros per kilometre.

## Corn Market

The Corn Market is closed on Sundays.
"""
}


@pytest.fixture
def unsure(stage):
    return stage.guide("scripted", config=stage.config(READS_ALL, **UNSURE))


@pytest.fixture
def fields(stage):
    return town.write_guides(stage.home / "fields", FIELDS)


def test_the_model_answers_what_the_encoders_would_not_and_evidence_comes_first(stage, unsure):
    stage.model.says(answer=town.TALL)
    *events, reply = unsure.stream(town.HOW_TALL)
    assert (reply.status, reply.text, stage.model.calls) == ("answered", f"{town.TALL} [1]", ["answer"])
    order = [getattr(event, "node", type(event)) for event in events]
    assert order.index(Evidence) < order.index(Draft) < order.index("read")


@pytest.mark.parametrize(
    "said",
    [
        "UNKNOWN",
        Chat(town.TALL, openings={"Marlin": 0.7, "UN": 0.1, "UNKNOWN": 0.1}),
        "Marlin Tower is 74 metres tall.",
        Chat("Marlin Tower is 47", finish="length"),
        error(500, "runner crashed"),
    ],
    ids=["declined", "doubted", "invented", "cut short", "failed"],
)
def test_with_nobody_sure_it_says_so_and_offers_related_reading(stage, unsure, said):
    stage.model.says(answer=said)
    *events, reply = unsure.stream(town.HOW_TALL)
    assert (reply.status, reply.sources, of_type(Draft, events)) == ("not_found", [], [])
    assert town.TALL in reply.related[0].quote and town.TALL not in reply.text


def test_nothing_is_related_to_a_question_about_something_else(stage):
    assert stage.guide().ask(town.OFF_TOPIC).related == []


def test_a_model_that_is_not_trusted_chooses_only_what_the_encoders_nearly_accept(stage):
    stage.model.says(answer="A ticket to the Rope Museum costs 12 euros.")
    reply = stage.guide("scripted").ask("How much does a ticket to the Rope Museum cost?")
    assert reply.status == "not_found" and "read" not in nodes(reply)


@pytest.mark.parametrize(("said", "status"), [("UNKNOWN", "not_found"), (error(500, "crashed"), "quoted")])
def test_evidence_that_could_stand_goes_if_the_model_declines_and_stays_if_it_fails(stage, said, status):
    stage.model.says(answer=said)
    assert stage.guide("scripted", chat=READS_ALL).ask(town.HOW_TALL).status == status


def test_a_profile_that_does_not_reword_quotes_sure_evidence_with_no_call(stage):
    reply = stage.guide("scripted", chat={"rewords": False}).ask(town.HOW_TALL)
    assert (reply.status, stage.model.calls) == ("quoted", [])


@pytest.mark.parametrize("chat", [None, READS_ALL], ids=["writing", "reading"])
@pytest.mark.parametrize(
    ("question", "draft", "quoted"),
    [
        ("How much is a taxi?", "A taxi costs 6 euros.", "plus 2 euros"),
        (
            "Is the Corn Market open on Sunday?",
            "Yes, the Corn Market is open on Sundays.",
            "closed on Sundays",
        ),
        (
            "Is the Corn Market open on Sunday?",
            "Yes, the Corn Market is closed on Sundays.",
            "closed on Sundays",
        ),
    ],
)
def test_a_draft_that_misleads_gives_way_to_the_quotation(stage, fields, chat, question, draft, quoted):
    stage.model.says(answer=draft)
    *events, reply = stage.guide("scripted", chat=chat, guides=fields).stream(question)
    assert (reply.status, of_type(Draft, events)) == ("quoted", [])
    assert quoted in reply.text and "ungrounded" in codes(reply)


@pytest.mark.parametrize("chat", [{"rewords": False}, READS_ALL], ids=["writing", "reading"])
@pytest.mark.parametrize(
    "draft", ["No, it is closed on Sundays.", "No. The Corn Market is closed on Sundays."]
)
def test_a_yes_or_no_comes_with_the_guides_own_sentence(stage, fields, chat, draft):
    stage.model.says(answer=draft)
    reply = stage.guide("scripted", chat=chat, guides=fields).ask("Is the Corn Market open on Sunday?")
    assert (reply.status, reply.text) == ("answered", "No. The Corn Market is closed on Sundays. [1]")


def test_a_draft_may_not_take_its_place_from_the_question(stage, fields):
    stage.model.says(answer="From Southmoor Airport, take metro M4 to Corn Square.")
    guide = stage.guide("scripted", config=stage.config(READS_ALL, **UNSURE), guides=fields)
    reply = guide.ask("How do I get into town from Southmoor Airport?")
    assert (reply.status, stage.model.calls) == ("not_found", ["answer"])


@pytest.mark.parametrize(
    ("evidence", "cut", "whole"),
    [
        ("A ride costs from 34 TL to 74.70 TL.", "A ride costs 34 TL.", "A ride costs 34 to 74.70 TL."),
        ("The coach takes 60-90 minutes.", "It takes 60 minutes.", "It takes 60 to 90 minutes."),
        ("Entry is €5 for students, and €9 otherwise.", "Entry is €5.", "Students pay €5."),
        (
            "A taxi cost 1,050 TL in June 2024.",
            "A taxi costs 1,050 TL.",
            "A taxi cost 1,050 TL in June 2024.",
        ),
        ("Entry is €25 (Leaflet, March 2024).", "Entry is €25.", "Entry was €25 in 2024."),
    ],
)
def test_a_figure_keeps_its_range_condition_and_date(evidence, cut, whole):
    assert [keeps_qualifiers(draft, evidence, "How much?", "2026-05") for draft in (cut, whole)] == [
        False,
        True,
    ]


@pytest.mark.parametrize(
    ("evidence", "draft"),
    [("Open 09:00-17:30.", "It closes at 17:30."), ("Entry is €25 (Leaflet, March 2026).", "Entry is €25.")],
)
def test_one_end_of_the_hours_and_the_sources_own_year_need_nothing_more(evidence, draft):
    assert keeps_qualifiers(draft, evidence, "?", "2026-05")


@pytest.mark.parametrize(("provider", "server"), [("ollama", fake_ollama), ("openai", fake_openai)])
def test_both_kinds_of_server_tell_how_else_the_reply_might_have_begun(provider, server):
    with server(Chat("Six minarets.", openings={"Six": 0.75, "UNKNOWN": 0.25})) as stand_in:
        chat = ChatClient(ChatSpec(provider=provider, model="any", base_url=stand_in.url))
        *_, weighed = chat.stream(prompts.answer("How many?", [], 1), Deadline(None))
        *_, plain = chat.stream(prompts.translation("Hello", "de"), Deadline(None))
    assert (dict(weighed.openings), plain.openings) == (pytest.approx({"Six": 0.75, "UNKNOWN": 0.25}), ())


def test_a_server_without_probabilities_is_asked_without_them():
    with fake_openai(openai_error(400, "Unknown parameter: 'logprobs'."), "Six.") as stand_in:
        chat = ChatClient(ChatSpec(provider="openai", model="any", base_url=stand_in.url))
        text, finish = chat.stream(prompts.answer("How many?", [], 1), Deadline(None))
    assert (text, finish.openings) == ("Six.", ())
    assert stand_in.bodies()[-1].keys().isdisjoint({"logprobs", "top_logprobs"})
