"""Tells whether a message under a draft is meant for the planner, from both classifiers' views of it."""

from dataclasses import replace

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
    if run.intents.is_small_talk(text):
        return False
    # A question must not wait for the chat model's view of it.
    run = replace(run, model=BudgetedModel(None, 0, run.deadline))
    query, (_, said) = Query(text, run.language_of(text)), labelled_change(text, language, run, classifier)
    intent, has_mark = run.intents.chances(query), not set("?？؟").isdisjoint(text)
    if not said or any(map(is_unread, said)):
        return False
    wishes = [
        (it, classifier.chances(it.clause.phrasing(), it.clause.language).of(it.label))
        for it in said
        if it.label != "chatter"
    ]
    if wishes and all(chance == 1 and it.label not in _TOPICAL for it, chance in wishes):
        return True
    if is_emergency(text, run.encoders):
        return False
    if any(intent.of(it) > _SURE for it in {it.partition(".")[0] for it in intent.by_label} - {"guides"}):
        return False
    if intent.of(*_NO_QUESTION) > _LIKELY:
        return True
    if not wishes and (has_mark or intent.of("guides") > _SURE) and not any(it.wants(*TIMES) for it in said):
        return False
    return all(_is_no_question(wish, chance, query, has_mark) for wish, chance in wishes)


def _is_no_question(wish: Wish, chance: float, query: Query, has_mark: bool) -> bool:
    """Returns whether a wish stands, though the router takes its words for a question."""
    if wish.label not in _TOPICAL:
        # A clock time is labelled without the other words, so their chance tells nothing.
        return chance > (_SURE if has_mark else _LIKELY) or bool(wish.clause.times and not has_mark)
    if wish.variant in ("bare", "near") or wish.clause.unknown or query.figure or query.wants_list:
        return False
    is_told = wish.label.replace("origin", "want") in telling_labels(
        wish.clause.phrasing(), wish.clause.language
    )
    return (chance == 1 and not has_mark) or (chance > _SURE and is_told)
