"""A price from the guides, for several people or in the visitor's currency, with no chat model."""

from localguide.errors import OutOfTimeError, ServiceError
from localguide.language.catalog import Language
from localguide.language.cues import cues_or_english
from localguide.language.prices import Price, prices_meant
from localguide.providers.protocols import ExchangeRate, Fetched
from localguide.reply import Notice
from localguide.tools.base import ToolContext
from localguide.tools.direct_reply import DirectReply
from localguide.tools.money_format import SERVICE, days_of, money, rate_source, with_age
from localguide.tools.price_wishes import PriceWish

_MOST_PRICES = 3


def price_in(
    wish: PriceWish,
    quotation: str,
    answer: str | None,
    written_in: Language,
    context: ToolContext,
    *,
    convert: bool = True,
) -> DirectReply | None:
    """Returns one line to add to a reply, with no citation mark. It is empty where there is only a notice."""
    language = context.language
    prices = prices_meant(quotation, answer, written_in, context.city.currency)
    is_shared = cues_or_english("prices", written_in.code).hears("shared_price", quotation)
    count = wish.count if len(prices) == 1 and not is_shared else 1
    known = [(price, price.code) for price in prices[:_MOST_PRICES] if price.code]
    quote = wish.currency or ""
    bases = sorted({code for _, code in known if quote and code != quote})
    rates: dict[str, Fetched[ExchangeRate]] = {}
    notices: list[Notice] = []
    if bases and not convert:
        notices.append(language.notice("exchange.not_converted"))
    elif bases:
        try:
            rates = {base: context.services.rate(base, quote, context.deadline) for base in bases}
        except (ServiceError, OutOfTimeError):
            notices.append(language.notice("exchange.no_rate"))
    sums = "; ".join(
        _line(price, code, count, quote, rates.get(code), language)
        for price, code in known
        if count > 1 or code in rates
    )
    if not sums:
        return DirectReply("answered", "", language.code, [], notices) if notices else None
    if not rates:
        return DirectReply("answered", language.say("exchange.price", sums=sums), language.code, [], notices)
    used = list(rates.values())
    text = language.say("exchange.price_at_rate", sums=sums, day=days_of(used, language), service=SERVICE)
    text, notices = with_age(text, used, context)
    sources = [rate_source(base, quote, rate.value) for base, rate in rates.items()]
    return DirectReply("answered", text, language.code, sources, notices)


def _line(
    price: Price, code: str, count: int, quote: str, rate: Fetched[ExchangeRate] | None, language: Language
) -> str:
    totals = [value * count for value in price.values]
    line = money(price.values, code, language)
    if count > 1:
        line = f"{count} × {line} = {money(totals, code, language)}"
    if rate is None:
        return line
    result = money([total * rate.value.quotes for total in totals], quote, language)
    return language.say("exchange.about", amount=line, result=result)
