"""`models.yaml`: what ships, what a user adds, and what they get wrong."""

import re
from pathlib import Path

import pytest

from localguide import LocalGuide, LocalGuideError
from localguide.providers.chat.client import ChatClient
from localguide.settings.options import Settings
from tests.conftest import ROOT
from tests.support import town
from tests.support.loopback import fake_openai

SHIPPED = ROOT / "models.yaml"


def config(text):
    path = Path("mine.yaml")
    path.write_text(text, "utf-8")
    return path


@pytest.mark.parametrize(
    ("profile", "named"),
    [
        ("{chat: {provider: ollama, model: m, contxt: 4096}}", "profiles.mine.chat.contxt: unknown key"),
        ("{chat: {provider: ollama}}", "profiles.mine.chat.model: this key is required"),
        ("{chat: {provider: olama, model: m}}", "profiles.mine.chat.provider: .*'ollama' or 'openai'"),
        ("{chat: {provider: ollama, model: m, base_url: nowhere}}", "profiles.mine.chat.base_url"),
        ("{chat: {provider: ollama, model: m, context: lots}}", "profiles.mine.chat.context"),
        ("{thresholds: {english: 2}}", "profiles.mine.thresholds.english"),
        ("{embeder: {model: m}}", "profiles.mine.embeder: unknown key"),
        ("{chat: [", "not valid YAML at line"),
    ],
)
def test_a_mistake_is_named_with_its_file_and_key(profile, named):
    with pytest.raises(LocalGuideError, match=f"mine.yaml.*{named}"):
        LocalGuide(profile="mine", config=config(f"profiles:\n  mine: {profile}\n"))


def test_an_unknown_profile_lists_the_known_ones():
    with pytest.raises(LocalGuideError, match=r"'smal'.*local, medium, small, quote, openai"):
        LocalGuide(profile="smal")


def test_the_commented_examples_load_when_uncommented(monkeypatch):
    uncommented = re.sub(r"(?m)^  #(?: |$)", "  ", SHIPPED.read_text("utf-8").partition("\nprofiles:")[2])
    profiles = Settings.load(config=config(f"profiles:{uncommented}")).profiles
    examples = profiles.keys() - Settings.load().profiles.keys()
    assert examples == {"remote-ollama", "any-openai-server", "gemini", "anthropic", "mistral"}
    for name in examples:
        chat = profiles[name].chat
        if chat.api_key_env:
            monkeypatch.setenv(chat.api_key_env, "made-up-key")
        # Making a client contacts nothing.
        assert ChatClient(chat) and profiles[name].embedder == profiles["quote"].embedder


def test_a_new_profile_needs_no_code(stage, monkeypatch):
    monkeypatch.setenv("MY_KEY", "made-up-key")
    with fake_openai(town.TALL) as server:
        chat = f"{{provider: openai, model: my-model, base_url: '{server.url}', api_key_env: MY_KEY}}"
        path = config(f"profiles:\n  mine:\n    chat: {chat}\n")
        with LocalGuide(profile="mine", config=path, guides=stage.town) as guide:
            reply = guide.ask(town.HOW_TALL)
    assert (reply.status, reply.profile, reply.model) == ("answered", "mine", "my-model")
    assert [request.headers["authorization"] for request in server.requests] == ["Bearer made-up-key"]


@pytest.mark.parametrize("key", [None, "sk-made-up-for-tests"], ids=["no key", "a stray key"])
def test_every_stage_stays_local_by_default(stage, key, monkeypatch, tmp_path):
    stage.model.says(answer=town.TALL)
    guides = town.write_guides(tmp_path / "town", {"tower.md": f"# Marlin Tower\n\n{town.TALL}"})
    with fake_openai() as cloud:
        monkeypatch.setenv("OLLAMA_HOST", stage.ollama_url)
        monkeypatch.setenv("OPENAI_BASE_URL", cloud.url)
        if key:
            monkeypatch.setenv("OPENAI_API_KEY", key)
        with LocalGuide(guides=guides, index=tmp_path / "index") as guide:
            reply = guide.ask(town.HOW_TALL)
    assert (reply.status, reply.profile, stage.model.calls) == ("answered", "local", ["answer"])
    assert (cloud.requests, stage.duckduckgo.queries) == ([], [])


def test_the_openai_profile_embeds_and_writes_at_its_server(stage, monkeypatch, tmp_path):
    with fake_openai(town.TALL) as cloud:
        monkeypatch.setenv("OPENAI_BASE_URL", cloud.url)
        monkeypatch.setenv("OPENAI_API_KEY", "sk-made-up-for-tests")
        with LocalGuide(profile="openai", guides=stage.town, index=tmp_path / "index") as guide:
            assert guide.ask(town.HOW_TALL).status == "answered"
    assert {body["model"] for body in cloud.bodies()} == {"text-embedding-3-small", "gpt-4o-mini"}
