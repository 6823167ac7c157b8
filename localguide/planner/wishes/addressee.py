"""Tells whether a message under a draft is meant for the planner, from both classifiers' views of it."""

from dataclasses import replace

from localguide.language.marked_text import TIME
from localguide.language.numbers import Number
from localguide.pipeline.model import BudgetedModel
from localguide.pipeline.state import Run
from localguide.pipeline.understanding.emergencies import is_emergency
from localguide.pipeline.understanding.intents import SMALL_TALK
from localguide.pipeline.understanding.query import Query
from localguide.planner.wishes.approval import is_approval
from localguide.planner.wishes.classifier import WishClassifier, telling_labels
from localguide.planner.wishes.labelling import TIMES, Wish
from localguide.planner.wishes.reading import is_unread, labelled_change

_SURE, _LIKELY = 0.8, 0.5
# The router has never seen a change, and takes one for these where it does not take it for a question.
_NO_QUESTION = (*SMALL_TALK, "plan", "another", "more")
# The classifier of wishes has seen few questions, and takes most for these.
_TOPICAL = ("want", "origin", "free", "indoors")


def is_for_draft(text: str, language: str, run: Run, classifier: WishClassifier) -> bool:
    """Returns whether a text changes or approves a draft in `language`. In doubt, a question stays one."""
    if is_approval(text, run.languages):
        return True
    # A question must not wait for the chat model's view of it.
    run = replace(run, model=BudgetedModel(None, 0, run.deadline))
    _, said = labelled_change(text, language, run, classifier)
    if not said or any(map(is_unread, said)):
        return False
    wishes = [(it, _chance(it, classifier)) for it in said if it.label != "chatter" or it.wants(*TIMES)]
    if wishes and all(chance == 1 and it.label not in _TOPICAL for it, chance in wishes):
        return True
    query = Query(text, run.language_of(text))
    intent = run.intents.chances(query)
    others = {label.partition(".")[0] for label in intent.by_label} - {"guides"}
    if any(intent.of(it) > _SURE for it in others) or is_emergency(text, run.encoders):
        return False
    if not wishes:  # It may still give a day, or a number of days.
        return intent.of("guides", "live") < _LIKELY and not any(map(_unknown_words, said))
    if intent.of(*_NO_QUESTION) > _LIKELY:
        return all(chance > _SURE or _unknown_words(it) <= 1 for it, chance in wishes)
    return all(_outweighs_router(it, chance, query) for it, chance in wishes)


def _chance(wish: Wish, classifier: WishClassifier) -> float:
    clause = wish.clause
    chances = classifier.chances(clause.phrasing(), clause.language)
    if wish.label != "chatter":
        return chances.of(wish.label)
    # Any hour looks like a start or a finish, so the other words must not ask something: "is it open at 9".
    timed = classifier.chances(clause.phrasing(TIME), clause.language).of(*TIMES)
    return timed if timed == 1 else timed * (1 - chances.of("beyond"))


def _unknown_words(wish: Wish) -> int:
    """Counts the words that no example of a wish has, but for numbers."""
    return max(0, len(" ".join(wish.clause.unknown).split()) - len(wish.clause.values(Number)))


def _outweighs_router(wish: Wish, chance: float, query: Query) -> bool:
    """Returns whether a wish stands, though the router takes its words for a question."""
    has_mark, unknown = not set("?？؟").isdisjoint(query.text), _unknown_words(wish)
    if wish.label not in _TOPICAL:
        most_unknown = 0 if has_mark or wish.label == "chatter" else 2
        return unknown <= most_unknown and chance > (_SURE if has_mark or unknown else _LIKELY)
    if wish.variant in ("bare", "near") or unknown or query.figure or query.wants_list:
        return False
    told = telling_labels(wish.clause.phrasing(), wish.clause.language)
    return (chance == 1 and not has_mark) or (chance > _SURE and wish.label.replace("origin", "want") in told)
