"""A day's stops in order, with their times and walks. Six stops have 720 orders, so all are tried."""

import datetime
import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise, permutations

from localguide.language.folding import fold
from localguide.library.place_table.place import Place, Point, distance_metres
from localguide.places.remarks import RemarkIndex
from localguide.planner.scheduling.options import Option, Spans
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

LUNCH_MINUTES = 60
_LUNCH_BEGINS = range(11 * 60 + 45, 14 * 60 + 1)
_NOON, _BEST_LUNCH = 12 * 60, 12 * 60 + 30
# So that two orders of nearly one length are told apart by their waiting.
_NEARLY, _METRES_PER_IDLE_MINUTE = 1.02, 0.2


def walk_between(one: Point, other: Point) -> Walk:
    """Returns the estimated walk through the streets."""
    straight = distance_metres(one, other)
    metres = round(straight * _STREETS / 10) * 10
    return Walk(metres=metres, minutes=minutes_for(straight), far=straight > FAR_METRES)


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


@dataclass(frozen=True)
class Frame:
    """What a day's stops must fit into. Times are minutes after midnight."""

    day: datetime.date
    start: int
    end: int
    origin: Place | None = None

    @property
    def has_lunch(self) -> bool:
        return self.start <= _NOON and self.end >= 14 * 60 + 30


@dataclass(frozen=True)
class ScheduledStop:
    """A stop with its times, in minutes after midnight."""

    option: Option
    start: int
    end: int


@dataclass(frozen=True)
class Tour:
    """One day's visits in order."""

    frame: Frame
    visits: tuple[ScheduledStop, ...] = ()
    lunch: int | None = None
    metres: float = 0.0
    """Between the stops, in straight lines."""
    detour: float = 1.0
    """Against the shortest order if no hours stood in the way."""

    @property
    def options(self) -> list[Option]:
        return [visit.option for visit in self.visits]


def best_tour(options: Sequence[Option], frame: Frame) -> Tour | None:
    """Returns the shortest order that keeps every stop within its hours, or None."""
    if not options:
        return Tour(frame)
    apart = [[distance_metres(one.place, other.place) for other in options] for one in options]
    approach = [distance_metres(frame.origin, option.place) if frame.origin else 0.0 for option in options]
    orders = permutations(range(len(options)))
    between = {order: sum(apart[one][other] for one, other in pairwise(order)) for order in orders}
    in_all = {order: metres + approach[order[0]] for order, metres in between.items()}
    least_between, least_in_all = max(1.0, min(between.values())), max(1.0, min(in_all.values()))

    def detour(order: tuple[int, ...]) -> float:
        """Returns the worse of two ratios, so that neither the approach nor the round pays for the other."""
        return max(1.0, between[order] / least_between, in_all[order] / least_in_all)

    needs = [(option.minutes, option.spans(frame.day)) for option in options]
    best, least_cost = None, float("inf")
    for order in sorted(between, key=detour):
        length = detour(order) * least_in_all
        if length >= least_cost or (best and detour(order) > best.detour * _NEARLY):
            break
        legs = [approach[order[0]], *(apart[one][other] for one, other in pairwise(order))]
        if max(legs[1:], default=0) > FURTHEST_METRES:
            continue
        on_foot = [minutes_for(leg) for leg in legs]
        if not 0 < legs[0] <= FURTHEST_METRES:
            on_foot[0] = 0
        for starts, lunch, idle in _timetables([needs[at] for at in order], on_foot, frame):
            if (cost := length + idle * _METRES_PER_IDLE_MINUTE) < least_cost:
                timed = zip(order, starts, strict=True)
                visits = tuple(ScheduledStop(options[at], start, start + needs[at][0]) for at, start in timed)
                best, least_cost = Tour(frame, visits, lunch, between[order], detour(order)), cost
    return best


def _timetables(
    needs: list[tuple[int, Spans]], on_foot: list[int], frame: Frame
) -> Iterator[tuple[list[int], int | None, int]]:
    """Yields, for each position of lunch, when the visits and lunch start and the minutes wasted."""
    for before_lunch in range(len(needs) + 1) if frame.has_lunch else [None]:
        now, lunch, idle = frame.start, None, 0
        starts: list[int] = []
        for position in range(len(needs) + 1):
            if position == before_lunch:
                lunch = _NOON if now < _LUNCH_BEGINS.start else now
                idle += lunch - now + abs(lunch - _BEST_LUNCH) // 2
                now = lunch + LUNCH_MINUTES
                if lunch not in _LUNCH_BEGINS:
                    break
            if position == len(needs):
                yield starts, lunch, idle
                break
            minutes, spans = needs[position]
            arrival = now + on_foot[position]
            windows = ((max(arrival, opens), min(closes, frame.end)) for opens, closes in spans)
            if (start := next((first for first, last in windows if first + minutes <= last), None)) is None:
                break
            starts.append(start)
            now, idle = start + minutes, idle + start - arrival
