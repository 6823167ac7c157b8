"""Take the steps that the model chose, but none with a figure from nowhere or in the wrong currency."""

from dataclasses import replace
from decimal import Decimal
from functools import partial

from langgraph.config import get_stream_writer

from localguide.errors import InputError, ServiceError
from localguide.language.figures import numbers
from localguide.language.prices import prices_meant
from localguide.pipeline.cautions import about_the_date
from localguide.pipeline.evidence.facts import find_fact
from localguide.pipeline.evidence.ranking import search
from localguide.pipeline.freshness import is_old
from localguide.pipeline.several_steps import GUIDES, Outcome, adds_prices, unknown_figures
from localguide.pipeline.state import Run, State
from localguide.pipeline.understanding.query import Query
from localguide.pipeline.understanding.tool_requests import question_for
from localguide.reply import Evidence
from localguide.tools.base import Tool
from localguide.tools.direct_reply import DirectReply
from localguide.tools.registry import all_tools


def act(state: State, run: Run) -> State:
    working = list(state.get("working", []))
    for call in state["calls"]:
        try:
            if call.name not in (GUIDES, *all_tools()) or not call.input.strip():
                raise InputError("There is no such tool, or its input is empty.")
            step = _guides if call.name == GUIDES else partial(_use, all_tools()[call.name])
            outcome = step(call.input, state | {"working": working}, run)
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
    return Outcome(GUIDES, asked, best.text, found, _amounts(best.text, run))


def _use(tool: Tool[object], asked: str, state: State, run: Run) -> Outcome:
    currency = _currency_of(asked, state, run)
    if set(_amounts(asked, run).values()) - {currency}:
        raise InputError(f"That amount is in {currency or 'no known currency'}.")
    request = tool.read(replace(question_for(tool, Query(asked, "en"), run), is_certain=True), None)
    if request is None:
        raise InputError(f"That is no input for this tool. {tool.description}")
    with run.tool_context(state["language"]) as context:
        found = tool.answer(request, context)
    if found.status != "answered":
        raise InputError(found.text)
    if found.result is None:
        return Outcome(tool.name, asked, found.text, found)
    value, code = found.result
    if currency and not code:
        found, code = replace(found, text=f"{found.text} {currency}"), currency
    seen = f"{value.normalize():f} {code or ''}".strip()
    amounts: dict[str, str | None] = dict.fromkeys(_spellings(value), code)
    return Outcome(tool.name, asked, seen, found, amounts, frozenset(numbers(asked)))


def _amounts(text: str, run: Run) -> dict[str, str | None]:
    """Returns each price's currency by its figure. A sum with one end of a range would look exact."""
    prices = [
        price
        for price in prices_meant(text, None, run.languages["en"], run.city.currency)
        if len(price.values) == 1
    ]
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
