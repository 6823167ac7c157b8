"""The part that a place can play in a day's plan."""

from functools import lru_cache
from typing import Literal

from localguide.language.cues import cues, cues_in_turn
from localguide.language.folding import fold
from localguide.library.place_table.place import Place
from localguide.places.interests import themes_stated
from localguide.places.kinds import MODES, SERVICES, SIGHTS, TRANSPORT, UNSPECIFIED, kinds_of

Role = Literal["sight", "activity", "shop", "meal", "bar"]

_BY_KIND: dict[str, Role] = {
    "restaurant": "meal",
    "cafe": "meal",
    "bar": "bar",
    "shop": "shop",
    "bath": "activity",
    "stage": "activity",
    "funfair": "activity",
}
_BY_THEME: dict[str, Role] = {"food": "meal", "nightlife": "bar", "shopping": "shop"}


@lru_cache(maxsize=20_000)
def role_of(place: Place) -> Role | None:
    """Returns a place's role, or None for one that is never a stop unless it is asked for by name."""
    column, kinds = fold(place.kind or ""), kinds_of(place)
    is_vague = column in UNSPECIFIED
    label, spoken = (
        (place.name, [cues("interests", "en")]) if is_vague else (column, cues_in_turn("interests"))
    )
    is_event, is_amenity = (any(its.hears(cue, label) for its in spoken) for cue in ("event", "amenity"))
    if column in TRANSPORT or is_event:
        return None
    if kinds & SIGHTS and not kinds & SERVICES - MODES and (is_vague or not is_amenity):
        return "sight"
    if kinds & SERVICES or is_amenity or column in {"listing", "other"}:
        return None
    if role := next((role for kind, role in _BY_KIND.items() if kind in kinds), None):
        return role
    if column in {"do", "activity", "tour", "sport"}:
        return "activity"
    return next((role for theme, role in _BY_THEME.items() if theme in themes_stated(column)), "sight")
