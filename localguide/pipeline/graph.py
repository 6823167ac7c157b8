"""The wiring of the question graph."""

import time
from collections.abc import Callable
from functools import cache
from typing import Any, Literal

from langgraph.graph import END, START, StateGraph
from langgraph.graph.state import CompiledStateGraph
from langgraph.runtime import Runtime

from localguide.pipeline.followups import names_its_subject
from localguide.pipeline.freshness import is_old
from localguide.pipeline.state import Run, State, is_on_photograph
from localguide.pipeline.steps.act import act
from localguide.pipeline.steps.check import check
from localguide.pipeline.steps.convert import convert
from localguide.pipeline.steps.generate import generate
from localguide.pipeline.steps.grade import grade
from localguide.pipeline.steps.in_general import in_general
from localguide.pipeline.steps.localize import localize
from localguide.pipeline.steps.look_up import look_up
from localguide.pipeline.steps.reason import reason
from localguide.pipeline.steps.recall import may_recall, recall
from localguide.pipeline.steps.respond import respond
from localguide.pipeline.steps.retrieve import retrieve
from localguide.pipeline.steps.rewrite import other_wording, rewrite
from localguide.pipeline.steps.route import route
from localguide.pipeline.steps.sum_up import sum_up
from localguide.pipeline.steps.translate import translate
from localguide.pipeline.steps.use_tool import use_tool
from localguide.pipeline.steps.web_search import web_search
from localguide.providers.runtime.model import seconds_spent_loading
from localguide.reply import Step

# The longest path has 18 steps, and 12 more through the loop. LangGraph's own limit is over ten thousand.
MOST_STEPS = 33


def after_translate(state: State, runtime: Runtime[Run]) -> Literal["recall", "route"]:
    return "recall" if may_recall(state, runtime.context) else "route"


def after_recall(state: State) -> Literal["route", "__end__"]:
    return "__end__" if "reply" in state else "route"


def after_look_up(
    state: State, runtime: Runtime[Run]
) -> Literal["use_tool", "reason", "retrieve", "web_search", "respond"]:
    if "found" in state or state["route"] == "chat":
        return "respond"
    if state["route"] == "tool":
        return "use_tool"
    if "shown" in state:
        return "retrieve"
    chat = runtime.context.profile.chat
    if "whole_query" in state and chat and chat.several_steps:
        return "reason"
    return "retrieve" if state["route"] == "guides" else "web_search"


def after_use_tool(state: State) -> Literal["in_general", "respond"]:
    return "respond" if "found" in state else "in_general"


def after_reason(state: State) -> Literal["act", "sum_up"]:
    return "act" if state["calls"] else "sum_up"


def after_sum_up(state: State) -> Literal["retrieve", "web_search", "respond"]:
    return "respond" if "found" in state else "retrieve" if state["route"] == "guides" else "web_search"


def after_grade(
    state: State, runtime: Runtime[Run]
) -> Literal["convert", "generate", "rewrite", "web_search", "respond"]:
    run, evidence = runtime.context, state.get("evidence")
    if state.get("verdict") == "hateful" or not run.deadline.remaining():
        return "respond"
    may_search = run.web_policy == "fallback" and not state.get("searched")
    if evidence:
        date = evidence[0].passage.date
        if may_search and state["query"].figure == "price" and date and is_old(date):
            return "web_search"
        if "wish" in state:
            return "convert"
        return "generate" if _can_write(state, run) else "respond"
    if is_on_photograph(state):
        may_ask_guides = state["route"] == "guides" and names_its_subject(state["query"], run)
        return "rewrite" if may_ask_guides else "respond"
    tried = state.get("rewritten") or state.get("searched")
    if not tried and (run.model_judges or other_wording(state["query"], run)):
        return "rewrite"
    return "web_search" if may_search else "respond"


def _can_write(state: State, run: Run) -> bool:
    """The encoders can check a draft only in English."""
    if is_on_photograph(state) and state["query"].figure == "price" and "\n" in state["evidence"][0].text:
        # Of several prices a draft would give one, and the checks cannot tell whose.
        return False
    languages = {state["query"].language, *(excerpt.passage.language for excerpt in state["evidence"])}
    checkable = run.judges == "llm" or languages == {"en"}
    return checkable and not run.model.absence and run.model.speaks(state["language"] or "en")


def after_convert(state: State, runtime: Runtime[Run]) -> Literal["generate", "respond"]:
    worked_out = "conversion" in state and state["conversion"].text
    return "generate" if not worked_out and _can_write(state, runtime.context) else "respond"


def after_web_search(state: State) -> Literal["grade", "in_general", "respond"]:
    if state["passages"] or state.get("evidence"):
        return "grade"
    return "in_general" if state["route"] == "web" else "respond"


def after_generate(state: State) -> Literal["check", "respond"]:
    return "check" if state.get("draft") else "respond"


def after_check(state: State) -> Literal["localize", "respond"]:
    return "localize" if state["verdict"] == "passed" and state["language"] != "en" else "respond"


def _timed(step: Callable[[State, Run], State]) -> Any:
    def node(state: State, runtime: Runtime[Run]) -> State:
        deadline, loaded_for = runtime.context.deadline, seconds_spent_loading()
        started = time.perf_counter() - deadline.postponed
        update = step(state, runtime.context)
        # A model that is needed for the first time is not this question's to pay for.
        deadline.postpone(seconds_spent_loading() - loaded_for)
        seconds = time.perf_counter() - deadline.postponed - started
        runtime.stream_writer(Step(node=step.__name__, seconds=round(seconds, 3)))
        return update

    return node


@cache
def question_graph() -> CompiledStateGraph[State, Run, State, State]:
    graph = StateGraph(State, context_schema=Run)
    answering = (retrieve, grade, rewrite, web_search, generate, check, localize, respond)
    tools = (use_tool, convert, reason, act, sum_up, in_general)
    for step in (translate, recall, route, look_up, *tools, *answering):
        graph.add_node(step.__name__, _timed(step))
    graph.add_edge(START, "translate")
    graph.add_conditional_edges("translate", after_translate)
    graph.add_conditional_edges("recall", after_recall)
    graph.add_edge("route", "look_up")
    graph.add_conditional_edges("look_up", after_look_up)
    graph.add_conditional_edges("use_tool", after_use_tool)
    graph.add_conditional_edges("convert", after_convert)
    graph.add_conditional_edges("reason", after_reason)
    graph.add_edge("act", "reason")
    graph.add_conditional_edges("sum_up", after_sum_up)
    graph.add_edge("in_general", "respond")
    graph.add_edge("retrieve", "grade")
    graph.add_conditional_edges("grade", after_grade)
    graph.add_edge("rewrite", "retrieve")
    graph.add_conditional_edges("web_search", after_web_search)
    graph.add_conditional_edges("generate", after_generate)
    graph.add_conditional_edges("check", after_check)
    graph.add_edge("localize", "respond")
    graph.add_edge("respond", END)
    return graph.compile()
