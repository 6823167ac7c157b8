"""Splits a text into words, and marks those that say a kind of place."""

import re
from dataclasses import dataclass
from functools import cache

from localguide.language.cues import cues
from localguide.language.folding import fold, fold_with_offsets, stem

BREAK = ","
"""The text of a token that keeps its neighbours apart: a comma, a case ending or a particle."""

# Chinese and hiragana come a character at a time.
_WORD = re.compile(
    r"[\u3040-\u309f\u3400-\u9fff]|[\u30a1-\u30fa\u30fc]+|[^\W_\u3040-\u30ff\u3400-\u9fff]+|,+"
)
_SHORTEST_FIRST_PART = 3


@dataclass(frozen=True)
class PlaceToken:
    """A folded word, or a phrase for a kind of place, with its offsets in the text as it was written."""

    text: str
    start: int
    end: int
    kind: str | None = None


def tokens(text: str, language: str) -> list[PlaceToken]:
    """Returns the words of a text. English kinds count in any language, since names are often English."""
    folded, offsets = fold_with_offsets(text)
    folded = cues("places", language)["ending"].sub(lambda ending: BREAK * len(ending[0]), folded)

    def token(start: int, end: int, kind: str | None = None) -> PlaceToken:
        word = folded[start:end].strip(BREAK) or BREAK
        return PlaceToken(word, offsets[start], max(offsets[end], offsets[end - 1] + 1), kind)

    found: list[PlaceToken] = []
    done = 0
    for phrase in (*_kind_pattern(language).finditer(folded), None):
        for word in _WORD.finditer(folded, done, phrase.start() if phrase else len(folded)):
            start, end = word.span()
            if inflected := _inflected_kind(text[offsets[start] : offsets[end]], len(word[0]), language):
                kind, split = inflected
                found += [token(start, start + split)] if split else []
                found.append(token(start + split, end, kind))
            else:
                found.append(token(start, end))
        if phrase:
            found.append(token(*phrase.span(), phrase.lastgroup))
            done = phrase.end()
    return found


@cache
def _kind_pattern(language: str) -> re.Pattern[str]:
    own, english = cues("kinds", language), cues("kinds", "en")
    groups = (f"(?P<{kind}>{own[kind].pattern}|{english[kind].pattern})" for kind in english)
    return re.compile("|".join(groups))


@cache
def _kinds_by_stem(language: str) -> dict[str, tuple[str, str]]:
    """Returns each listed word and its kind by stem. The word is a key too: it may be a form's stem."""
    kinds = cues("kinds", language)
    return {
        fold(form): (word, kind)
        for kind in kinds
        for word in kinds.words(kind)
        for form in (word.lstrip("-"), stem(word.lstrip("-"), language))
    }


def _inflected_kind(written: str, length: int, language: str) -> tuple[str, int] | None:
    """Returns the kind of which a word is a form, and the offset where that begins in a compound."""
    if not (listed := _kinds_by_stem(language)):
        return None
    its_stem = fold(stem(written.lower(), language))
    for offset in (0, *range(_SHORTEST_FIRST_PART, len(its_stem))):
        word, kind = listed.get(its_stem[offset:], ("", ""))
        # An ending only adds letters: "Stuttgart" holds the stem of "Garten", but no form of it.
        if word and (not offset or word.startswith("-")) and length - offset >= len(word.lstrip("-")):
            return kind, offset
    return None
