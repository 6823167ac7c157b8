"""What release 0.1.0 wrote still answers."""

import shutil

import pytest

from localguide import LocalGuide
from localguide.library.index.indexing import indexes_of
from localguide.operations.packs.unpacking import unpack
from localguide.providers.encoders.local import LocalEmbedder
from localguide.settings.options import Settings
from tests.conftest import ROOT

RELEASED = ROOT.parent / "shared" / "released" / "0.1.0"

pytestmark = pytest.mark.skipif(not RELEASED.is_dir(), reason="The files that 0.1.0 wrote are not here.")


@pytest.fixture(autouse=True)
def old_vectors_only(stage, home, monkeypatch):
    monkeypatch.setenv("LOCALGUIDE_HOME", str(home))
    monkeypatch.setattr(LocalEmbedder, "embed_passages", lambda *_: pytest.fail("It was embedded again."))


def assert_answers():
    with LocalGuide(offline=True, city="valmora") as guide:
        reply = guide.ask("How many steps does the Valmora Lighthouse have?")
    assert (reply.status, reply.sources[0].location) == ("quoted", "sights.md") and "213" in reply.text


def test_its_index(home):
    shutil.copytree(RELEASED / "home", home, copy_function=shutil.copyfile)
    for folder in home.glob("**/"):
        folder.chmod(0o755)
    # An index is named by its guides' path.
    [index] = (home / "index").iterdir()
    index.rename(indexes_of(home / "guides" / "valmora", home / "index"))
    assert_answers()


def test_its_pack():
    unpack(Settings.load(), RELEASED / "valmora.pack", print)
    assert_answers()
