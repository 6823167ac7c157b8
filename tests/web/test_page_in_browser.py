"""The page in real Chromium, on a scripted guide. A page takes seconds to load, so each test does much."""

import re
from itertools import combinations

import pymupdf
import pytest
from playwright.sync_api import expect

from localguide.operations.records.conversations import Conversations
from localguide.reply import Turn
from localguide.web.app import build_app
from localguide.web.site import CityContext, LaptopTools, MediaInputs, Site
from tests.support.browser import ANSWER, ScriptedGuides, ask, assert_accessible, press, visiting
from tests.support.scripted_guide import REPLY, TOWER, ScriptedGuide
from tests.support.street_grid import spot

SIZES = """({ shadowRoot: map }) => [
    Math.round(map.querySelector(".label:is(.here, .away)").getScreenCTM().a * 100),
    getComputedStyle(map.querySelector(".walk")).strokeWidth,
    getComputedStyle(map.querySelector(".walk")).vectorEffect,
]"""
# The box of each mark and name, in the map's pixels. A street's name is a row of letters.
LAID_OUT = """(map) => [...map.shadowRoot.querySelectorAll(".label, circle:not(.glow, .eye)")].map((it) => {
    const frame = map.getBoundingClientRect(), { x, y, width, height } = it.getBoundingClientRect();
    const boxes = it.matches("circle") ? [{ x: x - frame.x, y: y - frame.y, width, height }]
        : [...Array(it.getNumberOfChars()).keys()].map((at) => it.getExtentOfChar(at));
    return boxes.map((box) => [box.x + 2, box.y + 2, box.x + box.width - 2, box.y + box.height - 2]);
})"""


def test_the_tools_of_a_laptop(browser, settings):
    guides, conversations = ScriptedGuides(settings), Conversations(settings.folders.state)
    conversations.add(None, "otherby", "quote", Turn("Last <b>week's</b> question", REPLY))
    tools = LaptopTools(guides, conversations)
    site = Site(tools.context("sampleton", "quote"), MediaInputs(voice=False, photo=False), tools)
    options = {"viewport": {"width": 1366, "height": 768}, "color_scheme": "dark"}
    with visiting(browser, build_app(site, kiosk=False), **options) as open_tab:
        tab = open_tab()
        assert tab.locator(".microphone, .camera").count() == 0
        tab.get_by_label("Profile", exact=True).select_option("openai")
        expect(tab.get_by_text("Set OPENAI_API_KEY.")).to_be_visible()
        expect(tab.get_by_label("Profile", exact=True)).to_have_value("quote")
        ask(tab, "How many steps?", ANSWER)
        expect(tab.locator(".earlier li")).to_have_count(2)
        a_fact_sheet_and_a_plan_to_keep(tab)
        assert_accessible(tab)
        adding_and_removing_a_guide(tab, guides, settings.guides_folder)
        comparing(tab, guides)
        resuming_and_deleting(tab, guides, conversations)


def a_fact_sheet_and_a_plan_to_keep(tab):
    press(tab, "Fact sheet")
    ask(tab, "Lantern Museum", "4 Quay Street")
    expect(tab.locator(".facts .missing")).to_have_text(["Not found"] * 2)
    ask(tab, "Plan two days", "Draft plan")
    press(tab, "Looks good")
    expect(tab.locator(".turn").last).to_contain_text("Your plan")
    expect(tab.locator(".review")).to_have_count(0)
    timeline, drawing = (tab.locator(part).first.bounding_box() for part in (".timeline", ".map"))
    assert timeline["x"] + timeline["width"] <= drawing["x"]
    with tab.expect_download() as download:
        tab.get_by_role("link", name="Calendar (ICS)").click()
    assert "SUMMARY:Lantern Museum" in download.value.path().read_text("utf-8")


def adding_and_removing_a_guide(tab, guides, folder):
    press(tab, "Guides")
    with tab.expect_file_chooser() as chooser:
        tab.get_by_role("button", name="Add guides").click()
    chooser.value.set_files([{"name": it, "mimeType": "", "buffer": b"Notes"} for it in ("a.md", "b.exe")])
    expect(tab.locator(".guides .work")).to_contain_text("Embedding… 3 of 8")
    guides.may_finish.set()
    expect(tab.locator(".guides .work")).to_contain_text("Up to date")
    expect(tab.locator(".guides .notice")).to_contain_text("b.exe")
    assert (folder / "a.md").read_text() == "Notes"
    press(tab, "Remove a.md")
    press(tab, "Remove")
    expect(tab.locator(".files bdi")).to_have_text([TOWER.location])
    assert not (folder / "a.md").exists()


def comparing(tab, guides):
    press(tab, "Compare profiles")
    tab.get_by_label("A question for both").fill("Which is better?")
    press(tab, "Compare")
    expect(tab.locator(".figures dd")).to_have_text(["quote", "2.1s", "$0", "0", "small", "2.1s", "$0", "0"])
    assert guides.get("sampleton", "small").asked[-1].question == "Which is better?"


def resuming_and_deleting(tab, guides, conversations):
    tab.locator(".earlier").get_by_text("Last <b>week's</b> question").click()
    expect(tab.get_by_role("heading", level=1)).to_have_text("Otherby")
    ask(tab, "And this week?", ANSWER)
    assert guides.get("otherby", "quote").asked[-1].history == [Turn("Last <b>week's</b> question", REPLY)]
    assert len(conversations.turns(conversations.recent()[0].id)) == 2
    press(tab, "Delete: Last <b>week's</b> question")
    press(tab, "Remove")
    expect(tab.locator(".earlier b")).to_have_text(["How many steps?"])
    expect(tab.locator(".turn")).to_have_count(0)
    tab.get_by_label("City").select_option("sampleton")
    expect(tab.get_by_role("heading", level=1)).to_have_text("Sampleton")


class MapOnPage:
    """The last map of a tab."""

    def __init__(self, tab):
        self.tab, self.element = tab, tab.locator("city-map").last
        self.element.scroll_into_view_if_needed()
        expect(self.element.locator("svg")).to_have_attribute("aria-busy", "false")

    def middle(self):
        self.tab.evaluate("new Promise(requestAnimationFrame)")
        box = self.element.bounding_box()
        return complex(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)

    def view(self):
        """Returns where the subject's centre is in the frame, and the pixels to a metre."""
        self.tab.evaluate("new Promise(requestAnimationFrame)")
        x, y, scale = self.element.locator(".world").evaluate(
            "(it) => { const { e, f, a } = it.transform.baseVal.consolidate().matrix; return [e, f, a]; }"
        )
        return complex(x, y), scale

    def touch(self, *fingers):
        """Moves each finger from one offset from the map's middle to another."""
        screen, middle = self.tab.context.new_cdp_session(self.tab), self.middle()
        for step in range(9):
            points = [middle + start + (end - start) * step / 8 for start, end in fingers]
            touches = [{"x": it.real, "y": it.imag, "id": id} for id, it in enumerate(points)]
            screen.send(
                "Input.dispatchTouchEvent",
                {"type": "touchMove" if step else "touchStart", "touchPoints": touches},
            )
        screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    def assert_tidy(self):
        self.view()
        things = [[pymupdf.Rect(box) for box in boxes] for boxes in self.element.evaluate(LAID_OUT)]
        size = self.element.bounding_box()
        frame = pymupdf.Rect(0, 0, size["width"], size["height"])
        assert len(things) > 3
        assert all(frame.contains(box) for boxes in things for box in boxes if not box.is_empty)
        assert not any(a.intersects(b) for one, other in combinations(things, 2) for a in one for b in other)


def test_a_map_and_the_position_on_a_phone(browser, settings):
    guide = ScriptedGuide(settings)
    site = Site(CityContext.of("sampleton", guide), MediaInputs(voice=False, photo=False), None)
    phone = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "user_agent": "Android Mobile"}
    with visiting(browser, build_app(site, kiosk=False), **phone) as open_tab:
        tab = open_tab()
        giving_the_position(tab, guide)
        drawn = MapOnPage(tab)
        expect(drawn.element.get_by_role("img", name="Map: Quay Pharmacy")).to_have_accessible_description(
            re.compile("You are here: 360 m")
        )
        expect(drawn.element.get_by_label("<b>Chemist</b> of the Old Port")).to_be_visible()
        assert tab.get_by_role("link", name="Open in my map").get_attribute("href").startswith("geo:50.0017")
        expect(tab.locator(".place-code")).to_be_hidden()
        drawn.assert_tidy()
        assert_accessible(tab)
        with_buttons_keys_and_mouse(tab, drawn)
        with_fingers(tab, drawn)
        stops_at_one_address_each_keep_a_number(tab, guide)
        press(tab, "Start over")
        ask(tab, "nearest once more", "Where are you?")
        assert guide.asked[-1].here is None


def giving_the_position(tab, guide):
    ask(tab, "nearest pharmacy", "Where are you?")
    tab.context.grant_permissions([])
    press(tab, "Use my position")
    expect(tab.locator(".hint")).to_contain_text("not allowed to give your position")
    here = spot("", 0, 0).model_dump(exclude={"name"})
    tab.context.grant_permissions(["geolocation"])
    tab.context.set_geolocation(here)
    ask(tab, "nearest pharmacy, please", "Where are you?")  # Permission alone is not enough: it takes a tap.
    press(tab, "Use my position")
    expect(tab.locator(".turn").last).to_contain_text("Quay Pharmacy is the nearest.")
    assert (guide.asked[-1].question, guide.asked[-1].here) == ("nearest pharmacy, please", (*here.values(),))
    assert "latitude" not in tab.evaluate("JSON.stringify([localStorage, sessionStorage, document.cookie])")


def with_buttons_keys_and_mouse(tab, drawn):
    at, scale = first = drawn.view()
    sizes = drawn.element.evaluate(SIZES)
    expect(drawn.element.get_by_label("The Anchor")).to_have_count(0)
    middle = drawn.middle()
    tab.mouse.move(middle.real, middle.imag)
    tab.mouse.down()
    tab.mouse.move(middle.real - 60, middle.imag - 10)
    tab.mouse.up()
    tab.keyboard.press("ArrowDown")
    assert drawn.view() == pytest.approx((at - 60 - 70j, scale))
    drawn.assert_tidy()
    tab.keyboard.press("0")
    tab.keyboard.press("+")
    press(tab, "Zoom in")
    assert drawn.view()[1] == pytest.approx(4 * scale)
    expect(drawn.element.get_by_label("The Anchor")).to_be_visible()
    assert drawn.element.evaluate(SIZES) == sizes
    press(tab, "Helpful")  # The conversation is drawn again, and the map stays as it is.
    expect(tab.get_by_role("button", name="Helpful", exact=True).last).to_have_attribute(
        "aria-pressed", "true"
    )
    assert drawn.view()[1] == pytest.approx(4 * scale)
    press(tab, "Back to the first view")
    assert drawn.view() == first


def with_fingers(tab, drawn):
    drawn.element.scroll_into_view_if_needed()
    at, scale = first = drawn.view()
    drawn.touch((-30j, -60j), (30j, 60j))
    assert drawn.view()[1] == pytest.approx(2 * scale, rel=0.01)
    at = drawn.view()[0]
    drawn.touch((0, 40 + 50j))
    assert drawn.view()[0] == pytest.approx(at + 40 + 50j, abs=1)
    press(tab, "Back to the first view")
    top = drawn.middle().imag
    drawn.touch((0, 80j))
    assert drawn.middle().imag > top + 30 and drawn.view() == first
    tab.mouse.move(200, drawn.middle().imag)
    tab.mouse.wheel(0, 30)
    assert drawn.view() == first


def stops_at_one_address_each_keep_a_number(tab, guide):
    ask(tab, "Plan two days", "Draft plan")
    assert guide.planned[-1].here is not None
    MapOnPage(tab).element.evaluate(
        """(map) => {
            const scene = JSON.parse(map.dataset.scene), [first] = scene.drawing.names;
            scene.drawing.names = [1, 2, 3, 4, 5, 6].map((number) => ({ ...first, number }));
            map.dataset.scene = JSON.stringify(scene);
        }"""
    )
    drawn = MapOnPage(tab)
    expect(drawn.element.locator(".order")).to_have_text([*"654321"])
    drawn.assert_tidy()
