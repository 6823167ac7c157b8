"""Putting a question that visitors ask everywhere into a guidebook's English, with no chat model."""

import re
from functools import cache
from pathlib import Path

import yaml

from localguide.pipeline.evidence.signals import Asked
from localguide.pipeline.query import Query
from localguide.pipeline.same_question import are_at_odds
from localguide.pipeline.state import Run
from localguide.pipeline.weights import likeness_of

# Above the usual cosine. A translation lies further off than a rewording does.
_LEAST_LIKENESS = {True: 0.11, False: 0.04}
_OF_A_PLACE = re.compile(r"\bit\b(?=\?| built)")


@cache
def _wordings() -> dict[str, str]:
    """Each of the visitors' wordings, with the guides'."""
    groups = yaml.safe_load(Path(__file__).with_name("usual_questions.yaml").read_bytes())
    return {wording: group[0] for group in groups for wording in group}


def in_usual_words(query: Query, run: Run) -> Query | None:
    """None where it is none of them, or is in those words already."""
    asked, is_english = Asked(query, False, run), query.language == "en"
    if len(asked.names) > 1 or run.library.language != "en":
        return None
    wordings = [
        it for it, usual in _wordings().items() if bool(_OF_A_PLACE.search(usual)) == bool(asked.names)
    ]
    likeness, closest = max(zip(likeness_of(asked.matter, wordings, run.encoders), wordings, strict=True))
    if likeness < _LEAST_LIKENESS[is_english] or are_at_odds(
        Query(asked.matter, query.language), Query(closest, "en")
    ):
        return None
    text = _OF_A_PLACE.sub(lambda _: asked.names[0].written, _wordings()[closest])
    return None if text == query.text else Query(text, "en", original=query.original or query.text)
