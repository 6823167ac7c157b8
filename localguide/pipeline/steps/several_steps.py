"""The loop for a question with several steps, and the checks that hold a model to it.

The model only chooses steps. Each line of the reply is a guide's sentence or a tool's result.
"""

import re
from dataclasses import replace
from decimal import Decimal
from functools import partial

from pydantic import BaseModel, ValidationError

from localguide.errors import InputError, ServiceError
from localguide.language.currencies import Currency
from localguide.language.figures import numbers
from localguide.language.folding import terms
from localguide.language.prices import marked_money, prices_meant
from localguide.pipeline.evidence.facts import find_fact
from localguide.pipeline.evidence.ranking import search
from localguide.pipeline.findings import Outcome
from localguide.pipeline.freshness import about_the_date, is_old
from localguide.pipeline.names import capitalised_terms
from localguide.pipeline.state import Run, State, emit
from localguide.pipeline.understanding.query import Query
from localguide.pipeline.understanding.request import SeveralSteps
from localguide.pipeline.understanding.tool_requests import question_for
from localguide.pipeline.writing import prompts
from localguide.providers.protocols import ToolCall
from localguide.reply import Evidence, Source
from localguide.tools.base import Tool
from localguide.tools.direct_reply import DirectReply
from localguide.tools.registry import all_tools

GUIDES = "guides"
"""The one step that is not a tool: a look-up in the guides."""
ROUNDS = 5
_STEPS_AT_ONCE = 3
_LOOK_UP = GUIDES, "Looks up one fact in the guidebooks. Input: a short question about one place."

# A percentage needs these, though the question does not hold them.
_CONSTANTS = frozenset({"1", "100"})


class _Step(BaseModel):
    tool: str
    input: str


class _Choice(BaseModel):
    steps: list[_Step]


def reason(state: State, run: Run) -> State:
    """Has the model choose the next steps, by tool calls where it has them and else by structured output."""
    outcomes, rounds = state.get("outcomes", []), state.get("rounds", 0)
    has_calls = bool(run.profile.chat and run.profile.chat.tool_calls)
    so_far = [f"{outcome.tool}({outcome.asked}) -> {outcome.seen}" for outcome in outcomes]
    tools = _LOOK_UP, *((tool.name, tool.description) for tool in all_tools().values() if tool.description)
    prompt = prompts.next_steps(state["request"].query.text, so_far, tools, as_calls=has_calls)
    text = run.model.complete(prompt) if rounds < ROUNDS else None
    calls = [] if text is None else run.model.tool_calls if has_calls else _read(text)
    tried = {(outcome.tool, outcome.asked) for outcome in outcomes}
    fresh = [call for call in dict.fromkeys(calls) if (call.name, call.input) not in tried]
    return {"calls": fresh[:_STEPS_AT_ONCE], "rounds": rounds + 1}


def _read(text: str) -> list[ToolCall]:
    try:
        choice = _Choice.model_validate_json(prompts.unfenced(text))
    except ValidationError:
        return []
    return [ToolCall(step.tool, step.input) for step in choice.steps]


def act(state: State, run: Run) -> State:
    """Takes the steps that the model chose, but none with a figure from nowhere or in the wrong currency."""
    outcomes = list(state.get("outcomes", []))
    for call in state["calls"]:
        try:
            if call.name not in (GUIDES, *all_tools()) or not call.input.strip():
                raise InputError("There is no such tool, or its input is empty.")
            step = _guides if call.name == GUIDES else partial(_use, all_tools()[call.name])
            outcome = step(call.input, state | {"outcomes": outcomes}, run)
        except (InputError, ServiceError) as error:
            outcome = Outcome(call.name, call.input, f"Failed. {error}")
        outcomes.append(outcome)
    return {"outcomes": outcomes}


def _guides(asked: str, state: State, run: Run) -> Outcome:
    query = Query(run.library.vocabulary.correct_spelling(asked), "en")
    # With no room, the evidence is one sentence, whose figures alone may be worked with.
    evidence = find_fact(query, search(query, run), run, room=0).evidence
    if not evidence or run.safety.is_hateful(evidence[0].text):
        raise InputError("The guides do not say.")
    best = evidence[0]
    if state["request"].query.adds_prices and is_old(best.date):
        raise InputError("The guides' price is too old to work with.")
    source = best.cite()
    emit(Evidence(text=best.text, source=source))
    notices = list(about_the_date(best, query, run.languages[state["language"]]))
    reply = DirectReply("quoted", f"{best.text} [1]", best.passage.language, [source], notices)
    return Outcome(GUIDES, asked, best.text, reply, _amounts(best.text, run))


def _use(tool: Tool[object], asked: str, state: State, run: Run) -> Outcome:
    currency = _currency_of(asked, state, run)
    if set(_amounts(asked, run).values()) - {currency}:
        raise InputError(f"That amount is in {currency or 'no known currency'}.")
    request = tool.read(replace(question_for(tool, Query(asked, "en"), run), is_certain=True), None)
    if request is None:
        raise InputError(f"That is no input for this tool. {tool.description}")
    with run.tool_context(state["language"]) as context:
        reply = tool.answer(request, context)
    if reply.status != "answered":
        raise InputError(reply.text)
    if reply.result is None:
        return Outcome(tool.name, asked, reply.text, reply)
    value, code = reply.result
    if currency and not code:
        reply, code = replace(reply, text=f"{reply.text} {currency}"), currency
    seen = f"{value.normalize():f} {code or ''}".strip()
    amounts: dict[str, str | None] = dict.fromkeys(_spellings(value), code)
    return Outcome(tool.name, asked, seen, reply, amounts, frozenset(numbers(asked)))


def _amounts(text: str, run: Run) -> dict[str, str | None]:
    """Returns each price's currency by its figure. A sum with one end of a range would look exact."""
    stated = prices_meant(text, None, run.languages["en"], run.city.currency)
    prices = [price for price in stated if len(price.values) == 1]
    return {figure: price.code for price in prices for figure in _spellings(price.values[0])}


def _spellings(value: Decimal) -> set[str]:
    return numbers(f"{value:.2f} and {value.normalize():f}")


def _currency_of(asked: str, state: State, run: Run) -> str | None:
    query, outcomes = state["request"].query, state["outcomes"]
    if unknown := numbers(asked) - numbers(query.text).union(_CONSTANTS, *(it.amounts for it in outcomes)):
        raise InputError(f"Neither the question nor a result holds {', '.join(sorted(unknown))}.")
    known = [_amounts(query.text, run), *(outcome.amounts for outcome in outcomes)]
    currencies = {amounts.get(figure) for amounts in known for figure in numbers(asked)} - {None}
    if len(currencies) > 1:
        raise InputError("These amounts are in different currencies. Convert one first.")
    return next(iter(currencies), None)


def sum_up(state: State, run: Run) -> State:
    """Makes the steps' results into the reply, if they answer the whole question."""
    request, outcomes = state["request"], state.get("outcomes", [])
    assert isinstance(request, SeveralSteps)
    query = request.query
    currency = _currency_wanted(query.text, run)
    names = capitalised_terms(query.core) - set(terms(f"{run.city.name} {currency or ''}"))
    if not _is_complete(query, names, currency, outcomes):
        return {"request": request.otherwise, "route": request.otherwise.route}
    results = [outcome.reply for outcome in outcomes if outcome.reply]
    sources: list[Source] = list(dict.fromkeys(source for reply in results for source in reply.sources))
    lines = [
        reply.text.replace("[1]", f"[{sources.index(reply.sources[0]) + 1}]") if reply.sources else reply.text
        for reply in results
    ]
    language = run.languages[state["language"]]
    notices = [notice for reply in results for notice in reply.notices]
    if any(reply.status == "quoted" and reply.language != language.code for reply in results):
        notices.append(language.notice("reply.untranslated"))
    reply = DirectReply("answered", "\n".join(lines), language.code, sources, list(dict.fromkeys(notices)))
    return {"route": "tool", "direct_reply": reply}


def _currency_wanted(question: str, run: Run) -> str | None:
    text = marked_money(question, run.languages["en"], run.city.currency)
    named = (it for at, it in text.values(Currency).items() if text.text.endswith(" in ", 0, at))
    return next((it.code(run.city.currency) for it in named), None)


def _is_complete(query: Query, names: set[str], currency: str | None, outcomes: list[Outcome]) -> bool:
    """Returns whether the steps leave out none of the question's names, figures and currency."""
    done = [outcome for outcome in outcomes if outcome.reply]
    asked = " ".join(outcome.asked for outcome in done)
    if len(done) < 2 or not names <= set(terms(asked)):
        return False
    if not query.adds_prices:
        return True
    if not any(outcome.tool == "sum" for outcome in done) or done[-1].tool == GUIDES:
        return False
    # Every result must lead to the last one, or that would be the answer to a part of the question.
    leads_on = all(
        any(later.used & outcome.amounts.keys() for later in done[position + 1 :])
        for position, outcome in enumerate(done[:-1])
    )
    counts = numbers(re.sub(r"\b[A-Za-z]+-?\d+\b", "", query.text)) - {"1"}
    return leads_on and counts <= numbers(asked) and currency in {None, *done[-1].amounts.values()}
