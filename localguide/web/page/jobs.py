"""Slow work, on threads that see it through even if its page goes away."""

import threading
from collections import deque
from collections.abc import Callable, Iterator

from localguide.library.index.indexing import Progress
from localguide.web.page.conversation import Work, explained

SECONDS_BETWEEN_DRAWINGS = 0.4


def start_job(work: Work, task: str, job: Callable[[Progress], object]) -> threading.Thread:
    """Starts a job whose progress and failure show in `work`."""

    def report(label: str, done: int, total: int) -> None:
        work.task, work.done, work.total = label, done, total

    def run() -> None:
        try:
            job(report)
        except Exception as error:
            work.problems.append(explained(error) or "Something went wrong. The terminal says more.")
        finally:
            work.task = ""

    report(task, 0, 0)
    thread = threading.Thread(target=run, daemon=True)
    thread.start()
    return thread


def run_job(work: Work, task: str, job: Callable[[Progress], object]) -> Iterator[None]:
    """Starts a job, and yields now and then until it has ended."""
    thread = start_job(work, task, job)
    thread.join(SECONDS_BETWEEN_DRAWINGS / 4)
    while thread.is_alive():
        yield
        thread.join(SECONDS_BETWEEN_DRAWINGS)


def finish_unwatched(steps: Iterator[None]) -> None:
    """Takes the rest of a handler's steps, for a page that may come back for the result."""
    start_job(Work(), "", lambda _: deque(steps, maxlen=0))
