"""The places worth researching for a visitor's wishes."""

from collections.abc import Collection, Sequence
from functools import partial

from localguide.library.place_table.place import Place, distance_metres
from localguide.places.city_places import Places
from localguide.places.gazetteer import name_key, names_of
from localguide.places.kinds import role_of
from localguide.planner.scheduling.grouping import STOPS
from localguide.planner.scheduling.interest_scoring import fits
from localguide.planner.scheduling.options import Option
from localguide.planner.wishes import Wishes
from localguide.providers.encoders.local import Encoders

_UNASKED = {"sight": 0.5, "activity": -0.3}
# Enough to keep the other stops where they are when one is changed.
_SHOWN_BEFORE = 0.6
_PER_KILOMETRE, _FURTHEST_COUNTED = 0.15, 20_000
_SPARE_A_DAY = 2


def place_named(name: str | None, table: Sequence[Place]) -> Place | None:
    """Returns the place with a position that has this very name, as wishes store it."""
    return next((place for place in table if place.name == name and place.latitude is not None), None)


def rank_places(
    wishes: Wishes, shown_before: Collection[str], places: Places, encoders: Encoders
) -> list[Option]:
    """Returns every place that could be a stop, each once, the most fitting first."""
    located = [it for it in places.table if it.latitude is not None and it.name not in wishes.dropped]
    roles = {place: role for place in located if (role := role_of(place))}
    fits_of = partial(fits, language=wishes.language, places=places, encoders=encoders)
    disliked = {place for dislike in wishes.dislikes for place in fits_of(dislike, among=list(roles))}
    allowed = [place for place in roles if place not in disliked]
    fitting = {interest: fits_of(interest, among=allowed) for interest in wishes.interests}
    origin = place_named(wishes.origin, places.table)
    options = []
    for place in located:
        is_wanted, role = place.name in wishes.wanted, roles.get(place)
        its_fits = {interest: found[place] for interest, found in fitting.items() if place in found}
        if is_wanted or its_fits or (role in _UNASKED and place not in disliked):
            merit = places.prominence.get(place, 0) + _UNASKED.get(role or "", 0)
            merit += _SHOWN_BEFORE * (place.name in shown_before)
            options.append(Option(place, role or "sight", merit, its_fits, is_wanted))
    centre = origin or _central_place(options)
    return _each_once(sorted(options, key=lambda option: -_worth(option, centre)))


def shortlist(ranked: Sequence[Option], wishes: Wishes, widened: int) -> list[Option]:
    """Returns the options to research: a share for each interest, and then the sights of the daytime."""
    room = (STOPS[wishes.pace] + _SPARE_A_DAY) * wishes.days * (1 + widened)
    chosen = {option for option in ranked if option.is_wanted}
    for interest in wishes.interests:
        share = max(2, room // (len(wishes.interests) + 1) + 1)
        chosen.update([option for option in ranked if interest in option.fits][:share])
    others = [option for option in ranked if option not in chosen and option.role not in {"meal", "bar"}]
    chosen.update(others[: max(wishes.days, room - len(chosen))])
    return [option for option in ranked if option in chosen]


def _central_place(options: Sequence[Option]) -> Place | None:
    """Returns the one of the best places that is nearest to the others."""
    best = [option.place for option in sorted(options, key=lambda option: -_worth(option, None))[:10]]
    return min(best, key=lambda place: sum(distance_metres(place, other) for other in best), default=None)


def _worth(option: Option, centre: Place | None) -> float:
    metres = min(distance_metres(centre, option.place), _FURTHEST_COUNTED) if centre else 0
    gain = 100 * option.is_wanted + option.merit + 2 * sum(option.fits.values())
    return gain - _PER_KILOMETRE * metres / 1000


def name_keys(place: Place) -> set[str]:
    """Returns the keys of a place's names. Two places that share one are the same stop."""
    return set(map(name_key, names_of(place))) - {""}


def _each_once(options: Sequence[Option]) -> list[Option]:
    """Returns the options without repeats: a table may hold two names of a place, or a chain's branches."""
    seen: set[str] = set()
    kept = []
    for option in options:
        if seen.isdisjoint(names := name_keys(option.place)):
            kept.append(option)
            seen |= names
    return kept
