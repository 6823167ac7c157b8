"""A linear model for the most asked tools, fitted to more wordings than a language's examples can give."""

import zlib
from functools import cache

import numpy as np

from localguide.pipeline.understanding.classifier import features_of
from localguide.pipeline.weights import fitted
from localguide.providers.protocols import Vectors

BUCKETS = 8192


def hashed(wording: str) -> list[int]:
    """Returns the column of each of a wording's features. The weights then hold nobody's words."""
    return [zlib.crc32(feature.encode()) % BUCKETS for feature in features_of(wording)]


def tool_chances(embedding: Vectors, wording: str) -> dict[str, float]:
    """Returns the chance of each tool that the model knows."""
    tools, biases, of_embedding, of_wording = _weights()
    columns, counts = np.unique(np.array(hashed(wording), int), return_counts=True)
    odds = biases + of_embedding @ embedding + of_wording[:, columns] @ counts / (np.linalg.norm(counts) or 1)
    return dict(zip(tools, np.exp(odds - np.logaddexp.reduce([0, *odds])).tolist(), strict=True))


@cache
def _weights() -> tuple[list[str], Vectors, Vectors, Vectors]:
    probe = fitted()["tool_probe"]
    return probe["tools"], np.array(probe["biases"]), np.array(probe["embedding"]), np.array(probe["wording"])
