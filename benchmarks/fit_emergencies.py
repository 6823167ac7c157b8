"""Fits the probe that tells an emergency from any other message, and reports on the third that is held out.

The emergencies and their look-alikes are model-written. The other calm messages are our own questions, and
people's wordings from MASSIVE and DSTC9.
"""

import json

import numpy as np
from corpora import DATA, OWN_SETS, ROOT, is_held_out, own_questions, read_rows, store_weights
from recording import record_scores
from sklearn.linear_model import LogisticRegression
from tables import rates

from localguide.providers.encoders.local import Encoders
from localguide.settings.options import Settings

WRITTEN = json.loads((ROOT / "benchmarks" / "questions" / "emergencies.json").read_bytes())


def calm():
    own = (row for name in OWN_SETS for row in read_rows(own_questions(name)))
    guests = (it for row in read_rows(DATA / "public" / "dstc9-faqs.jsonl") for it in row["asked"][:2])
    yield from (
        row["question"]
        for row in own
        if row["kind"] != "unanswerable" and "112" not in row.get("answers", ())
    )
    yield from (row["question"] for row in guests)
    yield from (row["text"] for row in read_rows(DATA / "public" / "massive-intents.jsonl")[::23])
    yield from WRITTEN["calm"]


def fit(vectors, labels):
    centre, spread = vectors.mean(axis=0), np.linalg.norm(vectors.std(axis=0))
    model = LogisticRegression(C=1, class_weight={True: 4, False: 1}, max_iter=1000)
    weights = model.fit((vectors - centre) / spread, labels).coef_[0] / spread
    return weights, model.intercept_[0] - weights @ centre


if __name__ == "__main__":
    record_scores()
    encoders = Encoders(Settings.load(profile="quote").chosen_profile().encoders)
    texts = [*WRITTEN["urgent"], *calm()]
    labels, held_out = np.arange(len(texts)) < len(WRITTEN["urgent"]), np.array([*map(is_held_out, texts)])
    vectors = encoders.similarity.embed_queries(texts)
    weights, bias = fit(vectors[~held_out], labels[~held_out])
    said = vectors @ weights + bias > 0
    print(rates(recognised=list(said[held_out & labels]), false_alarms=list(said[held_out & ~labels])))
    print(
        "Mistaken:", [text for text, wrong in zip(texts, held_out & (said != labels), strict=True) if wrong]
    )
    weights, bias = fit(vectors, labels)
    store_weights(
        "emergency_probe", {"bias": round(float(bias), 3), "weights": [round(float(it), 3) for it in weights]}
    )
