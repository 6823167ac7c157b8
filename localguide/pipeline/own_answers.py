"""The operator's answer to a question, where there is one. A false match is worse than a miss."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from weakref import WeakKeyDictionary

from localguide.library.answers import Answer
from localguide.library.folding import words
from localguide.library.search import Library
from localguide.pipeline.detection import visitors_language
from localguide.pipeline.found import Found
from localguide.pipeline.phrasebook import phrasebook
from localguide.pipeline.query import Query
from localguide.pipeline.same_question import details_agree, odd_word_gains
from localguide.pipeline.state import Run
from localguide.providers.encoders import Encoders
from localguide.providers.protocols import Vectors
from localguide.reply import Source

# For the default encoders. benchmarks/own_answers.py shows what other values would do.
LEAST_SIMILARITY = 0.895
LEAST_RELEVANCE = 2.5
# How much closer two questions may come by losing a word that only one has. A name must have helped.
MOST_GAIN_BY_NAME = -0.005
MOST_GAIN_BY_WORD = 0.04
_CLEAR_LEAD = 0.01
_CANDIDATES = 4


@dataclass(frozen=True)
class Phrasing:
    query: Query
    answer: Answer
    vector: Vectors


@dataclass(frozen=True)
class Likeness:
    """The models' measures of a question beside a phrasing."""

    similarity: float
    relevance: float
    gain_by_name: float
    gain_by_word: float

    @property
    def is_enough(self) -> bool:
        return (
            self.similarity >= LEAST_SIMILARITY
            and self.relevance >= LEAST_RELEVANCE
            and self.gain_by_name <= MOST_GAIN_BY_NAME
            and self.gain_by_word <= MOST_GAIN_BY_WORD
        )


_phrasings: WeakKeyDictionary[Library, list[Phrasing]] = WeakKeyDictionary()


def from_operator(wordings: Sequence[Query], language: str, run: Run) -> Found | None:
    if not run.library.answers:
        return None
    today = run.city.today()
    # Of two answers to one question, the one that ends sooner is the exception, and wins.
    current = [one for one in phrasings(run.library, run.encoders) if today <= _end(one.answer)]
    current.sort(key=lambda one: _end(one.answer))
    for query in wordings if current else []:
        if match := _same_words(query, current) or _same_meaning(query, current, run):
            return _served(match, language, run)
    return None


def phrasings(library: Library, encoders: Encoders) -> list[Phrasing]:
    """Embedded once for each state of the file."""
    vocabulary = library.vocabulary
    if library not in _phrasings:
        asked: list[tuple[Query, Answer]] = []
        for answer in library.answers:
            for text in answer.questions:
                language = visitors_language(text, [answer.text], vocabulary)
                asked.append((Query(vocabulary.mend(text) if language == "en" else text, language), answer))
        vectors = encoders.similarity.embed_queries([query.text for query, _ in asked])
        _phrasings[library] = [Phrasing(*pair, vector) for pair, vector in zip(asked, vectors, strict=True)]
    return _phrasings[library]


def _same_words(query: Query, current: list[Phrasing]) -> Phrasing | None:
    asked = words(query.text)
    return next((one for one in current if asked and words(one.query.text) == asked), None)


def _same_meaning(query: Query, current: list[Phrasing], run: Run) -> Phrasing | None:
    measured = likenesses(query, current, LEAST_SIMILARITY, run)
    matches = [(likeness.similarity, one) for likeness, one in measured if likeness.is_enough]
    if not matches:
        return None
    similarity, best = matches[0]
    rivals = (one for its_similarity, one in matches if similarity - its_similarity < _CLEAR_LEAD)
    return best if all(one.answer.text == best.answer.text for one in rivals) else None


def likenesses(
    query: Query, current: list[Phrasing], least: float, run: Run
) -> Iterator[tuple[Likeness, Phrasing]]:
    """For the closest phrasings whose details agree with the question's, closest first."""
    vector = run.encoders.similarity.embed_queries([query.text])[0]
    distinct = {tuple(words(one.query.text)): one for one in reversed(current)}.values()
    closest = sorted(((float(one.vector @ vector), one) for one in distinct), key=lambda pair: -pair[0])
    for similarity, one in closest[:_CANDIDATES]:
        siblings = [other.query for other in current if other.answer is one.answer]
        if similarity >= least and details_agree(query, one.query, siblings, run):
            entry = f"{one.query.text} {one.answer.text}"
            relevance = run.encoders.multilingual_reranker.score(query.text, [entry])[0]
            yield Likeness(similarity, relevance, *odd_word_gains(query, one.query, run)), one


def _served(match: Phrasing, language: str, run: Run) -> Found:
    answer, book = match.answer, phrasebook(language)
    written_in = visitors_language(answer.text, [answer.questions[0]], run.library.vocabulary)
    source = Source(title=answer.questions[0], location=answer.location, quote=answer.text)
    codes = ["operator_answer", *(["untranslated"] if written_in != language else [])]
    return Found("quoted", f"{answer.text} [1]", written_in, [source], [book.notice(code) for code in codes])


def _end(answer: Answer) -> date:
    return answer.until or date.max
