"""Fits the weights that decide whether a passage answers, and which of its sentences does.

They are fitted on benchmarks/questions alone. Each guide is first left out in turn, to show how they travel.

The default thresholds never move, since users' calibrations are filed under them. Each judge's bias moves
instead, until its threshold is the cut that `eval --calibrate` would choose.
"""

from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor

import numpy as np
from corpora import OWN_SETS, guides_of, own_questions, store_weights
from recording import RecordedAssistant
from scipy.special import expit, logit
from sklearn.linear_model import LogisticRegression
from tables import rates

from localguide.evaluation.calibrating import best_threshold
from localguide.evaluation.matching import holds_answer
from localguide.evaluation.questions import read_questions
from localguide.evaluation.trials import Trial
from localguide.pipeline.evidence.facts import contenders
from localguide.pipeline.evidence.ranking import is_all_english, rank, search
from localguide.pipeline.evidence.signals import Asked
from localguide.pipeline.steps.translate import translate
from localguide.settings.options import Settings
from localguide.settings.profiles import Thresholds

THRESHOLD = Thresholds().english


def labelled(question, run):
    """Its weights' name, the signals of its passages, and those of a right passage's sentences."""
    state = {"question": question.question, "history": question.history, "language": None}
    query = translate(state, run)["request"].query
    passages = search(query, run)
    asked, ranked = Asked(query, is_all_english(query, passages), run), rank(query, passages, run)
    weighed = [
        (asked.of_passage(it, ranked), holds_answer(it.passage.text, question.answers))
        for it in contenders(ranked)
    ]
    best, sentences = ranked[0].passage, []
    if weighed[0][1] and best.sentences[1:]:
        labels = [holds_answer(sentence, question.answers) for sentence in best.sentences]
        sentences = list(zip((signals for signals, _ in asked.of_sentences(best)), labels, strict=True))
    return asked.weights, weighed, sentences


def examples():
    """By the weights' name: each question's guide, whether it is answerable, and its labelled signals."""
    found = defaultdict(list)
    for guide in OWN_SETS:
        questions = [it for it in read_questions(own_questions(guide)) if it.kind not in {"live", "chat"}]
        settings = Settings.load(profile="quote", guides=guides_of(guide), offline=True)
        with RecordedAssistant(settings) as assistant, ThreadPoolExecutor(2) as pool:
            results = list(pool.map(labelled, questions, [assistant.new_run() for _ in questions]))
        for question, (name, weighed, sentences) in zip(questions, results, strict=True):
            found[name].append((guide, question.is_answerable, weighed))
            found["sentence" if name == "english" else "sentence_unread"].append((guide, True, sentences))
    found["english_without_judge"] = [
        (*row, [({name: it[name] for name in it if name != "judge"}, label) for it, label in weighed])
        for *row, weighed in found["english"]
    ]
    return found


def fit(rows):
    pairs = [pair for *_, weighed in rows for pair in weighed]
    names = list(pairs[0][0])
    table = np.array([[signals[name] for name in names] for signals, _ in pairs])
    centre, spread = table.mean(axis=0), table.std(axis=0) + 1e-6
    model = LogisticRegression(C=0.3, max_iter=1000).fit((table - centre) / spread, [it for _, it in pairs])
    weights = model.coef_[0] / spread
    return dict(zip(names, weights, strict=True)) | {"bias": model.intercept_[0] - weights @ centre}


def trials(rows, weights):
    for _, is_answerable, weighed in rows:
        odds = [weights["bias"] + sum(weights[name] * it[name] for name in it) for it, _ in weighed]
        yield Trial("english", float(expit(max(odds))), is_answerable, weighed[np.argmax(odds)][1])


def fit_with_its_cut(rows):
    weights = fit(rows)
    cut = best_threshold(list(trials(rows, weights)), "english", THRESHOLD)
    return weights | {"bias": weights["bias"] + logit(THRESHOLD) - logit(cut)}


def left_out_in_turn(rows):
    for guide in OWN_SETS:
        weights = fit_with_its_cut([row for row in rows if row[0] != guide])
        yield guide, list(trials([row for row in rows if row[0] == guide], weights))


def report(label, tried):
    outcomes = [(it.outcome(Thresholds(), None), it.is_answerable) for it in tried]
    answerable = [outcome for outcome, is_answerable in outcomes if is_answerable]
    declined = [outcome is None for outcome, is_answerable in outcomes if not is_answerable]
    right, wrong = ([outcome is wanted for outcome in answerable] for wanted in (True, False))
    print(f"  {label}: {rates(right=right, wrong=wrong, declined=declined)}")


if __name__ == "__main__":
    for name, rows in examples().items():
        if name.startswith("sentence"):
            weights = fit(rows)
        else:
            print(f"{name}, by whole passages, each guide left out in turn")
            left_out = dict(left_out_in_turn(rows))
            for label, tried in (left_out | {"all": sum(left_out.values(), [])}).items():
                report(label, tried)
            weights = fit_with_its_cut(rows)
        store_weights(name, {signal: round(float(weight), 4) for signal, weight in weights.items()})
