"""A plan for a map: each stop as a waypoint, and each day as a route."""

from gpxpy.gpx import GPX, GPXRoute, GPXRoutePoint, GPXWaypoint

from localguide.language.catalog import Language
from localguide.planner.exports.words import day_heading, description, plain
from localguide.plans import Plan


def as_gpx(plan: Plan, language: Language) -> str:
    gpx = GPX()
    gpx.creator = "localguide"
    gpx.name = language.say("export.title", city=plain(plan.city))
    gpx.description = "\n".join(plain(notice.text) for notice in plan.notices) or None
    for number, day in enumerate(plan.days, 1):
        route = GPXRoute(name=day_heading(number, day, language), number=number)
        gpx.routes.append(route)
        for stop in day.stops:
            name, when = plain(stop.name), f"{day.date} {stop.start}–{stop.end}"
            about = f"{when}\n{description(stop, language)}"
            gpx.waypoints.append(GPXWaypoint(stop.latitude, stop.longitude, name=name, description=about))
            route.points.append(GPXRoutePoint(stop.latitude, stop.longitude, name=name, description=when))
    return gpx.to_xml("1.1")
