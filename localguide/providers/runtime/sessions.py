"""A converted model on ONNX Runtime."""

import os
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
import psutil
from tokenizers import Tokenizer

from localguide.providers.privacy import keep_local
from localguide.providers.protocols import Vectors
from localguide.providers.runtime.converted import Description, Task, Text
from localguide.providers.runtime.tokens import model_inputs

CPU = "CPUExecutionProvider"
_ACCELERATORS = ("CUDAExecutionProvider", "MIGraphXExecutionProvider", "CoreMLExecutionProvider")
_MOST_CORES = 8
_FATAL_ONLY = 4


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
        self,
        graph: Path,
        tokenizer: Tokenizer,
        task: Task,
        description: Description,
        provider: str = CPU,
        threads: int = 1,
    ) -> None:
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
        self.tokenizer, self.labels = tokenizer, description.labels

    def run(self, text: Text) -> Vectors:
        if self._task == "embedding":
            # As langchain-huggingface and sentence-transformers prepare it.
            text = (self._prefix + text[0].replace("\n", " "),)
        inputs = model_inputs(self.tokenizer, self._task, text)
        return np.asarray(self._session.run(None, {name: inputs[name] for name in self._input_names})[0][0])
