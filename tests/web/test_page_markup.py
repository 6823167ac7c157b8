"""The page without a browser: its markup, a visit, and what the server lets in."""

import os
from contextlib import nullcontext
from datetime import date
from html.parser import HTMLParser
from types import SimpleNamespace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from starlette.testclient import TestClient

from localguide.cli import app as command_line
from localguide.errors import InputError
from localguide.operations import transcribing
from localguide.operations.records.conversations import Conversations
from localguide.providers.media.looking import Seen
from localguide.reply import Evidence, Turn
from localguide.settings.kiosk import Colours
from localguide.settings.options import Settings
from localguide.web.app import build_app
from localguide.web.page.conversation import Exchange, Visit
from localguide.web.page.files import Inbox
from localguide.web.page.labels import dated
from localguide.web.page.markup import Markup, colour_rule
from localguide.web.page.visitor import Action, Visitor
from localguide.web.page.visits import Visits
from localguide.web.site import CityContext, LaptopTools, MediaInputs, Site, open_site
from tests.support.browser import ScriptedGuides
from tests.support.languages import ENGLISH
from tests.support.platforms import posix_only
from tests.support.scripted_guide import REPLY, ScriptedGuide, reply_of

OWN = "http://127.0.0.1:7860"


def scripted_guide(home):
    (home / "guides" / "sampleton").mkdir(parents=True)
    return ScriptedGuide(Settings(home=home, city="sampleton", profile="quote"))


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    guide = scripted_guide(tmp_path_factory.mktemp("site"))
    return Site(CityContext.of("sampleton", guide), MediaInputs(voice=True, photo=True), None)


@pytest.fixture(scope="module")
def kiosk(site):
    return TestClient(build_app(site, kiosk=True), base_url=OWN)


@pytest.fixture(scope="module")
def laptop(tmp_path_factory):
    with open_site(scripted_guide(tmp_path_factory.mktemp("laptop")), with_tools=True) as site:
        yield TestClient(build_app(site, kiosk=False), base_url=OWN)


def tags_in(html):
    tags, parser = [], HTMLParser()
    parser.handle_starttag = lambda tag, attributes: tags.append((tag, [name for name, _ in attributes]))
    parser.feed(html)
    return tags


def drawings(site, visit, question, kiosk=False):
    markup = Markup(site, kiosk=kiosk)
    on_the_way = [
        markup.render("talk", visit) for _ in Visitor(site, markup).ask(visit, Action(question=question))
    ]
    return [*on_the_way, markup.render("talk", visit)]


@settings(max_examples=30)
@given(
    st.lists(
        st.sampled_from([*"<>\"'&= ", "<b>", "</p>", "<!--", "onclick=x", "javascript:", "__i18n__"])
    ).map("".join)
)
def test_no_words_become_tags(site, words):
    def everywhere(text):
        reply, markup = reply_of(f"https://{text}"), Markup(site, kiosk=False)
        evidence = [Evidence(text=reply.text, source=reply.sources[0])]
        exchanges = [
            Exchange(reply.text, site.first, Seen(reply.text, reply.text), reply),
            Exchange(reply.text, site.first, evidence=evidence, draft=reply.text),
            Exchange(reply.text, site.first, ending="failed", fault=reply.text),
        ]
        visit = Visit("", site.first, exchanges=exchanges)
        return markup.render("talk", visit) + markup.source(visit, exchanges[0], reply.sources[0])

    assert tags_in(everywhere(words)) == tags_in(everywhere("plain"))
    assert "__i18n__" not in everywhere(words)


def test_only_a_web_address_is_a_link_and_never_in_a_kiosk(site):
    def opened(source, kiosk):
        return Markup(site, kiosk=kiosk).source(Visit("", site.first), Exchange("?", site.first), source)

    assert "<a " in opened(REPLY.sources[1], kiosk=False)
    assert "<a " not in opened(REPLY.sources[1], kiosk=True)
    assert "<a " not in opened(reply_of("javascript:void(0)").sources[0], kiosk=False)


def test_evidence_comes_first_then_drafts_and_the_reply_replaces_both(site):
    waiting, evidence, draft, reply = drawings(site, Visit("", site.first), "How many steps?")
    assert "Looking it up" in waiting
    assert "It has 90 steps." in evidence
    assert "A first draft." not in evidence
    assert "A first draft." in draft
    assert "A first draft." not in reply
    assert "The tower has ninety steps" in reply


@pytest.mark.parametrize(
    ("status", "route", "badge"),
    [
        ("answered", "guides", "Checked against the sources"),
        ("answered", "tool", "Looked up or calculated"),
        ("quoted", "guides", "Quoted word for word"),
        ("not_found", "tool", "Not found"),
        ("unavailable", "web", "Not available right now"),
        ("blocked", "guides", "Withheld"),
    ],
)
def test_a_badge_says_what_kind_of_reply_it_is(site, status, route, badge):
    reply = REPLY.model_copy(update={"status": status, "route": route})
    visit = Visit("", site.first, exchanges=[Exchange("?", site.first, reply=reply)])
    assert badge in Markup(site, kiosk=True).render("talk", visit)


def test_a_number_in_brackets_is_a_citation_only_if_there_is_such_a_source(site):
    reply = REPLY.model_copy(update={"text": "Bus [15] stops here. [2]"})
    visit = Visit("", site.first, exchanges=[Exchange("?", site.first, reply=reply)])
    html = Markup(site, kiosk=True).render("talk", visit)
    assert "Bus [15] stops here<span" in html
    assert html.count('class="cite"') == 1


@pytest.mark.parametrize(
    ("written", "shown"),
    [
        ("2026-05", "May 2026 · 7 months ago"),
        ("2026-12", "Dec 2026"),
        ("2026-12-24", "24 Dec 2026 · 2 days ago"),
        ("2026", "2026"),
        ("2019", "2019 · 7 years ago"),
        ("2031", "2031"),
        ("spring", "spring"),
        (None, "date unknown"),
    ],
)
def test_an_age_is_no_more_exact_than_its_date(written, shown):
    assert dated(written, ENGLISH, date(2026, 12, 26)) == shown


def test_an_operators_colours_replace_the_systems_light_or_dark():
    assert colour_rule(Colours()) == ""
    assert "color-scheme: light" in colour_rule(Colours(accent="#a8431f"))
    assert "color-scheme: dark" in colour_rule(Colours(accent="#fc0", background="#111", text="#fff"))


def test_the_last_ten_turns_are_the_history(site):
    visit = Visit("", site.first)
    for number in range(12):
        list(Visitor(site, None).ask(visit, Action(question=str(number))))
    assert site.first.guide.asked[-1].history == [Turn(str(number), REPLY) for number in range(1, 11)]


def test_ending_a_visit_stops_its_answer_and_shows_no_more_of_it(site):
    visits = Visits(site.first)
    visit = visits.of("tab")
    steps = Visitor(site, None).ask(visit, Action(question="slow"))
    next(steps), next(steps)
    visits.end("tab")
    assert site.first.guide.asked[-1].stop.is_set()
    assert (list(steps), visit.exchanges, visits.find("tab")) == ([], [], None)


def test_a_source_opens_only_for_the_visit_that_was_given_it(site):
    visitor, own, other = (
        Visitor(site, Markup(site, kiosk=True)),
        Visit("a", site.first),
        Visit("b", site.first),
    )
    drawings(site, own, "How many steps?")
    for visit, number, is_open in ((own, 1, True), (other, 1, False), (own, 0, False), (own, 3, False)):
        visitor.source(visit, Action(turn=own.exchanges[0].id, number=number))
        assert (
            "The tower is round. <mark>It has 90 steps.</mark> There is no lift." in visit.dialog
        ) == is_open


@pytest.mark.parametrize(
    ("question", "shown"),
    [("secret" * 200, "too long"), ("fail secret", "is down"), ("crash secret", "Something went wrong")],
    ids=["input", "service", "bug"],
)
def test_a_fault_replaces_the_draft_and_logs_no_question(site, question, shown, caplog):
    visit = Visit("", site.first)
    last = drawings(site, visit, question)[-1]
    assert shown in last
    assert "A first draft." not in last
    assert "secret" not in caplog.text
    assert visit.history == []


def test_a_kiosk_does_not_show_the_operators_faults(site):
    assert "is down" not in drawings(site, Visit("", site.first), "fail", kiosk=True)[-1]


def test_the_page_is_served_with_a_policy_against_other_origins(kiosk):
    assert kiosk.get("/healthz").json()["status"] == "ok"
    page = kiosk.get("/")
    assert page.headers["content-security-policy"].startswith("default-src 'self';")
    assert page.headers["cache-control"] == "no-store"
    assert "<title>Sampleton</title>" in page.text
    config = kiosk.get("/config").json()
    assert (config["analytics_enabled"], config["run_history"], config["footer_links"]) == (False, False, [])
    assert {handler["api_visibility"] for handler in config["dependencies"]} == {"private"}


def test_a_kiosk_has_no_handler_or_markup_for_the_laptops_tools(kiosk):
    config = kiosk.get("/config")
    events = {event for handler in config.json()["dependencies"] for _, event in handler["targets"]}
    visitors = ("arrive", "ask", "reopen", "stop", "source", "phone", "vote", "pick", "refresh")
    assert events == {f"do_{name}" for name in visitors}
    assert not any(words in config.text for words in ('type=\\"file', "href=", "Compare", "<select"))


def test_nothing_else_is_offered(kiosk):
    asked = ["/docs", "/monitoring", "/gradio_api/info", "/gradio_api/file=page.png"]
    sent = [
        "/gradio_api/upload",
        "/gradio_api/call/ask",
        "/gradio_api/component_server",
        "/guides/tab",
        "/login",
    ]
    assert {kiosk.get(path).status_code for path in asked} == {404}
    assert {kiosk.post(path).status_code for path in sent} == {404}


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"host": "localhost:7860", "origin": "http://localhost:7860"}, 200),
        ({"host": "[::1]:7860"}, 200),
        ({"host": "guide.example"}, 403),
        ({"host": "[broken"}, 403),
        ({"origin": "http://127.0.0.1:8000"}, 403),
        ({"origin": "null"}, 403),
        ({"sec-fetch-site": "cross-site"}, 403),
        ({"x-forwarded-for": "192.0.2.1"}, 403),
    ],
)
def test_the_laptops_tools_answer_only_their_own_page(laptop, headers, status):
    assert laptop.get("/config", headers=headers).status_code == status


@pytest.mark.parametrize(
    ("host", "options", "variable", "has_tools"),
    [
        ("127.0.0.1", [], None, True),
        ("::1", [], "TOKEN", True),
        ("0.0.0.0", [], "TOKEN", False),
        ("127.0.0.1", ["--kiosk"], None, False),
        ("127.0.0.1", ["--public"], None, False),
        ("127.0.0.1", [], "HOSTS", False),
    ],
)
def test_only_a_server_for_this_machine_has_the_tools(monkeypatch, host, options, variable, has_tools):
    if variable:
        monkeypatch.setenv(f"LOCALGUIDE_{variable}", "some.long.enough.name")
    served, unbound = [], SimpleNamespace(getsockname=lambda: (host, 7860))
    monkeypatch.setattr("localguide.assistant.Assistant", ScriptedGuide)
    monkeypatch.setattr("localguide.web.server.listen", lambda *_: nullcontext(unbound))
    monkeypatch.setattr("localguide.web.app.build_app", lambda site, **_: site)
    monkeypatch.setattr("localguide.web.server.run", lambda site, _: served.append(site))
    command_line(["serve", "--host", host, *options], standalone_mode=False)
    assert [site.tools is not None for site in served] == [has_tools]


def test_a_link_from_another_site_opens_the_page(laptop):
    headers = {"sec-fetch-site": "cross-site", "sec-fetch-dest": "document"}
    assert laptop.get("/", headers=headers).status_code == 200


@posix_only
def test_a_recording_is_private_while_it_is_read_and_then_gone(site, monkeypatch, caplog):
    folders = []

    def read(_, path, language):
        folders.append((path.parent, path.parent.stat().st_mode & 0o777))
        if (content := path.read_text()) != "sign":
            raise InputError("No text.") if content == "blank" else ValueError(content)
        return f"Closed, in {language and language.code}"

    monkeypatch.setattr(transcribing, "transcribe", read)
    client = TestClient(build_app(Site(site.first, MediaInputs(voice=True, photo=False), None), kiosk=True))
    assert client.post("/read/voice?language=de", content="sign").json() == {"text": "Closed, in de"}
    assert client.post("/read/voice?language=../x", content="sign").json() == {"text": "Closed, in None"}
    assert client.post("/read/voice", content="blank").status_code == 422
    assert client.post("/read/voice", content="secret").status_code == 503
    assert "secret" not in caplog.text
    assert [(folder.exists(), mode) for folder, mode in folders] == [(False, 0o700)] * 4
    assert client.post("/read/photo", content="words").status_code == 404


def test_a_request_over_its_limit_is_refused_unread(kiosk):
    assert kiosk.post("/read/voice", content=bytes(5_000_001)).status_code == 413
    assert kiosk.post("/gradio_api/queue/join", content=bytes(64_001)).status_code == 413
    assert kiosk.post("/read/voice", content=iter([b"of no stated length"])).status_code == 411


def test_what_a_killed_server_left_unread_is_swept_at_the_next_start(tmp_path):
    dead, running = (tmp_path / "uploads" / f"{pid}-abc" for pid in (2**22 + 1, os.getppid()))
    for folder in (dead, running):
        folder.mkdir(parents=True)
        (folder / "upload").touch()
    Inbox(tmp_path)
    assert (dead.exists(), running.exists()) == (False, True)


def test_a_laptop_looks_at_a_photograph_with_the_tabs_own_profile(settings):
    tools = LaptopTools(ScriptedGuides(settings), Conversations(settings.folders.state))
    site = Site(tools.context("sampleton", "quote"), MediaInputs(voice=False, photo=True), tools)
    tools.context("sampleton", "small").guide.look = lambda content, language: Seen(
        content.decode(), language
    )
    client = TestClient(build_app(site, kiosk=False), "http://127.0.0.1", client=("127.0.0.1", 1))
    seen = client.post("/read/photo?language=de&city=sampleton&profile=small", content="sign").json()
    assert seen == {"text": "sign", "description": "de"}
