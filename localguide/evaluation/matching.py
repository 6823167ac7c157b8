"""Whether a text holds one of a question's answers."""

import re
from collections.abc import Iterable

from localguide.language.folding import fold


def holds_answer(text: str, answers: Iterable[str]) -> bool:
    """Returns whether the text holds one of the answers.

    Whatever the case, accents or digits' script, and never as part of a longer word or number.
    """
    plain = _plain(re.sub(r"\[\d+\]", " ", text))
    return any(
        re.search(rf"(?<![a-z0-9]){re.escape(_plain(answer))}(?![a-z0-9])", plain) for answer in answers
    )


def _plain(text: str) -> str:
    return " ".join(fold(text).split())
