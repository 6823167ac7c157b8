"""The wiring of the question graph."""

import time
from collections.abc import Callable
from functools import cache
from typing import Any, Literal

from langgraph.graph import END, START, StateGraph
from langgraph.graph.state import CompiledStateGraph
from langgraph.runtime import Runtime

from localguide.pipeline.freshness import is_old
from localguide.pipeline.judges import judges_of
from localguide.pipeline.state import Run, State, evidence_in
from localguide.pipeline.steps.drafting import check, generate, localize, read
from localguide.pipeline.steps.recognising import recognise
from localguide.pipeline.steps.respond import respond
from localguide.pipeline.steps.routing import look_up, may_recall, recall, route, translate
from localguide.pipeline.steps.searching import grade, retrieve, rewrite, web_search
from localguide.pipeline.steps.several_steps import act, reason, sum_up
from localguide.pipeline.steps.tools import convert, in_general, use_tool
from localguide.pipeline.understanding import request as requests
from localguide.pipeline.understanding.followups import names_its_subject
from localguide.providers.runtime.model import seconds_spent_loading
from localguide.reply import Step

# The longest path has 20 steps, and 12 more through the loop. LangGraph's own limit is over ten thousand.
MOST_STEPS = 34


def after_translate(state: State, runtime: Runtime[Run]) -> Literal["recognise", "recall", "route"]:
    if "photo" in state:
        return "recognise"
    return "recall" if may_recall(state, runtime.context) else "route"


def after_recognise(state: State) -> Literal["route", "respond"]:
    return "respond" if "direct_reply" in state else "route"


def after_recall(state: State) -> Literal["route", "__end__"]:
    return "__end__" if "reply" in state else "route"


def after_look_up(state: State) -> Literal["use_tool", "reason", "retrieve", "web_search", "respond"]:
    match state["request"]:
        case request if "direct_reply" in state or isinstance(request, requests.SmallTalk):
            return "respond"
        case requests.ToolRequest():
            return "use_tool"
        case requests.SeveralSteps():
            return "reason"
        case requests.LiveQuestion():
            return "web_search"
    return "retrieve"


def after_use_tool(state: State) -> Literal["in_general", "respond"]:
    return "respond" if "direct_reply" in state else "in_general"


def after_reason(state: State) -> Literal["act", "sum_up"]:
    return "act" if state["calls"] else "sum_up"


def after_sum_up(state: State) -> Literal["retrieve", "web_search", "respond"]:
    if "direct_reply" in state:
        return "respond"
    return "web_search" if isinstance(state["request"], requests.LiveQuestion) else "retrieve"


def after_grade(
    state: State, runtime: Runtime[Run]
) -> Literal["read", "convert", "generate", "localize", "rewrite", "web_search", "respond"]:
    run, request, evidence = runtime.context, state["request"], evidence_in(state)
    is_over = (
        isinstance(request, requests.SmallTalk | requests.Emergency) or state.get("verdict") == "hateful"
    )
    if is_over or not run.deadline.remaining():
        return "respond"
    if isinstance(request, requests.LiveQuestion) and not state.get("searched"):
        return "web_search"
    if not evidence and _may_rewrite(state, run):
        return "rewrite"
    is_old_price = evidence and state["finding"].query.figure == "price" and is_old(evidence[0].date)
    if is_old_price and _may_search(state, run):
        return "web_search"
    is_readable = isinstance(request, requests.GuideQuestion | requests.LiveQuestion) and not state.get(
        "has_read"
    )
    if is_readable and judges_of(run).wants_reading(state["finding"]):
        return "read"
    if not evidence:
        return "web_search" if _may_search(state, run) else "respond"
    return "convert" if request.wish else _how_to_say(state, run)


def after_read(
    state: State, runtime: Runtime[Run]
) -> Literal["convert", "localize", "web_search", "respond"]:
    if state.get("verdict") == "hateful":
        return "respond"
    if not evidence_in(state):
        return "web_search" if _may_search(state, runtime.context) else "respond"
    return "convert" if state["request"].wish else in_their_language(state, runtime)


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
    is_menu = isinstance(request, requests.PhotoQuestion) and "\n" in finding.evidence[0].text
    has_several_prices = is_menu and finding.query.figure == "price"
    is_several = has_several_prices or isinstance(request, requests.SeveralQuestions | requests.Continuation)
    can_write = _model_speaks(state, run) and not state.get("has_read")
    if can_write and not is_several and judges_of(run).wants_writing(finding):
        return "generate"
    return "localize" if _may_translate(state, run) else "respond"


def _may_translate(state: State, run: Run) -> bool:
    language, source = state["language"], state["finding"].evidence[0].passage.language
    has_draft = state.get("verdict") == "passed"
    is_foreign = language != ("en" if has_draft else source) and (has_draft or source == "en")
    return is_foreign and state.get("verdict") != "hateful" and _model_speaks(state, run)


def _model_speaks(state: State, run: Run) -> bool:
    return not run.model.absence and run.model.speaks(state["language"])


def _may_rewrite(state: State, run: Run) -> bool:
    request = state["request"]
    if state.get("rewritten") or state.get("searched"):
        return False
    if isinstance(request, requests.PhotoQuestion):
        return names_its_subject(request.query, run) and not request.query.asks("now")
    return isinstance(request, requests.GuideQuestion) and judges_of(run).may_reword(request.query)


def _may_search(state: State, run: Run) -> bool:
    is_for_the_web = isinstance(state["request"], requests.GuideQuestion | requests.SeveralQuestions)
    return is_for_the_web and run.web_policy == "fallback" and not state.get("searched")


def _timed(step: Callable[[State, Run], State]) -> Any:
    """Returns a step as a node that reports how long it took."""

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
    for step in (translate, recognise, recall, route, look_up, *tools, *answering):
        graph.add_node(step.__name__, _timed(step))
    graph.add_edge(START, "translate")
    graph.add_conditional_edges("translate", after_translate)
    graph.add_conditional_edges("recognise", after_recognise)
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
