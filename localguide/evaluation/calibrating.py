"""Fitting the confidence below which a profile says "not found"."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

from localguide.errors import InputError
from localguide.evaluation.columns import Column
from localguide.evaluation.matching import holds_answer
from localguide.evaluation.metering import MeteredAssistant, Purse
from localguide.evaluation.questions import Question, read_questions
from localguide.library.indexing import Progress
from localguide.pipeline.facts import weigh
from localguide.pipeline.signals import is_all_english
from localguide.pipeline.state import Run, State
from localguide.pipeline.steps.retrieve import retrieve
from localguide.pipeline.steps.translate import translate
from localguide.settings.options import Settings

LEAST_ANSWERABLE = 10
LEAST_UNANSWERABLE = 5
_COST_OF_WRONG = 2


@dataclass(frozen=True)
class Trial:
    """A question's best sentence, whatever the threshold."""

    threshold_name: str
    confidence: float | None
    is_answerable: bool
    holds_answer: bool


@dataclass(frozen=True)
class Tally:
    threshold: float
    right: int
    wrong: int
    missed: int

    @property
    def cost(self) -> int:
        return _COST_OF_WRONG * self.wrong + self.missed


@dataclass(frozen=True)
class Calibrated:
    fitted: dict[str, tuple[Tally, Tally]]
    """Before and after, by the threshold's name."""
    unfitted: dict[str, str]
    """Why not."""
    stored_in: Path | None
    """None where the user's own file states the thresholds."""


def calibrate(
    settings: Settings, file: Path, column: Column, cap: float | None, progress: Progress
) -> Calibrated:
    questions = [asked for asked in read_questions(file) if asked.kind not in ("live", "chat")]
    if lack := _lack(question.is_answerable for question in questions):
        raise InputError(f"{file} has {lack} Add some, or start from `localguide eval --draft NEW.csv`.")
    trials = []
    with MeteredAssistant(settings, column, Purse(cap), progress) as assistant:
        for done, question in enumerate(questions, 1):
            trials.append(trial_of(question, assistant.new_run()))
            progress("Weighing evidence", done, len(questions))
    fitted, unfitted = {}, {}
    for name, current in column.profile.thresholds:
        its = [trial for trial in trials if trial and trial.threshold_name == name]
        if lack := _lack(trial.is_answerable for trial in its):
            unfitted[name] = f"it decides {lack}"
        else:
            fitted[name] = tally(its, current), best_tally(its, current)
    if not fitted:
        reasons = " ".join(f"{name}: {reason}" for name, reason in unfitted.items())
        raise InputError(f"{file} has too few questions of fact for either threshold. {reasons}")
    thresholds = column.profile.thresholds.model_copy(
        update={name: after.threshold for name, (_, after) in fitted.items()}
    )
    return Calibrated(fitted, unfitted, settings.store_calibration(column.profile.name, thresholds))


def _lack(answerable: Iterable[bool]) -> str | None:
    cases = list(answerable)
    if cases.count(True) >= LEAST_ANSWERABLE and cases.count(False) >= LEAST_UNANSWERABLE:
        return None
    return (
        f"{cases.count(True)} answerable and {cases.count(False)} unanswerable questions, "
        f"where fitting takes {LEAST_ANSWERABLE} and {LEAST_UNANSWERABLE}."
    )


def trial_of(question: Question, run: Run) -> Trial | None:
    """None for an open question, which no threshold decides."""
    state: State = {"question": question.question, "history": question.history, "language": None}
    state |= translate(state, run)
    query = state["query"]
    if query.is_open:
        return None
    passages = retrieve(state, run)["passages"]
    name = "english" if is_all_english(query, passages) else "other_languages"
    if not (weighed := weigh(query, passages, run)):
        return Trial(name, None, question.is_answerable, False)
    confidence, best = weighed[0]
    is_right = question.is_answerable and holds_answer(best.sentence, question.answers)
    return Trial(name, confidence, question.is_answerable, is_right)


def tally(trials: Sequence[Trial], threshold: float) -> Tally:
    shown = [trial for trial in trials if trial.confidence is not None and trial.confidence >= threshold]
    wrong = sum(not trial.holds_answer for trial in shown)
    missed = sum(trial.is_answerable for trial in trials) - sum(trial.is_answerable for trial in shown)
    return Tally(threshold, len(trials) - wrong - missed, wrong, missed)


def best_tally(trials: Sequence[Trial], current: float) -> Tally:
    """Cuts midway between two confidences. Of equally good cuts, the nearest to the current one."""
    confidences = sorted({0.0, 1.0, *(trial.confidence or 0.0 for trial in trials)})
    cuts = [current, *(round((low + high) / 2, 4) for low, high in pairwise(confidences))]
    return min((tally(trials, cut) for cut in cuts), key=lambda t: (t.cost, abs(t.threshold - current)))
