"""Choosing the sentences of a passage that are quoted."""

import re
from collections.abc import Sequence
from dataclasses import replace

from localguide.language.figures import holds_figure
from localguide.library.documents import Passage
from localguide.pipeline.evidence.answerability import asks_yes_or_no
from localguide.pipeline.evidence.signals import FactQuestion
from localguide.pipeline.findings import Excerpt
from localguide.pipeline.state import Run
from localguide.pipeline.weights import probability

LENGTH = 440
# A sentence with this chance of answering is quoted with the likeliest. The one before that needs less.
_MAY_ANSWER, _NEIGHBOUR_MAY_ANSWER = 0.25, 0.1
# What may stand before a listing's name, such as "Hotel " or "The ".
_LONGEST_TITLE = 12
_LEANS_ON_PREVIOUS = re.compile(r"(?:It|Its|It's|They|Their|He|His|She|Her)\b|[^,]*\b[Tt]h(?:is|ese)\b")


def quote(
    passage: Passage, confidence: float, asked: FactQuestion, room: int = LENGTH, sentence: str | None = None
) -> Excerpt:
    """Returns the likeliest sentence, or the one given, with what it needs before and what fits after."""
    sentences, weighed = passage.sentences, asked.of_sentences(passage)
    weights = "sentence" if asked.is_english else "sentence_unread"
    chances = [probability(weights, signals) for signals, _ in weighed]
    best, *others = sorted(range(len(sentences)), key=lambda at: (sentences[at] != sentence, -chances[at]))
    wanted = [position for position in others if chances[position] >= _MAY_ANSWER]
    if best and (_LEANS_ON_PREVIOUS.match(sentences[best]) or chances[best - 1] >= _NEIGHBOUR_MAY_ANSWER):
        wanted.insert(0, best - 1)
    if (figure := asked.query.figure) and not holds_figure(figure, sentences[best]):
        wanted += [position for position in others if holds_figure(figure, sentences[position])][:1]
    first, last = _widened(sentences, best, best, [*wanted, *_naming(passage, best, asked)], room)
    gist = " ".join(sentences[first : last + 1])
    # Where there are no headings, a listing's first words are all that says whose it is.
    opening = [0] if _opens_with_a_name(passage, asked.run) else []
    first, last = _widened(sentences, first, last, [last + 1, *opening, *range(last, len(sentences))], room)
    # Captions with no punctuation were cut here for length, and the sentence goes on.
    if passage.seconds and last == best and sentences[last].endswith("…"):
        last = min(last + 1, len(sentences) - 1)
    signals, answer = weighed[best]
    # The reader always names some words, even where it would rather have named none.
    has_words = signals["reader_margin"] > 0 and not asks_yes_or_no(asked.query.core)
    if figure and answer and holds_figure(figure, sentences[best]):
        has_words &= holds_figure(figure, answer) or (holds_figure("number", answer) and figure != "hours")
    text = " ".join(sentences[first : last + 1])
    return Excerpt(passage, text, confidence, sentences[best], answer if has_words else None, gist)


def surroundings(whole: Excerpt, asked: FactQuestion, room: int) -> Excerpt:
    """Returns as much of the passage as fits, on both sides of its likeliest sentence."""
    sentences = whole.passage.sentences
    quoted = quote(whole.passage, whole.confidence, asked, room)
    gist = [position for position, sentence in enumerate(sentences) if sentence in quoted.short.text]
    nearest = sorted(range(len(sentences)), key=lambda position: abs(position - gist[-1] - 0.25))
    first, last = _widened(sentences, gist[0], gist[-1], nearest, room)
    return replace(quoted, text=" ".join(sentences[first : last + 1]))


def _naming(passage: Passage, best: int, asked: FactQuestion) -> list[int]:
    """Returns the nearest earlier sentence that says whose fact this is, where the heading does not."""
    names = asked.run.names
    named = [any(names.stands_in(name, text) for name in asked.names) for text in passage.sentences]
    if named[best] or any(names.stands_in(name, passage.heading) for name in asked.names):
        return []
    return [position for position in range(best) if named[position]][-1:]


def _opens_with_a_name(passage: Passage, run: Run) -> bool:
    first = passage.sentences[0]
    names = [name.written for name in run.names.found_in(first, passage.language)[:1]]
    return bool(names) and first.find(names[0]) < _LONGEST_TITLE and names[0] not in passage.heading


def _widened(
    sentences: Sequence[str], first: int, last: int, wanted: Sequence[int], room: int
) -> tuple[int, int]:
    for position in wanted:
        start, end = min(first, position), min(max(last, position), len(sentences) - 1)
        if len(" ".join(sentences[start : end + 1])) <= room:
            first, last = start, end
    return first, last


def what_follows(excerpt: Excerpt, run: Run) -> Excerpt | None:
    """Returns the next sentences of the same section, or of one beneath the same heading."""
    passage, text = excerpt.passage, excerpt.text
    if not text.endswith(passage.sentences):
        # An account may run on into the next passage.
        passage = run.library.neighbour(passage, 1) or passage
    said = [position for position, sentence in enumerate(passage.sentences) if text.endswith(sentence)]
    rest = passage.sentences[said[-1] + 1 :] if said else ()
    if not rest:
        after = run.library.neighbour(passage, 1)
        if after is None or _chapter(after) != _chapter(passage):
            return None
        passage, rest = after, after.sentences
    _, last = _widened(rest, 0, 0, range(len(rest)), LENGTH)
    return Excerpt(passage, " ".join(rest[: last + 1]), excerpt.confidence)


def _chapter(passage: Passage) -> tuple[str, str]:
    return passage.location, (passage.section or "").partition(" › ")[0]
