"""Sharing the places out among the days, so that each day keeps to one part of town."""

import datetime
from collections import Counter
from collections.abc import Sequence
from itertools import combinations, product

from localguide.library.place import Place, distance_metres
from localguide.pipeline.place_kinds import kinds_of
from localguide.planner.appeal import Role
from localguide.planner.options import Option
from localguide.planner.ordering import Frame, Tour, best_tour
from localguide.planner.walking import FAR_METRES, most_metres
from localguide.planner.wishes import Wishes

FEWEST_STOPS, MOST_STOPS = 3, 6
STOPS = {"easy": 4, "usual": 5, "full": MOST_STOPS}
MOST_DETOUR = 1.1

_USUAL_END, _DINNER_END, _NIGHT_END, _LAST_MINUTE = 18 * 60, 21 * 60, 23 * 60 + 30, 23 * 60 + 55
_SHORTEST_DAY = 5 * 60
_MOST_A_DAY: dict[Role, int] = {"meal": 1, "bar": 3}
# In merit, where a place that meets an interest has about 2 more than one that does not.
_PER_KILOMETRE = 0.7
_PER_REPEAT = 0.25
_FIRST_OF_AN_INTEREST = 4.0
_WORTH_A_SWAP_METRES = 200


def frames_for(wishes: Wishes, options: Sequence[Option], origin: Place | None) -> list[Frame]:
    roles = {option.role for option in options}
    usual = _NIGHT_END if "bar" in roles else _DINNER_END if "meal" in roles else _USUAL_END
    end = min(wishes.end or max(usual, wishes.start + _SHORTEST_DAY), _LAST_MINUTE)
    days = (wishes.first_day + datetime.timedelta(later) for later in range(wishes.days))
    return [Frame(day, wishes.start, end, origin) for day in days]


def group(options: Sequence[Option], frames: Sequence[Frame], wishes: Wishes) -> list[Tour]:
    days = _Days(options, frames, wishes)
    for option in options:
        if option.is_wanted:
            days.place_wanted(option)
    for stops in range(1, STOPS[wishes.pace] + 1):
        for day in range(len(frames)):
            days.grow(day, stops, is_strict=True)
    days.exchange()
    for stops, day in product(range(1, FEWEST_STOPS + 1), range(len(frames))):
        days.grow(day, stops, is_strict=False)
    return days.tours


class _Days:
    def __init__(self, options: Sequence[Option], frames: Sequence[Frame], wishes: Wishes) -> None:
        self._options, self._wishes = options, wishes
        self.tours = [Tour(frame) for frame in frames]
        self._tried: dict[tuple[int, frozenset[Option]], Tour | None] = {}

    def place_wanted(self, option: Option) -> None:
        """With others that are near, else on a day of its own, else wherever it fits."""

        def distance(day: int) -> float:
            return _distance(option, self.tours[day].options, default=FAR_METRES)

        for day in sorted(range(len(self.tours)), key=distance):
            if tour := self._tour(day, [*self.tours[day].options, option], is_strict=False):
                self.tours[day] = tour
                return

    def grow(self, day: int, stops: int, *, is_strict: bool) -> None:
        present = self.tours[day].options
        if len(present) >= stops:
            return
        taken = [option for tour in self.tours for option in tour.options]
        left = [option for option in self._options if option not in taken]
        met = Counter(interest for option in taken for interest in option.fits)
        for option in sorted(left, key=lambda option: -self._gain(option, day, left, met)):
            is_needed = any(interest not in met for interest in option.fits)
            if is_strict and not option.fits and _distance(option, present, default=0) > FAR_METRES:
                continue
            if tour := self._tour(day, [*present, option], is_strict=is_strict and not is_needed):
                self.tours[day] = tour
                return

    def exchange(self) -> None:
        """Swaps stops between days while that shortens the walking."""
        while any(self._swap(*days) for days in combinations(range(len(self.tours)), 2)):
            pass

    def _swap(self, first: int, second: int) -> bool:
        these, those = self.tours[first].options, self.tours[second].options
        for this, that in product(these, those):
            rest, others = [it for it in these if it is not this], [it for it in those if it is not that]
            if _spread(that, rest) + _spread(this, others) >= _spread(this, rest) + _spread(that, others):
                continue
            one = self._tour(first, [*rest, that], is_strict=True)
            other = one and self._tour(second, [*others, this], is_strict=True)
            before = self.tours[first].metres + self.tours[second].metres
            if one and other and one.metres + other.metres < before - _WORTH_A_SWAP_METRES:
                self.tours[first], self.tours[second] = one, other
                return True
        return False

    def _gain(self, option: Option, day: int, left: list[Option], met: Counter[str]) -> float:
        tour = self.tours[day]
        interests = sum(
            fit * (2 if met[interest] else _FIRST_OF_AN_INTEREST) for interest, fit in option.fits.items()
        )
        alike = sum(_sort_of(other) == _sort_of(option) for other in tour.options)
        if tour.visits:
            metres = _distance(option, tour.options, default=0)
        else:
            # A day begins where it can go on, and the first begins near the origin.
            around = sorted(
                distance_metres(option.place, other.place) for other in left if other is not option
            )
            metres = 2 * max(around[: FEWEST_STOPS - 1], default=0)
            if tour.frame.origin:
                metres += distance_metres(tour.frame.origin, option.place) / (1 + day)
        return option.merit + interests - _PER_REPEAT * alike - _PER_KILOMETRE * metres / 1000

    def _tour(self, day: int, options: list[Option], *, is_strict: bool) -> Tour | None:
        roles = Counter(option.role for option in options if not option.is_wanted)
        if len(options) > MOST_STOPS or any(roles[role] > most for role, most in _MOST_A_DAY.items()):
            return None
        key = (day, frozenset(options))
        if key not in self._tried:
            self._tried[key] = best_tour(options, self.tours[day].frame)
        tour = self._tried[key]
        if tour is None or tour.metres > most_metres(self._wishes):
            return None
        return None if is_strict and tour.detour > MOST_DETOUR else tour


def _distance(option: Option, others: Sequence[Option], *, default: float) -> float:
    return min((distance_metres(option.place, other.place) for other in others), default=default)


def _spread(option: Option, others: Sequence[Option]) -> float:
    return sum(distance_metres(option.place, other.place) for other in others)


def _sort_of(option: Option) -> object:
    return kinds_of(option.place) - {"sight"} or (option.place.kind if option.role != "sight" else option)
