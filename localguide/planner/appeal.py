"""What a place is good for: its role in a day, its fame, and the interests that it meets."""

from collections.abc import Mapping, Sequence
from typing import Literal

from localguide.library.folding import terms
from localguide.library.place import Place
from localguide.library.search import Library
from localguide.pipeline.place_kinds import kinds_of
from localguide.pipeline.state import Run

Role = Literal["sight", "activity", "shop", "meal", "bar"]
_LISTED: dict[str, Role] = {"do": "activity", "buy": "shop", "eat": "meal", "drink": "bar"}


def role_of(place: Place) -> Role | None:
    return "sight" if kinds_of(place) & {"sight", "market"} else _LISTED.get(place.kind or "")


def prominence(library: Library) -> Mapping[Place, float]:
    counts = {place: sum(place.name in it.headed_text for it in library.passages) for place in library.places}
    return {place: count / max(1, *counts.values()) for place, count in counts.items()}


def fits(interest: str, language: str, places: Sequence[Place], run: Run) -> dict[Place, float]:
    return {place: 1.0 for place in places if set(terms(interest)) & set(terms(f"{place.name} {place.kind}"))}
