"""Running a graph as a stream of events."""

import time
from collections.abc import Callable, Generator
from contextlib import closing
from typing import Any

from langsmith import tracing_context

from localguide.pipeline.graph import MOST_STEPS, question_graph
from localguide.pipeline.inputs import Photo
from localguide.pipeline.state import Run, State
from localguide.pipeline.steps.routing import keep
from localguide.providers.memory import give_back_memory
from localguide.reply import Event, Step
from localguide.support.generators import Drain


def run_question(
    question: str, history: list[str], language: str | None, run: Run, photo: Photo | None = None
) -> Generator[Event, None, None]:
    """Yields a question's events as they happen, and its `Reply` last."""
    started = time.perf_counter()
    sent: list[Event] = []
    asked: State = {"question": question, "history": history, "language": language or ""}
    if photo:
        # With a photograph, "it" is what the photograph shows.
        asked |= {"photo": photo, "photo_lines": photo.lines, "history": history if photo.lines else []}
    config = {"recursion_limit": MOST_STEPS}
    try:
        if photo and photo.seconds:
            started -= photo.seconds
            sent.append(Step(node="look", seconds=photo.seconds))
            yield sent[0]
        with Drain(run_graph(question_graph(), asked, run, run.deadline.cancel, config=config)) as events:
            for event in events:
                sent.append(event)
                yield event
        keep(events.result, sent, run)
        steps = [event for event in sent if isinstance(event, Step)]
        seconds = round(time.perf_counter() - started - run.deadline.postponed, 3)
        totals = {"steps": steps, "usage": run.model.usage, "seconds": seconds}
        yield events.result["reply"].model_copy(update=totals)
    finally:
        run.deadline.cancel()
        give_back_memory()


def run_graph(
    graph: Any, given: object, context: object, stop: Callable[[], object], **options: object
) -> Generator[Any, None, Any]:
    """Yields the events that a graph's steps send, with tracing off, and returns its last state.

    Closing a graph's stream waits for the running step, so `stop` is called first if the caller leaves.
    """
    state: dict[str, Any] = {}
    with closing(graph.stream(given, context=context, stream_mode=["custom", "values"], **options)) as stream:
        while True:
            # Entered for each event, because a web server may resume the stream on another thread.
            with tracing_context(enabled=False):
                mode, content = next(stream, ("end", {}))
            if mode == "end":
                return state
            if mode == "values":
                state |= content
                continue
            try:
                yield content
            except BaseException:
                stop()
                raise


def as_node(step: Callable[[Any, Any], object]) -> Any:
    """Returns a step that takes a state and a context as a graph's node."""
    return lambda state, runtime: step(state, runtime.context)
