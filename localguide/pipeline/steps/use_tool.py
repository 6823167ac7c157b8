"""Give the weather, the time, a rate or a sum."""

import logging

from localguide.errors import ServiceError
from localguide.pipeline.request import ToolRequest
from localguide.pipeline.state import Run, State
from localguide.pipeline.tools.requests import serve

log = logging.getLogger(__name__)


def use_tool(state: State, run: Run) -> State:
    request = state["request"]
    assert isinstance(request, ToolRequest)
    try:
        with run.desk(state["language"]) as desk:
            return {"found": serve(request.input, desk)}
    except ServiceError as error:
        log.info("%s", error)
        return {}
