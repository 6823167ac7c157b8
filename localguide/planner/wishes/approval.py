"""Recognises the approval of a plan without a model."""

import re

from localguide.language.catalog import Languages
from localguide.language.folding import words


def is_approval(text: str, languages: Languages) -> bool:
    """Returns whether a text is made of examples of approval and of thanks, word for word."""
    said = {tuple(words(part)) for part in re.split("[,.!，。、！،]", text.replace("👍", ",ok,"))} - {()}
    approvals = {tuple(words(text)) for it in languages for text in it.examples.wishes.get("approve", [])}
    thanks = {tuple(words(text)) for it in languages for text in it.examples.intents.get("thanks", [])}
    return bool(said & approvals) and said <= approvals | thanks and set("?？؟").isdisjoint(text)
