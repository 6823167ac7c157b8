"""The guides' passages for a query, for a caller that will do its own reading."""

import math
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from localguide.errors import InputError
from localguide.library.documents import Passage
from localguide.library.sentences import tidy
from localguide.pipeline.model import BudgetedModel
from localguide.pipeline.signals import rank
from localguide.pipeline.state import Run
from localguide.pipeline.steps.retrieve import retrieve
from localguide.pipeline.steps.rewrite import other_wording
from localguide.pipeline.steps.translate import translate
from localguide.reply import Source


def search_guides(run: Run, query: str, limit: int) -> list[Source]:
    """The best first. Unlike a reply's sources, they are not checked to answer it."""
    if not (text := tidy(query.encode(errors="ignore").decode())):
        raise InputError("The query is empty.")
    # The encoders read other languages themselves, which leaves the chat model free for questions.
    run = replace(run, model=BudgetedModel(None, 0, run.deadline))
    return [passage.cite(passage.text) for passage in islice(_harmless(_ranked(text, run), run), limit)]


def _ranked(text: str, run: Run) -> list[Passage]:
    query = translate({"question": text, "history": [], "language": None}, run)["query"]
    scores: dict[Passage, float] = {}
    for wording in filter(None, [query, other_wording(query, run)]):
        run.deadline.check()
        passages = retrieve({"query": wording}, run)["passages"]
        for found in rank(wording, passages, run) if passages else ():
            scores[found.passage] = max(found.score, scores.get(found.passage, -math.inf))
    return sorted(scores, key=scores.__getitem__, reverse=True)


def _harmless(passages: list[Passage], run: Run) -> Iterator[Passage]:
    for passage in passages:
        run.deadline.check()
        if not any(map(run.safety.is_hateful, [passage.heading, *passage.sentences])):
            yield passage
