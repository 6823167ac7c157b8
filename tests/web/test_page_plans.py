"""Plans and fact sheets on the page, without a browser."""

import re
from dataclasses import replace
from html import unescape

import pytest
from starlette.testclient import TestClient

from localguide.maps.legs import legs_of
from localguide.operations.records.conversations import Conversations
from localguide.plans import FactSheet, Lunch, Plan
from localguide.web.app import build_app
from localguide.web.page.conversation import MOST_SHOWN, Exchange, Visit
from localguide.web.page.markup import Markup
from localguide.web.page.planner_task import PlannerTask
from localguide.web.page.visitor import Action, Visitor
from localguide.web.security.limits import Admission
from localguide.web.site import CityContext, LaptopTools, MediaInputs, Site
from tests.support.languages import LANGUAGES
from tests.support.sample_plan import sample_plan, sample_sheet
from tests.support.scripted_guide import REPLY
from tests.support.street_grid import spot, street_grid
from tests.web.test_page_markup import OWN, scripted_guide, tags_in


class Tab:
    def __init__(self, site, kiosk=True):
        self.site, self.guide, self.visit = site, site.first.guide, Visit("", site.first)
        self.markup = Markup(site, kiosk=kiosk)
        self.visitor = Visitor(site, self.markup)

    def start(self, question, kind="question", **more):
        more.setdefault("turn", self.visit.exchanges[-1].id if self.visit.exchanges else "")
        return self.visitor.ask(self.visit, Action(question=question, kind=kind, **more))

    def send(self, *what, **more):
        list(self.start(*what, **more))
        return self.drawn()

    def drawn(self):
        return self.markup.render("talk", self.visit)


@pytest.fixture
def tab(home):
    return Tab(
        Site(CityContext.of("sampleton", scripted_guide(home)), MediaInputs(voice=False, photo=False), None)
    )


def text_of(html):
    return " ".join(re.sub(r"<[^>]*>", " ", html).split())


def test_a_request_in_the_chat_shows_its_progress_and_then_a_draft(tab):
    on_the_way = [tab.drawn() for _ in tab.start("Plan two days")]
    assert ["Looking up the tower" in html for html in on_the_way] == [False, False, True]
    assert (tab.guide.planned[-1].pause, tab.guide.asked) == (True, [])
    text = text_of(tab.drawn().partition('class="timeline"')[2])
    in_order = [
        *("From Harbour Station", "(estimate)", "09:10–10:40 Lantern Museum", "ships", "09:00-17:00"),
        *("May 2026", "12 crowns", "Old Guide to Velmora 2019", "probably changed", "Çınar Tower"),
        *("11:55–12:55 Lunch", "far: a tram", "Spice Market", "Day 2", "Looks good"),
    ]
    assert re.search(".*".join(map(re.escape, in_order)), text)


def test_a_change_moves_the_one_plan_down_and_an_unreadable_one_keeps_it(tab):
    tab.send("two days", "plan")
    first = tab.visit.exchanges[0].id
    html = tab.send("Remove it", "drop", name="Rope Walk")
    assert (html.count('class="stop"'), "Rope Walk" in html) == (5, False)
    assert tab.send("Remove it", "drop", name="Rope Walk") == html
    html = tab.send("make it rain", "change")
    assert "I could not read that change." in html
    assert html.count('class="stop"') == 5
    assert tab.send("drop heron", "change", turn=first) == html
    html = tab.send("Looks good", "approve")
    assert ("Your plan" in html, 'data-do="revise"' in html) == (True, False)
    assert [plan.status for plan in tab.guide.plans.values()] == ["final"]


def test_the_main_box_changes_and_approves_a_draft_and_still_answers(tab):
    tab.send("Plan two days")
    tab.send("How much is the tower?")
    assert tab.send("drop rope").count('class="stop"') == 5
    tab.send("drop heron", shown="A photographed sign")
    assert "Your plan" in tab.send("fine by me")
    assert tab.send("drop heron").count('class="stop"') == 5
    assert [it.question for it in tab.guide.asked] == ["How much is the tower?", "drop heron", "drop heron"]


def test_labels_are_in_each_replys_language_until_one_is_picked(tab):
    german = PlannerTask(plan=sample_plan().model_copy(update={"language": "de"}))
    tab.visit.exchanges = [
        Exchange("?", tab.site.first, reply=REPLY, planner_task=german),
        *(
            Exchange("?", tab.site.first, reply=REPLY.model_copy(update={"visitor_language": code}))
            for code in ("ar", "sw")
        ),
    ]
    html, plan = tab.drawn(), tab.visit.exchanges[0]
    turns = re.findall(r'<article .* lang="(..)" dir="(...)"', html)
    assert turns == [("de", "ltr"), ("ar", "rtl"), ("en", "ltr")]
    assert "Mittagessen" in html and not re.search("Day 1|Lunch|Zoom", html)
    tab.visitor.phone(tab.visit, Action(turn=plan.id))
    assert LANGUAGES["de"].say("export.scan") in tab.visit.dialog
    tab.send("Lantern Museum", "research", turn=plan.id)
    assert tab.guide.planned[-1].language == "de"
    tab.visit.language = "en"
    assert "Lunch" in tab.drawn() and "Mittagessen" not in tab.drawn()


def test_a_tab_cannot_change_anothers_plan(tab):
    tab.send("two days", "plan")
    other = Tab(tab.site)
    other.send("drop heron", "change", turn=tab.visit.exchanges[0].id)
    assert (other.visit.exchanges, len(tab.guide.planned)) == ([], 1)


def test_no_plan_says_why_and_offers_nothing_to_take(tab):
    html = tab.send("a day nowhere", "plan")
    assert "I found no places that fit." in html
    assert "<button" not in html


def test_a_fact_sheet_gives_each_source_and_says_what_was_not_found(tab):
    text = text_of(tab.send("lantern", "research"))
    assert re.search(r"Price 12 crowns Old Guide to Velmora 2019 .* Time to allow Not found", text)
    tab.visitor.source(tab.visit, Action(turn=tab.visit.exchanges[0].id, number=5))
    assert "<mark>12 crowns.</mark>" in tab.visit.dialog


@pytest.mark.parametrize("kind", ["plan", "research"])
def test_the_planner_takes_a_place_among_the_questions(tab, kind):
    site = replace(tab.site, admission=Admission(1))
    first, second = Tab(site), Tab(site)
    working = first.start("slow", kind)
    next(working), next(working)
    second.send("lantern", kind)
    first.visit.stop()
    list(working)
    assert [it.visit.exchanges[0].outcome for it in (first, second)] == ["stopped", "busy"]
    assert tab.guide.abandoned.is_set()


def test_a_plan_is_forgotten_with_its_conversation(tab):
    tab.send("two days", "plan")
    tab.send("drop heron", "change")
    tab.visit.clear()
    assert tab.guide.plans == {}

    tab.send("two days", "plan")
    for number in range(MOST_SHOWN):
        assert tab.guide.plans
        tab.visit.begin(str(number), "")
    assert tab.guide.plans == {}


@pytest.mark.parametrize("give_up", [Visit.end, Visit.stop])
def test_a_plan_that_comes_after_its_visitor_gave_up_is_forgotten_too(tab, give_up):
    working = tab.start("stuck", "plan")
    next(working), next(working), next(working)
    give_up(tab.visit)
    list(working)
    assert tab.guide.plans == {}
    assert "Lantern" not in tab.drawn()


def test_a_stored_conversation_has_both_as_text_too(tab):
    conversations = Conversations(tab.guide.settings.folders.state)
    guides = type("Guides", (), {"get": lambda *_: tab.guide})()
    laptop = Tab(replace(tab.site, tools=LaptopTools(guides, conversations)), kiosk=False)
    laptop.send("two days", "plan")
    laptop.send("Looks good", "approve")
    laptop.send("lantern", "research")
    _, plan, sheet = (turn.reply for turn in conversations.turns(laptop.visit.stored_as))
    assert "09:10–10:40 Lantern Museum" in plan.text
    assert "Price: 12 crowns [5]" in sheet.text
    assert sheet.sources[4].date == "2019"


@pytest.mark.parametrize("language", LANGUAGES.codes)
def test_no_words_of_a_plan_or_sheet_become_tags(tab, language):
    def drawn(planted):
        def plant(model):
            return re.sub(
                r'"(name|value|text|title|origin|place)":"', rf"\g<0>{planted}", model.model_dump_json()
            )

        plan = Plan.model_validate_json(plant(sample_plan())).model_copy(
            update={"status": "draft", "id": "a"}
        )
        errands = [
            PlannerTask("", plan=plan),
            PlannerTask("", sheet=FactSheet.model_validate_json(plant(sample_sheet()))),
        ]
        exchanges = [Exchange("?", tab.site.first, reply=REPLY, planner_task=it) for it in errands]
        exchanges.append(Exchange("?", tab.site.first, planner_task=PlannerTask("", progress=[planted] * 2)))
        html = tab.markup.render("talk", Visit("", tab.site.first, language, exchanges))
        return tags_in(html)

    assert drawn("<b>'\\\\\" onclick=x {0}") == drawn("plain")


def test_a_laptop_serves_a_shown_plan_as_files_and_a_kiosk_does_not(tab):
    for kiosk in (False, True):
        client = TestClient(build_app(tab.site, kiosk=kiosk), base_url=OWN)
        tab.visit = client.app.state.visits.of("tab")
        tab.send("two days", "plan")
        folder = f"/export/{tab.visit.exchanges[0].id}"
        for name, start in (("ics", "BEGIN:VCALENDAR"), ("gpx", "<?xml"), ("html", "<!doctype html")):
            response = client.get(f"{folder}/plan.{name}")
            assert ("Lantern Museum" in response.text) != kiosk
            assert response.status_code == (404 if kiosk else 200)
            assert kiosk or response.text.lower().startswith(start.lower())
            assert response.headers["cache-control"] == "no-store"
        tab.visit.clear()
        assert "Lantern Museum" not in client.get(f"{folder}/plan.ics").text


def test_a_day_shows_its_rides_and_where_to_eat(tab):
    plan, town = sample_plan(), street_grid()
    start, end = spot("Inn", -900, 200), spot("Museum", 900, -300)
    stop = (
        plan.days[0]
        .stops[0]
        .model_copy(update=end.model_dump() | {"legs": legs_of(town.by_lines(start, end), start, end)})
    )
    lunch = Lunch(start="12:00", end="13:00", place="The Anchor", latitude=50, longitude=4)
    plan = plan.model_copy(
        update={"days": [plan.days[0].model_copy(update={"stops": [stop], "lunch": lunch})]}
    )
    exchange = Exchange("?", tab.site.first, reply=REPLY, planner_task=PlannerTask(plan=plan))
    html = unescape(tab.markup.render("talk", Visit("", tab.site.first, "en", [exchange])))
    assert re.findall(r'<li class="(walk|ride)"(?: style="(.*?)")?', html) == [
        ("walk", ""),
        ("ride", "--colour: #cc0033"),
        ("walk", ""),
    ]
    assert "tram T1" in html and '{"kind":"ride"' in html and '{"kind":"meal","text":"The Anchor"' in html
