"""Take the steps that the model chose, but none with a figure from nowhere or in the wrong currency."""

from collections.abc import Callable
from decimal import Decimal

from langgraph.config import get_stream_writer

from localguide.errors import InputError, ServiceError
from localguide.language.figures import numbers
from localguide.language.prices import prices_meant
from localguide.pipeline.cautions import about_the_date
from localguide.pipeline.evidence.facts import find_fact
from localguide.pipeline.evidence.ranking import search
from localguide.pipeline.freshness import is_old
from localguide.pipeline.several_steps import Outcome, adds_prices, unknown_figures
from localguide.pipeline.state import Run, State
from localguide.pipeline.understanding.query import Query
from localguide.pipeline.understanding.tool_requests import read_request, serve
from localguide.reply import Evidence
from localguide.tools.direct_reply import DirectReply
from localguide.tools.exchange import ExchangeRequest
from localguide.tools.sums import calculate


def act(state: State, run: Run) -> State:
    working = list(state.get("working", []))
    for call in state["calls"]:
        try:
            if call.name not in _TOOLS or not call.input.strip():
                raise InputError("There is no such tool, or its input is empty.")
            outcome = _TOOLS[call.name](call.input, state | {"working": working}, run)
        except (InputError, ServiceError) as error:
            outcome = Outcome(call.name, call.input, f"Failed. {error}")
        working.append(outcome)
    return {"working": working}


def _guides(asked: str, state: State, run: Run) -> Outcome:
    query = Query(run.library.vocabulary.mend(asked), "en")
    # With no room, the evidence is one sentence, whose figures alone may be worked with.
    evidence = find_fact(query, search(query, run), run, room=0).evidence
    if not evidence or run.safety.is_hateful(evidence[0].text):
        raise InputError("The guides do not say.")
    best = evidence[0]
    if adds_prices(state["request"].query) and best.passage.date and is_old(best.passage.date):
        raise InputError("The guides' price is too old to work with.")
    source = best.cite()
    get_stream_writer()(Evidence(text=best.text, source=source))
    notices = list(about_the_date(best, query, run.languages[state["language"]]))
    found = DirectReply("quoted", f"{best.text} [1]", best.passage.language, [source], notices)
    return Outcome("guides", asked, best.text, found, _amounts(best.text, run))


def _calculate(asked: str, state: State, run: Run) -> Outcome:
    currency = _currency_of(asked, state, run)
    result = round(calculate(asked), 2)
    total = f"{result.normalize():f} {currency or ''}".strip()
    found = DirectReply("answered", f"{' '.join(asked.split()).replace('*', '×')} = {total}", "en")
    amounts: dict[str, str | None] = dict.fromkeys(_spellings(result), currency)
    return Outcome("calculate", asked, total, found, amounts, frozenset(numbers(asked)))


def _convert(asked: str, state: State, run: Run) -> Outcome:
    request = read_request([asked], run)
    if not isinstance(request, ExchangeRequest) or not (request.base and request.quote):
        raise InputError("Write it like this: 120 EUR to USD.")
    if (currency := _currency_of(asked, state, run)) != request.base:
        raise InputError(f"That amount is in {currency or 'no known currency'}.")
    with run.tool_context(state["language"]) as context:
        found = serve(request, context)
        rate = context.services.rate(request.base, request.quote, context.deadline).value.quotes
    result = round(request.amount * rate, 2)
    amounts: dict[str, str | None] = dict.fromkeys(_spellings(result), request.quote)
    return Outcome("convert", asked, f"{result} {request.quote}", found, amounts, frozenset(numbers(asked)))


def _weather_or_time(asked: str, state: State, run: Run) -> Outcome:
    request = read_request([asked], run)
    if request is None or isinstance(request, ExchangeRequest):
        raise InputError("Ask a plain question about the weather or the time.")
    with run.tool_context(state["language"]) as context:
        found = serve(request, context)
    return Outcome("weather_or_time", asked, found.text, found)


def _amounts(text: str, run: Run) -> dict[str, str | None]:
    """A range is left out: a sum with one end of it would look exact."""
    prices = [price for price in prices_meant(text, None, run.city.currency) if len(price.values) == 1]
    return {figure: price.code for price in prices for figure in _spellings(price.values[0])}


def _spellings(value: Decimal) -> set[str]:
    return numbers(f"{value:.2f} and {value.normalize():f}")


def _currency_of(asked: str, state: State, run: Run) -> str | None:
    query, working = state["request"].query, state["working"]
    if unknown := unknown_figures(asked, query, working):
        raise InputError(f"Neither the question nor a result holds {', '.join(sorted(unknown))}.")
    known = [_amounts(query.text, run), *(outcome.amounts for outcome in working)]
    currencies = {amounts.get(figure) for amounts in known for figure in numbers(asked)} - {None}
    if len(currencies) > 1:
        raise InputError("These amounts are in different currencies. Convert one first.")
    return next(iter(currencies), None)


_TOOLS: dict[str, Callable[[str, State, Run], Outcome]] = {
    "guides": _guides,
    "calculate": _calculate,
    "convert": _convert,
    "weather_or_time": _weather_or_time,
}
