"""Walks, estimated from the straight line."""

import math
import re
from collections.abc import Sequence
from itertools import pairwise

from localguide.language.folding import fold
from localguide.library.place_table.place import Place, Point, distance_metres
from localguide.places.remarks import RemarkIndex
from localguide.planner.wishes import Wishes
from localguide.plans import Walk

# In a straight line. A longer leg may well cross water; one beyond the second belongs to another day.
FAR_METRES = 1500
FURTHEST_METRES = 4000

_STREETS = 1.3
_METRES_A_MINUTE = 75
_OFFSHORE = re.compile(
    r"\b(?:on|occupies) (?:an?|its own) (?:\w+ ){0,2}(?:islet|island)\b|"
    r"\b(?:only|reached) by (?:boat|ferry)\b"
)


def walk_between(one: Point, other: Point) -> Walk:
    straight = distance_metres(one, other)
    return Walk(
        metres=round(straight * _STREETS / 10) * 10, minutes=minutes_for(straight), far=straight > FAR_METRES
    )


def needs_boat(place: Place, remarks: RemarkIndex) -> bool:
    """Coordinates do not show water, but the guides may speak of it."""
    return any(_OFFSHORE.search(fold(sentence)) for sentence in remarks.about(place))


def minutes_for(straight: float) -> int:
    """Rounded up to five, which also covers the stairs between two places at one address."""
    return max(5, 5 * math.ceil(straight * _STREETS / _METRES_A_MINUTE / 5))


def path_metres(points: Sequence[Point]) -> float:
    return sum(distance_metres(*leg) for leg in pairwise(points))


def most_metres(wishes: Wishes) -> int:
    """Between a day's first stop and its last, in straight lines."""
    return 2500 if wishes.little_walking else 7000
