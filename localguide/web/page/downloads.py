"""A plan that a tab shows, as a file to keep or a page to print."""

from collections.abc import Callable

from fastapi import FastAPI, HTTPException, Response

from localguide.planner.exports import as_gpx, as_html, as_ics
from localguide.plans import Plan
from localguide.web.page.conversation import Visits

_FORMATS: dict[str, tuple[Callable[[Plan], str], str, str]] = {
    "plan.ics": (as_ics, "text/calendar", "attachment"),
    "plan.gpx": (as_gpx, "application/gpx+xml", "attachment"),
    "plan.html": (as_html, "text/html", "inline"),
}


def add_download_route(app: FastAPI, visits: Visits) -> None:
    @app.get("/export/{turn}/{name}")
    def export(turn: str, name: str) -> Response:
        """The exchange's id cannot be guessed, and unlike the tab's it gives no hold on the visit."""
        exchange = visits.exchange(turn)
        plan = exchange.planner_task.plan if exchange and exchange.planner_task else None
        if not (plan and plan.days and name in _FORMATS):
            raise HTTPException(404, "That plan is no longer on the page.")
        write, media_type, disposition = _FORMATS[name]
        headers = {"Content-Disposition": f'{disposition}; filename="{name}"'}
        return Response(write(plan), media_type=media_type, headers=headers)
