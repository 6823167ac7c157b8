"""Every edge of the question graph, each by a question that takes it."""

import subprocess
import sys
from itertools import pairwise

import pytest

from localguide.pipeline.graph import question_graph
from localguide.providers.media.looking import Seen
from tests.conftest import ROOT
from tests.support import town
from tests.support.live_services import standing_in
from tests.support.stage import READS_ALL, codes, nodes, relevant_if, steps, verdict

FALLBACK = {"LOCALGUIDE_WEB": "fallback"}
QUOTES = {"rewords": False}
KEEPING = {"LOCALGUIDE_KEEP_REPLIES": "1"}


def greeting(stage):
    reply = stage.guide("scripted").ask("Hello!")
    assert (reply.status, reply.route, reply.sources, stage.model.calls) == ("chat", "chat", [], [])
    assert "Quillhaven" in reply.text
    return reply


def quotation(stage):
    reply = stage.guide("quote").ask(town.HOW_TALL)
    assert (reply.status, reply.model, codes(reply)) == ("quoted", None, ["no_model"])
    assert reply.text.startswith(town.TALL) and reply.sources[0].answer in town.TALL
    return reply


def written_answer(stage):
    stage.model.says(answer=town.TALL)
    reply = stage.guide("scripted").ask(town.HOW_TALL)
    assert (reply.status, reply.text, stage.model.calls) == ("answered", f"{town.TALL} [1]", ["answer"])
    return reply


def empty_draft(stage):
    reply = stage.guide("scripted").ask(town.HOW_TALL)
    assert (reply.status, stage.model.calls) == ("quoted", ["answer"])
    return reply


def translated_answer(stage):
    stage.model.says(
        answer=town.TALL,
        translation=lambda asked: town.HOW_TALL if "English" in asked else town.TALL_IN_GERMAN,
    )
    reply = stage.guide("scripted").ask(town.HOW_TALL_IN_GERMAN)
    assert (reply.status, reply.language, reply.text) == ("answered", "de", f"{town.TALL_IN_GERMAN} [1]")
    assert stage.model.calls == ["translation", "answer", "translation"]
    return reply


def rewritten_question(stage):
    better = "What is the height of Marlin Tower?"
    stage.model.says(
        rewriting=better,
        relevance=lambda asked: verdict("yes" if better in asked and town.TALL in asked else "no"),
        answer=town.TALL,
    )
    reply = stage.guide("scripted", judges="llm").ask(town.HOW_TALL)
    assert (reply.status, reply.text) == ("answered", f"{town.TALL} [1]")
    return reply


def live_answer(stage):
    stage.duckduckgo.reply = [town.NEWS_PAGE]
    reply = stage.guide("quote").ask(town.LIVE)
    assert (reply.status, reply.route) == ("quoted", "web")
    assert town.NEWS in reply.text
    return reply


def fruitless_search(stage):
    reply = stage.guide("quote").ask(town.LIVE)
    assert (reply.status, reply.route, len(stage.duckduckgo.queries)) == ("unavailable", "web", 1)
    return reply


def search_after_the_guides(stage):
    fact = "The Tolvane Aquarium has 64 tanks."
    stage.duckduckgo.reply = [("Tolvane Aquarium", "https://aquarium.example/", fact)]
    reply = stage.guide("quote", variables=FALLBACK).ask("How many tanks does the Tolvane Aquarium have?")
    assert (reply.status, reply.route, reply.text) == ("quoted", "web", f"{fact} [1]")
    return reply


def sum_by_the_tool(stage):
    reply = stage.guide("scripted").ask("What is 17 * 23?")
    assert (reply.status, reply.route, stage.model.calls) == ("answered", "tool", [])
    assert "391" in reply.text
    return reply


def weather_without_a_link(stage):
    reply = stage.guide().ask(town.WEATHER)
    assert (reply.status, reply.route, reply.sources) == ("unavailable", "tool", [])
    return reply


def converted_price(stage):
    with pytest.MonkeyPatch.context() as patch, standing_in("rates", patch):
        reply = stage.guide("scripted").ask(town.IN_DOLLARS)
    assert (reply.status, reply.route, stage.model.calls) == ("answered", "tool", [])
    assert "45 USD" in reply.text
    return reply


def price_without_a_rate(stage):
    stage.model.says(answer=town.MUCH)
    reply = stage.guide("scripted").ask("How much does a ticket to the Lantern Museum cost in dollars?")
    assert (reply.status, reply.text) == ("answered", f"{town.MUCH} [1]") and "no_rate" in codes(reply)
    return reply


def several_steps(stage):
    mill = "How much does a ticket to the Tide Mill cost?"
    stage.model.says(steps=steps([("guides", town.HOW_MUCH), ("guides", mill)], [("sum", "12 + 7")]))
    reply = stage.guide("scripted").ask("What do the Lantern Museum and the Tide Mill cost together?")
    assert (reply.status, reply.text.splitlines()[-1]) == ("answered", "12 + 7 = 19 EUR")
    return reply


def no_steps_chosen(stage):
    reply = stage.guide("scripted").ask(town.TWO_SIGHTS)
    assert reply.route == "guides" and "USD" not in reply.text
    return reply


def no_steps_for_a_live_question(stage):
    stage.model.says(routing=verdict("live"))
    reply = stage.guide("scripted", judges="llm").ask("Will it rain today, and which band plays tonight?")
    assert reply.status == "unavailable"
    return reply


def fruitless_fallback(stage):
    reply = stage.guide(variables=FALLBACK).ask(town.OFF_TOPIC)
    assert reply.status == "not_found"
    return reply


def question_to_keep(stage, question=town.HOW_MUCH):
    reply = stage.guide("quote", variables=KEEPING).ask(question)
    assert reply.status == "quoted"
    return reply


def repeated_question(stage):
    first, second = (question_to_keep(stage, town.HOW_TALL) for _ in range(2))
    assert (second.text, second.sources) == (first.text, first.sources)
    return second


def read_answer(stage, question=town.HOW_TALL, answer=town.TALL):
    stage.model.says(answer=answer, translation=in_turn)
    reply = stage.guide("scripted", chat=READS_ALL).ask(question)
    assert reply.status == "answered" and stage.model.calls.count("answer") == 1
    return reply


def read_and_translated(stage):
    reply = read_answer(stage, town.HOW_TALL_IN_GERMAN)
    assert reply.text == f"{town.TALL_IN_GERMAN} [1]"
    return reply


def read_and_converted(stage):
    with pytest.MonkeyPatch.context() as patch, standing_in("rates", patch):
        reply = read_answer(stage, town.IN_DOLLARS, town.MUCH)
    assert "45 USD" in reply.text
    return reply


def declined_and_searched_for(stage):
    stage.model.says(answer="UNKNOWN")
    reply = stage.guide("scripted", chat=READS_ALL, variables=FALLBACK).ask(town.HOW_TALL)
    assert (reply.status, len(stage.duckduckgo.queries)) == ("not_found", 1)
    return reply


def translated_quotation(stage, chat=QUOTES):
    stage.model.says(translation=in_turn)
    reply = stage.guide("scripted", chat=chat).ask(town.HOW_TALL_IN_GERMAN)
    assert (reply.status, reply.text) == ("answered", f"{town.TALL_IN_GERMAN} [1]")
    assert reply.sources[0].quote.startswith(town.TALL)
    return reply


def translated_after_an_empty_draft(stage):
    return translated_quotation(stage, chat=None)


def translated_price_without_a_rate(stage):
    german = "Eine Karte für das Lantern Museum kostet 12 Euro."
    stage.model.says(translation=german)
    question = "How much does a ticket to the Lantern Museum cost in dollars?"
    reply = stage.guide("scripted", chat=QUOTES).ask(question, language="de")
    assert reply.text == f"{german} [1]" and "no_rate" in codes(reply)
    return reply


def in_turn(asked):
    return town.HOW_TALL if "English" in asked else town.TALL_IN_GERMAN


def guess_at_a_photograph(stage):
    reply = stage.guide("quote")._assistant.ask("What is this?", shown=Seen(description="A stone tower."))
    assert reply.status == "not_found" and "guess" in codes(reply)
    return reply


def price_on_a_photographed_menu(stage):
    seen = Seen("Tea 2 euros\nFish soup 9 euros\nCake 4 euros", "A menu on a wall.")
    reply = stage.guide("quote")._assistant.ask("How much is the fish soup?", shown=seen)
    assert reply.text.startswith("Fish soup 9 euros")
    return reply


EDGES = {
    ("translate", "recognise"): guess_at_a_photograph,
    ("recognise", "respond"): guess_at_a_photograph,
    ("recognise", "route"): price_on_a_photographed_menu,
    ("grade", "read"): read_answer,
    ("read", "respond"): read_answer,
    ("read", "localize"): read_and_translated,
    ("read", "convert"): read_and_converted,
    ("read", "web_search"): declined_and_searched_for,
    ("grade", "localize"): translated_quotation,
    ("generate", "localize"): translated_after_an_empty_draft,
    ("convert", "localize"): translated_price_without_a_rate,
    ("translate", "recall"): question_to_keep,
    ("recall", "route"): question_to_keep,
    ("recall", "__end__"): repeated_question,
    ("look_up", "use_tool"): sum_by_the_tool,
    ("use_tool", "respond"): sum_by_the_tool,
    ("use_tool", "in_general"): weather_without_a_link,
    ("in_general", "respond"): weather_without_a_link,
    ("grade", "convert"): converted_price,
    ("convert", "respond"): converted_price,
    ("convert", "generate"): price_without_a_rate,
    ("look_up", "reason"): several_steps,
    ("reason", "act"): several_steps,
    ("act", "reason"): several_steps,
    ("reason", "sum_up"): several_steps,
    ("sum_up", "respond"): several_steps,
    ("sum_up", "retrieve"): no_steps_chosen,
    ("sum_up", "web_search"): no_steps_for_a_live_question,
    ("web_search", "in_general"): fruitless_search,
    ("__start__", "translate"): greeting,
    ("translate", "route"): greeting,
    ("route", "look_up"): greeting,
    ("look_up", "respond"): greeting,
    ("look_up", "retrieve"): quotation,
    ("look_up", "web_search"): live_answer,
    ("retrieve", "grade"): quotation,
    ("grade", "respond"): quotation,
    ("grade", "generate"): written_answer,
    ("grade", "rewrite"): rewritten_question,
    ("grade", "web_search"): search_after_the_guides,
    ("rewrite", "retrieve"): rewritten_question,
    ("web_search", "grade"): live_answer,
    ("web_search", "respond"): fruitless_fallback,
    ("generate", "check"): written_answer,
    ("generate", "respond"): empty_draft,
    ("check", "respond"): written_answer,
    ("check", "localize"): translated_answer,
    ("localize", "respond"): translated_answer,
    ("respond", "__end__"): greeting,
}


@pytest.mark.parametrize("case", dict.fromkeys(EDGES.values()))
def test_a_question_takes_its_edges(stage, case):
    taken = set(pairwise(["__start__", *nodes(case(stage)), "__end__"]))
    assert {edge for edge, its_case in EDGES.items() if its_case is case} <= taken


def test_the_edges_covered_are_exactly_the_graphs():
    assert set(EDGES) == {(edge.source, edge.target) for edge in question_graph().get_graph().edges}


def test_the_longest_path_ends_within_the_limits(stage):
    stage.duckduckgo.reply = [("Marlin Tower", "https://tower.example/", town.TALL)]
    stage.model.says(
        translation=lambda asked: town.HOW_TALL if "English" in asked else town.TALL_IN_GERMAN,
        relevance=relevant_if("nothing holds this"),
    )
    reply = stage.guide("scripted", judges="llm", variables=FALLBACK).ask(town.HOW_TALL_IN_GERMAN)
    assert (nodes(reply).count("rewrite"), nodes(reply).count("web_search")) == (1, 1)
    assert (reply.status, reply.sources) == ("not_found", [])
    assert reply.usage.llm_calls == len(stage.model.calls) <= 12


def test_the_picture_in_the_manual_is_the_graphs(tmp_path):
    manual = (ROOT / "docs" / "architecture.md").read_text("utf-8")
    copy = tmp_path / "architecture.md"
    copy.write_text(manual.replace("route --> look_up", "route --> nowhere"), "utf-8")
    assert copy.read_text("utf-8") != manual
    subprocess.run([sys.executable, ROOT / "scripts" / "draw_graph.py", copy], check=True)
    assert copy.read_text("utf-8") == manual, "Run scripts/draw_graph.py."
