"""Identifies a text's language with a statistical model."""

from collections.abc import Collection
from functools import cache
from typing import Any

# Telling fewer languages apart is far more accurate on a short question.
_ALWAYS = "en tr de fr es ru ar zh ja ko it pt nl pl el uk fa he hi id sv th vi ro cs"


def identify_language(text: str, likely: Collection[str] = ()) -> str:
    """Returns an ISO 639-1 code. A close call goes to one of the `likely` languages."""
    ranked = _identifier(frozenset([*_ALWAYS.split(), *likely])).rank(text[:2000])
    return str(max(ranked, key=lambda found: found[1] * (4 if found[0] in likely else 1))[0])


@cache
def _identifier(languages: frozenset[str]) -> Any:
    from py3langid.langid import MODEL_FILE, LanguageIdentifier

    identifier = LanguageIdentifier.from_model_file(MODEL_FILE, norm_probs=True)
    identifier.set_languages(languages & set(identifier.nb_classes))
    return identifier
