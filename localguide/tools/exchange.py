"""Exchange rates and conversions, worded from templates."""

from decimal import Decimal

from localguide.errors import ServiceError
from localguide.tools.context import ToolContext
from localguide.tools.direct_reply import DirectReply
from localguide.tools.exchange_reading import ExchangeRequest, read_exchange
from localguide.tools.money_format import (
    SERVICE,
    days_of,
    figure,
    money,
    money_book,
    rate_source,
    significant,
    with_age,
)

__all__ = ["ExchangeRequest", "read_exchange", "tell_exchange"]

_USUAL = ("EUR", "USD")
_CHOICES_SHOWN = 4
_RATE_DIGITS = 6


def tell_exchange(request: ExchangeRequest, context: ToolContext) -> DirectReply:
    """Raises `ServiceError` where there is no rate."""
    book = money_book(context.language)
    if request.choices:
        codes = ", ".join(request.choices[:_CHOICES_SHOWN])
        return DirectReply("not_found", book.say("which_currency", codes=codes), context.language)
    bases = [request.base] if request.base else _USUAL
    quotes = [request.quote] if request.quote else _USUAL
    pairs = [(base, quote) for base in bases for quote in quotes if base != quote]
    if not pairs:
        raise ServiceError("A currency has no rate against itself.")
    rates = [context.services.rate(base, quote, context.deadline) for base, quote in pairs]
    lines, sources = [], []
    for (base, quote), rate in zip(pairs, rates, strict=True):
        lines.append(_line(request.amount, base, quote, rate.value.quotes, context.language))
        sources.append(rate_source(base, quote, rate.value))
    marked = "; ".join(f"{line} [{mark}]" for mark, line in enumerate(lines, 1))
    text = book.say("exchange", sums=marked, day=days_of(rates, context.language), service=SERVICE)
    text, notices = with_age(text, rates, context)
    return DirectReply("answered", text, context.language, sources, notices)


def _line(amount: Decimal, base: str, quote: str, rate: Decimal, language: str) -> str:
    book = money_book(language)
    unit = f"1 {base} = {figure(significant(rate, _RATE_DIGITS), language)} {quote}"
    if amount == 1:
        return book.say("in_order", sums=unit)
    given, result = money([amount], base, language), money([amount * rate], quote, language)
    return book.say("converted", amount=given, result=result, rate=unit)
