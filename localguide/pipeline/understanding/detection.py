"""Detects the language that a visitor is writing in."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import cache

from bm25s import stopwords

from localguide.language.catalog import Language, Languages
from localguide.language.folding import STOPWORDS, fold, words
from localguide.language.identification import identify_language
from localguide.library.vocabulary import Vocabulary, is_english

_OTHER_STOPWORDS = ("GERMAN", "FRENCH", "SPANISH", "ITALIAN", "PORTUGUESE", "DUTCH", "TURKISH")
_KANA = re.compile("[\u3040-\u30ff]")


class LanguageDetector:
    """Adds what the languages' examples and the guides' names tell to the statistical identifier."""

    def __init__(self, languages: Languages) -> None:
        self._codes = languages.codes
        # A greeting is too short for the identifier. English comes last, and so keeps what it shares.
        self._examples: dict[tuple[str, ...], str] = {
            tuple(words(text)): it.code for it in [*languages][::-1] for text in _texts(it)
        }
        english = {word for text in _texts(languages["en"]) for word in words(text)}
        common = (word for it in languages for word in _everyday_words(it) if word not in english)
        # "Euro" and "taxi" are English words that tell little.
        self._loanwords = {
            word for it in languages if it.code != "en" for text in _texts(it) for word in words(text)
        }
        self._foreign_stopwords = _shared_stopwords().union(common) - STOPWORDS

    def detect(self, question: str, history: Sequence[str], vocabulary: Vocabulary) -> str:
        """Returns a two-letter code. A bare name is in no language, so the conversation decides."""
        found = (self._language_of(text, vocabulary) for text in (question, *reversed(history)))
        return next(filter(None, found), "en")

    def _language_of(self, text: str, vocabulary: Vocabulary) -> str | None:
        if known := self._examples.get(tuple(words(text))):
            return known
        if _KANA.search(text):
            return "ja"
        # Names would mislead the identifier: in a short question they outweigh the words around them.
        written = [it for it in re.findall(r"[^\W\d_]+", text) if not self._is_local_name(it, vocabulary)]
        english = sum(self._english_weight(word, at) for at, word in enumerate(written))
        foreign = sum(self._foreign_weight(word, at, vocabulary) for at, word in enumerate(written))
        if foreign < 0.5 and not english:
            return None
        # Two of another language's little words, and none of English's, outweigh a noun that looks English.
        little = {fold(word) for word in written if len(word) > 1}
        has_english = (little & STOPWORDS) - _shared_stopwords()
        is_foreign = len(little & self._foreign_stopwords) > 1 and not has_english
        return "en" if english >= foreign + is_foreign else identify_language(text, likely=self._codes)

    def _is_local_name(self, word: str, vocabulary: Vocabulary) -> bool:
        folded = fold(word)
        return vocabulary.is_name(folded) and not is_english(folded) and folded not in self._foreign_stopwords

    def _english_weight(self, word: str, position: int) -> float:
        folded = fold(word)
        if (
            len(folded) < 2
            or not word.isascii()
            or folded in self._foreign_stopwords
            or not is_english(folded)
        ):
            return 0
        if folded in STOPWORDS:
            return 0.3 if folded in _shared_stopwords() else 2
        return 0.4 if folded in self._loanwords or (word[0].isupper() and position) else 1

    def _foreign_weight(self, word: str, position: int, vocabulary: Vocabulary) -> float:
        folded = fold(word)
        if not folded.isascii():
            return len(word)
        if folded in self._foreign_stopwords:
            return 1
        is_code = word.isupper() and len(word) <= 3
        if word.isascii() and (is_code or is_english(folded) or folded in vocabulary):
            return 0
        if word.isascii() and vocabulary.correct_spelling(word) != word:
            return 0.6
        # A capital marks a name that the guides lack as often as a German noun.
        return 0.4 if word[0].isupper() and position else 1 if word.isascii() else 2


@cache
def _shared_stopwords() -> frozenset[str]:
    listed = (word for name in _OTHER_STOPWORDS for word in getattr(stopwords, f"STOPWORDS_{name}"))
    return frozenset(map(fold, listed))


def _texts(language: Language) -> list[str]:
    return [text for texts in language.examples.intents.values() for text in texts]


def _everyday_words(language: Language) -> list[str]:
    """Returns the words that its examples repeat. The stop lists lack question words such as "combien"."""
    seen = Counter(word for text in _texts(language) for word in words(text))
    return [word for word, count in seen.items() if count > (3 if is_english(word) else 1)]
