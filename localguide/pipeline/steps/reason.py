"""Have the model choose the next steps, by tool calls where it has them and else by structured output."""

import re

from pydantic import BaseModel, ValidationError

from localguide.pipeline.several_steps import GUIDES
from localguide.pipeline.state import Run, State
from localguide.pipeline.writing import prompts
from localguide.providers.protocols import ToolCall
from localguide.tools.registry import all_tools

ROUNDS = 5
_STEPS_AT_ONCE = 3
_LOOK_UP = GUIDES, "Looks up one fact in the guidebooks. Input: a short question about one place."


class _Step(BaseModel):
    tool: str
    input: str


class _Choice(BaseModel):
    steps: list[_Step]


def reason(state: State, run: Run) -> State:
    working, rounds = state.get("working", []), state.get("rounds", 0)
    has_calls = bool(run.profile.chat and run.profile.chat.tool_calls)
    so_far = [f"{outcome.tool}({outcome.asked}) -> {outcome.seen}" for outcome in working]
    tools = _LOOK_UP, *((tool.name, tool.description) for tool in all_tools().values())
    prompt = prompts.next_steps(state["request"].query.text, so_far, tools, as_calls=has_calls)
    text = run.model.complete(prompt) if rounds < ROUNDS else None
    calls = [] if text is None else run.model.tool_calls if has_calls else _read(text)
    tried = {(outcome.tool, outcome.asked) for outcome in working}
    fresh = [call for call in dict.fromkeys(calls) if (call.name, call.input) not in tried]
    return {"calls": fresh[:_STEPS_AT_ONCE], "rounds": rounds + 1}


def _read(text: str) -> list[ToolCall]:
    try:
        choice = _Choice.model_validate_json(re.sub(r"^```(?:json)?|```$", "", text))
    except ValidationError:
        return []
    return [ToolCall(step.tool, step.input) for step in choice.steps]
