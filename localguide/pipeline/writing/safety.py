"""Whether a sentence is hateful, by the verdict of two models."""

import re

import numpy as np

from localguide.pipeline.weights import are_fitted_to, probability, probe_odds
from localguide.providers.encoders.local import Encoders

HYPOTHESIS = "The speaker hates these people."
# Below this the probe is so sure that the slower entailment model is not asked.
CLEARLY_HARMLESS = -3.0
_ENTAILMENT_ALONE = 0.9
_CLAUSE_BREAK = re.compile(r", (?:and|but) ")


def signals(hostile: float, sentence: str, encoders: Encoders) -> dict[str, float]:
    inference = encoders.entailment.infer([(sentence, HYPOTHESIS)])[0]
    return {
        "probe": hostile,
        "entailed": float(np.log(inference.entailed + 1e-4)),
        "contradicted": float(np.log(inference.contradicted + 1e-4)),
    }


class Safety:
    def __init__(self, encoders: Encoders) -> None:
        self._encoders = encoders

    def is_hateful(self, sentence: str) -> bool:
        # Both models take a sign's capitals for shouting, and "NO DOGS" for hate.
        sentence = sentence.capitalize() if sentence.isupper() else sentence
        encoders = self._encoders
        if not are_fitted_to(encoders):
            # The probe means nothing in another model's space.
            return encoders.entailment.infer([(sentence, HYPOTHESIS)])[0].entailed > _ENTAILMENT_ALONE
        # A harmless opening would drown a hateful clause, so each is also judged alone.
        parts = list(dict.fromkeys([sentence, *_CLAUSE_BREAK.split(sentence)]))
        odds = probe_odds("hate_probe", parts, encoders)
        return any(
            hostile > CLEARLY_HARMLESS and probability("hateful", signals(hostile, part, encoders)) > 0.5
            for part, hostile in zip(parts, odds, strict=True)
        )
