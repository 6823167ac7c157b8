"""What a visitor hears, sees and reaches by keys, in real Chromium. All the tests share one kiosk's tab."""

import re

import pytest
from playwright.sync_api import expect

from localguide.web.app import build_app
from localguide.web.site import CityContext, MediaInputs, Site
from tests.support.browser import visiting
from tests.support.languages import LANGUAGES
from tests.web.test_page_markup import scripted_guide

# Only typed text counts towards a box's `scrollHeight` everywhere, so a twin holds the placeholder as text.
CUT = """(box, prompts) => prompts.filter((prompt) => {
    const twin = box.cloneNode(), { fontSize } = getComputedStyle(box, "::placeholder");
    twin.value = box.placeholder = prompt;
    twin.style.cssText = `position: absolute; width: ${box.offsetWidth}px; height: 0; font-size: ${fontSize}`;
    box.after(twin);
    const needed = twin.scrollHeight;
    twin.remove();
    return needed > box.clientHeight + 1;
})"""


@pytest.fixture(scope="module")
def tab(browser, tmp_path_factory):
    context = CityContext.of("sampleton", scripted_guide(tmp_path_factory.mktemp("talk")))
    app = build_app(Site(context, MediaInputs(voice=True, photo=True), None), kiosk=True)
    with visiting(browser, app, viewport={"width": 320, "height": 640}) as open_tab:
        yield open_tab()


def test_a_citation_is_heard_apart_from_a_price_and_no_stop_is_doubled(tab):
    tab.locator("#question").fill("echo It is €25 [1] for now. [1] Or €9 [1].")
    tab.keyboard.press("Enter")
    heard = "It is €25, Source 1. for now. Source 1. Or €9, Source 1."
    expect(tab.locator("#announcer")).to_contain_text(heard)
    assert ".." not in tab.locator("#announcer").text_content()
    assert "€251" not in tab.locator(".turn .words").last.text_content()
    assert re.search(r'€25 ?,\s+- button "Source 1"', tab.locator(".turn .words").last.aria_snapshot())


def test_the_languages_are_three_keys_from_the_box(tab):
    tab.locator("#question").focus()
    for key in ("Shift+Tab", "Shift+Tab", "Shift+Tab", "Enter"):
        tab.keyboard.press(key)
    expect(tab.locator("#languages")).to_be_visible()
    tab.keyboard.press("Escape")


def test_no_placeholder_is_cut_on_the_smallest_screen(tab):
    box = tab.locator("#question")
    for kind, key in ((None, "question"), ("plan", "plan_prompt"), ("research", "research_prompt")):
        if kind:
            tab.locator(f".modes [data-kind={kind}]").click()
        assert box.evaluate(CUT, [language.say(f"page.{key}") for language in LANGUAGES]) == []
