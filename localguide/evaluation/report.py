"""`results.json`, and one page that needs nothing but itself, with plots of quality against time."""

import math
from dataclasses import dataclass
from pathlib import Path

from localguide.evaluation.questions import Question
from localguide.evaluation.results import ColumnResult, Results, heading, problems, scored_columns, sections
from localguide.evaluation.scoring import Proportion, Scored
from localguide.support.templates import templates_in

_Row = tuple[Question, list[Scored | None]]
# The edges of the plotting area, in the pixels of its SVG.
LEFT, RIGHT, TOP, BOTTOM = 48, 460, 16, 256
_SHORTEST_SECONDS = 0.01


def write_report(results: Results, folder: Path) -> Path:
    """Writes `results.json` and `report.html`, and returns the page's path."""
    (folder / "results.json").write_text(results.model_dump_json(indent=1) + "\n", "utf-8")
    page = folder / "report.html"
    page.write_text(_render(results), "utf-8")
    return page


def _render(results: Results) -> str:
    columns = scored_columns(results)
    rows = [(asked, [column.replies[at] for column in columns]) for at, asked in enumerate(results.questions)]
    template = templates_in("localguide.evaluation").get_template("report.html.jinja")
    return template.render(
        results=results,
        columns=columns,
        heading=heading,
        problems=problems(results),
        sections=sections(results),
        frame={"LEFT": LEFT, "RIGHT": RIGHT, "TOP": TOP, "BOTTOM": BOTTOM},
        plots=[plot(columns, outcome) for outcome in ("right", "wrong")],
        groups=_by_agreement(rows),
    )


def _by_agreement(rows: list[_Row]) -> dict[str, list[_Row]]:
    titles = {None: "The columns disagree", "wrong": "Wrong", "missed": "Missed", "right": "Right"}
    groups: dict[str, list[_Row]] = {title: [] for title in titles.values()}
    for row in rows:
        if outcomes := {scored.outcome for scored in row[1] if scored}:
            groups[titles[outcomes.pop() if len(outcomes) == 1 else None]].append(row)
    return {title: its for title, its in groups.items() if its}


@dataclass(frozen=True)
class PlotPoint:
    """A column's position, with its interval."""

    number: int
    x: float
    y: float
    y_low: float
    y_high: float
    caption: str


@dataclass(frozen=True)
class Plot:
    """The points and ticks for one outcome."""

    outcome: str
    points: list[PlotPoint]
    x_ticks: list[tuple[float, str]]
    y_ticks: list[tuple[float, str]]


def plot(columns: list[ColumnResult], outcome: str) -> Plot:
    """Lays out an outcome's share against median time.

    Time is on a logarithmic axis. Only complete columns, since the others had other questions.
    """
    measured = [
        (number, column.name, column.overall)
        for number, column in enumerate(columns, 1)
        if column.overall and column.state == "complete"
    ]
    powers = [math.log10(max(summary.median_seconds, _SHORTEST_SECONDS)) for _, _, summary in measured]
    first, last = math.floor(min(powers, default=0) - 0.1), math.ceil(max(powers, default=0) + 0.1)

    def x(power: float) -> float:
        return round(LEFT + (RIGHT - LEFT) * (power - first) / (last - first), 1)

    points = []
    for (number, name, summary), power in zip(measured, powers, strict=True):
        rate: Proportion = getattr(summary, outcome)
        caption = f"{name}: {rate.share:.0%} {outcome}, {summary.median_seconds:.2f} s"
        points.append(PlotPoint(number, x(power), _y(rate.share), _y(rate.low), _y(rate.high), caption))
    x_ticks = [(x(power), f"{10.0**power:g} s") for power in range(first, last + 1)]
    return Plot(outcome, points, x_ticks, [(_y(step / 4), f"{step * 25}%") for step in range(5)])


def _y(share: float | None) -> float:
    return round(BOTTOM - (BOTTOM - TOP) * (share or 0), 1)
