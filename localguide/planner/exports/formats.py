"""The files that a plan can become, by their suffix."""

from collections.abc import Callable
from dataclasses import dataclass

from localguide.language.catalog import Language
from localguide.planner.exports.gpx import as_gpx
from localguide.planner.exports.ics import as_ics
from localguide.planner.exports.page import as_html
from localguide.planner.exports.qr import as_qr_png, as_qr_svg
from localguide.plans import Plan


@dataclass(frozen=True)
class Format:
    media_type: str
    content: Callable[[Plan, Language], bytes]


def _encoded(write: Callable[[Plan, Language], str]) -> Callable[[Plan, Language], bytes]:
    return lambda plan, language: write(plan, language).encode()


FORMATS = {
    "ics": Format("text/calendar", _encoded(as_ics)),
    "gpx": Format("application/gpx+xml", _encoded(as_gpx)),
    "html": Format("text/html", _encoded(as_html)),
    "svg": Format("image/svg+xml", _encoded(as_qr_svg)),
    "png": Format("image/png", as_qr_png),
}
