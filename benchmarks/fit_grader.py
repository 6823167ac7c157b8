"""Fits the weights that decide whether a passage answers, and which of its sentences does.

They are fitted on benchmarks/questions alone. Each guide is first left out in turn, to show how they travel.

The default thresholds never move, since users' calibrations are filed under them. Each judge's bias moves
instead, until its threshold declines a set share of the unanswerable questions.
"""

from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor

import numpy as np
from corpora import OWN_SETS, guides_of, own_questions, store_weights
from recording import RecordedAssistant
from scipy.special import expit, logit
from sklearn.linear_model import LogisticRegression
from tables import rates

from localguide.evaluation.calibrating import Trial
from localguide.evaluation.questions import read_questions
from localguide.evaluation.scoring import holds_answer
from localguide.pipeline.evidence.facts import contenders, first_look, ranked_far_enough, worth_a_second_look
from localguide.pipeline.evidence.ranking import is_all_english, search
from localguide.pipeline.evidence.signals import FactQuestion
from localguide.pipeline.steps.routing import translate
from localguide.pipeline.weights import fitted
from localguide.settings.options import Settings
from localguide.settings.profiles import Thresholds

THRESHOLD = Thresholds().english
# Chosen so that the whole graph, with its second tries, declines 85% of our own unanswerable questions.
DECLINED = {"english": 0.87, "english_without_judge": 0.87, "other_languages": 0.84, "second_look": 0.91}


def taken_up(question, run):
    state = {"question": question.question, "history": question.history, "language": None}
    query = translate(state, run)["request"].query
    passages = search(query, run)
    asked = FactQuestion(query, is_all_english(query, passages), run)
    return asked, ranked_far_enough(asked, passages)


def at_first_look(question, run):
    """By the weights' name: the labelled signals of its passages, and of a right passage's sentences."""
    asked, ranked = taken_up(question, run)
    weighed = [
        (asked.of_passage(it, ranked), holds_answer(it.passage.text, question.answers))
        for it in contenders(ranked)
    ]
    best, found = ranked[0].passage, {asked.weights: weighed}
    if asked.is_english:
        found["english_without_judge"] = [
            ({name: it[name] for name in it if name != "judge"}, label) for it, label in weighed
        ]
    if weighed[0][1] and best.sentences[1:]:
        labels = [holds_answer(sentence, question.answers) for sentence in best.sentences]
        signals = (its for its, _ in asked.of_sentences(best))
        found["sentence" if asked.is_english else "sentence_unread"] = list(zip(signals, labels, strict=True))
    return found


def at_second_look(question, run):
    """A passage that gets no second look has its confidence in place of signals."""
    asked, ranked = taken_up(question, run)
    if not asked.is_english:
        return {}
    weighed = dict(first_look(asked, ranked))
    for passage in worth_a_second_look(weighed):
        weighed[passage] = asked.of_second_look(passage, weighed[passage], run.encoders.second_judge)
    return {
        "second_look": [(it, holds_answer(passage.text, question.answers)) for passage, it in weighed.items()]
    }


def examples(labelled):
    """By the weights' name: each question's guide, whether it is answerable, and its labelled signals."""
    found = defaultdict(list)
    for guide in OWN_SETS:
        questions = [it for it in read_questions(own_questions(guide)) if it.kind not in {"live", "chat"}]
        settings = Settings.load(profile="quote", guides=guides_of(guide), offline=True)
        with RecordedAssistant(settings) as assistant, ThreadPoolExecutor(2) as pool:
            results = list(pool.map(labelled, questions, [assistant.new_run() for _ in questions]))
        for question, result in zip(questions, results, strict=True):
            for name, pairs in result.items():
                found[name].append((guide, question.is_answerable, pairs))
    return found


def fit(rows):
    pairs = [pair for *_, weighed in rows for pair in weighed if isinstance(pair[0], dict)]
    names = list(pairs[0][0])
    table = np.array([[signals[name] for name in names] for signals, _ in pairs])
    centre, spread = table.mean(axis=0), table.std(axis=0) + 1e-6
    model = LogisticRegression(C=0.3, max_iter=1000).fit((table - centre) / spread, [it for _, it in pairs])
    weights = model.coef_[0] / spread
    return dict(zip(names, weights, strict=True)) | {"bias": model.intercept_[0] - weights @ centre}


def trials(rows, weights):
    for _, is_answerable, weighed in rows:
        chances = [
            expit(weights["bias"] + sum(weights[name] * it[name] for name in it))
            if isinstance(it, dict)
            else it
            for it, _ in weighed
        ]
        yield Trial("english", float(max(chances)), is_answerable, weighed[np.argmax(chances)][1])


def fit_with_its_cut(rows, name):
    weights = fit(rows)
    refusable = [trial.confidence for trial in trials(rows, weights) if not trial.is_answerable]
    cut = np.quantile(refusable, DECLINED[name])
    return weights | {"bias": weights["bias"] + logit(THRESHOLD) - logit(cut)}


def left_out_in_turn(rows, name):
    for guide in OWN_SETS:
        weights = fit_with_its_cut([row for row in rows if row[0] != guide], name)
        yield guide, list(trials([row for row in rows if row[0] == guide], weights))


def report(label, tried):
    outcomes = [(it.outcome(Thresholds(), None), it.is_answerable) for it in tried]
    answerable = [outcome for outcome, is_answerable in outcomes if is_answerable]
    declined = [outcome is None for outcome, is_answerable in outcomes if not is_answerable]
    right, wrong = ([outcome is wanted for outcome in answerable] for wanted in (True, False))
    print(f"  {label}: {rates(right=right, wrong=wrong, declined=declined)}")


def fit_and_store(labelled):
    for name, rows in examples(labelled).items():
        if name in DECLINED:
            print(f"{name}, by whole passages, each guide left out in turn")
            left_out = dict(left_out_in_turn(rows, name))
            for label, tried in (left_out | {"all": [it for its in left_out.values() for it in its]}).items():
                report(label, tried)
        weights = fit_with_its_cut(rows, name) if name in DECLINED else fit(rows)
        store_weights(name, {signal: round(float(weight), 4) for signal, weight in weights.items()})
    fitted.cache_clear()


if __name__ == "__main__":
    fit_and_store(at_first_look)
    fit_and_store(at_second_look)
