"""The stored index. Embeddings come from a stand-in server, which shows what was embedded and by whom."""

import json
import os
import pickletools
import subprocess
import sys
import zipfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import pytest
import yaml

from localguide import LocalGuideError
from localguide.assistant import Assistant
from localguide.library.chunking import PASSAGE_LENGTH
from localguide.library.index.store import FORMAT, read_index, read_manifest
from localguide.library.vectors import serialize
from localguide.settings.options import Settings
from tests.support import town
from tests.support.loopback import fake_openai, openai_error, word_vector
from tests.support.platforms import posix_only

SOUP = "Barley soup is served with mussels."


def embed(body):
    if "poison" in str(body["input"]):
        return openai_error(400, "No.")
    vectors = [word_vector(text, 96 if body["model"] == "wider" else 64) for text in body["input"]]
    return [vector[::-1] for vector in vectors] if body["model"] == "same-size" else vectors


class Shop:
    """A folder of guides and a folder for their index."""

    def __init__(self, folder, server):
        self.server = server
        self.guides = town.write_guides(folder / "town", {"tower.md": town.TALL, "soup.txt": SOUP})
        self.index = folder / "Çağrı'nın dizini"
        self.config = folder / "models.yaml"
        profiles = {
            model: {"embedder": {"provider": "openai", "model": model, "base_url": server.url}}
            for model in ("first", "wider", "same-size")
        }
        self.config.write_text(yaml.safe_dump({"profiles": profiles}), "utf-8")

    def open(self, embedder="first", guides=None):
        options = {"guides": guides or self.guides, "index": self.index, "config": self.config}
        return Assistant(Settings.load(profile=embedder, **options))

    def best(self, query, embedder="first"):
        library = self.open(embedder).live_index.library()
        return library.passages[library.by_meaning(query)[0][0]].text

    def texts(self, guides=None):
        return {passage.text for passage in self.open(guides=guides).live_index.library().passages}

    def build(self):
        self.open().update_index()
        [path] = self.index.rglob("*.zip")
        return path


@pytest.fixture
def shop(tmp_path):
    with fake_openai(embeddings=[embed]) as server:
        yield Shop(tmp_path, server)


def members(path):
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def replace_member(path, name, content):
    kept = members(path) | {name: content}
    with zipfile.ZipFile(path, "w") as archive:
        for member in kept:
            if kept[member] is not None:
                archive.writestr(member, kept[member])


def test_the_index_has_a_version_names_its_embedder_and_holds_no_pickle(shop):
    stored = members(shop.build())
    assert stored.keys() == {"manifest.json", "passages.json", "vectors.faiss", "wording.json"}
    manifest = json.loads(stored["manifest.json"])
    assert (manifest["format"], manifest["embedder"]["model"], manifest["passages"]) == (2, "first", 2)
    assert [passage["sentences"] for passage in json.loads(stored["passages.json"])] == [[SOUP], [town.TALL]]
    assert stored["vectors.faiss"].startswith(b"IxFI")
    for content in stored.values():
        with pytest.raises(ValueError):
            list(pickletools.genops(content))


def test_an_index_from_a_newer_version_is_refused_and_left_alone(shop):
    path = shop.build()
    replace_member(path, "manifest.json", json.dumps({"format": FORMAT + 1}))
    before = path.read_bytes()
    with pytest.raises(LocalGuideError, match="newer localguide"):
        shop.texts()
    assert path.read_bytes() == before


def flip_a_bit(path):
    content = bytearray(path.read_bytes())
    content[content.index(b"IxFI") + 100] ^= 1
    path.write_bytes(content)


DAMAGE = {
    "empty": lambda path: path.write_bytes(b""),
    "cut short": lambda path: path.write_bytes(path.read_bytes()[:-200]),
    "a flipped bit": flip_a_bit,
    "no manifest": lambda path: replace_member(path, "manifest.json", None),
    "another manifest": lambda path: replace_member(path, "manifest.json", "[]"),
    "bad passages": lambda path: replace_member(path, "passages.json", "[{}]"),
    "too few passages": lambda path: replace_member(path, "passages.json", "[]"),
    "bad vectors": lambda path: replace_member(path, "vectors.faiss", "nonsense"),
    "too few vectors": lambda path: replace_member(path, "vectors.faiss", serialize(np.empty((0, 64)))),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_index_is_built_again(shop, damage):
    DAMAGE[damage](shop.build())
    assert (shop.best("barley soup"), shop.best("Marlin Tower")) == (SOUP, town.TALL)


@pytest.mark.parametrize("failure", ["embedding", "writing"])
def test_a_failed_update_leaves_the_old_index_whole(shop, failure, monkeypatch):
    def disk_full(_):
        raise OSError(28, "No space left on device")

    path = shop.build()
    before = path.read_bytes()
    town.write_guides(shop.guides, {"new.txt": "It is poison." if failure == "embedding" else "It is new."})
    with monkeypatch.context() as patch, pytest.raises(LocalGuideError):
        if failure == "writing":
            patch.setattr(os, "fsync", disk_full)
        shop.open().update_index()
    assert path.read_bytes() == before
    town.write_guides(shop.guides, {"new.txt": "It is mended."})
    assert shop.texts() == {SOUP, town.TALL, "It is mended."}


@posix_only
def test_a_reader_of_the_old_index_keeps_all_of_it_while_it_is_replaced(shop):
    path = shop.build()
    before = path.read_bytes()
    with path.open("rb") as reader:
        town.write_guides(shop.guides, {"new.txt": "It is new."})
        assert shop.build().read_bytes() != before
        assert reader.read() == before


def test_updates_at_the_same_time_embed_everything_once(shop):
    with ThreadPoolExecutor(4) as pool:
        reports = list(pool.map(Assistant.update_index, [shop.open() for _ in range(4)]))
    assert sorted((report.passages, report.embedded) for report in reports) == [(2, 0)] * 3 + [(2, 2)]


def test_only_what_changed_is_embedded_and_what_is_gone_is_forgotten(shop):
    assert [shop.open().update_index().embedded for _ in range(2)] == [2, 0]
    town.write_guides(shop.guides, {"museum.md": town.MUCH})
    (shop.guides / "soup.txt").unlink()
    assert shop.open().update_index().embedded == 1
    assert shop.texts() == {town.TALL, town.MUCH}
    assert shop.open().live_index.library().by_keyword("barley") == []


def test_a_bad_file_is_named_each_time_and_does_not_stop_the_rest(shop):
    town.write_guides(shop.guides, {"spoilt.pdf": "not a PDF", "blank.md": ""})
    for _ in range(2):
        report = shop.open().update_index()
        assert report.passages == 2
        assert [problem.partition(":")[0] for problem in report.problems] == ["blank.md", "spoilt.pdf"]


def test_a_folder_without_guides_says_so(shop, tmp_path):
    with pytest.raises(LocalGuideError, match="no guide to read"):
        shop.texts(town.write_guides(tmp_path / "empty", {}))


def test_two_cities_of_one_name_never_mix(shop, tmp_path):
    twin = town.write_guides(tmp_path / "elsewhere" / "town", {"tower.md": town.MUCH})
    assert [shop.texts(), shop.texts(twin), shop.texts()] == [
        {SOUP, town.TALL},
        {town.MUCH},
        {SOUP, town.TALL},
    ]


@pytest.mark.parametrize("other", ["wider", "same-size"])
def test_another_embedder_gets_its_own_index_and_the_user_is_told(shop, other, caplog):
    shop.build()
    assert shop.open(other).update_index().embedded == 2
    assert "another embedder" in caplog.text
    assert (shop.best("barley soup", other), shop.best("Marlin Tower", other)) == (SOUP, town.TALL)
    assert shop.open().update_index().embedded == 0


def test_another_embedders_index_is_not_searched_even_under_the_right_name(shop):
    first = shop.build()
    shop.open("same-size").update_index()
    [other] = set(shop.index.rglob("*.zip")) - {first}
    other.replace(first)
    assert shop.open().update_index().embedded == 2


def test_chinese_survives_a_locale_that_is_not_utf_8(shop):
    fact = "老港灯塔的门票是十二元。"
    text = "# 海港指南\n\n" + "渔船每天清晨回到码头，游客可以在岸边散步。" * 60 + f"\n\n## 参观\n\n{fact}\n"
    town.write_guides(shop.guides, {"harbour.md": text})
    options = ["--profile", "first", "--config", shop.config, "--guides", shop.guides, "--index", "plain"]
    locale = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    subprocess.run(
        [sys.executable, "-m", "localguide", "index", *options], env=os.environ | locale, check=True
    )
    shop.index = Path("plain")
    assistant = shop.open()
    assert assistant.update_index().embedded == 0
    library = assistant.live_index.library()
    found = library.passages[library.by_keyword("灯塔门票")[0][0]]
    assert (found.title, found.text, found.language) == ("海港指南", fact, "zh")
    assert max(len(passage.text) for passage in library.passages) <= PASSAGE_LENGTH


def test_no_flipped_bit_in_the_zips_directory_is_an_error_or_goes_unseen(shop):
    path = shop.build()
    sound, passages = path.read_bytes(), read_index(path).passages
    for position in range(sound.index(b"PK\x01\x02"), len(sound)):
        for bit in range(8):
            damaged = bytearray(sound)
            damaged[position] ^= 1 << bit
            path.write_bytes(damaged)
            index = read_index(path)
            assert index is None or index.passages == passages
            # `index` trusts the manifest alone, so that must not vouch for what a question cannot open.
            assert index is not None or read_manifest(path) is None, (position, bit)
