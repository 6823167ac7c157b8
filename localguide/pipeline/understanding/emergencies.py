"""Telling an emergency from other messages, and the number to call."""

from functools import cache

from babel.core import get_global

from localguide.language.catalog import Language
from localguide.library.city import City
from localguide.pipeline.understanding.query import Query
from localguide.pipeline.weights import are_fitted_to, probe_odds
from localguide.providers.encoders.local import Encoders

QUESTION = Query("What is the emergency number for an ambulance?", "en")
"""Put to the guides, which may say more than the number."""

# These reach every service, wherever they work at all.
_GENERAL = ("911", "999", "000", "112")
_CLAIM = "Someone needs an ambulance, the police or the fire brigade."


def is_emergency(message: str, encoders: Encoders) -> bool:
    """Returns whether a message calls for help: by a linear probe, or with another embedder by entailment."""
    if not are_fitted_to(encoders):
        return encoders.entailment.infer([(message, _CLAIM)])[0].entailed > 0.5
    return probe_odds("emergency_probe", [message], encoders)[0] > 0


def advice(city: City, language: Language) -> str:
    """Returns the advice to call the number in `city.yaml`, or else those of its time zone's country."""
    numbers = [city.emergency] if city.emergency else _numbers_in(city.timezone or "")
    if not numbers:
        return language.say("reply.emergency_unknown")
    return language.say("reply.emergency", number=" / ".join(numbers))


@cache
def _numbers_in(timezone: str) -> list[str]:
    from phonenumbers import is_emergency_number

    zone = get_global("zone_aliases").get(timezone, timezone)
    if (country := get_global("zone_territories").get(zone)) is None:
        return []
    dialled = (f"{number:0{digits}}" for digits in (2, 3) for number in range(10**digits))
    numbers = [it for it in dict.fromkeys([*_GENERAL, *dialled]) if is_emergency_number(it, country)]
    general = [number for number in numbers if number in _GENERAL]
    # A single other number may be the only one for an ambulance. Several are each service's own.
    return general if general and len(numbers) > len(general) + 1 else numbers
