"""The client of each live service, at its configured address and with its key."""

from dataclasses import dataclass

from localguide.providers.live.frankfurter import Frankfurter
from localguide.providers.live.open_meteo import Geocoding, Weather
from localguide.providers.live.search import DuckDuckGo, SearchService, Tavily
from localguide.providers.live.wikipedia import Wikipedia
from localguide.settings.options import Settings, variable


@dataclass(frozen=True)
class Clients:
    weather: Weather
    geocoding: Geocoding
    rates: Frankfurter
    searches: tuple[SearchService, ...]
    """In the order in which they are tried."""

    @classmethod
    def of(cls, settings: Settings) -> "Clients":
        weather_key, tavily_key = _key("OPEN_METEO_API_KEY"), _key("TAVILY_API_KEY")
        keyless = (DuckDuckGo(settings.duckduckgo_api), Wikipedia(settings.wikipedia_api, settings.contact))
        return cls(
            Weather(settings.weather_api, weather_key),
            Geocoding(settings.geocoding_api, weather_key),
            Frankfurter(settings.rates_api),
            (Tavily(tavily_key, settings.tavily_api), *keyless) if tavily_key else keyless,
        )


def _key(name: str) -> str:
    return (variable(name) or "").strip()
