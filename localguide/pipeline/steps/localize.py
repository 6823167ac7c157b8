"""Put a checked draft, or else the guide's own words, into the visitor's language."""

import re

from langgraph.config import get_stream_writer

from localguide.language.folding import fold, terms
from localguide.language.sentences import split_sentences
from localguide.library.vocabulary import is_english
from localguide.pipeline.findings import Statement
from localguide.pipeline.names import capitalised_terms
from localguide.pipeline.state import Run, State
from localguide.pipeline.writing.translating import faithful_translation
from localguide.reply import Draft


def localize(state: State, run: Run) -> State:
    language = state["language"] or "en"
    if state.get("verdict") == "passed":
        draft = state["draft"]
    else:
        draft = [Statement(it.short.text, it) for it in state["finding"].evidence]
    translated = faithful_translation("\n".join(statement.text for statement in draft), language, run) or ""
    lines = [line.strip() for line in translated.splitlines() if line.strip()]
    if len(lines) != len(draft) or not all(map(_names_survive, (s.text for s in draft), lines)):
        return {}
    if any(run.safety.is_hateful(sentence) for line in lines for sentence in split_sentences(line)):
        return {"verdict": "hateful"}
    if any(_sentences_in(line) > _sentences_in(it.text) for line, it in zip(lines, draft, strict=True)):
        return {}
    for line in lines:
        get_stream_writer()(Draft(text=line))
    in_their_words = [
        Statement(line, statement.support) for line, statement in zip(lines, draft, strict=True)
    ]
    return {"draft": in_their_words, "draft_language": language, "verdict": "passed"}


def _sentences_in(line: str) -> int:
    """An addition barely moves the embedding, so they are counted. A stop after an ordinal ends nothing."""
    return sum(not re.search(r"(?:^|\s)\w{1,2}\.$", part) for part in split_sentences(line)[:-1]) + 1


def _names_survive(english: str, translated: str) -> bool:
    """Names that are ordinary words get translated, and another script respells them all."""
    if not all(letter.isascii() for letter in fold(translated) if letter.isalpha()):
        return True
    local = {
        name
        for name in capitalised_terms(english)
        if not any(is_english(name + end) for end in ("", "e", "y", "s"))
    }
    kept = " ".join(terms(translated))
    return all(name[:4] in kept or name[1:5] in kept for name in local)
