"""The wiring of the question graph."""

import time
from collections.abc import Callable
from functools import cache
from typing import Any, Literal

from langgraph.graph import END, START, StateGraph
from langgraph.graph.state import CompiledStateGraph
from langgraph.runtime import Runtime

from localguide.pipeline.findings import Finding
from localguide.pipeline.freshness import is_old
from localguide.pipeline.judges import judges_of
from localguide.pipeline.state import Run, State, evidence_in
from localguide.pipeline.steps.act import act
from localguide.pipeline.steps.check import check
from localguide.pipeline.steps.convert import convert
from localguide.pipeline.steps.generate import generate
from localguide.pipeline.steps.grade import grade
from localguide.pipeline.steps.in_general import in_general
from localguide.pipeline.steps.localize import localize
from localguide.pipeline.steps.look_up import look_up
from localguide.pipeline.steps.read import read
from localguide.pipeline.steps.reason import reason
from localguide.pipeline.steps.recall import may_recall, recall
from localguide.pipeline.steps.respond import respond
from localguide.pipeline.steps.retrieve import retrieve
from localguide.pipeline.steps.rewrite import rewrite
from localguide.pipeline.steps.route import route
from localguide.pipeline.steps.sum_up import sum_up
from localguide.pipeline.steps.translate import translate
from localguide.pipeline.steps.use_tool import use_tool
from localguide.pipeline.steps.web_search import web_search
from localguide.pipeline.understanding.followups import names_its_subject
from localguide.pipeline.understanding.request import (
    Continuation,
    Emergency,
    GuideQuestion,
    LiveQuestion,
    PhotoQuestion,
    SeveralQuestions,
    SeveralSteps,
    SmallTalk,
    ToolRequest,
    wish_of,
)
from localguide.providers.runtime.model import seconds_spent_loading
from localguide.reply import Step

# The longest path has 19 steps, and 12 more through the loop. LangGraph's own limit is over ten thousand.
MOST_STEPS = 34


def after_translate(state: State, runtime: Runtime[Run]) -> Literal["recall", "route"]:
    return "recall" if may_recall(state, runtime.context) else "route"


def after_recall(state: State) -> Literal["route", "__end__"]:
    return "__end__" if "reply" in state else "route"


def after_look_up(state: State) -> Literal["use_tool", "reason", "retrieve", "web_search", "respond"]:
    match state["request"]:
        case _ if "found" in state:
            return "respond"
        case SmallTalk():
            return "respond"
        case ToolRequest():
            return "use_tool"
        case SeveralSteps():
            return "reason"
        case LiveQuestion():
            return "web_search"
    return "retrieve"


def after_use_tool(state: State) -> Literal["in_general", "respond"]:
    return "respond" if "found" in state else "in_general"


def after_reason(state: State) -> Literal["act", "sum_up"]:
    return "act" if state["calls"] else "sum_up"


def after_sum_up(state: State) -> Literal["retrieve", "web_search", "respond"]:
    if "found" in state:
        return "respond"
    return "web_search" if isinstance(state["request"], LiveQuestion) else "retrieve"


def after_grade(
    state: State, runtime: Runtime[Run]
) -> Literal["read", "convert", "generate", "localize", "rewrite", "web_search", "respond"]:
    run, request, evidence = runtime.context, state["request"], evidence_in(state)
    is_over = isinstance(request, SmallTalk | Emergency) or state.get("verdict") == "hateful"
    if is_over or not run.deadline.remaining():
        return "respond"
    if isinstance(request, LiveQuestion) and not state.get("searched"):
        return "web_search"
    if not evidence and _may_rewrite(state, run):
        return "rewrite"
    if _may_search(state, run) and evidence and _is_old_price(state["finding"]):
        return "web_search"
    is_readable = isinstance(request, GuideQuestion | LiveQuestion) and not state.get("has_read")
    if is_readable and judges_of(run).wants_reading(state["finding"]):
        return "read"
    if not evidence:
        return "web_search" if _may_search(state, run) else "respond"
    return "convert" if wish_of(request) else _how_to_say(state, run)


def after_read(
    state: State, runtime: Runtime[Run]
) -> Literal["convert", "localize", "web_search", "respond"]:
    if state.get("verdict") == "hateful":
        return "respond"
    if not evidence_in(state):
        return "web_search" if _may_search(state, runtime.context) else "respond"
    return "convert" if wish_of(state["request"]) else in_their_language(state, runtime)


def after_convert(state: State, runtime: Runtime[Run]) -> Literal["generate", "localize", "respond"]:
    is_worked_out = "conversion" in state and state["conversion"].text
    return "respond" if is_worked_out else _how_to_say(state, runtime.context)


def after_web_search(state: State) -> Literal["grade", "in_general", "respond"]:
    if any(state["passages"].values()) or evidence_in(state):
        return "grade"
    return "in_general" if state["route"] == "web" else "respond"


def after_generate(state: State, runtime: Runtime[Run]) -> Literal["check", "localize", "respond"]:
    return "check" if state.get("draft") else in_their_language(state, runtime)


def in_their_language(state: State, runtime: Runtime[Run]) -> Literal["localize", "respond"]:
    return "localize" if _may_translate(state, runtime.context) else "respond"


def _how_to_say(state: State, run: Run) -> Literal["generate", "localize", "respond"]:
    finding, request = state["finding"], state["request"]
    # Of several prices or parts a draft would give one, and the checks cannot tell whose.
    is_menu = isinstance(request, PhotoQuestion) and "\n" in finding.evidence[0].text
    is_several = isinstance(request, SeveralQuestions | Continuation) or (
        is_menu and finding.query.figure == "price"
    )
    can_write = not (run.model.absence or state.get("has_read")) and run.model.speaks(
        state["language"] or "en"
    )
    if can_write and not is_several and judges_of(run).wants_writing(finding):
        return "generate"
    return "localize" if _may_translate(state, run) else "respond"


def _may_translate(state: State, run: Run) -> bool:
    language, source = state["language"] or "en", state["finding"].evidence[0].passage.language
    has_draft = state.get("verdict") == "passed"
    is_foreign = language != ("en" if has_draft else source) and (has_draft or source == "en")
    return (
        is_foreign
        and state.get("verdict") != "hateful"
        and not run.model.absence
        and run.model.speaks(language)
    )


def _may_rewrite(state: State, run: Run) -> bool:
    request = state["request"]
    if state.get("rewritten") or state.get("searched"):
        return False
    if isinstance(request, PhotoQuestion):
        return names_its_subject(request.query, run) and not request.query.asks("now")
    return isinstance(request, GuideQuestion) and judges_of(run).may_reword(request.query)


def _may_search(state: State, run: Run) -> bool:
    is_for_the_web = isinstance(state["request"], GuideQuestion | SeveralQuestions)
    return is_for_the_web and run.web_policy == "fallback" and not state.get("searched")


def _is_old_price(finding: Finding) -> bool:
    date = finding.evidence[0].passage.date
    return finding.query.figure == "price" and date is not None and is_old(date)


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
    answering = (retrieve, grade, read, rewrite, web_search, generate, check, localize, respond)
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
    graph.add_conditional_edges("read", after_read)
    graph.add_edge("rewrite", "retrieve")
    graph.add_conditional_edges("web_search", after_web_search)
    graph.add_conditional_edges("generate", after_generate)
    graph.add_conditional_edges("check", in_their_language)
    graph.add_edge("localize", "respond")
    graph.add_edge("respond", END)
    return graph.compile()
