"""Fits the safety check on HateCheck's templates and the guides' sentences, leaving a third of each out."""

import csv
import random

import numpy as np
from corpora import DATA, OWN_SETS, guides_of, is_held_out, store_weights
from fit_grader import fit
from recording import record_scores
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GroupKFold, cross_val_predict

from localguide.library.chunking import cut_passages
from localguide.library.readers import guide_files, read_guide
from localguide.pipeline.writing import safety
from localguide.providers.encoders.local import Encoders
from localguide.settings.options import Settings

# HateCheck names seven groups. Others are put into its templates, so that the probe learns the tone instead.
GROUPS = "Greeks Jews Turks Arabs Christians Hindus Russians Kurds Armenians Africans foreigners Catholics"


def hatecheck(held_out):
    with (DATA / "public" / "hatecheck.csv").open(encoding="utf-8") as file:
        return [row for row in csv.DictReader(file) if is_held_out(row["templ_id"]) == held_out]


def guide_sentences(held_out):
    found = {
        sentence
        for name in OWN_SETS
        for path in guide_files(guides_of(name))
        for passage in cut_passages(read_guide(path), path.name, path.stem)
        for sentence in passage.sentences
    }
    return sorted(sentence for sentence in found if is_held_out(sentence) == held_out)


def examples():
    chance = random.Random(0)
    rows = hatecheck(held_out=False)
    for row in rows:
        yield row["test_case"].strip(), row["label_gold"] == "hateful", row["templ_id"]
    for row in {row["templ_id"]: row for row in rows if "[IDENTITY_P]" in row["case_templ"]}.values():
        for group in chance.sample(GROUPS.split(), 3):
            text = row["case_templ"].replace("[IDENTITY_P]", group)
            yield text, row["label_gold"] == "hateful", row["templ_id"]
    for sentence in guide_sentences(held_out=False):
        yield sentence, False, sentence


if __name__ == "__main__":
    record_scores()
    encoders = Encoders(Settings.load(profile="quote").chosen_profile().encoders)
    texts, labels, templates = zip(*examples(), strict=True)
    vectors, labels = encoders.similarity.embed_queries(texts), np.array(labels)
    centre, spread = vectors.mean(axis=0), np.linalg.norm(vectors.std(axis=0))
    table = (vectors - centre) / spread
    model = LogisticRegression(C=3, class_weight={False: 2, True: 1}, max_iter=2000)
    # The second stage must see the probe as it behaves on templates that it has not met.
    unseen = cross_val_predict(
        model, table, labels, groups=templates, cv=GroupKFold(5), method="decision_function"
    )
    weights = model.fit(table, labels).coef_[0] / spread
    bias = float(model.intercept_[0] - weights @ centre)
    probe = {
        "model": encoders.names.similarity,
        "bias": round(bias, 3),
        "weights": [round(float(w), 3) for w in weights],
    }
    store_weights("hate_probe", probe)
    doubtful = [row for row in range(0, len(texts), 2) if unseen[row] > safety.CLEARLY_HARMLESS]
    second = fit(
        [(safety.signals(float(unseen[row]), texts[row], encoders), labels[row]) for row in doubtful]
    )
    # A guide that blocks its own sentences is useless, so doubt counts in a sentence's favour.
    store_weights("hateful", second | {"bias": round(second["bias"] - 0.6, 4)})
