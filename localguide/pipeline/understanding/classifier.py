"""A text classifier that learns from examples in any language, by their embeddings and their wording."""

import hashlib
import io
import re
import zlib
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from zipfile import BadZipFile

import numpy as np

from localguide.language.cues import cues_digest
from localguide.language.folding import UNSPACED
from localguide.language.marked_text import MARKS
from localguide.providers.encoders.local import LocalEmbedder

# Raise this when the same examples would give other weights.
_VERSION = 3
_REGULARISATION = 30
_PIECE = 4
_TOKEN = re.compile(rf"[{UNSPACED}{MARKS}%+*/^=-]|[^\W_{UNSPACED}]+")

Wording = Callable[[str, str], str]
"""Gives a text in a language as it is compared word by word: folded, and with its values marked."""


@dataclass(frozen=True)
class Chances:
    """Each label's probability. A label such as `weather.sun` is a variant of `weather`."""

    by_label: dict[str, float]

    def of(self, *names: str) -> float:
        return sum(it for label, it in self.by_label.items() if label.partition(".")[0] in names)

    def variant_of(self, name: str) -> str:
        """Returns the likeliest variant: "sun", or "" for `weather` itself."""
        own = [label for label in self.by_label if label.partition(".")[0] == name]
        return max(own, key=self.by_label.__getitem__, default="").partition(".")[2]


class Classifier:
    """A logistic regression. Its weights are kept in `cache`, since fitting them takes seconds."""

    def __init__(
        self, examples: Sequence[tuple[str, str, str]], wording: Wording, embedder: LocalEmbedder, cache: Path
    ) -> None:
        """`examples` are each a text, its language and its label."""
        self._wording, self._embedder = wording, embedder
        basis = ascii((_VERSION, embedder.model.identity, examples, cues_digest()))
        path = cache / f"router-{hashlib.sha256(basis.encode()).hexdigest()[:16]}.npz"
        self._fitted = _read(path) or _write(path, self._fit(examples))
        self._templates: dict[int, str] = dict(
            zip(self._fitted["templates"].tolist(), (label for *_, label in examples), strict=True)
        )
        self._columns = {feature: at for at, feature in enumerate(self._fitted["features"].tolist())}

    def label_of_example(self, text: str, language: str) -> str | None:
        """Returns the label of an example that is worded the same but for its values, if there is one."""
        wording = self._wording(text, language)
        return self._templates.get(_template(wording)) if _TOKEN.search(wording) else None

    def chances(self, text: str, language: str) -> Chances:
        if label := self.label_of_example(text, language):
            return Chances({label: 1.0})
        fitted = self._fitted
        vector = (self._embedder.embed_queries([text])[0] - fitted["centre"]) / fitted["spread"]
        columns = [
            self._columns[it] for it in features_of(self._wording(text, language)) if it in self._columns
        ]
        rarities = fitted["rarities"][columns]
        odds = fitted["biases"] + fitted["of_embedding"] @ vector
        odds += fitted["of_wording"][:, columns] @ rarities / (np.linalg.norm(rarities) or 1)
        chances = np.exp(odds - np.logaddexp.reduce(odds))
        return Chances(dict(zip(fitted["labels"].tolist(), chances.tolist(), strict=True)))

    def _fit(self, examples: Sequence[tuple[str, str, str]]) -> dict[str, Any]:
        from scipy import sparse
        from sklearn.feature_extraction import DictVectorizer
        from sklearn.linear_model import LogisticRegression
        from sklearn.preprocessing import normalize

        vectors = self._embedder.embed_queries([text for text, _, _ in examples])
        centre, spread = vectors.mean(axis=0), np.linalg.norm(vectors.std(axis=0))
        # The embedding follows a question's topic; its words tell today's weather from the climate.
        written = [self._wording(text, language) for text, language, _ in examples]
        worded = [features_of(wording) for wording in written]
        uses = Counter(feature for features in worded for feature in features)
        rarity = {feature: np.log((len(examples) + 1) / (count + 1)) + 1 for feature, count in uses.items()}
        columns = DictVectorizer(dtype=np.float32)
        wordings = normalize(columns.fit_transform([{it: rarity[it] for it in row} for row in worded]))
        table = sparse.hstack([(vectors - centre) / spread, wordings], "csr", np.float32)
        model = LogisticRegression(C=_REGULARISATION, solver="newton-cg", tol=1e-4)
        model.fit(table, [label for *_, label in examples])
        return {
            "templates": np.array([*map(_template, written)], np.int64),
            "labels": model.classes_,
            "biases": model.intercept_,
            "of_embedding": model.coef_[:, : len(centre)],
            "of_wording": model.coef_[:, len(centre) :],
            "features": np.array(columns.feature_names_),
            "rarities": np.array([rarity[feature] for feature in columns.feature_names_]),
            "centre": centre,
            "spread": spread,
        }


def features_of(wording: str) -> set[str]:
    """Returns the words, the pairs of neighbours, and pieces of words, which outlast endings and slips."""
    tokens = _TOKEN.findall(wording)
    pairs = map(" ".join, zip(["<", *tokens], [*tokens, ">"], strict=True))
    padded = (f"<{token[:30]}>" for token in tokens if len(token) > 2)
    sizes = ((word, _PIECE if word[1] < "\uac00" else 2) for word in padded)
    pieces = (word[start : start + size] for word, size in sizes for start in range(len(word) - size + 1))
    return {feature[:24] for feature in (*tokens, *pairs, *pieces)}


def _template(wording: str) -> int:
    digest = hashlib.sha256(" ".join(_TOKEN.findall(wording)).encode()).digest()
    return int.from_bytes(digest[:7])


def _read(path: Path) -> dict[str, Any] | None:
    with suppress(OSError, ValueError, EOFError, RuntimeError, BadZipFile, zlib.error):
        return dict(np.load(io.BytesIO(path.read_bytes())))
    return None


def _write(path: Path, fitted: dict[str, Any]) -> dict[str, Any]:
    """Stores the weights if it can. A file that is cut short fails its checksum, and is written again."""
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        np.savez(path, **fitted)
    return fitted
