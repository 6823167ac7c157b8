"""The outcome of a comparison, as `results.json` holds it."""

from collections.abc import Callable, Iterable, Sequence
from typing import Literal

from pydantic import BaseModel

from localguide.evaluation.columns import Column, Method
from localguide.evaluation.questions import Question
from localguide.evaluation.scoring import GROUPS, Answer, Scored, Summary, group_of, score, summarize
from localguide.settings.profiles import Thresholds

Ending = Literal["complete", "capped", "failed"]


class ColumnResult(BaseModel):
    """One column's scored replies, and their summaries."""

    name: str
    chat: str | None
    embedder: str
    judges: Method
    thresholds: Thresholds
    state: Ending = "complete"
    problem: str | None = None
    resumed: int = 0
    """How many of the replies come from the stopped run that this one carried on."""
    spent: float = 0.0
    """As counted against the cap: with indexing, and with questions that were broken off."""
    overall: Summary | None = None
    by_kind: dict[str, Summary] = {}
    by_language: dict[str, Summary] = {}
    replies: list[Scored | None] = []
    """In the order of the questions."""


class Results(BaseModel):
    """A whole comparison."""

    version: Literal[1] = 1
    localguide: str
    finished: str
    city: str
    questions_file: str
    peak_memory_mb: int
    columns: list[ColumnResult]
    questions: list[Question]


def score_column(
    column: Column, questions: Sequence[Question], answers: Sequence[Answer | None]
) -> ColumnResult:
    """Scores a column's answers, and sums them up overall, by kind and by language."""
    scored = [
        score(asked, answer) if answer else None for asked, answer in zip(questions, answers, strict=True)
    ]
    pairs = [(question, row) for question, row in zip(questions, scored, strict=True) if row]

    def split(names: Iterable[str], name_of: Callable[[Question], str]) -> dict[str, Summary]:
        parts = {name: [pair for pair in pairs if name_of(pair[0]) == name] for name in names}
        return {name: summarize(part) for name, part in parts.items() if part}

    profile = column.profile
    return ColumnResult(
        name=column.name,
        chat=profile.chat.model if profile.chat else None,
        embedder=profile.embedder.model,
        judges=column.judges,
        thresholds=profile.thresholds,
        overall=summarize(pairs) if pairs else None,
        by_kind=split(GROUPS, group_of),
        by_language=split(sorted({question.lang for question in questions}), lambda asked: asked.lang),
        replies=scored,
    )
