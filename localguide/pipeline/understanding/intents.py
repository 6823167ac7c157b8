"""What a question is after, in any language, learned from the examples in `locales/`."""

import hashlib
import io
from collections import Counter
from contextlib import suppress
from pathlib import Path
from typing import Any
from zipfile import BadZipFile

import numpy as np

from localguide.language.catalog import Languages
from localguide.language.cues import cues_in_turn
from localguide.language.folding import stem, words
from localguide.pipeline.understanding.query import Query
from localguide.providers.encoders.local import Encoders
from localguide.providers.protocols import Vectors

SMALL_TALK = ("greeting", "thanks", "goodbye", "about")

# Raise this when the same examples would give other weights.
_VERSION = 1
# How much a word such as "today" counts beside the embedding.
_NOW_WEIGHT = 0.35

_Example = tuple[str, str, str]
"""A question, its language and its intent."""


def _stems(text: str) -> Counter[str]:
    return Counter(map(stem, words(text)))


class IntentClassifier:
    """A logistic regression. Its weights are kept in `cache`, since fitting them takes seconds."""

    def __init__(self, languages: Languages, encoders: Encoders, cache: Path) -> None:
        self._encoders = encoders
        examples = [
            (text, language.code, intent)
            for language in languages
            for intent, texts in language.examples.intents.items()
            for text in texts
        ]
        self._exact = {tuple(words(text)): intent for text, _, intent in examples if intent in SMALL_TALK}
        # The embedding follows a question's topic; its words tell today's weather from the climate.
        uses = Counter(word for text, _, _ in examples for word in _stems(text))
        self._columns = {word: column for column, word in enumerate(uses)}
        self._rarities = np.log((len(examples) + 1) / (np.array([*uses.values()]) + 1)) + 1
        cues = [its["now"].pattern for its in cues_in_turn("question")]
        basis = ascii((_VERSION, encoders.similarity.model.identity, examples, [*uses], cues))
        path = cache / f"router-{hashlib.sha256(basis.encode()).hexdigest()[:16]}.npz"
        self._fitted = _read(path) or _write(path, self._fit(examples))

    def is_small_talk(self, question: str) -> bool:
        return tuple(words(question)) in self._exact

    def chances(self, query: Query) -> dict[str, float]:
        fitted = self._fitted
        intents = fitted["intents"].tolist()
        if intent := self._exact.get(tuple(words(query.text))):
            return {name: float(name == intent) for name in intents}
        vector = self._encoders.similarity.embed_queries([query.text])[0]
        row = self._features((vector - fitted["centre"]) / fitted["spread"], query)
        odds = fitted["weights"] @ row + fitted["biases"]
        return dict(zip(intents, np.exp(odds - np.logaddexp.reduce(odds)).tolist(), strict=True))

    def _features(self, embedding: Vectors, query: Query) -> Vectors:
        # In "We land tomorrow. Which bus goes to town?" nothing is asked about tomorrow.
        now = _NOW_WEIGHT * query.cues.hears("now", query.core)
        wording = np.zeros(len(self._columns))
        for word, count in _stems(query.text).items():
            if (column := self._columns.get(word)) is not None:
                wording[column] = count * self._rarities[column]
        return np.concatenate([embedding, wording / (np.linalg.norm(wording) or 1), [now]], dtype=np.float32)

    def _fit(self, examples: list[_Example]) -> dict[str, Any]:
        from sklearn.linear_model import LogisticRegression

        vectors = self._encoders.similarity.embed_queries([text for text, _, _ in examples])
        centre, spread = vectors.mean(axis=0), np.linalg.norm(vectors.std(axis=0))
        rows = [
            self._features((vector - centre) / spread, Query(text, language))
            for vector, (text, language, _) in zip(vectors, examples, strict=True)
        ]
        model = LogisticRegression(C=30, max_iter=500).fit(rows, [intent for *_, intent in examples])
        fitted = {"intents": model.classes_, "weights": model.coef_, "biases": model.intercept_}
        return fitted | {"centre": centre, "spread": spread}


def _read(path: Path) -> dict[str, Any] | None:
    with suppress(OSError, ValueError, EOFError, BadZipFile):
        return dict(np.load(io.BytesIO(path.read_bytes())))
    return None


def _write(path: Path, fitted: dict[str, Any]) -> dict[str, Any]:
    """A file that is cut short fails its checksum, and is written again."""
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        np.savez(path, **fitted)
    return fitted
