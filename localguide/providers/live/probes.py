"""One fixed question to each live service, side by side, with no cache or breaker in between."""

from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from typing import Any

from localguide.errors import OutOfTimeError, ServiceError
from localguide.providers.deadline import Deadline
from localguide.providers.faults import NothingFoundError
from localguide.providers.live.clients import ApiClient, search_services
from localguide.providers.live.frankfurter import RATES
from localguide.providers.live.open_meteo import (
    FORECAST,
    GEOCODING,
    forecast_parameters,
    geocoding_parameters,
)
from localguide.providers.protocols import Api
from localguide.settings.options import Settings

PROBE_SECONDS = 5.0
_QUESTIONS: list[tuple[Api[Any], dict[str, str]]] = [
    (FORECAST, forecast_parameters(0, 0)),
    (GEOCODING, geocoding_parameters("Centre", "en")),
    (RATES, {}),
]
PROBED = (*(api.name for api, _ in _QUESTIONS), "Tavily", "DuckDuckGo", "Wikipedia")


def probe_services(settings: Settings) -> dict[str, str | None]:
    """Returns the fault of each service that is in use, or None where it answered."""

    def ask(api: Api[Any], parameters: Mapping[str, str], deadline: Deadline) -> None:
        with suppress(NothingFoundError):
            ApiClient(api, settings).get(api, parameters, deadline)

    searches = search_services(settings)
    probes: dict[str, Callable[[Deadline], object]] = {
        **{api.name: partial(ask, api, parameters) for api, parameters in _QUESTIONS},
        **{service.name: partial(service.search, "travel") for service in searches},
    }
    # Imports take a while, and would pass for a slow link.
    for service in searches:
        service.load(Deadline(None))
    with ThreadPoolExecutor(len(probes)) as pool:
        faults = pool.map(partial(_fault, deadline=Deadline(PROBE_SECONDS)), probes.values())
        return dict(zip(probes, faults, strict=True))


def _fault(probe: Callable[[Deadline], object], deadline: Deadline) -> str | None:
    try:
        probe(deadline)
    except NothingFoundError as error:
        return f"{error} Its replies may have changed, so try a newer localguide."
    except ServiceError as error:
        return str(error)
    except OutOfTimeError:
        return f"No answer within {PROBE_SECONDS:g} s. Check the connection."
    return None
