"""Changing a city's guides, and the guides in use. Real assistants run, without their encoders."""

import errno
import shutil
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from types import SimpleNamespace

import numpy as np
import pymupdf
import pytest

from localguide.assistant import Assistant
from localguide.errors import InputError, SetupError
from localguide.operations.guide_files import add_guides, list_guides, remove_guide, start_city
from localguide.operations.guides_in_use import GuidesInUse
from localguide.operations.records.conversations import Conversations
from localguide.providers.chat.backends import OllamaBackend
from localguide.providers.chat.ollama_server import OllamaServer
from localguide.providers.chat.supervisor import Supervisor
from localguide.settings import folders
from localguide.settings.options import Settings
from localguide.web.page.conversation import Work
from localguide.web.site import LaptopTools, Site
from tests.support import loopback
from tests.support.loopback import fake_ollama, word_vector
from tests.web.test_visits import NO_MEDIA, Tab

SOUP = "Barley soup is served with mussels."
FARE = "The ferry costs 20 euros."


def write_guides(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, "utf-8")


@pytest.fixture(autouse=True)
def starter(tmp_path, monkeypatch, dead_address):
    """The city that comes with an installed package."""
    shipped = tmp_path / "package" / "shipped"
    write_guides(shipped / "guides" / "starter", {"soup.md": SOUP, "city.yaml": "name: Starter"})
    (shipped / "guides" / "default.txt").write_text("starter")
    shutil.copy(folders._PACKAGE.parent / "models.yaml", shipped)
    monkeypatch.setattr(folders, "_PACKAGE", shipped.parent)
    monkeypatch.setenv("LOCALGUIDE_PROFILE", "quote")
    monkeypatch.setenv("OLLAMA_HOST", dead_address)
    monkeypatch.setattr("localguide.providers.chat.ollama_server.find_program", lambda _: None)
    return shipped / "guides" / "starter"


@pytest.fixture
def town(home):
    write_guides(home / "guides" / "town", {"fares.md": FARE})
    return home / "guides" / "town"


@pytest.fixture
def settings(town):
    return Settings.load(city="town")


@pytest.fixture
def upload(tmp_path):
    def upload(name, text=FARE):
        (tmp_path / "uploads").mkdir(exist_ok=True)
        (tmp_path / "uploads" / name).write_text(text, "utf-8")
        return tmp_path / "uploads" / name

    return upload


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_text("utf-8") for path in files}


def test_files_are_added_under_safe_names_whatever_else_is_refused(settings, town, upload):
    names = ["Çarşı 市场.MD", "photo.png", "..\\..\\up.txt", "what?\n\u202e.txt ", "city.md"]
    (problem,) = add_guides(settings, [upload(name) for name in names])
    assert problem.startswith("photo.png: this kind of file is not read")
    expected = {"Çarşı 市场.MD", "up.txt", "what___.txt", "city.md", "fares.md"}
    assert set(list_guides(settings)) == expected
    assert contents(town) == dict.fromkeys(expected, FARE)


@pytest.mark.parametrize(
    ("name", "size", "cause"),
    [
        *((name, 9, "reserved") for name in ["kiosk.yaml", "City.yaml", "places.csv", "answers.de.md"]),
        *((name, 9, "reserved") for name in [".hidden.md", "~$draft.docx", "con.txt"]),
        ("fares.md", 9, "already there"),
        ("FARES.md", 9, "already there"),
        ("notes", 9, "not read"),
        ("blank.pdf", 0, "empty"),
        ("long.txt", 10_100_000, "over the limit of 10 MB"),
        ("atlas.pdf", 501_000_000, "over the limit of 500 MB"),
        pytest.param("é" * 124 + ".md", 9, "too long", id="long name"),
    ],
)
def test_a_refused_file_is_named_and_changes_nothing(settings, town, upload, name, size, cause):
    with upload(name, SOUP).open("r+b") as file:
        file.truncate(size)
    (problem,) = add_guides(settings, [town.parents[2] / "uploads" / name])
    assert problem.startswith(f"{name}: ") and cause in problem
    assert contents(town) == {"fares.md": FARE}


def test_a_copy_that_fails_is_never_listed(settings, town, upload, monkeypatch):
    def fill_disk(source, copy):
        copy.write(source.read(4))
        assert list_guides(settings) == ["fares.md"]
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(shutil, "copyfileobj", fill_disk)
    (problem,) = add_guides(settings, [upload("new.md")])
    assert problem == "new.md: it could not be copied: No space left on device"
    assert [path.name for path in town.iterdir()] == ["fares.md"]


def test_of_several_uploads_of_one_name_only_one_is_taken(settings, upload):
    file = upload("new.md")
    with ThreadPoolExecutor(3) as pool:
        assert sorted(pool.map(lambda _: len(add_guides(settings, [file])), range(3))) == [0, 1, 1]


def test_removing_loses_nothing_even_twice_under_one_name(settings, town):
    for text in (SOUP, FARE):
        saved = {"web/a.html": text, "web/a.html.yaml": "date: 2026", "web/a_files/ad.txt": "Buy"}
        write_guides(town, saved)
        assert list_guides(settings) == ["fares.md", "web/a.html"]
        remove_guide(settings, "web/a.html")
        assert list_guides(settings) == ["fares.md"]
        assert saved in [contents(kept) for kept in (town / ".removed").iterdir()]
    assert len(contents(town / ".removed")) == 6


def test_what_is_still_needed_stays(settings, town):
    staying = {"fares.txt": FARE, "fares.yaml": "date: 2026", "kiosk.yaml": "name: Quay"}
    write_guides(town, staying | {"kiosk.md": SOUP})
    remove_guide(settings, "fares.md")
    remove_guide(settings, "kiosk.md")
    assert {name: text for name, text in contents(town).items() if name[0] != "."} == staying
    assert len(list(town.glob(".removed/*/fares.yaml"))) == 1


@pytest.mark.parametrize("name", ["", ".", "gone.md", "city.yaml", "../other/soup.md", "places.csv"])
def test_only_a_listed_guide_is_removed(settings, town, name):
    write_guides(town.parent, {"town/city.yaml": "", "town/places.csv": "name", "other/soup.md": SOUP})
    before = contents(town.parent)
    with pytest.raises(InputError, match="not in the city's folder"):
        remove_guide(settings, name)
    assert contents(town.parent) == before


def test_the_shipped_city_is_copied_and_never_written_to(home, starter, upload):
    before, settings = contents(starter), Settings.load()
    assert add_guides(settings, [upload("photo.png")])
    assert settings.guides_folder == starter
    with pytest.raises(SetupError, match="--city starter"):
        add_guides(Settings.load(guides=starter), [upload("fares.md")])
    remove_guide(settings, "soup.md")
    assert (settings.guides_folder, list_guides(settings)) == (home / "guides" / "starter", [])
    assert contents(starter) == before


NO_ENCODERS = SimpleNamespace(convert=lambda _: None, load=lambda: None, models=[])


class WordEmbedder:
    def __init__(self):
        self.embedded = []

    def embed_passages(self, texts):
        self.embedded += texts
        return self.embed_queries(texts)

    def embed_queries(self, texts):
        return np.array([word_vector(text) for text in texts], np.float32)


@pytest.fixture
def embedder(monkeypatch):
    embedder = WordEmbedder()
    monkeypatch.setattr("localguide.parts.connect_embedder", lambda _: embedder)
    monkeypatch.setattr("localguide.parts.Encoders", lambda *_: NO_ENCODERS)
    monkeypatch.setattr("localguide.parts.IntentClassifier", lambda *_: object())
    monkeypatch.setattr("localguide.operations.guides_in_use.missing_encoders", lambda _: [])
    return embedder


@pytest.fixture
def serve(embedder):
    with ExitStack() as stack:

        def serve(**options):
            first = stack.enter_context(Assistant(Settings.load(**options)))
            return first, stack.enter_context(closing(GuidesInUse(first)))

        yield serve


def sentences(assistant):
    return {sentence for passage in assistant.live_index.library().passages for sentence in passage.sentences}


def test_each_city_has_its_own_guide_and_the_first_comes_first(serve, town, tmp_path):
    write_guides(tmp_path / "zone", {"soup.md": SOUP})
    first, guides = serve(guides=tmp_path / "zone", deadline=7)
    assert guides.cities() == ["zone", "starter", "town"]
    assert list(guides.profiles()) == ["quote", "local", "medium", "small", "openai"]
    assert guides.get("zone", "quote") is first
    tasks = []
    other = guides.get("town", "quote", lambda task, *_: tasks.append(task))
    assert {"Embedding passages", "Loading models"} <= set(tasks)
    assert (sentences(first), sentences(other), other.settings.deadline) == ({SOUP}, {FARE}, 7)
    for choice in (("../zone", "quote"), ("zone", "none")):
        with pytest.raises(InputError, match="Choose one of"):
            guides.get(*choice)


def test_a_slow_start_holds_up_only_its_own_visitors(serve, town):
    first, guides = serve()
    started, go_on = threading.Event(), threading.Event()

    def stall(*_):
        started.set()
        assert go_on.wait(30)

    with ThreadPoolExecutor(2) as pool:
        slow = [pool.submit(guides.get, "town", "quote", stall) for _ in range(2)]
        assert started.wait(30)
        assert guides.get("starter", "quote") is first
        go_on.set()
        assert slow[0].result() is slow[1].result()


def test_the_copy_of_the_shipped_city_is_served_and_not_embedded_again(serve, embedder, upload):
    first, guides = serve()
    assert sentences(guides.get("starter", "quote")) == {SOUP}
    assert add_guides(first.settings, [upload("fares.md")]) == []
    report = guides.reindex("starter", "quote", lambda *_: None)
    assert (report.files, report.embedded, len(embedder.embedded)) == (2, 1, 2)
    assert (guides.cities(), sentences(guides.get("starter", "quote"))) == (["starter"], {SOUP, FARE})
    for name in list_guides(first.settings):
        remove_guide(first.settings, name)
    assert guides.reindex("starter", "quote", None).is_empty
    assert sentences(guides.get("starter", "quote")) == set()


@pytest.mark.parametrize(
    "name", ["", " . ", "../up", "a/b", "a\\b", ".hidden", "nul", "x" * 51, "Town", "Starter"]
)
def test_a_city_is_not_started_under_an_unsafe_or_taken_name(settings, home, name):
    with pytest.raises(InputError):
        start_city(settings, name)
    assert [path.name for path in (home / "guides").iterdir()] == ["town"]


def test_a_city_is_started_on_the_page_and_its_unread_guides_are_marked(serve, home):
    tools = LaptopTools(serve()[1], Conversations(home))
    tab = Tab(Site(tools.context("starter", "quote"), NO_MEDIA, tools))
    tab.send("start_city", name=" São  Paulo ")
    assert tab.bookmark.city == "são-paulo" and "São Paulo</bdi> has no guides yet" in tab.screen["talk"]

    folder = home / "guides" / "são-paulo"
    write_guides(folder, {"fares.md": FARE, "damaged.pdf": "%PDF-1.7 and no more"})
    with pymupdf.open() as pdf:
        pdf.new_page().insert_text((72, 144), SOUP)
        pdf.save(folder / "locked.pdf", encryption=pymupdf.PDF_ENCRYPT_AES_256, user_pw="secret")
    tab.page.guides.index(tab.visit.context, Work())
    tab.send("refresh")
    assert "has no guides" not in tab.screen["talk"]
    assert "Not everything could be read" in tab.screen["guides"] and "whole" not in tab.screen["guides"]
    tab.restart()
    tab.send("arrive")
    assert ["Not read" in item for item in tab.screen["guides"].split("<li")[1:]] == [True, False, True]

    for name in ("damaged.pdf", "locked.pdf"):
        tab.send("remove", name=name)
    assert "result whole" in tab.screen["guides"] and "Not read" not in tab.screen["guides"]


def test_the_page_adds_only_a_public_address_and_a_kiosk_none(serve, home, starter, monkeypatch):
    tools = LaptopTools(serve()[1], Conversations(home))
    tab = Tab(Site(tools.context("starter", "quote"), NO_MEDIA, tools))
    with loopback.serve({"/fares.txt": loopback.Response(FARE)}) as site:
        tab.send("add_link", name=f"{site.url}/fares.txt")
        assert "its own network" in tab.screen["guides"] and site.requests == []
        with monkeypatch.context() as patch:
            patch.setattr("localguide.providers.own_network.is_public", lambda address: address.is_loopback)
            tab.send("add_link", name=f"{site.url}/fares.txt")
        assert "Added: web/fares.txt" in tab.screen["guides"] and not (starter / "web").exists()
        assert sentences(tab.visit.context.guide) == {SOUP, FARE}
        tab.send("refresh_links")
        assert "its own network" in tab.screen["guides"] and len(site.requests) == 1
    kiosk = Tab(Site(tab.visit.context, NO_MEDIA, None), kiosk=True)
    assert not {"add_link", "refresh_links"} & kiosk.page.events.keys() and "guides" not in kiosk.screen


def test_a_profile_that_is_not_set_up_gives_the_remedy_and_can_be_tried_again(serve, monkeypatch):
    first, guides = serve()
    with pytest.raises(SetupError, match="Set OPENAI_API_KEY"):
        guides.get("starter", "openai")
    with pytest.raises(SetupError, match="Ollama is not installed"):
        guides.get("starter", "small")
    models = []
    with fake_ollama(models=models) as ollama:
        monkeypatch.setenv("OLLAMA_HOST", ollama.url)
        monkeypatch.setattr(OllamaBackend, "connect", lambda *_: None)
        monkeypatch.setattr(Supervisor, "_check", lambda _: None)
        with pytest.raises(SetupError, match=r"lacks smollm2.*`localguide setup --profile small`"):
            guides.get("starter", "small")
        models.append(first.settings.profiles["small"].chat.model)
        assert guides.get("starter", "small").profile.name == "small"
    monkeypatch.setattr("localguide.operations.guides_in_use.missing_encoders", lambda _: ["a/reader"])
    with pytest.raises(SetupError, match=r"lacks a/reader.*--profile local"):
        guides.get("starter", "local")


def test_ollama_outlives_any_one_guide_and_closing_spares_the_first(serve, town, upload, monkeypatch):
    owners = []
    monkeypatch.setattr(OllamaServer, "start", lambda server: owners or owners.append(server))
    monkeypatch.setattr(OllamaServer, "stop", lambda server: server in owners and owners.clear())
    monkeypatch.setattr(OllamaServer, "has_model", lambda *_: True)
    monkeypatch.setattr(OllamaBackend, "connect", lambda *_: None)
    monkeypatch.setattr(Supervisor, "_check", lambda _: None)
    first, guides = serve()
    replaced = guides.get("starter", "small")
    (owner,) = owners
    add_guides(replaced.settings, [upload("fares.md")])
    others = [guides.get("town", "local"), guides.get("starter", "small")]
    assert (owners, replaced in others) == ([owner], False)

    closed, close = [], Assistant.close
    monkeypatch.setattr(Assistant, "close", lambda assistant: closed.append(assistant) or close(assistant))
    guides.close()
    assert (owners, set(closed), first in closed) == ([], set(others), False)
    with pytest.raises(SetupError, match="shutting down"):
        guides.get("town", "local")


def test_the_cost_follows_the_profiles_prices():
    profiles = Settings.load().profiles
    assert profiles["openai"].chat_cost(2000, 100) == pytest.approx(0.00036)
    assert profiles["small"].chat_cost(2000, 100) == profiles["quote"].chat_cost(2000, 100) == 0
