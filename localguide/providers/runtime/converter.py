"""The program that converts one model after another. It has its own process, which takes PyTorch with it.

python -m localguide.providers.runtime.converter NAME TASK [NAME TASK ...]
"""

import json
import shutil
import sys
import tempfile
import time
from itertools import pairwise
from pathlib import Path
from typing import cast

import numpy as np
import onnx
from filelock import FileLock
from tokenizers import Tokenizer

from localguide.providers.protocols import Vectors
from localguide.providers.runtime import converted
from localguide.providers.runtime.conversion import REPORT, first_line
from localguide.providers.runtime.converted import Description, Job, Task, Text, read_description
from localguide.providers.runtime.originals import Original, export
from localguide.providers.runtime.quantizing import quantize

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
    """Converts one model, and leaves a whole folder or none. One that fails gets a folder that says why."""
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
        (unfinished / converted.DESCRIPTION).write_text(description.model_dump_json(indent=1), "utf-8")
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
    without_idle_merges(original.tokenizer).save(str(folder / converted.TOKENIZER), pretty=False)
    description = Description(labels=original.labels, prefix=original.prefix)

    def seconds_if_right(graph: str, provider: str) -> float | None:
        session = converted.Session(folder / graph, job.task, description, provider, converted.cores())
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
            _write_for_cpu(exported, description.precision == "int8", folder / converted.ON_CPU)
            if (on_cpu := seconds_if_right(converted.ON_CPU, converted.CPU)) is not None:
                break
        else:
            raise ValueError("the converted model gives other results than the original")

        # Accelerators lack the CPU's byte arithmetic, so they get the floats.
        description.accelerators_tried = converted.accelerators()
        if description.accelerators_tried:
            _save(onnx.load(exported), folder / converted.ACCELERATED)
    for provider in description.accelerators_tried:
        try:
            seconds = seconds_if_right(converted.ACCELERATED, provider)
        except Exception:
            continue
        if seconds is not None and is_worth_it(seconds, on_cpu):
            return description.model_copy(update={"accelerator": provider})
    for unused in folder.glob(f"{converted.ACCELERATED}*"):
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
    runtime = converted.onnx_runtime()
    options = runtime.SessionOptions()
    # The next level would tie the graph to this processor.
    options.graph_optimization_level = runtime.GraphOptimizationLevel.ORT_ENABLE_EXTENDED
    options.optimized_model_filepath = str(target)
    weights = target.name + converted.WEIGHTS_SUFFIX
    options.add_session_config_entry("session.optimized_model_external_initializers_file_name", weights)
    runtime.InferenceSession(source, options, providers=[converted.CPU], enable_fallback=False)


def _save(model: onnx.ModelProto, path: Path) -> None:
    onnx.save(model, path, save_as_external_data=True, location=path.name + converted.WEIGHTS_SUFFIX)


def _error(results: list[Vectors], expected: list[Vectors]) -> float:
    got, wanted = (np.concatenate([result.ravel() for result in side]) for side in (results, expected))
    return float(np.linalg.norm(got - wanted) / np.linalg.norm(wanted))


def without_idle_merges(tokenizer: Tokenizer) -> Tokenizer:
    """Returns a tokenizer that gives the same tokens, and loads sooner.

    Some list every way to join two pieces into a token, though only the way that it takes alone is ever used.
    """
    content = json.loads(tokenizer.to_str())
    model = content["model"]
    marks = "continuing_subword_prefix", "end_of_word_suffix", "byte_fallback"
    if any(map(model.get, marks)) or len(model.get("merges", ())) <= len(model["vocab"]):
        return tokenizer
    ranks = {(left, right): rank for rank, (left, right) in enumerate(model["merges"])}
    used: set[int] = set()
    for token in {left + right for left, right in ranks}:
        pieces = list(token)
        while joins := [(ranks[pair], at) for at, pair in enumerate(pairwise(pieces)) if pair in ranks]:
            rank, at = min(joins)
            used.add(rank)
            pieces[at : at + 2] = [pieces[at] + pieces[at + 1]]
    model["merges"] = [pair for rank, pair in enumerate(model["merges"]) if rank in used]
    return Tokenizer.from_str(json.dumps(content))


if __name__ == "__main__":
    for name, task in zip(sys.argv[1::2], sys.argv[2::2], strict=True):
        try:
            convert(Job(name, cast(Task, task)))
        except Exception as error:
            print(f"\n{REPORT}", first_line(error), flush=True)
        else:
            print(f"\n{REPORT}", flush=True)
