"""The wiring of the planning graph."""

from typing import Literal

from langgraph.checkpoint.base import BaseCheckpointSaver
from langgraph.graph import START, StateGraph
from langgraph.graph.state import CompiledStateGraph
from langgraph.runtime import Runtime

from localguide.pipeline.running import as_node
from localguide.planner.state import Planning, PlanState
from localguide.planner.steps import arrange, choose, critic, present, read, research, review, revise

MOST_REVISIONS = 2
MOST_STEPS = 10 + 4 * MOST_REVISIONS

PlanGraph = CompiledStateGraph[PlanState, Planning, PlanState, PlanState]


def at_start(state: PlanState) -> Literal["read", "review"]:
    return "review" if "shown" in state else "read"


def after_critic(state: PlanState) -> Literal["revise", "present"]:
    researched = {option.place for option in state["options"]}
    unseen = [option for option in state["ranked"] if option.place not in researched]
    can_be_mended = any(
        objection.stop or any(objection.code == "thin_day" or objection.subject in it.fits for it in unseen)
        for objection in state["objections"]
    )
    return "revise" if can_be_mended and state["revisions"] < MOST_REVISIONS else "present"


def after_present(state: PlanState, runtime: Runtime[Planning]) -> Literal["review", "__end__"]:
    return "review" if runtime.context.pauses else "__end__"


def after_review(state: PlanState) -> Literal["choose", "__end__"]:
    return "__end__" if state["is_approved"] else "choose"


def plan_graph(checkpoints: BaseCheckpointSaver[str] | None = None) -> PlanGraph:
    graph = StateGraph(PlanState, context_schema=Planning)
    for step in (read, choose, research, arrange, critic, revise, present, review):
        graph.add_node(step.__name__, as_node(step))
    graph.add_conditional_edges(START, at_start)
    graph.add_edge("read", "choose")
    graph.add_edge("choose", "research")
    graph.add_edge("research", "arrange")
    graph.add_edge("arrange", "critic")
    graph.add_conditional_edges("critic", after_critic)
    graph.add_edge("revise", "research")
    graph.add_conditional_edges("present", after_present)
    graph.add_conditional_edges("review", after_review)
    return graph.compile(checkpoints)
