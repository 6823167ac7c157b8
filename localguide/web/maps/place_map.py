"""A place's sketch map in SVG, drawn from the table of places. North is up and the scale is true."""

import cmath
from collections.abc import Sequence
from html import escape
from math import pi

from localguide.language.catalog import Language
from localguide.language.formatting import distance
from localguide.library.place_table.place import Place, distance_metres
from localguide.places.kinds import kinds_of
from localguide.settings.kiosk import Location
from localguide.web.maps import svg
from localguide.web.maps.svg import (
    CLOSE,
    EDGE,
    HEIGHT,
    ON_A_LEADER,
    RADIUS,
    WIDTH,
    Canvas,
    Mark,
)

_NEAR_METRES, _FURTHEST_METRES = 500, 3000
_SIGHTS, _STOPS = 5, 3
_ATTEMPTS = 3
_CROWDING_KINDS = frozenset({"eat", "drink", "sleep", "buy"})


def sketch(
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
        Mark(origin + offset * scale, "main" if other is place else _kind(other), other.name)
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
        f'<span><svg viewBox="-9 -9 18 18" aria-hidden="true">{svg.symbol(Mark(0, kind, ""))}</svg>'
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


def _visitor(origin: complex, offset: complex, language: Language) -> Mark:
    """Returns a dot, or an arrow at the edge that points to where it would be."""
    inset = EDGE + RADIUS["away"] + 1
    share = min(
        ((side - inset if step > 0 else inset) - start) / step if step else 1
        for start, step, side in ((origin.real, offset.real, WIDTH), (origin.imag, offset.imag, HEIGHT))
    )
    if share >= 1:
        return Mark(origin + offset, "here", language.say("card.here"))
    return Mark(
        origin + offset * share, "away", language.say("card.here_away"), cmath.phase(offset) * 180 / pi
    )


def _laid_out(needed: list[Mark], optional: list[Mark]) -> Canvas:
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
