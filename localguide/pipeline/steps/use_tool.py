"""Have a tool answer."""

import logging

from localguide.errors import ServiceError
from localguide.pipeline.state import Run, State
from localguide.pipeline.understanding.request import ToolRequest

log = logging.getLogger(__name__)


def use_tool(state: State, run: Run) -> State:
    request = state["request"]
    assert isinstance(request, ToolRequest)
    try:
        with run.tool_context(state["language"]) as context:
            return {"found": request.tool.answer(request.values, context)}
    except ServiceError as error:
        log.info("%s", error)
        return {}
