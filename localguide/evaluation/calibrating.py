"""Fitting the confidence below which a profile says "not found", and how far its chat model is trusted.

Each question is tried once, and its outcome under any thresholds is then counted without asking again.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise, product
from pathlib import Path

from localguide.errors import InputError
from localguide.evaluation.columns import Column, MeteredAssistant, SpendingCap
from localguide.evaluation.questions import Question, read_questions
from localguide.evaluation.scoring import holds_answer
from localguide.library.index.indexing import Progress
from localguide.pipeline.evidence import quoting
from localguide.pipeline.evidence.facts import find_fact, threshold_name
from localguide.pipeline.evidence.ranking import is_all_english, search
from localguide.pipeline.evidence.signals import FactQuestion
from localguide.pipeline.state import Run
from localguide.pipeline.steps.routing import understand
from localguide.pipeline.understanding.query import Query
from localguide.pipeline.understanding.request import GuideQuestion
from localguide.pipeline.writing.reading import ask_for_opinion, excerpts_to_read
from localguide.settings.options import Settings
from localguide.settings.profiles import Profile, Reading, Thresholds

LEAST_READ, MOST_READ = 0.05, 0.8
"""The chat model is tried on the questions whose confidence lies between these."""
_COST_OF_WRONG = 2
LEAST_ANSWERABLE = 10
LEAST_UNANSWERABLE = 5
_TRUST = {
    "sure": (0.0, 0.5, 0.6, 0.7, MOST_READ),
    "least_support": (LEAST_READ, 0.1, 0.15, 0.2, 0.3, 0.4, 0.5),
    "most_doubt": (0.01, 0.02, 0.05, 0.1, 0.2, 0.35, 0.5),
}


@dataclass(frozen=True)
class Read:
    """What the chat model made of a question's evidence."""

    doubt: float
    support: float | None
    """The encoders' confidence in the passage that the model answered from."""
    is_right: bool


@dataclass(frozen=True)
class Trial:
    """What is needed to tell a question's outcome under any thresholds."""

    threshold_name: str
    confidence: float | None
    is_answerable: bool
    holds_answer: bool
    """Of the quotation."""
    read: Read | None = None

    def outcome(self, thresholds: Thresholds, reading: Reading | None) -> bool | None:
        """Returns whether the answer is right, or None for none. It follows the steps `grade` and `read`."""
        if self.confidence is None:
            return None
        stands = self.confidence >= getattr(thresholds, self.threshold_name)
        read = self.read
        is_sure = stands and reading is not None and self.confidence >= reading.sure
        if read and reading and reading.least_support <= self.confidence and not is_sure:
            if read.doubt > reading.most_doubt:
                return None
            if read.support is not None and read.support >= reading.least_support:
                return read.is_right
        return self.holds_answer if stands else None


@dataclass(frozen=True)
class Tally:
    """Counts of outcomes."""

    right: int
    wrong: int
    missed: int

    @property
    def cost(self) -> int:
        return _COST_OF_WRONG * self.wrong + self.missed


def tally(trials: Sequence[Trial], thresholds: Thresholds, reading: Reading | None = None) -> Tally:
    """Counts the outcomes that these thresholds would give."""
    outcomes = [(trial.outcome(thresholds, reading), trial.is_answerable) for trial in trials]
    wrong = sum(outcome is False for outcome, _ in outcomes)
    missed = outcomes.count((None, True))
    return Tally(len(trials) - wrong - missed, wrong, missed)


def trial_of(question: Question, run: Run) -> Trial | None:
    """Tries a question. Returns None unless it asks for one fact, which is all that thresholds decide."""
    language = run.language_of(question.question, question.history)
    request = understand(Query(question.question, language), question.history, [], run)
    if not isinstance(request, GuideQuestion) or request.query.is_open:
        return None
    query, chat = request.query, run.profile.chat
    passages = search(query, run)
    name, finding = threshold_name(query, passages), find_fact(query, passages, run)
    if not finding.nearest:
        return Trial(name, None, question.is_answerable, False)

    def is_right(text: str) -> bool:
        return question.is_answerable and holds_answer(text, question.answers)

    best = finding.nearest[0]
    asked = FactQuestion(query, is_all_english(query, passages), run)
    quoted = quoting.quote(best.passage, best.confidence, asked)
    trial = Trial(name, best.confidence, question.is_answerable, is_right(quoted.text))
    if chat is None or not LEAST_READ <= best.confidence < MOST_READ or best.passage.language != "en":
        return trial
    if (opinion := ask_for_opinion(finding, excerpts_to_read(finding, chat.reading, run), run)) is None:
        return trial
    source = opinion.source
    shown = opinion.answer if opinion.is_sound else source and source.text
    read = Read(opinion.doubt, source.confidence if source else None, is_right(shown or ""))
    return replace(trial, read=read)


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
        after = tally(its, thresholds)
        fitted[f"thresholds.{name}"] = Change((f"{current:.4f}", before), (f"{cut:.4f}", after))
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
    """Returns the cut, midway between two confidences, that costs least. In a tie, the nearest to now."""
    confidences = sorted({0.0, 1.0, *(trial.confidence or 0.0 for trial in trials)})
    cuts = [current, *(round((low + high) / 2, 4) for low, high in pairwise(confidences))]
    return min(cuts, key=lambda cut: (tally(trials, Thresholds(**{name: cut})).cost, abs(cut - current)))


def best_reading(trials: Sequence[Trial], thresholds: Thresholds, current: Reading) -> Reading:
    """Returns the reading that costs least. In a tie, the current one, or else the one that reads least."""
    grid = (current.model_copy(update=dict(zip(_TRUST, it, strict=True))) for it in product(*_TRUST.values()))
    return min(
        [current, *grid],
        key=lambda it: (tally(trials, thresholds, it).cost, it != current, it.sure - it.least_support),
    )
