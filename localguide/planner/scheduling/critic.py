"""What is wrong with a plan. It goes by the times and places alone, whatever arranged them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal

from localguide.library.place_table.place import distance_metres
from localguide.planner.scheduling import ordering
from localguide.planner.scheduling.choosing import name_keys
from localguide.planner.scheduling.grouping import FEWEST_STOPS, MOST_STOPS
from localguide.planner.scheduling.options import Option
from localguide.planner.scheduling.ordering import FURTHEST_METRES, Tour, minutes_for
from localguide.planner.wishes import Wishes

_FULL_DAY_MINUTES = 6 * 60

Code = Literal["shut", "too_far", "too_full", "twice", "unsourced", "not_free", "wish_ignored", "thin_day"]


@dataclass(frozen=True)
class Objection:
    """One fault of a plan."""

    code: Code
    subject: str
    """A place, an interest, or a day."""
    stop: Option | None = None
    """The one that must go, where that removes the fault."""


def criticise(tours: Sequence[Tour], wishes: Wishes) -> list[Objection]:
    """Returns every fault of the tours, and each wish that they ignore."""
    objections = [objection for tour in tours for objection in _of_a_day(tour, wishes)]
    stops = [option for tour in tours for option in tour.options]
    for position, option in enumerate(stops):
        if any(name_keys(option.place) & name_keys(earlier.place) for earlier in stops[:position]):
            objections.append(Objection("twice", option.place.name, option))
    met = {wish for option in stops for wish in (option.place.name, *option.fits)}
    ignored = (wish for wish in (*wishes.wanted, *wishes.interests) if wish not in met)
    return objections + [Objection("wish_ignored", wish) for wish in ignored]


def _of_a_day(tour: Tour, wishes: Wishes) -> Iterator[Objection]:
    for visit in tour.visits:
        option = visit.option
        spans = option.opening(tour.frame.day).spans
        if not any(opens <= visit.start and visit.end <= closes for opens, closes in spans):
            yield Objection("shut", option.place.name, option)
        if not option.place.location or not all(fact.sources for fact in option.facts.values()):
            yield Objection("unsourced", option.place.name, option)
        if wishes.free_only and not (option.is_free or option.is_wanted):
            yield Objection("not_free", option.place.name, option)
    for one, following in pairwise(tour.visits):
        metres, option = distance_metres(one.option.place, following.option.place), following.option
        if metres > FURTHEST_METRES or one.end + minutes_for(metres) > following.start:
            yield Objection("too_far", option.place.name, option)
    if tour.visits:
        last = tour.visits[-1]
        if ordering.path_metres([option.place for option in tour.options]) > ordering.most_metres(wishes):
            yield Objection("too_far", last.option.place.name, last.option)
        if len(tour.visits) > MOST_STOPS or last.end > tour.frame.end:
            yield Objection("too_full", last.option.place.name, last.option)
    is_full_day = tour.frame.end - tour.frame.start >= _FULL_DAY_MINUTES
    if len(tour.visits) < (FEWEST_STOPS if is_full_day else 1):
        yield Objection("thin_day", tour.frame.day.isoformat())
