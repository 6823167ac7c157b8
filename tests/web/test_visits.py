"""A visit's life without a browser: lost connections, restarts, other cities and stored conversations."""

import json
import re
import threading
import time

import pytest
from starlette.testclient import TestClient

from localguide.operations.records.conversations import Conversations
from localguide.reply import Turn
from localguide.web.app import build_app
from localguide.web.page import visits as visits_module
from localguide.web.page.events import Page
from localguide.web.page.visitor import Action
from localguide.web.page.visits import Bookmark, Visits
from localguide.web.site import CityContext, LaptopTools, MediaInputs, Site
from tests.support.browser import ScriptedGuides
from tests.support.loopback import error
from tests.support.scripted_guide import REPLY, TOWER, ScriptedGuide
from tests.support.town import HOW_TALL
from tests.support.waiting import eventually
from tests.web.test_page_markup import OWN

KEY = "a" * 32
NO_MEDIA = MediaInputs(voice=False, photo=False)


class Tab:
    """Keeps the screen and the bookmark, as the script does."""

    def __init__(self, site, key=KEY, kiosk=False):
        self.site, self.kiosk, self.bookmark, self.screen = site, kiosk, Bookmark(key=key), {}
        self.restart()
        self.send("arrive")

    def restart(self):
        self.visits = Visits(self.site.first, kiosk=self.kiosk)
        self.page = Page(self.site, self.visits, kiosk=self.kiosk)

    @property
    def visit(self):
        return self.visits.find(self.bookmark.key)

    def start(self, event, **action):
        return self.page.handle(event, self.bookmark, Action(**action))

    def show(self, drawing):
        self.screen |= drawing
        shown = dict(re.findall(r'data-(city|profile|conversation)="(.*?)"', self.screen["bookmark"]))
        self.bookmark = Bookmark(key=self.bookmark.key, has_turns="<article" in self.screen["talk"], **shown)

    def send(self, event, **action):
        for drawing in self.start(event, **action):
            self.show(drawing)

    def ask(self, question, **more):
        self.send("ask", question=question, **more)
        return self.visit.exchanges[-1].id


@pytest.fixture
def guides(settings):
    guides = ScriptedGuides(settings)
    guides.may_finish.set()
    return guides


@pytest.fixture
def laptop(settings, guides):
    tools = LaptopTools(guides, Conversations(settings.folders.state))
    return Site(tools.context("sampleton", "quote"), NO_MEDIA, tools)


@pytest.fixture
def kiosk(settings):
    return Site(CityContext.of("sampleton", ScriptedGuide(settings)), NO_MEDIA, None)


@pytest.fixture
def tab(laptop):
    return Tab(laptop)


def test_an_answer_goes_on_without_its_connection_and_a_new_one_follows_it(tab):
    lost = tab.start("ask", question="slow")
    next(lost), next(lost)
    lost.close()
    again = tab.start("arrive")
    assert "pending" in next(again)["talk"]
    tab.site.first.guide.go_on.set()
    assert "ninety steps" in list(again)[-1]["talk"]
    eventually(tab.site.tools.conversations.recent)


def test_after_a_restart_the_city_on_screen_is_changed_and_asked(tab, guides, home):
    own, other = (home / "guides" / city / TOWER.location for city in ("sampleton", "otherby"))
    other.write_bytes(own.read_bytes())
    tab.send("choose", city="otherby", profile="small")
    tab.ask("First?")
    tab.restart()
    tab.send("remove", name=TOWER.location)
    assert (own.exists(), other.exists()) == (True, False)
    tab.restart()
    tab.ask("Second?")
    assert guides.get("otherby", "small").asked[-1].history == [Turn("First?", REPLY)]
    assert guides.get("sampleton", "quote").asked == []


@pytest.mark.parametrize("event", ["remove", "ask"])
@pytest.mark.parametrize("cause", ["the city is gone", "another tab has moved"])
def test_nothing_is_done_for_a_page_that_shows_another_city(tab, guides, home, event, cause):
    tab.send("choose", city="otherby", profile="quote")
    if cause == "the city is gone":
        (home / "guides" / "otherby").rmdir()
        tab.restart()
    else:
        list(tab.start("choose", city="sampleton", profile="quote"))
    tab.send(event, name=TOWER.location, question="How many steps?")
    assert (home / "guides" / "sampleton" / TOWER.location).exists()
    assert guides.get("sampleton", "quote").asked == []
    assert "nothing was done" in tab.screen["side"]
    assert all("Sampleton" in tab.screen[region] for region in ("bar", "guides"))


def test_another_city_shows_nothing_of_the_last_but_its_indexing(tab, guides):
    tab.send("compare", question="Which?", profile="small", other="quote")
    guides.may_finish.clear()
    next(tab.start("remove", name=TOWER.location))
    for city, has_progress in (("otherby", False), ("sampleton", True)):
        for drawing in tab.start("choose", city=city, profile="quote"):
            tab.show(drawing)
            if tab.bookmark.city == city and "3 of 8" in tab.screen["side"]:
                break
        assert ("3 of 8" in tab.screen["guides"]) == has_progress
        assert "ninety" not in tab.screen["compare"]
    guides.may_finish.set()
    tab.send("refresh")
    assert "Up to date" in tab.screen["guides"]
    tab.send("choose", city="otherby", profile="quote")
    assert "Up to date" not in tab.screen["guides"]


def test_the_compared_profiles_stay_chosen_in_every_drawing(tab):
    for pair in (["small", "small"], ["openai", "small"]):
        for drawing in tab.start("compare", question="Which?", profile=pair[0], other=pair[1]):
            assert re.findall(r'value="(\w+)" selected', drawing["compare"]) == pair


def test_a_comparison_shows_why_a_model_gave_nothing(stage, guides, laptop, monkeypatch):
    tab, guide = Tab(laptop), stage.guide("scripted")._assistant
    monkeypatch.setattr(guides, "get", lambda *_: guide)
    for status, cause in {401: "rejected the API key", 404: "not found", 500: "reported an error"}.items():
        stage.model.says(answer=error(status, "no"))
        tab.send("compare", question=HOW_TALL, profile="small", other="quote")
        assert cause in tab.screen["compare"]


def test_plans_and_sheets_reopen_as_they_were_shown(tab):
    tab.ask("lantern", kind="research")
    draft = tab.ask("Plan two days")
    draft = tab.ask("Remove it", kind="drop", turn=draft, name="Rope Walk")
    shown, conversation = tab.screen["talk"], tab.bookmark.conversation
    tab.send("clear")
    tab.send("resume", name=conversation)
    assert tab.screen["talk"] == shown

    accepted = tab.ask("Looks good", kind="approve", turn=draft)
    tab.send("phone", turn=accepted)
    shown, code = tab.screen["talk"], tab.screen["dialog"].partition("</header>")[2]
    tab.restart()
    tab.send("phone", turn=accepted)
    tab.send("arrive")
    assert (tab.screen["talk"], tab.screen["dialog"].partition("</header>")[2]) == (shown, code)
    assert "Your plan" in shown and "<svg" in code

    tab.send("delete", name=conversation)
    assert tab.site.first.guide.plans == {}


def test_an_expired_draft_reopens_to_be_read_but_not_changed(tab):
    tab.ask("Plan two days")
    tab.site.first.guide.plans.clear()
    tab.restart()
    tab.send("arrive")
    assert "Lantern Museum" in tab.screen["talk"] and 'data-do="revise"' not in tab.screen["talk"]


def test_a_stored_plan_has_no_way_from_the_visitor(tab, monkeypatch):
    guide = tab.site.first.guide

    def from_here(*words, plan=guide.plan, **more):
        made = yield from plan(*words, **more)
        return made.model_copy(update={"days": [made.days[0].model_copy(update={"origin": "You"})]})

    monkeypatch.setattr(guide, "plan", from_here)
    turn = tab.ask("Plan two days", here={"latitude": 50, "longitude": 4})
    assert tab.visit.exchanges[0].planner_task.plan.days[0].origin == "You"
    assert tab.site.tools.conversations.turn(turn).plan.days[0].origin == "Harbour Station"


def test_an_export_outlasts_a_restart_and_then_says_that_it_has_expired(tab, kiosk):
    address = f"/export/{tab.ask('Plan two days')}/plan.html?language=de"
    restarted = TestClient(build_app(tab.site, kiosk=False), base_url=OWN)
    assert "Lantern Museum" in restarted.get(address).text
    tab.send("delete", name=tab.bookmark.conversation)
    for client in (restarted, TestClient(build_app(kiosk, kiosk=True), base_url=OWN)):
        page = client.get(address)
        assert (page.status_code, page.headers["content-type"]) == (404, "text/html; charset=utf-8")
        assert "nicht mehr gespeichert" in page.text


def test_a_long_conversation_resumes_whole_and_takes_one_vote(tab, monkeypatch):
    monkeypatch.setattr("localguide.web.page.conversation.MOST_SHOWN", 30)
    conversations, id = tab.site.tools.conversations, None
    for number in range(33):
        id = conversations.add(id, "sampleton", "quote", Turn(f"Question {number}", REPLY))
    second = Tab(tab.site, "b" * 32)
    for it in (tab, second):
        it.send("resume", name=id)
    first = tab.visit.exchanges[0].id
    tab.send("vote", turn=first, up=True)
    second.send("vote", turn=first, up=False)
    tab.send("resume", name=id)
    assert tab.visit.exchanges[0].vote is second.visit.exchanges[0].vote is True
    tab.send("vote", turn=first, up=True)
    assert [(row.up, row.down) for row in tab.site.first.usage.report(2).votes] == [(1, 0)]
    tab.ask("One more")
    assert tab.screen["talk"].count("<article") == 34


def test_an_uploaded_guide_goes_into_the_named_citys_folder(laptop, home):
    client = TestClient(build_app(laptop, kiosk=False), base_url=OWN)
    files = [("files", (name, b"# Notes")) for name in ("../../notes.md", "..", "tool.exe")]
    assert client.post("/guides/otherby?profile=quote", files=files).status_code == 204
    assert [path.relative_to(home).parts for path in home.parent.rglob("notes.md")] == [
        ("guides", "otherby", "notes.md")
    ]
    assert len(list((home / "guides" / "otherby").iterdir())) == 1
    assert client.post("/guides/unknown?profile=quote", files=files).status_code == 409


def test_a_kiosk_says_in_the_visitors_language_what_a_restart_ended(kiosk):
    tab = Tab(kiosk, kiosk=True)
    tab.restart()
    tab.send("arrive", language="de")
    assert "beendet" not in tab.screen["talk"]
    tab.ask("Wie hoch?")
    tab.restart()
    tab.send("arrive", language="de")
    assert "Ihr bisheriges Gespräch ist beendet" in tab.screen["talk"]


def test_a_silent_visit_ends_by_itself_at_a_kiosk_but_not_at_a_laptop(kiosk, monkeypatch):
    monkeypatch.setattr(visits_module, "_GRACE_SECONDS", 0.05 - kiosk.first.page_settings.idle_seconds)
    lasting, visits, ended = Visits(kiosk.first), Visits(kiosk.first, kiosk=True), threading.Event()
    visits.on_end = lambda _: ended.set()
    lasting.of(KEY), visits.of(KEY)
    assert ended.wait(30) and visits.find(KEY) is None
    lasting.sweep(time.time() + 3600)
    assert lasting.find(KEY)


def test_a_page_leaves_its_words_with_the_server_and_takes_them_away(kiosk):
    client = TestClient(build_app(kiosk, kiosk=True), base_url=OWN)
    for unsent in ("my hotel", None):
        assert client.put("/visit", json={"key": KEY, "unsent": unsent}).status_code == 204
    assert client.app.state.visits.find(KEY).unsent == "my hotel"
    for wrong in ("", "[]", json.dumps({"key": "short"}), json.dumps({"key": KEY, "unsent": 1})):
        assert client.put("/visit", content=wrong).status_code == 400
    assert client.request("DELETE", "/visit", json={"key": KEY}).status_code == 204
    assert client.app.state.visits.find(KEY) is None
