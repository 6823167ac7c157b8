"""A translation by the chat model, kept only where it still says the same."""

from localguide.language.figures import numbers
from localguide.pipeline.state import Run
from localguide.pipeline.writing import prompts

# The cosine of a text and its translation. Right translations of short questions lie at 0.84 and up.
_SAME_MEANING = 0.83


def faithful_translation(text: str, language: str, run: Run) -> str | None:
    translated = run.model.complete(prompts.translation(text, language))
    if not translated or not _digits(text) <= numbers(translated) or not _digits(translated) <= numbers(text):
        return None
    if run.language_of(translated) != language:
        return None
    original, result = run.encoders.similarity.embed_queries([text, translated])
    return translated if original @ result >= _SAME_MEANING else None


def _digits(text: str) -> set[str]:
    """Returns the numbers in digits. Those in words are left to the check of meaning."""
    return numbers(" ".join(word for word in text.split() if any(map(str.isdigit, word))))
