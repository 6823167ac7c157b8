"""One fixed question to each live service, side by side, with no cache or breaker in between."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial

from localguide.errors import OutOfTimeError, ServiceError
from localguide.providers.deadline import Deadline
from localguide.providers.faults import NothingFoundError
from localguide.providers.live.clients import Clients
from localguide.settings.options import Settings

PROBE_SECONDS = 5.0
PROBED = ("weather", "geocoding", "rates", "Tavily", "DuckDuckGo", "Wikipedia")


def probe_services(settings: Settings) -> dict[str, str | None]:
    """The fault of each service that is in use, or None where it answered."""
    clients = Clients.of(settings)

    def locate(deadline: Deadline) -> None:
        with suppress(NothingFoundError):
            clients.geocoding.locate("Centre", "en", deadline)

    probes: dict[str, Callable[[Deadline], object]] = {
        "weather": partial(clients.weather.forecast, 0, 0),
        "geocoding": locate,
        "rates": clients.rates.table,
        **{service.name: partial(service.search, "travel") for service in clients.searches},
    }
    # Imports take a while, and would pass for a slow link.
    for service in clients.searches:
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
