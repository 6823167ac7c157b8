"""Text reduced to what a search should compare. Only ever for matching: visitors see the original."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache

import Stemmer
from bm25s.stopwords import STOPWORDS_EN_PLUS

# Letters that Unicode does not decompose into a plain letter and a mark.
_PLAIN = str.maketrans({"ı": "i", "ø": "o", "ł": "l", "đ": "d", "æ": "ae", "œ": "oe", "’": "'", "\xad": None})
UNSPACED = "\u0e00-\u0e7f\u3040-\u30ff\u3400-\u9fff"
CURRENCY_SIGNS = "$¢-¥฿\u20a0-\u20c0"
"""For a character class: Unicode's block of currency signs, and the older ones."""
_WORD = re.compile(rf"[{UNSPACED}]+|[^\W_{UNSPACED}]+")
_STARTS_UNSPACED = re.compile(f"[{UNSPACED}]")
# A letter, or a Hangul syllable that is written as its parts.
_LETTER = re.compile("(?s).[\u1160-\u11ff]*")
STOPWORDS = frozenset(STOPWORDS_EN_PLUS) | {"could", "would", "us", "please", "whats", "im"}


def fold(text: str) -> str:
    """Without case, accents or ligatures, and with Western digits."""
    if text.isascii():
        return text.lower()
    decomposed = unicodedata.normalize("NFKD", unicodedata.normalize("NFKD", text).casefold())
    plain = "".join(
        str(unicodedata.decimal(letter, letter)) for letter in decomposed if not unicodedata.combining(letter)
    )
    return unicodedata.normalize("NFC", plain.translate(_PLAIN))


def fold_with_offsets(text: str) -> tuple[str, Sequence[int]]:
    """Returns the folded text, and the offset in `text` of each of its characters and of its end."""
    if text.isascii():
        return text.lower(), range(len(text) + 1)
    letters = [(_fold_letter(it[0]), it.start()) for it in _LETTER.finditer(text)]
    offsets = [offset for folded, offset in letters for _ in folded]
    return "".join(folded for folded, _ in letters), [*offsets, len(text)]


def fold_aligned(text: str) -> str:
    """Returns the text folded one character for one, so that offsets in the two agree."""
    return text.lower() if text.isascii() else "".join(_fold_letter(it)[:1] or it for it in text)


def aligned_words(text: str) -> list[str]:
    """Returns the words of `fold_aligned`. A run in a script without spaces is one word."""
    return _WORD.findall(fold_aligned(text))


_fold_letter = lru_cache(maxsize=10_000)(fold)


def words(text: str) -> list[str]:
    """Folded words. A script without spaces gives overlapping pairs of characters."""
    found: list[str] = []
    for word in _WORD.findall(fold(text)):
        if len(word) > 2 and _STARTS_UNSPACED.match(word):
            found += (word[start : start + 2] for start in range(len(word) - 1))
        else:
            found.append(word)
    return found


@lru_cache(maxsize=50_000)
def stem(word: str, language: str = "en") -> str:
    """Returns a lower-case word's Snowball stem, or the word itself in a language that has no stemmer."""
    try:
        # A stemmer is not thread-safe, and costs little to make.
        return str(Stemmer.Stemmer(language, 0).stemWord(word))
    except KeyError:
        return word


def terms(text: str) -> list[str]:
    """The stems of the words that carry meaning."""
    return [stem(word) for word in words(text) if word not in STOPWORDS]
