"""What the passages' words tell, whatever the question. It is worked out at indexing, and stored."""

from collections.abc import Sequence
from typing import Literal

from pydantic import BaseModel, ValidationError

from localguide.language.folding import terms
from localguide.library.documents import Passage
from localguide.library.vocabulary import Spellings, learn_spellings


class Wording(BaseModel):
    # Raise this when the same passages would give other terms or spellings.
    version: Literal[1]
    terms: list[list[str]]
    """Those of each passage."""
    spellings: Spellings


def wording_of(passages: Sequence[Passage], stored: bytes = b"") -> Wording:
    """From `stored`, unless that is empty or another release's."""
    try:
        return Wording.model_validate_json(stored)
    except ValidationError:
        keywords = [terms(passage.headed_text) or [""] for passage in passages]
        return Wording(version=1, terms=keywords, spellings=learn_spellings(passages))
