"""A visit in real Chromium, through reloads, Back, a cut connection and restarts of the server."""

import math
import threading
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from localguide.operations.records.conversations import Conversations
from localguide.web.app import build_app
from localguide.web.server import Server, address_of, listen
from localguide.web.site import CityContext, LaptopTools, MediaInputs, Site
from tests.support.browser import ANSWER, ScriptedGuides, ask, press
from tests.support.scripted_guide import ScriptedGuide
from tests.support.waiting import eventually

NO_MEDIA = MediaInputs(voice=False, photo=False)
STORED = "JSON.stringify([localStorage, sessionStorage, history.state, document.cookie, location.href])"
HOLD_THE_PAUSE = """() => {
    const set = setTimeout;
    setTimeout = (run, ms, ...more) => set(run, ms === 700 ? 9e6 : ms, ...more);
}"""


class Restartable:
    """Serves a site on one port, with a new application each time."""

    def __init__(self, site):
        self._site, self._port = site, 0

    def start(self):
        self.app, listener = (
            build_app(self._site, kiosk=self._site.tools is None),
            listen("127.0.0.1", self._port),
        )
        self.address, self._port = address_of(listener), listener.getsockname()[1]
        self._server = Server(self.app)
        self._thread = threading.Thread(target=self._server.run, args=([listener],), daemon=True)
        self._thread.start()

    def stop(self):
        self._server.should_exit = True
        eventually(
            lambda: not self._server.servers[0].is_serving() and not self._server.server_state.connections
        )
        self.app.state.visits.sweep(math.inf)  # Work under way ends, as it would with the process.
        self._thread.join(30)


@contextmanager
def tab_on(browser, site):
    server, faults = Restartable(site), []
    server.start()
    with browser.new_context(reduced_motion="reduce") as context:
        tab = context.new_page()
        tab.on("pageerror", lambda error: faults.append(error))
        try:
            tab.goto(server.address)
            yield tab, server
        finally:
            server.stop()
    assert faults == []


@pytest.fixture
def laptop(settings):
    tools = LaptopTools(ScriptedGuides(settings), Conversations(settings.folders.state))
    return Site(tools.context("sampleton", "quote"), NO_MEDIA, tools)


@pytest.fixture
def kiosk(settings):
    return Site(CityContext.of("sampleton", ScriptedGuide(settings)), NO_MEDIA, None)


def pick(tab, language):
    press(tab, "Language: English")
    tab.locator(f"dialog [data-language={language}]").click()
    expect(tab.locator("html")).to_have_attribute("lang", language)


def test_a_laptops_visit_outlasts_leaving_the_page_and_a_restart(browser, laptop):
    def assert_as_it_was(typed):
        expect(tab.locator("#question")).to_be_visible()
        expect(tab.locator("#question")).to_have_value(typed)
        expect(tab.locator("html")).to_have_attribute("lang", "ar")
        expect(tab.get_by_role("heading", level=1)).to_have_text("Newton")
        expect(tab.get_by_label("Profile", exact=True)).to_have_value("small")
        expect(tab.locator("li.stop")).to_have_count(6)
        expect(tab.locator("city-map svg").first).to_have_attribute("aria-busy", "false")
        assert "Lantern Museum" in tab.request.get(f"{server.address}/{print_page}").text()

    with tab_on(browser, laptop) as (tab, server):
        press(tab, "New city")
        tab.keyboard.type("Newton\n")
        expect(tab.get_by_role("heading", level=1)).to_have_text("Newton")
        tab.get_by_label("Profile", exact=True).select_option("small")
        expect(tab.locator("#bookmark")).to_have_attribute("data-profile", "small")
        ask(tab, "Plan two days", "Draft plan")
        press(tab, "Looks good")
        expect(tab.locator(".turn").last).to_contain_text("Your plan")
        print_page = tab.locator("a[href*='plan.html']").get_attribute("href")
        pick(tab, "ar")
        tab.locator("#question").fill("half a quest")
        tab.goto(f"{server.address}/healthz")
        tab.go_back()
        assert_as_it_was("half a quest")

        ask(tab, "stuck", "A first draft.")
        with tab.expect_event("load"):
            server.stop()
            server.start()
        expect(tab.locator(".hint")).to_contain_text("انقطع سؤالك")
        tab.locator("city-map").first.scroll_into_view_if_needed()
        assert_as_it_was("stuck")


def test_back_closes_a_source_and_a_second_tap_stops_nothing(browser, kiosk):
    with tab_on(browser, kiosk) as (tab, _):
        tab.locator("#question").fill("slow")
        # Both taps fall within the pause, however slow this machine is.
        tab.evaluate(HOLD_THE_PAUSE)
        button = tab.locator(".send").bounding_box()
        for _ in range(2):
            tab.mouse.click(button["x"] + button["width"] / 2, button["y"] + button["height"] / 2)
            expect(tab.locator(".halt")).to_be_visible()
        kiosk.first.guide.go_on.set()
        expect(tab.locator(".turn")).to_contain_text(ANSWER)
        assert [it.stop.is_set() for it in kiosk.first.guide.asked] == [False]

        for leave in (tab.go_back, lambda: press(tab, "Close")):
            press(tab, "Source 1")
            expect(tab.locator("#dialog")).to_be_visible()
            leave()
            expect(tab.locator("#dialog")).to_be_hidden()
            tab.wait_for_function("!history.state")
        expect(tab.locator(".turn")).to_contain_text(ANSWER)


def test_a_kiosks_visit_outlasts_a_cut_and_says_what_a_restart_ended(browser, kiosk):
    with tab_on(browser, kiosk) as (tab, server):
        pick(tab, "de")
        ask(tab, "slow at the Grand", "A first draft.")
        tab.locator("#question").fill("my room is 12b")
        with tab.expect_event("load"):
            tab.context.set_offline(True)
            expect(tab.locator(".hint")).not_to_be_empty()
            tab.context.set_offline(False)
        expect(tab.locator(".turn")).to_contain_text("A first draft.")
        kiosk.first.guide.go_on.set()
        expect(tab.locator(".turn")).to_contain_text(ANSWER)
        expect(tab.locator("#question")).to_have_value("my room is 12b")
        assert not any(words in tab.evaluate(STORED) for words in ("Grand", "room"))

        server.stop()
        server.start()
        tab.reload()
        expect(tab.locator(".talk")).to_contain_text("Ihr bisheriges Gespräch ist beendet")
        expect(tab.locator("#question")).to_have_value("my room is 12b")

        key = tab.evaluate("JSON.parse(Object.values(sessionStorage)[0]).key")
        with tab.expect_event("load"):
            tab.locator(".start-over").click()
        expect(tab.locator("#question")).to_be_visible()
        expect(tab.locator("#question")).to_have_value("")
        expect(tab.locator("html")).to_have_attribute("lang", "en")
        assert server.app.state.visits.find(key) is None and key not in tab.evaluate(STORED)
