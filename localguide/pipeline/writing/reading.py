"""The chat model's one reading of the best passages, where the encoders are unsure."""

from collections.abc import Sequence
from dataclasses import dataclass

from localguide.language.folding import terms
from localguide.language.sentences import split_sentences
from localguide.pipeline.evidence import quoting
from localguide.pipeline.evidence.answerability import asks_yes_or_no
from localguide.pipeline.evidence.facts import weighed_further
from localguide.pipeline.evidence.signals import FactQuestion
from localguide.pipeline.findings import Excerpt, Finding, Statement
from localguide.pipeline.model import NoAnswerError
from localguide.pipeline.state import Run
from localguide.pipeline.understanding.query import Query
from localguide.pipeline.writing import drafts, prompts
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
    """The excerpt that the encoders find to say the same, if any does."""
    is_sound: bool = False
    """Whether the answer is whole and to the point. If not, it has only pointed to the source."""


def excerpts_to_read(finding: Finding, reading: Reading, run: Run) -> list[Excerpt]:
    best, *others = weighed_further(finding, reading.passages, run)
    worth = [best, *(excerpt for excerpt in others if excerpt.confidence >= _WORTH_READING)]
    asked = FactQuestion(finding.query, finding.query.language == "en", run)
    return [quoting.surroundings(excerpt, asked, reading.characters // len(worth)) for excerpt in worth]


def ask_for_opinion(finding: Finding, excerpts: Sequence[Excerpt], run: Run) -> Opinion | None:
    """Returns the model's answer from the excerpts, or None where it is away or was cut short."""
    query = finding.query
    prompt, excerpts = drafts.fitting_prompt(query, excerpts, run)
    try:
        sentences = split_sentences("".join(run.model.stream(prompt)))
    except NoAnswerError:
        return None
    whole = sentences if run.model.finished else sentences[:-1]
    if not (answer := next(iter(drafts.with_its_verdict(map(drafts.cleaned, whole))), None)):
        return None
    if prompts.is_refusal(answer):
        return Opinion(1.0)
    doubt = sum(chance for token, chance in run.model.openings if prompts.begins_refusal(token))
    # Evidence that could stand alone is confirmed or refused, but not exchanged for weaker.
    standing = finding.evidence or excerpts
    allowed = [it for it in excerpts if any(it.passage is found.passage for found in standing)]
    if (source := _source_of(answer, query, allowed, run)) is None:
        return Opinion(doubt, answer)
    is_to_the_point = drafts.gives_the_answer(Statement(answer, source), query, run)
    if asks_yes_or_no(query.core) and not is_to_the_point:
        return Opinion(doubt, answer)
    shown = drafts.as_shown(answer, source).text
    return Opinion(doubt, shown, source, is_to_the_point and drafts.is_whole(shown, source, query))


def _source_of(answer: str, query: Query, excerpts: Sequence[Excerpt], run: Run) -> Excerpt | None:
    """Returns the excerpt that supports an answer, quoted from the sentence most like the answer."""
    said, asked = set(terms(answer)), FactQuestion(query, query.language == "en", run)
    news = said - set(terms(query.text))
    for excerpt in drafts.by_overlap(answer, excerpts)[:2]:
        if drafts.is_supported(answer, excerpt, query, run):
            sentence = max(
                (it for it in excerpt.passage.sentences if it in excerpt.text),
                key=lambda it: (len(news.intersection(terms(it))), len(said.intersection(terms(it)))),
            )
            return quoting.quote(excerpt.passage, excerpt.confidence, asked, sentence=sentence)
    return None
