"""A plan as a file to keep or a page to print."""

from fastapi import FastAPI, HTTPException, Response

from localguide.language.catalog import Languages
from localguide.planner.exports.formats import FORMATS
from localguide.plans import Plan
from localguide.web.page.conversation import Visits

_FILES = {"plan.ics", "plan.gpx", "plan.html"}


def plan_file(plan: Plan, languages: Languages, suffix: str) -> Response:
    kind = FORMATS[suffix]
    headers = {"Content-Disposition": f'{kind.disposition}; filename="plan.{suffix}"'}
    return Response(kind.content(plan, languages[plan.language]), 200, headers, kind.media_type)


def add_download_route(app: FastAPI, visits: Visits) -> None:
    @app.get("/export/{turn}/{name}")
    def export(turn: str, name: str) -> Response:
        """Sends an exchange's plan. Its id cannot be guessed, and gives no hold on the rest of the visit."""
        exchange = visits.exchange(turn)
        plan = exchange.planner_task.plan if exchange and exchange.planner_task else None
        if not (exchange and plan and plan.days and name in _FILES):
            raise HTTPException(404, "That plan is no longer on the page.")
        return plan_file(plan, exchange.context.guide.languages, name.removeprefix("plan."))
