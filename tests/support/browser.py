"""Serving the page to real Chromium, and using it as a visitor does."""

import socket
import threading
from contextlib import contextmanager
from types import SimpleNamespace

import uvicorn
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from localguide.errors import InputError, SetupError
from localguide.web.server import address_of
from tests.support.scripted_guide import ScriptedGuide

ANSWER = "The tower has ninety steps."
TOO_SMALL = """() => [...document.querySelectorAll("#page :is(button, select, summary, textarea):not(.cite)")]
    .filter((it) => it.checkVisibility() && Math.min(it.offsetWidth, it.offsetHeight) < 44)
    .map((it) => it.outerHTML)"""


class ScriptedGuides:
    """Stands in for `GuidesInUse`. The profile `openai` is not set up."""

    def __init__(self, settings):
        self.settings, self.opened, self.may_finish = settings, {}, threading.Event()

    def cities(self):
        return list(self.settings.folders.cities())

    def profiles(self):
        return {name: self.settings.profiles[name] for name in ("quote", "small", "openai")}

    def get(self, city, profile, progress=None):
        if profile == "openai":
            raise SetupError("Set OPENAI_API_KEY.")
        if city not in self.cities():
            raise InputError("There is no such city.")
        guide = ScriptedGuide(self.settings.model_copy(update={"city": city, "profile": profile}))
        guide.city_name = city.title()
        return self.opened.setdefault((city, profile), guide)

    def reindex(self, city, profile, progress):
        progress("Embedding", 3, 8)
        self.may_finish.wait(60)
        return SimpleNamespace(files=2, passages=8, problems=[], notes=[], is_empty=False)


@contextmanager
def visiting(browser, app, **options):
    """Gives a way to open tabs, and at the end checks what they all asked for."""
    server = uvicorn.Server(uvicorn.Config(app, log_level="warning", ws="none", timeout_graceful_shutdown=1))
    requests, faults = [], []

    def open_tab():
        tab = context.new_page()
        tab.on("pageerror", lambda error: faults.append(error))
        # A request that the policy stops is never made, so only the console tells of it.
        tab.on("console", lambda entry: "Content Security Policy" in entry.text and faults.append(entry.text))
        tab.on(
            "response",
            lambda response: response.status >= 400 and faults.append((response.status, response.url)),
        )
        tab.goto(address)
        expect(tab.locator("#question")).to_be_visible()
        return tab

    with socket.create_server(("127.0.0.1", 0)) as listener:
        address = address_of(listener)
        thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
        thread.start()
        with browser.new_context(reduced_motion="reduce", **options) as context:
            context.set_default_timeout(60_000)
            context.on("request", lambda request: requests.append(request.url))
            try:
                yield open_tab
            finally:
                server.should_exit = True
        thread.join(30)
    assert [url for url in requests if not url.startswith(f"{address}/") or "planted" in url] == []
    assert faults == []


def ask(tab, question, awaited):
    tab.locator("#question").fill(question)
    tab.keyboard.press("Enter")
    expect(tab.locator(".turn").last).to_contain_text(question)
    expect(tab.locator(".turn").last).to_contain_text(awaited)


def kept_by_gradio(app):
    """Returns the questions and drawings in all of Gradio's stores for this application, as one text."""
    [blocks] = [
        route.app.get_blocks() for route in app.routes if hasattr(getattr(route, "app", None), "get_blocks")
    ]
    kept = [state.config_values for state in list(blocks.state_holder.session_data.values())]
    kept += [list(queue._queue) for queue in list(blocks._queue.pending_messages_per_session.values())]
    kept += [event.data for event in list(blocks._queue.event_ids_to_events.values())]
    return str([*kept, blocks.pending_diff_streams])


def press(tab, name):
    tab.get_by_role("button", name=name, exact=True).last.click()


def assert_accessible(tab):
    found = Axe().run(tab, context="#page", options={"resultTypes": ["violations"]}).response["violations"]
    assert [
        (it["id"], it["nodes"][0]["html"]) for it in found if it["impact"] in {"serious", "critical"}
    ] == []
    assert tab.evaluate(TOO_SMALL) == []
    assert tab.evaluate(
        "[...document.querySelectorAll('.view')].every((it) => it.scrollWidth <= it.clientWidth)"
    )
