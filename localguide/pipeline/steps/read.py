"""Where the encoders are unsure, have the chat model read the best passages, and answer or decline."""

from dataclasses import replace

from langgraph.config import get_stream_writer

from localguide.pipeline.findings import Statement
from localguide.pipeline.state import Run, State
from localguide.pipeline.steps.grade import show
from localguide.pipeline.writing.reading import ask_for_opinion, excerpts_to_read
from localguide.reply import Draft


def read(state: State, run: Run) -> State:
    assert run.profile.chat is not None
    finding, reading = state["finding"], run.profile.chat.reading
    update = State(has_read=True)
    excerpts = excerpts_to_read(finding, reading, run)
    if not finding.evidence and not show([excerpts[0].short], state, run):
        return update
    if (opinion := ask_for_opinion(finding, excerpts, run)) is None:
        return update
    if opinion.doubt > reading.most_doubt:
        return update | {"finding": replace(finding, evidence=[], overruled=None)}
    answer, source = opinion.answer, opinion.source
    if not (answer and source) or source.confidence < reading.least_support:
        return update | {"verdict": "ungrounded"}
    is_new = all(source.sentence != shown.sentence for shown in finding.evidence or excerpts[:1])
    if run.safety.is_hateful(answer) or not show([source], state, run, is_new):
        return update | {"verdict": "hateful"}
    update |= {
        "finding": replace(finding, evidence=[source]),
        "route": "web" if state.get("searched") else "guides",
    }
    if not opinion.is_sound:
        # The model has pointed to the place, and the guide's own words are the reply.
        return update | {"verdict": "ungrounded"}
    if state["language"] == "en":
        get_stream_writer()(Draft(text=answer))
    return update | {"draft": [Statement(answer, source)], "draft_language": "en", "verdict": "passed"}
