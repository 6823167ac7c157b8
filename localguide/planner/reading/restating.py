"""The chat model's plain English for a line that the rules could not read. The rules then read that."""

from collections.abc import Sequence

from rapidfuzz import fuzz

from localguide.language.figures import numbers
from localguide.language.folding import fold, words
from localguide.language.sounds import romanised
from localguide.library.place_table.place import Place
from localguide.pipeline.state import Run
from localguide.pipeline.writing.translating import faithful_translation
from localguide.places.interests import read_interest
from localguide.places.kinds import kinds_of
from localguide.places.tokens import tokens
from localguide.planner.reading.book import books, cue, number
from localguide.planner.reading.clauses import NEGATIONS
from localguide.planner.reading.hearing import Heard, hear
from localguide.planner.reading.line import Line
from localguide.providers.protocols import Prompt

_SPELT_ALIKE = 80
_SYSTEM = (
    "Restate a tourist's change to a day plan as short English commands, with commas between. Use only: "
    "drop X, add X, more X, no X, start later, start earlier, start at TIME, finish by TIME, less walking, "
    "slower, faster, make it N days. Add no name or number. If it is none of these, reply: unclear."
)
_EXAMPLES = (
    ("Velmar Tower sounds like a waste of time", "drop Velmar Tower"),
    ("we are no early birds and my knees are shot", "start later, less walking"),
    ("what is the capital of Peru", "unclear"),
    ("Das Fort reizt mich kaum, um 16 Uhr geht unser Zug", "drop the fort, finish by 16:00"),
)


def translated_request(request: str, language: str, ruled: Heard, run: Run) -> Heard | None:
    if not (english := faithful_translation(request, "en", run)):
        return None
    heard = hear(english, "en", run)
    is_better = len(heard.unclear) < len(ruled.unclear)
    return heard if is_better and _keeps_to(request, language, ruled, english, heard) else None


def restated_change(
    change: str, ruled: Heard, stops: Sequence[Place], language: str, run: Run
) -> Heard | None:
    if not run.model.speaks(language) or not (
        english := run.model.complete(Prompt(_SYSTEM, change, 40, _EXAMPLES))
    ):
        return None
    heard = hear(english, "en", run)
    said = read_interest(Line(change).plain, ruled.language)
    for thing in heard.things:
        topic = read_interest(Line(thing.text).plain, "en")
        is_said = (topic.kinds or topic.themes) and topic.kinds <= said.kinds and topic.themes <= said.themes
        if not thing.place and not (is_said or _is_written(thing.text, change)):
            return None
    # "That tower" names the plan's only tower.
    pointed_at = [stop for stop in stops if said.kinds & kinds_of(stop)]
    allowed = pointed_at if len(pointed_at) == 1 else []
    return heard if _keeps_to(change, language, ruled, english, heard, allowed) else None


def _keeps_to(
    text: str, language: str, ruled: Heard, english: str, heard: Heard, allowed: Sequence[Place] = ()
) -> bool:
    """No number, day or place is new, and nothing is lost or turned round that the rules had read."""
    spelt = (it[0] for it in cue(ruled.language, "count").finditer(Line(text).plain))
    stated = numbers(text) | {str(number(word, ruled.language)) for word in spelt} | {"0", "00"}
    # Outside our languages, numbers in words are left to the translation's own check of meaning.
    if language in books() and not numbers(english) <= stated:
        return False
    if language in books() and heard.term("day") and not ruled.term("day"):
        return False
    kept = {(term.name, term.value, term.when) for term in heard.terms}
    if any((term.name, term.value, term.when) not in kept for term in ruled.terms):
        return False
    refused = [thing for thing in ruled.things if thing.verb in NEGATIONS]
    if any(
        it.place and it.verb not in NEGATIONS and it.place in {no.place for no in refused}
        for it in heard.things
    ):
        return False
    if refused and heard.things and not any(thing.verb in NEGATIONS for thing in heard.things):
        return False
    known = {*allowed, ruled.origin, *(thing.place for thing in ruled.things)}
    named = filter(None, (heard.origin, *(thing.place for thing in heard.things)))
    return all(
        it in known or any(_is_written(name, text) for name in (it.name, *it.other_names)) for it in named
    )


def _is_written(name: str, text: str) -> bool:
    own = [token.text for token in tokens(fold(name), "en") if not token.kind] or words(name)
    return all(fuzz.partial_ratio(word, romanised(fold(text))) >= _SPELT_ALIKE for word in own)
