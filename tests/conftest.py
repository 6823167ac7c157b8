import os
import socket
from pathlib import Path

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=100, database=None)
settings.load_profile("seeded")

pytest.register_assert_rewrite("tests.support.browser")
pytest_plugins = ["tests.support.real_ollama", "tests.support.stage"]

ROOT = Path(__file__).resolve().parent.parent
OUTSIDE_VARIABLES = (
    "LOCALGUIDE_",
    "OPENAI_",
    "OPEN_METEO_",
    "TAVILY_",
    "OLLAMA_",
    "LANGSMITH_",
    "LANGCHAIN_",
)
SERVICE_ADDRESSES = [
    f"LOCALGUIDE_{service}_API"
    for service in (
        "WEATHER",
        "GEOCODING",
        "RATES",
        "ARXIV",
        "TAVILY",
        "DUCKDUCKGO",
        "WIKIPEDIA",
        "BBBIKE",
        "GEOFABRIK",
    )
]


@pytest.fixture(scope="session", autouse=True)
def dead_address():
    """A port that refuses, and that stays ours so that no other server can take it.

    Fixtures that outlast a test get it as every service's address too.
    """
    with socket.socket() as unheard, pytest.MonkeyPatch.context() as patch:
        unheard.bind(("127.0.0.1", 0))
        address = f"http://127.0.0.1:{unheard.getsockname()[1]}"
        for name in SERVICE_ADDRESSES:
            patch.setenv(name, address)
        patch.setenv("LOCALGUIDE_SECOND_JUDGE", "0")
        yield address


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch, dead_address):
    """Every test has its own data folder and working directory, no real service and no real key."""
    for name in list(os.environ):
        if name.startswith(OUTSIDE_VARIABLES):
            monkeypatch.delenv(name)
    for name in SERVICE_ADDRESSES:
        monkeypatch.setenv(name, dead_address)
    monkeypatch.setenv("LOCALGUIDE_HOME", str(tmp_path / "home"))
    # Whether this machine has the second judge must not change a test.
    monkeypatch.setenv("LOCALGUIDE_SECOND_JUDGE", "0")
    monkeypatch.chdir(tmp_path)
    return tmp_path / "home"


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """The encoders and Ollama start slowly, so one worker gets all that need them. Others go by file."""
    for item in items:
        needs_models = {"stage", "lasting_stage", "ollama_url"} & set(item.fixturenames)
        item.add_marker(pytest.mark.xdist_group("models" if needs_models else item.path.stem))
