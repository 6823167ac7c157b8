"""Make the working into the reply, if it answers the whole question."""

import re

from localguide.language.currencies import currencies_in
from localguide.language.folding import fold, terms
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
    currency = _currency_wanted(query.text, run.city.currency)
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


def _currency_wanted(question: str, local: str | None) -> str | None:
    text = fold(question)
    named = currencies_in(text, "en", set(re.findall(r"\b[A-Z]{3}\b", question)))
    return next((found.code(local) for found in named if text[: found.start].endswith(" in ")), None)
