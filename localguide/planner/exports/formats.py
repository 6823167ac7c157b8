"""The files that a plan can become, by their suffix."""

from collections.abc import Callable
from dataclasses import dataclass

from localguide.planner.exports.gpx import as_gpx
from localguide.planner.exports.ics import as_ics
from localguide.planner.exports.page import as_html
from localguide.planner.exports.qr import as_qr_png, as_qr_svg
from localguide.plans import Plan


@dataclass(frozen=True)
class Format:
    media_type: str
    content: Callable[[Plan], bytes]


FORMATS = {
    "ics": Format("text/calendar", lambda plan: as_ics(plan).encode()),
    "gpx": Format("application/gpx+xml", lambda plan: as_gpx(plan).encode()),
    "html": Format("text/html", lambda plan: as_html(plan).encode()),
    "svg": Format("image/svg+xml", lambda plan: as_qr_svg(plan).encode()),
    "png": Format("image/png", as_qr_png),
}
