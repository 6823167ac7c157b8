"""Answer from the operator's own answers or the table of places, ahead of everything else."""

from localguide.pipeline.judges.encoder import EncoderJudges
from localguide.pipeline.nearby import from_places
from localguide.pipeline.own_answers import from_operator
from localguide.pipeline.photograph import asks_to_read_out, read_out
from localguide.pipeline.state import Run, State
from localguide.pipeline.understanding.query import Query
from localguide.pipeline.understanding.request import Continuation, PhotoQuestion


def look_up(state: State, run: Run) -> State:
    request, language = state["request"], state["language"] or "en"
    if isinstance(request, PhotoQuestion):
        if not asks_to_read_out(state["question"]):
            return {}
        return {"route": "guides", "found": read_out(request.lines, language, run)}
    if isinstance(request, Continuation) or not (run.library.answers or run.library.places):
        return {}
    query = request.query
    # Mending and translating can both change a question, so the visitor's own words come first.
    typed = Query(state["question"], run.language_of(state["question"]))
    wordings = [query] if query.subject or query.text == typed.text else [typed, query]
    # Only once English is mended do its names show, and the operator's phrasings are mended too.
    by_meaning = [
        *(wordings if query.original else [query]),
        *filter(None, [EncoderJudges(run).reword(query)]),
    ]
    if found := from_operator(by_meaning, language, run):
        return {"route": "guides", "found": found}
    for wording in wordings:
        if found := from_places(wording, run.languages[language], run.places):
            # Anyone can edit the names in a fetched guide.
            if any(run.safety.is_hateful(source.title) for source in found.sources):
                return {}
            return {"route": "guides", "found": found}
    return {}
