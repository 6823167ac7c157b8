"""The live services as the pipeline sees them: the cache first, then the link, then an older value."""

import threading
from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta
from decimal import Decimal
from functools import partial
from typing import Annotated, Any, Generic, TypeVar

from pydantic import Field

from localguide.errors import OutOfTimeError, ServiceError
from localguide.providers.cache import DiskCache, Kind
from localguide.providers.deadline import Deadline
from localguide.providers.faults import NothingFoundError
from localguide.providers.live.breaker import Breaker
from localguide.providers.live.clients import Clients
from localguide.providers.live.frankfurter import (
    PIVOT,
    Frankfurter,
    RateTable,
    believable,
    cross_rate,
    currency_code,
)
from localguide.providers.live.open_meteo import Geocoding, Weather
from localguide.providers.live.refresh import Refresher
from localguide.providers.live.search import SearchChain
from localguide.providers.protocols import Fetched, Forecast, Locality, Rate, WebResult
from localguide.settings.options import Settings

Value = TypeVar("Value")

_Results = Annotated[list[WebResult], Field(min_length=1)]

FORECAST: Kind[Forecast] = Kind("forecast", Forecast, timedelta(minutes=30), timedelta(hours=24))
RATES: Kind[RateTable] = Kind("rates", RateTable, timedelta(hours=6), timedelta(days=7))
PAIR: Kind[Rate] = Kind("pair", Rate, RATES.lifetime, RATES.limit)
SEARCH: Kind[list[WebResult]] = Kind("search", _Results, timedelta(minutes=10), timedelta(hours=3))
PLACE: Kind[Locality] = Kind("place", Locality, timedelta(days=30), timedelta(days=365))

_REFRESH_AT = 0.8
"""The share of its lifetime after which an entry is refreshed."""


@dataclass(frozen=True)
class _Wanted(Generic[Value]):
    kind: Kind[Value]
    key: str
    fetch: Callable[[Deadline], Value]


@dataclass(frozen=True)
class _Parts:
    clients: Clients
    chain: SearchChain
    cache: DiskCache | None


class Live:
    """Safe to share between threads. Nothing is read or contacted until a method needs it."""

    def __init__(self, settings: Settings, cached: bool) -> None:
        self._settings = settings
        self._cached = cached
        self._offline = settings.web_policy == "off"
        self._weather, self._geocoding = Breaker(Weather.name), Breaker(Geocoding.name)
        self._rates = Breaker(Frankfurter.name)
        self._refresher = Refresher()
        self._refreshed: dict[str, datetime] = {}
        self._building = threading.Lock()
        self._built: _Parts | None = None

    def search(self, query: str, deadline: Deadline) -> Fetched[list[WebResult]]:
        key = " ".join(query.casefold().split())

        def fetch(limit: Deadline) -> list[WebResult]:
            results = self._parts.chain.search(query, limit)
            if results[0].timeless and (kept := self._kept(SEARCH, key)) and not kept.value[0].timeless:
                raise NothingFoundError("Only the encyclopaedia answered, so the older results stand.")
            return results

        return self._serve(_Wanted(SEARCH, key, fetch), deadline)

    def forecast(self, latitude: float, longitude: float, deadline: Deadline) -> Fetched[Forecast]:
        return self._serve(self._forecast_at(latitude, longitude), deadline)

    def locate(self, name: str, language: str, deadline: Deadline) -> Locality | None:
        fetch = partial(self._geocoding.call, partial(self._parts.clients.geocoding.locate, name, language))
        key = " ".join([language, *name.casefold().split()])
        try:
            return self._serve(_Wanted(PLACE, key, fetch), deadline).value
        except NothingFoundError:
            return None

    def rate(self, base: str, quote: str, deadline: Deadline) -> Fetched[Rate]:
        base, quote = currency_code(base), currency_code(quote)
        if base == quote:
            now = datetime.now(UTC)
            return Fetched(Rate(Decimal(1), now.date()), now)
        table = self._serve(self._rate_table(), deadline)
        if rate := cross_rate(table.value, base, quote):
            return Fetched(rate, table.at, table.stale)
        fetch = partial(self._rates.call, partial(self._parts.clients.rates.pair, base, quote))
        pair = self._serve(_Wanted(PAIR, base + quote, fetch), deadline)
        believable(pair.value)
        return pair

    def keep_fresh(self, latitude: float | None, longitude: float | None, currency: str | None) -> None:
        """Fetches the city's forecast and rates before they expire, until `close`."""
        if self._offline or not self._cached:
            return
        wanted: list[_Wanted[Any]] = [self._rate_table()] if currency else []
        if latitude is not None and longitude is not None:
            wanted.append(self._forecast_at(latitude, longitude))
        for each in wanted:
            self._refresher.add(each.key, partial(self._refresh, each))

    def close(self) -> None:
        self._refresher.close()

    @property
    def _parts(self) -> _Parts:
        with self._building:
            if self._built is None:
                clients = Clients.of(self._settings)
                folder = self._settings.folders.state / "cache"
                cache = DiskCache(folder, [FORECAST, RATES, PAIR, SEARCH, PLACE]) if self._cached else None
                self._built = _Parts(clients, SearchChain(clients.searches), cache)
            return self._built

    def _forecast_at(self, latitude: float, longitude: float) -> _Wanted[Forecast]:
        request = partial(self._parts.clients.weather.forecast, latitude, longitude)
        return _Wanted(FORECAST, f"{latitude:.2f} {longitude:.2f}", partial(self._weather.call, request))

    def _rate_table(self) -> _Wanted[RateTable]:
        return _Wanted(RATES, PIVOT, partial(self._rates.call, self._parts.clients.rates.table))

    def _kept(self, kind: Kind[Value], key: str) -> Fetched[Value] | None:
        cache = self._parts.cache
        return cache.read(kind, key) if cache else None

    def _serve(self, wanted: _Wanted[Value], deadline: Deadline) -> Fetched[Value]:
        kept = self._kept(wanted.kind, wanted.key)
        if self._offline:
            if kept is None:
                raise ServiceError("The web is switched off, and nothing recent enough is cached.")
            return replace(kept, stale=True)
        if kept and not kept.stale:
            return kept
        try:
            return self._fetch(wanted, deadline)
        except (ServiceError, OutOfTimeError) as error:
            if kept:
                return kept
            if isinstance(error, ServiceError):
                raise
            raise ServiceError(str(error)) from None

    def _fetch(self, wanted: _Wanted[Value], deadline: Deadline) -> Fetched[Value]:
        fetched = Fetched(wanted.fetch(deadline), datetime.now(UTC))
        if cache := self._parts.cache:
            cache.write(wanted.kind, wanted.key, fetched)
        return fetched

    def _refresh(self, wanted: _Wanted[Any], deadline: Deadline) -> None:
        kept = self._kept(wanted.kind, wanted.key)
        # Remembered here too, or a cache that cannot be written would have it fetched in every round.
        known = filter(None, [kept.at if kept else None, self._refreshed.get(wanted.key)])
        now, due = datetime.now(UTC), wanted.kind.lifetime * _REFRESH_AT
        if not any(now - due < at <= now for at in known):
            self._refreshed[wanted.key] = self._fetch(wanted, deadline).at


def connect_live(settings: Settings, *, cached: bool = True) -> Live:
    """With `cached=False` the cache is neither read nor written."""
    return Live(settings, cached)
