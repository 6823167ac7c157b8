"""The routes for programs, over real sockets, with a scripted guide behind them."""

import base64
import json
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from http.client import HTTPConnection
from io import BytesIO
from types import SimpleNamespace

import httpx
import openai
import pytest
import schemathesis
from hypothesis import HealthCheck, given, settings
from PIL import Image
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi import checks

from localguide.errors import BusyError
from localguide.plans import FactSheet, Plan
from localguide.reply import Draft, Evidence, Reply, Step, Usage
from localguide.settings.options import LONGEST_QUESTION, Settings
from localguide.web.api import responses
from localguide.web.api.markdown import message_of
from localguide.web.app import build_app
from localguide.web.page.conversation import Visit
from localguide.web.page.markup import Markup
from localguide.web.page.visitor import Action, Visitor
from localguide.web.security.access import Access
from localguide.web.security.limits import Admission
from localguide.web.server import Server, address_of, listen
from localguide.web.site import CityContext, MediaInputs, Site
from tests.support.browser import kept_by_gradio
from tests.support.languages import LANGUAGES
from tests.support.page_events import bookmark_of, on_the_page
from tests.support.sample_plan import sample_plan, sample_sheet
from tests.support.scripted_guide import REPLY, ScriptedGuide
from tests.support.waiting import eventually

PLACES = 2
ASK, CHAT = "/api/ask", "/v1/chat/completions"
RESEARCH, PLAN, STORED = "/api/research", "/api/plan", "/api/plan/{id}"


def site_in(home, **options):
    (home / "guides" / "sampleton").mkdir(parents=True)
    guide = ScriptedGuide(Settings(home=home, city="sampleton", profile="quote", **options))
    return Site(CityContext.of("sampleton", guide), MediaInputs(voice=False, photo=False), None)


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    return site_in(tmp_path_factory.mktemp("api"), visitors=PLACES)


@pytest.fixture
def guide(site):
    site.first.guide.asked.clear()
    site.first.guide.planned.clear()
    return site.first.guide


@pytest.fixture(scope="module")
def app(site):
    return build_app(site, kiosk=True, access=Access(requests_a_minute=100_000))


@pytest.fixture(scope="module")
def url(app):
    server = Server(app, grace=0)
    with listen("127.0.0.1", 0) as listener:
        thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
        thread.start()
        eventually(lambda: server.started)
        yield address_of(listener)
        server.should_exit = True
        thread.join(60)


@pytest.fixture(scope="module")
def http(url):
    with httpx.Client(base_url=url, trust_env=False, timeout=60) as client:
        yield client


@pytest.fixture(scope="module")
def client(url):
    direct = openai.DefaultHttpxClient(trust_env=False)
    with openai.OpenAI(base_url=f"{url}/v1", api_key="none", max_retries=0, http_client=direct) as client:
        yield client


def said(*questions):
    return {"model": "quote", "messages": [{"role": "user", "content": it} for it in questions]}


def body_for(path, question, **more):
    return ({"question": question} if path == ASK else said(question)) | more


def events_in(response):
    assert response.headers["content-type"].startswith("text/event-stream")
    lines = [line.partition(": ") for line in response.text.splitlines() if line and line[0] != ":"]
    return [(name[2], json.loads(data[2])) for name, data in zip(lines[::2], lines[1::2], strict=True)]


@contextmanager
def waiting(url, guide, path, body):
    """A client whose question the guide has begun on, and who then leaves."""
    connection, before = HTTPConnection(url.removeprefix("http://")), len(guide.asked)
    try:
        connection.request("POST", path, json.dumps(body), {"Content-Type": "application/json"})
        eventually(lambda: len(guide.asked) > before)
        yield guide.asked[-1]
    finally:
        connection.close()


@contextmanager
def crowded(url, http, guide):
    with ExitStack() as visitors:
        for _ in range(PLACES):
            visitors.enter_context(waiting(url, guide, ASK, {"question": "stuck"}))
        yield
    wait_for_every_place(http, guide)


def wait_for_every_place(http, guide):
    """A stream keeps its place for as long as it is slow."""

    def are_free():
        guide.go_on.clear()
        with ExitStack() as streams:
            body = {"question": "slow", "stream": True}
            taken = [streams.enter_context(http.stream("POST", ASK, json=body)) for _ in range(PLACES)]
            guide.go_on.set()
            for response in taken:
                response.read()
            return all(response.is_success for response in taken)

    eventually(are_free)
    guide.go_on.clear()


def counted(site):
    return sum(row.count for row in site.first.usage.report(2).questions)


def test_a_question_gets_the_reply_and_is_counted(http, guide, site):
    before = counted(site)
    history = ["First?", {"question": "Second?"}, {"question": "Third?", "reply": REPLY.model_dump()}]
    response = http.post(ASK, json={"question": "How many steps?", "history": history, "language": "tr"})
    assert Reply.model_validate_json(response.content) == REPLY
    [asked] = guide.asked
    assert (asked.question, asked.language) == ("How many steps?", "tr")
    assert asked.history == ["First?", "Second?", "Third?"]
    assert counted(site) == before + 1


@pytest.mark.parametrize(("more", "accept"), [({"stream": True}, "*/*"), ({}, "text/event-stream")])
def test_a_stream_has_the_events_and_last_the_reply(http, more, accept):
    events = events_in(http.post(ASK, json={"question": "Steps?"} | more, headers={"Accept": accept}))
    assert [name for name, _ in events] == ["step", "evidence", "draft", "reply"]
    kinds = (Step, Evidence, Draft, Reply)
    assert [kind(**data) for kind, (_, data) in zip(kinds, events, strict=True)][-1] == REPLY


@pytest.mark.parametrize("here", [[-33, 151.2], "-33,151.2"])
def test_the_visitors_position_reaches_the_guide(http, client, guide, here):
    http.post(ASK, json={"question": "Steps?", "here": here})
    client.chat.completions.create(**said("Steps?"), extra_body={"here": here})
    http.post("/api/plan", json={"request": "A day", "here": here})
    assert [it.here for it in (*guide.asked, *guide.planned)] == [here] * 3


def test_no_words_end_an_event(http):
    words = "a\n\nevent: reply\r\ndata: {}\u2028b\x85c"
    events = events_in(http.post(ASK, json={"question": f"echo {words}", "stream": True}))
    assert (len(events), events[-1][1]["text"]) == (4, words)


@pytest.mark.parametrize(
    ("script", "status", "code"), [("fail", 503, "unavailable"), ("crash", 500, "internal")]
)
def test_a_fault_is_an_error_that_holds_no_question(http, guide, caplog, script, status, code):
    whole = http.post(ASK, json={"question": f"{script} secret"})
    assert (whole.status_code, whole.json()["error"]["code"]) == (status, code)
    streamed = http.post(ASK, json={"question": f"{script} secret", "stream": True})
    assert events_in(streamed)[-1] == ("error", whole.json())
    assert "secret" not in whole.text + caplog.text
    wait_for_every_place(http, guide)


@pytest.mark.parametrize("path", [ASK, CHAT])
@pytest.mark.parametrize(
    "question",
    [
        b'"\\ud83d"',
        b'"a\\u0000b"',
        b'"\xff\xfe"',
        b'"a", "temperature": NaN',
        b"[" * 20_000 + b"]" * 20_000,
        b"9" * 20_000,
        b'"cut',
        b'""',
        b"null",
        b"7",
        b'"' + b"x" * (LONGEST_QUESTION + 1) + b'"',
    ],
    ids=lambda question: ascii(question[:12]),
)
def test_a_bad_body_is_refused_in_few_words(http, guide, path, question):
    body = json.dumps(body_for(path, "?", stream=True)).encode().replace(b'"?"', question)
    response = http.post(path, content=body, headers={"Content-Type": "application/json"})
    assert response.status_code in ({400, 422} if path == ASK else {400})
    assert 0 < len(response.json()["error"]["message"]) < 300
    assert guide.asked == []


@pytest.mark.parametrize(
    ("more", "named"),
    [
        ({"language": "Turkish"}, "language"),
        ({"history": "Earlier?"}, "history"),
        ({"history": [{"reply": {}}]}, "history.0"),
        ({"stream": "yes"}, "stream"),
        ({"here": [91, 0]}, "here"),
        ({"here": "north"}, "here"),
        ({"histroy": []}, "histroy"),
        ({"x" * 20_000: 1}, "xxx"),
    ],
)
def test_a_bad_field_is_named(http, more, named):
    response = http.post(ASK, json={"question": "Steps?"} | more)
    assert response.status_code == 422
    assert response.json()["error"]["message"].startswith(named)
    assert len(response.text) < 300


@pytest.mark.parametrize(
    ("method", "path", "status", "allowed"),
    [
        ("POST", ASK, 415, None),
        ("POST", CHAT, 415, None),
        ("GET", ASK, 405, "POST"),
        ("DELETE", "/v1/models/quote", 405, "GET"),
        ("POST", "/v1/embeddings", 404, None),
        ("GET", "/api/ask/", 404, None),
        ("GET", "/v1/models/a%0Ab%00", 404, None),
    ],
)
def test_a_wrong_route_or_kind_of_body_gets_an_error_in_json(http, method, path, status, allowed):
    response = http.request(method, path, data={"question": "Steps?"})
    assert (response.status_code, response.headers.get("allow")) == (status, allowed)
    assert response.json()["error"].keys() == {"message", "type", "param", "code"}


@pytest.fixture
def draft(http):
    return Plan.model_validate_json(http.post(PLAN, json={"request": "two days", "pause": True}).content)


def test_research_gets_the_fact_sheet(http, guide):
    schema = {"properties": {"architect": {"type": "string"}}}
    response = http.post(RESEARCH, json={"place": "Tower", "schema": schema, "language": "tr"})
    assert FactSheet.model_validate_json(response.content) == sample_sheet()
    assert [(it.words, it.schema, it.language) for it in guide.planned] == [("Tower", schema, "tr")]


def test_a_plan_does_not_pause_unless_asked(http, guide):
    response = http.post(PLAN, json={"request": "two days", "date": "Friday", "language": "de"})
    assert Plan.model_validate_json(response.content) == sample_plan()
    assert [(it.date, it.language, it.pause) for it in guide.planned] == [("Friday", "de", False)]


@pytest.mark.parametrize(("path", "field", "last"), [(RESEARCH, "place", "facts"), (PLAN, "request", "plan")])
def test_progress_is_streamed_before_the_result_or_the_fault(http, path, field, last):
    for words, ending in (("Tower", last), ("fail", "error")):
        events = events_in(http.post(path, json={field: words}, headers={"Accept": "text/event-stream"}))
        assert [name for name, _ in events] == ["progress", "progress", ending]
        assert events[0][1] == {"node": "choose", "text": "Choosing places"}
        assert events[-1][1] == http.post(path, json={field: words}).json()


def test_a_draft_is_changed_and_approved_by_its_id(http, draft):
    path = STORED.format(id=draft.id)
    assert http.post(path, json={"change": "fly me there"}).status_code == 422
    assert http.post(path, json={"chnage": "drop tower"}).status_code == 422
    assert Plan.model_validate_json(http.get(path).content) == draft
    changed = http.post(path, json={"change": "drop tower"})
    assert (changed.json()["status"], "Tower" in changed.text) == ("draft", False)
    assert http.post(path, json={}).json() == http.get(path).json() == changed.json() | {"status": "final"}


def test_an_unknown_plan_is_404_even_for_a_stream(http):
    path = STORED.format(id="nothing")
    for response in (http.get(path), http.post(path, json={}), http.post(path, json={"stream": True})):
        assert (response.status_code, response.json()["error"]["code"]) == (404, "not_found")


@pytest.mark.parametrize(
    ("format", "kind", "start"),
    [
        ("ics", "text/calendar; charset=utf-8", b"BEGIN:VCALENDAR"),
        ("gpx", "application/gpx+xml", b"<?xml"),
        ("html", "text/html; charset=utf-8", b"<!DOCTYPE"),
        ("svg", "image/svg+xml", b"<svg"),
        ("png", "image/png", b"\x89PNG"),
    ],
)
def test_a_stored_plan_is_exported(http, draft, format, kind, start):
    response = http.get(STORED.format(id=draft.id), params={"format": format})
    assert (response.headers["content-type"], response.content[: len(start)]) == (kind, start)
    assert f'filename="plan.{format}"' in response.headers["content-disposition"]


def test_no_export_is_made_in_an_unknown_format_or_of_no_stops(http, guide, draft):
    path = STORED.format(id=draft.id)
    assert http.get(path, params={"format": "pdf"}).status_code == 422
    guide.plans[draft.id] = draft.model_copy(update={"days": []})
    assert http.get(path, params={"format": "ics"}).status_code == 404


def test_planning_takes_a_place_and_stops_when_its_client_leaves(url, http, guide):
    with crowded(url, http, guide):
        assert http.post(PLAN, json={"request": "two days"}).status_code == 429
    with http.stream("POST", PLAN, json={"request": "stuck", "stream": True}):
        eventually(lambda: guide.planned)
    assert guide.planned[0].stop.wait(60)
    wait_for_every_place(http, guide)


def test_a_plan_in_a_chat_message_keeps_its_lines():
    text = "Day 1\n09:00–10:00 Tower [1]\n  Hours: 9-17 [2]\n\nDay 2"
    message = message_of(REPLY.model_copy(update={"text": text}), LANGUAGES)
    assert message.startswith("Day 1  \n09:00–10:00 Tower [1]  \nHours: 9-17 [2]\n\nDay 2")


def test_the_openai_client_lists_the_served_profile(client):
    assert [model.id for model in client.models.list()] == ["quote"]
    assert client.models.retrieve("quote").id == "quote"
    for call in (
        lambda: client.models.retrieve("gpt"),
        lambda: client.chat.completions.create(**said("Steps?") | {"model": "small"}, stream=True),
    ):
        with pytest.raises(openai.NotFoundError, match="This server has quote") as refused:
            call()
        assert refused.value.code == "model_not_found"


def test_a_picture_larger_than_any_text_is_looked_at(client, guide):
    content = BytesIO()
    Image.effect_noise((700, 700), 90).save(content, "PNG")
    url = f"data:image/png;base64,{base64.b64encode(content.getvalue()).decode()}"
    assert len(url) > 256_000
    completion = client.chat.completions.create(**said([{"type": "image_url", "image_url": {"url": url}}]))
    assert (guide.asked[-1].question, guide.asked[-1].shown.text) == ("What is this?", "A PNG of <b>soup</b>")
    assert "This is a &lt;i>tower" in completion.choices[0].message.content


def test_the_users_messages_are_the_history_and_the_question(client, guide):
    picture = {"type": "image_url", "image_url": {"url": "data:,"}}
    call = {"id": "1", "type": "function", "function": {"name": "f", "arguments": "{}"}}
    completion = client.chat.completions.create(
        model="quote",
        messages=[
            {"role": "system", "content": "Speak like a pirate. " * 200},
            {"role": "user", "content": [{"type": "text", "text": "First?"}, picture]},
            {"role": "assistant", "content": None, "tool_calls": [call]},
            {"role": "tool", "content": "7", "tool_call_id": "1"},
            {"role": "user", "content": [{"type": "text", "text": "How"}, {"type": "text", "text": "many?"}]},
        ],
        temperature=1.9,
        max_tokens=1,
        n=1,
        extra_body={"min_p": 0.1},
    )
    [asked], [choice] = guide.asked, completion.choices
    assert (asked.question, asked.history) == ("How\nmany?", ["First?"])
    assert (choice.message.content, choice.finish_reason) == (message_of(REPLY, LANGUAGES), "stop")
    assert openai.types.chat.ChatCompletion.model_validate(completion.to_dict()).model == "quote"


@pytest.mark.parametrize(
    ("more", "reason"),
    [
        ({"n": 2}, "n: "),
        ({"messages": []}, "messages: "),
        ({"messages": [{"role": "system", "content": "Hello"}]}, "role user"),
        (said(" "), "empty"),
        (said([{"type": "text", "text": "What is this?"}, {"type": "image_url"}]), "only text"),
        (said([{"type": "image_url", "image_url": {"url": "http://127.0.0.1/a.jpg"}}]), "fetches no address"),
        (said([{"type": "image_url", "image_url": {"url": "data:image/png;base64,?"}}]), "not base64"),
    ],
)
def test_the_openai_client_is_told_what_is_wrong(client, more, reason):
    with pytest.raises(openai.BadRequestError, match=reason):
        client.chat.completions.create(**said("Steps?") | more)


@pytest.mark.parametrize("with_usage", [True, False])
def test_the_openai_client_streams_only_the_final_text(client, monkeypatch, with_usage):
    usage = Usage(prompt_tokens=30, completion_tokens=7)
    monkeypatch.setattr("tests.support.scripted_guide.REPLY", REPLY.model_copy(update={"usage": usage}))
    options = {"include_usage": with_usage}
    with client.chat.completions.stream(**said("Steps?"), stream_options=options) as stream:
        chunks = [event.chunk for event in stream if event.type == "chunk"]
        final = stream.get_final_completion()
    assert (final.choices[0].message.content, final.choices[0].finish_reason) == (
        message_of(REPLY, LANGUAGES),
        "stop",
    )
    assert len({chunk.id for chunk in chunks}) == 1
    totals = [(chunk.choices, chunk.usage.total_tokens) for chunk in chunks if chunk.usage]
    assert totals == ([([], 37)] if with_usage else [])


def test_a_chat_stream_has_only_comments_before_the_reply_and_ends_with_done(http):
    text = http.post(CHAT, json=said("Steps?") | {"stream": True}).text
    assert text.startswith(": ")
    assert text.endswith("\n\ndata: [DONE]\n\n")
    assert "draft" not in text


def test_a_silent_guide_is_covered_by_comments(http, guide, monkeypatch):
    monkeypatch.setattr(responses, "KEEP_ALIVE_SECONDS", 0.01)
    with http.stream("POST", ASK, json={"question": "stuck", "stream": True}) as response:
        lines = response.iter_lines()
        assert "event: draft" in lines
        assert ": working" in lines
    wait_for_every_place(http, guide)


def test_the_openai_client_raises_a_fault_whole_or_in_a_stream(client):
    with pytest.raises(openai.InternalServerError, match="model server is down"):
        client.chat.completions.create(**said("fail"))
    stream = client.chat.completions.create(**said("fail"), stream=True)
    with pytest.raises(openai.APIError, match="model server is down"):
        next(stream)


@pytest.mark.parametrize("stream", [False, True])
@pytest.mark.parametrize("path", [ASK, CHAT])
def test_a_visitor_who_leaves_frees_the_model_and_the_place(url, http, guide, path, stream):
    with waiting(url, guide, path, body_for(path, "stuck", stream=stream)) as asked:
        assert not asked.stop.is_set()
    assert asked.stop.wait(60)
    wait_for_every_place(http, guide)


def test_past_the_limit_every_route_refuses_but_the_health_check(url, http, client, guide):
    with crowded(url, http, guide):
        for stream in (False, True):
            response = http.post(ASK, json={"question": "Steps?", "stream": stream})
            assert (response.status_code, response.json()["error"]["code"]) == (429, "busy")
            assert int(response.headers["retry-after"]) > 0
            with pytest.raises(openai.RateLimitError, match="busy"):
                client.chat.completions.create(**said("Steps?"), stream=stream)
        assert len(guide.asked) == PLACES
        assert http.get("/healthz").status_code == 200


def test_as_many_clients_as_places_are_never_refused(http):
    def ask(number):
        return http.post(ASK, json={"question": "Steps?", "stream": number % 2 == 0}).status_code

    with ThreadPoolExecutor(PLACES) as clients:
        assert set(clients.map(ask, range(30))) == {200}


def test_the_page_shares_the_places_and_says_so_in_the_visitors_language(url, http, guide):
    with crowded(url, http, guide), on_the_page(http, "a", "Steps?") as drawings:
        last = next(line for line in drawings.iter_lines() if "process_completed" in line)
    assert LANGUAGES["de"].say("page.busy") in str(json.loads(last.removeprefix("data: "))["output"]["data"])


def test_a_visit_that_ends_gives_its_place_back(http, guide):
    with on_the_page(http, "b", "stuck"):
        eventually(lambda: guide.asked)
    http.request("DELETE", "/visit", json=bookmark_of("b")).raise_for_status()
    assert guide.asked[0].stop.wait(60)
    wait_for_every_place(http, guide)


def test_drawings_that_no_page_has_read_end_with_their_visit(app, http):
    on_the_page(http, "c", "I stay at the Grand. How many steps?")
    eventually(lambda: "ninety steps" in kept_by_gradio(app))
    http.request("DELETE", "/visit", json=bookmark_of("c")).raise_for_status()
    eventually(lambda: "Grand" not in kept_by_gradio(app))


def test_an_answer_that_the_page_drops_gives_its_place_back(site):
    site = replace(site, admission=Admission(1))
    visitor, late = Visitor(site, Markup(site, kiosk=True)), Visit("late", site.first)
    steps = visitor.ask(Visit("first", site.first), Action(question="slow"))
    next(steps), next(steps)
    list(visitor.ask(late, Action(question="Refused?")))
    steps.close()
    list(visitor.ask(late, Action(question="Steps?")))
    assert [it.outcome for it in late.exchanges] == ["busy", "answered"]
    assert [turn.question for turn in late.history] == ["Steps?"]


def test_a_refusal_takes_no_place_and_a_fault_keeps_none():
    admission = Admission(1)
    for _ in range(2):
        with admission.slot(), pytest.raises(BusyError), admission.slot():
            pass
        with pytest.raises(KeyError), admission.slot():
            raise KeyError


@pytest.mark.parametrize(("kiosk", "places"), [(True, 5), (False, 10)])
def test_a_kiosk_takes_fewer_at_once(tmp_path, monkeypatch, kiosk, places):
    mounted = []
    monkeypatch.setattr("localguide.web.app.mount_page", lambda _, site, *a, **k: mounted.append(site))
    build_app(site_in(tmp_path), kiosk=kiosk)
    assert mounted[0].admission.slots == places


@pytest.mark.parametrize(("state", "status"), [("ok", 200), ("degraded", 200), ("down", 503)])
def test_the_health_check_says_what_the_guide_finds(http, guide, monkeypatch, state, status):
    found = {"status": state, "chat_model": "stalled", "passages": 7}
    monkeypatch.setattr(guide, "health", lambda: SimpleNamespace(**found))
    response = http.get("/healthz")
    assert (response.status_code, response.json()) == (status, found | {"profile": "quote"})


@pytest.fixture(scope="module")
def description(http):
    return http.get("/openapi.json").json()


def test_the_description_has_our_routes_their_types_and_their_limits(http, description):
    others = {"/v1/models", "/v1/models/{model}", "/healthz"}
    assert description["paths"].keys() == {ASK, RESEARCH, PLAN, STORED, CHAT, *others}
    schemas = description["components"]["schemas"]
    assert {"Reply", "Step", "Evidence", "Draft", "ChatCompletionChunk", "Failure"} <= schemas.keys()
    assert {"Progress", "FactSheet", "Plan"} <= schemas.keys()
    assert "HTTPValidationError" not in schemas
    assert schemas["Asking"]["properties"]["question"]["maxLength"] == LONGEST_QUESTION
    assert "Retry-After" in description["paths"][ASK]["post"]["responses"]["429"]["headers"]
    assert http.get("/docs").status_code == 404


@pytest.mark.parametrize(
    ("method", "path", "mode"),
    [
        *(
            ("POST", path, mode)
            for path in (ASK, CHAT, RESEARCH, PLAN, STORED)
            for mode in schemathesis.GenerationMode
        ),
        ("GET", STORED, schemathesis.GenerationMode.POSITIVE),
        ("GET", "/v1/models/{model}", schemathesis.GenerationMode.POSITIVE),
    ],
)
def test_schemathesis_finds_no_5xx_and_no_undescribed_response(
    url, guide, description, draft, monkeypatch, method, path, mode
):
    def echo(question, *more, **options):
        return ScriptedGuide.stream(guide, f"echo {question}"[:LONGEST_QUESTION], *more, **options)

    monkeypatch.setattr(guide, "stream", echo)
    monkeypatch.setenv("no_proxy", "*")
    wanted = [
        not_a_server_error,
        checks.status_code_conformance,
        checks.content_type_conformance,
        checks.response_schema_conformance,
    ]

    @settings(max_examples=15, suppress_health_check=list(HealthCheck))
    @given(schemathesis.openapi.from_dict(description)[path][method].as_strategy(generation_mode=mode))
    def is_sound(case):
        if isinstance(case.body, dict) and isinstance(case.body.get("model"), str):
            case.body["model"] = "quote"  # Or none would get past the 404.
        if path == STORED and len(str(case.path_parameters.get("id"))) % 3:
            case.path_parameters["id"] = draft.id
        case.call_and_validate(base_url=url, checks=wanted)

    is_sound()
