"""The working of a question with several steps, and the checks that hold a model to it.

The model only chooses steps. Each line of the reply is a guide's sentence or a tool's result.
"""

import re
from dataclasses import dataclass, field

from localguide.language.figures import numbers
from localguide.language.folding import terms
from localguide.pipeline.understanding.query import Query
from localguide.tools.direct_reply import DirectReply

GUIDES = "guides"
"""The one step that is not a tool: a look-up in the guides."""

# A percentage needs these, though the question does not hold them.
_CONSTANTS = frozenset({"1", "100"})


@dataclass(frozen=True)
class Outcome:
    tool: str
    asked: str
    seen: str
    """What the model is told."""
    found: DirectReply | None = None
    """What the visitor is shown. None where the step failed."""
    amounts: dict[str, str | None] = field(default_factory=dict)
    """The figures that later steps may use, each with its currency."""
    used: frozenset[str] = frozenset()


def has_several_steps(query: Query) -> bool:
    return query.language == "en" and (adds_prices(query) or query.asks("second_question"))


def adds_prices(query: Query) -> bool:
    return query.language == "en" and query.asks("about_money") and query.asks("combines")


def unknown_figures(text: str, query: Query, working: list[Outcome]) -> set[str]:
    known = numbers(query.text).union(_CONSTANTS, *(outcome.amounts for outcome in working))
    return numbers(text) - known


def is_complete(query: Query, names: set[str], currency: str | None, working: list[Outcome]) -> bool:
    """Whether the steps leave out none of the question's names, figures and currency."""
    done = [outcome for outcome in working if outcome.found]
    asked = " ".join(outcome.asked for outcome in done)
    if len(done) < 2 or not names <= set(terms(asked)):
        return False
    if not adds_prices(query):
        return True
    if not any(outcome.tool == "sum" for outcome in done) or done[-1].tool == GUIDES:
        return False
    # Every result must lead to the last one, or that would be the answer to a part of the question.
    leads_on = all(
        any(later.used & outcome.amounts.keys() for later in done[position + 1 :])
        for position, outcome in enumerate(done[:-1])
    )
    counts = numbers(re.sub(r"\b[A-Za-z]+-?\d+\b", "", query.text)) - {"1"}
    return leads_on and counts <= numbers(asked) and currency in {None, *done[-1].amounts.values()}
