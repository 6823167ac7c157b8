"""One question's run through the graph, as a stream of events."""

import time
from collections.abc import Generator, Iterator, Sequence
from contextlib import closing
from typing import Any, cast

from langsmith import tracing_context

from localguide.pipeline.graph import MOST_STEPS, question_graph
from localguide.pipeline.state import Run, State
from localguide.pipeline.steps.recall import keep
from localguide.providers.memory import give_back_memory
from localguide.reply import Event, Step


def run_question(
    question: str, history: list[str], language: str | None, run: Run, shown: Sequence[str] = ()
) -> Generator[Event, None, None]:
    started = time.perf_counter()
    sent: list[Event] = []
    asked: State = {"question": question, "history": history, "language": language}
    if shown:
        asked["shown"] = list(shown)
    stream = question_graph().stream(
        asked, {"recursion_limit": MOST_STEPS}, context=run, stream_mode=["custom", "values"]
    )
    with closing(cast(Generator[tuple[str, Any], None, None], stream)) as events:
        try:
            for mode, content in untraced(events):
                if mode == "custom":
                    sent.append(content)
                    yield content
                elif "reply" in content:
                    keep(content, sent, run)
                    steps = [event for event in sent if isinstance(event, Step)]
                    seconds = round(time.perf_counter() - started - run.deadline.postponed, 3)
                    totals = {"steps": steps, "usage": run.model.usage, "seconds": seconds}
                    yield content["reply"].model_copy(update=totals)
        finally:
            # Closing the graph's stream waits for the running step, so stop the model first.
            run.deadline.cancel()
            give_back_memory()


def untraced(events: Iterator[tuple[str, Any]]) -> Iterator[tuple[str, Any]]:
    while True:
        # Entered for each event, because a web server may resume the stream on another thread.
        with tracing_context(enabled=False):
            event = next(events, None)
        if event is None:
            return
        yield event
