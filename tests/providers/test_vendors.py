"""The examples in models.yaml, against stand-ins with their vendors' reported habits."""

import re
from dataclasses import replace

import pytest
import yaml

from localguide.errors import ServiceError
from localguide.pipeline.writing import prompts
from localguide.providers.chat.client import ChatClient
from localguide.providers.chat.states import Event
from localguide.settings.profiles import ChatSpec
from tests.conftest import ROOT
from tests.providers.test_chat import PROMPT, ask
from tests.support.loopback import (
    VENDOR_KEY,
    fake_anthropic,
    fake_gemini,
    fake_ollama,
    fake_openai,
    openai_error,
)


def example(name, server, monkeypatch, key=VENDOR_KEY, **changes):
    """The `chat` of an example, with its comment marks taken off and the stand-in's address."""
    commented = re.search(rf"(?m)^  # {name}:\n((?:  # .*\n)+)", (ROOT / "models.yaml").read_text("utf-8"))
    chat = yaml.safe_load(re.sub(r"(?m)^  #", "", commented[1]))["chat"]
    monkeypatch.setenv(chat["api_key_env"], key)
    return chat | {"base_url": server.url} | changes


def client(*arguments, **changes):
    return ChatClient(ChatSpec(**example(*arguments, **changes)))


@pytest.mark.parametrize(("name", "vendor"), [("gemini", fake_gemini), ("anthropic", fake_anthropic)])
def test_an_example_takes_every_kind_of_prompt_and_passes_the_probe(name, vendor, monkeypatch):
    with vendor("Fine.") as server:
        model = client(name, server, monkeypatch)
        assert model.backend.probe().event is Event.LISTED
        for prompt in (PROMPT, prompts.routing("Where?"), replace(PROMPT, with_openings=True)):
            text, finish = ask(model, prompt)
            assert (text, finish.complete) == ("Fine.", True)


def test_a_cap_that_reasoning_used_up_is_logged_once_with_its_remedy(monkeypatch, caplog):
    with fake_gemini("Fine.") as server:
        model = client("gemini", server, monkeypatch, spare_tokens=0)
        ask(model, replace(PROMPT, max_tokens=1))
        assert not caplog.records, "a warm-up needs no text"
        assert [ask(model)[0], ask(model)[0]] == ["", ""]
    [warning] = caplog.messages
    assert "spare_tokens" in warning


def test_a_model_that_must_reason_points_to_the_key(monkeypatch):
    with fake_gemini("Fine.") as server, pytest.raises(ServiceError, match="reasoning_effort"):
        ask(client("gemini", server, monkeypatch, reasoning_effort=None))


def test_an_effort_that_the_profile_names_is_not_dropped_in_silence():
    with fake_openai(openai_error(400, "Invalid reasoning_effort: tiny")) as server:
        spec = ChatSpec(provider="openai", model="m", base_url=server.url, reasoning_effort="tiny")
        with pytest.raises(ServiceError, match="reasoning_effort"):
            ask(ChatClient(spec))
    assert len(server.requests) == 1


@pytest.mark.parametrize(("effort", "think"), [("low", "low"), ("none", False)])
def test_ollama_gets_the_effort_and_the_spare_tokens(effort, think):
    with fake_ollama() as server:
        more = {"reasoning_effort": effort, "spare_tokens": 100}
        ask(ChatClient(ChatSpec(provider="ollama", model="m", base_url=server.url, **more)))
    [body] = server.bodies()
    assert (body["think"], body["options"]["num_predict"]) == (think, PROMPT.max_tokens + 100)


def test_the_probe_still_finds_a_wrong_key(monkeypatch):
    with fake_anthropic("Fine.") as server:
        assert client("anthropic", server, monkeypatch, key="wrong").backend.probe().event is Event.REFUSED


def test_a_key_that_may_chat_but_not_list_passes_the_probe_while_it_works():
    refusal = openai_error(401, "Missing scopes")
    with fake_openai("Fine.", refusal) as server:
        server.routes["/v1/models"] = refusal
        model = ChatClient(ChatSpec(provider="openai", model="m", base_url=server.url))
        ask(model)
        assert model.backend.probe().event is Event.LISTED
        with pytest.raises(ServiceError):
            ask(model)
        assert model.backend.probe().event is Event.REFUSED
