"""The fitted weights in `weights.json`, which turn several signals into one probability."""

import json
import math
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

from localguide.providers.encoders.local import Encoders

PATH = Path(__file__).with_name("weights.json")
_USUAL_COSINE = 0.85


@cache
def fitted() -> dict[str, Any]:
    return dict(json.loads(PATH.read_bytes()))


def probability(judge: str, signals: dict[str, float]) -> float:
    """Returns the probability that these signals give under the set of weights named `judge`."""
    weights = fitted()[judge]
    odds = weights["bias"] + sum(weights[name] * value for name, value in signals.items())
    return 0.5 + math.tanh(odds / 2) / 2


def are_fitted_to(encoders: Encoders) -> bool:
    """Returns whether this is the similarity model whose vectors the weights know."""
    return bool(encoders.names.similarity == fitted()["hate_probe"]["model"])


def similarity_of(
    text: str, others: Sequence[str], encoders: Encoders, usual: float = _USUAL_COSINE
) -> list[float]:
    """Returns each cosine less the usual one, or zeros for another model, whose scale is unknown."""
    if not are_fitted_to(encoders):
        return [0.0] * len(others)
    vector, *vectors = encoders.similarity.embed_queries([text, *others])
    return [float(other @ vector) - usual for other in vectors]


def probe_odds(name: str, texts: Sequence[str], encoders: Encoders) -> list[float]:
    """Returns each text's log-odds by a linear probe on its embedding. Check `are_fitted_to` first."""
    probe = fitted()[name]
    return list(map(float, encoders.similarity.embed_queries(texts) @ probe["weights"] + probe["bias"]))
