"""Whether a line asks for a plan, or approves of one."""

from pathlib import Path

from localguide.planner.reading.line import Line
from localguide.planner.reading.phrasebook import Phrasebook, topic_books

_BOOKS = Path(__file__).with_suffix(".yaml")
_LONGEST_APPROVAL = 80


def asks_for_plan(question: str) -> bool:
    text = Line(question).plain
    return any(_asks(text, book) for book in topic_books(_BOOKS).values())


def is_approval(text: str) -> bool:
    """Only where nothing else is said: "ok, but start later" is a change."""
    if len(text) > _LONGEST_APPROVAL or "?" in text or "？" in text:
        return False
    books = topic_books(_BOOKS)
    for book in books.values():
        line = Line(text.replace("👍", " ok "))
        approves = line.take(book.cues["approval"]) + line.take(books["en"].cues["approval"])
        line.take(book.cues["politeness"])
        if approves and not any(map(str.isalnum, line.text)):
            return True
    return False


def _asks(text: str, book: Phrasebook) -> bool:
    cues = book.cues
    if cues["other_question"].search(text):
        return False
    if cues["plan"].search(text):
        return True
    if not (length := cues["length"].search(text)):
        return False
    # "Two days, markets and history" is how the planner itself is asked.
    is_brief = length.start() == 0 and cues["brief"].match(text, length.end())
    return bool(is_brief or cues["what_to_do"].search(text))
