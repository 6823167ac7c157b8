"""The page in real Chromium, on real encoders and real Ollama."""

import json
import threading
from contextlib import contextmanager

import httpx
from playwright.sync_api import expect

from localguide import LocalGuide
from localguide.web.app import build_app
from localguide.web.site import open_site
from tests.support.browser import ask, press, visiting
from tests.support.loopback import Response, serve
from tests.support.real_ollama import IN_ITS_OWN_WORDS, IN_THE_GUIDE, PATIENCE, TINY_MODEL, WHAT_TO_PAY

ENDLESS = {"type": "array", "minItems": 1000, "items": {"const": "Once upon a time there was a mill. " * 4}}


@contextmanager
def page_on(ollama_url, browser, stage):
    config = stage.config({"model": TINY_MODEL, "base_url": ollama_url})
    with (
        LocalGuide(profile="scripted", guides=stage.town, config=config, deadline=PATIENCE) as guide,
        open_site(guide._assistant, with_tools=True) as site,
    ):
        site.served_context()
        with visiting(browser, build_app(site, kiosk=False)) as open_tab:
            yield open_tab()


class Relay:
    """Passes requests on to Ollama, but has it write the first answer for tens of thousands of tokens.

    Blanks stand in for those tokens, so the guide waits for a sentence however fast the machine is.
    """

    def __init__(self, ollama_url):
        self._url, self.is_writing = ollama_url, threading.Event()

    def __call__(self, request):
        is_an_answer = request.body and request.body.get("options", {}).get("num_predict", 0) > 1
        if is_an_answer and not self.is_writing.is_set():
            endless = {"format": ENDLESS, "options": request.body["options"] | {"num_predict": -1}}
            return Response(self._blanks(request, request.body | endless))
        return Response(self._lines(request, request.body))

    def _lines(self, request, body):
        url = self._url + request.path
        with httpx.stream(request.method, url, json=body, timeout=PATIENCE, trust_env=False) as response:
            yield from (f"{line}\n" for line in response.iter_lines())

    def _blanks(self, request, body):
        for line in self._lines(request, body):
            assert not json.loads(line)["done"]
            self.is_writing.set()
            yield " "


def test_the_page_shows_what_the_model_writes_and_compares_it_with_a_quotation(browser, stage, ollama_url):
    with page_on(ollama_url, browser, stage) as tab:
        ask(tab, WHAT_TO_PAY, "Checked against the sources")
        expect(tab.locator(".turn .words")).to_contain_text(IN_ITS_OWN_WORDS)
        expect(tab.locator(".turn .steps")).to_contain_text(TINY_MODEL)
        press(tab, "Source 1")
        expect(tab.locator("#dialog mark")).to_have_text(IN_THE_GUIDE)
        press(tab, "Close")

        press(tab, "Compare profiles")
        tab.get_by_label("First profile").select_option("scripted")
        tab.get_by_label("Second profile").select_option("quote")
        tab.get_by_label("A question for both").fill(WHAT_TO_PAY)
        press(tab, "Compare")
        expect(tab.locator(".pair .badge")).to_have_text(
            ["Checked against the sources", "Quoted word for word"]
        )
        expect(tab.locator(".pair .words")).to_contain_text([IN_ITS_OWN_WORDS, IN_THE_GUIDE])
        written, quoted = (it.locator("dd").all_text_contents() for it in tab.locator(".figures").all())
        assert (written[0], quoted[0]) == ("scripted", "quote")
        assert int(written[-1]) > int(quoted[-1]) == 0  # Tokens.


def test_stop_frees_the_model_while_it_writes(browser, stage, ollama_url):
    relay = Relay(ollama_url)
    routes = dict.fromkeys(["/api/chat", "/api/tags", "/api/version"], relay)
    with serve(routes) as server, page_on(server.url, browser, stage) as tab:
        ask(tab, WHAT_TO_PAY, IN_THE_GUIDE)
        assert relay.is_writing.wait(PATIENCE)
        expect(tab.locator(".turn")).to_have_attribute("data-outcome", "pending")
        assert not server.hung_up.is_set()
        press(tab, "Stop")
        expect(tab.locator(".turn")).to_contain_text("Stopped")
        assert server.wait_for_hang_up(60)
        # Ollama writes one reply at a time, so this one comes only if it has given up the other.
        ask(tab, WHAT_TO_PAY, "Checked against the sources")
        expect(tab.locator(".turn .words").last).to_contain_text(IN_ITS_OWN_WORDS)
