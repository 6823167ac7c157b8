"""Frankfurter's daily exchange rates. One table, of what a euro buys, serves every pair."""

from contextlib import suppress
from dataclasses import replace
from datetime import UTC, date, datetime, timedelta
from decimal import Context, Decimal
from typing import Any, cast

from pydantic import BaseModel, TypeAdapter, ValidationError

from localguide.errors import ServiceError
from localguide.providers.faults import NothingFoundError
from localguide.providers.protocols import Api, ExchangeRate
from localguide.settings.options import RATES_API

RateTable = dict[str, ExchangeRate]

# Few currencies are worth more than a euro, so its rates lose no digits to rounding.
PIVOT = "EUR"
OLDEST_RATE = timedelta(days=10)  # Banks close for up to nine days.
_LEAST_PRECISE = Decimal("0.01")
_LARGEST = Decimal("1e12")
_NO_RATE = "Frankfurter has no recent rate for that currency."


class _Row(BaseModel):
    date: date
    base: str
    quote: str
    rate: Decimal


def _table(body: bytes) -> RateTable:
    table = {}
    for written in TypeAdapter(list[dict[str, Any]]).validate_json(body):
        # One currency's bad row does not spoil the others.
        with suppress(ValidationError, NothingFoundError):
            row = _Row.model_validate(written)
            if row.base == PIVOT != row.quote:
                table[row.quote] = plausible(ExchangeRate(row.rate, row.date))
    if not table:
        raise ServiceError("Frankfurter sent no recent rate that makes sense. Check this machine's clock.")
    return table


RATES: Api[RateTable] = Api(
    name="rates",
    title="Frankfurter",
    address=RATES_API,
    path="/v2/rates",
    parameters={"base": PIVOT},
    parse=_table,
    returns=RateTable,
    fresh_for=timedelta(hours=6),
    usable_for=timedelta(days=7),
    cache_key=lambda _: PIVOT,
    probe_parameters={},
)


def pair_api(base: str, quote: str) -> Api[ExchangeRate]:
    """Returns the request for one pair's own rate, for where the table's are too coarse."""

    def parse(body: bytes) -> ExchangeRate:
        row = _Row.model_validate_json(body)
        return plausible(ExchangeRate(row.rate, row.date) if (row.base, row.quote) == (base, quote) else None)

    return replace(
        cast(Api[ExchangeRate], RATES),
        path=f"/v2/rate/{base}/{quote}",
        parameters={},
        parse=parse,
        returns=ExchangeRate,
        nothing_found=dict.fromkeys((404, 422), _NO_RATE),
        cache_name="pair",
        cache_key=lambda _: base + quote,
    )


def currency_code(written: str) -> str:
    """Returns three letters in capitals. Raises `NothingFoundError` for anything else."""
    if not (len(written) == 3 and written.isascii() and written.isalpha()):
        raise NothingFoundError(_NO_RATE)
    return written.upper()


def plausible(rate: ExchangeRate | None) -> ExchangeRate:
    """Returns the rate, or raises `NothingFoundError` if it is missing, absurd, old or from the future."""
    today = datetime.now(UTC).date()
    if rate is None or not 1 / _LARGEST < rate.quotes < _LARGEST:
        raise NothingFoundError(_NO_RATE)
    # Some banks publish on Friday the rate for Monday.
    if not today - OLDEST_RATE <= rate.day <= today + timedelta(days=3):
        raise NothingFoundError(_NO_RATE)
    return rate


def cross_rate(table: RateTable, base: str, quote: str) -> ExchangeRate | None:
    """Returns a pair's rate, dated as the older of its two, or None where one is too small to be precise."""
    legs = {code: plausible(table.get(code)) for code in (base, quote) if code != PIVOT}
    if any(leg.quotes < _LEAST_PRECISE for leg in legs.values()):
        return None
    if base == PIVOT:
        return legs[quote]
    quotient = Context(prec=6).divide(legs[quote].quotes if quote in legs else 1, legs[base].quotes)
    return ExchangeRate(Decimal(f"{quotient:f}"), min(leg.day for leg in legs.values()))
