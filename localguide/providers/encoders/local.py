"""The small local models: embedders, rerankers, the judge, the reader and the entailment model."""

import logging
import math
import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from tokenizers import Encoding

from localguide.errors import SetupError
from localguide.providers.hub import local_model
from localguide.providers.protocols import Vectors
from localguide.providers.runtime import conversion
from localguide.providers.runtime.converted import Job
from localguide.providers.runtime.model import Model, shared_model
from localguide.settings.profiles import EncoderNames, Profile

log = logging.getLogger(__name__)

Pair = tuple[str, str]

SECOND_JUDGE = "google/flan-t5-large"
"""It is asked where the profile's judge is unsure. The weights are fitted to this very model."""
_LONGEST_SPAN = 30


class LocalEmbedder:
    """An `Embedder` that runs in this process."""

    def __init__(self, name: str, query_prefix: str = "", passage_prefix: str = "") -> None:
        self.model = shared_model(Job(name, "embedding"))
        self._query_prefix = query_prefix
        self._passage_prefix = passage_prefix

    def embed_passages(self, texts: Sequence[str]) -> Vectors:
        return self._embed(self._passage_prefix, texts)

    def embed_queries(self, texts: Sequence[str]) -> Vectors:
        return self._embed(self._query_prefix, texts)

    def _embed(self, prefix: str, texts: Sequence[str]) -> Vectors:
        vectors = np.array(self.model.run([(prefix + text,) for text in texts]))
        return np.asarray(vectors / np.linalg.norm(vectors, axis=1, keepdims=True))


class Reranker:
    """A cross-encoder that scores texts for their relevance to a question."""

    def __init__(self, name: str) -> None:
        self.model = shared_model(Job(name, "classification"))

    def score(self, question: str, texts: Sequence[str]) -> list[float]:
        """Returns the log-odds that each text is relevant."""
        return [float(logits[0]) for logits in self.model.run([(question, text) for text in texts])]


@dataclass(frozen=True)
class Inference:
    """The probabilities that a premise entails a claim, and that it contradicts it."""

    entailed: float
    contradicted: float


class Entailment:
    """A natural-language inference model, which checks claims against evidence."""

    def __init__(self, name: str) -> None:
        self.model = shared_model(Job(name, "classification"), reads_few=True)

    def infer(self, pairs: Sequence[Pair]) -> list[Inference]:
        """Returns a verdict for each premise and claim."""
        labels = [label.lower() for label in self.model.loaded().labels]
        if not {"entailment", "contradiction"} <= set(labels):
            name = self.model.job.name
            raise SetupError(f"{name} is not a three-way entailment model. Mend encoders.entailment.")
        columns = [labels.index("entailment"), labels.index("contradiction")]
        chances = (np.exp(logits - np.logaddexp.reduce(logits)) for logits in self.model.run(pairs))
        return [Inference(*row[columns].tolist()) for row in chances]


@dataclass(frozen=True)
class Span:
    """A range of characters in a text that may answer a question."""

    start: int
    end: int
    margin: float
    """Log-odds of this span against "the text holds no answer"."""


class Reader:
    """An extractive question-answering model."""

    def __init__(self, name: str) -> None:
        self.model = shared_model(Job(name, "spans"), reads_few=True)

    def read(self, question: str, texts: Sequence[str]) -> list[Span]:
        """Returns the characters of each text that best answer the question."""
        pairs, tokenizer = [(question, text) for text in texts], self.model.loaded().tokenizer
        outputs = zip(pairs, self.model.run(pairs), strict=True)
        return [_best_span(tokenizer.encode(*pair), *logits) for pair, logits in outputs]


def _best_span(tokens: Encoding, starts: Vectors, ends: Vectors) -> Span:
    inside = np.flatnonzero([part == 1 for part in tokens.sequence_ids])
    if not inside.size:
        return Span(0, 0, -np.inf)
    length = inside[None, :] - inside[:, None]
    is_allowed = (length >= 0) & (length < _LONGEST_SPAN)
    scores = np.where(is_allowed, starts[inside, None] + ends[None, inside], -np.inf)
    first, last = np.unravel_index(scores.argmax(), scores.shape)
    margin = float(scores.max() - starts[0] - ends[0])
    return Span(tokens.offsets[inside[first]][0], tokens.offsets[inside[last]][1], margin)


class TextToText:
    """An encoder-decoder model such as flan-t5, used as a judge: it writes nothing, and weighs a reply."""

    def __init__(self, name: str) -> None:
        self.model = shared_model(Job(name, "text2text"), reads_few=True)

    def chances(self, prompts: Sequence[str], reply: str) -> list[float]:
        """Returns, for each prompt, the probability that the model would give this very reply and stop."""
        return [math.exp(logs.sum()) for logs in self.model.run([(prompt, reply) for prompt in prompts])]


class Encoders:
    """The models that route, grade and check. Each is loaded once in a process, on first use."""

    def __init__(self, names: EncoderNames, wants_second_judge: bool = False) -> None:
        self.names, self._wants_second_judge = names, wants_second_judge
        self.similarity = LocalEmbedder(names.similarity)
        self.reranker = Reranker(names.reranker)
        self.multilingual_reranker = Reranker(names.multilingual_reranker)
        self.judge = TextToText(names.judge)
        self.reader = Reader(names.reader)
        self.entailment = Entailment(names.entailment)

    @cached_property
    def has_judge(self) -> bool:
        """Whether the judge is downloaded. A machine set up with release 0.1.0 lacks it."""
        try:
            local_model(self.names.judge)
        except SetupError as error:
            log.warning("%s Until then, fewer questions are answered.", error)
            return False
        return True

    @cached_property
    def second_judge(self) -> TextToText | None:
        """The larger judge, if it is wanted and converted. On PyTorch it would be too slow and too large."""
        judge = TextToText(SECOND_JUDGE)
        with suppress(SetupError):
            if self._wants_second_judge and self.has_judge and conversion.problem_of(judge.model.job) is None:
                return judge
        return None

    @property
    def _occasional(self) -> list[Model]:
        second = [self.second_judge.model] if self.second_judge else []
        return [self.entailment.model, self.multilingual_reranker.model, *second]

    @property
    def _usual(self) -> list[Model]:
        judge = [self.judge.model] if self.has_judge else []
        return [self.similarity.model, self.reranker.model, *judge, self.reader.model]

    @property
    def models(self) -> list[Model]:
        """The models that are in use."""
        return [*self._usual, *self._occasional]

    def convert(self, progress: Callable[[str, int, int], None]) -> None:
        """Converts the models that set-up has not, as after an upgrade. A missing one is a `SetupError`."""
        conversion.convert(conversion.unconverted(model.job for model in self.models), progress)

    def load(self) -> None:
        """Loads the models that most questions need, and then the others in the background."""
        for model in self._usual:
            model.loaded()
        threading.Thread(target=self._load_occasional, name="encoders").start()

    def _load_occasional(self) -> None:
        for model in self._occasional:
            # The question that needs the model will report its fault.
            with suppress(SetupError):
                if threading.main_thread().is_alive():
                    model.loaded()


def models_of(profile: Profile) -> list[Model]:
    """Returns every local model that the profile runs."""
    encoders = Encoders(profile.encoders)
    models = [getattr(encoders, job).model for job in EncoderNames.model_fields]
    if not profile.embedder.is_served:
        models = [LocalEmbedder(profile.embedder.model).model, *models]
    return list({model.job: model for model in models}.values())
