"""All that is worked out about one library's places."""

from functools import cached_property
from math import log1p

from localguide.library.place_table.place import Place
from localguide.library.search import Library
from localguide.places.gazetteer import Gazetteer
from localguide.places.remarks import RemarkIndex
from localguide.places.roles import role_of
from localguide.places.summaries import PlaceSummary, summarise
from localguide.plans import Fact


class Places:
    """A library's gazetteer, remarks and summaries, made once and held beside it.

    Each part is computed when it is first needed.
    """

    def __init__(self, library: Library, city: str) -> None:
        self.library, self.city, self.table = library, city, library.places
        self.gazetteer = Gazetteer(library.places, city, library.vocabulary)
        self.researched: dict[Place, dict[str, Fact]] = {}
        """The facts that plans have found so far, so that each place is researched once."""
        self._summaries: dict[Place, PlaceSummary] = {}

    @cached_property
    def remarks(self) -> RemarkIndex:
        """The guides' sentences about each place."""
        return RemarkIndex(self.library.passages, self.table)

    @cached_property
    def prominence(self) -> dict[Place, float]:
        """From 0 to 1 for each place, by how often the guides name it and how much they say of it."""
        said = {
            it: log1p(self.remarks.count(it)) + log1p(len(self.remarks.about(it))) if role_of(it) else 0.0
            for it in self.table
        }
        most = max(said.values(), default=0) or 1
        return {place: amount / most for place, amount in said.items()}

    def summary(self, place: Place) -> PlaceSummary:
        """Returns what the table and the guides say of the place itself."""
        if place not in self._summaries:
            self._summaries[place] = summarise(place, self.remarks.of(place))
        return self._summaries[place]
