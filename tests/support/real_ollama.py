"""A pytest plugin: real Ollama on a free loopback port, with a tiny real model."""

import socket
from pathlib import Path

import httpx
import pytest
from filelock import FileLock

from localguide.operations.setup.chat_models import import_weights
from localguide.providers.chat.ollama_server import OllamaServer, find_program, install_command
from localguide.providers.hub import download_model
from localguide.settings.profiles import ChatSpec
from tests.conftest import ROOT

TINY_MODEL = "smollm2:135m-instruct-q8_0"
TINY_REPOSITORY = "HuggingFaceTB/SmolLM2-135M-Instruct"
STATE = ROOT / ".localguide"
PATIENCE = 300
# The model declines most questions. Here each token is over three times as likely as the next best,
# so another processor's rounding changes nothing.
WHAT_TO_PAY = "What do I pay for a ticket to the Tide Mill?"
IN_THE_GUIDE = "A ticket to the Tide Mill costs 7 euros."
IN_ITS_OWN_WORDS = "A ticket to the Tide Mill is 7 euros."


def free_url():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return f"http://127.0.0.1:{listener.getsockname()[1]}"


@pytest.fixture(scope="session")
def ollama_program():
    program = find_program(STATE)
    if program is None:
        pytest.skip(f"Ollama is not installed. Install it with: {install_command()}")
    return Path(program)


@pytest.fixture(scope="session")
def ollama_url(ollama_program, tmp_path_factory):
    server = OllamaServer(free_url(), tmp_path_factory.mktemp("ollama"))
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PATH", str(ollama_program.parent), prepend=":")
        patch.setenv("OLLAMA_NUM_PARALLEL", "1")
        # Apart from the developer's own models, and kept between runs.
        patch.setenv("OLLAMA_MODELS", str(STATE / "test-models"))
        server.start()
    spec = ChatSpec(provider="ollama", model=TINY_MODEL)
    with server:
        # Another run of the tests may be using the same folder.
        with FileLock(STATE / "test-models.lock"):
            if not server.has_model(TINY_MODEL):
                import_weights(server, spec, download_model(TINY_REPOSITORY), "q8_0")
            # Its threads spin while they wait for each other, which is ten times slower on a busy machine.
            one_thread = {"model": TINY_MODEL, "from": TINY_MODEL, "parameters": {"num_thread": 1}}
            httpx.post(
                f"{server.url}/api/create", json=one_thread | {"stream": False}, timeout=60, trust_env=False
            ).raise_for_status()
        yield server.url
