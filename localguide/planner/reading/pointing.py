"""The stops of a plan that a change points at: by name, by kind or by position."""

from localguide.language.folding import fold, terms
from localguide.library.place_table.place import Place
from localguide.pipeline.state import Run
from localguide.places.interests import read_interest
from localguide.planner.reading.book import books, cue, number
from localguide.planner.reading.clauses import trimmed
from localguide.planner.reading.hearing import Thing
from localguide.planner.reading.line import Line
from localguide.planner.scheduling.interest_scoring import fits
from localguide.plans import Plan


def stops_of(plan: Plan, run: Run) -> list[Place]:
    """In the plan's order. A place that has left the table since is known by its name alone."""
    known = {(place.name, place.latitude): place for place in run.library.places}
    stops = (stop for day in plan.days for stop in day.stops)
    return [known.get((stop.name, stop.latitude), Place(stop.name)) for stop in stops]


def stops_meant(thing: Thing, language: str, plan: Plan, run: Run) -> list[Place]:
    stops = stops_of(plan, run)
    if thing.place:
        return [stop for stop in stops if stop.name == thing.place.name]
    line = Line(thing.text)
    positions = line.take(cue(language, "position"), " ")
    line.take(cue(language, "stop"), " ")
    if rest := trimmed(line.text, 0, len(line.text), language):
        stops = _described(line.written(*rest), stops, language, run)
    if not positions:
        return stops
    position = _position(positions[0][0], language)
    is_there = len(positions) == 1 and position and position <= len(stops)
    return [stops[position - (position > 0)]] if is_there and stops else []


def _position(text: str, language: str) -> int:
    """From 1, and -1 for the last."""
    if figures := "".join(filter(str.isdecimal, text)):
        return number(figures, language)
    ordinals = books()[language].examples["ordinals"]
    return next((place for place, stem in enumerate(ordinals, 1) if fold(stem) in text), -1)


def _described(text: str, stops: list[Place], language: str, run: Run) -> list[Place]:
    topic = read_interest(Line(text).plain, language)
    if topic.kinds and not topic.rest and not topic.themes:
        # "The museum" is not the palace that is also one, while there is another.
        foremost = [stop for stop in stops if not topic.kinds.isdisjoint(_foremost(stop, run))]
        return foremost or list(fits(text, language, stops, run.places, run.encoders))
    said = set(terms(text))
    named = [
        it for it in stops if said and any(said <= set(terms(name)) for name in (it.name, *it.other_names))
    ]
    # The words of its description alone are too little to drop a stop on.
    return named or (
        list(fits(text, language, stops, run.places, run.encoders)) if topic.kinds or topic.themes else []
    )


def _foremost(stop: Place, run: Run) -> frozenset[str]:
    besides = fold(stop.kind or "").partition(" and ")[2]
    secondary = read_interest(besides, "en").kinds - read_interest(fold(stop.name), "en").kinds
    return run.places.summary(stop).kinds - secondary
