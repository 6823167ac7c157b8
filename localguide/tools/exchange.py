"""Exchange rates and conversions."""

from dataclasses import dataclass
from decimal import Decimal

from localguide.errors import ServiceError
from localguide.language.catalog import Language
from localguide.language.cues import cues
from localguide.language.currencies import Currency, currency_of
from localguide.language.dates import NOW, TODAY
from localguide.language.folding import words
from localguide.language.numbers import Number
from localguide.language.prices import LARGEST, prices_in
from localguide.tools.atlas import Elsewhere
from localguide.tools.base import ToolContext, ToolQuestion
from localguide.tools.direct_reply import DirectReply
from localguide.tools.money_format import SERVICE, days_of, figure, money, rate_source, significant, with_age

_USUAL = ("EUR", "USD")
_CHOICES_SHOWN = 8
_RATE_DIGITS = 6


@dataclass(frozen=True)
class ExchangeRequest:
    amount: Decimal | None
    """With none, the wording cannot be trusted for the direction, so a pair's rate is given both ways."""
    base: str | None
    """None stands for the usual foreign currencies, here and in `quote`."""
    quote: str | None
    choices: tuple[str, ...] = ()
    """What a shared name such as "peso" could mean. The visitor must then say which."""


class Exchange:
    name = "exchange"
    description = "Converts money. Input: such as 95 CZK to EUR."

    def read(self, question: ToolQuestion, previous: ExchangeRequest | None) -> ExchangeRequest | None:
        text, local = question.text, question.city.currency
        prices = prices_in(text, question.language, local)
        # "Un", "ein" and "bir" are more often articles than amounts.
        figures = [it for it in text.values(Number).values() if it.value != 1 or not it.is_in_words]
        is_year = any(it.is_year for it in figures) and not prices
        if question.when not in (None, NOW, TODAY) or len(figures) > 1 or is_year:
            return None
        priced = max(prices, key=lambda price: price.values[0] != 1, default=None)
        amount = figures[0].value if figures and not priced else priced.values[0] if priced else None
        is_astray = figures and not priced and "¤" in text.text.partition("#")[0]
        if is_astray or (amount or 0) > LARGEST or (figures and amount == 1 != figures[0].value):
            return None
        apart = [
            it
            for at, it in text.values(Currency).items()
            if not priced or at not in range(priced.start, priced.end)
        ]
        named = [priced.currency, *apart] if priced and priced.currency else apart
        if shared := next((it for it in named if not it.code(local)), None):
            return ExchangeRequest(amount, None, None, shared.codes) if shared.codes else None
        codes = _codes(named, question)
        if question.is_follow_up and previous and not previous.choices:
            if not codes and _counts_something(question):
                return None
            return _changed(previous, amount, codes, has_base=priced is not None, local=local)
        if len(codes) == 2:
            return ExchangeRequest(amount, codes[0], codes[1])
        if len(named) > 1 or len(codes) > 2 or local is None or (amount is not None and not codes):
            return None
        # "How much is it in euros?" is about a price.
        own = cues("prices", question.language.code)
        if amount is None and (own["in_currency"].search(text.text) or own["how_many"].search(text.text)):
            return None
        base = next(iter(codes), None)
        return ExchangeRequest(
            Decimal(1) if amount is None else amount, base, None if base == local else local
        )

    def answer(self, request: ExchangeRequest, context: ToolContext) -> DirectReply:
        return _converted(request, context)


TOOL = Exchange()


def _codes(named: list[Currency], question: ToolQuestion) -> list[str]:
    """Returns the currencies in their order, with those of the countries that stand for one."""
    codes = [it.code(question.city.currency) for it in named]
    if len(codes) == 2 and codes[0] == codes[1]:
        # "Dollars to CAD" in Canada: the shared name is then the foreign one.
        codes = [it.code() or codes[0] for it in named]
    if len(codes) < 2:
        codes += [
            currency_of(it.country) for it in question.places if isinstance(it, Elsewhere) and it.country
        ]
    return list(dict.fromkeys(filter(None, codes)))


def _counts_something(question: ToolQuestion) -> bool:
    """Whether a follow-up has a word that no example of one has, as "and line 2?" does."""
    examples = " ".join(question.language.examples.intents.get("another", []))
    new = set(words(question.text.text)) - set(words(examples))
    return question.language.traits.spaced and any(len(word) > 2 for word in new)


def _changed(
    previous: ExchangeRequest, amount: Decimal | None, codes: list[str], *, has_base: bool, local: str | None
) -> ExchangeRequest | None:
    """Returns the request before, with a follow-up's amount or currencies in it."""
    base, quote = previous.base, previous.quote
    if len(codes) == 2:
        base, quote = codes
    elif codes and has_base:
        base, quote = codes[0], base if codes[0] == quote else quote
    elif codes and previous.amount in (None, 1) and amount is None and quote == local:
        base = codes[0]
    elif codes:
        quote = codes[0]
    elif amount is None:
        return None
    return (
        ExchangeRequest(previous.amount if amount is None else amount, base, quote) if base != quote else None
    )


def _converted(request: ExchangeRequest, context: ToolContext) -> DirectReply:
    language, amount = context.language, Decimal(1) if request.amount is None else request.amount
    if request.choices:
        codes = ", ".join(request.choices[:_CHOICES_SHOWN])
        return DirectReply("not_found", language.say("exchange.which_currency", codes=codes), language.code)
    bases = [request.base] if request.base else _USUAL
    quotes = [request.quote] if request.quote else _USUAL
    pairs = [(base, quote) for base in bases for quote in quotes if base != quote]
    pairs += [pair[::-1] for pair in pairs] if request.amount is None else []
    if not pairs:
        raise ServiceError("A currency has no rate against itself.")
    rates = [context.services.rate(base, quote, context.deadline) for base, quote in pairs]
    lines, sources = [], []
    for (base, quote), rate in zip(pairs, rates, strict=True):
        lines.append(_line(amount, base, quote, rate.value.quotes, language))
        sources.append(rate_source(base, quote, rate.value))
    marked = "; ".join(f"{line} [{mark}]" for mark, line in enumerate(lines, 1))
    text = language.say("exchange.exchange", sums=marked, day=days_of(rates, language), service=SERVICE)
    text, notices = with_age(text, rates, context)
    result = round(amount * rates[0].value.quotes, 2), pairs[0][1]
    return DirectReply("answered", text, language.code, sources, notices, result=result)


def _line(amount: Decimal, base: str, quote: str, rate: Decimal, language: Language) -> str:
    unit = f"1 {base} = {figure(significant(rate, _RATE_DIGITS), language)} {quote}"
    if amount == 1:
        return language.say("exchange.in_order", sums=unit)
    given, result = money([amount], base, language), money([amount * rate], quote, language)
    return language.say("exchange.converted", amount=given, result=result, rate=unit)
