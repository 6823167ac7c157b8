"""A change to a plan, read into new wishes."""

from contextlib import suppress

from localguide.errors import InputError
from localguide.language.folding import terms
from localguide.library.place_table.place import Place
from localguide.pipeline.state import Run
from localguide.places.interests import read_interest
from localguide.places.roles import role_of
from localguide.planner.reading.book import cue, refusal
from localguide.planner.reading.clauses import NEGATIONS
from localguide.planner.reading.framing import framed
from localguide.planner.reading.hearing import Heard, Thing, hear
from localguide.planner.reading.line import Line
from localguide.planner.reading.pointing import stops_meant, stops_of
from localguide.planner.reading.requests import MOST_TOPICS
from localguide.planner.reading.restating import restated_change
from localguide.planner.scheduling.interest_scoring import fits
from localguide.planner.wishes import Wishes
from localguide.plans import Plan


class _NotUnderstoodError(Exception):
    """The rules could make nothing of it. The argument is the message that says so."""


def change_wishes(wishes: Wishes, change: str, plan: Plan, run: Run) -> Wishes:
    heard = hear(change, wishes.language, run)
    try:
        return _Change(wishes, heard, plan, run).made()
    except _NotUnderstoodError as error:
        # "Add" beside a name is too little to tell English by.
        with suppress(_NotUnderstoodError):
            return _Change(wishes, hear(change, "en", run), plan, run).made()
        if restated := restated_change(change, heard, stops_of(plan, run), wishes.language, run):
            with suppress(_NotUnderstoodError, InputError):
                return _Change(wishes, restated, plan, run).made()
        raise refusal(wishes.language, str(error), "examples") from None


class _Change:
    def __init__(self, wishes: Wishes, heard: Heard, plan: Plan, run: Run) -> None:
        self._wishes, self._heard, self._plan, self._run = wishes, heard, plan, run
        self._stops = stops_of(plan, run)
        self._wanted, self._dropped = list(wishes.wanted), list(wishes.dropped)
        self._interests, self._dislikes = list(wishes.interests), list(wishes.dislikes)

    def made(self) -> Wishes:
        heard, verb = self._heard, None
        wishes = framed(self._wishes, heard, self._run.city)
        if heard.unclear or not (heard.terms or heard.things or heard.origin):
            raise _NotUnderstoodError("beyond" if heard.beyond and not heard.unclear else "not_understood")
        swapped = [thing for thing in heard.things if thing.verb == "swap"]
        others = [thing for thing in heard.things if thing.verb != "swap"]
        # Swapping two stops is about their order, which the hours and the walks decide.
        if swapped and (len(swapped) > 1 + len(others) or any(it.place in self._stops for it in others)):
            raise refusal(wishes.language, "beyond", "examples")
        for thing in heard.things:
            # The list in "drop the tower, the mill and the park" goes on past its comma.
            verb = thing.verb or ("want" if swapped or verb == "want" else "drop" if verb == "drop" else None)
            if verb in NEGATIONS:
                self._refuse(thing, verb or "")
            else:
                self._add(thing, is_asked=verb is not None)
        if max(len(self._interests), len(self._dislikes)) > MOST_TOPICS:
            raise refusal(wishes.language, "too_many_topics", most=MOST_TOPICS)
        lists = {
            "wanted": self._wanted,
            "dropped": self._dropped,
            "interests": self._interests,
            "dislikes": self._dislikes,
            "unread": [*wishes.unread, *heard.beyond],
        }
        return wishes.model_copy(update={name: tuple(dict.fromkeys(its)) for name, its in lists.items()})

    def _add(self, thing: Thing, *, is_asked: bool) -> None:
        topic = read_interest(Line(thing.text).plain, self._heard.language)
        # Without a verb, "the palace is dull" must not become a wish for it.
        if not is_asked and (thing.place in self._stops or (not thing.place and topic.rest)):
            raise _NotUnderstoodError("not_understood")
        if thing.place:
            self._want(thing.place)
        elif not (fitting := self._fitting(thing)):
            raise _NotUnderstoodError("no_such_place")
        elif self._says("the", thing) and len(known := self._known(fitting)) == 1:
            self._want(known[0])
        else:
            if any(self._is_same(thing.text, dislike) for dislike in self._dislikes):
                self._dropped = [it for it in self._dropped if it not in {place.name for place in fitting}]
            self._dislikes = [it for it in self._dislikes if not self._is_same(thing.text, it)]
            if any(self._is_same(thing.text, interest) for interest in self._interests):
                self._want_another(fitting)
            else:
                self._interests.append(thing.text)

    def _known(self, fitting: dict[Place, float]) -> list[Place]:
        """What "the palace" can be in "bring back the palace", or else in "keep the palace"."""
        return [it for it in fitting if it.name in self._dropped] or [
            it for it in fitting if it in self._stops
        ]

    def _want(self, place: Place) -> None:
        self._wanted.append(place.name)
        self._dropped = [name for name in self._dropped if name != place.name]

    def _want_another(self, fitting: dict[Place, float]) -> None:
        """More of what is an interest already."""
        left = [it for it in fitting if it not in self._stops and it.name not in self._dropped]
        if not left:
            raise refusal(self._wishes.language, "no_more")
        self._want(max(left, key=lambda place: fitting[place]))

    def _refuse(self, thing: Thing, verb: str) -> None:
        meant = stops_meant(thing, self._heard.language, self._plan, self._run)
        is_position = not thing.place and self._says("position", thing)
        is_one = is_position or not self._says("plural", thing)
        if verb == "without" and not (thing.place or is_position or self._says("the", thing)):
            is_one = False
        if thing.place and (meant or verb == "without" or thing.place.name in self._wanted):
            self._drop([thing.place])
        elif not meant and (verb != "without" or is_one or not self._fitting(thing)):
            raise _NotUnderstoodError("not_in_plan")
        elif verb == "fewer":
            # Or others of the kind would take their place.
            self._drop(
                [
                    it
                    for it in self._fitting(thing) | dict.fromkeys(meant)
                    if it not in meant[: len(meant) // 2]
                ]
            )
        elif is_one and len(meant) > 1:
            raise refusal(self._wishes.language, "which", names=", ".join(place.name for place in meant))
        elif is_one:
            self._drop(meant)
        else:
            self._drop([*meant, *(place for place in self._fitting(thing) if place in self._stops)])
            self._dislikes.append(thing.text)
            self._interests = [it for it in self._interests if not self._is_same(thing.text, it)]

    def _drop(self, places: list[Place]) -> None:
        self._dropped += (place.name for place in places)
        self._wanted = [name for name in self._wanted if name not in self._dropped]

    def _fitting(self, thing: Thing) -> dict[Place, float]:
        places = [it for it in self._run.library.places if it.latitude is not None and role_of(it)]
        return fits(thing.text, self._heard.language, places, self._run.places, self._run.encoders)

    def _says(self, name: str, thing: Thing) -> bool:
        return cue(self._heard.language, name).search(Line(thing.quote).plain.strip()) is not None

    def _is_same(self, one: str, other: str) -> bool:
        this = read_interest(Line(one).plain, self._heard.language)
        that = read_interest(Line(other).plain, self._wishes.language)
        return (this.kinds, this.themes, terms(this.rest)) == (that.kinds, that.themes, terms(that.rest))
