"""The outcome of a comparison: as `results.json` holds it, and as rows of text for the terminal and page."""

from collections.abc import Callable, Iterable, Sequence
from typing import Literal

from pydantic import BaseModel

from localguide.evaluation.columns import Column, Method
from localguide.evaluation.questions import Question
from localguide.evaluation.scoring import (
    GROUPS,
    MeasuredReply,
    Proportion,
    Scored,
    Summary,
    group_of,
    score,
    summarize,
)
from localguide.settings.profiles import Thresholds

Ending = Literal["complete", "capped", "failed"]
_Rows = dict[str, list[str]]
"""By a row's label, a cell for each column."""
_Figures = dict[str, Callable[[Summary], str]]
"""By a row's label, the function that writes its cell."""

NOTHING = "–"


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
    column: Column, questions: Sequence[Question], answers: Sequence[MeasuredReply | None]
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


def scored_columns(results: Results) -> list[ColumnResult]:
    """Returns the columns that have at least one scored reply."""
    return [column for column in results.columns if column.overall]


def heading(column: ColumnResult) -> str:
    """Returns a column's name, with how far it got if it was stopped."""
    done = sum(row is not None for row in column.replies)
    return column.name if column.state == "complete" else f"{column.name} ({done} of {len(column.replies)})"


def problems(results: Results) -> list[str]:
    """Returns a line for each column that failed or was stopped."""
    endings = {"failed": "could not be measured", "capped": "was stopped"}
    return [f"{c.name} {endings[c.state]}: {c.problem}" for c in results.columns if c.state in endings]


def sections(results: Results) -> dict[str, _Rows]:
    """Returns the groups of figures by their titles, in the order in which they are shown."""
    columns = scored_columns(results)
    overall = [column.overall for column in columns]
    groups = {"All questions": _rows(overall, _OUTCOMES)}
    for group, title in GROUPS.items():
        if any(summaries := [column.by_kind.get(group) for column in columns]):
            groups[title] = _rows(summaries, _OUTCOMES | _PARTICULARS.get(group, {}))
    groups |= {"Replies": _rows(overall, _REPLIES), "Time and cost": _rows(overall, _COSTS)}
    languages = sorted({language for column in columns for language in column.by_language})
    if len(languages) > 1:
        rows = {code: [_counts(column.by_language.get(code)) for column in columns] for code in languages}
        groups["Right / wrong / missed"] = rows
    return groups


def _rows(summaries: Sequence[Summary | None], figures: _Figures) -> _Rows:
    rows = {label: [cell(s) if s else NOTHING for s in summaries] for label, cell in figures.items()}
    return {label: cells for label, cells in rows.items() if set(cells) != {NOTHING}}


def _rate(rate: Proportion) -> str:
    if rate.low is None or rate.high is None:
        return NOTHING
    return f"{rate.share:.0%} ({rate.low * 100:.0f}–{rate.high * 100:.0f}) {rate.count}/{rate.of}"


def _counts(summary: Summary | None) -> str:
    if summary is None:
        return NOTHING
    return f"{summary.right.count} / {summary.wrong.count} / {summary.missed.count}"


def _seconds(seconds: float | None) -> str:
    return NOTHING if seconds is None else f"{seconds:.2f} s"


_OUTCOMES: _Figures = {
    "right": lambda s: _rate(s.right),
    "wrong": lambda s: _rate(s.wrong),
    "missed": lambda s: _rate(s.missed),
}
_ANSWERED: _Figures = {"answered, of the right": lambda s: _rate(s.answered_of_right)}
_LANGUAGE: _Figures = {"in visitor's language": lambda s: _rate(s.in_visitors_language)}
_PARTICULARS = {"english": _ANSWERED, "other_languages": _LANGUAGE}
_REPLIES: _Figures = {
    **_ANSWERED,
    "citation holds answer": lambda s: _rate(s.cited_holds_answer),
    "stale": lambda s: _rate(s.stale),
    **_LANGUAGE,
    "ran out of time": lambda s: _rate(s.out_of_time) if s.out_of_time.count else NOTHING,
    "median characters": lambda s: NOTHING if s.median_characters is None else f"{s.median_characters:.0f}",
}
_COSTS: _Figures = {
    "median": lambda s: _seconds(s.median_seconds),
    "slowest": lambda s: _seconds(s.slowest_seconds),
    "median to evidence": lambda s: _seconds(s.median_seconds_to_evidence),
    "model calls": lambda s: f"{s.llm_calls:,}",
    "tokens read": lambda s: f"{s.prompt_tokens:,}",
    "tokens written": lambda s: f"{s.completion_tokens:,}",
    "tokens embedded": lambda s: f"{s.embedding_tokens:,}" if s.embedding_tokens else NOTHING,
    "cost": lambda s: f"${s.cost:.4f}" if s.cost else "$0",
}
