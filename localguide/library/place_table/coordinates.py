"""Coordinates as people write them, and the mistakes that they make in doing so."""

import re

from localguide.errors import InputError
from localguide.library.place_table.place import Place, Point, distance_metres

_NUMBER = r"\d+(?:[.,]\d+)?"
_DEGREES = re.compile(
    rf"(?P<before>[-+NSEW]?)\s*(?P<degrees>{_NUMBER})\s*"
    rf"(?:[°º]\s*(?:(?P<minutes>{_NUMBER})\s*['′’]\s*(?:(?P<seconds>{_NUMBER})\s*(?:[\"″”]|''|′′)\s*)?)?)?"
    r"(?P<after>[NSEW]?)"
)
_PAIR_SEPARATORS = (r"\s*[;/]\s*", r",\s+", r"(?<=[NS]),?\s*", r"\s+", ",")
_NEAR_METRES = 100_000
_TOO_FAR_METRES = 1_000_000


def split_pair(written: str) -> tuple[str, str]:
    """Returns the latitude and longitude in one cell, as a map copies them."""
    for separator in _PAIR_SEPARATORS:
        parts = re.split(separator, written.strip("()[] "))
        if len(parts) == 2 and all(parts):
            return parts[0], parts[1]
    raise InputError(f"the coordinates {written!r} were not understood; write them as 12.345, -6.789")


def parse_point(latitude: str, longitude: str, centre: Point | None = None) -> tuple[float, float]:
    """Returns latitude and longitude in degrees, or raises an `InputError` that names the mistake.

    Only the city's `centre` can show that two numbers in range are swapped or have lost a sign.
    """
    north, east = _degrees(latitude, "latitude", "NS"), _degrees(longitude, "longitude", "EW")
    if abs(north) > 90 >= abs(east) and abs(north) <= 180:
        raise InputError("latitude and longitude seem to be swapped")
    if abs(north) > 90 or abs(east) > 180:
        raise InputError(
            f"{latitude}, {longitude} is out of range; latitude runs to ±90 and longitude to ±180"
        )
    if north == east == 0:
        raise InputError("the coordinates are 0, 0; leave unknown ones empty")
    if centre is not None and centre.latitude is not None and centre.longitude is not None:
        _check_near(north, east, centre)
    return north, east


def _check_near(north: float, east: float, centre: Point) -> None:
    def away(latitude: float, longitude: float) -> float:
        return distance_metres(Place("", latitude=latitude, longitude=longitude), centre)

    if away(north, east) < _NEAR_METRES:
        return
    if abs(east) <= 90 and away(east, north) < _NEAR_METRES:
        raise InputError("latitude and longitude seem to be swapped")
    if min(away(-north, east), away(north, -east), away(-north, -east)) < _NEAR_METRES:
        raise InputError("a coordinate seems to have the wrong sign; south and west are negative")
    if away(north, east) > _TOO_FAR_METRES:
        raise InputError(f"the coordinates are {away(north, east) / 1000:,.0f} km from the city")


def _degrees(written: str, axis: str, letters: str) -> float:
    if not written.strip():
        raise InputError(f"the {axis} is missing")
    found = _DEGREES.fullmatch(written.strip().upper().replace("−", "-"))
    if not found:
        raise InputError(f"the {axis} {written!r} was not understood; write it as 12.345")
    marks = set(found["before"] + found["after"])
    if marks - set(f"+-{letters}"):
        raise InputError("latitude and longitude seem to be swapped")
    degrees, minutes, seconds = (
        float((found[part] or "0").replace(",", ".")) for part in ("degrees", "minutes", "seconds")
    )
    if max(minutes, seconds) >= 60:
        raise InputError(f"the {axis} {written!r} is out of range; minutes and seconds stay under 60")
    return (-1 if marks & set("-SW") else 1) * (degrees + minutes / 60 + seconds / 3600)
