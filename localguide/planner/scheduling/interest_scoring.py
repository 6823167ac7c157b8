"""Scores how well places meet a visitor's interest."""

from collections.abc import Sequence, Set
from dataclasses import dataclass

from localguide.language.cues import cues, cues_in_turn
from localguide.language.folding import fold
from localguide.library.place_table.place import Place
from localguide.library.search import Library
from localguide.library.vocabulary import is_english
from localguide.places.city_places import Places
from localguide.places.interests import Interest, in_english, read_interest, says, themes_stated
from localguide.places.kinds import EATING, WORSHIP
from localguide.places.remarks import Remark
from localguide.places.roles import role_of
from localguide.places.summaries import PlaceSummary
from localguide.planner.scheduling.interest_matching import by_meaning, by_words, is_known
from localguide.providers.encoders.local import Encoders


@dataclass(frozen=True)
class _Theme:
    surely: Set[str]
    """The kinds of place that have it."""
    likely: Set[str] = frozenset()


_MONUMENTS = WORSHIP | {"palace", "castle", "tower"}
_THEMES = {
    "food": _Theme({"restaurant", "cafe"}),
    "nightlife": _Theme({"bar"}),
    "shopping": _Theme({"shop", "market"}),
    "art": _Theme({"gallery"}),
    "views": _Theme({"viewpoint"}, {"tower"}),
    "nature": _Theme({"park", "beach"}, {"zoo"}),
    "history": _Theme({"palace", "castle", "ruin"}),
    "culture": _Theme({"museum", "gallery"}, _MONUMENTS | {"ruin"}),
    "architecture": _Theme(set(), _MONUMENTS),
    "children": _Theme({"zoo", "funfair"}, {"park", "beach"}),
    "religion": _Theme(WORSHIP),
    "rest": _Theme({"bath"}),
}
# In "Ottoman history" or "old mosques", the other word says all.
_BACKDROPS = frozenset({"history", "culture", "architecture"})
_LIKELY, _TOLD_ONCE, _TOLD_AGAIN = 0.7, 0.65, 0.85


def fits(
    interest: str, language: str, among: Sequence[Place], places: Places, encoders: Encoders
) -> dict[Place, float]:
    """Returns the places that meet every part of an interest, each from 0.5 to 1."""
    wanted = _read(interest, language)
    themes = wanted.themes - _BACKDROPS if wanted.rest or wanted.kinds else wanted.themes
    if not (wanted.kinds or themes or wanted.rest):
        return {}
    found = {}
    for place in among:
        if _may_serve(place, wanted):
            summary = places.summary(place)
            parts = [_of_theme(theme, place, summary) for theme in themes]
            parts += [float(bool(wanted.kinds & summary.kinds))] if wanted.kinds else []
            if fit := min(parts, default=1.0):
                found[place] = fit
    if not wanted.rest or not found:
        return found
    spellings = dict.fromkeys((wanted.rest, in_english(wanted.rest)))
    narrowed = next(filter(None, (by_words(it, list(found), places) for it in spellings)), {})
    # The guides may have another word for it, or another language.
    if not narrowed and not any(is_known(it, places.library) for it in spellings):
        narrowed = by_meaning(interest, language, list(found), places, encoders)
    if not (wanted.kinds or themes or wanted.has_dish):
        narrowed = _without_stray_meals(narrowed, wanted, places.library)
    return {place: min(fit, found[place]) for place, fit in narrowed.items()}


def _read(interest: str, language: str) -> Interest:
    """Returns an interest's parts, trying other languages too: a change to a plan may come in any."""
    text = interest.replace("-", " ")
    own = read_interest(text, language)
    if own.kinds or own.themes or not own.rest:
        return own
    others = (read_interest(text, its.language) for its in cues_in_turn("themes"))
    return next((it for it in others if (it.kinds or it.themes) and not it.rest), own)


def _may_serve(place: Place, wanted: Interest) -> bool:
    """Returns False for a restaurant or bar where the interest is plainly not food or drink."""
    role = role_of(place)
    if role not in {"meal", "bar"}:
        return True
    wants_it = wanted.themes & {"food", "nightlife"} or wanted.kinds & (EATING | {"bar"}) or wanted.has_dish
    return bool(wants_it or not (wanted.kinds or wanted.themes))


def _without_stray_meals(found: dict[Place, float], wanted: Interest, library: Library) -> dict[Place, float]:
    """Returns the fits without restaurants and bars, unless the word is a dish.

    A word that is only ever said of meals, and is not everyday English, is taken for one.
    """
    others = {place: fit for place, fit in found.items() if role_of(place) not in {"meal", "bar"}}
    is_dish = not others and is_known(wanted.rest, library) and not all(map(is_english, wanted.rest.split()))
    return found if is_dish else others


def _of_theme(name: str, place: Place, summary: PlaceSummary) -> float:
    theme = _THEMES[name]
    if name == "food" and _times_told("amenity", summary):
        return 0.0
    if theme.surely & summary.kinds or name in themes_stated(fold(place.kind or "")):
        return 1.0
    if name in {"art", "history", "children"} and name in read_interest(place.name, "en").themes:
        return 1.0
    times = 0 if name == "food" and "market" not in summary.kinds else _times_told(name, summary)
    is_likely = not summary.kinds.isdisjoint(theme.likely)
    return _TOLD_AGAIN if times + is_likely > 1 else _LIKELY if is_likely else _TOLD_ONCE * times


def _times_told(name: str, summary: PlaceSummary) -> int:
    """Returns how many sentences describe a place as having the theme."""

    def tells(remark: Remark) -> bool:
        # Outside English, a visitor's words for the theme stand in for a guide's.
        language, folded = remark.passage.language, fold(remark.text)
        return bool(described.search(folded)) if language == "en" else says("themes", name, folded, language)

    if f"described_{name}" not in (english := cues("interests", "en")):
        return 0
    described = english[f"described_{name}"]
    # A list of outings for children is about each place on it.
    return sum(map(tells, summary.own + summary.shared if name == "children" else summary.own))
