"""Taking apart two questions in one, and a question that compares two places."""

import re
from dataclasses import replace

from localguide.language.sentences import split_sentences
from localguide.library.vocabulary import is_english
from localguide.pipeline.state import Run
from localguide.pipeline.understanding.followups import with_subject
from localguide.pipeline.understanding.query import Query

_MOST_PARTS = 3
_OPENING = r"(?:what|when|where|which|who|how|is|are|does|do|can)\b"
_NEXT_QUESTION = re.compile(rf"(?i),? and (?={_OPENING} \w+ ?\w)")
_BETWEEN_TWO_NAMES = re.compile(r"(?i),? (?:and|or|vs\.?|versus) (?:the )?|(?: \w+){1,4} than (?:the )?")
_BEFORE_A_THING = (
    r"\b(?:(?:tickets?|entry|price|cost) (?:to|for|of)|do|does|is|are|and|plus|than|between)(?: the)? "
)
_AFTER_A_THING = r"(?:[,?.]|$| (?:and|plus|than|costs?|in|(?:al)?together|combined)\b)"
_ASKS_TO_COMPARE = re.compile(r"\b(?:difference|compare|better|should)\b")
_COMPARATIVE = re.compile(r"\b(?:(?:more|less) (\w+)|([a-z]{3,}?)e?r)\b(?= than\b|[,:?]|$)")


def parts_of(query: Query, run: Run) -> tuple[Query, ...]:
    """Returns the questions that a query holds, or none if it is a single question."""
    asked = [it for it in split_sentences(query.text) if it.endswith(("?", "？", "؟"))]
    if len(asked) < 2 and query.language == "en" and re.match(rf"(?i){_OPENING}", query.core):
        asked = [f"{it[:1].upper()}{it[1:].rstrip('?')}?" for it in _NEXT_QUESTION.split(query.core)]
    if asked and re.match(r"(?i)(?:is|are) there|do(?:es)? .* have", asked[0]) and query.asks("refers_back"):
        return ()  # "Is there a map? Where do I get it?" has one answer.
    # "Where and when does it leave?" is one question.
    if 1 < len(asked) <= _MOST_PARTS and all(len(it.split()) > 1 or query.language != "en" for it in asked):
        return tuple(with_subject(Query(it, query.language), asked[:at], run) for at, it in enumerate(asked))
    return _one_for_each_place(query, run) if query.language == "en" else ()


def _one_for_each_place(query: Query, run: Run) -> tuple[Query, ...]:
    names = [name.written for name in run.names.asked_in(query)]
    both = len(names) == 2 and re.search(f"{re.escape(names[0])}(.*){re.escape(names[1])}", query.core)
    if both and query.adds_prices and all(_is_priced_whole(name, query.core) for name in names):
        return tuple(replace(query, text=f"How much does {name} cost?", original=None) for name in names)
    if not both or not _BETWEEN_TWO_NAMES.fullmatch(both[1]):
        return ()
    before = query.core[: both.start()].lower()
    if quality := _quality_compared(query.core):
        wording = f"How {quality} is {{}}?"
    elif _ASKS_TO_COMPARE.search(query.core.lower()) or "v" in both[1].split()[0]:
        wording = "Tell me about {}"
    elif "between" in before or "than" in both[1]:
        return ()  # A distance or a journey belongs to both together.
    else:
        wording = query.core.replace(both[0], "{}")
    return tuple(replace(query, text=wording.replace("{}", name), original=None) for name in names)


def _is_priced_whole(name: str, question: str) -> bool:
    """Returns whether a name is the thing to be paid for, unlike in "a taxi to the Harbour"."""
    return bool(re.search(f"{_BEFORE_A_THING}{re.escape(name)}{_AFTER_A_THING}", question))


def _quality_compared(question: str) -> str | None:
    """Returns the adjective of a comparison: "tall" for "Which is taller?"."""
    for found in _COMPARATIVE.finditer(question):
        if found[1]:
            return found[1]
        root = found[2]
        # An adjective has a superlative: "bigger", "larger" and "easier" do, "tower" does not.
        if is_english(f"{root}est") and root != "bett":
            undoubled = root[:-1] if root[-1] == root[-2] and root[-1] != "l" else root
            return next(filter(is_english, (undoubled, f"{root}e", f"{root[:-1]}y")), None)
    return None
