"""Where a live question cannot be answered, find what the guides say in general."""

from datetime import date

from babel.dates import format_date

from localguide.language.folding import terms
from localguide.pipeline.evidence.ranking import rank, reranker_for, search
from localguide.pipeline.findings import Excerpt
from localguide.pipeline.freshness import is_old
from localguide.pipeline.state import Run, State
from localguide.pipeline.understanding.query import Query
from localguide.pipeline.understanding.request import ToolRequest
from localguide.tools.exchange import ExchangeRequest
from localguide.tools.weather import WeatherRequest

_PASSAGES = 5
_LEAST_RELEVANCE = 1.0
"""In the rerankers' log-odds."""


def in_general(state: State, run: Run) -> State:
    if (query := _general_question(state, run)) is None:
        return {}
    names = run.names.asked_in(query)
    passages = [
        passage
        for passage in search(query, run)
        if not (passage.date and is_old(passage.date)) and not run.names.lack(names, passage.headed_text)
    ][:_PASSAGES]
    if not passages or (best := rank(query, passages, run)[0]).score < _LEAST_RELEVANCE:
        return {}
    scores = reranker_for(query, passages, run).score(query.text, best.passage.sentences)
    sentence = best.passage.sentences[scores.index(max(scores))]
    if set(terms(query.text)) & set(terms(sentence)) or query.language != best.passage.language:
        return {} if run.safety.is_hateful(sentence) else {"general": Excerpt(best.passage, sentence, 1.0)}
    return {}


def _general_question(state: State, run: Run) -> Query | None:
    request = state["request"]
    if not isinstance(request, ToolRequest):
        return request.query
    if isinstance(request.values, ExchangeRequest):
        return Query("Where can I change money?", "en")
    if isinstance(request.values, WeatherRequest) and request.values.place is None:
        month = format_date(date.today(), "LLLL", locale="en")
        return Query(f"What is the weather like in {run.city.name} in {month}?", "en")
    return None
