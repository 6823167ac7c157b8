"""A converted model: what its folder holds, and running it on ONNX Runtime."""

import os
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, Literal

import numpy as np
import psutil
from numpy.typing import NDArray
from pydantic import BaseModel
from tokenizers import Tokenizer

from localguide.providers.hub import assets_folder, revision_of
from localguide.providers.memory import give_back_memory
from localguide.providers.privacy import keep_local
from localguide.providers.protocols import Vectors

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


CPU = "CPUExecutionProvider"
_ACCELERATORS = ("CUDAExecutionProvider", "MIGraphXExecutionProvider", "CoreMLExecutionProvider")
_MOST_CORES = 8
_FATAL_ONLY = 4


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


def model_inputs(tokenizer: Tokenizer, task: Task, text: Text) -> dict[str, NDArray[np.int64]]:
    """Returns a batch of one text. With no padding, no work is wasted and no score depends on other texts."""
    encoded = tokenizer.encode(text[0]) if task == "text2text" else tokenizer.encode(*text)
    rows = {"input_ids": encoded.ids, "token_type_ids": encoded.type_ids}
    if task == "text2text":
        rows["labels"] = tokenizer.encode(text[-1]).ids
    return {name: np.array([row], np.int64) for name, row in rows.items()}


@cache
def onnx_runtime() -> Any:
    """Imports ONNX Runtime with its telemetry off. Its faults reach us as exceptions, so it logs none."""
    keep_local()
    import onnxruntime

    onnxruntime.set_default_logger_severity(_FATAL_ONLY)
    return onnxruntime


def accelerators() -> list[str]:
    """Returns the accelerators that this ONNX Runtime offers, best first. The hardware may be missing."""
    return [name for name in _ACCELERATORS if name in onnx_runtime().get_available_providers()]


def cores() -> int:
    """Returns how many cores the models may use. OMP_NUM_THREADS lowers it, as it does for PyTorch."""
    allowed = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else _MOST_CORES
    stated = os.environ.get("OMP_NUM_THREADS", "")
    wanted = int(stated) if stated.isdecimal() and int(stated) else _MOST_CORES
    return min(psutil.cpu_count(logical=False) or allowed, allowed, wanted)


class Session:
    """Runs a converted model, with `threads` working on each text. Safe to share between threads."""

    def __init__(
        self, graph: Path, task: Task, description: Description, provider: str, threads: int
    ) -> None:
        self.tokenizer, self.labels = Tokenizer.from_file(str(graph.with_name(TOKENIZER))), description.labels
        give_back_memory()
        runtime = onnx_runtime()
        options = runtime.SessionOptions()
        options.intra_op_num_threads = threads
        # An idle thread that spins would take its core from the next model, or from the chat model.
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        # Both would hold on to memory for the longest text ever seen, in every model.
        options.enable_mem_pattern = options.enable_cpu_mem_arena = False
        if provider == CPU:
            # The conversion has done it.
            options.graph_optimization_level = runtime.GraphOptimizationLevel.ORT_DISABLE_ALL
        self._session = runtime.InferenceSession(graph, options, providers=[provider], enable_fallback=False)
        if provider not in self._session.get_providers():
            raise RuntimeError(f"{provider} found no device")
        self._input_names = [wanted.name for wanted in self._session.get_inputs()]
        self._task, self._prefix = task, description.prefix

    def run(self, text: Text) -> Vectors:
        if self._task == "embedding":
            # As langchain-huggingface and sentence-transformers prepare it.
            text = (self._prefix + text[0].replace("\n", " "),)
        inputs = model_inputs(self.tokenizer, self._task, text)
        return np.asarray(self._session.run(None, {name: inputs[name] for name in self._input_names})[0][0])
