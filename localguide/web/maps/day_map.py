"""A day's sketch map in SVG: its stops by number, and the order that they come in."""

import cmath
from collections.abc import Iterator, Sequence
from itertools import pairwise

from localguide.language.catalog import Language
from localguide.library.place_table.place import Place, Point
from localguide.plans import Stop
from localguide.web.maps import svg
from localguide.web.maps.svg import (
    CLOSE,
    DIRECTIONS,
    HEIGHT,
    ON_A_LEADER,
    RADIUS,
    WIDTH,
    Canvas,
    Mark,
    xy,
)

_APART = 2 * RADIUS["stop"] + 1
_ASIDE = (28, 52)
_SHORTEST_WITH_ARROW = 40


def day_sketch(stops: Sequence[Stop], origin: Place | None, title: str, language: Language) -> str:
    """Returns a day's map. A name that finds no room is left out, since the timeline has them all."""
    route: list[Point] = [origin, *stops] if origin else [*stops]
    offsets = [svg.offset_from(stops[0], point) for point in route]
    centre, scale = svg.frame(offsets)
    points = [centre + offset * scale for offset in offsets]
    positions = points[-len(stops) :]
    numbered = [Mark(at, "stop", stop.name) for at, stop in zip(_spread(positions), stops, strict=True)]
    canvas = Canvas([Mark(points[0], "other", origin.name), *numbered] if origin else numbered)
    for mark in canvas.marks:
        canvas.label(mark, CLOSE + ON_A_LEADER[:2])
    ties = [
        f'<path class="tie" d="M{xy(at)}L{xy(mark.at)}"/><path class="spot" d="M{xy(at)}h0"/>'
        for at, mark in zip(positions, numbered, strict=True)
        if at != mark.at
    ]
    numbers = [
        f'<text class="order" x="{mark.at.real:.1f}" y="{mark.at.imag + 4.5:.1f}" font-size="13" '
        f'text-anchor="middle">{number}</text>'
        for number, mark in enumerate(numbered, 1)
    ]
    layers = [
        *_legs(points),
        *ties,
        *canvas.leaders,
        *map(svg.symbol, canvas.marks),
        *numbers,
        *canvas.labels,
    ]
    order = "; ".join(f"{number}. {stop.name}" for number, stop in enumerate(stops, 1))
    return svg.figure(title, order, "".join(layers), scale, language)


def _spread(positions: Sequence[complex]) -> list[complex]:
    """Returns where the numbers go. One that would hide another at its address steps aside."""
    placed: list[complex] = []
    for at in positions:
        aside = (at + way * gap for gap in _ASIDE for way in DIRECTIONS)
        later = positions[len(placed) + 1 :]
        clear = (it for it in aside if _is_on_the_map(it) and _is_clear(it, [*placed, *later]))
        placed.append(at if _is_clear(at, placed) else next(clear, at))
    return placed


def _is_clear(at: complex, others: Sequence[complex]) -> bool:
    return all(abs(at - other) >= _APART for other in others)


def _is_on_the_map(at: complex) -> bool:
    return min(at.real, at.imag, WIDTH - at.real, HEIGHT - at.imag) > RADIUS["stop"]


def _legs(points: Sequence[complex]) -> Iterator[str]:
    for start, end in pairwise(points):
        yield f'<path class="leg" d="M{xy(start)}L{xy(end)}"/>'
        if abs(end - start) >= _SHORTEST_WITH_ARROW:
            turn = cmath.phase(end - start) * 180 / cmath.pi
            position = f"translate({xy((start + end) / 2)}) rotate({turn:.0f})"
            yield f'<path class="onward" transform="{position}" d="M5 0-4 4.5v-9Z"/>'
