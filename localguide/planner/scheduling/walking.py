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
    """Returns the estimated walk through the streets."""
    straight = distance_metres(one, other)
    return Walk(
        metres=round(straight * _STREETS / 10) * 10, minutes=minutes_for(straight), far=straight > FAR_METRES
    )


def needs_boat(place: Place, remarks: RemarkIndex) -> bool:
    """Returns whether the guides say that a place is offshore, which coordinates do not show."""
    return any(_OFFSHORE.search(fold(sentence)) for sentence in remarks.about(place))


def minutes_for(straight: float) -> int:
    """Returns the walking time for so many straight metres, rounded up to five and never less."""
    return max(5, 5 * math.ceil(straight * _STREETS / _METRES_A_MINUTE / 5))


def path_metres(points: Sequence[Point]) -> float:
    """Returns the length of the straight lines that join the points in turn."""
    return sum(distance_metres(*leg) for leg in pairwise(points))


def most_metres(wishes: Wishes) -> int:
    """Returns how far a day may lead from its first stop to its last, in straight lines."""
    return 2500 if wishes.little_walking else 7000
