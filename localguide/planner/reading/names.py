"""The table's places among a visitor's words."""

import re
from dataclasses import dataclass
from functools import cached_property
from weakref import WeakKeyDictionary

from babel import Locale
from rapidfuzz import fuzz

from localguide.language.folding import fold
from localguide.language.sounds import romanised
from localguide.library.city import City
from localguide.library.place_table.place import Place
from localguide.library.search import Library
from localguide.library.vocabulary import is_english
from localguide.pipeline.state import Run
from localguide.places.gazetteer import Gazetteer
from localguide.places.kinds import kinds_of
from localguide.places.roles import role_of
from localguide.places.tokens import tokens
from localguide.planner.reading.line import NAME, STRUCK, Line

_ATOM = re.compile(r"[^\W\u3040-\ud7ff]+|[\u3040-\ud7ff]")
_MOST_ATOMS = 14
_LIKE_THE_CITY = 75
_BEST_ORIGINS = ("station", "pier", "square", "hotel")

_known: WeakKeyDictionary[Library, dict[str, "Names"]] = WeakKeyDictionary()


@dataclass(frozen=True)
class Named:
    place: Place
    start: int
    end: int


def names_in(run: Run) -> "Names":
    known = _known.setdefault(run.library, {})
    if run.city.name not in known:
        known[run.city.name] = Names(run.library, run.city)
    return known[run.city.name]


class Names:
    def __init__(self, library: Library, city: City) -> None:
        self._places, self._vocabulary, self._city = library.places, library.vocabulary, city
        self._finders: dict[bool, Gazetteer] = {}
        self._whole: dict[str, Place] = {}
        # Of two places with one name, the one with a position is of more use.
        for place in sorted(self._places, key=lambda place: place.latitude is None):
            for name in (place.name, *place.other_names):
                atoms = _ATOM.findall(Line(name).plain)
                if len(atoms) > 1 or (atoms and not is_english(atoms[0]) and fold(name) != fold(city.name)):
                    self._whole.setdefault("".join(atoms), place)

    def mark(self, line: Line) -> list[Named]:
        """Whole names, so that no word in one is taken for a cue."""
        atoms, found = list(_ATOM.finditer(line.text)), []
        for size in range(min(_MOST_ATOMS, len(atoms)), 0, -1):
            for first in range(len(atoms) - size + 1):
                start, end = atoms[first].start(), atoms[first + size - 1].end()
                place = self._whole.get("".join(atom[0] for atom in atoms[first : first + size]))
                if place and NAME not in line.text[start:end]:
                    line.mark(start, end, NAME)
                    found.append(Named(place, start, end))
        return found

    def strike_city(self, line: Line, language: str) -> None:
        spellings = [part for part in re.split("[/,()]", self._city.name) if part.strip()]
        zone = self._city.timezone or ""
        if zone and fold(zone.rpartition("/")[2].replace("_", " ")) in fold(self._city.name):
            spellings += filter(None, [Locale.parse(language).time_zones.get(zone, {}).get("city")])
        for spelling in filter(None, (Line(spelling).plain for spelling in spellings)):
            line.take(re.compile(rf"(?<![a-z]){re.escape(spelling)}[а-я]{{0,2}}(?![a-z])"), STRUCK)

    def is_city(self, text: str) -> bool:
        """As another language spells it."""
        is_alike = fuzz.ratio(romanised(text), romanised(fold(self._city.name))) >= _LIKE_THE_CITY
        return is_alike and not is_english(text) and text not in self._vocabulary

    def stops(self, line: Line, start: int, end: int, language: str) -> list[Named]:
        """Places by part of a name, a typo or a translation. A district's name is not its tram stop."""
        found = []
        for mention in self._mentions(line.plain[start:end], language, among_areas=False):
            named = Named(mention.place, start + mention.start, start + mention.end)
            said = tokens(line.plain[named.start : named.end], language)
            is_everyday = len(said) == 1 and is_english(said[0].text) and role_of(named.place) != "sight"
            if (
                is_everyday
                and (named.start, named.end) != (start, end)
                and line.written(named.start, named.end).islower()
            ):
                continue
            if role_of(named.place) or any(token.kind for token in said):
                found.append(named)
        return found

    def origin(self, line: Line, start: int, end: int, language: str) -> Named | None:
        """The place that the stretch begins or ends with. A district stands for what bears its name."""
        text = line.plain[start:end]
        has_kind = any(token.kind for token in tokens(text, language))
        for among_areas in (not has_kind, has_kind):
            for mention in self._mentions(text, language, among_areas=among_areas):
                said = text[mention.start : mention.end]
                # "The Marlin Hotel" and "New York" are not Marlin Tower and the New Mosque.
                is_part = mention.start or mention.end < len(text)
                if not (is_part and among_areas and (is_english(said) or line.written(start, end).istitle())):
                    place = self._areas[mention.place] if among_areas else mention.place
                    return Named(place, start + mention.start, start + mention.end)
        return None

    def _mentions(self, text: str, language: str, *, among_areas: bool) -> list[Named]:
        if among_areas not in self._finders:
            places = list(self._areas) if among_areas else self._places
            self._finders[among_areas] = Gazetteer(places, self._city.name, self._vocabulary)
        found = self._finders[among_areas].mentions(text, language)
        return [Named(it.place, it.start, it.end) for it in found if it.place]

    @cached_property
    def _areas(self) -> dict[Place, Place]:
        """Each name without its kind, and the best place to set out from among those that bear it."""

        def rank(place: Place) -> list[bool]:
            return [kind not in kinds_of(place) for kind in _BEST_ORIGINS]

        areas: dict[Place, Place] = {}
        for place in sorted((place for place in self._places if place.latitude is not None), key=rank):
            own = " ".join(token.text for token in tokens(fold(place.name), "en") if not token.kind)
            areas.setdefault(Place(own), place)
        return areas
