"""SOCKS and unusable proxies, for each kind of HTTP client. Only the stand-in proxy sees these hosts."""

import os
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from urllib.request import proxy_bypass_environment

import pytest

from localguide.errors import ServiceError, SetupError
from localguide.operations.wikivoyage.api import Wiki
from localguide.providers.chat.client import ChatClient
from localguide.providers.chat.ollama_server import OllamaServer
from localguide.providers.deadline import Deadline
from localguide.providers.downloads import Download
from localguide.providers.encoders.embedders import connect_embedder
from localguide.providers.live.search import DuckDuckGo, Tavily
from localguide.providers.privacy import keep_local
from localguide.settings.profiles import EmbedderSpec
from tests.providers.test_chat import ask, spec
from tests.support.loopback import (
    Response,
    fake_duckduckgo,
    fake_ollama,
    fake_openai,
    fake_tavily,
    serve,
    socks_proxy,
)

FOUND = [("Tower", "https://example.org/tower", "It is tall.")]


@pytest.fixture(autouse=True)
def _no_proxy(monkeypatch):
    for name in ("HTTP_PROXY", "HTTPS_PROXY", "ALL_PROXY", "NO_PROXY"):
        monkeypatch.setenv(name, "")
        monkeypatch.delenv(name.lower(), raising=False)
    monkeypatch.setenv("no_proxy", "")


def download(url):
    Download(f"{url}/file", Path("file"), 100, None).run(print, lambda *_: None)
    return Path("file").read_text() == "map"


def wiki(url):
    with closing(Wiki(f"{url}/api", "me@example.org", print)) as client:
        return client.subpages("Town") == ["Town/Quay"]


def embed(url):
    embedder = connect_embedder(EmbedderSpec(provider="openai", model="m", base_url=f"{url}/v1"))
    return len(embedder.embed_queries(["tower"])) == 1


CLIENTS = {
    "ollama": (fake_ollama, lambda url: ask(ChatClient(spec("ollama", base_url=url)))[0] == "OK."),
    "openai": (fake_openai, lambda url: ask(ChatClient(spec("openai", base_url=f"{url}/v1")))[0] == "OK."),
    "listing": (lambda: fake_ollama(models=["m"]), lambda url: OllamaServer(url, Path()).has_model("m")),
    "embedder": (fake_openai, embed),
    "tavily": (lambda: fake_tavily(FOUND), lambda url: Tavily("key", url).search("tower", Deadline(20))),
    "duckduckgo": (lambda: fake_duckduckgo(FOUND), lambda url: DuckDuckGo(url).search("tower", Deadline(20))),
    "download": (lambda: serve({"/file": Response("map")}), download),
    "wiki": (lambda: serve({"/api": Response({"query": {"allpages": [{"title": "Town/Quay"}]}})}), wiki),
}


@pytest.mark.parametrize("scheme", ["socks", "socks4", "socks5h"])
@pytest.mark.parametrize("client", CLIENTS)
def test_a_socks_proxy_carries_all_but_loopback(client, scheme, monkeypatch):
    stand_in, works = CLIENTS[client]
    with stand_in() as server, socks_proxy(server) as proxy:
        monkeypatch.setenv("ALL_PROXY", f"{scheme}://{proxy.address}")
        assert works(f"http://127.0.0.1:{server.server_port}") and proxy.hosts == []
        assert works("http://far.invalid") and proxy.hosts == ["far.invalid"]


@pytest.mark.parametrize("client", CLIENTS)
def test_a_proxy_that_speaks_no_socks_gives_a_plain_message(client, monkeypatch):
    with socks_proxy() as proxy:
        monkeypatch.setenv("ALL_PROXY", f"socks5h://{proxy.address}")
        with pytest.raises(ServiceError, match=r"cannot be reached|does not answer"):
            CLIENTS[client][1]("http://far.invalid")
    assert proxy.hosts


def test_hugging_face_goes_through_it_too():
    code = "from localguide.providers.hub import download_model; download_model('some/model')"
    with socks_proxy() as proxy:
        own = {"ALL_PROXY": f"socks://{proxy.address}", "HF_ENDPOINT": "http://hub.invalid"}
        environment = os.environ | own | {"HF_HUB_OFFLINE": "0"}
        run = subprocess.run([sys.executable, "-c", code], env=environment, capture_output=True, text=True)
    assert proxy.hosts and "ServiceError: Could not download" in run.stderr.splitlines()[-1]


@pytest.mark.parametrize("proxy", ["ftp://me:secret@127.0.0.1:1", "socks5://me:secret@127.0.0.1:port"])
def test_an_unusable_proxy_is_named_without_its_password(proxy, monkeypatch):
    monkeypatch.setenv("ALL_PROXY", proxy)
    with pytest.raises(SetupError, match="ALL_PROXY") as raised:
        keep_local()
    assert "secret" not in str(raised.value)


def test_every_loopback_address_bypasses_the_proxy():
    ChatClient(spec("ollama", base_url="http://127.0.1.1:1"))
    assert proxy_bypass_environment("127.0.1.1")
