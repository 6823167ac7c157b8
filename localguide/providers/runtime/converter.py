"""The program that converts one model after another. It has its own process, which takes PyTorch with it.

python -m localguide.providers.runtime.converter NAME TASK [NAME TASK ...]
"""

import shutil
import sys
import tempfile
import time
from pathlib import Path
from typing import cast

import numpy as np
import onnx
from filelock import FileLock

from localguide.providers.protocols import Vectors
from localguide.providers.runtime import sessions
from localguide.providers.runtime.conversion import REPORT, first_line
from localguide.providers.runtime.converted import (
    ACCELERATED,
    DESCRIPTION,
    ON_CPU,
    TOKENIZER,
    WEIGHTS_SUFFIX,
    Description,
    Job,
    Task,
    Text,
    read_description,
)
from localguide.providers.runtime.exporting import export
from localguide.providers.runtime.originals import Original
from localguide.providers.runtime.quantizing import quantize
from localguide.providers.runtime.sessions import Session
from localguide.providers.runtime.tokens import without_idle_merges

_CASTLE = "The castle opens at 09:00 and closes at 17:30. A ticket costs €12, and children under 6 go free. "
_FERRY = "Ferries leave the north quay every 20 minutes; the crossing, which can be rough, takes an hour. "
# Of many lengths, since a graph that was traced on one may hold for that one only.
_SAMPLES = [
    ("When does the castle close?", _CASTLE),
    ("Is there a boat?", "No."),
    ("Wie lange dauert die Überfahrt?", f" {_FERRY}\n空港までバスで三十分です。 Музей закрыт."),
    ("How often do the ferries leave?", _FERRY + _CASTLE * 20),
]
# As a share of the results' own size. For an embedder, this is a cosine of 0.997.
_LARGEST_ERROR = 0.08


def convert(job: Job) -> None:
    """Converts one model.

    Leaves a whole folder or none. A model that cannot be converted gets one that says why.
    """
    folder = job.folder()
    folder.parent.mkdir(parents=True, exist_ok=True)
    found = read_description(folder)
    with FileLock(folder.with_suffix(".lock")):
        if read_description(folder) not in (found, None):
            return  # Another process has done it meanwhile.
        unfinished = folder.with_suffix(".partial")
        shutil.rmtree(unfinished, ignore_errors=True)
        unfinished.mkdir()
        try:
            description = _write(job, unfinished)
        # Exporters and runtimes raise errors of every kind.
        except Exception as error:
            shutil.rmtree(unfinished)
            if isinstance(error, MemoryError) or getattr(error, "errno", None):
                raise  # No fault of the model's, so the next start tries again.
            description = Description(problem=first_line(error))
            unfinished.mkdir()
        (unfinished / DESCRIPTION).write_text(description.model_dump_json(indent=1), "utf-8")
        shutil.rmtree(folder, ignore_errors=True)
        unfinished.rename(folder)


def _write(job: Job, folder: Path) -> Description:
    original = Original(job)
    samples: list[Text] = [*_SAMPLES]
    if job.task == "embedding":
        samples = [(text,) for pair in _SAMPLES for text in pair]
    elif job.task == "text2text":
        samples = [(f"{question} {text}", text[:30]) for question, text in _SAMPLES]
    expected = [original.run(sample) for sample in samples]
    tokenizer = without_idle_merges(original.tokenizer)
    tokenizer.save(str(folder / TOKENIZER), pretty=False)
    description = Description(labels=original.labels, prefix=original.prefix)

    def seconds_if_right(graph: str, provider: str = sessions.CPU) -> float | None:
        session = Session(folder / graph, tokenizer, job.task, description, provider, sessions.cores())
        session.run(samples[0])
        started = time.perf_counter()
        results = [session.run(sample) for sample in samples]
        seconds = time.perf_counter() - started
        return seconds if _error(results, expected) <= _LARGEST_ERROR else None

    with tempfile.TemporaryDirectory(dir=folder) as scratch:
        exported = Path(scratch, "exported.onnx")
        export(original, samples[0], exported)
        del original
        for description.precision in ("int8", "float32"):
            _write_for_cpu(exported, description.precision == "int8", folder / ON_CPU)
            if (on_cpu := seconds_if_right(ON_CPU)) is not None:
                break
        else:
            raise ValueError("the converted model gives other results than the original")

        # Accelerators lack the CPU's byte arithmetic, so they get the floats.
        description.accelerators_tried = sessions.accelerators()
        if description.accelerators_tried:
            _save(onnx.load(exported), folder / ACCELERATED)
    for provider in description.accelerators_tried:
        try:
            seconds = seconds_if_right(ACCELERATED, provider)
        except Exception:
            continue
        if seconds is not None and is_worth_it(seconds, on_cpu):
            return description.model_copy(update={"accelerator": provider})
    for unused in folder.glob(f"{ACCELERATED}*"):
        unused.unlink()
    return description


def is_worth_it(accelerated_seconds: float, cpu_seconds: float) -> bool:
    """Returns whether an accelerator is clearly quicker than the CPU.

    The CPU gains more from taking several texts at once than this trial shows.
    """
    return accelerated_seconds < 0.7 * cpu_seconds


def _write_for_cpu(exported: Path, as_bytes: bool, target: Path) -> None:
    """Writes the graph with its operators fused, and its weights in a file that is read only where used."""
    source = exported
    if as_bytes:
        quantize(model := onnx.load(exported))
        _save(model, source := exported.with_name("quantized.onnx"))
    runtime = sessions.onnx_runtime()
    options = runtime.SessionOptions()
    # The next level would tie the graph to this processor.
    options.graph_optimization_level = runtime.GraphOptimizationLevel.ORT_ENABLE_EXTENDED
    options.optimized_model_filepath = str(target)
    weights = target.name + WEIGHTS_SUFFIX
    options.add_session_config_entry("session.optimized_model_external_initializers_file_name", weights)
    runtime.InferenceSession(source, options, providers=[sessions.CPU], enable_fallback=False)


def _save(model: onnx.ModelProto, path: Path) -> None:
    onnx.save(model, path, save_as_external_data=True, location=path.name + WEIGHTS_SUFFIX)


def _error(results: list[Vectors], expected: list[Vectors]) -> float:
    got, wanted = (np.concatenate([result.ravel() for result in side]) for side in (results, expected))
    return float(np.linalg.norm(got - wanted) / np.linalg.norm(wanted))


if __name__ == "__main__":
    for name, task in zip(sys.argv[1::2], sys.argv[2::2], strict=True):
        try:
            convert(Job(name, cast(Task, task)))
        except Exception as error:
            print(f"\n{REPORT}", first_line(error), flush=True)
        else:
            print(f"\n{REPORT}", flush=True)
