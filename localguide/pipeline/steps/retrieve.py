"""Find the passages that may hold the answer."""

from localguide.pipeline.evidence.ranking import search
from localguide.pipeline.photograph import passages_of
from localguide.pipeline.state import Run, State
from localguide.pipeline.understanding import emergencies
from localguide.pipeline.understanding.request import Emergency, PhotoQuestion, SeveralQuestions


def retrieve(state: State, run: Run) -> State:
    match request := state["request"]:
        case PhotoQuestion():
            return {"passages": {request.query: passages_of(request.lines, state["language"] or "en", run)}}
        case SeveralQuestions():
            queries = request.parts
        case Emergency():
            queries = emergencies.QUESTION, request.query
        case _:
            queries = (request.query,)
    return {"passages": {query: search(query, run) for query in queries}}
