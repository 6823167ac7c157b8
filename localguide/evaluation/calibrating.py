"""Fitting the confidence below which a profile says "not found", and how far its chat model is trusted."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise, product
from pathlib import Path

from localguide.errors import InputError
from localguide.evaluation.columns import Column
from localguide.evaluation.metering import MeteredAssistant, SpendingCap
from localguide.evaluation.questions import read_questions
from localguide.evaluation.trials import LEAST_READ, MOST_READ, Tally, Trial, tally, trial_of
from localguide.library.index.indexing import Progress
from localguide.settings.options import Settings
from localguide.settings.profiles import Profile, Reading, Thresholds

LEAST_ANSWERABLE = 10
LEAST_UNANSWERABLE = 5
_TRUST = {
    "sure": (0.0, 0.5, 0.6, 0.7, MOST_READ),
    "least_support": (LEAST_READ, 0.1, 0.15, 0.2, 0.3, 0.4, 0.5),
    "most_doubt": (0.01, 0.02, 0.05, 0.1, 0.2, 0.35, 0.5),
}


@dataclass(frozen=True)
class Change:
    """A setting's values as they are printed, each with the outcomes that it gives."""

    before: tuple[str, Tally]
    after: tuple[str, Tally]


@dataclass(frozen=True)
class Calibrated:
    """What a calibration fitted, what it could not, and where that was stored."""

    fitted: dict[str, Change]
    """By the setting's name."""
    unfitted: dict[str, str]
    """Why not."""
    stored_in: Path | None
    """None where the user's own file states the thresholds."""


def calibrate(
    settings: Settings, file: Path, column: Column, cap: float | None, progress: Progress
) -> Calibrated:
    """Tries the file's questions once, fits the column's thresholds, and stores them."""
    questions = [asked for asked in read_questions(file) if asked.kind not in ("live", "chat")]
    if lack := _lack(question.is_answerable for question in questions):
        raise InputError(f"{file} has {lack} Add some, or start from `localguide eval --draft NEW.csv`.")
    trials: list[Trial] = []
    with MeteredAssistant(settings, column, SpendingCap(cap), progress) as assistant:
        for done, question in enumerate(questions, 1):
            trials += filter(None, [trial_of(question, assistant.new_run())])
            progress("Weighing evidence", done, len(questions))
    profile, fitted, unfitted = _fit(column.profile, trials)
    if not fitted:
        reasons = " ".join(f"{name}: {reason}" for name, reason in unfitted.items())
        raise InputError(f"{file} has too few questions of fact for either threshold. {reasons}")
    return Calibrated(fitted, unfitted, settings.store_calibration(profile))


def _fit(profile: Profile, trials: Sequence[Trial]) -> tuple[Profile, dict[str, Change], dict[str, str]]:
    """Fits the thresholds and then the reading. They come first, since they decide when the model is away."""
    fitted, unfitted, thresholds = {}, {}, profile.thresholds
    for name, current in profile.thresholds:
        its = [trial for trial in trials if trial.threshold_name == name]
        if lack := _lack(trial.is_answerable for trial in its):
            unfitted[f"thresholds.{name}"] = f"it decides {lack}"
            continue
        before, cut = tally(its, thresholds), best_threshold(its, name, current)
        thresholds = thresholds.model_copy(update={name: cut})
        fitted[f"thresholds.{name}"] = Change(
            (f"{current:.4f}", before), (f"{cut:.4f}", tally(its, thresholds))
        )
    chat, read = profile.chat, [trial for trial in trials if trial.read]
    if chat and (lack := _lack(trial.is_answerable for trial in read)):
        unfitted["chat.reading"] = f"the model read {lack}"
    elif chat:
        readings = chat.reading, best_reading(read, thresholds, chat.reading)
        fitted["chat.reading"] = Change(*((_shown(it), tally(read, thresholds, it)) for it in readings))
        chat = chat.model_copy(update={"reading": readings[1]})
    return profile.model_copy(update={"thresholds": thresholds, "chat": chat}), fitted, unfitted


def _shown(reading: Reading) -> str:
    return ", ".join(f"{name} {getattr(reading, name):g}" for name in _TRUST)


def _lack(answerable: Iterable[bool]) -> str | None:
    cases = list(answerable)
    if cases.count(True) >= LEAST_ANSWERABLE and cases.count(False) >= LEAST_UNANSWERABLE:
        return None
    return (
        f"{cases.count(True)} answerable and {cases.count(False)} unanswerable questions, "
        f"where fitting takes {LEAST_ANSWERABLE} and {LEAST_UNANSWERABLE}."
    )


def best_threshold(trials: Sequence[Trial], name: str, current: float) -> float:
    """Returns the threshold with the least cost.

    Cuts midway between two confidences. Of equally good cuts, the nearest to the current one.
    """
    confidences = sorted({0.0, 1.0, *(trial.confidence or 0.0 for trial in trials)})
    cuts = [current, *(round((low + high) / 2, 4) for low, high in pairwise(confidences))]
    return min(cuts, key=lambda cut: (tally(trials, Thresholds(**{name: cut})).cost, abs(cut - current)))


def best_reading(trials: Sequence[Trial], thresholds: Thresholds, current: Reading) -> Reading:
    """Returns the reading with the least cost.

    Of equally good values, the current ones, or else those that have the model read least.
    """
    grid = (current.model_copy(update=dict(zip(_TRUST, it, strict=True))) for it in product(*_TRUST.values()))
    return min(
        [current, *grid],
        key=lambda it: (tally(trials, thresholds, it).cost, it != current, it.sure - it.least_support),
    )
