"""Fits the weights that decide whether a sentence answers the question, on benchmarks/questions alone."""

import numpy as np
from corpora import OWN_SETS, guides_of, own_questions, read_rows, store_weights
from recording import record_scores
from sklearn.linear_model import LogisticRegression

from localguide.assistant import Assistant
from localguide.evaluation.matching import holds_answer
from localguide.pipeline.signals import candidates, is_all_english
from localguide.pipeline.steps.retrieve import retrieve
from localguide.pipeline.steps.translate import translate
from localguide.settings.options import Settings


def labelled_candidates():
    for name in OWN_SETS:
        with Assistant(Settings.load(profile="quote", guides=guides_of(name), offline=True)) as assistant:
            for row in read_rows(own_questions(name)):
                if row["kind"] in {"live", "chat"}:
                    continue
                run = assistant.new_run()
                state = {"question": row["question"], "history": row.get("history", []), "language": None}
                state |= translate(state, run)
                query, passages = state["query"], retrieve(state, run)["passages"]
                judge = "english" if is_all_english(query, passages) else "other_languages"
                for found in candidates(query, passages, run):
                    yield judge, found.signals, holds_answer(found.sentence, row.get("answers", []))


def fit(examples):
    names = list(examples[0][0])
    table = np.array([[signals[name] for name in names] for signals, _ in examples])
    spread = table.std(axis=0) + 1e-6
    model = LogisticRegression(C=0.2, max_iter=1000).fit(table / spread, [right for _, right in examples])
    weights = dict(zip(names, model.coef_[0] / spread, strict=True)) | {"bias": model.intercept_[0]}
    return {name: round(float(weight), 4) for name, weight in weights.items()}


if __name__ == "__main__":
    record_scores()
    found = list(labelled_candidates())
    for judge in ("english", "other_languages"):
        store_weights(judge, fit([(signals, right) for its, signals, right in found if its == judge]))
