"""What the chat model is given to write from, and whether what it wrote may be shown."""

import re
from collections.abc import Iterable, Sequence

from babel.numbers import get_currency_name

from localguide.language.figures import holds_figure, numbers
from localguide.language.folding import terms
from localguide.language.sentences import split_sentences, tidy
from localguide.pipeline.evidence.answerability import asks_yes_or_no, chance_of_yes
from localguide.pipeline.findings import Excerpt, Statement
from localguide.pipeline.state import Run
from localguide.pipeline.understanding.query import Query
from localguide.pipeline.writing.grounding import is_grounded
from localguide.pipeline.writing.qualifiers import keeps_qualifiers

# We cite by what supports a sentence, so the model's own marks and bullets go.
_DECORATION = re.compile(r"^\s*(?:[-*•]|\d[.)])\s+|\s*\[\d+\]|\*\*")
_VERDICT = re.compile(r"(Yes|No)\b[,.:;!–—-]\s*")
# The judge is right less often than a chat model, so it only stops a verdict that it is clearly against.
LEAST_AGREEMENT = 0.35


def notes(evidence: Iterable[Excerpt]) -> list[str]:
    """Each under the least that says whose it is, since a model on a CPU pays for every word."""
    return [f"({_owner(excerpt)}) {excerpt.text}" for excerpt in evidence]


def _owner(excerpt: Excerpt) -> str:
    passage = excerpt.passage
    heading = passage.section.rpartition(" › ")[2] if passage.section else passage.title
    return f"{heading}: {passage.lead}" if passage.lead else heading


def cleaned(sentence: str) -> str:
    return tidy(_DECORATION.sub("", sentence))


def by_overlap(sentence: str, evidence: Sequence[Excerpt]) -> list[Excerpt]:
    """Those that share most words with the sentence first."""
    said = set(terms(sentence))
    return sorted(evidence, key=lambda excerpt: -len(said.intersection(terms(excerpt.headed_text))))


def is_supported(sentence: str, excerpt: Excerpt, query: Query, run: Run) -> bool:
    """Whether it says only what the excerpt says, and of the same places."""
    claim, question = _claim(sentence), query.text
    if asks_yes_or_no(query.core):
        # Otherwise the question's own words would do, with a "yes" before them.
        question = " ".join(name.written for name in run.names.asked_in(query))
    if run.city.currency:
        # Models spell out a currency's sign. The evidence must still hold that currency.
        question = f"{question} {get_currency_name(run.city.currency, locale='en')}"
    return _has_its_names(claim, excerpt, run) and is_grounded(
        claim, excerpt.headed_text, question, run.encoders.entailment, excerpt.answer
    )


def is_whole(sentence: str, excerpt: Excerpt, query: Query) -> bool:
    """Whether it leaves out nothing that its figures depend on."""
    return keeps_qualifiers(_claim(sentence), excerpt.text, query.text, excerpt.passage.date)


def gives_the_answer(statement: Statement, query: Query, run: Run) -> bool:
    """Whether it has the right yes or no, or else the answer that the reader found in the same evidence."""
    if asks_yes_or_no(query.core):
        return _has_right_verdict(statement, query, run)
    if query.figure and not holds_figure(query.figure, statement.text):
        return False
    answer = statement.support.answer or statement.support.sentence or statement.support.text
    if figures := numbers(answer) - numbers(query.text):
        return bool(figures & numbers(statement.text))
    news = set(terms(answer)) - set(terms(query.text))
    return bool(news) and len(news.intersection(terms(statement.text))) * 2 >= len(news)


def _has_its_names(claim: str, excerpt: Excerpt, run: Run) -> bool:
    """A name that only the question has, or that comes after the fact, may be another place's."""
    passage, names = excerpt.passage, run.names
    figures = [it for it in split_sentences(excerpt.text) if numbers(it) & numbers(claim)]
    before, fact, _ = passage.text.partition(figures[-1] if figures else excerpt.text)
    currency = (
        f"{run.city.currency} {get_currency_name(run.city.currency, locale='en')}"
        if run.city.currency
        else ""
    )
    text = f"{passage.under_heading(before + fact)} {currency}"
    return all(names.stands_in(name, text) for name in names.found_in(claim, "en"))


def _has_right_verdict(statement: Statement, query: Query, run: Run) -> bool:
    """Whether it opens with a yes or a no that the judge can agree with."""
    if not (verdict := _VERDICT.match(statement.text)) or not run.encoders.has_judge:
        return False
    yes = chance_of_yes(query.text, statement.support.short.headed_text, run.encoders.judge)
    return (yes if verdict[1] == "Yes" else 1 - yes) >= LEAST_AGREEMENT


def as_shown(sentence: str, support: Excerpt) -> Statement:
    """After a yes or a no come the guide's own words, so that the visitor can see what it rests on."""
    if not (verdict := _VERDICT.match(sentence)):
        return Statement(sentence, support)
    said = set(terms(sentence))
    closest = max(split_sentences(support.text), key=lambda it: len(said.intersection(terms(it))))
    return Statement(f"{verdict[1]}. {closest}", support)


def with_its_verdict(sentences: Iterable[str]) -> Iterable[str]:
    """A bare "Yes." joined to the sentence that bears it out."""
    verdict = ""
    for sentence in sentences:
        if _VERDICT.fullmatch(sentence):
            verdict = f"{sentence} "
        else:
            yield verdict + sentence
            verdict = ""


def _claim(sentence: str) -> str:
    opening = _VERDICT.match(sentence)
    return sentence[opening.end() :] if opening else sentence
