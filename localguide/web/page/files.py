"""Files to and from the browser. An upload is read within its own request, and gone when that ends."""

import os
import shutil
import tempfile
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

import anyio
import psutil
from fastapi import FastAPI, Request, Response
from starlette.datastructures import UploadFile
from starlette.requests import ClientDisconnect
from starlette.responses import HTMLResponse, JSONResponse, PlainTextResponse

from localguide.errors import InputError, LocalGuideError
from localguide.language.catalog import Languages
from localguide.operations import transcribing
from localguide.operations.guide_files import add_guides
from localguide.planner.exports.formats import FORMATS
from localguide.plans import Plan
from localguide.settings.options import MOST_PHOTO_BYTES, Settings
from localguide.web.page.conversation import Visit, Work, explained
from localguide.web.page.guides import Guides
from localguide.web.page.markup import Markup
from localguide.web.page.visits import Visits
from localguide.web.site import LaptopTools, Site

MOST_BYTES = {"/read/voice": 5_000_000, "/read/photo": MOST_PHOTO_BYTES, "/guides/": 1_000_000_000}
"""By the start of the path. The guard enforces them."""
_MOST_WAITING = 8
_UPLOAD_SECONDS = 60

Reader = Callable[[bytes, str | None, Mapping[str, str]], dict[str, str]]
"""Takes an upload, the visitor's language and the request's query, and returns its words."""
_DOWNLOADS = {"plan.ics", "plan.gpx", "plan.html"}


class Inbox:
    """The folder in which uploads lie while they are read."""

    def __init__(self, state_folder: Path) -> None:
        self._folder = state_folder / "uploads"
        # Left by a server that was killed while it read. After a restart, its number may be ours.
        for left in self._folder.glob("*-*"):
            owner = left.name.partition("-")[0]
            if owner.isdecimal() and (int(owner) == os.getpid() or not psutil.pid_exists(int(owner))):
                shutil.rmtree(left, ignore_errors=True)

    @contextmanager
    def private_folder(self) -> Iterator[Path]:
        self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=f"{os.getpid()}-", dir=self._folder) as folder:
            yield Path(folder)


def add_upload_routes(app: FastAPI, site: Site, guides: Guides | None) -> tuple[str, ...]:
    """Adds the routes that the site offers, and returns the starts of their paths."""
    settings, languages = site.first.guide.settings, site.first.guide.languages
    inbox = Inbox(settings.folders.state)

    def hear(content: bytes, language: str | None, _: Mapping[str, str]) -> dict[str, str]:
        with inbox.private_folder() as folder:
            (folder / "upload").write_bytes(content)
            expected = languages[language] if language else None
            return {"text": transcribing.transcribe(settings, folder / "upload", expected)}

    def look(content: bytes, language: str | None, query: Mapping[str, str]) -> dict[str, str]:
        # The tab's own profile decides where a photograph may go.
        context = site.first
        if site.tools:
            context = site.tools.context(query.get("city", ""), query.get("profile", ""))
        seen = context.guide.look(content, language)
        return {"text": seen.text, "description": seen.description}

    if site.media_inputs.voice:
        _add_reader(app, "/read/voice", languages, hear)
    if site.media_inputs.photo:
        _add_reader(app, "/read/photo", languages, look)
    if site.tools and guides:
        _add_guides_route(app, inbox, site.tools, guides)
    offered = (site.media_inputs.voice, site.media_inputs.photo, site.tools)
    return tuple(path for path, is_offered in zip(MOST_BYTES, offered, strict=True) if is_offered)


def _add_reader(app: FastAPI, path: str, languages: Languages, read: Reader) -> None:
    one_at_a_time, slots = anyio.CapacityLimiter(1), anyio.Semaphore(_MOST_WAITING)

    @app.post(path)
    async def words_of(request: Request, language: str = "") -> Response:
        if not slots.value:
            return PlainTextResponse("Too many are waiting.", 503)
        async with slots:
            try:
                with anyio.fail_after(_UPLOAD_SECONDS):
                    content = await request.body()
                hint = language if language in languages.codes else None
                words = await anyio.to_thread.run_sync(
                    read, content, hint, request.query_params, limiter=one_at_a_time
                )
            except (ClientDisconnect, TimeoutError):
                return PlainTextResponse("The upload did not finish.", 408)
            except InputError as error:
                return PlainTextResponse(str(error), 422)
            except Exception as error:
                explained(error)
                return PlainTextResponse("It could not be read.", 503)
        return JSONResponse(words)


def _add_guides_route(app: FastAPI, inbox: Inbox, tools: LaptopTools, guides: Guides) -> None:
    def add(settings: Settings, upload: UploadFile) -> list[str]:
        name = (upload.filename or "").replace("\\", "/").rpartition("/")[2]
        try:
            with inbox.private_folder() as folder:
                with (folder / name).open("xb") as copy:
                    shutil.copyfileobj(upload.file, copy)
                return add_guides(settings, [folder / name])
        except (OSError, ValueError) as error:
            return [f"{name}: it could not be copied: {getattr(error, 'strerror', None) or error}"]
        except Exception as error:
            return [f"{name}: {explained(error)}"]

    @app.post("/guides/{city}")
    async def new_guides(city: str, profile: str, request: Request) -> Response:
        """Adds files to the city that the page names, and starts to index them."""
        try:
            context = await anyio.to_thread.run_sync(tools.context, city, profile)
        except LocalGuideError as error:
            return PlainTextResponse(explained(error), 409)
        work, settings = Work(), context.guide.settings
        try:
            async with request.form() as form:
                for upload in form.getlist("files"):
                    if isinstance(upload, UploadFile):
                        work.problems += await anyio.to_thread.run_sync(add, settings, upload)
        except ClientDisconnect:
            return PlainTextResponse("The upload did not finish.", 408)
        guides.index(context, work)
        return Response(status_code=204)


def plan_file(plan: Plan, languages: Languages, suffix: str) -> Response:
    kind = FORMATS[suffix]
    headers = {"Content-Disposition": f'{kind.disposition}; filename="plan.{suffix}"'}
    return Response(kind.content(plan, languages[plan.language]), 200, headers, kind.media_type)


def add_download_route(app: FastAPI, site: Site, visits: Visits, *, kiosk: bool) -> None:
    markup = Markup(site, kiosk=kiosk)

    def find(turn: str) -> tuple[Plan | None, Languages]:
        if exchange := visits.exchange(turn):
            task = exchange.planner_task
            return task.plan if task else None, exchange.context.guide.languages
        try:
            stored = site.tools and site.tools.conversations.turn(turn)
        except LocalGuideError as error:
            explained(error)
            stored = None
        return stored.plan if stored else None, site.first.guide.languages

    @app.get("/export/{turn}/{name}")
    def export(turn: str, name: str, language: str = "") -> Response:
        """Sends an exchange's plan. Its id cannot be guessed, and gives no hold on the rest of the visit."""
        plan, languages = find(turn)
        if plan and plan.days and name in _DOWNLOADS and not kiosk:
            return plan_file(plan, languages, name.removeprefix("plan."))
        reader = Visit("", site.first, language if language in site.first.guide.languages.codes else None)
        return HTMLResponse(markup.render("expired", reader), 404)
