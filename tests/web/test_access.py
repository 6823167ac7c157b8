"""Who gets past the guard, and how the server stops. A small application stands behind it."""

import asyncio
import json
import socket
import threading
import time
from contextlib import ExitStack, contextmanager, suppress
from types import SimpleNamespace

import httpx
import pytest
from starlette.requests import Request
from starlette.responses import PlainTextResponse
from starlette.testclient import TestClient

from localguide.errors import SetupError
from localguide.settings.options import Settings
from localguide.web import connections
from localguide.web.security.access import Access, read_access
from localguide.web.security.guard import Guard
from localguide.web.security.limits import RateLimit
from localguide.web.server import Server, address_of, listen

OWN = "http://127.0.0.1:7860"
TOKEN = "right+token/0123456789"
BEARER = {"authorization": f"Bearer {TOKEN}"}
EVENTS = "/gradio_api/queue/join"


class Behind:
    """Says how long the body was. A path that ends in "held" waits until it is let go."""

    def __init__(self):
        self.holding, self.let_go = threading.Semaphore(0), threading.Event()

    async def __call__(self, scope, receive, send):
        if scope["type"] != "http":
            return
        request = Request(scope, receive)
        body = await request.body()
        if scope["path"].endswith("held"):
            self.holding.release()
            while not self.let_go.is_set() and not await request.is_disconnected():
                await asyncio.sleep(0.01)
        await PlainTextResponse(str(len(body)))(scope, receive, send)


def guarded(behind=None, **access):
    return Guard(
        behind or Behind(), uploads=("/read/voice",), this_machine_only=False, access=Access(**access)
    )


def client_of(app, address="192.0.2.1"):
    return TestClient(app, base_url=OWN, client=(address, 1), follow_redirects=False)


@contextmanager
def serving(grace=60, **access):
    behind = Behind()
    server = Server(guarded(behind, **access), grace)
    with listen("127.0.0.1", 0) as listener:
        address, client = listener.getsockname(), httpx.Client(base_url=address_of(listener), trust_env=False)
        client.timeout = 60
        thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
        thread.start()

        def send(request):
            connection = socket.create_connection(address, timeout=60)
            connection.sendall(request.replace("\n", "\r\n").encode())
            return connection

        try:
            yield SimpleNamespace(server=server, behind=behind, client=client, send=send, thread=thread)
        finally:
            client.close()
            server.should_exit = True
            thread.join(60)


def all_of(connection):
    with connection, connection.makefile("rb") as stream:
        try:
            return stream.read()
        except ConnectionResetError:
            return b""


def test_beyond_loopback_needs_a_token_or_the_word_public():
    with pytest.raises(SetupError, match=r"LOCALGUIDE_TOKEN.*--public"):
        read_access(Settings(), "0.0.0.0", on_loopback=False, public=False)
    assert read_access(Settings(), "0.0.0.0", on_loopback=False, public=True).token is None
    for on_loopback, public in ((False, False), (False, True), (True, False)):
        access = read_access(Settings(token=f"{TOKEN}\n"), "::", on_loopback=on_loopback, public=public)
        assert access.token == TOKEN
        assert TOKEN not in repr(access)


@pytest.mark.parametrize(
    "given", [{"token": " "}, {"token": "gizli şifre"}, {"hosts": "*"}, {"hosts": "https://guide.example"}]
)
def test_a_setting_that_could_never_match_is_refused(given):
    with pytest.raises(SetupError, match=f"LOCALGUIDE_{next(iter(given)).upper()}"):
        read_access(Settings(**given), "127.0.0.1", on_loopback=True, public=False)


def test_a_host_must_be_expected():
    settings = Settings(hosts="Guide.example:443, 2001:db8::1")
    hosts = read_access(settings, "kiosk.example", on_loopback=False, public=True).hosts
    client = TestClient(guarded(hosts=hosts), base_url="http://192.0.2.7:7860")
    own = ["localhost", "127.0.0.1:80", "[::1]:7860", "192.0.2.7:7860", socket.gethostname(), "kiosk.example"]
    listed = ["GUIDE.example.", "[2001:db8::1]:7860"]
    others = [
        "",
        "other.example",
        "192.0.2.8",
        "localhost.other.example",
        "a@localhost",
        "[:]",
        "localhost/x",
    ]
    accepted = [host for host in own + listed + others if client.get("/", headers={"host": host}).is_success]
    assert accepted == own + listed
    assert (
        client.get("/v1/models", headers={"host": "x.example"}).json()["error"]["code"] == "unexpected_host"
    )


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"origin": OWN, "sec-fetch-site": "same-origin"}, 200),
        ({"origin": "https://guide.example", "host": "guide.example"}, 200),
        ({"origin": "http://guide.example:8000", "host": "guide.example"}, 403),
        ({"origin": "https://other.example"}, 403),
        ({"origin": "null"}, 403),
        ({"sec-fetch-site": "cross-site", "sec-fetch-dest": "document"}, 403),
    ],
)
def test_another_sites_page_is_refused_even_with_the_token(headers, status):
    client = client_of(guarded(token=TOKEN, hosts=frozenset({"guide.example"})))
    assert client.post("/api/ask", headers=BEARER | headers).status_code == status


def test_everything_but_health_needs_the_token():
    client = client_of(guarded(token=TOKEN))
    paths = ["/", "/config", "/page/page.js", "/openapi.json", "/v1/models", "/read/voice", EVENTS]
    assert {client.get(path).status_code for path in paths} == {401}
    assert {client.get(path, headers=BEARER).status_code for path in paths} == {200}
    assert client.get("/healthz").status_code == 200
    assert client.get("/v1/models", params={"token": TOKEN}).status_code == 401
    for wrong in (b"Bearer", b"Bearer \xfe", f"Basic {TOKEN}", f"Bearer {TOKEN}x"):
        refused = client.post("/api/ask", headers={"authorization": wrong})
        assert (refused.status_code, refused.headers["www-authenticate"]) == (401, "Bearer")
        assert refused.json()["error"]["code"] == "invalid_api_key"


@pytest.mark.parametrize("by_form", [True, False])
def test_a_browser_trades_the_token_for_a_cookie(by_form):
    browser = client_of(guarded(token=TOKEN))

    def give(token):
        return browser.post("/", data={"token": token}) if by_form else browser.get(f"/?token={token}")

    assert '<label for="token">' in browser.get("/").text
    wrong = give("<b>wrong")
    assert (wrong.status_code, "not the token" in wrong.text, "<b>" in wrong.text) == (401, True, False)
    right = give(TOKEN)
    assert (right.status_code, right.headers["location"]) == (303, "./")
    cookie = right.headers["set-cookie"]
    assert ("HttpOnly" in cookie, "SameSite=lax" in cookie, "0123456789" in cookie) == (True, True, False)
    held = {"cookie": cookie.partition(";")[0]}
    assert client_of(guarded(token=TOKEN)).get("/config", headers=held).status_code == 200
    assert client_of(guarded(token="another")).get("/config", headers=held).status_code == 401
    behind_tls = browser.get("/", params={"token": TOKEN}, headers={"x-forwarded-proto": "https"})
    assert "Secure" in behind_tls.headers["set-cookie"]


def test_wrong_guesses_are_limited_and_lock_nobody_out():
    client = client_of(guarded(token=TOKEN, requests_a_minute=1))
    tries = [client.post("/api/ask", headers={"authorization": f"Bearer {number}"}) for number in range(31)]
    assert [tried.status_code for tried in tries] == [401] * 30 + [429]
    assert "retry-after" in client.post("/", data={"token": "wrong"}).headers
    assert client.post("/api/ask", headers=BEARER).status_code == 200


def test_only_work_counts_towards_a_clients_rate():
    app = guarded(requests_a_minute=3)
    client = client_of(app)
    work = [("/api/ask", ""), ("/read/voice", ""), (EVENTS, json.dumps({"event_data": {"question": "?"}}))]
    light = [json.dumps({"event_data": {"language": "de"}}), "[]", "[" * 60_000, b"\xfe"]
    for status in (200, 429):
        assert {client.get(path).status_code for path in ("/", "/healthz", "/v1/models")} == {200}
        assert {client.post(EVENTS, content=event).status_code for event in light} == {200}
        assert {client.post(path, content=body).status_code for path, body in work} == {status}
    refused = client.post("/v1/chat/completions")
    assert 1 <= int(refused.headers["retry-after"]) <= 60
    assert refused.json()["error"]["type"] == "rate_limit_error"
    assert client_of(app, "192.0.2.2").post("/api/ask").status_code == 200


def test_the_whole_allowance_passes_at_once_and_comes_back_when_promised():
    now = 0.0
    rate = RateLimit(Access().requests_a_minute, lambda: now)
    assert {rate.take("a") for _ in range(60)} == {0}
    now = 20.5
    assert rate.take("a") == 40
    now += 40
    assert rate.take("a") == 0


def test_clients_are_forgotten():
    now = 0.0
    rate = RateLimit(1, lambda: now)
    for number in range(10_050):
        rate.take(str(number))
    assert len(rate) == 10_000
    now = 61
    rate.take("late")
    assert len(rate) == 1


def test_real_clients_bodies_and_addresses():
    with serving(requests_a_minute=2) as it:
        assert it.client.post("/api/ask", content=iter([bytes(128_000)] * 2)).text == "256000"
        assert it.client.post("/api/plan", content=iter([bytes(128_001)] * 2)).status_code == 413
        with it.send(
            "POST /v1/chat/completions HTTP/1.1\nHost: localhost\nContent-Length: 10000001\n\n"
        ) as large:
            assert large.recv(12) == b"HTTP/1.1 413"
        with it.send("POST /api/ask HTTP/1.1\nHost: localhost\nContent-Length: 256001\n\n") as unsent:
            assert unsent.recv(12) == b"HTTP/1.1 413"
        posing = [{"x-forwarded-for": f"192.0.2.{number}"} for number in (1, 2)]
        assert [it.client.post("/api/ask", headers=headers).status_code for headers in posing] == [200, 429]


def test_a_body_that_never_comes_is_given_up(monkeypatch):
    monkeypatch.setattr("localguide.web.security.limits._BODY_SECONDS", 0.05)
    with serving() as it, it.send("POST /api/ask HTTP/1.1\nHost: localhost\nContent-Length: 9\n\n{") as slow:
        assert slow.recv(12) == b"HTTP/1.1 408"


def test_stopping_waits_for_a_programs_reply_and_nothing_else(capfd):
    with serving() as it:
        dropped = [
            it.send("POST /api/ask HTTP/1.1\nHost: local"),
            it.send("POST /api/ask HTTP/1.1\nHost: localhost\nContent-Length: 9\n\n{"),
            it.send("GET /page/held HTTP/1.1\nHost: localhost\n\n"),
        ]
        asking = it.send("POST /api/held HTTP/1.1\nHost: localhost\nContent-Length: 2\n\n{}")
        assert it.behind.holding.acquire(timeout=60)
        assert it.behind.holding.acquire(timeout=60)
        it.server.should_exit = True
        assert [all_of(connection) for connection in dropped] == [b""] * 3
        assert not any(server.is_serving() for server in it.server.servers)
        time.sleep(0.1)
        it.behind.let_go.set()
        assert all_of(asking).startswith(b"HTTP/1.1 200")
    assert not it.thread.is_alive()
    assert "Traceback" not in capfd.readouterr().err


def test_the_wait_for_a_reply_is_bounded():
    with serving(grace=0.1) as it:
        asking = it.send("POST /api/held HTTP/1.1\nHost: localhost\n\n")
        assert it.behind.holding.acquire(timeout=60)
    assert (it.thread.is_alive(), all_of(asking)) == (False, b"")


def test_a_chat_client_in_docker_reaches_the_api_but_not_the_laptops_page():
    client = client_of(Guard(Behind(), uploads=(), this_machine_only=True, access=Access()))
    docker = {"host": "host.docker.internal:7860"}
    assert [client.get(path, headers=docker).status_code for path in ("/v1/models", "/")] == [200, 403]


def is_closed(connection):
    with connection, suppress(ConnectionResetError):
        return connection.recv(1) == b""
    return True


@pytest.mark.parametrize(
    "sent", ["", "GET / HTTP/1.1\nHo", "POST /read/voice HTTP/1.1\nHost: localhost\nContent-Length: 9\n\nab"]
)
def test_a_connection_that_falls_silent_is_closed_and_one_that_waits_is_not(monkeypatch, sent):
    with serving() as served:
        waiting = served.send("GET /api/held HTTP/1.1\nHost: localhost\n\n")
        served.behind.holding.acquire()
        silent = served.send(sent)
        monkeypatch.setattr(connections, "SECONDS_FOR_HEADERS", 0.2)
        monkeypatch.setattr(connections, "SECONDS_OF_SILENCE", 0.2)
        assert is_closed(silent)
        served.behind.let_go.set()
        with waiting:
            assert waiting.recv(12) == b"HTTP/1.1 200"


def test_idle_connections_make_way_for_visitors(monkeypatch):
    monkeypatch.setattr(connections, "MOST_CONNECTIONS", 10)
    monkeypatch.setattr(connections, "SECONDS_FOR_HEADERS", 600)
    with serving() as served, ExitStack() as stack:
        waiting = stack.enter_context(served.send("GET /api/held HTTP/1.1\nHost: localhost\n\n"))
        served.behind.holding.acquire()
        idle = [stack.enter_context(served.send("")) for _ in range(40)]
        assert served.client.get("/healthz").status_code == 200
        assert len(served.server.server_state.connections) <= 10 and is_closed(idle[0])
        served.behind.let_go.set()
        assert waiting.recv(12) == b"HTTP/1.1 200"
