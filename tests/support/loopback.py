"""Stand-in servers on loopback, for the real clients to talk to.

    with fake_ollama("Six minarets.", Chat("Cut off", finish=None), error(500, "boom"), STALL) as server:
        ...  # server.url, server.requests, server.bodies("/api/chat"), server.wait_for_hang_up()

Replies are used in order, and the last one repeats. Each is a value that its stand-in puts in the
service's format, a `Response` sent as it is, or a function from the request's body to either.
"""

import hashlib
import html
import itertools
import json
import math
import re
import select
import socket
import socketserver
import threading
from collections.abc import Iterable
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl

FOREVER = 600


@dataclass(frozen=True)
class Response:
    body: str | dict | Iterable[str | bytes] = ""
    """Text, JSON, or pieces that are sent one by one."""
    status: int = 200
    headers: dict = field(default_factory=dict)
    delay: float = 0
    """Seconds of silence before the status line."""
    pause: float = 0
    """Seconds after each piece."""
    broken: bool = False
    """Whether the connection closes in mid-body."""


@dataclass(frozen=True)
class Chat:
    """A model's reply. Text is sent a word at a time."""

    text: str | Iterable[str]
    finish: str | None = "stop"
    """None ends the stream without its done mark."""
    delay: float = 0
    pause: float = 0
    broken: bool = False
    obeys_cap: bool = True
    openings: dict = field(default_factory=dict)
    """First tokens with their probabilities, for a client that asks for them."""


@dataclass(frozen=True)
class Request:
    method: str
    path: str
    headers: dict
    """By lower-case name."""
    body: dict | None
    """From JSON or a form."""

    @property
    def query(self):
        return dict(parse_qsl(self.path.partition("?")[2]))


def error(status, message):
    return Response({"error": message}, status)


STALL = Response(delay=FOREVER)
DRIP = Response(itertools.repeat(" "), pause=0.05)
"""Bytes without end, so that no read times out."""
ENDLESS_NEWLINES = Chat(itertools.repeat("\n"), pause=0.1, obeys_cap=False)
CAPTIVE_PORTAL = Response("<html><body>Sign in to Wi-Fi</body></html>", headers={"Content-Type": "text/html"})


class Server(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self, routes):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.routes = routes
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.requests = []
        self.asked = threading.Event()
        self.hung_up = threading.Event()
        self.closing = threading.Event()

    def bodies(self, path=None):
        return [sent.body for sent in self.requests if sent.body is not None and path in (None, sent.path)]

    def wait_for_request(self, seconds=10):
        return self.asked.wait(seconds)

    def wait_for_hang_up(self, seconds=5):
        """Whether a client left before its reply was over."""
        return self.hung_up.wait(seconds)


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_POST(self):
        raw = self.rfile.read(int(self.headers.get("Content-Length", 0))).decode()
        is_form = "urlencoded" in self.headers.get("Content-Type", "")
        body = None if not raw else dict(parse_qsl(raw)) if is_form else json.loads(raw)
        headers = {name.lower(): value for name, value in self.headers.items()}
        request = Request(self.command, self.path, headers, body)
        self.server.requests.append(request)
        self.server.asked.set()
        route = self.server.routes.get(self.path.partition("?")[0], Response("404 page not found", 404))
        self.close_connection = True
        try:
            self._send(route(request) if callable(route) else route)
        except ConnectionError:
            self.server.hung_up.set()

    do_GET = do_HEAD = do_DELETE = do_CONNECT = do_POST

    def _send(self, response):
        body, headers = response.body, {"Connection": "close", "Transfer-Encoding": "chunked"}
        if isinstance(body, dict):
            body, headers["Content-Type"] = json.dumps(body), "application/json"
        self._wait(response.delay)
        self.send_response(response.status)
        for name, value in (headers | response.headers).items():
            self.send_header(name, value)
        self.end_headers()
        if self.command == "HEAD":
            return
        for piece in filter(None, [body] if isinstance(body, str) else body):
            sent = piece if isinstance(piece, bytes) else piece.encode()
            self.wfile.write(b"%x\r\n%b\r\n" % (len(sent), sent))
            self._wait(response.pause)
        if not response.broken:
            self.wfile.write(b"0\r\n\r\n")

    def _wait(self, seconds):
        for _ in range(round(seconds * 100)):
            readable, _, _ = select.select([self.connection], [], [], 0.01)
            if self.server.closing.is_set() or (readable and not self.connection.recv(1)):
                raise ConnectionAbortedError

    def log_message(self, *_):
        pass


@contextmanager
def serve(routes):
    """`routes` maps a path to a `Response`, or to a function from a `Request` to one."""
    with Server(routes) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield server
        finally:
            server.closing.set()
            server.shutdown()


class _Socks(socketserver.StreamRequestHandler):
    def handle(self):
        _, methods = self.rfile.read(2)
        self.rfile.read(methods)
        if self.server.port is None:
            self.server.hosts.append(None)
            return self.wfile.write(b"HTTP/1.1 400 Bad Request\r\n\r\n")
        self.wfile.write(b"\x05\x00")
        is_name = self.rfile.read(4)[3] == 3
        host = self.rfile.read(self.rfile.read(1)[0] if is_name else 4)
        self.rfile.read(2)
        self.server.hosts.append(host.decode() if is_name else socket.inet_ntoa(host))
        with socket.create_connection(("127.0.0.1", self.server.port)) as target, suppress(ConnectionError):
            self.wfile.write(b"\x05\x00\x00\x01" + bytes(6))
            other = {self.connection: target, target: self.connection}
            while data := (source := select.select([*other], [], [])[0][0]).recv(65536):
                other[source].sendall(data)
        return None


@contextmanager
def socks_proxy(target=None):
    """A SOCKS 5 proxy that leads every host to the stand-in `target`. With none, it garbles its reply."""
    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), _Socks) as proxy:
        proxy.daemon_threads, proxy.hosts, proxy.port = True, [], target and target.server_port
        proxy.address = f"127.0.0.1:{proxy.server_address[1]}"
        threading.Thread(target=proxy.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield proxy
        finally:
            proxy.shutdown()


def closed_url():
    """An address where a server has just stopped."""
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return f"http://127.0.0.1:{listener.getsockname()[1]}"


def scripted(replies, dress):
    turns = itertools.count()

    def route(request):
        reply = replies[min(next(turns), len(replies) - 1)]
        reply = reply(request.body) if callable(reply) else reply
        return reply if isinstance(reply, Response) else dress(reply, request.body)

    return route


def _chat(reply, body, cap, frame, last_frames, content_type):
    """Every word counts as one token."""
    chat = Chat(reply) if isinstance(reply, str) else reply
    pieces = re.findall(r"\s*\S+|\s+", chat.text) if isinstance(chat.text, str) else chat.text
    read = sum(len(str(message.get("content", "")).split()) for message in body.get("messages", []))

    def frames():
        written, finish = 0, chat.finish
        for piece in pieces:
            if chat.obeys_cap and written == cap:
                finish = "length"
                break
            written += 1
            rivals = [{"token": token, "logprob": math.log(it)} for token, it in chat.openings.items()]
            weighed = [{"token": piece, "logprob": -0.1, "top_logprobs": rivals}]
            yield (
                frame(piece, logprobs=weighed)
                if rivals and body.get("logprobs") and written == 1
                else frame(piece)
            )
        if finish and not chat.broken:
            yield from last_frames(finish, read, written)

    return Response(frames(), 200, {"Content-Type": content_type}, chat.delay, chat.pause, chat.broken)


def _ollama_chat(reply, body):
    def frame(text, **more):
        message = {"role": "assistant", "content": text}
        return json.dumps({"model": body["model"], "message": message, "done": False} | more) + "\n"

    def last_frames(finish, read, written):
        yield frame("", done=True, done_reason=finish, prompt_eval_count=read, eval_count=written)

    cap = body.get("options", {}).get("num_predict")
    return _chat(reply, body, cap, frame, last_frames, "application/x-ndjson")


def fake_ollama(*replies, models=None, version="0.24.0"):
    """With `models`, it lists those and has no other. Without, it lists none but answers for any."""
    answer = scripted(replies or ("OK.",), _ollama_chat)

    def chat(request):
        model = request.body["model"]
        if models is not None and not {model, f"{model}:latest"} & set(models):
            return error(404, f"model '{model}' not found")
        if not request.body.get("messages"):
            return _ollama_chat(Chat("", finish="load"), request.body)
        return answer(request)

    def tags(_):
        return Response({"models": [{"name": name, "model": name} for name in models or ()]})

    return serve({"/api/chat": chat, "/api/tags": tags, "/api/version": Response({"version": version})})


def _openai_chat(reply, body):
    def event(**fields):
        chunk = {"id": "chatcmpl-1", "object": "chat.completion.chunk", "created": 1, "model": body["model"]}
        return f"data: {json.dumps(chunk | fields)}\n\n"

    def frame(text, logprobs=None):
        delta = {"role": "assistant", "content": text}
        return event(
            choices=[
                {
                    "index": 0,
                    "delta": delta,
                    "finish_reason": None,
                    "logprobs": logprobs and {"content": logprobs},
                }
            ]
        )

    def last_frames(finish, read, written):
        yield event(choices=[{"index": 0, "delta": {}, "finish_reason": finish}])
        if body.get("stream_options", {}).get("include_usage"):
            usage = {"prompt_tokens": read, "completion_tokens": written, "total_tokens": read + written}
            yield event(choices=[], usage=usage)
        yield "data: [DONE]\n\n"

    # Like Ollama's /v1, it does not know max_completion_tokens.
    return _chat(reply, body, body.get("max_tokens"), frame, last_frames, "text/event-stream")


def word_vector(text, dimensions=64):
    """Texts that share words point the same way. Its length is not one."""
    vector = [0.01] * dimensions
    for word in re.findall(r"\w+", text.lower()):
        vector[int.from_bytes(hashlib.sha256(word.encode()).digest()[:4]) % dimensions] += 1
    return vector


def _openai_embeddings(vectors, body):
    if len(body["input"]) > 2048 or not all(body["input"]):
        return openai_error(400, "'$.input' is invalid.")
    rows = [{"object": "embedding", "index": i, "embedding": vector} for i, vector in enumerate(vectors)]
    read = sum(len(text.split()) for text in body["input"])
    usage = {"prompt_tokens": read, "total_tokens": read}
    return Response({"object": "list", "model": body["model"], "data": rows, "usage": usage})


def openai_error(status, message, code=None):
    fault = {"message": message, "type": "invalid_request_error", "param": None, "code": code}
    return Response({"error": fault}, status, {"retry-after-ms": "1"})


def word_vectors(body):
    return [word_vector(text) for text in body["input"]]


@contextmanager
def fake_openai(*replies, embeddings=(word_vectors,)):
    """`url` ends in /v1. `embeddings` is a script like `replies`, whose values are lists of vectors."""
    routes = {
        "/v1/chat/completions": scripted(replies or ("OK.",), _openai_chat),
        "/v1/embeddings": scripted(embeddings, _openai_embeddings),
    }
    with serve(routes) as server:
        server.url += "/v1"
        yield server


VENDOR_KEY = "vendor-key"


@contextmanager
def fake_gemini(reply, thinking=300):
    """Gemini 3 thinks `thinking` tokens of the cap away, and a retired model stays in the list."""
    models = ["gemini-2.5-flash", "gemini-3.5-flash-lite"]

    def refusal(status, message):
        return Response(json.dumps([{"error": {"code": status, "message": message}}]), status)

    def chat(request):
        body = request.body
        if request.headers["authorization"] != f"Bearer {VENDOR_KEY}":
            return refusal(400, "API key not valid. Please pass a valid API key.")
        if body["model"] not in models[1:]:
            return refusal(404, f"This model models/{body['model']} is no longer available to new users.")
        if body.get("reasoning_effort") == "none":
            return refusal(400, "Request contains an invalid argument.")
        if body.get("logprobs"):
            return refusal(400, "Logprobs is not enabled for this model")
        return _openai_chat(reply, body | {"max_tokens": max(0, body["max_tokens"] - thinking)})

    listing = Response({"data": [{"id": f"models/{name}"} for name in models]})
    with serve({"/v1beta/openai/chat/completions": chat, "/v1beta/openai/models": listing}) as server:
        server.url += "/v1beta/openai"
        yield server


@contextmanager
def fake_anthropic(reply):
    """Its chat takes a bearer key and only strict schemas. Its list takes only its own headers."""

    def chat(request):
        if request.headers["authorization"] != f"Bearer {VENDOR_KEY}":
            return openai_error(401, "Invalid Anthropic API Key")
        if (shape := request.body.get("response_format")) and not shape["json_schema"].get("strict"):
            return openai_error(400, "response_format.json_schema.strict: Field required")
        return _openai_chat(reply, request.body)

    def models(request):
        if request.headers.get("x-api-key") != VENDOR_KEY:
            return openai_error(401, "Invalid bearer token")
        if "anthropic-version" not in request.headers:
            return openai_error(400, "anthropic-version: header is required")
        return Response({"data": [{"id": "claude-haiku-4-5-20251001"}]})

    with serve({"/v1/chat/completions": chat, "/v1/models": models}) as server:
        server.url += "/v1"
        yield server


def tavily_error(status, message):
    return Response({"detail": {"error": message}}, status)


def fake_tavily(*replies):
    """A value is a list of (title, url, text)."""

    def dress(results, body):
        if len(body["query"]) > 400:
            return tavily_error(400, "Query is too long. Max query length is 400 characters.")
        rows = [{"title": title, "url": url, "content": text, "score": 0.9} for title, url, text in results]
        return Response({"query": body["query"], "results": rows})

    return serve({"/search": scripted(replies or ([],), dress)})


DUCKDUCKGO_RATE_LIMIT = Response("<html><body>Please confirm that you are human.</body></html>", 202)


def fake_duckduckgo(*replies):
    """A value is a list of (title, url, text)."""

    def dress(results, _):
        row = '<div class="result__body"><h2>{}</h2><a href="{}">{}</a></div>'
        rows = "".join(row.format(*map(html.escape, result)) for result in results)
        page = f"<html><head><title>At DuckDuckGo</title></head><body>{rows}</body></html>"
        return Response(page, 200, {"Content-Type": "text/html; charset=utf-8"})

    return serve({"/html/": scripted(replies or ([],), dress)})
