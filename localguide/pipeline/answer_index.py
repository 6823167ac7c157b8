"""The operator's answers, embedded for matching."""

import re
from collections import Counter
from dataclasses import dataclass

from localguide.language.folding import STOPWORDS, fold_aligned, terms, words
from localguide.library.answers import OperatorAnswer
from localguide.library.search import Library
from localguide.pipeline.names import capitalised_words
from localguide.pipeline.understanding.detection import LanguageDetector
from localguide.pipeline.understanding.query import Query
from localguide.providers.encoders.local import Encoders
from localguide.providers.protocols import Vectors

# A capitalised word in this many of the entries, and in this share of them, is of the house's own name.
_LEAST_MENTIONS, _LEAST_SHARE = 4, 0.2


@dataclass(frozen=True)
class Phrasing:
    """One wording of a question that the operator has answered."""

    typed: str
    query: Query
    """Without the house's name."""
    answer: OperatorAnswer
    vector: Vectors
    answer_vector: Vectors


class AnswerIndex:
    """The operator's answers, embedded without the house's name, which would make them all alike."""

    def __init__(self, library: Library, city: str, encoders: Encoders, detector: LanguageDetector) -> None:
        answers, vocabulary = library.answers, library.vocabulary
        texts = (" ".join([*answer.questions, answer.text]) for answer in answers)
        mentions = Counter(word for text in texts for word in capitalised_words(text))
        least = max(_LEAST_MENTIONS, _LEAST_SHARE * len(answers))
        self._house = {*words(city), *(word for word, count in mentions.items() if count >= least)}
        self.phrasings: list[Phrasing] = []
        if not answers:
            return
        embed = encoders.similarity.embed_queries
        answer_vectors = embed([self.without_house(answer.text) for answer in answers])
        for answer, answer_vector in zip(answers, answer_vectors, strict=True):
            for text in answer.questions:
                language = detector.detect(text, [answer.text], vocabulary)
                typed = vocabulary.correct_spelling(text, language)
                query = Query(self.without_house(typed), language)
                self.phrasings.append(Phrasing(typed, query, answer, embed([query.text])[0], answer_vector))

    def without_house(self, text: str) -> str:
        """Returns the text with "this place" for the house's name, or for a capitalised part of it."""
        word = "|".join(map(re.escape, self._house - STOPWORDS)) or "(?!)"
        names = re.finditer(rf"\b(?:the )?(?:{word})\b(?:(?: and | & |\W)(?:{word})\b)*", fold_aligned(text))
        for name in reversed(list(names)):
            if name[0] != text[name.start() : name.end()] or len(terms(name[0])) > 1:
                text = f"{text[: name.start()]}this place{text[name.end() :]}"
        return text
