"""A kiosk in real Chromium, on a scripted guide."""

import base64
import io
import threading
import time

import anyio
import numpy as np
import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from localguide.operations import transcribing
from localguide.web.app import build_app
from localguide.web.site import CityContext, MediaInputs, Site
from tests.support.browser import ANSWER, ask, assert_accessible, kept_by_gradio, press, visiting
from tests.support.scripted_guide import MARKUP, REPLY, ScriptedGuide
from tests.support.waiting import eventually

KIOSK = """
name: Harbour <b>Office</b>
welcome: {en: Come in out of the rain.}
questions: {en: ["Where am I staying?"]}
idle_seconds: 600
"""


@pytest.fixture
def guide(settings):
    (settings.guides_folder / "kiosk.yaml").write_text(KIOSK)
    return ScriptedGuide(settings)


@pytest.fixture
def site(guide, monkeypatch):
    monkeypatch.setattr(
        transcribing, "transcribe", lambda _, path, language: f"How many stops, in {language.code}?"
    )
    return Site(CityContext.of("sampleton", guide), MediaInputs(voice=True, photo=True), None)


@pytest.fixture
def app(site):
    return build_app(site, kiosk=True)


@pytest.fixture
def open_tab(browser, app, settings):
    with visiting(browser, app, viewport={"width": 390, "height": 844}) as open_tab:
        yield open_tab
    assert not (settings.folders.state / "conversations.sqlite").exists()


@pytest.fixture
def tab(open_tab):
    return open_tab()


def pick_arabic(tab):
    press(tab, "Language: English")
    press(tab, "العربية")
    expect(tab.locator("html")).to_have_attribute("dir", "rtl")


def code_for_the_phone(tab):
    press(tab, "Send to phone")
    expect(tab.locator("#dialog .qr")).to_be_visible()
    [code] = zxingcpp.read_barcodes(Image.open(io.BytesIO(tab.screenshot())))
    press(tab, "Close")
    return code.text


def test_an_answer_shows_its_steps_and_opens_its_source(tab, guide):
    expect(tab.get_by_role("heading", level=1)).to_have_text("Harbour <b>Office</b>")
    expect(tab.get_by_text("Come in out of the rain.")).to_be_visible()
    ask(tab, "I stay at the Grand. How many steps?", "Checked against the sources")
    assert guide.asked[-1].language is None
    expect(tab.locator("#question")).to_have_value("")
    expect(tab.locator("#announcer")).to_contain_text(ANSWER)
    expect(tab.get_by_text("retrieve")).to_be_hidden()
    tab.get_by_text("Steps taken").click()
    expect(tab.get_by_text("retrieve")).to_be_visible()
    assert_accessible(tab)

    assert tab.locator("#page img").count() == 0
    press(tab, "Source 1")
    picture = tab.get_by_role("img", name="The page, with the quotation highlighted").get_attribute("src")
    pixels = np.asarray(Image.open(io.BytesIO(base64.b64decode(picture.partition(",")[2]))), int)
    assert (pixels[..., 0] - pixels[..., 2] > 100).sum() > 500  # Yellow, on a page of black and white.
    tab.keyboard.press("Escape")
    expect(tab.get_by_role("button", name="Source 1", exact=True)).to_be_focused()


def test_an_answer_goes_to_a_phone_and_gets_a_vote(tab, site):
    ask(tab, "How many steps?", ANSWER)
    assert ANSWER in code_for_the_phone(tab)
    press(tab, "Helpful")
    expect(tab.get_by_role("button", name="Helpful", exact=True)).to_have_attribute("aria-pressed", "true")
    assert [(row.up, row.down) for row in site.first.usage.report(2).votes] == [(1, 0)]


def test_markup_stays_text(tab, guide):
    ask(tab, "How many steps?", ANSWER)
    ask(tab, f"echo {MARKUP}", "Quoted word for word")
    assert tab.locator(".turn").last.text_content().count(MARKUP) == 6
    assert tab.locator(".talk :is(img, strong, a, .katex)").count() == 0
    assert [turn.reply for turn in guide.asked[-1].history] == [REPLY]


def test_stop_ends_a_question_and_a_plan(tab, guide):
    ask(tab, "stuck", "A first draft.")
    assert not guide.asked[-1].stop.is_set()
    press(tab, "Stop")
    expect(tab.locator(".turn").last).to_contain_text("Stopped")
    assert guide.asked[-1].stop.is_set()

    press(tab, "Plan a day")
    expect(tab.locator("#question")).to_have_attribute("placeholder", "Days, interests, starting point")
    ask(tab, "stuck on towers", "Looking up the tower")
    press(tab, "Stop")
    expect(tab.locator(".turn").last).to_contain_text("Stopped")
    assert guide.planned[-1].stop.is_set()


def test_a_draft_plan_is_changed_and_goes_to_a_phone(tab):
    ask(tab, "Plan two days", "Draft plan")
    press(tab, "Remove Çınar Tower")
    expect(tab.locator(".plan-day").first.locator("li.stop")).to_have_count(2)
    tab.get_by_label("A change, such as").fill("make it rain")
    tab.keyboard.press("Enter")
    expect(tab.locator("#announcer")).to_contain_text("I could not read that change.")
    expect(tab.locator("li.stop")).to_have_count(5)
    assert_accessible(tab)
    tab.locator(".stop .hours .cite").first.click()
    expect(tab.locator("#dialog mark")).to_have_text("09:00-17:00.")
    press(tab, "Close")
    assert "Lantern Museum" in code_for_the_phone(tab)
    assert tab.locator("#page a").count() == 0


def test_a_question_in_arabic_by_voice_and_photograph(tab, guide, site, settings):
    ask(tab, "Is it tall?", ANSWER)
    pick_arabic(tab)
    expect(tab.locator("html")).to_have_attribute("lang", "ar")
    expect(tab.locator(".badge").first).to_have_text("تم التحقق من المصادر")

    tab.locator(".microphone").click()
    tab.locator(".microphone[aria-pressed=true]").click()
    expect(tab.locator("#question")).to_have_value("How many stops, in ar?")
    tab.locator(".camera").click()
    tab.wait_for_function("document.querySelector('video').videoWidth")
    press(tab, "التقط الصورة")
    expect(tab.locator(".attached")).to_contain_text("A JPEG of <b>soup</b>")
    ask(tab, "How many steps?", ANSWER)
    for part in (".bar", ".talk", ".question-box .composer"):
        expect(tab.locator(part)).to_have_css("direction", "rtl")
    assert (guide.asked[-1].language, guide.asked[-1].shown.text) == ("ar", "A JPEG of <b>soup</b>")
    assert {row.language for row in site.first.usage.report(2).questions} == {"en", "ar"}
    assert list((settings.folders.state / "uploads").iterdir()) == []


def test_a_guess_at_a_photograph_offers_places_and_the_position(tab, guide):
    tab.locator(".camera").click()
    tab.wait_for_function("document.querySelector('video').videoWidth")
    press(tab, "Take the photo")
    expect(tab.locator("#question")).to_have_value("What is this?")
    expect(tab.locator("#page")).not_to_contain_text("tower</i>")  # It has not been checked yet.
    tab.keyboard.press("Enter")
    expect(tab.locator(".turn").last).to_contain_text("My guess: “This is a <i>tower</i>.”")
    expect(tab.locator(".badge").last).to_have_text("Only a guess")
    tab.context.grant_permissions(["geolocation"])
    tab.context.set_geolocation({"latitude": 54.1, "longitude": 8.2})
    press(tab, "Use my position")
    expect(tab.locator(".turn").last).to_contain_text(ANSWER)
    assert (guide.asked[-1].here, guide.asked[-1].shown) == ((54.1, 8.2), guide.asked[-2].shown)
    press(tab, "<b>Orlop</b> Lighthouse")
    expect(tab.locator(".turn")).to_have_count(3)
    eventually(lambda: (guide.asked[-1].question, guide.asked[-1].shown) == ("<b>Orlop</b> Lighthouse", None))


def test_a_second_visitor_shares_nothing_and_a_closed_tab_is_forgotten_when_idle(open_tab, guide, app):
    first = open_tab()
    ask(first, "I stay at the Grand. How many steps?", ANSWER)
    pick_arabic(first)
    ask(first, "stuck", "A first draft.")
    unfinished = guide.asked[-1]
    second = open_tab()
    ask(second, "I stay at the Regent. And while the other waits?", ANSWER)
    assert (guide.asked[-1].history, guide.asked[-1].language) == ([], None)
    assert "Grand" not in second.content()
    first.close()
    app.state.visits.sweep(time.time() + 500)
    assert not unfinished.stop.is_set()
    app.state.visits.sweep(time.time() + 700)
    assert unfinished.stop.is_set()
    eventually(lambda: "Grand" not in kept_by_gradio(app))


def test_start_over_forgets_the_visitor(tab, guide, app):
    ask(tab, "I stay at the Grand. How many steps?", ANSWER)
    ask(tab, "Plan two days", "Draft plan")
    pick_arabic(tab)
    ask(tab, "stuck", "A first draft.")
    unfinished = guide.asked[-1]
    assert "stuck" in kept_by_gradio(app)
    assert len(guide.plans) == 1
    with tab.expect_event("load"):
        press(tab, "ابدأ من جديد")
    assert unfinished.stop.wait(30)
    eventually(lambda: not guide.plans)
    press(tab, "Where am I staying?")
    expect(tab.locator(".turn")).to_contain_text(ANSWER)
    assert (guide.asked[-1].history, guide.asked[-1].language) == ([], None)
    expect(tab.locator("html")).to_have_attribute("dir", "ltr")
    assert "Grand" not in tab.content() + tab.evaluate("JSON.stringify([localStorage, sessionStorage])")
    eventually(lambda: "Grand" not in kept_by_gradio(app) and "stuck" not in kept_by_gradio(app))


def test_an_idle_visitor_is_warned_and_then_forgotten(tab, app):
    def wait(seconds):
        tab.evaluate("(ms) => { const now = Date.now; Date.now = () => now() + ms; }", seconds * 1000)

    ask(tab, "I stay at the Regent. How many steps?", ANSWER)
    tab.keyboard.press("Shift")
    wait(581)
    expect(tab.get_by_role("timer")).to_contain_text("1")
    tab.mouse.click(5, 5)
    tab.keyboard.press("Escape")
    expect(tab.get_by_role("alertdialog")).to_be_visible()
    press(tab, "I am still here")
    expect(tab.get_by_role("alertdialog")).to_be_hidden()
    expect(tab.locator(".turn")).to_contain_text("Regent")
    with tab.expect_event("load"):
        wait(600)
    expect(tab.get_by_text("Come in out of the rain.")).to_be_visible()
    assert "Regent" not in tab.content()
    eventually(lambda: "Regent" not in kept_by_gradio(app))


def test_a_question_sent_just_as_gradio_closes_its_stream_is_answered(browser, site, guide):
    app, is_closing, may_close = build_app(site, kiosk=True), threading.Event(), threading.Event()

    async def slow_to_close(scope, receive, send):
        async def held_back(message):
            if scope.get("path", "").endswith("/queue/data") and b"close_stream" in message.get("body", b""):
                is_closing.set()
                await anyio.to_thread.run_sync(may_close.wait, 60)
            await send(message)

        await app(scope, receive, held_back)

    with visiting(browser, slow_to_close) as open_tab:
        tab, loads = open_tab(), []
        tab.on("request", lambda request: request.is_navigation_request() and loads.append(request.url))
        assert is_closing.wait(60)
        with tab.expect_response("**/queue/join*") as joined:
            press(tab, "Where am I staying?")
        joined.value.finished()
        tab.evaluate("new Promise(requestAnimationFrame)")
        may_close.set()
        expect(tab.locator(".turn")).to_contain_text(ANSWER)
        assert (len(guide.asked), loads) == (1, [])
