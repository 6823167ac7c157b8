"""Writes amounts and rates for a reply."""

from collections.abc import Sequence
from decimal import ROUND_HALF_UP, Context, Decimal

from babel.dates import format_date
from babel.numbers import format_decimal, get_currency_precision

from localguide.language.catalog import Language
from localguide.language.formatting import as_of
from localguide.providers.protocols import ExchangeRate, Fetched
from localguide.reply import Notice, Source
from localguide.tools.base import ToolContext

SERVICE = "Frankfurter"


def figure(value: Decimal, language: Language) -> str:
    """Writes a number with all of its decimals."""
    return format_decimal(value, locale=language.locale, decimal_quantization=False)


def significant(value: Decimal, digits: int) -> Decimal:
    return Context(prec=digits, rounding=ROUND_HALF_UP).plus(value)


def money(values: Sequence[Decimal], code: str, language: Language) -> str:
    """Writes one amount, or the two ends of a range."""
    return f"{'–'.join(_amount(value, code, language) for value in values)} {code}"


def _amount(value: Decimal, code: str, language: Language) -> str:
    places = get_currency_precision(code)
    rounded = value.quantize(Decimal(10) ** -places, ROUND_HALF_UP)
    if value and not rounded:
        return figure(significant(value, 2), language)
    pattern = "#,##0" if rounded == rounded.to_integral_value() else f"#,##0.{'0' * places}"
    return format_decimal(rounded, pattern, locale=language.locale)


def rate_source(base: str, quote: str, rate: ExchangeRate) -> Source:
    return Source(
        title=SERVICE,
        location="https://frankfurter.dev/",
        date=rate.day.isoformat(),
        quote=f"1 {base} = {rate.quotes:f} {quote}",
    )


def days_of(rates: Sequence[Fetched[ExchangeRate]], language: Language) -> str:
    days = sorted({rate.value.day for rate in rates})
    return " / ".join(format_date(day, "medium", locale=language.locale) for day in days)


def with_age(
    text: str, rates: Sequence[Fetched[ExchangeRate]], context: ToolContext
) -> tuple[str, list[Notice]]:
    """Adds the age of the oldest stale rate, if there is one."""
    if not (stale := [rate.at for rate in rates if rate.stale]):
        return text, []
    age = as_of(min(stale), context.now, context.language)
    return f"{text} {age}", [context.language.notice("exchange.cached")]
