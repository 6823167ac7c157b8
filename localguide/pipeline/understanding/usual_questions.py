"""Rewording a question with no chat model, above all into the English of one that is asked everywhere."""

import re
from dataclasses import replace

from localguide.pipeline.evidence.signals import FactQuestion
from localguide.pipeline.state import Run
from localguide.pipeline.understanding.query import Query
from localguide.pipeline.understanding.same_question import are_at_odds
from localguide.pipeline.weights import similarity_of

# Above the usual cosine. A translation lies further off than a rewording does.
_SAME, _NEAR, _ACROSS_LANGUAGES = 0.105, 0.085, 0.04
_SAME_IN_ENGLISH = 0.11
_OF_A_PLACE = re.compile(r"\bit\b(?=\?| built)")


def translated(query: Query, run: Run) -> Query | None:
    """Returns the English for a question in another language that plainly is a usual one."""
    if query.language == "en" or query.subject:
        return None
    return _closest(query, query.language, _SAME, run)


def second_wording(query: Query, run: Run) -> Query | None:
    """Returns another wording to try where the guides gave nothing. It is worked out once in a run."""
    if query not in run.rewordings:
        run.rewordings[query] = _reworded(query, run)
    return run.rewordings[query]


def _reworded(query: Query, run: Run) -> Query | None:
    """Returns a follow-up alone or with all its context, a usual question, or a place's other name put in."""
    if query.alone:
        return replace(query, text=query.alone, subject=None, alone=None)
    if usual := in_usual_words(query, run):
        return usual
    if query.in_context:
        return replace(query, text=query.in_context, in_context=None)
    for name in run.names.asked_in(query):
        if name.others and name.written in query.text:
            return replace(query, text=query.text.replace(name.written, name.others[0]))
    return None


def in_usual_words(query: Query, run: Run) -> Query | None:
    """Returns the usual question that a query is near to, unless it is in those words already."""
    if query.language == "en":
        return _closest(query, "en", _SAME_IN_ENGLISH, run)
    return _closest(query, query.language, _NEAR, run) or _closest(query, "en", _ACROSS_LANGUAGES, run)


def _closest(query: Query, language: str, least: float, run: Run) -> Query | None:
    """Returns the English of the usual question whose wording in `language` is closest, if close enough."""
    asked = FactQuestion(query, False, run)
    if len(asked.names) > 1 or run.library.language != "en":
        return None
    english = {key: its[0] for key, its in run.languages["en"].examples.usual_questions.items()}
    matter = Query(asked.topic, query.language)
    # "When does the tourist office open?" is close to "Where is it?" in most languages.
    needs_figure = language != "en" and matter.figure is not None
    usual = {
        wording: english[key]
        for key, its in run.languages.of_text(language).examples.usual_questions.items()
        for wording in its
        if key in english
        and bool(_OF_A_PLACE.search(english[key])) == bool(asked.names)
        and (not needs_figure or Query(wording, language).figure)
    }
    if not usual:
        return None
    similarity, closest = max(zip(similarity_of(asked.topic, [*usual], run.encoders), usual, strict=True))
    if similarity < least or are_at_odds(matter, Query(closest, language)):
        return None
    text = _OF_A_PLACE.sub(lambda _: asked.names[0].written, usual[closest])
    return None if text == query.text else Query(text, "en", original=query.original or query.text)
