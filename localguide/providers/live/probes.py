"""One fixed question to each live service, side by side, with no cache or breaker in between."""

from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from typing import Any

from localguide.errors import OutOfTimeError, ServiceError
from localguide.providers.deadline import Deadline
from localguide.providers.faults import NothingFoundError
from localguide.providers.live.frankfurter import RATES
from localguide.providers.live.open_meteo import FORECAST, GEOCODING
from localguide.providers.live.search import search_services
from localguide.providers.live.service import ApiClient
from localguide.providers.protocols import Api
from localguide.settings.options import Settings

PROBE_SECONDS = 5.0
SEARCHES = ("Tavily", "DuckDuckGo", "Wikipedia")


def probed_apis(more: Iterable[Api[Any]]) -> dict[str, Api[Any]]:
    """Returns one request to try for each service, by name: the built-in ones, and those of `more`."""
    return {api.name: api for api in (FORECAST, GEOCODING, RATES, *more) if api.probe_parameters is not None}


def probe_services(settings: Settings, apis: Iterable[Api[Any]]) -> dict[str, str | None]:
    """Returns the fault of each API and of each search service in use, or None where it answered."""

    def ask(api: Api[Any], deadline: Deadline) -> None:
        with suppress(NothingFoundError):
            ApiClient(api, settings).get(api, api.probe_parameters or {}, deadline)

    probes: dict[str, Callable[[Deadline], object]] = {api.name: partial(ask, api) for api in apis}
    for service in search_services(settings):
        # Imports take a while, and would pass for a slow link.
        service.load(Deadline(None))
        probes[service.name] = partial(service.search, "travel")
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
