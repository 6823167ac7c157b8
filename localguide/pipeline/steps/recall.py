"""Give the reply that the same question got before, where nothing that it depends on has changed."""

from langgraph.config import get_stream_writer

from localguide.pipeline.kept_replies import KeptReply
from localguide.pipeline.state import Run, State
from localguide.pipeline.understanding.request import GuideQuestion, SeveralQuestions, wish_of
from localguide.reply import Draft, Event, Evidence


def may_recall(state: State, run: Run) -> bool:
    """Whether the question stands by itself, with no photograph, tool or subject from the conversation."""
    request = state["request"]
    is_plain = isinstance(request, GuideQuestion | SeveralQuestions) and wish_of(request) is None
    return (
        run.replies is not None
        and is_plain
        and request.query.subject is None
        and request.query.in_context is None
    )


def recall(state: State, run: Run) -> State:
    assert run.replies is not None
    key = run.replies.key(state["question"], state["language"], state["request"].query)
    if (kept := run.replies.store.get(key)) is None:
        return {"keep_as": key}
    for event in (*kept.evidence, *kept.draft):
        get_stream_writer()(event)
    return {"reply": kept.reply}


def keep(state: State, events: list[Event], run: Run) -> None:
    """Stores a finished question's reply, if it came from the guides alone and nothing hindered it."""
    reply = state["reply"]
    from_the_guides = reply.route == "guides" and state.keys().isdisjoint({"found", "searched", "working"})
    unhindered = run.deadline.remaining() and not run.model.has_failed
    if run.replies and "keep_as" in state and from_the_guides and unhindered and reply.status != "blocked":
        evidence = [event for event in events if isinstance(event, Evidence)]
        draft = [event for event in events if isinstance(event, Draft) and reply.status == "answered"]
        run.replies.store.put(state["keep_as"], KeptReply(evidence=evidence, draft=draft, reply=reply))
