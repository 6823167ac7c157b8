"""Keep only what answers the question, and show it."""

from collections.abc import Sequence
from dataclasses import replace

from langgraph.config import get_stream_writer

from localguide.language.sentences import split_sentences
from localguide.library.documents import Passage
from localguide.pipeline.evidence import quoting
from localguide.pipeline.evidence.ranking import search
from localguide.pipeline.findings import Excerpt, Finding
from localguide.pipeline.judges import judges_of
from localguide.pipeline.judges.encoder import EncoderJudges
from localguide.pipeline.photograph import as_prose, listed_evidence, trusted
from localguide.pipeline.state import Run, State
from localguide.pipeline.understanding.query import Query
from localguide.pipeline.understanding.request import (
    Continuation,
    Emergency,
    GuideQuestion,
    PhotoQuestion,
    Request,
    SeveralQuestions,
    route_of,
)
from localguide.reply import Evidence, Route


def grade(state: State, run: Run) -> State:
    request, earlier = state["request"], state.get("finding")
    finding = _finding(request, state["passages"], run)
    confidence = finding.confidence if finding.evidence else 0.0
    if isinstance(request, GuideQuestion) and request.otherwise and confidence < request.least_confidence:
        return {"request": request.otherwise, "route": route_of(request.otherwise)}
    if finding.evidence:
        route: Route = "web" if state.get("searched") else "guides"
        if not show(finding.evidence, state, run):
            return {"route": route, "verdict": "hateful"}
        return {"route": route, "finding": finding}
    if earlier and (earlier.evidence or state.get("has_read") or earlier.confidence >= finding.confidence):
        return {}
    return {"finding": finding}


def show(evidence: Sequence[Excerpt], state: State, run: Run, is_new: bool = True) -> bool:
    """Whether no sentence is hateful. If so, and the visitor has not seen them, they are sent."""
    sentences = [(excerpt, text) for excerpt in evidence for text in split_sentences(excerpt.text)]
    # A web page's title is a stranger's words too, and is shown with its sentences.
    titles = {excerpt.passage.title for excerpt in evidence} if state.get("searched") else set()
    is_sign = isinstance(state["request"], PhotoQuestion)
    if any(map(run.safety.is_hateful, [*titles, *(as_prose(it) if is_sign else it for _, it in sentences)])):
        return False
    for excerpt, text in sentences if is_new else ():
        get_stream_writer()(Evidence(text=text, source=excerpt.cite()))
    return True


def _finding(request: Request, passages: dict[Query, list[Passage]], run: Run) -> Finding:
    judges = EncoderJudges(run) if isinstance(request, Emergency | Continuation) else judges_of(run)
    if isinstance(request, PhotoQuestion) and (
        listed := listed_evidence(request.query, passages[request.query])
    ):
        return Finding(request.query, listed)
    room = quoting.LENGTH // len(passages)
    findings = [judges.grade(it, found, room) if found else Finding(it) for it, found in passages.items()]
    if isinstance(request, SeveralQuestions):
        findings = [it if it.evidence else _reworded(it, room, run) for it in findings]
    first = findings[0]
    match request:
        case PhotoQuestion():
            return Finding(first.query, trusted(first.query, first.evidence))
        case Continuation():
            return Finding(first.query, _further(first.evidence, request.times, run))
        case Emergency():
            findings[0] = replace(first, evidence=[excerpt.short for excerpt in first.evidence])
    return _joined(request.query, findings) if findings[1:] else first


def _reworded(finding: Finding, room: int, run: Run) -> Finding:
    """A part's second try, since the step `rewrite` is for whole questions."""
    judges = EncoderJudges(run)
    query = judges.reword(finding.query)
    again = query and judges.grade(query, search(query, run), room)
    return again if again and again.evidence else finding


def _further(evidence: list[Excerpt], times: int, run: Run) -> list[Excerpt]:
    excerpt = evidence[0] if evidence else None
    for _ in range(times):
        excerpt = excerpt and quoting.what_follows(excerpt, run)
    return [excerpt] if excerpt else []


def _joined(query: Query, findings: list[Finding]) -> Finding:
    """The best excerpt for each part, without saying anything twice."""
    evidence: list[Excerpt] = []
    for best in (finding.evidence[0] for finding in findings if finding.evidence):
        if not any(best.short.text in said.text for said in evidence):
            evidence = [it.short if it.passage is best.passage else it for it in evidence]
            evidence.append(best.short if any(it.passage is best.passage for it in evidence) else best)
    overruled = next(filter(None, (finding.overruled for finding in findings)), None)
    unanswered = [finding.query for finding in findings if not finding.evidence]
    return replace(findings[0], query=query, evidence=evidence, overruled=overruled, unanswered=unanswered)
