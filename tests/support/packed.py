"""Machines that pack and unpack, with tiny stand-ins for the models, and ways to spoil a pack."""

import hashlib
import io
import json
import zipfile
from contextlib import contextmanager

import huggingface_hub.constants
import pytest
import yaml

from localguide.library.index.indexing import unchanged_report, update_index
from localguide.library.index.live_index import LiveIndex
from localguide.operations.packs import packing, unpacking
from localguide.operations.packs.installer import CHECKSUM_LABEL, CHECKSUM_LENGTH, checksum_of
from localguide.settings.options import Settings
from tests.operations.test_guide_files import WordEmbedder
from tests.support import town

ENCODER, REVISION, WEIGHTS = "acme/tiny", "a" * 40, b"the chat model's weights"
JOBS = ("similarity", "reranker", "multilingual_reranker", "judge", "reader", "entailment")
MAY = {
    "city.yaml": "name: Quillhaven\n",
    "ferry.txt": "The ferry costs 20 euros.",
    "soup.txt": "Barley soup is served with mussels.",
    "places.csv": "name,price\nRope Museum,7 euros\n",
}
JUNE = {
    "city.yaml": "name: Quillhaven\n",
    "ferry.txt": "The ferry costs 30 euros.",
    "tram.txt": "The green tram runs along the shore.",
    "places.csv": "name,price\nTide Mill,9 euros\n",
}


def write_model(folder, weights="weights"):
    return town.write_guides(folder, {"config.json": "{}", "vocab.txt": "a", "model.safetensors": weights})


class Machine:
    """Has its own home, Hugging Face cache and Ollama folder."""

    def __init__(self, root, **options):
        self.root, self.state, self.options = root, root / "state", options
        self.guides = options.get("guides", self.state / "guides" / "quillhaven")
        self.embedder, self.said = WordEmbedder(), []

    @contextmanager
    def in_use(self, **options):
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(huggingface_hub.constants, "HF_HUB_CACHE", str(self.root / "hub"))
            patch.setattr(huggingface_hub.constants, "HF_ASSETS_CACHE", str(self.root / "assets"))
            patch.setenv("OLLAMA_MODELS", str(self.root / "ollama"))
            yield Settings.load(home=self.state, **self.options | options)

    def set_up(self, files, encoder=ENCODER, revision=REVISION, **profile):
        town.write_guides(self.guides, files)
        cached = self.root / "hub" / "models--acme--tiny"
        write_model(cached / "snapshots" / revision, revision)
        town.write_guides(cached / "refs", {"main": revision})
        layer = {"digest": f"sha256:{hashlib.sha256(WEIGHTS).hexdigest()}", "size": len(WEIGHTS)}
        town.write_guides(self.root / "ollama/blobs", {layer["digest"].replace(":", "-"): WEIGHTS.decode()})
        listing = {"1b": json.dumps({"config": layer, "layers": []})}
        town.write_guides(self.root / "ollama/manifests/registry.ollama.ai/library/tiny", listing)
        tiny = {
            "chat": {"provider": "ollama", "model": "tiny:1b"},
            "embedder": {"model": encoder},
            "encoders": dict.fromkeys(JOBS, encoder),
        }
        models = "# My own models.\n" + yaml.safe_dump({"profiles": {"tiny": tiny | profile}})
        town.write_guides(self.state, {"models.yaml": models, "setup.yaml": "profile: tiny\n"})
        return self

    def pack(self, **kind):
        target = self.root / "city.pack"
        with self.in_use(city="quillhaven") as settings:
            parts = settings.guides_folder, settings.index_folder, settings.chosen_profile().embedder

            def update():
                return update_index(*parts, settings.speech_model, self.embedder, lambda *_: None)

            packing.pack(settings, target, update, say=self.said.append, **kind)
        return target

    def unpack(self, file, **options):
        with self.in_use(**options) as settings:
            return unpacking.unpack(settings, file, self.said.append)

    def undo(self):
        with self.in_use() as settings:
            return unpacking.undo(settings, self.said.append)

    def live_index(self, settings, guides=None):
        spec = settings.chosen_profile().embedder
        return LiveIndex(
            guides or self.guides,
            settings.index_folder,
            spec,
            settings.speech_model,
            self.embedder,
            lambda *_: None,
        )

    def serves(self):
        """What a server that started now would answer from."""
        with self.in_use() as settings:
            return known(self.live_index(settings).library())

    def index_is_current(self):
        with self.in_use() as settings:
            return bool(
                unchanged_report(
                    self.guides,
                    settings.index_folder,
                    settings.chosen_profile().embedder,
                    settings.speech_model,
                )
            )

    def files(self):
        found = (path for path in self.root.rglob("*") if path.is_file() and not path.name.endswith("lock"))
        return {path: path.read_bytes() for path in found}


def known(library):
    texts = {passage.text for passage in library.passages if passage.location != "places.csv"}
    return texts | {place.name for place in library.places}


def facts(files):
    texts = {text for name, text in files.items() if name.endswith(".txt")}
    return texts | {files["places.csv"].splitlines()[1].split(",")[0]}


def members_of(pack):
    with zipfile.ZipFile(pack) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def sealed(members):
    """Names may be headers, and may repeat."""
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        archive.comment = CHECKSUM_LABEL + bytes(CHECKSUM_LENGTH)
        for name, content in members:
            archive.writestr(name, content)
    file.write(checksum_of(file))
    return file.getvalue()


def remade(pack, changed=(), edit=lambda manifest: None):
    """With every checksum right, so that only what is changed can be why it is refused."""
    members = members_of(pack)
    manifest = json.loads(members.pop("manifest.json"))
    listed = [(name, content) for name, content in (members | dict(changed)).items() if content is not None]
    manifest["files"] = {
        getattr(name, "filename", name): {"size": len(content), "sha256": hashlib.sha256(content).hexdigest()}
        for name, content in listed
    }
    edit(manifest)
    return sealed([("manifest.json", json.dumps(manifest)), *listed])
