"""What the chat model is given to write from, and whether what it wrote may be shown."""

import re
from collections.abc import Iterable, Sequence

from babel.numbers import get_currency_name

from localguide.library.folding import terms
from localguide.library.sentences import tidy
from localguide.pipeline.evidence.answerability import chance_of_yes
from localguide.pipeline.findings import Excerpt, Statement
from localguide.pipeline.grounding import is_grounded
from localguide.pipeline.qualifiers import keeps_qualifiers
from localguide.pipeline.query import Query
from localguide.pipeline.state import Run

# We cite by what supports a sentence, so the model's own marks and bullets go.
_DECORATION = re.compile(r"^\s*(?:[-*•]|\d[.)])\s+|\s*\[\d+\]|\*\*")
_VERDICT = re.compile(r"(Yes|No)\b[,.:;!–—-]\s*")
# The judge is right less often than a chat model, so it only stops a verdict that it is firmly against.
_LEAST_AGREEMENT = 0.2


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


def has_its_names(sentence: str, excerpt: Excerpt, run: Run) -> bool:
    """Whether every name stands in the evidence. One that only the question has may be another place's."""
    text, names = f"{excerpt.passage.headed_text} {run.city.currency or ''}", run.names
    return all(names.stands_in(name, text) for name in names.found_in(_claim(sentence), "en"))


def is_supported(sentence: str, excerpt: Excerpt, query: Query, run: Run) -> bool:
    """Whether it says only what the excerpt says, and leaves out nothing that a figure depends on."""
    claim, question = _claim(sentence), query.text
    if run.city.currency:
        # Models spell out a currency's sign. The evidence must still hold that currency.
        question = f"{question} {get_currency_name(run.city.currency, locale='en')}"
    return (
        has_its_names(sentence, excerpt, run)
        and keeps_qualifiers(claim, excerpt.text, query.text, excerpt.passage.date)
        and is_grounded(claim, excerpt.headed_text, question, run.encoders.entailment, excerpt.answer)
    )


def has_right_verdict(statement: Statement, query: Query, run: Run) -> bool:
    """Whether it opens with a yes or a no that the judge can agree with."""
    if not (verdict := _VERDICT.match(statement.text)) or not run.encoders.has_judge:
        return False
    yes = chance_of_yes(query.text, statement.support.short.headed_text, run.encoders.judge)
    return (yes if verdict[1] == "Yes" else 1 - yes) >= _LEAST_AGREEMENT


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
