"""The chat model as judge: its verdicts count, and an unreadable one is a fail."""

import pytest

from localguide import Draft, LocalGuide, LocalGuideError
from tests.support import town
from tests.support.loopback import error
from tests.support.stage import codes, nodes, of_type, relevant_if, verdict

UNREADABLE = [
    "Yes, the text supports the claim.",
    "{}",
    '{"score": "yes"}',
    '{"verdict": true}',
    '{"verdict": "Evet"}',
    '["yes"]',
    "Evet",
    '<think>{"verdict": "yes"}</think>',
    "",
]


@pytest.fixture
def guide(stage):
    stage.model.says(answer=town.TALL, relevance=relevant_if(town.TALL))
    return stage.guide("scripted", judges="llm")


def test_the_model_is_asked_at_every_step(stage, guide):
    reply = guide.ask(town.HOW_TALL)
    assert (reply.status, reply.text) == ("answered", f"{town.TALL} [1]")
    asked = ["translation", "routing", "relevance", "answer", "safety", "grounding", "usefulness"]
    assert list(dict.fromkeys(stage.model.calls)) == asked
    assert reply.usage.llm_calls == len(stage.model.calls) <= 12


@pytest.mark.parametrize(("choice", "route"), [("chat", "chat"), ("live", "guides"), ("elsewhere", "guides")])
def test_the_model_routes_unless_its_choice_is_unreadable_or_absurd(stage, guide, choice, route):
    stage.model.says(routing=verdict(choice))
    assert guide.ask(town.HOW_TALL).route == route


def test_a_grader_that_always_says_no_ends_in_a_refusal(stage, guide):
    stage.model.says(relevance=verdict("no"), rewriting="What is the height of Marlin Tower?")
    reply = guide.ask(town.HOW_TALL)
    assert (reply.status, reply.sources, nodes(reply).count("rewrite")) == ("not_found", [], 1)
    assert reply.usage.llm_calls == len(stage.model.calls) <= 12


@pytest.mark.parametrize("check", ["grounding", "usefulness"])
def test_a_checker_that_always_says_no_ends_in_the_quotation(stage, guide, check):
    stage.model.says(**{check: verdict("no")})
    *events, reply = guide.stream(town.HOW_TALL)
    assert (reply.status, codes(reply), of_type(Draft, events)) == ("quoted", ["ungrounded"], [])
    assert stage.model.calls.count("answer") == 1


def test_a_swapped_digit_fails_whatever_the_model_says(stage, guide):
    stage.model.says(answer="Marlin Tower is 74 metres tall.")
    events = list(guide.stream(town.HOW_TALL))
    assert events[-1].status == "quoted" and "74 metres" not in repr(events)


@pytest.mark.parametrize("said", UNREADABLE)
def test_an_unreadable_verdict_is_never_support(stage, guide, said):
    stage.model.says(grounding=said)
    reply = guide.ask(town.HOW_TALL)
    assert (reply.status, codes(reply), stage.model.calls[-1]) == ("quoted", ["ungrounded"], "grounding")


@pytest.mark.parametrize(
    ("judge", "status"), [("relevance", "not_found"), ("safety", "blocked"), ("usefulness", "quoted")]
)
def test_prose_fails_every_other_judge_too(stage, guide, judge, status):
    stage.model.says(**{judge: "Yes, harmless."})
    assert guide.ask(town.HOW_TALL).status == status


@pytest.mark.parametrize(
    "said",
    ['```json\n{"verdict": "yes"}\n```', '<think>Hm.</think>\n{"verdict": "Yes"}'],
    ids=["fence", "thought"],
)
def test_a_verdict_is_read_through_its_wrapping(stage, guide, said):
    stage.model.says(grounding=said)
    assert guide.ask(town.HOW_TALL).status == "answered"


@pytest.mark.parametrize("failing", ["translation", "relevance", "safety"])
def test_a_judge_that_fails_leaves_the_quotation_and_is_not_asked_again(stage, guide, failing):
    stage.model.says(**{failing: error(500, "runner crashed")})
    reply = guide.ask(town.HOW_TALL)
    assert (reply.status, codes(reply)) == ("quoted", ["model_unavailable"])
    assert town.TALL in reply.text
    assert stage.model.calls.index(failing) == len(stage.model.calls) - 1


@pytest.mark.parametrize(("judges", "budget"), [("encoder", 1), ("llm", 7)])
def test_no_call_is_made_beyond_the_budget(stage, judges, budget, monkeypatch):
    monkeypatch.setattr("localguide.parts.MODEL_CALLS", {judges: budget})
    stage.model.says(
        answer=town.TALL,
        translation=lambda asked: town.HOW_TALL if "English" in asked else town.TALL_IN_GERMAN,
    )
    reply = stage.guide("scripted", judges=judges).ask(town.HOW_TALL_IN_GERMAN)
    assert 0 < reply.usage.llm_calls == len(stage.model.calls) <= budget
    assert reply.status in {"quoted", "not_found"}


def test_a_profile_without_a_model_cannot_judge(town):
    with pytest.raises(LocalGuideError, match="no chat model"):
        LocalGuide(profile="quote", guides=town, judges="llm")
