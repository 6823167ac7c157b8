"""Towns and countries by name: CLDR's, which need no network, and the geocoder's."""

import re
from dataclasses import dataclass
from functools import cache
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from babel.core import get_global
from rapidfuzz import fuzz

from localguide.errors import ServiceError
from localguide.language.catalog import Language, shipped_languages
from localguide.language.cues import cues
from localguide.language.folding import fold
from localguide.language.sounds import romanised
from localguide.library.city import City
from localguide.providers.deadline import Deadline
from localguide.providers.protocols import LiveServices, Locality

_ALIKE = 75


@dataclass(frozen=True)
class Elsewhere:
    """A place other than the city. With a `country` and no `zone`, it is the country itself."""

    spellings: tuple[str, ...]
    """What its name may be, the likeliest first."""
    language: str
    zone: str | None = None
    country: str | None = None
    is_doubtful: bool = False
    """It may be an ordinary word, and is taken for one unless a town has exactly that name."""

    @property
    def is_country(self) -> bool:
        return self.country is not None and self.zone is None


def name_key(name: str) -> str:
    return re.sub(r"[\W_]", "", fold(name))


@cache
def known_places(language: Language) -> dict[str, Elsewhere]:
    """Returns the countries and the time zones' cities by the `name_key` of their names, or English ones."""
    territories, code = language.locale.territories, language.code
    countries = [(territories[it], it) for it in sorted(set(_zones().values())) if it in territories]
    countries += [
        (name, it)
        for it, names in cues("countries", code).items()
        for name in names.pattern.split("|")
        if it.isupper()
    ]
    places = [Elsewhere((name,), code, country=country) for name, country in countries]
    places += [Elsewhere((_zone_city(zone, language),), code, zone, it) for zone, it in _zones().items()]
    english = {} if code == "en" else known_places(shipped_languages()["en"])
    return english | {name_key(place.spellings[0]): place for place in places}


def zones_of(country: str) -> list[str]:
    return [zone for zone, territory in _zones().items() if territory == country]


def own_zone(city: City) -> str | None:
    """Returns the zone that bears the city's name, and so knows that name in every language."""
    known = known_places(shipped_languages()["en"]).get(name_key(city.name))
    if not known or not known.zone:
        return None
    # A namesake on another continent is not the city.
    return known.zone if not city.timezone or city.timezone.split("/")[0] in known.zone else None


def own_country(city: City) -> str | None:
    zone = city.timezone or ""
    return _zones().get(get_global("zone_aliases").get(zone, zone))


def city_name(city: City, language: Language) -> str:
    zone = own_zone(city)
    return _zone_city(zone, language) if zone and language.code != "en" else city.name


def atlas_name(zone: str | None, country: str, language: Language) -> str:
    land = language.locale.territories.get(country)
    return with_country(_zone_city(zone, language), land) if zone else str(land)


def english_name(place: Elsewhere) -> str:
    english = shipped_languages()["en"]
    if place.zone:
        return _zone_city(place.zone, english)
    return str(english.locale.territories.get(place.country or "", place.spellings[0]))


def with_country(name: str, country: str | None) -> str:
    return f"{name} ({country})" if country and country != name else name


def time_zone(name: str) -> ZoneInfo:
    try:
        return ZoneInfo(name)
    except (ZoneInfoNotFoundError, ValueError, OSError):
        raise ServiceError("The place's time zone is not in the time zone database.") from None


def geocode(
    place: Elsewhere | None, city: City, services: LiveServices, deadline: Deadline
) -> Locality | None:
    """Returns where a place is, or for None the city itself. Returns None for a word that names no place."""
    sought = place or Elsewhere((city.name,), "en")
    for spelling in sought.spellings:
        found = services.locate(spelling, sought.language, deadline)
        # A geocoder offers its nearest match even for a word that names no place.
        if found and (found.timezone == sought.zone or _is_alike(spelling, found.name, sought.is_doubtful)):
            return found
    if place is None:
        raise ServiceError("The city cannot be found. Give its coordinates and time zone in city.yaml.")
    if not place.is_doubtful:
        raise ServiceError("No place of that name was found.")
    return None


def _is_alike(asked: str, found: str, exactly: bool) -> bool:
    one, other = romanised(fold(asked)), romanised(fold(found))
    return one == other if exactly else other.startswith(f"{one} ") or fuzz.ratio(one, other) >= _ALIKE


@cache
def _zones() -> dict[str, str]:
    """Returns each inhabited zone, with its country."""
    return {
        zone: str(country)
        for zone, country in get_global("zone_territories").items()
        if country.isalpha() and "/" in zone and not zone.startswith(("Antarctica/", "Etc/"))
    }


def _zone_city(zone: str, language: Language) -> str:
    names = (it.locale.time_zones.get(zone, {}).get("city") for it in (language, shipped_languages()["en"]))
    return str(next(filter(None, names), zone.rpartition("/")[2].replace("_", " ")))
