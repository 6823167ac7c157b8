"""Reading what a visitor wants of a plan, and what they want changed."""

import re
from datetime import date, timedelta

from localguide.errors import InputError
from localguide.library.city import City
from localguide.library.folding import fold
from localguide.pipeline.state import Run
from localguide.planner.wishes import Wishes
from localguide.plans import Plan


def read_wishes(request: str, first_day: date | None, language: str | None, run: Run) -> Wishes:
    days, origin, interests = 1, None, []
    for clause in filter(None, map(str.strip, re.split(r",| and ", request))):
        if count := re.search(r"(one|two|three) days?", clause):
            days = ["one", "two", "three"].index(count[1]) + 1
        elif clause.startswith("from "):
            origin = next((it.name for it in run.library.places if fold(clause[5:]) in fold(it.name)), None)
        else:
            interests.append(clause)
    day = first_day or date.today() + timedelta(1)
    return Wishes(days=days, first_day=day, is_day_assumed=not first_day, origin=origin, interests=tuple(interests))


def change_wishes(wishes: Wishes, change: str, plan: Plan, run: Run) -> Wishes:
    if change == "start later":
        return wishes.model_copy(update={"start": wishes.start + 60})
    named = fold(change).removeprefix("drop ").removeprefix("the ")
    if stops := [stop.name for day in plan.days for stop in day.stops if named in fold(stop.name)]:
        return wishes.model_copy(update={"dropped": (*wishes.dropped, stops[0])})
    raise InputError("I did not understand that change.")


def asks_for_plan(question: str) -> bool:
    return re.search(r"\bitinerary\b|^plan ", fold(question)) is not None


def is_approval(text: str) -> bool:
    return fold(text).strip(" .!") in {"ok", "yes", "looks good"}


def read_day(text: str, city: City) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise InputError("Write the day as YYYY-MM-DD.") from None
