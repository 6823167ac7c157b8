"""Frankfurter's daily exchange rates. One table, of what a euro buys, serves every pair."""

from collections.abc import Iterator
from datetime import UTC, date, datetime, timedelta
from decimal import Context, Decimal
from typing import Any

from pydantic import BaseModel, TypeAdapter, ValidationError

from localguide.errors import ServiceError
from localguide.providers import web_client
from localguide.providers.deadline import Deadline
from localguide.providers.faults import NothingFoundError, StatusError
from localguide.providers.live.service import Service
from localguide.providers.protocols import Rate

RateTable = dict[str, Rate]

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


class Frankfurter(Service):
    name = "Frankfurter"
    address_variable = "LOCALGUIDE_RATES_API"

    def table(self, deadline: Deadline) -> RateTable:
        table = self._attempt(lambda limit: dict(self._rows(limit)), deadline)
        if not table:
            raise ServiceError(
                "Frankfurter sent no recent rate that makes sense. Check this machine's clock."
            )
        return table

    def pair(self, base: str, quote: str, deadline: Deadline) -> Rate:
        return believable(self._attempt(lambda limit: self._row(base, quote, limit), deadline))

    def _rows(self, deadline: Deadline) -> Iterator[tuple[str, Rate]]:
        body = web_client.get(f"{self.address}/v2/rates", {"base": PIVOT}, deadline)
        for written in TypeAdapter(list[dict[str, Any]]).validate_json(body):
            try:
                row = _Row.model_validate(written)
                if row.base == PIVOT != row.quote:
                    yield row.quote, believable(Rate(row.rate, row.date))
            except (ValidationError, NothingFoundError):
                continue  # One currency's bad row does not spoil the others.

    def _row(self, base: str, quote: str, deadline: Deadline) -> Rate | None:
        try:
            body = web_client.get(f"{self.address}/v2/rate/{base}/{quote}", {}, deadline)
        except StatusError as error:
            if error.status in (404, 422):
                return None
            raise
        row = _Row.model_validate_json(body)
        return Rate(row.rate, row.date) if (row.base, row.quote) == (base, quote) else None


def currency_code(written: str) -> str:
    if not (len(written) == 3 and written.isascii() and written.isalpha()):
        raise NothingFoundError(_NO_RATE)
    return written.upper()


def believable(rate: Rate | None) -> Rate:
    """Raises `NothingFoundError` for a rate that is missing, absurd, old or from the future."""
    today = datetime.now(UTC).date()
    if rate is None or not 1 / _LARGEST < rate.quotes < _LARGEST:
        raise NothingFoundError(_NO_RATE)
    # Some banks publish on Friday the rate for Monday.
    if not today - OLDEST_RATE <= rate.day <= today + timedelta(days=3):
        raise NothingFoundError(_NO_RATE)
    return rate


def cross_rate(table: RateTable, base: str, quote: str) -> Rate | None:
    """Dated as the older of its two rates. None where one is too small to have been given precisely."""
    legs = {code: believable(table.get(code)) for code in (base, quote) if code != PIVOT}
    if any(leg.quotes < _LEAST_PRECISE for leg in legs.values()):
        return None
    if base == PIVOT:
        return legs[quote]
    quotient = Context(prec=6).divide(legs[quote].quotes if quote in legs else 1, legs[base].quotes)
    return Rate(Decimal(f"{quotient:f}"), min(leg.day for leg in legs.values()))
