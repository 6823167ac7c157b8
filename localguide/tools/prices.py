"""A price from the guides, for several people or in the visitor's currency, with no chat model."""

from localguide.errors import OutOfTimeError, ServiceError
from localguide.language.phrasebook import topic_books
from localguide.language.prices import Price, prices_meant
from localguide.providers.protocols import Fetched, Rate
from localguide.reply import Notice
from localguide.tools.context import ToolContext
from localguide.tools.direct_reply import DirectReply
from localguide.tools.money_format import SERVICE, days_of, money, money_book, rate_source, with_age
from localguide.tools.prices_wish import WORDS, PriceWish, read_price_wish

__all__ = ["PriceWish", "price_in", "read_price_wish"]

_MOST_PRICES = 3


def price_in(
    wish: PriceWish, quotation: str, answer: str | None, context: ToolContext, *, convert: bool = True
) -> DirectReply | None:
    """One line to add to a reply, with no citation mark. It is empty where there is only a notice."""
    book = money_book(context.language)
    prices = prices_meant(quotation, answer, context.city.currency.upper() if context.city.currency else None)
    is_shared = any(words.hears("shared_price", quotation) for words in topic_books(WORDS).values())
    count = wish.count if len(prices) == 1 and not is_shared else 1
    known = [(price, price.code) for price in prices[:_MOST_PRICES] if price.code]
    quote = wish.currency or ""
    bases = sorted({code for _, code in known if quote and code != quote})
    rates: dict[str, Fetched[Rate]] = {}
    notices: list[Notice] = []
    if bases and not convert:
        notices.append(book.notice("not_converted"))
    elif bases:
        try:
            rates = {base: context.services.rate(base, quote, context.deadline) for base in bases}
        except (ServiceError, OutOfTimeError):
            notices.append(book.notice("no_rate"))
    sums = "; ".join(
        _line(price, code, count, quote, rates.get(code), context.language)
        for price, code in known
        if count > 1 or code in rates
    )
    if not sums:
        return DirectReply("answered", "", context.language, [], notices) if notices else None
    if not rates:
        return DirectReply("answered", book.say("price", sums=sums), context.language, [], notices)
    used = list(rates.values())
    text = book.say("price_at_rate", sums=sums, day=days_of(used, context.language), service=SERVICE)
    text, notices = with_age(text, used, context)
    sources = [rate_source(base, quote, rate.value) for base, rate in rates.items()]
    return DirectReply("answered", text, context.language, sources, notices)


def _line(price: Price, code: str, count: int, quote: str, rate: Fetched[Rate] | None, language: str) -> str:
    totals = [value * count for value in price.values]
    line = money(price.values, code, language)
    if count > 1:
        line = f"{count} × {line} = {money(totals, code, language)}"
    if rate is None:
        return line
    result = money([total * rate.value.quotes for total in totals], quote, language)
    return money_book(language).say("about", amount=line, result=result)
