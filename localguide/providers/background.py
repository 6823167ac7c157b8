"""Network work under a wall-clock deadline.

A client's timeout starts again with every byte, and a blocked read cannot be interrupted. So requests run as
tasks on one private event loop, where cancelling a task closes its connection at once.
"""

import asyncio
import contextvars
import queue
import threading
from collections.abc import AsyncGenerator, Awaitable, Callable, Coroutine, Generator
from concurrent.futures import Future, wait
from contextlib import aclosing
from functools import cache
from typing import TypeVar

from localguide.errors import OutOfTimeError
from localguide.providers.deadline import Deadline

Item = TypeVar("Item")

_POLL_SECONDS = 0.03
_starting = threading.Lock()


def iterate(source: AsyncGenerator[Item, None], deadline: Deadline) -> Generator[Item, None, None]:
    """Yields the items of `source`, which is stopped when the deadline ends or this generator is closed."""
    deadline.check()
    arrived: queue.SimpleQueue[tuple[Item] | None] = queue.SimpleQueue()
    closed = threading.Event()

    async def read() -> None:
        async with aclosing(source):
            async for item in source:
                arrived.put((item,))

    outcome = _start(_run_while(read, lambda: not closed.is_set() and deadline.remaining() > 0))
    outcome.add_done_callback(lambda _: arrived.put(None))
    try:
        while (wrapped := arrived.get()) is not None:
            deadline.check()
            yield wrapped[0]
        outcome.result()
    finally:
        closed.set()


def finish(request: Callable[[], Awaitable[Item]], deadline: Deadline) -> Item:
    """Returns the result of `request`, which is stopped when the deadline ends."""

    async def once() -> AsyncGenerator[Item, None]:
        yield await request()

    [result] = iterate(once(), deadline)
    return result


def call(blocking: Callable[[], Item], deadline: Deadline) -> Item:
    """Runs blocking work on a thread. At the deadline it is left to end by its own timeout."""
    deadline.check()
    outcome: Future[Item] = Future()

    def work() -> None:
        try:
            outcome.set_result(blocking())
        except Exception as error:
            outcome.set_exception(error)

    threading.Thread(target=work, name="localguide-call", daemon=True).start()
    while not wait([outcome], _POLL_SECONDS).done:
        deadline.check()
    return outcome.result()


async def _run_while(work: Callable[[], Awaitable[None]], wanted: Callable[[], bool]) -> None:
    """Runs `work` for as long as it is `wanted`, which holds even while nobody is reading."""
    task = asyncio.ensure_future(work())
    while not task.done() and wanted():
        await asyncio.wait([task], timeout=_POLL_SECONDS)
    if task.done():
        return task.result()
    # A client that is just connecting can swallow one cancellation.
    while task.cancel():
        await asyncio.wait([task], timeout=_POLL_SECONDS)
    if not task.cancelled():
        task.exception()  # Unread, asyncio would log it.
    raise OutOfTimeError("The deadline passed.")


def _start(work: Coroutine[None, None, None]) -> Future[None]:
    with _starting:
        loop = _loop()
    # An empty context keeps the caller's LangChain callbacks and tracing away from the request.
    return contextvars.Context().run(asyncio.run_coroutine_threadsafe, work, loop)


@cache
def _loop() -> asyncio.AbstractEventLoop:
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, name="localguide-network", daemon=True).start()
    return loop
