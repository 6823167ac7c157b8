"""The guides' passages for a query, for a caller that will do its own reading."""

import math
from collections.abc import Iterator
from itertools import islice

from localguide.errors import InputError
from localguide.language.sentences import tidy
from localguide.library.documents import Passage
from localguide.pipeline.evidence.ranking import rank, search
from localguide.pipeline.state import Run
from localguide.pipeline.steps.routing import spell_checked
from localguide.pipeline.understanding.usual_questions import second_wording
from localguide.reply import Source


def search_guides(run: Run, query: str, limit: int) -> list[Source]:
    """Returns passages, the best first. Unlike a reply's sources, they may not answer the query."""
    if not (text := tidy(query.encode(errors="ignore").decode())):
        raise InputError("The query is empty.")
    return [passage.cite(passage.text) for passage in islice(_harmless(_ranked(text, run), run), limit)]


def _ranked(text: str, run: Run) -> list[Passage]:
    query = spell_checked(text, [], run)
    scores: dict[Passage, float] = {}
    for wording in filter(None, [query, second_wording(query, run)]):
        run.deadline.check()
        for found in rank(wording, search(wording, run), run):
            scores[found.passage] = max(found.fused, scores.get(found.passage, -math.inf))
    return sorted(scores, key=scores.__getitem__, reverse=True)


def _harmless(passages: list[Passage], run: Run) -> Iterator[Passage]:
    for passage in passages:
        run.deadline.check()
        if not any(map(run.safety.is_hateful, [passage.heading, *passage.sentences])):
            yield passage
