"""The last word on a draft: not hateful, grounded, and an answer to the question."""

from langgraph.config import get_stream_writer

from localguide.pipeline.judges import judges_of
from localguide.pipeline.state import Run, State
from localguide.reply import Draft


def check(state: State, run: Run) -> State:
    verdict = judges_of(run).check(state["draft"], state["finding"])
    if verdict == "passed" and state["language"] == "en" and not state["is_shown"]:
        for statement in state["draft"]:
            get_stream_writer()(Draft(text=statement.text))
    return {"verdict": verdict}
