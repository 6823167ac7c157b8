"""The order and times of one day's stops. Six stops have 720 orders, so every one is tried."""

import datetime
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise, permutations

from localguide.library.place_table.place import Place, distance_metres
from localguide.planner.scheduling.options import Option, Spans
from localguide.planner.scheduling.walking import FURTHEST_METRES, minutes_for

LUNCH_MINUTES = 60
_LUNCH_BEGINS = range(11 * 60 + 45, 14 * 60 + 1)
_NOON, _BEST_LUNCH = 12 * 60, 12 * 60 + 30
# So that two orders of nearly one length are told apart by their waiting.
_NEARLY, _METRES_PER_IDLE_MINUTE = 1.02, 0.2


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
class Visit:
    """A stop with its times, in minutes after midnight."""

    option: Option
    start: int
    end: int


@dataclass(frozen=True)
class Tour:
    """One day's visits in order."""

    frame: Frame
    visits: tuple[Visit, ...] = ()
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
    walks = {
        order: (
            length := sum(apart[one][other] for one, other in pairwise(order)),
            length + approach[order[0]],
        )
        for order in permutations(range(len(options)))
    }
    least_between, least_in_all = (max(1.0, min(lengths)) for lengths in zip(*walks.values(), strict=True))

    def detour(order: tuple[int, ...]) -> float:
        """Neither the way from the origin nor the round of the stops is lengthened for the other's sake."""
        between, in_all = walks[order]
        return max(1.0, between / least_between, in_all / least_in_all)

    needs = [(option.minutes, option.spans(frame.day)) for option in options]
    best, least_cost = None, float("inf")
    for order in sorted(walks, key=detour):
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
                visits = (
                    Visit(options[at], start, start + needs[at][0])
                    for at, start in zip(order, starts, strict=True)
                )
                best, least_cost = Tour(frame, tuple(visits), lunch, walks[order][0], detour(order)), cost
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
            start = next(
                (
                    max(arrival, opens)
                    for opens, closes in spans
                    if max(arrival, opens) + minutes <= min(closes, frame.end)
                ),
                None,
            )
            if start is None:
                break
            starts.append(start)
            now, idle = start + minutes, idle + start - arrival
