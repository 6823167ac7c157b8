"""Kinds of place, such as pier or museum, as questions, names and the table word them."""

import re
from dataclasses import dataclass
from functools import cache, lru_cache

from localguide.language.cues import cues, cues_in_turn
from localguide.language.folding import fold
from localguide.library.place_table.loading import Place

MODES = frozenset({"metro", "tram", "train", "bus"})
_SERVICES = MODES | {"station", "pier", "airport", "restaurant", "hotel"}
_SIGHTS = frozenset({"museum", "tower", "palace", "castle", "mosque", "church", "bridge", "square", "park"})
# Kinds that leave it to the name to say what a place is.
_SOME_SIGHT = frozenset({"see", "sight", "landmark", "attraction", "monument"})
_VAGUE = frozenset({"", "do", "go", "listing", "other", "transport"})
# Chinese and hiragana come a character at a time. A comma keeps its neighbours apart.
_WORD = re.compile(r"[\u3040-\u309f\u3400-\u9fff]|[\u30a1-\u30fa\u30fc]+|[^\W_\u3040-\u30ff\u3400-\u9fff]+|,")


@dataclass(frozen=True)
class Token:
    text: str
    start: int
    end: int
    kind: str | None = None


def tokens(folded: str, language: str) -> list[Token]:
    """The words of a text, where a phrase for a kind of place counts as one."""
    found: list[Token] = []
    start = 0
    for kind in (*_kind_words(language).finditer(folded), None):
        plain = _WORD.finditer(folded, start, kind.start() if kind else len(folded))
        found += (Token(word[0], *word.span()) for word in plain)
        if kind:
            found.append(Token(kind[0], *kind.span(), kind.lastgroup))
            start = kind.end()
    return found


@cache
def _kind_words(language: str) -> re.Pattern[str]:
    """Names are often English whatever the question's language."""
    own, english = cues("places", language), cues("places", "en")
    return re.compile(
        "|".join(
            f"(?P<{cue.removeprefix('kind_')}>{own[cue].pattern}|{english[cue].pattern})"
            for cue in english
            if cue.startswith("kind_")
        )
    )


@lru_cache(maxsize=20_000)
def kinds_of(place: Place) -> frozenset[str]:
    written = fold(place.kind or "")
    kinds = set(_kinds_stated(written))
    named = _kinds_in(fold(place.name), "en")
    if written in _SOME_SIGHT:
        # A station listed as a sight may have no trains.
        kinds |= named - _SERVICES
    elif written in _VAGUE:
        # The Palace Hotel is no palace.
        kinds |= named & _SERVICES or named
    elif "station" in kinds:
        kinds |= named & MODES
    elif kinds & _SIGHTS:
        kinds |= named & _SIGHTS
    if kinds & MODES:
        kinds.add("station")
    if kinds & _SIGHTS:
        kinds.add("sight")
    return frozenset(kinds)


@lru_cache(maxsize=1000)
def _kinds_stated(written: str) -> frozenset[str]:
    """The operator may write the table in any of our languages."""
    in_each = (_kinds_in(written, its.language) for its in cues_in_turn("places"))
    return frozenset(next(filter(None, in_each), ()))


def _kinds_in(folded: str, language: str) -> set[str]:
    return {token.kind for token in tokens(folded, language) if token.kind}
