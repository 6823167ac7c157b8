"""Sharing the places out among the days, so that each day keeps to one part of town."""

import datetime
from collections import Counter
from collections.abc import Sequence
from itertools import combinations, count, product

from localguide.library.place_table.place import Place, distance_metres
from localguide.places.kinds import Role, kinds_of
from localguide.planner.scheduling.options import Option
from localguide.planner.scheduling.ordering import FAR_METRES, Frame, Tour, best_tour, most_metres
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
# A far leg may be no walk at all, so only an interest that nothing nearer meets is worth one.
_FAR_COUNTS_AS_METRES = 3000
_FIRST_OF_AN_INTEREST = 4.0
_WORTH_AN_EXCHANGE_METRES, _SPLITS_TRIED, _MOST_EXCHANGES = 200, 12, 3


def frames_for(wishes: Wishes, options: Sequence[Option], origin: Place | None) -> list[Frame]:
    """Returns each day's date, hours and origin."""
    roles = {option.role for option in options}
    usual = _NIGHT_END if "bar" in roles else _DINNER_END if "meal" in roles else _USUAL_END
    end = min(wishes.end or max(usual, wishes.start + _SHORTEST_DAY), _LAST_MINUTE)
    starts = [max(wishes.start, wishes.not_before), *[wishes.start] * (wishes.days - 1)]
    days = (wishes.first_day + datetime.timedelta(later) for later in count())
    return [Frame(day, start, end, origin) for day, start in zip(days, starts, strict=False)]


def group(options: Sequence[Option], frames: Sequence[Frame], wishes: Wishes) -> list[Tour]:
    """Returns a tour for each day, chosen from the options."""
    days = _Days(options, frames, wishes)
    for option in options:
        if option.is_wanted:
            days.place_wanted(option)
    for stops in range(1, STOPS[wishes.pace] + 1):
        for day in range(len(frames)):
            days.grow(day, stops, is_strict=True)
    for stops, day in product(range(1, FEWEST_STOPS + 1), range(len(frames))):
        days.grow(day, stops, is_strict=False)
    days.exchange()
    return days.tours


class _Days:
    def __init__(self, options: Sequence[Option], frames: Sequence[Frame], wishes: Wishes) -> None:
        self._options, self._wishes = options, wishes
        self.tours = [Tour(frame) for frame in frames]
        self._tried: dict[tuple[int, frozenset[Option]], Tour | None] = {}

    def place_wanted(self, option: Option) -> None:
        """Puts a stop with others that are near, else on a day of its own, else wherever it fits."""

        def distance(day: int) -> float:
            return _distance(option, self.tours[day].options, default=FAR_METRES)

        for day in sorted(range(len(self.tours)), key=distance):
            if tour := self._tour(day, [*self.tours[day].options, option], is_strict=False):
                self.tours[day] = tour
                return

    def grow(self, day: int, stops: int, *, is_strict: bool) -> None:
        """Adds the best stop that fits to a day that has fewer than `stops`."""
        present = self.tours[day].options
        if len(present) >= stops:
            return
        taken = [option for tour in self.tours for option in tour.options]
        left = [option for option in self._options if option not in taken]
        met = Counter(interest for option in taken for interest in option.fits)
        needed = {option for option in left if any(interest not in met for interest in option.fits)}
        for option in sorted(left, key=lambda it: (it not in needed, -self._gain(it, day, left, met))):
            if is_strict and not option.fits and _distance(option, present, default=0) > FAR_METRES:
                continue
            if tour := self._tour(day, [*present, option], is_strict=is_strict and option not in needed):
                self.tours[day] = tour
                return

    def exchange(self) -> None:
        """Shares the stops of two days out afresh, for as long as that shortens the walking."""
        for _ in range(_MOST_EXCHANGES):
            if not [days for days in combinations(range(len(self.tours)), 2) if self._share_out(*days)]:
                break

    def _share_out(self, first: int, second: int) -> bool:
        today, other_day = self.tours[first], self.tours[second]
        both, usual = [*today.options, *other_day.options], STOPS[self._wishes.pace]
        fewest = min(len(today.visits), len(other_day.visits), max(FEWEST_STOPS, usual - 1))
        most = usual if self._wishes.pace == "easy" else MOST_STOPS
        limit = today.metres + other_day.metres - _WORTH_AN_EXCHANGE_METRES
        apart = {(one, other): distance_metres(one.place, other.place) for one, other in product(both, both)}
        shut = [{option for option in both if not option.spans(it.frame.day)} for it in (today, other_day)]
        splits = [
            (_least_metres(these, apart) + _least_metres(those, apart), list(these), those)
            for size in range(max(fewest, len(both) - most), min(most, len(both) - fewest) + 1)
            for these in combinations(both, size)
            for those in [[option for option in both if option not in these]]
            if shut[0].isdisjoint(these) and shut[1].isdisjoint(those)
        ]
        for least, these, those in sorted(splits, key=lambda split: split[0])[:_SPLITS_TRIED]:
            one = self._tour(first, these, is_strict=True) if least < limit else None
            other = one and self._tour(second, those, is_strict=True)
            if one and other and one.metres + other.metres < limit:
                self.tours[first], self.tours[second] = one, other
                return True
        return False

    def _gain(self, option: Option, day: int, left: list[Option], met: Counter[str]) -> float:
        tour = self.tours[day]
        interests = sum(fit * (2 if met[it] else _FIRST_OF_AN_INTEREST) for it, fit in option.fits.items())
        alike = sum(_variety(other) == _variety(option) for other in tour.options)
        if tour.visits:
            metres = _distance(option, tour.options, default=0)
            if metres > FAR_METRES and all(met[interest] for interest in option.fits):
                metres += _FAR_COUNTS_AS_METRES
        else:
            # A day begins where it can go on, and the first begins near the origin.
            around = sorted(distance_metres(option.place, it.place) for it in left if it is not option)
            metres = 2 * max(around[: FEWEST_STOPS - 1], default=0)
            if tour.frame.origin:
                metres += distance_metres(tour.frame.origin, option.place) / (1 + day)
        return option.merit + interests - _PER_REPEAT * alike - _PER_KILOMETRE * metres / 1000

    def _tour(self, day: int, options: list[Option], *, is_strict: bool) -> Tour | None:
        unasked = [option for option in options if not option.is_wanted]
        roles = Counter(option.role for option in unasked)
        if len(options) > MOST_STOPS or any(roles[role] > most for role, most in _MOST_A_DAY.items()):
            return None
        # Nobody takes two baths in a day. "do" is no kind, only Wikivoyage's heading.
        pastimes = [it.place.kind for it in unasked if it.role == "activity" and it.place.kind != "do"]
        if len(set(pastimes)) < len(pastimes):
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


def _least_metres(options: Sequence[Option], apart: dict[tuple[Option, Option], float]) -> float:
    """Returns the length of the minimum spanning tree, a quick lower bound for any walk."""
    gaps, total = {option: apart[options[0], option] for option in options[1:]}, 0.0
    while gaps:
        nearest = min(gaps, key=gaps.__getitem__)
        total += gaps.pop(nearest)
        gaps = {option: min(gap, apart[nearest, option]) for option, gap in gaps.items()}
    return total


def _variety(option: Option) -> object:
    return kinds_of(option.place) - {"sight"} or (option.place.kind if option.role != "sight" else option)
