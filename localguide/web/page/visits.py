"""The open visits. Each is known by a key that its browser tab keeps, so it outlasts any connection."""

import threading
import time
from collections import OrderedDict
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Annotated

import anyio
from fastapi import FastAPI, Response
from pydantic import BaseModel, Field, ValidationError
from starlette.requests import Request

from localguide.web.page.conversation import Exchange, Visit
from localguide.web.site import CityContext

_MOST_VISITS = 500
_DAY_SECONDS = 86_400
# The page reports a touch a little after it, and must be the first to say that time is up.
_GRACE_SECONDS = 3


class Bookmark(BaseModel):
    """What a page says of its visit with every request: enough to find it, or to open it again."""

    key: Annotated[str, Field(pattern=r"^[0-9a-f]{32}$")]
    city: str = ""
    profile: str = ""
    """With `city`, what is on the screen. Both are empty before the first drawing."""
    conversation: str = ""
    has_turns: bool = False
    unsent: str | None = None
    """What a kiosk's visitor has typed. None from a page that has yet to take it back."""

    def fits(self, context: CityContext) -> bool:
        return not self.city or (self.city, self.profile) == (context.city, context.profile)


@dataclass
class OpenVisit:
    """A visit, with what the server knows of its page."""

    visit: Visit
    heard_at: float = 0.0
    is_new: bool = True
    """Until its page has said where it was."""
    opening: threading.Lock = field(default_factory=threading.Lock)
    follower: object = None
    """The newest of the requests that wait for its work. The others end."""
    connections: set[str] = field(default_factory=set)


class Visits:
    """A visit ends when its page says so, has been silent for long, or is pushed out by later ones."""

    def __init__(self, first: CityContext, *, kiosk: bool = False) -> None:
        self._first = first
        self._patience = first.page_settings.idle_seconds + _GRACE_SECONDS if kiosk else _DAY_SECONDS
        self._open: OrderedDict[str, OpenVisit] = OrderedDict()
        self._lock = threading.Lock()
        self._timer: threading.Timer | None = None
        self.on_end: Callable[[OpenVisit], None] = lambda _: None

    def find(self, key: str) -> Visit | None:
        opened = self._open.get(key)
        return opened.visit if opened else None

    def exchange(self, id: str) -> Exchange | None:
        with self._lock:
            return next(filter(None, (it.visit.given(id) for it in self._open.values())), None)

    def of(self, key: str) -> Visit:
        return self.heard_from(key).visit

    def heard_from(self, key: str) -> OpenVisit:
        """Returns the visit with this key, which is a new one if there is none."""
        with self._lock:
            opened = self._open.setdefault(key, OpenVisit(Visit(key, self._first)))
            # The wall clock, because time passes for the visitor while the machine sleeps.
            opened.heard_at = time.time()
            self._open.move_to_end(key)
        self.sweep()
        return opened

    def end(self, key: str) -> None:
        with self._lock:
            opened = self._open.pop(key, None)
        if opened:
            opened.visit.end()
            self.on_end(opened)

    def sweep(self, now: float | None = None) -> None:
        """Ends the visits that are over, and sets a timer for the next that may be."""
        now = now or time.time()
        with self._lock:
            left = {key: it.heard_at + self._patience - now for key, it in self._open.items()}
            lasting = [key for key in left if left[key] > 0][-_MOST_VISITS:]
            if lasting and self._timer is None:
                self._timer = threading.Timer(left[lasting[0]], self._sweep_again)
                self._timer.daemon = True
                self._timer.start()
        for key in left.keys() - lasting:
            self.end(key)

    def _sweep_again(self) -> None:
        self._timer = None
        self.sweep()


def add_visit_route(app: FastAPI, visits: Visits) -> None:
    """Adds what a page must be able to say while it closes, or after Gradio has lost the server."""

    @app.api_route("/visit", methods=["PUT", "DELETE"])
    async def still_here_or_gone(request: Request) -> Response:
        try:
            bookmark = Bookmark.model_validate_json(await request.body())
        except ValidationError:
            return Response("That is not a visit.", 400, media_type="text/plain")
        if request.method == "DELETE":
            await anyio.to_thread.run_sync(visits.end, bookmark.key)
        else:
            visit = await anyio.to_thread.run_sync(visits.of, bookmark.key)
            visit.unsent = visit.unsent if bookmark.unsent is None else bookmark.unsent
        return Response(status_code=204)
