import itertools
import json
import os
import subprocess
import sys
import threading
import traceback
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from typing import get_args

import pytest

from localguide.errors import OutOfTimeError, ServiceError, SetupError
from localguide.providers.chat import backends
from localguide.providers.chat.backends import BACKENDS, backend_for
from localguide.providers.chat.client import ChatClient
from localguide.providers.deadline import Deadline
from localguide.providers.protocols import Finish, Prompt, ToolCall
from localguide.settings.profiles import ChatSpec
from tests.conftest import ROOT
from tests.support.loopback import (
    CAPTIVE_PORTAL,
    DRIP,
    ENDLESS_NEWLINES,
    FOREVER,
    STALL,
    Chat,
    Response,
    closed_url,
    error,
    fake_ollama,
    fake_openai,
    openai_error,
    serve,
)

PROMPT = Prompt("Be brief.", "Where is my hotel?", max_tokens=50)
SCHEMA = {"type": "object", "properties": {"ok": {"type": "boolean"}}, "required": ["ok"]}
KEY = "sk-made-up-for-tests"


def spec(provider, **more):
    return ChatSpec(provider=provider, model="tiny", **more)


@contextmanager
def talking(provider, *replies, **more):
    with {"ollama": fake_ollama, "openai": fake_openai}[provider](*replies) as server:
        yield ChatClient(spec(provider, base_url=server.url, **more)), server


def ask(model, prompt=PROMPT):
    *pieces, finish = model.stream(prompt, Deadline(20))
    return "".join(pieces), finish


@pytest.fixture(params=["ollama", "openai"])
def provider(request):
    return request.param


def test_every_provider_that_a_profile_may_name_has_a_back_end():
    assert set(get_args(ChatSpec.model_fields["provider"].annotation)) == set(BACKENDS)


def test_text_streams_in_pieces_and_ends_with_its_usage(provider):
    with talking(provider, "Altı minare 六") as (model, _):
        assert list(model.stream(PROMPT, Deadline(None))) == ["Altı", " minare", " 六", Finish(6, 3, True)]


def test_examples_stand_between_the_system_message_and_the_question(provider):
    with talking(provider) as (model, server):
        ask(model, Prompt("rules {x}", "question", 5, examples=(("asked", "replied"),)))
    sent = [(message["role"], message["content"]) for message in server.bodies()[0]["messages"]]
    assert sent == [
        ("system", "rules {x}"),
        ("user", "asked"),
        ("assistant", "replied"),
        ("user", "question"),
    ]


def test_ollama_gets_one_context_size_a_cap_and_no_thinking():
    with talking("ollama", context=2048) as (model, server):
        ask(model)
        ask(model, Prompt("s", "u", 7, schema=SCHEMA))
    plain, structured = server.bodies()
    assert plain["options"] == {"temperature": 0, "num_ctx": 2048, "num_predict": 50}
    assert structured["options"] == {"temperature": 0, "num_ctx": 2048, "num_predict": 7}
    assert (plain["think"], plain["keep_alive"], plain.get("format")) == (False, "30m", None)
    assert structured["format"] == SCHEMA


def test_a_compatible_server_gets_the_cap_that_it_knows():
    with talking("openai") as (model, server):
        ask(model, Prompt("s", "u", 7, schema=SCHEMA))
    [body] = server.bodies()
    assert (body["max_tokens"], body["temperature"], body["reasoning_effort"]) == (7, 0, "none")
    assert "max_completion_tokens" not in body
    assert body["response_format"]["json_schema"]["schema"] == SCHEMA


def test_openai_itself_gets_only_fields_that_its_model_takes(monkeypatch):
    with fake_openai() as server:
        monkeypatch.setattr(backends, "OPENAI_URL", server.url)
        ask(ChatClient(ChatSpec(provider="openai", model="gpt-4o-mini", base_url=server.url)))
    [body] = server.bodies()
    assert body["max_completion_tokens"] == 50
    assert not {"max_tokens", "reasoning_effort"} & set(body)


@pytest.mark.parametrize(("field", "status"), [("reasoning_effort", 400), ("stream_options", 422)])
def test_an_optional_field_that_the_server_refuses_is_sent_only_once(field, status):
    def strict(body):
        return openai_error(status, f"Unrecognized argument: {field}") if field in body else "Fine."

    with talking("openai", strict) as (model, server):
        assert [ask(model)[0], ask(model)[0]] == ["Fine.", "Fine."]
    assert [field in body for body in server.bodies()] == [True, False, False]


@pytest.mark.parametrize("schema", [None, SCHEMA])
@pytest.mark.parametrize(
    ("reply", "complete"),
    [("one two", True), ("one two three", False), (Chat("one two", finish=None), False)],
)
def test_only_text_that_the_model_ended_is_complete(provider, schema, reply, complete):
    with talking(provider, reply) as (model, _):
        text, finish = ask(model, Prompt("s", "u", 2, schema=schema))
    assert (text, finish.completion_tokens, finish.complete) == ("one two", 2, complete)


def test_the_cap_ends_endless_newlines_from_a_server_that_ignores_it(provider):
    with talking(provider, ENDLESS_NEWLINES, "Next.") as (model, server):
        assert ask(model, Prompt("s", "u", 2, schema=SCHEMA)) == ("\n\n", Finish(0, 2, False))
        assert server.wait_for_hang_up()
        assert ask(model)[0] == "Next."


@pytest.mark.parametrize("pieces", [["Yes. " * 56_000], ["Yes. " * 150] * 40], ids=["one", "several"])
def test_the_cap_holds_for_pieces_of_many_tokens(provider, pieces):
    with talking(provider, Chat(pieces)) as (model, _):
        text, finish = ask(model)
    assert len(text) <= 1000 and not finish.complete


def test_half_a_character_is_dropped_and_two_halves_are_joined(provider):
    with talking(provider, Chat(["Six \ud83d", "\ude00 mina\udc00rets", "\ud83d", "."])) as (model, _):
        assert ask(model)[0] == "Six 😀 minarets."


def calling(arguments):
    call = {"index": 0, "id": "1", "function": {"name": "clock", "arguments": json.dumps(arguments)}}
    choice = {"index": 0, "delta": {"tool_calls": [call]}, "finish_reason": "tool_calls"}
    return Response(f"data: {json.dumps({'choices': [choice]})}\n\ndata: [DONE]\n\n")


def test_a_tool_call_is_mended_and_capped_like_text():
    with talking("openai", calling({"input": "no\ud83don"}), calling({"input": "x" * 9000})) as (model, _):
        assert ask(model)[1].calls == (ToolCall("clock", "noon"),)
        assert ask(model)[1] == Finish(0, 0, complete=False)


def test_content_in_parts_is_read_and_not_printed(recwarn, caplog):
    parts = [{"type": "thinking", "thinking": "Hm."}, {"type": "text", "text": "Marlin"}]
    with talking("openai", Chat([parts, " Tower"])) as (model, _):
        assert ask(model)[0] == "Marlin Tower"
    assert "Marlin" not in str([it.message for it in recwarn]) + caplog.text


@pytest.mark.parametrize("reply", [STALL, DRIP, ENDLESS_NEWLINES], ids=["silence", "bytes", "newlines"])
def test_the_deadline_drops_the_connection_and_the_next_visitor_is_served(provider, reply):
    with talking(provider, "Warm.", reply, "Next.") as (model, server):
        ask(model)
        with pytest.raises(OutOfTimeError):
            list(model.stream(Prompt("s", "u", 10_000, schema=SCHEMA), Deadline(0.5)))
        assert server.wait_for_hang_up()
        assert ask(model)[0] == "Next."


def test_another_thread_can_cancel_while_the_server_is_silent(provider):
    deadline = Deadline(None)
    with talking(provider, STALL) as (model, server):
        threading.Thread(target=lambda: (server.wait_for_request(), deadline.cancel())).start()
        with pytest.raises(OutOfTimeError):
            list(model.stream(PROMPT, deadline))
        assert server.wait_for_hang_up()


@pytest.mark.parametrize("how", ["close", "cancel"])
def test_a_stream_that_nobody_is_reading_can_still_be_stopped(provider, how):
    deadline = Deadline(None)
    with talking(provider, Chat("one two", pause=FOREVER)) as (model, server):
        stream = model.stream(PROMPT, deadline)
        assert next(stream) == "one"
        stream.close() if how == "close" else deadline.cancel()
        assert server.wait_for_hang_up()


def test_nothing_is_sent_after_the_deadline(provider):
    with talking(provider) as (model, server), pytest.raises(OutOfTimeError):
        next(model.stream(PROMPT, Deadline(0)))
    assert server.requests == []


def test_visitors_on_many_threads_are_served_together_and_get_their_own_replies(provider):
    names = [f"visitor number {number}" for number in range(8)]
    everyone = threading.Barrier(len(names))

    def echo(body):
        everyone.wait(10)
        return body["messages"][-1]["content"]

    with talking(provider, echo) as (model, _), ThreadPoolExecutor(len(names)) as pool:
        assert list(pool.map(lambda name: ask(model, Prompt("s", name, 9))[0], names)) == names


ECHO = f"{KEY} {PROMPT.user}"


@pytest.mark.parametrize(
    ("reply", "remedy"),
    [
        (error(401, ECHO), "rejected the key. Check VENDOR_KEY"),
        (error(429, ECHO), "rate limit"),
        (error(503, ECHO), "busy or failing"),
        (error(500, f"model requires more system memory {ECHO}"), "smaller profile"),
        (error(400, f"maximum context length exceeded {ECHO}"), "`context`"),
        (error(400, ECHO), "HTTP 400"),
        (CAPTIVE_PORTAL, "sign in"),
        (Response("", 302, {"Location": "/login"}), "sign in"),
        (Chat("half a", broken=True), "broke off"),
    ],
)
def test_a_fault_is_named_without_a_retry_the_key_or_the_prompt(provider, reply, remedy, monkeypatch, caplog):
    monkeypatch.setenv("VENDOR_KEY", KEY)
    with (
        talking(provider, reply, api_key_env="VENDOR_KEY") as (model, server),
        pytest.raises(ServiceError, match=remedy) as caught,
    ):
        ask(model)
    printed = "".join(traceback.format_exception(caught.value)) + caplog.text
    assert KEY not in printed and PROMPT.user not in printed
    assert [request.headers["authorization"] for request in server.requests] == [f"Bearer {KEY}"]


def test_an_error_inside_the_stream_is_a_fault(provider):
    line = {"ollama": '{"error": "runner stopped"}\n', "openai": 'data: {"error": {"message": "stop"}}\n\n'}
    with talking(provider, Response(line[provider])) as (model, _):  # noqa: SIM117
        with pytest.raises(ServiceError, match="broke off"):
            ask(model)


def test_a_missing_ollama_model_points_to_setup():
    with (
        fake_ollama(models=["other"]) as server,
        pytest.raises(ServiceError, match=r"tiny.*localguide setup"),
    ):
        ask(ChatClient(spec("ollama", base_url=server.url)))


def test_a_server_that_is_down_is_named_without_its_password(provider):
    url = closed_url()
    with pytest.raises(ServiceError, match=f"at {url} cannot be reached"):
        ask(ChatClient(spec(provider, base_url=url.replace("//", "//me:secret@"))))


def test_inherited_keys_do_not_reach_a_profiles_own_server(provider, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    monkeypatch.setenv("OLLAMA_API_KEY", KEY)
    with talking(provider) as (model, server):
        ask(model)
    assert KEY not in str(server.requests)


def test_the_openai_address_and_key_may_stand_in_a_dotenv_file():
    with fake_openai() as server:
        Path(".env").write_text(f"OPENAI_BASE_URL={server.url}/\nOPENAI_API_KEY={KEY}\n")
        assert backend_for(spec("openai")).url == server.url
        ask(ChatClient(spec("openai")))
    assert server.requests[0].headers["authorization"] == f"Bearer {KEY}"


@pytest.mark.parametrize(("named", "missing"), [(None, "OPENAI_API_KEY"), ("VENDOR_KEY", "VENDOR_KEY")])
def test_a_missing_key_names_its_variable(named, missing):
    with pytest.raises(SetupError, match=rf"{missing}.*\.env"):
        ChatClient(spec("openai", api_key_env=named))


def test_a_key_written_where_its_variable_belongs_is_not_repeated():
    with pytest.raises(SetupError, match="api_key_env") as caught:
        backend_for(spec("openai", api_key_env=KEY)).key()
    assert KEY not in str(caught.value)


@pytest.mark.parametrize(
    ("host", "url", "local"),
    [
        ("", "http://127.0.0.1:11434", True),
        (":1234", "http://127.0.0.1:1234", True),
        ("0.0.0.0", "http://127.0.0.1:11434", True),
        ("[::]:1234", "http://[::1]:1234", True),
        ("::1", "http://[::1]:11434", True),
        (' "LocalHost" ', "http://localhost:11434", True),
        ("box.example", "http://box.example:11434", False),
        ("http://box.example", "http://box.example", False),
        ("https://localhost.example/ollama/", "https://localhost.example/ollama", False),
    ],
)
def test_ollama_host_is_read_as_ollama_reads_it(host, url, local, monkeypatch):
    monkeypatch.setenv("OLLAMA_HOST", host)
    backend = backend_for(spec("ollama"))
    assert (backend.url, backend.is_local) == (url, local)
    assert backend_for(spec("ollama", base_url="http://own.example:1")).url == "http://own.example:1"


@pytest.mark.parametrize("host", ["box:port", "box:99999", "ftp://box", "[::1", "my box"])
def test_a_malformed_ollama_host_is_named(host, monkeypatch):
    monkeypatch.setenv("OLLAMA_HOST", host)
    with pytest.raises(SetupError, match="OLLAMA_HOST"):
        ChatClient(spec("ollama"))


def test_the_callers_langchain_callbacks_never_see_the_prompt(provider):
    from langchain_core.callbacks import BaseCallbackHandler
    from langchain_core.runnables import RunnableLambda

    seen = []

    class Listener(BaseCallbackHandler):
        def on_chain_start(self, *_, **__):
            seen.append("chain")

        def on_chat_model_start(self, *_, **__):
            seen.append("model")

    with talking(provider) as (model, _):
        RunnableLambda(lambda _: ask(model)).invoke(None, {"callbacks": [Listener()]})
    assert seen == ["chain"]


# LangSmith reads its variables once, so this takes a process of its own.
ASK_BOTH = """
import sys
from localguide.providers.chat.client import ChatClient, ChatSpec, Deadline, Prompt
assert not {"langchain_core", "openai", "ollama"} & set(sys.modules)
for provider, url in zip(["ollama", "openai"], sys.argv[1:]):
    assert "openai" not in sys.modules
    model = ChatClient(ChatSpec(provider=provider, model="tiny", base_url=url))
    print(list(model.stream(Prompt("s", "u", 5), Deadline(30)))[0])
from langchain_core.tracers.langchain import wait_for_all_tracers
wait_for_all_tracers()
"""


def test_inherited_tracing_gateway_and_proxy_variables_send_nothing_elsewhere():
    with fake_ollama("one") as ollama, fake_openai("two") as openai, serve({}) as elsewhere:
        switches = map("_".join, itertools.product(["LANGCHAIN", "LANGSMITH"], ["TRACING", "TRACING_V2"]))
        addresses = [
            "LANGSMITH_ENDPOINT",
            "LANGSMITH_GATEWAY",
            "OPENAI_API_BASE",
            "OPENAI_PROXY",
            "http_proxy",
        ]
        inherited = dict.fromkeys(switches, "true") | dict.fromkeys(addresses, elsewhere.url)
        inherited |= {"LANGSMITH_API_KEY": KEY, "NO_PROXY": "", "no_proxy": ""}
        command = [sys.executable, "-c", ASK_BOTH, ollama.url, openai.url]
        environment = os.environ | inherited | {"PYTHONPATH": str(ROOT)}
        run = subprocess.run(command, env=environment, capture_output=True, text=True, timeout=120)
    assert (run.stdout.split(), run.stderr) == (["one", "two"], "")
    assert elsewhere.requests == []
