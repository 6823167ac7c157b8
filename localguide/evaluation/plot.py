"""Where each column falls on the plot of quality against time."""

import math
from dataclasses import dataclass

from localguide.evaluation.results import ColumnResult
from localguide.evaluation.scoring import Rate

LEFT, RIGHT, TOP, BOTTOM = 48, 460, 16, 256
_SHORTEST_SECONDS = 0.01


@dataclass(frozen=True)
class Point:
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
    points: list[Point]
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
        rate: Rate = getattr(summary, outcome)
        caption = f"{name}: {rate.share:.0%} {outcome}, {summary.median_seconds:.2f} s"
        points.append(Point(number, x(power), _y(rate.share), _y(rate.low), _y(rate.high), caption))
    x_ticks = [(x(power), f"{10.0**power:g} s") for power in range(first, last + 1)]
    return Plot(outcome, points, x_ticks, [(_y(step / 4), f"{step * 25}%") for step in range(5)])


def _y(share: float | None) -> float:
    return round(BOTTOM - (BOTTOM - TOP) * (share or 0), 1)
