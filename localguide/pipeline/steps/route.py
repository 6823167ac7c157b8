"""Tell small talk and live questions from those for the guides."""

from dataclasses import replace

from localguide.pipeline.judges import judges_of
from localguide.pipeline.state import Run, State
from localguide.pipeline.understanding.intents import SMALL_TALK
from localguide.pipeline.understanding.query import Query
from localguide.pipeline.understanding.request import (
    GuideQuestion,
    LiveQuestion,
    PhotoQuestion,
    Request,
    SeveralQuestions,
    SeveralSteps,
    SmallTalk,
    route_of,
    wish_of,
)


def route(state: State, run: Run) -> State:
    request = _routed(state["request"], state, run)
    return {"request": request, "route": route_of(request)}


def _routed(request: Request, state: State, run: Run) -> Request:
    if not isinstance(request, GuideQuestion | PhotoQuestion | SeveralQuestions | SeveralSteps):
        return request
    query = request.query
    # A translation or a borrowed subject can hide small talk, so the visitor's own words are routed.
    typed = Query(query.original, state["language"] or "en") if query.original else query
    if query.subject:
        typed = Query(state["question"], typed.language)
    chances = run.intents.chances(typed)
    destination, sureness = judges_of(run).route(query, typed, chances)
    is_final = sureness == 1
    if destination == "guides":
        return request
    live = LiveQuestion(query, wish_of(request))
    other = live if destination == "live" else SmallTalk(query, max(SMALL_TALK, key=chances.of))
    match request:
        case PhotoQuestion():
            return request if destination == "live" or not is_final else other
        case SeveralSteps() if destination == "live":
            return replace(request, otherwise=live)
        case GuideQuestion() if not is_final and not query.is_open:
            return replace(request, otherwise=other, least_confidence=sureness)
    return other
