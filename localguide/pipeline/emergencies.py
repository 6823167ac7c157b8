"""The number to call in an emergency."""

from functools import cache

from babel.core import get_global

from localguide.library.city import City
from localguide.pipeline.phrasebook import Phrasebook
from localguide.pipeline.query import Query

QUESTION = Query("What is the emergency number for an ambulance?", "en")
"""Put to the guides, which may say more than the number."""

# These reach every service, wherever they work at all.
_GENERAL = ("911", "999", "000", "112")


def advice(city: City, book: Phrasebook) -> str:
    """With the number from `city.yaml`, or else those of the country that its time zone lies in."""
    numbers = [city.emergency] if city.emergency else _numbers_in(city.timezone or "")
    return book.say("emergency", number=" / ".join(numbers)) if numbers else book.say("emergency_unknown")


@cache
def _numbers_in(timezone: str) -> list[str]:
    from phonenumbers import is_emergency_number

    zone = get_global("zone_aliases").get(timezone, timezone)
    if (country := get_global("zone_territories").get(zone)) is None:
        return []
    dialled = (f"{number:0{digits}}" for digits in (2, 3) for number in range(10**digits))
    return [number for number in dict.fromkeys([*_GENERAL, *dialled]) if is_emergency_number(number, country)]
