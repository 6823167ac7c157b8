"""The live services as the pipeline sees them: the cache first, then the link, then an older value."""

import threading
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta
from decimal import Decimal
from functools import cache, partial
from typing import Annotated, Any, Generic, TypeVar

from pydantic import Field

from localguide.errors import OutOfTimeError, ServiceError
from localguide.providers.cache import CacheKind, DiskCache
from localguide.providers.deadline import Deadline
from localguide.providers.faults import NothingFoundError
from localguide.providers.live import open_meteo
from localguide.providers.live.breaker import Breaker
from localguide.providers.live.frankfurter import PIVOT, RATES, cross_rate, currency_code, pair_api, plausible
from localguide.providers.live.rate_limit import rate_limit_at
from localguide.providers.live.search import SearchChain, search_services
from localguide.providers.live.service import ApiClient
from localguide.providers.protocols import Api, ExchangeRate, Fetched, Forecast, Locality, WebResult
from localguide.settings.options import Settings

Value = TypeVar("Value")

_Results = Annotated[list[WebResult], Field(min_length=1)]
_SEARCH: CacheKind[list[WebResult]] = CacheKind("search", _Results, timedelta(minutes=10), timedelta(hours=3))
_REFRESH_AT = 0.8
"""The share of its lifetime after which an entry is refreshed."""

ROUND_SECONDS = 60.0


@dataclass(frozen=True)
class _Lookup(Generic[Value]):
    """An entry of the cache, and how to fetch it."""

    kind: CacheKind[Value]
    key: str
    fetch: Callable[[Deadline], Value]


class Live:
    """The `LiveServices`. Safe to share between threads. Nothing is contacted until a method needs it."""

    def __init__(self, settings: Settings, *, cached: bool = True) -> None:
        """Takes the settings. With `cached=False` the cache is neither read nor written."""
        self._settings = settings
        self._offline = settings.web_policy == "off"
        # These are swept from the start, and a tool's own from its first use.
        apis: list[Api[Any]] = [open_meteo.FORECAST, open_meteo.GEOCODING, RATES, pair_api(PIVOT, PIVOT)]
        kinds = [_SEARCH, *map(_kind_of, apis)]
        self._cache = DiskCache(settings.folders.state / "cache", kinds) if cached else None
        self._refresher = Refresher()
        self._refreshed: dict[str, datetime] = {}
        self._lock = threading.Lock()
        self._clients: dict[str, tuple[ApiClient, Breaker]] = {}
        self._chain: SearchChain | None = None

    def fetch(self, api: Api[Value], parameters: Mapping[str, str], deadline: Deadline) -> Fetched[Value]:
        return self._serve(self._lookup(api, parameters), deadline)

    def search(self, query: str, deadline: Deadline) -> Fetched[list[WebResult]]:
        key = " ".join(query.casefold().split())
        with self._lock:
            chain = self._chain = self._chain or SearchChain(search_services(self._settings))

        def fetch(limit: Deadline) -> list[WebResult]:
            results = chain.search(query, limit)
            if results[0].timeless and (old := self._cached(_SEARCH, key)) and not old.value[0].timeless:
                raise NothingFoundError("Only the encyclopaedia answered, so the older results stand.")
            return results

        return self._serve(_Lookup(_SEARCH, key, fetch), deadline)

    def forecast(self, latitude: float, longitude: float, deadline: Deadline) -> Fetched[Forecast]:
        return self.fetch(open_meteo.FORECAST, open_meteo.forecast_parameters(latitude, longitude), deadline)

    def locate(self, name: str, language: str, deadline: Deadline) -> Locality | None:
        try:
            return self.fetch(
                open_meteo.GEOCODING, open_meteo.geocoding_parameters(name, language), deadline
            ).value
        except NothingFoundError:
            return None

    def rate(self, base: str, quote: str, deadline: Deadline) -> Fetched[ExchangeRate]:
        base, quote = currency_code(base), currency_code(quote)
        if base == quote:
            now = datetime.now(UTC)
            return Fetched(ExchangeRate(Decimal(1), now.date()), now)
        table = self.fetch(RATES, {}, deadline)
        if rate := cross_rate(table.value, base, quote):
            return Fetched(rate, table.at, table.stale)
        pair = self.fetch(pair_api(base, quote), {}, deadline)
        plausible(pair.value)  # It may have grown old in the cache.
        return pair

    def keep_fresh(self, latitude: float | None, longitude: float | None, currency: str | None) -> None:
        """Fetches the city's forecast and rates before they expire, until `close`."""
        if self._offline or not self._cache:
            return
        lookups: list[_Lookup[Any]] = [self._lookup(RATES, {})] if currency else []
        if latitude is not None and longitude is not None:
            lookups.append(
                self._lookup(open_meteo.FORECAST, open_meteo.forecast_parameters(latitude, longitude))
            )
        for lookup in lookups:
            self._refresher.add(lookup.key, partial(self._refresh, lookup))

    def close(self) -> None:
        self._refresher.close()

    def _lookup(self, api: Api[Value], parameters: Mapping[str, str]) -> _Lookup[Value]:
        with self._lock:
            if api.name not in self._clients:
                self._clients[api.name] = ApiClient(api, self._settings), Breaker(api.title)
            client, breaker = self._clients[api.name]
        fetch = partial(breaker.call, partial(client.get, api, parameters))

        def in_turn(deadline: Deadline) -> Value:
            # The wait is outside the breaker, since a queue of ours is no fault of the service.
            breaker.check()
            with rate_limit_at(client.address, api.title, api.seconds_apart).turn(deadline):
                return fetch(deadline)

        return _Lookup(_kind_of(api), api.cache_key(parameters), in_turn if api.seconds_apart else fetch)

    def _cached(self, kind: CacheKind[Value], key: str) -> Fetched[Value] | None:
        return self._cache.read(kind, key) if self._cache else None

    def _serve(self, lookup: _Lookup[Value], deadline: Deadline) -> Fetched[Value]:
        cached = self._cached(lookup.kind, lookup.key)
        if self._offline:
            if cached is None:
                raise ServiceError("The web is switched off, and nothing recent enough is cached.")
            return replace(cached, stale=True)
        if cached and not cached.stale:
            return cached
        try:
            return self._renew(lookup, deadline)
        except (ServiceError, OutOfTimeError) as error:
            if cached:
                return cached
            if isinstance(error, ServiceError):
                raise
            raise ServiceError(str(error)) from None

    def _renew(self, lookup: _Lookup[Value], deadline: Deadline) -> Fetched[Value]:
        fetched = Fetched(lookup.fetch(deadline), datetime.now(UTC))
        if self._cache:
            self._cache.write(lookup.kind, lookup.key, fetched)
        return fetched

    def _refresh(self, lookup: _Lookup[Any], deadline: Deadline) -> None:
        cached = self._cached(lookup.kind, lookup.key)
        # Remembered here too, or a cache that cannot be written would have it fetched in every round.
        known = filter(None, [cached.at if cached else None, self._refreshed.get(lookup.key)])
        now, due = datetime.now(UTC), lookup.kind.lifetime * _REFRESH_AT
        if not any(now - due < at <= now for at in known):
            self._refreshed[lookup.key] = self._renew(lookup, deadline).at


# A kind's validator is slow to build.
_shared_kind: Callable[..., CacheKind[Any]] = cache(CacheKind)


def _kind_of(api: Api[Value]) -> CacheKind[Value]:
    return _shared_kind(api.cache_name or api.name, api.returns, api.fresh_for, api.usable_for)


class Refresher:
    """Repeats jobs on a daemon thread, so that what visitors ask most is fetched before they ask."""

    def __init__(self) -> None:
        self._jobs: dict[str, Callable[[Deadline], None]] = {}
        self._lock = threading.Lock()
        self._woken = threading.Event()
        self._until_closed = Deadline(None)
        self._thread: threading.Thread | None = None

    def add(self, name: str, job: Callable[[Deadline], None]) -> None:
        """Runs the job now and in every round. A name that is taken keeps its job."""
        with self._lock:
            self._jobs.setdefault(name, job)
            self._woken.set()
            if self._thread is None:
                self._thread = threading.Thread(target=self._run, name="localguide-refresh", daemon=True)
                self._thread.start()

    def close(self) -> None:
        with self._lock:
            self._until_closed.cancel()
            self._woken.set()
            thread = self._thread
        if thread:
            thread.join()

    def _run(self) -> None:
        while True:
            with self._lock:
                if not self._until_closed.remaining():
                    return
                self._woken.clear()
                jobs = list(self._jobs.values())
            for job in jobs:
                # The service's breaker has logged it, and says when to try again.
                with suppress(ServiceError, OutOfTimeError):
                    job(self._until_closed)
            self._woken.wait(ROUND_SECONDS)
