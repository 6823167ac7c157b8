"""The chat model's one reading of the best passages, where the encoders are unsure."""

from collections.abc import Sequence
from dataclasses import dataclass

from localguide.library.folding import terms
from localguide.library.sentences import split_sentences
from localguide.pipeline import prompts
from localguide.pipeline.drafts import (
    by_overlap,
    cleaned,
    has_its_names,
    has_right_verdict,
    is_supported,
    notes,
    with_its_verdict,
)
from localguide.pipeline.evidence import quoting
from localguide.pipeline.evidence.answerability import asks_yes_or_no
from localguide.pipeline.evidence.facts import weighed_further
from localguide.pipeline.evidence.signals import Asked
from localguide.pipeline.figures import holds_figure, numbers
from localguide.pipeline.findings import Excerpt, Finding, Statement
from localguide.pipeline.query import Query
from localguide.pipeline.state import Run
from localguide.settings.profiles import Reading

# A passage that the encoders give less than this is not worth the model's time.
_WORTH_READING = 0.02


@dataclass(frozen=True)
class Opinion:
    """What the model made of the passages."""

    doubt: float
    """Its probability of declining. 0 or 1 where the server gives no probabilities."""
    answer: str | None = None
    source: Excerpt | None = None
    """The excerpt that has the answer's names and numbers, if any has."""
    is_sound: bool = False
    """Whether the answer itself passed the checks. If not, it has only pointed to the source."""


def excerpts_to_read(finding: Finding, reading: Reading, run: Run) -> list[Excerpt]:
    best, *others = weighed_further(finding, reading.passages, run)
    worth = [best, *(excerpt for excerpt in others if excerpt.confidence >= _WORTH_READING)]
    asked = Asked(finding.query, finding.query.language == "en", run)
    return [quoting.surroundings(excerpt, asked, reading.characters // len(worth)) for excerpt in worth]


def ask_for_opinion(query: Query, excerpts: Sequence[Excerpt], run: Run) -> Opinion | None:
    """None where the model is away, or was cut short."""
    excerpts = list(excerpts)
    yes_or_no = asks_yes_or_no(query.core)
    while (
        not run.model.fits(prompt := prompts.answer(query.text, notes(excerpts), 1, yes_or_no))
        and excerpts[1:]
    ):
        excerpts.pop()
    said = run.model.complete(prompt)
    if said is None:
        return None
    answer = next(iter(with_its_verdict(map(cleaned, split_sentences(said)))), "")
    if not answer or prompts.is_refusal(answer):
        return Opinion(1.0)
    doubt = sum(chance for token, chance in run.model.openings if prompts.begins_refusal(token))
    source = _source_of(answer, query, excerpts, run)
    is_sound = (
        source is not None
        and is_supported(answer, source, query, run)
        and (not yes_or_no or has_right_verdict(Statement(answer, source), query, run))
        and (not query.figure or holds_figure(query.figure, answer))
    )
    return Opinion(doubt, answer, source, is_sound)


def _source_of(answer: str, query: Query, excerpts: Sequence[Excerpt], run: Run) -> Excerpt | None:
    """Quoted from the sentence that the answer has most in common with."""
    news = set(terms(answer)) - set(terms(query.text))
    for excerpt in by_overlap(answer, excerpts):
        has_figures = numbers(answer) - numbers(query.text) <= numbers(excerpt.headed_text)
        if has_figures and news.intersection(terms(excerpt.text)) and has_its_names(answer, excerpt, run):
            sentence = max(
                (it for it in excerpt.passage.sentences if it in excerpt.text),
                key=lambda it: (len(news.intersection(terms(it))), len(set(terms(answer)) & set(terms(it)))),
            )
            asked = Asked(query, query.language == "en", run)
            return quoting.quote(excerpt.passage, excerpt.confidence, asked, sentence=sentence)
    return None
