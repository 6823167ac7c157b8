"""A question tried once, so that its outcome under any thresholds can be counted without asking again."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from localguide.evaluation.matching import holds_answer
from localguide.evaluation.questions import Question
from localguide.pipeline.evidence import quoting
from localguide.pipeline.evidence.facts import find_fact, threshold_name
from localguide.pipeline.evidence.ranking import is_all_english, search
from localguide.pipeline.evidence.signals import Asked
from localguide.pipeline.state import Run
from localguide.pipeline.steps.translate import understand
from localguide.pipeline.understanding.query import Query
from localguide.pipeline.understanding.request import GuideQuestion
from localguide.pipeline.writing.reading import ask_for_opinion, excerpts_to_read
from localguide.settings.profiles import Reading, Thresholds

LEAST_READ, MOST_READ = 0.05, 0.8
"""The chat model is tried on the questions whose confidence lies between these."""
_COST_OF_WRONG = 2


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
        if (
            read
            and reading
            and reading.least_support <= self.confidence
            and not (stands and self.confidence >= reading.sure)
        ):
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
    """Tries a question.

    Returns None unless it is one question of fact, which is all that thresholds decide.
    """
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
    quoted = quoting.quote(best.passage, best.confidence, Asked(query, is_all_english(query, passages), run))
    trial = Trial(name, best.confidence, question.is_answerable, is_right(quoted.text))
    if chat is None or not LEAST_READ <= best.confidence < MOST_READ or best.passage.language != "en":
        return trial
    if (opinion := ask_for_opinion(finding, excerpts_to_read(finding, chat.reading, run), run)) is None:
        return trial
    source = opinion.source
    shown = opinion.answer if opinion.is_sound else source and source.text
    return replace(
        trial, read=Read(opinion.doubt, source.confidence if source else None, is_right(shown or ""))
    )
