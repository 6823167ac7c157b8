"""The evidence for an open question: a few suggestions, or a short account of one thing."""

import re
from collections.abc import Sequence
from dataclasses import replace

from localguide.language.folding import terms
from localguide.library.documents import Passage
from localguide.pipeline.evidence.ranking import is_all_english, rank, reranker_for
from localguide.pipeline.findings import Excerpt, Ranked
from localguide.pipeline.freshness import is_old
from localguide.pipeline.names import Name
from localguide.pipeline.state import Run
from localguide.pipeline.understanding.query import Query

_PASSAGES = 5
_ITEM_LENGTHS = range(30, 320)
# In the rerankers' log-odds: the least for any answer, and how far an item may trail the best.
_LEAST_SCORE = {True: -3.0, False: -4.5}
_FURTHEST_BEHIND = 7.0
_OLD_SOURCE_PENALTY = 2.0
# A passage's first sentence says what the thing is, and the later ones assume it.
_OPENING_BONUS = 1.5
_REQUEST = re.compile(
    r"(?i).*?\b(?:suggest|recommend)(?: me| us)?"
    r"(?: some| a few| any| \d| two| three| four| five| six)? (?=\w)"
)
_NEEDS_CONTEXT = re.compile(
    r"(?:It|Its|They|Their|This|These|Those|He|His|She|Her|But|However|Also|Here|And|"
    r"The (?:first|last|other|rest))\b|\W|[a-z]"
)


def find_overview(query: Query, passages: Sequence[Passage], run: Run, room: int) -> list[Excerpt]:
    """Returns suggestions, or an account of at most `room` characters."""
    items, wants_list = query.items, query.wants_list
    names = run.names.asked_in(query)
    if query.language == "en" and (request := _REQUEST.match(query.core)):
        # The reranker learned from questions, and scores a request low whatever the passage.
        query = replace(query, text=f"What are the best {query.core[request.end() :].rstrip('.?!')}?")
    about_it = [it for it in rank(query, passages, run) if not run.names.lack(names, it.passage.headed_text)]
    least = _LEAST_SCORE[is_all_english(query, passages)]
    relevant = sorted((found for found in about_it if found.score >= least), key=lambda found: -_merit(found))
    if not relevant:
        return []
    if wants_list:
        return _suggestions(query, relevant[:_PASSAGES], run)[:items]
    return _account(relevant[0].passage, names, run, room)


def _merit(found: Ranked) -> float:
    return found.score - _OLD_SOURCE_PENALTY * is_old(found.passage.date)


def _account(passage: Passage, asked: list[Name], run: Run, room: int) -> list[Excerpt]:
    """Returns consecutive sentences, from where the passage turns to the subject."""
    sentences = list(passage.sentences)
    names = {term for name in asked for spelling in name.spellings for term in terms(spelling)}
    if names.isdisjoint(terms(passage.heading)):
        sentences = sentences[next((i for i, text in enumerate(sentences) if names & set(terms(text))), 0) :]
    elif (after := run.library.neighbour(passage, 1)) and after.cite("") == passage.cite(""):
        sentences += after.sentences  # It is of the same section and page.
    while len(sentences) > 1 and len(" ".join(sentences)) > room:
        sentences.pop()
    return [Excerpt(passage, " ".join(sentences), 1.0)]


def _suggestions(query: Query, relevant: list[Ranked], run: Run) -> list[Excerpt]:
    items = [
        (found, sentence)
        for found in relevant
        for sentence in found.passage.sentences
        if len(sentence) in _ITEM_LENGTHS and not _NEEDS_CONTEXT.match(sentence)
    ] or [(relevant[0], relevant[0].passage.sentences[0])]
    reranker = reranker_for(query, [found.passage for found in relevant], run)
    scores = reranker.score(query.text, [found.passage.under_heading(sentence) for found, sentence in items])
    merits = [
        (score + _merit(found)) / 2 + _OPENING_BONUS * (sentence == found.passage.sentences[0])
        for (found, sentence), score in zip(items, scores, strict=True)
    ]
    chosen: list[Excerpt] = []
    said = set(terms(query.text))
    for merit, (found, sentence) in sorted(zip(merits, items, strict=True), key=lambda pair: -pair[0]):
        its_terms = set(terms(sentence))
        says_more = not chosen or len(its_terms - said) * 2 > len(its_terms)
        if says_more and merit >= max(merits) - _FURTHEST_BEHIND:
            chosen.append(Excerpt(found.passage, sentence, 1.0))
            said |= its_terms
    return chosen
