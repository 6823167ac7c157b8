"""A question file from the user's own guides, for them to correct."""

import random
import re
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import islice
from pathlib import Path

from localguide.errors import InputError
from localguide.evaluation.columns import Column
from localguide.evaluation.matching import holds_answer
from localguide.evaluation.metering import CapReachedError, MeteredAssistant, SpendingCap
from localguide.evaluation.questions import Row, write_questions
from localguide.evaluation.templates import ask_about, place_of, unanswerable_about
from localguide.language.sentences import tidy
from localguide.library.documents import Passage
from localguide.library.index.indexing import Progress
from localguide.pipeline.state import Run
from localguide.providers.protocols import Prompt
from localguide.settings.options import Settings

_ANSWERABLE = 30
_UNANSWERABLE = 10
_MOST_CALLS = 90
_LEAST_MARGIN = 3.0
_LONGEST_ANSWER_WORDS = 5
_INSTRUCTIONS = (
    "Write one short question that a tourist might ask and that the guidebook sentence answers with a name "
    "or a number. Name the place in the question."
)
_EXAMPLES = (
    ("(Velmar Tower) Finished in 1388, it has 212 steps.", "How many steps does Velmar Tower have?"),
    ("(Transport) Cable car C2 climbs from the quay to the fort.", "Which cable car goes up to the fort?"),
    ("(Brenn Abbey) The cloister was painted by Ida Moll.", "Who painted the cloister of Brenn Abbey?"),
)


def draft(settings: Settings, file: Path, column: Column, cap: float | None, progress: Progress) -> list[Row]:
    """Writes a new question file from the guides, and returns its rows."""
    _check_target(file, settings.guides_folder)
    with MeteredAssistant(settings, column, SpendingCap(cap), progress) as assistant:
        everything = assistant.live_index.library().passages
        passages = [passage for passage in everything if passage.language == "en"]
        random.Random(0).shuffle(passages)
        prose = " ".join(passage.text for passage in passages)
        by_heading = {passage.heading: passage for passage in passages}
        named = ((heading, place_of(passage, prose)) for heading, passage in by_heading.items())
        places = {heading: place for heading, place in named if place and place != assistant.city_name}
        if column.profile.chat:
            found = _written(passages, assistant.new_run, progress)
        else:
            found = _from_templates(passages, places)
        rows = list(islice(found, _ANSWERABLE))
    if not rows:
        raise InputError(
            "No question could be drafted. That takes English guides with years, prices, times or sizes; "
            "a profile with a chat model finds more."
        )
    # A name of one word is more often a district than a sight.
    names = sorted(dict.fromkeys(places.values()), key=lambda name: " " not in name)
    rows += _unanswerable(names or [f"the town hall of {assistant.city_name}"], everything)
    rows = [{"id": f"draft-{number:03}", **row} for number, row in enumerate(rows, 1)]
    write_questions(file, rows)
    return rows


def _check_target(file: Path, guides: Path) -> None:
    if file.exists():
        raise InputError(f"{file} exists, and --draft replaces nothing. Name a new file.")
    if file.suffix.lower() not in (".csv", ".jsonl"):
        raise InputError(f"Cannot tell which format {file} should have. End its name in .csv or .jsonl.")
    if not file.parent.is_dir():
        raise InputError(f"There is no folder {file.parent}. Make it, or name another file.")
    if file.resolve().is_relative_to(guides):
        raise InputError(f"{file} would be taken for a guide. Name a file outside {guides}.")


def _row(question: str, answer: str, sentence: str, passage: Passage) -> Row:
    asked = {"kind": "guide", "lang": "en", "question": question, "answers": [answer]}
    return asked | {"evidence": sentence, "source": passage.location}


def _from_templates(passages: list[Passage], places: dict[str, str]) -> Iterator[Row]:
    rows = [
        _row(*asked, sentence, passage)
        for passage in passages
        for sentence in passage.sentences
        if (asked := ask_about(sentence, places.get(passage.heading)))
    ]
    distinct = {(row["question"], *row["answers"]): row for row in rows}
    answers = Counter(question for question, _ in distinct)
    return (row for row in distinct.values() if answers[row["question"]] == 1)


def _written(passages: list[Passage], new_run: Callable[[], Run], progress: Progress) -> Iterator[Row]:
    """Has the chat model write a question on each passage's first sentence with a name or a number."""
    telling = (
        (passage, sentences[0])
        for passage in passages
        if (sentences := [s for s in passage.sentences if 40 < len(s) < 300 and re.search(r"\d| [A-Z]", s)])
    )
    kept: set[str] = set()
    for passage, sentence in islice(telling, _MOST_CALLS):
        run = new_run()
        progress("Drafting questions", len(kept), _ANSWERABLE)
        try:
            written = run.model.complete(
                Prompt(_INSTRUCTIONS, f"({passage.heading}) {sentence}", 40, _EXAMPLES)
            )
        except CapReachedError:
            if kept:
                return
            raise
        question = tidy(written or "")
        if question not in kept and (answer := _confirmed_answer(question, sentence, passage, run)):
            kept.add(question)
            yield _row(question, answer, sentence, passage)


def _confirmed_answer(question: str, sentence: str, passage: Passage, run: Run) -> str | None:
    if not question.endswith("?") or question.count("?") > 1:
        return None
    [span] = run.encoders.reader.read(question, [passage.headed_text])
    answer = passage.headed_text[span.start : span.end].strip(" .,;:()")
    answer = re.sub(r"(?i)^(?:the|an?|in|at|about|around) ", "", answer)
    is_short = 0 < len(answer.split()) <= _LONGEST_ANSWER_WORDS
    is_new = holds_answer(sentence, [answer]) and not holds_answer(question, [answer])
    return answer if span.margin >= _LEAST_MARGIN and is_short and is_new else None


def _unanswerable(places: list[str], passages: list[Passage]) -> list[Row]:
    questions: dict[str, None] = {}
    for turn in range(_UNANSWERABLE):
        if options := list(unanswerable_about(places[turn % len(places)], passages)):
            questions[options[turn % len(options)]] = None
    return [{"kind": "unanswerable", "lang": "en", "question": question} for question in questions]
