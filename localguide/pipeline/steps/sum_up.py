"""Make the working into the reply, if it answers the whole question."""

from localguide.language.currencies import Currency
from localguide.language.folding import terms
from localguide.language.prices import marked_money
from localguide.pipeline.names import capitalised_terms
from localguide.pipeline.several_steps import is_complete
from localguide.pipeline.state import Run, State
from localguide.pipeline.understanding.request import SeveralSteps, route_of
from localguide.reply import Source
from localguide.tools.direct_reply import DirectReply


def sum_up(state: State, run: Run) -> State:
    request, working = state["request"], state.get("working", [])
    assert isinstance(request, SeveralSteps)
    query = request.query
    currency = _currency_wanted(query.text, run)
    names = capitalised_terms(query.core) - set(terms(f"{run.city.name} {currency or ''}"))
    if not is_complete(query, names, currency, working):
        return {"request": request.otherwise, "route": route_of(request.otherwise)}
    results = [outcome.found for outcome in working if outcome.found]
    sources: list[Source] = list(dict.fromkeys(source for found in results for source in found.sources))
    lines = [
        found.text.replace("[1]", f"[{sources.index(found.sources[0]) + 1}]") if found.sources else found.text
        for found in results
    ]
    language = run.languages[state["language"]]
    notices = [notice for found in results for notice in found.notices]
    if any(found.status == "quoted" and found.language != language.code for found in results):
        notices.append(language.notice("reply.untranslated"))
    found = DirectReply("answered", "\n".join(lines), language.code, sources, list(dict.fromkeys(notices)))
    return {"route": "tool", "found": found}


def _currency_wanted(question: str, run: Run) -> str | None:
    text = marked_money(question, run.languages["en"], run.city.currency)
    named = (it for at, it in text.values(Currency).items() if text.text.endswith(" in ", 0, at))
    return next((it.code(run.city.currency) for it in named), None)
