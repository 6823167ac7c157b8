"""A request for a plan, read into wishes."""

from datetime import date, timedelta

from localguide.pipeline.state import Run
from localguide.planner.reading import dates
from localguide.planner.reading.book import books
from localguide.planner.reading.clauses import NEGATIONS
from localguide.planner.reading.framing import framed
from localguide.planner.reading.hearing import Heard, Thing, hear
from localguide.planner.reading.restating import translated_request
from localguide.planner.wishes import Wishes

MOST_TOPICS = 8
"""Of interests, and of dislikes. Each may cost a search."""

_FEWEST_TO_TELL = 3


def read_wishes(request: str, first_day: date | None, language: str | None, run: Run) -> Wishes:
    detected = run.language_of(request)
    heard = hear(request, detected, run)
    is_foreign = detected not in books() and len(request.split()) >= _FEWEST_TO_TELL
    spoken = detected if is_foreign and heard.unknown_letters else heard.language
    if spoken not in books():
        # A word that we do not know may be this language's "no".
        heard.unclear += (thing.quote for thing in heard.things)
        heard.things = []
    if heard.unclear and spoken != "en" and run.model.speaks(spoken):
        heard = translated_request(request, spoken, heard, run) or heard
    tomorrow = dates.local_now(run.city).date() + timedelta(1)
    blank = Wishes(language=language or spoken, first_day=tomorrow, is_day_assumed=True)
    return _with_things(framed(blank, heard, run.city, first_day), heard)


def _with_things(wishes: Wishes, heard: Heard) -> Wishes:
    # "Not too many museums" neither asks for them nor rules them out.
    unread = [*heard.beyond, *heard.unclear, *(it.quote for it in heard.things if it.verb == "fewer")]
    wished = [thing for thing in heard.things if thing.verb not in NEGATIONS]
    refused = [thing for thing in heard.things if thing.verb in NEGATIONS - {"fewer"}]
    dropped, dislikes = _names(refused), _topics(refused)
    interests = _topics([it for it in wished if it.text.casefold() not in map(str.casefold, dislikes)])
    return wishes.model_copy(
        update={
            "wanted": tuple(name for name in _names(wished) if name not in dropped),
            "dropped": dropped,
            "interests": interests[:MOST_TOPICS],
            "dislikes": dislikes[:MOST_TOPICS],
            "unread": tuple(dict.fromkeys([*unread, *interests[MOST_TOPICS:], *_quotes(refused, dislikes)])),
        }
    )


def _names(things: list[Thing]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(thing.place.name for thing in things if thing.place))


def _topics(things: list[Thing]) -> tuple[str, ...]:
    return tuple({thing.text.casefold(): thing.text for thing in things if not thing.place}.values())


def _quotes(refused: list[Thing], dislikes: tuple[str, ...]) -> list[str]:
    return [thing.quote for thing in refused if thing.text in dislikes[MOST_TOPICS:]]
