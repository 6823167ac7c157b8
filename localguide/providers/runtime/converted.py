"""Where a converted model is kept, and what its folder holds."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from pydantic import BaseModel

from localguide.providers.hub import assets_folder, revision_of

Task = Literal["embedding", "classification", "spans", "text2text"]
Text = tuple[str] | tuple[str, str]
"""What a model reads at once. For `text2text` it is a prompt and a reply."""

# Raise this when a model would be converted differently. Older folders are then made again.
VERSION = 1
MOST_TOKENS = 384
DESCRIPTION, TOKENIZER = "model.json", "tokenizer.json"
ON_CPU, ACCELERATED = "cpu.onnx", "accelerated.onnx"
WEIGHTS_SUFFIX = ".weights"
PORTABLE_FILES = (TOKENIZER, ON_CPU, ON_CPU + WEIGHTS_SUFFIX, DESCRIPTION)
"""What any machine can run. The description comes last, since it marks the folder as whole."""


class Description(BaseModel):
    """The outcome of a conversion, as the folder's `model.json` holds it."""

    problem: str | None = None
    """Why the model could not be converted. The folder then holds nothing else."""
    precision: Literal["int8", "float32"] = "int8"
    labels: list[str] = []
    prefix: str = ""
    """What sentence-transformers puts before every text."""
    accelerator: str | None = None
    """The ONNX Runtime provider that gave the same results as the CPU, and sooner."""
    accelerators_tried: list[str] = []


@dataclass(frozen=True)
class Job:
    """A model, and the use that it is converted for."""

    name: str
    task: Task

    def folder(self, revision: str | None = None) -> Path:
        """Returns the converted model's folder, by default for the revision that is on this machine."""
        return assets_folder() / f"{revision or revision_of(self.name)}-{self.task}-{VERSION}"


def read_description(folder: Path) -> Description | None:
    """Returns the folder's description, or None where no conversion has been finished."""
    try:
        return Description.model_validate_json((folder / DESCRIPTION).read_bytes())
    except (OSError, ValueError):
        return None
