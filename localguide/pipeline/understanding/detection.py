"""The language that a visitor is writing in."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import cache

from bm25s import stopwords

from localguide.language.folding import STOPWORDS, fold, words
from localguide.language.identification import identify_language
from localguide.language.phrasebook import Phrasebook, phrasebooks
from localguide.library.vocabulary import Vocabulary, is_english

_OTHER_STOPWORDS = ("GERMAN", "FRENCH", "SPANISH", "ITALIAN", "PORTUGUESE", "DUTCH", "TURKISH")
_KANA = re.compile("[\u3040-\u30ff]")


def visitors_language(question: str, history: Sequence[str], vocabulary: Vocabulary) -> str:
    """A bare name is in no language, so the conversation decides."""
    found = (_language_of(text, vocabulary) for text in (question, *reversed(history)))
    return next(filter(None, found), "en")


def _language_of(text: str, vocabulary: Vocabulary) -> str | None:
    if known := _stock_phrases().get(tuple(words(text))):
        return known
    if _KANA.search(text):
        return "ja"
    # Names would mislead the identifier: in a short question they outweigh the words around them.
    written = [word for word in re.findall(r"[^\W\d_]+", text) if not _is_local_name(word, vocabulary)]
    english = sum(_english_weight(word, position) for position, word in enumerate(written))
    foreign = sum(_foreign_weight(word, position, vocabulary) for position, word in enumerate(written))
    if foreign < 0.5 and not english:
        return None
    # Two of another language's little words, and none of English's own, outweigh a noun that looks English.
    little = {fold(word) for word in written if len(word) > 1}
    is_foreign = len(little & _foreign_stopwords()) > 1 and not (little & STOPWORDS) - _shared_stopwords()
    return "en" if english >= foreign + is_foreign else identify_language(text, likely=phrasebooks())


def _is_local_name(word: str, vocabulary: Vocabulary) -> bool:
    folded = fold(word)
    return vocabulary.is_name(folded) and not is_english(folded) and folded not in _foreign_stopwords()


def _english_weight(word: str, position: int) -> float:
    folded = fold(word)
    if len(folded) < 2 or not word.isascii() or folded in _foreign_stopwords() or not is_english(folded):
        return 0
    if folded in STOPWORDS:
        return 0.3 if folded in _shared_stopwords() else 2
    return 0.4 if word[0].isupper() and position else 1


def _foreign_weight(word: str, position: int, vocabulary: Vocabulary) -> float:
    folded = fold(word)
    if not folded.isascii():
        return len(word)
    if folded in _foreign_stopwords():
        return 1
    if word.isascii() and (is_english(folded) or folded in vocabulary):
        return 0
    if word.isascii() and vocabulary.mend(word) != word:
        return 0.6
    # A capital marks a name that the guides lack as often as a German noun.
    return 0.4 if word[0].isupper() and position else 1 if word.isascii() else 2


@cache
def _shared_stopwords() -> frozenset[str]:
    listed = (word for name in _OTHER_STOPWORDS for word in getattr(stopwords, f"STOPWORDS_{name}"))
    return frozenset(map(fold, listed))


@cache
def _foreign_stopwords() -> frozenset[str]:
    common = (word for book in phrasebooks().values() for word in _everyday_words(book))
    return _shared_stopwords().union(common) - STOPWORDS


def _everyday_words(book: Phrasebook) -> list[str]:
    """The stop lists lack question words such as "combien", which the router's examples have."""
    texts = [text for texts in book.examples.values() for text in texts]
    seen = Counter(word for text in texts for word in words(text))
    return [
        word for word, count in seen.items() if count > 1 and book.language != "en" and not is_english(word)
    ]


@cache
def _stock_phrases() -> dict[tuple[str, ...], str]:
    """A greeting is too short for the identifier."""
    return {
        tuple(words(text)): book.language
        for book in sorted(phrasebooks().values(), key=lambda book: book.language == "en")
        for texts in book.examples.values()
        for text in texts
    }
