"""A pytest plugin: the town's guide on real encoders, among stand-ins whose replies each test scripts.

    stage.model.says(answer="Marlin Tower is 74 metres tall.")
    reply = stage.guide("scripted", judges="llm").ask("How tall is Marlin Tower?")

Guides, their index and the router's cache last for the whole run, because each takes seconds to make.
"""

import hashlib
import json
from contextlib import ExitStack

import pytest
import yaml

from localguide import LocalGuide
from localguide.pipeline.understanding.intents import IntentClassifier
from localguide.pipeline.writing import prompts
from localguide.planner.wishes.classifier import WishClassifier
from localguide.providers.live.services import Live
from localguide.settings.options import Settings
from tests.support.loopback import fake_duckduckgo, fake_ollama, fake_tavily
from tests.support.routers import with_fitted_routers
from tests.support.town import write_town

_KINDS = {
    prompts.routing("").system: "routing",
    prompts.relevance("", "").system: "relevance",
    prompts.rewriting("").system: "rewriting",
    prompts.safety("").system: "safety",
    prompts.grounding([], "").system: "grounding",
    prompts.usefulness("", "").system: "usefulness",
}
READS_ALL = {"reading": {"sure": 1.0, "least_support": 0.0}}
"""A chat model that reads for every question of fact, however sure the encoders are."""


def verdict(choice):
    return json.dumps({"verdict": choice})


def relevant_if(words):
    return lambda asked: verdict("yes" if words in asked else "no")


def steps(*rounds):
    """Each round's (tool, input) pairs as structured output, and then no more."""
    left = iter(rounds)
    return lambda _: json.dumps({"steps": [{"tool": tool, "input": text} for tool, text in next(left, [])]})


def nodes(reply):
    return [step.node for step in reply.steps]


def codes(reply):
    return [notice.code for notice in reply.notices]


def of_type(kind, events):
    return [event for event in events if isinstance(event, kind)]


def _last_message(body):
    return body["messages"][-1]["content"]


def _kind(body):
    if body["options"]["num_predict"] == 1:
        return "warm_up"
    if "wants of a day plan" in body["messages"][0]["content"]:
        return "wish"
    if "choose the next steps" in body["messages"][0]["content"]:
        return "steps"
    writing = "translation" if _last_message(body).startswith("Translate into") else "answer"
    return _KINDS.get(body["messages"][0]["content"], writing)


class ScriptedModel:
    """Replies by the kind of prompt. Unless told otherwise it approves of everything and writes nothing."""

    def __init__(self):
        self.reset()

    def reset(self):
        self.bodies = []
        self._script = dict.fromkeys(["relevance", "grounding", "usefulness"], verdict("yes"))
        self.says(routing=verdict("guides"), safety=verdict("harmless"))

    def says(self, **replies):
        """Each is a reply of `fake_ollama`, or a function from the last message to one."""
        self._script |= replies

    def __call__(self, body):
        if (kind := _kind(body)) != "warm_up":
            self.bodies.append(body)
        reply = self._script.get(kind, "")
        return reply(_last_message(body)) if callable(reply) else reply

    @property
    def calls(self):
        return [_kind(body) for body in self.bodies]

    def asked(self, kind):
        return [_last_message(body) for body in self.bodies if _kind(body) == kind]


class ScriptedSearch:
    def __init__(self):
        self.reset()

    def reset(self):
        self.reply, self.queries = [], []

    def __call__(self, body):
        self.queries.append(body.get("query") or body["q"])
        return self.reply


class Stage:
    def __init__(self, town, home, stack):
        self.town, self.home = town, home
        self.model, self.tavily, self.duckduckgo = ScriptedModel(), ScriptedSearch(), ScriptedSearch()
        self.ollama_url = stack.enter_context(fake_ollama(self.model)).url
        self.tavily_url = stack.enter_context(fake_tavily(self.tavily)).url
        self.duckduckgo_url = stack.enter_context(fake_duckduckgo(self.duckduckgo)).url
        self._stack = stack
        self._guides = {}
        self._routers = {}

    def start_test(self, home, monkeypatch):
        self._test_home, self._monkeypatch, self._linked = home, monkeypatch, set()

    def router(self, languages, encoders, cache):
        """The real one, fitted once instead of for every guide."""
        key = languages.digest, encoders.names
        if key not in self._routers:
            self._routers[key] = IntentClassifier(languages, encoders, cache)
        return self._routers[key]

    def wish_classifier(self, languages, encoders, cache):
        """The real one, shared as the router is."""
        key = "wishes", languages.digest, encoders.names
        return self._routers.setdefault(key, WishClassifier(languages, encoders, cache))

    def config(self, chat=None, **keys):
        """A file with the profile `scripted`, whose keys may be changed."""
        model = {"provider": "ollama", "model": "scripted", "base_url": self.ollama_url}
        profile = {"chat": model | {"languages": ["en", "de"], "several_steps": True} | (chat or {})} | keys
        text = yaml.safe_dump({"profiles": {"scripted": profile}})
        path = self.home / f"{hashlib.sha256(text.encode()).hexdigest()[:12]}.yaml"
        path.write_text(text, "utf-8")
        return path

    def guide(self, profile="quote", *, chat=None, variables=None, **options):
        """`chat` changes the scripted profile's model; the options are those of `LocalGuide`."""
        options = {"profile": profile, "guides": self.town, "config": self.config(chat)} | options
        key = repr((sorted(options.items()), variables))
        if key not in self._guides:
            with pytest.MonkeyPatch.context() as patch:
                for name, value in (variables or {}).items():
                    patch.setenv(name, value)
                self._guides[key] = self._stack.enter_context(LocalGuide(**options))
        guide = self._guides[key]
        if key not in self._linked:
            # Breakers and the cache are each test's own, and the services are where it has put them.
            self._linked.add(key)
            for name, value in (variables or {}).items():
                self._monkeypatch.setenv(name, value)
            settings = Settings.load(home=self._test_home, offline=options.get("offline"))
            guide._assistant.live = Live(settings)
        return guide


@pytest.fixture(scope="session")
def town(tmp_path_factory):
    return write_town(tmp_path_factory.mktemp("guides") / "quillhaven")


@pytest.fixture(scope="session")
def lasting_stage(town, tmp_path_factory):
    with ExitStack() as stack:
        yield Stage(town, with_fitted_routers(tmp_path_factory.mktemp("shared-home")), stack)


@pytest.fixture
def stage(lasting_stage, home, monkeypatch):
    stage = lasting_stage
    monkeypatch.setenv("LOCALGUIDE_HOME", str(stage.home))
    # Tests ask the same guide the same question, with another script for the model.
    monkeypatch.setenv("LOCALGUIDE_KEEP_REPLIES", "0")
    monkeypatch.setattr("localguide.parts.IntentClassifier", stage.router)
    monkeypatch.setattr("localguide.parts.WishClassifier", stage.wish_classifier)
    monkeypatch.setenv("LOCALGUIDE_TAVILY_API", stage.tavily_url)
    monkeypatch.setenv("LOCALGUIDE_DUCKDUCKGO_API", stage.duckduckgo_url)
    stage.start_test(home, monkeypatch)
    for scripted in (stage.model, stage.tavily, stage.duckduckgo):
        scripted.reset()
    return stage
