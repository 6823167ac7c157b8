"""A plan to take away: as text, a calendar, a map's waypoints, a page to print, or a QR code."""

from localguide.planner.exports.gpx import as_gpx
from localguide.planner.exports.ics import as_ics
from localguide.planner.exports.page import as_html
from localguide.planner.exports.qr import as_qr_png, as_qr_svg, as_short_text
from localguide.planner.exports.text import as_text

__all__ = ["as_gpx", "as_html", "as_ics", "as_qr_png", "as_qr_svg", "as_short_text", "as_text"]
