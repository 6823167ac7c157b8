"""Blocking work as the call of an MCP tool: it runs on a thread, and stops when the call is cancelled."""

import asyncio
import logging
import threading
from collections.abc import Callable, Generator
from typing import TypeVar

from mcp.server.mcpserver import Context
from mcp.server.mcpserver.exceptions import ToolError

from localguide.errors import LocalGuideError, OutOfTimeError
from localguide.plans import Progress
from localguide.support.generators import Drain

log = logging.getLogger(__name__)

Result = TypeVar("Result")


async def in_thread(work: Callable[[threading.Event], Result]) -> Result:
    stop = threading.Event()
    try:
        return await asyncio.to_thread(work, stop)
    except Exception as error:
        raise tool_error(error) from None
    finally:
        stop.set()


async def with_progress(
    work: Callable[[threading.Event], Generator[Progress, None, Result]], context: Context
) -> Result:
    """Runs the work, and sends each step to the client as a notification before the result."""
    loop = asyncio.get_running_loop()
    news: asyncio.Queue[Progress | None] = asyncio.Queue()

    def run(stop: threading.Event) -> Result:
        with Drain(work(stop)) as steps:
            for step in steps:
                if stop.is_set():
                    raise OutOfTimeError("The call was cancelled.")
                loop.call_soon_threadsafe(news.put_nowait, step)
        return steps.result

    working, count = asyncio.create_task(in_thread(run)), 0
    working.add_done_callback(lambda _: news.put_nowait(None))
    try:
        while progress := await news.get():
            count += 1
            await context.report_progress(count, message=progress.text)
        return await working
    finally:
        working.cancel()


def tool_error(error: Exception) -> ToolError:
    if isinstance(error, LocalGuideError | OSError):
        return ToolError(str(error))
    # Clients keep our standard error in their logs, and a dependency's message may repeat the question.
    message = f"It failed with {type(error).__name__}. `localguide ask` shows the details."
    log.error("%s", message)
    return ToolError(message)
