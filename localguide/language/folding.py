"""Text reduced to what a search should compare. Only ever for matching: visitors see the original."""

import re
import unicodedata
from functools import lru_cache

import Stemmer
from bm25s.stopwords import STOPWORDS_EN_PLUS

# Letters that Unicode does not decompose into a plain letter and a mark.
_PLAIN = str.maketrans({"ı": "i", "ø": "o", "ł": "l", "đ": "d", "æ": "ae", "œ": "oe", "’": "'", "\xad": None})
UNSPACED = "\u0e00-\u0e7f\u3040-\u30ff\u3400-\u9fff"
_WORD = re.compile(rf"[{UNSPACED}]+|[^\W_{UNSPACED}]+")
_STARTS_UNSPACED = re.compile(f"[{UNSPACED}]")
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
def stem(word: str) -> str:
    # A stemmer is not thread-safe, and costs little to make.
    return str(Stemmer.Stemmer("english", 0).stemWord(word))


def terms(text: str) -> list[str]:
    """The stems of the words that carry meaning."""
    return [stem(word) for word in words(text) if word not in STOPWORDS]
