"""What a program gets back: the result of slow work, whole or as events, or an error.

The work takes a slot, runs on a thread, and stops when its client leaves.
"""

import asyncio
import threading
from collections.abc import Callable, Generator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Any

import anyio
from fastapi import Request, Response
from fastapi.exceptions import RequestValidationError
from pydantic import BaseModel
from starlette.exceptions import HTTPException
from starlette.types import Receive, Scope, Send

from localguide.errors import BusyError, InputError, LocalGuideError, NotFoundError
from localguide.plans import FactSheet
from localguide.support.generators import Drain
from localguide.web.page.conversation import explained
from localguide.web.security.limits import RETRY_SECONDS, Admission
from localguide.web.security.refusals import RefusedError

_MEANINGS: dict[int | str, str] = {
    400: "The body is not JSON in UTF-8. Under /v1/, also what is 422 elsewhere.",
    401: "The server has a token, and the request lacks it.",
    403: "The request comes from another site's page.",
    404: "There is no such model or plan.",
    408: "The body did not arrive in time.",
    413: "The body is over 256 kB.",
    415: "The body is not sent as application/json.",
    422: "A field is missing, of the wrong kind, or past its limit.",
    429: "Every place is taken (`busy`), or this client has asked too often.",
    "4XX": "Any other refusal.",
    500: "A fault in the program.",
    503: "The guide cannot answer until its operator mends something.",
}
OF_A_BODY = (400, 408, 413, 415, 500, 503)
"""The statuses that any route with a body can fail with."""
_ROUTING_CODES = {404: "not_found", 405: "method_not_allowed"}
_MOST_PROBLEMS = 3
EVENT_STREAM = "text/event-stream"
KEEP_ALIVE = ": working\n\n"
KEEP_ALIVE_SECONDS = 5.0
# The second keeps nginx from holding the events back.
_STREAM_HEADERS = [(b"content-type", b"text/event-stream; charset=utf-8"), (b"x-accel-buffering", b"no")]


Work = Callable[[threading.Event], Generator[BaseModel, None, BaseModel]]
"""Yields its progress and returns its result. It must end soon after the event is set."""


class Problem(BaseModel):
    message: str
    type: str
    param: str | None
    code: str


class Failure(BaseModel):
    error: Problem


def described(*statuses: int | str) -> dict[int | str, dict[str, Any]]:
    """Returns a route's `responses` for these statuses."""
    wait = {"Retry-After": {"description": "Seconds to wait.", "schema": {"type": "integer"}}}
    return {
        status: {"model": Failure, "description": _MEANINGS[status]}
        | ({"headers": wait} if status == 429 else {})
        for status in statuses
    }


def _refusal_for(path: str, error: Exception) -> RefusedError:
    """Returns what a program is told of an error."""
    invalid = 400 if path.startswith("/v1/") else 422  # As OpenAI's server has it.
    match error:
        case RefusedError():
            return error
        case RequestValidationError():
            message = " ".join(map(_sentence, error.errors()[:_MOST_PROBLEMS]))
            return RefusedError(invalid, "invalid_request", message)
        case HTTPException():
            code = _ROUTING_CODES.get(error.status_code, "invalid_request")
            refused = RefusedError(error.status_code, code, f"{error.detail}. See /openapi.json.")
            refused.headers.update(error.headers or {})
            return refused
        case BusyError():
            return RefusedError(429, "busy", str(error), retry_after=RETRY_SECONDS)
        case NotFoundError():
            return RefusedError(404, "not_found", str(error))
        case InputError():
            return RefusedError(invalid, "invalid_request", str(error))
        case LocalGuideError():
            return RefusedError(503, "unavailable", explained(error))
    explained(error)
    return RefusedError(500, "internal", "Something went wrong. The server's log names the fault.")


async def handle_error(request: Request, error: Exception) -> Response:
    return _refusal_for(request.scope["path"], error).response(request.scope["path"])


def _sentence(problem: Mapping[str, Any]) -> str:
    """Words a validation problem: the field and the rule, and none of the input."""
    # Pydantic also names the member of a union that it tried, as in "list[Part]".
    path = (str(part)[:40] for part in problem["loc"][1:])
    place = ".".join(part for part in path if "[" not in part) or "body"
    return f"{place}: {problem['msg'].removeprefix('Value error, ').rstrip('.')}."


def event(data: str, name: str | None = None) -> str:
    """Returns a line of JSON as a server-sent event, escaping what some clients take for a line break."""
    for separator in "\x85\u2028\u2029":
        data = data.replace(separator, f"\\u{ord(separator):04x}")
    return f"event: {name}\ndata: {data}\n\n" if name else f"data: {data}\n\n"


def _event_name(kind: type[BaseModel]) -> str:
    return {FactSheet: "facts", Failure: "error"}.get(kind, kind.__name__.lower())


def _named_event(what: BaseModel) -> str:
    return event(what.model_dump_json(), _event_name(type(what)))


def whole_or_streamed(*kinds: type[BaseModel]) -> dict[str, Any]:
    """Returns the OpenAPI description of a response that may be a stream of these events."""
    events = []
    for kind in kinds:
        content = {"$ref": f"#/components/schemas/{kind.__name__}"}
        data = {"type": "string", "contentMediaType": "application/json", "contentSchema": content}
        properties = {"event": {"const": _event_name(kind)}, "data": data}
        events.append({"properties": properties, "required": ["event", "data"]})
    schema = {"type": "object", "oneOf": events or [{"properties": {"data": {"type": "string"}}}]}
    return {"description": "The result, whole or as events.", "content": {EVENT_STREAM: {"schema": schema}}}


@dataclass(frozen=True)
class EventFormat:
    """Writes server-sent events. `fault` gets the JSON of an error that comes after the status was sent."""

    progress: Callable[[BaseModel], str]
    result: Callable[[Any], str]
    fault: Callable[[str], str]


NAMED_EVENTS = EventFormat(_named_event, _named_event, partial(event, name="error"))


class WorkResponse(Response):
    """Runs the work, and sends its result: as one JSON body, or with `events` as a stream.

    The slot is held until the thread is done, and is free again before the client has the result.
    """

    def __init__(self, admission: Admission, work: Work, events: EventFormat | None) -> None:
        super().__init__()
        self._admission, self._work, self._events = admission, work, events
        self._stop, self._has_left, self._has_begun = threading.Event(), False, False
        # Unbounded, so that a client that reads slowly holds neither the model nor a slot.
        self._frames: asyncio.Queue[str | None] = asyncio.Queue()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async with anyio.create_task_group() as watching:
            watching.start_soon(self._watch, receive)
            async with anyio.create_task_group() as sending:
                if self._events:
                    sending.start_soon(self._send_progress, send)
                ending = await self._ending(scope["path"])
                self._frames.put_nowait(None)
            watching.cancel_scope.cancel()
        if self._has_left:
            return
        if isinstance(ending, str):
            await self._send(send, ending, is_last=True)
        elif self._has_begun and self._events:
            await self._send(send, self._events.fault(bytes(ending.body).decode()), is_last=True)
        else:
            await ending(scope, receive, send)

    async def _ending(self, path: str) -> Response | str:
        try:
            with self._admission.slot():
                # A limiter of its own: the shared threads may all be taken by the page.
                return await anyio.to_thread.run_sync(
                    self._run, asyncio.get_running_loop(), limiter=anyio.CapacityLimiter(1)
                )
        except Exception as error:
            return "" if self._has_left else _refusal_for(path, error).response(path)
        finally:
            self._stop.set()

    def _run(self, loop: asyncio.AbstractEventLoop) -> Response | str:
        with Drain(self._work(self._stop)) as steps:
            for progress in steps:
                if self._has_left:
                    return ""
                if self._events:
                    loop.call_soon_threadsafe(self._frames.put_nowait, self._events.progress(progress))
        if self._events:
            return self._events.result(steps.result)
        return Response(steps.result.model_dump_json(), media_type="application/json")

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
