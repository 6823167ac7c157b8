"""Which questions leave the machine, where they go, and what comes of them."""

import pytest

from tests.support import town
from tests.support.loopback import DUCKDUCKGO_RATE_LIMIT, STALL, tavily_error
from tests.support.stage import codes, relevant_if, verdict

WITH_KEY = {"TAVILY_API_KEY": "tvly-made-up-for-tests"}
FALLBACK = {"LOCALGUIDE_WEB": "fallback"}
REJECTED = tavily_error(401, "Unauthorized: missing or invalid API key.")


def searches(stage):
    return len(stage.tavily.queries), len(stage.duckduckgo.queries)


@pytest.mark.parametrize(
    ("variables", "tavily", "asked"),
    [
        (WITH_KEY, [town.NEWS_PAGE], (1, 0)),
        (WITH_KEY, REJECTED, (1, 1)),
        (None, [town.NEWS_PAGE], (0, 1)),
    ],
    ids=["tavily", "then duckduckgo", "no key"],
)
def test_tavily_goes_first_where_there_is_a_key(stage, variables, tavily, asked):
    stage.tavily.reply, stage.duckduckgo.reply = tavily, [town.NEWS_PAGE]
    reply = stage.guide(variables=variables).ask(town.LIVE)
    assert (reply.status, reply.route, searches(stage)) == ("quoted", "web", asked)
    assert (reply.sources[0].title, reply.sources[0].location, reply.sources[0].quote) == town.NEWS_PAGE
    assert "from_web" in codes(reply)


@pytest.mark.parametrize("duckduckgo", [DUCKDUCKGO_RATE_LIMIT, STALL], ids=["rate limit", "stall"])
def test_when_both_fail_the_answer_is_unavailable(stage, duckduckgo, caplog):
    stage.tavily.reply, stage.duckduckgo.reply = REJECTED, duckduckgo
    reply = stage.guide(variables=WITH_KEY).ask(town.LIVE)
    assert (reply.status, reply.route, reply.sources, searches(stage)) == ("unavailable", "web", [], (1, 1))
    assert "TAVILY_API_KEY" in caplog.text
    assert "tvly-" not in caplog.text and "festival" not in caplog.text


@pytest.mark.parametrize("judges", ["encoder", "llm"])
def test_a_draft_from_the_web_is_checked_and_cited(stage, judges):
    stage.duckduckgo.reply = [town.NEWS_PAGE]
    stage.model.says(routing=verdict("live"), relevance=relevant_if(town.NEWS), answer=town.NEWS)
    reply = stage.guide("scripted", judges=judges).ask(town.LIVE)
    assert (reply.status, reply.route, reply.sources[0].location) == (
        "answered",
        "web",
        town.NEWS_PAGE[1],
    )


def test_results_about_something_else_are_not_cited(stage):
    stage.duckduckgo.reply = [("Socks", "https://shop.example/", "Our woollen socks are knitted by hand.")]
    reply = stage.guide().ask(town.LIVE)
    assert (reply.status, reply.sources) == ("not_found", [])


def test_only_the_question_and_the_city_are_sent(stage):
    stage.guide().ask(town.LIVE, history=["We are staying at the Pelican Hotel. How far is Marlin Tower?"])
    assert stage.duckduckgo.queries == [f"{town.LIVE} Quillhaven"]


@pytest.mark.parametrize("question", [town.HOW_TALL, town.OLD_FARE, town.OFF_TOPIC, "Hello!"])
def test_by_default_only_live_questions_leave_the_machine(stage, question):
    reply = stage.guide(variables=WITH_KEY).ask(question)
    assert reply.route != "web" and searches(stage) == (0, 0)


def test_fallback_spares_the_web_where_the_guides_answer(stage):
    assert town.MUCH in stage.guide(variables=FALLBACK).ask(town.HOW_MUCH).text
    assert searches(stage) == (0, 0)


def test_fallback_replaces_an_old_price(stage):
    fare = "A ride on the funicular costs 6 euros."
    stage.duckduckgo.reply = [("Funicular", "https://funicular.example/", fare)]
    reply = stage.guide(variables=FALLBACK).ask(town.OLD_FARE)
    assert (reply.route, reply.text) == ("web", f"{fare} [1]")


def test_fallback_keeps_the_old_price_where_the_web_fails(stage):
    reply = stage.guide(variables=FALLBACK).ask(town.OLD_FARE)
    assert (reply.status, reply.route, searches(stage)) == ("quoted", "guides", (0, 1))
    assert "2 euros" in reply.text and "old_source" in codes(reply)


def test_fallback_that_finds_nothing_is_not_found(stage):
    reply = stage.guide(variables=FALLBACK).ask(town.OFF_TOPIC)
    assert (reply.status, reply.sources, searches(stage)) == ("not_found", [], (0, 1))


def test_offline_sends_nothing_whatever_else_is_set(stage):
    stage.tavily.reply = stage.duckduckgo.reply = [town.NEWS_PAGE]
    guide = stage.guide(offline=True, variables=WITH_KEY | FALLBACK)
    statuses = [guide.ask(question).status for question in (town.LIVE, town.OFF_TOPIC, town.OLD_FARE)]
    assert (statuses, searches(stage)) == (["unavailable", "not_found", "quoted"], (0, 0))
