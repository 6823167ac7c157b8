"""Packing on one machine and unpacking on another."""

import json
import shutil
import sys
import zipfile
from pathlib import Path

import pytest
import yaml

from localguide.cli import main
from localguide.errors import InputError, SetupError
from localguide.library.index import changed_files
from localguide.operations.packs import licences
from localguide.operations.packs.models import find_chat_model
from localguide.operations.setup.install import is_set_up
from localguide.providers.runtime.converted import (
    DESCRIPTION,
    PORTABLE_FILES,
    Description,
    Job,
    read_description,
)
from localguide.settings.options import Settings
from localguide.settings.profiles import Thresholds
from tests.conftest import ROOT
from tests.support import town
from tests.support.packed import ENCODER, JUNE, MAY, Machine, facts, members_of, write_model

KEY = "correct-horse-battery"


@pytest.fixture
def office(tmp_path):
    return Machine(tmp_path / "office").set_up(MAY)


@pytest.fixture
def kiosk(tmp_path):
    return Machine(tmp_path / "kiosk")


@pytest.mark.parametrize("folders_given", [False, True])
def test_an_empty_machine_gets_everything_and_neither_reads_nor_embeds(
    office, tmp_path, monkeypatch, folders_given
):
    town.write_guides(office.guides, {"kiosk.yaml": "name: Pier\n", "ferry.yaml": "date: 2026-05\n"})
    town.write_guides(office.guides / "Çarşı", {"copy.txt": MAY["soup.txt"]})
    with office.in_use() as settings:
        settings.store_calibration(
            settings.profiles["tiny"].model_copy(update={"thresholds": Thresholds(english=0.61)})
        )
    pack = office.pack()
    monkeypatch.setattr(changed_files, "read_guide", lambda path, _: pytest.fail(f"{path} was read"))

    kiosk = Machine(
        tmp_path / "kiosk", **{"guides": tmp_path / "A", "index": tmp_path / "B"} if folders_given else {}
    )
    assert kiosk.unpack(pack) == kiosk.guides
    assert kiosk.index_is_current()
    assert kiosk.serves() == facts(MAY)
    assert kiosk.embedder.embedded == []
    assert (kiosk.guides / "kiosk.yaml").read_text() == "name: Pier\n"
    with kiosk.in_use() as settings:
        assert is_set_up(settings)
        assert settings.chosen_profile().thresholds.english == 0.61
        assert find_chat_model("tiny:1b") == kiosk.root / "ollama"
        assert settings.guides_folder == kiosk.guides


@pytest.mark.parametrize("is_folder", [False, True])
def test_converted_models_travel_without_what_suits_only_the_first_machine(tmp_path, kiosk, is_folder):
    encoder = str(write_model(tmp_path / "my-model")) if is_folder else ENCODER
    office = Machine(tmp_path / "office").set_up(MAY, encoder)
    on_a_gpu = Description(labels=["a"], accelerator="CUDA", accelerators_tried=["CUDA"]).model_dump_json()
    files = dict.fromkeys([*PORTABLE_FILES, "accelerated.onnx"], "graph") | {DESCRIPTION: on_a_gpu}
    with office.in_use():
        town.write_guides(Job(encoder, "embedding").folder(), files)
        town.write_guides(Job(encoder, "spans").folder(), {DESCRIPTION: '{"problem": "too odd"}'})
    assert not any(name.startswith("converted/") for name in members_of(office.pack(with_models=False)))

    kiosk.unpack(office.pack())

    with kiosk.in_use() as settings:
        folder = Job(settings.chosen_profile().embedder.model, "embedding").folder()
    assert list(folder.parent.iterdir()) == [folder]
    assert {path.name for path in folder.iterdir()} == set(PORTABLE_FILES)
    assert read_description(folder) == Description(labels=["a"])


def test_a_model_that_is_a_folder_moves_with_the_pack(tmp_path, kiosk):
    model = write_model(tmp_path / "my-model")
    office = Machine(tmp_path / "office").set_up(MAY, encoder=str(model))
    kiosk.unpack(office.pack())
    town.write_guides(office.guides, {"ferry.txt": JUNE["ferry.txt"]})
    update = office.pack(with_models=False)
    shutil.rmtree(model)
    kiosk.unpack(update)
    assert JUNE["ferry.txt"] in kiosk.serves()
    assert kiosk.embedder.embedded == []


def test_a_small_pack_needs_the_very_embedder_that_made_its_index(office, kiosk):
    update = office.pack(with_models=False)
    assert {name.split("/")[0] for name in members_of(update)} == {"manifest.json", "guides", "index"}
    with pytest.raises(InputError, match=f"lacks {ENCODER}"):
        kiosk.unpack(update)
    with pytest.raises(InputError, match="another revision"):
        kiosk.set_up(JUNE, revision="b" * 40).unpack(update)
    assert kiosk.serves() == facts(JUNE)


def test_no_key_conversation_or_log_is_packed(office, tmp_path):
    address = f"http://me:{KEY}@models.example:11434/?key={KEY}"
    office.set_up(
        MAY, chat={"provider": "ollama", "model": "tiny:1b", "base_url": address, "api_key_env": KEY}
    )
    private = [
        ".env",
        "token",
        "conversations.sqlite",
        "usage.sqlite",
        "ollama.log",
        "models.yaml",
        "places.db",
    ]
    for folder in (office.guides, office.guides / ".removed", office.root / "hub/models--acme--tiny"):
        town.write_guides(folder, dict.fromkeys(private, KEY))
    town.write_guides(office.state, {".env": KEY, "conversations.sqlite": KEY})
    pack = office.pack()
    assert KEY.encode() not in pack.read_bytes()
    assert {name for name in members_of(pack) if name.startswith("guides/")} == {
        f"guides/{name}" for name in MAY
    }

    kiosk = Machine(tmp_path / "kiosk")
    kiosk.unpack(pack)
    assert "Questions will go to http://models.example:11434." in kiosk.said


@pytest.mark.parametrize("key", [KEY, "sk-" + "aB3" * 10])
def test_a_guide_that_holds_a_key_is_named_and_not_packed(office, tmp_path, key):
    (tmp_path / ".env").write_text(f"LOCALGUIDE_TOKEN={KEY}\n")
    town.write_pdf(office.guides / "notes.pdf", [f"The key is {key} for now."], deflate=True)
    with pytest.raises(InputError, match=r"notes\.pdf holds a key") as refusal:
        office.pack()
    assert key not in str(refusal.value)
    assert not list(office.root.glob("*pack*"))


def test_a_pack_is_written_over_nothing_but_a_pack(office):
    office.pack()
    office.pack().write_text("My notes.")
    with pytest.raises(InputError, match="not a pack"):
        office.pack()
    assert (office.root / "city.pack").read_text() == "My notes."


def test_a_pack_that_fails_leaves_the_last_one_and_no_half_file(office, monkeypatch):
    good = office.pack().read_bytes()
    before = office.files()

    def full(*_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(zipfile.ZipFile, "writestr", full)
    with pytest.raises(SetupError, match="No space"):
        office.pack()
    assert office.files() == before
    assert (office.root / "city.pack").read_bytes() == good


def test_undo_brings_back_the_guides_the_index_and_the_settings(office, kiosk):
    kiosk.set_up(JUNE, revision="b" * 40, thresholds={"english": 0.7}).serves()
    own = (kiosk.state / "models.yaml").read_text() + "  mine: {chat: null}\n"
    town.write_guides(kiosk.state, {"models.yaml": own, "setup.yaml": "profile: quote\n"})
    kiosk.embedder.embedded.clear()
    pack = office.pack()
    kiosk.unpack(pack)
    kiosk.unpack(pack)
    assert kiosk.serves() == facts(MAY)
    assert set(yaml.safe_load((kiosk.state / "models.yaml").read_text())["profiles"]) == {"tiny", "mine"}

    kiosk.undo()
    assert (kiosk.state / "models.yaml").read_text() == own
    assert (kiosk.state / "setup.yaml").read_text() == "profile: quote\n"
    with kiosk.in_use(profile="tiny") as settings:
        assert JUNE["tram.txt"] in {passage.text for passage in kiosk.live_index(settings).library().passages}
    kiosk.undo()
    assert kiosk.serves() == facts(MAY)
    assert kiosk.embedder.embedded == []


def test_the_users_own_guides_outlast_any_number_of_packs_and_old_packs_do_not(office, kiosk):
    kiosk.set_up(JUNE)
    for month in range(4):
        town.write_guides(office.guides, {"news.txt": f"This is month {month}."})
        kiosk.unpack(office.pack())
        if month == 1:
            town.write_guides(kiosk.guides, {"notice.txt": "The pier is shut."})
    kept = {content for path, content in kiosk.files().items() if path.suffix == ".txt"}
    assert {JUNE["tram.txt"].encode(), b"The pier is shut.", b"This is month 2."} <= kept
    assert b"This is month 0." not in kept


def test_undo_after_a_first_pack(office, kiosk, tmp_path):
    with pytest.raises(InputError, match="no earlier city"):
        kiosk.undo()
    kiosk.unpack(office.pack())
    with pytest.raises(InputError, match="no earlier city"):
        kiosk.undo()
    assert kiosk.serves() == facts(MAY)

    other = Machine(tmp_path / "other")
    town.write_guides(other.state, {"setup.yaml": "profile: quote\n"})
    other.unpack(office.pack())
    other.undo()
    assert (other.state / "setup.yaml").read_text() == "profile: quote\n"


def test_undo_brings_back_the_shipped_city_that_a_pack_hid(office, kiosk):
    with kiosk.in_use() as settings:
        shipped = settings.guides_folder
    folder = kiosk.unpack(office.pack(), city=shipped.name)
    assert kiosk.undo() == folder
    assert {path.name for path in folder.glob("[!.]*")} == {path.name for path in shipped.glob("[!.]*")}


def test_a_kiosk_keeps_a_profile_of_its_own_that_shares_the_embedder(office, kiosk):
    models = f"profiles:\n  mine: {{embedder: {{model: {ENCODER}}}}}\n"
    town.write_guides(kiosk.state, {"models.yaml": models})
    with pytest.raises(InputError, match="another embedder"):
        kiosk.unpack(office.pack(), profile="quote")
    kiosk.unpack(office.pack(), profile="mine")
    assert (kiosk.state / "models.yaml").read_text() == models
    assert kiosk.index_is_current()


def test_a_city_without_a_name_keeps_its_folders(office, kiosk, tmp_path):
    (office.guides / "city.yaml").write_text("currency: EUR\n")
    folder = kiosk.unpack(office.pack(), guides=tmp_path / "A")
    assert yaml.safe_load((folder / "city.yaml").read_text()) == {"currency": "EUR", "name": "Quillhaven"}


@pytest.mark.parametrize("case", ["home", "pack", "index", "photos", "cities", "file"])
def test_a_folder_that_is_not_a_citys_is_not_replaced(office, kiosk, tmp_path, monkeypatch, case):
    pack, folder, options = office.pack(), town.write_guides(tmp_path / "mine", {"a.txt": "Mine."}), {}
    if case == "home":
        monkeypatch.setenv("HOME", str(folder))
    elif case == "pack":
        pack = pack.rename(folder / pack.name)
    elif case == "index":
        options = {"index": folder / "index"}
    elif case == "photos":
        town.write_guides(folder, {"1.jpg": "", "2.jpg": ""})
    elif case == "cities":
        town.write_guides(folder / "harbourtown", MAY)
    with pytest.raises(InputError, match="would be replaced"):
        kiosk.unpack(pack, guides=folder / "a.txt" if case == "file" else folder, **options)
    assert (folder / "a.txt").read_text() == "Mine."
    assert not kiosk.root.exists()


def test_the_commands(office, kiosk, monkeypatch, capsys):
    def run(machine, *arguments):
        monkeypatch.setenv("LOCALGUIDE_HOME", str(machine.state))
        monkeypatch.setattr(sys, "argv", ["localguide", *arguments])
        with machine.in_use(), pytest.raises(SystemExit) as ending:
            main()
        return ending.value.code, "".join(capsys.readouterr())

    office.serves()
    kiosk.set_up(JUNE)
    assert run(office, "pack", "may.pack", "--no-models", "--city", "quillhaven")[0] == 0
    assert json.loads(members_of("may.pack")["manifest.json"])["version"] == 1
    assert run(kiosk, "unpack", "may.pack")[0] == 0
    assert kiosk.serves() == facts(MAY)
    assert run(kiosk, "unpack", "--undo")[0] == 0
    assert kiosk.serves() == facts(JUNE)
    assert run(kiosk, "unpack")[0] == run(kiosk, "unpack", "may.pack", "--undo")[0] == 2
    code, said = run(kiosk, "unpack", "june.pack")
    assert code == 1
    assert "no such file" in said


def test_a_pack_carries_a_notice_for_each_model_and_unpacks_them(office, kiosk, monkeypatch):
    monkeypatch.setitem(licences.LICENCES, ENCODER, licences.Licence("Apache-2.0", "Tiny Makers"))
    kiosk.unpack(office.pack())
    with kiosk.in_use() as settings:
        notices = {it.name: it.read_text() for it in (settings.folders.state / "licences").iterdir()}
    assert "Apache License" in notices.pop("Apache-2.0.txt")
    assert "does not know its licence" in notices.pop("tiny_1b.txt")
    assert ["By Tiny Makers" in text for text in notices.values()] == [True]


def test_a_pack_carries_the_vision_model(tmp_path, kiosk):
    own = write_model(tmp_path / "seer", "sees")
    kiosk.unpack(Machine(tmp_path / "office").set_up(MAY, vision={"model": str(own)}).pack())
    with kiosk.in_use() as settings:
        arrived = Path(settings.chosen_profile().vision.model)
        assert any("seer" in it.name for it in (settings.folders.state / "licences").iterdir())
    assert arrived.is_relative_to(kiosk.root) and (arrived / "model.safetensors").read_text() == "sees"


def test_every_shipped_model_has_a_licence_and_the_manual_names_it():
    settings, manual = Settings.load(), (ROOT / "docs/configuration.md").read_text("utf-8")
    local = [it for it in settings.profiles.values() if not it.chat or it.chat.provider == "ollama"]
    models = {name for it in local for name in [*it.hub_models(), *([it.chat.model] if it.chat else [])]}
    assert models | {settings.speech_model, *(it.vision.model for it in local)} <= licences.LICENCES.keys()
    for model in licences.LICENCES:
        assert f"`{model.rpartition('/')[2].partition(':')[0]}`" in manual
