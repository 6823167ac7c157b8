"""Slow, blocking work as a response: it takes a place, runs on a thread, and stops when its client leaves."""

import asyncio
import threading
from collections.abc import Callable, Generator
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

import anyio
from pydantic import BaseModel
from starlette.responses import Response
from starlette.types import Receive, Scope, Send

from localguide.support.generators import Drain
from localguide.web.api.faults import response_to
from localguide.web.security.admission import Admission

EVENT_STREAM = "text/event-stream"
KEEP_ALIVE = ": working\n\n"
KEEP_ALIVE_SECONDS = 5.0
# The second keeps nginx from holding the events back.
_STREAM_HEADERS = [(b"content-type", b"text/event-stream; charset=utf-8"), (b"x-accel-buffering", b"no")]

Progress = TypeVar("Progress")
Result = TypeVar("Result")


def event(data: str, name: str | None = None) -> str:
    """`data` is one line, as JSON is. Some clients would end a line at the three characters below."""
    for separator in "\x85\u2028\u2029":
        data = data.replace(separator, f"\\u{ord(separator):04x}")
    return f"event: {name}\ndata: {data}\n\n" if name else f"data: {data}\n\n"


def whole_or_streamed(**kinds: type[BaseModel]) -> dict[str, Any]:
    """For a route's `responses`: its events by name, each with the type of its data."""

    def described(name: str, kind: type[BaseModel]) -> dict[str, Any]:
        content = {"$ref": f"#/components/schemas/{kind.__name__}"}
        data = {"type": "string", "contentMediaType": "application/json", "contentSchema": content}
        return {"properties": {"event": {"const": name}, "data": data}, "required": ["event", "data"]}

    events = [described(name, kind) for name, kind in kinds.items()]
    schema = {"type": "object", "oneOf": events or [{"properties": {"data": {"type": "string"}}}]}
    return {"description": "The result, whole or as events.", "content": {EVENT_STREAM: {"schema": schema}}}


@dataclass(frozen=True)
class Whole(Generic[Result]):
    """One JSON body, once the work is done."""

    body: Callable[[Result], BaseModel]


@dataclass(frozen=True)
class Streamed(Generic[Progress, Result]):
    """Server-sent events. `fault` is given the JSON of an error that comes after the status was sent."""

    progress: Callable[[Progress], str]
    result: Callable[[Result], str]
    fault: Callable[[str], str]


class Relay(Response, Generic[Progress, Result]):
    """`work(stop)` yields its progress and returns its result. It must end soon after `stop` is set.

    The place is held until the thread is done, and is free again before the client has the result.
    """

    def __init__(
        self,
        admission: Admission,
        work: Callable[[threading.Event], Generator[Progress, None, Result]],
        form: Whole[Result] | Streamed[Progress, Result],
    ) -> None:
        super().__init__()
        self._admission, self._work, self._form = admission, work, form
        self._stop, self._has_left, self._has_begun = threading.Event(), False, False
        # Unbounded, so that a client that reads slowly holds neither the model nor a place.
        self._frames: asyncio.Queue[str | None] = asyncio.Queue()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async with anyio.create_task_group() as watching:
            watching.start_soon(self._watch, receive)
            async with anyio.create_task_group() as sending:
                if isinstance(self._form, Streamed):
                    sending.start_soon(self._send_progress, send)
                ending = await self._ending(scope["path"])
                self._frames.put_nowait(None)
            watching.cancel_scope.cancel()
        if self._has_left:
            return
        if isinstance(ending, str):
            await self._send(send, ending, is_last=True)
        elif self._has_begun and isinstance(self._form, Streamed):
            await self._send(send, self._form.fault(bytes(ending.body).decode()), is_last=True)
        else:
            await ending(scope, receive, send)

    async def _ending(self, path: str) -> Response | str:
        try:
            with self._admission.place():
                # A limiter of its own: the shared threads may all be taken by the page.
                return await anyio.to_thread.run_sync(
                    self._run, asyncio.get_running_loop(), limiter=anyio.CapacityLimiter(1)
                )
        except Exception as error:
            return "" if self._has_left else response_to(path, error)
        finally:
            self._stop.set()

    def _run(self, loop: asyncio.AbstractEventLoop) -> Response | str:
        form = self._form
        with Drain(self._work(self._stop)) as steps:
            for progress in steps:
                if self._has_left:
                    return ""
                if isinstance(form, Streamed):
                    loop.call_soon_threadsafe(self._frames.put_nowait, form.progress(progress))
        if isinstance(form, Streamed):
            return form.result(steps.result)
        return Response(form.body(steps.result).model_dump_json(), media_type="application/json")

    async def _watch(self, receive: Receive) -> None:
        while (await receive())["type"] != "http.disconnect":
            pass
        self._has_left = True
        self._stop.set()

    async def _send_progress(self, send: Send) -> None:
        while True:
            frame: str | None = KEEP_ALIVE
            with anyio.move_on_after(KEEP_ALIVE_SECONDS):
                frame = await self._frames.get()
            if frame is None:
                return
            await self._send(send, frame)

    async def _send(self, send: Send, text: str, *, is_last: bool = False) -> None:
        with suppress(OSError):  # The client has left, as `_watch` will find.
            if not self._has_begun:
                self._has_begun = True
                await send({"type": "http.response.start", "status": 200, "headers": [*_STREAM_HEADERS]})
            await send({"type": "http.response.body", "body": text.encode(), "more_body": not is_last})
