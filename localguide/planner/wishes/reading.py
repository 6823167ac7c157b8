"""Reads a request into wishes, and a change to a draft into typed changes."""

from collections.abc import Iterator
from datetime import date, timedelta
from typing import get_args

from localguide.language.catalog import Language
from localguide.language.folding import fold
from localguide.language.marked_text import DAY
from localguide.pipeline.state import Run
from localguide.places.kinds import kinds_of
from localguide.places.tokens import tokens
from localguide.planner.wishes import timing
from localguide.planner.wishes.changes import (
    AddArea,
    AddDislike,
    AddInterest,
    AddPlace,
    AddUnread,
    Change,
    DropPlace,
    KeepTo,
    SetFreeOnly,
    SetIndoors,
    SetOrigin,
    SetPace,
    SetWalking,
    Undo,
    apply_changes,
)
from localguide.planner.wishes.classifier import WishClassifier, example_words
from localguide.planner.wishes.clauses import Clause, clauses_of
from localguide.planner.wishes.labelling import UNSURE, Wish, label_clauses
from localguide.planner.wishes.stops import DraftStops, area_meant, places_to_visit
from localguide.planner.wishes.subjects import Subject
from localguide.planner.wishes.wishes import MOST_TOPICS, Pace, Wishes, refusal
from localguide.plans import Plan

_BEST_ORIGINS = ("station", "pier", "square", "hotel")
_SWITCHES: dict[str, Change] = {
    "less_walking": SetWalking(True),
    "more_walking": SetWalking(False),
    "free": SetFreeOnly(True),
    "indoors": SetIndoors(True),
    "paid": SetFreeOnly(False),
}
# These say nothing without a subject, or without a time.
_INCOMPLETE = ("want", "drop", "fewer", "start", "finish", "span", "stay")
_FEWEST_TO_TELL = 3


def read_wishes(
    request: str, first_day: date | None, language: str | None, run: Run, classifier: WishClassifier
) -> Wishes:
    """Returns a request's wishes. What is unclear is in `unread`; the impossible raises `InputError`."""
    spoken, clauses = _clauses(request, language, run, is_change=False)
    now, said = timing.local_now(run.city), label_clauses(clauses, classifier, run, is_change=False)
    wishes = Wishes(
        language=language or spoken.code, first_day=now.date() + timedelta(1), is_day_assumed=True
    )
    changes = [*timing.timing_changes(wishes, said, now, first_day, run.languages[wishes.language])]
    for wish in said:
        changes += _common_changes(wish, wishes)
        if is_unread(wish) or wish.label in ("fewer", "undo"):
            # "Not too many museums" neither asks for them nor rules them out.
            changes.append(AddUnread(wish.clause.quote))
        else:
            changes += _requested(wish)
            changes += map(AddUnread, _unknown_names(wish, run))
    # Of two wishes that contradict each other, the refusal stands.
    wishes = apply_changes(wishes, sorted(changes, key=lambda it: isinstance(it, DropPlace | AddDislike)))
    # "A day of X" is spent there, but "three days with X" only go there.
    is_all = len(wishes.areas) >= wishes.days and not wishes.wanted
    if wishes.areas and (is_all or any(it.confines and _areas(it) for it in said)):
        wishes = apply_changes(wishes, [KeepTo(wishes.areas)])
    surplus = (*wishes.interests[MOST_TOPICS:], *wishes.dislikes[MOST_TOPICS:])
    kept = {"interests": wishes.interests[:MOST_TOPICS], "dislikes": wishes.dislikes[:MOST_TOPICS]}
    return apply_changes(wishes.model_copy(update=kept), map(AddUnread, surplus))


def read_changes(text: str, wishes: Wishes, plan: Plan, run: Run, classifier: WishClassifier) -> list[Change]:
    """Returns a text's changes, and none for approval. Raises `InputError` if any is unclear."""
    spoken, said = labelled_change(text, wishes.language, run, classifier)
    replies = run.languages[wishes.language]
    if any(is_unread(it) and it.label != "beyond" for it in said):
        raise refusal(replies, "not_understood", "examples")
    if any(it.label == "undo" for it in said):
        if any(it.label not in ("undo", "chatter") for it in said):
            raise refusal(replies, "not_understood", "examples")
        return [Undo()]
    stops = DraftStops(plan, wishes, spoken, run)
    changes = [*timing.timing_changes(wishes, said, timing.local_now(run.city), None, replies)]
    for wish in said:
        changes += _common_changes(wish, wishes)
        if wish.label == "beyond":
            changes.append(AddUnread(wish.clause.quote))
        elif wish.confines and _areas(wish):
            changes += [*(it for it in _requested(wish) if not isinstance(it, AddArea)), KeepTo(_areas(wish))]
        elif wish.lists and wish.label != "origin":
            changes += stops.changes(wish)
    if said and all(it.label == "approve" for it in said) and not changes and set("?？؟").isdisjoint(text):
        return []
    if all(isinstance(it, AddUnread) for it in changes):
        raise refusal(replies, "beyond" if changes else "not_understood", "examples")
    changed = apply_changes(wishes, changes)
    if max(len(changed.interests), len(changed.dislikes)) > MOST_TOPICS:
        raise refusal(replies, "too_many_topics", most=MOST_TOPICS)
    return changes


def labelled_change(
    text: str, likely: str, run: Run, classifier: WishClassifier
) -> tuple[Language, list[Wish]]:
    """Returns the language of a change, and what each of its clauses wants."""
    spoken, clauses = _clauses(text, likely, run, is_change=True)
    return spoken, label_clauses(clauses, classifier, run, is_change=True)


def _clauses(text: str, likely: str | None, run: Run, *, is_change: bool) -> tuple[Language, list[Clause]]:
    """Returns the clauses in the language that leaves least unknown. Short texts mislead the detector."""
    detected = run.languages.of_text(run.language_of(text))
    words = {text[it.start : it.end].lower() for it in tokens(text, "en")}
    by_words = max(run.languages, key=lambda it: len(words & example_words(it)))
    tried = {}
    for language in dict.fromkeys([run.languages.of_text(likely or detected.code), detected, by_words]):
        clauses = clauses_of(text, language, run, is_change=is_change)
        tried[language] = sum(len(words.encode()) for it in clauses for words in it.unknown), clauses
        if not tried[language][0]:
            break
    best = min(tried, key=lambda it: tried[it][0])
    # A language with no examples has no known words, and is not English for that.
    if (
        tried[best][0]
        and not detected.examples.wishes
        and len(words - example_words(best)) >= max(_FEWEST_TO_TELL, len(words) * 2 / 3)
    ):
        best = detected
    return best, tried[best][1]


def is_unread(wish: Wish) -> bool:
    is_of_days = wish.label == "swap" and DAY in wish.clause.text
    is_incomplete = wish.label in (*_INCOMPLETE, "swap") and not wish.lists and not is_of_days
    return wish.label in (UNSURE, "beyond") or is_incomplete


def _common_changes(wish: Wish, wishes: Wishes) -> Iterator[Change]:
    """Yields the changes that mean the same in a request and in a change to a draft."""
    yield from (change for label, change in _SWITCHES.items() if wish.wants(label))
    if step := wish.wants("faster") - wish.wants("slower"):
        paces = get_args(Pace)
        yield SetPace(paces[min(max(paces.index(wishes.pace) + step, 0), len(paces) - 1)])
    if wish.label == "origin" and not (wish.confines and _areas(wish)):
        origin = _origin(wish)
        places = [it for it in (*origin.places, origin.area) if it and it.latitude is not None]
        best = min(places, key=lambda it: [kind not in kinds_of(it) for kind in _BEST_ORIGINS], default=None)
        yield SetOrigin(best.name) if best else AddUnread(wish.clause.quote)


def _areas(wish: Wish) -> tuple[str, ...]:
    return tuple(it.name for it in _requested(wish) if isinstance(it, AddArea))


def _unknown_names(wish: Wish, run: Run) -> Iterator[str]:
    """Yields the names beside a clause's subjects that are no known place's, so that none is lost."""
    language, vocabulary = wish.clause.language, run.library.vocabulary
    for words in wish.clause.unknown if wish.label != "origin" else ():
        is_subject = any(words in it.text for its in wish.lists for it in its)
        names = [fold(it) for it in words.split() if it.istitle() and not wish.clause.quote.startswith(it)]
        # German writes every noun with a capital.
        if not is_subject and any(language.code != "de" or vocabulary.is_name(it) for it in names):
            yield wish.clause.quote


def _origin(wish: Wish) -> Subject:
    return next((it for its in reversed(wish.lists) for it in its if it.places), Subject(""))


def _requested(wish: Wish) -> Iterator[Change]:
    """Yields a request's changes for the subjects of a clause."""
    for at, subjects in enumerate(wish.lists):
        is_wanted = at != (wish.variant == "new_first") if wish.label == "swap" else wish.label != "drop"
        for subject in subjects:
            places = places_to_visit(subject)
            is_origin = wish.label == "origin" and subject is _origin(wish)
            if is_wanted and (wish.confines or not is_origin) and (area := area_meant(subject, wish)):
                yield AddArea(area.name)
            elif is_origin:
                continue
            elif len(places) > 1 or (wish.confines and not places and subject.text in wish.clause.unknown):
                # In "a day in Velmar", an unknown name is no interest.
                yield AddUnread(wish.clause.quote)
            elif places:
                yield (AddPlace if is_wanted else DropPlace)(places[0].name)
            else:
                yield (AddInterest if is_wanted else AddDislike)(subject.text)
