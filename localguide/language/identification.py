"""Which language a text is in."""

from collections.abc import Container
from functools import cache
from typing import Any

# Telling fewer languages apart is far more accurate on a short question.
_LANGUAGES = "en tr de fr es ru ar zh ja ko it pt nl pl el uk fa he hi id sv th vi ro cs"


@cache
def _identifier() -> Any:
    from py3langid.langid import MODEL_FILE, LanguageIdentifier

    identifier = LanguageIdentifier.from_model_file(MODEL_FILE, norm_probs=True)
    identifier.set_languages(_LANGUAGES.split())
    return identifier


def identify_language(text: str, likely: Container[str] = ()) -> str:
    """An ISO 639-1 code. A close call goes to one of the `likely` languages."""
    ranked = _identifier().rank(text[:2000])
    return str(max(ranked, key=lambda found: found[1] * (4 if found[0] in likely else 1))[0])
