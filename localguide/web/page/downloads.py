"""A plan that a tab shows, as a file to keep or a page to print."""

from fastapi import FastAPI, HTTPException, Response

from localguide.planner.exports.formats import FORMATS
from localguide.web.page.conversation import Visits

_FILES = {"plan.ics": "attachment", "plan.gpx": "attachment", "plan.html": "inline"}


def add_download_route(app: FastAPI, visits: Visits) -> None:
    @app.get("/export/{turn}/{name}")
    def export(turn: str, name: str) -> Response:
        """The exchange's id cannot be guessed, and unlike the tab's it gives no hold on the visit."""
        exchange = visits.exchange(turn)
        plan = exchange.planner_task.plan if exchange and exchange.planner_task else None
        if not (exchange and plan and plan.days and name in _FILES):
            raise HTTPException(404, "That plan is no longer on the page.")
        kind = FORMATS[name.removeprefix("plan.")]
        content = kind.content(plan, exchange.context.guide.languages[plan.language])
        headers = {"Content-Disposition": f'{_FILES[name]}; filename="{name}"'}
        return Response(content, media_type=kind.media_type, headers=headers)
