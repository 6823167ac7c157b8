"""The licences of the models that a pack hands on."""

from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from localguide.operations.packs.archive import Pack
from localguide.operations.packs.models import Placement

_FOLDER = "licences"
_APACHE_TEXT = Path(__file__).with_name("Apache-2.0.txt")
_OWN_NOTICES = ("license", "licence", "notice", "readme")
_APACHE, _CC_BY = "Apache-2.0", "CC BY 4.0"
_TERMS = {
    _APACHE: f"{_APACHE_TEXT.name}, in this folder",
    _CC_BY: "https://creativecommons.org/licenses/by/4.0/",
}


class Licence(NamedTuple):
    name: str
    maker: str
    published_as: str = ""
    """The name on Hugging Face of a model that Ollama calls otherwise."""


LICENCES = {
    "ibm-granite/granite-embedding-97m-multilingual-r2": Licence(_APACHE, "IBM"),
    "cross-encoder/ms-marco-MiniLM-L6-v2": Licence(_APACHE, "Sentence Transformers"),
    "cross-encoder/mmarco-mMiniLMv2-L12-H384-v1": Licence(_APACHE, "Sentence Transformers"),
    "cross-encoder/nli-deberta-v3-xsmall": Licence(_APACHE, "Sentence Transformers"),
    "deepset/roberta-base-squad2": Licence(_CC_BY, "deepset"),
    "google/flan-t5-base": Licence(_APACHE, "Google"),
    "google/flan-t5-large": Licence(_APACHE, "Google"),
    "openai/whisper-base": Licence(_APACHE, "OpenAI"),
    "HuggingFaceTB/SmolVLM-256M-Instruct": Licence(_APACHE, "Hugging Face"),
    "qwen3:4b-instruct-2507-q4_K_M": Licence(_APACHE, "Alibaba Cloud", "Qwen/Qwen3-4B-Instruct-2507"),
    "smollm3:3b-q8_0": Licence(_APACHE, "Hugging Face", "HuggingFaceTB/SmolLM3-3B"),
    "smollm2:1.7b-instruct-q8_0": Licence(_APACHE, "Hugging Face", "HuggingFaceTB/SmolLM2-1.7B-Instruct"),
}


def licence_members(models: Iterable[str]) -> dict[str, Path | bytes]:
    """Returns a notice for each model and the terms that they name, by their names in a pack."""
    members: dict[str, Path | bytes] = {}
    for model in models:
        stem = f"{_FOLDER}/" + "".join(
            it if it.isalnum() or it in ".-" else "_" for it in model[-150:]
        ).strip(".")
        members[f"{stem}.txt"] = _notice(model).encode()
        if model in LICENCES and LICENCES[model].name == _APACHE:
            members[f"{_FOLDER}/{_APACHE_TEXT.name}"] = _APACHE_TEXT
        if (folder := Path(model).expanduser()).is_dir():
            own = (it for it in folder.iterdir() if it.is_file() and it.stem.lower() in _OWN_NOTICES)
            members |= {f"{stem}-{path.name}": path for path in own}
    return members


def _notice(model: str) -> str:
    if (licence := LICENCES.get(model)) is None:
        return (
            f"{model}\nlocalguide does not know its licence. Check its maker's terms before you pass it on.\n"
        )
    return (
        f"{model}\n"
        f"By {licence.maker}: https://huggingface.co/{licence.published_as or model}\n"
        f"Licence: {licence.name} ({_TERMS[licence.name]})\n"
        "Changes: its weights may have been converted to another format and a lower precision.\n"
    )


def place_licences(pack: Pack, placement: Placement, state: Path) -> None:
    """Adds the notices that this machine lacks to the placement."""
    for name in pack.manifest.under(_FOLDER):
        if not (path := state / _FOLDER / name).exists():
            placement.files[f"{_FOLDER}/{name}"] = path
