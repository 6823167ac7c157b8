"""Places by name: those of the time zone database, which need no network, and the geocoder's."""

from dataclasses import dataclass
from functools import cache
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from babel import Locale
from babel.core import get_global
from rapidfuzz import fuzz

from localguide.errors import ServiceError
from localguide.language.marked_text import plain
from localguide.language.sounds import romanised
from localguide.library.city import City
from localguide.providers.protocols import Locality
from localguide.tools.context import ToolContext

_ALIKE = 75


@dataclass(frozen=True)
class Elsewhere:
    """A place other than the city. With a `country` and no `zone`, it is the country itself."""

    spellings: tuple[str, ...]
    """What the name may be without its case ending, the likeliest first."""
    language: str
    zone: str | None = None
    country: str | None = None

    @property
    def is_country(self) -> bool:
        return self.country is not None and self.zone is None


def in_atlas(name: str, language: str) -> Elsewhere | None:
    key = plain(name).replace(" ", "")
    entry = _atlas(language).get(key) or _atlas("en").get(key)
    return Elsewhere((name,), language, *entry) if entry else None


def zones_of(country: str) -> list[str]:
    return [zone for zone, territory in _zones().items() if territory == country]


def own_zone(city: City) -> str | None:
    """The zone that bears the city's name, and so knows that name in every language."""
    known = in_atlas(city.name, "en")
    if not known or not known.zone:
        return None
    # A namesake on another continent is not the city.
    return known.zone if not city.timezone or city.timezone.split("/")[0] in known.zone else None


def city_name(city: City, language: str) -> str:
    zone = own_zone(city)
    return _zone_city(zone, language) if zone and language != "en" else city.name


def atlas_name(zone: str | None, country: str, language: str) -> str:
    land = Locale.parse(language).territories.get(country)
    return with_country(_zone_city(zone, language), land) if zone else str(land)


def with_country(name: str, country: str | None) -> str:
    return f"{name} ({country})" if country and country != name else name


def time_zone(name: str) -> ZoneInfo:
    try:
        return ZoneInfo(name)
    except (ZoneInfoNotFoundError, ValueError, OSError):
        raise ServiceError("The place's time zone is not in the time zone database.") from None


def geocode(place: Elsewhere | None, context: ToolContext) -> Locality:
    """None is the city itself."""
    if place is None:
        found = context.services.locate(context.city.name, "en", context.deadline)
        if found is None or not _is_alike(context.city.name, found.name):
            raise ServiceError("The city cannot be found. Give its coordinates and time zone in city.yaml.")
        return found
    for spelling in place.spellings:
        found = context.services.locate(spelling, place.language, context.deadline)
        # A geocoder offers its nearest match even for a word that names no place.
        if found and (found.timezone == place.zone or _is_alike(spelling, found.name)):
            return found
    raise ServiceError("No place of that name was found.")


def _is_alike(asked: str, found: str) -> bool:
    one, other = romanised(plain(asked)), romanised(plain(found))
    return other.startswith(f"{one} ") or fuzz.ratio(one, other) >= _ALIKE


@cache
def _zones() -> dict[str, str]:
    """Each inhabited zone, with its country."""
    return {
        zone: str(country)
        for zone, country in get_global("zone_territories").items()
        if country.isalpha() and "/" in zone and not zone.startswith(("Antarctica/", "Etc/"))
    }


def _zone_city(zone: str, language: str) -> str:
    names = (Locale.parse(code).time_zones.get(zone, {}).get("city") for code in (language, "en"))
    return str(next(filter(None, names), zone.rpartition("/")[2].replace("_", " ")))


@cache
def _atlas(language: str) -> dict[str, tuple[str | None, str]]:
    lands, countries = Locale.parse(language).territories, set(_zones().values())
    named: dict[str, tuple[str | None, str]] = {lands[c]: (None, c) for c in sorted(countries) if c in lands}
    named |= {_zone_city(zone, language): (zone, country) for zone, country in _zones().items()}
    return {plain(name).replace(" ", ""): entry for name, entry in named.items()}
