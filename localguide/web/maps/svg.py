"""What sketch maps are drawn with: the frame, markers, names in clear spots, and the scale."""

import cmath
import textwrap
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from html import escape
from math import atan2, cos, floor, log10, pi, radians, sin

from localguide.language.catalog import Language
from localguide.language.formatting import distance
from localguide.library.place_table.place import Point, distance_metres
from localguide.library.readers.pdf.lines import Box

# Points are complex numbers, in the pixels of a small phone: x runs east and y south.
WIDTH, HEIGHT, FOOT = 330, 270, 36
_MARGIN = complex(62, 40)
EDGE = 5
_LEAST_SPAN_METRES = 300
RADIUS = {"main": 10, "here": 9, "away": 10, "station": 8, "pier": 8, "other": 5, "stop": 11}
_SYMBOLS = {
    "main": '<circle class="glow" r="16"/><circle r="9"/><circle class="eye" r="3"/>',
    "here": '<circle class="glow" r="14"/><circle r="6.5"/>',
    "away": '<path d="M10 0-7 8-3 0-7-8Z"/>',
    "station": '<rect x="-8" y="-8" width="16" height="16" rx="4"/>'
    '<path class="glyph" d="M-3-4h6v6h-6zM-3-1h6M-1.5 2-3 4.6M1.5 2 3 4.6"/>',
    "pier": '<circle r="8.5"/><path class="glyph" d="M0-4.5v9M-2-2h4M-4 1a4 3.6 0 0 0 8 0"/>',
    "other": '<circle r="4.5"/>',
    "stop": '<circle r="11"/>',
}
# Beside the marker reads best, then above or below it.
DIRECTIONS = [cmath.rect(1, step * pi / 8) for step in (0, 8, 12, 4, 14, 10, 2, 6, 15, 9, 1, 7, 13, 11, 3, 5)]
# A name that begins or ends beside another place's marker would be read as that place's.
_CLEARANCE = 11 + 1j
CLOSE, ON_A_LEADER = (3,), (16, 30, 48, 70)
# In ems, for the face that the stylesheet asks for.
_LETTER_WIDTHS = {"ijlı'’|": 0.23, "ftI .,:;!/·": 0.29, "r()-": 0.34, "mwMWжшщюмы": 0.82, "cksvxyzJ": 0.5}


@dataclass(frozen=True)
class Marker:
    """A marker on the map, with its label's text."""

    at: complex
    kind: str
    text: str
    turn: float = 0

    def box(self, clearance: complex = 0) -> Box:
        return _box(self.at, 2 * (complex(1, 1) * RADIUS[self.kind] + clearance))


@dataclass
class Canvas:
    """A map being laid out: its markers, and the labels and leader lines placed so far."""

    marks: list[Marker]
    taken: list[Box] = field(default_factory=list)
    leaders: list[str] = field(default_factory=list)
    labels: list[str] = field(default_factory=list)

    def is_free(self, box: Box, own: Marker, clearance: complex = 0) -> bool:
        """Returns whether a box is on the map and clear of every label and other marker."""
        others = [*self.taken, *(mark.box(clearance) for mark in self.marks if mark is not own)]
        inside = min(box.left, box.top, WIDTH - box.right, HEIGHT - box.bottom) >= EDGE
        return inside and not any(overlap(box, other) for other in others)

    def label(self, mark: Marker, gaps: Sequence[int]) -> bool:
        """Writes the whole name in the first clear spot, or nothing."""
        size = 14 if mark.kind == "main" else 12
        boldness = 1.08 if mark.kind in {"main", "here", "away"} else 1
        for gap, lines in ((gap, lines) for gap in gaps for lines in _wrappings(mark.text)):
            widths = [_ems(line) * size * boldness for line in lines]
            extent = complex(max(widths) + 4, len(lines) * (size + 2) + 2)
            for way in DIRECTIONS:
                tip = mark.at + way * (RADIUS[mark.kind] + gap)
                corner = way / max(abs(way.real), abs(way.imag))
                box = _box(tip + complex(corner.real * extent.real, corner.imag * extent.imag) / 2, extent)
                if gap in CLOSE and abs(way.real * way.imag) > 0.01:
                    box = _box(complex(box.x, box.y) + way * 2, extent)
                trail = [_box(tip - way * back, 2 + 2j) for back in range(2, gap - 2, 3)]
                if self.is_free(box, mark, _CLEARANCE) and all(self.is_free(step, mark) for step in trail):
                    self.taken += [_box(complex(box.x, box.y), extent + 2 * _CLEARANCE.real), *trail]
                    if trail:
                        self.leaders.append(f'<path class="leader" d="M{xy(mark.at)}L{xy(tip)}"/>')
                    for row, (line, width) in enumerate(zip(lines, widths, strict=True)):
                        x = box.x - _side(way) * (max(widths) - width) / 2
                        baseline = complex(x, box.top + row * (size + 2) + size)
                        self.labels.append(_text(line, baseline, size, width, f"label {mark.kind}"))
                    return True
        return False


def offset_from(centre: Point, point: Point) -> complex:
    """Returns the offset in metres, true in length and bearing however far off the point is."""
    start, end = radians(centre.latitude or 0), radians(point.latitude or 0)
    east = radians((point.longitude or 0) - (centre.longitude or 0))
    bearing = atan2(sin(east) * cos(end), cos(start) * sin(end) - sin(start) * cos(end) * cos(east))
    return cmath.rect(distance_metres(centre, point), bearing - pi / 2)


def frame(offsets: Sequence[complex]) -> tuple[complex, float]:
    """Returns the origin and the pixels to a metre with which all these offsets fit."""
    xs, ys = [offset.real for offset in offsets], [offset.imag for offset in offsets]
    across, down = (max(_LEAST_SPAN_METRES, max(axis) - min(axis)) for axis in (xs, ys))
    scale = min((WIDTH - 2 * _MARGIN.real) / across, (HEIGHT - 2 * _MARGIN.imag) / down)
    return (complex(WIDTH, HEIGHT) - complex(max(xs) + min(xs), max(ys) + min(ys)) * scale) / 2, scale


def scale_step(scale: float) -> float:
    """Returns a round number of metres for the scale's bar."""
    longest = WIDTH / 3.2 / scale
    power = 10.0 ** floor(log10(longest))
    return max(digit * power for digit in (1, 2, 5) if digit == 1 or digit * power <= longest)


def figure(
    title: str, description: str, drawing: str, scale: float, language: Language, key: str = ""
) -> str:
    """Returns a whole map as HTML. `drawing` and `key` are markup, and the rest is text."""
    return (
        f'<figure class="sketch"><svg viewBox="0 0 {WIDTH} {HEIGHT + FOOT}" role="img">'
        f"<title>{escape(language.say('card.map', place=title))}</title><desc>{escape(description)}</desc>"
        f"{drawing}{_foot(scale, language)}</svg>"
        f"<figcaption>{key}<span>{escape(language.say('card.no_streets'))}</span></figcaption></figure>"
    )


def _foot(scale: float, language: Language) -> str:
    """Returns the SVG of the scale bar and the north arrow."""
    metres = scale_step(scale)
    bar, y = metres * scale, HEIGHT + FOOT / 2
    texts = [(distance(metres, language), 22 + bar, 1), (language.say("card.north"), WIDTH - 32, -1)]
    return (
        f'<rect class="foot" y="{HEIGHT}" width="{WIDTH}" height="{FOOT}"/>'
        f'<rect class="scale" x="14" y="{y - 2.5}" width="{bar:.2f}" height="5"/>'
        f'<rect class="solid" x="14" y="{y - 2.5}" width="{bar / 2:.2f}" height="5"/>'
        f'<path class="solid" d="M{WIDTH - 20} {y - 10}l6.5 19-6.5-4.5-6.5 4.5z"/>'
    ) + "".join(
        _text(text, complex(x + side * _ems(text) * 6, y + 4), 12, _ems(text) * 12, "note")
        for text, x, side in texts
    )


def _wrappings(text: str) -> Iterator[list[str]]:
    for letters in (20, 14, 10):
        is_unspaced = unicodedata.east_asian_width(text[:1] or " ") == "W" and " " not in text
        lines = textwrap.wrap(text, letters, break_long_words=is_unspaced)
        if 0 < len(lines) <= 3:
            yield lines


def _ems(text: str) -> float:
    def width(letter: str) -> float:
        if unicodedata.east_asian_width(letter) in {"W", "F"}:
            return 1
        usual = 0.69 if letter.isupper() else 0.47 if unicodedata.bidirectional(letter) == "AL" else 0.56
        plain = unicodedata.normalize("NFD", letter)[0]
        return next((ems for letters, ems in _LETTER_WIDTHS.items() if plain in letters), usual)

    return sum(width(letter) for letter in text if not unicodedata.combining(letter))


def _text(text: str, baseline: complex, size: int, width: float, kind: str) -> str:
    # The browser is held to the width that was set aside, whatever fonts it has.
    return (
        f'<text class="{kind}" x="{baseline.real:.1f}" y="{baseline.imag:.1f}" font-size="{size}" '
        f'text-anchor="middle" textLength="{width:.1f}" lengthAdjust="spacingAndGlyphs">{escape(text)}</text>'
    )


def symbol(mark: Marker) -> str:
    """Returns the SVG of a marker."""
    position = f"translate({xy(mark.at)}) rotate({mark.turn:.0f})"
    return f'<g class="mark {mark.kind}" transform="{position}">{_SYMBOLS[mark.kind]}</g>'


def _side(way: complex) -> int:
    return (way.real > 0.3) - (way.real < -0.3)


def xy(point: complex) -> str:
    """Returns a point as SVG coordinates."""
    return f"{point.real:.1f} {point.imag:.1f}"


def _box(centre: complex, extent: complex) -> Box:
    start, end = centre - extent / 2, centre + extent / 2
    return Box(start.real, start.imag, end.real, end.imag)


def overlap(a: Box, b: Box) -> bool:
    return a.left < b.right and b.left < a.right and a.top < b.bottom and b.top < a.bottom
