import json
from dataclasses import replace

import numpy as np
import pytest
import yaml

from localguide.errors import SetupError
from localguide.library.city import read_city
from localguide.library.index.indexing import update_index
from localguide.operations.setup.doctor import diagnose
from localguide.providers.chat.ollama_server import install_command
from localguide.providers.live.frankfurter import RATES
from localguide.settings.options import Settings
from tests.operations.test_setup import configure, model_folder, model_of
from tests.providers.test_vendors import example
from tests.support.live_services import SERVICES, all_services, failing
from tests.support.loopback import (
    Response,
    closed_url,
    fake_anthropic,
    fake_gemini,
    fake_ollama,
    fake_openai,
    openai_error,
    serve,
    word_vector,
    word_vectors,
)

LIVE = ["weather", "geocoding", "rates", "arxiv", "Tavily", "DuckDuckGo", "Wikipedia"]


@pytest.fixture(autouse=True)
def guides(home, tmp_path, monkeypatch):
    configure(home, model_folder(tmp_path))
    folder = tmp_path / "harbourtown"
    folder.mkdir()
    (folder / "tower.md").write_text("# Tower\n\nThe clock tower has ninety steps and opens every day.\n")
    (folder / "city.yaml").write_text("latitude: 0\nlongitude: 0\ntimezone: Europe/Lisbon\ncurrency: eur\n")
    monkeypatch.setenv("LOCALGUIDE_GUIDES", str(folder))
    monkeypatch.setenv("LOCALGUIDE_SPEECH_MODEL", model_folder(tmp_path))
    monkeypatch.setenv("OLLAMA_HOST", closed_url())
    monkeypatch.setenv("OPENAI_BASE_URL", closed_url())
    monkeypatch.setenv("PATH", "")
    return folder


def findings(**options):
    return {finding.name: finding for finding in diagnose(Settings.load(**options))}


class WordEmbedder:
    def embed_passages(self, texts):
        return np.array([word_vector(text) for text in texts], dtype=np.float32)


@pytest.mark.parametrize(
    ("vision", "state", "words"),
    [
        (None, "ok", "no vision model"),
        ({"model": "someone/absent"}, "warning", "is missing"),
        ({"provider": "ollama", "model": "seer:cloud"}, "warning", "sent no photographs"),
    ],
)
def test_the_vision_model_is_optional(guides, tmp_path, vision, state, words):
    (tmp_path / "own.yaml").write_text(yaml.safe_dump({"defaults": {"vision": vision}}))
    found = findings(profile="quote", config=tmp_path / "own.yaml", offline=True)["vision"]
    assert found.state == state and words in found.detail


def test_a_missing_speech_model_is_only_a_warning(guides):
    voice = findings(profile="quote", speech_model="someone/absent", offline=True)["voice"]
    assert (voice.state, voice.remedy) == ("warning", "localguide setup")


def test_all_is_well_until_a_guide_changes(guides, monkeypatch):
    monkeypatch.setattr("localguide.operations.setup.doctor.problem_of", lambda _: None)
    settings = Settings.load(profile="small")
    spec = settings.chosen_profile().embedder
    settings.store_calibration(settings.profiles["small"])
    update_index(guides, settings.index_folder, spec, settings.speech_model, WordEmbedder(), lambda *_: None)
    with fake_ollama(models=[model_of("small")]) as server, all_services(monkeypatch):
        monkeypatch.setenv("OLLAMA_HOST", server.url)
        found = findings(profile="small")
    names = ["config", "encoders", "keys", "Ollama", "chat model", "guides", "index", "ocr"]
    names += ["voice", "photos", "vision", "city", *LIVE]
    assert {name: finding.state for name, finding in found.items()} == dict.fromkeys(names, "ok")
    assert {request.method for request in server.requests} == {"GET"}

    (guides / "ferry.md").write_text("# Ferry\n\nThe ferry leaves from the old quay.\n")
    index = findings(profile="quote")["index"]
    assert (index.state, index.remedy) == ("warning", "localguide index")


def test_a_bare_machine_gets_the_commands_that_mend_it(home):
    configure(home, "someone/absent")
    found = findings()
    assert (found["config"].state, found["config"].remedy) == ("warning", "localguide setup")
    assert (found["encoders"].state, found["Ollama"].state) == ("problem", "problem")
    assert "someone/absent" in found["encoders"].detail
    assert install_command() in found["Ollama"].remedy


def test_a_missing_chat_model(monkeypatch):
    with fake_ollama(models=["other"]) as server:
        monkeypatch.setenv("OLLAMA_HOST", server.url)
        model = findings(profile="small")["chat model"]
    assert (model.state, model.remedy) == ("problem", "localguide setup --profile small")


def test_a_broken_config_is_named_and_the_rest_is_still_checked(home):
    (home / "models.yaml").write_text("profiles: {mine: {caht: null}}")
    found = findings()
    assert found["config"].state == "problem"
    assert "profiles.mine.caht" in found["config"].detail
    assert found["guides"].state == "ok"


def test_missing_guides(guides):
    assert findings(profile="quote", guides=guides / "nowhere")["guides"].state == "problem"
    (guides / "tower.md").unlink()
    assert findings(profile="quote")["guides"].state == "problem"


def test_without_a_key_the_server_is_not_asked(monkeypatch):
    with serve({}) as server:
        monkeypatch.setenv("OPENAI_BASE_URL", server.url)
        keys = findings(profile="openai")["keys"]
    assert keys.state == "problem"
    assert "OPENAI_API_KEY" in keys.remedy
    assert server.requests == []


@pytest.mark.parametrize(
    ("fault", "state"),
    [
        (None, "ok"),
        (openai_error(404, "No such model"), "problem"),
        (openai_error(401, "Incorrect API key provided: sk-secret"), "problem"),
        (Response("", broken=True), "problem"),
    ],
)
def test_a_cloud_model_is_checked_and_no_key_is_shown(fault, state, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "sk-secret")
    monkeypatch.setenv("TAVILY_API_KEY", "tvly-secret")
    with fake_openai(fault or "OK.", embeddings=[fault or word_vectors]) as server:
        monkeypatch.setenv("OPENAI_BASE_URL", server.url)
        found = findings(profile="openai")
    assert (found["keys"].state, found["chat model"].state, found["embedder"].state) == ("ok", state, state)
    assert found["Tavily"].state == "warning"
    assert "secret" not in repr(found)


@pytest.mark.parametrize(
    ("name", "changes", "said"),
    [
        ("anthropic", {}, None),
        ("anthropic", {"key": "wrong"}, "rejected the key"),
        ("gemini", {}, None),
        ("gemini", {"model": "gemini-2.5-flash"}, "does not have the model"),
        ("gemini", {"spare_tokens": 0}, "spare_tokens"),
    ],
)
def test_a_cloud_model_is_judged_by_its_reply_and_not_by_the_list(name, changes, said, tmp_path, monkeypatch):
    with {"anthropic": fake_anthropic, "gemini": fake_gemini}[name]("OK.") as server:
        chat = example(name, server, monkeypatch, **changes)
        (config := tmp_path / "cloud.yaml").write_text(json.dumps({"profiles": {name: {"chat": chat}}}))
        found = findings(profile=name, config=config, offline=True)["chat model"]
    assert found.state == ("problem" if said else "ok")
    assert (said or "replies") in f"{found.detail} {found.remedy}"


def test_each_live_service_is_asked_once_and_offline_not_at_all(home, monkeypatch):
    with all_services(monkeypatch) as servers:
        for switch in ({"offline": True}, {"web": "off"}):
            found = findings(profile="quote", **switch)
            assert {found[name].detail for name in LIVE} == {"Off."}
        assert not any(server.requests for server in servers.values())
        found = findings(profile="quote")
    assert {found[name].detail for name in LIVE} == {"It answers."}
    assert [len(server.requests) for server in servers.values()] == [1] * len(SERVICES)
    assert not (home / "cache").exists()


def test_a_failing_service_is_a_warning_with_its_remedy(monkeypatch):
    monkeypatch.setattr("localguide.providers.live.probes.PROBE_SECONDS", 1)
    with failing("weather", "rejects the key", monkeypatch), failing("rates", "stalls", monkeypatch):
        found = findings(profile="quote")
    assert [found[name].state for name in LIVE] == ["warning"] * 4 + ["ok"] + ["warning"] * 2
    assert found["weather"].remedy == "Check OPEN_METEO_API_KEY."
    assert (found["rates"].detail, found["rates"].remedy) == (
        "No answer within 1 s.",
        "Check the connection.",
    )
    assert found["Wikipedia"].detail == "Wikipedia cannot be reached."
    assert "LOCALGUIDE_WIKIPEDIA_API" in found["Wikipedia"].remedy
    assert "TAVILY_API_KEY is not set" in found["Tavily"].detail


def test_what_the_city_lacks_is_named(guides):
    assert read_city(guides).currency == "EUR"
    (guides / "city.yaml").write_text("latitude: 0\nlongitude: 0\n")
    city = findings(profile="quote", offline=True)["city"]
    assert city.state == "warning"
    assert "lacks timezone, currency," in city.detail


@pytest.mark.parametrize(
    "line",
    ["timezone: Europe/Nowhere", "timezone: Europe", "timezone: ../x", "currency: lira", "currency: €€€"],
)
def test_a_wrong_time_zone_or_currency_is_named(guides, line):
    (guides / "city.yaml").write_text(line, "utf-8")
    with pytest.raises(SetupError, match=f"city.yaml: {line.partition(':')[0]}: .* such as"):
        read_city(guides)
    assert findings(profile="quote", offline=True)["city"].state == "problem"


def test_a_tools_own_service_is_probed(monkeypatch):
    with serve({"/stations/quay": Response({})}) as server:
        tides = replace(RATES, name="tides", path="/stations/{station}", parse=json.loads, address=server.url)
        asked = replace(tides, probe_parameters={"station": "quay"})
        monkeypatch.setattr("localguide.tools.clock.TIDES", asked, raising=False)
        assert findings(profile="quote")["tides"].detail == "It answers."
        monkeypatch.setattr("localguide.tools.clock.TIDES", replace(tides, probe_parameters=None))
        assert "tides" not in findings(profile="quote")
        assert len(server.requests) == 1
