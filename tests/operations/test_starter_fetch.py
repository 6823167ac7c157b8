"""Set-up's offer to add Wikivoyage's pages to the starter guide."""

import io
import sys
from types import SimpleNamespace

import pytest

from localguide.cli import main, terminal
from localguide.library.place_table.loading import read_places
from localguide.operations.wikivoyage import api, starter
from localguide.settings import folders
from localguide.support.atomic import copy_atomically
from tests.support.loopback import CAPTIVE_PORTAL, Response, closed_url
from tests.support.wiki import fake_wiki

STARTER = {"city.yaml": "name: Port Marlin\nlatitude: 50.1\nlongitude: -4.2\n", "soup.md": "Try the soup."}
PAGES = ["wikivoyage-port-marlin-old-town.md", "wikivoyage-port-marlin.md"]


def files_in(folder):
    return {path.name: path.read_text("utf-8") for path in folder.iterdir()}


@pytest.fixture
def shipped(tmp_path, monkeypatch):
    """The starter guide of an installed package."""
    city = tmp_path / "package/shipped/guides/marlin"
    city.mkdir(parents=True)
    for name, text in STARTER.items():
        (city / name).write_text(text)
    (city.parent / "default.txt").write_text("marlin\n")
    (city.parents[1] / "models.yaml").write_bytes((folders._PACKAGE.parent / "models.yaml").read_bytes())
    monkeypatch.setattr(folders, "_PACKAGE", tmp_path / "package")
    return city


@pytest.fixture
def wiki(monkeypatch):
    monkeypatch.setattr(api, "time", SimpleNamespace(sleep=lambda _: None, monotonic=lambda: 0))
    with fake_wiki() as wiki:
        monkeypatch.setenv("LOCALGUIDE_WIKIVOYAGE_API", f"{wiki.url}/w/api.php")
        wiki.edit("Port Marlin", "A harbour town. {{geo|50.1|-4.2}}")
        wiki.edit("Port Marlin/Old Town", "* {{see|name=Marlin Tower|lat=50.101|long=-4.201|content=Tall.}}")
        yield wiki


@pytest.fixture
def set_up(shipped, wiki, monkeypatch, capsys):
    """Runs a set-up that has no models to get, expects it to succeed, and returns its messages."""
    installer = SimpleNamespace(set_up=lambda *_, **__: "quote")
    monkeypatch.setitem(sys.modules, "localguide.operations.setup.install", installer)

    def run(*options, typed="y\ndesk@example.org\n", keyboard=True, screen=True):
        stdin = io.StringIO(typed)
        stdin.isatty = lambda: keyboard
        monkeypatch.setattr(sys, "stdin", stdin)
        monkeypatch.setattr(terminal.messages, "_force_terminal", screen)
        monkeypatch.setattr(sys, "argv", ["localguide", "setup", *map(str, options)])
        with pytest.raises(SystemExit) as ending:
            main()
        out, err = capsys.readouterr()
        assert (ending.value.code, out) == (0, "quote\n")
        return err

    return run


def test_the_pages_join_a_copy_of_the_starter_and_are_offered_once(set_up, shipped, home):
    assert "pages on Port Marlin" in set_up()
    own = home / "guides/marlin"
    assert sorted(files_in(own)) == [".wikivoyage.json", *STARTER, *PAGES]
    assert files_in(own).items() > STARTER.items() == files_in(shipped).items()
    assert [place.name for place in read_places(own)] == ["Marlin Tower"]
    assert set_up() == ""


@pytest.mark.parametrize("typed", ["\n", "no\n", ""])
def test_only_a_yes_fetches(set_up, wiki, home, typed):
    assert "[y/N]" in set_up(typed=typed)
    assert (wiki.asked, list(home.glob("guides/*"))) == ([], [])


def test_there_is_no_offer_offline_or_without_a_person_or_for_another_city(set_up, wiki, shipped, home):
    (home / "guides/eelby").mkdir(parents=True)
    assert set_up(keyboard=False) == set_up(screen=False) == ""
    assert set_up("--offline") == set_up("--city", "eelby") == set_up("--guides", shipped) == ""
    assert wiki.asked == []


@pytest.mark.parametrize("fault", ["unreachable", "portal", "halfway", "namesake"])
def test_a_failed_fetch_is_one_line_and_leaves_nothing(set_up, wiki, shipped, home, monkeypatch, fault):
    if fault == "unreachable":
        monkeypatch.setenv("LOCALGUIDE_WIKIVOYAGE_API", closed_url())
    elif fault == "portal":
        wiki.interfere = lambda _: CAPTIVE_PORTAL
    elif fault == "halfway":
        wiki.interfere = lambda query: Response({}, status=403) if "list" in query else None
    else:
        wiki.edit("Port Marlin", "A desert town. {{geo|20.1|10.2}}")
    assert "No pages were added" in set_up().splitlines()[-1]
    assert (files_in(shipped), list(home.glob("guides/*"))) == (STARTER, [])


def test_a_full_disk_takes_back_the_pages_already_copied(set_up, home, monkeypatch):
    def copy(source, target):
        if target.suffix == ".json":
            raise OSError(28, "No space left on device")
        copy_atomically(source, target)

    monkeypatch.setattr(starter, "copy_atomically", copy)
    assert "No space left" in set_up()
    assert files_in(home / "guides/marlin") == STARTER
