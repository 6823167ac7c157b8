"""A local model, loaded once in a process and only when a text needs it."""

import hashlib
import logging
import threading
import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import cache, cached_property
from typing import ClassVar, Protocol

from tokenizers import Tokenizer

from localguide.errors import SetupError
from localguide.providers.cache import LruCache
from localguide.providers.memory import give_back_memory
from localguide.providers.protocols import Vectors
from localguide.providers.runtime import conversion, converted
from localguide.providers.runtime.converted import CPU, Description, Job, Session, Text, cores

log = logging.getLogger(__name__)

# Loading briefly takes several times a model's memory, so two never load at once.
_LOADING = threading.Lock()
_waited = threading.local()


class Loaded(Protocol):
    """A model in memory, on either ONNX Runtime or PyTorch."""

    labels: list[str]

    @property
    def tokenizer(self) -> Tokenizer: ...

    def run(self, text: Text) -> Vectors: ...


def seconds_spent_loading() -> float:
    """Returns how long this thread has waited for models so far."""
    return float(getattr(_waited, "seconds", 0.0))


@cache
def _workers() -> ThreadPoolExecutor:
    """Returns the threads that run models. A text for each core is a fifth quicker than all cores on one."""
    return ThreadPoolExecutor(cores(), "encoder")


class Model:
    """A local model that loads on first use and caches its outputs.

    `reads_few` is for a model that gets fewer texts at once than there are cores, which then share one.
    """

    outputs: ClassVar[LruCache[Vectors]] = LruCache(4096)
    """Of all models, by a digest of the model and the text. The benchmarks put a store on disk here."""

    def __init__(self, job: Job, reads_few: bool) -> None:
        self.job, self._threads = job, cores() if reads_few else 1
        self._loaded: Loaded | None = None

    @cached_property
    def identity(self) -> str:
        """A name that differs between any two revisions, and between ways of converting one."""
        return self.job.folder().name

    def run(self, texts: Sequence[Text]) -> list[Vectors]:
        """Returns the model's output for each text. The arrays are shared, and must not be changed."""
        keys = {text: hashlib.sha256(ascii((self.identity, text)).encode()).hexdigest() for text in texts}
        known = {text: found for text, key in keys.items() if (found := self.outputs.get(key)) is not None}
        # Longest first, so that the cores finish together.
        if missing := sorted(keys.keys() - known.keys(), key=lambda text: -sum(map(len, text))):
            for text, output in zip(missing, _workers().map(self.loaded().run, missing), strict=True):
                known[text] = output
                self.outputs.put(keys[text], output)
        return [known[text] for text in texts]

    def loaded(self) -> Loaded:
        if self._loaded is None:
            started = time.perf_counter()
            with _LOADING:
                if self._loaded is None:
                    self._loaded = self._load()
                    give_back_memory()
            _waited.seconds = seconds_spent_loading() + time.perf_counter() - started
        return self._loaded

    def _load(self) -> Loaded:
        name, folder = self.job.name, self.job.folder()
        if waiting := conversion.unconverted([self.job]):
            log.warning("Converting %s to run faster. This is done once.", name)
            conversion.convert(waiting, lambda *_: None)
        description = converted.read_description(folder)
        if description is None or description.problem:
            log.warning("%s", conversion.problem_of(self.job))
        else:
            try:
                return self._open(description)
            # Neither tokenizers nor ONNX Runtime has a class for its errors.
            except Exception:
                log.warning("The converted %s is damaged, so it runs on PyTorch this time.", name)
                with suppress(OSError):
                    (folder / converted.DESCRIPTION).unlink()
        from localguide.providers.runtime.originals import Original

        try:
            return Original(self.job)
        except SetupError:
            raise
        except Exception as error:
            cause = conversion.first_line(error).rstrip(".")
            raise SetupError(f"The model {name} cannot be loaded ({cause}). Mend models.yaml.") from error

    def _open(self, description: Description) -> Session:
        folder, task = self.job.folder(), self.job.task
        if provider := description.accelerator:
            try:
                return Session(folder / converted.ACCELERATED, task, description, provider, self._threads)
            except Exception:
                log.warning("%s cannot run %s any more, so the CPU does.", provider, self.job.name)
        return Session(folder / converted.ON_CPU, task, description, CPU, self._threads)


@cache
def shared_model(job: Job, reads_few: bool = False) -> Model:
    """Returns the process's one `Model` for the job."""
    return Model(job, reads_few)
