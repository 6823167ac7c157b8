"""Fits the model that knows requests for the weather, the time and exchange rates.

It learns from the tuning half of MASSIVE, CLINC150's validation rows, our examples, and questions for the
guides: our own, and hotel guests' from DSTC9. `intents.py` judges it. Fit it again after a change to how
values are marked.
"""

import numpy as np
from corpora import DATA, OWN_SETS, guides_of, own_questions, read_rows, store_weights
from intents import TOOLS, massive
from recording import RecordedAssistant
from scipy import sparse
from sklearn.linear_model import LogisticRegression
from sklearn.preprocessing import normalize

from localguide.pipeline.understanding.tool_probe import BUCKETS, hashed
from localguide.settings.options import Settings
from localguide.tools.atlas import known_places

CLINC = {"weather": "weather", "time": "clock", "date": "clock", "exchange_rate": "exchange"}
ZONES_OF_OUR_SETS = ("Europe/Istanbul", "Europe/Lisbon")
# A visitor's question counts for more than a request to a smart speaker.
WEIGHT_OF_OURS = 4


def rows(languages):
    """Each text with its language, its tool or "", and its weight."""
    yield from ((it["text"], it["lang"], TOOLS.get(it["intent"], ""), 1) for it in massive(tuning=True))
    for row in read_rows(DATA / "public" / "clinc150-travel.jsonl"):
        if row["split"] != "test" and row["intent"] != "timezone":
            yield row["text"], "en", CLINC.get(row["intent"], ""), 2
    for row in (row for name in OWN_SETS for row in read_rows(own_questions(name))):
        if row["kind"] != "live":
            yield row["question"], row.get("lang", "en"), "", WEIGHT_OF_OURS
    for row in read_rows(DATA / "public" / "dstc9-faqs.jsonl"):
        yield from ((asked["question"], "en", "", 2) for asked in row["asked"][:3])
    for language in languages:
        for intent, texts in language.examples.intents.items():
            tool = name if (name := intent.partition(".")[0]) in TOOLS.values() else ""
            yield from ((text, language.code, tool, WEIGHT_OF_OURS) for text in texts)
            for text in texts if tool else ():
                yield from ((it, language.code, tool, 2) for it in in_other_cities(text, language))


def in_other_cities(text, language):
    """Only questions for the guides name our sets' cities, which must not become a sign of such questions."""
    cities = [
        place for place in known_places(language).values() if place.zone and place.language == language.code
    ]
    named = next((it.spellings[0] for it in cities if it.spellings[0] in text), None)
    ours = (it.spellings[0] for it in cities if it.zone in ZONES_OF_OUR_SETS)
    return [text.replace(named, city) for city in ours] if named else []


def rounded(weights, digits):
    return np.round(np.asarray(weights, float), digits).tolist()


if __name__ == "__main__":
    with RecordedAssistant(
        Settings.load(profile="quote", guides=guides_of("starter"), offline=True)
    ) as guide:
        run = guide.new_run()
        texts, languages, labels, weights = zip(*rows(run.languages), strict=True)
        vectors = run.encoders.similarity.embed_queries(texts)
        columns = [hashed(run.intents.wording(*pair)) for pair in zip(texts, languages, strict=True)]
    cells = np.array([(row, column) for row, its in enumerate(columns) for column in its]).T
    wordings = normalize(sparse.csr_matrix((np.ones(len(cells[0])), cells), (len(texts), BUCKETS)))
    centre, spread = vectors.mean(axis=0), np.linalg.norm(vectors.std(axis=0))
    model = LogisticRegression(C=15, solver="newton-cg")
    model.fit(sparse.hstack([(vectors - centre) / spread, wordings], "csr"), labels, weights)
    # Against the first class, which is "no tool".
    odds, biases = model.coef_[1:] - model.coef_[0], model.intercept_[1:] - model.intercept_[0]
    of_embedding = odds[:, : len(centre)] / spread
    probe = {
        "tools": model.classes_[1:].tolist(),
        "biases": rounded(biases - of_embedding @ centre, 3),
        "embedding": rounded(of_embedding, 3),
        "wording": rounded(odds[:, len(centre) :], 1),
    }
    store_weights("tool_probe", probe)
