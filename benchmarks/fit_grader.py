"""Fits the weights that decide whether a sentence answers the question, on benchmarks/questions alone.

The default thresholds never move, since users' calibrations are filed under them. Each judge's bias moves
instead, until its threshold is the cut that `eval --calibrate` would choose.
"""

import numpy as np
from corpora import OWN_SETS, guides_of, own_questions, store_weights
from recording import RecordedAssistant
from scipy.special import logit
from sklearn.linear_model import LogisticRegression

from localguide.evaluation.calibrating import best_tally, trial_of
from localguide.evaluation.matching import holds_answer
from localguide.evaluation.questions import read_questions
from localguide.pipeline import weights
from localguide.pipeline.signals import candidates, is_all_english
from localguide.pipeline.steps.retrieve import retrieve
from localguide.pipeline.steps.translate import translate
from localguide.settings.options import Settings
from localguide.settings.profiles import Thresholds


def asked():
    for name in OWN_SETS:
        with RecordedAssistant(Settings.load(profile="quote", guides=guides_of(name), offline=True)) as guide:
            for question in read_questions(own_questions(name)):
                if question.kind not in {"live", "chat"}:
                    yield question, guide.new_run()


def labelled_candidates():
    for question, run in asked():
        state = {"question": question.question, "history": question.history, "language": None}
        state |= translate(state, run)
        query, passages = state["query"], retrieve(state, run)["passages"]
        judge = "english" if is_all_english(query, passages) else "other_languages"
        for found in candidates(query, passages, run):
            yield judge, found.signals, holds_answer(found.sentence, question.answers)


def fit(examples):
    names = list(examples[0][0])
    table = np.array([[signals[name] for name in names] for signals, _ in examples])
    spread = table.std(axis=0) + 1e-6
    model = LogisticRegression(C=0.2, max_iter=1000).fit(table / spread, [right for _, right in examples])
    fitted = dict(zip(names, model.coef_[0] / spread, strict=True)) | {"bias": model.intercept_[0]}
    return {name: round(float(weight), 4) for name, weight in fitted.items()}


if __name__ == "__main__":
    found = list(labelled_candidates())
    for judge in ("english", "other_languages"):
        store_weights(judge, fit([(signals, right) for its, signals, right in found if its == judge]))
    weights.fitted.cache_clear()
    trials = [trial for question, run in asked() if (trial := trial_of(question, run))]
    for judge, threshold in Thresholds():
        best = best_tally([trial for trial in trials if trial.threshold_name == judge], threshold)
        bias = weights.fitted()[judge]["bias"] + logit(threshold) - logit(best.threshold)
        store_weights(judge, weights.fitted()[judge] | {"bias": round(float(bias), 4)})
        print(f"{judge}: {best.right} right, {best.wrong} wrong, {best.missed} missed")
