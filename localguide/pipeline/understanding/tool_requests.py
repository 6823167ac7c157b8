"""Decides which tool a question is for, by how like the examples it is, and has the tool read it."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

import numpy as np

from localguide.language.marked_text import CURRENCY, DAY
from localguide.pipeline.state import Run
from localguide.pipeline.understanding.followups import earlier_subject
from localguide.pipeline.understanding.query import Query
from localguide.pipeline.understanding.request import ToolRequest
from localguide.pipeline.weights import are_fitted_to, fitted
from localguide.providers.encoders.local import Encoders
from localguide.tools.base import Tool, ToolQuestion, marked
from localguide.tools.place_finder import PlaceFinder
from localguide.tools.registry import all_tools

_LEAST, _LEAST_WITH_A_VALUE, _LEAST_FOLLOW_UP = 0.45, 0.35, 0.4
_LONGEST_QUESTION = 160
_MOST_FOLLOW_UPS = 4


def tool_request(query: Query, history: Sequence[str], run: Run) -> ToolRequest | None:
    """Returns the request for a tool, if the question is one. `history` lets "And tomorrow?" be read."""
    if len(query.text) > _LONGEST_QUESTION or query.asks("second_question"):
        return None
    chances = run.intents.chances(query)
    likely = sorted((name for name in all_tools() if chances.of(name) > _LEAST_WITH_A_VALUE), key=chances.of)
    may_follow = chances.of("another") > _LEAST_FOLLOW_UP
    before = _before(history[-_MOST_FOLLOW_UPS:], run) if likely or may_follow else None
    if before and may_follow:
        question = replace(question_for(before.tool, query, run, history), is_follow_up=True)
        values = before.tool.read(question, before.values)
        return None if values is None else ToolRequest(query, before.tool, values)
    for tool in (all_tools()[name] for name in reversed(likely)):
        question = question_for(tool, query, run, history)
        # With no day or currency in it, a doubtful question is more likely one for the guides.
        if chances.of(tool.name) > _LEAST or {DAY, CURRENCY} & set(question.text.text):
            values = tool.read(question, before.values if before and before.tool is tool else None)
            if values is not None:
                return ToolRequest(query, tool, values)
    return None


def question_for(tool: Tool[object], query: Query, run: Run, history: Sequence[str] = ()) -> ToolQuestion:
    def is_local(name: str) -> bool:
        # The guides also name other cities, so only the table of places can tell.
        return bool(run.places.gazetteer.resolve(name, query.language, "exact"))

    language = run.languages.of_text(query.language)
    finder = PlaceFinder(run.city, is_local, partial(name_chances, encoders=run.encoders))
    text = marked(query.text, language, run.city.currency)
    variant = run.intents.chances(query).variant_of(tool.name)
    subject = partial(earlier_subject, list(history), run)
    return ToolQuestion(text, language, run.city, finder, run.places, variant, earlier_subject=subject)


def name_chances(texts: Sequence[str], encoders: Encoders) -> list[float]:
    """Returns the chance that each text names a place, by a linear probe on its embedding."""
    if not are_fitted_to(encoders):
        return [0.5] * len(texts)
    probe = fitted()["place_name_probe"]
    odds = (
        encoders.similarity.embed_queries([text.title() for text in texts]) @ probe["weights"] + probe["bias"]
    )
    return [float(chance) for chance in 1 / (1 + np.exp(-odds))]


def _before(history: Sequence[str], run: Run) -> ToolRequest | None:
    if not history:
        return None
    *earlier, last = history
    return tool_request(Query(last, run.language_of(last, earlier)), earlier, run)
