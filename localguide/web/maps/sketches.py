"""Sketch maps of a place among its neighbours, and of a day's stops. North is up and the scale is true."""

import cmath
from collections.abc import Iterator, Sequence
from html import escape
from itertools import pairwise
from math import pi

from localguide.language.catalog import Language
from localguide.language.formatting import distance
from localguide.library.place_table.place import Place, Point, distance_metres
from localguide.places.kinds import kinds_of
from localguide.plans import Stop
from localguide.settings.kiosk import Location
from localguide.web.maps import svg
from localguide.web.maps.svg import (
    CLOSE,
    DIRECTIONS,
    EDGE,
    HEIGHT,
    ON_A_LEADER,
    RADIUS,
    WIDTH,
    Canvas,
    Marker,
    xy,
)

_NEAR_METRES, _FURTHEST_METRES = 500, 3000
_SIGHTS, _STOPS = 5, 3
_ATTEMPTS = 3
_CROWDING_KINDS = frozenset({"eat", "drink", "sleep", "buy"})
_APART = 2 * RADIUS["stop"] + 1
_ASIDE = (28, 52)
_SHORTEST_WITH_ARROW = 40


def place_sketch(
    place: Place, places: Sequence[Place], listed: Sequence[Place], here: Location | None, language: Language
) -> str:
    """Returns the map of a place among those `listed`, else its neighbours. Empty if it would be alone.

    `here` is where the kiosk stands.
    """
    shown = list(listed) or _neighbours(place, places)
    if here and distance_metres(place, here) == float("inf"):
        here = None
    if not (shown or here):
        return ""
    offsets = [svg.offset_from(place, other) for other in (place, *shown)]
    reach = max(_NEAR_METRES, 1.5 * max(map(abs, offsets))) if shown else _FURTHEST_METRES
    visitor = [svg.offset_from(place, here)] if here else []
    origin, scale = svg.frame(offsets + [offset for offset in visitor if abs(offset) <= reach])
    marks = [
        Marker(origin + offset * scale, "main" if other is place else _kind(other), other.name)
        for other, offset in zip((place, *shown), offsets, strict=True)
    ]
    needed = [marks[0], *(_visitor(origin, offset * scale, language) for offset in visitor)]
    canvas = _laid_out(needed + marks[1:], []) if listed else _laid_out(needed, marks[1:])
    drawn = [other for other, mark in zip(shown, marks[1:], strict=True) if mark in canvas.marks]
    distances = "; ".join(
        f"{other.name}: {distance(distance_metres(place, other), language)}" for other in drawn
    )
    step = svg.scale_step(scale)
    rings = (
        f'<circle class="ring" cx="{origin.real:.1f}" cy="{origin.imag:.1f}" r="{step * scale * ring:.1f}"/>'
        for ring in range(1, 10)
    )
    symbols = (
        svg.symbol(mark) for mark in sorted(canvas.marks, key=lambda mark: mark.kind in {"main", "here"})
    )
    key = [
        f'<span><svg viewBox="-9 -9 18 18" aria-hidden="true">{svg.symbol(Marker(0, kind, ""))}</svg>'
        f"{escape(language.say(f'card.{kind}'))}</span>"
        for kind in ("station", "pier")
        if any(mark.kind == kind for mark in canvas.marks)
    ]
    layers = "".join([*rings, *canvas.leaders, *symbols, *canvas.labels])
    description = language.say("card.map_description", places=distances or "–")
    return svg.figure(place.name, description, layers, scale, language, "".join(key))


def _neighbours(place: Place, places: Sequence[Place]) -> list[Place]:
    """Returns the nearest stop, then the others by distance. One far off would squeeze the rest together."""
    away = {it: distance_metres(place, it) for it in places if it != place and it.kind not in _CROWDING_KINDS}
    around = sorted((it for it in away if away[it] <= _FURTHEST_METRES), key=away.__getitem__)
    reach = max([_NEAR_METRES, *(1.5 * away[it] for it in around[:3])])
    stops = [it for it in around if away[it] <= reach and _kind(it) != "other"][:_STOPS]
    sights = [it for it in around if away[it] <= reach and _kind(it) == "other"][:_SIGHTS]
    return stops[:1] + sorted(stops[1:] + sights, key=away.__getitem__)


def _kind(place: Place) -> str:
    return next((kind for kind in ("pier", "station") if kind in kinds_of(place)), "other")


def _visitor(origin: complex, offset: complex, language: Language) -> Marker:
    """Returns a dot, or an arrow at the edge that points to where it would be."""
    inset = EDGE + RADIUS["away"] + 1
    share = min(
        ((side - inset if step > 0 else inset) - start) / step if step else 1
        for start, step, side in ((origin.real, offset.real, WIDTH), (origin.imag, offset.imag, HEIGHT))
    )
    if share >= 1:
        return Marker(origin + offset, "here", language.say("card.here"))
    return Marker(
        origin + offset * share, "away", language.say("card.here_away"), cmath.phase(offset) * 180 / pi
    )


def _laid_out(needed: list[Marker], optional: list[Marker]) -> Canvas:
    """Lays the marks out. An optional one is left out unless its marker and its name both have room."""
    kept = list(needed)
    for mark in optional:
        if not any(svg.overlap(mark.box(), other.box()) for other in kept):
            kept.append(mark)
    for _ in range(_ATTEMPTS):
        canvas = Canvas(list(kept))
        if not (hemmed_in := [mark for mark in needed if not canvas.label(mark, CLOSE + ON_A_LEADER)]):
            break
        needed = hemmed_in + [mark for mark in needed if mark not in hemmed_in]
    for mark in kept[len(needed) :]:
        if not canvas.label(mark, CLOSE + ON_A_LEADER[:2]):
            canvas.marks.remove(mark)
    return canvas


def day_sketch(stops: Sequence[Stop], origin: Place | None, title: str, language: Language) -> str:
    """Returns a day's map. A name that finds no room is left out, since the timeline has them all."""
    route: list[Point] = [origin, *stops] if origin else [*stops]
    offsets = [svg.offset_from(stops[0], point) for point in route]
    centre, scale = svg.frame(offsets)
    points = [centre + offset * scale for offset in offsets]
    positions = points[-len(stops) :]
    numbered = [Marker(at, "stop", stop.name) for at, stop in zip(_spread(positions), stops, strict=True)]
    canvas = Canvas([Marker(points[0], "other", origin.name), *numbered] if origin else numbered)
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
