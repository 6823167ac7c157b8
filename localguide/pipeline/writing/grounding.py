"""Whether a sentence says only what its evidence says, and keeps what each of its figures depends on."""

import re

from localguide.language.figures import currencies, has_price, has_time, numbers
from localguide.language.folding import fold, terms
from localguide.language.sentences import split_sentences
from localguide.pipeline.names import capitalised_terms
from localguide.providers.encoders.local import Entailment

_NEGATION = re.compile(r"\b(?:not|no|never|cannot|without)\b|n't")
# Words that an answer needs in order to be a sentence.
_GLUE = frozenset(
    terms("yes located situated called named known use take get go see find time approximately")
)
# Words that a tourist acts on. One of them is enough to make a sentence wrong.
_DECISIVE = frozenset(
    terms(
        "free closed open daily weekend weekday north south east west left right safe unsafe forbidden "
        "allowed required cheap expensive morning evening night winter spring summer autumn"
    )
)
_OF_A_PRICE = frozenset(terms("cost price fare fee ticket"))
_ASKS_FOR_A_THING = re.compile(r"\b(?:who|what|which|when|where|how|price|cost|fare)\b")
_CLOCK_TIME = re.compile(r"\b\d\d?:\d\d\b")
_PREMISE_SENTENCES = 3

_FIGURE = r"\d[\d.,]*(?<![.,])"
_RANGE = re.compile(
    rf"(?:{_FIGURE}\D{{0,6}}?(?:\bto\b|[-–])|\bbetween \D?{_FIGURE}\D{{0,6}}and)\D{{0,3}}{_FIGURE}"
)
# Where the words that belong to one price end, and those of another may begin.
_BREAK = re.compile(r"[;(]|, | (?:and|or|but) ")
_YEAR = re.compile(r"(?<![\d€$£¥.,])20\d\d(?![\d.,]?\d)")


def is_grounded(
    sentence: str, evidence: str, question: str, entailment: Entailment, answer: str | None = None
) -> bool:
    """Returns whether the evidence supports a sentence.

    A sentence may echo the question's words, but its figures come from the evidence alone. `answer` is what
    the extractive reader found in the evidence.
    """
    said, known = set(terms(sentence)), set(terms(f"{evidence} {question}"))
    # A train at 20:00 does not bear out a fare of 20.
    figures = numbers(evidence if has_time(sentence) else _CLOCK_TIME.sub("", evidence))
    if not (numbers(sentence) <= figures and currencies(sentence) <= currencies(evidence)):
        return False
    if not said or not capitalised_terms(sentence) <= known:
        return False
    premise = _premise(evidence, said)
    inference = entailment.infer([(premise, sentence)])[0]
    new = said - known - _GLUE - (_OF_A_PRICE if currencies(sentence) else set())
    if inference.entailed > 0.5:
        return len(new) <= len(said) / 2
    # The entailment model calls many right answers "neutral", so the evidence's own words also pass.
    negated = _NEGATION.search(fold(sentence)) and not _NEGATION.search(fold(premise))
    unsupported = (said & _DECISIVE) - set(terms(evidence))
    consistent = inference.contradicted < 0.3 or _restates(sentence, question, answer, premise)
    return len(new) <= len(said) / 4 and consistent and not negated and not unsupported


def _restates(sentence: str, question: str, answer: str | None, premise: str) -> bool:
    """Returns whether it is the question with the reader's answer in it, which entailment often denies."""
    if not answer or not _ASKS_FOR_A_THING.search(fold(question)) or _NEGATION.search(fold(premise)):
        return False
    given = set(terms(f"{question} {answer}")) | _GLUE | _OF_A_PRICE
    return set(terms(answer)) <= set(terms(sentence)) <= given


def _premise(evidence: str, said: set[str]) -> str:
    """Returns the evidence's closest sentences, since the entailment model learned from short premises."""
    sentences = split_sentences(evidence)
    closest = sorted(sentences, key=lambda text: -len(said.intersection(terms(text))))[:_PREMISE_SENTENCES]
    return " ".join(text for text in sentences if text in closest)


def keeps_qualifiers(draft: str, evidence: str, question: str, dated: str | None) -> bool:
    """Returns whether a draft keeps the rest of each figure's range, its condition and its year.

    `dated` is the source's own date, which a notice gives whatever the draft says.
    """
    said = numbers(draft)
    stated = said - numbers(question)
    known = set(terms(f"{draft} {question}"))
    for sentence in split_sentences(evidence):
        if stated.isdisjoint(numbers(sentence)):
            continue
        # One end of the opening hours is a whole answer.
        spans = (it.span() for it in _RANGE.finditer(sentence))
        ranges = [sentence[a:b] for a, b in spans if not has_time(sentence[max(0, a - 3) : b + 3])]
        if any(stated & numbers(written) and not numbers(written) <= said for written in ranges):
            return False
        if has_price(draft) and has_price(sentence):
            years = set(_YEAR.findall(sentence)) - {(dated or "")[:4]}
            phrases = [it for it in _BREAK.split(sentence) if stated & numbers(it) and has_price(it)]
            if not years <= said or not all(_is_whole(phrase, said, known) for phrase in phrases):
                return False
    return True


def _is_whole(phrase: str, said: set[str], known: set[str]) -> bool:
    """Returns whether the draft has what follows the price, as in "4 euros a night for students"."""
    start = re.search(r"\d", phrase)
    tail = _YEAR.sub("", phrase[start.start() :]) if start else ""
    said_of_it = (word for word in tail.split() if not currencies(word))
    condition = {term for word in said_of_it for term in terms(word) if term.isalpha()}
    return numbers(tail) <= said and len(condition & known) * 2 >= len(condition)
