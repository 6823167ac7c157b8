"""One of a city's places, and the distance between two."""

from dataclasses import dataclass
from math import asin, cos, radians, sin, sqrt
from typing import Protocol

from localguide.reply import NamedPlace, Source

# Places of one name that lie further apart than this are namesakes, or branches of a chain.
SAME_PLACE_METRES = 150

_EARTH_RADIUS_METRES = 6_371_009


@dataclass(frozen=True)
class Place:
    """A row of the operator's table, or a listing of a fetched guide."""

    name: str
    other_names: tuple[str, ...] = ()
    kind: str | None = None
    latitude: float | None = None
    longitude: float | None = None
    hours: str | None = None
    price: str | None = None
    source: str | None = None
    """With `date`, it vouches for the names and coordinates. Hours and price have their own."""
    date: str | None = None
    location: str = ""
    """The file that holds it, within the city's folder: the operator's table or a fetched guide."""
    hours_source: str | None = None
    hours_date: str | None = None
    price_source: str | None = None
    price_date: str | None = None

    @property
    def named(self) -> NamedPlace:
        """Its name and position, as a reply gives them."""
        return NamedPlace(name=self.name, latitude=self.latitude, longitude=self.longitude)

    def cite(self, cell: str, source: str | None, date: str | None) -> Source:
        """Returns one cell of its row as a source."""
        quote = f"{self.name}: {cell}"
        return Source(title=self.name, location=self.location, section=source, date=date, quote=quote)

    def cite_position(self) -> Source:
        return self.cite(f"{self.latitude}, {self.longitude}", self.source, self.date)


class Point(Protocol):
    """Anything that may have a position, in degrees."""

    @property
    def latitude(self) -> float | None: ...

    @property
    def longitude(self) -> float | None: ...


def distance_metres(a: Point, b: Point) -> float:
    """Returns the straight-line distance: infinite, and so never near, where either has no position."""
    if a.latitude is None or a.longitude is None or b.latitude is None or b.longitude is None:
        return float("inf")
    north, east = radians(b.latitude - a.latitude), radians(b.longitude - a.longitude)
    haversine = sin(north / 2) ** 2 + cos(radians(a.latitude)) * cos(radians(b.latitude)) * sin(east / 2) ** 2
    return 2 * _EARTH_RADIUS_METRES * asin(min(1.0, sqrt(haversine)))
