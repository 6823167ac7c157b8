"""Getting Ollama from conda-forge, and a chat model into it from its registry or from Hugging Face."""

import json
import os
import shutil
import subprocess
import tempfile
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

import httpx
import ollama
from rich.console import Console
from rich.progress import BarColumn, DownloadColumn, Progress, SpinnerColumn, TaskID, TextColumn
from socksio import SOCKSError

from localguide.errors import ServiceError, SetupError
from localguide.operations import Say
from localguide.operations.setup.machine import Gpu
from localguide.providers.addresses import is_loopback
from localguide.providers.chat.ollama_server import OllamaServer, find_program, install_folder, printable
from localguide.providers.hub import assets_folder
from localguide.providers.privacy import keep_local
from localguide.settings.profiles import ChatSpec

REGISTRY = "https://registry.ollama.ai/v2/"
_STANDARD_ERROR = 2
# A conversation that ends with the assistant's words is left open, for the model to continue them.
_CHATML = (
    "{{- range $i, $_ := .Messages }}"
    "{{- $last := eq (len (slice $.Messages $i)) 1 }}"
    "<|im_start|>{{ .Role }}\n{{ .Content }}"
    "{{ if not $last }}<|im_end|>\n"
    '{{ else if ne .Role "assistant" }}<|im_end|>\n<|im_start|>assistant\n{{ end }}'
    "{{ end }}"
)
# SmolLM3 reasons unless its system message says not to, and each of its turns opens with an empty thought.
_SMOLLM3_TURN = "<|im_start|>assistant\n<think>\n\n</think>\n"
_SMOLLM3 = (
    "<|im_start|>system\n## Metadata\n\nReasoning Mode: /no_think\n\n"
    "## Custom Instructions\n\n{{ .System }}\n\n"
    "{{ range .Messages }}"
    '{{ if eq .Role "assistant" }}' + _SMOLLM3_TURN + "{{ .Content }}<|im_end|>\n"
    '{{ else if ne .Role "system" }}<|im_start|>user\n{{ .Content }}<|im_end|>\n{{ end }}'
    "{{ end }}" + _SMOLLM3_TURN
)
_TEMPLATES = {"chatml": _CHATML, "smollm3": _SMOLLM3}
_STOP_WORDS = ["<|im_end|>", "<|im_start|>"]
_SAMPLE = "Ferry {} leaves the north quay at 09:30, and a ticket costs 4 euros."
_ANSWER_TOKENS = 25
# Ollama is silent while it verifies or converts several gigabytes.
_TIMEOUT = httpx.Timeout(600, connect=10)


def install_ollama(state: Path, gpu: Gpu | None, say: Say) -> None:
    """Installs Ollama into the state folder, if micromamba or conda is there. A failure leaves nothing."""
    # Both are often shell functions, whose programs only these variables name.
    names = ["micromamba", os.environ.get("MAMBA_EXE", "mamba"), os.environ.get("CONDA_EXE", "conda")]
    installer = next(filter(None, map(shutil.which, names)), None)
    if installer is None:
        return
    folder = install_folder(state).resolve()
    # On Apple silicon, the build named cpu uses the GPU.
    for build in ["cuda", "cpu"] if gpu == "NVIDIA" else ["cpu"]:
        say(f"Installing Ollama ({build} build) from conda-forge into {folder}.")
        shutil.rmtree(folder, ignore_errors=True)
        command = [installer, "create", "--yes", "--prefix", str(folder), "--override-channels"]
        finished = subprocess.run(
            [*command, "--channel", "conda-forge", f"ollama=*={build}*"],
            stdin=subprocess.DEVNULL,
            stdout=_STANDARD_ERROR,
            check=False,
        )
        if finished.returncode == 0 and find_program(state):
            return
        say("That failed.")
    shutil.rmtree(folder, ignore_errors=True)


def registry_answers() -> bool:
    """Returns whether Ollama's registry can be reached, waiting about two seconds at most."""
    keep_local()
    try:
        return not httpx.head(REGISTRY, timeout=2).is_server_error
    # The last two come from a proxy of a kind that httpx cannot use.
    except (httpx.HTTPError, ImportError, ValueError):
        return False


def pull(server: OllamaServer, spec: ChatSpec) -> None:
    """Pulls the model. One that the registry knows by another name gets our name and template."""
    source = spec.pull or spec.model
    with _client(server, f"pull {source}") as client, _progress() as progress:
        _follow(client.pull(source, stream=True), progress, progress.add_task(source, total=None))
        if spec.pull:
            template, parameters = _TEMPLATES[spec.template], {"stop": _STOP_WORDS}
            events = client.create(
                spec.model, from_=source, template=template, parameters=parameters, stream=True
            )
            _follow(events, progress, progress.add_task(spec.model, total=None))


def import_weights(server: OllamaServer, spec: ChatSpec, folder: Path, quantize: str) -> None:
    """Makes an Ollama model from a folder of Hugging Face weights."""
    with (
        _importable(folder) as files,
        _client(server, f"import {spec.model}") as client,
        _progress() as progress,
    ):
        task = progress.add_task("copying the weights", total=sum(path.stat().st_size for path in files))
        digests = {}
        for path in files:
            digests[path.name] = client.create_blob(path)
            progress.advance(task, path.stat().st_size)
        events = client.create(
            spec.model,
            files=digests,
            quantize=quantize,
            template=_TEMPLATES[spec.template],
            parameters={"stop": _STOP_WORDS},
            stream=True,
        )
        _follow(events, progress, progress.add_task(spec.model, total=None))


def seconds_to_read(server: OllamaServer, spec: ChatSpec) -> float:
    """Returns how long the loaded model takes to read as much as the profile gives it, and to answer."""
    # Numbered afresh each time, so that the server's prompt cache cannot help.
    first, count = time.time_ns() % 1000, spec.reading.characters // len(_SAMPLE)
    text = " ".join(_SAMPLE.format(number) for number in range(first, first + count))
    options = {"num_ctx": spec.context, "num_predict": _ANSWER_TOKENS, "temperature": 0}
    with _client(server, f"run {spec.model}") as client:
        reply = client.chat(
            spec.model, [{"role": "user", "content": f"{text} Sum this up."}], options=options
        )
    writing = (reply.eval_duration or 0) / (reply.eval_count or 1) * _ANSWER_TOKENS
    return ((reply.prompt_eval_duration or 0) + writing) / 1e9


@contextmanager
def _importable(folder: Path) -> Iterator[list[Path]]:
    """Lends the files that Ollama can make a model from."""
    from localguide.operations.setup import smollm3

    if json.loads((folder / "config.json").read_bytes()).get("model_type") != smollm3.ARCHITECTURE:
        yield [path for path in folder.iterdir() if path.suffix in (".safetensors", ".json", ".model")]
        return
    # The usual temporary folder is often kept in memory, and too small.
    assets_folder().mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=assets_folder()) as scratch:
        target = Path(scratch, "model.gguf")
        try:
            smollm3.write_gguf(folder, target)
        except OSError as error:
            raise SetupError(f"Cannot write {target}: {error}. The import needs 15 GB of disk.") from error
        yield [target]


@contextmanager
def _client(server: OllamaServer, job: str) -> Iterator[ollama.Client]:
    try:
        with ollama.Client(
            server.url, headers=server.headers, timeout=_TIMEOUT, trust_env=not is_loopback(server.url)
        ) as client:
            yield client
    except ollama.ResponseError as error:
        raise ServiceError(f"Ollama could not {job} ({printable(error.error)}).") from error
    except (httpx.HTTPError, SOCKSError, OSError, ValueError) as error:
        raise ServiceError(f"Ollama could not {job} (it broke off: {type(error).__name__}).") from error


def _progress() -> Progress:
    columns = SpinnerColumn(), TextColumn("{task.description}", markup=False), BarColumn(), DownloadColumn()
    return Progress(*columns, console=Console(stderr=True), redirect_stdout=False)


def _follow(events: Iterable[ollama.ProgressResponse], progress: Progress, task: TaskID) -> None:
    """Shows one progress bar for all the layers, which Ollama reports apart."""
    layers: dict[str | None, ollama.ProgressResponse] = {}
    status = None
    for event in events:
        status = event.status
        if event.total:
            layers[event.digest] = event
        progress.update(
            task,
            description=printable(status),
            total=sum(layer.total or 0 for layer in layers.values()) or None,
            completed=sum(layer.completed or 0 for layer in layers.values()),
        )
    if status != "success":
        raise ollama.ResponseError("it stopped before the end")
