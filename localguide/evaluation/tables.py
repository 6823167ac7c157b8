"""The results as rows of text, for the terminal and the page alike."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from localguide.evaluation.results import ColumnResult, Results
from localguide.evaluation.scoring import GROUPS, Rate, Summary

NOTHING = "–"


@dataclass(frozen=True)
class Section:
    """A titled group of rows."""

    title: str
    rows: list[tuple[str, list[str]]]
    """A label, and a cell for each column."""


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


def sections(results: Results) -> Iterator[Section]:
    """Yields the groups of figures, in the order in which they are shown."""
    columns = scored_columns(results)
    overall = [column.overall for column in columns]
    yield _section("All questions", overall, _OUTCOMES)
    for group, title in GROUPS.items():
        if any(summaries := [column.by_kind.get(group) for column in columns]):
            yield _section(title, summaries, _OUTCOMES | _PARTICULARS.get(group, {}))
    yield _section("Replies", overall, _REPLIES)
    yield _section("Time and cost", overall, _COSTS)
    languages = sorted({language for column in columns for language in column.by_language})
    if len(languages) > 1:
        rows = [(code, [_counts(column.by_language.get(code)) for column in columns]) for code in languages]
        yield Section("Right / wrong / missed", rows)


def _section(
    title: str, summaries: Sequence[Summary | None], figures: dict[str, Callable[[Summary], str]]
) -> Section:
    rows = [(label, [cell(s) if s else NOTHING for s in summaries]) for label, cell in figures.items()]
    return Section(title, [row for row in rows if set(row[1]) != {NOTHING}])


def _rate(rate: Rate) -> str:
    if rate.low is None or rate.high is None:
        return NOTHING
    return f"{rate.share:.0%} ({rate.low * 100:.0f}–{rate.high * 100:.0f}) {rate.count}/{rate.of}"


def _counts(summary: Summary | None) -> str:
    if summary is None:
        return NOTHING
    return f"{summary.right.count} / {summary.wrong.count} / {summary.missed.count}"


def _seconds(seconds: float | None) -> str:
    return NOTHING if seconds is None else f"{seconds:.2f} s"


_Figures = dict[str, Callable[[Summary], str]]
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
