"""The evidence for a question of fact: passages are weighed in turn, until one surely answers."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from localguide.language.figures import numbers
from localguide.library.documents import Passage
from localguide.pipeline.evidence import quoting
from localguide.pipeline.evidence.ranking import is_all_english, rank
from localguide.pipeline.evidence.signals import FactQuestion
from localguide.pipeline.findings import Excerpt, Finding, Ranked
from localguide.pipeline.freshness import is_newer
from localguide.pipeline.state import Run
from localguide.pipeline.understanding.query import Query
from localguide.pipeline.weights import probability

_PASSAGES_WEIGHED = 4
# In the reranker's log-odds. Weighing passages further behind the best takes time and finds no more answers.
_FURTHEST_BEHIND, _AS_GOOD = 5.0, 0.5
# A passage with this confidence ends the weighing. Most do, which keeps the usual reply quick.
_ENOUGH = 0.55
_RANKED_FIRST = 6
_NEEDS_NO_OTHER = 0.8
_LOOKED_AT_TWICE, _HOPELESS = 3, 0.06
# Of the threshold: what a newer source needs to overrule an older one, and a runner-up to be quoted.
_RIVALS_SHARE = 0.7


def threshold_name(query: Query, passages: Sequence[Passage]) -> str:
    """Returns which of the profile's thresholds applies."""
    return "english" if is_all_english(query, passages) else "other_languages"


def ranked_far_enough(asked: FactQuestion, passages: Sequence[Passage]) -> list[Ranked]:
    """Returns the passages ranked: only the first few where their best is enough, which is quicker."""
    if asked.is_english:
        ranked = rank(asked.query, passages[:_RANKED_FIRST], asked.run)
        if _confidence(asked, ranked[0], ranked) >= _ENOUGH:
            return ranked
    return rank(asked.query, passages, asked.run)


def contenders(ranked: Sequence[Ranked]) -> list[Ranked]:
    """Returns the passages that are near enough to the best to be weighed."""
    return [found for found in ranked[:_PASSAGES_WEIGHED] if found.fused > ranked[0].fused - _FURTHEST_BEHIND]


def find_fact(query: Query, passages: Sequence[Passage], run: Run, room: int = quoting.LENGTH) -> Finding:
    """Returns what the passages have on a question of fact, quoted in at most `room` characters."""
    if not passages:
        return Finding(query)
    asked = FactQuestion(query, is_all_english(query, passages), run)
    least = getattr(run.profile.thresholds, threshold_name(query, passages))
    ranked = ranked_far_enough(asked, passages)
    weighed = dict(first_look(asked, ranked))
    if asked.is_english and (judge := run.encoders.second_judge):
        for passage in worth_a_second_look(weighed):
            signals = asked.of_second_look(passage, weighed[passage], judge)
            weighed[passage] = probability("second_look", signals)
            if weighed[passage] >= _NEEDS_NO_OTHER:
                break
    nearest = [Excerpt(it.passage, it.passage.text, weighed.get(it.passage, 0.0)) for it in ranked]
    nearest.sort(key=lambda excerpt: -excerpt.confidence)
    if nearest[0].confidence < least:
        return Finding(query, nearest=nearest, ranked=ranked)
    close = [it for it in nearest if it.passage in weighed and it.confidence >= least * _RIVALS_SHARE]
    best, *others = (quoting.quote(it.passage, it.confidence, asked, room) for it in close)
    best, overruled = _newest(best, others, least)
    return Finding(query, _with_runner_up(best, others, query, room), nearest, ranked, overruled)


def weighed_further(finding: Finding, count: int, run: Run) -> list[Excerpt]:
    """Returns the best `count` passages, with those weighed too that were not needed at first."""
    passages = [excerpt.passage for excerpt in finding.nearest]
    asked = FactQuestion(finding.query, is_all_english(finding.query, passages), run)
    ranked = {found.passage: found for found in finding.ranked}
    weighed = [
        replace(it, confidence=it.confidence or _confidence(asked, ranked[it.passage], finding.ranked))
        for it in finding.nearest[:count]
    ]
    return sorted(weighed, key=lambda excerpt: -excerpt.confidence)


def _confidence(asked: FactQuestion, found: Ranked, ranked: Sequence[Ranked]) -> float:
    return probability(asked.weights, asked.of_passage(found, ranked))


def worth_a_second_look(weighed: dict[Passage, float]) -> list[Passage]:
    """Returns the passages for the larger judge: none if the first look was enough."""
    best = sorted(weighed, key=lambda passage: -weighed[passage])[:_LOOKED_AT_TWICE]
    return [it for it in best if weighed[it] > _HOPELESS] if weighed[best[0]] < _ENOUGH else []


def first_look(asked: FactQuestion, ranked: Sequence[Ranked]) -> Iterator[tuple[Passage, float]]:
    """Yields passages with their confidence, until one is enough.

    After that, only one of another date is still weighed, since it may say otherwise.
    """
    enough: Ranked | None = None
    for found in contenders(ranked):
        if enough is None or (asked.query.figure and _may_differ(found, enough)):
            confidence = _confidence(asked, found, ranked)
            yield found.passage, confidence
            enough = enough or (found if confidence >= _ENOUGH else None)


def _may_differ(found: Ranked, enough: Ranked) -> bool:
    """Returns whether a passage of another date is worth weighing too.

    A newer source would overrule the answer. An older one only earns a notice, so it must be as good.
    """
    dates = found.passage.date, enough.passage.date
    return is_newer(*dates) or (is_newer(*reversed(dates)) and found.score > enough.score - _AS_GOOD)


def _newest(best: Excerpt, others: Sequence[Excerpt], least: float) -> tuple[Excerpt, Passage | None]:
    """Returns the newest of excerpts that disagree, and the older passage that it overrules."""
    overruled = None
    for other in others:
        if not _disagree(best, other):
            continue
        if is_newer(other.passage.date, best.passage.date):
            best, overruled = other, best.passage
        elif other.confidence >= least and is_newer(best.passage.date, other.passage.date):
            overruled = overruled or other.passage
    return best, overruled


def _disagree(one: Excerpt, other: Excerpt) -> bool:
    """Returns whether two answers have different figures. Two wordings of a name may mean the same."""
    these, those = numbers(one.answer or ""), numbers(other.answer or "")
    are_apart = not (these & numbers(other.sentence or "") or those & numbers(one.sentence or ""))
    return bool(these and those) and are_apart


def _with_runner_up(best: Excerpt, others: Sequence[Excerpt], query: Query, room: int) -> list[Excerpt]:
    """Returns the best excerpt, or in a close call the gist of it and of the next best."""
    for other in others if best.confidence < _NEEDS_NO_OTHER else ():
        outdated = query.figure is not None and is_newer(best.passage.date, other.passage.date)
        repeats = (best.answer or best.short.text) in other.text
        fits = len(best.short.text) + len(other.short.text) <= room
        if fits and not (outdated or repeats or other is best):
            return [best.short, other.short]
    return [best]
